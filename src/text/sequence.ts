// Order in prose: "do this once #12 lands", "before we can merge #12, …". Each joins an earlier event to a later one.
import type { Id } from "../graph/id.ts";
import type { Subject } from "./findings.ts";
import { LONGEST_SENTENCE, type Passage, sentenceAround, sentenceEnd } from "./passage.ts";
import type { PlanId } from "./plan-id.ts";
import { isRetracted } from "./ruled-out.ts";
import { isLeadIn } from "./run-start.ts";
import { readRun } from "./run.ts";
import {
  AUXILIARIES,
  COMPLETIONS,
  DASHES,
  HEDGES,
  ISSUE_NOUNS,
  JOINERS,
  NEGATIONS,
  OBLIGATIONS,
  PAUSES,
  PLAN_STAGES,
  SENTENCE_ENDS,
  SIDE_ISSUES,
  STARTS,
  WORK_NOUNS,
} from "./vocabulary.ts";
import { textAt, type Word } from "./words.ts";

/** One of the two clauses. */
interface Side {
  /** Its words outside brackets. */
  terms: string[];
  ids: Id[];
  planIds: PlanId[];
  /** Whether it says "this", and whether it opens with a reference. */
  self: boolean;
  leads: boolean;
  /** Whether it is nothing but references or "this". */
  bare: boolean;
  past: boolean;
}

