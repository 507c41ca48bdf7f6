// Closing some items changes who is whose parent, or what is inherited. frees.ts cannot follow that in place.
import { buildGraph, type Graph, stateOf } from "../graph.ts";
import { HERITABLE, linksOf, UNRESOLVED, UNTRUSTED } from "../links/links.ts";
import { idAt, type Node, NONE } from "../nodes.ts";
import { LISTED_NATIVE, LISTED_TEXT, OWN_NATIVE } from "../links/parents.ts";
import { nearestAbove } from "../links/tree.ts";
import { applySupposition } from "../supposition.ts";

/**
 * Marks the rare items whose closing can change who descends from whom, and so has effects far away: the members of a
 * loop of parents, a list whose child has another link to fall back on, and a link in text that stands between an epic
 * and a descendant that blocks it.
 */
export function findReshapers(graph: Graph): Uint8Array {
  const { nodes, parents, tree } = graph;
  const reshapes = tree.looped.slice();
  const highest = highestBlockedFromBelow(graph);
  // A foreign item's parent depends on what open local item leads to it.
  const isUnsettled = (node: Node): boolean => node >= nodes.locals && parents.contested[node] === 1;
  const unsettledAbove = nearestAbove(tree, isUnsettled);

  for (const node of tree.order) {
    const parent = tree.parent[node]!;
    if (parent === NONE) continue;
    const via = parents.via[node];
    const listed = via === LISTED_NATIVE || via === LISTED_TEXT;
    const firm = via === OWN_NATIVE && node < nodes.locals;
    if (listed && parents.contested[node]) reshapes[parent] = 1;
    if (!firm && highest.below[node]! < tree.entry[node]!) reshapes[node] = 1;
    if (!firm && highest.within[node]! < tree.entry[parent]!) reshapes[parent] = 1;
    if (mayBlockFromAnotherList(graph, node)) reshapes[parent] = 1;
    if (unsettledAbove[node] !== NONE) reshapes[node] = 1;
    if (!isUnsettled(node)) continue;
    for (const claimant of [parent, parents.nativeLister[node]!, parents.textLister[node]!]) {
      if (claimant !== NONE) reshapes[claimant] = 1;
    }
  }
  return reshapes;
}

/** A closed child that may still block goes to a list that names it once nothing open leads to its parent. */
function mayBlockFromAnotherList({ nodes, parents }: Graph, node: Node): boolean {
  const lister = parents.textLister[node];
  if (nodes.open[node] || lister === NONE || lister === parents.parent[node]) return false;
  return nodes.facts[node]!.item.status !== "completed";
}

/** For each item, the entry number of the highest ancestor that is blocked by something below it; or within it. */
function highestBlockedFromBelow({ tree, links }: Graph): { below: Int32Array; within: Int32Array } {
  const below = new Int32Array(tree.parent.length).fill(tree.order.length + 1);
  const within = below.slice();
  for (const ancestor of tree.order) {
    if (tree.firstChild[ancestor] === NONE) continue;
    for (const link of linksOf(links, ancestor, UNRESOLVED)) {
      const blocker = links.blocker[link]!;
      if (links.flags[link]! & (HERITABLE | UNTRUSTED) || blocker === NONE) continue;
      within[blocker] = Math.min(within[blocker]!, tree.entry[ancestor]!);
    }
  }
  for (const node of tree.order.toReversed()) {
    const parent = tree.parent[node]!;
    within[node] = Math.min(within[node]!, below[node]!);
    if (parent !== NONE) below[parent] = Math.min(below[parent]!, within[node]!);
  }
  return { below, within };
}

/** The answer for those items: close them in a copy of the snapshot and compare. */
export function freesByRebuilding(graph: Graph, done: Node[]): Node[] {
  const { snapshot, locals } = graph.nodes;
  const close = new Set(done.map((node) => idAt(graph.nodes, node)));
  const after = buildGraph(applySupposition(graph.nodes, { close }), true);
  const before = buildGraph(snapshot, true);
  return Array.from({ length: locals }, (_, task) => task).filter(
    (task) => stateOf(after, task) === "ready" && stateOf(before, task) !== "ready" && graph.holds.own[task] === 0,
  );
}
