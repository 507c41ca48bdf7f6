import type { Item, Time } from "../../../core/model/item.ts";
import { ownerAndName } from "../api.ts";
import { isFailure } from "../http/failure.ts";
import { REPO, type RestApi } from "./calls.ts";
import { issueToItem, type Home, type IssueRow } from "./rows.ts";

export interface NewIssue {
  title: string;
  body: string;
  labels: string[];
}

/** After a transient failure the issue may be there all the same, so the caller must look before it tries again. */
export async function postIssue(api: RestApi, home: Home, issue: NewIssue): Promise<Item> {
  for (;;) {
    try {
      const { data } = await api.transport.send<IssueRow>(`POST ${REPO}/issues`, {
        ...ownerAndName(api.repo),
        ...issue,
      });
      return issueToItem(data, home);
    } catch (error) {
      if (!isFailure(error, "limited") || !(await api.transport.waitOut(error))) throw error;
    }
  }
}

/** Issues and pull requests, a hundred a page: the newest first, or with `since` the latest changed. */
export async function listIssues(
  api: RestApi,
  home: Home,
  { state, since, pages }: { state: "open" | "closed" | "all"; since?: Time; pages: number },
): Promise<Item[]> {
  const order =
    since === undefined
      ? { sort: "created" }
      : { sort: "updated", since: `${new Date(since).toISOString().slice(0, 19)}Z` };
  const parameters = { ...ownerAndName(api.repo), state, direction: "desc", ...order };
  const items: Item[] = [];
  let read = 0;
  for await (const { rows } of api.transport.pages<IssueRow>(`${REPO}/issues`, parameters)) {
    items.push(...rows.map((row) => issueToItem(row, home)));
    if (++read === pages) break;
  }
  return items;
}
