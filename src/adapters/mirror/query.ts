// Runs a user's SQL on the documented views.
import { openSqlite } from "./sqlite.ts";
import { field, say } from "../../core/model/message.ts";
import { UserError } from "../../core/model/user-error.ts";
import type { Time } from "../../core/model/item.ts";
import type { Connection } from "./database.ts";
import { MIGRATIONS, VIEW_NAMES } from "./migrations.ts";
import { readJournal, type JournalFile } from "./past.ts";
import type { Verdicts } from "./verdicts.ts";

export interface Rows {
  columns: string[];
  rows: unknown[][];
  /** There were more than the limit. */
  truncated: boolean;
}

/** What a query may see. */
export interface QueryScope {
  tasks: Verdicts["tasks"];
  /** It is called only if the query names a view of the journal, since copying that takes longer as it grows. */
  journal: () => { files: readonly JournalFile[]; until: Time };
}

interface QueryLimits {
  rows: number;
  /** 0 is no limit. */
  seconds: number;
}

/** Even if JSON escapes every one, the output then fits in a JavaScript string. */
const MOST_CHARACTERS = 64_000_000;
const LONGEST_TIMER = 2 ** 31 - 1;
const COMMENTS = /^(?:\s|--[^\n]*|\/\*[^]*?\*\/)*/;
const READING = /^(?:select|with|values)\b/i;

/**
 * Runs a user's query on a copy in memory that holds only what the views show. So no query can reach an issue's raw
 * text, change the file, or keep it locked against other processes.
 */
export async function runQuery(sql: string, scope: QueryScope, { rows, seconds }: QueryLimits): Promise<Rows> {
  if (!READING.test(sql.replace(COMMENTS, ""))) throw notReading();
  const image = imageFor(sql, scope);
  const { queryInChildProcess } = await import("./query-process.ts");
  const startedAt = Date.now();
  const timeout = Math.min(seconds * 1000, LONGEST_TIMER);
  const answer = await queryInChildProcess({ image, sql, mostRows: rows, mostCharacters: MOST_CHARACTERS, timeout });
  if (!("fault" in answer)) return answer;
  if (answer.fault === "writes") throw notReading();
  if (answer.fault === "wrong") {
    const remedy = `Give one SELECT on these views: ${VIEW_NAMES.join(", ")}.`;
    throw new UserError("bad-input", `The query failed: ${answer.message}. ${remedy}`);
  }
  const trouble =
    answer.fault === "too-large"
      ? `The result has over ${MOST_CHARACTERS / 1e6} million characters. Select fewer rows or shorter values.`
      : timeout > 0 && Date.now() - startedAt >= timeout
        ? say`The query was stopped after ${seconds} s. Narrow it, or allow more seconds with ${field("timeout")}.`
        : "The query's process was ended, perhaps for lack of memory. Narrow the query.";
  throw new UserError("bad-input", trouble);
}

function imageFor(sql: string, scope: QueryScope): Buffer {
  const db = openSqlite(":memory:");
  try {
    for (const migration of MIGRATIONS) db.exec(migration);
    db.transaction(() => fill(db, sql, scope))();
    db.exec("DROP TABLE items; DROP TABLE absences; DROP TABLE meta");
    return db.serialize();
  } finally {
    db.close();
  }
}

function notReading(): UserError {
  return new UserError("bad-usage", 'The query must only read. Give one SELECT, such as "SELECT * FROM ready".');
}

function fill(db: Connection, sql: string, { tasks, journal }: QueryScope): void {
  const put = db.prepare("INSERT INTO verdicts VALUES (?, ?, ?, ?)");
  for (const { task, position } of tasks) put.run(task.id, task.state, position, JSON.stringify(task));
  if (!/\b(?:changes|states)\b/i.test(sql)) return;
  const { files, until } = journal();
  for (const { path } of files) readJournal(path, (source) => copyJournal(source, db, until));
}

/** Leaves out every value, and every key that is not the repository's own. */
function copyJournal(source: Connection, db: Connection, until: Time): Connection {
  const idOffset = db.prepare<[], number>("SELECT coalesce(max(id), 0) FROM moments").pluck().get()!;
  const selections = {
    moments: "SELECT id + @idOffset, at, account, settled_at, NULL, NULL FROM moments WHERE at <= @until",
    journal: `SELECT NULL, moment + @idOffset, source, key, number, action, actors, fields, NULL
              FROM journal JOIN moments ON moments.id = moment
              WHERE at <= @until AND (number IS NOT NULL OR source = 'meta') ORDER BY journal.id`,
    transitions: `SELECT NULL, moment + @idOffset, number, state, reason FROM transitions JOIN moments ON moments.id = moment
                  WHERE settled_at <= @until ORDER BY transitions.id`,
  };
  for (const [table, selection] of Object.entries(selections)) {
    const rows = source.prepare<[object], unknown[]>(selection).raw();
    const places = rows.columns().map(() => "?");
    const put = db.prepare(`INSERT INTO ${table} VALUES (${places.join()})`);
    for (const row of rows.iterate({ idOffset, until })) put.run(row);
  }
  return db;
}
