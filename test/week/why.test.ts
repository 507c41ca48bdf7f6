import { expect, test } from "vitest";
import { setUp } from "../doors.ts";

test("why names a cycle, a missing blocker and a hold further up the chain", async () => {
  const { github, cli } = await setUp();
  github.seed([
    { number: 1, body: "Blocked by #2, #4 and #5" },
    { number: 2, body: "Blocked by #3" },
    { number: 3, body: "Blocked by #2" },
    { number: 4, body: "Blocked by #99" },
    { number: 5, body: "Blocked by #6", labels: ["on-hold"] },
    { number: 6 },
    { number: 7, body: "Blocked by #6" },
  ]);

  expect((await cli(["why", "1"])).stdout).toMatch(
    /\n#6 +ready .*\n\nNeeds attention:\n {2}- Cycle, .*#2.*#3.*\n {2}- #4 is blocked by #99.*\n {2}- #5 is also on hold\.\n$/,
  );
  expect((await cli(["why", "7", "--json"])).json()).toMatchObject({ startWith: [{ number: 6 }], inTheWay: [] });
});

test("a duplicate names its original, unless that is in a private repository", async () => {
  const { github, repo, cli } = await setUp();
  const secret = github.createRepo("acme/secret", { private: true }).seedIssue();
  const original = repo.seedIssue();
  repo.seedIssue().close({ reason: "duplicate", duplicateOf: original });
  repo.seedIssue().close({ reason: "duplicate", duplicateOf: secret });
  repo.seedIssue({ body: "Blocked by #2 and #3" });

  expect((await cli(["why", "2", "--json"])).json().reasons).toEqual(["Closed as a duplicate of #1."]);
  expect((await cli(["why", "3", "--json"])).stdout).not.toContain("secret");
});

test("why goes through an epic to the children that can start", async () => {
  const { github, cli } = await setUp();
  github.seed([
    { number: 1, blockedBy: [2] },
    { number: 2 },
    { number: 3, parent: 2, blockedBy: [4] },
    { number: 4, parent: 2 },
    { number: 5, parent: 2, state: "closed" },
  ]);

  expect((await cli(["why", "1", "--json"])).json().startWith).toMatchObject([{ number: 4 }]);
  expect((await cli(["why", "2"])).stdout).toMatch(
    /It is an epic:\n.*\n\nFinishing it makes #1 ready\.\n\nIts work begins with:\nTASK.*\n#4 +ready/,
  );
});

test("without GraphQL, why does not take what it has not read for missing or free", async () => {
  const { github, cli } = await setUp();
  github.seed([
    { number: 1, blockedBy: [2, 3] },
    { number: 2, body: "Blocked by #4" },
    { number: 3, blockedBy: [4] },
    { number: 4 },
  ]);

  const run = await cli(["why", "1", "--json"], { token: github.userToken("maintainer", { graphql: false }) });
  expect(run.json()).toMatchObject({ state: "blocked", startWith: [], inTheWay: [] });
  expect(run.stderr).toContain("only its own links are read");
});
