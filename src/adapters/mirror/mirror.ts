import type { Statement } from "better-sqlite3";
import type { Id } from "../../core/model/id.ts";
import type { Absence, Item } from "../../core/model/item.ts";
import {
  checkTables,
  isDamage,
  isUnusable,
  isUnwritable,
  openDatabase,
  setAside,
  type Connection,
} from "./database.ts";
import {
  readMemo,
  storeIndex,
  storeMeanings,
  writeMemo,
  type Assessment,
  type Index,
  type Meanings,
} from "./derived.ts";
import { Inbox } from "./inbox.ts";
import {
  checkJournal,
  isHistoricChange,
  JournalWriter,
  TABLES,
  type Table,
  type JournalOwner,
  type ActorSource,
} from "./journal.ts";
import {
  checkVerdicts,
  EVALUATION_KEY,
  readEvaluation,
  storeSomeVerdicts,
  storeVerdicts,
  type Verdicts,
} from "./verdicts.ts";

export interface MirrorUpdate<Meta> {
  /** Each replaces whatever its id held, item or absence. */
  items?: Iterable<Item>;
  absences?: Iterable<Absence>;
  forget?: Iterable<Id>;
  /** A key set to undefined is removed. */
  meta?: Partial<Meta>;
}

/** What was worked out from the rows, to be committed with them. */
export interface Findings {
  meanings?: Meanings;
  /** A mirror that is `partial` gives those of some tasks, and must give the index too. */
  verdicts?: Verdicts;
  index?: Index;
}

/** In a partial mirror, `values` and `keys` load every item. */
type Items = Pick<ReadonlyMap<Id, Item>, "get" | "has" | "values" | "keys">;
type ItemRow = [id: Id, json: string, meaning: string | null];

const ITEM_ROWS =
  "SELECT items.key, items.value, meanings.value FROM items LEFT JOIN meanings ON meanings.item = items.key";

/**
 * The file of a partial mirror was found damaged, or another process filled it anew. The mirror has dropped what was
 * recorded, and now holds all that the file does, so the caller must sync again.
 */
export class MirrorReloaded extends Error {}

/**
 * One repository's items, held in memory and kept in a SQLite file. Changes reach the file at `commit`, all or none,
 * so a process killed at any point leaves a mirror that was true at some moment. The journal gets them in the same
 * transaction.
 */
