import { type Blocker, type Origin, textSource } from "../facts.ts";
import type { Namer } from "../queue.ts";
import { MOST_NAMED } from "../../model/wording.ts";

/** `#1 → #2 → #1`, starting at `from`. A long one is cut short and gives its length. */
export function cyclePath<T>(path: readonly T[], from: number, word: (member: T) => string): string {
  const shown = path.length > MOST_NAMED + 1 ? MOST_NAMED : path.length;
  const words = Array.from({ length: shown }, (_, step) => word(path[(from + step) % path.length]!));
  if (shown === path.length) return [...words, words[0]].join(" → ");
  return `${[...words, "…", words[0]].join(" → ")} (${path.length} items)`;
}

/** The blocker as it was linked, and what it stands for if that is another item. */
function blockerName(blocker: Blocker, name: Namer): string {
  const from = textSource(blocker);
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
function linkSource(blocker: Blocker, name: Namer, repo: string): string {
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
