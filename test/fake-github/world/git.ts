// What a repository that is tied to a bare git repository asks of git.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import type { MergeMethod } from "../api/world.ts";
import { headOf, pullOf } from "./commits.ts";
import type { Item, Repo } from "./records.ts";
import { Refusal } from "./refusal.ts";

const COMMITTER = ["-c", "user.name=GitHub", "-c", "user.email=noreply@github.localhost"];

function tryGit(repo: Repo, ...args: string[]): string | null {
  const options = { cwd: repo.gitDir, env: { PATH: process.env.PATH }, encoding: "utf8" } as const;
  const { status, stdout } = spawnSync("git", [...COMMITTER, ...args], options);
  return status === 0 ? stdout.trim() : null;
}

export function git(repo: Repo, ...args: string[]): string {
  const output = tryGit(repo, ...args);
  if (output === null) throw new Error(`git ${args.join(" ")} failed in ${repo.gitDir}`);
  return output;
}

/** Each branch's commit. Every request asks, so the files are read and no program is started. */
export function branchesOf({ gitDir }: Repo): Map<string, string> {
  const read = (path: string) => (existsSync(path) ? readFileSync(path, "utf8") : "");
  const packed = read(join(gitDir!, "packed-refs")).matchAll(/^(\w+) refs\/heads\/(.+)$/gm);
  const branches = new Map(Array.from(packed, ([, oid, name]) => [name!, oid!]));
  const heads = join(gitDir!, "refs/heads");
  for (const entry of existsSync(heads) ? readdirSync(heads, { recursive: true, withFileTypes: true }) : []) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile() && !path.endsWith(".lock")) branches.set(relative(heads, path), read(path).trim());
  }
  return branches;
}

export const contains = (repo: Repo, tip: string, commit: string): boolean =>
  tryGit(repo, "merge-base", "--is-ancestor", commit, tip) !== null;

export const changedFiles = (repo: Repo, base: string, head: string): string[] =>
  (tryGit(repo, "diff", "--name-only", "-z", `refs/heads/${base}...${head}`) ?? "").split("\0").filter(Boolean);

/** By the two commits. Null is a conflict. */
const mergedTrees = new Map<string, string | null>();

function mergedTree(item: Item, base: string): string | null {
  const pair = [base, headOf(item).oid];
  const key = `${item.repo.gitDir} ${pair.join(" ")}`;
  if (!mergedTrees.has(key)) mergedTrees.set(key, tryGit(item.repo, "merge-tree", "--write-tree", ...pair));
  return mergedTrees.get(key)!;
}

/** Whether the pull request's branches are in the repository's git. A seeded one's may not be. */
export function isInGit(item: Item): boolean {
  if (item.repo.gitDir === undefined || pullOf(item).fork) return false;
  const branches = branchesOf(item.repo);
  return branches.has(pullOf(item).branch) && branches.has(pullOf(item).base);
}

/** Undefined if git cannot tell. */
export function conflictsInGit(item: Item): boolean | undefined {
  return isInGit(item) ? mergedTree(item, branchesOf(item.repo).get(pullOf(item).base)!) === null : undefined;
}

export function mergeInGit(item: Item, method: MergeMethod): void {
  const { repo, number, title } = item;
  const { base } = pullOf(item);
  const tip = branchesOf(repo).get(base)!;
  const tree = mergedTree(item, tip);
  if (tree === null) throw new Refusal(405, "Pull Request is not mergeable");
  const parents = ["-p", tip, ...(method === "merge" ? ["-p", headOf(item).oid] : [])];
  const commit = git(repo, "commit-tree", ...parents, "-m", `${title} (#${number})`, tree);
  git(repo, "update-ref", `refs/heads/${base}`, commit, tip);
}
