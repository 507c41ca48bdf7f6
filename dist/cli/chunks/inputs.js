import { Da as clone, N as _gte, jt as _regex } from "./api.js";
import { Dt as array, Jn as string, Pn as optional, Rn as pipe, jn as number, jt as boolean, on as int, or as union, tr as transform, vt as _default } from "./schemas2.js";
import { t as TASK_NAME_FORMS } from "./task-name.js";
// src/verbs/declare/inputs.ts
const FIELDS = /* @__PURE__ */ new WeakMap();
const TYPES = /* @__PURE__ */ new WeakMap();
/** Offers a field to users. One that is not described is for readyq's own code, and no door accepts it. */
function described(schema, about, more) {
	const copy = clone(schema, schema.def);
	FIELDS.set(copy, {
		about,
		type: "text",
		required: !schema._zod.optin,
		...kindOf(schema),
		...more
	});
	return copy;
}
function fieldsOf(shape) {
	const offered = Object.entries(shape).filter(([, schema]) => FIELDS.has(schema));
	return Object.fromEntries(offered.map(([name, schema]) => [name, FIELDS.get(schema)]));
}
function kindOf(schema) {
	const { def } = schema._zod;
	if (TYPES.has(schema)) return { type: TYPES.get(schema) };
	if (def.type === "optional" || def.type === "default") return kindOf(def.innerType);
	if (def.type === "pipe") return kindOf(def.out);
	if (def.type === "array") return {
		...kindOf(def.element),
		list: "commas"
	};
	if (def.type === "enum") return { choices: Object.keys(def.entries) };
	if (def.type === "boolean") return { type: "flag" };
	return def.type === "number" ? { type: "count" } : {};
}
/** Says what a schema holds where that cannot be told from its parts. */
function ofType(type, schema) {
	TYPES.set(schema, type);
	return schema;
}
/** A count, which a command line or a workflow gives as text. */
function count(fallback) {
	const error = "a whole number from 0 up";
	const digits = pipe(string().check(_regex(/^\s*\d{1,15}\s*$/, error)), transform(Number));
	return _default(ofType("count", union([int(error).check(_gte(0, error)), digits], error)), fallback);
}
const flag = _default(boolean("true or false"), false);
const words = _default(array(string("text"), "a list"), []);
const taskName = ofType("task", pipe(union([string(), number()], TASK_NAME_FORMS), transform((name) => String(name).trim())));
const taskNames = _default(array(taskName, "a list of issues"), []);
const taskField = described(taskName, "the task's number", { positional: true });
const optionalTaskField = described(optional(taskName), "the task's number", { positional: true });
const agentField = described(optional(string("an agent's name")), "who you are (default: READYQ_AGENT, else your client's session, else this worktree)", { value: "name" });
const filter = (short, value) => ({
	short,
	value,
	notEmpty: true
});
const filterFields = {
	label: described(words, "only tasks with all of these labels", {
		...filter("l", "names"),
		list: "whole"
	}),
	project: described(optional(string("a project's name")), "only tasks of this project in the settings", filter("p", "name")),
	assignee: described(optional(string("a login, an agent's name, or @me")), "only tasks assigned to this login or @me, or claimed by this agent", filter("a", "login")),
	parent: described(optional(taskName), "only tasks anywhere below this issue", { notEmpty: true }),
	milestone: described(optional(pipe(union([string(), int()], "a milestone's title or number"), transform(String))), "only tasks in this milestone", {
		type: "text",
		...filter("m", "title")
	}),
	excludeLabel: described(words, "no task with any of these labels", {
		value: "names",
		notEmpty: true,
		list: "whole"
	})
};
/** Where a verb can read the queue from besides GitHub. A door turns these into the context's `source`. */
const SOURCES = {
	asOf: {
		type: "text",
		value: "time",
		about: "answer as at that time: 2:30, \"yesterday 14:00\", \"3h ago\" or ISO 8601"
	},
	offline: {
		type: "flag",
		about: "answer from the mirror, without syncing"
	},
	from: {
		type: "text",
		value: "file",
		notEmpty: true,
		about: "answer from a `gh issue list --json` export, or any plan that import takes; - is standard input"
	}
};
/** For the declaration of a verb that needs only the queue, wherever that comes from. */
const READS_ANY_QUEUE = {
	effect: "reads",
	sources: SOURCES,
	severalRepos: true
};
export { described as a, flag as c, taskName as d, taskNames as f, count as i, optionalTaskField as l, SOURCES as n, fieldsOf as o, words as p, agentField as r, filterFields as s, READS_ANY_QUEUE as t, taskField as u };
