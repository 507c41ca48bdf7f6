import { skipLabelOn } from "../snapshot.ts";
import { NEEDS_HUMAN } from "../../settings/settings.ts";
import { ancestorName, type Explainer, whyBlocked, whyInCycle, whyNotBlocked } from "./blocker-reasons.ts";
import { BY_OUTSIDER, closerKind, IN_DRAFT, IN_REVIEW } from "../links/closers.ts";
import { type Sign, signsOf } from "../states/conventions.ts";
import { nextOriginal } from "../links/duplicates.ts";
import type { Facts } from "../facts.ts";
import { type FineState, stateOf } from "../graph.ts";
import { explainStuck, whyRework } from "./rework-reasons.ts";
import { inOneLine } from "../../model/message.ts";
import { whyHeld } from "./hold-reasons.ts";
import { labelsAmong, type Status } from "../../model/item.ts";
import { isBlocked } from "../links/links.ts";
import { idAt, type Node, NONE } from "../nodes.ts";
import { counted, listed, quoted } from "../../model/wording.ts";
import { DEFAULT_PRIORITY, type Weights } from "../rank/rank.ts";
import { lastRejection } from "../record/work.ts";
import { whyNotStacked, whyStacked } from "./stack-reasons.ts";

/** Why a local item is in its state, the deciding sentence first. */
export function reasonsFor(explainer: Explainer, node: Node): string[] {
  const { graph } = explainer;
  const sentences = whyInState(explainer, node);
  // Listing ready tasks should not pay for a search for cycles.
  const waits = isBlocked(graph.links, node) || graph.tree.firstChild[node] !== NONE;
  return waits ? [...sentences, ...whyInCycle(explainer, node)] : sentences;
}

export function whyInState(explainer: Explainer, node: Node): string[] {
  const state = stateOf(explainer.graph, node);
  const [own, stacked] = [WHY[state](explainer, node), whyStacked(explainer, node)];
  return state === "ready" ? [...stacked, ...own] : [...own, ...stacked];
}

const WHY: Record<FineState, (explainer: Explainer, node: Node) => string[]> = {
  closed: whyClosed,
  ignored: whyIgnored,
  blocked: (explainer, node) => [
    ...whyBlocked(explainer, node),
    ...whyNotStacked(explainer, node),
    ...whyHeld(explainer, node),
  ],
  triage: whyTriage,
  held: (explainer, node) => [
    ...whyHeld(explainer, node),
    ...whyExhausted(explainer, node),
    ...whyRejected(explainer, node),
  ],
  settling: () => [
    "Held because it is new: it turns ready once its author has paused, in case links are still to come.",
  ],
  rework: whyRework,
  "in-review": (explainer, node) => [...whyInReview(explainer, node), ...whyStuck(explainer, node)],
  "in-progress": whyInProgress,
  epic: whyEpic,
  ready: whyReady,
};

const CLOSED: Record<Exclude<Status, "open">, string> = {
  completed: "Closed as completed.",
  "not-planned": "Closed as not planned.",
  duplicate: "Closed as a duplicate.",
  merged: "Merged.",
  unmerged: "Closed without being merged.",
};

function whyClosed({ graph: { nodes }, name }: Explainer, node: Node): string[] {
  const { status } = nodes.facts[node]!.item;
  const original = nextOriginal(nodes, node);
  if (original !== NONE) return [`Closed as a duplicate of ${name(idAt(nodes, original))}.`];
  return [CLOSED[status as Exclude<Status, "open">]];
}

function whyIgnored({ graph: { nodes } }: Explainer, node: Node): string[] {
  const { item, isQueue } = nodes.facts[node]!;
  if (isQueue) return ["It holds the queue briefing and is not a task."];
  if (item.exported?.state === "ignored")
    return [`The export marks it ${quoted(item.exported.name)}, which is not work.`];
  const labels = labelsAmong(item, nodes.snapshot.settings.ignoreLabels);
  return labels.map((label) => `Ignored because of the label ${quoted(label.name)}.`);
}

