// Turns the blockers that a text names by a plan's id or a title into links, or else into unlinked blockers.
import {
  isTrustedReading,
  isTrustedText,
  type Facts,
  type NamedLink,
  type Origin,
  type Unlinked,
} from "../../../core/graph/facts.ts";
import { type Id, splitId, compareIds } from "../../../core/model/id.ts";
import { isBot, type Login } from "../../../core/model/item.ts";
import { lazy } from "../../../core/graph/structures/lazy.ts";
import type { Settings } from "../../../core/settings/settings.ts";
import { keyOfName, keysOfTitle } from "../../../core/text/issue-names.ts";
import { withLinksTo } from "./read-texts.ts";
import { append } from "../../../core/graph/structures/append.ts";

/** As much of a closed issue as a name is matched against. */
export interface ClosedTitle {
  title: string;
  author: Login | null;
  parent: Id | null;
}

interface Titles {
  closed: Readonly<Record<Id, ClosedTitle>>;
  isInsider: (login: Login | null) => boolean;
}

interface Candidate {
  id: Id;
  open: boolean;
  parent: Id | null;
  /** A stranger must not be able to hold or free a task by choosing a title. */
  isTrusted: () => boolean;
}

/** `wantsClosed` says whether the answer could turn on the title of a closed issue. */
export function resolveNames(
  all: readonly Facts[],
  titles: Titles,
  rule: Settings["unlinkedBlockers"],
): { facts: Facts[]; wantsClosed: boolean } {
  const listers = lazy(() => findListers(all));
  const index = lazy(() => indexTitles(all, titles));
  const parentOf = (id: Id, own: Id | null): Id | null => own ?? listers().get(id) ?? null;
  const families = lazy(() => {
    const byParent = new Map<Id | null, Candidate[]>();
    for (const candidate of new Set([...index().values()].flat()))
      append(byParent, parentOf(candidate.id, candidate.parent), candidate);
    return byParent;
  });
  let wantsClosed = false;

  function candidatesFor(facts: Facts, { name, binding }: NamedLink): Candidate[] {
    if (name === null || !facts.local) return [];
    const fitting = (index().get(keyOfName(name)) ?? []).filter(({ isTrusted }) => isTrusted());
    // Most words under "Dependencies" are packages, and looking among closed issues for each would free nothing.
    if (!binding && !fitting.some(({ open }) => open)) return [];
    wantsClosed = true;
    if (fitting.length === 1) return fitting;
    const parent = parentOf(facts.item.id, ownParent(facts));
    if (fitting.length === 0) return parent === null ? [] : numbered(name.text, () => families().get(parent) ?? []);
    const siblings = fitting.filter((other) => parent !== null && parentOf(other.id, other.parent) === parent);
    return siblings.length > 0 ? siblings : fitting;
  }

  function resolve(start: Facts): Facts {
    let facts = start;
    const unlinked = new Map<string, Unlinked>();
    for (const link of start.reading.named) {
      const { type, name, line, binding, origin } = link;
      // As with references, untrusted text counts only for a person's item in this repository.
      if (!isTrustedText(start, origin) && (!start.local || isBot(start.item.author))) continue;
      const fitting = candidatesFor(start, link);
      const others = fitting.filter(({ id }) => id !== start.item.id);
      const ids = others.map(({ id }) => id).sort(compareIds);
      // If several fit and all are closed, it does not matter which was meant.
      if (fitting.length > 0 && (others.length < 2 || others.every(({ open }) => !open))) {
        facts = withLinksTo(facts, type, ids, { ...(origin ?? { in: "name" }), name: name!.text } as Origin);
      } else if (type === "blockedBy" && (binding || others.length > 1) && !unlinked.has(line)) {
        unlinked.set(line, { line, ...(origin && { origin }), ...(ids.length > 0 && { candidates: ids.sort() }) });
      }
    }
    if (unlinked.size === 0) return facts;
    return rule === "hint"
      ? { ...facts, hints: [...unlinked.values()] }
      : { ...facts, unlinked: [...unlinked.values()] };
  }

  // Another repository's own queue has resolved the names in the text that it vouches for.
  const facts = all.map((one) => (one.reading.named.length === 0 || one.vouched ? one : resolve(one)));
  return { facts, wantsClosed };
}

/** Plans filed as issues say "Task 215" for #215. A number small enough to be a position in the plan is not matched. */
function numbered(name: string, family: () => Candidate[]): Candidate[] {
  const number = Number(/^Task ([1-9]\d*)$/.exec(name)?.[1]);
  if (!number || number <= family().length) return [];
  return family().filter(({ id, isTrusted }) => splitId(id)?.number === number && isTrusted());
}

function ownParent(facts: Facts): Id | null {
  const { item, reading } = facts;
  return (
    item.native.parent ?? (isTrustedReading(facts) && item.status === "open" ? reading.links.parent[0] : null) ?? null
  );
}

function findListers(all: readonly Facts[]): Map<Id, Id> {
  const listers = new Map<Id, Id>();
  for (const facts of all) {
    const { item, reading } = facts;
    if (!isTrustedReading(facts) || item.status !== "open") continue;
    for (const child of reading.links.children) {
      if (!listers.has(child) || item.id < listers.get(child)!) listers.set(child, item.id);
    }
  }
  return listers;
}

function indexTitles(all: readonly Facts[], { closed, isInsider }: Titles): Map<string, Candidate[]> {
  const index = new Map<string, Candidate[]>();
  const seen = new Set<Id>();
  function add(title: string, candidate: Candidate): void {
    seen.add(candidate.id);
    for (const key of keysOfTitle(title)) append(index, key, candidate);
  }
  for (const facts of all) {
    const { item, local, accepted, isQueue } = facts;
    if (!local || item.kind !== "issue" || isQueue) continue;
    add(accepted?.title ?? item.title, {
      id: item.id,
      open: item.status === "open",
      parent: ownParent(facts),
      isTrusted: () => isTrustedReading(facts),
    });
  }
  for (const [id, { title, author, parent }] of Object.entries(closed)) {
    if (!seen.has(id)) add(title, { id, open: false, parent, isTrusted: () => isInsider(author) });
  }
  return index;
}
