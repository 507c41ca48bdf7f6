import { UserError } from "../../../core/model/user-error.ts";
import { splitId, type Id } from "../../../core/model/id.ts";
import { SECOND } from "../../../core/model/time.ts";
import { NAMELESS } from "../../../engine/claims/author.ts";
import { withCreateContext } from "../../../verbs/edit/create/create-plan.ts";
import type { Context } from "../../../engine/session/context.ts";
import { readTaskName } from "../../../engine/session/task-name.ts";
import { readDelivery } from "./delivery.ts";
import type { RepoSet } from "./repo-set.ts";
import type { LiveRepo } from "./live-repo.ts";
import { homeOf, idOfTask, repoNamed, unknownKey } from "./names.ts";
import type { VerbScope, Effect, RepoStatus, Served, Target } from "./served.ts";
import type { View } from "../../../engine/sync/view.ts";

/** How long a request waits for the first sync, and a write for the round that shows it. */
const LONGEST_WAIT = 10 * SECOND;
/** All writes that may link share this turn, since two links with no end in common can still close a cycle. */
const LINKING = "links";
/** How many pages of comments are kept, so that GitHub need only say that they have not changed. */
const MOST_REPLIES = 200;

/** Answers a server's requests from the repositories that a `RepoSet` keeps current. */
export class LiveBackend implements Served {
  readonly readOnly = false;
  readonly started: Promise<void>;
  readonly #repoSet: RepoSet;
  readonly #context: Context;
  /** The last write that waits for each turn: a task's id, or `LINKING`. */
  readonly #turns = new Map<string, Promise<unknown>>();
  readonly #replies: NonNullable<Context["replies"]> = new Map();

  constructor(context: Context, repoSet: RepoSet) {
    this.#context = context;
    this.#repoSet = repoSet;
    this.started = repoSet.started;
  }

