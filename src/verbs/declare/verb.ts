import * as z from "zod/mini";
import { named, say } from "../../core/model/message.ts";
import { refuseDeepNesting } from "../../core/model/deep-nesting.ts";
import { UserError } from "../../core/model/user-error.ts";
import type { Context } from "../../engine/session/context.ts";

/** Something a user can ask for, written once for every door. Calling it checks the input against `input`. */
export interface Verb<Input extends z.ZodMiniObject, Result> {
  (context: Context, input: { [Key in keyof z.input<Input>]?: unknown }): Promise<Result>;
  input: Input;
}

/** Each field's error message says what was expected, as in "a whole number from 0 up". */
export function verb<Input extends z.ZodMiniObject, Result>(
  input: Input,
  run: (context: Context, input: z.output<Input>) => Result | Promise<Result>,
): Verb<Input, Result> {
  const call = async (context: Context, given: unknown): Promise<Result> => {
    for (const [field, value] of Object.entries(given ?? {})) refuseDeepNesting(value, field, field);
    const parsed = z.safeParse(input, given, { reportInput: true });
    if (parsed.success) return run(context, parsed.data);
    const { path, input: value, message } = parsed.error.issues[0]!;
    const name = String(path[0]);
    const found = value === undefined ? "is missing" : `is ${JSON.stringify(value).slice(0, 100)}`;
    throw new UserError("bad-usage", say`${named(name)} ${found}. Give ${message}.`, { field: name });
  };
  return Object.assign(call, { input });
}

/** A count, which a command line or a workflow gives as text. */
export function count(fallback: number): z.ZodMiniDefault<z.ZodMiniType<number, number | string>> {
  const error = "a whole number from 0 up";
  const digits = z.pipe(z.string().check(z.regex(/^\s*\d{1,15}\s*$/, error)), z.transform(Number));
  return z._default(z.union([z.int(error).check(z.gte(0, error)), digits], error), fallback);
}

export const flag = z._default(z.boolean("true or false"), false);

export const words = z._default(z.array(z.string("text"), "a list"), []);

/** The values of a list that was given as one text. */
export function betweenCommas(text: string): string[] {
  return text
    .split(",")
    .map((part) => part.trim())
    .filter(Boolean);
}
