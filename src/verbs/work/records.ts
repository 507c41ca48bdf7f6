import * as z from "zod/mini";
import { blaming } from "../../core/model/user-error.ts";
import type { RecordKind } from "../../core/graph/record/entry.ts";
import type { Step } from "../../core/graph/facts.ts";
import type { Id } from "../../core/model/id.ts";
import type { Task } from "../../core/model/task.ts";
import { asPlan, planSteps } from "../../core/text/record/steps.ts";
import { composeSummary } from "../../core/text/record/summary.ts";
import { agentField, authorAt, type Author } from "../../engine/claims/author.ts";
import { lookClosely, settled, taskOf } from "../../engine/claims/refresh-task.ts";
import { Thread } from "../../engine/claims/thread.ts";
import { withDesk, type Desk, type Seen } from "../../engine/session/task-session.ts";
import type { Where } from "../../engine/session/context.ts";
import { taskName } from "../../engine/session/task-name.ts";
import { flag, verb, words } from "../verb.ts";
import { addRecord } from "./post-record.ts";
import { keepingText, recordText, requireText } from "./record-text.ts";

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
  async (where, { task, agent, body }): Promise<Recorded & { steps: Step[] }> => {
    requireText(body, "plan");
    const text = await keepingText(where, `${task}-plan`, body, async () => blaming("body", () => asPlan(body)));
    return { ...(await post(where, task, agent, "plan", text)), steps: planSteps(text) };
  },
);

export const note = verb(z.object(recordFields), (where, { task, agent, body }) =>
  post(where, task, agent, "note", body),
);

export const summarize = verb(z.object({ ...recordFields, ...summaryFields }), (where, { task, agent, ...parts }) =>
  post(where, task, agent, "summary", composeSummary(parts)),
);

export const handoff = verb(
  z.object({ ...recordFields, failed: flag }),
  (where, { task, agent, body, failed }): Promise<Task> =>
    keepingText(where, `${task}-handoff`, body, () => {
      const author = authorAt(where, agent);
      return withDesk(where, async (desk) => taskOf(await handOff(desk, task, author, body, failed)));
    }),
);

export async function handOff(desk: Desk, name: string, author: Author, text: string, failed: boolean): Promise<Seen> {
  const { thread } = await lookClosely(desk, name);
  await addRecord(desk, thread, author, { kind: "handoff", text, ...(failed && { failed }) });
  const { unpushedCommits = 0, uncommittedFiles = 0 } = author.git ?? {};
  if (unpushedCommits + uncommittedFiles > 0) {
    desk.notice(
      "Some work here is not pushed, so a successor on another machine cannot see it. Commit and push it if you can.",
    );
  }
  return settled(desk, thread);
}

function post(
  where: Where,
  task: string,
  agent: string | undefined,
  kind: RecordKind,
  text: string,
): Promise<Recorded> {
  requireText(text, kind);
  return keepingText(where, `${task}-${kind}`, text, () => {
    const author = authorAt(where, agent);
    return withDesk(where, async (desk) => {
      const { item } = await desk.glance(task);
      const thread = await Thread.of(desk, item);
      const commentId = await addRecord(desk, thread, author, { kind, text });
      desk.remember(item.id, thread.comments);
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
