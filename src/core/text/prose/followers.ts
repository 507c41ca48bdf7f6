// Phrases that come after what they are about: "#12 must land first", and the verbs of Japanese and Korean.
import type { LinkType } from "../../settings/settings.ts";
import type { Clause } from "./clause.ts";
import { has } from "../languages/all.ts";
import { clauseStart } from "../languages/approach.ts";
import { isEmpty, readObjects } from "./objects.ts";
import { sentenceEnd, sentenceStart, written } from "../words/passage.ts";
import { isRetracted } from "./ruled-out.ts";
import { leadsLine, type Scan, type Statement } from "./scan.ts";
import { record } from "./names.ts";
import { textAt, type Word } from "../words/word.ts";

/** How many words a bracket before the phrase, or an addition after it, may have. */
const LONGEST_ASIDE = 12;

export function readFollower(scan: Scan, clause: Clause, type: LinkType): void {
  const { passage, subjects, outcome } = scan;
  const { words, findings } = passage;
  const { phrase, approach, start, end, stance } = clause;
  const adjacent = subjects.adjacent(approach);
  const run = adjacent ?? (phrase.language ? null : subjects.antecedent(approach.head));
  if (stance !== "stated" && leadsLine(scan, adjacent)) outcome.leadIsSubject = true;
  if (stance !== "stated" || scan.none === type) return;
  // "Whichever of this and #12 lands first wins" leaves the order open.
  const opening = words.slice(sentenceStart(words, start), start);
  if (opening.some(({ text }) => /^(?:whichever|whoever|whatever|whether|if|unless)$/.test(text))) return;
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
  const objects = readObjects(passage, {
    phrase,
    from: end,
    direct: { ...run, end, next: end },
    wary: true,
    to: phrase.language ? end : end + LONGEST_ASIDE,
  });
  const statement: Statement = {
    phrase,
    subject,
    certainty: "unlikely",
    start,
    from: end,
    to: end,
    isDirect: adjacent !== null,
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
  if (textAt(words, from - 1) === ")") {
    const near = Math.max(0, from - LONGEST_ASIDE);
    const opening = words.slice(near, from).findIndex(({ close }) => close === from - 1);
    from = clauseStart(words, near + Math.max(0, opening));
  }
  const isAfter = textAt(words, end) === ":" || textAt(words, end) === "(";
  const objects = readObjects(passage, {
    phrase,
    from: isAfter ? end : from,
    direct: null,
    wary: true,
    to: isAfter ? end + LONGEST_ASIDE : start,
  });
  const certainty = scan.isPart ? "unlikely" : "likely";
  if (isEmpty(objects) && !phrase.holds) return;
  const subject = subjects.line;
  record(passage, { phrase, subject, certainty, start, from, to: start, isDirect: false, isValue: false }, objects);
  outcome.answered ||= !isEmpty(objects);
}
