// Reads the lines under a heading or a label, such as the items of a list of dependencies.
import type { LinkType } from "../../settings/settings.ts";
import { trailingReference } from "./checklist.ts";
import { readClosing } from "../closing.ts";
import type { Subject } from "../prose/findings.ts";
import { readLift } from "../prose/comment-lines.ts";
import { idsOf, readObjects } from "../prose/objects.ts";
import { type Passage, sentenceEnd } from "../words/passage.ts";
import { isBlocking, isField, type Match, type Phrase, phraseAt } from "../words/phrases.ts";
import { firstWord, leadStart } from "../words/run-start.ts";
import { readRun, type ReferenceRun } from "../words/run.ts";
import type { LineResult } from "../prose/scan.ts";
import { readSentences } from "../prose/sentences.ts";
import { record } from "../prose/names.ts";
import { bareNumbers, readField, saysNone } from "../prose/value.ts";
import { FINITE_VERBS, ISSUE_NOUNS, JOINERS, NEEDING, NEGATIONS, PAST, PREPOSITIONS } from "../words/vocabulary.ts";
import { textAt } from "../words/word.ts";

/** The note that makes one of the related issues a blocker: "- #12 (prerequisite)". */
const BLOCKER_NOTE =
  /(?:\(| [-–—] )(?:blocker|prerequisite|dependency|(?:must|needs to) (?:land|be (?:merged|done|completed)) first)\)?\.?$/i;

/** A planning tool lists an epic's tasks by their files: "003.md - Screen (depends: 002)". */
const TASK_FILE = /^\d{1,9}\.md\b/;

/** What a heading, a label or a table key says about the lines under it. */
export interface Section {
  phrase: Phrase | null;
  /** The issue whose links the section lists. */
  owner: Subject;
  /** The issue that a sentence in it is about, unless the sentence names another. */
  subject: Subject;
  /** Whether it is about one part of a plan, as under "### Task 3", so that what it names does not hold the whole. */
  isPart: boolean;
  /** How deep its first list item is. Deeper items are notes on that one. */
  depth: number;
  /** Whether a value of bare numbers is read as references. */
  isFormField: boolean;
  /** How many lines it has had, and whether any was a list item. */
  lines: number;
  listed: boolean;
}

export interface EntryResult extends LineResult {
  /** The references that start the line. */
  lead: ReferenceRun | null;
}

export function newSection(phrase: Phrase | null, owner: Subject, subject: Subject = owner): Section {
  return { phrase, owner, subject, isPart: false, depth: 0, isFormField: false, lines: 0, listed: false };
}

/** Reads the phrases in one line of a section, and then takes what is left as an object of the section's phrase. */
export function readEntry(passage: Passage, section: Section): EntryResult {
  const { words, line } = passage;
  const { phrase } = section;
  if (isBlocking(phrase?.topic)) markBareNumber(passage);
  const first = firstWord(words);
  const start = leadStart(passage, first);
  const lead = start < 0 ? null : readRun(passage, start, phrase);
  const none = phrase !== null && (saysNone(words, first) || (first > 0 && saysNone(words, 0)));

  readClosing(passage);
  if (passage.part === "comment") readLift(passage);
  const trailing = !lead && phrase?.topic === "children" && line.opens === "item" ? trailingReference(passage) : -1;
  const listed = trailing < 0 ? section.subject : [words[trailing]!.text];
  const subject = lead && isEntryFor(passage, lead) ? lead.ids : TASK_FILE.test(line.text) ? [] : listed;
  // "Epic #12" in a list of blockers is one of them, and no parent.
  const from = lead && phrase ? lead.start : first;
  const ruledOut = none && !phrase.dates ? phrase.topic : null;
  const setting = { subject, section: phrase, first: from, none: ruledOut, isPart: section.isPart };
  const entry: EntryResult = Object.assign(readSentences(passage, setting), { lead });

  // "- No new packages" ends nothing: the next item may still be a blocker.
  if (none) section.phrase = line.opens === "item" && section.lines > 0 ? phrase : null;
  else if (phrase) readUnder(passage, section, phrase, entry);
  if (phrase && trailing >= 0 && !none) entry.isLink = passage.findings.relate(section.owner, "children", listed!);
  if (line.opens === "item") section.depth ||= line.depth;
  section.lines++;
  section.listed ||= line.opens === "item";
  return entry;
}

