import { UserError, type ErrorCode } from "../../core/model/user-error.ts";
import { plainNamer } from "../../core/graph/reasons/disclose.ts";
import { type State, STATE } from "../../core/model/states.ts";
import type { TaskSession, TaskView } from "../../engine/session/task-session.ts";
import { verb } from "../declare/verb.ts";
import type { Author } from "../../engine/claims/author.ts";
import { claimStatus, type ClaimEnd } from "../../engine/claims/claim-status.ts";
import { readTaskAndThread, afterWrite, taskOf, withAuthor } from "../../engine/claims/refresh-task.ts";
import { extend } from "../../engine/claims/protocol.ts";
import { agentField, taskField } from "../declare/inputs.ts";
import * as out from "../declare/outputs.ts";

export const renew = verb({
  summary: "extend your claim's lease",
  effect: "adds",
  preapproved: true,
  absentFrom: ["mcp"],
  needsAgent: true,
  input: { task: taskField, agent: agentField },
  output: out.task,
  run: (context, { task, agent }) =>
    withAuthor(context, agent, async (session, author) => taskOf(await renewClaim(session, task, author))),
});

export async function renewClaim(session: TaskSession, name: string, author: Author): Promise<TaskView> {
  const { thread, verdict, queue } = await readTaskAndThread(session, name);
  const status = claimStatus({ verdict, queue }, thread.ledger, author.agent);
  if (status.how !== "holding") throw new UserError(refusalCode(status, verdict.state), status.message);
  await extend(session, thread, status.claim, author);
  if (verdict.state === "blocked") {
    const why = queue.reasons(verdict.id, plainNamer(queue)).join(" ");
    session.notice(`#${thread.item.number} has become blocked. ${why}`);
  }
  return afterWrite(session, thread);
}

function refusalCode({ how, claim: lost }: ClaimEnd, state: State): ErrorCode {
  if (how === "held") return "on-hold";
  return (state === "closed" || STATE[state].delivered) && lost === undefined ? "claim-ended" : "not-your-claim";
}
