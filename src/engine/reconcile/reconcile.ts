import { UserError } from "../../core/model/user-error.ts";
import { store } from "../sync/assess.ts";
import type { Next } from "./plan/change.ts";
import { Rounds, type RoundOptions, type Reconciled } from "./rounds.ts";
import type { Engine } from "../sync/engine.ts";
import type { View } from "../sync/view.ts";

export interface ReconcileOptions extends RoundOptions {
  dryRun: boolean;
  steps: ReconcileSteps;
}

/** The writer's work before and after the plan. Each step tells whether it wrote, which makes the plan stale. */
export interface ReconcileSteps {
  before(view: View, budget: WriteBudget): Promise<boolean>;
  after(view: View, budget: WriteBudget): Promise<boolean>;
}

export type WriteBudget = Pick<Rounds, "roomFor">;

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
    let next = await goOn((await options.steps.before(first.view, rounds)) ? "sync" : await rounds.step(first));
    if (next === "finish" && (await options.steps.after(prepared.view, rounds))) next = await goOn("sync");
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

function isPassing(error: unknown): error is UserError {
  return error instanceof UserError && (error.code === "rate-limited" || error.code === "github-failed");
}
