import { call, field, ifOffered, say } from "../../../core/model/message.ts";
import { UserError } from "../../../core/model/user-error.ts";
import { isIn, type Id } from "../../../core/model/id.ts";
import { isBot } from "../../../core/model/item.ts";
import type { Queue } from "../../../core/graph/queue.ts";
import { withLink, type TextLink } from "../../../core/text/edit/lines.ts";
import { withPrivateBlocker } from "../../../core/text/edit/private-blocker.ts";
import { cycleError } from "./cycles.ts";
import { crossesRepositories, INVERSES, RELATIONS, type AskedLink } from "./asked-link.ts";
import type { Editor } from "../write/editor.ts";
import { requireRoom } from "../../../engine/session/rewrite.ts";

/** A link as text, and the item whose body holds it. */
export interface PlacedLink extends TextLink, Pick<AskedLink, "secret"> {
  on: Id;
}

export interface Linked {
  /** The item whose body holds it, unless the native link suffices. */
  writtenOn: Id | null;
  /** One sentence. `isNew` is for a link that came with its issue. */
  describe(isNew?: boolean): string;
}

/**
 * The link between the items that its ends now stand for. Refuses ends that cannot be linked so. `arePublic` says that
 * their names are in public view already, as in a comment command.
 */
export function checkEnds(queue: Queue, link: AskedLink, name: (id: Id) => string, arePublic = false): AskedLink {
  const [owner, other] = [link.owner, link.other].map((id) => {
    const item = queue.facts(id)?.item;
    // A blocker that this token cannot read is the very case that text is for.
    const mayBeHidden = id === link.other && !isIn(queue.snapshot.repo, id);
    if (item || (mayBeHidden && link.type !== "parent" && link.type !== "duplicateOf")) return item ?? { id };
    throw new UserError("not-found", `${name(id)} does not exist, or this token cannot read it. Check the number.`);
  }) as [{ id: Id; kind?: string }, { id: Id; kind?: string }];

  const pull = [owner, other].find(({ kind }) => kind === "pr");
  if (link.type === "parent" && pull) {
    throw new UserError(
      "bad-usage",
      say`${name(pull.id)} is a pull request, which is never a parent or a child. Write "Fixes #N" in its body, or use ${field("blockedBy")}.`,
    );
  }
  if (owner.id === other.id) {
    if (link.type === "blockedBy" || link.type === "parent") throw cycleError([name(owner.id), name(owner.id)]);
    throw new UserError("bad-usage", `${name(owner.id)} cannot be ${RELATIONS[link.type]} itself. Check the number.`);
  }
  if (link.type === "duplicateOf") {
    const originals = new Set([other.id]);
    for (const id of originals) {
      const item = queue.facts(id)?.item;
      if (item?.status === "duplicate" && item.native.duplicateOf) originals.add(item.native.duplicateOf);
    }
    if (originals.has(owner.id)) {
      const path = [owner.id, ...originals].map(name).join(" → ");
      throw new UserError("cycle", `That would form a cycle of duplicates: ${path}. Reopen ${name(other.id)} first.`);
    }
  }
  const checked = { type: link.type, owner: owner.id, other: other.id };
  return arePublic ? checked : { ...checked, secret: secretEnd(queue, checked) };
}

/** A private end of a link whose other end is public. One that this token cannot read may be private. */
function secretEnd(queue: Queue, { owner, other }: AskedLink): AskedLink["secret"] {
  const hidden = [owner, other].filter((id) => queue.facts(id)?.item.private ?? true);
  return hidden.length === 1 ? { id: hidden[0]!, nodeId: queue.facts(hidden[0]!)?.item.nodeId ?? null } : undefined;
}

/** Refuses a link whose line cannot be written. Gives the items that adding the link will write to. */
export function checkLink(editor: Editor, queue: Queue, link: AskedLink): Id[] {
  if (mayBeNative(queue, link) && !needsTextToo(link)) return [link.owner];
  const placed = placeLink(editor, queue, link);
  const { item } = queue.facts(placed.on)!;
  requireRoom(editor.nameOfText(item, "body"), withPlacedLink(editor, placed, item.body));
  return [link.owner, placed.on];
}

/** Another token may not see a native link across repositories. Only a blocker can be written without its name. */
function needsTextToo(link: AskedLink): boolean {
  const { type, other, secret } = link;
  return crossesRepositories(link) && type !== "duplicateOf" && (type === "blockedBy" || secret?.id !== other);
}

