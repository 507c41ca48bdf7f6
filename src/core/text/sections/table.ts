import { newSection, readEntry, type Section } from "./entry.ts";
import type { Subject } from "../prose/findings.ts";
import type { Table } from "../markdown/line.ts";
import { type BodyContext, type Passage, toPassage } from "../words/passage.ts";
import { type Phrase, phraseAt } from "../words/phrases.ts";
import { leadStart } from "../words/run-start.ts";
import { readRun } from "../words/run.ts";
import { type Title, titleOf } from "./title.ts";

interface Cell {
  passages: Passage[];
  title: Title;
}

interface Shape {
  columns: Title[];
  /** The column that names each row's type of link, or -1. */
  relationAt: number;
  /** Whether its rows are about other tasks, even where they give no number. */
  listsOthers: boolean;
  hasLinkColumn: boolean;
  /** The column that gives the issue of each thing in the first, as in "| Dependency | Issue |", or -1. */
  issueAt: number;
}

const NAMES_RELATION = /^relation(?:ship)?$/i;

/** Headers of a column that says what each row is about. */
const NAMES_ROWS =
  /^(?:#|id|no\.?|issues?|prs?|pull requests?|tasks?|tickets?|steps?|phases?|slices?|items?|stor(?:y|ies)|title|name|feature|work)$/i;

/** A table gives links by a key beside its value, by a column's header, or as the list of the section that holds it. */
export function readTable(context: BodyContext, table: Table, section: Section): void {
  const rows = table.rows.map((row) =>
    row.map((lines, column): Cell => {
      const passages = lines.map((line) => toPassage(context, line));
      const isKey = column === 0 && row.length === 2;
      return { passages, title: passages.length === 1 ? titleOf(passages[0]!, isKey) : null };
    }),
  );
  const header = rows[0] ?? [];
  // A table of keys and values may have no header to speak of: "| Priority | P1 |".
  const isKeyed = (row: Cell[]): boolean => Boolean(row[0]?.title) && row.length > 1 && !row[1]!.title;
  const isStatus =
    phraseOf(header[0]?.title)?.topic === "status" &&
    header[1]?.passages.some(({ phrases, words }) => phraseAt(phrases, words, 0)?.phrase.holds);
  const headless =
    isKeyed(header) && (rows.length === 1 || isStatus || leadOf(header[1]) !== null || rows.slice(1).some(isKeyed));
  const columns = headless ? [] : header.map((cell) => cell.title);
  const namesRows = NAMES_ROWS.test(header[0]?.passages[0]?.line.text ?? "");
  const listsOthers = !columns[0] && (rows.length > 2 || namesRows);

  const shape: Shape = {
    columns,
    relationAt: header.findIndex((cell) => NAMES_RELATION.test(cell.passages[0]?.line.text ?? "")),
    listsOthers,
    issueAt: header.findIndex((cell) => /^(?:issue|ticket|tracked in)$/i.test(cell.passages[0]?.line.text ?? "")),
    hasLinkColumn: columns.some(
      (title) => title === "mixed" || title?.topic === "blockedBy" || title?.topic === "blocks",
    ),
  };
  for (const row of headless ? rows : rows.slice(1)) {
    if (context.findings.reading.overLimit === null) readRow(keyFirst(row, shape), shape, section);
  }
  section.lines++;
}

/** In "| #12 | Blocked by |" the key follows its value. "| #12 | Blocks |" could be meant either way round. */
function keyFirst(row: Cell[], { relationAt }: Shape): Cell[] {
  const key = phraseOf(row[1]?.title);
  if (relationAt !== 1 || !key || key.topic === "blocks" || !leadOf(row[0]) || leadOf(row[2])) return row;
  return [row[1]!, row[0]!, ...row.slice(2)];
}

function readRow(row: Cell[], shape: Shape, section: Section): void {
  const { columns } = shape;
  const keyAt = row.findIndex(
    (cell, at) => cell.title && !columns[at] && at < row.length - 1 && (at === 0 || leadOf(row[at + 1])),
  );
  const namedAt = row.findIndex((cell, at) => {
    const column = phraseOf(columns[at]);
    return (
      (keyAt < 0 || at < keyAt) &&
      (at < 3 || !shape.hasLinkColumn) &&
      (!columns[at] || column?.topic === "children") &&
      !columns.slice(0, Math.min(at, 1)).some((title) => phraseOf(title)?.topic === "blockedBy") &&
      leadOf(cell) !== null
    );
  });
  const named = namedAt < 0 ? null : leadOf(row[namedAt]);
  const subject: Subject = named ?? section.subject;
  const listed =
    section.phrase?.topic === "children" || (!shape.hasLinkColumn && keyAt < 0 && agrees(row, section.phrase));

  row.forEach((cell, at) => {
    const column = phraseOf(columns[at]);
    const key = keyAt >= 0 && at > keyAt ? phraseOf(row[at - 1]!.title) : null;
    let around = newSection(null, subject);
    if (key) around = newSection(key, subject);
    else if (column && at === namedAt) around = newSection(column, section.subject);
    else if (column) around = newSection(column, named ?? (shape.listsOthers ? [] : section.subject));
    else if (at === namedAt && listed && at < 2) around = newSection(section.phrase, section.owner, subject);
    // "| Dependency | Issue |" under "Dependencies" gives the name first.
    else if (at === 1 && section.phrase && phraseOf(columns[0])?.topic === section.phrase.topic && !leadOf(row[0]))
      around = newSection(section.phrase, section.owner);
    else if (at === shape.issueAt && phraseOf(columns[0])?.use === "noun" && !leadOf(row[0]) && leadOf(cell))
      around = newSection(phraseOf(columns[0]), section.owner);
    // Without a key or a column that says so, a cell is about its row and not about the task.
    around.isPart = section.isPart || !around.phrase;
    if (!cell.title || key) for (const passage of cell.passages) readEntry(passage, around);
  });
}

/** Whether no cell of the row names another type of link than the section's. */
function agrees(row: Cell[], phrase: Phrase | null): boolean {
  return row.every(({ title }) => !title || phraseOf(title)?.topic === phrase?.topic);
}

function phraseOf(title: Title | undefined): Phrase | null {
  return title === "mixed" ? null : (title ?? null);
}

function leadOf(cell: Cell | undefined): Subject {
  const passage = cell?.passages[0];
  const start = passage ? leadStart(passage, 0) : -1;
  const ids = start < 0 ? [] : readRun(passage!, start, null).ids;
  return ids.length > 0 ? ids : null;
}
