import type { Findings } from "../prose/findings.ts";
import type { Line } from "../markdown/line.ts";
import type { Phrases } from "./phrases.ts";
import type { Place } from "./reference.ts";
import { SENTENCE_ENDS } from "./vocabulary.ts";
import { textAt, type Word } from "./word.ts";
import { wordsOf } from "./words.ts";

/** What stays the same while one body is read. */
export interface BodyContext {
  phrases: Phrases;
  place: Place;
  findings: Findings;
  part: "body" | "title" | "comment";
  pullRequest: boolean;
}

/** A line that is being read. */
export interface Passage extends BodyContext {
  line: Line;
  words: Word[];
  /** How many lines of text come before it, headings aside. */
  ordinal: number;
  /** Whether it is under a heading such as "Expected behaviour" or "Future work". */
  isDigression: boolean;
}

/** No sentence is followed further than this, so that a line of any length costs the same for each phrase in it. */
export const LONGEST_SENTENCE = 40;

export function toPassage(context: BodyContext, line: Line, ordinal = Infinity, isDigression = false): Passage {
  const { phrases, place, findings, part, pullRequest } = context;
  return { phrases, place, findings, part, pullRequest, line, words: wordsOf(line, place), ordinal, isDigression };
}

export function sentenceEnd(words: Word[], from: number): number {
  const limit = Math.min(words.length, from + LONGEST_SENTENCE);
  let end = from;
  while (end < limit && !SENTENCE_ENDS.has(textAt(words, end))) end++;
  return end;
}

export function sentenceStart(words: Word[], from: number): number {
  let start = from;
  while (start > 0 && start > from - LONGEST_SENTENCE && !SENTENCE_ENDS.has(textAt(words, start - 1))) start--;
  return start;
}

/** The words from `from` up to `to`, as they were written. */
export function written({ line, words }: Passage, from: number, to: number): string {
  const last = words[Math.min(to, words.length) - 1];
  return from < to && words[from] ? line.text.slice(words[from].start, last!.end) : "";
}

/** The sentence that holds the word at `at`. Of a long one, the start is left out, so that the word is shown. */
export function sentenceAround(passage: Passage, at: number): string {
  const { words } = passage;
  const start = sentenceStart(words, at);
  return written(passage, words[at]!.start - words[start]!.start > 60 ? at : start, sentenceEnd(words, at));
}
