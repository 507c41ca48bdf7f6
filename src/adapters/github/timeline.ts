// The one form of an event, which rest/timeline.ts and graphql/timeline.ts each map their API's to.
import type { Id } from "../../core/model/id.ts";
import type { Comment, History, Item, Label, Login, Time } from "../../core/model/item.ts";

/** Something that happened to an item. Each optional field is there for the types of event that have it. */
export interface TimelineEvent {
  /** REST's name for it, such as `labeled` or `blocked_by_added`. */
  type: string;
  at: Time;
  by: Login | null;
  label?: Label;
  assignee?: Login | null;
  /** Why the item was closed, such as `not_planned`. */
  reason?: string | null;
  rename?: { from: string; to: string };
  comment?: Comment;
  /** The far end of a link, or the item that refers to this one. It counts as private unless GitHub says otherwise. */
  other?: { id: Id; private: boolean; updatedAt?: Time };
  /** The whole of the item that refers to this one. Only REST gives it. */
  source?: Item;
}

/** An event in the feed of the whole repository. */
export interface FeedEvent extends TimelineEvent {
  id: number;
  /** The item it happened to, then the far end of a link. */
  items: Id[];
}

/** Edits of the body are in no timeline, so `edited` has only the changes of title. */
export function historyOf(events: readonly TimelineEvent[]): History {
  const history: History = { labelled: [], unlabelled: [], edited: [], toggled: [] };
  for (const { type, label, by, at } of events) {
    if (label) history[type === "labeled" ? "labelled" : "unlabelled"].push({ labelId: label.id, by, at });
    else if (type === "renamed") history.edited.push({ by, at });
    else if (type === "closed" || type === "reopened") history.toggled.push({ open: type === "reopened", at, by });
  }
  return history;
}
