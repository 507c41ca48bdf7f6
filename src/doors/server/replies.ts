// The answers that are the server's own. Every other route answers with its verb's output.
import * as z from "zod/mini";
import { bool, int, object, noted, taskList, tasks, text, texts, time } from "../../verbs/declare/outputs.ts";
import { editedOutput } from "../../verbs/edit/write/sync-labels.ts";
import { queueOverview } from "../../verbs/read/overview.ts";
import { REFUSALS, STATUSES } from "./failure.ts";

export const taskPage = object("TaskPage", {
  ...taskList.shape,
  nextOffset: noted(z.nullable(int), "The `offset` of the next page, or null on the last."),
  captions: noted(z.optional(z.record(text, text)), "By id, a few words in place of the first reason."),
});

export const updated = object("UpdatedTask", {
  ...editedOutput.shape,
  newlyReady: noted(z.optional(tasks), "With the status `closed` or `superseded`."),
});

const repo = z.object({
  repo: text,
  syncedAt: z.nullable(time),
  syncingSince: noted(z.nullable(time), "When the sync that is under way began."),
  withheld: z.nullable(text),
  problem: z.nullable(text),
  pendingDeliveries: int,
  pendingWrites: int,
});

export const queue = object("Queue", {
  ...queueOverview.shape,
  readOnly: noted(bool, "True for an export, which refuses every write and has no history."),
  repos: z.array(repo),
});

export const notices = object("Notices", {
  notices: noted(z.optional(texts), "Sentences, when there is something to add."),
});

/** The data of a `change` event. The stream sends one on connecting, and one after each sync. */
export const change = object("ChangeEvent", {
  ids: noted(z.nullable(texts), "Null when any task may have changed."),
  syncedAt: z.nullable(time),
});

export const health = object("Health", { status: z.enum(["starting", "ok", "degraded"]), version: text });

export const receipt = object("Receipt", { status: z.enum(["stored", "repeated", "ignored"]) });

const remedy = z.object({
  verb: noted(z.optional(text), "Without it, the same request with this input added."),
  input: noted(
    z.record(text, z.union([text, texts, z.number(), z.literal(true), z.null()])),
    "Null is for the caller to fill in.",
  ),
  needsPerson: z.optional(z.literal(true)),
  overrules: noted(z.optional(text), "What `force` would overrule."),
});

export const failure = object("Error", {
  error: z.object({
    code: z.enum(Object.keys({ ...STATUSES, ...REFUSALS })),
    message: text,
    field: z.optional(text),
    remedy: noted(z.optional(z.array(remedy)), "What the message suggests, in order."),
  }),
});
