// What GitHub knows of a pull request beyond its item: reviews, threads, check runs, and whether it can merge.
import type { CheckDetails } from "../api/world.ts";
import { createCommit, headOf, pullOf } from "./commits.ts";
import { branchesOf, conflictsInGit } from "./git.ts";
import { touch } from "./history.ts";
import type { Check, Commit, Item, Repo, Review, ReviewComment, ReviewThread, Stamp } from "./records.ts";
import { Refusal } from "./refusal.ts";
import { wholeSeconds } from "./time.ts";

/** Real ids of check runs, reviews and their comments do not fit in 32 bits. */
const bigId = (repo: Repo): number => 2 ** 33 + repo.world.nextId();

/** Oldest first. */
export function branchHistory(repo: Repo, branch: string): Commit[] {
  const own = [...repo.items.values()].find(({ open, pull }) => open && pull?.branch === branch && !pull.fork);
  if (own) return pullOf(own).commits;
  const history = repo.branchCommits.get(branch) ?? [];
  repo.branchCommits.set(branch, history);
  const tip = repo.gitDir === undefined ? undefined : branchesOf(repo).get(branch);
  if (tip ? history.at(-1)?.oid !== tip : history.length === 0)
    history.push((tip && repo.commits.get(tip)) || createCommit(repo, tip));
  return history;
}

/** GitHub works it out on demand, so the first read after the head or the base has moved gets null. */
export function askMergeable(item: Item): boolean | null {
  const pull = pullOf(item);
  const pair = `${headOf(item).oid} ${branchHistory(item.repo, pull.base).at(-1)!.oid}`;
  const isKnown = pull.mergeTested === pair;
  pull.mergeTested = pair;
  if (!isKnown || !item.open || pull.conflicts === null) return null;
  return !(pull.conflicts ?? conflictsInGit(item));
}

export function addCheck(commit: Commit, name: string, conclusion: string | null, details: CheckDetails = {}): void {
  const { repo } = commit;
  const at = repo.world.clock.now();
  const check: Check = { __typename: "CheckRun", id: bigId(repo), name, conclusion, at, workflow: "CI", ...details };
  commit.checks.push(check);
}

/** Each workflow has one run for a commit, with the id of its first job. */
export function workflowRunOf({ checks }: Commit, { workflow }: Check): number {
  return checks.find((check) => check.workflow === workflow)!.id;
}

export function latestChecks({ checks }: Commit): Check[] {
  return [...new Map(checks.map((check) => [`${check.workflow}\n${check.name}`, check])).values()];
}

export function addReview(item: Item, state: Review["state"], body: string, stamp: Stamp): Review {
  if (state !== "COMMENTED" && stamp.by === item.author)
    throw new Refusal(422, "Can not approve or request changes on your own pull request");
  const review = { id: bigId(item.repo), state, body, commit: headOf(item), ...stamp, at: wholeSeconds(stamp.at) };
  (pullOf(item).reviews ??= []).push(review);
  touch(item, stamp.at);
  return review;
}

/** Each comment, a reply too, comes in a review of its own. */
export function addToThread(item: Item, thread: ReviewThread, body: string, stamp: Stamp): void {
  const { at, by, commit } = addReview(item, "COMMENTED", "", stamp);
  // A reply keeps the commit of the comment that began its thread.
  const comment: ReviewComment = { id: bigId(item.repo), body, at, by, commit: thread.comments[0]?.commit ?? commit };
  thread.comments.push(comment);
}

export function draftInThread(item: Item, thread: ReviewThread, body: string, stamp: Stamp): void {
  thread.pending = { id: bigId(item.repo), body, commit: headOf(item), ...stamp };
}

export function submitThread(item: Item, thread: ReviewThread, now: number): void {
  const { by, at } = addReview(item, "COMMENTED", "", { by: thread.pending!.by, at: now });
  thread.comments.push({ ...thread.pending!, by, at });
  delete thread.pending;
}

export function addThread(item: Item, path: string, line: number | null): ReviewThread {
  const thread = { nodeId: `PRRT_${item.repo.world.nextId()}`, path, line, resolved: false, comments: [] };
  (pullOf(item).threads ??= []).push(thread);
  return thread;
}

/** Each reviewer's last approval or request for changes. */
export function latestOpinions(item: Item): Review[] {
  const opinions = (pullOf(item).reviews ?? []).filter(({ state }) => state !== "COMMENTED");
  return [...new Map(opinions.map((review) => [review.by, review])).values()].filter(
    ({ state }) => state !== "DISMISSED",
  );
}
