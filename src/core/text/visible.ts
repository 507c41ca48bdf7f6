import MarkdownIt from "markdown-it";

const OPENING = /<!--/g;
/** A link definition that leads nowhere, as in `[//]: # (text)`, is Markdown's other way to hide a line. */
const LINK_COMMENT = /^ {0,3}\[[^\]\n]*\]:[ \t]*(?:#|<>)[ \t]+["'(].*/gm;
/** A control character, which no entity can spell. */
const MARK = "\u0001";

export type Span = [start: number, end: number];

/** A body without its comments, which whoever accepted the issue did not see. */
export function withoutComments(body: string): string {
  const withoutHtml = withoutSpans(body, htmlComments(body));
  return withoutSpans(withoutHtml, linkComments(withoutHtml));
}

/** A `<!--` that GitHub shows, as in code, begins none. */
export function htmlComments(body: string): Span[] {
  if (!body.includes("<!--")) return [];
  const shown = shownOpenings(body);
  const spans: Span[] = [];
  for (const { index } of body.matchAll(OPENING)) {
    if (index < (spans.at(-1)?.[1] ?? 0) || shown.has(index)) continue;
    const close = body.indexOf("-->", index + 2);
    spans.push([index, close < 0 ? body.length : close + 3]);
  }
  return spans;
}

export function linkComments(body: string): Span[] {
  return Array.from(body.matchAll(LINK_COMMENT), ({ 0: text, index }) => [index, index + text.length]);
}

/** `spans` must be in order. */
export function withoutSpans(text: string, spans: readonly Span[]): string {
  const kept = spans.map(([start], at) => text.slice(spans[at - 1]?.[1] ?? 0, start));
  return kept.join("") + text.slice(spans.at(-1)?.[1] ?? 0);
}

/** Not with `createMarkdown`, which reads code inside an HTML block where GitHub sees a comment. */
function shownOpenings(body: string): Set<number> {
  // Inline tokens have no positions, so each opening carries its own, after a mark that the body cannot forge.
  const numbered = body
    .replaceAll(MARK, "?")
    .replace(OPENING, (opening, offset: number) => `${opening}${MARK}${offset}:`);
  const tokens = new MarkdownIt({ html: true }).parse(numbered, {}).flatMap((token) => token.children ?? token);
  const shown = tokens.filter(({ type }) => ["text", "code_inline", "code_block", "fence"].includes(type));
  const offsets = new RegExp(`${MARK}(\\d+):`, "g");
  return new Set(shown.flatMap(({ content }) => Array.from(content.matchAll(offsets), ([, at]) => Number(at))));
}
