import { isTrustedReading } from "../facts.ts";
import type { Id } from "../../model/id.ts";
import { isOpenLocal, type Node, type Nodes, NONE, noNodes } from "../nodes.ts";
import { IS_PULL, NAMES_CHILDREN, NAMES_PARENT } from "../traits.ts";

/** Where a parent link was written. */
export const OWN_NATIVE = 1;
export const LISTED_NATIVE = 2;
export const OWN_TEXT = 3;
export const LISTED_TEXT = 4;

export interface Parents {
  /** The link that inheritance follows. A closed item's is native. */
  parent: Int32Array;
  /** One of the four constants above, or 0 with no parent. */
  via: Uint8Array;
  /** The lowest open local item that names this one among its native children; and in its text. */
  nativeLister: Int32Array;
  textLister: Int32Array;
  /** Open local items and their ancestors. A warm mirror holds others that a cold one lacks, so they must not count. */
  live: Uint8Array;
  /** Counting those that are hidden or missing. */
  openChildren: Int32Array;
  /** Items with a second parent link that could take over from the first. */
  contested: Uint8Array;
}

/** Gives each issue its one parent: native first, then its own text, then a parent's list. */
export function findParents(nodes: Nodes): Parents {
  const count = nodes.facts.length;
  const parents: Parents = {
    parent: noNodes(count),
    via: new Uint8Array(count),
    nativeLister: noNodes(count),
    textLister: noNodes(count),
    live: new Uint8Array(count),
    openChildren: new Int32Array(count),
    contested: new Uint8Array(count),
  };
  const { parent, live, openChildren, nativeLister, textLister } = parents;
  const { open, locals, traits } = nodes;

  for (let node = 0; node < locals; node++) {
    if (traits[node]! & NAMES_CHILDREN && open[node]) readLists(nodes, parents, node);
  }
  readVouchedText(nodes, parents);
  live.set(open.subarray(0, locals));
  const claimed: Node[] = [];
  for (let node = 0; node < count; node++) {
    if (traits[node]! & NAMES_PARENT || nativeLister[node] !== NONE || textLister[node] !== NONE) claimed.push(node);
  }

  for (const start of claimed) {
    if (!isOpenLocal(nodes, start)) continue;
    chooseParent(nodes, parents, start);
    for (let node = parent[start]!; node !== NONE && !live[node]; node = parent[node]!) {
      live[node] = 1;
      chooseParent(nodes, parents, node);
    }
  }
  for (const node of claimed) {
    if (!live[node]) chooseParent(nodes, parents, node);
    if (open[node] && parent[node] !== NONE && isChild(nodes, parents, node)) openChildren[parent[node]!]!++;
  }
  return parents;
}

/** Whether it shows among its parent's children. A closed or foreign item does only if a list names it. */
export function isChild(nodes: Nodes, parents: Parents, node: Node): boolean {
  return isOpenLocal(nodes, node) || isListed(parents, node);
}

/** The parent to show: a closed item still belongs to the list that names it. */
export function shownParent(parents: Parents, node: Node): Node {
  return parents.parent[node] === NONE ? parents.textLister[node]! : parents.parent[node]!;
}

function isListed(parents: Parents, node: Node): boolean {
  return parents.nativeLister[node] !== NONE || parents.textLister[node] !== NONE;
}

function readLists(nodes: Nodes, parents: Parents, node: Node): void {
  const facts = nodes.facts[node]!;
  const { item, reading } = facts;
  if (item.kind !== "issue") return;
  parents.openChildren[node] = item.native.hiddenChildren;
  if (item.native.children.length > 0) readList(nodes, parents, node, item.native.children, parents.nativeLister);
  if (isTrustedReading(facts) && reading.links.children.length > 0) {
    readList(nodes, parents, node, reading.links.children, parents.textLister);
  }
}

/** A neighbour's item may list children here, or name a parent here, which then counts as listing it. */
function readVouchedText(nodes: Nodes, parents: Parents): void {
  for (let node = nodes.locals; node < nodes.facts.length; node++) {
    const { item, vouched, reading } = nodes.facts[node]!;
    if (!vouched || item.kind !== "issue" || !nodes.open[node]) continue;
    readList(nodes, parents, node, reading.links.children, parents.textLister);
    const [named] = reading.links.parent;
    const parent = named === undefined || item.native.parent !== null ? NONE : findIssue(nodes, named, node);
    if (parent !== NONE && isOpenLocal(nodes, parent)) parents.textLister[node] = parent;
  }
}

function readList(nodes: Nodes, parents: Parents, lister: Node, ids: Id[], listers: Int32Array): void {
  for (const id of ids) {
    const child = nodes.find(id);
    if (child === NONE) parents.openChildren[lister]!++;
    else if (child === lister || nodes.traits[child]! & IS_PULL) continue;
    else if (listers[child] === NONE) listers[child] = lister;
    else if (listers[child] !== lister) parents.contested[child] = 1;
  }
}

function chooseParent(nodes: Nodes, parents: Parents, node: Node): void {
  const facts = nodes.facts[node]!;
  const { item, reading } = facts;
  if (item.kind !== "issue") return;
  const live = parents.live[node] === 1;
  const open = nodes.open[node] === 1;

  if (item.native.parent !== null) {
    const native = findIssue(nodes, item.native.parent, node);
    if (native !== NONE && (live || parents.live[native] || isListed(parents, native))) {
      offer(parents, node, native, OWN_NATIVE);
    }
  }
  if (parents.nativeLister[node] !== NONE) offer(parents, node, parents.nativeLister[node]!, LISTED_NATIVE);
  if (live && open && isTrustedReading(facts) && reading.links.parent.length > 0) {
    const written = reading.links.parent.map((id) => findIssue(nodes, id, node)).find((found) => found !== NONE);
    if (written !== undefined) offer(parents, node, written, OWN_TEXT);
  }
  if (open && parents.textLister[node] !== NONE) offer(parents, node, parents.textLister[node]!, LISTED_TEXT);
}

function offer(parents: Parents, child: Node, parent: Node, via: number): void {
  if (parents.parent[child] === NONE) {
    parents.parent[child] = parent;
    parents.via[child] = via;
  } else if (parents.parent[child] !== parent || (parents.via[child] === LISTED_NATIVE && via === OWN_TEXT)) {
    parents.contested[child] = 1;
  }
}

function findIssue(nodes: Nodes, id: Id, other: Node): Node {
  const node = nodes.find(id);
  return node !== NONE && node !== other && !(nodes.traits[node]! & IS_PULL) ? node : NONE;
}
