import * as z from "zod/mini";
import { blaming } from "../../core/model/user-error.ts";
import { RECORD_KINDS, type RecordKind } from "../../core/graph/record/entry.ts";
import { asPlan, planSteps } from "../../core/text/record/steps.ts";
import { composeSummary } from "../../core/text/record/summary.ts";
import type { Author } from "../../engine/claims/author.ts";
import { readTaskAndThread, afterWrite, taskOf, withAuthor } from "../../engine/claims/refresh-task.ts";
import { Thread } from "../../engine/claims/thread.ts";
import type { TaskSession, TaskView } from "../../engine/session/task-session.ts";
import type { Context } from "../../engine/session/context.ts";
import { verb } from "../declare/verb.ts";
import { addRecord } from "../../engine/claims/post-record.ts";
import { recordText, requireText, BODY_FLAGS } from "../edit/write/record-text.ts";
import { keepingText } from "../../engine/session/unsent-text.ts";
import { flag, words, agentField, taskField, described } from "../declare/inputs.ts";
import * as out from "../declare/outputs.ts";

/** A record as it was posted. */
const recorded = out.object("Record", {
  id: out.text,
  number: out.int,
  kind: z.enum(RECORD_KINDS),
  agent: out.text,
  url: out.text,
  steps: out.noted(z.optional(out.steps), "For a plan."),
});
export type Recorded = z.output<typeof recorded>;

export function recordFields(
  about: string,
  required = false,
): { task: typeof taskField; agent: typeof agentField; body: typeof recordText } {
  return { task: taskField, agent: agentField, body: described(recordText, about, { ...BODY_FLAGS, required }) };
}

export const failedField = described(flag, "count this attempt against claims.attempts");

export const summaryFields = {
  ...recordFields("what was built"),
  decision: described(words, "a decision that you made", { list: "whole" }),
  userDecision: described(words, "a decision that the user made", { list: "whole" }),
  unverified: described(words, "something that was not verified", { list: "whole" }),
  followUp: described(words, "something that is left to do", { list: "whole" }),
};

export const plan = verb({
  summary: "post the steps that you will take",
  effect: "adds",
  preapproved: true,
  tools: ["progress"],
  input: recordFields("the steps, one a line", true),
  output: out.object("Plan", { ...recorded.shape, steps: out.steps }),
  run: async (context, { task, agent, body }) => {
    requireText(body, "plan");
    const text = await keepingText(context, `${task}-plan`, body, async () => blaming("body", () => asPlan(body)));
    return { ...(await post(context, task, agent, "plan", text)), steps: planSteps(text) };
  },
});

export const note = verb({
  summary: "record where the work stands",
  effect: "adds",
  preapproved: true,
  tools: ["progress"],
  input: recordFields("the state, what was tried, open questions and the next step", true),
  output: recorded,
  run: (context, { task, agent, body }) => post(context, task, agent, "note", body),
});

export const summarize = verb({
  summary: "record what was built and decided, and leave the task open",
  effect: "adds",
  preapproved: true,
  input: summaryFields,
  output: recorded,
  run: (context, { task, agent, ...parts }) => post(context, task, agent, "summary", composeSummary(parts)),
});

export const handoff = verb({
  summary: "leave a note with the branch, and end your claim",
  effect: "adds",
  preapproved: true,
  needsAgent: true,
  input: { ...recordFields("what the next agent must know"), failed: failedField },
  output: out.task,
  run: (context, { task, agent, body, failed }) =>
    keepingText(context, `${task}-handoff`, body, () =>
      withAuthor(context, agent, async (session, author) => taskOf(await handOff(session, task, author, body, failed))),
    ),
});

export async function handOff(
  session: TaskSession,
  name: string,
  author: Author,
  text: string,
  failed: boolean,
): Promise<TaskView> {
  const { thread } = await readTaskAndThread(session, name);
  await addRecord(session, thread, author, { kind: "handoff", text, ...(failed && { failed }) });
  warnOfUnpushedWork(session, author);
  return afterWrite(session, thread);
}

export function warnOfUnpushedWork(session: TaskSession, { git }: Author): void {
  const { unpushedCommits = 0, uncommittedFiles = 0 } = git ?? {};
  if (unpushedCommits + uncommittedFiles > 0) {
    session.notice(
      "Some work here is not pushed, so a successor on another machine cannot see it. Commit and push it if you can.",
    );
  }
}

function post(
  context: Context,
  task: string,
  agent: string | undefined,
  kind: RecordKind,
  text: string,
): Promise<Recorded> {
  requireText(text, kind);
  return keepingText(context, `${task}-${kind}`, text, () =>
    withAuthor(
      context,
      agent,
      async (session, author) => {
        const { item } = await session.readComments(task);
        const thread = await Thread.of(session, item);
        const commentId = await addRecord(session, thread, author, { kind, text });
        session.remember(item.id, { comments: thread.comments });
        const url = `${item.url}#issuecomment-${commentId}`;
        return { id: item.id, number: item.number!, kind, agent: author.agent, url };
      },
      "work",
    ),
  );
}
