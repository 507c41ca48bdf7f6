// Opening, retargeting and merging pull requests, and following the pushes to a tied git repository.
import type { MergeMethod, MergeOptions } from "../api/world.ts";
import { createCommit, headOf, latestStatuses, pullOf } from "./commits.ts";
import { branchesOf, changedFiles, conflictsInGit, contains, git, isInGit, mergeInGit } from "./git.ts";
import { recordChange, touch } from "./history.ts";
import { closeItem, createItem, mergePull } from "./items.ts";
import { setCloses } from "./links.ts";
import type { Item, Repo, Stamp } from "./records.ts";
import { invalid, Refusal } from "./refusal.ts";
import { DEFAULT_BRANCH } from "./world.ts";

const openPulls = (repo: Repo): Item[] => [...repo.items.values()].filter(({ pull, open }) => pull && open);

export interface NewPull {
  title: string;
  body: string;
  head: string;
  base: string;
  draft: boolean;
}

export function openPull(repo: Repo, { title, body, head, base, draft }: NewPull, stamp: Stamp): Item {
  const [branch, owner = repo.owner.login] = head.split(":").reverse() as [string, string?];
  const fork = owner.toLowerCase() !== repo.owner.login.toLowerCase();
  if (draft && !repo.allowsDrafts) throw new Refusal(422, "Draft pull requests are not supported in this repository.");
  if (openPulls(repo).some(({ pull }) => pull!.branch === branch && pull!.base === base && pull!.fork === fork))
    throw invalid("PullRequest", "head", `A pull request already exists for ${owner}:${branch}.`);
  const oid = repo.gitDir === undefined || fork ? undefined : commitToOffer(repo, branch, base);
  const files = oid ? changedFiles(repo, base, oid) : [];
  const commits = [repo.commits.get(oid ?? "") ?? createCommit(repo, oid)];
  const item = createItem(
    repo,
    { title, body, pull: { draft, mergedAt: null, fork, branch, base, files, commits } },
    stamp,
  );
  linkKeywords(item, stamp);
  return item;
}

function commitToOffer(repo: Repo, branch: string, base: string): string {
  const branches = branchesOf(repo);
  const [oid, tip] = [branches.get(branch), branches.get(base)];
  if (!tip || !oid) throw invalid("PullRequest", tip ? "head" : "base", "is invalid", "invalid");
  if (contains(repo, tip, oid)) throw invalid("PullRequest", "head", `No commits between ${base} and ${branch}`);
  return oid;
}

/** GitHub reads closing keywords only while a pull request targets the default branch. */
export function linkKeywords(item: Item, stamp: Stamp): void {
  if (pullOf(item).base !== DEFAULT_BRANCH) return;
  for (const [, number] of item.body.matchAll(/\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? +#(\d+)\b/gi)) {
    const issue = item.repo.items.get(Number(number));
    if (issue && !issue.pull) setCloses(item, issue, true, stamp);
  }
}

export function retarget(item: Item, base: string, stamp: Stamp): void {
  const pull = pullOf(item);
  if (pull.base === base) return;
  if (isInGit(item)) commitToOffer(item.repo, pull.branch, base);
  Object.assign(pull, { base, autoMerge: undefined });
  touch(item, stamp.at);
  linkKeywords(item, stamp);
}

export function setDraft(item: Item, draft: boolean, stamp: Stamp): void {
  pullOf(item).draft = draft;
  if (draft) pullOf(item).autoMerge = undefined;
  recordChange(item, draft ? "convert_to_draft" : "ready_for_review", stamp);
}

export function landPull(item: Item, options: MergeOptions, stamp: Stamp): void {
  const { repo } = item;
  const { branch, base } = pullOf(item);
  const inGit = isInGit(item);
  if (inGit && pullOf(item).draft) throw new Refusal(405, "Pull Request is still a draft");
  if (inGit) mergeInGit(item, options.method ?? "merge");
  mergePull(item, stamp);
  if (!(options.deleteBranch ?? inGit)) return;
  for (const above of openPulls(repo).filter(({ pull }) => pull!.base === branch)) retarget(above, base, stamp);
  if (inGit) git(repo, "update-ref", "-d", `refs/heads/${branch}`);
}

function waitsForChecks(item: Item): boolean {
  const head = headOf(item);
  return item.repo.requiredChecks.some((name) => {
    const run = head.checks.findLast((check) => check.name === name);
    const result = run?.conclusion ?? latestStatuses(head).find(({ context }) => context === name)?.state;
    return !["success", "neutral", "skipped"].includes(result ?? "");
  });
}

export function enableAutoMerge(item: Item, method: MergeMethod | "rebase", stamp: Stamp): void {
  const refuse = (why: string) => new Refusal(422, `Pull request ${why}`);
  if (!item.repo.allowsAutoMerge) throw refuse("Auto merge is not allowed for this repository");
  if (!item.open) throw refuse("Pull request is closed");
  if (pullOf(item).draft) throw refuse("Pull request is a draft");
  if (method === "rebase" || !item.repo.mergeMethods.includes(method))
    throw refuse(`Merge method ${method} merging is not allowed on this repository`);
  if (pullOf(item).base !== DEFAULT_BRANCH || !waitsForChecks(item)) throw refuse("Pull request is in clean status");
  pullOf(item).autoMerge = { method, by: stamp.by };
  touch(item, stamp.at);
}

/** Does what GitHub does by itself: it moves heads after pushes, and merges what auto-merge has waited for. */
export function catchUp(repo: Repo): void {
  if (repo.gitDir !== undefined) followPushes(repo);
  if (!repo.allowsAutoMerge) return;
  for (const item of openPulls(repo)) {
    const { autoMerge } = pullOf(item);
    if (autoMerge && !waitsForChecks(item) && !conflictsInGit(item))
      landPull(item, autoMerge, { by: autoMerge.by, at: repo.world.clock.now() });
  }
}

export function closeOnLostBranch(repo: Repo, branch: string, stamp: Stamp): void {
  for (const item of openPulls(repo)) {
    const pull = pullOf(item);
    if (pull.base === branch) recordChange(item, "base_ref_deleted", stamp);
    if (pull.base === branch || (pull.branch === branch && !pull.fork)) closeItem(item, "completed", null, stamp);
  }
}

function followPushes(repo: Repo): void {
  const branches = branchesOf(repo);
  const stamp = repo.world.stamp();
  for (const name of repo.branches) if (!branches.has(name)) closeOnLostBranch(repo, name, stamp);
  for (const item of openPulls(repo).filter(({ pull }) => !pull!.fork)) {
    const pull = pullOf(item);
    const oid = branches.get(pull.branch);
    if (oid === undefined || oid === headOf(item).oid) continue;
    pull.commits.push(repo.commits.get(oid) ?? createCommit(repo, oid));
    pull.files = changedFiles(repo, pull.base, oid);
    touch(item, stamp.at);
  }
  repo.branches = new Set(branches.keys());
}
