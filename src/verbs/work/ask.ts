import { isBot } from "../../core/model/item.ts";
import { UserError } from "../../core/model/user-error.ts";
import { quoted } from "../../core/model/wording.ts";
import { couldAnswer } from "../../core/text/record/question.ts";
import { asTyped, forPosting } from "../../core/text/record/inert.ts";
import { whoAmI } from "../../engine/claims/author.ts";
import { addRecord } from "../../engine/claims/post-record.ts";
import { afterWrite, readTaskAndThread, taskOf, withAuthor } from "../../engine/claims/refresh-task.ts";
import { withTaskSession } from "../../engine/session/task-session.ts";
import { keepingText } from "../../engine/session/unsent-text.ts";
import * as out from "../declare/outputs.ts";
import { verb } from "../declare/verb.ts";
import { requireText } from "../edit/write/record-text.ts";
import { recordFields, warnOfUnpushedWork } from "./records.ts";

export const ask = verb({
  summary: "ask a person, and end your claim until they answer",
  effect: "adds",
  preapproved: true,
  needsAgent: true,
  input: recordFields("the question", true),
  output: out.task,
  run(context, { task, agent, body }) {
    const text = asTyped(forPosting(body)).trim();
    requireText(text, "question");
    return keepingText(context, `${task}-question`, body, () =>
      withAuthor(context, agent, async (session, author) => {
        const { thread, verdict } = await readTaskAndThread(session, task);
        const { item, work, isQueue } = verdict.facts;
        if (verdict.state === "closed" || isQueue) {
          const what = isQueue ? "holds the queue briefing" : "is closed";
          throw new UserError("not-ready", `#${item.number} ${what}, so no work on it can wait for an answer.`);
        }
        const isPerson = item.author !== null && item.author !== "ghost" && !isBot(item.author);
        const isRepeat = work.question?.isOpen && work.question.entry.text === text && !work.claim;
        // As a handoff, it ends the claim for releases that know nothing of questions too.
        const question = { kind: "handoff", asks: true, text: body, to: isPerson ? item.author! : undefined } as const;
        if (!isRepeat) await addRecord(session, thread, author, question);
        warnOfUnpushedWork(session, author);
        return taskOf(await afterWrite(session, thread));
      }),
    );
  },
});

const { task: taskField, body: answerField } = recordFields("the answer", true);

export const answer = verb({
  summary: "answer an agent's question, as a comment on GitHub would",
  effect: "changes",
  absentFrom: ["mcp"],
  input: { task: taskField, body: answerField },
  output: out.task,
  run(context, { task, body }) {
    requireText(body, "answer");
    if (!couldAnswer(body)) {
      const trouble =
        "That text would be read as a command, a record or nothing at all. Give the answer in plain words.";
      throw new UserError("bad-input", trouble, { field: "body" });
    }
    return keepingText(context, `${task}-answer`, body, () =>
      withTaskSession(context, async (session) => {
        const { thread, verdict } = await readTaskAndThread(session, task);
        const { item, work } = verdict.facts;
        if (!work.question?.isOpen)
          throw new UserError("conflict", `#${item.number} has no open question, so nothing was posted.`);
        const advice = `A person can answer in a comment: ${item.url}`;
        const asker = work.question.entry.agent;
        if (!context.remote && whoAmI(context, undefined).agent === asker)
          throw new UserError("on-hold", `You are ${quoted(asker)}, who asked the question.`, { advice });
        const { viewer } = await session.repoInfo();
        if (viewer === null || isBot(viewer))
          throw new UserError("no-permission", "This token is a bot's, whose comment is no answer.", { advice });
        await thread.requireInsider();
        const comment = await session.rest.postComment(item.id, body);
        await thread.include([comment]);
        return taskOf(await afterWrite(session, thread));
      }),
    );
  },
});
