import Database from "better-sqlite3";
import { locate } from "../../../src/engine/session/context.ts";

/** Asks the mirror's file, as a user with a SQLite client would. */
export function query(context, sql) {
  const db = new Database(locate(context).mirrorPath, { readonly: true });
  try {
    return db.prepare(sql).all();
  } finally {
    db.close();
  }
}

/** The stored tasks that are not closed, by number. The order of a task's labels means nothing. */
export function openTasks(context) {
  const rows = query(context, "SELECT task FROM verdicts WHERE state != 'closed' ORDER BY task ->> 'number'");
  return rows.map((row) => JSON.parse(row.task)).map((task) => ({ ...task, labels: task.labels.toSorted() }));
}
