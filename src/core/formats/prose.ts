// Rewrites the prose and links of Markdown in place, for text that moves between trackers.
import MarkdownIt, { type Env } from "markdown-it";
import { lazy } from "../graph/structures/lazy.ts";
import { createMarkdown } from "../text/markdown/markdown.ts";

const markdown = lazy(() => createMarkdown().disable("strip_references"));

/** Unlike readyq's own reader, this one knows that backticks do nothing inside a block of HTML. */
export const commonMark = lazy(() => Object.assign(new MarkdownIt({ html: true }), { normalizeLink: String }));

const VERBATIM_BLOCKS = new Set(["fence", "code_block", "reference_definition"]);
const CODE_OR_TAG = /^(?:`+[^`].*`|<\/?[a-z][a-z\d-]*(?:[\s/].*)?>)$/is;

/** As written: `[` or `![`, the words, and all from the `]` on. */
interface WrittenLink {
  opening: string;
  words: string;
  closing: string;
}

export interface ProseChange {
  prose: (text: string) => string;
  link: (link: WrittenLink) => string;
}

/** Changes Markdown's prose and links, and leaves its code, tags and link definitions. */
export function changeProse(text: string, change: ProseChange): string {
  const lines = text.split("\n");
  const env: Env = {};
  const pieces: string[] = [];
  const addProse = (some: string[]): void => {
    // A code span ends with its paragraph.
    const paragraphs = some.join("\n").split(/(\n[ \t]*\n)/);
    if (some.length > 0) pieces.push(paragraphs.map((paragraph) => changeInline(paragraph, change, env)).join(""));
  };
  let done = 0;
  for (const { type, map } of markdown().parse(text, env)) {
    if (!VERBATIM_BLOCKS.has(type) || !map) continue;
    addProse(lines.slice(done, map[0]));
    pieces.push(...lines.slice(map[0], map[1]));
    done = map[1];
  }
  addProse(lines.slice(done));
  return pieces.join("\n");
}

/** The same within one paragraph, or a link's words. markdown-it's tokens have no positions, so it is stepped through. */
export function changeInline(text: string, change: ProseChange, env: Env = {}): string {
  const { inline, helpers } = markdown();
  const state = new inline.State(text, markdown(), env, []);
  let result = "";
  let done = 0;
  const addProse = (end: number): void => {
    const written = text.slice(done, end);
    const changed = change.prose(written);
    // Two code spans that touch would read as one.
    const gap = (isNew: boolean, neighbour: number): string => (isNew && text[neighbour] === "`" ? " " : "");
    result += gap(changed.startsWith("`") && !written.startsWith("`"), done - 1) + changed;
    result += gap(changed.endsWith("`") && !written.endsWith("`"), end);
  };
  while (state.pos < text.length) {
    const start = state.pos;
    inline.skipToken(state);
    const piece = text.slice(start, state.pos);
    const opening = /^!?\[(?=.)/s.exec(piece)?.[0];
    const wordsEnd = opening ? helpers.parseLinkLabel(state, start + opening.length - 1) - start : -1;
    if (wordsEnd < 0 && !CODE_OR_TAG.test(piece)) continue;
    addProse(start);
    result += opening
      ? change.link({ opening, words: piece.slice(opening.length, wordsEnd), closing: piece.slice(wordsEnd) })
      : piece;
    done = state.pos;
  }
  addProse(text.length);
  return result;
}

/** Ends a fence or a block of HTML that was left open, and would take in whatever is put after the text. */
export function withBlocksClosed(text: string): string {
  const last = commonMark().parse(`${text}\n\nmore`, {}).at(-1)!;
  if (last.type === "fence") return `${text}\n${last.markup}`;
  if (last.type !== "html_block") return text;
  const [, comment, tag] = /^\s*<(?:(!--)|([a-z]+))/i.exec(last.content) ?? [];
  return comment ? `${text}\n-->` : tag ? `${text}\n</${tag}>` : text;
}

/** Parts of Markdown as one text, in which none swallows the next. */
export function joinedParts(parts: readonly (string | null | undefined)[]): string {
  return parts
    .filter(Boolean)
    .map((part) => part!.replace(/\r\n?/g, "\n").replaceAll("\0", "").trimEnd())
    .map((part, at, all) => (at < all.length - 1 ? withBlocksClosed(part) : part))
    .join("\n\n");
}
