import { t as QUEUE_STATES } from "./states.js";
import { t as diagram } from "./diagram.js";
import { s as prose } from "./pull-words.js";
import { a as inState, x as titled } from "./store.js";
import { r as figure } from "./wording.js";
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
