import { expect, test } from "vitest";
import { setUp } from "../../doors.ts";

async function twoTasks(settings) {
  const doors = await setUp({ settings });
  doors.repo.seedIssue({ blockedBy: [doors.repo.seedIssue()] });
  return doors;
}

test("a dry run prints the plan, a run makes it, and the next has nothing to do", async () => {
  const { github, repo, cli } = await twoTasks("runs-as: maintainer");

  const plan = await cli(["reconcile", "--dry-run"]);
  expect(plan.stdout).toMatch(/^planned +#2 +add "blocked" +Blocked by #1/m);
  expect(github.writeLog()).toEqual([]);

  const report = (await cli(["reconcile", "--json", "--writes-per-minute", "0"])).json();
  expect(report).toMatchObject({ ready: [1], blocked: [2], newlyReady: [1], next: 1, pendingWrites: 0 });
  expect([repo.labelled("ready"), repo.labelled("blocked")]).toEqual([[1], [2]]);

  expect((await cli(["reconcile"])).stdout).toBe("1 ready, 1 blocked. Nothing needs changing.\n");
});

test("a spent budget is reported and is no failure", async () => {
  const { cli } = await twoTasks("runs-as: maintainer");
  expect(await cli(["reconcile", "--max-writes", "1"])).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(/ 1 write made, \d+ pending\.\n$/),
    stderr: expect.stringContaining("max-writes"),
  });
});

test("another account than the writer is told how to become it", async () => {
  const { github, cli } = await twoTasks(null);
  expect((await cli(["reconcile"])).stdout).toContain('runs-as: ["maintainer", "github-actions[bot]"]');
  expect(github.writeLog()).toEqual([]);
});

test("bad settings end with exit code 2 and their line", async () => {
  const { cli } = await twoTasks("adopt: true\nlables: {}");
  expect(await cli(["reconcile"])).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(/line 2.*"labels"/) });
});
