// Reads how open pull requests stand: one request for each hundred, and more only for new threads or very many checks.
import type { Id } from "../../../core/model/id.ts";
import type { Item } from "../../../core/model/item.ts";
import type { Remark, Standing } from "../../../core/model/pull.ts";
import { askRepository, type Api } from "../api.ts";
import { judgeChecks, type CheckResult } from "../check-results.ts";
import { ACTOR } from "./item-fields.ts";
import { PAGE_INFO, PageSize, visible, type Page } from "./query.ts";
import { toLogin, type ActorNode } from "./to-item.ts";

interface CheckNode {
  context?: string;
  state?: string;
  name?: string;
  conclusion?: string | null;
  startedAt?: string | null;
  checkSuite?: { workflowRun: { workflow: { name: string } } | null } | null;
}

interface CommitNode {
  oid: string;
  committedDate: string;
  statusCheckRollup: { contexts: Page<CheckNode> | null } | null;
}

interface RemarkNode {
  state: string;
  fullDatabaseId: string;
  author: ActorNode | null;
  at: string | null;
  commit: { oid: string } | null;
}

interface PullNode {
  state: string;
  mergeable: string;
  autoMergeRequest: object | null;
  commits: Page<{ commit: CommitNode }>;
  reviews: { totalCount: number } | null;
  latestOpinionatedReviews: Page<RemarkNode> | null;
  reviewThreads: Page<{ id: string; isResolved: boolean; comments?: Page<RemarkNode> }>;
}

type BaseNode = { target: { history?: Page<CommitNode> } | null };
type Answer = Record<`p${number}`, PullNode | null> & Record<`b${number}`, BaseNode | null>;

const BASE_COMMITS = 3;
/** Each costs a point, for the comments of its threads. */
const THREADS_AT_ONCE = 10;

const CHECK =
  "...on StatusContext{context state} ...on CheckRun{name conclusion startedAt checkSuite{workflowRun{workflow{name}}}}";

/** GitHub's own summary will not do: it counts cancelled runs, and those that a later run has replaced. */
const rollup = (paging: string): string => `statusCheckRollup{contexts(${paging}){${PAGE_INFO} nodes{${CHECK}}}}`;

// GitHub shows a person the review that they are still writing. It asks for nothing until it is submitted.
const PULL = `state mergeable autoMergeRequest{mergeMethod}
  reviews(first:1,states:[APPROVED,CHANGES_REQUESTED,COMMENTED,DISMISSED]){totalCount}
  commits(last:1){nodes{commit{oid committedDate ${rollup("first:100")}}}}
  latestOpinionatedReviews(last:50){nodes{state fullDatabaseId author{${ACTOR}} at:submittedAt commit{oid}}}
  reviewThreads(last:100){nodes{id isResolved}}`;

const THREADS = `reviewThreads(last:100){nodes{id
  comments(first:50){nodes{state fullDatabaseId author{${ACTOR}} at:publishedAt commit:originalCommit{oid}}}}}`;

/** `pulls` are local. One that is no longer open is left out. */
export async function readStandings(api: Api, pulls: readonly Item[]): Promise<Map<Id, Standing>> {
  const standings = new Map<Id, Standing>();
  await new PageSize(100).each(api.transport, pulls, async (batch) => {
    const bases = [...new Set(batch.flatMap(({ pull }) => pull!.base ?? []))];
    const fields = [
      ...batch.map(({ number }) => `p${number}:pullRequest(number:${number}){${PULL}}`),
      ...bases.map(
        (base, place) =>
          `b${place}:ref(qualifiedName:${JSON.stringify(`refs/heads/${base}`)})` +
          `{target{...on Commit{history(first:${BASE_COMMITS}){nodes{${rollup("last:100")}}}}}}`,
      ),
    ];
    const hidden = new Set<string | number>();
    const answer = await askRepository<Answer>(api, fields, (path) => {
      // The workflow's name takes a permission of its own, and only tells apart checks of one name.
      if (!path.includes("workflowRun")) hidden.add(path[1]!);
      return path.length === 2 || path.includes("commits") || path.includes("target");
    });
    for (const item of batch) {
      const node = answer[`p${item.number!}`];
      if (node?.state !== "OPEN") continue;
      const commit = visible(node.commits)[0]?.commit;
      const head = commit && !hidden.has(`p${item.number}`) ? await allChecks(api, item, commit) : null;
      const base = visible(answer[`b${bases.indexOf(item.pull!.base!)}`]?.target?.history);
      const checks = judgeChecks(head, base.map(firstChecks));
      standings.set(item.id, { ...toStanding(item, node, commit), ...checks });
    }
  });
  await readNewThreads(api, pulls, standings);
  return standings;
}

