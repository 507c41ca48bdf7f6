import type { LinkType } from "../settings/settings.ts";
import { certaintyOf } from "./certainty.ts";
import { type Clause, toClause } from "./clause.ts";
import { readFieldClause } from "./field-clause.ts";
import { has } from "./languages/all.ts";
import { clauseStart } from "./languages/approach.ts";
import { idsOf, isEmpty, type Objects, readObjects, runAfter } from "./objects.ts";
import { type Passage, sentenceEnd, written } from "./passage.ts";
import { isBlocking, isField, isLinkType, matchSlots, phraseAt, tailStart } from "./phrases.ts";
import { isRetracted } from "./ruled-out.ts";
import { skipLeadIns } from "./run-start.ts";
import { readRun, type Run } from "./run.ts";
import type { Outcome, Scan, Surroundings } from "./scan.ts";
import { readSequences } from "./sequence.ts";
import { namesSelf } from "./stance.ts";
import { type Certainty, record, type Statement } from "./statement.ts";
import { Subjects } from "./subjects.ts";
import { bareNumbers, saysNone, valueStart } from "./value.ts";
import { COMPLETIONS, MACHINERY, NOTICES, SENTENCE_ENDS } from "./vocabulary.ts";
import { textAt, type Word } from "./words.ts";

/** Reads every phrase of a line with its subject and its references. */
export function readSentences(passage: Passage, surroundings: Surroundings): Outcome {
  const { words, phrases } = passage;
  const outcome: Outcome = {
    introduces: null,
    startsWithPhrase: false,
    isLink: false,
    answered: false,
    leadIsSubject: false,
  };
  const subjects = new Subjects(passage, surroundings.subject);
  const scan: Scan = { ...surroundings, passage, subjects, outcome, previous: null };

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
  if (scan.none !== "blockedBy" || words.some(({ text }) => text === "before")) {
    outcome.leadIsSubject = readSequences(passage, subjects.line, !scan.isPart) || outcome.leadIsSubject;
  }
  return outcome;
}

function isQuotation(words: Word[], at: number): boolean {
  const { text, close } = words[at]!;
  return close >= 0 && (text === '"' || text === "'");
}

/** "#2 → #3" in a parent's body. */
function readArrow(passage: Passage, run: Run): void {
  const next = skipLeadIns(passage.words, run.next + 1);
  if (passage.words[next]?.kind === "reference") passage.findings.arrow(run.ids, readRun(passage, next, null).ids);
}

