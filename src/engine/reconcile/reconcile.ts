import { UserError } from "../../core/model/user-error.ts";
import { assess } from "../sync/assess.ts";
import { store } from "../sync/store.ts";
import type { Next, Change } from "./plan/change.ts";
import { metaOf, type Engine } from "../sync/engine.ts";
import type { View } from "../sync/view.ts";
import type { Id } from "../../core/model/id.ts";
import type { Time } from "../../core/model/item.ts";
import type { Queue } from "../../core/graph/queue.ts";
import { Applier } from "./apply/apply.ts";
import { Budget, type BudgetOptions } from "./apply/budget.ts";
import type { Statuses } from "./plan/plan.ts";
import { prepare, type Prepared } from "./plan/prepare.ts";
import { readNewest, reread } from "../sync/fetch/refresh.ts";
import { LONGEST_SETTLE, nextToSettle } from "../sync/interpret/settle.ts";
import { sync, type SyncOptions } from "../sync/sync.ts";
import { MINUTE, SECOND } from "../../core/model/time.ts";
import { checkInputs } from "./apply/check-inputs.ts";

/** No write rests on a sync older than this. */
const SHELF_LIFE = MINUTE;
/** If every sync takes longer than `SHELF_LIFE`, the run writes anyway after this many. */
const MOST_SYNCS_FOR_ONE_WRITE = 3;
/** After this many writes, a run reads them back itself, so that the runs that restore its mirror need not. */
const MANY_WRITES = 50;

export interface ReconcileOptions extends SyncOptions, BudgetOptions {
  dryRun: boolean;
  steps?: ReconcileSteps;
}

/** The writer's work before and after the plan. Each step tells whether it wrote, which makes the plan stale. */
export interface ReconcileSteps {
  before(view: View, budget: WriteBudget): Promise<boolean>;
  after(view: View, budget: WriteBudget): Promise<boolean>;
}

export type WriteBudget = Pick<Rounds, "roomFor">;

export interface Reconciled extends Omit<Prepared, "changes"> {
  done: Change[];
  pending: Change[];
  /** The items for which this run sent a ready label, whatever GitHub answered. */
  offered: Set<Id>;
  /** The fault or rate limit that ended the run after it had begun to write. */
  interrupted?: UserError;
}

/** Reads, decides and writes the difference, in rounds, until nothing is left that this run may do. */
export async function reconcile(engine: Engine, options: ReconcileOptions): Promise<Reconciled> {
  const rounds = new Rounds(engine, options);
  await rounds.sync();
  // A long sweep's first pages are old by the time it ends.
  if (rounds.isStale()) await rounds.sync();
  const first = await rounds.prepare();
  store(engine, first.view);
  if (options.dryRun || first.withheld) return rounds.result(first);

  let prepared = first;
  const goOn = async (start: Next): Promise<Next> => {
    let next = start;
    while (next === "plan" || next === "sync") {
      if (next === "sync") await rounds.sync();
      prepared = await rounds.prepare();
      next = prepared.withheld ? "halt" : await rounds.step(prepared);
    }
    return next;
  };
  try {
    let next = await goOn((await options.steps?.before(first.view, rounds)) ? "sync" : await rounds.step(first));
    if (next === "finish" && (await options.steps?.after(prepared.view, rounds))) next = await goOn("sync");
    if (next === "finish" && options.lasting && prepared !== first) await rounds.leaveMirrorCurrent(prepared.view);
  } catch (error) {
    // Failing now would lose the report of what was written, and with it the only word of the newly ready tasks.
    if (!isPassing(error)) throw error;
    rounds.warn(`${error.message} The next run goes on.`);
    return { ...rounds.result(prepared), interrupted: error };
  } finally {
    rounds.budget.release();
  }
  return rounds.result(prepared);
}

/** Plans a run and writes nothing to GitHub. */
export function planDryRun(engine: Engine): Promise<Reconciled> {
  return reconcile(engine, { dryRun: true, lasting: true, yields: false, limits: { perHour: 0, perMinute: 0 } });
}

function isPassing(error: unknown): error is UserError {
  return error instanceof UserError && (error.code === "rate-limited" || error.code === "github-failed");
}

/** The steps of one reconcile's rounds of sync, plan and write, and what must be remembered between rounds. */
class Rounds {
  readonly #engine: Engine;
  readonly #options: ReconcileOptions;
  readonly #applier: Applier;
  readonly budget: Budget;
  readonly #reread = new Set<Id>();
  #statuses: Statuses = new Map();
  #freshUntil: Time = 0;
  #syncsSinceWriting = 0;
  #doneBeforeSync = 0;
  #lookedForQueue = false;
  #settlingSince: Time | undefined;

