// Makes users' words and readyq's own safe to post, with no live mention, reference or markup.
import { estimateTokenCount } from "tokenx";
import { CLOSES } from "../text/closing.ts";
import { withoutInvisible } from "../text/visible.ts";

const KEYWORD = String.raw`\b${CLOSES}:?`;
const CLOSING_KEYWORD = new RegExp(String.raw`(${KEYWORD}) ?(?=(?:[\w./-]*#|gh-)\d|https?://)`, "gi");
const ENDS_IN_KEYWORD = new RegExp(`${KEYWORD}$`, "i");

/** For a line that may have a reference at the start of the next. */
export function withoutLastKeyword(line: string): string {
  return ENDS_IN_KEYWORD.test(line) ? `${line}.` : line;
}

export function flatten(text: string): string {
  return withoutInvisible(text.replace(/[^\S\ufeff]|\u0085/g, " "))
    .replace(/ +/g, " ")
    .trim();
}

/** `text` on one line, with nothing invisible in it, in at most `length` characters and half as many tokens. */
export function oneLine(text: string, length: number): string {
  const line = flatten(text)
    // Agent runners strip HTML comments, and git reads closing keywords, without regard to code spans.
    .replaceAll("<!--", "<! --")
    .replaceAll("-->", "-- >")
    .replace(CLOSING_KEYWORD, "$1 issue ");
  return shorten(line, length);
}

function shorten(line: string, length: number): string {
  const fits = (text: string): boolean => text.length <= length && estimateTokenCount(text) <= length / 2;
  if (fits(line)) return line;
  for (let end = Math.min(line.length, length) - 1; end > 0; end = Math.floor(end * 0.9)) {
    // Half a word is noise, and half of `#123` is another issue.
    const space = line.lastIndexOf(" ", end);
    const kept = space > end * 0.75 ? line.slice(0, space) : line.slice(0, end).replace(/\p{Cs}$|#\d*$/u, "");
    if (fits(`${kept}…`)) return `${kept}…`;
  }
  return "…";
}

/** A name, such as an agent's or a branch's, as code. Nothing is live inside a code span. */
export function echo(text: string, length = 80): string {
  return `\`${oneLine(text.replaceAll("`", "'"), length) || "…"}\``;
}

const CODE_SPAN = /(?<![`\\])(`+)([^`]|[^`].*?[^`])\1(?!`)/gu;
/** A word, and the punctuation around it. */
const WORD = /^([(["'“‘]*)(.+?)([)\]"'”’.,;:!?…]*)$/u;
/** GitHub finds mentions, references, addresses and emoji in the rendered text, so no escape stops them. */
const LIVE = /@[\p{L}\p{N}]|#\d|gh-\d|\/(?:issues|pull|discussions)\/\d|:\/\/|www\.|mailto:|xmpp:|(?<!\w):[\w+-]+:/iu;
const MARKUP = /[\\`*[\]<~]|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|(?<=<)!|(?<=--)>|#(?=#*$)/gu;
/** What would begin a heading, a quotation, a list, a table's rule or a thematic break. */
const BLOCK_START = /^(?:\d+(?=[.)](?: |$))|(?=[>+=|:-]|#(?!\d)))/;

interface Piece {
  text: string;
  code: boolean;
}

/** One line of Markdown that shows `line` as it is. Its code spans stay, and words that would be live become code. */
function asText(line: string, staysLive: (word: string) => boolean): string {
  // Between two dollar signs GitHub sees a formula.
  const hasFormula = line.indexOf("$") !== line.lastIndexOf("$");
  const isLive = (word: string): boolean => LIVE.test(word) || (hasFormula && word.includes("$"));
  const words = (text: string): Piece[] =>
    text.split(/( )/).flatMap((token) => {
      if (!isLive(token)) return [{ text: token, code: false }];
      const [, before, word, after] = WORD.exec(token)!;
      const parts = isLive(word!) ? [before!, word!, after!] : ["", token, ""];
      return parts.map((part, at) => ({ text: part, code: at === 1 && !staysLive(part) }));
    });
  // Splitting gives text, then each span's backticks and content.
  const parts = line.split(CODE_SPAN);
  const pieces = parts.flatMap((part, at) =>
    at % 3 === 0 ? words(part) : at % 3 === 2 ? [{ text: part, code: true }] : [],
  );

  const runs: Piece[] = [];
  for (const piece of pieces.filter(({ text }) => text !== "")) {
    if (runs.at(-1)?.code === piece.code) runs.at(-1)!.text += piece.text;
    else runs.push(piece);
  }
  const written = runs.map(({ text, code }) => (code ? echo(text, Infinity) : text.replace(MARKUP, "\\$&")));
  return written.join("").replace(BLOCK_START, "$&\\");
}

/** Someone's words, such as a title or a step, as plain text on one line, in which nothing is live. */
export function plain(text: string, length = 80): string {
  return asText(shorten(flatten(text), length), () => false) || "…";
}

/** A sentence of readyq's own, which may quote labels, logins and other repositories. Only `#12` stays a reference. */
export function prose(sentence: string, length = 300): string {
  return asText(oneLine(sentence, length), (word) => /^#\d+$/.test(word));
}

/** A text as it was written, in a fence that nothing in it can close. */
export function verbatim(text: string, language = "markdown"): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${text}\n${fence}`;
}
