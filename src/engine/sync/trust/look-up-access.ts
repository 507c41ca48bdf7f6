// Keeps the mirror's record of who has access.
import type { Collaborator } from "../../../adapters/github/github.ts";
import { isIn } from "../../../core/model/id.ts";
import type { Item, Login } from "../../../core/model/item.ts";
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

/** `listed` is the whole list, if another request has just given it. */
export async function listCollaborators(engine: Engine, listed?: Collaborator[]): Promise<void> {
  const { repository, access = [] } = metaOf(engine);
  const list = repository.private ? [] : (listed ?? (await engine.github.rest.collaborators()));
  record(engine, withCollaborators(access, list, repository.at), list !== null);
}

/** What must be known of everyone whom these items or `others` name. Of one account, only its latest act matters. */
export function questionsAbout(engine: Engine, items: Iterable<Item>, others: Iterable<Login | null>): Question[] {
  const { repo } = metaOf(engine).repository;
  const scope = scopeOf(engine);
  const latest = new Map<string, Question>();
  const note = (question: Question): void => {
    const key = `${question.login} ${question.asks} ${question.likely}`;
    if (question.actedAt >= (latest.get(key)?.actedAt ?? 0)) latest.set(key, question);
  };
  for (const item of items) {
    aboutItem(item, scope).forEach(note);
    if (item.assignees.length > 0 && isIn(repo, item.id)) aboutAssignees(item, scope).forEach(note);
  }
  for (const login of others) aboutActor(login, 0, scope).forEach(note);
  return [...latest.values()];
}

/** Asks these questions, and about the viewer and whoever caused the latest events. True if it asked anything. */
export function answerQuestions(engine: Engine, questions: readonly Question[]): Promise<boolean> {
  return askAbout(engine, (scope) => [
    ...questions,
    ...[...engine.actors].flatMap(([login, at]) => aboutActor(login, at, scope)),
    ...aboutActor(metaOf(engine).repository.viewer, 0, scope, true),
  ]);
}

/** Asks about everyone whom the mirror's items, the latest events or `others` name. True if it asked anything. */
export function lookUpAccess(engine: Engine, others: Iterable<Login | null>): Promise<boolean> {
  return answerQuestions(engine, questionsAbout(engine, engine.mirror.items.values(), others));
}

function scopeOf(engine: Engine): AccessScope {
  const { repository, settings, insiders } = metaOf(engine);
  return { ...repository, settings, rolesKnown: insiders !== null };
}

export async function askAbout(engine: Engine, questions: (scope: AccessScope) => Question[]): Promise<boolean> {
  const { github } = engine;
  const { repository, access = [] } = metaOf(engine);
  const scope = scopeOf(engine);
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
