import { UserError } from "../../core/model/user-error.ts";
import type { Rest } from "../../adapters/github/rest/rest.ts";
import type { Facts } from "../../core/graph/facts.ts";
import type { Id } from "../../core/model/id.ts";
import type { Comment, Item } from "../../core/model/item.ts";
import type { Queue, Verdict } from "../../core/graph/queue.ts";
import { assessOffline, store } from "../sync/assess.ts";
import { known, type Run } from "../sync/run.ts";
import { withRun } from "./open-queue.ts";
import type { Where } from "./context.ts";
import type { Filter } from "./task-filter.ts";
import { findTask, idOfName, numbersOf, underAnyName } from "./task-name.ts";
import { MirrorSource } from "./mirror-source.ts";
import { RestSource } from "./rest/rest-source.ts";
import type { Context, Offer, Source } from "./source.ts";

/** A task's verdict, and the queue that gave it. */
export interface Seen {
  verdict: Verdict;
  queue: Queue;
}

export function withDesk<T>(where: Where, use: (desk: Desk) => Promise<T>): Promise<T> {
  return withRun(where, (run) => use(new Desk(where, run)));
}

/**
 * What a verb on single tasks works with. It writes over REST. Its verdicts come from the mirror, or from REST alone
 * once GraphQL has been refused or its quota is spent.
 */
export class Desk {
  readonly where: Where;
  readonly rest: Rest;
  readonly sleep: Run["sleep"];
  readonly progress: Run["progress"];
  readonly notice: (text: string) => void;
  readonly #run: Run;
  readonly #restSource: RestSource;
  #mirrorSource: MirrorSource | null;

  constructor(where: Where, run: Run, borrowed = false) {
    this.where = where;
    this.rest = run.github.rest;
    this.sleep = run.sleep;
    this.progress = run.progress;
    this.notice = where.notice ?? (() => {});
    this.#run = run;
    this.#restSource = new RestSource(this.rest);
    this.#mirrorSource = new MirrorSource(run, this.notice, borrowed);
  }

  /** Give it the comments that were read past the desk, so that their authors' roles are known too. */
  context(comments: readonly Comment[] = []): Promise<Context> {
    return this.#mirrorSource?.hasSynced
      ? this.#ask((source) => source.context(comments))
      : this.#restSource.context(comments);
  }

  labels(): ReturnType<Source["labels"]> {
    return this.#cheapest().labels();
  }

  /** Whether its verdicts rest on the repository's whole graph. */
  get hasMirror(): boolean {
    return this.#mirrorSource !== null;
  }

  wholeQueue(): Promise<Queue | null> {
    return this.#ask((source) => source.wholeQueue());
  }

  offered(filter: Filter): Promise<Offer> {
    return this.#ask((source) => source.offered(filter));
  }

  /** Reads the task afresh, with its blockers and ancestors. `others` are tasks to read likewise. */
  async look(name: string, others: readonly Id[] = []): Promise<Seen> {
    const queue = await this.#ask((source) => source.look([name, ...others].flatMap(numbersOf)));
    return { verdict: findTask(queue, underAnyName(this.where, queue.snapshot.repo, name), "github"), queue };
  }

  /** Reads only the task and its comments, which costs the same in a repository of any size. */
  async glance(typed: string): Promise<Facts> {
    const { repo } = await this.#restSource.context();
    const name = underAnyName(this.where, repo, typed);
    return findTask(await this.#restSource.glance(idOfName(repo, name)), name, "github").facts;
  }

  /** The task must have been looked at. */
  async amend(id: Id, changes: Partial<Item>): Promise<Seen> {
    const queue = await this.#ask((source) => source.amend(id, changes));
    return { verdict: queue.verdict(id)!, queue };
  }

  /** Tells a whole mirror, and so the journal, of a thread written to after only a glance. It sends nothing. */
  remember(id: Id, comments: Comment[]): void {
    const run = this.#run;
    const held = run.mirror.items.get(id);
    if (!held || run.mirror.fileless || run.mirror.meta.sweptAt === undefined) return;
    // Its `updatedAt` stays behind GitHub's, so the next sync reads it again.
    run.mirror.record({ items: [{ ...held, comments }] });
    store(run, assessOffline(run, Math.max(this.rest.now(), known(run).repository.at)));
  }

  checks(pulls: readonly Id[]): Promise<Map<Id, string>> {
    return this.#ask((source) => source.checks(pulls));
  }

  #cheapest(): Source {
    return this.#mirrorSource?.hasSynced ? this.#mirrorSource : this.#restSource;
  }

  async #ask<T>(question: (source: Source) => Promise<T>): Promise<T> {
    try {
      if (this.#mirrorSource) return await question(this.#mirrorSource);
    } catch (error) {
      if (!(error instanceof UserError) || (error.code !== "no-permission" && error.code !== "rate-limited"))
        throw error;
      this.#mirrorSource = null;
    }
    return question(this.#restSource);
  }
}
