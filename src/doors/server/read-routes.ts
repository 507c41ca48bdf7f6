import { z } from "@hono/zod-openapi";
import { UserError } from "../../core/model/user-error.ts";
import { graph } from "../../verbs/planning/graph.ts";
import { list, STATE_NAMES } from "../../verbs/read/list.ts";
import { overview } from "../../verbs/read/overview.ts";
import { history } from "../../verbs/history/history.ts";
import type { Context } from "../../engine/session/context.ts";
import { prime } from "../../verbs/read/prime.ts";
import { show, why } from "../../verbs/read/show.ts";
import { captionsOf } from "./captions.ts";
import type { QueuePage, TaskPage } from "./contract.ts";
import * as replies from "./replies.ts";
import { choice, REPO, text, texts, truth, whole, type Call, type Field, type Input, type Route } from "./route.ts";
import { remembered } from "./remembered.ts";
import { STATUS_NAMES, withoutStatus } from "./status-filter.ts";

const LARGEST_PAGE = 500;

const SOURCE = {
  repo: REPO,
  asOf: text('Answer from the journal as at this time: ISO 8601, or words such as "3h ago".'),
};

export const FILTERS = {
  label: texts("Only tasks with all of these labels."),
  project: text("Only tasks of this project in the settings."),
  assignee: text("Only tasks assigned to this login, or claimed by this agent."),
};

const LIST = {
  ...FILTERS,
  search: text("Only tasks with these words in their title, labels or agent, or with this number."),
  order: choice(["recent"], "The most recently closed or changed first. Otherwise by state, and ready tasks by rank."),
  limit: { schema: z.int().min(1).max(LARGEST_PAGE).optional().describe("The page's size. The default is 20.") },
  offset: whole("How many tasks to skip: the `nextOffset` of the page before."),
  ...SOURCE,
  repo: text("Only tasks of this repository."),
};

function among(values: readonly string[], description: string): Field {
  return { schema: z.array(z.enum(values)).optional().describe(description), commas: true };
}

const STATES = {
  state: among(STATE_NAMES, "Only these states, or `all`. The default, `open`, is every open one."),
  status: among(
    STATUS_NAMES,
    "As `state`, but `blocked` also finds held tasks, and `superseded` those closed as not planned.",
  ),
};

const GRAPH = {
  format: choice(["json", "tree", "mermaid", "dot"], "Any but json adds the drawing as `text`."),
  resolved: truth("Draw resolved blockers too."),
  ...SOURCE,
};

/** A briefing or a graph of one repository alone would leave out what blocks it. */
const WHOLE = { repo: text("With `asOf`, whose journal to read. The present answer covers every served repository.") };

const AGENT = { agent: text("Who asks, so that the briefing can point out the task that they hold.") };

/** Runs a reading verb: from memory, or for the past from the target's journal. */
function read<T>(
  { served, target, input, heard }: Call,
  verb: (context: Context, input: Input) => Promise<T>,
): Promise<T> {
  const { asOf, ...rest } = input;
  if (typeof asOf !== "string") return served.read(target, (context, task) => verb(heard(context), { ...rest, task }));
  return served.act(target, "reads", ({ context, task }) =>
    verb(heard({ ...context, source: { kind: "journal", asOf } }), { ...rest, task }),
  );
}

async function page(call: Call): Promise<TaskPage> {
  const { limit, offset = 0 } = call.input;
  const size = limit === undefined ? 1 : /^\s*\d+\s*$/.test(limit as string) ? Number(limit) : NaN;
  if (Number.isNaN(size) || size < 1 || size > LARGEST_PAGE) {
    const message = `limit is ${Number.isNaN(size) ? JSON.stringify(limit).slice(0, 100) : size}. Give 1 to ${LARGEST_PAGE}, and follow \`nextOffset\` for more.`;
    throw new UserError("bad-usage", message, { field: "limit" });
  }
  const found = await read(call, (context, input) => list(context, { ...input, repo: call.target.repo }));
  const end = Number(offset) + found.tasks.length;
  const ids = found.tasks.map(({ id }) => id);
  const captions = call.input.asOf === undefined ? captionsOf((await call.served.view()).queue, ids) : undefined;
  return { ...found, nextOffset: end < found.total ? end : null, captions };
}

async function queue(call: Call): Promise<QueuePage> {
  const { served } = call;
  const glance = await remembered(await served.view(), "overview", () => read(call, overview));
  return { ...glance, readOnly: served.readOnly, repos: served.repos() };
}

/** A path with no parameter comes before one that it would also match. */
export const READ_ROUTES: Route[] = [
  {
    method: "get",
    path: "/queue",
    name: "queue",
    summary: "Counts by state, what needs attention, and how each repository's sync stands",
    fields: {},
    reply: replies.queue,
    run: queue,
  },
  {
    method: "get",
    path: "/tasks",
    name: "list",
    summary: "A page of tasks",
    fields: { ...STATES, ...LIST },
    reply: replies.taskPage,
    steady: true,
    run: (call) => page({ ...call, input: withoutStatus(call.input) }),
  },
  {
    method: "get",
    path: "/tasks/ready",
    name: "ready",
    summary: "A page of the tasks that can start now, best first",
    fields: LIST,
    reply: replies.taskPage,
    steady: true,
    run: (call) => page({ ...call, input: { ...call.input, state: ["ready"] } }),
  },
  {
    method: "get",
    path: "/tasks/prime",
    name: "prime",
    summary: "The queue's briefing",
    fields: { ...AGENT, ...SOURCE, ...WHOLE },
    reply: replies.briefing,
    steady: true,
    run: (call) => read(call, prime),
  },
  {
    method: "get",
    path: "/graph",
    name: "graph",
    summary: "All open tasks with their links, and the critical path",
    fields: { ...GRAPH, ...WHOLE },
    reply: replies.graph,
    steady: true,
    run: (call) => read(call, graph),
  },
  {
    method: "get",
    path: "/tasks/{id}",
    name: "show",
    summary: "One task, with its body, steps and links",
    fields: SOURCE,
    reply: replies.shown,
    run: (call) => read(call, show),
  },
  {
    method: "get",
    path: "/tasks/{id}/why",
    name: "why",
    summary: "Why a task has its state and rank, and what to start with",
    fields: SOURCE,
    reply: replies.explained,
    run: (call) => read(call, why),
  },
  {
    method: "get",
    path: "/tasks/{id}/prime",
    name: "primeTask",
    summary: "A task's briefing",
    fields: { full: truth("Add every record."), ...SOURCE },
    reply: replies.briefing,
    run: (call) => read(call, prime),
  },
  {
    method: "get",
    path: "/tasks/{id}/graph",
    name: "graphTask",
    summary: "The tasks around one, and the critical path through it",
    fields: GRAPH,
    reply: replies.graph,
    run: (call) => read(call, graph),
  },
  {
    method: "get",
    path: "/tasks/{id}/history",
    name: "history",
    summary: "What happened to a task, from GitHub's timeline and the journal",
    fields: SOURCE,
    reply: replies.history,
    run: (call) =>
      call.input.asOf === undefined
        ? call.served.act(call.target, "reads", ({ context, task }) => history(call.heard(context), { task }))
        : read(call, history),
  },
];
