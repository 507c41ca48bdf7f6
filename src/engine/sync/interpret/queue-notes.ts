// Data that the queue briefing's marker stores for later runs and other callers, as GitHub keeps it nowhere else.
import { digest } from "../../../adapters/host/value-files.ts";
import { isTrustedText, type Facts, type NamedLink } from "../../../core/graph/facts.ts";
import { keyOfName, keyOfNumber } from "../../../core/text/issue-names.ts";
import { isIn, splitId, type Id } from "../../../core/model/id.ts";
import { hasLabel, type Comment, type Time } from "../../../core/model/item.ts";
import type { Queue } from "../../../core/graph/queue.ts";
import { readMarker } from "../../../core/text/marker.ts";
import { digestOf } from "../trust/vouching.ts";

export interface QueueNotes {
  /** The items whose blocked label readyq applied. Label events cannot tell, as all workflows share one account. */
  blocked: number[];
  /** By number, the start of the digest of each accepted text. REST shows no edit of a body. */
  accepted: Record<number, string>;
  /** For each priority from 0, its rework and its best ready tasks, in the order in which they are offered. Earlier releases did not write this. */
  rank?: number[][];
  /** The `nameDigest` of each end of an open item's link that has no backlink. Absent if there are too many. */
  named?: string[];
  at: Time;
}

/** With these limits the notes take at most half of a comment. */
const MOST_BLOCKED = 2000;
const MOST_ACCEPTED = 300;
const MOST_RANKED = 150;
const MOST_NAMED = 1000;
/** An author who chose both texts would need 2^81 tries to make their digests agree this far. */
const DIGEST_LENGTH = 27;

export function readQueueNotes(briefing: Comment | undefined): QueueNotes {
  const { blocked, accepted, rank, named } = readMarker(briefing?.body ?? "")?.data ?? {};
  return {
    blocked: unpack(blocked),
    ...(Array.isArray(rank) && { rank: rank.map(unpack) }),
    ...(typeof named === "string" && { named: named.split(".").filter(Boolean) }),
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
  const best = queue.claimable.slice(0, MOST_RANKED);
  const rank = Array.from({ length: Math.max(-1, ...best.map(({ priority }) => priority)) + 1 }, (_, wanted) =>
    best.filter(({ priority }) => priority === wanted).map(({ facts }) => facts.item.number!),
  );
  const named = [...new Set(open.flatMap(({ facts }) => [...namesIn(facts), ...unmarkedIn(queue, facts)]))].sort();
  return {
    rank,
    ...(named.length <= MOST_NAMED && { named }),
    blocked: blocked.slice(-MOST_BLOCKED).map(({ facts }) => facts.item.number!),
    accepted: Object.fromEntries(
      accepted.map(({ item }) => [item.number!, digestOf(item).slice(0, DIGEST_LENGTH)] as const),
    ),
  };
}

/** A digest of a key of `keyOfName`, which keeps the name's words out of the marker. */
export function nameDigest(type: NamedLink["type"], key: string): string {
  return digest(`${type} ${key}`, 6);
}

function namesIn(facts: Facts): string[] {
  return facts.reading.named.flatMap(({ type, name, origin }) =>
    name && isTrustedText(facts, origin) ? nameDigest(type, keyOfName(name)) : [],
  );
}

/** What GitHub turns into a backlink. `issue 12`, the inside of a range and anything in a title leave none. */
const MARKED = /(?:#|GH-|\/(?:issues|pull)\/)(\d+)/gi;

/** The items that this one links to with no backlink, each under the name "Task 12". */
function unmarkedIn(queue: Queue, facts: Facts): string[] {
  const { item, reading, origins } = facts;
  const { blocks, children, blockedBy, parent } = reading.links;
  const restrained = [...blocks, ...children, ...(item.kind === "pr" ? reading.closes : [])];
  restrained.push(...reading.order.map(({ blocked }) => blocked));
  const awaited = [...blockedBy, ...parent, ...reading.order.map(({ blocker }) => blocker)];
  if (restrained.length + awaited.length + item.native.blockedBy.length === 0) return [];

  const texts = [item.body, ...item.comments.map(({ body }) => body)];
  const marked = new Set(texts.flatMap((text) => [...text.matchAll(MARKED)].map(([, number]) => Number(number))));
  const isUnmarked = (id: Id): boolean => {
    const origin = origins?.[id];
    // A name is noted as it was written, and a parent's order with the parent.
    if (origin && ("name" in origin || origin.in === "parent" || origin.in === "base")) return false;
    return !marked.has(splitId(id)?.number ?? 0) && isTrustedText(facts, origin);
  };
  const digests = (type: NamedLink["type"], ids: readonly Id[]): string[] =>
    ids.filter((id) => isIn(queue.snapshot.repo, id)).map((id) => nameDigest(type, keyOfNumber(splitId(id)!.number)));
  // Only the duplicate knows who waits on its original through it.
  const originals = queue.blockers(item.id).flatMap(({ id, standsFor }) => (id === standsFor ? [] : standsFor));
  return [
    ...digests("blocks", restrained.filter(isUnmarked)),
    ...digests("blockedBy", [...awaited.filter(isUnmarked), ...originals]),
  ];
}

export function toMarkerData({ blocked, accepted, rank, named }: Omit<QueueNotes, "at">): Record<string, unknown> {
  return {
    ...(blocked.length > 0 && { blocked: pack(blocked) }),
    ...(Object.keys(accepted).length > 0 && { accepted }),
    rank: rank?.map(pack),
    named: named?.join("."),
  };
}

/** Each number is written as its distance from the last, in base 36. */
function pack(numbers: readonly number[]): string {
  return numbers.map((number, place) => (number - (numbers[place - 1] ?? 0)).toString(36)).join(".");
}

function unpack(text: unknown): number[] {
  let number = 0;
  return typeof text === "string" && text !== "" ? text.split(".").map((step) => (number += parseInt(step, 36))) : [];
}