function toStanding(item: Item, node: PullNode, commit: CommitNode | undefined): Omit<Standing, "checks" | "failed"> {
  const reviewCount = node.reviews?.totalCount ?? 0;
  const before = item.pull!.standing;
  // Every comment in a thread comes in a review, so while their count stays the threads' comments do too.
  const known = before?.reviewCount === reviewCount ? before.threads : [];
  return {
    head: commit?.oid ?? item.pull!.head,
    committedAt: commit ? Date.parse(commit.committedDate) : item.createdAt,
    conflicts: node.mergeable === "UNKNOWN" ? null : node.mergeable === "CONFLICTING",
    autoMerge: node.autoMergeRequest !== null,
    reviewCount,
    reviews: visible(node.latestOpinionatedReviews)
      .filter(({ state }) => state === "APPROVED" || state === "CHANGES_REQUESTED")
      .map((review) => ({ ...toRemark(review), approves: review.state === "APPROVED" })),
    threads: visible(node.reviewThreads)
      .filter(({ isResolved }) => !isResolved)
      .map(({ id }) => known.find((thread) => thread.id === id) ?? { id, comments: [] }),
  };
}

function toRemark({ fullDatabaseId, author, at, commit }: RemarkNode): Remark {
  return {
    id: Number(fullDatabaseId),
    author: toLogin(author),
    at: at ? Date.parse(at) : 0,
    commit: commit?.oid ?? null,
  };
}

async function readNewThreads(api: Api, pulls: readonly Item[], standings: Map<Id, Standing>): Promise<void> {
  const due = pulls.filter(({ id }) => standings.get(id)?.threads.some(({ comments }) => comments.length === 0));
  await new PageSize(THREADS_AT_ONCE).each(api.transport, due, async (batch) => {
    const fields = batch.map(({ number }) => `p${number}:pullRequest(number:${number}){${THREADS}}`);
    const answer = await askRepository<Answer>(api, fields, (path) => path.length === 2);
    for (const { id, number } of batch) {
      const read = visible(answer[`p${number!}`]?.reviewThreads);
      const standing = standings.get(id)!;
      standing.threads = standing.threads.map((thread) => ({
        id: thread.id,
        comments: visible(read.find((one) => one.id === thread.id)?.comments)
          .filter(({ state }) => state !== "PENDING")
          .map(toRemark),
      }));
    }
  });
}

function firstChecks({ statusCheckRollup }: CommitNode): CheckResult[] {
  return visible(statusCheckRollup?.contexts).map(toResult);
}

/** Null if a check is hidden, since that one could be the failing one. */
async function allChecks(api: Api, { number }: Item, commit: CommitNode): Promise<CheckResult[] | null> {
  const results: CheckResult[] = [];
  let page = commit.statusCheckRollup?.contexts;
  if (page === undefined) return results;
  while (page && !page.nodes.includes(null)) {
    results.push(...visible(page).map(toResult));
    if (!page.pageInfo.hasNextPage) return results;
    const contexts = rollup(`first:100,after:${JSON.stringify(page.pageInfo.endCursor)}`);
    const field = `p${number}:pullRequest(number:${number}){commits(last:1){nodes{commit{oid ${contexts}}}}}`;
    const answer: Answer = await askRepository<Answer>(api, [field], (path) => path.length > 1);
    const next = visible(answer[`p${number!}`]?.commits)[0]?.commit;
    page = next?.oid === commit.oid ? next.statusCheckRollup?.contexts : null;
  }
  return null;
}

function toResult({ context, state, name, conclusion, startedAt, checkSuite }: CheckNode): CheckResult {
  if (context !== undefined) return { name: context, source: "status", order: 0, result: state! };
  const source = checkSuite?.workflowRun?.workflow.name ?? "";
  // One that has not started is the newest.
  const order = startedAt ? Date.parse(startedAt) : Number.MAX_SAFE_INTEGER;
  return { name: name!, source, order, result: conclusion! };
}
