// Reads the value after a label: a priority, a size, a date, bare numbers or "None".
import { fold } from "../markdown/characters.ts";
import { readDate } from "../date.ts";
import { type Passage, sentenceEnd } from "../words/passage.ts";
import type { Field } from "../words/phrase-table.ts";
import { phraseAt } from "../words/phrases.ts";
import { priorityOfValue } from "../priority.ts";
import type { ReferenceRun } from "../words/run.ts";
import { sizeOfValue } from "../size.ts";
import { DASHES, JOINERS, NONE, SENTENCE_ENDS } from "../words/vocabulary.ts";
import { textAt, type Word } from "../words/word.ts";

const LONGEST_VALUE = 80;

/** Steps over what stands between a label and its value. */
export function valueStart(words: Word[], from: number): number {
  let at = from;
  while (at < from + 4 && words[at]?.kind === "mark" && /^[-—:=→(["]$/.test(textAt(words, at))) at++;
  return at;
}

/** Whether the value at `from` is "None" or the like. A dash or an empty list alone counts too. */
export function saysNone(words: Word[], from: number): boolean {
  const at = valueStart(words, from);
  const word = words[at];
  if (!word || SENTENCE_ENDS.has(word.text) || word.text === "]") return at > from && textAt(words, at - 1) !== ":";
  if (
    word.text === "no" &&
    (words[at + 1]?.kind !== "word" || /^(?:response|block|depend|prereq|one$)/.test(textAt(words, at + 1)))
  )
    return true;
  if (word.text === "not") return /^(?:blocked|applicable|deferred|set)$/.test(textAt(words, at + 1));
  let value = "";
  return words.slice(at, at + 5).some(({ text }) => NONE.has((value += text)));
}

/** Reads the value that starts at `from`. The first priority and size hold, and the latest date. */
export function readField(passage: Passage, field: Field, from: number): void {
  const { words, findings } = passage;
  const at = valueStart(words, from);
  if (!words[at] || saysNone(words, from)) return;
  if (field === "priority") findings.reading.priority ??= priorityOfValue(shortValue(passage, at));
  else if (field === "size") findings.reading.size ??= sizeOfValue(shortValue(passage, at));
  else if (field === "deferredUntil") readDeferral(passage, at);
}

/** The value without the remark or the next label that follows it. */
function shortValue({ line, words, phrases }: Passage, from: number): string {
  const limit = sentenceEnd(words, from);
  let end = from + 1;
  for (; end < limit; end++) {
    const { text } = words[end]!;
    if (/^[(,:)\]]$/.test(text) || (DASHES.has(text) && words[end]!.after)) break;
    if (textAt(words, phraseAt(phrases, words, end)?.end ?? -1) === ":") break;
  }
  return line.text.slice(words[from]!.start, words[end - 1]!.end).slice(0, LONGEST_VALUE);
}

export function dateAt({ line, words }: Passage, at: number): ReturnType<typeof readDate> {
  const start = words[at]?.start ?? line.text.length;
  return readDate(fold(line.text.slice(start, start + LONGEST_VALUE)).replaceAll('"', ""));
}

function readDeferral(passage: Passage, from: number): void {
  const { findings, words } = passage;
  let at = from;
  while (words[at]?.kind === "struck") at++;
  if (!words[at]) return;
  const date = dateAt(passage, at);
  const ids = words.slice(at, sentenceEnd(words, at)).flatMap(({ kind, text }) => (kind === "reference" ? text : []));
  if (typeof date === "number") findings.defer(date);
  // "Deferred until #12 lands" is a link.
  else if (ids.length > 0) findings.relate(null, "blockedBy", ids);
  else findings.defer(Infinity);
}

/** A value that is nothing but numbers, as references: "Depends on: 60, 62". */
export function bareNumbers({ words, place }: Passage, from: number): ReferenceRun | null {
  const start = valueStart(words, from);
  const ids: string[] = [];
  let end = start;
  for (; end < words.length && !/^[.)\]]$/.test(textAt(words, end)); end++) {
    const { kind, text } = words[end]!;
    if (kind === "word" && /^[1-9]\d*$/.test(text)) ids.push(`${place.repo}#${text}`);
    else if (text === "/" || !(JOINERS.has(text) || text === ";")) return null;
  }
  return ids.length > 0 ? { ids, start, end, next: end, foreign: [], longRange: false } : null;
}
