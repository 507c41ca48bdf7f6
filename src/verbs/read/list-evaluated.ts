import { titleOf } from "../../core/graph/reasons/disclose.ts";
import { isIn } from "../../core/model/id.ts";
import type { Time } from "../../core/model/item.ts";
import { isListedWithTask, type Queue, type Verdict } from "../../core/graph/queue.ts";
import { toTask } from "../../core/graph/to-task.ts";
import type { Context } from "../../engine/session/context.ts";
import { searcher, type Filter } from "../../engine/session/task-filter.ts";
import { withViewOrStored } from "../../engine/session/with-view.ts";
import { select, filtered } from "../../engine/session/select.ts";
import type { TaskList } from "../declare/outputs.ts";
import type { State } from "../../core/model/states.ts";

export interface Query {
  states: State[];
  /** Of the closed tasks, only those closed as not planned. */
  notPlanned: boolean;
  filter: Filter;
  search: string;
  /** Of several repositories, the one to list. */
  repo: string | undefined;
  order: "recent" | undefined;
  offset: number;
  most: number;
}

export function listEvaluated(
  context: Context,
  query: Query,
  stored: (now: Time) => TaskList | null,
): Promise<TaskList> {
  const { states, notPlanned, filter, search, repo, order, offset, most } = query;
  // Only an evaluation lets go of the closed items that have grown old.
  return withViewOrStored(context, states.includes("closed") ? () => null : stored, (view) => {
    const { queue } = view;
    let found = select(view, states, filter);
    // A search may be for the pull request itself.
    if (search === "") found = found.filter((verdict) => !isListedWithTask(queue, verdict));
    if (notPlanned)
      found = found.filter(({ state, facts }) => state !== "closed" || facts.item.status === "not-planned");
    found = narrowed(queue, found, { repo, search });
    if (order === "recent") found = found.toSorted((a, b) => changedAt(b) - changedAt(a));
    const tasks = found.slice(offset, offset + most).map(({ id }) => toTask(queue, id));
    return { tasks, total: found.length, syncedAt: new Date(view.syncedAt).toISOString() };
  });
}

export function narrowed(queue: Queue, all: Verdict[], { repo, search }: Pick<Query, "repo" | "search">): Verdict[] {
  const found = repo === undefined ? all : all.filter(({ id }) => isIn(repo, id));
  if (search === "") return found;
  const isFound = searcher(search);
  // A withheld title is not searched, or a caller could read it a word at a time.
  return found.filter((one) => isFound({ ...filtered(one), id: one.id, title: titleOf(queue, one.id) ?? "" }));
}

function changedAt({ facts: { item } }: Verdict): number {
  return item.closedAt ?? item.updatedAt;
}
