import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../../src/core/model/time.ts";
import { setUp } from "../../doors.ts";
import { seedBacklog } from "./backlog.ts";

const DRY = { dryRun: true };
const EVENT = { dryRun: true, lasting: false, yields: true };
const POSTPONED = { code: "rate-limited" };

/** Listing costs 5 points for each 100 issues. */
async function setUpWithQuota(issueCount, pointsPerHour) {
  const doors = await setUp({ github: { limits: { pointsPerHour } } });
  const token = doors.github.actionsToken(doors.repo);
  return {
    ...doors,
    issues: seedBacklog(doors.repo, issueCount),
    left: () => doors.github.remaining(token),
    leave: (remaining) => doors.github.setRemaining(token, remaining),
    pagesListed: () => doors.github.requests.filter(({ query }) => query.includes("CREATED_AT")).length,
  };
}

test("a first sweep larger than the quota ends over several runs, with what changed meanwhile", async () => {
  const { github, warm, cold, issues, left, pagesListed } = await setUpWithQuota(650, 25);

  for (const changed of [issues.slice(0, 3), issues.slice(400, 403)]) {
    await expect(warm()).rejects.toThrow(/Read \d+ of \d+ open items/);
    expect(left().graphql).toBeGreaterThanOrEqual(5);
    changed[0].delete();
    changed[1].close();
    changed[2].addBlocker(issues[649]);
    github.clock.advance(HOUR);
  }
  const finished = await warm(DRY);

  expect(github.writeLog()).toEqual([]);
  expect(pagesListed()).toBe(7);
  github.configure({ limits: false });
  expect(finished.briefing).toBe((await cold(DRY)).briefing);
});

test("the daily sweep ends over several runs, each of which answers and leaves half the quota", async () => {
  const { github, warm, left, pagesListed } = await setUpWithQuota(600, 50);
  const { ready } = await warm(DRY);
  github.clock.advance(DAY);

  const pages = [];
  for (let runs = 0; runs < 3; runs++) {
    github.reset();
    expect((await warm(DRY)).ready).toEqual(ready);
    expect(left().graphql).toBeGreaterThanOrEqual(25);
    pages.push(pagesListed());
    github.clock.advance(HOUR);
  }

  expect(pages).toEqual([4, 2, 0]);
});

test("event runs with no mirror stop while the saving run can still read everything", async () => {
  const { warm, cold, left } = await setUpWithQuota(600, 160);

  const outcomes = [];
  for (let runs = 0; runs < 5; runs++)
    outcomes.push(
      await cold(EVENT).then(
        () => "read",
        ({ code }) => code,
      ),
    );

  expect(outcomes).toEqual(["read", "read", "read", "rate-limited", "rate-limited"]);
  expect((await warm(DRY)).ready).not.toEqual([]);
  expect(left().graphql).toBeGreaterThanOrEqual(32);
});

test("an event run with no mirror in a large repository passes after one request", async () => {
  const { github, action } = await setUpWithQuota(600, 60);

  const run = await action({ event: "issues", payload: { issue: { number: 1 } } });

  expect(run.exitCode).toBe(0);
  expect(run.log).toContain("The next scheduled or manual run will do it.");
  expect(github.counters).toMatchObject({ requests: 1, points: 1 });
});

test("a large catch-up waits for quota, and a small one does not", async () => {
  const { github, warm, issues, leave } = await setUpWithQuota(300, 1000);
  await warm(DRY);
  leave({ graphql: 150 });

  issues[0].close();
  expect((await warm(DRY)).ready).not.toContain(1);

  for (const issue of issues.slice(1, 190)) issue.close();
  await expect(warm(DRY)).rejects.toMatchObject(POSTPONED);

  github.clock.advance(HOUR);
  expect(Math.min(...(await warm(DRY)).ready)).toBeGreaterThan(190);
});

test("the reserve of REST requests is not spent on a long feed or on missing issues", async () => {
  const { github, repo, warm, issues, leave, left } = await setUpWithQuota(20, 1000);
  repo.seedIssue({ body: `Blocked by ${Array.from({ length: 15 }, (_, index) => `#${40 + index}`).join(", ")}` });
  leave({ rest: 205 });
  expect((await warm(DRY)).blocked).toContain(21);
  expect(left().rest).toBe(200);

  github.clock.advance(MINUTE);
  for (let count = 0; count < 300; count++) issues[0].label("busy").unlabel("busy");
  leave({ rest: 203 });

  await expect(warm(DRY)).rejects.toMatchObject(POSTPONED);
  expect(left().rest).toBe(200);
});
