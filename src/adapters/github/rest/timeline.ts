// Maps REST's events, from an item's timeline and from the repository's feed, to `TimelineEvent`.
import { toId, type Id } from "../../../core/model/id.ts";
import { ownerAndName, type Api } from "../api.ts";
import { labelNamed, type FeedEvent, type HomeRepo, type TimelineEvent } from "../github.ts";
import { allRows, issueParameters, pages, type Row } from "./calls.ts";
import { issueToItem, loginOf, rowToComment, type CommentRow, type IssueRow } from "./rows.ts";

/** Octokit's types lack the far ends of links, and give the timeline a union that `event` does not tell apart. */
type EventRow = Row<"issues", "listEventsForRepo"> &
  Pick<IssueRow, "state_reason"> & { source?: { issue?: IssueRow } } & {
    [end in "blocked_by" | "blocking" | "parent_issue" | "sub_issue"]?: Pick<IssueRow, "number" | "repository"> | null;
  };

function toEvent(row: EventRow): TimelineEvent {
  const far = row.blocked_by ?? row.blocking ?? row.parent_issue ?? row.sub_issue ?? row.source?.issue;
  return {
    type: row.event,
    at: Date.parse(row.created_at),
    by: loginOf(row.actor),
    label: row.label?.name ? labelNamed(row.label.name) : undefined,
    assignee: loginOf(row.assignee),
    reason: row.state_reason,
    rename: row.rename,
    comment: row.event === "commented" ? rowToComment(row as unknown as CommentRow) : undefined,
    other: far?.repository
      ? { id: toId(far.repository.full_name, far.number), private: far.repository.private !== false }
      : undefined,
  };
}

export async function readTimeline({ rest }: Api, home: HomeRepo, id: Id): Promise<TimelineEvent[]> {
  const rows = (await allRows(rest.issues.listEventsForTimeline, issueParameters(id))) as EventRow[];
  // Commits and reviews have no `created_at`.
  return rows
    .filter((row) => row.event && row.created_at)
    .map((row) => ({ ...toEvent(row), source: row.source?.issue && issueToItem(row.source.issue, home) }));
}

/** The repository's events, newest first: the only trace that a change of native links leaves. */
export async function* readFeed(api: Api): AsyncGenerator<{ events: FeedEvent[]; last: boolean }> {
  for await (const { data, last } of pages(api.rest.issues.listEventsForRepo, ownerAndName(api.repo))) {
    const events = data.map((row): FeedEvent => {
      const event = toEvent(row);
      const items = [row.issue && toId(api.repo, row.issue.number), event.other?.id];
      return { ...event, id: row.id, items: items.filter((id) => id != null) };
    });
    yield { events, last };
  }
}
