import type { Arrow, TaskGraph } from "../../server/contract.ts";

/** More than this cannot be read, and takes seconds to lay out. */
const MOST_BOXES = 50;
const PATH_REACH = 10;

/** What must be done first, then what waits for it. A parent waits for its children. */
export function endsOf(link: Arrow): [string, string] {
  return link.type === "blockedBy" ? [link.blocker, link.blocked] : [link.child, link.parent];
}

/** The root, the stretch of the critical path around it, and then whatever is fewest links away. */
export function nearest({ nodes, links, root, criticalPath }: TaskGraph): Pick<TaskGraph, "nodes" | "links"> {
  if (nodes.length <= MOST_BOXES || root === null) return { nodes, links };
  const neighbours = new Map<string, string[]>(nodes.map(({ id }) => [id, []]));
  for (const [first, second] of links.map(endsOf)) {
    neighbours.get(first)?.push(second);
    neighbours.get(second)?.push(first);
  }

  const at = Math.max(criticalPath.indexOf(root), 0);
  const kept = new Set([root, ...criticalPath.slice(Math.max(at - PATH_REACH, 0), at + PATH_REACH + 1)]);
  const reached = new Set([root]);
  for (const id of reached) {
    if (kept.size >= MOST_BOXES) break;
    kept.add(id);
    for (const other of neighbours.get(id) ?? []) reached.add(other);
  }
  return {
    nodes: nodes.filter(({ id }) => kept.has(id)),
    links: links.filter((link) => endsOf(link).every((id) => kept.has(id))),
  };
}
