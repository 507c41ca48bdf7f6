import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout } from "node:timers/promises";
import Database from "better-sqlite3";
import { M as openSqlite, b as isUnwritable } from "./verdicts.js";
// src/adapters/mirror/lock.ts
/**
* Runs `work` when no other process that shares this mirror is running its own. The lock is SQLite's, on a file beside
* the mirror, so the system frees it if its holder is killed. Where that file cannot be written, `work` runs unlocked:
* the lock only saves callers from conflicts that they also detect on GitHub.
*/
async function withMirrorLock(mirrorPath, work) {
	const db = await lock(`${mirrorPath}.lock`);
	try {
		return await work();
	} finally {
		db?.close();
	}
}
async function lock(path) {
	let db;
	try {
		if (!existsSync(dirname(path))) return void 0;
		db = openSqlite(path, { timeout: 0 });
		while (!tryLock(db)) await setTimeout(50);
		return db;
	} catch (error) {
		db?.close();
		if (isUnwritable(error)) return void 0;
		throw error;
	}
}
function tryLock(db) {
	try {
		db.exec("BEGIN EXCLUSIVE");
		return true;
	} catch (error) {
		if (error instanceof Database.SqliteError && error.code === "SQLITE_BUSY") return false;
		throw error;
	}
}
export { withMirrorLock as t };
