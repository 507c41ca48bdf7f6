import { describe, expect, test } from "vitest";
import { setUp } from "../../doors.ts";
import { seedMany, writeLines } from "./published.ts";

const HOUR = 3_600_000;
const DEFAULT_INPUTS = { maxWrites: undefined, writesPerMinute: undefined };

const busiest = (writes, span) =>
  Math.max(...writes.map((write) => writes.filter(({ at }) => at >= write.at && at < write.at + span).length));

/** A settled repository in which one change of every kind then falls due. */
async function everyKindDue() {
  const doors = await setUp();
  const { github, repo, warm } = doors;
  const [blocker, taken, other] = seedMany(repo, 3);
  repo.seedIssue({ blockedBy: [blocker] });
  repo.seedIssue({ blockedBy: [blocker], labels: ["P0"] });
  await warm();
  github.clock.advance(2 * HOUR);
  blocker.close();
  taken.addBlocker(other);
  github.reset();
  return doors;
}

describe.each(["warm", "cold"])("%s", (door) => {
  test("one write an hour shows the order, and pending-writes counts down", async () => {
    const { github, [door]: run } = await everyKindDue();
    const pending = [];

    for (let hour = 0; hour < 10; hour++) {
      pending.push((await run({ maxWrites: 1 })).pendingWrites);
      github.clock.advance(HOUR + 2000);
    }

    expect(writeLines(github)).toEqual([
      "removeLabels #2 ready",
      "removeLabels #1 ready",
      "updateComment #6",
      "addComment #5",
      "addLabels #5 ready",
      "addComment #4",
      "addLabels #4 ready",
      "removeLabels #5 blocked",
      "removeLabels #4 blocked",
      "addLabels #2 blocked",
    ]);
    expect(pending).toEqual([9, 8, 7, 6, 5, 4, 3, 2, 1, 0]);
  });

  test.each([10, 400])(
    "with max-writes %i spent, a task that becomes blocked still loses its label",
    async (maxWrites) => {
      const { github, repo, [door]: run } = await setUp();
      const [task, blocker] = seedMany(repo, maxWrites + 20);
      await run({ maxWrites });
      expect(task.labels()).toEqual(["ready"]);

      task.addBlocker(blocker);
      await run({ maxWrites });

      expect(task.labels()).toEqual([]);
      expect(github.writes.length).toBeLessThanOrEqual(maxWrites);
    },
  );

  test.each([
    [2, 1],
    [5, 4],
    [10, 9],
    [150, 135],
  ])("max-writes %i allows %i new writes, counting those of earlier runs in the hour", async (maxWrites, usable) => {
    const { github, repo, [door]: run } = await setUp();
    seedMany(repo, maxWrites + 20);
    await run({ maxWrites });
    github.clock.advance(HOUR / 2);

    const { warnings, pendingWrites } = await run({ maxWrites });
    expect(github.writes).toHaveLength(usable);
    expect(pendingWrites).toBeGreaterThan(0);
    expect(warnings).toEqual([expect.stringContaining(`max-writes: ${maxWrites}`)]);

    github.clock.advance(HOUR / 2 + 60_000);
    await run({ maxWrites });
    expect(github.writes).toHaveLength(Math.min(2 * usable, maxWrites + 26));
  });

  test("commit statuses count too", async () => {
    const { github, repo, [door]: run } = await setUp({ settings: "pull-requests: { status: true }" });
    for (let count = 0; count < 10; count++) repo.seedPull();

    await run({ maxWrites: 14 });
    await run({ maxWrites: 14 });

    expect(github.writes).toHaveLength(12);
  });

  test("no write is counted twice", async () => {
    const { repo, [door]: run } = await setUp({ settings: "pull-requests: { status: true }" });
    seedMany(repo, 20);
    repo.seedPull();

    for (const maxWrites of [12, 12, 29]) await run({ maxWrites });

    expect(await run({ maxWrites: 30 })).toMatchObject({ pendingWrites: 0, changes: [{ done: true }] });
  });

  test("writes-per-minute holds across runs", async () => {
    const { github, repo, [door]: run } = await setUp();
    seedMany(repo, 40);

    await run({ maxWrites: 19, writesPerMinute: 10 });
    await run({ writesPerMinute: 10 });

    expect(repo.labelled("ready")).toHaveLength(40);
    expect(busiest(github.writes, 60_000)).toBe(10);
  });

  test("the default inputs stay inside GitHub's limits until a large backlog is labelled", async () => {
    const { github, repo, [door]: run } = await setUp({ github: { limits: {} } });
    seedMany(repo, 520);

    const pending = [];
    for (const pause of [0, HOUR / 3, HOUR]) {
      github.clock.advance(pause);
      pending.push((await run(DEFAULT_INPUTS)).pendingWrites);
    }

    expect(pending).toEqual([166, 166, 0]);
    expect(busiest(github.writes, HOUR)).toBe(360);
    expect(busiest(github.writes, 60_000)).toBe(60);
    const turnedAway = github.requests.filter(({ isWrite, writes }) => isWrite && writes.length === 0);
    expect(turnedAway).toEqual([]);
  });
});

