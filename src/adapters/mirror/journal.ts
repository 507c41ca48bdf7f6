// Writes the journal: every change of the mirror's rows, from which any earlier state can be replayed.
import { isDeepStrictEqual } from "node:util";
import type { Statement } from "better-sqlite3";
import { splitId, type Id } from "../../core/model/id.ts";
import type { Item, Login, Time, Comment } from "../../core/model/item.ts";
import type { Connection } from "./database.ts";

export const TABLES = ["items", "absences", "meta"] as const;
export type Table = (typeof TABLES)[number];

/** The keys of `meta` that an answer rests on. The others are bookkeeping, which moves with every run. */
export const HISTORIC_META: readonly string[] = [
  "repository",
  "settings",
  "insiders",
  "members",
  "linking",
  "closedTitles",
];

/** The state of a task that was open and is no longer in the mirror: closed some time ago, deleted or transferred. */
export const GONE = "gone";

/** Tells the journal when a change was made, and by whom. */
export interface ActorSource {
  now(): Time;
  /** The accounts that are known to have changed the item. It is called once for each change. */
  actorsOf(id: Id, before: Item | undefined, after: Item | undefined): string[];
}

/** Whose view of which repository is being written. */
export interface JournalOwner {
  repo: string;
  viewer: Login;
}

/** Throws if the journal is missing or its end is damaged. Reading all of it would slow every run as it grows. */
export function checkJournal(db: Connection): void {
  for (const table of ["moments", "journal", "transitions"]) db.prepare(`SELECT max(id) FROM ${table}`).get();
}

const LATEST_TIME = "SELECT coalesce(settled_at, at) FROM moments ORDER BY id DESC LIMIT 1";
const LAST_STATE = "SELECT state FROM transitions WHERE number = ? ORDER BY id DESC LIMIT 1";
const SETTLE = `UPDATE moments SET settled_at = coalesce(settled_at, @at), synced_at = coalesce(synced_at, @syncedAt),
                                   confirmed_at = max(coalesce(confirmed_at, 0), @syncedAt)
                WHERE id = (SELECT max(id) FROM moments)`;

/** Appends the changes of one commit, inside its transaction. A commit that changes nothing adds no row. */
export class JournalWriter {
  /** The journal is empty, so it must be given every row and not only those that changed. */
  readonly begins: boolean;
  readonly #db: Connection;
  readonly #actorSource: ActorSource;
  readonly #owner: JournalOwner;
  readonly #at: Time;
  readonly #append: Statement;
  readonly #appendState: Statement;
  readonly #lastState: Statement<[number], string>;
  #moment: number | bigint | undefined;

  constructor(db: Connection, actorSource: ActorSource, owner: JournalOwner) {
    const latest = db.prepare<[], Time>(LATEST_TIME).pluck().get();
    this.begins = latest === undefined;
    this.#db = db;
    this.#actorSource = actorSource;
    this.#owner = owner;
    // Processes estimate GitHub's clock a little differently, and the journal's must never run backwards.
    this.#at = Math.max(Math.round(actorSource.now()), latest ?? 0);
    this.#append = db.prepare("INSERT INTO journal VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)");
    this.#appendState = db.prepare("INSERT INTO transitions VALUES (NULL, ?, ?, ?, ?)");
    this.#lastState = db.prepare<[number], string>(LAST_STATE).pluck();
  }

