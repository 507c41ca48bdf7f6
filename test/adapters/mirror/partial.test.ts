import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { Mirror, MirrorReloaded } from "../../../src/adapters/mirror/mirror.ts";
import { withAuthor } from "../../../src/engine/claims/refresh-task.ts";
import { closeTask } from "../../../src/verbs/work/close.ts";
import { locate } from "../../../src/engine/session/context.ts";
import { setUp } from "../../doors.ts";
import { query } from "../../engine/sync/mirror-file.ts";

const MINUTE = 60_000;

/** #1 is ready, #2 waits on it, and #3 and #4 have nothing to do with either. */
async function synced(options = {}) {
  const doors = await setUp(options);
  const { repo, github, cli, context, stateDir } = doors;
  const issues = [repo.seedIssue(), repo.seedIssue({ body: "Blocked by #1" }), repo.seedIssue(), repo.seedIssue()];
  const json = async (...args) => {
    github.clock.advance(2000);
    return (await cli([...args, "--json"], { env: { READYQ_AGENT: "ada" } })).json();
  };
  await json("sync");
  /** Changes the file behind readyq's back, in a way that leaves its assessment standing. */
  function tamper(sql) {
    const db = new Database(locate(context()).mirrorPath);
    db.exec(`CREATE TEMP TABLE kept AS SELECT * FROM memos; ${sql}; INSERT OR IGNORE INTO memos SELECT * FROM kept`);
    db.close();
  }
  return {
    ...doors,
    issues,
    json,
    tamper,
    ready: async () => (await json("ready")).tasks.map(({ number }) => number),
    setAside: () => readdirSync(stateDir).filter((name) => name.includes("set-aside")),
  };
}

const spoil = (number) => `UPDATE items SET value = '{' WHERE key = 'acme/app#${number}'`;
/** A sync compares the hundred newest items with the mirror's, so these push the first ones off that page. */
async function pushedDown(doors) {
  for (let more = 0; more < 110; more++) doors.repo.openIssue();
  doors.github.clock.advance(120 * MINUTE);
  await doors.json("sync");
  doors.github.clock.advance(120 * MINUTE);
  await doors.json("sync");
  return doors;
}

test("commands on one task, and lists with no change, load no item that has nothing to do with them", async () => {
  const { json, tamper, setAside } = await pushedDown(await synced());
  tamper(spoil(4));

  expect((await json("ready")).total).toBe(113);
  expect((await json("prime")).text).toContain("## Ready");
  expect(await json("show", "2")).toMatchObject({ state: "blocked" });
  expect(await json("claim", "1")).toMatchObject({ state: "in-progress", blocks: ["acme/app#2"] });
  const verbs = [
    ["plan", "1", "--body", "Write it"],
    ["check", "1", "1"],
    ["note", "1", "--body", "Half done."],
    ["renew", "1"],
  ];
  for (const args of [...verbs, ["prime", "1"]]) expect(await json(...args)).not.toHaveProperty("error");
  expect(setAside()).toEqual([]);

  await json("sync");
  expect(setAside()).toHaveLength(1);
});

test("a claim and a note on one task reach the journal and the views", async () => {
  const { json, context } = await synced();
  await json("claim", "1");
  await json("note", "1", "--body", "Half done.");

  expect(query(context(), "SELECT state FROM states WHERE number = 1")).toEqual([
    { state: "ready" },
    { state: "in-progress" },
  ]);
  expect(query(context(), "SELECT number FROM ready")).toEqual([{ number: 3 }, { number: 4 }]);
  expect(query(context(), "SELECT patch FROM journal ORDER BY id DESC LIMIT 1")[0].patch).toContain("Half done.");
});

test("damage that shows only when a blocker is loaded sets the file aside, and the answer is right", async () => {
  const { json, tamper, setAside } = await pushedDown(await synced());
  tamper(spoil(1));

  expect(await json("show", "2")).toMatchObject({
    state: "blocked",
    reasons: [expect.stringContaining("which is open")],
  });
  expect(setAside()).toHaveLength(1);
});

const UNREAD = `UPDATE meanings SET value = '{"body":{}}' WHERE item = 'acme/app#2'`;

