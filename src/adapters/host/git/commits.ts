// Committing and merging in one working tree. Nothing here discards a commit or an edit.
import { cpSync, existsSync, lstatSync, readFileSync, realpathSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { askGit, requireGit, runGit, type Clone } from "./git.ts";
import { gitDirAt } from "./seal.ts";

const HOOK_TIME = 10 * 60_000;

const paths = (listing: string | null): string[] => (listing ?? "").split("\0").filter(Boolean);

export function commitOf(clone: Clone, ref: string): Promise<string | null> {
  return askGit(clone, "rev-parse", "--verify", "--quiet", `${ref}^{commit}`);
}

/** Null on a detached head. */
export async function currentBranch(clone: Clone): Promise<string | null> {
  // Under reftable the file names `.invalid`, which no branch can be called.
  const named = /^ref: refs\/heads\/([^.].*)\n$/.exec(plainCheckout(clone)?.head ?? "")?.[1];
  return named ?? ((await askGit(clone, "branch", "--show-current")) || null);
}

export async function contains(clone: Clone, tip: string, commit: string): Promise<boolean> {
  return tip === commit || (await askGit(clone, "merge-base", "--is-ancestor", commit, tip)) !== null;
}

export async function isDirty(clone: Clone): Promise<boolean> {
  return (await askGit(clone, "status", "--porcelain", "--untracked-files=normal", "--ignore-submodules=dirty")) !== "";
}

/** Whether a pull request from `tip` to `base` would change any file. */
export async function changesFiles(clone: Clone, base: string, tip: string): Promise<boolean> {
  return (await askGit(clone, "diff", "--quiet", "--no-ext-diff", `${base}...${tip}`, "--")) === null;
}

/** The commits that a ref has pointed at in this clone. */
export async function formerTips(clone: Clone, ref: string): Promise<Set<string>> {
  return new Set((await askGit(clone, "rev-list", "--walk-reflogs", ref, "--"))?.split("\n"));
}

export async function gitDirOf(clone: Clone): Promise<string> {
  return plainCheckout(clone)?.gitDir ?? requireGit(clone, "rev-parse", "--absolute-git-dir");
}

/** At the top of a working tree, two files tell what would take a start of git, a dozen times for each task. */
function plainCheckout({ env, cwd }: Clone): { gitDir: string; head: string } | null {
  if (env.GIT_DIR) return null;
  try {
    const gitDir = realpathSync(gitDirAt(cwd));
    return { gitDir, head: readFileSync(join(gitDir, "HEAD"), "utf8") };
  } catch {
    return null;
  }
}

/** A merge or a cherry-pick ends with a plain commit. A rebase has more commits to go. */
export async function halfDone(clone: Clone): Promise<"merge" | "rebase" | null> {
  const gitDir = await gitDirOf(clone);
  const has = (...names: string[]): boolean => names.some((name) => existsSync(join(gitDir, name)));
  if (has("rebase-merge", "rebase-apply")) return "rebase";
  return has("MERGE_HEAD", "CHERRY_PICK_HEAD", "REVERT_HEAD") ? "merge" : null;
}

/**
 * Readies a working tree in which no agent runs any more: its top folder, an identity if git has none, no lock of a git
 * that was killed, and hooks if the user has asked for them.
 */
export async function takeOver({ env, cwd: given }: Clone): Promise<Clone> {
  const cwd = await requireGit({ env, cwd: given }, "rev-parse", "--show-toplevel");
  const lock = join(await gitDirOf({ env, cwd }), "index.lock");
  const lockedAt = statSync(lock, { throwIfNoEntry: false })?.mtimeMs;
  // This waits a few seconds, for a git that is still alive, such as an editor's.
  if (lockedAt !== undefined) await runGit({ env, cwd }, ["update-index", "--force-write-index"]);
  if (lockedAt !== undefined && statSync(lock, { throwIfNoEntry: false })?.mtimeMs === lockedAt) rmSync(lock);

  const named = { ...env };
  for (const role of ["AUTHOR", "COMMITTER"]) {
    if ((await askGit({ env, cwd }, "var", `GIT_${role}_IDENT`)) === null)
      Object.assign(named, { [`GIT_${role}_NAME`]: "readyq", [`GIT_${role}_EMAIL`]: "readyq@noreply.invalid" });
  }
  const runsHooks = (await askGit({ env, cwd }, "config", "--type=bool", "readyq.hooks")) === "true";
  return { env: named, cwd, runsHooks };
}

/** Commits all that git does not ignore, which ends a merge too. Gives the complaint of git or a hook, or null. */
export async function commitAll(clone: Clone, message: string): Promise<string | null> {
  const attempt = async (): Promise<string | null> => {
    const added = await runGit(clone, ["add", "--all"]);
    if (!added.ok) return added.text;
    const isEmpty = (await askGit(clone, "diff", "--cached", "--quiet")) !== null;
    if (isEmpty && (await halfDone(clone)) === null) return null;
    const { ok, text } = await runGit(clone, ["commit", "--allow-empty", "--message", message], HOOK_TIME);
    return ok ? null : text;
  };
  const complaint = await attempt();
  // A hook that formats files fails the first time.
  return complaint !== null && (await askGit(clone, "diff", "--quiet")) === null ? attempt() : complaint;
}

/** A commit of the working tree as it is, on no branch. The index and any rebase are left alone. */
export async function snapshot(clone: Clone, message: string): Promise<string> {
  const gitDir = await gitDirOf(clone);
  const index = join(gitDir, "readyq-index");
  const apart = { ...clone, env: { ...clone.env, GIT_INDEX_FILE: index } };
  rmSync(`${index}.lock`, { force: true });
  cpSync(join(gitDir, "index"), index, { preserveTimestamps: true });
  await requireGit(apart, "add", "--all");
  // With its parent's dates, the same files give the same commit again.
  const date = await requireGit(clone, "log", "-1", "--no-show-signature", "--format=%cI");
  const dated = { ...clone, env: { ...clone.env, GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date } };
  return requireGit(dated, "commit-tree", "-p", "HEAD", "-m", message, await requireGit(apart, "write-tree"));
}

/** Puts the branch at `commit`, and checks it out. Without the flag, git would overwrite an ignored file. */
export async function checkOut(clone: Clone, branch: string, commit: string): Promise<boolean> {
  return (await askGit(clone, "checkout", "--no-overwrite-ignore", "--no-track", "-B", branch, commit, "--")) !== null;
}

/** A merge that `conflicts` is left half done. One that is `refused`, as edits are in its way, has changed nothing. */
export type Merged = "done" | "conflicts" | "refused";

/** With `keepFiles`, the commit only joins the history, for when the head is a rewriting of it. */
export async function merge(clone: Clone, commit: string, name: string, keepFiles = false): Promise<Merged> {
  if (await contains(clone, "HEAD", commit)) return "done";
  if (await halfDone(clone)) return "refused";
  // A merge overwrites ignored files, whatever it is told.
  const added = await askGit(
    clone,
    "diff",
    "--name-only",
    "-z",
    "--no-renames",
    "--diff-filter=A",
    "HEAD",
    commit,
    "--",
  );
  const isInTheWay = (path: string): boolean =>
    existsSync(join(clone.cwd, path)) && lstatSync(join(clone.cwd, path)).isFile();
  if (!keepFiles && paths(added).some(isInTheWay)) return "refused";
  const flags = [
    "--ff",
    "--commit",
    "--no-squash",
    "--no-verify",
    "--no-autostash",
    ...(keepFiles ? ["--strategy=ours"] : []),
  ];
  if ((await askGit(clone, "merge", ...flags, "--message", `Merge ${name}`, commit)) !== null) return "done";
  return (await halfDone(clone)) ? "conflicts" : "refused";
}

export async function unmergedFiles(clone: Clone): Promise<string[]> {
  return paths(await askGit(clone, "diff", "--name-only", "-z", "--diff-filter=U"));
}

/** The files in which `tip` has conflict markers that `base` lacks. */
export async function markedFiles(clone: Clone, base: string, tip: string): Promise<string[]> {
  const marker = "^(<<<<<<<|>>>>>>>) ";
  const changed = paths(await askGit(clone, "diff", "--name-only", "-z", `-G${marker}`, `${base}...${tip}`, "--"));
  if (changed.length === 0) return [];
  const found = await askGit(clone, "--literal-pathspecs", "grep", "-lzE", marker, tip, "--", ...changed);
  return paths(found).map((path) => path.slice(tip.length + 1));
}
