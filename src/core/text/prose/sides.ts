// The two clauses on either side of "after", "before" or "until": where they end, whom they name, and their tense.
import type { Id } from "../../model/id.ts";
import { isClosed } from "../closing.ts";
import { LONGEST_SENTENCE, type Passage } from "../words/passage.ts";
import type { PlanId } from "../words/plan-id.ts";
import { isRetracted } from "./ruled-out.ts";
import { isLeadIn } from "../words/run-start.ts";
import { readRun } from "../words/run.ts";
import {
  AUXILIARIES,
  COMPLETIONS,
  DASHES,
  ISSUE_NOUNS,
  JOINERS,
  MODALS,
  NEGATIONS,
  OBLIGATIONS,
  PAUSES,
  PLAN_STAGES,
  PRESENT,
  SENTENCE_ENDS,
  STARTS,
  WORK_NOUNS,
} from "../words/vocabulary.ts";
import { textAt, type Word } from "../words/word.ts";

export interface Side {
  /** Its words outside brackets. */
  terms: string[];
  ids: Id[];
  planIds: PlanId[];
  /** Whether it says "this", and whether it opens with a reference. */
  self: boolean;
  leads: boolean;
  /** Whether it is nothing but references or "this". */
  bare: boolean;
  /** Whether it stands for the list that its line introduces: "the following". */
  points: boolean;
  past: boolean;
}

