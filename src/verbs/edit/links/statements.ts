// Finds and strikes through the texts that state a link or an unlinked blocker: bodies, titles, insiders' comments and
// parents' lists.
import { UserError } from "../../../core/model/user-error.ts";
import type { Facts, NamedLink, Reading } from "../../../core/graph/facts.ts";
import type { Id } from "../../../core/model/id.ts";
import type { Item, Comment } from "../../../core/model/item.ts";
import type { Queue } from "../../../core/graph/queue.ts";
import type { LinkType } from "../../../core/settings/settings.ts";
import { sameMeaning, linkLine, type Page } from "../../../core/text/edit/lines.ts";
import { withoutPrivateBlocker } from "../../../core/text/edit/private-blocker.ts";
import { struckOut, type Omission } from "../../../core/text/edit/strike.ts";
import { keyOfName, keysOfTitle } from "../../../core/text/issue-names.ts";
import { INVERSES, type AskedLink } from "./asked-link.ts";
import { readEntry } from "../../../core/text/record/comments.ts";
import { NO_ANSWER } from "../../../core/text/record/question.ts";
import type { Editor, Part } from "../write/editor.ts";
import { isFailure } from "../../../adapters/github/github.ts";
import { requireRoom } from "../../../engine/session/rewrite.ts";

/** A body, title or comment that states the link or blocker which is being removed. */
export interface Statement {
  item: Item;
  part: Part;
  omit: Omission;
  /** The text with the statement struck through. Throws if that would change what else it says. */
  strike: (text: string) => string;
}

/** Wherever the link is written, under any name that its ends have had. */
export function statementsOf(editor: Editor, queue: Queue, { type, owner, other }: AskedLink): Statement[] {
  const [near, far] = [queue.facts(owner), queue.facts(other)];
  const inverse = INVERSES[type];
  const present = (id: Id): Id => queue.facts(id)?.item.id ?? id;

  const omitLink = (writer: Facts, as: LinkType, end: Id): Omission => {
    const stays = (id: Id): boolean => present(id) !== end;
    // A name that fits the title may mean a namesake, unless the writer links to this issue or the name is unresolved.
    const mayMean = !writer.reading.links[as].every(stays) || writer.unlinked !== undefined;
    const title = mayMean ? queue.facts(end)?.item.title : undefined;
    const keys = title === undefined ? [] : keysOfTitle(title);
    const isMeant = ({ type: said, name }: NamedLink): boolean =>
      said === as && name !== null && keys.includes(keyOfName(name));
    return (reading) => ({
      ...reading,
      links: { ...reading.links, [as]: reading.links[as].filter(stays) },
      stackedOn: as === "blockedBy" ? reading.stackedOn.filter(stays) : reading.stackedOn,
      named: reading.named.filter((link) => !isMeant(link)),
    });
  };
  const isOrder = ({ blocked, blocker }: Reading["order"][number]): boolean =>
    type === "blockedBy" && present(blocked) === owner && present(blocker) === other;
  const omitOrder: Omission = (reading) => ({ ...reading, order: reading.order.filter((pair) => !isOrder(pair)) });
  const listers = queue.snapshot.facts.filter(
    (one) => one.local && one.trusted && one.reading.order.some(isOrder) && childrenOf(queue, one).includes(owner),
  );
  const textsOf = (facts: Facts, omit: Omission): Statement[] => {
    const staying = childrenOf(queue, facts).filter((child) => type !== "parent" || child !== owner);
    return statementsIn(editor, facts.item, [omit], staying);
  };

  // What a stranger or another repository says of this task is not ours to edit.
  const isOurs = ({ part }: Statement): boolean => far!.trusted || typeof part !== "string";
  return [
    ...(near ? textsOf(near, omitLink(near, type, other)) : []),
    ...(near && far && type === "blockedBy" ? privateLine(near.item, far.item.nodeId) : []),
    ...(inverse && far?.local ? textsOf(far, omitLink(far, inverse, owner)).filter(isOurs) : []),
    ...listers.flatMap((lister) => textsOf(lister, omitOrder)),
  ];
}

