import { evaluate } from "../../../src/core/graph/evaluate.ts";
import type { Snapshot } from "../../../src/core/graph/snapshot.ts";
import type { Queue, Verdict } from "../../../src/core/graph/queue.ts";

const UNITS = { XS: 1, S: 1, M: 2, L: 4, XL: 8 };

export const unitsOf = ({ facts }: Verdict) => UNITS[facts.size ?? "M"];

export const byRank = (queue: Queue) => queue.ready;

export const oldestFirst = (queue: Queue) =>
  queue.verdicts
    .filter(({ state }) => state === "ready")
    .sort((a, b) => a.facts.item.createdAt - b.facts.item.createdAt);

/**
 * Agents that pull from the queue, which is evaluated afresh whenever one finishes. It shares no code with the
 * scheduler. An epic is closed with its last child.
 */
export function play(snapshot: Snapshot, agents: number, pick: (queue: Queue) => readonly Verdict[]) {
  const start = evaluate(snapshot);
  const isOpen = (queue: Queue, id: string) => queue.facts(id)?.item.status === "open";
  const epics = start.verdicts.filter(
    ({ id }) => isOpen(start, id) && start.children(id).some((child) => isOpen(start, child)),
  );
  const closed = new Set<string>();
  const running = new Map<string, number>();
  let done = 0;

  function settled(): Queue {
    for (;;) {
      const facts = snapshot.facts.map((one) =>
        closed.has(one.item.id) ? { ...one, item: { ...one.item, status: "completed" as const } } : one,
      );
      const queue = evaluate({ ...snapshot, facts });
      const finished = epics.filter(
        ({ id }) =>
          ["ready", "epic"].includes(queue.verdict(id)!.state) &&
          !queue.children(id).some((child) => isOpen(queue, child)),
      );
      if (finished.length === 0) return queue;
      for (const { id } of finished) closed.add(id);
    }
  }

  for (let time = 0; ;) {
    const free = pick(settled()).filter(({ id }) => !running.has(id));
    for (const task of free.slice(0, agents - running.size)) running.set(task.id, time + unitsOf(task));
    if (running.size === 0) return { finish: time, done };
    time = Math.min(...running.values());
    for (const [id, end] of running) {
      if (end > time) continue;
      running.delete(id);
      closed.add(id);
      done++;
    }
  }
}