/** Whether the clause's subject is this task, those who work on it, or left out. */
export function isAboutTask({ terms, self }: Side): boolean {
  const [first = "", second = ""] = terms[0] === "the" ? terms.slice(1) : terms;
  if (first === "this") return self;
  // "There is no point in starting", "makes no sense".
  if (/^(?:there|there's|makes)$/.test(first)) return terms.includes("no");
  if (
    /^(?:we|i|it|we'll|i'll|let's|best|better|ready|keep|keeping|leave|leaving|put|putting|marking|marked)$/.test(first)
  )
    return true;
  if (terms[0] === "the") return WORK_NOUNS.has(first) && second !== "of";
  return [AUXILIARIES, NEGATIONS, STARTS, PAUSES, OBLIGATIONS, WORK_NOUNS].some((set) => set.has(first));
}

/** In "Follows #12, and cannot start until it is merged", the references that "it" stands for. */
export function antecedentOf(passage: Passage, at: number): Id[] {
  const { words } = passage;
  if (!/^(?:it|it's|that|that's|they|they're|those|both)$/.test(textAt(words, at))) return [];
  const from = Math.max(0, at - LONGEST_SENTENCE);
  const first = words.slice(from, at).findIndex(({ kind }) => kind === "reference");
  if (first < 0 || isClosed(words, from + first)) return [];
  const run = readRun(passage, from + first, null, at);
  // Of several, it could mean any.
  return words.slice(run.next, at).some(({ kind }) => kind === "reference") ? [] : run.ids;
}

export function sideOf(passage: Passage, from: number, to: number): Side {
  const { words, findings } = passage;
  const side: Side = {
    terms: [],
    ids: [],
    planIds: [],
    self: false,
    leads: false,
    bare: true,
    points: false,
    past: false,
  };
  for (let at = from; at < to; at++) {
    const word = words[at]!;
    const { text } = word;
    if (word.kind === "reference" || word.planId) {
      side.leads ||= side.bare && !side.self;
      const run = word.planId ? null : readRun(passage, at, null, to);
      if (word.planId) side.planIds.push(word.planId);
      else if (!isRetracted(passage, run!.end) && !/^(?:alongside|like|unlike)$/.test(textAt(words, at - 1)))
        side.ids.push(...run!.ids.filter((id) => id !== findings.self));
      side.self ||= run?.ids.includes(findings.self) ?? false;
      if (run) at = run.end - 1;
    } else if (word.close >= 0) {
      const isTitle = words[at - 1]?.kind === "reference" || words[at - 1]?.planId;
      const holdsReference = words[at + 1]!.kind === "reference" || words[at + 2]?.kind === "reference";
      // After a whole clause, as in "when the file is closed (#12)", a bracket only says where the sentence comes from.
      const cites =
        word.close >= to - 1 &&
        !side.terms.includes("can") &&
        side.terms.some((term, index) => PRESENT.has(term) || term === "in" || (index === 0 && term.endsWith("ing")));
      if (isTitle || cites || !holdsReference) at = word.close;
    } else if (word.kind === "word") {
      const next = words[at + 1];
      const isSelf = text === "this" && (next?.kind !== "word" || at + 1 === to || standsAlone(next));
      side.self ||= isSelf;
      side.bare &&= isSelf || isLeadIn(word) || JOINERS.has(text) || PLAN_STAGES.has(text);
      side.past ||= isPast(side.terms, text, words[at - 1]?.kind === "reference" || textAt(words, at - 1) === ")");
      side.terms.push(text);
    }
  }
  const isNamed = side.self || side.ids.length + side.planIds.length > 0;
  side.points =
    !isNamed && passage.line.text.endsWith(":") && side.terms.some((term) => /^(?:following|these)$/.test(term));
  side.bare &&= isNamed || side.points;
  return side;
}

/** Whether "this" before the word is the task, as in "this can" and "this issue" but not "this crash". */
function standsAlone({ text }: Word): boolean {
  const sets = [ISSUE_NOUNS, WORK_NOUNS, AUXILIARIES, NEGATIONS, COMPLETIONS, STARTS, OBLIGATIONS, PAUSES, JOINERS];
  return sets.some((set) => set.has(text)) || /^(?:up|makes)$/.test(text);
}

/** "#83 landed" and "this started", but not "is merged", "to be done" or a bare "parked". */
function isPast(earlier: string[], term: string, followsReference: boolean): boolean {
  if (/^(?:was|were|had|did|didn't|wasn't|weren't|got|began|broke|went|came|became|took|couldn't)$/.test(term))
    return true;
  if (!/[^e]ed$/.test(term) || earlier.some((word) => PRESENT.has(word) || MODALS.has(word))) return false;
  if (earlier.length === 0 && !followsReference)
    return !PAUSES.has(term) && !OBLIGATIONS.has(term) && !/^(?:scheduled|sequenced|unblocked)$/.test(term);
  return followsReference || /^(?:this|it|we|i)$/.test(earlier.at(-1) ?? "");
}

function isBoundary(words: Word[], at: number): boolean {
  const { text, after } = words[at]!;
  // A comma between references only separates them.
  if (text === ",") {
    const next = words[textAt(words, at + 1) === "and" ? at + 2 : at + 1];
    const isList = (next?.kind === "reference" || Boolean(next?.planId)) && words[at - 1]?.kind !== "word";
    return (
      !(isList || (Boolean(next?.planId) && Boolean(words[at - 1]?.planId))) ||
      (words[at - 1]?.kind === "reference" &&
        /^(?:can|must|should|needs|has|is|will)$/.test(textAt(words, at + 2)) &&
        textAt(words, at - 2) !== ",")
    );
  }
  return (
    (text === "and" && /^(?:before|after)$/.test(textAt(words, at + 1))) ||
    SENTENCE_ENDS.has(text) ||
    (DASHES.has(text) && after !== null) ||
    /^(?::|but|so|because|since|which|otherwise|see)$/.test(text)
  );
}

export function clauseStart(words: Word[], end: number): number {
  let depth = 0;
  for (let at = end - 1; at >= 0; at--) {
    const { text } = words[at]!;
    const isBracket = text === "(" || text === "[";
    if (text === ")" || text === "]") depth++;
    else if (isBracket && depth > 0) depth--;
    else if (isBracket || (depth === 0 && isBoundary(words, at))) return at + 1;
    if (at < end - LONGEST_SENTENCE) return at;
  }
  return 0;
}

export function clauseEnd(words: Word[], from: number): number {
  const limit = Math.min(words.length, from + LONGEST_SENTENCE);
  for (let at = from; at < limit; at++) {
    if (words[at]!.close >= 0) at = words[at]!.close;
    else if (/^[)\]]$/.test(textAt(words, at)) || isBoundary(words, at)) return at;
  }
  return limit;
}
