import type { Facts } from "./facts.ts";
import type { Id } from "../model/id.ts";
import type { Absence } from "../model/item.ts";
import type { Snapshot } from "./snapshot.ts";
import { traitReader } from "./traits.ts";

/** An item's place in `Nodes.facts`. The graph is worked out on these, in typed arrays, for speed. */
export type Node = number;

export const NONE: Node = -1;

export interface Nodes {
  snapshot: Snapshot;
  /** Local items first, lowest number first; then the others by id. Every tie is broken by this order. */
  facts: Facts[];
  /** How many are local: a node below this is. */
  locals: number;
  open: Uint8Array;
  /** For each item, a sum of the flags in `traits.ts`. */
  traits: Int32Array;
  /** Follows transfers. `NONE` for a missing item. */
  find(id: Id): Node;
  /** Where an id ends up after transfers, even if nothing readable is there. */
  finalId(id: Id): Id;
}

/** Closed items leave gaps among the numbers. This bounds the memory that the gaps may take. */
const SLOTS_PER_ITEM = 64;

export function indexNodes(snapshot: Snapshot): Nodes {
  const local = snapshot.facts.filter((one) => one.local);
  const foreign = local.length === snapshot.facts.length ? [] : snapshot.facts.filter((one) => !one.local);
  const facts = inNumberOrder(local).concat(foreign.sort(byId));

  const highest = facts[local.length - 1]?.item.number ?? 0;
  const index = createIdIndex(snapshot.repo, Math.min(highest, SLOTS_PER_ITEM * local.length) + 1);
  const open = new Uint8Array(facts.length);
  const traits = new Int32Array(facts.length);
  const traitsOf = traitReader(snapshot);
  for (let node = 0; node < facts.length; node++) {
    const { item } = facts[node]!;
    traits[node] = traitsOf(facts[node]!);
    index.set(item.id, node);
    if (item.status === "open") open[node] = 1;
  }

  const moves = followTransfers(snapshot.absences.filter((absence) => index.get(absence.id) === NONE));
  const finalId = (id: Id): Id => moves.get(id) ?? id;
  function find(id: Id): Node {
    const node = index.get(id);
    return node === NONE ? index.get(finalId(id)) : node;
  }
  return { snapshot, facts, locals: local.length, open, traits, find, finalId };
}

export function idAt(nodes: Nodes, node: Node): Id {
  return nodes.facts[node]!.item.id;
}

export function isOpenLocal(nodes: Nodes, node: Node): boolean {
  return node < nodes.locals && nodes.open[node] === 1;
}

export function noNodes(length: number): Int32Array {
  return new Int32Array(length).fill(NONE);
}

/** With a number of at most 2^30 above it, a place below this still fits exactly in a double. */
const PLACES = 2 ** 22;

function inNumberOrder(facts: Facts[]): Facts[] {
  if (facts.length > PLACES) return facts.sort(byNumberThenAge);
  // Sorting packed keys needs no comparator, which would be the slowest step of a first evaluation.
  const keys = new Float64Array(facts.length);
  let sorted = true;
  for (let place = 0; place < facts.length; place++) {
    const { number } = facts[place]!.item;
    if (number === null) return facts.sort(byNumberThenAge);
    keys[place] = number * PLACES + place;
    if (place > 0 && keys[place]! < keys[place - 1]!) sorted = false;
  }
  if (sorted) return facts;
  keys.sort();
  return facts.map((_, place) => facts[keys[place]! % PLACES]!);
}

function byNumberThenAge(a: Facts, b: Facts): number {
  const last = Number.MAX_SAFE_INTEGER;
  return (a.item.number ?? last) - (b.item.number ?? last) || a.item.createdAt - b.item.createdAt || byId(a, b);
}

function byId(a: Facts, b: Facts): number {
  return a.item.id < b.item.id ? -1 : Number(a.item.id > b.item.id);
}

/** Maps each moved id to the end of its chain of transfers, or to null when the chain runs in a circle. */
function followTransfers(absences: Absence[]): Map<Id, Id | null> {
  const next = new Map<Id, Id>();
  for (const { id, movedTo } of absences) if (movedTo !== null) next.set(id, movedTo);

  const ends = new Map<Id, Id | null>();
  for (let id of next.keys()) {
    const path: Id[] = [];
    while (next.has(id) && !ends.has(id)) {
      ends.set(id, null);
      path.push(id);
      id = next.get(id)!;
    }
    const end = next.has(id) ? (ends.get(id) ?? null) : id;
    for (const moved of path) ends.set(moved, end);
  }
  return ends;
}

interface IdIndex {
  set(id: Id, place: number): void;
  /** -1 for an id that was not set. */
  get(id: Id): number;
}

const ZERO = "0".charCodeAt(0);

/**
 * A map from ids to places. The ids of `repo` with a number below `slots` go in an array by that number: with 100,000
 * items, hashing and comparing them as strings took a third of an evaluation.
 */
function createIdIndex(repo: string, slots: number): IdIndex {
  const prefix = `${repo}#`;
  const byNumber = new Int32Array(slots).fill(-1);
  const others = new Map<Id, number>();

  /** 0 for an id that has no slot. */
  function slotOf(id: Id): number {
    if (!id.startsWith(prefix)) return 0;
    let number = 0;
    for (let at = prefix.length; at < id.length; at++) {
      const digit = id.charCodeAt(at) - ZERO;
      number = number * 10 + digit;
      if (digit < 0 || digit > 9 || number === 0 || number >= slots) return 0;
    }
    return number;
  }

  return {
    set(id, place) {
      const slot = slotOf(id);
      if (slot > 0) byNumber[slot] = place;
      else others.set(id, place);
    },
    get(id) {
      const slot = slotOf(id);
      return slot > 0 ? byNumber[slot]! : (others.get(id) ?? -1);
    },
  };
}
