// The answers, as the OpenAPI document describes them. The compiler holds each to the type that its verb gives.
import { z } from "@hono/zod-openapi";
import { STATES } from "../../core/model/states.ts";
import { ATTENTION_KINDS } from "../../verbs/read/overview.ts";
import { EVENT_KINDS } from "../../verbs/history/event.ts";
import type { Checked, Recorded } from "../../verbs/work/work-verbs.ts";
import type * as Api from "./contract.ts";
import { REFUSALS, STATUSES } from "./failure.ts";

const strings = z.array(z.string());
const time = z.iso.datetime();
const state = z.enum(STATES);
const source = z.enum(["native", "text"]);
const steps = z.array(z.object({ text: z.string(), done: z.boolean() }));

export const task = z
  .object({
    id: z.string(),
    number: z.int().nullable(),
    kind: z.enum(["issue", "pr"]),
    title: z.string(),
    url: z.string(),
    state,
    priority: z.int(),
    labels: strings,
    assignees: strings,
    parent: z.string().nullable(),
    claim: z.object({ id: z.int(), agent: z.string(), since: time, until: time }).nullable(),
    reasons: strings,
    metadata: z.record(z.string(), z.unknown()),
    blockedBy: z.array(z.object({ id: z.string().nullable(), resolved: z.boolean(), source })),
    blocks: strings,
  })
  .openapi("Task") satisfies z.ZodType<Api.Task>;

const tasks = z.array(task);

export const taskPage = z
  .object({
    tasks,
    total: z.int(),
    nextOffset: z.int().nullable(),
    syncedAt: time,
    captions: z.record(z.string(), z.string()).optional(),
  })
  .openapi("TaskPage") satisfies z.ZodType<Api.TaskPage>;

export const briefing = z.object({ text: z.string(), tasks }).openapi("Briefing") satisfies z.ZodType<Api.Briefing>;

export const shown = task
  .extend({
    body: z.string().nullable(),
    steps,
    unlinkedBlockers: z.int(),
    hold: z.object({ by: z.enum(["label", "deferral"]), reason: z.string() }).nullable(),
    hints: strings,
    children: strings,
    related: strings,
    duplicateOf: strings,
    discoveredFrom: strings,
    pullRequests: strings,
  })
  .openapi("ShownTask") satisfies z.ZodType<Api.ShownTask>;

export const explained = task
  .extend({ hints: strings, rank: z.int().nullable(), rankReasons: strings, startWith: tasks, inTheWay: strings })
  .openapi("ExplainedTask") satisfies z.ZodType<Api.ExplainedTask>;

export const edited = task.extend({ changes: strings }).openapi("EditedTask") satisfies z.ZodType<Api.Edited>;

export const created = edited
  .extend({ key: z.string(), created: z.boolean() })
  .openapi("CreatedTask") satisfies z.ZodType<Api.Created>;

export const updated = edited
  .extend({ newlyReady: tasks.optional().describe("With the status `closed` or `superseded`.") })
  .openapi("UpdatedTask") satisfies z.ZodType<Api.Edited & Partial<Api.Closed>>;

export const closed = task.extend({ newlyReady: tasks }).openapi("ClosedTask") satisfies z.ZodType<Api.Closed>;

export const recorded = z
  .object({
    id: z.string(),
    number: z.int(),
    kind: z.enum(["plan", "note", "summary"]),
    agent: z.string(),
    url: z.string(),
    steps: steps.optional(),
  })
  .openapi("Record") satisfies z.ZodType<Recorded>;

export const checked = z
  .object({ id: z.string(), number: z.int(), step: z.int(), steps })
  .openapi("CheckedStep") satisfies z.ZodType<Checked>;

const event = z.object({
  at: time,
  kind: z.enum(EVENT_KINDS),
  actor: z.string().nullable(),
  summary: z.string(),
  text: z.string().optional(),
  source: z.enum(["github", "journal"]),
});

export const history = z
  .object({ task, events: z.array(event) })
  .openapi("History") satisfies z.ZodType<Api.TaskHistory>;

const node = z.object({
  id: z.string(),
  name: z.string(),
  title: z.string().nullable(),
  state: z.enum([...STATES, "open", "missing"]),
});
const link = z.union([
  z.object({ type: z.literal("blockedBy"), blocker: z.string(), blocked: z.string(), source, resolved: z.boolean() }),
  z.object({ type: z.literal("parent"), parent: z.string(), child: z.string() }),
]);

export const graph = z
  .object({
    root: z.string().nullable(),
    nodes: z.array(node),
    links: z.array(link),
    criticalPath: strings,
    text: z.string().optional(),
    syncedAt: time,
  })
  .openapi("Graph") satisfies z.ZodType<Api.TaskGraph>;

const repo = z.object({
  repo: z.string(),
  syncedAt: time.nullable(),
  withheld: z.string().nullable(),
  problem: z.string().nullable(),
  pendingDeliveries: z.int(),
  pendingWrites: z.int(),
});

export const queue = z
  .object({
    counts: z.record(state, z.int()),
    labels: strings,
    projects: strings,
    assignees: strings,
    attention: z.array(z.object({ kind: z.enum(ATTENTION_KINDS), ids: strings, message: z.string() })),
    attentionTotal: z.int(),
    syncedAt: time,
    readOnly: z.boolean(),
    repos: z.array(repo),
  })
  .openapi("Queue") satisfies z.ZodType<Api.QueuePage>;

export const notices = z
  .object({ notices: strings.optional().describe("Sentences, when there is something to add.") })
  .openapi("Notices");

export const change = z
  .object({ ids: strings.nullable().describe("Null when any task may have changed."), syncedAt: time.nullable() })
  .openapi("ChangeEvent") satisfies z.ZodType<Api.ChangeEvent>;

export const health = z
  .object({ status: z.enum(["starting", "ok", "degraded"]), version: z.string() })
  .openapi("Health");

export const receipt = z.object({ status: z.enum(["stored", "repeated", "ignored"]) }).openapi("Receipt");

export const failure = z
  .object({
    error: z.object({
      code: z.enum(Object.keys({ ...STATUSES, ...REFUSALS })),
      message: z.string(),
      field: z.string().optional(),
      remedy: z
        .array(
          z.object({
            verb: z.string().optional().describe("Without it, the same request with this input added."),
            input: z
              .record(z.string(), z.union([z.string(), strings, z.number(), z.literal(true), z.null()]))
              .describe("Null is for the caller to fill in."),
            needsPerson: z.literal(true).optional(),
            overrules: z.string().optional().describe("What `force` would overrule."),
          }),
        )
        .optional()
        .describe("What the message suggests, in order."),
    }),
  })
  .openapi("Error") satisfies z.ZodType<Api.ErrorReply>;
