import { i as isBot } from "./item.js";
import { n as UserError } from "./user-error.js";
import { dn as forPosting, hn as couldAnswer, si as quoted, un as asTyped } from "./store.js";
import { n as whoAmI } from "./author.js";
import { t as addRecord } from "./post-record.js";
import { i as withAuthor, n as readTaskAndThread, r as taskOf, t as afterWrite } from "./refresh-task.js";
import { n as withTaskSession } from "./task-session.js";
import { n as keepingText } from "./unsent-text.js";
import { l as task } from "./outputs.js";
import { r as verb } from "./verb.js";
import { r as requireText } from "./record-text.js";
import { i as warnOfUnpushedWork, n as recordFields } from "./records.js";
// src/verbs/work/ask.ts
const ask = verb({
	summary: "ask a person, and end your claim until they answer",
	effect: "adds",
	preapproved: true,
	needsAgent: true,
	input: recordFields("the question", true),
	output: task,
	run(context, { task, agent, body }) {
		const text = asTyped(forPosting(body)).trim();
		requireText(text, "question");
		return keepingText(context, `${task}-question`, body, () => withAuthor(context, agent, async (session, author) => {
			const { thread, verdict } = await readTaskAndThread(session, task);
			const { item, work, isQueue } = verdict.facts;
			if (verdict.state === "closed" || isQueue) {
				const what = isQueue ? "holds the queue briefing" : "is closed";
				throw new UserError("not-ready", `#${item.number} ${what}, so no work on it can wait for an answer.`);
			}
			const isPerson = item.author !== null && item.author !== "ghost" && !isBot(item.author);
			const isRepeat = work.question?.isOpen && work.question.entry.text === text && !work.claim;
			const question = {
				kind: "handoff",
				asks: true,
				text: body,
				to: isPerson ? item.author : void 0
			};
			if (!isRepeat) await addRecord(session, thread, author, question);
			warnOfUnpushedWork(session, author);
			return taskOf(await afterWrite(session, thread));
		}));
	}
});
const { task: taskField, body: answerField } = recordFields("the answer", true);
const answer = verb({
	summary: "answer an agent's question, as a comment on GitHub would",
	effect: "changes",
	absentFrom: ["mcp"],
	input: {
		task: taskField,
		body: answerField
	},
	output: task,
	run(context, { task, body }) {
		requireText(body, "answer");
		if (!couldAnswer(body)) throw new UserError("bad-input", "That text would be read as a command, a record or nothing at all. Give the answer in plain words.", { field: "body" });
		return keepingText(context, `${task}-answer`, body, () => withTaskSession(context, async (session) => {
			const { thread, verdict } = await readTaskAndThread(session, task);
			const { item, work } = verdict.facts;
			if (!work.question?.isOpen) throw new UserError("conflict", `#${item.number} has no open question, so nothing was posted.`);
			const advice = `A person can answer in a comment: ${item.url}`;
			const asker = work.question.entry.agent;
			if (!context.remote && whoAmI(context, void 0).agent === asker) throw new UserError("on-hold", `You are ${quoted(asker)}, who asked the question.`, { advice });
			const { viewer } = await session.repoInfo();
			if (viewer === null || isBot(viewer)) throw new UserError("no-permission", "This token is a bot's, whose comment is no answer.", { advice });
			await thread.requireInsider();
			const comment = await session.rest.postComment(item.id, body);
			await thread.include([comment]);
			return taskOf(await afterWrite(session, thread));
		}));
	}
});
export { answer, ask };
