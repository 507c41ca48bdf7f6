// Keeps the mirror's record of who has access.
import { isIn } from "../../../core/model/id.ts";
import type { Login } from "../../../core/model/item.ts";
import {
  aboutActor,
  aboutAssignees,
  aboutItem,
  roleInfoOf,
  membersOf,
  renewAccess,
  withCollaborators,
  type Access,
  type AccessSource,
  type AccessScope,
  type Question,
} from "./access.ts";
import { metaOf, type Engine } from "../engine.ts";

export async function listCollaborators(engine: Engine): Promise<void> {
  const { repository, access = [] } = metaOf(engine);
  const list = repository.private ? [] : await engine.github.rest.collaborators();
  record(engine, withCollaborators(access, list, repository.at), list !== null);
}

/** Asks about everyone whom the mirror's items, the latest events or `others` name. True if it asked anything. */
export function lookUpAccess(engine: Engine, others: Iterable<Login | null>): Promise<boolean> {
  const { repo, viewer } = metaOf(engine).repository;
  return askAbout(engine, (scope) => [
    ...[...engine.mirror.items.values()].flatMap((item) => aboutItem(item, scope)),
    ...[...engine.mirror.items.values()].flatMap((item) => (isIn(repo, item.id) ? aboutAssignees(item, scope) : [])),
    ...[...engine.actors].flatMap(([login, at]) => aboutActor(login, at, scope)),
    ...[...others].flatMap((login) => aboutActor(login, 0, scope)),
    ...aboutActor(viewer, 0, scope, true),
  ]);
}

export async function askAbout(engine: Engine, questions: (scope: AccessScope) => Question[]): Promise<boolean> {
  const { github } = engine;
  const { repository, settings, insiders, access = [] } = metaOf(engine);
  const scope = { ...repository, settings, rolesKnown: insiders !== null };
  const source: AccessSource = {
    hasInsiderRole: (login) => github.rest.hasInsiderRole(login),
    members: (logins) => github.members(logins),
  };
  // Reading items again has taken one of the spare requests.
  const spent = Math.sign(engine.fresh.size);
  const renewed = await renewAccess(source, access, questions(scope), {
    since: repository.at,
    now: github.now(),
    spent,
  });
  if (renewed) record(engine, renewed, scope.rolesKnown);
  return renewed !== null;
}

function record(engine: Engine, access: Access[], rolesKnown: boolean): void {
  const { roles } = roleInfoOf(access, rolesKnown);
  engine.mirror.record({
    meta: { access, members: membersOf(access, rolesKnown), insiders: typeof roles === "string" ? null : [...roles] },
  });
}
