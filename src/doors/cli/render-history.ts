import { UserError } from "../../core/model/user-error.ts";
import type { FieldChange, TaskChange } from "../../verbs/history/compare.ts";
import type { Diff } from "../../verbs/history/diff.ts";
import type { TaskHistory } from "../../verbs/history/history.ts";
import type { Rebuilt } from "../../verbs/history/rebuild.ts";
import type { Queried } from "../../verbs/history/sql.ts";
import { table } from "./table.ts";
import { writeTime } from "../../engine/session/past/typed-time.ts";

/** One long value pads every row to its width, so a table can be far larger than its data. */
const LARGEST_TABLE = 64_000_000;

function flat(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

export function renderHistory({ task, events }: TaskHistory): string {
  const rows = events.map(({ at, actor, summary, source }) => [
    writeTime(Date.parse(at)),
    actor ?? "",
    source === "journal" ? `seen: ${summary}` : summary,
  ]);
  // Nothing is cut to the terminal's width, since half a time cannot be given to --as-of.
  return `#${task.number} ${flat(task.title)}\n\n${table(["TIME", "WHO", "WHAT"], rows)}`;
}

export function renderDiff({ tasks, settings, insiders }: Diff): string {
  const people = signed(insiders);
  const lines = [
    ...tasks.flatMap(taskLines),
    ...(settings.length > 0 ? [`Settings changed: ${settings.join(", ")}`] : []),
    ...(people ? [`Insiders: ${people}`] : []),
  ];
  return lines.join("\n") || "Nothing changed.";
}

function taskLines({ task, from, to, fields }: TaskChange): string[] {
  const reason = to === task.state && task.reasons[0] ? `. ${task.reasons[0]}` : "";
  const state = from === to ? [] : [`state: ${from ?? "new"} → ${to}${reason}`];
  const details = [...state, ...fields.map(fieldLine)];
  return [`#${task.number} ${flat(task.title)}`, ...details.map((line) => `  ${flat(line)}`)];
}

function fieldLine(change: FieldChange): string {
  if (change.field === "body") return "body: edited";
  if ("added" in change) return `${change.field === "blockedBy" ? "blocked by" : change.field}: ${signed(change)}`;
  return `${change.field}: ${change.from ?? "none"} → ${change.to ?? "none"}`;
}

function signed({ added, removed }: { added: string[]; removed: string[] }): string {
  return [...added.map((name) => `+${name}`), ...removed.map((name) => `-${name}`)].join(", ");
}

export function renderRows({ columns, rows, truncated }: Queried, width: number): string {
  if (rows.length === 0) return "No rows.";
  const cells = (rows as (string | number | null)[][]).map((row) => row.map((value) => String(value ?? "")));
  const widths = columns.map((name, at) => cells.reduce((most, row) => Math.max(most, row[at]!.length), name.length));
  if (widths.slice(0, -1).reduce((sum, width) => sum + width, 0) * rows.length > LARGEST_TABLE) {
    throw new UserError("bad-input", "The result is too large for a table. Add --json, or select shorter values.");
  }
  return `${table(columns, cells, width)}${truncated ? `\n\nThe first ${rows.length} rows; --limit 0 shows all.` : ""}`;
}

export function renderRebuilt({ repo, changes, items, mended, restored }: Rebuilt): string {
  const repairs = [
    mended > 0 && `Rows that differed and were mended: ${mended}.`,
    restored.length > 0 && `Tables and views that were made again: ${restored.join(", ")}.`,
  ];
  const outcome = repairs.filter(Boolean).join(" ") || "The tables already agreed with it.";
  return `Replayed the journal of ${repo} (changes: ${changes}, items: ${items}). ${outcome}`;
}
