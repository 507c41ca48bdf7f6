import { expect, test } from "vitest";
import { uninstall } from "../../../src/doors/setup/uninstall.ts";
import { setUp } from "../../doors.ts";
import { project } from "./project.ts";

async function inUse(labels = []) {
  const doors = await setUp({ repo: { labels } });
  doors.repo.seedIssue({ blockedBy: [doors.repo.seedIssue()] });
  await doors.warm();
  doors.github.reset();
  const clone = project();
  await clone.init();
  const run = (input, login = "maintainer") =>
    uninstall(doors.context({ cwd: clone.cwd, token: doors.github.userToken(login) }), input);
  return {
    ...doors,
    clone,
    run,
    names: () =>
      doors.repo
        .labels()
        .map(({ name }) => name)
        .toSorted(),
  };
}

test("labels go only with --labels, and only those that readyq created", async () => {
  const { github, cli, clone, names } = await inUse(["blocked", "bug"]);
  await cli(["uninstall"], { cwd: clone.cwd });
  expect(github.counters.requests).toBe(0);
  const dry = await cli(["uninstall", "--labels", "--dry-run"], { cwd: clone.cwd });
  expect(dry.stdout).toContain('delete   the label "ready"');
  expect(dry.stdout).toContain('keep     the label "blocked"');
  expect(github.writeLog()).toEqual([]);
  expect((await cli(["uninstall", "--labels"], { cwd: clone.cwd })).exitCode).toBe(0);
  expect(names()).toEqual(["blocked", "bug"]);
});

test("a label that holds a task by a person's hand stays, until --force", async () => {
  const { repo, run, names } = await inUse();
  const held = repo.openIssue().label("blocked");
  expect((await run({ labels: true })).labels).toContainEqual({
    name: "blocked",
    action: "keep",
    note: expect.stringContaining(`#${held.number}`),
  });
  expect(names()).toEqual(["blocked"]);
  await run({ labels: true, force: true });
  expect(names()).toEqual([]);
});

test("a token that may not delete labels fails, and the files stay", async () => {
  const { clone, run, names } = await inUse();
  const before = clone.snapshot();
  await expect(run({ labels: true }, "helper")).rejects.toMatchObject({
    code: "no-permission",
    message: expect.stringContaining("write role"),
  });
  expect([clone.snapshot(), names()]).toEqual([before, ["blocked", "ready", "readyq"]]);
});
