// A field of a verb's input says here what kind it is. Each door has one rule for each kind.
import * as z from "zod/mini";
import { betweenCommas } from "../../core/model/spelling.ts";
import { UserError } from "../../core/model/user-error.ts";

export interface Field {
  /** One phrase, as in a flag's help. */
  about: string;
  /** `pairs` is an object, which a command line gives as KEY=VALUE. It gives an `object` as a file of JSON. */
  type: "text" | "flag" | "count" | "task" | "number-or-text" | "date" | "pairs" | "object";
  required?: boolean;
  /** A list, whose values may be given as one text with commas between them, or are each taken whole. */
  list?: "commas" | "whole";
  /** A text that JSON may give as a list of its lines. */
  lines?: true;
  choices?: readonly string[];

  // The rest is for the command line.
  positional?: true;
  short?: string;
  /** What help calls the flag's value. */
  value?: string;
  /** Adds a `--NAME-file` flag, which supplies the text. */
  file?: { short?: string };
  /** Adds a `--no-NAME` flag with this help, which gives an empty list. */
  none?: string;
  /** `--label "$UNSET"` must not hand a script every task. */
  notEmpty?: true;
  conflicts?: string[];
  /** It has no flag. */
  cli?: false;
}

export type Fields = Record<string, Field>;

/** A verb's input as a door has read it, before it is checked. */
export type Given = Record<string, unknown>;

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
export function ofType<Schema extends z.ZodMiniType>(type: Field["type"], schema: Schema): Schema {
  TYPES.set(schema, type);
  return schema;
}

/** A value from JSON, in the form that the verb takes. A text that holds no value is left for the verb to judge. */
export function fromJson(name: string, { list, lines }: Field, value: unknown): unknown {
  if (lines && Array.isArray(value)) {
    if (value.every((line) => typeof line === "string")) return value.join("\n");
    const message = `${name} holds something that is not text. Give each step as a string.`;
    throw new UserError("bad-usage", message, { field: name });
  }
  if (!list || typeof value !== "string") return value;
  const values = list === "commas" ? betweenCommas(value) : [];
  return values.length > 0 ? values : [value];
}
