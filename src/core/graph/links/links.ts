import { blockerStatus, originalFinder } from "./duplicates.ts";
import { type Blocker, isTrustedReading, isTrustedText, trustedLinks } from "../facts.ts";
import { snapshotFor } from "../snapshot.ts";
import type { Id } from "../../model/id.ts";
import { isBot } from "../../model/item.ts";
import { idAt, type Node, type Nodes, NONE, noNodes } from "../nodes.ts";
import { type Parents, shownParent } from "./parents.ts";
import {
  HAS_BLOCKED_LABEL,
  HAS_NATIVE_BLOCKERS,
  HAS_TEXT_BLOCKERS,
  HAS_UNSEEN_BLOCKERS,
  IS_MERGED_ELSEWHERE,
  SAYS_IT_BLOCKS,
} from "../traits.ts";
import { contains, nearestAbove, type Tree } from "./tree.ts";
import { append } from "../structures/append.ts";

/** A place in the arrays of `Links`. */
export type LinkIndex = number;

export const NATIVE = 1;
export const UNRESOLVED = 2;
/** Only an untrusted item's own text gives it, so it affects that item alone. */
export const UNTRUSTED = 4;
/** It reaches the blocked item's descendants. */
export const HERITABLE = 8;

/** Every "blocked by" link that counts, grouped by its blocked end. */
export interface Links {
  /** An item's links run from `start[node]` up to `start[node + 1]`. */
  start: Int32Array;
  /** The blocker as it was written. */
  id: Id[];
  /** The blocker after transfers; and after duplicates too. `NONE` if it is missing. */
  linked: Node[];
  blocker: Node[];
  writtenOn: Node[];
  flags: number[];
  /** For each item, how many things of its own block it. Hidden blockers, unlinked ones and a body over the limit count one each. */
  unresolved: Int32Array;
  /** How many of those reach its descendants. */
  passedDown: Int32Array;
  blockingAncestor: Int32Array;
  /** The blockers of open items that count as resolved because they were closed as not planned. */
  dropped: Node[];
}

export function findLinks(nodes: Nodes, parents: Parents, tree: Tree): Links {
  const { traits } = nodes;
  const count = traits.length;
  const start = new Int32Array(count + 1);
  const unresolved = new Int32Array(count);
  const passedDown = new Int32Array(count);
  const links = { id: [], linked: [], blocker: [], writtenOn: [], flags: [] } as Pick<
    Links,
    "id" | "linked" | "blocker" | "writtenOn" | "flags"
  >;
  const notPlannedBlocks = (blocked: Node): boolean =>
    snapshotFor(nodes.snapshot, idAt(nodes, blocked)).settings.notPlanned === "blocks";
  const originalOf = originalFinder(nodes);
  const writtenElsewhere = readBlocksText(nodes);
  const dropped: Node[] = [];
  const lastBlocked = noNodes(count);
  const lastBlockedByMissing = new Map<Id, Node>();

  function add(blocked: Node, id: Id, writtenOn: Node, flags: number): void {
    const linked = nodes.find(id);
    let blocker = linked;
    if (linked === NONE) {
      if (lastBlockedByMissing.get(nodes.finalId(id)) === blocked) return;
      lastBlockedByMissing.set(nodes.finalId(id), blocked);
      flags |= UNRESOLVED;
    } else {
      if (linked === blocked || lastBlocked[linked] === blocked) return;
      lastBlocked[linked] = blocked;
      if (!nodes.open[linked]) blocker = originalOf(linked);
      const isOpen = nodes.open[linked] && !(traits[linked]! & IS_MERGED_ELSEWHERE);
      const status = isOpen ? "open" : blockerStatus(nodes, blocker, blocked);
      if (status === "not-planned" ? notPlannedBlocks(blocked) : stillBlocks(status)) flags |= UNRESOLVED;
      else if (status === "not-planned" && nodes.open[blocked]) dropped.push(blocker);
    }
    if (tree.firstChild[blocked] !== NONE && nodes.open[blocked] && !(flags & UNTRUSTED)) {
      if (!liesBelow(parents, tree, blocked, blocker === blocked ? linked : blocker)) flags |= HERITABLE;
    }
    if (flags & UNRESOLVED) {
      unresolved[blocked]!++;
      if (flags & HERITABLE) passedDown[blocked]!++;
    }
    links.id.push(id);
    links.linked.push(linked);
    links.blocker.push(blocker);
    links.writtenOn.push(writtenOn);
    links.flags.push(flags);
  }

  function addAll(blocked: Node, ids: Id[], flags: number): void {
    for (let at = 0; at < ids.length; at++) add(blocked, ids[at]!, blocked, flags);
  }

  // The firmest source goes first, because a repeat of a link is dropped.
  function read(node: Node): void {
    const facts = nodes.facts[node]!;
    const { item, local, reading, origins, unlinked } = facts;
    const trusted = isTrustedReading(facts);
    const open = nodes.open[node] === 1;
    if (!local && !(open && parents.live[node])) return;
    if (traits[node]! & HAS_NATIVE_BLOCKERS) addAll(node, item.native.blockedBy, NATIVE);
    if (!open && !(traits[node]! & HAS_BLOCKED_LABEL)) return;

    if (traits[node]! & HAS_TEXT_BLOCKERS) {
      for (const id of trustedLinks(facts, "blockedBy")) {
        const origin = origins?.[id];
        add(node, id, origin?.in === "parent" ? nodes.find(origin.on) : node, 0);
      }
    }
    const writers = writtenElsewhere.get(node);
    if (writers) for (const writer of writers) add(node, idAt(nodes, writer), writer, 0);
    if (!trusted && local && !isBot(item.author)) addAll(node, reading.links.blockedBy, UNTRUSTED);

    if (!(traits[node]! & HAS_UNSEEN_BLOCKERS)) return;
    if (item.native.hiddenBlockers > 0) {
      unresolved[node]!++;
      if (open) passedDown[node]!++;
    }
    if (open && reading.overLimit !== null) {
      unresolved[node]!++;
      if (trusted) passedDown[node]!++;
    }
    if (facts.accepted?.lost) passedDown[node]!++;
    if (open && unlinked) {
      unresolved[node]!++;
      if (unlinked.some(({ origin }) => isTrustedText(facts, origin))) passedDown[node]!++;
    }
  }

  const namesBlockers = HAS_NATIVE_BLOCKERS | HAS_TEXT_BLOCKERS | HAS_UNSEEN_BLOCKERS;
  for (let node = 0; node < count; node++) {
    if (traits[node]! & namesBlockers || writtenElsewhere.has(node)) read(node);
    start[node + 1] = links.id.length;
  }
  const blockingAncestor = nearestAbove(tree, (ancestor) => passedDown[ancestor]! > 0);
  return { ...links, start, unresolved, passedDown, blockingAncestor, dropped };
}

