// Sums up a commit's statuses and check runs, whichever API they were read from.
import type { Standing } from "../../core/model/pull.ts";

export interface CheckResult {
  name: string;
  /** Tells apart checks of one name from different workflows, where that is known. */
  source: string;
  /** Higher for a later run. */
  order: number;
  /** A conclusion or a status's state, in any case. Null while it runs. */
  result: string | null;
}

/** The results that satisfy a required check. Listing failures instead would let a new kind of failure pass. */
const PASSING = new Set(["success", "neutral", "skipped"]);
const PENDING = new Set(["pending", "expected", "stale", "action_required"]);

/** readyq's status, and its workflows and their jobs, say nothing about the code. */
const OWN = /^readyq(?:$|[ /-])/;

/** `unmended` is a failure whose rerun was cancelled. It still stands in the way, but is no cause for rework. */
type Conclusion = "passing" | "pending" | "failing" | "unmended";

function conclusionOf({ result }: CheckResult): Conclusion | "cancelled" {
  const word = result?.toLowerCase() ?? "pending";
  return word === "cancelled" ? word : PASSING.has(word) ? "passing" : PENDING.has(word) ? "pending" : "failing";
}

const keyOf = ({ source, name }: CheckResult): string => `${source}\n${name}`;

/** The newest run of each check. A cancelled run is no verdict. */
export function newestRuns<T extends CheckResult>(checks: readonly T[]): { run: T; verdict: Conclusion }[] {
  const newest = new Map<string, { run: T; verdict: Conclusion }>();
  for (const run of checks.toSorted((a, b) => a.order - b.order)) {
    if (OWN.test(run.name) || OWN.test(run.source)) continue;
    const verdict = conclusionOf(run);
    if (verdict !== "cancelled") newest.set(keyOf(run), { run, verdict });
    else if (newest.get(keyOf(run))?.verdict === "failing") newest.set(keyOf(run), { run, verdict: "unmended" });
  }
  return [...newest.values()];
}

/**
 * `head` is null if the token may not read all of it. `base` has the checks of the base branch's last commits, newest
 * first, since the newest commit's may still be running.
 */
export function judgeChecks(
  head: readonly CheckResult[] | null,
  base: readonly (readonly CheckResult[])[] = [],
): Pick<Standing, "checks" | "failed"> {
  if (head === null) return { checks: "unknown", failed: [] };
  const runs = newestRuns(head);
  const settled = base.flatMap(newestRuns).filter(({ verdict }) => verdict !== "pending");
  const failed = runs
    .filter(({ verdict }) => verdict === "failing")
    .map(({ run }) => {
      const onBase = settled.find((other) => keyOf(other.run) === keyOf(run))?.verdict === "failing";
      return { name: run.name, ...(onBase && { onBase }) };
    })
    .sort((a, b) => a.name.localeCompare(b.name));
  const has = (...verdicts: Conclusion[]): boolean => runs.some(({ verdict }) => verdicts.includes(verdict));
  if (has("failing", "unmended")) return { checks: "failing", failed };
  return { checks: has("pending") ? "pending" : has("passing") ? "passing" : "none", failed };
}
