// Sums up a commit's statuses and check runs, whichever API they were read from.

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

/** readyq's status and its workflows' jobs say nothing about the code. */
const OWN = /^readyq(?:$|[ /-])/;

/** One word for the newest run of each check, or null if there is none. A cancelled run is no verdict. */
export function summarizeChecks(checks: readonly CheckResult[]): string | null {
  const newest = new Map<string, string>();
  for (const { name, source, result } of checks.toSorted((a, b) => a.order - b.order)) {
    const word = result?.toLowerCase() ?? "pending";
    if (word !== "cancelled" && !OWN.test(name)) newest.set(`${source}\n${name}`, word);
  }
  if (newest.size === 0) return null;
  const unmet = [...newest.values()].filter((word) => !PASSING.has(word));
  if (unmet.length === 0) return "passing";
  return unmet.every((word) => PENDING.has(word)) ? "pending" : "failing";
}
