import type { PhraseRule } from "../words/phrase-table.ts";

/** A language other than English. Each list is separated by `|`, and an entry that ends in `*` is the start of a word. */
export interface Language {
  /** In a script without spaces, a pattern's words are matched a character at a time. */
  phrases: PhraseRule[];
  /** The issue whose text it is: "this task". */
  self: string;
  /** What may stand before a phrase that has no subject: "is", "currently". */
  auxiliaries: string;
  /** Before a phrase in its clause, these deny it. */
  negations: string;
  /** Before a phrase in its clause, these put it in the past, in doubt or under a condition. */
  doubts: string;
  /** After a phrase and its references, these do either. */
  endings: string;
  /** What an issue is called. A number after one of `numbered` is a reference, and after one of `planned` a plan's id. */
  numbered: string;
  planned: string;
  /** Articles and adjectives that may stand before a reference or beside a heading's phrase. */
  fillers: string;
  none: string;
  /** Before a reference, these make it a remark: "see", "related". */
  remarks: string;
  /** After a reference, these take the link back: "for context only". */
  retractions: string;
  /** What a task waits for, as opposed to a program: "approval", "decision". */
  awaited: string;
  /** A comment that says only this ends the blockers of earlier comments. */
  unblocked: string;
}
