// What the planning tools' readers have in common: their tasks, and how those become items.
import type { Priority } from "../../graph/facts.ts";
import { append } from "../../graph/structures/append.ts";
import type { Id } from "../../model/id.ts";
import { blankItem, type Item, type Time } from "../../model/item.ts";
import { figure } from "../../model/wording.ts";
import { badInput } from "../entries.ts";
import { nameSome, type Importable, type SourceTask } from "../export.ts";
import { joinedParts } from "../prose.ts";

const MOST_TASKS = 5000;

export type Stage = "open" | "in-progress" | "held" | "completed" | "not-planned";

export interface PlanTask {
  /** The tool's own, without spaces. */
  id: string;
  /** It begins with the id, by which later issues can name the task. */
  title: string;
  /** Parts of Markdown. */
  text: (string | null | undefined)[];
  /** In the tool's words. */
  status: string;
  stage: Stage;
  /** Why it is held, if its status does not say. */
  why?: string;
  blockedBy: string[];
  parent?: string;
  priority?: Priority | null;
  labels?: string[];
  type?: string;
  createdAt?: Time;
  /** Fields that mean nothing to readyq. They are kept in the metadata. */
  details?: Record<string, unknown>;
}

export interface Plan {
  /** What the plan calls itself, if anything. Never a path, since a plan may be moved. */
  name: string;
  tasks: PlanTask[];
  warnings: (string | false)[];
  /** Sentences on what an import does not bring along. */
  leftOut: (string | false)[];
}

const STAGES: [Stage, RegExp][] = [
  ["open", /^(?:to ?do|pending|open|new|next|ready(?: (?:for execution|to start))?|not started)$/],
  ["in-progress", /^(?:in ?progress|doing|started|wip|active)$/],
  ["completed", /^(?:done|completed?|closed|finished)$/],
  ["not-planned", /^(?:cancell?ed|won ?t ?(?:do|fix)|rejected|abandoned)$/],
];

/** A status that is not known to let work start is a hold. */
export function stageOf(status: string): Stage {
  const words = status
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
  return STAGES.find(([, pattern]) => pattern.test(words))?.[0] ?? "held";
}

export function isClosed(stage: Stage): stage is "completed" | "not-planned" {
  return stage === "completed" || stage === "not-planned";
}

export function requireFewEnough(count: number, name: string): void {
  if (count > MOST_TASKS)
    throw badInput(`${name} holds ${figure(count)} tasks, and the limit is ${figure(MOST_TASKS)}. Split it.`);
}

export function toImportable(plan: Plan, format: string, tool: string, name: string): Importable {
  requireFewEnough(plan.tasks.length, name);
  // Of several tasks with one id, nobody can say which a dependency means, so it waits for all.
  const namesakes = new Map<string, Id[]>();
  const ids = new Map<PlanTask, Id>();
  for (const task of plan.tasks.toSorted((a, b) => Number(isClosed(a.stage)) - Number(isClosed(b.stage)))) {
    const earlier = namesakes.get(task.id)?.length ?? 0;
    ids.set(task, earlier === 0 ? task.id : `${task.id}:${earlier + 1}`);
    append(namesakes, task.id, ids.get(task)!);
  }
  const tasks = plan.tasks.map((task) => ({ ...task, id: ids.get(task)! }));
  const items = new Map(tasks.map((task) => [task.id, toItem(task, (id) => namesakes.get(id) ?? [id])]));
  const detached = tasks.filter(({ id, parent }) => parent !== undefined && !setParent(items, items.get(id)!, parent));
  const repeated = [...namesakes].filter(([, ids]) => ids.length > 1).map(([id]) => id);
  const garbled = [...items.values()].filter(
    ({ status, title, body }) => status === "open" && /\uFFFD/.test(title + body),
  );
  const warnings = [
    garbled.length > 0 &&
      `The text of ${nameSome(garbled.map(({ id }) => id))} has \uFFFD in place of some characters. Was it saved as UTF-8?`,
    ...plan.warnings,
    tasks.length === 0 && `${name} holds no tasks.`,
    repeated.length > 0 &&
      `${name} gives several tasks the id ${nameSome(repeated)}. All are kept, and a task that depends on such an id waits for each.`,
  ];
  const leftOut = [
    ...plan.leftOut,
    detached.length > 0 &&
      `Only related to its parent, since it waits for that parent to be done: ${nameSome(detached.map(({ id }) => id))}.`,
  ];
  return {
    repo: "",
    host: "github.com",
    items: [...items.values()],
    warnings: warnings.filter((one) => one !== false),
    format,
    tool,
    plan: plan.name,
    leftOut: leftOut.filter((one) => one !== false),
    sources: new Map(tasks.map((task) => [task.id, toSource(task, items.get(task.id)!)])),
  };
}

function toItem(task: PlanTask, meant: (id: string) => Id[]): Item {
  const { id, title, status, stage, why, priority, createdAt = 0 } = task;
  const item: Item = {
    ...blankItem(id),
    title,
    body: joinedParts(task.text),
    status: isClosed(stage) ? stage : "open",
    createdAt,
    updatedAt: createdAt,
    closedAt: isClosed(stage) ? createdAt : null,
    labels: (task.labels ?? []).map((label) => ({ id: label, name: label })),
    type: task.type ?? null,
    priorityField: priority == null ? null : `P${priority}`,
  };
  item.native.blockedBy = [...new Set(task.blockedBy.flatMap(meant))];
  if (stage === "held" || stage === "in-progress") item.exported = { state: stage, name: status, why };
  return item;
}

function toSource({ id, status, priority, details }: PlanTask, { body }: Item): SourceTask {
  return { status, text: [body], priority: priority ?? null, origin: { id, ...details } };
}

/** Here a parent waits for its children, so a task that waits for its parent cannot be its child. False for such a one. */
function setParent(items: ReadonlyMap<Id, Item>, child: Item, parentId: Id): boolean {
  const parent = items.get(parentId);
  if (!parent) return true;
  const awaited = new Set([child.id]);
  for (const id of awaited) {
    const item = items.get(id);
    if (item?.status === "open")
      for (const next of [...item.native.blockedBy, ...item.native.children]) awaited.add(next);
    if (!awaited.has(parentId)) continue;
    child.native.related.push(parentId);
    return parent.status !== "open";
  }
  child.native.parent = parentId;
  parent.native.children.push(child.id);
  return true;
}
