import * as fc from "fast-check";
import { expect, test } from "vitest";
import { describeAttention } from "../../../src/core/graph/reasons/describe-attention.ts";
import { plainNamer } from "../../../src/core/graph/reasons/disclose.ts";
import { evaluate } from "../../../src/core/graph/evaluate.ts";
import type { Facts } from "../../../src/core/graph/facts.ts";
import type { Id } from "../../../src/core/model/id.ts";
import type { Snapshot } from "../../../src/core/graph/snapshot.ts";
import type { Queue } from "../../../src/core/graph/queue.ts";
import { toTask } from "../../../src/core/graph/to-task.ts";
import { buildFacts, NOW } from "./build-facts.ts";
import { evaluateNaively } from "./naive.ts";
import { randomSnapshot } from "./random-snapshot.ts";

const RUNS = { seed: 20_260_601, numRuns: 1000 };

function everythingAbout(queue: Queue, ids: Id[]): unknown {
  const name = plainNamer(queue);
  return {
    items: ids.map((id) => [
      toTask(queue, id),
      queue.verdict(id),
      queue.blockers(id),
      queue.inherited(id),
      queue.children(id),
      queue.closers(id),
      queue.frees(id),
      queue.chain(id),
      queue.rankReasons(id, name),
    ]),
    attention: queue.attention().map((entry) => describeAttention(queue, entry, name)),
    changesAt: queue.changesAt,
    historyWanted: queue.historyWanted,
  };
}

function close(snapshot: Snapshot, ids: Id[]): Snapshot {
  const facts = snapshot.facts.map((one): Facts => {
    if (!ids.includes(one.item.id) || one.item.status !== "open") return one;
    return { ...one, item: { ...one.item, status: one.item.kind === "pr" ? "merged" : "completed", closedAt: NOW } };
  });
  return { ...snapshot, facts };
}

test("states, priorities, rank, kept labels and cycles agree with a naive evaluator", async () => {
  await fc.assert(
    fc.property(randomSnapshot(), (snapshot) => {
      const queue = evaluate(snapshot);
      const open = queue.verdicts.filter(({ state }) => state !== "closed");
      const namesCycle = (id: Id) => queue.reasons(id, String).some((reason) => reason.includes(" a cycle"));
      expect({
        states: Object.fromEntries(queue.verdicts.map(({ id, state }) => [id, state])),
        priorities: Object.fromEntries(open.map(({ id, priority }) => [id, priority])),
        ready: queue.ready.map(({ id }) => id),
        kept: queue.verdicts.filter((verdict) => verdict.keepsBlockedLabel).map(({ id }) => id),
        inCycle: open.map(({ id }) => id).filter(namesCycle),
      }).toEqual(evaluateNaively(snapshot));
    }),
    RUNS,
  );
});

test("what an item frees is what turns ready when it is really closed", async () => {
  await fc.assert(
    // Labels older than every blocker: closing something then cannot change who is taken to have set one.
    fc.property(randomSnapshot([90]), (snapshot) => {
      const queue = evaluate(snapshot);
      for (const { item } of snapshot.facts.filter((one) => one.item.status === "open")) {
        const { states } = evaluateNaively(close(snapshot, [item.id, ...queue.closes(item.id)]));
        const freed = queue.verdicts.filter(({ id, state }) => state !== "ready" && states[id] === "ready");
        expect(queue.frees(item.id), item.id).toEqual(freed.map(({ id }) => id));
      }
    }),
    RUNS,
  );
});

test("the order of facts and absences changes nothing", async () => {
  const shuffled = randomSnapshot().chain((snapshot) =>
    fc.tuple(fc.constant(snapshot), fc.shuffledSubarray([...snapshot.facts], { minLength: snapshot.facts.length })),
  );
  await fc.assert(
    fc.property(shuffled, ([snapshot, facts]) => {
      const queue = evaluate(snapshot);
      const other = evaluate({ ...snapshot, facts, absences: snapshot.absences.toReversed() });
      const ids = queue.verdicts.map(({ id }) => id);
      expect(other.verdicts.map(({ id }) => id)).toEqual(ids);
      expect(everythingAbout(other, ids)).toEqual(everythingAbout(queue, ids));
    }),
    { ...RUNS, numRuns: 200 },
  );
});

test("closed and foreign items that nothing refers to change nothing", async () => {
  const ref = fc.integer({ min: 1, max: 6 });
  await fc.assert(
    fc.property(randomSnapshot(), ref, ref, (snapshot, a, b) => {
      const text = { blockedBy: [a], blocks: [b], parent: [a], children: [b], closes: [a] };
      const links = { text, parent: a, children: [b], blockedBy: [b], closes: [b], priority: 0 as const };
      const leftovers = [
        buildFacts({ ...links, number: 200, status: "completed", labels: ["on-hold"] }),
        buildFacts({ ...links, number: 201, kind: "pr", status: "merged" }),
        buildFacts({ ...links, number: 202, repo: "acme/aaa", labels: ["blocked"], deferredUntil: NOW + 1 }),
        buildFacts({ ...links, number: 203, repo: "acme/aaa", kind: "pr" }),
      ];
      const queue = evaluate(snapshot);
      const warm = evaluate({ ...snapshot, facts: [...leftovers, ...snapshot.facts] });
      const ids = queue.verdicts.map(({ id }) => id);
      expect(everythingAbout(warm, ids)).toEqual(everythingAbout(queue, ids));
    }),
    { ...RUNS, numRuns: 200 },
  );
});

test("every verdict has reasons, each a sentence with no title or mention", async () => {
  await fc.assert(
    fc.property(randomSnapshot(), (snapshot) => {
      const queue = evaluate(snapshot);
      for (const { id } of queue.verdicts) {
        const reasons = queue.reasons(id, plainNamer(queue));
        expect(reasons).not.toEqual([]);
        expect(reasons.filter((reason) => !/^[A-Z].*\.$/.test(reason))).toEqual([]);
        expect(reasons.join(" ")).not.toMatch(/@|Task \d|stranger|visitor|undefined|null/);
      }
    }),
    { ...RUNS, numRuns: 200 },
  );
});
