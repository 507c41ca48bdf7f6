import { fold, UNSPACED } from "../markdown/characters.ts";
import type { Line } from "../markdown/line.ts";
import { readNumbers } from "./numbering.ts";
import { type PlanId, planIdAt } from "./plan-id.ts";
import { idOfAddress, type Place, referenceAt } from "./reference.ts";
import type { Word } from "./word.ts";

const WORD = new RegExp(
  String.raw`e\.g\.|n/a\b|\d+(?:\.\d+)+|${UNSPACED}|(?:(?!${UNSPACED})[\p{L}\p{N}])(?:(?!${UNSPACED})[\p{L}\p{N}\p{M}])*(?:'[a-z]{1,2}\b)?`,
  "iuy",
);
const ASCII_WORD = /[A-Za-z]+(?=[ ,;)]|[.:](?: |$)|$)/y;
const SHORTCODE = /:[a-z\d_+-]{1,40}:/y;
const LONG_MARK = /\.{2,}|-{1,2}>|=>|-{2,}/y;
const MARKS = new Set(`,.;:!?()[]"'&+/|·•-–—~…=→。`);
const PLAIN_MARKS: Record<string, string> = {
  "。": ".",
  "•": "·",
  "–": "-",
  "…": "..",
  "->": "→",
  "-->": "→",
  "=>": "→",
};

export function wordsOf(line: Pick<Line, "text" | "spans">, place: Place): Word[] {
  const text = fold(line.text);
  const words: Word[] = [];
  let at = 0;
  for (const span of line.spans) {
    scan(text.slice(at, span.start), at, place, words);
    const id = span.kind === "link" ? idOfAddress(span.href, place) : null;
    const kind = span.kind !== "link" ? span.kind : id ? "reference" : "foreign";
    const word = newWord(kind, id ?? "", span.start, span.end, "space");
    if (id) word.form = "full";
    if (span.kind === "link") word.href = span.href;
    if (span.kind === "code") word.planId = idInCode(text.slice(span.start, span.end));
    words.push(word);
    at = span.end;
  }
  scan(text.slice(at), at, place, words);
  pair(words);
  if (/\d/.test(text)) readNumbers(words, text, place);
  return words;
}

function newWord(kind: Word["kind"], text: string, start: number, end: number, after: Word["after"]): Word {
  return { kind, text, start, end, after, capital: false, form: null, close: -1, planId: null };
}

/** GitHub makes no link of `#12` in code, so it is a name like any other id. */
function idInCode(code: string): PlanId | null {
  if (/^#[1-9]\d*$/.test(code) && !/^#(?:(\d)\1\1|\d{6})$/.test(code)) return { text: code, firm: true };
  const id = planIdAt(code, 0);
  return id?.text === code ? id : null;
}

function scan(text: string, offset: number, place: Place, words: Word[]): void {
  let at = 0;
  let after: Word["after"] = null;
  const take = (kind: Word["kind"], value: string, end: number): Word => {
    const word = newWord(kind, value, offset + at, offset + end, after);
    word.capital = kind === "word" && text[at] !== value[0];
    words.push(word);
    at = end;
    after = null;
    return word;
  };
  const endOf = (pattern: RegExp): number => {
    pattern.lastIndex = at;
    return pattern.test(text) ? pattern.lastIndex : 0;
  };

  while (at < text.length) {
    const character = text[at]!;
    if (character === " ") {
      after ??= "space";
      at++;
      continue;
    }
    let end = endOf(ASCII_WORD);
    // A path such as "docs/a/b#12" holds no reference.
    const inPath = text[at - 1] === "/" && character !== "#" && words.at(-2)?.kind === "word";
    const reference = end || inPath ? null : referenceAt(text, at, place);
    const touchesWord = after === null && words.at(-1)?.kind === "word";
    const planId = end || reference || inPath || after === "hyphen" ? null : planIdAt(text, at);
    if (planId) take("word", planId.text.toLowerCase(), at + planId.text.length).planId = planId;
    else if (reference)
      take(reference.id ? "reference" : "foreign", reference.id ?? "", reference.end).form = reference.form;
    else if ((end ||= endOf(WORD))) take("word", text.slice(at, end).toLowerCase(), end);
    else if (
      touchesWord &&
      !(words.at(-1)!.planId && planIdAt(text, at + 1)) &&
      "-_.".includes(character) &&
      /[a-zà-ÿа-я]/i.test(text[at + 1] ?? "")
    ) {
      after = "hyphen";
      at++;
    } else if (!touchesWord && (end = endOf(SHORTCODE))) {
      after = "symbol";
      at = end;
    } else if (MARKS.has(character)) {
      end = endOf(LONG_MARK) || at + 1;
      const mark = text.slice(at, end);
      take("mark", PLAIN_MARKS[mark] ?? (mark.length === 1 ? mark : character === "." ? ".." : "—"), end);
    } else {
      if (/\s/.test(character)) after ??= "space";
      else if (character > "~") after = "symbol";
      at++;
    }
  }
}

/** Pairs brackets and quotation marks once, so that the grammar can step over a title at no cost. */
function pair(words: Word[]): void {
  const open: Record<string, number[]> = { ")": [], "]": [], '"': [], "'": [] };
  words.forEach((word, index) => {
    if (word.kind !== "mark") return;
    if (word.text === "(") open[")"]!.push(index);
    else if (word.text === "[") open["]"]!.push(index);
    else if (word.text === '"' || word.text === "'") {
      const before = words[index - 1];
      const waiting = open[word.text]!;
      if (waiting.length > 0 && word.after !== "space") words[waiting.pop()!]!.close = index;
      // An apostrophe or an inch mark touches the word before it.
      else if (!before || word.after || before.kind === "mark") waiting[0] = index;
    } else {
      const opener = open[word.text]?.pop();
      if (opener !== undefined) words[opener]!.close = index;
    }
  });
}
