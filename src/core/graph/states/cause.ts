import { type Sign, signsOf } from "./conventions.ts";
import { type Graph, stateOf } from "../graph.ts";
import { snapshotFor } from "../snapshot.ts";
import { BY_BLOCKED_LABEL, BY_DEFERRAL, BY_LABEL, BY_QUESTION, holdLabelsOf } from "./holds.ts";
import { linksOf, UNRESOLVED } from "../links/links.ts";
import type { Node } from "../nodes.ts";

/** The deciding reason why an open item is not ready, as data by which a report can group. It has no stranger's words. */
export type Cause =
  | { kind: "hold-label"; label: string }
  | { kind: "no-task"; sign: Sign }
  | { kind: "merged-elsewhere"; branch: string }
  | {
      kind:
        | "ignored"
        | "open-blocker"
        /** A blocker that is missing, hidden, or closed in a way that resolves nothing. */
        | "dead-blocker"
        | "unlinked-blocker"
        | "blocked-ancestor"
        | "unaccepted"
        | "blocked-label"
        | "deferred"
        | "question"
        /** By an ancestor, an export's status or its used-up attempts. */
        | "other-hold"
        | "settling"
        | "rework"
        | "in-review"
        | "in-progress"
        | "epic";
    };

export function causeOf(graph: Graph, node: Node): Cause | null {
  const { nodes, holds } = graph;
  const { item, unaccepted, merged } = nodes.facts[node]!;
  const { settings } = snapshotFor(nodes.snapshot, item.id);
  const state = stateOf(graph, node);
  switch (state) {
    case "ready":
    case "closed":
      return null;
    case "blocked":
      return causeOfBlock(graph, node);
    case "triage":
      return unaccepted === "no-task"
        ? { kind: "no-task", sign: signsOf(item, "no-task", settings)[0]! }
        : { kind: "unaccepted" };
    case "held": {
      const own = holds.own[node]!;
      if (own & BY_QUESTION) return { kind: "question" };
      if (own & BY_LABEL) return { kind: "hold-label", label: holdLabelsOf(nodes.facts[node]!, settings)[0]!.name };
      return { kind: own & BY_BLOCKED_LABEL ? "blocked-label" : own & BY_DEFERRAL ? "deferred" : "other-hold" };
    }
    case "in-review":
      return merged ? { kind: "merged-elsewhere", branch: merged.branch } : { kind: state };
    default:
      return { kind: state };
  }
}

function causeOfBlock({ nodes, links }: Graph, node: Node): Cause {
  if (links.unresolved[node] === 0) return { kind: "blocked-ancestor" };
  if (linksOf(links, node, UNRESOLVED).some((link) => nodes.open[links.blocker[link]!]))
    return { kind: "open-blocker" };
  return { kind: nodes.facts[node]!.unlinked ? "unlinked-blocker" : "dead-blocker" };
}
