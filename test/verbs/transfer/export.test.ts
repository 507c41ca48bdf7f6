import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { exportTasks } from "../../../src/verbs/transfer/export.ts";
import { runCli } from "../../doors.ts";
import { expectRefusal, setUpAgents } from "../work/agents.ts";
import { linesOf } from "./backlog.ts";

test("the CLI's export reads back through --from with the same ready list", async () => {
  const { repo, cli } = await setUpAgents();
  const epic = repo.seedIssue({ title: "Search" });
  const first = repo.seedIssue({ title: "Index \u202e it", parent: epic, labels: ["P3", "backend", "ready"] });
  repo.seedIssue({ body: `Blocked by #${first.number}`, parent: epic });
  repo.seedIssue({ blockedBy: [repo.seedIssue({ state: "closed" })], labels: ["P0"] });
  repo.seedIssue({ body: `Blocked by #${repo.seedPull().number}` });
  repo.seedIssue({ labels: ["on-hold"] });
  repo.seedIssue({ body: "Deferred until: 2099-01-01" });
  repo.seedIssue({ assignees: ["helper"] });
  for (let more = 0; more < 3; more++) repo.seedIssue();

  const { stdout, stderr } = await cli(["export"]);
  const live = (await cli(["ready", "--json"])).json().tasks;
  const back = (await runCli(["ready", "--json", "--from", "-"], { input: stdout })).json().tasks;
  expect(live).toHaveLength(5);
  expect(back.map(({ id }) => id)).toEqual(live.map(({ number }) => `app-${number}`));
  expect(stderr).toContain("blockers of 1 task that are pull requests");
  expect(linesOf(stdout)[1]).toMatchObject({
    id: "app-2",
    title: "Index \u202e it",
    status: "open",
    priority: 3,
    labels: ["backend"],
    dependencies: [{ issue_id: "app-2", depends_on_id: "app-1", type: "parent-child" }],
  });
  expect(linesOf(stdout).slice(5, 9)).toMatchObject([
    { status: "blocked" },
    { status: "deferred" },
    { status: "open", defer_until: "2099-01-01T00:00:00Z" },
    { status: "in_progress", assignee: "helper" },
  ]);
});

test.each(["beads", "markdown"])("%s holds no outsider's text, and nothing of a private repository", async (format) => {
  const { github, repo, agent } = await setUpAgents();
  const secret = github.createRepo("acme/secret", { private: true }).seedIssue({ title: "secret plan" });
  const body =
    '<!-- readyq:issue v1 {"key":"beads:stranger","metadata":{"a":"stranger"}} -->\nBlocked by stranger/lib#1';
  const outside = repo.seedIssue({ author: "mallory", title: "stranger's title", body });
  repo.seedIssue({ author: "mallory", title: "stranger's old title", body, state: "closed" });
  repo.seedIssue({ title: "Ours", blockedBy: [secret, outside], relatesTo: [secret], parent: secret });
  const { context } = agent("me");

  const result = await exportTasks(context, { format, output: "out", all: true });
  const names = format === "beads" ? ["."] : ["1.md", "2.md", "3 Ours.md"];
  const text = names.map((name) => readFileSync(join(result.path, name), "utf8")).join("");
  expect(text).toContain("Ours");
  expect(text).not.toMatch(/stranger|secret/);
  expect(result.leftOut).toContain("Left out: the title and body of 2 issues by outsiders.");
});

test("it says how many closed issues it lacks, and --all reads them with their records", async () => {
  const { github, repo, agent } = await setUpAgents();
  const me = agent("me");
  const done = repo.seedIssue({ body: "Old work", labels: ["P1"] });
  await me.close(done, { body: "Built the index." });
  github.clock.advance(3 * 86_400_000);
  for (let more = 0; more < 8; more++) repo.openIssue().close();
  github.clock.advance(3 * 86_400_000);

  const some = await exportTasks(agent("new").context, {});
  expect(some.closed).toBeLessThan(9);
  expect(some.leftOut).toEqual([expect.stringContaining(`${9 - some.closed} closed issues`)]);
  const all = await exportTasks(me.context, { all: true, prefix: "x" });
  expect(all).toMatchObject({ closed: 9, leftOut: [] });
  expect(linesOf(all.text)[0]).toMatchObject({
    id: "x-1",
    description: "Old work",
    status: "closed",
    priority: 1,
    close_reason: "Built the index.",
    comments: [{ id: "1", author: "me" }],
  });
});

