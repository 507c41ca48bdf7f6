import type { Item } from "../../../core/model/item.ts";
import { askPage, type Api } from "../api.ts";
import type { OpenListing } from "../github.ts";
import { PAGE_INFO, withoutHoles } from "./query.ts";
import { isHideable, issueFields, pullFields } from "./item-fields.ts";
import { finishLists, unreadList } from "./nested-lists.ts";
import { toItem, type ItemNode } from "./to-item.ts";

/** Room for items opened since they were counted. */
const SLACK = 10;

/** Lists open items, oldest first, until `goOn` says to stop. `after` is null once the list has ended. */
export async function listOpen(api: Api, listing: OpenListing): Promise<{ items: Item[]; after: string | null }> {
  const [field, fields] =
    listing.kind === "issue" ? (["issues", issueFields] as const) : (["pullRequests", pullFields] as const);
  const list = (paging: string): string =>
    `${field}(${paging},states:OPEN,orderBy:{field:CREATED_AT,direction:ASC}){${PAGE_INFO} nodes{${fields(api.features, "listed", true)}}}`;

  const nodes: ItemNode[] = [];
  let after = listing.after;
  do {
    const left = listing.expected - nodes.length;
    const page = await api.heavyPageSize.read(api.transport, left < 0 ? 100 : left + SLACK, async (size) => {
      const read = await askPage<ItemNode>(api, list, { size, after }, isHideable);
      return { nodes: withoutHoles(read), pageInfo: read.pageInfo };
    });
    nodes.push(...page.nodes);
    after = page.pageInfo.hasNextPage ? page.pageInfo.endCursor : null;
  } while (after !== null && listing.shouldContinue(nodes.length));

  // The listing leaves out children, so they are read for the parents alone.
  for (const node of nodes) if (node.subIssuesSummary?.total) node.subIssues = unreadList();
  return { items: (await finishLists(api, nodes)).map((node) => toItem(node, api)), after };
}
