import { d as say, o as call } from "./user-error.js";
import { Dt as array, Mn as object, kn as nullable, yt as _enum } from "./schemas.js";
import { Cr as plainNamer, O as stepsOf, Sr as mayName, Xn as ownHold, gr as toTask, j as describeAttention, ur as subjectsOf, vn as visibleText, w as pullInReview, xr as hintsOf } from "./store.js";
import { _ as append } from "./read-body.js";
import { n as noteShown } from "./last-shown.js";
import { t as discussionIn } from "./read-discussion.js";
import { r as verb } from "./verb.js";
import { n as withTask } from "./with-task.js";
import { t as READS_ANY_QUEUE, u as taskField } from "./inputs.js";
import { X as STATE, a as noted, c as steps, d as tasks, f as text, l as task, m as time, n as int, o as object$1, p as texts } from "./outputs.js";
// src/verbs/read/chain.ts
/** A task and all that it waits on, directly or through other blocked tasks and epics. */
function chainOf(queue, start) {
	const reached = /* @__PURE__ */ new Set([start]);
	for (const id of reached) {
		const state = queue.verdict(id)?.state;
		if (state === "epic") for (const child of openChildren(queue, id)) reached.add(child);
		if (state !== "blocked") continue;
		const blockers = [...queue.blockers(id), ...queue.inherited(id)?.blockers ?? []];
		for (const { resolved, standsFor } of blockers) if (!resolved) reached.add(standsFor);
	}
	return reached;
}
function openChildren(queue, id) {
	return queue.children(id).filter((child) => queue.verdict(child)?.facts.item.status === "open");
}
/** The tasks at the far ends of a task's chains of blockers, the best ready one first. */
function unblockedEnds(queue, start) {
	return [...chainOf(queue, start)].flatMap((id) => id === start ? [] : queue.verdict(id) ?? []).filter(({ state }) => state !== "blocked" && state !== "closed").filter(({ id, state }) => state !== "epic" || openChildren(queue, id).length === 0).sort((a, b) => (a.rank ?? Number.MAX_VALUE) - (b.rank ?? Number.MAX_VALUE));
}
/** What would still stand in a blocked task's way after those ends were done, in sentences. */
function inTheWay(queue, start) {
	const { state } = queue.verdict(start);
	if (state !== "blocked" && state !== "epic") return [];
	const chain = [...chainOf(queue, start)];
	const places = /* @__PURE__ */ new Set([...chain, ...chain.flatMap((id) => queue.inherited(id)?.ancestor ?? [])]);
	const name = plainNamer(queue);
	const faults = queue.attention().filter(({ kind }) => kind !== "lapsed-claim" && kind !== "idle-work" && kind !== "departed-assignee").filter((entry) => subjectsOf(entry).some((id) => places.has(id)));
	const hidden = chain.flatMap((id) => {
		const verdict = queue.verdict(id);
		if (verdict?.state !== "blocked") return [];
		if (verdict.facts.unaccepted !== null) return `${name(id)} also awaits acceptance.`;
		return id !== start && queue.isHeld(id) ? `${name(id)} is also on hold.` : [];
	});
	return [...new Set(faults.map((entry) => describeAttention(queue, entry, name))), ...hidden];
}
// src/verbs/read/show.ts
const links = {
	children: texts,
	related: texts,
	duplicateOf: texts,
	discoveredFrom: texts
};
const comment = object$1("Comment", {
	id: int,
	author: text,
	body: text,
	createdAt: time,
	updatedAt: time,
	url: text
});
const shownTask = object$1("ShownTask", {
	...task.shape,
	body: noted(nullable(text), "Without HTML comments and invisible characters. Null if it is untrusted."),
	comments: noted(nullable(array(comment)), "Insiders' comments, oldest first. Null if they were not read."),
	commentsWithheld: noted(int, "How many comments are left out as strangers' or bots', or as hidden on GitHub."),
	steps,
	unlinkedBlockers: noted(int, "How many of `blockedBy` with a null id are statements that name no issue."),
	hold: nullable(object({
		by: _enum(["label", "deferral"]),
		reason: text
	})),
	hints: texts,
	...links
});
const explainedTask = object$1("ExplainedTask", {
	...task.shape,
	hints: texts,
	rank: nullable(int),
	rankReasons: texts,
	frees: noted(texts, "The tasks that turn ready once it is closed, or its pull request is merged."),
	startWith: noted(tasks, "The unblocked tasks at the far ends of its chains of blockers and children."),
	startWithTotal: noted(int, "How many there are, of which `startWith` has the first."),
	inTheWay: noted(texts, "What finishing those would not clear, such as a cycle or a hold.")
});
const onOneTask = {
	...READS_ANY_QUEUE,
	preapproved: true,
	input: { task: taskField }
};
const show = verb({
	...onOneTask,
	summary: "show one task with its links, body and comments",
	output: shownTask,
	run: (context, { task }) => withTask(context, task, async (verdict, queue, session) => {
		const { id, facts } = verdict;
		const { item, trusted } = facts;
		if (trusted && context.source.kind !== "export" && context.source.kind !== "journal") noteShown(context, item, item);
		const discussion = await discussionIn(context, item, session);
		return {
			...toTask(queue, id),
			body: trusted ? visibleText(item.body).replace(/^\s*\n/, "") : null,
			comments: discussion?.comments.map((one) => ({
				...one,
				createdAt: new Date(one.createdAt).toISOString(),
				updatedAt: new Date(one.updatedAt).toISOString()
			})) ?? null,
			commentsWithheld: discussion ? discussion.withheld + discussion.hidden : 0,
			steps: stepsOf(facts),
			unlinkedBlockers: item.status === "open" ? facts.unlinked?.length ?? 0 : 0,
			hold: item.status === "open" ? ownHold(queue.graph, queue.graph.nodes.find(id)) : null,
			hints: hintsOf(queue, facts),
			...shownLinks(queue, verdict, !session)
		};
	}, "task")
});
/** `isWhole` says that the queue has every open task, so that a link which is written at its other end is found too. */
function shownLinks(queue, { id, facts }, isWhole = true) {
	const { item, trusted, reading } = facts;
	const nameable = (ids) => [...new Set(ids)].filter((other) => other !== null).filter((other) => mayName(queue, other));
	const written = trusted ? reading.links : void 0;
	return {
		children: nameable(queue.children(id)),
		related: nameable([
			...item.native.related,
			...written?.related ?? [],
			...isWhole ? relatedFrom(queue, id) : []
		]),
		duplicateOf: nameable([item.native.duplicateOf, ...written?.duplicateOf ?? []]),
		discoveredFrom: nameable([...item.native.discoveredFrom, ...written?.discoveredFrom ?? []])
	};
}
const RELATED_FROM = /* @__PURE__ */ new WeakMap();
/** The tasks that say that they are related to this one. */
function relatedFrom(queue, id) {
	if (!RELATED_FROM.has(queue)) {
		const index = /* @__PURE__ */ new Map();
		for (const { id: from, facts } of queue.verdicts) for (const to of [...facts.item.native.related, ...facts.trusted ? facts.reading.links.related : []]) append(index, to, from);
		RELATED_FROM.set(queue, index);
	}
	return RELATED_FROM.get(queue).get(id) ?? [];
}
const MOST_STARTS = 10;
const why = verb({
	...onOneTask,
	summary: "explain a task's state, and where to start if it is blocked",
	absentFrom: ["mcp"],
	output: explainedTask,
	run: (context, { task }) => withTask(context, task, ({ id, state, facts, rank }, queue, session) => {
		const isWhole = session?.hasMirror ?? true;
		if (!isWhole && (state === "blocked" || state === "epic")) session?.notice(say`Without GraphQL, only its own links are read. Ask ${call("why")} of each to go further.`);
		const ends = isWhole ? unblockedEnds(queue, id) : [];
		return {
			...toTask(queue, id),
			hints: hintsOf(queue, facts),
			rank,
			rankReasons: rank === null ? [] : queue.rankReasons(id, plainNamer(queue)),
			frees: STATE[state].inQueue ? queue.frees(pullInReview(queue, queue.verdict(id)) ?? id) : [],
			startWith: ends.slice(0, MOST_STARTS).map((end) => toTask(queue, end.id)),
			startWithTotal: ends.length,
			inTheWay: isWhole ? inTheWay(queue, id).slice(0, MOST_STARTS) : []
		};
	})
});
export { show, why };
