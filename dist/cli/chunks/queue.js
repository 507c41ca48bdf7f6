import { n as STATE } from "./states.js";
import "./settings.js";
import { l as toId, o as repoOf } from "./id.js";
import { r as hasLabel } from "./item.js";
// src/core/graph/queue.ts
function liveClaim({ state, facts: { work } }) {
	return !STATE[state].delivered || work.ledger.turns.at(-1)?.claim?.duringReview ? work.claim : null;
}
/** Whether as many tasks as `review-limit` allows have a pull request that waits for a person. */
function areReviewsFull(queue) {
	const { reviewLimit } = queue.snapshot.settings;
	const awaitsReview = ({ id, state }) => state === "in-review" && queue.closers(id).length > 0;
	return reviewLimit > 0 && queue.verdicts.filter(awaitsReview).length >= reviewLimit;
}
/** Whether it is held only until someone puts the label on. */
function lacksNeedsHuman({ state, facts: { item, work } }) {
	return state === "held" && work.exhausted && !hasLabel(item, ["needs-human"]);
}
/**
* The items that must be as they were read for a task to be ready: itself, its ancestors, their blockers, and the
* originals of those that are duplicates. It skips the ancestors in `walked`, and adds to them.
*/
function verdictInputs(queue, task, walked = /* @__PURE__ */ new Set()) {
	const ids = /* @__PURE__ */ new Set();
	for (let id = task; id && !walked.has(id); id = queue.verdict(id)?.parent) {
		walked.add(id);
		const linked = queue.blockers(id).flatMap((blocker) => [blocker.id, blocker.standsFor]);
		const { nodes, stacks } = queue.graph;
		const below = stacks.get(nodes.find(id))?.below.map((node) => nodes.facts[node].item.id) ?? [];
		for (const start of [
			id,
			...linked,
			...below
		]) {
			let item = queue.facts(start)?.item;
			while (item && !ids.has(item.id)) {
				ids.add(item.id);
				item = item.native.duplicateOf === null ? void 0 : queue.facts(item.native.duplicateOf)?.item;
			}
		}
	}
	return [...ids];
}
/** The round of rework that a task is offered for or claimed for, and its pull request. */
function roundOf(queue, { id, state, facts }) {
	const claimed = facts.work.claim ? facts.work.ledger.turns.at(-1)?.claim?.rework : void 0;
	const round = state === "rework" ? facts.rework.round : claimed;
	const pull = round && queue.facts(toId(repoOf(id), round.pull));
	return pull?.item.pull ? {
		round,
		pull
	} : void 0;
}
/**
* Whether it is a pull request that its task's entry stands for, so that lists and counts leave it out. One that waits
* on something which its task does not wait on keeps its entry: nothing else would show that.
*/
function isListedWithTask(queue, { id, state, facts }) {
	if (facts.item.kind !== "pr" || !STATE[state].inQueue) return false;
	const counts = (task) => queue.closers(task).some((closer) => closer.id === id && closer.counts);
	const tasks = queue.closes(id).filter((task) => STATE[queue.verdict(task).state].inQueue && counts(task));
	if (tasks.length === 0 || state !== "blocked") return tasks.length > 0;
	const unresolved = (item) => queue.blockers(item).filter(({ resolved }) => !resolved);
	const awaited = tasks.flatMap(unresolved).map(({ standsFor }) => standsFor);
	const isImplied = ({ standsFor, status }) => standsFor === facts.stacked?.on && status === "open" || [standsFor, ...queue.closes(standsFor)].some((one) => awaited.includes(one));
	const own = unresolved(id);
	return own.length > 0 && own.every(isImplied);
}
/** The verdicts that lists and counts include. */
function listedVerdicts(queue) {
	return queue.verdicts.filter((verdict) => !isListedWithTask(queue, verdict));
}
export { liveClaim as a, listedVerdicts as i, isListedWithTask as n, roundOf as o, lacksNeedsHuman as r, verdictInputs as s, areReviewsFull as t };
