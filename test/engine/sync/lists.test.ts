import { expect, test } from "vitest";
import { BOT, setUp } from "../../doors.ts";

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

test("the last of an issue's 100 labels, and the repository's labels past the first page, are read", async () => {
  const { github, repo, warm } = await setUp();
  const held = repo.seedIssue({ labels: [...times(99, (index) => `area-${index}`), "on-hold"] });
  repo.seedIssue({ labels: times(50, (index) => `team-${index}`) });
  await warm();
  github.reset();

  expect((await warm()).ready).not.toContain(held.number);
  expect(github.writeLog()).toEqual([]);
});

test.each([0, 119])("one open blocker at place %i among 120 is found", async (place) => {
  const { repo, warm } = await setUp();
  const blockers = times(120, (index) => repo.seedIssue({ state: index === place ? "open" : "closed" }));
  const task = repo.seedIssue({ blockedBy: blockers });
  expect((await warm()).blocked).toEqual([task.number]);

  blockers[place].close();

  expect((await warm()).ready).toEqual([task.number]);
});

test("an open child in another repository is found behind 100 closed ones", async () => {
  const { github, repo, warm } = await setUp();
  const epic = repo.seedIssue();
  times(100, () => repo.seedIssue({ state: "closed", parent: epic }));
  const child = github.createRepo("acme/lib").seedIssue({ parent: epic });
  expect((await warm()).ready).toEqual([]);

  child.close();

  expect((await warm()).ready).toEqual([epic.number]);
});

test("a pull request that closes 30 issues puts them all in review", async () => {
  const { repo, warm } = await setUp();
  repo.seedPull({ closes: times(30, () => repo.seedIssue()) });

  expect((await warm()).ready).toEqual([]);
});

test("readyq's comment is found behind 160 others, and is not posted again", async () => {
  const { github, repo, cold } = await setUp({ settings: "comments: all" });
  const task = repo.seedIssue({ blockedBy: [repo.seedIssue()], comments: times(160, (index) => `Me too ${index}`) });
  await cold();
  github.reset();

  await cold();

  expect(task.comments().filter(({ author }) => author === BOT)).toHaveLength(1);
  expect(github.writeLog()).toEqual([]);
});

test("an acceptance is found behind 120 other events", async () => {
  const { repo, warm } = await setUp();
  const task = repo.seedIssue({ author: "stranger" });
  times(60, () => task.label("bug", { daysAgo: 9 }).unlabel("bug", { daysAgo: 9 }));
  task.label("accepted", { daysAgo: 1 });

  expect((await warm()).ready).toEqual([task.number]);
});

test("the histories of 120 issues are read whole, though GitHub drops entries from large requests", async () => {
  const { repo, warm } = await setUp();
  times(120, () => repo.seedIssue({ author: "stranger", labels: ["accepted"] }));

  expect((await warm({ dryRun: true })).ready).toHaveLength(120);
});

test("collaborators past the first page are insiders", async () => {
  const collaborators = Object.fromEntries(times(130, (index) => [`person-${index}`, "triage"]));
  const { repo, warm } = await setUp({ repo: { collaborators } });
  for (const author of Object.keys(collaborators)) repo.seedIssue({ author });

  expect((await warm({ dryRun: true })).ready).toHaveLength(130);
});

test("a native link is noticed behind 250 later events", async () => {
  const { repo, warm } = await setUp();
  const [blocker, task, busy] = times(3, () => repo.seedIssue());
  await warm();

  task.addBlocker(blocker);
  times(125, () => busy.label("bug").unlabel("bug"));

  expect((await warm()).blocked).toEqual([task.number]);
});

test("a native link is noticed behind more events than a run will read", async () => {
  const { github, repo, warm } = await setUp();
  const [blocker, task, busy] = times(3, () => repo.seedIssue());
  await warm();
  github.clock.advance(120_000);
  await warm();

  task.addBlocker(blocker);
  times(550, () => busy.label("bug").unlabel("bug"));

  expect((await warm()).blocked).toEqual([task.number]);
});

test("a change that reaches the list late is noticed behind 150 that were on time", async () => {
  const { github, repo, warm } = await setUp();
  const [task, ...others] = times(151, () => repo.seedIssue());
  for (const other of others) other.edit({ title: "On time" });
  const at = github.clock.now() - 10_000;
  github.clock.advance(2000);
  await warm({ dryRun: true });

  task.label("on-hold", { at });

  expect((await warm({ dryRun: true })).ready).not.toContain(task.number);
});
