import type { Text } from "../../core/model/message.ts";
import { UserError } from "../../core/model/user-error.ts";
import type { GitHub, Rest } from "../../adapters/github/github.ts";
import type { Facts } from "../../core/graph/facts.ts";
import type { Id } from "../../core/model/id.ts";
import type { Comment, Item } from "../../core/model/item.ts";
import type { Queue, Verdict } from "../../core/graph/queue.ts";
import type { Engine } from "../sync/engine.ts";
import { withEngine } from "./open-engine.ts";
import type { Context } from "./context.ts";
import type { Filter } from "./task-filter.ts";
import { findTask, idOfName, numbersOf, underAnyName } from "./task-name.ts";
import { MirrorReader, rememberItem, type Scope } from "./mirror-reader.ts";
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
 * What a verb on single tasks works with. It writes over REST. Its verdicts come from the mirror, or from REST alone
 * once GraphQL has been refused or its quota is spent.
 */
export class TaskSession {
  readonly context: Context;
  readonly rest: Rest;
  /** It needs GraphQL, and throws where that is refused. */
  readonly pullFiles: GitHub["pullFiles"];
  readonly sleep: Engine["sleep"];
  readonly progress: Engine["progress"];
  readonly notice: (text: Text) => void;
  readonly #engine: Engine;
  readonly #restReader: RestReader;
  #mirrorReader: MirrorReader | null;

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
  }

  /** Pass any comments that were read outside the session, so that their authors' roles are known too. */
  repoInfo(comments: readonly Comment[] = []): Promise<RepoInfo> {
    return this.#mirrorReader?.hasSynced
      ? this.#ask((reader) => reader.repoInfo(comments))
      : this.#restReader.repoInfo(comments);
  }

  labels(): ReturnType<TaskReader["labels"]> {
    return (this.#mirrorReader?.hasSynced ? this.#mirrorReader : this.#restReader).labels();
  }

  /** Whether the session's verdicts rest on the repository's whole graph. */
  get hasMirror(): boolean {
    return this.#mirrorReader !== null;
  }

  wholeQueue(): Promise<Queue | null> {
    return this.#ask((reader) => reader.wholeQueue());
  }

  offered(filter: Filter): Promise<Offer> {
    return this.#ask((reader) => reader.offered(filter));
  }

  /** Reads the task afresh, with its blockers and ancestors. `others` are tasks to read likewise. */
  async readTask(name: string, others: readonly Id[] = []): Promise<TaskView> {
    const queue = await this.#ask((reader) => reader.readTasks([name, ...others].flatMap(numbersOf)));
    return { verdict: findTask(queue, underAnyName(this.context, queue.snapshot.repo, name), "github"), queue };
  }

  /** Reads only the task and its comments, which costs the same in a repository of any size. */
  async readComments(typed: string): Promise<Facts> {
    const { repo } = await this.#restReader.repoInfo();
    const name = underAnyName(this.context, repo, typed);
    return findTask(await this.#restReader.readAlone(idOfName(repo, name)), name, "github").facts;
  }

  /** Evaluates again with these changes to a task that `readTask` has read. */
  async amend(id: Id, changes: Partial<Item>): Promise<TaskView> {
    const queue = await this.#ask((reader) => reader.amend(id, changes));
    return { verdict: queue.verdict(id)!, queue };
  }

  /** Stores a task's comments in the mirror, and so the journal, after a verb that did not sync. No request. */
  remember(id: Id, comments: Comment[]): void {
    rememberItem(this.#engine, id, { comments }, this.rest.now());
  }

  checks(pulls: readonly Id[]): Promise<Map<Id, string>> {
    return this.#ask((reader) => reader.checks(pulls));
  }

  async #ask<T>(question: (reader: TaskReader) => Promise<T>): Promise<T> {
    try {
      if (this.#mirrorReader) return await question(this.#mirrorReader);
    } catch (error) {
      if (!(error instanceof UserError) || (error.code !== "no-permission" && error.code !== "rate-limited"))
        throw error;
      this.#mirrorReader = null;
    }
    return question(this.#restReader);
  }
}
