import type { Text } from "../../core/model/message.ts";
import { asUserError, UserError } from "../../core/model/user-error.ts";
import { GitHubFailure, type GitHub, type Rest } from "../../adapters/github/github.ts";
import type { Facts } from "../../core/graph/facts.ts";
import type { Id } from "../../core/model/id.ts";
import type { Comment, Item, Time } from "../../core/model/item.ts";
import type { Queue, Verdict } from "../../core/graph/queue.ts";
import { assessOffline } from "../sync/assess.ts";
import { toTask } from "../../core/graph/to-task.ts";
import type { Engine } from "../sync/engine.ts";
import { withEngine } from "./open-engine.ts";
import { locate, type Context } from "./context.ts";
import { readVerdicts } from "../../adapters/mirror/verdicts.ts";
import { STATE, STATES } from "../../core/model/states.ts";
import { evaluateNear } from "../sync/near/assess-near.ts";
import type { Filter } from "./task-filter.ts";
import { findTask, idOfName, numbersOf, underAnyName } from "./task-name.ts";
import { MirrorReader, rememberItem, type Scope } from "./mirror-reader.ts";
import { NearbyReader, NeedsWhole } from "./nearby/nearby-reader.ts";
import { saveReadingList } from "./nearby/reading-list.ts";
import { noteUnmirroredClaim } from "./nearby/unmirrored-claims.ts";
import { RestReader } from "./rest/rest-reader.ts";
import type { RepoInfo, Offer, TaskReader } from "./task-reader.ts";

/** A task's verdict, and the queue that gave it. */
export interface TaskView {
  verdict: Verdict;
  queue: Queue;
}

export function withTaskSession<T>(
  context: Context,
  use: (session: TaskSession) => Promise<T>,
  scope: Scope = "queue",
): Promise<T> {
  return withEngine(context, (engine) => use(new TaskSession(context, engine, false, scope)), { partial: true });
}

/**
 * What a verb on single tasks works with. It writes over REST. Its verdicts come from the task's surroundings
 * or the mirror, or from REST alone once GraphQL has been refused or its quota is spent.
 */
export class TaskSession {
  readonly context: Context;
  readonly rest: Rest;
  /** It needs GraphQL, and throws where that is refused. */
  readonly pullFiles: GitHub["pullFiles"];
  readonly sleep: Engine["sleep"];
  readonly progress: Engine["progress"];
  readonly notice: (text: Text) => void;
  /** When the last read of a task began, which gave its comments too. 0 if that read was over REST. */
  readAt: Time = 0;
  readonly #engine: Engine;
  readonly #restReader: RestReader;
  #mirrorReader: MirrorReader | null;
  #nearbyReader: NearbyReader | null;

