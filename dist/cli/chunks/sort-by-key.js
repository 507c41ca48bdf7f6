import { t as DAY } from "./time.js";
import { n as STATE } from "./states.js";
import { S as idAt } from "./waits.js";
// src/core/graph/states/attention.ts
const ATTENTION_KINDS = [
	"cycle",
	"missing-blocker",
	"unmerged-blocker",
	"stale-blocker",
	"unlinked-blocker",
	"too-many-references",
	"stuck-rework",
	"finished-epic",
	"lapsed-claim",
	"departed-assignee",
	"idle-work"
];
/** Work in progress that has not moved for this long has probably been abandoned. */
const IDLE_DAYS = 30;
/** What only a person can put right: by kind, then lowest number first. */
function findAttention(graph, relations, verdicts) {
	const { nodes, parents, links } = graph;
	const found = relations.cycles().paths.map((path) => ({
		kind: "cycle",
		path: path.map((node) => idAt(nodes, node))
	}));
	verdicts.forEach(({ id, state, facts }, node) => {
		const { reading, work } = facts;
		if (!STATE[state].inQueue) return;
		for (const blocker of links.unresolved[node] > 0 ? relations.blockers(node) : []) {
			if (blocker.status === "missing") found.push({
				kind: "missing-blocker",
				id,
				blocker
			});
			if (blocker.status === "unmerged") found.push({
				kind: "unmerged-blocker",
				id,
				blocker
			});
			if (blocker.status === "stale") found.push({
				kind: "stale-blocker",
				id,
				blocker
			});
		}
		if (facts.unlinked) found.push({
			kind: "unlinked-blocker",
			id
		});
		if (state === "in-review" && facts.rework?.stuck) found.push({
			kind: "stuck-rework",
			id
		});
		if (reading.overLimit !== null) found.push({
			kind: "too-many-references",
			id
		});
		if (state === "epic" && parents.openChildren[node] === 0 && relations.children(node).length > 0) found.push({
			kind: "finished-epic",
			id
		});
		if (work.claim === null && work.left?.how === "lapsed" && !STATE[state].delivered) found.push({
			kind: "lapsed-claim",
			id
		});
		if (state !== "in-progress" || work.claim !== null) return;
		const since = lastMoved(graph, relations, node);
		if (facts.assigneeLeft) found.push({
			kind: "departed-assignee",
			id
		});
		else if (since <= nodes.snapshot.now - IDLE_DAYS * 864e5) found.push({
			kind: "idle-work",
			id,
			since
		});
	});
	return ATTENTION_KINDS.flatMap((kind) => found.filter((entry) => entry.kind === kind));
}
/** The earliest time at which more work can come to count as idle. Infinity if none can. */
function nextIdleAt(queue) {
	return queue.verdicts.filter(({ state, facts }) => state === "in-progress" && facts.work.claim === null).flatMap(({ id }) => [
		id,
		...queue.closers(id).map((closer) => closer.id),
		...queue.children(id)
	]).map((id) => queue.facts(id).item.updatedAt + IDLE_DAYS * DAY).reduce((next, time) => time > queue.snapshot.now ? Math.min(next, time) : next, 1e400);
}
/** Work on a task also shows on the pull requests that close it and on its children. */
function lastMoved({ nodes, closers }, relations, node) {
	return [
		node,
		...closers.pulls.get(node) ?? [],
		...relations.children(node)
	].reduce((latest, place) => Math.max(latest, nodes.facts[place].item.updatedAt), 0);
}
/** The items that an entry is about. */
function subjectsOf(entry) {
	return entry.kind === "cycle" ? entry.path : [entry.id];
}
// src/core/graph/structures/sort-by-key.ts
/** A stable counting sort, lowest key first unless `descending`. It is linear because keys are small whole numbers. */
function sortByKey(nodes, key, descending = false) {
	let highest = 0;
	for (let at = 0; at < nodes.length; at++) if (key[nodes[at]] > highest) highest = key[nodes[at]];
	if (highest === 0) return nodes;
	const next = new Int32Array(highest + 1);
	for (let at = 0; at < nodes.length; at++) next[key[nodes[at]]]++;
	for (let step = 0, place = 0; step <= highest; step++) {
		const bucket = descending ? highest - step : step;
		const size = next[bucket];
		next[bucket] = place;
		place += size;
	}
	const sorted = new Int32Array(nodes.length);
	for (let at = 0; at < nodes.length; at++) {
		const node = nodes[at];
		sorted[next[key[node]]++] = node;
	}
	return sorted;
}
export { subjectsOf as a, nextIdleAt as i, ATTENTION_KINDS as n, findAttention as r, sortByKey as t };