/** Whether the whole line is about the references that start it, and not only its first sentence. */
function isEntryFor({ line, words }: Passage, lead: ReferenceRun): boolean {
  const next = words[lead.next];
  if (lead.ids.length === 0 || textAt(words, lead.start - 1) === "epic") return false;
  return line.opens === "item" || next?.kind !== "word" || next.capital;
}

function readUnder(passage: Passage, section: Section, phrase: Phrase, entry: EntryResult): void {
  const { findings, line, words } = passage;
  const { lead } = entry;
  const own = findings.isOwn(section.owner);
  if (isField(phrase.topic)) {
    // A form's dropdown may have been written as checkboxes.
    if (own && line.checked !== false && !entry.startsWithPhrase) readField(passage, phrase.topic, 0);
    if (line.checked !== false) section.phrase = null;
  } else if (phrase.topic === "related" && line.opens === "item" && BLOCKER_NOTE.test(line.text.slice(-60))) {
    const [reference, other] = words.filter(({ kind }) => kind === "reference");
    if (reference && !other) findings.relate(section.owner, "blockedBy", [reference.text], "inferred");
    if (lead) findings.relate(section.owner, "related", lead.ids);
  } else if (lead) {
    if ((entry.leadIsSubject && phrase.topic !== "children") || isRemark(passage, section, lead)) return;
    if (isBlocking(phrase.topic) && ordersChildren(passage, lead)) return;
    readItem(passage, section, phrase, entry);
  } else if (section.isFormField && takesNumbers(passage, phrase) && bareNumbers(passage, 0)?.end === words.length) {
    findings.relate(section.owner, phrase.topic as LinkType, bareNumbers(passage, 0)!.ids);
  } else if (listsObject(passage, section, phrase, entry)) readItem(passage, section, phrase, entry);
}

/** Reads a line as the object of its section's phrase. */
function readItem(passage: Passage, section: Section, phrase: Phrase, entry: EntryResult): void {
  const { words, line } = passage;
  const { lead } = entry;
  const from = lead ? 0 : (repeatedPhrase(passage, phrase)?.end ?? firstWord(words));
  const search = { phrase, from, direct: lead, wary: phrase.topic === "parent", titled: !lead && isTitled(passage) };
  const objects =
    lead && !isBlocking(phrase.topic)
      ? { runs: [lead], planIds: [], entries: [], next: lead.next }
      : readObjects(passage, search);
  // "Task 1 → Task 2" is the order of a plan's parts.
  if (objects.planIds.length > 1 && textAt(words, objects.planIds[0]! + 1) === "→") return;
  const isNote = section.depth > 0 && line.depth > section.depth;
  const certainty = section.isPart || section.subject !== section.owner ? "unlikely" : isNote ? "likely" : "sure";
  const to = line.opens === "item" ? words.length : sentenceEnd(words, from);
  const statement = {
    phrase,
    subject: section.owner,
    certainty,
    start: from,
    from,
    to,
    isDirect: lead !== null,
    isValue: true,
  } as const;
  entry.isLink = (record(passage, statement, objects) && idsOf(objects).length > 0) || entry.isLink;
}

/** The verb with which an item under "Blockers" says so again: "Need production credentials". */
function repeatedPhrase({ words, phrases }: Passage, section: Phrase): Match | null {
  const match = section.holds ? phraseAt(phrases, words, firstWord(words)) : null;
  return match?.phrase.topic === section.topic && match.phrase.use !== "noun" && !match.phrase.follows ? match : null;
}

