// How a verb describes its input, and what many verbs take.
// A schema's error message says what was expected, as in "a whole number from 0 up".
import * as z from "zod/mini";
import { TASK_NAME_FORMS } from "../../engine/session/task-name.ts";
import type { Field, Fields } from "./field.ts";

const FIELDS = new WeakMap<z.core.$ZodType, Field>();
const TYPES = new WeakMap<z.core.$ZodType, Field["type"]>();

/** Offers a field to users. One that is not described is for readyq's own code, and no door accepts it. */
export function described<Schema extends z.ZodMiniType>(schema: Schema, about: string, more?: Partial<Field>): Schema {
  const copy = z.clone(schema, schema.def);
  FIELDS.set(copy, { about, type: "text", required: !schema._zod.optin, ...kindOf(schema), ...more });
  return copy;
}

export function fieldsOf(shape: z.core.$ZodShape): Fields {
  const offered = Object.entries(shape).filter(([, schema]) => FIELDS.has(schema));
  return Object.fromEntries(offered.map(([name, schema]) => [name, FIELDS.get(schema)!]));
}

function kindOf(schema: z.core.$ZodType): Partial<Field> {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if (TYPES.has(schema)) return { type: TYPES.get(schema) };
  if (def.type === "optional" || def.type === "default") return kindOf(def.innerType);
  if (def.type === "pipe") return kindOf(def.out);
  if (def.type === "array") return { ...kindOf(def.element), list: "commas" };
  if (def.type === "enum") return { choices: Object.keys(def.entries) };
  if (def.type === "boolean") return { type: "flag" };
  return def.type === "number" ? { type: "count" } : {};
}

/** Says what a schema holds where that cannot be told from its parts. */
function ofType<Schema extends z.ZodMiniType>(type: Field["type"], schema: Schema): Schema {
  TYPES.set(schema, type);
  return schema;
}

/** A count, which a command line or a workflow gives as text. */
export function count(fallback: number): z.ZodMiniDefault<z.ZodMiniType<number, number | string>> {
  const error = "a whole number from 0 up";
  const digits = z.pipe(z.string().check(z.regex(/^\s*\d{1,15}\s*$/, error)), z.transform(Number));
  return z._default(ofType("count", z.union([z.int(error).check(z.gte(0, error)), digits], error)), fallback);
}

export const flag = z._default(z.boolean("true or false"), false);

export const words = z._default(z.array(z.string("text"), "a list"), []);

export const taskName = ofType(
  "task",
  z.pipe(
    z.union([z.string(), z.number()], TASK_NAME_FORMS),
    z.transform((name) => String(name).trim()),
  ),
);

export const taskNames = z._default(z.array(taskName, "a list of issues"), []);

export const taskField = described(taskName, "the task's number", { positional: true });

export const optionalTaskField = described(z.optional(taskName), "the task's number", { positional: true });

export const agentField = described(
  z.optional(z.string("an agent's name")),
  "who you are (default: READYQ_AGENT, else your client's session, else this worktree)",
  { value: "name" },
);

const filter = (short: string, value: string): Partial<Field> => ({ short, value, notEmpty: true });

export const filterFields = {
  // Only the verb knows which commas belong to a label's name.
  label: described(words, "only tasks with all of these labels", { ...filter("l", "names"), list: "whole" }),
  project: described(
    z.optional(z.string("a project's name")),
    "only tasks of this project in the settings",
    filter("p", "name"),
  ),
  assignee: described(
    z.optional(z.string("a login, an agent's name, or @me")),
    "only tasks assigned to this login or @me, or claimed by this agent",
    filter("a", "login"),
  ),
  parent: described(z.optional(taskName), "only tasks anywhere below this issue", { notEmpty: true }),
  milestone: described(
    z.optional(z.pipe(z.union([z.string(), z.int()], "a milestone's title or number"), z.transform(String))),
    "only tasks in this milestone",
    { type: "text", ...filter("m", "title") },
  ),
  excludeLabel: described(words, "no task with any of these labels", { value: "names", notEmpty: true, list: "whole" }),
};

/** Where a verb can read the queue from besides GitHub. A door turns these into the context's `source`. */
export const SOURCES: Record<"asOf" | "offline" | "from", Field> = {
  asOf: { type: "text", value: "time", about: 'answer as at that time: 2:30, "yesterday 14:00", "3h ago" or ISO 8601' },
  offline: { type: "flag", about: "answer from the mirror, without syncing" },
  from: {
    type: "text",
    value: "file",
    notEmpty: true,
    about: "answer from a `gh issue list --json` export, or any plan that import takes; - is standard input",
  },
};

/** For the declaration of a verb that needs only the queue, wherever that comes from. */
export const READS_ANY_QUEUE = { effect: "reads", sources: SOURCES, severalRepos: true } as const;
