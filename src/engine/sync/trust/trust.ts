// The one place that decides whose words count, whichever API read them and whatever the token may learn of roles.
import type { Facts } from "../../../core/graph/facts.ts";
import type { Id } from "../../../core/model/id.ts";
import {
  isBot,
  labelsAmong,
  hasLabel,
  isLabelIn,
  type Comment,
  type Item,
  type Label,
  type Login,
  type Time,
} from "../../../core/model/item.ts";
import type { Ledger } from "../../../core/graph/record/ledger.ts";
import type { Settings } from "../../../core/settings/settings.ts";
import { MINUTE, SECOND } from "../../../core/model/time.ts";
import { digestOf, isVouchedFor } from "./vouching.ts";

/** Who is inside: a list, `unknown` if the token may not read it, or `everyone` for an export. */
export type Roles = readonly Login[] | "unknown" | "everyone";

/** What is known of who has access. */
export interface RoleInfo {
  roles: Roles;
  /** Where the roles are unknown: the accounts that have a role of some kind, and so may be insiders. */
  unproven?: readonly Login[];
  /** Whose token read it. Its own claims and records count for it even if the roles are unknown. */
  viewer?: Login | null;
  settings: Settings;
}

/** Whether an account is an insider where this item lives. */
export type InsiderTest = (login: Login | null, item: Pick<Item, "private">) => boolean;

export function insiderTest(roles: Roles, settings: Settings): InsiderTest {
  if (roles === "everyone") return () => true;
  const named = new Set([...settings.trusted, ...settings.runsAs, ...(roles === "unknown" ? [] : roles)]);
  return (login, item) => login !== null && (named.has(login) || (item.private && !isBot(login)));
}

/** Whether a comment's links count. A bot's comments are reports, which may quote anyone, and so are readyq's own. */
export function statesLinks(
  { author, body }: Comment,
  item: Pick<Item, "private">,
  isInsider: InsiderTest,
  { trusted }: Settings,
): boolean {
  return isInsider(author, item) && (!isBot(author) || trusted.includes(author!)) && !body.includes("<!-- readyq:");
}

interface Trust extends Pick<Facts, "trusted" | "unaccepted"> {
  /** The item's history could prove it trusted. */
  wantsHistory?: boolean;
  /** When an outsider first changed the item after it was accepted. */
  editedAt?: Time;
}

export interface Evidence extends RoleInfo {
  /** The repository's own items. */
  items: readonly Item[];
  /** The repository's labels. */
  labels?: readonly Label[];
  /** By number, the start of the digest of each accepted text, as the queue briefing gives them. Absent if unread. */
  digests?: Readonly<Record<number, string>>;
  /** The closed items that were read in full with their history, so that it can be told whether they were accepted. */
  closedInFull?: ReadonlySet<Id>;
}

interface TrustJudge {
  isInsider: InsiderTest;
  judge: (item: Item, local: boolean, ledger: Ledger) => Trust;
}

