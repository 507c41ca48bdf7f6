import type { Time } from "../../core/model/item.ts";

export const EVENT_KINDS = [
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
] as const;

/** One thing that happened to a task. */
export interface HistoryEvent {
  at: Time;
  kind: (typeof EVENT_KINDS)[number];
  /** A login, an agent's name or `(outsider)`. Null where nobody acted, or it is not known who did. */
  actor: string | null;
  /** One line. */
  summary: string;
  /** For a record: all of it. */
  text?: string;
  /** The journal's times are those at which a sync saw the change. */
  source: "github" | "journal";
}
