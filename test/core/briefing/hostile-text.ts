import * as fc from "fast-check";
import MarkdownIt from "markdown-it";

const PIECES = [
  "` `` ``` ~~~ | \\ \\| * ** _ ~~ # > - 1. = --- $$ \" ' ( ) [ ] ! : ; . , & %% { }".split(" "),
  "@victim #999 GH-999 other/repo#999 https://example.com/x www.example.com me@example.com :tada:".split(" "),
  ["[a](b)", "![a](b)", "<b>", "<img src=x>", "&#64;victim", "<!--", "-->", "<!-- readyq:queue v1 -->"],
  ["Fixes #999", "closes: #999", "direction TB", '"] --> x["', "word", "漢字", "🎉", "e\u0301"],
  [" ", " ", " ", "\n", "\r\n", "\n\n", "\t", "\0", "\u001b[31m", "\u0085", "\u2028", "\u202e", "\u2066", "\u200b"],
  ["\u{e0041}", "\ud800"],
].flat();

export const hostileText = fc
  .array(fc.oneof({ weight: 6, arbitrary: fc.constantFrom(...PIECES) }, fc.string({ unit: "binary", maxLength: 4 })), {
    maxLength: 40,
    size: "max",
  })
  .map((pieces) => pieces.join(""));

export const markdown = new MarkdownIt({ html: true, linkify: true });

/** The kinds of inline token in the rendered text, and the text that is outside code spans. */
export function rendered(text: string): { kinds: string[]; live: string } {
  const blocks = markdown.parse(text, {}).map((token) => token.children ?? []);
  const words = (inline) => inline.map((token) => (token.type === "text" ? token.content : "·")).join("");
  return {
    kinds: [...new Set(blocks.flat().map((token) => token.type))].sort(),
    live: blocks.map(words).join("\n"),
  };
}

export const INVISIBLE = /[\p{Cc}\p{Cf}\p{Cs}\u2028\u2029]/u;
export const CLOSING_KEYWORD = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\s*(?:[\w.-]+\/[\w.-]+)?#\d/i;
