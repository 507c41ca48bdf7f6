// Strikes statements through on GitHub.
import { UserError } from "../../../core/model/user-error.ts";
import { isFailure } from "../../../adapters/github/github.ts";
import type { Reading } from "../../../core/graph/facts.ts";
import type { Id } from "../../../core/model/id.ts";
import type { Comment } from "../../../core/model/item.ts";
import { linkLine, sameMeaning } from "../../../core/text/edit/lines.ts";
import type { Editor } from "../write/editor.ts";
import { requireRoom } from "../../../engine/session/rewrite.ts";
import type { Statement } from "./statements.ts";

/** Refuses a statement that cannot be struck. Gives the items that striking them will write to. */
export function checkStrikes(editor: Editor, statements: readonly Statement[]): Id[] {
  for (const { item, part, strike } of statements)
    requireRoom(editor.nameOfText(item, part), strike(typeof part === "string" ? item[part] : part.body));
  return statements.map(({ item }) => item.id);
}

/** Safe to repeat. Says where and how each was ended. */
export async function strikeAll(editor: Editor, statements: readonly Statement[]): Promise<string[]> {
  const ways = new Set<string>();
  const commentedOn = new Set<Id>();
  for (const statement of statements) {
    const { item, part, strike } = statement;
    if (typeof part !== "string" && commentedOn.has(item.id)) continue;
    try {
      await editor.rewrite(item, strike, part);
      ways.add(`struck through in ${editor.nameOfText(item, part)}`);
    } catch (error) {
      // Editing another's comment takes the write role.
      if (typeof part === "string" || !isFailure(error, "forbidden")) throw error;
      await endByComment(editor, statement);
      commentedOn.add(item.id);
      ways.add(`said in a new comment on ${editor.name(item.id)}`);
    }
  }
  return [...ways];
}

/** Posts the shortest comment after which the item's comments give all that they gave, less the statement. */
async function endByComment(editor: Editor, { item, part, omit }: Statement): Promise<void> {
  const { session, repoInfo } = editor;
  const comments = await session.rest.comments(item.id);
  const readingWith = (...more: Comment[]): Reading =>
    editor.judge([{ ...item, title: "", body: "", comments: [...comments, ...more] }])[0]!.reading;
  const before = readingWith();
  const wanted = omit(before);
  if (sameMeaning(before, wanted)) return;

  const line = (id: Id): string => linkLine(repoInfo.repo, { type: "blockedBy", id });
  const ended = before.links.blockedBy.filter((id) => !wanted.links.blockedBy.includes(id));
  const texts = [
    ended.map((id) => line(id).replace("Blocked", "No longer blocked")),
    ["Unblocked", ...wanted.links.blockedBy.map(line)],
  ].map((lines) => lines.join("\n\n"));
  const draft = { ...(part as Comment), id: Number.MAX_SAFE_INTEGER, author: repoInfo.viewer };
  const text = texts.find((body) => sameMeaning(readingWith({ ...draft, body }), wanted));
  if (text === undefined) {
    throw new UserError(
      "no-permission",
      `That is written in ${editor.nameOfText(item, part)}, which this token may not edit. Its author, or anyone with the write role, can.`,
    );
  }
  await editor.pace();
  await session.rest.postComment(item.id, text);
}
