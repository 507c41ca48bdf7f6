import { describe, expect, test } from "vitest";
import { setUp } from "../../doors.ts";
import { TRANSPORTS } from "../work/agents.ts";
import { setUpEditors } from "./editors.ts";

describe.each(TRANSPORTS)("over $over", ({ graphql }) => {
  test("assignees are replaced once, and cleared", async () => {
    const { github, repo, me } = await setUpEditors({ graphql });
    const task = repo.seedIssue({ labels: ["ready"] });
    expect(await me.update(task, { assignee: "@Helper" })).toMatchObject({ state: "in-progress", labels: [] });
    expect((await me.update(task, { assignee: ["@me"] })).changes).toEqual([
      "Assigned maintainer.",
      "Unassigned helper.",
    ]);
    github.reset();
    await me.update(task, { assignee: "maintainer" });
    expect(github.writeLog()).toEqual([]);
    expect(await me.update(task, { assignee: null })).toMatchObject({ state: "ready", assignees: [] });
  });
});

test("a login that GitHub drops is reported, and does not free the task", async () => {
  const { repo, me } = await setUpEditors();
  const task = repo.seedIssue({ assignees: ["helper"] });
  expect((await me.update(task, { assignee: "hepler" })).changes).toEqual([
    expect.stringContaining("would not assign hepler."),
    "Still assigned: helper.",
  ]);
  await me.update(task, { assignee: ["hepler", "maintainer"] });
  expect(task.assignees()).toEqual(["maintainer"]);
});

test("a full list of assignees can be replaced", async () => {
  const { repo, me } = await setUpEditors();
  const task = repo.seedIssue({ assignees: Array.from({ length: 10 }, (_, index) => `user${index}`) });
  await me.update(task, { assignee: "helper" });
  expect(task.assignees()).toEqual(["helper"]);
});

test("a new task is assigned, and a retry leaves a later assignee alone", async () => {
  const { repo, me } = await setUpEditors();
  const text = "- { title: One, assignees: 'helper, nobody' }";
  expect((await me.createMany(text)).tasks[0].changes).toEqual([
    "Assigned helper.",
    expect.stringContaining("not assign nobody"),
  ]);
  const task = repo.item(1).unassign("helper").assign("maintainer");
  await me.createMany(text);
  expect(task.assignees()).toEqual(["maintainer"]);
});

test.each([["two words"], [[{}]], [Array.from({ length: 11 }, (_, index) => `user${index}`)]])(
  "%j is refused",
  async (assignee) => {
    const { github, me } = await setUpEditors();
    await expect(me.create({ title: "One", assignee })).rejects.toThrow(
      /^assignee is .* Give (a GitHub login|at most 10)/,
    );
    expect(github.writeLog()).toEqual([]);
  },
);

test("an empty --assignee clears them", async () => {
  const { repo, cli } = await setUp({ settings: "settle: 0" });
  await cli(["create", "-t", "One", "-a", "helper,maintainer"]);
  expect(repo.item(1).assignees()).toEqual(["helper", "maintainer"]);
  expect((await cli(["update", "1", "--assignee", ""])).stdout).toBe("Unassigned helper, maintainer.\n#1 is ready.\n");
});
