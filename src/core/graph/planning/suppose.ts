import type { Facts } from "../facts.ts";
import type { Id } from "../../model/id.ts";
import type { Item, NativeLinks, Time } from "../../model/item.ts";
import type { Snapshot } from "../snapshot.ts";
import type { Queue } from "../queue.ts";

/** `owner` is blocked by `other`, or is its child. */
export interface SupposedLink {
  type: "blockedBy" | "parent";
  owner: Id;
  other: Id;
}

/** Changes that nobody has made. Links are removed before others are added. */
export interface Supposition {
  close: ReadonlySet<Id>;
  reopen: ReadonlySet<Id>;
  link: readonly SupposedLink[];
  unlink: readonly SupposedLink[];
}

/** The items as GitHub would then give them, but for their bodies. `queue` is today's. */
export function supposeItems(queue: Queue, items: Iterable<Item>, changes: Supposition): Item[] {
  const { now } = queue.snapshot;
  const ends = endsOf(changes);
  return Array.from(items, (original) => {
    let item = original;
    if (changes.close.has(item.id)) item = closed(item, now);
    if (changes.reopen.has(item.id)) item = { ...item, status: "open", reopened: true, closedAt: null };
    if (!ends.has(item.id) && item.native.children.length === 0) return item;

    const { id } = item;
    const kept = (ids: readonly Id[], kind: Kind): Id[] => ids.filter((far) => !isCut(queue, changes, id, kind, far));
    const native: NativeLinks = {
      ...item.native,
      blockedBy: kept(item.native.blockedBy, "blockedBy"),
      children: kept(item.native.children, "children"),
      parent: item.native.parent && (kept([item.native.parent], "parent")[0] ?? null),
    };
    for (const { type, owner, other } of changes.link) {
      if (type === "blockedBy" && owner === id) native.blockedBy.push(other);
      if (type === "parent" && owner === id) native.parent = other;
      if (type === "parent" && other === id) native.children.push(owner);
    }
    return { ...item, native };
  });
}

/** Takes the removed links out of the text too, at whichever end they were written. */
export function supposeText(queue: Queue, snapshot: Snapshot, changes: Supposition): Snapshot {
  const ends = endsOf(changes);
  const facts = snapshot.facts.map((one): Facts => {
    const { item, reading } = one;
    if (!ends.has(item.id) && reading.links.children.length === 0) return one;
    const links = { ...reading.links };
    for (const kind of KINDS) links[kind] = links[kind].filter((far) => !isCut(queue, changes, item.id, kind, far));
    return { ...one, reading: { ...reading, links } };
  });
  return { ...snapshot, facts };
}

export function endsOf({ link, unlink }: Supposition): Set<Id> {
  return new Set([...link, ...unlink].flatMap(({ owner, other }) => [owner, other]));
}

const KINDS = ["blockedBy", "blocks", "parent", "children"] as const;
type Kind = (typeof KINDS)[number];

/** Whether the link that `near` holds to `far` goes: it is removed, or a new parent replaces it. */
function isCut(queue: Queue, { link, unlink }: Supposition, near: Id, kind: Kind, far: Id): boolean {
  const type = kind === "blockedBy" || kind === "blocks" ? "blockedBy" : "parent";
  const present = queue.graph.nodes.finalId(far);
  const [owner, other] = kind === type ? [near, present] : [present, near];
  return (
    unlink.some((cut) => cut.type === type && cut.owner === owner && cut.other === other) ||
    (type === "parent" && link.some((added) => added.type === type && added.owner === owner))
  );
}

function closed(item: Item, now: Time): Item {
  if (item.status !== "open") return item;
  return { ...item, status: item.kind === "pr" ? "merged" : "completed", closedAt: now };
}
