// The queue together with what was closed lately, which is what a report and a forecast are made from.
import type { Id } from "../../model/id.ts";
import { hasLabel, type Status } from "../../model/item.ts";
import type { Reading, Size } from "../facts.ts";
import type { Queue, Verdict } from "../queue.ts";
import { snapshotFor } from "../snapshot.ts";
import { append } from "../structures/append.ts";

/** What a closed item says. Its facts leave that out, since no verdict turns on it. */
export interface ClosedText {
  size: Size | null;
  /** Empty if it is a stranger's. */
  reading: Pick<Reading, "links" | "closes">;
}

export interface Past {
  /** It has a verdict for each of `closed`. */
  queue: Queue;
  /** The lately closed issues and pull requests. Mirrors differ in which others they hold, so those must not count. */
  closed: ReadonlyMap<Id, ClosedText>;
  /** The issues of epics and milestones, however long ago they were closed. Absent if `closed` has them all. */
  earlier?: {
    children: ReadonlyMap<Id, readonly Id[]>;
    /** By the milestone's repository and number, written as an id. */
    inMilestone: ReadonlyMap<Id, readonly Id[]>;
    statuses: ReadonlyMap<Id, Status>;
  };
  /** False if only a mirror was read, which may lack some of them. */
  isComplete: boolean;
}

/** The issues that are or were work: open or lately closed, and neither ignored nor the queue's own. */
export function issuesOf({ queue, closed }: Past): Verdict[] {
  return queue.verdicts.filter(
    ({ id, state, facts: { item, isQueue } }) =>
      item.kind === "issue" &&
      !isQueue &&
      (state === "closed"
        ? closed.has(id) && !hasLabel(item, snapshotFor(queue.snapshot, id).settings.ignoreLabels)
        : state !== "ignored"),
  );
}

export function sizeOf({ closed }: Past, { id, facts }: Verdict): Size | null {
  return closed.get(id)?.size ?? facts.size;
}

/** Each parent's children. The graph follows only the links of open items, and a night can close a whole epic. */
export function childrenIn(past: Past): Map<Id, Id[]> {
  const { queue, closed } = past;
  const parents = new Map<Id, Id>();
  const offer = (child: Id, parent: Id | null | undefined): void => {
    if (parent && parent !== child && !parents.has(child)) parents.set(child, parent);
  };
  const issues = issuesOf(past);
  for (const { id, state, parent, facts } of issues)
    offer(id, state === "closed" ? (facts.item.native.parent ?? closed.get(id)!.reading.links.parent[0]) : parent);
  for (const { id, state, facts } of issues) {
    const listed = state === "closed" ? [...facts.item.native.children, ...closed.get(id)!.reading.links.children] : [];
    for (const child of state === "closed" ? listed : queue.children(id)) offer(child, id);
  }
  for (const [parent, own] of past.earlier?.children ?? []) for (const child of own) offer(child, parent);
  const children = new Map<Id, Id[]>();
  for (const [child, parent] of parents) append(children, parent, child);
  return children;
}

export function below(children: ReadonlyMap<Id, readonly Id[]>, top: Id): Set<Id> {
  const found = new Set(children.get(top));
  for (const id of found) for (const child of children.get(id) ?? []) found.add(child);
  found.delete(top);
  return found;
}
