// What GraphQL tells of pull requests beyond their items: readyq's status and their files.
import { splitId, toId, type Id } from "../../../core/model/id.ts";
import { lightPages, askRepository, type Api } from "../api.ts";
import type { CommitStatus, HeadStatus } from "../github.ts";
import { unlessFailure } from "../http/failure.ts";
import { PAGE_INFO, withoutHoles, PageSize, type Page } from "./query.ts";

export const STATUS_CONTEXT = "readyq";

type Head<T> = { commits: { nodes: ({ commit: T } | null)[] } };
type StatusNode = { number: number } & Head<{
  oid: string;
  status: { context: { state: string; description: string | null; createdAt: string } | null } | null;
}>;

/**
 * readyq's status on the head of each open pull request, or null if the token may not read statuses. Posting one moves
 * no timestamp, so they cannot be mirrored.
 */
export function readStatuses(api: Api): Promise<Map<Id, HeadStatus> | null> {
  return unlessFailure(listStatuses(api), "forbidden");
}

async function listStatuses(api: Api): Promise<Map<Id, HeadStatus>> {
  const commit = `commits(last:1){nodes{commit{oid status{context(name:"${STATUS_CONTEXT}"){state description createdAt}}}}}`;
  const list = (paging: string): string => `pullRequests(${paging},states:OPEN){${PAGE_INFO} nodes{number ${commit}}}`;
  const statuses = new Map<Id, HeadStatus>();
  for await (const page of lightPages<StatusNode>(api, list)) {
    for (const { number, commits } of withoutHoles(page)) {
      const head = commits.nodes[0]?.commit;
      const posted = head?.status?.context;
      const status = posted
        ? { state: posted.state.toLowerCase() as CommitStatus["state"], description: posted.description ?? "" }
        : null;
      const postedAt = posted ? Date.parse(posted.createdAt) : null;
      if (head) statuses.set(toId(api.repo, number), { head: head.oid, status, postedAt });
    }
  }
  return statuses;
}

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
