// What a number means, from the words around it: a reference ("issue 77"), a plan's id ("Task 003") or neither ("step #2").
import type { Place } from "./reference.ts";
import {
  AUXILIARIES,
  CLAUSE_OPENERS,
  COMPLETIONS,
  DASHES,
  LEAD_INS,
  ISSUE_NOUNS,
  JOINERS,
  NUMBERED_ISSUES,
  NUMBERED_THINGS,
  PLAN_ITEMS,
  PLAN_STAGES,
  PREPOSITIONS,
  RANGE_WORDS,
  SENTENCE_ENDS,
  UNITS,
} from "./vocabulary.ts";
import { textAt, type Word } from "./word.ts";

const NUMBER = /^\d+(?:\.\d+)*[a-z]?$/;
const ISSUE_NUMBER = /^[1-9]\d{0,8}$/;
/** How far a title may run between a plan's id and its reference. */
const LONGEST_TITLE = 12;

/** What the numbers of a list are, going by its first. */
type Series = { kind: "reference"; repo: string } | { kind: "plan"; prefix: string; firm: boolean } | { kind: "other" };

export function readNumbers(words: Word[], text: string, place: Place): void {
  let series: Series | null = null;
  let last = -1;
  let hasPlanId = false;
  words.forEach((word, at) => {
    const listed = series !== null && continuesList(words, last, at);
    if (word.kind === "reference") {
      const isOther = word.form === "short" && (numbersThing(words, at) || (listed && series!.kind === "other"));
      series = isOther ? { kind: "other" } : { kind: "reference", repo: word.text.slice(0, word.text.indexOf("#")) };
      if (isOther) Object.assign(word, { kind: "word", text: "#", form: null });
    } else if (word.planId) {
      word.planId.firm &&= !describesNext(words, at);
      series = { kind: "plan", prefix: word.planId.text.replace(/[\d.]+[a-z]?$/i, ""), firm: word.planId.firm };
    } else if (word.kind === "word" && NUMBER.test(word.text) && !isMeasure(words, at, text)) {
      const next = seriesOf(words, at, place) ?? (listed && endsEntry(words, at, series!) ? series : padded(words, at));
      if (!next || !number(word, next)) return;
      series = next;
    } else {
      // A title in brackets does not end a list.
      if (at === last + 1 && word.text === "(" && word.close >= 0 && !/\d/.test(words[at + 1]!.text)) last = word.close;
      return;
    }
    hasPlanId ||= word.planId !== null;
    last = Math.max(last, at);
  });
  if (hasPlanId) words.forEach((word, at) => (word.planId &&= decorates(words, at) ? null : word.planId));
}

function number(word: Word, series: Series): boolean {
  if (series.kind === "plan") word.planId = { text: series.prefix + word.text, firm: series.firm };
  else if (series.kind === "other" || !ISSUE_NUMBER.test(word.text)) return false;
  else Object.assign(word, { kind: "reference", text: `${series.repo}#${word.text}`, form: "bare" });
  return true;
}

/** The series that the noun before a number starts. */
function seriesOf(words: Word[], at: number, place: Place): Series | null {
  const nounAt = /^(?:no|nr|number)$/.test(textAt(words, at - 1)) ? at - 2 : at - 1;
  const [noun, before] = [textAt(words, nounAt), textAt(words, nounAt - 1)];
  if (/^(?:this|that|each|per|an?)$/.test(before)) return null;
  const isIssue = NUMBERED_ISSUES.has(noun) || (before === "pull" && noun.startsWith("request"));
  if (isIssue && ISSUE_NUMBER.test(words[at]!.text)) return { kind: "reference", repo: place.repo };
  if (!isIssue && !PLAN_ITEMS.has(noun) && !PLAN_STAGES.has(noun)) return null;
  const singular = noun.replace(/ies$/, "y").replace(/s$/, "");
  return { kind: "plan", prefix: `${singular[0]!.toUpperCase()}${singular.slice(1)} `, firm: !PLAN_STAGES.has(noun) };
}

