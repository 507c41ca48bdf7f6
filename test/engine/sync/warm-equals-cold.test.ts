import * as fc from "fast-check";
import { expect, test } from "vitest";
import { locate } from "../../../src/engine/session/context.ts";
import { shareMirror } from "../../../src/drivers/reconcile/share-mirror.ts";
import { scratchFolder, setUp } from "../../doors.ts";
import { openTasks } from "./mirror-file.ts";
import { CHANGE_NAMES, makeChange, seedWorld } from "./random-changes.ts";

const RUNS = Number(process.env.PROPERTY_RUNS ?? 20);
const SEED = Number(process.env.PROPERTY_SEED ?? 1);
const LAG = { issues: 5000, updates: 100_000, events: 40_000, summaries: 3000, comments: 2000 };

const die = fc.nat(59);
const step = fc.record({
  change: fc.constantFrom(...CHANGE_NAMES),
  dice: fc.tuple(die, die, die),
  pause: fc.constantFrom(0, 0, 1000, 10_000, 90_000, 1_800_000),
  // The event that wakes a run is any so far: so events are dropped, repeated and reordered.
  run: fc.constantFrom("none", "none", "none", "saving", "saving", "event"),
  event: die,
});
const story = fc.record({ throughCache: fc.boolean(), steps: fc.array(step, { maxLength: 25, size: "max" }) });

async function play({ throughCache, steps }) {
  const { github, repo, context, warm, ...doors } = await setUp({ github: { lag: LAG } });
  const world = seedWorld(github, repo);
  let saved = doors.stateDir;
  const restore = () => {
    const stateDir = scratchFolder();
    shareMirror(context({ stateDir: saved }), locate(context({ stateDir })).mirrorPath);
    return stateDir;
  };
  const savingRun = (numbers = []) => {
    if (throughCache) saved = restore();
    return warm({ numbers }, { stateDir: saved });
  };

  await savingRun();
  const events = [];
  for (const { change, dice, pause, run, event } of steps) {
    events.push(makeChange(world, change, dice));
    const numbers = [events[event % events.length]];
    if (run === "saving") await savingRun(numbers);
    if (run === "event") await warm({ numbers, lasting: false, yields: true }, { stateDir: restore() });
    github.clock.advance(pause);
  }
  github.clock.advance(LAG.updates + 1000);

  const caughtUp = await savingRun();
  github.clock.advance(LAG.events);
  github.reset();
  const empty = scratchFolder();
  const cold = await warm({}, { stateDir: empty });

  expect(github.writeLog()).toEqual([]);
  expect(openTasks(context({ stateDir: saved }))).toEqual(openTasks(context({ stateDir: empty })));
  expect(caughtUp).toMatchObject({ ready: cold.ready, blocked: cold.blocked, briefing: cold.briefing });
  await github.close();
}

test(
  "once the feed has caught up, a warm run leaves nothing for a cold run to change",
  { timeout: RUNS * 10_000 },
  () => fc.assert(fc.asyncProperty(story, play), { seed: SEED, numRuns: RUNS }),
);
