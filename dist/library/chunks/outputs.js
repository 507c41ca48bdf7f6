import { n as __exportAll } from "./rolldown-runtime.js";
import { n as UserError } from "./user-error.js";
import { Dt as array, Hn as record, Jn as string, Mn as object$1, jt as boolean, kn as nullable, on as int$1, sr as unknown, tt as ZodMiniStringFormat, yt as _enum } from "./schemas.js";
import { Da as clone, G as _isoDuration, Jn as $ZodISODuration, K as _isoTime, Kn as $ZodISODate, U as _isoDate, W as _isoDateTime, Yn as $ZodISOTime, hn as registry, qn as $ZodISODateTime, ya as $constructor } from "./api.js";
import { c as splitId } from "./id.js";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import Database from "better-sqlite3";
import { existsSync, mkdirSync, renameSync, statSync } from "node:fs";
// node_modules/zod/v4/mini/iso.js
var iso_exports = /* @__PURE__ */ __exportAll({
	ZodMiniISODate: () => ZodMiniISODate,
	ZodMiniISODateTime: () => ZodMiniISODateTime,
	ZodMiniISODuration: () => ZodMiniISODuration,
	ZodMiniISOTime: () => ZodMiniISOTime,
	date: () => date,
	datetime: () => datetime,
	duration: () => duration,
	time: () => time$1
});
const ZodMiniISODateTime = /*@__PURE__*/ $constructor("ZodMiniISODateTime", (inst, def) => {
	$ZodISODateTime.init(inst, def);
	ZodMiniStringFormat.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function datetime(params) {
	return _isoDateTime(ZodMiniISODateTime, params);
}
const ZodMiniISODate = /*@__PURE__*/ $constructor("ZodMiniISODate", (inst, def) => {
	$ZodISODate.init(inst, def);
	ZodMiniStringFormat.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function date(params) {
	return _isoDate(ZodMiniISODate, params);
}
const ZodMiniISOTime = /*@__PURE__*/ $constructor("ZodMiniISOTime", (inst, def) => {
	$ZodISOTime.init(inst, def);
	ZodMiniStringFormat.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function time$1(params) {
	return _isoTime(ZodMiniISOTime, params);
}
const ZodMiniISODuration = /*@__PURE__*/ $constructor("ZodMiniISODuration", (inst, def) => {
	$ZodISODuration.init(inst, def);
	ZodMiniStringFormat.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function duration(params) {
	return _isoDuration(ZodMiniISODuration, params);
}
// src/core/model/time.ts
const SECOND = 1e3;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const SPAN = /^(\d+(?:\.\d+)?) ?(ms|s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?)$/;
const UNITS = {
	ms: 1,
	s: SECOND,
	m: MINUTE,
	h: HOUR,
	d: DAY
};
/** A length of time as people type it, such as 30s or 2h, in milliseconds. NaN if it is none. */
function readSpan(text) {
	if (text === "0") return 0;
	const match = SPAN.exec(text.trim().toLowerCase());
	if (!match) return NaN;
	const unit = match[2] === "ms" ? "ms" : match[2][0];
	return Math.round(Number(match[1]) * UNITS[unit]);
}
// src/core/settings/settings.ts
const LINK_TYPES = [
	"blockedBy",
	"blocks",
	"parent",
	"children",
	"related",
	"duplicateOf",
	"discoveredFrom"
];
const SETTINGS_PATH = ".github/readyq.yml";
/** Read when there is nothing at `SETTINGS_PATH`. */
const OTHER_SETTINGS_PATH = ".github/readyq.yaml";
const MAX_SETTINGS_BYTES = 65536;
/** The label on the issue that holds the queue briefing. */
const QUEUE_LABEL = "readyq";
/** The label on a task whose attempts are used up. */
const NEEDS_HUMAN = "needs-human";
/** The label on a task that waits for the answer to an agent's question. */
const NEEDS_ANSWER = "needs-answer";
const DEFAULT_SETTINGS = {
	labels: {
		ready: ["ready"],
		rework: ["rework"],
		blocked: ["blocked"],
		"in-progress": [],
		"in-review": [],
		held: [],
		triage: [],
		epic: [],
		ignored: [],
		closed: []
	},
	adopt: false,
	accept: {
		labels: ["accepted", "ready-for-agent"],
		requiredFor: "outsiders"
	},
	trusted: [],
	runsAs: ["github-actions[bot]"],
	holdLabels: [
		"on-hold",
		"needs-human",
		"needs-info",
		"needs-triage",
		"wontfix"
	],
	ignoreLabels: [],
	epicLabels: ["epic"],
	plainLabels: [],
	doneBranches: [],
	unlinkedBlockers: "block",
	assigned: "in-progress",
	notPlanned: "clears",
	phrases: {},
	readyLimit: 0,
	reviewLimit: 0,
	settle: 30 * SECOND,
	briefing: {
		issue: "auto",
		tokens: 1500
	},
	comments: "unblocked",
	pullRequests: {
		handoff: true,
		status: false,
		rework: true,
		stack: 0
	},
	claims: {
		lease: HOUR,
		attempts: 3,
		coolDown: 30 * MINUTE,
		skipLabels: [
			"human-only",
			"ready-for-human",
			"no-agent"
		]
	},
	projects: {},
	agents: {}
};
/** Settings that an earlier release stored lack the keys added since, inside their sections too. */
function withDefaults(stored) {
	const isSection = (value) => typeof value === "object" && !Array.isArray(value);
	const filled = Object.entries(DEFAULT_SETTINGS).map(([name, fallback]) => {
		const value = stored[name] ?? fallback;
		return [name, isSection(fallback) ? {
			...fallback,
			...value
		} : value];
	});
	return Object.fromEntries(filled);
}
// src/core/model/states.ts
/** In the order in which lists, counts and briefings show them. */
const STATES = [
	"ready",
	"rework",
	"in-progress",
	"in-review",
	"blocked",
	"held",
	"triage",
	"epic",
	"ignored",
	"closed"
];
const STATE = {
	ready: {
		words: "ready",
		inQueue: true,
		claimable: true,
		begun: false,
		delivered: false,
		barred: false
	},
	rework: {
		words: "in need of rework",
		inQueue: true,
		claimable: true,
		begun: true,
		delivered: true,
		barred: false
	},
	"in-progress": {
		words: "in progress",
		inQueue: true,
		claimable: false,
		begun: true,
		delivered: false,
		barred: false
	},
	"in-review": {
		words: "in review",
		inQueue: true,
		claimable: false,
		begun: true,
		delivered: true,
		barred: false
	},
	blocked: {
		words: "blocked",
		inQueue: true,
		claimable: false,
		begun: false,
		delivered: false,
		barred: true
	},
	held: {
		words: "on hold",
		inQueue: true,
		claimable: false,
		begun: false,
		delivered: false,
		barred: true
	},
	triage: {
		words: "awaiting triage",
		inQueue: true,
		claimable: false,
		begun: false,
		delivered: false,
		barred: true
	},
	epic: {
		words: "an epic",
		inQueue: true,
		claimable: false,
		begun: false,
		delivered: false,
		barred: false
	},
	ignored: {
		words: "outside the queue",
		inQueue: false,
		claimable: false,
		begun: false,
		delivered: false,
		barred: false
	},
	closed: {
		words: "closed",
		inQueue: false,
		claimable: false,
		begun: false,
		delivered: false,
		barred: true
	}
};
const QUEUE_STATES = STATES.filter((state) => STATE[state].inQueue);
/** The states of the open work that is not ready, `blocked` first. */
const UNREADY_STATES = [.../* @__PURE__ */ new Set(["blocked", ...QUEUE_STATES])].filter((state) => state !== "ready");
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
// src/core/model/pull.ts
const CHECKS = [
	"passing",
	"failing",
	"pending",
	"none",
	"unknown"
];
const REVIEWS = [
	"approved",
	"changes-requested",
	"none"
];
/** In the order in which they are best mended. */
const REWORK_CAUSES = [
	"conflict",
	"checks",
	"review"
];
// src/verbs/declare/outputs.ts
const SCHEMA_NOTES = registry();
/** Gives a schema the name that OpenAPI and the library's types know it by. */
function named(id, schema) {
	SCHEMA_NOTES.add(schema, { id });
	return schema;
}
function object(id, shape) {
	return named(id, object$1(shape));
}
function noted(schema, description) {
	const copy = clone(schema, schema.def);
	SCHEMA_NOTES.add(copy, { description });
	return copy;
}
const text = string();
const texts = array(text);
const int = int$1();
const bool = boolean();
const time = /* @__PURE__ */ datetime();
const state = _enum(STATES);
const linkSource = _enum(["native", "text"]);
const steps = array(object$1({
	text,
	done: bool
}));
const pullRequest = object$1({
	number: int,
	url: text,
	branch: text,
	draft: bool,
	checks: _enum(CHECKS),
	review: _enum(REVIEWS),
	conflicts: nullable(bool)
});
const task = named("Task", object$1({
	id: text,
	number: nullable(int),
	kind: _enum(["issue", "pr"]),
	title: text,
	url: text,
	state,
	priority: int,
	labels: texts,
	assignees: texts,
	parent: nullable(text),
	milestone: nullable(text),
	claim: nullable(object$1({
		id: int,
		agent: text,
		since: time,
		until: time
	})),
	question: nullable(object$1({
		text,
		agent: text,
		since: time,
		url: text
	})),
	reasons: texts,
	metadata: record(text, unknown()),
	blockedBy: array(object$1({
		id: nullable(text),
		resolved: bool,
		source: linkSource
	})),
	blocks: texts,
	pullRequests: array(pullRequest),
	base: nullable(text),
	rework: array(_enum(REWORK_CAUSES))
}));
const tasks = array(task);
const taskList = named("TaskList", object$1({
	tasks,
	total: int,
	syncedAt: time
}));
export { DEFAULT_SETTINGS as $, isHistoricChange as A, DERIVED as B, storeVerdicts as C, TABLES as D, JournalWriter as E, isUnwritable as F, VIEWS as G, MIGRATIONS as H, openDatabase as I, BUILD as J, VIEW_NAMES as K, readExisting as L, checkTables as M, isDamage as N, checkJournal as O, isUnusable as P, UNREADY_STATES as Q, setAside as R, storeSomeVerdicts as S, HISTORIC_META as T, PROJECTED_TABLES as U, DERIVED_TABLES as V, PROJECTION as W, STATE as X, QUEUE_STATES as Y, STATES as Z, checkVerdicts as _, ZodMiniISOTime as _t, noted as a, QUEUE_LABEL as at, readSomeVerdicts as b, steps as c, DAY as ct, tasks as d, SECOND as dt, LINK_TYPES as et, text as f, SPAN as ft, EVALUATION_KEY as g, ZodMiniISODuration as gt, REWORK_CAUSES as h, ZodMiniISODateTime as ht, named as i, OTHER_SETTINGS_PATH as it, patched as j, historic as k, task as l, HOUR as lt, time as m, ZodMiniISODate as mt, int as n, NEEDS_ANSWER as nt, object as o, SETTINGS_PATH as ot, texts as p, readSpan as pt, openSqlite as q, linkSource as r, NEEDS_HUMAN as rt, state as s, withDefaults as st, bool as t, MAX_SETTINGS_BYTES as tt, taskList as u, MINUTE as ut, isCurrent as v, iso_exports as vt, GONE as w, readVerdicts as x, readEvaluation as y, withExisting as z };
