import { reconcile } from "../../../engine/reconcile/reconcile.ts";
import type { Run } from "../../../engine/sync/run.ts";
import type { Reconciled } from "../../../engine/reconcile/rounds.ts";

/** Plans a run and writes nothing to GitHub. */
export function rehearse(run: Run): Promise<Reconciled> {
  const idle = (): Promise<boolean> => Promise.resolve(false);
  return reconcile(run, {
    errands: { before: idle, after: idle },
    dryRun: true,
    lasting: true,
    yields: false,
    numbers: [],
    limits: { perHour: 0, perMinute: 0 },
  });
}
