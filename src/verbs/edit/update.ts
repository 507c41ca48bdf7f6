import * as z from "zod/mini";
import { field, say, withForce } from "../../core/model/message.ts";
import { UserError } from "../../core/model/user-error.ts";
import type { Facts } from "../../core/graph/facts.ts";
import type { Id } from "../../core/model/id.ts";
import type { Item } from "../../core/model/item.ts";
import type { Queue } from "../../core/graph/queue.ts";
import { WITHHELD_TITLE } from "../../core/graph/to-task.ts";
import { counted, dated, quoted } from "../../core/model/wording.ts";
import type { ShownText } from "../../adapters/host/saved-texts.ts";
import { shownText } from "../../core/text/edit/hidden.ts";
import { visibleText } from "../../core/text/visible.ts";
import { linksIn, type Page } from "../../core/text/edit/lines.ts";
import { whoAmI } from "../../engine/claims/author.ts";
import { taskOf } from "../../engine/claims/refresh-task.ts";
import type { TaskSession, TaskView } from "../../engine/session/task-session.ts";
import { lastShown, noteShown } from "../../engine/session/last-shown.ts";
import { recordText, BODY_FLAGS } from "./write/record-text.ts";
import { verb } from "../declare/verb.ts";
import { syncLabels, withdrawUnaccepted, editedOutput, type Edited } from "./write/sync-labels.ts";
import { assign, loginsOf } from "./assign.ts";
import { withDetails, detailFields, externalRefsField, labelsField, titleField } from "./fields.ts";
import { refuseNewCycle } from "./links/cycles.ts";
import { Editor, withLastRead } from "./write/editor.ts";
import { actorFields, refuseClaimed, refuseLifting, withLabels, type Actor } from "./write/holds.ts";
import { labelChanges } from "./labels.ts";
import { baseField, bodyReplacer, mergeAssignees, refuseUnseenLabels, titleReplacer } from "./write/replace.ts";
import { requireRoom } from "../../engine/session/rewrite.ts";
import { Subgraph } from "./write/subgraph.ts";
import { keepingText } from "../../engine/session/unsent-text.ts";
import { evaluateIf } from "../../core/graph/evaluate.ts";
import { flag, words, taskField, described } from "../declare/inputs.ts";

export const updateFields = {
  title: described(z.optional(titleField), "its title", { short: "t" }),
  body: described(
    z.optional(z.pipe(z.string("text"), recordText as z.ZodMiniType<string, string>)),
    "its body, in Markdown",
    BODY_FLAGS,
  ),
  ...detailFields,
  addLabel: described(labelsField, "labels to add", { value: "names" }),
  removeLabel: described(labelsField, "labels to remove", { value: "names" }),
  removeMetadata: described(words, "metadata to remove", { value: "keys" }),
  removeExternalRef: described(externalRefsField, "an external reference to remove", { list: "whole", value: "ref" }),
  reopen: described(flag, "reopen it"),
  base: described(baseField, "the JSON that `show` gave when you began, so that others' edits since then are kept", {
    type: "object",
  }),
};
export type UpdateInput = z.output<z.ZodMiniObject<typeof updateFields>>;

export const NO_CHANGES: UpdateInput = z.parse(z.object(updateFields), {});

export const NOTHING_CHANGED = "Nothing needed changing.";

export function isEmpty(input: UpdateInput): boolean {
  return JSON.stringify({ ...input, base: undefined }) === JSON.stringify(NO_CHANGES);
}

export const update = verb({
  summary: "change a task; none clears a priority, size, project or deferral",
  effect: "changes",
  absentFrom: ["mcp"],
  input: { task: taskField, ...updateFields, ...actorFields },
  output: editedOutput,
  run: (context, { task, agent, force, keepHolds, ...input }): Promise<Edited> => {
    if (isEmpty(input)) {
      throw new UserError("bad-usage", say`Nothing to change was named. ${field("help")} lists the choices.`);
    }
    const actor = { agent: whoAmI(context, agent).agent, force, keepHolds };
    return keepingText(context, `${task}-body`, input.body ?? "", () =>
      withLastRead(context, [task], async (session, [lastRead]) =>
        performUpdate(await checkUpdate(session, task, input, actor, lastRead)),
      ),
    );
  },
});

