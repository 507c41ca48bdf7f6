import type { Item, Repo } from "./records.ts";

/** A position in an order: the sort value, then a tie-breaker. */
export type Key = readonly [number, number];

export const compareKeys = (a: Key, b: Key): number => a[0] - b[0] || a[1] - b[1];

export function listedUpdate(item: Item): number {
  return (item.lateUpdates?.find(({ until }) => until > item.repo.world.clock.now()) ?? item).updatedAt;
}

export const ITEM_KEYS = {
  created: (item: Item): Key => [item.createdAt, item.number],
  updated: (item: Item): Key => [listedUpdate(item), item.number],
  comments: (item: Item): Key => [item.comments.length, item.number],
};

export type ItemOrder = keyof typeof ITEM_KEYS;

export function sortedBy<T>(rows: Iterable<T>, key: (row: T) => Key): T[] {
  return [...rows].sort((a, b) => compareKeys(key(a), key(b)));
}

/** Issues and pull requests, ascending. Sorted once for all the pages of a sweep. */
export function sortedItems(repo: Repo, order: ItemOrder): Item[] {
  let items = repo.orders.get(order);
  items ??= sortedBy(repo.items.values(), ITEM_KEYS[order]);
  // While an update is late, the order changes with time alone.
  const now = repo.world.clock.now();
  if (!repo.orders.has(order) && !items.some(({ lateUpdates }) => lateUpdates?.some(({ until }) => until > now)))
    repo.orders.set(order, items);
  return items;
}

export const encodeCursor = (key: Key): string => Buffer.from(`cursor:v2:${key.join(":")}`).toString("base64");

export function decodeCursor(cursor: string): Key | undefined {
  const match = /^cursor:v2:(-?\d+):(-?\d+)$/.exec(Buffer.from(cursor, "base64").toString());
  return match ? [Number(match[1]), Number(match[2])] : undefined;
}

export interface Listing<T> {
  /** Ascending by key. */
  rows: readonly T[];
  key: (row: T) => Key;
  descending?: boolean;
  keep?: (row: T) => boolean;
}

interface Window {
  size: number;
  fromEnd?: boolean;
  after?: Key;
  before?: Key;
}

/** A keyset page: a row that changes between two requests can be skipped or repeated, as on GitHub. */
export function pageOf<T>(listing: Listing<T>, window: Window): { rows: T[]; more: boolean } {
  const { rows, key, descending = false, keep } = listing;
  const at = (index: number) => rows[descending ? rows.length - 1 - index : index]!;
  const firstPast = (cursor: Key, inclusive: boolean) => {
    let [low, high] = [0, rows.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      const order = compareKeys(key(at(middle)), cursor) * (descending ? -1 : 1);
      if (order > 0 || (inclusive && order === 0)) high = middle;
      else low = middle + 1;
    }
    return low;
  };
  const start = window.after ? firstPast(window.after, false) : 0;
  const end = window.before ? firstPast(window.before, true) : rows.length;
  const found: T[] = [];
  for (let step = 0; step < end - start && found.length <= window.size; step++) {
    const row = at(window.fromEnd ? end - 1 - step : start + step);
    if (!keep || keep(row)) found.push(row);
  }
  const page = found.slice(0, window.size);
  return { rows: window.fromEnd ? page.reverse() : page, more: found.length > window.size };
}