/** The words of a task that block it and resolve to no item. */
export async function unlinkedStatements(editor: Editor, queue: Queue, facts: Facts): Promise<Statement[]> {
  const { item, unlinked = [], origins = {}, reading } = facts;
  const resolved = Object.values(origins).map((origin) => ("name" in origin ? origin.name : undefined));
  const stated = reading.named.filter(
    ({ type, line, name }) =>
      type === "blockedBy" && unlinked.some((one) => one.line === line) && !(name && resolved.includes(name.text)),
  );
  // REST alone reads few titles, so a name that is a link for everyone else looks unlinked there.
  const mayResolve = !editor.session.hasMirror && stated.some(({ name }) => name !== null);
  const open = mayResolve
    ? await editor.session.rest.listIssues(editor.repoInfo, { state: "open", pages: Infinity })
    : [];
  const keys = open.flatMap(({ title }) => keysOfTitle(title));
  // By name, since striking one statement changes the line that is quoted for its neighbour.
  const omissions = stated
    .filter(({ name }) => name === null || keys.filter((key) => key === keyOfName(name)).length !== 1)
    .map(({ type, name }): Omission => (one) => ({
      ...one,
      named: one.named.filter((link) => link.type !== type || link.name?.text !== name?.text),
    }));
  return statementsIn(editor, item, omissions, childrenOf(queue, facts));
}

function childrenOf(queue: Queue, { item, reading }: Facts): Id[] {
  return [...queue.children(item.id), ...item.native.children, ...reading.links.children];
}

/** The item's texts that state what `omissions` leave out. A strike must keep only the order among `children`. */
function statementsIn(
  editor: Editor,
  item: Item,
  omissions: readonly Omission[],
  children: readonly Id[],
): Statement[] {
  const omit: Omission = (reading) => omissions.reduce((rest, one) => one(rest), reading);
  const pageOf = (part: Part): Page => {
    const { repo, read } = editor.page(item, part);
    const counted = ({ order, ...rest }: Reading): Reading => ({
      ...rest,
      order: order.filter(({ blocked }) => children.includes(blocked)),
    });
    return { repo, read: (text) => counted(read(text)) };
  };
  const states = (reading: Reading): boolean => !sameMeaning(omit(reading), reading);
  const comments = item.comments.filter(
    // The second test leaves out comments whose words do not count, such as a stranger's.
    (comment) =>
      states(pageOf(comment).read(comment.body)) &&
      states(editor.judge([{ ...item, title: "", body: "", comments: [comment] }])[0]!.reading),
  );
  const own = (["body", "title"] as const).filter((part) => states(pageOf(part).read(item[part])));
  return [...own, ...comments].map((part) => ({
    item,
    part,
    omit,
    strike(text) {
      const without = (from: string | null, one: Omission): string | null =>
        from === null ? null : struckOut(pageOf(part), from, one, part !== "title");
      // Statements are struck one by one, which strikes the least text, or together if they share a sentence.
      const edited = omissions.reduce(without, text) ?? without(text, omit);
      if (edited !== null) return edited;
      throw new UserError(
        "bad-input",
        `That cannot be struck through in ${editor.nameOfText(item, part)} without changing what else it says. Edit it by hand.`,
      );
    },
  }));
}

function privateLine(item: Item, nodeId: string): Statement[] {
  const strike = (body: string): string => withoutPrivateBlocker(body, nodeId);
  return strike(item.body) === item.body ? [] : [{ item, part: "body", omit: (reading) => reading, strike }];
}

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
  const couldPassForAnswer = comments.some((comment) => {
    const entry = readEntry(comment, item.number!);
    return entry?.kind === "handoff" && entry.asks;
  });
  await editor.write((rest) => rest.postComment(item.id, couldPassForAnswer ? `${text}\n\n${NO_ANSWER}` : text));
}
