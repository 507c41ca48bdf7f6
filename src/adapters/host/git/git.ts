import { execFile, spawnSync } from "node:child_process";
import { existsSync, lstatSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { UserError } from "../../../core/model/user-error.ts";
import type { Env } from "../env.ts";
import { digest } from "../value-files.ts";

const MOST_OUTPUT = 256 * 2 ** 20;

/** What git prints, or null if it fails, as it does outside a clone. */
export function git(args: readonly string[], env: Env, cwd: string): string | null {
  // Starting a program costs far more than looking for what it would look for.
  if (!env.GIT_DIR && !(existsSync(cwd) && mayBeInRepository(realpathSync(cwd)))) return null;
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

interface Checkout {
  branch: string | null;
  pushed: string | null;
  unpushedCommits: number;
  uncommittedFiles: number;
}

/** Where the work in this folder stands, as far as git knows without the network. Undefined outside a clone. */
export function readCheckout(env: Env, cwd: string): Checkout | undefined {
  const ask = (...args: string[]): string | null => git(args, env, cwd);
  const changes = ask("status", "--porcelain");
  if (changes === null) return undefined;
  const branch = ask("symbolic-ref", "--quiet", "--short", "HEAD");
  const unpushedCommits = Number(ask("rev-list", "--count", "HEAD", "--not", "--remotes", "--") ?? 0);
  // Not the upstream, which for a new branch is often the one that it was cut from.
  const tip =
    branch &&
    ask("for-each-ref", "--sort=-committerdate", "--count=1", "--format=%(objectname)", `refs/remotes/*/${branch}`);
  return {
    branch,
    pushed: tip || (branch === null && unpushedCommits === 0 ? ask("rev-parse", "HEAD") : null),
    unpushedCommits,
    uncommittedFiles: changes === "" ? 0 : changes.split("\n").length,
  };
}

/** A digest that changes with any commit, push or edit of a file that git does not ignore. Undefined outside a clone. */
export function checkoutDigest(env: Env, cwd: string): string | undefined {
  const root = git(["rev-parse", "--show-toplevel"], env, cwd);
  if (root === null) return undefined;
  const changes = git(["status", "--porcelain", "-z", "--no-renames", "--untracked-files=all"], env, cwd) ?? "";
  // A file that was changed before has the same status after another edit.
  const times = changes
    .split("\0")
    .filter(Boolean)
    .map((line) => [line, lstatSync(join(root, line.slice(3)), { throwIfNoEntry: false })?.mtimeMs]);
  const facts = [git(["rev-parse", "HEAD"], env, cwd), readCheckout(env, cwd), times];
  return digest(JSON.stringify(facts), 64);
}

export interface Clone {
  env: Env;
  cwd: string;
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
  for (let tries = 0; ; tries++) {
    const result = await runOnce(clone, args, timeout);
    if (result.ok || tries === LOCK_PAUSES.length || !LOCKED.test(result.text)) return result;
    await sleep(LOCK_PAUSES[tries]);
  }
}

function runOnce({ env, cwd }: Clone, args: readonly string[], timeout: number): Promise<GitResult> {
  // Some of git's messages are read, so they must not be translated.
  const options = { cwd, env: { ...env, GIT_TERMINAL_PROMPT: "0", LANGUAGE: "en" }, timeout, maxBuffer: MOST_OUTPUT };
  return new Promise((resolve) => {
    const child = execFile("git", args, options, (error, stdout, stderr) => {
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
export function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const result = turn.then(work);
  turn = result.catch(() => {});
  return result;
}
