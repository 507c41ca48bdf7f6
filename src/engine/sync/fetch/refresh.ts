import type { ItemLookup, ItemRequest } from "../../../adapters/github/github.ts";
import { isIn, toId, idsOf, type Id } from "../../../core/model/id.ts";
import type { Item } from "../../../core/model/item.ts";
import { metaOf, type Engine } from "../engine.ts";
import { findTransfer } from "./transfers.ts";

/** How far past the highest listed number an issue may be: new ones are listed late, and discussions take numbers. */
const NUMBERS_AHEAD = 10;

/** Reads these items again by number: in outline if the mirror has only an outline, else in full. */
export function reread(engine: Engine, ids: Iterable<Id>): Promise<void> {
  const requests = [...new Set(ids)].map((id) => ({
    id,
    outline: engine.mirror.items.get(id)?.outline ?? engine.mirror.absences.has(id),
  }));
  return refresh(engine, requests);
}

export function readInFull(engine: Engine, ids: Iterable<Id>): Promise<void> {
  const requests = [...new Set(ids)].map((id) => ({ id, outline: false }));
  return refresh(engine, requests);
}

/**
 * Reads items by number into the mirror, with an absence for each id that leads to no item of its own. A missing
 * issue is checked for a transfer at once if `checks` says so, and else left for `checkTransfers`.
 */
export async function refresh(
  engine: Engine,
  requests: readonly ItemRequest[],
  checks: (id: Id) => boolean = (id) => isIn(metaOf(engine).repository.repo, id),
): Promise<void> {
  if (requests.length === 0) return;
  const { mirror } = engine;
  const answers = await engine.github.items(requests);
  const items: Item[] = [];
  const lost = new Set<Id>();
  for (const [id, found] of answers) {
    engine.fresh.add(id);
    if (typeof found === "object" && found.id === id) {
      items.push(found);
      continue;
    }
    if (!mirror.absences.has(id)) lost.add(id);
    await noteAbsence(engine, id, found, checks(id));
  }
  recordItems(engine, items);
  if (lost.size === 0) return;

  // GitHub removes or moves a native link along with its far end, and no event or timestamp tells of that.
  const holders = [...mirror.items.values()].filter(
    (item) => !answers.has(item.id) && nativeEnds(item).some((id) => lost.has(id)),
  );
  await reread(engine, idsOf(holders));
  // An issue that had moved to a lost id has moved on, or is gone too.
  for (const { id, movedTo } of mirror.absences.values()) {
    if (movedTo === null || !lost.has(movedTo)) continue;
    const next = mirror.absences.get(movedTo);
    mirror.record(next ? { absences: [{ id, movedTo: next.movedTo }] } : { forget: [id] });
  }
}

async function noteAbsence(engine: Engine, id: Id, found: ItemLookup, checks: boolean): Promise<void> {
  const { mirror } = engine;
  if (typeof found === "object") {
    // The repository was renamed. The item is dropped, since read under the old name it may lack a local item's fields.
    mirror.record({ absences: [{ id, movedTo: found.id }] });
  } else if (!mirror.absences.has(id)) {
    const movedTo = found !== "no-item" ? null : checks ? await findTransfer(engine, id, "linked") : undefined;
    mirror.record(movedTo === undefined ? { forget: [id] } : { absences: [{ id, movedTo }] });
  }
}

/**
 * Records items just read. A history stays only if it was looked up after the second of the item's last change. A pull
 * request's standing stays until it is read again.
 */
export function recordItems(engine: Engine, items: readonly Item[]): void {
  for (const item of items) engine.fresh.add(item.id);
  engine.mirror.record({
    items: items.map((item) => {
      const before = engine.mirror.items.get(item.id);
      const stillTrue = before?.updatedAt === item.updatedAt && item.updatedAt < (engine.lookedUp.get(item.id) ?? 0);
      const standing = item.status === "open" ? before?.pull?.standing : undefined;
      const kept = standing && item.pull ? { ...item, pull: { ...item.pull, standing } } : item;
      return stillTrue ? { ...kept, history: before.history } : kept;
    }),
  });
}

/** Reads the issues that are too new for the lists. */
export async function readNewest(engine: Engine): Promise<void> {
  const { repo, highestNumber } = metaOf(engine).repository;
  const requests = Array.from({ length: NUMBERS_AHEAD }, (_, index) => ({
    id: toId(repo, highestNumber + 1 + index),
    outline: false,
  }));
  const answers = await engine.github.items(requests);
  const items = [...answers.values()].filter((found) => typeof found === "object");
  recordItems(engine, items);
}

export function nativeEnds({ native }: Item): Id[] {
  const single = [native.parent, native.duplicateOf].filter((id) => id !== null);
  return [...native.blockedBy, ...native.children, ...native.related, ...native.closes, ...single];
}
