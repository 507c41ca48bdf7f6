// Stores each task's verdict beside the items, so that a hook or an offline read needs no evaluation.
import { splitId, type Id } from "../../core/model/id.ts";
import type { Login, Time } from "../../core/model/item.ts";
import type { Task } from "../../core/model/task.ts";
import { STATE, type State } from "../../core/model/states.ts";
import type { Settings } from "../../core/settings/settings.ts";
import { BUILD } from "../host/build.ts";
import { readExisting, type Connection } from "./database.ts";
import { IS_CLAIMED } from "./migrations.ts";
import { GONE, type JournalWriter } from "./journal.ts";

/** What the stored verdicts rest on. */
export interface Evaluation {
  /** That of the readyq that gave them. */
  build: string;
  repo: string;
  syncedAt: Time;
  /** When the first of them goes out of date by the clock alone. 0 once the items have changed under them. */
  changesAt: Time | null;
  projects: Settings["projects"];
  phrases: Settings["phrases"];
  viewer: Login;
  notices: string[];
  briefings?: StoredBriefing[];
}

export interface Verdicts {
  evaluation: Evaluation;
  /** `position` orders the tasks of one state: the rank for ready ones, else the number. */
  tasks: Iterable<{ task: Task; position: number }>;
}

/** A queue briefing for a reader with no claim, and the tasks that it lists. */
export interface StoredBriefing {
  /** The most that its reader has room for. Null if only the settings limit it. */
  tokens: number | null;
  text: string;
  ids: Id[];
}

/** The position of a pull request that lists leave out, since its task stands for it. */
export const UNLISTED = -1;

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

/**
 * Stores what an evaluation of some tasks found. Rank takes all of them, so a ready task keeps its place or goes last.
 * If anything has `changed`, no list may come from the stored verdicts until all are given again.
 */
export function storeSomeVerdicts(db: Connection, some: Verdicts, changed: boolean, journal?: JournalWriter): void {
  const { syncedAt } = some.evaluation;
  const get = db.prepare<[Id], { state: State; position: number }>("SELECT state, position FROM verdicts WHERE id = ?");
  const last = db.prepare<[], number | null>("SELECT max(position) FROM verdicts WHERE state = 'ready'").pluck();
  const put = db.prepare("REPLACE INTO verdicts VALUES (?, ?, ?, ?)");
  let outdated = changed;
  for (const { task, position } of some.tasks) {
    const before = get.get(task.id);
    const moved = before?.state !== task.state;
    if (!moved && !changed) continue;
    const place = task.state !== "ready" ? position : moved ? (last.get() ?? 0) + 1 : before.position;
    put.run(task.id, task.state, place, JSON.stringify(task));
    if (moved) journal?.noteState(task.number!, task.state, task.reasons[0] ?? null);
    outdated = true;
  }
  journal?.markEvaluated(syncedAt);
  const evaluation = { ...readEvaluation(db), syncedAt, ...(outdated && { changesAt: 0, briefings: undefined }) };
  db.prepare("REPLACE INTO meta VALUES (?, ?)").run(EVALUATION_KEY, JSON.stringify(evaluation));
}

/** Whether the stored verdicts are those that an evaluation would give now. */
export function isCurrent({ build, changesAt, syncedAt }: Evaluation, now: Time): boolean {
  return build === BUILD && Math.max(now, syncedAt) < (changesAt ?? Infinity);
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
    const listed = `FROM verdicts WHERE state = ? AND position > ${UNLISTED}`;
    const rows = db.prepare<[State, number], string>(`SELECT task ${listed} ORDER BY position LIMIT ?`).pluck();
    const count = db.prepare<[State], number>(`SELECT count(*) ${listed}`).pluck();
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

/** The stored tasks that are chosen, and those that are claimed, without loading the mirror. */
export function readSomeVerdicts(
  path: string,
  choose: (evaluation: Evaluation) => readonly Id[],
): { evaluation: Evaluation; tasks: Task[]; claimed: Task[] } | null {
  return readExisting(path, (db) => {
    const evaluation = readEvaluation(db);
    if (!evaluation) return null;
    const one = db.prepare<[Id], string>("SELECT task FROM verdicts WHERE id = ?").pluck();
    const claimed = db.prepare<[], string>(`SELECT task FROM verdicts WHERE ${IS_CLAIMED}`).pluck();
    const parse = (json: string | undefined): Task[] => (json === undefined ? [] : [JSON.parse(json) as Task]);
    return {
      evaluation,
      tasks: choose(evaluation).flatMap((id) => parse(one.get(id))),
      claimed: claimed
        .all()
        .flatMap(parse)
        .filter(({ claim, state }) => claim !== null && STATE[state].inQueue),
    };
  });
}
