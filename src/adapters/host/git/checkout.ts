// Where the work in a folder stands, as far as git knows without the network.
import { lstatSync } from "node:fs";
import { join } from "node:path";
import type { Env } from "../env.ts";
import { digest } from "../value-files.ts";
import { git } from "./git.ts";

interface Checkout {
  branch: string | null;
  pushed: string | null;
  unpushedCommits: number;
  uncommittedFiles: number;
}

/** Undefined outside a clone. */
export function readCheckout(env: Env, cwd: string): Checkout | undefined {
  return readStatus(env, cwd)?.checkout;
}

/** A digest that changes with any commit, push or edit of a file that git does not ignore. Undefined outside a clone. */
export function checkoutDigest(env: Env, cwd: string): string | undefined {
  const root = git(["rev-parse", "--show-toplevel"], env, cwd);
  const status = root !== null && readStatus(env, cwd, "--untracked-files=all");
  if (!status) return undefined;
  // A file that was changed before has the same status after another edit.
  const times = status.paths.map((path) => lstatSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs);
  return digest(JSON.stringify([status, times]), 64);
}

/** In the status, a changed, an unmerged or an untracked file. A rename is followed by the former path. */
const ENTRY = /(?:1(?: \S+){7}|u(?: \S+){9}|\?) ([^\0]+)\0|2(?: \S+){8} ([^\0]+)\0[^\0]+\0|# [^\0]+\0/gy;

function readStatus(env: Env, cwd: string, ...flags: string[]) {
  const ask = (...args: string[]): string | null => git(args, env, cwd);
  const status = ask("status", "--porcelain=v2", "-z", "--branch", "--no-ahead-behind", ...flags);
  if (status === null) return undefined;
  const [, head = null, name] = /^# branch\.oid (?:(\w+)|\(initial\))\0# branch\.head ([^\0]+)/.exec(status) ?? [];
  const branch = name === undefined || name === "(detached)" ? null : name;
  const entries = [...status.matchAll(ENTRY)].filter(([entry]) => !entry.startsWith("#"));
  const unpushedCommits = Number(ask("rev-list", "--count", "HEAD", "--not", "--remotes", "--") ?? 0);
  // Not the upstream, which for a new branch is often the one that it was cut from.
  const tip =
    branch &&
    ask("for-each-ref", "--sort=-committerdate", "--count=1", "--format=%(objectname)", `refs/remotes/*/${branch}`);
  const pushed = tip || (branch === null && unpushedCommits === 0 ? head : null);
  return {
    checkout: { branch, pushed, unpushedCommits, uncommittedFiles: entries.length } satisfies Checkout,
    head,
    entries: entries.map(([entry]) => entry),
    paths: entries.map(([, path, renamed]) => path ?? renamed!),
  };
}
