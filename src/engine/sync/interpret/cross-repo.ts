import { isIn, type Id } from "../../../core/model/id.ts";
import type { Absence, Item } from "../../../core/model/item.ts";
import { interpret, type World } from "./interpret.ts";
import type { Neighbours, VouchedText } from "./neighbours.ts";
import type { Readings } from "./readings.ts";
import { referenced, type Role } from "../fetch/referenced.ts";

type Judged = ReturnType<typeof interpret> & { roles: Map<Id, Role> };

/**
 * Judges a repository's items with the links that its neighbours' text gives them. What those lead to, and the mirror
 * lacks or holds in an older state, is borrowed from the neighbours.
 */
export function interpretAmong(world: World, readings: Readings, neighbours: Neighbours, roots: readonly Id[]): Judged {
  if (neighbours.isEmpty) {
    const alone = interpret(world, readings);
    return { ...alone, roles: referenced(alone.snapshot, roots) };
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
    const roles = referenced(judged.snapshot, roots, (id) => neighbours.mentionsOf(id));
    const loans = [...roles].flatMap(([id, role]) =>
      isIn(world.repo, id) || absences.get(id)?.movedTo ? [] : (loanOf(neighbours, id, role, items.get(id)) ?? []),
    );
    if (loans.length === 0) return { ...judged, roles };
    for (const loan of loans) {
      if ("movedTo" in loan) absences.set(loan.id, loan);
      // Claims and records count only in the repository that can tell who wrote them.
      else items.set(loan.id, { ...loan, comments: [] });
    }
  }
}

function loanOf(neighbours: Neighbours, id: Id, role: Role, held: Item | undefined): Item | Absence | undefined {
  const original = neighbours.original(id);
  if (original && (!held || original.updatedAt > held.updatedAt)) return original;
  if (held && !(role === "ancestor" && held.outline && held.status === "open")) return undefined;
  const copies = original ? [original] : neighbours.copies(id);
  const whole = copies.find((copy) => "status" in copy && copy.status === "open" && !copy.outline);
  return held ? whole : (whole ?? copies[0]);
}
