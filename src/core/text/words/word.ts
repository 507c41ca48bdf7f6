import type { PlanId } from "./plan-id.ts";
import type { Reference } from "./reference.ts";

/** The unit of the grammar. Emoji and stray markup are decoration and give none. */
export interface Word {
  /** `foreign` points at something that is not an issue here. `mark` is punctuation. */
  kind: "word" | "reference" | "foreign" | "code" | "struck" | "mark";
  /** A word in lower case, a mark, or a reference's id. Empty for the rest. */
  text: string;
  start: number;
  end: number;
  /** What sets it off from the word before: a hyphen as in "non-blocking", an emoji, a space, or nothing. */
  after: "hyphen" | "symbol" | "space" | null;
  capital: boolean;
  form: Reference["form"] | null;
  /** For an opening bracket or quotation mark: the index of its partner. Otherwise -1. */
  close: number;
  planId: PlanId | null;
  /** For a Markdown link: where it leads. */
  href?: string;
}

/** The text at `index`, or nothing past either end of the line. */
export function textAt(words: Word[], index: number): string {
  return words[index]?.text ?? "";
}
