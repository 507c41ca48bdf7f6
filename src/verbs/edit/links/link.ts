import * as z from "zod/mini";
import { field, ifOffered, say } from "../../../core/model/message.ts";
import { UserError } from "../../../core/model/user-error.ts";
import { mayName } from "../../../core/graph/reasons/disclose.ts";
import type { Id } from "../../../core/model/id.ts";
import type { Queue } from "../../../core/graph/queue.ts";
import { whoAmI } from "../../../engine/claims/author.ts";
import { withTaskSession, type TaskSession } from "../../../engine/session/task-session.ts";
import { verb } from "../../declare/verb.ts";
import { addLink, checkEnds, checkLink } from "./add-link.ts";
import { affectedBy, editedTask, withdrawUnaccepted, editedOutput, type Edited } from "../write/sync-labels.ts";
import { refuseNewCycle } from "./cycles.ts";
import { endsOf } from "../../../core/graph/supposition.ts";
import { linksNamed, idOfEnd, linkFields, withoutRepeats, type AskedLink, type LinkNames } from "./asked-link.ts";
import { Editor } from "../write/editor.ts";
import { actorFields, refuseClaimed, refuseLifting, reopenIfHeld, type Actor } from "../write/holds.ts";
import { inAcceptedText, refuseForeignLink, checkUnlink, removeLink, withoutStatements } from "./remove-link.ts";
import { statementsOf, unlinkedStatements, checkStrikes, strikeAll } from "./statements.ts";
import { Subgraph } from "../write/subgraph.ts";
import { evaluateIf } from "../../../core/graph/evaluate.ts";
import { flag, taskName, taskField, described } from "../../declare/inputs.ts";
import type { Item } from "../../../core/model/item.ts";

export const link = verb({
  summary: "link a task to others",
  effect: "changes",
  preapproved: true,
  input: {
    task: taskField,
    ...linkFields,
    duplicateOf: described(z.optional(taskName), "close it as a duplicate of this issue"),
    ...actorFields,
  },
  output: editedOutput,
  run: (context, { task, agent, force, keepHolds, ...names }): Promise<Edited> => {
    const actor = { agent: whoAmI(context, agent).agent, force, keepHolds };
    return withTaskSession(context, (session) => linkTask(session, task, names, actor));
  },
});

export const unlink = verb({
  summary: "remove links, striking through those in text",
  effect: "changes",
  tools: ["link", "unblock"],
  input: {
    task: taskField,
    ...linkFields,
    duplicateOf: described(z.optional(taskName), "reopen it if it is a duplicate of this issue"),
    unlinked: described(flag, 'strike the blockers that name no issue, as in "Blocked on legal"'),
    ...actorFields,
  },
  output: editedOutput,
  run: (context, { task, agent, force, keepHolds, ...names }): Promise<Edited> => {
    const actor = { agent: whoAmI(context, agent).agent, force, keepHolds };
    return withTaskSession(context, (session) => unlinkTask(session, task, names, actor));
  },
});

/**
 * `byComment` is for a comment command: the reply is public, and a reconcile follows to move the labels. The issues
 * that the comment names are public already. `found` says that it named none, and readyq looked the blockers up.
 */
export type Linker = Actor & { byComment?: boolean; found?: boolean };

/** Safe to repeat. Every link is checked before the first is written. A new parent replaces the old one. */
export async function linkTask(session: TaskSession, name: string, names: LinkNames, actor: Linker): Promise<Edited> {
  const { editor, subgraph, task, asked } = await readLinks(session, name, names, actor);
  const checked = asked.map((one) => checkEnds(subgraph.queue, one, (id) => editor.name(id), actor.byComment));
  const links = withoutRepeats(checked);
  const replaced = links.flatMap((one) => otherParents(subgraph.queue, one));
  await subgraph.read(endsOf(replaced));
  await subgraph.follow(affectedBy(links).length > 0 ? endsOf(links) : []);

  const { queue } = subgraph;
  refuseNewCycle(queue, evaluateIf(queue, { link: links }));
  const written = [
    ...links.flatMap((one) => checkLink(editor, queue, one)),
    ...replaced.flatMap((one) => checkUnlink(editor, queue, one)),
  ];
  refuseClaimed(queue, written, actor);
  refuseLiftingByLinks(editor, queue, actor, links, replaced);

  await withdrawUnaccepted(editor, queue, endsOf(links));
  const changes: string[] = [];
  for (const one of links) changes.push((await addLink(editor, queue, one)).describe());
  if (names.duplicateOf && queue.verdict(task)!.state !== "closed") await reopenIfHeld(editor, queue, task, actor);
  for (const one of replaced) {
    const sentence = await removeLink(editor, queue, one);
    changes.push(mayName(queue, one.other, task) ? sentence : `${editor.name(task)} has left its former parent.`);
  }
  const others = [...affectedBy([...links, ...replaced]), ...written, ...waitingOnDuplicate(queue, links)];
  return editedTask(editor, [task, ...others], changes, { before: queue, unblocks: !actor.byComment });
}

