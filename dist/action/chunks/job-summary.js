import { _r as QUEUE_STATES, lr as figure, vr as STATE } from "./api.js";
import { M as plainNamer, P as titleOf } from "./marker.js";
import { Q as oneLine, R as titled, b as inState, et as prose } from "./open-engine.js";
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
// src/core/briefing/job-summary.ts
const MOST_CHANGES = 100;
const MOST_NOTICES = 30;
/** The page that a run of the Action leaves behind. */
function jobSummary(queue, run) {
	const done = run.changes.filter((change) => change.done);
	const planned = run.changes.filter((change) => !change.done);
	const picture = diagram(queue);
	const blocks = [
		"# readyq",
		counts(queue),
		...notices(run.notices),
		...run.changes.length === 0 ? ["Nothing needed changing."] : [],
		...changes(queue, "Changes made", done),
		...changes(queue, "Changes planned but not made", planned)
	];
	if (picture) {
		blocks.push("## Top of the queue", "An arrow leads from a blocker to what waits on it.");
		blocks.push(`\`\`\`mermaid\n${picture}\n\`\`\``);
	}
	return `${blocks.join("\n\n")}\n`;
}
function markdownTable(header, rows) {
	const row = (cells) => `| ${cells.map((cell) => cell.replaceAll("|", "¦")).join(" | ")} |`;
	return [
		header,
		header.map(() => "---"),
		...rows
	].map(row).join("\n");
}
function counts(queue) {
	const row = (label, kind) => {
		const verdicts = queue.verdicts.filter(({ facts }) => facts.item.kind === kind);
		return [label, ...QUEUE_STATES.map((state) => figure(inState(verdicts, state).length))];
	};
	return markdownTable(["Open", ...QUEUE_STATES], [row("Issues", "issue"), row("Pull requests", "pr")]);
}
function heading(title, total, most) {
	return `## ${title} (${total > most ? `${most} of ` : ""}${figure(total)})`;
}
function notices(all) {
	if (all.length === 0) return [];
	return [heading("Notices", all.length, MOST_NOTICES), ...all.slice(0, MOST_NOTICES).map((text) => prose(text, 1e3))];
}
function changes(queue, title, all) {
	if (all.length === 0) return [];
	const rows = all.slice(0, MOST_CHANGES).map(({ id, what, why }) => [
		id === null ? "Repository" : titled(queue, id),
		prose(what, 120),
		prose(why)
	]);
	return [heading(title, all.length, MOST_CHANGES), markdownTable([
		"Item",
		"Change",
		"Why"
	], rows)];
}
export { markdownTable as n, jobSummary as t };
