import { describe, expect, test } from "vitest";
import { BOT, setUp } from "../../doors.ts";
import { firstRun, laterRun, undisturbed } from "./fault-scenario.ts";
import { published, seedMany, stickies, writeLines } from "./published.ts";

const sends = (mutation) => (request) => request.query.includes(mutation);

describe("a second run that starts and ends before a write of the first", () => {
  test.each([
    ["in a new repository", firstRun],
    ["after a change", laterRun],
  ])("leaves nothing doubled after one more run, %s", async (_, scenario) => {
    const { expected, requests } = await undisturbed(scenario, ({ warm }) => warm());
    let doubled = 0;
    for (const { index } of requests.filter(({ isWrite }) => isWrite)) {
      const { github, repo, warm, cold } = await scenario();
      github.beforeRequest((request) => request.index === index && cold());
      await warm();
      const posts = github.writes.filter(({ kind }) => kind === "addComment" || kind === "createIssue");
      doubled += posts.length - new Set(posts.map(({ body }) => body)).size;

      await warm();

      const { items } = published(repo);
      // Statuses cannot be deleted, and only the latest shows.
      const shown = (item) => ({ ...item, statuses: item.statuses.slice(-1) });
      expect(items.slice(0, 7).map(shown), `before request ${index}`).toEqual(expected.items.map(shown));
      for (const spare of items.slice(7)) expect(spare).toMatchObject({ state: "closed", pinned: false, comments: [] });
    }
    expect(doubled).toBeGreaterThan(0);
  });
});

test("of two queue issues that each have a briefing, the newer is emptied, unpinned and closed", async () => {
  const { github, repo, warm, queueIssue } = await setUp();
  await warm();
  const spare = repo.openIssue({ author: BOT, title: "Ready queue", body: queueIssue().body, labels: ["readyq"] });
  spare.pin().comment(stickies(queueIssue(), "queue")[0], { by: BOT });
  github.reset();

  await warm();
  await warm();

  expect(writeLines(github)).toEqual(["deleteComment #2", "unpinIssue #2", "closeIssue #2"]);
});

test("a label that succeeds but answers 502 is reported as done and newly ready", async () => {
  const { github, warm } = await laterRun();
  github.fail("502-after", { when: sends("addLabels") });

  const report = await warm();

  expect(report).toMatchObject({ newlyReady: [2], pendingWrites: 0, warnings: [] });
  expect(report.changes).toHaveLength(github.writes.length);
});

test("a comment that answers 502 is not sent again while the lists may hide it, and its label waits", async () => {
  const { github, repo, warm } = await laterRun();
  github.configure({ lag: { comments: 86_400_000 } });
  github.fail("502-after", { when: sends("addComment") });

  const { warnings } = await warm();
  expect(warnings).toEqual([expect.stringContaining("did not confirm the request to post the task briefing on #2")]);
  expect(repo.item(2).labels()).toEqual(["blocked"]);

  github.clock.advance(86_400_000);
  expect((await warm()).newlyReady).toEqual([2]);
  expect(repo.item(2).comments()).toHaveLength(1);
});

test("an outage after the first labels keeps the report of them", async () => {
  const { github, repo, warm } = await setUp();
  seedMany(repo, 60);
  github.fail("502", { when: () => repo.labelled("ready").length > 0, times: Infinity });

  const { newlyReady, pendingWrites } = await warm();

  expect(newlyReady).toEqual(repo.labelled("ready"));
  expect(pendingWrites).toBe(60 - newlyReady.length);
  expect(pendingWrites).toBeGreaterThan(0);
});

test("batches shrink until GitHub can answer them", async () => {
  const { github, repo, warm } = await setUp();
  seedMany(repo, 40);
  github.fail("504", { when: ({ isWrite, variables }) => isWrite && Object.keys(variables).length > 10, times: 99 });

  expect(await warm()).toMatchObject({ pendingWrites: 0, warnings: [] });
  expect(repo.labelled("ready")).toHaveLength(40);
});

test("a limit that lifts within a minute is waited out", async () => {
  const { github, warm } = await laterRun();
  const fault = github.fail("secondary-403", { when: sends("addComment"), retryAfter: 45 });

  expect(await warm()).toMatchObject({ newlyReady: [2], pendingWrites: 0, warnings: [] });
  expect(fault.fired).toBe(1);
});

describe("one bad issue does not stop the rest:", () => {
  const manyLabels = Array.from({ length: 100 }, (_, index) => `label ${index}`);

  test.each([
    ["a missing blocker", { body: "Blocked by #500" }, "#2 is blocked by #500, which does not exist"],
    ["an absurd number", { body: "Blocked by #99999999999" }, "#2 is blocked by #99999999999, which does not"],
    ["a locked thread", { locked: true, labels: ["blocked"], blockedBy: [1] }, "#2 is locked"],
    ["no room for a label", { labels: manyLabels }, 'Could not add "ready" on #2'],
    [
      "no room for a comment",
      { comments: Array(2500).fill("+1"), labels: ["blocked"], blockedBy: [1] },
      "Could not post the task briefing on #2",
    ],
  ])("%s", async (_, seed, warning) => {
    const { repo, warm } = await setUp();
    repo.seedIssue({ state: "closed" });
    const bad = repo.seedIssue(seed);
    const good = repo.seedIssue();

    expect(await warm()).toMatchObject({ pendingWrites: 0, warnings: [expect.stringContaining(warning)] });
    expect(good.labels()).toEqual(["ready"]);
    if (seed.blockedBy) expect(bad.labels()).toEqual(["ready"]);
  });

  test("one that is deleted just before its label", async () => {
    const { github, repo, warm } = await setUp();
    const [doomed] = seedMany(repo, 2);
    const stop = github.beforeRequest((request) => {
      if (!sends("addLabels")(request)) return;
      stop();
      doomed.delete();
    });

    expect(await warm()).toMatchObject({ ready: [2], newlyReady: [2], pendingWrites: 0, warnings: [] });
  });
});

test("a token that may not write to pull requests still labels issues, and says what it lacks", async () => {
  const { github, repo, warm } = await firstRun();
  const permissions = { issues: "write", "pull-requests": "read", contents: "read", statuses: "write" };

  const report = await warm({}, { token: github.actionsToken(repo, { permissions }) });

  expect(report).toMatchObject({ pendingWrites: 2, warnings: [expect.stringContaining("`pull-requests: write`")] });
  expect(repo.labelled("blocked")).toEqual([2, 5]);
});
