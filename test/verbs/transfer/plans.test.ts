import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { link, unlink } from "../../../src/verbs/edit/links/link.ts";
import { list } from "../../../src/verbs/read/list.ts";
import { show } from "../../../src/verbs/read/show.ts";
import { importTasks } from "../../../src/verbs/transfer/import.ts";
import { scratchFolder } from "../../doors.ts";
import { expectRefusal, setUpAgents } from "../work/agents.ts";

/** Each open task's state, its open blockers after `<`, and its parent after `in`. */
const PLANS = {
  "tasks.json": [
    "2 epic",
    "2.2 ready in 2",
    "2.3 blocked < 2.2 in 2",
    "3 blocked < 2",
    "4 held",
    "mobile/1 ready",
    "mobile/2 blocked < mobile/1",
  ],
  "tasks.md": [
    "T002 ready",
    "T003 ready",
    "T004 blocked < T002 T003",
    "T005 blocked < T004",
    "T006 blocked < T002 T003",
    "T007 blocked < T005 T006",
  ],
  taskplane: [
    "APP-001 ready",
    "APP-002 blocked < APP-001",
    "APP-003 blocked < APP-002",
    "APP-004 ready",
    "APP-005 held",
  ],
  backlog: [
    "draft-1 held",
    "task-2 epic",
    "task-2.1 ready in task-2",
    "task-2.10 blocked < task-2.1 in task-2",
    "task-3 blocked < task-2",
    "task-4 held",
  ],
};

function copyOf(plan) {
  const path = join(scratchFolder(), plan);
  cpSync(join(import.meta.dirname, "plans", plan), path, { recursive: true });
  return path;
}

const edit = (path, change) => writeFileSync(path, change(readFileSync(path, "utf8")));

/** Each `run` is on a new machine, with an empty mirror. */
async function setUpPlan(plan, options) {
  const doors = await setUpAgents({ settings: "settle: 0s", ...options });
  const file = copyOf(plan);
  const run = (input) => importTasks(doors.agent("me").context, { file, yes: true, ...input });
  const issue = (start) => doors.repo.items().find(({ title }) => title.startsWith(start));
  return { ...doors, file, run, issue };
}

async function graphOf(context, imported) {
  const names = new Map(imported?.tasks.map(({ issue, sourceId }) => [issue, sourceId]));
  const name = (id) => names.get(id) ?? id;
  const { tasks } = await list(context, { limit: 0 });
  const lines = tasks.map(({ id, state, blockedBy, parent }) => {
    const open = blockedBy.map((one) => one.id).filter((other) => tasks.some((task) => task.id === other));
    const waits =
      open.length > 0
        ? ` < ${open
            .map(name)
            .sort((a, b) => a.localeCompare(b))
            .join(" ")}`
        : "";
    return `${name(id)} ${state}${waits}${parent ? ` in ${name(parent.id ?? parent)}` : ""}`;
  });
  return lines.sort();
}

describe.each(Object.entries(PLANS))("%s", (plan, graph) => {
  test("--from and an import give the same graph, and a moved copy adds nothing", async () => {
    const { github, repo, context, file, run } = await setUpPlan(plan);
    // Nobody has claimed the issue of a task that was in progress, and its children keep it from being ready.
    const inFile = graph.map((line) => (line === "2 epic" ? "2 in-progress" : line));
    expect(await graphOf(context({ from: file }))).toEqual(inFile);
    expect(await run({ yes: false })).toMatchObject({ dryRun: true, total: graph.length });
    expect(github.writeLog()).toEqual([]);

    expect(await graphOf(context(), await run())).toEqual(graph);
    const bodies = repo.items().map(({ body }) => body);
    expect(bodies.join()).toContain("Like `#1`, says `@ada`.");
    expect(bodies.join()).not.toContain("```markdown");

    github.reset();
    expect((await run({ file: copyOf(plan) })).notes.join()).not.toContain("in the plan");
    expect(github.writeLog()).toEqual([]);
  });

  test.each([
    ["as an issue is made", (repo) => repo.items().length === 3],
    [
      "among the links",
      (_, github) => github.writeLog().filter((line) => /link|block|sub.?issue|depend/i.test(line)).length === 2,
    ],
  ])("killed %s, a second run finishes it", async (_, isTime) => {
    const { github, repo, cli, context, file, run } = await setUpPlan(plan, { github: { lag: { issues: 60_000 } } });
    const child = cli(["import", file, "--yes"], { spawned: true });
    const stop = github.onWrite(() => isTime(repo, github) && child.kill());
    expect((await child).exitCode).toBeNull();
    stop();

    const imported = await run();
    github.clock.advance(60_000);
    expect(await graphOf(context(), imported)).toEqual(graph);
    expect(repo.items()).toHaveLength(graph.length);
    expect(repo.items().filter(({ body }) => body.includes("readyq:pending"))).toEqual([]);
  });
});

