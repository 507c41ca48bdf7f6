import { existsSync, lstatSync, mkdirSync, renameSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { UserError } from "../../../core/model/user-error.ts";
import { git, readCheckout, fetchBranches, runGit, type Clone } from "./git.ts";
import { digest } from "../value-files.ts";

/** The folder for this clone's worktrees of one repository's tasks. Refuses a folder that can have none. */
export function worktreeHome({ env, cwd }: Clone, stateDir: string, repo: string): string {
  const gitDir = git(["rev-parse", "--git-common-dir"], env, cwd);
  if (gitDir === null || git(["rev-parse", "--verify", "--quiet", "HEAD"], env, cwd) === null) {
    throw new UserError("bad-usage", `--worktree needs a git clone with a commit, and ${cwd} is not in one.`);
  }
  const clone = digest(realpathSync(resolve(cwd, gitDir)), 8);
  return join(stateDir, "worktrees", `${repo.replace("/", "+")}-${clone}`);
}

interface WorktreeRequest {
  path: string;
  /** The task's own branch, for when there is none to continue. */
  own: string;
  /** The branch that the last agent was on. */
  recorded: string | null;
}

/** Without this flag, git overwrites an ignored file if the other commit has one of that name. */
const KEEP_IGNORED = "--no-overwrite-ignore";

/** Makes the worktree, or brings the one that an earlier run left up to date. It discards nothing. */
export async function openWorktree(
  clone: Clone,
  request: WorktreeRequest,
  notice: (text: string) => void,
): Promise<void> {
  const { path } = request;
  const inside = { env: clone.env, cwd: path };
  const reused = existsSync(join(path, ".git"));
  // git goes on listing a worktree whose folder was deleted.
  if (!existsSync(path)) await runGit(clone, ["worktree", "remove", path]);
  const current = reused ? readCheckout(clone.env, path)?.branch : undefined;
  const { branch, exists, start, pushed } = await chooseBranch(clone, request, current, notice);
  const creation = ["--no-track", "-b", branch];

  if (!reused) {
    mkdirSync(dirname(path), { recursive: true });
    await runGitOrThrow(clone, ["worktree", "add", ...(exists ? [path, branch] : [...creation, path, start])]);
  } else if (current !== branch) {
    if (hasUnpushedWork(inside)) return notice(`${path} holds unpushed work, so it is not switched to ${branch}.`);
    await runGitOrThrow(inside, ["checkout", KEEP_IGNORED, ...(exists ? [branch] : [...creation, start]), "--"]);
  }
  if (pushed && !(await runGit(inside, ["merge", "--ff-only", KEEP_IGNORED, pushed])).ok)
    notice(`The work in ${path} is not in line with ${pushed}, so it is left as it is. The two need merging.`);
}

interface BranchChoice {
  branch: string;
  exists: boolean;
  /** Where the branch begins if it is new here. */
  start: string;
  /** The remote's copy of it. */
  pushed: string | undefined;
}

async function chooseBranch(
  clone: Clone,
  { own, recorded: given }: WorktreeRequest,
  current: string | null | undefined,
  notice: (text: string) => void,
): Promise<BranchChoice> {
  const ask = (...args: string[]): string | null => git(args, clone.env, clone.cwd);
  const found = (ref: string): string | undefined => (ask("show-ref", "--verify", ref) === null ? undefined : ref);
  // The name comes from a comment, and must not pass for an option or a revision.
  const recorded =
    given && !given.startsWith("-") && ask("check-ref-format", `refs/heads/${given}`) !== null ? given : own;

  // In a fork, work is pushed to origin and begins from upstream.
  const remotes = (ask("remote") ?? "").split("\n").filter(Boolean);
  const remote = remotes.includes("origin") ? "origin" : remotes[0];
  const source = remotes.includes("upstream") ? "upstream" : remote;
  let main = remote && (await fetchBranches(clone, remote, [recorded, own], notice));
  if (source !== remote) main = await fetchBranches(clone, source!, [], notice);

  const local = (branch: string): string | undefined => found(`refs/heads/${branch}`);
  const pushed = (branch: string): string | undefined => remote && found(`refs/remotes/${remote}/${branch}`);
  const base = (main && found(`refs/remotes/${source}/${main}`)) || ask("rev-parse", "HEAD")!;
  const choose = (branch: string, start: string): BranchChoice => ({
    branch,
    exists: local(branch) !== undefined,
    start: pushed(branch) ?? start,
    pushed: pushed(branch),
  });

  if (recorded === own || recorded === main) return choose(own, base);
  const tip = local(recorded) ?? pushed(recorded);
  if (!tip) {
    notice(`The recorded branch ${recorded} is neither here nor on the remote, so the work goes on ${own}.`);
    return choose(own, base);
  }
  const checkedOut = ask("worktree", "list", "--porcelain")?.split("\n").includes(`branch refs/heads/${recorded}`);
  if (!checkedOut || current === recorded) return choose(recorded, tip);
  notice(`The recorded branch ${recorded} is checked out in another folder, so the work goes on ${own}.`);
  const behind = pushed(recorded) && ask("merge-base", "--is-ancestor", tip, pushed(recorded)!) !== null;
  return choose(own, behind ? pushed(recorded)! : tip);
}

/**
 * Removes the worktree if all of its work is pushed. Its branch stays, and ignored files that cannot be made again are
 * moved to a folder beside it, `savedIn`. Null if the worktree stays.
 */
export async function removeWorktree(clone: Clone, path: string): Promise<{ savedIn: string | null } | null> {
  const inside = { env: clone.env, cwd: path };
  const ignored = hasUnpushedWork(inside) ? null : ignoredToKeep(inside);
  if (!ignored) return null;
  const folder = `${path}-saved-${new Date().toISOString().replace(/[-:]|\..*/g, "")}`;
  // git looks for new files again, whatever the user has told `status` to hide.
  const remove = ["-c", "status.showUntrackedFiles=normal", "worktree", "remove", path];
  if (moveAll(ignored, path, folder) && (await runGit(clone, remove)).ok)
    return { savedIn: ignored.length > 0 ? folder : null };
  moveAll(ignored, folder, path);
  return null;
}

function hasUnpushedWork({ env, cwd }: Clone): boolean {
  const checkout = readCheckout(env, cwd);
  return !checkout || checkout.unpushedCommits + checkout.uncommittedFiles > 0;
}

async function runGitOrThrow(clone: Clone, args: readonly string[]): Promise<void> {
  const { ok, text } = await runGit(clone, args);
  if (!ok) throw new UserError("bad-input", `The worktree could not be set up. git says: ${text}`);
}

// git deletes ignored files with a worktree, although they may be the only copy of a `.env` or of results.

/** What a package manager or a compiler makes again. `build` and `dist` are not here, as results are put there too. */
const REMADE =
  /^(?:node_modules|__pycache__|\.(?:gradle|next|nuxt|parcel-cache|tox|turbo|eslintcache|DS_Store)|.+\.(?:pyc|tsbuildinfo))$/;
/** A folder with one of these calls itself a cache or a Python environment. */
const REMADE_TAGS = ["CACHEDIR.TAG", "pyvenv.cfg"];

/** The ignored files and folders of a worktree that cannot be made again. Null if git cannot tell. */
function ignoredToKeep({ env, cwd }: Clone): string[] | null {
  const status = git(["status", "--porcelain", "-z", "--ignored=matching", "--untracked-files=all"], env, cwd);
  const tracked = git(["ls-files", "-v", "-z"], env, cwd);
  if (status === null || tracked === null) return null;
  // `status` hides the edits of a file that is marked assume-unchanged (lower case) or skip-worktree (S).
  const unwatched = tracked
    .split("\0")
    .flatMap((line) => (/^[a-zS] /.test(line) && existsSync(join(cwd, line.slice(2))) ? line.slice(2) : []));
  const ignored = status
    .split("\0")
    .flatMap((line) => (line.startsWith("!! ") ? line.slice(3).replace(/\/$/, "") : []))
    .filter((path) => !path.split("/").some((part) => REMADE.test(part)))
    .filter((path) => ![path, dirname(path)].some((folder) => isTagged(cwd, folder)));
  return [...ignored, ...unwatched];
}

/** A cache that ignores itself with `*` is listed file by file. */
function isTagged(root: string, folder: string): boolean {
  return basename(folder) !== "." && REMADE_TAGS.some((tag) => existsSync(join(root, folder, tag)));
}

/** Moves each of `paths` that is in one folder to the same place in another. False if one could not be moved. */
function moveAll(paths: readonly string[], from: string, to: string): boolean {
  try {
    for (const path of paths.filter((one) => lstatSync(join(from, one), { throwIfNoEntry: false }))) {
      mkdirSync(dirname(join(to, path)), { recursive: true, mode: 0o700 });
      renameSync(join(from, path), join(to, path));
    }
    return true;
  } catch {
    return false;
  }
}