export class Mirror<Meta extends object> {
  readonly items: Items = {
    get: (id) => this.#item(id),
    has: (id) => this.#item(id) !== undefined,
    values: () => this.#allItems().values(),
    keys: () => this.#allItems().keys(),
  };
  readonly #rows: Record<Table, Map<string, unknown>> = { items: new Map(), absences: new Map(), meta: new Map() };
  readonly #items = this.#rows.items as Map<Id, Item>;
  readonly #dirty: Record<Table, Set<string>> = { items: new Set(), absences: new Set(), meta: new Set() };
  /** While it is partial: the rows as they were read or committed. An id that leads to no item is undefined. */
  readonly #stored: Record<Table, Map<string, string | undefined>> = {
    items: new Map(),
    absences: new Map(),
    meta: new Map(),
  };
  readonly #meanings = new Map<Id, { item: Item; meaning: string }>();
  readonly #statements = new Map<string, Statement>();
  readonly #notice: (message: string) => void;
  readonly #actorSource: ActorSource | undefined;
  #db!: Connection;
  #grammar: string | null = null;
  #assessment: Assessment | null = null;
  /** The `dataVersion` at which the file held these rows, but for the dirty ones. */
  #version: unknown;
  /** The latest `dataVersion` at which a partial mirror found that it could read on. */
  #readable: unknown;
  #partial = false;
  #touched = false;
  #revision = 0;
  #warned = false;
  #fileless = false;

  /**
   * Without an `actorSource` it writes no journal, and may be committed only to a file that has none. A `partial` one
   * loads each item when it is asked for.
   */
  static open<Meta extends object>(
    path: string,
    notice: (message: string) => void,
    actorSource?: ActorSource,
    partial = false,
  ): Mirror<Meta> {
    const mirror = new Mirror<Meta>(notice, actorSource);
    mirror.#open(path, partial);
    return mirror;
  }

  /** A mirror with no file. Its commits do nothing. */
  static holding<Meta extends object>(contents: MirrorUpdate<Meta>): Mirror<Meta> {
    const mirror = new Mirror<Meta>(() => {}, undefined);
    mirror.#fileless = true;
    mirror.record(contents);
    return mirror;
  }

  private constructor(notice: (message: string) => void, actorSource: ActorSource | undefined) {
    this.#actorSource = actorSource;
    this.#notice = notice;
  }

  /** It shares this connection, since a write by another connection would make the next commit write every row. */
  get inbox(): Inbox {
    return new Inbox(this.#db);
  }

  get absences(): ReadonlyMap<Id, Absence> {
    return this.#rows.absences as Map<Id, Absence>;
  }

  get meta(): Readonly<Partial<Meta>> {
    return Object.fromEntries(this.#rows.meta) as Partial<Meta>;
  }

  /** True once its file has been found damaged and set aside, and for a mirror that never had one. */
  get fileless(): boolean {
    return this.#fileless;
  }

  /** Whether another process has committed since this one did, or opened the file. */
  get overtaken(): boolean {
    return !this.#fileless && dataVersion(this.#db) !== this.#version;
  }

  /** Goes up whenever an item or an absence is recorded. */
  get revision(): number {
    return this.#revision;
  }

  /** Whether items may still be only in the file. */
  get partial(): boolean {
    return this.#partial;
  }

  /** That of the file, for as long as the mirror is partial and can go by its index. */
  get assessment(): Assessment | null {
    return this.#partial && !this.#fileless ? this.#assessment : null;
  }

  /** What the item's texts meant, with the item as it was then. */
  meaningOf(id: Id, grammar: string): { item: Item; meaning: string } | undefined {
    return grammar === this.#grammar ? this.#meanings.get(id) : undefined;
  }

  /** The ids that the file's index has under a key, or under a range of keys. It knows nothing of `changes`. */
  tied(from: string, to = from): Id[] {
    const sql = "SELECT item FROM ties WHERE key BETWEEN ? AND ?";
    return this.#read(() => this.#statement(sql).pluck().all(from, to) as Id[]) ?? [];
  }

  countTied(from: string, to: string): number {
    const sql = "SELECT count(*) FROM ties WHERE key BETWEEN ? AND ?";
    return this.#read(() => this.#statement(sql).pluck().get(from, to) as number) ?? 0;
  }

  /** In a partial mirror: the items and absences that differ from the file's, each with the item that the file has. */
  changes(): Map<Id, Item | undefined> {
    const ids = [...this.#changedKeys("items"), ...this.#changedKeys("absences")];
    return new Map(ids.map((id) => [id, parsed(this.#stored.items.get(id)) as Item | undefined]));
  }

  /** In a partial mirror: whether anything that an answer rests on differs from the file. */
  hasChanged(): boolean {
    return TABLES.some((table) => this.#changedKeys(table).length > 0);
  }

  /** Loads every item. If that takes reading the file afresh, what was recorded is lost, so call it before a sync. */
  loadAll(): void {
    try {
      this.#allItems();
    } catch (error) {
      if (!(error instanceof MirrorReloaded)) throw error;
    }
  }

  /** The present rows, as a mirror with no file. Rows are never changed in place, so the two share them. */
  copy(): Mirror<Meta> {
    return Mirror.holding({ items: this.items.values(), absences: this.absences.values(), meta: this.meta });
  }

  /** Every change goes through here. */
  record({ items = [], absences = [], forget = [], meta = {} }: MirrorUpdate<Meta>): void {
    const hold = (id: Id, item?: Item, absence?: Absence): void => {
      this.#item(id);
      this.#set("items", id, item);
      this.#set("absences", id, absence);
    };
    for (const id of forget) hold(id);
    for (const absence of absences) hold(absence.id, undefined, absence);
    for (const item of items) hold(item.id, item);
    for (const [key, value] of Object.entries(meta)) this.#set("meta", key, value);
  }

  /** The file only saves requests, so a write that the machine refuses is a notice and not a failure. */
  commit(findings: Findings = {}): void {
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
      // The rows were rolled back, so the file no longer follows this process.
      this.#version = undefined;
      if (!this.#warned) this.#notice(`The mirror ${this.#db.name} could not be saved: ${error.message}.`);
      this.#warned = true;
    }
  }

  close(): void {
    this.#db?.close();
  }

  #open(path: string, partial: boolean): void {
    const load = (db: Connection): void => {
      const maps = TABLES.flatMap((table) => [this.#rows[table], this.#dirty[table], this.#stored[table]]);
      for (const kept of [...maps, this.#meanings, this.#statements]) kept.clear();
      this.#db = db;
      this.#partial = true;
      for (const table of ["absences", "meta"] as const) {
        for (const [key, json] of db.prepare<[], [string, string]>(`SELECT key, value FROM ${table}`).raw().all()) {
          if (key === EVALUATION_KEY) continue;
          this.#rows[table].set(key, JSON.parse(json));
          this.#stored[table].set(key, json);
        }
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

  #item(id: Id): Item | undefined {
    if (this.#partial && !this.#stored.items.has(id)) {
      this.#read(() => {
        const row = this.#statement(`${ITEM_ROWS} WHERE items.key = ?`).raw().get(id) as ItemRow | undefined;
        if (row) this.#load(row);
        this.#stored.items.set(id, row?.[1]);
      });
    }
    return this.#items.get(id);
  }

  #allItems(): Map<Id, Item> {
    if (this.#partial) this.#read(() => this.#loadRest());
    return this.#items;
  }

  #loadRest(): void {
    checkTables(this.#db);
    for (const row of this.#db.prepare<[], ItemRow>(ITEM_ROWS).raw().iterate()) {
      if (!this.#stored.items.has(row[0])) this.#load(row);
    }
    this.#partial = false;
    for (const table of TABLES) this.#stored[table].clear();
  }

  #load([id, json, meaning]: ItemRow): void {
    const item = JSON.parse(json) as Item;
    this.#items.set(id, item);
    if (meaning !== null) this.#meanings.set(id, { item, meaning });
  }

  /**
   * Reads more of the file. Another process may have committed since it was opened. Its rows are then newer than this
   * one's cursor, which does no harm as long as they were judged on the same basis.
   */
  #read<T>(read: () => T): T | undefined {
    const db = this.#db;
    const statement = (sql: string): unknown => this.#statement(sql).run();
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
    return undefined;
  }

  /** The absences count too, since they tell where the links of the other process's items lead. */
  #hasSameBasis(): boolean {
    if (this.#assessment === null || readMemo(this.#db, "assessment")?.basis !== this.#assessment.basis) return false;
    const absences = this.#statement("SELECT key, value FROM absences").raw().all() as [Id, string][];
    return absences.every(([id, json]) => this.#stored.absences.get(id) === json);
  }

  #statement(sql: string): Statement {
    if (!this.#statements.has(sql)) this.#statements.set(sql, this.#db.prepare(sql));
    return this.#statements.get(sql)!;
  }

  #json(table: Table, key: string): string | undefined {
    return JSON.stringify(this.#rows[table].get(key));
  }

  #changedKeys(table: Table): string[] {
    const stored = this.#stored[table];
    return [...this.#dirty[table]].filter((key) =>
      isHistoricChange(table, key, stored.get(key), this.#json(table, key)),
    );
  }

  /** Opening does not read the whole journal, so damage in it may first show at a commit. */
  #abandon({ message }: Error): void {
    this.#fileless = true;
    const aside = setAside(this.#db.name);
    if (aside === null) return;
    this.#notice(
      `The mirror could not be saved (${message}). It is kept as ${aside}, and the next run reads a new one.`,
    );
  }

  #set(table: Table, key: string, value: unknown): void {
    const rows = this.#rows[table];
    this.#touched = true;
    if (value === undefined && !rows.has(key)) return;
    if (value === undefined) rows.delete(key);
    else rows.set(key, value);
    this.#dirty[table].add(key);
    if (table !== "meta") this.#revision++;
  }

  /**
   * Several agents on one machine share the file, and one's newer cursor must never be paired with another's older
   * item. So if another process has committed meanwhile, the later sync writes every row that it has seen. A row that a
   * partial mirror has not seen did not change between the two syncs. False if nothing was written.
   */
  #write({ meanings, verdicts, index }: Findings): boolean {
    const db = this.#db;
    const { overtaken } = this;
    if (overtaken && (!verdicts || verdicts.evaluation.syncedAt < (readEvaluation(db)?.syncedAt ?? 0))) return false;
    if (overtaken && this.#partial && !this.#hasSameBasis()) return false;
    const owner = this.#rows.meta.get("repository") as JournalOwner | undefined;
    const journal = this.#actorSource && owner && new JournalWriter(db, this.#actorSource, owner);
    const isPartial = this.#partial;
    if (isPartial && journal?.begins) this.#loadRest();
    const before = readMemo(db, "assessment");
    const [items, ...others] = TABLES.map((table) => {
      const seen = (): Iterable<string> =>
        this.#partial && table === "items" ? this.#stored.items.keys() : storedKeys(db, table);
      const rows = this.#rows[table];
      const keys = overtaken || journal?.begins ? new Set([...seen(), ...rows.keys()]) : this.#dirty[table];
      return writeRows(db, table, keys, rows, journal);
    }) as [Id[], ...string[][]];
    const changed = items.length + others.flat().length > 0;

    if (meanings) storeMeanings(db, meanings, this.#items, isPartial ? items : undefined);
    if (index) storeIndex(db, index, this.#items, before?.basis === index.assessment.basis ? items : undefined);
    else if (changed || verdicts) writeMemo(db, "assessment", null);
    if (verdicts && isPartial) storeSomeVerdicts(db, verdicts, changed, journal);
    else if (verdicts) storeVerdicts(db, verdicts, journal);
    this.#assessment = readMemo(db, "assessment");
    this.#version = dataVersion(db);
    return true;
  }
}

/** A number that changes when another connection commits, and not when this one does. */
function dataVersion(db: Connection): unknown {
  return db.pragma("data_version", { simple: true });
}

function parsed(json: string | undefined): unknown {
  return json === undefined ? undefined : JSON.parse(json);
}

function storedKeys(db: Connection, table: Table): string[] {
  return db.prepare<[string], string>(`SELECT key FROM ${table} WHERE key != ?`).pluck().all(EVALUATION_KEY);
}

/** Gives the keys of the rows that changed, bookkeeping aside. */
function writeRows(
  db: Connection,
  table: Table,
  keys: Iterable<string>,
  rows: ReadonlyMap<string, unknown>,
  journal: JournalWriter | undefined,
): string[] {
  const get = db.prepare<[string], string>(`SELECT value FROM ${table} WHERE key = ?`).pluck();
  const put = db.prepare(`INSERT INTO ${table} VALUES (?, ?) ON CONFLICT DO UPDATE SET value = excluded.value`);
  const remove = db.prepare(`DELETE FROM ${table} WHERE key = ?`);
  const changed: string[] = [];
  for (const key of keys) {
    const stored = get.get(key);
    const next = rows.has(key) ? JSON.stringify(rows.get(key)) : undefined;
    journal?.noteRow(table, key, stored, next);
    if (isHistoricChange(table, key, stored, next)) changed.push(key);
    if (next === undefined) remove.run(key);
    else if (next !== stored) put.run(key, next);
  }
  return changed;
}
