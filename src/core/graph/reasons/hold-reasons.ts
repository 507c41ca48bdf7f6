import type { KeptLabel } from "../states/blocked-label.ts";
import { ancestorName, type Explainer } from "./blocker-reasons.ts";
import type { Graph } from "../graph.ts";
import { isTrustedReading } from "../facts.ts";
import { BY_DEFERRAL, BY_EXPORT, BY_LABEL, BY_QUESTION, holdLabelsOf } from "../states/holds.ts";
import { isLabelIn, sameLabel } from "../../model/item.ts";
import { NEEDS_ANSWER } from "../../settings/settings.ts";
import { type Node, NONE } from "../nodes.ts";
import { dated, quoted } from "../../model/wording.ts";

export function whyHeld(explainer: Explainer, node: Node): string[] {
  const { nodes, holds } = explainer.graph;
  const sentences = causes(explainer.graph, node, true).map((cause) => `Held ${cause}.`);
  const ancestor = holds.holdingAncestor[node]!;
  if (ancestor === NONE) return sentences;
  const lead = `Its ${ancestorName(explainer, node, ancestor)} is held`;
  const facts = nodes.facts[ancestor]!;
  if (facts.item.private && !nodes.snapshot.private) return [...sentences, `${lead}.`];
  const inherited = causes(explainer.graph, ancestor, isTrustedReading(facts));
  return [...sentences, ...inherited.map((cause) => `${lead} ${cause}.`)];
}

/** The first hold that lies on the task itself, if it is one that an edit can lift. */
export function ownHold(graph: Graph, node: Node): { by: "label" | "deferral"; reason: string } | null {
  const own = graph.holds.own[node]!;
  const by = own & BY_LABEL ? "label" : own & BY_DEFERRAL ? "deferral" : graph.holds.keptLabels.has(node) && "label";
  return by ? { by, reason: `Held ${causes(graph, node, true)[0]}.` } : null;
}

const KEPT: Record<KeptLabel["why"], string> = {
  "by-hand": "which was set by hand",
  "by-workflow": "which counts as another workflow's because nothing shows a blocker from when it was applied",
  unrecorded: "which counts as set by hand because nobody is on record as having applied it",
  unproven: "which counts as set by hand because no blocker is on record as open when it was applied",
};

function causes(graph: Graph, node: Node, textCounts: boolean): string[] {
  const facts = graph.nodes.facts[node]!;
  const { item, reading, work } = facts;
  const { settings } = graph.nodes.snapshot;
  const own = graph.holds.own[node]!;
  const found: string[] = [];
  if (own & BY_QUESTION) {
    const way = `an insider's comment answers it, and removing the label ${quoted(NEEDS_ANSWER)} lets work go on without`;
    found.push(`by a question from ${quoted(work.question!.entry.agent)}; ${way}`);
  }
  if (own & BY_LABEL) {
    for (const label of holdLabelsOf(facts, settings)) {
      if (own & BY_QUESTION && sameLabel(label.name, NEEDS_ANSWER)) continue;
      const remedy = "; remove it, or list it under `plain-labels` if it does not mean that work must wait";
      const way = isLabelIn(label.name, settings.holdLabels) ? "" : remedy;
      found.push(`by the label ${quoted(label.name)}${way}`);
    }
  }
  if (own & BY_DEFERRAL && textCounts) {
    const date = dated(reading.deferredUntil!);
    found.push(
      date === null
        ? 'by a "Deferred until" line in its body whose date cannot be read; write it as YYYY-MM-DD'
        : `until ${date} by a "Deferred until" line in its body`,
    );
  }
  if (own & BY_EXPORT) {
    const { until = Infinity, name, why } = item.exported!;
    const date = dated(until);
    const cause = why ? `because in the export ${why}` : `by its status ${quoted(name)} in the export`;
    found.push(date === null ? cause : `until ${date} ${cause}`);
  }
  for (const { label, why } of graph.holds.keptLabels.get(node) ?? []) {
    found.push(`by the label ${quoted(label.name)}, ${KEPT[why]}; it stays until a person removes it`);
  }
  return found;
}
