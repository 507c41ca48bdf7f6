// GitHub limits the writes of an account, whatever repositories they go to. So every process that uses one state folder
// notes its writes in one small file there, and counts the others'.
import Database from "better-sqlite3";
import type { Login, Time } from "../../core/model/item.ts";
import { isUnusable, isUnwritable, type Connection } from "./database.ts";

/** One of an account's lines of work, such as the reconciling of one repository. */
export interface Writer {
  path: string;
  account: string;
  name: string;
}

/** GitHub counts a user's writes together and an App's for each owner. Null for a workflow's token, which shares none. */
export function accountOf(host: string, viewer: Login | null, repo: string): string | null {
  if (viewer === null || viewer === "github-actions[bot]") return null;
  return `${host} ${viewer} ${viewer.endsWith("[bot]") ? repo.split("/")[0] : ""}`;
}

/** For the files that could not be written. A server's repositories still share one budget then. */
const inMemory = new Map<string, Connection>();

/**
 * Gives `decide` the times of the account's other writes after `since`, and stores the `own` times that it returns in
 * place of this writer's. No other writer gets in between.
 */
export function shareWrites<T extends { own: Time[] }>(writer: Writer, since: Time, decide: (others: Time[]) => T): T {
  const { path } = writer;
  if (!inMemory.has(path)) {
    let db: Connection | undefined;
    try {
      return exchange((db = new Database(path)), writer, since, decide);
    } catch (error) {
      if (!isUnwritable(error) && !isUnusable(error)) throw error;
      inMemory.set(path, new Database(":memory:"));
    } finally {
      db?.close();
    }
  }
  return exchange(inMemory.get(path)!, writer, since, decide);
}

function exchange<T extends { own: Time[] }>(
  db: Connection,
  { account, name }: Writer,
  since: Time,
  decide: (others: Time[]) => T,
): T {
  const transaction = db.transaction(() => {
    db.exec("CREATE TABLE IF NOT EXISTS writes (account TEXT, writer TEXT, at REAL)");
    db.prepare("DELETE FROM writes WHERE account = ? AND (writer = ? OR at <= ?)").run(account, name, since);
    const decision = decide(db.prepare<[string], Time>("SELECT at FROM writes WHERE account = ?").pluck().all(account));
    db.prepare("INSERT INTO writes SELECT ?, ?, value FROM json_each(?)").run(
      account,
      name,
      JSON.stringify(decision.own),
    );
    return decision;
  });
  return transaction.immediate();
}
