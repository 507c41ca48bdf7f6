// When a run may take a task again that it has had a turn at. GitHub bounds failed attempts and rework, but a task that
// was handed off ranks first, and would come straight back all night.
import type { Time } from "../../core/model/item.ts";
import { MINUTE } from "../../core/model/time.ts";
import type { Settings } from "../../core/settings/settings.ts";
import { isFailed } from "../../engine/claims/end-attempt.ts";
import type { Attempt } from "./leave.ts";

export interface Turn {
  /**
   * `failed` counts on GitHub. `unfinished` does not, nor does `broken`, where the client or the worktree failed before
   * any work. After `passed`, something else must happen before the task can be taken, or a limit cut the turn short.
   */
  how: "failed" | "unfinished" | "broken" | "blocked" | "passed";
  /** Null if no client was started. */
  runner: string | null;
  at: Time;
}

/** A client or a worktree that failed at once is tried again after this long. */
const RETRY_PAUSE = MINUTE;

export function turnOf({ ending, task }: Attempt, isBroken: boolean): Turn["how"] {
  if (isBroken) return "broken";
  if (isFailed(ending)) return "failed";
  if (task.state === "blocked") return "blocked";
  // Should a task be reopened whenever it is closed, it must not be done over and over.
  return ending === "handed-off" || ending === "lost" || task.state === "closed" ? "unfinished" : "passed";
}

interface Prospects {
  waits: boolean;
  /** The names of the clients that can start now. */
  usable: readonly string[];
  claims: Pick<Settings["claims"], "attempts" | "coolDown">;
}

/** Infinity is never. */
export function nextTurnAt(turns: readonly Turn[], { waits, usable, claims }: Prospects): Time {
  const last = turns.at(-1);
  if (!last || last.how === "passed") return 0;
  const count = (how: Turn["how"]): number => turns.filter((turn) => turn.how === how).length;
  if (last.how === "broken" && last.runner !== null && untried(turns, usable).length > 0) return 0;
  if (!waits) return last.how === "blocked" && count("blocked") === 1 ? 0 : Infinity;
  if (last.how === "failed") return 0;
  if (count(last.how) >= Math.max(claims.attempts, last.how === "broken" ? 3 * usable.length : 2)) return Infinity;
  return last.at + { blocked: 0, broken: RETRY_PAUSE, unfinished: Math.max(claims.coolDown, RETRY_PAUSE) }[last.how];
}

/** Those of the clients that have not failed at this task. */
export function untried(turns: readonly Turn[], runners: readonly string[]): string[] {
  return runners.filter((name) => !turns.some(({ how, runner }) => runner === name && /failed|broken/.test(how)));
}
