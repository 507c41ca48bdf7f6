import { plainNamer } from "../graph/reasons/disclose.ts";
import type { Id } from "../model/id.ts";
import { type Blocker, textSource } from "../graph/facts.ts";
import { pullInReview } from "../graph/needs.ts";
import type { Queue, Verdict } from "../graph/queue.ts";
import { section, type Section } from "./budget.ts";
import { prose } from "./echo.ts";
import { noted, reference, references, titled } from "./naming.ts";
import { blockerReference, openBlockers, pullBelow, standingNotes, stateInWords } from "./task-status.ts";
import { series } from "../model/wording.ts";

interface Bottleneck {
  blocker: Blocker;
  /** The items that it blocks directly. */
  waiting: Id[];
  /** The most urgent priority among them. */
  priority: number;
}

/** The open blockers that wait on nothing themselves, so that work on them can start, by how much they hold up. */
function bottlenecks(queue: Queue, blocked: readonly Verdict[]): Bottleneck[] {
  const found = new Map<Id, Bottleneck>();
  for (const { id, priority } of blocked) {
    for (const blocker of queue.blockers(id)) {
      if (blocker.status !== "open" || blocker.resolved) continue;
      if (queue.verdict(blocker.standsFor)?.state === "blocked") continue;
      // An outsider must not be able to promote a task by filing issues that wait on it.
      if (blocker.source === "text" && !queue.facts(blocker.writtenOn)?.trusted) continue;
      const bottleneck = found.get(blocker.standsFor) ?? { blocker, waiting: [], priority };
      if (bottleneck.waiting.at(-1) !== id) bottleneck.waiting.push(id);
      bottleneck.priority = Math.min(bottleneck.priority, priority);
      found.set(blocker.standsFor, bottleneck);
    }
  }
  return [...found]
    .map(([id, bottleneck]) => ({ ...bottleneck, chain: queue.chain(id) }))
    .sort((a, b) => b.waiting.length - a.waiting.length || b.chain - a.chain || a.priority - b.priority);
}

function waitsOn(queue: Queue, id: Id): string {
  const all = openBlockers(queue, id);
  // An unlinked blocker, or one that GitHub counts without showing it.
  if (all.length === 0) return prose(queue.reasons(id, plainNamer(queue))[0]!);
  const own = all.filter((obstacle) => obstacle.through === null);
  const names = series(own.length > 0 ? own : all, ({ blocker }) => blockerReference(queue, blocker));
  return `waits on ${names}${own.length > 0 ? "" : ` as part of ${reference(queue, all[0]!.through!)}`}`;
}

/** The blocked tasks, the most urgent and the nearest to ready first, and then the blockers worth clearing first. */
export function blockedSections(queue: Queue, blocked: readonly Verdict[]): Section[] {
  const behindBlocked = (id: Id): boolean =>
    queue.blockers(id).some((blocker) => !blocker.resolved && queue.verdict(blocker.standsFor)?.state === "blocked");
  const ordered = blocked
    .map((verdict) => ({ verdict, far: Number(behindBlocked(verdict.id)) }))
    .sort((a, b) => a.verdict.priority - b.verdict.priority || a.far - b.far);
  return [
    section("Blocked", ordered, ({ verdict: { id, facts } }) => ({
      id,
      line: noted(titled(queue, id), [facts.item.kind === "pr" && "pull request", waitsOn(queue, id)]),
    })),
    section("Blockers worth clearing first", bottlenecks(queue, blocked), ({ blocker, waiting }) => ({
      id: queue.verdict(blocker.standsFor)?.id,
      line: noted(titled(queue, blocker.standsFor, textSource(blocker)), [
        stateInWords(queue, blocker.standsFor, blocker.status),
        `blocks ${references(queue, waiting)}`,
      ]),
    })),
  ];
}

/** The tasks in review, and other pull requests that hold something up, but for those in `told`. */
export function reviewSection(queue: Queue, inReview: readonly Verdict[], told: ReadonlySet<Id>): Section {
  const all = inReview
    .map((verdict) => ({ ...verdict, pull: pullInReview(queue, verdict) }))
    .filter(({ facts, pull }) => facts.item.kind === "issue" || pull !== undefined);
  const rest = all.filter(({ id }) => !told.has(id)).sort((a, b) => a.priority - b.priority);
  return section(rest.length < all.length ? "Also in review" : "In review", rest, ({ id, pull }) => ({
    id,
    line: noted(titled(queue, id), [
      pull && (pull === id ? "pull request" : `pull request ${reference(queue, pull)}`),
      ...(pull ? standingNotes(queue, pull) : []),
      pull && queue.verdict(pull)?.state === "blocked" && !pullBelow(queue, pull) && "the pull request is blocked",
    ]),
  }));
}

/** The tasks on hold, but for those in `told`. One that is only new will soon be ready, so it goes last. */
export function heldSection(queue: Queue, held: readonly Verdict[], told: ReadonlySet<Id>): Section {
  const rest = held
    .filter(({ id }) => !told.has(id))
    .sort((a, b) => Number(a.settling) - Number(b.settling) || a.priority - b.priority);
  return section(rest.length < held.length ? "Also on hold" : "On hold", rest, ({ id }) => ({
    id,
    line: noted(titled(queue, id), [prose(queue.reasons(id, plainNamer(queue))[0]!)]),
  }));
}
