// What GitHub leaves undone when a stack is merged.
import type { Queue, Verdict } from "../../../core/graph/queue.ts";
import { shortId } from "../../../core/model/id.ts";
import type { Change } from "./change.ts";

export function planStackUpkeep(queue: Queue): Change[] {
  return queue.verdicts.flatMap((verdict) => [...retarget(verdict), ...closeLanded(queue, verdict)]);
}

/** GitHub does this only if the merged branch is deleted. Otherwise the next merge would go into a dead branch. */
function retarget({ id, facts: { item, stacked } }: Verdict): Change[] {
  if (!stacked || stacked.base === item.pull!.base) return [];
  return [
    {
      kind: "retarget",
      id,
      base: stacked.base,
      why: "The pull request that it was stacked on is merged.",
      offers: true,
    },
  ];
}

function closeLanded(queue: Queue, { id, state, facts: { merged } }: Verdict): Change[] {
  if (!merged?.isUnlinked || state !== "in-review" || queue.closers(id).some(({ counts }) => counts)) return [];
  const why = `Its pull request ${shortId(queue.snapshot.repo, merged.pull)} has reached the default branch.`;
  return [{ kind: "close-task", id, why, offers: true }];
}
