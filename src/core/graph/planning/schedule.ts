import type { Footprints } from "./footprints.ts";
import { type Node, NONE } from "../nodes.ts";
import type { Outlook } from "./outlook.ts";
import type { Queue } from "../queue.ts";
import { simulate, type Timetable, type Workload } from "./simulate.ts";
import { sortByKey } from "../structures/sort-by-key.ts";
import { IS_PULL } from "../traits.ts";
import type { Waves } from "./waves.ts";
import { STATE } from "../../model/states.ts";

export interface Slot {
  task: Node;
  /** From 0, or `NONE` for a review and for work in progress beyond the number of lanes. */
  lane: number;
  start: number;
  end: number;
}

export interface Schedule {
  /** By start. */
  slots: Slot[];
  finish: number;
  /** No schedule ends sooner: it is the critical path, or the work shared out evenly. */
  bound: number;
}

/**
 * The best schedule is NP-hard to find, so this plays a few orders of preference through and keeps the shortest. Oldest
 * first is among them, so the result is never longer than that. A tie goes to the order that heeds priority.
 */
export function schedule(queue: Queue, waves: Waves, footprints: Footprints, lanes: number): Schedule {
  const { tasks, outlook } = waves;
  const { units } = outlook;
  const workload = workloadOf(queue, waves, footprints, lanes);
  const work = tasks.reduce((sum, task) => sum + (workload.needsLane[task] ? units[task]! : 0), 0);
  const bound = Math.max(waves.length, Math.ceil(work / lanes));

  let best: Timetable | undefined;
  for (const preference of preferences(queue, waves, footprints)) {
    const table = simulate(workload, preference);
    if (!best || table.finish < best.finish) best = table;
    if (best.finish === bound) break;
  }
  const { start, lane, finish } = best!;
  const slots = Array.from(sortByKey(tasks, start), (task) => ({
    task,
    lane: lane[task]!,
    start: start[task]!,
    end: start[task]! + units[task]!,
  }));
  return { slots, finish, bound };
}

function* preferences({ verdicts }: Queue, { tasks, outlook }: Waves, footprints: Footprints): Generator<Int32Array> {
  const { tail, units } = outlook;
  yield tasks;
  const longestChain = sortByKey(sortByKey(tasks, units, true), tail, true);
  yield longestChain;
  if (footprints.of.size > 0) yield sortByKey(longestChain, crowding(footprints, units), true);
  const createdAt = (task: Node): number => verdicts[task]!.facts.item.createdAt;
  yield tasks.toSorted((a, b) => createdAt(a) - createdAt(b) || a - b);
}

/** For each task, the work on its busiest path. Tasks that share a path form a chain that no link shows. */
function crowding({ of, paths }: Footprints, units: Int32Array): Int32Array {
  const load = new Int32Array(paths.length);
  for (const [task, own] of of) for (const path of own) load[path]! += units[task]!;
  const busiest = new Int32Array(units.length);
  for (const [task, own] of of)
    busiest[task] = own.reduce((most, path) => Math.max(most, load[path]! - units[task]!), 0);
  return busiest;
}

export function workloadOf(queue: Queue, { tasks, outlook }: Waves, footprints: Footprints, lanes: number): Workload {
  const needsLane = new Uint8Array(outlook.waits.size);
  const begun = new Map<Node, number>();
  let filled = 0;
  for (const task of tasks) {
    const { state } = queue.verdicts[task]!;
    if (STATE[state].delivered) begun.set(task, NONE);
    else if (STATE[state].begun) begun.set(task, filled < lanes ? filled++ : NONE);
    needsLane[task] = Number(begun.get(task) !== NONE && !(queue.graph.nodes.traits[task]! & IS_PULL));
  }
  return { outlook, footprints, lanes, waiters: waitersOf(outlook), begun, needsLane };
}

function waitersOf({ waits, order }: Outlook): Workload["waiters"] {
  const { size, on } = waits;
  const start = new Int32Array(size + 1);
  for (const vertex of order) {
    for (let edge = waits.start[vertex]!; edge < waits.start[vertex + 1]!; edge++) start[on[edge]! + 1]!++;
  }
  for (let vertex = 0; vertex < size; vertex++) start[vertex + 1]! += start[vertex]!;
  const by = new Int32Array(start[size]!);
  const next = start.slice();
  for (const vertex of order) {
    for (let edge = waits.start[vertex]!; edge < waits.start[vertex + 1]!; edge++) by[next[on[edge]!]!++] = vertex;
  }
  return { start, by };
}
