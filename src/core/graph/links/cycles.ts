import { findComponents } from "./components.ts";
import type { Graph } from "../graph.ts";
import { isOpenLocal, type Node, NONE, noNodes } from "../nodes.ts";
import { findWaits, type Waits } from "./waits.ts";

export interface Cycles {
  /** For each knot of items that wait on each other, the shortest cycle through its lowest. */
  paths: Node[][];
  /** The path of the item's knot, and its place on that path: `NONE` if another cycle ties it in. */
  around(node: Node): { path: Node[]; place: number } | null;
}

export function findCycles(graph: Graph): Cycles {
  const { nodes } = graph;
  const waits = findWaits(graph, "cycles");
  const { component } = findComponents(waits);
  const sizes = new Int32Array(waits.size + 1);
  for (const number of component) sizes[number]!++;

  const paths = new Map<number, Node[]>();
  const places = noNodes(nodes.facts.length);
  const cameFrom = noNodes(waits.size);
  for (let node = 0; node < nodes.locals; node++) {
    if (!isOpenLocal(nodes, node) || sizes[component[node]!] === 1 || paths.has(component[node]!)) continue;
    const path = shortestCycle(waits, component, cameFrom, node).filter((vertex) => vertex < nodes.facts.length);
    path.forEach((member, place) => (places[member] = place));
    paths.set(component[node]!, path);
  }

  return {
    paths: [...paths.values()],
    around(node) {
      const path = paths.get(component[node]!);
      return path ? { path, place: places[node]! } : null;
    },
  };
}

/** Searches only the component of `first`, so that all searches together are linear and can share `cameFrom`. */
function shortestCycle({ start, on }: Waits, component: Int32Array, cameFrom: Int32Array, first: Node): number[] {
  const reached = [first];
  for (let at = 0; cameFrom[first] === NONE; at++) {
    const vertex = reached[at]!;
    for (let edge = start[vertex]!; edge < start[vertex + 1]!; edge++) {
      const next = on[edge]!;
      if (component[next] !== component[first] || cameFrom[next] !== NONE) continue;
      cameFrom[next] = vertex;
      reached.push(next);
    }
  }
  const path: number[] = [];
  for (let vertex = cameFrom[first]!; vertex !== first; vertex = cameFrom[vertex]!) path.push(vertex);
  path.push(first);
  return path.reverse();
}
