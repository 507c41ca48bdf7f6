// The part of the overview's query that tells what has changed since the last sync.
import type { Time } from "../../../core/model/item.ts";
import { lightPages, type Api } from "../api.ts";
import { LONG_LAG, USUAL_LAG, type Changes, type ItemTimes } from "../github.ts";
import type { Page } from "./query.ts";
import {
  changedIssuesList,
  changedPullsList,
  sinceFilter,
  toTimes,
  type ListField,
  type TimesNode,
} from "./item-times.ts";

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
