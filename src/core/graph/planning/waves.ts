import { measureHeads, traceBack } from "./critical-path.ts";
import type { Node } from "../nodes.ts";
import { isEpic, lookAhead, type Obstacle, OBSTACLES, type Outlook } from "./outlook.ts";
import type { Queue } from "../queue.ts";
import { sortByKey } from "../structures/sort-by-key.ts";
import { IS_IGNORED, IS_PULL } from "../traits.ts";

export interface Stuck {
  task: Node;
  obstacle: Obstacle;
  /** The task itself, or something that it waits on. */
  culprit: Node;
}

export interface Waves {
  outlook: Outlook;
  /** Every task of the waves: most urgent first, then by the longest chain behind it. */
  tasks: Int32Array;
  /** Each waits only on earlier ones. The first starts with the ready tasks in rank order. */
  layers: Node[][];
  /** The chain that takes longest, from first to last. */
  criticalPath: Node[];
  length: number;
  stuck: Stuck[];
}

/** Sorts the open tasks into layers, in time linear in items plus links. */
export function findWaves(queue: Queue, inScope?: (task: Node) => boolean): Waves {
  const { graph, verdicts } = queue;
  const outlook = lookAhead(graph, inScope);
  const { units, tail, obstacle, culprit } = outlook;
  const { locals, traits } = graph.nodes;

  const planned = new Int32Array(locals);
  const priority = new Int32Array(locals);
  const stuck: Stuck[] = [];
  let count = 0;
  for (let task = 0; task < locals; task++) {
    if (units[task]! > 0) {
      planned[count++] = task;
      priority[task] = verdicts[task]!.priority;
    } else if (obstacle[task] && !(traits[task]! & (IS_PULL | IS_IGNORED)) && (inScope?.(task) ?? true)) {
      const found = OBSTACLES[obstacle[task]! - 1]!;
      if (found === "cycle" || !isEpic(graph, task)) stuck.push({ task, obstacle: found, culprit: culprit[task]! });
    }
  }

  const tasks = sortByKey(sortByKey(planned.subarray(0, count), tail, true), priority);
  const { level, finish, last } = measureHeads(outlook);
  const layers: Node[][] = [];
  for (let at = 0; at < count; at++) (layers[level[tasks[at]!]! - 1] ??= []).push(tasks[at]!);
  if (count > 0) layers[0] = inRankOrder(queue, layers[0]!);
  return { outlook, tasks, layers, criticalPath: traceBack(outlook, finish, last), length: finish[last] ?? 0, stuck };
}

function inRankOrder({ verdicts, ready }: Queue, tasks: readonly Node[]): Node[] {
  const rank = new Int32Array(verdicts.length);
  for (const task of tasks) rank[task] = verdicts[task]!.rank ?? ready.length + 1;
  return Array.from(sortByKey(Int32Array.from(tasks), rank));
}
