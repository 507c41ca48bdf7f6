import { execFile, spawnSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { UserError } from "../../../core/model/user-error.ts";
import type { Env } from "../env.ts";
import { brokenSeal } from "./seal.ts";

const MOST_OUTPUT = 256 * 2 ** 20;

/** What git prints, or null if it fails, as it does outside a clone. */
export function git(args: readonly string[], env: Env, cwd: string): string | null {
  // Starting a program costs far more than looking for what it would look for.
  if (!env.GIT_DIR && !(existsSync(cwd) && mayBeInRepository(realpathSync(cwd)))) return null;
  if (brokenSeal(cwd)) return null;
  // The agent's own git commands may be running, and must not find the index locked.
  const { status, stdout } = spawnSync("git", ["--no-optional-locks", ...args], {
    cwd,
    env,
    encoding: "utf8",
    maxBuffer: MOST_OUTPUT,
  });
  return status === 0 ? stdout.trimEnd() : null;
}

/** A working tree has `.git` at its top, and a bare repository has `HEAD`. */
function mayBeInRepository(folder: string): boolean {
  if ([".git", "HEAD"].some((name) => existsSync(join(folder, name)))) return true;
  return dirname(folder) !== folder && mayBeInRepository(dirname(folder));
}

export interface Clone {
  env: Env;
  cwd: string;
  /** Otherwise git runs no hook. Most hooks run the project's files, which an agent may have changed in its sandbox. */
  runsHooks?: boolean;
}

interface GitResult {
  ok: boolean;
  /** What git printed or, if it failed, its complaint. */
  text: string;
}

/** Another process, such as an agent's own git or another supervisor, has a lock that it will soon give up. */
const LOCKED = /Unable to create '.*\.lock'|cannot lock ref .*(?:but expected|File exists)|could not lock config/i;
const LOCK_PAUSES = [100, 300, 1000, 3000];

/** Like `git`, but it gives git's complaint, waits for locks, and lets timers run during a long fetch or checkout. */
export async function runGit(clone: Clone, args: readonly string[], timeout = 0): Promise<GitResult> {
  const refusal = brokenSeal(clone.cwd);
  if (refusal) return { ok: false, text: refusal };
  for (let tries = 0; ; tries++) {
    const result = await runOnce(clone, args, timeout);
    if (result.ok || tries === LOCK_PAUSES.length || !LOCKED.test(result.text)) return result;
    await sleep(LOCK_PAUSES[tries]);
  }
}

function runOnce({ env, cwd, runsHooks }: Clone, args: readonly string[], timeout: number): Promise<GitResult> {
  // Some of git's messages are read, so they must not be translated.
  const options = { cwd, env: { ...env, GIT_TERMINAL_PROMPT: "0", LANGUAGE: "en" }, timeout, maxBuffer: MOST_OUTPUT };
  const hooks = runsHooks ? [] : ["-c", "core.hooksPath=/dev/null"];
  return new Promise((resolve) => {
    const child = execFile("git", [...hooks, ...args], options, (error, stdout, stderr) => {
      const complaint = stderr.replace(/^(?:hint:|To |From ).*\n?/gm, "").trim();
      resolve({ ok: error === null, text: (error ? complaint || error.message : stdout).trim() });
    });
    child.stdin?.end();
  });
}

/** What git prints, or null if it fails. */
export async function askGit(clone: Clone, ...args: string[]): Promise<string | null> {
  const { ok, text } = await runGit(clone, args);
  return ok ? text : null;
}

export async function requireGit(clone: Clone, ...args: string[]): Promise<string> {
  const { ok, text } = await runGit(clone, args);
  if (ok) return text;
  throw new UserError("storage-failed", `git ${args[0]} failed in ${clone.cwd}: ${text}`);
}

let turn: Promise<unknown> = Promise.resolve();

/** Fetches and changes of the list of worktrees go one at a time, since git fails on a worktree that is half made. */
export function oneAtATime<T>(work: () => Promise<T>): Promise<T> {
  const result = turn.then(work);
  turn = result.catch(() => {});
  return result;
}
