import { ensureMilestone } from "../world/milestones.ts";
import type { ItemSeed } from "../api/world.ts";
import { addComment } from "../world/comments.ts";
import { createCommit, headOf } from "../world/commits.ts";
import {
  closeItem,
  createItem,
  editItem,
  mergePull,
  reopenItem,
  setAssigned,
  setLocked,
  setPinned,
} from "../world/items.ts";
import { addLabels, ensureLabel } from "../world/labels.ts";
import { addBlocker, addChild, setCloses, setMutualLink } from "../world/links.ts";
import type { Item, Pull, Repo } from "../world/records.ts";
import { DAY } from "../world/time.ts";
import { DEFAULT_BRANCH } from "../world/world.ts";
import { resolveRef } from "./references.ts";

function newPull(repo: Repo, seed: ItemSeed, number: number): Pull {
  return {
    draft: seed.draft ?? false,
    mergedAt: null,
    fork: seed.fork ?? false,
    branch: seed.branch ?? `branch-${number}`,
    base: seed.base ?? DEFAULT_BRANCH,
    files: seed.files ?? [],
    commits: [seed.sameHeadAs === undefined ? createCommit(repo) : headOf(resolveRef(repo, seed.sameHeadAs))],
  };
}

/** The first pass, so that the seeds of one batch can name each other in any order. */
export function plant(repo: Repo, seed: ItemSeed, daysAgo: number): Item {
  const number = seed.number ?? repo.lastNumber + 1;
  const pull = seed.kind === "pr" ? newPull(repo, seed, number) : undefined;
  const title = seed.title ?? `${pull ? "Pull request" : "Issue"} ${number}`;
  const stamp = repo.world.stamp({ by: seed.author, daysAgo: seed.daysAgo ?? daysAgo });
  return createItem(repo, { number, title, body: seed.was ?? seed.body ?? "", pull }, stamp);
}

/** The second pass: everything that happened to the item after it was made. */
export function grow(item: Item, seed: ItemSeed): void {
  const { repo } = item;
  const { world } = repo;
  const since = (daysAgo: number) => Math.max(item.createdAt, world.clock.now() - daysAgo * DAY);
  const early = world.stamp({}, since(20));
  const closed = world.stamp({ by: seed.closedBy }, since(seed.closedDaysAgo ?? 10));

  item.type = seed.type ?? null;
  if (seed.milestone) item.milestone = ensureMilestone(repo, seed.milestone);
  for (const [name, field] of Object.entries(seed.fields ?? {})) {
    item.fields.set(name, typeof field === "string" ? { value: field, visibility: "ORG_ONLY" } : field);
  }
  for (const entry of seed.labels ?? []) {
    const label = typeof entry === "string" ? { name: entry } : entry;
    addLabels(item, [ensureLabel(repo, label.name, item.createdAt)], world.stamp(label, early.at));
  }
  for (const login of seed.assignees ?? []) setAssigned(item, world.account(login), true, early);
  for (const entry of seed.comments ?? []) {
    const comment = typeof entry === "string" ? { body: entry } : entry;
    addComment(item, comment.body, world.stamp(comment, early.at));
  }
  if (seed.was !== undefined) editItem(item, { body: seed.body ?? "" }, world.stamp({ by: seed.editedBy }, since(1)));
  if (seed.locked) setLocked(item, true, early);
  if (seed.pinned) setPinned(item, true, early);

  if (seed.merged) {
    // Before its links exist, so that each linked issue keeps the state its own seed gives.
    mergePull(item, closed);
  } else if (seed.state === "closed") {
    const original = seed.duplicateOf === undefined ? null : resolveRef(repo, seed.duplicateOf);
    const reason = seed.reason === "reopened" ? undefined : seed.reason;
    closeItem(item, reason ?? (original ? "duplicate" : "completed"), original, closed);
  } else if (seed.reason === "reopened") {
    closeItem(item, "completed", null, closed);
    reopenItem(item, closed);
  }

  const linked = world.stamp({}, item.createdAt);
  for (const ref of seed.blockedBy ?? []) addBlocker(item, resolveRef(repo, ref), linked);
  if (seed.parent !== undefined) addChild(resolveRef(repo, seed.parent), item, linked);
  for (const ref of seed.relatesTo ?? []) setMutualLink("relatesTo", item, resolveRef(repo, ref), true);
  for (const ref of seed.closes ?? []) setCloses(item, resolveRef(repo, ref), true, linked);
}
