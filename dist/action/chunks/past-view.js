import { c as DAY, d as SECOND, f as UserError, g as call, l as HOUR, t as DEFAULT_SETTINGS, u as MINUTE, x as say } from "./settings.js";
import { Nn as Mirror, Un as readExisting, c as assessOffline, cn as readDate, i as locate, v as Readings, zn as patched } from "./context.js";
import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { sr as counted } from "./api.js";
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
// src/engine/session/past/typed-time.ts
const EXAMPLES = {
	back: "2:30, 2pm, \"yesterday 14:00\", \"monday 9:00 UTC\", \"3h ago\" or 2026-03-01T14:00:00Z",
	ahead: "2031-03-14, \"2031-03-14 09:00 UTC\", \"tomorrow 9am\", friday or \"in 3 days\""
};
/** A time as people type it. Without a zone it is in this machine's. */
function readTime(typed, now, field, looks = "back") {
	const text = typed.slice(0, 100);
	const time = readDate(text, {
		now,
		looks,
		offsetAt
	});
	if (typeof time === "number") return time;
	const message = time === "skipped" ? `The clocks skipped ${JSON.stringify(text)} in this machine's time zone. Give another time, or add a zone such as UTC.` : `${JSON.stringify(text)} is not a time that readyq can read${time === "ambiguous" ? " (day or month first?)" : ""}. Give one such as ${EXAMPLES[looks]}.`;
	throw new UserError("bad-usage", message, { field });
}
function offsetAt(time) {
	return -new Date(time).getTimezoneOffset() * MINUTE;
}
/** In this machine's zone, which it names, and in a form that `readTime` takes back. */
function writeTime(time) {
	const offset = offsetAt(time);
	const wall = new Date(time + offset).toISOString().replace("T", " ").slice(0, -5);
	const zone = new Date(Math.abs(offset)).toISOString().slice(11, 16);
	return `${wall} UTC${offset === 0 ? "" : `${offset < 0 ? "-" : "+"}${zone}`}`;
}
function writeSpan(span) {
	if (span >= 1728e5) return counted(Math.floor(span / DAY), "day");
	if (span >= 72e5) return counted(Math.floor(span / HOUR), "hour");
	if (span >= 12e4) return counted(Math.floor(span / MINUTE), "minute");
	return counted(Math.floor(span / SECOND), "second");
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
