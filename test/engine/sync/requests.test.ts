import { expect, test } from "vitest";
import { HOUR, MINUTE } from "../../../src/core/model/time.ts";
import { BOT, setUp } from "../../doors.ts";
import { isUnaccepted, seedBacklog } from "./backlog.ts";

/** A backlog that readyq labelled yesterday, made without the thousands of writes. */
async function labelledBacklog(count) {
  const doors = await setUp({ settings: "adopt: true" });
  const issues = seedBacklog(doors.repo, count, { outsiders: 150 });
  for (const issue of issues) {
    const waits = issue.blockers().length > 0 || issue.body.includes(" #", issue.body.lastIndexOf("\n"));
    if (waits || !isUnaccepted(issue)) issue.label(waits ? "blocked" : "ready", { by: BOT, daysAgo: 1 });
  }
  await doors.warm();
  return { ...doors, issues };
}

async function costOf(github, run) {
  github.reset();
  await run();
  return github.counters;
}

test("the first run labels 1,000 issues, 150 of them by as many outsiders, in 90 requests, and the next needs 6", async () => {
  const { github, repo, warm } = await setUp();
  const tasks = seedBacklog(repo, 1000, { outsiders: 150 }).filter((issue) => !isUnaccepted(issue));

  const first = await costOf(github, warm);
  const second = await costOf(github, warm);

  expect(tasks.filter((task) => !task.labels().some((label) => label === "ready" || label === "blocked"))).toEqual([]);
  expect(repo.labelled("ready").filter((number) => isUnaccepted(repo.item(number)))).toEqual([]);
  expect(tasks.filter(({ author }) => author !== "maintainer")).toHaveLength(30);
  expect(first.requests).toBeLessThanOrEqual(90);
  expect(first.points).toBeLessThanOrEqual(160);
  expect(second.requests).toBeLessThanOrEqual(6);
  expect(second.writes).toBe(0);
});

test("with no change and no mirror, 1,000 issues cost 20 requests and 60 points, and each further 100 one request", async () => {
  const [small, large] = [await labelledBacklog(1000), await labelledBacklog(1500)];

  const thousand = await costOf(small.github, small.cold);
  const more = await costOf(large.github, large.cold);

  expect(thousand.requests).toBeLessThanOrEqual(20);
  expect(thousand.points).toBeLessThanOrEqual(60);
  expect(more.requests - thousand.requests).toBeLessThanOrEqual(5);
  expect(thousand.writes + more.writes).toBe(0);
});

test.each([1000, 10_000])(
  "with no change and a warm mirror, %i issues cost 6 requests",
  { timeout: 300_000 },
  async (count) => {
    const { github, warm } = await labelledBacklog(count);

    for (const pause of [0, HOUR]) {
      github.clock.advance(pause);
      const { requests, points, writes } = await costOf(github, warm);

      expect(requests).toBeLessThanOrEqual(6);
      expect(points).toBeLessThanOrEqual(3);
      expect(writes).toBe(0);
    }
  },
);

test("with no change and the Actions cache, 1,000 issues cost 6 requests", async () => {
  const { github, action } = await labelledBacklog(1000);
  await action({ event: "schedule" });

  for (const pause of [MINUTE, 7 * HOUR]) {
    github.clock.advance(pause);
    const { requests, writes } = await costOf(github, () => action({ event: "schedule" }));

    expect(requests).toBeLessThanOrEqual(6);
    expect(writes).toBe(0);
  }
});

test("closing one blocker costs 14 requests, with a cache 59 minutes and 50 changes old", async () => {
  const { github, issues, action, cold } = await labelledBacklog(1000);
  const task = issues.find((issue) => !isUnaccepted(issue) && issue.blockers().length === 1 && !/#\d/.test(issue.body));
  const [blocker] = task.blockers();
  await action({ event: "schedule" });
  const changes = [
    (issue) => issue.edit({ title: `${issue.title} again` }),
    (issue) => issue.comment("Still seeing this."),
    (issue) => issue.label("P0"),
    (issue) => issue.assign("helper"),
    (issue) => issue.addBlocker(issues[499]),
  ];
  for (const [index, issue] of issues.slice(500, 550).entries()) {
    github.clock.advance(MINUTE);
    changes[index % changes.length](issue);
  }
  // As the runs that those changes woke would have: the labels are right, and the cache is as old as it was.
  await cold();
  github.clock.advance(9 * MINUTE);
  blocker.close();

  const { requests, points } = await costOf(github, () =>
    action({ event: "issues", payload: { action: "closed", issue: { number: blocker.number } } }),
  );

  expect(task.labels()).toContain("ready");
  expect(requests).toBeLessThanOrEqual(14);
  expect(points).toBeLessThanOrEqual(20);
});
