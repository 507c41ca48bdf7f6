import { isDeepStrictEqual } from "node:util";
import type { Time } from "../../core/model/item.ts";
import { isUnusable, withExisting, type Connection } from "./database.ts";
import { historic, HISTORIC_META, TABLES, type Table } from "./journal.ts";
import { DERIVED, DERIVED_TABLES, MIGRATIONS, PROJECTED_TABLES, PROJECTION, VIEW_NAMES, VIEWS } from "./migrations.ts";
import { momentAt, replay } from "./past.ts";
import { EVALUATION_KEY } from "./verdicts.ts";

export interface RebuiltTables {
  /** How many changes were replayed. */
  changes: number;
  items: number;
  /** How many rows of the tables were not as the journal has them. */
  mended: number;
  /** The tables and views that were missing or defined otherwise. */
  restored: string[];
  /** When verdicts last rested on these rows. Null if none have, as half-way through a sweep. */
  settledAt: Time | null;
}

/** Replaces the tables with a replay of the journal, all or nothing. Null if there is no journal that can be read. */
export function rebuildTables(path: string): RebuiltTables | null {
  return withExisting(path, "immediate", (db) => {
    const last = db.prepare<[], number | null>("SELECT max(id) FROM moments").pluck().get()!;
    if (last === null) return null;
    const rows = replay(db, last);
    const settled = momentAt(db, Infinity);

    const stored = { items: readRows(db, "items"), absences: readRows(db, "absences"), meta: readRows(db, "meta") };
    const mended = TABLES.reduce((sum, table) => sum + countDifferences(table, stored[table], rows[table]), 0);
    // The bookkeeping was committed with the journal's last change or later, so it holds for the replayed rows.
    for (const [key, json] of stored.meta) if (!HISTORIC_META.includes(key)) rows.meta.set(key, JSON.parse(json));
    rows.meta.set("repository", { ...(rows.meta.get("repository") as object), at: settled?.confirmedAt ?? 0 });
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
      changes: db.prepare<[], number>("SELECT count(*) FROM journal").pluck().get()!,
      items: rows.items.size,
      mended,
      restored,
      settledAt: isSettled ? Math.max(settled.settledAt, settled.confirmedAt) : null,
    };
  });
}

function definitions(db: Connection): Map<string, string> {
  const rows = db.prepare<[], [string, string]>("SELECT name, sql FROM sqlite_schema WHERE type IN ('table', 'view')");
  return new Map(rows.raw().all());
}

/** What can still be read of a table. */
function readRows(db: Connection, table: Table): Map<string, string> {
  try {
    const rows = db.prepare<[], [string, string]>(`SELECT key, value FROM ${table} WHERE json_valid(value)`);
    return new Map(rows.raw().all());
  } catch (error) {
    if (isUnusable(error)) return new Map();
    throw error;
  }
}

function countDifferences(table: Table, stored: Map<string, string>, replayed: Map<string, unknown>): number {
  return [...new Set([...stored.keys(), ...replayed.keys()])]
    .filter((key) => table !== "meta" || HISTORIC_META.includes(key))
    .filter((key) => !isDeepStrictEqual(historic(table, key, stored.get(key)), replayed.get(key))).length;
}
