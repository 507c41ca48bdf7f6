// Finds the work under way that changes the same files as a task.
import type { PullFiles } from "../../core/graph/planning/footprints.ts";
import { pullsToCompare, spreadOut } from "../../core/graph/planning/overlaps.ts";
import type { Queue, Verdict } from "../../core/graph/queue.ts";
import { plainNamer } from "../../core/graph/reasons/disclose.ts";
import type { Id } from "../../core/model/id.ts";
import { UserError } from "../../core/model/user-error.ts";
import { listed } from "../../core/model/wording.ts";
import type { TaskSession, TaskView } from "./task-session.ts";

/** Undefined for a task that names no files. The queue that it gives holds the other tasks. */
export async function overlapsOf(
  near: Queue,
  { id, state, facts }: Verdict,
  session?: TaskSession,
): Promise<{ queue: Queue; ids: Id[] } | undefined> {
  if (!facts.files || state === "closed") return undefined;
  const queue = session?.withWorkUnderWay(near, id) ?? near;
  const files = session?.hasMirror ? await filesOf(session, pullsToCompare(queue, [id])) : new Map<Id, string[]>();
  const rivals = spreadOut(queue, [id], files).rivals(id);
  return { queue, ids: rivals.filter((rival) => rival !== id) };
}

/** For a verb that claims a task and gives no briefing. */
export async function warnOfOverlaps(session: TaskSession, { queue, verdict }: TaskView): Promise<void> {
  const overlaps = await overlapsOf(queue, verdict, session);
  if (!overlaps || overlaps.ids.length === 0) return;
  const name = plainNamer(overlaps.queue);
  session.notice(
    `${name(verdict.id)} shares files with ${listed(overlaps.ids, (id) => name(id))}, where work is under way.`,
  );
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
