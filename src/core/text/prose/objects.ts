// What a phrase points at: the references straight after it, and those further on in its clause.
import type { Id } from "../../model/id.ts";
import type { Clause } from "./clause.ts";
import { isClosed } from "../closing.ts";
import { has } from "../languages/all.ts";
import { LONGEST_SENTENCE, type Passage, written } from "../words/passage.ts";
import { type Phrase, phraseAt } from "../words/phrases.ts";
import { isLeadIn, isMember, LONGEST_GAP, runStart, skipLeadIns } from "../words/run-start.ts";
import { readRun, type ReferenceRun } from "../words/run.ts";
import {
  ADDITIONS,
  AUXILIARIES,
  CLAUSE_OPENERS,
  DASHES,
  FINITE_VERBS,
  HEDGES,
  JOINERS,
  NEEDING,
  PLAN_STAGES,
  PREPOSITIONS,
  TOPICS,
  RANGE_WORDS,
  REMARKS,
  REPORTS,
  SENTENCE_ENDS,
  SEQUENCERS,
} from "../words/vocabulary.ts";
import { textAt, type Word } from "../words/word.ts";

/** The references that a clause takes as its direct object, if it has any. */
export function runAfter(
  passage: Passage,
  { phrase, start: phraseStart, end, labelled, approach }: Clause,
): ReferenceRun | null {
  const { words } = passage;
  const isNoun = phrase.use === "noun";
  const equated = isNoun && /^(?:is|are)$/.test(textAt(words, end));
  // "[Blocked by] #12" is a label, but "[Epic] #12" is a kind of issue.
  const tagged = !isNoun && textAt(words, end) === "]" && words[phraseStart - 1]?.close === end;
  const hasSubject = phrase.language && words[approach.head]?.kind === "word";
  const mayBeBracketed = labelled || (!phrase.weak && !isNoun && phrase.topic !== "related" && !hasSubject);
  let start = runStart(words, equated || tagged ? end + 1 : end, mayBeBracketed);
  if (start < 0 && phrase.takes === "activity") start = activityEnd(words, end);
  if (start < 0) return null;
  const run = readRun(passage, start, phrase);
  // "Epic #12 cleaned this up" only mentions an epic.
  const next = words[run.next];
  if (isNoun && !labelled && !equated && next?.kind === "word" && !next.capital && start === end) return null;
  return run;
}

/** Where the references are in "found while reviewing the fix for #12", or -1. */
function activityEnd(words: Word[], from: number): number {
  for (let at = from; at < from + 7; at++) {
    const word = words[at];
    if (word?.kind === "reference") return at;
    if (word?.kind !== "word" || JOINERS.has(word.text)) break;
    if (CLAUSE_OPENERS.has(word.text) && word.text !== "in" && word.text !== "with") break;
  }
  return -1;
}

export interface Objects {
  /** The run straight after the phrase, then the later ones. */
  runs: ReferenceRun[];
  /** The indexes of the plans' ids. */
  planIds: number[];
  /** Entries of the list that hold neither: the "legal review" of "#1 and legal review". */
  entries: { from: number; to: number }[];
  /** Just past the last run or id, or where the search began. */
  next: number;
  /** Where another phrase took over, if one did. */
  stop?: number;
}

export function idsOf({ runs }: Objects): Id[] {
  return runs.flatMap((run) => run.ids);
}

export function isEmpty({ runs, planIds }: Objects): boolean {
  return runs.length === 0 && planIds.length === 0;
}

/**
 * The kind of words that the search is passing. In an `entry` any reference counts, and in a `caption` only one that is
 * set off by punctuation. A `joint` lies between two entries. In a `title` or a `remark`, it must follow "and" or the like.
 */
type Stretch = "entry" | "caption" | "joint" | "title" | "remark";

export interface Search {
  phrase: Phrase;
  from: number;
  /** The run that stands straight after the phrase. */
  direct: ReferenceRun | null;
  /** The phrase has everyday senses, so a reference counts only as the source of what is needed: "the index from #12". */
  wary: boolean;
  /** Where the clause is known to end. */
  to?: number;
  /** It is an item that ends in its reference, so its verbs are a title's: "Fix the crash when it is empty (#12)". */
  titled?: boolean;
}

