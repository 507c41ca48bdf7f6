// Which renderer prints each verb's result for people. It is loaded only when JSON is not asked for.
import type { Task } from "../../core/model/task.ts";
import type { Edited } from "../../verbs/edit/write/sync-labels.ts";
import type { Exported } from "../../verbs/transfer/export.ts";
import type { TaskList } from "../../verbs/declare/outputs.ts";
import type { ReconcileReport } from "../../drivers/reconcile/reconcile.ts";
import * as edit from "./render-edit.ts";
import * as history from "./render-history.ts";
import * as planning from "./render-planning.ts";
import { renderReport } from "./render-report.ts";
import * as setup from "./render-setup.ts";
import * as transfer from "./render-transfer.ts";
import * as work from "./render-work.ts";
import * as read from "./render.ts";
import type { Options } from "./invocation.ts";

type Renderer = (result: never, width: number, options: Options) => string;

const MOST_NAMED = 3;
const FILTERS = ["label", "project", "assignee", "parent", "milestone", "excludeLabel", "search", "offset"];

function list(kind: read.ListKind): Renderer {
  return (result: TaskList, width, options) =>
    read.renderList(result, kind, width, {
      offline: options.offline === true && options.from === undefined,
      filtered: FILTERS.some((name) => name in options),
    });
}

const RENDERERS: Record<string, Renderer> = {
  ready: list("ready"),
  blocked: list("blocked"),
  list: list("list"),
  show: read.renderTask,
  why: read.renderWhy,
  parse: read.renderParsed,
  next: work.renderTaken,
  claim: work.renderTaken,
  renew: (task: Task) => `Renewed ${read.nameOf(task)}. ${read.lease(task)}`,
  release: (task: Task) => work.renderLeft("Released", task),
  plan: work.renderPlanned,
  check: work.renderChecked,
  note: work.renderRecorded,
  handoff: (task: Task) => work.renderLeft("Handed off", task),
  ask: (task: Task) => `Asked on ${read.nameOf(task)}, which waits for the answer. Do no more work on it until then.`,
  answer: (task: Task) => work.renderLeft("Answered the question on", task),
  summarize: work.renderRecorded,
  close: work.renderClosed,
  create: edit.renderCreated,
  createMany: edit.renderCreatedMany,
  update: edit.renderEdited,
  link: edit.renderEdited,
  unlink: edit.renderEdited,
  triage: edit.renderTriage,
  accept: ({ tasks }: { tasks: Edited[] }) => tasks.map(edit.renderEdited).join("\n"),
  waves: planning.renderWaves,
  report: renderReport,
  whatIf: planning.renderOutcome,
  history: history.renderHistory,
  diff: history.renderDiff,
  sql: history.renderRows,
  rebuild: history.renderRebuilt,
  export: (result: Exported) =>
    result.text === undefined ? transfer.renderExported(result) : transfer.printableLines(result.text),
  import: transfer.renderImported,
  sync: read.renderSynced,
  reconcile: (report: ReconcileReport, width, { dryRun }) => read.renderReconcile(report, dryRun === true, width),
  init: setup.renderInit,
  doctor: setup.renderDoctor,
  uninstall: setup.renderUninstall,
  serve: ({ url, repos }: { url: string; repos: string[] }, _, { from }) =>
    `Serving ${from ?? (repos.length > MOST_NAMED ? `${repos.length} repositories` : repos.join(", "))} at ${url}`,
};

export function render(name: string, result: object, { options, width }: { options: Options; width: number }): string {
  const isOfSeveral = new Set(options.repo).size > 1 && options.from === undefined;
  return (RENDERERS[name] ?? renderAny)((isOfSeveral ? withFullNames(result) : result) as never, width, options);
}

/** For a verb with no renderer of its own: its `text`, or else a line for each field. */
function renderAny(result: Record<string, unknown>): string {
  if (typeof result.text === "string") return result.text;
  const inWords = (value: unknown): string => {
    if (typeof value === "string") return value;
    return (value as Partial<Task> | null)?.blockedBy ? read.headline(value as Task) : JSON.stringify(value);
  };
  return Object.entries(result)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) =>
      Array.isArray(value) ? [`${key}:`, ...value.map(inWords)].join("\n  ") : `${key}: ${inWords(value)}`,
    )
    .join("\n");
}

/**
 * A result for people who read several repositories together, where a number alone would be ambiguous. Its tasks lose
 * their numbers, so they are printed by id.
 */
function withFullNames<T>(result: T): T {
  const { number, tasks, startWith } = result as { number?: unknown; tasks?: Task[]; startWith?: Task[] };
  return {
    ...result,
    ...(number !== undefined && { number: null }),
    ...(tasks && { tasks: tasks.map(withFullNames) }),
    ...(startWith && { startWith: startWith.map(withFullNames) }),
  };
}
