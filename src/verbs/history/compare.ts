// Finds what differs between the queue at two times, for `diff`.
import * as z from "zod/mini";
import { isDeepStrictEqual } from "node:util";
import { shortId, type Id } from "../../core/model/id.ts";
import type { Queue, Verdict } from "../../core/graph/queue.ts";
import type { Task } from "../../core/model/task.ts";
import { toTask, WITHHELD_TITLE } from "../../core/graph/to-task.ts";
import { GONE } from "../../adapters/mirror/journal.ts";
import * as out from "../declare/outputs.ts";

/** A value that was replaced, or a list that gained and lost members. A body's text is never given. */
export const listChange = z.object({ added: out.texts, removed: out.texts });

const value = z.nullable(out.text);
const fieldChange = z.union([
  z.object({ field: z.enum(["title", "priority", "parent", "claim"]), from: value, to: value }),
  z.extend(listChange, { field: z.enum(["labels", "assignees", "blockedBy", "records"]) }),
  z.object({ field: z.literal("body") }),
]);
export type FieldChange = z.output<typeof fieldChange>;

export const taskChange = z.object({
  /** As it was at the later time, or at the earlier if it is gone. */
  task: out.task,
  from: out.noted(z.nullable(out.text), "Its earlier state, or null if it was not there yet."),
  to: out.text,
  fields: z.array(fieldChange),
});
export type TaskChange = z.output<typeof taskChange>;

interface TaskAtTime {
  queue: Queue;
  verdict: Verdict;
}

/**
 * The tasks that differ, by number, which a rename of the repository leaves alone. `departed` has verdicts for those
 * that were closed meanwhile and are no longer in `after`.
 */
export function compareQueues(before: Queue, after: Queue, departed: Queue): TaskChange[] {
  const earlier = byNumber(before);
  const later = new Map([...byNumber(departed), ...byNumber(after)]);
  return [...new Set([...earlier.keys(), ...later.keys()])]
    .toSorted((a, b) => a - b)
    .flatMap((number) => compareTask(earlier.get(number), later.get(number), before.snapshot.now) ?? []);
}

function byNumber(queue: Queue): Map<number, TaskAtTime> {
  const tasks = queue.verdicts.filter(({ facts }) => !facts.isQueue);
  return new Map(tasks.map((verdict) => [verdict.facts.item.number!, { queue, verdict }]));
}

function compareTask(before: TaskAtTime | undefined, after: TaskAtTime | undefined, since: number): TaskChange | null {
  const from = before?.verdict.state ?? null;
  // Closed items enter and leave the mirror as open ones refer to them, which is no change of theirs.
  if (!after) return from === "closed" ? null : { task: taskOf(before!), from, to: GONE, fields: [] };
  const { state: to, facts } = after.verdict;
  if (to === "closed" && (from === "closed" || (!before && (facts.item.closedAt ?? 0) <= since))) return null;

  const task = taskOf(after);
  if (!before)
    return { task, from: facts.item.reopened && facts.item.createdAt < since ? "closed" : null, to, fields: [] };
  const changes = compareFields(before, after, task);
  const inOutline = before.verdict.facts.item.outline || facts.item.outline;
  const fields =
    from === "closed" || to === "closed" ? changes.filter((one) => isKnownWhenClosed(one, inOutline)) : changes;
  return from === to && fields.length === 0 ? null : { task, from, to, fields };
}

/** A closed task has no priority, claim, text links or acceptance, and in outline only its title and records. */
function isKnownWhenClosed(change: FieldChange, inOutline: boolean): boolean {
  if (change.field === "title") return change.from !== WITHHELD_TITLE && change.to !== WITHHELD_TITLE;
  return change.field === "records" || (!inOutline && ["labels", "assignees", "body"].includes(change.field));
}

function taskOf({ queue, verdict }: TaskAtTime): Task {
  return toTask(queue, verdict.id);
}

function compareFields(before: TaskAtTime, after: TaskAtTime, task: Task): FieldChange[] {
  const [old, now] = [describe(before, taskOf(before)), describe(after, task)];
  const changes: FieldChange[] = [];
  for (const field of ["title", "priority", "parent", "claim"] as const) {
    if (old[field] !== now[field]) changes.push({ field, from: old[field], to: now[field] });
  }
  for (const field of ["labels", "assignees", "blockedBy"] as const) {
    const { added, removed } = compareLists(old[field], now[field]);
    if (added.length + removed.length > 0) changes.push({ field, added, removed });
  }
  const { added, removed } = compareLists([...old.records.keys()], [...now.records.keys()]);
  if (added.length + removed.length > 0) {
    const name = (id: number): string => now.records.get(id) ?? old.records.get(id)!;
    changes.push({ field: "records", added: added.map(name), removed: removed.map(name) });
  }
  if (before.verdict.facts.item.body !== after.verdict.facts.item.body) changes.push({ field: "body" });
  return changes;
}

type Described = Record<"title" | "priority" | "parent" | "claim", string | null> &
  Record<"labels" | "assignees" | "blockedBy", string[]> & { records: Map<number, string> };

function describe({ queue, verdict }: TaskAtTime, task: Task): Described {
  const name = (id: Id | null): string => (id === null ? "(not shown)" : shortId(queue.snapshot.repo, id));
  const blockers = task.blockedBy.map(({ id }) => id);
  return {
    title: task.title,
    priority: `P${task.priority}`,
    parent: task.parent && name(task.parent),
    claim: task.claim?.agent ?? null,
    labels: task.labels,
    assignees: task.assignees,
    blockedBy: [...new Set(blockers.filter((id) => id !== null)), ...blockers.filter((id) => id === null)].map(name),
    records: new Map(verdict.facts.work.ledger.records.map(({ id, kind, agent }) => [id, `${kind} from ${agent}`])),
  };
}

/** Repeats count, since one stand-in is given for every item or login that may not be named. */
export function compareLists<T>(before: readonly T[], after: readonly T[]): { added: T[]; removed: T[] } {
  return { added: surplus(after, before), removed: surplus(before, after) };
}

function surplus<T>(list: readonly T[], other: readonly T[]): T[] {
  const unmatched = new Map<T, number>();
  for (const one of other) unmatched.set(one, (unmatched.get(one) ?? 0) + 1);
  return list.filter((one) => {
    const left = unmatched.get(one) ?? 0;
    unmatched.set(one, left - 1);
    return left <= 0;
  });
}

/** The settings whose values differ, named as in the settings file: `claims.lease`, `runs-as`. */
export function compareSettings(before: object, after: object): string[] {
  const [old, now] = [before as Record<string, unknown>, after as Record<string, unknown>];
  const isGroup = (value: unknown): value is object =>
    typeof value === "object" && value !== null && !Array.isArray(value);
  return Object.keys({ ...old, ...now }).flatMap((key) => {
    const [from, to] = [old[key], now[key]];
    if (isDeepStrictEqual(from, to)) return [];
    const name = key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    return isGroup(from) && isGroup(to) ? compareSettings(from, to).map((inner) => `${name}.${inner}`) : [name];
  });
}
