import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { setUp } from "../../doors.ts";
import { setUpAgents, TRANSPORTS } from "../../verbs/work/agents.ts";

test.each(TRANSPORTS)("over $over, only the newest run of others' checks counts", async ({ graphql }) => {
  const { agent, repo } = await setUpAgents({ graphql });
  const task = repo.seedIssue();
  const pull = repo.openPull({ body: "Closes #1" });
  const checks = async () => /checks (\w+)/.exec((await agent("ada").prime(task)).text)?.[1];

  pull.setCheck("readyq", "cancelled").setCheck("readyq reconcile", "failure").setStatus("readyq", "pending");
  expect(await checks()).toBeUndefined();
  pull.setCheck("test", "failure").setCheck("test", "success").setCheck("lint", "cancelled");
  expect(await checks()).toBe("passing");
  pull.setCheck("test", null);
  expect(await checks()).toBe("pending");
  pull.setCheck("test", "failure").setCheck("test", "cancelled");
  expect(await checks()).toBe("failing");
});

test("a merge queue's commit gets the status of its pull request, and nothing else is written", async () => {
  const { github, repo, action } = await setUp({ settings: "pull-requests: { status: true }" });
  const blocker = repo.seedIssue();
  const pull = repo.seedPull({ body: "Blocked by #1" });
  // Any commit other than the pull request's own will do for the queue's.
  const queued = repo.seedPull({ state: "closed" });
  const merge_group = {
    head_sha: queued.headSha,
    head_ref: `refs/heads/gh-readonly-queue/main/pr-${pull.number}-0a1b2c`,
  };
  const run = () => action({ event: "merge_group", payload: { merge_group } });

  expect((await run()).exitCode).toBe(0);
  blocker.close();
  await run();
  expect(queued.statuses()).toEqual([
    { context: "readyq", state: "failure", description: "Blocked by #1" },
    { context: "readyq", state: "success", description: "Nothing blocks this pull request" },
  ]);
  expect(github.writeLog()).toHaveLength(2);
});

test("a run that GitHub gives no secrets passes, and a secret that is not set fails", async () => {
  const { github, action } = await setUp();
  const run = (login, full_name = "acme/app") => {
    const payload = { sender: { login }, pull_request: { number: 1, head: { repo: { full_name } } } };
    return action({ event: "pull_request", payload, inputs: { token: "" } });
  };
  for (const result of [await run("dependabot[bot]"), await run("visitor", "visitor/app")])
    expect(result).toMatchObject({ exitCode: 0, outputs: { synced: "false", claimed: "[]" } });
  expect((await run("maintainer")).exitCode).toBe(1);
  expect(github.counters.requests).toBe(0);
});

async function claimedBy(inputs) {
  const { repo, action } = await setUp({ settings: "trusted: [app/dependabot, app/planner]" });
  repo.seedIssue();
  repo.seedIssue();
  return async (event, login) => {
    const { outputs } = await action({ event, payload: { sender: { login } }, inputs });
    expect(outputs.synced).toBe("true");
    return JSON.parse(outputs.claimed).length;
  };
}

test("no agent's job becomes a check of a commit, or starts without its secrets", async () => {
  const claimed = await claimedBy({ claim: 1 });
  expect(await claimed("pull_request", "maintainer")).toBe(0);
  expect(await claimed("push", "maintainer")).toBe(0);
  expect(await claimed("issue_comment", "dependabot[bot]")).toBe(0);
  expect(await claimed("issues", "maintainer")).toBe(1);
});

test("the claude-code-action recipe claims only for actors that the action accepts", async () => {
  const { jobs } = parse(
    readFileSync(new URL("../../../docs/examples/claude-code-action.yml", import.meta.url), "utf8"),
  );
  const inputs = jobs.readyq.steps[0].with;
  const claimed = await claimedBy(inputs);
  expect([await claimed("issues", "helper"), await claimed("issues", "other[bot]")]).toEqual([0, 0]);
  expect(await claimed("issues", "planner[bot]")).toBe(2);
  expect(jobs.agent.steps.at(-1).with.allowed_bots).toBe("*");
  expect(await (await claimedBy(inputs))("issues", "maintainer")).toBe(2);
});
