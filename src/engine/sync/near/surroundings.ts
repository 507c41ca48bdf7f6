// Finds in the mirror's index the items that some tasks' verdicts rest on, and those whose verdicts a change can move.
import { isDeepStrictEqual } from "node:util";
import { isIn, type Id } from "../../../core/model/id.ts";
import type { Item, Time } from "../../../core/model/item.ts";
import { append } from "../../../core/graph/structures/append.ts";
import { metaOf, type Engine } from "../engine.ts";
import { LONGEST_SETTLE } from "../interpret/settle.ts";
import { insiderTest } from "../trust/trust.ts";
import {
  fromKey,
  isName,
  itemsUnder,
  keysOf,
  namesOf,
  since,
  tieReader,
  titleKey,
  toKey,
  UNWATCHED,
  type End,
  type Tie,
} from "./ties.ts";

export interface Surroundings {
  items: Item[];
  /** Evaluating `items` gives these the verdicts that the whole mirror would, but for rank. */
  exact: ReadonlySet<Id>;
  /** These get their true blockers and holds, though some of their children may be missing. */
  decided: ReadonlySet<Id>;
}

/** Past this many items, loading them all at once is quicker. */
const MOST_ITEMS = 3000;

/** The surroundings of the `tasks`, and of whatever has changed since the last commit. Null if they are too large. */
export function surroundingsOf(engine: Engine, tasks: readonly Id[], now: Time): Surroundings | null {
  const { mirror } = engine;
  const { repository, settings, insiders } = metaOf(engine);
  const changes = mirror.changes();
  if (changes.size > MOST_ITEMS) return null;
  const { ends, outgoing, incoming, tiesOf } = tieFinder(engine, [...changes.keys()]);
  const members = new Set<Id>();
  const [decided, weighed, counted] = [new Set<Id>(), new Set<Id>(), new Set<Id>()];
  const steps: (() => void)[] = [];
  const once =
    (done: Set<Id>, step: (id: Id) => void) =>
    (end: End): void => {
      for (const id of ends(end)) if (!done.has(id) && done.add(id)) steps.push(() => step(id));
    };

  /** A closed or foreign item is in the tree only while an open task lies below it. */
  const needsTaskBelow = (id: Id): boolean => mirror.items.get(id)?.status !== "open" || !isIn(repository.repo, id);

  /** A task can then be ready on its blockers' pull requests, and so turns on the states of those blockers. */
  const stacks = settings.pullRequests.stack > 0;
  const isInPull = (id: Id): boolean =>
    mirror.items.get(id)?.kind === "pr" || outgoing(id).some(({ kind }) => kind === "closed");

  /** Enough to tell whether it still blocks, and what it is a part of. */
  const know: (end: End) => void = once(new Set(), (id) => {
    const item = mirror.items.get(id);
    members.add(id);
    for (const { kind, to, writer } of outgoing(id)) {
      members.add(writer);
      if (kind === "part" || to === item?.native.duplicateOf) know(to);
    }
    if (item && needsTaskBelow(id)) count(id);
  });
  const count: (end: End) => void = once(counted, (id) => incoming(id, "part").forEach(({ from }) => know(from)));
  /** Its blockers and holds are its own and its ancestors'. */
  const decide: (end: End) => void = once(decided, (id) => {
    know(id);
    for (const { kind, from, to, writer } of outgoing(id)) {
      for (const end of [from, to, writer]) know(end);
      if (kind === "part" || (stacks && ends(to).some(isInPull))) decide(to);
    }
    if (stacks) for (const { from } of incoming(id, "closed")) decide(from);
  });
  /** Its priority and its cycles come from all that waits on it or on an ancestor. */
  const weigh: (end: End) => void = once(weighed, (id) => {
    decide(id);
    for (const { kind, to } of outgoing(id)) if (kind === "part") weigh(to);
    for (const { from } of incoming(id, "waits")) follow(from);
  });
  /** A briefing gives the states of what a task and its ancestors wait on, and of their duplicates' originals. */
  const brief: (end: End) => void = once(new Set(), (id) => {
    for (const { kind, to } of outgoing(id)) {
      for (const step of kind === "part" ? [brief] : [decide, count]) step(to);
      for (const other of ends(to)) if (mirror.items.get(other)?.status === "duplicate") brief(other);
    }
  });
  /** What reaches it reaches its descendants too. */
  const follow: (end: End) => void = once(new Set(), (id) => {
    weigh(id);
    count(id);
    for (const { from } of incoming(id, "part")) follow(from);
    if (stacks) for (const { from } of incoming(id, "closed")) follow(from);
    // Which of several issues a name means turns on the title and the parent of each.
    for (const { from } of outgoing(id)) if (isName(from)) follow(from);
  });

  /** It may have gained or lost an open child, and with that its place in the tree. */
  const recount: (end: End) => void = once(new Set(), (id) => {
    weigh(id);
    count(id);
    if (needsTaskBelow(id)) for (const { kind, to } of outgoing(id)) if (kind === "part") recount(to);
  });

  tasks.forEach(brief);
  const isInsider = insiderTest(insiders ?? "unknown", settings);
  for (const id of new Set([...tasks, ...changes.keys()])) {
    const [before, after] = [changes.get(id), mirror.items.get(id)];
    const [old, present] = [before, after].map((item) => (item ? tiesOf(item) : [])) as [Tie[], Tie[]];
    follow(id);
    for (const { from } of [...old, ...present]) follow(from);
    for (const name of before ? namesOf(before) : []) {
      for (const { from } of incoming(name, "waits")) follow(from);
      if (outgoing(name).length > 0) follow(name);
    }
    // A parent's state turns on whether any child is open, so then all of them are needed.
    const isAsBefore =
      before &&
      before.status === after?.status &&
      before.kind === after.kind &&
      isInsider(before.author, before) &&
      isDeepStrictEqual(old, present);
    if (!changes.has(id) || isAsBefore) continue;
    const parts = [...old, ...present, ...incoming(id, "part")].filter(({ kind }) => kind === "part");
    for (const { kind, to } of [...parts, ...[id, ...parts.flatMap(({ from }) => ends(from))].flatMap(outgoing)]) {
      if (kind === "part") recount(to);
    }
  }
  for (let step = steps.pop(); step; step = steps.pop()) {
    step();
    if (members.size > MOST_ITEMS) return null;
  }
  // Whether an item may be named turns on its repository, and when a new issue settles on its author's other ones.
  for (const { id } of itemsUnder(engine, [UNWATCHED], since("open-issue", now - LONGEST_SETTLE))) members.add(id);
  return {
    items: [...members].flatMap((id) => mirror.items.get(id) ?? []),
    exact: new Set([...weighed].filter((id) => counted.has(id))),
    decided,
  };
}

