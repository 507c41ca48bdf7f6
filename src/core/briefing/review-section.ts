import type { Id } from "../model/id.ts";
import type { Queue, Verdict } from "../graph/queue.ts";
import { section, type Section } from "./budget.ts";
import { echo } from "./echo.ts";
import { noted, reference, references, titled } from "./naming.ts";
import { pullRequestsOf } from "./task-status.ts";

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
