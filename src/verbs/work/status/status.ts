// One field that claims, releases, holds, closes and reopens, for clients written for other task APIs.
import * as z from "zod/mini";
import { field, say, type Text } from "../../../core/model/message.ts";
import { UserError } from "../../../core/model/user-error.ts";
import { quoted } from "../../../core/model/wording.ts";
import { composeSummary } from "../../../core/text/record/summary.ts";
import { authorAt, NAMELESS, newNonce } from "../../../engine/claims/author.ts";
import { readTaskAndThread } from "../../../engine/claims/refresh-task.ts";
import type { TaskView } from "../../../engine/session/task-session.ts";
import type { Edited } from "../../edit/write/sync-labels.ts";
import { withLastRead } from "../../edit/write/editor.ts";
import { isEmpty, NOTHING_CHANGED, updateFields } from "../../edit/update.ts";
import { recordText } from "../../edit/write/record-text.ts";
import { edit, liftingHold, MOVES, checkEdit, STATUSES, type Status } from "./moves.ts";
import { operation } from "../../declare/verb.ts";
import { flag, agentField, taskField, described } from "../../declare/inputs.ts";

const statusField = z.pipe(
  z.pipe(
    z.string(`one of: ${STATUSES.join(", ")}`),
    z.transform((word) => word.trim().toLowerCase().replace(/[ -]/, "_")),
  ),
  z.enum(STATUSES, `one of: ${STATUSES.join(", ")}`),
);

/** `assignee` names the agent where `agent` does not, as in the APIs that this follows. */
export const setStatus = operation(
  {
    task: taskField,
    status: described(
      statusField,
      "`in_progress` claims or renews, `blocked` holds, `closed` and `superseded` close, and `open` undoes the latest of these",
    ),
    summary: described(recordText, "with `closed` or `superseded`: what was done"),
    holdOnly: described(flag, "with `open`: lift one hold, also a deferral, and neither reopen nor release"),
    ...updateFields,
    assignee: described(
      updateFields.assignee,
      "GitHub logins, or none. With `status` and no `agent`, a single one is the agent's name instead",
    ),
    agent: agentField,
    force: described(
      flag,
      "go ahead despite another agent's claim or hold. With `in_progress` it instead claims a task that is not ready, and another agent's claim still stands",
    ),
  },
  (context, { task, status, summary, holdOnly, agent, force, ...asked }): Promise<Edited> => {
    if (summary !== "" && status !== "closed" && status !== "superseded") {
      const message = "summary goes only with the status closed or superseded. Leave it out, or post it as a note.";
      throw new UserError("bad-usage", message, { field: "summary" });
    }
    if (holdOnly && status !== "open")
      throw new UserError("bad-usage", "holdOnly goes only with the status open. Leave it out.", { field: "holdOnly" });
    const assigneeAsAgent = agent === undefined && asked.assignee?.length === 1 ? asked.assignee[0] : undefined;
    const input = assigneeAsAgent === undefined ? asked : { ...asked, assignee: undefined };
    return withLastRead(context, [task], async (session, [lastRead]) => {
      const view = await readTaskAndThread(session, task);
      const author = authorAt(context, agent ?? assigneeAsAgent ?? nameOfNameless(status, view));
      if (agent === undefined && status === "in_progress") author.nameless = true;
      if (author.nameless && assigneeAsAgent === undefined) session.notice(namelessAdvice(author.agent));
      const move = { session, view, author, force, lastRead, summary: composeSummary({ ...NO_PARTS, body: summary }) };
      const setIt = await (holdOnly ? liftingHold : MOVES[status])(move);
      if (isEmpty(input)) return setIt();
      // The edit is checked before the claim writes. It is forced here, since the claim refuses another's task itself.
      if (status === "in_progress") await checkEdit(move, input, { force: true, keepHolds: !force });
      const steps = [setIt, () => edit(move, input)];
      // A claim may be refused, and must then have changed nothing. A closed task can no longer be edited as its holder.
      const results: Edited[] = [];
      for (const step of status === "in_progress" ? steps : steps.toReversed()) results.push(await step());
      const made = results.flatMap(({ changes }) => changes).filter((change) => change !== NOTHING_CHANGED);
      return { ...results.at(-1)!, changes: made.length > 0 ? made : [NOTHING_CHANGED] };
    });
  },
);

const NO_PARTS = { decision: [], userDecision: [], unverified: [], followUp: [] };

/** Two callers without names must not both win a task, yet either must be able to end the claim that it made. */
function nameOfNameless(status: Status, { verdict }: TaskView): string {
  if (status === "in_progress") return `${NAMELESS}-${newNonce()}`;
  const last = verdict.facts.work.ledger.turns.at(-1)?.claim;
  return last?.nameless ? last.agent : NAMELESS;
}

function namelessAdvice(agent: string): Text {
  return say`No agent was named, so the claim is for ${quoted(agent)}. To renew it or edit the task, give that as ${field("agent")}.`;
}
