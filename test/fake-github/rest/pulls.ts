import type { StatusState } from "../api/world.ts";
import { combinedState, headOf, latestStatuses, pullOf } from "../world/commits.ts";
import { sortedItems } from "../world/paging.ts";
import type { Check, Commit, Item, Status } from "../world/records.ts";
import { implementsOnly, Refusal, Unimplemented } from "../world/refusal.ts";
import { askMergeable, branchHistory, latestChecks, workflowRunOf } from "../world/standing.ts";
import { timestamp } from "../world/time.ts";
import { DEFAULT_BRANCH } from "../world/world.ts";
import { type Call, created, notFound, ok, type Routes } from "./call.ts";
import { paged } from "./pages.ts";
import { pullShape, userShape } from "./shapes.ts";

/** A commit by its SHA, or by a branch. */
export function commitOf({ repo }: Call, ref: string): Commit {
  const branch = ref.replace(/^(refs\/)?heads\//, "");
  const pulls = [...repo.items.values()].flatMap(({ pull }) => pull ?? []);
  const byBranch = () =>
    branch === DEFAULT_BRANCH || pulls.some(({ base }) => base === branch)
      ? branchHistory(repo, branch)
      : pulls.find((pull) => pull.branch === branch && !pull.fork)?.commits;
  const commit = repo.commits.get(ref) ?? byBranch()?.at(-1);
  if (!commit) throw new Refusal(422, `No commit found for SHA: ${ref}`);
  return commit;
}

export function pullByNumber({ repo, caller, params }: Call): Item {
  caller.requireRead(repo, "pull-requests");
  const item = repo.items.get(Number(params.pull_number));
  if (!item?.pull) throw notFound();
  return item;
}

function headLabel(item: Item): string {
  const { fork, branch } = pullOf(item);
  return `${(fork ? item.author : item.repo.owner)?.login}:${branch}`;
}

function statusShape({ id, context, state, description, targetUrl, at }: Status) {
  return {
    id,
    context,
    state,
    description,
    target_url: targetUrl,
    created_at: timestamp(at),
    updated_at: timestamp(at),
  };
}

const postedStatusShape = (status: Status) => ({ ...statusShape(status), creator: userShape(status.by) });

export function checkShape(check: Check, commit: Commit) {
  const { id, name, conclusion } = check;
  const status = conclusion === null ? "in_progress" : "completed";
  const suite = { id: workflowRunOf(commit, check) };
  return { id, name, conclusion, status, head_sha: commit.oid, app: { slug: "github-actions" }, check_suite: suite };
}

interface StatusBody {
  state: StatusState;
  context?: string;
  description?: string | null;
  target_url?: string | null;
}

export const PULL_ROUTES: Routes = {
  "GET /pulls"(call) {
    call.caller.requireRead(call.repo, "pull-requests");
    if (!call.repo.hasPulls) throw notFound();
    const {
      state = "open",
      sort = "created",
      direction = sort === "created" ? "desc" : "asc",
      head,
      base,
    } = call.query;
    if (sort !== "created" && sort !== "updated") throw new Unimplemented(`sort=${sort}`);
    const now = call.world.clock.now();
    const rows = sortedItems(call.repo, sort).filter(
      (item) =>
        item.pull &&
        item.listedAt <= now &&
        (state === "all" || item.open === (state === "open")) &&
        (base === undefined || item.pull.base === base) &&
        // GitHub ignores a `head` that lacks its `owner:`.
        (!head?.includes(":") || headLabel(item) === head),
    );
    return paged(call, direction === "desc" ? rows.reverse() : rows, (item) => pullShape(call, item));
  },
  "GET /pulls/{pull_number}"(call) {
    const item = pullByNumber(call);
    return ok({
      ...pullShape(call, item),
      merged: pullOf(item).mergedAt !== null,
      mergeable: askMergeable(item),
      auto_merge: pullOf(item).autoMerge ? { merge_method: pullOf(item).autoMerge!.method } : null,
      commits: pullOf(item).commits.length,
    });
  },
  "GET /pulls/{pull_number}/files"(call) {
    const item = pullByNumber(call);
    return paged(call, pullOf(item).files, (filename) => ({ filename, status: "modified", sha: headOf(item).oid }));
  },

  "POST /statuses/{sha}"(call, { state, context = "default", description = null, target_url = null }: StatusBody) {
    const commit = commitOf(call, call.params.sha!);
    return created(
      postedStatusShape(call.writer.createStatus(commit, { state, context, description, targetUrl: target_url })),
    );
  },
  "GET /commits/{ref}/statuses"(call) {
    call.caller.requireRead(call.repo, "statuses");
    return paged(call, commitOf(call, call.params.ref!).statuses.toReversed(), postedStatusShape);
  },
  "GET /commits/{ref}/status"(call) {
    call.caller.requireRead(call.repo, "statuses");
    const commit = commitOf(call, call.params.ref!);
    const rows = latestStatuses(commit);
    const state = combinedState(rows.map((status) => status.state));
    return paged(call, rows, statusShape, (statuses) => ({
      state,
      sha: commit.oid,
      total_count: rows.length,
      statuses,
    }));
  },
  "GET /commits/{ref}/check-runs"(call) {
    implementsOnly("the list of check runs", call.query, ["per_page", "page", "filter", "check_name"]);
    call.caller.requireRead(call.repo, "checks");
    const commit = commitOf(call, call.params.ref!);
    const runs = call.query.filter === "all" ? commit.checks : latestChecks(commit);
    const rows = runs.filter(({ name }) => name === (call.query.check_name ?? name));
    return paged(
      call,
      rows,
      (check) => checkShape(check, commit),
      (page) => ({ total_count: rows.length, check_runs: page }),
    );
  },
};