  constructor(context: Context, engine: Engine, borrowed = false, scope: Scope = "queue") {
    this.context = context;
    this.rest = engine.github.rest;
    this.pullFiles = (pulls) => engine.github.pullFiles(pulls);
    this.sleep = engine.sleep;
    this.progress = engine.progress;
    this.notice = context.notice ?? (() => {});
    this.#engine = engine;
    this.#restReader = new RestReader(this.rest);
    this.#mirrorReader = new MirrorReader(engine, this.notice, borrowed, scope);
    // To choose and brief a task, a whole mirror is better than the published queue, and no dearer.
    const isNearby = scope === "work" || scope === "close" || (scope === "claim" && !this.#isWhole);
    this.#nearbyReader = isNearby && context.source.kind === "github" ? new NearbyReader(context, engine, scope) : null;
  }

  /** Pass any comments that were read outside the session, so that their authors' roles are known too. */
  repoInfo(comments: readonly Comment[] = []): Promise<RepoInfo> {
    return this.#nearbyReader?.hasRead || this.#mirrorReader?.hasSynced
      ? this.#ask((reader) => reader.repoInfo(comments))
      : this.#restReader.repoInfo(comments);
  }

  labels(): ReturnType<TaskReader["labels"]> {
    if (this.#nearbyReader?.hasRead) return this.#nearbyReader.labels();
    return (this.#mirrorReader?.hasSynced ? this.#mirrorReader : this.#restReader).labels();
  }

  /** Whether GraphQL serves, so that verdicts are as the whole graph gives them. */
  get hasMirror(): boolean {
    return this.#mirrorReader !== null;
  }

  /** Whether the last task was judged by its surroundings alone. */
  get isNearby(): boolean {
    return this.#nearbyReader !== null;
  }

  /** From now on, verdicts rest on the whole repository. */
  widen(): void {
    this.#nearbyReader = null;
  }

  wholeQueue(): Promise<Queue | null> {
    return this.#ask((reader) => reader.wholeQueue());
  }

  offered(filter: Filter): Promise<Offer> {
    return this.#ask((reader) => reader.offered(filter));
  }

  /** Reads the task afresh, with its blockers and ancestors. `others` are tasks to read likewise. */
  async readTask(name: string, others: readonly Id[] = []): Promise<TaskView> {
    const numbers = [name, ...others].flatMap(numbersOf);
    const queue = await this.#ask((reader) => this.#timed(reader, () => reader.readTasks(numbers)));
    return { verdict: findTask(queue, underAnyName(this.context, queue.snapshot.repo, name), "github"), queue };
  }

  /** Reads only the task and its comments, which costs the same in a repository of any size. */
  async readComments(typed: string): Promise<Facts> {
    const nearby = this.#nearbyReader;
    try {
      const queue = nearby && (await this.#timed(nearby, () => nearby.readAlone(numbersOf(typed)[0])));
      if (queue) return findTask(queue, underAnyName(this.context, queue.snapshot.repo, typed), "github").facts;
    } catch (error) {
      if (!(error instanceof NeedsWhole) && !(error instanceof GitHubFailure)) throw error;
      this.#giveUp(error);
    }
    const { repo } = await this.#restReader.repoInfo();
    const name = underAnyName(this.context, repo, typed);
    return findTask(await this.#restReader.readAlone(idOfName(repo, name)), name, "github").facts;
  }

  /** Evaluates again with these changes to a task that `readTask` has read. */
  async amend(id: Id, changes: Partial<Item>): Promise<TaskView> {
    const queue = await this.#ask((reader) => reader.amend(id, changes));
    // The mirror refuses what is older than another process's sync, and a closing must reach `--offline` all the same.
    if (this.isNearby && changes.status && this.#isWhole && this.#engine.mirror.overtaken)
      await this.#mirrorReader!.readTasks([queue.facts(id)!.item.number!]).catch(asUserError);
    else if (this.isNearby) this.remember(id, changes);
    else if (this.hasMirror && !this.context.remote && queue.facts(id)!.work.claim)
      saveReadingList(this.context, this.#engine, queue, id);
    if (!this.context.remote) {
      const claim = this.isNearby && !this.#isWhole ? toTask(queue, id).claim : null;
      noteUnmirroredClaim(this.context, { number: queue.facts(id)!.item.number, claim });
    }
    return { verdict: queue.verdict(id)!, queue };
  }

  /** Stores changes to a task in the mirror, and so the journal, after a verb that did not sync. No request. */
  remember(id: Id, changes: Partial<Item>): void {
    rememberItem(this.#engine, id, changes, this.rest.now());
  }

  /** Ready tasks, best first. Rank turns on all that waits behind each, which only a whole mirror knows. */
  inRankOrder(ready: readonly Verdict[]): readonly Verdict[] {
    if (!this.isNearby || !this.#isWhole || ready.length < 2) return ready;
    this.#engine.mirror.loadAll();
    const { queue } = assessOffline(this.#engine, this.rest.now());
    const rank = ({ id }: Verdict): number => queue.verdict(id)?.rank ?? queue.ready.length + 1;
    return ready.toSorted((a, b) => rank(a) - rank(b));
  }

  /** A queue that also has the tasks under way, as far as they are known with no further request. */
  withWorkUnderWay(queue: Queue, task: Id): Queue {
    if (!this.hasMirror) return queue;
    if (this.#nearbyReader) return this.#nearbyReader.withChanged();
    // The stored verdicts name them, so that a large backlog need not be loaded.
    const isStored = this.context.source.kind === "github" && !this.context.fleeting;
    const begun = STATES.filter((state) => STATE[state].begun);
    const stored = isStored ? readVerdicts(locate(this.context).mirrorPath, begun, Infinity) : null;
    const near = stored && evaluateNear(this.#engine, [task, ...stored.tasks.map(({ id }) => id)], this.rest.now());
    if (near) return near.queue;
    this.#engine.mirror.loadAll();
    return assessOffline(this.#engine, this.rest.now()).queue;
  }

  get #isWhole(): boolean {
    return this.#engine.mirror.meta.sweptAt !== undefined;
  }

  /** GitHub's clock is learnt from its replies, so the start of a read is worked out after it. */
  async #timed(reader: TaskReader, read: () => Promise<Queue>): Promise<Queue> {
    const { clock } = this.context;
    const startedAt = clock.now();
    this.readAt = 0;
    const queue = await read();
    if (reader !== this.#restReader) this.readAt = this.rest.now() - (clock.now() - startedAt);
    return queue;
  }

  async #ask<T>(question: (reader: TaskReader) => Promise<T>): Promise<T> {
    for (let reader; (reader = this.#nearbyReader ?? this.#mirrorReader);) {
      try {
        return await question(reader);
      } catch (error) {
        if (!(error instanceof NeedsWhole) && !endsGraphql(error)) throw error;
        this.#giveUp(error);
      }
    }
    return question(this.#restReader);
  }

  #giveUp(error: unknown): void {
    this.#nearbyReader = null;
    if (endsGraphql(error)) this.#mirrorReader = null;
  }
}

function endsGraphql(error: unknown): boolean {
  return error instanceof UserError && (error.code === "no-permission" || error.code === "rate-limited");
}