test("a body is not parsed again until it changes", async () => {
  const { json, tamper, issues } = await synced();
  tamper(UNREAD);
  expect((await json("sync")).counts.blocked).toBe(0);

  issues[1].edit({ body: "Blocked by #3" });
  expect((await json("sync")).counts.blocked).toBe(1);
});

test("what another build has stored about bodies and verdicts is dropped", async () => {
  const { json, tamper, ready } = await synced();
  const otherBuild = `${UNREAD}; UPDATE verdicts SET state = 'ready';
    UPDATE memos SET value = replace(value, 'source', 'other');
    UPDATE meta SET value = replace(value, 'source', 'other') WHERE key = 'evaluation'`;

  tamper(otherBuild);
  expect((await json("ready", "--offline")).total).toBe(3);
  expect(await ready()).toEqual([1, 3, 4]);
  tamper(otherBuild);
  expect(await json("show", "2")).toMatchObject({ state: "blocked" });
});

test("new settings drop what was stored, for a list and for one task", async () => {
  const { json, ready, repo, issues } = await synced();
  issues[2].edit({ body: "Gummed up by #1" });
  issues[3].edit({ body: "Snagged by #1" });
  expect(await ready()).toEqual([1, 3, 4]);

  repo.setFile(".github/readyq.yml", "phrases: { blockedBy: [gummed up by] }");
  expect(await ready()).toEqual([1, 4]);
  repo.setFile(".github/readyq.yml", "phrases: { blockedBy: [snagged by] }");
  expect(await json("show", "4")).toMatchObject({ state: "blocked" });
});

test("a deferral with no readable date is still one when its meaning comes from the mirror", async () => {
  const { json, issues } = await synced();
  issues[2].edit({ body: "Deferred until 03/04/2031" });
  for (const _ of ["parsed", "stored"]) expect((await json("sync")).counts.held).toBe(1);
});

