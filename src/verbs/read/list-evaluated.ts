import { titleOf } from "../../core/graph/reasons/disclose.ts";
import { isIn } from "../../core/model/id.ts";
import type { Verdict } from "../../core/graph/queue.ts";
import { toTask } from "../../core/graph/to-task.ts";
import { liveClaim } from "../../core/graph/record/work.ts";
import type { View } from "../../engine/sync/assess.ts";
import type { State } from "../../core/settings/settings.ts";
import type { Query, TaskList } from "./list.ts";
import { withView } from "../../engine/session/open-queue.ts";
import type { Context } from "../../engine/session/context.ts";
import { isFiltered, matcher, searcher, type Filter, type Filtered } from "../../engine/session/task-filter.ts";

export function listEvaluated(context: Context, query: Query): Promise<TaskList> {
  const { states, notPlanned, filter, search, repo, order, offset, most } = query;
  return withView(context, [], (view) => {
    const { queue } = view;
    let found = select(view, states, filter);
    if (notPlanned)
      found = found.filter(({ state, facts }) => state !== "closed" || facts.item.status === "not-planned");
    if (repo !== undefined) found = found.filter(({ id }) => isIn(repo, id));
    if (search !== "") {
      const isFound = searcher(search);
      // A withheld title is not searched, or a caller could read it a word at a time.
      found = found.filter((one) => isFound({ ...filtered(one), id: one.id, title: titleOf(queue, one.id) ?? "" }));
    }
    if (order === "recent") found = found.toSorted((a, b) => changedAt(b) - changedAt(a));
    const tasks = found.slice(offset, offset + most).map(({ id }) => toTask(queue, id));
    return { tasks, total: found.length, syncedAt: new Date(view.syncedAt).toISOString() };
  });
}

/** State by state: ready tasks in rank order, the others by number. */
export function select({ queue, viewer }: View, states: readonly State[], filter: Filter): Verdict[] {
  const inStates = states.map((state) =>
    state === "ready" ? queue.ready : queue.verdicts.filter((verdict) => verdict.state === state),
  );
  const found = ([] as Verdict[]).concat(...inStates);
  if (!isFiltered(filter)) return found;
  const matches = matcher(filter, queue.snapshot.settings.projects, viewer);
  return found.filter((verdict) => matches(filtered(verdict)));
}

function filtered(verdict: Verdict): Filtered {
  const { labels, assignees } = verdict.facts.item;
  return { labels: labels.map(({ name }) => name), assignees, claim: liveClaim(verdict) };
}

function changedAt({ facts: { item } }: Verdict): number {
  return item.closedAt ?? item.updatedAt;
}
