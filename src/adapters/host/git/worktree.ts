import { existsSync, lstatSync, mkdirSync, renameSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { UserError } from "../../../core/model/user-error.ts";
import { gitDirOf, isDirty } from "./commits.ts";
import { askGit, git, oneAtATime, requireGit, runGit, type Clone } from "./git.ts";
import { unseal } from "./seal.ts";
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

/** Makes a worktree with no branch, unless an earlier run left one. True if it is new. */
export function ensureWorktree(clone: Clone, path: string, commit: string): Promise<boolean> {
  return oneAtATime(async () => {
    if (existsSync(join(path, ".git"))) {
      // If git was killed while it made the worktree, the missing files would pass for an agent's deletions.
      const gitDir = await gitDirOf({ ...clone, cwd: path });
      if (existsSync(join(gitDir, "index")) || !existsSync(join(gitDir, "locked"))) return false;
      await requireGit(clone, "worktree", "remove", "--force", "--force", path);
    }
    // git goes on listing a worktree whose folder was deleted.
    await runGit(clone, ["worktree", "remove", path]);
    mkdirSync(dirname(path), { recursive: true });
    unseal(path);
    // The hook that follows is the one in the user's own checkout, and may furnish each new worktree.
    await requireGit({ ...clone, runsHooks: true }, "worktree", "add", "--detach", path, commit);
    return true;
  });
}

/** Moves a worktree out of the way with all that is in it, and gives its new folder. */
export async function setWorktreeAside(clone: Clone, path: string): Promise<string> {
  const folder = savedFolder(path);
  await oneAtATime(() => requireGit(clone, "worktree", "move", path, folder));
  return folder;
}

function savedFolder(path: string): string {
  return `${path}-saved-${new Date().toISOString().replace(/[-:]|\..*/g, "")}`;
}

/** Whether a folder other than `path` has the branch checked out. */
export async function isCheckedOutElsewhere(clone: Clone, branch: string, path: string): Promise<boolean> {
  const folder = await askGit(clone, "for-each-ref", "--format=%(worktreepath)", `refs/heads/${branch}`);
  if (!folder || !existsSync(folder)) return false;
  return !existsSync(path) || realpathSync(folder) !== realpathSync(path);
}

/**
 * Removes the worktree if all of its work is pushed. Its branch stays, and ignored files that cannot be made again are
 * moved to a folder beside it, `savedIn`. Null if the worktree stays.
 */
export async function removeWorktree(clone: Clone, path: string): Promise<{ savedIn: string | null } | null> {
  const inside = { env: clone.env, cwd: path };
  const ignored = (await hasUnpushedWork(inside)) ? null : await ignoredToKeep(inside);
  if (!ignored) return null;
  const folder = savedFolder(path);
  // git looks for new files again, whatever the user has told `status` to hide.
  const remove = ["-c", "status.showUntrackedFiles=normal", "worktree", "remove", path];
  if (moveAll(ignored, path, folder) && (await oneAtATime(() => runGit(clone, remove))).ok)
    return { savedIn: ignored.length > 0 ? folder : null };
  moveAll(ignored, folder, path);
  return null;
}

export async function hasUnpushedWork(clone: Clone): Promise<boolean> {
  return (await isDirty(clone)) || (await askGit(clone, "rev-list", "-1", "HEAD", "--not", "--remotes", "--")) !== "";
}

// git deletes ignored files with a worktree, although they may be the only copy of a `.env` or of results.

/** What a package manager or a compiler makes again. `build` and `dist` are not here, as results are put there too. */
const REMADE =
  /^(?:node_modules|__pycache__|\.(?:gradle|next|nuxt|parcel-cache|tox|turbo|eslintcache|DS_Store)|.+\.(?:pyc|tsbuildinfo))$/;
/** A folder with one of these calls itself a cache or a Python environment. */
const REMADE_TAGS = ["CACHEDIR.TAG", "pyvenv.cfg"];

/** The ignored files and folders of a worktree that cannot be made again. Null if git cannot tell. */
async function ignoredToKeep(clone: Clone): Promise<string[] | null> {
  const { cwd } = clone;
  const status = await askGit(clone, "status", "--porcelain", "-z", "--ignored=matching", "--untracked-files=all");
  const tracked = await askGit(clone, "ls-files", "-v", "-z");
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
