import { isDeepStrictEqual } from "node:util";
import { a as isLabelIn, n as concernsReadyq, r as hasLabel, t as blankItem } from "./item.js";
import { An as toDotPath } from "./api.js";
import { c as object, f as string, m as unknown, n as array, o as literal, r as boolean, s as number, t as _enum } from "./schemas2.js";
import { $n as latest, Bn as lazy, Gn as mayName, Hn as toTask, Kn as plainNamer, Zn as readMarker, _r as shorten, ar as liveClaim, cr as meaningsOfLabel, gr as quoted, lr as signsOf, sr as labelsMeaning } from "./store.js";
import { c as createMarkdown, h as append, l as MarkdownItCallable, u as priorityOfLabel } from "./read-body.js";
import { n as UserError } from "./user-error.js";
import { J as STATE, Z as DEFAULT_SETTINGS } from "./outputs.js";
import { i as isIn, l as toId, s as shortId, t as HIGHEST_NUMBER } from "./id.js";
import { t as require_dist } from "./dist.js";
import { createHash } from "node:crypto";
// src/core/formats/beads/key.ts
const PREFIX = "beads:";
/** The content key of the issue that a beads task is imported as. */
function keyOfBeadsId(id) {
	return PREFIX + id;
}
function beadsIdOfKey(key) {
	const id = key?.startsWith(PREFIX) ? key.slice(6) : "";
	return /^[^\s\p{Cc}]+$/u.test(id) ? id : null;
}
/** The types that an import turns into labels of the same name, and an export back. */
const LABELLED_TYPES = [
	"bug",
	"feature",
	"chore"
];
/** The types that `bd ready` leaves out, and `event`, which is an entry in a log. */
const BOOKKEEPING_TYPES = [
	"agent",
	"event",
	"gate",
	"merge-request",
	"message",
	"molecule",
	"rig",
	"role"
];
function isWorkType(type) {
	return !BOOKKEEPING_TYPES.includes(type.trim().toLowerCase().replaceAll("_", "-"));
}
// src/core/formats/beads/links.ts
const BLOCKING = /* @__PURE__ */ new Set([
	"blocks",
	"blocked-by",
	"conditional-blocks"
]);
/** The other types that beads defines. None of them blocks. */
const RELATED = new Set("related relates-to supersedes replies-to authored-by assigned-to approved-by attests tracks until caused-by validates delegated-from".split(" "));
/** beads takes a task for failed when the reason for closing it has one of these. */
const FAILURE = /failed|rejected|wontfix|won't fix|cancell?ed|abandoned|blocked|error|timeout|aborted/i;
/** A deleted record's links are dropped with it. */
function dependenciesOf(issues, items) {
	return [...items.keys()].flatMap((id) => (issues.get(id).dependencies ?? []).flatMap(({ issue_id: owner, depends_on_id: other, type, metadata }) => {
		const item = items.get(owner ?? id);
		return item && issues.get(other)?.status !== "tombstone" ? {
			item,
			other,
			type: type || "blocks",
			metadata
		} : [];
	}));
}
/** Adds every link but those to parents. Gives the types that beads does not define. */
function addLinks(dependencies, issues, items) {
	const children = /* @__PURE__ */ new Map();
	for (const { item, other, type } of dependencies) if (type === "parent-child") append(children, other, item.id);
	const canBlock = (id) => issues.get(id)?.status !== "pinned";
	const unknownTypes = [];
	for (const { item, other, type, metadata } of dependencies) {
		const { native } = item;
		if (type === "parent-child") continue;
		if (type === "waits-for" && items.has(other)) {
			const awaited = (children.get(other) ?? []).filter((id) => id !== item.id && canBlock(id));
			const done = awaited.filter((id) => items.get(id).status !== "open");
			const oneWillDo = JSON.stringify(metadata ?? "").includes("any-children");
			native.blockedBy = native.blockedBy.concat(oneWillDo && done.length > 0 ? done : awaited);
			native.related.push(other);
		} else if (BLOCKING.has(type) || type === "waits-for") native[canBlock(other) ? "blockedBy" : "related"].push(other);
		else if (type === "discovered-from") native.discoveredFrom.push(other);
		else if (type === "duplicates") {
			native.duplicateOf ??= other;
			if (item.status === "completed") item.status = "duplicate";
		} else {
			native.related.push(other);
			if (!RELATED.has(type)) unknownTypes.push(type);
		}
	}
	return unknownTypes;
}
/** The tasks that are to run only if another fails, each with that other. One whose condition is met is not among them. */
function fallbacksOf(dependencies, issues) {
	const hasFailed = ({ status, close_reason: reason }) => status === "closed" && FAILURE.test(reason ?? "");
	return new Map(dependencies.filter(({ type, other }) => type === "conditional-blocks" && issues.has(other) && !hasFailed(issues.get(other))).map(({ item, other }) => [item.id, other]));
}
/**
* beads allows several parents, and parents that are not work. readyq follows one parent, which is a task. So a task
* takes the blockers and holds of its other ancestors as its own. Those must be in place already.
*/
function addParents(dependencies, items, isWork) {
	const parents = /* @__PURE__ */ new Map();
	for (const { item, other, type } of dependencies) if (type === "parent-child") append(parents, item.id, other);
	const isOpen = (id) => items.get(id)?.status === "open";
	const climb = (start, passes = () => true) => {
		const found = new Set(start);
		for (const id of found) if (passes(id)) for (const parent of parents.get(id) ?? []) found.add(parent);
		return found;
	};
	for (const [id, own] of parents) {
		const item = items.get(id);
		const nearest = isWork(id) ? [...climb(own, (one) => !isWork(one))].filter(isWork) : [];
		const kept = nearest.find(isOpen) ?? nearest[0] ?? null;
		const others = own.filter((parent) => parent !== kept);
		item.native.parent = kept;
		item.native.related.push(...others);
		if (kept !== null) items.get(kept)?.native.children.push(id);
		if (others.length === 0 || !isOpen(id) || !isWork(id)) continue;
		const followed = climb(kept === null ? [] : [kept]);
		for (const ancestor of [...climb(others)].filter((one) => isOpen(one) && !followed.has(one))) {
			const { native, exported } = items.get(ancestor);
			item.native.blockedBy.push(...native.blockedBy.filter((blocker) => !climb([blocker]).has(ancestor)));
			if (exported?.state === "held" && item.exported?.state !== "held") item.exported = {
				...exported,
				why: `its ancestor ${quoted(ancestor)} is on hold`
			};
		}
	}
}
// src/core/formats/entries.ts
/** Go, in which both gh and beads are written, prints a time that is not set as the year 1. */
const time = string().refine((text) => text === "" || /^\d{4}-\d\d-\d\d/.test(text) && !Number.isNaN(Date.parse(text)), { error: "Expected a time such as 2026-01-31T09:00:00Z" }).nullish().transform((text) => !text || text.startsWith("0001-") ? null : Date.parse(text));
/** The entries of a JSON array, or of a file with one JSON value on each line. `remedy` ends its errors. */
function splitEntries(file, name, remedy) {
	const text = file.replace(/^\uFEFF/, "");
	const opening = text.trimStart().slice(0, 100);
	if (opening === "") throw badInput(`${name} is empty. ${remedy}`);
	if (opening.includes("\0")) throw badInput(`${name} is not UTF-8 text. Windows PowerShell's > writes UTF-16: save the file as UTF-8, or export it again from PowerShell 7 or cmd.`);
	const conflict = /^<{7}(?: |\r?$)/m.exec(text);
	if (conflict) throw badInput(`${name}, line ${lineOf(text, conflict.index)} has a merge conflict marker (<<<<<<<). Resolve the conflict first.`);
	const lines = text.trimEnd().split("\n");
	const first = lines.find((line) => line.trim() !== "").trim();
	if (first === "{" || first.startsWith("[") && !first.endsWith("]")) return entriesOf(parse(text, name, 1, true, remedy), name);
	return lines.flatMap((line, index) => {
		if (line.trim() === "") return [];
		const value = parse(line, name, index + 1, index === lines.length - 1, remedy);
		return entriesOf(value, lines.length === 1 && Array.isArray(value) ? name : `${name}, line ${index + 1}`);
	});
}
function entriesOf(value, place) {
	if (!Array.isArray(value)) return [{
		value,
		place
	}];
	return value.map((one, index) => ({
		value: one,
		place: `${place}, entry ${index + 1}`
	}));
}
function parse(json, name, firstLine, endsFile, remedy) {
	try {
		return JSON.parse(json);
	} catch (cause) {
		const { message } = cause;
		const end = json.trimEnd().length;
		const position = message.includes("end of JSON") ? end : Number(/at position (\d+)/.exec(message)?.[1]);
		const known = !Number.isNaN(position);
		const place = known || !json.includes("\n") ? `${name}, line ${firstLine - 1 + lineOf(json, known ? Math.min(position, end) : 0)}` : name;
		const trouble = position >= end ? `stops in the middle of its JSON${endsFile ? ", so the file looks cut short" : ""}` : `is not JSON: ${message.replace(/ in JSON at position.*/s, "").replace(/[\s\p{Cc}]+/gu, " ")}`;
		throw new UserError("bad-input", `${place} ${trouble}. ${remedy}`, { cause });
	}
}
/** The entry as `schema` reads it. `command` makes a good export. */
function checked(schema, { value, place }, command) {
	const result = schema.safeParse(value);
	if (result.success) return result.data;
	const issue = result.error.issues[0];
	const found = issue.path.reduce((parent, key) => parent?.[key], value);
	const field = toDotPath(issue.path) || "the entry";
	const expected = issue.code === "invalid_type" ? `Expected a JSON ${issue.expected}` : issue.message;
	throw badInput(`${place}: ${found === void 0 ? `${field} is missing` : `${field} is ${show(found)}. ${expected}`}. ${again(command)}`);
}
function show(value) {
	return typeof value === "object" && value !== null ? Array.isArray(value) ? "a list" : "an object" : shorten(JSON.stringify(value));
}
function again(command) {
	return `Export it again with: ${command}`;
}
function badInput(message) {
	return new UserError("bad-input", message);
}
function lineOf(text, offset) {
	return text.slice(0, offset).split("\n").length;
}
// src/core/formats/export.ts
/** A link can be named from both of its ends, or twice at one. */
function dropRepeatedLinks({ native }) {
	for (const type of [
		"blockedBy",
		"children",
		"related",
		"discoveredFrom",
		"closes"
	]) if (native[type].length > 1) native[type] = [...new Set(native[type])];
}
/** The first few ids, for a warning. */
function nameSome(ids) {
	const all = [...new Set(ids)];
	return all.slice(0, 3).join(", ") + (all.length > 3 ? ` and ${all.length - 3} more` : "");
}
// src/core/formats/beads/schema.ts
const PRIORITY_EXPECTED = "Expected a priority from 0 to 4";
const id = string().regex(/^[^\s\p{Cc}]+$/u, "Expected an id such as bd-a1b2");
/** Both `parent-child` and `parent_child` are in use. */
const keyword = string().overwrite((text) => text.trim().toLowerCase().replace(/[_ ]/g, "-"));
const words = string().nullish();
const comments = array(object({
	author: words,
	text: words,
	created_at: words
})).nullish();
/** Only an import uses these, so an odd one stops no other reading. */
const importedText = object({
	design: words,
	acceptance_criteria: words,
	notes: words,
	close_reason: words,
	external_ref: words,
	comments
});
const dependency = object({
	issue_id: id.nullish(),
	depends_on_id: id,
	type: keyword.nullish(),
	metadata: unknown().optional()
});
const beadsIssue = object({
	id,
	title: string().nullish(),
	description: string().nullish(),
	status: string().trim().toLowerCase().nullish(),
	priority: literal([
		0,
		1,
		2,
		3,
		4
	], PRIORITY_EXPECTED).nullish(),
	issue_type: string().nullish(),
	assignee: string().trim().toLowerCase().nullish(),
	labels: array(string()).nullish(),
	pinned: boolean().nullish(),
	ephemeral: boolean().nullish(),
	/** What some releases call `ephemeral`. */
	wisp: boolean().nullish(),
	is_template: boolean().nullish(),
	close_reason: words.catch(null),
	created_at: time,
	updated_at: time,
	closed_at: time,
	defer_until: time,
	dependencies: array(dependency).nullish(),
	dependency_count: number().nullish(),
	metadata: unknown().optional()
}).refine((issue) => issue.title != null || issue.status === "tombstone", {
	path: ["title"],
	error: "Expected a title"
}).refine((issue) => !issue.dependency_count || issue.dependencies, {
	path: ["dependencies"],
	error: "Expected a list"
});
// src/core/formats/beads/read.ts
const BEADS_COMMAND = "bd export -o issues.jsonl";
/** Reads the lines of a beads `issues.jsonl`. `withText` is for an import. */
function readBeads(entries, name, now, withText = false) {
	const issues = /* @__PURE__ */ new Map();
	const repeated = [];
	for (const entry of entries) {
		if ((entry.value?._type ?? "issue") !== "issue") continue;
		const issue = {
			...checked(beadsIssue, entry, BEADS_COMMAND),
			...withText && checked(importedText, entry, "bd export -o issues.jsonl")
		};
		const earlier = issues.get(issue.id);
		if (earlier && !isDeepStrictEqual(earlier, issue)) repeated.push(issue.id);
		if ((issue.updated_at ?? 0) >= (earlier?.updated_at ?? 0)) issues.set(issue.id, issue);
	}
	const living = [...issues.values()].filter(({ status }) => status !== "tombstone");
	const items = new Map(living.map((issue) => [issue.id, toItem$1(issue)]));
	const dependencies = dependenciesOf(issues, items);
	const unknownTypes = addLinks(dependencies, issues, items).map((type) => JSON.stringify(type));
	const fallbacks = fallbacksOf(dependencies, issues);
	const isOpen = (other) => (items.get(other)?.status ?? "open") === "open";
	for (const item of items.values()) {
		if (item.status !== "open") continue;
		const exported = exportedState(issues.get(item.id), item.native.blockedBy.some(isOpen), now);
		const tried = fallbacks.get(item.id);
		if (tried !== void 0 && !isOpen(tried) && exported?.state !== "in-progress") item.exported = {
			state: "held",
			name: "conditional-blocks",
			why: `it is to run only if ${quoted(tried)} fails, and that did not fail`
		};
		else if (exported) item.exported = exported;
	}
	const notWork = new Map(living.flatMap((issue) => markOfNonWork(issue).map((mark) => [issue.id, mark])));
	addParents(dependencies, items, (one) => !notWork.has(one));
	for (const [one, mark] of notWork) items.get(one).exported = {
		state: "ignored",
		name: mark
	};
	items.forEach(dropRepeatedLinks);
	const warnings = [
		items.size === 0 && `${name} holds no issues.`,
		repeated.length > 0 && `${name} holds ${nameSome(repeated)} more than once. The copy updated last is used.`,
		unknownTypes.length > 0 && `${name} has dependencies of type ${nameSome(unknownTypes)}. They are read as related, and block nothing.`
	].filter((warning) => warning !== false);
	return {
		repo: "",
		host: "github.com",
		items: [...items.values()],
		warnings,
		issues,
		fallbacks
	};
}
function toItem$1(issue) {
	const closed = issue.status === "closed";
	return {
		...blankItem(issue.id),
		title: issue.title ?? "",
		status: closed ? "completed" : "open",
		createdAt: issue.created_at ?? 0,
		updatedAt: issue.updated_at ?? issue.created_at ?? 0,
		closedAt: closed ? issue.closed_at ?? issue.updated_at : null,
		body: issue.description ?? "",
		labels: (issue.labels ?? []).map((label) => ({
			id: label,
			name: label
		})),
		assignees: issue.assignee ? [issue.assignee] : [],
		type: issue.issue_type || null,
		priorityField: issue.priority == null ? null : `P${issue.priority}`
	};
}
/** What shows that a record is beads' own bookkeeping, if anything does. */
function markOfNonWork({ issue_type: type, ephemeral, wisp, is_template: isTemplate }) {
	if (type && !isWorkType(type)) return [type];
	if (isTemplate) return ["template"];
	return ephemeral || wisp ? ["ephemeral"] : [];
}
function exportedState(issue, waits, now) {
	const name = issue.status || "open";
	if (issue.defer_until !== null && issue.defer_until > now) return {
		state: "held",
		name: "deferred",
		until: issue.defer_until
	};
	if (issue.pinned) return {
		state: "held",
		name: "pinned"
	};
	if (/^(in[-_ ]progress|hooked)$/.test(name)) return {
		state: "in-progress",
		name
	};
	if (name === "open" || name === "blocked" && waits) return void 0;
	return {
		state: "held",
		name
	};
}
// src/core/formats/beads/status.ts
/** The status that keeps a task out of `bd ready` if nothing else in the file does. Null where `ownStatus` sees to that. */
const LAST_RESORT = {
	ready: null,
	"in-progress": null,
	"in-review": null,
	blocked: "blocked",
	held: "deferred",
	triage: null,
	epic: null,
	ignored: null,
	closed: null
};
/**
* In the file every parent link counts. So one that the queue does not follow is left out where it would put an open
* task under an open ancestor, whose blockers and holds it would then take on.
*/
function withoutNewAncestors(tasks) {
	const isOpen = (id) => tasks.get(id).verdict.state !== "closed";
	const atOrAboveOpen = new Set([...tasks.keys()].filter(isOpen));
	for (const id of atOrAboveOpen) {
		const { parent } = tasks.get(id);
		if (parent !== null && tasks.has(parent)) atOrAboveOpen.add(parent);
	}
	return new Map([...tasks].map(([id, task]) => {
		const { parent, verdict } = task;
		return [id, !(parent === (isOpen(id) ? verdict.parent : verdict.facts.item.native.parent)) && atOrAboveOpen.has(id) && ancestorsOf(tasks, id).some(isOpen) ? {
			...task,
			parent: null
		} : task];
	}));
}
/** A status and blockers for each task, by which exactly the ready ones are ready in the file too. */
function statusesOf(queue, tasks) {
	const aboveReady = new Set(queue.ready.flatMap(({ id }) => ancestorsOf(tasks, id)));
	const own = new Map([...tasks].map(([id, task]) => [id, ownStatus(queue, tasks, task, aboveReady.has(id))]));
	const open = [...tasks.values()].filter(({ verdict }) => verdict.state !== "closed");
	const parents = new Set(open.map(({ parent }) => parent));
	const isHolding = (id) => own.get(id).status === "deferred" || own.get(id).deferUntil !== null;
	const isWritten = (on, { standsFor, resolved }) => !resolved && own.get(on).blockers.includes(standsFor);
	/** Whether the file, as it stands, shows why the task waits. */
	const isExplained = ({ id, state }) => {
		const ancestors = ancestorsOf(tasks, id);
		if (state === "held") return [id, ...ancestors].some(isHolding);
		const inherited = queue.inherited(id);
		if (queue.blockers(id).some((blocker) => isWritten(id, blocker))) return true;
		if (!inherited || !ancestors.includes(inherited.ancestor)) return false;
		const { ancestor, blockers } = inherited;
		return blockers.some((one) => isWritten(ancestor, one) && !ancestorsOf(tasks, one.standsFor).includes(ancestor));
	};
	return new Map([...tasks].map(([id, { verdict }]) => {
		const written = own.get(id);
		if ((aboveReady.has(id) && verdict.state !== "ready" && verdict.state !== "closed" || verdict.state === "epic") && !parents.has(id)) return [id, {
			...written,
			needsEpicType: true
		}];
		const status = LAST_RESORT[verdict.state];
		if (!status || written.status !== "open" || aboveReady.has(id) || isExplained(verdict)) return [id, written];
		return [id, {
			...written,
			status
		}];
	}));
}
/** A task `aboveReady` has a ready descendant, which nothing on it may reach. */
function ownStatus(queue, tasks, { verdict, pastBlockers }, aboveReady) {
	const { id, state, facts } = verdict;
	const { now, settings } = queue.snapshot;
	const isKept = ({ standsFor, resolved }) => {
		const other = tasks.get(standsFor)?.verdict;
		if (!other || standsFor === id) return false;
		if (state === "closed") return true;
		if (resolved !== (other.state === "closed")) return false;
		return resolved || !aboveReady || ancestorsOf(tasks, standsFor).includes(id);
	};
	const kept = queue.blockers(id).filter(isKept);
	const past = pastBlockers.filter((other) => state === "closed" || queue.facts(other)?.item.status !== "duplicate");
	const blockers = [.../* @__PURE__ */ new Set([...kept.map(({ standsFor }) => standsFor), ...past])];
	if (state === "closed") return {
		status: "closed",
		deferUntil: null,
		blockers
	};
	const { exported } = facts.item;
	const working = (STATE[state].begun || exported?.state === "in-progress") && state !== "ready" ? "in_progress" : "open";
	if (aboveReady) return {
		status: working,
		deferUntil: null,
		blockers
	};
	const heldUntil = exported?.state === "held" ? exported.until ?? 1e400 : 0;
	const isHeld = state === "triage" || state === "ignored" && exported?.state !== "ignored" || verdict.keepsBlockedLabel || heldUntil === 1e400 || labelsMeaning(facts.item, "hold", settings).length > 0;
	const until = Math.max(facts.reading.deferredUntil ?? 0, verdict.settling ? facts.settlesAt : 0, heldUntil);
	return {
		status: isHeld ? "deferred" : working,
		deferUntil: until > now && until < 1e400 ? until : null,
		blockers
	};
}
/** Nearest first, as far as they are in the file. */
function ancestorsOf(tasks, id) {
	const line = /* @__PURE__ */ new Set([id]);
	for (const member of line) {
		const { parent } = tasks.get(member);
		if (parent !== null && tasks.has(parent)) line.add(parent);
	}
	return [...line].slice(1);
}
// src/core/formats/beads/write.ts
const CLOSE_REASONS = {
	completed: "Completed",
	"not-planned": "Not planned",
	duplicate: "Duplicate"
};
/** The lines of a beads `issues.jsonl`. A task that has no beads id yet is called `prefix-number`. */
function writeBeads(queue, outgoing, prefix) {
	const tasks = withoutNewAncestors(outgoing);
	const names = namesOf(tasks, prefix);
	const statuses = statusesOf(queue, tasks);
	let previous = {
		given: NaN,
		written: NaN
	};
	let comments = 0;
	return [...tasks].map(([id, task]) => {
		const { facts, priority, state } = task.verdict;
		const { item } = facts;
		const written = statuses.get(id);
		const name = names.get(id);
		previous = {
			given: item.createdAt,
			written: item.createdAt === previous.given ? previous.written + 1 : item.createdAt
		};
		const createdAt = iso(previous.written);
		const { beads, ...metadata } = facts.metadata ?? {};
		const origin = beads ?? {};
		const type = written.needsEpicType ? "epic" : typeOf(task, queue.snapshot.settings, origin.type);
		const mark = item.exported?.state === "ignored" ? item.exported.name : null;
		const summary = latest(facts.work.ledger, "summary");
		const holder = liveClaim(task.verdict)?.agent ?? item.assignees[0];
		return withoutEmpty({
			id: name,
			title: task.title,
			description: task.body,
			status: written.status,
			priority: facts.priority ?? ownPriority(task) ?? priority,
			issue_type: type,
			ephemeral: mark === "ephemeral" || void 0,
			is_template: mark === "template" || void 0,
			assignee: state === "ready" ? void 0 : holder,
			labels: labelsOf(task, type, queue.snapshot.settings),
			created_at: createdAt,
			updated_at: iso(Math.max(item.updatedAt, previous.written)),
			closed_at: state === "closed" ? iso(item.closedAt ?? item.updatedAt) : void 0,
			close_reason: state === "closed" ? summary?.text ?? CLOSE_REASONS[item.status] : void 0,
			defer_until: written.deferUntil === null ? void 0 : iso(written.deferUntil),
			external_ref: typeof origin.externalRef === "string" ? origin.externalRef : item.url,
			metadata: Object.keys(metadata).length > 0 ? metadata : void 0,
			dependencies: linksOf(task, written).filter(([, other]) => other !== id && names.has(other)).map(([kind, other]) => ({
				issue_id: name,
				depends_on_id: names.get(other),
				type: kind,
				created_at: createdAt
			})),
			comments: task.records.map(({ agent, kind, text, at }) => ({
				id: String(++comments),
				issue_id: name,
				author: agent,
				text: `${kind}:\n\n${text}`,
				created_at: iso(at)
			}))
		});
	}).map((line) => `${JSON.stringify(line)}\n`).join("");
}
/** Of two issues with one beads id, the older keeps it. */
function namesOf(tasks, prefix) {
	const owners = /* @__PURE__ */ new Map();
	for (const [id, { beadsId }] of tasks) if (beadsId !== null && !owners.has(beadsId)) owners.set(beadsId, id);
	const names = new Map([...owners].map(([name, id]) => [id, name]));
	for (const [id, { verdict }] of tasks) {
		if (names.has(id)) continue;
		let name = `${prefix}-${verdict.facts.item.number}`;
		while (owners.has(name)) name += "x";
		names.set(id, name);
	}
	return names;
}
/** The graph works out no priority for a closed task. */
function ownPriority({ verdict: { facts } }) {
	return [...facts.item.labels.map(({ name }) => name), facts.item.priorityField ?? ""].flatMap((name) => priorityOfLabel(name) ?? []).toSorted((a, b) => a - b)[0];
}
function typeOf({ verdict: { facts } }, settings, imported) {
	const { item } = facts;
	const type = item.type?.toLowerCase();
	if (item.exported?.state === "ignored") return item.type ?? "task";
	if (signsOf(item, "epic", settings).length > 0) return "epic";
	if (typeof imported === "string" && imported.toLowerCase() !== "epic" && isWorkType(imported)) return imported;
	return LABELLED_TYPES.find((name) => name === type || hasLabel(item, [name])) ?? "task";
}
/** A file is read by the default settings. So it gets no label that would mean more there than it does here. */
function labelsOf({ verdict: { facts }, title }, type, settings) {
	const stateLabels = [settings, DEFAULT_SETTINGS].flatMap(({ labels }) => Object.values(labels).flat());
	const isMisread = (name) => meaningsOfLabel(name, DEFAULT_SETTINGS).some((meaning) => !meaningsOfLabel(name, settings).includes(meaning));
	const labels = facts.item.labels.filter(({ name }) => !isLabelIn(name, stateLabels) && !isMisread(name) && priorityOfLabel(name) === null);
	const inFile = {
		...facts.item,
		title,
		type,
		labels,
		pinned: false
	};
	const accepting = DEFAULT_SETTINGS.accept.labels;
	const needsAccepting = facts.unaccepted === null && facts.item.status === "open" && signsOf(inFile, "no-task", DEFAULT_SETTINGS).length > 0 && !hasLabel(inFile, accepting);
	return [...labels.map(({ name }) => name), ...needsAccepting ? accepting.slice(0, 1) : []];
}
function linksOf(task, { blockers }) {
	const { verdict, parent, related, discoveredFrom } = task;
	const { item } = verdict.facts;
	return [
		["blocks", blockers],
		["parent-child", [parent]],
		["duplicates", item.status === "duplicate" ? [item.native.duplicateOf] : []],
		["discovered-from", discoveredFrom],
		["related", related]
	].flatMap(([type, others]) => others.flatMap((other) => other === null ? [] : [[type, other]]));
}
function withoutEmpty(fields) {
	const isEmpty = (value) => value === "" || Array.isArray(value) && value.length === 0;
	return Object.fromEntries(Object.entries(fields).filter(([, value]) => !isEmpty(value)));
}
function iso(time) {
	return new Date(time).toISOString().replace(".000Z", "Z");
}
// src/core/formats/beads/format.ts
const beads = {
	name: "beads",
	reader: {
		command: BEADS_COMMAND,
		opening: "{",
		fields: [
			"id",
			"_type",
			"status",
			"issue_type"
		],
		read: readBeads,
		readForImport: (entries, name, now) => readBeads(entries, name, now, true)
	},
	writer: {
		makes: "file",
		write: writeBeads
	}
};
// src/core/formats/gh/schema.ts
/** Without these, no verdict can be trusted. */
const NEEDED_FIELDS = [
	"number",
	"title",
	"state",
	"url",
	"body",
	"labels"
];
/** Older versions of gh lack some of these, so an export may do without. Each comes with what is then lost. */
const WANTED_FIELDS = {
	blockedBy: "native blockers",
	parent: "sub-issues",
	assignees: "assignees",
	closedByPullRequestsReferences: "open pull requests"
};
const URL_FORM = /^https?:\/\/([^/]+)\/([^/#]+\/[^/#]+)\/(issues|pull)\/(\d+)$/;
const address = string().regex(URL_FORM, "Expected an address such as https://github.com/OWNER/REPO/issues/1").transform((url) => {
	const [, host, repo, kind, digits] = URL_FORM.exec(url);
	const number = Number(digits);
	return {
		id: toId(repo, number),
		url,
		number,
		host: host.toLowerCase(),
		repo: repo.toLowerCase(),
		isPull: kind === "pull"
	};
}).refine(({ number }) => number >= 1 && number <= HIGHEST_NUMBER, "Expected a number that GitHub could have given");
const state = string().toUpperCase().pipe(_enum(["OPEN", "CLOSED"], "Expected OPEN or CLOSED"));
const linked = object({
	url: address,
	title: string().nullish(),
	state
});
const connection = object({
	nodes: array(linked.nullable()).nullable(),
	totalCount: number().nullish()
});
const account = object({
	login: string().nullish(),
	is_bot: boolean().nullish()
}).transform((given) => {
	const name = given.login?.toLowerCase().replace(/^app\//, "");
	if (!name) return null;
	return given.is_bot && !name.endsWith("[bot]") ? `${name}[bot]` : name;
});
const comment = object({
	author: account.nullish(),
	authorAssociation: string().toUpperCase().nullish(),
	body: string(),
	createdAt: time,
	url: string().nullish()
});
const ghIssue = object({
	url: address.refine(({ isPull }) => !isPull, "Expected an issue, not a pull request"),
	number: number(),
	title: string(),
	state,
	stateReason: string().toUpperCase().nullish(),
	body: string().nullable(),
	labels: array(object({
		id: string().nullish(),
		name: string()
	})).nullable(),
	assignees: array(account).nullish(),
	author: account.nullish(),
	createdAt: time,
	updatedAt: time,
	closedAt: time,
	isPinned: boolean().nullish(),
	comments: array(comment).nullish(),
	issueType: object({ name: string() }).nullish(),
	parent: linked.nullish(),
	blockedBy: connection.nullish(),
	blocking: connection.nullish(),
	subIssues: connection.nullish(),
	closedByPullRequestsReferences: array(object({ url: address })).nullish()
}).refine(({ number, url }) => number === url.number, {
	path: ["number"],
	error: "Expected the number at the end of its url"
});
// src/core/formats/gh/read.ts
const GH_COMMAND = "gh issue list --state all --limit 100000 --json number,title,state,stateReason,url,body,labels,assignees,author,createdAt,updatedAt,closedAt,issueType,isPinned,comments,parent,blockedBy,closedByPullRequestsReferences > issues.json";
/** How many issues `gh issue list` prints when it is given no `--limit`. */
const GH_DEFAULT_LIMIT = 30;
/** Reads the entries of `gh issue list --json`, of which there is at least one. */
function readGh(entries, name) {
	const lacks = (field) => entries.some(({ value }) => !(field in Object(value)));
	const lacking = NEEDED_FIELDS.filter((field) => !(field in Object(entries[0].value)));
	if (lacking.length > 0) throw badInput(`${entries[0].place} lacks ${lacking.join(", ")}, which readyq needs for a right answer. ${again(GH_COMMAND)}`);
	const issues = entries.map((entry) => checked(ghIssue, entry, GH_COMMAND));
	const { repo, host } = issues[0].url;
	const stranger = issues.findIndex(({ url }) => url.repo !== repo);
	if (stranger >= 0) throw badInput(`${entries[stranger].place} is from ${issues[stranger].url.repo}, and the first is from ${repo}. Expected the issues of one repository. ${again(GH_COMMAND)}`);
	const latest = /* @__PURE__ */ new Map();
	for (const issue of issues) if ((issue.updatedAt ?? 0) >= (latest.get(issue.url.id)?.updatedAt ?? 0)) latest.set(issue.url.id, issue);
	const items = new Map([...latest].map(([id, issue]) => [id, toItem(issue)]));
	for (const issue of latest.values()) addOutlines(issue, items, repo);
	for (const issue of latest.values()) linkOtherEnds(issue, items);
	items.forEach(dropRepeatedLinks);
	const found = [
		lackedFields(lacks),
		gaps([...latest.values()]),
		unread([...items.values()], repo)
	].filter((doubt) => doubt !== null);
	const warnings = found.length > 0 ? [`${found.map((doubt) => `${name} ${doubt}.`).join(" ")} ${again(GH_COMMAND)}`] : [];
	return {
		repo,
		host,
		items: [...items.values()],
		warnings
	};
}
function toItem(issue) {
	const item = blankItem(issue.url.id);
	return {
		...item,
		number: issue.number,
		title: issue.title,
		url: issue.url.url,
		status: statusOf(issue),
		author: issue.author ?? null,
		createdAt: issue.createdAt ?? 0,
		updatedAt: issue.updatedAt ?? issue.closedAt ?? issue.createdAt ?? 0,
		closedAt: issue.state === "OPEN" ? null : issue.closedAt,
		body: issue.body ?? "",
		labels: (issue.labels ?? []).map(({ id, name }) => ({
			id: id ?? name,
			name
		})),
		assignees: (issue.assignees ?? []).filter((login) => login !== null),
		type: issue.issueType?.name ?? null,
		pinned: issue.isPinned ?? false,
		comments: commentsOf(issue),
		history: staleClosing(issue),
		native: {
			...item.native,
			blockedBy: nodes(issue.blockedBy).map(({ url }) => url.id),
			parent: issue.parent?.url.id ?? null,
			children: nodes(issue.subIssues).map(({ url }) => url.id),
			hiddenBlockers: hidden(issue.blockedBy),
			hiddenChildren: hidden(issue.subIssues)
		}
	};
}
/** gh does not say who closed an issue, but a stale bot leaves its label on what it drops. */
function staleClosing(issue) {
	if (statusOf(issue) !== "not-planned" || !issue.labels?.some(({ name }) => /\bstale\b/i.test(name))) return null;
	return {
		labelled: [],
		unlabelled: [],
		edited: [],
		toggled: [{
			open: false,
			at: issue.closedAt ?? 0,
			by: "stale[bot]"
		}]
	};
}
/** An export has no roles, and whatever it holds is trusted. So a comment's association decides whether it is kept. */
const INSIDE = [
	"OWNER",
	"MEMBER",
	"COLLABORATOR"
];
function commentsOf({ comments }) {
	return (comments ?? []).flatMap(({ author: given, authorAssociation, body, createdAt: at, url }, index) => {
		const author = given === "github-actions" ? `${given}[bot]` : given ?? null;
		if (!(INSIDE.includes(authorAssociation ?? "") || DEFAULT_SETTINGS.runsAs.includes(author ?? "")) || !concernsReadyq(body)) return [];
		return {
			id: Number(/#issuecomment-(\d+)$/.exec(url ?? "")?.[1] ?? index + 1),
			nodeId: "",
			author,
			body,
			createdAt: at ?? 0,
			updatedAt: (at ?? 0) + longestRenewed(body)
		};
	});
}
/** gh leaves out when a comment was edited. A claim is taken to have been renewed as late as it could have been. */
function longestRenewed(body) {
	const { renewals, leaseSeconds } = readMarker(body)?.data ?? {};
	return Number(renewals) * Number(leaseSeconds) * 1e3 || 0;
}
function statusOf({ state, stateReason }) {
	if (state === "OPEN") return "open";
	return stateReason === "NOT_PLANNED" ? "not-planned" : stateReason === "DUPLICATE" ? "duplicate" : "completed";
}
function nodes(connection) {
	return connection?.nodes?.filter((node) => node !== null) ?? [];
}
function hidden(connection) {
	return Math.max(0, (connection?.totalCount ?? connection?.nodes?.length ?? 0) - nodes(connection).length);
}
/** Adds the items that this issue names and the export does not hold. */
function addOutlines(issue, items, repo) {
	const outline = ({ id, number, url }) => ({
		...blankItem(id),
		number,
		url,
		outline: true
	});
	for (const linked of [...nodes(issue.blockedBy), ...nodes(issue.subIssues)]) {
		if (items.has(linked.url.id)) continue;
		const open = linked.state === "OPEN";
		const item = {
			...outline(linked.url),
			title: linked.title ?? "",
			status: open ? "open" : "completed"
		};
		if (open && linked.url.repo === repo) item.exported = {
			state: "held",
			name: "unknown"
		};
		items.set(item.id, item);
	}
	if (issue.state !== "OPEN") return;
	for (const { url } of issue.closedByPullRequestsReferences ?? []) {
		const pull = items.get(url.id) ?? {
			...outline(url),
			kind: "pr",
			pull: {
				draft: false,
				branch: "",
				fork: false,
				head: ""
			}
		};
		pull.native.closes.push(issue.url.id);
		items.set(pull.id, pull);
	}
}
function linkOtherEnds(issue, items) {
	const { id } = issue.url;
	if (issue.parent) items.get(issue.parent.url.id)?.native.children.push(id);
	for (const { url } of nodes(issue.subIssues)) items.get(url.id).native.parent ??= id;
	for (const { url } of nodes(issue.blocking)) items.get(url.id)?.native.blockedBy.push(id);
}
function lackedFields(lacks) {
	const lacked = Object.entries(WANTED_FIELDS).filter(([field]) => lacks(field));
	if (lacked.length === 0) return null;
	return `lacks ${lacked.map(([field]) => field).join(", ")}, so tasks may look ready in spite of their ${lacked.map(([, lost]) => lost).join(" or ")}`;
}
/** Signs that gh's defaults cut the list short. */
function gaps(issues) {
	if (issues.every(({ number }) => number <= issues.length)) return null;
	if (issues.length === GH_DEFAULT_LIMIT) return `holds exactly ${GH_DEFAULT_LIMIT} issues, which is gh's default limit`;
	if (issues.some(({ state }) => state === "CLOSED")) return null;
	return "holds no closed issues, so a closed blocker that is named only in text counts as missing and blocks";
}
function unread(items, repo) {
	const held = new Set(items.filter((item) => !item.outline).map((item) => item.id));
	const absent = items.flatMap(({ id, status, native: { parent }, exported }) => {
		if (exported) return [id];
		return status === "open" && parent && isIn(repo, parent) && !held.has(parent) ? [parent] : [];
	});
	if (absent.length === 0) return null;
	return `names but does not hold ${nameSome(absent.map((id) => shortId(repo, id)))}, whose own blockers are unknown`;
}
const gh = {
	name: "gh",
	reader: {
		command: GH_COMMAND,
		opening: "[",
		fields: [
			"number",
			"url",
			"state",
			"body"
		],
		read: readGh,
		readForImport(_, name) {
			throw badInput(`${name} is a list of GitHub issues, and import takes a beads issues.jsonl. To move an issue, use \`gh issue transfer\`.`);
		}
	}
};
// src/core/formats/prose.ts
var import_dist = require_dist();
const markdown = lazy(() => createMarkdown().disable("strip_references"));
/** Unlike readyq's own reader, this one knows that backticks do nothing inside a block of HTML. */
const commonMark = lazy(() => Object.assign(new MarkdownItCallable({ html: true }), { normalizeLink: String }));
const VERBATIM_BLOCKS = /* @__PURE__ */ new Set([
	"fence",
	"code_block",
	"reference_definition"
]);
const CODE_OR_TAG = /^(?:`+[^`].*`|<\/?[a-z][a-z\d-]*(?:[\s/].*)?>)$/is;
/** Changes Markdown's prose and links, and leaves its code, tags and link definitions. */
function changeProse(text, change) {
	const lines = text.split("\n");
	const env = {};
	const pieces = [];
	const addProse = (some) => {
		const paragraphs = some.join("\n").split(/(\n[ \t]*\n)/);
		if (some.length > 0) pieces.push(paragraphs.map((paragraph) => changeInline(paragraph, change, env)).join(""));
	};
	let done = 0;
	for (const { type, map } of markdown().parse(text, env)) {
		if (!VERBATIM_BLOCKS.has(type) || !map) continue;
		addProse(lines.slice(done, map[0]));
		pieces.push(...lines.slice(map[0], map[1]));
		done = map[1];
	}
	addProse(lines.slice(done));
	return pieces.join("\n");
}
/** The same within one paragraph, or a link's words. markdown-it's tokens have no positions, so it is stepped through. */
function changeInline(text, change, env = {}) {
	const { inline, helpers } = markdown();
	const state = new inline.State(text, markdown(), env, []);
	let result = "";
	let done = 0;
	const addProse = (end) => {
		const written = text.slice(done, end);
		const changed = change.prose(written);
		const gap = (isNew, neighbour) => isNew && text[neighbour] === "`" ? " " : "";
		result += gap(changed.startsWith("`") && !written.startsWith("`"), done - 1) + changed;
		result += gap(changed.endsWith("`") && !written.endsWith("`"), end);
	};
	while (state.pos < text.length) {
		const start = state.pos;
		inline.skipToken(state);
		const piece = text.slice(start, state.pos);
		const opening = /^!?\[(?=.)/s.exec(piece)?.[0];
		const wordsEnd = opening ? helpers.parseLinkLabel(state, start + opening.length - 1) - start : -1;
		if (wordsEnd < 0 && !CODE_OR_TAG.test(piece)) continue;
		addProse(start);
		result += opening ? change.link({
			opening,
			words: piece.slice(opening.length, wordsEnd),
			closing: piece.slice(wordsEnd)
		}) : piece;
		done = state.pos;
	}
	addProse(text.length);
	return result;
}
/** Ends a fence or a block of HTML that was left open, and would take in whatever is put after the text. */
function withBlocksClosed(text) {
	const last = commonMark().parse(`${text}\n\nmore`, {}).at(-1);
	if (last.type === "fence") return `${text}\n${last.markup}`;
	if (last.type !== "html_block") return text;
	const [, comment, tag] = /^\s*<(?:(!--)|([a-z]+))/i.exec(last.content) ?? [];
	return comment ? `${text}\n-->` : tag ? `${text}\n</${tag}>` : text;
}
// src/core/formats/vault/names.ts
/** Far below any file system's 255, so that a whole path still fits in Windows' 260 characters. */
const MOST_TITLE_BYTES = 80;
const MOST_ID_BYTES = 40;
/** What Windows, macOS or a wiki link cannot hold, and what would open a comment, a formula or code in a link. */
const UNSAFE = /[<>:"/\\|?*#^[\]`%$\p{Cc}\p{Cf}\p{Cs}\p{Cn}\s]+/gu;
const DEVICE = /^(?=(?:con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]) *(?:\.|$))/i;
/** Each task's page, without `.md`: its number or id, then its title. */
function pageNames(tasks) {
	const taken = /* @__PURE__ */ new Set();
	return new Map([...tasks].map(([id, { verdict, title, withheld }]) => {
		const { number } = verdict.facts.item;
		let lead = number === null ? safe(id, MOST_ID_BYTES).replaceAll(" ", "-") : String(number);
		if (lead === "" || taken.has(foldName(lead))) lead += `~${createHash("sha256").update(id).digest("hex").slice(0, 8)}`;
		taken.add(foldName(lead));
		return [id, `${lead} ${withheld ? "" : safe(title, MOST_TITLE_BYTES)}`.trim().replace(DEVICE, "_")];
	}));
}
/** Equal for names that some file system takes for one. */
function foldName(name) {
	return name.normalize("NFC").toUpperCase().toLowerCase();
}
function safe(text, mostBytes) {
	const words = text.normalize("NFC").replace(UNSAFE, " ").trim();
	const { read } = new TextEncoder().encodeInto(words, new Uint8Array(mostBytes));
	return words.slice(0, read).replace(/^[. ]+|[. ]+$/g, "");
}
// src/core/formats/vault/seal.ts
const SEALED = /^---\nreadyq: "([\da-f]{16}) (\S+)"\n/;
/** `rest` is the page after the line that opens its front matter. */
function sealed(file, task, rest) {
	return `---\nreadyq: "${digest(file, rest)} ${encodeURI(task.replace(/\p{Cs}/gu, "�"))}"\n${rest}`;
}
function readSeal(file, page) {
	const text = page.replaceAll("\r\n", "\n");
	const match = SEALED.exec(text);
	if (!match) return null;
	try {
		return {
			task: decodeURI(match[2]),
			intact: match[1] === digest(file, text.slice(match[0].length))
		};
	} catch {
		return null;
	}
}
function digest(file, rest) {
	return createHash("sha256").update(`${file.normalize("NFC")}\n${rest}`).digest("hex").slice(0, 16);
}
// src/core/formats/vault/write.ts
/** The pages that a task's records go on. Of plans only the latest counts. */
const RECORD_PAGES = [
	{
		page: "plan",
		kinds: ["plan"],
		from: -1
	},
	{
		page: "notes",
		kinds: ["note", "handoff"],
		from: 0
	},
	{
		page: "summary",
		kinds: ["summary"],
		from: 0
	}
];
/** The text of each file, by its name. The same queue gives the same bytes. */
function writeVault(queue, tasks) {
	const vault = {
		queue,
		names: pageNames(tasks),
		children: reversed(tasks, ({ parent }) => parent === null ? [] : [parent]),
		blocks: reversed(tasks, ({ verdict: { id, state }, pastBlockers }) => [...state === "closed" ? queue.blockers(id).map((blocker) => queue.graph.nodes.finalId(blocker.id)) : [], ...pastBlockers])
	};
	const files = /* @__PURE__ */ new Map();
	for (const [id, task] of tasks) {
		const add = (name, fields, parts) => {
			const front = frontMatter(fields);
			const text = parts.filter(Boolean).join("\n\n").replace(/\r\n?/g, "\n");
			files.set(`${name}.md`, sealed(`${name}.md`, id, `${front}---\n\n${text}\n`));
		};
		const name = vault.names.get(id);
		const recordLinks = [];
		for (const { page, kinds, from } of RECORD_PAGES) {
			const records = task.records.filter(({ kind }) => kinds.includes(kind)).slice(from);
			if (records.length === 0) continue;
			recordLinks.push(`[[${name} (${page})|${page}]]`);
			const fields = {
				type: page,
				task: `[[${name}]]`,
				agents: [...new Set(records.map(({ agent }) => agent))]
			};
			add(`${name} (${page})`, fields, [`Task: [[${name}]]`, ...records.map((record) => recordSection(vault, record))]);
		}
		add(name, taskFields(queue, task), [
			`# ${plain(task.title)}`,
			plain(queue.reasons(id, plainNamer(queue)).join(" ").replaceAll("`", "\"")),
			linkList(vault, task, recordLinks),
			task.body && `## Description\n\n${withWikiLinks(vault, task.body)}`
		]);
	}
	return files;
}
function reversed(tasks, endsOf) {
	const owners = new Map([...tasks.keys()].map((id) => [id, []]));
	for (const [id, task] of tasks) for (const end of endsOf(task)) owners.get(end)?.push(id);
	return owners;
}
/** The library leaves these as they are, and YAML 1.1 readers refuse them or take them for line ends. */
const UNPRINTABLE = /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g;
function frontMatter(fields) {
	return (0, import_dist.stringify)(fields, {
		lineWidth: 0,
		defaultStringType: "QUOTE_DOUBLE",
		defaultKeyType: "PLAIN"
	}).replace(UNPRINTABLE, (one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
function taskFields(queue, { verdict, beadsId }) {
	const { id, title, url, state, priority, labels, assignees, claim, metadata } = toTask(queue, verdict.id);
	const { createdAt, closedAt, status } = verdict.facts.item;
	return {
		type: "task",
		id,
		beads: beadsId ?? void 0,
		title,
		url: url || void 0,
		state,
		priority: state === "closed" ? void 0 : priority,
		size: metadata.size,
		labels,
		assignees,
		agent: claim?.agent,
		created: new Date(createdAt).toISOString(),
		closed: state === "closed" && closedAt !== null ? new Date(closedAt).toISOString() : void 0,
		resolution: state === "closed" ? status : void 0,
		tags: [`readyq/${state}`]
	};
}
function linkList({ queue, names, children, blocks }, task, recordLinks) {
	const { id, facts } = task.verdict;
	const links = (ids) => [...new Set(ids)].flatMap((other) => {
		if (other === null || !mayName(queue, other)) return [];
		return names.has(other) ? `[[${names.get(other)}]]` : plain(shortId(queue.snapshot.repo, other));
	});
	const rows = {
		"Part of": links([task.parent]),
		Children: links(children.get(id)),
		"Blocked by": links([...toTask(queue, id).blockedBy.map((blocker) => blocker.id), ...task.pastBlockers]),
		Blocks: links([...queue.dependents(id), ...blocks.get(id)]),
		"Duplicate of": links([facts.item.native.duplicateOf]),
		"Discovered from": links(task.discoveredFrom),
		Related: links(task.related),
		"Pull requests": links(queue.closers(id).map((closer) => closer.id)),
		Records: recordLinks
	};
	return Object.entries(rows).flatMap(([heading, row]) => row.length > 0 ? `- ${heading}: ${row.join(", ")}` : []).join("\n");
}
function recordSection(vault, { kind, agent, at, git, text }) {
	const when = new Date(at).toISOString().slice(0, 16).replace("T", " ");
	const branch = git?.branch ? `Branch: ${plain(git.branch)}\n\n` : "";
	return `## ${when} UTC: ${kind} by ${plain(agent)}\n\n${branch}${withBlocksClosed(withWikiLinks(vault, text))}`;
}
/** An address, which is passed over, or a reference with what would join the wiki link's brackets. */
const REFERENCE = /(?:https?:\/\/|www\.)\S+|(\\?[![])?(?<![\p{L}\p{N}&\\])([a-z\d][\w-]{0,38}\/[\w.-]{1,100})?#(\d+)(?![\p{L}\p{N}])(\])?/giu;
/** The author's own `[[` links to nothing and embeds nothing, and a link's words cannot hold another link. */
const UNLINKED = {
	prose: (text) => text.replace(/\[{2,}|(?<!\\)\[$/g, (run) => "\\[".repeat(run.length)),
	link: ({ opening, words, closing }) => opening + changeInline(words, UNLINKED).replace(/^\[([^\]]*)\](?!\()/, "\\[$1\\]") + closing
};
/** `#12` becomes a link to that task's page. */
function withWikiLinks({ queue, names }, text) {
	const escaped = (mark = "") => mark && `\\${mark.at(-1)}`;
	const linked = (whole, before, repo = queue.snapshot.repo, number = "", after) => {
		const name = names.get(`${repo.toLowerCase()}#${number}`);
		return name === void 0 ? whole : `${escaped(before)}[[${name}]]${escaped(after)}`;
	};
	return changeProse(text, {
		...UNLINKED,
		prose: (prose) => UNLINKED.prose(prose).replace(REFERENCE, linked)
	});
}
/** On one line, with no markup. */
function plain(text) {
	return text.replace(/[\s\p{Cc}]+/gu, " ").replace(/[\\`*_[\]<>#|~$%=^&]/g, "\\$&");
}
// src/core/formats/formats.ts
/** A file is taken for the first of these that it fits. */
const FORMATS = [
	gh,
	beads,
	{
		name: "markdown",
		writer: {
			makes: "folder",
			write: writeVault
		}
	}
];
const MAX_EXPORT_BYTES = 0xc800000;
const WRITERS = new Map(FORMATS.flatMap(({ name, writer }) => writer ? [[name, writer]] : []));
const READERS = FORMATS.flatMap(({ reader }) => reader ?? []);
const ANY_COMMAND = ["Expected the output of one of these:", ...READERS.map(({ command }) => command)].join("\n  ");
/** `name` is what messages call the file, and `now` decides which deferrals are over. */
function readExport(text, name, now) {
	const start = text.trimStart();
	const likely = READERS.find(({ opening }) => start.startsWith(opening));
	const entries = splitEntries(text, name, likely ? again(likely.command) : ANY_COMMAND);
	const [first] = entries;
	if (!first) return {
		repo: "",
		host: "github.com",
		items: [],
		warnings: [`${name} holds no issues.`]
	};
	if (typeof first.value !== "object" || first.value === null || Array.isArray(first.value)) throw badInput(`${first.place} is ${show(first.value)}, not an issue. ${ANY_COMMAND}`);
	const reader = READERS.find(({ fields }) => fields.some((field) => field in Object(first.value)));
	if (reader) return reader.read(entries, name, now);
	throw badInput(`${first.place} has neither a "number" nor an "id", so it is not an issue. ${ANY_COMMAND}`);
}
/** A file is taken for one of beads, unless it has another format's surest field. */
function readForImport(text, name, now) {
	const usual = beads.reader;
	const entries = splitEntries(text, name, again(usual.command));
	return (READERS.find(({ fields }) => fields[0] in Object(entries[0]?.value)) ?? usual).readForImport(entries, name, now);
}
export { MAX_EXPORT_BYTES, changeInline as a, withBlocksClosed as c, beadsIdOfKey as d, keyOfBeadsId as f, foldName as i, nameSome as l, readForImport as n, changeProse as o, readSeal as r, readExport, commonMark as s, WRITERS as t, LABELLED_TYPES as u };
