import type { Id } from "../../../core/model/id.ts";
import { concernsReadyq, type Comment, type Time } from "../../../core/model/item.ts";
import { ownerAndName } from "../api.ts";
import { isFailure } from "../http/failure.ts";
import { rowToComment, type CommentRow } from "../feeds.ts";
import { allRows, ISSUE, issueParameters, REPO, sendAgainIfNeeded, unlessAbsent, type RestApi } from "./calls.ts";

const COMMENT = `${REPO}/issues/comments/{comment_id}`;

/** Those that concern readyq, oldest first. */
export async function readComments(api: RestApi, id: Id): Promise<Comment[]> {
  const rows = await allRows<CommentRow>(api, `${ISSUE}/comments`, issueParameters(id));
  return rows.map(rowToComment).filter(({ body }) => concernsReadyq(body));
}

/** The newest hundred of the repository's comments that were made or edited since then. */
export async function readRecentComments(api: RestApi, since: Time): Promise<{ number: number; comment: Comment }[]> {
  const { data } = await api.transport.get<CommentRow[]>(`${REPO}/issues/comments`, {
    ...ownerAndName(api.repo),
    since: `${new Date(since).toISOString().slice(0, 19)}Z`,
    sort: "created",
    direction: "desc",
    per_page: 100,
  });
  return data.map((row) => ({ number: Number(row.issue_url.split("/").at(-1)), comment: rowToComment(row) }));
}

/** After a transient failure the comment may be there all the same, so the caller must look before it tries again. */
export async function postComment(api: RestApi, id: Id, body: string): Promise<Comment> {
  for (;;) {
    try {
      const { data } = await api.transport.send<CommentRow>(`POST ${ISSUE}/comments`, { ...issueParameters(id), body });
      return rowToComment(data);
    } catch (error) {
      if (!isFailure(error, "limited") || !(await api.transport.waitOut(error))) throw error;
    }
  }
}

export async function editComment(api: RestApi, commentId: number, body: string): Promise<Comment> {
  const parameters = { ...ownerAndName(api.repo), comment_id: commentId, body };
  return rowToComment(await sendAgainIfNeeded<CommentRow>(api, `PATCH ${COMMENT}`, parameters));
}

export async function deleteComment(api: RestApi, commentId: number): Promise<void> {
  await unlessAbsent(sendAgainIfNeeded(api, `DELETE ${COMMENT}`, { ...ownerAndName(api.repo), comment_id: commentId }));
}
