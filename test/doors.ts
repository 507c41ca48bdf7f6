import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inject, onTestFinished } from "vitest";
import { sourceOf } from "../src/engine/session/context.ts";
import { reconcile } from "../src/drivers/reconcile/reconcile.ts";
import { runAction, startFakeGitHub } from "./fake-github/index.ts";

export const BOT = "github-actions[bot]";
export const UNLIMITED = { maxWrites: 1_000_000, writesPerMinute: 0 };

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "readyq-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs the built CLI. Unless `env` gives it a token and the fake's address, it has no token and sends nothing. */
export function runCli(args, { env = {}, input = "", cwd = tmpdir() } = {}) {
  const loggedOut = { GH_CONFIG_DIR: join(tmpdir(), "readyq-no-gh-login") };
  const child = spawn(process.execPath, [inject("cliPath"), ...args], {
    cwd,
    env: { PATH: process.env.PATH, ...loggedOut, ...env },
  });
  const output = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (output.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (output.stderr += text));
  child.stdin.on("error", () => {}).end(input);
  const result = new Promise((resolve) => {
    child.on("close", (exitCode) => resolve({ ...output, exitCode, json: () => JSON.parse(output.stdout) }));
  });
  return Object.assign(result, { kill: () => child.kill("SIGKILL") });
}

/** A fake GitHub with `acme/app`, closed when the test ends, and readyq's doors pointed at it. */
export async function setUp({ github: habits = {}, repo: options = {}, settings = null } = {}) {
  const github = await startFakeGitHub({ limits: false, ...habits });
  onTestFinished(() => github.close());
  const repo = github.createRepo("acme/app", options);
  if (settings !== null) repo.setFile(".github/readyq.yml", settings);
  const stateDir = scratchFolder();

  /** For calling a verb in this process. Its waits move the fake's clock instead of taking time. */
  const context = ({ sleep = async (ms) => github.clock.advance(ms), ...overrides } = {}) => ({
    env: github.env(overrides.token ?? github.actionsToken(repo), repo),
    cwd: stateDir,
    stateDir,
    clock: { now: () => Date.now(), sleep },
    source: sourceOf(overrides),
    ...overrides,
  });

  return {
    github,
    repo,
    stateDir,
    context,
    /** The built Action, as a job of its own. */
    action: ({ inputs = {}, ...job } = {}) =>
      runAction({
        actionDir: inject("actionDir"),
        github,
        repo,
        inputs: { "writes-per-minute": 0, ...inputs },
        ...job,
      }),
    /** The built CLI, by default as `maintainer`. */
    cli: (args, { token = github.userToken("maintainer"), env = {}, ...rest } = {}) =>
      runCli(args, { env: { ...github.env(token, repo), READYQ_STATE_DIR: stateDir, ...env }, ...rest }),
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
