import type { Context as HttpContext } from "hono";
import { refuseDeepNesting } from "../../core/model/deep-nesting.ts";
import { UserError } from "../../core/model/user-error.ts";
import { requireKnown } from "../../verbs/declare/verb.ts";
import type { Route } from "./route.ts";
import { fromJson, type Given } from "../../verbs/declare/field.ts";

const UNKNOWN = "This route has no field";

/** A request's fields as they were given. A POST may give them in its query too. Null counts as left out. */
export async function readFields(request: HttpContext["req"], { method, fields }: Route): Promise<Given> {
  const query = Object.entries(request.queries()).map(([name, values]) => [name, fromQuery(name, values, fields)]);
  const given = { ...Object.fromEntries(query), ...(method === "post" && readObject(await request.text())) } as Given;
  for (const name of Object.keys(given)) requireKnown(name, fields, UNKNOWN);
  return Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null));
}

/** The same under the verb's names. */
export function toInput(given: Given, fields: Route["fields"]): Given {
  const input: Given = {};
  for (const [name, field] of Object.entries(fields)) {
    const value = given[name];
    if (value === undefined && field.required) throw wrong(name, `${name} is missing. Give ${field.about}.`);
    if (value === undefined) continue;
    if (field.as !== undefined && field.as in given)
      throw wrong(name, `${name} and ${field.as} are one field. Give one.`);
    input[field.as ?? name] = fromJson(name, field, value);
  }
  return input;
}

/** Whatever the content type says, since `curl -d` calls JSON a form. */
export function readObject(body: string): Given {
  const expected = 'Send a JSON object, such as {"title": "Add search"}.';
  let parsed: unknown;
  try {
    parsed = JSON.parse(body.trim() || "{}");
  } catch (error) {
    throw new UserError("bad-usage", `The body is not JSON: ${(error as Error).message}. ${expected}`);
  }
  refuseDeepNesting(parsed, "The body");
  if (typeof parsed === "object" && parsed !== null && !Array.isArray(parsed)) return parsed as Given;
  throw new UserError("bad-usage", `The body is ${JSON.stringify(parsed).slice(0, 100)}. ${expected}`);
}

/** `?label=$UNSET` must not hand a script every task. */
function fromQuery(name: string, values: string[], fields: Route["fields"]): unknown {
  requireKnown(name, fields, UNKNOWN);
  const field = fields[name]!;
  const [value = "", ...more] = values;
  if (field.type === "flag")
    return ["", "1", "true"].includes(value) || (["0", "false"].includes(value) ? false : value);
  if (name !== "search" && values.some((one) => one.trim() === ""))
    throw wrong(name, `${name} is empty. Give it a value, or leave it out.`);
  if (field.list || field.lines) return values.flatMap((one) => fromJson(name, field, one));
  if (more.length > 0) throw wrong(name, `${name} is given ${values.length} times. Give it once.`);
  return value;
}

function wrong(field: string, message: string): UserError {
  return new UserError("bad-usage", message, { field });
}
