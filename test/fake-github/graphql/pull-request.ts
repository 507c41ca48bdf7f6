import { combinedState, headOf, latestStatuses, pullOf } from "../world/commits.ts";
import type { Check, Commit, Item, Repo, ReviewComment, Status } from "../world/records.ts";
import { askMergeable, branchHistory, latestOpinions } from "../world/standing.ts";
import { optionalTimestamp, timestamp } from "../world/time.ts";
import { offsetConnection, type PageArgs } from "./connection.ts";
import type { Context, Resolvers } from "./context.ts";
import { linkConnection } from "./issue.ts";

function rollup(commit: Commit, _args: unknown, { caller }: Context) {
  const statuses = latestStatuses(commit);
  const { checks } = commit;
  if (statuses.length + checks.length === 0) return null;
  if (statuses.length > 0) caller.requireRead(commit.repo, "statuses");
  if (checks.length > 0) caller.requireRead(commit.repo, "checks");
  const states = [...statuses.map(({ state }) => state), ...checks.map(({ conclusion }) => conclusion ?? "pending")];
  return {
    commit,
    state: combinedState(states).toUpperCase(),
    contexts: (args: PageArgs) => offsetConnection([...checks, ...statuses], args),
  };
}

const remark = ({ id, by, at, commit }: ReviewComment) => ({
  fullDatabaseId: String(id),
  author: by,
  createdAt: timestamp(at),
  submittedAt: timestamp(at),
  publishedAt: timestamp(at),
  state: "SUBMITTED",
  commit,
  originalCommit: commit,
});

export function branchRef(repo: Repo, { qualifiedName }: { qualifiedName: string }, { caller }: Context) {
  caller.requireRead(repo, "contents");
  const commits = branchHistory(repo, qualifiedName.replace(/^refs\/heads\//, ""));
  return { target: { ...commits.at(-1)!, ancestry: commits } };
}

export const PULL_REQUEST: Resolvers<Item> = {
  mergeable: (item) => ({ true: "MERGEABLE", false: "CONFLICTING", null: "UNKNOWN" })[`${askMergeable(item)}`],
  reviews(item, { states, ...args }: PageArgs & { states?: string[] }, { caller }) {
    const { reviews = [], threads = [] } = pullOf(item);
    const own = threads.flatMap(({ pending }) =>
      pending?.by === caller.account ? { ...pending, state: "PENDING" } : [],
    );
    const rows = [...reviews, ...own].filter(({ state }) => states?.includes(state) ?? true);
    return offsetConnection(
      rows.map((review) => ({ ...remark(review), state: review.state })),
      args,
    );
  },
  latestOpinionatedReviews: (item, args: PageArgs) =>
    offsetConnection(
      latestOpinions(item).map((review) => ({ ...remark(review), state: review.state })),
      args,
    ),
  reviewThreads(item, args: PageArgs, { caller }) {
    const shown = (pullOf(item).threads ?? []).filter(({ pending }) => !pending || pending.by === caller.account);
    const threads = shown.map(({ nodeId, resolved, comments, pending }) => ({
      id: nodeId,
      isResolved: resolved,
      comments: (paging: PageArgs) =>
        offsetConnection(pending ? [{ ...remark(pending), state: "PENDING" }] : comments.map(remark), paging),
    }));
    return offsetConnection(threads, args);
  },
  autoMergeRequest: (item) =>
    pullOf(item).autoMerge ? { mergeMethod: pullOf(item).autoMerge!.method.toUpperCase() } : null,
  isDraft: (item) => pullOf(item).draft,
  merged: (item) => pullOf(item).mergedAt !== null,
  mergedAt: (item) => optionalTimestamp(pullOf(item).mergedAt),
  isCrossRepository: (item) => pullOf(item).fork,
  headRefName: (item) => pullOf(item).branch,
  headRefOid: (item) => headOf(item).oid,
  baseRefName: (item) => pullOf(item).base,
  baseRepository: (item) => item.repo,
  headRepositoryOwner: (item) => (pullOf(item).fork ? item.author : item.repo.owner),
  changedFiles: (item) => pullOf(item).files.length,
  closingIssuesReferences: (item, args: PageArgs, context) => linkConnection(item.closing, args, context),
  files(item, args: PageArgs) {
    const files = pullOf(item).files.map((path) => ({ path, additions: 1, deletions: 0, changeType: "MODIFIED" }));
    return offsetConnection(files, args);
  },
  commits: (item, args: PageArgs) =>
    offsetConnection(
      pullOf(item).commits.map((commit) => ({ commit })),
      args,
    ),
  statusCheckRollup: (item, args, context) => rollup(headOf(item), args, context),
};

export const COMMIT: Resolvers<Commit> = {
  oid: (commit) => commit.oid,
  committedDate: (commit) => timestamp(commit.at),
  history: (commit: Commit & { ancestry?: Commit[] }, args: PageArgs) =>
    offsetConnection(commit.ancestry?.toReversed() ?? [commit], args),
  abbreviatedOid: (commit) => commit.oid.slice(0, 7),
  status(commit, _args, { caller }) {
    caller.requireRead(commit.repo, "statuses");
    const contexts = latestStatuses(commit);
    if (contexts.length === 0) return null;
    return {
      state: combinedState(contexts.map(({ state }) => state)).toUpperCase(),
      contexts,
      context: ({ name }: { name: string }) => contexts.find(({ context }) => context === name) ?? null,
    };
  },
  statusCheckRollup: rollup,
};

export const STATUS_CONTEXT: Resolvers<Status> = {
  context: (status) => status.context,
  state: (status) => status.state.toUpperCase(),
  description: (status) => status.description,
  targetUrl: (status) => status.targetUrl,
  creator: (status) => status.by,
  createdAt: (status) => timestamp(status.at),
};

export const CHECK_RUN: Resolvers<Check> = {
  name: (check) => check.name,
  status: (check) => (check.conclusion === null ? "IN_PROGRESS" : "COMPLETED"),
  conclusion: (check) => check.conclusion?.toUpperCase() ?? null,
  startedAt: (check) => timestamp(check.at),
  completedAt: (check) => (check.conclusion === null ? null : timestamp(check.at)),
  checkSuite: (check) => ({ workflowRun: { workflow: { name: check.workflow } } }),
  detailsUrl: () => null,
};
