// Changes that nobody has made, applied to a copy of a snapshot. Every "what if" goes through here: see `evaluateIf`.
import type { Id } from "../model/id.ts";
import type { Item, NativeLinks } from "../model/item.ts";
import type { LinkType } from "../settings/settings.ts";
import type { Facts } from "./facts.ts";
import type { Snapshot } from "./snapshot.ts";
import type { Nodes } from "./nodes.ts";

/** A link as a sentence: `owner` is blocked by, is part of, or otherwise stands to `other`. */
export interface Link {
  type: Exclude<LinkType, "blocks" | "children">;
  owner: Id;
  other: Id;
}

/** Links are removed before others are added. */
export interface Supposition {
  close?: ReadonlySet<Id>;
  reopen?: ReadonlySet<Id>;
  link?: readonly Link[];
  unlink?: readonly Link[];
  /** Items to add, or to put in place of those with their ids. */
  facts?: readonly Facts[];
  /** Without it, a changed item keeps its other facts. With it, `items` are changed and read anew, and are all there is. */
  reread?: { items: Iterable<Item>; interpret: (items: Item[]) => Snapshot };
}

export function applySupposition(nodes: Nodes, changes: Supposition): Snapshot {
  const { reread, facts: given = [] } = changes;
  const change = itemChanger(nodes, changes);
  const snapshot = reread ? reread.interpret(Array.from(reread.items, change)) : nodes.snapshot;
  const replaced = new Set(given.map(({ item }) => item.id));
  const ends = new Set(endsOf([...(changes.link ?? []), ...(changes.unlink ?? [])]));

  const facts = [...snapshot.facts.filter(({ item }) => !replaced.has(item.id)), ...given].map((one): Facts => {
    const item = reread ? one.item : change(one.item);
    if (!ends.has(item.id) && one.reading.links.children.length === 0)
      return item === one.item ? one : { ...one, item };
    // A removed link leaves the text too, at whichever end it was written.
    const links = { ...one.reading.links };
    for (const kind of KINDS) links[kind] = links[kind].filter((far) => !isCut(nodes, changes, item.id, kind, far));
    return { ...one, item, reading: { ...one.reading, links } };
  });
  return { ...snapshot, facts };
}

/** Gives an item as GitHub would after the changes, but for its text. */
function itemChanger(nodes: Nodes, changes: Supposition): (item: Item) => Item {
  const { close, reopen, link = [], unlink = [] } = changes;
  const ends = new Set(endsOf([...link, ...unlink]));
  return (original) => {
    const { id, kind } = original;
    let item = original;
    if (close?.has(id))
      item = { ...item, status: kind === "pr" ? "merged" : "completed", closedAt: nodes.snapshot.now };
    if (reopen?.has(id)) item = { ...item, status: "open", reopened: true, closedAt: null };
    if (!ends.has(id) && item.native.children.length === 0) return item;

    const kept = (ids: readonly Id[], as: Kind): Id[] => ids.filter((far) => !isCut(nodes, changes, id, as, far));
    const native: NativeLinks = {
      ...item.native,
      blockedBy: kept(item.native.blockedBy, "blockedBy"),
      children: kept(item.native.children, "children"),
      parent: item.native.parent && (kept([item.native.parent], "parent")[0] ?? null),
    };
    let { status } = item;
    for (const { type, owner, other } of link) {
      if (type === "blockedBy" && owner === id) native.blockedBy.push(other);
      if (type === "parent" && owner === id) native.parent = other;
      if (type === "parent" && other === id) native.children.push(owner);
      if (type === "duplicateOf" && owner === id) [status, native.duplicateOf] = ["duplicate", other];
    }
    return { ...item, status, native };
  };
}

export function endsOf(links: readonly Link[]): Id[] {
  return [...new Set(links.flatMap(({ owner, other }) => [owner, other]))];
}

const KINDS = ["blockedBy", "blocks", "parent", "children"] as const;
type Kind = (typeof KINDS)[number];

/** Whether the link that `near` has to `far` goes: it is removed, or a new parent replaces it. */
function isCut(nodes: Nodes, { link = [], unlink = [] }: Supposition, near: Id, kind: Kind, far: Id): boolean {
  const type = kind === "blockedBy" || kind === "blocks" ? "blockedBy" : "parent";
  const present = nodes.finalId(far);
  const [owner, other] = kind === type ? [near, present] : [present, near];
  return (
    unlink.some((cut) => cut.type === type && cut.owner === owner && cut.other === other) ||
    (type === "parent" && link.some((added) => added.type === type && added.owner === owner))
  );
}
