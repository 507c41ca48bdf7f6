// The one guard of holds: it evaluates the tasks around a write as they are and as they would be, and compares.
import { UserError } from "../../errors/user-error.ts";
import { labelNamed } from "../../github/rest/rows.ts";
import { plainNamer } from "../../graph/disclose.ts";
import { evaluate } from "../../graph/evaluate.ts";
import type { Id } from "../../graph/id.ts";
import { labelsAmong, type History, type Item } from "../../graph/item.ts";
import { findLifted, isOnHold, type Lifted } from "../../graph/lifted.ts";
import type { Queue } from "../../graph/queue.ts";
import type { Editor } from "./editor.ts";
import type { Actor } from "./guard.ts";

/** A write, as what it would do to items. */
export interface Supposed {
  /** The items that it changes or links. */
  touched: readonly Id[];
  change: (item: Item) => Item;
  /** The part of the change that lifts a hold outright, as `--defer none` does, and is no side effect. */
  intended?: (item: Item) => Item;
  /** Whether it is meant to remove blockers. */
  unlinks?: boolean;
  /** The issues that it creates. */
  added?: readonly Item[];
  name?: (id: Id) => string;
}

const EFFECTS: Record<Lifted["what"] | "closed", (task: string) => string> = {
  closed: (task) => `${task} is on hold, and that would close it.`,
  hold: (task) => `That would lift a hold on ${task}.`,
  blocker: (task) => `That would drop a blocker of ${task}.`,
  acceptance: (task) => `That would accept ${task}.`,
};

/** Refuses a write that would lift a hold, drop a blocker or accept a task as a side effect, or close a held task. */
export function refuseLifting(editor: Editor, queue: Queue, actor: Actor, write: Supposed): void {
  if (actor.force && !actor.keepHolds) return;
  const { touched, change, intended = (item) => item, added = [], name = (id) => editor.name(id) } = write;
  const items = itemsAround(queue, touched);
  const { labels: accepting } = editor.context.settings.accept;
  const unaccepted = added.map((item) => withLabels(editor, item, [], accepting));
  const before = evaluateItems(editor, queue, [...items.map(intended), ...unaccepted]);
  const after = evaluateItems(editor, queue, [...items, ...added].map(change));
  const closesHeld = touched.filter((id) => after.verdict(id)?.state === "closed" && isOnHold(queue, id));
  const lifted =
    closesHeld.map((id) => ({ id, what: "closed" as const }))[0] ??
    findLifted(before, after).find(({ what }) => what !== "blocker" || !write.unlinks);
  if (!lifted) return;
  const { id, what } = lifted;
  const reasons = queue.verdict(id) ? queue.reasons(id, plainNamer(queue)) : [];
  const remedy = actor.keepHolds ? "Only a person can decide that." : "A person who means that can add --force.";
  throw new UserError("on-hold", [EFFECTS[what](name(id)), ...reasons, "Nothing was changed.", remedy].join(" "));
}

/** To be called after closing a task. Reopens it if a hold went on between the last look at it and the closing. */
export async function reopenIfHeld(editor: Editor, queue: Queue, id: Id, actor: Actor): Promise<void> {
  if (actor.force && !actor.keepHolds) return;
  const { desk, context } = editor;
  const seen = queue.facts(id)!.item;
  const now = await desk.rest.issue(context, id);
  if (now?.id !== id) return;
  const added = now.labels.filter(({ name }) => labelsAmong(seen, [name]).length === 0);
  if (added.length === 0 && now.body === seen.body) return;
  const asOpen = { ...seen, body: now.body, labels: [...seen.labels, ...added] };
  const items = itemsAround(queue, [id]).map((item) => (item.id === id ? asOpen : item));
  if (!isOnHold(evaluateItems(editor, queue, items), id)) return;
  await desk.rest.editIssue(id, { state: "open", state_reason: "reopened" });
  throw new UserError("on-hold", `${editor.name(id)} was put on hold just as it was closed, so it is open again.`);
}

/** The item as if an insider had just moved these labels. */
export function withLabels(editor: Editor, item: Item, add: readonly string[], remove: readonly string[]): Item {
  const { settings, viewer } = editor.context;
  const gone = labelsAmong(item, remove);
  const added = add.map(labelNamed);
  const labels = [...item.labels.filter((label) => !gone.includes(label)), ...added];
  if (added.length === 0) return { ...item, labels };
  const history = item.history ?? NO_HISTORY;
  const [by, at] = [settings.runsAs[0] ?? viewer, editor.desk.rest.now()];
  const labelled = [...history.labelled, ...added.map(({ id }) => ({ labelId: id, by, at }))];
  return { ...item, labels, history: { ...history, labelled } };
}

const NO_HISTORY: History = { labelled: [], unlabelled: [], edited: [], toggled: [] };

/** The tasks whose holds can turn on these, with all that theirs rest on. Judging a whole backlog twice would be slow. */
function itemsAround(queue: Queue, touched: readonly Id[]): Item[] {
  const ids = new Set(touched);
  for (const id of ids) for (const child of queue.children(id)) ids.add(child);
  for (const dependent of [...ids].flatMap((id) => queue.dependents(id))) ids.add(dependent);
  for (const id of ids) {
    const parent = queue.verdict(id)?.parent;
    if (parent) ids.add(parent);
  }
  const blockers = [...ids].flatMap((id) => queue.blockers(id));
  const all = [...ids, ...blockers.flatMap(({ id, standsFor, writtenOn }) => [id, standsFor, writtenOn])];
  const items = new Set(all.flatMap((id) => queue.facts(id)?.item ?? []));
  // Without its history, a closed blocker would leave it open whether it explains a blocked label.
  return [...items].map((item) => (item.status === "open" ? item : { ...item, history: item.history ?? NO_HISTORY }));
}

function evaluateItems(editor: Editor, { snapshot }: Queue, items: readonly Item[]): Queue {
  return evaluate({ ...snapshot, facts: editor.judge(items) });
}