  health(): ReturnType<Served["health"]> {
    if (this.#repoSet.isStarting) return "starting";
    return this.#repoSet.repos.some(({ failure }) => failure) ? "degraded" : "ok";
  }

  repos(): RepoStatus[] {
    return this.#repoSet.repos.map((repo) => repo.status());
  }

  async view(): Promise<View> {
    const repoSet = this.#repoSet;
    if (repoSet.isStarting) await this.#waitAWhile(this.started);
    const view = repoSet.isStarting ? undefined : repoSet.view();
    if (view) return view;
    const cause = repoSet.repos.find(({ failure }) => failure)?.failure?.message;
    if (cause) throw new UserError("no-mirror", `The first sync failed, and will be tried again. ${cause}`);
    throw new UserError("no-mirror", "The first sync is running. Try again shortly.");
  }

  async read<T>(target: Target, use: (context: Context, task: Id | undefined) => Promise<T>): Promise<T> {
    const view = await this.view();
    const scope = this.#scope(target);
    const liveContext = (item: Id): Promise<Context> => this.#contextForComments(item);
    if (target.task === undefined)
      return use({ ...this.#context, source: { kind: "view", view, liveContext } }, undefined);
    const id = idOfTask(scope, target.task);
    if (id === null) throw unknownKey(target.task);
    if (view.queue.verdict(id)) return use({ ...this.#context, source: { kind: "view", view, liveContext } }, id);
    // A mirror lets go of closed tasks. Asking GitHub about numbers that it never gave out would only spend quota.
    const { repository } = homeOf(this.#repoSet.repos, id).mirror.meta;
    if (splitId(id)!.number > (repository?.highestNumber ?? 0))
      throw new UserError("not-found", `${id} does not exist, or is too new for the latest sync. Check the number.`);
    return this.act({ task: id }, "reads", ({ context }) => use(context, id));
  }

  async act<T>(target: Target, effect: Effect, use: (verb: VerbScope) => Promise<T>): Promise<T> {
    await this.view();
    const scope = this.#scope(target);
    const task = target.task === undefined ? undefined : await this.#find(scope, target.task);
    const repo = task === undefined ? repoNamed(scope, target.repo) : homeOf(scope, task);
    if (!repo.view)
      throw new UserError("no-mirror", `${repo.name} has not been synced yet. ${repo.failure?.message ?? ""}`);

    const named: Id[] = task === undefined ? [] : [task];
    const idOf = async (name: string): Promise<Id> => {
      named.push(await this.#find([target.repo === undefined ? repo : repoNamed(scope, target.repo)], name));
      return named.at(-1)!;
    };
    const work = async (): Promise<T> => use({ context: await repo.contextForVerb(), task, idOf });
    if (effect === "reads") return work();
    try {
      const result = await this.#inTurn(task, () => this.#inTurn(effect === "links" ? LINKING : undefined, work));
      const { id } = result as { id?: Id };
      await this.#waitAWhile(this.#repoSet.ask(id === undefined ? named : [...named, id]));
      return result;
    } catch (error) {
      // The caller will read the task again, and must get the text that its edit conflicts with.
      if (error instanceof UserError && error.code === "conflict") await this.#waitAWhile(this.#repoSet.ask(named));
      // A refusal changed nothing. After anything else, part of the work may be done.
      if (!(error instanceof UserError) || error.exitCode === 1) void this.#repoSet.ask(named);
      throw error;
    }
  }

  receive(deliveryId: string, event: string, payload: object): ReturnType<Served["receive"]> {
    const wakeUp = readDelivery(event, payload);
    return wakeUp ? this.#repoSet.receive(deliveryId, wakeUp) : "ignored";
  }

  subscribe(listener: (changed: readonly Id[]) => void): () => void {
    return this.#repoSet.subscribers.subscribe(listener);
  }

  close(): Promise<void> {
    return this.#repoSet.close();
  }

  /** A read from memory must stay quick while GitHub is down, and cost no quota when a panel repeats it. */
  async #contextForComments(id: Id): Promise<Context> {
    const context = await homeOf(this.#repoSet.repos, id).contextForVerb();
    if (this.#replies.size > MOST_REPLIES) this.#replies.clear();
    const sleep = (): Promise<void> =>
      Promise.reject(new UserError("github-failed", "GitHub cannot be reached, or asks for a pause."));
    return { ...context, replies: this.#replies, clock: { ...context.clock, sleep } };
  }

  /** Runs the writes of one key in turn. GitHub has no conditional write, so overlapping ones could undo each other. */
  #inTurn<T>(key: string | undefined, write: () => Promise<T>): Promise<T> {
    if (key === undefined) return write();
    const own = Promise.allSettled([this.#turns.get(key)]).then(write);
    this.#turns.set(key, own);
    return own.finally(() => this.#turns.get(key) === own && this.#turns.delete(key));
  }

  /** `repo` says whose number or key is meant, so a whole id overrules it. */
  #scope({ task = "", repo }: Target): readonly LiveRepo[] {
    const { repos } = this.#repoSet;
    const named = repo === undefined ? repos : [repoNamed(repos, repo)];
    return readTaskName(task.trim())?.repo ? repos : named;
  }

  /** A key that the mirror has let go of is looked for as `create` would, among the lately closed issues. */
  async #find(scope: readonly LiveRepo[], name: string): Promise<Id> {
    const known = idOfTask(scope, name);
    if (known !== null) return known;
    if (scope.length > 1) throw unknownKey(name);
    const actor = { agent: NAMELESS, force: false };
    const item = await withCreateContext(await scope[0]!.contextForVerb(), actor, ({ keyed }) =>
      keyed.find(name.trim()),
    );
    if (!item) throw unknownKey(name);
    return item.id;
  }

  async #waitAWhile(work: Promise<unknown>): Promise<void> {
    const done = new AbortController();
    await Promise.race([work, this.#context.clock.sleep(LONGEST_WAIT, done.signal)]).finally(() => done.abort());
  }
}