export function isBlocked(links: Links, node: Node): boolean {
  return links.unresolved[node]! > 0 || links.blockingAncestor[node] !== NONE;
}

/** The item's links that have all the `required` flags. */
export function linksOf(links: Links, node: Node, required = 0): LinkIndex[] {
  const found: LinkIndex[] = [];
  for (let link = links.start[node]!; link < links.start[node + 1]!; link++) {
    if ((links.flags[link]! & required) === required) found.push(link);
  }
  return found;
}

export function toBlocker(nodes: Nodes, links: Links, blocked: Node, link: LinkIndex): Blocker {
  const id = links.id[link]!;
  const blocker = links.blocker[link]!;
  const status = blockerStatus(nodes, blocker, blocked);
  const original = nodes.facts[blocker]?.item;
  const writer = links.writtenOn[link]!;
  // A "Blocks #N" is kept in the blocker's facts, under the id of the blocked item.
  const [keeper, far] = writer === links.linked[link] ? [writer, idAt(nodes, blocked)] : [blocked, id];
  const origin = links.flags[link]! & NATIVE ? undefined : nodes.facts[keeper]!.origins?.[far];
  return {
    id,
    standsFor: status === "missing" ? nodes.finalId(original?.native.duplicateOf ?? id) : original!.id,
    source: links.flags[link]! & NATIVE ? "native" : "text",
    writtenOn: idAt(nodes, writer),
    ...(origin && { origin }),
    resolved: !(links.flags[link]! & UNRESOLVED),
    status,
  };
}

function stillBlocks(status: Blocker["status"]): boolean {
  return status === "open" || status === "missing" || status === "unmerged" || status === "stale";
}

function liesBelow(parents: Parents, tree: Tree, ancestor: Node, node: Node): boolean {
  if (node === NONE) return false;
  const parent = shownParent(parents, node);
  return parent !== NONE && contains(tree, ancestor, parent);
}

/** For each blocked item, the items whose text says that they block it. */
function readBlocksText(nodes: Nodes): Map<Node, Node[]> {
  const blockers = new Map<Node, Node[]>();
  for (let blocker = 0; blocker < nodes.facts.length; blocker++) {
    if (!(nodes.traits[blocker]! & SAYS_IT_BLOCKS) || !nodes.open[blocker]) continue;
    const facts = nodes.facts[blocker]!;
    if (!facts.local && !facts.vouched) continue;
    for (const id of trustedLinks(facts, "blocks")) append(blockers, nodes.find(id), blocker);
  }
  return blockers;
}
