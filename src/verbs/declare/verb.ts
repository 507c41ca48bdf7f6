import { closest, distance } from "fastest-levenshtein";
import * as z from "zod/mini";
import { refuseDeepNesting } from "../../core/model/deep-nesting.ts";
import { named, say } from "../../core/model/message.ts";
import { UserError } from "../../core/model/user-error.ts";
import type { Context } from "../../engine/session/context.ts";
import type { Fields, Given } from "./field.ts";
import { fieldsOf } from "./inputs.ts";

type Shape = z.core.$ZodShape;
type Run<Input extends Shape, Result> = (
  context: Context,
  input: z.output<z.ZodMiniObject<Input>>,
) => Result | Promise<Result>;

/** A function whose input is checked against a schema. */
interface Operation<Input extends Shape, Result> {
  (context: Context, input: z.input<z.ZodMiniObject<Input>>): Promise<Result>;
  /** The same call, for a door that has read the input from a user. */
  untyped: (context: Context, given: Given) => Promise<Result>;
  input: Input;
  /** The part of `input` that users may give. */
  fields: Fields;
}

/** What the doors must know of a verb. Its name is its key in the catalog. */
export interface Declaration {
  /** One phrase, as in a command's help. */
  summary: string;
  /** `changes` can undo or end something; `adds` cannot. */
  effect: "reads" | "adds" | "changes";
  /** `init` lets agents' clients run it unasked. Any other verb needs a person's approval. */
  preapproved?: true;
  /** Those of `SOURCES` that it can answer from. */
  sources?: Fields;
  /** It can read several repositories as one queue. */
  severalRepos?: true;
  /** The doors that do not offer it. The library offers every verb. */
  absentFrom?: readonly ("cli" | "mcp" | "http")[];
  /** The MCP tools that reach it, if not one of its own name. */
  tools?: readonly string[];
  /** Over HTTP the caller must name the agent, since callers that shared a default name would all hold one task. */
  needsAgent?: true;
}

type Command<Input extends Shape, Result> = Operation<Input, Result> & Declaration;

/** As a door sees one that it does not know by name. */
export type AnyCommand = Declaration & Pick<Operation<Shape, object>, "untyped" | "input" | "fields">;
export type AnyVerb = AnyCommand & { output: z.ZodMiniType };

/** Something that a user can ask for, declared once for every door. The compiler holds `run` to `output`. */
export function verb<Input extends Shape, Result>(
  declaration: Declaration & { input: Input; output: z.ZodMiniType<Result>; run: Run<Input, NoInfer<Result>> },
): Command<Input, Result> & { output: z.ZodMiniType<Result> } {
  return Object.assign(command(declaration), { output: declaration.output });
}

/** The same for a command that only the CLI has, and that lives on a floor above the verbs. */
export function command<Input extends Shape, Result>(
  declaration: Declaration & { input: Input; run: Run<Input, Result> },
): Command<Input, Result> {
  return Object.assign(operation(declaration.input, declaration.run), declaration);
}

export function operation<Input extends Shape, Result>(
  input: Input,
  run: Run<Input, Result>,
): Operation<Input, Result> {
  const untyped = async (context: Context, given: Given = {}): Promise<Result> => {
    for (const [name, value] of Object.entries(given)) {
      if (value !== undefined) requireKnown(name, input, "This verb has no field");
      refuseDeepNesting(value, name, name);
    }
    const parsed = z.safeParse(z.object(input), given, { reportInput: true });
    if (parsed.success) return run(context, parsed.data);
    const { path, input: value, message } = parsed.error.issues[0]!;
    const field = String(path[0]);
    const found = value === undefined ? "is missing" : `is ${JSON.stringify(value).slice(0, 100)}`;
    throw new UserError("bad-usage", say`${named(field)} ${found}. Give ${message}.`, { field });
  };
  return Object.assign(untyped, { untyped, input, fields: fieldsOf(input) });
}

/** Refuses a misspelt key, whose value would otherwise be lost in silence. */
export function requireKnown(key: string, known: object, complaint: string): void {
  if (Object.hasOwn(known, key)) return;
  const [names, field] = [Object.keys(known), key.slice(0, 100)];
  // A guess for a key that resembles no name would send its value to the wrong field.
  const near = names.filter((name) => distance(field, name) < Math.max(field.length, name.length) / 2);
  const guess = near.length > 0 ? ` The nearest is ${closest(field, near)}.` : "";
  const advice = names.length > 0 ? `It takes: ${names.join(", ")}.${guess}` : "It takes none.";
  throw new UserError("bad-usage", `${complaint} ${JSON.stringify(field)}. ${advice}`, { field });
}