export function trustJudge(evidence: Evidence): TrustJudge {
  const { roles, settings, digests } = evidence;
  const { requiredFor, labels } = settings.accept;
  const unknown = roles === "unknown";
  const unproven = new Set(evidence.unproven);
  const proofs = unknown ? proveAuthors(evidence) : undefined;
  const isInsider = insiderTest(proofs?.insiders ?? roles, settings);

  /** Only insiders can edit another's item, or label one. A template's labels are put down to the author, at its opening. */
  function actedAsInsider(login: Login | null, { author, createdAt, history }: Item): boolean {
    if (login === null || !unproven.has(login)) return false;
    const acts = [...history!.labelled, ...history!.unlabelled, ...(login === author ? [] : history!.edited)];
    return acts.some(({ by, at }) => by === login && (login !== author || at > createdAt + MINUTE));
  }

  function judgeAcceptance(item: Item, accepting: readonly Label[], ledger: Ledger): Trust {
    const { history } = item;
    if (!history) return { trusted: false, unaccepted: "not-by-insider", wantsHistory: true };
    const isInside = (login: Login | null): boolean =>
      isInsider(login, item) || (unknown && actedAsInsider(login, item));
    const acceptances = accepting
      .map(({ id }) => history.labelled.findLast((event) => event.labelId === id))
      .flatMap((event) => (event && isInside(event.by) ? [event.at] : []));
    if (acceptances.length === 0) return { trusted: false, unaccepted: "not-by-insider" };

    // Times are whole seconds, so an edit in the same second may have come after.
    const acceptedAt = Math.max(...acceptances);
    const edit = history.edited.find(({ by, at }) => at >= acceptedAt && !isInside(by));
    const digest = digests?.[item.number!];
    const isAsPublished = digest !== undefined && digestOf(item).startsWith(digest);
    // Without the roles an editor may be an insider after all, which readyq's own run knew.
    if (edit && !(unknown && isAsPublished)) return { trusted: false, unaccepted: "edited-since", editedAt: edit.at };
    if (!history.lacksBodyEdits || isAsPublished || isVouchedFor(item, ledger))
      return { trusted: true, unaccepted: null };
    // Any later change, even an insider's comment, could hide an edit of the body.
    const untouched =
      digests !== undefined && digest === undefined && item.updatedAt <= (offeredAt(item, settings) ?? 0) + SECOND;
    return { trusted: untouched, unaccepted: untouched ? null : "unverified" };
  }

  function judgeOpen(item: Item, ledger: Ledger): Trust {
    const accepting = labelsAmong(item, labels);
    if (isInsider(item.author, item)) {
      return { trusted: true, unaccepted: requiredFor === "everyone" && accepting.length === 0 ? "everyone" : null };
    }
    const trust: Trust =
      accepting.length > 0
        ? judgeAcceptance(item, accepting, ledger)
        : { trusted: false, unaccepted: unknown ? "unpublished" : "outsider" };
    return requiredFor === "nobody" ? { ...trust, unaccepted: null } : trust;
  }

  function judge(item: Item, local: boolean, ledger: Ledger): Trust {
    if (!unknown && evidence.closedInFull?.has(item.id))
      return { trusted: judgeOpen(item, ledger).trusted, unaccepted: null };
    // Closed and foreign items are often read in outline, without labels, and a verdict must not depend on that.
    if (!local || item.status !== "open") return { trusted: isInsider(item.author, item), unaccepted: null };
    if (!unknown) return judgeOpen(item, ledger);

    // Whoever accepted the item may have lost the role since, so it also needs the ready label from readyq's run.
    const trust: Trust = hasLabel(item, settings.labels.ready)
      ? judgeOpen(item, ledger)
      : { trusted: isInsider(item.author, item) || isVouchedFor(item, ledger), unaccepted: "unpublished" };
    return proofs!.wanted.has(item) ? { ...trust, wantsHistory: true } : trust;
  }

  return { isInsider, judge };
}

/** When readyq gave the item its ready label. The actor is checked, since anyone's template can apply that label. */
export function offeredAt(item: Item, { labels, runsAs }: Settings): Time | undefined {
  return labelsAmong(item, labels.ready)
    .map(({ id }) => item.history?.labelled.findLast(({ labelId }) => labelId === id))
    .find((event) => event?.by && runsAs.includes(event.by))?.at;
}

/**
 * For a token that may not ask for roles. If readyq has labelled an issue ready that nobody else ever accepted, its
 * author is an insider. One history proves that for all of an author's issues, so the rest are `wanted` only if it fails.
 */
function proveAuthors({ items, labels = [], unproven, settings }: Evidence): { insiders: Login[]; wanted: Set<Item> } {
  const { accept } = settings;
  const accepting = labels.filter(({ name }) => isLabelIn(name, accept.labels)).map(({ id }) => id);
  // Any application of the label counts, since an agent that hands off puts it back under its own login.
  const wasOffered = (item: Item): boolean =>
    labelsAmong(item, settings.labels.ready).some(({ id }) =>
      item.history?.labelled.some(({ labelId, by }) => labelId === id && settings.runsAs.includes(by ?? "")),
    );
  const proves = (item: Item): boolean =>
    wasOffered(item) &&
    item.history!.labelled.every(({ labelId, by }) => by === item.author || !accepting.includes(labelId));

  const offered = new Map(
    (accept.requiredFor === "nobody" ? [] : (unproven ?? [])).map((login) => [login, [] as Item[]]),
  );
  for (const item of items) {
    if (item.status === "open" && hasLabel(item, settings.labels.ready)) offered.get(item.author!)?.push(item);
  }
  const proof = { insiders: [] as Login[], wanted: new Set<Item>() };
  for (const [login, own] of offered) {
    const unread = own.filter(({ history }) => history === null);
    if (own.some(proves)) proof.insiders.push(login);
    else for (const item of unread.length === own.length ? unread.slice(0, 1) : unread) proof.wanted.add(item);
  }
  return proof;
}
