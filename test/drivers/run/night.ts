import { existsSync, globSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, vi } from "vitest";
import { readValue } from "../../../src/adapters/host/value-files.ts";
import { cliFor, scratchFolder, setUp, startCli } from "../../doors.ts";
import { gitProject } from "../../git-project.ts";
import { paced } from "./pace.ts";

/** Lines as the real clients print them, for a shell script to echo. */
export const says = {
  claudeDone: (cost) =>
    `echo '{"type":"result","session_id":"s1","usage":{"input_tokens":900,"output_tokens":100},"total_cost_usd":${cost}}'`,
  claudeLimit: (resetsAt) =>
    `echo '{"type":"assistant","is_api_error_message":true,"error":"rate_limit","message":{"content":[{"text":"Limit"}]},"api_error_params":{"rate_limit_info":{"resetsAt":${Math.round(resetsAt / 1000)}}}}'; exit 1`,
  codexDone: `echo '{"type":"turn.completed","usage":{"input_tokens":50,"output_tokens":5}}'`,
};

export const EDIT = `echo "$READYQ_AGENT" >> "task-$READYQ_TASK.txt"`;
/** It gives up after a minute, so that it cannot outlive the tests. */
export const HANG = "sleep 60";

export const attemptsOn = (task) =>
  task.comments().flatMap(({ body }) => JSON.parse(/readyq:claim v1 (.*) -->/.exec(body)?.[1] ?? "{}").attempt ?? []);

export const failures = (repo) =>
  repo.items().flatMap((item) => item.comments().filter(({ body }) => /"failed":true/.test(body)));

/** Waits in a script for a file in `$SHARED`. */
export const until = (file) => `for i in $(seq 600); do [ -e "$SHARED/${file}" ] && break; sleep 0.1; done`;

export const eventually = (check) => vi.waitFor(check, { timeout: 50_000, interval: 20 });

/** A repository in real git, and runs in this process whose time passes only when a test says so. */
export async function setUpNight({ programs = {}, graphql = true, ...options } = {}) {
  const doors = await setUp(options);
  const { github, repo, stateDir, clock } = doors;
  const project = gitProject(repo);
  const [cwd, bin] = [project.clone(), scratchFolder()];
  const cliPath: string = cliFor(paced());
  const install = (name, script) => writeFileSync(join(bin, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  for (const [name, script] of Object.entries(programs)) install(name, script);
  install("readyq", `exec "${process.execPath}" "${cliPath}" "$@"`);
  const env = {
    ...github.env(github.userToken("maintainer", { graphql }), repo),
    ...paced(),
    PATH: `${bin}:/usr/bin:/bin`,
    READYQ_STATE_DIR: stateDir,
    SHARED: bin,
  };
  const notes = join(stateDir, "runs");
  const isBusy = () => globSync(join(notes, "*/*")).some((path) => readValue(path)?.note.claim);

  // `run` starts its watchdog from the script that this process was started from.
  const script = process.argv[1];
  process.argv[1] = cliPath;
  onTestFinished(() => void (process.argv[1] = script));

  function start(...args) {
    /** The pauses that began with no attempt open. */
    const sleeps = new Set<{ due: number }>();
    const sleep = async (ms, signal) => {
      // Only the waits for a rival's claim and before a retry cannot be called off.
      if (!signal) return setTimeout(Math.min(ms, 5));
      const asleep = { due: clock.now() + ms };
      if (!isBusy()) sleeps.add(asleep);
      await clock.sleep(ms, signal);
      sleeps.delete(asleep);
    };
    const { output, exited, streams } = startCli(["run", "--json", ...args], { env, cwd, clock: { ...clock, sleep } });
    let isOver = false;
    const ended = exited.then((exitCode) => {
      isOver = true;
      return { ...JSON.parse(output.stdout), exitCode, stderr: output.stderr };
    });
    // A failed assertion is costly, and this waits hundreds of times in the process in which the run works.
    const isIdle = () => isOver || sleeps.size > 0;
    const idle = () =>
      vi.waitUntil(isIdle, { timeout: 100_000, interval: 2 }).catch(() => expect.fail(`Never idle: ${output.stderr}`));
    return {
      output,
      streams,
      ended,
      idle,
      /** Lets time pass from one of the run's pauses to the next, and none while an attempt is open. */
      async pass(ms) {
        const end = clock.now() + ms;
        for (await idle(); !isOver && clock.now() < end; await idle()) {
          clock.advance(Math.max(0, Math.min(end, ...Array.from(sleeps, ({ due }) => due)) - clock.now()));
          await setTimeout(1);
        }
      },
    };
  }

  return {
    ...doors,
    project,
    cwd,
    env,
    install,
    start,
    /** A file that agents write to in `$SHARED`. */
    shared: (name) => (existsSync(join(bin, name)) ? readFileSync(join(bin, name), "utf8") : ""),
    share: (name) => writeFileSync(join(bin, name), ""),
    localSettings: (text) => {
      mkdirSync(join(cwd, ".github"), { recursive: true });
      writeFileSync(join(cwd, ".github/readyq.yml"), text);
    },
    pulls: () => repo.items().filter(({ kind }) => kind === "pr"),
  };
}
