import { describe, expect, test } from "vitest";
import { BOT, setUp } from "../../doors.ts";
import { seedMany, stickies, writeLines } from "./published.ts";

test("creates its labels with a colour and a description, and leaves one that exists as it is", async () => {
  const { repo, warm } = await setUp();
  repo.createLabel("Blocked", { color: "123456", description: "Ours" });
  const task = repo.seedIssue({ blockedBy: [repo.seedIssue()] });

  await warm();

  expect(repo.labels()).toEqual([
    { name: "Blocked", color: "123456", description: "Ours" },
    { name: "ready", color: "0e8a16", description: "Nothing blocks this and nobody is on it (readyq)" },
    { name: "readyq", color: "0052cc", description: "Holds the queue briefing (readyq)" },
  ]);
  expect(task.labels()).toEqual(["Blocked"]);
});

test("moves only its own labels, and keeps one that is added while it writes", async () => {
  const { github, repo, warm } = await setUp();
  const blocker = repo.seedIssue({ labels: ["bug"] });
  const task = repo.seedIssue({ labels: ["P1"], blockedBy: [blocker] });
  await warm();
  blocker.close();
  github.beforeRequest(({ isWrite }) => isWrite && task.label("docs"));

  await warm();

  expect(blocker.labels()).toEqual(["bug"]);
  expect(task.labels().toSorted()).toEqual(["P1", "docs", "ready"]);
});

test("makes a label again that was deleted", async () => {
  const { repo, warm } = await setUp();
  const task = repo.seedIssue();
  await warm();
  repo.deleteLabel("ready");

  await warm();

  expect(task.labels()).toEqual(["ready"]);
});

describe.each(["warm", "cold"])("%s", (door) => {
  test("a blocked label set by hand stays through a blocker's coming and going, until a person removes it", async () => {
    const { github, repo, [door]: run } = await setUp();
    const task = repo.seedIssue();
    await run();
    task.label("blocked");
    await run();
    expect(task.labels()).toEqual(["blocked"]);

    github.clock.advance(60_000);
    const blocker = repo.openIssue();
    task.addBlocker(blocker);
    await run();
    blocker.close();
    await run();
    expect(task.labels()).toEqual(["blocked"]);

    task.unlabel("blocked");
    await run();
    expect(task.labels()).toEqual(["ready"]);
  });

  test("a person's blocked label from when the blocker was open goes with the blocker", async () => {
    const { repo, [door]: run } = await setUp();
    const task = repo.seedIssue({ labels: ["blocked"], blockedBy: [repo.seedIssue({ state: "closed" })] });

    await run();

    expect(task.labels()).toEqual(["ready"]);
  });

  test("a closed item loses its state labels only within 30 days", async () => {
    const { repo, [door]: run } = await setUp();
    const closed = (closedDaysAgo) => ({
      state: "closed",
      daysAgo: 90,
      closedDaysAgo,
      labels: ["bug", { name: "ready", by: BOT, daysAgo: 80 }],
    });
    const items = [repo.seedIssue(closed(29)), repo.seedPull(closed(29)), repo.seedIssue(closed(31))];

    await run();

    expect(items.map((item) => item.labels())).toEqual([["bug"], ["bug"], ["bug", "ready"]]);
  });

  test("a second run sends no write, with every kind of write turned on", async () => {
    const settings = `
      labels: { in-review: review, closed: done, held: paused }
      comments: all
      pull-requests: { status: true }`;
    const { github, repo, [door]: run } = await setUp({ settings });
    const [blocker, reviewed] = seedMany(repo, 2);
    repo.seedIssue({ blockedBy: [blocker] });
    repo.seedIssue({ labels: ["on-hold"] });
    repo.seedIssue({ state: "closed" });
    repo.seedIssue({ labels: ["blocked"], blockedBy: [5] });
    repo.openPull({ closes: [reviewed], body: "Depends on #1" });
    expect((await run()).pendingWrites).toBe(0);

    for (const pause of [0, 2 * 3_600_000, 25 * 3_600_000]) {
      github.clock.advance(pause);
      github.reset();
      expect((await run()).changes).toEqual([]);
      expect(github.requests.filter(({ isWrite }) => isWrite)).toEqual([]);
    }
  });
});

test("a label that two states share stays on through the change from one to the other", async () => {
  const settings = "labels: { ready: [ready, agent], in-progress: taken, in-review: taken }\nbriefing: off";
  const { github, repo, warm } = await setUp({ settings });
  const task = repo.seedIssue();
  await warm();
  expect(task.labels()).toEqual(["agent", "ready"]);
  task.assign("maintainer");
  await warm();
  expect(task.labels()).toEqual(["taken"]);

  repo.openPull({ closes: [task] });
  github.reset();
  await warm();

  expect(writeLines(github)).toEqual(["addComment #2", "addLabels #2 taken"]);
});

