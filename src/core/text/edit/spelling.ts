// Chooses a label for a priority or a size in the spelling that the repository already uses.
import type { Priority, Size } from "../../graph/facts.ts";
import { priorityOfLabel } from "../priority.ts";
import { sizeOfLabel } from "../size.ts";

const PRIORITY_WORDS = ["critical", "high", "medium", "low", "lowest"];
const SIZE_WORDS: Record<Size, string> = { XS: "tiny", S: "small", M: "medium", L: "large", XL: "huge" };

/** The repository's label for this priority; else one spelled like its others; else `P1`. */
export function priorityLabel(existing: readonly string[], priority: Priority): string {
  const family = existing.filter((name) => priorityOfLabel(name) !== null);
  const word = PRIORITY_WORDS[priority]!;
  const derived = family.map((name) =>
    name
      .replace(/\d/, String(priority))
      .replace(/critical|urgent|high(?:est)?|medium|low(?:est)?/i, (old) => casedLike(old, word)),
  );
  // A bare "urgent" or "critical" may be about something else too, so it is the last choice.
  const isBare = (name: string): boolean => /^\W*(?:urgent|critical)\W*$/i.test(name);
  const fits = (name: string): boolean => priorityOfLabel(name) === priority;
  return [...family, ...derived].find((name) => fits(name) && !isBare(name)) ?? family.find(fits) ?? `P${priority}`;
}

/** The repository's label for this size; else one spelled like its others; else `size/M`. */
export function sizeLabel(existing: readonly string[], size: Size): string {
  const family = existing.filter((name) => sizeOfLabel(name) !== null);
  const derived = family.map((name) =>
    name
      .replace(/\b(?:x*[sl]|m)\b/i, (old) => (old === old.toLowerCase() ? size.toLowerCase() : size))
      .replace(/tiny|small|medium|large|huge/i, (old) => casedLike(old, SIZE_WORDS[size])),
  );
  return [...family, ...derived].find((name) => sizeOfLabel(name) === size) ?? `size/${size}`;
}

function casedLike(model: string, word: string): string {
  if (model === model.toLowerCase()) return word;
  return model === model.toUpperCase() ? word.toUpperCase() : word[0]!.toUpperCase() + word.slice(1);
}
