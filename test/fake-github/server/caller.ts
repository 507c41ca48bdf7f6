import type { Permissions, Scope } from "../api/github.ts";
import type { Role } from "../api/world.ts";
import type { Account, Item, Repo } from "../world/records.ts";
import { Refusal } from "../world/refusal.ts";

const ROLES: readonly Role[] = ["read", "triage", "write", "maintain", "admin"];

export const reaches = (role: Role | undefined, least: Role): boolean =>
  role !== undefined && ROLES.indexOf(role) >= ROLES.indexOf(least);

export const scopeOf = (item: Item): Scope => (item.pull ? "pull-requests" : "issues");

export function associationOf(repo: Repo, account: Account | null): string {
  if (account === repo.owner) return "OWNER";
  if (!account || !repo.roles.has(account) || repo.teamMembers.has(account)) return "NONE";
  if (repo.privateMembers.has(account)) return "CONTRIBUTOR";
  return repo.owner.__typename === "Organization" ? "MEMBER" : "COLLABORATOR";
}

export const DEFAULT_PERMISSIONS: Permissions = {
  issues: "write",
  "pull-requests": "write",
  statuses: "write",
  contents: "read",
  checks: "read",
};

export interface Installation {
  id: number;
  covers(repo: Repo): boolean;
  permissions: Permissions;
  listsCollaborators: boolean;
}

/** The holder of a token, and what it may see and do. */
export class Caller {
  readonly account: Account;
  readonly graphql: boolean;
  sso = true;
  fineGrained = false;
  /** Set for an Actions or App token. */
  readonly installation: Installation | undefined;

  constructor(account: Account, graphql: boolean, installation?: Installation) {
    this.account = account;
    this.graphql = graphql;
    this.installation = installation;
  }

  /** Tokens with the same key spend the same quota. */
  get quotaKey(): string {
    return `${this.account.id}:${this.installation?.id ?? "user"}`;
  }

  role(repo: Repo): Role | undefined {
    return this.installation ? undefined : (repo.roles.get(this.account) ?? (repo.private ? undefined : "read"));
  }

  isMember(repo: Repo): boolean {
    return this.installation ? this.installation.covers(repo) : repo.roles.has(this.account);
  }

  /** Whoever has a role, even just `read`. Any token may ask. */
  assignable(repo: Repo): Account[] {
    const hides = this.installation && repo.world.habits.hidesTeamsFromAssignees;
    return [...repo.roles.keys()].filter((account) => !(hides && repo.teamMembers.has(account)));
  }

  requireRoleAccess(repo: Repo): void {
    if (this.installation) {
      if (!this.isMember(repo) || !this.installation.listsCollaborators) throw this.forbidden();
    } else if (!reaches(this.role(repo), "write")) {
      throw new Refusal(403, "Must have push access to view repository collaborators.");
    }
  }

  collaborators(repo: Repo): [Account, Role][] {
    this.requireRoleAccess(repo);
    return [...repo.roles].filter(([account]) => !(this.installation && repo.teamMembers.has(account)));
  }

  sees(repo: Repo): boolean {
    return !repo.private || this.isMember(repo);
  }

  reads(repo: Repo, scope: Scope): boolean {
    if (this.fineGrained && scope === "checks") return false;
    if (!this.installation?.covers(repo)) return this.sees(repo);
    return (this.installation.permissions[scope] ?? "none") !== "none";
  }

  readsItem(item: Item): boolean {
    return !item.deleted && this.reads(item.repo, scopeOf(item)) && (item.pull !== undefined || item.repo.hasIssues);
  }

  /** A user needs the role; an installation needs write permission for the scope. */
  writes(repo: Repo, scope: Scope, least: Role): boolean {
    if (!this.installation) return reaches(this.role(repo), least);
    return this.installation.covers(repo) && this.installation.permissions[scope] === "write";
  }

  requireSignOn(repo: Repo): void {
    if (this.sso || repo.owner.__typename !== "Organization") return;
    const remedy = "You must grant your Personal Access token access to this organization.";
    throw new Refusal(403, `Resource protected by organization SAML enforcement. ${remedy}`);
  }

  requireRead(repo: Repo, scope: Scope): void {
    if (!this.reads(repo, scope)) throw this.forbidden();
  }

  requireWrite(repo: Repo, scope: Scope, least: Role): void {
    if (!this.writes(repo, scope, least)) throw this.forbidden();
    if (repo.archived) throw new Refusal(403, "Repository was archived so is read-only.");
  }

  forbidden(): Refusal {
    if (this.installation) return new Refusal(403, "Resource not accessible by integration");
    if (this.fineGrained) return new Refusal(403, "Resource not accessible by personal access token");
    return new Refusal(403, `${this.account.login} does not have the correct permissions to do that`);
  }
}
