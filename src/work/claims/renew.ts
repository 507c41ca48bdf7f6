import * as z from "zod/mini";
import { UserError, type ErrorCode } from "../../errors/user-error.ts";
import { plainNamer } from "../../graph/disclose.ts";
import type { Task } from "../../graph/task.ts";
import { withDesk, type Desk, type Seen } from "../desk/desk.ts";
import { taskName } from "../task-name.ts";
import { verb } from "../verb.ts";
import { agentField, authorAt, type Author } from "./author.ts";
import { claimStatus, type ClaimEnd } from "./footing.ts";
import { lookClosely, settled, taskOf } from "./in-step.ts";
import { extend } from "./protocol.ts";

export const renew = verb(z.object({ task: taskName, agent: agentField }), (where, { task, agent }): Promise<Task> => {
  const author = authorAt(where, agent);
  return withDesk(where, async (desk) => taskOf(await renewClaim(desk, task, author)));
});

const REFUSALS: Record<ClaimEnd["how"], ErrorCode> = {
  finished: "claim-ended",
  "given-up": "not-your-claim",
  lost: "not-your-claim",
  held: "on-hold",
};

export async function renewClaim(desk: Desk, name: string, author: Author): Promise<Seen> {
  const { thread, verdict, queue } = await lookClosely(desk, name);
  const status = claimStatus({ verdict, queue }, thread.ledger, author.agent);
  if (status.how !== "holding") throw new UserError(REFUSALS[status.how], status.message);
  await extend(desk, thread, status.claim, author);
  if (verdict.state === "blocked") {
    const why = queue.reasons(verdict.id, plainNamer(queue)).join(" ");
    desk.notice(`#${thread.item.number} has become blocked. ${why}`);
  }
  return settled(desk, thread);
}
