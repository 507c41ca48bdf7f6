import type { Priority } from "../facts.ts";
import type { Graph, FineState } from "../graph.ts";
import { type Id, isIn } from "../../model/id.ts";
import type { Time } from "../../model/item.ts";
import { idAt, type Node, NONE } from "../nodes.ts";
import { shownParent } from "../links/parents.ts";
import { DEFAULT_PRIORITY } from "../rank/priorities.ts";
import type { Verdict } from "../queue.ts";
import { rank, type Weights } from "../rank/rank.ts";

export interface Verdicts {
  /** By node. */
  verdicts: Verdict[];
  ready: Verdict[];
  changesAt: Time | null;
}

export function giveVerdicts(graph: Graph, weights: Weights, stateAt: (node: Node) => FineState): Verdicts {
  const verdicts: Verdict[] = [];
  const readyNodes: Node[] = [];
  let changesAt = graph.holds.nextEnd;
  for (let node = 0; node < graph.nodes.locals; node++) {
    const verdict = verdictOn(graph, weights, node, stateAt(node));
    verdicts.push(verdict);
    if (verdict.state === "ready") readyNodes.push(node);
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
  return { verdicts, ready, changesAt: changesAt === Infinity ? null : changesAt };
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
