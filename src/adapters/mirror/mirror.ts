import type { Id } from "../../core/model/id.ts";
import type { Absence, Item } from "../../core/model/item.ts";
import { isDamage, isUnwritable, openDatabase, setAside, type Connection } from "./database.ts";
import { Inbox } from "./inbox.ts";
import { checkJournal, JournalWriter, TABLES, type Table, type JournalOwner, type ActorSource } from "./journal.ts";
import { checkVerdicts, EVALUATION_KEY, readEvaluation, storeVerdicts, type Verdicts } from "./verdicts.ts";

export interface MirrorUpdate<Meta> {
  /** Each replaces whatever its id held, item or absence. */
  items?: Iterable<Item>;
  absences?: Iterable<Absence>;
  forget?: Iterable<Id>;
  /** A key set to undefined is removed. */
  meta?: Partial<Meta>;
}

/**
 * One repository's items, held in memory and kept in a SQLite file. Changes reach the file at `commit`, all or none,
 * so a process killed at any point leaves a mirror that was true at some moment. The journal gets them in the same
 * transaction.
 */
export class Mirror<Meta extends object> {
  /** It shares this connection, since a write by another connection would make the next commit write every row. */
  readonly inbox: Inbox;
  readonly #db: Connection;
  readonly #rows: Record<Table, Map<string, unknown>> = { items: new Map(), absences: new Map(), meta: new Map() };
  readonly #dirty: Record<Table, Set<string>> = { items: new Set(), absences: new Set(), meta: new Set() };
  readonly #notice: (message: string) => void;
  readonly #actorSource: ActorSource | undefined;
  /** The `dataVersion` at which the file held these rows, but for the dirty ones. */
  #version: unknown;
  #warned = false;
  #fileless = false;

  /** Without an `actorSource` it writes no journal, and may be committed only to a file that has none. */
  static open<Meta extends object>(
    path: string,
    notice: (message: string) => void,
    actorSource?: ActorSource,
  ): Mirror<Meta> {
    return openDatabase(path, (db) => new Mirror<Meta>(db, notice, actorSource), notice);
  }

  /** A mirror with no file. Its commits do nothing. */
  static holding<Meta extends object>(contents: MirrorUpdate<Meta>): Mirror<Meta> {
    const mirror = Mirror.open<Meta>(":memory:", () => {});
    mirror.close();
    mirror.#fileless = true;
    mirror.record(contents);
    return mirror;
  }

  private constructor(db: Connection, notice: (message: string) => void, actorSource: ActorSource | undefined) {
    this.#actorSource = actorSource;
    this.#db = db;
    this.inbox = new Inbox(db);
    this.#notice = notice;
    db.transaction(() => {
      for (const table of TABLES) {
        const rows = db.prepare<[], [string, string]>(`SELECT key, value FROM ${table}`).raw();
        for (const [key, value] of rows.iterate()) this.#rows[table].set(key, JSON.parse(value));
      }
      checkVerdicts(db);
      checkJournal(db);
      this.#version = dataVersion(db);
    })();
    this.#rows.meta.delete(EVALUATION_KEY);
  }

  get items(): ReadonlyMap<Id, Item> {
    return this.#rows.items as Map<Id, Item>;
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

  /** The present rows, as a mirror with no file. Rows are never changed in place, so the two share them. */
  copy(): Mirror<Meta> {
    return Mirror.holding({ items: this.items.values(), absences: this.absences.values(), meta: this.meta });
  }

  /** Every change goes through here. */
  record({ items = [], absences = [], forget = [], meta = {} }: MirrorUpdate<Meta>): void {
    const hold = (id: Id, item?: Item, absence?: Absence): void => {
      this.#set("items", id, item);
      this.#set("absences", id, absence);
    };
    for (const id of forget) hold(id);
    for (const absence of absences) hold(absence.id, undefined, absence);
    for (const item of items) hold(item.id, item);
    for (const [key, value] of Object.entries(meta)) this.#set("meta", key, value);
  }

  /** The file only saves requests, so a write that the machine refuses is a notice and not a failure. */
  commit(verdicts?: Verdicts): void {
    if (this.#fileless) return;
    try {
      this.#db.transaction(() => this.#write(verdicts)).immediate();
      for (const table of TABLES) this.#dirty[table].clear();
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
    this.#db.close();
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
    if (value === undefined && !rows.has(key)) return;
    if (value === undefined) rows.delete(key);
    else rows.set(key, value);
    this.#dirty[table].add(key);
  }

  /**
   * Several agents on one machine share the file. Their rows are never mixed, which could pair one's newer cursor with
   * the other's older item. If another process has committed meanwhile, the later sync takes the whole file.
   */
  #write(verdicts: Verdicts | undefined): void {
    const db = this.#db;
    const overtaken = dataVersion(db) !== this.#version;
    if (overtaken && (!verdicts || verdicts.evaluation.syncedAt < (readEvaluation(db)?.syncedAt ?? 0))) return;
    const owner = this.#rows.meta.get("repository") as JournalOwner | undefined;
    const journal = this.#actorSource && owner && new JournalWriter(db, this.#actorSource, owner);
    const whole = overtaken || journal?.begins;
    for (const table of TABLES) {
      const rows = this.#rows[table];
      const keys = whole ? new Set([...storedKeys(db, table), ...rows.keys()]) : this.#dirty[table];
      writeRows(db, table, keys, rows, journal);
    }
    if (verdicts) storeVerdicts(db, verdicts, journal);
    this.#version = dataVersion(db);
  }
}

/** A number that changes when another connection commits, and not when this one does. */
function dataVersion(db: Connection): unknown {
  return db.pragma("data_version", { simple: true });
}

function storedKeys(db: Connection, table: Table): string[] {
  return db.prepare<[], string>(`SELECT key FROM ${table}`).pluck().all();
}

function writeRows(
  db: Connection,
  table: Table,
  keys: Iterable<string>,
  rows: ReadonlyMap<string, unknown>,
  journal: JournalWriter | undefined,
): void {
  const get = db.prepare<[string], string>(`SELECT value FROM ${table} WHERE key = ?`).pluck();
  const put = db.prepare(`INSERT INTO ${table} VALUES (?, ?) ON CONFLICT DO UPDATE SET value = excluded.value`);
  const remove = db.prepare(`DELETE FROM ${table} WHERE key = ?`);
  for (const key of keys) {
    const stored = get.get(key);
    const next = rows.has(key) ? JSON.stringify(rows.get(key)) : undefined;
    journal?.noteRow(table, key, stored, next);
    if (next === undefined) remove.run(key);
    else if (next !== stored) put.run(key, next);
  }
}
