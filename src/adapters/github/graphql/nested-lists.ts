// Reads the further pages of the lists inside items, such as their labels and comments.
import type { Api } from "../api.ts";
import { ask, leftOut, PageSize, type Page } from "./query.ts";
import { isHideable, listField, LISTS, type ListName } from "./item-fields.ts";

type WithLists = { __typename: "Issue" | "PullRequest"; id: string } & {
  [name in ListName]?: Page<unknown> | null;
};

/** From 50 items to a request, GitHub drops timeline entries without an error. */
export const TIMELINES_PER_REQUEST = 25;
const LIST_NAMES = Object.keys(LISTS) as ListName[];

/** A list of which nothing has been read yet. */
export function unreadList<T>(): Page<T> {
  return { pageInfo: { hasNextPage: true, endCursor: null }, nodes: [] };
}

/** Reads every nested list to its end, many items to a request. Gives the nodes that were not deleted meanwhile. */
export async function finishLists<T extends WithLists>(api: Api, nodes: T[]): Promise<T[]> {
  const pageSize = new PageSize(nodes.some((node) => node.timelineItems) ? TIMELINES_PER_REQUEST : 100);
  const living = new Set(nodes);
  for (let lists = unfinished(living); lists.length > 0; lists = unfinished(living)) {
    await pageSize.each(api.transport, lists, async (batch) => {
      const pages = await readNextPages(api, batch);
      for (const [index, { node, name }] of batch.entries()) {
        const [list, page] = [node[name]!, pages[index]];
        if (page) Object.assign(list, page, { nodes: [...list.nodes, ...page.nodes] });
        else living.delete(node);
      }
    });
  }
  return [...living];
}

function unfinished<T extends WithLists>(nodes: Iterable<T>): { node: T; name: ListName }[] {
  return [...nodes].flatMap((node) =>
    LIST_NAMES.filter((name) => node[name]?.pageInfo.hasNextPage).map((name) => ({ node, name })),
  );
}

/** The next page of each list, or null where its item has been deleted. */
async function readNextPages(
  api: Api,
  lists: { node: WithLists; name: ListName }[],
): Promise<(Page<unknown> | null)[]> {
  const fields = lists.map(({ node, name }, index) => {
    const paging = `first:100,after:${JSON.stringify(node[name]!.pageInfo.endCursor)}`;
    return `n${index}:node(id:${JSON.stringify(node.id)}){...on ${node.__typename}{${listField(name, paging)}}}`;
  });
  const deleted = new Set<unknown>();
  const data = await ask<Record<string, WithLists | null>>(api.transport, {
    query: `query{${fields.join(" ")}}`,
    mayLack: (path, kind) => {
      if (path.length !== 1) return path.length > 3 && isHideable(path);
      deleted.add(path[0]);
      return kind === "not-found";
    },
  });
  return lists.map(({ name }, index) => {
    const page = data[`n${index}`]?.[name] ?? null;
    if (!page && !deleted.has(`n${index}`)) throw leftOut();
    return page;
  });
}
