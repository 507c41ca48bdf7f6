import { T as say, b as call, g as UserError, p as SECOND, t as DEFAULT_SETTINGS } from "./settings.js";
import { b as Readings, br as patched, c as assessOffline, i as locate, pr as Mirror, wr as readExisting } from "./context.js";
import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { i as writeTime, r as writeSpan, t as readTime } from "./typed-time.js";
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
// src/engine/session/past/past-view.ts
/** A repository's journal on this machine. */
var Journal = class {
	files;
	/** The journal goes by GitHub's clock, which may be ahead of this machine's. */
	now;
	#repo;
	constructor(context) {
		const { repo, mirrorPath } = locate(context);
		this.#repo = repo;
		this.files = findJournalFiles(mirrorPath);
		this.now = Math.max(context.clock.now(), ...this.files.map(({ ends }) => ends));
	}
	/** Reads a time as it was typed, and refuses one that is yet to come. */
	timeOf(typed, field) {
		const time = readTime(typed, this.now, field);
		if (time <= this.now) return time;
		throw new UserError("bad-usage", `"${typed}" is ${writeTime(time)}, which is in the future: it is now ${writeTime(this.now)}. Give an earlier time.`, { field });
	}
	/** `closedAfter` asks for the items closed since then that the mirror had let go of. */
	at(time, closedAfter) {
		const past = readPast(this.files, time, closedAfter);
		if (past) return past;
		const [first] = this.files;
		const trouble = first ? `The journal of ${this.#repo} on this machine begins at ${writeTime(Math.ceil(first.begins / SECOND) * SECOND)}, so it cannot answer for ${writeTime(time)}.` : say`There is no journal of ${this.#repo} on this machine. One begins with the first ${call("sync")}.`;
		throw new UserError("no-journal", say`${trouble} ${call("history", { task: null })} reads one task's past from GitHub.`);
	}
};
/** The queue as it would have been answered at that time. Its first notice says when that was, and how old its data. */
function viewAsOf(context, typed) {
	const journal = new Journal(context);
	const time = journal.timeOf(typed, "asOf");
	const past = journal.at(time);
	const view = viewOf(past, time);
	return {
		...view,
		notices: [`As of ${describeAge(past.moment, time)}`, ...view.notices]
	};
}
function pastMeta({ moment, rows }, time) {
	const meta = Object.fromEntries(rows.meta);
	const at = moment.confirmedAt <= time ? moment.confirmedAt : moment.syncedAt;
	return {
		...meta,
		repository: {
			...meta.repository,
			at
		},
		settings: {
			...DEFAULT_SETTINGS,
			...meta.settings
		}
	};
}
/** Evaluates with the clock at `time`, so leases and deferrals stand as they did then. */
function viewOf(past, time, also = []) {
	const { items, absences } = past.rows;
	const mirror = Mirror.holding({
		items: [...also, ...items.values()],
		absences: absences.values(),
		meta: pastMeta(past, time)
	});
	return assessOffline({
		mirror,
		readings: new Readings()
	}, time);
}
/** A sync that changes nothing leaves only its time, and the next such sync replaces that. */
function describeAge({ syncedAt, confirmedAt }, time) {
	const before = (sync) => `${writeSpan(Math.max(0, time - sync))} before`;
	return confirmedAt <= time ? `${writeTime(time)}. The mirror had last synced ${before(confirmedAt)}, at ${writeTime(confirmedAt)}.` : `${writeTime(time)}. The mirror had synced at most ${before(syncedAt)}, and a sync at ${writeTime(confirmedAt)} still found no change.`;
}
export { viewAsOf };
