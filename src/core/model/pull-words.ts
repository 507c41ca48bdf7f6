import type { Checks, PullRequest } from "./pull.ts";

const CHECKS: Record<Checks, string | null> = {
  passing: "checks passing",
  failing: "checks failing",
  pending: "checks pending",
  none: null,
  unknown: null,
};

const REVIEW: Record<PullRequest["review"], string | null> = {
  approved: "approved",
  "changes-requested": "changes requested",
  none: null,
};

/** How a pull request stands, in short phrases. What is absent or not known gets none. */
export function standingWords({ draft, checks, review, conflicts }: PullRequest): string[] {
  return [draft && "draft", conflicts && "has a conflict", CHECKS[checks], REVIEW[review]].filter(
    (words) => typeof words === "string",
  );
}

/** `#5 (checks failing, approved)`. */
export function pullInWords(pull: PullRequest): string {
  const words = standingWords(pull);
  return `#${pull.number}${words.length > 0 ? ` (${words.join(", ")})` : ""}`;
}
