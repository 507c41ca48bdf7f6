import { commitStatus } from "../../core/briefing/commit-status.ts";
import type { CommitStatus } from "../../adapters/github/github.ts";
import { toId } from "../../core/model/id.ts";
import { freshView, withEngine } from "../../engine/session/open-engine.ts";
import type { Context } from "../../engine/session/context.ts";

/** The commit that a merge queue has made to try a pull request. */
export interface MergeGroup {
  head: string;
  pull: number;
}

/** Gives that commit the pull request's status, and writes nothing else. Null if the settings ask for no statuses. */
export function judgeMergeGroup(
  context: Context,
  { head, pull }: MergeGroup,
  dryRun: boolean,
): Promise<CommitStatus | null> {
  return withEngine(context, async (engine) => {
    const { queue } = await freshView(engine, [pull], false);
    if (!queue.snapshot.settings.pullRequests.status) return null;
    const { state, description } = commitStatus(queue, toId(queue.snapshot.repo, pull));
    // Nothing would revisit a pending status, and the whole queue would wait behind it until its time ran out.
    const status: CommitStatus = { state: state === "success" ? state : "failure", description };
    const [outcome] = dryRun ? [] : await engine.github.write([{ kind: "status", head, status }]);
    if (outcome?.failure) throw outcome.failure;
    return status;
  });
}
