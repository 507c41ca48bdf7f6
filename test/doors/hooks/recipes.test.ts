import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { setUp } from "../../doors.ts";

const read = (path) => readFileSync(new URL(`../../../docs/${path}`, import.meta.url), "utf8");

it("keeps the orchestrator's label on from ready to review, and takes it off for a hold", async () => {
  const [, settings] = /```yaml\n(labels:[^`]+)```/.exec(read("agents.md"));
  const { repo, warm } = await setUp({ settings });
  const task = repo.seedIssue();
  const waiting = repo.seedIssue({ blockedBy: [task] });
  const labels = async () => (await warm(), task.labels().toSorted());
  expect([await labels(), waiting.labels()]).toEqual([["ready", "workable"], ["blocked"]]);
  task.assign("helper");
  expect(await labels()).toEqual(["workable"]);
  repo.openPull({ body: "Closes #1", closes: [task] });
  expect(await labels()).toEqual(["workable"]);
  task.label("on-hold");
  expect(await labels()).toEqual(["on-hold"]);
});

it("gives the Copilot workflow the next task that is not assigned, with the permissions that it has", async () => {
  const { permissions, jobs } = parse(read("examples/copilot.yml"));
  const { github, repo, warm, action } = await setUp();
  const [first] = [repo.seedIssue(), repo.seedIssue()];
  await warm();
  first.assign("copilot-swe-agent[bot]");
  github.reset();
  const token = github.actionsToken(repo, { permissions });
  const result = await action({ event: "schedule", inputs: { ...jobs.assign.steps[0].with, token } });
  expect([result.exitCode, result.outputs.next, github.writeLog()]).toEqual([0, "2", []]);
});
