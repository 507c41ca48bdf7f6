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

/** A client or a worktree that failed before any work is tried again after this long. */
const RETRY_PAUSE = MINUTE;
/** Each try posts two comments, so the pauses grow steeply. They never end, since the cause may be a vendor's outage. */
const RETRY_GROWTH = 4;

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
  if (last.how === "broken") return last.at + RETRY_PAUSE * RETRY_GROWTH ** (count("broken") - 1);
  if (count(last.how) >= Math.max(claims.attempts, 2)) return Infinity;
  return last.how === "blocked" ? last.at : last.at + Math.max(claims.coolDown, RETRY_PAUSE);
}

/** Those of the clients that have not failed at this task. */
export function untried(turns: readonly Turn[], runners: readonly string[]): string[] {
  return runners.filter((name) => !turns.some(({ how, runner }) => runner === name && /failed|broken/.test(how)));
}
