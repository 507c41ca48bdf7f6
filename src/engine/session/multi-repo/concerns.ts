import { isIn, type Id } from "../../../core/model/id.ts";
import { linksSeenOnlyFrom } from "../../sync/interpret/neighbours.ts";
import type { View } from "../../sync/view.ts";

/**
 * Whether changes to `ids` in another repository, whose view after them is `other`, can alter what `view`'s repository
 * should publish. A removed link is caught too, since `view` still holds its far end.
 */
export function concerns(view: View, other: View, ids: Iterable<Id>): boolean {
  const { queue } = view;
  const { repo, absences } = queue.snapshot;
  if (repo === other.queue.snapshot.repo) return false;
  const lacked = new Set(absences.flatMap(({ id, movedTo }) => [id, movedTo]));
  const bearsOnIt = (id: Id): boolean => isIn(repo, id) || queue.graph.parents.live[queue.graph.nodes.find(id)] === 1;

  for (const id of ids) {
    // That is only the other mirror catching up on this repository.
    if (isIn(repo, id)) continue;
    if (queue.facts(id) || lacked.has(id)) return true;
    const facts = other.queue.facts(id);
    if (!facts?.local) continue;
    const { parent, children } = facts.item.native;
    if ([parent, ...children].some((end) => end !== null && isIn(repo, end))) return true;
    if (linksSeenOnlyFrom(other.queue, facts).some(({ target }) => bearsOnIt(target))) return true;
  }
  return false;
}
