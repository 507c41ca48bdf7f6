// What a reader of an issue or a comment on GitHub can see of its text.
import MarkdownIt from "markdown-it";

const OPENING = /<!--/g;
/** A link definition that leads nowhere, as in `[//]: # (text)`, is Markdown's other way to hide a line. */
const LINK_COMMENT = /^ {0,3}\[[^\]\n]*\]:[ \t]*(?:#|<>)[ \t]+["'(].*/gm;
/** A control character, which no entity can spell. */
const MARK = "\u0001";

const INVISIBLE = /[^\P{Cc}\t\n\r]|[\p{Cs}\p{Default_Ignorable_Code_Point}\ufff9-\ufffb]/gu;
const JOINING = String.raw`[\p{scx=Arabic}\p{scx=Syriac}\p{scx=Mongolian}\u0900-\u0dff\u0f00-\u109f\u1780-\u17ff]`;
const RIGHT_TO_LEFT = String.raw`[\u0590-\u061b\u061d-\u08ff]`;
/** A character that has no shape of its own, with what stands before it, where it changes how its neighbours look. */
const SHAPING = new RegExp(
  [
    String.raw`(?<=\p{Extended_Pictographic}|\p{Ideographic})[\ufe0e\ufe0f]|(?<=[#*\d])\ufe0f(?=\u20e3)`,
    String.raw`(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}]\ufe0f?)\u200d(?=\p{Extended_Pictographic})`,
    String.raw`(?<=\p{Ideographic})[\ufe00-\ufe02\u{e0100}-\u{e010f}]`,
    String.raw`(?<=${JOINING})(?<!\p{Default_Ignorable_Code_Point})[\u200c\u200d\u180b-\u180f]`,
    String.raw`(?<=${RIGHT_TO_LEFT})[\u200e\u200f\u061c]|[\u200e\u200f\u061c](?=${RIGHT_TO_LEFT})`,
  ].join("|"),
  "uy",
);
/** The flags of England, Scotland and Wales are spelled with tag characters, which otherwise only hide text. */
const TAGGED_FLAG = new RegExp(String.raw`(\p{RGI_Emoji_Tag_Sequence})`, "v");

export type Span = [start: number, end: number];

/** A text byte for byte, less what nobody who read it on GitHub could have seen. */
export function visibleText(text: string): string {
  // A carriage return alone ends a line in Markdown, but overwrites one on a terminal.
  return withoutInvisible(withoutComments(text)).replace(/\r(?!\n)/g, "\n");
}

/** Tabs and line ends stay, and so do the joiners and selectors that an emoji or a script needs. */
export function withoutInvisible(text: string): string {
  const clean = (part: string): string =>
    part.replace(INVISIBLE, (character, at: number) => {
      SHAPING.lastIndex = at;
      return SHAPING.test(part) ? character : "";
    });
  return text
    .split(TAGGED_FLAG)
    .map((part, index) => (index % 2 === 1 ? part : clean(part)))
    .join("");
}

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

/** Such a line is shown in code, and in the middle of a paragraph. */
export function linkComments(body: string): Span[] {
  const spans = Array.from(body.matchAll(LINK_COMMENT), ({ 0: text, index }): Span => [index, index + text.length]);
  if (spans.length === 0) return spans;
  const starts = [0, ...Array.from(body.matchAll(/\r\n?|\n/g), ({ 0: end, index }) => index + end.length)];
  const shown = new MarkdownIt({ html: true })
    .parse(body, {})
    .flatMap(({ type, map }) => (map && ["fence", "inline"].includes(type) ? starts.slice(...map) : []));
  const shownStarts = new Set(shown);
  return spans.filter(([start]) => !shownStarts.has(start));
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
