// Opens and migrates the mirror's SQLite file, and sets aside one that cannot be used.
import { existsSync, mkdirSync, renameSync, statSync } from "node:fs";
import { dirname } from "node:path";
import Database from "better-sqlite3";
import { openSqlite } from "./sqlite.ts";
import { UserError } from "../../core/model/user-error.ts";
import { APPLICATION_ID, DERIVED_IN_MEMORY, DERIVED_TABLES, MIGRATIONS, PROJECTED_TABLES } from "./migrations.ts";

export type Connection = Database.Database;

/** The file is there, but is not a mirror that this release can use. */
class Unusable extends Error {}

export function isUnusable(error: unknown): error is Error {
  const damaged = error instanceof Database.SqliteError && /^SQLITE_(?:CORRUPT|NOTADB|ERROR)/.test(error.code);
  return damaged || error instanceof Unusable || error instanceof SyntaxError;
}

export function isDamage(error: unknown): error is Error {
  return error instanceof Database.SqliteError && error.code.startsWith("SQLITE_CORRUPT");
}

/** Whether the machine would not take a write: a full disk, a read-only or moved file, or a lock that is never freed. */
export function isUnwritable(error: unknown): error is Error {
  return error instanceof Database.SqliteError && /^SQLITE_(?:FULL|READONLY|IOERR|BUSY|CANTOPEN)/.test(error.code);
}

/** Opens the file, migrated, and reads it with `load`. One that cannot be used is set aside for a new one. */
export function openDatabase<T>(path: string, load: (db: Connection) => T, onSetAside: (message: string) => void): T {
  const file = fileAt(path);
  try {
    return open(path, load);
  } catch (error) {
    if (!isUnusable(error)) throw error;
    // Another process may have met the same file, and put a good one in its place.
    const aside = fileAt(path) === file ? setAside(path) : null;
    const trouble = `The mirror could not be used (${error.message}).`;
    if (aside !== null) onSetAside(`${trouble} It is kept as ${aside}, and a new one is read from GitHub.`);
    return open(path, load);
  }
}

function fileAt(path: string): bigint | undefined {
  return existsSync(path) ? statSync(path, { bigint: true, throwIfNoEntry: false })?.ino : undefined;
}

/** Gives the file's new path, or null if another process has just moved it. */
export function setAside(path: string): string | null {
  const aside = `${path}.set-aside-${Date.now()}-${process.pid}`;
  try {
    // A journal left behind would be lost to its file, or played into the new one.
    for (const suffix of ["-journal", "-wal", "-shm"]) {
      if (existsSync(path + suffix)) renameSync(path + suffix, aside + suffix);
    }
    renameSync(path, aside);
    return aside;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return null;
    throw cannotOpen(path, error);
  }
}

function cannotOpen(path: string, cause: unknown): UserError {
  const remedy = "Name a folder that can be written, as READYQ_STATE_DIR or the Action's `state-dir`.";
  const message = `The mirror ${path} cannot be opened: ${(cause as Error).message}.`;
  return new UserError("bad-input", message, { cause, advice: remedy });
}

function open<T>(path: string, load: (db: Connection) => T): T {
  const db = connect(path);
  try {
    if (versionOf(db) < MIGRATIONS.length) migrate(db);
    return load(db);
  } catch (error) {
    db.close();
    throw isUnwritable(error) ? cannotOpen(path, error) : error;
  }
}

/** Table by table, since a check of the whole file would take longer as the journal grows. */
export function checkTables(db: Connection): void {
  for (const table of [...PROJECTED_TABLES, ...DERIVED_TABLES]) {
    if (db.pragma(`quick_check(${table})`, { simple: true }) !== "ok") throw new Unusable("the file is damaged");
  }
}

function connect(path: string): Connection {
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    return openSqlite(path, { timeout: 30_000 });
  } catch (error) {
    throw error instanceof UserError ? error : cannotOpen(path, error);
  }
}

/** Reads the file as it is, if it is a mirror of this release or an earlier one. It never creates, migrates or moves one. */
export function readExisting<T>(path: string, read: (db: Connection) => T): T | null {
  return withExisting(path, "deferred", read);
}

/** Uses an existing mirror in one transaction, which may write if it is `immediate`. */
export function withExisting<T>(path: string, mode: "deferred" | "immediate", use: (db: Connection) => T): T | null {
  if (!existsSync(path)) return null;
  const db = connect(path);
  try {
    return db.transaction(() => (versionOf(db) > 0 ? use(db) : null))[mode]();
  } catch (error) {
    if (isUnusable(error)) return null;
    throw isUnwritable(error) ? cannotOpen(path, error) : error;
  } finally {
    db.close();
  }
}

function versionOf(db: Connection): number {
  // One statement, so that another process cannot create the schema between the three answers.
  const { version, application, tables } = db
    .prepare<[], { version: number; application: number; tables: number }>(
      `SELECT user_version AS version, application_id AS application, (SELECT count(*) FROM sqlite_schema) AS tables
       FROM pragma_user_version, pragma_application_id`,
    )
    .get()!;
  if (version > MIGRATIONS.length) throw new Unusable("a newer release of readyq wrote it");
  if (tables > 0 && application !== APPLICATION_ID) throw new Unusable("it is another program's database");
  return version;
}

function migrate(db: Connection): void {
  try {
    db.transaction(() => {
      for (const migration of MIGRATIONS.slice(versionOf(db))) db.exec(migration);
      db.pragma(`user_version = ${MIGRATIONS.length}`);
      db.pragma(`application_id = ${APPLICATION_ID}`);
    }).immediate();
  } catch (error) {
    if (!isUnwritable(error) || versionOf(db) !== 1) throw error;
    db.exec(DERIVED_IN_MEMORY);
  }
}
