// A client passes over a project's settings in silence until the user trusts it. Its own files in the home folder say if they have.
import { readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { parse as parseJson } from "jsonc-parser";
import { parse as parseToml } from "smol-toml";
import { variable, type Env } from "../../../adapters/host/env.ts";
import { git } from "../../../adapters/host/git/git.ts";
import type { Client, UserFiles } from "../../../drivers/clients/client.ts";
import { Json } from "../../../drivers/clients/unattended.ts";
import { warning, type Finding } from "../diagnose/finding.ts";

export function checkTrust(clients: readonly Client[], root: string, env: Env): Finding[] {
  const home = variable(env, "HOME") ?? variable(env, "USERPROFILE");
  if (home === undefined) return [];
  // The trust in a checkout covers its worktrees.
  const main = dirname(resolve(root, git(["rev-parse", "--git-common-dir"], env, root) ?? ".git"));
  const files: UserFiles = {
    checkouts: [...new Set([root, main])],
    folder: (name, inHome) => variable(env, name) ?? join(home, inHome),
    read,
  };
  return clients.flatMap((client) => client.checkTrust?.(files) ?? []).map((fault) => warning("agents", ...fault));
}

/** Such a file can hold a key, so no error that might quote it is passed on. */
function read(...path: string[]): Json | null {
  try {
    const text = readFileSync(join(...path), "utf8");
    return new Json(path.at(-1)!.endsWith(".toml") ? parseToml(text) : parseJson(text));
  } catch {
    return null;
  }
}
