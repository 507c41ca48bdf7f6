import { recordMentions, touch } from "./history.ts";
import type { Comment, Item, Reaction, Stamp } from "./records.ts";
import { wholeSeconds } from "./time.ts";
import { nodeId } from "./world.ts";

/** GitHub lists the first version of a text too, but only once it has been edited. */
export function recordEdit(text: Item | Comment, item: Item, body: string, stamp: Stamp): void {
  const { world } = item.repo;
  if (text.edits.length === 0)
    text.edits.push({ id: world.nextId(), by: text.author, at: text.createdAt, body: text.body });
  text.edits.push({ id: world.nextId(), ...stamp, body });
  text.body = body;
  recordMentions(item, body, stamp);
}

export function addComment(item: Item, body: string, stamp: Stamp): Comment {
  const { world } = item.repo;
  const id = world.idAt(stamp.at);
  const listedAt = stamp.at + world.random() * world.lag("comments");
  const comment = world.register<Comment>({
    __typename: "IssueComment",
    id,
    nodeId: nodeId("IC", id),
    item,
    body,
    author: stamp.by,
    createdAt: wholeSeconds(stamp.at),
    updatedAt: wholeSeconds(stamp.at),
    listedAt: { own: listedAt + world.lag("ownComments"), rival: listedAt + world.lag("rivalComments") },
    edits: [],
    reactions: [],
  });
  item.comments.splice(item.comments.findLastIndex((other) => other.id < id) + 1, 0, comment);
  item.repo.comments.set(id, comment);
  recordMentions(item, body, stamp);
  touch(item, stamp.at);
  return comment;
}

export function editComment(comment: Comment, body: string, stamp: Stamp): void {
  if (body === comment.body) return;
  const { item } = comment;
  recordEdit(comment, item, body, stamp);
  comment.updatedAt = wholeSeconds(stamp.at);
  if (item.repo.world.habits.commentEditMovesUpdatedAt) touch(item, stamp.at);
}

export function deleteComment(comment: Comment, stamp: Stamp): void {
  const { item } = comment;
  item.comments = item.comments.filter((other) => other !== comment);
  item.repo.comments.delete(comment.id);
  item.repo.world.nodes.delete(comment.nodeId);
  touch(item, stamp.at);
}

/** `reader` is the holder of the token that asks. */
export function isListed({ item, listedAt, poster }: Comment, reader: object): boolean {
  return listedAt[poster === reader ? "own" : "rival"] <= item.repo.world.clock.now();
}

/** Oldest first, without those that are still on their way. */
export function listedComments(item: Item, reader: object): Comment[] {
  return item.comments.filter((comment) => isListed(comment, reader));
}

export const itemUnder = (subject: Item | Comment): Item => ("item" in subject ? subject.item : subject);

/** Gives the account's reaction of that kind, which it may have had already. It leaves `updatedAt` alone. */
export function addReaction(subject: Item | Comment, content: string, stamp: Stamp): Reaction {
  const had = subject.reactions.find((reaction) => reaction.by === stamp.by && reaction.content === content);
  const reaction = had ?? { id: itemUnder(subject).repo.world.nextId(), content, ...stamp };
  if (!had) subject.reactions.push(reaction);
  return reaction;
}
