// The two lists of closed items that a verdict can turn on although no open item links to them.
import { toId } from "../../../core/model/id.ts";
import type { Time } from "../../../core/model/item.ts";
import { askPage, lightPages, repositoryField, type Api } from "../api.ts";
import type { ClosedIssue, MergedPull } from "../github.ts";
import { ask, PAGE_INFO, PageSize, withoutHoles, type Page } from "./query.ts";
import { ACTOR, isHideable, listField, REF } from "./item-fields.ts";
import { refId, toLogin, visibleIds, type ActorNode, type RefNode } from "./to-item.ts";

/** Each hundred costs a request whenever the mirror is filled or swept, so only the newest are read. */
const MOST_CLOSED_TITLES = 3000;
const MOST_MERGED_PULLS = 2000;

interface TitleNode {
  number: number;
  title: string;
  author: ActorNode | null;
  parent?: RefNode | null;
}

export async function listClosedTitles(api: Api): Promise<ClosedIssue[]> {
  const parent = api.features.includes("subIssues") ? `parent{${REF}}` : "";
  const list = (paging: string): string =>
    `issues(${paging},states:CLOSED,orderBy:{field:CREATED_AT,direction:DESC}){${PAGE_INFO} nodes{number title author{${ACTOR}} ${parent}}}`;
  const nodes: TitleNode[] = [];
  for await (const page of lightPages<TitleNode>(api, list, undefined, isHideable)) {
    if (nodes.push(...withoutHoles(page)) >= MOST_CLOSED_TITLES) break;
  }
  return nodes.map((node) => ({
    id: toId(api.repo, node.number),
    title: node.title,
    author: toLogin(node.author),
    parent: node.parent ? refId(node.parent) : null,
  }));
}

interface MergedNode {
  number: number;
  body: string;
  baseRefName: string;
  updatedAt: string;
  closingIssuesReferences: Page<RefNode> | null;
}

/** The pull requests that were merged into any other branch than this one, and updated since then. */
export async function listMergedElsewhere(api: Api, branch: string, since: Time): Promise<MergedPull[]> {
  const count = (filter: string): string => `pullRequests(first:1,states:MERGED${filter}){totalCount}`;
  const { repository } = await new PageSize(1).read(api.transport, 1, () =>
    ask<{ repository: Record<"all" | "here", { totalCount: number }> }>(api.transport, {
      query: `query($branch:String){${repositoryField(api.repo)}{all:${count("")} here:${count(",baseRefName:$branch")}}}`,
      variables: { branch },
    }),
  );
  const list = (paging: string): string =>
    `pullRequests(${paging},states:MERGED,orderBy:{field:UPDATED_AT,direction:DESC})` +
    `{${PAGE_INFO} nodes{number body baseRefName updatedAt ${listField("closingIssuesReferences")}}}`;

  const readPage = (after: string | null): Promise<Page<MergedNode>> =>
    api.heavyPageSize.read(api.transport, 100, (size) => askPage<MergedNode>(api, list, { size, after }, isHideable));

  const found: MergedNode[] = [];
  const expected = repository.all.totalCount - repository.here.totalCount;
  for (let after: string | null = null, read = 0; found.length < expected && read < MOST_MERGED_PULLS;) {
    const page: Page<MergedNode> = await readPage(after);
    const recent = withoutHoles(page).filter(({ updatedAt }) => Date.parse(updatedAt) >= since);
    found.push(...recent.filter(({ baseRefName }) => baseRefName !== branch));
    if (!page.pageInfo.hasNextPage || recent.length < page.nodes.length) break;
    read += recent.length;
    after = page.pageInfo.endCursor;
  }
  return found.map((node) => ({
    id: toId(api.repo, node.number),
    body: node.body,
    closes: visibleIds(node.closingIssuesReferences),
  }));
}
