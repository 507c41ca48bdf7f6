import { unaccented, UNSPACED } from "../markdown/characters.ts";
import { CHINESE } from "./chinese.ts";
import { FRENCH } from "./french.ts";
import { GERMAN } from "./german.ts";
import { JAPANESE } from "./japanese.ts";
import { KOREAN } from "./korean.ts";
import type { Language } from "../words/phrase-table.ts";
import { PORTUGUESE } from "./portuguese.ts";
import { RUSSIAN } from "./russian.ts";
import { SPANISH } from "./spanish.ts";

export const LANGUAGES = [SPANISH, PORTUGUESE, FRENCH, GERMAN, RUSSIAN, CHINESE, JAPANESE, KOREAN];

type List = Exclude<keyof Language, "phrases">;

const IS_UNSPACED = new RegExp(UNSPACED, "u");
const patterns = new Map<string, RegExp>();

export function entriesOf(list: List, languages = LANGUAGES): string[] {
  return languages.flatMap((language) => language[list]?.split("|") ?? []);
}

/** Whether the text has an entry of the list, in one language or in any. */
export function has(text: string, list: List, language?: Language): boolean {
  return plain(text).search(patternOf(list, language)) >= 0;
}

/** Whether the text has no word but entries of the lists. */
export function hasOnly(text: string, lists: List[], language?: Language): boolean {
  const rest = lists.reduce((left, list) => left.replace(patternOf(list, language), ""), plain(text));
  return !/[\p{L}\p{N}]/u.test(rest);
}

function plain(text: string): string {
  return unaccented(text.toLowerCase());
}

/** Spanish and Portuguese share phrases ("depende de"), so each is read with the words of both. */
function kinOf(language: Language): Language[] {
  return language === SPANISH || language === PORTUGUESE ? [SPANISH, PORTUGUESE] : [language];
}

function patternOf(list: List, language?: Language): RegExp {
  const key = `${list} ${language ? LANGUAGES.indexOf(language) : ""}`;
  let pattern = patterns.get(key);
  if (!pattern) {
    const entries = entriesOf(list, language && kinOf(language))
      .map(plain)
      .toSorted((a, b) => b.length - a.length);
    const spaced = entries.filter((entry) => !IS_UNSPACED.test(entry)).map((entry) => entry.replace("*", "[a-zа-яё]*"));
    const unspaced = entries.filter((entry) => IS_UNSPACED.test(entry)).map((entry) => entry.replaceAll(" ", " ?"));
    const whole = `(?<![a-zа-яё])(?:${spaced.join("|") || "(?!)"})(?![a-zа-яё])`;
    pattern = new RegExp([whole, ...unspaced].join("|"), "g");
    patterns.set(key, pattern);
  }
  return pattern;
}
