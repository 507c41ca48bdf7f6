// Looks ahead: which open tasks can be finished, in what order, and what stops the others.
import type { KeptLabel } from "../states/blocked-label.ts";
import { findComponents, findWaits, type Waits } from "../links/waits.ts";
import type { Size } from "../facts.ts";
import { type Graph, stateIf } from "../graph.ts";
import { isHeld } from "../states/holds.ts";
import { HERITABLE, isBlocked, UNRESOLVED } from "../links/links.ts";
import { type Node, NONE, noNodes } from "../nodes.ts";
import { isChild } from "../links/parents.ts";
import { HAS_BLOCKED_LABEL, IS_MARKED_EPIC, IS_PULL } from "../traits.ts";
import { nearestAbove } from "../links/tree.ts";
import { STATE, type State } from "../../model/states.ts";

/** Why finishing other tasks will not free an item. The order numbers them in `Outlook.obstacle`, from 1. */
export const OBSTACLES = [
  "cycle",
  "missing",
  "dropped",
  "elsewhere",
  "held",
  "triage",
  "ignored",
  "empty-epic",
] as const;
export type Obstacle = (typeof OBSTACLES)[number];

/** Null for a state that finishing tasks can end. */
const STATE_OBSTACLES: Record<State, Obstacle | null> = {
  ready: null,
  "in-progress": null,
  rework: null,
  "in-review": null,
  blocked: null,
  held: "held",
  triage: "triage",
  epic: null,
  ignored: "ignored",
  closed: null,
};

export const UNITS: Record<Size, number> = { XS: 1, S: 1, M: 2, L: 4, XL: 8 };
const REVIEW_UNITS = 1;

/** What happens if every open task is done as soon as it can be. The arrays are by vertex of `waits`. */
export interface Outlook {
  waits: Waits;
  /** The vertices that can be finished, each after all that it waits on. */
  order: Int32Array;
  /** How long it takes. Epics and gates take 0: they end with the last thing that they wait on. */
  units: Int32Array;
  /** The units on the longest chain that starts with it. */
  tail: Int32Array;
  /** 0 if it can be finished. */
  obstacle: Uint8Array;
  /** The local item at which its obstacle lies. */
  culprit: Int32Array;
}

export function isEpic({ nodes, parents }: Graph, node: Node): boolean {
  return parents.openChildren[node]! > 0 || (nodes.traits[node]! & (IS_MARKED_EPIC | IS_PULL)) === IS_MARKED_EPIC;
}

/** The blocked labels that would stay on a blocked task once it is free. An evaluation has no need to judge those. */
export function labelsKeptOnceFree({ nodes, links, judgeLabel }: Graph, node: Node): KeptLabel[] {
  const isLabelled = node < nodes.locals && nodes.open[node] && nodes.traits[node]! & HAS_BLOCKED_LABEL;
  return isLabelled && isBlocked(links, node) ? judgeLabel(node) : [];
}

/** A label whose history is not at hand is taken for readyq's, as nearly all are. */
function heldOnceFree(graph: Graph): (node: Node) => boolean {
  const keeps = graph.nodes.facts.map((_, node) =>
    labelsKeptOnceFree(graph, node).some(({ wanted }) => wanted.length === 0),
  );
  const above = nearestAbove(graph.tree, (ancestor) => keeps[ancestor]!);
  return (node) => keeps[node]! || (above[node] !== NONE && isBlocked(graph.links, node)) || isHeld(graph.holds, node);
}

/** With `inScope`, only those tasks and what they wait on take any time. */
export function lookAhead(graph: Graph, inScope?: (task: Node) => boolean): Outlook {
  const { nodes } = graph;
  const willBeHeld = heldOnceFree(graph);
  const waits = findWaits(graph, "waves");
  const { size, start, on, gated } = waits;
  const { component, order: all } = findComponents(waits);
  const count = nodes.facts.length;
  const units = new Int32Array(size);
  const obstacle = new Uint8Array(size);
  const culprit = noNodes(size);
  const order = new Int32Array(size);
  let finishable = 0;

  for (let at = 0; at < size; at++) {
    const vertex = all[at]!;
    const isGate = vertex >= count;
    if (!isGate && !nodes.open[vertex]) continue;
    const item = isGate ? gated[vertex - count]! : vertex;
    let found: Obstacle | null;
    if (!isGate && vertex >= nodes.locals) found = "elsewhere";
    else if (isInCycle(component, all, at)) found = "cycle";
    else found = deadEnd(graph, item, isGate) ?? (isGate ? null : ownObstacle(graph, vertex, willBeHeld(vertex)));

    if (found) obstacle[vertex] = OBSTACLES.indexOf(found) + 1;
    for (let edge = start[vertex]!; edge < start[vertex + 1]! && obstacle[vertex] === 0; edge++) {
      obstacle[vertex] = obstacle[on[edge]!]!;
      culprit[vertex] = culprit[on[edge]!]!;
    }
    if (obstacle[vertex] === 0) {
      order[finishable++] = vertex;
      if (!isGate) units[vertex] = unitsOf(graph, vertex);
    } else if (culprit[vertex] === NONE && item < nodes.locals) culprit[vertex] = item;
  }

  const outlook = { waits, order: order.subarray(0, finishable), units, tail: new Int32Array(size), obstacle, culprit };
  if (inScope) keepNeeded(outlook, (vertex) => vertex < nodes.locals && inScope(vertex));
  measureTails(graph, outlook);
  return outlook;
}

