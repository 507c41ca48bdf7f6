import { LINK_TYPES, type LinkType, type Settings } from "../../settings/settings.ts";
import { clean, unaccented, UNSPACED } from "../markdown/characters.ts";
import { LANGUAGES } from "../languages/all.ts";
import {
  ENGLISH_PHRASES,
  type Field,
  type Language,
  type PhraseRule,
  type PhraseTable,
  type Topic,
} from "./phrase-table.ts";
import { FINITE_VERBS, JOINERS, REMARKS, SENTENCE_ENDS } from "./vocabulary.ts";
import { textAt, type Word } from "./word.ts";
import { wordsOf } from "./words.ts";
import { append } from "../../graph/structures/append.ts";

/** The ways to fill one place in a phrase, each a list of words. An empty list leaves the place out. */
type Slot = string[][];

export interface Phrase extends Omit<PhraseRule, "pattern"> {
  topic: Topic;
  slots: Slot[];
  /** Absent for English. */
  language?: Language;
  /** True when the references come first, as in "#12 must land first". */
  follows: boolean;
  /** Words that must come after the references, as in "merge #12 first". */
  tail: Slot[];
}

export interface Match {
  phrase: Phrase;
  start: number;
  end: number;
}

export interface Phrases {
  byFirstWord: Map<string, Phrase[]>;
  /** Finds the phrases that can mean something with no reference. Text with neither need not be parsed. */
  cue: RegExp;
}

const PATTERN_WORD = new RegExp(`${UNSPACED}|[,'/—]|(?<![^ ])-(?![^ ])|(?:(?!${UNSPACED})[^ '-])+(?:'t\\b)?`, "gu");

/** The most words between the two parts of a phrase. */
const LONGEST_OBJECT = 24;

const COMMON = /^(?:this|work|start|from|putting|because|behind|against|issue|pre|implementar|commencer)$/;

let builtIn: Phrase[] | undefined;
/** Every sync and every supposed edit asks for the phrases again, nearly always with the same settings. */
let last: { key: string; phrases: Phrases } | undefined;

function rulesIn(table: PhraseTable): (PhraseRule & { topic: Topic })[] {
  return Object.entries(table).flatMap(([topic, rules]) => rules.map((rule) => ({ topic: topic as Topic, ...rule })));
}

function compileBuiltIn(): Phrase[] {
  const rules = LANGUAGES.flatMap((language) => rulesIn(language.phrases).map((rule) => ({ ...rule, language })));
  // The spellings without accents go last, so that the French "bloque" is not taken for "bloqué".
  const plain = rules.flatMap((rule) =>
    unaccented(rule.pattern) === rule.pattern ? [] : { ...rule, pattern: unaccented(rule.pattern) },
  );
  return [...rulesIn(ENGLISH_PHRASES), ...rules, ...plain].map((rule) => compile(rule, patternSlots));
}

export function compilePhrases(extra: Settings["phrases"]): Phrases {
  const key = JSON.stringify(extra);
  if (last?.key !== key) last = { key, phrases: compileWith(extra) };
  return last.phrases;
}

function compileWith(extra: Settings["phrases"]): Phrases {
  builtIn ??= compileBuiltIn();
  const own = LINK_TYPES.flatMap((topic) =>
    (extra[topic] ?? []).map((pattern) => compile({ topic, use: "verb", pattern }, literalSlots)),
  );
  // A phrase from the settings goes first, so that it wins a tie with one of ours.
  const phrases = [...own.filter((phrase) => phrase.slots.length > 0), ...builtIn];

  const byFirstWord = new Map<string, Phrase[]>();
  for (const phrase of phrases) for (const word of firstWords(phrase.slots)) append(byFirstWord, word, phrase);
  return { byFirstWord, cue: cueOf(phrases.filter(needsNoReference)) };
}

/** Whether the phrase means something without a reference: it can name a blocker, or set a priority, size or date. */
function needsNoReference({ topic, holds, follows, tail, schedules, use }: Phrase): boolean {
  if (isField(topic)) return topic !== "status";
  return isBlocking(topic) && (holds !== undefined || !(follows || schedules || tail.length > 0 || use === "opener"));
}

function compile({ pattern, ...rule }: PhraseRule & { topic: Topic }, toSlots: (text: string) => Slot[]): Phrase {
  const [before = [], after = []] = pattern.split(/#N(?![a-z])/).map(toSlots);
  const follows = before.length === 0;
  return { ...rule, slots: follows ? after : before, follows, tail: follows ? [] : after };
}

function patternSlots(pattern: string): Slot[] {
  return [...pattern.matchAll(/\(([^)]+)\)(\?)?|\S+/g)].map(([word, choices, optional]) => [
    ...(choices ?? word).split("|").map((choice) => choice.match(PATTERN_WORD) ?? []),
    ...(optional ? [[]] : []),
  ]);
}

function literalSlots(text: string): Slot[] {
  const words = wordsOf({ text: clean(text), spans: [] }, { repo: "", hosts: new Set() }).map((word) => word.text);
  if (words.at(-1) === ":") words.pop();
  return words.length > 0 && words.every(Boolean) ? [[words]] : [];
}

