import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { expectRefusal } from "../work/agents.ts";
import { setUpEditors } from "./editors.ts";

it("creates over REST alone in a repository with no ready label", async () => {
  const { me } = await setUpEditors({ graphql: false, settings: "labels: { ready: [] }" });
  expect(await me.create({ title: "New" })).toMatchObject({ number: 1, created: true });
});

it("keeps the plan of a task that could not be created", async () => {
  const { me } = await setUpEditors();
  const { message } = await expectRefusal(me.create({ title: "New", plan: "One", blockedBy: [9] }), "not-found", 2);
  expect(readFileSync(/plan is kept in (.*\.md)/.exec(message)[1], "utf8")).toBe("One\n");
});

it("says so when the check for cycles stops short", async () => {
  const { me, repo, github } = await setUpEditors();
  const library = github.createRepo("acme/lib");
  let head = library.seedIssue();
  for (let count = 0; count < 52; count++) head = library.seedIssue({ blockedBy: [head] });
  const task = repo.seedIssue();
  await me.link(task, { blockedBy: ["acme/lib#3"] });
  expect(me.notices).toEqual([]);
  await me.link(task, { blockedBy: [head.id] });
  expect(me.notices).toEqual([expect.stringContaining("stopped after 50 items")]);
});
