import type { Login } from "../../../core/model/item.ts";
import { askPage, askRepository, type Api } from "../api.ts";
import type { Members } from "../github.ts";
import { PAGE_INFO, PageSize, withoutHoles, type Page } from "./query.ts";
import { isMember } from "../rest/roles.ts";

/** Which logins have a role, by who can be assigned. A large organisation's list would take many pages, so there each login is searched for. */
export async function readMembers(api: Api, logins: readonly Login[]): Promise<Members> {
  type Users = Page<{ login: string }>;
  const list = (filter: string): string => `assignableUsers(${filter}){${PAGE_INFO} nodes{login}}`;
  const names = (page: Users): Login[] => withoutHoles(page).map(({ login }) => login.toLowerCase());
  const first = await api.transport.retrying(() => askPage<{ login: string }>(api, list, { size: 100, after: null }));
  const listed = new Set(names(first));
  const members = new Set(logins.filter((login) => listed.has(login)));
  if (!first.pageInfo.hasNextPage) return { logins: members, cheap: true };

  const unlisted = logins.filter((login) => !listed.has(login));
  await new PageSize(100).each(api.transport, unlisted, async (batch) => {
    const fields = batch.map((login, place) => `u${place}:${list(`first:100,query:${JSON.stringify(login)}`)}`);
    const repository = await askRepository<Record<string, Users>>(api, fields);
    for (const [place, login] of batch.entries()) {
      const page = repository[`u${place}`]!;
      // A search also matches parts of names, so a short login can have more than a page of results.
      const unsure = page.pageInfo.hasNextPage && (await isMember(api, login));
      if (unsure || names(page).includes(login)) members.add(login);
    }
  });
  return { logins: members, cheap: false };
}
