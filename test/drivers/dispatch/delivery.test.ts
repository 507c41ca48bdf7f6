import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { setUp } from "../../doors.ts";
import { writeFiles } from "../../git-project.ts";
import { setUpDelivery } from "../delivery/work.ts";
import { attemptsOn } from "../run/night.ts";

async function setUpJobs(options = {}) {
  const doors = await setUpDelivery(options);
  const { github, repo, project, action } = doors;
  const token = github.actionsToken(repo, {
    permissions: { contents: "write", issues: "write", "pull-requests": "write", checks: "read", statuses: "read" },
  });
  const before = (workspace) => project.git(workspace, "clone", "--depth=1", `file://${project.origin}`, ".");
  let jobs = 0;
  const job = (inputs = {}) =>
    action({ inputs: { task: 1, agent: `job-${++jobs}`, pr: true, ...inputs }, token, before, post: false });
  return { ...doors, job };
}

it("delivers a failed job's work as a draft, which the next job finishes", async () => {
  const { job, project, pulls, task } = await setUpJobs({ repo: { allowsAutoMerge: true, requiredChecks: ["test"] } });
  const first = await job({ "auto-merge": true });
  expect(first.outputs.briefing).toContain("The workspace is on the branch `readyq/1`");
  writeFiles(first.workspace, { "a.txt": "a" });
  await first.runPost("failure");
  expect(pulls().map(({ draft, autoMerge }) => [draft, autoMerge])).toEqual([[true, null]]);
  expect(task.comments().at(-1).body).toContain("readyq:handoff");

  await (await job()).runPost();
  expect(pulls()[0].draft, "after a job that changed nothing").toBe(true);

  project.pushFiles("main", { "other.txt": "" });
  const second = await job({ "auto-merge": true });
  writeFiles(second.workspace, { "b.txt": "b" });
  expect((await second.runPost()).log).toContain("#1 is closed or in review.");
  expect(pulls().map(({ draft, autoMerge }) => [draft, autoMerge])).toEqual([[false, "squash"]]);
  expect(project.files("readyq/1")).toEqual(["README.md", "a.txt", "b.txt"]);
  expect(attemptsOn(task)).toEqual(
    ["failed", "failed", "finished"].map((ending) => ({ ending, seconds: expect.any(Number) })),
  );
});

it("saves what a commit hook refuses on a branch of its own, since the runner's disk ends", async () => {
  const { job, project, pulls, task } = await setUpJobs();
  const running = await job();
  const { workspace } = running;
  writeFiles(workspace, { "a.txt": "a", ".git/hooks/pre-commit": "#!/bin/sh\nexit 1\n" });
  chmodSync(join(workspace, ".git/hooks/pre-commit"), 0o755);
  project.git(workspace, "config", "readyq.hooks", "true");
  await running.runPost();
  const [, saved] = project.branches();
  expect([project.read(saved, "a.txt"), pulls()]).toEqual(["a", []]);
  expect(task.comments().at(-1).body).toContain(saved);
});

it.each([
  [{ pr: true }, "`pr` is for an agent's job"],
  [{ task: 1, "auto-merge": true }, "needs `pr: true`"],
  [{ task: 1, pr: true }, "Put actions/checkout before"],
  [{ task: 1, parent: 2 }, "the step that has `claim`"],
  [{ claim: 1, label: "bugg" }, 'The nearest is "bug"'],
])("refuses %j", async (inputs, message) => {
  const { action, repo } = await setUp();
  const task = repo.seedIssue({ labels: ["bug"] });
  const { exitCode, annotations } = await action({ inputs, spawned: false });
  expect([exitCode, annotations.at(-1).message, task.comments()]).toEqual([1, expect.stringContaining(message), []]);
});

it("claims nothing, and does not fail, once the last child of its parent has closed", async () => {
  const { action, repo } = await setUp();
  repo.seedIssue();
  repo.seedIssue({ body: "Part of #1", state: "closed" });
  const { outputs, exitCode, annotations } = await action({ inputs: { claim: 1, parent: 1 } });
  expect([exitCode, outputs.claimed]).toEqual([0, "[]"]);
  expect(JSON.stringify(annotations)).toContain("No open task is below #1.");
});

it("claims only tasks in the scope, and none that is for people", async () => {
  const { action, repo } = await setUp();
  const parent = repo.seedIssue();
  for (const labels of [["api"], ["api", "risky"], [], ["api", "human-only"]]) repo.seedIssue({ parent, labels });
  repo.seedIssue({ labels: ["api"] });
  const { outputs } = await action({ inputs: { claim: 5, parent: 1, label: "api", "exclude-label": "risky" } });
  expect(JSON.parse(outputs.claimed).map(({ number }) => number)).toEqual([2]);
  expect(JSON.parse(outputs.ready)).toEqual([3, 4, 5, 6]);
});
