import { ancestorName, type Explainer } from "./blocker-reasons.ts";
import { BY_OUTSIDER, closerKind } from "../links/closers.ts";
import { idAt, type Node, NONE } from "../nodes.ts";
import { DEFAULT_PRIORITY } from "../rank/priorities.ts";
import type { Weights } from "../rank/rank.ts";
import { counted, listed } from "../../model/wording.ts";

/** What sets a ready task apart, in the order in which rank weighs it. */
export function rankReasonsFor(explainer: Explainer, weights: Weights, node: Node): string[] {
  const { nodes, closers } = explainer.graph;
  const phrases: string[] = [];
  if (closers.kinds[node]! & BY_OUTSIDER) {
    const pulls = closers.pulls.get(node)!.filter((pull) => closerKind(nodes, pull) === BY_OUTSIDER);
    const names = listed(pulls, (pull) => explainer.name(idAt(nodes, pull)));
    phrases.push(`goes last: an outsider's pull request (${names}) would close it`);
  }
  const priority = priorityPhrase(explainer, weights, node);
  if (priority !== null) phrases.push(priority);
  const { left } = nodes.facts[node]!.work;
  if (left) phrases.push(left.how === "handed-off" ? "handed off" : "left unfinished");
  if (weights.chain[node]! > 1) phrases.push(`a chain of ${weights.chain[node]} waits behind it`);
  if (weights.blocks[node]! > 0) phrases.push(`blocks ${counted(weights.blocks[node]!, "task")}`);
  return phrases;
}

function priorityPhrase(explainer: Explainer, weights: Weights, node: Node): string | null {
  const { nodes } = explainer.graph;
  const priority = weights.priority[node]!;
  if (priority < weights.declared[node]!) {
    return `priority ${priority} from ${explainer.name(idAt(nodes, weights.origin[node]!))}, which waits on it`;
  }
  if (priority === DEFAULT_PRIORITY) return null;
  const giver = nodes.facts[node]!.priority === null ? weights.givenBy[node]! : NONE;
  if (giver === NONE) return `priority ${priority}`;
  return `priority ${priority} from its ${ancestorName(explainer, node, giver, "")}`;
}
