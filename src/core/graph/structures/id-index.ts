import type { Id } from "../../model/id.ts";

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
export function createIdIndex(repo: string, slots: number): IdIndex {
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
