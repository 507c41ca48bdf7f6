import * as fc from "fast-check";
import { expect, test } from "vitest";
import { evaluate } from "../../../src/core/graph/evaluate.ts";
import { findFootprints } from "../../../src/core/graph/planning/footprints.ts";
import { globsMeet, toGlobs } from "../../../src/core/graph/planning/globs.ts";
import { NONE } from "../../../src/core/graph/nodes.ts";
import { schedule } from "../../../src/core/graph/planning/schedule.ts";
import { findWaves } from "../../../src/core/graph/planning/waves.ts";
import { queueOf } from "./ask.ts";
import { buildSnapshot } from "./build-facts.ts";
import { oldestFirst, play } from "./play.ts";
import { randomSnapshot } from "./random-snapshot.ts";

const RUNS = { seed: 20_260_602, numRuns: 300 };
const PATHS = [
  "src",
  "src/a.ts",
  "src/b.ts",
  "src/ui/",
  "src/**/*.css",
  "docs/a.md",
  "*.md",
  "lib/{a,b}.ts",
  "lib/a.ts",
];

const meet = (a, b) => toGlobs(a).some((x) => toGlobs(b).some((y) => globsMeet(x, y)));

function planOf(queue, lanes) {
  const waves = findWaves(queue);
  return { waves, ...schedule(queue, waves, findFootprints(queue.graph, waves.tasks, new Map()), lanes) };
}

function summaryOf(sketches, options) {
  const queue = queueOf(sketches, options);
  const number = (node) => queue.verdicts[node].facts.item.number;
  const { layers, stuck, criticalPath, length } = findWaves(queue);
  return {
    layers: layers.map((layer) => layer.map(number)),
    stuck: stuck.map(({ task, obstacle, culprit }) => `${number(task)} ${obstacle} ${number(culprit)}`),
    path: criticalPath.map(number),
    length,
  };
}

const backlog = fc
  .array(
    fc.record({
      blockers: fc.array(fc.nat(), { maxLength: 2 }),
      size: fc.constantFrom("S", "M", "L", undefined),
      priority: fc.constantFrom(0, 2, 4),
      files: fc.subarray(PATHS, { maxLength: 2 }),
    }),
    { minLength: 1, maxLength: 25, size: "max" },
  )
  .map((tasks) =>
    tasks.map(({ blockers, ...task }, at) => ({
      ...task,
      number: at + 1,
      blockedBy: at === 0 ? [] : blockers.map((pick) => (pick % at) + 1),
    })),
  );

function withFiles(sketches) {
  const snapshot = buildSnapshot(sketches);
  return evaluate({ ...snapshot, facts: snapshot.facts.map((facts, at) => ({ ...facts, files: sketches[at].files })) });
}

test.each([
  ["src", "src/a.ts", true],
  ["src/a", "src/ab", false],
  ["SRC/A.ts", "src/a.ts", true],
  ["src/**/*.ts", "src/ui/a.ts", true],
  ["src/**/*.ts", "src/ui/a.css", false],
  ["src/**/*.ts", "src/**/*.css", false],
  ["src/**/*.ts", "src/ui", true],
  ["src/a*.ts", "src/*b.ts", true],
  ["src/*/index.ts", "src/a.ts", false],
  ["*.md", "docs/deep/a.md", true],
  ["lib/{a,b}.ts", "lib/b.ts", true],
  ["lib/{a,b}.ts", "lib/c.ts", false],
  ["app/[id]/page.tsx", "app/i/page.tsx", false],
  ["packages/next.js", "packages/next.js/src/a.ts", true],
  ["**", "a.ts", true],
])("%s and %s overlap: %s", (a, b, expected) => {
  expect([meet(a, b), meet(b, a)]).toEqual([expected, expected]);
});

test("an epic takes no time, and the critical path goes by size", () => {
  expect(
    summaryOf([
      { number: 1, size: "S" },
      { number: 2, blockedBy: [1] },
      { number: 3, parent: 2, size: "S" },
      { number: 4, blockedBy: [2], size: "S" },
      { number: 5, size: "L", priority: 0 },
      { number: 6, blockedBy: [5, 7] },
      { number: 7, kind: "pr" },
      { number: 8, kind: "pr" },
    ]),
  ).toEqual({ layers: [[5, 1, 7], [3, 6], [4]], stuck: [], path: [5, 6], length: 6 });
});

test("an obstacle sidelines only what waits on it", () => {
  const { layers, stuck } = summaryOf([
    { number: 1, blockedBy: [2, 13] },
    { number: 2, blockedBy: [1] },
    { number: 3, blockedBy: [2] },
    { number: 4, blockedBy: [99] },
    { number: 5, parent: 4 },
    { number: 6, labels: ["on-hold"] },
    { number: 7, blockedBy: [6] },
    { number: 8, blockedBy: ["acme/lib#1"] },
    { number: 1, repo: "acme/lib" },
    { number: 9, kind: "pr", status: "unmerged" },
    { number: 10, blockedBy: [9] },
    { number: 11, labels: ["epic"] },
    { number: 12, blockedBy: [11] },
    { number: 13 },
  ]);
  expect(layers).toEqual([[13]]);
  expect(stuck.join(", ")).toBe(
    "1 cycle 1, 2 cycle 2, 3 cycle 2, 5 missing 4, 6 held 6, 7 held 6, 8 elsewhere 8, 10 dropped 10, 12 empty-epic 11",
  );
});

