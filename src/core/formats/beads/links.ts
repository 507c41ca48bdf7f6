// Turns beads' dependencies into readyq's links, so that whatever keeps a task out of `bd ready` keeps it back here too.
import type { Id } from "../../model/id.ts";
import type { Item } from "../../model/item.ts";
import { quoted } from "../../model/wording.ts";
import type { BeadsIssue } from "./schema.ts";
import { append } from "../../graph/structures/append.ts";

type Issues = ReadonlyMap<Id, BeadsIssue>;
type Items = ReadonlyMap<Id, Item>;

export interface Dependency {
  item: Item;
  other: Id;
  type: string;
  metadata: unknown;
}

const BLOCKING = new Set(["blocks", "blocked-by", "conditional-blocks"]);

/** The other types that beads defines. None of them blocks. */
const RELATED = new Set(
  "related relates-to supersedes replies-to authored-by assigned-to approved-by attests tracks until caused-by validates delegated-from".split(
    " ",
  ),
);

/** beads takes a task for failed when the reason for closing it has one of these. */
const FAILURE = /failed|rejected|wontfix|won't fix|cancell?ed|abandoned|blocked|error|timeout|aborted/i;

/** A deleted record's links are dropped with it. */
export function dependenciesOf(issues: Issues, items: Items): Dependency[] {
  return [...items.keys()].flatMap((id) =>
    (issues.get(id)!.dependencies ?? []).flatMap(({ issue_id: owner, depends_on_id: other, type, metadata }) => {
      const item = items.get(owner ?? id);
      return item && issues.get(other)?.status !== "tombstone" ? { item, other, type: type || "blocks", metadata } : [];
    }),
  );
}

/** Adds every link but those to parents. Gives the types that beads does not define. */
export function addLinks(dependencies: readonly Dependency[], issues: Issues, items: Items): string[] {
  const children = new Map<Id, Id[]>();
  for (const { item, other, type } of dependencies) if (type === "parent-child") append(children, other, item.id);
  // A pinned record stays open for good, so beads lets it block nothing.
  const canBlock = (id: Id): boolean => issues.get(id)?.status !== "pinned";
  const unknownTypes: string[] = [];

  for (const { item, other, type, metadata } of dependencies) {
    const { native } = item;
    if (type === "parent-child") continue;
    if (type === "waits-for" && items.has(other)) {
      const awaited = (children.get(other) ?? []).filter((id) => id !== item.id && canBlock(id));
      const done = awaited.filter((id) => items.get(id)!.status !== "open");
      const oneWillDo = JSON.stringify(metadata ?? "").includes("any-children");
      native.blockedBy = native.blockedBy.concat(oneWillDo && done.length > 0 ? done : awaited);
      native.related.push(other);
    } else if (BLOCKING.has(type) || type === "waits-for")
      native[canBlock(other) ? "blockedBy" : "related"].push(other);
    else if (type === "discovered-from") native.discoveredFrom.push(other);
    else if (type === "duplicates") {
      native.duplicateOf ??= other;
      if (item.status === "completed") item.status = "duplicate";
    } else {
      native.related.push(other);
      if (!RELATED.has(type)) unknownTypes.push(type);
    }
  }
  return unknownTypes;
}

/** The tasks that are to run only if another fails, each with that other. One whose condition is met is not among them. */
export function fallbacksOf(dependencies: readonly Dependency[], issues: Issues): Map<Id, Id> {
  const hasFailed = ({ status, close_reason: reason }: BeadsIssue): boolean =>
    status === "closed" && FAILURE.test(reason ?? "");
  return new Map(
    dependencies
      .filter(({ type, other }) => type === "conditional-blocks" && issues.has(other) && !hasFailed(issues.get(other)!))
      .map(({ item, other }) => [item.id, other]),
  );
}

/**
 * beads allows several parents, and parents that are not work. readyq follows one parent, which is a task. So a task
 * takes the blockers and holds of its other ancestors as its own. Those must be in place already.
 */
export function addParents(dependencies: readonly Dependency[], items: Items, isWork: (id: Id) => boolean): void {
  const parents = new Map<Id, Id[]>();
  for (const { item, other, type } of dependencies) if (type === "parent-child") append(parents, item.id, other);
  const isOpen = (id: Id): boolean => items.get(id)?.status === "open";
  const climb = (start: readonly Id[], passes: (id: Id) => boolean = () => true): Set<Id> => {
    const found = new Set(start);
    for (const id of found) if (passes(id)) for (const parent of parents.get(id) ?? []) found.add(parent);
    return found;
  };

  for (const [id, own] of parents) {
    const item = items.get(id)!;
    const nearest = isWork(id) ? [...climb(own, (one) => !isWork(one))].filter(isWork) : [];
    const kept = nearest.find(isOpen) ?? nearest[0] ?? null;
    const others = own.filter((parent) => parent !== kept);
    item.native.parent = kept;
    item.native.related.push(...others);
    if (kept !== null) items.get(kept)?.native.children.push(id);
    if (others.length === 0 || !isOpen(id) || !isWork(id)) continue;

    const followed = climb(kept === null ? [] : [kept]);
    for (const ancestor of [...climb(others)].filter((one) => isOpen(one) && !followed.has(one))) {
      const { native, exported } = items.get(ancestor)!;
      // A parent that waits for its own descendants does not keep them waiting.
      item.native.blockedBy.push(...native.blockedBy.filter((blocker) => !climb([blocker]).has(ancestor)));
      if (exported?.state === "held" && item.exported?.state !== "held")
        item.exported = { ...exported, why: `its ancestor ${quoted(ancestor)} is on hold` };
    }
  }
}
