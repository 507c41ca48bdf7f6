import { plainNamer } from "../graph/reasons/disclose.ts";
import type { Id } from "../model/id.ts";
import { type Blocker, textSource } from "../graph/facts.ts";
import type { Queue, Verdict } from "../graph/queue.ts";
import { section, type Section } from "./budget.ts";
import { echo, prose } from "./echo.ts";
import { noted, reference, references, titled } from "./naming.ts";
import { blockerReference, openBlockers, pullRequestsOf, stateInWords } from "./task-status.ts";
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

/** The exact effect of a merge can cost a pass over the graph, so beyond this many an estimate decides the order. */
const MOST_EXACT = 50;

interface Review {
  /** A task, or a pull request that stands for none. */
  id: Id;
  pull: Id;
  priority: number;
}

function remembered<T>(find: (id: Id) => T): (id: Id) => T {
  const known = new Map<Id, T>();
  return (id) => known.get(id) ?? known.set(id, find(id)).get(id)!;
}

function reviews(queue: Queue, inReview: readonly Verdict[]): Review[] {
  const tasks = inReview.filter(({ facts }) => facts.item.kind === "issue");
  const covered = new Set(tasks.flatMap(({ id }) => pullRequestsOf(queue, id)));
  return inReview.flatMap(({ id, priority, facts }): Review[] => {
    if (facts.item.kind === "pr") {
      return !covered.has(id) && queue.dependents(id).length > 0 ? [{ id, pull: id, priority }] : [];
    }
    const pull = pullRequestsOf(queue, id).find((each) => !queue.facts(each)?.item.pull?.draft);
    return [{ id, pull: pull ?? id, priority }];
  });
}

/** Tasks in review, and other pull requests that hold something up, by how much each merge frees. */
export function reviewSection(queue: Queue, inReview: readonly Verdict[]): Section {
  const waitsOnOne = remembered((id) => queue.blockers(id).filter((blocker) => !blocker.resolved).length === 1);
  const soleBlockerOf = remembered((id) => queue.dependents(id).filter(waitsOnOne).length);
  const estimate = remembered((pull) => [pull, ...queue.closes(pull)].reduce((sum, id) => sum + soleBlockerOf(id), 0));
  const frees = remembered((pull) => queue.frees(pull));

  const rough = reviews(queue, inReview).sort((a, b) => estimate(b.pull) - estimate(a.pull) || a.priority - b.priority);
  const best = rough
    .slice(0, MOST_EXACT)
    .sort((a, b) => frees(b.pull).length - frees(a.pull).length || a.priority - b.priority);
  const notes = ({ id, pull }: Review): (string | false)[] => {
    const merged = pull === id && queue.facts(id)!.merged;
    if (merged) {
      const freed = frees(id).length > 0 && `closing it makes ${references(queue, frees(id))} ready`;
      return [`${reference(queue, merged.pull)} was merged into ${echo(merged.branch)}`, freed];
    }
    return [
      pull === id ? "pull request" : `pull request ${reference(queue, pull)}`,
      queue.verdict(pull)?.state === "blocked" && "the pull request is blocked",
      frees(pull).length > 0 && `merging makes ${references(queue, frees(pull))} ready`,
    ];
  };
  return section("In review", [...best, ...rough.slice(MOST_EXACT)], (review) => ({
    id: review.id,
    line: noted(titled(queue, review.id), notes(review)),
  }));
}
