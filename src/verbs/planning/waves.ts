import * as z from "zod/mini";
import { findFootprints, pullsOf, type PullFiles } from "../../core/graph/planning/footprints.ts";
import { shortId, type Id } from "../../core/model/id.ts";
import { idAt, NONE } from "../../core/graph/nodes.ts";
import { labelsKeptOnceFree, type Obstacle, OBSTACLES } from "../../core/graph/planning/outlook.ts";
import { overlapsAmong } from "../../core/graph/planning/overlaps.ts";
import type { Queue } from "../../core/graph/queue.ts";
import { schedule, type Schedule } from "../../core/graph/planning/schedule.ts";
import { toTask } from "../../core/graph/to-task.ts";
import { findWaves, type Stuck } from "../../core/graph/planning/waves.ts";
import { counted } from "../../core/model/wording.ts";
import { assess, lookUpHistories } from "../../engine/sync/assess.ts";
import { store } from "../../engine/sync/store.ts";
import { spare } from "../../engine/sync/fetch/quota.ts";
import type { Engine } from "../../engine/sync/engine.ts";
import type { Context } from "../../engine/session/context.ts";
import { verb } from "../declare/verb.ts";
import { scopeTest } from "../../engine/session/select.ts";
import { isFiltered } from "../../engine/session/task-filter.ts";
import { withView } from "../../engine/session/with-view.ts";
import { SOURCES, described, filterFields } from "../declare/inputs.ts";
import * as out from "../declare/outputs.ts";
import { workHistoriesOf } from "../../core/graph/report/work-history.ts";
import { readPast } from "../../engine/session/read-past.ts";
import { forecastOutput, laneCount, toForecast } from "./forecast.ts";

const stuckTask = z.extend(out.task, {
  stuck: z.object({
    cause: z.enum(OBSTACLES),
    at: out.noted(out.text, "Where the cause lies: the task itself, or one that it waits on."),
    reason: out.text,
  }),
});
type StuckTask = z.output<typeof stuckTask>;

const slot = z.object({
  id: out.text,
  lane: out.noted(z.nullable(out.int), "From 1. Null is for work that takes none of these agents."),
  start: z.number(),
  end: z.number(),
});
const laneSchedule = z.object({ lanes: out.int, finish: z.number(), lowerBound: z.number(), slots: z.array(slot) });
export type Lanes = z.output<typeof laneSchedule>;

const wavePlan = out.object("WavePlan", {
  waves: z.array(z.object({ tasks: out.tasks, overlaps: z.array(z.object({ path: out.text, tasks: out.texts })) })),
  stuck: z.array(stuckTask),
  criticalPath: z.object({ tasks: out.texts, length: z.number() }),
  schedule: z.optional(laneSchedule),
  forecast: z.optional(forecastOutput),
  syncedAt: out.time,
});
export type WavePlan = z.output<typeof wavePlan>;

const HISTORIES_PER_POINT = 25;

export const waves = verb({
  summary: "sort the open tasks into layers that can run side by side",
  effect: "reads",
  sources: SOURCES,
  absentFrom: ["mcp", "http"],
  input: {
    lanes: described(
      z.optional(laneCount),
      "also schedule them for this many agents, and forecast when they will finish",
    ),
    ...filterFields,
  },
  output: wavePlan,
  run: (context, { lanes, ...filter }) =>
    withView(context, [], async (view, engine): Promise<WavePlan> => {
      const { queue: synced, syncedAt, viewer } = view;
      const queue = await withLabelsJudged(context, synced, engine);
      const { graph } = queue;
      const fits = isFiltered(filter) ? scopeTest({ queue, viewer }, filter) : undefined;
      const found = findWaves(queue, fits && ((task) => fits(queue.verdicts[task]!)));
      const pulls = [...new Set(Array.from(found.tasks).flatMap((task) => pullsOf(graph, task)))];
      const footprints = findFootprints(graph, found.tasks, await filesOf(context, pulls, engine));
      return {
        waves: found.layers.map((layer) => ({
          tasks: layer.map((task) => toTask(queue, idAt(graph.nodes, task))),
          overlaps: overlapsAmong(queue, footprints, layer),
        })),
        stuck: found.stuck.map((stuck) => toStuckTask(queue, stuck)),
        criticalPath: { tasks: found.criticalPath.map((task) => idAt(graph.nodes, task)), length: found.length },
        ...(lanes !== undefined && {
          schedule: toLanes(queue, lanes, schedule(queue, found, footprints, lanes)),
          forecast: toForecast(
            { queue, waves: found, footprints, lanes },
            workHistoriesOf(await readPast(context, view, { since: queue.snapshot.now }, engine)),
          ),
        }),
        syncedAt: new Date(syncedAt).toISOString(),
      };
    }),
});

/** Reads who applied each blocked task's label, since one that was set by hand holds the task after its blockers. */
async function withLabelsJudged(context: Context, queue: Queue, engine: Engine | undefined): Promise<Queue> {
  const { graph } = queue;
  const unjudged = graph.nodes.facts.flatMap((_, node) =>
    labelsKeptOnceFree(graph, node).flatMap(({ wanted }) => wanted),
  );
  if (unjudged.length === 0) return queue;
  const ids = unjudged.map((node) => idAt(graph.nodes, node));
  if (!engine || spare(engine.github, "graphql") < ids.length / HISTORIES_PER_POINT) {
    const why = engine ? "and the API quota is too low to ask" : "which only GitHub knows";
    context.notice?.(`This assumes that no blocked task's label was set by hand, ${why}.`);
    return queue;
  }
  if (!(await lookUpHistories(engine, ids))) return queue;
  const view = await assess(engine);
  store(engine, view);
  return withLabelsJudged(context, view.queue, engine);
}

async function filesOf(context: Context, pulls: readonly Id[], engine: Engine | undefined): Promise<PullFiles> {
  if (engine) return engine.github.pullFiles(pulls);
  if (pulls.length > 0) {
    context.notice?.(
      `Overlaps leave out the files of ${counted(pulls.length, "open pull request")}, which only GitHub knows.`,
    );
  }
  return new Map();
}

function toLanes({ graph }: Queue, lanes: number, { slots, finish, bound }: Schedule): Lanes {
  return {
    lanes,
    finish,
    lowerBound: bound,
    slots: slots.map(({ task, lane, start, end }) => ({
      id: idAt(graph.nodes, task),
      lane: lane === NONE ? null : lane + 1,
      start,
      end,
    })),
  };
}

const OBSTACLE_WORDS: Record<Obstacle, string> = {
  cycle: "is in a cycle",
  missing: "waits on something that is missing or cannot be read",
  dropped: "has a blocker that was closed without being done",
  elsewhere: "waits on an item in another repository",
  held: "is held",
  triage: "awaits acceptance",
  ignored: "is ignored",
  "empty-epic": "is an epic with no open children",
};

const SETTLING_WORDS = "is new, and held for a moment in case links are still to come";

function toStuckTask(queue: Queue, { task, obstacle, culprit }: Stuck): StuckTask {
  const at = idAt(queue.graph.nodes, culprit);
  const subject = culprit === task ? "It" : `It waits on ${shortId(queue.snapshot.repo, at)}, which`;
  const isNew = obstacle === "held" && queue.verdict(at)?.settling;
  const reason = `${subject} ${isNew ? SETTLING_WORDS : OBSTACLE_WORDS[obstacle]}.`;
  return { ...toTask(queue, idAt(queue.graph.nodes, task)), stuck: { cause: obstacle, at, reason } };
}