/** An update that has passed every check, and has written nothing yet. */
export interface CheckedUpdate {
  editor: Editor;
  view: TaskView;
  input: UpdateInput;
  labels: ReturnType<typeof labelChanges>;
  assignees: ReturnType<typeof loginsOf> | undefined;
  edit: Record<"body" | "title", (text: string) => string>;
  /** The task with its new title and body. */
  edited: Item;
  /** Whether the new body takes in what someone else changed after the caller read it. */
  merges: boolean;
  linked: Id[];
  /** What the caller was last shown. */
  shown: ShownText | undefined;
}

/** Without a `base`, the edit starts from what the caller was last shown, or else from `lastRead`. */
export async function checkUpdate(
  session: TaskSession,
  name: string,
  input: UpdateInput,
  actor: Actor,
  lastRead?: Item,
): Promise<CheckedUpdate> {
  const { verdict, queue } = await session.readTask(name);
  const editor = await Editor.at(session);
  const { id, facts } = verdict;
  const { item } = facts;
  refuseClaimed(queue, [id], actor);
  // A command that failed in a pipe gives an empty text. A form that names the text it showed was emptied on purpose.
  const isMeant = actor.force || (session.context.remote && typeof input.base?.body === "string");
  if (input.body === "" && shownText(item.body) !== "" && !isMeant) {
    const message = say`The new body is empty, which would erase the description of #${item.number}. If that is meant, add ${withForce()}.`;
    throw new UserError("bad-input", message, { field: "body" });
  }
  if (input.reopen && item.status === "merged") {
    const message = `#${item.number} is a merged pull request, which cannot be reopened.`;
    throw new UserError("bad-usage", message, { field: "reopen" });
  }

  const labels = labelChanges(
    editor.repoInfo.settings,
    (await session.labels()).map((label) => label.name),
    item.labels.map((label) => label.name),
    { ...input, add: input.addLabel, remove: input.removeLabel, field: "addLabel" },
  );
  const { base = {}, body, title } = input;
  if (base.labels) refuseUnseenLabels(editor, item, [...base.labels, ...input.removeLabel], labels.remove);
  const logins = input.assignee && loginsOf(editor, input.assignee);
  const assignees = logins && base.assignees ? mergeAssignees(base.assignees, logins, item.assignees) : logins;

  const shown = lastShown(session.context, item);
  // Without GraphQL the mirror is not kept up, so nothing was shown from it.
  const start = shown ?? ((session.hasMirror && lastRead) || item);
  const baseTitle = base.title === WITHHELD_TITLE ? start.title : (base.title ?? start.title);
  const page = editor.page(item);
  // `show` leaves out invisible characters, which are then no change of someone else's.
  const isAsShown = typeof base.body === "string" && shownText(base.body) === shownText(visibleText(item.body));
  const baseBody = isAsShown ? item.body : (base.body ?? start.body);
  const replace = body === undefined ? String : bodyReplacer(editor, facts, baseBody, body);
  const edit = {
    body: (text: string) => withDetails(page, replace(text), input),
    title: title === undefined ? String : titleReplacer(editor, facts, baseTitle, title),
  };
  const edited = { ...item, body: edit.body(item.body), title: edit.title(item.title) };
  if (edited.body !== item.body) requireRoom(editor.nameOfText(item, "body"), edited.body);
  editor.session.rest.secrets.refuseIn([title, labels.add, input.metadata, input.externalRef]);
  const linked = body === undefined && title === undefined ? [] : await checkNewLinks(editor, queue, facts, edited);

  const onlyHere = (changed: Item) => (other: Item) => (other.id === id ? changed : other);
  refuseLifting(editor, queue, actor, {
    touched: [id, ...linked],
    change: onlyHere(withLabels(editor, edited, labels.add, labels.remove)),
    intended: onlyHere(
      withLabels(editor, { ...item, body: withDetails(page, item.body, input) }, [], actor.ownHold ?? []),
    ),
  });
  const merges = body !== undefined && shownText(baseBody) !== shownText(item.body);
  return { editor, view: { verdict, queue }, input, labels, assignees, edit, edited, merges, linked, shown };
}

