// An agent's words must notify nobody when they are posted, and still reach the next agent as they were typed.
import MarkdownIt from "markdown-it";
import { CLOSES } from "../closing.ts";
import { htmlComments, withoutComments } from "../visible.ts";

/** Unlike a code span, it changes no Markdown, works inside HTML too, and can be taken out again. */
const ZERO_WIDTH_SPACE = "\u200b";

const ADDRESS = String.raw`\bhttps?://[^\s<>()]+`;
const AT_SIGN = String.raw`(?<![a-z\d])(?:@|&(?:#0*64|#x0*40|commat);)(?=[a-z\d&])`;
const CLOSING_KEYWORD = String.raw`\b${CLOSES}(?=:?\s*(?:(?:[\w./-]*#|gh-)\d|https?://))`;
const LIVE = new RegExp(`${ADDRESS}|(${AT_SIGN}|${CLOSING_KEYWORD})`, "gi");

/** Markdown with no hidden comment, and no mention or closing keyword that GitHub would heed. Code stays as it is. */
export function forPosting(typed: string): string {
  const text = withoutComments(withOpeningShown(asTyped(typed)));
  const afterEach = (added: (offset: number) => string): string =>
    text.replace(LIVE, (whole, live: string | undefined, offset: number) => (live ? whole + added(offset) : whole));

  // Inline tokens have no positions, so each place carries its own, in letters that the text does not have.
  let mark = "Qz";
  while (text.includes(mark)) mark += mark.length;
  const numbered = afterEach((offset) => `${mark}x${offset}x`);
  if (numbered === text) return text;
  const tokens = new MarkdownIt({ html: true }).parse(numbered, {}).flatMap((token) => token.children ?? token);
  const literal = tokens.map((token) => (/^(?:code_|fence)/.test(token.type) ? token.content : token.attrs?.join()));
  const places = literal.join(" ").matchAll(new RegExp(String.raw`${mark}x(\d+)x`, "g"));
  const harmless = new Set(Array.from(places, ([, offset]) => Number(offset)));
  return afterEach((offset) => (harmless.has(offset) ? "" : ZERO_WIDTH_SPACE));
}

/** Whether posting leaves some of it out. */
export function hasHiddenText(typed: string): boolean {
  const text = withOpeningShown(typed);
  return withoutComments(text) !== text;
}

/** A `<!--` that is never closed was not meant to hide all that follows, so it is escaped. */
function withOpeningShown(text: string): string {
  const [start] = htmlComments(text).at(-1) ?? [];
  return start === undefined || text.includes("-->", start) ? text : `${text.slice(0, start)}\\${text.slice(start)}`;
}

export function asTyped(posted: string): string {
  return posted.replaceAll(ZERO_WIDTH_SPACE, "");
}
