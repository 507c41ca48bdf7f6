import { expect, test } from "vitest";
import { describeAttention } from "../../../src/core/graph/reasons/describe-attention.ts";
import { plainNamer } from "../../../src/core/graph/reasons/disclose.ts";
import { queueOf, why } from "./ask.ts";
import { idOf } from "./build-facts.ts";

test("each kind is listed with its remedy", () => {
  const queue = queueOf([
    { number: 1, work: { left: { how: "lapsed", agent: "ada" } } },
    { number: 2, labels: ["epic"] },
    { number: 3, parent: 2, status: "completed" },
    { number: 4, overLimit: 200 },
    { number: 5, kind: "pr", status: "unmerged" },
    { number: 6, blockedBy: [5], text: { blockedBy: [99] } },
    { number: 7 },
    { number: 8, parent: 7, text: { blockedBy: [7] } },
    { number: 9, labels: ["epic"] },
  ]);
  expect(queue.attention().map((entry) => describeAttention(queue, entry, plainNamer(queue)))).toEqual([
    "Cycle, where each waits on the next: #7 → #8 → #7. Remove one of these blocker or parent links.",
    "#6 is blocked by #99, which does not exist or cannot be read (written in the body of #6). Correct or remove the link, or use a token that can read the blocker.",
    "#6 is blocked by #5, which was closed without being merged (GitHub dependency). Reopen the pull request, link what replaced it instead, or remove the link.",
    "#4 stays blocked because its body has more than 200 references. Remove some, or split it.",
    "#2 is an epic whose children are all closed. Close it, or add the work that is left.",
    "#1 has a lapsed claim by `ada`. Look for unfinished work, then claim it again.",
  ]);
});

test("a cycle through an inherited blocker is found", () => {
  const queue = queueOf([
    { number: 1, parent: 3 },
    { number: 2, blockedBy: [1] },
    { number: 3, blockedBy: [2] },
  ]);
  expect(queue.attention()).toEqual([{ kind: "cycle", path: [idOf(1), idOf(2)] }]);
});

test("a knot is reported once, and its members' reasons name the cycle", () => {
  const queue = queueOf([
    { number: 1, blockedBy: [2] },
    { number: 2, blockedBy: [3, 1] },
    { number: 3, blockedBy: [2] },
    { number: 4, blockedBy: [1] },
  ]);
  expect(queue.attention()).toHaveLength(1);
  expect(why(queue, 2).at(-1)).toBe("It is in a cycle, where each waits on the next: #2 → #1 → #2.");
  expect(why(queue, 3).at(-1)).toBe("It waits on a cycle that also waits on it: #1 → #2 → #1.");
  expect(why(queue, 4)).toHaveLength(1);
});
