// Keeps what was worked out from the items: what their texts mean, and an index by which some are found without the rest.
import type { Id } from "../../core/model/id.ts";
import type { Item } from "../../core/model/item.ts";
import type { Connection } from "./database.ts";

export interface Meanings {
  /** Names the build and the settings that read the texts. What others read is dropped. */
  grammar: string;
  of(item: Item): string | undefined;
}

/** Says that the mirror holds all that its verdicts need, and that every item is in the index. */
export interface Assessment {
  /** What holds for all items. Two assessments with one basis judge an item alike. */
  basis: string;
}

export interface Index {
  assessment: Assessment;
  /** The keys by which the item is found. */
  tiesOf(item: Item): Iterable<string>;
}

interface Memos {
  grammar: string;
  assessment: Assessment;
}

export function readMemo<Key extends keyof Memos>(db: Connection, key: Key): Memos[Key] | null {
  const json = db.prepare<[Key], string>("SELECT value FROM memos WHERE key = ?").pluck().get(key);
  return json === undefined ? null : (JSON.parse(json) as Memos[Key]);
}

export function writeMemo<Key extends keyof Memos>(db: Connection, key: Key, value: Memos[Key] | null): void {
  if (value === null) db.prepare("DELETE FROM memos WHERE key = ?").run(key);
  else db.prepare("REPLACE INTO memos VALUES (?, ?)").run(key, JSON.stringify(value));
}

/** Adds the meanings that are lacking: of the items `among`, or else of all. */
export function storeMeanings(db: Connection, meanings: Meanings, items: ReadonlyMap<Id, Item>, among?: Id[]): void {
  if (readMemo(db, "grammar") !== meanings.grammar) {
    db.exec("DELETE FROM meanings");
    writeMemo(db, "grammar", meanings.grammar);
  }
  const put = db.prepare("REPLACE INTO meanings VALUES (?, ?)");
  for (const id of among ??
    db.prepare<[], Id>("SELECT key FROM items EXCEPT SELECT item FROM meanings").pluck().all()) {
    const meaning = items.has(id) ? meanings.of(items.get(id)!) : undefined;
    if (meaning !== undefined) put.run(id, meaning);
  }
}

/** Indexes the items `among` again, or else all. */
export function storeIndex(db: Connection, index: Index, items: ReadonlyMap<Id, Item>, among?: Id[]): void {
  const remove = db.prepare("DELETE FROM ties WHERE item = ?");
  const put = db.prepare("INSERT OR IGNORE INTO ties VALUES (?, ?)");
  if (among) for (const id of among) remove.run(id);
  else db.exec("DELETE FROM ties");
  for (const id of among ?? items.keys()) {
    for (const key of items.has(id) ? index.tiesOf(items.get(id)!) : []) put.run(key, id);
  }
  writeMemo(db, "assessment", index.assessment);
}
