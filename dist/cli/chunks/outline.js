import { n as append } from "./markdown-it.js";
import { s as shortId } from "./id.js";
import { t as pullInWords } from "./pull-words.js";
import { n as STATE } from "./states.js";
import { c as series, r as figure, t as counted, u as spanInWords } from "./wording.js";
import { i as timeNear, o as writeTime } from "./typed-time2.js";
import { t as forecastInWords } from "./forecast.js";
// src/verbs/report/outline.ts
const MOST_ENTRIES = 20;
const MOST_ROWS = 100;
function outlineOf(report) {
	const { needsPerson, landed, inReview, inProgress, held, failed, dropped } = report;
	const now = Date.parse(report.until);
	const say = {
		name: ({ id, url }) => ({
			text: shortId(report.repo, id),
			url
		}),
		time: (iso) => timeNear(Date.parse(iso), now)
	};
	const needy = new Set(needsPerson.map(({ id }) => id));
	const landedIds = new Set(landed.map(({ id }) => id));
	const hasLanded = ({ id }) => landedIds.has(id);
	const notTold = ({ id }) => !needy.has(id);
	const running = new Map(report.attempts.flatMap(({ task, end, seconds }) => end ? [] : [[task, seconds]]));
	const sections = [
		entries("Needs a person", needsPerson, (task) => ({
			name: say.name(task),
			title: task.title,
			tag: task.frees > 0 ? `frees ${figure(task.frees)}` : void 0,
			notes: [task.why ?? [], task.next].flat(),
			link: task.link
		})),
		entries("Failed", failed.filter((task) => !hasLanded(task)), (task) => ({
			name: say.name(task),
			title: task.title,
			tag: `now ${STATE[task.state].words}`,
			notes: failureNotes(task.failures, say)
		})),
		rows("Under way", [
			"Task",
			"Who",
			"For",
			"Title"
		], inProgress, (task) => {
			const who = task.claim?.agent ?? (task.assignees.join(", ") || "a draft");
			return [
				say.name(task),
				who,
				running.has(task.id) ? spanInWords(running.get(task.id)) : "-",
				task.title
			];
		}),
		rows(alsoIf(inReview, "in review"), [
			"Task",
			"Pull request",
			"Title"
		], inReview.filter(notTold), (task) => [
			say.name(task),
			task.pullRequests.map(pullInWords).join(", ") || "merged elsewhere",
			task.title
		]),
		entries(alsoIf(held, "on hold"), held.filter(notTold), (task) => ({
			name: say.name(task),
			title: task.title,
			notes: task.reasons.slice(0, 1)
		})),
		rows("Landed", [
			"Task",
			"At",
			"Pull",
			"By",
			"Time",
			"Cost",
			"Title"
		], landed, (task) => {
			const { by, usage } = task;
			return [
				say.name(task),
				say.time(task.landedAt),
				task.pull ? {
					text: `#${task.pull.number}`,
					url: task.pull.url
				} : "-",
				by?.client ?? by?.agent ?? "-",
				usage.attempts > 0 ? spanInWords(usage.seconds) : "-",
				usage.attempts > 0 && usage.cost !== null ? dollars(usage.cost, usage.unknownCost) : "-",
				task.title
			];
		}),
		recoveredSection(failed.filter(hasLanded), say),
		rows("Closed without landing", [
			"Task",
			"Why",
			"Title"
		], dropped, (task) => [
			say.name(task),
			DROPS[task.why],
			task.title
		]),
		rows("Progress", [
			"Epic",
			"Done",
			"New",
			"Review",
			"Title"
		], report.epics, (epic) => [
			epic.id === null ? {
				text: "milestone",
				url: epic.url
			} : say.name({
				id: epic.id,
				url: epic.url
			}),
			`${figure(epic.done)} of ${figure(epic.total)}`,
			epic.landed > 0 ? `+${figure(epic.landed)}` : "-",
			epic.inReview > 0 ? figure(epic.inReview) : "-",
			epic.title
		], false),
		usageSection(report),
		report.learnt ? lessons(report.learnt, say) : null
	];
	function alsoIf(all, words) {
		return all.every(notTold) ? words[0].toUpperCase() + words.slice(1) : `Also ${words}`;
	}
	return {
		title: `Report${report.repo && ` on ${report.repo}`} since ${say.time(report.since)}, as of ${writeTime(now).replace(/:\d\d /, " ")}`,
		summary: summaryOf(report),
		sections: sections.filter((section) => section !== null)
	};
}
const DROPS = {
	"not-planned": "not planned",
	duplicate: "a duplicate",
	unmerged: "its work is not merged"
};
/** A failure that a later attempt made good needs nobody, so these are only grouped by their reasons. */
function recoveredSection(tasks, say) {
	const names = /* @__PURE__ */ new Map();
	for (const task of tasks) for (const why of new Set(task.failures.map((one) => one.why))) append(names, why, say.name(task).text);
	const all = Array.from(names, ([why, own]) => `${series(own, String, 10)}: ${why}`);
	const sentences = all.slice(0, MOST_ENTRIES);
	return tasks.length > 0 ? {
		heading: `Failed, and then landed (${figure(tasks.length)})`,
		sentences,
		more: all.length - sentences.length
	} : null;
}
/** Attempts that failed alike share a line. */
function failureNotes(failures, say) {
	const times = /* @__PURE__ */ new Map();
	for (const { at, agent, client, why } of failures) append(times, `${client ?? agent}: ${why}`, say.time(at));
	return Array.from(times, ([what, when]) => `${series(when, String)}, ${what}`);
}
function entries(heading, all, entry) {
	if (all.length === 0) return null;
	const shown = all.slice(0, MOST_ENTRIES).map(entry);
	return {
		heading: `${heading} (${figure(all.length)})`,
		entries: shown,
		more: all.length - shown.length
	};
}
function rows(heading, header, all, row, counts = true) {
	if (all.length === 0) return null;
	const shown = all.slice(0, MOST_ROWS).map(row);
	return {
		heading: counts ? `${heading} (${figure(all.length)})` : heading,
		header,
		rows: shown,
		more: all.length - shown.length
	};
}
function summaryOf(report) {
	const { needsPerson, landed, inReview, inProgress, held, usage, forecast } = report;
	const [none, atLeast] = report.complete ? ["Nothing", ""] : ["Nothing is known to have", "At least "];
	const counts = [
		`${landed.length === 0 ? none : atLeast + counted(landed.length, "task")} landed`,
		inReview.length > 0 && `${figure(inReview.length)} in review`,
		inProgress.length > 0 && `${figure(inProgress.length)} under way`,
		held.length > 0 && `${figure(held.length)} on hold`
	].filter(Boolean);
	const needs = needsPerson.length === 0 ? "Nothing needs" : counted(needsPerson.length, "needs", "need");
	const unknown = usage.unknownCost > 0 ? `, with no cost known for ${figure(usage.unknownCost)} of them` : "";
	const cost = usage.cost === null ? ", at a cost that is not known" : ` and $${usage.cost.toFixed(2)}${unknown}`;
	const failures = usage.failed > 0 ? ` (${figure(usage.failed)} failed)` : "";
	const now = Date.parse(report.until);
	return [
		`${counts.join(", ")}. ${needs} a person.`,
		usage.attempts > 0 && `${counted(usage.attempts, "attempt")}${failures} took ${spanInWords(usage.seconds)}${cost}.`,
		forecast !== void 0 && forecastInWords(forecast, (time) => timeNear(time, now)),
		!report.complete && "This is from the mirror alone, which may lack some of the tasks that were closed."
	].filter((line) => line !== false);
}
/** A plus says that it is at least that. */
const dollars = (cost, unknown) => `$${cost.toFixed(2)}${unknown > 0 ? "+" : ""}`;
const compact = (count) => count.toLocaleString("en-US", {
	notation: "compact",
	maximumSignificantDigits: 3
});
const clientName = (client) => client ?? "(unnamed)";
function usageSection({ usage }) {
	const all = [...usage.clients, ...usage.clients.length > 1 ? [{
		...usage,
		client: "All"
	}] : []];
	const header = [
		"Client",
		"Attempts",
		"Failed",
		"Landed",
		"Time",
		"Tokens in/out",
		"Cost"
	];
	const row = (one) => [
		clientName(one.client),
		...[
			one.attempts,
			one.failed,
			one.landed
		].map(figure),
		spanInWords(one.seconds),
		one.inputTokens === null ? "unknown" : `${compact(one.inputTokens)}/${compact(one.outputTokens ?? 0)}${one.unknownTokens > 0 ? "+" : ""}`,
		one.cost === null ? "unknown" : dollars(one.cost, one.unknownCost)
	];
	return usage.attempts === 0 ? null : rows("Time and cost", header, all, row, false);
}
const CAUSES = {
	conflict: "conflicts",
	checks: "failing checks",
	review: "requested changes"
};
function lessons(learnt, say) {
	const { durations, firstTry, rework, blockers } = learnt;
	const sentence = (lead, all, word) => all.length > 0 ? [`${lead}: ${series(all, word, 6)}.`] : [];
	const sentences = [
		sentence("Typical time", durations, ({ size, seconds, tasks }) => `${size ? `${size} ` : durations.length > 1 ? "no size " : ""}${spanInWords(seconds)} (${counted(tasks, "task")})`),
		sentence("Landed at first try", firstTry, ({ client, landed, tasks }) => `${clientName(client)} ${landed} of ${tasks}`),
		sentence("Rounds of rework", rework, ({ cause, rounds }) => `${rounds} for ${CAUSES[cause]}`),
		sentence("Most waited for", blockers.slice(0, 3), (one) => `${say.name(one).text} (${counted(one.tasks, "task")}, ${spanInWords(one.seconds)}${one.tasks > 1 ? " in all" : ""})`)
	].flat();
	return sentences.length > 0 ? {
		heading: "From the record",
		sentences
	} : null;
}
export { outlineOf as t };
