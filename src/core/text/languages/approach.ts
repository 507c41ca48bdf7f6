import { type Passage, written } from "../words/passage.ts";
import type { Match } from "../words/phrases.ts";
import type { Approach, Stance } from "../prose/stance.ts";
import { JOINERS } from "../words/vocabulary.ts";
import type { Word } from "../words/word.ts";
import { has, hasOnly } from "./all.ts";
import type { Language } from "../words/phrase-table.ts";

/** How many words of a clause are looked at on each side of its phrase. Some scripts count a character as a word. */
const FURTHEST = 24;

/** The subject and the stance of a phrase in another language, from the words of its clause. */
export function approachIn(language: Language, passage: Passage, { phrase, start, end }: Match): Approach {
  const { words } = passage;
  const objects = phrase.follows ? referencesBefore(words, start) : start;
  const from = clauseStart(words, objects);
  const before = written(passage, from, objects);
  let rest = end;
  while (rest < end + FURTHEST && !phrase.follows && isListed(words[rest])) rest++;
  let restEnd = rest;
  while (restEnd < rest + FURTHEST / 2 && words[restEnd]?.kind === "word") restEnd++;

  const after = written(passage, rest, restEnd);
  // "Benötigt #23 nicht". In a clause about the reference, a negation says what is not yet done.
  const endsDenied =
    phrase.takes !== "clause" &&
    has(after, "negations", language) &&
    hasOnly(after, ["negations", "auxiliaries"], language);

  let stance: Stance = "stated";
  if (has(before, "doubts", language)) stance = "supposed";
  else if (has(before, "negations", language) || has(after, "endings", language) || endsDenied) {
    stance = "denied";
  }

  const other = words.slice(from, objects).findLastIndex(({ kind }) => kind === "reference");
  const own = other < 0 && has(before, "self", language);
  if (phrase.follows) {
    return { stance, own, head: start - 1, ...(other >= 0 && { actor: words[from + other]!.text }) };
  }
  if (other >= 0) return { stance, own, head: from + other };
  const hasSubject = !own && !hasOnly(before, ["negations", "auxiliaries"], language);
  return { stance, own, head: hasSubject ? start - 1 : from - 1 };
}

function isListed(word: Word | undefined): boolean {
  return word !== undefined && (word.kind === "reference" || JOINERS.has(word.text));
}

function referencesBefore(words: Word[], start: number): number {
  let first = start;
  for (let at = start - 1; at > start - FURTHEST && isListed(words[at]); at--) {
    if (words[at]!.kind === "reference") first = at;
  }
  return first;
}

/** A clause starts after punctuation, or after the "and" that follows another clause's references. */
export function clauseStart(words: Word[], end: number): number {
  let at = end;
  for (; at > end - FURTHEST && at > 0; at--) {
    const word = words[at - 1]!;
    if (word.kind === "mark" && word.text !== "'") break;
    if (JOINERS.has(word.text) && words[at - 2]?.kind === "reference" && words[at]?.kind !== "reference") break;
    if (word.kind === "struck") break;
  }
  return at;
}
