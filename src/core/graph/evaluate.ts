import { findAttention } from "./states/attention.ts";
import { causeOf } from "./states/cause.ts";
import { BY_OUTSIDER, closedBy, closerKind } from "./links/closers.ts";
import { freesFinder } from "./rank/frees.ts";
import { baseOf, buildGraph, type FineState, type Graph, stateOf } from "./graph.ts";
import { isHeld } from "./states/holds.ts";
import { type Id, isIn } from "../model/id.ts";
import { lazy } from "./structures/lazy.ts";
import { idAt, type Node, NONE } from "./nodes.ts";
import type { Snapshot } from "./snapshot.ts";
import type { Queue, Verdict } from "./queue.ts";
import { rankReasonsFor, reasonsFor } from "./reasons/reasons.ts";
import { DEFAULT_PRIORITY, mergeByPriority, rank, weigh, type Weights } from "./rank/rank.ts";
import { relate, type Relations } from "./links/relations.ts";
import { applySupposition, type Supposition } from "./supposition.ts";
import type { Priority } from "./facts.ts";
import { shownParent } from "./links/parents.ts";

/** Gives every local item its state and every ready task its rank, in time linear in items plus links. */
export function evaluate(snapshot: Snapshot): Queue {
  const graph = buildGraph(snapshot);
  return queueOf(graph, relate(graph), (node) => stateOf(graph, node));
}

/** The queue as it would be after changes that nobody has made. */
export function evaluateIf(queue: Queue, changes: Supposition): Queue {
  return evaluate(applySupposition(queue.graph.nodes, changes));
}

export function queueOf(graph: Graph, relations: Relations, stateAt: (node: Node) => FineState): Queue {
  const { nodes, links, closers } = graph;
  const weights = weigh(graph);
  const { verdicts, ready, claimable, changesAt } = giveVerdicts(graph, weights, stateAt);
  const attention = lazy(() => findAttention(graph, relations, verdicts));
  const frees = lazy(() => freesFinder(graph, relations));

  const ids = (found: readonly Node[]): Id[] => found.map((node) => idAt(nodes, node));
  function listFor<T>(id: Id, list: (node: Node) => T[]): T[] {
    const node = nodes.find(id);
    return node === NONE ? [] : list(node);
  }

  return {
    snapshot: nodes.snapshot,
    graph,
    verdicts,
    ready,
    claimable,
    historyWanted: ids(wantedHistories(graph)),
    changesAt,
    verdict: (id) => verdicts[nodes.find(id)],
    facts: (id) => nodes.facts[nodes.find(id)],
    blockers: (id) => listFor(id, (node) => relations.blockers(node)),
    inherited(id) {
      const node = nodes.find(id);
      const ancestor = node !== NONE && nodes.open[node] ? links.blockingAncestor[node]! : NONE;
      return ancestor === NONE ? null : { ancestor: idAt(nodes, ancestor), blockers: relations.passedDown(ancestor) };
    },
    isHeld: (id) => nodes.find(id) !== NONE && isHeld(graph.holds, nodes.find(id)),
    dependents: (id) => listFor(id, (node) => ids(relations.dependents(node))),
    children: (id) => listFor(id, (node) => ids(relations.children(node))),
    closers: (id) =>
      (closers.pulls.get(nodes.find(id)) ?? []).map((pull) => ({
        id: idAt(nodes, pull),
        counts: closerKind(nodes, pull) !== BY_OUTSIDER,
      })),
    base: (id) => baseOf(graph, nodes.find(id)),
    closes: (id) => listFor(id, (node) => ids(closedBy(nodes, node))),
    frees: (id) => listFor(id, (node) => ids(frees()(node))),
    chain: (id) => weights.chain[nodes.find(id)] ?? 0,
    attention: () => [...attention()],
    reasons: (id, name) => listFor(id, (node) => (verdicts[node] ? reasonsFor({ graph, relations, name }, node) : [])),
    cause: (id) => (verdicts[nodes.find(id)] ? causeOf(graph, nodes.find(id)) : null),
    rankReasons: (id, name) =>
      listFor(id, (node) =>
        verdicts[node]?.state === "ready" ? rankReasonsFor({ graph, relations, name }, weights, node) : [],
      ),
  };
}

function wantedHistories({ nodes, links, holds }: Graph): Node[] {
  const wanted = new Set(links.dropped.filter((node) => nodes.facts[node]!.item.history === null));
  for (const labels of holds.keptLabels.values()) {
    // One label that stays for certain settles the matter.
    if (labels.some((kept) => kept.wanted.length === 0)) continue;
    for (const kept of labels) for (const node of kept.wanted) wanted.add(node);
  }
  return [...wanted].sort((a, b) => a - b);
}

type Verdicts = Pick<Queue, "verdicts" | "ready" | "claimable" | "changesAt">;

function giveVerdicts(graph: Graph, weights: Weights, stateAt: (node: Node) => FineState): Verdicts {
  const verdicts: Verdict[] = [];
  const readyNodes: Node[] = [];
  const reworkNodes: Node[] = [];
  let changesAt = graph.holds.nextEnd;
  for (let node = 0; node < graph.nodes.locals; node++) {
    const verdict = verdictOn(graph, weights, node, stateAt(node));
    verdicts.push(verdict);
    if (verdict.state === "ready") readyNodes.push(node);
    else if (verdict.state === "rework") reworkNodes.push(node);
    else if (verdict.settling) changesAt = Math.min(changesAt, verdict.facts.settlesAt!);
  }
  for (const node of graph.holds.keptLabels.keys()) {
    if (node < verdicts.length) verdicts[node]!.keepsBlockedLabel = true;
  }

  const ranked = rank(graph, weights, readyNodes);
  const ready: Verdict[] = [];
  for (let at = 0; at < ranked.length; at++) {
    const verdict = verdicts[ranked[at]!]!;
    verdict.rank = ready.push(verdict);
  }
  const rework = reworkNodes.length > 0 ? Array.from(rank(graph, weights, reworkNodes), (node) => verdicts[node]!) : [];
  return {
    verdicts,
    ready,
    claimable: mergeByPriority(rework, ready, ({ priority }) => priority),
    changesAt: changesAt === Infinity ? null : changesAt,
  };
}

function verdictOn(graph: Graph, weights: Weights, node: Node, state: FineState): Verdict {
  const facts = graph.nodes.facts[node]!;
  return {
    id: facts.item.id,
    facts,
    state: state === "settling" ? "held" : state,
    priority: state === "closed" ? (facts.priority ?? DEFAULT_PRIORITY) : (weights.priority[node] as Priority),
    parent: parentId(graph, node),
    rank: null,
    keepsBlockedLabel: false,
    settling: state === "settling",
  };
}

function parentId({ nodes, parents }: Graph, node: Node): Id | null {
  const parent = shownParent(parents, node);
  if (parent !== NONE) return idAt(nodes, parent);
  if (nodes.open[node]) return null;
  // Nothing open leads to this parent, so only some mirrors hold it. Its id is the same in all of them.
  const { native } = nodes.facts[node]!.item;
  const isLocal = native.parent !== null && (nodes.snapshot.repo === "" || isIn(nodes.snapshot.repo, native.parent));
  return isLocal ? native.parent : null;
}
