import { expect, test } from "vitest";
import { readExport, readForImport } from "../../../src/core/formats/formats.ts";

const read = (given) => readExport(typeof given === "string" ? given : new Map(Object.entries(given)), "plan", 0);
const linksIn = (given) =>
  read(given)
    .items.filter(({ status, native }) => status === "open" && native.blockedBy.length > 0)
    .map(({ id, native }) => `${id}<${native.blockedBy.toSorted().join(",")}`)
    .join(" ");
const standingsIn = (given) => read(given).items.map(({ status, exported }) => exported?.state ?? status);

const checklist = (...lines) => lines.map((line) => (/^T\d/.test(line) ? `- [ ] ${line}` : line)).join("\n");
const taskMaster = (...tasks) =>
  JSON.stringify({ tasks: tasks.map((task) => ({ title: "A", status: "pending", ...task })) });
const backlogTask = (id, fields = "status: To Do") => ({
  [`tasks/${id} - A.md`]: `---\nid: ${id}\ntitle: A\n${fields}\n---\n`,
});
const STORIES = ["## Setup", "T1 a", "## User Story 1", "T2 b", "## User Story 2", "T3 c", "## Polish", "T4 d"];

test.each([
  ["[P] tasks run together", ["T1 a", "T2 [P] b", "T3 [P] c", "T4 d"], "T2<T1 T3<T1 T4<T2,T3"],
  ["a heading ends such a run", ["## One", "T1 [P] a", "### Code", "T2 [P] b"], "T2<T1"],
  ["a task ticked early frees nothing", ["T1 a", "- [X] T2 b", "T3 c"], "T3<T1,T2"],
  ["a stated blocker counts among [P] tasks", ["T1 [P] a", "T2 [P] b (depends on T1; unlike T3)", "T3 [P] c"], "T2<T1"],
  ["a denied one does not", ["T1 [P] a", "T2 [P] b, which does not depend on T1"], ""],
  ["a later blocker wins over the order", ["T1 a", "T2 b (after T3)", "T3 c"], "T2<T3 T3<T1"],
  ["an unknown blocker is kept", ["T1 a (depends on T9)"], "T1<T9"],
  ["stories go in turn", STORIES, "T2<T1 T3<T2 T4<T3"],
  [
    "unless they are said to be apart",
    [...STORIES, "## Dependencies", "Stories are independent."],
    "T2<T1 T3<T1 T4<T2,T3",
  ],
  [
    "one story may still need another",
    [...STORIES, "## Dependencies", "- Stories run in parallel", "- **User Story 2**: Depends on US1"],
    "T2<T1 T3<T2 T4<T3",
  ],
  [
    "one that only may is free",
    [...STORIES, "## Dependencies", "- **User Story 2**: Can start after Foundational - May integrate with US1"],
    "T2<T1 T3<T1 T4<T2,T3",
  ],
  [
    "ranges and chains",
    ["T1 [P] a", "T2 [P] b", "T3 [P] c", "T4 [P] d", "## Dependencies", "- T1-T2 before T3", "- T3 → T4"],
    "T3<T1,T2 T4<T3",
  ],
  [
    "in whatever words",
    [...STORIES, "## Dependencies", "- Stories run in parallel", "- US2 reads the rows of US1"],
    "T2<T1 T3<T2 T4<T3",
  ],
  [
    "a story does not wait for itself",
    ["## US1", "T1 a", "T2 b", "## US2", "T3 c", "## Dependencies", "- US1 and US2 need US1's shape"],
    "T2<T1 T3<T2",
  ],
  [
    "a [P] task waits for one beside it that it names",
    ["T1 [P] a", "T2 [P] b（T1 に依存）", "T3 [P] c, parallel with T1"],
    "T2<T1",
  ],
  [
    "and so under a heading in another language",
    ["T1 [P] a", "T2 [P] b", "T3 [P] c", "## 依赖关系", "- T2 依赖 T1", "- T3 可与 T1 并行"],
    "T2<T1",
  ],
  ["nor for a task of its own", ["## US1", "T1 a", "T2 b", "## Order", "- T2: code (blocks US1 completion)"], "T2<T1"],
  ["a package's deps are no link", ["T1 [P] a", "T2 [P] b", "## Order", "- T1 (test deps) and T2 run in parallel"], ""],
  ["a repeated id keeps its place", ["T1 a", "T2 b", "T1 c"], "T2<T1 T1:2<T2"],
  ["other ways to write a task", ["* [ ] **T001** [P] a", "1. [ ] [P] T002: b", "### [ ] T002a c"], "T002a<T001,T002"],
])("spec-kit: %s", (_, lines, links) => {
  expect(linksIn(checklist(...lines))).toBe(links);
});

