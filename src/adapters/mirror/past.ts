// Finds the files that hold a repository's journal, and reads the past across them.
import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { UserError } from "../../core/model/user-error.ts";
import type { Time, Item } from "../../core/model/item.ts";
import { readExisting, type Connection } from "./database.ts";
import type { Id } from "../../core/model/id.ts";
import { patched, type Table, type Patch } from "./journal.ts";

/** One file's journal, and the time that it covers. */
export interface JournalFile {
  path: string;
  begins: Time;
  /** The latest time that the journal mentions. */
  ends: Time;
}

/**
 * A repository's journals in the state folder, oldest first. There are several if a mirror was set aside, or if the
 * repository was renamed and so got a file under each name.
 */
export function findJournalFiles(mirrorPath: string): JournalFile[] {
  const [folder, name] = [dirname(mirrorPath), basename(mirrorPath)];
  if (!existsSync(folder)) return [];
  const host = name.split("+").slice(0, -2).join("+");
  const paths = readdirSync(folder)
    .filter((file) => file.startsWith(`${host}+`) && /\.sqlite(?:\.set-aside-\d+-\d+)?$/.test(file))
    .map((file) => join(folder, file));
  const repository = paths.length > 1 ? readExisting(mirrorPath, repositoryOf) : null;
  const isSameRepository = (path: string): boolean =>
    path.startsWith(mirrorPath) || (typeof repository === "string" && readExisting(path, repositoryOf) === repository);
  return paths
    .filter(isSameRepository)
    .flatMap((path) => readExisting(path, (db) => spanOf(db, path)) ?? [])
    .toSorted((a, b) => a.begins - b.begins);
}

function spanOf(db: Connection, path: string): JournalFile | null {
  const first = db.prepare<[Time], Moment>(`${SETTLED} ORDER BY id LIMIT 1`).get(Infinity);
  const last = momentAt(db, Infinity);
  return first && last ? { path, begins: first.settledAt, ends: Math.max(last.settledAt, last.confirmedAt) } : null;
}

export interface PastMirror {
  moment: Moment;
  rows: Replayed;
}

/** The mirror as it was at that time, from whichever journal was the fresher then. Null if none had begun. */
export function readPast(files: readonly JournalFile[], time: Time, closedAfter?: Time): PastMirror | null {
  const freshness = ({ settledAt, confirmedAt }: Moment): Time => Math.max(settledAt, Math.min(time, confirmedAt));
  const [best] = files
    .filter(({ begins }) => begins <= time)
    .map(({ path }) => ({ path, moment: readJournal(path, (db) => momentAt(db, time)!) }))
    .toSorted((a, b) => freshness(b.moment) - freshness(a.moment));
  if (!best) return null;
  return { moment: best.moment, rows: readJournal(best.path, (db) => replay(db, best.moment.id, closedAfter)) };
}

export function readTaskLogs(files: readonly JournalFile[], number: number, until: Time): TaskLog {
  const logs = files.map(({ path }) => readJournal(path, (db) => readTaskLog(db, number, until)));
  return {
    versions: logs.flatMap(({ versions }) => versions).toSorted((a, b) => a.at - b.at),
    states: logs.flatMap(({ states }) => states).toSorted((a, b) => a.at - b.at),
  };
}

/** A journal that cannot be read is an error, and never an empty past. */
export function readJournal<T extends object>(path: string, read: (db: Connection) => T): T {
  const result = readExisting(path, read);
  if (result !== null) return result;
  throw new UserError("no-journal", `The journal in ${path} is damaged. Move that file away to begin a new one.`);
}

// What follows reads the journal of one file.

/** A state of the mirror on which verdicts rested. */
export interface Moment {
  id: number;
  settledAt: Time;
  /** The first and the latest sync that found GitHub like this. Those between them leave no trace. */
  syncedAt: Time;
  confirmedAt: Time;
}

const SETTLED = `SELECT id, settled_at AS settledAt, synced_at AS syncedAt, confirmed_at AS confirmedAt
                 FROM moments WHERE settled_at <= ?`;

/** The moment from which an answer would have come at that time. */
export function momentAt(db: Connection, time: Time): Moment | undefined {
  return db.prepare<[Time], Moment>(`${SETTLED} ORDER BY id DESC LIMIT 1`).get(time);
}

interface Replayed extends Record<Table, Map<string, unknown>> {
  /** The closed items that the mirror had let go of by then, as it last held them. Only if they were asked for. */
  departed: Map<Id, Item>;
}

/** The mirror's rows after that moment. `departed` gets the items that were closed after `closedAfter`. */
export function replay(db: Connection, moment: number, closedAfter: Time = Infinity): Replayed {
  const rows: Replayed = { items: new Map(), absences: new Map(), meta: new Map(), departed: new Map() };
  const sql = "SELECT source, key, patch FROM journal WHERE moment <= ? ORDER BY id";
  const entries = db.prepare<[number], [Table, string, string | null]>(sql).raw();
  for (const [table, key, patch] of entries.iterate(moment)) {
    const before = rows[table].get(key);
    if (patch !== null) {
      rows[table].set(key, patched(before, JSON.parse(patch) as Patch));
      if (table === "items") rows.departed.delete(key);
      continue;
    }
    rows[table].delete(key);
    const item = table === "items" ? (before as Item) : undefined;
    if (item && item.status !== "open" && (item.closedAt ?? 0) > closedAfter) rows.departed.set(key, item);
  }
  return rows;
}

/** GitHub's id of the repository that the journal last followed, which a rename does not change. */
function repositoryOf(db: Connection): string | undefined {
  const sql = `SELECT coalesce(patch ->> '$.whole.nodeId', patch ->> '$.set.nodeId') AS node FROM journal
               WHERE source = 'meta' AND key = 'repository' AND node IS NOT NULL ORDER BY id DESC LIMIT 1`;
  return db.prepare<[], string>(sql).pluck().get();
}

/** What the journal has on one task, oldest first. */
export interface TaskLog {
  /** Each value that the item had. The times in which the mirror did not hold the item are left out. */
  versions: { at: Time; actors: string[]; item: Item }[];
  states: { at: Time; state: string; reason: string | null }[];
}

function readTaskLog(db: Connection, number: number, until: Time): TaskLog {
  const entries = db.prepare<[number, Time], { at: Time; actors: string | null; patch: string | null }>(
    `SELECT at, actors, patch FROM journal JOIN moments ON moments.id = moment
     WHERE number = ? AND at <= ? ORDER BY journal.id`,
  );
  const states = db.prepare<[number, Time], TaskLog["states"][number]>(
    `SELECT settled_at AS at, state, reason FROM transitions JOIN moments ON moments.id = moment
     WHERE number = ? AND settled_at <= ? ORDER BY transitions.id`,
  );
  const log: TaskLog = { versions: [], states: states.all(number, until) };
  for (const { at, actors, patch } of entries.iterate(number, until)) {
    if (patch === null) continue;
    const item = patched(log.versions.at(-1)?.item, JSON.parse(patch) as Patch) as Item;
    log.versions.push({ at, actors: JSON.parse(actors ?? "[]") as string[], item });
  }
  return log;
}
