// Builds the graph of a snapshot, and decides each item's state from it.
import type { State } from "../model/states.ts";
import { blockedLabelJudge, type LabelJudge } from "./states/blocked-label.ts";
import { type Closers, findClosers, IN_DRAFT, IN_REVIEW } from "./links/closers.ts";
import { findHolds, type Holds, isHeld } from "./states/holds.ts";
import { findLinks, isBlocked, type Links } from "./links/links.ts";
import { indexNodes, type Node, type Nodes } from "./nodes.ts";
import { findParents, type Parents } from "./links/parents.ts";
import type { Snapshot } from "./snapshot.ts";
import {
  HAS_LAPSED,
  IS_BEING_REWORKED,
  IS_EXHAUSTED,
  IS_IGNORED,
  IS_MARKED_EPIC,
  IS_MERGED_ELSEWHERE,
  IS_PULL,
  IS_SETTLING,
  IS_TAKEN,
  IS_UNACCEPTED,
  NEEDS_REWORK,
  WAS_HANDED_OFF,
} from "./traits.ts";
import { buildTree, type Tree } from "./links/tree.ts";

/** Everything that a state depends on. */
export interface Graph {
  nodes: Nodes;
  parents: Parents;
  tree: Tree;
  links: Links;
  judgeLabel: LabelJudge;
  holds: Holds;
  closers: Closers;
}

/** `hopeful` lets go of blocked labels that are kept only for want of a history, to look ahead. */
export function buildGraph(snapshot: Snapshot, hopeful = false): Graph {
  const nodes = indexNodes(snapshot);
  const parents = findParents(nodes);
  const tree = buildTree(parents.parent);
  const links = findLinks(nodes, parents, tree);
  const judge = blockedLabelJudge(nodes, tree, links);
  const judgeLabel: LabelJudge = hopeful ? (node) => judge(node).filter((kept) => kept.wanted.length === 0) : judge;
  const holds = findHolds({ nodes, parents, tree, links, judgeLabel });
  return { nodes, parents, tree, links, judgeLabel, holds, closers: findClosers(nodes) };
}

/** A state, or `settling`: the `held` of a new task that would be ready otherwise. */
export type FineState = State | "settling";

export function stateOf(graph: Graph, node: Node): FineState {
  const hasOpenChildren = graph.parents.openChildren[node]! > 0;
  return stateIf(graph, node, isBlocked(graph.links, node), isHeld(graph.holds, node), hasOpenChildren);
}

/** Decides the state: the first rule that fits. The three conditions are those that closing another item changes. */
export function stateIf(
  graph: Graph,
  node: Node,
  blocked: boolean,
  held: boolean,
  hasOpenChildren: boolean,
): FineState {
  if (!graph.nodes.open[node]) return "closed";
  const traits = graph.nodes.traits[node]!;
  if (traits & IS_IGNORED) return "ignored";
  if (blocked) return "blocked";
  if (traits & IS_PULL) return "in-review";
  if (traits & IS_UNACCEPTED) return "triage";
  if (held) return "held";
  const closers = graph.closers.kinds[node]!;
  if (traits & IS_BEING_REWORKED) return "in-progress";
  if (closers & IN_REVIEW && traits & NEEDS_REWORK) return "rework";
  if (closers & IN_REVIEW || traits & IS_MERGED_ELSEWHERE) return "in-review";
  if (traits & IS_TAKEN || (closers & IN_DRAFT && !(traits & (WAS_HANDED_OFF | HAS_LAPSED)))) return "in-progress";
  // Its label may not be there yet. Review and assignment come first, since somebody has then taken it up.
  if (traits & IS_EXHAUSTED) return "held";
  if (hasOpenChildren || traits & IS_MARKED_EPIC) return "epic";
  return traits & IS_SETTLING ? "settling" : "ready";
}
