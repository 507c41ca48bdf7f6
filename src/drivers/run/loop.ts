import type { Id } from "../../core/model/id.ts";
import type { Attempt } from "./attempt.ts";

const MOST_FAILURES = 3;

/** A task that was taken away or put on hold says nothing about the command, so it neither counts nor resets. */
export function keepsFailing(runs: readonly Attempt[]): boolean {
  const last = runs.filter(({ ending }) => ending !== "lost" && ending !== "held").slice(-MOST_FAILURES);
  return last.length === MOST_FAILURES && last.every(({ failed }) => failed);
}

/**
 * The tasks that this loop has had its turn at. Handed-off work ranks first, so it would otherwise come straight back.
 * A task that was left blocked gets one more turn, for when the loop has cleared the blocker.
 */
export function spentTasks(runs: readonly Attempt[]): Id[] {
  const seen = new Set<Id>();
  return runs.flatMap(({ task: { id, state } }) => {
    const spent = state !== "blocked" || seen.has(id);
    seen.add(id);
    return spent ? [id] : [];
  });
}
