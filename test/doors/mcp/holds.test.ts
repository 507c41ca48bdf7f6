import { expect, test } from "vitest";
import { setUpServer } from "./client.ts";

test("no tool but unblock ends a wait, even with force", async () => {
  const { github, connect } = await setUpServer();
  const [, , , waiting] = github.seed([{ labels: ["needs-human"] }, { parent: 1 }, {}, { body: "Blocked on legal." }]);
  const { call, refused } = await connect();
  expect(await refused("link", { task: 2, parent: 3, force: true })).toContain("Only a person");
  await refused("link", { task: 2, parent: 1, remove: true, force: true });
  expect(await refused("close", { task: 2, body: "Done." })).toContain("on hold");
  expect(github.writeLog()).toEqual([]);
  await call("unblock", { task: 4 });
  expect(waiting.body).toBe("~~Blocked on legal.~~");
});

test("close keeps a task open while its pull request is, posts the summary, and suggests no force", async () => {
  const { github, connect } = await setUpServer();
  const [task] = github.seed([{}, { kind: "pr", closes: [1] }]);
  const { refused } = await connect();
  const message = await refused("close", { task: 1, body: "Two tables." });
  expect(message).toContain("#2 is not merged. The merge will close it. The summary is posted");
  expect([task.state, task.comments()[0].body]).toEqual(["open", expect.stringContaining("Two tables.")]);
});
