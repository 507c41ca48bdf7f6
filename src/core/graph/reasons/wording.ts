import type { Blocker, Origin } from "../facts.ts";
import type { Id } from "../../model/id.ts";
import type { Time } from "../../model/item.ts";
import type { Namer } from "../queue.ts";

/** How many blockers, children or members of a cycle are named before the rest are only counted. */
export const MOST_NAMED = 5;

/** A label's or an agent's name as code, so that it can hold no markup, mention or second line. */
export function quoted(name: string): string {
  return `\`${name.replaceAll(/[`\p{Cc}\u2028\u2029]/gu, "").replaceAll("@", "(at)")}\``;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** `a, b and c`, or with too many to name, `a, b, c, d, e and 7 more`. */
export function listed<T>(values: readonly T[], word: (value: T) => string): string {
  const words = values.slice(0, MOST_NAMED).map(word);
  if (values.length > MOST_NAMED) words.push(`${values.length - MOST_NAMED} more`);
  const last = words.pop() ?? "";
  return words.length > 0 ? `${words.join(", ")} and ${last}` : last;
}

/** Null for a time that is no date. */
export function dated(time: Time): string | null {
  const date = new Date(time);
  if (Number.isNaN(date.getTime())) return null;
  const [day, clock] = date.toISOString().split("T") as [string, string];
  return clock.startsWith("00:00:00") ? day : `${day} ${clock.slice(0, 5)} UTC`;
}

/** `#1 → #2 → #1`, starting at `from`. A long one is cut short and gives its length. */
export function cyclePath<T>(path: readonly T[], from: number, word: (member: T) => string): string {
  const shown = path.length > MOST_NAMED + 1 ? MOST_NAMED : path.length;
  const words = Array.from({ length: shown }, (_, step) => word(path[(from + step) % path.length]!));
  if (shown === path.length) return [...words, words[0]].join(" → ");
  return `${[...words, "…", words[0]].join(" → ")} (${path.length} items)`;
}

/** The blocker as it was linked, and what it stands for if that is another item. */
export function blockerName(blocker: Blocker, name: Namer): string {
  const from: Id | undefined = blocker.source === "text" ? blocker.writtenOn : undefined;
  const linked = name(blocker.id, from);
  if (blocker.standsFor === blocker.id) return linked;
  return `${linked}, now tracked as ${name(blocker.standsFor, from)}`;
}

const PLACES: Record<Origin["in"], string> = {
  name: "the body of",
  title: "the title of",
  comment: "a comment on",
  parent: "the list of children of",
  "accepted-text": "the accepted text of",
};

/** `repo` is empty for an export from another tracker, whose links are not GitHub's. */
export function linkSource(blocker: Blocker, name: Namer, repo: string): string {
  if (blocker.source === "text") return `written in ${PLACES[blocker.origin?.in ?? "name"]} ${name(blocker.writtenOn)}`;
  return repo === "" ? "dependency in the export" : "GitHub dependency";
}

const STATUS_WORDS: Record<Blocker["status"], string> = {
  open: "is open",
  missing: "does not exist or cannot be read",
  completed: "was completed",
  "not-planned": "was dropped as not planned",
  duplicate: "was closed as a duplicate",
  merged: "was merged",
  unmerged: "was closed without being merged",
  landed: "has its fix in one of the `done-branches`",
  stale: "a bot closed as not planned",
};

/** `#7, which is open (GitHub dependency)`. */
export function blockerClause(blocker: Blocker, name: Namer, repo: string): string {
  const source = linkSource(blocker, name, repo);
  if (blocker.status === "duplicate") {
    const linked = blockerName({ ...blocker, standsFor: blocker.id }, name);
    return `${linked}, which ${STATUS_WORDS.duplicate} (${source})`;
  }
  const setting =
    blocker.status === "not-planned" && !blocker.resolved ? "; the settings say `not-planned: blocks`" : "";
  return `${blockerName(blocker, name)}, which ${STATUS_WORDS[blocker.status]} (${source}${setting})`;
}
