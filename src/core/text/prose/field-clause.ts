import type { Clause } from "./clause.ts";
import type { Field } from "../words/phrase-table.ts";
import type { Scan } from "./scan.ts";
import { dateAt, readField, valueStart } from "./value.ts";
import { textAt } from "../words/word.ts";

/** "Priority: high", "Size (estimated): M", "Deferred until 2031-03-01". */
export function readFieldClause(scan: Scan, clause: Clause, field: Field): void {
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
  const dated = typeof dateAt(passage, clause.end).date === "number";
  const statusLine = textAt(words, scan.first) === "status" && clause.start === scan.first + 2;
  if (clause.start !== scan.first && !statusLine) return;
  if (dated || line.depth === 0) readField(passage, field, clause.end);
}