test("the stored answers end with a lease, and when work turns idle", async () => {
  const { json, ready, github, repo } = await synced();
  repo.openIssue().assign("maintainer");
  github.clock.advance((30 * 24 - 3) * 60 * MINUTE);
  await json("claim", "3", "--agent", "bo");
  await json("sync");
  expect(await ready()).toEqual([1, 4]);

  github.clock.advance(120 * MINUTE);
  expect(await ready()).toEqual([3, 1, 4]);
  const before = (await json("prime")).text;
  github.clock.advance(120 * MINUTE);
  expect(before).not.toMatch(/Needs attention[^]*?#5 is in progress, but/);
  expect((await json("prime")).text).toMatch(/Needs attention[^]*?#5 is in progress, but/);
});

test("an agent with a claim gets its own section, which the stored briefing lacks", async () => {
  const { json } = await synced();
  await json("claim", "3");
  await json("sync");
  expect((await json("prime")).text).toContain("## Your task");
  expect((await json("prime", "--agent", "bo")).text).not.toContain("## Your task");
});

test.each([["show", "3"], ["ready"], ["prime"]])(
  "a fault at any request of %s leaves no false ready",
  async (...args) => {
    for (let at = 0; ; at++) {
      const { github, json, ready, issues, context } = await synced();
      issues[3].edit({ body: "Blocks #3" });
      github.reset();
      github.fail("502", { at, times: Infinity });
      const answer = await json(...args);
      const struck = github.requests.some(({ status }) => status === 502);
      github.clearFaults();

      const tasks = answer.error ? [] : (answer.tasks ?? [answer]);
      expect(tasks.filter(({ number, state }) => number === 3 && state === "ready")).toEqual([]);
      expect(await json("show", "3")).toMatchObject({ state: "blocked" });
      expect(query(context(), "SELECT number FROM ready WHERE number = 3")).toEqual([]);
      expect(await ready()).toEqual([1, 4]);
      if (!struck) return expect(at).toBeGreaterThan(3);
    }
  },
);

test.each([
  ["a change", ({ issues }) => issues[0].label("P1")],
  ["other settings", ({ repo }) => repo.setFile(".github/readyq.yml", "ready-limit: 0\nassigned: ready")],
])("another process may store %s while a command on one task is under way", async (_, change) => {
  const doors = await synced();
  const { github, json, ready, issues } = doors;
  issues[3].edit({ body: "Blocks #3" });

  const slow = json("show", "3");
  change(doors);
  const answers = await Promise.all([slow, json("sync"), json("claim", "1"), json("show", "3")]);

  expect(answers.map(({ state }) => state)).toEqual(["blocked", undefined, "in-progress", "blocked"]);
  github.clock.advance(MINUTE);
  expect(await ready()).toEqual([4]);
  expect(await json("rebuild")).toMatchObject({ mended: 0 });
});

function toVersion1(path) {
  const db = new Database(path);
  db.exec(`DROP TRIGGER item_added; DROP TRIGGER item_changed; DROP TRIGGER item_dropped; DROP INDEX verdicts_claimed;
    DROP TABLE meanings; DROP TABLE ties; DROP TABLE memos; PRAGMA user_version = 1`);
  db.close();
}

test("a version 1 file that cannot be written still answers", async () => {
  const { json, context, ready, issues } = await synced();
  const { mirrorPath } = locate(context());
  toVersion1(mirrorPath);
  // SQLite only reads a file whose write version it does not know, even for root.
  writeFileSync(mirrorPath, readFileSync(mirrorPath).fill(3, 18, 19));

  expect(await json("show", "2", "--offline")).toMatchObject({ state: "blocked" });
  issues[0].close();
  expect(await ready()).toEqual([2, 3, 4]);
});

test("an item that a running earlier release adds to a migrated file is not overlooked", async () => {
  const { json, context, repo, github } = await synced();
  repo.openIssue({ body: "Blocks #3" });
  const { mirrorPath } = locate(context());
  for (let runs = 0; runs < 2; runs++) {
    github.clock.advance(120 * MINUTE);
    await json("sync");
  }
  const db = new Database(mirrorPath);
  db.exec(`CREATE TEMP TABLE kept AS SELECT * FROM memos;
    CREATE TEMP TABLE added AS SELECT * FROM items WHERE key = 'acme/app#5';
    DELETE FROM items WHERE key = 'acme/app#5'; DELETE FROM ties WHERE item = 'acme/app#5';
    REPLACE INTO memos SELECT * FROM kept; INSERT INTO items SELECT * FROM added`);
  expect(db.prepare("SELECT key FROM memos").pluck().all()).toEqual(["grammar"]);
  db.close();
  expect(await json("show", "3")).toMatchObject({ state: "blocked" });
});

test("a closing reaches the mirror although another process syncs meanwhile", async () => {
  const { json, context, github, warm } = await synced();
  await warm();
  await json("claim", "1");
  const own = context({ token: github.userToken("maintainer") });
  await withAuthor(
    own,
    "ada",
    async (session, author) => {
      await json("ready");
      await closeTask(session, "1", author, { summary: "Done" });
      expect(session.isNearby).toBe(true);
    },
    "close",
  );
  expect((await json("ready", "--offline")).tasks.map(({ number }) => number)).toEqual([2, 3, 4]);
});

test("a version 1 file is migrated by a command on one task, and keeps its journal", async () => {
  const { json, context, setAside } = await synced();
  toVersion1(locate(context()).mirrorPath);
  const journal = query(context(), "SELECT * FROM journal");
  expect((await json("list", "--as-of", "now")).total).toBe(4);

  expect(await json("show", "2")).toMatchObject({ state: "blocked" });

  expect(query(context(), "SELECT * FROM journal")).toEqual(journal);
  expect(query(context(), "SELECT count(*) AS kept FROM meanings")).toEqual([{ kept: 4 }]);
  expect(setAside()).toEqual([]);
});

test("a partial mirror reads on past another process's commit, unless that judged items by other settings", async () => {
  const { json, context, issues, repo } = await synced();
  const mirror = Mirror.open(locate(context()).mirrorPath, () => {}, undefined, true);
  mirror.record({ meta: { stale: [] } });

  issues[2].edit({ title: "Renamed" });
  await json("show", "3");
  expect(mirror.items.get("acme/app#3").title).toBe("Renamed");

  repo.setFile(".github/readyq.yml", "assigned: ready");
  await json("sync");
  expect(() => mirror.items.get("acme/app#4")).toThrow(MirrorReloaded);
  expect(mirror).toMatchObject({ partial: false, meta: { settings: { assigned: "ready" } } });
  mirror.close();
});
