import { closedBy } from "../links/closers.ts";
import { buildGraph, type Graph, stateIf, stateOf } from "../graph.ts";
import { REACHES_DOWN } from "../states/holds.ts";
import { HERITABLE, isBlocked, linksOf, UNRESOLVED, UNTRUSTED } from "../links/links.ts";
import { idAt, isOpenLocal, type Node, NONE } from "../nodes.ts";
import { isChild, LISTED_NATIVE, LISTED_TEXT, OWN_NATIVE, OWN_TEXT } from "../links/parents.ts";
import type { Relations } from "../links/relations.ts";
import { HAS_BLOCKED_LABEL } from "../traits.ts";
import { contains, nearestAbove } from "../links/tree.ts";
import { applySupposition } from "../supposition.ts";

/** Finds the tasks that would turn ready if an item were done, looking only at what that item touches. */
export function freesFinder(graph: Graph, relations: Relations): (node: Node) => Node[] {
  const { nodes, links, holds, tree } = graph;
  const reshapes = findReshapers(graph);
  const mayStop = (ancestor: Node): boolean =>
    nodes.open[ancestor] === 1 &&
    (links.passedDown[ancestor]! > 0 ||
      (holds.own[ancestor]! & REACHES_DOWN) !== 0 ||
      ((nodes.traits[ancestor]! & HAS_BLOCKED_LABEL) !== 0 && isBlocked(links, ancestor)));
  const stopperAbove = nearestAbove(tree, mayStop);

  return (node) => {
    const done = [node, ...closedBy(nodes, node).filter((task) => nodes.open[task])];
    if (done.some((one) => reshapes[one])) return freesByRebuilding(graph, done);
    const after = closeInPlace(graph, relations, stopperAbove, done);

    const candidates = new Set<Node>([...after.unblocked.keys(), ...after.closedChildren.keys()]);
    const tops = [...after.unpassed.keys(), ...done.filter((one) => mayStop(one) || stopperAbove[one] !== NONE)];
    const descended = new Set(tops);
    // A set's iterator also visits what is added along the way.
    for (const parent of descended) {
      if (after.stops(parent)) continue;
      for (let child = tree.firstChild[parent]!; child !== NONE; child = tree.nextSibling[child]!) {
        if (!after.isClearAbove(child)) continue;
        candidates.add(child);
        descended.add(child);
      }
    }
    return [...candidates]
      .filter((task) => isOpenLocal(nodes, task) && stateOf(graph, task) !== "ready" && after.isReady(task))
      .sort((a, b) => a - b);
  };
}

/** The graph as it would be once `done` are closed. */
interface After {
  /** For each item: how many of its blockers, of those that it passes down, and of its open children are gone. */
  unblocked: Map<Node, number>;
  unpassed: Map<Node, number>;
  closedChildren: Map<Node, number>;
  /** Whether it still blocks or holds its descendants. */
  stops(ancestor: Node): boolean;
  isClearAbove(node: Node): boolean;
  isReady(task: Node): boolean;
}

function closeInPlace(graph: Graph, relations: Relations, stopperAbove: Int32Array, done: Node[]): After {
  const { nodes, parents, tree, links, holds } = graph;
  const closing = new Set(done.filter((one) => nodes.open[one]));
  const closingParents = [...closing].filter((one) => tree.firstChild[one] !== NONE);
  const unblocked = new Map<Node, number>();
  const unpassed = new Map<Node, number>();
  const closedChildren = new Map<Node, number>();
  for (const one of done) {
    for (const { blocked, link } of relations.incoming(one)) {
      if (!(links.flags[link]! & UNRESOLVED)) continue;
      increment(unblocked, blocked);
      if (links.flags[link]! & HERITABLE) increment(unpassed, blocked);
    }
    if (closing.has(one) && tree.parent[one] !== NONE && isChild(nodes, parents, one)) {
      increment(closedChildren, tree.parent[one]!);
    }
  }

  const hasOwnBlockers = (node: Node): boolean => links.unresolved[node]! > (unblocked.get(node) ?? 0);

  // Nearly every blocked task has a label whose history was never needed. It is readyq's unless shown otherwise.
  const keepsLabel = (node: Node): boolean =>
    (nodes.traits[node]! & HAS_BLOCKED_LABEL) !== 0 &&
    graph.judgeLabel(node, (link) => closing.has(links.writtenOn[link]!)).some((kept) => kept.wanted.length === 0);

  const stops = (ancestor: Node): boolean =>
    nodes.open[ancestor] === 1 &&
    !closing.has(ancestor) &&
    (links.passedDown[ancestor]! > (unpassed.get(ancestor) ?? 0) ||
      (holds.own[ancestor]! & REACHES_DOWN) !== 0 ||
      (!hasOwnBlockers(ancestor) && keepsLabel(ancestor)));

  // A closed item's text and lists count for nothing, so the parent links that they gave are gone.
  function losesParent(node: Node): boolean {
    const via = parents.via[node];
    if ((via === LISTED_NATIVE || via === LISTED_TEXT) && closing.has(tree.parent[node]!)) return true;
    return (via === OWN_TEXT || via === LISTED_TEXT) && closing.has(node);
  }

  const clear = new Map<Node, boolean>();
  function isClearAbove(start: Node): boolean {
    const path: Node[] = [];
    let node = start;
    while (!clear.has(node)) {
      // True for now, which is also the answer if a loop of parents leads back here.
      clear.set(node, true);
      path.push(node);
      if (stopperAbove[node] === NONE || losesParent(node)) break;
      const mayBeCut = closingParents.some((parent) => contains(tree, parent, node));
      const next = mayBeCut ? tree.parent[node]! : stopperAbove[node]!;
      if (stops(next)) clear.set(node, false);
      else node = next;
    }
    const answer = clear.get(node)!;
    for (const passed of path) clear.set(passed, answer);
    return answer;
  }

  function isReady(task: Node): boolean {
    if (closing.has(task)) return false;
    const hasOpenChildren = parents.openChildren[task]! > (closedChildren.get(task) ?? 0);
    const state = stateIf(graph, task, hasOwnBlockers(task), holds.own[task] !== 0, hasOpenChildren);
    return state === "ready" && isClearAbove(task) && !keepsLabel(task);
  }

  return { unblocked, unpassed, closedChildren, stops, isClearAbove, isReady };
}

