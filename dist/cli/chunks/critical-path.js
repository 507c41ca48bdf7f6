import { S as idAt, w as noNodes } from "./waits.js";
import { o as lookPastObstacles } from "./outlook.js";
// src/core/graph/planning/critical-path.ts
/** For each vertex, the most tasks and the most units on a chain that ends with it. */
function measureHeads({ waits, order, units }) {
	const { size, start, on } = waits;
	const level = new Int32Array(size);
	const finish = new Int32Array(size);
	let [last, longest] = [-1, 0];
	for (let at = 0; at < order.length; at++) {
		const vertex = order[at];
		let below = 0;
		let begins = 0;
		for (let edge = start[vertex]; edge < start[vertex + 1]; edge++) {
			below = Math.max(below, level[on[edge]]);
			begins = Math.max(begins, finish[on[edge]]);
		}
		level[vertex] = units[vertex] ? below + 1 : below;
		finish[vertex] = begins + units[vertex];
		if (finish[vertex] > longest) [last, longest] = [vertex, finish[vertex]];
	}
	return {
		level,
		finish,
		last
	};
}
function traceBack({ waits: { start, on }, units }, finish, last) {
	const path = [];
	for (let vertex = last; vertex !== -1;) {
		if (units[vertex]) path.push(vertex);
		const begins = finish[vertex] - units[vertex];
		let edge = start[vertex];
		while (begins > 0 && finish[on[edge]] !== begins) edge++;
		vertex = begins > 0 ? on[edge] : -1;
	}
	return path.reverse();
}
/**
* The chain of open items among `shown` that takes longest, first to last, or the longest through `root`. It weighs
* sizes as the waves do, but also runs through what they set aside as stuck. A cycle has no first, so it is left out.
*/
function criticalPathAmong({ graph }, shown, root) {
	const { nodes } = graph;
	const outlook = lookPastObstacles(graph, (node) => shown.has(idAt(nodes, node)));
	const { finish, last } = measureHeads(outlook);
	return (root === null ? traceBack(outlook, finish, last) : through(outlook, finish, nodes.find(root))).map((node) => idAt(nodes, node));
}
function through(outlook, finish, root) {
	const { waits, order, units, tail } = outlook;
	if (!order.includes(root)) return [];
	const next = noNodes(waits.size);
	for (const waiter of order) for (let edge = waits.start[waiter]; edge < waits.start[waiter + 1]; edge++) {
		const awaited = waits.on[edge];
		if (tail[waiter] > (tail[next[awaited]] ?? 0)) next[awaited] = waiter;
	}
	const path = [...traceBack(outlook, finish, root).filter((node) => node !== root), root];
	for (let vertex = next[root]; vertex !== -1; vertex = next[vertex]) if (units[vertex]) path.push(vertex);
	return path;
}
export { measureHeads as n, traceBack as r, criticalPathAmong as t };
