// When an insider loses the role, what they wrote or accepted goes back to triage, and still holds back what it held back.
import { labelNamed } from "../../../adapters/github/github.ts";
import type { Facts } from "../../../core/graph/facts.ts";
import type { Id } from "../../../core/model/id.ts";
import {
  isBot,
  labelsAmong,
  isLabelIn,
  type Item,
  type Label,
  type Login,
  type Time,
} from "../../../core/model/item.ts";
import type { Settings } from "../../../core/settings/settings.ts";
import { MINUTE } from "../../../core/model/time.ts";
import type { InsiderTest } from "./trust.ts";

interface TrustRules {
  settings: Settings;
  /** The repository's labels. */
  labels: readonly Label[];
  isInsider: InsiderTest;
}

/**
 * The untrusted issues whose text restrains others and was once trusted, each with the time of the first edit that may
 * have been an outsider's, or Infinity. GitHub keeps no past roles, so the proof is in the label events.
 */
export function findOnceTrusted(
  all: readonly Facts[],
  rules: TrustRules,
): { until: Map<Id, Time>; historyWanted: Id[] } {
  const doubted = mayHaveBeenTrusted(all);
  const read = doubted.filter(({ history }) => history !== null);
  const insiderAt = new Map<Login | null, Time>();
  for (const item of read)
    insiderAt.set(item.author, Math.max(insiderAt.get(item.author) ?? 0, authorWasInsiderAt(item, rules)));

  const until = new Map<Id, Time>();
  for (const item of read) {
    const trustedAt = Math.max(acceptedAt(item, rules), item.author === null ? 0 : insiderAt.get(item.author)!);
    if (trustedAt < item.createdAt) continue;
    const edit = item.history!.edited.find(({ by, at }) => at >= trustedAt && !rules.isInsider(by, item));
    until.set(item.id, edit?.at ?? Infinity);
  }
  return { until, historyWanted: doubted.flatMap(({ id, history }) => (history === null ? id : [])) };
}

/** The untrusted issues whose text restrains others. What is proven of one holds for the others by its author. */
export function mayHaveBeenTrusted(all: readonly Facts[]): Item[] {
  const parents = new Set(all.flatMap(({ item, reading }) => (item.status === "open" ? reading.links.parent : [])));
  return all.filter((facts) => isDoubted(facts) && restrainsOthers(facts, parents)).map(({ item }) => item);
}

function isDoubted({ item, unaccepted }: Facts): boolean {
  return item.kind === "issue" && !isBot(item.author) && (unaccepted === "outsider" || unaccepted === "not-by-insider");
}

function restrainsOthers({ item, reading }: Facts, parents: ReadonlySet<Id>): boolean {
  const { links, named, order, deferredUntil } = reading;
  if (links.blocks.length + links.parent.length + links.children.length + order.length > 0) return true;
  if (named.some(({ type }) => type === "blocks")) return true;
  const isParent = item.native.children.length > 0 || parents.has(item.id);
  return isParent && (links.blockedBy.length + named.length > 0 || deferredUntil !== null);
}

/** Only insiders can label an issue, but for the labels of a template, which are put down to the author at its opening. */
function provesRole({ author, createdAt }: Item, { by, at }: { by: Login | null; at: Time }): boolean {
  return by !== null && !isBot(by) && (by !== author || at > createdAt + MINUTE);
}

/** When an insider applied the item's accept label, or 0. */
function acceptedAt(item: Item, { settings }: TrustRules): Time {
  const events = labelsAmong(item, settings.accept.labels).flatMap(
    ({ id }) => item.history!.labelled.findLast(({ labelId }) => labelId === id) ?? [],
  );
  return Math.max(0, ...events.filter((event) => provesRole(item, event)).map(({ at }) => at));
}

/** When the author last labelled the item, or readyq labelled it ready with nobody else's acceptance. Otherwise 0. */
function authorWasInsiderAt(item: Item, { settings, labels }: TrustRules): Time {
  const labelIds = (names: readonly string[]): string[] =>
    [...labels.filter(({ name }) => isLabelIn(name, names)), ...names.map(labelNamed)].map(({ id }) => id);
  const [ready, accepting] = [labelIds(settings.labels.ready), labelIds(settings.accept.labels)];
  const { labelled } = item.history!;
  const wasAccepted = labelled.some(({ labelId, by }) => accepting.includes(labelId) && by !== item.author);
  const proofs = labelled.filter((event) =>
    event.by === item.author
      ? provesRole(item, event)
      : !wasAccepted && ready.includes(event.labelId) && settings.runsAs.includes(event.by ?? ""),
  );
  return proofs.at(-1)?.at ?? 0;
}
