import { measureHeads, traceBack } from "./chains.ts";
import type { Id } from "../../model/id.ts";
import { idAt, type Node, NONE, noNodes } from "../nodes.ts";
import { lookPastObstacles, type Outlook } from "./outlook.ts";
import type { Queue } from "../queue.ts";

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
