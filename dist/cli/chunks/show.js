import { d as say, o as call } from "./user-error.js";
import { i as hintsOf, o as mayName, s as plainNamer } from "./lazy.js";
import { It as ownHold, Yt as subjectsOf } from "./mirror.js";
import { n as toTask } from "./to-task.js";
import { f as nullable, h as object, i as _enum } from "./schemas2.js";
import { i as stepsOf } from "./steps.js";
import { r as withoutComments } from "./visible.js";
import { T as describeAttention } from "./store.js";
import { n as noteShown } from "./last-shown.js";
import { i as verb } from "./verb.js";
import { n as withTask } from "./with-task.js";
import { t as READS_ANY_QUEUE, u as taskField } from "./inputs.js";
import { f as tasks, l as steps, m as texts, o as noted, p as text, r as int, s as object$1, u as task } from "./outputs.js";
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
	discoveredFrom: texts,
	pullRequests: texts
};
const shownTask = object$1("ShownTask", {
	...task.shape,
	body: noted(nullable(text), "Without its HTML comments. Null if it is untrusted."),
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
	startWith: noted(tasks, "The unblocked tasks at the far ends of its chains of blockers and children."),
	inTheWay: noted(texts, "What finishing those would not clear, such as a cycle or a hold.")
});
const onOneTask = {
	...READS_ANY_QUEUE,
	preapproved: true,
	input: { task: taskField }
};
const show = verb({
	...onOneTask,
	summary: "show one task with its links and body",
	output: shownTask,
	run: (context, { task }) => withTask(context, task, (verdict, queue) => {
		const { id, facts } = verdict;
		const { item, trusted } = facts;
		if (trusted && context.source.kind !== "export" && context.source.kind !== "journal") noteShown(context, item, item);
		return {
			...toTask(queue, id),
			body: trusted ? withoutComments(item.body).replace(/^\s*\n/, "") : null,
			steps: stepsOf(facts),
			unlinkedBlockers: item.status === "open" ? facts.unlinked?.length ?? 0 : 0,
			hold: item.status === "open" ? ownHold(queue.graph, queue.graph.nodes.find(id)) : null,
			hints: hintsOf(queue, facts),
			...shownLinks(queue, verdict)
		};
	}, "task")
});
function shownLinks(queue, { id, facts }) {
	const { item, trusted, reading } = facts;
	const nameable = (ids) => [...new Set(ids)].filter((other) => other !== null).filter((other) => mayName(queue, other));
	const written = trusted ? reading.links : void 0;
	return {
		children: nameable(queue.children(id)),
		related: nameable([...item.native.related, ...written?.related ?? []]),
		duplicateOf: nameable([item.native.duplicateOf, ...written?.duplicateOf ?? []]),
		discoveredFrom: nameable([...item.native.discoveredFrom, ...written?.discoveredFrom ?? []]),
		pullRequests: nameable(queue.closers(id).map((closer) => closer.id))
	};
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
		return {
			...toTask(queue, id),
			hints: hintsOf(queue, facts),
			rank,
			rankReasons: rank === null ? [] : queue.rankReasons(id, plainNamer(queue)),
			startWith: (isWhole ? unblockedEnds(queue, id) : []).slice(0, MOST_STARTS).map((end) => toTask(queue, end.id)),
			inTheWay: isWhole ? inTheWay(queue, id).slice(0, MOST_STARTS) : []
		};
	})
});
export { shownLinks as n, why as r, show as t };
