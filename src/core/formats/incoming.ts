import type { Id } from "../model/id.ts";
import type { Item, Time } from "../model/item.ts";
import { quoted } from "../model/wording.ts";
import type { BeadsIssue } from "./beads/schema.ts";
import type { BeadsExport } from "./beads/read.ts";
import { withBlocksClosed } from "./prose.ts";

interface IncomingLink {
  type: "blockedBy" | "parent" | "related" | "discoveredFrom" | "duplicateOf";
  other: Id;
}

/** A beads task that is to become an issue. Its ids are beads' own, and its text is as it was written. */
export interface Incoming {
  item: Item;
  issue: BeadsIssue;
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
export function incomingTasks({ items: list, issues, fallbacks }: BeadsExport, withClosed: boolean): Incoming[] {
  const items = new Map(list.map((item) => [item.id, item]));
  const taken = list.filter((item) => isWork(item) && (withClosed || item.status === "open"));
  const isTaken = new Set(taken.map(({ id }) => id));
  return taken
    .toSorted((a, b) => a.createdAt - b.createdAt)
    .map((item) => {
      const issue = issues.get(item.id)!;
      const links = linksOf(items, item).filter(({ other }) => other !== item.id);
      const kept = links.filter(({ other }) => isTaken.has(other));
      const hold = item.status === "open" ? holdOf(items, item, issue, links, fallbacks.get(item.id)) : null;
      const deferUntil = item.exported?.until ?? null;
      const linksLeftOut = links.length - kept.length;
      return { item, issue, text: textOf(issue, hold), links: kept, linksLeftOut, hold, deferUntil };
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

function holdOf(
  items: Items,
  item: Item,
  issue: BeadsIssue,
  links: readonly IncomingLink[],
  tried: Id | undefined,
): string | null {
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
  if (!waits && issue.labels?.some((label) => label.toLowerCase() === "blocked")) return "it had the label `blocked`";

  // A hold would reach its children, and they keep it from being ready anyway.
  if (native.children.some((child) => items.get(child)!.status === "open")) return null;
  if (assignees[0] !== undefined) return `it was assigned to ${quoted(assignees[0])}`;
  return exported?.state === "in-progress" ? `its status was ${quoted(exported.name)}` : null;
}

/** Comments go in the body too: each would cost a write, and all would bear the importer's name. */
function textOf(issue: BeadsIssue, hold: string | null): string {
  const comments = (issue.comments ?? []).map(
    ({ author, created_at: at, text }) =>
      `${quoted(author || "unknown")}${at ? `, ${at.slice(0, 10)}` : ""}:\n\n${text ?? ""}`,
  );
  const sections = {
    Design: issue.design,
    "Acceptance criteria": issue.acceptance_criteria,
    Notes: issue.notes,
    "Comments in beads": joined(comments),
    "Why it was closed": issue.status === "closed" ? issue.close_reason : null,
  };
  return joined([
    hold && `Imported on hold, because in beads ${hold}.`,
    issue.description,
    ...Object.entries(sections).map(([heading, text]) => text?.trim() && `## ${heading}\n\n${text}`),
  ]);
}

function joined(parts: readonly (string | null | undefined)[]): string {
  return parts
    .filter(Boolean)
    .map((part) => part!.replace(/\r\n?/g, "\n").replaceAll("\0", "").trimEnd())
    .map((part, at, all) => (at < all.length - 1 ? withBlocksClosed(part) : part))
    .join("\n\n");
}