function whyTriage({ graph: { nodes } }: Explainer, node: Node): string[] {
  const { accept, labels } = nodes.snapshot.settings;
  const label = accept.labels[0] === undefined ? "an accept label" : `the label ${quoted(accept.labels[0])}`;
  const ready = labels.ready[0] === undefined ? "a ready label" : `the label ${quoted(labels.ready[0])}`;
  const insider = "Someone with the triage role or higher can accept it by";
  const signs = signsOf(nodes.facts[node]!.item, "no-task", nodes.snapshot.settings);
  const sentences: Record<NonNullable<Facts["unaccepted"]>, string[]> = {
    "no-task": [
      `It does not look like a task: ${listed(signs, signClause)}.`,
      `If it is one, accept it by adding ${label}.`,
    ],
    outsider: ["An outsider wrote it, and it has not been accepted.", `${insider} adding ${label}.`],
    everyone: ["The settings require every issue to be accepted, and it has not been.", `${insider} adding ${label}.`],
    discovered: ["It was discovered during another task, and has not been accepted.", `${insider} adding ${label}.`],
    "edited-since": [
      "An outsider changed it after it was accepted.",
      `${insider} reading it again, then removing and adding ${label}.`,
    ],
    "not-by-insider": ["Its accept label was not applied by an insider.", `${insider} removing and adding ${label}.`],
    unpublished: [
      `This token may not list the repository's roles, and readyq has not given it ${ready}.`,
      "Wait for readyq's next run, or use a token with write access.",
    ],
    unverified: [
      "An outsider wrote it, and without GraphQL nothing shows whether it was changed after it was accepted.",
      `Wait until a run of readyq gives it ${ready}.`,
    ],
  };
  return sentences[nodes.facts[node]!.unaccepted!];
}

/** A title's word is one of a fixed few, so even an outsider's may be repeated. */
function signClause(sign: Sign): string {
  if (sign.by === "pin") return "it is pinned";
  const lead = { label: "it has the label", type: "its issue type is", title: "its title begins with" }[sign.by];
  return `${lead} ${quoted(sign.name)}`;
}

function whyExhausted({ graph: { nodes } }: Explainer, node: Node): string[] {
  if (!nodes.facts[node]!.work.exhausted) return [];
  const claims = counted(nodes.snapshot.settings.claims.attempts, "claim");
  return [`Held because ${claims} lapsed or failed. Removing the label ${quoted(NEEDS_HUMAN)} starts the count again.`];
}

function whyRejected({ graph, name }: Explainer, node: Node): string[] {
  const rejection = lastRejection(graph.nodes.facts[node]!.work.ledger);
  if (!rejection) return [];
  if (rejection.lostBase)
    return [`GitHub closed its pull request ${name(rejection.pull)} when the branch below it was deleted.`];
  return [
    `Its pull request ${name(rejection.pull)} was closed without being merged, which counts as a failed attempt.`,
  ];
}

function whyInReview(explainer: Explainer, node: Node): string[] {
  const { item, merged } = explainer.graph.nodes.facts[node]!;
  if (item.kind === "pr")
    return [`It is ${item.pull?.draft ? "a draft" : "an open"} pull request, and nothing blocks it.`];
  const open = closedByPulls(explainer, node, IN_REVIEW, "It will be closed by the open");
  if (!merged) return open;
  const { nodes } = explainer.graph;
  const fix = `Pull request ${explainer.name(merged.pull)}, which closes it,`;
  if (merged.branch === nodes.snapshot.defaultBranch)
    return [...open, `${fix} has reached the default branch. GitHub has not closed the task, which can be closed now.`];
  if (merged.carrier && nodes.open[nodes.find(merged.carrier)])
    return [...open, `${fix} was merged into the branch of ${explainer.name(merged.carrier)}, and lands with that.`];
  return [
    ...open,
    `${fix} was merged into ${quoted(merged.branch)} and not the default branch.`,
    "Close it if the work is done. If more is needed, close and reopen it.",
  ];
}

function whyStuck(explainer: Explainer, node: Node): string[] {
  return explainer.graph.nodes.facts[node]!.rework?.stuck ? [inOneLine(explainStuck(explainer, node))] : [];
}

