import { UserError } from "../../core/model/user-error.ts";
import { roundOf, type Queue } from "../../core/graph/queue.ts";
import { listed } from "../../core/model/wording.ts";
import { newNonce } from "../../engine/claims/author.ts";
import type { Contest } from "../../engine/claims/contest.ts";
import { claimNext } from "../../verbs/work/next.ts";
import { UnconfirmedClaim } from "../../engine/claims/protocol.ts";
import type { TaskSession } from "../../engine/session/task-session.ts";
import { planDispatch, type Wanted } from "./policy.ts";

export interface Dispatched {
  number: number;
  agent: string;
  /** For rework: the pull request's branch. */
  branch?: string;
}

/**
 * Tops the jobs' live claims up to `wanted.jobs`, as far as `room` allows. A fault ends it with a notice, since the
 * claims already made must still reach their jobs.
 */
export async function dispatch(
  session: TaskSession,
  queue: Queue,
  wanted: Wanted,
  room: (claims: number) => Promise<number>,
): Promise<Dispatched[]> {
  const { live, target, candidates, stoppedBy } = planDispatch(queue, wanted);
  if (stoppedBy.length > 0) {
    session.notice(
      `Dispatch has stopped, because the jobs for ${listed(stoppedBy, (number) => `#${number}`)} failed in a row. ` +
        "Mend the cause, such as an expired API key, then comment /resume on an open issue. Until then one task a day is tried.",
    );
  }
  const jobTasks = new Set(live);
  const claimed: Dispatched[] = [];
  // Another run may be topping up at the same moment.
  const enough = ({ taken }: Contest): boolean => {
    for (const [number, claim] of taken) if (claim.dispatched) jobTasks.add(number);
    return jobTasks.size >= target;
  };
  const lacking = Math.min(target - jobTasks.size, candidates.length);
  if (lacking <= 0) return [];
  const most = await room(lacking);
  try {
    for (let left = candidates; jobTasks.size < target && claimed.length < most;) {
      const nonce = newNonce();
      const agent = `job-${nonce}`;
      const won = await claimNext(session, { ids: left, queue }, { agent, nonce, dispatched: true }, enough);
      if (!won) break;
      const number = won.verdict.facts.item.number!;
      jobTasks.add(number);
      const branch = roundOf(won.queue, won.verdict)?.pull.item.pull!.branch;
      claimed.push({ number, agent, ...(branch !== undefined && { branch }) });
      left = left.filter((id) => id !== won.verdict.id);
    }
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    // Left to lapse, it would count as a failed attempt. Its job reads the thread again before any work begins.
    if (error instanceof UnconfirmedClaim) claimed.push({ number: error.number, agent: error.agent });
    const { message } = error instanceof UnconfirmedClaim ? (error.cause as UserError) : error;
    session.notice(`No more tasks were claimed. ${message}`);
  }
  return claimed;
}
