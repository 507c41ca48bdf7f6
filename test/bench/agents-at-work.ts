// What agents do all day, in this process and on the test clock. The benchmark and the tests count what it costs.
import assert from "node:assert/strict";
import { EventEmitter } from "node:events";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { main } from "../../src/doors/cli/main.ts";
import { reconcile } from "../../src/drivers/reconcile/reconcile.ts";
import { keepUntilStopped } from "../../src/drivers/run/watch.ts";
import { endAttempt } from "../../src/engine/claims/end-attempt.ts";
import { GITHUB, type Context } from "../../src/engine/session/context.ts";
import { take } from "../../src/verbs/work/take.ts";
import { testClock } from "../clock.ts";
import type { FakeGitHub, FakeRepo, LoggedRequest } from "../fake-github/index.ts";

const MINUTE = 60_000;

export type Workplace = ReturnType<typeof workplace>;
type Machine = ReturnType<Workplace["machine"]>;

/** Machines that share the login `maintainer`. Each has a token and a state folder of its own, under `folder`. */
export function workplace(github: FakeGitHub, repo: FakeRepo, folder: string) {
  const clock = testClock(github);

  function machine(token = github.userToken("maintainer")) {
    const cwd = mkdtempSync(join(folder, "machine-"));
    const env = { ...github.env(token, repo), READYQ_STATE_DIR: cwd, READYQ_AGENT: `agent-${cwd.slice(-6)}` };
    // A keeper is a door of its own here, so time may be skipped while it sleeps.
    const sleep = (ms: number, signal?: AbortSignal) => clock.sleep(ms, signal, true);
    const context: Context = { env, cwd, clock: { ...clock, sleep }, source: GITHUB };
    const requests = () => github.requests.filter(({ headers }) => headers.authorization === `Bearer ${token}`);

    /** Gives the command's JSON, and throws if it fails. */
    async function cli(...args: (string | number)[]) {
      let printed = "";
      const stdout = new PassThrough().on("data", (text) => (printed += text));
      const streams = {
        stdin: new PassThrough().end(),
        stdout,
        stderr: new PassThrough().resume(),
        env,
        cwd: () => cwd,
      };
      const host = Object.assign(new EventEmitter(), streams) as never;
      const exitCode = await clock.watch(() => main([...args.map(String), "--json"], host, clock));
      await setImmediate();
      assert.equal(exitCode, 0, printed);
      return JSON.parse(printed);
    }
    return { context, cli, requests };
  }

  const runner = machine(github.actionsToken(repo)).context;
  /** A run of the Action, with a mirror that lasts. */
  const publish = () => reconcile(runner, { maxWrites: 1_000_000, writesPerMinute: 0 });
  return { github, repo, clock, machine, publish };
}

export function costOf(requests: readonly LoggedRequest[]) {
  return {
    requests: requests.length,
    /** A 304 costs no quota. */
    charged: requests.filter(({ status }) => status !== 304).length,
    points: requests.reduce((sum, { points }) => sum + points, 0),
    writes: requests.flatMap(({ writes }) => writes).length,
  };
}

/** Claim, plan, 5 checks, a note, 6 renewals and close, spread over an hour. */
export async function hourByHand({ github, repo, clock }: Workplace, { cli, requests }: Machine) {
  github.reset();
  const { number } = await cli("next", "--claim");
  await cli("plan", number, "--body", ["Read", "Write", "Test", "Document", "Tidy"].join("\n"));
  const renewals: number[] = [];
  for (let round = 1; round <= 6; round++) {
    clock.advance(10 * MINUTE);
    const before = requests().length;
    await cli("renew", number);
    renewals.push(requests().length - before);
    await (round <= 5 ? cli("check", number, round) : cli("note", number, "--body", "All but the summary is done."));
  }
  await cli("close", number, "--body", "Built and tested.");

  const [claim, plan] = repo.item(number).comments();
  assert.equal(repo.item(number).state, "closed");
  assert.match(claim!.body, /"renewals":6/);
  assert.equal(plan!.body.match(/\[x\]/g)?.length, 5);
  return { ...costOf(requests()), renewal: Math.max(...renewals) };
}

/** So many machines ask for a task at the same moment. With `mirrored`, each has synced before. */
export async function claimAtOnce({ github, machine }: Workplace, count: number, mirrored = false) {
  const machines = Array.from({ length: count }, () => machine());
  for (const { cli } of mirrored ? machines : []) await cli("sync");
  github.reset();
  const results = await Promise.allSettled(machines.map(({ cli }) => cli("next", "--claim")));
  const numbers = results.flatMap((result) => (result.status === "fulfilled" ? [result.value.number] : []));
  assert.equal(new Set(numbers).size, numbers.length, "Two agents got the same task.");
  const each = machines.map(({ requests }) => requests().length);
  return {
    refused: count - numbers.length,
    mean: github.counters.requests / count,
    most: Math.max(...each),
    writes: github.counters.writes,
  };
}

/** What `run` does for one task, with an hour's sleep and a pull request in the place of the command. */
export async function hourUnderRun({ repo, clock }: Workplace, { context }: Machine) {
  const agent = context.env.READYQ_AGENT!;
  const { task, lease } = await take(context, { agent });
  const kept = { task: `#${task.number}`, agent };
  const done = new AbortController();
  const keeping = clock.watch(() => keepUntilStopped(context, { ...kept, lease, signal: done.signal }));
  await clock.sleep(60 * MINUTE + 1000);
  repo.openPull({ body: `Closes #${task.number}` });
  done.abort();
  assert.equal(await keeping, null);
  const { ending } = await endAttempt(context, {
    ...kept,
    exit: "success",
    text: () => "",
    expectsPull: true,
    spent: { seconds: 3600 },
  });
  assert.equal(ending, "finished");
  return { number: task.number!, lease };
}

/** Agents that start together and work through `tasks` tasks each, while the Action runs every five minutes. */
export async function workInShifts(place: Workplace, agents: number, tasks: number) {
  const { github, clock, machine, publish } = place;
  const machines = Array.from({ length: agents }, () => machine());
  github.reset();
  const [failures, lapses]: [unknown[], number[]] = [[], []];
  let working = agents;

  async function work(own: Machine) {
    for (let done = 0; done < tasks; done++) {
      try {
        const { number, lease } = await hourUnderRun(place, own);
        const signs = own
          .requests()
          .flatMap(({ writes }) => writes.filter((write) => write.number === number && write.body));
        const times = [...signs.map(({ at }) => at), github.clock.now()];
        if (times.some((at, index) => index > 0 && at - times[index - 1]! >= lease)) lapses.push(number);
      } catch (error) {
        failures.push(error);
      }
    }
    working--;
  }
  async function runAction() {
    while (working > 0) await clock.sleep(5 * MINUTE).then(publish);
  }
  await Promise.all([clock.watch(runAction), ...machines.map((own) => clock.watch(() => work(own)))]);

  const requests = github.requests.filter(({ login }) => login === "maintainer");
  const times = requests.flatMap(({ writes }) => writes.map(({ at }) => at));
  const busiestHour = Math.max(
    ...times.map((at) => times.filter((other) => other >= at && other < at + 60 * MINUTE).length),
  );
  return { ...costOf(requests), failures, lapses, busiestHour };
}
