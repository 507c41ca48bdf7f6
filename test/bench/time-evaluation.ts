// Usage: node time-evaluation.ts TASKS. Prints what it takes to work out their states and rank, with 1.5 links a task.
import assert from "node:assert/strict";
import { evaluate } from "../../src/core/graph/evaluate.ts";
import { buildSnapshot } from "../core/graph/build-facts.ts";
import { median } from "./figure.ts";
import { time } from "./time-commands.ts";

const tasks = Number(process.argv[2]);

// Now, so that it meets the same load as the evaluation, and while this process is still small.
const emptyMs = median(Array.from({ length: 5 }, () => time(["-e", "0"])));

/** Of every ten tasks, four have no blocker and the others share 15, near and far. */
const BLOCKER_COUNTS = [0, 0, 0, 0, 2, 2, 2, 3, 3, 3];
const blockersOf = (number: number) => [number - 1, number - 3, Math.ceil(number / 3)];

const snapshot = buildSnapshot(
  Array.from({ length: tasks }, (_, at) => ({
    number: at + 1,
    blockedBy: blockersOf(at + 1).slice(0, BLOCKER_COUNTS[at % 10]),
    priority: at % 7 === 0 ? at % 5 : undefined,
  })),
);

function measure() {
  // Or the garbage of what came before would be collected on this call's account.
  globalThis.gc!();
  const [cpu, start] = [process.cpuUsage(), performance.now()];
  const { ready } = evaluate(snapshot);
  const [{ user, system }, ms] = [process.cpuUsage(cpu), performance.now() - start];
  assert.equal(ready.length, tasks * 0.4);
  return { ms, cpuMs: (user + system) / 1000 };
}

const [first, ...later] = Array.from({ length: 8 }, measure);
console.log(JSON.stringify({ emptyMs, first, compiled: later.at(-1) }));
