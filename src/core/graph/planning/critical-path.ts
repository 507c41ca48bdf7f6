import type { Id } from "../../model/id.ts";
import { idAt, type Node, NONE, noNodes } from "../nodes.ts";
import { lookPastObstacles, type Outlook } from "./outlook.ts";
import type { Queue } from "../queue.ts";

// The longest chains of tasks in an outlook, for waves and the critical path.

/** For each vertex, the most tasks and the most units on a chain that ends with it. */
export function measureHeads({ waits, order, units }: Outlook): {
  level: Int32Array;
  finish: Int32Array;
  last: number;
} {
  const { size, start, on } = waits;
  const level = new Int32Array(size);
  const finish = new Int32Array(size);
  let [last, longest] = [NONE, 0];
  for (let at = 0; at < order.length; at++) {
    const vertex = order[at]!;
    let below = 0;
    let begins = 0;
    for (let edge = start[vertex]!; edge < start[vertex + 1]!; edge++) {
      below = Math.max(below, level[on[edge]!]!);
      begins = Math.max(begins, finish[on[edge]!]!);
    }
    level[vertex] = units[vertex] ? below + 1 : below;
    finish[vertex] = begins + units[vertex]!;
    if (finish[vertex]! > longest) [last, longest] = [vertex, finish[vertex]!];
  }
  return { level, finish, last };
}

export function traceBack({ waits: { start, on }, units }: Outlook, finish: Int32Array, last: number): Node[] {
  const path: Node[] = [];
  for (let vertex = last; vertex !== NONE;) {
    if (units[vertex]) path.push(vertex);
    const begins = finish[vertex]! - units[vertex]!;
    let edge = start[vertex]!;
    while (begins > 0 && finish[on[edge]!] !== begins) edge++;
    vertex = begins > 0 ? on[edge]! : NONE;
  }
  return path.reverse();
}

/**
 * The chain of open items among `shown` that takes longest, first to last, or the longest through `root`. It weighs
 * sizes as the waves do, but also runs through what they set aside as stuck. A cycle has no first, so it is left out.
 */
export function criticalPathAmong({ graph }: Queue, shown: ReadonlySet<string>, root: Id | null): Id[] {
  const { nodes } = graph;
  const outlook = lookPastObstacles(graph, (node) => shown.has(idAt(nodes, node)));
  const { finish, last } = measureHeads(outlook);
  const path = root === null ? traceBack(outlook, finish, last) : through(outlook, finish, nodes.find(root));
  return path.map((node) => idAt(nodes, node));
}

function through(outlook: Outlook, finish: Int32Array, root: Node): Node[] {
  const { waits, order, units, tail } = outlook;
  if (!order.includes(root)) return [];
  const next = noNodes(waits.size);
  for (const waiter of order) {
    for (let edge = waits.start[waiter]!; edge < waits.start[waiter + 1]!; edge++) {
      const awaited = waits.on[edge]!;
      if (tail[waiter]! > (tail[next[awaited]!] ?? 0)) next[awaited] = waiter;
    }
  }
  // An epic takes no time of its own, so only as the root is it on the path.
  const path = [...traceBack(outlook, finish, root).filter((node) => node !== root), root];
  for (let vertex = next[root]!; vertex !== NONE; vertex = next[vertex]!) if (units[vertex]) path.push(vertex);
  return path;
}
