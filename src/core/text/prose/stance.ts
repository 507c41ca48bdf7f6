// Reads the words around a phrase, to tell a statement from a denial, a question or a possibility.
import {
  AUXILIARIES,
  HEDGES,
  ISSUE_NOUNS,
  NEGATIONS,
  OPINIONS,
  PAST,
  QUALIFIERS,
  REMOVALS,
  SUPPOSITIONS,
} from "../words/vocabulary.ts";
import { textAt, type Word } from "../words/word.ts";

/** Whether a sentence asserts its phrase. Only a `stated` one gives a link. */
export type Stance = "stated" | "denied" | "past" | "hedged" | "supposed";

/** What the words before a phrase say of it: its stance and its subject. */
export interface Approach {
  stance: Stance;
  /** The index of the nearest word that is more than an auxiliary, or -1. */
  head: number;
  /** Whether that word is "this", "this issue", "we" or "I". */
  own: boolean;
  /** In a language whose verb comes last, the reference that is its subject. */
  actor?: string;
}

const FURTHEST = 8;
const SELF = new Set(["this", "we", "i", "we're", "i'm"]);

export function approachTo(words: Word[], start: number): Approach {
  let stance: Stance = "stated";
  let head = start - 1;
  for (; head >= 0 && head >= start - FURTHEST; head--) {
    head = beforeAside(words, head);
    if (words[head]!.kind !== "word") break;
    const text = textAt(words, head);
    if (SELF.has(text) || (text === "one" && textAt(words, head - 1) === "this")) break;
    if (NEGATIONS.has(text)) stance = textAt(words, head + 1) === "only" ? stance : "denied";
    else if (REMOVALS.has(text) && textAt(words, start) === "dependency") stance = "denied";
    else if (PAST.has(text)) stance = stance === "denied" ? stance : "past";
    else if (HEDGES.has(text)) stance = stance === "stated" ? "hedged" : stance;
    else if (!AUXILIARIES.has(text)) break;
  }

  const subject =
    ISSUE_NOUNS.has(textAt(words, head)) && words[head + 1]?.kind === "word" ? skipNouns(words, head) : head;
  const own = SELF.has(textAt(words, subject));
  if (stance === "stated" || stance === "hedged") stance = frameOf(words, own ? subject : head) ?? stance;
  if (stance === "stated" && hasNegativeSubject(words, head)) stance = "denied";
  if (stance === "stated" && followsCondition(words, own ? subject : head)) stance = "hedged";
  return { stance, head, own };
}

/** Steps back over an aside within a verb, as in "is not, however, blocked by". */
function beforeAside(words: Word[], at: number): number {
  if (textAt(words, at) !== ",") return at;
  let comma = at - 1;
  while (comma > at - 5 && words[comma]?.kind === "word") comma--;
  if (textAt(words, comma) !== ",") return at;
  return /^(?:not|never|longer|was|were|is|are|\w+n't)$/.test(textAt(words, comma - 1)) ? comma - 1 : at;
}

/** "Nothing in this PR depends on…", "no other task needs…". */
function hasNegativeSubject(words: Word[], head: number): boolean {
  for (let at = head; at > head - FURTHEST && words[at]?.kind === "word"; at--) {
    const text = textAt(words, at);
    if (/^(?:nothing|none|nobody|neither|no)$/.test(text)) return at < head && isOpening(words, at);
    if (/^(?:and|but|so|because|since|until|as|though|is|are|has|have|we|i)$/.test(text)) break;
  }
  return false;
}

/** "If we pick the second design, this depends on…". "If I'm right" and "if so" only soften a statement. */
function followsCondition(words: Word[], subject: number): boolean {
  const comma = subject - (textAt(words, subject - 1) === "then" ? 2 : 1);
  if (textAt(words, comma) !== ",") return false;
  let at = comma;
  while (at > comma - 2 * FURTHEST && words[at - 1] && words[at - 1]!.kind !== "mark") at--;
  return /^(?:if|unless)$/.test(textAt(words, at)) && !/^(?:i|i'm|so)$/.test(textAt(words, at + 1));
}

function skipNouns(words: Word[], from: number): number {
  return ISSUE_NOUNS.has(textAt(words, from - 1)) ? from - 2 : from - 1;
}

/** What the words before the subject make of the sentence: "if this…", "is this…", "I don't think this…". */
function frameOf(words: Word[], subject: number): Stance | null {
  const isExample = (index: number): boolean => /^(?:e\.g\.|example)$/.test(textAt(words, index));
  if (isExample(subject) || (/^[,:]$/.test(textAt(words, subject)) && isExample(subject - 1))) return "supposed";
  if (textAt(words, subject) === ":" && PAST.has(textAt(words, subject - 1))) return "past";
  if (/^(?:if|unless|whether)$/.test(textAt(words, subject))) return "supposed";
  if (words[subject]?.kind === "mark" || textAt(words, subject) === "and") return null;

  let before = subject - 1;
  if (/^(?:the|an?)$/.test(textAt(words, before))) before--;
  const text = textAt(words, before);
  // "The catch is this depends on #1" is no question.
  const inverted = words[before - 1]?.kind !== "word" || /^(?:if|whether|unless|when|whenever)$/.test(text);
  if (SUPPOSITIONS.has(text) && inverted) return "supposed";
  if (PAST.has(text) && text !== "after" && text !== "once" && words[before - 1]?.kind !== "word") return "past";
  if (!OPINIONS.has(text)) return null;
  while (OPINIONS.has(textAt(words, before)) && before > subject - FURTHEST) before--;
  return NEGATIONS.has(textAt(words, before)) ? "denied" : null;
}

/** Whether a clause or a label may start at `start`. */
export function isOpening(words: Word[], start: number): boolean {
  let at = start;
  while (at > start - 3 && words[at]!.after !== "symbol" && QUALIFIERS.has(textAt(words, at - 1))) at--;
  return words[at]!.after === "symbol" || words[at - 1]?.kind !== "word";
}

/** Whether the words at `at` name the issue whose body this is. `strict` wants nothing more in the clause. */
export function namesSelf(words: Word[], at: number, strict: boolean): boolean {
  const text = textAt(words, at);
  if (!strict && /^(?:we|us|starting|merging)$/.test(text)) return words[at + 1]?.kind !== "reference";
  if (text === "work" && /^(?:starts|begins|can|on)$/.test(textAt(words, at + 1))) return !strict;
  if (text !== "this") return false;
  const next = words[at + 1];
  return !strict || next?.kind !== "word" || ISSUE_NOUNS.has(next.text);
}

/** Whether the clause that goes on at `from` ends in a question mark. "Depends on #1, can you look?" states its link. */
export function isQuestion(words: Word[], from: number): boolean {
  for (let at = from; at < from + 2 * FURTHEST && words[at]; at++) {
    const { text, kind, close } = words[at]!;
    if (text === "?") return at > from;
    if (close >= 0) at = close;
    else if (kind === "mark" && !(text === "," && words[at + 1]?.kind === "reference")) break;
    else if (/^(?:so|but|and)$/.test(text) && words[at + 1]?.kind === "word") break;
  }
  return false;
}
