import { readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { locate } from "../../../src/engine/session/context.ts";
import { sync } from "../../../src/verbs/read/sync.ts";
import { setUp } from "../../doors.ts";
import { query } from "../../engine/sync/mirror-file.ts";

const setAsideIn = (folder) => readdirSync(folder).filter((name) => name.includes("set-aside"));
const readyNumbers = (context) => query(context, "SELECT number FROM ready").map(({ number }) => number);

function execute(path, sql) {
  const db = new Database(path);
  db.exec(sql);
  db.close();
}

test.each([
  ["is not a database", (path) => writeFileSync(path, "Notes that somebody kept here. ".repeat(50))],
  ["is cut short", (path) => truncateSync(path, 9000)],
  ["has a damaged page", (path) => writeFileSync(path, readFileSync(path).fill(0xff, 4096, 8192))],
  ["has a row that is not JSON", (path) => execute(path, "UPDATE items SET value = '{'")],
  ["lacks its items", (path) => execute(path, "DROP TABLE items")],
  ["lacks its verdicts", (path) => execute(path, "DROP TABLE verdicts")],
  ["is from a newer release", (path) => execute(path, "PRAGMA user_version = 999")],
  ["is another program's", (path) => execute(path, "PRAGMA application_id = 7")],
])("a file that %s is set aside whole, and the run is cold", async (_, spoil) => {
  const { repo, warm, context, stateDir } = await setUp();
  repo.seedIssue();
  await warm();
  const { mirrorPath } = locate(context());
  spoil(mirrorPath);
  const spoiled = readFileSync(mirrorPath);
  const notices = [];

  const { ready } = await warm({}, { notice: (text) => notices.push(text) });

  const [aside] = setAsideIn(stateDir);
  expect(ready).toEqual([1]);
  expect(readFileSync(join(stateDir, aside)).equals(spoiled)).toBe(true);
  expect(notices).toEqual([expect.stringContaining(aside)]);
  expect(readyNumbers(context())).toEqual([1]);
});

test.each([
  ["missing", (path) => rmSync(path)],
  ["empty", (path) => truncateSync(path, 0)],
])("a file that is %s means a cold run that changes nothing", async (_, spoil) => {
  const { github, repo, warm, context, stateDir } = await setUp();
  repo.seedIssue();
  await warm();
  spoil(locate(context()).mirrorPath);
  github.reset();

  expect((await warm()).ready).toEqual([1]);
  expect(github.writeLog()).toEqual([]);
  expect(setAsideIn(stateDir)).toEqual([]);
});

test("a state folder that is a file is an error with the remedy", async () => {
  const { warm, stateDir } = await setUp();
  writeFileSync(join(stateDir, "taken"), "");

  await expect(warm({}, { stateDir: join(stateDir, "taken") })).rejects.toThrow(/cannot be opened.*READYQ_STATE_DIR/);
});

test("a run whose file is removed under it still labels, and says that it could not save", async () => {
  const { github, repo, warm, context } = await setUp();
  const task = repo.seedIssue();
  github.beforeRequest(() => rmSync(locate(context()).mirrorPath, { force: true }));
  const notices = [];

  await warm({}, { notice: (text) => notices.push(text) });

  expect(task.labels()).toEqual(["ready"]);
  expect(notices).toEqual([expect.stringContaining("could not be saved")]);
});

test("the view `ready` lists the ready tasks in rank order", async () => {
  const { github, repo, warm, context } = await setUp();
  const plain = repo.seedIssue({ title: `It's "quoted"; DROP TABLE items` });
  repo.seedIssue({ title: "Urgent", labels: ["P0"] });
  repo.seedIssue({ body: "Blocked by #1" });
  await warm();

  const url = (number) => `${github.serverUrl}/acme/app/issues/${number}`;
  expect(query(context(), "SELECT * FROM ready")).toEqual([
    { rank: 1, id: "acme/app#2", number: 2, title: "Urgent", priority: 0, url: url(2) },
    { rank: 2, id: "acme/app#1", number: 1, title: plain.title, priority: 2, url: url(1) },
  ]);

  plain.close();
  await sync(context(), {});
  expect(readyNumbers(context())).toEqual([2, 3]);
});

test.each([
  ["no file", () => {}],
  ["a damaged file", (path) => writeFileSync(path, "damaged ".repeat(200))],
])("four processes that start together on %s all answer, and leave one good mirror", async (_, prepare) => {
  const { repo, cli, context } = await setUp();
  repo.seedIssue({ blockedBy: [repo.seedIssue()] });
  prepare(locate(context()).mirrorPath);

  const runs = await Promise.all(Array.from({ length: 4 }, () => cli(["ready", "--json"])));

  expect(runs.map(({ exitCode, stderr }) => exitCode && stderr)).toEqual([0, 0, 0, 0]);
  expect(runs.map((run) => run.json().total)).toEqual([1, 1, 1, 1]);
  expect(readyNumbers(context())).toEqual([1]);
});

/** Starts a sync and holds it at the first request that fits. Gives a function that lets it finish. */
async function heldSync({ github, context }, hook, fits) {
  const [reached, released] = [Promise.withResolvers(), Promise.withResolvers()];
  const remove = github[hook]((request) => {
    if (!fits(request)) return undefined;
    remove();
    reached.resolve();
    return released.promise;
  });
  const running = sync(context(), {});
  await reached.promise;
  return () => {
    released.resolve();
    return running;
  };
}

test("a sync that ends last but read first does not turn the mirror back", async () => {
  const doors = await setUp();
  const blocker = doors.repo.seedIssue();
  doors.repo.seedIssue({ blockedBy: [blocker] });
  const finishSlow = await heldSync(doors, "afterRequest", (request) => request.query.includes("CREATED_AT"));

  doors.github.clock.advance(5000);
  blocker.close();
  await sync(doors.context(), {});
  await finishSlow();

  expect(readyNumbers(doors.context())).toEqual([2]);
});

test("a sync that read last is kept, although another wrote the file after it was opened", async () => {
  const doors = await setUp();
  const blocker = doors.repo.seedIssue();
  doors.repo.seedIssue({ blockedBy: [blocker] });
  const finishLate = await heldSync(doors, "beforeRequest", () => true);

  await sync(doors.context(), {});
  doors.github.clock.advance(5000);
  blocker.delete();
  await finishLate();

  expect(readyNumbers(doors.context())).toEqual([2]);
  expect(query(doors.context(), "SELECT key FROM items")).toEqual([{ key: "acme/app#2" }]);
});
