import type { Reply } from "../server/exchange.ts";
import type { Comment, Item, Reaction } from "../world/records.ts";
import { timestamp } from "../world/time.ts";
import { nodeId } from "../world/world.ts";
import { type Call, itemOf, notFound, type Routes } from "./call.ts";
import { commentOf } from "./comments.ts";
import { paged } from "./pages.ts";
import { userShape } from "./shapes.ts";

function reactionShape({ id, by, at, content }: Reaction) {
  return { id, node_id: nodeId("REA", id), user: userShape(by), content, created_at: timestamp(at) };
}

function list(call: Call, { reactions }: Item | Comment): Reply {
  const rows = reactions.filter(({ content }) => content === (call.query.content ?? content));
  return paged(call, rows, reactionShape);
}

/** 201 for an account's first reaction of a kind, and 200 with that same reaction for any other. */
function react(call: Call, subject: Item | Comment, content: string): Reply {
  const before = subject.reactions.length;
  const body = reactionShape(call.writer.addReaction(subject, content));
  return { status: subject.reactions.length > before ? 201 : 200, body };
}

function takeBack(call: Call, subject: Item | Comment): Reply {
  const reaction = subject.reactions.find(({ id }) => id === Number(call.params.reaction_id));
  if (!reaction) throw notFound();
  call.writer.removeReaction(subject, reaction);
  return { status: 204 };
}

export const REACTION_ROUTES: Routes = {
  "GET /issues/{issue_number}/reactions": (call) => list(call, itemOf(call)),
  "GET /issues/comments/{comment_id}/reactions": (call) => list(call, commentOf(call)),
  "POST /issues/{issue_number}/reactions": (call, { content }: { content: string }) =>
    react(call, itemOf(call), content),
  "DELETE /issues/{issue_number}/reactions/{reaction_id}": (call) => takeBack(call, itemOf(call)),
  "POST /issues/comments/{comment_id}/reactions": (call, { content }: { content: string }) =>
    react(call, commentOf(call), content),
  "DELETE /issues/comments/{comment_id}/reactions/{reaction_id}": (call) => takeBack(call, commentOf(call)),
};
