import { expect, test } from "vitest";
import { diff } from "../../../src/verbs/history/diff.ts";
import { history } from "../../../src/verbs/history/history.ts";
import { setUpPast } from "./past.ts";

test("a second blocker that may not be named is still a change", async () => {
  const { github, repo, context, synced } = await setUpPast();
  const vault = github.createRepo("acme/secret", { private: true });
  const task = repo.seedIssue({ blockedBy: [vault.seedIssue()] });
  const from = await synced();
  task.addBlocker(vault.seedIssue());

  const changed = await diff(context(), { from });
  const { events } = await history(context({ offline: true }), { task: task.number });

  expect(changed.tasks[0].fields).toEqual([{ field: "blockedBy", added: ["(not shown)"], removed: [] }]);
  expect(events.filter(({ kind }) => kind === "link")).toHaveLength(1);
  expect(JSON.stringify([changed, events])).not.toContain("secret");
});
