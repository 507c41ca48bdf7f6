// The rows that ask whether a command costs more in a larger backlog.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { runAction, startFakeGitHub } from "../fake-github/index.ts";
import { seedBacklog } from "../engine/sync/backlog.ts";
import { median, rounded, type Figure } from "./figure.ts";
import { MINUTE, type Rig } from "./rig.ts";

const ROUNDS = 5;
const SESSION_START = JSON.stringify({ hook_event_name: "SessionStart", session_id: "bench", source: "startup" });

/** A backlog with a warm mirror, and the built CLI on it. */
async function mirrored(rig: Rig, size: number) {
  const github = await startFakeGitHub({ limits: false });
  const repo = github.createRepo("acme/app");
  const issues = seedBacklog(repo, size, { outsiders: Math.min(150, size / 10) });
  const folder = mkdtempSync(join(rig.folder, "cpu-"));
  const usageFile = join(folder, "usage.json");
  const env = {
    ...github.env(github.userToken("maintainer"), repo),
    READYQ_STATE_DIR: folder,
    READYQ_AGENT: "bench",
    NODE_OPTIONS: `--import=${import.meta.resolve("./usage-probe.js")}`,
    BENCH_USAGE_FILE: usageFile,
  };
  async function cli(args: string[], input = "") {
    github.clock.advance(5000);
    rmSync(usageFile, { force: true });
    const running = promisify(execFile)(process.execPath, [rig.cliPath, ...args], { env, cwd: folder });
    running.child.stdin!.end(input);
    const { stdout } = await running;
    return { stdout, cpu: JSON.parse(readFileSync(usageFile, "utf8")).cpuSeconds as number };
  }
  await cli(["sync"]);
  return { cli, folder, issues, [Symbol.asyncDispose]: () => github.close() };
}

type Backlog = Awaited<ReturnType<typeof mirrored>>;

/** The process that a hook starts to read the queue. The hook itself only waits for it. */
async function hookJob({ cli, folder }: Backlog) {
  const request = { job: { kind: "brief", offline: false }, client: "claude", id: "bench", cwd: folder };
  const result = await cli(["hook", "--job"], JSON.stringify(request));
  assert.match(JSON.parse(result.stdout).text, /^# Task queue/);
  return result;
}

/** Runs a round on the small backlog and the large in turn, and compares the medians of each command's CPU. */
async function compare(
  rig: Rig,
  most: number,
  round: (backlog: Backlog, turn: number) => Promise<Record<string, { cpu: number }>>,
): Promise<Figure[]> {
  await using small = await mirrored(rig, 100);
  await using large = await mirrored(rig, 10_000);
  const rounds = [];
  for (let turn = 0; turn < ROUNDS; turn++) rounds.push([await round(small, turn), await round(large, turn)]);
  return Object.keys(rounds[0]![0]!).map((command) => {
    const [few, many] = [0, 1].map((at) => 1000 * median(rounds.map((pair) => pair[at]![command]!.cpu))) as [
      number,
      number,
    ];
    const work = `${command}, 10,000 issues against 100`;
    return { work, most, unit: "× CPU", measured: many / few, detail: `${rounded(many)} / ${rounded(few)} ms` };
  });
}

export function oneTask(rig: Rig): Promise<Figure[]> {
  return compare(rig, 1.5, async ({ cli }) => {
    const task = String(JSON.parse((await cli(["ready", "--json"])).stdout).tasks[0].number);
    const claim = await cli(["claim", task]);
    await cli(["plan", task, "--body", "Write it\nTest it"]);
    const check = await cli(["check", task, "1"]);
    const note = await cli(["note", task, "--body", "Half of it is done."]);
    const renew = await cli(["renew", task]);
    const show = await cli(["show", task, "--json"]);
    assert.equal(JSON.parse(show.stdout).state, "in-progress");
    return { "claim N": claim, check, note, renew, show };
  });
}

export function unchangedQueue(rig: Rig): Promise<Figure[]> {
  return compare(rig, 2, async (backlog) => {
    const ready = await backlog.cli(["ready", "--json"]);
    assert.equal(JSON.parse(ready.stdout).tasks.length, 20);
    const prime = await backlog.cli(["prime"]);
    assert.match(prime.stdout, /^# Task queue/);
    return { ready, prime, "Session hook": await hookJob(backlog) };
  });
}

export async function largeHook(rig: Rig): Promise<Figure[]> {
  await using backlog = await mirrored(rig, 50_000);
  async function briefing(when: string): Promise<Figure> {
    const start = performance.now();
    const { stdout } = await backlog.cli(["hook", "--client", "claude"], SESSION_START);
    const seconds = (performance.now() - start) / 1000;
    // One that falls back on the mirror begins by saying how old that is.
    const arrived = JSON.parse(stdout).hookSpecificOutput.additionalContext.startsWith("# Task queue");
    return {
      work: `A briefing in the hook, 50,000 issues, ${when}`,
      most: 8,
      unit: "s",
      measured: arrived ? seconds : NaN,
    };
  }
  const unchanged = await briefing("no change");
  backlog.issues[1]!.close();
  return [unchanged, await briefing("one closed")];
}

export async function warmAction(rig: Rig): Promise<Figure[]> {
  const backlogs = [await rig.unchanged(1000), await rig.unchanged(10_000)];
  const times: number[][] = [[], []];
  for (let turn = 0; turn < ROUNDS; turn++) {
    for (const [at, { github, run }] of backlogs.entries()) {
      github.clock.advance(60 * MINUTE);
      times[at]!.push((await run()).cpuSeconds);
    }
  }
  const [few, many] = times.map(median) as [number, number];
  const work = "Warm run, no change, 10,000 issues against 1,000";
  return [{ work, most: 2, unit: "× CPU", measured: many / few, detail: `${rounded(many)} / ${rounded(few)} s` }];
}

export async function coldRequests(rig: Rig): Promise<Figure[]> {
  await using github = await startFakeGitHub({ limits: false });
  const repo = github.createRepo("acme/app");
  seedBacklog(repo, 1000);
  for (let run = 0; run < 2; run++) {
    github.clock.advance(60 * MINUTE);
    github.reset();
    const inputs = { "max-writes": 1_000_000, "writes-per-minute": 0 };
    const { exitCode, log } = await runAction({
      actionDir: rig.folder,
      github,
      repo,
      event: "schedule",
      inputs,
      cache: false,
    });
    assert.equal(exitCode, 0, log);
  }
  return [
    { work: "Cold run, 1,000 issues by insiders", most: 15, unit: "requests", measured: github.counters.requests },
  ];
}
