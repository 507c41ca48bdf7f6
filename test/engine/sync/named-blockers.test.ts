import { expect, test } from "vitest";
import { backlogOf } from "./verdicts.ts";

const DAY = 24 * 60;

test("an unlinked blocker blocks the task and its children, is quoted, and ends when it is struck", async () => {
  const { repo, run, task } = await backlogOf([
    { number: 1, body: "Blocked on legal review by @counsel." },
    { number: 2, parent: 1 },
  ]);
  const first = await run();
  expect(first).toMatchObject({ ready: [], blocked: [1, 2], warnings: [] });
  expect(first.briefing).toMatch(
    /Needs attention \(1\)\s+#1 is blocked because its body says `Blocked on legal review/,
  );
  expect(first.briefing).not.toContain("@counsel");
  expect((await task(1)).blockedBy).toEqual([{ id: null, resolved: false, source: "text" }]);
  expect((await task(2)).reasons[0]).toMatch(/^Its parent #1 is blocked because its body says `Blocked on legal/);

  repo.item(1).edit({ body: "~~Blocked on legal review.~~" });
  expect(await run()).toMatchObject({ ready: [2], blocked: [] });
  expect(repo.labelled("blocked")).toEqual([]);
});

test("`unlinked-blockers: hint` only shows the line, and names that resolve still link", async () => {
  const { run, task } = await backlogOf(
    [
      { number: 1, title: "T001: Add the table", body: "Blocked on legal review" },
      { number: 2, body: "Blocked by T001" },
    ],
    { settings: "unlinked-blockers: hint" },
  );
  expect(await run()).toMatchObject({ ready: [1], blocked: [2], warnings: [] });
  expect((await task(1)).hints).toEqual(["Blocked on legal review"]);
});

test("a stranger's unlinked blocker is never quoted", async () => {
  const { run, task } = await backlogOf([{ number: 1, author: "visitor", body: "Blocked on PLANTED words" }]);
  const { briefing } = await run();
  expect(JSON.stringify([briefing, await task(1)])).not.toContain("PLANTED");
});

test("a plan's id finds its issue, open or closed, and goes on finding it long after that has closed", async () => {
  const { repo, run, task } = await backlogOf([
    { number: 1, title: "[T001] Add the table", state: "closed", closedDaysAgo: 25 },
    { number: 2, title: "Task 002 - Add the endpoint" },
    { number: 3, title: "Add the screen", body: "## Dependencies\n\n- T001\n- Task 2" },
    { number: 4, title: "T0021: Something else" },
    ...Array.from({ length: 8 }, (_, at) => ({ number: 10 + at, state: "closed", closedDaysAgo: 2 })),
  ]);
  expect(await run()).toMatchObject({ ready: [2, 4], blocked: [3] });
  expect((await task(3)).blockedBy.map(({ id, resolved }) => [id, resolved])).toEqual([
    ["acme/app#1", true],
    ["acme/app#2", false],
  ]);

  repo.item(2).close();
  repo.item(4).close();
  expect((await run()).ready).toEqual([3]);
  await run(DAY / 2);
  repo.openIssue({ number: 30, body: "Blocked by T0021" });
  expect((await run(DAY / 4)).ready).toEqual([3, 30]);
  expect((await run(3 * DAY)).ready).toEqual([3, 30]);
});

test("a sibling is meant first; several others that fit leave the task blocked, and are named", async () => {
  const { run, task } = await backlogOf([
    { number: 1 },
    { number: 2 },
    { number: 3, parent: 1, title: "T001 Billing table", state: "closed" },
    { number: 4, parent: 2, title: "T001 Search index" },
    { number: 5, parent: 1, body: "Depends on T001" },
    { number: 6, parent: 2, body: "Depends on T001" },
    { number: 7, body: "Depends on T001" },
  ]);
  expect(await run()).toMatchObject({ ready: [4, 5], blocked: [6, 7] });
  expect((await task(7)).reasons[0]).toContain("could mean any of #3 and #4");
});

test("a task's number that no title has is a sibling's issue number, unless it could be a place in the plan", async () => {
  const { run, task } = await backlogOf([
    { number: 1 },
    { number: 2, title: "Add the table", parent: 1, state: "closed" },
    { number: 214, title: "Add the index", state: "closed" },
    { number: 215, title: "Add the endpoint", parent: 1, state: "closed" },
    { number: 216, title: "Add the screen", parent: 1, body: "Depends on Task 215" },
    { number: 217, parent: 1, body: "Depends on Task 216" },
    { number: 218, parent: 1, body: "Depends on Task 214" },
    { number: 219, parent: 1, body: "Depends on Task 2" },
  ]);
  expect(await run()).toMatchObject({ ready: [216], blocked: [217, 218, 219] });
  expect((await task(217)).blockedBy.map(({ id }) => id)).toEqual(["acme/app#216"]);
});

test("a whole title links, and a package under Dependencies costs no request", async () => {
  const { repo, run, cold, github } = await backlogOf([
    { number: 1, title: "Add the tile cache" },
    { number: 2, body: "## Dependencies\n\n- image-codec 3.2" },
    { number: 3, state: "closed" },
  ]);
  await run();
  github.reset();
  const { requests } = await cold();
  repo.item(2).edit({ body: "No dependencies." });
  github.clock.advance(600_000);
  // The briefing's marker notes the names that are in use, so this run edits it.
  await run();
  expect((await cold()).requests).toBe(requests);

  repo.item(2).edit({ body: "## Dependencies\n\n- Add the tile cache." });
  expect(await run()).toMatchObject({ ready: [1], blocked: [2] });
  repo.item(1).close();
  expect((await run()).ready).toEqual([2]);
  expect(repo.labelled("blocked")).toEqual([]);
});

test("a stranger cannot free or hold a task by choosing a title", async () => {
  const { run } = await backlogOf([
    { number: 1, body: "Blocked on legal review" },
    { number: 2, title: "Legal review", author: "visitor", state: "closed" },
    { number: 3, body: "## Dependencies\n\n- Node 22" },
    { number: 4, title: "Node 22", author: "visitor" },
  ]);
  expect(await run()).toMatchObject({ ready: [3], blocked: [1] });
});

test("an insider's comment blocks until a later one ends it, and bots' comments say nothing", async () => {
  const { repo, run, task } = await backlogOf([
    { number: 1 },
    { number: 2 },
    { number: 3, comments: [{ body: "Blocked by #1", by: "github-actions[bot]" }] },
    { number: 4, kind: "pr", author: "renovate[bot]" },
  ]);
  expect((await run()).ready).toEqual([1, 2, 3]);
  repo.item(2).comment("Looked into it.\n\nBlocked by #1, same table.", { by: "helper" });
  repo.item(4).comment("Blocked by #1");
  expect((await run()).blocked).toEqual([2]);
  expect(repo.labelled("blocked")).toEqual([2, 4]);
  expect((await task(2)).reasons[0]).toContain("written in a comment on #2");

  repo.item(2).comment("No longer blocked by #1", { by: "visitor" });
  expect((await run()).blocked).toEqual([2]);
  repo.item(2).comment("No longer blocked by #1");
  expect((await run()).ready).toEqual([1, 2, 3]);
  expect(repo.labelled("blocked")).toEqual([4]);
});

test("a parent's order counts for a child that an outsider wrote, and says where it is written", async () => {
  const { run, task } = await backlogOf([
    { number: 1, body: "## Sub-issues\n\n- #2 storage\n- #3 screen (requires #2)" },
    { number: 2 },
    { number: 3, author: "planner[bot]", labels: ["accepted"] },
  ]);
  expect(await run()).toMatchObject({ ready: [2], blocked: [3] });
  expect((await task(3)).reasons[0]).toContain("written in the list of children of #1");
});

test.each(["merge", "close"])("a pull request waits for the one that it is based on, until its %s", async (end) => {
  const { repo, run } = await backlogOf([
    { number: 1, kind: "pr" },
    { number: 2, kind: "pr", body: "Based on #1." },
  ]);
  await run();
  expect(repo.labelled("blocked")).toEqual([2]);
  repo.item(1)[end]();
  await run();
  expect(repo.labelled("blocked")).toEqual([]);
});
