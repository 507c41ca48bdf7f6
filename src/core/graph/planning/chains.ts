// The longest chains of tasks in an outlook, for waves and the critical path.
import { type Node, NONE } from "../nodes.ts";
import type { Outlook } from "./outlook.ts";

/** For each vertex, the most tasks and the most units on a chain that ends with it. */
export function measureHeads({ waits, order, units }: Outlook): {
  level: Int32Array;
  finish: Int32Array;
  last: number;
} {
  const { size, start, on } = waits;
  const level = new Int32Array(size);
  const finish = new Int32Array(size);
  let [last, longest] = [NONE, 0];
  for (let at = 0; at < order.length; at++) {
    const vertex = order[at]!;
    let below = 0;
    let begins = 0;
    for (let edge = start[vertex]!; edge < start[vertex + 1]!; edge++) {
      below = Math.max(below, level[on[edge]!]!);
      begins = Math.max(begins, finish[on[edge]!]!);
    }
    level[vertex] = units[vertex] ? below + 1 : below;
    finish[vertex] = begins + units[vertex]!;
    if (finish[vertex]! > longest) [last, longest] = [vertex, finish[vertex]!];
  }
  return { level, finish, last };
}

export function traceBack({ waits: { start, on }, units }: Outlook, finish: Int32Array, last: number): Node[] {
  const path: Node[] = [];
  for (let vertex = last; vertex !== NONE;) {
    if (units[vertex]) path.push(vertex);
    const begins = finish[vertex]! - units[vertex]!;
    let edge = start[vertex]!;
    while (begins > 0 && finish[on[edge]!] !== begins) edge++;
    vertex = begins > 0 ? on[edge]! : NONE;
  }
  return path.reverse();
}
