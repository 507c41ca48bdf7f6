import { scopeOf } from "../server/caller.ts";
import { isListed, listedComments } from "../world/comments.ts";
import { sortedBy } from "../world/paging.ts";
import type { Comment } from "../world/records.ts";
import { type Call, created, itemOf, notFound, ok, requireItemAccess, type Routes, sinceOf } from "./call.ts";
import { paged } from "./pages.ts";
import { commentShape } from "./shapes.ts";

export function commentOf({ repo, params, caller }: Call): Comment {
  const comment = repo.comments.get(Number(params.comment_id));
  if (!comment) throw notFound();
  caller.requireRead(repo, scopeOf(comment.item));
  return comment;
}

export const COMMENT_ROUTES: Routes = {
  "GET /issues/comments"(call) {
    requireItemAccess(call);
    const { sort, direction = "desc" } = call.query;
    const since = sinceOf(call);
    const listed = [...call.repo.comments.values()].filter(
      (comment) => comment.updatedAt >= since && isListed(comment, call.caller) && call.caller.readsItem(comment.item),
    );
    const rows = sortedBy(listed, (comment) => [sort === "updated" ? comment.updatedAt : 0, comment.id]);
    // Without `sort`, GitHub ignores `direction`.
    if (sort && direction === "desc") rows.reverse();
    return paged(call, rows, (comment) => commentShape(call, comment));
  },
  "GET /issues/{issue_number}/comments"(call) {
    const since = sinceOf(call);
    const rows = listedComments(itemOf(call), call.caller).filter((comment) => comment.updatedAt >= since);
    return paged(call, rows, (comment) => commentShape(call, comment));
  },
  "POST /issues/{issue_number}/comments": (call, { body }: { body: string }) =>
    created(commentShape(call, call.writer.addComment(itemOf(call), body))),
  "GET /issues/comments/{comment_id}": (call) => ok(commentShape(call, commentOf(call))),
  "PATCH /issues/comments/{comment_id}"(call, { body }: { body: string }) {
    const comment = commentOf(call);
    call.writer.updateComment(comment, body);
    return ok(commentShape(call, comment));
  },
  "DELETE /issues/comments/{comment_id}"(call) {
    call.writer.deleteComment(commentOf(call));
    return { status: 204 };
  },
};
