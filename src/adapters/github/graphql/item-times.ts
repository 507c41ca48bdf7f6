// Lists items with their timestamps alone, which is the cheapest way to learn which have changed.
import { toId, type Id } from "../../../core/model/id.ts";
import type { Time } from "../../../core/model/item.ts";
import { lightPages, repositoryField, type Api } from "../api.ts";
import type { ItemTimes } from "../github.ts";
import { ask, PAGE_INFO, PageSize, withoutHoles, type Page } from "./query.ts";
import { timestamp } from "../rest/calls.ts";

export interface TimesNode {
  number: number;
  updatedAt: string;
  state: string;
  closedAt: string | null;
}

export type ListField = (paging: string) => string;

const LATEST_FIRST = "orderBy:{field:UPDATED_AT,direction:DESC}";
const TIMES = `{totalCount ${PAGE_INFO} nodes{number updatedAt state closedAt}}`;

export function sinceFilter(since: Time): string {
  return `filterBy:{since:"${timestamp(since)}"}`;
}

export function changedIssuesList(paging: string): string {
  return `issues(${paging},${LATEST_FIRST})${TIMES}`;
}

export function changedPullsList(paging: string): string {
  return `pullRequests(${paging},${LATEST_FIRST})${TIMES}`;
}

export function toTimes(api: Api, page: Page<TimesNode>): ItemTimes[] {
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
  const { repository } = await new PageSize(100).read(api.transport, 100, (size) =>
    ask<{ repository: Record<string, Page<TimesNode>> }>(api.transport, {
      query: `query{${repositoryField(api.repo)}{${lists.map((list, index) => `l${index}:${list(`first:${size}`)}`).join(" ")}}}`,
    }),
  );
  const ids: Id[] = [];
  for (const [index, list] of lists.entries()) {
    for (const item of await readTimes(api, list, since, repository[`l${index}`])) ids.push(item.id);
  }
  return ids;
}

/** The open issues, latest first, each page with the count of them all. */
export async function* openIssueTimes(api: Api): AsyncGenerator<{ times: ItemTimes[]; total: number; last: boolean }> {
  for await (const page of lightPages<TimesNode>(
    api,
    (paging) => `issues(${paging},states:OPEN,${LATEST_FIRST})${TIMES}`,
  )) {
    yield { times: toTimes(api, page), total: page.totalCount!, last: !page.pageInfo.hasNextPage };
  }
}
