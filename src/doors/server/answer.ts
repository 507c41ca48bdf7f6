import type { Context as HttpContext } from "hono";
import { word } from "../../core/model/message.ts";
import { UserError } from "../../core/model/user-error.ts";
import type { Reader } from "../../engine/session/last-shown.ts";
import type { Served } from "./live/served.ts";
import type { ErrorReply } from "./contract.ts";
import { STATUSES } from "./failure.ts";
import { remembered } from "./remembered.ts";
import { readFields, toInput } from "./request.ts";
import type { Route } from "./route.ts";
import { isFromBoard } from "./unaccepted.ts";
import { BOARD_WORDING, inRouteTerms, routeWording } from "./wording.ts";
import type { Given } from "../../verbs/declare/field.ts";

/** Reads a request, runs its route and writes the reply. */
export async function answer(http: HttpContext, served: Served, route: Route): Promise<Response> {
  const { req: request } = http;
  let given: Given = {};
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
        notice: (text) => notices.add(word(text, isFromBoard(http) ? BOARD_WORDING : routeWording(route.fields))),
      }),
    });
    return JSON.stringify(notices.size > 0 ? { ...result, notices: [...notices] } : result);
  };
  try {
    const isSteady = route.steady && request.query("asOf") === undefined;
    const json = await (isSteady ? remembered(await served.view(), `${isFromBoard(http)} ${request.url}`, run) : run());
    return http.body(json, 200, { "content-type": "application/json" });
  } catch (error) {
    if (error instanceof UserError) return explain(http, error, route.fields, given);
    throw error;
  }
}

/** A verb's error, with its field named as the caller named it. */
export function explain(
  http: HttpContext,
  error: UserError,
  fields: Route["fields"] = {},
  given: Given = {},
): Response {
  const asGiven = (field: string): string => Object.keys(given).find((name) => fields[name]!.as === field) ?? field;
  const { code, message, field, remedy } = error.toData(routeWording(fields, asGiven));
  const worded = isFromBoard(http) ? word(error.text, BOARD_WORDING) : message;
  const data = { code, message: worded, field: field && asGiven(field), remedy: remedy?.map(inRouteTerms) };
  return http.json<ErrorReply>({ error: data }, STATUSES[code]);
}
