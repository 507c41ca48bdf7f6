// Reads a run: several references in a row, which one phrase governs.
import { HIGHEST_NUMBER, type Id, splitId, toId } from "../../model/id.ts";
import { REFERENCE_LIMIT } from "../prose/findings.ts";
import type { Passage } from "./passage.ts";
import { isBlocking, type Phrase, phraseAt } from "./phrases.ts";
import { isRuledOut } from "../prose/ruled-out.ts";
import { firstWord, isLeadIn, isMember, leadStart, LONGEST_GAP, skipLeadIns } from "./run-start.ts";
import {
  CLAUSE_OPENERS,
  COMPLETIONS,
  DASHES,
  FINITE_VERBS,
  ISSUE_NOUNS,
  JOINERS,
  RANGE_WORDS,
  SEQUENCERS,
} from "./vocabulary.ts";
import { textAt, type Word } from "./word.ts";

/** A longer range is expanded only after a phrase, and only so often in one body. */
const SHORT_RANGE = 25;

const DIVIDERS = new Set([";", "·", "|"]);

/** References in a row: `#1 (schema), #2 and #5–#7`. */
export interface ReferenceRun {
  ids: Id[];
  start: number;
  /** Just past its last reference. */
  end: number;
  /** Past the bracketed titles after that as well. */
  next: number;
  /** The indexes of its members that are not issues here. */
  foreign: number[];
  /** Whether it has a range that is too long to expand. Only the two ends of that are among `ids`. */
  longRange: boolean;
}

/** The run that starts at `start`. With no phrase it is a bare mention, and takes in nothing but a plain list. */
export function readRun(passage: Passage, start: number, phrase: Phrase | null, limit = Infinity): ReferenceRun {
  const { words } = passage;
  const ids = new Set<Id>();
  const run: ReferenceRun = { ids: [], start, end: start, next: start, foreign: [], longRange: false };
  for (let at = start; at >= 0 && at < limit; at = nextMember(passage, run, phrase, ids.size)) {
    const word = words[at]!;
    const range = rangeAt(passage, at, phrase);
    run.end = range?.end ?? at + 1;
    run.next = skipTitles(words, run.end, start);
    if (word.kind === "foreign") run.foreign.push(at);
    run.longRange ||= range?.long === true && (isBlocking(phrase?.topic) || phrase?.topic === "children");
    if (word.kind !== "reference" || (phrase && isRuledOut(passage, at, phrase))) continue;
    // Two over the limit: one may be the issue's own id, and one more shows that the limit was passed.
    for (const id of range?.ids ?? [word.text]) if (ids.size < REFERENCE_LIMIT + 2) ids.add(id);
  }
  run.ids = [...ids];
  return run;
}

function skipTitles(words: Word[], from: number, runStartsAt: number): number {
  let at = from;
  const wrapped = (words[runStartsAt - 1]?.close ?? -1) >= 0;
  for (let word = words[at], count = 0; word && count < 2 * LONGEST_GAP; word = words[at], count++) {
    if (word.kind === "code" || (wrapped && word.close < 0 && word.kind === "mark" && ")]\"'".includes(word.text)))
      at++;
    else if (word.close >= 0 && !addsMember(words, at)) at = word.close + 1;
    else break;
  }
  return at;
}

/** "(and #13)" and "[#13]" are no titles. */
function addsMember(words: Word[], bracket: number): boolean {
  if (textAt(words, bracket) !== "(")
    return words[bracket + 1]?.kind === "reference" && words[bracket]!.close === bracket + 2;
  return textAt(words, bracket + 1) === "and" && words[skipLeadIns(words, bracket + 2)]?.kind === "reference";
}

/** Where the run goes on, or -1. */
function nextMember(passage: Passage, run: ReferenceRun, phrase: Phrase | null, count: number): number {
  const { words } = passage;
  const joint = phrase ? (skipMarkedTitle(passage, run.next) ?? skipBareTitle(passage, run.next)) : run.next;
  let at = joint;
  for (; at < joint + LONGEST_GAP; at++) {
    const text = textAt(words, at);
    const separates = JOINERS.has(text) || DIVIDERS.has(text) || SEQUENCERS.has(text);
    const repeatsPhrase = at > joint && (text === "on" || text === "by") && phrase !== null;
    if (text === "as" && textAt(words, at + 1) === "well" && textAt(words, at + 2) === "as") at += 2;
    else if (words[at] && words[at]!.close >= 0 && addsMember(words, at)) continue;
    else if (!separates && !repeatsPhrase && !isLeadIn(words[at])) break;
  }
  if (!isMember(words[at])) return -1;
  const gap = words.slice(joint, at).map((word) => word.text);
  // "Depends on #1, parent #2" has two phrases.
  const others = gap.flatMap((_, index) => phraseAt(passage.phrases, words, joint + index)?.phrase ?? []);
  if (others.some(({ use, topic }) => use === "noun" || (use === "verb" && topic !== phrase?.topic))) return -1;
  if (gap.some((text) => SEQUENCERS.has(text))) return extendsChain(passage, run, phrase, at) ? at : -1;
  const divided = gap.some((text) => DIVIDERS.has(text));
  const joined = gap.some((text) => JOINERS.has(text) || "[\"'".includes(text) || text === "well");
  if (gap.length > 0 && !divided && !joined) return -1;
  if (!phrase) return divided ? -1 : at;
  return opensClause(passage, at, gap, phrase, count) ? -1 : at;
}

