import { UserError } from "../../core/model/user-error.ts";
import type { Rest } from "../../adapters/github/rest/rest.ts";
import type { Facts } from "../../core/graph/facts.ts";
import type { Id } from "../../core/model/id.ts";
import type { Comment, Item } from "../../core/model/item.ts";
import type { Queue, Verdict } from "../../core/graph/queue.ts";
import { assessOffline, store } from "../sync/assess.ts";
import { known, type Run } from "../sync/run.ts";
import { withRun } from "./open-queue.ts";
import type { Context } from "./context.ts";
import type { Filter } from "./task-filter.ts";
import { findTask, idOfName, numbersOf, underAnyName } from "./task-name.ts";
import { MirrorReader } from "./mirror-reader.ts";
import { RestReader } from "./rest/rest-reader.ts";
import type { RepoInfo, Offer, TaskReader } from "./task-reader.ts";

/** A task's verdict, and the queue that gave it. */
export interface TaskView {
  verdict: Verdict;
  queue: Queue;
}

export function withTaskSession<T>(context: Context, use: (session: TaskSession) => Promise<T>): Promise<T> {
  return withRun(context, (run) => use(new TaskSession(context, run)));
}

/**
 * What a verb on single tasks works with. It writes over REST. Its verdicts come from the mirror, or from REST alone
 * once GraphQL has been refused or its quota is spent.
 */
export class TaskSession {
  readonly context: Context;
  readonly rest: Rest;
  readonly sleep: Run["sleep"];
  readonly progress: Run["progress"];
  readonly notice: (text: string) => void;
  readonly #run: Run;
  readonly #restSource: RestReader;
  #mirrorSource: MirrorReader | null;

  constructor(context: Context, run: Run, borrowed = false) {
    this.context = context;
    this.rest = run.github.rest;
    this.sleep = run.sleep;
    this.progress = run.progress;
    this.notice = context.notice ?? (() => {});
    this.#run = run;
    this.#restSource = new RestReader(this.rest);
    this.#mirrorSource = new MirrorReader(run, this.notice, borrowed);
  }

  /** Give it the comments that were read past the desk, so that their authors' roles are known too. */
  repoInfo(comments: readonly Comment[] = []): Promise<RepoInfo> {
    return this.#mirrorSource?.hasSynced
      ? this.#ask((source) => source.repoInfo(comments))
      : this.#restSource.repoInfo(comments);
  }

  labels(): ReturnType<TaskReader["labels"]> {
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
  async readTask(name: string, others: readonly Id[] = []): Promise<TaskView> {
    const queue = await this.#ask((source) => source.readTasks([name, ...others].flatMap(numbersOf)));
    return { verdict: findTask(queue, underAnyName(this.context, queue.snapshot.repo, name), "github"), queue };
  }

  /** Reads only the task and its comments, which costs the same in a repository of any size. */
  async readComments(typed: string): Promise<Facts> {
    const { repo } = await this.#restSource.repoInfo();
    const name = underAnyName(this.context, repo, typed);
    return findTask(await this.#restSource.glance(idOfName(repo, name)), name, "github").facts;
  }

  /** The task must have been looked at. */
  async amend(id: Id, changes: Partial<Item>): Promise<TaskView> {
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

  #cheapest(): TaskReader {
    return this.#mirrorSource?.hasSynced ? this.#mirrorSource : this.#restSource;
  }

  async #ask<T>(question: (source: TaskReader) => Promise<T>): Promise<T> {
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
