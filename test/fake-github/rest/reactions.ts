import type { Reply } from "../server/exchange.ts";
import type { Comment, Item } from "../world/records.ts";
import { timestamp } from "../world/time.ts";
import { nodeId } from "../world/world.ts";
import { type Call, itemOf, notFound, type Routes } from "./call.ts";
import { commentOf } from "./comments.ts";
import { userShape } from "./shapes.ts";

/** 201 for an account's first reaction of a kind, and 200 with that same reaction for any other. */
function react(call: Call, subject: Item | Comment, content: string): Reply {
  const before = subject.reactions.length;
  const { id, by, at } = call.writer.addReaction(subject, content);
  const body = { id, node_id: nodeId("REA", id), user: userShape(by), content, created_at: timestamp(at) };
  return { status: subject.reactions.length > before ? 201 : 200, body };
}

function takeBack(call: Call, subject: Item | Comment): Reply {
  const reaction = subject.reactions.find(({ id }) => id === Number(call.params.reaction_id));
  if (!reaction) throw notFound();
  call.writer.removeReaction(subject, reaction);
  return { status: 204 };
}

export const REACTION_ROUTES: Routes = {
  "POST /issues/{issue_number}/reactions": (call, { content }: { content: string }) =>
    react(call, itemOf(call), content),
  "DELETE /issues/{issue_number}/reactions/{reaction_id}": (call) => takeBack(call, itemOf(call)),
  "POST /issues/comments/{comment_id}/reactions": (call, { content }: { content: string }) =>
    react(call, commentOf(call), content),
  "DELETE /issues/comments/{comment_id}/reactions/{reaction_id}": (call) => takeBack(call, commentOf(call)),
};
