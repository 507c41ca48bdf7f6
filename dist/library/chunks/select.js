import { ar as liveClaim } from "./store.js";
import { r as matcher, t as isFiltered } from "./task-filter.js";
// src/engine/session/select.ts
/** State by state: ready tasks in rank order, the others by number. */
function select({ queue, viewer }, states, filter) {
	const inStates = states.map((state) => state === "ready" ? queue.ready : queue.verdicts.filter((verdict) => verdict.state === state));
	const found = [].concat(...inStates);
	if (!isFiltered(filter)) return found;
	const matches = matcher(filter, queue.snapshot.settings.projects, viewer);
	return found.filter((verdict) => matches(filtered(verdict)));
}
function filtered(verdict) {
	const { labels, assignees } = verdict.facts.item;
	return {
		labels: labels.map(({ name }) => name),
		assignees,
		claim: liveClaim(verdict)
	};
}
export { select as n, filtered as t };
