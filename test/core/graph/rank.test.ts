import { expect, test } from "vitest";
import { plainNamer } from "../../../src/core/graph/reasons/disclose.ts";
import { blockedLabel, queueOf, readyOf, why } from "./ask.ts";
import { idOf } from "./build-facts.ts";

test("rank goes by priority, handoff, chain, direct dependents and number", () => {
  const queue = queueOf([
    { number: 1, priority: 0 },
    { number: 2, priority: 4 },
    { number: 3 },
    { number: 4 },
    { number: 5, text: { blocks: [20] } },
    { number: 6, text: { blocks: [20, 21] } },
    { number: 7, text: { blocks: [22] } },
    { number: 8, work: { left: { how: "handed-off", agent: "ada" } } },
    { number: 9, priority: 1 },
    { number: 20 },
    { number: 21 },
    { number: 22 },
    { number: 23, blockedBy: [22] },
    { number: 30, kind: "pr", trusted: false, fork: true, text: { closes: [1] } },
  ]);
  expect(readyOf(queue)).toEqual([9, 8, 7, 6, 5, 3, 4, 2, 1]);
  expect(queue.ready.map(({ id }) => queue.rankReasons(id, plainNamer(queue)).join("; "))).toEqual([
    "priority 1",
    "handed off",
    "a chain of 2 waits behind it; blocks 1 task",
    "blocks 2 tasks",
    "blocks 1 task",
    "",
    "",
    "priority 4",
    "goes last: an outsider's pull request (#30) would close it; priority 0",
  ]);
  expect(why(queue, 1)).toContain("It goes last because an outsider's pull request #30 would close it.");
  expect(queue.closers(idOf(1))).toEqual([{ id: idOf(30), counts: false }]);
});

test("priority comes from what waits, also by inheritance, and from a parent", () => {
  const queue = queueOf([
    { number: 1, priority: 4 },
    { number: 2, blockedBy: [1] },
    { number: 3, parent: 2, priority: 0 },
    { number: 4, priority: 1 },
    { number: 5, parent: 4 },
    { number: 6, parent: 4, priority: 3 },
  ]);
  expect(queue.ready.map(({ id }) => queue.rankReasons(id, plainNamer(queue))[0])).toEqual([
    "priority 0 from #3, which waits on it",
    "priority 1 from its parent #4",
    "priority 3",
  ]);
});

test("a merge frees what waits on the pull request and on its tasks, and their parent", () => {
  const queue = queueOf([
    { number: 1, kind: "pr", closes: [2] },
    { number: 2, parent: 6 },
    { number: 3, blockedBy: [1, 2] },
    { number: 4, blockedBy: [2, 9] },
    { number: 5, blockedBy: [2], labels: ["on-hold"] },
    { number: 6 },
  ]);
  expect(queue.frees(idOf(1))).toEqual([idOf(3), idOf(6)]);
  expect(queue.frees(idOf(2))).toEqual([idOf(6)]);
});

test("looking ahead, a blocked label is readyq's unless it is known to be a person's", () => {
  const queue = queueOf([
    { number: 1 },
    { number: 2, blockedBy: [1], labels: ["blocked"] },
    { number: 3, blockedBy: [1], ...blockedLabel(["maintainer", 90]) },
  ]);
  expect(queue.frees(idOf(1))).toEqual([idOf(2)]);
});

test("closing a parent frees the children that only its list tied to a blocked ancestor", () => {
  const queue = queueOf([
    { number: 1, blockedBy: [9] },
    { number: 2, parent: 1, children: [3], text: { children: [4] } },
    { number: 3, text: { parent: [2] } },
    { number: 4 },
  ]);
  expect(queue.frees(idOf(2))).toEqual([idOf(4)]);
});
