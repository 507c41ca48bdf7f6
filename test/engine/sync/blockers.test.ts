import { expect, test } from "vitest";
import { DAY, MINUTE } from "../../../src/core/model/time.ts";
import { setUp } from "../../doors.ts";

const postedText = (repo) =>
  repo
    .items()
    .flatMap((item) => item.comments().map(({ body }) => body))
    .join("\n");

test("300 closed and foreign blockers are read in batches", async () => {
  const { github, repo, warm } = await setUp();
  const libraries = ["acme/lib", "other/tool"].map((name) => github.createRepo(name));
  for (let count = 0; count < 100; count++) {
    const [first, second, third] = [repo, ...libraries].map((home) => home.seedIssue({ state: "closed" }));
    repo.seedIssue({ blockedBy: [first, second], body: `Blocked by ${third.id}` });
  }

  expect((await warm({ dryRun: true })).ready).toHaveLength(100);
  expect(github.counters.requests).toBeLessThanOrEqual(8);
});

test.each(["native", "text"])("a %s blocker in another repository is read again by every run", async (source) => {
  const { github, repo, warm } = await setUp();
  const blocker = github.createRepo("acme/lib").seedIssue();
  const task = repo.seedIssue(source === "native" ? { blockedBy: [blocker] } : { body: "Blocked by acme/lib#1" });
  await warm();
  github.clock.advance(5 * MINUTE);
  await warm();
  expect(task.labels()).toEqual(["blocked"]);

  blocker.close();
  await warm();
  expect(task.labels()).toEqual(["ready"]);

  blocker.reopen();
  await warm();
  expect(task.labels()).toEqual(["blocked"]);
});

test("a written blocker that the token cannot read blocks, until it can", async () => {
  const { github, repo, warm } = await setUp();
  const secret = github.createRepo("acme/secret", { private: true });
  secret.seedIssue({ state: "closed" });
  const [task, lost, free] = ["acme/secret#1", "nobody/nothing#1", ""].map((id) =>
    repo.seedIssue({ body: id && `Blocked by ${id}` }),
  );
  expect(await warm()).toMatchObject({ blocked: [task.number, lost.number], ready: [free.number] });

  secret.configure({ private: false });

  expect((await warm()).blocked).toEqual([lost.number]);
});

test("a native blocker that GitHub gives as null blocks, and is asked for again by the next run", async () => {
  const { github, repo, warm } = await setUp();
  const task = repo.seedIssue({ blockedBy: [repo.seedIssue({ state: "closed" })] });
  github.fail("null-blocker", { times: Infinity });
  expect((await warm({ dryRun: true })).blocked).toEqual([task.number]);

  github.clearFaults();

  expect((await warm()).ready).toEqual([task.number]);
});

test("a native blocker that comes into sight without a trace is found by the daily sweep", async () => {
  const { github, repo, warm } = await setUp();
  const secret = github.createRepo("acme/secret", { private: true });
  const task = repo.seedIssue({ blockedBy: [secret.seedIssue()] });
  // A later event, so that the feed is already read past the one for the link.
  task.label("bug");
  await warm({ dryRun: true });
  github.clock.advance(DAY - MINUTE);
  await warm({ dryRun: true });
  secret.configure({ private: false });
  github.clock.advance(2 * MINUTE);

  expect((await warm({ dryRun: true, lasting: false })).blocked).toEqual([]);
  expect((await warm({ dryRun: true })).blocked).toEqual([task.number]);
});

test("an account that sees more does not go by what another one mirrored", async () => {
  const { github, repo, warm } = await setUp();
  const task = repo.seedIssue({ blockedBy: [github.createRepo("acme/secret", { private: true }).seedIssue()] });
  expect((await warm({ dryRun: true })).ready).toEqual([task.number]);

  expect((await warm({}, { token: github.userToken("maintainer") })).blocked).toEqual([task.number]);
});

test("Enterprise Server without native dependencies goes by the text", async () => {
  const { github, repo, warm } = await setUp({ github: { ghes: true } });
  const blocker = repo.seedIssue();
  const task = repo.seedIssue({ body: "Depends on #1" });
  expect(await warm()).toMatchObject({ ready: [blocker.number], blocked: [task.number], warnings: [] });

  blocker.close();
  await warm();

  expect(task.labels()).toEqual(["ready"]);
  expect(github.requests.filter(({ query }) => query.includes("blockedBy"))).toEqual([]);
});

test.each([
  { visibility: "ALL", hidden: false, order: [2, 1] },
  { visibility: "ORG_ONLY", hidden: true, order: [2, 1] },
  { visibility: "ORG_ONLY", hidden: false, order: [1, 2] },
])("a Priority field seen by $visibility, private: $hidden, ranks $order", async ({ visibility, hidden, order }) => {
  const { repo, warm } = await setUp({ repo: { private: hidden } });
  repo.seedIssue();
  repo.seedIssue({ fields: { Priority: { value: "Urgent", visibility } } });

  expect((await warm()).ready).toEqual(order);
  expect(postedText(repo).includes("— priority 0")).toBe(order[0] === 2);
});

test("the organisation-only priority of a private parent does not show in a public queue", async () => {
  const { github, repo, warm } = await setUp({ settings: "runs-as: maintainer" });
  const parent = github.createRepo("acme/plans", { private: true }).seedIssue({ fields: { Priority: "Urgent" } });
  repo.seedIssue();
  repo.seedIssue({ parent });

  expect((await warm({}, { token: github.userToken("maintainer") })).ready).toEqual([1, 2]);
  expect(postedText(repo)).not.toMatch(/— priority 0|acme\/plans/);
});