const threeStories = ({ said = "", intro = "", third = "T3 c" }) =>
  checklist(
    "## Phase 3: User Story 1\n- [ ] T1 a\n## Phase 4: User Story 2\n- [ ] T2 b\n## Phase 5: User Story 3",
    intro,
    third,
    "## Dependencies\n- Stories can run in parallel\n",
    said,
  );

test.each([
  [{}, ""],
  [{ said: "- **US3 (Phase 5)**: Depends on Phase 3; independent of Phase 4" }, "T3<T1"],
  [{ said: "- **Phase 5 (US3)**: Depends on Phases 2-4" }, "T3<T1,T2"],
  [{ said: "- **US3**: Depends on User Story 1 + 2" }, "T3<T1,T2"],
  [{ said: "- **US3**: Depends on all other stories" }, "T3<T1,T2"],
  [{ said: "- **User Stories 2-3**: All depend on User Story 1" }, "T2<T1 T3<T1"],
  [{ said: "| US3 (P3) | US1-US2 | last |" }, "T3<T1,T2"],
  [{ said: "- After US1, US2 and US3 can start" }, "T2<T1 T3<T1"],
  [{ said: "- US2 (a), Phase 5 (US3) can run in parallel once US1 is done" }, "T2<T1 T3<T1"],
  [{ said: "- US3은 US2 완료 후 시작" }, "T3<T2"],
  [{ said: "- US3: no dependency on US1 or US2, and may run alongside US1" }, ""],
  [{ said: "Unlike most stories, these are sequential." }, "T2<T1 T3<T2"],
  [{ said: "```\nUS1   US2\n └──┬──┘\n   US3\n```\n- US2: Can start at once" }, "T3<T1,T2"],
  [{ intro: "**Prerequisite**: US2\n**Checkpoint**: needs US1 to work too" }, "T3<T2"],
  [{ third: "T3 [US1] c", said: "- US2: Depends on US1" }, "T2<T1"],
  [{ third: "T3 [US3] Add a filter to the list of T1" }, "T3<T1"],
  [{ third: "- [x] T3 c\n- [ ] T4 d", said: "- US3: Depends on US1" }, "T4<T1,T3"],
])("spec-kit: among stories that may run side by side, %j gives the links %j", (plan, links) => {
  expect(linksIn(threeStories(plan))).toBe(links);
});

test("spec-kit: marks of waiting hold a task, and the same words in its description do not", () => {
  const held = ["T1 [DEFERRED] a", "T2 b (blocked on legal)", "- [~] T3 c", "T4 ~~d~~", "T5 e — **Skipped**"];
  const free = ["T6 Show blocked users", "T7 Add `BLOCKED` (blocked by T6)"];
  expect(standingsIn(checklist(...held, ...free))).toEqual([...held.map(() => "held"), "open", "open"]);
});

test("spec-kit: what looks like a task and is not read as one is named", () => {
  expect(read(checklist("## One", "T001 a", "- [ ] No id", "### T002 No box")).warnings.join()).toContain(
    "`No id`, T002",
  );
});

test.each(["deferred", "blocked", "review", "draft", "someday"])("the status %s is a hold in every tool", (status) => {
  const prompt = { "A-1/PROMPT.md": "Do it.", "A-1/STATUS.md": `**Status:** ⏸️ ${status}` };
  const config = { "config.yml": `default_status: ${status}\nstatuses: [To Do, Done, ${status}]` };
  for (const given of [
    taskMaster({ id: 1, status }),
    prompt,
    { ...config, ...backlogTask("task-1", `status: ${status}`) },
  ])
    expect(standingsIn(given)).toEqual(["held"]);
});

test("Task Master: a subtask of a finished task is held, and a copied tag is read once", () => {
  expect(standingsIn(taskMaster({ id: 1, status: "done", subtasks: [{ id: 1, title: "B" }] }))).toEqual([
    "completed",
    "held",
  ]);
  const tag = (...tasks) => JSON.parse(taskMaster(...tasks));
  const copied = JSON.stringify({ next: tag({ id: 1 }, { id: 2, dependencies: [1] }), master: tag({ id: 1 }) });
  expect(read(copied).items.map(({ id }) => id)).toEqual(["1", "next/2"]);
  expect(linksIn(copied)).toBe("next/2<1");
  expect(standingsIn(JSON.stringify({ master: tag({ id: 1 }), next: tag({ id: 1, status: "review" }) }))).toEqual([
    "held",
  ]);
});

