import * as fc from "fast-check";
import type { Status } from "../../../src/core/model/item.ts";
import type { Snapshot } from "../../../src/core/graph/snapshot.ts";
import { buildSnapshot, DAY, idOf, labelId, NOW, type Ref, REPO, type Sketch } from "./build-facts.ts";

const BOT = "github-actions[bot]";
const MOVED: Ref[] = [50, 51, "acme/old#1"];
const MISSING: Ref[] = [99, "acme/gone#1"];

/** Mostly `usual`: with every oddity common, nothing would ever be ready. */
function rarely<T, U = undefined>(odds: number, odd: fc.Arbitrary<T>, usual?: U): fc.Arbitrary<T | U> {
  return fc.oneof({ weight: odds - 1, arbitrary: fc.constant(usual as U) }, { weight: 1, arbitrary: odd });
}

function sketchOf(number: number, repo: string, ref: fc.Arbitrary<Ref>, labelAges: number[]): fc.Arbitrary<Sketch> {
  const refs = (odds: number) => rarely(odds, fc.uniqueArray(ref, { minLength: 1, maxLength: 2 }));
  const time = fc.constantFrom(NOW - DAY, NOW + DAY);
  const labelled = fc.record({
    labelId: fc.constant(labelId("blocked")),
    by: fc.constantFrom(BOT, "maintainer"),
    at: fc.constantFrom(...labelAges.map((days) => NOW - days * DAY)),
  });
  const wasClosedBefore = [
    { open: false, at: NOW - 30 * DAY },
    { open: true, at: NOW - 15 * DAY },
  ];
  return fc
    .record({
      kind: rarely(7, fc.constant("pr" as const)),
      status: rarely(5, fc.constantFrom<Status>("completed", "not-planned", "duplicate", "duplicate")),
      closedAt: rarely(5, fc.constant(NOW - 40 * DAY)),
      labels: rarely(
        4,
        fc.constantFrom<string[]>(["blocked"], ["blocked"], ["blocked"], ["on-hold"], ["epic"], ["skip"]),
      ),
      history: fc.record({
        labelled: fc.array(labelled, { maxLength: 2 }).map((events) => events.toSorted((a, b) => a.at - b.at)),
        toggled: rarely(4, fc.constant(wasClosedBefore), []),
        hadBlocker: fc.boolean().map((had) => Object.fromEntries(labelAges.map((days) => [NOW - days * DAY, had]))),
      }),
      assignees: rarely(25, fc.constant<string[]>(["maintainer"])),
      type: rarely(30, fc.constantFrom("Epic", "Bug")),
      draft: fc.boolean(),
      fork: fc.boolean(),
      exported: rarely(
        30,
        fc.record({ state: fc.constantFrom("held", "in-progress"), name: fc.constant("deferred"), until: time }),
      ),
      blockedBy: refs(6),
      parent: rarely(4, ref),
      children: refs(20),
      duplicateOf: rarely(2, ref),
      closes: refs(3),
      hiddenBlockers: rarely(60, fc.constant(1)),
      hiddenChildren: rarely(60, fc.constant(1)),
      text: fc.record({ blockedBy: refs(6), blocks: refs(10), parent: refs(5), children: refs(8), closes: refs(3) }),
      deferredUntil: rarely(20, time),
      overLimit: rarely(60, fc.constant(200)),
      trusted: rarely(6, fc.constant(false)),
      author: rarely(4, fc.constant("stranger[bot]")),
      unaccepted: rarely(25, fc.constant("outsider" as const)),
      priority: rarely(3, fc.constantFrom(0, 1, 2, 3, 4)),
      settlesAt: rarely(25, time),
      work: rarely(
        8,
        fc.constantFrom<Sketch["work"]>(
          { claim: { id: 1, agent: "ada", since: NOW - DAY, until: NOW + DAY } },
          { left: { how: "handed-off", agent: "ada" } },
          { left: { how: "lapsed", agent: "ada" } },
        ),
      ),
    })
    .map((sketch) => {
      const pullStatus = sketch.status && (sketch.status === "duplicate" ? "unmerged" : "merged");
      return { ...sketch, number, repo, status: sketch.kind === "pr" ? pullStatus : sketch.status };
    });
}

/** Small, tangled repositories. `labelAges` are the days ago on which blocked labels may have been applied. */
export function randomSnapshot(labelAges = [90, 20, 5]): fc.Arbitrary<Snapshot> {
  return fc.oneof(...[3, 6, 10].map((count) => snapshotOf(count, labelAges)));
}

function snapshotOf(count: number, labelAges: number[]): fc.Arbitrary<Snapshot> {
  const numbers = Array.from({ length: count }, (_, at) => at + 1);
  const ref = fc.oneof(
    { weight: 12, arbitrary: fc.constantFrom<Ref>(...numbers) },
    { weight: 2, arbitrary: fc.constantFrom<Ref>("acme/lib#1", "acme/lib#2") },
    { weight: 1, arbitrary: fc.constantFrom(...MOVED, ...MISSING) },
  );
  return fc
    .record({
      sketches: fc.tuple(
        ...numbers.map((number) => sketchOf(number, REPO, ref, labelAges)),
        ...[1, 2].map((number) => sketchOf(number, "acme/lib", ref, labelAges)),
      ),
      targets: fc.tuple(...MOVED.map(() => fc.oneof(ref, fc.constantFrom(...MOVED)))),
      notPlanned: fc.constantFrom("clears", "blocks"),
      assigned: fc.constantFrom("in-progress", "ready"),
    })
    .map(({ sketches, targets, notPlanned, assigned }) =>
      buildSnapshot(sketches, {
        absences: MOVED.map((moved, at) => ({ id: idOf(moved), movedTo: idOf(targets[at]!) })),
        settings: { notPlanned, assigned, ignoreLabels: ["skip"] },
      }),
    );
}
