import { expect, test } from "vitest";
import { readExport } from "../../../src/core/formats/formats.ts";

const NOW = Date.parse("2026-06-01T00:00:00Z");

const bead = (id: string, fields = {}) => ({ id, title: `Task ${id}`, status: "open", ...fields });
const needs = (...pairs: [type: string, id: string][]) => ({
  dependencies: pairs.map(([type, id]) => ({ depends_on_id: id, type })),
});

function read(...lines: unknown[]) {
  const found = readExport(lines.map((line) => `${JSON.stringify(line)}\n`).join(""), "issues.jsonl", NOW);
  return { ...found, item: (id: string) => found.items.find((item) => item.id === id)! };
}

test("an issue keeps its id and fields, and other kinds of line are skipped", () => {
  const { repo, items, warnings } = read(
    { _type: "memory", key: "tests", value: "Run them first" },
    bead("App-a1.2", {
      _type: "issue",
      description: "Body",
      priority: 0,
      issue_type: "epic",
      assignee: "Mona",
      labels: ["ui"],
      created_at: "2026-01-02T03:04:05.678901-08:00",
    }),
  );
  expect({ repo, warnings }).toEqual({ repo: "", warnings: [] });
  expect(items).toMatchObject([
    {
      id: "App-a1.2",
      number: null,
      body: "Body",
      priorityField: "P0",
      type: "epic",
      assignees: ["mona"],
      labels: [{ name: "ui" }],
      createdAt: Date.parse("2026-01-02T11:04:05.678Z"),
    },
  ]);
});

test.each([
  [{ status: undefined }, undefined],
  [{ status: "in_progress" }, { state: "in-progress", name: "in_progress" }],
  [{ status: "hooked" }, { state: "in-progress", name: "hooked" }],
  [{ status: "deferred" }, { state: "held", name: "deferred" }],
  [{ status: "pinned" }, { state: "held", name: "pinned" }],
  [{ pinned: true }, { state: "held", name: "pinned" }],
  [{ status: "awaiting_qa" }, { state: "held", name: "awaiting_qa" }],
  [{ defer_until: "2026-06-02T00:00:00Z" }, { state: "held", name: "deferred", until: NOW + 86_400_000 }],
  [{ defer_until: "2026-05-31T00:00:00Z" }, undefined],
  [{ status: "closed", defer_until: "2026-06-02T00:00:00Z" }, undefined],
  [{ status: "blocked", ...needs(["blocks", "open"]) }, undefined],
  [
    { status: "blocked", ...needs(["blocks", "done"]) },
    { state: "held", name: "blocked" },
  ],
])("%j gives %j", (fields, exported) => {
  expect(read(bead("a", fields), bead("open"), bead("done", { status: "closed" })).item("a").exported).toEqual(
    exported,
  );
});

test("each type of dependency gives its link", () => {
  const blocking = needs(["blocks", "b"], ["blocks", "b"], ["conditional-blocks", "c"], ["waits-for", "absent"]);
  const others = needs(["related", "c"], ["relates-to", "d"], ["supersedes", "e"], ["discovered-from", "a"]);
  const { item, warnings } = read(
    bead("a", blocking),
    bead("b", others),
    bead("c", needs(["parent-child", "e"])),
    bead("d", { status: "closed", ...needs(["parent_child", "e"], ["duplicates", "c"]) }),
    bead("e"),
  );
  expect(item("a").native.blockedBy).toEqual(["b", "c", "absent"]);
  expect(item("b").native).toMatchObject({ blockedBy: [], related: ["c", "d", "e"], discoveredFrom: ["a"] });
  expect(item("d")).toMatchObject({ status: "duplicate", native: { parent: "e", duplicateOf: "c" } });
  expect(item("e").native.children).toEqual(["c", "d"]);
  expect(warnings).toEqual([]);
});

test("a deleted issue is dropped with its links", () => {
  const { items } = read(
    bead("a", needs(["blocks", "gone"], ["parent-child", "gone"])),
    bead("gone", { status: "tombstone", title: undefined, ...needs(["parent-child", "a"]) }),
  );
  expect(items).toMatchObject([{ id: "a", native: { blockedBy: [], parent: null, children: [] } }]);
});

test("of several parents, the first open one is kept", () => {
  const { item, warnings } = read(
    bead("a", needs(["parent-child", "done"], ["parent-child", "b"], ["parent-child", "c"])),
    bead("done", { status: "closed" }),
    bead("b"),
    bead("c"),
  );
  expect(item("a").native).toMatchObject({ parent: "b", related: ["done", "c"] });
  expect(warnings).toEqual([]);
});

test("of two copies left by a merge, the one updated last is used", () => {
  const { items, warnings } = read(
    bead("a", { status: "closed", updated_at: "2026-02-01T00:00:00Z" }),
    bead("a", { updated_at: "2026-01-01T00:00:00Z" }),
  );
  expect(items).toMatchObject([{ status: "completed" }]);
  expect(warnings).toEqual([expect.stringContaining("holds a more than once")]);
});

test("an unknown type of dependency is named in a warning", () => {
  const { item, warnings } = read(bead("a", needs(["inspires", "b"])));
  expect(item("a").native).toMatchObject({ blockedBy: [], related: ["b"] });
  expect(warnings).toEqual([expect.stringContaining('type "inspires"')]);
});

test.each([
  ["id is missing", { id: undefined }],
  ["title is missing", { title: undefined }],
  ["priority is 7. Expected a priority from 0 to 4", { priority: 7 }],
  ['defer_until is "tomorrow". Expected a time such as 2026-01-31T09:00:00Z', { defer_until: "tomorrow" }],
  ["dependencies[0].depends_on_id is missing", { dependencies: [{ type: "blocks" }] }],
  ["dependencies is missing", { dependency_count: 2 }],
])("refused: %s", (words, fields) => {
  expect(() => read(bead("a"), bead("b", fields))).toThrow(`issues.jsonl, line 2: ${words}. Export it again with: bd`);
});