test("odd spaces and letters mean the same, and an empty prompt is no task to start", () => {
  expect(read("## User\u00a0Story\u00a01 (Priority:\u00a0P1)\n- [ ] T1 a").items[0].priorityField).toBe("P1");
  expect(standingsIn(taskMaster({ id: 1, status: "ｐｅｎｄｉｎｇ" }))).toEqual(["open"]);
  expect(standingsIn({ "A-1/PROMPT.md": "" })).toEqual(["held"]);
});

test("TaskPlane: every way to state a dependency", () => {
  const section = "- **Requires:** A-1 and A-2 (see A-9)\n\n- other/A-3\n- A-4 through A-6";
  expect(linksIn({ "B-1-x/PROMPT.md": `## Dependencies\n\n${section}\n\n## Steps\n- A-7` })).toBe(
    "B-1<A-1,A-2,A-3,A-4,A-5,A-6",
  );
});

test("Backlog.md: a project's own statuses, a reused id, and a subtask that waits for its parent", () => {
  const config = { "config.yml": "statuses:\n  - Offen\n  - Dran\n  - Fertig" };
  const tasks = ["Offen", "Dran", "Fertig"].map((status, index) => backlogTask(`task-${index}`, `status: ${status}`));
  expect(standingsIn(Object.assign(config, ...tasks))).toEqual(["open", "held", "completed"]);

  const { items } = read({
    "completed/task-1 - Old.md": "---\nid: task-1\n---\n",
    ...backlogTask("task-1"),
    ...backlogTask("task-1.1", "status: To Do\nparent_task_id: task-1\ndependencies: [task-1]"),
  });
  expect(items.map(({ id }) => id)).toEqual(["task-1:2", "task-1", "task-1.1"]);
  expect(items[2].native).toMatchObject({ parent: null, related: ["task-1"], blockedBy: ["task-1", "task-1:2"] });
});

test("Backlog.md: a file that cannot be read is held whole, and the rest of the folder is read", () => {
  const given = {
    ...backlogTask("task-1", "labels: [a"),
    "tasks/task-2 - By-hand.md": "# Notes\n\nNo front matter",
    "completed/task-3 - Old.md": "Done long ago",
    "completed/doc-1 - Review.md": "No task",
    ...backlogTask("task-4", "status: To Do\ndependencies: [task-2]"),
    ...backlogTask("task-5", "status: Wontfix"),
  };
  expect(standingsIn(given)).toEqual(["held", "held", "completed", "open", "not-planned"]);
  expect(linksIn(given)).toBe("task-4<task-2");
  const { items, warnings } = read(given);
  expect(items[1]).toMatchObject({ title: "task-2: By hand", body: "# Notes\n\nNo front matter" });
  expect(warnings.join()).toMatch(
    /plan\/tasks\/task-1 - A.md, line 4 is not valid YAML.*put on hold, with 1 other such file\.$/,
  );
});

test.each([
  ["# Notes\n\n- [ ] Buy milk", "is in no format that readyq reads. Expected one of these:\n  Task Master"],
  ['{"tasks":[{"id":"a","title":"A","status":"open","blocked-by":["b"]}]}', "Expected one of these"],
  ['{\n"name": "a package"\n}', "Expected one of these"],
  [taskMaster({ id: 1, dependencies: [{}] }), "tasks[0].dependencies[0] is an object. Expected an id such as 3 or 3.1"],
  [taskMaster({ id: 1 }).slice(0, -3), "looks cut short. Mend it"],
  [`{"tasks":[{"status":${"[".repeat(1e6)}`, "nested more than 100 levels deep"],
  ["- [ ] T1 a\n".repeat(5001), "holds 5,001 tasks, and the limit is 5,000"],
  [`- [ ] T1 ${"a".repeat(21 * 2 ** 20)}`, "larger than the limit of 20 MB"],
  [`## A\n${"- [ ] T1 [P] a\n".repeat(300)}`.repeat(2), "more than 50,000 links"],
  ["- [ ] T1 a\n<<<<<<< HEAD\n", "line 2 has a merge conflict marker"],
  [`// note\n${taskMaster({ id: 1 })}`, "is not JSON"],
  [{ "config.yml": "editor: a: b\nstatuses: a: b", ...backlogTask("task-1") }, "config.yml, line 2 is not valid YAML"],
  [backlogTask("task-1", "<<<<<<< HEAD"), "plan/tasks/task-1 - A.md, line 4 has a merge conflict marker"],
])("refusal %# says why", (given, words) => {
  const files = typeof given === "string" ? given : new Map(Object.entries(given));
  for (const reader of [readExport, readForImport]) expect(() => reader(files, "plan", 0)).toThrow(words);
});
