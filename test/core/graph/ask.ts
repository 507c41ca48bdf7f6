import { plainNamer } from "../../../src/core/graph/reasons/disclose.ts";
import { evaluate } from "../../../src/core/graph/evaluate.ts";
import type { Queue } from "../../../src/core/graph/queue.ts";
import { buildSnapshot, DAY, idOf, labelId, NOW, type Sketch, type SnapshotOptions } from "./build-facts.ts";

export function queueOf(sketches: Sketch[], options?: SnapshotOptions): Queue {
  return evaluate(buildSnapshot(sketches, options));
}

/** The states of the local items, lowest number first, separated by spaces. */
export function statesOf(queue: Queue): string {
  return queue.verdicts.map(({ state }) => state).join(" ");
}

export function readyOf(queue: Queue): (number | null)[] {
  return queue.ready.map(({ facts }) => facts.item.number);
}

export function why(queue: Queue, number: number): string[] {
  return queue.reasons(idOf(number), plainNamer(queue));
}

/** The blocked label, with the history of who applied it how many days ago. */
export function blockedLabel(...events: [by: string | null, daysAgo: number][]): Pick<Sketch, "labels" | "history"> {
  const labelled = events.map(([by, days]) => ({ labelId: labelId("blocked"), by, at: NOW - days * DAY }));
  return { labels: ["blocked"], history: { labelled } };
}
