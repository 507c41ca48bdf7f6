// Data that the queue briefing's marker stores for later runs and other callers, as GitHub keeps it nowhere else.
import { hasLabel, type Comment, type Time } from "../../../core/model/item.ts";
import type { Queue } from "../../../core/graph/queue.ts";
import { readMarker } from "../../../core/text/marker.ts";
import { digestOf } from "../trust/vouching.ts";

interface QueueNotes {
  /** The items whose blocked label readyq applied. Label events cannot tell, as all workflows share one account. */
  blocked: number[];
  /** By number, the start of the digest of each accepted text. REST shows no edit of a body. */
  accepted: Record<number, string>;
  at: Time;
}

/** With these limits the notes take at most a third of a comment. */
const MOST_BLOCKED = 2000;
const MOST_ACCEPTED = 300;
/** An author who chose both texts would need 2^81 tries to make their digests agree this far. */
const DIGEST_LENGTH = 27;

export function readQueueNotes(briefing: Comment | undefined): QueueNotes {
  const { blocked, accepted } = readMarker(briefing?.body ?? "")?.data ?? {};
  let number = 0;
  const steps = typeof blocked === "string" ? blocked.split(".") : [];
  return {
    blocked: steps.map((step) => (number += parseInt(step, 36))),
    accepted: typeof accepted === "object" && accepted !== null ? (accepted as QueueNotes["accepted"]) : {},
    at: briefing?.updatedAt ?? 0,
  };
}

/** The briefing is written before labels are removed, so an item stays among the blocked until its label is off. */
export function queueNotesOf(queue: Queue, before: QueueNotes): Omit<QueueNotes, "at"> {
  const { labels, accept } = queue.snapshot.settings;
  const noted = new Set(before.blocked);
  const open = queue.verdicts.filter(({ state }) => state !== "closed");
  const blocked = open.filter(
    ({ state, keepsBlockedLabel, facts: { item } }) =>
      (state === "blocked" && labels.blocked.length > 0) ||
      (noted.has(item.number!) && !keepsBlockedLabel && hasLabel(item, labels.blocked)),
  );
  const accepted = [...queue.ready, ...open.filter(({ rank }) => rank === null)]
    .map(({ facts }) => facts)
    .filter(({ trusted, item }) => trusted && hasLabel(item, accept.labels))
    .slice(0, MOST_ACCEPTED);
  return {
    blocked: blocked.slice(-MOST_BLOCKED).map(({ facts }) => facts.item.number!),
    accepted: Object.fromEntries(
      accepted.map(({ item }) => [item.number!, digestOf(item).slice(0, DIGEST_LENGTH)] as const),
    ),
  };
}

/** Each number is written as its distance from the last, in base 36. */
export function toMarkerData({ blocked, accepted }: Omit<QueueNotes, "at">): Record<string, unknown> {
  const steps = blocked.map((number, place) => (number - (blocked[place - 1] ?? 0)).toString(36));
  return {
    ...(steps.length > 0 && { blocked: steps.join(".") }),
    ...(Object.keys(accepted).length > 0 && { accepted }),
  };
}
