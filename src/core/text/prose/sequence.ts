// Order in prose: "do this once #12 lands", "before we can merge #12, …". Each joins an earlier event to a later one.
import type { Subject } from "./findings.ts";
import { LONGEST_SENTENCE, type Passage, sentenceAround, sentenceEnd, sentenceStart } from "../words/passage.ts";
import { phraseNamed } from "../words/phrases.ts";
import { isLeadIn } from "../words/run-start.ts";
import type { Scan } from "./scan.ts";
import { antecedentOf, clauseEnd, clauseStart, isAboutTask, type Side, sideOf } from "./sides.ts";
import {
  COMPLETIONS,
  FINITE_VERBS,
  HEDGES,
  MODALS,
  NEGATIONS,
  NOTICES,
  OBLIGATIONS,
  PAUSES,
  PRESENT,
  SENTENCE_ENDS,
  SIDE_ISSUES,
  STARTS,
  WORK_NOUNS,
} from "../words/vocabulary.ts";
import { textAt, type Word } from "../words/word.ts";

type Conjunction = "after" | "once" | "until" | "before" | "so" | "without";

/** By its main word. `before` and `after` are the other words of one such as "as soon as". */
const CONJUNCTIONS = new Map<string, { is: Conjunction; before?: string; after?: string }>([
  ["after", { is: "after" }],
  ["once", { is: "once" }],
  ["when", { is: "once" }],
  ["assuming", { is: "once" }],
  ["soon", { is: "once", before: "as", after: "as" }],
  ["until", { is: "until" }],
  ["till", { is: "until" }],
  ["before", { is: "before" }],
  ["prior", { is: "before", after: "to" }],
  ["ahead", { is: "before", after: "of" }],
  ["order", { is: "before", before: "in", after: "to" }],
  ["so", { is: "so" }],
  ["without", { is: "without" }],
]);

/** Within this many lines of its start, a body still says what its task is. Later on, "once #12 lands, we can…" is an outlook. */
export const OPENING_LINES = 2;

/** "Leave this until…", but not "leave this open until…". */
const PUTS_OFF =
  /^(?:please |let's |best to |we (?:can|should) |i'll )?(?:leave|save|skip|shelve|ignore) (?:this|it)(?: one| issue| task| pr)?(?: alone| aside)?$/;

interface Sequence {
  conjunction: Conjunction;
  /** The conjunction's index, and that of its sentence's first clause. */
  at: number;
  start: number;
  /** Where the clause that the conjunction opens ends. */
  end: number;
  /** The clause that the conjunction opens, and the other. */
  event: Side;
  main: Side;
  isNegated: boolean;
}

