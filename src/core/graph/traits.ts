import type { Settings } from "../settings/settings.ts";
import { meaningsOfLabel, namesItselfEpic } from "./states/conventions.ts";
import type { Facts } from "./facts.ts";
import { repoOf } from "../model/id.ts";
import { isLabelIn } from "../model/item.ts";
import type { Snapshot } from "./snapshot.ts";
import { DAY } from "../model/time.ts";

// Going from facts to item to list is most of the cost of an evaluation. So each item is read once into these flags,
// and the later passes open only the items that concern them.
export const IS_PULL = 1 << 0;
export const NAMES_PARENT = 1 << 1;
export const NAMES_CHILDREN = 1 << 2;
export const HAS_NATIVE_BLOCKERS = 1 << 3;
export const HAS_TEXT_BLOCKERS = 1 << 4;
export const HAS_UNSEEN_BLOCKERS = 1 << 5;
export const SAYS_IT_BLOCKS = 1 << 6;
export const HAS_HOLD_LABEL = 1 << 7;
/** Not set on an item that was closed too long ago for its labels to be looked after. */
export const HAS_BLOCKED_LABEL = 1 << 8;
/** It has a deferral, a claim or an export's status, any of which may run out. */
export const IS_TIMED = 1 << 9;
export const IS_IGNORED = 1 << 10;
export const IS_UNACCEPTED = 1 << 11;
/** By a claim, an assignee or an export's status. */
export const IS_TAKEN = 1 << 12;
export const WAS_HANDED_OFF = 1 << 13;
export const HAS_LAPSED = 1 << 14;
export const IS_MARKED_EPIC = 1 << 15;
export const IS_SETTLING = 1 << 16;
export const HAS_PRIORITY = 1 << 17;
export const IS_EXHAUSTED = 1 << 18;
export const IS_MERGED_ELSEWHERE = 1 << 19;
export const NEEDS_REWORK = 1 << 20;
export const IS_BEING_REWORKED = 1 << 21;
export const AWAITS_ANSWER = 1 << 24;

const EXPORTED = { held: IS_TIMED, ignored: IS_IGNORED, "in-progress": IS_TAKEN };

/** A closed item's labels are looked after for this long. */
export const RECENTLY_CLOSED = 30 * DAY;

export function traitReader(snapshot: Snapshot): (facts: Facts) => number {
  const read = readerFor(snapshot);
  if (!snapshot.members) return read;
  const readers = new Map([...snapshot.members].map(([repo, member]) => [repo, readerFor(member)]));
  return (facts) => (readers.get(repoOf(facts.item.id)) ?? read)(facts);
}

function readerFor({ settings, now }: Snapshot): (facts: Facts) => number {
  const labelTraits = new Map<string, number>();
  const assigneeTakes = settings.assigned === "in-progress";

  return (facts) => {
    const { item, reading, work } = facts;
    const { native, labels } = item;
    let traits = item.kind === "pr" ? IS_PULL : 0;
    if (native.parent !== null || reading.links.parent.length > 0) traits |= NAMES_PARENT;
    if (native.blockedBy.length > 0) traits |= HAS_NATIVE_BLOCKERS;
    if (reading.links.blockedBy.length > 0) traits |= HAS_TEXT_BLOCKERS;
    if (native.hiddenBlockers > 0 || reading.overLimit !== null || facts.unlinked || facts.accepted?.lost)
      traits |= HAS_UNSEEN_BLOCKERS;
    if (item.status !== "open" && (item.closedAt === null || now - item.closedAt > RECENTLY_CLOSED)) return traits;

    for (let at = 0; at < labels.length; at++) {
      const { name } = labels[at]!;
      let meaning = labelTraits.get(name);
      if (meaning === undefined) labelTraits.set(name, (meaning = meaningOf(name, settings)));
      traits |= meaning;
    }
    if (native.children.length + native.hiddenChildren + reading.links.children.length > 0) traits |= NAMES_CHILDREN;
    if (reading.links.blocks.length > 0) traits |= SAYS_IT_BLOCKS;
    if (reading.deferredUntil !== null) traits |= IS_TIMED;
    if (item.exported) traits |= EXPORTED[item.exported.state];
    if (work.claim !== null) traits |= IS_TIMED | IS_TAKEN;
    if (work.left !== null) traits |= work.left.how === "handed-off" ? WAS_HANDED_OFF : HAS_LAPSED;
    if (work.question?.isOpen) traits |= AWAITS_ANSWER;
    if (work.exhausted) traits |= IS_EXHAUSTED;
    if (assigneeTakes && item.assignees.length > 0) traits |= IS_TAKEN;
    if (facts.isQueue) traits |= IS_IGNORED;
    if (facts.unaccepted !== null) traits |= IS_UNACCEPTED;
    if (namesItselfEpic(item)) traits |= IS_MARKED_EPIC;
    if (facts.rework && !facts.rework.stuck) traits |= NEEDS_REWORK;
    if (work.claim !== null && work.ledger.turns.at(-1)?.claim?.rework) traits |= IS_BEING_REWORKED;
    if (facts.merged) traits |= IS_MERGED_ELSEWHERE;
    if (facts.settlesAt !== null && facts.settlesAt > now) traits |= IS_SETTLING;
    return facts.priority === null ? traits : traits | HAS_PRIORITY;
  };
}

function meaningOf(label: string, settings: Settings): number {
  const meanings = meaningsOfLabel(label, settings);
  return (
    (meanings.includes("hold") ? HAS_HOLD_LABEL : 0) |
    (meanings.includes("epic") ? IS_MARKED_EPIC : 0) |
    (isLabelIn(label, settings.ignoreLabels) ? IS_IGNORED : 0) |
    (isLabelIn(label, settings.labels.blocked) ? HAS_BLOCKED_LABEL : 0)
  );
}
