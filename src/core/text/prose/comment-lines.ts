// Which lines of a comment state a link, and which take one back: "No longer blocked by #1", "Unblocked", "/unblock #1".
import type { Clause } from "./clause.ts";
import { hasOnly } from "../languages/all.ts";
import { type Passage, sentenceEnd, written } from "../words/passage.ts";
import { idsOf, isEmpty, type Objects } from "./objects.ts";
import { isBlocking } from "../words/phrases.ts";
import type { Scan } from "./scan.ts";
import { valueStart } from "./value.ts";
import { NOTICES } from "../words/vocabulary.ts";
import { skipLeadIns } from "../words/run-start.ts";
import { readRun } from "../words/run.ts";
import { textAt, type Word } from "../words/word.ts";

const UNBLOCKED =
  /^(?:(?:update|status|edit) : )?(?:(?:this|it|it's|issue|task|pr|one|is|has|been|now|finally) )*(?:unblocked|no longer (?:blocked|on hold|waiting)|(?:not|isn't) (?:blocked|on hold) (?:anymore|any more|any longer)|off hold)(?: now| again)?(?:$| [-—,:(]| (?:since|as|because|now that|thanks)\b)|^(?:this is )?(?:now )?unblocked by\b/;

/** Reads a line that says that the task is free, or is the command for it. A denied phrase is read with its clause. */
export function readLift(passage: Passage): void {
  const { words, findings } = passage;
  if (textAt(words, 0) === "/" && textAt(words, 1) === "unblock") {
    const start = skipLeadIns(words, 2);
    if (words.length === 2) findings.lift("all");
    for (let at = start; at < words.length; at++) {
      if (words[at]!.kind !== "reference") continue;
      const run = readRun(passage, at, null);
      findings.lift(run.ids);
      at = run.end;
    }
    return;
  }
  const end = sentenceEnd(words, 0);
  const sentence = words.slice(0, end).map(({ text }) => text);
  if (end === 0 || textAt(words, end) === "?") return;
  if (sentence.some((text) => /^(?:once|when|if|after|until|but)$/.test(text))) return;
  const isInOtherLanguage = words[0]!.kind === "word" && hasOnly(written(passage, 0, end), ["unblocked"]);
  if (UNBLOCKED.test(sentence.join(" ")) || isInOtherLanguage) findings.lift("all");
}

/** A comment is a conversation, so only a phrase that opens a line counts, and those that go on from it. */
export function opensComment({ passage, outcome, first }: Scan, { approach, phrase, start }: Clause): boolean {
  const { words, line } = passage;
  if (!isBlocking(phrase.topic)) return false;
  if (outcome.startsWithPhrase) return true;
  if (phrase.follows) return words[first]!.kind === "reference" && start <= first + 8;
  if (textAt(words, 0) === "/" || approach.head > first + 4) return false;
  if (phrase.language) return approach.own || approach.head < first;
  const isMention = (word: Word): boolean => line.text[word.start - 1] === "@";
  const isPreamble = ({ kind, text }: Word): boolean =>
    kind === "mark" || NOTICES.has(text) || /^(?:this|issue|task|pr|one|we|we're|it)$/.test(text);
  return words.slice(first, approach.head + 1).every((word) => isMention(word) || isPreamble(word));
}

/** "No longer blocked by #1", "no longer blocked on legal review". `from` and `to` enclose the phrase's words. */
export function liftObjects(passage: Passage, objects: Objects, from: number, to: number): void {
  const { words, findings } = passage;
  findings.lift(idsOf(objects));
  for (const at of objects.planIds) findings.liftName({ kind: "id", text: words[at]!.planId!.text });
  const [entry] = objects.entries;
  if (!isEmpty(objects) || !entry) return;
  const text = written(passage, valueStart(words, from), Math.min(entry.to, to));
  findings.liftName({ kind: "title", text: text.replace(/ any ?more$/i, "") });
}
