// readyq against the habits of GitHub that are easy to miss, each taken from its schemas, its docs or a public report.
import { expect, test } from "vitest";
import { credentialsFor } from "../../../src/engine/session/credentials.ts";
import { setUp } from "../../doors.ts";
import { setUpAgents, TRANSPORTS } from "../../verbs/work/agents.ts";

const COPILOT = "copilot-swe-agent[bot]";

test.each(TRANSPORTS)("Copilot has one login over $over", async ({ graphql }) => {
  const { agent, repo } = await setUpAgents({ graphql, settings: "trusted: [app/copilot-swe-agent]" });
  const [filed, taken] = [repo.seedIssue({ author: COPILOT }), repo.seedIssue()];
  taken.assign(COPILOT);
  expect(await agent("ada").claim(filed)).toMatchObject({ number: 1 });
  expect(await agent("ada").claim(taken, { force: true })).toMatchObject({ assignees: [COPILOT] });
});

test.each([
  ["helper", 1],
  ["maintainer", 0],
])("a task that %s creates has its labels, after %i more writes", async (login, writes) => {
  const { github, repo, cli } = await setUp({ repo: { labels: ["bug", "on-hold"] } });
  const run = await cli(["create", "--title", "Fix it", "--label", "bug,on-hold", "--json"], {
    token: github.userToken(login),
  });
  expect(run.exitCode, run.stdout).toBe(0);
  expect(repo.item(1).labels()).toEqual(["bug", "on-hold"]);
  expect(github.writes.filter(({ kind }) => kind === "addLabels")).toHaveLength(writes);
});

test.each([".", ".."])("the label %s is not removed through another route", async (label) => {
  const { github, repo, cli } = await setUp();
  repo.seedIssue({ labels: [label, "bug"] });
  const run = await cli(["update", "1", "--remove-label", label]);
  expect(run.stderr).toContain(`no address for the label "${label}"`);
  expect(github.requests.filter(({ method }) => method === "DELETE")).toEqual([]);
});

test.each(
  TRANSPORTS.flatMap((transport) =>
    [
      ["success", "passing"],
      ["failure", "failing"],
      ["startup_failure", "failing"],
      ["stale", "pending"],
    ].map(([last, word]) => ({ ...transport, last, word })),
  ),
)("a 101st check of $last makes the checks $word over $over", async ({ graphql, last, word }) => {
  const { agent, repo } = await setUpAgents({ graphql });
  const task = repo.seedIssue();
  const pull = repo.openPull({ body: "Closes #1" });
  for (let index = 0; index < 100; index++) pull.setCheck(`shard ${index}`, "success");
  pull.setCheck("last", last);
  expect((await agent("ada").prime(task)).text).toContain(`checks ${word}`);
});

test("a token without single sign-on is told so, and not to edit a workflow", async () => {
  const { github, warm } = await setUp();
  const error = await warm({}, { token: github.userToken("maintainer", { sso: false }) }).catch((thrown) => thrown);
  expect(error).toMatchObject({ code: "no-permission", message: expect.stringContaining("SAML enforcement") });
  expect(error.message).not.toContain("workflow");
});

test("a query that the server's schema rejects is sent once", async () => {
  const { github, warm } = await setUp();
  github.beforeRequest((request) => (request.query = request.query.replace("isArchived", "isMissing")));
  await expect(warm()).rejects.toThrow("Field 'isMissing' doesn't exist");
  expect(github.counters.graphql).toBe(1);
});

test("a write to an issue that has just been transferred does not pass for done", async () => {
  const { github, repo, cli } = await setUp({ repo: { labels: ["bug"] } });
  const task = repo.seedIssue();
  const lib = github.createRepo("acme/lib");
  const stop = github.beforeRequest(({ method, path }) => {
    if (method !== "POST" || !path.endsWith("/labels")) return;
    task.transfer(lib);
    stop();
  });
  const run = await cli(["update", "1", "--add-label", "bug"]);
  expect(run).toMatchObject({ exitCode: 1, stderr: expect.stringMatching(/has moved to .*, so nothing was done/) });
  expect(github.writeLog()).toEqual([]);
});

test("a write to a repository that has just been renamed follows it", async () => {
  const { github, repo, cli } = await setUp({ repo: { labels: ["bug"] } });
  const task = repo.seedIssue();
  const stop = github.beforeRequest(({ method, path }) => {
    if (method !== "POST" || !path.endsWith("/labels")) return;
    repo.rename("acme/shop");
    stop();
  });
  await cli(["update", "1", "--add-label", "bug"]);
  expect(task.labels()).toContain("bug");
});

test("an App's new token is not used before GitHub accepts it", async () => {
  const { github, repo, context, warm } = await setUp({
    github: { lag: { tokens: 5000 } },
    settings: 'runs-as: ["queue[bot]"]',
  });
  const task = repo.seedIssue();
  const app = github.createApp("queue").install("acme");
  await warm({}, { token: await (await credentialsFor(context({ env: app.env() }))).tokenFor("acme/app") });
  expect(task.labels()).toEqual(["ready"]);
});
