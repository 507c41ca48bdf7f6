import * as z from "zod/mini";
import { asUserError } from "../../../core/model/user-error.ts";
import { isIn, idsOf, type Id } from "../../../core/model/id.ts";
import { labelsAmong, type Label } from "../../../core/model/item.ts";
import type { Queue, Verdict } from "../../../core/graph/queue.ts";
import { isPastLimit, labelDifference } from "../../../engine/reconcile/plan/labels.ts";
import { taskOf } from "../../../engine/claims/refresh-task.ts";
import { moveOwnLabels } from "../../../engine/claims/own-labels.ts";
import type { TaskView } from "../../../engine/session/task-session.ts";
import type { AskedLink } from "../links/asked-link.ts";
import type { Editor } from "./editor.ts";
import * as out from "../../declare/outputs.ts";

/** A task after an edit. */
export const editedOutput = out.object("EditedTask", {
  ...out.task.shape,
  changes: out.noted(out.texts, "What was done or was so already, in sentences that repeat no issue's text."),
});
export type Edited = z.output<typeof editedOutput>;

/** The items whose state these links can change. */
export function affectedBy(links: readonly AskedLink[]): Id[] {
  return links.flatMap(({ type, owner, other }) => {
    if (type === "parent") return [owner, other];
    return type === "blockedBy" || type === "duplicateOf" ? [owner] : [];
  });
}

interface SyncOptions {
  /** The queue before the edit. Where a task's blockers or hold have changed, its descendants are read too. */
  before?: Queue;
  /** No reconcile follows, so a task that is free now also loses the blocked label that readyq gave it. */
  unblocks?: boolean;
}

/** Without a mirror each descendant costs several requests. */
const MOST_DESCENDANTS_READ = 100;

/** Reads the tasks again after writing, and moves their `ready` labels. The first must be of this repository. */
export async function syncLabels(
  editor: Editor,
  ids: readonly Id[],
  how: SyncOptions = {},
): Promise<Map<Id, TaskView>> {
  const views = new Map<Id, TaskView>();
  let unread = [...new Set(ids.filter((id) => isIn(editor.repoInfo.repo, id)))];
  const most = editor.session.hasMirror ? Infinity : unread.length + MOST_DESCENDANTS_READ;
  while (unread.length > 0 && views.size < most) {
    const batch = unread.splice(0, most - views.size);
    const { queue } = await editor.session.readTask(batch[0]!, batch.slice(1));
    const verdicts = batch.flatMap((id) => queue.verdict(id) ?? []);
    for (const verdict of verdicts) views.set(verdict.id, await moveLabels(editor, queue, verdict, how));
    const changed = verdicts.filter(({ id }) => how.before && passedDown(how.before, id) !== passedDown(queue, id));
    // A mirror shows whose label is wrong. REST gives one generation at a time, and no verdict to rely on.
    const below = openDescendants(queue, idsOf(changed)).filter(
      (verdict) =>
        !editor.session.hasMirror ||
        hasWrongLabel(queue, verdict) ||
        (how.unblocks && staleBlockedLabels(queue, verdict).length > 0),
    );
    unread = [...new Set([...unread, ...below.map(({ id }) => id)])].filter((id) => !views.has(id));
  }
  if (unread.length > 0) {
    editor.session.notice(
      `Without GraphQL, the labels of only ${MOST_DESCENDANTS_READ} descendants were moved. readyq's next run moves the rest.`,
    );
  }
  return views;
}

export async function editedTask(
  editor: Editor,
  [id, ...others]: readonly [Id, ...Id[]],
  changes: string[],
  how: SyncOptions,
): Promise<Edited> {
  return { ...taskOf((await syncLabels(editor, [id, ...others], how)).get(id)!), changes };
}

/** All that a task's descendants inherit from it, as a text to compare. Null if the queue does not have the task. */
function passedDown(queue: Queue, id: Id): string | null {
  const verdict = queue.verdict(id);
  if (!verdict) return null;
  const blockers = queue.blockers(id).flatMap((blocker) => (blocker.resolved ? [] : blocker.id));
  return JSON.stringify([verdict.state, verdict.parent, queue.isHeld(id), blockers.toSorted()]);
}

function openDescendants(queue: Queue, ids: readonly Id[]): Verdict[] {
  const family = new Set(ids.flatMap((id) => queue.children(id)));
  for (const id of family) for (const child of queue.children(id)) family.add(child);
  return [...family].flatMap((id) => queue.verdict(id) ?? []).filter(({ state }) => state !== "closed");
}

/**
 * To be called before writing. Over REST alone, an outsider's edit shows only while it is the last change, so
 * a write would hide it and leave the ready label to vouch for the new text.
 */
export async function withdrawUnaccepted(editor: Editor, queue: Queue, ids: readonly Id[]): Promise<void> {
  for (const verdict of ids.flatMap((id) => queue.verdict(id) ?? [])) {
    if (verdict.facts.unaccepted !== null && isOffered(queue, verdict)) await moveLabels(editor, queue, verdict);
  }
}

function isOffered(queue: Queue, { facts }: Verdict): boolean {
  return labelsAmong(facts.item, queue.snapshot.settings.labels.ready).length > 0;
}

function hasWrongLabel(queue: Queue, verdict: Verdict): boolean {
  return isOffered(queue, verdict) !== (verdict.state === "ready" && !isPastLimit(verdict, queue.snapshot.settings));
}

async function moveLabels(
  editor: Editor,
  queue: Queue,
  verdict: Verdict,
  { unblocks }: SyncOptions = {},
): Promise<TaskView> {
  if (hasWrongLabel(queue, verdict)) await editor.pace();
  const unblocked = unblocks ? await removeBlockedLabel(editor, queue, verdict) : verdict;
  return moveOwnLabels(editor.session, { queue, verdict: unblocked });
}

/** The blocked labels that a reconcile would remove. Without roles, a blocked task can seem to be in triage. */
function staleBlockedLabels({ snapshot }: Queue, verdict: Verdict): Label[] {
  if (verdict.state === "triage") return [];
  const { remove } = labelDifference(verdict, snapshot);
  return labelsAmong(verdict.facts.item, snapshot.settings.labels.blocked).filter(({ name }) => remove.includes(name));
}

async function removeBlockedLabel(editor: Editor, queue: Queue, verdict: Verdict): Promise<Verdict> {
  const { item } = verdict.facts;
  const stale = staleBlockedLabels(queue, verdict);
  if (stale.length === 0) return verdict;
  try {
    for (const { name } of stale) await editor.write((rest) => rest.removeLabel(item.id, name));
  } catch (error) {
    const { message } = asUserError(error);
    editor.session.notice(
      `The labels of #${item.number} could not be moved, so readyq's next run will do it. ${message}`,
    );
    return verdict;
  }
  const labels = item.labels.filter((label) => !stale.includes(label));
  return { ...verdict, facts: { ...verdict.facts, item: { ...item, labels } } };
}