  constructor(engine: Engine, options: ReconcileOptions) {
    this.#engine = engine;
    this.#options = options;
    this.#applier = new Applier(engine, options.limits.perMinute > 0);
    this.budget = new Budget(engine, options, this.#applier.warnings);
  }

  warn(text: string): void {
    this.#applier.warnings.add(text);
  }

  isStale(): boolean {
    return this.#engine.github.now() > this.#freshUntil;
  }

  async sync(): Promise<void> {
    await sync(this.#engine, this.#options);
    this.#statuses = await this.#readStatuses();
    this.#freshUntil = metaOf(this.#engine).repository.at + SHELF_LIFE;
    this.#syncsSinceWriting++;
    this.#doneBeforeSync = this.#applier.attempts.done.length;
    this.#lookedForQueue = false;
  }

  async prepare(): Promise<Prepared> {
    // Statuses are not mirrored, so those set since the sync are laid over what it read.
    const statuses = new Map(this.#statuses);
    for (const change of this.#doneSinceSync()) {
      const read = change.kind === "status" && statuses.get(change.id);
      if (read) statuses.set(change.id, { ...read, status: change.status });
    }
    const prepared = await prepare(this.#engine, statuses);
    this.#applier.attempts.confirmBy(prepared.changes);
    // Warnings are collected, since the next round's plan may lack them.
    for (const warning of prepared.warnings) this.warn(warning);
    return prepared;
  }

  /** Does the next thing that the plan calls for: waits, reads again what a write would rest on, or writes. */
  async step({ view: { queue }, changes }: Prepared): Promise<Next> {
    const possible = changes.filter((change) => this.#applier.isPossible(change));
    // An edit of the queue briefing alone can wait, as it would be made again once the new issue has settled.
    const idle = possible.every((change) => change.kind === "edit" && change.topic === "queue");
    if (idle && (await this.#waitForSettling(queue))) return "sync";
    if (possible.length === 0) return "finish";

    const demand = { wanted: possible.length, urgent: possible.filter(({ urgent }) => urgent).length };
    const room = await this.budget.roomFor(demand, this.#statuses);
    if (room === "waited") return "sync";
    return room === 0 ? "finish" : this.#verifyAndWrite(queue, possible.slice(0, room));
  }

  /** How many of `wanted` writes outside the plan the budget allows, after any wait that helps. */
  async roomFor(wanted: number, urgent = 0): Promise<number> {
    for (;;) {
      const room = await this.budget.roomFor({ wanted, urgent }, this.#statuses);
      if (room !== "waited") return room;
    }
  }

  async leaveMirrorCurrent(view: View): Promise<void> {
    if (this.#doneSinceSync().length < MANY_WRITES) return store(this.#engine, view);
    // From the next second on, an equal timestamp proves that an item is unchanged.
    await this.#engine.sleep(SECOND);
    await sync(this.#engine, { lasting: true, yields: false });
    store(this.#engine, await assess(this.#engine));
  }

  result({ changes, ...prepared }: Prepared): Reconciled {
    const { attempts } = this.#applier;
    const { done, unconfirmed } = attempts;
    return {
      ...prepared,
      warnings: this.#applier.allWarnings(),
      done,
      pending: changes.filter((change) => !attempts.isOver(change)),
      offered: new Set(
        [...done, ...unconfirmed].flatMap((one) => (one.kind === "add-label" && one.offers ? one.id : [])),
      ),
    };
  }

  async #verifyAndWrite(queue: Queue, due: Change[]): Promise<Next> {
    const engine = this.#engine;
    if (this.isStale() && this.#syncsSinceWriting < MOST_SYNCS_FOR_ONE_WRITE) return "sync";
    const { verified, unread } = checkInputs(queue, due, engine.fresh);
    if (unread.length > 0) {
      await reread(engine, unread);
      return "plan";
    }
    // Another run may have opened the queue issue too lately for the lists to show it.
    if (!this.#lookedForQueue && verified.some(({ kind }) => kind === "create-queue")) {
      this.#lookedForQueue = true;
      await readNewest(engine);
      return "plan";
    }

    // A pull request that has just changed may have started another run, which posts the same handoff.
    const contested = verified.flatMap((change) =>
      change.kind === "post" && change.topic === "pull" && this.#mayBeContested(change.id) ? [change.id] : [],
    );
    if (contested.length > 0) {
      for (const id of contested) this.#reread.add(id);
      await reread(engine, contested);
      return "plan";
    }

    this.#syncsSinceWriting = 0;
    try {
      return await this.#applier.apply(verified, this.#freshUntil);
    } finally {
      engine.mirror.commit();
    }
  }

  #mayBeContested(id: Id): boolean {
    const { mirror, github } = this.#engine;
    return !this.#reread.has(id) && mirror.items.get(id)!.updatedAt > github.now() - 5 * MINUTE;
  }

  /** False if nothing is settling, or new issues have kept coming for too long. */
  async #waitForSettling(queue: Queue): Promise<boolean> {
    const settlesAt = nextToSettle(queue);
    if (settlesAt === null) return false;
    if (this.#options.putOff) {
      this.#options.putOff(settlesAt);
      return false;
    }
    const now = this.#engine.github.now();
    this.#settlingSince ??= now;
    if (settlesAt > this.#settlingSince + LONGEST_SETTLE) return false;
    this.#engine.progress("Letting new issues settle, since their links may still be on the way");
    await this.#engine.sleep(Math.max(0, settlesAt - now) + SECOND / 10);
    return true;
  }

  async #readStatuses(): Promise<Statuses> {
    if (!metaOf(this.#engine).settings.pullRequests.status) return new Map();
    const statuses = await this.#engine.github.statuses();
    if (statuses) return statuses;
    this.warn(
      "`pull-requests.status` is on, but the token may not read statuses. Add `statuses: write` to the workflow's `permissions`.",
    );
    return new Map();
  }

  #doneSinceSync(): Change[] {
    return this.#applier.attempts.done.slice(this.#doneBeforeSync);
  }
}
