import { n as NEWS_ROOM, t as AgentMemory } from "./agent-memory.js";
import { r as digest } from "./value-files.js";
import { c as verbatim } from "./pull-words.js";
import { l as toId } from "./id.js";
import { t as counted } from "./wording.js";
import { dt as readEntry } from "./assess.js";
import { M as visibleText } from "./waits.js";
import { c as stateDirOf, i as locate } from "./context.js";
import { n as readDiscussion } from "./read-discussion.js";
import { a as numbersOf } from "./task-name.js";
import { n as withTaskSession } from "./task-session.js";
import { c as ownershipOf, n as descriptionDigest, t as LocalClaims } from "./local-claims.js";
// src/engine/claims/task-news.ts
/**
* `read` is a read of the issue that the caller has just made. Nothing more is read unless the issue has changed, and
* no role is asked for unless the description or a comment other than a record has.
*/
function lookForNews(context, { task, agent }, read) {
	const memory = new AgentMemory(stateDirOf(context), agent);
	const number = numbersOf(task)[0];
	const id = toId(locate(context).repo, number);
	async function look(session) {
		const issue = read ?? await session.rest.glance(id);
		if (!issue) return;
		const last = memory.lastLook(id);
		const activity = digest(`${issue.updatedAt} ${issue.body}`);
		if (activity === last?.activity && (issue.commentCount ?? last.commentCount) === last.commentCount) return;
		const thread = await session.rest.thread(id);
		const said = thread.filter((comment) => !readEntry(comment, number)).map(({ id: comment, body }) => [comment, body]);
		const words = digest(JSON.stringify([descriptionDigest(issue.body), said]));
		if (words !== last?.words) {
			const { item, work, trusted } = (await session.readTask(task)).verdict.facts;
			const ownership = ownershipOf(work.ledger, agent);
			if (ownership.is !== "holder" && ownership.is !== "lapsed") return;
			if (trusted) tellOfDescription(context, memory, item, ownership.claim);
			if (said.length > 0) await tellOfComments(session, memory, item, ownership.claim);
			if (item.body !== issue.body) return;
		}
		const isListed = thread.length === issue.commentCount || issue.updatedAt < session.rest.now() - 6e4;
		memory.noteLook(id, {
			words,
			activity: isListed ? activity : null,
			commentCount: thread.length
		});
	}
	return withTaskSession(context, look, "work");
}
function tellOfDescription(context, memory, item, claim) {
	const claims = new LocalClaims(context, item);
	claims.add(claim);
	const [known, present] = [claims.descriptionKnownTo(claim.agent), descriptionDigest(item.body)];
	if (known === present) return;
	if (known !== void 0) {
		const news = worded(item, `The description of #${item.number} was edited. It now reads:`, visibleText(item.body));
		memory.addTaskNews(`${item.id} ${known} ${present} ${item.updatedAt}`, news);
	}
	claims.noteDescription(claim.agent, item.body);
}
async function tellOfComments(session, memory, item, claim) {
	for (const { id, author, body, createdAt, updatedAt } of (await readDiscussion(session, item)).comments) {
		if (id < claim.id && updatedAt <= claim.at) continue;
		const lead = `${author} ${updatedAt > createdAt ? "edited a comment" : "commented"} on your task #${item.number}:`;
		memory.addTaskNews(`${id} ${body}`, worded(item, lead, body));
	}
}
function worded({ number }, lead, text) {
	const within = (room, command) => {
		const fits = (message) => Buffer.byteLength(message) <= room;
		let message = `${lead}\n${verbatim(text)}`;
		for (let end = Math.min(text.length, room); !fits(message); end = Math.floor(end * .95)) {
			const kept = text.slice(0, end).replace(/\p{Cs}$/u, "");
			const missing = counted(text.length - kept.length, "more character");
			message = `${lead}\n${verbatim(kept)}\n(Cut here, before ${missing}. ${command} gives it whole.)`;
		}
		return message;
	};
	return {
		hook: within(NEWS_ROOM.hook, `\`readyq show ${number}\``),
		mcp: within(NEWS_ROOM.mcp, `\`readyq show ${number}\` in a shell`)
	};
}
export { lookForNews as t };
