import { listed, quoted } from "../../model/wording.ts";
import { baseOf, isInReview } from "../graph.ts";
import type { Stack } from "../links/stacks.ts";
import { idAt, type Node } from "../nodes.ts";
import { standingOf } from "../states/rework.ts";
import type { Explainer } from "./blocker-reasons.ts";

/** For a task that is not blocked only because it is stacked. Empty for any other. */
export function whyStacked({ graph, name }: Explainer, node: Node): string[] {
  const base = baseOf(graph, node);
  if (base === null) return [];
  const { blockers, chain } = graph.stacks.get(node)!;
  const named = (one: Node): string => name(idAt(graph.nodes, one));
  const waits = `${listed(blockers, named)} ${blockers.length === 1 ? "has" : "have"} not landed`;
  return [`${waits}, so it is stacked on the branch ${quoted(base)} of pull request ${named(chain[0]!)}.`];
}

/** For a blocked task whose blockers all have pull requests. Empty for any other. */
export function whyNotStacked(explainer: Explainer, node: Node): string[] {
  const stack = explainer.graph.stacks.get(node);
  const clause = stack && obstacleClause(explainer, stack);
  return clause ? [`It cannot be stacked, because ${clause}.`] : [];
}

const CHECKS = {
  failing: "are failing",
  pending: "have not finished",
  none: "have not begun, or there are none",
  unknown: "cannot be read",
  passing: "pass",
};

function obstacleClause({ graph, name }: Explainer, { obstacle, below, chain }: Stack): string | null {
  const named = (node: Node): string => name(idAt(graph.nodes, node));
  if (obstacle === null) {
    const unsettled = below.find((one) => !isInReview(graph, one));
    return unsettled === undefined ? null : `${named(unsettled)} needs more than a review`;
  }
  if (!("pull" in obstacle)) {
    return {
      apart: "the pull requests of its blockers are not on one chain",
      full: `the chain up to ${chain.length > 0 ? named(chain[0]!) : "it"} is as long as \`pull-requests.stack\` allows`,
      "own-pull": "its own pull request is not built on those of its blockers",
    }[obstacle.kind];
  }
  const { item } = graph.nodes.facts[obstacle.pull]!;
  const [pull, standing] = [`pull request ${named(obstacle.pull)}`, standingOf(item)];
  return {
    draft: `${pull} is a draft`,
    fork: `${pull} is from a fork`,
    unrooted: `${pull} targets neither the default branch nor another task's open pull request`,
    changes: `${pull} has a request for changes`,
    waits: `${pull} waits on something that is not on the chain`,
    checks: `the checks of ${pull} ${CHECKS[standing?.checks ?? "unknown"]}`,
    conflicts: standing?.conflicts ? `${pull} has a conflict` : `GitHub has not yet said whether ${pull} can merge`,
  }[obstacle.kind];
}
