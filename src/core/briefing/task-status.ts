import type { Blocker, Facts } from "../graph/facts.ts";
import type { Id } from "../model/id.ts";
import type { Queue } from "../graph/queue.ts";
import { dated } from "../graph/reasons/wording.ts";
import type { Claim } from "../graph/record/work.ts";
import { echo } from "./echo.ts";
import { reference } from "./naming.ts";
import { series } from "./wording.ts";
import { STATE } from "../model/states.ts";

/** A blocker that still holds a task back. `through` is the ancestor that it is inherited from. */
export interface OpenBlocker {
  blocker: Blocker;
  through: Id | null;
}

export function openBlockers(queue: Queue, id: Id): OpenBlocker[] {
  const inherited = queue.inherited(id);
  return [
    ...queue.blockers(id).map((blocker) => ({ blocker, through: null })),
    ...(inherited?.blockers.map((blocker) => ({ blocker, through: inherited.ancestor })) ?? []),
  ].filter(({ blocker }) => !blocker.resolved);
}

/** The item whose text gave the link, which decides whether the other end may be named. */
export function textSource(blocker: Blocker): Id | undefined {
  return blocker.source === "text" ? blocker.writtenOn : undefined;
}

export function blockerReference(queue: Queue, blocker: Blocker): string {
  return reference(queue, blocker.standsFor, textSource(blocker));
}

const ENDINGS: Record<Blocker["status"], string> = {
  open: "open",
  missing: "missing or unreadable",
  completed: "completed",
  "not-planned": "dropped as not planned",
  duplicate: "closed as a duplicate",
  merged: "merged",
  unmerged: "closed without merging",
  landed: "merged into a done branch",
  stale: "closed by a bot",
};

/** How an item ended or, for an open one of this repository, its state. */
export function stateInWords(queue: Queue, id: Id, status: Blocker["status"]): string {
  const verdict = status === "open" ? queue.verdict(id) : undefined;
  return verdict ? STATE[verdict.state].words : ENDINGS[status];
}

/** The open pull requests that count towards the task's state. */
export function pullRequestsOf(queue: Queue, id: Id): Id[] {
  return queue.closers(id).flatMap((closer) => (closer.counts ? [closer.id] : []));
}

/** Null if nobody is assigned. An untrusted task's assignee is often its author, so none is named there. */
export function assignment({ item, trusted }: Facts): string | null {
  if (item.assignees.length === 0) return null;
  return `assigned to ${trusted ? series(item.assignees, (login) => echo(login, 50), 2) : "someone"}`;
}

/** When a lease runs out. It is renewed all the time, so this is never posted. */
export function leaseEnd(claim: Claim): string {
  return `claimed until ${dated(claim.until)}`;
}
