import { a as findFootprints, i as Occupancy, o as pullsOf, t as overlapsAmong } from "./overlaps.js";
import { s as shortId } from "./id.js";
import { O as idAt, j as noNodes } from "./private-blocker.js";
import { W as _regex, h as _gte, j as _lte } from "./api.js";
import { a as isEpic, i as OBSTACLES, n as measureHeads, o as labelsKeptOnceFree, r as traceBack, s as lookAhead } from "./critical-path.js";
import { Ft as sortByKey, o as lookUpHistories, r as assess, tt as spare } from "./mirror.js";
import { C as union, S as transform, c as extend, f as nullable, g as optional, h as object, i as _enum, l as int, m as number, o as array, v as pipe, x as string } from "./schemas2.js";
import { n as STATE } from "./states.js";
import { n as toTask } from "./to-task.js";
import { t as counted } from "./wording.js";
import { t as store } from "./store.js";
import { i as verb } from "./verb.js";
import { t as withView } from "./with-view.js";
import { a as described, n as SOURCES } from "./inputs.js";
import { f as tasks, h as time, m as texts, o as noted, p as text, r as int$1, s as object$1, u as task } from "./outputs.js";
// src/core/graph/structures/heap.ts
/** Numbers, the lowest first. */
var Heap = class {
	#values = [];
	get size() {
		return this.#values.length;
	}
	peek() {
		return this.#values[0];
	}
	push(value) {
		const values = this.#values;
		let at = values.length;
		for (; at > 0 && values[at - 1 >> 1] > value; at = at - 1 >> 1) values[at] = values[at - 1 >> 1];
		values[at] = value;
	}
	/** It must not be empty. */
	pop() {
		const values = this.#values;
		const lowest = values[0];
		const moved = values.pop();
		if (values.length === 0) return lowest;
		let at = 0;
		for (let child = 1; child < values.length; child = 2 * at + 1) {
			if (child + 1 < values.length && values[child + 1] < values[child]) child++;
			if (values[child] >= moved) break;
			values[at] = values[child];
			at = child;
		}
		values[at] = moved;
		return lowest;
	}
};
// src/core/graph/planning/simulate.ts
/** Whenever an agent is free, it takes the first task in `preference` that is unblocked and clear of running work. */
function simulate(workload, preference) {
	const { outlook, lanes, waiters, begun, needsLane } = workload;
	const { waits, units, order } = outlook;
	const { size } = waits;
	const table = {
		start: new Int32Array(size),
		lane: noNodes(size),
		finish: 0
	};
	const waitingOn = new Int32Array(size);
	const offers = new Offers(workload.footprints, preference, size);
	const endings = new Heap();
	const idle = new Heap();
	const taken = new Set(begun.values());
	for (let lane = 0; lane < lanes; lane++) if (!taken.has(lane)) idle.push(lane);
	function begin(vertex, lane) {
		table.start[vertex] = table.finish;
		table.lane[vertex] = lane;
		endings.push((table.finish + units[vertex]) * size + vertex);
	}
	function unblock(vertex) {
		if (begun.has(vertex)) offers.occupy(vertex);
		if (needsLane[vertex] && !begun.has(vertex)) offers.add(vertex);
		else begin(vertex, begun.get(vertex) ?? -1);
	}
	function end(vertex) {
		if (table.lane[vertex] !== -1) idle.push(table.lane[vertex]);
		if (needsLane[vertex] || begun.has(vertex)) offers.vacate(vertex);
		for (let edge = waiters.start[vertex]; edge < waiters.start[vertex + 1]; edge++) if (--waitingOn[waiters.by[edge]] === 0) unblock(waiters.by[edge]);
	}
	for (const vertex of order) {
		waitingOn[vertex] = waits.start[vertex + 1] - waits.start[vertex];
		if (waitingOn[vertex] === 0) unblock(vertex);
	}
	for (;;) {
		while (endings.size > 0 && endings.peek() < (table.finish + 1) * size) end(endings.pop() % size);
		while (idle.size > 0) {
			const task = offers.take();
			if (task === -1) break;
			begin(task, idle.pop());
		}
		if (endings.size === 0) return table;
		table.finish = Math.floor(endings.peek() / size);
	}
}
/**
* The unblocked tasks. One whose path is in use lines up behind that path, and a line is let go one task at a time.
* Otherwise thousands of tasks that share a file would all be tried again whenever one of them ends.
*/
var Offers = class {
	#preference;
	#place;
	#occupancy;
	#open = new Heap();
	#lines = /* @__PURE__ */ new Map();
	/** The line that each task was last let out of. */
	#cameFrom;
	constructor(footprints, preference, size) {
		this.#preference = preference;
		this.#place = new Int32Array(size);
		for (let place = 0; place < preference.length; place++) this.#place[preference[place]] = place;
		this.#occupancy = new Occupancy(footprints);
		this.#cameFrom = noNodes(size);
	}
	add(task) {
		this.#open.push(this.#place[task]);
	}
	occupy(task) {
		this.#occupancy.enter(task);
	}
	vacate(task) {
		for (const path of this.#occupancy.leave(task)) this.#letOneGo(path);
	}
	/** The best task whose paths are free, which it then occupies. `NONE` if there is none. */
	take() {
		while (this.#open.size > 0) {
			const place = this.#open.pop();
			const task = this.#preference[place];
			const clash = this.#occupancy.clash(task);
			if (clash === void 0) {
				this.occupy(task);
				return task;
			}
			if (!this.#lines.has(clash)) this.#lines.set(clash, new Heap());
			this.#lines.get(clash).push(place);
			this.#letOneGo(this.#cameFrom[task]);
		}
		return -1;
	}
	#letOneGo(path) {
		const line = this.#lines.get(path);
		if (!line?.size || !this.#occupancy.isFree(path)) return;
		const place = line.pop();
		this.#cameFrom[this.#preference[place]] = path;
		this.#open.push(place);
	}
};
// src/core/graph/planning/schedule.ts
/**
* The best schedule is NP-hard to find, so this plays a few orders of preference through and keeps the shortest. Oldest
* first is among them, so the result is never longer than that. A tie goes to the order that heeds priority.
*/
function schedule(queue, waves, footprints, lanes) {
	const { tasks, outlook } = waves;
	const { units } = outlook;
	const workload = workloadOf(queue, waves, footprints, lanes);
	const work = tasks.reduce((sum, task) => sum + (workload.needsLane[task] ? units[task] : 0), 0);
	const bound = Math.max(waves.length, Math.ceil(work / lanes));
	let best;
	for (const preference of preferences(queue, waves, footprints)) {
		const table = simulate(workload, preference);
		if (!best || table.finish < best.finish) best = table;
		if (best.finish === bound) break;
	}
	const { start, lane, finish } = best;
	return {
		slots: Array.from(sortByKey(tasks, start), (task) => ({
			task,
			lane: lane[task],
			start: start[task],
			end: start[task] + units[task]
		})),
		finish,
		bound
	};
}
function* preferences({ verdicts }, { tasks, outlook }, footprints) {
	const { tail, units } = outlook;
	yield tasks;
	const longestChain = sortByKey(sortByKey(tasks, units, true), tail, true);
	yield longestChain;
	if (footprints.of.size > 0) yield sortByKey(longestChain, crowding(footprints, units), true);
	const createdAt = (task) => verdicts[task].facts.item.createdAt;
	yield tasks.toSorted((a, b) => createdAt(a) - createdAt(b) || a - b);
}
/** For each task, the work on its busiest path. Tasks that share a path form a chain that no link shows. */
function crowding({ of, paths }, units) {
	const load = new Int32Array(paths.length);
	for (const [task, own] of of) for (const path of own) load[path] += units[task];
	const busiest = new Int32Array(units.length);
	for (const [task, own] of of) busiest[task] = own.reduce((most, path) => Math.max(most, load[path] - units[task]), 0);
	return busiest;
}
function workloadOf(queue, { tasks, outlook }, footprints, lanes) {
	const needsLane = new Uint8Array(outlook.waits.size);
	const begun = /* @__PURE__ */ new Map();
	let filled = 0;
	for (const task of tasks) {
		const { state } = queue.verdicts[task];
		if (STATE[state].delivered) begun.set(task, -1);
		else if (STATE[state].begun) begun.set(task, filled < lanes ? filled++ : -1);
		needsLane[task] = Number(begun.get(task) !== -1 && !(queue.graph.nodes.traits[task] & 1));
	}
	return {
		outlook,
		footprints,
		lanes,
		waiters: waitersOf(outlook),
		begun,
		needsLane
	};
}
function waitersOf({ waits, order }) {
	const { size, on } = waits;
	const start = new Int32Array(size + 1);
	for (const vertex of order) for (let edge = waits.start[vertex]; edge < waits.start[vertex + 1]; edge++) start[on[edge] + 1]++;
	for (let vertex = 0; vertex < size; vertex++) start[vertex + 1] += start[vertex];
	const by = new Int32Array(start[size]);
	const next = start.slice();
	for (const vertex of order) for (let edge = waits.start[vertex]; edge < waits.start[vertex + 1]; edge++) by[next[on[edge]]++] = vertex;
	return {
		start,
		by
	};
}
// src/core/graph/planning/waves.ts
/** Sorts the open tasks into layers, in time linear in items plus links. */
function findWaves(queue) {
	const { graph, verdicts } = queue;
	const outlook = lookAhead(graph);
	const { units, tail, obstacle, culprit } = outlook;
	const { locals, traits } = graph.nodes;
	const planned = new Int32Array(locals);
	const priority = new Int32Array(locals);
	const stuck = [];
	let count = 0;
	for (let task = 0; task < locals; task++) if (units[task] > 0) {
		planned[count++] = task;
		priority[task] = verdicts[task].priority;
	} else if (obstacle[task] && !(traits[task] & 1025)) {
		const found = OBSTACLES[obstacle[task] - 1];
		if (found === "cycle" || !isEpic(graph, task)) stuck.push({
			task,
			obstacle: found,
			culprit: culprit[task]
		});
	}
	const tasks = sortByKey(sortByKey(planned.subarray(0, count), tail, true), priority);
	const { level, finish, last } = measureHeads(outlook);
	const layers = [];
	for (let at = 0; at < count; at++) (layers[level[tasks[at]] - 1] ??= []).push(tasks[at]);
	if (count > 0) layers[0] = inRankOrder(queue, layers[0]);
	return {
		outlook,
		tasks,
		layers,
		criticalPath: traceBack(outlook, finish, last),
		length: finish[last] ?? 0,
		stuck
	};
}
function inRankOrder({ verdicts, ready }, tasks) {
	const rank = new Int32Array(verdicts.length);
	for (const task of tasks) rank[task] = verdicts[task].rank ?? ready.length + 1;
	return Array.from(sortByKey(Int32Array.from(tasks), rank));
}
// src/verbs/planning/waves.ts
const stuckTask = extend(task, { stuck: object({
	cause: _enum(OBSTACLES),
	at: noted(text, "Where the cause lies: the task itself, or one that it waits on."),
	reason: text
}) });
const slot = object({
	id: text,
	lane: noted(nullable(int$1), "From 1. Null is for work that takes none of these agents."),
	start: number(),
	end: number()
});
const laneSchedule = object({
	lanes: int$1,
	finish: number(),
	lowerBound: number(),
	slots: array(slot)
});
const wavePlan = object$1("WavePlan", {
	waves: array(object({
		tasks,
		overlaps: array(object({
			path: text,
			tasks: texts
		}))
	})),
	stuck: array(stuckTask),
	criticalPath: object({
		tasks: texts,
		length: number()
	}),
	schedule: optional(laneSchedule),
	syncedAt: time
});
const HISTORIES_PER_POINT = 25;
const MOST_LANES = 1e3;
const LANES = `a whole number from 1 to ${MOST_LANES}`;
const laneCount = pipe(pipe(union([number(), string().check(_regex(/^\s*\d+\s*$/, LANES))], LANES), transform(Number)), int(LANES).check(_gte(1, LANES), _lte(MOST_LANES, LANES)));
const waves = verb({
	summary: "sort the open tasks into layers that can run side by side",
	effect: "reads",
	sources: SOURCES,
	absentFrom: ["mcp", "http"],
	input: { lanes: described(optional(laneCount), "also schedule them for this many agents, by size and without overlapping files") },
	output: wavePlan,
	run: (context, { lanes }) => withView(context, [], async ({ queue: synced, syncedAt }, engine) => {
		const queue = await withLabelsJudged(context, synced, engine);
		const { graph } = queue;
		const found = findWaves(queue);
		const pulls = [...new Set(Array.from(found.tasks).flatMap((task) => pullsOf(graph, task)))];
		const footprints = findFootprints(graph, found.tasks, await filesOf(context, pulls, engine));
		return {
			waves: found.layers.map((layer) => ({
				tasks: layer.map((task) => toTask(queue, idAt(graph.nodes, task))),
				overlaps: overlapsAmong(queue, footprints, layer)
			})),
			stuck: found.stuck.map((stuck) => toStuckTask(queue, stuck)),
			criticalPath: {
				tasks: found.criticalPath.map((task) => idAt(graph.nodes, task)),
				length: found.length
			},
			...lanes !== void 0 && { schedule: toLanes(queue, lanes, schedule(queue, found, footprints, lanes)) },
			syncedAt: new Date(syncedAt).toISOString()
		};
	})
});
/** Reads who applied each blocked task's label, since one that was set by hand holds the task after its blockers. */
async function withLabelsJudged(context, queue, engine) {
	const { graph } = queue;
	const unjudged = graph.nodes.facts.flatMap((_, node) => labelsKeptOnceFree(graph, node).flatMap(({ wanted }) => wanted));
	if (unjudged.length === 0) return queue;
	const ids = unjudged.map((node) => idAt(graph.nodes, node));
	if (!engine || spare(engine.github, "graphql") < ids.length / HISTORIES_PER_POINT) {
		const why = engine ? "and the API quota is too low to ask" : "which only GitHub knows";
		context.notice?.(`This assumes that no blocked task's label was set by hand, ${why}.`);
		return queue;
	}
	if (!await lookUpHistories(engine, ids)) return queue;
	const view = await assess(engine);
	store(engine, view);
	return withLabelsJudged(context, view.queue, engine);
}
async function filesOf(context, pulls, engine) {
	if (engine) return engine.github.pullFiles(pulls);
	if (pulls.length > 0) context.notice?.(`Overlaps leave out the files of ${counted(pulls.length, "open pull request")}, which only GitHub knows.`);
	return /* @__PURE__ */ new Map();
}
function toLanes({ graph }, lanes, { slots, finish, bound }) {
	return {
		lanes,
		finish,
		lowerBound: bound,
		slots: slots.map(({ task, lane, start, end }) => ({
			id: idAt(graph.nodes, task),
			lane: lane === -1 ? null : lane + 1,
			start,
			end
		}))
	};
}
const OBSTACLE_WORDS = {
	cycle: "is in a cycle",
	missing: "waits on something that is missing or cannot be read",
	dropped: "has a blocker that was closed without being done",
	elsewhere: "waits on an item in another repository",
	held: "is held",
	triage: "awaits acceptance",
	ignored: "is ignored",
	"empty-epic": "is an epic with no open children"
};
const SETTLING_WORDS = "is new, and held for a moment in case links are still to come";
function toStuckTask(queue, { task, obstacle, culprit }) {
	const at = idAt(queue.graph.nodes, culprit);
	const reason = `${culprit === task ? "It" : `It waits on ${shortId(queue.snapshot.repo, at)}, which`} ${obstacle === "held" && queue.verdict(at)?.settling ? SETTLING_WORDS : OBSTACLE_WORDS[obstacle]}.`;
	return {
		...toTask(queue, idAt(queue.graph.nodes, task)),
		stuck: {
			cause: obstacle,
			at,
			reason
		}
	};
}
export { waves };
