import { shownComments } from "../../core/briefing/shown-comments.ts";
import type { Task } from "../../core/model/task.ts";
import type { Parsed } from "../../verbs/read/parse.ts";
import type { ReconcileReport } from "../../drivers/reconcile/reconcile.ts";
import type { ExplainedTask, ShownTask } from "../../verbs/read/show.ts";
import type { Synced } from "../../verbs/read/sync.ts";
import { table } from "./table.ts";
import { printable } from "./terminal.ts";
import { STATE } from "../../core/model/states.ts";
import type { TaskList } from "../../verbs/declare/outputs.ts";
import { counted, paragraphs } from "../../core/model/wording.ts";
import { pullInWords } from "../../core/model/pull-words.ts";

export function nameOf(task: Task): string {
  return task.number === null ? task.id : `#${task.number}`;
}

/** How a command names the task. Null for an export's task that is no issue. */
export function argumentFor({ id, number }: Task): string | null {
  if (number !== null) return String(number);
  const [repo, digits] = id.split("#");
  return digits === undefined ? null : `${digits} --repo ${repo}`;
}

/** Other items, by number alone only if this task is named so. */
function names(task: Task, ids: readonly (string | null)[]): string {
  const home = `${task.id.split("#")[0]}#`;
  return ids
    .map((id) =>
      id === null ? "(not shown)" : task.number !== null && id.startsWith(home) ? id.slice(home.length - 1) : id,
    )
    .join(", ");
}

const MOST_IN_A_CELL = 10;

/** Those that cannot be named are only counted. */
function someNames(task: Task, ids: readonly (string | null)[]): string {
  const shown = ids.filter((id) => id !== null).slice(0, MOST_IN_A_CELL);
  return `${names(task, shown)}${ids.length > shown.length ? ` and ${ids.length - shown.length} more` : ""}`;
}

/** An export names some items that it does not hold. */
function titleOf(task: Task): string {
  return printable(task.title).replace(/\s+/g, " ").trim() || "(title unknown)";
}

function toMinute(isoTime: string): string {
  return `${isoTime.slice(0, 16).replace("T", " ")} UTC`;
}

function waitsOn(task: Task): string {
  const open = task.blockedBy.filter(({ resolved }) => !resolved).map(({ id }) => id);
  return open.some((id) => id !== null) ? someNames(task, open) : (task.reasons[0] ?? "");
}

const COLUMNS = {
  TASK: (task) => `${nameOf(task)}${task.kind === "pr" ? " PR" : ""}`,
  STATE: (task) => task.state,
  PRI: (task) => `P${task.priority}`,
  TITLE: titleOf,
  BLOCKS: (task) => someNames(task, task.blocks),
  "WAITS ON": waitsOn,
  BASE: (task) => printable(task.base ?? ""),
  "PULL REQUEST": (task) => task.pullRequests.map(pullInWords).join(", "),
  "HOLDS UP": (task) => (task.pullRequests.length > 0 ? someNames(task, task.blocks) : ""),
  WHO: (task) => task.claim?.agent ?? task.assignees.join(", "),
} satisfies Record<string, (task: Task) => string>;

const LISTS = {
  ready: { columns: ["TASK", "PRI", "TITLE", "BLOCKS", "BASE"], none: "Nothing is ready. `readyq prime` says why." },
  blocked: { columns: ["TASK", "PRI", "TITLE", "WAITS ON"], none: "Nothing is blocked." },
  list: {
    columns: ["TASK", "STATE", "PRI", "TITLE", "WHO", "PULL REQUEST", "HOLDS UP"],
    none: "There are no such tasks.",
  },
} as const;

export type ListKind = keyof typeof LISTS;

function taskTable(tasks: readonly Task[], kind: ListKind, width: number): string {
  const columns = LISTS[kind].columns.filter((column) => tasks.some((task) => COLUMNS[column](task) !== ""));
  return table(
    columns,
    tasks.map((task) => columns.map((column) => COLUMNS[column](task))),
    width,
  );
}

export function renderList(
  { tasks, total, syncedAt }: TaskList,
  kind: ListKind,
  width: number,
  { offline, filtered }: { offline: boolean; filtered: boolean },
): string {
  const notes = [
    tasks.length < total ? `${tasks.length} of ${total}; --limit 0 shows all.` : "",
    offline ? `As synced at ${toMinute(syncedAt)}.` : "",
  ];
  const body = total > 0 ? taskTable(tasks, kind, width) : filtered ? "No task fits these filters." : LISTS[kind].none;
  return paragraphs(body, notes.join(" ").trim());
}

function bullets(heading: string, lines: readonly string[]): string {
  return lines.length === 0 ? "" : [heading, ...lines.map((line) => `  - ${line}`)].join("\n");
}

export function headline(task: Task): string {
  return `${nameOf(task)} ${titleOf(task)}`;
}

