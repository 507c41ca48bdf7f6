import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { list } from "../../../src/verbs/read/list.ts";
import { diff } from "../../../src/verbs/history/diff.ts";
import { rebuild } from "../../../src/verbs/history/rebuild.ts";
import { locate } from "../../../src/engine/session/context.ts";
import { shareMirror } from "../../../src/drivers/reconcile/share-mirror.ts";
import { sync } from "../../../src/verbs/read/sync.ts";
import { scratchFolder } from "../../doors.ts";
import { query } from "../../engine/sync/mirror-file.ts";
import { DAY, HOUR, MINUTE, setUpPast, states } from "../../verbs/history/past.ts";

function execute(context, sql) {
  const db = new Database(locate(context).mirrorPath);
  db.exec(sql);
  db.close();
}

async function setUpPair(options) {
  const doors = await setUpPast(options);
  const blocker = doors.repo.seedIssue();
  const task = doors.repo.seedIssue({ blockedBy: [blocker] });
  return { ...doors, blocker, task };
}

test("runs that see no change add no row, daily sweeps included", async () => {
  const { github, repo, warm, context, journalSize } = await setUpPair();
  repo.seedIssue({ body: `Blocked by ${github.createRepo("acme/lib").seedIssue().id} and #999` });
  repo.seedIssue({ author: "stranger", labels: ["accepted"], parent: 1, relatesTo: [2] });
  await warm();
  github.clock.advance(DAY + HOUR);
  await warm();
  const size = journalSize();

  for (const pause of [0, MINUTE, HOUR, DAY, DAY]) {
    github.clock.advance(pause);
    await warm();
    await sync(context({ token: github.actionsToken(repo) }), {});
  }

  expect(size[1]).toBeGreaterThan(4);
  expect(journalSize()).toEqual(size);
});

test("a renewal stores the claim again, and not the task's body and notes", async () => {
  const { github, repo, work, context, synced } = await setUpPast();
  const task = repo.seedIssue({ body: "A long description" });
  await work("claim", task);
  await work("note", task, { body: "A long note" });
  for (let renewals = 0; renewals < 3; renewals++) {
    github.clock.advance(5 * MINUTE);
    await work("renew", task);
    await synced();
  }

  const copies = (text) => query(context(), `SELECT 1 FROM journal WHERE instr(patch, '${text}')`).length;
  expect([copies("A long description"), copies("A long note")]).toEqual([1, 1]);
  expect(copies("readyq:claim")).toBeGreaterThanOrEqual(4);
});

test("each change has its time and who made it, whether it was seen or made", async () => {
  const { github, warm, context, blocker, task, mark } = await setUpPair();
  await warm();
  const labelled = query(context(), "SELECT actors FROM changes WHERE number = 1 AND fields LIKE '%labels%'");
  mark();
  await warm();
  const since = mark();
  blocker.close({ by: "helper" });
  task.assign("helper", { by: "stranger" });
  await sync(context({ token: github.actionsToken(task.repo) }), {});

  expect(labelled).toEqual([{ actors: '["github-actions[bot]"]' }]);
  expect(query(context(), `SELECT number, actors FROM changes WHERE at > '${since}' AND number ORDER BY 1`)).toEqual([
    { number: 1, actors: '["helper"]' },
    { number: 2, actors: '["(outsider)"]' },
  ]);
});

test("a refill that the quota cuts short is never an answer", async () => {
  const { github, repo, context, synced, mark, tasksAt } = await setUpPast({
    github: { limits: { pointsPerHour: 30 } },
  });
  for (let count = 0; count < 250; count++) repo.seedIssue();
  await synced();
  github.configure({ limits: { pointsPerHour: 10 } });

  const refilling = sync(context({ token: github.userToken("helper") }), {});

  await expect(refilling).rejects.toThrow("Read 100 of 250");
  expect(query(context(), "SELECT 1 FROM items")).toHaveLength(100);
  expect(await tasksAt(mark())).toHaveLength(250);
});

test("a rename changes no task, and the new name finds the old name's journal", async () => {
  const { repo, context, synced, tasksAt } = await setUpPair();
  const before = await synced();
  const { env } = context();
  repo.rename("acme/renamed");
  const underOldName = await synced({ env });
  await synced();

  expect((await tasksAt(before)).map(({ id }) => id)).toEqual(["acme/app#1", "acme/app#2"]);
  expect((await diff(context({ env }), { from: before, to: underOldName })).tasks).toEqual([]);
  expect((await diff(context(), { from: before })).tasks).toEqual([]);
  expect(query(context({ env }), "SELECT state FROM states")).toEqual([{ state: "ready" }, { state: "blocked" }]);
});

