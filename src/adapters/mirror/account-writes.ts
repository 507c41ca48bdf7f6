// GitHub limits the writes of an account, whatever repositories they go to. So every process that uses one state folder
// notes its writes in one small file there, and counts the others'.
import { openSqlite } from "./sqlite.ts";
import type { Login, Time } from "../../core/model/item.ts";
import { isUnusable, isUnwritable, type Connection } from "./database.ts";
import { HOUR } from "../../core/model/time.ts";

/** One of an account's lines of work, such as the reconciling of one repository. */
export interface Writer {
  path: string;
  account: string;
  name: string;
}

export interface Account {
  host: string;
  viewer: Login | null;
  repo: string;
}

/** GitHub counts a user's writes together and an App's for each owner. Null for a workflow's token, which shares none. */
export function writerOf(path: string | undefined, { host, viewer, repo }: Account, name: string): Writer | null {
  if (path === undefined || viewer === null || viewer === "github-actions[bot]") return null;
  return { path, name, account: `${host} ${viewer} ${viewer.endsWith("[bot]") ? repo.split("/")[0] : ""}` };
}

/** For the files that could not be written. A server's repositories still share one budget then. */
const inMemory = new Map<string, Connection>();

type Decide<T> = (others: Time[]) => T & { own: Time[] };

/**
 * Gives `decide` the times of the account's other writes in the last hour, and stores the `own` times that it returns
 * in place of this writer's. No other writer gets in between.
 */
export function shareWrites<T>(writer: Writer | null, now: Time, decide: Decide<T>): T {
  if (!writer) return decide([]);
  const { path } = writer;
  if (!inMemory.has(path)) {
    let db: Connection | undefined;
    try {
      return exchange((db = openSqlite(path)), writer, now, decide);
    } catch (error) {
      if (!isUnwritable(error) && !isUnusable(error)) throw error;
      inMemory.set(path, openSqlite(":memory:"));
    } finally {
      db?.close();
    }
  }
  return exchange(inMemory.get(path)!, writer, now, decide);
}

function exchange<T>(db: Connection, { account, name }: Writer, now: Time, decide: Decide<T>): T {
  const transaction = db.transaction(() => {
    db.exec("CREATE TABLE IF NOT EXISTS writes (account TEXT, writer TEXT, at REAL)");
    db.prepare("DELETE FROM writes WHERE account = ? AND (writer = ? OR at <= ?)").run(account, name, now - HOUR);
    const decision = decide(db.prepare<[string], Time>("SELECT at FROM writes WHERE account = ?").pluck().all(account));
    const insert = db.prepare("INSERT INTO writes SELECT ?, ?, value FROM json_each(?)");
    insert.run(account, name, JSON.stringify(decision.own));
    return decision;
  });
  return transaction.immediate();
}
