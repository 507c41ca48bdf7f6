import { expect, test } from "vitest";
import { setUp } from "../../doors.ts";

async function backlog() {
  const doors = await setUp({ settings: "projects: { web: { label: area/web } }" });
  const { repo } = doors;
  const schema = repo.seedIssue({ title: "Design the schema", labels: ["bug"] });
  repo.seedIssue({ title: "Build the API", blockedBy: [schema], labels: ["P1"] });
  repo.seedIssue({ title: "Restyle the header", labels: ["area/web", "Bug"] });
  repo.seedIssue({ title: "Write the guide", assignees: ["maintainer"] });
  repo.seedIssue({ title: "A stranger's title", body: "A stranger's body", author: "visitor" });
  repo.seedIssue({ title: "Done long ago", state: "closed" });
  return doors;
}

const numbersIn = (run) => run.json().tasks.map(({ number }) => number);

test("a list has the shape of the contract, and reading writes nothing", async () => {
  const { github, cli } = await backlog();
  expect((await cli(["blocked", "--json"])).json()).toEqual({
    total: 1,
    syncedAt: expect.stringMatching(/^\d{4}-.*Z$/),
    tasks: [
      {
        id: "acme/app#2",
        number: 2,
        kind: "issue",
        title: "Build the API",
        url: `${github.serverUrl}/acme/app/issues/2`,
        state: "blocked",
        priority: 1,
        labels: ["P1"],
        assignees: [],
        parent: null,
        claim: null,
        reasons: [expect.stringContaining("Blocked by #1")],
        milestone: null,
        metadata: {},
        blockedBy: [{ id: "acme/app#1", resolved: false, source: "native" }],
        blocks: [],
        pullRequests: [],
        base: null,
        rework: [],
        question: null,
      },
    ],
  });
  expect(github.writeLog()).toEqual([]);
});

test.each([
  [["ready"], [1, 3], 2],
  [["ready", "--label", "BUG", "--limit", "1"], [1], 2],
  [["ready", "-l", "bug", "-l", "area/web"], [3], 1],
  [["ready", "--project", "Web"], [3], 1],
  [["list", "--assignee", "@me"], [4], 1],
  [["list", "--state", "triage,blocked"], [2, 5], 2],
  [["list", "--limit", "3"], [1, 3, 4], 5],
])("%j answers the same online and offline", async (args, numbers, total) => {
  const { github, cli } = await backlog();
  const online = await cli([...args, "--json"]);
  expect([numbersIn(online), online.json().total]).toEqual([numbers, total]);

  github.reset();
  expect((await cli([...args, "--json", "--offline"])).json()).toEqual(online.json());
  expect(github.counters.requests).toBe(0);
});

test("offline needs a sync first, and then says how old its answer is", async () => {
  const { repo, cli } = await backlog();
  const early = await cli(["ready", "--offline", "--json"]);
  expect([early.exitCode, early.json().error.code]).toEqual([1, "no-mirror"]);

  expect((await cli(["sync"])).stdout).toMatch(/^Synced acme\/app in \d+ requests: 2 ready, 1 in-progress, 1 blocked/);
  repo.item(1).close();
  expect((await cli(["blocked", "--offline"])).stdout).toMatch(/#2 .*\n\nAs synced at [\d-]+ [\d:]+ UTC\.\n$/);
  expect((await cli(["blocked"])).stdout).toBe("Nothing is blocked.\n");
});

test("a list of closed tasks says that it is not whole", async () => {
  const { cli } = await backlog();
  expect((await cli(["list", "--state", "closed"])).stderr).toContain(
    "only the closed items that are recent or linked",
  );
});

test("show, why and prime explain one task, named by number or URL", async () => {
  const { github, repo, cli } = await backlog();
  repo.item(2).edit({ body: "Blocked by legal review" });
  expect((await cli(["show", `${github.serverUrl}/acme/app/issues/2`])).stdout).toMatch(
    /^#2 Build the API\n\nState +blocked\n.*Blocked by +#1, something that is no issue\n.*says `Blocked by legal review`/s,
  );
  expect((await cli(["blocked"])).stdout).toMatch(/#2 .* #1 and 1 more\n/);
  repo.item(3).edit({ body: "Blocked on the audit" });
  expect((await cli(["blocked"])).stdout).toMatch(/#3 .*`Blocked on the audit`/);
  expect((await cli(["why", "1", "--json"])).json()).toMatchObject({ state: "ready", priority: 1, rank: 1 });
  expect((await cli(["prime", "2"])).stdout).toMatch(/^# Task #2 Build the API\n/);
});

test("no command repeats a stranger's words", async () => {
  const { cli } = await backlog();
  for (const args of [["list"], ["show", "5"], ["show", "5", "--json"], ["why", "5"], ["prime", "5"]]) {
    const { stdout } = await cli(args);
    expect(stdout).toContain("#5");
    expect(stdout).not.toContain("stranger's");
  }
});

test.each([
  [["show", "99"], {}, "not-found", 2],
  [["ready", "--repo", "acme/missing"], {}, "no-repository", 1],
  [["ready"], { token: "revoked" }, "bad-token", 1],
])("%j %j fails with %s", async (args, options, code, exitCode) => {
  const { cli } = await backlog();
  const run = await cli([...args, "--json"], options);
  expect([run.json().error.code, run.exitCode]).toEqual([code, exitCode]);
});
