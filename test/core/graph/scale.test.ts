import { expect, test } from "vitest";
import { describeAttention } from "../../../src/core/graph/reasons/describe-attention.ts";
import { plainNamer } from "../../../src/core/graph/reasons/disclose.ts";
import type { Queue } from "../../../src/core/graph/queue.ts";
import { toTask } from "../../../src/core/graph/to-task.ts";
import { queueOf, readyOf, why } from "./ask.ts";
import { idOf, type Sketch } from "./build-facts.ts";

function numbered(count: number, sketch: (number: number) => Omit<Sketch, "number">): Sketch[] {
  return Array.from({ length: count }, (_, at) => ({ number: at + 1, ...sketch(at + 1) }));
}

function countBlockedTasks(queue: Queue): number {
  return queue.verdicts.filter(({ id }) => toTask(queue, id).state === "blocked").length;
}

test("a chain 100,000 deep", () => {
  const queue = queueOf(
    numbered(100_000, (n) => ({ blockedBy: n < 100_000 ? [n + 1] : [], priority: n === 1 ? 0 : 3 })),
  );
  expect(queue.ready).toMatchObject([{ id: idOf(100_000), priority: 0 }]);
  expect(queue.chain(idOf(100_000))).toBe(99_999);
  expect(countBlockedTasks(queue)).toBe(99_999);
  expect(queue.verdicts.flatMap(({ id }) => queue.frees(id))).toHaveLength(99_999);
  expect(queue.attention()).toEqual([]);
});

test("a chain of parents 100,000 deep under a blocked root", () => {
  const family = numbered(100_000, (n) => (n === 1 ? { blockedBy: [100_001], priority: 1 } : { parent: n - 1 }));
  const queue = queueOf([...family, { number: 100_001 }]);
  expect(countBlockedTasks(queue)).toBe(100_000);
  expect(queue.verdict(idOf(100_000))?.priority).toBe(1);
  expect(why(queue, 100_000)).toEqual(["Its ancestor #1 is blocked by #100001, which is open (GitHub dependency)."]);
  expect(queue.frees(idOf(100_001))).toEqual([idOf(100_000)]);
  expect(queue.attention()).toEqual([]);
});

test.each([
  ["blockers", (next: number) => ({ blockedBy: [next] }), 10_000, "#1 → #2 → #3 → #4 → #5"],
  ["parents", (next: number) => ({ text: { parent: [next] } }), 0, "#1 → #10000 → #9999 → #9998 → #9997"],
])("a cycle of 10,000 %s", (_, link, blocked, start) => {
  const queue = queueOf([...numbered(10_000, (n) => link((n % 10_000) + 1)), { number: 10_001 }]);
  expect(readyOf(queue)).toEqual([10_001]);
  expect(countBlockedTasks(queue)).toBe(blocked);
  expect(queue.attention().map((entry) => describeAttention(queue, entry, plainNamer(queue)))).toEqual([
    expect.stringContaining(`${start} → … → #1 (10000 items).`),
  ]);
});

test("10,000 children of an epic with 10,000 blockers", () => {
  const blockedBy = Array.from({ length: 10_000 }, (_, at) => 20_000 + at);
  const queue = queueOf(numbered(10_001, (n) => (n === 1 ? { blockedBy } : { parent: 1 })));
  expect(countBlockedTasks(queue)).toBe(10_001);
  expect(why(queue, 2).at(-1)).toBe("Its parent #1 is blocked by 9995 more, 10000 in all.");
});

test("10,000 tasks behind chains of 10,000 transfers and duplicates", () => {
  const duplicates = numbered(10_000, (n) => (n === 1 ? {} : { status: "duplicate", duplicateOf: n - 1 }));
  const absences = duplicates.map(({ number }) => ({ id: idOf(50_000 + number), movedTo: idOf(49_999 + number) }));
  const waiting = duplicates.map(({ number }) => ({ number: 10_000 + number, blockedBy: [50_000 + number] }));
  const queue = queueOf([...duplicates, ...waiting], {
    absences: [...absences, { id: idOf(50_000), movedTo: idOf(10_000) }],
  });
  expect(countBlockedTasks(queue)).toBe(10_000);
  expect(queue.frees(idOf(1))).toHaveLength(10_000);
});
