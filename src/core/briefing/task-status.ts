// The phrases in which briefings say what blocks a task, who has it and how it ended.
import { type Blocker, type Facts, textSource } from "../graph/facts.ts";
import type { Id } from "../model/id.ts";
import type { Queue } from "../graph/queue.ts";
import type { Claim } from "../graph/record/work.ts";
import { echo } from "./echo.ts";
import { reference } from "./naming.ts";
import { dated, series } from "../model/wording.ts";
import { STATE } from "../model/states.ts";

/** A blocker that still holds a task back. `through` is the ancestor that it is inherited from. */
interface OpenBlocker {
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
