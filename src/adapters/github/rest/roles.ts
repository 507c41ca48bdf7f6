// What an account may do in a repository. Only the list is cheap, and only asking for one role is sure.
import type { Login } from "../../../core/model/item.ts";
import { ownerAndName, type Api } from "../api.ts";
import { unlessFailure, type RoleCalls } from "../github.ts";
import { allRows, unlessAbsent } from "./calls.ts";
import { loginOf } from "./rows.ts";

const INSIDER_ROLES = new Set(["triage", "write", "maintain", "admin"]);
/** For more logins than this, the list of all who can be assigned takes fewer requests. */
const FEW = 3;

/** A custom role has a name of its own, and `permissions` then shows the role it is built on. */
function isInsiderRole(name: string, permissions?: { triage?: boolean; push?: boolean }): boolean {
  return INSIDER_ROLES.has(name) || Boolean(permissions?.triage || permissions?.push);
}

export function roleCalls(api: Api): RoleCalls {
  const { issues, repos } = api.rest;
  const roleOf = async (username: Login) =>
    (await repos.getCollaboratorPermissionLevel({ ...ownerAndName(api.repo), username })).data;
  return {
    viewer: () => readViewer(api.rest),
    async collaborators() {
      const rows = await unlessAbsent(allRows(repos.listCollaborators, ownerAndName(api.repo)), "forbidden");
      return (
        rows &&
        rows.map((row) => ({ login: row.login.toLowerCase(), insider: isInsiderRole(row.role_name, row.permissions) }))
      );
    },
    async hasInsiderRole(login) {
      const row = await unlessAbsent(roleOf(login));
      return row !== null && (INSIDER_ROLES.has(row.permission) || isInsiderRole(row.role_name, row.user?.permissions));
    },
    async mayPush(login) {
      const row = await unlessAbsent(roleOf(login), "forbidden");
      return row?.permission === "write" || row?.permission === "admin";
    },
    async members(logins) {
      if (logins.length > FEW) {
        const listed = new Set((await allRows(issues.listAssignees, ownerAndName(api.repo))).map(loginOf));
        return { logins: new Set(logins.filter((login) => listed.has(login))), cheap: false };
      }
      const members = new Set<Login>();
      for (const login of logins) if (await isMember(api, login)) members.add(login);
      return { logins: members, cheap: false };
    },
  };
}

/** Whoever has a role can be assigned, and any token may ask who can. */
export async function isMember({ rest, repo }: Api, assignee: Login): Promise<boolean> {
  return (await unlessAbsent(rest.issues.checkUserCanBeAssigned({ ...ownerAndName(repo), assignee }))) !== null;
}

export async function readViewer(rest: Api["rest"]): Promise<Login | null> {
  return loginOf((await unlessFailure(rest.users.getAuthenticated(), "forbidden"))?.data);
}
