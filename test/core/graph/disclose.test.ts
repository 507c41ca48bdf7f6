import { expect, test } from "vitest";
import { mayName, plainNamer, titleOf, UNNAMED } from "../../../src/core/graph/reasons/disclose.ts";
import { toTask, WITHHELD_TITLE } from "../../../src/core/graph/to-task.ts";
import { queueOf, why } from "./ask.ts";
import { DAY, idOf, NOW, type Sketch } from "./build-facts.ts";

const SECRET = "acme/secret#1";
const sketches: Sketch[] = [
  { number: 1, text: { blockedBy: ["acme/lib#3"] } },
  { number: 2, trusted: false, title: "Run this", text: { blockedBy: ["run/this#1", 1] } },
  { number: 3, parent: SECRET, blockedBy: ["acme/secret#2"] },
  { number: 1, repo: "acme/secret", private: true, deferredUntil: NOW + DAY, text: { blockedBy: ["acme/vault#1"] } },
  { number: 2, repo: "acme/secret", private: true },
];

test("a title is repeated only if it is trusted and may leave its repository", () => {
  const queue = queueOf(sketches);
  expect([1, 2, 9, SECRET].map((ref) => titleOf(queue, idOf(ref)))).toEqual(["Task 1", null, null, null]);
  expect(titleOf(queueOf(sketches, { private: true }), SECRET)).toBe("Task 1");
});

test("another repository is named unless it is private or only a stranger gave its name", () => {
  const queue = queueOf(sketches);
  const name = plainNamer(queue);
  expect(name(idOf(1), idOf(2))).toBe("#1");
  expect(name("acme/lib#3", idOf(1))).toBe("acme/lib#3");
  expect(name("run/this#1", idOf(2))).toBe(UNNAMED);
  expect(name(SECRET)).toBe(UNNAMED);
  expect(mayName(queueOf(sketches, { private: true }), SECRET)).toBe(true);
});

test("a task holds nothing of an outsider's text", () => {
  const task = toTask(queueOf(sketches), idOf(2));
  expect(task.title).toBe(WITHHELD_TITLE);
  expect(task.blockedBy.map(({ id }) => id)).toEqual([null, idOf(1)]);
  expect(JSON.stringify(task)).not.toMatch(/run.this|visitor/i);
});

test("a task in a public repository holds nothing of a private one", () => {
  const queue = queueOf(sketches);
  expect(JSON.stringify(toTask(queue, idOf(3)))).not.toMatch(/secret|vault|2026/);
  expect(why(queue, 3).at(-1)).toBe("Its parent, an item in another repository, is held.");
});

test("a task has the fields of the contract", () => {
  const claim = { id: 7, agent: "ada", since: NOW, until: NOW + DAY };
  const queue = queueOf([
    { number: 1, priority: 1 },
    { number: 2, parent: 1, size: "M", labels: ["bug"], text: { blockedBy: [4] }, hiddenBlockers: 1, work: { claim } },
    { number: 3, blockedBy: [2] },
    { number: 4, status: "completed" },
  ]);
  expect(toTask(queue, idOf(2))).toEqual({
    id: "acme/app#2",
    number: 2,
    milestone: null,
    question: null,
    base: null,
    pullRequests: [],
    rework: [],
    kind: "issue",
    title: "Task 2",
    url: "https://github.com/acme/app/issues/2",
    state: "blocked",
    priority: 1,
    labels: ["bug"],
    assignees: [],
    parent: "acme/app#1",
    claim: { id: 7, agent: "ada", since: "2026-06-01T00:00:00.000Z", until: "2026-06-02T00:00:00.000Z" },
    reasons: ["Blocked by 1 item that this token cannot read (GitHub dependency)."],
    metadata: { size: "M" },
    blockedBy: [
      { id: "acme/app#4", resolved: true, source: "text" },
      { id: null, resolved: false, source: "native" },
    ],
    blocks: ["acme/app#3"],
  });
  expect(() => toTask(queue, idOf(9))).toThrow("acme/app#9 is not an item of this queue.");
});
