// What a run makes of the queue at each look: which tasks it passes over, what it waits for, and when to look again.
import { areReviewsFull, liveClaim, type Queue, type Verdict } from "../../core/graph/queue.ts";
import { standingOf } from "../../core/graph/states/rework.ts";
import { append } from "../../core/graph/structures/append.ts";
import type { Id } from "../../core/model/id.ts";
import type { Item, Time } from "../../core/model/item.ts";
import { STATE } from "../../core/model/states.ts";
import { HOUR, MINUTE } from "../../core/model/time.ts";
import { series } from "../../core/model/wording.ts";
import { restsUntil, whyWithheld } from "../../engine/claims/candidates.ts";

/** A pull request that has not changed for this long waits for a person, and work on its files goes ahead. */
const MERGE_TIME = 30 * MINUTE;
/** Checks that have not ended by then are left to the next full look. */
const CHECKS_TIME = 2 * HOUR;
const MOST_WATCHED = 20;

/** Why this run passes over a task that is on offer, and for how many milliseconds at most. */
export interface Pass {
  why: "overlap" | "turn";
  lasts: number;
}

export interface Outlook {
  /** Whether a task in scope is open. Null if that is not known. */
  hasWork: boolean | null;
  /** The tasks in scope that others keep from this run, by what each waits for. */
  waits: string[];
  /** A new task in scope is about to be offered. */
  isSettling: boolean;
  /** In this many milliseconds the clock alone may free a task. */
  changesIn: number;
  /** The commits whose checks are worth asking about. */
  heads: string[];
}

export const UNKNOWN: Outlook = { hasWork: null, waits: [], isSettling: false, changesIn: Infinity, heads: [] };

/** `rivals` are the tasks under way that share its files. A run that waits lets their pull requests merge first. */
export function passForOverlap(queue: Queue, id: Id, rivals: readonly Id[], waits: boolean): Pass | null {
  const others = rivals.map((rival) => queue.verdict(rival)!);
  if (others.some(liveClaim)) return { why: "overlap", lasts: Infinity };
  // Two pull requests that wait for each other's merge would never be mended.
  if (!waits || STATE[queue.verdict(id)!.state].delivered) return null;
  // A task that is stacked on its blocker's pull request starts from that work.
  const below = new Set(queue.blockers(id).map((blocker) => blocker.id));
  const pulls = others
    .filter((rival) => STATE[rival.state].delivered && !below.has(rival.id))
    .flatMap((rival) => pullsOf(queue, rival));
  const lasts = Math.max(0, ...pulls.map(({ updatedAt }) => updatedAt + MERGE_TIME - queue.snapshot.now));
  return lasts > 0 ? { why: "overlap", lasts } : null;
}

/** `open` are the open tasks in scope, and `own` the tasks that this run's agents have. */
export function outlookOf(
  queue: Queue,
  open: readonly Verdict[],
  passes: ReadonlyMap<Id, Pass>,
  own: ReadonlySet<Id>,
): Outlook {
  const { now } = queue.snapshot;
  const reviewsAreFull = areReviewsFull(queue);
  const waiting = new Map<Wait, Verdict[]>();
  for (const verdict of open) {
    const wait = own.has(verdict.id) ? null : waitOf(verdict, queue, passes.get(verdict.id), reviewsAreFull);
    if (wait) append(waiting, wait, verdict);
  }
  const name = ({ facts }: Verdict): string => `#${facts.item.number}`;
  const times: Time[] = [queue.changesAt ?? Infinity, ...open.map((one) => restsUntil(one, queue) ?? Infinity)];
  const spans = [...times.map((time) => time - now), ...Array.from(passes.values(), ({ lasts }) => lasts)];
  return {
    hasWork: open.length > 0,
    waits: WAITS.flatMap((wait) => (waiting.has(wait) ? `${wait} (${series(waiting.get(wait)!, name)})` : [])),
    isSettling: waiting.has("new tasks to settle"),
    changesIn: spans.reduce((soonest, span) => Math.min(soonest, span)),
    heads: open
      .filter(({ state }) => STATE[state].delivered)
      .flatMap((verdict) => pullsOf(queue, verdict))
      .filter(
        (pull) => pull.updatedAt > now - CHECKS_TIME && ["pending", "none"].includes(standingOf(pull)?.checks ?? ""),
      )
      .sort((a, b) => b.updatedAt - a.updatedAt)
      .slice(0, MOST_WATCHED)
      .map(({ pull }) => pull!.head),
  };
}

/** Each follows "Waiting for". */
const WAITS = [
  "merges",
  "answers",
  "a person",
  "cool-downs",
  "new tasks to settle",
  "work on the same files",
  "fewer open reviews",
  "other agents",
  "holds",
  "blockers",
] as const;
type Wait = (typeof WAITS)[number];

/** Null if it can be taken. */
function waitOf(verdict: Verdict, queue: Queue, pass: Pass | undefined, reviewsAreFull: boolean): Wait | null {
  const { id, state, settling, facts } = verdict;
  if (STATE[state].claimable) {
    const withheld = whyWithheld(verdict, queue, reviewsAreFull);
    if (withheld) return withheld === "review-limit" ? "fewer open reviews" : "a person";
    if (restsUntil(verdict, queue) !== null) return "cool-downs";
    if (!pass) return null;
    return pass.why === "overlap" ? "work on the same files" : pass.lasts === Infinity ? "a person" : "cool-downs";
  }
  if (settling) return "new tasks to settle";
  if (facts.work.question?.isOpen) return "answers";
  if (facts.work.exhausted || facts.rework?.stuck || state === "triage") return "a person";
  if (STATE[state].begun) return STATE[state].delivered && !liveClaim(verdict) ? "merges" : "other agents";
  return queue.isHeld(id) || state === "held" ? "holds" : "blockers";
}

function pullsOf(queue: Queue, { id }: Verdict): Item[] {
  return queue.closers(id).flatMap((closer) => (closer.counts ? queue.facts(closer.id)!.item : []));
}
