// A change that offers a task or lets a merge through is made only once the inputs of its verdict were just read.
import { type Queue, verdictInputs } from "../../../core/graph/queue.ts";
import type { Id } from "../../../core/model/id.ts";
import type { Change } from "../plan/change.ts";

/** Reading the inputs of more offers at once could take so long that the first were stale again. */
const OFFERS_AT_ONCE = 100;

interface CheckedChanges {
  /** The changes before the first offer that rests on something not just read. */
  verified: Change[];
  /** What to read before anything is written, since one of the next offers rests on it. */
  unread: Id[];
}

export function checkInputs(queue: Queue, changes: readonly Change[], fresh: ReadonlySet<Id>): CheckedChanges {
  const walked = new Set<Id>();
  const unread = new Set<Id>();
  let offers = 0;
  let end = changes.length;
  for (const [index, change] of changes.entries()) {
    if (!change.offers || change.id === null) continue;
    const stale = verdictInputs(queue, change.id, walked).filter((id) => !fresh.has(id));
    if (stale.length > 0) end = Math.min(end, index);
    if (++offers <= OFFERS_AT_ONCE) for (const id of stale) unread.add(id);
    else if (end < changes.length) break;
  }
  return { verified: changes.slice(0, end), unread: [...unread] };
}
