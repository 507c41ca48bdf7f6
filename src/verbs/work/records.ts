import * as z from "zod/mini";
import { blaming } from "../../core/model/user-error.ts";
import type { RecordKind } from "../../core/graph/record/entry.ts";
import type { Step } from "../../core/graph/facts.ts";
import type { Id } from "../../core/model/id.ts";
import type { Task } from "../../core/model/task.ts";
import { asPlan, planSteps } from "../../core/text/record/steps.ts";
import { composeSummary } from "../../core/text/record/summary.ts";
import { agentField, authorAt, type Author } from "../../engine/claims/author.ts";
import { readTaskAndThread, afterWrite, taskOf } from "../../engine/claims/refresh-task.ts";
import { Thread } from "../../engine/claims/thread.ts";
import { withTaskSession, type TaskSession, type TaskView } from "../../engine/session/task-session.ts";
import type { Context } from "../../engine/session/context.ts";
import { taskName } from "../../engine/session/task-name.ts";
import { flag, verb, words } from "../declare/verb.ts";
import { addRecord } from "../../engine/claims/post-record.ts";
import { recordText, requireText } from "../edit/write/record-text.ts";
import { keepingText } from "../../engine/session/unsent-text.ts";

/** A record as it was posted. */
export interface Recorded {
  id: Id;
  number: number;
  kind: RecordKind;
  agent: string;
  url: string;
}

export const recordFields = { task: taskName, agent: agentField, body: recordText };

export const summaryFields = { decision: words, userDecision: words, unverified: words, followUp: words };

export const plan = verb(
  z.object(recordFields),
  async (context, { task, agent, body }): Promise<Recorded & { steps: Step[] }> => {
    requireText(body, "plan");
    const text = await keepingText(context, `${task}-plan`, body, async () => blaming("body", () => asPlan(body)));
    return { ...(await post(context, task, agent, "plan", text)), steps: planSteps(text) };
  },
);

export const note = verb(z.object(recordFields), (context, { task, agent, body }) =>
  post(context, task, agent, "note", body),
);

export const summarize = verb(z.object({ ...recordFields, ...summaryFields }), (context, { task, agent, ...parts }) =>
  post(context, task, agent, "summary", composeSummary(parts)),
);

export const handoff = verb(
  z.object({ ...recordFields, failed: flag }),
  (context, { task, agent, body, failed }): Promise<Task> =>
    keepingText(context, `${task}-handoff`, body, () => {
      const author = authorAt(context, agent);
      return withTaskSession(context, async (session) => taskOf(await handOff(session, task, author, body, failed)));
    }),
);

export async function handOff(
  session: TaskSession,
  name: string,
  author: Author,
  text: string,
  failed: boolean,
): Promise<TaskView> {
  const { thread } = await readTaskAndThread(session, name);
  await addRecord(session, thread, author, { kind: "handoff", text, ...(failed && { failed }) });
  const { unpushedCommits = 0, uncommittedFiles = 0 } = author.git ?? {};
  if (unpushedCommits + uncommittedFiles > 0) {
    session.notice(
      "Some work here is not pushed, so a successor on another machine cannot see it. Commit and push it if you can.",
    );
  }
  return afterWrite(session, thread);
}

function post(
  context: Context,
  task: string,
  agent: string | undefined,
  kind: RecordKind,
  text: string,
): Promise<Recorded> {
  requireText(text, kind);
  return keepingText(context, `${task}-${kind}`, text, () => {
    const author = authorAt(context, agent);
    return withTaskSession(context, async (session) => {
      const { item } = await session.readComments(task);
      const thread = await Thread.of(session, item);
      const commentId = await addRecord(session, thread, author, { kind, text });
      session.remember(item.id, thread.comments);
      return {
        id: item.id,
        number: item.number!,
        kind,
        agent: author.agent,
        url: `${item.url}#issuecomment-${commentId}`,
      };
    });
  });
}