test("ready-limit labels the top of the queue, and the outputs list all of it", async () => {
  const { repo, warm } = await setUp({ settings: "ready-limit: 2" });
  const [first, , , last] = seedMany(repo, 4);
  expect(await warm()).toMatchObject({ ready: [1, 2, 3, 4], newlyReady: [1, 2] });

  last.label("P0");
  const { changes } = await warm();
  expect(repo.labelled("ready")).toEqual([1, 4]);
  expect(changes[0]).toMatchObject({ id: "acme/app#2", why: expect.stringContaining("first 2 (ready-limit)") });

  first.close();
  await warm();
  expect(repo.labelled("ready")).toEqual([2, 4]);
});

test("a dry run writes nothing, and plans what the real run then does", async () => {
  const { github, repo, warm } = await setUp();
  const blocker = repo.seedIssue();
  repo.seedIssue({ blockedBy: [blocker] });
  await warm();
  blocker.close();
  github.reset();

  const dry = await warm({ dryRun: true });

  expect(github.requests.filter(({ isWrite }) => isWrite)).toEqual([]);
  expect(dry).toMatchObject({ pendingWrites: 5, newlyReady: [], ready: [2] });
  expect((await warm()).changes).toEqual(dry.changes.map((change) => ({ ...change, done: true })));
});

describe("a ready label that people had been applying", () => {
  test.each([
    ["adopt: true", { ready: [2], unblocked: [] }],
    ["labels: { ready: unblocked }", { ready: [1], unblocked: [2] }],
  ])("stops all writes until the settings say %s", async (line, expected) => {
    const { github, repo, warm } = await setUp();
    repo.seedIssue({ labels: ["Ready"], blockedBy: [] }).addBlocker(repo.seedIssue());

    const { withheld, pendingWrites } = await warm();
    expect(withheld).toContain(line);
    expect(pendingWrites).toBeGreaterThan(0);
    expect(github.writes).toEqual([]);

    repo.setFile(".github/readyq.yml", line);
    await warm();
    expect({ ready: repo.labelled("ready"), unblocked: repo.labelled("unblocked") }).toEqual(expected);
  });

  test.each(["auto", "off"])("is not one first applied after readyq began (briefing: %s)", async (issue) => {
    const { github, repo, cold } = await setUp({ repo: { labels: ["ready"] }, settings: `briefing: ${issue}` });
    const task = repo.seedIssue({ blockedBy: [repo.seedIssue()] });
    await cold();
    github.clock.advance(5000);
    task.label("ready");

    expect((await cold()).withheld).toBeNull();
    expect(task.labels()).toEqual(["blocked"]);
  });

  test("stays adopted when the briefing moves to another issue", async () => {
    const { repo, cold } = await setUp({ settings: "adopt: true" });
    repo.seedIssue({ labels: ["ready"] });
    const board = repo.seedIssue();
    await cold();
    repo.setFile(".github/readyq.yml", `briefing: ${board.number}`);

    expect((await cold()).withheld).toBeNull();
    expect((await cold()).withheld).toBeNull();
    expect(stickies(board, "queue")).toHaveLength(1);
  });
});

test("only the first account in runs-as writes, and a new writer takes over the former one's work", async () => {
  const { github, repo, cold, queueIssue } = await setUp();
  const blocker = repo.seedIssue();
  const task = repo.seedIssue({ blockedBy: [blocker] });
  await cold();
  blocker.close();
  github.reset();
  const asPerson = { token: github.userToken("maintainer") };

  const { withheld, pendingWrites } = await cold({}, asPerson);
  expect(pendingWrites).toBe(5);
  repo.setFile(".github/readyq.yml", /runs-as: .*/.exec(withheld)[0]);
  expect((await cold()).withheld).toContain("only maintainer writes here");
  expect(github.writes).toEqual([]);

  await cold({}, asPerson);
  expect(task.labels()).toEqual(["ready"]);
  expect(repo.labelled("readyq")).toHaveLength(1);
  expect(queueIssue().comments()).toHaveLength(1);
});

test("an archived repository gets a report and no write", async () => {
  const { github, repo, warm } = await setUp();
  repo.seedIssue();
  repo.configure({ archived: true });

  expect(await warm()).toMatchObject({ ready: [1], withheld: expect.stringContaining("archived") });
  expect(github.requests.filter(({ isWrite }) => isWrite)).toEqual([]);
});
