// Finds the work under way that changes the same files as a task.
import type { PullFiles } from "../../core/graph/planning/footprints.ts";
import { pullsToCompare, spreadOut } from "../../core/graph/planning/overlaps.ts";
import type { Queue, Verdict } from "../../core/graph/queue.ts";
import type { Id } from "../../core/model/id.ts";
import { UserError } from "../../core/model/user-error.ts";
import type { TaskSession } from "./task-session.ts";

/** Undefined for a task that names no files. The queue that it gives holds the other tasks. */
export async function overlapsOf(
  near: Queue,
  { id, state, facts }: Verdict,
  session?: TaskSession,
): Promise<{ queue: Queue; ids: Id[] } | undefined> {
  if (!facts.files || state === "closed") return undefined;
  const queue = session?.withWorkUnderWay(near) ?? near;
  const files = session?.hasMirror ? await filesOf(session, pullsToCompare(queue, [id])) : new Map<Id, string[]>();
  const rivals = spreadOut(queue, [id], files).rivals(id);
  return { queue, ids: rivals.filter((rival) => rival !== id) };
}

/** The files of pull requests. A claim or a briefing is worth having without them, so a failure is only a notice. */
export async function filesOf(session: TaskSession, pulls: readonly Id[]): Promise<PullFiles> {
  try {
    return await session.pullFiles(pulls);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    session.notice(`The files of open pull requests were not compared. ${error.message}`);
    return new Map();
  }
}
