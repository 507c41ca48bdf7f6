import { a as plainNamer, i as mayName, s as titleOf } from "./disclose.js";
import { a as liveClaim } from "./queue.js";
import { m as textSource, o as toPullRequest } from "./rework.js";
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
export { toTask as n, WITHHELD_TITLE as t };
