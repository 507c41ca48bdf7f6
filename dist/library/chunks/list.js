import { Y as QUEUE_STATES, Z as STATES, u as taskList, v as isCurrent, x as readVerdicts } from "./outputs.js";
import { Kt as _trim, Ut as _toLowerCase } from "./api.js";
import { Dt as array, Jn as string, Pn as optional, Rn as pipe, tr as transform, vr as locate, vt as _default, yt as _enum } from "./schemas.js";
import { i as needsQueue, r as matcher, t as isFiltered } from "./task-filter.js";
import { r as verb } from "./verb.js";
import { a as described, c as flag, i as count, s as filterFields, t as READS_ANY_QUEUE } from "./inputs.js";
// src/verbs/read/list.ts
const STATE_NAMES = [
	...STATES,
	"open",
	"all"
];
/** As people type it: `Ready`, `in progress`, `IN_REVIEW`. */
function asStateName(typed) {
	return typed.trim().toLowerCase().replace(/[\s_]+/g, "-");
}
const stateName = pipe(pipe(string("a state"), transform(asStateName)), _enum(STATE_NAMES, `one of: ${STATE_NAMES.join(", ")}`));
const FEW_CLOSED = "The mirror holds only the closed items that are recent or linked to open ones. GitHub lists them all.";
const fields = {
	...filterFields,
	search: described(_default(string("words to look for").check(_trim()), ""), "only tasks with these words in their title, labels or agent, or this number", {
		short: "S",
		value: "words",
		notEmpty: true
	}),
	order: described(optional(_enum(["recent"], "recent, or leave it out")), "recent: the latest closed or changed first (default: by state, then rank or number)", { value: "order" }),
	offset: described(count(0), "how many tasks to skip"),
	limit: described(count(20), "the most tasks to list; 0 is all (default: 20)", { short: "L" })
};
const listing = {
	...READS_ANY_QUEUE,
	preapproved: true,
	tools: ["ready"],
	output: taskList
};
const ready = verb({
	...listing,
	summary: "list the tasks that can start now, in rank order",
	input: fields,
	run: (context, input) => list(context, {
		...input,
		state: ["ready"]
	})
});
const blocked = verb({
	...listing,
	summary: "list the tasks that wait on something",
	input: fields,
	absentFrom: ["http"],
	run: (context, input) => list(context, {
		...input,
		state: ["blocked"]
	})
});
const list = verb({
	...listing,
	summary: "list tasks in any state",
	input: {
		state: described(_default(array(stateName, "a list"), []), `open (the default), all, or any of: ${STATES.join(", ")}`, {
			short: "s",
			value: "states",
			notEmpty: true
		}),
		...fields,
		notPlanned: flag,
		repo: optional(string("owner/name").check(_trim(), _toLowerCase()))
	},
	run: async (context, { state: named, notPlanned, search, repo, order, offset, limit, ...filter }) => {
		const open = named.length === 0 || named.includes("open");
		const states = STATES.filter((state) => named.includes("all") || named.includes(state) || open && QUEUE_STATES.some((other) => other === state));
		if (states.includes("closed") && context.source.kind !== "export") context.notice?.(FEW_CLOSED);
		const query = {
			states,
			notPlanned,
			filter,
			search,
			repo,
			order,
			offset,
			most: limit || 1e400
		};
		const stored = (now) => listStored(context, query, now);
		return (context.source.kind === "mirror" ? stored(context.clock.now()) : null) ?? (await import("./list-evaluated.js")).listEvaluated(context, query, stored);
	}
});
function listStored(context, query, now) {
	const { states, notPlanned, filter, search, repo, order, offset, most } = query;
	if (notPlanned || search !== "" || repo !== void 0 || order !== void 0 || needsQueue(filter)) return null;
	const filtered = isFiltered(filter);
	const stored = readVerdicts(locate(context).mirrorPath, states, filtered ? 1e400 : offset + most);
	if (!stored || !isCurrent(stored.evaluation, now)) return null;
	const { projects, viewer, notices, syncedAt } = stored.evaluation;
	const tasks = stored.tasks.filter(matcher(filter, projects, viewer));
	if (tasks.length === 0 && filter.label.length > 0) return null;
	for (const notice of notices) context.notice?.(notice);
	return {
		tasks: tasks.slice(offset, offset + most),
		total: filtered ? tasks.length : stored.total,
		syncedAt: new Date(syncedAt).toISOString()
	};
}
export { blocked, list, ready };
