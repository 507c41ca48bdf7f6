import { m as betweenCommas, t as UserError } from "./user-error.js";
import { a as isLabelIn, c as sameLabel } from "./item.js";
import { c as SETTINGS_PATH } from "./settings.js";
import { o as readTaskName } from "./task-name.js";
// src/engine/session/task-filter.ts
function isFiltered(filter) {
	return filter.label.length > 0 || filter.project !== void 0 || filter.assignee !== void 0 || needsQueue(filter);
}
/** Whether it has parts that `matcher` leaves to `scopeTest`, which checks them against the whole queue. */
function needsQueue({ parent, milestone, excludeLabel = [] }) {
	return parent !== void 0 || milestone !== void 0 || excludeLabel.length > 0;
}
function projectLabel(projects, name) {
	const found = Object.entries(projects).find(([known]) => sameLabel(known, name));
	if (found) return found[1].label;
	const names = Object.keys(projects);
	const remedy = names.length > 0 ? `Give one of: ${names.join(", ")}.` : `Name it under \`projects\` in ${SETTINGS_PATH}.`;
	throw new UserError("bad-usage", `There is no project ${JSON.stringify(name)}. ${remedy}`, { field: "project" });
}
function matcher(filter, projects, viewer) {
	const labels = filter.project === void 0 ? filter.label : [...filter.label, projectLabel(projects, filter.project)];
	if (filter.assignee === "@me" && viewer === null) throw new UserError("bad-usage", "An export does not say who @me is. Give the login.");
	const assignee = filter.assignee === "@me" ? viewer : filter.assignee?.replace(/^@/, "").toLowerCase();
	return (task) => labels.every((wanted) => carries(task.labels, wanted)) && (assignee === void 0 || [...task.assignees, task.claim?.agent].some((name) => name?.toLowerCase() === assignee));
}
function carries(labels, wanted) {
	const names = labelsIn(wanted, labels);
	return names.length > 0 && names.every((name) => isLabelIn(name, labels));
}
/** The labels in a list that was given as one text. A comma separates two, unless it is part of a `known` name. */
function labelsIn(text, known) {
	const tight = (name) => betweenCommas(name).join(",");
	const withCommas = known.filter((name) => name.includes(","));
	if (isLabelIn(text, withCommas)) return [text];
	const parts = betweenCommas(text);
	const names = [];
	for (let at = 0; at < parts.length;) {
		const name = withCommas.filter((name) => sameLabel(tight(name), parts.slice(at, at + Math.max(1, betweenCommas(name).length)).join(","))).toSorted((a, b) => b.length - a.length)[0] ?? parts[at];
		names.push(name);
		at += betweenCommas(name).length;
	}
	return names;
}
/** Each word must name the task, or occur in its title, labels, assignees or agent. */
function searcher(search) {
	const fold = (text) => text.normalize("NFKD").replace(/\p{Diacritic}/gu, "").toLowerCase();
	const wanted = fold(search).split(/\s+/).filter(Boolean).map((word) => ({
		word,
		names: nameTest(word)
	}));
	return ({ id, title, labels, assignees, claim }) => {
		const text = fold([
			title,
			...labels,
			...assignees,
			claim?.agent ?? ""
		].join("\n"));
		return wanted.every(({ word, names }) => text.includes(word) || names(id));
	};
}
/** Whether a word names an id: as `7`, `#7`, `shop#7`, `acme/shop#7` or an address, or as part of another tracker's. */
function nameTest(word) {
	const name = word.replace(/^[(<["']+|[)>\]"'.,;:]{1,4}$/g, "");
	const onBoard = /^https?:\/\/.*[?&]task=/.test(name) ? new URLSearchParams(name.split("?")[1]).get("task") : null;
	const [, shortRepo, rest] = /^([\w.-]+)(#\d+)$/.exec(name) ?? [];
	const named = shortRepo ? null : readTaskName(onBoard ?? name);
	const ending = shortRepo ? `/${shortRepo}${rest}` : named && `#${named.number}`;
	return (id) => {
		if (!id.includes("#")) return name !== "" && id.toLowerCase().includes(onBoard ?? name);
		return named?.repo ? id === named.repo + ending : ending !== null && id.endsWith(ending);
	};
}
export { projectLabel as a, needsQueue as i, labelsIn as n, searcher as o, matcher as r, isFiltered as t };
