import { Jn as findComponents, Yn as findWaits, cr as isChild, dr as idAt, fr as noNodes, ir as isHeld, nr as stateIf, or as isBlocked, sr as nearestAbove } from "./store.js";
import { X as STATE } from "./outputs.js";
// src/core/graph/planning/outlook.ts
/** Why finishing other tasks will not free an item. The order numbers them in `Outlook.obstacle`, from 1. */
const OBSTACLES = [
	"cycle",
	"missing",
	"dropped",
	"elsewhere",
	"held",
	"triage",
	"ignored",
	"empty-epic"
];
/** Null for a state that finishing tasks can end. */
const STATE_OBSTACLES = {
	ready: null,
	"in-progress": null,
	rework: null,
	"in-review": null,
	blocked: null,
	held: "held",
	triage: "triage",
	epic: null,
	ignored: "ignored",
	closed: null
};
const UNITS = {
	XS: 1,
	S: 1,
	M: 2,
	L: 4,
	XL: 8
};
const REVIEW_UNITS = 1;
function isEpic({ nodes, parents }, node) {
	return parents.openChildren[node] > 0 || (nodes.traits[node] & 32769) === 32768;
}
/** The blocked labels that would stay on a blocked task once it is free. An evaluation has no need to judge those. */
function labelsKeptOnceFree({ nodes, links, judgeLabel }, node) {
	return node < nodes.locals && nodes.open[node] && nodes.traits[node] & 256 && isBlocked(links, node) ? judgeLabel(node) : [];
}
/** A label whose history is not at hand is taken for readyq's, as nearly all are. */
function heldOnceFree(graph) {
	const keeps = graph.nodes.facts.map((_, node) => labelsKeptOnceFree(graph, node).some(({ wanted }) => wanted.length === 0));
	const above = nearestAbove(graph.tree, (ancestor) => keeps[ancestor]);
	return (node) => keeps[node] || above[node] !== -1 && isBlocked(graph.links, node) || isHeld(graph.holds, node);
}
/** With `inScope`, only those tasks and what they wait on take any time. */
function lookAhead(graph, inScope) {
	const { nodes } = graph;
	const willBeHeld = heldOnceFree(graph);
	const waits = findWaits(graph, "waves");
	const { size, start, on, gated } = waits;
	const { component, order: all } = findComponents(waits);
	const count = nodes.facts.length;
	const units = new Int32Array(size);
	const obstacle = new Uint8Array(size);
	const culprit = noNodes(size);
	const order = new Int32Array(size);
	let finishable = 0;
	for (let at = 0; at < size; at++) {
		const vertex = all[at];
		const isGate = vertex >= count;
		if (!isGate && !nodes.open[vertex]) continue;
		const item = isGate ? gated[vertex - count] : vertex;
		let found;
		if (!isGate && vertex >= nodes.locals) found = "elsewhere";
		else if (isInCycle(component, all, at)) found = "cycle";
		else found = deadEnd(graph, item, isGate) ?? (isGate ? null : ownObstacle(graph, vertex, willBeHeld(vertex)));
		if (found) obstacle[vertex] = OBSTACLES.indexOf(found) + 1;
		for (let edge = start[vertex]; edge < start[vertex + 1] && obstacle[vertex] === 0; edge++) {
			obstacle[vertex] = obstacle[on[edge]];
			culprit[vertex] = culprit[on[edge]];
		}
		if (obstacle[vertex] === 0) {
			order[finishable++] = vertex;
			if (!isGate) units[vertex] = unitsOf(graph, vertex);
		} else if (culprit[vertex] === -1 && item < nodes.locals) culprit[vertex] = item;
	}
	const outlook = {
		waits,
		order: order.subarray(0, finishable),
		units,
		tail: new Int32Array(size),
		obstacle,
		culprit
	};
	if (inScope) keepNeeded(outlook, (vertex) => vertex < nodes.locals && inScope(vertex));
	measureTails(graph, outlook);
	return outlook;
}
function keepNeeded({ waits: { size, start, on }, order, units }, isWanted) {
	const needed = new Uint8Array(size);
	for (const vertex of order.toReversed()) if (!needed[vertex] && !isWanted(vertex)) units[vertex] = 0;
	else for (let edge = start[vertex]; edge < start[vertex + 1]; edge++) needed[on[edge]] = 1;
}
/** The same if every obstacle but a cycle were cleared, and only the items that `count` took any time. */
function lookPastObstacles(graph, counts) {
	const { nodes } = graph;
	const waits = findWaits(graph, "waves");
	const { size } = waits;
	const { component, order: all } = findComponents(waits);
	const isItem = (vertex) => vertex < nodes.facts.length;
	const order = all.filter((vertex, at) => (!isItem(vertex) || nodes.open[vertex]) && !isInCycle(component, all, at));
	const units = new Int32Array(size);
	for (const vertex of order) if (isItem(vertex) && counts(vertex)) units[vertex] = unitsOf(graph, vertex);
	const outlook = {
		waits,
		order,
		units,
		tail: new Int32Array(size),
		obstacle: new Uint8Array(size),
		culprit: noNodes(size)
	};
	measureTails(graph, outlook);
	return outlook;
}
/** The members of a component stand together in `order`. */
function isInCycle(component, order, at) {
	const own = component[order[at]];
	return at > 0 && component[order[at - 1]] === own || at + 1 < order.length && component[order[at + 1]] === own;
}
/** A blocker that is unresolved although it is not open, which no work here will change. */
function deadEnd({ nodes, links }, node, passedDown) {
	const wanted = passedDown ? 10 : 2;
	let unseen = (passedDown ? links.passedDown : links.unresolved)[node];
	for (let link = links.start[node]; link < links.start[node + 1]; link++) {
		if ((links.flags[link] & wanted) !== wanted) continue;
		const blocker = links.blocker[link];
		if (blocker === -1) return "missing";
		if (!nodes.open[blocker]) return nodes.facts[blocker].item.status === "duplicate" ? "missing" : "dropped";
		unseen--;
	}
	return unseen > 0 ? "missing" : null;
}
/** What a person must see to, even once its blockers are done. */
function ownObstacle(graph, node, held) {
	const state = stateIf(graph, node, false, held, false);
	const obstacle = state === "settling" ? null : STATE_OBSTACLES[state];
	if (obstacle) return obstacle;
	if (state === "settling" && !isBlocked(graph.links, node) && !isEpic(graph, node)) return "held";
	if (!isEpic(graph, node)) return null;
	const { tree, nodes, parents } = graph;
	let unseen = parents.openChildren[node];
	if (unseen === 0) return "empty-epic";
	for (let child = tree.firstChild[node]; child !== -1; child = tree.nextSibling[child]) if (nodes.open[child] && isChild(nodes, parents, child)) unseen--;
	return unseen > 0 ? "missing" : null;
}
function unitsOf(graph, node) {
	if (isEpic(graph, node)) return 0;
	const state = stateIf(graph, node, false, false, false);
	if (state !== "settling" && STATE[state].delivered) return REVIEW_UNITS;
	return UNITS[graph.nodes.facts[node].size ?? "M"];
}
function measureTails({ nodes }, { waits: { start, on }, order, units, tail }) {
	for (let at = order.length - 1; at >= 0; at--) {
		const vertex = order[at];
		if (vertex < nodes.locals && nodes.traits[vertex] & 1 && tail[vertex] === 0) units[vertex] = 0;
		tail[vertex] += units[vertex];
		for (let edge = start[vertex]; edge < start[vertex + 1]; edge++) if (tail[on[edge]] < tail[vertex]) tail[on[edge]] = tail[vertex];
	}
}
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
export { UNITS as a, lookAhead as c, OBSTACLES as i, measureHeads as n, isEpic as o, traceBack as r, labelsKeptOnceFree as s, criticalPathAmong as t };
