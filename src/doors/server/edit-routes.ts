import { z } from "@hono/zod-openapi";
import { UserError } from "../../core/model/user-error.ts";
import { accept, create, unlink, update, type Edited } from "../../verbs/edit/edit-verbs.ts";
import type { Context } from "../../engine/session/context.ts";
import { STATUSES } from "../../verbs/work/status/moves.ts";
import { setStatus } from "../../verbs/work/status/status.ts";
import { idIn } from "./id-in.ts";
import * as replies from "./replies.ts";
import {
  ACTOR,
  alias,
  choice,
  names,
  REPO,
  required,
  TASK_NAME,
  text,
  texts,
  truth,
  write,
  type Call,
  type Field,
  type Input,
  type Route,
} from "./route.ts";

const DETAILS = {
  body: text("Markdown."),
  priority: {
    schema: z
      .union([z.int(), z.string()])
      .optional()
      .describe("From 0, the most urgent, to 4; a word such as high; or none."),
  },
  size: text("XS, S, M, L, XL or none."),
  project: text("A project of the settings, or none."),
  assignee: names("GitHub logins, or none."),
  defer: text("Hold it until this date, or none."),
  metadata: { schema: z.record(z.string(), z.unknown()).optional().describe("Values to keep with the task.") },
  externalRef: texts("Its ids elsewhere, such as jira:ABC-1."),
};

function tasks(description: string): Field {
  return { schema: z.array(TASK_NAME).optional().describe(description), commas: true };
}

const LINKS = {
  blockedBy: tasks("The tasks that it waits on."),
  blocks: tasks("Those that wait on it."),
  related: tasks("Those that it is related to."),
  discoveredFrom: tasks("The task during which it was found."),
};

function createTask({ served, target, input, heard }: Call): Promise<Edited> {
  return served.act(target, "links", async ({ context, idOf }) => {
    const ids: Record<string, unknown> = {};
    for (const field of [...Object.keys(LINKS), "parent"].filter((name) => name in input)) {
      const find = (name: unknown): Promise<string> => idIn(field, name, idOf);
      ids[field] = await (field === "parent" ? find(input[field]) : Promise.all([input[field]].flat().map(find)));
    }
    return create(heard(context), { ...input, ...ids, plan: asText(input.plan) });
  });
}

function asText(steps: unknown): unknown {
  return Array.isArray(steps) && steps.every((step) => typeof step === "string") ? steps.join("\n") : steps;
}

function changeTask(call: Call): Promise<Edited> {
  const { status, summary, body } = call.input;
  const verb = status === undefined && summary === undefined ? update : setStatus;
  return write(call, verb, body === undefined ? "writes" : "links");
}

async function acceptTask(context: Context, { task, version, ...actor }: Input): Promise<Edited> {
  if (version !== undefined && typeof version !== "string")
    throw new UserError("bad-usage", "version is not text. Give the one that a 409 named.", { field: "version" });
  const name = version === undefined ? task : `${task as string}@${version}`;
  return (await accept(context, { tasks: [name], ...actor })).tasks[0]!;
}

export const EDIT_ROUTES: Route[] = [
  {
    method: "post",
    path: "/tasks",
    name: "create",
    summary: "Create a task. Repeating the request gives the same one",
    fields: {
      title: required(text("One line.")),
      ...DETAILS,
      label: names("Its labels."),
      ...LINKS,
      depends_on: alias("blockedBy", LINKS.blockedBy),
      parent: { schema: TASK_NAME.optional().describe("The task that it is part of.") },
      plan: texts("Its steps, or a Markdown list of them."),
      key: text("What makes a repeat a repeat, and names it in paths. The default is a digest of its content."),
      created_by: alias("agent", ACTOR.agent),
      ...ACTOR,
      repo: REPO,
    },
    reply: replies.created,
    run: createTask,
  },
  {
    method: "post",
    path: "/tasks/{id}",
    name: "update",
    summary: "Edit a task, or set its status",
    fields: {
      status: choice(
        STATUSES,
        "`in_progress` claims or renews, `blocked` holds, `closed` and `superseded` close, and `open` undoes the latest of these.",
      ),
      summary: text("With `closed` or `superseded`: what was done."),
      title: text("One line."),
      ...DETAILS,
      assignee: names(
        "GitHub logins, or none. With `status` and no `agent`, a single one is the agent's name instead.",
      ),
      addLabel: names("Labels to add."),
      removeLabel: names("Labels to remove."),
      removeMetadata: names("The keys of metadata to remove."),
      removeExternalRef: texts("External references to remove."),
      reopen: truth("Reopen it if it is closed."),
      base: {
        schema: z
          .record(z.string(), z.unknown())
          .optional()
          .describe("The task as it was read when the edit began. Others' edits since then are kept, or give 409."),
      },
      ...ACTOR,
      force: truth(
        "Go ahead despite another agent's claim or hold. With `in_progress` it instead claims a task that is not ready, and another agent's claim still stands.",
      ),
      repo: REPO,
    },
    needsBody: true,
    reply: replies.updated,
    run: changeTask,
  },
  {
    method: "post",
    path: "/tasks/{id}/accept",
    name: "accept",
    summary: "Accept an outsider's issue, which lets its text reach agents",
    fields: {
      version: text("Names the text that was read. A 409 gives that of the present text."),
      ...ACTOR,
      repo: REPO,
    },
    reply: replies.edited,
    run: (call) => write(call, acceptTask),
  },
  {
    method: "post",
    path: "/tasks/{id}/unblock",
    name: "unblock",
    summary: "Strike through a task's blockers that name no issue",
    fields: { ...ACTOR, repo: REPO },
    reply: replies.edited,
    run: (call) => write(call, (context, input) => unlink(context, { ...input, unlinked: true })),
  },
];
