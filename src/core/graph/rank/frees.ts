import { closedBy } from "../links/closers.ts";
import { type Graph, stateIf, stateOf } from "../graph.ts";
import { REACHES_DOWN } from "../states/holds.ts";
import { HERITABLE, isBlocked, UNRESOLVED } from "../links/links.ts";
import { isOpenLocal, type Node, NONE } from "../nodes.ts";
import { isChild, LISTED_NATIVE, LISTED_TEXT, OWN_TEXT } from "../links/parents.ts";
import type { Relations } from "../links/relations.ts";
import { findReshapers, freesByRebuilding } from "./reshaping.ts";
import { HAS_BLOCKED_LABEL } from "../traits.ts";
import { contains, nearestAbove } from "../links/tree.ts";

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
