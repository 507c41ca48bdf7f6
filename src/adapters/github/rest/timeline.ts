import type { Id } from "../../../core/model/id.ts";
import { concernsReadyq, type Comment, type History, type Item, type Time } from "../../../core/model/item.ts";
import { rowToComment, type CommentRow } from "../feeds.ts";
import { allRows, ISSUE, issueParameters, type RestApi } from "./calls.ts";
import { issueToItem, labelNamed, loginOf, type Home, type IssueRow, type UserRow } from "./rows.ts";

export interface Timeline {
  history: History;
  /** The items whose text or comments refer to it. */
  mentions: Item[];
  /** Those that concern readyq. */
  comments: Comment[];
  pinned: boolean;
  /** When a pull request and an issue were linked or parted by hand. REST does not name the far end. */
  connections: { linked: boolean; at: Time }[];
}

interface TimelineRow {
  event?: string;
  actor?: UserRow;
  created_at?: string;
  label?: { name: string };
  source?: { issue?: IssueRow };
}

export async function readTimeline(api: RestApi, home: Home, id: Id): Promise<Timeline> {
  const history: History = { labelled: [], unlabelled: [], edited: [], toggled: [], lacksBodyEdits: true };
  const timeline: Timeline = { history, mentions: [], comments: [], pinned: false, connections: [] };
  for (const row of await allRows<TimelineRow>(api, `${ISSUE}/timeline`, issueParameters(id))) {
    const { event, label, source } = row;
    const [by, at] = [loginOf(row.actor), Date.parse(row.created_at ?? "") || 0];
    if (label)
      history[event === "labeled" ? "labelled" : "unlabelled"].push({ labelId: labelNamed(label.name).id, by, at });
    else if (event === "renamed") history.edited.push({ by, at });
    else if (event === "closed" || event === "reopened") history.toggled.push({ open: event === "reopened", at, by });
    else if (event === "pinned" || event === "unpinned") timeline.pinned = event === "pinned";
    else if (event === "connected" || event === "disconnected")
      timeline.connections.push({ linked: event === "connected", at });
    else if (event === "commented") timeline.comments.push(rowToComment(row as CommentRow));
    else if (source?.issue) timeline.mentions.push(issueToItem(source.issue, home));
  }
  return { ...timeline, comments: timeline.comments.filter(({ body }) => concernsReadyq(body)) };
}
