import { expect, test } from "vitest";
import { setUp } from "../../doors.ts";
import { seedBacklog } from "./backlog.ts";

const DRY = { dryRun: true };
const isListing = ({ query }) => query.includes("CREATED_AT");
const pageSizes = (github) =>
  github.requests.filter(isListing).map(({ query }) => Number(/first:(\d+)/.exec(query)[1]));

test.each(["502", "504", "drop", "resource-limits"])(
  "after a %s the page is halved and nothing is lost",
  async (fault) => {
    const { github, repo, cold } = await setUp();
    seedBacklog(repo, 120);
    const { ready, blocked } = await cold(DRY);
    github.reset();
    github.fail(fault, { when: isListing });

    expect(await cold(DRY)).toMatchObject({ ready, blocked });
    expect(pageSizes(github).slice(0, 3)).toEqual([100, 50, 50]);
  },
);

test("a server that times out on every large query is read in small ones", async () => {
  const { github, repo, warm, cold } = await setUp();
  const issues = seedBacklog(repo, 120);
  await warm(DRY);
  for (const issue of issues.slice(0, 60)) issue.close();
  const { ready, blocked } = await cold(DRY);

  github.configure({ timeoutAbove: 60 });
  github.reset();

  expect(await warm(DRY)).toMatchObject({ ready, blocked });
  expect(await cold(DRY)).toMatchObject({ ready, blocked });
  expect(github.requests.some(({ status }) => status === 502)).toBe(true);
});

const READS = {
  "the listing": isListing,
  "a further page of blockers": ({ query }) => query.includes("n0:node("),
  "a blocker by number": ({ query }) => query.includes("issueOrPullRequest"),
  "a history": ({ query }) => query.includes("timelineItems"),
};

test.each(Object.keys(READS))("a partial answer to %s fails the run before any write", async (read) => {
  const { github, repo, warm } = await setUp();
  const task = repo.seedIssue({ blockedBy: Array.from({ length: 51 }, () => repo.seedIssue({ state: "closed" })) });
  repo.seedIssue({ author: "stranger", labels: ["accepted"] });
  github.fail("resource-limits", { when: READS[read], times: Infinity });

  await expect(warm()).rejects.toMatchObject({ code: "github-failed" });
  expect(github.writeLog()).toEqual([]);

  github.clearFaults();
  expect((await warm()).ready).toEqual([task.number, task.number + 1]);
});

test.each(["collaborators", "issues/events", "issues/comments"])(
  "a failure of %s fails the run, and the next one misses nothing",
  async (route) => {
    const { github, repo, warm } = await setUp();
    const [blocker, task] = [repo.seedIssue(), repo.seedIssue()];
    await warm(DRY);
    task.addBlocker(blocker);
    github.fail("502", { when: ({ path }) => path.endsWith(route), times: Infinity });

    await expect(warm()).rejects.toMatchObject({ code: "github-failed" });
    expect(github.writeLog()).toEqual([]);

    github.clearFaults();
    expect((await warm()).blocked).toEqual([task.number]);
  },
);

test.each([
  [{ issues: "write", "pull-requests": "write" }, "contents: read"],
  [{ issues: "write", contents: "read" }, "pull-requests: write"],
  [{ "pull-requests": "write", contents: "read" }, "issues: write"],
])("a token with only %j is told to add %s", async (permissions, remedy) => {
  const { github, repo, warm } = await setUp();
  repo.seedIssue();

  await expect(warm({}, { token: github.actionsToken(repo, { permissions }) })).rejects.toThrow(remedy);
});

test.each(["“ghp_hidden”", "ghp_hidden\nmore"])("the token %j is refused unsent, and not repeated", async (token) => {
  const { github, warm } = await setUp();

  const { code, message } = await warm({}, { token }).catch((error) => error);

  expect(code).toBe("bad-token");
  expect(message).not.toContain("hidden");
  expect(github.requests).toEqual([]);
});

test("a token that may not use GraphQL is told that it must", async () => {
  const { github, repo, warm } = await setUp();

  await expect(warm({}, { token: github.actionsToken(repo, { graphql: false }) })).rejects.toThrow(
    "use a token and a network that may reach that API",
  );
});
