import { expect, test } from "vitest";
import type { Queue } from "../../../src/core/graph/queue.ts";
import { blockedLabel, queueOf, statesOf, why } from "./ask.ts";
import { DAY, idOf, NOW, type Sketch } from "./build-facts.ts";

const BOT = "github-actions[bot]";
const closedThenReopened = [
  { open: false, at: NOW - 30 * DAY },
  { open: true, at: NOW - 15 * DAY },
];

function keeps(queue: Queue, number: number): boolean | undefined {
  return queue.verdict(idOf(number))?.keepsBlockedLabel;
}

test("the last application of the label decides", () => {
  const queue = queueOf([
    { number: 1, blockedBy: [4], ...blockedLabel(["maintainer", 9], [BOT, 5]) },
    { number: 2, ...blockedLabel([BOT, 9], ["maintainer", 5]) },
    { number: 3, ...blockedLabel([null, 5]) },
    { number: 4, status: "completed", createdAt: NOW - 7 * DAY, closedAt: NOW - DAY },
  ]);
  expect(statesOf(queue)).toBe("ready held held closed");
  expect(why(queue, 2)).toEqual([
    "Held by the label `blocked`, which was set by hand; it stays until a person removes it.",
  ]);
});

test("with no evidence the label stays, and only a missing history is asked for", () => {
  const queue = queueOf([
    { number: 1, labels: ["blocked"] },
    { number: 2, ...blockedLabel() },
  ]);
  expect(statesOf(queue)).toBe("held held");
  expect(queue.historyWanted).toEqual([idOf(1)]);
  expect([why(queue, 1)[0], why(queue, 2)[0]]).toEqual(Array(2).fill(expect.stringContaining("nobody is on record")));
});

test("a label that is not about to be removed is not looked into", () => {
  const queue = queueOf([
    { number: 1, labels: ["blocked"], blockedBy: [9] },
    { number: 2, labels: ["blocked"], parent: 1 },
  ]);
  expect([keeps(queue, 1), keeps(queue, 2), queue.historyWanted]).toEqual([false, false, []]);
});

test.each<[string, Omit<Sketch, "number">, boolean, number[]]>([
  ["was open then", { history: {} }, false, []],
  ["did not exist yet", { createdAt: NOW - 12 * DAY }, true, []],
  ["was already closed", { closedAt: NOW - 25 * DAY }, true, []],
  ["was closed then and reopened later", { history: { toggled: closedThenReopened } }, true, []],
  ["has no history yet", {}, true, [1]],
  ["is a duplicate of one that was open", { status: "duplicate", duplicateOf: 3, closedAt: NOW - 25 * DAY }, false, []],
  ["is a duplicate of the task itself", { status: "duplicate", duplicateOf: 2, closedAt: NOW - 25 * DAY }, true, []],
])("a person's label when the blocker %s", (_, blocker, kept, wanted) => {
  const queue = queueOf([
    { number: 1, status: "completed", ...blocker },
    { number: 2, blockedBy: [1], ...blockedLabel(["maintainer", 20]) },
    { number: 3, status: "completed", history: {} },
  ]);
  expect([keeps(queue, 2), queue.historyWanted]).toEqual([kept, wanted.map(idOf)]);
});

test("an inherited blocker that was open also releases the label", () => {
  const queue = queueOf([
    { number: 1, status: "completed", history: {} },
    { number: 2, blockedBy: [1] },
    { number: 3, parent: 2, ...blockedLabel(["maintainer", 20]) },
  ]);
  expect(statesOf(queue)).toBe("closed epic ready");
});

test.each<[Omit<Sketch, "number">, boolean]>([
  [{ kind: "pr" }, true],
  [{ isQueue: true }, true],
  [{ unaccepted: "outsider" }, true],
  [{ status: "completed" }, true],
  [{ status: "completed", text: { blockedBy: [2] } }, false],
  [{ status: "completed", closedAt: NOW - 31 * DAY }, false],
])("on %j a person's label is kept: %s", (sketch, kept) => {
  const blocker: Sketch = { number: 2, status: "completed", history: {} };
  expect(keeps(queueOf([{ number: 1, ...sketch, ...blockedLabel(["maintainer", 20]) }, blocker]), 1)).toBe(kept);
});

test("readyq's own label for another state is no hold", () => {
  const { settings } = queueOf([]).snapshot;
  const labels = { ...settings.labels, held: ["blocked"], epic: ["blocked"] };
  const queue = queueOf(
    [
      { number: 1, ...blockedLabel([BOT, 5]) },
      { number: 2, parent: 1, deferredUntil: NOW, ...blockedLabel([BOT, 5]) },
    ],
    { settings: { labels } },
  );
  expect(statesOf(queue)).toBe("epic ready");
});

test("a person's label stays on an ignored or closed task that has since gained a blocker", () => {
  const byHand = { ...blockedLabel(["maintainer", 20]), blockedBy: [9] };
  const queue = queueOf(
    [
      { number: 1, ...byHand, labels: ["blocked", "skip"] },
      { number: 2, ...byHand, status: "completed" },
      { number: 3, ...blockedLabel([BOT, 4]), blockedBy: [9], labels: ["blocked", "skip"] },
      { number: 9, createdAt: NOW - 5 * DAY },
    ],
    { settings: { ignoreLabels: ["skip"] } },
  );
  expect([1, 2, 3].map((number) => keeps(queue, number))).toEqual([true, true, false]);
});
