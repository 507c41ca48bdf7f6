import { isDeepStrictEqual } from "node:util";
import { a as isLabelIn, n as concernsReadyq, r as hasLabel, t as blankItem } from "./item.js";
import { ma as toDotPath } from "./api.js";
import { $r as signsOf, Cr as plainNamer, Jr as liveClaim, Nr as readMarker, Qr as meaningsOfLabel, Rr as latest, Sr as mayName, Zr as labelsMeaning, ei as lazy, gr as toTask$1, li as shorten, ri as figure, si as quoted, ti as counted } from "./store.js";
import { _ as append, d as priorityOfValue, g as MarkdownItCallable, h as createMarkdown, l as idsBetween, u as priorityOfLabel } from "./read-body.js";
import { t as refuseDeepJson } from "./deep-nesting.js";
import { g as capitalised, n as UserError, r as asUserError } from "./user-error.js";
import { $ as DEFAULT_SETTINGS, X as STATE } from "./outputs.js";
import { i as isIn, l as toId, s as shortId, t as HIGHEST_NUMBER } from "./id.js";
import { c as number, d as record, h as unknown, l as object, m as union, n as array, o as literal, p as string, r as boolean, s as looseObject, t as _enum } from "./schemas2.js";
import { t as require_dist } from "./dist.js";
import { createHash } from "node:crypto";
// src/core/formats/beads/key.ts
const PREFIX = "beads:";
/** An import gives each issue the key `beads:ID`. */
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
	if (!/\S/.test(text)) throw badInput(`${name} is empty. ${remedy}`);
	requireText(text, name);
	refuseConflict(text, name);
	const lines = text.trimEnd().split("\n");
	const first = lines.find((line) => line.trim() !== "").trim();
	if (first === "{" || first.startsWith("[") && !first.endsWith("]")) return entriesOf(parse$1(text, name, 1, true, remedy), name);
	return lines.flatMap((line, index) => {
		if (line.trim() === "") return [];
		const value = parse$1(line, name, index + 1, index === lines.length - 1, remedy);
		return entriesOf(value, lines.length === 1 && Array.isArray(value) ? name : `${name}, line ${index + 1}`);
	});
}
function requireText(text, name) {
	if (!text.trimStart().slice(0, 100).includes("\0")) return;
	throw badInput(`${name} is not UTF-8 text. Windows PowerShell's > writes UTF-16: save the file as UTF-8, or export it again from PowerShell 7 or cmd.`);
}
function refuseConflict(text, name) {
	const conflict = /^<{7}(?: |\r?$)/m.exec(text);
	if (!conflict) return;
	throw badInput(`${name}, line ${lineOf(text, conflict.index)} has a merge conflict marker (<<<<<<<). Resolve the conflict first.`);
}
/** A file that is one JSON value. */
function parseJson(text, name, remedy) {
	refuseConflict(text, name);
	refuseDeepJson(text, name);
	return parse$1(text, name, 1, true, remedy);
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
function parse$1(json, name, firstLine, endsFile, remedy) {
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
/** The entry as `schema` reads it. `remedy` ends its errors. */
function checked(schema, { value, place }, remedy) {
	const result = schema.safeParse(value);
	if (result.success) return result.data;
	const issue = result.error.issues[0];
	const found = issue.path.reduce((parent, key) => parent?.[key], value);
	const field = toDotPath(issue.path) || "the entry";
	const expected = issue.code === "invalid_type" ? `Expected a JSON ${issue.expected}` : issue.message;
	throw badInput(`${place}: ${found === void 0 ? `${field} is missing` : `${field} is ${show(found)}. ${expected}`}. ${remedy}`);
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
// src/core/formats/prose.ts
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
/** Parts of Markdown as one text, in which none swallows the next. */
function joinedParts(parts) {
	return parts.filter(Boolean).map((part) => part.replace(/\r\n?/g, "\n").replaceAll("\0", "").trimEnd()).map((part, at, all) => at < all.length - 1 ? withBlocksClosed(part) : part).join("\n\n");
}
// src/core/formats/beads/schema.ts
const PRIORITY_EXPECTED = "Expected a priority from 0 to 4";
const id$1 = string().regex(/^[^\s\p{Cc}]+$/u, "Expected an id such as bd-a1b2");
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
	issue_id: id$1.nullish(),
	depends_on_id: id$1,
	type: keyword.nullish(),
	metadata: unknown().optional()
});
const beadsIssue = object({
	id: id$1,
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
			...checked(beadsIssue, entry, again(BEADS_COMMAND)),
			...withText && checked(importedText, entry, again("bd export -o issues.jsonl"))
		};
		const earlier = issues.get(issue.id);
		if (earlier && !isDeepStrictEqual(earlier, issue)) repeated.push(issue.id);
		if ((issue.updated_at ?? 0) >= (earlier?.updated_at ?? 0)) issues.set(issue.id, issue);
	}
	const living = [...issues.values()].filter(({ status }) => status !== "tombstone");
	const items = new Map(living.map((issue) => [issue.id, toItem$2(issue)]));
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
	const marks = [...new Set(notWork.values())].toSorted().join(", ");
	return {
		repo: "",
		host: "github.com",
		items: [...items.values()],
		warnings,
		format: "beads",
		tool: "beads",
		sources: new Map((withText ? living : []).map((issue) => [issue.id, toSource$1(issue, fallbacks.get(issue.id))])),
		leftOut: marks ? [`Left out: ${counted(notWork.size, "record")} that beads does not count as work (${marks}).`] : []
	};
}
/** Comments go in the body too: each would cost a write, and all would bear the importer's name. */
function toSource$1(issue, fallbackFor) {
	const comments = (issue.comments ?? []).map(({ author, created_at: at, text }) => `${quoted(author || "unknown")}${at ? `, ${at.slice(0, 10)}` : ""}:\n\n${text ?? ""}`);
	const sections = Object.entries({
		Design: issue.design,
		"Acceptance criteria": issue.acceptance_criteria,
		Notes: issue.notes,
		"Comments in beads": joinedParts(comments),
		"Why it was closed": issue.status === "closed" ? issue.close_reason : null
	});
	const { created_at: createdAt, external_ref: externalRef, metadata } = issue;
	return {
		status: issue.status || "open",
		text: [issue.description, ...sections.map(([heading, text]) => text?.trim() && `## ${heading}\n\n${text}`)],
		priority: issue.priority ?? null,
		origin: {
			type: issue.issue_type || "task",
			externalRef: externalRef || void 0,
			createdAt: createdAt === null ? void 0 : new Date(createdAt).toISOString()
		},
		metadata,
		externalRef,
		fallbackFor
	};
}
function toItem$2(issue) {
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
	rework: null,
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
	isMinimized: boolean().nullish(),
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
	milestone: object({
		number: number(),
		title: string()
	}).nullish(),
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
	const issues = entries.map((entry) => checked(ghIssue, entry, again(GH_COMMAND)));
	const { repo, host } = issues[0].url;
	const stranger = issues.findIndex(({ url }) => url.repo !== repo);
	if (stranger >= 0) throw badInput(`${entries[stranger].place} is from ${issues[stranger].url.repo}, and the first is from ${repo}. Expected the issues of one repository. ${again(GH_COMMAND)}`);
	const latest = /* @__PURE__ */ new Map();
	for (const issue of issues) if ((issue.updatedAt ?? 0) >= (latest.get(issue.url.id)?.updatedAt ?? 0)) latest.set(issue.url.id, issue);
	const items = new Map([...latest].map(([id, issue]) => [id, toItem$1(issue)]));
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
function toItem$1(issue) {
	const item = blankItem(issue.url.id);
	return {
		...item,
		number: issue.number,
		title: issue.title,
		url: issue.url.url,
		status: statusOf$2(issue),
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
		...issue.milestone && { milestone: issue.milestone },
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
	if (statusOf$2(issue) !== "not-planned" || !issue.labels?.some(({ name }) => /\bstale\b/i.test(name))) return null;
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
	return (comments ?? []).flatMap(({ author: given, authorAssociation, body, createdAt: at, url, isMinimized }, index) => {
		const author = given === "github-actions" ? `${given}[bot]` : given ?? null;
		if (!(INSIDE.includes(authorAssociation ?? "") || DEFAULT_SETTINGS.runsAs.includes(author ?? "")) || isMinimized && !concernsReadyq(body)) return [];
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
function statusOf$2({ state, stateReason }) {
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
			throw badInput(`${name} is a list of GitHub issues, and import takes another tool's tasks. To move an issue, use \`gh issue transfer\`.`);
		}
	}
};
// src/core/formats/plans/plan.ts
var import_dist = require_dist();
const MOST_TASKS = 5e3;
const STAGES = [
	["open", /^(?:to ?do|pending|open|new|next|ready(?: (?:for execution|to start))?|not started)$/],
	["in-progress", /^(?:in ?progress|doing|started|wip|active)$/],
	["completed", /^(?:done|completed?|closed|finished)$/],
	["not-planned", /^(?:cancell?ed|won ?t ?(?:do|fix)|rejected|abandoned)$/]
];
/** A status that is not known to let work start is a hold. */
function stageOf(status) {
	const words = status.normalize("NFKC").toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ").trim();
	return STAGES.find(([, pattern]) => pattern.test(words))?.[0] ?? "held";
}
function isClosed(stage) {
	return stage === "completed" || stage === "not-planned";
}
function requireFewEnough(count, name) {
	if (count > MOST_TASKS) throw badInput(`${name} holds ${figure(count)} tasks, and the limit is ${figure(MOST_TASKS)}. Split it.`);
}
function toImportable(plan, format, tool, name) {
	requireFewEnough(plan.tasks.length, name);
	const namesakes = /* @__PURE__ */ new Map();
	const ids = /* @__PURE__ */ new Map();
	for (const task of plan.tasks.toSorted((a, b) => Number(isClosed(a.stage)) - Number(isClosed(b.stage)))) {
		const earlier = namesakes.get(task.id)?.length ?? 0;
		ids.set(task, earlier === 0 ? task.id : `${task.id}:${earlier + 1}`);
		append(namesakes, task.id, ids.get(task));
	}
	const tasks = plan.tasks.map((task) => ({
		...task,
		id: ids.get(task)
	}));
	const items = new Map(tasks.map((task) => [task.id, toItem(task, (id) => namesakes.get(id) ?? [id])]));
	const detached = tasks.filter(({ id, parent }) => parent !== void 0 && !setParent(items, items.get(id), parent));
	const repeated = [...namesakes].filter(([, ids]) => ids.length > 1).map(([id]) => id);
	const garbled = [...items.values()].filter(({ status, title, body }) => status === "open" && /\uFFFD/.test(title + body));
	const warnings = [
		garbled.length > 0 && `The text of ${nameSome(garbled.map(({ id }) => id))} has \uFFFD in place of some characters. Was it saved as UTF-8?`,
		...plan.warnings,
		tasks.length === 0 && `${name} holds no tasks.`,
		repeated.length > 0 && `${name} gives several tasks the id ${nameSome(repeated)}. All are kept, and a task that depends on such an id waits for each.`
	];
	const leftOut = [...plan.leftOut, detached.length > 0 && `Only related to its parent, since it waits for that parent to be done: ${nameSome(detached.map(({ id }) => id))}.`];
	return {
		repo: "",
		host: "github.com",
		items: [...items.values()],
		warnings: warnings.filter((one) => one !== false),
		format,
		tool,
		plan: plan.name,
		leftOut: leftOut.filter((one) => one !== false),
		sources: new Map(tasks.map((task) => [task.id, toSource(task, items.get(task.id))]))
	};
}
function toItem(task, meant) {
	const { id, title, status, stage, why, priority, createdAt = 0 } = task;
	const item = {
		...blankItem(id),
		title,
		body: joinedParts(task.text),
		status: isClosed(stage) ? stage : "open",
		createdAt,
		updatedAt: createdAt,
		closedAt: isClosed(stage) ? createdAt : null,
		labels: (task.labels ?? []).map((label) => ({
			id: label,
			name: label
		})),
		type: task.type ?? null,
		priorityField: priority == null ? null : `P${priority}`
	};
	item.native.blockedBy = [...new Set(task.blockedBy.flatMap(meant))];
	if (stage === "held" || stage === "in-progress") item.exported = {
		state: stage,
		name: status,
		why
	};
	return item;
}
function toSource({ id, status, priority, details }, { body }) {
	return {
		status,
		text: [body],
		priority: priority ?? null,
		origin: {
			id,
			...details
		}
	};
}
/** Here a parent waits for its children, so a task that waits for its parent cannot be its child. False for such a one. */
function setParent(items, child, parentId) {
	const parent = items.get(parentId);
	if (!parent) return true;
	const awaited = /* @__PURE__ */ new Set([child.id]);
	for (const id of awaited) {
		const item = items.get(id);
		if (item?.status === "open") for (const next of [...item.native.blockedBy, ...item.native.children]) awaited.add(next);
		if (!awaited.has(parentId)) continue;
		child.native.related.push(parentId);
		return parent.status !== "open";
	}
	child.native.parent = parentId;
	parent.native.children.push(child.id);
	return true;
}
// src/core/formats/plans/backlog-md.ts
const TASK_FILE = /(?:^|\/)(tasks|completed|drafts|archive\/tasks)\/(?!doc-|decision-)[a-z]+-\d[^/]*\.md$/i;
const FRONT_MATTER = /^\s*---[ \t]*\n([^]*?)\n---[ \t]*(?:\n|$)/;
/** The comments by which Backlog.md finds its sections again. */
const SECTION_MARK = /^<!-- [A-Z_:]+:(?:BEGIN|END) -->\n?/gm;
const MAX_YAML_LENGTH = 32768;
const LISTED = {
	references: "References",
	documentation: "Documentation",
	modified_files: "Modified files"
};
const BOOKKEEPING$1 = [
	"updated_date",
	"ordinal",
	"subtasks",
	"onStatusChange"
];
const backlogMd = {
	name: "backlog-md",
	planReader: {
		tool: "Backlog.md",
		expected: "Backlog.md's backlog folder",
		files: /^(?:\.?backlog\/)?(?:config\.ya?ml|(?:tasks|completed|drafts|archive\/tasks)\/[a-z]+-\d[^/]*\.md)$/i,
		mark: /(?<!archive\/)\b(?:tasks|completed|drafts)\/[a-z]+-\d[^/]*\.md$/i,
		read: readBacklog
	}
};
function readBacklog(files, name) {
	requireFewEnough(files.size - 1, name);
	const [configPath, configText] = [...files].find(([path]) => /config\.ya?ml$/.test(path)) ?? ["", ""];
	const config = readYaml(configText.replace(/^(?!project_name|statuses|default_status|task_prefix)\w.*(?:\n[ \t-].*)*/gm, (other) => other.replace(/.+/g, "")), `${name}/${configPath}`);
	const stages = stagesOf(config);
	const found = [...files].flatMap(([path, text]) => {
		const folder = TASK_FILE.exec(path)?.[1].toLowerCase();
		return folder === void 0 ? [] : {
			folder,
			path: `${name}/${path}`,
			text
		};
	});
	const troubles = [];
	const read = found.filter(({ folder }) => folder !== "archive/tasks").map(({ folder, path, text }) => {
		refuseConflict(text, path);
		try {
			return readTask$1(text, path, folder, stages);
		} catch (error) {
			if (folder !== "completed") troubles.push(asUserError(error).trouble);
			return unreadTask(text, path, folder);
		}
	});
	const prefix = textOf(config.task_prefix) || "task";
	const ids = new Map(read.map(({ id }) => [comparable$1(id, prefix), id]));
	const meant = (id) => ids.get(comparable$1(id, prefix)) ?? id;
	const tasks = read.map((task) => ({
		...task,
		id: meant(task.id),
		blockedBy: task.blockedBy.map(meant),
		parent: task.parent && meant(task.parent)
	}));
	const archived = found.length - read.length;
	return {
		name: textOf(config.project_name),
		tasks,
		warnings: [troubles.length > 0 && `${troubles[0]} It is put on hold${troubles.length > 1 ? `, with ${counted(troubles.length - 1, "other such file")}` : ""}.`],
		leftOut: [`Left out: ${archived > 0 ? `${counted(archived, "archived task")}, ` : ""}any documents, decisions and subfolders, and the order on the board.`, tasks.some(({ details }) => details.assignee ?? details.milestone) && "Assignees and milestones are kept as metadata, and are not set on GitHub."]
	};
}
/** A project names its own statuses. Where the names tell nothing, work starts in the default one and ends in the last. */
function stagesOf(config) {
	const statuses = listOf(config.statuses);
	const lacks = (stage) => !statuses.some((status) => stageOf(status) === stage);
	const first = textOf(config.default_status) || statuses[0];
	const waits = /draft|block|hold|defer|review|wait|triage|idea|icebox/i;
	return (status) => {
		const is = (other) => other?.toLowerCase() === status.toLowerCase() && !waits.test(status);
		if (is(statuses.at(-1)) && lacks("completed")) return "completed";
		return is(first) && lacks("open") ? "open" : stageOf(status);
	};
}
function readTask$1(file, path, folder, stages) {
	const front = FRONT_MATTER.exec(file);
	if (!front) throw badInput(`${path} does not begin with front matter between two --- lines.`);
	const { id, title, status, dependencies, parent_task_id, priority, labels, type, created_date, ...rest } = readYaml(`\n${front[1].replace(/^(?:assignee|reporter):.*(?:\n[ \t]*- .*)*/gm, (field) => field.replace(/(?<=[:,[-] *)@[^,\]\n]*/g, (login) => JSON.stringify(login.trim())))}`, path);
	if (!/^[^\s#]{1,40}$/.test(textOf(id))) throw badInput(`${path} has no id such as task-1 in its front matter.`);
	const lists = Object.entries(LISTED).map(([field, heading]) => {
		const lines = listOf(rest[field]).map((one) => `- ${one}`);
		return lines.length > 0 ? `## ${heading}\n\n${lines.join("\n")}` : null;
	});
	const details = Object.entries(rest).filter(([field, value]) => !BOOKKEEPING$1.includes(field) && !(field in LISTED) && String(value) !== "");
	const written = textOf(status) || "none";
	const stage = folder === "completed" ? "completed" : folder === "drafts" ? "held" : stages(written);
	return {
		id: textOf(id),
		title: `${textOf(id)}: ${textOf(title)}`,
		text: [file.slice(front[0].length).replace(SECTION_MARK, "").trim(), ...lists],
		status: folder === "drafts" ? "Draft" : written,
		stage,
		blockedBy: listOf(dependencies).flatMap((one) => one.split(/[\s,]+/).filter(Boolean)),
		parent: textOf(parent_task_id) || void 0,
		priority: priorityOfValue(textOf(priority)),
		labels: listOf(labels),
		type: textOf(type) || void 0,
		createdAt: Date.parse(`${textOf(created_date).replace(" ", "T")}Z`) || 0,
		details: Object.fromEntries(details)
	};
}
/** Backlog.md passes over such a file. Its name gives an id and a title, but its status and dependencies are unknown. */
function unreadTask(file, path, folder) {
	const [, id, slug] = /([a-z]+-\d+(?:\.\d+)*)[ -]*([^/]*)\.md$/i.exec(path.slice(path.lastIndexOf("/")));
	return {
		id,
		title: `${id}: ${slug.replaceAll("-", " ")}`,
		text: [file.trim()],
		status: "none",
		stage: folder === "completed" ? "completed" : "held",
		why: "its front matter could not be read",
		blockedBy: [],
		details: {}
	};
}
/** Every value is text, so that the id 1.10 is not the number 1.1. */
function readYaml(text, path) {
	if (text.length > MAX_YAML_LENGTH) throw badInput(`The YAML of ${path} is larger than the limit of ${MAX_YAML_LENGTH / 1024} KB. Shorten it.`);
	try {
		return Object((0, import_dist.parse)(text, {
			schema: "failsafe",
			logLevel: "error",
			maxAliasCount: 0
		}));
	} catch (error) {
		const line = error instanceof import_dist.YAMLError && error.linePos ? `, line ${error.linePos[0].line}` : "";
		const trouble = error.message.replace(/ at line \d[^]*/, "");
		throw new UserError("bad-input", `${path}${line} is not valid YAML: ${quoted(trouble)}.`, { advice: "Mend it." });
	}
}
/** `TASK-007`, `task-7` and `7` are one id. */
function comparable$1(id, prefix) {
	return (/^\d/.test(id) ? `${prefix}-${id}` : id).toLowerCase().replace(/(?<=[-.])0+(?=\d)/g, "");
}
function textOf(value) {
	return typeof value === "string" && !/^(?:null|~)$/.test(value) ? value.trim() : "";
}
function listOf(value) {
	return [value].flat().map((one) => typeof one === "object" && one !== null ? JSON.stringify(one) : textOf(one)).filter(Boolean);
}
// src/core/formats/plans/spec-kit/outline.ts
const TASK_ID = String.raw`T-?\d{1,5}(?:[a-z]|[.-]\d{1,2}(?!\d))?`;
const TASK_LINE = new RegExp(String.raw`^([ \t]*)(?:[-*+]|\d+[.)]|#{3,6})\s+\[(.?)\]\s+((?:~~|[*_\x60[]|\[P\] )*(${TASK_ID})(?![a-z\d]).*)$`, "imu");
const HEADING$1 = /^ {0,3}(#{1,6})\s+(.*)$/;
const STORY = /\b(?:user story\s*|US)(\d+)/i;
/** The first section is what comes before any heading below the title. */
function readOutline(text) {
	const sections = [{
		heading: "",
		lines: [],
		prose: [],
		entries: []
	}];
	let title = "";
	let under = "";
	let open = null;
	let afterBlank = false;
	for (const { line, kind } of linesOf(text.replace(/^---\n(?:\s*[\w-]+:.*\n)+\s*---\n/, ""))) {
		if (kind === "comment") continue;
		const section = sections.at(-1);
		const task = kind === "prose" ? TASK_LINE.exec(line) : null;
		const heading = kind === "prose" && !task ? HEADING$1.exec(line) : null;
		const indent = /^[ \t]*/.exec(line)[0].length;
		if (task) {
			const entry = {
				id: task[4].replace("t", "T"),
				box: task[2],
				lines: [task[3]],
				under
			};
			section.entries.push(entry);
			open = {
				entry,
				indent: line.trimStart().startsWith("#") ? -1 : indent
			};
		} else if (heading) {
			const [level, words] = [heading[1].length, heading[2].replace(/\s+/g, " ").trim()];
			const story = STORY.exec(words)?.[1];
			open = null;
			under = words;
			if (level === 1 && title === "") title = words;
			else if (level <= 2 || /^\W*phase\b/i.test(words) || isNextStory(words, section)) sections.push({
				heading: words,
				story: story ?? (level > 2 ? section.story : void 0),
				lines: [],
				prose: [],
				entries: []
			});
			else section.lines.push(line);
			if (level > 2) sections.at(-1).prose.push(line);
		} else if (open && (line.trim() === "" || indent > open.indent || !afterBlank && !/^\s*(?:[-*+>]|```)/.test(line))) open.entry.lines.push(line.slice(Math.min(indent, open.indent < 0 ? 0 : open.indent + 2)));
		else {
			open = null;
			section.lines.push(line);
			if (kind === "prose") section.prose.push(line);
		}
		afterBlank = line.trim() === "";
	}
	return {
		title,
		sections
	};
}
function isParallel({ lines }) {
	return /\[P\]/i.test(lines[0].replace(/`[^`]{4,}`/g, ""));
}
/** A task without [P] is a step by itself. A heading ends a run of [P] tasks, as between tests and their code. */
function stepsOf({ entries }) {
	const steps = [];
	for (const [index, entry] of entries.entries()) {
		const before = entries[index - 1];
		if (before && isParallel(before) && isParallel(entry) && before.under === entry.under) steps.at(-1).push(entry);
		else steps.push([entry]);
	}
	return steps;
}
/** Some plans put all their stories in one phase, each under a heading of its own. */
function isNextStory(heading, section) {
	const story = /^\W*(?:user story\s*|US)(\d+)/i.exec(heading)?.[1];
	return story !== void 0 && story !== section.story && !/depend|parallel/i.test(section.heading);
}
function* linesOf(text) {
	let fence = "";
	let inComment = false;
	for (const line of text.split("\n")) {
		const [, marks = "", info = ""] = /^\s*(`{3,}(?=[^`]*$)|~{3,})(.*)/.exec(line) ?? [];
		if (!fence && (inComment || /^\s*<!--/.test(line))) {
			inComment = !line.includes("-->");
			yield {
				line,
				kind: "comment"
			};
			continue;
		}
		yield {
			line,
			kind: fence || marks ? "code" : "prose"
		};
		if (!fence) fence = marks;
		else if (marks.startsWith(fence) && info.trim() === "") fence = "";
	}
}
// src/core/formats/plans/spec-kit/mentions.ts
const ID$2 = String.raw`T-?\d{1,5}(?:[a-z]\b|\.\d{1,2}\b|\b)`;
const THROUGH = String.raw`\s*(?:[-–—~]|\.\.+|to|through)\s*`;
const NUMBERS = String.raw`\d+(?:(?:, ?| and | ?[&+] ?|/|[-–](?:US)?)\d+\b)*`;
const TASKS = String.raw`\b(?<from>${ID$2})(?:${THROUGH}(?<to>${ID$2}))?`;
const STORIES = String.raw`\b(?:(?:user )?stor(?:y|ies) ?|US-?)(?<stories>${NUMBERS})`;
const PHASES = String.raw`\bphases? (?<phases>${NUMBERS})`;
const EVERY_STORY = String.raw`\ball (?:\w+ ){0,3}?(?:stories|phases|others)\b`;
const TASK_MENTION = new RegExp(TASKS, "gi");
const STORY_MENTION = new RegExp(STORIES, "gi");
const MENTION = new RegExp(`${TASKS}|${STORIES}|${PHASES}|${EVERY_STORY}`, "gi");
function createNamer(phases, isOpen) {
	const entries = phases.flatMap((phase) => phase.entries);
	const places = new Map([...entries.entries()].toReversed().map(([place, { id }]) => [comparable(id), place]));
	const stories = phases.filter(({ story }) => story !== void 0);
	const byName = /* @__PURE__ */ new Map();
	const namesIn = (text) => [...text.matchAll(STORY_MENTION)].flatMap(({ groups }) => numbersIn(groups.stories)).map((one) => `US${one}`);
	for (const phase of stories) {
		const number = /\bphase (\d+)/i.exec(phase.heading)?.[1];
		for (const name of [
			`US${phase.story}`,
			...namesIn(phase.heading),
			`phase ${number}`
		]) append(byName, name, phase);
	}
	const headed = new Set(byName.keys());
	for (const phase of stories) {
		const tags = phase.entries.flatMap(({ lines }) => lines[0].match(/\[US\d+\]/gi) ?? []);
		for (const name of new Set(namesIn(tags.join(" ")))) if (!headed.has(name)) append(byName, name, phase);
	}
	const between = (from, to) => {
		const [start = -1, stop = -1] = [from, to ?? from].map((id) => places.get(comparable(id)));
		if (start < 0 || stop < start) return [entries[start] ?? from, ...to ? [entries[stop] ?? to] : []];
		return entries.slice(start, stop + 1);
	};
	const firstOf = (phase) => stepsOf(phase).find((step) => step.some(isOpen)) ?? [];
	return (text, end) => {
		const found = [...text.matchAll(MENTION)].map(({ groups }) => groups);
		const tasks = new Set(found.flatMap(({ from, to }) => from === void 0 ? [] : between(from, to)));
		const meant = found.flatMap(({ from, stories: numbers, phases }) => {
			if (from !== void 0) return [];
			if (numbers === void 0 && phases === void 0) return stories;
			return numbersIn(numbers ?? phases).flatMap((one) => byName.get(numbers ? `US${one}` : `phase ${one}`) ?? []);
		});
		const whole = [...new Set(meant)].filter((phase) => !phase.entries.some((entry) => tasks.has(entry)));
		return [...tasks, ...whole.flatMap((phase) => end === "first" ? firstOf(phase) : phase.entries)];
	};
}
/** As in "1, 3-5". */
function numbersIn(text) {
	return [...text.matchAll(/(\d+)(?:[-–](?:US)?(\d{1,2})\b)?/gi)].flatMap(([, first, last = first]) => Array.from({ length: Math.max(1, Number(last) - Number(first) + 1) }, (_, at) => Number(first) + at));
}
function comparable(id) {
	return id.toLowerCase().replace(/^t-?0*/, "");
}
// src/core/formats/plans/spec-kit/statements.ts
const WAITS = /\b(?:depends?(?: on)?|dependent on|(?:dependencies|deps)(?=[*_ ]*:| on\b| T-?\d)|requires?|needs?|after|blocked by|builds? (?:up)?on|extends)\b/i;
const PRECEDES = /\b(?:blocks?|before|prerequisite for|required (?:by|for))\b|→|->/i;
const DOUBTFUL = /\b(?:no|not|none|may|might|without|independent(?:ly)?|parallel|alongside)\b|n't/i;
/** It outweighs a doubtful word before it: "in parallel after US1". */
const LATER = /\b(?:after|once|until|when)\b/i;
const ABOUT_ORDER = /d[eé]pend|prerequisite|order|abhäng|завис|依[赖賴存]|相依|의존|종속/i;
const PARALLEL = /paral+[eè]l|параллел|[并並平]行|並列|병렬|\[P\]/i;
const STORIES_APART = /\b(?:stor(?:y|ies)|US\d)\b.*\b(?:parallel|independent|after (?:the )?(?:foundation|phase))|\b(?:parallel|independent).*\b(?:stories|US\d)/i;
const STORIES_IN_TURN = /\bstories\b.*(?:\b(?:are|must \w+(?: \w+)?) (?:\w+ly )?sequential|(?:not|n't|never) (?:\w+ ){0,3}(?:parallel|independent))/i;
const STORY_ENTRY = /^\W*(?:user story |US)\d+(?=[^:|]{0,60}[:|])/i;
/** All that stands between the members of a list. */
const JOINER = /^[\s*_`]*(?:(?:[,/+&、]|and|or)[\s*_`]*)+$/i;
const MOST_LISTS = 30;
function readStatements(sections, isOpen) {
	const phases = sections.filter(({ entries }) => entries.length > 0);
	const entries = phases.flatMap((phase) => phase.entries);
	const named = createNamer(phases, isOpen);
	const said = sections.filter((one) => one.entries.length === 0 && ABOUT_ORDER.test(one.heading));
	const statements = said.flatMap(({ prose }) => prose.join("\n").split(/\n(?![ \t]+[^\s*+-])/)).map((statement) => statement.replace(/\s+/g, " ").trim());
	const introductions = phases.flatMap(({ story, heading, prose }) => [heading, ...prose].filter((line) => story !== void 0 && (WAITS.test(line) || ABOUT_ORDER.test(line.slice(0, 30)))).filter((line) => !/^\W*(?:checkpoint|independent test)/i.test(line)).map((line) => `US${story}: ${line}`));
	const spots = /* @__PURE__ */ new Map();
	for (const phase of phases) for (const step of stepsOf(phase)) for (const entry of step) spots.set(entry, {
		place: spots.size,
		step,
		story: phase.story
	});
	const tiesOf = (waiting, awaited, among) => pairsOf(waiting, awaited).filter(([entry, other]) => {
		const [own, others] = [spots.get(entry), spots.get(other)];
		if (!others || others.place >= own.place) return false;
		return among === "step" ? own.step === others.step : own.story && others.story && own.story !== others.story;
	});
	const tiesIn = (lists, among) => lists.flatMap((one) => lists.flatMap((other) => one === other ? [] : tiesOf(named(one, "first"), named(other, "all"), among)));
	const ties = [...[...statements, ...introductions].flatMap((statement) => [...tiesIn(listsIn(statement, MENTION), "stories"), ...clausesOf(statement).flatMap((one) => PARALLEL.test(one) ? [] : tiesIn(listsIn(one, TASK_MENTION), "step"))]), ...entries.flatMap((entry) => {
		const text = entry.lines.join("\n").replace(/\[US\d+\]/gi, "");
		const awaited = (pattern) => named(listsIn(text, pattern).join(" "), "all");
		return [...tiesOf([entry], awaited(MENTION), "stories"), ...tiesOf([entry], awaited(TASK_MENTION), "step")];
	})];
	const drawn = said.flatMap(({ lines, prose }) => lines.filter((line) => !prose.includes(line)));
	const inTurn = new Set(named(drawn.join("\n").match(STORY_MENTION)?.join(" ") ?? "", "all"));
	for (const statement of statements) for (const entry of named(STORY_ENTRY.exec(statement)?.[0] ?? "", "all")) inTurn.delete(entry);
	const says = (pattern) => statements.some((statement) => pattern.test(statement.slice(0, 500)));
	const areApart = says(STORIES_APART) && !says(STORIES_IN_TURN);
	return {
		stated: [...entries.flatMap((entry) => pairsOf([entry], ownBlockers(entry, named))), ...statements.flatMap((statement) => pairsIn(statement, named))],
		ties,
		isApart: (phase) => areApart && !inTurn.has(phase.entries[0])
	};
}
function pairsOf(waiting, awaited) {
	return waiting.flatMap((entry) => typeof entry === "string" ? [] : awaited.map((other) => [entry, other]));
}
/** The text's lists of mentions, such as "US1 and US2", less those that it denies, as in "independent of US1". */
function listsIn(text, pattern) {
	const lists = [];
	const plain = text.replace(/^(\W*(?:after|once|when) [^,]{1,100}),/i, "$1;").replace(/ ?\([^()]*\)/g, (remark) => remark.search(pattern) < 0 ? "" : remark);
	let done = 0;
	for (const { 0: words, index } of plain.matchAll(pattern)) {
		const lead = plain.slice(done, index);
		const isAlias = /^[ *]*\($/.test(lead) && plain[index + words.length] === ")";
		done = index + words.length + Number(isAlias);
		if (lists.length > 0 && (isAlias || JOINER.test(lead))) lists.at(-1).words += ` ${words}`;
		else {
			const parts = lead.split(/[;,|(\n]|\. | [-–—] |\bbut\b/).at(-1).split(DOUBTFUL);
			lists.push({
				words,
				counts: parts.length === 1 || LATER.test(parts.at(-1))
			});
		}
	}
	return [...new Set(lists.filter(({ counts }) => counts).map(({ words }) => words))].slice(0, MOST_LISTS);
}
/** As in "(depends on T012, T013)". */
function ownBlockers(entry, named) {
	return clausesOf(entry.lines.join("\n").replace(/\n(?=\s*[-*+] )/g, ";")).flatMap((clause) => {
		const [lead, rest] = splitAt(clause, WAITS);
		const awaited = rest !== void 0 && /^[\s:*_(`]*(?:tasks? )?(?:T-?\d|US\d|user stor)/i.test(rest) && !DOUBTFUL.test(lead.slice(-20)) ? named(rest.replace(/(?:[)—]|\bUS\d+'s)[^]*/, ""), "all") : [];
		return awaited.includes(entry) ? [] : awaited;
	});
}
/** As in "T008 blocks T009, T015", "T004-T007 before T008" and "User Story 2: Depends on US1". */
function pairsIn(statement, named) {
	const pairs = (blocked, blocker) => {
		const own = new Set(named(blocked, "all"));
		const awaited = named(blocker, "all").filter((one) => !own.has(one));
		return pairsOf(named(blocked, "first"), awaited);
	};
	if (/\b(?:prefer|recommended|suggested)\b/i.test(statement.slice(0, 40))) return [];
	const label = (STORY_ENTRY.exec(statement) ?? /^[^:]{0,80}:/.exec(statement))?.[0] ?? "";
	return clausesOf(statement).flatMap((clause) => {
		const [lead, rest] = splitAt(clause, WAITS);
		if (rest !== void 0) {
			const subject = lead.search(MENTION) < 0 && !WAITS.test(label) ? label : lead;
			const awaited = rest.split(PRECEDES)[0].split(DOUBTFUL)[0];
			return DOUBTFUL.test(lead.slice(-30)) ? [] : pairs(subject, awaited);
		}
		const chain = clause.split(PRECEDES);
		return /\b(?:not|never|no)\b|n't/i.test(chain[0]) ? [] : chain.slice(1).flatMap((later, index) => pairs(later, chain[index]));
	});
}
function clausesOf(text) {
	return text.replace(/\s+/g, " ").split(/;|\. | [-–] (?=[A-Z][a-z])| (?:but|since|though) /);
}
function splitAt(text, word) {
	const match = word.exec(text);
	return match ? [text.slice(0, match.index), text.slice(match.index + match[0].length)] : [text];
}
// src/core/formats/plans/spec-kit/order.ts
/** Each [P] task of one run waits for each of the run before. */
const MOST_LINKS = 5e4;
/** The blockers of each task. */
function blockersIn(sections, isOpen) {
	const phases = sections.filter(({ entries }) => entries.length > 0);
	const entries = phases.flatMap((phase) => phase.entries);
	const places = new Map(entries.map((entry, place) => [entry, place]));
	const blockers = new Map(entries.map((entry) => [entry, /* @__PURE__ */ new Set()]));
	const { stated, ties, isApart } = readStatements(sections, isOpen);
	const pointsAhead = stated.some(([one, other]) => typeof other !== "string" && places.get(other) > places.get(one));
	let count = 0;
	const link = (entry, blocker) => {
		if (blockers.get(entry).has(blocker)) return true;
		if (blocker === entry || pointsAhead && waitsFor(blockers, blocker, entry)) return false;
		if (++count > MOST_LINKS) throw badInput(`The plan's order takes more than ${figure(MOST_LINKS)} links, which is the limit. Split it.`);
		blockers.get(entry).add(blocker);
		return true;
	};
	for (const [entry, blocker] of [...stated, ...ties]) link(entry, blocker);
	let beforeStories = [];
	let last = [];
	for (const [index, phase] of phases.entries()) {
		const previous = phases[index - 1]?.story;
		if (previous === void 0) beforeStories = last;
		const isBeside = isApart(phase) && phase.story !== void 0 && previous !== void 0 && previous !== phase.story;
		let awaited = isBeside ? beforeStories : last;
		for (const step of stepsOf(phase)) {
			for (const entry of step) {
				const wanted = new Set(awaited);
				for (const one of wanted) if (!link(entry, one)) blockers.get(one).forEach((next) => wanted.add(next));
			}
			awaited = step.some(isOpen) ? step : [...step, ...awaited.filter(isOpen)];
		}
		last = isBeside ? [.../* @__PURE__ */ new Set([...last, ...awaited])] : awaited;
	}
	return withoutImplied(blockers, isOpen);
}
/** Each link is a write, so a blocker goes if another open blocker waits for it directly. */
function withoutImplied(blockers, isOpen) {
	return new Map([...blockers].map(([entry, own]) => {
		const open = [...own].filter((one) => typeof one !== "string" && isOpen(one));
		const implied = new Set(open.flatMap((one) => [...blockers.get(one)]));
		return [entry, new Set([...own].filter((one) => !implied.has(one) || isOwn(entry, one)))];
	}));
}
/** Whether the task's own text names the other. Such a link is kept, so that it outlasts an edit of the rest. */
function isOwn({ lines }, other) {
	return typeof other === "string" || lines.some((line) => line.includes(other.id));
}
function waitsFor(blockers, start, goal) {
	const reached = /* @__PURE__ */ new Set([start]);
	for (const one of reached) for (const next of blockers.get(one) ?? []) reached.add(next);
	return reached.has(goal);
}
// src/core/formats/plans/spec-kit/read.ts
const LONGEST_TITLE = 120;
/** What a phase or the whole plan says is repeated in each of its tasks, up to this length. */
const LONGEST_CONTEXT = 1e4;
const HOLDS = "deferred|postponed|blocked|on hold|skipped|cancell?ed|superseded|obsolete|removed";
/** In capitals, or opening a remark. "Blocked by T003" is a link. */
const HELD = [new RegExp(String.raw`(?:^|[[(*—:⏸️⛔🚫-]) ?(${HOLDS.toUpperCase()})\b(?! BY T-?\d)`, "u"), new RegExp(String.raw`(?:[[(]|\*\*|[—–] |status\W+)(${HOLDS})(?=\s*(?:[\]):*,—–-]|$|(?:to|until|on|by) (?!T-?\d)))`, "im")];
const specKit = {
	name: "spec-kit",
	planReader: {
		tool: "spec-kit",
		expected: "spec-kit's tasks.md, with lines such as `- [ ] T001 …`",
		files: /^(?:(?:specs\/)?[^/]+\/)?tasks\.md$/,
		fits: (text) => TASK_LINE.test(text),
		read: (files, name) => readTasks([...files.values()][0], name)
	}
};
function readTasks(text, name) {
	refuseConflict(text, name);
	const { title, sections } = readOutline(text);
	const entries = sections.flatMap((section) => section.entries);
	requireFewEnough(entries.length, name);
	const blockers = blockersIn(sections, (entry) => !/x/i.test(entry.box));
	const counts = /* @__PURE__ */ new Map();
	const unique = new Map(entries.map((entry) => {
		const count = (counts.get(entry.id) ?? 0) + 1;
		counts.set(entry.id, count);
		return [entry, count === 1 ? entry.id : `${entry.id}:${count}`];
	}));
	const repeated = [...counts].filter(([, count]) => count > 1).map(([id]) => id);
	const feature = title.replace(/^[\w ]*tasks?\s*[:—–-]\s*/i, "");
	const contexts = new Map(sections.map((one) => [one, contextOf(one)]).filter(([, context]) => context.length <= LONGEST_CONTEXT));
	const tasks = sections.flatMap((section) => section.entries.map((entry) => {
		const story = /\[(US\d+)\]/i.exec(entry.lines[0])?.[1] ?? (section.story && `US${section.story}`);
		const [first, ...more] = withoutMarks(entry);
		const under = entry.under === section.heading || entry.under === title ? "" : `Listed under: ${entry.under}`;
		return {
			id: unique.get(entry),
			title: `${entry.id}: ${titleOf([first, ...more].join("\n"))}`,
			text: [
				[first, ...more].join("\n"),
				section.heading && `## ${section.heading}`,
				under,
				section !== sections[0] ? contexts.get(section) : "",
				feature && `## Feature: ${feature}`,
				contexts.get(sections[0])
			],
			...statusOf$1(entry, section),
			blockedBy: [...blockers.get(entry)].map((one) => typeof one === "string" ? one : unique.get(one)),
			priority: priorityOfValue(/\((?:priority:? )?(P[0-4])\)/i.exec(section.heading)?.[1] ?? ""),
			details: {
				feature: feature || void 0,
				story,
				parallel: isParallel(entry)
			}
		};
	}));
	const unread = sections.flatMap(({ heading, prose, entries }) => [`## ${heading}`, ...prose].map((line) => ({
		line,
		entries
	}))).flatMap(({ line, entries }) => {
		const id = /^\s*(?:[-*+#|]+|\d+\.)?[\s*_`]*(?:\[.{0,3}\])?[\s*_`]*(T\d{3}\w?)\b/.exec(line)?.[1];
		const box = entries.length > 0 ? /^[-*+] \[ \] (.{1,40})/.exec(line)?.[1] : void 0;
		return id !== void 0 ? counts.has(id) ? [] : id : box === void 0 ? [] : quoted(box.trim());
	});
	const notes = sections.slice(1).filter(({ entries, lines }) => entries.length === 0 && lines.join("").trim() !== "");
	return {
		name: feature,
		tasks,
		warnings: [repeated.length > 0 && `${name} gives several tasks the id ${nameSome(repeated)}. All are kept.`, unread.length > 0 && `Not read as tasks, since they are not written \`- [ ] T001 …\`: ${nameSome(unread)}.`],
		leftOut: [sections.some((one, at) => !contexts.has(one) && (at === 0 || one.entries.length > 0)) && `Left out: a phase's or the plan's introduction of more than ${LONGEST_CONTEXT} characters.`, notes.length > 0 && `Left out: the text of the sections without tasks, ${nameSome(notes.map(({ heading }) => quoted(heading)))}.`]
	};
}
/** Its lines without the id, [P] and the story, which the title and the metadata have. */
function withoutMarks({ id, lines: [first, ...more] }) {
	const lead = new RegExp(String.raw`^(?:[\s*_\x60[\]~]|\[P\])*?${id}(?:\]|\x60|\*\*|__|:|\.|\s[-–—]\s|\s|\x60?\[(?:P|US\d+)\]\x60?)*`, "i");
	const rest = first.replace(lead, "");
	return [["~~", "**"].filter((mark) => rest.split(mark).length % 2 === 0 && first.startsWith(mark)).join("") + rest, ...more];
}
function titleOf(text) {
	const words = text.split(/\n\s*(?:\n|[-*+] |```|\*\*)/)[0].replace(/\s+/g, " ").replace(/ ?\((?:depends|requires|after|blocked by)\b[^)]*\)?|\*\*(?![/.*])|~~|:\s*$/gi, "").trim();
	if (words.length <= LONGEST_TITLE) return words;
	const cut = words.slice(0, LONGEST_TITLE).replace(/ \S*$|\p{Cs}$/u, "");
	return `${cut}${cut.split("`").length % 2 === 0 ? "`" : ""}…`;
}
/** Subheadings and rules mean nothing without the tasks between them. */
function contextOf({ lines }) {
	return lines.filter((line, at) => !/^---+\s*$/.test(line) && !(/^#{3,6} /.test(line) && isBare(lines, at))).join("\n").replace(/\n{3,}/g, "\n\n").trim();
}
function isBare(lines, heading) {
	return /^(?:#{3,6} |---|\*\*Checkpoint|$)/.test(lines.slice(heading + 1, heading + 5).find((line) => line.trim()) ?? "");
}
function statusOf$1({ box, lines, under }, { heading }) {
	if (/x/i.test(box)) return {
		status: "done",
		stage: "completed"
	};
	if (box.trim() !== "") return {
		status: `[${box}]`,
		stage: "held"
	};
	if (/^(?:\S+ (?:\[\w+\] )*)?~~/.test(lines[0])) return {
		status: "struck",
		stage: "held",
		why: "it is struck through"
	};
	const marked = [
		lines[0],
		...lines.filter((line) => /^\W*status\b/i.test(line)),
		under,
		heading
	].join("\n").replace(/`[^`\n]*`/g, "");
	const hold = HELD.map((pattern) => pattern.exec(marked)?.[1]).find(Boolean);
	return hold ? {
		status: hold.toLowerCase(),
		stage: "held"
	} : {
		status: "open",
		stage: "open"
	};
}
// src/core/formats/plans/task-master.ts
const REMEDY$1 = "Mend it there, and try again.";
const MAIN_TAG = "master";
const ID$1 = "Expected an id such as 3 or 3.1";
const id = union([number(), string().trim().regex(/^[^\s#]{1,40}$/, ID$1)], ID$1).transform(String);
const subtask = looseObject({
	id,
	title: string(),
	status: string().nullish(),
	priority: string().nullish(),
	dependencies: array(id).nullish()
});
const task = subtask.extend({ subtasks: array(subtask).nullish() });
const tagged = looseObject({ tasks: array(task) });
/** They come first, in this order. Any other text follows under its own name. */
const SECTIONS = [
	"details",
	"testStrategy",
	"acceptanceCriteria"
];
/** Task Master's own notes, which say nothing about the work. */
const BOOKKEEPING = [
	"updatedAt",
	"createdAt",
	"parentId",
	"parentTaskId",
	"expansionPrompt",
	"recommendedSubtasks"
];
const taskMaster = {
	name: "task-master",
	planReader: {
		tool: "Task Master",
		expected: "Task Master's tasks.json",
		files: /^(?:(?:\.taskmaster\/)?tasks\/)?tasks\.json$/,
		fits: (text) => /^\s*(?:\{|\/\/|```json)/.test(text) && /"(tasks|id|number)"\s*:/.exec(text)?.[1] === "tasks" && /"(?:dependencies|status)"\s*:|"tasks"\s*:\s*\[\s*\]/.test(text) && !/"blocked-?by"\s*:/i.test(text),
		read: (files, name) => readTags([...files.values()][0], name)
	}
};
function readTags(text, name) {
	const top = parseJson(text, name, REMEDY$1);
	const tags = (Array.isArray(top.tasks) ? [[MAIN_TAG, top]] : Object.entries(top)).filter(([, value]) => "tasks" in Object(value)).toSorted(([a], [b]) => Number(b === MAIN_TAG) - Number(a === MAIN_TAG));
	const tasks = [];
	const copies = [];
	const firstSeen = /* @__PURE__ */ new Map();
	for (const [tag, value] of tags) {
		const place = value === top ? name : `${name}, tag ${quoted(tag)}`;
		const listed = checked(tagged, {
			value,
			place
		}, REMEDY$1).tasks;
		requireFewEnough(listed.length, name);
		const prefix = tag === MAIN_TAG ? "" : `${tag.replace(/[\s#]+/g, "-")}/`;
		const own = listed.flatMap((one) => withSubtasks(one, tag));
		const copied = /* @__PURE__ */ new Map();
		const inFile = (local) => copied.get(local)?.id ?? prefix + local;
		const likeness = ({ id, title, text, parent }) => JSON.stringify([
			id,
			title,
			text,
			parent && inFile(parent)
		]);
		for (const one of own) if (firstSeen.has(likeness(one))) copied.set(one.id, firstSeen.get(likeness(one)));
		for (const one of own) {
			const [first, blockedBy] = [copied.get(one.id), one.blockedBy.map(inFile)];
			if (first) {
				copies.push(prefix + one.id);
				first.blockedBy.push(...blockedBy);
				if (first.stage === "open") Object.assign(first, {
					stage: one.stage,
					status: one.status,
					why: one.why
				});
			} else {
				tasks.push({
					...one,
					id: prefix + one.id,
					blockedBy,
					parent: one.parent && inFile(one.parent)
				});
				firstSeen.set(likeness(one), tasks.at(-1));
			}
		}
	}
	const dropped = BOOKKEEPING.filter((field) => text.includes(`"${field}"`)).map(quoted);
	return {
		name: "",
		tasks,
		warnings: [copies.length > 0 && `Read once, since an earlier tag has the same task: ${nameSome(copies)}.`],
		leftOut: [dropped.length > 0 && `Left out: the fields ${dropped.join(", ")}.`]
	};
}
function withSubtasks({ subtasks, ...given }, tag) {
	const parent = toTask(given, tag);
	const full = (local) => local.includes(".") ? local : `${parent.id}.${local}`;
	return [parent, ...(subtasks ?? []).map((one) => {
		const dependencies = one.dependencies?.map(full);
		const child = toTask({
			...one,
			id: full(one.id),
			dependencies,
			priority: one.priority ?? given.priority
		}, tag);
		const isLeftOver = isClosed(parent.stage) && !isClosed(child.stage);
		const hold = {
			stage: "held",
			why: `its parent's status is ${quoted(parent.status)}`
		};
		return {
			...child,
			parent: parent.id,
			...isLeftOver && hold
		};
	})];
}
function toTask(given, tag) {
	const { id, title, status, priority, dependencies, description, ...rest } = given;
	const others = [.../* @__PURE__ */ new Set([...SECTIONS, ...Object.keys(rest)])].filter((field) => !BOOKKEEPING.includes(field)).map((field) => ({
		field,
		value: rest[field],
		text: asText(rest[field])
	}));
	const sections = others.map(({ field, text }) => {
		const heading = capitalised(field.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`));
		return text?.trim() && `## ${heading}\n\n${text}`;
	});
	const data = others.filter(({ value, text }) => value != null && text === null);
	return {
		id,
		title: `Task ${id}: ${title}`,
		text: [asText(description) ?? (description == null ? null : JSON.stringify(description)), ...sections],
		status: status || "pending",
		stage: stageOf(status || "pending"),
		blockedBy: dependencies ?? [],
		priority: priorityOfValue(priority ?? ""),
		labels: tag === MAIN_TAG ? [] : [`tag:${tag}`.slice(0, 50)],
		details: Object.fromEntries(data.map(({ field, value }) => [field, value]))
	};
}
function asText(value) {
	if (typeof value === "string") return value;
	return Array.isArray(value) && value.every((one) => typeof one === "string") ? value.map((one) => `- ${one}`).join("\n") : null;
}
// src/core/formats/plans/taskplane.ts
const REMEDY = "Mend it or delete it, since TaskPlane writes it again.";
const HEADING = /^#\s+(?:Task:\s+)?([A-Z]+-\d+)\s*[-–—:]\s*(.+)$/m;
const ID = /(?<![\w-])[A-Z]+-\d+\b/gi;
/** An id, perhaps with its area, and any others that are listed straight after it. */
const IDS = String.raw`(?:[*\x60]*(?:[a-z\d-]+/)?[A-Z]+-\d+[*\x60]*(?:\s*(?:[,/+&]|and\b)\s*)*)+`;
const STATED = new RegExp(String.raw`(?:^[ \t>*+-]*(?:\d+\. )?|\b(?:Requires|Task)s?[:* ]+)(${IDS})`, "gim");
const RANGE = /\b([A-Z]+-\d+) ?(?:through|\.\.+|–) ?([A-Z]+-\d+)/g;
const cache = object({ tasks: record(string(), array(string())) });
const taskplane = {
	name: "taskplane",
	planReader: {
		tool: "TaskPlane",
		expected: "a folder of TaskPlane tasks",
		files: /^(?:[^/]+\/)?(?:(?:archive\/)?[^/]+\/(?:PROMPT\.md|STATUS\.md|\.DONE)|dependencies\.json)$/i,
		mark: /(?:^|\/)[A-Z]+-\d[^/]*\/PROMPT\.md$/,
		read: readFolders
	}
};
function readFolders(files, name) {
	const cached = [...files].filter(([path]) => path.endsWith("dependencies.json")).map(([path, text]) => {
		const place = `${name}/${path}`;
		return new Map(Object.entries(checked(cache, {
			value: parseJson(text, place, REMEDY),
			place
		}, REMEDY).tasks));
	});
	const folders = [...new Set([...files.keys()].flatMap((path) => /^(.*)\/(?:PROMPT\.md|\.DONE)$/.exec(path)?.[1] ?? []))];
	const tasks = [];
	const nameless = [];
	const shelved = [];
	for (const folder of folders) {
		const task = readTask(files, folder);
		if (!task) nameless.push(quoted(folder));
		else if (/(?:^|\/)archive\//i.test(folder) && task.stage !== "completed") shelved.push(task.id);
		else {
			const more = cached.flatMap((area) => area.get(task.id) ?? []).map((id) => id.replace(/.*\//, "").toUpperCase());
			tasks.push({
				...task,
				blockedBy: [...task.blockedBy, ...more]
			});
		}
	}
	const logs = folders.filter((folder) => files.has(`${folder}/STATUS.md`)).length;
	return {
		name: "",
		tasks,
		warnings: [nameless.length > 0 && `Not read, since neither its name nor its heading has an id: ${nameSome(nameless)}.`],
		leftOut: [logs > 0 && `Left out: the progress in ${counted(logs, "STATUS.md file")}, and all else beside a PROMPT.md.`, shelved.length > 0 && `Left out, since it was archived unfinished: ${nameSome(shelved)}.`]
	};
}
function readTask(files, folder) {
	const prompt = files.get(`${folder}/PROMPT.md`) ?? "";
	const heading = HEADING.exec(prompt);
	const [, folderId, slug] = /(?:^|\/)([A-Z]+-\d+)-?([^/]*)$/.exec(folder) ?? [];
	const id = heading?.[1] ?? folderId;
	if (id === void 0) return null;
	const size = /\*\*Size:?\*\*:?\s*(XS|S|M|L|XL)\b/i.exec(prompt)?.[1];
	const createdAt = Date.parse(/\*\*Created:\*\*\s*(\d{4}-\d\d-\d\d)/.exec(prompt)?.[1] ?? "");
	return {
		id,
		title: `${id}: ${heading?.[2].trim() ?? slug.replaceAll("-", " ")}`,
		text: [heading ? prompt.replace(heading[0], "").trimStart() : prompt],
		...statusOf(files, folder),
		blockedBy: dependenciesIn(prompt).filter((other) => other !== id),
		priority: priorityOfValue(/^\**priority\**:\**(.*)/im.exec(prompt)?.[1].trim() ?? ""),
		labels: size ? [`size/${size.toUpperCase()}`] : [],
		createdAt: createdAt || 0
	};
}
/** Only .DONE finishes a task. STATUS.md can say that it is taken, or that nobody should start it. */
function statusOf(files, folder) {
	if (files.has(`${folder}/.DONE`)) return {
		status: "done",
		stage: "completed"
	};
	if (files.get(`${folder}/PROMPT.md`).trim() === "") return {
		status: "empty",
		stage: "held",
		why: "its PROMPT.md is empty"
	};
	const status = /^\*\*Status:\*\*[^\p{L}\n]*([\p{L}\p{Zs}]+)/mu.exec(files.get(`${folder}/STATUS.md`) ?? "")?.[1].trim() ?? "pending";
	const stage = stageOf(status);
	if (stage !== "completed") return {
		status,
		stage
	};
	return {
		status,
		stage: "held",
		why: `its STATUS.md says ${quoted(status)}, but it has no .DONE`
	};
}
function spelledOut(range, first, last) {
	return idsBetween(first, last, 100)?.join(", ") ?? range;
}
function dependenciesIn(prompt) {
	const text = (/^##\s+Dependencies\b.*\n([^]*?)(?=^##\s|^---|(?![^]))/im.exec(prompt)?.[1] ?? "").replace(/<!--[^]*?(?:-->|$)/g, "").replace(RANGE, spelledOut).trim();
	const listed = /^[\s*_-]*none\b/i.test(text) ? (text.match(/^.*\*\*(?:Task|Requires):.*$/gm) ?? []).join("\n") : text;
	return (([...listed.matchAll(STATED)].map((match) => match[1]).join(" ") || listed.split(/\n\s*\n/)[0]).match(ID) ?? []).map((id) => id.toUpperCase());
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
	const { id, title, url, state, priority, labels, assignees, claim, metadata } = toTask$1(queue, verdict.id);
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
		"Blocked by": links([...toTask$1(queue, id).blockedBy.map((blocker) => blocker.id), ...task.pastBlockers]),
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
	taskMaster,
	specKit,
	taskplane,
	backlogMd,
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
const MAX_PLAN_BYTES = 20971520;
const WRITERS = new Map(FORMATS.flatMap(({ name, writer }) => writer ? [[name, writer]] : []));
const READERS = FORMATS.flatMap(({ reader }) => reader ?? []);
const PLANNERS = FORMATS.flatMap(({ name, planReader }) => planReader ? {
	format: name,
	...planReader
} : []);
/** What the host is to read of the file or folder that is given. */
const WANTED = {
	maxFileBytes: 0xc800000,
	maxFolderBytes: MAX_PLAN_BYTES,
	/** As in `area/archive/TP-001/PROMPT.md`. */
	depth: 4,
	wants: (path) => PLANNERS.some(({ files }) => files.test(path))
};
/** `name` is what messages call the file or folder, and `now` decides which deferrals are over. */
function readExport(given, name, now) {
	const expected = expectedOf(READERS);
	const plan = readPlan(given, name, expected);
	if (plan) return plan;
	const { reader, entries } = findReader(given, name, READERS, expected);
	if (reader) return reader.read(entries, name, now);
	return {
		repo: "",
		host: "github.com",
		items: [],
		warnings: [`${name} holds no issues.`]
	};
}
function readForImport(given, name, now) {
	const usual = beads.reader;
	const expected = expectedOf([usual]);
	const plan = readPlan(given, name, expected);
	if (plan) return plan;
	const { reader = usual, entries } = findReader(given, name, [usual], expected);
	return reader.readForImport(entries, name, now);
}
function expectedOf(readers) {
	return ["Expected one of these:", ...[...PLANNERS.map(({ expected }) => expected), ...readers.map(({ command }) => `the output of ${command}`)]].join("\n  ");
}
/** There is no reader if there are no entries. Only the `offered` readers' commands are given as remedies. */
function findReader(text, name, offered, expected) {
	const start = text.trimStart().slice(0, 2e3);
	if (!/^(?:[[{]|<{7}|$)/.test(start) && !start.includes("\0")) throw badInput(`${name} is in no format that readyq reads. ${expected}`);
	const likely = offered.find(({ opening }) => start.startsWith(opening));
	const entries = splitEntries(text, name, likely?.fields.some((field) => start.includes(`"${field}"`)) && !/^\{\s*\n/.test(start) ? again(likely.command) : expected);
	const [first] = entries;
	if (!first) return { entries };
	if (typeof first.value !== "object" || first.value === null || Array.isArray(first.value)) throw badInput(`${first.place} is ${show(first.value)}, not an issue. ${expected}`);
	const having = (count) => READERS.find(({ fields }) => fields.slice(0, count).some((field) => field in Object(first.value)));
	const reader = offered.length === 1 ? having(1) ?? (having() && offered[0]) : having();
	if (reader) return {
		reader,
		entries
	};
	throw badInput(`${first.place} has neither a "number" nor an "id", so it is not an issue. ${expected}`);
}
/** Null for a file that is no planning tool's. */
function readPlan(given, name, expected) {
	const found = typeof given === "string" ? plansInFile(given, name) : plansInFolder(given, name);
	if (found.length > 1) throw badInput(`${name} holds more than one plan: ${nameSome(found.map(({ place, planner }) => `${place} (${planner.tool})`))}. Give one of them.`);
	if (!found[0]) {
		if (typeof given === "string") return null;
		throw badInput(`The folder ${name} holds no plan that readyq reads. ${expected}`);
	}
	const { planner, files, place } = found[0];
	const called = planner.fits ? place : name;
	if (typeof given === "string" && given.length > MAX_PLAN_BYTES) throw badInput(`${name} is larger than the limit of ${MAX_PLAN_BYTES / 2 ** 20} MB for a plan. Split it.`);
	const texts = new Map([...files].map(([path, text]) => [path, text.replace(/\r\n?/g, "\n")]));
	return toImportable(planner.read(texts, called), planner.format, planner.tool, called);
}
function plansInFile(text, name) {
	const planner = PLANNERS.find(({ fits }) => fits?.(text));
	return planner ? [{
		planner,
		files: /* @__PURE__ */ new Map([[name, text]]),
		place: name
	}] : [];
}
function plansInFolder(all, name) {
	const inFolder = (path) => `${name.replace(/[\\/]+$/, "")}/${path}`.replace(/\/$/, "");
	return PLANNERS.flatMap((planner) => {
		const own = [...all].filter(([path]) => planner.files.test(path));
		for (const [path, text] of own) requireText(text, inFolder(path));
		if (planner.fits) return own.flatMap(([path, text]) => plansInFile(text, inFolder(path)));
		const marked = own.find(([path]) => planner.mark.test(path))?.[0];
		return marked ? [{
			planner,
			files: new Map(own),
			place: inFolder(marked.split("/").slice(0, -2).join("/"))
		}] : [];
	});
}
export { WANTED, changeInline as a, joinedParts as c, beadsIdOfKey as d, foldName as i, nameSome as l, readForImport as n, changeProse as o, readSeal as r, readExport, commonMark as s, WRITERS as t, LABELLED_TYPES as u };
