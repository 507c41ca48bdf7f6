import { UserError } from "../../../core/model/user-error.ts";
import { findComponents } from "../../../core/graph/links/waits.ts";
import { plainNamer } from "../../../core/graph/reasons/disclose.ts";
import type { Id } from "../../../core/model/id.ts";
import type { Queue } from "../../../core/graph/queue.ts";

/** The open items that block the task, directly or through an ancestor. */
export function blockersOf(queue: Queue, id: Id): Id[] {
  const facts = queue.facts(id);
  if (facts?.item.status !== "open") return [];
  const blockers = queue.blockers(id);
  const ancestors = new Set<Id>();
  for (let up = queue.inherited(id); up && !ancestors.has(up.ancestor); up = queue.inherited(up.ancestor)) {
    ancestors.add(up.ancestor);
    blockers.push(...up.blockers);
  }
  // The graph leaves out the links of another repository's items, which bear on no verdict here.
  const foreign = facts.local ? [] : [...facts.item.native.blockedBy, ...facts.reading.links.blockedBy];
  return openAmong(queue, [...blockers.map(({ standsFor }) => standsFor), ...foreign]).filter((other) => other !== id);
}

export function waitsOf(queue: Queue, id: Id): Id[] {
  if (queue.facts(id)?.item.status !== "open") return [];
  return [...blockersOf(queue, id), ...openAmong(queue, queue.children(id))];
}

/** Refuses a change that makes a cycle. An older cycle does not count. `names` are for unmade tasks. */
export function refuseNewCycle(before: Queue, after: Queue, names?: ReadonlyMap<Id, string>): void {
  const path = findNewCycle(before, after);
  if (!path) return;
  const name = plainNamer(after);
  const words = path.map((id, at) => names?.get(id) ?? name(id, path[at - 1]));
  throw cycleError([...words, words[0]!]);
}

export function cycleError(path: readonly string[]): UserError {
  return new UserError(
    "cycle",
    `That would form a cycle, where each waits on the next: ${path.join(" → ")}. A task waits on its blockers, ` +
      "its ancestors' blockers and its children. Nothing was changed; leave out or unlink one of these links.",
  );
}

export function findNewCycle(before: Queue, after: Queue): Id[] | null {
  const ids = after.snapshot.facts.map(({ item }) => item.id);
  const places = new Map(ids.map((id, place) => [id, place]));
  const waits = ids.map((id) => waitsOf(after, id).map((other) => places.get(other)!));
  const start = new Int32Array(ids.length + 1);
  waits.forEach((on, place) => (start[place + 1] = start[place]! + on.length));
  const { component } = findComponents({ size: ids.length, start, on: Int32Array.from(waits.flat()) });

  for (const [place, on] of waits.entries()) {
    const inCycle = on.filter((other) => component[other] === component[place]);
    const old = new Set(inCycle.length > 0 ? waitsOf(before, ids[place]!) : []);
    const next = inCycle.find((other) => !old.has(ids[other]!));
    if (next !== undefined) return [place, ...pathBetween(waits, next, place)].map((member) => ids[member]!);
  }
  return null;
}

/** The shortest path from `from` to `to`, less `to`. There must be one. */
function pathBetween(waits: readonly number[][], from: number, to: number): number[] {
  const cameFrom = new Map<number, number | undefined>([[from, undefined]]);
  for (const [member] of cameFrom) {
    for (const next of waits[member]!) if (!cameFrom.has(next)) cameFrom.set(next, member);
  }
  const way: number[] = [];
  for (let member = cameFrom.get(to); member !== undefined; member = cameFrom.get(member)) way.push(member);
  return way.reverse();
}

function openAmong(queue: Queue, ids: readonly Id[]): Id[] {
  const items = ids.flatMap((id) => queue.facts(id)?.item ?? []);
  return items.filter(({ status }) => status === "open").map(({ id }) => id);
}