type WrittenTie = Tie & { writer: Id };

interface TieFinder {
  tiesOf: (item: Item) => Tie[];
  /** The items that an end may stand for. */
  ends: (end: End) => Id[];
  /** The ties that lead from an item or to it, whichever item has them. */
  outgoing: (end: End) => WrittenTie[];
  incoming: (end: End, kind: Tie["kind"]) => WrittenTie[];
}

/** The file's index lacks the present ties of the items that have `changed`. */
function tieFinder(engine: Engine, changed: readonly Id[]): TieFinder {
  const { mirror } = engine;
  const read = tieReader(engine);
  const ties = new Map<Item, Tie[]>();
  const tiesOf = (item: Item): Tie[] => ties.get(item) ?? ties.set(item, read(item)).get(item)!;

  const unsaved = new Map<string, Id[]>();
  for (const item of changed.flatMap((id) => mirror.items.get(id) ?? [])) {
    for (const key of keysOf(metaOf(engine).repository.repo, item, tiesOf(item))) append(unsaved, key, item.id);
  }
  const looked = new Map<string, Id[]>();
  const tied = (key: string): Id[] =>
    looked.get(key) ?? looked.set(key, [...mirror.tied(key), ...(unsaved.get(key) ?? [])]).get(key)!;

  function movesOf(start: Id): Id[] {
    const path = new Set([start]);
    for (const id of path) path.add(mirror.absences.get(id)?.movedTo ?? id);
    return [...path];
  }
  const formerIds = new Map<Id, Id[]>();
  for (const id of mirror.absences.keys()) for (const later of movesOf(id)) append(formerIds, later, id);

  function find(end: End, side: "from" | "to", keyOf: (end: End) => string): WrittenTie[] {
    const item = isName(end) ? undefined : mirror.items.get(end);
    const aliases = [end, ...(formerIds.get(end) ?? []), ...(item ? namesOf(item) : [])];
    const others = aliases.flatMap((alias) => tied(keyOf(alias))).flatMap((id) => mirror.items.get(id) ?? []);
    return [...new Set([...(item ? [item] : []), ...others])].flatMap((writer) =>
      tiesOf(writer).flatMap((tie) => (aliases.includes(tie[side]) ? { ...tie, writer: writer.id } : [])),
    );
  }
  return {
    tiesOf,
    ends: (end) => (isName(end) ? tied(titleKey(end)) : movesOf(end)),
    outgoing: (end) => find(end, "from", fromKey),
    incoming: (end, kind) => find(end, "to", (alias) => toKey(kind, alias)).filter((tie) => tie.kind === kind),
  };
}
