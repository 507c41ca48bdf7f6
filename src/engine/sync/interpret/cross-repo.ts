import { isIn, type Id } from "../../../core/model/id.ts";
import type { Absence, Item } from "../../../core/model/item.ts";
import { interpret, type World } from "./interpret.ts";
import type { Neighbours, VouchedText } from "./neighbours.ts";
import type { Readings } from "./readings.ts";
import { referenced, type Relevance } from "../fetch/referenced.ts";

type Judged = ReturnType<typeof interpret> & { relevant: Map<Id, Relevance> };

/**
 * Interprets a repository's items with the links that other served repositories' text gives them. A linked item that
 * this mirror lacks, or has in an older state, is copied from the other repository's view.
 */
export function interpretWithNeighbours(
  world: World,
  readings: Readings,
  neighbours: Neighbours,
  roots: readonly Id[],
): Judged {
  if (neighbours.isEmpty) {
    const alone = interpret(world, readings);
    return { ...alone, relevant: referenced(alone.snapshot, roots) };
  }
  const items = new Map(world.items.map((item) => [item.id, item]));
  const absences = new Map(world.absences.map((absence) => [absence.id, absence]));
  for (;;) {
    const vouched = new Map<Id, VouchedText>();
    for (const id of items.keys()) {
      const text = isIn(world.repo, id) ? undefined : neighbours.vouchedText(id);
      if (text) vouched.set(id, text);
    }
    const judged = interpret(
      { ...world, items: [...items.values()], absences: [...absences.values()], vouched },
      readings,
    );
    const relevant = referenced(judged.snapshot, roots, (id) => neighbours.mentionsOf(id));
    const borrowed = [...relevant].flatMap(([id, relevance]) =>
      isIn(world.repo, id) || absences.get(id)?.movedTo
        ? []
        : (neighbourCopy(neighbours, id, relevance, items.get(id)) ?? []),
    );
    if (borrowed.length === 0) return { ...judged, relevant };
    for (const copy of borrowed) {
      if ("movedTo" in copy) absences.set(copy.id, copy);
      // Claims and records count only in the repository that can tell who wrote them.
      else items.set(copy.id, { ...copy, comments: [] });
    }
  }
}

function neighbourCopy(
  neighbours: Neighbours,
  id: Id,
  relevance: Relevance,
  mirrored: Item | undefined,
): Item | Absence | undefined {
  const original = neighbours.original(id);
  if (original && (!mirrored || original.updatedAt > mirrored.updatedAt)) return original;
  if (mirrored && !(relevance === "ancestor" && mirrored.outline && mirrored.status === "open")) return undefined;
  const copies = original ? [original] : neighbours.copies(id);
  const whole = copies.find((copy) => "status" in copy && copy.status === "open" && !copy.outline);
  return mirrored ? whole : (whole ?? copies[0]);
}
