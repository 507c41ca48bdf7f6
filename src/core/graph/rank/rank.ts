import { BY_OUTSIDER } from "../links/closers.ts";
import { findComponents, findWaits, type Waits } from "../links/waits.ts";
import type { Graph } from "../graph.ts";
import { type Node, NONE, noNodes } from "../nodes.ts";
import { sortByKey } from "../structures/sort-by-key.ts";
import { HAS_LAPSED, HAS_PRIORITY, WAS_HANDED_OFF } from "../traits.ts";
import { nearestAbove } from "../links/tree.ts";

/** What ready tasks are ranked by. */
export interface Weights extends Priorities {
  /** How many open local items the longest chain behind each item holds. A cycle counts with all its members. */
  chain: Int32Array;
  /** How many it blocks directly. */
  blocks: Int32Array;
}

export function weigh(graph: Graph): Weights {
  const waits = findWaits(graph, "rank");
  return { ...findPriorities(graph, waits), chain: measureChains(graph, waits), blocks: countBlocked(graph, waits) };
}

/** `ready` comes lowest number first, and each stable sort keeps the order of the last as its tie-break. */
export function rank({ nodes, closers }: Graph, weights: Weights, ready: Node[]): Int32Array {
  const tier = new Int32Array(nodes.locals);
  for (let at = 0; at < ready.length; at++) {
    const node = ready[at]!;
    const last = closers.kinds[node]! & BY_OUTSIDER ? 10 : 0;
    const fresh = nodes.traits[node]! & (WAS_HANDED_OFF | HAS_LAPSED) ? 0 : 1;
    tier[node] = last + 2 * weights.priority[node]! + fresh;
  }
  const byBlocks = sortByKey(new Int32Array(ready), weights.blocks, true);
  return sortByKey(sortByKey(byBlocks, weights.chain, true), tier);
}

/** Puts each rework before the first ready task that is no more urgent. */
export function mergeByPriority<T>(
  rework: readonly T[],
  ready: readonly T[],
  priorityOf: (task: T) => number,
): readonly T[] {
  if (rework.length === 0) return ready;
  const waiting = rework.toSorted((a, b) => priorityOf(a) - priorityOf(b));
  const merged: T[] = [];
  let next = 0;
  for (const task of ready) {
    while (next < waiting.length && priorityOf(waiting[next]!) <= priorityOf(task)) merged.push(waiting[next++]!);
    merged.push(task);
  }
  return merged.concat(waiting.slice(next));
}

function measureChains({ nodes }: Graph, waits: Waits): Int32Array {
  const { size, start, on } = waits;
  const { open, locals } = nodes;
  const { component, order } = findComponents(waits);
  const members = new Int32Array(size + 1);
  for (let node = 0; node < locals; node++) members[component[node]!]! += open[node]!;

  const behind = new Int32Array(size + 1);
  const chain = new Int32Array(size);
  for (let at = size - 1; at >= 0; at--) {
    const vertex = order[at]!;
    const own = component[vertex]!;
    const length = behind[own]! + members[own]!;
    chain[vertex] = vertex < locals ? length - open[vertex]! : length;
    for (let edge = start[vertex]!; edge < start[vertex + 1]!; edge++) {
      const other = component[on[edge]!]!;
      if (other !== own && behind[other]! < length) behind[other] = length;
    }
  }
  return chain;
}

function countBlocked({ nodes }: Graph, { size, start, on }: Waits): Int32Array {
  const blocks = new Int32Array(size);
  // Two links can stand for one blocker, through a duplicate.
  const lastBlocked = noNodes(size);
  for (let blocked = 0; blocked < nodes.locals; blocked++) {
    for (let edge = start[blocked]!; edge < start[blocked + 1]!; edge++) {
      const blocker = on[edge]!;
      if (lastBlocked[blocker] !== blocked) blocks[blocker]!++;
      lastBlocked[blocker] = blocked;
    }
  }
  return blocks;
}

export const DEFAULT_PRIORITY = 2;

interface Priorities {
  /** For open local items and their open ancestors. */
  priority: Int32Array;
  /** Before it took on the priority of what waits on it: its own, else that of `givenBy`, else the default. */
  declared: Int32Array;
  /** The nearest open ancestor that has a priority of its own. */
  givenBy: Int32Array;
  /** The item whose declared priority reached this one. */
  origin: Int32Array;
}

/** Spreads each priority to all that it reaches, most urgent first, so every vertex is visited once. */
function findPriorities({ nodes, parents, tree }: Graph, { size, start, on }: Waits): Priorities {
  const { facts, open, traits } = nodes;
  const givenBy = nearestAbove(tree, (ancestor) => open[ancestor] === 1 && facts[ancestor]!.priority !== null);
  const openAncestor = nearestAbove(tree, (ancestor) => open[ancestor] === 1);
  const declared = new Int32Array(facts.length);
  const seeds = new Int32Array(facts.length);
  // An heir has no priority of its own, so it follows its parent's, also when something raises that.
  const firstHeir = noNodes(size);
  const nextHeir = noNodes(facts.length);
  let seeded = 0;
  for (let node = 0; node < facts.length; node++) {
    if (!open[node] || !parents.live[node]) continue;
    const own = traits[node]! & HAS_PRIORITY ? facts[node]!.priority : null;
    declared[node] = own ?? (givenBy[node] === NONE ? DEFAULT_PRIORITY : facts[givenBy[node]!]!.priority!);
    seeds[seeded++] = node;
    if (own !== null || openAncestor[node] === NONE) continue;
    nextHeir[node] = firstHeir[openAncestor[node]!]!;
    firstHeir[openAncestor[node]!] = node;
  }

  const priority = new Int32Array(size);
  const origin = noNodes(size);
  const stack = new Int32Array(size);

  function spread(seed: Node): void {
    let depth = 0;
    origin[(stack[depth++] = seed)] = seed;
    while (depth > 0) {
      const vertex = stack[--depth]!;
      priority[vertex] = declared[seed]!;
      for (let edge = start[vertex]!; edge < start[vertex + 1]!; edge++) {
        if (origin[on[edge]!] === NONE) origin[(stack[depth++] = on[edge]!)] = seed;
      }
      for (let heir = firstHeir[vertex]!; heir !== NONE; heir = nextHeir[heir]!) {
        if (origin[heir] === NONE) origin[(stack[depth++] = heir)] = seed;
      }
    }
  }

  const urgentFirst = sortByKey(seeds.subarray(0, seeded), declared);
  for (let at = 0; at < seeded; at++) if (origin[urgentFirst[at]!] === NONE) spread(urgentFirst[at]!);
  return { priority, declared, givenBy, origin };
}