/** Walks the rest of a clause for the references and ids that are also its objects. */
export function readObjects(passage: Passage, search: Search): Objects {
  const { words } = passage;
  const { phrase, direct, wary, to = words.length } = search;
  const objects: Objects = {
    runs: direct ? [direct] : [],
    planIds: [],
    entries: [],
    next: direct?.next ?? search.from,
  };
  let stretch = (direct ? "title" : "entry") as Stretch;
  let entryStart = direct ? -1 : search.from;
  /** The connective that came last, as long as only small words have followed it. */
  let joiner = "";
  let remarkHasReference = false;
  let isRelative = false;
  const endEntry = (at: number): void => {
    if (entryStart >= 0 && at > entryStart) objects.entries.push({ from: entryStart, to: at });
    entryStart = -1;
  };

  let at = direct?.end ?? search.from;
  for (; at < Math.min(to, words.length, objects.next + LONGEST_SENTENCE); at++) {
    const word = words[at]!;
    const { text } = word;
    const found = !isEmpty(objects);
    if (isMember(word) || word.planId) {
      const joined = joiner !== "" && !remarkHasReference;
      if (!isListed(passage, search, at, stretch, joined, objects.next)) {
        if (word.kind !== "reference") continue;
        [stretch, joiner, remarkHasReference, entryStart] = ["remark", "", true, -1];
        continue;
      }
      if (word.planId) objects.planIds.push(at);
      else objects.runs.push(readRun(passage, at, phrase));
      objects.next = word.planId ? at + 1 : objects.runs.at(-1)!.end;
      at = objects.next - 1;
      [stretch, joiner, entryStart] = ["title", "", -1];
    } else if (SENTENCE_ENDS.has(text) && !(text === ";" && found)) {
      // "Blocked by #1. Also #2." and "Blocked. See #2."
      const goesOn = found ? /^(?:also|and|plus)$/.test(textAt(words, at + 1)) : at === search.from;
      if (!goesOn || (!found && textAt(words, at + 1) !== "see")) break;
      if (found) stretch = "remark";
    } else if (word.close >= 0) {
      if (!entersBracket(words, at, stretch, wary)) at = word.close;
    } else if (takesOver(passage, at, phrase)) {
      objects.stop = at;
      break;
    } else if (SEQUENCERS.has(text) && (found || text !== "→")) {
      if (phrase.schedules || !found || !continuesChain(passage, at)) break;
      joiner = text;
    } else if (
      JOINERS.has(text) ||
      ADDITIONS.has(text) ||
      text === ";" ||
      (RANGE_WORDS.has(text) && joinsRange(words, at))
    ) {
      if (stretch === "remark" && ADDITIONS.has(text) && textAt(words, at - 1) !== ".") continue;
      if (!/^(?:and|&|\+|plus)$/.test(joiner)) joiner = text;
      if (stretch === "entry" && !found) {
        if (text === "," || text === "and") endEntry(at);
        if (entryStart < 0) entryStart = at + 1;
      } else if (stretch !== "remark" && text !== "/") {
        endEntry(at);
        stretch = "joint";
      }
    } else if (stretch === "joint" && /^(?:on|by|as|to|with|of)$/.test(text)) continue;
    else if (!(joiner && leadsToName(word) && namesNext(words, at))) {
      isRelative ||= !found && /^(?:which|that)$/.test(text);
      if (startsRemark(words, at, search, found, isRelative)) {
        if (stretch === "joint" || FINITE_VERBS.has(text)) entryStart = -1;
        endEntry(at);
        stretch = "remark";
      } else if (stretch === "joint") {
        stretch = stretchAfterJoint(word, joiner);
        if (stretch !== "remark") entryStart = at;
      } else if (stretch === "title" && startsTitle(words, at)) stretch = "remark";
      joiner = "";
    }
  }
  endEntry(at);
  return objects;
}

/** "T001 → T002", but not the part of a chain that comes after this issue. */
function continuesChain({ words, findings }: Passage, at: number): boolean {
  const next = skipLeadIns(words, at + 1);
  if (textAt(words, at - 1) === findings.self || textAt(words, next) === findings.self) return false;
  return Boolean(words[next]?.planId) || (words[next]?.kind === "reference" && words[next + 1]?.kind !== "word");
}

/** A word that may stand before a reference or a plan's id: "the", "issue", "phase". */
function leadsToName(word: Word): boolean {
  return isLeadIn(word) || PLAN_STAGES.has(word.text);
}

function namesNext(words: Word[], at: number): boolean {
  const next = words[skipLeadIns(words, at + 1)];
  return isMember(next) || Boolean(next?.planId);
}