test.each([0, 900])("a run an hour and %i ms after the last one spends the budget as it comes free", async (late) => {
  const { github, repo, cold } = await setUp();
  seedMany(repo, 100);
  const inputs = { maxWrites: 45, writesPerMinute: 6 };
  await cold(inputs);
  github.clock.advance(github.writes[0].at + HOUR + late - github.clock.now());

  await cold(inputs);

  expect(github.writes).toHaveLength(80);
});

test("max-writes 0 writes nothing, and says how to change that", async () => {
  const { github, warm } = await setUp();

  expect((await warm({ maxWrites: 0 })).warnings).toEqual([expect.stringContaining("Raise it")]);
  expect(github.writes).toEqual([]);
});

test("a mirror counts the writes of a run that had none", async () => {
  const { github, repo, warm, cold } = await setUp();
  seedMany(repo, 30);
  await warm({ maxWrites: 10 });
  await cold({ maxWrites: 20 });

  await warm({ maxWrites: 28 });

  expect(github.writes).toHaveLength(25);
});

test("a run that GitHub's own limit stops sends nothing more, and the next goes on", async () => {
  const { github, repo, warm } = await setUp({ github: { limits: {} } });
  seedMany(repo, 100);

  const { pendingWrites, warnings, newlyReady } = await warm();

  expect(github.requests.at(-1).isWrite).toBe(true);
  expect({ pendingWrites, warnings }).toEqual({ pendingWrites: 26, warnings: [expect.stringContaining("rate limit")] });
  expect(newlyReady).toEqual(repo.labelled("ready"));
  github.clock.advance(120_000);
  expect((await warm()).newlyReady).toHaveLength(26);
});

test("the quota left to other workflows is spent only to take back a wrong ready label", async () => {
  const { github, repo, warm } = await everyKindDue();
  github.configure({ limits: {} });
  github.setRemaining(github.actionsToken(repo), { graphql: 150 });

  const { warnings, pendingWrites } = await warm();

  expect(writeLines(github)).toEqual(["removeLabels #2 ready"]);
  expect({ pendingWrites, warnings }).toEqual({ pendingWrites: 9, warnings: [expect.stringContaining("20%")] });
});

test("with max-writes spent, /blocked-by is still carried out, and other commands wait", async () => {
  const { github, repo, warm } = await setUp();
  const [task, blocker] = seedMany(repo, 80);
  await warm({ maxWrites: 50 });
  github.clock.advance(2000);
  blocker.comment("/prime");
  task.comment(`/blocked-by #${blocker.number}`);

  await warm({ maxWrites: 50 });

  expect(task.labels()).not.toContain("ready");
  expect([task.blockers().length, blocker.comments().length]).toEqual([1, 1]);
  expect(github.writes.length).toBeLessThanOrEqual(50);
});
