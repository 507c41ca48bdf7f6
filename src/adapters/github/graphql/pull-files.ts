import { splitId, type Id } from "../../../core/model/id.ts";
import { askRepository, type Api } from "../api.ts";
import { PAGE_INFO, PageSize, withoutHoles, type Page } from "./query.ts";

const PULLS_AT_ONCE = 50;

type Pulls = Record<string, { files: Page<{ path: string }> | null } | null>;

/** The files that each of these local pull requests changes. Further pages are read side by side too. */
export async function readPullFiles(api: Api, pulls: readonly Id[]): Promise<Map<Id, string[]>> {
  const files = new Map<Id, string[]>(pulls.map((id) => [id, []]));
  const pageSize = new PageSize(PULLS_AT_ONCE);
  let unread = pulls.map((id) => ({ id, after: null as string | null }));
  while (unread.length > 0) {
    const further: typeof unread = [];
    await pageSize.each(api.transport, unread, async (batch) => {
      const fields = batch.map(
        ({ id, after }, index) =>
          `p${index}:pullRequest(number:${splitId(id)!.number})` +
          `{files(first:100,after:${JSON.stringify(after)}){${PAGE_INFO} nodes{path}}}`,
      );
      const repository = await askRepository<Pulls>(
        api,
        fields,
        (path, kind) => path.length === 2 && kind === "not-found",
      );
      // A pull request may have been deleted since the sync, and the schema allows one with no list of files.
      const pages = batch.flatMap(({ id }, index) => {
        const page = repository[`p${index}`]?.files;
        return page ? [{ id, nodes: withoutHoles(page), ...page.pageInfo }] : [];
      });
      for (const { id, nodes, hasNextPage, endCursor } of pages) {
        files.get(id)!.push(...nodes.map(({ path }) => path));
        if (hasNextPage) further.push({ id, after: endCursor });
      }
    });
    unread = further;
  }
  return files;
}