/** A plan's numbers are padded, and may stand alone: "depends on 001", "Security audit (008)". */
function padded(words: Word[], at: number): Series | null {
  const before = words[at - 1];
  const isAlone = !before || /^(?:[:([]|on|by|after|requires|needs)$/.test(before.text);
  return isAlone && /^0(?!00)\d\d$/.test(words[at]!.text) ? { kind: "plan", prefix: "", firm: true } : null;
}

/** "Goal #2", "step #4". */
function numbersThing(words: Word[], at: number): boolean {
  if (!NUMBERED_THINGS.has(textAt(words, at - 1)) || words[at]!.text.split("#")[1]!.length > 2) return false;
  // In "Add the table #12", the noun ends a title.
  const before = words[at - 2];
  if (before?.kind !== "word" || words[at + 1]?.kind === "word") return true;
  return PREPOSITIONS.has(before.text) || /^(?:and|needs|requires|blocks)$/.test(before.text);
}

/** Whether only "and", a comma or the mark of a range stands between two numbers. */
function continuesList(words: Word[], last: number, at: number): boolean {
  if (at - last < 2 || at - last > 3) return false;
  const gap = words.slice(last + 1, at);
  if (gap.every(({ text }) => JOINERS.has(text))) return true;
  // "#40 - 44 px" is a title after a dash.
  return gap.length === 1 && RANGE_WORDS.has(gap[0]!.text) && !(DASHES.has(gap[0]!.text) && gap[0]!.after);
}

/** "DHT-22 sensor", "T2 instances": a product's name. */
function describesNext(words: Word[], at: number): boolean {
  const next = words[at + 1];
  if (next?.kind !== "word" || next.capital || /\D0|^t\d\d|^[a-z]\d+\.\d/.test(words[at]!.text)) return false;
  const sets = [AUXILIARIES, CLAUSE_OPENERS, COMPLETIONS, ISSUE_NOUNS, JOINERS, LEAD_INS, PREPOSITIONS, RANGE_WORDS];
  return !sets.some((set) => set.has(next.text)) && next.text !== "first";
}

/** "2 days", "50%", "2031-03-14", "10:30". */
function isMeasure(words: Word[], at: number, text: string): boolean {
  const { end } = words[at]!;
  return (
    UNITS.has(textAt(words, at + 1)) ||
    /^(?:%|[:,]\d{3}\b(?!,)|:\d|-[a-z]|[-/]\d+[-/]\d)/i.test(text.slice(end, end + 8))
  );
}

/** The 2 in "#1, 2 and 3", but not in "#1, 2 tests fail". */
function endsEntry(words: Word[], at: number, series: Series): boolean {
  const next = words[at + 1];
  if (next?.kind !== "word" || JOINERS.has(next.text) || RANGE_WORDS.has(next.text) || series.kind === "plan")
    return true;
  return /^(?:is|are|being|first|too|must|need|should|have|all|both|land|merge)$/.test(next.text);
}

/** "T002 (#14)", "#14 (T002)": the reference says which issue the id means. */
function decorates(words: Word[], at: number): boolean {
  let before = at - 1;
  if (ISSUE_NOUNS.has(textAt(words, before)) || PLAN_STAGES.has(textAt(words, before))) before--;
  if (/^[-—:([]$/.test(textAt(words, before))) before--;
  if (words[before]?.kind === "reference") return true;
  for (let index = at + 1; index <= at + LONGEST_TITLE; index++) {
    const word = words[index];
    if (!word || word.planId || SENTENCE_ENDS.has(word.text)) return false;
    if (index === at + 1 && JOINERS.has(word.text) && word.text !== "/") return false;
    if (word.kind !== "reference") continue;
    const mark = ISSUE_NOUNS.has(words[index - 1]!.text) ? index - 2 : index - 1;
    return mark === at || /^[-—:([/=]$/.test(words[mark]!.text);
  }
  return false;
}
