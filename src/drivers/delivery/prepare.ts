// Puts a working tree where the work on a task should begin. It discards nothing.
import { existsSync } from "node:fs";
import { join } from "node:path";
import * as commits from "../../adapters/host/git/commits.ts";
import { askGit, type Clone } from "../../adapters/host/git/git.ts";
import { fetchRemotes, type Remotes } from "../../adapters/host/git/remote.ts";
import {
  ensureWorktree,
  hasUnpushedWork,
  isCheckedOutElsewhere,
  setWorktreeAside,
} from "../../adapters/host/git/worktree.ts";
import { branchAfter, followedPull, unfinishedBranch, type Start } from "../../core/graph/record/start.ts";
import { listed } from "../../core/model/wording.ts";
import type { Context } from "../../engine/session/context.ts";
import { baseOf, branchesToFetch, isShared, pullFrom } from "./branches.ts";
import { notedProblems } from "./problem.ts";

export interface Prepared {
  /** The branch that the agent is given. */
  branch: string;
  /** What the agent must know of its working tree, as sentences. */
  notes: string[];
  /** The worktree is new. */
  created: boolean;
}

interface Preparing {
  context: Context;
  start: Start;
  path: string;
  remotes: Remotes | null;
  notes: string[];
}

/** `path` is the task's worktree, which is made if it is missing, or the top of a checkout that serves this task alone. */
export async function prepareWork(context: Context, start: Start, path: string): Promise<Prepared> {
  const recorded = await validName(context, start.branch);
  const remotes = await fetchRemotes(context, branchesToFetch(start, recorded));
  const notes = [...new Set([remotes?.target, remotes?.source])].flatMap((remote) =>
    remote?.failure ? `Could not fetch from ${remote.name}, so the work starts from what is here.` : [],
  );
  if (remotes?.target.failure) context.notice?.(remotes.target.failure);
  const preparing = { context, start, path, remotes, notes };
  const base = remotes && baseOf(start, remotes);
  const { branch, continues } = await chooseBranch(preparing, recorded);
  const tip = (await tipOf(preparing, branch)) ?? (await tipOf(preparing, continues));
  const first = tip ?? base?.commit ?? (await commits.commitOf(context, "HEAD"))!;

  const left = { env: context.env, cwd: path };
  const startsOver = tip === null && followedPull(branch) > 0 && existsSync(join(path, ".git"));
  if (startsOver && path !== context.cwd && (await hasUnpushedWork(left)))
    notes.push(`The unpushed work from before is kept in ${await setWorktreeAside(context, path)}.`);
  const created = await ensureWorktree(context, path, first);
  const tree = await commits.takeOver(left);
  if ((await commits.currentBranch(tree)) !== branch) {
    const isBehind = (await commits.contains(tree, first, "HEAD")) && !(await commits.halfDone(tree));
    const mayLeave = isBehind || path === context.cwd || !(await hasUnpushedWork(tree));
    if (!mayLeave || !(await commits.checkOut(tree, branch, first)))
      notes.push(`${path} holds unpushed work, so it is not switched to ${branch}.`);
  }
  if ((await commits.currentBranch(tree)) === branch) await bringUpToDate(preparing, tree, continues);
  notes.push(...(await describeLeftovers(tree, base?.commit)));
  return { branch, notes, created };
}

/** The name comes from a comment, and must not pass for an option, a pattern or a revision. */
async function validName(clone: Clone, branch: string | null): Promise<string | null> {
  if (branch === null || branch.startsWith("-") || branch === "HEAD") return null;
  return (await askGit(clone, "check-ref-format", `refs/heads/${branch}`)) === null ? null : branch;
}

async function tipOf({ context, remotes }: Preparing, branch: string): Promise<string | null> {
  const pushed = remotes?.target.heads;
  const local = await commits.commitOf(context, `refs/heads/${branch}`);
  return local ?? pushed?.get(branch) ?? pushed?.get(unfinishedBranch(branch)) ?? null;
}

