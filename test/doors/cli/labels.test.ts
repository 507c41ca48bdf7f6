import { expect, test } from "vitest";
import { list } from "../../../src/verbs/read/list.ts";
import { setUp } from "../../doors.ts";
import { setUpServer } from "../mcp/client.ts";

function seed(repo) {
  for (const labels of [["c, d"], ["c", "d"], ["c"], ["c, d", "bug"]]) repo.seedIssue({ labels });
}

test.each([
  ["c, d", [1, 2, 4]],
  ["C,D", [1, 2, 4]],
  ["bug,c, d", [4]],
  ["c,", [2, 3]],
  ["d, c", [2]],
])("the filter %j gives %j", async (label, numbers) => {
  const { repo, context } = await setUp();
  seed(repo);

  const { tasks } = await list(context(), { label: [label] });

  expect(tasks.map(({ number }) => number)).toEqual(numbers);
});

test("the CLI and MCP pass a label with a comma on whole", async () => {
  const { repo, cli, connect } = await setUpServer();
  seed(repo);
  const numbers = async (...args) => (await cli(["list", "--json", ...args])).json().tasks.map(({ number }) => number);

  expect(await numbers("--label", "c, d")).toEqual([1, 2, 4]);
  expect(await numbers("--label", "c", "--label", "d")).toEqual([2]);
  expect(await (await connect()).call("ready", { label: "c, d" })).toMatch(/#1\b[^]*#2\b[^]*#4\b/);
});
