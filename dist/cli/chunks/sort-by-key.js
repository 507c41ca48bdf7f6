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
export { sortByKey as t };
