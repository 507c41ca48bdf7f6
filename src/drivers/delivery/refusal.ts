// Why a worktree's last delivery fell short, kept for the next agent there. It can quote a hook, so it is never posted.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gitDirOf } from "../../adapters/host/git/commits.ts";
import type { Clone } from "../../adapters/host/git/git.ts";

const fileOf = async (tree: Clone): Promise<string> => join(await gitDirOf(tree), "readyq-refusal");

export async function lastRefusal(tree: Clone): Promise<string | null> {
  const file = await fileOf(tree);
  return existsSync(file) ? readFileSync(file, "utf8") : null;
}

export async function noteRefusal(tree: Clone, text: string | null): Promise<void> {
  if (text === null) rmSync(await fileOf(tree), { force: true });
  else writeFileSync(await fileOf(tree), text);
}
