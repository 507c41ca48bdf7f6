import { c as splitId } from "./id.js";
import { n as STATE } from "./states.js";
import { existsSync, mkdirSync, renameSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import Database from "better-sqlite3";
import { createRequire } from "node:module";
import { t as UserError } from "./user-error.js";
import { isDeepStrictEqual } from "node:util";
// src/adapters/host/build.ts
/** Differs between any two builds, so that what one has worked out and stored is not trusted by another. */
const BUILD = "5a14d338d96e1c5d";
// src/adapters/mirror/sqlite.ts
/**
* npm picks the better-sqlite3 that fits the Node which installs it. From version 13 it needs Node-API 10, and under an
* older Node, as after `nvm use`, it crashes the process with no message.
*/
function requireFittingSqlite({ node, napi }, installed) {
	if (Number(napi) >= 10 || Number.parseInt(installed(), 10) < 13) return;
	throw new UserError("bad-usage", `readyq was installed for a newer Node than this one, ${node}.`, { advice: "Use Node 22.14 or newer, or install readyq again under this one." });
}
function installedVersion() {
	const require = createRequire(import.meta.url);
	return require(join(require.resolve("better-sqlite3"), "../../package.json")).version;
}
function openSqlite(path, options) {
	requireFittingSqlite(process.versions, installedVersion);
	return new Database(path, options);
}
// src/adapters/mirror/migrations.ts
/** "rdyq": tells a mirror from any other SQLite file. */
const APPLICATION_ID = 0x72647971;
/** What the mirror holds now. The journal can give all of it again, but for the bookkeeping in `meta`. */
const PROJECTION = `
  CREATE TABLE items (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
  CREATE TABLE absences (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
  CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;

  CREATE TABLE verdicts (id TEXT PRIMARY KEY, state TEXT NOT NULL, position INTEGER NOT NULL, task TEXT NOT NULL) STRICT;
  CREATE INDEX verdicts_in_order ON verdicts (state, position);
`;
const PROJECTED_TABLES = [
	"items",
	"absences",
	"meta",
	"verdicts"
];
const JOURNAL = `
  -- One commit that changed something. It is settled once verdicts rest on it, which they never do half-way through a
  -- sweep. synced_at and confirmed_at are the first and the latest sync that found GitHub like this.
  CREATE TABLE moments (
    id INTEGER PRIMARY KEY, at INTEGER NOT NULL, account TEXT,
    settled_at INTEGER, synced_at INTEGER, confirmed_at INTEGER
  ) STRICT;

  -- number is set for the repository's own items, and outlasts a rename. patch is null when the row was dropped.
  CREATE TABLE journal (
    id INTEGER PRIMARY KEY, moment INTEGER NOT NULL, source TEXT NOT NULL, key TEXT NOT NULL, number INTEGER,
    action TEXT NOT NULL, actors TEXT, fields TEXT, patch TEXT
  ) STRICT;
  CREATE INDEX journal_by_number ON journal (number);

  -- Each time that a task was found in another state than before.
  CREATE TABLE transitions (
    id INTEGER PRIMARY KEY, moment INTEGER NOT NULL, number INTEGER NOT NULL, state TEXT NOT NULL, reason TEXT
  ) STRICT;
  CREATE INDEX transitions_by_number ON transitions (number);
`;
const INBOX = `
  -- Webhook deliveries. numbers is a JSON array of the items to read again, and null once that is done.
  CREATE TABLE deliveries (place INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, at INTEGER NOT NULL, numbers TEXT) STRICT;
  CREATE INDEX deliveries_waiting ON deliveries (place) WHERE numbers IS NOT NULL;
  CREATE INDEX deliveries_by_age ON deliveries (at);
`;
const iso = (time) => `strftime('%Y-%m-%dT%H:%M:%fZ', ${time} / 1000.0, 'unixepoch')`;
/**
* The documented views, which are a public contract. They read only what the doors may print: tasks as they are handed
* out, and of the journal no values.
*/
const VIEWS = `
  CREATE VIEW ready AS
    SELECT position AS rank, id, task ->> 'number' AS number, task ->> 'title' AS title,
           task ->> 'priority' AS priority, task ->> 'url' AS url
    FROM verdicts WHERE state = 'ready' ORDER BY position;

  CREATE VIEW tasks AS
    SELECT id, task ->> 'number' AS number, task ->> 'kind' AS kind, task ->> 'title' AS title, state,
           iif(state = 'ready', position, NULL) AS rank, task ->> 'priority' AS priority, task ->> 'parent' AS parent,
           task ->> '$.claim.agent' AS agent, task ->> '$.claim.since' AS claimed_at,
           task ->> '$.claim.until' AS claimed_until, task ->> '$.reasons[0]' AS reason,
           task -> 'metadata' AS metadata, task ->> 'url' AS url
    FROM verdicts;

  CREATE VIEW labels AS
    SELECT verdicts.id, task ->> 'number' AS number, value AS label FROM verdicts, json_each(task, '$.labels');

  CREATE VIEW assignees AS
    SELECT verdicts.id, task ->> 'number' AS number, value AS login FROM verdicts, json_each(task, '$.assignees');

  CREATE VIEW blockers AS
    SELECT verdicts.id, task ->> 'number' AS number, value ->> 'id' AS blocker, value ->> 'resolved' AS resolved,
           value ->> 'source' AS source
    FROM verdicts, json_each(task, '$.blockedBy');

  CREATE VIEW changes AS
    SELECT ${iso("at")} AS at, number, iif(number IS NULL, key, 'task') AS subject, action, fields, actors, account
    FROM journal JOIN moments ON moments.id = moment
    WHERE number IS NOT NULL OR (source = 'meta' AND key IN ('repository', 'settings', 'insiders'))
    ORDER BY journal.id;

  CREATE VIEW states AS
    SELECT ${iso("settled_at")} AS at, number, state, reason
    FROM transitions JOIN moments ON moments.id = moment ORDER BY transitions.id;
`;
const VIEW_NAMES = [
	"ready",
	"tasks",
	"labels",
	"assignees",
	"blockers",
	"changes",
	"states"
];
/** True of every row of `verdicts` whose task has a claim, and of few others. */
const IS_CLAIMED = `instr(task, '"claim":{"id":') > 0`;
/** What is worked out from the items, and can be again. A change of an item drops what was worked out from it. */
const DERIVED = `
  CREATE TABLE meanings (item TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
  CREATE TABLE ties (key TEXT, item TEXT, PRIMARY KEY (key, item)) STRICT, WITHOUT ROWID;
  CREATE INDEX ties_by_item ON ties (item);
  CREATE TABLE memos (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
  CREATE INDEX verdicts_claimed ON verdicts (state, position) WHERE ${IS_CLAIMED};
  CREATE TRIGGER item_added AFTER INSERT ON items BEGIN
    DELETE FROM memos WHERE key = 'assessment';
  END;
  CREATE TRIGGER item_changed AFTER UPDATE ON items BEGIN
    DELETE FROM meanings WHERE item = old.key;
    DELETE FROM memos WHERE key = 'assessment';
  END;
  CREATE TRIGGER item_dropped AFTER DELETE ON items BEGIN
    DELETE FROM meanings WHERE item = old.key;
    DELETE FROM memos WHERE key = 'assessment';
  END;
`;
/** The same tables, empty and for one connection, for a version 1 file that cannot be written. */
const DERIVED_IN_MEMORY = `
  PRAGMA temp_store = MEMORY;
  ${DERIVED.match(/CREATE TABLE .*/g).join("").replaceAll("CREATE", "CREATE TEMP")}
`;
const DERIVED_TABLES = [
	"meanings",
	"ties",
	"memos"
];
/** `PRAGMA user_version` counts how many have run. A released one is never changed: add another. */
const MIGRATIONS = [PROJECTION + JOURNAL + INBOX + VIEWS, DERIVED];
// src/adapters/mirror/database.ts
/** The file is there, but is not a mirror that this release can use. */
var Unusable = class extends Error {};
function isUnusable(error) {
	return error instanceof Database.SqliteError && /^SQLITE_(?:CORRUPT|NOTADB|ERROR)/.test(error.code) || error instanceof Unusable || error instanceof SyntaxError;
}
function isDamage(error) {
	return error instanceof Database.SqliteError && error.code.startsWith("SQLITE_CORRUPT");
}
/** Whether the machine would not take a write: a full disk, a read-only or moved file, or a lock that is never freed. */
function isUnwritable(error) {
	return error instanceof Database.SqliteError && /^SQLITE_(?:FULL|READONLY|IOERR|BUSY|CANTOPEN)/.test(error.code);
}
/** Opens the file, migrated, and reads it with `load`. One that cannot be used is set aside for a new one. */
function openDatabase(path, load, onSetAside) {
	const file = fileAt(path);
	try {
		return open(path, load);
	} catch (error) {
		if (!isUnusable(error)) throw error;
		const aside = fileAt(path) === file ? setAside(path) : null;
		const trouble = `The mirror could not be used (${error.message}).`;
		if (aside !== null) onSetAside(`${trouble} It is kept as ${aside}, and a new one is read from GitHub.`);
		return open(path, load);
	}
}
function fileAt(path) {
	return existsSync(path) ? statSync(path, {
		bigint: true,
		throwIfNoEntry: false
	})?.ino : void 0;
}
/** Gives the file's new path, or null if another process has just moved it. */
function setAside(path) {
	const aside = `${path}.set-aside-${Date.now()}-${process.pid}`;
	try {
		for (const suffix of [
			"-journal",
			"-wal",
			"-shm"
		]) if (existsSync(path + suffix)) renameSync(path + suffix, aside + suffix);
		renameSync(path, aside);
		return aside;
	} catch (error) {
		if (error.code === "ENOENT") return null;
		throw cannotOpen(path, error);
	}
}
function cannotOpen(path, cause) {
	const remedy = "Name a folder that can be written, as READYQ_STATE_DIR or the Action's `state-dir`.";
	const message = `The mirror ${path} cannot be opened: ${cause.message}.`;
	return new UserError("bad-input", message, {
		cause,
		advice: remedy
	});
}
function open(path, load) {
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
function checkTables(db) {
	for (const table of [...PROJECTED_TABLES, ...DERIVED_TABLES]) if (db.pragma(`quick_check(${table})`, { simple: true }) !== "ok") throw new Unusable("the file is damaged");
}
function connect(path) {
	try {
		mkdirSync(dirname(path), {
			recursive: true,
			mode: 448
		});
		return openSqlite(path, { timeout: 3e4 });
	} catch (error) {
		throw error instanceof UserError ? error : cannotOpen(path, error);
	}
}
/** Reads the file as it is, if it is a mirror of this release or an earlier one. It never creates, migrates or moves one. */
function readExisting(path, read) {
	return withExisting(path, "deferred", read);
}
/** Uses an existing mirror in one transaction, which may write if it is `immediate`. */
function withExisting(path, mode, use) {
	if (!existsSync(path)) return null;
	const db = connect(path);
	try {
		return db.transaction(() => versionOf(db) > 0 ? use(db) : null)[mode]();
	} catch (error) {
		if (isUnusable(error)) return null;
		throw isUnwritable(error) ? cannotOpen(path, error) : error;
	} finally {
		db.close();
	}
}
function versionOf(db) {
	const { version, application, tables } = db.prepare(`SELECT user_version AS version, application_id AS application, (SELECT count(*) FROM sqlite_schema) AS tables
       FROM pragma_user_version, pragma_application_id`).get();
	if (version > MIGRATIONS.length) throw new Unusable("a newer release of readyq wrote it");
	if (tables > 0 && application !== 0x72647971) throw new Unusable("it is another program's database");
	return version;
}
function migrate(db) {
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
// src/adapters/mirror/journal.ts
const TABLES = [
	"items",
	"absences",
	"meta"
];
/** The keys of `meta` that an answer rests on. The others are bookkeeping, which moves with every run. */
const HISTORIC_META = [
	"repository",
	"settings",
	"insiders",
	"members",
	"linking",
	"closedTitles"
];
/** The state of a task that was open and is no longer in the mirror: closed some time ago, deleted or transferred. */
const GONE = "gone";
/** Throws if the journal is missing or its end is damaged. Reading all of it would slow every run as it grows. */
function checkJournal(db) {
	for (const table of [
		"moments",
		"journal",
		"transitions"
	]) db.prepare(`SELECT max(id) FROM ${table}`).get();
}
const LATEST_TIME = "SELECT coalesce(settled_at, at) FROM moments ORDER BY id DESC LIMIT 1";
const LAST_STATE = "SELECT state FROM transitions WHERE number = ? ORDER BY id DESC LIMIT 1";
const SETTLE = `UPDATE moments SET settled_at = coalesce(settled_at, @at), synced_at = coalesce(synced_at, @syncedAt),
                                   confirmed_at = max(coalesce(confirmed_at, 0), @syncedAt)
                WHERE id = (SELECT max(id) FROM moments)`;
/** Appends the changes of one commit, inside its transaction. A commit that changes nothing adds no row. */
var JournalWriter = class {
	/** The journal is empty, so it must be given every row and not only those that changed. */
	begins;
	#db;
	#actorSource;
	#owner;
	#at;
	#append;
	#appendState;
	#lastState;
	#moment;
	constructor(db, actorSource, owner) {
		const latest = db.prepare(LATEST_TIME).pluck().get();
		this.begins = latest === void 0;
		this.#db = db;
		this.#actorSource = actorSource;
		this.#owner = owner;
		this.#at = Math.max(Math.round(actorSource.now()), latest ?? 0);
		this.#append = db.prepare("INSERT INTO journal VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)");
		this.#appendState = db.prepare("INSERT INTO transitions VALUES (NULL, ?, ?, ?, ?)");
		this.#lastState = db.prepare(LAST_STATE).pluck();
	}
	/** `stored` and `next` are the row's JSON, or undefined where there is no row. */
	noteRow(table, key, stored, next) {
		const previous = this.begins ? void 0 : stored;
		if (previous === next || table === "meta" && !HISTORIC_META.includes(key)) return;
		const [before, after] = [historic(table, key, previous), historic(table, key, next)];
		const patch = after === void 0 ? void 0 : patchBetween(before, after);
		if (patch === null) return;
		const parts = table === "items" ? splitId(key) : null;
		const number = parts?.repo === this.#owner.repo ? parts.number : null;
		const actors = number === null ? [] : this.#actorSource.actorsOf(key, before, after);
		const fields = patch && fieldsOf(patch);
		this.#append.run(this.#momentId(), table, key, number, before === void 0 ? "added" : patch ? "changed" : "dropped", actors.length > 0 ? JSON.stringify(actors) : null, fields ? JSON.stringify(fields) : null, patch ? JSON.stringify(patch) : null);
	}
	noteState(number, state, reason) {
		const last = this.#lastState.get(number) ?? "closed";
		if (last === state || last === "closed" && state === "gone") return;
		this.#appendState.run(this.#momentId(), number, state, reason);
	}
	/** Records that verdicts were given on the latest moment, which the sync of `syncedAt` found to match GitHub. */
	markEvaluated(syncedAt) {
		this.#db.prepare(SETTLE).run({
			at: this.#at,
			syncedAt
		});
	}
	#momentId() {
		return this.#moment ??= this.#db.prepare("INSERT INTO moments (at, account) VALUES (?, ?)").run(this.#at, this.#owner.viewer).lastInsertRowid;
	}
};
/** Whether two values of a row differ in something that an answer rests on. */
function isHistoricChange(table, key, before, after) {
	if (before === after || table !== "meta") return before !== after;
	return HISTORIC_META.includes(key) && !isDeepStrictEqual(historic(table, key, before), historic(table, key, after));
}
/** A row's value as the journal keeps it. The repository's `at` is the time of the sync, which `moments` has. */
function historic(table, key, json) {
	if (json === void 0) return void 0;
	const value = JSON.parse(json);
	if (table === "meta" && key === "repository") delete value.at;
	return value;
}
/** Null if the two are equal. Both must be as JSON gives them. */
function patchBetween(before, after) {
	if (isDeepStrictEqual(before, after)) return null;
	if (!hasFields(before) || !hasFields(after)) return { whole: after };
	const set = Object.fromEntries(Object.entries(after).filter(([name, value]) => !isDeepStrictEqual(before[name], value)));
	if (Array.isArray(set.comments)) {
		const earlier = commentsOf(before);
		set.comments = set.comments.map((comment) => isDeepStrictEqual(earlier.get(comment.id), comment) ? comment.id : comment);
	}
	const unset = Object.keys(before).filter((name) => !(name in after));
	return unset.length > 0 ? {
		set,
		unset
	} : { set };
}
function patched(before, patch) {
	if ("whole" in patch) return patch.whole;
	const after = {
		...before,
		...patch.set
	};
	for (const name of patch.unset ?? []) delete after[name];
	if (Array.isArray(patch.set.comments)) {
		const earlier = commentsOf(before);
		after.comments = patch.set.comments.map((comment) => typeof comment === "number" ? earlier.get(comment) : comment);
	}
	return after;
}
function fieldsOf(patch) {
	return "whole" in patch ? null : [...Object.keys(patch.set), ...patch.unset ?? []];
}
function hasFields(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value);
}
function commentsOf({ comments = [] }) {
	return new Map(comments.map((comment) => [comment.id, comment]));
}
const EVALUATION_KEY = "evaluation";
/** Throws if there is nowhere to store them, which is better learnt before a run than at its end. */
function checkVerdicts(db) {
	db.prepare("SELECT id, state, position, task FROM verdicts");
}
/** Verdicts are derived from the items, so the journal gets only their changes of state. */
function storeVerdicts(db, { evaluation, tasks }, journal) {
	const leftover = new Map(db.prepare("SELECT id, state FROM verdicts").raw().all());
	const numbers = /* @__PURE__ */ new Set();
	const put = db.prepare(`INSERT INTO verdicts VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE
     SET state = excluded.state, position = excluded.position, task = excluded.task
     WHERE position != excluded.position OR task != excluded.task`);
	for (const { task, position } of tasks) {
		put.run(task.id, task.state, position, JSON.stringify(task));
		if (journal && (journal.begins || leftover.get(task.id) !== task.state)) journal.noteState(task.number, task.state, task.reasons[0] ?? null);
		leftover.delete(task.id);
		numbers.add(task.number);
	}
	const remove = db.prepare("DELETE FROM verdicts WHERE id = ?");
	for (const id of leftover.keys()) {
		remove.run(id);
		const { number } = splitId(id);
		if (!numbers.has(number)) journal?.noteState(number, GONE, null);
	}
	journal?.markEvaluated(evaluation.syncedAt);
	db.prepare("REPLACE INTO meta VALUES (?, ?)").run(EVALUATION_KEY, JSON.stringify(evaluation));
}
/**
* Stores what an evaluation of some tasks found. Rank takes all of them, so a ready task keeps its place or goes last.
* If anything has `changed`, no list may come from the stored verdicts until all are given again.
*/
function storeSomeVerdicts(db, some, changed, journal) {
	const { syncedAt } = some.evaluation;
	const get = db.prepare("SELECT state, position FROM verdicts WHERE id = ?");
	const last = db.prepare("SELECT max(position) FROM verdicts WHERE state = 'ready'").pluck();
	const put = db.prepare("REPLACE INTO verdicts VALUES (?, ?, ?, ?)");
	let outdated = changed;
	for (const { task, position } of some.tasks) {
		const before = get.get(task.id);
		const moved = before?.state !== task.state;
		if (!moved && !changed) continue;
		const place = task.state !== "ready" ? position : moved ? (last.get() ?? 0) + 1 : before.position;
		put.run(task.id, task.state, place, JSON.stringify(task));
		if (moved) journal?.noteState(task.number, task.state, task.reasons[0] ?? null);
		outdated = true;
	}
	journal?.markEvaluated(syncedAt);
	const evaluation = {
		...readEvaluation(db),
		syncedAt,
		...outdated && {
			changesAt: 0,
			briefings: void 0
		}
	};
	db.prepare("REPLACE INTO meta VALUES (?, ?)").run(EVALUATION_KEY, JSON.stringify(evaluation));
}
/** Whether the stored verdicts are those that an evaluation would give now. */
function isCurrent({ build, changesAt, syncedAt }, now) {
	return build === "5a14d338d96e1c5d" && Math.max(now, syncedAt) < (changesAt ?? 1e400);
}
function readEvaluation(db) {
	const row = db.prepare("SELECT value FROM meta WHERE key = ?").pluck().get(EVALUATION_KEY);
	return row === void 0 ? null : JSON.parse(row);
}
/** The stored tasks in these states, without loading the mirror. `limit` bounds `tasks` but not `total`. */
function readVerdicts(path, states, limit) {
	return readExisting(path, (db) => {
		const evaluation = readEvaluation(db);
		if (!evaluation) return null;
		const listed = `FROM verdicts WHERE state = ? AND position > -1`;
		const rows = db.prepare(`SELECT task ${listed} ORDER BY position LIMIT ?`).pluck();
		const count = db.prepare(`SELECT count(*) ${listed}`).pluck();
		const tasks = [];
		let total = 0;
		for (const state of states) {
			for (const row of rows.all(state, limit === 1e400 ? -1 : limit - tasks.length)) tasks.push(JSON.parse(row));
			total += count.get(state);
		}
		return {
			evaluation,
			tasks,
			total
		};
	});
}
/** The stored tasks that are chosen, and those that are claimed, without loading the mirror. */
function readSomeVerdicts(path, choose) {
	return readExisting(path, (db) => {
		const evaluation = readEvaluation(db);
		if (!evaluation) return null;
		const one = db.prepare("SELECT task FROM verdicts WHERE id = ?").pluck();
		const claimed = db.prepare(`SELECT task FROM verdicts WHERE ${IS_CLAIMED}`).pluck();
		const parse = (json) => json === void 0 ? [] : [JSON.parse(json)];
		return {
			evaluation,
			tasks: choose(evaluation).flatMap((id) => parse(one.get(id))),
			claimed: claimed.all().flatMap(parse).filter(({ claim, state }) => claim !== null && STATE[state].inQueue)
		};
	});
}
export { VIEWS as A, setAside as C, MIGRATIONS as D, DERIVED_TABLES as E, openSqlite as M, BUILD as N, PROJECTED_TABLES as O, readExisting as S, DERIVED as T, checkTables as _, readSomeVerdicts as a, isUnwritable as b, storeVerdicts as c, JournalWriter as d, TABLES as f, patched as g, isHistoricChange as h, readEvaluation as i, VIEW_NAMES as j, PROJECTION as k, GONE as l, historic as m, checkVerdicts as n, readVerdicts as o, checkJournal as p, isCurrent as r, storeSomeVerdicts as s, EVALUATION_KEY as t, HISTORIC_META as u, isDamage as v, withExisting as w, openDatabase as x, isUnusable as y };
