// Finds where a line's words and its first run of references begin.
import type { Passage } from "./passage.ts";
import { phraseAt } from "./phrases.ts";
import { DASHES, ISSUE_NOUNS, LEAD_INS } from "./vocabulary.ts";
import { textAt, type Word } from "./word.ts";

/** The most words that may stand before a run or between two of its references. */
export const LONGEST_GAP = 8;

export function isMember(word: Word | undefined): boolean {
  return word?.kind === "reference" || word?.kind === "foreign" || word?.kind === "struck";
}

export function isLeadIn(word: Word | undefined): boolean {
  return word?.kind === "word" && (ISSUE_NOUNS.has(word.text) || LEAD_INS.has(word.text));
}

/** Steps over "issue", "the PR" and the like. */
export function skipLeadIns(words: Word[], from: number): number {
  let at = from;
  while (at < from + LONGEST_GAP && (isLeadIn(words[at]) || countsIssues(words, at))) at++;
  return at;
}

/** The number in "blocked by two open issues: …". */
function countsIssues(words: Word[], at: number): boolean {
  return isLeadIn(words[at + 1]) && /^(?:[1-9]|two|three|four|five|several)$/.test(textAt(words, at));
}

/** Where the references start that come straight after `from`, or -1. `bracketed` lets them be in or behind brackets. */
export function runStart(words: Word[], from: number, bracketed: boolean): number {
  let at = from;
  for (let step = 0; step < LONGEST_GAP; step++) {
    at = skipLeadIns(words, at);
    const word = words[at];
    if (isMember(word)) return at;
    if (word?.kind !== "mark") return -1;
    if (word.close >= 0) {
      if (!bracketed && word.text !== "[" && textAt(words, word.close + 1) !== ":") return -1;
      const inside = words[skipLeadIns(words, at + 1)];
      at = inside?.kind === "reference" || (word.text === "[" && inside?.text === '"') ? at + 1 : word.close + 1;
    } else if (":=→".includes(word.text) || DASHES.has(word.text)) at++;
    else return -1;
  }
  return -1;
}

/** Where the references start that begin a line, or -1. "Issue #1" begins with one, and "Parent: #1" with a phrase. */
export function leadStart({ words, phrases }: Passage, first: number): number {
  const start = runStart(words, first, false);
  for (let at = first; at < start; at++) {
    const match = phraseAt(phrases, words, at);
    if (match && (match.end > at + 1 || !ISSUE_NOUNS.has(textAt(words, at)) || textAt(words, at + 1) === ":"))
      return -1;
  }
  return start;
}

/** The index of the first word after numbering such as "3." or "2.1", and after a bullet that Markdown did not take. */
export function firstWord(words: Word[]): number {
  if (/^[-·+→]$/.test(textAt(words, 0)) && words.length > 1) return 1;
  if (!/^[\d.]+$/.test(textAt(words, 0)) || words[0]!.kind !== "word") return 0;
  if (words[1]?.text === "." || words[1]?.text === ")") return 2;
  return words[0]!.text.includes(".") || words[1]?.after === "symbol" ? 1 : 0;
}
