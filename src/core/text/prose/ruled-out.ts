// Finds the words around a reference that take its link back.
import { has } from "../languages/all.ts";
import { type Passage, sentenceEnd, written } from "../words/passage.ts";
import { isBlocking, type Phrase } from "../words/phrases.ts";
import { isMember, LONGEST_GAP } from "../words/run-start.ts";
import { NOT_ISSUE_NOUNS } from "../words/vocabulary.ts";
import { textAt, type Word } from "../words/word.ts";

/** Whether the reference at `at` stands in a run and is still no link: a colour, or one that its own note takes back. */
export function isRuledOut(passage: Passage, at: number, phrase: Phrase): boolean {
  const { words } = passage;
  // A pull request is not built on a comment.
  if (phrase.topic === "stackedOn")
    return /#(?:issuecomment|discussion|pullrequestreview)/.test(words[at]!.href ?? written(passage, at, at + 1));
  if (phrase.weak && phrase.use === "verb" && (words[at]!.form === "owner-only" || isColour(words, at))) return true;
  return isBlocking(phrase.topic) && isRetracted(passage, at + 1);
}

function isColour(words: Word[], at: number): boolean {
  const word = words[at]!;
  if (word.form !== "short") return false;
  const digits = word.text.slice(word.text.indexOf("#") + 1);
  const grey = /^(\d)\1\1$|^(\d\d)\2\2$/.test(digits);
  const next = textAt(words, at + 1);
  if (NOT_ISSUE_NOUNS.has(next) && (grey || digits.length === 6 || digits.length === 8 || digits === "1")) return true;
  if (!grey && digits.length !== 6) return false;
  return words
    .slice(Math.max(0, at - LONGEST_GAP), sentenceEnd(words, at))
    .some(({ text }) => text !== "priority" && NOT_ISSUE_NOUNS.has(text));
}

/** Each must end its part of the note: "(optional threshold)" and "non-blocking writes" are titles. */
const RETRACTION = new RegExp(
  [
    String.raw`(?:^| [-—,:;(] | (?:is|are|but) )(?:(?:just|only|purely|merely|loosely) )?(?:related|optional|soft|parent|context|background|reference|informational|fyi|nice to have|independent|unrelated|parallel)(?: only| work| issue| epic| reading| info)?`,
    String.raw`(?:\bfor|(?:[-—,:;(]|only|just|listed|here) as) (?:context|reference|background|information|info|awareness|visibility|tracking)(?: purposes)?(?: only)?`,
    String.raw`\b(?:not|non|no|never|isn't|doesn't|soft)(?: (?:a|an|hard|strict|strictly|longer|really|actually|real|direct))* (?:blocking|blocker|blockers|block|dependency|dependencies|prerequisite|required|requirement|needed|necessary)(?: (?:for )?this(?: \w+)?| here| anymore)?`,
    String.raw`\bbut (?:is )?not blocked(?: by it| on it)?`,
    String.raw`\b(?:can|may) (?:\w+ ){1,3}(?:in parallel|independently|in either order|in any order)`,
  ]
    .map((pattern) => `${pattern}(?= [-—,;.)]| but|$)`)
    .join("|"),
);

/** Whether the note at `at` takes the link before it back: "#12 (related, not blocking)", "#12 — for context only". */
export function isRetracted(passage: Passage, at: number): boolean {
  const { words } = passage;
  let end = at;
  const limit = Math.min(words.length, at + 3 * LONGEST_GAP);
  while (end < limit && !isMember(words[end]) && !words[end]!.planId && !/^[.!?|·]$/.test(textAt(words, end))) end++;
  // "#12. Not a blocker."
  if (textAt(words, end) === "." && /^(?:not|non|for|only|just)$/.test(textAt(words, end + 1))) {
    const next = sentenceEnd(words, end + 1);
    if (next <= end + LONGEST_GAP && !words.slice(end, next).some((word) => isMember(word))) end = next;
  }
  // In "#12 (related: #13)" and "#12, for context see #13", the last words label the next reference.
  if (isMember(words[end])) while (end > at && !/^[-—,;()]$/.test(textAt(words, end - 1))) end--;
  if (end === at) return false;
  const note = words.slice(at, end).map(({ text }) => text);
  const isSetOff =
    words[at]!.kind === "mark" ||
    /^(?:is|are|for|only|just)$/.test(note[0]!) ||
    note.some((text) => /^[-—(]$/.test(text));
  return (isSetOff && RETRACTION.test(` ${note.join(" ")}`)) || has(written(passage, at, end), "retractions");
}
