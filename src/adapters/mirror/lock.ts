import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout } from "node:timers/promises";
import Database from "better-sqlite3";
import { openSqlite } from "./sqlite.ts";
import { isUnwritable } from "./database.ts";

/**
 * Runs `work` when no other process that shares this mirror is running its own. The lock is SQLite's, on a file beside
 * the mirror, so the system frees it if its holder is killed. Where that file cannot be written, `work` runs unlocked:
 * the lock only saves callers from conflicts that they also detect on GitHub.
 */
export async function withMirrorLock<T>(mirrorPath: string, work: () => Promise<T>): Promise<T> {
  const db = await lock(`${mirrorPath}.lock`);
  try {
    return await work();
  } finally {
    db?.close();
  }
}

async function lock(path: string): Promise<Database.Database | undefined> {
  let db: Database.Database | undefined;
  try {
    if (!existsSync(dirname(path))) return undefined;
    // SQLite's own waiting would stop this process, which may be the one that holds the lock.
    db = openSqlite(path, { timeout: 0 });
    while (!tryLock(db)) await setTimeout(50);
    return db;
  } catch (error) {
    db?.close();
    if (isUnwritable(error)) return undefined;
    throw error;
  }
}

function tryLock(db: Database.Database): boolean {
  try {
    db.exec("BEGIN EXCLUSIVE");
    return true;
  } catch (error) {
    if (error instanceof Database.SqliteError && error.code === "SQLITE_BUSY") return false;
    throw error;
  }
}