/** An item that says something else of an issue than that it is needed: "Shares a file with #12", "Bump the linter to 9 (#12)". */
function isAside({ words }: Passage): boolean {
  const [first, second] = [textAt(words, 0), textAt(words, 1)];
  if (PAST.has(first) && first !== "after" && first !== "once") return true;
  if (/^(?:bump|update|upgrade|pin)/.test(first))
    return words.some(({ kind, text }) => kind === "word" && /^v?\d/.test(text));
  const isVerb =
    /[^s]s$|ed$/.test(first) &&
    (/^(?:an?|the|best|with)$/.test(second) ||
      (first.endsWith("ed") && PREPOSITIONS.has(second)) ||
      first === "benefits");
  return isVerb && words.some(({ kind }) => kind === "reference") && !NEEDING.has(first) && !ISSUE_NOUNS.has(first);
}

function isTitled(passage: Passage): boolean {
  const at = trailingReference(passage);
  return passage.line.opens === "item" && at > 0 && /^[-—(]$/.test(textAt(passage.words, at - 1));
}

/** "- 454 (the schema)" among blockers. "- 2 new packages" counts something. */
function markBareNumber({ words, line, place }: Passage): void {
  const [number, next] = words;
  if (line.opens !== "item" || number?.kind !== "word" || !/^[1-9]\d{0,8}$/.test(number.text)) return;
  if (next && !(next.after && /^[-—(]$/.test(next.text))) return;
  Object.assign(number, { kind: "reference", text: `${place.repo}#${number.text}`, form: "bare" });
}

/** "#1 → #2" under an epic's "Dependencies" is the order of its children. */
function ordersChildren({ words, findings }: Passage, lead: ReferenceRun): boolean {
  return textAt(words, lead.next) === "→" && findings.reading.links.children.includes(lead.ids[0] ?? "");
}

/** Prose that happens to start with a reference, after the section has given its list. */
function isRemark({ words, line }: Passage, section: Section, lead: ReferenceRun): boolean {
  const next = words[lead.next];
  if (next?.kind !== "word" || next.capital || JOINERS.has(next.text)) return false;
  const denial = words.slice(lead.next, lead.next + 3).map((word) => word.text);
  if (/^(?:is|are) (?:unrelated|independent|related|only related|not needed|not required)/.test(denial.join(" "))) {
    return section.phrase?.topic === "blockedBy";
  }
  const tells = FINITE_VERBS.has(next.text) && next.text !== "must";
  // An item inside an entry, as in "#9 explains why", is a note on that entry.
  const underEntry = section.subject !== section.owner && isBlocking(section.phrase?.topic);
  if (line.opens === "item") return underEntry && tells;
  return section.lines > 0 && (section.listed || (line.opens === "paragraph" && tells));
}

function takesNumbers({ words }: Passage, phrase: Phrase): boolean {
  if (phrase.weak && phrase.topic === "children") return false;
  return !phrase.dates || !words.some(({ text }) => /^20\d\d$/.test(text));
}

/** Whether a line that starts with no reference is still an entry of its section, and not a sentence of its own. */
function listsObject(passage: Passage, section: Section, phrase: Phrase, entry: EntryResult): boolean {
  const { words, line } = passage;
  if (!isBlocking(phrase.topic) && !(phrase.topic === "parent" && section.lines === 0)) return false;
  // "Related posts widget (#12)" only looks like a phrase.
  const isTaken =
    entry.startsWithPhrase &&
    !(textAt(words, 0) === "related" && isTitled(passage)) &&
    !repeatedPhrase(passage, phrase);
  if (entry.statesBlocking || isTaken || entry.introduces || section.subject !== section.owner) return false;
  if (words.length === 0 || line.text.endsWith(":") || line.heading > 0 || line.quote) return false;
  if (isAside(passage)) return false;
  const opening = textAt(words, 0);
  if (NEGATIONS.has(opening) && !(phrase.holds && opening === "no")) return false;
  // "I searched the issues" is one of a reporter's chores.
  if (/^(?:i|i've|i'm)$/.test(opening)) return false;
  return line.opens === "item" || section.lines === 0 || (!section.listed && line.opens === null);
}