export function lease({ claim }: Task): string {
  return claim ? `Claimed by ${claim.agent} until ${toMinute(claim.until)}.` : "";
}

const HINTS = "This text looks like a blocker but gives no link, so it has no effect:";

export function renderTask(task: ShownTask): string {
  const linked = task.blockedBy.length - task.unlinkedBlockers;
  const blockers = task.blockedBy.map(({ id, resolved }, at) =>
    at < linked ? `${names(task, [id])}${resolved ? " (resolved)" : ""}` : "something that is no issue",
  );
  const fields = Object.entries({
    State: task.state,
    Priority: `P${task.priority}`,
    ...Object.fromEntries(
      Object.entries(task.metadata).map(([key, value]) => [
        key === "size" ? "Size" : key,
        typeof value === "string" ? value : JSON.stringify(value),
      ]),
    ),
    Claim: task.claim ? `${task.claim.agent}, until ${task.claim.until}` : "",
    Labels: task.labels.join(", "),
    Assignees: task.assignees.join(", "),
    Parent: task.parent ? names(task, [task.parent]) : "",
    Children: names(task, task.children),
    "Blocked by": blockers.join(", "),
    Blocks: names(task, task.blocks),
    Base: printable(task.base ?? ""),
    "Pull requests": task.pullRequests.map(pullInWords).join(", "),
    Related: names(task, task.related),
    "Duplicate of": names(task, task.duplicateOf),
    "Discovered from": names(task, task.discoveredFrom),
    URL: task.url,
  }).filter(([, value]) => value !== "");
  const width = Math.max(...fields.map(([name]) => name.length));
  return paragraphs(
    headline(task),
    fields.map(([name, value]) => `${name.padEnd(width)}  ${value}`).join("\n"),
    bullets("Why:", task.reasons),
    bullets(HINTS, task.hints),
    task.body?.trimEnd() ?? "The body is not shown, since it is not from an insider. It can be read at the URL.",
    shownComments(task),
  );
}

export function renderWhy(task: ExplainedTask, width: number): string {
  const rank =
    task.rank === null
      ? ""
      : `It ranks ${task.rank}${task.rankReasons.length > 0 ? `: ${task.rankReasons.join("; ")}` : ""}.`;
  return paragraphs(
    headline(task),
    bullets(`It is ${STATE[task.state].words}:`, task.reasons),
    task.claim
      ? `${lease(task)} If that agent is gone, a person can run \`readyq release ${argumentFor(task)} --force\`.`
      : "",
    bullets("Pull requests:", task.pullRequests.map(pullInWords)),
    task.frees.length > 0 &&
      `${task.pullRequests.length > 0 || task.kind === "pr" ? "Merging" : "Finishing"} it makes ${someNames(task, task.frees)} ready.`,
    rank,
    bullets(HINTS, task.hints),
    task.startWith.length > 0
      ? `${task.state === "epic" ? "Its work begins" : "Its chains of blockers begin"} with:\n${taskTable(task.startWith, "list", width)}`
      : "",
    task.startWithTotal > task.startWith.length ? `These are the first of ${task.startWithTotal}.` : "",
    bullets("Needs attention:", task.inTheWay),
  );
}

const UNLINKED =
  "Each of these lines blocks the task until it is struck, ticked or removed. If an issue has the id or title that it names, the task waits for that issue instead:";

export function renderParsed(parsed: Parsed): string {
  const { hints, ...links } = parsed;
  const lines = Object.entries(links).map(([type, ids]) => `${type}: ${ids.join(", ")}`);
  return paragraphs(lines.join("\n") || "No links.", bullets(UNLINKED, hints));
}

export function renderSynced({ repo, counts, mirror, requests }: Synced): string {
  const states = Object.entries(counts).filter(([, count]) => count > 0);
  return `Synced ${repo} in ${counted(requests, "request")}: ${states.map(([state, count]) => `${count} ${state}`).join(", ") || "nothing is open"}.\nThe mirror is ${mirror}`;
}

export function renderReconcile(report: ReconcileReport, dryRun: boolean, width: number): string {
  const { changes, pendingWrites, repo } = report;
  const rows = changes.map(({ id, what, why, done }) => [
    done ? "done" : "planned",
    id?.replace(repo, "") ?? "",
    what,
    why,
  ]);
  const made = changes.length - pendingWrites;
  const writes =
    changes.length === 0
      ? "Nothing needs changing."
      : dryRun
        ? `Dry run: ${counted(pendingWrites, "write")} planned.`
        : `${counted(made, "write")} made, ${pendingWrites} pending.`;
  return paragraphs(
    rows.length > 0 ? table(["STATE", "TASK", "CHANGE", "WHY"], rows, width) : "",
    `${report.ready.length} ready, ${report.blocked.length} blocked. ${writes}`,
    report.withheld ? `Nothing was written. ${report.withheld}` : "",
  );
}
