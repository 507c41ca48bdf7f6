// Which issue an item of a list stands for.
import type { Id } from "../../model/id.ts";
import { isClosed } from "../closing.ts";
import type { Passage } from "../words/passage.ts";
import { phraseAt } from "../words/phrases.ts";
import { isLeadIn, LONGEST_GAP } from "../words/run-start.ts";
import type { ReferenceRun } from "../words/run.ts";
import { FINITE_VERBS, JOINERS, NEGATIONS, PREPOSITIONS, REMARKS, REPORTS } from "../words/vocabulary.ts";
import { textAt } from "../words/word.ts";

/** The reference that ends an item's title: "Invoice export #3", "Tile cache (#61)", but not "Fix the crash from #77". */
export function trailingReference({ words, phrases }: Passage): number {
  const at = words.findIndex(({ kind }) => kind === "reference");
  if (at < 1 || isClosed(words, at)) return -1;
  const next = words[at + 1];
  if (next?.kind === "word" || (next && JOINERS.has(next.text))) return -1;
  let before = at - 1;
  while (before > 0 && before > at - LONGEST_GAP && isLeadIn(words[before])) before--;
  const text = textAt(words, textAt(words, before) === ":" ? before - 1 : before);
  if (PREPOSITIONS.has(text) || REMARKS.has(text) || REPORTS.has(text)) return -1;
  for (let start = Math.max(0, before - 3); start <= before; start++) {
    const match = phraseAt(phrases, words, start);
    if (match && match.end >= before && (match.phrase.use === "verb" || textAt(words, match.end) === ":")) return -1;
  }
  return at;
}

/** The issues that an item of a checklist begins or ends with. A pull request is no task, and a sentence no title. */
export function itemIssues(passage: Passage, lead: ReferenceRun | null): Id[] {
  const { words, line } = passage;
  const at = lead?.start ?? trailingReference(passage);
  const word = words[at];
  if (word?.kind !== "reference" || word.form === "bare") return [];
  const address = word.href ?? line.text.slice(word.start, word.end);
  if (address.includes("/pull/") || /^(?:prs?|requests?)$/.test(textAt(words, at - 1))) return [];
  if (!lead) return [word.text];
  const next = words[lead.next];
  const isSentence =
    next && !next.capital && (FINITE_VERBS.has(next.text) || NEGATIONS.has(next.text) || next.text === "still");
  return isSentence ? [] : lead.ids;
}
