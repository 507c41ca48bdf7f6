import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { exportTasks } from "../../../src/verbs/transfer/export.ts";
import { setUpImport } from "./backlog.ts";

test("an export from before a rename makes no duplicates, while other repositories' issues are made", async () => {
  const address = (repo) => `https://github.localhost/${repo}/issues/1`;
  const { github, repo, run } = await setUpImport([
    { id: "app-1", external_ref: address("acme/app") },
    { id: "lib-1", external_ref: address("acme/lib") },
    { id: "gone-1", external_ref: address("acme/gone") },
  ]);
  github.createRepo("acme/lib").seedIssue();
  repo.seedIssue();
  repo.rename("acme/web");

  const { tasks } = await run();

  expect(Object.fromEntries(tasks.map(({ beadsId, isNew }) => [beadsId, isNew]))).toEqual({
    "app-1": false,
    "lib-1": true,
    "gone-1": true,
  });
  expect(repo.items()).toHaveLength(3);
});

test("a vault stays current after a rename", async () => {
  const { repo, context, stateDir } = await setUpImport([]);
  const task = repo.seedIssue({ title: "Schema" });
  const input = { format: "markdown", output: join(stateDir, "vault") };
  await exportTasks(context(), input);
  repo.rename("acme/web");
  task.close();

  const { files, leftOut } = await exportTasks(context(), input);

  expect({ ...files, leftOut }).toEqual({ written: 1, unchanged: 0, removed: 0, leftAlone: [], leftOut: [] });
  expect(readFileSync(join(input.output, "1 Schema.md"), "utf8")).toContain('state: "closed"');
});
