// git deletes ignored files with a worktree, although they may be the only copy of a `.env` or of results.
import { existsSync, lstatSync, mkdirSync, renameSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { git, type Clone } from "./git.ts";

/** What a package manager or a compiler makes again. `build` and `dist` are not here, as results are put there too. */
const REMADE =
  /^(?:node_modules|__pycache__|\.(?:gradle|next|nuxt|parcel-cache|tox|turbo|eslintcache|DS_Store)|.+\.(?:pyc|tsbuildinfo))$/;
/** A folder with one of these calls itself a cache or a Python environment. */
const REMADE_TAGS = ["CACHEDIR.TAG", "pyvenv.cfg"];

/** The ignored files and folders of a worktree that cannot be made again. Null if git cannot tell. */
export function ignoredToKeep({ env, cwd }: Clone): string[] | null {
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
export function moveAll(paths: readonly string[], from: string, to: string): boolean {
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
