import { expect, test } from "vitest";
import { graphTree } from "../../../src/core/briefing/graph-tree.ts";
import { drawQueue } from "../../../src/core/graph/planning/drawing.ts";
import { graph } from "../../../src/verbs/planning/graph.ts";
import { setUp } from "../../doors.ts";
import { queueOf } from "../../core/graph/ask.ts";

async function setUpPlan() {
  const doors = await setUp();
  const { repo } = doors;
  repo.seedIssue({ title: "Done", state: "closed" });
  repo.seedIssue({ title: "Schema", blockedBy: [1] });
  repo.seedIssue({ title: "Epic", blockedBy: [2] });
  repo.seedIssue({ title: "API", parent: 3 });
  repo.seedIssue({ title: "Page", parent: 3 });
  repo.seedIssue({ title: "Docs", body: "Blocked by #4 and #99" });
  return doors;
}

test("the tree shows the whole queue, or both directions from a task", async () => {
  const { cli } = await setUpPlan();
  expect((await cli(["graph"])).stdout.trimEnd().split("\n")).toEqual([
    "#2 Schema [ready]",
    "└─ blocks #3 Epic [blocked]",
    "   ├─ child #4 API [blocked]",
    "   │  └─ blocks #6 Docs [blocked]",
    "   └─ child #5 Page [blocked]",
    "#99 [missing]",
    "└─ blocks #6 (see above)",
  ]);
  expect((await cli(["graph", "4", "--offline", "--resolved"])).stdout.trimEnd().split("\n")).toEqual([
    "#4 API [blocked]",
    "",
    "It waits on:",
    "└─ part of #3 Epic [blocked]",
    "   └─ blocked by #2 Schema [ready]",
    "      └─ blocked by #1 Done [closed]",
    "",
    "Waiting on it:",
    "├─ part of #3 Epic [blocked]",
    "└─ blocks #6 Docs [blocked]",
  ]);
});

test("JSON names the ends of each link", async () => {
  const { context } = await setUpPlan();
  const { root, nodes, links } = await graph(context(), { task: 5 });
  expect([root, ...nodes.map(({ name }) => name)]).toEqual(["acme/app#5", "#2", "#3", "#5"]);
  expect(links).toEqual([
    { type: "blockedBy", blocker: "acme/app#2", blocked: "acme/app#3", source: "native", resolved: false },
    { type: "parent", parent: "acme/app#3", child: "acme/app#5" },
  ]);
  await expect(graph(context(), { format: "png" })).rejects.toThrow("one of: tree, mermaid, dot, json");
});

test("titles stay text in Mermaid and DOT", async () => {
  const { repo, context } = await setUp();
  repo.seedIssue({ blockedBy: [repo.seedIssue({ title: 'a"] <b> &lt; \\N\\' })] });
  const drawn = async (format) => (await graph(context(), { format })).text;
  const mermaid = await drawn("Mermaid");
  expect(mermaid).toContain('n0["#35;1 a#34;#93; #60;b#62; #38;lt#59; #92;N#92;<br>ready"]');
  expect(mermaid).toContain("n0 --> n1");
  const dot = await drawn("dot");
  expect(dot).toContain(String.raw`n0 [label="#1 a\"] <b> &amp;lt; \\N\\\nready"`);
  expect(dot).toContain("n0 -> n1;");
});

test("no format repeats an outsider's words or anything of a private repository", async () => {
  const { github, repo, context } = await setUp();
  const hidden = github.createRepo("acme/secret", { private: true }).seedIssue({ title: "Secret plan" });
  repo.seedIssue({ blockedBy: [hidden] });
  repo.seedIssue({ parent: hidden });
  repo.seedIssue({ author: "stranger", title: "Secret orders", body: "Blocked by secret/words#1" });
  for (const format of ["tree", "mermaid", "dot", "json"]) {
    const drawn = await graph(context({ token: github.userToken("maintainer") }), { format });
    expect(drawn.nodes.filter(({ id }) => id.startsWith("withheld-"))).toHaveLength(2);
    expect(JSON.stringify(drawn)).not.toMatch(/secret/i);
  }
});

test("a long cycle is drawn once, within the screen", () => {
  const queue = queueOf(Array.from({ length: 5000 }, (_, at) => ({ number: at + 1, blockedBy: [at || 5000] })));
  const lines = graphTree(drawQueue(queue, { resolved: false }), null).split("\n");
  expect(lines.filter((line) => line.includes("[blocked]"))).toHaveLength(5000);
  expect(lines.filter((line) => line.length > 100)).toEqual([]);
});
