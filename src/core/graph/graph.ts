// Builds the graph of a snapshot, and decides each item's state from it.
import { STATE, type State } from "../model/states.ts";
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
import { findStacks, type Stack } from "./links/stacks.ts";

/** Everything that a state depends on. */
export interface Graph {
  nodes: Nodes;
  parents: Parents;
  tree: Tree;
  links: Links;
  judgeLabel: LabelJudge;
  holds: Holds;
  closers: Closers;
  stacks: Map<Node, Stack>;
}

/** `hopeful` lets go of blocked labels that are kept only for want of a history, to look ahead. */
export function buildGraph(snapshot: Snapshot, hopeful = false): Graph {
  const nodes = indexNodes(snapshot);
  const parents = findParents(nodes);
  const tree = buildTree(parents.parent);
  const links = findLinks(nodes, parents, tree);
  const judge = blockedLabelJudge(nodes, tree, links);
  const judgeLabel: LabelJudge = hopeful ? (node) => judge(node).filter((kept) => kept.wanted.length === 0) : judge;
  const closers = findClosers(nodes);
  const stacks = findStacks({ nodes, links, closers });
  const holds = findHolds({ nodes, parents, tree, links, judgeLabel, stacks });
  return { nodes, parents, tree, links, judgeLabel, holds, closers, stacks };
}

/** A state, or `settling`: the `held` of a new task that would be ready otherwise. */
export type FineState = State | "settling";

export function stateOf(graph: Graph, node: Node): FineState {
  const hasOpenChildren = graph.parents.openChildren[node]! > 0;
  const blocked = isBlocked(graph.links, node) && !isStacked(graph, node);
  return stateIf(graph, node, blocked, isHeld(graph.holds, node), hasOpenChildren);
}

/** Whether the task goes ahead on its blockers' pull requests. One that nobody could work on anyway stays blocked. */
function isStacked(graph: Graph, node: Node): boolean {
  const stack = graph.stacks.get(node);
  if (!stack || stack.obstacle) return false;
  const state = stateIf(graph, node, false, isHeld(graph.holds, node), graph.parents.openChildren[node]! > 0);
  if (state !== "settling" && !STATE[state].claimable && !STATE[state].begun) return false;
  // The work of those below has begun, so this goes no deeper.
  return stack.isBegun || stack.below.every((one) => isInReview(graph, one));
}

/** Whether a blocker waits for nothing but its review. A pull request in a stack is always blocked by the one below. */
export function isInReview(graph: Graph, node: Node): boolean {
  if (graph.nodes.traits[node]! & IS_PULL) return !isHeld(graph.holds, node);
  return stateOf(graph, node) === "in-review" && !graph.nodes.facts[node]!.rework?.stuck;
}

/** Whether it is stacked on work that needs nothing but its review. */
export function goesAhead(graph: Graph, node: Node): boolean {
  return isStacked(graph, node) && graph.stacks.get(node)!.below.every((one) => isInReview(graph, one));
}

/** The branch that a stacked task starts from, and that its pull request targets. Null for any other task. */
export function baseOf(graph: Graph, node: Node): string | null {
  return isStacked(graph, node) ? graph.nodes.facts[graph.stacks.get(node)!.chain[0]!]!.item.pull!.branch : null;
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
