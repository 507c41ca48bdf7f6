import { type Id, isIn, repoOf } from "../model/id.ts";
import type { Snapshot } from "./queue.ts";

/** Whose settings and clock judge an item: in a joined snapshot, its own repository's. */
export function homeOf(snapshot: Snapshot, id: Id): Snapshot {
  return snapshot.members?.get(repoOf(id)) ?? snapshot;
}

/** Whether the id belongs to the queue's repository, or to one of those joined in it. */
export function isAtHome({ repo, members }: Snapshot, id: Id): boolean {
  return members ? members.has(repoOf(id)) : isIn(repo, id);
}
