import { i as blaming } from "./user-error.js";
import { Pn as optional, yt as _enum } from "./schemas.js";
import { D as planSteps, T as asPlan, pn as RECORD_KINDS } from "./store.js";
import { t as composeSummary } from "./summary.js";
import { i as withAuthor, n as readTaskAndThread, o as Thread, r as taskOf, t as afterWrite } from "./refresh-task.js";
import { r as verb } from "./verb.js";
import { t as addRecord } from "./post-record.js";
import { n as recordText, r as requireText, t as BODY_FLAGS } from "./record-text.js";
import { n as keepingText } from "./unsent-text.js";
import { a as described, c as flag, p as words, r as agentField, u as taskField } from "./inputs.js";
import { a as noted, c as steps, f as text, l as task, n as int, o as object } from "./outputs.js";
// src/verbs/work/records.ts
/** A record as it was posted. */
const recorded = object("Record", {
	id: text,
	number: int,
	kind: _enum(RECORD_KINDS),
	agent: text,
	url: text,
	steps: noted(optional(steps), "For a plan.")
});
function recordFields(about, required = false) {
	return {
		task: taskField,
		agent: agentField,
		body: described(recordText, about, {
			...BODY_FLAGS,
			required
		})
	};
}
const failedField = described(flag, "count this attempt against claims.attempts");
const summaryFields = {
	...recordFields("what was built"),
	decision: described(words, "a decision that you made", { list: "whole" }),
	userDecision: described(words, "a decision that the user made", { list: "whole" }),
	unverified: described(words, "something that was not verified", { list: "whole" }),
	followUp: described(words, "something that is left to do", { list: "whole" })
};
const plan = verb({
	summary: "post the steps that you will take",
	effect: "adds",
	preapproved: true,
	tools: ["progress"],
	input: recordFields("the steps, one a line", true),
	output: object("Plan", {
		...recorded.shape,
		steps
	}),
	run: async (context, { task, agent, body }) => {
		requireText(body, "plan");
		const text = await keepingText(context, `${task}-plan`, body, async () => blaming("body", () => asPlan(body)));
		return {
			...await post(context, task, agent, "plan", text),
			steps: planSteps(text)
		};
	}
});
const note = verb({
	summary: "record where the work stands",
	effect: "adds",
	preapproved: true,
	tools: ["progress"],
	input: recordFields("the state, what was tried, open questions and the next step", true),
	output: recorded,
	run: (context, { task, agent, body }) => post(context, task, agent, "note", body)
});
const summarize = verb({
	summary: "record what was built and decided, and leave the task open",
	effect: "adds",
	preapproved: true,
	input: summaryFields,
	output: recorded,
	run: (context, { task, agent, ...parts }) => post(context, task, agent, "summary", composeSummary(parts))
});
const handoff = verb({
	summary: "leave a note with the branch, and end your claim",
	effect: "adds",
	preapproved: true,
	needsAgent: true,
	input: {
		...recordFields("what the next agent must know"),
		failed: failedField
	},
	output: task,
	run: (context, { task, agent, body, failed }) => keepingText(context, `${task}-handoff`, body, () => withAuthor(context, agent, async (session, author) => taskOf(await handOff(session, task, author, body, failed))))
});
async function handOff(session, name, author, text, failed) {
	const { thread } = await readTaskAndThread(session, name);
	await addRecord(session, thread, author, {
		kind: "handoff",
		text,
		...failed && { failed }
	});
	warnOfUnpushedWork(session, author);
	return afterWrite(session, thread);
}
function warnOfUnpushedWork(session, { git }) {
	const { unpushedCommits = 0, uncommittedFiles = 0 } = git ?? {};
	if (unpushedCommits + uncommittedFiles > 0) session.notice("Some work here is not pushed, so a successor on another machine cannot see it. Commit and push it if you can.");
}
function post(context, task, agent, kind, text) {
	requireText(text, kind);
	return keepingText(context, `${task}-${kind}`, text, () => withAuthor(context, agent, async (session, author) => {
		const { item } = await session.readComments(task);
		const thread = await Thread.of(session, item);
		const commentId = await addRecord(session, thread, author, {
			kind,
			text
		});
		session.remember(item.id, { comments: thread.comments });
		const url = `${item.url}#issuecomment-${commentId}`;
		return {
			id: item.id,
			number: item.number,
			kind,
			agent: author.agent,
			url
		};
	}, "work"));
}
export { handoff, warnOfUnpushedWork as i, recordFields as n, note, plan, summaryFields as r, summarize, failedField as t };
