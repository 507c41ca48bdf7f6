import { describe, expect, test } from "vitest";
import { keyOfName, keysOfTitle } from "../../../src/core/text/issue-names.ts";
import { read } from "./read.ts";

/** Each name as `id T002` or `title Add the table`, with `!` if it blocks even where no issue has it. */
const namesIn = (body, source = {}) =>
  read(body, source).named.map(
    ({ name, binding }) => `${name ? `${name.kind} ${name.text}` : "none"}${binding ? "!" : ""}`,
  );

test.each([
  ["Blocked by: T001, T002", ["id T001!", "id T002!"]],
  ["Depends on T008-T010", ["id T008!", "id T009!", "id T010!"]],
  ["Depends on QA-003 through QA-005.", ["id QA-003!", "id QA-004!", "id QA-005!"]],
  ["## Dependencies\n- [ ] Tasks 002, 003 and 007 must be complete", ["id Task 002!", "id Task 003!", "id Task 007!"]],
  ["## Dependencies\n- Tasks 1–3", ["id Task 1!", "id Task 2!", "id Task 3!"]],
  ["## Dependencies\n- T002: Add the endpoint\n- [x] T001", ["id T002!"]],
  ["Depends on Phase 2", ["id Phase 2"]],
  ["Blocked by #12 and PAY-7", ["id PAY-7!"]],
  ["Blocked by T002 (#14)", []],
  ["Blocked by #14 (T002)", []],
  ["Blocks: T005", ["id T005"]],
  ["Blocked on legal review.", ["title legal review!"]],
  ["Blocked by #1 and legal review", ["title legal review!"]],
  [
    "Blocked by: Add the table, Add the endpoint",
    ["title Add the table!", "title Add the endpoint!", "title Add the table, Add the endpoint"],
  ],
  ["## Blocked by\n- **Add the table** (in review)", ["title Add the table!", "title Add the table (in review)"]],
  ["## Dependencies\n- Node 22\n- Add the `orders` table.", ["title Node 22", "title Add the orders table"]],
  ["Status: Blocked", ["none!"]],
  ["Status: Blocked\n\nBlocked by #2", []],
  ["On hold.\n\nDepends on #2", ["none!"]],
  ["Blocked by ~~legal review~~", []],
  ["Blocked by the retry work in ~~#1~~", []],
  ["#12 is blocked by legal review.", []],
])("%j names %j", (body, names) => {
  expect(namesIn(body)).toEqual(names);
});

test("quoted titles are names of their own", () => {
  expect(namesIn('Depends on "Add the table" and “Seed the table”.').slice(0, 2)).toEqual([
    "title Add the table",
    "title Seed the table",
  ]);
});

test("a name comes once, with its sentence on one line and no control character", () => {
  const { named } = read(
    "Add the form. This is blocked by legal\u001b[2J\treview. Ship it.\n\nBlocked by legal\u001b[2J\treview",
  );
  expect(named.map(({ line }) => line)).toEqual(["This is blocked by legal [2J review"]);
});

describe("the order of other issues", () => {
  const orderIn = (body) =>
    read(body).order.map(({ blocked, blocker }) => `${blocker} ${blocked}`.replaceAll("acme/app", ""));

  test.each([
    "## Sub-issues\n- #2 storage\n- #3 screen (requires #2)",
    "## Sub-issues\n- Storage (#2)\n- Screen (#3), depends on #2",
    "- [ ] #2 storage (blocks #3)\n- [ ] #3 screen",
    "- [ ] #2\n- [ ] #3 screen (after #2)",
    "- [ ] #2\n- [ ] #3 screen (parallel: true, depends on: 2)",
    "- [ ] #2\n- [ ] #3\n  - blocked by #2",
    "## Tasks\n| Issue | Depends on |\n|-|-|\n| #2 | - |\n| #3 | #2 |",
    "## Tasks\n- #2\n- #3\n\n#3 depends on #2.",
    "## Tasks\n- #2\n- #3\n\nOrder: #2 → #3",
    "## Tasks\n- #2\n- #3\n\n## Dependencies\n- #2 before #3",
  ])("%j puts #2 before #3, and blocks nothing else", (body) => {
    expect(orderIn(body)).toEqual(["#2 #3"]);
    expect(read(body).links).toMatchObject({ blockedBy: [], blocks: [] });
  });

  test.each(["Moved: #2 → #3", "- #3 screen (does not need #2)"])("%j gives none", (body) => {
    expect(orderIn(body)).toEqual([]);
  });
});

describe("a comment", () => {
  const liftsIn = (text) => read(text, { part: "comment" }).lifts;

  test.each([
    "Unblocked",
    "Unblocked!",
    "No longer blocked.",
    "This is now unblocked, thanks.",
    "Not blocked anymore",
    "/unblock",
    "Desbloqueado.",
  ])("%j ends every blocker", (text) => {
    expect(liftsIn(text)).toBe("all");
  });

  test.each([
    "No longer blocked by #1",
    "This is not blocked by #1 anymore.",
    "/unblock #1",
    "Ya no está bloqueado por #1",
  ])("%j ends one", (text) => {
    expect(liftsIn(text)).toEqual(["acme/app#1"]);
  });

  test.each([
    "Unblocked?",
    "Unblocked once #1 lands",
    "Unblocked #1",
    "I hope it gets unblocked.",
    "> Unblocked",
    "`/unblock`",
    "#2 is no longer blocked by #1",
  ])("%j ends none", (text) => {
    expect(liftsIn(text)).toEqual([]);
  });

  test("can end a blocker by its name", () => {
    expect(read("No longer blocked on legal review.", { part: "comment" })).toMatchObject({
      lifts: [],
      liftedNames: [{ kind: "title", text: "legal review" }],
    });
  });
});

test.each([
  ["依赖任务004", "004-导出接口"],
  ["依赖任务004", "任务004：导出接口"],
  ["Depends on E41", "EPIC E41 — Tile cache"],
  ["Depends on E2.3.1", "E2.3.1 — Tile cache"],
])("%j finds the issue titled %j, and no neighbour", (body, title) => {
  const key = keyOfName(read(body).named[0]!.name!);
  expect(keysOfTitle(title)).toContain(key);
  expect(keysOfTitle(title.replace(/\d(?=\D*$)/, "9"))).not.toContain(key);
});
