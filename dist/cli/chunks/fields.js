import { i as clean, n as priorityOfValue } from "./priority.js";
import { rt as _maxLength } from "./api.js";
import { t as readDate } from "./date.js";
import { n as sizeOfValue, t as sizeOfLabel } from "./size.js";
import { Dt as array, Hn as record, Jn as string, Pn as optional, Rn as pipe, Un as refine, jn as number, or as union, sr as unknown, tr as transform, vt as _default } from "./schemas2.js";
import { o as readTaskName } from "./task-name.js";
import { a as described } from "./inputs.js";
import { t as UserError } from "./user-error.js";
import { a as withExternalRefs, i as withDeferral, s as withMetadata } from "./details.js";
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
export { titleField as a, labelsField as i, externalRefsField as n, withDetails as o, keyField as r, detailFields as t };
