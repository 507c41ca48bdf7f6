import { expect, test } from "vitest";
import { BOT } from "../../doors.ts";
import { backlogOf } from "./verdicts.ts";

const DAY = 24 * 60;
const FIX = [
  { number: 1 },
  { number: 2, kind: "pr", base: "release/2.x", body: "Closes #1" },
  { number: 3, body: "Blocked by #1" },
];

test("a fix merged into another branch keeps its issue in review until that is reopened", async () => {
  const { repo, run, task } = await backlogOf(FIX);
  await run();
  repo.item(2).merge();
  const { briefing } = await run();
  expect(briefing).toContain("#2 was merged into `release/2.x`; closing it makes #3 ready");
  expect(await run(3 * DAY)).toMatchObject({ ready: [], blocked: [3] });
  expect(await task(1)).toMatchObject({
    state: "in-review",
    reasons: [expect.stringContaining("#2"), expect.any(String)],
  });

  repo.item(1).close().reopen();
  expect(await run()).toMatchObject({ ready: [1], blocked: [3] });
});

test("under `done-branches` it also frees what waits on it", async () => {
  const { repo, run, task } = await backlogOf(FIX, { settings: 'done-branches: [develop, "release/*"]' });
  expect((await run()).blocked).toEqual([3]);
  repo.item(2).merge();
  expect(await run()).toMatchObject({ ready: [3], blocked: [] });
  expect((await task(1)).state).toBe("in-review");
  expect((await task(3)).blockedBy).toEqual([{ id: "acme/app#1", resolved: true, source: "text" }]);
});

test("it is found behind many other merges, by GitHub's link too, and not for an issue reopened before it", async () => {
  const merged = { kind: "pr", merged: true, base: "develop", closedDaysAgo: 9 };
  const { run } = await backlogOf([
    { number: 1 },
    { number: 2, reason: "reopened", closedDaysAgo: 15 },
    { number: 3, reason: "reopened", closedDaysAgo: 2 },
    { number: 4, ...merged, closes: [1] },
    { number: 5, ...merged, body: "Fixes #2, fixes #3" },
    ...Array.from({ length: 120 }, (_, at) => ({ number: 10 + at, kind: "pr", merged: true, closedDaysAgo: 3 })),
  ]);
  expect((await run()).ready).toEqual([3]);
});

test("a stranger's merged pull request closes only what it said when it was merged", async () => {
  const pull = { kind: "pr", author: "visitor", fork: true, merged: true, base: "develop" };
  const { repo, run } = await backlogOf([
    { number: 1 },
    { number: 2 },
    { number: 3, ...pull, body: "Closes #1" },
    { number: 4, ...pull },
  ]);
  repo.item(4).edit({ body: "Closes #2" }, { by: "visitor" });
  expect((await run()).ready).toEqual([2]);
});

test("a blocker that a bot dropped blocks until a person closes it again", async () => {
  const { repo, run } = await backlogOf([{ number: 1 }, { number: 2, blockedBy: [1] }]);
  await run();
  repo.item(1).close({ reason: "not_planned", by: BOT });
  const { blocked, briefing } = await run();
  expect(blocked).toEqual([2]);
  expect(briefing).toMatch(/Needs attention \(1\)\s+#2 is blocked by #1, which a bot closed as not planned/);
  expect((await run(3 * DAY)).blocked).toEqual([2]);

  repo.item(1).reopen().close({ reason: "not_planned" });
  expect(await run()).toMatchObject({ ready: [2], blocked: [] });
});

test("a bot that completes a blocker, or a trusted one that drops it, resolves it", async () => {
  const { run } = await backlogOf(
    [
      { number: 1, state: "closed", closedBy: BOT },
      { number: 2, state: "closed", reason: "not_planned", closedBy: "planner[bot]" },
      { number: 3, blockedBy: [1, 2] },
    ],
    { settings: 'trusted: ["planner[bot]"]' },
  );
  expect((await run()).ready).toEqual([3]);
});

test("work that has not moved for 30 days needs attention, unless its pull request has", async () => {
  const { repo, run } = await backlogOf([
    { number: 1, assignees: ["maintainer"] },
    { number: 2, assignees: ["maintainer"] },
    { number: 3, kind: "pr", draft: true, closes: [2] },
  ]);
  expect((await run()).briefing).not.toContain("Needs attention");
  await run(9 * DAY);
  repo.item(3).push();
  const { briefing } = await run(2 * DAY);
  expect(briefing).toMatch(/Needs attention \(1\)\s+#1 is in progress, but has not moved since/);
});

test("the label `blocked` that readyq left behind under other settings holds nothing", async () => {
  const { repo, run } = await backlogOf([{ number: 1 }, { number: 2, blockedBy: [1] }]);
  await run();
  repo.setFile(".github/readyq.yml", "labels: { blocked: stuck }");
  repo.item(1).close();
  expect((await run()).ready).toEqual([2]);
});
