// How much of a branch in this clone has not landed. A squash or a rebase makes new commits, so changes are compared too.
import { lstatSync } from "node:fs";
import { join } from "node:path";
import { MINUTE, SECOND } from "../../../core/model/time.ts";
import { git, runGit, type Clone } from "./git.ts";

export interface Unlanded {
  commits: number;
  files: number;
}

interface UnlandedQuery {
  remote: string;
  /** Null for the checkout's detached head. */
  branch: string | null;
  isTrunk: (branch: string) => boolean;
  /** How long ago the work began, in milliseconds. */
  age: number;
  /** The heads of the branch's pull requests that have landed. It is asked only if git leaves a doubt. */
  mergedHeads: () => Promise<string[]>;
}

const FETCH_TIME = MINUTE;
/** The age of the work is by GitHub's clock, which is known only to the second. */
const CLOCK_ERROR = 2 * SECOND;

/** Null if this clone has no such branch, or knows none of the branches that work lands on. */
export async function readUnlanded(clone: Clone, question: UnlandedQuery): Promise<Unlanded | null> {
  const { remote, branch, isTrunk } = question;
  const ask = (...args: string[]): string | null => git(args, clone.env, clone.cwd);
  const exists = (ref: string): boolean => ask("rev-parse", "--verify", "--quiet", ref) !== null;
  const own = branch === null ? "HEAD" : `refs/heads/${branch}`;
  if (!exists(own)) return null;

  const prefix = `refs/remotes/${remote}/`;
  const listTrunks = (): string[] =>
    linesOf(ask("for-each-ref", "--format=%(refname)", prefix)).filter((ref) => isTrunk(ref.slice(prefix.length)));
  const countBeyond = (tips: string[], landed: string[]): number =>
    tips.length === 0 ? 0 : Number(ask("rev-list", "--count", "--ignore-missing", ...tips, "--not", ...landed, "--"));
  const isSideBranch = branch !== null && !isTrunk(branch);
  if (isSideBranch || countBeyond([own], listTrunks()) > 0)
    await fetchWhere(clone, remote, (name) => name === branch || isTrunk(name));

  const trunks = listTrunks();
  if (trunks.length === 0) return null;
  const tips = [own, ...(isSideBranch && exists(prefix + branch) ? [prefix + branch] : [])].filter(
    (tip) => countBeyond([tip], trunks) > 0 && !trunks.some((trunk) => hasChangesOf(clone, trunk, tip)),
  );
  const merged = tips.length > 0 && isSideBranch ? await question.mergedHeads() : [];
  return { commits: countBeyond(tips, [...trunks, ...merged]), files: countUncommitted(clone, question) };
}

function linesOf(text: string | null): string[] {
  return text ? text.split("\n") : [];
}

/** If the remote is out of reach, the branches stay as they were last fetched. */
async function fetchWhere(clone: Clone, remote: string, isWanted: (branch: string) => boolean): Promise<void> {
  const listed = await runGit(clone, ["ls-remote", "--heads", "--", remote], FETCH_TIME);
  const branches = linesOf(listed.ok ? listed.text : null).map((line) => line.replace(/^\w+\trefs\/heads\//, ""));
  const specs = branches.filter(isWanted).map((branch) => `+refs/heads/${branch}:refs/remotes/${remote}/${branch}`);
  if (specs.length > 0) await runGit(clone, ["fetch", "--no-tags", "--", remote, ...specs], FETCH_TIME);
}

/** Whether merging `tip` would change nothing, or `trunk` has had its changes: commit by commit, or all in one. */
function hasChangesOf({ env, cwd }: Clone, trunk: string, tip: string): boolean {
  const ask = (...args: string[]): string | null => git(args, env, cwd);
  const merged = ask("merge-tree", "--write-tree", trunk, tip);
  if (merged !== null && merged === ask("rev-parse", `${trunk}^{tree}`)) return true;

  const isPicked = (commit: string | null): boolean =>
    /^(?:- \w+\n?)+$/.test((commit && ask("cherry", trunk, commit)) ?? "");
  const fork = ask("merge-base", trunk, tip);
  const nobody = ["-c", "user.name=readyq", "-c", "user.email=readyq@example.invalid"];
  const squash = (): string | null =>
    fork && ask(...nobody, "commit-tree", "--no-gpg-sign", "-p", fork, "-m", "squash", `${tip}^{tree}`);
  return isPicked(tip) || isPicked(squash());
}

/** In whichever worktree has the branch. A file that git does not track, and that is older than the work, is no part of it. */
function countUncommitted({ env, cwd }: Clone, { branch, age }: UnlandedQuery): number {
  const worktrees = git(["worktree", "list", "--porcelain"], env, cwd)?.split("\n\n").map(linesOf) ?? [];
  const root =
    branch === null
      ? git(["rev-parse", "--show-toplevel"], env, cwd)
      : worktrees.find((lines) => lines.includes(`branch refs/heads/${branch}`))?.[0]!.slice("worktree ".length);
  if (!root) return 0;
  const changes = git(["status", "--porcelain", "-z", "--no-renames", "--untracked-files=all"], env, root) ?? "";
  const beganAt = Date.now() - age - CLOCK_ERROR;
  const isOld = (path: string): boolean =>
    (lstatSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0) < beganAt;
  return changes.split("\0").filter((line) => line !== "" && !(line.startsWith("??") && isOld(line.slice(3)))).length;
}
