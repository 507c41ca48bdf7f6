import type { Time } from "../../core/model/item.ts";
import { DAY } from "../../core/model/time.ts";
import type { Connection } from "./database.ts";

/** The deliveries that no reconcile has seen to yet. */
export interface WaitingDeliveries {
  count: number;
  /** The items that they name. */
  numbers: number[];
  /** The place of the last one, for `finish`. */
  through: number;
}

/** GitHub redelivers for three days, and Enterprise Server for seven. */
const REMEMBERED = 7 * DAY;

/** Webhook deliveries: each is kept until its work is done, and its id for as long as it could come again. */
export class Inbox {
  readonly #db: Connection;

  constructor(db: Connection) {
    this.#db = db;
  }

  /** The delivery is on disk when this returns. False if it was delivered before. */
  add(id: string, numbers: readonly number[], now: Time): boolean {
    const insert = this.#db.prepare("INSERT INTO deliveries (id, at, numbers) VALUES (?, ?, ?) ON CONFLICT DO NOTHING");
    return insert.run(id, now, JSON.stringify(numbers)).changes > 0;
  }

  waiting(): WaitingDeliveries {
    const rows = this.#db
      .prepare<[], [number, string]>("SELECT place, numbers FROM deliveries WHERE numbers IS NOT NULL ORDER BY place")
      .raw()
      .all();
    const numbers = new Set(rows.flatMap(([, named]) => JSON.parse(named) as number[]));
    return { count: rows.length, numbers: [...numbers], through: rows.at(-1)?.[0] ?? 0 };
  }

  finish({ count, through }: WaitingDeliveries, now: Time): void {
    if (count === 0) return;
    const db = this.#db;
    db.transaction(() => {
      db.prepare("UPDATE deliveries SET numbers = NULL WHERE numbers IS NOT NULL AND place <= ?").run(through);
      db.prepare("DELETE FROM deliveries WHERE numbers IS NULL AND at < ?").run(now - REMEMBERED);
    }).immediate();
  }
}
