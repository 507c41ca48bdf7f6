import { expect, test } from "vitest";
import { setUp } from "../../doors.ts";
import { seedMany, stickies, writeLines } from "./published.ts";

test("the queue issue is made once and pinned, and its one comment is edited", async () => {
  const { repo, warm, cold, queueIssue } = await setUp();
  const [first] = seedMany(repo, 2, { title: "A task" });
  await warm();
  first.close();

  const { briefing, ready } = await cold();

  expect(repo.labelled("readyq")).toEqual([3]);
  expect(queueIssue()).toMatchObject({ title: "Ready queue", pinned: true });
  expect(queueIssue().labels()).toEqual(["readyq"]);
  const data = '{"ready":["ready"],"rank":["","","2"],"named":""}';
  expect(stickies(queueIssue(), "queue")).toEqual([`<!-- readyq:queue v1 ${data} -->\n${briefing}`]);
  expect(briefing).toContain("## Ready (1)");
  expect(ready).toEqual([2]);
});

test("is not made twice while the lists do not show it yet", async () => {
  const { repo, cold } = await setUp({ github: { lag: { issues: 600_000 } } });
  repo.seedIssue();

  await cold();
  await cold();

  expect(repo.labelled("readyq")).toEqual([2]);
});

test.each([
  ["three issues are pinned", {}, 3],
  ["the token may not pin", { actionsCanPin: false }, 0],
])("works unpinned when %s, and says so once", async (_, habits, pins) => {
  const { repo, warm, queueIssue } = await setUp({ github: habits });
  seedMany(repo, pins, { pinned: true });
  const task = repo.seedIssue();

  expect(await warm()).toMatchObject({ pendingWrites: 0, warnings: [expect.stringContaining("Could not pin")] });
  expect(stickies(queueIssue(), "queue")).toHaveLength(1);
  expect(task.labels()).toEqual(["ready"]);
  expect(await warm()).toMatchObject({ changes: [], warnings: [] });
});

test.each(["warm", "cold"])("is still used once it is renamed, unpinned and closed (%s)", async (door) => {
  const { github, repo, queueIssue, [door]: run } = await setUp();
  const task = repo.seedIssue();
  await run();
  queueIssue().edit({ title: "Board" }).unpin().close();
  github.clock.advance(40 * 86_400_000);
  task.edit({ title: "A new title" });
  github.reset();

  await run();

  expect(writeLines(github)).toEqual(["updateComment #2"]);
  expect(stickies(queueIssue(), "queue")[0]).toContain("A new title");
});

test("a deleted or overwritten briefing is put back, and so is a deleted queue issue", async () => {
  const { github, repo, warm, queueIssue } = await setUp();
  repo.seedIssue();
  await warm();
  const expected = stickies(queueIssue(), "queue");
  const harms = [
    (issue) => issue.comments()[0].edit("<!-- readyq:queue v1 -->\nAll is ready."),
    (issue) => issue.comments()[0].delete(),
    (issue) => issue.delete(),
  ];

  for (const harm of harms) {
    github.clock.advance(5000);
    harm(queueIssue());
    await warm();
    expect(stickies(queueIssue(), "queue")).toEqual(expected);
  }
});

test("briefing.issue names an issue, which is no task, and the former queue issue is retired", async () => {
  const { repo, warm, queueIssue } = await setUp();
  const board = repo.seedIssue({ body: "Our own words" });
  await warm();
  repo.setFile(".github/readyq.yml", "briefing: { issue: 1 }");

  expect((await warm()).ready).toEqual([]);

  expect(stickies(board, "queue")).toHaveLength(1);
  expect(board).toMatchObject({ body: "Our own words", pinned: false });
  expect(board.labels()).toEqual([]);
  expect(queueIssue()).toMatchObject({ state: "closed", pinned: false });
  expect(queueIssue().comments()).toEqual([]);
  expect((await warm()).changes).toEqual([]);
});

test("briefing.issue off opens nothing, and the report still has the briefing", async () => {
  const { github, repo, warm } = await setUp({ settings: "briefing: { issue: off }" });
  repo.seedIssue();

  expect((await warm()).briefing).toContain("## Ready (1)");
  expect(writeLines(github)).toEqual(["createLabel ready", "createLabel blocked", "addLabels #1 ready"]);
});

test("an outsider's copy of the queue issue, and outsiders' markers on the real one, are left alone", async () => {
  const { github, repo, warm, cold } = await setUp();
  const body = "<!-- readyq:queue-issue v1 -->\nMine";
  const copy = repo.seedIssue({ author: "stranger", title: "Ready queue", labels: ["readyq"], body });
  await warm();
  const real = repo.item(2);
  real.comment("<!-- readyq:queue v1 -->\nForged", { by: "stranger", daysAgo: 1 });
  real.comment("<!-- readyq:queue v1 -->\nForged", { by: "other-app[bot]" });
  github.reset();

  await cold();

  expect(github.writes).toEqual([]);
  expect(copy.comments()).toEqual([]);
  expect(stickies(real, "queue")).toHaveLength(1);
});

test("a locked queue issue is a warning with the remedy, and labels go on", async () => {
  const { repo, warm, queueIssue } = await setUp();
  await warm();
  queueIssue().lock();
  const task = repo.openIssue();

  const { warnings } = await warm();

  expect(warnings).toEqual(["Could not edit the queue briefing on #1. The thread is locked. Unlock it."]);
  expect(task.labels()).toEqual(["ready"]);
});

test.each(["warm", "cold"])("is still used once its title and body are both reworded (%s)", async (door) => {
  const { repo, queueIssue, [door]: run } = await setUp();
  const task = repo.seedIssue();
  await run();

  queueIssue().edit({ title: "📌 Start here", body: "Pick the first task below." });

  expect(await run()).toMatchObject({ ready: [task.number], changes: [] });
});

test("an issue of the person whom readyq writes as is never closed or unpinned, even with the label", async () => {
  const { repo, cli } = await setUp({ settings: "runs-as: maintainer\nbriefing: { issue: 1 }" });
  const own = repo.seedIssue({ title: "Roadmap", labels: ["readyq"], pinned: true });
  await cli(["reconcile"]);
  expect(own.comments()).toHaveLength(1);

  repo.setFile(".github/readyq.yml", "runs-as: maintainer\nbriefing: { issue: off }");
  await cli(["reconcile"]);

  expect([own.state, own.pinned, own.comments()]).toEqual(["open", true, []]);
});
