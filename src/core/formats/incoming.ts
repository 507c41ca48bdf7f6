import type { Id } from "../model/id.ts";
import type { Item, Time } from "../model/item.ts";
import { quoted } from "../model/wording.ts";
import type { Importable, SourceTask } from "./export.ts";
import { joinedParts } from "./prose.ts";

interface IncomingLink {
  type: "blockedBy" | "parent" | "related" | "discoveredFrom" | "duplicateOf";
  other: Id;
}

/** A task that is to become an issue. Its ids are its tool's own, and its text is as it was written. */
export interface Incoming {
  item: Item;
  source: SourceTask;
  text: string;
  /** Only to other incoming tasks. */
  links: IncomingLink[];
  /** How many more it has in the file. */
  linksLeftOut: number;
  /** Why it must not turn ready, if no link or date will say so. */
  hold: string | null;
  deferUntil: Time | null;
}

type Items = ReadonlyMap<Id, Item>;

export function isWork(item: Item): boolean {
  return item.exported?.state !== "ignored";
}

/** Oldest first, so that the issues' numbers break ties in rank as age did. */
export function incomingTasks({ items: list, sources, tool }: Importable, withClosed: boolean): Incoming[] {
  const items = new Map(list.map((item) => [item.id, item]));
  const taken = list.filter((item) => isWork(item) && (withClosed || item.status === "open"));
  const isTaken = new Set(taken.map(({ id }) => id));
  return taken
    .toSorted((a, b) => a.createdAt - b.createdAt)
    .map((item) => {
      const source = sources.get(item.id)!;
      const links = linksOf(items, item).filter(({ other }) => other !== item.id);
      const kept = links.filter(({ other }) => isTaken.has(other));
      const hold = item.status === "open" ? holdOf(items, item, links, source.fallbackFor) : null;
      const deferUntil = item.exported?.until ?? null;
      const linksLeftOut = links.length - kept.length;
      const text = joinedParts([hold && `Imported on hold, because in ${tool} ${hold}.`, ...source.text]);
      return { item, source, text, links: kept, linksLeftOut, hold, deferUntil };
    });
}

/** An open task is tied straight to whatever holds it back, since the closed tasks in between may not be imported. */
function linksOf(items: Items, { status, native }: Item): IncomingLink[] {
  const firstOpen = (start: Id, next: (closed: Item) => Id | null): Id => {
    const chain = new Set(status === "open" ? [start] : []);
    for (const id of chain) {
      const item = items.get(id);
      if (!item || item.status === "open") return id;
      const after = next(item);
      if (after) chain.add(after);
    }
    return start;
  };
  const original = (closed: Item): Id | null => (closed.status === "duplicate" ? closed.native.duplicateOf : null);
  const parent = (closed: Item): Id | null => items.get(closed.native.parent ?? "")?.id ?? null;
  const ends: [IncomingLink["type"], (Id | null)[]][] = [
    ["blockedBy", native.blockedBy.map((id) => firstOpen(id, original))],
    ["parent", [native.parent && firstOpen(native.parent, parent)]],
    ["discoveredFrom", native.discoveredFrom],
    // On GitHub, to mark a duplicate is to close it.
    ["related", [...native.related, status === "open" ? native.duplicateOf : null]],
    ["duplicateOf", status === "duplicate" ? [native.duplicateOf] : []],
  ];
  return ends.flatMap(([type, ids]) => [...new Set(ids)].flatMap((other) => (other === null ? [] : { type, other })));
}

function holdOf(items: Items, item: Item, links: readonly IncomingLink[], tried: Id | undefined): string | null {
  const { exported, native, assignees } = item;
  const blockers = links.filter(({ type }) => type === "blockedBy").map(({ other }) => other);
  const missing = blockers.filter((id) => !items.has(id));
  if (missing.length > 0) return `it waits on ${missing.map(quoted).join(", ")}, which the file does not hold`;
  if (native.blockedBy.includes(item.id)) return "it blocks itself";
  const gates = blockers.filter((id) => items.get(id)!.status === "open" && !isWork(items.get(id)!));
  if (gates.length > 0) return `it waits on ${gates.map(quoted).join(", ")}, which is not work and is not imported`;
  if (exported?.state === "held" && exported.until === undefined)
    return exported.why ?? `its status was ${quoted(exported.name)}`;
  // As a plain blocker, the other task would free it by succeeding.
  if (tried !== undefined) return `it is to run only if ${quoted(tried)} fails`;
  const waits = blockers.some((id) => items.get(id)!.status === "open");
  if (!waits && item.labels.some(({ name }) => name.toLowerCase() === "blocked")) return "it had the label `blocked`";

  // A hold would reach its children, and they keep it from being ready anyway.
  if (native.children.some((child) => items.get(child)!.status === "open")) return null;
  if (assignees[0] !== undefined) return `it was assigned to ${quoted(assignees[0])}`;
  return exported?.state === "in-progress" ? `its status was ${quoted(exported.name)}` : null;
}