/** Whether the reference at `at` is one more blocker, as in "depends on #1, then #2". */
function extendsChain(passage: Passage, run: ReferenceRun, phrase: Phrase | null, at: number): boolean {
  const { words, findings } = passage;
  if (phrase?.topic !== "blockedBy" || phrase.schedules || phrase.takes) return false;
  // Under a heading, "#1 → #2" may be the order of other tasks.
  if (run.start === leadStart(passage, firstWord(words))) return false;
  // What comes after this issue in a chain waits for it.
  if (textAt(words, run.end - 1) === findings.self || textAt(words, at) === findings.self) return false;
  // In "then #2 can start" and "then #2 is unblocked", it starts a clause.
  const next = words[skipTitles(words, at + 1, at)];
  return next?.kind !== "word" || JOINERS.has(next.text) || SEQUENCERS.has(next.text);
}

/** A title after a dash or a colon ends a run, unless the next entry has the same shape: "#1: API and #2: UI". */
function skipMarkedTitle({ words, phrases }: Passage, from: number): number | null {
  const mark = textAt(words, from);
  if (!DASHES.has(mark) && mark !== ":") return null;
  for (let at = from + 1; at <= from + LONGEST_GAP + 1; at++) {
    const word = words[at];
    if (/^(?:,|;|&|and)$/.test(textAt(words, at))) {
      const entry = at + (textAt(words, at + 1) === "and" ? 2 : 1);
      if (isMember(words[entry]) && textAt(words, entry + 1) === mark) return at;
    }
    if ((word?.kind !== "word" && word?.kind !== "code") || phraseAt(phrases, words, at)) break;
  }
  return null;
}

/** Steps over a few words of title or purpose, as in "#1 for the schema and #2 for the API". */
function skipBareTitle({ words, phrases }: Passage, from: number): number {
  for (let at = from; at < from + LONGEST_GAP; at++) {
    const word = words[at];
    if (!word) break;
    if (word.text === "," || word.text === "and") {
      const entry = skipLeadIns(words, at + (textAt(words, at + 1) === "and" ? 2 : 1));
      if (at === from || words[entry]?.kind === "reference") return at;
      if (word.text === ",") break;
    } else if (word.text === "(" && word.close >= 0 && at > from) at = word.close;
    else if (word.kind !== "word" && word.kind !== "code") break;
    else if (CLAUSE_OPENERS.has(word.text) || FINITE_VERBS.has(word.text) || JOINERS.has(word.text)) break;
    else if (phraseAt(phrases, words, at) || /^(?:fixes|closes|resolves)$/.test(word.text)) break;
  }
  return from;
}

/** Whether the reference at `at` is the subject of what follows, as in "…, and #13 has the details". */
function opensClause({ words, phrases }: Passage, at: number, gap: string[], phrase: Phrase, count: number): boolean {
  const after = skipTitles(words, at + 1, at);
  const next = words[after];
  if (next?.kind !== "word" || JOINERS.has(next.text)) return false;
  if (gap.some((text) => DIVIDERS.has(text))) return true;
  if (phrase.takes === "clause") return false;
  const match = phraseAt(phrases, words, after);
  const isVerb = match?.phrase.use === "verb" && !next.capital && next.text.endsWith("s");
  if (match) return isVerb && gap.length > 0 && textAt(words, match.end) !== ":";
  // "#1, #2 must be complete" says so of the whole list.
  const predicate = words.slice(after, after + 6).map(({ text }) => text);
  const isObliged = /^(?:must|should|will need|will have|has to) /.test(predicate.join(" "));
  if (isObliged && predicate.some((text) => COMPLETIONS.has(text))) return false;
  if (FINITE_VERBS.has(next.text) && !next.capital) return true;
  // A list of two has no comma before its "and".
  return count === 1 && gap[0] === "," && gap[1] === "and" && /(?:s|ed)$|^are$/.test(next.text);
}

function rangeAt(
  { words, findings }: Passage,
  at: number,
  phrase: Phrase | null,
): { ids: Id[]; end: number; long: boolean } | null {
  const [first, between] = [words[at]!, words[at + 1]];
  if (first.kind !== "reference" || !RANGE_WORDS.has(between?.text ?? "")) return null;
  // "Issue #3 through Issue #6".
  const end = ISSUE_NOUNS.has(textAt(words, at + 2)) ? at + 4 : at + 3;
  const [last, beyond] = [words[end - 1], words[end]];
  if (last?.kind !== "reference") return null;
  // "#40 - #44 broke the build" is a title after a dash.
  const isTitle = DASHES.has(between!.text) && between!.after && beyond?.kind === "word" && !JOINERS.has(beyond.text);
  if (isTitle && !/^(?:must|all|need|are|complete|done|merged)$/.test(beyond.text)) return null;
  const [from, to] = [splitId(first.text)!, splitId(last.text)!];
  if (to.number <= from.number || (to.repo !== from.repo && last.form !== "short")) return null;
  const length = to.number - from.number + 1;
  const fits = length <= SHORT_RANGE || (length <= REFERENCE_LIMIT && phrase !== null && findings.takeLongRange());
  if (!fits || to.number > HIGHEST_NUMBER) {
    return { ids: [first.text, from.repo + last.text.slice(to.repo.length)], end, long: true };
  }
  return { ids: Array.from({ length }, (_, index) => toId(from.repo, from.number + index)), end, long: false };
}
