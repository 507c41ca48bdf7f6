import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { list } from "../../../src/verbs/read/list.ts";
import { exportTasks } from "../../../src/verbs/transfer/export.ts";
import { show } from "../../../src/verbs/read/show.ts";
import { expectRefusal } from "../work/agents.ts";
import { BACKLOG, linesOf, linksAmong, on, setUpImport } from "./backlog.ts";

const HOUR = 3_600_000;

async function readyTitles(context) {
  return (await list(context, { state: ["ready"], limit: 0 })).tasks.map(({ title }) => title).sort();
}

test("the CLI shows a dry run, and writes only with --yes", async () => {
  const { github, cli, file, issue } = await setUpImport(BACKLOG);
  const dry = await cli(["import", file]);
  expect(dry.stdout).toContain("Would create 4 of 4 tasks in acme/app. Links: 4.");
  expect(dry.stdout).toContain("Left out: 1 closed task, which --all imports too.");
  expect(github.writeLog()).toEqual([]);

  const real = await cli(["import", file, "--yes"]);
  expect(real.stdout).toContain("Created 4 of 4 tasks");
  expect(real.stderr).toContain("Creating 1 of 4");
  expect(issue("bd-api").labels()).toEqual(["P1", "backend"]);
  expect(issue("bd-db").labels()).toEqual(["P0", "bug"]);
  expect(issue("bd-api").blockers()).toMatchObject([{ title: "Task bd-db" }]);
  expect(issue("bd-epic").children()).toHaveLength(2);
});

test("with --all, an export gives back each task's id, fields and links, and a repeat writes nothing", async () => {
  const twin = {
    id: "bd-twin",
    status: "closed",
    dependencies: [on("duplicates", "bd-db"), on("discovered-from", "bd-old")],
  };
  const tasks = [...BACKLOG, twin];
  const { github, run, context } = await setUpImport(tasks);
  await run({ all: true });

  const back = linesOf((await exportTasks(context(), { all: true })).text);
  expect(back).toHaveLength(tasks.length);
  for (const { dependencies: _, close_reason: __, labels = [], ...fields } of tasks)
    expect(back.find(({ id }) => id === fields.id)).toMatchObject({ ...fields, ...(labels.length > 0 && { labels }) });
  expect(linksAmong(back)).toEqual(linksAmong(tasks));

  github.reset();
  expect((await run({ all: true })).tasks.filter(({ isNew }) => isNew)).toEqual([]);
  expect(github.writeLog()).toEqual([]);
});

test("what was not ready in beads is not ready on GitHub", async () => {
  const { github, run, context, file, issue } = await setUpImport([
    { id: "a-free", labels: ["ready", "critical"] },
    { id: "a-deferred", status: "deferred" },
    { id: "a-dated", defer_until: "2099-01-01T00:00:00Z" },
    { id: "a-due", defer_until: "2001-01-01T00:00:00Z" },
    { id: "a-pinned", pinned: true },
    { id: "a-blocked", status: "blocked" },
    { id: "a-labelled", labels: ["blocked"] },
    { id: "a-assigned", assignee: "Ada" },
    { id: "a-lost", dependencies: [on("blocks", "elsewhere-1")] },
    { id: "a-busy", status: "in_progress" },
    { id: "a-child", dependencies: [on("parent-child", "a-busy")] },
    { id: "a-twin", status: "closed", dependencies: [on("duplicates", "a-free")] },
    { id: "a-behind", dependencies: [on("blocks", "a-twin")] },
    { id: "a-between", status: "closed", dependencies: [on("parent-child", "a-deferred")] },
    { id: "a-below", dependencies: [on("parent-child", "a-between")] },
  ]);
  const { notes } = await run();
  github.clock.advance(HOUR);
  expect(await readyTitles(context())).toEqual(["Task a-child", "Task a-due", "Task a-free"]);
  expect(await readyTitles(context({ from: file }))).toEqual(await readyTitles(context()));
  expect(issue("a-dated").body).toContain("Deferred until: 2099-01-01");
  expect(issue("a-lost").body).toContain("`elsewhere-1`, which the file does not hold");
  expect(notes).toContain("Label `critical` left out, since it contradicts the priority: a-free.");
});

test.each(["[paused]", "[]"])("holds and epics survive in a repository with hold-labels: %s", async (labels) => {
  const tasks = [
    { id: "h-free" },
    { id: "h-status", status: "deferred" },
    { id: "h-label", labels: ["on-hold"] },
    { id: "h-epic", labels: ["epic"] },
  ];
  const settings = `hold-labels: ${labels}\nepic-labels: [theme]\nsettle: 0s`;
  const { run, context } = await setUpImport(tasks, { settings });
  await run();
  expect(await readyTitles(context())).toEqual(["Task h-free"]);
});

test("without GraphQL, it imports the same links", async () => {
  const { run, context } = await setUpImport(BACKLOG, { graphql: false });
  await run({ all: true });
  expect(linksAmong(linesOf((await exportTasks(context(), { all: true })).text))).toEqual(linksAmong(BACKLOG));
});

