import { expect, test } from "vitest";
import { blockedLabel, queueOf, statesOf, why } from "./ask.ts";
import { DAY, idOf, NOW, type Sketch } from "./build-facts.ts";

test("a parent is native first, then the child's text, then the lowest list", () => {
  const queue = queueOf([
    { number: 1, text: { children: [4, 5, 6, 7] } },
    { number: 2, text: { children: [6] } },
    { number: 3 },
    { number: 4, parent: 3, text: { parent: [2] } },
    { number: 5, text: { parent: [3] } },
    { number: 6 },
    { number: 7, kind: "pr", text: { parent: [2] } },
    { number: 8, text: { parent: [7] } },
  ]);
  expect(queue.verdicts.slice(3).map(({ parent }) => parent)).toEqual([idOf(3), idOf(3), idOf(1), null, null]);
  expect(why(queue, 3)).toEqual(["It has 2 open children: #4 and #5."]);
  expect(queue.verdict(idOf(2))?.state).toBe("ready");
});

test("the nearest blocking ancestor is the one named", () => {
  const queue = queueOf([
    { number: 1 },
    { number: 2, blockedBy: [9] },
    { number: 3, parent: 2, text: { blockedBy: [1] } },
    { number: 4, parent: 3 },
    { number: 5, parent: 4 },
  ]);
  expect(queue.inherited(idOf(5))).toMatchObject({ ancestor: idOf(3), blockers: [{ id: idOf(1) }] });
  expect(why(queue, 5)).toEqual(["Its ancestor #3 is blocked by #1, which is open (written in the body of #3)."]);
});

test("an epic blocked by its own descendants does not block them", () => {
  const queue = queueOf([
    { number: 1, blockedBy: [3] },
    { number: 2, parent: 1 },
    { number: 3, parent: 2 },
  ]);
  expect(statesOf(queue)).toBe("blocked epic ready");
  expect(queue.attention()).toEqual([]);
});

test("inheritance passes through a closed ancestor's native parent and takes nothing from it", () => {
  const through = (top: Omit<Sketch, "number">, middle: Omit<Sketch, "number">) =>
    statesOf(
      queueOf([
        { number: 1, ...top },
        { number: 2, status: "completed", ...middle },
        { number: 3, parent: 2 },
      ]),
    );
  expect(through({ blockedBy: [9] }, { parent: 1 })).toBe("blocked closed blocked");
  expect(through({ blockedBy: [9] }, { text: { parent: [1] } })).toBe("blocked closed ready");
  expect(through({}, { parent: 1, blockedBy: [9], labels: ["on-hold"] })).toBe("ready closed ready");
});

test.each<[Omit<Sketch, "number">, string]>([
  [{ labels: ["on-hold"] }, "held held"],
  [{ deferredUntil: NOW + DAY }, "held held"],
  [{ exported: { state: "held", name: "deferred" } }, "held held"],
  [blockedLabel(["maintainer", 5]), "held held"],
  [{ hiddenBlockers: 1 }, "blocked blocked"],
  [{ overLimit: 200 }, "blocked blocked"],
  [{ overLimit: 200, trusted: false }, "blocked ready"],
  [{ unaccepted: "everyone" }, "triage ready"],
  [{ assignees: ["ada"] }, "in-progress ready"],
])("the parent %j and its child are %s", (parent, states) => {
  const queue = queueOf([
    { number: 1, ...parent },
    { number: 2, parent: 1 },
  ]);
  expect(statesOf(queue)).toBe(states);
  expect(why(queue, 2)[0]).toMatch(states.endsWith("ready") ? /^Nothing/ : /^Its parent #1 is (held|blocked)/);
});

test("an ancestor in another repository passes down its blockers", () => {
  const queue = queueOf([
    { number: 1 },
    { number: 2, parent: "acme/plan#1" },
    { number: 1, repo: "acme/plan", text: { parent: ["acme/plan#2"] } },
    { number: 2, repo: "acme/plan", text: { blockedBy: [1] } },
  ]);
  expect(statesOf(queue)).toBe("ready blocked");
  expect(queue.dependents(idOf(1))).toEqual([]);
  expect(queue.frees(idOf(1))).toEqual([idOf(2)]);
});

test("a loop of parents is a cycle, and all its members pass down", () => {
  const queue = queueOf([
    { number: 1, text: { parent: [2] } },
    { number: 2, text: { parent: [1] }, labels: ["on-hold"] },
    { number: 3, parent: 1 },
  ]);
  expect(statesOf(queue)).toBe("held held held");
  expect(queue.attention()).toEqual([{ kind: "cycle", path: [idOf(1), idOf(2)] }]);
});

test("closed children are those that the parent lists", () => {
  const queue = queueOf([
    { number: 1, text: { children: [3] } },
    { number: 2, status: "completed", parent: 1 },
    { number: 3, status: "completed" },
    { number: 4, status: "completed", text: { parent: [1] } },
  ]);
  expect(queue.children(idOf(1))).toEqual([idOf(2), idOf(3)]);
  expect(why(queue, 1)).toEqual(["Nothing blocks it.", "All 2 of its children are closed."]);
});
