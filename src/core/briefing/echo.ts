// Makes users' words and readyq's own safe to post, with no live mention, reference or markup.
import { estimateTokenCount } from "tokenx";

const INVISIBLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}]/gu;
const CLOSING_KEYWORD = /\b((?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?) ?(?=(?:[\w./-]*#|gh-)\d|https?:\/\/)/gi;

/** `text` on one line, with nothing invisible in it, in at most `length` characters and half as many tokens. */
export function oneLine(text: string, length: number): string {
  const line = text
    .replace(/[\s\u0085]/g, (space) => (space === "\ufeff" ? "" : " "))
    .replace(INVISIBLE, "")
    .replace(/ +/g, " ")
    .trim()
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

/** Someone else's words, such as a title, a step or a branch name. Nothing is live inside a code span. */
export function echo(text: string, length = 80): string {
  return `\`${oneLine(text.replaceAll("`", "'"), length) || "…"}\``;
}

/** A code span or a word, with the punctuation around it. */
const WORD = /([("]*)(?:`([^`]+)`|([^ ]+?))([)".,;:!?…]*)(?= |$)/gu;
const HARMLESS = /^(?:#\d+|[→…]|(?!.*gh-\d)[\p{L}\p{N}][\p{L}\p{M}\p{N}'’-]*|\d+(?:,\d+)+|\d\d:\d\d)$/iu;

/**
 * A sentence of readyq's own, as Markdown. Such sentences quote labels, logins and other repositories, so every word
 * that could mean something to GitHub goes in a code span, unless it is in one. Only `#12` stays a reference.
 */
export function prose(sentence: string, length = 300): string {
  return oneLine(sentence, length)
    .replace(WORD, (whole, before: string, _span: string | undefined, word: string | undefined, after: string) =>
      word === undefined || HARMLESS.test(word) ? whole : `${before}${echo(word, length)}${after}`,
    )
    .replace(/^\d+(?=[.)](?: |$))/, "`$&`");
}

const LINE_LENGTH = 300;
const LIST_ITEM = /^\s*(?:[-*+]|\d+[.)])\s+/;
const FENCE = /^\s*(?:`{3,}[^`]*$|~~~)/;

/** A record's paragraphs, list items and lines of code, each on one line. Its author may have wrapped the first two. */
export function passages(lines: readonly string[]): string[] {
  const found: string[] = [];
  let inParagraph = false;
  let inCode = false;
  for (const line of lines) {
    if (FENCE.test(line)) {
      inCode = !inCode;
      inParagraph = false;
      continue;
    }
    const text = (inCode ? line : line.replace(LIST_ITEM, "").replace(/^#+\s+/, "")).trim();
    const standsAlone = inCode || line.startsWith("#");
    const continues = inParagraph && !standsAlone && !LIST_ITEM.test(line);
    if (text !== "") found.push(continues ? `${found.pop()} ${text}` : text);
    inParagraph = text !== "" && !standsAlone;
  }
  return found;
}

/** Passages as quoted lines. A long one goes on over several, so that the budget and not its length cuts it. */
export function quotedLines(texts: readonly string[], lead = "-"): string[] {
  return texts.flatMap((text) => {
    const pieces =
      text.match(new RegExp(String.raw`\S.{0,${LINE_LENGTH - 1}}(?=\s|$)|\S{1,${LINE_LENGTH}}`, "gu")) ?? [];
    // Room for scripts that take a token or more for each character.
    return pieces.map((piece, index) => `${index === 0 ? lead : " "} ${echo(piece, 6 * LINE_LENGTH)}`);
  });
}

/** A record as it was written, in a fence that nothing in it can close. */
export function verbatim(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}markdown\n${text}\n${fence}`;
}
