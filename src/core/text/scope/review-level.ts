import type { ReviewLevel } from "../../graph/facts.ts";
import { termsOf } from "../markdown/characters.ts";

/** `review-level: 2`, `review level/light` or `review:2`. With a word, `review: …` is more often a status. */
export function reviewLevelOfLabel(name: string): ReviewLevel | null {
  if (!/review/i.test(name)) return null;
  const match = /^review (?:level (.+)|(\d))$/.exec(termsOf(name).join(" "));
  return match ? reviewLevelOfValue(match[1] ?? match[2]!) : null;
}

/** A digit, as in `2 (plan and code)`, or one word. */
export function reviewLevelOfValue(value: string): ReviewLevel | null {
  const [first, second] = termsOf(value.split("(")[0]!).filter((term) => term !== "level");
  if (first === undefined) return null;
  // "0 / 1 / 2" is a template that nobody filled in.
  if (/^\d$/.test(first)) return /^\d$/.test(second ?? "") ? null : Number(first);
  return second === undefined && /^\p{L}{2,20}$/u.test(first) && first !== "tbd" ? first : null;
}
