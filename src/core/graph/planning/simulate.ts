import { type Footprints, Occupancy, type Path } from "./footprints.ts";
import { Heap } from "../structures/heap.ts";
import { type Node, NONE, noNodes } from "../nodes.ts";
import type { Outlook } from "./outlook.ts";

/** What stays the same whichever task an agent prefers. */
export interface Workload {
  outlook: Outlook;
  footprints: Footprints;
  lanes: number;
  /** Who waits on each vertex: `by[start[v]]` up to `by[start[v + 1]]`. */
  waiters: { start: Int32Array; by: Int32Array };
  /** Tasks that have begun, with their lanes. `NONE` is for one that takes none of these agents. */
  begun: ReadonlyMap<Node, number>;
  needsLane: Uint8Array;
  /** How long each task then waits to land, with its agent free for another. */
  delays?: Int32Array;
}

export interface Timetable {
  /** By vertex. */
  start: Int32Array;
  lane: Int32Array;
  finish: number;
}

/** Whenever an agent is free, it takes the first task in `preference` that is unblocked and clear of running work. */
export function simulate(workload: Workload, preference: Int32Array): Timetable {
  const { outlook, lanes, waiters, begun, needsLane } = workload;
  const { waits, units, order } = outlook;
  const { size } = waits;
  const table: Timetable = { start: new Int32Array(size), lane: noNodes(size), finish: 0 };
  const waitingOn = new Int32Array(size);
  const isDelayed = new Uint8Array(size);
  const offers = new Offers(workload.footprints, preference, size);
  // Each is the time at which a vertex ends, and the vertex, in one number.
  const endings = new Heap();
  const idle = new Heap();
  const taken = new Set(begun.values());
  for (let lane = 0; lane < lanes; lane++) if (!taken.has(lane)) idle.push(lane);

  function begin(vertex: number, lane: number): void {
    table.start[vertex] = table.finish;
    table.lane[vertex] = lane;
    endings.push((table.finish + units[vertex]!) * size + vertex);
  }

  function unblock(vertex: number): void {
    if (begun.has(vertex)) offers.occupy(vertex);
    if (needsLane[vertex] && !begun.has(vertex)) offers.add(vertex);
    else begin(vertex, begun.get(vertex) ?? NONE);
  }

  function end(vertex: number): void {
    if (table.lane[vertex] !== NONE && !isDelayed[vertex]) idle.push(table.lane[vertex]!);
    if (workload.delays?.[vertex] && !isDelayed[vertex]) {
      isDelayed[vertex] = 1;
      return endings.push((table.finish + workload.delays[vertex]) * size + vertex);
    }
    if (needsLane[vertex] || begun.has(vertex)) offers.vacate(vertex);
    for (let edge = waiters.start[vertex]!; edge < waiters.start[vertex + 1]!; edge++) {
      if (--waitingOn[waiters.by[edge]!]! === 0) unblock(waiters.by[edge]!);
    }
  }

  for (const vertex of order) {
    waitingOn[vertex] = waits.start[vertex + 1]! - waits.start[vertex]!;
    if (waitingOn[vertex] === 0) unblock(vertex);
  }
  for (;;) {
    while (endings.size > 0 && endings.peek()! < (table.finish + 1) * size) end(endings.pop() % size);
    while (idle.size > 0) {
      const task = offers.take();
      if (task === NONE) break;
      begin(task, idle.pop());
    }
    if (endings.size === 0) return table;
    table.finish = Math.floor(endings.peek()! / size);
  }
}

/**
 * The unblocked tasks. One whose path is in use lines up behind that path, and a line is let go one task at a time.
 * Otherwise thousands of tasks that share a file would all be tried again whenever one of them ends.
 */
class Offers {
  readonly #preference: Int32Array;
  readonly #place: Int32Array;
  readonly #occupancy: Occupancy;
  readonly #open = new Heap();
  readonly #lines = new Map<Path, Heap>();
  /** The line that each task was last let out of. */
  readonly #cameFrom: Int32Array;

  constructor(footprints: Footprints, preference: Int32Array, size: number) {
    this.#preference = preference;
    this.#place = new Int32Array(size);
    for (let place = 0; place < preference.length; place++) this.#place[preference[place]!] = place;
    this.#occupancy = new Occupancy(footprints);
    this.#cameFrom = noNodes(size);
  }

  add(task: Node): void {
    this.#open.push(this.#place[task]!);
  }

  occupy(task: Node): void {
    this.#occupancy.enter(task);
  }

  vacate(task: Node): void {
    for (const path of this.#occupancy.leave(task)) this.#letOneGo(path);
  }

  /** The best task whose paths are free, which it then occupies. `NONE` if there is none. */
  take(): Node {
    while (this.#open.size > 0) {
      const place = this.#open.pop();
      const task = this.#preference[place]!;
      const clash = this.#occupancy.clash(task);
      if (clash === undefined) {
        this.occupy(task);
        return task;
      }
      if (!this.#lines.has(clash)) this.#lines.set(clash, new Heap());
      this.#lines.get(clash)!.push(place);
      this.#letOneGo(this.#cameFrom[task]!);
    }
    return NONE;
  }

  #letOneGo(path: Path): void {
    const line = this.#lines.get(path);
    if (!line?.size || !this.#occupancy.isFree(path)) return;
    const place = line.pop();
    this.#cameFrom[this.#preference[place]!] = path;
    this.#open.push(place);
  }
}
