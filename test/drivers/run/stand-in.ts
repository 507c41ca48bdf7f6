import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { SYSTEM_CLOCK } from "../../../src/adapters/host/clock.ts";
import { hastyClock } from "../../clock.ts";
import { cliFor, scratchFolder, startCli } from "../../doors.ts";
import { setUpAgents } from "../../verbs/work/agents.ts";
import { paced } from "./pace.ts";

/** What a stand-in agent's script can use. One that waits gives up after a minute, so none outlives the tests. */
const prelude = (folder, cli) => `
import { execFileSync, spawn } from "node:child_process";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
const folder = ${JSON.stringify(folder)};
const task = process.env.READYQ_TASK;
const briefing = readFileSync(process.env.READYQ_BRIEFING_FILE, "utf8");
const cli = ${JSON.stringify(cli)};
const readyq = (...args) => execFileSync(process.execPath, [cli, ...args]);
const hook = (event) => execFileSync(process.execPath, [cli, "hook"], { input: JSON.stringify({ session_id: "s", cwd: process.cwd(), ...event }) });
const git = (...args) =>
  execFileSync("git", ["-c", "user.name=T", "-c", "user.email=t@example.invalid", ...args], { stdio: "pipe" }).toString().trim();
const tell = (facts) => {
  writeFileSync(folder + "/telling", JSON.stringify({ pid: process.pid, briefing, cwd: process.cwd(), ...facts }));
  renameSync(folder + "/telling", folder + "/told");
};
const work = async () => {
  for (let waits = 0; waits < 1200 && !existsSync(folder + "/go") && existsSync(folder); waits++) await sleep(50);
};
`;

export const eventually = (check) => vi.waitFor(check, { timeout: 45_000, interval: 50 });

export function isAlive(pid) {
  try {
    process.kill(pid, 0);
  } catch {
    return false;
  }
  // An orphan that nobody has collected still has its id.
  return !existsSync(`/proc/${pid}/stat`) || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
}

export const renewalsOf = (item) => Number(/"renewals":\s*(\d+)/.exec(item.comments()[0]?.body)?.[1] ?? 0);

/** Agents, with a CLI that pauses as `paced` says. */
export async function setUpPaced({ pace = "quick", ...options } = {}) {
  const doors = await setUpAgents(options);
  const cli = (args, { env = {}, ...rest } = {}) => doors.cli(args, { env: { ...paced(pace), ...env }, ...rest });
  return { ...doors, cli, paceEnv: paced(pace) };
}

function inChild(args, env, cwd) {
  const child = spawn(process.execPath, [cliFor(env), ...args], { cwd, env, stdio: ["ignore", "pipe", "pipe"] });
  onTestFinished(() => void child.kill("SIGKILL"));
  const output = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (output.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (output.stderr += text));
  return { output, exited: once(child, "close").then(([exitCode]) => exitCode), signal: (name) => child.kill(name) };
}

const OWN_SCRIPT = process.argv[1];

function inThisProcess(args, env, cwd) {
  // `run` starts its watchdog from the script that this process was started from.
  process.argv[1] = cliFor(env);
  onTestFinished(() => void (process.argv[1] = OWN_SCRIPT));
  const clock = "TEST_RENEWAL_PAUSE" in env ? hastyClock(Number(env.TEST_RENEWAL_PAUSE)) : SYSTEM_CLOCK;
  return startCli(args, { env, cwd, clock });
}

export async function setUpRuns(options = {}) {
  const doors = await setUpPaced(options);

  /**
   * `readyq run` on a machine of its own, with a Node script as its command. Only a `spawned` one takes signals, and
   * has the command's output in its own.
   */
  function run(flags, script, options = {}) {
    const { args = [], env = {}, cwd = scratchFolder(), stateDir = scratchFolder(), spawned = false } = options;
    const folder = scratchFolder();
    const file = join(folder, "agent.mjs");
    writeFileSync(file, prelude(folder, cliFor(doors.paceEnv)) + script);
    const github = doors.github.env(doors.github.userToken("maintainer"), doors.repo);
    const { output, exited, signal } = (spawned ? inChild : inThisProcess)(
      ["run", ...flags, "--", process.execPath, file, ...args],
      { PATH: process.env.PATH, ...github, ...doors.paceEnv, READYQ_STATE_DIR: stateDir, ...env },
      cwd,
    );
    return {
      output,
      ended: exited.then((exitCode) => ({ ...output, exitCode, json: () => JSON.parse(output.stdout) })),
      signal,
      /** What the script has passed to `tell`. */
      told: () =>
        eventually(() => {
          expect(existsSync(join(folder, "told")), output.stderr).toBe(true);
          return JSON.parse(readFileSync(join(folder, "told"), "utf8"));
        }),
      /** Lets the script's `work` end. */
      finish: () => writeFileSync(join(folder, "go"), ""),
    };
  }
  return { ...doors, run };
}
