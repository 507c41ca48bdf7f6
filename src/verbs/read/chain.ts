import { subjectsOf } from "../../core/graph/states/attention.ts";
import { describeAttention } from "../../core/graph/reasons/describe-attention.ts";
import { plainNamer } from "../../core/graph/reasons/disclose.ts";
import type { Id } from "../../core/model/id.ts";
import type { Queue, Verdict } from "../../core/graph/queue.ts";

/** A task and all that it waits on, directly or through other blocked tasks and epics. */
function chainOf(queue: Queue, start: Id): Set<Id> {
  const reached = new Set([start]);
  for (const id of reached) {
    const state = queue.verdict(id)?.state;
    if (state === "epic") for (const child of openChildren(queue, id)) reached.add(child);
    if (state !== "blocked") continue;
    const blockers = [...queue.blockers(id), ...(queue.inherited(id)?.blockers ?? [])];
    for (const { resolved, standsFor } of blockers) if (!resolved) reached.add(standsFor);
  }
  return reached;
}

function openChildren(queue: Queue, id: Id): Id[] {
  return queue.children(id).filter((child) => queue.verdict(child)?.facts.item.status === "open");
}

/** The tasks at the far ends of a task's chains of blockers, the best ready one first. */
export function unblockedEnds(queue: Queue, start: Id): Verdict[] {
  return [...chainOf(queue, start)]
    .flatMap((id) => (id === start ? [] : (queue.verdict(id) ?? [])))
    .filter(({ state }) => state !== "blocked" && state !== "closed")
    .filter(({ id, state }) => state !== "epic" || openChildren(queue, id).length === 0)
    .sort((a, b) => (a.rank ?? Number.MAX_VALUE) - (b.rank ?? Number.MAX_VALUE));
}

/** What would still stand in a blocked task's way after those ends were done, in sentences. */
export function inTheWay(queue: Queue, start: Id): string[] {
  const { state } = queue.verdict(start)!;
  if (state !== "blocked" && state !== "epic") return [];
  const chain = [...chainOf(queue, start)];
  const places = new Set([...chain, ...chain.flatMap((id) => queue.inherited(id)?.ancestor ?? [])]);
  const name = plainNamer(queue);
  const faults = queue
    .attention()
    .filter(({ kind }) => kind !== "lapsed-claim" && kind !== "idle-work" && kind !== "departed-assignee")
    .filter((entry) => subjectsOf(entry).some((id) => places.has(id)));
  // The state `blocked` hides a hold and a lack of acceptance, which outlast it.
  const hidden = chain.flatMap((id) => {
    const verdict = queue.verdict(id);
    if (verdict?.state !== "blocked") return [];
    if (verdict.facts.unaccepted !== null) return `${name(id)} also awaits acceptance.`;
    return id !== start && queue.isHeld(id) ? `${name(id)} is also on hold.` : [];
  });
  return [...new Set(faults.map((entry) => describeAttention(queue, entry, name))), ...hidden];
}
