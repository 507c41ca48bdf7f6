import { commitStatus } from "../../../core/briefing/commit-status.ts";
import type { HeadStatus } from "../../../adapters/github/github.ts";
import type { Id } from "../../../core/model/id.ts";
import type { Queue } from "../../../core/graph/queue.ts";
import type { Change } from "./change.ts";

/** The commit statuses that differ from the verdicts. */
export function statusChanges(queue: Queue, statuses: ReadonlyMap<Id, HeadStatus>): Change[] {
  return onePullPerHead(queue, statuses).flatMap((id): Change[] => {
    const { head, status: posted } = statuses.get(id)!;
    const status = commitStatus(queue, id);
    if (posted?.state === status.state && posted.description === status.description) return [];
    const change: Change = { kind: "status", id, head, status, why: `${status.description}.` };
    // A green status lets the merge through, so like a ready label it may rest only on what was just read.
    return [status.state === "success" ? { ...change, offers: true } : change];
  });
}

/**
 * One open pull request for each head commit. A status belongs to the commit, so when one branch is offered to two
 * bases, a blocked pull request speaks for both. An outsider's does not, as anyone can open one from any commit.
 */
function onePullPerHead(queue: Queue, statuses: ReadonlyMap<Id, HeadStatus>): Id[] {
  const byHead = new Map<string, { id: Id; weight: number }>();
  for (const [id, { head }] of statuses) {
    const verdict = queue.verdict(id);
    if (!verdict || verdict.state === "closed") continue;
    const weight = (verdict.facts.trusted ? 2 : 0) + (verdict.state === "blocked" ? 1 : 0);
    if (weight > (byHead.get(head)?.weight ?? -1)) byHead.set(head, { id, weight });
  }
  return [...byHead.values()].map(({ id }) => id);
}
