import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { HOUR } from "../../../src/core/model/time.ts";
import { setUp } from "../../doors.ts";
import { eventually, setUpServer, WRITER } from "../../doors/server/serving.ts";
import { seedMany } from "./published.ts";
import { createMany } from "../../../src/verbs/edit/create/create.ts";

function addRepos(github, count, { issues = 30, settings = WRITER } = {}) {
  return Array.from({ length: count }, (_, index) => {
    const repo = github.createRepo(`acme/lib-${index}`, { files: { ".github/readyq.yml": settings } });
    seedMany(repo, issues);
    return repo;
  });
}

test("a server of many repositories leaves its account the writes to renew a claim and hand off", async () => {
  const limits = { writesPerMinute: Infinity };
  const { github, repo, serve, cli } = await setUpServer({ github: { limits } });
  repo.seedIssue();
  addRepos(github, 4, { issues: 150 });
  expect((await cli(["claim", "1", "--agent", "a"])).exitCode).toBe(0);

  const server = await serve({ args: ["--org", "acme", "--max-writes", "400"] });
  await eventually(() => expect(server.output.stderr).toMatch(/budget .* is spent|rate limit/));
  await eventually(() => expect(github.writes.length).toBeGreaterThanOrEqual(360));

  expect(await cli(["renew", "1", "--agent", "a"])).toMatchObject({ exitCode: 0 });
  expect(await cli(["handoff", "1", "--agent", "a", "--body", "Half done"])).toMatchObject({ exitCode: 0 });
  expect(github.writes.length).toBeLessThanOrEqual(400);
});

test.each([false, true])("runs of one login share max-writes (the file cannot be written: %s)", async (unwritable) => {
  const { github, warm, stateDir } = await setUp();
  if (unwritable) mkdirSync(join(stateDir, "writes.db"));
  const repos = addRepos(github, 3);
  const token = github.userToken("maintainer");
  const runAll = () => Promise.all(repos.map(({ fullName }) => warm({ maxWrites: 50 }, { token, repo: fullName })));

  const reports = await runAll();
  expect(github.writes).toHaveLength(45);
  expect(reports.flatMap(({ warnings }) => warnings)).toContainEqual(expect.stringContaining("other repositories"));

  github.clock.advance(HOUR + 2000);
  await runAll();
  expect(github.writes).toHaveLength(90);
});

test("a run that may not write takes nothing from the others", async () => {
  const { github, warm } = await setUp();
  const [refusing, other] = addRepos(github, 2, { settings: 'runs-as: ["queue[bot]"]' });
  const run = (repo, permissions) => {
    const token = github.actionsToken(repo, { login: "queue[bot]", permissions });
    return warm({ maxWrites: 50 }, { token, repo: repo.fullName });
  };

  await run(refusing, { issues: "read", "pull-requests": "read", contents: "read" });

  expect(await run(other, undefined)).toMatchObject({ pendingWrites: 0 });
});

test("each repository's workflow token has a budget of its own, as on GitHub", async () => {
  const { github, warm } = await setUp();

  for (const repo of addRepos(github, 2, { settings: "" })) {
    const report = await warm({ maxWrites: 50 }, { token: github.actionsToken(repo), repo: repo.fullName });

    expect(report.pendingWrites).toBe(0);
  }
});

test("a long file of tasks counts its login's other writes, and leaves room for renewals", async () => {
  const { github, warm, context } = await setUp();
  const [other] = addRepos(github, 1, { issues: 400 });
  const token = github.userToken("maintainer");
  await warm({ maxWrites: 400 }, { token, repo: other.fullName });
  const text = JSON.stringify(Array.from({ length: 130 }, (_, index) => ({ title: `Task ${index}` })));

  await createMany(context({ token }), { agent: "a", text, source: "tasks.json" });

  const start = github.writes[0].at;
  expect(github.writes.filter(({ kind }) => kind === "createIssue").length).toBeGreaterThanOrEqual(130);
  expect(github.writes.filter(({ at }) => at < start + HOUR - 60_000).length).toBeLessThanOrEqual(450);
});
