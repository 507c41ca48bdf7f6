import { d as say, m as betweenCommas, n as UserError, s as field } from "./user-error.js";
import { Dt as array, Hn as record, Jn as string, Pn as optional, Rn as pipe, Un as refine, jn as number, or as union, sr as unknown, tr as transform, vt as _default } from "./schemas.js";
import { rt as _maxLength } from "./api.js";
import { at as QUEUE_LABEL } from "./outputs.js";
import { o as readTaskName } from "./task-name.js";
import { a as described } from "./inputs.js";
import { c as sameLabel } from "./item.js";
import { si as quoted } from "./store.js";
import { a as readDate, d as priorityOfValue, f as clean, i as sizeOfValue, r as sizeOfLabel, u as priorityOfLabel } from "./read-body.js";
import { a as projectLabel, n as labelsIn } from "./task-filter.js";
import { a as withExternalRefs, i as withDeferral, s as withMetadata } from "./details.js";
// src/verbs/edit/assign.ts
/** The logins that `names` stand for. Called before any write, so that a refusal leaves nothing half done. */
function loginsOf({ repoInfo: { viewer } }, names) {
	if (names.includes("@me") && (viewer === null || viewer.endsWith("[bot]"))) throw new UserError("bad-usage", "The token is an App's, so @me is nobody who can be assigned. Give a login.");
	return [...new Set(names.map((name) => name === "@me" ? viewer : name))];
}
/** Makes these the item's assignees. Gives a sentence for each thing that happened, and for each that did not. */
async function assign(editor, { id, assignees: before }, wanted) {
	const less = (some, others) => some.filter((login) => !others.includes(login)).join(", ");
	if (!less(wanted, before) && !less(before, wanted)) return [];
	const after = await editor.write((rest) => rest.replaceAssignees(id, before, wanted));
	const [added, removed] = [less(after, before), less(before, after)];
	const [dropped, kept] = [less(wanted, after), less(after, wanted)];
	const refusal = dropped && `GitHub would not assign ${dropped}. Check the login, and that both of you have access to the repository.`;
	if (refusal && editor.session.context.remote) editor.session.notice(refusal);
	return [
		added && `Assigned ${added}.`,
		removed && `Unassigned ${removed}.`,
		refusal,
		kept && `Still assigned: ${kept}.`
	].filter(Boolean);
}
// src/verbs/edit/fields.ts
const MAX_TITLE_LENGTH = 256;
const MOST_LABELS = 90;
const MAX_METADATA_LENGTH = 8192;
const MAX_METADATA_DEPTH = 20;
/** A task's metadata shows these, from its labels and its external references. */
const RESERVED_KEYS = ["size", "externalRefs"];
/** Text or a number that `read` makes sense of. It gives undefined where it cannot. */
function readable(expected, read) {
	return pipe(union([string(), number()], expected), transform((input, context) => {
		const value = read(clean(String(input)).trim());
		if (value === void 0) context.issues.push({
			code: "custom",
			input,
			message: expected
		});
		return value;
	}));
}
/** "none" gives null, which clears the value. */
function clearable(expected, read) {
	return optional(readable(`${expected}, or none`, (text) => /^none$/i.test(text) ? null : read(text) ?? void 0));
}
function fitting(text, most) {
	return text !== "" && Array.from(text).length <= most && !/\p{Cc}/u.test(text) ? text : void 0;
}
const titleField = readable(`a title of one line and at most ${MAX_TITLE_LENGTH} characters`, (text) => fitting(text.replace(/[ \t]+/g, " "), MAX_TITLE_LENGTH));
/** A key names its task in `/tasks/{id}`, where these lead elsewhere. */
const PATH_WORDS = [
	"next",
	"ready",
	"prime",
	".",
	".."
];
const keyField = readable("a key of at most 100 letters, digits and . _ : / # -", (text) => /^[\p{L}\p{N}._:/#-]{1,100}$/u.test(text) ? text : void 0).check(refine((key) => readTaskName(key.normalize("NFKC")) === null, "a key that cannot be taken for an issue's number, id or URL, such as task-7"), refine((key) => !PATH_WORDS.includes(key), "another key, since the task API's paths give that one a meaning"));
const label = readable(`a label of at most 50 characters`, (text) => fitting(text, 50));
const labelsField = _default(array(label, "a list of labels").check(_maxLength(MOST_LABELS, `at most ${MOST_LABELS} labels`)), []);
const externalRef = readable("a tracker and its id with no spaces, such as jira:ABC-1, or a URL", (text) => /^[a-z][\w.-]{0,39}:[^\s`\p{Cc}]{1,300}$/iu.test(text) ? text : void 0);
const externalRefsField = _default(array(externalRef, "a list, such as [jira:ABC-1]"), []);
const login = readable("a GitHub login, or @me", (text) => text === "@me" ? text : /^@?(\w[\w-]{0,99}(?:\[bot\])?)$/.exec(text.toLowerCase())?.[1]);
/** One login stands for a list of one. Null, "none", an empty text and an empty list each mean nobody. */
const assigneeField = optional(pipe(transform((input) => [input ?? []].flat().filter((one) => one !== "" && one !== "none")), array(login).check(_maxLength(10, `at most 10 logins`))));
const METADATA = `KEY=VALUE or a JSON object, of at most ${MAX_METADATA_LENGTH} characters and ${MAX_METADATA_DEPTH} levels. A key is one word, and not ${RESERVED_KEYS.join(" or ")}`;
const metadataField = _default(pipe(union([
	string(),
	array(string()),
	record(string(), unknown())
], METADATA), transform((input, context) => {
	const parts = typeof input === "string" || Array.isArray(input) ? [input].flat().map(readMetadata) : [input];
	const entries = parts.flatMap((part) => Object.entries(part ?? {}));
	const tooDeep = isDeeperThan(21, parts);
	if (!(!parts.includes(null) && entries.every(([key]) => /^[\p{L}\p{N}][\p{L}\p{N}_.:-]{0,63}$/u.test(key) && !RESERVED_KEYS.includes(key)) && !tooDeep && JSON.stringify(entries).length <= MAX_METADATA_LENGTH)) context.issues.push({
		code: "custom",
		input: tooDeep ? "nested too deeply" : input,
		message: METADATA
	});
	return Object.fromEntries(entries);
})), {});
function isDeeperThan(levels, value) {
	if (typeof value !== "object" || value === null) return false;
	return levels === 0 || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner));
}
function readMetadata(text) {
	if (!text.trimStart().startsWith("{")) {
		const at = text.indexOf("=");
		return at < 0 ? null : { [text.slice(0, at).trim()]: text.slice(at + 1) };
	}
	try {
		return JSON.parse(text);
	} catch {
		return null;
	}
}
const priority = clearable("a priority from 0 (most urgent) to 4, such as 1, P1 or high", (text) => /^p?(?:[0-4]|\D+)$/i.test(text) && !text.startsWith("-") ? priorityOfValue(text) : null);
const size = clearable("XS, S, M, L or XL", (text) => sizeOfValue(text) ?? sizeOfLabel(text));
const project = clearable("a project's name", (text) => text || null);
const deferral = clearable("a date such as 2031-03-14 or 2031-03-14 09:00 UTC", (text) => {
	const date = readDate(text);
	return typeof date === "number" ? date : null;
});
const detailFields = {
	priority: described(priority, "0 is the most urgent; P1 and high work too", {
		type: "number-or-text",
		value: "0-4"
	}),
	size: described(size, "XS, S, M, L or XL", { value: "size" }),
	project: described(project, "a project in the settings", {
		short: "p",
		value: "name"
	}),
	defer: described(deferral, "hold it until then: 2031-03-14", { type: "date" }),
	assignee: described(assigneeField, "all who are assigned to it, or @me; \"\" is nobody", {
		short: "a",
		value: "logins"
	}),
	metadata: described(metadataField, "data for programs", { type: "pairs" }),
	externalRef: described(externalRefsField, "its id elsewhere, as in jira:ABC-1", {
		list: "whole",
		value: "ref"
	})
};
function withDetails(page, body, input) {
	const { defer, metadata, externalRef, removeMetadata = [], removeExternalRef = [] } = input;
	const deferred = defer === void 0 ? body : withDeferral(page, body, defer);
	if (deferred === null) throw new UserError("bad-input", "The deferral cannot be changed without changing what else the body says. Edit its \"Deferred until\" line by hand.");
	return withExternalRefs(page, withMetadata(deferred, metadata, removeMetadata), externalRef, removeExternalRef);
}
// src/core/text/edit/spelling.ts
const PRIORITY_WORDS = [
	"critical",
	"high",
	"medium",
	"low",
	"lowest"
];
const SIZE_WORDS = {
	XS: "tiny",
	S: "small",
	M: "medium",
	L: "large",
	XL: "huge"
};
/** The repository's label for this priority; else one spelled like its others; else `P1`. */
function priorityLabel(existing, priority) {
	const family = existing.filter((name) => priorityOfLabel(name) !== null);
	const word = PRIORITY_WORDS[priority];
	const derived = family.map((name) => name.replace(/\d/, String(priority)).replace(/critical|urgent|high(?:est)?|medium|low(?:est)?/i, (old) => casedLike(old, word)));
	const isBare = (name) => /^\W*(?:urgent|critical)\W*$/i.test(name);
	const fits = (name) => priorityOfLabel(name) === priority;
	return [...family, ...derived].find((name) => fits(name) && !isBare(name)) ?? family.find(fits) ?? `P${priority}`;
}
/** The repository's label for this size; else one spelled like its others; else `size/M`. */
function sizeLabel(existing, size) {
	const family = existing.filter((name) => sizeOfLabel(name) !== null);
	const derived = family.map((name) => name.replace(/\b(?:x*[sl]|m)\b/i, (old) => old === old.toLowerCase() ? size.toLowerCase() : size).replace(/tiny|small|medium|large|huge/i, (old) => casedLike(old, SIZE_WORDS[size])));
	return [...family, ...derived].find((name) => sizeOfLabel(name) === size) ?? `size/${size}`;
}
function casedLike(model, word) {
	if (model === model.toLowerCase()) return word;
	return model === model.toUpperCase() ? word.toUpperCase() : word[0].toUpperCase() + word.slice(1);
}
// src/verbs/edit/labels.ts
/** What to put on and take off a task that has `carried`, in the spellings of the repository's `existing` labels. */
function labelChanges(settings, existing, carried, { priority, size, project, field, ...named }) {
	const add = rejoined(named.add, existing);
	const remove = rejoined(named.remove, [...existing, ...carried]);
	refuseOwnLabels(settings, add, field);
	/** A task has one label of each family. */
	const choose = (wanted, read, spell) => {
		if (wanted === void 0) return;
		remove.push(...[...carried, ...add].filter((name) => read(name) !== null && read(name) !== wanted));
		if (wanted !== null && !carried.some((name) => read(name) === wanted)) add.push(spell(wanted));
	};
	choose(priority, priorityOfLabel, (value) => priorityLabel(existing, value));
	choose(size, sizeOfLabel, (value) => sizeLabel(existing, value));
	const projects = Object.values(settings.projects).map(({ label }) => label);
	choose(project && projectLabel(settings.projects, project), (name) => among(projects, name), String);
	const clash = add.find((name) => among(remove, name));
	if (clash) {
		const message = `The label ${quoted(clash)} would be both added and removed. Choose one.`;
		throw new UserError("bad-usage", message, { field });
	}
	const spelled = add.map((name) => among([...existing, ...add], name));
	return {
		add: [...new Set(spelled)].filter((name) => !among(carried, name)),
		remove: carried.filter((name) => among(remove, name))
	};
}
/** Doors split a list at its commas. Parts that are no labels themselves, and together name one, are that label. */
function rejoined(names, known) {
	if (names.some((name) => name.includes(","))) return [...names];
	const whole = known.filter((name) => !betweenCommas(name).every((part) => among(known, part)));
	return labelsIn(names.join(","), whole);
}
function among(names, name) {
	return names.find((other) => sameLabel(other, name)) ?? null;
}
function refuseOwnLabels({ labels, holdLabels }, names, input) {
	const own = names.find((name) => among([...Object.values(labels).flat(), QUEUE_LABEL], name));
	if (own === void 0) return;
	const hold = holdLabels[0] === void 0 ? "" : `, or the label ${quoted(holdLabels[0])}`;
	throw new UserError("bad-usage", say`readyq sets the label ${quoted(own)} itself. To keep a task back, give it a blocker, or ${field("defer")}${hold}.`, { field: input });
}
export { labelsField as a, assign as c, keyField as i, loginsOf as l, detailFields as n, titleField as o, externalRefsField as r, withDetails as s, labelChanges as t };
