// The three ways to learn what an account may do in a repository. Only the list is cheap, and only one role is sure.
import type { Login } from "../../core/model/item.ts";
import { askPage, ownerAndName, repositoryField, type Api } from "./api.ts";
import { isFailure } from "./http/failure.ts";
import { ask, PAGE_INFO, Portion, whole, type Page } from "./graphql/query.ts";
import { REPO, unlessAbsent, type RestApi } from "./rest/calls.ts";

export interface Collaborator {
  login: Login;
  /** Whether it has the triage role or higher. */
  insider: boolean;
}

export interface Members {
  /** Those of the logins asked about that have a role of any kind, even just `read` as an organisation's member. */
  logins: Set<Login>;
  /** Whether one request told it, however many were asked about. */
  cheap: boolean;
}

type Permissions = { triage?: boolean; push?: boolean } | undefined;

const INSIDER_ROLES = new Set(["triage", "write", "maintain", "admin"]);

/** A custom role has a name of its own, and `permissions` then shows the role it is built on. */
function isInsiderRole(name: string, permissions: Permissions): boolean {
  return INSIDER_ROLES.has(name) || Boolean(permissions?.triage || permissions?.push);
}

/** Null if this token may not list them. An App's or a workflow's list omits, silently, whoever has access through a team. */
export async function readCollaborators(api: RestApi): Promise<Collaborator[] | null> {
  type Row = { login: string; role_name: string; permissions: Permissions };
  const found: Collaborator[] = [];
  try {
    for await (const { rows } of api.transport.pages<Row>(`${REPO}/collaborators`, ownerAndName(api.repo))) {
      for (const { login, role_name: role, permissions } of rows)
        found.push({ login: login.toLowerCase(), insider: isInsiderRole(role, permissions) });
    }
  } catch (error) {
    if (isFailure(error, "forbidden", "not-found")) return null;
    throw error;
  }
  return found;
}

/** Counts every grant, also those through a team or the organisation. An account that is gone has no role. */
export async function hasInsiderRole(api: RestApi, login: Login): Promise<boolean> {
  type Row = { permission: string; role_name: string; user: { permissions: Permissions } | null };
  const parameters = { ...ownerAndName(api.repo), username: login };
  const reply = await unlessAbsent(api.transport.get<Row>(`${REPO}/collaborators/{username}/permission`, parameters));
  if (!reply) return false;
  const { permission, role_name: role, user } = reply.data;
  return INSIDER_ROLES.has(permission) || isInsiderRole(role, user?.permissions);
}

/** Whoever has a role can be assigned, and any token may ask who can. This costs a request for each login. */
export async function readMembersOverRest(api: RestApi, logins: readonly Login[]): Promise<Members> {
  const members = new Set<Login>();
  for (const assignee of logins) {
    const request = api.transport.get(`${REPO}/assignees/{assignee}`, { ...ownerAndName(api.repo), assignee });
    if (await unlessAbsent(request)) members.add(assignee);
  }
  return { logins: members, cheap: false };
}

/** The same for many logins. A large organisation's list would take many pages, so there each login is searched for. */
export async function readMembers(api: Api, logins: readonly Login[]): Promise<Members> {
  type Users = Page<{ login: string }>;
  const list = (filter: string): string => `assignableUsers(${filter}){${PAGE_INFO} nodes{login}}`;
  const names = (page: Users): Login[] => whole(page).map(({ login }) => login.toLowerCase());
  const first = await api.transport.retrying(() => askPage<{ login: string }>(api, list, { size: 100, after: null }));
  const listed = new Set(names(first));
  const members = new Set(logins.filter((login) => listed.has(login)));
  if (!first.pageInfo.hasNextPage) return { logins: members, cheap: true };

  const unlisted = logins.filter((login) => !listed.has(login));
  await new Portion(100).each(api.transport, unlisted, async (batch) => {
    const fields = batch.map((login, place) => `u${place}:${list(`first:100,query:${JSON.stringify(login)}`)}`);
    const { repository } = await ask<{ repository: Record<string, Users> }>(api.transport, {
      query: `query{${repositoryField(api.repo)}{${fields.join(" ")}}}`,
    });
    for (const [place, login] of batch.entries()) {
      const page = repository[`u${place}`]!;
      // A search also matches parts of names, so a short login can have more than a page of results.
      const unsure = page.pageInfo.hasNextPage && (await readMembersOverRest(api, [login])).logins.size > 0;
      if (unsure || names(page).includes(login)) members.add(login);
    }
  });
  return { logins: members, cheap: false };
}
