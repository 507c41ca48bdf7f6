// Records what a clause or an item of a section states: links for its references, and names for the rest.
import type { NamedLink } from "../graph/facts.ts";
import type { Subject } from "./findings.ts";
import { has } from "./languages/all.ts";
import { idsOf, isEmpty, type Objects } from "./objects.ts";
import { type Passage, sentenceAround, sentenceEnd, written } from "./passage.ts";
import { isLinkType, type Phrase } from "./phrases.ts";
import { idsBetween } from "./plan-id.ts";
import { isRetracted } from "./ruled-out.ts";
import { skipLeadIns } from "./run-start.ts";
import { dateAt, saysNone, valueStart } from "./value.ts";
import { AUXILIARIES, AWAITED, DASHES, FINITE_VERBS, HEDGES, MACHINERY, NEGATIONS, RANGE_WORDS } from "./vocabulary.ts";
import { textAt } from "./words.ts";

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

const LONGEST_ID_RANGE = 100;
const PLACEHOLDER =
  /^(?:tb[adc]|to ?do|to be (?:determined|decided|filled)|x+|n+|unknown|ready|can|list|describe|link|add any|any|what|e\.g\.|issue numbers?|false|closes|fixes|resolves)\b|^[[<{(]|#(?:[a-z_?<[{(.…]|0+\b|\s*$)|\?$/i;
/** Words that name nothing: "Blocked: yes", "on hold for now", "until that lands". */
const UNNAMED =
  /^(?:yes|true|(?:for )?now|again|then|(?:that|it|this|those|these|they|them|both)(?: \w+){0,3})$|^[)\],]/i;
const SETTLED =
  /[✅✔✓☑]|\balready\b|[-—–(:,] ?(?:now )?(?:resolved|done|received|granted|approved|obtained|cleared|lifted)\b/iu;
const TRACKER = /\/(?:issues?|browse|merge_requests|pulls?|tickets?|bugs?|show_bug)\b/;

/** Says whether it gave this issue a link. */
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
  const plain = isDirect && phrase.use !== "state" ? objects.runs[0]!.ids : [];
  const related = findings.relate(subject, topic, plain);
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

function recordNames(passage: Passage, statement: Statement, objects: Objects, type: NamedLink["type"]): void {
  const { words, findings, line } = passage;
  const { phrase, certainty, start } = statement;
  if (certainty === "unlikely" || line.checked === true) return;
  const quoted = start === 0 && statement.from === 0 ? line.text : sentenceAround(passage, start);
  const mayBind =
    type === "blockedBy" &&
    (passage.part !== "comment" || phrase.holds === "plainly") &&
    !SETTLED.test(quoted.slice(0, 400));
  const name = (kind: "id" | "title", text: string, binding: boolean): void =>
    findings.name({ type, name: { kind, text }, line: quoted, binding: binding && mayBind });

  for (const at of objects.planIds) {
    const { text, firm } = words[at]!.planId!;
    if (isRetracted(passage, at + 1)) continue;
    const last = RANGE_WORDS.has(textAt(words, at + 1)) ? words[skipLeadIns(words, at + 2)]?.planId : null;
    const range = last ? idsBetween(text, last.text, LONGEST_ID_RANGE) : [text];
    for (const id of range ?? [text]) name("id", id, firm || (phrase.holds === "plainly" && certainty === "sure"));
    if (!range) name("title", `${text} to ${last!.text}`, firm);
  }
  for (const run of objects.runs) {
    for (const at of run.foreign) {
      const text = written(passage, at, at + 1);
      const address = line.spans.find((span) => span.start === words[at]!.start)?.href || text;
      // Bots send links through this host so that GitHub takes them for no reference.
      if (address.includes("//redirect.github.com/")) continue;
      const isTask = /^#\d/.test(text) ? !(phrase.weak && phrase.use === "verb") : TRACKER.test(address);
      if (!/^#0+$/.test(text)) name(text.startsWith("#") ? "id" : "title", text, isTask || phrase.holds !== undefined);
    }
  }
  if (isEmpty(objects))
    recordWords(passage, { ...statement, to: Math.min(statement.to, objects.stop ?? Infinity) }, mayBind, name, quoted);
  else if (phrase.holds && phrase.takes !== "clause") {
    for (const { from, to } of objects.entries) {
      const isAdded =
        from > objects.next &&
        /^(?:and|&|\+|plus)$/.test(textAt(words, from - 1)) &&
        from <= objects.runs.at(-1)?.next! + 2;
      if (isAdded || isAwaited(passage, from, to)) name("title", written(passage, from, to), true);
    }
  }
}

/** A statement with no reference and no id. */
function recordWords(
  passage: Passage,
  statement: Statement,
  mayBind: boolean,
  name: (kind: "title", text: string, binding: boolean) => void,
  quoted: string,
): void {
  const { words, findings } = passage;
  const { phrase, certainty, isValue } = statement;
  let [from, to] = [valueStart(words, statement.from), statement.to];
  while (
    to > from &&
    (/^(?:[.!,;:(—-]|and|but|this)$/.test(textAt(words, to - 1)) ||
      (AUXILIARIES.has(textAt(words, to - 1)) && to < words.length))
  )
    to--;
  if (saysNone(words, statement.from)) return;
  const text = written(passage, from, to);

  if (from >= to || UNNAMED.test(text)) {
    const isBare = phrase.use === "state" || phrase.language !== undefined || from < to;
    const isStatus = words
      .slice(Math.max(0, statement.start - 2), statement.start)
      .some((word) => word.text === "status");
    if (mayBind && certainty === "sure" && isBare && (phrase.holds === "plainly" || (phrase.holds && isStatus))) {
      findings.name({ type: "blockedBy", name: null, line: quoted, binding: true });
    }
    return;
  }
  const { date } = dateAt(passage, from);
  if (phrase.dates && typeof date === "number") {
    if (certainty === "sure") findings.reading.deferredUntil = Math.max(findings.reading.deferredUntil ?? date, date);
    return;
  }
  const opener = textAt(words, from - 1);
  const isPlaceholder =
    PLACEHOLDER.test(text) ||
    /[<{]$/.test(passage.line.text.slice(0, words[from]!.start).slice(-1)) ||
    (opener === "[" && from > statement.from) ||
    textAt(words, statement.to) === "?";
  if (isPlaceholder || !(phrase.dates ? /[\p{L}\p{N}]/u : /\p{L}/u).test(text)) return;
  if (NEGATIONS.has(textAt(words, from)) || HEDGES.has(textAt(words, from)) || isRetracted(passage, from)) return;
  // "Needs a test" names no issue, but `Needs "Add a test"` may.
  if (phrase.weak && !isValue && opener !== '"' && !words[from]!.capital) return;

  const binding = binds(passage, statement, from, to);
  const quotations = quotationsIn(passage, statement.from, to);
  const remark = words
    .slice(from, to)
    .findIndex((word, at) => at > 0 && word.after && (word.text === "(" || DASHES.has(word.text)));
  if (quotations.length > 0) for (const quotation of quotations) name("title", quotation, binding);
  else if (remark < 0) name("title", text.replace(/\)$/, opener === "(" || !text.includes("(") ? "" : ")"), binding);
  else {
    name("title", written(passage, from, from + remark), binding);
    name("title", text, false);
  }
}

/** The titles of a list of quotations: `"Add the table" and "Add the endpoint"`. */
function quotationsIn(passage: Passage, from: number, to: number): string[] {
  const { words } = passage;
  const titles: string[] = [];
  for (let at = from; at < Math.min(to, sentenceEnd(words, from) + 1); at++) {
    const word = words[at]!;
    if (word.close >= 0 && /^["']$/.test(word.text)) {
      titles.push(written(passage, at + 1, word.close));
      at = word.close;
    } else if (word.kind !== "mark" && word.text !== "and" && skipLeadIns(words, at) === at) break;
  }
  return titles;
}

/** Whether the words say that this task waits, so that it does even if no issue has them as its title. */
function binds(passage: Passage, { phrase, certainty, isValue }: Statement, from: number, to: number): boolean {
  const { words, line, part } = passage;
  if (!phrase.holds) return false;
  const cause = words.slice(from, Math.min(to, from + 12));
  if (isValue && certainty === "sure" && part !== "title") return true;
  // "Waiting for the lock takes a minute" is no statement, and "Waiting for server..." is a program's message.
  const clause = cause.slice(
    0,
    cause.findIndex(({ text }) => /^(?:[,(—-]|which|that|who|because|since|so|as|until|before)$/.test(text)) >>> 0,
  );
  const hasVerb =
    phrase.takes !== "clause" &&
    clause.some(({ text }) => FINITE_VERBS.has(text) || /^(?:takes|causes|makes|fails|hangs|times|when)$/.test(text));
  if (phrase.holds === "loosely" && (hasVerb || cause.some(({ text }) => text === ".."))) return false;
  if (isAwaited(passage, from, to)) return true;
  if (certainty !== "sure" || cause.some(({ text }) => MACHINERY.has(text))) return false;
  return phrase.holds === "plainly" || (line.depth === 0 && line.heading === 0 && !phrase.language && part !== "title");
}

function isAwaited(passage: Passage, from: number, to: number): boolean {
  const end = Math.min(to, from + 12);
  return (
    passage.words.slice(from, end).some(({ text }) => AWAITED.has(text)) || has(written(passage, from, end), "awaited")
  );
}
