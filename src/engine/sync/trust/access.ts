// Who has access to a repository. The list of collaborators may be short, so the other logins that matter are asked about.
import type { Collaborator, Members } from "../../../adapters/github/github.ts";
import {
  isBot,
  labelsAmong,
  hasLabel,
  type Comment,
  type Item,
  type Login,
  type Time,
} from "../../../core/model/item.ts";
import type { Settings } from "../../../core/settings/settings.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../../core/model/time.ts";
import type { RoleInfo } from "./trust.ts";

/** What GitHub said of one account. Each of `member` and `insider` is absent if it was not asked. */
export interface Access {
  login: Login;
  /** Whether it has any role at all. */
  member?: boolean;
  /** Whether it has the triage role or higher. */
  insider?: boolean;
  at: Time;
  /** The list of collaborators, which every sync reads; or a list of members that one request gave whole. */
  from?: "collaborators" | "members";
}

/** What must be known of one account. */
export interface Question {
  login: Login;
  asks: "insider" | "member";
  /** When the account last did something that is to be judged. An answer covers only what was done before it. */
  actedAt: Time;
  /** The account has done what insiders do, so its role is asked whatever the list of members says. */
  likely?: boolean;
}

export interface AccessSource {
  hasInsiderRole(login: Login): Promise<boolean>;
  members(logins: readonly Login[]): Promise<Members>;
}

/** What decides whose role must be asked about in a repository. */
export interface AccessScope {
  private: boolean;
  /** Only an organisation has teams, so a person's list is whole. */
  organization?: boolean;
  /** Whether the token may ask for roles. */
  rolesKnown: boolean;
  settings: Settings;
}

/** Up to this many roles are asked outright. For more, the list of members first rules out most of them. */
const FEW = 3;
/** Requests that a sync may spend renewing valid answers, so that a change of role shows well before they expire. */
const SPARE_REQUESTS = 2;

/** Puts a fresh list of collaborators in the place of the last. Roles that the token may no longer ask are dropped. */
export function withCollaborators(known: readonly Access[], list: readonly Collaborator[] | null, at: Time): Access[] {
  const listed = new Set(list?.map(({ login }) => login));
  const asked = known.filter(
    ({ login, from, insider }) => from !== "collaborators" && !listed.has(login) && (list || insider === undefined),
  );
  return [...asked, ...(list ?? []).map((one): Access => ({ ...one, member: true, at, from: "collaborators" }))];
}

export function roleInfoOf(known: readonly Access[], rolesKnown: boolean): Pick<RoleInfo, "roles" | "unproven"> {
  const logins = (test: (access: Access) => boolean | undefined): Login[] =>
    known.flatMap((access) => (test(access) ? [access.login] : [])).sort();
  return rolesKnown
    ? { roles: logins(({ insider }) => insider) }
    : { roles: "unknown", unproven: logins(({ member }) => member) };
}

/** False for those who have no role at all. True for those who have one, where the token may not ask which. */
export function membersOf(known: readonly Access[], rolesKnown: boolean): Record<Login, boolean> {
  const telling = known.filter(({ member, insider }) => (member ? !rolesKnown : member === false && !insider));
  return Object.fromEntries(telling.map(({ login, member }) => [login, member!]));
}

export function aboutActor(login: Login | null, actedAt: Time, scope: AccessScope, likely = false): Question[] {
  const { trusted, runsAs } = scope.settings;
  if (scope.private || login === null || isBot(login) || trusted.includes(login) || runsAs.includes(login)) return [];
  if (!scope.rolesKnown) return [{ login, asks: "member", actedAt }];
  return scope.organization === false ? [] : [{ login, asks: "insider", actedAt, likely }];
}

export function aboutComments(comments: readonly Comment[], scope: AccessScope): Question[] {
  return comments.flatMap(({ author, updatedAt, body }) =>
    aboutActor(author, updatedAt, scope, body.includes("<!-- readyq:")),
  );
}

