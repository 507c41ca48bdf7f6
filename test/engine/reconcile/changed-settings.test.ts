import { expect, test } from "vitest";
import { setUp } from "../../doors.ts";
import { seedMany, stickies } from "./published.ts";

const SETTINGS = ".github/readyq.yml";

test.each(["warm", "cold"])(
  "turning the queue briefing off takes it down, and on brings it back (%s)",
  async (door) => {
    const { repo, queueIssue, [door]: run } = await setUp();
    repo.seedIssue();
    await run();

    repo.setFile(SETTINGS, "briefing: off");
    await run();

    expect(queueIssue()).toMatchObject({ state: "closed", pinned: false });
    expect(queueIssue().comments()).toEqual([]);
    expect((await run()).changes).toEqual([]);

    repo.setFile(SETTINGS, null);
    await run();

    expect(repo.labelled("readyq")).toEqual([2]);
    expect(stickies(queueIssue(), "queue")).toHaveLength(1);
  },
);

test.each(["2", "auto", "off"])("a person's issue loses only the briefing when that moves to %s", async (next) => {
  const { repo, warm } = await setUp({ settings: "briefing: 1" });
  const [board] = seedMany(repo, 2, { pinned: true, comments: ["Our own words"] });
  await warm();

  repo.setFile(SETTINGS, `briefing: ${next}`);
  await warm();

  expect(board.comments().map(({ body }) => body)).toEqual(["Our own words"]);
  expect(board).toMatchObject({ state: "open", pinned: true });
});

test("comments that are turned off stay true, and once deleted stay away", async () => {
  const { github, repo, warm, cold } = await setUp();
  const blocker = repo.seedIssue();
  const task = repo.seedIssue({ blockedBy: [blocker] });
  const pull = repo.seedPull({ body: "Depends on #1", daysAgo: 1 });
  await warm();
  blocker.close();
  await warm();

  repo.setFile(SETTINGS, "comments: none\npull-requests: { handoff: false }");
  blocker.reopen();
  await warm();

  expect(stickies(task, "task")).toEqual([expect.stringContaining("**Blocked.**")]);
  expect(stickies(pull, "pull")).toEqual([expect.stringContaining("It is blocked.")]);

  github.clock.advance(5000);
  for (const item of [task, pull]) item.comments()[0].delete();
  blocker.close();
  await cold();

  expect([...task.comments(), ...pull.comments()]).toEqual([]);
});

test.each([
  ["in the settings", (repo) => repo.setFile(SETTINGS, "labels: { ready: go }"), "ready"],
  ["on GitHub", (repo) => repo.renameLabel("ready", "Up for grabs"), "Up for grabs"],
])("a ready label that is renamed %s is a warning while an open item has the old one", async (_, rename, old) => {
  const { repo, warm } = await setUp();
  const task = repo.seedIssue();
  expect((await warm()).warnings).toEqual([]);

  rename(repo);

  expect((await warm()).warnings).toEqual([
    expect.stringMatching(`"${old}" and no longer moves it.*on #1.*Delete it, name it under labels.ready`),
  ]);
  task.unlabel(old);
  expect((await warm()).warnings).toEqual([]);
});
