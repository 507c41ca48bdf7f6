// Ends the attempts of runs that were killed, and the claims of this run that GitHub failed to confirm.
import { liveClaim } from "../../core/graph/queue.ts";
import type { Task } from "../../core/model/task.ts";
import { MINUTE, SECOND } from "../../core/model/time.ts";
import { UserError } from "../../core/model/user-error.ts";
import { stopAgentProcess } from "../../adapters/host/processes/orphans.ts";
import { taskOf } from "../../engine/claims/refresh-task.ts";
import { withTaskSession, type TaskSession } from "../../engine/session/task-session.ts";
import { CLIENTS } from "../clients/clients.ts";
import type { Launch } from "./attempt.ts";
import { describeAttempt, giveBack, leave, type Leaving } from "./leave.ts";
import type { AttemptNote, OpenAttempt, Work, WorkEnd } from "./open-attempts.ts";
import { readLog } from "./transcript.ts";

/** A claim that was on its way to GitHub is listed within this time, and was made within it of its note. */
const CLAIM_TIME = 2 * MINUTE;

function killedEnd({ log, readAs, startedAt }: Work): WorkEnd {
  const said = log === null ? null : readLog(log, CLIENTS.find(({ name }) => name === readAs) ?? null);
  return {
    code: null,
    signal: null,
    stopped: "interrupted",
    exit: "interrupted",
    changed: true,
    seconds: said && Math.max(0, Math.round((said.endedAt - startedAt) / SECOND)),
    usage: said?.usage ?? null,
    session: said?.session ?? null,
    resetsAt: null,
    complaint: null,
  };
}

/** Takes out of `strays` each that is dealt with. One whose claim may still show stays. `kept` are the claims at work. */
export async function recover(
  launch: Launch,
  leaving: Leaving,
  strays: Set<OpenAttempt>,
  kept: readonly number[],
): Promise<void> {
  const { context, grace, tell } = launch;
  // Before any claim is ended, since from then on another agent may get the task.
  await Promise.all(
    Array.from(strays, ({ note }) =>
      stopAgentProcess(note.agentProcess, note.work?.cwd ?? "its worktree", grace, tell),
    ),
  );
  for (const open of strays) {
    const found = await withTaskSession(context, (session) => claimedTask(session, open.note, kept), "work");
    if (!found && !open.note.claim && context.clock.now() < open.note.notedAt + CLAIM_TIME) continue;
    strays.delete(open);
    if (!found) open.close();
    else if (open.note.work) {
      open.add({ end: open.note.end ?? killedEnd(open.note.work) });
      const run = await leave(leaving, open, found.task);
      tell(`An earlier run was cut off. ${describeAttempt(run, open.note.end!, true)}`);
    } else {
      open.add({ claim: { task: found.task.number!, id: found.claim } });
      await giveBack(leaving, open);
    }
  }
}

/** Null if the noted claim was never made, or another has followed it. */
async function claimedTask(
  session: TaskSession,
  note: AttemptNote,
  kept: readonly number[],
): Promise<{ task: Task; claim: number } | null> {
  const { agent, claim, notedAt } = note;
  if (claim) {
    const view = await session.readTask(`#${claim.task}`).catch((error: unknown) => {
      if (!(error instanceof UserError) || error.code !== "not-found") throw error;
    });
    return view?.verdict.facts.work.ledger.turns.at(-1)?.id === claim.id
      ? { task: taskOf(view), claim: claim.id }
      : null;
  }
  session.widen();
  const queue = await session.wholeQueue();
  const ahead = session.rest.now() - session.context.clock.now();
  // A name that was given may be in use again.
  const verdict = queue?.verdicts.find((one) => {
    const live = liveClaim(one);
    return live?.agent === agent && !kept.includes(live.id) && Math.abs(live.since - ahead - notedAt) < CLAIM_TIME;
  });
  return verdict ? { task: taskOf({ verdict, queue: queue! }), claim: liveClaim(verdict)!.id } : null;
}