/** Safe to repeat. */
export async function addLink(editor: Editor, queue: Queue, link: AskedLink): Promise<Linked> {
  const had = isNative(queue, link);
  const native = had || (mayBeNative(queue, link) && (await addNative(editor, link)));
  const ways = native ? [link.type === "duplicateOf" ? "closed as such on GitHub" : "a GitHub link"] : [];
  let changed = native && !had;
  const placed = !native || needsTextToo(link) ? placeLink(editor, queue, link) : null;
  if (placed) {
    const { item } = queue.facts(placed.on)!;
    if (!isWritten(editor, queue, placed))
      changed = (await editor.rewrite(item, (body) => withPlacedLink(editor, placed, body))) || changed;
    const unnamed = placed.secret?.id === placed.id && !isWritten(editor, queue, placed);
    const how = unnamed ? ", which is public, without the name" : "";
    ways.push(`written in the body of ${editor.name(placed.on)}${how}`);
  }
  const [owner, other] = [editor.name(link.owner), editor.name(link.other)];
  const relation = `${RELATIONS[link.type]} ${other} (${ways.join(", and ")})`;
  const unread = queue.facts(link.other) ? "" : ` ${other} does not exist, or this token cannot read it.`;
  return {
    writtenOn: placed?.on ?? null,
    describe: (isNew) => `${owner} ${changed || isNew ? "is now" : "was already"} ${relation}.${unread}`,
  };
}

/** Whether the link exists, natively or in its owner's body. */
export function isLinked(editor: Editor, queue: Queue, link: AskedLink): boolean {
  return isNative(queue, link) || isWritten(editor, queue, { on: link.owner, type: link.type, id: link.other });
}

function isWritten(editor: Editor, queue: Queue, { on, type, id }: PlacedLink): boolean {
  return editor.page(queue.facts(on)!.item).read(queue.facts(on)!.item.body).links[type].includes(id);
}

export function isNative(queue: Queue, { type, owner, other }: AskedLink): boolean {
  const item = queue.facts(owner)?.item;
  if (!item || (type === "duplicateOf" && item.status !== "duplicate")) return false;
  return [item.native[type]].flat().includes(other);
}

function mayBeNative(queue: Queue, { type, owner, other }: AskedLink): boolean {
  const joinsIssues = [owner, other].every((id) => queue.facts(id)?.item.kind === "issue");
  return joinsIssues && type !== "related" && type !== "discoveredFrom";
}

async function addNative(editor: Editor, { type, owner, other }: AskedLink): Promise<boolean> {
  const far = await editor.databaseId(type === "parent" ? owner : other);
  if (type === "parent") return editor.write((rest) => rest.addChild(other, far));
  return editor.write((rest) =>
    type === "blockedBy" ? rest.addBlocker(owner, far) : rest.closeAsDuplicate(owner, far),
  );
}

/** Picks the body for a link's line: the owner's, unless an outsider wrote that and so could take the line out. */
function placeLink(editor: Editor, queue: Queue, { type, owner, other, secret }: AskedLink): PlacedLink {
  const own: PlacedLink = { on: owner, type, id: other, secret };
  // The private end may name the public one.
  if (secret?.id === other && type === "related" && queue.facts(other)) return { on: other, type, id: owner };
  const [near, far] = [queue.facts(owner)!, queue.facts(other)];
  if (near.trusted || !near.local || (type !== "blockedBy" && type !== "parent")) return own;
  if (far?.local && far.trusted && far.item.status === "open" && far.item.kind === "issue")
    return { on: other, type: INVERSES[type]!, id: owner };
  if (type === "blockedBy" && !isBot(near.item.author)) return own;
  const trouble = `This link needs a line of text, which would not count in ${editor.name(owner)}: an outsider wrote it.`;
  const accept = call("accept", { tasks: [String(near.item.number)] }, { needsPerson: true });
  throw new UserError("bad-usage", trouble, { advice: say`Read it, and use ${accept} first.` });
}

export function withPlacedLink(editor: Editor, placed: PlacedLink, body: string, suffix?: string): string {
  const page = editor.page(placed.on);
  const { type, id, secret } = placed;
  const isSecret = secret?.id === id && !page.read(body).links[type].includes(id);
  if (isSecret && type !== "blockedBy") {
    throw new UserError(
      "bad-usage",
      `This link needs a line of text in a public body, which would give away the name of ${editor.name(id)}: ` +
        "its repository is private, or this token cannot read it. If the name is no secret, write the line by hand.",
    );
  }
  const edited = isSecret ? withPrivateBlocker(page, body, secret.nodeId) : withLink(page, body, placed, suffix);
  if (edited !== null) return edited;
  throw new UserError("bad-input", `No line added to the body would read as a link to ${editor.name(placed.id)}.`, {
    advice: say`It may hold too many references, or an unclosed code fence or comment.${ifOffered(say` ${call("parse")} shows how it is read.`)}`,
  });
}
