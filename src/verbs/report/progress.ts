// How far each epic and milestone has got.
import type { Needing } from "../../core/graph/needs.ts";
import { titleOf } from "../../core/graph/reasons/disclose.ts";
import { below, childrenIn, issuesOf, type Past } from "../../core/graph/report/past.ts";
import { isLeft, type WorkHistory } from "../../core/graph/report/work-history.ts";
import { snapshotFor } from "../../core/graph/snapshot.ts";
import { append } from "../../core/graph/structures/append.ts";
import { WITHHELD_TITLE } from "../../core/graph/to-task.ts";
import { repoOf, toId, type Id } from "../../core/model/id.ts";
import type { Time } from "../../core/model/item.ts";
import type { State } from "../../core/model/states.ts";
import type { Report } from "./schema.ts";

type Progress = Report["epics"][number];

interface Inputs {
  all: readonly WorkHistory[];
  /** Those in scope. They choose which epics are listed, and an epic's figures are of all its tasks. */
  histories: readonly WorkHistory[];
  since: Time;
  needing: readonly Needing[];
}

export function progressOf(past: Past, { all, histories, since, needing }: Inputs): Progress[] {
  const { queue } = past;
  const byId = new Map(all.map((history) => [history.verdict.id, history]));
  const needy = new Set(needing.map(({ id }) => id));
  const hasLanded = ({ landed }: WorkHistory): boolean => landed !== undefined && landed.at >= since;
  const current = new Set(histories.filter((history) => isLeft(history) || hasLanded(history)));

  const wasDone = (id: Id): boolean =>
    !past.closed.has(id) && (past.earlier?.statuses.get(id) ?? queue.facts(id)?.item.status) === "completed";

  /** `others` have no history, mostly because they were closed too long ago. */
  function figures(
    own: readonly WorkHistory[],
    others: readonly Id[],
  ): Omit<Progress, "kind" | "id" | "number" | "title" | "url"> {
    const left = own.filter(isLeft);
    const done = own.filter(({ landed }) => landed).length + others.filter(wasDone).length;
    const unlanded = own.filter(({ dropped }) => dropped?.why === "unmerged").length;
    const inStates = (...states: State[]): number =>
      left.filter(({ verdict }) => states.includes(verdict.state)).length;
    return {
      total: done + left.length + unlanded,
      done,
      landed: own.filter(hasLanded).length,
      inReview: inStates("in-review", "rework"),
      inProgress: inStates("in-progress"),
      needsPerson: left.filter(({ verdict }) => needy.has(verdict.id)).length,
    };
  }

  const children = childrenIn(past);
  const epics = issuesOf(past).flatMap(({ id, facts: { item } }): Progress[] => {
    if (!children.has(id)) return [];
    const tasks = [...below(children, id)].filter((one) => byId.has(one) || !children.has(one));
    const own = tasks.flatMap((one) => byId.get(one) ?? []);
    if (!own.some((history) => current.has(history))) return [];
    const others = tasks.filter((one) => !byId.has(one));
    const title = titleOf(queue, id) ?? WITHHELD_TITLE;
    return [{ kind: "epic", id, number: item.number, title, url: item.url, ...figures(own, others) }];
  });

  const inMilestone = new Map<Id, WorkHistory[]>();
  for (const history of all) {
    const { id, milestone } = history.verdict.facts.item;
    if (milestone) append(inMilestone, toId(repoOf(id), milestone.number), history);
  }
  const milestones = [...inMilestone].flatMap(([key, own]): Progress[] => {
    // A mirror holds an open epic's closed children, but not a milestone's.
    if (!past.isComplete || !own.some((history) => current.has(history))) return [];
    const { id, milestone, url } = own[0]!.verdict.facts.item;
    // Renaming a milestone changes no issue, so a mirror's issues can have its old title.
    const { title } =
      snapshotFor(queue.snapshot, id).milestones?.find(({ number }) => number === milestone!.number) ?? milestone!;
    const others = (past.earlier?.inMilestone.get(key) ?? []).filter((one) => !byId.has(one) && !children.has(one));
    const page = url.replace(/\/issues\/\d+$/, `/milestone/${milestone!.number}`);
    return [{ kind: "milestone", id: null, number: milestone!.number, title, url: page, ...figures(own, others) }];
  });
  return [...epics, ...milestones.sort((a, b) => a.number! - b.number!)];
}