/** A comment is a conversation, so only a phrase that opens a line counts, and those that go on from it. */
function opensComment({ passage: { words }, outcome, first }: Scan, { approach, phrase, start }: Clause): boolean {
  if (!isBlocking(phrase.topic)) return false;
  if (outcome.startsWithPhrase) return true;
  if (phrase.follows) return words[first]!.kind === "reference" && start <= first + 8;
  if (textAt(words, 0) === "/" || approach.head > first + 4) return false;
  if (phrase.language) return approach.own || approach.head < first;
  return words
    .slice(first, approach.head + 1)
    .every(
      ({ kind, text }) => kind === "mark" || NOTICES.has(text) || /^(?:this|issue|task|pr|one|we|we're|it)$/.test(text),
    );
}

/** Acts on one clause, and gives the index at which to read on. */
function readClause(scan: Scan, clause: Clause): number {
  const { passage, subjects, outcome } = scan;
  const { words } = passage;
  const { phrase, end, approach, subject, stance } = clause;
  const leads = approach.head < scan.first || (approach.own && approach.head <= scan.first + 2);
  outcome.startsWithPhrase ||= leads || passage.part === "comment";

  let run: Run | null = null;
  let next = end;
  if (isField(phrase.topic)) readFieldClause(scan, clause, phrase.topic);
  else if (phrase.follows) readFollower(scan, clause, phrase.topic as LinkType);
  else {
    const certainty = certaintyOf(scan, clause);
    const direct = runAfter(passage, clause);
    if (!direct && saysNone(words, end)) {
      outcome.answered = true;
      if (!phrase.dates) scan.none = phrase.topic;
    } else if (direct || !readWithoutObjects(scan, clause)) {
      const objects = readStatement(scan, clause, direct, certainty);
      run = objects.runs.at(-1) ?? null;
      next = Math.max(objects.next, run?.next ?? 0);
      outcome.answered ||= !isEmpty(objects);
      outcome.leadIsSubject ||= !isEmpty(objects) && leadsLine(scan, subjects.adjacent(approach));
      if (phrase.tail.length > 0) next = Math.max(next, matchSlots(phrase.tail, words, tailStart(words, phrase, end)));
    }
    scan.previous = certainty;
  }
  subjects.take(subject, stance, clause, run);
  return next;
}

function readStatement(scan: Scan, clause: Clause, direct: Run | null, certainty: Certainty): Objects {
  const { passage, outcome } = scan;
  const { words, findings } = passage;
  const { phrase, start, end, approach, subject, stance, labelled } = clause;
  const to = phrase.tail.length > 0 ? tailStart(words, phrase, end) : valueEnd(passage, clause);
  const counts = stance === "stated" && (scan.none !== phrase.topic || (labelled && start > scan.first));
  const numbers =
    !direct && labelled && isBlocking(phrase.topic) && !phrase.dates ? bareNumbers(passage, end + 1) : null;
  const first = direct ?? numbers;
  let objects: Objects = { runs: first ? [first] : [], planIds: [], entries: [], next: first?.next ?? end };
  const lifts = passage.part === "comment" && stance === "denied" && phrase.topic === "blockedBy";

  if ((counts || lifts) && looksFurther(scan, clause, first, certainty)) {
    const wary =
      (phrase.weak === true && !phrase.holds && !labelled && scan.section?.topic !== phrase.topic) ||
      phrase.topic === "parent";
    const found = readObjects(passage, {
      phrase,
      from: end,
      direct: first,
      wary,
      ...(phrase.tail.length > 0 && { to }),
    });
    if (first || isObject(scan, clause, found, wary)) objects = found;
  }
  if (lifts) findings.lift(idsOf(objects));

  const statement: Statement = {
    phrase,
    subject,
    certainty: scan.isPart ? "unlikely" : certainty,
    start,
    from: end,
    to,
    isDirect: first !== null,
    isValue: labelled && (phrase.use !== "state" || certainty === "sure"),
  };
  if (counts) {
    const related = record(passage, statement, objects) && !isEmpty(objects);
    const leads = approach.head < scan.first || (approach.own && approach.head <= scan.first + 2);
    outcome.isLink ||= related && leads && idsOf(objects).length > 0;
    if (related && !findings.isOwn(subject)) outcome.leadIsSubject = true;
  } else if (direct && stance !== "hedged" && stance !== "supposed" && phrase.topic === "blockedBy") {
    return readReplacement(passage, statement, direct) ?? objects;
  }
  return objects;
}

/** Where the words end that may name a blocker. In a title, what follows "[Blocked]" or "Blocked:" is the task's name. */
function valueEnd({ words, part }: Passage, { phrase, start, end }: Clause): number {
  if (part === "title" && phrase.use === "state" && words[end]?.kind === "mark" && start <= 1) return end;
  const stop = sentenceEnd(words, end);
  for (let at = start - 1; at >= 0 && at > start - 4; at--)
    if (words[at]!.close >= end) return Math.min(stop, words[at]!.close);
  return stop;
}

/** Whether references further on in the clause may be objects too. */
function looksFurther(
  { passage }: Scan,
  { phrase, end, labelled, start }: Clause,
  direct: Run | null,
  certainty: Certainty,
): boolean {
  const { words, part } = passage;
  if (direct) return isBlocking(phrase.topic);
  if (
    certainty === "unlikely" ||
    !(isBlocking(phrase.topic) || phrase.topic === "parent" || phrase.topic === "stackedOn")
  )
    return false;
  if (part === "title" && phrase.use !== "verb" && start <= 1)
    return Boolean(words[valueStart(words, end)]?.planId) && phrase.use === "noun" && !phrase.holds;
  return labelled || phrase.use !== "noun";
}

/** Whether what was found further on is what the phrase is about. */
function isObject(
  { passage: { words } }: Scan,
  { phrase, end, approach, labelled }: Clause,
  found: Objects,
  wary: boolean,
): boolean {
  const firstAt = Math.min(found.runs[0]?.start ?? Infinity, found.planIds[0] ?? Infinity);
  if (firstAt === Infinity || labelled) return true;
  const leadUp = words.slice(end, firstAt);
  if (
    leadUp.some(({ text }) => MACHINERY.has(text)) &&
    (phrase.topic === "blocks" || (phrase.holds === "loosely" && !approach.own))
  )
    return false;
  const rest = words.slice(found.next, sentenceEnd(words, found.next));
  // "Part of the code from #12 was reverted".
  if (phrase.topic === "parent") return rest[0]?.kind !== "word";
  if (!wary || skipLeadIns(words, end) === firstAt) return true;
  // "We need a better message (#41)" describes the work, unless it says that something comes first.
  const isOrdered = [...leadUp, ...rest].some(
    ({ text }) => /^(?:first|before)$/.test(text) || (COMPLETIONS.has(text) && text !== "in"),
  );
  return (
    isOrdered ||
    !(/^(?:we|i)$/.test(textAt(words, approach.head)) || /^(?:an?|more|some|better)$/.test(textAt(words, end)))
  );
}

/** What takes the place of a run that was denied: "not blocked by #1 but by #2". */
function readReplacement(passage: Passage, statement: Statement, denied: Run): Objects | null {
  const { words } = passage;
  const { phrase } = statement;
  let turn = denied.start;
  while (turn < denied.next + 2 && !/^(?:but|only|just|now)$/.test(textAt(words, turn))) {
    turn = Math.max(turn, words[turn]?.close ?? 0) + 1;
  }
  const start = skipLeadIns(words, /^(?:by|on)$/.test(textAt(words, turn + 1)) ? turn + 2 : turn + 1);
  if (turn >= denied.next + 2 || words[start]?.kind !== "reference" || words[start + 1]?.kind === "word") return null;
  const run = readRun(passage, start, phrase);
  const objects: Objects = { runs: [run], planIds: [], entries: [], next: run.next };
  record(passage, statement, objects);
  return objects;
}

function leadsLine({ passage, first }: Scan, run: Run | null): boolean {
  return run !== null && run.start === skipLeadIns(passage.words, first);
}

/** "#12 must land first". */
function readFollower(scan: Scan, clause: Clause, type: LinkType): void {
  const { passage, subjects, outcome } = scan;
  const { words, findings } = passage;
  const { phrase, approach, start, end, stance } = clause;
  const run = subjects.adjacent(approach);
  if (stance !== "stated" && leadsLine(scan, run)) outcome.leadIsSubject = true;
  if (stance !== "stated" || scan.none === type) return;
  if (!run) return readFollowerOfWords(scan, clause, type);
  if (run.ids.includes(findings.self) || scan.section?.topic === "children" || isRetracted(passage, end)) return;
  // "#1 must land first, then #2" is about those two.
  const rest = words.slice(end, sentenceEnd(words, end));
  const ordersOthers = (word: Word, at: number): boolean =>
    /^(?:then|before|for|antes|avant|de|da|do)$/.test(word.text) &&
    rest[at + 1]?.kind === "reference" &&
    rest[at + 1]!.text !== findings.self;
  if (rest.some(ordersOthers) || (phrase.language && words[end]?.kind === "reference")) return;
  outcome.answered = true;
  const subject = approach.actor ? [approach.actor] : subjects.besides(run);
  const objects = readObjects(passage, { phrase, from: end, direct: { ...run, end, next: end }, wary: true });
  const statement: Statement = {
    phrase,
    subject,
    certainty: "unlikely",
    start,
    from: end,
    to: end,
    isDirect: true,
    isValue: false,
  };
  if (record(passage, statement, objects) && leadsLine(scan, run)) outcome.isLink = outcome.leadIsSubject = true;
}

/** "The schema split (#12) must land first", "These must land first:", and what other languages put before their verb. */
function readFollowerOfWords(scan: Scan, clause: Clause, type: LinkType): void {
  const { passage, subjects, outcome } = scan;
  const { words, findings } = passage;
  const { phrase, approach, start, end } = clause;
  if (approach.actor) {
    if (has(written(passage, clauseStart(words, start), start), "self", phrase.language)) {
      findings.relate([approach.actor], type, [findings.self]);
    }
    return;
  }
  if (approach.own && !phrase.language) return;
  if (textAt(words, end) === ":" && end === words.length - 1) {
    outcome.introduces = { phrase, subject: subjects.line };
    return;
  }
  let from = clauseStart(words, start);
  if (textAt(words, from - 1) === ")")
    from = clauseStart(
      words,
      Math.max(
        0,
        words.slice(0, from).findLastIndex((word, at) => at > from - 12 && word.close === from - 1),
      ),
    );
  const isAfter = textAt(words, end) === ":" || textAt(words, end) === "(";
  const objects = readObjects(passage, {
    phrase,
    from: isAfter ? end : from,
    direct: null,
    wary: true,
    ...(!isAfter && { to: start }),
  });
  const certainty = scan.isPart ? "unlikely" : "likely";
  if (isEmpty(objects) && !phrase.holds) return;
  record(
    passage,
    { phrase, subject: subjects.line, certainty, start, from, to: start, isDirect: false, isValue: false },
    objects,
  );
  outcome.answered ||= !isEmpty(objects);
}

/** Reads a phrase whose object is this issue or the list below it, and says whether it was one. */
function readWithoutObjects(scan: Scan, clause: Clause): boolean {
  const { passage, subjects, outcome } = scan;
  const { words, findings } = passage;
  const { phrase, end, subject, stance, approach } = clause;
  const adjacent = subjects.adjacent(approach);
  if (stance !== "stated" && leadsLine(scan, adjacent)) outcome.leadIsSubject = true;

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
  const dangles = rest >= words.length || (textAt(words, rest) === ":" && rest === words.length - 1);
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