/** Records the links that a line states as an order of events. */
export function readSequences({ passage, subjects, outcome, isPart }: Scan): void {
  const { words, line, phrases } = passage;
  if (!line.text.endsWith(":") && !words.some((word) => word.kind === "reference" || word.planId)) return;
  let previous: Sequence | null = null;
  for (let at = 0; at < words.length; at++) {
    const word = words[at]!;
    if (word.close >= 0 && /^["']$/.test(word.text)) at = word.close;
    const sequence = sequenceAt(passage, at);
    if (!sequence) continue;
    // "Do this after #1 and before #2".
    const goesOn =
      sequence.event.bare && /^(?:,|and)$/.test(textAt(words, at - 1)) && /^(?:before|after)$/.test(word.text);
    if (previous && goesOn && at === previous.end + 1)
      Object.assign(sequence, { main: previous.main, isNegated: previous.isNegated });
    else if (!statesOrder(passage, sequence)) continue;
    previous = sequence;
    recordOrder(passage, sequence, subjects.line, !isPart);
    const { main, event, start } = sequence;
    outcome.leadIsSubject ||= main.leads && start <= 1 && start < at && event.ids.length > 0 && !event.self;
    const [earlier, later] = inOrder(sequence);
    if (earlier.points && (later.self || (later.ids.length === 0 && isAboutTask(later))))
      outcome.introduces ??= { phrase: phraseNamed(phrases, "dependencies"), subject: subjects.line, isPart };
  }
}

function inOrder({ conjunction, main, event, isNegated }: Sequence): [earlier: Side, later: Side] {
  return conjunction === "so" || (conjunction === "before" && !isNegated) ? [main, event] : [event, main];
}

function sequenceAt(passage: Passage, index: number): Sequence | null {
  const { words, part } = passage;
  const entry = CONJUNCTIONS.get(textAt(words, index));
  if (!entry || words[index]!.after === "hyphen" || words[index + 1]?.after === "hyphen") return null;
  if (entry.before && textAt(words, index - 1) !== entry.before) return null;
  if (entry.after && textAt(words, index + 1) !== entry.after) return null;
  const at = entry.before ? index - 1 : index;
  // "Before or after #12", "as before #12".
  if (/^(?:or|like|as|than|even)$/.test(textAt(words, at - 1)) || textAt(words, index + 1) === "or") return null;
  const from = entry.after || textAt(words, index + 1) === (entry.is === "so" ? "that" : ":") ? index + 2 : index + 1;
  let start = clauseStart(words, entry.is === "so" && textAt(words, at - 1) === "," ? at - 1 : at);
  // In "This follows #12 and cannot start until…", the second verb has the first one's subject.
  if (textAt(words, start) === "this") {
    const joinsCan = (step: number): boolean => /^can(?:not|'t)?$/.test(textAt(words, start + step + 1));
    start += 1 + words.slice(start, at).findLastIndex(({ text }, step) => text === "and" && joinsCan(step));
  }
  if ((part === "comment" && start > 0) || textAt(words, sentenceEnd(words, at)) === "?") return null;

  const isFronted = words.slice(start, at).every(({ text }) => /^(?:and|only|then|right|note|not)$/.test(text));
  const [eventEnd, mainStart, mainEnd] = isFronted ? frontedBounds(words, from) : [clauseEnd(words, from), start, at];
  const sentence = words.slice(Math.max(0, start - 3), Math.max(eventEnd, mainEnd));
  // "Follow-up for after #12 lands" is no side issue but the task itself.
  const opening = words.slice(start, at).map(({ text }) => text);
  const isFollowUp =
    !passage.pullRequest &&
    passage.ordinal + start === 0 &&
    /\bfollow ?up\b/.test(opening.join(" ")) &&
    !opening.some((text) => FINITE_VERBS.has(text) || MODALS.has(text));
  const isPurpose =
    isFollowUp ||
    ((opening.at(-1) === "for" || opening.join() === "todo") &&
      !STARTS.has(opening[0]!) &&
      passage.ordinal <= OPENING_LINES);
  if (!isPurpose && sentence.some(({ text }) => SIDE_ISSUES.has(text))) return null;

  const event = sideOf(passage, from, eventEnd);
  const main = sideOf(passage, isPurpose ? at : mainStart, mainEnd);
  if (event.past || main.past || main.terms.some((term) => HEDGES.has(term) && term !== "possible")) return null;
  const isNegated = main.terms.some((term) => NEGATIONS.has(term)) || (isFronted && textAt(words, at - 1) === "not");
  if (event.ids.length === 0 && event.terms.length <= 4 && completes(event) && entry.is === "until")
    event.ids = antecedentOf(passage, from);
  // "Without breaking #12" names nothing that is needed.
  if (entry.is === "without" && textAt(words, from).endsWith("ing") && !isLeadIn(words[from])) return null;
  return { conjunction: entry.is, at, start, end: eventEnd, event, main, isNegated };
}

/** Where the first clause of "Once #12 lands, we can…" ends, and where the second starts and ends. The comma may be missing. */
function frontedBounds(words: Word[], from: number): [number, number, number] {
  const end = clauseEnd(words, from);
  for (let at = from + 1; at < end; at++) {
    const text = textAt(words, at);
    const isSubject =
      /^(?:we|i|we'll|i'll|let's)$/.test(text) || (text === "this" && COMPLETIONS.has(textAt(words, at - 1)));
    if (isSubject) return [at, at, end];
  }
  const goesOn = textAt(words, end) === "," && !CONJUNCTIONS.has(textAt(words, end + 1));
  return goesOn ? [end, end + 1, clauseEnd(words, end + 1)] : [end, end, end];
}

function statesOrder(passage: Passage, sequence: Sequence): boolean {
  const { conjunction, main, event, isNegated } = sequence;
  if (conjunction === "without") return isUnable(main) && event.terms.length <= 5 && waitsUntil(main, true);
  if (conjunction === "until" || (conjunction === "before" && isNegated))
    return waitsUntil(main, isNegated) || (completes(event) && isStuck(passage, main));
  if (isNegated) return false;
  if (main.terms.length + main.ids.length + main.planIds.length === 0) return standsAlone(passage, sequence);
  if (conjunction === "so")
    return event.terms.includes("can") && event.ids.length > 0 && main.ids.length === 0 && precedes(main, event);
  if (conjunction === "before") return precedes(main, event);
  return (main.planIds.length === 0 || main.self) && follows(passage, sequence);
}

function recordOrder(passage: Passage, sequence: Sequence, lineSubject: Subject, bindsNames: boolean): void {
  const { words, findings, line, part } = passage;
  const { at, start } = sequence;
  // In "#45 (do it after #30)", the bracket speaks of #45.
  const mark = textAt(words, start - 1);
  const owner =
    mark !== "," && !SENTENCE_ENDS.has(mark) && words[start - 1]?.kind === "mark" ? words[start - 2] : undefined;
  const subject = owner?.kind === "reference" ? [owner.text] : lineSubject;
  const [earlier, later] = inOrder(sequence);
  const namesOthers = (side: Side): boolean => !side.self && side.ids.length + side.planIds.length > 0;

  const type = namesOthers(earlier) ? "blockedBy" : "blocks";
  const [actor, others] = type === "blockedBy" ? [later, earlier] : [earlier, later];
  if (!namesOthers(others) || (namesOthers(actor) && actor.ids.length === 0)) return;
  const who = actor.self ? null : actor.ids.length > 0 ? actor.ids : subject;
  findings.relate(who, type, others.ids, "inferred");
  for (const { text, firm } of findings.isOwn(who) && bindsNames ? others.planIds : []) {
    const binding = firm && type === "blockedBy" && line.checked !== true && part !== "comment";
    findings.name({ type, name: { kind: "id", text }, line: sentenceAround(passage, at), binding });
  }
}

/** "Cannot start until…", "parked until…", but neither "use a stub until…" nor "no need to wait until…". */
function waitsUntil(main: Side, isNegated: boolean): boolean {
  const { terms } = main;
  if (terms.length === 0) return isNegated;
  if (PUTS_OFF.test(terms.join(" "))) return true;
  if (!isAboutTask(main) && !main.leads) return false;
  if (terms.some((term) => PAUSES.has(term))) return !isNegated;
  return (
    isNegated &&
    terms.some((term) => STARTS.has(term)) &&
    !terms.some((term) => OBLIGATIONS.has(term) && term !== "must" && term !== "should")
  );
}

function isUnable({ terms }: Side): boolean {
  return /\b(?:can't|cant|cannot|won't|don't|shouldn't|unable|(?:can|will|do|should|must) not|(?:not|isn't) (?:be )?(?:possible|able|feasible|doable))\b/.test(
    terms.join(" "),
  );
}

/** Whether the clause says that something cannot be done: "can't be tested", and a pull request's "CI will fail". */
function isStuck({ pullRequest }: Passage, main: Side): boolean {
  if (main.terms.some((term) => PAUSES.has(term) || /^(?:need|have|close|closed)$/.test(term))) return false;
  if (pullRequest && main.terms.some((term) => /^(?:fails?|failing|red|pass|compile)$/.test(term))) return true;
  const isUndone = main.terms.at(-2) === "be" && STARTS.has(main.terms.at(-1)!);
  return isUnable(main) && (isAboutTask(main) || isUndone);
}

function completes({ terms }: Side): boolean {
  return terms.some((term, index) => COMPLETIONS.has(term) && (term !== "in" || PRESENT.has(terms[index - 1] ?? "")));
}

/** With no main clause: "(after #12 lands)", "Order: after #12", and "After #12" as a line. */
function standsAlone({ words, line, part }: Passage, { conjunction, event, at, end }: Sequence): boolean {
  if (conjunction === "so" || event.self) return false;
  if (conjunction !== "before" && completes(event)) return event.terms.slice(-2).some((term) => COMPLETIONS.has(term));
  if (conjunction === "once" || !event.bare || line.heading > 0 || line.text.endsWith(":")) return false;
  // A title's tag, and the note on an entry for another issue: "- #3 screen (after #2)".
  if (part === "title") return conjunction === "after" && at === 1 && words[0]!.close > 0;
  if (conjunction === "after" && textAt(words, at - 1) === "(" && line.opens === "item")
    return words.slice(0, Math.min(at, LONGEST_SENTENCE)).some(({ kind }) => kind === "reference");
  const start = sentenceStart(words, at);
  if (textAt(words, start + 1) === ":" && start < at)
    return (
      /^(?:order|ordering|sequence|sequencing|timing|when|schedule)$/.test(textAt(words, start)) ||
      (conjunction === "after" && NOTICES.has(textAt(words, start)))
    );
  return conjunction === "after" && at === 0 && (end >= words.length - 1 || textAt(words, end + 1) === "before");
}

/** "… after #12", "once #12 lands, …". */
function follows(passage: Passage, { conjunction, main, event }: Sequence): boolean {
  const { line, ordinal, pullRequest, part, isDigression } = passage;
  // In "can be merged once #12 is", the verb is left out.
  const isCompleted = completes(event) || (event.leads && /^(?:is|are|has|does)$/.test(event.terms.join(" ")));
  if (!isCompleted && conjunction !== "after") return false;
  // A task that is to be closed along with another does not wait for it.
  if (main.terms.some((term) => /^closed?$/.test(term))) return false;
  const starts =
    main.terms.some((term) => STARTS.has(term) || PAUSES.has(term)) ||
    /\b(?:get to|look at|look into|return to|back to|take) (?:this|it)\b/.test(main.terms.join(" "));
  const isModal = main.terms.some((term) => MODALS.has(term));
  if (main.ids.length > 0 && !main.self) {
    const mayStart = isModal || main.terms.some((term) => /^(?:unblocked|comes|goes)$/.test(term));
    return main.bare ? event.bare : starts && mayStart && (main.leads || event.self);
  }
  if (starts && isAboutTask(main)) return isCompleted || event.bare || (isModal && event.terms.length <= 4);
  if (isCompleted && /\bonly (?:makes sense|relevant|useful|worth)\b/.test(main.terms.join(" "))) return true;
  // Any other sentence is about the task itself only at the start of an issue: "Once #12 lands, remove the shim".
  if (!isCompleted || pullRequest || isDigression || part === "comment" || line.depth > 1 || ordinal > OPENING_LINES)
    return false;
  return main.terms.some((term) => MODALS.has(term) && term !== "will") || isImperative(main.terms);
}

/** A clause with neither a subject nor a finite verb. */
function isImperative(terms: string[]): boolean {
  const [first = ""] = terms.filter((term) => !/^(?:just|then|simply)$/.test(term));
  const isSubject = /^(?:the|an?|it|this|that|there|we|i|you|they|all|every|my|our)$|[^s]s$|ing$|ed$|ly$/.test(first);
  return (
    !isSubject &&
    (terms.length > 1 || WORK_NOUNS.has(first) || /^(?:remove|delete|drop|update|rename|use)$/.test(first)) &&
    !terms.some((term) => FINITE_VERBS.has(term) || /^(?:are|fails|breaks|crashes|happens)$/.test(term))
  );
}

/** "… before #12", "before we can start, …". */
function precedes(main: Side, event: Side): boolean {
  const has = (pattern: RegExp): boolean => main.terms.some((term) => pattern.test(term));
  const obliges = main.terms.some((term) => OBLIGATIONS.has(term));
  const fixes = /^(?:fix|resolve|close)$/.test(main.terms[0] ?? "");
  const commands =
    fixes || STARTS.has(main.terms[0] ?? "") || /^(?:please|make|ensure|let's)$/.test(main.terms[0] ?? "");
  const acts = fixes || main.terms.some((term) => STARTS.has(term)) || completes(main);
  const eventStarts =
    event.terms.some((term) => STARTS.has(term)) || completes(event) || event.terms.join(" ").startsWith("we can ");
  if (main.bare && main.ids.length > 0) return event.bare;
  if (main.points || (main.ids.length + main.planIds.length > 0 && !main.self)) {
    const needs = has(/^(?:needs?|needed|requires?|required)$/) && !has(/^(?:read|see|check|look)$/);
    // In "#12 has errors that must be fixed before merge", it is #12 that will be merged.
    const isDue = (needs || (acts && (obliges || commands))) && !(has(/^(?:that|which)$/) && main.leads && !event.self);
    return (
      isDue && (event.bare || (eventStarts && (event.ids.length > 0 || event.terms[0] === "you" || isAboutTask(event))))
    );
  }
  if (eventStarts && event.terms.includes("can")) return obliges || acts;
  if (!isAboutTask(main) || !(obliges || commands)) return false;
  return eventStarts || (event.bare && (acts || has(/^(?:needed|required|this)$/)));
}
