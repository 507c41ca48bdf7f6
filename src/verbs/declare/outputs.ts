// What many verbs give. OpenAPI and the library's type declarations are generated from such schemas.
import * as z from "zod/mini";
import type { Task } from "../../core/model/task.ts";
import { CHECKS, REVIEWS, REWORK_CAUSES } from "../../core/model/pull.ts";
import { STATES } from "../../core/model/states.ts";

export const SCHEMA_NOTES = z.registry<{ id?: string; description?: string }>();

/** Gives a schema the name that OpenAPI and the library's types know it by. */
export function named<Schema extends z.ZodMiniType>(id: string, schema: Schema): Schema {
  SCHEMA_NOTES.add(schema as z.ZodMiniType, { id });
  return schema;
}

export function object<Shape extends z.core.$ZodShape>(id: string, shape: Shape): z.ZodMiniObject<Shape> {
  return named(id, z.object(shape)) as z.ZodMiniObject<Shape>;
}

export function noted<Schema extends z.ZodMiniType>(schema: Schema, description: string): Schema {
  const copy = z.clone(schema, schema.def);
  SCHEMA_NOTES.add(copy as z.ZodMiniType, { description });
  return copy;
}

export const text = z.string();
export const texts = z.array(text);
export const int = z.int();
export const bool = z.boolean();
export const time = z.iso.datetime();
export const state = z.enum(STATES);
export const linkSource = z.enum(["native", "text"]);
export const steps = z.array(z.object({ text, done: bool }));

export const pullRequest = z.object({
  number: int,
  url: text,
  branch: text,
  draft: bool,
  checks: z.enum(CHECKS),
  review: z.enum(REVIEWS),
  conflicts: z.nullable(bool),
});

export const task = named(
  "Task",
  z.object({
    id: text,
    number: z.nullable(int),
    kind: z.enum(["issue", "pr"]),
    title: text,
    url: text,
    state,
    priority: int,
    labels: texts,
    assignees: texts,
    parent: z.nullable(text),
    milestone: z.nullable(text),
    claim: z.nullable(z.object({ id: int, agent: text, since: time, until: time })),
    question: z.nullable(z.object({ text, agent: text, since: time, url: text })),
    reasons: texts,
    metadata: z.record(text, z.unknown()),
    blockedBy: z.array(z.object({ id: z.nullable(text), resolved: bool, source: linkSource })),
    blocks: texts,
    pullRequests: z.array(pullRequest),
    base: z.nullable(text),
    rework: z.array(z.enum(REWORK_CAUSES)),
  }),
) satisfies z.ZodMiniType<Task>;

export const tasks = z.array(task);

export const taskList = named("TaskList", z.object({ tasks, total: int, syncedAt: time }));
export type TaskList = z.output<typeof taskList>;
