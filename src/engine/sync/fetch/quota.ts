import { UserError } from "../../../core/model/user-error.ts";
import type { GitHub } from "../../../adapters/github/github.ts";

/** The share of the hour's quota that is left to the repository's other workflows. */
export const RESERVE = 0.2;
/** A read that costs no more GraphQL points than this is never put off. */
const SMALL_READ_POINTS = 15;

/** How much of one quota may be spent before only the share `kept` is left. */
export function spare(github: GitHub, resource: "core" | "graphql", kept = RESERVE): number {
  const quota = github.quota()[resource];
  return quota ? quota.remaining - quota.limit * kept : Infinity;
}

/**
 * Postpones a read that would cut into the reserve. A run that `yields` cannot save its mirror, so it must also leave
 * enough for a run that can to repeat the read.
 */
export function requirePoints(github: GitHub, points: number, yields: boolean): void {
  if (points <= SMALL_READ_POINTS || spare(github, "graphql") >= (yields ? 2 : 1) * points) return;
  const message = yields
    ? `This run found no recent mirror and cannot save one, and reading the repository (about ${points} GraphQL points) ` +
      "would not leave enough quota for a run that can. The next scheduled or manual run will do it."
    : `Catching up (about ${points} GraphQL points) would use quota that is left to other workflows. ` +
      "A run after the quota resets will do it.";
  throw new UserError("rate-limited", message);
}

/** Asked before each further page of a REST list that must be read to its end. */
export function requireRequest(github: GitHub): void {
  if (spare(github, "core") >= 1) return;
  throw new UserError(
    "rate-limited",
    "Catching up would use REST requests that are left to other workflows. A run after the quota resets will do it.",
  );
}
