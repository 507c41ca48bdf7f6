import { z } from "@hono/zod-openapi";
import type { Effect, Served, Target } from "./live/served.ts";
import type { Context } from "../../engine/session/context.ts";

/** A field of a body or a query. The verb checks its value; the schema describes it in the OpenAPI document. */
export interface Field {
  schema: z.ZodType;
  /** The field that this is another name for. */
  as?: string;
  /** A list that may be given as one text, with commas between its values. */
  commas?: true;
}

export type Input = Record<string, unknown>;

export interface Call {
  served: Served;
  target: Target;
  /** The request's other fields, under the verb's names. */
  input: Input;
  /** The same place, with its notices sent to the caller. */
  heard: (context: Context) => Context;
}

export interface Route {
  method: "get" | "post";
  /** As OpenAPI writes it. */
  path: string;
  /** Its `operationId`. */
  name: string;
  summary: string;
  fields: Record<string, Field>;
  /** No field is required, yet one must be given. */
  needsBody?: true;
  reply: z.ZodType;
  /** The answer follows from the view and the URL alone, so it is worked out once for each view. */
  steady?: true;
  run(call: Call): Promise<object>;
}

export function text(description: string): Field {
  return { schema: z.string().optional().describe(description) };
}

export function texts(description: string): Field {
  return { schema: z.array(z.string()).optional().describe(description) };
}

export function names(description: string): Field {
  return { ...texts(description), commas: true };
}

export function whole(description: string): Field {
  return { schema: z.int().min(0).optional().describe(description) };
}

export function truth(description: string): Field {
  return { schema: z.boolean().optional().describe(description) };
}

export function choice(values: readonly string[], description: string): Field {
  return { schema: z.enum(values).optional().describe(description) };
}

export function required({ schema }: Field): Field {
  return { schema: (schema as z.ZodOptional<z.ZodType>).unwrap().describe(schema.description!) };
}

export const TASK_NAME = z.union([z.int(), z.string()]);

export const REPO = text(
  "The repository, as owner/name. Needed only where several are served and the id does not say.",
);

export const ACTOR = {
  agent: text("Who is acting. Only the holder changes a claimed task."),
  force: truth("Go ahead even if another agent holds the task."),
};

/** Fields have the names that the CLI's flags and the MCP tools' arguments have. taOSmd's clients know a few by others. */
export function alias(as: string, field: Field): Field {
  return { ...field, schema: field.schema.describe(`Another name for \`${as}\`.`), as };
}

/** Runs a verb that writes to the target. */
export function write<T extends object>(
  { served, target, input, heard }: Call,
  verb: (context: Context, input: Input) => Promise<T>,
  effect: Effect = "writes",
): Promise<T> {
  return served.act(target, effect, ({ context, task }) => verb(heard(context), { ...input, task }));
}

/** A field's schema, whether or not it is optional. */
export function kindOf({ schema }: Field): z.ZodType {
  return schema instanceof z.ZodOptional ? (schema.unwrap() as z.ZodType) : schema;
}
