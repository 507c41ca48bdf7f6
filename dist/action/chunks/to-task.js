import { E as plainNamer, M as textSource, O as titleOf, T as mayName } from "./work.js";
import { _r as STATE } from "./api.js";
import "./settings.js";
import { f as hasLabel } from "./id.js";
// src/core/graph/queue.ts
function liveClaim({ state, facts: { work } }) {
	return !STATE[state].delivered || work.ledger.turns.at(-1)?.claim?.duringReview ? work.claim : null;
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
		for (const start of [id, ...linked]) {
			let item = queue.facts(start)?.item;
			while (item && !ids.has(item.id)) {
				ids.add(item.id);
				item = item.native.duplicateOf === null ? void 0 : queue.facts(item.native.duplicateOf)?.item;
			}
		}
	}
	return [...ids];
}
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
		claim: claim && {
			id: claim.id,
			agent: claim.agent,
			since: new Date(claim.since).toISOString(),
			until: new Date(claim.until).toISOString()
		},
		reasons: queue.reasons(id, plainNamer(queue)),
		metadata: {
			...metadata,
			...size !== null && { size },
			...reviewLevel !== void 0 && { reviewLevel },
			...files && { fileScope: [...files] }
		},
		blockedBy,
		blocks: queue.dependents(id)
	};
}
export { verdictInputs as i, lacksNeedsHuman as n, liveClaim as r, toTask as t };
