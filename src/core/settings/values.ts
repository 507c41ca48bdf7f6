// The kinds of value that a setting can have. Every scalar arrives as the text that was typed, so that a label such as
// `1.10` or `no` keeps its spelling. Each message completes the sentence "KEY is VALUE. …".
import * as z from "zod";
import { MAX_LABEL_LENGTH } from "./settings.ts";
import { readSpan, SPAN } from "../model/time.ts";

const YES = /^(true|yes|on)$/i;
const NO = /^(false|no|off)$/i;

export const isOff = (text: string): boolean => NO.test(text) || /^none$/i.test(text);

/**
 * What editors are told of a value that is read from text, in place of the form that is checked. An editor gives YAML's
 * own types, so `1.10` is a number to it.
 */
export const writtenForms = new WeakMap<object, (checked: JsonSchema) => JsonSchema>();
export type JsonSchema = z.core.JSONSchema.BaseSchema;

export function written<T extends z.ZodType>(schema: T, form: (checked: JsonSchema) => JsonSchema): T {
  writtenForms.set(schema, form);
  return schema;
}

/** Also allows these words, without offering them first. */
export function orWords<T extends z.ZodType>(schema: T, others: (string | boolean)[]): T {
  return written(schema, (checked) => ({ anyOf: [checked, { enum: others }] }));
}

const OFF_WORDS = [false, "no", "off"];

/** Turns typed text into the form that `schema` checks. */
export function fromText<T>(read: (text: string) => unknown, schema: z.ZodType<T>): z.ZodType<T> {
  return z.preprocess((value) => (typeof value === "string" ? read(value.trim()) : value), schema);
}

export const flag = orWords(
  fromText((text) => (YES.test(text) ? true : NO.test(text) ? false : text), z.boolean("Expected true or false.")),
  ["yes", "on", "no", "off"],
);

export function count(min: number, max?: number): z.ZodType<number> {
  const error = `Expected a whole number, ${max === undefined ? `${min} or more` : `from ${min} to ${max}`}.`;
  const from = z.int({ error, abort: true }).min(min, error);
  return fromText(
    (text) => (/^\d+$/.test(text) ? Number(text) : text),
    max === undefined ? from : from.max(max, error),
  );
}

/** `off` names the choice that "off", "no" and "false" stand for, if there is one. */
export function choice<const T extends string>(choices: readonly T[], off?: T): z.ZodType<T> {
  const schema = fromText(
    (text) => (off && isOff(text) ? off : text.toLowerCase()),
    z.enum(choices, `Expected ${choices.slice(0, -1).join(", ")} or ${choices.at(-1)}.`),
  );
  return off ? orWords(schema, OFF_WORDS) : schema;
}

/** In milliseconds. The limits are written as a user would write them. */
export function duration(min: string, max: string): z.ZodType<number> {
  const error = `Expected a time with its unit, such as 30s, 5m or 1h, from ${min} to ${max}.`;
  const time = { type: "string", pattern: SPAN.source } as const;
  return written(z.union([z.string(), z.literal(0)], error), () =>
    min === "0" ? { anyOf: [time, { const: 0 }] } : time,
  )
    .transform((text) => readSpan(String(text)))
    .refine((time) => time >= readSpan(min) && time <= readSpan(max), error);
}

export function words(what: string): z.ZodString {
  return z.string(`Expected ${what}.`).trim().min(1, `Expected ${what}.`);
}

export const label = words("a label").refine(
  (name) => Array.from(name).length <= MAX_LABEL_LENGTH,
  `Expected at most ${MAX_LABEL_LENGTH} characters, which is GitHub's limit for a label.`,
);

export const login = z
  .string()
  .trim()
  .toLowerCase()
  // `app/NAME` is how gh and GitHub's search spell a bot.
  .overwrite((name) => name.replace(/^@/, "").replace(/^app\/(.+)/, "$1[bot]"))
  .regex(/^[a-z\d][\w-]*(\[bot\])?$/, 'Expected one account, such as octocat or "dependabot[bot]". Teams do not work.')
  .refine((name) => name !== "github-actions", 'A workflow\'s account is spelled "github-actions[bot]".');

const LIST_FORM: JsonSchema = {
  anyOf: [
    { type: ["array", "string", "number"], items: { type: ["string", "number", "boolean", "null"] } },
    { const: false },
  ],
};

/** A list, or one value that stands for a list of one. */
export function list(item: z.ZodType<string, string>, what: string): z.ZodType<string[]> {
  const error = `Expected ${what} or a list of them. Put quotes around one that holds a colon.`;
  const given = z
    .union([z.string(), z.array(z.string().nullable())], error)
    .refine((value) => typeof value !== "string" || !YES.test(value), `Expected ${what} or a list of them.`);
  return written(given, () => LIST_FORM)
    .transform((value) => {
      if (typeof value !== "string") return value.filter((entry) => entry !== null);
      return value === "" || isOff(value) ? [] : [value];
    })
    .pipe(z.array(item))
    .transform(withoutRepeats);
}

function withoutRepeats(names: string[]): string[] {
  const seen = new Set<string>();
  return names.filter((name) => !seen.has(name.toLowerCase()) && seen.add(name.toLowerCase()));
}
