import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { n as UserError } from "./user-error.js";
import { L as readExisting, j as patched } from "./outputs.js";
// src/adapters/mirror/past.ts
/**
* A repository's journals in the state folder, oldest first. There are several if a mirror was set aside, or if the
* repository was renamed and so got a file under each name.
*/
function findJournalFiles(mirrorPath) {
	const [folder, name] = [dirname(mirrorPath), basename(mirrorPath)];
	if (!existsSync(folder)) return [];
	const host = name.split("+").slice(0, -2).join("+");
	const paths = readdirSync(folder).filter((file) => file.startsWith(`${host}+`) && /\.sqlite(?:\.set-aside-\d+-\d+)?$/.test(file)).map((file) => join(folder, file));
	const repository = paths.length > 1 ? readExisting(mirrorPath, repositoryOf) : null;
	const isSameRepository = (path) => path.startsWith(mirrorPath) || typeof repository === "string" && readExisting(path, repositoryOf) === repository;
	return paths.filter(isSameRepository).flatMap((path) => readExisting(path, (db) => spanOf(db, path)) ?? []).toSorted((a, b) => a.begins - b.begins);
}
function spanOf(db, path) {
	const first = db.prepare(`${SETTLED} ORDER BY id LIMIT 1`).get(1e400);
	const last = momentAt(db, 1e400);
	return first && last ? {
		path,
		begins: first.settledAt,
		ends: Math.max(last.settledAt, last.confirmedAt)
	} : null;
}
/** The mirror as it was at that time, from whichever journal was the fresher then. Null if none had begun. */
function readPast(files, time, closedAfter) {
	const freshness = ({ settledAt, confirmedAt }) => Math.max(settledAt, Math.min(time, confirmedAt));
	const [best] = files.filter(({ begins }) => begins <= time).map(({ path }) => ({
		path,
		moment: readJournal(path, (db) => momentAt(db, time))
	})).toSorted((a, b) => freshness(b.moment) - freshness(a.moment));
	if (!best) return null;
	return {
		moment: best.moment,
		rows: readJournal(best.path, (db) => replay(db, best.moment.id, closedAfter))
	};
}
function readTaskLogs(files, number, until) {
	const logs = files.map(({ path }) => readJournal(path, (db) => readTaskLog(db, number, until)));
	return {
		versions: logs.flatMap(({ versions }) => versions).toSorted((a, b) => a.at - b.at),
		states: logs.flatMap(({ states }) => states).toSorted((a, b) => a.at - b.at)
	};
}
/** A journal that cannot be read is an error, and never an empty past. */
function readJournal(path, read) {
	const result = readExisting(path, read);
	if (result !== null) return result;
	throw new UserError("no-journal", `The journal in ${path} is damaged. Move that file away to begin a new one.`);
}
const SETTLED = `SELECT id, settled_at AS settledAt, synced_at AS syncedAt, confirmed_at AS confirmedAt
                 FROM moments WHERE settled_at <= ?`;
/** The moment from which an answer would have come at that time. */
function momentAt(db, time) {
	return db.prepare(`${SETTLED} ORDER BY id DESC LIMIT 1`).get(time);
}
/** The mirror's rows after that moment. `departed` gets the items that were closed after `closedAfter`. */
function replay(db, moment, closedAfter = 1e400) {
	const rows = {
		items: /* @__PURE__ */ new Map(),
		absences: /* @__PURE__ */ new Map(),
		meta: /* @__PURE__ */ new Map(),
		departed: /* @__PURE__ */ new Map()
	};
	const entries = db.prepare("SELECT source, key, patch FROM journal WHERE moment <= ? ORDER BY id").raw();
	for (const [table, key, patch] of entries.iterate(moment)) {
		const before = rows[table].get(key);
		if (patch !== null) {
			rows[table].set(key, patched(before, JSON.parse(patch)));
			if (table === "items") rows.departed.delete(key);
			continue;
		}
		rows[table].delete(key);
		const item = table === "items" ? before : void 0;
		if (item && item.status !== "open" && (item.closedAt ?? 0) > closedAfter) rows.departed.set(key, item);
	}
	return rows;
}
/** GitHub's id of the repository that the journal last followed, which a rename does not change. */
function repositoryOf(db) {
	return db.prepare(`SELECT coalesce(patch ->> '$.whole.nodeId', patch ->> '$.set.nodeId') AS node FROM journal
               WHERE source = 'meta' AND key = 'repository' AND node IS NOT NULL ORDER BY id DESC LIMIT 1`).pluck().get();
}
function readTaskLog(db, number, until) {
	const entries = db.prepare(`SELECT at, actors, patch FROM journal JOIN moments ON moments.id = moment
     WHERE number = ? AND at <= ? ORDER BY journal.id`);
	const log = {
		versions: [],
		states: db.prepare(`SELECT settled_at AS at, state, reason FROM transitions JOIN moments ON moments.id = moment
     WHERE number = ? AND settled_at <= ? ORDER BY transitions.id`).all(number, until)
	};
	for (const { at, actors, patch } of entries.iterate(number, until)) {
		if (patch === null) continue;
		const item = patched(log.versions.at(-1)?.item, JSON.parse(patch));
		log.versions.push({
			at,
			actors: JSON.parse(actors ?? "[]"),
			item
		});
	}
	return log;
}
export { readTaskLogs as a, readPast as i, momentAt as n, replay as o, readJournal as r, findJournalFiles as t };
