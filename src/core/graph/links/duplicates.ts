import { type Node, type Nodes, NONE } from "../nodes.ts";
import type { Blocker } from "../facts.ts";

/** The item that this one was closed as a duplicate of, if that can be read. */
export function nextOriginal(nodes: Nodes, node: Node): Node {
  const { status, native } = nodes.facts[node]!.item;
  return status === "duplicate" && native.duplicateOf !== null ? nodes.find(native.duplicateOf) : NONE;
}

/** Finds the last readable item on a chain of duplicates. On a chain that runs in a circle, each stands for itself. */
export function originalFinder(nodes: Nodes): (node: Node) => Node {
  const ends = new Map<Node, Node>();
  return (start) => {
    if (nodes.facts[start]!.item.status !== "duplicate") return start;
    const path: Node[] = [];
    let node = start;
    while (!ends.has(node) && nextOriginal(nodes, node) !== NONE) {
      ends.set(node, NONE);
      path.push(node);
      node = nextOriginal(nodes, node);
    }
    const end = ends.get(node) ?? node;
    for (const passed of path) ends.set(passed, end);
    return end === NONE ? start : end;
  };
}

/** The status of a blocker whose chain of duplicates ends at `original`. */
export function blockerStatus(nodes: Nodes, original: Node, blocked: Node): Blocker["status"] {
  if (original === NONE) return "missing";
  if (original === blocked) return "duplicate";
  const { item, merged, closedByBot } = nodes.facts[original]!;
  const { status, native } = item;
  if (merged?.done) return "landed";
  if (closedByBot) return "stale";
  const unreadable = status === "duplicate" && native.duplicateOf !== null && nodes.find(native.duplicateOf) === NONE;
  return unreadable ? "missing" : status;
}
