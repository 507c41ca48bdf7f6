// The phrases in which briefings say what blocks a task, who has it and how it ended.
import { type Blocker, type Facts, textSource } from "../graph/facts.ts";
import type { Id } from "../model/id.ts";
import type { Queue } from "../graph/queue.ts";
import type { Claim } from "../graph/record/work.ts";
import { echo, plain } from "./echo.ts";
import { noted, reference, titled } from "./naming.ts";
import { dated, series } from "../model/wording.ts";
import { STATE } from "../model/states.ts";
import { stepsOf } from "../text/record/steps.ts";
import { section, type Section } from "./budget.ts";
import { toPullRequest } from "../graph/states/rework.ts";
import { standingWords } from "../model/pull-words.ts";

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

/** The steps of these tasks, with the numbers by which `check` takes them. */
export function stepSections(queue: Queue, ids: readonly Id[]): Section[] {
  const steps = ids.flatMap((id) => {
    const facts = queue.facts(id);
    return facts?.local ? stepsOf(facts).map((step, index) => ({ ...step, id, number: index + 1 })) : [];
  });
  const list = (heading: string, done: boolean): Section =>
    section(
      heading,
      steps.filter((step) => step.done === done),
      ({ id, number, text }) => ({
        line: `${ids.length > 1 ? `${reference(queue, id)} step` : "Step"} ${number}: ${plain(text, 300)}`,
      }),
    );
  return [{ ...list("Steps left", false), shares: 2 }, list("Steps done", true)];
}

/** A blocker with where it stands or how it ended. */
export function blockerLine(queue: Queue, blocker: Blocker, note?: string | null): string {
  const from = textSource(blocker);
  const linked = reference(queue, blocker.id, from);
  return noted(titled(queue, blocker.standsFor, from), [
    stateInWords(queue, blocker.standsFor, blocker.status),
    linked !== blockerReference(queue, blocker) && `in place of ${linked}`,
    note,
  ]);
}

/** An item with its state. */
export function itemLine(queue: Queue, id: Id, note?: string | false): string {
  return noted(titled(queue, id), [stateInWords(queue, id, queue.facts(id)?.item.status ?? "missing"), note]);
}

/** How an open pull request stands, in short phrases. */
export function standingNotes(queue: Queue, pull: Id): string[] {
  const facts = queue.facts(pull);
  if (!facts?.item.pull || facts.item.status !== "open") return [];
  const below = pullBelow(queue, pull);
  return [...standingWords(toPullRequest(facts)), ...(below ? [`stacked on ${reference(queue, below)}`] : [])];
}

/** The open pull request that this one is stacked on. */
export function pullBelow(queue: Queue, pull: Id): Id | undefined {
  const on = queue.facts(pull)?.stacked?.on;
  return on && queue.facts(on)?.item.status === "open" ? on : undefined;
}
