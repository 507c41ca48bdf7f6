import { z } from "@hono/zod-openapi";
import type { Context as HttpContext } from "hono";
import { refuseDeepNesting } from "../../core/model/deep-nesting.ts";
import { UserError } from "../../core/model/user-error.ts";
import { betweenCommas } from "../../verbs/declare/verb.ts";
import { kindOf, type Field, type Input, type Route } from "./route.ts";

/** A request's fields as they were given. A POST may give them in its query too. Null counts as left out. */
export async function readFields(request: HttpContext["req"], { method, fields }: Route): Promise<Input> {
  const query = Object.entries(request.queries()).map(([name, values]) => [name, fromQuery(name, values, fields)]);
  const given = { ...Object.fromEntries(query), ...(method === "post" && readObject(await request.text())) } as Input;
  for (const name of Object.keys(given)) fieldNamed(name, fields);
  return Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null));
}

/** The same under the verb's names. */
export function toInput(given: Input, fields: Route["fields"]): Input {
  const input: Input = {};
  for (const [name, field] of Object.entries(fields)) {
    const value = given[name];
    if (value === undefined) {
      if (field.schema instanceof z.ZodOptional) continue;
      throw wrong(name, `${name} is missing. ${field.schema.description}`);
    }
    if (field.as !== undefined && field.as in given)
      throw wrong(name, `${name} and ${field.as} are one field. Give one.`);
    input[field.as ?? name] =
      typeof value === "string" && kindOf(field) instanceof z.ZodArray ? listIn(value, field) : value;
  }
  return input;
}

/** Whatever the content type says, since `curl -d` calls JSON a form. */
export function readObject(body: string): Input {
  const expected = 'Send a JSON object, such as {"title": "Add search"}.';
  let parsed: unknown;
  try {
    parsed = JSON.parse(body.trim() || "{}");
  } catch (error) {
    throw new UserError("bad-usage", `The body is not JSON: ${(error as Error).message}. ${expected}`);
  }
  refuseDeepNesting(parsed, "The body");
  if (typeof parsed === "object" && parsed !== null && !Array.isArray(parsed)) return parsed as Input;
  throw new UserError("bad-usage", `The body is ${JSON.stringify(parsed).slice(0, 100)}. ${expected}`);
}

/** `?label=$UNSET` must not hand a script every task. */
function fromQuery(name: string, values: string[], fields: Route["fields"]): unknown {
  const field = fieldNamed(name, fields);
  const kind = kindOf(field);
  const [value = "", ...more] = values;
  if (kind instanceof z.ZodBoolean)
    return ["", "1", "true"].includes(value) || (["0", "false"].includes(value) ? false : value);
  if (name !== "search" && values.some((one) => one.trim() === ""))
    throw wrong(name, `${name} is empty. Give it a value, or leave it out.`);
  if (kind instanceof z.ZodArray) return values.flatMap((one) => listIn(one, field));
  if (more.length > 0) throw wrong(name, `${name} is given ${values.length} times. Give it once.`);
  return value;
}

function fieldNamed(name: string, fields: Route["fields"]): Field {
  if (Object.hasOwn(fields, name)) return fields[name]!;
  const known = Object.keys(fields).join(", ");
  const shown = name.slice(0, 100);
  throw wrong(shown, `This route has no field ${JSON.stringify(shown)}. It takes ${known || "none"}.`);
}

/** A text that holds no value is left for the verb to judge. */
function listIn(text: string, { commas }: Field): string[] {
  const values = commas ? betweenCommas(text) : [];
  return values.length > 0 ? values : [text];
}

function wrong(field: string, message: string): UserError {
  return new UserError("bad-usage", message, { field });
}
