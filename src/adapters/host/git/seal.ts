// A sandboxed agent must be able to write its worktree's folder in the clone, or it could not commit. A few files there
// say which configuration git reads, and a configuration can name programs. readyq's git runs outside the sandbox, so it
// refuses a worktree in which those files have changed since an agent was let in.
import { existsSync, readFileSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { digest, readValue, writeValue } from "../value-files.ts";

/** Beside the worktree, where no sandbox lets an agent write. */
const sealOf = (worktree: string): string => `${worktree}.git-seal`;

function textOf(file: string): string {
  try {
    return readFileSync(file, "utf8");
  } catch {
    return "";
  }
}

/** git's folder for the working tree whose top is `top`. A linked worktree's `.git` is a file that names it. */
export function gitDirAt(top: string): string {
  return resolve(top, /^gitdir: (.+)/.exec(textOf(join(top, ".git")))?.[1] ?? ".git");
}

/** What `git sparse-checkout` writes, which names no program. */
const SPARSE = /^\s*(?:\[(?:core|index)\]|sparse\w*\s*=\s*\w+)?\s*$/i;

function linksOf(worktree: string): string {
  const gitDir = gitDirAt(worktree);
  const own = textOf(join(gitDir, "config.worktree")).split("\n");
  const links = [gitDir, textOf(join(gitDir, "commondir")), own.filter((line) => !SPARSE.test(line))];
  return digest(JSON.stringify(links), 64);
}

export function seal(worktree: string): void {
  writeValue(sealOf(worktree), linksOf(worktree));
}

export function unseal(worktree: string): void {
  rmSync(sealOf(worktree), { force: true });
}

/** Why git must not run in this folder, or null. */
export function brokenSeal(folder: string): string | null {
  const sealed = readValue<string>(sealOf(folder));
  if (sealed === null)
    return existsSync(join(folder, ".git")) || dirname(folder) === folder ? null : brokenSeal(dirname(folder));
  if (sealed === linksOf(folder)) return null;
  return (
    `The link from ${folder} to its clone, or its own git configuration, has changed since an agent began there. ` +
    `If that change is yours, delete ${sealOf(folder)}. Otherwise save the files and delete the folder.`
  );
}
