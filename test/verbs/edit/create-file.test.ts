import { expect, test } from "vitest";
import { list } from "../../../src/verbs/read/list.ts";
import { readTaskFile } from "../../../src/verbs/edit/create/task-file.ts";
import { expectRefusal, kindsOn, TRANSPORTS } from "../work/agents.ts";
import { numbers, setUpEditors } from "./editors.ts";

const FILE = `
tasks:
  - id: ui
    title: Screen
    parent: epic
    blocked-by: api
    plan: [Draw, Wire]
  - id: api
    title: Endpoint
    parent: epic
    related: ui
  - id: epic
    title: Export
    blocked_by: [ui]
  - title: Schema
    blocks: [epic, "#1"]
    priority: 0
`;

function expectGraph(repo) {
  const [schema, epic, api, ui] = ["Schema", "Export", "Endpoint", "Screen"].map((title) =>
    repo.items().find((item) => item.title === title),
  );
  expect(numbers([schema, epic, api, ui])).toEqual([2, 3, 4, 5]);
  expect(repo.items().map((item) => numbers(item.blockers()).sort((a, b) => a - b))).toEqual([
    [2],
    [],
    [2, 5],
    [],
    [4],
  ]);
  expect([api.parent().number, ui.parent().number, kindsOn(ui)]).toEqual([3, 3, ["plan"]]);
  expect([schema, epic, api, ui].map(({ body }) => body.replace(/^.*/, "").trim())).toEqual([
    "",
    "",
    "Related to #5",
    "",
  ]);
}

test.each(TRANSPORTS)("a graph is made once, over $over", async ({ graphql }) => {
  const { github, repo, agent, me } = await setUpEditors({ graphql, github: { lag: { issues: 60_000 } } });
  repo.seedIssue();
  const { tasks } = await me.createMany(FILE);
  expect(tasks.map(({ name, number }) => `${name} ${number}`)).toEqual(["ui 5", "api 4", "epic 3", '"Schema" 2']);
  expectGraph(repo);
  github.reset();
  await agent("other").createMany(FILE);
  expect(github.writeLog()).toEqual([]);
});

test("between any two writes, no task is ready that will not be ready in the end", async () => {
  const { github, repo, context, me } = await setUpEditors({ settings: "settle: 0" });
  repo.seedIssue();
  const seen = [];
  github.afterRequest(async ({ isWrite }) => {
    if (isWrite) seen.push((await list(context(), { state: ["ready"] })).tasks.map(({ title }) => title).join());
  });
  await me.createMany(`${FILE}  - { id: lone, title: Lone }\n  - { title: Part, parent: lone, blocked-by: ui }`);
  expect(seen.length).toBeGreaterThan(15);
  expect(new Set(seen)).toEqual(new Set(["Schema"]));
});

test.each([2, 4, 8, 13])("stopped after write %i, another machine finishes it", async (writes) => {
  const { github, repo, agent, me } = await setUpEditors();
  repo.seedIssue();
  github.fail("primary-403", { times: Infinity, when: ({ isWrite }) => isWrite && github.writes.length >= writes });
  expect((await expectRefusal(me.createMany(FILE), "rate-limited", 1)).message).toContain(
    "Repeat this with the same input",
  );
  github.clearFaults();
  await agent("other").createMany(FILE);
  expectGraph(repo);
});

test("a dry run gives the order and writes nothing", async () => {
  const { github, repo, me } = await setUpEditors();
  repo.seedIssue();
  const { planned } = await me.createMany(FILE, { dryRun: true });
  expect(planned.map(({ title, links }) => [title, ...links])).toEqual([
    ["Schema", "blocks #1"],
    ["Export", "blocked by ui", 'blocked by "Schema"'],
    ["Endpoint", "part of epic", "related to ui"],
    ["Screen", "blocked by api", "part of epic"],
  ]);
  expect(github.writeLog()).toEqual([]);
});