test("a TaskPlane task keeps its size, review level, file scope and steps", async () => {
  const { context, run, issue } = await setUpPlan("taskplane");
  await run();
  expect(await show(context(), { task: issue("APP-002").number })).toMatchObject({
    title: "APP-002: Serve the café's orders",
    metadata: { size: "L", reviewLevel: 1, fileScope: ["src/api/"] },
    steps: [{ text: "Write it" }, { text: "Test it" }],
  });
});

test("a Task Master task keeps its whole text, and --all closes each task as it ended", async () => {
  const { context, run, issue } = await setUpPlan("tasks.json");
  await run({ all: true });
  expect(issue("Task 2:").body).toContain("## Details\n\nOne table.\n\n## Test strategy\n\nRead a row back.");
  expect(await show(context(), { task: issue("Task 2:").number })).toMatchObject({
    priority: 1,
    metadata: { "task-master": { id: "2", complexity: 4 } },
  });
  expect([issue("Task 1: Set").reason, issue("Task 5").reason]).toEqual(["completed", "not_planned"]);
});

test.each([
  ["tasks.json", "Task 3"],
  ["tasks.json", "Task 2.3"],
  ["tasks.md", "T005"],
  ["taskplane", "APP-002"],
  ["backlog", "task-2.10"],
])("after an import of %s, a new issue can depend on %s", async (plan, id) => {
  const { repo, context, run, issue } = await setUpPlan(plan);
  await run();
  const { number } = repo.seedIssue({ title: "Later", body: `Depends on ${id}` });
  const { blockedBy } = await show(context(), { task: number });
  expect(blockedBy.map((one) => one.id)).toEqual([`acme/app#${issue(`${id}:`).number}`]);
});

test("an edited plan adds its new tasks and links, says what differs, and undoes nothing done on GitHub", async () => {
  const { github, repo, context, file, run, issue } = await setUpPlan("tasks.md");
  await run();
  const [form, card, guide] = ["T004", "T006", "T007"].map((id) => issue(id).number);
  repo.item(form).edit({ title: "A better name", body: `${repo.item(form).body}\n\nMy note` });
  await unlink(context(), { task: card, blockedBy: [issue("T003").number] });
  edit(file, (text) =>
    text
      .replace("Café orders", "Orders")
      .replace("Add the form", "Add the long form")
      .replace("[ ] T002", "[x] T002")
      .replace("Take a card", "Take a card (depends on T004)")
      .replace("T007 Write the guide", "T007 Take pictures\n- [ ] T008 Write the guide"),
  );

  const again = await run();
  expect(again.tasks.filter(({ isNew }) => isNew).map(({ title }) => title)).toEqual(["T007: Take pictures"]);
  expect(again.notes).toEqual(
    expect.arrayContaining([
      `Title changed in the plan, and not on GitHub: T004 (#${form}).`,
      `Renumbered in the plan, and not on GitHub: T007 (#${guide}) to T008.`,
      "Status changed in the plan, and not on GitHub: T002 (#1) to `done`.",
    ]),
  );
  expect(repo.item(form)).toMatchObject({ title: "A better name", body: expect.stringContaining("My note") });
  expect(await graphOf(context(), again)).toEqual(
    expect.arrayContaining(["T006 blocked < acme/app#1 T004", "T008 blocked < T005 T006 T007"]),
  );

  await unlink(context(), { task: card, blockedBy: [form] });
  await link(context(), { task: card, related: [guide] });
  github.reset();
  await run();
  expect(github.writeLog()).toEqual([]);
});

test.each([
  ["tasks.md", "# Tasks: Tips\n- [ ] T002 Add the table in db/orders.sql\n- [ ] T003 Count tips\n"],
  ["tasks.json", JSON.stringify({ tasks: [2, 3].map((id) => ({ id, title: `Tip ${id}`, status: "pending" })) })],
])("another %s with the same ids gets issues of its own, once", async (plan, other) => {
  const { repo, file, run } = await setUpPlan(plan);
  await run();
  writeFileSync(file, other);
  await run();
  await run();
  await run({ file: copyOf(plan) });
  expect(repo.items()).toHaveLength(PLANS[plan].length + 2);
});

