import { UserError } from "../../core/model/user-error.ts";
import { plainNamer } from "../../core/graph/reasons/disclose.ts";
import type { PullFiles } from "../../core/graph/planning/footprints.ts";
import { toId, type Id } from "../../core/model/id.ts";
import { pullsToCompare, spreadOut } from "../../core/graph/planning/overlaps.ts";
import { listed } from "../../core/model/wording.ts";
import type { TaskSession } from "../../engine/session/task-session.ts";
import type { Offer } from "../../engine/session/task-reader.ts";

export interface Arranged {
  ids: Id[];
  /** Tells whoever gets this task if it overlaps work under way. */
  warn(id: Id, notice?: (text: string) => void): void;
}

/** Orders some of an offer's tasks. `justTaken` are claims that the offer's queue has not seen. */
export type Arranger = (ids: Id[], justTaken?: readonly number[]) => Arranged;

/** Reads what it takes to put last the tasks whose files are being changed. With no `session`, nothing is read. */
export async function keepApart({ ids: offered, queue }: Offer, session?: TaskSession): Promise<Arranger> {
  // Tasks that were found by their labels come with no word of the others.
  if (!queue) return (ids) => ({ ids, warn: () => {} });
  const files = session ? await filesOf(session, pullsToCompare(queue, offered)) : new Map<Id, string[]>();
  const name = plainNamer(queue);
  return (ids, justTaken = []) => {
    const taken = justTaken.map((number) => toId(queue.snapshot.repo, number));
    const spread = spreadOut(queue, ids, files, taken);
    return {
      ids: spread.ids,
      warn(id, notice) {
        const rivals = listed(spread.rivals(id), (rival) => name(rival));
        if (rivals) notice?.(`No free task is clear of the work in progress: ${name(id)} shares files with ${rivals}.`);
      },
    };
  };
}

/** A claim needs no GraphQL, so it goes on when that quota has just run out. */
async function filesOf(session: TaskSession, pulls: readonly Id[]): Promise<PullFiles> {
  try {
    return await session.pullFiles(pulls);
  } catch (error) {
    if (!(error instanceof UserError) || (error.code !== "rate-limited" && error.code !== "no-permission")) throw error;
    session.notice(`The files of open pull requests were not compared. ${error.message}`);
    return new Map();
  }
}
