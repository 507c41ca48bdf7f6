import { splitId, type Id } from "../../../core/model/id.ts";
import type { Item } from "../../../core/model/item.ts";
import { repositoryField, askPage, type Api } from "../api.ts";
import type { ItemLookup, ItemRequest, OpenListing } from "../github.ts";
import { ask, leftOut, PAGE_INFO, withoutHoles, type Query } from "./query.ts";
import { isHideable, issueFields, pullFields, type Detail } from "./item-fields.ts";
import { finishLists, unreadList } from "./nested-lists.ts";
import { toItem, type ItemNode } from "./to-item.ts";

type ItemsAnswer = Record<string, Record<string, ItemNode | null> | null>;

/** Where in an answer an id's item is. */
interface ItemAlias {
  id: Id;
  repoAlias: string;
  alias: string;
}

type Found = [Id, ItemNode | Exclude<ItemLookup, Item>];

/** Reads items of any repositories by number, which unlike the lists is never late. */
export async function readItems(api: Api, requests: readonly ItemRequest[]): Promise<Map<Id, ItemLookup>> {
  const found: Found[] = [];
  await api.heavyPageSize.each(api.transport, requests, async (batch) => {
    const { fields, fragments, mayLack, pick } = itemsQuery(api, batch);
    found.push(...pick(await ask(api.transport, { query: `query{${fields}} ${fragments}`, mayLack })));
  });
  return toLookups(api, found);
}

export async function toLookups(api: Api, found: readonly Found[]): Promise<Map<Id, ItemLookup>> {
  const nodes = found.flatMap(([, node]) => (typeof node === "string" ? [] : node));
  // An item may yet be deleted before its lists are read.
  const living = new Set(await finishLists(api, nodes));
  return new Map(
    found.map(([id, node]) => [id, typeof node === "string" ? node : living.has(node) ? toItem(node, api) : "no-item"]),
  );
}

/** The part of a query that reads a batch of items, for one attempt. `pick` takes them from the answer. */
export function itemsQuery(
  api: Api,
  batch: readonly ItemRequest[],
): Required<Pick<Query, "mayLack">> & { fields: string; fragments: string; pick: (answer: object) => Found[] } {
  const repos = new Map<string, { alias: string; fields: string[] }>();
  const fragments = new Map<string, string>();
  const aliases = batch.map(({ id, outline }): ItemAlias => {
    const { repo, number } = splitId(id)!;
    const local = repo === api.repo;
    const detail = outline ? "outline" : "full";
    const fragment = `${detail}${local ? "Local" : "Foreign"}`;
    if (!fragments.has(fragment)) fragments.set(fragment, defineFragment(api, fragment, detail, local));
    const entry = repos.get(repo) ?? { alias: `r${repos.size}`, fields: [] };
    repos.set(repo, entry);
    entry.fields.push(`n${number}:issueOrPullRequest(number:${number}){...${fragment}}`);
    return { id, repoAlias: entry.alias, alias: `n${number}` };
  });
  const selections = [...repos].map(
    ([repo, { alias, fields }]) => `${alias}:${repositoryField(repo)}{${fields.join(" ")}}`,
  );
  const home = repos.get(api.repo)?.alias;
  const explained = new Set<string>();
  return {
    fields: selections.join(" "),
    fragments: [...fragments.values()].join(" "),
    mayLack(path, kind) {
      if (path.length > 2) return isHideable(path);
      explained.add(path.join("."));
      // Another repository may be closed to the token. At home, only an item may be missing.
      return path.length > 0 && (path[0] !== home || (path.length === 2 && kind === "not-found"));
    },
    pick: (answer) =>
      aliases.map(({ id, repoAlias, alias }) => {
        const node = (answer as ItemsAnswer)[repoAlias]?.[alias];
        if (node) return [id, node];
        if (explained.has(repoAlias)) return [id, "no-repository"];
        if (explained.has(`${repoAlias}.${alias}`)) return [id, "no-item"];
        throw leftOut();
      }),
  };
}

function defineFragment({ features }: Api, name: string, detail: Detail, local: boolean): string {
  const [issue, pull] = [issueFields(features, detail, local), pullFields(features, detail, local)];
  return `fragment ${name} on IssueOrPullRequest{...on Issue{${issue}} ...on PullRequest{${pull}}}`;
}

/** Room for items opened since they were counted. */
const SLACK = 10;

/** Lists open items, until `shouldContinue` says to stop. `after` is null once the list has ended. */
export async function listOpen(api: Api, listing: OpenListing): Promise<{ items: Item[]; after: string | null }> {
  const [field, fields] =
    listing.kind === "issue" ? (["issues", issueFields] as const) : (["pullRequests", pullFields] as const);
  const order = listing.latestChanged ? "field:UPDATED_AT,direction:DESC" : "field:CREATED_AT,direction:ASC";
  const list = (paging: string): string =>
    `${field}(${paging},states:OPEN,orderBy:{${order}}){${PAGE_INFO} nodes{${fields(api.features, "listed", true)}}}`;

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
