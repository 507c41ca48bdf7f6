import { i as __toESM } from "./rolldown-runtime.js";
import { C as inOneLine, T as say, a as NEEDS_HUMAN, c as SETTINGS_PATH, d as HOUR, f as MINUTE, g as UserError, i as NEEDS_ANSWER, l as withDefaults, n as LINK_TYPES, p as SECOND, s as QUEUE_LABEL, t as DEFAULT_SETTINGS, u as DAY, x as field } from "./settings.js";
import { _ as sameLabel, a as ownerOf, c as splitId, f as hasLabel, g as labelsAmong, i as isIn, l as toId, m as isLabelIn, n as compareIds, o as repoOf, p as isBot, r as idsOf$1, s as shortId, t as HIGHEST_NUMBER } from "./id.js";
import { t as require_lib } from "./better-sqlite3.js";
import { $t as $ZodUnion, A as _lte, B as _positive, Bt as $ZodOptional, Cn as safeParse, Ft as $ZodNullable, G as _string, Gt as $ZodRecord, H as _regex, I as _nonnegative, It as $ZodNumber, Jt as $ZodTransform, Kt as $ZodString, Lt as $ZodNumberFormat, M as _minLength, Mn as $constructor, Qn as own, R as _number, Rn as clone, Rt as $ZodObject, Sn as parseAsync, Vt as $ZodPipe, Wn as installLazyProp, Xn as normalizeParams, Yt as $ZodType, Z as _unknown, _ as _int, ar as shallowClone, at as $ZodArray, cr as dated, ct as $ZodBoolean, dr as listed, en as $ZodUnknown, fr as paragraphs, ht as $ZodDefault, i as _boolean, jt as $ZodLiteral, mr as series, pr as quoted, pt as $ZodCatch, qt as $ZodStringFormat, sr as counted, vr as STATE, wn as safeParseAsync, xn as parse, yr as STATES, yt as $ZodEnum, zn as constantCatch } from "./api.js";
import { $ as labelsMeaning, A as lineOf, C as workOf, D as withRejections, E as readLedger, F as findRework, G as textSource, H as append, I as judgeReviews, J as memoized, K as trustedLinks, Q as isPlainLabel, R as reworkCommands, U as isTrustedReading, V as turnBehind, W as isTrustedText, X as snapshotFor, Y as skipLabelOn, Z as trunksOf, _ as NO_WORK, a as priorityOfLabel, b as lastRejection, c as planIdAt, d as UNSPACED, et as meaningsOfLabel, f as clean, g as withLineBreaks, h as unaccented, i as withoutMarker, l as createMarkdown, m as termsOf, n as readMarker, nt as signsOf, o as priorityOfValue, p as fold, q as lazy, r as withMarker, s as idsBetween, t as findMarker, tt as namesItselfEpic, u as MarkdownItCallable, v as firstStackedClaim, z as standingOf } from "./marker.js";
import { a as labelNamed, o as textAt$1 } from "./github.js";
import { createRequire } from "node:module";
import { isDeepStrictEqual } from "node:util";
import { createHash, randomBytes } from "node:crypto";
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { existsSync, mkdirSync, renameSync, statSync } from "node:fs";
import path, { dirname, isAbsolute, join, resolve } from "node:path";
import os from "node:os";
import process$1 from "node:process";
// src/adapters/host/env.ts
function variable(env, name) {
	return env[name]?.trim() || void 0;
}
// src/adapters/mirror/sqlite.ts
var import_lib = /* @__PURE__ */ __toESM(require_lib(), 1);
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
	return new import_lib.default(path, options);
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
	return error instanceof import_lib.default.SqliteError && /^SQLITE_(?:CORRUPT|NOTADB|ERROR)/.test(error.code) || error instanceof Unusable || error instanceof SyntaxError;
}
function isDamage(error) {
	return error instanceof import_lib.default.SqliteError && error.code.startsWith("SQLITE_CORRUPT");
}
/** Whether the machine would not take a write: a full disk, a read-only or moved file, or a lock that is never freed. */
function isUnwritable(error) {
	return error instanceof import_lib.default.SqliteError && /^SQLITE_(?:FULL|READONLY|IOERR|BUSY|CANTOPEN)/.test(error.code);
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
// src/adapters/mirror/derived.ts
function readMemo(db, key) {
	const json = db.prepare("SELECT value FROM memos WHERE key = ?").pluck().get(key);
	return json === void 0 ? null : JSON.parse(json);
}
function writeMemo(db, key, value) {
	if (value === null) db.prepare("DELETE FROM memos WHERE key = ?").run(key);
	else db.prepare("REPLACE INTO memos VALUES (?, ?)").run(key, JSON.stringify(value));
}
/** Adds the meanings that are lacking: of the items `among`, or else of all. */
function storeMeanings(db, meanings, items, among) {
	if (readMemo(db, "grammar") !== meanings.grammar) {
		db.exec("DELETE FROM meanings");
		writeMemo(db, "grammar", meanings.grammar);
	}
	const put = db.prepare("REPLACE INTO meanings VALUES (?, ?)");
	for (const id of among ?? db.prepare("SELECT key FROM items EXCEPT SELECT item FROM meanings").pluck().all()) {
		const meaning = items.has(id) ? meanings.of(items.get(id)) : void 0;
		if (meaning !== void 0) put.run(id, meaning);
	}
}
/** Indexes the items `among` again, or else all. */
function storeIndex(db, index, items, among) {
	const remove = db.prepare("DELETE FROM ties WHERE item = ?");
	const put = db.prepare("INSERT OR IGNORE INTO ties VALUES (?, ?)");
	if (among) for (const id of among) remove.run(id);
	else db.exec("DELETE FROM ties");
	for (const id of among ?? items.keys()) for (const key of items.has(id) ? index.tiesOf(items.get(id)) : []) put.run(key, id);
	writeMemo(db, "assessment", index.assessment);
}
// src/adapters/mirror/inbox.ts
/** GitHub redelivers for three days, and Enterprise Server for seven. */
const REMEMBERED = 7 * DAY;
/** Webhook deliveries: each is kept until its work is done, and its id for as long as it could come again. */
var Inbox = class {
	#db;
	constructor(db) {
		this.#db = db;
	}
	/** The delivery is on disk when this returns. False if it was delivered before. */
	add(id, numbers, now) {
		return this.#db.prepare("INSERT INTO deliveries (id, at, numbers) VALUES (?, ?, ?) ON CONFLICT DO NOTHING").run(id, now, JSON.stringify(numbers)).changes > 0;
	}
	waiting() {
		const rows = this.#db.prepare("SELECT place, numbers FROM deliveries WHERE numbers IS NOT NULL ORDER BY place").raw().all();
		const numbers = new Set(rows.flatMap(([, named]) => JSON.parse(named)));
		return {
			count: rows.length,
			numbers: [...numbers],
			through: rows.at(-1)?.[0] ?? 0
		};
	}
	finish({ count, through }, now) {
		if (count === 0) return;
		const db = this.#db;
		db.transaction(() => {
			db.prepare("UPDATE deliveries SET numbers = NULL WHERE numbers IS NOT NULL AND place <= ?").run(through);
			db.prepare("DELETE FROM deliveries WHERE numbers IS NULL AND at < ?").run(now - REMEMBERED);
		}).immediate();
	}
};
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
// src/adapters/host/build.ts
/** Differs between any two builds, so that what one has worked out and stored is not trusted by another. */
const BUILD = "5a14d338d96e1c5d";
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
// src/adapters/mirror/mirror.ts
const ITEM_ROWS = "SELECT items.key, items.value, meanings.value FROM items LEFT JOIN meanings ON meanings.item = items.key";
/**
* The file of a partial mirror was found damaged, or another process filled it anew. The mirror has dropped what was
* recorded, and now holds all that the file does, so the caller must sync again.
*/
var MirrorReloaded = class extends Error {};
/**
* One repository's items, held in memory and kept in a SQLite file. Changes reach the file at `commit`, all or none,
* so a process killed at any point leaves a mirror that was true at some moment. The journal gets them in the same
* transaction.
*/
var Mirror = class Mirror {
	items = {
		get: (id) => this.#item(id),
		has: (id) => this.#item(id) !== void 0,
		values: () => this.#allItems().values(),
		keys: () => this.#allItems().keys()
	};
	#rows = {
		items: /* @__PURE__ */ new Map(),
		absences: /* @__PURE__ */ new Map(),
		meta: /* @__PURE__ */ new Map()
	};
	#items = this.#rows.items;
	#dirty = {
		items: /* @__PURE__ */ new Set(),
		absences: /* @__PURE__ */ new Set(),
		meta: /* @__PURE__ */ new Set()
	};
	/** While it is partial: the rows as they were read or committed. An id that leads to no item is undefined. */
	#stored = {
		items: /* @__PURE__ */ new Map(),
		absences: /* @__PURE__ */ new Map(),
		meta: /* @__PURE__ */ new Map()
	};
	#meanings = /* @__PURE__ */ new Map();
	#statements = /* @__PURE__ */ new Map();
	#notice;
	#actorSource;
	#db;
	#grammar = null;
	#assessment = null;
	/** The `dataVersion` at which the file held these rows, but for the dirty ones. */
	#version;
	/** The latest `dataVersion` at which a partial mirror found that it could read on. */
	#readable;
	#partial = false;
	#touched = false;
	#revision = 0;
	#warned = false;
	#fileless = false;
	/**
	* Without an `actorSource` it writes no journal, and may be committed only to a file that has none. A `partial` one
	* loads each item when it is asked for.
	*/
	static open(path, notice, actorSource, partial = false) {
		const mirror = new Mirror(notice, actorSource);
		mirror.#open(path, partial);
		return mirror;
	}
	/** A mirror with no file. Its commits do nothing. */
	static holding(contents) {
		const mirror = new Mirror(() => {}, void 0);
		mirror.#fileless = true;
		mirror.record(contents);
		return mirror;
	}
	constructor(notice, actorSource) {
		this.#actorSource = actorSource;
		this.#notice = notice;
	}
	/** It shares this connection, since a write by another connection would make the next commit write every row. */
	get inbox() {
		return new Inbox(this.#db);
	}
	get absences() {
		return this.#rows.absences;
	}
	get meta() {
		return Object.fromEntries(this.#rows.meta);
	}
	/** True once its file has been found damaged and set aside, and for a mirror that never had one. */
	get fileless() {
		return this.#fileless;
	}
	/** Whether another process has committed since this one did, or opened the file. */
	get overtaken() {
		return !this.#fileless && dataVersion(this.#db) !== this.#version;
	}
	/** Goes up whenever an item or an absence is recorded. */
	get revision() {
		return this.#revision;
	}
	/** Whether items may still be only in the file. */
	get partial() {
		return this.#partial;
	}
	/** That of the file, for as long as the mirror is partial and can go by its index. */
	get assessment() {
		return this.#partial && !this.#fileless ? this.#assessment : null;
	}
	/** What the item's texts meant, with the item as it was then. */
	meaningOf(id, grammar) {
		return grammar === this.#grammar ? this.#meanings.get(id) : void 0;
	}
	/** The ids that the file's index has under a key, or under a range of keys. It knows nothing of `changes`. */
	tied(from, to = from) {
		const sql = "SELECT item FROM ties WHERE key BETWEEN ? AND ?";
		return this.#read(() => this.#statement(sql).pluck().all(from, to)) ?? [];
	}
	countTied(from, to) {
		const sql = "SELECT count(*) FROM ties WHERE key BETWEEN ? AND ?";
		return this.#read(() => this.#statement(sql).pluck().get(from, to)) ?? 0;
	}
	/** In a partial mirror: the items and absences that differ from the file's, each with the item that the file has. */
	changes() {
		const ids = [...this.#changedKeys("items"), ...this.#changedKeys("absences")];
		return new Map(ids.map((id) => [id, parsed(this.#stored.items.get(id))]));
	}
	/** In a partial mirror: whether anything that an answer rests on differs from the file. */
	hasChanged() {
		return TABLES.some((table) => this.#changedKeys(table).length > 0);
	}
	/** Loads every item. If that takes reading the file afresh, what was recorded is lost, so call it before a sync. */
	loadAll() {
		try {
			this.#allItems();
		} catch (error) {
			if (!(error instanceof MirrorReloaded)) throw error;
		}
	}
	/** The present rows, as a mirror with no file. Rows are never changed in place, so the two share them. */
	copy() {
		return Mirror.holding({
			items: this.items.values(),
			absences: this.absences.values(),
			meta: this.meta
		});
	}
	/** Every change goes through here. */
	record({ items = [], absences = [], forget = [], meta = {} }) {
		const hold = (id, item, absence) => {
			this.#item(id);
			this.#set("items", id, item);
			this.#set("absences", id, absence);
		};
		for (const id of forget) hold(id);
		for (const absence of absences) hold(absence.id, void 0, absence);
		for (const item of items) hold(item.id, item);
		for (const [key, value] of Object.entries(meta)) this.#set("meta", key, value);
	}
	/** The file only saves requests, so a write that the machine refuses is a notice and not a failure. */
	commit(findings = {}) {
		if (this.#fileless) return;
		try {
			if (!this.#db.transaction(() => this.#write(findings)).immediate()) return;
			for (const table of TABLES) {
				if (this.#partial) for (const key of this.#dirty[table]) this.#stored[table].set(key, this.#json(table, key));
				this.#dirty[table].clear();
			}
		} catch (error) {
			if (isDamage(error)) return this.#abandon(error);
			if (!isUnwritable(error)) throw error;
			this.#version = void 0;
			if (!this.#warned) this.#notice(`The mirror ${this.#db.name} could not be saved: ${error.message}.`);
			this.#warned = true;
		}
	}
	close() {
		this.#db?.close();
	}
	#open(path, partial) {
		const load = (db) => {
			const maps = TABLES.flatMap((table) => [
				this.#rows[table],
				this.#dirty[table],
				this.#stored[table]
			]);
			for (const kept of [
				...maps,
				this.#meanings,
				this.#statements
			]) kept.clear();
			this.#db = db;
			this.#partial = true;
			for (const table of ["absences", "meta"]) for (const [key, json] of db.prepare(`SELECT key, value FROM ${table}`).raw().all()) {
				if (key === "evaluation") continue;
				this.#rows[table].set(key, JSON.parse(json));
				this.#stored[table].set(key, json);
			}
			checkVerdicts(db);
			checkJournal(db);
			this.#grammar = readMemo(db, "grammar");
			this.#assessment = readMemo(db, "assessment");
			this.#version = dataVersion(db);
			if (!partial) this.#loadRest();
		};
		openDatabase(path, (db) => db.transaction(load)(db), this.#notice);
	}
	#item(id) {
		if (this.#partial && !this.#stored.items.has(id)) this.#read(() => {
			const row = this.#statement(`${ITEM_ROWS} WHERE items.key = ?`).raw().get(id);
			if (row) this.#load(row);
			this.#stored.items.set(id, row?.[1]);
		});
		return this.#items.get(id);
	}
	#allItems() {
		if (this.#partial) this.#read(() => this.#loadRest());
		return this.#items;
	}
	#loadRest() {
		checkTables(this.#db);
		for (const row of this.#db.prepare(ITEM_ROWS).raw().iterate()) if (!this.#stored.items.has(row[0])) this.#load(row);
		this.#partial = false;
		for (const table of TABLES) this.#stored[table].clear();
	}
	#load([id, json, meaning]) {
		const item = JSON.parse(json);
		this.#items.set(id, item);
		if (meaning !== null) this.#meanings.set(id, {
			item,
			meaning
		});
	}
	/**
	* Reads more of the file. Another process may have committed since it was opened. Its rows are then newer than this
	* one's cursor, which does no harm as long as they were judged on the same basis.
	*/
	#read(read) {
		const db = this.#db;
		const statement = (sql) => this.#statement(sql).run();
		try {
			statement("SAVEPOINT reading");
			try {
				const version = this.#statement("PRAGMA data_version").pluck().get();
				if (version === this.#version || version === this.#readable || this.#hasSameBasis()) {
					this.#readable = version;
					return read();
				}
			} finally {
				if (db.inTransaction) statement("RELEASE reading");
			}
		} catch (error) {
			if (!isUnusable(error) && !isUnwritable(error)) throw error;
		}
		db.close();
		this.#fileless = false;
		this.#open(db.name, false);
		if (this.#touched) throw new MirrorReloaded();
	}
	/** The absences count too, since they tell where the links of the other process's items lead. */
	#hasSameBasis() {
		if (this.#assessment === null || readMemo(this.#db, "assessment")?.basis !== this.#assessment.basis) return false;
		return this.#statement("SELECT key, value FROM absences").raw().all().every(([id, json]) => this.#stored.absences.get(id) === json);
	}
	#statement(sql) {
		if (!this.#statements.has(sql)) this.#statements.set(sql, this.#db.prepare(sql));
		return this.#statements.get(sql);
	}
	#json(table, key) {
		return JSON.stringify(this.#rows[table].get(key));
	}
	#changedKeys(table) {
		const stored = this.#stored[table];
		return [...this.#dirty[table]].filter((key) => isHistoricChange(table, key, stored.get(key), this.#json(table, key)));
	}
	/** Opening does not read the whole journal, so damage in it may first show at a commit. */
	#abandon({ message }) {
		this.#fileless = true;
		const aside = setAside(this.#db.name);
		if (aside === null) return;
		this.#notice(`The mirror could not be saved (${message}). It is kept as ${aside}, and the next run reads a new one.`);
	}
	#set(table, key, value) {
		const rows = this.#rows[table];
		this.#touched = true;
		if (value === void 0 && !rows.has(key)) return;
		if (value === void 0) rows.delete(key);
		else rows.set(key, value);
		this.#dirty[table].add(key);
		if (table !== "meta") this.#revision++;
	}
	/**
	* Several agents on one machine share the file, and one's newer cursor must never be paired with another's older
	* item. So if another process has committed meanwhile, the later sync writes every row that it has seen. A row that a
	* partial mirror has not seen did not change between the two syncs. False if nothing was written.
	*/
	#write({ meanings, verdicts, index }) {
		const db = this.#db;
		const { overtaken } = this;
		if (overtaken && (!verdicts || verdicts.evaluation.syncedAt < (readEvaluation(db)?.syncedAt ?? 0))) return false;
		if (overtaken && this.#partial && !this.#hasSameBasis()) return false;
		const owner = this.#rows.meta.get("repository");
		const journal = this.#actorSource && owner && new JournalWriter(db, this.#actorSource, owner);
		const isPartial = this.#partial;
		if (isPartial && journal?.begins) this.#loadRest();
		const before = readMemo(db, "assessment");
		const [items, ...others] = TABLES.map((table) => {
			const seen = () => this.#partial && table === "items" ? this.#stored.items.keys() : storedKeys(db, table);
			const rows = this.#rows[table];
			const keys = overtaken || journal?.begins ? /* @__PURE__ */ new Set([...seen(), ...rows.keys()]) : this.#dirty[table];
			return writeRows(db, table, keys, rows, journal);
		});
		const changed = items.length + others.flat().length > 0;
		if (meanings) storeMeanings(db, meanings, this.#items, isPartial ? items : void 0);
		if (index) storeIndex(db, index, this.#items, before?.basis === index.assessment.basis ? items : void 0);
		else if (changed || verdicts) writeMemo(db, "assessment", null);
		if (verdicts && isPartial) storeSomeVerdicts(db, verdicts, changed, journal);
		else if (verdicts) storeVerdicts(db, verdicts, journal);
		this.#assessment = readMemo(db, "assessment");
		this.#version = dataVersion(db);
		return true;
	}
};
/** A number that changes when another connection commits, and not when this one does. */
function dataVersion(db) {
	return db.pragma("data_version", { simple: true });
}
function parsed(json) {
	return json === void 0 ? void 0 : JSON.parse(json);
}
function storedKeys(db, table) {
	return db.prepare(`SELECT key FROM ${table} WHERE key != ?`).pluck().all(EVALUATION_KEY);
}
/** Gives the keys of the rows that changed, bookkeeping aside. */
function writeRows(db, table, keys, rows, journal) {
	const get = db.prepare(`SELECT value FROM ${table} WHERE key = ?`).pluck();
	const put = db.prepare(`INSERT INTO ${table} VALUES (?, ?) ON CONFLICT DO UPDATE SET value = excluded.value`);
	const remove = db.prepare(`DELETE FROM ${table} WHERE key = ?`);
	const changed = [];
	for (const key of keys) {
		const stored = get.get(key);
		const next = rows.has(key) ? JSON.stringify(rows.get(key)) : void 0;
		journal?.noteRow(table, key, stored, next);
		if (isHistoricChange(table, key, stored, next)) changed.push(key);
		if (next === void 0) remove.run(key);
		else if (next !== stored) put.run(key, next);
	}
	return changed;
}
const IS_IGNORED = 1024;
const IS_UNACCEPTED = 2048;
/** By a claim, an assignee or an export's status. */
const IS_TAKEN = 4096;
const WAS_HANDED_OFF = 8192;
const HAS_LAPSED = 16384;
const IS_MARKED_EPIC = 32768;
const IS_SETTLING = 65536;
const HAS_PRIORITY = 1 << 17;
const IS_EXHAUSTED = 1 << 18;
const IS_MERGED_ELSEWHERE = 1 << 19;
const NEEDS_REWORK = 1 << 20;
const IS_BEING_REWORKED = 1 << 21;
const AWAITS_ANSWER = 1 << 24;
const EXPORTED = {
	held: 512,
	ignored: IS_IGNORED,
	"in-progress": IS_TAKEN
};
/** A closed item's labels are looked after for this long. */
const RECENTLY_CLOSED = 30 * DAY;
function traitReader(snapshot) {
	const read = readerFor(snapshot);
	if (!snapshot.members) return read;
	const readers = new Map([...snapshot.members].map(([repo, member]) => [repo, readerFor(member)]));
	return (facts) => (readers.get(repoOf(facts.item.id)) ?? read)(facts);
}
function readerFor({ settings, now }) {
	const labelTraits = /* @__PURE__ */ new Map();
	const assigneeTakes = settings.assigned === "in-progress";
	return (facts) => {
		const { item, reading, work } = facts;
		const { native, labels } = item;
		let traits = item.kind === "pr" ? 1 : 0;
		if (native.parent !== null || reading.links.parent.length > 0) traits |= 2;
		if (native.blockedBy.length > 0) traits |= 8;
		if (reading.links.blockedBy.length > 0) traits |= 16;
		if (native.hiddenBlockers > 0 || reading.overLimit !== null || facts.unlinked || facts.accepted?.lost) traits |= 32;
		if (item.status !== "open" && (item.closedAt === null || now - item.closedAt > RECENTLY_CLOSED)) return traits;
		for (let at = 0; at < labels.length; at++) {
			const { name } = labels[at];
			let meaning = labelTraits.get(name);
			if (meaning === void 0) labelTraits.set(name, meaning = meaningOf(name, settings));
			traits |= meaning;
		}
		if (native.children.length + native.hiddenChildren + reading.links.children.length > 0) traits |= 4;
		if (reading.links.blocks.length > 0) traits |= 64;
		if (reading.deferredUntil !== null) traits |= 512;
		if (item.exported) traits |= EXPORTED[item.exported.state];
		if (work.claim !== null) traits |= 4608;
		if (work.left !== null) traits |= work.left.how === "handed-off" ? WAS_HANDED_OFF : HAS_LAPSED;
		if (work.question?.isOpen) traits |= AWAITS_ANSWER;
		if (work.exhausted) traits |= IS_EXHAUSTED;
		if (assigneeTakes && item.assignees.length > 0) traits |= IS_TAKEN;
		if (facts.isQueue) traits |= IS_IGNORED;
		if (facts.unaccepted !== null) traits |= IS_UNACCEPTED;
		if (namesItselfEpic(item)) traits |= IS_MARKED_EPIC;
		if (facts.rework && !facts.rework.stuck) traits |= NEEDS_REWORK;
		if (work.claim !== null && work.ledger.turns.at(-1)?.claim?.rework) traits |= IS_BEING_REWORKED;
		if (facts.merged) traits |= IS_MERGED_ELSEWHERE;
		if (facts.settlesAt !== null && facts.settlesAt > now) traits |= IS_SETTLING;
		return facts.priority === null ? traits : traits | HAS_PRIORITY;
	};
}
function meaningOf(label, settings) {
	const meanings = meaningsOfLabel(label, settings);
	return (meanings.includes("hold") ? 128 : 0) | (meanings.includes("epic") ? IS_MARKED_EPIC : 0) | (isLabelIn(label, settings.ignoreLabels) ? IS_IGNORED : 0) | (isLabelIn(label, settings.labels.blocked) ? 256 : 0);
}
/** Closed items leave gaps among the numbers. This bounds the memory that the gaps may take. */
const SLOTS_PER_ITEM = 64;
function indexNodes(snapshot) {
	const local = snapshot.facts.filter((one) => one.local);
	const foreign = local.length === snapshot.facts.length ? [] : snapshot.facts.filter((one) => !one.local);
	const facts = inNumberOrder(local).concat(foreign.sort(byId));
	const highest = facts[local.length - 1]?.item.number ?? 0;
	const index = createIdIndex(snapshot.repo, Math.min(highest, SLOTS_PER_ITEM * local.length) + 1);
	const open = new Uint8Array(facts.length);
	const traits = new Int32Array(facts.length);
	const traitsOf = traitReader(snapshot);
	for (let node = 0; node < facts.length; node++) {
		const { item } = facts[node];
		traits[node] = traitsOf(facts[node]);
		index.set(item.id, node);
		if (item.status === "open") open[node] = 1;
	}
	const moves = followTransfers(snapshot.absences.filter((absence) => index.get(absence.id) === -1));
	const finalId = (id) => moves.get(id) ?? id;
	function find(id) {
		const node = index.get(id);
		return node === -1 ? index.get(finalId(id)) : node;
	}
	return {
		snapshot,
		facts,
		locals: local.length,
		open,
		traits,
		find,
		finalId
	};
}
function idAt(nodes, node) {
	return nodes.facts[node].item.id;
}
function isOpenLocal(nodes, node) {
	return node < nodes.locals && nodes.open[node] === 1;
}
function noNodes(length) {
	return new Int32Array(length).fill(-1);
}
/** With a number of at most 2^30 above it, a place below this still fits exactly in a double. */
const PLACES$1 = 2 ** 22;
function inNumberOrder(facts) {
	if (facts.length > PLACES$1) return facts.sort(byNumberThenAge);
	const keys = new Float64Array(facts.length);
	let sorted = true;
	for (let place = 0; place < facts.length; place++) {
		const { number } = facts[place].item;
		if (number === null) return facts.sort(byNumberThenAge);
		keys[place] = number * PLACES$1 + place;
		if (place > 0 && keys[place] < keys[place - 1]) sorted = false;
	}
	if (sorted) return facts;
	keys.sort();
	return facts.map((_, place) => facts[keys[place] % PLACES$1]);
}
function byNumberThenAge(a, b) {
	const last = Number.MAX_SAFE_INTEGER;
	return (a.item.number ?? last) - (b.item.number ?? last) || a.item.createdAt - b.item.createdAt || byId(a, b);
}
function byId(a, b) {
	return a.item.id < b.item.id ? -1 : Number(a.item.id > b.item.id);
}
/** Maps each moved id to the end of its chain of transfers, or to null when the chain runs in a circle. */
function followTransfers(absences) {
	const next = /* @__PURE__ */ new Map();
	for (const { id, movedTo } of absences) if (movedTo !== null) next.set(id, movedTo);
	const ends = /* @__PURE__ */ new Map();
	for (let id of next.keys()) {
		const path = [];
		while (next.has(id) && !ends.has(id)) {
			ends.set(id, null);
			path.push(id);
			id = next.get(id);
		}
		const end = next.has(id) ? ends.get(id) ?? null : id;
		for (const moved of path) ends.set(moved, end);
	}
	return ends;
}
const ZERO = "0".charCodeAt(0);
/**
* A map from ids to places. The ids of `repo` with a number below `slots` go in an array by that number: with 100,000
* items, hashing and comparing them as strings took a third of an evaluation.
*/
function createIdIndex(repo, slots) {
	const prefix = `${repo}#`;
	const byNumber = new Int32Array(slots).fill(-1);
	const others = /* @__PURE__ */ new Map();
	/** 0 for an id that has no slot. */
	function slotOf(id) {
		if (!id.startsWith(prefix)) return 0;
		let number = 0;
		for (let at = prefix.length; at < id.length; at++) {
			const digit = id.charCodeAt(at) - ZERO;
			number = number * 10 + digit;
			if (digit < 0 || digit > 9 || number === 0 || number >= slots) return 0;
		}
		return number;
	}
	return {
		set(id, place) {
			const slot = slotOf(id);
			if (slot > 0) byNumber[slot] = place;
			else others.set(id, place);
		},
		get(id) {
			const slot = slotOf(id);
			return slot > 0 ? byNumber[slot] : others.get(id) ?? -1;
		}
	};
}
// src/core/graph/states/attention.ts
const ATTENTION_KINDS = [
	"cycle",
	"missing-blocker",
	"unmerged-blocker",
	"stale-blocker",
	"unlinked-blocker",
	"too-many-references",
	"stuck-rework",
	"finished-epic",
	"lapsed-claim",
	"departed-assignee",
	"idle-work"
];
/** Work in progress that has not moved for this long has probably been abandoned. */
const IDLE_DAYS = 30;
/** What only a person can put right: by kind, then lowest number first. */
function findAttention(graph, relations, verdicts) {
	const { nodes, parents, links } = graph;
	const found = relations.cycles().paths.map((path) => ({
		kind: "cycle",
		path: path.map((node) => idAt(nodes, node))
	}));
	verdicts.forEach(({ id, state, facts }, node) => {
		const { reading, work } = facts;
		if (!STATE[state].inQueue) return;
		for (const blocker of links.unresolved[node] > 0 ? relations.blockers(node) : []) {
			if (blocker.status === "missing") found.push({
				kind: "missing-blocker",
				id,
				blocker
			});
			if (blocker.status === "unmerged") found.push({
				kind: "unmerged-blocker",
				id,
				blocker
			});
			if (blocker.status === "stale") found.push({
				kind: "stale-blocker",
				id,
				blocker
			});
		}
		if (facts.unlinked) found.push({
			kind: "unlinked-blocker",
			id
		});
		if (state === "in-review" && facts.rework?.stuck) found.push({
			kind: "stuck-rework",
			id
		});
		if (reading.overLimit !== null) found.push({
			kind: "too-many-references",
			id
		});
		if (state === "epic" && parents.openChildren[node] === 0 && relations.children(node).length > 0) found.push({
			kind: "finished-epic",
			id
		});
		if (work.claim === null && work.left?.how === "lapsed" && !STATE[state].delivered) found.push({
			kind: "lapsed-claim",
			id
		});
		if (state !== "in-progress" || work.claim !== null) return;
		const since = lastMoved(graph, relations, node);
		if (facts.assigneeLeft) found.push({
			kind: "departed-assignee",
			id
		});
		else if (since <= nodes.snapshot.now - IDLE_DAYS * 864e5) found.push({
			kind: "idle-work",
			id,
			since
		});
	});
	return ATTENTION_KINDS.flatMap((kind) => found.filter((entry) => entry.kind === kind));
}
/** The earliest time at which more work can come to count as idle. Infinity if none can. */
function nextIdleAt(queue) {
	return queue.verdicts.filter(({ state, facts }) => state === "in-progress" && facts.work.claim === null).flatMap(({ id }) => [
		id,
		...queue.closers(id).map((closer) => closer.id),
		...queue.children(id)
	]).map((id) => queue.facts(id).item.updatedAt + IDLE_DAYS * DAY).reduce((next, time) => time > queue.snapshot.now ? Math.min(next, time) : next, 1e400);
}
/** Work on a task also shows on the pull requests that close it and on its children. */
function lastMoved({ nodes, closers }, relations, node) {
	return [
		node,
		...closers.pulls.get(node) ?? [],
		...relations.children(node)
	].reduce((latest, place) => Math.max(latest, nodes.facts[place].item.updatedAt), 0);
}
/** The items that an entry is about. */
function subjectsOf(entry) {
	return entry.kind === "cycle" ? entry.path : [entry.id];
}
// src/core/graph/links/duplicates.ts
/** The item that this one was closed as a duplicate of, if that can be read. */
function nextOriginal(nodes, node) {
	const { status, native } = nodes.facts[node].item;
	return status === "duplicate" && native.duplicateOf !== null ? nodes.find(native.duplicateOf) : -1;
}
/** Finds the last readable item on a chain of duplicates. On a chain that runs in a circle, each stands for itself. */
function originalFinder(nodes) {
	const ends = /* @__PURE__ */ new Map();
	return (start) => {
		if (nodes.facts[start].item.status !== "duplicate") return start;
		const path = [];
		let node = start;
		while (!ends.has(node) && nextOriginal(nodes, node) !== -1) {
			ends.set(node, -1);
			path.push(node);
			node = nextOriginal(nodes, node);
		}
		const end = ends.get(node) ?? node;
		for (const passed of path) ends.set(passed, end);
		return end === -1 ? start : end;
	};
}
/** The status of a blocker whose chain of duplicates ends at `original`. */
function blockerStatus(nodes, original, blocked) {
	if (original === -1) return "missing";
	if (original === blocked) return "duplicate";
	const { item, merged, closedByBot } = nodes.facts[original];
	const { status, native } = item;
	if (merged?.done) return "landed";
	if (closedByBot) return "stale";
	return status === "duplicate" && native.duplicateOf !== null && nodes.find(native.duplicateOf) === -1 ? "missing" : status;
}
/** Gives each issue its one parent: native first, then its own text, then a parent's list. */
function findParents(nodes) {
	const count = nodes.facts.length;
	const parents = {
		parent: noNodes(count),
		via: new Uint8Array(count),
		nativeLister: noNodes(count),
		textLister: noNodes(count),
		live: new Uint8Array(count),
		openChildren: new Int32Array(count),
		contested: new Uint8Array(count)
	};
	const { parent, live, openChildren, nativeLister, textLister } = parents;
	const { open, locals, traits } = nodes;
	for (let node = 0; node < locals; node++) if (traits[node] & 4 && open[node]) readLists(nodes, parents, node);
	readVouchedText(nodes, parents);
	live.set(open.subarray(0, locals));
	const claimed = [];
	for (let node = 0; node < count; node++) if (traits[node] & 2 || nativeLister[node] !== -1 || textLister[node] !== -1) claimed.push(node);
	for (const start of claimed) {
		if (!isOpenLocal(nodes, start)) continue;
		chooseParent(nodes, parents, start);
		for (let node = parent[start]; node !== -1 && !live[node]; node = parent[node]) {
			live[node] = 1;
			chooseParent(nodes, parents, node);
		}
	}
	for (const node of claimed) {
		if (!live[node]) chooseParent(nodes, parents, node);
		if (open[node] && parent[node] !== -1 && isChild(nodes, parents, node)) openChildren[parent[node]]++;
	}
	return parents;
}
/** Whether it shows among its parent's children. A closed or foreign item does only if a list names it. */
function isChild(nodes, parents, node) {
	return isOpenLocal(nodes, node) || isListed$2(parents, node);
}
/** The parent to show: a closed item still belongs to the list that names it. */
function shownParent(parents, node) {
	return parents.parent[node] === -1 ? parents.textLister[node] : parents.parent[node];
}
function isListed$2(parents, node) {
	return parents.nativeLister[node] !== -1 || parents.textLister[node] !== -1;
}
function readLists(nodes, parents, node) {
	const facts = nodes.facts[node];
	const { item, reading } = facts;
	if (item.kind !== "issue") return;
	parents.openChildren[node] = item.native.hiddenChildren;
	if (item.native.children.length > 0) readList(nodes, parents, node, item.native.children, parents.nativeLister);
	if (isTrustedReading(facts) && reading.links.children.length > 0) readList(nodes, parents, node, reading.links.children, parents.textLister);
}
/** A neighbour's item may list children here, or name a parent here, which then counts as listing it. */
function readVouchedText(nodes, parents) {
	for (let node = nodes.locals; node < nodes.facts.length; node++) {
		const { item, vouched, reading } = nodes.facts[node];
		if (!vouched || item.kind !== "issue" || !nodes.open[node]) continue;
		readList(nodes, parents, node, reading.links.children, parents.textLister);
		const [named] = reading.links.parent;
		const parent = named === void 0 || item.native.parent !== null ? -1 : findIssue(nodes, named, node);
		if (parent !== -1 && isOpenLocal(nodes, parent)) parents.textLister[node] = parent;
	}
}
function readList(nodes, parents, lister, ids, listers) {
	for (const id of ids) {
		const child = nodes.find(id);
		if (child === -1) parents.openChildren[lister]++;
		else if (child === lister || nodes.traits[child] & 1) continue;
		else if (listers[child] === -1) listers[child] = lister;
		else if (listers[child] !== lister) parents.contested[child] = 1;
	}
}
function chooseParent(nodes, parents, node) {
	const facts = nodes.facts[node];
	const { item, reading } = facts;
	if (item.kind !== "issue") return;
	const live = parents.live[node] === 1;
	const open = nodes.open[node] === 1;
	if (item.native.parent !== null) {
		const native = findIssue(nodes, item.native.parent, node);
		if (native !== -1 && (live || parents.live[native] || isListed$2(parents, native))) offer(parents, node, native, 1);
	}
	if (parents.nativeLister[node] !== -1) offer(parents, node, parents.nativeLister[node], 2);
	if (live && open && isTrustedReading(facts) && reading.links.parent.length > 0) {
		const written = reading.links.parent.map((id) => findIssue(nodes, id, node)).find((found) => found !== -1);
		if (written !== void 0) offer(parents, node, written, 3);
	}
	if (open && parents.textLister[node] !== -1) offer(parents, node, parents.textLister[node], 4);
}
function offer(parents, child, parent, via) {
	if (parents.parent[child] === -1) {
		parents.parent[child] = parent;
		parents.via[child] = via;
	} else if (parents.parent[child] !== parent || parents.via[child] === 2 && via === 3) parents.contested[child] = 1;
}
function findIssue(nodes, id, other) {
	const node = nodes.find(id);
	return node !== -1 && node !== other && !(nodes.traits[node] & 1) ? node : -1;
}
// src/core/graph/links/tree.ts
function buildTree(parent) {
	const count = parent.length;
	const tree = {
		parent,
		firstChild: noNodes(count),
		nextSibling: noNodes(count),
		order: [],
		entry: new Int32Array(count),
		exit: new Int32Array(count),
		looped: new Uint8Array(count)
	};
	const children = [];
	for (let node = count - 1; node >= 0; node--) {
		if (parent[node] === -1) continue;
		tree.nextSibling[node] = tree.firstChild[parent[node]];
		tree.firstChild[parent[node]] = node;
		children.push(node);
	}
	const climbed = new Uint8Array(count);
	for (const child of children) {
		if (tree.entry[child]) continue;
		let top = child;
		for (; parent[top] !== -1 && !climbed[top]; top = parent[top]) climbed[top] = 1;
		if (parent[top] === -1) numberFamily(tree, top);
		else numberLoop(tree, top);
	}
	return tree;
}
/** Whether `node` is `ancestor` or lies below it. False for an item with neither parent nor child. */
function contains(tree, ancestor, node) {
	return tree.entry[ancestor] <= tree.entry[node] && tree.entry[node] < tree.exit[ancestor];
}
/** For each item, its nearest ancestor that passes the test. */
function nearestAbove(tree, passes) {
	const { parent, order } = tree;
	const nearest = noNodes(parent.length);
	for (let at = 0; at < order.length; at++) {
		const node = order[at];
		const above = parent[node];
		if (above === -1) continue;
		const found = passes(above) ? above : nearest[above];
		nearest[node] = found === node ? -1 : found;
	}
	return nearest;
}
function numberFamily(tree, root) {
	const { parent, firstChild, nextSibling, order, entry, exit } = tree;
	const unlessRoot = (node) => node === root ? nextSibling[root] : node;
	for (let node = root;;) {
		entry[node] = order.push(node);
		let next = unlessRoot(firstChild[node]);
		while (next === -1) {
			exit[node] = order.length + 1;
			if (node === root) return;
			next = unlessRoot(nextSibling[node]);
			node = parent[node];
		}
		node = next;
	}
}
function numberLoop(tree, root) {
	const loop = [];
	for (let node = tree.parent[root]; node !== root; node = tree.parent[node]) loop.push(node);
	loop.push(root);
	for (const member of loop.reverse()) tree.order.push(member);
	numberFamily(tree, root);
	for (const member of loop) {
		tree.entry[member] = tree.entry[root];
		tree.exit[member] = tree.exit[root];
		tree.looped[member] = 1;
	}
}
function findLinks(nodes, parents, tree) {
	const { traits } = nodes;
	const count = traits.length;
	const start = new Int32Array(count + 1);
	const unresolved = new Int32Array(count);
	const passedDown = new Int32Array(count);
	const links = {
		id: [],
		linked: [],
		blocker: [],
		writtenOn: [],
		flags: []
	};
	const notPlannedBlocks = (blocked) => snapshotFor(nodes.snapshot, idAt(nodes, blocked)).settings.notPlanned === "blocks";
	const originalOf = originalFinder(nodes);
	const writtenElsewhere = readBlocksText(nodes);
	const dropped = [];
	const lastBlocked = noNodes(count);
	const lastBlockedByMissing = /* @__PURE__ */ new Map();
	function add(blocked, id, writtenOn, flags) {
		const linked = nodes.find(id);
		let blocker = linked;
		if (linked === -1) {
			if (lastBlockedByMissing.get(nodes.finalId(id)) === blocked) return;
			lastBlockedByMissing.set(nodes.finalId(id), blocked);
			flags |= 2;
		} else {
			if (linked === blocked || lastBlocked[linked] === blocked) return;
			lastBlocked[linked] = blocked;
			if (!nodes.open[linked]) blocker = originalOf(linked);
			const status = nodes.open[linked] && !(traits[linked] & 524288) ? "open" : blockerStatus(nodes, blocker, blocked);
			if (status === "not-planned" ? notPlannedBlocks(blocked) : stillBlocks(status)) flags |= 2;
			else if (status === "not-planned" && nodes.open[blocked]) dropped.push(blocker);
		}
		if (tree.firstChild[blocked] !== -1 && nodes.open[blocked] && !(flags & 4)) {
			if (!liesBelow(parents, tree, blocked, blocker === blocked ? linked : blocker)) flags |= 8;
		}
		if (flags & 2) {
			unresolved[blocked]++;
			if (flags & 8) passedDown[blocked]++;
		}
		links.id.push(id);
		links.linked.push(linked);
		links.blocker.push(blocker);
		links.writtenOn.push(writtenOn);
		links.flags.push(flags);
	}
	function addAll(blocked, ids, flags) {
		for (let at = 0; at < ids.length; at++) add(blocked, ids[at], blocked, flags);
	}
	function read(node) {
		const facts = nodes.facts[node];
		const { item, local, reading, origins, unlinked } = facts;
		const trusted = isTrustedReading(facts);
		const open = nodes.open[node] === 1;
		if (!local && !(open && parents.live[node])) return;
		if (traits[node] & 8) addAll(node, item.native.blockedBy, 1);
		if (!open && !(traits[node] & 256)) return;
		if (traits[node] & 16) for (const id of trustedLinks(facts, "blockedBy")) {
			const origin = origins?.[id];
			add(node, id, origin?.in === "parent" ? nodes.find(origin.on) : node, 0);
		}
		const writers = writtenElsewhere.get(node);
		if (writers) for (const writer of writers) add(node, idAt(nodes, writer), writer, 0);
		if (!trusted && local && !isBot(item.author)) addAll(node, reading.links.blockedBy, 4);
		if (!(traits[node] & 32)) return;
		if (item.native.hiddenBlockers > 0) {
			unresolved[node]++;
			if (open) passedDown[node]++;
		}
		if (open && reading.overLimit !== null) {
			unresolved[node]++;
			if (trusted) passedDown[node]++;
		}
		if (facts.accepted?.lost) passedDown[node]++;
		if (open && unlinked) {
			unresolved[node]++;
			if (unlinked.some(({ origin }) => isTrustedText(facts, origin))) passedDown[node]++;
		}
	}
	const namesBlockers = 56;
	for (let node = 0; node < count; node++) {
		if (traits[node] & namesBlockers || writtenElsewhere.has(node)) read(node);
		start[node + 1] = links.id.length;
	}
	const blockingAncestor = nearestAbove(tree, (ancestor) => passedDown[ancestor] > 0);
	return {
		...links,
		start,
		unresolved,
		passedDown,
		blockingAncestor,
		dropped
	};
}
function isBlocked(links, node) {
	return links.unresolved[node] > 0 || links.blockingAncestor[node] !== -1;
}
/** The item's links that have all the `required` flags. */
function linksOf(links, node, required = 0) {
	const found = [];
	for (let link = links.start[node]; link < links.start[node + 1]; link++) if ((links.flags[link] & required) === required) found.push(link);
	return found;
}
function toBlocker(nodes, links, blocked, link) {
	const id = links.id[link];
	const blocker = links.blocker[link];
	const status = blockerStatus(nodes, blocker, blocked);
	const original = nodes.facts[blocker]?.item;
	const writer = links.writtenOn[link];
	const [keeper, far] = writer === links.linked[link] ? [writer, idAt(nodes, blocked)] : [blocked, id];
	const origin = links.flags[link] & 1 ? void 0 : nodes.facts[keeper].origins?.[far];
	return {
		id,
		standsFor: status === "missing" ? nodes.finalId(original?.native.duplicateOf ?? id) : original.id,
		source: links.flags[link] & 1 ? "native" : "text",
		writtenOn: idAt(nodes, writer),
		...origin && { origin },
		resolved: !(links.flags[link] & 2),
		status
	};
}
function stillBlocks(status) {
	return status === "open" || status === "missing" || status === "unmerged" || status === "stale";
}
function liesBelow(parents, tree, ancestor, node) {
	if (node === -1) return false;
	const parent = shownParent(parents, node);
	return parent !== -1 && contains(tree, ancestor, parent);
}
/** For each blocked item, the items whose text says that they block it. */
function readBlocksText(nodes) {
	const blockers = /* @__PURE__ */ new Map();
	for (let blocker = 0; blocker < nodes.facts.length; blocker++) {
		if (!(nodes.traits[blocker] & 64) || !nodes.open[blocker]) continue;
		const facts = nodes.facts[blocker];
		if (!facts.local && !facts.vouched) continue;
		for (const id of trustedLinks(facts, "blocks")) append(blockers, nodes.find(id), blocker);
	}
	return blockers;
}
// src/core/graph/states/blocked-label.ts
/** A label can follow this long after the blocker that it stands for has gone, as lists are late and writes wait. */
const LABEL_DELAY = 10 * MINUTE;
/** Whether it can have been an unresolved blocker at any time from `from` on. An unknown item can. */
function couldBlock(blocker, from) {
	return !blocker || !["completed", "merged"].includes(blocker.status) || (blocker.closedAt ?? 1e400) >= from;
}
function blockedLabelJudge(nodes, tree, links) {
	const settingsAt = (node) => snapshotFor(nodes.snapshot, idAt(nodes, node)).settings;
	const giver = lazy(() => {
		const gives = nodes.facts.map((_, node) => linksOf(links, node, 8).length > 0);
		return nearestAbove(tree, (ancestor) => gives[ancestor]);
	});
	/** Own and inherited, with everything on a duplicate's chain, nearest first. */
	function* presentBlockers(node, ignore) {
		const climbed = /* @__PURE__ */ new Set();
		const seen = /* @__PURE__ */ new Set([node]);
		for (let blocked = node; blocked !== -1 && !climbed.has(blocked); blocked = giver()[blocked]) {
			climbed.add(blocked);
			for (const link of linksOf(links, blocked, blocked === node ? 0 : 8)) {
				if (ignore(link)) continue;
				let blocker = links.linked[link];
				for (; blocker !== -1 && blocker !== blocked && !seen.has(blocker); blocker = nextOriginal(nodes, blocker)) {
					seen.add(blocker);
					yield blocker;
				}
			}
		}
	}
	function judge(node, label, ignore) {
		const { item, trusted } = nodes.facts[node];
		const { history, author } = item;
		const { labels, runsAs, unlinkedBlockers } = settingsAt(node);
		const applied = history?.labelled.findLast((event) => event.labelId === label.id);
		if (!applied) return [{
			label,
			why: "unrecorded",
			wanted: history ? [] : [node]
		}];
		const { by: applier, at } = applied;
		const isOwn = applier !== null && runsAs.includes(applier);
		const mayBeOthers = isOwn && DEFAULT_SETTINGS.runsAs.includes(applier) && !servesOtherStates(labels, label);
		const hadBlocker = history.hadBlocker?.[at];
		const isShared = mayBeOthers && nodes.open[node] && (hadBlocker === false || !isBlocked(links, node));
		if (isOwn && !isShared || hadBlocker) return [];
		const rewritten = history.edited.some((edit) => edit.by === author && edit.at >= at);
		const isLeftOut = (link) => rewritten && (links.flags[link] & 4) !== 0 || (ignore?.(link) ?? false);
		if (isShared) {
			const from = earliestCause(history, label, at);
			for (const blocker of presentBlockers(node, isLeftOut)) {
				const { item: far } = nodes.facts[blocker];
				if (far.status === "duplicate" ? far.closedAt >= from : couldBlock(far, from)) return [];
			}
			if (hadBlocker === false) return [{
				label,
				why: "by-workflow",
				wanted: []
			}];
			return [{
				label,
				why: "by-workflow",
				wanted: [node],
				question: {
					labelId: label.id,
					from,
					at,
					byHand: false
				}
			}];
		}
		const wanted = [];
		for (const blocker of presentBlockers(node, isLeftOut)) {
			const open = wasOpen(nodes, blocker, at);
			if (open) return [];
			if (open === null) wanted.push(blocker);
		}
		const question = (history.edited.some((edit) => edit.at >= at) || item.comments.some((one) => one.updatedAt >= at)) && trusted && nodes.open[node] && unlinkedBlockers !== "hint" && hadBlocker === void 0 ? {
			labelId: label.id,
			from: at,
			at,
			byHand: true
		} : void 0;
		return [{
			label,
			why: wanted.length > 0 ? "unproven" : "by-hand",
			wanted,
			question
		}];
	}
	return (node, ignore) => labelsAmong(nodes.facts[node].item, settingsAt(node).labels.blocked).flatMap((label) => judge(node, label, ignore));
}
/** Whether the label also stands for another state, so that readyq can have applied it with no blocker at all. */
function servesOtherStates(labels, { name }) {
	return Object.entries(labels).some(([state, names]) => state !== "blocked" && isLabelIn(name, names));
}
/** A blocker that had gone when the label last came off is no cause for applying it again. */
function earliestCause({ unlabelled }, label, at) {
	const removed = unlabelled.findLast((event) => event.labelId === label.id && event.at < at);
	return Math.max(at - LABEL_DELAY, removed ? removed.at + 1 : 0);
}
/** Null when only its history could tell: it may have been closed then and reopened since. */
function wasOpen(nodes, node, at) {
	const { createdAt, closedAt, history } = nodes.facts[node].item;
	if (createdAt > at) return false;
	if (!nodes.open[node] && closedAt !== null && closedAt <= at) return false;
	if (history === null) return null;
	return history.toggled.findLast((event) => event.at <= at)?.open ?? true;
}
function findClosers(nodes) {
	const pulls = /* @__PURE__ */ new Map();
	const kinds = new Uint8Array(nodes.facts.length);
	for (let pull = 0; pull < nodes.locals; pull++) {
		if (!(nodes.traits[pull] & 1) || !nodes.open[pull]) continue;
		for (const task of closedBy(nodes, pull)) {
			kinds[task] |= closerKind(nodes, pull);
			append(pulls, task, pull);
		}
	}
	return {
		pulls,
		kinds
	};
}
function closerKind(nodes, pull) {
	const facts = nodes.facts[pull];
	const { item } = facts;
	if (!isTrustedReading(facts) && item.pull?.fork !== false) return 4;
	return item.pull?.draft ? 2 : 1;
}
/** The issues of its own repository that a local pull request closes, lowest first. */
function closedBy(nodes, pull) {
	const { item, local, reading, accepted } = nodes.facts[pull];
	if (item.kind !== "pr" || !local) return [];
	const linked = accepted && item.pull?.fork ? [] : item.native.closes;
	const ids = nodes.open[pull] ? linked.concat(reading.closes) : linked;
	const isBeside = (task) => !nodes.snapshot.members || repoOf(idAt(nodes, task)) === repoOf(item.id);
	const tasks = ids.map((id) => nodes.find(id)).filter((task) => task !== -1 && task < nodes.locals && !(nodes.traits[task] & 1) && isBeside(task));
	return tasks.length > 1 ? [...new Set(tasks)].sort((a, b) => a - b) : tasks;
}
function findHolds({ nodes, parents, tree, links, judgeLabel, stacks }) {
	const { traits } = nodes;
	const { now, settings } = nodes.snapshot;
	const own = new Uint8Array(nodes.facts.length);
	const keptLabels = /* @__PURE__ */ new Map();
	let nextEnd = 1e400;
	function lasts(until) {
		if (until > now && until < nextEnd) nextEnd = until;
		return until > now;
	}
	function read(node) {
		const facts = nodes.facts[node];
		const { item, local, reading, work } = facts;
		const trusted = isTrustedReading(facts);
		const counts = nodes.open[node] === 1 && parents.live[node] === 1;
		let holds = 0;
		const mayStack = stacks.get(node)?.obstacle === null;
		const mayLoseLabel = !isBlocked(links, node) || mayStack || local && (!nodes.open[node] || traits[node] & 1024);
		if (traits[node] & 256 && (local || counts) && mayLoseLabel) {
			const kept = judgeLabel(node, mayStack ? (link) => (links.flags[link] & 2) !== 0 : void 0);
			if (kept.length > 0) {
				keptLabels.set(node, kept);
				holds |= 24;
			}
		}
		if (!counts) return;
		if (traits[node] & 128 && (!work.hasSpentLabel || holdLabelsOf(facts, settings).length > 0)) holds |= 17;
		if (traits[node] & 16777216) holds |= 48;
		if (item.exported?.state === "held" && lasts(item.exported.until ?? 1e400)) holds |= 20;
		if (reading.deferredUntil !== null && (local || trusted) && lasts(reading.deferredUntil)) holds |= trusted ? 18 : 2;
		if (work.claim !== null && local) lasts(work.claim.until);
		own[node] = holds;
	}
	const mayHold = 16778112;
	for (let node = 0; node < own.length; node++) if (traits[node] & mayHold) read(node);
	return {
		own,
		holdingAncestor: nearestAbove(tree, (ancestor) => (own[ancestor] & 16) !== 0),
		keptLabels,
		nextEnd
	};
}
function isHeld(holds, node) {
	return holds.own[node] !== 0 || holds.holdingAncestor[node] !== -1;
}
function holdLabelsOf({ item, work }, settings) {
	return labelsMeaning(item, "hold", settings).filter(({ name }) => !(work.hasSpentLabel && sameLabel(name, "needs-answer")));
}
// src/core/model/branches.ts
function isTrunk(trunks, branch) {
	return branch === trunks.default || trunks.done.some((pattern) => fits$1(pattern, branch));
}
/** As in a workflow's branch filter, `*` stays within one name and `**` crosses slashes. */
function fits$1(pattern, branch) {
	const parts = pattern.split(/(\*\*?)/).map((part) => WILDCARDS[part] ?? part.replaceAll(/[^\w/]/gu, escaped));
	return new RegExp(`^${parts.join("")}$`, "u").test(branch);
}
const WILDCARDS = {
	"*": "[^/]*",
	"**": ".*"
};
const escaped = (character) => `\\u{${character.codePointAt(0).toString(16)}}`;
// src/core/graph/links/stacks.ts
function findStacks(inputs) {
	const { nodes, links } = inputs;
	const stacks = /* @__PURE__ */ new Map();
	if (![...nodes.snapshot.members?.values() ?? [nodes.snapshot]].some(({ settings }) => settings.pullRequests.stack > 0)) return stacks;
	for (let node = 0; node < nodes.locals; node++) {
		if (!nodes.open[node] || nodes.traits[node] & 1 || !isBlocked(links, node)) continue;
		const stack = stackOf(inputs, node);
		if (stack) stacks.set(node, stack);
	}
	return stacks;
}
function stackOf(inputs, node) {
	const { nodes } = inputs;
	const { item, work } = nodes.facts[node];
	const snapshot = snapshotFor(nodes.snapshot, item.id);
	const most = snapshot.settings.pullRequests.stack;
	const blockers = most > 0 ? blockersInReview(inputs, node) : null;
	if (!blockers) return null;
	const own = pullsOf(inputs, node);
	const needed = [...new Set(blockers.flatMap((blocker) => pullsOf(inputs, blocker)))];
	const chain = (own.length > 0 ? own : needed).map((pull) => chainFrom(nodes, pull)).map((pulls) => inputs.closers.pulls.get(node)?.includes(pulls[0]) ? pulls.slice(1) : pulls).reduce((longest, other) => other.length > longest.length ? other : longest);
	const isBegun = own.some((pull) => !nodes.facts[pull].item.pull.draft) || work.claim !== null && work.ledger.turns.at(-1).claim.base !== void 0;
	const isOnChain = (blocker) => pullsOf(inputs, blocker).every((pull) => chain.includes(pull));
	function findObstacle() {
		if (!blockers.every(isOnChain)) return { kind: own.length > 0 ? "own-pull" : "apart" };
		if (isBegun) return null;
		if (chain.length >= most) return { kind: "full" };
		for (const pull of chain) {
			const { item: one, reviewed } = nodes.facts[pull];
			const standing = standingOf(one);
			if (one.pull.draft) return {
				kind: "draft",
				pull
			};
			if (one.pull.fork) return {
				kind: "fork",
				pull
			};
			if (standing?.checks !== "passing") return {
				kind: "checks",
				pull
			};
			if (standing.conflicts !== false) return {
				kind: "conflicts",
				pull
			};
			if (reviewed?.requests.some(({ kind, isSincePush }) => kind === "review" && isSincePush)) return {
				kind: "changes",
				pull
			};
			if (!blockersInReview(inputs, pull)?.every(isOnChain)) return {
				kind: "waits",
				pull
			};
		}
		const { item: lowest, stacked } = nodes.facts[chain.at(-1)];
		return isTrunk(trunksOf(snapshot), stacked?.base ?? lowest.pull.base) ? null : {
			kind: "unrooted",
			pull: chain.at(-1)
		};
	}
	const tasks = chain.flatMap((pull) => closedBy(nodes, pull)).filter((task) => nodes.open[task] && task !== node);
	return {
		blockers,
		chain,
		below: [.../* @__PURE__ */ new Set([
			...blockers,
			...tasks,
			...chain
		])],
		isBegun,
		obstacle: findObstacle()
	};
}
/** Null unless all that blocks the task is work of its own repository that is in open pull requests. */
function blockersInReview(inputs, task) {
	const { nodes, links } = inputs;
	const blockers = /* @__PURE__ */ new Set();
	const climbed = /* @__PURE__ */ new Set();
	for (let node = task; node !== -1 && !climbed.has(node); node = links.blockingAncestor[node]) {
		climbed.add(node);
		const found = linksOf(links, node, node === task ? 2 : 10);
		if (found.length < (node === task ? links.unresolved : links.passedDown)[node]) return null;
		for (const blocker of found.map((link) => links.blocker[link])) {
			if (blocker === -1 || !nodes.open[blocker] || repoOf(idAt(nodes, blocker)) !== repoOf(idAt(nodes, task))) return null;
			if (pullsOf(inputs, blocker).length === 0) return null;
			blockers.add(blocker);
		}
	}
	return [...blockers];
}
/** The open pull requests that hold an item's work: itself, those that close it, or the one that it was merged into. */
function pullsOf({ nodes, closers }, node) {
	if (nodes.traits[node] & 1) return closerKind(nodes, node) === 4 ? [] : [node];
	const own = closers.pulls.get(node)?.filter((pull) => closerKind(nodes, pull) !== 4) ?? [];
	return own.length > 0 ? own : [openAt(nodes, nodes.facts[node].merged?.carrier)].filter((pull) => pull !== -1);
}
function chainFrom(nodes, top) {
	const chain = /* @__PURE__ */ new Set([top]);
	for (const pull of chain) {
		const below = openAt(nodes, nodes.facts[pull].stacked?.on);
		if (below !== -1) chain.add(below);
	}
	return [...chain];
}
function openAt(nodes, id) {
	const node = id ? nodes.find(id) : -1;
	return node !== -1 && nodes.open[node] ? node : -1;
}
// src/core/graph/graph.ts
/** `hopeful` lets go of blocked labels that are kept only for want of a history, to look ahead. */
function buildGraph(snapshot, hopeful = false) {
	const nodes = indexNodes(snapshot);
	const parents = findParents(nodes);
	const tree = buildTree(parents.parent);
	const links = findLinks(nodes, parents, tree);
	const judge = blockedLabelJudge(nodes, tree, links);
	const judgeLabel = hopeful ? (node) => judge(node).filter((kept) => kept.wanted.length === 0) : judge;
	const closers = findClosers(nodes);
	const stacks = findStacks({
		nodes,
		links,
		closers
	});
	return {
		nodes,
		parents,
		tree,
		links,
		judgeLabel,
		holds: findHolds({
			nodes,
			parents,
			tree,
			links,
			judgeLabel,
			stacks
		}),
		closers,
		stacks
	};
}
function stateOf(graph, node) {
	const hasOpenChildren = graph.parents.openChildren[node] > 0;
	return stateIf(graph, node, isBlocked(graph.links, node) && !isStacked(graph, node), isHeld(graph.holds, node), hasOpenChildren);
}
/** Whether the task goes ahead on its blockers' pull requests. One that nobody could work on anyway stays blocked. */
function isStacked(graph, node) {
	const stack = graph.stacks.get(node);
	if (!stack || stack.obstacle) return false;
	const state = stateIf(graph, node, false, isHeld(graph.holds, node), graph.parents.openChildren[node] > 0);
	if (state !== "settling" && !STATE[state].claimable && !STATE[state].begun) return false;
	return stack.isBegun || stack.below.every((one) => isInReview(graph, one));
}
/** Whether a blocker waits for nothing but its review. A pull request in a stack is always blocked by the one below. */
function isInReview(graph, node) {
	if (graph.nodes.traits[node] & 1) return !isHeld(graph.holds, node);
	return stateOf(graph, node) === "in-review" && !graph.nodes.facts[node].rework?.stuck;
}
/** Whether it is stacked on work that needs nothing but its review. */
function goesAhead(graph, node) {
	return isStacked(graph, node) && graph.stacks.get(node).below.every((one) => isInReview(graph, one));
}
/** The branch that a stacked task starts from, and that its pull request targets. Null for any other task. */
function baseOf(graph, node) {
	return isStacked(graph, node) ? graph.nodes.facts[graph.stacks.get(node).chain[0]].item.pull.branch : null;
}
/** Decides the state: the first rule that fits. The three conditions are those that closing another item changes. */
function stateIf(graph, node, blocked, held, hasOpenChildren) {
	if (!graph.nodes.open[node]) return "closed";
	const traits = graph.nodes.traits[node];
	if (traits & 1024) return "ignored";
	if (blocked) return "blocked";
	if (traits & 1) return "in-review";
	if (traits & 2048) return "triage";
	if (held) return "held";
	const closers = graph.closers.kinds[node];
	if (traits & 2097152) return "in-progress";
	if (closers & 1 && traits & 1048576) return "rework";
	if (closers & 1 || traits & 524288) return "in-review";
	if (traits & 4096 || closers & 2 && !(traits & 24576)) return "in-progress";
	if (traits & 262144) return "held";
	if (hasOpenChildren || traits & 32768) return "epic";
	return traits & 65536 ? "settling" : "ready";
}
// src/core/graph/states/cause.ts
function causeOf(graph, node) {
	const { nodes, holds } = graph;
	const { item, unaccepted, merged } = nodes.facts[node];
	const { settings } = snapshotFor(nodes.snapshot, item.id);
	const state = stateOf(graph, node);
	switch (state) {
		case "ready":
		case "closed": return null;
		case "blocked": return causeOfBlock(graph, node);
		case "triage": return unaccepted === "no-task" ? {
			kind: "no-task",
			sign: signsOf(item, "no-task", settings)[0]
		} : { kind: "unaccepted" };
		case "held": {
			const own = holds.own[node];
			if (own & 32) return { kind: "question" };
			if (own & 1) return {
				kind: "hold-label",
				label: holdLabelsOf(nodes.facts[node], settings)[0].name
			};
			return { kind: own & 8 ? "blocked-label" : own & 2 ? "deferred" : "other-hold" };
		}
		case "in-review": return merged ? {
			kind: "merged-elsewhere",
			branch: merged.branch
		} : { kind: state };
		default: return { kind: state };
	}
}
function causeOfBlock({ nodes, links }, node) {
	if (links.unresolved[node] === 0) return { kind: "blocked-ancestor" };
	if (linksOf(links, node, 2).some((link) => nodes.open[links.blocker[link]])) return { kind: "open-blocker" };
	return { kind: nodes.facts[node].unlinked ? "unlinked-blocker" : "dead-blocker" };
}
// src/core/graph/supposition.ts
function applySupposition(nodes, changes) {
	const { reread, facts: given = [] } = changes;
	const change = itemChanger(nodes, changes);
	const snapshot = reread ? reread.interpret(Array.from(reread.items, change)) : nodes.snapshot;
	const replaced = new Set(given.map(({ item }) => item.id));
	const ends = new Set(endsOf([...changes.link ?? [], ...changes.unlink ?? []]));
	const facts = [...snapshot.facts.filter(({ item }) => !replaced.has(item.id)), ...given].map((one) => {
		const item = reread ? one.item : change(one.item);
		if (!ends.has(item.id) && one.reading.links.children.length === 0) return item === one.item ? one : {
			...one,
			item
		};
		const links = { ...one.reading.links };
		for (const kind of KINDS) links[kind] = links[kind].filter((far) => !isCut(nodes, changes, item.id, kind, far));
		return {
			...one,
			item,
			reading: {
				...one.reading,
				links
			}
		};
	});
	return {
		...snapshot,
		facts
	};
}
/** Gives an item as GitHub would after the changes, but for its text. */
function itemChanger(nodes, changes) {
	const { close, reopen, link = [], unlink = [] } = changes;
	const ends = new Set(endsOf([...link, ...unlink]));
	return (original) => {
		const { id, kind } = original;
		let item = original;
		if (close?.has(id)) item = {
			...item,
			status: kind === "pr" ? "merged" : "completed",
			closedAt: nodes.snapshot.now
		};
		if (reopen?.has(id)) item = {
			...item,
			status: "open",
			reopened: true,
			closedAt: null
		};
		if (!ends.has(id) && item.native.children.length === 0) return item;
		const kept = (ids, as) => ids.filter((far) => !isCut(nodes, changes, id, as, far));
		const native = {
			...item.native,
			blockedBy: kept(item.native.blockedBy, "blockedBy"),
			children: kept(item.native.children, "children"),
			parent: item.native.parent && (kept([item.native.parent], "parent")[0] ?? null)
		};
		let { status } = item;
		for (const { type, owner, other } of link) {
			if (type === "blockedBy" && owner === id) native.blockedBy.push(other);
			if (type === "parent" && owner === id) native.parent = other;
			if (type === "parent" && other === id) native.children.push(owner);
			if (type === "duplicateOf" && owner === id) [status, native.duplicateOf] = ["duplicate", other];
		}
		return {
			...item,
			status,
			native
		};
	};
}
function endsOf(links) {
	return [...new Set(links.flatMap(({ owner, other }) => [owner, other]))];
}
const KINDS = [
	"blockedBy",
	"blocks",
	"parent",
	"children"
];
/** Whether the link that `near` has to `far` goes: it is removed, or a new parent replaces it. */
function isCut(nodes, { link = [], unlink = [] }, near, kind, far) {
	const type = kind === "blockedBy" || kind === "blocks" ? "blockedBy" : "parent";
	const present = nodes.finalId(far);
	const [owner, other] = kind === type ? [near, present] : [present, near];
	return unlink.some((cut) => cut.type === type && cut.owner === owner && cut.other === other) || type === "parent" && link.some((added) => added.type === type && added.owner === owner);
}
// src/core/graph/rank/frees.ts
/** Finds the tasks that would turn ready if an item were done, looking only at what that item touches. */
function freesFinder(graph, relations) {
	const { nodes, links, holds, tree } = graph;
	const reshapes = findReshapers(graph);
	const mayStop = (ancestor) => nodes.open[ancestor] === 1 && (links.passedDown[ancestor] > 0 || (holds.own[ancestor] & 16) !== 0 || (nodes.traits[ancestor] & 256) !== 0 && isBlocked(links, ancestor));
	const stopperAbove = nearestAbove(tree, mayStop);
	return (node) => {
		const done = [node, ...closedBy(nodes, node).filter((task) => nodes.open[task])];
		if (done.some((one) => reshapes[one])) return freesByRebuilding(graph, done);
		const after = closeInPlace(graph, relations, stopperAbove, done);
		const candidates = /* @__PURE__ */ new Set([...after.unblocked.keys(), ...after.closedChildren.keys()]);
		const tops = [...after.unpassed.keys(), ...done.filter((one) => mayStop(one) || stopperAbove[one] !== -1)];
		const descended = new Set(tops);
		for (const parent of descended) {
			if (after.stops(parent)) continue;
			for (let child = tree.firstChild[parent]; child !== -1; child = tree.nextSibling[child]) {
				if (!after.isClearAbove(child)) continue;
				candidates.add(child);
				descended.add(child);
			}
		}
		return [...candidates].filter((task) => isOpenLocal(nodes, task) && stateOf(graph, task) !== "ready" && after.isReady(task)).sort((a, b) => a - b);
	};
}
function closeInPlace(graph, relations, stopperAbove, done) {
	const { nodes, parents, tree, links, holds } = graph;
	const closing = new Set(done.filter((one) => nodes.open[one]));
	const closingParents = [...closing].filter((one) => tree.firstChild[one] !== -1);
	const unblocked = /* @__PURE__ */ new Map();
	const unpassed = /* @__PURE__ */ new Map();
	const closedChildren = /* @__PURE__ */ new Map();
	for (const one of done) {
		for (const { blocked, link } of relations.incoming(one)) {
			if (!(links.flags[link] & 2)) continue;
			increment(unblocked, blocked);
			if (links.flags[link] & 8) increment(unpassed, blocked);
		}
		if (closing.has(one) && tree.parent[one] !== -1 && isChild(nodes, parents, one)) increment(closedChildren, tree.parent[one]);
	}
	const hasOwnBlockers = (node) => links.unresolved[node] > (unblocked.get(node) ?? 0);
	const keepsLabel = (node) => (nodes.traits[node] & 256) !== 0 && graph.judgeLabel(node, (link) => closing.has(links.writtenOn[link])).some((kept) => kept.wanted.length === 0);
	const stops = (ancestor) => nodes.open[ancestor] === 1 && !closing.has(ancestor) && (links.passedDown[ancestor] > (unpassed.get(ancestor) ?? 0) || (holds.own[ancestor] & 16) !== 0 || !hasOwnBlockers(ancestor) && keepsLabel(ancestor));
	function losesParent(node) {
		const via = parents.via[node];
		if ((via === 2 || via === 4) && closing.has(tree.parent[node])) return true;
		return (via === 3 || via === 4) && closing.has(node);
	}
	const clear = /* @__PURE__ */ new Map();
	function isClearAbove(start) {
		const path = [];
		let node = start;
		while (!clear.has(node)) {
			clear.set(node, true);
			path.push(node);
			if (stopperAbove[node] === -1 || losesParent(node)) break;
			const next = closingParents.some((parent) => contains(tree, parent, node)) ? tree.parent[node] : stopperAbove[node];
			if (stops(next)) clear.set(node, false);
			else node = next;
		}
		const answer = clear.get(node);
		for (const passed of path) clear.set(passed, answer);
		return answer;
	}
	function isReady(task) {
		if (closing.has(task)) return false;
		const hasOpenChildren = parents.openChildren[task] > (closedChildren.get(task) ?? 0);
		return stateIf(graph, task, hasOwnBlockers(task), holds.own[task] !== 0, hasOpenChildren) === "ready" && isClearAbove(task) && !keepsLabel(task);
	}
	return {
		unblocked,
		unpassed,
		closedChildren,
		stops,
		isClearAbove,
		isReady
	};
}
function increment(counts, node) {
	counts.set(node, (counts.get(node) ?? 0) + 1);
}
/**
* Marks the rare items whose closing can change who descends from whom, and so has effects far away: the members of a
* loop of parents, a list whose child has another link to fall back on, and a link in text that stands between an epic
* and a descendant that blocks it.
*/
function findReshapers(graph) {
	const { nodes, parents, tree } = graph;
	const reshapes = tree.looped.slice();
	const highest = highestBlockedFromBelow(graph);
	const isUnsettled = (node) => node >= nodes.locals && parents.contested[node] === 1;
	const unsettledAbove = nearestAbove(tree, isUnsettled);
	for (const node of tree.order) {
		const parent = tree.parent[node];
		if (parent === -1) continue;
		const via = parents.via[node];
		const listed = via === 2 || via === 4;
		const firm = via === 1 && node < nodes.locals;
		if (listed && parents.contested[node]) reshapes[parent] = 1;
		if (!firm && highest.below[node] < tree.entry[node]) reshapes[node] = 1;
		if (!firm && highest.within[node] < tree.entry[parent]) reshapes[parent] = 1;
		if (mayBlockFromAnotherList(graph, node)) reshapes[parent] = 1;
		if (unsettledAbove[node] !== -1) reshapes[node] = 1;
		if (!isUnsettled(node)) continue;
		for (const claimant of [
			parent,
			parents.nativeLister[node],
			parents.textLister[node]
		]) if (claimant !== -1) reshapes[claimant] = 1;
	}
	return reshapes;
}
/** A closed child that may still block goes to a list that names it once nothing open leads to its parent. */
function mayBlockFromAnotherList({ nodes, parents }, node) {
	const lister = parents.textLister[node];
	if (nodes.open[node] || lister === -1 || lister === parents.parent[node]) return false;
	return nodes.facts[node].item.status !== "completed";
}
/** For each item, the entry number of the highest ancestor that is blocked by something below it; or within it. */
function highestBlockedFromBelow({ tree, links }) {
	const below = new Int32Array(tree.parent.length).fill(tree.order.length + 1);
	const within = below.slice();
	for (const ancestor of tree.order) {
		if (tree.firstChild[ancestor] === -1) continue;
		for (const link of linksOf(links, ancestor, 2)) {
			const blocker = links.blocker[link];
			if (links.flags[link] & 12 || blocker === -1) continue;
			within[blocker] = Math.min(within[blocker], tree.entry[ancestor]);
		}
	}
	for (const node of tree.order.toReversed()) {
		const parent = tree.parent[node];
		within[node] = Math.min(within[node], below[node]);
		if (parent !== -1) below[parent] = Math.min(below[parent], within[node]);
	}
	return {
		below,
		within
	};
}
/** The answer for those items: close them in a copy of the snapshot and compare. */
function freesByRebuilding(graph, done) {
	const { snapshot, locals } = graph.nodes;
	const close = new Set(done.map((node) => idAt(graph.nodes, node)));
	const after = buildGraph(applySupposition(graph.nodes, { close }), true);
	const before = buildGraph(snapshot, true);
	return Array.from({ length: locals }, (_, task) => task).filter((task) => stateOf(after, task) === "ready" && stateOf(before, task) !== "ready" && graph.holds.own[task] === 0);
}
// src/core/graph/reasons/blocker-reasons.ts
function whyBlocked(explainer, node) {
	const { graph, relations } = explainer;
	const sentences = [...blockedBy(explainer, relations.blockers(node).filter((blocker) => !blocker.resolved), "Blocked by"), ...unseenBlockers(explainer, node, null)];
	const ancestor = graph.links.blockingAncestor[node];
	if (ancestor === -1) return sentences;
	const subject = `Its ${ancestorName(explainer, node, ancestor)}`;
	return [
		...sentences,
		...blockedBy(explainer, relations.passedDown(ancestor), `${subject} is blocked by`),
		...unseenBlockers(explainer, ancestor, subject)
	];
}
function whyNotBlocked({ graph, relations, name }, node) {
	const dropped = (blocker) => Number(blocker.status === "not-planned");
	const blockers = relations.blockers(node).sort((a, b) => dropped(b) - dropped(a));
	if (blockers.length === 0) return ["Nothing blocks it."];
	const sentences = blockers.slice(0, 5).map((blocker) => `No longer blocked by ${blockerClause(blocker, name, graph.nodes.snapshot.repo)}.`);
	if (blockers.length > 5) sentences.push(`All ${blockers.length} of its blockers are resolved.`);
	return sentences;
}
function whyInCycle({ graph, relations, name }, node) {
	const cycle = relations.cycles().around(node);
	if (cycle === null) return [];
	const path = cyclePath(cycle.path, Math.max(cycle.place, 0), (member) => name(idAt(graph.nodes, member)));
	return cycle.place === -1 ? [`It waits on a cycle that also waits on it: ${path}.`] : [`It is in a cycle, where each waits on the next: ${path}.`];
}
/** `parent #3` or `ancestor #1`. `pause` follows a phrase that stands in for a name. */
function ancestorName({ graph, name }, node, ancestor, pause = ",") {
	const kin = graph.tree.parent[node] === ancestor ? "parent" : "ancestor";
	const named = name(idAt(graph.nodes, ancestor));
	return named.includes(" ") ? `${kin}, ${named}${pause}` : `${kin} ${named}`;
}
function blockedBy({ graph, name }, blockers, lead) {
	const sentences = blockers.slice(0, 5).map((blocker) => `${lead} ${blockerClause(blocker, name, graph.nodes.snapshot.repo)}.`);
	if (blockers.length > 5) sentences.push(`${lead} ${blockers.length - 5} more, ${blockers.length} in all.`);
	return sentences;
}
/** `subject` names the ancestor, or is null for the task itself. */
function unseenBlockers(explainer, node, subject) {
	const facts = explainer.graph.nodes.facts[node];
	const { item, reading } = facts;
	const lead = subject === null ? "Blocked" : `${subject} is blocked`;
	const sentences = [];
	if (item.native.hiddenBlockers > 0) {
		const hidden = counted(item.native.hiddenBlockers, "item");
		sentences.push(`${lead} by ${hidden} that this token cannot read (GitHub dependency).`);
	}
	if (reading.overLimit !== null && (isTrustedReading(facts) || subject === null)) sentences.push(`${lead} because its body has more than ${reading.overLimit} references, so some were not read.`);
	if (facts.accepted?.lost && subject !== null) sentences.push(`${subject} may be blocked: an outsider changed it, and the text that was accepted cannot be read.`);
	const unlinked = facts.unlinked?.filter(({ origin }) => subject === null || isTrustedText(facts, origin)) ?? [];
	if (unlinked.length === 0) return sentences;
	const stated = unlinked.slice(0, 5).map((one) => `${lead} ${unlinkedClause(explainer, node, one)}.`);
	return [
		...sentences,
		...new Set(stated),
		...subject === null ? [UNLINKED_REMEDY] : []
	];
}
const UNLINKED_REMEDY = "Name the issue that it waits for. Or, once the wait is over, strike or remove those words, or comment `/unblock`.";
const UNLINKED_PLACES = {
	comment: "a comment on it",
	title: "its title",
	"accepted-text": "its accepted text"
};
/** `because its body says …, which names no issue`. */
function unlinkedClause({ graph, name }, node, unlinked) {
	const line = lineOf(graph.nodes.snapshot, graph.nodes.facts[node], unlinked);
	const place = unlinked.origin?.in;
	const text = (place && UNLINKED_PLACES[place]) ?? "its body";
	const fit = unlinked.candidates ? `could mean any of ${listed(unlinked.candidates, (id) => name(id))}` : "names no issue";
	return `because ${text} ${line === null ? "states a blocker" : `says ${quoted(line)}`}, which ${fit}`;
}
/** `#1 → #2 → #1`, starting at `from`. A long one is cut short and gives its length. */
function cyclePath(path, from, word) {
	const shown = path.length > 6 ? 5 : path.length;
	const words = Array.from({ length: shown }, (_, step) => word(path[(from + step) % path.length]));
	if (shown === path.length) return [...words, words[0]].join(" → ");
	return `${[
		...words,
		"…",
		words[0]
	].join(" → ")} (${path.length} items)`;
}
/** The blocker as it was linked, and what it stands for if that is another item. */
function blockerName(blocker, name) {
	const from = textSource(blocker);
	const linked = name(blocker.id, from);
	if (blocker.standsFor === blocker.id) return linked;
	return `${linked}, now tracked as ${name(blocker.standsFor, from)}`;
}
const PLACES = {
	name: "the body of",
	title: "the title of",
	comment: "a comment on",
	parent: "the list of children of",
	"accepted-text": "the accepted text of"
};
/** `repo` is empty for an export from another tracker, whose links are not GitHub's. */
function linkSource(blocker, name, repo) {
	if (blocker.origin?.in === "base") return `${name(blocker.writtenOn)} is stacked on its branch`;
	if (blocker.source === "text") return `written in ${PLACES[blocker.origin?.in ?? "name"]} ${name(blocker.writtenOn)}`;
	return repo === "" ? "dependency in the export" : "GitHub dependency";
}
const STATUS_WORDS = {
	open: "is open",
	missing: "does not exist or cannot be read",
	completed: "was completed",
	"not-planned": "was dropped as not planned",
	duplicate: "was closed as a duplicate",
	merged: "was merged",
	unmerged: "was closed without being merged",
	landed: "has its fix in the default branch or one of the `done-branches`",
	stale: "a bot closed as not planned"
};
/** `#7, which is open (GitHub dependency)`. */
function blockerClause(blocker, name, repo) {
	const source = linkSource(blocker, name, repo);
	if (blocker.status === "duplicate") return `${blockerName({
		...blocker,
		standsFor: blocker.id
	}, name)}, which ${STATUS_WORDS.duplicate} (${source})`;
	const setting = blocker.status === "not-planned" && !blocker.resolved ? "; the settings say `not-planned: blocks`" : "";
	return `${blockerName(blocker, name)}, which ${STATUS_WORDS[blocker.status]} (${source}${setting})`;
}
// src/core/graph/reasons/rework-reasons.ts
function whyRework({ graph: { nodes }, name }, node) {
	const { pull, causes } = nodes.facts[node].rework;
	const failed = standingOf(nodes.facts[nodes.find(pull)].item).failed.filter(({ onBase }) => !onBase);
	const clauses = {
		conflict: "conflicts with its base",
		checks: `fails ${failed.length === 1 ? "the check" : "the checks"} ${listed(failed, (check) => quoted(check.name))}`,
		review: "has a request for changes"
	};
	return [`Its pull request ${name(pull)} ${listed(causes, (cause) => clauses[cause])}.`];
}
/** For a task whose `rework` is `stuck`. */
function explainStuck({ graph: { nodes }, name }, node) {
	const { item, rework } = nodes.facts[node];
	const { attempts } = nodes.snapshot.settings.claims;
	const why = rework.stuck === "rounds" ? `it still needs work after ${counted(attempts, "round")} of rework` : "the last round of rework pushed nothing";
	return {
		trouble: `Pull request ${name(rework.pull)} of ${name(item.id)} needs a person: ${why}.`,
		advice: "Mend or close it, or comment /rework on it to send it back to an agent."
	};
}
// src/core/graph/reasons/hold-reasons.ts
function whyHeld(explainer, node) {
	const { nodes, holds } = explainer.graph;
	const sentences = causes(explainer.graph, node, true).map((cause) => `Held ${cause}.`);
	const ancestor = holds.holdingAncestor[node];
	if (ancestor === -1) return sentences;
	const lead = `Its ${ancestorName(explainer, node, ancestor)} is held`;
	const facts = nodes.facts[ancestor];
	if (facts.item.private && !nodes.snapshot.private) return [...sentences, `${lead}.`];
	const inherited = causes(explainer.graph, ancestor, isTrustedReading(facts));
	return [...sentences, ...inherited.map((cause) => `${lead} ${cause}.`)];
}
const KEPT = {
	"by-hand": "which was set by hand",
	"by-workflow": "which counts as another workflow's because nothing shows a blocker from when it was applied",
	unrecorded: "which counts as set by hand because nobody is on record as having applied it",
	unproven: "which counts as set by hand because no blocker is on record as open when it was applied"
};
function causes(graph, node, textCounts) {
	const facts = graph.nodes.facts[node];
	const { item, reading, work } = facts;
	const { settings } = graph.nodes.snapshot;
	const own = graph.holds.own[node];
	const found = [];
	if (own & 32) {
		const way = `an insider's comment answers it, and removing the label ${quoted(NEEDS_ANSWER)} lets work go on without`;
		found.push(`by a question from ${quoted(work.question.entry.agent)}; ${way}`);
	}
	if (own & 1) for (const label of holdLabelsOf(facts, settings)) {
		if (own & 32 && sameLabel(label.name, "needs-answer")) continue;
		const way = isLabelIn(label.name, settings.holdLabels) ? "" : "; remove it, or list it under `plain-labels` if it does not mean that work must wait";
		found.push(`by the label ${quoted(label.name)}${way}`);
	}
	if (own & 2 && textCounts) {
		const date = dated(reading.deferredUntil);
		found.push(date === null ? "by a \"Deferred until\" line in its body whose date cannot be read; write it as YYYY-MM-DD" : `until ${date} by a "Deferred until" line in its body`);
	}
	if (own & 4) {
		const { until = 1e400, name, why } = item.exported;
		const date = dated(until);
		const cause = why ? `because in the export ${why}` : `by its status ${quoted(name)} in the export`;
		found.push(date === null ? cause : `until ${date} ${cause}`);
	}
	for (const { label, why } of graph.holds.keptLabels.get(node) ?? []) found.push(`by the label ${quoted(label.name)}, ${KEPT[why]}; it stays until a person removes it`);
	return found;
}
// src/core/graph/links/waits.ts
/**
* For `rank`, only local items wait, and only by links that may affect others. For `cycles`, everything that keeps an
* item from being ready counts, so a parent also waits on its open children. For `waves`, it waits only on those
* that count towards its state, and a stacked task waits on nothing. `gated` has the ancestor of each gate.
*/
function findWaits(graph, purpose) {
	const { nodes, parents, tree, links } = graph;
	const { open } = nodes;
	const { flags, blocker, blockingAncestor } = links;
	const count = nodes.facts.length;
	const gates = noNodes(count);
	const gated = [];
	for (const node of tree.order) if (links.passedDown[node] > 0 && gates[node] === -1) gates[node] = count + gated.push(node) - 1;
	const size = count + gated.length;
	const start = new Int32Array(size + 1);
	const on = new Int32Array(2 * flags.length + 3 * tree.order.length);
	let edges = 0;
	function addBlockers(node, mask, wanted) {
		for (let link = links.start[node], end = links.start[node + 1]; link < end; link++) if ((flags[link] & mask) === wanted && blocker[link] !== -1 && open[blocker[link]]) on[edges++] = blocker[link];
		if (blockingAncestor[node] !== -1) on[edges++] = gates[blockingAncestor[node]];
	}
	function addChildren(node) {
		for (let child = tree.firstChild[node]; child !== -1; child = tree.nextSibling[child]) if (open[child] && (purpose === "cycles" && parents.live[child] || isChild(nodes, parents, child))) on[edges++] = child;
	}
	for (let node = 0; node < count; node++) {
		if (purpose === "rank") {
			if (open[node] && node < nodes.locals) addBlockers(node, 6, 2);
		} else if (open[node] && parents.live[node]) {
			if (purpose === "cycles" || !goesAhead(graph, node)) addBlockers(node, 2, 2);
			addChildren(node);
		}
		start[node + 1] = edges;
	}
	for (const ancestor of gated) {
		addBlockers(ancestor, 10, 10);
		start[gates[ancestor] + 1] = edges;
	}
	return {
		size,
		start,
		on,
		gated
	};
}
/** Tarjan's strongly connected components, with a stack of its own so that depth is no limit. */
function findComponents({ size, start, on }) {
	const component = new Int32Array(size);
	const order = new Int32Array(size);
	const reached = new Int32Array(size);
	const low = new Int32Array(size);
	const cursor = start.slice();
	const path = new Int32Array(size);
	const pending = new Int32Array(size);
	let clock = 0;
	let waiting = 0;
	let placed = 0;
	function search(root) {
		let depth = 0;
		path[0] = root;
		while (depth >= 0) {
			const vertex = path[depth];
			if (reached[vertex] === 0) {
				reached[vertex] = low[vertex] = ++clock;
				pending[waiting++] = vertex;
			}
			if (cursor[vertex] < start[vertex + 1]) {
				const next = on[cursor[vertex]];
				if (reached[next] === 0) {
					path[++depth] = next;
					continue;
				}
				if (component[next] === 0 && low[next] < low[vertex]) low[vertex] = low[next];
				cursor[vertex]++;
				continue;
			}
			depth--;
			if (low[vertex] !== reached[vertex]) continue;
			while (component[vertex] === 0) {
				const member = pending[--waiting];
				component[member] = reached[vertex];
				order[placed++] = member;
			}
		}
	}
	for (let root = 0; root < size; root++) if (reached[root] === 0) search(root);
	return {
		component,
		order
	};
}
// src/core/graph/structures/sort-by-key.ts
/** A stable counting sort, lowest key first unless `descending`. It is linear because keys are small whole numbers. */
function sortByKey(nodes, key, descending = false) {
	let highest = 0;
	for (let at = 0; at < nodes.length; at++) if (key[nodes[at]] > highest) highest = key[nodes[at]];
	if (highest === 0) return nodes;
	const next = new Int32Array(highest + 1);
	for (let at = 0; at < nodes.length; at++) next[key[nodes[at]]]++;
	for (let step = 0, place = 0; step <= highest; step++) {
		const bucket = descending ? highest - step : step;
		const size = next[bucket];
		next[bucket] = place;
		place += size;
	}
	const sorted = new Int32Array(nodes.length);
	for (let at = 0; at < nodes.length; at++) {
		const node = nodes[at];
		sorted[next[key[node]]++] = node;
	}
	return sorted;
}
// src/core/graph/rank/rank.ts
function weigh(graph) {
	const waits = findWaits(graph, "rank");
	return {
		...findPriorities(graph, waits),
		chain: measureChains(graph, waits),
		blocks: countBlocked(graph, waits)
	};
}
/** `ready` comes lowest number first, and each stable sort keeps the order of the last as its tie-break. */
function rank({ nodes, closers }, weights, ready) {
	const tier = new Int32Array(nodes.locals);
	for (let at = 0; at < ready.length; at++) {
		const node = ready[at];
		const last = closers.kinds[node] & 4 ? 10 : 0;
		const fresh = nodes.traits[node] & 24576 ? 0 : 1;
		tier[node] = last + 2 * weights.priority[node] + fresh;
	}
	return sortByKey(sortByKey(sortByKey(new Int32Array(ready), weights.blocks, true), weights.chain, true), tier);
}
/** Puts each rework before the first ready task that is no more urgent. */
function mergeByPriority(rework, ready, priorityOf) {
	if (rework.length === 0) return ready;
	const waiting = rework.toSorted((a, b) => priorityOf(a) - priorityOf(b));
	const merged = [];
	let next = 0;
	for (const task of ready) {
		while (next < waiting.length && priorityOf(waiting[next]) <= priorityOf(task)) merged.push(waiting[next++]);
		merged.push(task);
	}
	return merged.concat(waiting.slice(next));
}
function measureChains({ nodes }, waits) {
	const { size, start, on } = waits;
	const { open, locals } = nodes;
	const { component, order } = findComponents(waits);
	const members = new Int32Array(size + 1);
	for (let node = 0; node < locals; node++) members[component[node]] += open[node];
	const behind = new Int32Array(size + 1);
	const chain = new Int32Array(size);
	for (let at = size - 1; at >= 0; at--) {
		const vertex = order[at];
		const own = component[vertex];
		const length = behind[own] + members[own];
		chain[vertex] = vertex < locals ? length - open[vertex] : length;
		for (let edge = start[vertex]; edge < start[vertex + 1]; edge++) {
			const other = component[on[edge]];
			if (other !== own && behind[other] < length) behind[other] = length;
		}
	}
	return chain;
}
function countBlocked({ nodes }, { size, start, on }) {
	const blocks = new Int32Array(size);
	const lastBlocked = noNodes(size);
	for (let blocked = 0; blocked < nodes.locals; blocked++) for (let edge = start[blocked]; edge < start[blocked + 1]; edge++) {
		const blocker = on[edge];
		if (lastBlocked[blocker] !== blocked) blocks[blocker]++;
		lastBlocked[blocker] = blocked;
	}
	return blocks;
}
/** Spreads each priority to all that it reaches, most urgent first, so every vertex is visited once. */
function findPriorities({ nodes, parents, tree }, { size, start, on }) {
	const { facts, open, traits } = nodes;
	const givenBy = nearestAbove(tree, (ancestor) => open[ancestor] === 1 && facts[ancestor].priority !== null);
	const openAncestor = nearestAbove(tree, (ancestor) => open[ancestor] === 1);
	const declared = new Int32Array(facts.length);
	const seeds = new Int32Array(facts.length);
	const firstHeir = noNodes(size);
	const nextHeir = noNodes(facts.length);
	let seeded = 0;
	for (let node = 0; node < facts.length; node++) {
		if (!open[node] || !parents.live[node]) continue;
		const own = traits[node] & 131072 ? facts[node].priority : null;
		declared[node] = own ?? (givenBy[node] === -1 ? 2 : facts[givenBy[node]].priority);
		seeds[seeded++] = node;
		if (own !== null || openAncestor[node] === -1) continue;
		nextHeir[node] = firstHeir[openAncestor[node]];
		firstHeir[openAncestor[node]] = node;
	}
	const priority = new Int32Array(size);
	const origin = noNodes(size);
	const stack = new Int32Array(size);
	function spread(seed) {
		let depth = 0;
		origin[stack[depth++] = seed] = seed;
		while (depth > 0) {
			const vertex = stack[--depth];
			priority[vertex] = declared[seed];
			for (let edge = start[vertex]; edge < start[vertex + 1]; edge++) if (origin[on[edge]] === -1) origin[stack[depth++] = on[edge]] = seed;
			for (let heir = firstHeir[vertex]; heir !== -1; heir = nextHeir[heir]) if (origin[heir] === -1) origin[stack[depth++] = heir] = seed;
		}
	}
	const urgentFirst = sortByKey(seeds.subarray(0, seeded), declared);
	for (let at = 0; at < seeded; at++) if (origin[urgentFirst[at]] === -1) spread(urgentFirst[at]);
	return {
		priority,
		declared,
		givenBy,
		origin
	};
}
// src/core/graph/reasons/stack-reasons.ts
/** For a task that is not blocked only because it is stacked. Empty for any other. */
function whyStacked({ graph, name }, node) {
	const base = baseOf(graph, node);
	if (base === null) return [];
	const { blockers, chain } = graph.stacks.get(node);
	const named = (one) => name(idAt(graph.nodes, one));
	return [`${`${listed(blockers, named)} ${blockers.length === 1 ? "has" : "have"} not landed`}, so it is stacked on the branch ${quoted(base)} of pull request ${named(chain[0])}.`];
}
/** For a blocked task whose blockers all have pull requests. Empty for any other. */
function whyNotStacked(explainer, node) {
	const stack = explainer.graph.stacks.get(node);
	const clause = stack && obstacleClause(explainer, stack);
	return clause ? [`It cannot be stacked, because ${clause}.`] : [];
}
const CHECKS = {
	failing: "are failing",
	pending: "have not finished",
	none: "have not begun, or there are none",
	unknown: "cannot be read",
	passing: "pass"
};
function obstacleClause({ graph, name }, { obstacle, below, chain }) {
	const named = (node) => name(idAt(graph.nodes, node));
	if (obstacle === null) {
		const unsettled = below.find((one) => !isInReview(graph, one));
		return unsettled === void 0 ? null : `${named(unsettled)} needs more than a review`;
	}
	if (!("pull" in obstacle)) return {
		apart: "the pull requests of its blockers are not on one chain",
		full: `the chain up to ${chain.length > 0 ? named(chain[0]) : "it"} is as long as \`pull-requests.stack\` allows`,
		"own-pull": "its own pull request is not built on those of its blockers"
	}[obstacle.kind];
	const { item } = graph.nodes.facts[obstacle.pull];
	const [pull, standing] = [`pull request ${named(obstacle.pull)}`, standingOf(item)];
	return {
		draft: `${pull} is a draft`,
		fork: `${pull} is from a fork`,
		unrooted: `${pull} targets neither the default branch nor another task's open pull request`,
		changes: `${pull} has a request for changes`,
		waits: `${pull} waits on something that is not on the chain`,
		checks: `the checks of ${pull} ${CHECKS[standing?.checks ?? "unknown"]}`,
		conflicts: standing?.conflicts ? `${pull} has a conflict` : `GitHub has not yet said whether ${pull} can merge`
	}[obstacle.kind];
}
// src/core/graph/reasons/reasons.ts
/** Why a local item is in its state, the deciding sentence first. */
function reasonsFor(explainer, node) {
	const { graph } = explainer;
	const sentences = whyInState(explainer, node);
	return isBlocked(graph.links, node) || graph.tree.firstChild[node] !== -1 ? [...sentences, ...whyInCycle(explainer, node)] : sentences;
}
function whyInState(explainer, node) {
	const state = stateOf(explainer.graph, node);
	const [own, stacked] = [WHY[state](explainer, node), whyStacked(explainer, node)];
	return state === "ready" ? [...stacked, ...own] : [...own, ...stacked];
}
const WHY = {
	closed: whyClosed,
	ignored: whyIgnored,
	blocked: (explainer, node) => [
		...whyBlocked(explainer, node),
		...whyNotStacked(explainer, node),
		...whyHeld(explainer, node)
	],
	triage: whyTriage,
	held: (explainer, node) => [
		...whyHeld(explainer, node),
		...whyExhausted(explainer, node),
		...whyRejected(explainer, node)
	],
	settling: () => ["Held because it is new: it turns ready once its author has paused, in case links are still to come."],
	rework: whyRework,
	"in-review": (explainer, node) => [...whyInReview(explainer, node), ...whyStuck(explainer, node)],
	"in-progress": whyInProgress,
	epic: whyEpic,
	ready: whyReady
};
const CLOSED = {
	completed: "Closed as completed.",
	"not-planned": "Closed as not planned.",
	duplicate: "Closed as a duplicate.",
	merged: "Merged.",
	unmerged: "Closed without being merged."
};
function whyClosed({ graph: { nodes }, name }, node) {
	const { status } = nodes.facts[node].item;
	const original = nextOriginal(nodes, node);
	if (original !== -1) return [`Closed as a duplicate of ${name(idAt(nodes, original))}.`];
	return [CLOSED[status]];
}
function whyIgnored({ graph: { nodes } }, node) {
	const { item, isQueue } = nodes.facts[node];
	if (isQueue) return ["It holds the queue briefing and is not a task."];
	if (item.exported?.state === "ignored") return [`The export marks it ${quoted(item.exported.name)}, which is not work.`];
	return labelsAmong(item, nodes.snapshot.settings.ignoreLabels).map((label) => `Ignored because of the label ${quoted(label.name)}.`);
}
function whyTriage({ graph: { nodes } }, node) {
	const { accept, labels } = nodes.snapshot.settings;
	const label = accept.labels[0] === void 0 ? "an accept label" : `the label ${quoted(accept.labels[0])}`;
	const ready = labels.ready[0] === void 0 ? "a ready label" : `the label ${quoted(labels.ready[0])}`;
	const insider = "Someone with the triage role or higher can accept it by";
	const signs = signsOf(nodes.facts[node].item, "no-task", nodes.snapshot.settings);
	return {
		"no-task": [`It does not look like a task: ${listed(signs, signClause)}.`, `If it is one, accept it by adding ${label}.`],
		outsider: ["An outsider wrote it, and it has not been accepted.", `${insider} adding ${label}.`],
		everyone: ["The settings require every issue to be accepted, and it has not been.", `${insider} adding ${label}.`],
		discovered: ["It was discovered during another task, and has not been accepted.", `${insider} adding ${label}.`],
		"edited-since": ["An outsider changed it after it was accepted.", `${insider} reading it again, then removing and adding ${label}.`],
		"not-by-insider": ["Its accept label was not applied by an insider.", `${insider} removing and adding ${label}.`],
		unpublished: [`This token may not list the repository's roles, and readyq has not given it ${ready}.`, "Wait for readyq's next run, or use a token with write access."],
		unverified: ["An outsider wrote it, and without GraphQL nothing shows whether it was changed after it was accepted.", `Wait until a run of readyq gives it ${ready}.`]
	}[nodes.facts[node].unaccepted];
}
/** A title's word is one of a fixed few, so even an outsider's may be repeated. */
function signClause(sign) {
	if (sign.by === "pin") return "it is pinned";
	return `${{
		label: "it has the label",
		type: "its issue type is",
		title: "its title begins with"
	}[sign.by]} ${quoted(sign.name)}`;
}
function whyExhausted({ graph: { nodes } }, node) {
	if (!nodes.facts[node].work.exhausted) return [];
	return [`Held because ${counted(nodes.snapshot.settings.claims.attempts, "claim")} lapsed or failed. Removing the label ${quoted(NEEDS_HUMAN)} starts the count again.`];
}
function whyRejected({ graph, name }, node) {
	const rejection = lastRejection(graph.nodes.facts[node].work.ledger);
	if (!rejection) return [];
	if (rejection.lostBase) return [`GitHub closed its pull request ${name(rejection.pull)} when the branch below it was deleted.`];
	return [`Its pull request ${name(rejection.pull)} was closed without being merged, which counts as a failed attempt.`];
}
function whyInReview(explainer, node) {
	const { item, merged } = explainer.graph.nodes.facts[node];
	if (item.kind === "pr") return [`It is ${item.pull?.draft ? "a draft" : "an open"} pull request, and nothing blocks it.`];
	const open = closedByPulls(explainer, node, 1, "It will be closed by the open");
	if (!merged) return open;
	const { nodes } = explainer.graph;
	const fix = `Pull request ${explainer.name(merged.pull)}, which closes it,`;
	if (merged.branch === nodes.snapshot.defaultBranch) return [...open, `${fix} has reached the default branch. GitHub has not closed the task, which can be closed now.`];
	if (merged.carrier && nodes.open[nodes.find(merged.carrier)]) return [...open, `${fix} was merged into the branch of ${explainer.name(merged.carrier)}, and lands with that.`];
	return [
		...open,
		`${fix} was merged into ${quoted(merged.branch)} and not the default branch.`,
		"Close it if the work is done. If more is needed, close and reopen it."
	];
}
function whyStuck(explainer, node) {
	return explainer.graph.nodes.facts[node].rework?.stuck ? [inOneLine(explainStuck(explainer, node))] : [];
}
function whyInProgress(explainer, node) {
	const { nodes } = explainer.graph;
	const { item, work } = nodes.facts[node];
	const sentences = [];
	const round = work.ledger.turns.at(-1)?.claim?.rework;
	if (work.claim !== null) sentences.push(`Claimed by ${quoted(work.claim.agent)}${round ? `, for rework on pull request #${round.pull}` : ""}.`);
	if (item.exported?.state === "in-progress") sentences.push(`Its status in the export is ${quoted(item.exported.name)}.`);
	if (item.assignees.length > 0 && nodes.snapshot.settings.assigned === "in-progress") sentences.push(`It has ${item.assignees.length === 1 ? "an assignee" : `${item.assignees.length} assignees`}.`);
	if (work.left !== null) return sentences;
	return [...sentences, ...closedByPulls(explainer, node, 2, "It will be closed by the draft")];
}
function whyEpic({ graph: { nodes }, relations, name }, node) {
	const { item } = nodes.facts[node];
	const children = relations.children(node);
	const open = children.filter((child) => nodes.open[child]);
	const missing = relations.missingChildren(node);
	const sentences = [];
	if (open.length > 0) {
		const names = listed(open, (child) => name(idAt(nodes, child)));
		sentences.push(`It has ${counted(open.length, "open child", "open children")}: ${names}.`);
	}
	if (missing.length > 0) {
		const names = listed(missing, ({ id, inText }) => name(id, inText ? item.id : void 0));
		sentences.push(`It lists ${counted(missing.length, "child", "children")} that cannot be read and may be open: ${names}.`);
	}
	if (item.native.hiddenChildren > 0) {
		const hidden = counted(item.native.hiddenChildren, "open child", "open children");
		sentences.push(`GitHub counts ${hidden} that this token cannot read.`);
	}
	const finished = sentences.length === 0 && children.length > 0;
	const signs = signsOf(item, "epic", nodes.snapshot.settings);
	if (signs.length > 0) sentences.push(`It is an epic: ${listed(signs, signClause)}.`);
	return finished ? [...sentences, allClosed(children.length)] : sentences;
}
function whyReady(explainer, node) {
	const { left } = explainer.graph.nodes.facts[node].work;
	const sentences = isBlocked(explainer.graph.links, node) ? [] : whyNotBlocked(explainer, node);
	const { snapshot, facts } = explainer.graph.nodes;
	const skipped = skipLabelOn(snapshot, facts[node].item);
	if (skipped) sentences.push(`It is labelled ${quoted(skipped)}, so it is for a person, and no agent is handed it.`);
	const children = explainer.relations.children(node).length;
	if (children > 0) sentences.push(allClosed(children));
	sentences.push(...whyRejected(explainer, node));
	if (left?.how === "handed-off") sentences.push(`It was handed off by ${quoted(left.agent)}.`);
	if (left?.how === "lapsed") sentences.push(`The claim of ${quoted(left.agent)} lapsed.`);
	sentences.push(...closedByPulls(explainer, node, 2, "Work so far is in the draft"));
	sentences.push(...closedByPulls(explainer, node, 4, "It goes last because an outsider's", " would close it"));
	return sentences;
}
function allClosed(children) {
	return children === 1 ? "Its only child is closed." : `All ${children} of its children are closed.`;
}
/** A sentence that names the task's open pull requests of one kind between `lead` and `end`, if it has any. */
function closedByPulls({ graph, name }, node, kind, lead, end = "") {
	const pulls = graph.closers.pulls.get(node)?.filter((pull) => closerKind(graph.nodes, pull) === kind) ?? [];
	if (pulls.length === 0) return [];
	const names = listed(pulls, (pull) => name(idAt(graph.nodes, pull)));
	return [`${lead} ${pulls.length === 1 ? "pull request" : "pull requests"} ${names}${end}.`];
}
/** What sets a ready task apart, in the order in which rank weighs it. */
function rankReasonsFor(explainer, weights, node) {
	const { nodes, closers } = explainer.graph;
	const phrases = skipLabelOn(nodes.snapshot, nodes.facts[node].item) ? ["for a person, not an agent"] : [];
	if (closers.kinds[node] & 4) {
		const pulls = closers.pulls.get(node).filter((pull) => closerKind(nodes, pull) === 4);
		const names = listed(pulls, (pull) => explainer.name(idAt(nodes, pull)));
		phrases.push(`goes last: an outsider's pull request (${names}) would close it`);
	}
	const priority = priorityPhrase(explainer, weights, node);
	if (priority !== null) phrases.push(priority);
	const { left } = nodes.facts[node].work;
	if (left) phrases.push(left.how === "handed-off" ? "handed off" : "left unfinished");
	if (weights.chain[node] > 1) phrases.push(`a chain of ${weights.chain[node]} waits behind it`);
	if (weights.blocks[node] > 0) phrases.push(`blocks ${counted(weights.blocks[node], "task")}`);
	return phrases;
}
function priorityPhrase(explainer, weights, node) {
	const { nodes } = explainer.graph;
	const priority = weights.priority[node];
	if (priority < weights.declared[node]) return `priority ${priority} from ${explainer.name(idAt(nodes, weights.origin[node]))}, which waits on it`;
	if (priority === 2) return null;
	const giver = nodes.facts[node].priority === null ? weights.givenBy[node] : -1;
	if (giver === -1) return `priority ${priority}`;
	return `priority ${priority} from its ${ancestorName(explainer, node, giver, "")}`;
}
// src/core/graph/links/relations.ts
function relate(graph) {
	const { nodes, parents, links } = graph;
	const passed = /* @__PURE__ */ new Map();
	const blockersWith = (node, flags) => linksOf(links, node, flags).map((link) => toBlocker(nodes, links, node, link));
	const incoming = lazy(() => {
		const index = /* @__PURE__ */ new Map();
		for (let blocked = 0; blocked < nodes.facts.length; blocked++) {
			if (!nodes.open[blocked]) continue;
			for (let link = links.start[blocked]; link < links.start[blocked + 1]; link++) {
				const blocker = links.blocker[link];
				if (blocker !== -1 && blocker !== blocked) append(index, blocker, {
					blocked,
					link
				});
				if (links.linked[link] !== blocker) append(index, links.linked[link], {
					blocked,
					link
				});
			}
		}
		return index;
	});
	const children = lazy(() => {
		const index = /* @__PURE__ */ new Map();
		for (let child = 0; child < nodes.facts.length; child++) if (isChild(nodes, parents, child)) append(index, shownParent(parents, child), child);
		return index;
	});
	return {
		blockers: (node) => blockersWith(node, nodes.open[node] ? 0 : 1),
		passedDown(ancestor) {
			if (!passed.has(ancestor)) passed.set(ancestor, blockersWith(ancestor, 10));
			return passed.get(ancestor);
		},
		incoming: (blocker) => incoming().get(blocker) ?? [],
		dependents: (blocker) => (incoming().get(blocker) ?? []).filter(({ blocked, link }) => isOpenLocal(nodes, blocked) && !(links.flags[link] & 4)).map(({ blocked }) => blocked).filter((blocked, at, all) => blocked !== all[at - 1]),
		children: (parent) => children().get(parent) ?? [],
		missingChildren(parent) {
			const facts = nodes.facts[parent];
			const { item, reading } = facts;
			const listed = isTrustedReading(facts) ? reading.links.children : [];
			const missing = /* @__PURE__ */ new Map();
			[...item.native.children, ...listed].forEach((id, at) => {
				if (nodes.find(id) !== -1 || missing.has(nodes.finalId(id))) return;
				missing.set(nodes.finalId(id), {
					id,
					inText: at >= item.native.children.length
				});
			});
			return [...missing.values()];
		},
		cycles: lazy(() => findCycles(graph))
	};
}
function findCycles(graph) {
	const { nodes } = graph;
	const waits = findWaits(graph, "cycles");
	const { component } = findComponents(waits);
	const sizes = new Int32Array(waits.size + 1);
	for (const number of component) sizes[number]++;
	const paths = /* @__PURE__ */ new Map();
	const places = noNodes(nodes.facts.length);
	const cameFrom = noNodes(waits.size);
	for (let node = 0; node < nodes.locals; node++) {
		if (!isOpenLocal(nodes, node) || sizes[component[node]] === 1 || paths.has(component[node])) continue;
		const path = shortestCycle(waits, component, cameFrom, node).filter((vertex) => vertex < nodes.facts.length);
		path.forEach((member, place) => places[member] = place);
		paths.set(component[node], path);
	}
	return {
		paths: [...paths.values()],
		around(node) {
			const path = paths.get(component[node]);
			return path ? {
				path,
				place: places[node]
			} : null;
		}
	};
}
/** Searches only the component of `first`, so that all searches together are linear and can share `cameFrom`. */
function shortestCycle({ start, on }, component, cameFrom, first) {
	const reached = [first];
	for (let at = 0; cameFrom[first] === -1; at++) {
		const vertex = reached[at];
		for (let edge = start[vertex]; edge < start[vertex + 1]; edge++) {
			const next = on[edge];
			if (component[next] !== component[first] || cameFrom[next] !== -1) continue;
			cameFrom[next] = vertex;
			reached.push(next);
		}
	}
	const path = [];
	for (let vertex = cameFrom[first]; vertex !== first; vertex = cameFrom[vertex]) path.push(vertex);
	path.push(first);
	return path.reverse();
}
// src/core/graph/evaluate.ts
/** Gives every local item its state and every ready task its rank, in time linear in items plus links. */
function evaluate(snapshot) {
	const graph = buildGraph(snapshot);
	return queueOf(graph, relate(graph), (node) => stateOf(graph, node));
}
/** The queue as it would be after changes that nobody has made. */
function evaluateIf(queue, changes) {
	return evaluate(applySupposition(queue.graph.nodes, changes));
}
function queueOf(graph, relations, stateAt) {
	const { nodes, links, closers } = graph;
	const weights = weigh(graph);
	const { verdicts, ready, claimable, changesAt } = giveVerdicts(graph, weights, stateAt);
	const attention = lazy(() => findAttention(graph, relations, verdicts));
	const frees = lazy(() => freesFinder(graph, relations));
	const ids = (found) => found.map((node) => idAt(nodes, node));
	function listFor(id, list) {
		const node = nodes.find(id);
		return node === -1 ? [] : list(node);
	}
	return {
		snapshot: nodes.snapshot,
		graph,
		verdicts,
		ready,
		claimable,
		historyWanted: ids(wantedHistories(graph)),
		changesAt,
		verdict: (id) => verdicts[nodes.find(id)],
		facts: (id) => nodes.facts[nodes.find(id)],
		blockers: (id) => listFor(id, (node) => relations.blockers(node)),
		inherited(id) {
			const node = nodes.find(id);
			const ancestor = node !== -1 && nodes.open[node] ? links.blockingAncestor[node] : -1;
			return ancestor === -1 ? null : {
				ancestor: idAt(nodes, ancestor),
				blockers: relations.passedDown(ancestor)
			};
		},
		isHeld: (id) => nodes.find(id) !== -1 && isHeld(graph.holds, nodes.find(id)),
		dependents: (id) => listFor(id, (node) => ids(relations.dependents(node))),
		children: (id) => listFor(id, (node) => ids(relations.children(node))),
		closers: (id) => (closers.pulls.get(nodes.find(id)) ?? []).map((pull) => ({
			id: idAt(nodes, pull),
			counts: closerKind(nodes, pull) !== 4
		})),
		base: (id) => baseOf(graph, nodes.find(id)),
		closes: (id) => listFor(id, (node) => ids(closedBy(nodes, node))),
		frees: (id) => listFor(id, (node) => ids(frees()(node))),
		chain: (id) => weights.chain[nodes.find(id)] ?? 0,
		attention: () => [...attention()],
		reasons: (id, name) => listFor(id, (node) => verdicts[node] ? reasonsFor({
			graph,
			relations,
			name
		}, node) : []),
		cause: (id) => verdicts[nodes.find(id)] ? causeOf(graph, nodes.find(id)) : null,
		rankReasons: (id, name) => listFor(id, (node) => verdicts[node]?.state === "ready" ? rankReasonsFor({
			graph,
			relations,
			name
		}, weights, node) : [])
	};
}
function wantedHistories({ nodes, links, holds }) {
	const wanted = new Set(links.dropped.filter((node) => nodes.facts[node].item.history === null));
	for (const labels of holds.keptLabels.values()) {
		if (labels.some((kept) => kept.wanted.length === 0)) continue;
		for (const kept of labels) for (const node of kept.wanted) wanted.add(node);
	}
	return [...wanted].sort((a, b) => a - b);
}
function giveVerdicts(graph, weights, stateAt) {
	const verdicts = [];
	const readyNodes = [];
	const reworkNodes = [];
	let changesAt = graph.holds.nextEnd;
	for (let node = 0; node < graph.nodes.locals; node++) {
		const verdict = verdictOn(graph, weights, node, stateAt(node));
		verdicts.push(verdict);
		if (verdict.state === "ready") readyNodes.push(node);
		else if (verdict.state === "rework") reworkNodes.push(node);
		else if (verdict.settling) changesAt = Math.min(changesAt, verdict.facts.settlesAt);
	}
	for (const node of graph.holds.keptLabels.keys()) if (node < verdicts.length) verdicts[node].keepsBlockedLabel = true;
	const ranked = rank(graph, weights, readyNodes);
	const ready = [];
	for (let at = 0; at < ranked.length; at++) {
		const verdict = verdicts[ranked[at]];
		verdict.rank = ready.push(verdict);
	}
	return {
		verdicts,
		ready,
		claimable: mergeByPriority(reworkNodes.length > 0 ? Array.from(rank(graph, weights, reworkNodes), (node) => verdicts[node]) : [], ready, ({ priority }) => priority),
		changesAt: changesAt === 1e400 ? null : changesAt
	};
}
function verdictOn(graph, weights, node, state) {
	const facts = graph.nodes.facts[node];
	return {
		id: facts.item.id,
		facts,
		state: state === "settling" ? "held" : state,
		priority: state === "closed" ? facts.priority ?? 2 : weights.priority[node],
		parent: parentId(graph, node),
		rank: null,
		keepsBlockedLabel: false,
		settling: state === "settling"
	};
}
function parentId({ nodes, parents }, node) {
	const parent = shownParent(parents, node);
	if (parent !== -1) return idAt(nodes, parent);
	if (nodes.open[node]) return null;
	const { native } = nodes.facts[node].item;
	return native.parent !== null && (nodes.snapshot.repo === "" || isIn(nodes.snapshot.repo, native.parent)) ? native.parent : null;
}
// src/adapters/github/graphql/costs.ts
const hundreds = (items) => Math.ceil(items / 100);
/** Listing numbers and timestamps alone. */
function timesCost(items) {
	return hundreds(items);
}
/** Listing open items, each with five lists. */
function listingCost(items) {
	return hundreds(items) * 5;
}
/** Reading items in full by number. The seven lists of an issue and the four of a pull request both count. */
function readingCost(items) {
	return Math.ceil(items * 11 / 100);
}
// src/core/text/issue-names.ts
/** What people put before an id without making it another one: `Task T002` is `T002`, and `Task 003` is `003`. */
const NOUN$1 = /^(?:task|issue|story|ticket|任务|任務|タスク|작업|태스크|epic(?! \d)) (?=\p{L}+ \d|\d)/u;
/** Tags and scopes that come before the name proper: `[Backend]`, `(P1)`, `feat(api):`. */
const TAG = /^[^\p{L}\p{N}[(【]*(?:[[(【]([^\])】]*)[\])】]|\p{L}+(?:\([^)]*\))?!?:)/u;
/** Up to two words, then a word with a digit in it. In a slug such as `T002-add-login`, the id ends at its last digit. */
const LEADING_ID = /^[^\p{L}\p{N}]*((?:\p{L}+ #?){0,2}[\p{L}\p{N}._-]*\d(?:[a-z](?!\p{L}))?)(?![\p{L}\p{N}])/iu;
const MOST_TAGS = 3;
function keyOf$1(text) {
	return (text.normalize("NFKC").toLowerCase().match(/[\p{L}\p{M}]+|\d+/gu) ?? []).map((part) => part.replace(/^0+(?=\d)/, "")).join(" ");
}
function idKey(text) {
	return `id ${keyOf$1(text).replace(NOUN$1, "")}`;
}
function keyOfName({ kind, text }) {
	return kind === "id" ? idKey(text) : `title ${keyOf$1(text)}`;
}
/** Every key that finds this title: its id, and its words with and without the tags and the id before them. */
function keysOfTitle(title) {
	const keys = /* @__PURE__ */ new Set();
	const addId = (text) => {
		const match = LEADING_ID.exec(text);
		if (!match || /^[1-9]\d*$/.test(match[1]) && /^ \p{L}/u.test(text.slice(match[0].length))) return void 0;
		keys.add(idKey(match[1]));
		return text.slice(match[0].length);
	};
	let rest = title;
	for (let tags = 0; tags <= MOST_TAGS; tags++) {
		keys.add(`title ${keyOf$1(rest)}`);
		const tag = TAG.exec(rest);
		if (tag) addId(tag[1] ?? "");
		else {
			const words = addId(rest);
			if (words && /^\s*[-–—:.)|]/.test(words)) keys.add(`title ${keyOf$1(words)}`);
			break;
		}
		rest = rest.slice(tag[0].length);
	}
	keys.delete("title ");
	return [...keys];
}
/** Plans filed as issues say "Task 215" for #215. */
function keyOfNumber(number) {
	return keyOfName({
		kind: "id",
		text: `Task ${number}`
	});
}
/** The most names that block only if an issue has that title or id. Names that always block have `REFERENCE_LIMIT`. */
const LOOSE_NAME_LIMIT = 50;
const LINE_LENGTH = 160;
/** GitHub's limit for a title. */
const NAME_LENGTH = 256;
const ORDER_LIMIT = 2e3;
const LONG_RANGE_LIMIT = 20;
const INVERSES = {
	blockedBy: "blocks",
	blocks: "blockedBy",
	parent: "children",
	children: "parent",
	related: "related"
};
function emptyReading() {
	return {
		links: {
			blockedBy: [],
			blocks: [],
			parent: [],
			children: [],
			related: [],
			duplicateOf: [],
			discoveredFrom: []
		},
		closes: [],
		named: [],
		stackedOn: [],
		order: [],
		lifts: [],
		steps: [],
		priority: null,
		size: null,
		deferredUntil: null,
		overLimit: null
	};
}
/** Collects the `Reading` of one text. It keeps out repeats and the issue's own id, and holds the limits. */
var Findings = class {
	reading = emptyReading();
	self;
	#seen = /* @__PURE__ */ new Map();
	/** The ids that a phrase took as its direct object, as opposed to those inferred from prose. */
	#plain = /* @__PURE__ */ new Set();
	#names = /* @__PURE__ */ new Map();
	#order = /* @__PURE__ */ new Map();
	#parts = /* @__PURE__ */ new Set();
	#count = 0;
	#bindingNames = 0;
	#longRanges = 0;
	#pairsTried = 0;
	constructor(self) {
		this.self = self;
	}
	isOwn(subject) {
		return subject === null || subject.includes(this.self);
	}
	/** Records "subject `type` objects" if this issue is on one side of it, and says whether it was. */
	relate(subject, type, objects, how = "plain") {
		const inverse = INVERSES[type];
		if (this.isOwn(subject)) this.#link(type, objects, how);
		else if (inverse && objects.includes(this.self)) this.#link(inverse, subject, how);
		else {
			if (type === "blockedBy") this.#pair(subject, objects, false);
			if (type === "blocks") this.#pair(objects, subject, false);
			return false;
		}
		return true;
	}
	/** "#2 → #3", which is an order only among children. */
	arrow(earlier, later) {
		this.#pair(later, earlier, true);
	}
	/** The latest date counts. */
	defer(until) {
		this.reading.deferredUntil = Math.max(this.reading.deferredUntil ?? until, until);
	}
	close(id) {
		this.#add(this.reading.closes, [id]);
	}
	stackOn(ids) {
		this.#add(this.reading.stackedOn, ids);
	}
	lift(ids) {
		if (ids === "all") this.reading.lifts = ids;
		else if (this.reading.lifts !== "all") this.#add(this.reading.lifts, ids);
	}
	liftName({ kind, text }) {
		const names = this.reading.liftedNames ??= [];
		if (names.length < LOOSE_NAME_LIMIT) names.push({
			kind,
			text: shortened(text, NAME_LENGTH)
		});
	}
	/** Notes an id that the body gives to a part of its own plan, as the heading "Task 3: Screen" does. */
	definePart(id) {
		this.#parts.add(`blockedBy ${id.toLowerCase()}`);
	}
	takeLongRange() {
		return this.#longRanges++ < LONG_RANGE_LIMIT;
	}
	name({ type, name, line, binding }) {
		const text = name && shortened(name.text, NAME_LENGTH);
		const key = `${type} ${text?.toLowerCase() ?? line.slice(0, LINE_LENGTH)}`;
		const known = this.#names.get(key);
		if (known && (known.binding || !binding)) return;
		if (!binding && this.#names.size - this.#bindingNames >= LOOSE_NAME_LIMIT) return;
		const link = {
			type,
			name: name && {
				kind: name.kind,
				text
			},
			line: shortened(line, LINE_LENGTH),
			binding
		};
		if (binding && this.#bindingNames++ >= 500) this.reading.overLimit = 500;
		else this.#names.set(key, link);
	}
	/** The reading, once the whole body has been seen. */
	finish(pullRequest) {
		const { reading } = this;
		const { links, closes } = reading;
		const numbersParts = this.#parts.has(`blockedBy ${this.self.replace(/\d+$/, "1")}`);
		for (const type of ["blockedBy", "blocks"]) {
			if (links[type].length === 0) continue;
			const others = /* @__PURE__ */ new Set([
				...links.parent,
				...links.children,
				...pullRequest ? closes : []
			]);
			const isPart = (id) => numbersParts && this.#parts.has(`blockedBy ${id}`);
			const isOverruled = (id) => others.has(id) || this.#plain.has(`${INVERSES[type]} ${id}`) || isPart(id);
			links[type] = links[type].filter((id) => this.#plain.has(`${type} ${id}`) || !isOverruled(id));
		}
		if (pullRequest) reading.stackedOn = reading.stackedOn.filter((id) => !links.blockedBy.includes(id));
		if (this.#parts.size > 1) for (const key of this.#parts) this.#names.delete(key);
		const names = [...this.#names.values()];
		const isExplained = links.blockedBy.length > 0 || names.some(({ name, binding }) => name && binding);
		reading.named = names.filter(({ name, line }) => name || !isExplained || /hold|paus/i.test(line));
		const children = new Set(this.#order.size > 0 ? links.children : []);
		for (const { blocked, blocker, isArrow } of this.#order.values()) if (!isArrow || children.has(blocked) && children.has(blocker)) reading.order.push({
			blocked,
			blocker
		});
		return reading;
	}
	#link(type, ids, how) {
		this.#add(this.reading.links[type], ids);
		if (how === "plain" && (type === "blockedBy" || type === "blocks")) for (const id of ids) this.#plain.add(`${type} ${id}`);
	}
	#pair(waiting, blockers, isArrow) {
		for (const blocked of waiting) for (const blocker of blockers) {
			if (this.#pairsTried++ >= 4 * ORDER_LIMIT || this.#order.size >= ORDER_LIMIT) return;
			const key = `${blocked} ${blocker}`;
			if (blocked !== blocker && !(isArrow && this.#order.has(key))) this.#order.set(key, {
				blocked,
				blocker,
				isArrow
			});
		}
	}
	#add(list, ids) {
		const seen = this.#seen.get(list) ?? /* @__PURE__ */ new Set([this.self]);
		this.#seen.set(list, seen);
		for (const id of ids) {
			if (seen.has(id)) continue;
			if (this.#count === 500) {
				this.reading.overLimit = 500;
				return;
			}
			this.#count++;
			seen.add(id);
			list.push(id);
		}
	}
};
/** The text on one line, with no control character. */
function shortened(text, length) {
	const line = text.slice(0, length * 4).replace(/[\s\p{Cc}]+/gu, " ").trim();
	return line.length > length ? `${line.slice(0, length - 1).replace(/\p{Cs}$/u, "")}…` : line;
}
// src/core/text/markdown/line.ts
function emptyLine() {
	return {
		kind: "line",
		text: "",
		spans: [],
		bold: null,
		heading: 0,
		depth: 0,
		opens: null,
		checked: null,
		quote: null
	};
}
// src/core/text/markdown/outline-writer.ts
const PASTED_BULLET = /^[•◦▪‣・●] */;
const CHECKBOX$1 = /^\[([ xX])\](?:\s+|$)/;
const ALERT = /^(?:\[!(?:note|tip|important|warning|caution)\]|\*\*(?:note|warning)\*\*:?(?:\n|$))/i;
/** A line that ends or begins like this was wrapped in the middle of a sentence. */
const DANGLING_END = /(?:[,，、&]|(?:,|\band) then|n['’]t|\b(?:and|or|not|no|longer|never|is|are|was|were|be|been|which|that|an?))\s*$/;
const DANGLING_START = /^(?:by|on|upon|of|to|for|from|until|before|after|first|is|are|was|and|which)\b/;
/** Gathers text into lines and tables. Markdown and HTML drive it alike, so that both read the same. */
var OutlineWriter = class {
	blocks = [];
	heading = 0;
	depth = 0;
	#line = emptyLine();
	#opens = "paragraph";
	#span = null;
	#spanDepth = 0;
	#struck = 0;
	#quotes = 0;
	#quote = null;
	#quoteIsNew = false;
	#table = null;
	#tables = 0;
	/** The end of the line so far. Slicing the line itself would copy all of it each time. */
	#tail = "";
	#wrapped = false;
	/** Takes the markers that open a paragraph's source, before Markdown can mistake them for links. */
	takeMarkers(source) {
		if (this.#quoteIsNew) {
			this.#quoteIsNew = false;
			const alert = ALERT.exec(source);
			if (alert) this.#quote = "alert";
			if (alert) return source.slice(alert[0].length);
		}
		const box = this.#opens === "item" ? CHECKBOX$1.exec(source) : null;
		if (!box) return source;
		this.#line.checked = box[1] !== " ";
		return source.slice(box[0].length);
	}
	text(text) {
		if (this.#struck > 0 || !text) return;
		this.#resume(text);
		const line = this.#line;
		if (!line.text) {
			text = text.trimStart();
			const bullet = this.#span ? null : PASTED_BULLET.exec(text);
			if (bullet) {
				text = text.slice(bullet[0].length);
				line.depth = 1;
				this.#opens = "item";
			}
		}
		line.text += text;
		this.#tail = text.length < 12 ? this.#tail.slice(-12) + text : text.slice(-12);
	}
	openSpan(kind, href = "") {
		if (this.#spanDepth++ > 0 || this.#struck > 0) return;
		this.#resume("");
		this.#span = {
			kind,
			start: this.#line.text.length,
			end: 0,
			href
		};
	}
	closeSpan() {
		if (this.#spanDepth > 0 && --this.#spanDepth === 0) this.#keepSpan();
	}
	bold(opening) {
		if (opening) this.#resume("Bold");
		const line = this.#line;
		if (opening) line.bold ??= {
			start: line.text.length,
			end: -1
		};
		else if (line.bold?.end === -1) line.bold.end = line.text.length;
	}
	/** Leaves out struck text, and what tags such as `<pre>` and `<script>` hold. */
	strike(opening) {
		if (opening && this.#struck === 0 && !this.#span) {
			this.#resume("");
			const at = this.#line.text.length;
			this.#line.spans.push({
				kind: "struck",
				start: at,
				end: at,
				href: ""
			});
		}
		this.#struck = Math.max(0, this.#struck + (opening ? 1 : -1));
	}
	/** A line break in the source. Whether it ends the line depends on what comes next. */
	wrap() {
		if (this.#span) this.text(" ");
		else this.#wrapped = true;
	}
	endLine() {
		this.#wrapped = false;
		const open = this.#span;
		this.#keepSpan();
		if (open) this.#span = {
			...open,
			start: 0
		};
		const line = this.#line;
		if (!line.text && line.spans.length === 0) return;
		line.text = line.text.trimEnd();
		line.heading = this.heading;
		line.depth += this.depth;
		line.opens = this.#opens;
		line.quote = this.#quote;
		if (this.#visible) (this.#table?.rows.at(-1)?.at(-1) ?? this.blocks).push(line);
		this.#line = emptyLine();
		this.#opens = null;
		this.#tail = "";
	}
	endParagraph() {
		this.endLine();
		this.#opens ??= "paragraph";
	}
	/** Markdown's paragraphs also end whatever inline HTML was left open. */
	endSource() {
		this.#keepSpan();
		this.#spanDepth = 0;
		this.endParagraph();
	}
	item(opening) {
		this.endLine();
		this.#line.checked = null;
		this.depth = Math.max(0, this.depth + (opening ? 1 : -1));
		this.#opens = opening ? "item" : "paragraph";
	}
	quote(opening) {
		this.endParagraph();
		this.#quoteIsNew = opening && this.#quotes === 0;
		if (this.#quoteIsNew && this.blocks.length === 0 && this.depth === 0) this.#quote = "opening";
		this.#quotes = Math.max(0, this.#quotes + (opening ? 1 : -1));
		if (this.#quotes > 0) return;
		if (this.#quote) this.blocks.push({
			kind: "end",
			level: 1e400
		});
		this.#quote = null;
	}
	table(opening) {
		this.endParagraph();
		this.#tables = Math.max(0, this.#tables + (opening ? 1 : -1));
		if (this.#tables === 0) this.#table = null;
		else if (!this.#table) {
			this.#table = {
				kind: "table",
				rows: [],
				quote: this.#quote
			};
			this.add(this.#table);
		}
	}
	row() {
		this.endParagraph();
		this.#table?.rows.push([]);
	}
	cell() {
		this.endParagraph();
		this.#table?.rows.at(-1)?.push([]);
	}
	add(block) {
		this.endParagraph();
		if (this.#visible) this.blocks.push(block);
	}
	get #visible() {
		return this.#quotes === 0 || this.#quotes === 1 && this.#quote !== null;
	}
	#keepSpan() {
		const span = this.#span;
		this.#span = null;
		if (span && this.#line.text.length > span.start) this.#line.spans.push({
			...span,
			end: this.#line.text.length
		});
	}
	#resume(next) {
		if (!this.#wrapped) return;
		this.#wrapped = false;
		if ((DANGLING_START.test(next) || DANGLING_END.test(this.#tail) && !/^[A-Z•◦▪‣・●]/.test(next)) && this.#line.text) this.text(" ");
		else this.endLine();
	}
};
// src/core/text/markdown/outline.ts
const INLINE_MARKUP = /[*_~`[<&\\]/;
const HREF = /\shref\s*=\s*["']?([^\s"'>]+)/i;
const HIDING_TAGS = /* @__PURE__ */ new Set([
	"del",
	"s",
	"strike",
	"pre",
	"script",
	"style",
	"textarea"
]);
const CODE_TAGS = /* @__PURE__ */ new Set([
	"code",
	"tt",
	"kbd",
	"samp"
]);
const BLOCK_TAGS = /* @__PURE__ */ new Set([
	"p",
	"div",
	"ul",
	"ol",
	"dl",
	"dt",
	"dd",
	"section",
	"center"
]);
/** The text after each fence that is never closed is parsed again. After this many, no mark opens a fence. */
const MOST_OPEN_FENCES = 3;
/** The visible text of a body, line by line: no code blocks, comments, struck text or ordinary quotes. */
function outline(markdown, body) {
	const closed = new Set(body.match(/(?<=<\/)[a-z]+/gi)?.map((name) => name.toLowerCase()));
	const source = {
		markdown,
		env: {},
		writer: new OutlineWriter(),
		closed
	};
	writeBlocks(source, body, 0);
	return source.writer.blocks;
}
function writeBlocks(source, text, depth) {
	const { markdown, env, writer } = source;
	const tokens = [];
	markdown.block.parse(text, markdown, env, tokens);
	let isNested = false;
	for (const token of tokens) if (token.type === "inline") writeInline(source, writer.takeMarkers(token.content));
	else if (token.type !== "fence") writeElement(writer, token.tag, token.nesting >= 0);
	else if (token.info.trim() === "[tasklist]" && depth === 0) {
		writer.add({ kind: "tasklist" });
		writeBlocks(source, token.content, depth + 1);
		writer.add({
			kind: "end",
			level: 0
		});
	} else {
		const isStray = isNested && token.info === "";
		const closed = isClosed$1(token);
		if (isStray || !closed) {
			const rest = token.content + (closed ? token.markup : "");
			writeBlocks(source, depth < MOST_OPEN_FENCES ? rest : rest.replace(/`{3,}|~{3,}/g, " "), depth + 1);
		}
		isNested = !isStray && token.content.split("\n").some((line) => line.startsWith(token.markup) && /^[`~]+\w/.test(line));
	}
}
/** A fence's lines are its opening mark, its content and, if it has one, its closing mark. */
function isClosed$1({ map, content }) {
	const lines = content === "" ? 0 : content.replace(/\n$/, "").split("\n").length;
	return map[1] - map[0] > lines + 1;
}
function writeInline(source, text) {
	const { markdown, env, writer } = source;
	if (INLINE_MARKUP.test(text)) {
		const tokens = [];
		markdown.inline.parse(text, markdown, env, tokens);
		for (const token of tokens) writeToken(source, token);
	} else for (const line of text.split("\n")) {
		writer.text(line.trim());
		writer.wrap();
	}
	writer.endSource();
}
function writeToken(source, token) {
	const { writer } = source;
	switch (token.type) {
		case "text":
		case "text_special": return writer.text(token.content);
		case "softbreak":
		case "hardbreak": return writer.wrap();
		case "code_inline":
			writer.openSpan("code");
			writer.text(token.content);
			return writer.closeSpan();
		case "link_open": return writer.openSpan("link", String(token.attrGet("href")));
		case "link_close": return writer.closeSpan();
		case "tag": return writeTag(source, token);
		default: return writeElement(writer, token.tag, token.nesting >= 0);
	}
}
function writeTag({ writer, closed }, { tag, content }) {
	const opening = content[1] !== "/";
	if (!closed.has(tag) && tag !== "br" && tag !== "hr" && tag !== "li") {
		if (tag === "p" || tag === "tr" || tag === "td") writeElement(writer, tag, opening);
	} else if (tag === "a" || CODE_TAGS.has(tag)) {
		if (opening) writer.openSpan(tag === "a" ? "link" : "code", HREF.exec(content)?.[1]);
		else writer.closeSpan();
	} else if (tag === "li" && !closed.has(tag)) {
		writer.endLine();
		writer.text("• ");
	} else writeElement(writer, tag, opening);
}
function writeElement(writer, tag, opening) {
	if (BLOCK_TAGS.has(tag)) writer.endParagraph();
	else if (tag === "li") writer.item(opening);
	else if (tag === "strong" || tag === "b") writer.bold(opening);
	else if (tag === "summary" || /^h[1-6]$/.test(tag)) {
		writer.endParagraph();
		writer.heading = opening ? Number(tag[1]) || 7 : 0;
	} else if (tag === "td" || tag === "th") {
		if (opening) writer.cell();
	} else if (tag === "tr") {
		if (opening) writer.row();
	} else if (tag === "table") writer.table(opening);
	else if (tag === "blockquote") writer.quote(opening);
	else if (HIDING_TAGS.has(tag)) writer.strike(opening);
	else if (tag === "br") writer.endLine();
	else if (tag === "hr") writer.add({
		kind: "end",
		level: 0
	});
	else if (tag === "details" && !opening) writer.add({
		kind: "end",
		level: 7
	});
}
// src/core/text/words/phrase-table.ts
function ruleFor(use) {
	return (pattern, traits) => ({
		use,
		pattern,
		...traits
	});
}
const verb = ruleFor("verb");
const opener = ruleFor("opener");
const noun = ruleFor("noun");
const title$1 = ruleFor("title");
const state = ruleFor("state");
const item = ruleFor("item");
const MUST = "(must|should|needs to|need to|has to|have to|will need to|will have to|would need to|would have to)";
const LAND = "(be)? (land|merge|ship|go in|merged|landed|done|completed|complete|finished|closed|fixed|resolved|implemented|released|in|in place|happen|come|go|exist|reviewed|addressed)";
const DO_NOT = "(do not|don't|dont|cannot|can not|can't|cant|must not|mustn't|should not|shouldn't|not to)";
const START$7 = "(start|begin|do|continue|move forward|go ahead|implement|finish|merge|land|proceed|ship|work on|pick up|started|merged|landed|done|completed|finished|worked on)";
const THIS = "(this|it|work|this pr|this issue|this one|this task|work on this|on this)?";
const FINISH$3 = "(merge|land|finish|complete|resolve|fix|close|implement|ship|tackle|address)";
const ITEMS$3 = "(issue|issues|pr|prs|pull request|pull requests|task|tasks|ticket|tickets|work|items)";
const ENGLISH_PHRASES = {
	blockedBy: [
		verb("(blocked by|blocked on|blockedby)", { holds: "plainly" }),
		opener("(blocked|on hold) (due to|because of|pending|behind|awaiting)", { holds: "plainly" }),
		state("(blocked|on hold|put on hold|put this on hold|putting this on hold)", { holds: "plainly" }),
		state("(paused|parked|postponed|stalled|waiting|hold off|holding off)", { holds: "loosely" }),
		state(`(do not|don't) (start|begin|implement|work on|pick) ${THIS} (up)? yet`, { holds: "plainly" }),
		opener("(gated|queued|held up|held back) (on|by|behind)", { holds: "loosely" }),
		opener("(pending|pending on|pending upon|awaiting|stuck on|stuck behind|stalled on)", {
			holds: "loosely",
			weak: true
		}),
		opener("(contingent|conditional|predicated|relies|reliant|hinges) (on|upon)", { weak: true }),
		opener(`subject to #N (being)? ${LAND}`),
		opener("(will|to) be unblocked by"),
		verb("(depends|depend|dependent|dependant|dependency) (directly|only|also|heavily|strictly)? (on|upon)"),
		verb("(waits|wait) (on|for)"),
		verb("waiting (on|for)", { holds: "loosely" }),
		verb("stacked (on|upon|on top of)"),
		verb("(requires|requires that|require|needs|need|presupposes)", { weak: true }),
		opener(`assumes (that)? #N (is|are|has|have) (been)? ${LAND}`),
		verb(`(merge|land|be merged|be landed) ${THIS} (only)? after`, { schedules: true }),
		opener(`(start|be started|be done) ${THIS} (only)? (after|following)`, {
			weak: true,
			schedules: true
		}),
		verb("blocked (until|till)", {
			takes: "clause",
			dates: true,
			holds: "plainly"
		}),
		opener("on hold (until|till)", {
			takes: "clause",
			dates: true,
			holds: "plainly"
		}),
		opener("(paused|parked|postponed|shelved|waiting|hold off|holding off) (until|till)", {
			takes: "clause",
			dates: true,
			holds: "loosely"
		}),
		verb(`${DO_NOT} (be)? ${START$7} (or start|or merge|or merged)? ${THIS} (until|till|before|until after)`, {
			takes: "clause",
			dates: true,
			holds: "loosely"
		}),
		verb(`#N ${MUST} ${LAND} (first|beforehand|for this|for this to work)`),
		opener("nothing (to do|to be done|can be done|can happen) (here)? (until|till)", {
			takes: "clause",
			holds: "loosely"
		}),
		verb("#N (needs|need) (fixing|merging|doing|finishing|resolving) first"),
		opener(`for this (to work|to land)? (,)? #N ${MUST} ${LAND}`),
		opener(`first (,)? #N ${MUST} ${LAND}`),
		verb("#N (goes|comes|lands|is needed|is required|are needed|are required) first"),
		verb("#N (is|are) (a|the)? (hard)? (prerequisite|prerequisites|blocker|blockers|dependency|dependencies)"),
		verb("#N first"),
		opener("first #N (,)? (and)? then this"),
		opener(`${FINISH$3} #N first`, { weak: true }),
		opener("(review|do) #N first", { weak: true }),
		opener(`first (,)? (we)? ${MUST}? ${FINISH$3}`, { weak: true }),
		verb(`get #N ${LAND} first`, { weak: true }),
		title$1("(do|merge|finish|complete) first", { weak: true }),
		opener("the (only|main|last|remaining)? (blocker|blockers|prerequisite|prerequisites) (for this|here) (is|are)"),
		noun("(blocker|blockers)", { holds: "plainly" }),
		noun("(dependson|predecessor|predecessors)"),
		noun("(dependencies|dependency|dependancies|dependancy|deps|depends)", { weak: true }),
		noun("(prerequisite|prerequisites|prereq|prereqs|prerequsite|prerequsites|prerequiste|prerequistes|prerequisit)", { weak: true }),
		noun("(precondition|preconditions)", { weak: true }),
		noun("pre (requisite|requisites|req|reqs|condition|conditions)", { weak: true }),
		title$1("blocking (issues|prs|dependencies|dependency)"),
		title$1("(start|entry) (condition|conditions|criteria)", { weak: true }),
		title$1("(things|steps|todo|needed|required) (to get this merged|before merging|before starting)", { weak: true }),
		item("after", {
			weak: true,
			takes: "clause"
		})
	],
	blocks: [
		verb("(blocks|block|blocking|unblocks|unblock|unblocking)", { weak: true }),
		verb("(blocker|blockers|prerequisite|prerequisites|pre requisite|prereq|precondition|dependency|hard requirement) (for|of|to)"),
		title$1("(dependents|successor|successors)", { weak: true }),
		opener("(gates|holds up|holding up)", { weak: true }),
		verb(`${MUST} precede`),
		verb("(required by|depended on by|depended upon by)"),
		opener("(required for|required to|needed by|needed for|necessary for)"),
		opener("(required|needed|necessary) (groundwork|preparation|prep) for"),
		opener("(we|i) need this for"),
		opener("(do|merge|land|finish) this first (,)? (and)? then"),
		verb(`${MUST} ${LAND} before`, { takes: "clause" })
	],
	stackedOn: [
		opener("(based|stacks|builds|build|built|building|rebased) (this|it|directly)? (on|upon|onto|off|off of|on top of|atop)"),
		opener("(sits|stacks|goes|applies|layered|developed|made|opened)? (on top of|atop)"),
		opener("(branched|branches|forked|cut) (this|it)? (from|off|off of|off from)"),
		opener("(targets|targeting|opened against) (the)? branch (of|from)"),
		opener("(includes|contains) (the)? (commits|commit|changes) (from|of)"),
		opener("first (2|3|4|5|two|three|four|five|few)? (commit|commits) (is|are|come|comes|belong|belongs) (from|to)"),
		opener("(includes|contains)", { weak: true }),
		opener("(the|its)? base (branch|pr)? is"),
		title$1("(base|base pr|parent pr|previous pr)")
	],
	parent: [
		verb("part (1|2|3|4|5|6|7|8|9|one|two|three)? of"),
		verb("(child|child issue|child task|sub issue|subissue|sub task|subtask) of"),
		noun("parent (issue|epic|task|ticket|story|feature|prd|spec)?"),
		noun("(epic|tracking issue)")
	],
	children: [
		noun("(children|child issues|child tasks|sub issues|subissues|sub tasks|subtasks)"),
		title$1("(tasks|task list|tasklist|sub issue|child issue)", { weak: true }),
		verb("parent (issue|epic)? of")
	],
	related: [
		verb(`(related|relates) (to|with)? ${ITEMS$3}?`),
		verb("related (,|but|, but|-|—|/)? (not|non) (blocking|a blocker|blockers)"),
		verb("see also")
	],
	duplicateOf: [verb("(duplicate|dup|dupe) of")],
	discoveredFrom: [
		verb("(discovered|found) (while|whilst|during|when)", { takes: "activity" }),
		verb("discovered (from|in)", { takes: "activity" }),
		verb(`(follow up|followup) ${ITEMS$3}? (to|of|from|on|for)`),
		verb("split (from|out of|out from|off from|off of|off)")
	],
	priority: [title$1("(priority|prio) (level)?")],
	size: [title$1("(estimated|t shirt)? (size|effort|complexity) (estimate)?"), title$1("estimate")],
	status: [title$1("(current)? (status|state)")],
	deferredUntil: [noun("(deferred|defer) (until|till)")]
};
// src/core/text/languages/chinese.ts
const BLOCK = "(阻塞|阻挡|阻擋|卡住|阻碍|阻礙|block)";
const DONE$6 = "(完成|合并|合併|合入|关闭|關閉|解决|解決|上线|上線)";
const ITEMS$2 = "(任务|任務|项|項|关系|關係|条件|條件|项目|項目|工作|issue|issues)";
/** Simplified and traditional characters. */
const CHINESE = {
	phrases: {
		blockedBy: [
			verb(`(被|受|由) #N (所)? ${BLOCK}`, { holds: "plainly" }),
			verb("(阻塞于|阻塞於|受阻于|受阻於|被阻塞于|被阻塞於|阻塞在|卡在)", { holds: "plainly" }),
			state("(被阻塞|已阻塞|阻塞中|受阻|已暂停|已暫停|搁置|擱置|暂缓|暫緩)", { holds: "plainly" }),
			state("(状态|狀態) : 阻塞", { holds: "plainly" }),
			verb("(等待|需等|要等)", { holds: "loosely" }),
			opener(`(等|待) #N ${DONE$6}`),
			verb("(依赖|依賴|相依) (于|於)?"),
			verb("(取决于|取決於|需要)", { weak: true }),
			verb(`(需要|需|必须|必須|请|請|要)? 先 ${DONE$6}`),
			verb(`#N ${DONE$6} (之|以)? (后|後) (,)? (再|才|方可|开始|開始|进行|進行|处理|處理)`, { schedules: true }),
			verb("#N (之后|之後) (再|才|开始|開始|进行|進行|处理|處理|做)", { schedules: true }),
			verb(`#N (需要|需|必须|必須|应|應)? 先 ${DONE$6}`),
			noun(`(依赖|依賴|相依性|相依|前置|前置依赖|前置依賴|前提|先决|先決) ${ITEMS$2}?`, { weak: true }),
			noun("(阻塞项|阻塞項|阻塞因素|阻塞原因|阻碍因素)", { holds: "plainly" }),
			verb(`#N ${DONE$6}? (之前|以前|前) (,)? (无法|無法|不能|不可|不要|暂不|暫不)`),
			opener(`先 (做|处理|處理|实现|實現)`, { weak: true })
		],
		blocks: [
			verb("(阻塞|阻挡|阻擋|解锁|解鎖) (了|着|著)?", { weak: true }),
			verb("被 #N (所)? (依赖|依賴)"),
			noun("(被依赖|被依賴)"),
			verb("(是|作为|作為) #N 的 (前置|前提|先决|先決)"),
			verb(`#N (之前|前) ${DONE$6}`)
		],
		parent: [noun("(父|上级|上級|所属|所屬) (任务|任務|议题|議題|issue|epic)"), verb("#N 的 (子任务|子任務|一部分)")],
		children: [noun("子 (任务|任務|议题|議題|issue|issues) (列表|清单|清單)?"), title$1("(任务|任務) (列表|清单|清單)?", { weak: true })],
		related: [verb(`(相关|相關|关联|關聯) ${ITEMS$2}?`)],
		duplicateOf: [verb("(与|與|和) #N (重复|重複)")],
		status: [title$1("(状态|狀態)")]
	},
	self: "本任务|本任務|此任务|此任務|该任务|該任務|这个任务|這個任務|当前任务|本 issue|此 issue|本 pr|此 pr|本议题|本議題|本功能|此功能|本需求|这|這",
	auxiliaries: "目前|当前|當前|现在|現在|暂时|暫時|仍然|仍|还|還|也|正在|正|已|强|強|直接|需要|需|必须|必須|应|應|请|請|在|等|待|并|並|且|但",
	negations: "不|无|無|没|沒|未|非",
	doubts: "曾|此前|以前|原本|原先|可能|或许|或許|也许|也許|如果|若|是否|可选|可選",
	endings: "吗|嗎",
	none: "无|無|暂无|暫無|没有|沒有|否",
	remarks: "见|見|参考|參考|背景|并行|並行|独立|獨立|类似|類似|不依赖|不依賴",
	retractions: "仅供参考|僅供參考|不阻塞|非阻塞|可选|可選",
	awaited: "审核|審核|审批|審批|评审|評審|法务|法務|设计|設計|决定|決定|确认|確認|上游",
	unblocked: "已解除阻塞|解除阻塞|阻塞已解除|不再阻塞|不再被阻塞"
};
// src/core/text/languages/french.ts
const BLOCKED$3 = "(bloqué|bloquée|bloqués|bloquées)";
const OF$1 = "(de|du|des|d)";
const DONE$5 = "(terminé|terminée|fermé|fermée|fusionné|fusionnée|mergé|mergée|résolu|résolue|fait|faite|livré|livrée)";
const FINISH$2 = "(terminer|finir|fermer|fusionner|merger|résoudre|faire)";
const START$6 = "(faire|fait|faite|commencer|démarrer|traiter|traité|fusionner|merger|mergé|mergée|réaliser|avancer|continuer)";
const FRENCH = {
	phrases: {
		blockedBy: [
			verb(`${BLOCKED$3} (par|tant que|en attendant)`, { holds: "plainly" }),
			state(BLOCKED$3, { holds: "plainly" }),
			state("(en pause|en suspens)", { holds: "plainly" }),
			verb(`(en attente|dans l attente) ${OF$1}`, { holds: "loosely" }),
			verb(`(dépend|dépendent|dépendant|dépendante) (aussi|directement|également)? ${OF$1}`),
			verb("(nécessite|requiert|attend|attendre|a besoin de)", { weak: true }),
			opener(`${START$6} (seulement|uniquement)? (après|une fois|une fois que|quand|dès que)`, {
				takes: "clause",
				schedules: true
			}),
			verb(`(ne pas|ne peut pas|ne doit pas|impossible de) (être)? ${START$6} (avant|tant que|sans)`, {
				takes: "clause",
				holds: "loosely"
			}),
			verb(`#N (doit|doivent) être ${DONE$5} (avant|d'abord|en premier|au préalable)`),
			noun("(dépendances|dépendance|prérequis|pré-requis|préalables)", { weak: true }),
			noun("(bloquants|bloqueurs|blocages|points bloquants)", { holds: "plainly" }),
			opener(`d'abord ${FINISH$2}`),
			opener(`${FINISH$2} #N (d'abord|en premier|au préalable)`),
			opener(`(une fois|quand|dès que|après) #N ${DONE$5}? (,)? (on pourra|on peut|nous pourrons) ${START$6}`)
		],
		blocks: [
			verb("(bloque|bloquent|débloque)", { weak: true }),
			verb("(prérequis|pré-requis|préalable|bloquant) (pour|de|à)"),
			opener("(requis|requise|nécessaire) (par|pour)"),
			opener(`${START$6} avant`)
		],
		parent: [verb(`(fait partie|sous-tâche) ${OF$1}`), noun("(tâche parente|ticket parent|issue parente)")],
		children: [noun("(sous-tâches|sous-tickets|tâches enfants)"), title$1("tâches", { weak: true })],
		related: [verb("(lié à|liée à|en lien avec|voir aussi)")],
		duplicateOf: [verb("doublon de")],
		status: [title$1("(statut|état)")]
	},
	self: "ceci|cela|cette tâche|cette issue|ce ticket|cette pr|ce travail|celle-ci|celui-ci|nous sommes",
	auxiliaries: "on|est|reste|actuellement|maintenant|toujours|encore|aussi|doit|peut|être|à|il faut|c|un|une|et|mais",
	negations: "ne|n|pas|jamais|sans|aucun|aucune|ni|non|plus",
	doubts: "était|étaient|a été|auparavant|anciennement|pourrait|peut-être|éventuellement|si",
	planned: "tâche|tâches",
	fillers: "le|les|l|techniques|externes|internes",
	none: "aucun|aucune|rien|néant|non|pas de|sans objet",
	remarks: "voir|contexte|indépendant*|parallèle|parce que|selon|comme dans|ne dépend",
	retractions: "non bloquant*|pas bloquant*|ne bloque pas|pour contexte|pour information|pour info|pour référence|facultati*|optionnel*",
	awaited: "validation|approbation|décision|retour|juridique|fournisseur|équipe|maquette*|relecture",
	unblocked: "débloqué|débloquée|n'est plus bloqué|n'est plus bloquée|plus bloqué|plus bloquée"
};
// src/core/text/languages/german.ts
const DONE$4 = "(erledigt|abgeschlossen|fertig|gemergt|gemerged|geschlossen|umgesetzt|gelöst|behoben)";
const START$5 = "(starten|beginnen|begonnen|umsetzen|umgesetzt|angehen|bearbeiten|bearbeitet|mergen|gemergt|erledigen|möglich|losgehen|gestartet|anfangen)";
const GERMAN = {
	phrases: {
		blockedBy: [
			verb("(blockiert|geblockt) (durch|von|bis|wegen)", { holds: "plainly" }),
			verb("(durch|von) #N (blockiert|geblockt)", { holds: "plainly" }),
			state("(blockiert|pausiert|zurückgestellt)", { holds: "plainly" }),
			verb("(wartet|warten|warte) (noch)? auf", { holds: "loosely" }),
			verb("(abhängig|abhängigkeit|hängt ab|hängt) (auch|noch|direkt)? (von|vom)"),
			verb("(von|vom) #N (ab|abhängig)"),
			verb("setzt #N voraus"),
			verb("(benötigt|erfordert|braucht)", { weak: true }),
			opener(`(erst)? nach #N ${START$5}`, { schedules: true }),
			opener("erst (nach|nachdem|wenn|sobald)", {
				takes: "clause",
				schedules: true
			}),
			opener(`${START$5} (werden)? (,)? (sobald|nachdem)`, {
				takes: "clause",
				schedules: true
			}),
			opener(`erst ${START$5} (werden)? (,)? (wenn|sobald|nachdem)`, {
				takes: "clause",
				schedules: true
			}),
			verb(`#N (muss|müssen|sollte) (zuerst|vorher|erst|zuvor) ${DONE$4}`),
			noun("(abhängigkeiten|abhängigkeit|voraussetzungen|voraussetzung|vorbedingungen|vorbedingung|setzt voraus)", { weak: true }),
			opener(`(zuerst|vorher|zuvor|erst|dafür|hierfür) (muss|müssen|sollte) #N ${DONE$4}`),
			verb(`nicht ${START$5} (werden)? (,)? (bevor|bis|solange)`, {
				takes: "clause",
				holds: "loosely"
			}),
			opener(`(sobald|wenn|nachdem) #N ${DONE$4} (ist|sind|wurde) , (kann|können) (es|dies|das|wir)? ${START$5}`),
			verb(`#N (ist|sind) (eine|die)? voraussetzung`),
			opener(`(geht nicht|nicht möglich|nicht umsetzbar) ohne`, { weak: true })
		],
		blocks: [
			verb("(blockiert|blockiert :|blockt)", { weak: true }),
			verb("(voraussetzung|vorbedingung|blocker) für"),
			opener("(benötigt|erforderlich|notwendig|nötig) (für|von)"),
			opener(`vor #N ${DONE$4}`)
		],
		parent: [verb("(teil|unteraufgabe|teilaufgabe) von"), noun("(übergeordnet|übergeordnete aufgabe|übergeordnetes issue|hauptaufgabe)")],
		children: [noun("(unteraufgaben|teilaufgaben)"), title$1("aufgaben", { weak: true })],
		related: [verb("(siehe auch|verwandt mit|verwandt)")],
		duplicateOf: [verb("duplikat von")]
	},
	self: "dies|dieses issue|dieses ticket|diese aufgabe|dieser pr|dieser task|diesem issue|diesem ticket|dieser aufgabe|hiervon|wir",
	auxiliaries: "das|ist|wird|bleibt|hängt|aktuell|derzeit|jetzt|noch|auch|daher|deshalb|kann|muss|sollte|soll|bitte|erst|eine|und|aber",
	negations: "nicht|nie|kein*|ohne|weder|nichts|unabhängig",
	doubts: "war|waren|wurde|hing|früher|ursprünglich|könnte|vielleicht|eventuell|möglicherweise|falls|wenn|ob",
	endings: "nicht ab|nicht mehr|nicht voraus",
	planned: "aufgabe|aufgaben",
	fillers: "der|dem|den|technische|externe|interne|offene",
	none: "keine|keiner|keins|nichts|nein|entfällt",
	remarks: "siehe|vgl|kontext|unabhängig|weil|wie in|laut",
	retractions: "kein blocker|nicht blockierend|blockiert nicht|nur zur info*|nur als kontext|nur kontext|zur referenz",
	awaited: "freigabe|entscheidung|rückmeldung|prüfung|rechtsabteilung|abnahme|genehmigung|anbieter",
	unblocked: "nicht mehr blockiert|entblockt"
};
// src/core/text/languages/japanese.ts
const DONE$3 = "(完了|マージ|クローズ|対応|実装|解決|リリース)";
const START$4 = "(着手|完了|対応|開始|実施|作業|実装|マージ|進め|行う|行い|やる)";
const ITEMS$1 = "(関係|タスク|条件|作業|先|チケット|イシュー|issue|issues)";
const JAPANESE = {
	phrases: {
		blockedBy: [
			verb("#N (に|には|にも|へ|への) 依存"),
			verb("#N (に|には|で|により|によって) ブロック (され|中)", { holds: "plainly" }),
			verb(`#N (の)? ${DONE$3}? (待ち|を待つ|を待って|を待ち)`, { holds: "loosely" }),
			verb(`#N (の)? ${DONE$3}? (が|を) (先に|事前に|まず)? (前提|必要|必須|ブロッカー)`),
			verb("#N (の|が)? 完了 (後|してから|次第|したら)", { schedules: true }),
			verb(`#N (の|が|を)? ${DONE$3}? (後|あと|した後|された後|してから|されてから|したら|されたら|され次第|終わってから|終わったら|終わり次第) (に|で)? (,)? ${START$4}`, { schedules: true }),
			verb(`#N (の|が)? ${DONE$3}? (する|される|終わる)? まで (は)? (,)? ${START$4}? (できない|できません|不可|しない|保留|待機|待つ|待ち|ブロック)`, { holds: "loosely" }),
			verb(`#N (を|が) 先に ${DONE$3}`),
			verb(`#N を先に (終わらせ|進め|やる|片付け)`),
			verb(`#N (が|を) ${DONE$3}? (しないと|されないと|終わらないと|ないと) (,)? ${START$4}`),
			opener(`先に #N (を|の) ${DONE$3}`),
			state("(ブロック中|保留中|保留)", { holds: "plainly" }),
			noun(`(依存|依存する|前提|先行|事前) ${ITEMS$1}?`, { weak: true }),
			noun("(ブロッカー|ブロック元|ブロック要因)", { holds: "plainly" })
		],
		blocks: [
			verb("#N (の前提|のブロッカー|をブロック|に必要|のために必要)"),
			verb(`#N (の前に|より先に|より前に) ${START$4}`),
			noun("(ブロック先|ブロック対象)")
		],
		parent: [noun("親 (タスク|課題|チケット|イシュー|issue)?"), verb("#N の (一部|サブタスク|子タスク)")],
		children: [noun("(サブタスク|子タスク|子課題|子チケット|子 issue|サブ issue)"), title$1("タスク (一覧|リスト)?", { weak: true })],
		related: [verb(`関連 ${ITEMS$1}?`)],
		duplicateOf: [verb("#N (と|の) 重複")],
		status: [title$1("(ステータス|状態)")]
	},
	self: "このタスク|本タスク|この issue|本 issue|この pr|本 pr|この作業|このチケット|これ",
	auxiliaries: "現在|まだ|は|が|も",
	doubts: "以前|かつて|もし|当初",
	endings: "しない|しません|いない|いません|ではな|ではありま|はない|はありま|なし|なく|不要|ていた|でした|ました|だった|かも|可能性|ですか|ますか|場合",
	none: "なし|無し|特になし|ありません|ない",
	remarks: "参照|参考|並行|同様",
	retractions: "参考|参照のみ|ブロッカーではな|任意|依存しない|依存しません",
	awaited: "レビュー|承認|確認|法務|デザイン|仕様|回答|決定|判断",
	unblocked: "ブロック解除|ブロック解除済み|ブロックは解除されました"
};
// src/core/text/languages/korean.ts
const DONE$2 = "(완료|머지|병합|해결|종료|배포)";
const START$3 = "(진행|시작|작업|착수|머지|병합|구현|처리)";
const ITEMS = "(작업|이슈|조건|관계|사항|태스크)";
const NOUN = "(이슈|작업|pr)?";
const KOREAN = {
	phrases: {
		blockedBy: [
			verb(`#N ${NOUN} (에|에는|에도)? (의존|종속)`),
			verb(`#N ${NOUN} (에 의해|에|로 인해|으로 인해|로|으로|때문에) (차단|블록|블로킹|막혀|막힘|보류)`, { holds: "plainly" }),
			verb(`#N ${NOUN} ${DONE$2}? (을|를)? (대기|기다리)`, { holds: "loosely" }),
			verb(`#N ${NOUN} (이|가)? 완료 (된|되고|한)? (후|이후|뒤)`, { schedules: true }),
			verb(`#N ${NOUN} (이|가)? ${DONE$2}? (된|한|끝난)? (후|이후|뒤|다음|되면|되어야|돼야|끝나면|끝나야) (에)? ${START$3}`, { schedules: true }),
			verb(`#N ${NOUN} (이|가|을|를)? (선행|먼저 완료|먼저 머지|먼저 병합|먼저 해결|먼저 진행|먼저 처리|먼저 필요|필요|완료 필요|완료가 필요|완료되어야|완료돼야|머지되어야)`),
			state("(차단됨|블록됨|보류|보류 중|보류됨)", { holds: "plainly" }),
			noun(`(선행|의존|의존성|종속성|사전|전제|선결) ${ITEMS}?`, { weak: true }),
			noun("(블로커|차단 요인|차단 요소)", { holds: "plainly" }),
			verb(`#N ${NOUN} (이|가)? ${DONE$2}? (될 때까지|끝날 때까지|전까지|되기 전까지|전에는) ${START$3}? (대기|보류|불가|기다)`)
		],
		blocks: [verb(`#N ${NOUN} (의 선행|의 전제|을 차단|를 차단|을 블록|를 블록|을 막고|를 막고|에 필요|보다 먼저)`)],
		parent: [noun("(상위|부모) (이슈|작업|태스크)"), verb("#N 의 (하위|일부)")],
		children: [noun("(하위|자식|서브) (이슈|작업|태스크)"), title$1("작업 목록", { weak: true })],
		related: [verb(`(관련|연관) ${ITEMS}?`)],
		duplicateOf: [verb("#N (와|과) 중복")],
		status: [title$1("상태")]
	},
	self: "이 작업|이 이슈|본 작업|본 이슈|이 pr|이번 작업|해당 작업",
	auxiliaries: "현재|아직|은|는|이|가",
	doubts: "이전에|예전에|만약|원래",
	endings: "않|없|아니|아닙|아님|불필요|했|었|였|수도|나요|까요|는지",
	none: "없음|없습니다|없다|해당 없음",
	remarks: "참고|참조|배경|병렬|무관",
	retractions: "참고용|참고만|블로커 아님|선택 사항|의존하지 않",
	awaited: "검토|승인|리뷰|법무|디자인|결정|확인|답변",
	unblocked: "차단 해제|차단 해제됨|블록 해제|보류 해제"
};
// src/core/text/languages/portuguese.ts
const BLOCKED$2 = "(bloqueado|bloqueada|bloqueados|bloqueadas)";
const OF = "(de|da|do|das|dos)";
const DONE$1 = "(concluído|concluída|concluídos|concluídas|fechado|fechada|finalizado|finalizada|resolvido|resolvida|pronto|pronta|feito|feita|mergeado|mergeada)";
const FINISH$1 = "(concluir|terminar|finalizar|fechar|resolver|mergear|fazer)";
const START$2 = "(fazer|feito|feita|iniciar|iniciado|iniciada|começar|implementar|executar|avançar|continuar|mergear)";
const PORTUGUESE = {
	phrases: {
		blockedBy: [
			verb(`${BLOCKED$2} (por|pela|pelo|pelas|pelos|até)`, { holds: "plainly" }),
			state("(em espera|em pausa)", { holds: "plainly" }),
			verb("(aguardando|aguarda|aguardar|à espera de|à espera da|à espera do|em espera até|esperando por)", {
				holds: "loosely",
				takes: "clause"
			}),
			verb(`(depende|dependem|dependente) (diretamente|também|apenas)? ${OF}`),
			verb("(requer|requer que|exige|precisa que|precisa de|precisa da|precisa do|necessita de)", { weak: true }),
			opener(`${START$2} (isso|isto)? (somente|só|apenas)? (após|depois de|depois da|depois do|depois que|quando|assim que)`, {
				takes: "clause",
				schedules: true
			}),
			verb(`não (pode|podemos|deve|dá para|é possível)? (ser)? ${START$2} (sem|até|antes de|antes da|antes do)`, {
				takes: "clause",
				holds: "loosely"
			}),
			verb(`#N (deve|devem|precisa|precisam|tem que) (estar|ser) ${DONE$1} (primeiro|antes)`),
			noun("(dependências|dependência|pré-requisitos|pré-requisito)", { weak: true }),
			noun("(bloqueios|bloqueio)", { holds: "loosely" }),
			opener(`(após|após a|depois da) conclusão ${OF}`, { schedules: true }),
			opener(`${FINISH$1} #N (primeiro|antes)`),
			opener(`(primeiro|antes) (é preciso|é necessário|precisamos)? ${FINISH$1}`),
			opener(`(assim que|quando|depois que|após) #N ${DONE$1}? (,)? (podemos|poderemos|pode-se|dá para) ${START$2}`)
		],
		blocks: [
			verb("(bloqueia|bloqueiam|desbloqueia) (a|o|as|os)?", { weak: true }),
			verb("pré-requisito (de|da|do|para)"),
			opener("(necessário|necessária) para"),
			opener(`${START$2} (isso|isto)? antes ${OF}`)
		],
		parent: [verb(`(parte|subtarefa) ${OF}`), noun("(pai|issue pai|tarefa pai|épico)")],
		children: [noun("(subtarefas|sub-tarefas|issues filhas|tarefas filhas)"), title$1("tarefas", { weak: true })],
		related: [verb("(relacionado|relacionada) (a|à|ao)")]
	},
	self: "isto|isso|esta tarefa|essa tarefa|esta issue|essa issue|este issue|este pr|esse pr|esta pr|esta história|desta|deste|estamos",
	auxiliaries: "já|preciso|necessário|está|é|continua|fica|atualmente|agora|ainda|também|só|deve|pode|precisa|ser|um|uma|e|mas",
	negations: "não|nunca|sem|nem|nada|nenhum|nenhuma|deixou de",
	doubts: "estava|esteve|era|foi|anteriormente|poderia|talvez|possivelmente|caso|se isso|se isto|se esta|se essa",
	planned: "tarefa|tarefas",
	fillers: "da|das|dos|técnicos|obrigatórias",
	none: "nenhum|nenhuma|não há|não tem|não possui|não se aplica|não|sem dependências|sem bloqueios",
	remarks: "veja|vide|independente|pois|conforme|não depende",
	retractions: "não bloqueia|não bloqueante|não é bloqueante|apenas contexto|apenas para contexto|apenas referência|apenas para referência",
	awaited: "revisão|aprovação|decisão|retorno|jurídic*|fornecedor|equipe|definição|liberação",
	unblocked: "não está mais bloqueado|não está mais bloqueada"
};
// src/core/text/languages/russian.ts
const BLOCKED$1 = "(заблокировано|заблокирована|заблокирован|заблокированы|блокируется|блокировано|блокирована)";
const START$1 = "(делать|делаем|начинаем|сделать|начинать|начать|приступать|выполнять|выполнить|мержить|вливать|брать|брать в работу)";
const RUSSIAN = {
	phrases: {
		blockedBy: [
			verb(`${BLOCKED$1} (из-за|до|пока)?`, { holds: "plainly" }),
			state("(на паузе|приостановлено|приостановлена)", { holds: "plainly" }),
			verb("(ждёт|ждет|ждём|ждем|ожидает|ожидаем|в ожидании|дождаться)", {
				holds: "loosely",
				takes: "clause"
			}),
			verb("(зависит|зависят|зависимость) (также|напрямую|только)? от"),
			verb("(требует|требуется|нужен|нужна)", { weak: true }),
			opener(`${START$1} (только|можно)? после`, {
				takes: "clause",
				schedules: true
			}),
			opener("(только после|после завершения|после выполнения)", { schedules: true }),
			verb(`(не|нельзя|невозможно) ${START$1} (,)? (без|до|пока|пока не)`, {
				takes: "clause",
				holds: "loosely"
			}),
			opener("сначала (нужно|надо|необходимо)? (сделать|закрыть|завершить|влить|смержить|выполнить)"),
			noun("(зависимости|зависимость|предусловия|пререквизиты|предварительные условия)", { weak: true }),
			noun("(блокеры|блокер|блокирующие задачи)", { holds: "plainly" }),
			opener(`после #N (,)? (можно|можем|сможем) (будет)? ${START$1}`)
		],
		blocks: [
			verb("(блокирует|блокируют|разблокирует)", { weak: true }),
			opener("(требуется|нужно|нужна|необходимо|необходима|блокер) для"),
			opener(`${START$1} (до|перед)`)
		],
		parent: [opener("(часть|подзадача)"), noun("(родитель|родительская задача|эпик)")],
		children: [noun("(подзадачи|дочерние задачи)"), title$1("задачи", { weak: true })],
		related: [verb("(связано с|связана с|связанные задачи|связано)")],
		duplicateOf: [opener("(дубликат|дубль)")],
		status: [title$1("статус")]
	},
	self: "это|эта задача|данная задача|этот pr|этот тикет|этой задачи|эту задачу|этого|задача|мы",
	auxiliaries: "сейчас|пока|теперь|ещё|еще|всё|все|также|тоже|можно|нужно|необходимо|надо|и|но",
	negations: "не|нет|без|ни|никак|ничем|ничего",
	doubts: "был|была|было|были|раньше|ранее|возможно|может|вероятно|если",
	endings: "ли",
	numbered: "тикет|тикета|ишью",
	planned: "задача|задачи|задачей|задачу|задач|задачами",
	fillers: "эпика|внешние|внутренние|технические",
	none: "нет|отсутствуют|отсутствует|ничего|никаких|не требуется",
	remarks: "см|смотри*|контекст*|независим*|параллельно|потому что|как в|не зависит",
	retractions: "не блокирует|не блокер|для контекста|для справки|необязательно|опционально",
	awaited: "согласовани*|решени*|ревью|юрист*|дизайн*|макет*|одобрени*|подтверждени*|заказчик*|релиз*",
	unblocked: "разблокировано|разблокирована|больше не заблокировано|больше не заблокирована"
};
// src/core/text/languages/spanish.ts
const BLOCKED = "(bloqueado|bloqueada|bloqueados|bloqueadas)";
const DONE = "(completado|completada|terminado|terminada|cerrado|cerrada|resuelto|resuelta|listo|lista|fusionado|mergeado|completarse|cerrarse|resolverse|fusionarse)";
const FINISH = "(terminar|completar|cerrar|resolver|fusionar|mergear|hacer)";
const START = "(hacer|hacerse|hará|avanzar|continuar|empezar|comenzar|iniciar|iniciarse|implementar|fusionar|mergear|abordar|realizar|realizarse|completarse)";
const SPANISH = {
	phrases: {
		blockedBy: [
			verb(`${BLOCKED} (por|hasta|hasta que)`, { holds: "plainly" }),
			state(BLOCKED, { holds: "plainly" }),
			state("(en espera|en pausa)", { holds: "plainly" }),
			verb("(en espera de|a la espera de|a la espera del|en espera del|en espera hasta|en pausa hasta|esperando|esperando a|esperando por|esperar a|pendiente de|pendiente del)", {
				holds: "loosely",
				takes: "clause"
			}),
			verb("(depende|dependen|dependiente) (directamente|también|solo)? (de|del)"),
			verb("(requiere|requieren|necesita|necesitamos) (que|de)?", { weak: true }),
			opener(`${START} (esto)? (solo)? (después de|después del|después de que|tras|cuando|una vez|una vez que)`, {
				takes: "clause",
				schedules: true
			}),
			verb(`no (se)? (puede|podemos|debe)? ${START} (sin|hasta|hasta que|antes de)`, {
				takes: "clause",
				holds: "loosely"
			}),
			verb(`#N (debe|deben|tiene que) (estar|ser)? ${DONE} (primero|antes)`),
			noun("(dependencias|dependencia|prerrequisitos|prerrequisito|prerequisitos|prerequisito|pre-requisitos|requisitos previos|requisito previo)", { weak: true }),
			noun("(bloqueantes|bloqueadores|bloqueos|impedimentos)", { holds: "plainly" }),
			opener(`(primero|antes) (hay que|se debe|debemos)? ${FINISH}`),
			opener(`${FINISH} #N primero`),
			opener(`(una vez|cuando|después de|tras) #N ${DONE}? (,)? (ya)? (se puede|se podrá|podemos|podremos) ${START}`)
		],
		blocks: [
			verb("(bloquea|bloquean|desbloquea) (a|al)?", { weak: true }),
			verb("(prerrequisito|prerequisito|requisito|requisito previo|bloqueante) (de|para)"),
			opener("(requerido|requerida|necesario|necesaria) (por|para)"),
			opener(`${START} (esto)? antes (de|del|que)`)
		],
		parent: [verb("(parte|subtarea) (de|del)"), noun("(padre|tarea padre|issue padre|épica)")],
		children: [noun("(subtareas|sub-tareas|tareas hijas|issues hijos)"), title$1("tareas", { weak: true })],
		related: [verb("(relacionado|relacionada|relacionados|relacionadas) (con)?")],
		duplicateOf: [verb("(duplicado|duplicada) de")],
		status: [title$1("estado")]
	},
	self: "esto|esta tarea|esta issue|este issue|esta incidencia|este pr|esta pr|este ticket|esta historia|este trabajo|este cambio|estamos",
	auxiliaries: "ya|está|es|sigue|queda|actualmente|ahora|todavía|aún|también|solo|se|debe|puede|hay que|un|una|y|pero",
	negations: "no|nunca|sin|ni|tampoco|nada|ningún|ninguna|dejó de",
	doubts: "estaba|estuvo|era|fue|anteriormente|podría|quizá*|tal vez|posiblemente|puede que|si",
	numbered: "incidencia|incidencias",
	planned: "tarea|tareas|historia|historias",
	fillers: "el|la|los|las|técnicas|externas|internas|previas",
	none: "ninguno|ninguna|nada|no hay|no tiene|no aplica|sin dependencias|sin bloqueos|sin bloqueantes",
	remarks: "ver|véase|relacionad*|contexto|independiente|paralelo|porque|según|recomendad*|como en|no depende",
	retractions: "no bloquea*|no es bloqueante|solo contexto|solo como referencia|solo referencia|como referencia|solo para contexto|opcional",
	awaited: "revisión|aprobación|decisión|respuesta del|diseño|legal|proveedor|equipo|confirmación",
	unblocked: "desbloqueado|desbloqueada|ya no está bloqueado|ya no está bloqueada"
};
// src/core/text/languages/all.ts
const LANGUAGES = [
	SPANISH,
	PORTUGUESE,
	FRENCH,
	GERMAN,
	RUSSIAN,
	CHINESE,
	JAPANESE,
	KOREAN
];
const IS_UNSPACED = new RegExp(UNSPACED, "u");
const patterns = /* @__PURE__ */ new Map();
function entriesOf(list, languages = LANGUAGES) {
	return languages.flatMap((language) => language[list]?.split("|") ?? []);
}
/** Whether the text has an entry of the list, in one language or in any. */
function has(text, list, language) {
	return plain(text).search(patternOf(list, language)) >= 0;
}
/** Whether the text has no word but entries of the lists. */
function hasOnly(text, lists, language) {
	const rest = lists.reduce((left, list) => left.replace(patternOf(list, language), ""), plain(text));
	return !/[\p{L}\p{N}]/u.test(rest);
}
function plain(text) {
	return unaccented(text.toLowerCase());
}
/** Spanish and Portuguese share phrases ("depende de"), so each is read with the words of both. */
function kinOf(language) {
	return language === SPANISH || language === PORTUGUESE ? [SPANISH, PORTUGUESE] : [language];
}
function patternOf(list, language) {
	const key = `${list} ${language ? LANGUAGES.indexOf(language) : ""}`;
	let pattern = patterns.get(key);
	if (!pattern) {
		const entries = entriesOf(list, language && kinOf(language)).map(plain).toSorted((a, b) => b.length - a.length);
		const spaced = entries.filter((entry) => !IS_UNSPACED.test(entry)).map((entry) => entry.replace("*", "[a-zа-яё]*"));
		const unspaced = entries.filter((entry) => IS_UNSPACED.test(entry)).map((entry) => entry.replaceAll(" ", " ?"));
		const whole = `(?<![a-zа-яё])(?:${spaced.join("|") || "(?!)"})(?![a-zа-яё])`;
		pattern = new RegExp([whole, ...unspaced].join("|"), "g");
		patterns.set(key, pattern);
	}
	return pattern;
}
// src/core/text/words/vocabulary.ts
/** The small words of English that the grammar leans on. The phrases themselves are in `phrase-table.ts`. */
function set(words, ...others) {
	return /* @__PURE__ */ new Set([...words.trim().split(/\s+/), ...others.flat()]);
}
const SENTENCE_ENDS = set(". ! ? ; | ·");
const DASHES = set("- —");
const RANGE_WORDS = set("- — .. ~ through thru to");
/** With "and" in other languages, so that a list after a phrase from the settings is read to its end. */
const JOINERS = set(", & + / and or plus et und y e en och og ve dan и 和 与 與 及 と や 및 와 과 و");
/** Between two references, these put one after the other. */
const SEQUENCERS = set("then → followed");
/** Like a joiner, these may bring in one more blocker, but as part of a longer joint: "but also", "along with". */
const ADDITIONS = set(`
  also but well addition additionally along together besides probably likely partly`);
/** After a blocker, these start a remark on it. A reference in the remark is no blocker. */
const REMARKS = set(`
  because since which that who where so see cf e.g. not no unlike like than instead rather without except per
  supersedes replaces reverts similar same unrelated independent independently parallel alongside concurrently conflicts
  conflict supports enhances improves complements sibling enables enable unlocks used consumed feeds context background reference fyi including related nice inspired
  affects impacts overlaps coordinate coordinated follow followup downstream dependents successor next later future nor neither
  none nothing`);
/** May follow a word for a state, as in "paused for now". Before any other word it is an adjective: "stuck jobs". */
const CAUSES = set(`
  on by behind until till for due because pending awaiting waiting see now again since as at while upstream externally`);
/** What an issue is called, as in "PR #12" and "this ticket". */
const ISSUE_NOUNS = set(`
  issue issues pr prs pull request requests epic epics task tasks ticket tickets bug bugs story stories feature
  prd spec one work change item items slice piece`, entriesOf("numbered"), entriesOf("planned"));
/** May stand between a phrase and its first reference. */
const LEAD_INS = set(`
  the both all of only just also still now directly following these below upstream open github parent tracking sub
  umbrella completion merge merging landing resolution`, entriesOf("fillers"));
/** May stand between a subject and its phrase without changing either. */
const AUXILIARIES = set(`
  is are am be been being has have do does will must should can shall a an the as to also still currently now only
  just already directly strictly hard really actually technically effectively partly partially mostly fully further
  itself themselves in turn therefore thus then always even yet longer more any anymore again remains remain stays
  it's that's we're i'm please probably likely possibly closely somewhat loosely temporarily transitively indirectly
  direct strict real main one get gets got seem seems appear appears need needs going closed marked both all each
  either necessarily considered of than here`);
const NEGATIONS = set(`
  not no never nor neither nothing none non without instead rather cannot isn't isnt aren't doesn't doesnt don't dont
  won't wont shouldn't wouldn't can't mustn't needn't hasn't haven't wasn't weren't didn't avoid avoids stop`);
/** Before "the dependency on", these say that there is none any more. */
const REMOVALS = set(`
  remove removes removed removing drop drops dropped dropping break breaks broke breaking eliminate eliminates
  eliminated avoided avoiding lifts lifted`);
/** After one of these, "block" and "blocks" are things. */
const BLOCK_KINDS = set(`
  code building content text memory data disk basic cache heap genesis bad free two three the a of
  in for from between`);
/** Before "PR" or "issue", these mean one that is not this one. */
const OTHERS = set(`
  that those other another their whose next later subsequent future separate previous earlier followup sibling`);
const PAST = set("was were had did previously formerly originally initially once used former previous old after");
/** These make a blocker less than certain. Such a sentence gives no link. */
const HEDGES = set(`
  may might could would maybe perhaps possibly potentially potential possible optionally optional soft softly weakly
  weak loosely ideally preferably reverse downstream`);
/** Before a subject, these mean that the sentence asserts nothing. */
const SUPPOSITIONS = set("if whether unless when whenever is isn't does doesn't are was should would e.g. example");
const OPINIONS = set("think believe mean say sure that");
/** A reference that one of these follows is the subject of a new clause. */
const FINITE_VERBS = set(`
  is isn't has was will won't can can't could may might does doesn't did should must would had covers tracks handles
  adds added shows explains describes contains introduced landed touches follows comes remains stays already`);
/** These start a new clause, so a list of references does not go on past them. */
const CLAUSE_OPENERS = set(`
  because since which that who but so while whereas although though as if when where unless until before after once see
  cf not unlike like than then between instead without except it we i this they e.g. from in with by per via`);
/** May stand before a noun label, as in "Hard dependencies", or head a group under one. */
const QUALIFIERS = set(`
  hard direct strict internal external upstream known open current remaining outstanding main only other technical
  required issue issues task pr prs implementation release linked github cross repo project backend frontend phase
  following these must the its our key active planned`, entriesOf("fillers"));
/** A group with one of these in its name is set apart from the section that holds it. */
const ASIDES = set(`
  note notes context background reference references out later future optional soft nice downstream parallel not non no
  previous previously former dropped removed superseded history example examples acceptance criteria enables unlocks
  depend depends blocked wait waiting dependent dependents after`);
/** May share a heading with a phrase, as in "Dependencies and risks". */
const COMPANIONS = set("risks assumptions constraints order ordering sequencing");
/** Without spaces, since some are several words. */
const NONE = set("none nothing n/a na nil null nope nobody", entriesOf("none").map((entry) => entry.replaceAll(" ", "")));
/** After `#333`, these make it a colour or a rank. */
const NOT_ISSUE_NOUNS = set(`
  text background backgrounds bg foreground border borders color colors colour colours fill stroke grey gray hex
  contrast shade tint priority`);
/** A bare number after one of these is a reference: "issue 77". */
const NUMBERED_ISSUES = set("issue issues pr prs", entriesOf("numbered"));
/** After one of these it is a plan's id: "Task 003". */
const PLAN_ITEMS = set("task tasks subtask story stories epic epics ticket tickets slice slices", entriesOf("planned"));
/** A plan numbers these too, but seldom makes issues of them. */
const PLAN_STAGES = set("phase phases wave waves step steps stage stages milestone sprint fase");
/** After one of these, a small `#4` counts such things and is no reference. */
const NUMBERED_THINGS = set(`
  step steps goal goals option options rule rules point points question requirement requirements criterion principle
  objective finding risk scenario example attempt round phase stage wave milestone sprint figure table row column line
  section chapter note comment decision constraint assumption scorecard lock thread worker port slot`);
const UNITS$1 = set("times days day hours hour weeks week months minutes min seconds s ms px kb mb gb years");
const PREPOSITIONS = set("in from of for to by on with at as after before until via per into about against under");
/** These say where something was talked about: "as described in #73". */
const REPORTS = set(`
  described discussed mentioned noted suggested reported raised proposed requested explained outlined decided agreed
  found seen discussion comment comments feedback suggestion idea ideas analysis report findings details`);
/** A subject that stands for the task: "the implementation depends on…". */
const WORK_NOUNS = set(`
  work implementation fix merge merging progress rollout development migration refactor refactoring cleanup spike
  groundwork preparation prep`);
/** A label of these words leaves what follows it about the task: "Note: blocked on…". */
const NOTICES = set(`
  note status state update edit warning important fyi nb caution attention heads up current currently now blocked on hold
  reason parallel dependencies dependency order ordering sequencing timing wip draft yes ok sorry actually also so unfortunately`);
/** Things that a task waits for and a program does not, so they show that the task is meant. */
const AWAITED = set(`
  review reviews approval approvals decision decisions sign signoff feedback legal design designs mockups upstream vendor
  provider team teams finance security product stakeholder stakeholders customer client's maintainer maintainers
  release credentials contract budget clarification confirmation spec audit consensus answer reply licence license
  procurement compliance marketing ops infra partner rfc access key keys sdk assets copy translations hardware
  signature greenlight planning reporter author`);
/** Things that block a program or that a program blocks, so they show that the task is not meant. */
const MACHINERY = set(`
  cors csp firewall proxy browser browsers antivirus adblock adblocker ublock uac gatekeeper defender sandbox waf safari chrome firefox
  cloudflare selinux captcha mutex lock thread loop socket spinner server response page connection timeout default
  user users input process ui rendering policy policies rule rules header headers settings build check call popup screen`);
/** Words for beginning or doing a task. */
const STARTS = set(`
  start starts started starting begin begins begun beginning do done doing merge merged merging land lands landed landing
  pick picked picking tackle tackled implement implemented implementing proceed continue resume schedule scheduled ship
  shipped shipping address addressed handle handled work worked working review reviewed rebase rebased revisit finish
  finished complete completed come comes go goes happen actionable possible ready unblocked undraft attempt attempted attempting
  sequenced build built resumes resume sense run runs`);
/** Words for a task being finished. */
const COMPLETIONS = set(`
  land lands landed landing merge merges merged done closed closes finished finishes complete completes completed resolved
  fixed ship ships shipped released in over ready available approved implemented settled decided exist exists deployed
  out place addressed sorted answered accepted active live stable`);
const OBLIGATIONS = set("must should need needs needed has have required requires necessary ought");
const PAUSES = set(`
  wait waits waiting hold holding blocked paused pause parked park postponed postpone deferred defer delayed delay draft
  shelved stalled stuck impossible pointless`);
/** With one of these, a sentence of order is about other work than the task's, or asserts nothing. */
const SIDE_ISSUES = set(`
  later future followup follow separate separately eventually meanwhile meantime temporary temporarily scope regardless
  either whether if unless example e.g. independent`);
/** Under a heading with one of these, a checklist of issues is not a list of children. */
const OTHER_CHECKLISTS = set(`
  acceptance criteria definition verify verification verified test tested testing qa reproduce related reference references
  similar duplicates see notes context background out future later history changelog fixes fixed closes resolves affected
  known read reading searched checked not no non previous previously optional first before after until wait waiting
  blocked blocks blocking depends dependencies dependents requires needs prerequisites unblocks enables superseded
  supersedes`);
/** Words that start a remark, but are also common in names: "context provider". */
const TOPICS = set(`
  context background reference related similar next later future conflict conflicts comment comments feedback suggestion
  report analysis details discussion feeds parallel follow optional`);
/** What a bug report is about. */
const SYMPTOMS = set(`
  crash error errors failure problem behaviour behavior symptom result value number effect delay slowdown time limit
  message`);
const PRESENT = set("is are be been being has have get gets it's we've");
const MODALS = set("can will should must shall need needs let's we'll i'll please");
/** In a list of dependencies, an item that starts with one of these verbs still names one. */
const NEEDING = set(`
  uses reuses needs requires consumes extends imports reads calls follows wraps assumes expects based provided implemented
  created added defined delivered introduced covered`);
// src/core/text/words/word.ts
/** The text at `index`, or nothing past either end of the line. */
function textAt(words, index) {
	return words[index]?.text ?? "";
}
// src/core/text/words/numbering.ts
const NUMBER = /^\d+(?:\.\d+)*[a-z]?$/;
const ISSUE_NUMBER = /^[1-9]\d{0,8}$/;
/** How far a title may run between a plan's id and its reference. */
const LONGEST_TITLE$1 = 12;
function readNumbers(words, text, place) {
	let series = null;
	let last = -1;
	let hasPlanId = false;
	words.forEach((word, at) => {
		const listed = series !== null && continuesList(words, last, at);
		if (word.kind === "reference") {
			const isOther = word.form === "short" && (numbersThing(words, at) || listed && series.kind === "other");
			series = isOther ? { kind: "other" } : {
				kind: "reference",
				repo: word.text.slice(0, word.text.indexOf("#"))
			};
			if (isOther) Object.assign(word, {
				kind: "word",
				text: "#",
				form: null
			});
		} else if (word.planId) {
			word.planId.firm &&= !describesNext(words, at);
			series = {
				kind: "plan",
				prefix: word.planId.text.replace(/[\d.]+[a-z]?$/i, ""),
				firm: word.planId.firm
			};
		} else if (word.kind === "word" && NUMBER.test(word.text) && !isMeasure(words, at, text)) {
			const next = seriesOf(words, at, place) ?? (listed && endsEntry(words, at, series) ? series : padded(words, at));
			if (!next || !number$1(word, next)) return;
			series = next;
		} else {
			if (at === last + 1 && word.text === "(" && word.close >= 0 && !/\d/.test(words[at + 1].text)) last = word.close;
			return;
		}
		hasPlanId ||= word.planId !== null;
		last = Math.max(last, at);
	});
	if (hasPlanId) words.forEach((word, at) => word.planId &&= decorates(words, at) ? null : word.planId);
}
function number$1(word, series) {
	if (series.kind === "plan") word.planId = {
		text: series.prefix + word.text,
		firm: series.firm
	};
	else if (series.kind === "other" || !ISSUE_NUMBER.test(word.text)) return false;
	else Object.assign(word, {
		kind: "reference",
		text: `${series.repo}#${word.text}`,
		form: "bare"
	});
	return true;
}
/** The series that the noun before a number starts. */
function seriesOf(words, at, place) {
	const nounAt = /^(?:no|nr|number)$/.test(textAt(words, at - 1)) ? at - 2 : at - 1;
	const [noun, before] = [textAt(words, nounAt), textAt(words, nounAt - 1)];
	if (/^(?:this|that|each|per|an?)$/.test(before)) return null;
	const isIssue = NUMBERED_ISSUES.has(noun) || before === "pull" && noun.startsWith("request");
	if (isIssue && ISSUE_NUMBER.test(words[at].text)) return {
		kind: "reference",
		repo: place.repo
	};
	if (!isIssue && !PLAN_ITEMS.has(noun) && !PLAN_STAGES.has(noun)) return null;
	const singular = noun.replace(/ies$/, "y").replace(/s$/, "");
	return {
		kind: "plan",
		prefix: `${singular[0].toUpperCase()}${singular.slice(1)} `,
		firm: !PLAN_STAGES.has(noun)
	};
}
/** A plan's numbers are padded, and may stand alone: "depends on 001", "Security audit (008)". */
function padded(words, at) {
	const before = words[at - 1];
	return (!before || /^(?:[:([]|on|by|after|requires|needs)$/.test(before.text)) && /^0(?!00)\d\d$/.test(words[at].text) ? {
		kind: "plan",
		prefix: "",
		firm: true
	} : null;
}
/** "Goal #2", "step #4". */
function numbersThing(words, at) {
	if (!NUMBERED_THINGS.has(textAt(words, at - 1)) || words[at].text.split("#")[1].length > 2) return false;
	const before = words[at - 2];
	if (before?.kind !== "word" || words[at + 1]?.kind === "word") return true;
	return PREPOSITIONS.has(before.text) || /^(?:and|needs|requires|blocks)$/.test(before.text);
}
/** Whether only "and", a comma or the mark of a range stands between two numbers. */
function continuesList(words, last, at) {
	if (at - last < 2 || at - last > 3) return false;
	const gap = words.slice(last + 1, at);
	if (gap.every(({ text }) => JOINERS.has(text))) return true;
	return gap.length === 1 && RANGE_WORDS.has(gap[0].text) && !(DASHES.has(gap[0].text) && gap[0].after);
}
/** "DHT-22 sensor", "T2 instances": a product's name. */
function describesNext(words, at) {
	const next = words[at + 1];
	if (next?.kind !== "word" || next.capital || /\D0|^t\d\d|^[a-z]\d+\.\d/.test(words[at].text)) return false;
	return ![
		AUXILIARIES,
		CLAUSE_OPENERS,
		COMPLETIONS,
		ISSUE_NOUNS,
		JOINERS,
		LEAD_INS,
		PREPOSITIONS,
		RANGE_WORDS
	].some((set) => set.has(next.text)) && next.text !== "first";
}
/** "2 days", "50%", "2031-03-14", "10:30". */
function isMeasure(words, at, text) {
	const { end } = words[at];
	return UNITS$1.has(textAt(words, at + 1)) || /^(?:%|[:,]\d{3}\b(?!,)|:\d|-[a-z]|[-/]\d+[-/]\d)/i.test(text.slice(end, end + 8));
}
/** The 2 in "#1, 2 and 3", but not in "#1, 2 tests fail". */
function endsEntry(words, at, series) {
	const next = words[at + 1];
	if (next?.kind !== "word" || JOINERS.has(next.text) || RANGE_WORDS.has(next.text) || series.kind === "plan") return true;
	return /^(?:is|are|being|first|too|must|need|should|have|all|both|land|merge)$/.test(next.text);
}
/** "T002 (#14)", "#14 (T002)": the reference says which issue the id means. */
function decorates(words, at) {
	let before = at - 1;
	if (ISSUE_NOUNS.has(textAt(words, before)) || PLAN_STAGES.has(textAt(words, before))) before--;
	if (/^[-—:([]$/.test(textAt(words, before))) before--;
	if (words[before]?.kind === "reference") return true;
	for (let index = at + 1; index <= at + LONGEST_TITLE$1; index++) {
		const word = words[index];
		if (!word || word.planId || SENTENCE_ENDS.has(word.text)) return false;
		if (index === at + 1 && JOINERS.has(word.text) && word.text !== "/") return false;
		if (word.kind !== "reference") continue;
		const mark = ISSUE_NOUNS.has(words[index - 1].text) ? index - 2 : index - 1;
		return mark === at || /^[-—:([/=]$/.test(words[mark].text);
	}
	return false;
}
// src/core/text/words/reference.ts
const HASH = /(?:([a-z\d][\w-]{0,38})(?:\/([\w.-]{1,100}))?)?#(\d+)(\w+|\.\d+|-[a-z]\d?(?![\w#/-]))?/iy;
const TICKET = /gh-(\d+)(?!\w)/iy;
const ADDRESS$1 = /(?:https?:\/\/(?:\[::1\])?|www\.|(?:[\w.:-]{1,100}\/){2,3}(?:issues|pull)\/(?=\d))[\w\-.~:/?#@!$&+=%]*/iy;
const ISSUE_PATH = /^(?:(?:https?:)?\/\/)?(?:([\w.:[\]-]{1,260})\/|\/)??([a-z\d][\w-]{0,38})\/([\w.-]{1,100})\/(?:issues|pull)\/([1-9]\d{0,99})(?:$|[/?#])/i;
/** Whoever writes `[the schema](#12)` means the issue, though GitHub looks for an anchor. */
const RELATIVE_PATH = /^(?:(?:\.\.\/){1,2}(?:issues|pull)\/|#)([1-9]\d{0,99})(?:$|[/?#])/;
const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])(?::\d+)?$/;
/** Words that people run into the number, as in "PR#12". They are not owners. */
const NOT_AN_OWNER = /^(?:[a-z]|issues?|prs?|pull|bug|task|epic|ticket|gh|by|on|of|to|for|and|needs|requires|blocks|parent|(?:fix|close|resolve)(?:e?[sd])?|.*-(?:by|on))$/i;
/** The hosts whose issue addresses count. A loopback address stands in for github.com. */
function hostsOf(host) {
	const own = plainHost(host);
	return new Set(LOOPBACK.test(own) ? [own, "github.com"] : [own]);
}
function plainHost(host) {
	return host.toLowerCase().replace(/^www\.|:(?:443|80)$/g, "");
}
/** The issue or pull request that an address leads to. */
function idOfAddress(address, place) {
	const relative = RELATIVE_PATH.exec(address);
	if (relative) return `${place.repo}#${relative[1]}`;
	const match = ISSUE_PATH.exec(address);
	if (!match) return null;
	const [, host, owner, name, number] = match;
	return (host ? place.hosts.has(plainHost(host)) : !/^(?:https?:)?\/\//i.test(address)) ? `${owner}/${name}#${number}`.toLowerCase() : null;
}
/** The reference that starts exactly at `at`. Its digits stay as text, because a number may be too large to hold. */
function referenceAt(text, at, place) {
	const hash = matchAt(HASH, text, at);
	if (hash) {
		const [whole, owner, name, number, suffix] = hash;
		if (owner && !name && NOT_AN_OWNER.test(owner)) return owner.length === 1 ? {
			id: null,
			end: at + whole.length,
			form: "short"
		} : null;
		const repo = owner ? `${owner}/${name ?? place.repo.split("/")[1]}`.toLowerCase() : place.repo;
		return {
			id: suffix || number.startsWith("0") ? null : `${repo}#${number}`,
			end: at + whole.length,
			form: name ? "full" : owner ? "owner-only" : "short"
		};
	}
	const ticket = matchAt(TICKET, text, at);
	if (ticket) return {
		id: ticket[1].startsWith("0") ? null : `${place.repo}#${ticket[1]}`,
		end: at + ticket[0].length,
		form: "short"
	};
	const address = matchAt(ADDRESS$1, text, at);
	if (!address) return null;
	let end = at + address[0].length;
	while (".:!?~_".includes(text[end - 1])) end--;
	return {
		id: idOfAddress(text.slice(at, end), place),
		end,
		form: "full"
	};
}
function matchAt(pattern, text, at) {
	pattern.lastIndex = at;
	return pattern.exec(text);
}
// src/core/text/words/words.ts
const WORD = new RegExp(String.raw`e\.g\.|n/a\b|\d+(?:\.\d+)+|${UNSPACED}|(?:(?!${UNSPACED})[\p{L}\p{N}])(?:(?!${UNSPACED})[\p{L}\p{N}\p{M}])*(?:'[a-z]{1,2}\b)?`, "iuy");
const ASCII_WORD = /[A-Za-z]+(?=[ ,;)]|[.:](?: |$)|$)/y;
const SHORTCODE = /:[a-z\d_+-]{1,40}:/y;
const LONG_MARK = /\.{2,}|-{1,2}>|=>|-{2,}/y;
const MARKS = /* @__PURE__ */ new Set(`,.;:!?()[]"'&+/|·•-–—~…=→。`);
const PLAIN_MARKS = {
	"。": ".",
	"•": "·",
	"–": "-",
	"…": "..",
	"->": "→",
	"-->": "→",
	"=>": "→"
};
function wordsOf(line, place) {
	const text = fold(line.text);
	const words = [];
	let at = 0;
	for (const span of line.spans) {
		scan(text.slice(at, span.start), at, place, words);
		const id = span.kind === "link" ? idOfAddress(span.href, place) : null;
		const word = newWord(span.kind !== "link" ? span.kind : id ? "reference" : "foreign", id ?? "", span.start, span.end, "space");
		if (id) word.form = "full";
		if (span.kind === "link") word.href = span.href;
		if (span.kind === "code") word.planId = idInCode(text.slice(span.start, span.end));
		words.push(word);
		at = span.end;
	}
	scan(text.slice(at), at, place, words);
	pair(words);
	if (/\d/.test(text)) readNumbers(words, text, place);
	return words;
}
function newWord(kind, text, start, end, after) {
	return {
		kind,
		text,
		start,
		end,
		after,
		capital: false,
		form: null,
		close: -1,
		planId: null
	};
}
/** GitHub makes no link of `#12` in code, so it is a name like any other id. */
function idInCode(code) {
	if (/^#[1-9]\d*$/.test(code) && !/^#(?:(\d)\1\1|\d{6})$/.test(code)) return {
		text: code,
		firm: true
	};
	const id = planIdAt(code, 0);
	return id?.text === code ? id : null;
}
function scan(text, offset, place, words) {
	let at = 0;
	let after = null;
	const take = (kind, value, end) => {
		const word = newWord(kind, value, offset + at, offset + end, after);
		word.capital = kind === "word" && text[at] !== value[0];
		words.push(word);
		at = end;
		after = null;
		return word;
	};
	const endOf = (pattern) => {
		pattern.lastIndex = at;
		return pattern.test(text) ? pattern.lastIndex : 0;
	};
	while (at < text.length) {
		const character = text[at];
		if (character === " ") {
			after ??= "space";
			at++;
			continue;
		}
		let end = endOf(ASCII_WORD);
		const inPath = text[at - 1] === "/" && character !== "#" && words.at(-2)?.kind === "word";
		const reference = end || inPath ? null : referenceAt(text, at, place);
		const touchesWord = after === null && words.at(-1)?.kind === "word";
		const planId = end || reference || inPath || after === "hyphen" ? null : planIdAt(text, at);
		if (planId) take("word", planId.text.toLowerCase(), at + planId.text.length).planId = planId;
		else if (reference) take(reference.id ? "reference" : "foreign", reference.id ?? "", reference.end).form = reference.form;
		else if (end ||= endOf(WORD)) take("word", text.slice(at, end).toLowerCase(), end);
		else if (touchesWord && !(words.at(-1).planId && planIdAt(text, at + 1)) && "-_.".includes(character) && /[a-zà-ÿа-я]/i.test(text[at + 1] ?? "")) {
			after = "hyphen";
			at++;
		} else if (!touchesWord && (end = endOf(SHORTCODE))) {
			after = "symbol";
			at = end;
		} else if (MARKS.has(character)) {
			end = endOf(LONG_MARK) || at + 1;
			const mark = text.slice(at, end);
			take("mark", PLAIN_MARKS[mark] ?? (mark.length === 1 ? mark : character === "." ? ".." : "—"), end);
		} else {
			if (/\s/.test(character)) after ??= "space";
			else if (character > "~") after = "symbol";
			at++;
		}
	}
}
/** Pairs brackets and quotation marks once, so that the grammar can step over a title at no cost. */
function pair(words) {
	const open = {
		")": [],
		"]": [],
		"\"": [],
		"'": []
	};
	words.forEach((word, index) => {
		if (word.kind !== "mark") return;
		if (word.text === "(") open[")"].push(index);
		else if (word.text === "[") open["]"].push(index);
		else if (word.text === "\"" || word.text === "'") {
			const before = words[index - 1];
			const waiting = open[word.text];
			if (waiting.length > 0 && word.after !== "space") words[waiting.pop()].close = index;
			else if (!before || word.after || before.kind === "mark") waiting[0] = index;
		} else {
			const opener = open[word.text]?.pop();
			if (opener !== void 0) words[opener].close = index;
		}
	});
}
function toPassage(context, line, ordinal = 1e400, isDigression = false) {
	const { phrases, place, findings, part, pullRequest } = context;
	return {
		phrases,
		place,
		findings,
		part,
		pullRequest,
		line,
		words: wordsOf(line, place),
		ordinal,
		isDigression
	};
}
function sentenceEnd(words, from) {
	const limit = Math.min(words.length, from + 40);
	let end = from;
	while (end < limit && !SENTENCE_ENDS.has(textAt(words, end))) end++;
	return end;
}
function sentenceStart(words, from) {
	let start = from;
	while (start > 0 && start > from - 40 && !SENTENCE_ENDS.has(textAt(words, start - 1))) start--;
	return start;
}
/** The words from `from` up to `to`, as they were written. */
function written({ line, words }, from, to) {
	const last = words[Math.min(to, words.length) - 1];
	return from < to && words[from] ? line.text.slice(words[from].start, last.end) : "";
}
/** The sentence that holds the word at `at`. Of a long one, the start is left out, so that the word is shown. */
function sentenceAround(passage, at) {
	const { words } = passage;
	const start = sentenceStart(words, at);
	return written(passage, words[at].start - words[start].start > 60 ? at : start, sentenceEnd(words, at));
}
// src/core/text/words/phrases.ts
const PATTERN_WORD = new RegExp(`${UNSPACED}|[,'/—]|(?<![^ ])-(?![^ ])|(?:(?!${UNSPACED})[^ '-])+(?:'t\\b)?`, "gu");
/** The most words between the two parts of a phrase. */
const LONGEST_OBJECT = 24;
const COMMON = /^(?:this|work|start|from|putting|because|behind|against|issue|pre|implementar|commencer)$/;
let builtIn;
/** Every sync and every supposed edit asks for the phrases again, nearly always with the same settings. */
let last;
function rulesIn(table) {
	return Object.entries(table).flatMap(([topic, rules]) => rules.map((rule) => ({
		topic,
		...rule
	})));
}
function compileBuiltIn() {
	const rules = LANGUAGES.flatMap((language) => rulesIn(language.phrases).map((rule) => ({
		...rule,
		language
	})));
	const plain = rules.flatMap((rule) => unaccented(rule.pattern) === rule.pattern ? [] : {
		...rule,
		pattern: unaccented(rule.pattern)
	});
	return [
		...rulesIn(ENGLISH_PHRASES),
		...rules,
		...plain
	].map((rule) => compile(rule, patternSlots));
}
function compilePhrases(extra) {
	const key = JSON.stringify(extra);
	if (last?.key !== key) last = {
		key,
		phrases: compileWith(extra)
	};
	return last.phrases;
}
function compileWith(extra) {
	builtIn ??= compileBuiltIn();
	const phrases = [...LINK_TYPES.flatMap((topic) => (extra[topic] ?? []).map((pattern) => compile({
		topic,
		use: "verb",
		pattern
	}, literalSlots))).filter((phrase) => phrase.slots.length > 0), ...builtIn];
	const byFirstWord = /* @__PURE__ */ new Map();
	for (const phrase of phrases) for (const word of firstWords(phrase.slots)) append(byFirstWord, word, phrase);
	return {
		byFirstWord,
		cue: cueOf(phrases.filter(needsNoReference))
	};
}
/** Whether the phrase means something without a reference: it can name a blocker, or set a priority, size or date. */
function needsNoReference({ topic, holds, follows, tail, schedules, use }) {
	if (isField(topic)) return topic !== "status";
	return isBlocking(topic) && (holds !== void 0 || !(follows || schedules || tail.length > 0 || use === "opener"));
}
function compile({ pattern, ...rule }, toSlots) {
	const [before = [], after = []] = pattern.split(/#N(?![a-z])/).map(toSlots);
	const follows = before.length === 0;
	return {
		...rule,
		slots: follows ? after : before,
		follows,
		tail: follows ? [] : after
	};
}
function patternSlots(pattern) {
	return [...pattern.matchAll(/\(([^)]+)\)(\?)?|\S+/g)].map(([word, choices, optional]) => [...(choices ?? word).split("|").map((choice) => choice.match(PATTERN_WORD) ?? []), ...optional ? [[]] : []]);
}
function literalSlots(text) {
	const words = wordsOf({
		text: clean(text),
		spans: []
	}, {
		repo: "",
		hosts: /* @__PURE__ */ new Set()
	}).map((word) => word.text);
	if (words.at(-1) === ":") words.pop();
	return words.length > 0 && words.every(Boolean) ? [[words]] : [];
}
function firstWords([slot = [], ...rest]) {
	return new Set(slot.flatMap((choice) => choice[0] ?? [...firstWords(rest)]));
}
/** Finds one word of each phrase. A pattern of whole phrases would be many times slower. */
function cueOf(phrases) {
	const cues = [...new Set(phrases.flatMap(cuesOf))];
	const shortest = cues.filter((cue) => !cues.some((other) => other.length < cue.length && cue.includes(other)));
	const stems = new Set(shortest.map((cue) => cue.slice(0, 6).replace(/[.+?()[\]|]/g, "\\$&")));
	return new RegExp([...stems].join("|"), "i");
}
/** Picks the slot of the phrase that has the rarest words, and gives the rarest word of each of its choices. */
function cuesOf({ slots, tail }) {
	const rarity = (word) => COMMON.test(word) ? 1 : word.length;
	const rarest = (words) => words.reduce((a, b) => rarity(b) > rarity(a) ? b : a, "");
	const least = (cues) => Math.min(...cues.map(rarity));
	return [...slots, ...tail].map((slot) => slot.map(rarest)).reduce((a, b) => least(b) > least(a) ? b : a);
}
/** The built-in phrase that is this one word. */
function phraseNamed({ byFirstWord }, word) {
	return byFirstWord.get(word).find(({ slots, weak }) => weak && slots.length === 1);
}
/** The longest phrase that starts at `start`. */
function phraseAt({ byFirstWord }, words, start) {
	let best = null;
	for (const phrase of byFirstWord.get(textAt(words, start)) ?? []) {
		const end = matchSlots(phrase.slots, words, start);
		if (phrase.use === "title" && end - start > 1 && words[end]?.kind === "reference") continue;
		if (end < 0 || !fits(phrase, words, start, end)) continue;
		if (end > (best?.end ?? start)) best = {
			phrase,
			start,
			end
		};
	}
	return best;
}
/** Whether the words around a match allow it, where another phrase may have the same words. */
function fits(phrase, words, start, end) {
	if (phrase.tail.length > 0) return tailStart(words, phrase, end) >= 0;
	if (phrase.use === "state") return words[end]?.kind !== "reference" || !phrase.language;
	if (!phrase.follows) return true;
	if (end === start + 1 && textAt(words, start) === "first") return isWholeSentence(words, start);
	if (!phrase.language) return textAt(words, end - 1) === "first" || words[end]?.kind !== "word" || textAt(words, end) === "here";
	return start > 0 && words[end]?.kind !== "reference" && !/^[:.]$/.test(textAt(words, start - 1));
}
/** Whether the word at `at` and the references before it are all that is said: "#12 first.", but not "Read #12 first." */
function isWholeSentence(words, at) {
	let before = at - 1;
	while (before > at - LONGEST_OBJECT && (words[before]?.kind === "reference" || JOINERS.has(textAt(words, before)))) before--;
	const rest = words.slice(at + 1, at + 4).map(({ text }) => text);
	return words[at - 1]?.kind === "reference" && (before < 0 || /^(?:[.!;]|but)$/.test(textAt(words, before))) && /^(?:, )?(?:$|[.!]|please|then this)/.test(rest.join(" "));
}
/** Where the closing words of a phrase such as "merge … first" start, or -1. */
function tailStart(words, { tail }, from) {
	for (let at = from + 1; at < from + LONGEST_OBJECT && words[at]; at++) {
		if (matchSlots(tail, words, at) >= 0) return at;
		const { text, close } = words[at];
		if (close >= 0) at = close;
		else if (SENTENCE_ENDS.has(text) || text === "," && words[at + 1]?.kind !== "reference") break;
		else if (FINITE_VERBS.has(text) || REMARKS.has(text)) break;
	}
	return -1;
}
/** Where the longest match of `slots` ends, or -1. */
function matchSlots(slots, words, at, from = 0) {
	const slot = slots[from];
	if (!slot) return at;
	let end = -1;
	for (const choice of slot) {
		let length = 0;
		while (length < choice.length && choice[length] === words[at + length]?.text) length++;
		if (length === choice.length) end = Math.max(end, matchSlots(slots, words, at + length, from + 1));
	}
	return end;
}
function isLinkType(topic) {
	return LINK_TYPES.includes(topic);
}
function isField(topic) {
	return topic === "priority" || topic === "size" || topic === "deferredUntil" || topic === "status";
}
function isBlocking(topic) {
	return topic === "blockedBy" || topic === "blocks";
}
// src/core/text/closing.ts
/** As a part of a pattern. */
const CLOSES = "(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)";
const KEYWORD = new RegExp(`^${CLOSES}$`);
/** Whether the reference at `at` comes straight after one of GitHub's closing keywords. */
function isClosed(words, at) {
	const keyword = words[at - (textAt(words, at - 1) === ":" ? 2 : 1)];
	return keyword?.kind === "word" && KEYWORD.test(keyword.text);
}
/** GitHub wants a keyword for each issue and knows no grammar: "does not fix #1" closes #1. */
function readClosing({ words, findings }) {
	words.forEach((word, at) => {
		if (word.kind === "reference" && isClosed(words, at)) findings.close(word.text);
	});
}
function isMember(word) {
	return word?.kind === "reference" || word?.kind === "foreign" || word?.kind === "struck";
}
function isLeadIn(word) {
	return word?.kind === "word" && (ISSUE_NOUNS.has(word.text) || LEAD_INS.has(word.text));
}
/** Steps over "issue", "the PR" and the like. */
function skipLeadIns(words, from) {
	let at = from;
	while (at < from + 8 && (isLeadIn(words[at]) || countsIssues(words, at))) at++;
	return at;
}
/** The number in "blocked by two open issues: …". */
function countsIssues(words, at) {
	return isLeadIn(words[at + 1]) && /^(?:[1-9]|two|three|four|five|several)$/.test(textAt(words, at));
}
/** Where the references start that come straight after `from`, or -1. `bracketed` lets them be in or behind brackets. */
function runStart(words, from, bracketed) {
	let at = from;
	for (let step = 0; step < 8; step++) {
		at = skipLeadIns(words, at);
		const word = words[at];
		if (isMember(word)) return at;
		if (word?.kind !== "mark") return -1;
		if (word.close >= 0) {
			if (!bracketed && word.text !== "[" && textAt(words, word.close + 1) !== ":") return -1;
			const inside = words[skipLeadIns(words, at + 1)];
			at = inside?.kind === "reference" || word.text === "[" && inside?.text === "\"" ? at + 1 : word.close + 1;
		} else if (":=→".includes(word.text) || DASHES.has(word.text)) at++;
		else return -1;
	}
	return -1;
}
/** Where the references start that begin a line, or -1. "Issue #1" begins with one, and "Parent: #1" with a phrase. */
function leadStart({ words, phrases }, first) {
	const start = runStart(words, first, false);
	for (let at = first; at < start; at++) {
		const match = phraseAt(phrases, words, at);
		if (match && (match.end > at + 1 || !ISSUE_NOUNS.has(textAt(words, at)) || textAt(words, at + 1) === ":")) return -1;
	}
	return start;
}
/** The index of the first word after numbering such as "3." or "2.1", and after a bullet that Markdown did not take. */
function firstWord(words) {
	if (/^[-·+→]$/.test(textAt(words, 0)) && words.length > 1) return 1;
	if (!/^[\d.]+$/.test(textAt(words, 0)) || words[0].kind !== "word") return 0;
	if (words[1]?.text === "." || words[1]?.text === ")") return 2;
	return words[0].text.includes(".") || words[1]?.after === "symbol" ? 1 : 0;
}
// src/core/text/sections/checklist.ts
/** The reference that ends an item's title: "Invoice export #3", "Tile cache (#61)", but not "Fix the crash from #77". */
function trailingReference({ words, phrases }) {
	const at = words.findIndex(({ kind }) => kind === "reference");
	if (at < 1 || isClosed(words, at)) return -1;
	const next = words[at + 1];
	if (next?.kind === "word" || next && JOINERS.has(next.text)) return -1;
	let before = at - 1;
	while (before > 0 && before > at - 8 && isLeadIn(words[before])) before--;
	const text = textAt(words, textAt(words, before) === ":" ? before - 1 : before);
	if (PREPOSITIONS.has(text) || REMARKS.has(text) || REPORTS.has(text)) return -1;
	for (let start = Math.max(0, before - 3); start <= before; start++) {
		const match = phraseAt(phrases, words, start);
		if (match && match.end >= before && (match.phrase.use === "verb" || textAt(words, match.end) === ":")) return -1;
	}
	return at;
}
/** The issues that an item of a checklist begins or ends with. A pull request is no task, and a sentence no title. */
function itemIssues(passage, lead) {
	const { words, line } = passage;
	const at = lead?.start ?? trailingReference(passage);
	const word = words[at];
	if (word?.kind !== "reference" || word.form === "bare") return [];
	if ((word.href ?? line.text.slice(word.start, word.end)).includes("/pull/") || /^(?:prs?|requests?)$/.test(textAt(words, at - 1))) return [];
	if (!lead) return [word.text];
	const next = words[lead.next];
	return next && !next.capital && (FINITE_VERBS.has(next.text) || NEGATIONS.has(next.text) || next.text === "still") ? [] : lead.ids;
}
// src/core/text/prose/ruled-out.ts
/** Whether the reference at `at` stands in a run and is still no link: a colour, or one that its own note takes back. */
function isRuledOut(passage, at, phrase) {
	const { words } = passage;
	if (phrase.topic === "stackedOn") return /#(?:issuecomment|discussion|pullrequestreview)/.test(words[at].href ?? written(passage, at, at + 1));
	if (phrase.weak && phrase.use === "verb" && (words[at].form === "owner-only" || isColour(words, at))) return true;
	return isBlocking(phrase.topic) && isRetracted(passage, at + 1);
}
function isColour(words, at) {
	const word = words[at];
	if (word.form !== "short") return false;
	const digits = word.text.slice(word.text.indexOf("#") + 1);
	const grey = /^(\d)\1\1$|^(\d\d)\2\2$/.test(digits);
	const next = textAt(words, at + 1);
	if (NOT_ISSUE_NOUNS.has(next) && (grey || digits.length === 6 || digits.length === 8 || digits === "1")) return true;
	if (!grey && digits.length !== 6) return false;
	return words.slice(Math.max(0, at - 8), sentenceEnd(words, at)).some(({ text }) => text !== "priority" && NOT_ISSUE_NOUNS.has(text));
}
/** Each must end its part of the note: "(optional threshold)" and "non-blocking writes" are titles. */
const RETRACTION = new RegExp([
	String.raw`(?:^| [-—,:;(] | (?:is|are|but) )(?:(?:just|only|purely|merely|loosely) )?(?:related|optional|soft|parent|context|background|reference|informational|fyi|nice to have|independent|unrelated|parallel)(?: only| work| issue| epic| reading| info)?`,
	String.raw`(?:\bfor|(?:[-—,:;(]|only|just|listed|here) as) (?:context|reference|background|information|info|awareness|visibility|tracking)(?: purposes)?(?: only)?`,
	String.raw`\b(?:not|non|no|never|isn't|doesn't|soft)(?: (?:a|an|hard|strict|strictly|longer|really|actually|real|direct))* (?:blocking|blocker|blockers|block|dependency|dependencies|prerequisite|required|requirement|needed|necessary)(?: (?:for )?this(?: \w+)?| here| anymore)?`,
	String.raw`\bbut (?:is )?not blocked(?: by it| on it)?`,
	String.raw`\b(?:can|may) (?:\w+ ){1,3}(?:in parallel|independently|in either order|in any order)`
].map((pattern) => `${pattern}(?= [-—,;.)]| but|$)`).join("|"));
/** Whether the note at `at` takes the link before it back: "#12 (related, not blocking)", "#12 — for context only". */
function isRetracted(passage, at) {
	const { words } = passage;
	let end = at;
	const limit = Math.min(words.length, at + 24);
	while (end < limit && !isMember(words[end]) && !words[end].planId && !/^[.!?|·]$/.test(textAt(words, end))) end++;
	if (textAt(words, end) === "." && /^(?:not|non|for|only|just)$/.test(textAt(words, end + 1))) {
		const next = sentenceEnd(words, end + 1);
		if (next <= end + 8 && !words.slice(end, next).some((word) => isMember(word))) end = next;
	}
	if (isMember(words[end])) while (end > at && !/^[-—,;()]$/.test(textAt(words, end - 1))) end--;
	if (end === at) return false;
	const note = words.slice(at, end).map(({ text }) => text);
	return (words[at].kind === "mark" || /^(?:is|are|for|only|just)$/.test(note[0]) || note.some((text) => /^[-—(]$/.test(text))) && RETRACTION.test(` ${note.join(" ")}`) || has(written(passage, at, end), "retractions");
}
// src/core/text/words/run.ts
/** A longer range is expanded only after a phrase, and only so often in one body. */
const SHORT_RANGE = 25;
const DIVIDERS = /* @__PURE__ */ new Set([
	";",
	"·",
	"|"
]);
/** The run that starts at `start`. With no phrase it is a bare mention, and takes in nothing but a plain list. */
function readRun(passage, start, phrase, limit = 1e400) {
	const { words } = passage;
	const ids = /* @__PURE__ */ new Set();
	const run = {
		ids: [],
		start,
		end: start,
		next: start,
		foreign: [],
		longRange: false
	};
	for (let at = start; at >= 0 && at < limit; at = nextMember(passage, run, phrase, ids.size)) {
		const word = words[at];
		const range = rangeAt(passage, at, phrase);
		run.end = range?.end ?? at + 1;
		run.next = skipTitles(words, run.end, start);
		if (word.kind === "foreign") run.foreign.push(at);
		run.longRange ||= range?.long === true && (isBlocking(phrase?.topic) || phrase?.topic === "children");
		if (word.kind !== "reference" || phrase && isRuledOut(passage, at, phrase)) continue;
		for (const id of range?.ids ?? [word.text]) if (ids.size < 502) ids.add(id);
	}
	run.ids = [...ids];
	return run;
}
function skipTitles(words, from, runStartsAt) {
	let at = from;
	const wrapped = (words[runStartsAt - 1]?.close ?? -1) >= 0;
	for (let word = words[at], count = 0; word && count < 16; word = words[at], count++) if (word.kind === "code" || wrapped && word.close < 0 && word.kind === "mark" && ")]\"'".includes(word.text)) at++;
	else if (word.close >= 0 && !addsMember(words, at)) at = word.close + 1;
	else break;
	return at;
}
/** "(and #13)" and "[#13]" are no titles. */
function addsMember(words, bracket) {
	if (textAt(words, bracket) !== "(") return words[bracket + 1]?.kind === "reference" && words[bracket].close === bracket + 2;
	return textAt(words, bracket + 1) === "and" && words[skipLeadIns(words, bracket + 2)]?.kind === "reference";
}
/** Where the run goes on, or -1. */
function nextMember(passage, run, phrase, count) {
	const { words } = passage;
	const joint = phrase ? skipMarkedTitle(passage, run.next) ?? skipBareTitle(passage, run.next) : run.next;
	let at = joint;
	for (; at < joint + 8; at++) {
		const text = textAt(words, at);
		const separates = JOINERS.has(text) || DIVIDERS.has(text) || SEQUENCERS.has(text);
		const repeatsPhrase = at > joint && (text === "on" || text === "by") && phrase !== null;
		if (text === "as" && textAt(words, at + 1) === "well" && textAt(words, at + 2) === "as") at += 2;
		else if (words[at] && words[at].close >= 0 && addsMember(words, at)) continue;
		else if (!separates && !repeatsPhrase && !isLeadIn(words[at])) break;
	}
	if (!isMember(words[at])) return -1;
	const gap = words.slice(joint, at).map((word) => word.text);
	if (gap.flatMap((_, index) => phraseAt(passage.phrases, words, joint + index)?.phrase ?? []).some(({ use, topic }) => use === "noun" || use === "verb" && topic !== phrase?.topic)) return -1;
	if (gap.some((text) => SEQUENCERS.has(text))) return extendsChain(passage, run, phrase, at) ? at : -1;
	const divided = gap.some((text) => DIVIDERS.has(text));
	const joined = gap.some((text) => JOINERS.has(text) || "[\"'".includes(text) || text === "well");
	if (gap.length > 0 && !divided && !joined) return -1;
	if (!phrase) return divided ? -1 : at;
	return opensClause(passage, at, gap, phrase, count) ? -1 : at;
}
/** Whether the reference at `at` is one more blocker, as in "depends on #1, then #2". */
function extendsChain(passage, run, phrase, at) {
	const { words, findings } = passage;
	if (phrase?.topic !== "blockedBy" || phrase.schedules || phrase.takes) return false;
	if (run.start === leadStart(passage, firstWord(words))) return false;
	if (textAt(words, run.end - 1) === findings.self || textAt(words, at) === findings.self) return false;
	const next = words[skipTitles(words, at + 1, at)];
	return next?.kind !== "word" || JOINERS.has(next.text) || SEQUENCERS.has(next.text);
}
/** A title after a dash or a colon ends a run, unless the next entry has the same shape: "#1: API and #2: UI". */
function skipMarkedTitle({ words, phrases }, from) {
	const mark = textAt(words, from);
	if (!DASHES.has(mark) && mark !== ":") return null;
	for (let at = from + 1; at <= from + 8 + 1; at++) {
		const word = words[at];
		if (/^(?:,|;|&|and)$/.test(textAt(words, at))) {
			const entry = at + (textAt(words, at + 1) === "and" ? 2 : 1);
			if (isMember(words[entry]) && textAt(words, entry + 1) === mark) return at;
		}
		if (word?.kind !== "word" && word?.kind !== "code" || phraseAt(phrases, words, at)) break;
	}
	return null;
}
/** Steps over a few words of title or purpose, as in "#1 for the schema and #2 for the API". */
function skipBareTitle({ words, phrases }, from) {
	for (let at = from; at < from + 8; at++) {
		const word = words[at];
		if (!word) break;
		if (word.text === "," || word.text === "and") {
			const entry = skipLeadIns(words, at + (textAt(words, at + 1) === "and" ? 2 : 1));
			if (at === from || words[entry]?.kind === "reference") return at;
			if (word.text === ",") break;
		} else if (word.text === "(" && word.close >= 0 && at > from) at = word.close;
		else if (word.kind !== "word" && word.kind !== "code") break;
		else if (CLAUSE_OPENERS.has(word.text) || FINITE_VERBS.has(word.text) || JOINERS.has(word.text)) break;
		else if (phraseAt(phrases, words, at) || /^(?:fixes|closes|resolves)$/.test(word.text)) break;
	}
	return from;
}
/** Whether the reference at `at` is the subject of what follows, as in "…, and #13 has the details". */
function opensClause({ words, phrases }, at, gap, phrase, count) {
	const after = skipTitles(words, at + 1, at);
	const next = words[after];
	if (next?.kind !== "word" || JOINERS.has(next.text)) return false;
	if (gap.some((text) => DIVIDERS.has(text))) return true;
	if (phrase.takes === "clause") return false;
	const match = phraseAt(phrases, words, after);
	const isVerb = match?.phrase.use === "verb" && !next.capital && next.text.endsWith("s");
	if (match) return isVerb && gap.length > 0 && textAt(words, match.end) !== ":";
	const predicate = words.slice(after, after + 6).map(({ text }) => text);
	if (/^(?:must|should|will need|will have|has to) /.test(predicate.join(" ")) && predicate.some((text) => COMPLETIONS.has(text))) return false;
	if (FINITE_VERBS.has(next.text) && !next.capital) return true;
	return count === 1 && gap[0] === "," && gap[1] === "and" && /(?:s|ed)$|^are$/.test(next.text);
}
function rangeAt({ words, findings }, at, phrase) {
	const [first, between] = [words[at], words[at + 1]];
	if (first.kind !== "reference" || !RANGE_WORDS.has(between?.text ?? "")) return null;
	const end = ISSUE_NOUNS.has(textAt(words, at + 2)) ? at + 4 : at + 3;
	const [last, beyond] = [words[end - 1], words[end]];
	if (last?.kind !== "reference") return null;
	if (DASHES.has(between.text) && between.after && beyond?.kind === "word" && !JOINERS.has(beyond.text) && !/^(?:must|all|need|are|complete|done|merged)$/.test(beyond.text)) return null;
	const [from, to] = [splitId(first.text), splitId(last.text)];
	if (to.number <= from.number || to.repo !== from.repo && last.form !== "short") return null;
	const length = to.number - from.number + 1;
	if (!(length <= SHORT_RANGE || length <= 500 && phrase !== null && findings.takeLongRange()) || to.number > HIGHEST_NUMBER) return {
		ids: [first.text, from.repo + last.text.slice(to.repo.length)],
		end,
		long: true
	};
	return {
		ids: Array.from({ length }, (_, index) => toId(from.repo, from.number + index)),
		end,
		long: false
	};
}
// src/core/text/prose/objects.ts
/** The references that a clause takes as its direct object, if it has any. */
function runAfter(passage, { phrase, start: phraseStart, end, labelled, approach }) {
	const { words } = passage;
	const isNoun = phrase.use === "noun";
	const equated = isNoun && /^(?:is|are)$/.test(textAt(words, end));
	const tagged = !isNoun && textAt(words, end) === "]" && words[phraseStart - 1]?.close === end;
	const hasSubject = phrase.language && words[approach.head]?.kind === "word";
	const mayBeBracketed = labelled || !phrase.weak && !isNoun && phrase.topic !== "related" && !hasSubject;
	let start = runStart(words, equated || tagged ? end + 1 : end, mayBeBracketed);
	if (start < 0 && phrase.takes === "activity") start = activityEnd(words, end);
	if (start < 0) return null;
	const run = readRun(passage, start, phrase);
	const next = words[run.next];
	if (isNoun && !labelled && !equated && next?.kind === "word" && !next.capital && start === end) return null;
	return run;
}
/** Where the references are in "found while reviewing the fix for #12", or -1. */
function activityEnd(words, from) {
	for (let at = from; at < from + 7; at++) {
		const word = words[at];
		if (word?.kind === "reference") return at;
		if (word?.kind !== "word" || JOINERS.has(word.text)) break;
		if (CLAUSE_OPENERS.has(word.text) && word.text !== "in" && word.text !== "with") break;
	}
	return -1;
}
function idsOf({ runs }) {
	return runs.flatMap((run) => run.ids);
}
function isEmpty({ runs, planIds }) {
	return runs.length === 0 && planIds.length === 0;
}
/** Walks the rest of a clause for the references and ids that are also its objects. */
function readObjects(passage, search) {
	const { words } = passage;
	const { phrase, direct, wary, to = words.length } = search;
	const objects = {
		runs: direct ? [direct] : [],
		planIds: [],
		entries: [],
		next: direct?.next ?? search.from
	};
	let stretch = direct ? "title" : "entry";
	let entryStart = direct ? -1 : search.from;
	/** The connective that came last, as long as only small words have followed it. */
	let joiner = "";
	let remarkHasReference = false;
	let isRelative = false;
	const endEntry = (at) => {
		if (entryStart >= 0 && at > entryStart) objects.entries.push({
			from: entryStart,
			to: at
		});
		entryStart = -1;
	};
	let at = direct?.end ?? search.from;
	for (; at < Math.min(to, words.length, objects.next + 40); at++) {
		const word = words[at];
		const { text } = word;
		const found = !isEmpty(objects);
		if (isMember(word) || word.planId) {
			if (!isListed$1(passage, search, at, stretch, joiner !== "" && !remarkHasReference, objects.next)) {
				if (word.kind !== "reference") continue;
				[stretch, joiner, remarkHasReference, entryStart] = [
					"remark",
					"",
					true,
					-1
				];
				continue;
			}
			if (word.planId) objects.planIds.push(at);
			else objects.runs.push(readRun(passage, at, phrase));
			objects.next = word.planId ? at + 1 : objects.runs.at(-1).end;
			at = objects.next - 1;
			[stretch, joiner, entryStart] = [
				"title",
				"",
				-1
			];
		} else if (SENTENCE_ENDS.has(text) && !(text === ";" && found)) {
			if (!(found ? /^(?:also|and|plus)$/.test(textAt(words, at + 1)) : at === search.from) || !found && textAt(words, at + 1) !== "see") break;
			if (found) stretch = "remark";
		} else if (word.close >= 0) {
			if (!entersBracket(words, at, stretch, wary)) at = word.close;
		} else if (takesOver(passage, at, phrase)) {
			objects.stop = at;
			break;
		} else if (SEQUENCERS.has(text) && (found || text !== "→")) {
			if (phrase.schedules || !found || !continuesChain(passage, at)) break;
			joiner = text;
		} else if (JOINERS.has(text) || ADDITIONS.has(text) || text === ";" || RANGE_WORDS.has(text) && joinsRange(words, at)) {
			if (stretch === "remark" && ADDITIONS.has(text) && textAt(words, at - 1) !== ".") continue;
			if (!/^(?:and|&|\+|plus)$/.test(joiner)) joiner = text;
			if (stretch === "entry" && !found) {
				if (text === "," || text === "and") endEntry(at);
				if (entryStart < 0) entryStart = at + 1;
			} else if (stretch !== "remark" && text !== "/") {
				endEntry(at);
				stretch = "joint";
			}
		} else if (stretch === "joint" && /^(?:on|by|as|to|with|of)$/.test(text)) continue;
		else if (!(joiner && leadsToName(word) && namesNext(words, at))) {
			isRelative ||= !found && /^(?:which|that)$/.test(text);
			if (startsRemark(words, at, search, found, isRelative)) {
				if (stretch === "joint" || FINITE_VERBS.has(text)) entryStart = -1;
				endEntry(at);
				stretch = "remark";
			} else if (stretch === "joint") {
				stretch = stretchAfterJoint(word, joiner);
				if (stretch !== "remark") entryStart = at;
			} else if (stretch === "title" && startsTitle(words, at)) stretch = "remark";
			joiner = "";
		}
	}
	endEntry(at);
	return objects;
}
/** "T001 → T002", but not the part of a chain that comes after this issue. */
function continuesChain({ words, findings }, at) {
	const next = skipLeadIns(words, at + 1);
	if (textAt(words, at - 1) === findings.self || textAt(words, next) === findings.self) return false;
	return Boolean(words[next]?.planId) || words[next]?.kind === "reference" && words[next + 1]?.kind !== "word";
}
/** A word that may stand before a reference or a plan's id: "the", "issue", "phase". */
function leadsToName(word) {
	return isLeadIn(word) || PLAN_STAGES.has(word.text);
}
function namesNext(words, at) {
	const next = words[skipLeadIns(words, at + 1)];
	return isMember(next) || Boolean(next?.planId);
}
/** Whether the reference or id at `at` is one more object. `since` is where the words that lead up to it start. */
function isListed$1(passage, search, at, stretch, joined, since) {
	const { words, phrases } = passage;
	const word = words[at];
	const next = textAt(words, at + 1);
	const follower = phraseAt(phrases, words, at + 1)?.phrase;
	if (isClosed(words, at) && startsClause(words, at - (textAt(words, at - 1) === ":" ? 2 : 1), search.from)) return false;
	if (follower?.use === "verb" && !follower.follows && words[at + 1].after !== "hyphen" && next.endsWith("s")) return false;
	const buildsOnThis = ({ text }, index) => text === "this" && /^(?:on|upon|uses?|after)$/.test(textAt(words, at + index + 1));
	if (next === ")" && words.slice(at + 2, at + 7).some(buildsOnThis)) return false;
	if (has(written(passage, since, at), "remarks")) return false;
	if (stretch === "joint" || stretch === "title" || stretch === "remark") {
		if (!joined) return false;
		if (search.phrase.takes === "clause" || /^(?:must|should)$/.test(next)) return true;
		return !FINITE_VERBS.has(next) && !(next === "are" && word.kind === "reference");
	}
	let before = at - 1;
	while (before >= search.from && before > at - 8 && leadsToName(words[before])) before--;
	if (before < search.from || /^[-—:(["→]$/.test(textAt(words, before))) return true;
	if (word.kind === "foreign") return false;
	if (stretch === "caption") return !PREPOSITIONS.has(textAt(words, before)) && words[at + 1]?.kind !== "word";
	if (/^(?:in|from|see)$/.test(textAt(words, before)) || joined || search.phrase.language) return true;
	if (isSource(words, at)) return true;
	return !search.wary && (!word.planId || word.planId.firm);
}
/** Whether the reference at `at` supplies what is needed: "the hook added by #12", "the hook that #12 adds". */
function isSource(words, at) {
	if (words[at]?.kind !== "reference") return false;
	const before = textAt(words, at - 1);
	if (before === "by") return NEEDING.has(textAt(words, at - 2));
	return /^(?:includes|contains)$/.test(before) || /^(?:adds|introduces|provides|brings|creates)$/.test(textAt(words, at + 1));
}
function startsClause(words, at, from) {
	const before = textAt(words, at - 1);
	return at <= from || words[at - 1].kind !== "word" || JOINERS.has(before) || before === "also";
}
function entersBracket(words, at, stretch, wary) {
	if (textAt(words, at) !== "(" && textAt(words, at) !== "[") return false;
	if (stretch !== "entry" && stretch !== "caption") return /^(?:and|or|plus)$/.test(textAt(words, at + 1));
	const inside = words.slice(at + 1, Math.min(words[at].close, at + 16));
	const first = inside.findIndex((word) => word.kind === "reference" || word.planId);
	if (first < 0) return false;
	const leadUp = inside.slice(0, first).filter((word) => !leadsToName(word));
	if (leadUp.every(({ text }) => /^(?:tracked|in|from|:)$/.test(text))) return true;
	return !wary && stretch === "entry" && !leadUp.some(({ text }) => text !== "see" && REMARKS.has(text));
}
/** Whether another phrase takes over at `at`, with references of its own or as a blocker that is read by itself. */
function takesOver({ words, phrases }, at, phrase) {
	const match = phraseAt(phrases, words, at);
	if (!match || match.phrase.follows || match.phrase.tail.length > 0 || words[at].after === "hyphen") return false;
	const { use, topic, weak } = match.phrase;
	const startsEntry = words[at - 1]?.kind !== "word" || /^(?:and|but|also|is|we|it|this)$/.test(textAt(words, at - 1));
	if (use === "verb" && (topic === "blockedBy" || topic === "blocks") && (!weak || startsEntry)) return true;
	if (topic === "related" && startsEntry) return match.end > at + 1 || !isPartOfName(words, at, at);
	if (use !== "verb" && (textAt(words, match.end) !== ":" || !startsEntry)) return false;
	return (topic !== phrase.topic || use !== "verb") && (use !== "verb" || runStart(words, match.end, false) >= 0);
}
function joinsRange(words, at) {
	if (words[at - 1]?.kind === "reference") return words[at + 1]?.kind === "reference" && !words[at].after;
	return Boolean(words[at - 1]?.planId) && Boolean(words[skipLeadIns(words, at + 1)]?.planId);
}
/** Whether the word at `at` turns from what is waited for to something that is only said about it. */
function startsRemark(words, at, { phrase, wary, from, titled }, found, isRelative) {
	const { text, kind } = words[at];
	if (kind !== "word" || phrase.language) return false;
	if (phrase.use === "state" && at === from) return false;
	const before = textAt(words, at - 1);
	if (text === "see") {
		const reference = skipLeadIns(words, at + 1);
		const isPackage = words.slice(from, at).some((word) => word.kind === "code" || /^v?\d/.test(word.text));
		return found || wary || isPackage && !phrase.holds || words[reference + 1]?.kind === "word";
	}
	if (/^(?:which|that)$/.test(text)) return found || wary && !isSource(words, at + 1) && !isSource(words, at + 2);
	if (TOPICS.has(text) && isPartOfName(words, at, from)) return false;
	const isSetOff = at === from || /^(?:,|as|-|—)$/.test(before) || before === "(" && !phrase.holds;
	if (REPORTS.has(text)) return found || isSetOff || phrase.topic === "stackedOn";
	if (titled && phrase.holds && text === "not" && at > from && words[at - 1].kind === "word") return false;
	if (REMARKS.has(text) || HEDGES.has(text)) return !(phrase.takes === "clause" && /^(?:not|no)$/.test(text) && at === from);
	if (wary && /^(?:for|to|about|with|after|when|as)$/.test(text)) return !/^(?:be|land|merge|exist|ship)$/.test(textAt(words, at + 1));
	if (titled && !found && at > from + 1) return false;
	if (/^(?:what|how|whatever)$/.test(before)) return false;
	if (phrase.takes === "clause") return found && FINITE_VERBS.has(text);
	if (/^(?:merged|landed|shipped|bumped|pinned|removed|dropped)$/.test(text)) return textAt(words, at + 1) === "in" && !/^(?:be|being|gets?)$/.test(before);
	return FINITE_VERBS.has(text) && !isRelative && !/ed$|^(?:must|should)$/.test(text) || /^(?:i|we|before|while|if|unless)$/.test(text);
}
/** "Context provider" and "the bug report (#12)" name things, but "context: #12" and "related to #12" are remarks. */
function isPartOfName(words, at, from) {
	const next = words[at + 1];
	if (next?.text === "(") return at > from && words[at - 1].kind === "word" && !PREPOSITIONS.has(textAt(words, at - 1));
	if (next?.kind !== "word") return false;
	return !PREPOSITIONS.has(next.text) && !isLeadIn(next) && !/^(?:an?|up|only|see|is)$/.test(next.text);
}
/** After "#1 and", a verb starts a new clause, and "the" one more entry. */
function stretchAfterJoint({ text, capital, kind }, joiner) {
	if (text === "the" && joiner !== "," && joiner !== ";") return "entry";
	if (kind !== "word" || capital || /^(?:the|an?|its|our)$/.test(text)) return "caption";
	return AUXILIARIES.has(text) || CLAUSE_OPENERS.has(text) || /[^s]s$|ed$|ing$/.test(text) ? "remark" : "caption";
}
/** A dash, a colon or a capital letter. */
function startsTitle(words, at) {
	const { text, capital } = words[at];
	return DASHES.has(text) || text === ":" || capital && (isMember(words[at - 1]) || Boolean(words[at - 1].planId));
}
// src/core/text/date.ts
const MONTHS = "january february march april may june july august september october november december".split(" ");
const WEEKDAYS = "sun mon tue wed thu fri sat".split(" ");
const NEAR_DAYS = [
	"yesterday",
	"today",
	"tomorrow"
];
const WEEKDAY = String.raw`(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?`;
const WEEKDAY_FIRST = new RegExp(String.raw`^${WEEKDAY}\.?,? `);
const DAY_WORD = new RegExp(String.raw`^(?:(${NEAR_DAYS.join("|")})|(?:(last|next) )?(${WEEKDAY}))(?![a-z])`);
const YEAR_FIRST = /^(\d{4})(?:[-/.]|年 ?)(\d\d?)(?:[-/.]|月 ?)(\d\d?)(?!\d)日?/;
const MONTH_FIRST = /^([a-z]{3,9})\.? (\d\d?)(?:st|nd|rd|th)?(?:, ?| )(\d{4})(?!\d)/;
const DAY_FIRST = /^(\d\d?)(?:st|nd|rd|th|\.)?[ -](?:of )?([a-z]{3,9})\.?,?[ -](\d{4})(?!\d)/;
const YEAR_LAST = /^(\d\d?)[-/.](\d\d?)[-/.](\d{4})(?!\d)/;
/** A bare number could as well be a task or a count of hours. */
const CLOCK = /^(?:t|,? )?(?:at )?(\d\d?)(?=:| ?[ap]m\b)(?::(\d\d)(?::(\d\d(?:[.,]\d+)?))?)?(?: ?([ap])m\b)?/;
const ZONE = /^ ?(z|utc|gmt)?(?:([+-])(\d\d?)(?::?(\d\d))?)?(?![a-z\d])/;
/** What may follow a date in a body: nothing, or a remark that is set off from it. */
const REMARK$1 = /^(?:$|[.,;!](?! ?(?:at )?\d)| ?[(|·)]| - (?!\d)| (?:when|because|after|once|so|to allow|for)\b)/;
const AMOUNT = /(\d+(?:\.\d+)?) ?([a-z]+),? ?(?:and )?/g;
const UNITS = [
	[/^(?:s|secs?|seconds?)$/, SECOND],
	[/^(?:m|mins?|minutes?)$/, MINUTE],
	[/^(?:h|hrs?|hours?)$/, HOUR],
	[/^(?:d|days?)$/, DAY],
	[/^(?:w|weeks?)$/, 7 * DAY]
];
/** The moment that `text` names. Where it names no zone, that is the typist's, or with no typist UTC. */
function readDate(text, typist) {
	const plain = tidied$1(text);
	const time = (typist && readSpan(plain, typist)) ?? readCalendar(plain, typist);
	if (typeof time === "string") return time;
	return Number.isNaN(new Date(time).getTime()) ? "unreadable" : Math.round(time);
}
function tidied$1(text) {
	return text.normalize("NFKC").toLowerCase().replace(/[\u2010-\u2015\u2212]/g, "-").replace(/\s+/g, " ").trim().replace(/(?<![a-z])([ap])\.m\.?/, "$1m").replace(/\bnoon\b/, "12:00").replace(/\bmidnight\b/, "0:00");
}
function readSpan(text, { now, looks }) {
	if (text === "now") return now;
	const span = text.replace(/^in | ?ago$/, "").replace(/^an? /, "1 ");
	if (span === "" || span.replace(AMOUNT, "") !== "") return void 0;
	let length = 0;
	for (const [, amount, name] of span.matchAll(AMOUNT)) {
		const unit = UNITS.find(([pattern]) => pattern.test(name));
		if (!unit) return void 0;
		length += Number(amount) * unit[1];
	}
	return text.startsWith("in ") || looks === "ahead" && !text.endsWith("ago") ? now + length : now - length;
}
/** A day is reckoned as the UTC midnight of the same date, which no change of the clocks disturbs. */
function readCalendar(given, typist) {
	const text = typist ? given.replace(/^(.+?) (yesterday|today|tomorrow)$/, "$2 $1") : given;
	const dated = text.replace(WEEKDAY_FIRST, "");
	const date = readDay(dated);
	if (typeof date === "string" && (date === "ambiguous" || !typist)) return date;
	const word = typeof date === "string" ? DAY_WORD.exec(text) : null;
	const clock = readClock(typeof date === "string" ? text.slice(word?.[0].length ?? 0) : dated.slice(date.length));
	if (!clock || (typist ? clock.rest !== "" : !REMARK$1.test(clock.rest))) return "unreadable";
	if (typeof date === "string" && !word && clock.time === null) return "unreadable";
	const offsetAt = (time) => clock.zone ?? typist?.offsetAt(time) ?? 0;
	const on = (day) => fromWallClock(day + (clock.time ?? 0), offsetAt);
	const day = typeof date === "string" ? dayNamed(word, typist, offsetAt(typist.now), on) : date.time;
	const time = on(day);
	return clock.time !== null && time + offsetAt(time) !== day + clock.time ? "skipped" : time;
}
function readDay(text) {
	let match;
	let parts;
	if (match = YEAR_FIRST.exec(text)) parts = [
		Number(match[1]),
		Number(match[2]),
		Number(match[3])
	];
	else if (match = MONTH_FIRST.exec(text)) parts = [
		Number(match[3]),
		monthOf(match[1]),
		Number(match[2])
	];
	else if (match = DAY_FIRST.exec(text)) parts = [
		Number(match[3]),
		monthOf(match[2]),
		Number(match[1])
	];
	else if (match = YEAR_LAST.exec(text)) {
		const [first, second] = [Number(match[1]), Number(match[2])];
		if (first !== second && first <= 12 && second <= 12) return "ambiguous";
		parts = [
			Number(match[3]),
			Math.min(first, second),
			Math.max(first, second)
		];
	} else return "unreadable";
	const [year, month, day] = parts;
	const date = new Date(Date.UTC(year, month - 1, day));
	return date.getUTCFullYear() === year && date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? {
		time: date.getTime(),
		length: match[0].length
	} : "unreadable";
}
function monthOf(name) {
	return MONTHS.findIndex((month) => month.startsWith(name)) + 1;
}
/** The time since midnight and the zone's offset, where `text` begins with them. Null if either is out of range. */
function readClock(text) {
	const [clock = "", hour, minute = "0", second = "0", half] = CLOCK.exec(text) ?? [];
	const [hours, minutes, seconds] = [
		Number(hour ?? 0),
		Number(minute),
		Number(second.replace(",", "."))
	];
	if (hours > (half ? 12 : 23) || minutes > 59 || seconds >= 60) return null;
	const sinceMidnight = half ? hours % 12 + (half === "p" ? 12 : 0) : hours;
	const time = clock ? sinceMidnight * HOUR + minutes * MINUTE + Math.round(seconds * SECOND) : null;
	const rest = text.slice(clock.length);
	const [zone = "", utc, sign, zoneHour = "0", zoneMinute] = ZONE.exec(rest) ?? [];
	if (!utc && !(sign && (clock || zoneMinute || sign === "+"))) return {
		time,
		zone: null,
		rest
	};
	const offset = Number(zoneHour) * HOUR + Number(zoneMinute ?? 0) * MINUTE;
	return offset > 504e5 ? null : {
		time,
		zone: sign === "-" ? -offset : offset,
		rest: rest.slice(zone.length)
	};
}
/** With no word, it is the nearest day on which the time of day lies the way that the typist looks. */
function dayNamed(word, { now, looks }, offset, on) {
	const today = Math.floor((now + offset) / DAY) * DAY;
	const [, near, lastOrNext, weekday] = word ?? [];
	if (near) return today + (NEAR_DAYS.indexOf(near) - 1) * DAY;
	const step = (lastOrNext ? lastOrNext === "next" : looks === "ahead") ? DAY : -DAY;
	let day = lastOrNext || on(today) > now !== step > 0 ? today + step : today;
	while (weekday && WEEKDAYS[new Date(day).getUTCDay()] !== weekday.slice(0, 3)) day += step;
	return day;
}
/** The time at which the zone's clocks show what `wall` shows in UTC. Of an hour that is repeated, the first. */
function fromWallClock(wall, offsetAt) {
	const [before, after] = [wall - offsetAt(wall - DAY), wall - offsetAt(wall + DAY)];
	return [before, after].find((time) => time + offsetAt(time) === wall) ?? before;
}
// src/core/text/size.ts
const KEY$1 = "(?:(?:t ?)?shirt(?: size)?|size|sized|effort|estimate|complexity)";
const KEYED = new RegExp(`^${KEY$1} (.+)$|^(.+) ${KEY$1}$`);
const NAMES$1 = [
	["XS", [
		"xs",
		"xxs",
		"x small",
		"xsmall",
		"extra small",
		"very small",
		"tiny",
		"trivial"
	]],
	["S", [
		"s",
		"sm",
		"small",
		"low"
	]],
	["M", [
		"m",
		"md",
		"med",
		"medium",
		"moderate"
	]],
	["L", [
		"l",
		"lg",
		"large",
		"big",
		"high"
	]],
	["XL", [
		"xl",
		"xxl",
		"xxxl",
		"x large",
		"xlarge",
		"extra large",
		"very large",
		"very high",
		"huge"
	]]
];
/** `size/L`, `size: XS`, `effort: small`, `low-effort` and their kin. A bare `small` or `L` may be about anything. */
function sizeOfLabel(name) {
	const match = KEYED.exec(termsOf(name).join(" "));
	return match ? sizeOfValue(match[1] ?? match[2]) : null;
}
/** A value that is already known to be a size, such as what follows `Size:` in a body. */
function sizeOfValue(value) {
	const name = termsOf(value).join(" ");
	return NAMES$1.find(([, names]) => names.includes(name))?.[0] ?? null;
}
// src/core/text/prose/value.ts
const LONGEST_VALUE = 80;
/** Steps over what stands between a label and its value. */
function valueStart(words, from) {
	let at = from;
	while (at < from + 4 && words[at]?.kind === "mark" && /^[-—:=→(["]$/.test(textAt(words, at))) at++;
	return at;
}
/** Whether the value at `from` is "None" or the like. A dash or an empty list alone counts too. */
function saysNone(words, from) {
	const at = valueStart(words, from);
	const word = words[at];
	if (!word || SENTENCE_ENDS.has(word.text) || word.text === "]") return at > from && textAt(words, at - 1) !== ":";
	if (word.text === "no" && (words[at + 1]?.kind !== "word" || /^(?:response|block|depend|prereq|one$)/.test(textAt(words, at + 1)))) return true;
	if (word.text === "not") return /^(?:blocked|applicable|deferred|set)$/.test(textAt(words, at + 1));
	let value = "";
	return words.slice(at, at + 5).some(({ text }) => NONE.has(value += text));
}
/** Reads the value that starts at `from`. The first priority and size hold, and the latest date. */
function readField(passage, field, from) {
	const { words, findings } = passage;
	const at = valueStart(words, from);
	if (!words[at] || saysNone(words, from)) return;
	if (field === "priority") findings.reading.priority ??= priorityOfValue(shortValue(passage, at));
	else if (field === "size") findings.reading.size ??= sizeOfValue(shortValue(passage, at));
	else if (field === "deferredUntil") readDeferral(passage, at);
}
/** The value without the remark or the next label that follows it. */
function shortValue({ line, words, phrases }, from) {
	const limit = sentenceEnd(words, from);
	let end = from + 1;
	for (; end < limit; end++) {
		const { text } = words[end];
		if (/^[(,:)\]]$/.test(text) || DASHES.has(text) && words[end].after) break;
		if (textAt(words, phraseAt(phrases, words, end)?.end ?? -1) === ":") break;
	}
	return line.text.slice(words[from].start, words[end - 1].end).slice(0, LONGEST_VALUE);
}
function dateAt({ line, words }, at) {
	const start = words[at]?.start ?? line.text.length;
	return readDate(fold(line.text.slice(start, start + LONGEST_VALUE)).replaceAll("\"", ""));
}
function readDeferral(passage, from) {
	const { findings, words } = passage;
	let at = from;
	while (words[at]?.kind === "struck") at++;
	if (!words[at]) return;
	const date = dateAt(passage, at);
	const ids = words.slice(at, sentenceEnd(words, at)).flatMap(({ kind, text }) => kind === "reference" ? text : []);
	if (typeof date === "number") findings.defer(date);
	else if (ids.length > 0) findings.relate(null, "blockedBy", ids);
	else findings.defer(1e400);
}
/** A value that is nothing but numbers, as references: "Depends on: 60, 62". */
function bareNumbers({ words, place }, from) {
	const start = valueStart(words, from);
	const ids = [];
	let end = start;
	for (; end < words.length && !/^[.)\]]$/.test(textAt(words, end)); end++) {
		const { kind, text } = words[end];
		if (kind === "word" && /^[1-9]\d*$/.test(text)) ids.push(`${place.repo}#${text}`);
		else if (text === "/" || !(JOINERS.has(text) || text === ";")) return null;
	}
	return ids.length > 0 ? {
		ids,
		start,
		end,
		next: end,
		foreign: [],
		longRange: false
	} : null;
}
// src/core/text/prose/comment-lines.ts
const UNBLOCKED = /^(?:(?:update|status|edit) : )?(?:(?:this|it|it's|issue|task|pr|one|is|has|been|now|finally) )*(?:unblocked|no longer (?:blocked|on hold|waiting)|(?:not|isn't) (?:blocked|on hold) (?:anymore|any more|any longer)|off hold)(?: now| again)?(?:$| [-—,:(]| (?:since|as|because|now that|thanks)\b)|^(?:this is )?(?:now )?unblocked by\b/;
/** Reads a line that says that the task is free, or is the command for it. A denied phrase is read with its clause. */
function readLift(passage) {
	const { words, findings } = passage;
	if (textAt(words, 0) === "/" && textAt(words, 1) === "unblock") {
		const start = skipLeadIns(words, 2);
		if (words.length === 2) findings.lift("all");
		for (let at = start; at < words.length; at++) {
			if (words[at].kind !== "reference") continue;
			const run = readRun(passage, at, null);
			findings.lift(run.ids);
			at = run.end;
		}
		return;
	}
	const end = sentenceEnd(words, 0);
	const sentence = words.slice(0, end).map(({ text }) => text);
	if (end === 0 || textAt(words, end) === "?") return;
	if (sentence.some((text) => /^(?:once|when|if|after|until|but)$/.test(text))) return;
	const isInOtherLanguage = words[0].kind === "word" && hasOnly(written(passage, 0, end), ["unblocked"]);
	if (UNBLOCKED.test(sentence.join(" ")) || isInOtherLanguage) findings.lift("all");
}
/** A comment is a conversation, so only a phrase that opens a line counts, and those that go on from it. */
function opensComment({ passage, outcome, first }, { approach, phrase, start }) {
	const { words, line } = passage;
	if (!isBlocking(phrase.topic)) return false;
	if (outcome.startsWithPhrase) return true;
	if (phrase.follows) return words[first].kind === "reference" && start <= first + 8;
	if (textAt(words, 0) === "/" || approach.head > first + 4) return false;
	if (phrase.language) return approach.own || approach.head < first;
	const isMention = (word) => line.text[word.start - 1] === "@";
	const isPreamble = ({ kind, text }) => kind === "mark" || NOTICES.has(text) || /^(?:this|issue|task|pr|one|we|we're|it)$/.test(text);
	return words.slice(first, approach.head + 1).every((word) => isMention(word) || isPreamble(word));
}
/** "No longer blocked by #1", "no longer blocked on legal review". `from` and `to` enclose the phrase's words. */
function liftObjects(passage, objects, from, to) {
	const { words, findings } = passage;
	findings.lift(idsOf(objects));
	for (const at of objects.planIds) findings.liftName({
		kind: "id",
		text: words[at].planId.text
	});
	const [entry] = objects.entries;
	if (!isEmpty(objects) || !entry) return;
	const text = written(passage, valueStart(words, from), Math.min(entry.to, to));
	findings.liftName({
		kind: "title",
		text: text.replace(/ any ?more$/i, "")
	});
}
// src/core/text/languages/approach.ts
/** How many words of a clause are looked at on each side of its phrase. Some scripts count a character as a word. */
const FURTHEST$1 = 24;
/** The subject and the stance of a phrase in another language, from the words of its clause. */
function approachIn(language, passage, { phrase, start, end }) {
	const { words } = passage;
	const objects = phrase.follows ? referencesBefore(words, start) : start;
	const from = clauseStart$1(words, objects);
	const before = written(passage, from, objects);
	let rest = end;
	while (rest < end + FURTHEST$1 && !phrase.follows && isListed(words[rest])) rest++;
	let restEnd = rest;
	while (restEnd < rest + FURTHEST$1 / 2 && words[restEnd]?.kind === "word") restEnd++;
	const after = written(passage, rest, restEnd);
	const endsDenied = phrase.takes !== "clause" && has(after, "negations", language) && hasOnly(after, ["negations", "auxiliaries"], language);
	let stance = "stated";
	if (has(before, "doubts", language)) stance = "supposed";
	else if (has(before, "negations", language) || has(after, "endings", language) || endsDenied) stance = "denied";
	const other = words.slice(from, objects).findLastIndex(({ kind }) => kind === "reference");
	const own = other < 0 && has(before, "self", language);
	if (phrase.follows) return {
		stance,
		own,
		head: start - 1,
		...other >= 0 && { actor: words[from + other].text }
	};
	if (other >= 0) return {
		stance,
		own,
		head: from + other
	};
	const hasSubject = !own && !hasOnly(before, ["negations", "auxiliaries"], language);
	return {
		stance,
		own,
		head: hasSubject ? start - 1 : from - 1
	};
}
function isListed(word) {
	return word !== void 0 && (word.kind === "reference" || JOINERS.has(word.text));
}
function referencesBefore(words, start) {
	let first = start;
	for (let at = start - 1; at > start - FURTHEST$1 && isListed(words[at]); at--) if (words[at].kind === "reference") first = at;
	return first;
}
/** A clause starts after punctuation, or after the "and" that follows another clause's references. */
function clauseStart$1(words, end) {
	let at = end;
	for (; at > end - FURTHEST$1 && at > 0; at--) {
		const word = words[at - 1];
		if (word.kind === "mark" && word.text !== "'") break;
		if (JOINERS.has(word.text) && words[at - 2]?.kind === "reference" && words[at]?.kind !== "reference") break;
		if (word.kind === "struck") break;
	}
	return at;
}
// src/core/text/prose/stance.ts
const FURTHEST = 8;
const SELF = /* @__PURE__ */ new Set([
	"this",
	"we",
	"i",
	"we're",
	"i'm"
]);
function approachTo(words, start) {
	let stance = "stated";
	let head = start - 1;
	for (; head >= 0 && head >= start - FURTHEST; head--) {
		head = beforeAside(words, head);
		if (words[head].kind !== "word") break;
		const text = textAt(words, head);
		if (SELF.has(text) || text === "one" && textAt(words, head - 1) === "this") break;
		if (NEGATIONS.has(text)) stance = textAt(words, head + 1) === "only" ? stance : "denied";
		else if (REMOVALS.has(text) && textAt(words, start) === "dependency") stance = "denied";
		else if (PAST.has(text)) stance = stance === "denied" ? stance : "past";
		else if (HEDGES.has(text)) stance = stance === "stated" ? "hedged" : stance;
		else if (!AUXILIARIES.has(text)) break;
	}
	const subject = ISSUE_NOUNS.has(textAt(words, head)) && words[head + 1]?.kind === "word" ? skipNouns(words, head) : head;
	const own = SELF.has(textAt(words, subject));
	if (stance === "stated" || stance === "hedged") stance = frameOf(words, own ? subject : head) ?? stance;
	if (stance === "stated" && hasNegativeSubject(words, head)) stance = "denied";
	if (stance === "stated" && followsCondition(words, own ? subject : head)) stance = "hedged";
	return {
		stance,
		head,
		own
	};
}
/** Steps back over an aside within a verb, as in "is not, however, blocked by". */
function beforeAside(words, at) {
	if (textAt(words, at) !== ",") return at;
	let comma = at - 1;
	while (comma > at - 5 && words[comma]?.kind === "word") comma--;
	if (textAt(words, comma) !== ",") return at;
	return /^(?:not|never|longer|was|were|is|are|\w+n't)$/.test(textAt(words, comma - 1)) ? comma - 1 : at;
}
/** "Nothing in this PR depends on…", "no other task needs…". */
function hasNegativeSubject(words, head) {
	for (let at = head; at > head - FURTHEST && words[at]?.kind === "word"; at--) {
		const text = textAt(words, at);
		if (/^(?:nothing|none|nobody|neither|no)$/.test(text)) return at < head && isOpening(words, at);
		if (/^(?:and|but|so|because|since|until|as|though|is|are|has|have|we|i)$/.test(text)) break;
	}
	return false;
}
/** "If we pick the second design, this depends on…". "If I'm right" and "if so" only soften a statement. */
function followsCondition(words, subject) {
	const comma = subject - (textAt(words, subject - 1) === "then" ? 2 : 1);
	if (textAt(words, comma) !== ",") return false;
	let at = comma;
	while (at > comma - 16 && words[at - 1] && words[at - 1].kind !== "mark") at--;
	return /^(?:if|unless)$/.test(textAt(words, at)) && !/^(?:i|i'm|so)$/.test(textAt(words, at + 1));
}
function skipNouns(words, from) {
	return ISSUE_NOUNS.has(textAt(words, from - 1)) ? from - 2 : from - 1;
}
/** What the words before the subject make of the sentence: "if this…", "is this…", "I don't think this…". */
function frameOf(words, subject) {
	const isExample = (index) => /^(?:e\.g\.|example)$/.test(textAt(words, index));
	if (isExample(subject) || /^[,:]$/.test(textAt(words, subject)) && isExample(subject - 1)) return "supposed";
	if (textAt(words, subject) === ":" && PAST.has(textAt(words, subject - 1))) return "past";
	if (/^(?:if|unless|whether)$/.test(textAt(words, subject))) return "supposed";
	if (words[subject]?.kind === "mark" || textAt(words, subject) === "and") return null;
	let before = subject - 1;
	if (/^(?:the|an?)$/.test(textAt(words, before))) before--;
	const text = textAt(words, before);
	const inverted = words[before - 1]?.kind !== "word" || /^(?:if|whether|unless|when|whenever)$/.test(text);
	if (SUPPOSITIONS.has(text) && inverted) return "supposed";
	if (PAST.has(text) && text !== "after" && text !== "once" && words[before - 1]?.kind !== "word") return "past";
	if (!OPINIONS.has(text)) return null;
	while (OPINIONS.has(textAt(words, before)) && before > subject - FURTHEST) before--;
	return NEGATIONS.has(textAt(words, before)) ? "denied" : null;
}
/** Whether a clause or a label may start at `start`. */
function isOpening(words, start) {
	let at = start;
	while (at > start - 3 && words[at].after !== "symbol" && QUALIFIERS.has(textAt(words, at - 1))) at--;
	return words[at].after === "symbol" || words[at - 1]?.kind !== "word";
}
/** Whether the words at `at` name the issue whose body this is. `strict` wants nothing more in the clause. */
function namesSelf(words, at, strict) {
	const text = textAt(words, at);
	if (!strict && /^(?:we|us|starting|merging)$/.test(text)) return words[at + 1]?.kind !== "reference";
	if (text === "work" && /^(?:starts|begins|can|on)$/.test(textAt(words, at + 1))) return !strict;
	if (text !== "this") return false;
	const next = words[at + 1];
	return !strict || next?.kind !== "word" || ISSUE_NOUNS.has(next.text);
}
/** Whether the clause that goes on at `from` ends in a question mark. "Depends on #1, can you look?" states its link. */
function isQuestion(words, from) {
	for (let at = from; at < from + 16 && words[at]; at++) {
		const { text, kind, close } = words[at];
		if (text === "?") return at > from;
		if (close >= 0) at = close;
		else if (kind === "mark" && !(text === "," && words[at + 1]?.kind === "reference")) break;
		else if (/^(?:so|but|and)$/.test(text) && words[at + 1]?.kind === "word") break;
	}
	return false;
}
// src/core/text/prose/clause.ts
const ADDS = /^(?:add|implement|introduce|build)s?$/;
/** Adds the subject and stance to a match. Null where its words have another sense in this sentence. */
function toClause(scan, match) {
	const { passage, subjects } = scan;
	const { words, line } = passage;
	const { phrase, start, end } = match;
	if (phrase.topic === "status" || phrase.topic === "stackedOn" && !passage.pullRequest) return null;
	const isNumbered = words[start + 1]?.kind === "word" && /^\d/.test(textAt(words, start + 1));
	if (phrase.use === "noun" && ISSUE_NOUNS.has(textAt(words, start)) && isNumbered) return null;
	const before = textAt(words, start - 1);
	if (words[start].after === "hyphen" && !/^(?:hard|non|soft)$/.test(before)) return null;
	if (words[end]?.after === "hyphen" || hasOtherSense(words, match)) return null;
	const afterNote = words[end] && words[end].close >= 0 ? words[end].close + 1 : end;
	const bold = line.bold?.end === words[end - 1].end;
	const labelled = textAt(words, afterNote) === ":" || bold && isOpening(words, start);
	const approach = phrase.language ? approachIn(phrase.language, passage, match) : approachTo(words, start);
	if (phrase.topic === "stackedOn" && addsOnTop(words, match)) approach.own = true;
	const opening = isOpening(words, start) || labelled && subjects.hasPhrase && words[start].capital;
	if (phrase.use === "item" && (start !== scan.first || scan.section?.topic !== phrase.topic)) return null;
	if ((phrase.use === "opener" || phrase.use === "state") && !hasNoOtherSubject(scan, match, approach)) return null;
	if (phrase.weak && textAt(words, end - 1) === "pending" && !namesCause(words, end)) return null;
	if (phrase.use === "state" && words[end]?.kind === "word" && !CAUSES.has(textAt(words, end))) return null;
	if (phrase.use === "title" && !labelled) return null;
	if ((phrase.use === "noun" || phrase.use === "title") && !opening && !subjects.adjacent(approach)) {
		if (approach.stance === "stated" || !labelled) return null;
	}
	let stance = subjects.stanceOf(approach, match);
	const note = words.slice(end, Math.min(afterNote, end + 8));
	if (labelled && isBlocking(phrase.topic) && note.some(({ text }) => HEDGES.has(text) || NEGATIONS.has(text))) stance = "denied";
	if (stance === "stated" && !labelled && isQuestion(words, end)) stance = "supposed";
	if (stance === "past" && phrase.topic === "discoveredFrom") stance = "stated";
	if (stance === "hedged" && !isBlocking(phrase.topic) && phrase.topic !== "stackedOn") stance = "stated";
	return {
		phrase,
		start,
		end,
		approach,
		stance,
		labelled,
		subject: subjects.subjectOf(approach, match, labelled)
	};
}
function hasNoOtherSubject({ passage, subjects }, { phrase, end }, approach) {
	const { words, ordinal } = passage;
	const { head, own } = approach;
	if (own || words[head]?.kind !== "word" || words[head + 1].after === "symbol" || subjects.adjacent(approach)) return true;
	const text = textAt(words, head);
	const determiner = textAt(words, head - 1);
	if (phrase.topic === "blocks" && textAt(words, end - 1) !== "to") {
		if (determiner === "this" || text === "it" || WORK_NOUNS.has(text) && determiner !== "the") return true;
		const isPlain = words[end]?.kind === "reference" && words[end + 1]?.kind !== "word";
		if (ordinal === 0 && isPlain && /^(?:is|are)$/.test(textAt(words, head + 1))) return true;
	}
	if (phrase.tail.length > 0 || phrase.topic === "blocks") return /^(?:so|please|let's)$/.test(text);
	return /^(?:status|it|and|but|so|branch|pr|work|implementation|patch|changes|draft)$/.test(text);
}
/** Whether it is the pull request that puts something on top of another: "This PR sketches retries on top of #9". */
function addsOnTop(words, { start, end }) {
	if (textAt(words, end - 2) !== "top") return false;
	const before = words.slice(sentenceStart(words, start), start).map(({ text }) => text);
	if (before.some((text) => NEGATIONS.has(text) || HEDGES.has(text) || SIDE_ISSUES.has(text))) return false;
	return /^an?$/.test(before[0] ?? "") && before.length <= 4 && WORK_NOUNS.has(before.at(-1)) || before.slice(-9).some((text) => ADDS.test(text)) || /^this (?:pr |change |patch |branch )?[a-z]+s /.test(before.join(" ")) && !before.some((text) => FINITE_VERBS.has(text) && text !== "is");
}
function namesCause(words, from) {
	const at = skipLeadIns(words, textAt(words, from) === ":" ? from + 1 : from);
	const cause = words.slice(from, from + 3);
	if (words[at]?.kind === "reference" || words[at]?.planId) return true;
	return cause.some(({ text }) => AWAITED.has(text)) && !words.slice(from, from + 5).some(({ text }) => FINITE_VERBS.has(text) || text === "are");
}
/** "Code blocks", "first fix attempt", "noticed while waiting for", "as required by", "reverts part of", "was added as part of". */
function hasOtherSense(words, { phrase, start, end }) {
	const [before, text] = [textAt(words, start - 1), textAt(words, start)];
	if (text.startsWith("block") && phrase.weak) return BLOCK_KINDS.has(before);
	if (text === "first" && phrase.weak) return words[end]?.kind === "word" && !isLeadIn(words[end]);
	if (text === "waiting" && before === "while") return !PAUSES.has(textAt(words, start - 2));
	if (text === "required") return before === "as";
	if (text !== "part") return false;
	if (before === "as") return /ed$|^(?:done|built|made|found|out|in)$/.test(textAt(words, start - 2));
	return /^(?:reverts?|undoes|which|what|that|this|the|any)$/.test(before);
}
/**
* How clearly a clause is about the task of its line. References straight after a phrase count whatever the subject is,
* but "requests are blocked by the proxy from #26" must give neither a link nor a name.
*/
function certaintyOf(scan, clause) {
	const certainty = certaintyInSentence(scan, clause);
	const isImplied = !clause.approach.own && !clause.labelled && clause.phrase.use !== "state";
	return certainty === "sure" && isImplied && scan.passage.isDigression ? "likely" : certainty;
}
function certaintyInSentence(scan, { approach, start, labelled, phrase }) {
	const { words, line, part } = scan.passage;
	const { head, own } = approach;
	const from = Math.max(scan.first, sentenceStart(words, start));
	const text = textAt(words, head);
	if (scan.subjects.followsObject(head) && phrase.holds && !labelled && (phrase.use === "state" || text !== "and")) return "unlikely";
	if (own) return /^(?:while|as|because)$/.test(textAt(words, head - 1)) && text !== "this" ? "unlikely" : "sure";
	if (part !== "title" && words.slice(from, start).some(({ planId }) => planId) && !scan.previous) return "unlikely";
	const isQualified = labelled && phrase.use === "noun" && text !== "release" && isOpening(words, start);
	if (words[head]?.kind === "word" && head >= from && words[head + 1].after !== "symbol" && !isQualified) {
		if (/^(?:and|but|so)$/.test(text)) return scan.previous ?? (textAt(words, from) === "this" ? "likely" : "unlikely");
		if (text === "draft" || textAt(words, head - 1) === "these" && text === "changes") return "likely";
		if (text === "status" || labelled && NOTICES.has(text)) return "sure";
		const determiner = head === from ? "" : textAt(words, head - 1);
		if (WORK_NOUNS.has(text) || ISSUE_NOUNS.has(text)) {
			if (determiner === "this") return "sure";
			const isOtherThing = /^(?:requests?|bugs?|items?)$|s$/.test(text.replace("progress", ""));
			return /^(?:|the|further|all)$/.test(determiner) && !isOtherThing ? "likely" : "unlikely";
		}
		if (determiner === "this") return SYMPTOMS.has(text) || MACHINERY.has(text) ? "unlikely" : "likely";
		return text === "it" && head === from ? "likely" : "unlikely";
	}
	if (head >= from && words[head].kind !== "mark" && words[head].kind !== "word") return words[head].kind === "code" ? "unlikely" : words[head].kind === "struck" ? "sure" : "likely";
	const isItem = line.depth > 0 && scan.section?.topic !== "status" && scan.section?.topic !== "blockedBy";
	const before = words.slice(from, head + 1).filter(({ kind }) => kind !== "mark");
	if (before.length === 0 && textAt(words, from - 1) === ";") return "likely";
	if (before.length === 0) return phrase.use === "state" && (isItem || line.checked !== null) ? "likely" : "sure";
	const label = phraseAt(scan.passage.phrases, words, from);
	if (label?.phrase.topic === "status" && label.end === head) return "sure";
	if (before.every((word) => NOTICES.has(word.text)) || labelled && !isItem) return "sure";
	if (part === "title") return /^[([]$/.test(text) ? "sure" : "likely";
	if (scan.previous) return scan.previous;
	return !isItem || scan.subject !== null || labelled || NOTICES.has(textAt(words, from)) ? "likely" : "unlikely";
}
// src/core/text/prose/scan.ts
/** Whether the references start the line. */
function leadsLine({ passage, first }, run) {
	return run !== null && run.start === skipLeadIns(passage.words, first);
}
/** Whether nothing but "this is" and the like comes before a phrase in its line. */
function opensLine({ first }, { head, own }) {
	return head < first || own && head <= first + 2;
}
// src/core/text/prose/names.ts
const LONGEST_ID_RANGE = 100;
/** How many words of a cause are looked at. */
const LONGEST_CAUSE = 12;
/** What a template leaves, and what refers to words elsewhere: "TBD", "#XXX", "these", "until that lands". */
const PLACEHOLDER$1 = /^(?:tb[adc]|to ?do|to be (?:determined|decided|filled)|x+|n+|unknown|list|describe|link|add any|any|what|e\.g\.|issue numbers?|false|closes|fixes|resolves|then|that|it|this|those|these|they|them|both|your?|the (?:following|above|below))\b(?!-)|^[[<{(]|#(?:[a-z_?<[{(.…]|0+\b|\s*$)|\?$/i;
const NO_BLOCKER = /\b(?:none|nothing|n\/a|immediately|independent(?:ly)?|stand-?alone|unblocked)\b|\b(?:no|any|zero) (?:\w+ ){0,2}(?:block|depend|prereq|issues|tasks|impediments)|^(?:ready|can|all (?:clear|resolved|done))\b/i;
/** After a word for a state, these add nothing: "Blocked: yes", "on hold for now". */
const NO_CAUSE = /^(?:yes|true|(?:for )?now|again|for the (?:moment|time being)|at the moment)$|^[)\],]/i;
const BEFORE_STARTING = /\bbefore (?:\w+ ){0,3}(?:start|begin|proceed)|\bfirst$/i;
const RESOLVED = /[✅✔✓☑]|\balready\b|[-—–(:,] ?(?:now |all )?(?:resolved|done|received|granted|approved|obtained|cleared|lifted|mitigated)\b|\(all complete/iu;
/** A dependency that is other work, though it has no number: "the billing epic", "Search must be merged first". */
const OTHER_WORK = /^(?!.*\b(?:from|in|of|by|exist\w*)\b).*\w (?<!(?:this|parent|an?|each|per|the|same|one|first|known) )(?:epic|issue|ticket|PR|pull request)(?: completion| first)?$|\b(?:(?:must|needs? to|has to|should) (?:be (?:merged|completed?|finished|done|implemented)|land) first|(?:epic|issue|ticket|PR|task)s? (?:must|needs? to|has to) be (?:merged|completed?|finished|done))\b|^(?:completion of )?all (?:the )?(?:previous|prior|preceding|earlier|other) (?:\w+ )?(?:tasks|issues|stories)\b|所有(?:前置|其他|前面的?)任务/i;
const TRACKER = /\/(?:issues?|browse|merge_requests|pulls?|tickets?|bugs?|show_bug)\b/;
function recordNames(passage, statement, objects, type) {
	const { findings, line, part } = passage;
	const { phrase, certainty, start, from } = statement;
	if (certainty === "unlikely" || line.checked === true) return;
	const quoted = (start === from ? line.text : sentenceAround(passage, start)).slice(0, 1e3);
	const isExplicit = part !== "comment" || phrase.holds === "plainly" && phrase.use !== "noun";
	const mayBind = type === "blockedBy" && isExplicit && !RESOLVED.test(quoted);
	const name = (named, binding) => {
		if (named || mayBind) findings.name({
			type,
			name: named,
			line: quoted,
			binding: binding && mayBind
		});
	};
	if (isEmpty(objects)) return nameWords(passage, statement, objects, name);
	nameIds(passage, statement, objects, name);
	nameAddresses(passage, statement, objects, name);
	if (!phrase.holds || phrase.takes === "clause") return;
	for (const entry of objects.entries) {
		const isAdded = /^(?:and|&|\+|plus)$/.test(textAt(passage.words, entry.from - 1)) && objects.runs.some(({ next }) => entry.from > next && entry.from <= next + 2);
		if (!/^, (?:see|tracked|filed|reported|namely)$/i.test(written(passage, entry.to, entry.to + 2)) && (isAdded || isAwaited(passage, entry.from, entry.to))) name(title(written(passage, entry.from, entry.to)), true);
	}
}
function title(text) {
	return {
		kind: "title",
		text
	};
}
function nameIds(passage, { phrase, certainty }, { planIds }, name) {
	const { words } = passage;
	const retracted = planIds.length > 0 && /^(?:is|are)$/.test(textAt(words, planIds.at(-1) + 1)) && isRetracted(passage, planIds.at(-1) + 1);
	for (const at of retracted ? [] : planIds) {
		const { text, firm } = words[at].planId;
		if (isRetracted(passage, at + 1)) continue;
		const last = RANGE_WORDS.has(textAt(words, at + 1)) ? words[skipLeadIns(words, at + 2)]?.planId : null;
		const range = last ? idsBetween(text, last.text, LONGEST_ID_RANGE) : [text];
		const binding = firm || phrase.holds === "plainly" && certainty === "sure";
		for (const id of range ?? [text]) name({
			kind: "id",
			text: id
		}, binding);
		if (!range) name(title(`${text} to ${last.text}`), binding);
	}
}
/** Another tracker's ticket, `#12-B`, or a page. */
function nameAddresses(passage, { phrase }, { runs }, name) {
	for (const at of runs.flatMap((run) => run.foreign)) {
		const text = written(passage, at, at + 1);
		const address = passage.words[at].href ?? text;
		if (address.includes("//redirect.github.com/") || /^#0+$/.test(text)) continue;
		const isTask = /^#\d/.test(text) ? !(phrase.weak && phrase.use === "verb") : TRACKER.test(address);
		name({
			kind: text.startsWith("#") ? "id" : "title",
			text
		}, isTask || phrase.holds !== void 0);
	}
}
/** A statement with no reference and no id. */
function nameWords(passage, statement, objects, name) {
	const { words, findings } = passage;
	const { phrase, certainty, isValue } = statement;
	if (saysNone(words, statement.from)) return;
	const from = valueStart(words, statement.from);
	const to = wordsEnd(passage, from, statement.to, objects.stop);
	const text = written(passage, from, to);
	if (from >= to || NO_CAUSE.test(text) || phrase.use === "state" && (objects.stop ?? 1e400) <= from + 3) {
		if (standsAlone$2(passage, statement)) name(null, true);
		return;
	}
	const date = phrase.dates && dateAt(passage, from);
	if (typeof date === "number" && passage.part === "body") {
		if (certainty === "sure") findings.defer(date);
		return;
	}
	if (namesNothing(passage, statement, from, text)) return;
	const isStep = passage.line.depth > 0 && textAt(words, statement.start) === "wait" || /\busers?\b/i.test(text);
	const isPrecondition = certainty === "sure" && !isStep && BEFORE_STARTING.test(text) && isAwaited(passage, from, to);
	const mayBeTitle = textAt(words, from - 1) === "\"" || words[from].capital;
	if (phrase.weak && !phrase.holds && !isPrecondition && !isValue && !mayBeTitle) return;
	const binding = isPrecondition || binds(passage, statement, from, to);
	const titles = titlesIn(passage, statement.from, to, objects);
	for (const each of titles) name(title(each), binding);
	if (titles.length > 0 && titles[0] !== text) name(title(text), false);
}
/** Where the words end, less their punctuation and the small words that lead to the next phrase. */
function wordsEnd({ words }, from, end, stop = 1e400) {
	let to = Math.min(end, stop);
	const isSmall = (text) => stop < end && (AUXILIARIES.has(text) || /^(?:and|but|this)$/.test(text));
	while (to > from && (/^[.!,;:(—-]$/.test(textAt(words, to - 1)) || isSmall(textAt(words, to - 1)))) to--;
	return to;
}
/** "On hold." and "Status: Waiting", but not the label "Blocked by". */
function standsAlone$2({ words }, { phrase, certainty, start }) {
	if (certainty !== "sure" || !phrase.holds || !(phrase.use === "state" || phrase.language && phrase.use === "verb")) return false;
	return phrase.holds === "plainly" || words.slice(Math.max(0, start - 2), start).some(({ text }) => text === "status");
}
function namesNothing(passage, { phrase, from: after, to }, from, text) {
	const { words, line } = passage;
	const first = textAt(words, from);
	if (/[<{]/.test(line.text[words[from].start - 1] ?? "") || textAt(words, from - 1) === "[" && from > after || PLACEHOLDER$1.test(text) || NO_BLOCKER.test(text) || textAt(words, to) === "?") return true;
	if (NEGATIONS.has(first) && first !== "no" || HEDGES.has(first) || isRetracted(passage, from)) return true;
	return !(phrase.dates ? /[\p{L}\p{N}]/u : /\p{L}/u).test(text);
}
/** The titles that the words may be: each quotation, each capitalised entry of a list, or all before a remark. */
function titlesIn(passage, after, to, { entries }) {
	const { words } = passage;
	const quotations = [];
	for (let at = after; at < to; at++) {
		const word = words[at];
		if (word.close >= 0 && /^["']$/.test(word.text)) {
			quotations.push(written(passage, at + 1, word.close));
			at = word.close;
		} else if (word.kind !== "mark" && word.text !== "and" && skipLeadIns(words, at) === at) break;
	}
	if (quotations.length > 0) return quotations;
	const from = valueStart(words, after);
	const starts = entries.map((entry) => valueStart(words, entry.from));
	if (starts.length > 1 && textAt(words, entries[0].to) === "," && starts.every((at) => words[at]?.capital)) return entries.map((entry, index) => written(passage, starts[index], Math.min(entry.to, to)));
	let end = from + 1;
	while (end < to && !(words[end].after && (textAt(words, end) === "(" || DASHES.has(textAt(words, end))))) end++;
	return [written(passage, from, textAt(words, from - 1) === "(" && textAt(words, end - 1) === ")" ? end - 1 : end)];
}
/** Whether the words block the task even if no issue has them as its title. */
function binds(passage, { phrase, certainty, isValue, start }, from, to) {
	const { words, line, part } = passage;
	if (!phrase.holds) return certainty === "sure" && part === "body" && OTHER_WORK.test(written(passage, from, to));
	if (part === "title" && start === 0) return phrase.holds === "plainly" && phrase.use !== "noun" && isAwaited(passage, from, to);
	if (isValue && certainty === "sure" && !phrase.weak) return true;
	const cause = words.slice(from, Math.min(to, from + LONGEST_CAUSE)).map(({ text }) => text);
	if (phrase.holds === "loosely" && (phrase.takes !== "clause" && hasVerb(cause) || cause.includes(".."))) return false;
	if (isAwaited(passage, from, to)) return true;
	if (certainty !== "sure" || phrase.weak || cause.some((text) => MACHINERY.has(text))) return false;
	if (phrase.use === "state" && /^(?:for|at|while|as)$/.test(cause[0])) return false;
	if (phrase.holds === "plainly") return true;
	const opening = words.slice(Math.max(0, start - 4), start).map(({ text }) => text);
	if (opening.includes("this") || opening.includes("status") || phrase.language) return !phrase.language;
	return !(textAt(words, from - 1) === "for" || textAt(words, start).startsWith("can")) && line.depth === 0 && line.heading === 0 && part !== "title";
}
function hasVerb(cause) {
	for (const text of cause) {
		if (/^(?:[,(—-]|which|that|who|because|since|so|as|until|before)$/.test(text)) break;
		if (FINITE_VERBS.has(text) || /^(?:are|takes|causes|makes|fails|hangs|times|when)$/.test(text)) return true;
	}
	return false;
}
function isAwaited(passage, from, to) {
	const end = Math.min(to, from + LONGEST_CAUSE);
	const cause = passage.words.slice(from, end);
	if (MACHINERY.has(cause[0]?.text ?? "") && !AWAITED.has(cause[1]?.text ?? "")) return false;
	const isMeant = (text, at) => AWAITED.has(text) && !MACHINERY.has(cause[at + 1]?.text ?? "");
	return cause.some(({ text }, at) => isMeant(text, at)) || has(written(passage, from, end), "awaited");
}
/** Returns whether the statement gave this issue a link. */
function record$2(passage, statement, objects) {
	const { findings } = passage;
	const { phrase, subject, isDirect } = statement;
	const { topic } = phrase;
	const ids = idsOf(objects);
	if (topic === "stackedOn") {
		if (findings.isOwn(subject)) findings.stackOn(ids);
		return false;
	}
	if (!isLinkType(topic)) return false;
	const isPlain = isDirect && phrase.use !== "state" && !(phrase.weak && statement.start === statement.from);
	const related = findings.relate(subject, topic, isPlain ? objects.runs[0].ids : []);
	const inferred = findings.relate(subject, topic, ids, "inferred");
	if (findings.isOwn(subject)) {
		if (objects.runs.some((run) => run.longRange)) {
			const line = sentenceAround(passage, statement.start);
			findings.name({
				type: "blockedBy",
				name: {
					kind: "title",
					text: line
				},
				line,
				binding: true
			});
		}
		if (topic === "blockedBy" || topic === "blocks") recordNames(passage, statement, objects, topic);
	}
	return related || inferred;
}
// src/core/text/prose/clause-objects.ts
const CODE = /^(?:in|from|for|my|branch|code|changes|commits?|done|made|started|introduced|first|last|latest)$/;
function readClauseObjects(scan, clause, direct, certainty) {
	const { passage, outcome } = scan;
	const { words, findings } = passage;
	const { phrase, start, end, approach, subject, stance, labelled } = clause;
	const to = phrase.tail.length > 0 ? tailStart(words, phrase, end) : valueEnd(passage, clause);
	const counts = stance === "stated" && (scan.none !== phrase.topic || labelled && start > scan.first);
	const numbers = !direct && labelled && isBlocking(phrase.topic) && !phrase.dates ? bareNumbers(passage, end + 1) : null;
	const meant = phrase.tail.length > 0 && to <= end + 2 && textAt(words, end) !== "it" ? scan.subjects.antecedent(end) : null;
	const first = direct ?? numbers ?? (meant && {
		...meant,
		end: to,
		next: to
	});
	let objects = {
		runs: first ? [first] : [],
		planIds: [],
		entries: [],
		next: first?.next ?? end
	};
	const lifts = passage.part === "comment" && stance === "denied" && phrase.topic === "blockedBy";
	if ((counts || lifts) && looksFurther(scan, clause, first, certainty)) {
		const wary = phrase.weak === true && !phrase.holds && !labelled && scan.section?.topic !== phrase.topic || phrase.topic === "parent";
		const found = readObjects(passage, {
			phrase,
			from: end,
			direct: first,
			wary,
			titled: labelled && phrase.holds !== void 0 && textAt(words, to - 3) === "(" && isMember(words[to - 2]),
			...phrase.tail.length > 0 && { to }
		});
		objects = first || isObject(scan, clause, found, wary) ? found : {
			...objects,
			next: found.next
		};
	}
	if (lifts) liftObjects(passage, objects, end, to);
	const statement = {
		phrase,
		subject,
		certainty: scan.isPart ? "unlikely" : certainty,
		start,
		from: end,
		to,
		isDirect: first !== null && !meant,
		isValue: labelled && (phrase.use !== "state" || certainty === "sure")
	};
	const isPossessive = phrase.topic === "stackedOn" && first !== null && textAt(words, first.end) === "'" && !/^(?:branch|changes|commits?)$/.test(textAt(words, first.end + 2));
	if (counts && !isPossessive) {
		const related = record$2(passage, statement, objects) && !isEmpty(objects);
		outcome.isLink ||= related && opensLine(scan, approach) && idsOf(objects).length > 0;
		if (related && !findings.isOwn(subject)) outcome.leadIsSubject = true;
	} else if (direct && stance !== "hedged" && stance !== "supposed" && phrase.topic === "blockedBy") return readReplacement(passage, statement, direct) ?? objects;
	return objects;
}
/** Where the words end that may name a blocker. In a title, what follows "[Blocked]" or "Blocked:" is the task's name. */
function valueEnd({ words, part }, { phrase, start, end }) {
	if (part === "title" && phrase.use === "state" && words[end]?.kind === "mark" && start <= 1) return end;
	const stop = sentenceEnd(words, end);
	for (let at = start - 1; at >= 0 && at > start - 4; at--) if (words[at].close >= end) return Math.min(stop, words[at].close);
	return stop;
}
/** Whether references further on in the clause may be objects too. */
function looksFurther({ passage, isPart }, clause, direct, certainty) {
	const { phrase, end, labelled, start, approach } = clause;
	const { words, part } = passage;
	if (direct) return isBlocking(phrase.topic);
	if (phrase.topic === "stackedOn" ? phrase.weak : !isBlocking(phrase.topic) && phrase.topic !== "parent") return false;
	if (isPart && !approach.own) return false;
	const rest = words.slice(end, sentenceEnd(words, end));
	const ordersWork = rest.some(({ text }, at) => text === "lands" || /^(?:merged|landed)$/.test(text) && /^(?:be|being|is)$/.test(textAt(rest, at - 1)));
	if (certainty === "unlikely" && !ordersWork) return false;
	if (part === "title" && phrase.use !== "verb" && start <= 1) return Boolean(words[valueStart(words, end)]?.planId) && phrase.use === "noun" && !phrase.holds;
	return labelled || phrase.use !== "noun";
}
/** Whether what was found further on is what the phrase is about. */
function isObject({ passage: { words } }, clause, found, wary) {
	const { phrase, start, end, approach, labelled } = clause;
	const firstAt = Math.min(found.runs[0]?.start ?? 1e400, found.planIds[0] ?? 1e400);
	if (firstAt === 1e400 || labelled) return true;
	const leadUp = words.slice(end, firstAt);
	if (phrase.topic === "stackedOn") {
		const isCode = leadUp.every((word) => word.kind === "mark" || isLeadIn(word) || WORK_NOUNS.has(word.text) || CODE.test(word.text));
		if (leadUp.some(({ text }) => REPORTS.has(text))) return false;
		return isCode || leadUp.at(-1)?.text === "(" || /^(?:pr|branch)$/.test(leadUp.at(-1)?.text ?? "");
	}
	const isProgram = phrase.topic === "blocks" ? textAt(words, start).startsWith("block") && phrase.weak : phrase.holds === "loosely" && !approach.own;
	const isTitle = phrase.topic === "blocks" && /^(?:page|screen|settings) \($/.test(`${leadUp.at(-2)?.text} ${leadUp.at(-1)?.text}`);
	if (isProgram && !isTitle && leadUp.some(({ text }) => MACHINERY.has(text))) return false;
	const rest = words.slice(found.next, sentenceEnd(words, found.next));
	if (phrase.topic === "parent") return rest[0]?.kind !== "word";
	if (!wary || phrase.language || skipLeadIns(words, end) === firstAt) return true;
	return [...leadUp, ...rest].some(({ text }) => /^(?:first|before)$/.test(text) || COMPLETIONS.has(text) && text !== "in") || !(/^(?:we|i)$/.test(textAt(words, approach.head)) || /^(?:an?|more|some|better)$/.test(textAt(words, end)));
}
/** What takes the place of a run that was denied: "not blocked by #1 but by #2". */
function readReplacement(passage, statement, denied) {
	const { words } = passage;
	const { phrase } = statement;
	let turn = denied.start;
	while (turn < denied.next + 2 && !/^(?:but|only|just|now)$/.test(textAt(words, turn))) turn = Math.max(turn, words[turn]?.close ?? 0) + 1;
	const start = skipLeadIns(words, /^(?:by|on)$/.test(textAt(words, turn + 1)) ? turn + 2 : turn + 1);
	if (turn >= denied.next + 2 || words[start]?.kind !== "reference" || words[start + 1]?.kind === "word") return null;
	const run = readRun(passage, start, phrase);
	const objects = {
		runs: [run],
		planIds: [],
		entries: [],
		next: run.next
	};
	record$2(passage, statement, objects);
	return objects;
}
// src/core/text/prose/followers.ts
/** How many words a bracket before the phrase, or an addition after it, may have. */
const LONGEST_ASIDE = 12;
function readFollower(scan, clause, type) {
	const { passage, subjects, outcome } = scan;
	const { words, findings } = passage;
	const { phrase, approach, start, end, stance } = clause;
	const adjacent = subjects.adjacent(approach);
	const run = adjacent ?? (phrase.language ? null : subjects.antecedent(approach.head));
	if (stance !== "stated" && leadsLine(scan, adjacent)) outcome.leadIsSubject = true;
	if (stance !== "stated" || scan.none === type) return;
	if (words.slice(sentenceStart(words, start), start).some(({ text }) => /^(?:whichever|whoever|whatever|whether|if|unless)$/.test(text))) return;
	if (!run) return readFollowerOfWords(scan, clause, type);
	if (run.ids.includes(findings.self) || scan.section?.topic === "children" || isRetracted(passage, end)) return;
	const rest = words.slice(end, sentenceEnd(words, end));
	const ordersOthers = (word, at) => /^(?:then|before|for|antes|avant|de|da|do)$/.test(word.text) && rest[at + 1]?.kind === "reference" && rest[at + 1].text !== findings.self;
	if (rest.some(ordersOthers) || phrase.language && words[end]?.kind === "reference") return;
	outcome.answered = true;
	const subject = approach.actor ? [approach.actor] : subjects.besides(run);
	const objects = readObjects(passage, {
		phrase,
		from: end,
		direct: {
			...run,
			end,
			next: end
		},
		wary: true,
		to: phrase.language ? end : end + LONGEST_ASIDE
	});
	if (record$2(passage, {
		phrase,
		subject,
		certainty: "unlikely",
		start,
		from: end,
		to: end,
		isDirect: adjacent !== null,
		isValue: false
	}, objects) && leadsLine(scan, run)) outcome.isLink = outcome.leadIsSubject = true;
}
/** "The schema split (#12) must land first", "These must land first:", and what other languages put before their verb. */
function readFollowerOfWords(scan, clause, type) {
	const { passage, subjects, outcome } = scan;
	const { words, findings } = passage;
	const { phrase, approach, start, end } = clause;
	if (approach.actor) {
		if (has(written(passage, clauseStart$1(words, start), start), "self", phrase.language)) findings.relate([approach.actor], type, [findings.self]);
		return;
	}
	if (approach.own && !phrase.language) return;
	if (textAt(words, end) === ":" && end === words.length - 1) {
		outcome.introduces = {
			phrase,
			subject: subjects.line
		};
		return;
	}
	let from = clauseStart$1(words, start);
	if (textAt(words, from - 1) === ")") {
		const near = Math.max(0, from - LONGEST_ASIDE);
		const opening = words.slice(near, from).findIndex(({ close }) => close === from - 1);
		from = clauseStart$1(words, near + Math.max(0, opening));
	}
	const isAfter = textAt(words, end) === ":" || textAt(words, end) === "(";
	const objects = readObjects(passage, {
		phrase,
		from: isAfter ? end : from,
		direct: null,
		wary: true,
		to: isAfter ? end + LONGEST_ASIDE : start
	});
	const certainty = scan.isPart ? "unlikely" : "likely";
	if (isEmpty(objects) && !phrase.holds) return;
	record$2(passage, {
		phrase,
		subject: subjects.line,
		certainty,
		start,
		from,
		to: start,
		isDirect: false,
		isValue: false
	}, objects);
	outcome.answered ||= !isEmpty(objects);
}
// src/core/text/prose/sides.ts
/** Whether the clause's subject is this task, those who work on it, or left out. */
function isAboutTask({ terms, self }) {
	const [first = "", second = ""] = terms[0] === "the" ? terms.slice(1) : terms;
	if (first === "this") return self;
	if (/^(?:there|there's|makes)$/.test(first)) return terms.includes("no");
	if (/^(?:we|i|it|we'll|i'll|let's|best|better|ready|keep|keeping|leave|leaving|put|putting|marking|marked)$/.test(first)) return true;
	if (terms[0] === "the") return WORK_NOUNS.has(first) && second !== "of";
	return [
		AUXILIARIES,
		NEGATIONS,
		STARTS,
		PAUSES,
		OBLIGATIONS,
		WORK_NOUNS
	].some((set) => set.has(first));
}
/** In "Follows #12, and cannot start until it is merged", the references that "it" stands for. */
function antecedentOf(passage, at) {
	const { words } = passage;
	if (!/^(?:it|it's|that|that's|they|they're|those|both)$/.test(textAt(words, at))) return [];
	const from = Math.max(0, at - 40);
	const first = words.slice(from, at).findIndex(({ kind }) => kind === "reference");
	if (first < 0 || isClosed(words, from + first)) return [];
	const run = readRun(passage, from + first, null, at);
	return words.slice(run.next, at).some(({ kind }) => kind === "reference") ? [] : run.ids;
}
function sideOf(passage, from, to) {
	const { words, findings } = passage;
	const side = {
		terms: [],
		ids: [],
		planIds: [],
		self: false,
		leads: false,
		bare: true,
		points: false,
		past: false
	};
	for (let at = from; at < to; at++) {
		const word = words[at];
		const { text } = word;
		if (word.kind === "reference" || word.planId) {
			side.leads ||= side.bare && !side.self;
			const run = word.planId ? null : readRun(passage, at, null, to);
			if (word.planId) side.planIds.push(word.planId);
			else if (!isRetracted(passage, run.end) && !/^(?:alongside|like|unlike)$/.test(textAt(words, at - 1))) side.ids.push(...run.ids.filter((id) => id !== findings.self));
			side.self ||= run?.ids.includes(findings.self) ?? false;
			if (run) at = run.end - 1;
		} else if (word.close >= 0) {
			const isTitle = words[at - 1]?.kind === "reference" || words[at - 1]?.planId;
			const holdsReference = words[at + 1].kind === "reference" || words[at + 2]?.kind === "reference";
			const cites = word.close >= to - 1 && !side.terms.includes("can") && side.terms.some((term, index) => PRESENT.has(term) || term === "in" || index === 0 && term.endsWith("ing"));
			if (isTitle || cites || !holdsReference) at = word.close;
		} else if (word.kind === "word") {
			const next = words[at + 1];
			const isSelf = text === "this" && (next?.kind !== "word" || at + 1 === to || standsAlone$1(next));
			side.self ||= isSelf;
			side.bare &&= isSelf || isLeadIn(word) || JOINERS.has(text) || PLAN_STAGES.has(text);
			side.past ||= isPast(side.terms, text, words[at - 1]?.kind === "reference" || textAt(words, at - 1) === ")");
			side.terms.push(text);
		}
	}
	const isNamed = side.self || side.ids.length + side.planIds.length > 0;
	side.points = !isNamed && passage.line.text.endsWith(":") && side.terms.some((term) => /^(?:following|these)$/.test(term));
	side.bare &&= isNamed || side.points;
	return side;
}
/** Whether "this" before the word is the task, as in "this can" and "this issue" but not "this crash". */
function standsAlone$1({ text }) {
	return [
		ISSUE_NOUNS,
		WORK_NOUNS,
		AUXILIARIES,
		NEGATIONS,
		COMPLETIONS,
		STARTS,
		OBLIGATIONS,
		PAUSES,
		JOINERS
	].some((set) => set.has(text)) || /^(?:up|makes)$/.test(text);
}
/** "#83 landed" and "this started", but not "is merged", "to be done" or a bare "parked". */
function isPast(earlier, term, followsReference) {
	if (/^(?:was|were|had|did|didn't|wasn't|weren't|got|began|broke|went|came|became|took|couldn't)$/.test(term)) return true;
	if (!/[^e]ed$/.test(term) || earlier.some((word) => PRESENT.has(word) || MODALS.has(word))) return false;
	if (earlier.length === 0 && !followsReference) return !PAUSES.has(term) && !OBLIGATIONS.has(term) && !/^(?:scheduled|sequenced|unblocked)$/.test(term);
	return followsReference || /^(?:this|it|we|i)$/.test(earlier.at(-1) ?? "");
}
function isBoundary(words, at) {
	const { text, after } = words[at];
	if (text === ",") {
		const next = words[textAt(words, at + 1) === "and" ? at + 2 : at + 1];
		return !((next?.kind === "reference" || Boolean(next?.planId)) && words[at - 1]?.kind !== "word" || Boolean(next?.planId) && Boolean(words[at - 1]?.planId)) || words[at - 1]?.kind === "reference" && /^(?:can|must|should|needs|has|is|will)$/.test(textAt(words, at + 2)) && textAt(words, at - 2) !== ",";
	}
	return text === "and" && /^(?:before|after)$/.test(textAt(words, at + 1)) || SENTENCE_ENDS.has(text) || DASHES.has(text) && after !== null || /^(?::|but|so|because|since|which|otherwise|see)$/.test(text);
}
function clauseStart(words, end) {
	let depth = 0;
	for (let at = end - 1; at >= 0; at--) {
		const { text } = words[at];
		const isBracket = text === "(" || text === "[";
		if (text === ")" || text === "]") depth++;
		else if (isBracket && depth > 0) depth--;
		else if (isBracket || depth === 0 && isBoundary(words, at)) return at + 1;
		if (at < end - 40) return at;
	}
	return 0;
}
function clauseEnd(words, from) {
	const limit = Math.min(words.length, from + 40);
	for (let at = from; at < limit; at++) if (words[at].close >= 0) at = words[at].close;
	else if (/^[)\]]$/.test(textAt(words, at)) || isBoundary(words, at)) return at;
	return limit;
}
// src/core/text/prose/sequence.ts
/** By its main word. `before` and `after` are the other words of one such as "as soon as". */
const CONJUNCTIONS = /* @__PURE__ */ new Map([
	["after", { is: "after" }],
	["once", { is: "once" }],
	["when", { is: "once" }],
	["assuming", { is: "once" }],
	["soon", {
		is: "once",
		before: "as",
		after: "as"
	}],
	["until", { is: "until" }],
	["till", { is: "until" }],
	["before", { is: "before" }],
	["prior", {
		is: "before",
		after: "to"
	}],
	["ahead", {
		is: "before",
		after: "of"
	}],
	["order", {
		is: "before",
		before: "in",
		after: "to"
	}],
	["so", { is: "so" }],
	["without", { is: "without" }]
]);
/** "Leave this until…", but not "leave this open until…". */
const PUTS_OFF = /^(?:please |let's |best to |we (?:can|should) |i'll )?(?:leave|save|skip|shelve|ignore) (?:this|it)(?: one| issue| task| pr)?(?: alone| aside)?$/;
/** Records the links that a line states as an order of events. */
function readSequences({ passage, subjects, outcome, isPart }) {
	const { words, line, phrases } = passage;
	if (!line.text.endsWith(":") && !words.some((word) => word.kind === "reference" || word.planId)) return;
	let previous = null;
	for (let at = 0; at < words.length; at++) {
		const word = words[at];
		if (word.close >= 0 && /^["']$/.test(word.text)) at = word.close;
		const sequence = sequenceAt(passage, at);
		if (!sequence) continue;
		const goesOn = sequence.event.bare && /^(?:,|and)$/.test(textAt(words, at - 1)) && /^(?:before|after)$/.test(word.text);
		if (previous && goesOn && at === previous.end + 1) Object.assign(sequence, {
			main: previous.main,
			isNegated: previous.isNegated
		});
		else if (!statesOrder(passage, sequence)) continue;
		previous = sequence;
		recordOrder(passage, sequence, subjects.line, !isPart);
		const { main, event, start } = sequence;
		outcome.leadIsSubject ||= main.leads && start <= 1 && start < at && event.ids.length > 0 && !event.self;
		const [earlier, later] = inOrder(sequence);
		if (earlier.points && (later.self || later.ids.length === 0 && isAboutTask(later))) outcome.introduces ??= {
			phrase: phraseNamed(phrases, "dependencies"),
			subject: subjects.line,
			isPart
		};
	}
}
function inOrder({ conjunction, main, event, isNegated }) {
	return conjunction === "so" || conjunction === "before" && !isNegated ? [main, event] : [event, main];
}
function sequenceAt(passage, index) {
	const { words, part } = passage;
	const entry = CONJUNCTIONS.get(textAt(words, index));
	if (!entry || words[index].after === "hyphen" || words[index + 1]?.after === "hyphen") return null;
	if (entry.before && textAt(words, index - 1) !== entry.before) return null;
	if (entry.after && textAt(words, index + 1) !== entry.after) return null;
	const at = entry.before ? index - 1 : index;
	if (/^(?:or|like|as|than|even)$/.test(textAt(words, at - 1)) || textAt(words, index + 1) === "or") return null;
	const from = entry.after || textAt(words, index + 1) === (entry.is === "so" ? "that" : ":") ? index + 2 : index + 1;
	let start = clauseStart(words, entry.is === "so" && textAt(words, at - 1) === "," ? at - 1 : at);
	if (textAt(words, start) === "this") {
		const joinsCan = (step) => /^can(?:not|'t)?$/.test(textAt(words, start + step + 1));
		start += 1 + words.slice(start, at).findLastIndex(({ text }, step) => text === "and" && joinsCan(step));
	}
	if (part === "comment" && start > 0 || textAt(words, sentenceEnd(words, at)) === "?") return null;
	const isFronted = words.slice(start, at).every(({ text }) => /^(?:and|only|then|right|note|not)$/.test(text));
	const [eventEnd, mainStart, mainEnd] = isFronted ? frontedBounds(words, from) : [
		clauseEnd(words, from),
		start,
		at
	];
	const sentence = words.slice(Math.max(0, start - 3), Math.max(eventEnd, mainEnd));
	const opening = words.slice(start, at).map(({ text }) => text);
	const isPurpose = !passage.pullRequest && passage.ordinal + start === 0 && /\bfollow ?up\b/.test(opening.join(" ")) && !opening.some((text) => FINITE_VERBS.has(text) || MODALS.has(text)) || (opening.at(-1) === "for" || opening.join() === "todo") && !STARTS.has(opening[0]) && passage.ordinal <= 2;
	if (!isPurpose && sentence.some(({ text }) => SIDE_ISSUES.has(text))) return null;
	const event = sideOf(passage, from, eventEnd);
	const main = sideOf(passage, isPurpose ? at : mainStart, mainEnd);
	if (event.past || main.past || main.terms.some((term) => HEDGES.has(term) && term !== "possible")) return null;
	const isNegated = main.terms.some((term) => NEGATIONS.has(term)) || isFronted && textAt(words, at - 1) === "not";
	if (event.ids.length === 0 && event.terms.length <= 4 && completes(event) && entry.is === "until") event.ids = antecedentOf(passage, from);
	if (entry.is === "without" && textAt(words, from).endsWith("ing") && !isLeadIn(words[from])) return null;
	return {
		conjunction: entry.is,
		at,
		start,
		end: eventEnd,
		event,
		main,
		isNegated
	};
}
/** Where the first clause of "Once #12 lands, we can…" ends, and where the second starts and ends. The comma may be missing. */
function frontedBounds(words, from) {
	const end = clauseEnd(words, from);
	for (let at = from + 1; at < end; at++) {
		const text = textAt(words, at);
		if (/^(?:we|i|we'll|i'll|let's)$/.test(text) || text === "this" && COMPLETIONS.has(textAt(words, at - 1))) return [
			at,
			at,
			end
		];
	}
	return textAt(words, end) === "," && !CONJUNCTIONS.has(textAt(words, end + 1)) ? [
		end,
		end + 1,
		clauseEnd(words, end + 1)
	] : [
		end,
		end,
		end
	];
}
function statesOrder(passage, sequence) {
	const { conjunction, main, event, isNegated } = sequence;
	if (conjunction === "without") return isUnable(main) && event.terms.length <= 5 && waitsUntil(main, true);
	if (conjunction === "until" || conjunction === "before" && isNegated) return waitsUntil(main, isNegated) || completes(event) && isStuck(passage, main);
	if (isNegated) return false;
	if (main.terms.length + main.ids.length + main.planIds.length === 0) return standsAlone(passage, sequence);
	if (conjunction === "so") return event.terms.includes("can") && event.ids.length > 0 && main.ids.length === 0 && precedes(main, event);
	if (conjunction === "before") return precedes(main, event);
	return (main.planIds.length === 0 || main.self) && follows(passage, sequence);
}
function recordOrder(passage, sequence, lineSubject, bindsNames) {
	const { words, findings, line, part } = passage;
	const { at, start } = sequence;
	const mark = textAt(words, start - 1);
	const owner = mark !== "," && !SENTENCE_ENDS.has(mark) && words[start - 1]?.kind === "mark" ? words[start - 2] : void 0;
	const subject = owner?.kind === "reference" ? [owner.text] : lineSubject;
	const [earlier, later] = inOrder(sequence);
	const namesOthers = (side) => !side.self && side.ids.length + side.planIds.length > 0;
	const type = namesOthers(earlier) ? "blockedBy" : "blocks";
	const [actor, others] = type === "blockedBy" ? [later, earlier] : [earlier, later];
	if (!namesOthers(others) || namesOthers(actor) && actor.ids.length === 0) return;
	const who = actor.self ? null : actor.ids.length > 0 ? actor.ids : subject;
	findings.relate(who, type, others.ids, "inferred");
	for (const { text, firm } of findings.isOwn(who) && bindsNames ? others.planIds : []) {
		const binding = firm && type === "blockedBy" && line.checked !== true && part !== "comment";
		findings.name({
			type,
			name: {
				kind: "id",
				text
			},
			line: sentenceAround(passage, at),
			binding
		});
	}
}
/** "Cannot start until…", "parked until…", but neither "use a stub until…" nor "no need to wait until…". */
function waitsUntil(main, isNegated) {
	const { terms } = main;
	if (terms.length === 0) return isNegated;
	if (PUTS_OFF.test(terms.join(" "))) return true;
	if (!isAboutTask(main) && !main.leads) return false;
	if (terms.some((term) => PAUSES.has(term))) return !isNegated;
	return isNegated && terms.some((term) => STARTS.has(term)) && !terms.some((term) => OBLIGATIONS.has(term) && term !== "must" && term !== "should");
}
function isUnable({ terms }) {
	return /\b(?:can't|cant|cannot|won't|don't|shouldn't|unable|(?:can|will|do|should|must) not|(?:not|isn't) (?:be )?(?:possible|able|feasible|doable))\b/.test(terms.join(" "));
}
/** Whether the clause says that something cannot be done: "can't be tested", and a pull request's "CI will fail". */
function isStuck({ pullRequest }, main) {
	if (main.terms.some((term) => PAUSES.has(term) || /^(?:need|have|close|closed)$/.test(term))) return false;
	if (pullRequest && main.terms.some((term) => /^(?:fails?|failing|red|pass|compile)$/.test(term))) return true;
	const isUndone = main.terms.at(-2) === "be" && STARTS.has(main.terms.at(-1));
	return isUnable(main) && (isAboutTask(main) || isUndone);
}
function completes({ terms }) {
	return terms.some((term, index) => COMPLETIONS.has(term) && (term !== "in" || PRESENT.has(terms[index - 1] ?? "")));
}
/** With no main clause: "(after #12 lands)", "Order: after #12", and "After #12" as a line. */
function standsAlone({ words, line, part }, { conjunction, event, at, end }) {
	if (conjunction === "so" || event.self) return false;
	if (conjunction !== "before" && completes(event)) return event.terms.slice(-2).some((term) => COMPLETIONS.has(term));
	if (conjunction === "once" || !event.bare || line.heading > 0 || line.text.endsWith(":")) return false;
	if (part === "title") return conjunction === "after" && at === 1 && words[0].close > 0;
	if (conjunction === "after" && textAt(words, at - 1) === "(" && line.opens === "item") return words.slice(0, Math.min(at, 40)).some(({ kind }) => kind === "reference");
	const start = sentenceStart(words, at);
	if (textAt(words, start + 1) === ":" && start < at) return /^(?:order|ordering|sequence|sequencing|timing|when|schedule)$/.test(textAt(words, start)) || conjunction === "after" && NOTICES.has(textAt(words, start));
	return conjunction === "after" && at === 0 && (end >= words.length - 1 || textAt(words, end + 1) === "before");
}
/** "… after #12", "once #12 lands, …". */
function follows(passage, { conjunction, main, event }) {
	const { line, ordinal, pullRequest, part, isDigression } = passage;
	const isCompleted = completes(event) || event.leads && /^(?:is|are|has|does)$/.test(event.terms.join(" "));
	if (!isCompleted && conjunction !== "after") return false;
	if (main.terms.some((term) => /^closed?$/.test(term))) return false;
	const starts = main.terms.some((term) => STARTS.has(term) || PAUSES.has(term)) || /\b(?:get to|look at|look into|return to|back to|take) (?:this|it)\b/.test(main.terms.join(" "));
	const isModal = main.terms.some((term) => MODALS.has(term));
	if (main.ids.length > 0 && !main.self) {
		const mayStart = isModal || main.terms.some((term) => /^(?:unblocked|comes|goes)$/.test(term));
		return main.bare ? event.bare : starts && mayStart && (main.leads || event.self);
	}
	if (starts && isAboutTask(main)) return isCompleted || event.bare || isModal && event.terms.length <= 4;
	if (isCompleted && /\bonly (?:makes sense|relevant|useful|worth)\b/.test(main.terms.join(" "))) return true;
	if (!isCompleted || pullRequest || isDigression || part === "comment" || line.depth > 1 || ordinal > 2) return false;
	return main.terms.some((term) => MODALS.has(term) && term !== "will") || isImperative(main.terms);
}
/** A clause with neither a subject nor a finite verb. */
function isImperative(terms) {
	const [first = ""] = terms.filter((term) => !/^(?:just|then|simply)$/.test(term));
	return !/^(?:the|an?|it|this|that|there|we|i|you|they|all|every|my|our)$|[^s]s$|ing$|ed$|ly$/.test(first) && (terms.length > 1 || WORK_NOUNS.has(first) || /^(?:remove|delete|drop|update|rename|use)$/.test(first)) && !terms.some((term) => FINITE_VERBS.has(term) || /^(?:are|fails|breaks|crashes|happens)$/.test(term));
}
/** "… before #12", "before we can start, …". */
function precedes(main, event) {
	const has = (pattern) => main.terms.some((term) => pattern.test(term));
	const obliges = main.terms.some((term) => OBLIGATIONS.has(term));
	const fixes = /^(?:fix|resolve|close)$/.test(main.terms[0] ?? "");
	const commands = fixes || STARTS.has(main.terms[0] ?? "") || /^(?:please|make|ensure|let's)$/.test(main.terms[0] ?? "");
	const acts = fixes || main.terms.some((term) => STARTS.has(term)) || completes(main);
	const eventStarts = event.terms.some((term) => STARTS.has(term)) || completes(event) || event.terms.join(" ").startsWith("we can ");
	if (main.bare && main.ids.length > 0) return event.bare;
	if (main.points || main.ids.length + main.planIds.length > 0 && !main.self) return (has(/^(?:needs?|needed|requires?|required)$/) && !has(/^(?:read|see|check|look)$/) || acts && (obliges || commands)) && !(has(/^(?:that|which)$/) && main.leads && !event.self) && (event.bare || eventStarts && (event.ids.length > 0 || event.terms[0] === "you" || isAboutTask(event)));
	if (eventStarts && event.terms.includes("can")) return obliges || acts;
	if (!isAboutTask(main) || !(obliges || commands)) return false;
	return eventStarts || event.bare && (acts || has(/^(?:needed|required|this)$/));
}
// src/core/text/prose/subjects.ts
/** Some other issue, which the text does not number. */
const UNNAMED = [];
/** Follows who a line is talking about, from left to right. */
var Subjects = class {
	#passage;
	/** The subject of the whole line: that of its list item, table row or section. */
	#line;
	/** The subject of the sentence so far. One that was named in brackets counts only up to the word at `#until`. */
	#sentence = null;
	#until = 1e400;
	/** What "it" would mean. */
	#earlier = null;
	/** The latest run, and whether a phrase or a closing keyword took it as its object. */
	#last = null;
	#previous = null;
	constructor(passage, subject) {
		this.#passage = passage;
		this.#line = subject;
	}
	get hasPhrase() {
		return this.#previous !== null;
	}
	get line() {
		return this.#line;
	}
	endSentence() {
		this.#earlier = this.#sentence;
		this.#sentence = this.#previous = null;
	}
	/** Notes references that no phrase has taken. */
	mention(run) {
		const { words, line } = this.#passage;
		const taken = isClosed(words, run.start);
		this.#last = {
			run,
			taken
		};
		if (taken || run.ids.length === 0) return;
		let at = run.start - 1;
		while (at > run.start - 4 && (ISSUE_NOUNS.has(textAt(words, at)) || textAt(words, at) === "both")) at--;
		const before = words[at];
		if (before && before.close >= 0) {
			if (line.opens === "item" && before.close === run.end && !this.#previous) this.#line ??= run.ids;
			else if (!this.#sentence) [this.#sentence, this.#until] = [run.ids, at === 0 ? 1e400 : before.close];
		} else if (before?.kind !== "word" || /^(?:because|since|but|while|whereas|that|so)$/.test(before.text)) {
			if (!this.#sentence || this.#until < run.start || words[run.next]?.kind === "word") this.#sentence = run.ids;
			this.#until = 1e400;
		}
	}
	/** Notes a phrase, and the references that it took. */
	take(subject, stance, match, run) {
		const { words, phrases } = this.#passage;
		this.#previous = {
			subject,
			stance
		};
		if (!run) return;
		this.#last = {
			run,
			taken: true
		};
		if ((DASHES.has(textAt(words, run.next)) || textAt(words, run.next) === ":") && (match.phrase.topic === "related" || !phraseAt(phrases, words, run.next + 1))) [this.#sentence, this.#until] = [UNNAMED, 1e400];
	}
	/** "Not blocked by #1 or dependent on #2" denies both. */
	stanceOf({ head, stance }, match) {
		const joiner = head === match.start - 1 ? textAt(this.#passage.words, head) : "";
		const carried = this.#previous?.stance;
		if (joiner === "or" && carried) return carried;
		return joiner === "and" && carried === "past" && /ed$|ing$/.test(textAt(this.#passage.words, match.start)) ? carried : stance;
	}
	/** The references that stand straight before the phrase as its subject, if any do. */
	adjacent({ head }) {
		const last = this.#last;
		return last && !last.taken && head >= last.run.end - 1 && head < last.run.next ? last.run : null;
	}
	/** The references that a pronoun at `at` stands for: "#12, which must land first". */
	antecedent(at) {
		const run = this.#last?.taken && this.#previous?.subject ? null : this.#last?.run;
		const isPronoun = /^(?:which|that|those|they|them|both)$/.test(textAt(this.#passage.words, at));
		return run && isPronoun && at >= run.end && at < run.next + 16 ? run : null;
	}
	/** Whether the word at `at` comes straight after the references that a phrase took. */
	followsObject(at) {
		const last = this.#last;
		return last !== null && last.taken && this.#previous !== null && at >= last.run.end && at <= last.run.next;
	}
	/** The subject that the line has, leaving `run` aside. */
	besides(run) {
		return this.#line?.[0] === run.ids[0] ? null : this.#line;
	}
	subjectOf(approach, match, labelled) {
		const { words } = this.#passage;
		const { head } = approach;
		if (approach.own) return null;
		if (this.#isNumbering(this.adjacent(approach))) return UNNAMED;
		if (labelled && !this.adjacent(approach)) return this.#line ?? (this.#sentence === UNNAMED ? null : this.#defaultSubject(match));
		const text = textAt(words, head);
		const last = this.#last;
		const touches = (index) => last !== null && index >= last.run.end - 1 && index < last.run.next;
		if (last && /^(?:which|that|who)$/.test(text)) {
			if (touches(head - (/^[-—,(]$/.test(textAt(words, head - 1)) ? 2 : 1)) || text === "that" && words[head - 1]?.kind !== "word") return last.run.ids;
		}
		if (text === "which" && this.#passage.isDigression) return UNNAMED;
		if (last && touches(head)) {
			if (!(head === match.start - 1 && (last.taken || words[match.start].capital))) return last.run.ids;
		}
		if (last && !last.taken && text === "(" && touches(head - 1)) return last.run.ids;
		if (this.#isAnother(head, match)) return UNNAMED;
		if (text === "it" || textAt(words, head + 1) === "it's") return this.#defaultSubject(match) ?? this.#earlier;
		if (this.#previous && /^(?:and|but|or|,)$/.test(text) && this.#sentence !== UNNAMED) return this.#previous.subject;
		return this.#defaultSubject(match);
	}
	#isNumbering(run) {
		const { words } = this.#passage;
		const noun = run && words[run.start].form === "short" ? words[run.start - 1] : void 0;
		if (noun?.kind !== "word" || !noun.capital || !/^[a-z]+$/.test(noun.text) || run.ids.length === 0) return false;
		return run.ids.every((id) => id.split("#")[1].length <= 2) && ![
			ISSUE_NOUNS,
			LEAD_INS,
			AUXILIARIES,
			CLAUSE_OPENERS,
			JOINERS,
			NOTICES
		].some((set) => set.has(noun.text));
	}
	#defaultSubject(match) {
		return (match.start < this.#until ? this.#sentence : null) ?? this.#line;
	}
	/** "That issue", "the other PR", "they". */
	#isAnother(head, match) {
		const { words } = this.#passage;
		const text = textAt(words, head);
		if (/^(?:they|those|latter|others)$/.test(text)) return true;
		if (text === "that" && textAt(words, head + 1) === "one" && head + 1 < match.start) return true;
		const before = textAt(words, head - 1);
		return (OTHERS.has(before) || before === "up" && textAt(words, head - 2) === "follow") && ISSUE_NOUNS.has(text);
	}
};
// src/core/text/prose/sentences.ts
/** Reads every phrase of a line with its subject and its references. */
function readSentences(passage, setting) {
	const { words, phrases } = passage;
	const outcome = {
		introduces: null,
		startsWithPhrase: false,
		isLink: false,
		answered: false,
		statesBlocking: false,
		leadIsSubject: false
	};
	const subjects = new Subjects(passage, setting.subject);
	const scan = {
		...setting,
		passage,
		subjects,
		outcome,
		previous: null
	};
	for (let at = scan.first; at < words.length;) {
		const word = words[at];
		const match = phraseAt(phrases, words, at);
		const clause = match && toClause(scan, match);
		if (clause && (passage.part !== "comment" || opensComment(scan, clause))) at = readClause(scan, clause);
		else if (word.kind === "reference") {
			const run = readRun(passage, at, null);
			subjects.mention(run);
			if (textAt(words, run.next) === "→") readArrow(passage, run);
			at = run.end;
		} else if (isQuotation(words, at)) at = word.close + 1;
		else {
			if (SENTENCE_ENDS.has(word.text)) {
				subjects.endSentence();
				scan.previous = null;
			}
			at++;
		}
	}
	if (scan.none !== "blockedBy" || words.some(({ text }) => text === "before")) readSequences(scan);
	return outcome;
}
function isQuotation(words, at) {
	const { text, close } = words[at];
	return close >= 0 && (text === "\"" || text === "'");
}
/** "#2 → #3" in a parent's body. */
function readArrow(passage, run) {
	const next = skipLeadIns(passage.words, run.next + 1);
	if (passage.words[next]?.kind === "reference") passage.findings.arrow(run.ids, readRun(passage, next, null).ids);
}
/** Acts on one clause, and gives the index at which to read on. */
function readClause(scan, clause) {
	const { passage, subjects, outcome } = scan;
	const { words } = passage;
	const { phrase, end, approach, subject, stance } = clause;
	outcome.startsWithPhrase ||= opensLine(scan, approach) || passage.part === "comment";
	let run = null;
	let next = end;
	if (isField(phrase.topic)) readFieldClause(scan, clause, phrase.topic);
	else if (phrase.follows) readFollower(scan, clause, phrase.topic);
	else {
		const certainty = certaintyOf(scan, clause);
		const meant = approach.own && words[end]?.kind !== "word" ? subjects.antecedent(approach.head - 1) : null;
		const direct = runAfter(passage, clause) ?? (meant && {
			...meant,
			end,
			next: end
		});
		if (!direct && saysNone(words, end)) {
			outcome.answered = true;
			if (!phrase.dates) scan.none = phrase.topic;
		} else if (direct || !readWithoutObjects(scan, clause)) {
			const objects = readClauseObjects(scan, clause, direct, certainty);
			run = objects.runs.at(-1) ?? null;
			next = Math.max(objects.next, run?.next ?? 0);
			outcome.answered ||= !isEmpty(objects);
			outcome.leadIsSubject ||= !isEmpty(objects) && leadsLine(scan, subjects.adjacent(approach));
			if (phrase.tail.length > 0) next = Math.max(next, matchSlots(phrase.tail, words, tailStart(words, phrase, end)));
		}
		scan.previous = certainty;
	}
	outcome.statesBlocking ||= outcome.answered && isBlocking(phrase.topic);
	subjects.take(subject, stance, clause, run);
	return next;
}
/** Reads a phrase whose object is this issue or the list below it. Returns false for any other phrase. */
function readWithoutObjects(scan, clause) {
	const { passage, subjects, outcome } = scan;
	const { words, findings } = passage;
	const { phrase, end, subject, stance, approach } = clause;
	const adjacent = subjects.adjacent(approach);
	const isAdjective = words[clause.start].after === "hyphen" && words[end]?.kind === "word";
	if (stance !== "stated" && !isAdjective && leadsLine(scan, adjacent)) outcome.leadIsSubject = true;
	const isSelf = phrase.language ? has(written(passage, end, end + 5), "self", phrase.language) : namesSelf(words, end, !adjacent);
	if (subject && isSelf) {
		if (stance === "stated" && isLinkType(phrase.topic) && findings.relate(subject, phrase.topic, [findings.self])) outcome.leadIsSubject = outcome.answered = true;
		return true;
	}
	const rest = skipLeadIns(words, end);
	const points = isBlocking(phrase.topic) && words.length <= rest + 4 && words.slice(end, rest).some(({ text }) => text === "following" || text === "these") && words.slice(rest, -1).every(({ kind }) => kind === "word");
	const dangles = rest >= words.length || words.at(-1).text === ":" && (points || rest === words.length - 1);
	const isLabel = rest < words.length || phrase.use !== "state" && (clause.labelled || phrase.use === "verb" && !(phrase.language && phrase.holds));
	if (!dangles || adjacent || phrase.tail.length > 0 || !isLabel) return false;
	outcome.introduces = {
		phrase: stance === "stated" ? phrase : null,
		subject,
		isPart: certaintyOf(scan, clause) === "unlikely"
	};
	return true;
}
/** "Priority: high", "Size (estimated): M", "Deferred until 2031-03-01". */
function readFieldClause(scan, clause, field) {
	const { passage, outcome } = scan;
	const { words, line, findings } = passage;
	if (clause.stance !== "stated" || !findings.isOwn(clause.subject)) return;
	if (clause.labelled) {
		const noteEnd = words[clause.end]?.close ?? -1;
		const hasNote = noteEnd >= 0 && textAt(words, noteEnd + 1) === ":";
		if (valueStart(words, clause.end) >= words.length) outcome.introduces = {
			phrase: clause.phrase,
			subject: null
		};
		else readField(passage, field, hasNote ? noteEnd + 1 : clause.end);
		return;
	}
	const dated = typeof dateAt(passage, clause.end) === "number";
	const statusLine = textAt(words, scan.first) === "status" && clause.start === scan.first + 2;
	if (clause.start !== scan.first && !statusLine) return;
	if (dated || line.depth === 0) readField(passage, field, clause.end);
}
// src/core/text/sections/entry.ts
/** The note that makes one of the related issues a blocker: "- #12 (prerequisite)". */
const BLOCKER_NOTE = /(?:\(| [-–—] )(?:blocker|prerequisite|dependency|(?:must|needs to) (?:land|be (?:merged|done|completed)) first)\)?\.?$/i;
/** A planning tool lists an epic's tasks by their files: "003.md - Screen (depends: 002)". */
const TASK_FILE = /^\d{1,9}\.md\b/;
function newSection(phrase, owner, subject = owner) {
	return {
		phrase,
		owner,
		subject,
		isPart: false,
		depth: 0,
		isFormField: false,
		lines: 0,
		listed: false
	};
}
/** Reads the phrases in one line of a section, and then takes what is left as an object of the section's phrase. */
function readEntry$1(passage, section) {
	const { words, line } = passage;
	const { phrase } = section;
	if (isBlocking(phrase?.topic)) markBareNumber(passage);
	const first = firstWord(words);
	const start = leadStart(passage, first);
	const lead = start < 0 ? null : readRun(passage, start, phrase);
	const none = phrase !== null && (saysNone(words, first) || first > 0 && saysNone(words, 0));
	readClosing(passage);
	if (passage.part === "comment") readLift(passage);
	const trailing = !lead && phrase?.topic === "children" && line.opens === "item" ? trailingReference(passage) : -1;
	const listed = trailing < 0 ? section.subject : [words[trailing].text];
	const setting = {
		subject: lead && isEntryFor(passage, lead) ? lead.ids : TASK_FILE.test(line.text) ? [] : listed,
		section: phrase,
		first: lead && phrase ? lead.start : first,
		none: none && !phrase.dates ? phrase.topic : null,
		isPart: section.isPart
	};
	const entry = Object.assign(readSentences(passage, setting), { lead });
	if (none) section.phrase = line.opens === "item" && section.lines > 0 ? phrase : null;
	else if (phrase) readUnder(passage, section, phrase, entry);
	if (phrase && trailing >= 0 && !none) entry.isLink = passage.findings.relate(section.owner, "children", listed);
	if (line.opens === "item") section.depth ||= line.depth;
	section.lines++;
	section.listed ||= line.opens === "item";
	return entry;
}
/** Whether the whole line is about the references that start it, and not only its first sentence. */
function isEntryFor({ line, words }, lead) {
	const next = words[lead.next];
	if (lead.ids.length === 0 || textAt(words, lead.start - 1) === "epic") return false;
	return line.opens === "item" || next?.kind !== "word" || next.capital;
}
function readUnder(passage, section, phrase, entry) {
	const { findings, line, words } = passage;
	const { lead } = entry;
	const own = findings.isOwn(section.owner);
	if (isField(phrase.topic)) {
		if (own && line.checked !== false && !entry.startsWithPhrase) readField(passage, phrase.topic, 0);
		if (line.checked !== false) section.phrase = null;
	} else if (phrase.topic === "related" && line.opens === "item" && BLOCKER_NOTE.test(line.text.slice(-60))) {
		const [reference, other] = words.filter(({ kind }) => kind === "reference");
		if (reference && !other) findings.relate(section.owner, "blockedBy", [reference.text], "inferred");
		if (lead) findings.relate(section.owner, "related", lead.ids);
	} else if (lead) {
		if (entry.leadIsSubject && phrase.topic !== "children" || isRemark(passage, section, lead)) return;
		if (isBlocking(phrase.topic) && ordersChildren(passage, lead)) return;
		readItem(passage, section, phrase, entry);
	} else if (section.isFormField && takesNumbers(passage, phrase) && bareNumbers(passage, 0)?.end === words.length) findings.relate(section.owner, phrase.topic, bareNumbers(passage, 0).ids);
	else if (listsObject(passage, section, phrase, entry)) readItem(passage, section, phrase, entry);
}
/** Reads a line as the object of its section's phrase. */
function readItem(passage, section, phrase, entry) {
	const { words, line } = passage;
	const { lead } = entry;
	const from = lead ? 0 : repeatedPhrase(passage, phrase)?.end ?? firstWord(words);
	const search = {
		phrase,
		from,
		direct: lead,
		wary: phrase.topic === "parent",
		titled: !lead && isTitled(passage)
	};
	const objects = lead && !isBlocking(phrase.topic) ? {
		runs: [lead],
		planIds: [],
		entries: [],
		next: lead.next
	} : readObjects(passage, search);
	if (objects.planIds.length > 1 && textAt(words, objects.planIds[0] + 1) === "→") return;
	const isNote = section.depth > 0 && line.depth > section.depth;
	const certainty = section.isPart || section.subject !== section.owner ? "unlikely" : isNote ? "likely" : "sure";
	const to = line.opens === "item" ? words.length : sentenceEnd(words, from);
	entry.isLink = record$2(passage, {
		phrase,
		subject: section.owner,
		certainty,
		start: from,
		from,
		to,
		isDirect: lead !== null,
		isValue: true
	}, objects) && idsOf(objects).length > 0 || entry.isLink;
}
/** The verb with which an item under "Blockers" says so again: "Need production credentials". */
function repeatedPhrase({ words, phrases }, section) {
	const match = section.holds ? phraseAt(phrases, words, firstWord(words)) : null;
	return match?.phrase.topic === section.topic && match.phrase.use !== "noun" && !match.phrase.follows ? match : null;
}
/** An item that says something else of an issue than that it is needed: "Shares a file with #12", "Bump the linter to 9 (#12)". */
function isAside({ words }) {
	const [first, second] = [textAt(words, 0), textAt(words, 1)];
	if (PAST.has(first) && first !== "after" && first !== "once") return true;
	if (/^(?:bump|update|upgrade|pin)/.test(first)) return words.some(({ kind, text }) => kind === "word" && /^v?\d/.test(text));
	return /[^s]s$|ed$/.test(first) && (/^(?:an?|the|best|with)$/.test(second) || first.endsWith("ed") && PREPOSITIONS.has(second) || first === "benefits") && words.some(({ kind }) => kind === "reference") && !NEEDING.has(first) && !ISSUE_NOUNS.has(first);
}
function isTitled(passage) {
	const at = trailingReference(passage);
	return passage.line.opens === "item" && at > 0 && /^[-—(]$/.test(textAt(passage.words, at - 1));
}
/** "- 454 (the schema)" among blockers. "- 2 new packages" counts something. */
function markBareNumber({ words, line, place }) {
	const [number, next] = words;
	if (line.opens !== "item" || number?.kind !== "word" || !/^[1-9]\d{0,8}$/.test(number.text)) return;
	if (next && !(next.after && /^[-—(]$/.test(next.text))) return;
	Object.assign(number, {
		kind: "reference",
		text: `${place.repo}#${number.text}`,
		form: "bare"
	});
}
/** "#1 → #2" under an epic's "Dependencies" is the order of its children. */
function ordersChildren({ words, findings }, lead) {
	return textAt(words, lead.next) === "→" && findings.reading.links.children.includes(lead.ids[0] ?? "");
}
/** Prose that happens to start with a reference, after the section has given its list. */
function isRemark({ words, line }, section, lead) {
	const next = words[lead.next];
	if (next?.kind !== "word" || next.capital || JOINERS.has(next.text)) return false;
	const denial = words.slice(lead.next, lead.next + 3).map((word) => word.text);
	if (/^(?:is|are) (?:unrelated|independent|related|only related|not needed|not required)/.test(denial.join(" "))) return section.phrase?.topic === "blockedBy";
	const tells = FINITE_VERBS.has(next.text) && next.text !== "must";
	const underEntry = section.subject !== section.owner && isBlocking(section.phrase?.topic);
	if (line.opens === "item") return underEntry && tells;
	return section.lines > 0 && (section.listed || line.opens === "paragraph" && tells);
}
function takesNumbers({ words }, phrase) {
	if (phrase.weak && phrase.topic === "children") return false;
	return !phrase.dates || !words.some(({ text }) => /^20\d\d$/.test(text));
}
/** Whether a line that starts with no reference is still an entry of its section, and not a sentence of its own. */
function listsObject(passage, section, phrase, entry) {
	const { words, line } = passage;
	if (!isBlocking(phrase.topic) && !(phrase.topic === "parent" && section.lines === 0)) return false;
	const isTaken = entry.startsWithPhrase && !(textAt(words, 0) === "related" && isTitled(passage)) && !repeatedPhrase(passage, phrase);
	if (entry.statesBlocking || isTaken || entry.introduces || section.subject !== section.owner) return false;
	if (words.length === 0 || line.text.endsWith(":") || line.heading > 0 || line.quote) return false;
	if (isAside(passage)) return false;
	const opening = textAt(words, 0);
	if (NEGATIONS.has(opening) && !(phrase.holds && opening === "no")) return false;
	if (/^(?:i|i've|i'm)$/.test(opening)) return false;
	return line.opens === "item" || section.lines === 0 || !section.listed && line.opens === null;
}
// src/core/text/sections/title.ts
const LONGEST_TITLE = 24;
/** The phrase that makes up the whole line, but for words that change nothing: "🔗 Hard dependencies (issues):". */
function titleOf({ words, phrases, line, pullRequest }, isKey = false) {
	if (words.length > LONGEST_TITLE || line.text.startsWith("/")) return null;
	let found = null;
	let joined = false;
	let holds = true;
	for (let at = firstWord(words); at < words.length;) {
		const word = words[at];
		const match = phraseAt(phrases, words, at);
		const isNoun = ISSUE_NOUNS.has(word.text) && match?.end === at + 1 && found !== null;
		const lacksSubject = match?.phrase.follows && (line.heading === 0 || at > 0 || words.at(-1).text !== "first");
		if (match && !isNoun && match.phrase.use !== "item" && !lacksSubject && match.phrase.tail.length === 0) {
			const { phrase } = match;
			if (phrase.topic === "stackedOn" && !pullRequest) return null;
			if (found?.topic === "status" && phrase.language && !line.text.endsWith(":")) return null;
			const isLabel = isKey || line.heading > 0 || line.text.endsWith(":");
			if (phrase.use === "state" && (phrase.holds !== "plainly" || !isLabel)) return null;
			holds &&= phrase.holds !== void 0;
			if (found && found.topic !== phrase.topic && (joined || isBlocking(found.topic))) return isBlocking(found.topic) || isBlocking(phrase.topic) ? "mixed" : found;
			if (!found || found.weak || found.topic !== phrase.topic) found = phrase;
			at = match.end;
		} else if (word.close >= 0 && found) {
			if (words.slice(at + 1, word.close).some((inside) => inside.kind === "reference" || inside.planId)) return null;
			if (isBlocking(found.topic) && contradicts({
				words,
				phrases
			}, at, found)) return "mixed";
			at = word.close + 1;
		} else if (word.kind === "mark") {
			if (word.text === "." || found && word.text !== "/" && word.text !== "&" && saysNone(words, at)) return null;
			joined ||= /^[/&,+]$/.test(word.text);
			at++;
		} else if (word.kind === "word" && isFiller(word.text, found !== null)) {
			if (found?.topic === "size" && word.text === "l") return null;
			joined ||= JOINERS.has(word.text);
			holds &&= !COMPANIONS.has(word.text);
			at++;
		} else return null;
	}
	if (!found?.holds || holds) return found;
	const { holds: _, ...loose } = found;
	return loose;
}
function isFiller(text, afterPhrase) {
	if (QUALIFIERS.has(text) || COMPANIONS.has(text) || JOINERS.has(text)) return true;
	return afterPhrase && (ISSUE_NOUNS.has(text) || LEAD_INS.has(text) || /^(?:numbers?|links?|list|date)$/.test(text));
}
/** "Dependencies (soft)", "Dependencies (blocks)". A form's "(optional)" only means that it may be left empty. */
function contradicts({ words, phrases }, bracket, phrase) {
	const first = words[bracket + 1].text;
	if (first !== "optional" && (HEDGES.has(first) || NEGATIONS.has(first) || PAST.has(first))) return true;
	const inner = phraseAt(phrases, words, bracket + 1);
	if (!inner || inner.end !== words[bracket].close || first === "blocking") return false;
	return inner.phrase.topic !== phrase.topic;
}
/** Whether a title that is no phrase heads a group within the section of `phrase`, as "Phase 1" does under "Tasks". */
function isGroupOf(phrase, words) {
	if (words.some(({ text }) => ASIDES.has(text))) return false;
	if (phrase.topic === "children" || phrase.topic === "related") return true;
	return isBlocking(phrase.topic) && words.some(({ text }) => text !== "the" && QUALIFIERS.has(text));
}
// src/core/text/sections/table.ts
const NAMES_RELATION = /^relation(?:ship)?$/i;
/** Headers of a column that says what each row is about. */
const NAMES_ROWS = /^(?:#|id|no\.?|issues?|prs?|pull requests?|tasks?|tickets?|steps?|phases?|slices?|items?|stor(?:y|ies)|title|name|feature|work)$/i;
/** A table gives links by a key beside its value, by a column's header, or as the list of the section that holds it. */
function readTable(context, table, section) {
	const rows = table.rows.map((row) => row.map((lines, column) => {
		const passages = lines.map((line) => toPassage(context, line));
		const isKey = column === 0 && row.length === 2;
		return {
			passages,
			title: passages.length === 1 ? titleOf(passages[0], isKey) : null
		};
	}));
	const header = rows[0] ?? [];
	const isKeyed = (row) => Boolean(row[0]?.title) && row.length > 1 && !row[1].title;
	const isStatus = phraseOf(header[0]?.title)?.topic === "status" && header[1]?.passages.some(({ phrases, words }) => phraseAt(phrases, words, 0)?.phrase.holds);
	const headless = isKeyed(header) && (rows.length === 1 || isStatus || leadOf(header[1]) !== null || rows.slice(1).some(isKeyed));
	const columns = headless ? [] : header.map((cell) => cell.title);
	const namesRows = NAMES_ROWS.test(header[0]?.passages[0]?.line.text ?? "");
	const listsOthers = !columns[0] && (rows.length > 2 || namesRows);
	const shape = {
		columns,
		relationAt: header.findIndex((cell) => NAMES_RELATION.test(cell.passages[0]?.line.text ?? "")),
		listsOthers,
		issueAt: header.findIndex((cell) => /^(?:issue|ticket|tracked in)$/i.test(cell.passages[0]?.line.text ?? "")),
		hasLinkColumn: columns.some((title) => title === "mixed" || title?.topic === "blockedBy" || title?.topic === "blocks")
	};
	for (const row of headless ? rows : rows.slice(1)) if (context.findings.reading.overLimit === null) readRow(keyFirst(row, shape), shape, section);
	section.lines++;
}
/** In "| #12 | Blocked by |" the key follows its value. "| #12 | Blocks |" could be meant either way round. */
function keyFirst(row, { relationAt }) {
	const key = phraseOf(row[1]?.title);
	if (relationAt !== 1 || !key || key.topic === "blocks" || !leadOf(row[0]) || leadOf(row[2])) return row;
	return [
		row[1],
		row[0],
		...row.slice(2)
	];
}
function readRow(row, shape, section) {
	const { columns } = shape;
	const keyAt = row.findIndex((cell, at) => cell.title && !columns[at] && at < row.length - 1 && (at === 0 || leadOf(row[at + 1])));
	const namedAt = row.findIndex((cell, at) => {
		const column = phraseOf(columns[at]);
		return (keyAt < 0 || at < keyAt) && (at < 3 || !shape.hasLinkColumn) && (!columns[at] || column?.topic === "children") && !columns.slice(0, Math.min(at, 1)).some((title) => phraseOf(title)?.topic === "blockedBy") && leadOf(cell) !== null;
	});
	const named = namedAt < 0 ? null : leadOf(row[namedAt]);
	const subject = named ?? section.subject;
	const listed = section.phrase?.topic === "children" || !shape.hasLinkColumn && keyAt < 0 && agrees(row, section.phrase);
	row.forEach((cell, at) => {
		const column = phraseOf(columns[at]);
		const key = keyAt >= 0 && at > keyAt ? phraseOf(row[at - 1].title) : null;
		let around = newSection(null, subject);
		if (key) around = newSection(key, subject);
		else if (column && at === namedAt) around = newSection(column, section.subject);
		else if (column) around = newSection(column, named ?? (shape.listsOthers ? [] : section.subject));
		else if (at === namedAt && listed && at < 2) around = newSection(section.phrase, section.owner, subject);
		else if (at === 1 && section.phrase && phraseOf(columns[0])?.topic === section.phrase.topic && !leadOf(row[0])) around = newSection(section.phrase, section.owner);
		else if (at === shape.issueAt && phraseOf(columns[0])?.use === "noun" && !leadOf(row[0]) && leadOf(cell)) around = newSection(phraseOf(columns[0]), section.owner);
		around.isPart = section.isPart || !around.phrase;
		if (!cell.title || key) for (const passage of cell.passages) readEntry$1(passage, around);
	});
}
/** Whether no cell of the row names another type of link than the section's. */
function agrees(row, phrase) {
	return row.every(({ title }) => !title || phraseOf(title)?.topic === phrase?.topic);
}
function phraseOf(title) {
	return title === "mixed" ? null : title ?? null;
}
function leadOf(cell) {
	const passage = cell?.passages[0];
	const start = passage ? leadStart(passage, 0) : -1;
	const ids = start < 0 ? [] : readRun(passage, start, null).ids;
	return ids.length > 0 ? ids : null;
}
// src/core/text/sections/sections.ts
/** Levels go on from the headings': a label's is this, and each depth of list adds one. A lower level encloses a higher. */
const LABEL = 8;
/** "Task 3: …", "Wave 2", "T003 …". */
const PART_TITLE = /^\W*(?:(?:task|issue|story|epic|phase|wave|step|stage|slice|milestone|pr) \d|T\d{2}|[A-Z]{1,10}-\d)/i;
/** Titles of what a program does or should do, and of work for another day. */
const DIGRESSION = /^\W*(?:acceptance criteria|(?:expected|actual|current|observed) (?:behaviou?r|results?)|test (?:plan|cases|scenarios)|(?:steps |how )?to reproduce|what happened|out of scope|non-goals|future(?: \w+)?|follow-?ups?(?: work)?|later)\W*$/i;
/** Titles of a list of what was done. Each entry is about a change, and cites its issue. */
const CHANGELOG = /^\W*(?:change ?log|release notes?|what['’]?s (?:changed|new)|(?:breaking )?changes)\W*$/i;
/** A longer line is a label only if it ends in a colon. */
const LONGEST_LABEL = 32;
/** Walks a body's outline, and keeps track of the headings, labels and list items that each line is under. */
var Sections = class {
	#context;
	#scopes = [{
		level: -1,
		section: newSection(null, null)
	}];
	#started = false;
	#ordinal = 0;
	#hasListed = false;
	/** The items of checklists outside any section that stand for an issue. */
	#checklist = [];
	/** The headings and labels above the current line that mark it as an aside, a digression or a part of a plan. */
	#titles = [];
	constructor(context) {
		this.#context = context;
	}
	read(block) {
		if (block.kind === "line") this.#readLine(block);
		else if (block.kind === "end") this.#leave(block.level === 1e400 ? LABEL : block.level);
		else if (block.kind === "table") {
			this.#leave(9);
			readTable(this.#context, block, this.#section);
			this.#leave(LABEL);
		} else if (!this.#section.phrase) {
			const tasks = phraseNamed(this.#context.phrases, "tasks");
			this.#leave(0);
			this.#scopes.push({
				level: 0,
				section: newSection(tasks, null)
			});
		}
		this.#started = true;
	}
	/** Two or more issues in a checklist are children. One alone is as likely a step that mentions an issue. */
	finish() {
		if (this.#checklist.length < 2) return;
		const { findings } = this.#context;
		for (const { ids } of this.#checklist) findings.relate(null, "children", ids);
		const links = new Set(this.#checklist.map(({ step }) => step));
		findings.reading.steps = findings.reading.steps.filter((step) => !links.has(step));
	}
	get #section() {
		return this.#scopes.at(-1).section;
	}
	#leave(level) {
		while (this.#scopes.at(-1).level >= level) this.#scopes.pop();
	}
	#readLine(line) {
		const level = line.heading || LABEL + line.depth;
		this.#leave(line.heading || line.opens === "item" ? level : level + 1);
		this.#noteTitle(line, level);
		const { phrase, subject } = this.#section;
		const quiet = !phrase && !subject && !this.#mayMatter(line);
		const listed = this.#checklist.length;
		const title = this.#titles.findLast(({ digresses }) => digresses);
		const isDigression = title !== void 0 && (line.depth > 0 || this.#ordinal <= title.ordinal);
		const ordinal = line.opens === "item" && !this.#hasListed && !this.#titles.some(({ isAside }) => isAside) ? Math.min(this.#ordinal, 2) : this.#ordinal;
		this.#hasListed ||= line.opens === "item";
		const isLink = !quiet && this.#readPassage(toPassage(this.#context, line, ordinal, isDigression), level);
		if (line.heading === 0) this.#ordinal++;
		if (line.checked !== null && !isLink && !line.quote && line.text) {
			const step = {
				text: line.text.replace(/\s+/g, " "),
				done: line.checked
			};
			this.#context.findings.reading.steps.push(step);
			if (this.#checklist.length > listed) this.#checklist[listed].step = step;
		}
	}
	#noteTitle({ text, heading, bold, opens, depth }, level) {
		const start = text.slice(0, 200);
		const digresses = depth === 0 && DIGRESSION.test(start);
		const isLabel = heading > 0 || digresses || depth === 0 && (text.endsWith(":") || bold?.start === 0 && bold.end === text.length);
		const ends = isLabel || opens === "item" ? level : opens === "paragraph" && depth === 0 ? LABEL : 1e400;
		while (this.#titles.length > 0 && this.#titles.at(-1).level >= ends) this.#titles.pop();
		const isPart = (isLabel || opens === "item") && this.#started && PART_TITLE.test(start) || isLabel && CHANGELOG.test(start);
		const isAside = isLabel && (termsOf(start).some((term) => OTHER_CHECKLISTS.has(term)) || has(start, "remarks"));
		if (!isPart && !isAside && !digresses) return;
		const ordinal = this.#ordinal + (heading > 0 ? 0 : 1);
		this.#titles.push({
			level,
			isAside,
			digresses,
			ordinal,
			isPart: isPart && (isLabel || !this.#section.phrase)
		});
	}
	#mayMatter({ text, spans, heading, checked, bold }) {
		const { part, phrases } = this.#context;
		if (heading > 0 || text.endsWith(":") || bold?.end === text.length || text.length <= LONGEST_LABEL && checked === null || part === "comment" || spans.some((span) => span.kind === "link")) return true;
		return mayReferToIssue(text) || PART_TITLE.test(text.slice(0, LONGEST_LABEL)) || phrases.cue.test(text);
	}
	/** Returns whether the line is a link and nothing more, and so is no step. */
	#readPassage(passage, level) {
		const { line, words } = passage;
		const title = titleOf(passage);
		if (title !== "mixed" && title?.use === "state" && this.#section.phrase?.topic === "children") return true;
		const isLabel = line.heading > 0 || looksLikeLabel(passage);
		const startsWithReference = leadStart(passage, firstWord(words)) >= 0;
		const isTitle = title !== null && (isLabel || line.checked === null && !this.#awaitsField());
		const startsWithName = startsWithReference || line.opens === null && Boolean(words[0]?.planId);
		if (isTitle || isLabel && !startsWithReference && !this.#awaitsField() || this.#outlivesLabel(line, level, startsWithName)) this.#leave(level);
		const outer = this.#section;
		if (isTitle) {
			this.#enter(level, title, outer.subject, line.heading > 0);
			return true;
		}
		const section = line.heading && !startsWithReference ? newSection(null, outer.subject) : outer;
		const { phrase, isPart } = section;
		section.isPart ||= this.#titles.some((above) => above.isPart);
		const entry = readEntry$1(passage, section);
		section.isPart = isPart;
		const part = words[1]?.form === "bare" && words[2]?.text === ":" ? words[1] : words.slice(0, 2).find(({ planId }) => planId)?.planId;
		if (part && !isBlocking(phrase?.topic) && (line.heading > 0 || line.checked !== null)) passage.findings.definePart(part.text);
		if (!phrase && line.checked !== null && !entry.isLink) this.#noteItem(passage, entry);
		if (entry.introduces) {
			this.#enter(level, entry.introduces.phrase, entry.introduces.subject, false);
			this.#section.isPart = entry.introduces.isPart ?? false;
		} else this.#enterUntitled(passage, level, entry, isLabel);
		return entry.isLink;
	}
	#noteItem(passage, entry) {
		if (passage.pullRequest || passage.part !== "body" || this.#titles.some(({ isAside }) => isAside)) return;
		const ids = itemIssues(passage, entry.lead);
		if (ids.length > 0) this.#checklist.push({
			ids,
			step: null
		});
	}
	#awaitsField() {
		return isField(this.#section.phrase?.topic);
	}
	/** A label outside a list reaches as far as its list or its paragraph does. */
	#outlivesLabel(line, level, startsWithReference) {
		const scope = this.#scopes.at(-1);
		if (level !== LABEL || scope.level !== LABEL) return false;
		if (!scope.section.phrase) return line.opens === "paragraph" && (scope.section.lines > 0 || !startsWithReference);
		return scope.section.lines > 0 && !startsWithReference;
	}
	#enter(level, title, subject, isFormField) {
		const section = newSection(title === "mixed" ? null : title, subject);
		section.isFormField = isFormField;
		this.#scopes.push({
			level,
			section
		});
	}
	/** A line that is no phrase can still head what follows: as a group in a section, or by naming another issue. */
	#enterUntitled(passage, level, entry, isLabel) {
		const { line, words } = passage;
		const outer = this.#section;
		const named = namedBy(passage, entry);
		if (named && (line.opens === "item" || isLabel && (this.#started || !line.heading))) {
			const section = newSection(line.opens === "item" ? outer.phrase : null, outer.owner, named);
			section.lines = 1;
			section.listed = line.opens === "item";
			this.#scopes.push({
				level,
				section
			});
		} else if (isLabel && outer.phrase && !entry.lead) {
			const phrase = !entry.answered && isGroupOf(outer.phrase, words) ? outer.phrase : null;
			this.#scopes.push({
				level,
				section: newSection(phrase, outer.owner, outer.subject)
			});
		}
	}
};
/** Whether the text may hold a reference, or a number that "after" and the like put in order: "after T002". */
function mayReferToIssue(text) {
	return /[\d０-９]/.test(text) && /[#＃][\d０-９]|gh-\d|\/(?:issues|pull)\/\d|(?:after|once|until|before) .{0,30}\d|\d\D{0,30} first|^\d+(?:, ?\d+)* *$/im.test(text);
}
/** A line in bold, or one that ends in a colon. */
function looksLikeLabel({ line, words }) {
	const last = words.at(-1);
	if (!last) return false;
	if (last.text === ":") return true;
	return line.bold !== null && line.bold.start <= words[0].start && line.bold.end >= last.end && line.opens !== "item";
}
/** The issue that a line is an entry for: "#12 Schema" or "Schema (#12)". */
function namedBy({ words }, entry) {
	if (entry.lead?.ids.length) return entry.lead.ids;
	const [bracket, reference] = [words.at(-3), words.at(-2)];
	return !entry.answered && bracket?.text === "(" && reference?.kind === "reference" ? [reference.text] : null;
}
// src/core/text/sections/stack.ts
const POINTER = /->|<-|[←→⬅➡◀▶👈👉⭐📍]|:(?:point|arrow)_\w+:|\bthis (?:pr|pull request|one|change)\b|\byou are here\b|\(current\)/iu;
const ARROW = /->|<-|[←→]/;
const TRUNK = /^\W*(?:main|master|develop|dev|trunk)\W*$/i;
const STACK = /stack|\bchain\b|\bseries\b|dependency tree|merge order/i;
/** ghstack, Sapling, spr, Graphite and GitButler write a flat list with the newest first. */
const NEWEST_FIRST = /ghstack|sapling|\bspr\b|graphite|gitbutler|(?:oldest|base) (?:at|on) (?:the )?bottom|bottom[ -](?:to[ -]top|up)|newest (?:first|at top)|those below/i;
const OLDEST_FIRST = /(?:oldest|base) (?:first|(?:at|on) (?:the )?top)|top[ -](?:to[ -]bottom|down)|merge order|in (?:this )?order|those above/i;
/** Finds each list that has this pull request among others, and records those that it is built on. */
function readStacks(context, blocks) {
	const lines = blocks.flatMap((block) => block.kind === "table" ? block.rows.map(rowAsItem) : block.kind === "line" ? block : []);
	const stackOn = (around, layers) => context.findings.stackOn(layersBelow(layers, around, context.findings.self));
	for (let from = 0; from < lines.length; from++) {
		let to = from;
		while (lines[to] && lines[to].depth > 0) to++;
		const around = [
			lines[from - 2],
			lines[from - 1],
			lines[to]
		].map((line) => line?.text ?? "");
		const layers = to - from > 1 && lines.slice(from, to).flatMap((line) => layerOf(context, line) ?? []);
		if (layers) stackOn(around, layers);
		else if (ARROW.test(lines[from].text)) stackOn(around.slice(1), chainIn(context, lines[from]));
		from = Math.max(from, to - 1);
	}
}
function rowAsItem(cells) {
	const item = {
		...emptyLine(),
		depth: 1
	};
	for (const { text, spans } of cells.flat()) {
		const offset = item.text.length;
		item.spans.push(...spans.map((span) => ({
			...span,
			start: span.start + offset,
			end: span.end + offset
		})));
		item.text += `${text} `;
	}
	return item;
}
/** "Stack: #498 → #499 → #500". */
function chainIn(context, line) {
	const references = toPassage(context, line).words.filter(({ kind }) => kind === "reference");
	const isChain = references.slice(1).every(({ start }, at) => ARROW.test(line.text.slice(references[at].end, start)));
	const layer = {
		...line,
		text: ""
	};
	return isChain ? references.map(({ text }) => ({
		line: layer,
		id: text,
		isSelf: text === context.findings.self
	})) : [];
}
function layerOf(context, line) {
	const references = toPassage(context, line).words.filter(({ kind }) => kind === "reference");
	const own = references.find(({ text }) => text === context.findings.self);
	const id = (own ?? (references[0] && references[0].start < 16 ? references[0] : references.at(-1)))?.text ?? null;
	const isSelf = own !== void 0 || id === null && /^\W*this (?:pr|pull request|one)\b|[(←⬅👈] ?this (?:pr|one)\b/iu.test(line.text);
	return id !== null || isSelf || TRUNK.test(line.text) ? {
		line,
		id,
		isSelf
	} : null;
}
function layersBelow(layers, around, self) {
	const at = layers.findIndex(({ isSelf }) => isSelf);
	const own = layers[at];
	if (!own) return [];
	if (!STACK.test(`${around[0]} ${around[1]}`) && !(own.id && POINTER.test(own.line.text))) return [];
	const idsOf = (some) => some.flatMap(({ id }) => id ?? []);
	if (layers.some(({ line }) => line.depth !== own.line.depth)) {
		let depth = own.line.depth;
		const holders = layers.slice(0, at).toReversed().filter(({ line }) => line.depth < depth && (depth = line.depth));
		if (holders.some(({ id }) => id) || layers[0].id !== null || layers[at - 1]?.id === null) return idsOf(holders);
	}
	const [above, below] = [layers.slice(0, at), layers.slice(at + 1)];
	return idsOf(isOldestFirst(layers, [...around, own.line.text].join(" "), self) ? above : below);
}
function isOldestFirst(layers, text, self) {
	const isTrunk = (layer) => layer.id === null && !layer.isSelf;
	if (isTrunk(layers[0]) || isTrunk(layers.at(-1))) return isTrunk(layers[0]);
	if (NEWEST_FIRST.test(text) || OLDEST_FIRST.test(text)) return !NEWEST_FIRST.test(text);
	const numberOf = ({ id }) => Number((id ?? self).split("#")[1]);
	return numberOf(layers[0]) < numberOf(layers.at(-1));
}
// src/core/text/read-body.ts
const EMPTY_READING = emptyReading();
const CHECKBOX = /\[[ xX]\]/;
const BANNER_WORDS = /^(?:(?:note|warning|important|status)\s*:|this (?:pr|pull request|issue|task)\b)/i;
/** `host` is `github.com`, or an Enterprise Server's host with its port if it has one. */
function createBodyReader(options) {
	const markdown = createMarkdown();
	const phrases = compilePhrases(options.phrases);
	const hosts = hostsOf(options.host);
	return (body, self) => {
		const { part = "body", pullRequest = false } = self;
		const text = part === "title" ? clean(body) : withLineBreaks(clean(body));
		if (part !== "comment" && !mayReferToIssue(text) && !CHECKBOX.test(text) && !phrases.cue.test(text)) return emptyReading();
		const findings = new Findings(toId(self.repo, self.number));
		const place = {
			repo: self.repo.toLowerCase(),
			hosts
		};
		const context = {
			phrases,
			findings,
			place,
			part,
			pullRequest
		};
		const sections = new Sections(context);
		const blocks = withoutQuotedReply(context, outline(markdown, text));
		for (const block of blocks) {
			sections.read(block);
			if (findings.reading.overLimit !== null) break;
		}
		sections.finish();
		if (pullRequest && part === "body") readStacks(context, blocks);
		const reading = findings.finish(pullRequest);
		return part === "body" ? reading : onlyBlockers(reading);
	};
}
/** A title or a comment can say what waits for what, and nothing else. */
function onlyBlockers(reading) {
	const { links, closes, order, steps, priority, size, deferredUntil } = emptyReading();
	const { blockedBy, blocks } = reading.links;
	return {
		...reading,
		links: {
			...links,
			blockedBy,
			blocks
		},
		closes,
		order,
		steps,
		priority,
		size,
		deferredUntil
	};
}
/** A quote that opens a body is either its author's banner or someone else's words. */
function withoutQuotedReply(context, blocks) {
	const first = blocks[0];
	if (first?.kind !== "line" || first.quote !== "opening" || context.part === "body" && isBanner(context, first)) return blocks;
	return blocks.filter((block) => !("quote" in block) || block.quote !== "opening");
}
/** A banner starts as a notice does: with an emoji, bold type, a heading, "Note:" or a phrase. */
function isBanner(context, line) {
	const { words } = toPassage(context, line);
	if (/\b(?:wrote|said):$/.test(line.text)) return false;
	if (line.heading > 0 || line.bold?.start === 0 || words[0]?.after === "symbol") return true;
	return BANNER_WORDS.test(line.text) || phraseAt(context.phrases, words, 0) !== null;
}
/** `comments` are those whose words count, oldest first. */
function readTexts(item, trusted, comments, read) {
	const own = withLinks({ reading: read(item, "body") }, read(item, "title"), { in: "title" });
	let texts = trusted || isBounded(own.reading) ? own : { reading: OVER_LIMIT };
	if (comments.length === 0) return texts;
	const stated = [];
	for (const comment of comments) {
		const reading = read(item, comment);
		for (const earlier of stated) earlier.reading = lifted(earlier.reading, reading);
		if (statesLinks$1(reading)) stated.push({
			origin: {
				in: "comment",
				commentId: comment.id
			},
			reading
		});
	}
	for (const { origin, reading } of stated) texts = withLinks(texts, reading, origin);
	return texts;
}
const OVER_LIMIT = {
	...EMPTY_READING,
	overLimit: 20
};
function isBounded({ links, closes, stackedOn }) {
	return Math.max(links.blockedBy.length + stackedOn.length, closes.length) <= 20;
}
function statesLinks$1({ links, named, stackedOn }) {
	return links.blockedBy.length + links.blocks.length + named.length + stackedOn.length > 0;
}
function lifted(reading, { lifts, liftedNames }) {
	if (lifts !== "all" && lifts.length === 0 && !liftedNames) return reading;
	const keys = new Set(liftedNames?.map(keyOfName));
	const stays = (id) => lifts !== "all" && !lifts.includes(id);
	return {
		...reading,
		links: {
			...reading.links,
			blockedBy: reading.links.blockedBy.filter(stays)
		},
		stackedOn: reading.stackedOn.filter(stays),
		named: reading.named.filter(({ type, name }) => type === "blocks" || lifts !== "all" && !(name && keys.has(keyOfName(name))))
	};
}
function withLinks(texts, more, origin) {
	if (!statesLinks$1(more)) return texts;
	const { reading, origins } = withLinksTo(withLinksTo(texts, "blockedBy", more.links.blockedBy, origin), "blocks", more.links.blocks, origin);
	const stackedOn = more.stackedOn.filter((id) => !reading.stackedOn.includes(id));
	return {
		reading: {
			...reading,
			named: [...reading.named, ...more.named.map((link) => ({
				...link,
				origin
			}))],
			stackedOn: [...reading.stackedOn, ...stackedOn]
		},
		origins: {
			...Object.fromEntries(stackedOn.map((id) => [id, origin])),
			...origins
		}
	};
}
/** Adds the links that are not there yet, and notes where they were written. */
function withLinksTo(texts, type, ids, origin) {
	const { reading, origins } = texts;
	const added = ids.filter((id) => !reading.links[type].includes(id));
	if (added.length === 0) return texts;
	return {
		...texts,
		reading: {
			...reading,
			links: {
				...reading.links,
				[type]: [...reading.links[type], ...added]
			}
		},
		origins: origin ? {
			...origins,
			...Object.fromEntries(added.map((id) => [id, origin]))
		} : origins
	};
}
// src/engine/sync/trust/accepted-text.ts
const ACCEPTED = { in: "accepted-text" };
/**
* Reads the item as it was until an outsider's edit at `until`, or as it is if that is Infinity. Where `isOffered`, as when the settings require no
* acceptance, the blockers in its new text count too, or it would be ready against its author's word.
*/
function readAcceptedText(item, { until, isOffered }, comments, read) {
	const past = item.history?.accepted?.until === until ? item.history.accepted : void 0;
	const { title = "", body = null } = until === 1e400 ? item : past ?? {};
	const { reading, origins } = readTexts({
		...item,
		title,
		body: body ?? ""
	}, true, comments, read);
	const placed = (origin) => origin?.in === "comment" ? origin : ACCEPTED;
	const linked = [
		...reading.links.blockedBy,
		...reading.links.blocks,
		...reading.stackedOn
	];
	return withLinksTo({
		reading: {
			...reading,
			steps: [],
			named: reading.named.map((link) => ({
				...link,
				origin: placed(link.origin)
			}))
		},
		origins: Object.fromEntries(linked.map((id) => [id, placed(origins?.[id])])),
		accepted: {
			until,
			title,
			...body === null && { lost: true }
		}
	}, "blockedBy", isOffered ? read(item).links.blockedBy.slice(0, 20) : [], void 0);
}
/**
* An author can delete a revision from the edit history, but not the trace that its references left on other items. So
* a lost text blocks whatever it may have referred to, unless that has the ready label and so was not held back.
*/
function withLostTexts(all, settings) {
	if (!all.some(({ accepted }) => accepted?.lost)) return all;
	const suspects = all.filter((facts) => mayBeHeldBack(facts, settings)).map(({ item }) => item);
	return all.map((facts) => {
		const { item, accepted } = facts;
		if (!accepted?.lost) return facts;
		const mentioned = suspects.filter(({ history }) => history?.mentions?.some(({ id, at }) => id === item.id && at < accepted.until));
		return withLinksTo(facts, "blocks", idsOf$1(mentioned), ACCEPTED);
	});
}
function mayBeHeldBack({ item, local, isQueue }, settings) {
	return local && !isQueue && item.status === "open" && !hasLabel(item, settings.labels.ready);
}
/** Reads the accepted texts that the queue lacks, and then what the lost ones referred to. True if it read any. */
async function lookUpAcceptedTexts(engine, queue, lookUpHistories) {
	const edited = queue.verdicts.flatMap(({ facts }) => Number.isFinite(facts.accepted?.until) ? [facts] : []);
	const unread = edited.filter(({ item, accepted }) => item.history?.accepted?.until !== accepted.until);
	if (unread.length > 0) {
		const pasts = await engine.github.pasts(unread.map(({ item }) => item.id));
		for (const { item, accepted } of unread) {
			const { titles = [], bodies = [] } = pasts.get(item.id) ?? {};
			const { until } = accepted;
			const before = (versions) => textAt$1(versions, until - 1) ?? (versions[0]?.at === until ? versions[0].text : null);
			addToHistory(engine, item.id, { accepted: {
				until,
				title: before(titles) ?? "",
				body: before(bodies)
			} });
		}
		return true;
	}
	if (!edited.some(({ accepted }) => accepted.lost)) return false;
	const suspects = queue.verdicts.filter(({ facts }) => mayBeHeldBack(facts, queue.snapshot.settings) && !facts.item.history?.mentions).filter(({ state, facts }) => state !== "triage" || facts.item.native.children.length > 0).map(({ id }) => id);
	if (suspects.length === 0) return false;
	await lookUpHistories(suspects);
	const pasts = await engine.github.pasts(suspects);
	for (const id of suspects) addToHistory(engine, id, { mentions: pasts.get(id)?.mentions.map((one) => ({
		id: one.id,
		at: one.at
	})) ?? [] });
	return true;
}
/** The item's history must have been looked up. What is added goes with it when the item changes. */
function addToHistory({ mirror }, id, more) {
	const item = mirror.items.get(id);
	mirror.record({ items: [{
		...item,
		history: {
			...item.history,
			...more
		}
	}] });
}
// node_modules/zod/v4/mini/schemas.js
const ZodMiniType = /*@__PURE__*/ $constructor("ZodMiniType", (inst, def) => {
	if (!inst._zod) throw new Error("Uninitialized schema in ZodMiniType.");
	$ZodType.init(inst, def);
	inst.def = def;
	inst.type = def.type;
}, {
	get with() {
		return this.check;
	},
	set with(value) {
		own(this, "with", value);
	},
	parse(data, params) {
		return parse(this, data, params, { callee: this.parse });
	},
	parseAsync(data, params) {
		return parseAsync(this, data, params, { callee: this.parseAsync });
	},
	safeParse(data, params) {
		return safeParse(this, data, params);
	},
	safeParseAsync(data, params) {
		return safeParseAsync(this, data, params);
	},
	check(...checks) {
		const def = this.def;
		return this.clone({
			...def,
			checks: [...def.checks ?? [], ...checks.map((ch) => typeof ch === "function" ? { _zod: {
				check: ch,
				def: { check: "custom" },
				onattach: []
			} } : ch)]
		}, { parent: true });
	},
	clone(_def, params) {
		return clone(this, _def, params);
	},
	brand() {
		return this;
	},
	register(reg, meta) {
		reg.add(this, meta);
		return this;
	},
	apply(fn, ...args) {
		return args.length === 0 ? fn(this) : fn(this, ...args);
	}
});
const ZodMiniString = /*@__PURE__*/ $constructor("ZodMiniString", (inst, def) => {
	$ZodString.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function string(params) {
	return _string(ZodMiniString, params);
}
const ZodMiniStringFormat = /*@__PURE__*/ $constructor("ZodMiniStringFormat", (inst, def) => {
	$ZodStringFormat.init(inst, def);
	ZodMiniString.init(inst, def);
});
const ZodMiniNumber = /*@__PURE__*/ $constructor("ZodMiniNumber", (inst, def) => {
	$ZodNumber.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function number(params) {
	return _number(ZodMiniNumber, params);
}
const ZodMiniNumberFormat = /*@__PURE__*/ $constructor("ZodMiniNumberFormat", (inst, def) => {
	$ZodNumberFormat.init(inst, def);
	ZodMiniNumber.init(inst, def);
});
function int(params) {
	return _int(ZodMiniNumberFormat, params);
}
const ZodMiniBoolean = /*@__PURE__*/ $constructor("ZodMiniBoolean", (inst, def) => {
	$ZodBoolean.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function boolean(params) {
	return _boolean(ZodMiniBoolean, params);
}
const ZodMiniUnknown = /*@__PURE__*/ $constructor("ZodMiniUnknown", (inst, def) => {
	$ZodUnknown.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function unknown() {
	return _unknown(ZodMiniUnknown);
}
const ZodMiniArray = /*@__PURE__*/ $constructor("ZodMiniArray", (inst, def) => {
	$ZodArray.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function array(element, params) {
	return new ZodMiniArray({
		type: "array",
		element,
		...normalizeParams(params)
	});
}
const ZodMiniObject = /*@__PURE__*/ $constructor("ZodMiniObject", (inst, def) => {
	$ZodObject.init(inst, def);
	ZodMiniType.init(inst, def);
	installLazyProp(inst, "shape", (self) => self._zod.def.shape, false);
});
// @__NO_SIDE_EFFECTS__
function object(shape, params) {
	const def = {
		type: "object",
		shape: shape ?? {},
		...normalizeParams(params)
	};
	return new ZodMiniObject(def);
}
// @__NO_SIDE_EFFECTS__
function looseObject(shape, params) {
	return new ZodMiniObject({
		type: "object",
		shape,
		catchall: /* @__PURE__ */ unknown(),
		...normalizeParams(params)
	});
}
const ZodMiniUnion = /*@__PURE__*/ $constructor("ZodMiniUnion", (inst, def) => {
	$ZodUnion.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function union(options, params) {
	return new ZodMiniUnion({
		type: "union",
		options,
		...normalizeParams(params)
	});
}
const ZodMiniRecord = /*@__PURE__*/ $constructor("ZodMiniRecord", (inst, def) => {
	$ZodRecord.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function record$1(keyType, valueType, params) {
	if (!valueType || !valueType._zod) return new ZodMiniRecord({
		type: "record",
		keyType: /* @__PURE__ */ string(),
		valueType: keyType,
		...normalizeParams(valueType)
	});
	return new ZodMiniRecord({
		type: "record",
		keyType,
		valueType,
		...normalizeParams(params)
	});
}
const ZodMiniEnum = /*@__PURE__*/ $constructor("ZodMiniEnum", (inst, def) => {
	$ZodEnum.init(inst, def);
	ZodMiniType.init(inst, def);
	inst.options = [...inst._zod.values];
});
// @__NO_SIDE_EFFECTS__
function _enum(values, params) {
	const entries = Array.isArray(values) ? Object.fromEntries(values.map((v) => [v, v])) : values;
	return new ZodMiniEnum({
		type: "enum",
		entries,
		...normalizeParams(params)
	});
}
const ZodMiniLiteral = /*@__PURE__*/ $constructor("ZodMiniLiteral", (inst, def) => {
	$ZodLiteral.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function literal(value, params) {
	return new ZodMiniLiteral({
		type: "literal",
		values: Array.isArray(value) ? value : [value],
		...normalizeParams(params)
	});
}
const ZodMiniTransform = /*@__PURE__*/ $constructor("ZodMiniTransform", (inst, def) => {
	$ZodTransform.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function transform(fn) {
	return new ZodMiniTransform({
		type: "transform",
		transform: fn
	});
}
const ZodMiniOptional = /*@__PURE__*/ $constructor("ZodMiniOptional", (inst, def) => {
	$ZodOptional.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function optional(innerType) {
	return new ZodMiniOptional({
		type: "optional",
		innerType
	});
}
const ZodMiniNullable = /*@__PURE__*/ $constructor("ZodMiniNullable", (inst, def) => {
	$ZodNullable.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function nullable(innerType) {
	return new ZodMiniNullable({
		type: "nullable",
		innerType
	});
}
const ZodMiniDefault = /*@__PURE__*/ $constructor("ZodMiniDefault", (inst, def) => {
	$ZodDefault.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function _default(innerType, defaultValue) {
	return new ZodMiniDefault({
		type: "default",
		innerType,
		get defaultValue() {
			return typeof defaultValue === "function" ? defaultValue() : shallowClone(defaultValue);
		}
	});
}
const ZodMiniCatch = /*@__PURE__*/ $constructor("ZodMiniCatch", (inst, def) => {
	$ZodCatch.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function _catch(innerType, catchValue) {
	return new ZodMiniCatch({
		type: "catch",
		innerType,
		catchValue: typeof catchValue === "function" ? catchValue : constantCatch(catchValue)
	});
}
const ZodMiniPipe = /*@__PURE__*/ $constructor("ZodMiniPipe", (inst, def) => {
	$ZodPipe.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function pipe(in_, out) {
	return new ZodMiniPipe({
		type: "pipe",
		in: in_,
		out
	});
}
const issueData = /* @__PURE__ */ looseObject({
	/** The content key by which `create` finds the issue again. */
	key: /* @__PURE__ */ _catch(/* @__PURE__ */ optional(/* @__PURE__ */ string()), void 0),
	metadata: /* @__PURE__ */ _catch(/* @__PURE__ */ optional(/* @__PURE__ */ record$1(/* @__PURE__ */ string(), /* @__PURE__ */ unknown())), void 0),
	imported: /* @__PURE__ */ _catch(/* @__PURE__ */ optional(/* @__PURE__ */ looseObject({
		/** Digests of the plan's name, the task's title and its text. */
		plan: /* @__PURE__ */ string(),
		title: /* @__PURE__ */ string(),
		text: /* @__PURE__ */ string(),
		id: /* @__PURE__ */ string(),
		status: /* @__PURE__ */ string(),
		/** The tasks that an import has linked it to. A link to one of them that is missing was removed on purpose. */
		linked: /* @__PURE__ */ array(/* @__PURE__ */ string())
	})), void 0)
});
const NO_DATA = {};
function readIssueData(body) {
	const marker = readMarker(body);
	return marker?.kind === "issue" ? parse(issueData, marker.data) : NO_DATA;
}
// src/core/text/scope/paths.ts
/** More than this are widened to their folders, which can only add overlaps. */
const MOST_PATHS = 100;
const MOST_DEPTH = 20;
const LONGEST_PATH = 300;
const PLACEHOLDER = /^(?:none|n\/?a|tbd|todo|unknown|nothing|and\/or|e\.g|i\.e|etc|[\d.]+|\W*-\W*)$/i;
const NEGATION = /^(?:do not|don['’]t|never|not|no|must not|except|exclud\w+|out of scope|avoid|read[- ]only)(?:[\s:]|$)/i;
/** What follows is about the path, as in "a.ts - add the flag". */
const REMARK = /\s(?:[-–—#]\s|\/\/|(?:but not|except|not)\s)/;
const ASIDE = /\s\([^()]*\)(?!\/)/g;
const CODE_OR_WORD = /`([^`]+)`|(?:\{[^\s{}]*\}|[^\s,;`])+/g;
const LINK = /\[([^[\]]*)\]\([^()]*\)/g;
const PATH_LIKE = /[/\\*]|\.[a-z]\w*$/i;
function isNegated(line) {
	return NEGATION.test(line.replace(/^[^\p{L}`]+/u, "").replaceAll("*", ""));
}
/** The paths on one line of a scope. A word such as `Makefile` counts only where the line is nothing but a list. */
function pathsIn(line) {
	if (isNegated(line) || /^_no response_$/i.test(line)) return [];
	const text = line.replace(/^(?:[-*+•]\s+)?(?:\[[ xX]\]\s+)?/, "").replace(/\*\*([\p{L} ]+:?)\*\*(?=[:\s])/gu, "$1").replace(LINK, "$1").replace(ASIDE, "").split(REMARK)[0];
	const words = [...text.matchAll(CODE_OR_WORD)].map(([word, code]) => ({
		code,
		path: code?.trim() ?? bare(word)
	})).filter(({ path }) => path !== "" && path !== "and" && path !== "/");
	const isList = words.length <= text.split(/[,;]|\sand\s/).length && !text.endsWith(":");
	return words.filter(({ code, path }, at) => isList || PATH_LIKE.test(path) || code !== void 0 && at === 0).filter(({ path }) => path === "." || !(PLACEHOLDER.test(path) || path.includes("://") || /^#\d/.test(path))).map(({ path }) => tidyPath(path));
}
/** A word without the emphasis, quotes and punctuation around it. */
function bare(word) {
	return word.slice(0, 2 * LONGEST_PATH).replace(/\\([_*[\]])/g, "$1").replace(/(?<=[^.])[.:]$|^:$/, "").replace(/^\*\*([^*/].*[^*/]\/?)\*\*$/, (whole, inner) => inner.endsWith("/") && inner.includes("*") ? whole : inner).replace(/^["'“‘]|["'”’]$/g, "");
}
/** From the repository's root, with forward slashes and no line number. */
function tidyPath(path) {
	const names = path.replace(/(?::\d+(?:[-:]\d+)?|#L\d+(?:-L?\d+)?)$/, "").split(/[/\\]/).filter((name) => name !== "" && name !== ".").slice(0, MOST_DEPTH);
	while (names.join("/").length > LONGEST_PATH) names.pop();
	if (names.length === 0) return "**";
	return names.join("/") + (/[/\\]$/.test(path) ? "/" : "");
}
function withinLimit(paths) {
	let kept = [...new Set(paths)];
	for (let depth = 19; kept.length > MOST_PATHS; depth--) kept = [...new Set(kept.map((path) => tidyPath(path.split("/").slice(0, depth).join("/"))))];
	return kept;
}
// src/core/text/scope/read-scope.ts
const FILES = "files?[\\s_-]*scope|files\\s+in\\s+scope|files\\s+to\\s+(?:change|modify|touch|edit)";
const REVIEW = "review[\\s_-]*level";
const CUE = new RegExp(`${FILES}|${REVIEW}`, "i");
const KEY = new RegExp(`^[^\\p{L}\`]{0,12}(?:(${FILES})|${REVIEW})[*_]{0,2}(?: \\([^()]*\\))?\\s?(?::(?:\\*\\*(?!/)|__(?=\\s|$))?(.*))?$`, "iu");
const OTHER_KEY = /^\*\*[\p{L} ]+:?\*\*|^[\p{L} ]+:(?:\s|$)/u;
const HIDDEN = /<!--[^]*?(?:-->|$)|~~[^~]+~~|<\/?(?:details|summary|b|strong|code|br)\s?\/?>/g;
const LONGEST_LINE = 4e3;
const markdown = lazy(createMarkdown);
/** The "File scope" and "Review level" of a body, as headings, labels, table keys or form fields. */
function readScope(body) {
	const scope = {
		files: [],
		reviewLevel: null
	};
	if (!/scope|level|files/i.test(body)) return scope;
	const text = clean(body);
	if (!CUE.test(text)) return scope;
	const lines = sourceLines(text);
	for (let at = 0; at < lines.length; at++) {
		const key = keyOf(lines[at]);
		if (!key) continue;
		const inline = key[2]?.trim();
		const values = inline ? [inline] : sectionUnder(lines, at);
		if (key[1]) scope.files.push(...values.flatMap(pathsIn));
		else scope.reviewLevel ??= reviewLevelOfValue(values[0] ?? "");
	}
	return {
		...scope,
		files: withinLimit(scope.files)
	};
}
function keyOf({ text, inCode }) {
	return inCode ? null : KEY.exec(fold(text));
}
function sectionUnder(lines, start) {
	const title = lines[start];
	const values = [];
	for (let at = start + 1; at < lines.length; at++) {
		const line = lines[at];
		if (keyOf(line) || line.heading > 0 && line.heading <= (title.heading || 6)) break;
		if (isNegated(line.text) && (line.heading > 0 || /:\**$/.test(line.text))) break;
		if (title.heading === 0 && endsLabel(title, line, values.length > 0)) break;
		if (line.heading === 0) values.push(line.text);
	}
	return values;
}
/** A label has no end mark, so it reaches as far as the list or paragraph that follows it. */
function endsLabel(label, line, hasValues) {
	if (label.depth > 0) return line.depth <= label.depth && !line.inCode;
	return line.opens && hasValues || line.depth === 0 && OTHER_KEY.test(line.text);
}
function sourceLines(body) {
	const tokens = [];
	markdown().block.parse(body, markdown(), {}, tokens);
	const lines = [];
	let [depth, quotes] = [0, 0];
	tokens.forEach((token, at) => {
		if (token.tag === "li") depth += token.nesting;
		else if (token.tag === "blockquote") quotes += token.nesting;
		const inCode = token.type === "fence" || token.type === "code_block";
		if (quotes > 0 || !(inCode || token.type === "inline")) return;
		const holder = inCode ? "" : tokens[at - 1]?.tag ?? "";
		const content = holder === "td" || holder === "th" ? rowText(tokens, at) : token.content;
		const heading = /^h\d$/.test(holder) ? Number(holder[1]) : 0;
		content.replace(HIDDEN, " ").split("\n").forEach((line, place) => {
			const opens = place === 0 && depth === 0 && holder === "p";
			const text = line.slice(0, LONGEST_LINE).replace(/\s+/g, " ").trim();
			if (text !== "") lines.push({
				text,
				heading,
				depth,
				inCode,
				opens
			});
		});
	});
	return lines;
}
/** A row counts by its first cell. If that is a key, the second holds its value. */
function rowText(tokens, cell) {
	if (tokens[cell - 2]?.type !== "tr_open") return "";
	const first = tokens[cell].content;
	if (KEY.test(first)) return `${first.replace(/[*:]/g, "")}: ${tokens[cell + 3]?.content ?? ""}`;
	return tokens[cell - 1].tag === "th" ? "" : first;
}
/** `review-level: 2`, `review level/light` or `review:2`. With a word, `review: …` is more often a status. */
function reviewLevelOfLabel(name) {
	if (!/review/i.test(name)) return null;
	const match = /^review (?:level (.+)|(\d))$/.exec(termsOf(name).join(" "));
	return match ? reviewLevelOfValue(match[1] ?? match[2]) : null;
}
/** A digit, as in `2 (plan and code)`, or one word. */
function reviewLevelOfValue(value) {
	const [first, second] = termsOf(value.split("(")[0]).filter((term) => term !== "level");
	if (first === void 0) return null;
	if (/^\d$/.test(first)) return /^\d$/.test(second ?? "") ? null : Number(first);
	return second === void 0 && /^\p{L}{2,20}$/u.test(first) && first !== "tbd" ? first : null;
}
/** A run judges each item several times over, and an item that changes is a new object. */
const read = /* @__PURE__ */ new WeakMap();
/** An open issue's files and review level. The body and the `metadata` in it count only if it is trusted. */
function scopeOf$1(item, trusted, metadata, projects) {
	const written = trusted ? writtenIn(item) : void 0;
	const labelled = item.labels.map(({ name }) => reviewLevelOfLabel(name)).find((level) => level !== null);
	let files = written?.files ?? [];
	if (files.length === 0) files = tidied([metadata?.fileScope].flat().filter((path) => typeof path === "string"));
	const ofProjects = Object.values(projects).flatMap(({ label, paths }) => hasLabel(item, [label]) ? paths : []);
	if (files.length === 0) files = tidied(ofProjects);
	return {
		files: files.length > 0 ? files : void 0,
		reviewLevel: labelled ?? written?.reviewLevel ?? void 0
	};
}
function writtenIn(item) {
	if (!read.has(item)) read.set(item, readScope(item.body));
	return read.get(item);
}
function tidied(paths) {
	return paths.length === 0 ? paths : withinLimit(paths.filter((path) => path.trim() !== "").map(tidyPath));
}
// src/core/text/edit/lines.ts
const PHRASES = {
	blockedBy: "Blocked by ",
	blocks: "Blocks ",
	parent: "Part of ",
	children: "Sub-issues:\n- ",
	related: "Related to ",
	duplicateOf: "Duplicate of ",
	discoveredFrom: "Discovered from "
};
/** How many gaps between paragraphs are tried when neither end of a body will do. */
const MOST_GAPS = 10;
function linkLine(repo, { type, id }) {
	return `${PHRASES[type]}${shortId(repo, id)}`;
}
function linksIn({ links }) {
	return LINK_TYPES.flatMap((type) => links[type].map((id) => ({
		type,
		id
	})));
}
/** Whether two readings agree on everything that bears on a state. */
function sameMeaning(a, b) {
	const gist = ({ links, closes, named, stackedOn, order, ...rest }) => JSON.stringify([
		LINK_TYPES.map((type) => links[type].toSorted()),
		[closes.toSorted(), stackedOn.toSorted()],
		[...new Set(named.map(({ type, name, binding }) => `${type} ${binding} ${name?.text ?? ""}`))].toSorted(),
		order.map(({ blocked, blocker }) => `${blocked} ${blocker}`).toSorted(),
		[
			rest.lifts,
			rest.priority,
			rest.size,
			String(rest.deferredUntil),
			rest.overLimit
		]
	]);
	return gist(a) === gist(b);
}
/** The body with a line that gives the link, unless it gives it already. Null if no place for the line will do. */
function withLink(page, body, link, suffix = "") {
	const before = page.read(body);
	const present = before.links[link.type];
	if (present.includes(link.id)) return body;
	const wanted = {
		...before,
		links: {
			...before.links,
			[link.type]: [...present, link.id]
		}
	};
	return withLine(body, linkLine(page.repo, link) + suffix, (edited) => sameMeaning(page.read(edited), wanted));
}
/**
* Adds a paragraph at the first place where it `works`: the end, else the start (an unclosed fence or comment swallows
* the end), else between two paragraphs (a quoted banner counts only while it comes first).
*/
function withLine(body, line, works) {
	const text = withoutMarker(body);
	const marker = body.slice(0, body.length - text.length).replace(/(?<=>)$/, "\n");
	const gaps = [...text.matchAll(/\n[ \t\r]*\n/g)].slice(0, MOST_GAPS).map((gap) => gap.index + gap[0].length);
	const start = /^[\r\n]*/.exec(text)[0].length;
	const places = [text.trim() === "" ? `${marker && "\n"}${line}` : `${text}${text.endsWith("\n") ? "" : "\n"}\n${line}`, ...[start, ...gaps].map((at) => `${text.slice(0, at)}${line}\n\n${text.slice(at)}`)];
	const copies = (edited) => findLines(edited, (other) => other === line.split("\n")[0]).length;
	const shows = (edited) => copies(edited) > copies(body);
	return places.map((edited) => marker + edited).find((edited) => shows(edited) && works(edited)) ?? null;
}
/** The indexes of the lines that are `meant`. One in a code block is somebody's example, whatever it says. */
function findLines(body, isMeant) {
	const found = body.split("\n").flatMap((line, at) => isMeant(line.trimEnd()) ? [at] : []);
	if (found.length === 0) return found;
	const fences = new MarkdownItCallable({ html: true }).parse(body.replaceAll("\r", ""), {}).filter(({ type }) => type === "fence").map(({ map }) => map);
	return found.filter((at) => !fences.some(([start, end]) => start <= at && at < end));
}
/** Takes out whole lines, each with the blank line that `withLine` put beside it. */
function withoutLines(body, isMeant) {
	const lines = body.split("\n");
	const isBlank = (at) => lines[at]?.trim() === "";
	for (const at of findLines(body, isMeant).toReversed()) if (isBlank(at + 1) && (at === 0 || isBlank(at - 1))) lines.splice(at, 2);
	else if (at === lines.length - 1 && isBlank(at - 1)) lines.splice(at - 1, 2);
	else lines.splice(at, 1);
	return lines.join("\n");
}
// src/core/text/edit/private-blocker.ts
const STATEMENT = "Blocked by an issue in a private repository";
const LINE = new RegExp(String.raw`^${STATEMENT} <!-- readyq:private ([\w=+/-]+) -->`, "gm");
/** By `nodeId`, a run that can see the native link matches the line to it. It is null if the blocker was never read. */
function lineFor(nodeId) {
	return `${STATEMENT} ${markOf(nodeId ?? "unread")}`;
}
function markOf(nodeId) {
	return `<!-- readyq:private ${nodeId} -->`;
}
function isPrivateBlocker({ line, origin }) {
	return origin === void 0 && line.startsWith(STATEMENT);
}
function privateBlockersIn(body) {
	return Array.from(body.matchAll(LINE), ([, nodeId]) => nodeId);
}
/** Null if no place for the line will do. */
function withPrivateBlocker(page, body, nodeId) {
	if (privateBlockersIn(body).includes(nodeId ?? "unread")) return body;
	return withLine(body, lineFor(nodeId), (edited) => page.read(edited).named.some(isPrivateBlocker));
}
function withoutPrivateBlocker(body, nodeId) {
	return withoutLines(body, (line) => line === lineFor(nodeId));
}
// src/engine/sync/interpret/cross-links.ts
function isMergedElsewhere({ status, pull }, defaultBranch) {
	return status === "merged" && defaultBranch !== void 0 && (pull?.base ?? defaultBranch) !== defaultBranch;
}
/** `historyWanted` lists the reopened issues whose history would tell whether that was after a merge. */
function withCrossLinks(all, branches) {
	const facts = [...all];
	const places = lazy(() => new Map(all.map(({ item }, place) => [item.id, place])));
	const find = (id) => facts[places().get(id) ?? -1];
	const put = (changed) => void (facts[places().get(changed.item.id)] = changed);
	const historyWanted = [];
	function stack({ item, reading, origins }) {
		for (const id of reading.stackedOn) {
			const below = find(id)?.item;
			if (below?.kind !== "pr" || below.status === "unmerged") continue;
			put(withLinksTo(find(item.id), "blockedBy", [id], origins?.[id]));
		}
	}
	function order({ item, reading }) {
		for (const { blocked, blocker } of reading.order) {
			const child = find(blocked);
			if (!child?.local) continue;
			if (child.item.native.parent === item.id || child.reading.links.parent.includes(item.id) || reading.links.children.includes(blocked)) put(withLinksTo(child, "blockedBy", [blocker], {
				in: "parent",
				on: item.id
			}));
		}
	}
	function merge({ item: pull, trusted, reading }) {
		const closes = trusted || (pull.pull.editedAt ?? 0) < pull.closedAt ? reading.closes : [];
		const branch = pull.pull.base;
		const done = isTrunk(branches, branch);
		for (const id of [...pull.native.closes, ...closes]) {
			const task = find(id);
			if (!task?.local || task.item.kind !== "issue" || task.item.status !== "open") continue;
			const { reopened, history, createdAt } = task.item;
			if (reopened && history === null) historyWanted.push(id);
			if (createdAt > pull.closedAt || history?.toggled.some(({ open, at }) => open && at >= pull.closedAt)) continue;
			const merged = {
				pull: pull.id,
				branch,
				done,
				at: pull.closedAt
			};
			if (!task.merged || compareMerges(merged, task.merged) > 0) put({
				...task,
				merged
			});
		}
	}
	for (const one of all) {
		if (one.reading.stackedOn.length > 0) stack(one);
		if (one.local && isMergedElsewhere(one.item, branches.default)) merge(one);
	}
	all.filter((one) => one.reading.order.length > 0 && isTrustedReading(one) && one.item.status === "open").sort((a, b) => compareIds(a.item.id, b.item.id)).forEach(order);
	return {
		facts,
		historyWanted
	};
}
function compareMerges(a, b) {
	return Number(a.done) - Number(b.done) || a.at - b.at || a.pull.localeCompare(b.pull);
}
/**
* A line that stands for a private blocker is an unlinked blocker only to a token that cannot see the native link.
* To one that can, the link says it all.
*/
function withoutSeenPrivateBlockers(facts, items) {
	const { item, reading } = facts;
	if (!reading.named.some(isPrivateBlocker)) return facts;
	const seen = items.filter(({ id }) => item.native.blockedBy.includes(id)).map(({ nodeId }) => nodeId);
	const meant = privateBlockersIn(item.body);
	if (meant.length === 0 || !meant.every((nodeId) => seen.includes(nodeId))) return facts;
	return {
		...facts,
		reading: {
			...reading,
			named: reading.named.filter((link) => !isPrivateBlocker(link))
		}
	};
}
// src/engine/sync/trust/former-insiders.ts
/**
* The untrusted issues whose text restrains others and was once trusted, each with the time of the first edit that may
* have been an outsider's, or Infinity. GitHub keeps no past roles, so the proof is in the label events.
*/
function findOnceTrusted(all, rules) {
	const doubted = mayHaveBeenTrusted(all);
	const read = doubted.filter(({ history }) => history !== null);
	const insiderAt = /* @__PURE__ */ new Map();
	for (const item of read) insiderAt.set(item.author, Math.max(insiderAt.get(item.author) ?? 0, authorWasInsiderAt(item, rules)));
	const until = /* @__PURE__ */ new Map();
	for (const item of read) {
		const trustedAt = Math.max(acceptedAt(item, rules), item.author === null ? 0 : insiderAt.get(item.author));
		if (trustedAt < item.createdAt) continue;
		const edit = item.history.edited.find(({ by, at }) => at >= trustedAt && !rules.isInsider(by, item));
		until.set(item.id, edit?.at ?? 1e400);
	}
	return {
		until,
		historyWanted: doubted.flatMap(({ id, history }) => history === null ? id : [])
	};
}
/** The untrusted issues whose text restrains others. What is proven of one holds for the others by its author. */
function mayHaveBeenTrusted(all) {
	const parents = new Set(all.flatMap(({ item, reading }) => item.status === "open" ? reading.links.parent : []));
	return all.filter((facts) => isDoubted(facts) && restrainsOthers(facts, parents)).map(({ item }) => item);
}
function isDoubted({ item, unaccepted }) {
	return item.kind === "issue" && !isBot(item.author) && (unaccepted === "outsider" || unaccepted === "not-by-insider");
}
function restrainsOthers({ item, reading }, parents) {
	const { links, named, order, deferredUntil } = reading;
	if (links.blocks.length + links.parent.length + links.children.length + order.length > 0) return true;
	if (named.some(({ type }) => type === "blocks")) return true;
	return (item.native.children.length > 0 || parents.has(item.id)) && (links.blockedBy.length + named.length > 0 || deferredUntil !== null);
}
/** Only insiders can label an issue, but for the labels of a template, which are put down to the author at its opening. */
function provesRole({ author, createdAt }, { by, at }) {
	return by !== null && !isBot(by) && (by !== author || at > createdAt + 6e4);
}
/** When an insider applied the item's accept label, or 0. */
function acceptedAt(item, { settings }) {
	const events = labelsAmong(item, settings.accept.labels).flatMap(({ id }) => item.history.labelled.findLast(({ labelId }) => labelId === id) ?? []);
	return Math.max(0, ...events.filter((event) => provesRole(item, event)).map(({ at }) => at));
}
/** When the author last labelled the item, or readyq labelled it ready with nobody else's acceptance. Otherwise 0. */
function authorWasInsiderAt(item, { settings, labels }) {
	const labelIds = (names) => [...labels.filter(({ name }) => isLabelIn(name, names)), ...names.map(labelNamed)].map(({ id }) => id);
	const [ready, accepting] = [labelIds(settings.labels.ready), labelIds(settings.accept.labels)];
	const { labelled } = item.history;
	const wasAccepted = labelled.some(({ labelId, by }) => accepting.includes(labelId) && by !== item.author);
	return labelled.filter((event) => event.by === item.author ? provesRole(item, event) : !wasAccepted && ready.includes(event.labelId) && settings.runsAs.includes(event.by ?? "")).at(-1)?.at ?? 0;
}
// src/engine/sync/interpret/queue-issue.ts
const QUEUE_TITLE = "Ready queue";
const QUEUE_BODY = withMarker("queue-issue", `readyq keeps one comment below up to date with what can be started now, what is under way and what is blocked. This issue is not a task.

Closing it does not stop the comment. \`briefing: { issue: off }\` in \`${SETTINGS_PATH}\` does.`);
/** If a person has removed the marker from the body, the issue's author and its briefing still identify it. */
function isMadeByReadyq(item, settings) {
	if (hasMarker(item)) return true;
	return isLabelled(item) && settings.runsAs.includes(item.author ?? "") && postedBriefings(item, "queue", settings).length > 0;
}
/** Where readyq writes as a person, an issue without the marker may be that person's own. */
function isSurelyMadeByReadyq(item, settings) {
	return hasMarker(item) || isBot(item.author) && isMadeByReadyq(item, settings);
}
function hasMarker(item) {
	return readMarker(item.body)?.kind === "queue-issue";
}
function isLabelled(item) {
	return hasLabel(item, [QUEUE_LABEL]);
}
/** The label alone is not enough, since people also put it on issues about readyq. */
function isQueueIssue(item, isInsider, settings) {
	if (item.kind !== "issue") return false;
	if (item.number === settings.briefing.issue) return true;
	const labelled = isLabelled(item);
	return (isMadeByReadyq(item, settings) ? labelled || item.status === "open" : labelled && item.title === "Ready queue") && isInsider(item.author, item);
}
/** readyq's briefing comments of one kind, oldest first. Two runs at once can leave more than one. */
function postedBriefings(item, kind, settings) {
	return item.comments.filter(({ author, body }) => author !== null && settings.runsAs.includes(author) && readMarker(body)?.kind === kind);
}
/** Every issue that holds the queue briefing or once did, oldest first. */
function queueIssues(queue) {
	return queue.verdicts.filter(({ facts }) => facts.isQueue).map(({ facts }) => facts.item);
}
/** The issue that the briefing belongs on. Runs that overlap agree on it, since the oldest wins. */
function chosenQueueIssue(queue) {
	const { issue } = queue.snapshot.settings.briefing;
	return queueIssues(queue).find(({ number }) => issue === "auto" || number === issue);
}
// src/core/text/visible.ts
const OPENING = /<!--/g;
/** A link definition that leads nowhere, as in `[//]: # (text)`, is Markdown's other way to hide a line. */
const LINK_COMMENT = /^ {0,3}\[[^\]\n]*\]:[ \t]*(?:#|<>)[ \t]+["'(].*/gm;
/** A control character, which no entity can spell. */
const MARK = "";
const INVISIBLE = /[^\P{Cc}\t\n\r]|[\p{Cs}\p{Default_Ignorable_Code_Point}\ufff9-\ufffb]/gu;
const JOINING = String.raw`[\p{scx=Arabic}\p{scx=Syriac}\p{scx=Mongolian}\u0900-\u0dff\u0f00-\u109f\u1780-\u17ff]`;
const RIGHT_TO_LEFT = String.raw`[\u0590-\u061b\u061d-\u08ff]`;
/** A character that has no shape of its own, with what stands before it, where it changes how its neighbours look. */
const SHAPING = new RegExp([
	String.raw`(?<=\p{Extended_Pictographic}|\p{Ideographic})[\ufe0e\ufe0f]|(?<=[#*\d])\ufe0f(?=\u20e3)`,
	String.raw`(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}]\ufe0f?)\u200d(?=\p{Extended_Pictographic})`,
	String.raw`(?<=\p{Ideographic})[\ufe00-\ufe02\u{e0100}-\u{e010f}]`,
	String.raw`(?<=${JOINING})(?<!\p{Default_Ignorable_Code_Point})[\u200c\u200d\u180b-\u180f]`,
	String.raw`(?<=${RIGHT_TO_LEFT})[\u200e\u200f\u061c]|[\u200e\u200f\u061c](?=${RIGHT_TO_LEFT})`
].join("|"), "uy");
/** The flags of England, Scotland and Wales are spelled with tag characters, which otherwise only hide text. */
const TAGGED_FLAG = new RegExp(String.raw`(\p{RGI_Emoji_Tag_Sequence})`, "v");
/** A text byte for byte, less what nobody who read it on GitHub could have seen. */
function visibleText(text) {
	return withoutInvisible(withoutComments(text)).replace(/\r(?!\n)/g, "\n");
}
/** Tabs and line ends stay, and so do the joiners and selectors that an emoji or a script needs. */
function withoutInvisible(text) {
	const clean = (part) => part.replace(INVISIBLE, (character, at) => {
		SHAPING.lastIndex = at;
		return SHAPING.test(part) ? character : "";
	});
	return text.split(TAGGED_FLAG).map((part, index) => index % 2 === 1 ? part : clean(part)).join("");
}
/** A body without its comments, which whoever accepted the issue did not see. */
function withoutComments(body) {
	const withoutHtml = withoutSpans(body, htmlComments(body));
	return withoutSpans(withoutHtml, linkComments(withoutHtml));
}
/** A `<!--` that GitHub shows, as in code, begins none. */
function htmlComments(body) {
	if (!body.includes("<!--")) return [];
	const shown = shownOpenings(body);
	const spans = [];
	for (const { index } of body.matchAll(OPENING)) {
		if (index < (spans.at(-1)?.[1] ?? 0) || shown.has(index)) continue;
		const close = body.indexOf("-->", index + 2);
		spans.push([index, close < 0 ? body.length : close + 3]);
	}
	return spans;
}
/** Such a line is shown in code, and in the middle of a paragraph. */
function linkComments(body) {
	const spans = Array.from(body.matchAll(LINK_COMMENT), ({ 0: text, index }) => [index, index + text.length]);
	if (spans.length === 0) return spans;
	const starts = [0, ...Array.from(body.matchAll(/\r\n?|\n/g), ({ 0: end, index }) => index + end.length)];
	const shown = new MarkdownItCallable({ html: true }).parse(body, {}).flatMap(({ type, map }) => map && ["fence", "inline"].includes(type) ? starts.slice(...map) : []);
	const shownStarts = new Set(shown);
	return spans.filter(([start]) => !shownStarts.has(start));
}
/** `spans` must be in order. */
function withoutSpans(text, spans) {
	return spans.map(([start], at) => text.slice(spans[at - 1]?.[1] ?? 0, start)).join("") + text.slice(spans.at(-1)?.[1] ?? 0);
}
/** Not with `createMarkdown`, which reads code inside an HTML block where GitHub sees a comment. */
function shownOpenings(body) {
	const numbered = body.replaceAll(MARK, "?").replace(OPENING, (opening, offset) => `${opening}${MARK}${offset}:`);
	const shown = new MarkdownItCallable({ html: true }).parse(numbered, {}).flatMap((token) => token.children ?? token).filter(({ type }) => [
		"text",
		"code_inline",
		"code_block",
		"fence"
	].includes(type));
	const offsets = new RegExp(`${MARK}(\\d+):`, "g");
	return new Set(shown.flatMap(({ content }) => Array.from(content.matchAll(offsets), ([, at]) => Number(at))));
}
// src/core/text/record/commands.ts
const NAMES = [
	"prime",
	"claim",
	"release",
	"handoff",
	"blocked-by",
	"unblock",
	"resume"
];
const FIRST_LINE = /^\s*\/(blocked[-_ ]?by|[a-z]+)(?:[:.!,]?(?:[^\S\n]+([^\n]*))?)(?:\n|$)/i;
/** The command that a comment begins with. Null for any other comment, and for the commands of other tools. */
function readCommand(body) {
	const text = body.replace(/\r\n?/g, "\n");
	const match = FIRST_LINE.exec(text);
	const word = match?.[1].toLowerCase().replace(/^blocked.?by$/, "blocked-by");
	const name = NAMES.find((known) => known === word);
	if (!match || !name) return null;
	const command = {
		name,
		agent: void 0,
		force: false,
		failed: false,
		argument: "",
		text: ""
	};
	command.argument = (match[2] ?? "").replace(/(?<=^|\s)(?:--|[–—])(?:(force|failed)|agent[= ](\S+))(?=\s|$)/g, (_, flag, agent) => {
		if (flag) command[flag] = true;
		else command.agent = agent;
		return "";
	}).trim().replace(/^as (\S+)$/, (whole, agent) => name === "handoff" || command.agent ? whole : (command.agent = agent, ""));
	command.text = `${command.argument}\n${text.slice(match[0].length)}`.trim();
	return command;
}
/** `commandId` and `url` are those of the comment that is answered. */
function writeReply(name, commandId, url, text) {
	return withMarker("reply", `[In answer to \`/${name}\`](${url})\n\n${text}`, {
		answers: commandId,
		command: name
	});
}
/** The caller must check the comment's author. */
function readReply({ body }) {
	const marker = readMarker(body);
	const { answers, command } = marker?.data ?? {};
	return marker?.kind === "reply" && typeof answers === "number" ? {
		answers,
		command
	} : null;
}
// src/core/text/record/question.ts
/** Ends a comment that readyq must post without a marker, since a marker would keep its links from being read. */
const NO_ANSWER = "<!-- posted by readyq -->";
/** Whether a comment's text can answer a question. The caller must check its author. A quoted marker is no marker. */
function couldAnswer(body) {
	if (findMarker(body) || readCommand(body) || body.trimEnd().endsWith("<!-- posted by readyq -->")) return false;
	return withoutComments(body).trim() !== "";
}
// src/engine/sync/interpret/read-question.ts
/** `ask` puts the label on within this time of its question, even if the answer comes sooner. */
const LABELLING_TIME = MINUTE;
function questionReader({ roles, settings, labels = [] }, isInsider) {
	const labelId = labels.find(({ name }) => sameLabel(name, NEEDS_ANSWER))?.id;
	const answerTo = (question, item) => item.comments.find(({ id, author, body }) => id > question.id && !isBot(author) && isInsider(author, item) && couldAnswer(body));
	/**
	* A person who takes the label off means the work to go on. readyq's run takes it off after an answer, so that counts
	* only where the answer's author cannot be checked, or if the work has gone on and the answer was deleted since.
	*/
	function wasWaived(question, { history }, { turns, records }) {
		const since = (events = []) => events.filter((event) => event.labelId === labelId && event.at >= question.at);
		const isFirst = records.find(({ asks }) => asks) === question && since(history?.labelled).length > 0;
		const removals = since(history?.unlabelled).filter(({ at }) => isFirst || at > question.at);
		const trustsRun = roles === "unknown" || turns.some(({ id }) => id > question.id);
		return removals.some(({ by }) => !isBot(by) || trustsRun && settings.runsAs.includes(by));
	}
	/** Agents share logins with people, so the time tells: one application for each question, while it was open. */
	function wasAppliedFor(questions, item, label) {
		const events = item.history?.labelled.filter((event) => event.labelId === label.id) ?? [];
		const last = events.at(-1);
		return questions.some((question) => {
			if (!last || last.at < question.at) return false;
			if (isBot(last.by) && settings.runsAs.includes(last.by)) return true;
			const countSince = (all) => all.filter(({ at }) => at >= question.at).length;
			const until = Math.max(answerTo(question, item)?.createdAt ?? 1e400, question.at + LABELLING_TIME);
			return last.at <= until && countSince(events) <= countSince(questions);
		});
	}
	return (item, ledger) => {
		const questions = ledger.records.filter(({ asks }) => asks);
		const entry = questions.at(-1);
		if (!entry) return null;
		const answer = answerTo(entry, item) ?? null;
		const [label] = labelsAmong(item, [NEEDS_ANSWER]);
		if (answer) {
			const isSpent = label !== void 0 && wasAppliedFor(questions, item, label);
			return {
				question: {
					entry,
					answer,
					isOpen: false
				},
				...isSpent && { hasSpentLabel: true },
				turnsOnHistory: label !== void 0
			};
		}
		return {
			question: {
				entry,
				answer,
				isOpen: label !== void 0 || !wasWaived(entry, item, ledger)
			},
			turnsOnHistory: !label && labelId !== void 0
		};
	};
}
// src/core/graph/record/entry.ts
const RECORD_KINDS = [
	"plan",
	"note",
	"handoff",
	"summary",
	"release"
];
// src/core/text/record/inert.ts
/** Unlike a code span, it changes no Markdown, works inside HTML too, and can be taken out again. */
const ZERO_WIDTH_SPACE = "​";
const ADDRESS = String.raw`\bhttps?://[^\s<>()]+`;
const AT_SIGN = String.raw`(?<![a-z\d])(?:@|&(?:#0*64|#x0*40|commat);)(?=[a-z\d&])`;
const CLOSING_KEYWORD = String.raw`\b${CLOSES}(?=:?\s*(?:(?:[\w./-]*#|gh-)\d|https?://))`;
const LIVE = new RegExp(`${ADDRESS}|(${AT_SIGN}|${CLOSING_KEYWORD})`, "gi");
/** Markdown with no hidden comment, and no mention or closing keyword that GitHub would heed. Code stays as it is. */
function forPosting(typed) {
	const text = withoutComments(withOpeningShown(asTyped(typed)));
	const afterEach = (added) => text.replace(LIVE, (whole, live, offset) => live ? whole + added(offset) : whole);
	let mark = "Qz";
	while (text.includes(mark)) mark += mark.length;
	const numbered = afterEach((offset) => `${mark}x${offset}x`);
	if (numbered === text) return text;
	const places = new MarkdownItCallable({ html: true }).parse(numbered, {}).flatMap((token) => token.children ?? token).map((token) => /^(?:code_|fence)/.test(token.type) ? token.content : token.attrs?.join()).join(" ").matchAll(new RegExp(String.raw`${mark}x(\d+)x`, "g"));
	const harmless = new Set(Array.from(places, ([, offset]) => Number(offset)));
	return afterEach((offset) => harmless.has(offset) ? "" : ZERO_WIDTH_SPACE);
}
/** Whether posting leaves some of it out. */
function hasHiddenText(typed) {
	const text = withOpeningShown(typed);
	return withoutComments(text) !== text;
}
/** A `<!--` that is never closed was not meant to hide all that follows, so it is escaped. */
function withOpeningShown(text) {
	const [start] = htmlComments(text).at(-1) ?? [];
	return start === void 0 || text.includes("-->", start) ? text : `${text.slice(0, start)}\\${text.slice(start)}`;
}
function asTyped(posted) {
	return posted.replaceAll(ZERO_WIDTH_SPACE, "");
}
// src/core/text/record/comments.ts
/** GitHub refuses a longer comment, and silently ignores a longer edit. */
const MAX_COMMENT_LENGTH = 65536;
const id = /* @__PURE__ */ nullable(int().check(_positive()));
const count = int().check(_nonnegative());
const mark = /* @__PURE__ */ optional(/* @__PURE__ */ literal(true));
const common = {
	task: int(),
	agent: (/* @__PURE__ */ string()).check(_minLength(1)),
	session: /* @__PURE__ */ optional(/* @__PURE__ */ object({
		client: /* @__PURE__ */ string(),
		id: /* @__PURE__ */ string()
	})),
	nonce: /* @__PURE__ */ string(),
	git: /* @__PURE__ */ optional(/* @__PURE__ */ object({
		branch: /* @__PURE__ */ nullable(/* @__PURE__ */ string()),
		pushed: /* @__PURE__ */ nullable(/* @__PURE__ */ string()),
		unpushedCommits: count,
		uncommittedFiles: count
	})),
	answers: /* @__PURE__ */ optional(int())
};
const LONGEST_LEASE = 31536e3;
const attemptData = /* @__PURE__ */ object({
	ending: (/* @__PURE__ */ string()).check(_regex(/^[a-z-]{1,30}$/)),
	interrupted: mark,
	client: /* @__PURE__ */ optional(/* @__PURE__ */ string()),
	seconds: /* @__PURE__ */ optional(count),
	inputTokens: /* @__PURE__ */ optional(count),
	outputTokens: /* @__PURE__ */ optional(count),
	cost: /* @__PURE__ */ optional((/* @__PURE__ */ number()).check(_nonnegative()))
});
const claimData = /* @__PURE__ */ object({
	...common,
	after: id,
	leaseSeconds: (/* @__PURE__ */ number()).check(_positive(), _lte(LONGEST_LEASE)),
	renewals: count,
	duringReview: mark,
	rework: /* @__PURE__ */ optional(/* @__PURE__ */ object({
		pull: int(),
		head: /* @__PURE__ */ string(),
		causes: /* @__PURE__ */ array(/* @__PURE__ */ string())
	})),
	base: /* @__PURE__ */ optional(/* @__PURE__ */ string()),
	afterRejection: mark,
	duringHold: mark,
	labelled: mark,
	vouches: /* @__PURE__ */ optional(/* @__PURE__ */ string()),
	dispatched: mark,
	nameless: mark,
	ended: /* @__PURE__ */ optional(/* @__PURE__ */ _enum(["review", "withdrawn"])),
	attempt: /* @__PURE__ */ _catch(/* @__PURE__ */ optional(attemptData), void 0)
});
const recordData = /* @__PURE__ */ object({
	...common,
	claim: id,
	failed: mark,
	forced: mark,
	automatic: mark,
	asks: mark,
	to: /* @__PURE__ */ optional(/* @__PURE__ */ string())
});
/** The comment for a claim or a record on the task with this number: a marker, a line for people, and the text. */
function writeEntry(content, task) {
	if (content.kind === "claim") {
		const data = parse(claimData, {
			...content,
			task,
			leaseSeconds: content.lease / 1e3
		});
		return withMarker("claim", paragraphs(headline(content), content.added), data);
	}
	const text = paragraphs(headline(content), forPosting(content.text));
	return withMarker(content.kind, text, parse(recordData, {
		...content,
		task
	}));
}
/**
* Null if the comment holds no claim or record. The caller must check its author. The ids in a comment that was
* copied or transferred from another issue mean nothing here, so such a claim is no claim.
*/
function readEntry(comment, task) {
	const marker = findMarker(comment.body);
	if (!marker) return null;
	const above = marker.before.trim();
	if (above !== "" && comment.updatedAt === comment.createdAt) return null;
	const posted = {
		id: comment.id,
		at: comment.createdAt,
		editedAt: comment.updatedAt,
		...above !== "" && { displaced: true }
	};
	if (marker.kind === "claim") {
		const { data } = safeParse(claimData, marker.data);
		if (data?.task !== task) return null;
		const claim = {
			...data,
			...posted,
			kind: "claim",
			lease: data.leaseSeconds * 1e3
		};
		const added = paragraphs(above, withoutHeadline(marker.after, headline(claim)));
		return added === "" ? claim : {
			...claim,
			added
		};
	}
	const kind = RECORD_KINDS.find((known) => known === marker.kind);
	const data = kind && safeParse(recordData, marker.data).data;
	if (!kind || !data) return null;
	const record = {
		...data,
		...posted,
		kind,
		text: "",
		claim: data.task === task ? data.claim : null
	};
	return {
		...record,
		text: asTyped(paragraphs(above, withoutHeadline(marker.after, headline(record), true)))
	};
}
/**
* What is left of the text after a marker without readyq's own line. If that line is not as this release writes it,
* a claim's is kept, as a person may have reworded it. A record's first line is never part of its text.
*/
function withoutHeadline(text, line, dropsFirstLine = false) {
	return (text.includes(line) ? text.replace(line, "") : dropsFirstLine ? text.replace(/^.*/, "") : text).replace(/^(?:[^\S\n]*\n)+|^ (?! )/, "").trimEnd();
}
const TITLES = {
	plan: "Plan",
	note: "Note",
	handoff: "Handoff",
	summary: "Summary"
};
/** The line that tells people what the marker tells readyq. Some agent runners strip the marker. */
function headline(content) {
	const spent = content.kind === "claim" && content.attempt && spentSentence(content.attempt);
	return [
		opening(content),
		spent,
		content.git && gitSentence(content.git, code)
	].filter(Boolean).join(" ");
}
function spentSentence({ client, seconds, inputTokens = 0, outputTokens = 0, cost }) {
	const parts = [
		seconds !== void 0 && length((seconds < 120 ? seconds : Math.round(seconds / 60) * 60) * 1e3),
		inputTokens + outputTokens > 0 && counted(inputTokens + outputTokens, "token"),
		cost !== void 0 && `$${cost.toFixed(2)}`
	].filter((part) => part !== false);
	return parts.length > 0 ? `It took ${client ? `${code(client)} ` : ""}${series(parts, String)}.` : "";
}
function opening(content) {
	const who = signature(content);
	if (content.kind === "claim") {
		if (content.ended === "withdrawn") return `**Claim** by ${who}, withdrawn before work began.`;
		if (content.ended === "review") return `**Claim** by ${who}, which ended when the task went into review.`;
		if (content.attempt) return `**Claim** by ${who}, which has ended (${content.attempt.ending.replace("-", " ")}).`;
		return `**Claimed** by ${who}${content.duringHold ? ", by force, although the task is on hold" : ""}. Unless it is ended or renewed, the claim lapses ${length(content.lease)} after this comment's last edit.`;
	}
	if (content.asks) return `**Question**${content.to === void 0 ? "" : ` for @${content.to}`} from ${who}. The task is on hold until a maintainer answers in a comment.`;
	const outcome = content.failed ? " The attempt failed." : "";
	if (content.kind !== "release") return `**${TITLES[content.kind]}** from ${who}.${outcome}`;
	return `**Released** ${content.forced ? "by force, " : ""}by ${who}.${outcome}`;
}
function signature({ agent, session }) {
	return `${code(agent)}${session ? ` (session ${code(`${session.client} ${session.id}`)})` : ""}`;
}
function gitSentence(git, quote) {
	const { branch, pushed, unpushedCommits, uncommittedFiles } = git;
	const place = branch === null ? "Not on a branch" : `Branch ${quote(branch)}`;
	const remote = pushed === null ? "nothing pushed" : `last pushed commit ${quote(pushed.slice(0, 12))}`;
	const unpushed = [unpushedCommits > 0 && counted(unpushedCommits, "commit"), uncommittedFiles > 0 && counted(uncommittedFiles, "uncommitted file")].filter(Boolean);
	return `${place}, ${remote}. ${unpushed.length > 0 ? `Unpushed work: ${unpushed.join(" and ")}.` : "No unpushed work."}`;
}
function code(text) {
	return `\`${text.replace(/[`\p{Cc}\u2028\u2029]/gu, "'")}\``;
}
function length(milliseconds) {
	const seconds = Math.round(milliseconds / 1e3);
	if (seconds === 0) return "under a second";
	if (seconds % 3600 === 0) return counted(seconds / 3600, "hour");
	return seconds % 60 === 0 ? counted(seconds / 60, "minute") : counted(seconds, "second");
}
// src/engine/sync/trust/vouching.ts
/** A digest of the title and body, which ticking a checkbox does not change. */
function digestOf({ title, body }) {
	return createHash("sha256").update(JSON.stringify([title, body.replace(/\[[xX]\]/g, "[ ]")])).digest("base64url");
}
/**
* Whether the item's live claim was made on this same text while it was trusted. A caller that knows of acceptance only
* by the ready label needs this, since a claim removes that label.
*/
function isVouchedFor(item, { turns }) {
	const { claim, ending } = turns.at(-1) ?? {};
	return claim?.vouches !== void 0 && !ending && claim.vouches === digestOf(item);
}
// src/engine/sync/trust/trust.ts
function insiderTest(roles, settings) {
	if (roles === "everyone") return () => true;
	const named = /* @__PURE__ */ new Set([
		...settings.trusted,
		...settings.runsAs,
		...roles === "unknown" ? [] : roles
	]);
	return (login, item) => login !== null && (named.has(login) || item.private && !isBot(login));
}
/** Whether a comment's links count. A bot's comments are reports, which may quote anyone, and so are readyq's own. */
function statesLinks({ author, body }, item, isInsider, { trusted }) {
	return isInsider(author, item) && (!isBot(author) || trusted.includes(author)) && !body.includes("<!-- readyq:");
}
function trustJudge(evidence) {
	const { roles, settings, digests } = evidence;
	const { requiredFor, labels } = settings.accept;
	const unknown = roles === "unknown";
	const unproven = new Set(evidence.unproven);
	const proofs = unknown ? proveAuthors(evidence) : void 0;
	const isInsider = insiderTest(proofs?.insiders ?? roles, settings);
	/** Only insiders can edit another's item, or label one. A template's labels are put down to the author, at its opening. */
	function actedAsInsider(login, { author, createdAt, history }) {
		if (login === null || !unproven.has(login)) return false;
		return [
			...history.labelled,
			...history.unlabelled,
			...login === author ? [] : history.edited
		].some(({ by, at }) => by === login && (login !== author || at > createdAt + 6e4));
	}
	function judgeAcceptance(item, accepting, ledger) {
		const { history } = item;
		if (!history) return {
			trusted: false,
			unaccepted: "not-by-insider",
			wantsHistory: true
		};
		const isInside = (login) => isInsider(login, item) || unknown && actedAsInsider(login, item);
		const acceptances = accepting.map(({ id }) => history.labelled.findLast((event) => event.labelId === id)).flatMap((event) => event && isInside(event.by) ? [event.at] : []);
		if (acceptances.length === 0) return {
			trusted: false,
			unaccepted: "not-by-insider"
		};
		const acceptedAt = Math.max(...acceptances);
		const edit = history.edited.find(({ by, at }) => at >= acceptedAt && !isInside(by));
		const digest = digests?.[item.number];
		const isAsPublished = digest !== void 0 && digestOf(item).startsWith(digest);
		if (edit && !(unknown && isAsPublished)) return {
			trusted: false,
			unaccepted: "edited-since",
			editedAt: edit.at
		};
		if (!history.lacksBodyEdits || isAsPublished || isVouchedFor(item, ledger)) return {
			trusted: true,
			unaccepted: null
		};
		const untouched = digests !== void 0 && digest === void 0 && item.updatedAt <= (offeredAt(item, settings) ?? 0) + 1e3;
		return {
			trusted: untouched,
			unaccepted: untouched ? null : "unverified"
		};
	}
	function judgeOpen(item, ledger) {
		const accepting = labelsAmong(item, labels);
		if (isInsider(item.author, item)) return {
			trusted: true,
			unaccepted: requiredFor === "everyone" && accepting.length === 0 ? "everyone" : null
		};
		const trust = accepting.length > 0 ? judgeAcceptance(item, accepting, ledger) : {
			trusted: false,
			unaccepted: unknown ? "unpublished" : "outsider"
		};
		return requiredFor === "nobody" ? {
			...trust,
			unaccepted: null
		} : trust;
	}
	function judge(item, local, ledger) {
		if (!unknown && evidence.closedInFull?.has(item.id)) return {
			trusted: judgeOpen(item, ledger).trusted,
			unaccepted: null
		};
		if (!local || item.status !== "open") return {
			trusted: isInsider(item.author, item),
			unaccepted: null
		};
		if (!unknown) return judgeOpen(item, ledger);
		const trust = hasLabel(item, settings.labels.ready) ? judgeOpen(item, ledger) : {
			trusted: isInsider(item.author, item) || isVouchedFor(item, ledger),
			unaccepted: "unpublished"
		};
		return proofs.wanted.has(item) ? {
			...trust,
			wantsHistory: true
		} : trust;
	}
	return {
		isInsider,
		judge
	};
}
/** When readyq gave the item its ready label. The actor is checked, since anyone's template can apply that label. */
function offeredAt(item, { labels, runsAs }) {
	return labelsAmong(item, labels.ready).map(({ id }) => item.history?.labelled.findLast(({ labelId }) => labelId === id)).find((event) => event?.by && runsAs.includes(event.by))?.at;
}
/**
* For a token that may not ask for roles. If readyq has labelled an issue ready that nobody else ever accepted, its
* author is an insider. One history proves that for all of an author's issues, so the rest are `wanted` only if it fails.
*/
function proveAuthors({ items, labels = [], unproven, settings }) {
	const { accept } = settings;
	const accepting = labels.filter(({ name }) => isLabelIn(name, accept.labels)).map(({ id }) => id);
	const wasOffered = (item) => labelsAmong(item, settings.labels.ready).some(({ id }) => item.history?.labelled.some(({ labelId, by }) => labelId === id && settings.runsAs.includes(by ?? "")));
	const proves = (item) => wasOffered(item) && item.history.labelled.every(({ labelId, by }) => by === item.author || !accepting.includes(labelId));
	const offered = new Map((accept.requiredFor === "nobody" ? [] : unproven ?? []).map((login) => [login, []]));
	for (const item of items) if (item.status === "open" && hasLabel(item, settings.labels.ready)) offered.get(item.author)?.push(item);
	const proof = {
		insiders: [],
		wanted: /* @__PURE__ */ new Set()
	};
	for (const [login, own] of offered) {
		const unread = own.filter(({ history }) => history === null);
		if (own.some(proves)) proof.insiders.push(login);
		else for (const item of unread.length === own.length ? unread.slice(0, 1) : unread) proof.wanted.add(item);
	}
	return proof;
}
// src/core/graph/states/rejections.ts
/** Oldest first. */
function findRejections({ task, ledger, pulls, closedAt, isInsider }) {
	const counting = pulls.filter((one) => one.createdAt > closedAt && (!one.pull.fork || isInsider(one.author)));
	const standing = counting.filter(({ status }) => status !== "unmerged");
	return counting.filter(({ status }) => status === "unmerged").sort((a, b) => a.closedAt - b.closedAt || a.number - b.number).flatMap((pull) => {
		const at = pull.closedAt;
		const before = ledger.turns.filter(({ claim, ending }) => claim && claim.at < at && ending?.how !== "withdrawn");
		const origin = turnBehind(pull, task, {
			...ledger,
			turns: before
		}) ?? turnBehind(pull, task, ledger);
		if (!origin) return [];
		const turn = before.at(-1) ?? origin;
		const isReplacedBy = (other) => (turnBehind(other, task, ledger)?.id ?? 0) <= turn.id && (other.closedAt ?? 1e400) >= pull.createdAt;
		if (standing.some(isReplacedBy) || pull.pull.draft && wentOnAfter(turn, at)) return [];
		return [{
			turn: turn.id,
			pull: pull.id,
			branch: pull.pull.branch,
			at,
			...hasLostBase(pull) && { lostBase: true }
		}];
	});
}
/** GitHub dates the two events apart. */
const CLOSING_DELAY = 10 * SECOND;
function hasLostBase({ history, closedAt }) {
	return Math.abs((history?.baseDeletedAt ?? 1e400) - closedAt) <= CLOSING_DELAY;
}
/** A draft ends no claim, so an agent may close its own and work on. */
function wentOnAfter({ claim, ending }, time) {
	if (!ending) return true;
	return ending.how === "lapsed" ? claim.editedAt > time : ending.how !== "review" && ending.at > time;
}
// src/engine/sync/interpret/read-work.ts
const NOTHING = {
	work: NO_WORK,
	turnsOnHistory: false
};
function entryReader({ roles, unproven = [], viewer, settings }, isInsider = insiderTest(roles, settings)) {
	return (comment, item) => {
		const { author } = comment;
		if (roles === "unknown" && author !== null && author === viewer || isInsider(author, item)) return readEntry(comment, item.number);
		const entry = author !== null && unproven.includes(author) ? readEntry(comment, item.number) : null;
		const masked = {
			agent: "another account",
			session: void 0,
			git: void 0
		};
		if (entry?.kind === "claim") return {
			...entry,
			...masked,
			vouches: void 0,
			added: void 0
		};
		return entry?.kind === "handoff" || entry?.kind === "release" ? {
			...entry,
			...masked,
			text: ""
		} : null;
	};
}
function workReader(inputs) {
	const { entryOf, questionOf, isInsider, pullsOf, labels, attempts, now } = inputs;
	const needsHuman = labels.find(({ name }) => sameLabel(name, NEEDS_HUMAN))?.id;
	const readClaims = (item) => {
		const entries = item.kind === "pr" ? [] : item.comments.flatMap((comment) => entryOf(comment, item) ?? []);
		if (entries.length === 0) return NOTHING;
		if (item.status !== "open") return {
			work: {
				...NO_WORK,
				ledger: readLedger(entries, [item.closedAt ?? now], now)
			},
			turnsOnHistory: false
		};
		const pulls = pullsOf(item);
		const closedPulls = pulls.filter(({ status }) => status !== "open").map(({ id }) => id);
		const read = (closings, forgiven) => {
			const ledger = readLedger(entries, closings, now);
			const rejections = findRejections({
				task: item,
				ledger,
				pulls,
				closedAt: closings.at(-1) ?? 0,
				isInsider: (login) => isInsider(login, item)
			});
			const work = workOf(withRejections(ledger, rejections), attempts, forgiven);
			return closedPulls.length > 0 ? {
				...work,
				closedPulls: closedPulls.toSorted(compareIds)
			} : work;
		};
		const plain = read([], 0);
		const isUnsettled = ({ ending }) => !ending || ending.how === "lapsed" || ending.how === "rejected";
		if (!(item.reopened && plain.ledger.turns.some(isUnsettled)) && !(plain.exhausted && needsHuman)) return {
			work: plain,
			turnsOnHistory: false
		};
		return {
			work: read(item.history?.toggled.filter(({ open }) => !open).map(({ at }) => at) ?? [], item.history?.unlabelled.findLast(({ labelId }) => labelId === needsHuman)?.at ?? 0),
			turnsOnHistory: true
		};
	};
	return (item) => {
		const claims = readClaims(item);
		const asked = claims !== NOTHING && item.status === "open" && questionOf(item, claims.work.ledger);
		if (!asked) return claims;
		const { turnsOnHistory, ...question } = asked;
		return {
			work: {
				...claims.work,
				...question
			},
			turnsOnHistory: turnsOnHistory || claims.turnsOnHistory
		};
	};
}
/** Finds the pull requests that close each issue, by GitHub's links and by their text. */
function closerFinder(pulls, read) {
	const index = lazy(() => {
		const found = /* @__PURE__ */ new Map();
		for (const pull of pulls) for (const id of /* @__PURE__ */ new Set([...pull.native.closes, ...read(pull).closes])) append(found, id, pull);
		return found;
	});
	return ({ id }) => index().get(id) ?? [];
}
// src/engine/sync/interpret/resolve-names.ts
/** `wantsClosed` says whether the answer could turn on the title of a closed issue. */
function resolveNames(all, titles, rule) {
	const listers = lazy(() => findListers(all));
	const index = lazy(() => indexTitles(all, titles));
	const parentOf = (id, own) => own ?? listers().get(id) ?? null;
	const families = lazy(() => {
		const byParent = /* @__PURE__ */ new Map();
		for (const candidate of new Set([...index().values()].flat())) append(byParent, parentOf(candidate.id, candidate.parent), candidate);
		return byParent;
	});
	let wantsClosed = false;
	function candidatesFor(facts, { name, binding }) {
		if (name === null || !facts.local) return [];
		const fitting = (index().get(keyOfName(name)) ?? []).filter(({ isTrusted }) => isTrusted());
		if (!binding && !fitting.some(({ open }) => open)) return [];
		wantsClosed = true;
		if (fitting.length === 1) return fitting;
		const parent = parentOf(facts.item.id, ownParent(facts));
		if (fitting.length === 0) return parent === null ? [] : numbered(name.text, () => families().get(parent) ?? []);
		const siblings = fitting.filter((other) => parent !== null && parentOf(other.id, other.parent) === parent);
		return siblings.length > 0 ? siblings : fitting;
	}
	function resolve(start) {
		let facts = start;
		const unlinked = /* @__PURE__ */ new Map();
		for (const link of start.reading.named) {
			const { type, name, line, binding, origin } = link;
			if (!isTrustedText(start, origin) && (!start.local || isBot(start.item.author))) continue;
			const fitting = candidatesFor(start, link);
			const others = fitting.filter(({ id }) => id !== start.item.id);
			const ids = others.map(({ id }) => id).sort(compareIds);
			if (fitting.length > 0 && (others.length < 2 || others.every(({ open }) => !open))) facts = withLinksTo(facts, type, ids, {
				...origin ?? { in: "name" },
				name: name.text
			});
			else if (type === "blockedBy" && (binding || others.length > 1) && !unlinked.has(line)) unlinked.set(line, {
				line,
				...origin && { origin },
				...ids.length > 0 && { candidates: ids.sort() }
			});
		}
		if (unlinked.size === 0) return facts;
		return rule === "hint" ? {
			...facts,
			hints: [...unlinked.values()]
		} : {
			...facts,
			unlinked: [...unlinked.values()]
		};
	}
	return {
		facts: all.map((one) => one.reading.named.length === 0 || one.vouched ? one : resolve(one)),
		wantsClosed
	};
}
/** Plans filed as issues say "Task 215" for #215. A number small enough to be a position in the plan is not matched. */
function numbered(name, family) {
	const number = Number(/^Task ([1-9]\d*)$/.exec(name)?.[1]);
	if (!number || number <= family().length) return [];
	return family().filter(({ id, isTrusted }) => splitId(id)?.number === number && isTrusted());
}
function ownParent(facts) {
	const { item, reading } = facts;
	return item.native.parent ?? (isTrustedReading(facts) && item.status === "open" ? reading.links.parent[0] : null) ?? null;
}
function findListers(all) {
	const listers = /* @__PURE__ */ new Map();
	for (const facts of all) {
		const { item, reading } = facts;
		if (!isTrustedReading(facts) || item.status !== "open") continue;
		for (const child of reading.links.children) if (!listers.has(child) || item.id < listers.get(child)) listers.set(child, item.id);
	}
	return listers;
}
function indexTitles(all, { closed, isInsider }) {
	const index = /* @__PURE__ */ new Map();
	const seen = /* @__PURE__ */ new Set();
	function add(title, candidate) {
		seen.add(candidate.id);
		for (const key of keysOfTitle(title)) append(index, key, candidate);
	}
	for (const facts of all) {
		const { item, local, accepted, isQueue } = facts;
		if (!local || item.kind !== "issue" || isQueue) continue;
		add(accepted?.title ?? item.title, {
			id: item.id,
			open: item.status === "open",
			parent: ownParent(facts),
			isTrusted: () => isTrustedReading(facts)
		});
	}
	for (const [id, { title, author, parent }] of Object.entries(closed)) if (!seen.has(id)) add(title, {
		id,
		open: false,
		parent,
		isTrusted: () => isInsider(author)
	});
	return index;
}
// src/engine/sync/interpret/settle.ts
const LONGEST_SETTLE = 5 * MINUTE;
/**
* When each new issue may be offered: at the first pause of `settle` in its author's opening and linking of issues,
* and five minutes after it was opened at the latest. Issues that have settled are left out.
*/
function settleTimes(issues, linking, settle, now) {
	const times = /* @__PURE__ */ new Map();
	if (settle === 0) return times;
	const acts = [...issues.filter((issue) => issue.createdAt > now - LONGEST_SETTLE).map((issue) => ({
		by: issue.author,
		at: issue.createdAt,
		id: issue.id
	})), ...linking.map((act) => ({
		...act,
		id: null
	}))];
	const pauses = /* @__PURE__ */ new Map();
	for (const { by, at, id } of acts.toSorted((a, b) => b.at - a.at)) {
		const later = pauses.get(by);
		const over = later && later.next - at < settle ? later.over : at + settle;
		pauses.set(by, {
			next: at,
			over
		});
		const settlesAt = Math.min(over, at + LONGEST_SETTLE);
		if (id !== null && settlesAt > now) times.set(id, settlesAt);
	}
	return times;
}
/** When the first of the tasks that are held only for being new will be ready. Null if there is none. */
function nextToSettle(queue) {
	const times = queue.verdicts.filter(({ settling }) => settling).map(({ facts }) => facts.settlesAt);
	return times.length === 0 ? null : times.reduce((a, b) => Math.min(a, b));
}
// src/engine/sync/interpret/made-labels.ts
/** Ends the description of every label that readyq creates, which shows later that nobody used it before. */
const LABEL_SIGNATURE = "(readyq)";
const LOOKS = {
	ready: ["0e8a16", "Nothing blocks this and nobody is on it"],
	blocked: ["b60205", "Waits on something that is not done"],
	rework: ["e99695", "Its pull request needs more work"],
	"in-progress": ["fbca04", "Somebody is on it"],
	"in-review": ["1d76db", "A pull request is open"],
	held: ["d93f0b", "On hold or deferred"],
	triage: ["d4c5f9", "Awaits acceptance"],
	epic: ["5319e7", "Its work is in its children"],
	ignored: ["ededed", "Not part of the queue"],
	closed: ["cccccc", "Closed"]
};
/** The labels that readyq made for a state and moves no longer. A stale `blocked` among them must hold nothing. */
function labelsLeftBehind(settings, existing) {
	const named = [
		Object.values(settings.labels),
		settings.holdLabels,
		settings.epicLabels
	].flat(2);
	return existing.flatMap(({ name, description }) => {
		const madeFor = STATES.find((state) => description === `${LOOKS[state][1]} ${LABEL_SIGNATURE}`);
		return madeFor && !named.some((other) => sameLabel(name, other)) ? [{
			name,
			madeFor
		}] : [];
	});
}
function isMadeLabel({ description }) {
	return description.endsWith(LABEL_SIGNATURE);
}
// src/engine/sync/trust/discussion.ts
/** Whether an account's words count. A bot's are reports, which may quote anyone, unless the settings trust it. */
function speakerTest({ roles, settings, viewer }, item) {
	const isInsider = insiderTest(roles, settings);
	return (login) => login !== null && (isBot(login) ? settings.trusted.includes(login) : isInsider(login, item) || roles === "unknown" && login === viewer);
}
function discussionOf(thread, item, roleInfo) {
	const speaks = speakerTest(roleInfo, item);
	const isInsider = insiderTest(roleInfo.roles, roleInfo.settings);
	const said = thread.filter((comment) => !((speaks(comment.author) || isInsider(comment.author, item)) && isBookkeeping(comment)));
	const inside = said.filter(({ author, editor = author }) => speaks(author) && speaks(editor));
	const shown = inside.filter(({ hidden }) => !hidden);
	return {
		comments: shown.map(({ id, author, body, createdAt, updatedAt }) => {
			const url = `${item.url}#issuecomment-${id}`;
			return {
				id,
				author,
				body: visibleText(body),
				createdAt,
				updatedAt,
				url
			};
		}).filter(({ body }) => body.trim() !== ""),
		withheld: said.length - inside.length,
		hidden: inside.length - shown.length,
		rolesUnknown: roleInfo.roles === "unknown"
	};
}
/** A claim, a record or a briefing, or a command whose words are in one of those or were meant for readyq alone. */
function isBookkeeping({ body, createdAt, updatedAt }) {
	const marker = findMarker(body);
	if (marker) return marker.before.trim() === "" || updatedAt !== createdAt;
	const command = readCommand(body);
	return command !== null && /^[#\d\s,]*$/.test(command.text);
}
// src/engine/sync/interpret/read-rework.ts
function withRework(all, world) {
	const { settings } = world;
	const speaks = speakerTest(world, {
		private: world.private,
		url: ""
	});
	const facts = [...all];
	const places = lazy(() => new Map(all.map(({ item }, place) => [item.id, place])));
	const pulls = [];
	all.forEach((one, place) => {
		const { item, work, local } = one;
		if (!local || item.status !== "open") return;
		const round = work.ledger.turns.at(-1)?.claim?.rework;
		const pull = round && all[places().get(toId(repoOf(item.id), round.pull)) ?? -1]?.item;
		if (pull && isPushedOrClosed(pull, round.head)) facts[place] = {
			...one,
			work: afterPush(work, pull)
		};
		if (!item.pull?.standing) return;
		pulls.push(facts[place] = {
			...one,
			reviewed: judgeReviews(item, speaks)
		});
	});
	if (!settings.pullRequests.rework) return facts;
	for (const pull of pulls.sort((a, b) => a.item.number - b.item.number)) {
		if (labelsMeaning(pull.item, "hold", settings).length > 0) continue;
		for (const id of closedTasks(pull)) {
			const place = places().get(id) ?? -1;
			const task = facts[place];
			if (!task?.local || task.item.kind !== "issue" || task.item.status !== "open") continue;
			if (isInHand(task.work) || task.rework && !task.rework.stuck) continue;
			const commands = reworkCommands(task.item, pull.item).filter(({ author }) => speaks(author));
			const rework = findRework({
				task,
				pull,
				commands,
				attempts: settings.claims.attempts
			});
			if (!rework) continue;
			const { failedAt = 1e400 } = task.work;
			const isSentBack = commands.some(({ author, createdAt }) => !isBot(author) && createdAt >= failedAt);
			facts[place] = {
				...task,
				rework,
				work: isSentBack ? {
					...task.work,
					failedAt: void 0
				} : task.work
			};
		}
	}
	return facts;
}
/** Teams use that label by hand, so readyq takes off only one that it put on. */
function isReworkLabelOurs(item, { labels, runsAs }) {
	return labelsAmong(item, labels.rework).every(({ id }) => runsAs.includes(item.history?.labelled.findLast(({ labelId }) => labelId === id)?.by ?? ""));
}
/** As in the graph, whoever can push a branch here is trusted with its closing keywords. */
function closedTasks(pull) {
	const { item, reading } = pull;
	return new Set(isTrustedReading(pull) || !item.pull.fork ? [...item.native.closes, ...reading.closes] : []);
}
function isInHand({ claim, ledger }) {
	return claim !== null && ledger.turns.at(-1).claim.duringReview === true;
}
function isPushedOrClosed({ status, pull }, head) {
	return status !== "open" || pull !== null && pull.head !== head;
}
/** A push ends a round of rework at once, and undoes a lapse. A reconcile writes that into the claim later. */
function afterPush(work, pull) {
	const { turns } = work.ledger;
	const last = turns.at(-1);
	if (last.ending && last.ending.how !== "lapsed") return work;
	const ending = {
		how: "review",
		at: last.ending?.at ?? pull.updatedAt,
		failed: false
	};
	const ledger = {
		...work.ledger,
		turns: turns.with(-1, {
			...last,
			ending
		})
	};
	return {
		...work,
		claim: null,
		left: null,
		failedAt: void 0,
		ledger
	};
}
// src/engine/sync/interpret/stacks.ts
function withStacks(all, { pullsOf, closesAny }, trunks) {
	const facts = new Map(all.map((one) => [one.item.id, one]));
	const tasks = all.filter(({ item, local }) => local && item.kind === "issue" && item.status === "open");
	const closing = new Set(tasks.flatMap(({ item }) => pullsOf(item)));
	const awaited = new Set(tasks.flatMap(({ reading }) => reading.links.blockedBy));
	const bases = new Set(tasks.flatMap(({ work }) => work.ledger.turns.flatMap(({ claim }) => claim?.base ?? [])));
	const byBranch = /* @__PURE__ */ new Map();
	for (const { item, local } of all) if (local && item.pull?.fork === false) append(byBranch, item.pull.branch, item);
	const wanted = /* @__PURE__ */ new Set();
	const historyWanted = [];
	/** A pull request that was closed before `since` does not count, and with Infinity no closed one does. */
	function follow(branch, since, via = []) {
		if (isTrunk(trunks, branch)) return {
			base: branch,
			on: null,
			via
		};
		const pulls = (byBranch.get(branch) ?? []).toSorted((a, b) => a.number - b.number);
		const open = pulls.find((one) => one.status === "open" && (closing.has(one) || awaited.has(one.id)));
		if (open) return {
			base: branch,
			on: open,
			via
		};
		if (since < 1e400) wanted.add(branch);
		const closed = pulls.filter(({ id, closedAt }) => closedAt !== null && closedAt >= since && !via.includes(id)).filter((one) => closesAny(one) || bases.has(branch));
		const merged = closed.findLast(({ status }) => status === "merged");
		if (!merged) return {
			base: branch,
			on: closed.at(-1) ?? null,
			via
		};
		return follow(merged.pull.base, merged.closedAt, [...via, merged.id]);
	}
	function link(pull, since) {
		const { base, on, via } = follow(pull.pull.base, since);
		if (on === null && via.length === 0 || on === pull) return;
		const linked = withLinksTo(facts.get(pull.id), "blockedBy", on ? [...via, on.id] : via, { in: "base" });
		facts.set(pull.id, {
			...linked,
			stacked: {
				base,
				on: on?.id ?? null
			}
		});
	}
	function land(task, pull) {
		const { reopened, history, id } = task.item;
		if (reopened && history === null) historyWanted.push(id);
		if (history?.toggled.some(({ open, at }) => open && at >= pull.closedAt)) return;
		const { base, on, via } = follow(pull.pull.base, pull.closedAt);
		const done = isTrunk(trunks, base);
		const merged = {
			pull: pull.id,
			branch: done ? base : pull.pull.base,
			done,
			at: pull.closedAt,
			via
		};
		const isUnlinked = base === trunks.default && (via.length > 0 || !pull.native.closes.includes(id));
		facts.set(id, {
			...task,
			merged: {
				...merged,
				...on && { carrier: on.id },
				...isUnlinked && { isUnlinked }
			}
		});
	}
	for (const task of tasks) {
		const since = firstStackedClaim(task.work.ledger)?.at ?? 1e400;
		const pulls = pullsOf(task.item);
		for (const pull of pulls) if (pull.status === "open" && !pull.pull.fork && !facts.get(pull.id).stacked) link(pull, since);
		const last = pulls.filter(({ status, closedAt, pull }) => status === "merged" && closedAt >= since && !pull.fork).sort((a, b) => a.closedAt - b.closedAt || a.number - b.number).at(-1);
		if (last) land(task, last);
	}
	return {
		facts: [...facts.values()],
		branchesWanted: [...wanted].sort(),
		historyWanted
	};
}
// src/engine/sync/interpret/interpret.ts
/** The inputs of each snapshot. They are kept outside it, so that the snapshot stays plain data. */
const origins = /* @__PURE__ */ new WeakMap();
/** Judges each item by itself, and then by what the others' titles and text say of it. */
function interpret(world, readings) {
	const { repo, roles, now } = world;
	const settings = withPlainLabels(world.settings, labelsLeftBehind(world.settings, world.labels ?? []));
	const read = readings.reader(settings.phrases, world.host);
	const isLocal = (item) => repo === "" || isIn(repo, item.id);
	const { isInsider, judge } = trustJudge({
		...world,
		items: world.items.filter(isLocal)
	});
	const settling = settleTimes(world.items.filter((item) => item.kind === "issue" && item.status === "open" && isLocal(item)), world.linking, settings.settle, now);
	const pullsOf = closerFinder(world.items.filter((item) => item.pull !== null && isLocal(item)), read);
	const readWork = workReader({
		entryOf: entryReader(world, isInsider),
		questionOf: questionReader(world, isInsider),
		isInsider,
		pullsOf,
		labels: world.labels ?? [],
		attempts: settings.claims.attempts,
		now
	});
	const nonMembers = new Set(world.nonMembers);
	const [labelPriority, labelSize] = [memoized(priorityOfLabel), memoized(sizeOfLabel)];
	const historyWanted = [];
	const commentsOf = (item) => item.comments.filter((comment) => statesLinks(comment, item, isInsider, settings));
	const alone = world.items.map((item) => {
		const local = isLocal(item);
		const open = item.status === "open";
		const { work, turnsOnHistory } = readWork(item);
		const { trusted, unaccepted, wantsHistory, editedAt } = judge(item, local, work.ledger);
		if (wantsHistory || turnsOnHistory && item.history === null) historyWanted.push(item.id);
		if (work.ledger.rejections && firstStackedClaim(work.ledger)) historyWanted.push(...pullsOf(item).flatMap((one) => one.status === "unmerged" && !one.history ? one.id : []));
		const isQueue = local && isQueueIssue(item, isInsider, settings);
		const isRead = open || hasLabel(item, settings.labels.blocked);
		const comments = isRead && !isQueue ? commentsOf(item) : [];
		const texts = editedAt !== void 0 ? readAcceptedText(item, {
			until: editedAt,
			isOffered: unaccepted === null
		}, comments, read) : isRead ? readTexts(item, trusted, comments, read) : { reading: isMergedElsewhere(item, world.defaultBranch) ? {
			...EMPTY_READING,
			closes: read(item).closes
		} : EMPTY_READING };
		const { reading } = texts;
		const labels = open ? item.labels.map(({ name }) => name).filter((name) => !isPlainLabel(name, settings)) : [];
		const awaits = unaccepted === "unpublished" && work.claim ? null : unaccepted;
		const offered = settling.has(item.id) && hasLabel(item, settings.labels.ready);
		const metadata = trusted ? readIssueData(item.body).metadata : void 0;
		const scope = open && local && item.kind === "issue" ? scopeOf$1(item, trusted, metadata, settings.projects) : null;
		const own = {
			item,
			local,
			trusted,
			unaccepted: awaits ?? (open && local ? whyNotYetATask(item, reading, settings) : null),
			isQueue,
			reading,
			origins: texts.origins,
			priority: open ? priorityOf(labels.map(labelPriority), item) ?? (trusted ? reading.priority : null) : null,
			size: open ? labels.map(labelSize).find(Boolean) ?? (trusted ? reading.size : null) : null,
			settlesAt: offered ? null : settling.get(item.id) ?? null,
			work,
			metadata,
			files: scope?.files,
			reviewLevel: scope?.reviewLevel
		};
		if (local && hasLabel(item, settings.labels.rework)) {
			if (item.history === null) historyWanted.push(item.id);
			if (!isReworkLabelOurs(item, settings)) own.keepsReworkLabel = true;
		}
		if (texts.accepted) own.accepted = texts.accepted;
		if (wasDroppedByBot(item, settings)) own.closedByBot = true;
		if (open && local && roles !== "unknown" && haveAssigneesLeft(item, nonMembers)) own.assigneeLeft = true;
		const text = open && !local ? world.vouched?.get(item.id) : void 0;
		if (text) return withVouchedText(own, text);
		const exposed = !local && !item.private && roles !== "everyone" && ownerOf(item.id) !== ownerOf(repo);
		return exposed ? {
			...own,
			exposed
		} : own;
	});
	const former = findOnceTrusted(alone, {
		settings,
		labels: world.labels ?? [],
		isInsider
	});
	const judged = alone.map((facts) => {
		const until = former.until.get(facts.item.id);
		if (until === void 0) return facts;
		const texts = readAcceptedText(facts.item, {
			until,
			isOffered: false
		}, commentsOf(facts.item), read);
		return {
			...facts,
			...texts,
			accepted: {
				...texts.accepted,
				inferred: true
			}
		};
	});
	const titleAuthors = /* @__PURE__ */ new Set();
	const titles = {
		closed: world.closedTitles ?? {},
		isInsider(login) {
			titleAuthors.add(login);
			return isInsider(login, world);
		}
	};
	const named = resolveNames(withLostTexts(judged, settings).map((one) => withoutSeenPrivateBlockers(one, world.items)), titles, settings.unlinkedBlockers);
	const { defaultBranch, absences, labels, milestones, highestIssue } = world;
	const trunks = trunksOf({
		defaultBranch,
		settings
	});
	const crossed = withCrossLinks(named.facts, trunks);
	const closesAny = (pull) => pull.native.closes.length + read(pull).closes.length > 0;
	const stacked = settings.pullRequests.stack > 0 ? withStacks(crossed.facts, {
		pullsOf,
		closesAny
	}, trunks) : void 0;
	const facts = withRework((stacked ?? crossed).facts, world);
	const listed = {
		labels,
		milestones,
		highestIssue
	};
	const snapshot = {
		repo,
		private: world.private,
		defaultBranch,
		facts,
		absences,
		settings,
		now,
		...listed
	};
	origins.set(snapshot, {
		world,
		readings
	});
	return {
		snapshot,
		historyWanted: [
			...historyWanted,
			...former.historyWanted,
			...crossed.historyWanted,
			...stacked?.historyWanted ?? []
		],
		branchesWanted: stacked?.branchesWanted ?? [],
		wantsClosedTitles: named.wantsClosed,
		titleAuthors: [...titleAuthors]
	};
}
/** What a snapshot from `interpret` was judged from. */
function originOf(snapshot) {
	return origins.get(snapshot);
}
/** Adds the text that the item's own repository trusted, as this copy may be newer. Blockers found here still count. */
function withVouchedText(facts, { title, reading, unlinked }) {
	const here = facts.trusted ? facts.reading : EMPTY_READING;
	const blockedBy = [.../* @__PURE__ */ new Set([...reading.links.blockedBy, ...here.links.blockedBy])];
	const parent = here.links.parent.length > 0 ? here.links.parent : reading.links.parent;
	const deferrals = [reading.deferredUntil, here.deferredUntil].filter((time) => time !== null);
	return {
		...facts,
		...title === null ? { accepted: {
			until: facts.item.updatedAt,
			title: ""
		} } : {
			item: {
				...facts.item,
				title
			},
			trusted: true
		},
		vouched: true,
		unlinked,
		priority: facts.priority ?? reading.priority,
		reading: {
			...reading,
			links: {
				...reading.links,
				blockedBy,
				parent
			},
			deferredUntil: deferrals.length > 0 ? Math.max(...deferrals) : null,
			overLimit: reading.overLimit ?? here.overLimit
		}
	};
}
function withPlainLabels(settings, more) {
	if (more.length === 0) return settings;
	return {
		...settings,
		plainLabels: [...settings.plainLabels, ...more.map(({ name }) => name)]
	};
}
function whyNotYetATask(item, { links }, settings) {
	if (item.kind !== "issue" || hasLabel(item, settings.accept.labels)) return null;
	if (signsOf(item, "no-task", settings).length > 0) return "no-task";
	return links.discoveredFrom.length + item.native.discoveredFrom.length > 0 && settings.accept.requiredFor === "agents" ? "discovered" : null;
}
/** readyq's own account closes issues only on request, but the default account is shared with stale bots. */
function wasDroppedByBot({ status, history }, { trusted, runsAs }) {
	const by = status === "not-planned" && history?.toggled.findLast(({ open }) => !open)?.by || null;
	return isBot(by) && (DEFAULT_SETTINGS.runsAs.includes(by) || ![...trusted, ...runsAs].includes(by));
}
/** In a public repository an issue's author and its commenters can be assigned without ever having had a role. */
function haveAssigneesLeft(item, nonMembers) {
	const needsRole = (login) => item.private || login !== item.author && !item.assigneesWhoCommented?.includes(login);
	const hasLeft = (login) => login === "ghost" || nonMembers.has(login) && needsRole(login);
	return item.assignees.length > 0 && item.assignees.every(hasLeft);
}
/** The most urgent label, else the issue field. */
function priorityOf(ofLabels, item) {
	const labelled = ofLabels.filter((priority) => priority !== null);
	if (labelled.length > 0) return Math.min(...labelled);
	return item.priorityField === null ? null : priorityOfValue(item.priorityField);
}
// src/engine/sync/fetch/referenced.ts
/**
* Why an id matters, least first. Only an outsider's text names an `untrusted` one. An `ancestor` passes on its blockers
* and holds, so an open one must be read in full. For the rest, status is enough.
*/
const RELEVANCES = [
	"untrusted",
	"linked",
	"ancestor"
];
/** Every id that a verdict or a briefing can turn on, reached from the open local items and from `roots`. */
function referenced(snapshot, roots, mentionsOf) {
	const { repo, settings } = snapshot;
	const byId = new Map(snapshot.facts.map((facts) => [facts.item.id, facts]));
	const moves = new Map(snapshot.absences.map(({ id, movedTo }) => [id, movedTo]));
	const relevant = /* @__PURE__ */ new Map();
	const waiting = [];
	const reach = (relevance, ids) => {
		for (const id of ids) {
			if (!id || relevant.has(id) && RELEVANCES.indexOf(relevant.get(id)) >= RELEVANCES.indexOf(relevance)) continue;
			relevant.set(id, relevance);
			waiting.push(id);
		}
	};
	const reachWhatHoldsItBack = (facts) => {
		const { item, local, reading, merged } = facts;
		const trusted = isTrustedReading(facts);
		reach("linked", [
			...item.native.blockedBy,
			...trustedLinks(facts, "blockedBy"),
			merged?.pull
		]);
		reach("linked", [...merged?.via ?? [], merged?.carrier]);
		if (trusted) reach("linked", reading.stackedOn);
		else if (!isBot(item.author)) reach("untrusted", [...reading.links.blockedBy, ...reading.stackedOn]);
		reach("ancestor", [item.native.parent, trusted ? reading.links.parent[0] : null]);
		for (const { writer, type } of mentionsOf?.(item.id) ?? []) if (type !== "parent" || local) reach(type === "children" ? "ancestor" : "linked", [writer]);
	};
	reach("linked", roots);
	for (const facts of snapshot.facts) {
		const { item, local, reading } = facts;
		const trusted = isTrustedReading(facts);
		if (!local) continue;
		if (item.status === "open" || hasLabel(item, settings.labels.blocked)) reachWhatHoldsItBack(facts);
		if (item.status !== "open") continue;
		reach("linked", [
			...item.native.children,
			...item.native.closes,
			...facts.work.closedPulls ?? []
		]);
		reach("linked", [...trustedLinks(facts, "children"), ...trustedLinks(facts, "blocks")]);
		if (item.kind !== "pr") continue;
		const closes = reading.closes.filter((id) => trusted || isIn(repo, id));
		reach(trusted ? "linked" : "untrusted", closes);
	}
	for (let id = waiting.pop(); id !== void 0; id = waiting.pop()) {
		const relevance = relevant.get(id);
		const facts = byId.get(id);
		if (!facts) reach(relevance, [moves.get(id)]);
		else if (facts.item.status !== "open") {
			reach("linked", [facts.item.native.duplicateOf]);
			if (relevance === "ancestor") reach(relevance, [facts.item.native.parent]);
		} else if (relevance === "ancestor" && !facts.local) reachWhatHoldsItBack(facts);
	}
	return relevant;
}
/** An absurd number would fail the whole query that held it. */
function couldExist(id) {
	return (splitId(id)?.number ?? 1e400) <= HIGHEST_NUMBER;
}
// src/engine/sync/interpret/cross-repo.ts
/**
* Interprets a repository's items with the links that other served repositories' text gives them. A linked item that
* this mirror lacks, or has in an older state, is copied from the other repository's view.
*/
function interpretWithNeighbours(world, readings, neighbours, roots) {
	if (neighbours.isEmpty) {
		const alone = interpret(world, readings);
		return {
			...alone,
			relevant: referenced(alone.snapshot, roots)
		};
	}
	const items = new Map(world.items.map((item) => [item.id, item]));
	const absences = new Map(world.absences.map((absence) => [absence.id, absence]));
	for (;;) {
		const vouched = /* @__PURE__ */ new Map();
		for (const id of items.keys()) {
			const text = isIn(world.repo, id) ? void 0 : neighbours.vouchedText(id);
			if (text) vouched.set(id, text);
		}
		const judged = interpret({
			...world,
			items: [...items.values()],
			absences: [...absences.values()],
			vouched
		}, readings);
		const relevant = referenced(judged.snapshot, roots, (id) => neighbours.mentionsOf(id));
		const borrowed = [...relevant].flatMap(([id, relevance]) => isIn(world.repo, id) || absences.get(id)?.movedTo ? [] : neighbourCopy(neighbours, id, relevance, items.get(id)) ?? []);
		if (borrowed.length === 0) return {
			...judged,
			relevant
		};
		for (const copy of borrowed) if ("movedTo" in copy) absences.set(copy.id, copy);
		else items.set(copy.id, {
			...copy,
			comments: []
		});
	}
}
function neighbourCopy(neighbours, id, relevance, mirrored) {
	const original = neighbours.original(id);
	if (original && (!mirrored || original.updatedAt > mirrored.updatedAt)) return original;
	if (mirrored && !(relevance === "ancestor" && mirrored.outline && mirrored.status === "open")) return void 0;
	const copies = original ? [original] : neighbours.copies(id);
	const whole = copies.find((copy) => "status" in copy && copy.status === "open" && !copy.outline);
	return mirrored ? whole : whole ?? copies[0];
}
// src/engine/sync/engine.ts
/** The mirror's metadata, with the keys that are always there once the repository's overview has been read. */
function metaOf(engine) {
	return engine.mirror.meta;
}
// src/engine/sync/fetch/quota.ts
/** The share of the hour's quota that is left to the repository's other workflows. */
const RESERVE = .2;
/** A read that costs no more GraphQL points than this is never put off. */
const SMALL_READ_POINTS = 15;
/** How much of one quota may be spent before only the share `kept` is left. */
function spare(github, resource, kept = RESERVE) {
	const quota = github.quota()[resource];
	return quota ? quota.remaining - quota.limit * kept : 1e400;
}
/**
* Postpones a read that would cut into the reserve. A run that `yields` cannot save its mirror, so it must also leave
* enough for a run that can to repeat the read.
*/
function requirePoints(github, points, yields) {
	if (points <= SMALL_READ_POINTS || spare(github, "graphql") >= (yields ? 2 : 1) * points) return;
	const message = yields ? `This run found no recent mirror and cannot save one, and reading the repository (about ${points} GraphQL points) would not leave enough quota for a run that can. The next scheduled or manual run will do it.` : `Catching up (about ${points} GraphQL points) would use quota that is left to other workflows. A run after the quota resets will do it.`;
	throw new UserError("rate-limited", message);
}
/** Asked before each further page of a REST list that must be read to its end. */
function requireRequest(github) {
	if (spare(github, "core") >= 1) return;
	throw new UserError("rate-limited", "Catching up would use REST requests that are left to other workflows. A run after the quota resets will do it.");
}
// src/engine/sync/fetch/transfers.ts
/**
* How many checks a run may have made and still make one for an id in this role. Each is a request of its own. An
* unchecked blocker blocks, which is safe, but an unchecked ancestor would free its descendants, so those have no limit.
*/
const MOST_CHECKS = {
	linked: 50,
	untrusted: 5
};
/** This many checks of ancestors may use the reserved quota, since a postponed run leaves every label stale. */
const RESERVE_CHECKS = 15;
/** A missing number this far past the highest is a typing mistake, and not worth a request. */
const NEVER_USED = 100;
/** Where a missing issue went: null if nowhere, and undefined if this run may not ask. */
async function findTransfer(engine, id, relevance) {
	const { repo, highestNumber } = metaOf(engine).repository;
	if (isIn(repo, id) && splitId(id).number > highestNumber + NEVER_USED) return null;
	if (relevance === "untrusted" && !isIn(repo, id)) return void 0;
	if (relevance !== "ancestor") {
		if (engine.transferChecks >= MOST_CHECKS[relevance] || spare(engine.github, "core") < 1) return void 0;
	} else if (engine.transferChecks >= RESERVE_CHECKS) requireRequest(engine.github);
	engine.transferChecks++;
	return engine.github.findTransfer(id);
}
/** Checks the ids that were just found missing, those that matter most first. True if it learnt anything. */
async function checkTransfers(engine, relevant) {
	const { mirror, fresh } = engine;
	const unchecked = [...relevant].filter(([id]) => fresh.has(id) && !mirror.items.has(id) && !mirror.absences.has(id) && couldExist(id)).sort(([, a], [, b]) => RELEVANCES.indexOf(b) - RELEVANCES.indexOf(a));
	for (const [id, relevance] of unchecked) {
		const movedTo = await findTransfer(engine, id, relevance);
		if (movedTo !== void 0) mirror.record({ absences: [{
			id,
			movedTo
		}] });
	}
	return unchecked.some(([id]) => mirror.absences.has(id));
}
// src/engine/sync/fetch/refresh.ts
/** How far past the highest listed number an issue may be: new ones are listed late, and discussions take numbers. */
const NUMBERS_AHEAD = 10;
/** Reads these items again by number: in outline if the mirror has only an outline, else in full. */
function reread(engine, ids) {
	return refresh(engine, [...new Set(ids)].map((id) => ({
		id,
		outline: engine.mirror.items.get(id)?.outline ?? engine.mirror.absences.has(id)
	})));
}
function readInFull(engine, ids) {
	return refresh(engine, [...new Set(ids)].map((id) => ({
		id,
		outline: false
	})));
}
/**
* Reads items by number into the mirror, with an absence for each id that leads to no item of its own. A missing
* issue is checked for a transfer at once if `checks` says so, and else left for `checkTransfers`.
*/
async function refresh(engine, requests, checks = (id) => isIn(metaOf(engine).repository.repo, id)) {
	if (requests.length === 0) return;
	const { mirror } = engine;
	const answers = await engine.github.items(requests);
	const items = [];
	const lost = /* @__PURE__ */ new Set();
	for (const [id, found] of answers) {
		engine.fresh.add(id);
		if (typeof found === "object" && found.id === id) {
			items.push(found);
			continue;
		}
		if (!mirror.absences.has(id)) lost.add(id);
		await noteAbsence(engine, id, found, checks(id));
	}
	recordItems(engine, items);
	if (lost.size === 0) return;
	const holders = [...mirror.items.values()].filter((item) => !answers.has(item.id) && nativeEnds(item).some((id) => lost.has(id)));
	await reread(engine, idsOf$1(holders));
	for (const { id, movedTo } of mirror.absences.values()) {
		if (movedTo === null || !lost.has(movedTo)) continue;
		const next = mirror.absences.get(movedTo);
		mirror.record(next ? { absences: [{
			id,
			movedTo: next.movedTo
		}] } : { forget: [id] });
	}
}
async function noteAbsence(engine, id, found, checks) {
	const { mirror } = engine;
	if (typeof found === "object") mirror.record({ absences: [{
		id,
		movedTo: found.id
	}] });
	else if (!mirror.absences.has(id)) {
		const movedTo = found !== "no-item" ? null : checks ? await findTransfer(engine, id, "linked") : void 0;
		mirror.record(movedTo === void 0 ? { forget: [id] } : { absences: [{
			id,
			movedTo
		}] });
	}
}
/**
* Records items just read. A history stays only if it was looked up after the second of the item's last change. A pull
* request's standing stays until it is read again.
*/
function recordItems(engine, items) {
	for (const item of items) engine.fresh.add(item.id);
	engine.mirror.record({ items: items.map((item) => {
		const before = engine.mirror.items.get(item.id);
		const stillTrue = before?.updatedAt === item.updatedAt && item.updatedAt < (engine.lookedUp.get(item.id) ?? 0);
		const standing = item.status === "open" ? before?.pull?.standing : void 0;
		const kept = standing && item.pull ? {
			...item,
			pull: {
				...item.pull,
				standing
			}
		} : item;
		return stillTrue ? {
			...kept,
			history: before.history
		} : kept;
	}) });
}
/** Reads the issues that are too new for the lists. */
async function readNewest(engine) {
	const { repo, highestNumber } = metaOf(engine).repository;
	const requests = Array.from({ length: NUMBERS_AHEAD }, (_, index) => ({
		id: toId(repo, highestNumber + 1 + index),
		outline: false
	}));
	recordItems(engine, [...(await engine.github.items(requests)).values()].filter((found) => typeof found === "object"));
}
function nativeEnds({ native }) {
	const single = [native.parent, native.duplicateOf].filter((id) => id !== null);
	return [
		...native.blockedBy,
		...native.children,
		...native.related,
		...native.closes,
		...single
	];
}
// src/engine/sync/near/ties.ts
/** Another repository's item, or one with links that the token cannot see. Either can change with no trace here. */
const UNWATCHED = "unwatched";
const isName = (end) => end.includes(" ");
const fromKey = (end) => `from ${end}`;
const toKey = (kind, end) => `${kind} ${end}`;
const titleKey = (name) => `titled ${name}`;
/** These keys sort by time. */
function timeKey(what, time) {
	return `${what} ${time === 1e400 ? "~" : String(Math.max(0, Math.floor(time))).padStart(15, "0")}`;
}
function isOpenIssue(repo, item) {
	return item?.kind === "issue" && item.status === "open" && isIn(repo, item.id);
}
function isUnwatched(repo, { id, native }) {
	return !isIn(repo, id) || native.hiddenBlockers + native.hiddenChildren > 0;
}
const branchName = (branch) => `branch ${branch}`;
/** The names by which a text can mean this item, or a stacked pull request its base. */
function namesOf({ kind, title, history, pull }) {
	if (pull) return [branchName(pull.branch)];
	return kind === "issue" ? [title, history?.accepted?.title ?? ""].flatMap(keysOfTitle) : [];
}
function tieReader(engine) {
	const { repository, settings, insiders } = metaOf(engine);
	const read = engine.readings.reader(settings.phrases, new URL(repository.url).host);
	const isInsider = insiderTest(insiders ?? "unknown", settings);
	return (item) => {
		const { id, native, history } = item;
		const ties = [];
		const tie = (kind, froms, tos) => {
			for (const from of froms) for (const to of tos) if (to !== null) ties.push({
				kind,
				from,
				to
			});
		};
		tie("waits", [id], [...native.blockedBy, native.duplicateOf]);
		tie("part", [id], [native.parent]);
		tie("part", native.children, [id]);
		tie("closed", native.closes, [id]);
		const base = settings.pullRequests.stack > 0 ? item.pull?.base : void 0;
		if (base !== void 0 && base !== repository.defaultBranch) tie("waits", [id], [branchName(base)]);
		const accepted = history?.accepted ? [{
			...item,
			title: history.accepted.title,
			body: history.accepted.body ?? ""
		}] : [];
		const comments = item.comments.filter((comment) => statesLinks(comment, item, isInsider, settings));
		const readings = [...accepted, item].flatMap((version) => [read(version), read(version, "title")]);
		for (const { links, stackedOn, closes, order, named } of [...readings, ...comments.map((one) => read(item, one))]) {
			tie("waits", [id], [...links.blockedBy, ...stackedOn]);
			tie("waits", links.blocks, [id]);
			tie("part", [id], links.parent);
			tie("part", links.children, [id]);
			if (item.kind === "pr") tie("closed", closes, [id]);
			for (const { blocked, blocker } of order) tie("waits", [blocked], [blocker]);
			for (const { type, name } of named) {
				if (!name) continue;
				const number = Number(/^Task (\d+)$/.exec(name.text)?.[1]);
				const ends = [keyOfName(name), ...number ? [toId(repository.repo, number)] : []];
				if (type === "blocks") tie("waits", ends, [id]);
				else tie("waits", [id], ends);
			}
		}
		return ties;
	};
}
/** The keys by which an item is found from the other ends of its ties. */
function keysOf(repo, item, ties) {
	const keys = [timeKey("updated", item.updatedAt), ...namesOf(item).map(titleKey)];
	keys.push(timeKey(isOpenIssue(repo, item) ? "open-issue" : "other", item.createdAt));
	if (isUnwatched(repo, item)) keys.push(UNWATCHED);
	for (const { kind, from, to } of ties) {
		if (from !== item.id) keys.push(fromKey(from));
		if (to !== item.id) keys.push(toKey(kind, to));
	}
	return keys;
}
/** All that can change how an item is judged or indexed, without the item itself changing. */
function basisOf({ mirror }) {
	const { repository, settings, insiders, sweptAt, itemFormat, searchedMerges } = mirror.meta;
	const { repo, nodeId, url, organization, viewer, features, labels, defaultBranch } = repository ?? {};
	const place = [
		repo,
		nodeId,
		url,
		repository?.private,
		organization,
		viewer,
		features,
		labels,
		defaultBranch
	];
	return JSON.stringify([
		BUILD,
		place,
		settings,
		insiders,
		sweptAt,
		itemFormat,
		searchedMerges
	]);
}
/** Whether the mirror is partial, and its index and its last assessment hold for all but its `changes`. */
function isIndexed(engine) {
	return engine.mirror.assessment?.basis === basisOf(engine);
}
/** The items under these ranges of keys, among others. A mirror with no index gives all of its items. */
function itemsUnder(engine, ...ranges) {
	const { mirror } = engine;
	if (!isIndexed(engine)) return [...mirror.items.values()];
	const ids = ranges.flatMap((range) => mirror.tied(...range));
	return [.../* @__PURE__ */ new Set([...ids, ...mirror.changes().keys()])].flatMap((id) => mirror.items.get(id) ?? []);
}
function since(what, time) {
	return [timeKey(what, time), timeKey(what, 1e400)];
}
function countOpenIssues(engine) {
	const { mirror } = engine;
	const { repo } = metaOf(engine).repository;
	if (!isIndexed(engine)) return [...mirror.items.values()].filter((item) => isOpenIssue(repo, item)).length;
	let count = mirror.countTied(...since("open-issue", 0));
	for (const [id, before] of mirror.changes()) count += Number(isOpenIssue(repo, mirror.items.get(id))) - Number(isOpenIssue(repo, before));
	return count;
}
// src/engine/sync/fetch/lost-issues.ts
/** Whether an issue was too new for a list read `at` that time. An issue that was transferred in is not new. */
function mayBeUnlisted(issue, highestListed, at) {
	return issue.number > highestListed && issue.createdAt >= at - 36e5;
}
/**
* Deleted and transferred issues just leave the lists. When GitHub's count of open issues and the mirror's disagree,
* this compares them, latest first, until they agree. `afford` throws if that may cost too many points.
*/
async function findLostIssues(engine, afford) {
	const { open } = metaOf(engine).repository;
	if (open.issues > countOpenIssues(engine)) await readNewest(engine);
	if (agreesWith(engine, open.issues)) return;
	afford(timesCost(open.issues));
	engine.progress("Looking for deleted and transferred issues");
	const listed = /* @__PURE__ */ new Set();
	for await (const { times, total, last } of engine.github.openIssueTimes()) {
		for (const { id } of times) listed.add(id);
		const listedDownTo = last ? -1e400 : times.at(-1).updatedAt;
		const unlisted = openIssues(engine).filter(({ id, updatedAt }) => updatedAt > listedDownTo && !listed.has(id) && !engine.fresh.has(id));
		const unmirrored = times.filter(({ id }) => engine.mirror.items.get(id)?.status !== "open");
		await readInFull(engine, idsOf$1([...unlisted, ...unmirrored]));
		if (agreesWith(engine, total)) return;
	}
}
function openIssues(engine) {
	const { repo } = metaOf(engine).repository;
	return [...engine.mirror.items.values()].filter((item) => isOpenIssue(repo, item));
}
function agreesWith(engine, count) {
	const { repo, issues, at } = metaOf(engine).repository;
	const highestListed = Math.max(0, ...issues.newest);
	const mirrored = countOpenIssues(engine);
	const uncounted = [...engine.fresh].flatMap((id) => engine.mirror.items.get(id) ?? []).filter((item) => isOpenIssue(repo, item) && mayBeUnlisted(item, highestListed, at));
	return count <= mirrored && count >= mirrored - uncounted.length;
}
// src/engine/sync/fetch/closed-items.ts
/** Reads the pull requests that close an open issue and were merged into another branch, which GitHub does not link. */
async function findMergedElsewhere(engine) {
	const { mirror } = engine;
	const { repository, settings, searchedMerges } = metaOf(engine);
	const { defaultBranch, mergedPulls, url } = repository;
	if (defaultBranch === void 0 || searchedMerges === defaultBranch) return;
	const issues = openIssues(engine);
	if (mergedPulls && issues.length > 0) {
		engine.progress("Reading merged pull requests");
		const oldest = issues.reduce((time, { createdAt }) => Math.min(time, createdAt), 1e400);
		const open = new Set(issues.map(({ id }) => id));
		const read = engine.readings.reader(settings.phrases, new URL(url).host);
		const closing = (await engine.github.mergedElsewhere(defaultBranch, oldest)).filter(({ id, body, closes }) => [...closes, ...read({
			id,
			kind: "pr",
			title: "",
			body
		}).closes].some((task) => open.has(task)));
		await readInFull(engine, idsOf$1(closing).filter((id) => mirror.items.get(id)?.outline !== false));
	}
	mirror.record({ meta: { searchedMerges: defaultBranch } });
}
/** Reads the closed pull requests of the open issues that were ever claimed: a rejection shows nowhere else. */
async function findClosedClosers(engine) {
	const { mirror } = engine;
	const { repository, settings, searchedClosers } = metaOf(engine);
	const wanted = settings.pullRequests.stack > 0 ? "all" : "unmerged";
	if (searchedClosers === wanted) return;
	const mayExist = repository.unmergedPulls || wanted === "all" && repository.mergedPulls;
	const isClaim = ({ body }) => findMarker(body)?.kind === "claim";
	const claimed = mayExist ? openIssues(engine).filter(({ comments }) => comments.some(isClaim)) : [];
	const unread = (claimed.length > 0 ? await engine.github.closedPullsAround(claimed) : []).filter(({ id, merged }) => (wanted === "all" || !merged) && mirror.items.get(id)?.outline !== false);
	await readInFull(engine, idsOf$1(unread));
	mirror.record({ meta: { searchedClosers: wanted } });
}
/** Reads the closed pull requests from the branches that stacked work was built on. True if it searched for any. */
async function lookUpBranches(engine, wanted) {
	const { mirror, github } = engine;
	const { repository, searchedBranches = [] } = metaOf(engine);
	const unsearched = wanted.filter((branch) => !searchedBranches.includes(branch));
	for (const branch of unsearched) {
		const pulls = await github.rest.pullsFrom(repository, branch);
		await readInFull(engine, idsOf$1(pulls.filter(({ id }) => !mirror.items.has(id))));
	}
	if (unsearched.length > 0 || wanted.length < searchedBranches.length) mirror.record({ meta: { searchedBranches: [...wanted] } });
	return unsearched.length > 0;
}
/** Lists the titles of closed issues unless the mirror has them. True if it did. */
async function lookUpClosedTitles(engine) {
	if (engine.mirror.meta.closedTitles) return false;
	engine.progress("Reading the titles of closed issues");
	const issues = metaOf(engine).repository.closed.total === 0 ? [] : await engine.github.closedTitles();
	engine.mirror.record({ meta: { closedTitles: Object.fromEntries(issues.map(({ id, ...title }) => [id, title])) } });
	return true;
}
/** Copies the titles of the mirror's closed issues into `closedTitles`, before the mirror forgets those issues. */
function updateClosedTitles(engine, items) {
	const { repository, closedTitles } = metaOf(engine);
	if (!closedTitles) return;
	const titles = { ...closedTitles };
	for (const id of engine.mirror.absences.keys()) delete titles[id];
	for (const { id, kind, status, title, author, native } of items) {
		if (kind !== "issue" || !isIn(repository.repo, id)) continue;
		if (status === "open") delete titles[id];
		else titles[id] = {
			title,
			author,
			parent: native.parent
		};
	}
	engine.mirror.record({ meta: { closedTitles: titles } });
}
// src/engine/sync/trust/access.ts
/** Up to this many roles are asked outright. For more, the list of members first rules out most of them. */
const FEW = 3;
/** Requests that a sync may spend renewing valid answers, so that a change of role shows well before they expire. */
const SPARE_REQUESTS = 2;
/** Puts a fresh list of collaborators in the place of the last. Roles that the token may no longer ask are dropped. */
function withCollaborators(known, list, at) {
	const listed = new Set(list?.map(({ login }) => login));
	return [...known.filter(({ login, from, insider }) => from !== "collaborators" && !listed.has(login) && (list || insider === void 0)), ...(list ?? []).map((one) => ({
		...one,
		member: true,
		at,
		from: "collaborators"
	}))];
}
function roleInfoOf(known, rolesKnown) {
	const logins = (test) => known.flatMap((access) => test(access) ? [access.login] : []).sort();
	return rolesKnown ? { roles: logins(({ insider }) => insider) } : {
		roles: "unknown",
		unproven: logins(({ member }) => member)
	};
}
/** False for those who have no role at all. True for those who have one, where the token may not ask which. */
function membersOf(known, rolesKnown) {
	const telling = known.filter(({ member, insider }) => member ? !rolesKnown : member === false && !insider);
	return Object.fromEntries(telling.map(({ login, member }) => [login, member]));
}
function aboutActor(login, actedAt, scope, likely = false) {
	const { trusted, runsAs } = scope.settings;
	if (scope.private || login === null || isBot(login) || trusted.includes(login) || runsAs.includes(login)) return [];
	if (!scope.rolesKnown) return [{
		login,
		asks: "member",
		actedAt
	}];
	return scope.organization === false ? [] : [{
		login,
		asks: "insider",
		actedAt,
		likely
	}];
}
function aboutComments(comments, scope) {
	return comments.flatMap(({ author, updatedAt, body }) => aboutActor(author, updatedAt, scope, body.includes("<!-- readyq:")));
}
/** The questions about an item's author, its commenters and reviewers, and whoever accepted it or edited it afterwards. */
function aboutItem(item, scope) {
	if (item.private) return [];
	const { accept, labels } = scope.settings;
	const accepting = new Set(labelsAmong(item, accept.labels).map(({ id }) => id));
	const offered = accepting.size === 0 && accept.requiredFor !== "nobody" && hasLabel(item, labels.ready);
	const questions = aboutActor(item.author, item.updatedAt, scope, offered && item.status === "open");
	if (item.comments.length > 0) questions.push(...aboutComments(item.comments, scope));
	const { reviews = [], threads = [] } = item.pull?.standing ?? {};
	for (const { author, at } of [...reviews, ...threads.flatMap(({ comments }) => comments)]) questions.push(...aboutActor(author, at, scope));
	if (!item.history || accepting.size === 0) return questions;
	const acts = [...item.history.labelled.filter(({ labelId }) => accepting.has(labelId)), ...item.history.edited];
	return [...questions, ...acts.flatMap(({ by, at }) => aboutActor(by, at, scope, by !== item.author))];
}
function aboutAssignees({ status, kind, assignees, updatedAt }, scope) {
	if (!scope.rolesKnown || status !== "open" || kind !== "issue") return [];
	return assignees.filter((login) => !isBot(login) && login !== "ghost").map((login) => ({
		login,
		asks: "member",
		actedAt: updatedAt
	}));
}
/**
* Asks what `known` does not answer, or answers too long ago. Null if there was nothing to ask. Answers given from
* `since` on are taken as they are, so a caller may loop on this.
*/
async function renewAccess(source, known, questions, { since, now, spent = 0 }) {
	const answers = new Map(known.map((access) => [access.login, access]));
	const isAnswered = ({ login, asks, actedAt, likely }) => {
		const access = answers.get(login);
		if (!access || access.from === "collaborators") return access !== void 0;
		const { member, insider, at, from } = access;
		const coversUntil = insider ? at + MINUTE : at;
		if (at < since && (actedAt >= coversUntil || now - at >= (from === "members" ? 36e5 : 864e5))) return false;
		if (asks === "member") return member !== void 0 || insider === true;
		return insider !== void 0 || member === false && !likely;
	};
	const loginsOf = (some) => [...new Set(some.map(({ login }) => login))];
	const open = questions.filter((question) => !isAnswered(question));
	const roles = open.filter(({ asks }) => asks === "insider");
	const sure = new Set(loginsOf(roles.filter(({ login, likely }) => likely || answers.get(login)?.insider)));
	const doubtful = loginsOf(roles).filter((login) => !sure.has(login));
	const memberships = loginsOf(open.filter(({ asks }) => asks === "member"));
	const screened = [.../* @__PURE__ */ new Set([...memberships, ...doubtful.length > FEW ? doubtful : []])];
	if (doubtful.length <= FEW) for (const login of doubtful) sure.add(login);
	const wanted = new Set(loginsOf(questions.filter(({ asks }) => asks === "insider")));
	const asked = known.filter(({ from }) => from !== "collaborators");
	if (!asked.some(({ at }) => at >= since)) {
		const aged = asked.filter(({ login, at, insider }) => wanted.has(login) && insider !== void 0 && now - at >= 36e5).sort((a, b) => a.at - b.at || Number(b.insider) - Number(a.insider));
		for (const { login } of aged) if (sure.size + Math.sign(screened.length) + spent < SPARE_REQUESTS) sure.add(login);
	}
	if (sure.size + screened.length === 0) return null;
	const at = Math.max(since, Math.floor(now / SECOND) * SECOND);
	if (screened.length > 0) {
		const { logins, cheap } = await source.members(screened);
		for (const login of screened) {
			const member = logins.has(login);
			answers.set(login, {
				login,
				member,
				at,
				...cheap && { from: "members" }
			});
			if (member && wanted.has(login)) sure.add(login);
		}
	}
	for (const login of sure) {
		const member = answers.get(login)?.at === at ? answers.get(login).member : void 0;
		answers.set(login, {
			login,
			member,
			insider: await source.hasInsiderRole(login),
			at
		});
	}
	const matters = new Set(loginsOf(questions));
	return [...answers.values()].filter((one) => one.insider || matters.has(one.login) || now - one.at < 864e5);
}
// src/engine/sync/trust/look-up-access.ts
/** `listed` is the whole list, if another request has just given it. */
async function listCollaborators(engine, listed) {
	const { repository, access = [] } = metaOf(engine);
	const list = repository.private ? [] : listed ?? await engine.github.rest.collaborators();
	record(engine, withCollaborators(access, list, repository.at), list !== null);
}
/** What must be known of everyone whom these items or `others` name. Of one account, only its latest act matters. */
function questionsAbout(engine, items, others) {
	const { repo } = metaOf(engine).repository;
	const scope = scopeOf(engine);
	const latest = /* @__PURE__ */ new Map();
	const note = (question) => {
		const key = `${question.login} ${question.asks} ${question.likely}`;
		if (question.actedAt >= (latest.get(key)?.actedAt ?? 0)) latest.set(key, question);
	};
	for (const item of items) {
		aboutItem(item, scope).forEach(note);
		if (item.assignees.length > 0 && isIn(repo, item.id)) aboutAssignees(item, scope).forEach(note);
	}
	for (const login of others) aboutActor(login, 0, scope).forEach(note);
	return [...latest.values()];
}
/** Asks these questions, and about the viewer and whoever caused the latest events. True if it asked anything. */
function answerQuestions(engine, questions) {
	return askAbout(engine, (scope) => [
		...questions,
		...[...engine.actors].flatMap(([login, at]) => aboutActor(login, at, scope)),
		...aboutActor(metaOf(engine).repository.viewer, 0, scope, true)
	]);
}
function scopeOf(engine) {
	const { repository, settings, insiders } = metaOf(engine);
	return {
		...repository,
		settings,
		rolesKnown: insiders !== null
	};
}
async function askAbout(engine, questions) {
	const { github } = engine;
	const { repository, access = [] } = metaOf(engine);
	const scope = scopeOf(engine);
	const source = {
		hasInsiderRole: (login) => github.rest.hasInsiderRole(login),
		members: (logins) => github.members(logins)
	};
	const spent = Math.sign(engine.fresh.size);
	const renewed = await renewAccess(source, access, questions(scope), {
		since: repository.at,
		now: github.now(),
		spent
	});
	if (renewed) record(engine, renewed, scope.rolesKnown);
	return renewed !== null;
}
function record(engine, access, rolesKnown) {
	const { roles } = roleInfoOf(access, rolesKnown);
	engine.mirror.record({ meta: {
		access,
		members: membersOf(access, rolesKnown),
		insiders: typeof roles === "string" ? null : [...roles]
	} });
}
// src/engine/sync/interpret/neighbours.ts
function linksSeenOnlyFrom({ graph }, facts) {
	const { item, local, reading } = facts;
	if (!local || !isTrustedReading(facts) || item.status !== "open") return [];
	const { blocks, children, parent } = reading.links;
	const as = (type, ids) => ids.map((id) => ({
		writer: item.id,
		type,
		target: graph.nodes.finalId(id)
	}));
	if (item.kind === "pr") return as("blocks", blocks);
	const named = item.native.parent === null ? parent.slice(0, 1) : [];
	return [
		...as("blocks", blocks),
		...as("children", children),
		...as("parent", named)
	];
}
/** Cached, since a neighbour's queue is consulted far more often than it changes. */
const indexes = /* @__PURE__ */ new WeakMap();
function indexOf(queue) {
	if (!indexes.has(queue)) {
		const mentions = /* @__PURE__ */ new Map();
		for (const mention of queue.snapshot.facts.flatMap((facts) => linksSeenOnlyFrom(queue, facts))) append(mentions, mention.target, mention);
		const repos = new Set([...mentions.keys()].map(repoOf));
		indexes.set(queue, {
			mentions,
			repos,
			absent: new Set(idsOf$1(queue.snapshot.absences))
		});
	}
	return indexes.get(queue);
}
/** The queues of the other served repositories. Only plain data is handed out, so no view keeps an older one alive. */
var Neighbours = class {
	#queues;
	#mentioning = /* @__PURE__ */ new Map();
	constructor(own, queues) {
		this.#queues = new Map(queues.map((queue) => [queue.snapshot.repo, queue]));
		this.#queues.delete(own);
		for (const { repos, mentions } of [...this.#queues.values()].map(indexOf)) for (const repo of repos) append(this.#mentioning, repo, mentions);
	}
	get isEmpty() {
		return this.#queues.size === 0;
	}
	mentionsOf(id) {
		return this.#mentioning.get(repoOf(id))?.flatMap((mentions) => mentions.get(id) ?? []) ?? [];
	}
	vouchedText(id) {
		const home = this.#queues.get(repoOf(id));
		const facts = home?.facts(id);
		if (!home || facts?.item.id !== id || !isTrustedReading(facts) || facts.item.status !== "open") return void 0;
		const { links } = facts.reading;
		const followed = (ids) => ids.map((far) => home.graph.nodes.finalId(far));
		const ends = {
			blocks: followed(links.blocks),
			children: followed(links.children),
			parent: followed(links.parent)
		};
		return {
			title: facts.trusted ? facts.item.title : null,
			unlinked: facts.unlinked,
			reading: {
				...facts.reading,
				links: {
					...links,
					...ends
				}
			}
		};
	}
	/** The item as its own repository has it. */
	original(id) {
		const item = this.#queues.get(repoOf(id))?.facts(id)?.item;
		return item?.id === id ? item : void 0;
	}
	/** Every neighbour's copy of the item, but for copies that were borrowed in turn, which could outlive the item. */
	copies(id) {
		return [...this.#queues.values()].flatMap((queue) => {
			const movedTo = queue.graph.nodes.finalId(id);
			if (movedTo !== id) return [{
				id,
				movedTo
			}];
			return indexOf(queue).absent.has(id) ? [] : [queue.facts(id)?.item ?? []].flat();
		});
	}
};
// src/adapters/host/value-files.ts
/** The first digits of the text's SHA-256, which also serve as a file name for any text. */
function digest(text, length = 16) {
	return createHash("sha256").update(text).digest("hex").slice(0, length);
}
/** Null if the file is missing or damaged. */
function readValue(path) {
	try {
		return JSON.parse(fs.readFileSync(path, "utf8"));
	} catch {
		return null;
	}
}
function writeValue(path, value) {
	const draft = `${path}.${process.pid}.draft`;
	fs.mkdirSync(dirname(path), {
		recursive: true,
		mode: 448
	});
	fs.writeFileSync(draft, JSON.stringify(value));
	fs.renameSync(draft, path);
}
/** Makes an empty value. Of several processes that make the same one, one gets true. */
function createValue(path) {
	fs.mkdirSync(dirname(path), {
		recursive: true,
		mode: 448
	});
	try {
		fs.writeFileSync(path, "", { flag: "wx" });
		return true;
	} catch (error) {
		if (error.code === "EEXIST") return false;
		throw error;
	}
}
/** Of several processes that remove the same value, one gets true. */
function removeValue(path) {
	try {
		fs.unlinkSync(path);
		return true;
	} catch {
		return false;
	}
}
/** It keeps the order of values that are added within one millisecond. */
let lastAddedAt = 0;
function addValue(folder, value) {
	lastAddedAt = Math.max(Date.now(), lastAddedAt + 1);
	writeValue(join(folder, `${lastAddedAt}-${randomBytes(4).toString("hex")}`), value);
}
/** The values in a folder, those of `addValue` oldest first. */
function listValues(folder) {
	return (fs.existsSync(folder) ? fs.readdirSync(folder).filter((name) => !name.endsWith(".draft")) : []).sort().flatMap((name) => {
		const path = join(folder, name);
		const value = readValue(path);
		return value === null ? [] : [{
			path,
			value
		}];
	});
}
/** Removes whatever in the folder has not changed since `time`. */
function removeOlder(folder, time) {
	for (const name of fs.readdirSync(folder)) {
		const path = join(folder, name);
		if ((fs.statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 1e400) < time) fs.rmSync(path, {
			recursive: true,
			force: true
		});
	}
}
// src/engine/sync/interpret/queue-notes.ts
const MOST_ACCEPTED = 300;
const MOST_RANKED = 150;
const MOST_NAMED = 1e3;
/** An author who chose both texts would need 2^81 tries to make their digests agree this far. */
const DIGEST_LENGTH = 27;
function readQueueNotes(briefing) {
	const { blocked, accepted, rank, named } = readMarker(briefing?.body ?? "")?.data ?? {};
	return {
		blocked: unpack(blocked),
		...Array.isArray(rank) && { rank: rank.map(unpack) },
		...typeof named === "string" && { named: named.split(".").filter(Boolean) },
		accepted: typeof accepted === "object" && accepted !== null ? accepted : {},
		at: briefing?.updatedAt ?? 0
	};
}
/** The briefing is written before labels are removed, so an item stays among the blocked until its label is off. */
function queueNotesOf(queue, before) {
	const { labels, accept } = queue.snapshot.settings;
	const noted = new Set(before.blocked);
	const open = queue.verdicts.filter(({ state }) => state !== "closed");
	const blocked = open.filter(({ state, keepsBlockedLabel, facts: { item } }) => state === "blocked" && labels.blocked.length > 0 || noted.has(item.number) && !keepsBlockedLabel && hasLabel(item, labels.blocked));
	const accepted = [...queue.ready, ...open.filter(({ rank }) => rank === null)].map(({ facts }) => facts).filter(({ trusted, item }) => trusted && hasLabel(item, accept.labels)).slice(0, MOST_ACCEPTED);
	const best = queue.claimable.slice(0, MOST_RANKED);
	const rank = Array.from({ length: Math.max(-1, ...best.map(({ priority }) => priority)) + 1 }, (_, wanted) => best.filter(({ priority }) => priority === wanted).map(({ facts }) => facts.item.number));
	const named = [...new Set(open.flatMap(({ facts }) => [...namesIn(facts), ...unmarkedIn(queue, facts)]))].sort();
	return {
		rank,
		...named.length <= MOST_NAMED && { named },
		blocked: blocked.slice(-2e3).map(({ facts }) => facts.item.number),
		accepted: Object.fromEntries(accepted.map(({ item }) => [item.number, digestOf(item).slice(0, DIGEST_LENGTH)]))
	};
}
/** A digest of a key of `keyOfName`, which keeps the name's words out of the marker. */
function nameDigest(type, key) {
	return digest(`${type} ${key}`, 6);
}
function namesIn(facts) {
	return facts.reading.named.flatMap(({ type, name, origin }) => name && isTrustedText(facts, origin) ? nameDigest(type, keyOfName(name)) : []);
}
/** What GitHub turns into a backlink. `issue 12`, the inside of a range and anything in a title leave none. */
const MARKED = /(?:#|GH-|\/(?:issues|pull)\/)(\d+)/gi;
/** The items that this one links to with no backlink, each under the name "Task 12". */
function unmarkedIn(queue, facts) {
	const { item, reading, origins } = facts;
	const { blocks, children, blockedBy, parent } = reading.links;
	const restrained = [
		...blocks,
		...children,
		...item.kind === "pr" ? reading.closes : []
	];
	restrained.push(...reading.order.map(({ blocked }) => blocked));
	const awaited = [
		...blockedBy,
		...parent,
		...reading.order.map(({ blocker }) => blocker)
	];
	if (restrained.length + awaited.length + item.native.blockedBy.length === 0) return [];
	const texts = [item.body, ...item.comments.map(({ body }) => body)];
	const marked = new Set(texts.flatMap((text) => [...text.matchAll(MARKED)].map(([, number]) => Number(number))));
	const isUnmarked = (id) => {
		const origin = origins?.[id];
		if (origin && ("name" in origin || origin.in === "parent" || origin.in === "base")) return false;
		return !marked.has(splitId(id)?.number ?? 0) && isTrustedText(facts, origin);
	};
	const digests = (type, ids) => ids.filter((id) => isIn(queue.snapshot.repo, id)).map((id) => nameDigest(type, keyOfNumber(splitId(id).number)));
	const originals = queue.blockers(item.id).flatMap(({ id, standsFor }) => id === standsFor ? [] : standsFor);
	return [...digests("blocks", restrained.filter(isUnmarked)), ...digests("blockedBy", [...awaited.filter(isUnmarked), ...originals])];
}
function toMarkerData({ blocked, accepted, rank, named }) {
	return {
		...blocked.length > 0 && { blocked: pack(blocked) },
		...Object.keys(accepted).length > 0 && { accepted },
		rank: rank?.map(pack),
		named: named?.join(".")
	};
}
/** Each number is written as its distance from the last, in base 36. */
function pack(numbers) {
	return numbers.map((number, place) => (number - (numbers[place - 1] ?? 0)).toString(36)).join(".");
}
function unpack(text) {
	let number = 0;
	return typeof text === "string" && text !== "" ? text.split(".").map((step) => number += parseInt(step, 36)) : [];
}
// src/engine/sync/interpret/readings.ts
/** Parses each text once, however often a run evaluates, and not at all if the mirror has what it means. */
var Readings = class {
	#mirror;
	#cached = /* @__PURE__ */ new Map();
	#grammar = "";
	#read;
	constructor(mirror) {
		this.#mirror = mirror;
	}
	reader(phrases, host) {
		const grammar = JSON.stringify([
			BUILD,
			phrases,
			host
		]);
		if (grammar !== this.#grammar) {
			this.#grammar = grammar;
			this.#read = void 0;
			this.#cached.clear();
		}
		return (item, which = "body") => {
			const [part, key, text] = typeof which === "string" ? [
				which,
				which,
				item[which]
			] : [
				"comment",
				which.id,
				which.body
			];
			const cached = this.#cachedFor(item.id);
			if (cached[key]?.text === text) return cached[key].reading;
			const self = text === "" ? null : splitId(item.id);
			if (!self) return EMPTY_READING;
			this.#read ??= createBodyReader({
				phrases,
				host
			});
			const reading = this.#read(text, {
				...self,
				pullRequest: item.kind === "pr",
				part
			});
			cached[key] = {
				text,
				reading
			};
			return reading;
		};
	}
	/** What has been read of each item's present texts, for the mirror to keep. */
	get meanings() {
		const of = (item) => {
			const current = Object.entries(this.#cachedFor(item.id)).filter(([key, { text }]) => textOf(item, key) === text);
			return JSON.stringify(Object.fromEntries(current.map(([key, { reading }]) => [key, packed(reading)])));
		};
		return {
			grammar: this.#grammar,
			of
		};
	}
	#cachedFor(id) {
		let cached = this.#cached.get(id);
		if (cached) return cached;
		this.#cached.set(id, cached = {});
		const stored = this.#mirror?.meaningOf(id, this.#grammar);
		const readings = stored ? JSON.parse(stored.meaning) : {};
		for (const key in readings) cached[key] = {
			text: textOf(stored.item, key),
			reading: unpacked(readings[key])
		};
		return cached;
	}
};
function textOf(item, key) {
	return key === "body" || key === "title" ? item[key] : item.comments.find(({ id }) => String(id) === key)?.body;
}
/** Without what is empty, which is most of most readings. */
function packed({ links, deferredUntil, ...rest }) {
	const filled = (fields) => Object.entries(fields).filter(([name, value]) => value !== null && !(Array.isArray(value) && value.length === 0 && name !== "liftedNames"));
	const linked = filled(links);
	const until = deferredUntil === null ? null : String(deferredUntil);
	return {
		...Object.fromEntries(filled({
			...rest,
			deferredUntil: until
		})),
		...linked.length > 0 && { links: Object.fromEntries(linked) }
	};
}
function unpacked(reading) {
	if (Object.keys(reading).length === 0) return EMPTY_READING;
	const links = reading.links ? {
		...EMPTY_READING.links,
		...reading.links
	} : EMPTY_READING.links;
	const deferredUntil = reading.deferredUntil === void 0 ? null : Number(reading.deferredUntil);
	return {
		...EMPTY_READING,
		...reading,
		links,
		deferredUntil
	};
}
// src/engine/sync/fetch/past-blockers.ts
/** Records, for each blocked label in doubt, whether its item had a blocker then. True if any was in doubt. */
async function lookUpPastBlockers(engine, queue) {
	const { nodes, holds } = queue.graph;
	let open = [...holds.keptLabels].flatMap(([node, labels]) => labels.flatMap(({ question }) => {
		const item = engine.mirror.items.get(nodes.facts[node].item.id);
		return question && item?.history && item.history.hadBlocker?.[question.at] === void 0 ? [{
			item,
			question
		}] : [];
	}));
	if (open.length === 0) return false;
	const { settings } = queue.snapshot;
	const issue = chosenQueueIssue(queue);
	const notes = readQueueNotes(issue && postedBriefings(issue, "queue", settings)[0]);
	const isNoted = (item, { byHand, labelId }) => !byHand && queue.facts(item.id).local && notes.blocked.includes(item.number) && !item.history.unlabelled.some((event) => event.labelId === labelId && event.at >= notes.at);
	const pasts = /* @__PURE__ */ new Map();
	const read = new Readings().reader(settings.phrases, new URL(metaOf(engine).repository.url).host);
	for (;;) {
		const evidence = {
			queue,
			pasts,
			read,
			isInsider: insiderTest(metaOf(engine).insiders ?? "unknown", settings)
		};
		const lacking = /* @__PURE__ */ new Set();
		open = open.filter(({ item: { id }, item, question }) => {
			let found = isNoted(item, question) || hadBlocker(evidence, id, question);
			if (found !== true && found.length === 0 && notes.blocked.length === 0 && !question.byHand) found = cameWithDependent(evidence, id, question);
			if (found !== true && found.length > 0) for (const other of found) lacking.add(other);
			else addToHistory(engine, id, { hadBlocker: {
				...engine.mirror.items.get(id).history.hadBlocker,
				[question.at]: found === true
			} });
			return found !== true && found.length > 0;
		});
		if (open.length === 0) return true;
		engine.progress(`Reading the past of ${lacking.size} items`);
		const more = await engine.github.pasts([...lacking].filter(couldExist));
		for (const id of lacking) pasts.set(id, more.get(id) ?? null);
		const writers = [...more.values()].flatMap((past) => past.private ? [] : [past, ...past.comments]);
		await askAbout(engine, (place) => writers.flatMap(({ author }) => aboutActor(author, 0, place)));
	}
}
/** True if the task had a blocker. Otherwise the items whose unread past could still show one. */
function hadBlocker(evidence, task, question) {
	const { queue, pasts } = evidence;
	const { from, at, byHand } = question;
	const blocks = (id) => id === null || couldBlock(queue.facts(id)?.item, from);
	const lacking = [];
	const lineage = /* @__PURE__ */ new Set([task]);
	for (const id of lineage) {
		const past = pasts.get(id);
		if (past === void 0) lacking.push(id);
		if (!past) continue;
		const readings = readingsOf(evidence, past, question);
		const still = past.closedAt === null ? readingAt(evidence, past, 1e400).named.map(({ line }) => line) : [];
		const gone = readings.flatMap((reading) => reading.named).some(({ type, binding, line }) => type === "blockedBy" && binding && !still.includes(line));
		if (byHand) return gone || [];
		if ((past.closedAt ?? 1e400) >= from) {
			const written = readings.flatMap(({ links, stackedOn }) => [...links.blockedBy, ...stackedOn]);
			if (gone || readings.some(({ overLimit }) => overLimit !== null)) return true;
			if ([...written, ...linkedThen(past, "blockedBy", question)].some(blocks)) return true;
		}
		const parents = [...linkedThen(past, "parent", question), ...readings.map(({ links }) => links.parent[0])];
		for (const parent of [...parents, queue.verdict(id)?.parent]) if (parent) lineage.add(parent);
		for (const mention of past.mentions.filter((one) => one.at <= at && one.updatedAt >= from)) {
			const writer = pasts.get(mention.id);
			if (writer === void 0) lacking.push(mention.id);
			if (!writer || (writer.closedAt ?? 1e400) < from) continue;
			const said = trustedReadingsOf(evidence, writer, question);
			if (said === "lost") return true;
			if (said.flatMap(({ order }) => order).some((one) => one.blocked === id && blocks(one.blocker)) || said.some(({ links }) => links.blocks.includes(id))) return true;
			if (said.some(({ links }) => links.children.includes(id))) lineage.add(writer.id);
		}
	}
	return lacking;
}
const MOST_DEPENDENTS = 3;
/**
* Where the queue briefing has no list of readyq's blocked labels, as before its first run. One request of readyq's
* labels many items, so a label is its own if a task that waits on the item got it from that account in the same second.
*/
function cameWithDependent({ queue, pasts }, task, { at }) {
	const { labels, runsAs } = queue.snapshot.settings;
	const dependents = queue.dependents(task).filter((id) => queue.verdict(id) && hasLabel(queue.facts(id).item, labels.blocked)).slice(0, MOST_DEPENDENTS);
	const isTogether = (event) => event.at === at && runsAs.includes(event.by ?? "") && isLabelIn(event.name, labels.blocked);
	return dependents.some((id) => pasts.get(id)?.labelled.some(isTogether)) || dependents.filter((id) => !pasts.has(id));
}
/** The items that `past` was natively linked to at any time in the question's span. */
function linkedThen({ native, linkEvents }, type, { from, at }) {
	const changes = linkEvents.filter((event) => event.type === type);
	return [.../* @__PURE__ */ new Set([...native[type], ...changes.map(({ id }) => id)])].filter((id) => {
		const own = changes.filter((change) => change.id === id);
		return (own.findLast((change) => change.at < from)?.added ?? !own[0]?.added) || own.some((change) => change.added && change.at >= from && change.at <= at);
	});
}
/** An outsider's item may have been accepted in any earlier version, so all of its versions count. */
function trustedReadingsOf(evidence, writer, question) {
	if (evidence.isInsider(writer.author, writer)) return readingsOf(evidence, writer, question);
	const { labels } = evidence.queue.snapshot.settings.accept;
	if (!writer.labelled.some(({ name, by }) => by !== writer.author && isLabelIn(name, labels))) return readingsOf(evidence, {
		...writer,
		titles: [],
		bodies: []
	}, question);
	if (writer.bodies.some(({ at, text }) => at <= question.at && text === null)) return "lost";
	return readingsOf(evidence, writer, {
		...question,
		from: writer.bodies[0].at
	});
}
/** The item's readings at the start of the span, and after each edit within it. */
function readingsOf(evidence, past, { from, at }) {
	const times = [from, ...[
		...past.titles,
		...past.bodies,
		...past.comments.flatMap(({ bodies }) => bodies)
	].map((change) => change.at).filter((time) => time > from && time <= at)];
	return [...new Set(times)].map((time) => readingAt(evidence, past, time));
}
function readingAt({ queue, read, isInsider }, past, time) {
	const [title, body] = [textAt$1(past.titles, time) ?? "", textAt$1(past.bodies, time) ?? ""];
	const comments = past.comments.map(({ id, author, bodies }) => {
		return {
			id,
			author,
			body: textAt$1(bodies, time) ?? "",
			nodeId: "",
			createdAt: time,
			updatedAt: time
		};
	}).filter((comment) => statesLinks(comment, past, isInsider, queue.snapshot.settings));
	return readTexts({
		id: past.id,
		kind: past.kind,
		title,
		body
	}, true, comments, read).reading;
}
// src/engine/sync/fetch/sweep.ts
/** Closed items lose their state labels only for this long, so that adopting readyq rewrites no history. */
const TIDY_WINDOW = 30 * DAY;
const ITEMS_PER_CHECKPOINT = 1e3;
/** The daily sweep can wait, so it leaves this share of the quota to labels, event runs and other workflows. */
const LEFT_BY_DAILY_SWEEP = .5;
/** Lists the open items of a mirror that is not whole yet. No verdict can be given until that is done. */
async function fillMirror(engine) {
	if (await continueSweep(engine, .2)) return;
	engine.mirror.commit();
	const { repository, sweep } = metaOf(engine);
	throw new UserError("rate-limited", `Read ${sweep?.seen.length ?? 0} of ${repository.open.issues + repository.open.pulls} open items, and left the rest of this hour's quota to others. A run after the quota resets goes on from there.`);
}
/** Lists the open items again if an earlier release read them. */
async function renewOlderItems(engine) {
	if (engine.mirror.meta.itemFormat === 2) return;
	engine.mirror.record({ meta: { sweptAt: void 0 } });
	await fillMirror(engine);
}
/** Lists everything again once a day, which mends whatever changed without a trace. */
async function sweepIfDue(engine) {
	const { repository, sweptAt = 0 } = metaOf(engine);
	if (repository.at - sweptAt >= 864e5) await continueSweep(engine, LEFT_BY_DAILY_SWEEP);
}
/** Goes on listing pull requests and then issues until only the share `kept` of the quota is left. True if done. */
async function continueSweep(engine, kept) {
	const { github, mirror } = engine;
	const { open, at } = metaOf(engine).repository;
	const total = open.pulls + open.issues;
	const affordable = () => spare(github, "graphql", kept) >= listingCost(100);
	let sweep = mirror.meta.sweep ?? {
		startedAt: at,
		kind: open.pulls > 0 ? "pr" : "issue",
		after: null,
		seen: []
	};
	while (affordable()) {
		const { kind, seen } = sweep;
		const { items, after } = await github.listOpen({
			kind,
			after: sweep.after,
			expected: Math.max(0, (kind === "pr" ? open.pulls : total) - seen.length),
			shouldContinue: (read) => {
				engine.progress(`Reading issues and pull requests: ${seen.length + read} of ${total}`, { counts: true });
				return read < ITEMS_PER_CHECKPOINT && affordable();
			}
		});
		recordItems(engine, items);
		sweep = {
			...sweep,
			kind: after === null ? "issue" : kind,
			after,
			seen: [...seen, ...items.map(({ id }) => id)]
		};
		if (kind === "issue" && after === null) {
			await finish(engine, sweep);
			return true;
		}
		mirror.record({ meta: { sweep } });
		mirror.commit();
	}
	return false;
}
/** A mirrored item that the sweep did not list is closed, gone or in another repository, so it is read by number. */
async function finish(engine, { seen, startedAt }) {
	const { mirror } = engine;
	const listed = new Set(seen);
	const absent = [...mirror.absences.keys()];
	mirror.record({ forget: absent });
	for (const id of absent) engine.fresh.delete(id);
	await reread(engine, [...mirror.items.keys()].filter((id) => !listed.has(id) && !engine.fresh.has(id)));
	mirror.record({ meta: {
		sweep: void 0,
		sweptAt: startedAt,
		itemFormat: 2,
		searchedLabels: void 0,
		searchedMerges: void 0,
		searchedClosers: void 0,
		closedTitles: void 0
	} });
}
/** Reads the closed items whose state labels may be wrong. It searches again only when the state labels change. */
async function findClosedWithLabels(engine) {
	const { github, mirror } = engine;
	const { repository, settings, searchedLabels = [] } = metaOf(engine);
	const names = Object.values(settings.labels).flat();
	const labels = repository.labels.filter((label) => isLabelIn(label.name, names));
	const all = settings.labels.closed.length > 0;
	const wanted = all ? ["all"] : labels.map(({ id }) => id);
	if (wanted.some((key) => !searchedLabels.includes(key))) await readInFull(engine, (await github.closedWithLabels(all ? null : labels.map(({ name }) => name), github.now() - TIDY_WINDOW)).filter((id) => mirror.items.get(id)?.outline !== false));
	mirror.record({ meta: { searchedLabels: wanted } });
}
// src/engine/sync/fetch/standings.ts
/** Asking makes GitHub test the merge, and no event tells when it has. These are the waits before asking again. */
const MERGE_TEST_WAITS = [SECOND, 3 * SECOND];
/** The insiders' open pull requests that close these tasks, by default any open task. */
function watchedPulls(queue, tasks) {
	const { graph, snapshot } = queue;
	const closers = (tasks ?? Array.from(graph.closers.pulls.keys(), (node) => graph.nodes.facts[node].item.id)).filter((task) => queue.facts(task)?.item.status === "open").flatMap((task) => queue.closers(task).flatMap(({ id, counts }) => counts && isIn(snapshot.repo, id) ? id : []));
	const stacked = [...graph.stacks.values()].flatMap(({ chain }) => chain.map((pull) => idAt(graph.nodes, pull)));
	return [.../* @__PURE__ */ new Set([...closers, ...stacked])];
}
/** Those that the verdicts on these items turn on, in a queue of their surroundings. A stack can rest on any there. */
function watchedAround(queue, ids) {
	if (queue.snapshot.settings.pullRequests.stack > 0) return watchedPulls(queue);
	return watchedPulls(queue, [...ids, ...ids.flatMap((id) => queue.closes(id))]);
}
/** Reads the standings that were not read since the sync began. True if the mirror has changed. */
async function lookUpStandings(engine, watched) {
	const { mirror, standings } = engine;
	const openPull = (id) => {
		const item = mirror.items.get(id);
		return item?.pull && item.status === "open" ? item : void 0;
	};
	const pulls = watched.filter((id) => !standings.has(id)).flatMap((id) => openPull(id) ?? []);
	const read = await readStandings(engine, pulls);
	for (const item of pulls) {
		const standing = read.get(item.id);
		if (standing?.checks === "unknown" && isFlaggedForPerson(engine, item)) Object.assign(standing, await engine.github.rest.checks(standing.head, item.pull.base));
	}
	for (const { id } of pulls) standings.set(id, read.get(id) ?? null);
	const moved = pulls.filter(({ id, pull }) => read.get(id)?.head !== pull.head).map(({ id }) => id);
	await reread(engine, moved);
	const changed = watched.flatMap((id) => {
		const [item, standing] = [openPull(id), standings.get(id)];
		if (!item || !standing || isDeepStrictEqual(item.pull.standing, standing)) return [];
		return {
			...item,
			pull: {
				...item.pull,
				standing
			}
		};
	});
	if (changed.length > 0) mirror.record({ items: changed });
	return changed.length + moved.length > 0;
}
/**
* A person's fine-grained token sees failed checks only over REST, at several requests for each pull request. So they
* are read only where another run has labelled a task for rework.
*/
function isFlaggedForPerson(engine, pull) {
	const { repository, settings } = metaOf(engine);
	if (isBot(repository.viewer)) return false;
	const { closes } = engine.readings.reader(settings.phrases, new URL(repository.url).host)(pull);
	return [...pull.native.closes, ...closes].flatMap((id) => engine.mirror.items.get(id) ?? []).some((task) => hasLabel(task, settings.labels.rework));
}
/** A standing that is no longer read would go stale. True if the mirror had any. */
function dropOtherStandings({ mirror, standings }, watched) {
	const ids = /* @__PURE__ */ new Set([...watched, ...standings.keys()]);
	const stale = [...mirror.items.values()].filter(({ id, pull }) => pull?.standing && !ids.has(id));
	if (stale.length === 0) return false;
	mirror.record({ items: stale.map(({ pull, ...item }) => ({
		...item,
		pull: {
			...pull,
			standing: void 0
		}
	})) });
	return true;
}
async function readStandings(engine, pulls) {
	if (pulls.length === 0) return /* @__PURE__ */ new Map();
	const read = await engine.github.standings(pulls);
	const isAwaited = ({ id, pull }) => {
		const [before, now] = [pull.standing, read.get(id)];
		return now?.conflicts === null && !(before?.conflicts === null && before.head === now.head);
	};
	for (const wait of MERGE_TEST_WAITS) {
		const untested = pulls.filter(isAwaited);
		if (untested.length === 0) break;
		await engine.sleep(wait);
		const again = untested.map((item) => ({
			...item,
			pull: {
				...item.pull,
				standing: read.get(item.id)
			}
		}));
		for (const [id, standing] of await engine.github.standings(again)) read.set(id, standing);
	}
	return read;
}
// src/engine/sync/assess.ts
const ROLES_UNKNOWN = "This token may not list the repository's collaborators, so readyq goes by the published labels: only an issue that has the ready label counts as accepted.";
/** Evaluates the mirror, after reading any item or evidence that a verdict needs. The items `also` are kept in it. */
async function assess(engine, also = []) {
	await renewOlderItems(engine);
	await findMergedElsewhere(engine);
	await findClosedClosers(engine);
	for (;;) {
		const world = worldOf(engine, engine.github.now());
		const neighbours = neighboursOf(engine, world);
		const judged = interpretWithNeighbours(world, engine.readings, neighbours, rootsOf(engine, also));
		const { snapshot, historyWanted, wantsClosedTitles, titleAuthors, relevant } = judged;
		if (wantsClosedTitles && await lookUpClosedTitles(engine)) continue;
		if (await readLacking(engine, relevant)) continue;
		if (await lookUpBranches(engine, judged.branchesWanted)) continue;
		const questions = questionsAbout(engine, engine.mirror.items.values(), titleAuthors);
		if (await answerQuestions(engine, questions)) continue;
		const queue = evaluate(snapshot);
		const pulls = watchedPulls(queue);
		if (await lookUpStandings(engine, pulls) || dropOtherStandings(engine, pulls)) continue;
		if (await lookUpEvidence(engine, queue, historyWanted)) continue;
		const { mirror } = engine;
		updateClosedTitles(engine, mirror.items.values());
		const forget = leftovers(snapshot, relevant);
		mirror.record({ forget });
		for (const id of forget) engine.fresh.delete(id);
		if (engine.neighbours || snapshot.facts.some(({ accepted }) => accepted?.lost)) return viewOf(engine, queue);
		const unchecked = [...relevant].filter(([id]) => !mirror.items.has(id) && !mirror.absences.has(id) && couldExist(id));
		const assessment = {
			basis: basisOf(engine),
			questions,
			unchecked,
			pulls
		};
		return {
			...viewOf(engine, queue),
			assessed: {
				revision: mirror.revision,
				assessment
			}
		};
	}
}
/** The items that are read although no open item may link to them. */
function rootsOf(engine, also) {
	return [
		...queueIssueIds(engine),
		...metaOf(engine).repository.closed.ids,
		...also
	];
}
/** Reads the relevant items that the mirror lacks, or finds where they went. True if there were any. */
async function readLacking(engine, relevant) {
	const requests = lacking(engine, relevant, queueIssueIds(engine));
	if (requests.length > 0) engine.progress(`Reading ${requests.length} linked items`);
	await refresh(engine, requests, () => false);
	return await checkTransfers(engine, relevant) || requests.length > 0;
}
/** Evaluates the mirror as it is, with no network. */
function assessOffline(engine, now) {
	const world = worldOf(engine, now);
	const { snapshot } = engine.neighbours ? interpretWithNeighbours(world, engine.readings, neighboursOf(engine, world), []) : interpret(world, engine.readings);
	return viewOf(engine, evaluate(snapshot));
}
function neighboursOf(engine, { repo }) {
	return new Neighbours(repo, engine.neighbours?.().map(({ queue }) => queue) ?? []);
}
/** Reads the histories, earlier texts and earlier links that the verdicts turn on. True if it read any. */
async function lookUpEvidence(engine, queue, historyWanted) {
	return await lookUpHistories(engine, [...historyWanted, ...queue.historyWanted]) || await lookUpAcceptedTexts(engine, queue, (ids) => lookUpHistories(engine, ids)) || lookUpPastBlockers(engine, queue);
}
/** Reads the histories that these items lack. True if it read any. */
async function lookUpHistories(engine, ids) {
	const items = [...new Set(ids)].flatMap((id) => engine.mirror.items.get(id) ?? []).filter((item) => item.history === null);
	if (items.length === 0) return false;
	engine.progress(`Reading the history of ${items.length} items`);
	const second = Math.floor(engine.github.now() / SECOND) * SECOND;
	const histories = await engine.github.histories(items);
	for (const { id } of items) engine.lookedUp.set(id, second);
	engine.mirror.record({ items: items.map((item) => ({
		...item,
		history: histories.get(item.id)
	})) });
	return true;
}
function worldOf(engine, now, items = [...engine.mirror.items.values()]) {
	const { repository, settings, insiders, members = {}, linking = [], closedTitles, cursor } = metaOf(engine);
	const logins = Object.keys(members);
	const briefings = insiders === null ? items.flatMap((item) => postedBriefings(item, "queue", settings)) : [];
	return {
		repo: repository.repo,
		host: new URL(repository.url).host,
		private: repository.private,
		items,
		absences: [...engine.mirror.absences.values()],
		roles: insiders ?? "unknown",
		unproven: insiders === null ? logins.filter((login) => members[login]).sort() : void 0,
		digests: readQueueNotes(briefings[0]).accepted,
		nonMembers: logins.filter((login) => !members[login]),
		viewer: repository.viewer,
		labels: repository.labels,
		milestones: repository.milestones,
		highestIssue: cursor?.highestIssue,
		defaultBranch: repository.defaultBranch,
		closedTitles,
		linking,
		settings: withDefaults(settings),
		now
	};
}
function viewOf(engine, queue) {
	const { repository, insiders } = metaOf(engine);
	const isTask = (id) => queue.facts(id)?.isQueue === false;
	const closedQueues = queueIssueIds(engine).filter((id) => queue.facts(id)?.isQueue && queue.verdict(id)?.state === "closed");
	return {
		queue,
		closed: {
			ids: repository.closed.ids.filter(isTask).slice(0, 5),
			total: repository.closed.total - new Set(closedQueues).size
		},
		syncedAt: repository.at,
		viewer: repository.viewer,
		notices: insiders ? [] : [ROLES_UNKNOWN]
	};
}
/** The issues that may hold the queue briefing although they are closed. They are read in full. */
function queueIssueIds(engine) {
	const { repository, settings } = metaOf(engine);
	const { issue } = settings.briefing;
	return typeof issue === "number" ? [toId(repository.repo, issue), ...repository.closedQueues] : repository.closedQueues;
}
function lacking(engine, relevant, queueIds) {
	const { items, absences } = engine.mirror;
	const { repo } = metaOf(engine).repository;
	const requests = [];
	for (const [id, relevance] of relevant) {
		const item = items.get(id);
		const inFull = queueIds.includes(id) || item?.status === "open" && (relevance === "ancestor" || isIn(repo, id));
		if (item ? item.outline && inFull : !absences.has(id) && !engine.fresh.has(id) && couldExist(id)) requests.push({
			id,
			outline: !inFull
		});
	}
	return requests;
}
/** The ids that the mirror can forget. A closed item stays a day, or every overlapping catch-up would read it again. */
function leftovers({ facts, absences, settings, now }, relevant) {
	const stateLabels = Object.values(settings.labels).flat();
	const matters = (item) => item.status === "open" || item.updatedAt > now - 864e5 || (item.closedAt ?? 0) > now - TIDY_WINDOW && (settings.labels.closed.length > 0 || hasLabel(item, stateLabels));
	return [...facts.filter(({ item, local }) => !local || !matters(item)).map(({ item }) => item.id), ...absences.map(({ id }) => id)].filter((id) => !relevant.has(id));
}
// src/adapters/host/addresses.ts
/** Where GitHub is. Whatever is not given stays on the server that is, so that a token never goes to a second one. */
function findAddresses(env) {
	const api = readUrl(env, "GITHUB_API_URL");
	const graphql = readUrl(env, "GITHUB_GRAPHQL_URL");
	const server = readUrl(env, "GITHUB_SERVER_URL");
	const apiUrl = api ?? graphql?.replace(/\/api\/graphql$/, "/api/v3").replace(/\/graphql$/, "");
	if (apiUrl === void 0) return onServer(new URL(readUrl(env, "GH_HOST") ?? server ?? "https://github.com"));
	return {
		apiUrl,
		graphqlUrl: graphql ?? `${apiUrl.replace(/\/api\/v3$/, "/api")}/graphql`,
		host: server ? new URL(server).host : webHost(new URL(apiUrl))
	};
}
function onServer(url) {
	const host = webHost(url);
	if (isCloud(host)) return {
		apiUrl: `https://api.${host}`,
		graphqlUrl: `https://api.${host}/graphql`,
		host
	};
	return {
		apiUrl: `${url.origin}/api/v3`,
		graphqlUrl: `${url.origin}/api/graphql`,
		host
	};
}
function webHost({ host }) {
	const bare = host.replace(/^(api|www)\./, "");
	return isCloud(bare) ? bare : host;
}
/** GitHub's own servers have their API on a host of its own. Enterprise Server has it under a path. */
function isCloud(host) {
	return host === "github.com" || host.endsWith(".ghe.com");
}
function readUrl(env, name) {
	const value = variable(env, name);
	if (value === void 0) return void 0;
	const isHost = name === "GH_HOST";
	const text = isHost && !value.includes("://") ? `https://${value}` : value;
	if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) {
		const expected = isHost ? "a host, such as github.example.com" : "an address that begins with https:// or http://";
		throw new UserError("bad-usage", `${name} is ${JSON.stringify(value)}. Expected ${expected}.`, { advice: "Correct it or unset it." });
	}
	const { origin, pathname } = new URL(text);
	return origin + pathname.replace(/\/+$/, "");
}
// src/adapters/host/repo.ts
const NAME_IT = {
	field: "repo",
	advice: say`Name it with ${field("repo", "OWNER/NAME")}, or set GITHUB_REPOSITORY.`
};
/** The repository that `--repo` names, else `GITHUB_REPOSITORY`, else the git remote. */
function findRepo(given, env, cwd) {
	const named = given ?? variable(env, "GITHUB_REPOSITORY");
	if (named === void 0) return fromRemotes(env, cwd);
	const found = fromUrl(named.trim()) ?? fromName(named.trim());
	if (found) return found;
	const source = given === void 0 ? "GITHUB_REPOSITORY" : field("repo");
	throw new UserError("bad-usage", say`${source} is ${JSON.stringify(withoutLogin(named))}.`, { advice: "Expected OWNER/NAME, HOST/OWNER/NAME or the repository's URL." });
}
/** Null if git cannot be run. */
function readRemotes(env, cwd) {
	const query = [
		"config",
		"--get-regexp",
		String.raw`^remote\..*\.(url|gh-resolved)$`
	];
	const git = spawnSync("git", query, {
		cwd,
		env,
		encoding: "utf8"
	});
	if (git.error) return null;
	return Array.from(git.stdout.matchAll(/^remote\.(.+?)\.(url|gh-resolved) (.*)$/gm), (match) => ({
		name: match[1],
		key: match[2],
		value: match[3].trim()
	}));
}
function fromRemotes(env, cwd) {
	const lines = readRemotes(env, cwd);
	if (!lines) throw new UserError("bad-usage", "Cannot tell which repository is meant: git could not be run.", NAME_IT);
	const urls = lines.filter(({ key }) => key === "url");
	const remotes = urls.flatMap(({ name, value }) => {
		const found = fromUrl(value);
		return found ? [{
			name,
			found
		}] : [];
	});
	const remote = (name) => remotes.find((one) => one.name === name)?.found;
	for (const { name, key, value } of lines) {
		const marked = key === "gh-resolved" && remote(name);
		if (marked) return {
			repo: fromName(value)?.repo ?? marked.repo,
			host: marked.host
		};
	}
	const found = remote("upstream") ?? remote("origin") ?? remotes[0]?.found;
	if (found) return found;
	const cause = urls[0] ? `the git remote ${urls[0].name} is ${JSON.stringify(withoutLogin(urls[0].value))}, which is not a GitHub repository` : `${cwd} is not in a git clone that has a remote`;
	throw new UserError("bad-usage", `Cannot tell which repository is meant: ${cause}.`, NAME_IT);
}
function fromName(text) {
	const parts = text.replace(/\/$/, "").split("/");
	if (parts.length === 2) return toRepoName(null, parts);
	return parts.length === 3 && /^[a-z\d][\w.-]*(:\d+)?$/i.test(parts[0]) ? toRepoName(parts[0], parts.slice(1)) : null;
}
function fromUrl(text) {
	if (/^(https?|ssh|git|git\+ssh|git\+https):\/\//i.test(text)) {
		if (!URL.canParse(text)) return null;
		const { protocol, host, hostname, pathname } = new URL(text);
		return toRepoName(/https?:$/.test(protocol) ? host : sshHost(hostname), pathname.split("/").slice(1));
	}
	const scp = /^(?:[^@/]+@)?([\w.-]{2,}):\/?([^/]+)\/([^/]+)\/?$/.exec(text);
	return scp && (text.includes("@") || !/^\d+$/.test(scp[2])) ? toRepoName(sshHost(scp[1]), scp.slice(2)) : null;
}
/** People with two accounts use aliases from their SSH settings, such as `work` or `github.com-work`. */
function sshHost(name) {
	if (/^github\.com[-_][\w-]+$/i.test(name)) return "github.com";
	return name.includes(".") ? name : null;
}
function toRepoName(host, [owner, name]) {
	const repo = `${owner ?? ""}/${name?.replace(/\.git$/i, "") ?? ""}`.toLowerCase();
	if (!/^[\w-]+\/(?!\.\.?$)[\w.-]+$/.test(repo)) return null;
	return {
		repo,
		host: host?.toLowerCase().replace(/^(www|ssh)\.(?=github\.com$)/, "") ?? null
	};
}
/** A URL can hold a token. */
function withoutLogin(url) {
	return url.replace(/\/\/[^/]*@/, "//");
}
Object.freeze([
	"",
	"   ",
	".",
	"..",
	" .",
	". ",
	" ..",
	".. ",
	"../",
	"../foo",
	"foo/../bar",
	"foo/bar",
	"foo\\bar",
	"foo\0bar"
]);
function isSafeFilename(filename) {
	if (typeof filename !== "string") return false;
	const trimmed = filename.trim();
	return trimmed !== "" && trimmed !== "." && trimmed !== ".." && !filename.includes("/") && !filename.includes("\\") && !filename.includes("\0");
}
function assertSafeFilename(filename) {
	if (typeof filename !== "string") throw new TypeError("Expected a string");
	if (!isSafeFilename(filename)) throw new Error(`Unsafe filename: ${JSON.stringify(filename)}`);
}
// node_modules/env-paths/index.js
const homedir = os.homedir();
const tmpdir = os.tmpdir();
const { env } = process$1;
const macos = (name) => {
	const library = path.join(homedir, "Library");
	return {
		data: path.join(library, "Application Support", name),
		config: path.join(library, "Preferences", name),
		cache: path.join(library, "Caches", name),
		log: path.join(library, "Logs", name),
		temp: path.join(tmpdir, name)
	};
};
const windows = (name) => {
	const appData = env.APPDATA || path.join(homedir, "AppData", "Roaming");
	const localAppData = env.LOCALAPPDATA || path.join(homedir, "AppData", "Local");
	return {
		data: path.join(localAppData, name, "Data"),
		config: path.join(appData, name, "Config"),
		cache: path.join(localAppData, name, "Cache"),
		log: path.join(localAppData, name, "Log"),
		temp: path.join(tmpdir, name)
	};
};
const linux = (name) => {
	const username = path.basename(homedir);
	return {
		data: path.join(env.XDG_DATA_HOME || path.join(homedir, ".local", "share"), name),
		config: path.join(env.XDG_CONFIG_HOME || path.join(homedir, ".config"), name),
		cache: path.join(env.XDG_CACHE_HOME || path.join(homedir, ".cache"), name),
		log: path.join(env.XDG_STATE_HOME || path.join(homedir, ".local", "state"), name),
		temp: path.join(tmpdir, username, name)
	};
};
function envPaths(name, { suffix = "nodejs" } = {}) {
	assertSafeFilename(name);
	if (suffix) name += `-${suffix}`;
	assertSafeFilename(name);
	if (process$1.platform === "darwin") return macos(name);
	if (process$1.platform === "win32") return windows(name);
	return linux(name);
}
// src/adapters/host/state-dir.ts
/** The folder for mirrors. It may not exist yet. */
function findStateDir(env) {
	const given = variable(env, "READYQ_STATE_DIR");
	if (given !== void 0) return resolve(given);
	const stateHome = variable(env, "XDG_STATE_HOME");
	if (stateHome !== void 0 && isAbsolute(stateHome)) return join(stateHome, "readyq");
	const paths = envPaths("readyq", { suffix: "" });
	return process.platform === "darwin" || process.platform === "win32" ? paths.data : paths.log;
}
// src/engine/session/context.ts
const GITHUB = { kind: "github" };
/** Whether the answer comes from one repository on GitHub as it is now. */
function isLive({ source }) {
	return source.kind === "github" || source.kind === "lent-mirror";
}
function stateDirOf({ env, cwd, stateDir }) {
	return stateDir ? resolve(cwd, stateDir) : findStateDir(env);
}
function accountWritesPathOf(context) {
	return join(stateDirOf(context), "writes.db");
}
function locate(context) {
	const { env, cwd, repo: given } = context;
	if (context.source.kind === "repos") throw needsOneRepo("This", context.source.repos);
	const { repo, host } = findRepo(given, env, cwd);
	const addressed = [
		"GITHUB_API_URL",
		"GITHUB_GRAPHQL_URL",
		"GH_HOST"
	].some((name) => variable(env, name));
	const addresses = findAddresses(host && given && !addressed ? { GH_HOST: host } : env);
	if (host?.includes(".") && !addressed && !`.${host}`.endsWith(`.${addresses.host}`)) throw new UserError("bad-usage", `The git remote is on ${host}, not ${addresses.host}.`, {
		field: "repo",
		advice: say`If that is a GitHub server, set GH_HOST=${host}; else name the repository with ${field("repo")}.`
	});
	const file = `${addresses.host}/${repo}`.replace(/[^\w.-]/g, "+");
	return {
		...addresses,
		repo,
		mirrorPath: join(stateDirOf(context), `${file}.sqlite`)
	};
}
function locateAll(context, repos) {
	const places = repos.map((repo) => locate({
		...context,
		source: GITHUB,
		repo
	}));
	const hosts = new Set(places.map(({ host }) => host));
	if (hosts.size <= 1) return places;
	throw new UserError("bad-usage", `These repositories are on ${[...hosts].join(" and ")}. Give those of one host.`);
}
function needsOneRepo(what, repos) {
	return new UserError("bad-usage", say`${what} works on one repository, and ${field("repo")} names ${repos.length}. Give one.`);
}
export { itemsUnder as $, stateIf as $n, queueIssues as $t, removeOlder as A, keyOfName as An, offeredAt as At, aboutItem as B, whyInState as Bn, NO_ANSWER as Bt, readQueueNotes as C, union as Cn, openDatabase as Cr, LOOKS as Ct, digest as D, sizeOfLabel as Dn, nextToSettle as Dt, createValue as E, createBodyReader as En, variable as Er, LONGEST_SETTLE as Et, listCollaborators as F, timesCost as Fn, writeEntry as Ft, updateClosedTitles as G, explainStuck as Gn, withoutComments as Gt, roleInfoOf as H, sortByKey as Hn, readReply as Ht, questionsAbout as I, evaluate as In, asTyped as It, UNWATCHED as J, linkSource as Jn, QUEUE_TITLE as Jt, findLostIssues as K, blockerClause as Kn, withoutInvisible as Kt, aboutActor as L, evaluateIf as Ln, forPosting as Lt, writeValue as M, keysOfTitle as Mn, MAX_COMMENT_LENGTH as Mt, answerQuestions as N, listingCost as Nn, gitSentence as Nt, listValues as O, readDate as On, entryReader as Ot, askAbout as P, readingCost as Pn, readEntry as Pt, isUnwatched as Q, buildGraph as Qn, postedBriefings as Qt, aboutAssignees as R, queueOf as Rn, hasHiddenText as Rt, queueNotesOf as S, transform as Sn, isUnwritable as Sr, LABEL_SIGNATURE as St, addValue as T, EMPTY_READING as Tn, openSqlite as Tr, labelsLeftBehind as Tt, withCollaborators as U, findComponents as Un, writeReply as Ut, renewAccess as V, mergeByPriority as Vn, readCommand as Vt, lookUpClosedTitles as W, findWaits as Wn, visibleText as Wt, isIndexed as X, whyInCycle as Xn, isMadeByReadyq as Xt, fromKey as Y, unlinkedClause as Yn, chosenQueueIssue as Yt, isName as Z, endsOf as Zn, isSurelyMadeByReadyq as Zt, findClosedWithLabels as _, object as _n, readSomeVerdicts as _r, referenced as _t, locateAll as a, linksIn as an, isChild as ar, toKey as at, Readings as b, record$1 as bn, patched as br, discussionOf as bt, assessOffline as c, withLink as cn, subjectsOf as cr, readNewest as ct, rootsOf as d, _enum as dn, IS_IGNORED as dr, RESERVE as dt, mayHaveBeenTrusted as en, isTrunk as er, keysOf as et, worldOf as f, array as fn, IS_MARKED_EPIC as fr, requirePoints as ft, fillMirror as g, number as gn, isCurrent as gr, couldExist as gt, TIDY_WINDOW as h, nullable as hn, EVALUATION_KEY as hr, metaOf as ht, locate as i, linkLine as in, nearestAbove as ir, titleKey as it, removeValue as j, keyOfNumber as jn, digestOf as jt, readValue as k, CLOSES as kn, insiderTest as kt, lookUpHistories as l, ZodMiniStringFormat as ln, idAt as lr, refresh as lt, watchedAround as m, int as mn, MirrorReloaded as mr, spare as mt, accountWritesPathOf as n, withPrivateBlocker as nn, closerKind as nr, since as nt, stateDirOf as o, sameMeaning as on, ATTENTION_KINDS as or, nativeEnds as ot, lookUpStandings as p, boolean as pn, Mirror as pr, requireRequest as pt, mayBeUnlisted as q, cyclePath as qn, QUEUE_BODY as qt, isLive as r, withoutPrivateBlocker as rn, isBlocked as rr, tieReader as rt, assess as s, withLine as sn, nextIdleAt as sr, readInFull as st, GITHUB as t, isMergedElsewhere as tn, isHeld as tr, namesOf as tt, readLacking as u, _default as un, noNodes as ur, reread as ut, sweepIfDue as v, optional as vn, readVerdicts as vr, interpret as vt, toMarkerData as w, unknown as wn, readExisting as wr, isMadeLabel as wt, nameDigest as x, string as xn, isUnusable as xr, speakerTest as xt, lookUpPastBlockers as y, pipe as yn, BUILD as yr, originOf as yt, aboutComments as z, relate as zn, RECORD_KINDS as zt };
