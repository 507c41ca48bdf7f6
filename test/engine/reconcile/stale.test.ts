import { describe, expect, test } from "vitest";
import { setUp } from "../../doors.ts";
import { seedMany } from "./published.ts";

const LATE_FEED = { lag: { events: 86_400_000 } };
const gainedReady = (github) =>
  github.writes
    .filter(({ kind, labels }) => kind === "addLabels" && labels.includes("ready"))
    .map(({ number }) => number);

describe("with a change that no list or feed shows yet, a task is not offered when", () => {
  test.each([
    ["it gained a native blocker", ({ task, other }) => task.addBlocker(other)],
    ["its parent did", ({ parent, other }) => parent.addBlocker(other)],
    ["its grandparent did", ({ grandparent, other }) => grandparent.addBlocker(other)],
    ["it gained a child", ({ task, other }) => other.setParent(task)],
    ["it moved under a blocked parent", ({ task, blocked }) => task.setParent(null).setParent(blocked)],
  ])("%s", async (_, change) => {
    const { github, repo, warm } = await setUp({ github: LATE_FEED });
    const [blocker, other, grandparent] = seedMany(repo, 3);
    const parent = repo.seedIssue({ parent: grandparent });
    const task = repo.seedIssue({ parent, blockedBy: [blocker] });
    const blocked = repo.seedIssue({ blockedBy: [other] });
    await warm();
    github.clock.advance(300_000);
    await warm();
    change({ task, parent, grandparent, other, blocked });
    blocker.close();
    github.reset();

    const { ready } = await warm();

    expect(gainedReady(github)).not.toContain(task.number);
    expect(task.comments()).toEqual([]);
    expect(ready).not.toContain(task.number);
  });
});

test("each of hundreds of offers from an earlier run's data is read again first", async () => {
  const { github, repo, warm } = await setUp({ github: LATE_FEED });
  const tasks = seedMany(repo, 250);
  await warm({ dryRun: true });
  github.clock.advance(300_000);
  for (const index of [50, 100, 101, 249]) tasks[index].addBlocker(tasks[0]);

  await warm();

  expect(repo.labelled("blocked")).toEqual([51, 101, 102, 250]);
  expect(gainedReady(github)).toHaveLength(246);
});

test("a blocker that reopens during a pause for writes-per-minute is noticed", async () => {
  const { github, repo, warm } = await setUp({ github: LATE_FEED, settings: "briefing: off" });
  const blocker = repo.seedIssue({ state: "closed" });
  seedMany(repo, 10);
  const task = repo.seedIssue({ blockedBy: [blocker] });
  const sleep = async (ms) => {
    if (ms > 30_000 && blocker.state === "closed") blocker.reopen();
    github.clock.advance(ms);
  };

  await warm({ writesPerMinute: 8 }, { sleep });

  expect(gainedReady(github)).not.toContain(task.number);
  expect(task.labels()).toEqual(["blocked"]);
});

test("minutes that pass at any request before the label's make the run read again", async () => {
  for (let slow = 1; ; slow++) {
    const { github, repo, cold } = await setUp({ github: LATE_FEED });
    const [task, blocker] = seedMany(repo, 2);
    let struck = false;
    github.afterRequest(({ index }) => {
      if (index !== slow || task.labels().length > 0) return;
      struck = true;
      task.addBlocker(blocker);
      github.clock.advance(180_000);
    });

    await cold();

    if (!struck) return expect(slow).toBeGreaterThan(8);
    expect(gainedReady(github), `slow request ${slow}`).toEqual([blocker.number]);
  }
});

test.each(["warm", "cold"])("the triggering issue is read by number before the lists show it (%s)", async (door) => {
  const { repo, [door]: run } = await setUp({ github: { lag: { issues: 600_000 } }, settings: "briefing: off" });
  repo.seedIssue();
  await run();
  const task = repo.openIssue({ body: "Blocked by #1" });

  await run({ numbers: [task.number] });

  expect(task.labels()).toEqual(["blocked"]);
});

describe("settle", () => {
  test("is waited out within the run, after the other writes", async () => {
    const { github, repo, warm } = await setUp();
    const old = repo.seedIssue();
    const task = repo.openIssue();
    const opened = Date.parse(task.updatedAt);

    expect((await warm()).newlyReady).toEqual([old.number, task.number]);

    const [first, second] = github.writes.filter(({ kind }) => kind === "addLabels");
    expect(second.at - opened).toBeGreaterThanOrEqual(30_000);
    expect(first.number).toBe(old.number);
  });

  test("catches a native blocker that is added meanwhile", async () => {
    const { github, repo, warm } = await setUp({ github: LATE_FEED });
    const blocker = repo.seedIssue();
    await warm();
    const task = repo.openIssue();
    const sleep = async (ms) => {
      github.clock.advance(ms);
      if (task.blockers().length === 0) task.addBlocker(blocker);
    };

    await warm({}, { sleep });

    expect(gainedReady(github)).toEqual([blocker.number]);
    expect(task.labels()).toEqual(["blocked"]);
  });

  test("holds a run for five minutes at most while new issues keep coming", async () => {
    const { github, repo, warm } = await setUp();
    const first = repo.openIssue();
    let slept = 0;
    const sleep = async (ms) => {
      slept += ms;
      for (let left = ms; left > 0; left -= 10_000) {
        github.clock.advance(Math.min(left, 10_000));
        repo.openIssue();
      }
    };

    await warm({}, { sleep });

    expect(first.labels()).toEqual(["ready"]);
    expect(slept).toBeLessThanOrEqual(305_000);
  });

  test("is not waited for in a dry run", async () => {
    const { repo, warm } = await setUp();
    repo.openIssue();
    const sleeps = [];

    const { ready } = await warm({ dryRun: true }, { sleep: async (ms) => void sleeps.push(ms) });

    expect({ ready, sleeps }).toEqual({ ready: [], sleeps: [] });
  });
});
