import { i as SECOND } from "./time.js";
import { t as counted } from "./wording.js";
import { n as table, t as cut } from "./table.js";
import { n as printable } from "./terminal.js";
// src/doors/cli/run-panel.ts
const MOST_WAITS = 6;
/** No line wraps and none scrolls away, or the next drawing could not erase them. */
function panelLines({ agents, jobs, waits, totals }, now, { columns, rows }) {
	const cells = agents.map(({ task, client, since, step }) => [
		`#${task.number}`,
		client,
		elapsed(now - since),
		task.title,
		step
	]);
	const body = [...cells.length > 0 ? table([
		"TASK",
		"CLIENT",
		"TIME",
		"TITLE",
		"LAST STEP"
	], cells, columns).split("\n") : [], ...waits.slice(0, MOST_WAITS).map((wait) => `Waiting for ${wait}`)];
	const foot = `${agents.length} of ${jobs} at work · ${describeTotals(totals)}`;
	return [
		"─".repeat(columns - 1),
		...body.slice(0, Math.max(0, rows - 3)),
		foot
	].map((line) => cut(printable(line), columns - 1));
}
function describeTotals({ finished, failed, limited, asked, tokens, cost }) {
	return [
		`${finished} finished`,
		failed > 0 && `${failed} failed`,
		limited > 0 && counted(limited, "limit"),
		asked > 0 && counted(asked, "question"),
		tokens > 0 && counted(tokens, "token"),
		cost > 0 && `$${cost.toFixed(2)}`
	].filter(Boolean).join(" · ");
}
/** As a stopwatch shows it: 4:07, or 1:04:07. */
function elapsed(span) {
	const seconds = Math.max(0, Math.floor(span / SECOND));
	const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
	const two = (number) => String(number).padStart(2, "0");
	return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}
export { describeTotals, panelLines };
