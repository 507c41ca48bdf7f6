import type { ReworkCause } from "../../model/pull.ts";
import type { Advised } from "../../model/message.ts";
import { counted, listed, quoted } from "../../model/wording.ts";
import type { Graph } from "../graph.ts";
import type { Node } from "../nodes.ts";
import type { Namer } from "../queue.ts";
import { standingOf } from "../states/rework.ts";

interface Explaining {
  graph: Graph;
  name: Namer;
}

export function whyRework({ graph: { nodes }, name }: Explaining, node: Node): string[] {
  const { pull, causes } = nodes.facts[node]!.rework!;
  const failed = standingOf(nodes.facts[nodes.find(pull)]!.item)!.failed.filter(({ onBase }) => !onBase);
  const clauses: Record<ReworkCause, string> = {
    conflict: "conflicts with its base",
    checks: `fails ${failed.length === 1 ? "the check" : "the checks"} ${listed(failed, (check) => quoted(check.name))}`,
    review: "has a request for changes",
  };
  return [`Its pull request ${name(pull)} ${listed(causes, (cause) => clauses[cause])}.`];
}

/** For a task whose `rework` is `stuck`. */
export function explainStuck({ graph: { nodes }, name }: Explaining, node: Node): Advised {
  const { item, rework } = nodes.facts[node]!;
  const { attempts } = nodes.snapshot.settings.claims;
  const why =
    rework!.stuck === "rounds"
      ? `it still needs work after ${counted(attempts, "round")} of rework`
      : "the last round of rework pushed nothing";
  return {
    trouble: `Pull request ${name(rework!.pull)} of ${name(item.id)} needs a person: ${why}.`,
    advice: "Mend or close it, or comment /rework on it to send it back to an agent.",
  };
}
