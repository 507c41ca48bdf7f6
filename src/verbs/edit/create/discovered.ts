// Work that is discovered during a task stays in that task's scope, so that a run limited to an epic takes it too.
import { evaluateIf } from "../../../core/graph/evaluate.ts";
import type { Queue, Verdict } from "../../../core/graph/queue.ts";
import type { Id } from "../../../core/model/id.ts";
import type { Item } from "../../../core/model/item.ts";
import type { AskedLink } from "../links/asked-link.ts";
import { findNewCycle } from "../links/cycles.ts";

function findersOf(links: readonly AskedLink[], id: Id): Id[] {
  return links.filter(({ type, owner }) => type === "discoveredFrom" && owner === id).map(({ other }) => other);
}

export function finderOf(queue: Queue, links: readonly AskedLink[], id: Id): Verdict | undefined {
  const [finder] = findersOf(links, id);
  return finder === undefined ? undefined : queue.verdict(finder);
}

/** A draft's body does not name its finders yet, and whether it needs acceptance may turn on them. */
export function asDiscovered(item: Item, links: readonly AskedLink[]): Item {
  return { ...item, native: { ...item.native, discoveredFrom: findersOf(links, item.id) } };
}

/** Adds to `given` a link from each new task that has no parent to its finder's. `queue` has all the links. */
export function joinFinders(
  unlinked: Queue,
  given: readonly AskedLink[],
  unmade: readonly { id: Id }[],
): { links: AskedLink[]; queue: Queue } {
  let joined = { links: [...given], queue: evaluateIf(unlinked, { link: given }) };
  for (const { id } of unmade) {
    const { queue } = joined;
    const parent = queue.verdict(id)!.parent === null ? finderOf(queue, given, id)?.parent : null;
    if (!parent || queue.verdict(parent)?.facts.item.status !== "open") continue;
    const links = [...joined.links, { type: "parent", owner: id, other: parent } as const];
    const tried = evaluateIf(unlinked, { link: links });
    // A task that waits for the epic cannot also be part of it.
    if (!findNewCycle(queue, tried)) joined = { links, queue: tried };
  }
  return joined;
}
