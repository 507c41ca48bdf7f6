import type { Graph } from "../graph.ts";
import { type Node, NONE, noNodes } from "../nodes.ts";
import { sortByKey } from "../structures/sort-by-key.ts";
import { HAS_PRIORITY } from "../traits.ts";
import { nearestAbove } from "../links/tree.ts";
import type { Waits } from "../links/waits.ts";

export const DEFAULT_PRIORITY = 2;

export interface Priorities {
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
export function findPriorities({ nodes, parents, tree }: Graph, { size, start, on }: Waits): Priorities {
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
