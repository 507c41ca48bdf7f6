import type * as z from "zod/mini";
import { capitalised, kebabCase } from "../../core/model/spelling.ts";
import type { Context } from "../../engine/session/context.ts";
import type { Field, Given } from "../../verbs/declare/field.ts";
import type { AnyVerb } from "../../verbs/declare/verb.ts";
import type { Effect, Served, Target, VerbScope } from "./live/served.ts";
import { blame, UserError } from "../../core/model/user-error.ts";

/** A field of a body or a query. The verb checks its value. */
export interface RouteField extends Field {
  /** The field that this is another name for. */
  as?: string;
  range?: { minimum: number; maximum: number };
}

export interface Call {
  served: Served;
  target: Target;
  /** The request's other fields, under the verb's names. */
  input: Given;
  /** The same place, with its notices sent to the caller. */
  heard: (context: Context) => Context;
}

export interface Route {
  verb: AnyVerb;
  method: "get" | "post";
  /** As OpenAPI writes it. */
  path: string;
  /** Its `operationId`. */
  name: string;
  summary: string;
  fields: Record<string, RouteField>;
  /** No field is required, yet one must be given. */
  needsBody?: true;
  reply: z.ZodMiniType;
  /** The answer follows from the view and the URL alone, so it is worked out once for each view. */
  steady?: true;
  run(call: Call): Promise<object>;
}

/** How a route differs from the usual one. `fields` adds, replaces, or with null takes away. */
type Changes = Partial<Omit<Route, "fields">> & { fields?: Record<string, RouteField | null> };

/** A verb that reads is a GET and any other a POST, at `/tasks/{id}/NAME` if it takes a task and else at `/NAME`. */
export function routeOf(name: string, verb: AnyVerb, changes: Changes = {}): Route {
  const reads = verb.effect === "reads";
  const fields = Object.entries({
    ...verb.fields,
    task: null,
    ...(verb.fields.agent && { agent: verb.needsAgent ? HOLDER : AGENT }),
    repo: REPO,
    asOf: (reads && verb.sources?.asOf) || null,
    ...changes.fields,
  });
  return {
    verb,
    name,
    method: reads ? "get" : "post",
    path: `${verb.fields.task ? "/tasks/{id}" : ""}/${kebabCase(name)}`,
    summary: capitalised(verb.summary),
    reply: verb.output,
    run: (call) => (reads ? read : write)(call, verb.untyped),
    ...changes,
    fields: Object.fromEntries(fields.filter((entry): entry is [string, Field] => entry[1] !== null)),
  };
}

export const text = (about: string): Field => ({ type: "text", about });

const REPO = text("the repository, as owner/name; needed only where several are served and the id does not say");
export const AGENT = text("who is acting; only the holder changes a claimed task");
const HOLDER = { ...text("the agent's name, which no other agent may use"), required: true };

/** Fields have the names that the CLI's flags and the MCP tools' arguments have. taOSmd's clients know a few by others. */
export function alias(as: string, field: Field): RouteField {
  return { ...field, about: `another name for \`${as}\``, as };
}

type Untyped<Result> = (context: Context, input: Given) => Promise<Result>;

/** Runs a reading verb: from memory, or for the past from the target's journal. */
export function read<Result>({ served, target, input, heard }: Call, verb: Untyped<Result>): Promise<Result> {
  const { asOf, ...rest } = input;
  if (typeof asOf !== "string") return served.read(target, (context, task) => verb(heard(context), { ...rest, task }));
  return served.act(target, "reads", ({ context, task }) =>
    verb(heard({ ...context, source: { kind: "journal", asOf } }), { ...rest, task }),
  );
}

/** Runs a verb that writes to the target. */
export function write<Result>(
  { served, target, input, heard }: Call,
  verb: Untyped<Result>,
  effect: Effect = "writes",
): Promise<Result> {
  return served.act(target, effect, ({ context, task }) => verb(heard(context), { ...input, task }));
}

/** The id of the task that a field's value names. */
export async function idIn(field: string, value: unknown, idOf: VerbScope["idOf"]): Promise<string> {
  if (typeof value === "string" ? value.trim() !== "" : Number.isInteger(value))
    return idOf(String(value)).catch((error: unknown) => Promise.reject(blame(field, error)));
  const message = `${field} is ${JSON.stringify(value).slice(0, 100)}. Give a task's number, id or key.`;
  throw new UserError("bad-usage", message, { field });
}
