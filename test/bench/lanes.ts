// docs/performance.md gives the method.
import assert from "node:assert/strict";
import { table } from "../../src/doors/cli/table.ts";
import { evaluate } from "../../src/core/graph/evaluate.ts";
import { findFootprints } from "../../src/core/graph/planning/footprints.ts";
import type { Snapshot } from "../../src/core/graph/snapshot.ts";
import type { Queue } from "../../src/core/graph/queue.ts";
import { schedule } from "../../src/core/graph/planning/schedule.ts";
import { findWaves } from "../../src/core/graph/planning/waves.ts";
import { reinterpret } from "../../src/engine/sync/interpret/interpret.ts";
import { buildSnapshot } from "../core/graph/build-facts.ts";
import { byRank, oldestFirst, play } from "../core/graph/play.ts";
import { median, rounded, type Figure } from "./figure.ts";
import { SYSTEM_CLOCK } from "../../src/adapters/host/clock.ts";
import { withView } from "../../src/engine/session/with-view.ts";

let state = 1;
const below = (limit: number) => (state = (state * 48_271) % 2_147_483_647) % limit;
const some = (count: number, pick: () => number) => Array.from({ length: count }, pick);

/** The blockers of task `n`, which are all older. */
const SHAPES: Record<string, (n: number) => number[]> = {
  sparse: (n) => some(below(3), () => 1 + below(n)),
  dense: (n) => some(below(4), () => n - 1 - below(30)),
  layered: (n) => some(2, () => n - (n % 12) - 1 - below(12)),
  "late chain": (n) => (n > 270 ? [n - 1] : []),
};

function generated(tasks: number, blockersOf: (n: number) => number[]): Snapshot {
  return buildSnapshot(
    Array.from({ length: tasks }, (_, at) => ({
      number: at + 1,
      blockedBy: blockersOf(at + 1).filter((blocker) => blocker >= 1 && blocker <= at),
      size: (["S", "M", "L"] as const)[below(3)],
      priority: below(4) === 0 ? ([0, 1, 3, 4] as const)[below(4)] : undefined,
    })),
  );
}

function reopened(path: string): Promise<Snapshot> {
  return withView(
    { env: {}, cwd: process.cwd(), clock: SYSTEM_CLOCK, source: { kind: "export", file: path } },
    [],
    ({ queue: { snapshot } }) => {
      const items = snapshot.facts.map(({ item }) => ({
        ...item,
        status: "open" as const,
        closedAt: null,
        assignees: [],
        exported: undefined,
      }));
      return reinterpret(snapshot, items, []).snapshot;
    },
  );
}

function planned(queue: Queue, lanes: number) {
  const waves = findWaves(queue);
  return schedule(queue, waves, findFootprints(queue.graph, waves.tasks, new Map()), lanes);
}

/** Prints the finishing times, and gives the worst of them. `backlog` is the path of a beads export to add. */
export async function finishingTimes(backlog: string | undefined): Promise<Figure[]> {
  const backlogs = Object.entries(SHAPES).map(([name, shape]) => ({ name, snapshot: generated(300, shape) }));
  if (backlog !== undefined) backlogs.unshift({ name: "export", snapshot: await reopened(backlog) });

  const finishes = backlogs.flatMap(({ name, snapshot }) =>
    [4, 8].map((agents) => {
      const { finish, bound, slots } = planned(evaluate(snapshot), agents);
      const [rank, oldest] = [play(snapshot, agents, byRank), play(snapshot, agents, oldestFirst)];
      assert.deepEqual([rank.done, oldest.done], [slots.length, slots.length]);
      return { cells: [name, slots.length, agents, bound, finish, rank.finish, oldest.finish], finish, bound, oldest };
    }),
  );

  const header = ["BACKLOG", "TASKS", "AGENTS", "BOUND", "--lanes", "RANK", "OLDEST FIRST"];
  const rows = finishes.map(({ cells }) => cells.map(String));
  console.log(table(header, rows, Infinity));

  const worst = (ratio: (row: (typeof finishes)[number]) => number) => Math.max(...finishes.map(ratio));
  return [
    { work: "Worst finish", most: 1.05, unit: "× bound", measured: worst((row) => row.finish / row.bound) },
    { work: "Worst finish", most: 1, unit: "× oldest first", measured: worst((row) => row.finish / row.oldest.finish) },
  ];
}

export function wavesCost(): Figure[] {
  const large = generated(10_000, SHAPES.dense!);
  const steps = [
    () => evaluate(large),
    () => {
      const queue = evaluate(large);
      return findFootprints(queue.graph, findWaves(queue).tasks, new Map());
    },
    () => planned(evaluate(large), 8),
  ];
  // In turns, so that all meet the same load.
  const rounds = Array.from({ length: 41 }, () =>
    steps.map((step) => {
      const start = performance.now();
      step();
      return performance.now() - start;
    }),
  );
  const [evaluation, waves, lanes] = steps.map((_, at) => median(rounds.map((round) => round[at]!))) as [
    number,
    number,
    number,
  ];

  return [
    {
      work: "Evaluation and waves, 10,000 tasks",
      most: 2,
      unit: "× evaluation",
      measured: waves / evaluation,
      detail: `${rounded(waves)} / ${rounded(evaluation)} ms; ${rounded(lanes)} ms with 8 lanes`,
    },
  ];
}