  /** `stored` and `next` are the row's JSON, or undefined where there is no row. */
  noteRow(table: Table, key: string, stored: string | undefined, next: string | undefined): void {
    const previous = this.begins ? undefined : stored;
    if (previous === next || (table === "meta" && !HISTORIC_META.includes(key))) return;
    const [before, after] = [historic(table, key, previous), historic(table, key, next)];
    const patch = after === undefined ? undefined : patchBetween(before, after);
    if (patch === null) return;

    const parts = table === "items" ? splitId(key) : null;
    const number = parts?.repo === this.#owner.repo ? parts.number : null;
    const actors = number === null ? [] : this.#actorSource.actorsOf(key, before as Item, after as Item);
    const fields = patch && fieldsOf(patch);
    this.#append.run(
      this.#momentId(),
      table,
      key,
      number,
      before === undefined ? "added" : patch ? "changed" : "dropped",
      actors.length > 0 ? JSON.stringify(actors) : null,
      fields ? JSON.stringify(fields) : null,
      patch ? JSON.stringify(patch) : null,
    );
  }

  noteState(number: number, state: string, reason: string | null): void {
    const last = this.#lastState.get(number) ?? "closed";
    // Closed items come and go as open ones refer to them, which is no change of theirs.
    if (last === state || (last === "closed" && state === GONE)) return;
    this.#appendState.run(this.#momentId(), number, state, reason);
  }

  /** Records that verdicts were given on the latest moment, which the sync of `syncedAt` found to match GitHub. */
  markEvaluated(syncedAt: Time): void {
    this.#db.prepare(SETTLE).run({ at: this.#at, syncedAt });
  }

  #momentId(): number | bigint {
    return (this.#moment ??= this.#db
      .prepare("INSERT INTO moments (at, account) VALUES (?, ?)")
      .run(this.#at, this.#owner.viewer).lastInsertRowid);
  }
}

/** Whether two values of a row differ in something that an answer rests on. */
export function isHistoricChange(table: Table, key: string, before?: string, after?: string): boolean {
  if (before === after || table !== "meta") return before !== after;
  return HISTORIC_META.includes(key) && !isDeepStrictEqual(historic(table, key, before), historic(table, key, after));
}

/** A row's value as the journal keeps it. The repository's `at` is the time of the sync, which `moments` has. */
export function historic(table: Table, key: string, json: string | undefined): unknown {
  if (json === undefined) return undefined;
  const value: unknown = JSON.parse(json);
  if (table === "meta" && key === "repository") delete (value as { at?: Time }).at;
  return value;
}

type Fields = Record<string, unknown>;

/**
 * How one value of a row became the next: the whole of it, or the fields that differ. A comment that stayed as it was
 * is given by its id, so that renewing a claim does not store the task's plan and notes again.
 */
export type Patch = { whole: unknown } | { set: Fields; unset?: string[] };

/** Null if the two are equal. Both must be as JSON gives them. */
function patchBetween(before: unknown, after: unknown): Patch | null {
  if (isDeepStrictEqual(before, after)) return null;
  if (!hasFields(before) || !hasFields(after)) return { whole: after };

  const set = Object.fromEntries(
    Object.entries(after).filter(([name, value]) => !isDeepStrictEqual(before[name], value)),
  );
  if (Array.isArray(set.comments)) {
    const earlier = commentsOf(before);
    set.comments = (set.comments as Comment[]).map((comment) =>
      isDeepStrictEqual(earlier.get(comment.id), comment) ? comment.id : comment,
    );
  }
  const unset = Object.keys(before).filter((name) => !(name in after));
  return unset.length > 0 ? { set, unset } : { set };
}

export function patched(before: unknown, patch: Patch): unknown {
  if ("whole" in patch) return patch.whole;
  const after = { ...(before as Fields), ...patch.set };
  for (const name of patch.unset ?? []) delete after[name];
  if (Array.isArray(patch.set.comments)) {
    const earlier = commentsOf(before as Fields);
    after.comments = (patch.set.comments as (Comment | number)[]).map((comment) =>
      typeof comment === "number" ? earlier.get(comment) : comment,
    );
  }
  return after;
}

function fieldsOf(patch: Patch): string[] | null {
  return "whole" in patch ? null : [...Object.keys(patch.set), ...(patch.unset ?? [])];
}

function hasFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function commentsOf({ comments = [] }: Fields): Map<number, Comment> {
  return new Map((comments as Comment[]).map((comment) => [comment.id, comment]));
}