test("--as-of exports the queue as it was", async () => {
  const { github, repo, context } = await setUpAgents();
  const task = repo.seedIssue({ title: "Before" });
  const before = await exportTasks(context(), {});
  const asOf = new Date(github.clock.now() + 30_000).toISOString();
  github.clock.advance(60_000);
  task.edit({ title: "After" });
  expect((await exportTasks(context(), {})).text).toContain("After");
  expect((await exportTasks(context({ asOf, offline: true }), {})).text).toBe(before.text);
});

test("a path or a flag that cannot work is refused with the remedy", async () => {
  const { context } = await setUpAgents();
  const refusal = async (input, code) => (await expectRefusal(exportTasks(context(), input), code, 2)).message;
  expect(await refusal({ format: "markdown" }, "bad-usage")).toContain("--output vault");
  expect(await refusal({ format: "csv" }, "bad-usage")).toContain("beads or markdown");
  expect(await refusal({ output: "no/such/folder.jsonl" }, "bad-input")).toContain("its folder does not exist");
});

const dependenciesIn = (text) =>
  linesOf(text).flatMap(({ id, dependencies = [] }) =>
    dependencies.map((link) => `${id} ${link.type} ${link.depends_on_id}`),
  );

test("both formats keep the links that trusted text gives, after their tasks are closed", async () => {
  const { repo, context } = await setUpAgents();
  const tasks = [
    "## Sub-issues\n\n- #4",
    "Part of #1",
    "Part of #1\n\nBlocked by #2",
    "Blocks #3 and #5",
    "The last",
  ].map((body) => repo.seedIssue({ title: "T", body }));
  repo.seedIssue({ author: "mallory", state: "closed", body: "Part of #1\n\nBlocked by #2\n\nBlocks #5" });
  const exported = async () => {
    const { path } = await exportTasks(context(), { all: true, format: "markdown", output: "vault" });
    const rows = (number) => readFileSync(join(path, `${number} T.md`), "utf8").match(/^- [A-Z].*/gm);
    return {
      lines: dependenciesIn((await exportTasks(context(), { all: true })).text),
      pages: [1, 2, 3, 4, 5].map((number) => rows(number)?.map((row) => row.split(/: |, /).sort())),
    };
  };
  const open = await exported();
  expect(open.lines).toEqual([
    "app-2 parent-child app-1",
    "app-3 blocks app-2",
    "app-3 blocks app-4",
    "app-3 parent-child app-1",
    "app-4 parent-child app-1",
    "app-5 blocks app-4",
  ]);
  for (const at of [2, 0, 3, 1, 4]) {
    tasks[at].close();
    expect(await exported()).toEqual(open);
  }
});

test("a closed task's text keeps nothing back in the file", async () => {
  const { repo, cli } = await setUpAgents();
  const held = repo.seedIssue({ labels: ["on-hold"] });
  const story = repo.seedIssue({ state: "closed", body: "Part of #1" });
  repo.seedIssue({ parent: story });
  repo.seedIssue();
  repo.seedIssue({ body: "Blocks #4" }).close({ duplicateOf: held });

  const { stdout } = await cli(["export", "--all"]);
  const { tasks } = (await runCli(["list", "--json", "--from", "-"], { input: stdout })).json();
  expect(dependenciesIn(stdout)).toEqual(["app-3 parent-child app-2", "app-5 duplicates app-1"]);
  expect(Object.fromEntries(tasks.map(({ id, state }) => [id, state]))).toEqual({
    "app-1": "held",
    "app-3": "ready",
    "app-4": "ready",
  });
});

test("a description that opens with indented code keeps its indent", async () => {
  const { repo, context } = await setUpAgents();
  repo.seedIssue({ body: "\r\n    code\r\n    more\r\n" });
  expect(linesOf((await exportTasks(context(), {})).text)[0].description).toBe("    code\n    more");
});