test("a long file stays under GitHub's limit on writes", async () => {
  const { github, repo, me } = await setUpEditors({ github: { limits: {} } });
  const tasks = Array.from({ length: 30 }, (_, at) => ({
    id: `t${at}`,
    title: `T${at}`,
    blockedBy: at ? `t${at - 1}` : [],
  }));
  await me.createMany(JSON.stringify(tasks));
  expect([repo.items().length, github.writes.length]).toEqual([30, 88]);
  expect(github.requests.filter(({ status }) => status === 403 || status === 429)).toEqual([]);
});

test.each([
  ["- {id: a, title: A, blocked-by: b}\n- {id: b, title: B, blocked-by: a}", "cycle", /a → b → a|b → a → b/],
  ["- {id: a, title: A, parent: b}\n- {id: b, title: B, parent: a}", "cycle", /a → b → a|b → a → b/],
  ["- {id: a, title: A}\n- {title: B, parent: a, blocked-by: a}", "cycle", /a → "B"/],
  ["- title: A\n- title: A", "bad-input", /would be one issue/],
  ["- title: A\n- {title: B, blocked-by: 9}", "not-found", /#9 does not exist/],
  ["- title: A\n- {title: B, project: web}", "bad-usage", /no project "web"/],
  [`- title: A\n- {title: B, body: ${"x".repeat(65_536)}}`, "bad-input", /The body of "B"/],
])("bad graph %# is refused before anything is written", async (text, code, message) => {
  const { github, me } = await setUpEditors();
  expect((await expectRefusal(me.createMany(text), code, code === "cycle" ? 3 : 2)).message).toMatch(message);
  expect(github.writeLog()).toEqual([]);
});

test.each([
  ["- title: A\n  blokced-by: 1", 'line 2: unknown key "blokced-by". The nearest valid key is "blocked-by"'],
  ["- title: A\n  depends_on: 1", 'The nearest valid key is "blocked-by"'],
  ["- {id: api, title: A}\n- {title: B, parent: apl}", 'line 2: parent names "apl"'],
  ["- {id: a, title: A}\n- {id: a, title: B}", "given twice"],
  ["- {id: 1, title: A}", "cannot be taken for an issue's number"],
  ["- title: A\n  size: vast\n- body: B", /line 2: size is "vast".*\n.*line 3: title is missing/],
  ["- title: A\n  blocked-by: #12", 'line 2: cannot read `blocked-by: #12`. YAML reads everything from "#"'],
  ["- title: A\n  blocked-by:\n    - #12", 'everything from "#"'],
  ["- title: A\n  blocked-by:\n    #12", 'everything from "#"'],
  ["- title: A\n  blocked-by: [#12]", 'everything from "#"'],
  ["- title: Fix #12", 'everything from "#"'],
  ["- title: feat: a", "holds a colon"],
  ["- title: A\n  metadata: &a { b: *a }", "aliases"],
  ["// exported\n[]", "has such comments"],
  ["- {id: API, title: A}\n- {id: app, title: B, parent: api}", 'The nearest id is "API"'],
  ["taks: []", 'unknown key "taks"'],
  ["", "holds no tasks"],
  ["- title: A\n".repeat(201), "the limit is 200"],
])("bad file %# is refused with its cause", (text, message) => {
  expect(() => readTaskFile(text, "tasks.yml")).toThrow(message);
});

test("JSON, Windows line ends and other spellings of keys give the same drafts", () => {
  const [draft] = readTaskFile("- title: 1.10\n  blocked-by: 1, 2\n  metadata: { n: 1 }", "");
  expect(draft).toMatchObject({ title: "1.10", blockedBy: ["1", "2"], metadata: { n: 1 } });
  const json =
    '\ufeff{\r\n\t"tasks": [{"Title": "1.10", "blockedBy": [1, 2], "metadata": {"n": 1}, "body": null}]\r\n}';
  expect(readTaskFile(json, "")).toEqual([draft]);
  expect(readTaskFile(`\`\`\`json\n${json.slice(1)}\n\`\`\`\n`, "")).toEqual([draft]);
});