/** Whether the reference or id at `at` is one more object. `since` is where the words that lead up to it start. */
function isListed(
  passage: Passage,
  search: Search,
  at: number,
  stretch: Stretch,
  joined: boolean,
  since: number,
): boolean {
  const { words, phrases } = passage;
  const word = words[at]!;
  const next = textAt(words, at + 1);
  // "…, and #8 blocks #9".
  const follower = phraseAt(phrases, words, at + 1)?.phrase;
  if (isClosed(words, at) && startsClause(words, at - (textAt(words, at - 1) === ":" ? 2 : 1), search.from))
    return false;
  if (follower?.use === "verb" && !follower.follows && words[at + 1]!.after !== "hyphen" && next.endsWith("s"))
    return false;
  // "Export (#12) will build on this".
  const buildsOnThis = ({ text }: Word, index: number): boolean =>
    text === "this" && /^(?:on|upon|uses?|after)$/.test(textAt(words, at + index + 1));
  if (next === ")" && words.slice(at + 2, at + 7).some(buildsOnThis)) return false;
  if (has(written(passage, since, at), "remarks")) return false;
  if (stretch === "joint" || stretch === "title" || stretch === "remark") {
    if (!joined) return false;
    if (search.phrase.takes === "clause" || /^(?:must|should)$/.test(next)) return true;
    return !FINITE_VERBS.has(next) && !(next === "are" && word.kind === "reference");
  }

  let before = at - 1;
  while (before >= search.from && before > at - LONGEST_GAP && leadsToName(words[before]!)) before--;
  if (before < search.from || /^[-—:(["→]$/.test(textAt(words, before))) return true;
  // A link to a page is a part of the words around it.
  if (word.kind === "foreign") return false;
  if (stretch === "caption") return !PREPOSITIONS.has(textAt(words, before)) && words[at + 1]?.kind !== "word";
  if (/^(?:in|from|see)$/.test(textAt(words, before)) || joined || search.phrase.language) return true;
  if (isSource(words, at)) return true;
  return !search.wary && (!word.planId || word.planId.firm);
}

/** Whether the reference at `at` supplies what is needed: "the hook added by #12", "the hook that #12 adds". */
function isSource(words: Word[], at: number): boolean {
  if (words[at]?.kind !== "reference") return false;
  const before = textAt(words, at - 1);
  if (before === "by") return NEEDING.has(textAt(words, at - 2));
  return (
    /^(?:includes|contains)$/.test(before) ||
    /^(?:adds|introduces|provides|brings|creates)$/.test(textAt(words, at + 1))
  );
}

function startsClause(words: Word[], at: number, from: number): boolean {
  const before = textAt(words, at - 1);
  return at <= from || words[at - 1]!.kind !== "word" || JOINERS.has(before) || before === "also";
}

function entersBracket(words: Word[], at: number, stretch: Stretch, wary: boolean): boolean {
  if (textAt(words, at) !== "(" && textAt(words, at) !== "[") return false;
  if (stretch !== "entry" && stretch !== "caption") return /^(?:and|or|plus)$/.test(textAt(words, at + 1));
  const inside = words.slice(at + 1, Math.min(words[at]!.close, at + 2 * LONGEST_GAP));
  const first = inside.findIndex((word) => word.kind === "reference" || word.planId);
  if (first < 0) return false;
  const leadUp = inside.slice(0, first).filter((word) => !leadsToName(word));
  if (leadUp.every(({ text }) => /^(?:tracked|in|from|:)$/.test(text))) return true;
  return !wary && stretch === "entry" && !leadUp.some(({ text }) => text !== "see" && REMARKS.has(text));
}

/** Whether another phrase takes over at `at`, with references of its own or as a blocker that is read by itself. */
function takesOver({ words, phrases }: Passage, at: number, phrase: Phrase): boolean {
  const match = phraseAt(phrases, words, at);
  if (!match || match.phrase.follows || match.phrase.tail.length > 0 || words[at]!.after === "hyphen") return false;
  const { use, topic, weak } = match.phrase;
  const startsEntry = words[at - 1]?.kind !== "word" || /^(?:and|but|also|is|we|it|this)$/.test(textAt(words, at - 1));
  if (use === "verb" && (topic === "blockedBy" || topic === "blocks") && (!weak || startsEntry)) return true;
  if (topic === "related" && startsEntry) return match.end > at + 1 || !isPartOfName(words, at, at);
  // In "the billing epic (#12)" and "the tracking issue #12", the noun only says what the reference is.
  if (use !== "verb" && (textAt(words, match.end) !== ":" || !startsEntry)) return false;
  return (topic !== phrase.topic || use !== "verb") && (use !== "verb" || runStart(words, match.end, false) >= 0);
}

function joinsRange(words: Word[], at: number): boolean {
  if (words[at - 1]?.kind === "reference") return words[at + 1]?.kind === "reference" && !words[at]!.after;
  return Boolean(words[at - 1]?.planId) && Boolean(words[skipLeadIns(words, at + 1)]?.planId);
}

/** Whether the word at `at` turns from what is waited for to something that is only said about it. */
function startsRemark(
  words: Word[],
  at: number,
  { phrase, wary, from, titled }: Search,
  found: boolean,
  isRelative: boolean,
): boolean {
  const { text, kind } = words[at]!;
  if (kind !== "word" || phrase.language) return false;
  if (phrase.use === "state" && at === from) return false;
  const before = textAt(words, at - 1);
  if (text === "see") {
    // "(see #12)" names the issue. "See #12 for the logs" names something else.
    const reference = skipLeadIns(words, at + 1);
    const isPackage = words.slice(from, at).some((word) => word.kind === "code" || /^v?\d/.test(word.text));
    return found || wary || (isPackage && !phrase.holds) || words[reference + 1]?.kind === "word";
  }
  if (/^(?:which|that)$/.test(text)) return found || (wary && !isSource(words, at + 1) && !isSource(words, at + 2));
  if (TOPICS.has(text) && isPartOfName(words, at, from)) return false;
  const isSetOff = at === from || /^(?:,|as|-|—)$/.test(before) || (before === "(" && !phrase.holds);
  if (REPORTS.has(text)) return found || isSetOff || phrase.topic === "stackedOn";
  // What is missing is the blocker: "Sandbox not available (#12)".
  if (titled && phrase.holds && text === "not" && at > from && words[at - 1]!.kind === "word") return false;
  if (REMARKS.has(text) || HEDGES.has(text))
    return !(phrase.takes === "clause" && /^(?:not|no)$/.test(text) && at === from);
  if (wary && /^(?:for|to|about|with|after|when|as)$/.test(text))
    return !/^(?:be|land|merge|exist|ship)$/.test(textAt(words, at + 1));
  if (titled && !found && at > from + 1) return false;
  if (/^(?:what|how|whatever)$/.test(before)) return false;
  if (phrase.takes === "clause") return found && FINITE_VERBS.has(text);
  // What has been merged is there already.
  if (/^(?:merged|landed|shipped|bumped|pinned|removed|dropped)$/.test(text))
    return textAt(words, at + 1) === "in" && !/^(?:be|being|gets?)$/.test(before);
  return (
    (FINITE_VERBS.has(text) && !isRelative && !/ed$|^(?:must|should)$/.test(text)) ||
    /^(?:i|we|before|while|if|unless)$/.test(text)
  );
}

/** "Context provider" and "the bug report (#12)" name things, but "context: #12" and "related to #12" are remarks. */
function isPartOfName(words: Word[], at: number, from: number): boolean {
  const next = words[at + 1];
  if (next?.text === "(")
    return at > from && words[at - 1]!.kind === "word" && !PREPOSITIONS.has(textAt(words, at - 1));
  if (next?.kind !== "word") return false;
  return !PREPOSITIONS.has(next.text) && !isLeadIn(next) && !/^(?:an?|up|only|see|is)$/.test(next.text);
}

/** After "#1 and", a verb starts a new clause, and "the" one more entry. */
function stretchAfterJoint({ text, capital, kind }: Word, joiner: string): Stretch {
  if (text === "the" && joiner !== "," && joiner !== ";") return "entry";
  if (kind !== "word" || capital || /^(?:the|an?|its|our)$/.test(text)) return "caption";
  return AUXILIARIES.has(text) || CLAUSE_OPENERS.has(text) || /[^s]s$|ed$|ing$/.test(text) ? "remark" : "caption";
}

/** A dash, a colon or a capital letter. */
function startsTitle(words: Word[], at: number): boolean {
  const { text, capital } = words[at]!;
  return DASHES.has(text) || text === ":" || (capital && (isMember(words[at - 1]) || Boolean(words[at - 1]!.planId)));
}
