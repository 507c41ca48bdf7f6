import { t as require_fastest_levenshtein } from "./fastest-levenshtein.js";
import { Jn as string, Mn as object, Pn as optional, Un as refine } from "./schemas.js";
import { n as UserError, r as asUserError } from "./user-error.js";
import { aa as safeParse } from "./api.js";
import { f as clean } from "./read-body.js";
import { o as readTaskName } from "./task-name.js";
import { o as checkedPlan, s as draftFields } from "./create-all.js";
import { t as require_dist } from "./dist.js";
import { li as shorten } from "./store.js";
// src/verbs/edit/create/task-yaml.ts
var import_fastest_levenshtein = require_fastest_levenshtein();
var import_dist = require_dist();
const HASH = "YAML reads everything from \"#\" on as a comment. Put the value in quotes, or leave the \"#\" out.";
const SLASHES = "Neither YAML nor JSON has such comments. Remove it.";
/** JSON is YAML too. Refuses what YAML would read as something else than was meant. */
function readTaskYaml(file, source) {
	const text = file.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n").trimEnd().replace(/^```\w*(\n.*)\n```$/s, "$1");
	const lines = text.split("\n");
	const lineAt = (offset) => text.slice(0, offset).split("\n").length;
	const refuse = (line, advice) => {
		throw new UserError("bad-input", `${source}, line ${line}: cannot read \`${shorten(lines[line - 1].trim())}\`. ${advice}`);
	};
	if (text.startsWith("//")) refuse(1, SLASHES);
	const document = (0, import_dist.parseDocument)(text, {
		merge: true,
		prettyErrors: false,
		logLevel: "error"
	});
	const [error] = [...document.errors, ...document.warnings];
	if (error) {
		const line = lineAt(error.pos[0]);
		const hashed = lines.findIndex((one) => /^[^#"']*[[{][^#"'\]}]*#\d/.test(one));
		if (hashed >= 0 && hashed < line) refuse(hashed + 1, HASH);
		const spaced = lines.findIndex((one) => /^[\w :-]*\u00a0/.test(one));
		if (spaced >= 0) refuse(spaced + 1, "It holds a no-break space. Type its spaces again.");
		if (/^\s*\/[/*]/.test(lines[line - 1])) refuse(line, SLASHES);
		const colon = error.code === "BLOCK_AS_IMPLICIT_KEY" ? " Put quotes around a value that holds a colon." : "";
		refuse(line, `It is not valid YAML or JSON: ${error.message}.${colon}`);
	}
	(0, import_dist.visit)(document, { Scalar(_, scalar, path) {
		if (scalar.type !== "PLAIN" || !scalar.range) return;
		const [start, end] = scalar.range;
		const after = text.slice(end, end + 200);
		if ((scalar.value === null ? /^\s*#\d|^[ \t]*#[^\s#]/ : /^[ \t]+#\d/).test(after)) refuse(lineAt(start), HASH);
		if (/^[“„‘«].*[”“’»]$/.test(scalar.source)) refuse(lineAt(start), "Curly quotes would become part of the value. Use straight ones (\") or none.");
		if (!path.some((node) => (0, import_dist.isPair)(node) && (0, import_dist.isScalar)(node.key) && /^metadata$/i.test(String(node.key.value))) && ["number", "boolean"].includes(typeof scalar.value)) scalar.value = scalar.source;
	} });
	return {
		data: expand(document, source),
		lineOf(path) {
			const nodes = path.map((_, at) => document.getIn(path.slice(0, at + 1), true));
			return lineAt(nodes.findLast((node) => (0, import_dist.isNode)(node))?.range?.[0] ?? 0);
		}
	};
}
function expand(document, source) {
	try {
		return JSON.parse(JSON.stringify(document.toJS({ maxAliasCount: 1e3 }) ?? null));
	} catch (cause) {
		const message = `${source} has aliases (*name) that lead nowhere or expand too far. Write the values out, and put quotes around one that begins with "*".`;
		throw new UserError("bad-input", message, { cause });
	}
}
// src/verbs/edit/create/task-file.ts
/** With its links, that many tasks take a good part of what GitHub lets an account write in two hours. */
const MOST_TASKS = 200;
const MAX_FILE_LENGTH = 262144;
const MOST_PROBLEMS_SHOWN = 10;
/** Each key of a task in the file, and the field of a draft that it gives. */
const FIELDS = {
	id: "ref",
	key: "key",
	title: "title",
	body: "body",
	priority: "priority",
	size: "size",
	project: "project",
	labels: "label",
	assignees: "assignee",
	metadata: "metadata",
	"external-refs": "externalRef",
	defer: "defer",
	plan: "plan",
	"blocked-by": "blockedBy",
	blocks: "blocks",
	parent: "parent",
	related: "related",
	"discovered-from": "discoveredFrom"
};
/** What other trackers call them, which is too far from our keys for spelling to find. */
const SYNONYMS = {
	dependson: "blocked-by",
	dependencies: "blocked-by",
	deps: "blocked-by",
	needs: "blocked-by",
	description: "body",
	name: "title",
	steps: "plan",
	tags: "labels",
	epic: "parent",
	children: "parent"
};
const LINKS = [
	"blockedBy",
	"blocks",
	"parent",
	"related",
	"discoveredFrom"
];
const LISTS = /* @__PURE__ */ new Set([
	"label",
	"assignee",
	"externalRef",
	"blockedBy",
	"blocks",
	"related",
	"discoveredFrom"
]);
const ID = "a name that begins with a letter, such as api, so that it cannot be taken for an issue's number";
const draftSchema = object({
	...draftFields,
	ref: optional(string(ID).check(refine((id) => /^\p{L}[^,#]{0,99}$/u.test(id) && !readTaskName(id), ID)))
});
/** The drafts that a file gives. Everything that can be checked without GitHub is, and all problems are told at once. */
function readTaskFile(text, source) {
	const refusal = (sentence) => new UserError("bad-input", `${source} ${sentence}`);
	if (text.length > MAX_FILE_LENGTH) throw refusal(`is larger than the limit of ${MAX_FILE_LENGTH / 1024} KB. Split it.`);
	const yaml = readTaskYaml(text, source);
	const top = isMapping(yaml.data) ? Object.keys(yaml.data) : [];
	const stray = top.find((key) => bare(key) !== "tasks") ?? top[1];
	if (stray !== void 0) throw refusal(`has the unknown key "${shorten(stray)}" at its top. The only key there is "tasks".`);
	const entries = isMapping(yaml.data) ? Object.values(yaml.data)[0] : yaml.data;
	if (!Array.isArray(entries) || entries.length === 0) throw refusal("holds no tasks. Write a list under \"tasks:\", with \"- title: …\" for each.");
	if (entries.length > MOST_TASKS) throw refusal(`holds ${entries.length} tasks, and the limit is ${MOST_TASKS}. Split it.`);
	const problems = [];
	const complainOf = (index) => (key, message) => void problems.push({
		line: yaml.lineOf([
			...top,
			index,
			...key === void 0 ? [] : [key]
		]),
		message
	});
	const read = entries.map((entry, index) => readFields(entry, complainOf(index)));
	const refs = read.map(({ values }) => values.ref).filter((ref) => typeof ref === "string");
	const drafts = read.flatMap((fields, index) => {
		const { ref } = fields.values;
		if (ref !== void 0 && read.findIndex(({ values }) => values.ref === ref) < index) complainOf(index)(fields.typed.ref, `the id ${show(ref)} is given twice. Give each task its own.`);
		return isMapping(entries[index]) ? toDraft(fields, refs, complainOf(index)) ?? [] : [];
	});
	if (problems.length === 0) return drafts;
	const shown = problems.toSorted((a, b) => a.line - b.line).slice(0, MOST_PROBLEMS_SHOWN);
	const lines = shown.map(({ line, message }) => `${source}, line ${line}: ${message}`);
	if (problems.length > shown.length) lines.push(`…and ${problems.length - shown.length} more.`);
	throw new UserError("bad-input", lines.join("\n"));
}
function readFields(entry, complain) {
	const fields = {
		values: {},
		typed: {}
	};
	if (!isMapping(entry)) complain(void 0, `a task is ${show(entry)}. Give it keys, as in "- title: Add the table".`);
	for (const [key, value] of Object.entries(isMapping(entry) ? entry : {})) {
		const field = Object.entries(FIELDS).find(([known, name]) => [bare(known), bare(name)].includes(bare(key)))?.[1];
		if (field === void 0) {
			const nearest = Object.hasOwn(SYNONYMS, bare(key)) ? SYNONYMS[bare(key)] : (0, import_fastest_levenshtein.closest)(bare(key), Object.keys(FIELDS));
			complain(key, `unknown key "${shorten(key)}". The nearest valid key is "${nearest}".`);
		} else if (field in fields.typed) complain(key, `"${key}" says the same as "${fields.typed[field]}". Keep one.`);
		else {
			fields.typed[field] = key;
			if (value !== null && value !== "") fields.values[field] = normalised(field, value);
		}
	}
	return fields;
}
/** One value stands for a list, as on the command line, and a list of steps for a plan. */
function normalised(field, value) {
	const tidy = (one) => typeof one === "string" ? clean(one).trim() : one;
	if (field === "plan" && Array.isArray(value) && value.every((step) => typeof step === "string")) return value.map((step) => `- [ ] ${step.replace(/^\[ ?\] */, "").replace(/\s+/g, " ")}`).join("\n");
	if (!LISTS.has(field)) return field === "ref" || field === "parent" ? tidy(value) : value;
	return [typeof value === "string" && field !== "externalRef" ? value.split(",") : value].flat().map(tidy).filter((one) => one !== null && one !== "");
}
function toDraft({ values, typed }, refs, complain) {
	const parsed = safeParse(draftSchema, values, { reportInput: true });
	for (const { path, input, message } of parsed.error?.issues ?? []) {
		const field = path[0];
		const found = input === void 0 ? "missing" : show(input);
		complain(typed[field], `${typed[field] ?? field} is ${found}. Give ${message}.`);
	}
	if (!parsed.success) return null;
	for (const field of LINKS) for (const name of [parsed.data[field] ?? []].flat()) {
		if (refs.includes(name) || readTaskName(name.normalize("NFKC"))) continue;
		const nearest = refs.find((ref) => bare(ref) === bare(name)) ?? (0, import_fastest_levenshtein.closest)(name.slice(0, 100), [...refs]);
		const remedy = refs.length > 0 ? `The nearest id is "${nearest}".` : "Give that task an id.";
		const trouble = `${typed[field]} names ${show(name)}, which is neither an id in this file nor an issue.`;
		complain(typed[field], `${trouble} ${remedy}`);
	}
	try {
		return {
			...parsed.data,
			plan: checkedPlan(parsed.data.plan)
		};
	} catch (error) {
		complain(typed.plan, asUserError(error).message);
		return null;
	}
}
function isMapping(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value);
}
function bare(key) {
	return clean(key).normalize("NFKC").toLowerCase().replace(/[-_\s]/g, "");
}
function show(value) {
	return shorten(JSON.stringify(value));
}
export { readTaskFile };
