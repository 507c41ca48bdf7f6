import { expect, test } from "vitest";
import { queueOf, statesOf, why } from "./ask.ts";
import { idOf, type Sketch } from "./build-facts.ts";

test.each<[Omit<Sketch, "number">, string]>([
  [{}, "Blocked by #1, which is open"],
  [{ isQueue: true }, "Blocked by #1, which is open"],
  [{ kind: "pr", status: "unmerged" }, "Blocked by #1, which was closed without being merged"],
  [{ status: "duplicate", duplicateOf: 3 }, "Blocked by #1, now tracked as #3, which is open"],
  [{ status: "duplicate", duplicateOf: 9 }, "Blocked by #1, now tracked as #9, which does not exist or cannot be read"],
  [{ status: "completed" }, "No longer blocked by #1, which was completed"],
  [{ status: "not-planned" }, "No longer blocked by #1, which was dropped as not planned"],
  [{ kind: "pr", status: "merged" }, "No longer blocked by #1, which was merged"],
  [{ status: "duplicate" }, "No longer blocked by #1, which was closed as a duplicate"],
  [{ status: "duplicate", duplicateOf: 2 }, "No longer blocked by #1, which was closed as a duplicate"],
  [{ status: "duplicate", duplicateOf: 4 }, "No longer blocked by #1, which was closed as a duplicate"],
])("the blocker %j: %s", (blocker, reason) => {
  const queue = queueOf([
    { number: 1, ...blocker },
    { number: 2, text: { blockedBy: [1] } },
    { number: 3 },
    { number: 4, status: "duplicate", duplicateOf: 1 },
  ]);
  expect(queue.verdict(idOf(2))?.state).toBe(reason.startsWith("Blocked") ? "blocked" : "ready");
  expect(why(queue, 2)).toEqual([`${reason} (written in the body of #2).`]);
});

test("a dropped blocker still blocks when the settings say so", () => {
  const sketches: Sketch[] = [
    { number: 1, status: "not-planned" },
    { number: 2, blockedBy: [1] },
  ];
  const queue = queueOf(sketches, { settings: { notPlanned: "blocks" } });
  expect(statesOf(queue)).toBe("closed blocked");
  expect(why(queue, 2)[0]).toContain("`not-planned: blocks`");
});

test("a link that is native and written twice is one native link", () => {
  const queue = queueOf([
    { number: 1, text: { blocks: [2] } },
    { number: 2, blockedBy: [1], text: { blockedBy: [1] } },
  ]);
  expect(why(queue, 2)).toEqual(["Blocked by #1, which is open (GitHub dependency)."]);
  expect(queue.blockers(idOf(2))).toEqual([
    { id: idOf(1), standsFor: idOf(1), source: "native", writtenOn: idOf(2), resolved: false, status: "open" },
  ]);
});

test('"Blocks" counts from an open, trusted, local item only', () => {
  const blocking = (blocker: Omit<Sketch, "number">) =>
    why(queueOf([{ number: 1, text: { blocks: [2] }, ...blocker }, { number: 2 }]), 2);
  expect(blocking({})).toEqual(["Blocked by #1, which is open (written in the body of #1)."]);
  expect(blocking({ trusted: false })).toEqual(["Nothing blocks it."]);
  expect(blocking({ kind: "pr", status: "unmerged" })).toEqual(["Nothing blocks it."]);
  expect(blocking({ repo: "acme/lib" })).toEqual(["Nothing blocks it."]);
});

test("transfers are followed to their end, and a circle of them is missing", () => {
  const moves = [
    [10, 11],
    [11, 1],
    [20, 21],
    [21, 20],
  ] as const;
  const queue = queueOf(
    [
      { number: 1 },
      { number: 2, blockedBy: [10] },
      { number: 3, blockedBy: [20] },
      { number: 4, text: { parent: [10] } },
    ],
    { absences: moves.map(([from, to]) => ({ id: idOf(from), movedTo: idOf(to) })) },
  );
  expect(queue.blockers(idOf(2))).toMatchObject([{ id: idOf(10), standsFor: idOf(1), status: "open" }]);
  expect(queue.blockers(idOf(3))).toMatchObject([{ id: idOf(20), standsFor: idOf(20), status: "missing" }]);
  expect(queue.verdict(idOf(4))?.parent).toBe(idOf(1));
  expect(queue.verdict(idOf(10))?.id).toBe(idOf(1));
});

test("an untrusted item's text blocks that item and nothing else", () => {
  const queue = queueOf([
    { number: 1 },
    {
      number: 2,
      trusted: false,
      priority: 0,
      deferredUntil: Infinity,
      text: { blockedBy: [1], parent: [1], children: [4] },
    },
    { number: 3, parent: 2 },
    { number: 4 },
    { number: 5, trusted: false, author: "renovate[bot]", text: { blockedBy: [1] } },
  ]);
  expect(statesOf(queue)).toBe("ready blocked ready ready ready");
  expect(queue.verdict(idOf(1))?.priority).toBe(2);
  expect(queue.dependents(idOf(1))).toEqual([]);
  expect(queue.chain(idOf(1))).toBe(0);
  expect(queue.children(idOf(2))).toEqual([idOf(3)]);
});

test("many blockers give a few sentences and the true count", () => {
  const blockedBy = Array.from({ length: 500 }, (_, at) => at + 2);
  const reasons = why(queueOf([{ number: 1, blockedBy }]), 1);
  expect(reasons).toHaveLength(6);
  expect(reasons.at(-1)).toBe("Blocked by 495 more, 500 in all.");
});
