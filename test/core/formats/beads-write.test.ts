import * as fc from "fast-check";
import { expect, test } from "vitest";
import { writeBeads } from "../../../src/core/formats/beads/write.ts";
import { outgoingTasks } from "../../../src/core/formats/outgoing.ts";
import { readExport } from "../../../src/core/formats/formats.ts";
import { evaluate } from "../../../src/core/graph/evaluate.ts";
import { interpret } from "../../../src/engine/sync/interpret/interpret.ts";
import { Readings } from "../../../src/engine/sync/interpret/readings.ts";
import { DEFAULT_SETTINGS } from "../../../src/core/settings/settings.ts";
import { randomSnapshot } from "../graph/random-snapshot.ts";

function readBack(text, now) {
  const { repo, host, items } = readExport(text, "the export", now);
  const settings = { ...DEFAULT_SETTINGS, settle: 0 };
  const world = { repo, host, private: true, items, absences: [], roles: "everyone", linking: [], settings, now };
  return evaluate(interpret(world, new Readings()).snapshot);
}

test("however tangled the queue, its export reads back with the same ready tasks", async () => {
  let ready = 0;
  await fc.assert(
    fc.property(randomSnapshot(), (snapshot) => {
      const queue = evaluate(snapshot);
      const text = writeBeads(queue, outgoingTasks(queue), "app");
      fc.pre(text !== "");
      const expected = queue.ready.map(({ facts }) => `app-${facts.item.number}`);
      const found = readBack(text, snapshot.now).ready.map(({ id }) => id);
      expect(found.sort(), text).toEqual(expected.sort());
      ready += expected.length;
    }),
    { seed: 6, numRuns: 1000 },
  );
  expect(ready).toBeGreaterThan(1000);
});