function keepNeeded(
  { waits: { size, start, on }, order, units }: Outlook,
  isWanted: (vertex: number) => boolean,
): void {
  const needed = new Uint8Array(size);
  for (const vertex of order.toReversed()) {
    if (!needed[vertex] && !isWanted(vertex)) units[vertex] = 0;
    else for (let edge = start[vertex]!; edge < start[vertex + 1]!; edge++) needed[on[edge]!] = 1;
  }
}

/** The same if every obstacle but a cycle were cleared, and only the items that `count` took any time. */
export function lookPastObstacles(graph: Graph, counts: (node: Node) => boolean): Outlook {
  const { nodes } = graph;
  const waits = findWaits(graph, "waves");
  const { size } = waits;
  const { component, order: all } = findComponents(waits);
  const isItem = (vertex: number): boolean => vertex < nodes.facts.length;
  const order = all.filter((vertex, at) => (!isItem(vertex) || nodes.open[vertex]) && !isInCycle(component, all, at));
  const units = new Int32Array(size);
  for (const vertex of order) if (isItem(vertex) && counts(vertex)) units[vertex] = unitsOf(graph, vertex);
  const tail = new Int32Array(size);
  const outlook = { waits, order, units, tail, obstacle: new Uint8Array(size), culprit: noNodes(size) };
  measureTails(graph, outlook);
  return outlook;
}

/** The members of a component stand together in `order`. */
function isInCycle(component: Int32Array, order: Int32Array, at: number): boolean {
  const own = component[order[at]!];
  return (at > 0 && component[order[at - 1]!] === own) || (at + 1 < order.length && component[order[at + 1]!] === own);
}

/** A blocker that is unresolved although it is not open, which no work here will change. */
function deadEnd({ nodes, links }: Graph, node: Node, passedDown: boolean): Obstacle | null {
  const wanted = passedDown ? UNRESOLVED | HERITABLE : UNRESOLVED;
  let unseen = (passedDown ? links.passedDown : links.unresolved)[node]!;
  for (let link = links.start[node]!; link < links.start[node + 1]!; link++) {
    if ((links.flags[link]! & wanted) !== wanted) continue;
    const blocker = links.blocker[link]!;
    if (blocker === NONE) return "missing";
    if (!nodes.open[blocker]) return nodes.facts[blocker]!.item.status === "duplicate" ? "missing" : "dropped";
    unseen--;
  }
  return unseen > 0 ? "missing" : null;
}

/** What a person must see to, even once its blockers are done. */
function ownObstacle(graph: Graph, node: Node, held: boolean): Obstacle | null {
  const state = stateIf(graph, node, false, held, false);
  const obstacle = state === "settling" ? null : STATE_OBSTACLES[state];
  if (obstacle) return obstacle;
  // Its links may be yet to come. One that is blocked will have settled by the time that it is free.
  if (state === "settling" && !isBlocked(graph.links, node) && !isEpic(graph, node)) return "held";
  if (!isEpic(graph, node)) return null;

  const { tree, nodes, parents } = graph;
  let unseen = parents.openChildren[node]!;
  if (unseen === 0) return "empty-epic";
  for (let child = tree.firstChild[node]!; child !== NONE; child = tree.nextSibling[child]!) {
    if (nodes.open[child] && isChild(nodes, parents, child)) unseen--;
  }
  return unseen > 0 ? "missing" : null;
}

function unitsOf(graph: Graph, node: Node): number {
  if (isEpic(graph, node)) return 0;
  const state = stateIf(graph, node, false, false, false);
  if (state !== "settling" && STATE[state].delivered) return REVIEW_UNITS;
  return UNITS[graph.nodes.facts[node]!.size ?? "M"];
}

function measureTails({ nodes }: Graph, { waits: { start, on }, order, units, tail }: Outlook): void {
  for (let at = order.length - 1; at >= 0; at--) {
    const vertex = order[at]!;
    // A pull request is part of the plan only if a task waits on it.
    if (vertex < nodes.locals && nodes.traits[vertex]! & IS_PULL && tail[vertex] === 0) units[vertex] = 0;
    tail[vertex]! += units[vertex]!;
    for (let edge = start[vertex]!; edge < start[vertex + 1]!; edge++) {
      if (tail[on[edge]!]! < tail[vertex]!) tail[on[edge]!] = tail[vertex]!;
    }
  }
}
