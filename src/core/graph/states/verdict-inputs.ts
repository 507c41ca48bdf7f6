import type { Id } from "../../model/id.ts";
import type { Queue } from "../queue.ts";

/**
 * The items that must be as they were read for a task to be ready: itself, its ancestors, their blockers, and the
 * originals of those that are duplicates. It skips the ancestors in `walked`, and adds to them.
 */
export function verdictInputs(queue: Queue, task: Id, walked = new Set<Id>()): Id[] {
  const ids = new Set<Id>();
  for (let id: Id | null | undefined = task; id && !walked.has(id); id = queue.verdict(id)?.parent) {
    walked.add(id);
    const linked = queue.blockers(id).flatMap((blocker) => [blocker.id, blocker.standsFor]);
    for (const start of [id, ...linked]) {
      let item = queue.facts(start)?.item;
      while (item && !ids.has(item.id)) {
        ids.add(item.id);
        item = item.native.duplicateOf === null ? undefined : queue.facts(item.native.duplicateOf)?.item;
      }
    }
  }
  return [...ids];
}
