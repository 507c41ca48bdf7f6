import type { Context, Handler } from "hono";
import { readUnaccepted } from "../../verbs/edit/edit-verbs.ts";
import type { Served } from "./live/served.ts";
import { refuse } from "./failure.ts";

export function isFromBoard({ req }: Context): boolean {
  return req.header("x-readyq-reader") === "person";
}

/**
 * An issue's text as written, for a person who decides on the board whether to accept it. It is no part of the API:
 * the OpenAPI document leaves it out, and it wants a header that only the board sends.
 */
export function unaccepted(served: Served): Handler {
  return async (context) => {
    if (!isFromBoard(context))
      return refuse(context, "forbidden", "Only a person on the board reads a text that awaits acceptance.");
    const target = { task: context.req.param("id") };
    return context.json(await served.read(target, (where, task) => readUnaccepted(where, { task })));
  };
}
