import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { VIEW_NAMES } from "../../../src/adapters/mirror/migrations.ts";
import { sql } from "../../../src/verbs/history/sql.ts";
import { locate } from "../../../src/engine/session/context.ts";
import { query as queryFile } from "../../engine/sync/mirror-file.ts";
import { setUpPast } from "./past.ts";

async function setUpQueries() {
  const doors = await setUpPast();
  const blocker = doors.repo.seedIssue({ title: "Schema", labels: ["P1"] });
  doors.repo.seedIssue({ title: "API", blockedBy: [blocker], assignees: ["helper"] });
  const before = await doors.synced();
  const rows = async (query, overrides) => (await sql(doors.context(overrides), { query })).rows;
  return { ...doors, blocker, before, rows };
}

test("a query answers for now or for the past", async () => {
  const { blocker, before, rows } = await setUpQueries();
  blocker.close();
  const query = "/* what waits */ SELECT number, blocker, resolved FROM tasks JOIN blockers USING (id, number);";
  const moves = "SELECT state FROM states WHERE number = 1";

  expect(await rows(query)).toEqual([[2, "acme/app#1", 1]]);
  expect(await rows(query, { asOf: before })).toEqual([[2, "acme/app#1", 0]]);
  expect(await rows(moves)).toEqual([["ready"], ["closed"]]);
  expect(await rows(moves, { asOf: before })).toEqual([["ready"]]);
});

test("each view is documented, and is the same in the file as through sql", async () => {
  const { context } = await setUpQueries();
  const manual = readFileSync(new URL("../../../docs/history.md", import.meta.url), "utf8");

  for (const view of VIEW_NAMES) {
    const { columns, rows } = await sql(context({ offline: true }), { query: `SELECT * FROM ${view}` });
    const documented = manual.split("\n").find((line) => line.startsWith(`| \`${view}\` `));

    expect(rows).not.toEqual([]);
    expect(rows).toEqual(queryFile(context(), `SELECT * FROM ${view}`).map(Object.values));
    expect(columns.filter((column) => !documented.includes(`\`${column}\``))).toEqual([]);
  }
});

test("nothing can be written, attached or loaded", async () => {
  const { context, rows, stateDir } = await setUpQueries();
  const other = join(stateDir, "other.sqlite");
  const [bytes, files] = [readFileSync(locate(context()).mirrorPath), readdirSync(stateDir)];

  for (const query of [
    "DELETE FROM verdicts",
    "WITH none AS (SELECT 1) DELETE FROM verdicts RETURNING id",
    "SELECT 1; DROP TABLE verdicts",
    `ATTACH '${other}' AS other`,
    `VACUUM INTO '${other}'`,
    "PRAGMA query_only = OFF",
    `SELECT load_extension('${other}')`,
    "SELECT * FROM items",
    "SELECT ?",
    "",
  ]) {
    await expect(rows(query, { offline: true }), query).rejects.toMatchObject({ exitCode: 2 });
  }

  expect(readFileSync(locate(context()).mirrorPath).equals(bytes)).toBe(true);
  expect(readdirSync(stateDir)).toEqual(files);
});

test("the CLI prints a table, and stops a query with no end at the limit", async () => {
  const { cli } = await setUpQueries();
  const endless = "WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up) SELECT n, NULL AS none FROM up";

  const { stdout } = await cli(["sql", endless, "--limit", "2", "--offline"]);

  expect(stdout).toBe("n  none\n1\n2\n\nThe first 2 rows; --limit 0 shows all.\n");
});

test.each([
  ["never ends", "SELECT count(*) FROM up", ["--timeout", "1"], "stopped after 1 s"],
  ["has too many long rows", "SELECT zeroblob(1000000) FROM up", ["--json"], "64 million characters"],
  ["has one huge value", "SELECT zeroblob(300000000)", [], "64 million characters"],
  ["would pad every row", "SELECT zeroblob(iif(n = 1, 500000, 1)), n FROM up", [], "too large for a table"],
])("a query that %s is refused with the remedy", async (_, select, flags, message) => {
  const { cli } = await setUpQueries();
  const query = `WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up) ${select}`;

  const { stdout, stderr, exitCode } = await cli(["sql", query, "--offline", ...flags]);

  expect([exitCode, stdout + stderr]).toEqual([2, expect.stringContaining(message)]);
});
