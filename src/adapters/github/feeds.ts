import { toId, type Id } from "../../core/model/id.ts";
import type { Comment, Login, Time } from "../../core/model/item.ts";
import { ownerAndName, type Api } from "./api.ts";
import { loginOf, type UserRow } from "./rest/rows.ts";

export interface FeedEvent {
  id: number;
  /** GitHub's name for it, such as `blocked_by_added`. */
  type: string;
  by: Login | null;
  at: Time;
  /** The item it happened to, then the far end of a link. */
  items: Id[];
  label: string | null;
}

type RefRow = { number: number; repository: { full_name: string } } | null;

interface EventRow {
  id: number;
  event: string;
  created_at: string;
  actor: UserRow;
  issue?: { number: number } | null;
  label?: { name: string | null };
  blocked_by?: RefRow;
  blocking?: RefRow;
  parent_issue?: RefRow;
  sub_issue?: RefRow;
}

export interface CommentRow {
  id: number;
  node_id: string;
  issue_url: string;
  body?: string;
  user: UserRow;
  created_at: string;
  updated_at: string;
}

/** The repository's events, newest first: the only trace that a change of native links leaves. */
export async function* readEvents(api: Api): AsyncGenerator<{ events: FeedEvent[]; last: boolean }> {
  for await (const { rows, last } of api.transport.pages<EventRow>(
    "/repos/{owner}/{repo}/issues/events",
    ownerAndName(api.repo),
  )) {
    const events = rows.map((row): FeedEvent => {
      const far = row.blocked_by ?? row.blocking ?? row.parent_issue ?? row.sub_issue;
      return {
        id: row.id,
        type: row.event,
        by: loginOf(row.actor),
        at: Date.parse(row.created_at),
        items: [
          ...(row.issue ? [toId(api.repo, row.issue.number)] : []),
          ...(far ? [toId(far.repository.full_name, far.number)] : []),
        ],
        label: row.label?.name ?? null,
      };
    });
    yield { events, last };
  }
}

export function rowToComment(row: CommentRow): Comment {
  return {
    id: row.id,
    nodeId: row.node_id,
    author: loginOf(row.user),
    body: row.body ?? "",
    createdAt: Date.parse(row.created_at),
    updatedAt: Date.parse(row.updated_at),
  };
}

/** Comments made or edited since then. An edit may leave its item's `updatedAt` alone. */
export async function* readChangedComments(
  api: Api,
  since: Time,
): AsyncGenerator<{ comments: { on: Id; comment: Comment }[]; last: boolean }> {
  const parameters = {
    ...ownerAndName(api.repo),
    since: new Date(since).toISOString().slice(0, 19) + "Z",
    sort: "updated",
    direction: "desc",
  };
  for await (const { rows, last } of api.transport.pages<CommentRow>(
    "/repos/{owner}/{repo}/issues/comments",
    parameters,
  )) {
    const comments = rows.map((row) => ({
      on: toId(api.repo, Number(row.issue_url.split("/").at(-1))),
      comment: rowToComment(row),
    }));
    yield { comments, last };
  }
}
