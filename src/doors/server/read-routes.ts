// The reading routes that differ from what `routeOf` would make of their verb.
import { UserError } from "../../core/model/user-error.ts";
import type { Context } from "../../engine/session/context.ts";
import type { Given } from "../../verbs/declare/field.ts";
import { history } from "../../verbs/history/history.ts";
import { graph } from "../../verbs/planning/graph.ts";
import { list, ready } from "../../verbs/read/list.ts";
import { overview } from "../../verbs/read/overview.ts";
import { prime } from "../../verbs/read/prime.ts";
import { show } from "../../verbs/read/show.ts";
import { report } from "../../verbs/report/report.ts";
import type { QueuePage, ShownTask, TaskPage } from "./contract.ts";
import { remembered } from "./remembered.ts";
import * as replies from "./replies.ts";
import { read, routeOf, text, type Call, type Route, type RouteField } from "./route.ts";
import { STATUS, withoutStatus } from "./status-filter.ts";
import { captionsOf } from "./captions.ts";

const LARGEST_PAGE = 500;

const PAGE: Record<string, RouteField> = {
  limit: { type: "count", range: { minimum: 1, maximum: LARGEST_PAGE }, about: "the page's size (default: 20)" },
  offset: { type: "count", about: "how many tasks to skip: the `nextOffset` of the page before" },
  repo: text("only tasks of this repository"),
};

/** A briefing or a graph of one repository alone would leave out what blocks it. */
const WHOLE = { repo: text("with `asOf`, whose journal to read; the present answer covers every served repository") };

const FORMAT = { format: { ...graph.fields.format!, about: "any but json, the default, adds the drawing as `text`" } };

async function page(call: Call): Promise<TaskPage> {
  const { limit, offset = 0 } = call.input;
  const size = limit === undefined ? 1 : /^\s*\d+\s*$/.test(limit as string) ? Number(limit) : NaN;
  if (Number.isNaN(size) || size < 1 || size > LARGEST_PAGE) {
    const message = `limit is ${Number.isNaN(size) ? JSON.stringify(limit).slice(0, 100) : size}. Give 1 to ${LARGEST_PAGE}, and follow \`nextOffset\` for more.`;
    throw new UserError("bad-usage", message, { field: "limit" });
  }
  const found = await read(call, (context, input) => list.untyped(context, { ...input, repo: call.target.repo }));
  const end = Number(offset) + found.tasks.length;
  const ids = found.tasks.map(({ id }) => id);
  const captions = call.input.asOf === undefined ? captionsOf((await call.served.view()).queue, ids) : undefined;
  return { ...found, nextOffset: end < found.total ? end : null, captions };
}

async function queue(call: Call): Promise<QueuePage> {
  const { served } = call;
  const counted = await remembered(await served.view(), "overview", () => read(call, overview.untyped));
  return { ...counted, readOnly: served.readOnly, repos: served.repos() };
}

function showTask(context: Context, { skipComments, ...input }: Given): Promise<ShownTask> {
  const { source } = context;
  if (!skipComments || source.kind !== "view") return show.untyped(context, input);
  return show.untyped({ ...context, source: { ...source, liveContext: undefined } }, input);
}

/** A path with no parameter comes before one that it would also match. */
export const READ_ROUTES: Route[] = [
  routeOf("queue", overview, {
    summary: "Counts by state, what needs attention, and how each repository's sync stands",
    fields: { repo: null, asOf: null },
    reply: replies.queue,
    run: queue,
  }),
  routeOf("list", list, {
    path: "/tasks",
    fields: { status: STATUS, ...PAGE },
    reply: replies.taskPage,
    steady: true,
    run: (call) => page({ ...call, input: withoutStatus(call.input) }),
  }),
  routeOf("ready", ready, {
    path: "/tasks/ready",
    fields: PAGE,
    reply: replies.taskPage,
    steady: true,
    run: (call) => page({ ...call, input: { ...call.input, state: ["ready"] } }),
  }),
  routeOf("prime", prime, {
    path: "/tasks/prime",
    summary: "The queue's briefing",
    fields: { agent: text("who asks, so that the briefing can point out their task"), full: null, ...WHOLE },
    steady: true,
  }),
  routeOf("graph", graph, {
    path: "/graph",
    summary: "All open tasks with their links, and the critical path",
    fields: { ...FORMAT, ...WHOLE },
    steady: true,
  }),
  routeOf("report", report, { fields: WHOLE, steady: true }),
  routeOf("show", show, {
    path: "/tasks/{id}",
    fields: { skipComments: { type: "flag", about: "answer from memory, without asking GitHub for the comments" } },
    run: (call) => read(call, showTask),
  }),
  routeOf("prime", prime, { name: "primeTask", summary: "A task's briefing", fields: { agent: null } }),
  routeOf("graph", graph, {
    name: "graphTask",
    summary: "The tasks around one, and the critical path through it",
    fields: FORMAT,
  }),
  routeOf("history", history, {
    // The view in memory has no timelines, so the present is read from GitHub.
    run: (call) =>
      call.input.asOf === undefined
        ? call.served.act(call.target, "reads", ({ context, task }) => history(call.heard(context), { task: task! }))
        : read(call, history.untyped),
  }),
];
