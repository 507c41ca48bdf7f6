import type { FakeComment } from "../api/world.ts";
import { deleteComment, editComment } from "../world/comments.ts";
import type { Comment } from "../world/records.ts";
import { timestamp } from "../world/time.ts";

export function commentHandle(comment: Comment): FakeComment {
  const { world } = comment.item.repo;
  return {
    id: comment.id,
    nodeId: comment.nodeId,
    author: comment.author?.login ?? null,
    createdAt: timestamp(comment.createdAt),
    get body() {
      return comment.body;
    },
    get updatedAt() {
      return timestamp(comment.updatedAt);
    },
    reactions: () => comment.reactions.map(({ content }) => content),
    edit(body, act) {
      editComment(comment, body, world.stamp(act));
      return this;
    },
    hide() {
      comment.minimized = true;
    },
    delete: (act) => deleteComment(comment, world.stamp(act)),
  };
}
