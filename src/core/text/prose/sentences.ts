import type { LinkType } from "../../settings/settings.ts";
import { certaintyOf, type Clause, toClause } from "./clause.ts";
import { readClauseObjects } from "./clause-objects.ts";
import { opensComment } from "./comment-lines.ts";
import { readFollower } from "./followers.ts";
import { has } from "../languages/all.ts";
import { isEmpty, runAfter } from "./objects.ts";
import { type Passage, written } from "../words/passage.ts";
import { isBlocking, isField, isLinkType, matchSlots, phraseAt, tailStart } from "../words/phrases.ts";
import { LONGEST_GAP, skipLeadIns } from "../words/run-start.ts";
import { readRun, type ReferenceRun } from "../words/run.ts";
import { leadsLine, type LineResult, type LineSetting, opensLine, type Scan } from "./scan.ts";
import { readSequences } from "./sequence.ts";
import { namesSelf } from "./stance.ts";
import { Subjects } from "./subjects.ts";
import { dateAt, readField, saysNone, valueStart } from "./value.ts";
import { SENTENCE_ENDS } from "../words/vocabulary.ts";
import { textAt, type Word } from "../words/word.ts";
import type { Field } from "../words/phrase-table.ts";

/** Reads every phrase of a line with its subject and its references. */
export function readSentences(passage: Passage, setting: LineSetting): LineResult {
  const { words, phrases } = passage;
  const outcome: LineResult = {
    introduces: null,
    startsWithPhrase: false,
    isLink: false,
    answered: false,
    statesBlocking: false,
    leadIsSubject: false,
  };
  const subjects = new Subjects(passage, setting.subject);
  const scan: Scan = { ...setting, passage, subjects, outcome, previous: null };

  for (let at = scan.first; at < words.length;) {
    const word = words[at]!;
    const match = phraseAt(phrases, words, at);
    const clause = match && toClause(scan, match);
    if (clause && (passage.part !== "comment" || opensComment(scan, clause))) at = readClause(scan, clause);
    else if (word.kind === "reference") {
      const run = readRun(passage, at, null);
      subjects.mention(run);
      if (textAt(words, run.next) === "→") readArrow(passage, run);
      at = run.end;
    } else if (isQuotation(words, at)) at = word.close + 1;
    else {
      if (SENTENCE_ENDS.has(word.text)) {
        subjects.endSentence();
        scan.previous = null;
      }
      at++;
    }
  }
  if (scan.none !== "blockedBy" || words.some(({ text }) => text === "before")) readSequences(scan);
  return outcome;
}

function isQuotation(words: Word[], at: number): boolean {
  const { text, close } = words[at]!;
  return close >= 0 && (text === '"' || text === "'");
}

/** "#2 → #3" in a parent's body. */
function readArrow(passage: Passage, run: ReferenceRun): void {
  const next = skipLeadIns(passage.words, run.next + 1);
  if (passage.words[next]?.kind === "reference") passage.findings.arrow(run.ids, readRun(passage, next, null).ids);
}

/** Acts on one clause, and gives the index at which to read on. */
function readClause(scan: Scan, clause: Clause): number {
  const { passage, subjects, outcome } = scan;
  const { words } = passage;
  const { phrase, end, approach, subject, stance } = clause;
  outcome.startsWithPhrase ||= opensLine(scan, approach) || passage.part === "comment";

  let run: ReferenceRun | null = null;
  let next = end;
  if (isField(phrase.topic)) readFieldClause(scan, clause, phrase.topic);
  else if (phrase.follows) readFollower(scan, clause, phrase.topic as LinkType);
  else {
    const certainty = certaintyOf(scan, clause);
    // "#12, which this depends on."
    const meant = approach.own && words[end]?.kind !== "word" ? subjects.antecedent(approach.head - 1) : null;
    const direct = runAfter(passage, clause) ?? (meant && { ...meant, end, next: end });
    if (!direct && saysNone(words, end)) {
      outcome.answered = true;
      if (!phrase.dates) scan.none = phrase.topic;
    } else if (direct || !readWithoutObjects(scan, clause)) {
      const objects = readClauseObjects(scan, clause, direct, certainty);
      run = objects.runs.at(-1) ?? null;
      next = Math.max(objects.next, run?.next ?? 0);
      outcome.answered ||= !isEmpty(objects);
      outcome.leadIsSubject ||= !isEmpty(objects) && leadsLine(scan, subjects.adjacent(approach));
      if (phrase.tail.length > 0) next = Math.max(next, matchSlots(phrase.tail, words, tailStart(words, phrase, end)));
    }
    scan.previous = certainty;
  }
  outcome.statesBlocking ||= outcome.answered && isBlocking(phrase.topic);
  subjects.take(subject, stance, clause, run);
  return next;
}

