import { blame, UserError } from "../../core/model/user-error.ts";
import type { VerbScope } from "./live/served.ts";

/** The id of the task that a field's value names. */
export async function idIn(field: string, value: unknown, idOf: VerbScope["idOf"]): Promise<string> {
  if (typeof value === "string" ? value.trim() !== "" : Number.isInteger(value))
    return idOf(String(value)).catch((error: unknown) => Promise.reject(blame(field, error)));
  const message = `${field} is ${JSON.stringify(value).slice(0, 100)}. Give a task's number, id or key.`;
  throw new UserError("bad-usage", message, { field });
}
