import type { Attempt } from "./leave.ts";

/** These field names are a public contract. */
export interface Launched {
  runs: Attempt[];
  totals: Totals;
  /** `done` is the end of a single run. */
  ended: "done" | "nothing-ready" | "failures" | "limit" | "until" | "max-tasks" | "max-cost" | "interrupted" | "error";
  /** What ended a loop that had already run a task. */
  error?: { code: string; message: string };
  /** The exit code of readyq itself, not the command's. */
  exitCode: number;
}

/** Counts of attempts, and what they used as far as their clients said. */
export interface Totals {
  finished: number;
  failed: number;
  limited: number;
  asked: number;
  tokens: number;
  /** In US dollars. */
  cost: number;
}

export function totalsOf(runs: readonly Attempt[], underWay: readonly (Attempt["usage"] | undefined)[]): Totals {
  const usages = [...runs.map(({ usage }) => usage), ...underWay].flatMap((usage) => usage ?? []);
  const count = (ending: Attempt["ending"]): number => runs.filter((run) => run.ending === ending).length;
  return {
    finished: count("finished"),
    failed: runs.filter(({ failed }) => failed).length,
    limited: count("limited"),
    asked: count("asked"),
    tokens: usages.reduce((sum, { inputTokens, outputTokens }) => sum + inputTokens + outputTokens, 0),
    // Tenths of a dollar do not add up exactly as fractions.
    cost: usages.reduce((sum, { cost }) => sum + Math.round((cost ?? 0) * 1e6), 0) / 1e6,
  };
}

/** The command's own status is not passed on, since its 2 or 3 would read as readyq's. */
export function exitCodeOf(ended: Launched["ended"], runs: readonly Attempt[], delivers: boolean): number {
  if (ended === "done") {
    const last = runs.at(-1);
    if (!last || last.ending === "lost" || last.stopped === "lost" || last.stopped === "held") return 3;
    // With `--pr`, success means a pull request.
    const isUndelivered = last.failed && delivers;
    return last.exitCode === 0 && last.stopped === null && last.outcome !== "unknown" && !isUndelivered ? 0 : 1;
  }
  const didNothing = runs.length > 0 && runs.every(({ ending }) => ending === "limited");
  if (ended === "failures" || ended === "limit" || didNothing) return 1;
  // A failure that a later attempt has made good is none.
  const lasts = new Map(runs.filter(({ limited }) => !limited).map((run) => [run.task.id, run]));
  return [...lasts.values()].some(({ failed }) => failed) || runs.some(({ outcome }) => outcome === "unknown") ? 1 : 0;
}
