import { plainNamer } from "../../core/graph/reasons/disclose.ts";
import { toId, type Id } from "../../core/model/id.ts";
import { pullsToCompare, spreadOut } from "../../core/graph/planning/overlaps.ts";
import { listed } from "../../core/model/wording.ts";
import type { TaskSession } from "../../engine/session/task-session.ts";
import { filesOf } from "../../engine/session/work-under-way.ts";
import type { Offer } from "../../engine/session/task-reader.ts";

export interface Arranged {
  ids: Id[];
  /** The tasks under way that share files with this one. */
  rivals: (id: Id) => Id[];
  /** Tells whoever gets this task if it overlaps work under way. */
  warn(id: Id, notice?: (text: string) => void): void;
}

/** Orders some of an offer's tasks. `justTaken` are claims that the offer's queue has not seen. */
export type Arranger = (ids: Id[], justTaken?: readonly number[]) => Arranged;

/** Reads what it takes to put last the tasks whose files are being changed. With no `session`, nothing is read. */
export async function keepApart({ ids: offered, queue }: Offer, session?: TaskSession): Promise<Arranger> {
  // Tasks that were found by their labels come with no word of the others.
  if (!queue) return (ids) => ({ ids, rivals: () => [], warn: () => {} });
  const files = session ? await filesOf(session, pullsToCompare(queue, offered)) : new Map<Id, string[]>();
  const name = plainNamer(queue);
  return (ids, justTaken = []) => {
    const taken = justTaken.map((number) => toId(queue.snapshot.repo, number));
    const spread = spreadOut(queue, ids, files, taken);
    return {
      ids: spread.ids,
      rivals: (id) => spread.rivals(id),
      warn(id, notice) {
        const rivals = listed(spread.rivals(id), (rival) => name(rival));
        if (rivals) notice?.(`No free task is clear of the work in progress: ${name(id)} shares files with ${rivals}.`);
      },
    };
  };
}
