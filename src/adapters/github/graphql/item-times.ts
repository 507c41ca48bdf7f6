// Lists items with their timestamps alone, which is the cheapest way to learn which have changed.
import { toId, type Id } from "../../../core/model/id.ts";
import type { Time } from "../../../core/model/item.ts";
import { lightPages, askRepository, type Api } from "../api.ts";
import { LONG_LAG, USUAL_LAG, type ItemTimes, type Changes } from "../github.ts";
import { PAGE_INFO, PageSize, withoutHoles, type Page } from "./query.ts";
import { timestamp } from "../rest/calls.ts";

interface TimesNode {
  number: number;
  updatedAt: string;
  state: string;
  closedAt: string | null;
}

type ListField = (paging: string) => string;

const LATEST_FIRST = "orderBy:{field:UPDATED_AT,direction:DESC}";
const TIMES = `{totalCount ${PAGE_INFO} nodes{number updatedAt state closedAt}}`;

function sinceFilter(since: Time): string {
  return `filterBy:{since:"${timestamp(since)}"}`;
}

const changedIssuesList: ListField = (paging) => `issues(${paging},${LATEST_FIRST})${TIMES}`;
const changedPullsList: ListField = (paging) => `pullRequests(${paging},${LATEST_FIRST})${TIMES}`;
const openIssuesList: ListField = (paging) => `issues(${paging},states:OPEN,${LATEST_FIRST})${TIMES}`;

function toTimes(api: Api, page: Page<TimesNode>): ItemTimes[] {
  return withoutHoles(page).map(({ number, updatedAt, state, closedAt }) => ({
    id: toId(api.repo, number),
    updatedAt: Date.parse(updatedAt),
    closedAt: state === "OPEN" ? null : Date.parse(closedAt ?? updatedAt),
  }));
}

/** Reads a latest-first list back to `since`. Pull requests have no filter for that, so this stops by itself. */
async function readTimes(api: Api, list: ListField, since: Time, first?: Page<TimesNode>): Promise<ItemTimes[]> {
  const times: ItemTimes[] = [];
  for await (const page of lightPages(api, list, first)) {
    const recent = toTimes(api, page).filter((item) => item.updatedAt >= since);
    times.push(...recent);
    if (recent.length < page.nodes.length) break;
  }
  return times;
}

/** Closed items updated since then that carry one of the labels, or all of them for null. */
export async function closedWithLabels(api: Api, labels: string[] | null, since: Time): Promise<Id[]> {
  // One list for each label, since GitHub does not document whether several mean "any" or "all".
  const filters = labels?.map((label) => `labels:[${JSON.stringify(label)}],`) ?? [""];
  const lists = filters.flatMap((filter): ListField[] => [
    (paging) => `issues(${paging},states:CLOSED,${filter}${sinceFilter(since)},${LATEST_FIRST})${TIMES}`,
    (paging) => `pullRequests(${paging},states:[CLOSED,MERGED],${filter}${LATEST_FIRST})${TIMES}`,
  ]);
  const repository = await new PageSize(100).read(api.transport, 100, (size) => {
    const fields = lists.map((list, index) => `l${index}:${list(`first:${size}`)}`);
    return askRepository<Record<string, Page<TimesNode>>>(api, fields);
  });
  const ids: Id[] = [];
  for (const [index, list] of lists.entries()) {
    for (const item of await readTimes(api, list, since, repository[`l${index}`])) ids.push(item.id);
  }
  return ids;
}

/** The open issues, latest first, each page with the count of them all. */
export async function* openIssueTimes(api: Api): AsyncGenerator<{ times: ItemTimes[]; total: number; last: boolean }> {
  for await (const page of lightPages<TimesNode>(api, openIssuesList)) {
    yield { times: toTimes(api, page), total: page.totalCount!, last: !page.pageInfo.hasNextPage };
  }
}

// The part of the overview's query that tells what has changed since the last sync.

/** Open issues are counted from these times before the cursor. A change that the mirror lacks raises a count. */
const COUNTED_BACK = [USUAL_LAG, 10 * USUAL_LAG, LONG_LAG];

export interface ChangesNode {
  changedIssues: Page<TimesNode>;
  changedPulls: Page<TimesNode>;
  changedSince: { totalCount: number };
  [open: `changedOpen${number}`]: { totalCount: number };
}

/** Fields of a repository, so that they can share the overview's request. */
export function changesFields(since: Time, paging: string): string {
  const counts = COUNTED_BACK.map(
    (back, index) => `changedOpen${index}:issues(first:1,states:OPEN,${sinceFilter(since - back)}){totalCount}`,
  );
  return `changedIssues:${changedIssuesList(paging)}
    changedPulls:${changedPullsList(paging)}
    changedSince:issues(first:1,${sinceFilter(since)}){totalCount}
    ${counts.join(" ")}`;
}

export function toChanges(api: Api, since: Time, node: ChangesNode): Changes {
  async function* pages(list: ListField, first: Page<TimesNode>): AsyncGenerator<ItemTimes[]> {
    for await (const page of lightPages(api, list, first)) yield toTimes(api, page);
  }
  return {
    issues: node.changedSince.totalCount,
    openIssues: COUNTED_BACK.map((back, index) => ({
      since: since - back,
      count: node[`changedOpen${index}`]!.totalCount,
    })),
    issuePages: () => pages(changedIssuesList, node.changedIssues),
    pullPages: () => pages(changedPullsList, node.changedPulls),
  };
}
