import { liveClaim, type Verdict } from "../../core/graph/queue.ts";
import { repoOf } from "../../core/model/id.ts";
import type { State } from "../../core/model/states.ts";
import { isFiltered, matcher, type Filter, type Filtered } from "./task-filter.ts";
import type { View } from "../sync/view.ts";

/** State by state: ready tasks in rank order, the others by number. */
export function select({ queue, viewer }: View, states: readonly State[], filter: Filter): Verdict[] {
  const inStates = states.map((state) =>
    state === "ready" ? queue.ready : queue.verdicts.filter((verdict) => verdict.state === state),
  );
  const found = ([] as Verdict[]).concat(...inStates);
  if (!isFiltered(filter)) return found;
  const { settings, members } = queue.snapshot;
  const matches = matcher(filter, settings.projects, viewer);
  // Each repository may have its own label for a project. Its names come first, since they may differ in case.
  const ownMatchers = new Map(
    Array.from(
      members ?? [],
      ([
        repo,
        {
          settings: { projects },
        },
      ]) => [repo, matcher(filter, { ...projects, ...settings.projects, ...projects }, viewer)],
    ),
  );
  return found.filter((verdict) => (ownMatchers.get(repoOf(verdict.id)) ?? matches)(filtered(verdict)));
}

export function filtered(verdict: Verdict): Filtered {
  const { labels, assignees } = verdict.facts.item;
  return { labels: labels.map(({ name }) => name), assignees, claim: liveClaim(verdict) };
}
