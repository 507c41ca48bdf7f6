import type { Context as HttpContext } from "hono";
import { UserError } from "../../core/model/user-error.ts";
import type { Reader } from "../../engine/session/last-shown.ts";
import type { Served } from "./live/served.ts";
import { explain } from "./failure.ts";
import { remembered } from "./remembered.ts";
import { readFields, toInput } from "./request.ts";
import { reword } from "./reword.ts";
import type { Input, Route } from "./route.ts";
import { isFromBoard } from "./unaccepted.ts";

/** Reads a request, runs its route and writes the reply. */
export async function answer(http: HttpContext, served: Served, route: Route): Promise<Response> {
  const { req: request } = http;
  let given: Input = {};
  const run = async (): Promise<string> => {
    given = await readFields(request, route);
    const { repo, ...input } = toInput(given, route.fields);
    if (repo !== undefined && typeof repo !== "string")
      throw new UserError("bad-usage", "repo is not text. Give it as owner/name.", { field: "repo" });
    const notices = new Set<string>();
    const result = await route.run({
      served,
      target: { task: request.param("id"), repo },
      input,
      heard: (context): Reader => ({
        ...context,
        sendsBase: isFromBoard(http),
        notice: (text) => notices.add(reword(text, route.fields)),
      }),
    });
    return JSON.stringify(notices.size > 0 ? { ...result, notices: [...notices] } : result);
  };
  try {
    const isSteady = route.steady && request.query("asOf") === undefined;
    const json = await (isSteady ? remembered(await served.view(), request.url, run) : run());
    return http.body(json, 200, { "content-type": "application/json" });
  } catch (error) {
    if (error instanceof UserError) return explain(http, error, route.fields, given);
    throw error;
  }
}
