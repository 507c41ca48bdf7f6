import { BY_OUTSIDER } from "../links/closers.ts";
import { findComponents } from "../links/components.ts";
import type { Graph } from "../graph.ts";
import { type Node, noNodes } from "../nodes.ts";
import { findPriorities, type Priorities } from "./priorities.ts";
import { sortByKey } from "../structures/sort-by-key.ts";
import { HAS_LAPSED, WAS_HANDED_OFF } from "../traits.ts";
import { findWaits, type Waits } from "../links/waits.ts";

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
