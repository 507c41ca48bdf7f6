import { spawn } from "node:child_process";
import { EventEmitter } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { inject, onTestFinished } from "vitest";
import { SYSTEM_CLOCK } from "../src/adapters/host/clock.ts";
import { sourceOf } from "../src/engine/session/context.ts";
import { reconcile } from "../src/drivers/reconcile/reconcile.ts";
import { main as actionMain } from "../src/doors/action/main.ts";
import { main } from "../src/doors/cli/main.ts";
import { testClock } from "./clock.ts";
import { runAction, startFakeGitHub } from "./fake-github/index.ts";

export const BOT = "github-actions[bot]";
export const UNLIMITED = { maxWrites: 1_000_000, writesPerMinute: 0 };

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "readyq-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Node reads these from its own process, whatever a door is given. */
const needsProcess = (env) =>
  Object.keys(env).some((name) => /^(?:TZ|NODE_OPTIONS|NODE_EXTRA_CA_CERTS|\w+_proxy)$/i.test(name));
/** These commands start the CLI again, or go on after they have answered. */
const PROCESS_COMMANDS = ["hook", "run", "serve"];

export const loggedOut = () => ({ PATH: process.env.PATH, GH_CONFIG_DIR: join(tmpdir(), "readyq-no-gh-login") });

const resultOf = (output, exitCode) => ({ ...output, exitCode, json: () => JSON.parse(output.stdout) });

/**
 * Runs the CLI: in this process, unless it needs one of its own or `spawned` asks for the built one, which can be
 * killed. Unless `env` gives it a token and the fake's address, it has no token and sends nothing.
 */
export function runCli(args, { env = {}, input = "", cwd = tmpdir(), clock = testClock(), ...options } = {}) {
  const { spawned = PROCESS_COMMANDS.includes(args[0]) || needsProcess(env) } = options;
  const variables = { ...loggedOut(), ...env };
  if (spawned) return spawnCli(args, variables, input, cwd);
  return clock.watch(() => {
    const { streams, output, exited } = startCli(args, { env: variables, cwd, clock });
    streams.stdin.end(input);
    return exited.then((exitCode) => resultOf(output, exitCode));
  });
}

/** Starts the CLI in this process. Its streams take signals as events, and tell of each piece of output. */
export function startCli(args, { env, cwd = tmpdir(), clock }) {
  const output = { stdout: "", stderr: "" };
  const collecting = (name) => new PassThrough().setEncoding("utf8").on("data", (text) => (output[name] += text));
  const { promise: forcedExit, resolve: exit } = Promise.withResolvers();
  const streams = Object.assign(new EventEmitter(), {
    stdin: new PassThrough(),
    stdout: collecting("stdout"),
    stderr: collecting("stderr"),
    env,
    cwd: () => cwd,
    exit: () => exit(0),
  });
  const exited = Promise.race([main(args.map(String), streams, clock), forcedExit]);
  // The streams hand on what was written last only after this turn of the loop.
  return { streams, output, exited: exited.finally(() => setImmediate()) };
}

function spawnCli(args, env, input, cwd) {
  const child = spawn(process.execPath, [cliFor(env), ...args], { cwd, env: { ...compileCache(), ...env } });
  const output = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (output.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (output.stderr += text));
  child.stdin.on("error", () => {}).end(input);
  const result = new Promise((resolve) => {
    child.on("close", (exitCode) => resolve(resultOf(output, exitCode)));
  });
  return Object.assign(result, { kill: () => child.kill("SIGKILL") });
}

/** The built CLI, or the same on `hastyClock` if the variables set its pace. */
export const cliFor = (env) => inject("TEST_RENEWAL_PAUSE" in env ? "hastyCliPath" : "cliPath");

/** For a process that does not inherit this one's variables. */
export const compileCache = () => ({ NODE_COMPILE_CACHE: inject("compileCacheDir") });

/** A fake GitHub with `acme/app`, closed when the test ends, and readyq's doors pointed at it. */
export async function setUp({ github: habits = {}, repo: options = {}, settings = null } = {}) {
  const github = await startFakeGitHub({ limits: false, ...habits });
  onTestFinished(() => github.close());
  const repo = github.createRepo("acme/app", options);
  if (settings !== null) repo.setFile(".github/readyq.yml", settings);
  const stateDir = scratchFolder();
  const clock = testClock(github);

  /** For calling a verb in this process. Its waits move the fake's clock instead of taking time. */
  const context = ({ sleep = async (ms) => github.clock.advance(ms), ...overrides } = {}) => ({
    env: github.env(overrides.token ?? github.actionsToken(repo), repo),
    cwd: stateDir,
    stateDir,
    clock: { ...SYSTEM_CLOCK, sleep },
    source: sourceOf(overrides),
    ...overrides,
  });

  return {
    github,
    repo,
    stateDir,
    clock,
    context,
    /** The Action, as a job of its own. It runs in this process, unless it needs one of its own or is `spawned`. */
    action: ({ inputs = {}, env = {}, spawned = Boolean(inputs.task) || needsProcess(env), ...job } = {}) =>
      runAction({
        actionDir: inject("actionDir"),
        github,
        repo,
        inputs: { "writes-per-minute": 0, ...inputs },
        env,
        main: spawned ? undefined : () => clock.watch(() => actionMain(clock)),
        ...job,
      }),
    /** The CLI, by default as `maintainer`. */
    cli: (args, { token = github.userToken("maintainer"), env = {}, ...rest } = {}) =>
      runCli(args, { env: { ...github.env(token, repo), READYQ_STATE_DIR: stateDir, ...env }, clock, ...rest }),
    /** A reconcile in this process, on the lasting mirror. */
    warm: async (input = {}, overrides = {}) =>
      (await reconcile(context(overrides), { ...UNLIMITED, ...input })).report,
    /** The same with no mirror. */
    cold: async (input = {}, overrides = {}) =>
      (
        await reconcile(context({ stateDir: mkdtempSync(join(stateDir, "cold-")), ...overrides }), {
          ...UNLIMITED,
          ...input,
        })
      ).report,
    queueIssue: () => repo.items().find((item) => item.labels().includes("readyq")),
  };
}
