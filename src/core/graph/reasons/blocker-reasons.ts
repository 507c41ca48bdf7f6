import { lineOf } from "./disclose.ts";
import { type Blocker, isTrustedReading, isTrustedText, type Origin, textSource, type Unlinked } from "../facts.ts";
import type { Graph } from "../graph.ts";
import { idAt, type Node, NONE } from "../nodes.ts";
import type { Namer } from "../queue.ts";
import type { Relations } from "../links/relations.ts";
import { counted, listed, MOST_NAMED, quoted } from "../../model/wording.ts";

/** The graph that a reason explains, and how it names items. */
export interface Explainer {
  graph: Graph;
  relations: Relations;
  name: Namer;
}

export function whyBlocked(explainer: Explainer, node: Node): string[] {
  const { graph, relations } = explainer;
  const own = relations.blockers(node).filter((blocker) => !blocker.resolved);
  const sentences = [...blockedBy(explainer, own, "Blocked by"), ...unseenBlockers(explainer, node, null)];
  const ancestor = graph.links.blockingAncestor[node]!;
  if (ancestor === NONE) return sentences;
  const subject = `Its ${ancestorName(explainer, node, ancestor)}`;
  return [
    ...sentences,
    ...blockedBy(explainer, relations.passedDown(ancestor), `${subject} is blocked by`),
    ...unseenBlockers(explainer, ancestor, subject),
  ];
}

export function whyNotBlocked({ graph, relations, name }: Explainer, node: Node): string[] {
  // That a blocker was dropped is what whoever starts the task most needs to know, so it is never cut off first.
  const dropped = (blocker: Blocker): number => Number(blocker.status === "not-planned");
  const blockers = relations.blockers(node).sort((a, b) => dropped(b) - dropped(a));
  if (blockers.length === 0) return ["Nothing blocks it."];
  const sentences = blockers
    .slice(0, MOST_NAMED)
    .map((blocker) => `No longer blocked by ${blockerClause(blocker, name, graph.nodes.snapshot.repo)}.`);
  if (blockers.length > MOST_NAMED) sentences.push(`All ${blockers.length} of its blockers are resolved.`);
  return sentences;
}

export function whyInCycle({ graph, relations, name }: Explainer, node: Node): string[] {
  const cycle = relations.cycles().around(node);
  if (cycle === null) return [];
  const path = cyclePath(cycle.path, Math.max(cycle.place, 0), (member) => name(idAt(graph.nodes, member)));
  return cycle.place === NONE
    ? [`It waits on a cycle that also waits on it: ${path}.`]
    : [`It is in a cycle, where each waits on the next: ${path}.`];
}

/** `parent #3` or `ancestor #1`. `pause` follows a phrase that stands in for a name. */
export function ancestorName({ graph, name }: Explainer, node: Node, ancestor: Node, pause = ","): string {
  const kin = graph.tree.parent[node] === ancestor ? "parent" : "ancestor";
  const id = idAt(graph.nodes, ancestor);
  const named = name(id);
  // A namer gives a phrase for an item that it may not name.
  return named.includes(" ") ? `${kin}, ${named}${pause}` : `${kin} ${named}`;
}

function blockedBy({ graph, name }: Explainer, blockers: readonly Blocker[], lead: string): string[] {
  const sentences = blockers
    .slice(0, MOST_NAMED)
    .map((blocker) => `${lead} ${blockerClause(blocker, name, graph.nodes.snapshot.repo)}.`);
  if (blockers.length > MOST_NAMED) {
    sentences.push(`${lead} ${blockers.length - MOST_NAMED} more, ${blockers.length} in all.`);
  }
  return sentences;
}

