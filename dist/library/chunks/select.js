import { Dr as snapshotFor, Jr as liveClaim } from "./store.js";
import { c as splitId, i as isIn, l as toId, s as shortId } from "./id.js";
import { a as isLabelIn, c as sameLabel, r as hasLabel } from "./item.js";
import { t as nearest } from "./nearest.js";
import { X as STATE, nt as NEEDS_ANSWER, rt as NEEDS_HUMAN } from "./outputs.js";
import { i as blaming, n as UserError } from "./user-error.js";
import { n as labelsIn, r as matcher, t as isFiltered } from "./task-filter.js";
import { o as readTaskName, r as idInQueue } from "./task-name.js";
// src/engine/session/select.ts
/** State by state: ready tasks in rank order, the others by number. */
function select(view, states, filter) {
	const { queue } = view;
	const inStates = states.map((state) => state === "ready" ? queue.ready : queue.verdicts.filter((verdict) => verdict.state === state));
	const found = [].concat(...inStates);
	return isFiltered(filter) ? found.filter(scopeTest(view, filter)) : found;
}
/** What agents are offered, best first. */
function selectOffered(view, filter) {
	const { claimable } = view.queue;
	return (isFiltered(filter) ? claimable.filter(scopeTest(view, filter)) : claimable).map(({ id }) => id);
}
/** The tasks that fit and are not done, epics aside. */
function openTasksIn(view, filter) {
	return view.queue.verdicts.filter(({ state, facts }) => STATE[state].inQueue && state !== "epic" && facts.item.kind === "issue").filter(scopeTest(view, filter));
}
function scopeTest({ queue, viewer }, filter) {
	const { snapshot } = queue;
	const matchers = new Map(membersOf(snapshot).map(({ repo, settings: { projects } }) => [repo, matcher(filter, {
		...projects,
		...snapshot.settings.projects,
		...projects
	}, viewer)]));
	blaming("label", () => existingLabels(snapshot, filter.label));
	const excluded = blaming("excludeLabel", () => existingLabels(snapshot, filter.excludeLabel ?? []));
	const { milestone, parent } = filter;
	const isInMilestone = milestone === void 0 ? null : blaming("milestone", () => milestoneTest(snapshot, milestone));
	const below = parent === void 0 ? null : descendants(queue, parent);
	return (verdict) => (below?.has(verdict.id) ?? true) && (isInMilestone?.(verdict.facts.item) ?? true) && !hasLabel(verdict.facts.item, excluded) && matchers.get(snapshotFor(snapshot, verdict.id).repo)(filtered(verdict));
}
function filtered(verdict) {
	const { labels, assignees } = verdict.facts.item;
	return {
		labels: labels.map(({ name }) => name),
		assignees,
		claim: liveClaim(verdict)
	};
}
const membersOf = (snapshot) => snapshot.members ? [...snapshot.members.values()] : [snapshot];
const localItems = ({ facts }) => facts.filter(({ local }) => local).map(({ item }) => item);
/** The labels that readyq or its settings name count too, since nothing makes them before they are first needed. */
function existingLabels(snapshot, typed) {
	if (typed.length === 0) return [];
	const all = membersOf(snapshot).flatMap((member) => {
		const { labels, holdLabels, claims, accept } = member.settings;
		const made = [...member.labels ?? [], ...localItems(member).flatMap((item) => item.labels)];
		const named = [
			Object.values(labels).flat(),
			holdLabels,
			claims.skipLabels,
			accept.labels,
			NEEDS_HUMAN,
			NEEDS_ANSWER
		].flat();
		return [...made.map(({ name }) => name), ...named];
	});
	const known = [...new Set(all)];
	const names = typed.flatMap((text) => labelsIn(text, known));
	const unknown = names.find((name) => !isLabelIn(name, known));
	if (unknown !== void 0) throw namesNothing("label", unknown, known);
	return names;
}
function milestoneTest(snapshot, typed) {
	const known = membersOf(snapshot).flatMap((member) => [...member.milestones ?? [], ...localItems(member).flatMap((item) => item.milestone ?? [])]);
	const wanted = typed.trim();
	const found = known.find(({ title }) => sameLabel(title.trim(), wanted)) ?? known.find(({ number }) => String(number) === wanted.replace(/^#/, ""));
	if (!found) throw namesNothing("milestone", wanted, [...new Set(known.map(({ title }) => title))]);
	return ({ milestone }) => milestone !== void 0 && sameLabel(milestone.title, found.title);
}
function namesNothing(kind, typed, known) {
	const remedy = known.length > 0 ? `The nearest is ${JSON.stringify(nearest(typed, known))}.` : "None is known.";
	return new UserError("bad-usage", `There is no ${kind} ${JSON.stringify(typed)}. ${remedy}`);
}
/** An issue whose last child has closed can look like one that never had any, so unattended work must not fail on this. */
var Childless = class extends UserError {};
function descendants(queue, typed) {
	const named = readTaskName(typed);
	const given = named?.repo ? toId(named.repo, named.number) : blaming("parent", () => idInQueue(queue, typed));
	const top = queue.facts(given)?.item;
	const below = new Set(top ? queue.children(top.id) : []);
	for (const id of below) for (const child of queue.children(id)) below.add(child);
	const isParent = top ? top.status !== "open" || top.native.children.length > 0 || queue.verdict(top.id)?.state === "epic" : isForgotten(queue.snapshot, given);
	if (below.size > 0 || isParent) return below;
	const { repo } = queue.snapshot;
	const distance = (id) => Math.abs((splitId(id)?.number ?? 0) - (named?.number ?? 0));
	const [closest] = queue.verdicts.filter(({ state }) => state === "epic").sort((a, b) => distance(a.id) - distance(b.id));
	const remedy = closest ? `The nearest epic is ${shortId(repo, closest.id)}.` : "Give an issue that has children.";
	throw new Childless("bad-usage", `No open task is below ${shortId(repo, given)}. ${remedy}`, { field: "parent" });
}
/** For an id that is not among the facts. A closed issue is not kept once no open item links to it. */
function isForgotten(snapshot, id) {
	const { repo, highestIssue = 0 } = snapshotFor(snapshot, id);
	return isIn(repo, id) && splitId(id).number <= highestIssue;
}
export { selectOffered as a, select as i, openTasksIn as n, scopeTest as r, filtered as t };
