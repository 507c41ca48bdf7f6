// The state that the readers of one line share, and what they find in it.
import type { Subject } from "./findings.ts";
import type { Passage } from "../words/passage.ts";
import type { Phrase } from "../words/phrases.ts";
import { skipLeadIns } from "../words/run-start.ts";
import type { ReferenceRun } from "../words/run.ts";
import type { Approach } from "./stance.ts";
import type { Subjects } from "./subjects.ts";

/** What the phrases of a line said, as far as the section around it cares. */
export interface LineResult {
  /** A phrase that ends the line and so introduces what follows. Null for one that is denied. */
  introduces: { phrase: Phrase | null; subject: Subject; isPart?: boolean } | null;
  /** Whether the line starts with a phrase, which then overrides its heading. */
  startsWithPhrase: boolean;
  /** Whether it is nothing but a link, as in "This depends on #1". */
  isLink: boolean;
  /** Whether any phrase in it had references or said "none". */
  answered: boolean;
  /** Whether such a phrase was a `blockedBy` or a `blocks`. */
  statesBlocking: boolean;
  /** Whether the references that start the line are the subject of a phrase. */
  leadIsSubject: boolean;
}

export interface LineSetting {
  subject: Subject;
  /** The phrase of the section that holds the line. */
  section: Phrase | null;
  /** The index of the first word after any numbering. */
  first: number;
  /** A type of link that the line has already said it has none of. */
  none: Phrase["topic"] | null;
  /** Whether the line is about one part of a plan, so that what it waits for by name does not hold the whole. */
  isPart: boolean;
}

/** A line part-way through being read. */
export interface Scan extends LineSetting {
  passage: Passage;
  subjects: Subjects;
  outcome: LineResult;
  /** How clearly the sentence's last clause was about the task. */
  previous: Certainty | null;
}

/** Whether the references start the line. */
export function leadsLine({ passage, first }: Scan, run: ReferenceRun | null): boolean {
  return run !== null && run.start === skipLeadIns(passage.words, first);
}

/** Whether nothing but "this is" and the like comes before a phrase in its line. */
export function opensLine({ first }: Scan, { head, own }: Approach): boolean {
  return head < first || (own && head <= first + 2);
}

/** How clearly a statement is about the task itself, and not about a step of it, a program or a user. */
export type Certainty = "sure" | "likely" | "unlikely";

export interface Statement {
  phrase: Phrase;
  subject: Subject;
  certainty: Certainty;
  /** Where its phrase or its item starts, and the words that may name a blocker. */
  start: number;
  from: number;
  to: number;
  /** Whether its first run stands straight after the phrase. */
  isDirect: boolean;
  /** Whether it is a label's value or a section's item, and not a part of a sentence. */
  isValue: boolean;
}