/** `subject` names the ancestor, or is null for the task itself. */
function unseenBlockers(explainer: Explainer, node: Node, subject: string | null): string[] {
  const facts = explainer.graph.nodes.facts[node]!;
  const { item, reading } = facts;
  const lead = subject === null ? "Blocked" : `${subject} is blocked`;
  const sentences: string[] = [];
  if (item.native.hiddenBlockers > 0) {
    const hidden = counted(item.native.hiddenBlockers, "item");
    sentences.push(`${lead} by ${hidden} that this token cannot read (GitHub dependency).`);
  }
  if (reading.overLimit !== null && (isTrustedReading(facts) || subject === null)) {
    sentences.push(`${lead} because its body has more than ${reading.overLimit} references, so some were not read.`);
  }
  if (facts.accepted?.lost && subject !== null) {
    sentences.push(`${subject} may be blocked: an outsider changed it, and the text that was accepted cannot be read.`);
  }
  const unlinked = facts.unlinked?.filter(({ origin }) => subject === null || isTrustedText(facts, origin)) ?? [];
  if (unlinked.length === 0) return sentences;
  const stated = unlinked.slice(0, MOST_NAMED).map((one) => `${lead} ${unlinkedClause(explainer, node, one)}.`);
  return [...sentences, ...new Set(stated), ...(subject === null ? [UNLINKED_REMEDY] : [])];
}

const UNLINKED_REMEDY =
  "Name the issue that it waits for. Or, once the wait is over, strike or remove those words, or comment `/unblock`.";

const UNLINKED_PLACES: Partial<Record<Origin["in"], string>> = {
  comment: "a comment on it",
  title: "its title",
  "accepted-text": "its accepted text",
};

/** `because its body says …, which names no issue`. */
export function unlinkedClause({ graph, name }: Omit<Explainer, "relations">, node: Node, unlinked: Unlinked): string {
  const line = lineOf(graph.nodes.snapshot, graph.nodes.facts[node]!, unlinked);
  const place = unlinked.origin?.in;
  const text = (place && UNLINKED_PLACES[place]) ?? "its body";
  const fit = unlinked.candidates
    ? `could mean any of ${listed(unlinked.candidates, (id) => name(id))}`
    : "names no issue";
  return `because ${text} ${line === null ? "states a blocker" : `says ${quoted(line)}`}, which ${fit}`;
}

/** `#1 → #2 → #1`, starting at `from`. A long one is cut short and gives its length. */
export function cyclePath<T>(path: readonly T[], from: number, word: (member: T) => string): string {
  const shown = path.length > MOST_NAMED + 1 ? MOST_NAMED : path.length;
  const words = Array.from({ length: shown }, (_, step) => word(path[(from + step) % path.length]!));
  if (shown === path.length) return [...words, words[0]].join(" → ");
  return `${[...words, "…", words[0]].join(" → ")} (${path.length} items)`;
}

/** The blocker as it was linked, and what it stands for if that is another item. */
function blockerName(blocker: Blocker, name: Namer): string {
  const from = textSource(blocker);
  const linked = name(blocker.id, from);
  if (blocker.standsFor === blocker.id) return linked;
  return `${linked}, now tracked as ${name(blocker.standsFor, from)}`;
}

const PLACES: Record<Exclude<Origin["in"], "base">, string> = {
  name: "the body of",
  title: "the title of",
  comment: "a comment on",
  parent: "the list of children of",
  "accepted-text": "the accepted text of",
};

/** `repo` is empty for an export from another tracker, whose links are not GitHub's. */
export function linkSource(blocker: Blocker, name: Namer, repo: string): string {
  if (blocker.origin?.in === "base") return `${name(blocker.writtenOn)} is stacked on its branch`;
  if (blocker.source === "text") return `written in ${PLACES[blocker.origin?.in ?? "name"]} ${name(blocker.writtenOn)}`;
  return repo === "" ? "dependency in the export" : "GitHub dependency";
}

const STATUS_WORDS: Record<Blocker["status"], string> = {
  open: "is open",
  missing: "does not exist or cannot be read",
  completed: "was completed",
  "not-planned": "was dropped as not planned",
  duplicate: "was closed as a duplicate",
  merged: "was merged",
  unmerged: "was closed without being merged",
  landed: "has its fix in the default branch or one of the `done-branches`",
  stale: "a bot closed as not planned",
};

/** `#7, which is open (GitHub dependency)`. */
export function blockerClause(blocker: Blocker, name: Namer, repo: string): string {
  const source = linkSource(blocker, name, repo);
  if (blocker.status === "duplicate") {
    const linked = blockerName({ ...blocker, standsFor: blocker.id }, name);
    return `${linked}, which ${STATUS_WORDS.duplicate} (${source})`;
  }
  const setting =
    blocker.status === "not-planned" && !blocker.resolved ? "; the settings say `not-planned: blocks`" : "";
  return `${blockerName(blocker, name)}, which ${STATUS_WORDS[blocker.status]} (${source}${setting})`;
}
