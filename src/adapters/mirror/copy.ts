// Copies the bulk of a mirror from file to file, without loading it.
import { existsSync } from "node:fs";
import type { Absence, Item } from "../../core/model/item.ts";
import { openDatabase, type Connection } from "./database.ts";
import { EVALUATION_KEY } from "./verdicts.ts";

export interface Uncopied<Meta> {
  items: Item[];
  absences: Absence[];
  meta: Partial<Meta>;
}

/** `@own` is `owner/name#`. Every id has a `#`, so one that is left over belongs to another repository. */
const IS_OWN = `instr(key, @own) = 1 AND instr(replace(value -> 'native', '"' || @own, ''), '#') = 0`;

/**
 * Makes a new mirror at `target` with the repository's own items that have no native link to another repository, and
 * with what their texts mean. Gives all the other rows. Null if `source` has never been synced.
 */
export function copyOwnItems<Meta>(source: string, target: string): Uncopied<Meta> | null {
  if (!existsSync(source)) return null;
  const db = openDatabase(
    target,
    (opened) => opened,
    () => {},
  );
  try {
    // A copy that fails is thrown away, so it needs no way back.
    db.exec("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF");
    db.prepare("ATTACH ? AS source").run(source);
    return db.transaction(() => copy<Meta>(db))();
  } finally {
    db.close();
  }
}

function copy<Meta>(db: Connection): Uncopied<Meta> | null {
  const rows = <T>(from: string): [string, T][] =>
    db
      .prepare<[], [string, string]>(`SELECT key, value FROM ${from}`)
      .raw()
      .all()
      .map(([key, json]) => [key, JSON.parse(json) as T]);
  const meta = new Map(rows<{ repo: string }>("source.meta"));
  meta.delete(EVALUATION_KEY);
  if (!meta.has("cursor")) return null;
  db.prepare(`INSERT INTO main.items SELECT * FROM source.items WHERE ${IS_OWN}`).run({
    own: `${meta.get("repository")!.repo}#`,
  });
  db.exec(`
    INSERT INTO main.meanings SELECT * FROM source.meanings WHERE item IN (SELECT key FROM main.items);
    INSERT INTO main.memos SELECT * FROM source.memos WHERE key = 'grammar'`);
  return {
    items: rows<Item>("source.items WHERE key IN (SELECT key FROM source.items EXCEPT SELECT key FROM main.items)").map(
      ([, item]) => item,
    ),
    absences: rows<Absence>("source.absences").map(([, absence]) => absence),
    meta: Object.fromEntries(meta) as Partial<Meta>,
  };
}
