// The writing routes that differ from what `routeOf` would make of their verb.
import { UserError } from "../../core/model/user-error.ts";
import type { Context } from "../../engine/session/context.ts";
import type { Given } from "../../verbs/declare/field.ts";
import { accept } from "../../verbs/edit/accept.ts";
import { create } from "../../verbs/edit/create/create.ts";
import { update } from "../../verbs/edit/update.ts";
import { editedOutput, type Edited } from "../../verbs/edit/write/sync-labels.ts";
import { next } from "../../verbs/work/next.ts";
import { summarize } from "../../verbs/work/records.ts";
import { setStatus } from "../../verbs/work/status/status.ts";
import * as replies from "./replies.ts";
import { AGENT, alias, routeOf, text, write, type Call, type Route, idIn } from "./route.ts";

function createTask({ served, target, input, heard }: Call): Promise<Edited> {
  return served.act(target, "links", async ({ context, idOf }) => {
    const ids: Given = {};
    for (const [field, { type, list }] of Object.entries(create.fields)) {
      if (type !== "task" || !(field in input)) continue;
      const find = (name: unknown): Promise<string> => idIn(field, name, idOf);
      ids[field] = await (list ? Promise.all([input[field]].flat().map(find)) : find(input[field]));
    }
    return create.untyped(heard(context), { ...input, ...ids });
  });
}

function changeTask(call: Call): Promise<Edited> {
  const { status, summary, holdOnly, body } = call.input;
  const verb = (status ?? summary ?? holdOnly) === undefined ? update : setStatus;
  return write(call, verb.untyped, body === undefined ? "writes" : "links");
}

async function acceptTask(context: Context, { task, version, ...actor }: Given): Promise<Edited> {
  if (version !== undefined && typeof version !== "string")
    throw new UserError("bad-usage", "version is not text. Give the one that a 409 named.", { field: "version" });
  const name = version === undefined ? task : `${task as string}@${version}`;
  return (await accept.untyped(context, { tasks: [name], ...actor })).tasks[0]!;
}

export const WRITE_ROUTES: Route[] = [
  routeOf("next", next, {
    path: "/tasks/next",
    summary: "Claim the best ready task of a repository",
    fields: { claim: null },
    run: (call) => write(call, (context, input) => next.untyped(context, { ...input, claim: true })),
  }),
  routeOf("summarize", summarize, { needsBody: true }),
  routeOf("create", create, {
    path: "/tasks",
    fields: { depends_on: alias("blockedBy", create.fields.blockedBy!), created_by: alias("agent", AGENT) },
    run: createTask,
  }),
  routeOf("update", update, {
    path: "/tasks/{id}",
    summary: "Edit a task, or set its status",
    fields: {
      status: { ...setStatus.fields.status!, required: false },
      summary: setStatus.fields.summary!,
      holdOnly: setStatus.fields.holdOnly!,
      assignee: setStatus.fields.assignee!,
      force: setStatus.fields.force!,
    },
    needsBody: true,
    reply: replies.updated,
    run: changeTask,
  }),
  routeOf("accept", accept, {
    path: "/tasks/{id}/accept",
    fields: { tasks: null, version: text("names the text that was read; a 409 gives that of the present text") },
    reply: editedOutput,
    run: (call) => write(call, acceptTask),
  }),
];