/** Safe to repeat. The far end need not exist any more. `unlinked` strikes the blockers that resolve to no item. */
export async function unlinkTask(
  session: TaskSession,
  name: string,
  names: LinkNames & { unlinked?: boolean },
  actor: Linker,
): Promise<Edited> {
  const { editor, subgraph, task, asked } = await readLinks(session, name, names, actor);
  const { queue } = subgraph;
  const present = (id: Id): Id => queue.facts(id)?.item.id ?? id;
  const links = withoutRepeats(
    asked.map(({ type, owner, other }) => ({ type, owner: present(owner), other: present(other) })),
  );
  for (const one of links) refuseForeignLink(editor, queue, one);
  const facts = queue.facts(task)!;
  if (names.unlinked && facts.unlinked?.some(({ origin }) => origin?.in === "accepted-text"))
    throw inAcceptedText(editor, task);
  const unlinked = names.unlinked ? await unlinkedStatements(editor, queue, facts) : [];
  const written = [...links.flatMap((one) => checkUnlink(editor, queue, one)), ...checkStrikes(editor, unlinked)];
  refuseClaimed(queue, written, actor);
  refuseLiftingByLinks(editor, queue, actor, [], links);

  await withdrawUnaccepted(editor, queue, [task, ...endsOf(links)]);
  const changes: string[] = [];
  for (const one of links) changes.push(await removeLink(editor, queue, one));
  if (names.unlinked) changes.push(describeUnlinked(editor, queue, task, await strikeAll(editor, unlinked)));
  const others = [...affectedBy(links), ...written, ...waitingOnDuplicate(queue, links)];
  return editedTask(editor, [task, ...others], changes, { before: queue, unblocks: !actor.byComment });
}

function refuseLiftingByLinks(editor: Editor, queue: Queue, actor: Actor, made: AskedLink[], ended: AskedLink[]): void {
  const statements = ended.flatMap((one) => statementsOf(editor, queue, one));
  const change = (item: Item): Item => withoutStatements(item, statements);
  refuseLifting(editor, queue, actor, { touched: endsOf([...made, ...ended]), link: made, unlink: ended, change });
}

function describeUnlinked(editor: Editor, queue: Queue, task: Id, ways: readonly string[]): string {
  if (ways.length > 0) return `${editor.name(task)} no longer has an unlinked blocker (${ways.join(", and ")}).`;
  const ancestor = queue.inherited(task)?.ancestor;
  return ancestor && queue.verdict(ancestor)?.facts.unlinked
    ? `${editor.name(task)} has no unlinked blocker of its own: it inherits one from ${editor.name(ancestor)}. Unlink it there.`
    : `${editor.name(task)} had no unlinked blocker.`;
}

/** Closing or reopening a duplicate changes what its dependents wait on, and whether its parent has open children. */
function waitingOnDuplicate(queue: Queue, links: readonly AskedLink[]): Id[] {
  return links
    .filter(({ type }) => type === "duplicateOf")
    .flatMap(({ owner }) => [...queue.dependents(owner), queue.verdict(owner)?.parent ?? owner]);
}

async function readLinks(
  session: TaskSession,
  name: string,
  names: LinkNames,
  { byComment, found }: Linker,
): Promise<{ editor: Editor; subgraph: Subgraph; task: Id; asked: AskedLink[] }> {
  if (Object.values(names).flat().filter(Boolean).length === 0) {
    const kinds = say`${field("blockedBy")}, ${field("blocks")}, ${field("parent")}, ${field("related")}, ${field("duplicateOf")} or ${field("discoveredFrom")}`;
    const unlinked = "unlinked" in names ? ifOffered(say`, or ${field("unlinked")}`) : "";
    throw new UserError("bad-usage", say`No link was named. Give ${kinds}${unlinked}.`);
  }
  const { verdict, queue } = await session.readTask(name);
  const editor = await Editor.at(session);
  const asked = linksNamed(verdict.id, names, (end) => idOfEnd(editor.repoInfo.repo, end));
  const subgraph = new Subgraph(editor, queue, [verdict.id]);
  const typed = found ? [] : endsOf(asked);
  if (byComment) editor.mayName = (id) => typed.includes(id) || mayName(subgraph.queue, id, verdict.id);
  await subgraph.read(endsOf(asked));
  return { editor, subgraph, task: verdict.id, asked };
}

/** The links that would contend with a new parent. */
export function otherParents(queue: Queue, { type, owner, other }: AskedLink): AskedLink[] {
  if (type !== "parent") return [];
  const { item, trusted, reading } = queue.facts(owner)!;
  const parents = [item.native.parent, queue.verdict(owner)?.parent, ...(trusted ? reading.links.parent : [])];
  const ids = parents.flatMap((id) => (id ? [queue.facts(id)?.item.id ?? id] : []));
  return withoutRepeats(ids.filter((id) => id !== other).map((id) => ({ type, owner, other: id })));
}