function whyInProgress(explainer: Explainer, node: Node): string[] {
  const { nodes } = explainer.graph;
  const { item, work } = nodes.facts[node]!;
  const sentences: string[] = [];
  const round = work.ledger.turns.at(-1)?.claim?.rework;
  if (work.claim !== null)
    sentences.push(
      `Claimed by ${quoted(work.claim.agent)}${round ? `, for rework on pull request #${round.pull}` : ""}.`,
    );
  if (item.exported?.state === "in-progress")
    sentences.push(`Its status in the export is ${quoted(item.exported.name)}.`);
  // An assignee may be an outsider, so none is named.
  if (item.assignees.length > 0 && nodes.snapshot.settings.assigned === "in-progress") {
    sentences.push(`It has ${item.assignees.length === 1 ? "an assignee" : `${item.assignees.length} assignees`}.`);
  }
  if (work.left !== null) return sentences;
  return [...sentences, ...closedByPulls(explainer, node, IN_DRAFT, "It will be closed by the draft")];
}

function whyEpic({ graph: { nodes }, relations, name }: Explainer, node: Node): string[] {
  const { item } = nodes.facts[node]!;
  const children = relations.children(node);
  const open = children.filter((child) => nodes.open[child]);
  const missing = relations.missingChildren(node);
  const sentences: string[] = [];
  if (open.length > 0) {
    const names = listed(open, (child) => name(idAt(nodes, child)));
    sentences.push(`It has ${counted(open.length, "open child", "open children")}: ${names}.`);
  }
  if (missing.length > 0) {
    const names = listed(missing, ({ id, inText }) => name(id, inText ? item.id : undefined));
    sentences.push(
      `It lists ${counted(missing.length, "child", "children")} that cannot be read and may be open: ${names}.`,
    );
  }
  if (item.native.hiddenChildren > 0) {
    const hidden = counted(item.native.hiddenChildren, "open child", "open children");
    sentences.push(`GitHub counts ${hidden} that this token cannot read.`);
  }
  const finished = sentences.length === 0 && children.length > 0;
  const signs = signsOf(item, "epic", nodes.snapshot.settings);
  if (signs.length > 0) sentences.push(`It is an epic: ${listed(signs, signClause)}.`);
  return finished ? [...sentences, allClosed(children.length)] : sentences;
}

function whyReady(explainer: Explainer, node: Node): string[] {
  const { left } = explainer.graph.nodes.facts[node]!.work;
  const sentences = isBlocked(explainer.graph.links, node) ? [] : whyNotBlocked(explainer, node);
  const { snapshot, facts } = explainer.graph.nodes;
  const skipped = skipLabelOn(snapshot, facts[node]!.item);
  if (skipped) sentences.push(`It is labelled ${quoted(skipped)}, so it is for a person, and no agent is handed it.`);
  const children = explainer.relations.children(node).length;
  if (children > 0) sentences.push(allClosed(children));
  sentences.push(...whyRejected(explainer, node));
  if (left?.how === "handed-off") sentences.push(`It was handed off by ${quoted(left.agent)}.`);
  if (left?.how === "lapsed") sentences.push(`The claim of ${quoted(left.agent)} lapsed.`);
  sentences.push(...closedByPulls(explainer, node, IN_DRAFT, "Work so far is in the draft"));
  sentences.push(
    ...closedByPulls(explainer, node, BY_OUTSIDER, "It goes last because an outsider's", " would close it"),
  );
  return sentences;
}

function allClosed(children: number): string {
  return children === 1 ? "Its only child is closed." : `All ${children} of its children are closed.`;
}

/** A sentence that names the task's open pull requests of one kind between `lead` and `end`, if it has any. */
function closedByPulls({ graph, name }: Explainer, node: Node, kind: number, lead: string, end = ""): string[] {
  const pulls = graph.closers.pulls.get(node)?.filter((pull) => closerKind(graph.nodes, pull) === kind) ?? [];
  if (pulls.length === 0) return [];
  const names = listed(pulls, (pull) => name(idAt(graph.nodes, pull)));
  return [`${lead} ${pulls.length === 1 ? "pull request" : "pull requests"} ${names}${end}.`];
}

/** What sets a ready task apart, in the order in which rank weighs it. */
export function rankReasonsFor(explainer: Explainer, weights: Weights, node: Node): string[] {
  const { nodes, closers } = explainer.graph;
  const phrases = skipLabelOn(nodes.snapshot, nodes.facts[node]!.item) ? ["for a person, not an agent"] : [];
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
