import { randomUUID } from "node:crypto";
import { i as SECOND, n as HOUR, r as MINUTE } from "./time.js";
import { M as openSqlite, b as isUnwritable, y as isUnusable } from "./verdicts.js";
// src/adapters/mirror/account-writes.ts
/** GitHub counts a user's writes together and an App's for each owner. Null for a workflow's token, which shares none. */
function writerOf(path, { host, viewer, repo }, name) {
	if (path === void 0 || viewer === null || viewer === "github-actions[bot]") return null;
	return {
		path,
		name,
		account: `${host} ${viewer} ${viewer.endsWith("[bot]") ? repo.split("/")[0] : ""}`
	};
}
/** For the files that could not be written. A server's repositories still share one budget then. */
const inMemory = /* @__PURE__ */ new Map();
/**
* Gives `decide` the times of the account's other writes in the last hour, and stores the `own` times that it returns
* in place of this writer's. No other writer gets in between.
*/
function shareWrites(writer, now, decide) {
	if (!writer) return decide([]);
	const { path } = writer;
	if (!inMemory.has(path)) {
		let db;
		try {
			return exchange(db = openSqlite(path), writer, now, decide);
		} catch (error) {
			if (!isUnwritable(error) && !isUnusable(error)) throw error;
			inMemory.set(path, openSqlite(":memory:"));
		} finally {
			db?.close();
		}
	}
	return exchange(inMemory.get(path), writer, now, decide);
}
function exchange(db, { account, name }, now, decide) {
	return db.transaction(() => {
		db.exec("CREATE TABLE IF NOT EXISTS writes (account TEXT, writer TEXT, at REAL)");
		db.prepare("DELETE FROM writes WHERE account = ? AND (writer = ? OR at <= ?)").run(account, name, now - HOUR);
		const decision = decide(db.prepare("SELECT at FROM writes WHERE account = ?").pluck().all(account));
		db.prepare("INSERT INTO writes SELECT ?, ?, value FROM json_each(?)").run(account, name, JSON.stringify(decision.own));
		return decision;
	}).immediate();
}
// src/engine/sync/write-pacer.ts
/** The part of the hour's budget that only urgent writes may use. */
function keptBack(perHour) {
	return perHour > 1 ? Math.ceil(perHour / 10) : 0;
}
/** `times` are those of the earlier writes, each of which counts against `perMinute` for the length of `minute`. */
function allowance(times, limits, { wanted, urgent }, now, minute) {
	const lastHour = times.filter((at) => at + HOUR > now).toSorted((a, b) => b - a);
	const ordinary = limits.perHour - keptBack(limits.perHour);
	const room = Math.max(Math.min(wanted, ordinary - lastHour.length), Math.min(urgent, limits.perHour - lastHour.length));
	if (room <= 0) {
		const most = urgent > 0 ? limits.perHour : ordinary;
		return {
			kind: "spent",
			until: most === 0 ? null : lastHour[most - 1] + HOUR
		};
	}
	if (limits.perMinute === 0) return {
		kind: "room",
		room
	};
	const lastMinute = lastHour.filter((at) => at + minute > now);
	const roomThisMinute = limits.perMinute - lastMinute.length;
	if (roomThisMinute > 0) return {
		kind: "room",
		room: Math.min(room, roomThisMinute)
	};
	return {
		kind: "pause",
		until: lastMinute[Math.max(0, limits.perMinute - room)] + minute
	};
}
/** Reserves what a reconcile that has `made` these writes may make now, since others may ask before it has used that. */
function reserveBatch(writer, made, limits, demand, now) {
	return shareWrites(writer, now, (others) => {
		const allowed = allowance([...made, ...others], limits, demand, now, MINUTE + SECOND);
		const reserved = Array.from({ length: allowed.kind === "room" ? allowed.room : 0 }, () => now);
		return {
			allowed,
			isShared: others.length > 0,
			own: [...made, ...reserved]
		};
	});
}
/** GitHub allows an account 80 writes a minute and 500 an hour. The rest is left for its other work. */
const COMMAND_LIMITS = {
	perHour: 450,
	perMinute: 60
};
/** Up to this many writes, a command takes no notice of the account's other work, and so never waits. */
const SHORT_COMMAND = 20;
/** Gives a function that a command awaits before each write. `path` is the file of `shareWrites`. */
function paceCommand(path, account, { now: clock, sleep, notice }) {
	const writer = writerOf(path, account, randomUUID());
	const made = [];
	return async () => {
		const now = Math.max(clock(), made.at(-1) ?? 0);
		const { due } = shareWrites(made.length < SHORT_COMMAND ? null : writer, now, (others) => {
			for (let at = now;;) {
				const allowed = allowance([...made, ...others], COMMAND_LIMITS, {
					wanted: 1,
					urgent: 1
				}, at, MINUTE);
				if (allowed.kind === "room") return {
					due: at,
					own: [...made, at]
				};
				at = allowed.until;
			}
		});
		if (due - now > 12e4) notice(`Waiting ${Math.ceil((due - now) / MINUTE)} minutes for GitHub's hourly limit on writes. It is safe to stop now and run the same command later.`);
		if (due > now) await sleep(due - now);
		made.push(due);
	};
}
export { writerOf as a, shareWrites as i, paceCommand as n, reserveBatch as r, keptBack as t };
