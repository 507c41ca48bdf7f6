import { type Blocker, isTrustedReading } from "../facts.ts";
import type { Graph } from "../graph.ts";
import type { Id } from "../../model/id.ts";
import { lazy } from "../structures/lazy.ts";
import { HERITABLE, type LinkIndex, linksOf, NATIVE, toBlocker, UNRESOLVED, UNTRUSTED } from "./links.ts";
import { isOpenLocal, type Node, NONE, noNodes } from "../nodes.ts";
import { isChild, shownParent } from "./parents.ts";
import { append } from "../structures/append.ts";
import { findComponents, findWaits, type Waits } from "./waits.ts";

/** Views of the graph that no state needs. Each index is built once, when it is first asked for. */
export interface Relations {
  blockers(node: Node): Blocker[];
  /** The unresolved blockers that reach an ancestor's descendants. All of them get the same array. */
  passedDown(ancestor: Node): Blocker[];
  /** The links from open items to this blocker, directly or through a duplicate. */
  incoming(blocker: Node): readonly { blocked: Node; link: LinkIndex }[];
  dependents(blocker: Node): Node[];
  children(parent: Node): readonly Node[];
  /** Children that a list names and that cannot be read, with whether only text names them. */
  missingChildren(parent: Node): { id: Id; inText: boolean }[];
  cycles(): Cycles;
}

export function relate(graph: Graph): Relations {
  const { nodes, parents, links } = graph;
  const passed = new Map<Node, Blocker[]>();
  const blockersWith = (node: Node, flags: number): Blocker[] =>
    linksOf(links, node, flags).map((link) => toBlocker(nodes, links, node, link));

  const incoming = lazy(() => {
    const index = new Map<Node, { blocked: Node; link: LinkIndex }[]>();
    for (let blocked = 0; blocked < nodes.facts.length; blocked++) {
      if (!nodes.open[blocked]) continue;
      for (let link = links.start[blocked]!; link < links.start[blocked + 1]!; link++) {
        const blocker = links.blocker[link]!;
        if (blocker !== NONE && blocker !== blocked) append(index, blocker, { blocked, link });
        if (links.linked[link] !== blocker) append(index, links.linked[link]!, { blocked, link });
      }
    }
    return index;
  });

  const children = lazy(() => {
    const index = new Map<Node, Node[]>();
    for (let child = 0; child < nodes.facts.length; child++) {
      if (isChild(nodes, parents, child)) append(index, shownParent(parents, child), child);
    }
    return index;
  });

  return {
    // A closed item's text links are kept only to judge its blocked label.
    blockers: (node) => blockersWith(node, nodes.open[node] ? 0 : NATIVE),
    passedDown(ancestor) {
      if (!passed.has(ancestor)) passed.set(ancestor, blockersWith(ancestor, UNRESOLVED | HERITABLE));
      return passed.get(ancestor)!;
    },
    incoming: (blocker) => incoming().get(blocker) ?? [],
    dependents: (blocker) =>
      (incoming().get(blocker) ?? [])
        .filter(({ blocked, link }) => isOpenLocal(nodes, blocked) && !(links.flags[link]! & UNTRUSTED))
        .map(({ blocked }) => blocked)
        .filter((blocked, at, all) => blocked !== all[at - 1]),
    children: (parent) => children().get(parent) ?? [],
    missingChildren(parent) {
      const facts = nodes.facts[parent]!;
      const { item, reading } = facts;
      const listed = isTrustedReading(facts) ? reading.links.children : [];
      const missing = new Map<Id, { id: Id; inText: boolean }>();
      [...item.native.children, ...listed].forEach((id, at) => {
        if (nodes.find(id) !== NONE || missing.has(nodes.finalId(id))) return;
        missing.set(nodes.finalId(id), { id, inText: at >= item.native.children.length });
      });
      return [...missing.values()];
    },
    cycles: lazy(() => findCycles(graph)),
  };
}

interface Cycles {
  /** For each knot of items that wait on each other, the shortest cycle through its lowest. */
  paths: Node[][];
  /** The path of the item's knot, and its place on that path: `NONE` if another cycle ties it in. */
  around(node: Node): { path: Node[]; place: number } | null;
}

function findCycles(graph: Graph): Cycles {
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
