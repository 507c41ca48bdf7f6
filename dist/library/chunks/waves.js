import { Dt as array, Mn as object, Pn as optional, Xt as extend, jn as number, kn as nullable, yt as _enum } from "./schemas.js";
import { n as findFootprints, r as pullsOf } from "./footprints.js";
import { s as shortId } from "./id.js";
import { G as assess, Gt as spare, J as lookUpHistories, dr as idAt, gr as toTask, t as store, ti as counted } from "./store.js";
import { i as OBSTACLES, s as labelsKeptOnceFree } from "./critical-path.js";
import { t as overlapsAmong } from "./overlaps.js";
import { S as schedule, f as readPast, h as workHistoriesOf, i as toForecast, n as forecastOutput, r as laneCount, x as findWaves } from "./forecast.js";
import { r as verb } from "./verb.js";
import { r as scopeTest } from "./select.js";
import { t as isFiltered } from "./task-filter.js";
import { t as withView } from "./with-view.js";
import { a as described, n as SOURCES, s as filterFields } from "./inputs.js";
import { a as noted, d as tasks, f as text, l as task, m as time, n as int, o as object$1, p as texts } from "./outputs.js";
// src/verbs/planning/waves.ts
const stuckTask = extend(task, { stuck: object({
	cause: _enum(OBSTACLES),
	at: noted(text, "Where the cause lies: the task itself, or one that it waits on."),
	reason: text
}) });
const slot = object({
	id: text,
	lane: noted(nullable(int), "From 1. Null is for work that takes none of these agents."),
	start: number(),
	end: number()
});
const laneSchedule = object({
	lanes: int,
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
	forecast: optional(forecastOutput),
	syncedAt: time
});
const HISTORIES_PER_POINT = 25;
const waves = verb({
	summary: "sort the open tasks into layers that can run side by side",
	effect: "reads",
	sources: SOURCES,
	absentFrom: ["mcp", "http"],
	input: {
		lanes: described(optional(laneCount), "also schedule them for this many agents, and forecast when they will finish"),
		...filterFields
	},
	output: wavePlan,
	run: (context, { lanes, ...filter }) => withView(context, [], async (view, engine) => {
		const { queue: synced, syncedAt, viewer } = view;
		const queue = await withLabelsJudged(context, synced, engine);
		const { graph } = queue;
		const fits = isFiltered(filter) ? scopeTest({
			queue,
			viewer
		}, filter) : void 0;
		const found = findWaves(queue, fits && ((task) => fits(queue.verdicts[task])));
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
			...lanes !== void 0 && {
				schedule: toLanes(queue, lanes, schedule(queue, found, footprints, lanes)),
				forecast: toForecast({
					queue,
					waves: found,
					footprints,
					lanes
				}, workHistoriesOf(await readPast(context, view, { since: queue.snapshot.now }, engine)))
			},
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