test("text mentions nobody and links to no issue, and none of it is lost", async () => {
  const { repo, run, issue, context } = await setUpImport([
    { id: "t-1", title: "Ask @ada about #1", description: "Like #1, says @ada.", design: "See acme/app#1" },
    {
      id: "t-2",
      description: "### Blocked by\n\n1",
      comments: [{ author: "ada", text: "Seen", created_at: "2025-01-02" }],
    },
    { id: "t-3", title: "long ".repeat(90), description: "<div>\n@ada\n</div>" },
    { id: "t-4", description: "```\nunclosed", dependencies: [on("blocks", "t-1")] },
    { id: "t-5", description: "Blocked by #1", design: "Blocks acme/app#1" },
  ]);
  const unrelated = repo.seedIssue();
  await run();
  expect(issue("t-1").title).toBe("Ask `@ada` about `#1`");
  expect(issue("t-1").body).toContain("Like `#1`, says `@ada`.\n\n## Design\n\nSee `acme/app#1`");
  expect(issue("t-5").body).toContain("```markdown\nBlocked by #1\n");
  expect(issue("t-2").body).toContain("`ada`, 2025-01-02:\n\nSeen");
  expect(issue("t-3").body).toContain(`\`\`\`markdown\n${"long ".repeat(90).trim()}\n\n<div>\n@ada`);
  const { tasks } = await list(context(), { state: ["blocked"] });
  expect(tasks.map(({ title }) => title)).toEqual(["Task t-4"]);
  expect(tasks[0].blockedBy.map(({ id }) => id)).not.toContain(unrelated.id);
});

test("a task that was closed long ago is not made again, and an outsider's copy of a key counts for nothing", async () => {
  const { github, repo, run, issue } = await setUpImport(BACKLOG);
  repo.seedIssue({ author: "mallory", state: "closed", body: '<!-- readyq:issue v1 {"key":"beads:bd-docs"} -->\n' });
  await run();
  expect(repo.items()).toHaveLength(5);
  issue("bd-db").close();
  github.clock.advance(100 * 24 * HOUR);
  for (let more = 0; more < 125; more++) repo.openIssue().close();
  github.reset();
  await run();
  expect(github.writeLog()).toEqual([]);
});

test("a repository's own export is not imported into it again", async () => {
  const { github, repo, run, context, file } = await setUpImport([]);
  repo.seedIssue({ blockedBy: [repo.seedIssue()] });
  writeFileSync(file, (await exportTasks(context(), {})).text);
  expect((await run()).tasks).toMatchObject([{ issue: "acme/app#1" }, { issue: "acme/app#2" }]);
  expect(github.writeLog()).toEqual([]);
});

test.each([
  ["cycle", "c-1 → c-2", [on("blocks", "c-1")], ""],
  ["bad-input", "c-2 would have 70008 characters", [], "x".repeat(70_000)],
])("%s is refused before anything is written", async (code, words, dependencies, description) => {
  const tasks = [
    { id: "c-0" },
    { id: "c-1", dependencies: [on("blocks", "c-2")] },
    { id: "c-2", dependencies, description },
  ];
  const { github, run } = await setUpImport(tasks);
  expect((await expectRefusal(run(), code, code === "cycle" ? 3 : 2)).message).toContain(words);
  expect(github.writeLog()).toEqual([]);
});

test("text sets no deferral or priority that the file's fields do not, and none of it is struck or deleted", async () => {
  const dated = { defer_until: "2099-01-01T00:00:00.123456Z" };
  const tasks = [
    { id: "p-comment", comments: [{ text: "Deferred until: 2099-01-01" }, { text: "Never mind" }] },
    { id: "p-vague", description: "Deferred until: after the v2 release" },
    { id: "p-urgent", priority: null, description: "Priority: P0" },
    { id: "p-labelled", description: "Priority: P0" },
    { id: "p-over", description: "Deferred until: 2020-01-01" },
    { id: "p-again", description: "Deferred until: 2020-01-01", ...dated },
    { id: "p-noted", notes: "Deferred until: 2024-03-01 because the vendor was late", ...dated },
    { id: "p-audit", description: "## Deferred until\n\nthe audit ends", ...dated },
    { id: "p-same", description: "Deferred until: 2099-01-01", ...dated },
  ];
  const { run, context, issue } = await setUpImport(tasks, { settings: "settle: 0s" });
  const { notes } = await run();

  for (const { id, description, notes: noted, comments, defer_until } of tasks) {
    expect(issue(id).body).toContain(`\n${description ?? noted ?? comments[0].text}\n`);
    const task = await show(context(), { task: issue(id).number });
    expect(task, id).toMatchObject({ state: defer_until ? "held" : "ready", priority: 2 });
    if (defer_until) expect(task.reasons[0]).toContain("2099-01-01");
  }
  expect(notes).toEqual([
    "Text put in a code block, where it can set no deferral or priority: p-comment, p-vague, p-urgent and 1 more.",
  ]);
});

