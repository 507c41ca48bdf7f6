// What kept tasks back in one queue and does so no longer in another.
import { isTrustedReading } from "../facts.ts";
import { BY_BLOCKED_LABEL, BY_DEFERRAL, holdLabelsOf, REACHES_DOWN } from "./holds.ts";
import type { Id } from "../../model/id.ts";
import type { Label } from "../../model/item.ts";
import { idAt, NONE } from "../nodes.ts";
import type { Queue, Verdict } from "../queue.ts";

export interface Lifted {
  id: Id;
  what: "hold" | "blocker" | "acceptance";
}

/** Whether anything holds it, failed attempts included, even if an earlier rule in `stateIf` decides its state. */
export function isOnHold(queue: Queue, id: Id): boolean {
  const verdict = queue.verdict(id);
  return verdict?.state === "held" ? !verdict.settling : verdict?.state !== "closed" && queue.isHeld(id);
}

/** Its own labels that hold it, a blocked label that is not readyq's included. */
export function holdingLabels({ graph, snapshot }: Queue, { id, facts }: Verdict): Label[] {
  const kept = graph.holds.keptLabels.get(graph.nodes.find(id)) ?? [];
  return [...holdLabelsOf(facts, snapshot.settings), ...kept.map(({ label }) => label)];
}

/** One of several holds counts too, since the task would be free early when the others end. */
export function findLifted(before: Queue, after: Queue): Lifted[] {
  return before.verdicts.flatMap((was): Lifted[] => {
    const { id } = was;
    const is = after.verdict(id);
    if (!is || was.state === "closed" || is.state === "closed") return [];
    if (losesHold(before, after, was, is)) return [{ id, what: "hold" }];
    if (was.facts.unaccepted !== null && is.facts.unaccepted === null) return [{ id, what: "acceptance" }];
    return losesBlocker(before, after, was, is) ? [{ id, what: "blocker" }] : [];
  });
}

function losesHold(before: Queue, after: Queue, was: Verdict, is: Verdict): boolean {
  const [old, present] = [ownHolds(before, was.id), ownHolds(after, was.id)];
  // A blocked label waits for the blocker that is linked after it, as whoever set it meant.
  const explained = is.state === "blocked" && is.facts.item.labels.length >= was.facts.item.labels.length;
  if (old & ~present & ~REACHES_DOWN & ~(explained ? BY_BLOCKED_LABEL : 0)) return true;
  if (old & BY_DEFERRAL && is.facts.reading.deferredUntil! < was.facts.reading.deferredUntil!) return true;
  const holders = holdingAncestors(after, was.id);
  const hasLeft = (ancestor: Id): boolean => !holders.includes(ancestor) && ownHolds(after, ancestor) !== 0;
  return holdingAncestors(before, was.id).some(hasLeft);
}

function losesBlocker(before: Queue, after: Queue, was: Verdict, is: Verdict): boolean {
  const kept = after.blockers(was.id).map(({ id }) => id);
  const old = before.blockers(was.id);
  if (old.some(({ id, resolved }) => !resolved && !kept.includes(id))) return true;
  // Like a hold, an ancestor's unlinked blocker is a wait that only a person's word ends.
  const ancestors = ancestorsOf(after, was.id);
  if (ancestorsOf(before, was.id).some((id) => !ancestors.includes(id) && waitsUnlinked(after, id))) return true;
  // An unlinked blocker may be given its reference.
  const gained = kept.filter((id) => !old.some((blocker) => blocker.id === id)).length;
  return (is.facts.unlinked?.length ?? 0) + gained < (was.facts.unlinked?.length ?? 0);
}

function waitsUnlinked(queue: Queue, id: Id): boolean {
  const facts = queue.facts(id);
  return facts?.item.status === "open" && isTrustedReading(facts) && (facts.unlinked?.length ?? 0) > 0;
}

function ancestorsOf(queue: Queue, id: Id): Id[] {
  const found = new Set<Id>();
  for (let up = queue.verdict(id)?.parent; up && !found.has(up); up = queue.verdict(up)?.parent) found.add(up);
  return [...found];
}

function ownHolds({ graph }: Queue, id: Id): number {
  return graph.holds.own[graph.nodes.find(id)] ?? 0;
}

function holdingAncestors({ graph: { nodes, holds } }: Queue, id: Id): Id[] {
  const found = new Set<number>();
  let node = holds.holdingAncestor[nodes.find(id)]!;
  for (; node !== NONE && !found.has(node); node = holds.holdingAncestor[node]!) found.add(node);
  return Array.from(found, (ancestor) => idAt(nodes, ancestor));
}
