// Finds the files that hold a repository's journal, and reads the past across them.
import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { UserError } from "../../core/model/user-error.ts";
import type { Time } from "../../core/model/item.ts";
import { readExisting, type Connection } from "./database.ts";
import {
  firstMoment,
  momentAt,
  readTaskLog,
  replay,
  repositoryOf,
  type Moment,
  type Replayed,
  type TaskLog,
} from "./replay.ts";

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
  const [first, last] = [firstMoment(db), momentAt(db, Infinity)];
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