function firstWords([slot = [], ...rest]: Slot[]): Set<string> {
  return new Set(slot.flatMap((choice) => choice[0] ?? [...firstWords(rest)]));
}

/** Finds one word of each phrase. A pattern of whole phrases would be many times slower. */
function cueOf(phrases: Phrase[]): RegExp {
  const cues = [...new Set(phrases.flatMap(cuesOf))];
  const shortest = cues.filter((cue) => !cues.some((other) => other.length < cue.length && cue.includes(other)));
  // Six letters tell a word well enough, and its forms then share one cue.
  const stems = new Set(shortest.map((cue) => cue.slice(0, 6).replace(/[.+?()[\]|]/g, "\\$&")));
  return new RegExp([...stems].join("|"), "i");
}

/** Picks the slot of the phrase that has the rarest words, and gives the rarest word of each of its choices. */
function cuesOf({ slots, tail }: Phrase): string[] {
  const rarity = (word: string): number => (COMMON.test(word) ? 1 : word.length);
  const rarest = (words: string[]): string => words.reduce((a, b) => (rarity(b) > rarity(a) ? b : a), "");
  const least = (cues: string[]): number => Math.min(...cues.map(rarity));
  return [...slots, ...tail].map((slot) => slot.map(rarest)).reduce((a, b) => (least(b) > least(a) ? b : a));
}

/** The built-in phrase that is this one word. */
export function phraseNamed({ byFirstWord }: Phrases, word: "tasks" | "dependencies"): Phrase {
  return byFirstWord.get(word)!.find(({ slots, weak }) => weak && slots.length === 1)!;
}

/** The longest phrase that starts at `start`. */
export function phraseAt({ byFirstWord }: Phrases, words: Word[], start: number): Match | null {
  let best: Match | null = null;
  for (const phrase of byFirstWord.get(textAt(words, start)) ?? []) {
    const end = matchSlots(phrase.slots, words, start);
    // "Blocking issues #1 and #2" is a verb and its object.
    if (phrase.use === "title" && end - start > 1 && words[end]?.kind === "reference") continue;
    if (end < 0 || !fits(phrase, words, start, end)) continue;
    if (end > (best?.end ?? start)) best = { phrase, start, end };
  }
  return best;
}

/** Whether the words around a match allow it, where another phrase may have the same words. */
function fits(phrase: Phrase, words: Word[], start: number, end: number): boolean {
  if (phrase.tail.length > 0) return tailStart(words, phrase, end) >= 0;
  if (phrase.use === "state") return words[end]?.kind !== "reference" || !phrase.language;
  if (!phrase.follows) return true;
  if (end === start + 1 && textAt(words, start) === "first") return isWholeSentence(words, start);
  // "#12 is a blocker for #13" has another phrase, and a label has nothing before it.
  if (!phrase.language)
    return textAt(words, end - 1) === "first" || words[end]?.kind !== "word" || textAt(words, end) === "here";
  return start > 0 && words[end]?.kind !== "reference" && !/^[:.]$/.test(textAt(words, start - 1));
}

/** Whether the word at `at` and the references before it are all that is said: "#12 first.", but not "Read #12 first." */
function isWholeSentence(words: Word[], at: number): boolean {
  let before = at - 1;
  while (before > at - LONGEST_OBJECT && (words[before]?.kind === "reference" || JOINERS.has(textAt(words, before))))
    before--;
  const rest = words.slice(at + 1, at + 4).map(({ text }) => text);
  return (
    words[at - 1]?.kind === "reference" &&
    (before < 0 || /^(?:[.!;]|but)$/.test(textAt(words, before))) &&
    /^(?:, )?(?:$|[.!]|please|then this)/.test(rest.join(" "))
  );
}

/** Where the closing words of a phrase such as "merge … first" start, or -1. */
export function tailStart(words: Word[], { tail }: Phrase, from: number): number {
  for (let at = from + 1; at < from + LONGEST_OBJECT && words[at]; at++) {
    if (matchSlots(tail, words, at) >= 0) return at;
    const { text, close } = words[at]!;
    if (close >= 0) at = close;
    else if (SENTENCE_ENDS.has(text) || (text === "," && words[at + 1]?.kind !== "reference")) break;
    else if (FINITE_VERBS.has(text) || REMARKS.has(text)) break;
  }
  return -1;
}

/** Where the longest match of `slots` ends, or -1. */
export function matchSlots(slots: Slot[], words: Word[], at: number, from = 0): number {
  const slot = slots[from];
  if (!slot) return at;
  let end = -1;
  for (const choice of slot) {
    let length = 0;
    while (length < choice.length && choice[length] === words[at + length]?.text) length++;
    if (length === choice.length) end = Math.max(end, matchSlots(slots, words, at + length, from + 1));
  }
  return end;
}

export function isLinkType(topic: Topic): topic is LinkType {
  return (LINK_TYPES as readonly string[]).includes(topic);
}

export function isField(topic: Topic | undefined): topic is Field {
  return topic === "priority" || topic === "size" || topic === "deferredUntil" || topic === "status";
}

export function isBlocking(topic: Topic | undefined): boolean {
  return topic === "blockedBy" || topic === "blocks";
}
