import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { lstatSync } from "node:fs";
import { join } from "node:path";
import type { Env } from "../env.ts";

/** What git prints, or null if it fails, as it does outside a clone. */
export function git(args: readonly string[], env: Env, cwd: string): string | null {
  // The agent's own git commands may be running, and must not find the index locked.
  const { status, stdout } = spawnSync("git", ["--no-optional-locks", ...args], {
    cwd,
    env,
    encoding: "utf8",
    maxBuffer: 256 * 2 ** 20,
  });
  return status === 0 ? stdout.trimEnd() : null;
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
  return createHash("sha256").update(JSON.stringify(facts)).digest("hex");
}
