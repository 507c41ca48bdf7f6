import { d as say, n as UserError, o as call, s as field } from "./user-error.js";
import { _ as pipe, b as string, h as optional, i as _enum, x as transform } from "./schemas.js";
import { $n as latest, Hn as toTask, Kn as plainNamer, mr as listed } from "./store.js";
import { t as composeSummary } from "./summary.js";
import { i as withAuthor, n as readTaskAndThread, r as taskOf, y as moveOwnLabels } from "./refresh-task.js";
import { i as reopenIfHeld, o as Editor, r as refuseLifting } from "./holds.js";
import { r as verb } from "./verb.js";
import { r as requireOwnership, t as addRecord } from "./post-record.js";
import { r as summaryFields } from "./records.js";
import { n as keepingText } from "./unsent-text.js";
import { a as described, c as flag } from "./inputs.js";
import { a as noted, d as tasks, l as task, o as object } from "./outputs.js";
// src/verbs/work/close.ts
const closed = object("ClosedTask", {
	...task.shape,
	newlyReady: noted(tasks, "What the closing made ready, in rank order.")
});
/** gh writes `not planned`, and the API `not_planned`. */
const reasonField = optional(pipe(pipe(string(), transform(readReason)), _enum(["completed", "not-planned"], "completed or not-planned")));
/** Without GraphQL each of these costs several requests. */
const MOST_DEPENDENTS_READ = 10;
const close = verb({
	summary: "close a task with its summary, and say what became ready",
	effect: "changes",
	preapproved: true,
	input: {
		...summaryFields,
		reason: described(reasonField, "completed (the default) or not-planned", {
			short: "r",
			value: "reason"
		}),
		force: described(flag, "close it even if it is on hold")
	},
	output: closed,
	run: (context, { task, agent, reason, force, ...parts }) => {
		const summary = composeSummary(parts);
		return keepingText(context, `${task}-summary`, summary, () => withAuthor(context, agent, (session, author) => closeTask(session, task, author, {
			summary,
			reason,
			needsSummary: true,
			force
		}), "close"));
	}
});
async function closeTask(session, name, author, closure) {
	const { summary, reason = "completed", needsSummary, force } = closure;
	const { thread, verdict, queue } = await readTaskAndThread(session, name);
	const { id, number } = thread.item;
	await requireOwnership(session, thread, author);
	const editor = await Editor.at(session);
	const actor = {
		agent: author.agent,
		force
	};
	refuseClosingOnHold(editor, {
		verdict,
		queue
	}, actor);
	if (needsSummary && summary === "" && !latest(thread.ledger, "summary")) throw new UserError("bad-usage", `#${number} has no summary, and whoever builds on it will need one.`, {
		field: "body",
		advice: say`Say what was built with ${field("body")}, each decision with ${field("decision")}, and what is not verified with ${field("unverified")}.`
	});
	if (summary !== "") await addRecord(session, thread, author, {
		kind: "summary",
		text: summary
	});
	const affected = [.../* @__PURE__ */ new Set([...queue.frees(id), ...queue.dependents(id)])].filter((other) => queue.verdict(other));
	const before = affected.length > 0 && !session.isNearby ? (await session.readTask(name, affected.slice(0, MOST_DEPENDENTS_READ))).queue : queue;
	const { status } = verdict.facts.item;
	const closes = status === "open" || closure.reason !== void 0 && status !== reason;
	if (closes) {
		if (status !== "open") await session.rest.setStatus(id, "open");
		const asClosed = await session.rest.setStatus(id, reason).catch((error) => {
			if (status === "open" || !(error instanceof UserError)) throw error;
			const left = `#${number} was reopened to change its reason, and may still be open. Close it again.`;
			throw error.followedBy(left);
		});
		if (status === "open") await reopenIfHeld(editor, queue, id, actor, asClosed);
		if (reason === "completed") for (const text of unfinishedWork(queue, id)) session.notice(text);
	} else if (status !== reason) {
		const how = status === "duplicate" ? "a duplicate" : "not planned";
		session.notice(say`#${number} was closed already, as ${how}, and stays so. Giving completed as ${field("reason")} changes that.`);
	}
	const closing = closes ? {
		status: reason,
		closedAt: session.rest.now()
	} : {};
	const after = await moveOwnLabels(session, await session.amend(id, {
		...closing,
		comments: thread.comments
	}));
	const freed = after.queue.ready.filter((other) => before.verdict(other.id)?.state !== "ready");
	return {
		...taskOf(after),
		newlyReady: session.inRankOrder(freed).map((other) => toTask(after.queue, other.id))
	};
}
function readReason(text) {
	const reason = text.toLowerCase().replace(/[ _]/, "-");
	if (reason !== "duplicate") return reason;
	const advice = say`Give completed or not-planned; ${call("link", {
		task: null,
		duplicateOf: null
	})} closes a duplicate.`;
	throw new UserError("bad-usage", `reason is ${JSON.stringify(text)}.`, {
		field: "reason",
		advice
	});
}
function refuseClosingOnHold(editor, { verdict: { id }, queue }, actor) {
	refuseLifting(editor, queue, actor, {
		touched: [id],
		change: (item) => item.id === id ? {
			...item,
			status: "completed"
		} : item
	});
}
/** Closing a task frees what waits on it, even if its own children or blockers are not done. */
function unfinishedWork(queue, id) {
	const name = plainNamer(queue);
	const children = queue.children(id).filter((child) => queue.facts(child)?.item.status === "open");
	const undo = say`If that was too early, ${call("update", {
		task: queue.facts(id).item.number,
		reopen: true
	})} reopens it.`;
	return [children.length > 0 && `${name(id)} still has open children: ${listed(children, (child) => name(child))}.`, queue.verdict(id)?.state === "blocked" && `${name(id)} was not free to start. ${queue.reasons(id, name)[0]}`].flatMap((end) => end ? say`${end} ${undo}` : []);
}
export { close };