test("areas that were imported one by one are known again together", async () => {
  const { repo, run } = await setUpPlan("taskplane");
  const areas = scratchFolder();
  for (const id of ["A-1", "B-1"]) {
    mkdirSync(join(areas, `area-${id}`, id), { recursive: true });
    writeFileSync(join(areas, `area-${id}`, id, "PROMPT.md"), `# Task: ${id} - Work on ${id}\n`);
    await run({ file: join(areas, `area-${id}`) });
  }
  expect((await run({ file: areas })).total).toBe(2);
  expect(repo.items()).toHaveLength(2);
});

test("a closed issue stays its task's, unless the id has gone to other work", async () => {
  const { repo, file, run, issue } = await setUpPlan("backlog");
  await run();
  for (const id of ["task-3", "task-4"]) issue(id).close();
  edit(join(file, "tasks/task-4 - Print-receipts.md"), (text) =>
    text.replace("Print receipts", "Sell tea").replace("Do it", "Brew"),
  );
  await run();
  await run();
  expect(
    repo
      .items()
      .slice(PLANS.backlog.length)
      .map(({ title }) => title),
  ).toEqual(["task-4: Sell tea"]);
});

test("finished work is not made again when a new task renumbers the plan and the ids in its text", async () => {
  const { repo, file, run, issue } = await setUpPlan("tasks.md");
  const plan = (...tasks) => writeFileSync(file, tasks.map((task, at) => `- [ ] T00${at + 1} ${task}\n`).join(""));
  plan("Start", "Model", "Service (depends on T002)", "Page");
  await run();
  for (const id of ["T001", "T002", "T003"]) issue(id).close();
  plan("Start", "Lint", "Model", "Service (depends on T003)", "Page");
  await run();
  expect(
    repo
      .items()
      .slice(4)
      .map(({ title }) => title),
  ).toEqual(["T002: Lint"]);
});

test.each(["", "hold-labels: []"])(
  "a new dependency on an id that the plan lacks is a hold, once (%j)",
  async (more) => {
    const { github, context, file, run, issue } = await setUpPlan("tasks.md", { settings: `settle: 0s\n${more}` });
    await run();
    const task = issue("T002");
    const { body } = task;
    edit(file, (text) => text.replace(/T002 .*/, `$& (depends on T099)\n  ${"Too long for an issue. ".repeat(3000)}`));
    expect((await run()).notes).toContain(
      `Put on hold, since it now waits on an id that the plan lacks: T002 (#${task.number}) on T099.`,
    );
    expect((await show(context(), { task: task.number })).state).toBe("held");
    expect(task.body).toContain(body.slice(body.indexOf("\n")).trim());
    expect(task.body).toContain("the plan lacks `T099`");
    github.reset();
    await run();
    expect(github.writeLog()).toEqual([]);
  },
);

test("a project's folder stands for its only plan", async () => {
  const { context, run } = await setUpPlan("backlog");
  const project = scratchFolder();
  await expect(run({ file: project })).rejects.toThrow(/holds no plan.*Task Master.*spec-kit.*TaskPlane.*Backlog\.md/s);
  cpSync(copyOf("backlog"), join(project, "backlog"), { recursive: true });
  expect(await graphOf(context({ from: project }))).toEqual(PLANS.backlog);

  mkdirSync(join(project, "specs/001-a"), { recursive: true });
  cpSync(copyOf("tasks.md"), join(project, "specs/001-a/tasks.md"));
  const { message } = await expectRefusal(run({ file: project }), "bad-input", 2);
  expect(message).toContain(`${project}/specs/001-a/tasks.md (spec-kit), ${project}/backlog (Backlog.md). Give one`);
});

test("a folder is refused for a link to another file, or for its size", async () => {
  const { file, run } = await setUpPlan("taskplane");
  const [linked, large] = [file, copyOf("taskplane")];
  symlinkSync(join(file, "dependencies.json"), join(linked, "APP-001-schema/STATUS.md"));
  await expect(run({ file: linked })).rejects.toThrow("APP-001-schema/STATUS.md is a link");
  writeFileSync(join(large, "APP-001-schema/STATUS.md"), Buffer.alloc(21 * 2 ** 20));
  await expect(run({ file: large })).rejects.toThrow("larger than the limit of 20 MB");
});