export async function performUpdate(checked: CheckedUpdate): Promise<Edited> {
  const { editor, input, labels, assignees, edit, edited, linked, shown } = checked;
  const { verdict, queue } = checked.view;
  const { session } = editor;
  const { item } = verdict.facts;
  const { id } = verdict;
  await withdrawUnaccepted(editor, queue, [id]);
  const changes: string[] = [];
  // Holds go on first and come off last, so that the task is not ready between two writes.
  if (labels.add.length > 0) await session.rest.addLabels(id, labels.add);
  if (edited.body !== item.body && (await editor.rewrite(item, edit.body)))
    changes.push(...describeBody(editor.page(item), checked));
  if (edited.title !== item.title && (await editor.rewrite(item, edit.title, "title")))
    changes.push("Changed the title.");
  // The caller's next edit starts from its own text, which lacks whatever the merge has kept.
  if (shown && (input.title ?? input.body) !== undefined)
    noteShown(session.context, item, { title: input.title ?? shown.title, body: input.body ?? shown.body });
  if (labels.add.length > 0) changes.push(`Added ${labels.add.map(quoted).join(", ")}.`);
  if (assignees) changes.push(...(await assign(editor, item, assignees)));
  for (const label of labels.remove) await editor.write((rest) => rest.removeLabel(id, label));
  if (labels.remove.length > 0) changes.push(`Removed ${labels.remove.map(quoted).join(", ")}.`);
  const reopens = input.reopen && item.status !== "open";
  if (reopens) {
    await session.rest.setStatus(id, "open");
    changes.push("Reopened it.");
  }

  const waiting = reopens ? [...queue.dependents(id), verdict.parent ?? id] : [];
  const view = (await syncLabels(editor, [id, ...linked, ...waiting], { before: queue })).get(id)!;
  for (const caveat of caveats(view.verdict.facts, checked, session.rest.now())) session.notice(caveat);
  return { ...taskOf(view), changes: changes.length > 0 ? changes : [NOTHING_CHANGED] };
}

/** Refuses text that would form a cycle. Gives the other tasks whose state it can change. */
async function checkNewLinks(editor: Editor, queue: Queue, facts: Facts, edited: Item): Promise<Id[]> {
  const { id } = edited;
  // The other items' titles give the blockers that it names by a plan's id or a title.
  const others = editor.judge([edited])[0]!.reading.named.length > 0 ? queue.verdicts : [];
  const titles = others.flatMap(({ facts: { item } }) => (item.id === id ? [] : { ...item, body: "", comments: [] }));
  const { reading, origins } = editor.judge([edited, ...titles])[0]!;
  const added = linksIn(reading).filter((link) => !facts.reading.links[link.type].includes(link.id));
  if (added.length === 0) return [];
  const subgraph = new Subgraph(editor, queue, [id]);
  await subgraph.follow([id, ...added.map((link) => link.id)]);
  refuseNewCycle(subgraph.queue, evaluateIf(subgraph.queue, { facts: [{ ...facts, reading, origins }] }));
  return added.flatMap((link) => (["blocks", "parent", "children"].includes(link.type) ? link.id : []));
}

function describeBody(page: Page, { edited: { body }, input, merges }: CheckedUpdate): string[] {
  const { defer, metadata, removeMetadata, externalRef, removeExternalRef } = input;
  const kept = linksIn(page.read(body)).length - linksIn(page.read(input.body ?? body)).length;
  return [
    input.body !== undefined && "Replaced the body.",
    merges && "Kept what someone else had changed in it since you read it.",
    kept > 0 && `Kept ${counted(kept, "link")} from the old body; \`unlink\` removes a link.`,
    defer !== undefined && (defer === null ? "Ended its deferral." : `Deferred it until ${dated(defer)}.`),
    Object.keys(metadata).length + removeMetadata.length > 0 && "Changed its metadata.",
    externalRef.length + removeExternalRef.length > 0 && "Changed its external references.",
  ].filter((sentence) => sentence !== false);
}

/** Where the result may not be what was meant. */
function caveats({ item, trusted, priority, size }: Facts, checked: CheckedUpdate, now: number): string[] {
  const { input, edited, merges, view } = checked;
  const task = `#${item.number}`;
  const keepsBody = merges && edited.body === view.verdict.facts.item.body;
  const isOverruled =
    (keepsBody && shownText(input.body!) !== shownText(edited.body)) || (input.title ?? edited.title) !== edited.title;
  return [
    isOverruled &&
      `Someone has changed ${task} since you read it, and their change is kept. To undo it, read the task again first.`,
    input.priority === null &&
      priority !== null &&
      `${task} still has a priority, from its body or its Priority field.`,
    input.size === null && size !== null && `${task} still has a size, from its body.`,
    typeof input.defer === "number" && input.defer <= now && `${dated(input.defer)} is past, so it holds nothing.`,
    !trusted &&
      Object.keys(input.metadata).length + input.externalRef.length > 0 &&
      `An outsider wrote ${task}, so its metadata is not shown until it is accepted.`,
  ].filter((sentence) => sentence !== false);
}
