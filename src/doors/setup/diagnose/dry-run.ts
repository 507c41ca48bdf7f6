import { reconcile } from "../../../engine/reconcile/reconcile.ts";
import type { Engine } from "../../../engine/sync/engine.ts";
import type { Reconciled } from "../../../engine/reconcile/rounds.ts";

/** Plans a run and writes nothing to GitHub. */
export function planDryRun(engine: Engine): Promise<Reconciled> {
  const idle = (): Promise<boolean> => Promise.resolve(false);
  return reconcile(engine, {
    steps: { before: idle, after: idle },
    dryRun: true,
    lasting: true,
    yields: false,
    numbers: [],
    limits: { perHour: 0, perMinute: 0 },
  });
}
