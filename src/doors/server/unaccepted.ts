import type { Context as HttpContext, Handler } from "hono";
import { readUnaccepted } from "../../verbs/edit/accept.ts";
import type { Served } from "./live/served.ts";
import { refuse } from "./failure.ts";

export function isFromBoard({ req }: HttpContext): boolean {
  return req.header("x-readyq-reader") === "person";
}

/**
 * An issue's text as written, for a person who decides on the board whether to accept it. It is no part of the API:
 * the OpenAPI document leaves it out, and it wants a header that only the board sends.
 */
export function unaccepted(served: Served): Handler {
  return async (http) => {
    if (!isFromBoard(http))
      return refuse(http, "forbidden", "Only a person on the board reads a text that awaits acceptance.");
    const target = { task: http.req.param("id") };
    return http.json(await served.read(target, (context, task) => readUnaccepted.untyped(context, { task })));
  };
}
