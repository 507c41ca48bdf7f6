import { Dt as array, Mn as object, Xt as extend, _n as literal, kn as nullable, or as union, yt as _enum } from "./schemas.js";
import { isDeepStrictEqual } from "node:util";
import { s as shortId } from "./id.js";
import { gr as toTask } from "./store.js";
import { a as noted, f as text, l as task, p as texts, w as GONE } from "./outputs.js";
// src/verbs/history/compare.ts
/** A value that was replaced, or a list that gained and lost members. A body's text is never given. */
const listChange = object({
	added: texts,
	removed: texts
});
const value = nullable(text);
const fieldChange = union([
	object({
		field: _enum([
			"title",
			"priority",
			"parent",
			"claim"
		]),
		from: value,
		to: value
	}),
	extend(listChange, { field: _enum([
		"labels",
		"assignees",
		"blockedBy",
		"records"
	]) }),
	object({ field: literal("body") })
]);
const taskChange = object({
	/** As it was at the later time, or at the earlier if it is gone. */
	task,
	from: noted(nullable(text), "Its earlier state, or null if it was not there yet."),
	to: text,
	fields: array(fieldChange)
});
/**
* The tasks that differ, by number, which a rename of the repository leaves alone. `departed` has verdicts for those
* that were closed meanwhile and are no longer in `after`.
*/
function compareQueues(before, after, departed) {
	const earlier = byNumber(before);
	const later = new Map([...byNumber(departed), ...byNumber(after)]);
	return [.../* @__PURE__ */ new Set([...earlier.keys(), ...later.keys()])].toSorted((a, b) => a - b).flatMap((number) => compareTask(earlier.get(number), later.get(number), before.snapshot.now) ?? []);
}
function byNumber(queue) {
	const tasks = queue.verdicts.filter(({ facts }) => !facts.isQueue);
	return new Map(tasks.map((verdict) => [verdict.facts.item.number, {
		queue,
		verdict
	}]));
}
function compareTask(before, after, since) {
	const from = before?.verdict.state ?? null;
	if (!after) return from === "closed" ? null : {
		task: taskOf(before),
		from,
		to: GONE,
		fields: []
	};
	const { state: to, facts } = after.verdict;
	if (to === "closed" && (from === "closed" || !before && (facts.item.closedAt ?? 0) <= since)) return null;
	const task = taskOf(after);
	if (!before) return {
		task,
		from: facts.item.reopened && facts.item.createdAt < since ? "closed" : null,
		to,
		fields: []
	};
	const changes = compareFields(before, after, task);
	const inOutline = before.verdict.facts.item.outline || facts.item.outline;
	const fields = from === "closed" || to === "closed" ? changes.filter((one) => isKnownWhenClosed(one, inOutline)) : changes;
	return from === to && fields.length === 0 ? null : {
		task,
		from,
		to,
		fields
	};
}
/** A closed task has no priority, claim, text links or acceptance, and in outline only its title and records. */
function isKnownWhenClosed(change, inOutline) {
	if (change.field === "title") return change.from !== "(untrusted title withheld)" && change.to !== "(untrusted title withheld)";
	return change.field === "records" || !inOutline && [
		"labels",
		"assignees",
		"body"
	].includes(change.field);
}
function taskOf({ queue, verdict }) {
	return toTask(queue, verdict.id);
}
function compareFields(before, after, task) {
	const [old, now] = [describe(before, taskOf(before)), describe(after, task)];
	const changes = [];
	for (const field of [
		"title",
		"priority",
		"parent",
		"claim"
	]) if (old[field] !== now[field]) changes.push({
		field,
		from: old[field],
		to: now[field]
	});
	for (const field of [
		"labels",
		"assignees",
		"blockedBy"
	]) {
		const { added, removed } = compareLists(old[field], now[field]);
		if (added.length + removed.length > 0) changes.push({
			field,
			added,
			removed
		});
	}
	const { added, removed } = compareLists([...old.records.keys()], [...now.records.keys()]);
	if (added.length + removed.length > 0) {
		const name = (id) => now.records.get(id) ?? old.records.get(id);
		changes.push({
			field: "records",
			added: added.map(name),
			removed: removed.map(name)
		});
	}
	if (before.verdict.facts.item.body !== after.verdict.facts.item.body) changes.push({ field: "body" });
	return changes;
}
function describe({ queue, verdict }, task) {
	const name = (id) => id === null ? "(not shown)" : shortId(queue.snapshot.repo, id);
	const blockers = task.blockedBy.map(({ id }) => id);
	return {
		title: task.title,
		priority: `P${task.priority}`,
		parent: task.parent && name(task.parent),
		claim: task.claim?.agent ?? null,
		labels: task.labels,
		assignees: task.assignees,
		blockedBy: [...new Set(blockers.filter((id) => id !== null)), ...blockers.filter((id) => id === null)].map(name),
		records: new Map(verdict.facts.work.ledger.records.map(({ id, kind, agent }) => [id, `${kind} from ${agent}`]))
	};
}
/** Repeats count, since one stand-in is given for every item or login that may not be named. */
function compareLists(before, after) {
	return {
		added: surplus(after, before),
		removed: surplus(before, after)
	};
}
function surplus(list, other) {
	const unmatched = /* @__PURE__ */ new Map();
	for (const one of other) unmatched.set(one, (unmatched.get(one) ?? 0) + 1);
	return list.filter((one) => {
		const left = unmatched.get(one) ?? 0;
		unmatched.set(one, left - 1);
		return left <= 0;
	});
}
/** The settings whose values differ, named as in the settings file: `claims.lease`, `runs-as`. */
function compareSettings(before, after) {
	const [old, now] = [before, after];
	const isGroup = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
	return Object.keys({
		...old,
		...now
	}).flatMap((key) => {
		const [from, to] = [old[key], now[key]];
		if (isDeepStrictEqual(from, to)) return [];
		const name = key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
		return isGroup(from) && isGroup(to) ? compareSettings(from, to).map((inner) => `${name}.${inner}`) : [name];
	});
}
export { taskChange as a, listChange as i, compareQueues as n, compareSettings as r, compareLists as t };
