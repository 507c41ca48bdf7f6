import { toId, type Id } from "../../../core/model/id.ts";
import type { Time } from "../../../core/model/item.ts";
import { lightPages, repositoryField, type Api } from "../api.ts";
import type { Stamp } from "../github.ts";
import { ask, PAGE_INFO, Portion, withoutHoles, type Page } from "./query.ts";
import { timestamp } from "../rest/calls.ts";

export interface StampNode {
  number: number;
  updatedAt: string;
  state: string;
  closedAt: string | null;
}

export type ListField = (paging: string) => string;

const LATEST_FIRST = "orderBy:{field:UPDATED_AT,direction:DESC}";
const STAMPS = `{totalCount ${PAGE_INFO} nodes{number updatedAt state closedAt}}`;

export function sinceFilter(since: Time): string {
  return `filterBy:{since:"${timestamp(since)}"}`;
}

export function changedIssuesList(paging: string): string {
  return `issues(${paging},${LATEST_FIRST})${STAMPS}`;
}

export function changedPullsList(paging: string): string {
  return `pullRequests(${paging},${LATEST_FIRST})${STAMPS}`;
}

export function toStamps(api: Api, page: Page<StampNode>): Stamp[] {
  return withoutHoles(page).map(({ number, updatedAt, state, closedAt }) => ({
    id: toId(api.repo, number),
    updatedAt: Date.parse(updatedAt),
    closedAt: state === "OPEN" ? null : Date.parse(closedAt ?? updatedAt),
  }));
}

/** Reads a latest-first list back to `since`. Pull requests have no filter for that, so this stops by itself. */
async function readStamps(api: Api, list: ListField, since: Time, first?: Page<StampNode>): Promise<Stamp[]> {
  const stamps: Stamp[] = [];
  for await (const page of lightPages(api, list, first)) {
    const recent = toStamps(api, page).filter((stamp) => stamp.updatedAt >= since);
    stamps.push(...recent);
    if (recent.length < page.nodes.length) break;
  }
  return stamps;
}

/** Closed items updated since then that carry one of the labels, or all of them for null. */
export async function closedWithLabels(api: Api, labels: string[] | null, since: Time): Promise<Id[]> {
  // One list for each label, since GitHub does not document whether several mean "any" or "all".
  const filters = labels?.map((label) => `labels:[${JSON.stringify(label)}],`) ?? [""];
  const lists = filters.flatMap((filter): ListField[] => [
    (paging) => `issues(${paging},states:CLOSED,${filter}${sinceFilter(since)},${LATEST_FIRST})${STAMPS}`,
    (paging) => `pullRequests(${paging},states:[CLOSED,MERGED],${filter}${LATEST_FIRST})${STAMPS}`,
  ]);
  const { repository } = await new Portion(100).read(api.transport, 100, (size) =>
    ask<{ repository: Record<string, Page<StampNode>> }>(api.transport, {
      query: `query{${repositoryField(api.repo)}{${lists.map((list, index) => `l${index}:${list(`first:${size}`)}`).join(" ")}}}`,
    }),
  );
  const ids: Id[] = [];
  for (const [index, list] of lists.entries()) {
    for (const stamp of await readStamps(api, list, since, repository[`l${index}`])) ids.push(stamp.id);
  }
  return ids;
}

/** The open issues, latest first, each page with the count of them all. */
export async function* openIssueStamps(api: Api): AsyncGenerator<{ stamps: Stamp[]; total: number; last: boolean }> {
  for await (const page of lightPages<StampNode>(
    api,
    (paging) => `issues(${paging},states:OPEN,${LATEST_FIRST})${STAMPS}`,
  )) {
    yield { stamps: toStamps(api, page), total: page.totalCount!, last: !page.pageInfo.hasNextPage };
  }
}
