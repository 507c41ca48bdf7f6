// Stores each task's verdict beside the items, so that a hook or an offline read needs no evaluation.
import { splitId } from "../../core/model/id.ts";
import type { Login, Time } from "../../core/model/item.ts";
import type { Task } from "../../core/model/task.ts";
import type { State } from "../../core/model/states.ts";
import type { Settings } from "../../core/settings/settings.ts";
import { readExisting, type Connection } from "./database.ts";
import { GONE, type JournalWriter } from "./journal.ts";

/** What the stored verdicts rest on. */
interface Evaluation {
  repo: string;
  syncedAt: Time;
  /** When the first of them goes out of date by the clock alone. */
  changesAt: Time | null;
  projects: Settings["projects"];
  phrases: Settings["phrases"];
  viewer: Login;
  notices: string[];
}

export interface Verdicts {
  evaluation: Evaluation;
  /** `position` orders the tasks of one state: the rank for ready ones, else the number. */
  tasks: Iterable<{ task: Task; position: number }>;
}

export const EVALUATION_KEY = "evaluation";

/** Throws if there is nowhere to store them, which is better learnt before a run than at its end. */
export function checkVerdicts(db: Connection): void {
  db.prepare("SELECT id, state, position, task FROM verdicts");
}

/** Verdicts are derived from the items, so the journal gets only their changes of state. */
export function storeVerdicts(db: Connection, { evaluation, tasks }: Verdicts, journal?: JournalWriter): void {
  const leftover = new Map(db.prepare<[], [string, State]>("SELECT id, state FROM verdicts").raw().all());
  const numbers = new Set<number | null>();
  const put = db.prepare(
    `INSERT INTO verdicts VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE
     SET state = excluded.state, position = excluded.position, task = excluded.task
     WHERE position != excluded.position OR task != excluded.task`,
  );
  for (const { task, position } of tasks) {
    put.run(task.id, task.state, position, JSON.stringify(task));
    if (journal && (journal.begins || leftover.get(task.id) !== task.state))
      journal.noteState(task.number!, task.state, task.reasons[0] ?? null);
    leftover.delete(task.id);
    numbers.add(task.number);
  }
  const remove = db.prepare("DELETE FROM verdicts WHERE id = ?");
  for (const id of leftover.keys()) {
    remove.run(id);
    // After a rename the task is still there, under another id.
    const { number } = splitId(id)!;
    if (!numbers.has(number)) journal?.noteState(number, GONE, null);
  }
  journal?.markEvaluated(evaluation.syncedAt);
  db.prepare("REPLACE INTO meta VALUES (?, ?)").run(EVALUATION_KEY, JSON.stringify(evaluation));
}

export function readEvaluation(db: Connection): Evaluation | null {
  const row = db.prepare<[string], string>("SELECT value FROM meta WHERE key = ?").pluck().get(EVALUATION_KEY);
  return row === undefined ? null : (JSON.parse(row) as Evaluation);
}

/** The stored tasks in these states, without loading the mirror. `limit` bounds `tasks` but not `total`. */
export function readVerdicts(
  path: string,
  states: readonly State[],
  limit: number,
): { evaluation: Evaluation; tasks: Task[]; total: number } | null {
  return readExisting(path, (db) => {
    const evaluation = readEvaluation(db);
    if (!evaluation) return null;
    const rows = db
      .prepare<[State, number], string>("SELECT task FROM verdicts WHERE state = ? ORDER BY position LIMIT ?")
      .pluck();
    const count = db.prepare<[State], number>("SELECT count(*) FROM verdicts WHERE state = ?").pluck();
    const tasks: Task[] = [];
    let total = 0;
    for (const state of states) {
      for (const row of rows.all(state, limit === Infinity ? -1 : limit - tasks.length))
        tasks.push(JSON.parse(row) as Task);
      total += count.get(state)!;
    }
    return { evaluation, tasks, total };
  });
}
