import { d as say, n as UserError, o as call } from "./user-error.js";
import { K as assessOffline, U as Mirror, at as Readings, t as store } from "./store.js";
import { isDeepStrictEqual } from "node:util";
import { B as DERIVED, D as TABLES, G as VIEWS, H as MIGRATIONS, K as VIEW_NAMES, P as isUnusable, T as HISTORIC_META, U as PROJECTED_TABLES, V as DERIVED_TABLES, W as PROJECTION, f as text, g as EVALUATION_KEY, k as historic, n as int, o as object, p as texts, z as withExisting } from "./outputs.js";
import { n as momentAt, o as replay } from "./past.js";
import { vr as locate } from "./schemas.js";
import { r as verb } from "./verb.js";
// src/adapters/mirror/rebuild.ts
/** Replaces the tables with a replay of the journal, all or nothing. Null if there is no journal that can be read. */
function rebuildTables(path) {
	return withExisting(path, "immediate", (db) => {
		const last = db.prepare("SELECT max(id) FROM moments").pluck().get();
		if (last === null) return null;
		const rows = replay(db, last);
		const settled = momentAt(db, 1e400);
		const stored = {
			items: readRows(db, "items"),
			absences: readRows(db, "absences"),
			meta: readRows(db, "meta")
		};
		const mended = TABLES.reduce((sum, table) => sum + countDifferences(table, stored[table], rows[table]), 0);
		for (const [key, json] of stored.meta) if (!HISTORIC_META.includes(key)) rows.meta.set(key, JSON.parse(json));
		rows.meta.set("repository", {
			...rows.meta.get("repository"),
			at: settled?.confirmedAt ?? 0
		});
		const isSettled = settled?.id === last;
		if (isSettled && !rows.meta.has("sweptAt")) rows.meta.set("sweptAt", 0);
		const defined = definitions(db);
		for (const view of VIEW_NAMES) db.exec(`DROP VIEW IF EXISTS ${view}`);
		for (const table of [...PROJECTED_TABLES, ...DERIVED_TABLES]) db.exec(`DROP TABLE IF EXISTS ${table}`);
		db.exec(PROJECTION + VIEWS);
		const restored = [...definitions(db)].filter(([name, sql]) => defined.get(name) !== sql).map(([name]) => name);
		db.exec(DERIVED);
		db.pragma(`user_version = ${MIGRATIONS.length}`);
		rows.meta.delete(EVALUATION_KEY);
		for (const table of TABLES) {
			const put = db.prepare(`INSERT INTO ${table} VALUES (?, ?)`);
			for (const [key, value] of rows[table]) put.run(key, JSON.stringify(value));
		}
		return {
			changes: db.prepare("SELECT count(*) FROM journal").pluck().get(),
			items: rows.items.size,
			mended,
			restored,
			settledAt: isSettled ? Math.max(settled.settledAt, settled.confirmedAt) : null
		};
	});
}
function definitions(db) {
	const rows = db.prepare("SELECT name, sql FROM sqlite_schema WHERE type IN ('table', 'view')");
	return new Map(rows.raw().all());
}
/** What can still be read of a table. */
function readRows(db, table) {
	try {
		const rows = db.prepare(`SELECT key, value FROM ${table} WHERE json_valid(value)`);
		return new Map(rows.raw().all());
	} catch (error) {
		if (isUnusable(error)) return /* @__PURE__ */ new Map();
		throw error;
	}
}
function countDifferences(table, stored, replayed) {
	return [.../* @__PURE__ */ new Set([...stored.keys(), ...replayed.keys()])].filter((key) => table !== "meta" || HISTORIC_META.includes(key)).filter((key) => !isDeepStrictEqual(historic(table, key, stored.get(key)), replayed.get(key))).length;
}
// src/verbs/history/rebuild.ts
const rebuiltMirror = object("Rebuilt", {
	repo: text,
	mirror: text,
	changes: int,
	items: int,
	mended: int,
	restored: texts
});
const rebuild = verb({
	summary: "replay the journal into the mirror's tables, with no network",
	effect: "changes",
	absentFrom: ["mcp", "http"],
	input: {},
	output: rebuiltMirror,
	run: (context) => {
		const { repo, mirrorPath } = locate(context);
		const rebuilt = rebuildTables(mirrorPath);
		if (!rebuilt) throw new UserError("no-journal", say`There is no journal of ${repo} that can be replayed in ${mirrorPath}. ${call("sync")} reads the mirror from GitHub, and begins one.`);
		const { settledAt, ...counts } = rebuilt;
		if (settledAt !== null) {
			const mirror = Mirror.open(mirrorPath, context.notice ?? (() => {}), {
				now: () => settledAt,
				actorsOf: () => []
			});
			try {
				const engine = {
					mirror,
					readings: new Readings()
				};
				store(engine, assessOffline(engine, settledAt));
			} finally {
				mirror.close();
			}
		}
		return {
			repo,
			mirror: mirrorPath,
			...counts
		};
	}
});
export { rebuild };
