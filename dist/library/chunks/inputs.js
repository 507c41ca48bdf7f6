import { c as ifOffered, d as say, n as UserError, o as call, s as field } from "./user-error.js";
import { l as toId, t as HIGHEST_NUMBER } from "./id.js";
import { H as _regex, Rn as clone, m as _gte } from "./api.js";
import { D as locate, S as union, _ as pipe, a as array, b as string, c as int, h as optional, o as boolean, p as number, r as _default, x as transform } from "./schemas.js";
// src/engine/session/task-name.ts
const OWN_SERVER = "This server serves one repository, so that queue needs a server of its own.";
const TASK_NAME_FORMS = "an issue's number, such as 12, or its owner/repo#12 or URL";
const NAME = /^(?:#|gh-|(?:https?:\/\/[^/]+\/)?([\w.-]+\/[\w.-]+)(?:#|\/issues\/|\/pull\/))?(\d+)(?:[/?#].*)?$/i;
/** The repository, if it is given, and the number. Null if this does not name an item on GitHub. */
function readTaskName(name) {
	const match = NAME.exec(name);
	const number = Number(match?.[2]);
	return match && number >= 1 && number <= HIGHEST_NUMBER ? {
		repo: match[1]?.toLowerCase() ?? null,
		number
	} : null;
}
function numbersOf(name) {
	const number = name === void 0 ? void 0 : readTaskName(name)?.number;
	return number === void 0 ? [] : [number];
}
/** Gives the bare number for a task named under the repository's former name, and otherwise `name` itself. */
function underAnyName(context, repo, name) {
	const named = readTaskName(name);
	if (!named?.repo || named.repo === repo || [
		"export",
		"repos",
		"view"
	].includes(context.source.kind)) return name;
	return named.repo === locate(context).repo ? String(named.number) : name;
}
/** The id of a task of `repo`, which is empty for another tracker's export. */
function idOfName(repo, name) {
	if (repo === "") return name;
	const named = readTaskName(name);
	if (!named) throw new UserError("bad-usage", `${JSON.stringify(name)} does not name a task. Give ${TASK_NAME_FORMS}.`);
	if (named.repo && named.repo !== repo) throw new UserError("bad-usage", say`${name} is not in ${repo}. ${ifOffered(say`Add ${field("repo", named.repo)} to use that repository's queue.`, OWN_SERVER)}`);
	return toId(repo, named.number);
}
/** The id of a task of this queue. Among several repositories, a bare number means the only open task that has it. */
function idInQueue(queue, name) {
	const { repo, members } = queue.snapshot;
	const named = readTaskName(name);
	if (!members || !named) return idOfName(repo, name);
	if (named.repo) {
		if (members.has(named.repo)) return toId(named.repo, named.number);
		throw new UserError("bad-usage", say`${name} is in none of ${repo}. Add ${field("repo", named.repo)} to include it.`);
	}
	const all = [...members.keys()].map((member) => toId(member, named.number));
	const open = all.filter((id) => queue.facts(id)?.item.id === id && queue.facts(id).item.status === "open");
	if (open.length === 1) return open[0];
	const trouble = `#${named.number} is open in ${open.length > 0 ? "more than one" : "none"} of these repositories`;
	throw new UserError("bad-usage", `${trouble}. Give one of: ${(open.length > 0 ? open : all).join(", ")}.`);
}
function findTask(queue, name, source) {
	const id = idInQueue(queue, name);
	const verdict = queue.verdict(id);
	if (verdict) return verdict;
	const movedTo = queue.snapshot.absences.find((absence) => absence.id === id)?.movedTo;
	const message = {
		github: movedTo ? say`${id} was transferred to ${movedTo}. ${ifOffered(say`Use that repository's queue, with ${field("repo")}.`, OWN_SERVER)}` : `${id} does not exist, or was deleted. Check the number.`,
		mirror: say`The mirror does not hold ${id}: it keeps open items and what they link to. Leave out ${field("offline")} to read it from GitHub.`,
		export: say`The export does not hold ${id}. ${call("list", { from: null })} shows what it does.`
	}[source];
	throw new UserError("not-found", message);
}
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
	assignee: described(optional(string("a login, an agent's name, or @me")), "only tasks assigned to this login or @me, or claimed by this agent", filter("a", "login"))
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
		about: "answer from a `gh issue list --json` export or a beads issues.jsonl; - is standard input"
	}
};
/** For the declaration of a verb that needs only the queue, wherever that comes from. */
const READS_ANY_QUEUE = {
	effect: "reads",
	sources: SOURCES,
	severalRepos: true
};
export { numbersOf as _, described as a, flag as c, taskName as d, taskNames as f, idOfName as g, idInQueue as h, count as i, optionalTaskField as l, findTask as m, SOURCES as n, fieldsOf as o, words as p, agentField as r, filterFields as s, READS_ANY_QUEUE as t, taskField as u, readTaskName as v, underAnyName as y };