/** `continues` is the branch whose work goes on, which differs only if another folder has that one checked out. */
async function chooseBranch(
  preparing: Preparing,
  recorded: string | null,
): Promise<{ branch: string; continues: string }> {
  const { context, start, path, remotes, notes } = preparing;
  let continues = recorded === null || isShared(recorded, start, remotes) ? start.own : recorded;
  if (continues !== start.own && (await tipOf(preparing, continues)) === null) {
    notes.push(`The recorded branch ${continues} is neither here nor on the remote, so the work goes on ${start.own}.`);
    continues = start.own;
  }
  if (remotes && !start.isRework) continues = await pastClosedPulls(preparing, remotes, continues);
  if (!(await isCheckedOutElsewhere(context, continues, path))) return { branch: continues, continues };
  const branch = continues === start.own ? `${start.own}-run` : start.own;
  notes.push(`The branch ${continues} is checked out in another folder, so the work goes on ${branch}.`);
  return { branch, continues };
}

/** A branch takes no more work once its pull request is closed, or the one that it was stacked on is rejected. */
async function pastClosedPulls(preparing: Preparing, remotes: Remotes, branch: string): Promise<string> {
  const { context, start, notes } = preparing;
  const own = await pullFrom(context, remotes, branch);
  if (own)
    return own.status === "open" ? branch : pastClosedPulls(preparing, remotes, branchAfter(start.own, own.number!));
  for (const base of start.formerBases) {
    const below = await pullFrom(context, remotes, base);
    if (below?.status !== "unmerged" || below.number! <= followedPull(branch)) continue;
    notes.push(
      `The earlier work on ${branch} was stacked on #${below.number}, which was rejected, so this starts over.`,
    );
    return pastClosedPulls(preparing, remotes, branchAfter(start.own, below.number!));
  }
  return branch;
}

/** Merges what others have pushed, and the base if the work needs it. A conflict is left in the files. */
async function bringUpToDate({ start, remotes, notes }: Preparing, tree: Clone, continues: string): Promise<void> {
  if (!remotes) return;
  const { name: remote, heads } = remotes.target;
  const head = (await commits.commitOf(tree, "HEAD"))!;
  const pushed = heads.get(continues);
  // All that is here was pushed once, so if the remote has something else, somebody has rewritten the branch.
  if (pushed && pushed !== head && (await commits.formerTips(tree, `refs/remotes/${remote}/${continues}`)).has(head))
    await commits.checkOut(tree, (await commits.currentBranch(tree))!, pushed);

  const wanted = [continues, unfinishedBranch(continues)].flatMap((name) =>
    heads.has(name) ? { name, commit: heads.get(name)! } : [],
  );
  const base = baseOf(start, remotes);
  const hasNoCommits = base && wanted.length === 0 && (await commits.contains(tree, base.commit, head));
  if (base && (start.needsBase || hasNoCommits)) wanted.push(base);
  const trunk = start.needsDefault ? baseOf({ ...start, base: null }, remotes) : null;
  for (const { name, commit } of trunk ? [...wanted, trunk] : wanted) {
    const merged = await commits.merge(tree, commit, name);
    if (merged === "done" && name === unfinishedBranch(continues))
      notes.push(`This branch has the last attempt's unfinished work, which ${continues} on the remote lacks.`);
    if (merged === "conflicts") notes.push(`readyq began to merge ${name} from the remote into this branch.`);
    if (merged === "refused") notes.push(`The work here lacks what the remote has on ${name}. The two need merging.`);
  }
}

async function describeLeftovers(tree: Clone, base: string | undefined): Promise<string[]> {
  const halfDone = await commits.halfDone(tree);
  const marked = base ? await commits.markedFiles(tree, base, "HEAD") : [];
  const conflicting = [...new Set([...(await commits.unmergedFiles(tree)), ...marked])];
  const problems = await notedProblems(tree);
  return [
    halfDone && `A ${halfDone} is half done here.`,
    conflicting.length > 0 && `Conflicts must be resolved in ${listed(conflicting, (file) => JSON.stringify(file))}.`,
    problems && `The last attempt's work is here, and was not delivered in full. ${problems}`,
  ].filter((note) => typeof note === "string");
}
