import { n as findFootprints, r as pullsOf, t as Occupancy } from "./footprints.js";
import { dr as idAt } from "./store.js";
import { X as STATE } from "./outputs.js";
import { _ as append } from "./read-body.js";
// src/core/graph/planning/overlaps.ts
/** The paths that two or more of these tasks touch. */
function overlapsAmong(queue, footprints, tasks) {
	if (footprints.of.size === 0) return [];
	const users = /* @__PURE__ */ new Map();
	for (const task of tasks) for (const path of footprints.of.get(task) ?? []) append(users, path, task);
	return [...users].flatMap(([path, own]) => {
		const ids = [.../* @__PURE__ */ new Set([...own, ...footprints.within[path].flatMap((inner) => users.get(inner) ?? [])])].sort((a, b) => a - b).map((task) => idAt(queue.graph.nodes, task));
		return ids.length > 1 ? [{
			path: footprints.paths[path],
			tasks: ids
		}] : [];
	});
}
/** The issues whose changes are being made or wait to be merged. An assigned epic changes nothing itself. */
function tasksUnderWay({ verdicts, graph }) {
	return verdicts.flatMap(({ state, facts }, node) => {
		if (facts.item.kind !== "issue" || state === "closed") return [];
		return STATE[state].begun && graph.parents.openChildren[node] === 0 || STATE[state].delivered || facts.work.claim !== null ? [node] : [];
	});
}
/** The pull requests whose files could change the order of these ready tasks. None if they have no known files. */
function pullsToCompare(queue, ready) {
	const { graph } = queue;
	const offered = ready.map((id) => graph.nodes.find(id));
	if (!offered.some((task) => graph.nodes.facts[task].files || pullsOf(graph, task).length > 0)) return [];
	return [...new Set([...offered, ...tasksUnderWay(queue)].flatMap((task) => pullsOf(graph, task)))];
}
/**
* Puts last the ready tasks that overlap work under way. Before them go those that overlap a better ready task, so
* that agents who take the first few at the same moment also keep apart. `justTaken` were claimed since the
* queue was read.
*/
function spreadOut(queue, ready, pullFiles, justTaken = []) {
	const { graph } = queue;
	const offered = ready.map((id) => graph.nodes.find(id));
	const taken = justTaken.filter((id) => queue.verdict(id)).map((id) => graph.nodes.find(id));
	const isOffered = new Set(offered);
	const underWay = [.../* @__PURE__ */ new Set([...tasksUnderWay(queue), ...taken])].filter((task) => !isOffered.has(task));
	const footprints = findFootprints(graph, [...offered, ...underWay], pullFiles);
	const [busy, spokenFor] = [new Occupancy(footprints), new Occupancy(footprints)];
	for (const task of underWay) busy.enter(task);
	const [clear, contested, overlapping] = [
		[],
		[],
		[]
	];
	for (const task of offered) if (busy.clash(task) !== void 0) overlapping.push(task);
	else if (spokenFor.clash(task) !== void 0) contested.push(task);
	else {
		clear.push(task);
		spokenFor.enter(task);
	}
	return {
		ids: [
			...clear,
			...contested,
			...overlapping
		].map((task) => idAt(graph.nodes, task)),
		rivals(id) {
			const own = new Occupancy(footprints);
			own.enter(graph.nodes.find(id));
			return underWay.filter((task) => own.clash(task) !== void 0).map((task) => idAt(graph.nodes, task));
		}
	};
}
export { pullsToCompare as n, spreadOut as r, overlapsAmong as t };
