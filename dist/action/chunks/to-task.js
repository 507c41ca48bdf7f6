import { B as toPullRequest, G as textSource, M as plainNamer, P as titleOf, j as mayName } from "./marker.js";
import { vr as STATE } from "./api.js";
import "./settings.js";
import { f as hasLabel, l as toId, o as repoOf } from "./id.js";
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
// src/core/graph/to-task.ts
const WITHHELD_TITLE = "(untrusted title withheld)";
/** `id` must have a verdict: only local items are tasks. */
function toTask(queue, id) {
	const verdict = queue.verdict(id);
	if (!verdict) throw new RangeError(`${id} is not an item of this queue.`);
	const { item, size, reviewLevel, files, metadata } = verdict.facts;
	const claim = liveClaim(verdict);
	const blockedBy = queue.blockers(id).map((blocker) => ({
		id: mayName(queue, blocker.id, textSource(blocker)) ? blocker.id : null,
		resolved: blocker.resolved,
		source: blocker.source
	}));
	for (let hidden = 0; hidden < item.native.hiddenBlockers; hidden++) blockedBy.push({
		id: null,
		resolved: false,
		source: "native"
	});
	const unlinked = item.status === "open" ? verdict.facts.unlinked ?? [] : [];
	blockedBy.push(...unlinked.map(() => ({
		id: null,
		resolved: false,
		source: "text"
	})));
	return {
		id: item.id,
		number: item.number,
		kind: item.kind,
		title: titleOf(queue, id) ?? "(untrusted title withheld)",
		url: item.url,
		state: verdict.state,
		priority: verdict.priority,
		labels: item.labels.map((label) => label.name),
		assignees: [...item.assignees],
		parent: verdict.parent !== null && mayName(queue, verdict.parent) ? verdict.parent : null,
		milestone: item.milestone?.title ?? null,
		claim: claim && {
			id: claim.id,
			agent: claim.agent,
			since: new Date(claim.since).toISOString(),
			until: new Date(claim.until).toISOString()
		},
		question: questionOf(verdict.facts),
		reasons: queue.reasons(id, plainNamer(queue)),
		metadata: {
			...metadata,
			...size !== null && { size },
			...reviewLevel !== void 0 && { reviewLevel },
			...files && { fileScope: [...files] }
		},
		blockedBy,
		blocks: queue.dependents(id),
		pullRequests: queue.closers(id).flatMap((pull) => pull.counts ? toPullRequest(queue.facts(pull.id)) : []),
		base: queue.base(id),
		rework: verdict.state === "rework" ? [...verdict.facts.rework.causes] : []
	};
}
function questionOf({ item, work: { question } }) {
	if (!question?.isOpen) return null;
	const { id, text, agent, at } = question.entry;
	return {
		text,
		agent,
		since: new Date(at).toISOString(),
		url: `${item.url}#issuecomment-${id}`
	};
}
export { lacksNeedsHuman as a, roundOf as c, isListedWithTask as i, verdictInputs as l, toTask as n, listedVerdicts as o, areReviewsFull as r, liveClaim as s, WITHHELD_TITLE as t };
