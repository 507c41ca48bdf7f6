import * as z from "zod/mini";
import type { Time } from "../../core/model/item.ts";
import * as out from "../declare/outputs.ts";

/** One thing that happened to a task. */
export const historyEvent = z.object({
  at: out.time,
  kind: z.enum([
    "opened",
    "closed",
    "reopened",
    "edit",
    "label",
    "assignee",
    "link",
    "comment",
    "claim",
    "record",
    "state",
    "other",
  ]),
  actor: out.noted(
    z.nullable(out.text),
    "A login, an agent's name or `(outsider)`. Null if nobody is known to have acted.",
  ),
  summary: out.noted(out.text, "One line."),
  text: out.noted(z.optional(out.text), "For a record: all of it."),
  source: out.noted(z.enum(["github", "journal"]), "The journal's times are those at which a sync saw the change."),
});

export type HistoryEvent = Omit<z.output<typeof historyEvent>, "at"> & { at: Time };
