import { plainNamer } from "../graph/reasons/disclose.ts";
import type { Id } from "../model/id.ts";
import type { Queue } from "../graph/queue.ts";
import { textSource } from "../graph/facts.ts";
import { openBlockers } from "./task-status.ts";
import { counted, series } from "../model/wording.ts";

/** GitHub refuses a longer description. */
const LONGEST = 140;

/** Pending while the pull request itself is blocked. The description is plain text. */
export function commitStatus(queue: Queue, pullRequestId: Id): { state: "success" | "pending"; description: string } {
  if (queue.verdict(pullRequestId)?.state !== "blocked") {
    return { state: "success", description: "Nothing blocks this pull request" };
  }
  const name = plainNamer(queue);
  const blockers = openBlockers(queue, pullRequestId).map(({ blocker }) => blocker);
  for (let most = Math.min(blockers.length, 10); most > 0; most--) {
    const description = `Blocked by ${series(blockers, (blocker) => name(blocker.standsFor, textSource(blocker)), most)}`;
    if (description.length <= LONGEST) return { state: "pending", description };
  }
  const what = blockers.length > 0 ? counted(blockers.length, "item") : "items that cannot be listed";
  return { state: "pending", description: `Blocked by ${what}` };
}
