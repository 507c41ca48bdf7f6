// What the modules of this adapter share about one repository, and the paging of its GraphQL lists.
import { ask, PageSize, type Page, type Query } from "./graphql/query.ts";
import type { Transport } from "./http/transport.ts";
import type { Feature } from "./github.ts";

/** What every read and write of one repository needs. */
export interface Api {
  transport: Transport;
  /** Octokit's typed routes, which send through the transport. */
  rest: Transport["rest"];
  /** In lower case. */
  repo: string;
  private: boolean;
  features: readonly Feature[];
  /** Shared by the reads that carry bodies and comments, so that one time-out makes all of them smaller. */
  heavyPageSize: PageSize;
}

export function ownerAndName(repo: string): { owner: string; repo: string } {
  const [owner, name] = repo.split("/");
  return { owner: owner!, repo: name! };
}

export function repositoryField(repo: string): string {
  const { owner, repo: name } = ownerAndName(repo);
  return `repository(owner:${JSON.stringify(owner)},name:${JSON.stringify(name)})`;
}

/** One attempt at reading these fields of the repository. */
export async function askRepository<T>(api: Api, fields: readonly string[], mayLack?: Query["mayLack"]): Promise<T> {
  const query = `query{${repositoryField(api.repo)}{${fields.join(" ")}}}`;
  return (await ask<{ repository: T }>(api.transport, { query, mayLack })).repository;
}

/**
 * Reads one page of a list of the repository. `list` gives the field for the paging arguments, as in
 * `(paging) => \`issues(${paging}){…}\``.
 */
export async function askPage<T>(
  api: Api,
  list: (paging: string) => string,
  page: { size: number; after: string | null },
  mayLack?: Query["mayLack"],
): Promise<Page<T>> {
  const data = await ask<{ repository: Record<string, Page<T>> }>(api.transport, {
    query: `query($after:String){${repositoryField(api.repo)}{${list(`first:${page.size},after:$after`)}}}`,
    variables: { after: page.after },
    mayLack,
  });
  return Object.values(data.repository)[0]!;
}

/** The pages of a list of small nodes, starting with `first` if that was already read. */
export async function* lightPages<T>(
  api: Api,
  list: (paging: string) => string,
  first?: Page<T>,
  mayLack?: Query["mayLack"],
): AsyncGenerator<Page<T>> {
  const pageSize = new PageSize(100);
  const read = (after: string | null): Promise<Page<T>> =>
    pageSize.read(api.transport, 100, (size) => askPage<T>(api, list, { size, after }, mayLack));
  let page = first ?? (await read(null));
  yield page;
  while (page.pageInfo.hasNextPage) {
    page = await read(page.pageInfo.endCursor);
    yield page;
  }
}
