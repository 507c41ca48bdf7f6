import * as z from "zod/mini";
import { queueBriefing } from "../../core/briefing/queue-briefing.ts";
import { fullRecord } from "../../core/briefing/record-sections.ts";
import { taskBriefing } from "../../core/briefing/task-briefing.ts";
import { UserError } from "../../core/model/user-error.ts";
import type { Id } from "../../core/model/id.ts";
import type { Queue } from "../../core/graph/queue.ts";
import { toTask } from "../../core/graph/to-task.ts";
import { whoAmI } from "../../engine/claims/author.ts";
import type { TaskSession } from "../../engine/session/task-session.ts";
import { verb } from "../declare/verb.ts";
import { withTask } from "../../engine/session/with-task.ts";
import { withView } from "../../engine/session/with-view.ts";
import { flag, agentField, optionalTaskField, described, READS_ANY_QUEUE } from "../declare/inputs.ts";
import * as out from "../declare/outputs.ts";

export const briefing = out.object("Briefing", {
  text: out.text,
  tasks: out.noted(out.tasks, "The tasks that the text is about."),
});
export type Briefing = z.output<typeof briefing>;

export const prime = verb({
  summary: "get the briefing of the queue, or of one task",
  ...READS_ANY_QUEUE,
  preapproved: true,
  input: {
    task: optionalTaskField,
    agent: agentField,
    full: described(flag, "with a task, add every record as it was written"),
  },
  output: briefing,
  run: (context, { task, agent, full }): Promise<Briefing> => {
    if (task !== undefined)
      return withTask(context, task, ({ id }, queue, session) => brief(queue, id, { session, full }));
    return withView(context, [], ({ queue, closed }) => {
      // Naming an agent can leave a file behind, which a mere reader has no need of.
      const claimed = queue.verdicts.some(({ facts }) => facts.work.claim !== null);
      const { text, ids } = queueBriefing(queue, {
        closed,
        posted: false,
        wording: context.wording,
        agent: claimed ? whoAmI(context, agent).agent : undefined,
      });
      return { text, tasks: ids.filter((id) => queue.verdict(id)).map((id) => toTask(queue, id)) };
    });
  },
});

const MOST_CHECKED = 20;

export async function brief(
  queue: Queue,
  id: Id,
  { session, full, reply = false }: { session?: TaskSession; full?: boolean; reply?: boolean },
): Promise<Briefing> {
  const pulls = queue.facts(id)!.item.kind === "pr" ? [id] : queue.closers(id).map((closer) => closer.id);
  // A claim may have been made already, and its briefing must reach the agent even without the checks.
  const checks = await session?.checks(pulls.slice(0, MOST_CHECKED)).catch((error: unknown) => {
    if (!(error instanceof UserError)) throw error;
    session.notice(`The checks of its pull request could not be read. ${error.message}`);
    return undefined;
  });
  const text = taskBriefing(queue, id, { posted: reply, reply, checks });
  return { text: full ? `${text}\n\n${fullRecord(queue, id)}` : text, tasks: [toTask(queue, id)] };
}