test("links and code keep their meaning, or the text goes in a code block with a note", async () => {
  const links = "[rel](docs/a.md#1-intro) and [p](/@scope/pkg)";
  const { run, issue } = await setUpImport([
    { id: "k-links", description: `${links} and \`x\`@bob` },
    { id: "k-fence", description: "```\nx", design: "@ada" },
    { id: "k-entity", description: "https://github.com/a/b/issues/1?c&amp;d" },
  ]);
  const { notes } = await run();
  expect(issue("k-links").body).toContain(`\n${links} and \`x\` \`@bob\`\n`);
  expect(issue("k-fence").body).toContain("```\nx\n```\n\n## Design\n\n`@ada`");
  expect(issue("k-entity").body).toContain("```markdown\nhttps://github.com/a/b/issues/1?c&amp;d\n```");
  expect(notes).toEqual([expect.stringMatching(/^Text put in a code block.*: k-entity\.$/)]);
});

test("metadata under readyq's own keys is kept where it fits, and else named", async () => {
  const { run, issue, context } = await setUpImport([
    { id: "m-fits", metadata: { size: "L", externalRefs: ["jira:J-1", "beads:m-fits"], team: "web" } },
    { id: "m-odd", metadata: { size: "1 GB", externalRefs: ["J-1"], beads: "mine" } },
    { id: "m-clash", labels: ["size/S"], metadata: { size: "L" } },
    { id: "m-list", metadata: ["a"] },
  ]);
  const { notes } = await run();
  expect((await show(context(), { task: issue("m-fits").number })).metadata).toMatchObject({
    size: "L",
    externalRefs: ["beads:m-fits", "jira:J-1"],
    team: "web",
  });
  expect(notes).toEqual([
    "Metadata `beads` left out, since readyq sets it: m-odd.",
    "Metadata `size` left out, since it is not XS, S, M, L or XL: m-odd.",
    expect.stringMatching(/`externalRefs` left out.*: m-odd\.$/),
    "Metadata `size` left out, since it contradicts a label: m-clash.",
    expect.stringMatching(/^Metadata left out.*: m-list\.$/),
  ]);
});

test.each([
  [{ notes: ["lost"] }, "line 1: notes is a list"],
  [{ comments: [{ text: "kept" }, "odd"] }, 'line 1: comments[1] is "odd"'],
])("%j stops an import, but not a reading", async (fields, words) => {
  const { github, run, context, file } = await setUpImport([{ id: "x-1", ...fields }]);
  expect((await expectRefusal(run(), "bad-input", 2)).message).toContain(words);
  expect(github.writeLog()).toEqual([]);
  expect(await readyTitles(context({ from: file }))).toEqual(["Task x-1"]);
});

test.each(["", "words", "[{"])("the remedy for the file %j is beads' export alone", async (text) => {
  const { run, file } = await setUpImport([]);
  writeFileSync(file, text);
  const { message } = await expectRefusal(run(), "bad-input", 2);
  expect(message).toContain("bd export");
  expect(message).not.toContain("gh issue");
});

test("tasks that share an external_ref, or name a comment, get issues of their own", async () => {
  const address = (number) => `https://github.localhost/acme/app/issues/${number}`;
  const tasks = [
    { id: "a-1", external_ref: address(1) },
    { id: "a-2", external_ref: address(1), dependencies: [on("blocks", "a-3")] },
    { id: "a-3", dependencies: [on("blocks", "a-4")] },
    { id: "a-4", external_ref: `${address(2)}#issuecomment-5` },
    { id: "a-5", external_ref: address(3), dependencies: [on("blocks", "a-4")] },
  ];
  const { github, repo, run, context, file } = await setUpImport(tasks, { settings: "settle: 0s" });
  for (const state of ["open", "closed", "open"]) repo.seedIssue({ title: "Here", state });

  const { links, notes } = await run();
  expect(await readyTitles(context())).toEqual(["Here", "Here", "Task a-1", "Task a-4"]);
  expect(links).toBe(2);
  expect(notes).toEqual([
    expect.stringMatching(/^Given an issue of its own.*: a-1, a-2\.$/),
    expect.stringMatching(/^Taken for the issue.*: a-5\.$/),
  ]);

  github.reset();
  await run();
  writeFileSync(file, (await exportTasks(context(), {})).text);
  await run();
  expect(github.writeLog()).toEqual([]);
});

test("where GitHub has no native links, an export gives back the closed tasks' too", async () => {
  const tasks = [...BACKLOG, { id: "bd-done", status: "closed", dependencies: [on("blocks", "bd-old")] }];
  const { run, context } = await setUpImport(tasks, { github: { ghes: true } });
  await run({ all: true });
  expect(linksAmong(linesOf((await exportTasks(context(), { all: true })).text))).toEqual(linksAmong(tasks));
});
