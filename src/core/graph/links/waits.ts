import { goesAhead, type Graph } from "../graph.ts";
import { HERITABLE, UNRESOLVED, UNTRUSTED } from "./links.ts";
import { type Node, NONE, noNodes } from "../nodes.ts";
import { isChild } from "./parents.ts";

/**
 * Who waits on whom: vertex `v` waits on `on[start[v]]` up to `on[start[v + 1]]`. The first vertices are the nodes.
 * The rest are gates, one for each blocking ancestor: its descendants wait on the gate, and the gate on the blockers
 * that they inherit. That keeps inheritance at one edge a task.
 */
export interface Waits {
  size: number;
  start: Int32Array;
  on: Int32Array;
}

/**
 * For `rank`, only local items wait, and only by links that may affect others. For `cycles`, everything that keeps an
 * item from being ready counts, so a parent also waits on its open children. For `waves`, it waits only on those
 * that count towards its state, and a stacked task waits on nothing. `gated` has the ancestor of each gate.
 */
export function findWaits(graph: Graph, purpose: "rank" | "cycles" | "waves"): Waits & { gated: Node[] } {
  const { nodes, parents, tree, links } = graph;
  const { open } = nodes;
  const { flags, blocker, blockingAncestor } = links;
  const count = nodes.facts.length;
  const gates = noNodes(count);
  const gated: Node[] = [];
  for (const node of tree.order) {
    if (links.passedDown[node]! > 0 && gates[node] === NONE) gates[node] = count + gated.push(node) - 1;
  }

  const size = count + gated.length;
  const start = new Int32Array(size + 1);
  const on = new Int32Array(2 * flags.length + 3 * tree.order.length);
  let edges = 0;

  function addBlockers(node: Node, mask: number, wanted: number): void {
    for (let link = links.start[node]!, end = links.start[node + 1]!; link < end; link++) {
      if ((flags[link]! & mask) === wanted && blocker[link] !== NONE && open[blocker[link]!])
        on[edges++] = blocker[link]!;
    }
    if (blockingAncestor[node] !== NONE) on[edges++] = gates[blockingAncestor[node]!]!;
  }

  function addChildren(node: Node): void {
    for (let child = tree.firstChild[node]!; child !== NONE; child = tree.nextSibling[child]!) {
      if (open[child] && ((purpose === "cycles" && parents.live[child]) || isChild(nodes, parents, child)))
        on[edges++] = child;
    }
  }

  for (let node = 0; node < count; node++) {
    if (purpose === "rank") {
      if (open[node] && node < nodes.locals) addBlockers(node, UNRESOLVED | UNTRUSTED, UNRESOLVED);
    } else if (open[node] && parents.live[node]) {
      if (purpose === "cycles" || !goesAhead(graph, node)) addBlockers(node, UNRESOLVED, UNRESOLVED);
      addChildren(node);
    }
    start[node + 1] = edges;
  }
  for (const ancestor of gated) {
    addBlockers(ancestor, UNRESOLVED | HERITABLE, UNRESOLVED | HERITABLE);
    start[gates[ancestor]! + 1] = edges;
  }
  return { size, start, on, gated };
}

interface Components {
  /** Vertices that wait on each other share a number. Numbers start at 1. */
  component: Int32Array;
  /** Every vertex, those of one component together, after all the components that it waits on. */
  order: Int32Array;
}

/** Tarjan's strongly connected components, with a stack of its own so that depth is no limit. */
export function findComponents({ size, start, on }: Waits): Components {
  const component = new Int32Array(size);
  const order = new Int32Array(size);
  const reached = new Int32Array(size);
  const low = new Int32Array(size);
  const cursor = start.slice();
  const path = new Int32Array(size);
  const pending = new Int32Array(size);
  let clock = 0;
  let waiting = 0;
  let placed = 0;

  function search(root: number): void {
    let depth = 0;
    path[0] = root;
    while (depth >= 0) {
      const vertex = path[depth]!;
      if (reached[vertex] === 0) {
        reached[vertex] = low[vertex] = ++clock;
        pending[waiting++] = vertex;
      }
      if (cursor[vertex]! < start[vertex + 1]!) {
        const next = on[cursor[vertex]!]!;
        if (reached[next] === 0) {
          // The cursor stays, so that this edge is looked at again on the way back.
          path[++depth] = next;
          continue;
        }
        if (component[next] === 0 && low[next]! < low[vertex]!) low[vertex] = low[next]!;
        cursor[vertex]!++;
        continue;
      }
      depth--;
      if (low[vertex] !== reached[vertex]) continue;
      while (component[vertex] === 0) {
        const member = pending[--waiting]!;
        component[member] = reached[vertex]!;
        order[placed++] = member;
      }
    }
  }

  for (let root = 0; root < size; root++) if (reached[root] === 0) search(root);
  return { component, order };
}
