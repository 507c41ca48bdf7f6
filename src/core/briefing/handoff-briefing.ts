import { plainNamer } from "../graph/reasons/disclose.ts";
import type { Id } from "../model/id.ts";
import { lines } from "../model/wording.ts";
import type { Queue } from "../graph/queue.ts";
import { fit, section, type Section } from "./budget.ts";
import { prose } from "./echo.ts";
import { reference, references, titled } from "./naming.ts";
import { ownSummarySections } from "./record-sections.ts";
import { blockerLine, itemLine, openBlockers, pullBelow, stateInWords, stepSections } from "./task-status.ts";
import { toPullRequest } from "../graph/states/rework.ts";
import { standingWords } from "../model/pull-words.ts";

/** The comment on a pull request, for whoever reviews it or takes it over. */
export function handoffBriefing(queue: Queue, pullRequestId: Id): string {
  const heading = `## Handoff for pull request ${reference(queue, pullRequestId)}`;
  const status = queue.facts(pullRequestId)?.item.status ?? "missing";
  if (status !== "open") return `${heading}\n\nIt is ${stateInWords(queue, pullRequestId, status)}.`;

  const tasks = queue.closes(pullRequestId);
  const blockers = blockersSection(queue, pullRequestId, tasks);
  const freed = queue.frees(pullRequestId);
  const standing = standingWords(toPullRequest(queue.facts(pullRequestId)!));
  const above = queue.dependents(pullRequestId).filter((id) => pullBelow(queue, id) === pullRequestId);
  // A single task needs no list.
  const named = tasks.length === 1 ? titled(queue, tasks[0]!) : `${references(queue, tasks)}.`;
  const completes = tasks.length > 0 && `Merging it completes ${named}`;
  const overview = [
    tasks.length === 0 ? "It completes no task." : "",
    standing.length > 0 ? `How it stands: ${standing.join(", ")}.` : "",
    blockage(queue, pullRequestId, blockers.total),
    above.length > 0 ? `Stacked on it, and next to merge: ${references(queue, above)}.` : "",
    tasks.length > 0 && freed.length + above.length === 0 ? "The merge makes no other task ready." : "",
  ];
  const outline = {
    opening: [heading, lines(completes, overview.filter(Boolean).join(" "))],
    modest: true,
    sections: [
      section("Tasks", tasks.length > 1 ? tasks : [], (id) => ({ line: itemLine(queue, id) })),
      blockers,
      ...stepSections(queue, tasks),
      ...ownSummarySections(queue, tasks),
      section("Ready once it merges", freed, (id) => ({ line: titled(queue, id) })),
    ],
  };
  return fit(outline, queue.snapshot.settings.briefing.tokens).text;
}

function blockage(queue: Queue, pull: Id, listed: number): string {
  if (queue.verdict(pull)?.state !== "blocked") {
    return listed > 0
      ? "The pull request has no open blocker, but a task that it completes does."
      : "Nothing blocks it.";
  }
  const below = pullBelow(queue, pull);
  if (below) return `It is stacked on ${reference(queue, below)}, so merge that first.`;
  // GitHub counts some blockers without showing them, and only the reason can tell of those.
  return openBlockers(queue, pull).length > 0 ? "It is blocked." : prose(queue.reasons(pull, plainNamer(queue))[0]!);
}

function blockersSection(queue: Queue, pull: Id, tasks: readonly Id[]): Section {
  const closedByMerge = new Set([pull, ...tasks]);
  // The entry of a pull request that blocks this one stands for its tasks too.
  const below = new Set(openBlockers(queue, pull).flatMap(({ blocker }) => queue.closes(blocker.standsFor)));
  const waits = [pull, ...tasks.filter((id) => queue.verdict(id)?.state !== "closed")].flatMap((id) =>
    openBlockers(queue, id)
      .filter(({ blocker }) => id === pull || !closedByMerge.has(blocker.standsFor))
      .filter(({ blocker }) => !below.has(blocker.standsFor))
      .map((obstacle) => ({ ...obstacle, id })),
  );
  return section("Still blocked by", waits, ({ id, blocker, through }) => {
    const target = id === pull ? "this pull request" : reference(queue, id);
    const route = through ? ` through ${reference(queue, through)}` : "";
    return { line: blockerLine(queue, blocker, `blocks ${target}${route}`) };
  });
}
