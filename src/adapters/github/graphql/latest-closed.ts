// Lists what was closed lately, with its comments, for a report.
import type { Item, Time } from "../../../core/model/item.ts";
import { askPage, askRepository, type Api } from "../api.ts";
import { isHideable, issueFields, listField, pullFields } from "./item-fields.ts";
import { finishLists } from "./nested-lists.ts";
import { PAGE_INFO, withoutHoles, type Page } from "./query.ts";
import { toItem, type ItemNode } from "./to-item.ts";

interface FirstPages {
  issues: Page<ItemNode>;
  pullRequests: Page<ItemNode>;
}

const LATEST_FIRST = "orderBy:{field:UPDATED_AT,direction:DESC}";

/** One request reads the first page of both lists, which is all of a usual night. */
export async function listLatestClosed(api: Api, since: Time, atLeast: number): Promise<Item[]> {
  const { features, transport, heavyPageSize } = api;
  const children = features.includes("subIssues") ? listField("subIssues") : "";
  const issues = (paging: string): string =>
    `issues(${paging},states:CLOSED,${LATEST_FIRST}){${PAGE_INFO} nodes{${issueFields(features, "listed", true)} ${children}}}`;
  // A pull request's comments say nothing of attempts.
  const pulls = (paging: string): string =>
    `pullRequests(${paging},states:[CLOSED,MERGED],${LATEST_FIRST}){${PAGE_INFO} nodes{${pullFields(features, "listed", false)}}}`;
  const first = await heavyPageSize.read(transport, 100, (size) =>
    askRepository<FirstPages>(api, [issues(`first:${size}`), pulls(`first:${size}`)], isHideable),
  );

  async function readOn(list: (paging: string) => string, page: Page<ItemNode>): Promise<ItemNode[]> {
    const nodes = [...withoutHoles(page)];
    const isWanted = (node: ItemNode, place: number): boolean => place < atLeast || Date.parse(node.updatedAt) >= since;
    while (page.pageInfo.hasNextPage && (nodes.length < atLeast || Date.parse(nodes.at(-1)!.updatedAt) >= since)) {
      const after = page.pageInfo.endCursor;
      page = await heavyPageSize.read(transport, 100, (size) =>
        askPage<ItemNode>(api, list, { size, after }, isHideable),
      );
      nodes.push(...withoutHoles(page));
    }
    return nodes.filter(isWanted);
  }
  const nodes = [...(await readOn(issues, first.issues)), ...(await readOn(pulls, first.pullRequests))];
  return (await finishLists(api, nodes)).map((node) => toItem(node, api));
}
