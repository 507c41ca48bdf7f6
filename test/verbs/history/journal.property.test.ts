import * as fc from "fast-check";
import { expect, test } from "vitest";
import { list } from "../../../src/verbs/read/list.ts";
import { rebuild } from "../../../src/verbs/history/rebuild.ts";
import { prime } from "../../../src/verbs/read/prime.ts";
import { query } from "../../engine/sync/mirror-file.ts";
import { CHANGE_NAMES, makeChange, seedWorld } from "../../engine/sync/random-changes.ts";
import { DAY, HOUR, setUpPast } from "./past.ts";

const RUNS = Number(process.env.PROPERTY_RUNS ?? 8);
const SEED = Number(process.env.PROPERTY_SEED ?? 1);

const die = fc.nat(59);
const step = fc.record({
  change: fc.constantFrom(...CHANGE_NAMES),
  dice: fc.tuple(die, die, die),
  pause: fc.constantFrom(0, 0, 90_000, HOUR, DAY + HOUR),
  action: fc.constantFrom("nothing", "ask", "ask", "reconcile", "claim", "note"),
  login: fc.constantFrom("maintainer", "maintainer", "maintainer", "stranger"),
});

function tablesOf(context) {
  const rows = (table) => query(context, `SELECT * FROM ${table} WHERE key != 'evaluation' ORDER BY key`);
  return ["items", "absences", "meta"].map((table) => rows(table).map(({ key, value }) => [key, JSON.parse(value)]));
}

async function play(steps) {
  const { github, repo, context, warm, mark, work } = await setUpPast({ settings: "settle: 0" });
  const world = seedWorld(github, repo);
  const answers = [];
  const ask = async (login) => {
    const asking = context({ token: github.userToken(login) });
    const { text } = await prime(asking, { agent: "ada" });
    const { tasks } = await list(asking, { state: ["all"], limit: 0 });
    answers.push({ tasks, text, asOf: mark() });
  };
  const unlessRefused = (call) => call.catch((error) => expect([2, 3]).toContain(error.exitCode));

  await ask("maintainer");
  for (const { change, dice, pause, action, login } of steps) {
    const number = makeChange(world, change, dice);
    github.clock.advance(pause);
    if (action === "reconcile") await warm();
    if (action === "claim") await unlessRefused(work("claim", { number }, { force: true }));
    if (action === "note") await unlessRefused(work("note", { number }, { body: `Tried ${dice[0]}` }));
    if (action !== "nothing") await ask(login);
  }

  for (const { asOf, tasks, text } of answers) {
    expect((await list(context({ asOf }), { state: ["all"], limit: 0 })).tasks).toEqual(tasks);
    expect((await prime(context({ asOf }), { agent: "ada" })).text).toEqual(text);
  }
  const live = tablesOf(context());
  expect(await rebuild(context(), {})).toMatchObject({ mended: 0 });
  expect(tablesOf(context())).toEqual(live);
  await github.close();
}

test("--as-of gives what was answered then, and a replay gives the live tables", { timeout: RUNS * 15_000 }, () =>
  fc.assert(fc.asyncProperty(fc.array(step, { maxLength: 14, size: "max" }), play), { seed: SEED, numRuns: RUNS }),
);
