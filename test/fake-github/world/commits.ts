import { createHash } from "node:crypto";
import type { Commit, Item, Pull, Repo, Stamp, Status } from "./records.ts";
import { Refusal } from "./refusal.ts";
import { wholeSeconds } from "./time.ts";

export const sha1 = (content: string | Uint8Array): string => createHash("sha1").update(content).digest("hex");

export function pullOf(item: Item): Pull {
  if (!item.pull) throw new Error(`${item.repo.fullName}#${item.number} is not a pull request`);
  return item.pull;
}

export const headOf = (item: Item): Commit => pullOf(item).commits.at(-1)!;

export function createCommit(repo: Repo, oid = sha1(String(repo.world.nextId()))): Commit {
  const commit: Commit = {
    __typename: "Commit",
    repo,
    oid,
    at: wholeSeconds(repo.world.clock.now()),
    statuses: [],
    checks: [],
  };
  repo.commits.set(oid, commit);
  return commit;
}

export type StatusDetails = Pick<Status, "context" | "state" | "description" | "targetUrl">;

export function addStatus(commit: Commit, details: StatusDetails, stamp: Stamp): Status {
  if (commit.statuses.filter(({ context }) => context === details.context).length >= 1000) {
    throw new Refusal(422, "This SHA and context has reached the maximum number of statuses.");
  }
  const status: Status = { __typename: "StatusContext", id: commit.repo.world.nextId(), ...details, ...stamp };
  commit.statuses.push(status);
  return status;
}

/** The newest status of each context. */
export function latestStatuses(commit: Commit): Status[] {
  return [...new Map(commit.statuses.map((status) => [status.context.toLowerCase(), status])).values()];
}

export function combinedState(states: readonly string[]): "success" | "pending" | "failure" {
  if (states.some((state) => ["failure", "error", "cancelled", "startup_failure"].includes(state))) return "failure";
  return states.length === 0 || states.includes("pending") || states.includes("stale") ? "pending" : "success";
}