test("in any tangle, the first wave is what is unblocked, and nothing starts before its blockers end", async () => {
  await fc.assert(
    fc.property(randomSnapshot(), fc.integer({ min: 1, max: 3 }), (snapshot, lanes) => {
      const queue = evaluate(snapshot);
      const { waves, slots } = planOf(queue, lanes);
      const waveOf = new Map(waves.layers.flatMap((layer, at) => layer.map((task) => [task, at])));
      const slotOf = new Map(slots.map((slot) => [queue.verdicts[slot.task].id, slot]));
      expect(slots.length).toBe(waveOf.size);
      for (const { id } of queue.ready) expect(waveOf.get(slotOf.get(id).task)).toBe(0);
      for (const { task, culprit } of waves.stuck) expect([waveOf.has(task), culprit === NONE]).toEqual([false, false]);
      for (const [id, { task, start }] of slotOf) {
        expect(waveOf.get(task) > 0).toBe(queue.verdict(id).state === "blocked");
        const blockers = [...queue.blockers(id), ...(queue.inherited(id)?.blockers ?? [])];
        for (const { standsFor } of blockers.filter(({ resolved }) => !resolved)) {
          const before =
            slotOf.get(standsFor) ??
            queue
              .children(standsFor)
              .map((child) => slotOf.get(child))
              .find(Boolean);
          expect(queue.verdict(standsFor).state).not.toBe("closed");
          if (before) expect([before.end <= start, waveOf.get(before.task) < waveOf.get(task)]).toEqual([true, true]);
        }
      }
    }),
    { ...RUNS, numRuns: 600 },
  );
});

test("a schedule respects blockers, lanes and overlaps, and leaves no agent idle without cause", async () => {
  await fc.assert(
    fc.property(backlog, fc.integer({ min: 1, max: 5 }), (sketches, lanes) => {
      const { slots, finish, bound } = planOf(withFiles(sketches), lanes);
      const endOf = (number) => slots.find(({ task }) => task === number - 1).end;
      const clash = (a, b) => sketches[a.task].files.some((x) => sketches[b.task].files.some((y) => meet(x, y)));
      expect(slots).toHaveLength(sketches.length);
      expect(finish).toBe(Math.max(...slots.map(({ end }) => end)));
      expect(finish).toBeGreaterThanOrEqual(bound);
      for (const slot of slots) {
        const unblockedAt = Math.max(0, ...sketches[slot.task].blockedBy.map(endOf));
        const beside = slots.filter((other) => other !== slot && other.start < slot.end && slot.start < other.end);
        expect(slot.start >= unblockedAt && slot.lane >= 0 && slot.lane < lanes).toBe(true);
        expect(beside.filter((other) => other.lane === slot.lane || clash(slot, other))).toEqual([]);
        for (let time = unblockedAt; time < slot.start; time++) {
          const running = slots.filter(({ start, end }) => start <= time && time < end);
          expect(running.length === lanes || running.some((other) => clash(slot, other))).toBe(true);
        }
      }
    }),
    RUNS,
  );
});

test("with no overlaps, a schedule is never slower than agents who take the oldest", async () => {
  await fc.assert(
    fc.property(backlog, fc.integer({ min: 1, max: 5 }), (sketches, lanes) => {
      const queue = queueOf(sketches);
      expect(planOf(queue, lanes).finish).toBeLessThanOrEqual(play(queue.snapshot, lanes, oldestFirst).finish);
    }),
    RUNS,
  );
});

test("work under way starts at once and keeps its files, and a review takes no lane", () => {
  const { slots } = planOf(
    withFiles([
      { number: 1, priority: 0, files: ["src/a.ts"] },
      { number: 2, assignees: ["ada"], size: "L", files: ["src"] },
      { number: 3 },
      { number: 4, kind: "pr", closes: [3] },
      { number: 5, blockedBy: [3] },
    ]),
    2,
  );
  expect(slots.map(({ task, lane, start }) => `#${task + 1} ${lane} ${start}`)).toEqual([
    "#2 0 0",
    "#3 -1 0",
    "#5 1 1",
    "#1 0 4",
  ]);
});

test("a deep chain and a crowd that shares one file are planned", () => {
  const many = (sketch) => Array.from({ length: 10_000 }, (_, at) => ({ number: at + 1, size: "S", ...sketch(at) }));
  expect(planOf(queueOf(many((at) => ({ blockedBy: at ? [at] : [] }))), 4).waves.criticalPath).toHaveLength(10_000);
  expect(planOf(withFiles(many((at) => ({ files: [`src/${at}.ts`, "package.json"] }))), 4).finish).toBe(10_000);
});
