import { cpSync } from "node:fs";
import Database from "better-sqlite3";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { locate } from "../../../src/engine/session/context.ts";
import { scratchFolder, setUp } from "../../doors.ts";
import { Refusal } from "../../fake-github/world/refusal.ts";
import { query } from "./mirror-file.ts";
import { CHANGE_NAMES, makeChange, seedWorld } from "./random-changes.ts";

const RUNS = Number(process.env.PROPERTY_RUNS ?? 12);
const SEED = Number(process.env.PROPERTY_SEED ?? 1);

/** Texts that move the verdict of an issue other than their own, or move their own by the clock. */
const WRITINGS = {
  blocks: (issue, other) => issue.edit({ body: `Blocks ${other.id}` }),
  waits: (issue, other, third) => issue.edit({ body: `Blocked by ${other.id}\n\nPart of ${third.id}` }),
  lists: (issue, other, third) =>
    issue.edit({ body: `Sub-tasks:\n- [ ] ${other.id}\n- [ ] ${third.id} (requires ${other.id})` }),
  planId: (issue, _, __, n) => issue.edit({ title: `T00${n % 3}: a step` }),
  waitsForPlanId: (issue, _, __, n) => issue.edit({ body: `Depends on T00${n % 3}` }),
  blocksPlanId: (issue, _, __, n) => issue.edit({ body: `Blocks T00${n % 3}` }),
  commentBlocks: (issue, other, _, n) => issue.comment(`${n % 2 ? "Blocks" : "Blocked by"} ${other.id}`),
  defers: (issue, _, __, n, now) =>
    issue.edit({ body: `Deferred until ${n % 4 ? new Date(now + 600_000).toISOString() : "03/04/2031"}` }),
  urgent: (issue) => issue.label("P0"),
};

const die = fc.nat(59);
const change = fc.record({
  name: fc.oneof(fc.constantFrom(...CHANGE_NAMES), fc.constantFrom(...Object.keys(WRITINGS))),
  dice: fc.tuple(die, die, die),
});
const step = fc.record({
  changes: fc.array(change, { maxLength: 2 }),
  pause: fc.constantFrom(2000, 2000, 90_000, 1_800_000, 7_200_000),
  verb: fc.constantFrom("show", "show", "show", "show", "prime N", "claim", "note", "ready", "prime", "list"),
  task: die,
});
const story = fc.record({
  before: fc.array(change, { minLength: 12, maxLength: 12 }),
  steps: fc.array(step, { minLength: 12, maxLength: 12 }),
});

function make(github, world, { name, dice }) {
  const [issue, other, third] = dice.map((index) => world.issues[index % world.issues.length]);
  try {
    if (name in WRITINGS) WRITINGS[name](issue, other, third, dice[2], github.clock.now());
    else if (name !== "renameRepository") makeChange(world, name, dice);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

const seen = { near: 0, stored: 0 };

async function play({ before, steps }) {
  const { github, repo, context, cli, stateDir } = await setUp();
  const world = seedWorld(github, repo);
  for (const one of before) make(github, world, one);
  github.clock.advance(600_000);
  await cli(["sync"]);

  /** The same mirror with nothing that was worked out from it, which must then be evaluated whole. */
  function bareCopy() {
    const copy = scratchFolder();
    cpSync(stateDir, copy, { recursive: true });
    const db = new Database(locate(context({ stateDir: copy })).mirrorPath);
    db.exec("DELETE FROM memos; DELETE FROM meanings; DELETE FROM ties; DELETE FROM meta WHERE key = 'evaluation'");
    db.close();
    return copy;
  }
  async function answer(args, folder) {
    const { exitCode, stdout } = await cli([...args, "--json"], {
      env: { READYQ_STATE_DIR: folder, READYQ_AGENT: "a" },
    });
    return { exitCode, ...JSON.parse(stdout), syncedAt: null };
  }
  const readyIn = (folder) => query(context({ stateDir: folder }), "SELECT id FROM ready").map(({ id }) => id);
  const changesAt = () =>
    query(context(), "SELECT value ->> 'changesAt' AS at FROM meta WHERE key = 'evaluation'")[0].at;

  for (const { changes, pause, verb, task } of steps) {
    for (const one of changes) make(github, world, one);
    github.clock.advance(pause);
    const local = [...world.issues, ...world.pulls].filter((item) => item.repo === repo);
    const number = String(local[task % local.length].number);
    if (verb === "claim") await answer(["claim", number], stateDir);
    if (verb === "note") await answer(["note", number, "--body", `Tried ${task}.`], stateDir);
    const args = { ready: ["ready"], list: ["list", "--limit", "0"], prime: ["prime"], "prime N": ["prime", number] }[
      verb
    ] ?? ["show", number];
    const whole = bareCopy();
    const wasCurrent = changesAt() !== 0;

    expect(await answer(args, stateDir), args.join(" ")).toEqual(await answer(args, whole));
    expect(readyIn(whole)).toEqual(expect.arrayContaining(readyIn(stateDir)));
    const offline = ["list", "--limit", "0", "--offline"];
    if (pause < 90_000) expect(await answer(offline, stateDir)).toEqual(await answer(offline, whole));
    if (changesAt() === 0) seen.near++;
    if (wasCurrent && changes.length === 0 && args.length !== 2) seen.stored++;
  }
  await github.close();
}

test(
  "a task's surroundings and the stored answers give what a whole evaluation does",
  { timeout: RUNS * 20_000 },
  async () => {
    await fc.assert(fc.asyncProperty(story, play), { seed: SEED, numRuns: RUNS, endOnFailure: true });
    // A run that always fell back on the whole mirror would compare it with itself.
    expect(seen.near).toBeGreaterThan(RUNS * 2);
    expect(seen.stored).toBeGreaterThan(0);
  },
);
