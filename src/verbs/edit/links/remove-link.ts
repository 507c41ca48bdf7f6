import { call, say } from "../../../core/model/message.ts";
import { UserError } from "../../../core/model/user-error.ts";
import type { Id } from "../../../core/model/id.ts";
import type { Item } from "../../../core/model/item.ts";
import type { Queue } from "../../../core/graph/queue.ts";
import { isNative } from "./add-link.ts";
import { INVERSES, RELATIONS, type AskedLink } from "./asked-link.ts";
import type { Editor } from "../write/editor.ts";
import { statementsOf, checkStrikes, strikeAll, type Statement } from "./statements.ts";

/** Refuses a link that cannot be removed. Gives the items that removing it will write to. */
export function checkUnlink(editor: Editor, queue: Queue, link: AskedLink): Id[] {
  const [owner, other] = [editor.name(link.owner), editor.name(link.other)];
  if (link.type === "related" && isNative(queue, link)) {
    throw new UserError(
      "bad-usage",
      `${owner} is related to ${other} by GitHub's own link, which readyq cannot remove. Remove it on the issue's page.`,
    );
  }
  const facts = queue.facts(link.owner);
  const statements = statementsOf(editor, queue, link);
  if (link.type === "duplicateOf" && facts?.item.status === "duplicate") {
    const { native, number } = facts.item;
    if (!native.duplicateOf && statements.length === 0) {
      throw new UserError(
        "bad-usage",
        say`${owner} is closed as a duplicate, but GitHub does not say of what. ${call("update", { task: number, reopen: true })} reopens it.`,
      );
    }
  }
  const written = checkStrikes(editor, statements);
  return isNative(queue, link) || written.length > 0 ? [link.owner, ...written] : [];
}

/** Refuses a link in a text that readyq cannot edit. */
export function refuseForeignLink(editor: Editor, queue: Queue, { type, owner, other }: AskedLink): void {
  const inverse = INVERSES[type];
  const far = queue.facts(other);
  // Where repositories are read together, another's text can make a link, which only an edit there removes.
  if (inverse && far && !far.local && far.trusted && far.reading.links[inverse].includes(owner)) {
    throw new UserError(
      "bad-usage",
      `That link is written in the body of ${editor.name(other)}. Nothing was changed. Edit it there.`,
    );
  }
  if (queue.facts(owner)?.origins?.[other]?.in === "accepted-text") throw inAcceptedText(editor, owner);
  if (far?.origins?.[owner]?.in === "accepted-text") throw inAcceptedText(editor, other);
}

export function inAcceptedText(editor: Editor, id: Id): UserError {
  const trouble = `That is written in the text of ${editor.name(id)} as it was when it was trusted, and it now awaits acceptance. Nothing was changed.`;
  const accept = call("accept", { tasks: [id.split("#")[1]!] }, { needsPerson: true });
  return new UserError("bad-usage", trouble, { advice: say`Read its text, and use ${accept} first.` });
}

/** The item with these statements struck out of its body and title. */
export function withoutStatements(item: Item, statements: readonly Statement[]): Item {
  const struck = (part: "body" | "title"): string =>
    statements
      .filter((statement) => statement.item.id === item.id && statement.part === part)
      .reduce((text, { strike }) => strike(text), item[part]);
  return { ...item, body: struck("body"), title: struck("title") };
}

/** Safe to repeat. Says what it did. */
export async function removeLink(editor: Editor, queue: Queue, link: AskedLink): Promise<string> {
  const ways = await strikeAll(editor, statementsOf(editor, queue, link));
  if (isNative(queue, link)) {
    await removeNative(editor, link);
    ways.push(link.type === "duplicateOf" ? "reopened" : "the GitHub link was removed");
  }
  const [owner, relation] = [editor.name(link.owner), `${RELATIONS[link.type]} ${editor.name(link.other)}`];
  if (ways.length > 0) return `${owner} is no longer ${relation} (${ways.join(", and ")}).`;
  const indirect = link.type === "blockedBy" && queue.facts(link.owner) ? describeIndirect(editor, queue, link) : null;
  return indirect ?? `${owner} was not ${relation}.`;
}

function describeIndirect(editor: Editor, queue: Queue, { owner, other }: AskedLink): string | null {
  const start = `${editor.name(owner)} has no link of its own to ${editor.name(other)}`;
  const duplicate = queue.blockers(owner).find(({ standsFor }) => standsFor === other);
  if (duplicate && queue.verdict(duplicate.id))
    return `${start}: it is blocked by its duplicate ${editor.name(duplicate.id)}. Unlink that instead.`;
  const inherited = queue.inherited(owner);
  if (inherited?.blockers.some(({ standsFor }) => standsFor === other) && queue.verdict(inherited.ancestor))
    return `${start}: it inherits that blocker from ${editor.name(inherited.ancestor)}. Unlink it there.`;
  return null;
}

async function removeNative(editor: Editor, { type, owner, other }: AskedLink): Promise<void> {
  await editor.pace();
  if (type === "blockedBy") await editor.session.rest.removeBlocker(owner, await editor.databaseId(other));
  else if (type === "parent") await editor.session.rest.removeChild(other, await editor.databaseId(owner));
  else await editor.session.rest.setStatus(owner, "open");
}
