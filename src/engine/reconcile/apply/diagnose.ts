import { isUnbatched, type GitHubFailure } from "../../../adapters/github/github.ts";
import type { Item } from "../../../core/model/item.ts";
import type { Change } from "../plan/change.ts";

export type Diagnosis =
  /** A rate limit turned it away. */
  | "limited"
  /** It may or may not have happened. */
  | "unanswered"
  /** GitHub is no longer as it was read: the item or comment has gone, or another run made the label. */
  | "outdated"
  /** The token may make no write of this sort. */
  | "denied"
  /** GitHub will not make this one write. */
  | "refused";

export type Permission = "issues" | "pull-requests" | "statuses";

const LACKS_PERMISSION = /not accessible|permission|scope|access/i;

/** What a failed write says about itself and about the writes still to come. */
export function diagnose(change: Change, item: Item | undefined, { kind, message }: GitHubFailure): Diagnosis {
  if (kind === "limited") return "limited";
  if (kind === "transient") return "unanswered";
  // REST answers 404 to a person who may not write.
  if (isUnbatched(change) && (kind === "forbidden" || kind === "not-found")) return "denied";
  if (kind === "not-found" || /already.exists/.test(message)) return "outdated";

  // A token that may label can still be barred from pinning, from changing a base, and from a locked thread.
  const special = ["pin-queue", "unpin-queue", "retarget"].includes(change.kind) || ("topic" in change && item?.locked);
  return kind === "forbidden" && !special && LACKS_PERMISSION.test(message) ? "denied" : "refused";
}

export function permissionFor(change: Change, item: Item | undefined): Permission {
  if (change.kind === "status") return "statuses";
  return item?.kind === "pr" ? "pull-requests" : "issues";
}

export function explainDenial(permission: Permission): string {
  return (
    `The token lacks \`${permission}: write\`, so those changes are only reported. ` +
    "Add it to the workflow's `permissions`, or use a token with write access. " +
    "(A run for a pull request from a fork never has it; the next run makes the changes.)"
  );
}
