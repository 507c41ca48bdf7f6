// Blockers that a statement gives without a reference: a plan's id, a title, or words that say what the task waits for.
import type { NamedLink } from "../../graph/facts.ts";
import { has } from "../languages/all.ts";
import { idsOf, isEmpty, type Objects } from "./objects.ts";
import { type Passage, sentenceAround, written } from "../words/passage.ts";
import { idsBetween } from "../words/plan-id.ts";
import { isRetracted } from "./ruled-out.ts";
import { skipLeadIns } from "../words/run-start.ts";
import type { Statement } from "./scan.ts";
import { dateAt, saysNone, valueStart } from "./value.ts";
import {
  AUXILIARIES,
  AWAITED,
  DASHES,
  FINITE_VERBS,
  HEDGES,
  MACHINERY,
  NEGATIONS,
  RANGE_WORDS,
} from "../words/vocabulary.ts";
import { textAt } from "../words/word.ts";
import { isLinkType } from "../words/phrases.ts";

type Name = (name: NamedLink["name"], binding: boolean) => void;

const LONGEST_ID_RANGE = 100;
/** How many words of a cause are looked at. */
const LONGEST_CAUSE = 12;

/** What a template leaves, and what refers to words elsewhere: "TBD", "#XXX", "these", "until that lands". */
const PLACEHOLDER =
  /^(?:tb[adc]|to ?do|to be (?:determined|decided|filled)|x+|n+|unknown|list|describe|link|add any|any|what|e\.g\.|issue numbers?|false|closes|fixes|resolves|then|that|it|this|those|these|they|them|both|your?|the (?:following|above|below))\b(?!-)|^[[<{(]|#(?:[a-z_?<[{(.…]|0+\b|\s*$)|\?$/i;
const NO_BLOCKER =
  /\b(?:none|nothing|n\/a|immediately|independent(?:ly)?|stand-?alone|unblocked)\b|\b(?:no|any|zero) (?:\w+ ){0,2}(?:block|depend|prereq|issues|tasks|impediments)|^(?:ready|can|all (?:clear|resolved|done))\b/i;
/** After a word for a state, these add nothing: "Blocked: yes", "on hold for now". */
const NO_CAUSE = /^(?:yes|true|(?:for )?now|again|for the (?:moment|time being)|at the moment)$|^[)\],]/i;
const BEFORE_STARTING = /\bbefore (?:\w+ ){0,3}(?:start|begin|proceed)|\bfirst$/i;
const RESOLVED =
  /[✅✔✓☑]|\balready\b|[-—–(:,] ?(?:now |all )?(?:resolved|done|received|granted|approved|obtained|cleared|lifted|mitigated)\b|\(all complete/iu;
/** A dependency that is other work, though it has no number: "the billing epic", "Search must be merged first". */
const OTHER_WORK =
  /^(?!.*\b(?:from|in|of|by|exist\w*)\b).*\w (?<!(?:this|parent|an?|each|per|the|same|one|first|known) )(?:epic|issue|ticket|PR|pull request)(?: completion| first)?$|\b(?:(?:must|needs? to|has to|should) (?:be (?:merged|completed?|finished|done|implemented)|land) first|(?:epic|issue|ticket|PR|task)s? (?:must|needs? to|has to) be (?:merged|completed?|finished|done))\b|^(?:completion of )?all (?:the )?(?:previous|prior|preceding|earlier|other) (?:\w+ )?(?:tasks|issues|stories)\b|所有(?:前置|其他|前面的?)任务/i;
const TRACKER = /\/(?:issues?|browse|merge_requests|pulls?|tickets?|bugs?|show_bug)\b/;

function recordNames(passage: Passage, statement: Statement, objects: Objects, type: NamedLink["type"]): void {
  const { findings, line, part } = passage;
  const { phrase, certainty, start, from } = statement;
  if (certainty === "unlikely" || line.checked === true) return;
  const quoted = (start === from ? line.text : sentenceAround(passage, start)).slice(0, 1000);
  // In a comment, a reviewer's "Blocker: a typo" or "Waiting for CI" is only talk, and must not block the task.
  const isExplicit = part !== "comment" || (phrase.holds === "plainly" && phrase.use !== "noun");
  const mayBind = type === "blockedBy" && isExplicit && !RESOLVED.test(quoted);
  const name: Name = (named, binding) => {
    if (named || mayBind) findings.name({ type, name: named, line: quoted, binding: binding && mayBind });
  };

  if (isEmpty(objects)) return nameWords(passage, statement, objects, name);
  nameIds(passage, statement, objects, name);
  nameAddresses(passage, statement, objects, name);
  if (!phrase.holds || phrase.takes === "clause") return;
  // "Blocked by #1 and legal review". Other words beside a reference are most likely its title.
  for (const entry of objects.entries) {
    const isJoined = /^(?:and|&|\+|plus)$/.test(textAt(passage.words, entry.from - 1));
    const isAdded = isJoined && objects.runs.some(({ next }) => entry.from > next && entry.from <= next + 2);
    // In "an upstream bug, see #1", the reference is the bug.
    const isExplained = /^, (?:see|tracked|filed|reported|namely)$/i.test(written(passage, entry.to, entry.to + 2));
    if (!isExplained && (isAdded || isAwaited(passage, entry.from, entry.to)))
      name(title(written(passage, entry.from, entry.to)), true);
  }
}

function title(text: string): NamedLink["name"] {
  return { kind: "title", text };
}

function nameIds(passage: Passage, { phrase, certainty }: Statement, { planIds }: Objects, name: Name): void {
  const { words } = passage;
  // "Tasks 1-2 are independent" says so of them all.
  const retracted =
    planIds.length > 0 &&
    /^(?:is|are)$/.test(textAt(words, planIds.at(-1)! + 1)) &&
    isRetracted(passage, planIds.at(-1)! + 1);
  for (const at of retracted ? [] : planIds) {
    const { text, firm } = words[at]!.planId!;
    if (isRetracted(passage, at + 1)) continue;
    const last = RANGE_WORDS.has(textAt(words, at + 1)) ? words[skipLeadIns(words, at + 2)]?.planId : null;
    const range = last ? idsBetween(text, last.text, LONGEST_ID_RANGE) : [text];
    const binding = firm || (phrase.holds === "plainly" && certainty === "sure");
    for (const id of range ?? [text]) name({ kind: "id", text: id }, binding);
    if (!range) name(title(`${text} to ${last!.text}`), binding);
  }
}

/** Another tracker's ticket, `#12-B`, or a page. */
function nameAddresses(passage: Passage, { phrase }: Statement, { runs }: Objects, name: Name): void {
  for (const at of runs.flatMap((run) => run.foreign)) {
    const text = written(passage, at, at + 1);
    const address = passage.words[at]!.href ?? text;
    // Bots send links through this host so that GitHub takes them for no reference.
    if (address.includes("//redirect.github.com/") || /^#0+$/.test(text)) continue;
    const isTask = /^#\d/.test(text) ? !(phrase.weak && phrase.use === "verb") : TRACKER.test(address);
    name({ kind: text.startsWith("#") ? "id" : "title", text }, isTask || phrase.holds !== undefined);
  }
}

/** A statement with no reference and no id. */
function nameWords(passage: Passage, statement: Statement, objects: Objects, name: Name): void {
  const { words, findings } = passage;
  const { phrase, certainty, isValue } = statement;
  if (saysNone(words, statement.from)) return;
  const from = valueStart(words, statement.from);
  const to = wordsEnd(passage, from, statement.to, objects.stop);
  const text = written(passage, from, to);
  // In "blocked since we need #12", the next phrase gives the cause.
  if (from >= to || NO_CAUSE.test(text) || (phrase.use === "state" && (objects.stop ?? Infinity) <= from + 3)) {
    if (standsAlone(passage, statement)) name(null, true);
    return;
  }
  const date = phrase.dates && dateAt(passage, from);
  // Only a body can defer its task.
  if (typeof date === "number" && passage.part === "body") {
    if (certainty === "sure") findings.defer(date);
    return;
  }
  if (namesNothing(passage, statement, from, text)) return;
  // "Needs a test" names no issue, but `Needs "Add a test"` may.
  const isStep = (passage.line.depth > 0 && textAt(words, statement.start) === "wait") || /\busers?\b/i.test(text);
  const isPrecondition = certainty === "sure" && !isStep && BEFORE_STARTING.test(text) && isAwaited(passage, from, to);
  const mayBeTitle = textAt(words, from - 1) === '"' || words[from]!.capital;
  if (phrase.weak && !phrase.holds && !isPrecondition && !isValue && !mayBeTitle) return;

  const binding = isPrecondition || binds(passage, statement, from, to);
  const titles = titlesIn(passage, statement.from, to, objects);
  for (const each of titles) name(title(each), binding);
  if (titles.length > 0 && titles[0] !== text) name(title(text), false);
}

/** Where the words end, less their punctuation and the small words that lead to the next phrase. */
function wordsEnd({ words }: Passage, from: number, end: number, stop = Infinity): number {
  let to = Math.min(end, stop);
  const isSmall = (text: string): boolean => stop < end && (AUXILIARIES.has(text) || /^(?:and|but|this)$/.test(text));
  while (to > from && (/^[.!,;:(—-]$/.test(textAt(words, to - 1)) || isSmall(textAt(words, to - 1)))) to--;
  return to;
}

/** "On hold." and "Status: Waiting", but not the label "Blocked by". */
function standsAlone({ words }: Passage, { phrase, certainty, start }: Statement): boolean {
  if (certainty !== "sure" || !phrase.holds || !(phrase.use === "state" || (phrase.language && phrase.use === "verb")))
    return false;
  return phrase.holds === "plainly" || words.slice(Math.max(0, start - 2), start).some(({ text }) => text === "status");
}

function namesNothing(passage: Passage, { phrase, from: after, to }: Statement, from: number, text: string): boolean {
  const { words, line } = passage;
  const first = textAt(words, from);
  const isEnclosed =
    /[<{]/.test(line.text[words[from]!.start - 1] ?? "") || (textAt(words, from - 1) === "[" && from > after);
  if (isEnclosed || PLACEHOLDER.test(text) || NO_BLOCKER.test(text) || textAt(words, to) === "?") return true;
  // "No test account yet" is a blocker.
  if ((NEGATIONS.has(first) && first !== "no") || HEDGES.has(first) || isRetracted(passage, from)) return true;
  return !(phrase.dates ? /[\p{L}\p{N}]/u : /\p{L}/u).test(text);
}

/** The titles that the words may be: each quotation, each capitalised entry of a list, or all before a remark. */
function titlesIn(passage: Passage, after: number, to: number, { entries }: Objects): string[] {
  const { words } = passage;
  const quotations: string[] = [];
  for (let at = after; at < to; at++) {
    const word = words[at]!;
    if (word.close >= 0 && /^["']$/.test(word.text)) {
      quotations.push(written(passage, at + 1, word.close));
      at = word.close;
    } else if (word.kind !== "mark" && word.text !== "and" && skipLeadIns(words, at) === at) break;
  }
  if (quotations.length > 0) return quotations;

  const from = valueStart(words, after);
  const starts = entries.map((entry) => valueStart(words, entry.from));
  if (starts.length > 1 && textAt(words, entries[0]!.to) === "," && starts.every((at) => words[at]?.capital)) {
    return entries.map((entry, index) => written(passage, starts[index]!, Math.min(entry.to, to)));
  }
  let end = from + 1;
  while (end < to && !(words[end]!.after && (textAt(words, end) === "(" || DASHES.has(textAt(words, end))))) end++;
  return [written(passage, from, textAt(words, from - 1) === "(" && textAt(words, end - 1) === ")" ? end - 1 : end)];
}

/** Whether the words block the task even if no issue has them as its title. */
function binds(passage: Passage, { phrase, certainty, isValue, start }: Statement, from: number, to: number): boolean {
  const { words, line, part } = passage;
  if (!phrase.holds) return certainty === "sure" && part === "body" && OTHER_WORK.test(written(passage, from, to));
  // A title that opens with "Blocked by" or "Blocker:" describes a bug, as a rule.
  if (part === "title" && start === 0)
    return phrase.holds === "plainly" && phrase.use !== "noun" && isAwaited(passage, from, to);
  if (isValue && certainty === "sure" && !phrase.weak) return true;
  const cause = words.slice(from, Math.min(to, from + LONGEST_CAUSE)).map(({ text }) => text);
  // "Waiting for the lock takes a minute" is no statement, and "Waiting for server..." is a program's message.
  if (phrase.holds === "loosely" && ((phrase.takes !== "clause" && hasVerb(cause)) || cause.includes("..")))
    return false;
  if (isAwaited(passage, from, to)) return true;
  if (certainty !== "sure" || phrase.weak || cause.some((text) => MACHINERY.has(text))) return false;
  // "Blocked for guests" has no cause.
  if (phrase.use === "state" && /^(?:for|at|while|as)$/.test(cause[0]!)) return false;
  if (phrase.holds === "plainly") return true;
  const opening = words.slice(Math.max(0, start - 4), start).map(({ text }) => text);
  if (opening.includes("this") || opening.includes("status") || phrase.language) return !phrase.language;
  // Programs print "Waiting for a connection" and "Cannot proceed until the form is valid".
  const isMessage = textAt(words, from - 1) === "for" || textAt(words, start).startsWith("can");
  return !isMessage && line.depth === 0 && line.heading === 0 && part !== "title";
}

function hasVerb(cause: string[]): boolean {
  for (const text of cause) {
    if (/^(?:[,(—-]|which|that|who|because|since|so|as|until|before)$/.test(text)) break;
    if (FINITE_VERBS.has(text) || /^(?:are|takes|causes|makes|fails|hangs|times|when)$/.test(text)) return true;
  }
  return false;
}

function isAwaited(passage: Passage, from: number, to: number): boolean {
  const end = Math.min(to, from + LONGEST_CAUSE);
  const cause = passage.words.slice(from, end);
  // "The security policy" and "the release build" are a program's concern.
  if (MACHINERY.has(cause[0]?.text ?? "") && !AWAITED.has(cause[1]?.text ?? "")) return false;
  const isMeant = (text: string, at: number): boolean => AWAITED.has(text) && !MACHINERY.has(cause[at + 1]?.text ?? "");
  return cause.some(({ text }, at) => isMeant(text, at)) || has(written(passage, from, end), "awaited");
}

// Records what a clause or an item of a section states: links for its references, and names for the rest.

/** Returns whether the statement gave this issue a link. */
export function record(passage: Passage, statement: Statement, objects: Objects): boolean {
  const { findings } = passage;
  const { phrase, subject, isDirect } = statement;
  const { topic } = phrase;
  const ids = idsOf(objects);
  if (topic === "stackedOn") {
    if (findings.isOwn(subject)) findings.stackOn(ids);
    return false;
  }
  if (!isLinkType(topic)) return false;
  // "Blocked" and "Dependencies" also head lists that hold the task's own children.
  const isPlain = isDirect && phrase.use !== "state" && !(phrase.weak && statement.start === statement.from);
  const related = findings.relate(subject, topic, isPlain ? objects.runs[0]!.ids : []);
  const inferred = findings.relate(subject, topic, ids, "inferred");
  if (findings.isOwn(subject)) {
    if (objects.runs.some((run) => run.longRange)) {
      const line = sentenceAround(passage, statement.start);
      findings.name({ type: "blockedBy", name: { kind: "title", text: line }, line, binding: true });
    }
    if (topic === "blockedBy" || topic === "blocks") recordNames(passage, statement, objects, topic);
  }
  return related || inferred;
}