const CONJUNCTIONS = /^(?:after|once|when|until|till|before|soon|prior)$/;
const PRESENT = /^(?:is|are|be|been|being|has|have|gets?|it's|we've)$/;
const MODALS = /^(?:can|will|should|must|shall|needs?|let's|we'll|i'll|please)$/;
/** In so many lines, a body still says what its task is. Later on, "once #12 lands, we can…" is an outlook. */
const OPENING_LINES = 2;

/** Reads each such sentence of a line, and says whether one ordered the references that start the line. */
export function readSequences(passage: Passage, subject: Subject, bindsNames: boolean): boolean {
  const { words } = passage;
  let ordersLead = false;
  for (let at = 0; at < words.length; at++) {
    const word = words[at]!;
    if (word.close >= 0 && /^["']$/.test(word.text)) at = word.close;
    else if (word.kind === "word" && CONJUNCTIONS.test(word.text)) {
      ordersLead = readSequence(passage, at, subject, bindsNames) || ordersLead;
    }
  }
  return ordersLead;
}

function readSequence(passage: Passage, at: number, lineSubject: Subject, bindsNames: boolean): boolean {
  const { words, findings } = passage;
  const conjunction = textAt(words, at).replace("till", "until").replace("prior", "before");
  if (conjunction === "soon" && (textAt(words, at - 1) !== "as" || textAt(words, at + 1) !== "as")) return false;
  if (words[at]!.after === "hyphen" || words[at + 1]?.after === "hyphen") return false;
  const from = /^(?:as|to|:)$/.test(textAt(words, at + 1)) ? at + 2 : at + 1;
  const start = clauseStart(words, at);
  const end = clauseEnd(words, from);
  const isFronted = words.slice(start, at).every(({ text }) => /^(?:and|only|then|as|right|note|not)$/.test(text));
  let [split, mainStart, mainEnd] = [end, start, at];
  if (isFronted) {
    // "Once #12 lands we can…" has no comma.
    const pronoun = words.slice(from + 1, end).findIndex(({ text }) => /^(?:we|i|we'll|i'll|let's)$/.test(text));
    const self = words
      .slice(from + 1, end)
      .findIndex(({ text }, index) => text === "this" && COMPLETIONS.has(textAt(words, from + index)));
    const inner = Math.max(pronoun, self);
    if (inner >= 0) split = from + 1 + inner;
    mainStart = inner >= 0 || textAt(words, end) !== "," ? split : end + 1;
    mainEnd = mainStart === end ? end : clauseEnd(words, mainStart);
  }
  const stop = sentenceEnd(words, at);
  const around = words.slice(Math.max(0, start - 3), Math.max(end, mainEnd));
  if (textAt(words, stop) === "?" || around.some(({ text }) => SIDE_ISSUES.has(text))) return false;
  if (!words.slice(start, Math.max(end, mainEnd)).some((word) => word.kind === "reference" || word.planId))
    return false;
  if (passage.part === "comment" && start > 0) return false;

  const [event, main] = [sideOf(passage, from, split), sideOf(passage, mainStart, mainEnd)];
  if (event.past || main.past || main.terms.some((term) => HEDGES.has(term))) return false;
  if (main.planIds.length > 0 && !main.self && conjunction !== "before") return false;
  // In "#45 (do it after #30)", the bracket speaks of #45.
  const owner =
    words[start - 1]?.kind === "mark" &&
    !SENTENCE_ENDS.has(textAt(words, start - 1)) &&
    textAt(words, start - 1) !== ","
      ? words[start - 2]
      : undefined;
  const subject = owner?.kind === "reference" ? [owner.text] : lineSubject;
  const isNegated = main.terms.some((term) => NEGATIONS.has(term)) || (isFronted && textAt(words, at - 1) === "not");

  const isOrder =
    conjunction === "until" || (conjunction === "before" && isNegated)
      ? waitsUntil(main, isNegated)
      : !isNegated &&
        (conjunction === "before" ? precedes(main, event) : follows(passage, main, event, conjunction, at));
  if (!isOrder) return false;

  const [earlier, later] = conjunction === "before" && !isNegated ? [main, event] : [event, main];
  const whoWaits = later.self || later.ids.length === 0 ? (later.self ? null : subject) : later.ids;
  if (later.ids.length > 0 && !later.self && (earlier.self || earlier.ids.length + earlier.planIds.length === 0)) {
    findings.relate(earlier.self ? null : subject, "blocks", later.ids, "inferred");
  } else if (!earlier.self && later.planIds.length === 0) {
    findings.relate(whoWaits, "blockedBy", earlier.ids, "inferred");
    for (const { text, firm } of findings.isOwn(whoWaits) && bindsNames ? earlier.planIds : []) {
      const binding = firm && passage.line.checked !== true && passage.part !== "comment";
      findings.name({ type: "blockedBy", name: { kind: "id", text }, line: sentenceAround(passage, at), binding });
    }
  }
  return main.leads && event.ids.length > 0 && !event.self && mainStart <= 1;
}

/** "Cannot start until…", "parked until…", but neither "use a stub until…" nor "no need to wait until…". */
function waitsUntil(main: Side, isNegated: boolean): boolean {
  const pauses = main.terms.some((term) => PAUSES.has(term));
  if (main.terms.length === 0) return isNegated;
  if (pauses) return !isNegated && (isAboutTask(main) || main.leads);
  if (!isNegated || main.terms.some((term) => /^(?:need|needed|have|required)$/.test(term))) return false;
  return main.terms.some((term) => STARTS.has(term)) && (isAboutTask(main) || main.leads);
}

/** "… after #12", "once #12 lands, …". */
function follows(passage: Passage, main: Side, event: Side, conjunction: string, at: number): boolean {
  const { line, words, ordinal, pullRequest, part } = passage;
  const completes = event.terms.some(
    (term, index) => COMPLETIONS.has(term) && (term !== "in" || PRESENT.test(event.terms[index - 1] ?? "")),
  );
  if (!completes && conjunction !== "after") return false;
  const starts = main.terms.some((term) => STARTS.has(term) || PAUSES.has(term));
  if (main.ids.length > 0 && !main.self) {
    const mayStart = main.terms.some((term) => MODALS.test(term) || /^(?:unblocked|comes|goes)$/.test(term));
    return main.bare ? event.bare : starts && mayStart && (main.leads || event.self);
  }
  // "After: #12", "(after #12 lands)", and "After #12" as a line.
  if (main.terms.length === 0)
    return (
      completes ||
      (event.bare &&
        part !== "title" &&
        line.heading === 0 &&
        (at === 0 || textAt(words, at + 1) === ":") &&
        clauseEnd(words, at + 2) >= words.length - 1 &&
        line.text.at(-1) !== ":")
    );
  if (starts && isAboutTask(main)) return completes || event.bare || event.terms.length <= 4;
  if (!completes || pullRequest || part === "comment" || line.depth > 0 || ordinal > OPENING_LINES) return false;
  // "Once #12 lands, remove the shim", "…, the shim can go".
  const isImperative =
    /^(?:remove|drop|delete|add|update|switch|migrate|replace|enable|bump|upgrade|revert|move|use|write|wire|rename|clean|port|document|re)$/.test(
      main.terms[0]!,
    );
  return isImperative || main.terms.some((term) => MODALS.test(term) && term !== "will");
}

/** "… before #12", "before we can start, …". */
function precedes(main: Side, event: Side): boolean {
  const obliges = main.terms.some((term) => OBLIGATIONS.has(term));
  const acts = main.terms.some((term) => STARTS.has(term) || (COMPLETIONS.has(term) && term !== "in"));
  const eventStarts = event.terms.some((term) => STARTS.has(term) || COMPLETIONS.has(term));
  if (main.bare && main.ids.length > 0) return event.bare;
  if (main.ids.length + main.planIds.length > 0 && !main.self) {
    const needs =
      main.terms.some((term) => /^(?:needs?|needed|requires?|required)$/.test(term)) &&
      !main.terms.some((term) => /^(?:read|see|check|look)$/.test(term));
    const isDue = needs || (acts && (obliges || STARTS.has(main.terms[0]!) || main.terms[0] === "please"));
    return isDue && (event.bare || (eventStarts && (event.ids.length > 0 || isAboutTask(event))));
  }
  if (event.ids.length === 0) return false;
  if (event.terms.includes("can") && eventStarts) return obliges || acts;
  return (
    (event.bare || eventStarts) &&
    isAboutTask(main) &&
    (obliges || STARTS.has(main.terms[0] ?? "")) &&
    (acts || main.terms.some((term) => /^(?:needed|required|this)$/.test(term)))
  );
}

/** Whether the clause's subject is this task, those who work on it, or left out. */
function isAboutTask({ terms, self }: Side): boolean {
  const [first = "", second = ""] = terms[0] === "the" ? terms.slice(1) : terms;
  if (first === "this") return self;
  if (/^(?:we|i|it|we'll|i'll|let's|best|better|ready|keep|keeping|leave|leaving|put|putting)$/.test(first))
    return true;
  if (terms[0] === "the") return WORK_NOUNS.has(first) && second !== "of";
  return [AUXILIARIES, NEGATIONS, STARTS, PAUSES, OBLIGATIONS, WORK_NOUNS].some((set) => set.has(first));
}

function sideOf(passage: Passage, from: number, to: number): Side {
  const { words, findings } = passage;
  const side: Side = { terms: [], ids: [], planIds: [], self: false, leads: false, bare: true, past: false };
  for (let at = from; at < to; at++) {
    const word = words[at]!;
    const { text } = word;
    if (word.kind === "reference" || word.planId) {
      side.leads ||= side.bare && !side.self;
      const run = word.planId ? null : readRun(passage, at, null, to);
      if (word.planId) side.planIds.push(word.planId);
      else if (!isRetracted(passage, run!.end)) side.ids.push(...run!.ids.filter((id) => id !== findings.self));
      side.self ||= run?.ids.includes(findings.self) ?? false;
      if (run) at = run.end - 1;
    } else if (word.close >= 0) {
      const isTitle = words[at - 1]?.kind === "reference" || words[at - 1]?.planId;
      if (isTitle || !(words[at + 1]!.kind === "reference" || words[at + 2]?.kind === "reference")) at = word.close;
    } else if (word.kind === "word") {
      const next = words[at + 1];
      const isSelf = text === "this" && (next?.kind !== "word" || at + 1 === to || standsAlone(next));
      side.self ||= isSelf;
      side.bare &&= isSelf || isLeadIn(word) || JOINERS.has(text) || PLAN_STAGES.has(text);
      side.past ||= isPast(side.terms, text, words[at - 1]?.kind === "reference" || textAt(words, at - 1) === ")");
      side.terms.push(text);
    }
  }
  side.bare &&= side.self || side.ids.length + side.planIds.length > 0;
  return side;
}

/** Whether "this" before the word is the task, as in "this can" and "this issue" but not "this crash". */
function standsAlone({ text }: Word): boolean {
  return (
    [ISSUE_NOUNS, WORK_NOUNS, AUXILIARIES, NEGATIONS, COMPLETIONS, STARTS, OBLIGATIONS, PAUSES, JOINERS].some((set) =>
      set.has(text),
    ) || text === "up"
  );
}

/** "#83 landed" and "this started", but not "is merged", "to be done" or a bare "parked". */
function isPast(earlier: string[], term: string, followsReference: boolean): boolean {
  if (/^(?:was|were|had|did|didn't|wasn't|weren't|got|began|broke|went|came|became|took|couldn't)$/.test(term))
    return true;
  if (!/[^e]ed$/.test(term) || earlier.some((word) => PRESENT.test(word) || MODALS.test(word))) return false;
  return (
    followsReference ||
    /^(?:this|it|we|i)$/.test(earlier.at(-1) ?? "") ||
    (earlier.length === 0 && /^(?:started|worked|fixed|landed)$/.test(term))
  );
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
    SENTENCE_ENDS.has(text) ||
    (DASHES.has(text) && after !== null) ||
    /^(?::|but|so|because|since|which|otherwise|see)$/.test(text)
  );
}

function clauseStart(words: Word[], end: number): number {
  let depth = 0;
  for (let at = end - 1; at >= 0; at--) {
    const { text } = words[at]!;
    if (text === ")") depth++;
    else if (text === "(" && depth > 0) depth--;
    else if (text === "(" || (depth === 0 && isBoundary(words, at))) return at + 1;
    if (at < end - LONGEST_SENTENCE) return at;
  }
  return 0;
}

function clauseEnd(words: Word[], from: number): number {
  const limit = Math.min(words.length, from + LONGEST_SENTENCE);
  for (let at = from; at < limit; at++) {
    if (words[at]!.close >= 0) at = words[at]!.close;
    else if (textAt(words, at) === ")" || isBoundary(words, at)) return at;
  }
  return limit;
}