test("another repository's journal in the same folder is not taken for this one's", async () => {
  const { github, synced, tasksAt } = await setUpPair();
  const before = await synced();
  github.createRepo("acme/app2").seedIssue();
  await synced({ repo: "acme/app2" });

  await expect(tasksAt(before, { repo: "acme/app2" })).rejects.toMatchObject({ code: "no-journal" });
});

test("a mirror that is set aside still answers for its time", async () => {
  const { context, synced, tasksAt, blocker, notices } = await setUpPair();
  const before = await synced();
  execute(context(), "UPDATE items SET value = '{'");
  blocker.close();
  const after = await synced();

  expect(notices).toEqual([expect.stringContaining("set-aside")]);
  expect(states(await tasksAt(before))).toEqual({ 1: "ready", 2: "blocked" });
  expect(states(await tasksAt(after))).toEqual({ 2: "ready" });
});

test("damage in the journal is not looked for on opening, and sets the file aside when a commit meets it", async () => {
  const { context, synced, blocker, notices, stateDir } = await setUpPair();
  await synced();
  const path = locate(context()).mirrorPath;
  const [{ rootpage }] = query(context(), "SELECT rootpage FROM sqlite_schema WHERE name = 'journal_by_number'");
  writeFileSync(path, readFileSync(path).fill(0xff, (rootpage - 1) * 4096, rootpage * 4096));
  await synced();
  expect(notices).toEqual([]);

  blocker.close();
  expect(states((await list(context(), {})).tasks)).toEqual({ 2: "ready" });
  await synced();

  expect(notices).toEqual([expect.stringContaining("set-aside")]);
  expect(readdirSync(stateDir).filter((name) => name.includes("set-aside"))).toHaveLength(1);
  expect(query(context(), "SELECT number FROM ready")).toEqual([{ number: 2 }]);
});

test("the shared copy has no journal and no text of the past, and a run on it begins a whole one", async () => {
  const { context, synced, tasksAt, task } = await setUpPair();
  task.edit({ body: "The password is swordfish" });
  await synced();
  task.edit({ body: "Nothing to see" });
  await synced();
  const stateDir = scratchFolder();
  const copy = locate(context({ stateDir })).mirrorPath;

  shareMirror(context(), copy);

  expect(readFileSync(locate(context()).mirrorPath, "latin1")).toContain("swordfish");
  expect(readFileSync(copy, "latin1")).not.toContain("swordfish");
  expect(query(context({ stateDir }), "SELECT id FROM moments UNION SELECT id FROM journal")).toEqual([]);
  expect(states(await tasksAt(await synced({ stateDir }), { stateDir }))).toEqual({ 1: "ready", 2: "blocked" });
});

test("processes that write at once leave a journal that replays to the tables", async () => {
  const { repo, cli, context, synced } = await setUpPair();
  await synced();
  const runs = [];
  for (let count = 0; count < 3; count++) {
    repo.openIssue();
    runs.push(cli(["sync"]));
  }

  expect((await Promise.all(runs)).map(({ exitCode }) => exitCode)).toEqual([0, 0, 0]);
  expect(await rebuild(context(), {})).toMatchObject({ items: 5, mended: 0 });
});

test.each([
  ["rows that are not JSON", "UPDATE items SET value = '{'", 2],
  [
    "a row that was changed",
    "UPDATE items SET value = json_set(value, '$.status', 'completed') WHERE key LIKE '%#1'",
    1,
  ],
  // Two items, and five rows of `meta`: repository, settings, insiders, members and linking.
  ["no tables", "DROP TABLE items; DROP TABLE meta; DROP TABLE verdicts", 7],
])("rebuild mends %s with no network, and adds no history", async (_, spoil, mended) => {
  const { github, context, synced, journalSize } = await setUpPair();
  await synced();
  const [answer, size] = [await list(context({ offline: true }), {}), journalSize()];
  execute(context(), spoil);
  github.reset();

  expect(await rebuild(context(), {})).toMatchObject({ items: 2, mended });

  expect(await list(context({ offline: true }), {})).toEqual(answer);
  expect(github.counters.requests).toBe(0);
  expect(journalSize()).toEqual(size);
  expect((await list(context(), {})).tasks).toEqual(answer.tasks);
});

test("rebuild makes a dropped view again, and says so", async () => {
  const { cli, context, synced } = await setUpPair();
  await synced();
  execute(context(), "DROP VIEW ready");

  expect((await cli(["rebuild"])).stdout).toContain("). Tables and views that were made again: ready.");
  expect(query(context(), "SELECT number FROM ready")).toEqual([{ number: 1 }]);
  expect((await cli(["rebuild"])).stdout).toContain("The tables already agreed with it.");
});

test("rebuild with no journal says so", async () => {
  const { context } = await setUpPast();

  await expect(rebuild(context(), {})).rejects.toMatchObject({ code: "no-journal" });
});
