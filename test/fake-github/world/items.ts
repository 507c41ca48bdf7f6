import type { CloseReason } from "../api/world.ts";
import { recordEdit } from "./comments.ts";
import { createCommit, pullOf } from "./commits.ts";
import { recordChange, recordEvent, recordMentions, touch } from "./history.ts";
import { findLabel } from "./labels.ts";
import { dropLinks, holdSummaries } from "./links.ts";
import type { Account, Item, Pull, Repo, Stamp } from "./records.ts";
import { Refusal } from "./refusal.ts";
import { wholeSeconds } from "./time.ts";
import { DEFAULT_BRANCH, nodeId } from "./world.ts";

export const referenceTo = (item: Item): string => `${item.repo.fullName}#${item.number}`;

export const webUrl = (item: Item): string =>
  `${item.repo.world.serverUrl}/${item.repo.fullName}/${item.pull ? "pull" : "issues"}/${item.number}`;

interface NewItem {
  number?: number;
  title: string;
  body: string;
  pull?: Pull;
}

export function createItem(
  repo: Repo,
  { number = repo.lastNumber + 1, title, body, pull }: NewItem,
  stamp: Stamp,
): Item {
  if (repo.items.has(number) || repo.gone.has(number)) throw new Error(`${repo.fullName}#${number} is taken`);
  const id = repo.world.nextId();
  const item: Item = {
    __typename: pull ? "PullRequest" : "Issue",
    id,
    nodeId: nodeId(pull ? "PR" : "I", id),
    repo,
    number,
    title,
    body,
    author: stamp.by,
    open: true,
    reason: null,
    createdAt: wholeSeconds(stamp.at),
    updatedAt: wholeSeconds(stamp.at),
    closedAt: null,
    listedAt: stamp.at + repo.world.lag("issues"),
    locked: false,
    deleted: false,
    type: null,
    fields: new Map(),
    labels: new Set(),
    assignees: new Set(),
    comments: [],
    reactions: [],
    edits: [],
    events: [],
    parent: null,
    duplicateOf: null,
    blockedBy: new Map(),
    blocking: new Map(),
    children: new Map(),
    relatesTo: new Map(),
    closing: new Map(),
    pull,
  };
  enter(item);
  recordMentions(item, body, stamp);
  return item;
}

function enter(item: Item): void {
  const { repo } = item;
  repo.items.set(item.number, item);
  repo.lastNumber = Math.max(repo.lastNumber, item.number);
  repo.orders.clear();
  repo.world.register(item);
  repo.world.itemsById.set(item.id, item);
  for (const comment of item.comments) repo.comments.set(comment.id, comment);
}

function leave(item: Item): void {
  const { repo } = item;
  if (item.pull) throw new Error("A pull request cannot be deleted or transferred");
  repo.items.delete(item.number);
  repo.gone.set(item.number, item);
  repo.pins.delete(item);
  repo.orders.clear();
  repo.world.nodes.delete(item.nodeId);
  repo.world.itemsById.delete(item.id);
  for (const label of item.labels) label.items.delete(item);
  for (const comment of item.comments) repo.comments.delete(comment.id);
}

export function deleteItem(item: Item): void {
  leave(item);
  dropLinks(item);
  item.deleted = true;
}

/** The record itself moves, so native links follow it. Its timestamps stay, so no `since` cursor sees it arrive. */
export function transferItem(item: Item, target: Repo, stamp: Stamp): void {
  if (target.owner !== item.repo.owner || target === item.repo) {
    throw new Error("An issue can only move to another repository of the same owner");
  }
  leave(item);
  item.repo = target;
  item.number = target.lastNumber + 1;
  item.id = target.world.nextId();
  item.nodeId = nodeId("I", item.id);
  item.labels = new Set([...item.labels].flatMap((label) => findLabel(target, label.name) ?? []));
  for (const label of item.labels) label.items.add(item);
  enter(item);
  recordEvent(item, "transferred", stamp);
}

export function editItem(item: Item, { title, body }: { title?: string; body?: string }, stamp: Stamp): void {
  if (title !== undefined && title !== item.title) {
    recordChange(item, "renamed", stamp, { rename: { from: item.title, to: title } });
    item.title = title;
  }
  if (body !== undefined && body !== item.body) {
    recordEdit(item, item, body, stamp);
    touch(item, stamp.at);
  }
}

function setOpen(item: Item, open: boolean, at: number): void {
  holdSummaries([...item.blockedBy.keys(), ...item.blocking.keys(), ...(item.parent ? [item.parent] : [])], at);
  item.open = open;
  item.closedAt = open ? null : wholeSeconds(at);
}

export function closeItem(item: Item, reason: CloseReason, duplicateOf: Item | null, stamp: Stamp): void {
  if (!item.open && (item.pull || (item.reason === reason && item.duplicateOf === duplicateOf))) return;
  setOpen(item, false, stamp.at);
  item.reason = item.pull ? null : reason;
  item.duplicateOf = duplicateOf;
  if (duplicateOf) recordEvent(item, "marked_as_duplicate", stamp);
  recordChange(item, "closed", stamp, { reason: item.reason });
}

export function reopenItem(item: Item, stamp: Stamp): void {
  if (item.open) return;
  if (item.pull?.mergedAt) throw new Refusal(422, "A merged pull request cannot be reopened");
  setOpen(item, true, stamp.at);
  item.reason = item.pull ? null : "reopened";
  item.duplicateOf = null;
  recordChange(item, "reopened", stamp, { reason: item.reason });
}

export function mergePull(item: Item, stamp: Stamp): void {
  const pull = pullOf(item);
  pull.mergedAt = wholeSeconds(stamp.at);
  item.repo.branchCommits.get(pull.base)?.push(createCommit(item.repo));
  recordEvent(item, "merged", stamp);
  closeItem(item, "completed", null, stamp);
  if (pull.base !== DEFAULT_BRANCH) return;
  for (const issue of item.closing.keys()) if (issue.open) closeItem(issue, "completed", null, stamp);
}

export function setAssigned(item: Item, assignee: Account, assigned: boolean, stamp: Stamp): void {
  if (item.assignees.has(assignee) === assigned) return;
  if (assigned) item.assignees.add(assignee);
  else item.assignees.delete(assignee);
  recordChange(item, assigned ? "assigned" : "unassigned", stamp, { assignee });
}

export function setLocked(item: Item, locked: boolean, stamp: Stamp): void {
  if (item.locked === locked) return;
  item.locked = locked;
  recordChange(item, locked ? "locked" : "unlocked", stamp);
}

export function setPinned(item: Item, pinned: boolean, stamp: Stamp): void {
  const { pins } = item.repo;
  if (pins.has(item) === pinned) return;
  if (pinned && pins.size >= 3) throw new Refusal(422, "Maximum 3 pinned issues per repository");
  if (pinned) pins.add(item);
  else pins.delete(item);
  recordEvent(item, pinned ? "pinned" : "unpinned", stamp);
}