function increment(counts: Map<Node, number>, node: Node): void {
  counts.set(node, (counts.get(node) ?? 0) + 1);
}

// Closing some items changes who is whose parent, or what is inherited. frees.ts cannot follow that in place.

/**
 * Marks the rare items whose closing can change who descends from whom, and so has effects far away: the members of a
 * loop of parents, a list whose child has another link to fall back on, and a link in text that stands between an epic
 * and a descendant that blocks it.
 */
function findReshapers(graph: Graph): Uint8Array {
  const { nodes, parents, tree } = graph;
  const reshapes = tree.looped.slice();
  const highest = highestBlockedFromBelow(graph);
  // A foreign item's parent depends on what open local item leads to it.
  const isUnsettled = (node: Node): boolean => node >= nodes.locals && parents.contested[node] === 1;
  const unsettledAbove = nearestAbove(tree, isUnsettled);

  for (const node of tree.order) {
    const parent = tree.parent[node]!;
    if (parent === NONE) continue;
    const via = parents.via[node];
    const listed = via === LISTED_NATIVE || via === LISTED_TEXT;
    const firm = via === OWN_NATIVE && node < nodes.locals;
    if (listed && parents.contested[node]) reshapes[parent] = 1;
    if (!firm && highest.below[node]! < tree.entry[node]!) reshapes[node] = 1;
    if (!firm && highest.within[node]! < tree.entry[parent]!) reshapes[parent] = 1;
    if (mayBlockFromAnotherList(graph, node)) reshapes[parent] = 1;
    if (unsettledAbove[node] !== NONE) reshapes[node] = 1;
    if (!isUnsettled(node)) continue;
    for (const claimant of [parent, parents.nativeLister[node]!, parents.textLister[node]!]) {
      if (claimant !== NONE) reshapes[claimant] = 1;
    }
  }
  return reshapes;
}

/** A closed child that may still block goes to a list that names it once nothing open leads to its parent. */
function mayBlockFromAnotherList({ nodes, parents }: Graph, node: Node): boolean {
  const lister = parents.textLister[node];
  if (nodes.open[node] || lister === NONE || lister === parents.parent[node]) return false;
  return nodes.facts[node]!.item.status !== "completed";
}

/** For each item, the entry number of the highest ancestor that is blocked by something below it; or within it. */
function highestBlockedFromBelow({ tree, links }: Graph): { below: Int32Array; within: Int32Array } {
  const below = new Int32Array(tree.parent.length).fill(tree.order.length + 1);
  const within = below.slice();
  for (const ancestor of tree.order) {
    if (tree.firstChild[ancestor] === NONE) continue;
    for (const link of linksOf(links, ancestor, UNRESOLVED)) {
      const blocker = links.blocker[link]!;
      if (links.flags[link]! & (HERITABLE | UNTRUSTED) || blocker === NONE) continue;
      within[blocker] = Math.min(within[blocker]!, tree.entry[ancestor]!);
    }
  }
  for (const node of tree.order.toReversed()) {
    const parent = tree.parent[node]!;
    within[node] = Math.min(within[node]!, below[node]!);
    if (parent !== NONE) below[parent] = Math.min(below[parent]!, within[node]!);
  }
  return { below, within };
}

/** The answer for those items: close them in a copy of the snapshot and compare. */
function freesByRebuilding(graph: Graph, done: Node[]): Node[] {
  const { snapshot, locals } = graph.nodes;
  const close = new Set(done.map((node) => idAt(graph.nodes, node)));
  const after = buildGraph(applySupposition(graph.nodes, { close }), true);
  const before = buildGraph(snapshot, true);
  return Array.from({ length: locals }, (_, task) => task).filter(
    (task) => stateOf(after, task) === "ready" && stateOf(before, task) !== "ready" && graph.holds.own[task] === 0,
  );
}