/** The questions about an item's author, its commenters and reviewers, and whoever accepted it or edited it afterwards. */
export function aboutItem(item: Item, scope: AccessScope): Question[] {
  if (item.private) return [];
  const { accept, labels } = scope.settings;
  const accepting = new Set(labelsAmong(item, accept.labels).map(({ id }) => id));
  const offered = accepting.size === 0 && accept.requiredFor !== "nobody" && hasLabel(item, labels.ready);
  const questions = aboutActor(item.author, item.updatedAt, scope, offered && item.status === "open");
  if (item.comments.length > 0) questions.push(...aboutComments(item.comments, scope));
  const { reviews = [], threads = [] } = item.pull?.standing ?? {};
  for (const { author, at } of [...reviews, ...threads.flatMap(({ comments }) => comments)])
    questions.push(...aboutActor(author, at, scope));
  if (!item.history || accepting.size === 0) return questions;
  const acts = [...item.history.labelled.filter(({ labelId }) => accepting.has(labelId)), ...item.history.edited];
  return [...questions, ...acts.flatMap(({ by, at }) => aboutActor(by, at, scope, by !== item.author))];
}

export function aboutAssignees({ status, kind, assignees, updatedAt }: Item, scope: AccessScope): Question[] {
  if (!scope.rolesKnown || status !== "open" || kind !== "issue") return [];
  const people = assignees.filter((login) => !isBot(login) && login !== "ghost");
  return people.map((login) => ({ login, asks: "member", actedAt: updatedAt }));
}

/**
 * Asks what `known` does not answer, or answers too long ago. Null if there was nothing to ask. Answers given from
 * `since` on are taken as they are, so a caller may loop on this.
 */
export async function renewAccess(
  source: AccessSource,
  known: readonly Access[],
  questions: readonly Question[],
  { since, now, spent = 0 }: { since: Time; now: Time; spent?: number },
): Promise<Access[] | null> {
  const answers = new Map(known.map((access) => [access.login, access]));
  const isAnswered = ({ login, asks, actedAt, likely }: Question): boolean => {
    const access = answers.get(login);
    if (!access || access.from === "collaborators") return access !== undefined;
    const { member, insider, at, from } = access;
    // readyq's own labels move the times of an insider's items just after it has asked about them.
    const coversUntil = insider ? at + MINUTE : at;
    if (at < since && (actedAt >= coversUntil || now - at >= (from === "members" ? HOUR : DAY))) return false;
    if (asks === "member") return member !== undefined || insider === true;
    return insider !== undefined || (member === false && !likely);
  };
  const loginsOf = (some: readonly Question[]): Login[] => [...new Set(some.map(({ login }) => login))];
  const open = questions.filter((question) => !isAnswered(question));

  const roles = open.filter(({ asks }) => asks === "insider");
  const sure = new Set(loginsOf(roles.filter(({ login, likely }) => likely || answers.get(login)?.insider)));
  const doubtful = loginsOf(roles).filter((login) => !sure.has(login));
  const memberships = loginsOf(open.filter(({ asks }) => asks === "member"));
  const screened = [...new Set([...memberships, ...(doubtful.length > FEW ? doubtful : [])])];
  if (doubtful.length <= FEW) for (const login of doubtful) sure.add(login);

  const wanted = new Set(loginsOf(questions.filter(({ asks }) => asks === "insider")));
  const asked = known.filter(({ from }) => from !== "collaborators");
  if (!asked.some(({ at }) => at >= since)) {
    const aged = asked
      .filter(({ login, at, insider }) => wanted.has(login) && insider !== undefined && now - at >= HOUR)
      .sort((a, b) => a.at - b.at || Number(b.insider) - Number(a.insider));
    for (const { login } of aged) if (sure.size + Math.sign(screened.length) + spent < SPARE_REQUESTS) sure.add(login);
  }
  if (sure.size + screened.length === 0) return null;

  const at = Math.max(since, Math.floor(now / SECOND) * SECOND);
  if (screened.length > 0) {
    const { logins, cheap } = await source.members(screened);
    for (const login of screened) {
      const member = logins.has(login);
      answers.set(login, { login, member, at, ...(cheap && { from: "members" }) });
      if (member && wanted.has(login)) sure.add(login);
    }
  }
  for (const login of sure) {
    const member = answers.get(login)?.at === at ? answers.get(login)!.member : undefined;
    answers.set(login, { login, member, insider: await source.hasInsiderRole(login), at });
  }
  // An insider who no longer matters is kept for the journal to name, and is asked about again before any verdict.
  const matters = new Set(loginsOf(questions));
  return [...answers.values()].filter((one) => one.insider || matters.has(one.login) || now - one.at < DAY);
}
