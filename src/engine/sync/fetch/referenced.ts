import { isTrustedReading, trustedLinks, type Facts } from "../../../core/graph/facts.ts";
import { HIGHEST_NUMBER, isIn, splitId, type Id } from "../../../core/model/id.ts";
import { isBot, hasLabel } from "../../../core/model/item.ts";
import type { Snapshot } from "../../../core/graph/snapshot.ts";
import type { Mention } from "../interpret/neighbours.ts";

/**
 * Why an id matters, least first. Only an outsider's text names an `untrusted` one. An `ancestor` passes on its blockers
 * and holds, so an open one must be read in full. For the rest, status is enough.
 */
export const RELEVANCES = ["untrusted", "linked", "ancestor"] as const;
export type Relevance = (typeof RELEVANCES)[number];

/** Every id that a verdict or a briefing can turn on, reached from the open local items and from `roots`. */
export function referenced(
  snapshot: Snapshot,
  roots: readonly Id[],
  mentionsOf?: (id: Id) => Mention[],
): Map<Id, Relevance> {
  const { repo, settings } = snapshot;
  const byId = new Map(snapshot.facts.map((facts) => [facts.item.id, facts]));
  const moves = new Map(snapshot.absences.map(({ id, movedTo }) => [id, movedTo]));
  const relevant = new Map<Id, Relevance>();
  const waiting: Id[] = [];
  const reach = (relevance: Relevance, ids: readonly (Id | null | undefined)[]): void => {
    for (const id of ids) {
      if (!id || (relevant.has(id) && RELEVANCES.indexOf(relevant.get(id)!) >= RELEVANCES.indexOf(relevance))) continue;
      relevant.set(id, relevance);
      waiting.push(id);
    }
  };
  const reachWhatHoldsItBack = (facts: Facts): void => {
    const { item, local, reading, merged } = facts;
    const trusted = isTrustedReading(facts);
    reach("linked", [...item.native.blockedBy, ...trustedLinks(facts, "blockedBy"), merged?.pull]);
    reach("linked", [...(merged?.via ?? []), merged?.carrier]);
    if (trusted) reach("linked", reading.stackedOn);
    else if (!isBot(item.author)) reach("untrusted", [...reading.links.blockedBy, ...reading.stackedOn]);
    reach("ancestor", [item.native.parent, trusted ? reading.links.parent[0] : null]);
    for (const { writer, type } of mentionsOf?.(item.id) ?? []) {
      if (type !== "parent" || local) reach(type === "children" ? "ancestor" : "linked", [writer]);
    }
  };

  reach("linked", roots);
  for (const facts of snapshot.facts) {
    const { item, local, reading } = facts;
    const trusted = isTrustedReading(facts);
    if (!local) continue;
    if (item.status === "open" || hasLabel(item, settings.labels.blocked)) reachWhatHoldsItBack(facts);
    if (item.status !== "open") continue;
    reach("linked", [...item.native.children, ...item.native.closes, ...(facts.work.closedPulls ?? [])]);
    reach("linked", [...trustedLinks(facts, "children"), ...trustedLinks(facts, "blocks")]);
    if (item.kind !== "pr") continue;
    const closes = reading.closes.filter((id) => trusted || isIn(repo, id));
    reach(trusted ? "linked" : "untrusted", closes);
  }

  for (let id = waiting.pop(); id !== undefined; id = waiting.pop()) {
    const relevance = relevant.get(id)!;
    const facts = byId.get(id);
    if (!facts) reach(relevance, [moves.get(id)]);
    else if (facts.item.status !== "open") {
      reach("linked", [facts.item.native.duplicateOf]);
      if (relevance === "ancestor") reach(relevance, [facts.item.native.parent]);
    } else if (relevance === "ancestor" && !facts.local) reachWhatHoldsItBack(facts);
  }
  return relevant;
}

/** An absurd number would fail the whole query that held it. */
export function couldExist(id: Id): boolean {
  return (splitId(id)?.number ?? Infinity) <= HIGHEST_NUMBER;
}