/** Reads a phrase whose object is this issue or the list below it. Returns false for any other phrase. */
function readWithoutObjects(scan: Scan, clause: Clause): boolean {
  const { passage, subjects, outcome } = scan;
  const { words, findings } = passage;
  const { phrase, end, subject, stance, approach } = clause;
  const adjacent = subjects.adjacent(approach);
  // In "#12 (non-blocking writes)" the phrase is a part of a title.
  const isAdjective = words[clause.start]!.after === "hyphen" && words[end]?.kind === "word";
  if (stance !== "stated" && !isAdjective && leadsLine(scan, adjacent)) outcome.leadIsSubject = true;

  // Across a dash or a bracket, "this" is as likely to mean the other issue: "#12 — needs this for the schema".
  const isSelf = phrase.language
    ? has(written(passage, end, end + 5), "self", phrase.language)
    : namesSelf(words, end, !adjacent);
  if (subject && isSelf) {
    if (stance === "stated" && isLinkType(phrase.topic) && findings.relate(subject, phrase.topic, [findings.self]))
      outcome.leadIsSubject = outcome.answered = true;
    return true;
  }
  const rest = skipLeadIns(words, end);
  // "Waiting for the following to land:".
  const points =
    isBlocking(phrase.topic) &&
    words.length <= rest + LONGEST_GAP / 2 &&
    words.slice(end, rest).some(({ text }) => text === "following" || text === "these") &&
    words.slice(rest, -1).every(({ kind }) => kind === "word");
  const dangles = rest >= words.length || (words.at(-1)!.text === ":" && (points || rest === words.length - 1));
  const isLabel =
    rest < words.length ||
    (phrase.use !== "state" && (clause.labelled || (phrase.use === "verb" && !(phrase.language && phrase.holds))));
  if (!dangles || adjacent || phrase.tail.length > 0 || !isLabel) return false;
  outcome.introduces = {
    phrase: stance === "stated" ? phrase : null,
    subject,
    isPart: certaintyOf(scan, clause) === "unlikely",
  };
  return true;
}

/** "Priority: high", "Size (estimated): M", "Deferred until 2031-03-01". */
function readFieldClause(scan: Scan, clause: Clause, field: Field): void {
  const { passage, outcome } = scan;
  const { words, line, findings } = passage;
  if (clause.stance !== "stated" || !findings.isOwn(clause.subject)) return;
  if (clause.labelled) {
    const noteEnd = words[clause.end]?.close ?? -1;
    const hasNote = noteEnd >= 0 && textAt(words, noteEnd + 1) === ":";
    if (valueStart(words, clause.end) >= words.length) outcome.introduces = { phrase: clause.phrase, subject: null };
    else readField(passage, field, hasNote ? noteEnd + 1 : clause.end);
    return;
  }
  // Without its colon, "- deferred until v2: themes" in a list may be about a part of the work.
  const dated = typeof dateAt(passage, clause.end) === "number";
  const statusLine = textAt(words, scan.first) === "status" && clause.start === scan.first + 2;
  if (clause.start !== scan.first && !statusLine) return;
  if (dated || line.depth === 0) readField(passage, field, clause.end);
}
