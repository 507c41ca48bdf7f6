import { expect, test } from "vitest";
import { setUp } from "../../doors.ts";
import { setUpAgents, TRANSPORTS } from "../../verbs/work/agents.ts";
import { clinic, expectFindings } from "./clinic.ts";

test.each(TRANSPORTS)("with pull requests turned off, a task can be claimed over $over", async ({ graphql }) => {
  const { agent, repo } = await setUpAgents({ graphql, repo: { hasPulls: false } });
  const task = repo.seedIssue();
  expect(await agent("ada").claim(task)).toMatchObject({ state: "in-progress" });
});

test("the Priority field counts in a user's repository too", async () => {
  const { repo, cold } = await setUp({ repo: { ownerType: "User" } });
  repo.seedIssue();
  repo.seedIssue({ fields: { Priority: { value: "Urgent", visibility: "ALL" } } });
  expect((await cold()).ready).toEqual([2, 1]);
});

test("an archived label is named by doctor and once by a run, which makes its other writes", async () => {
  const { github, repo, examine, cold } = await clinic();
  const blocker = repo.seedIssue();
  await cold();
  repo.archiveLabel("ready");
  for (let count = 0; count < 80; count++) repo.seedIssue();
  const waiting = repo.seedIssue({ blockedBy: [blocker] });
  expectFindings(await examine(), ["problem settings", '"ready" is archived']);

  github.reset();
  const { warnings } = await cold();
  expect(warnings).toEqual([expect.stringContaining("Unarchive")]);
  expect(waiting.labels()).toEqual(["blocked"]);
  expect(github.requests.filter(({ isWrite }) => isWrite).length).toBeLessThan(5);
});
