import { a as plainNamer, s as titleOf } from "./disclose.js";
import { a as oneLine } from "./pull-words.js";
import { n as STATE } from "./states.js";
// src/core/briefing/diagram.ts
const MOST_READY = 8;
const MOST_UNDER_WAY = 4;
const MOST_NODES = 36;
const MOST_NEW_PER_NODE = 4;
const MOST_EDGES = 80;
/** Mermaid has many special characters and few rules for them, so all but plain ones are written as numbers. */
function label(text) {
	return text.replace(/[^\p{L}\p{M}\p{N} ,-]|(?<=direction) /giu, (character) => `#${character.codePointAt(0)};`);
}
/** Mermaid source for the top of the queue and what waits behind it, or null if there is nothing to draw. */
function diagram(queue) {
	const underWay = queue.verdicts.filter(({ state }) => STATE[state].begun).map(({ id }) => ({
		id,
		chain: queue.chain(id)
	})).filter(({ chain }) => chain > 0).sort((a, b) => b.chain - a.chain);
	const roots = [...queue.ready.slice(0, MOST_READY), ...underWay.slice(0, MOST_UNDER_WAY)];
	if (roots.length === 0) return null;
	const nodes = new Map(roots.map(({ id }, index) => [id, `n${index}`]));
	const edges = [];
	const undrawn = /* @__PURE__ */ new Map();
	for (const [id, node] of nodes) {
		let added = 0;
		for (const dependent of queue.dependents(id)) {
			if (!queue.verdict(dependent)) continue;
			const room = edges.length < MOST_EDGES;
			if (room && !nodes.has(dependent) && nodes.size < MOST_NODES && added++ < MOST_NEW_PER_NODE) nodes.set(dependent, `n${nodes.size}`);
			if (room && nodes.has(dependent)) edges.push(`${node} --> ${nodes.get(dependent)}`);
			else undrawn.set(id, (undrawn.get(id) ?? 0) + 1);
		}
	}
	const name = plainNamer(queue);
	const boxes = [...nodes].map(([id, node]) => {
		const title = `${oneLine(name(id), 40)} ${oneLine(titleOf(queue, id) ?? "", 48)}`.trim();
		const more = undrawn.has(id) ? `, ${undrawn.get(id)} more waiting` : "";
		return `${node}["${label(title)}<br>${STATE[queue.verdict(id).state].words}${more}"]`;
	});
	const ready = queue.ready.slice(0, MOST_READY).map(({ id }) => nodes.get(id));
	const colours = ready.length > 0 ? ["classDef ready stroke:#2da44e,stroke-width:3px", `class ${ready.join(",")} ready`] : [];
	return [
		"flowchart LR",
		...boxes,
		...edges,
		...colours
	].join("\n  ");
}
export { label as n, diagram as t };
