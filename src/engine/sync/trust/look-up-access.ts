// Keeps the mirror's record of who has access.
import { isIn } from "../../../core/model/id.ts";
import type { Login } from "../../../core/model/item.ts";
import {
  aboutActor,
  aboutAssignees,
  aboutItem,
  companyOf,
  membersOf,
  renewAccess,
  withCollaborators,
  type Access,
  type AccessSource,
  type Place,
  type Question,
} from "./access.ts";
import { known, type Run } from "../run.ts";

export async function listCollaborators(run: Run): Promise<void> {
  const { repository, access = [] } = known(run);
  const list = repository.private ? [] : await run.github.rest.collaborators();
  record(run, withCollaborators(access, list, repository.at), list !== null);
}

/** Asks about everyone whom the mirror's items, the latest events or `others` name. True if it asked anything. */
export function lookUpAccess(run: Run, others: Iterable<Login | null>): Promise<boolean> {
  const { repo, viewer } = known(run).repository;
  return askAbout(run, (place) => [
    ...[...run.mirror.items.values()].flatMap((item) => aboutItem(item, place)),
    ...[...run.mirror.items.values()].flatMap((item) => (isIn(repo, item.id) ? aboutAssignees(item, place) : [])),
    ...[...run.actors].flatMap(([login, at]) => aboutActor(login, at, place)),
    ...[...others].flatMap((login) => aboutActor(login, 0, place)),
    ...aboutActor(viewer, 0, place, true),
  ]);
}

export async function askAbout(run: Run, questions: (place: Place) => Question[]): Promise<boolean> {
  const { github } = run;
  const { repository, settings, insiders, access = [] } = known(run);
  const place = { ...repository, settings, rolesKnown: insiders !== null };
  const source: AccessSource = {
    hasInsiderRole: (login) => github.rest.hasInsiderRole(login),
    members: (logins) => github.members(logins),
  };
  const renewed = await renewAccess(source, access, questions(place), { since: repository.at, now: github.now() });
  if (renewed) record(run, renewed, place.rolesKnown);
  return renewed !== null;
}

function record(run: Run, access: Access[], rolesKnown: boolean): void {
  const { roles } = companyOf(access, rolesKnown);
  run.mirror.record({
    meta: { access, members: membersOf(access, rolesKnown), insiders: typeof roles === "string" ? null : [...roles] },
  });
}
