import type { Env, MarkdownIt as Markdown, Token } from "markdown-it";
import { type Block, SUMMARY } from "./line.ts";
import { OutlineWriter } from "./outline-writer.ts";

const INLINE_MARKUP = /[*_~`[<&\\]/;
const HREF = /\shref\s*=\s*["']?([^\s"'>]+)/i;
const HIDING_TAGS = new Set(["del", "s", "strike", "pre", "script", "style", "textarea"]);
const CODE_TAGS = new Set(["code", "tt", "kbd", "samp"]);
const BLOCK_TAGS = new Set(["p", "div", "ul", "ol", "dl", "dt", "dd", "section", "center"]);

/** The text after each fence that is never closed is parsed again. After this many, no mark opens a fence. */
const MOST_OPEN_FENCES = 3;

interface Parse {
  markdown: Markdown;
  env: Env;
  writer: OutlineWriter;
  /** The tags that the body closes somewhere. */
  closed: Set<string>;
}

/** The visible text of a body, line by line: no code blocks, comments, struck text or ordinary quotes. */
export function outline(markdown: Markdown, body: string): Block[] {
  const closed = new Set(body.match(/(?<=<\/)[a-z]+/gi)?.map((name) => name.toLowerCase()));
  const source: Parse = { markdown, env: {}, writer: new OutlineWriter(), closed };
  writeBlocks(source, body, 0);
  return source.writer.blocks;
}

function writeBlocks(source: Parse, text: string, depth: number): void {
  const { markdown, env, writer } = source;
  const tokens: Token[] = [];
  markdown.block.parse(text, markdown, env, tokens);
  let isNested = false;
  for (const token of tokens) {
    if (token.type === "inline") writeInline(source, writer.takeMarkers(token.content));
    else if (token.type !== "fence") writeElement(writer, token.tag, token.nesting >= 0);
    else if (token.info.trim() === "[tasklist]" && depth === 0) {
      writer.add({ kind: "tasklist" });
      writeBlocks(source, token.content, depth + 1);
      writer.add({ kind: "end", level: 0 });
    } else {
      // Where fences of one length are nested, the mark that was meant to close the outer one opens another.
      const isStray: boolean = isNested && token.info === "";
      const closed = isClosed(token);
      if (isStray || !closed) {
        const rest = token.content + (closed ? token.markup : "");
        writeBlocks(source, depth < MOST_OPEN_FENCES ? rest : rest.replace(/`{3,}|~{3,}/g, " "), depth + 1);
      }
      isNested =
        !isStray && token.content.split("\n").some((line) => line.startsWith(token.markup) && /^[`~]+\w/.test(line));
    }
  }
}

/** A fence's lines are its opening mark, its content and, if it has one, its closing mark. */
function isClosed({ map, content }: Token): boolean {
  const lines = content === "" ? 0 : content.replace(/\n$/, "").split("\n").length;
  return map![1] - map![0] > lines + 1;
}

function writeInline(source: Parse, text: string): void {
  const { markdown, env, writer } = source;
  if (INLINE_MARKUP.test(text)) {
    const tokens: Token[] = [];
    markdown.inline.parse(text, markdown, env, tokens);
    for (const token of tokens) writeToken(source, token);
  } else {
    for (const line of text.split("\n")) {
      writer.text(line.trim());
      writer.wrap();
    }
  }
  writer.endSource();
}

function writeToken(source: Parse, token: Token): void {
  const { writer } = source;
  switch (token.type) {
    case "text":
    case "text_special":
      return writer.text(token.content);
    case "softbreak":
    case "hardbreak":
      return writer.wrap();
    case "code_inline":
      writer.openSpan("code");
      writer.text(token.content);
      return writer.closeSpan();
    case "link_open":
      return writer.openSpan("link", String(token.attrGet("href")));
    case "link_close":
      return writer.closeSpan();
    case "tag":
      return writeTag(source, token);
    default:
      return writeElement(writer, token.tag, token.nesting >= 0);
  }
}

function writeTag({ writer, closed }: Parse, { tag, content }: Token): void {
  const opening = content[1] !== "/";
  // "Wrap it in a <pre> tag" must not hide the rest of the body.
  if (!closed.has(tag) && tag !== "br" && tag !== "hr" && tag !== "li") {
    if (tag === "p" || tag === "tr" || tag === "td") writeElement(writer, tag, opening);
  } else if (tag === "a" || CODE_TAGS.has(tag)) {
    if (opening) writer.openSpan(tag === "a" ? "link" : "code", HREF.exec(content)?.[1]);
    else writer.closeSpan();
  } else if (tag === "li" && !closed.has(tag)) {
    writer.endLine();
    writer.text("• ");
  } else writeElement(writer, tag, opening);
}

function writeElement(writer: OutlineWriter, tag: string, opening: boolean): void {
  if (BLOCK_TAGS.has(tag)) writer.endParagraph();
  else if (tag === "li") writer.item(opening);
  else if (tag === "strong" || tag === "b") writer.bold(opening);
  else if (tag === "summary" || /^h[1-6]$/.test(tag)) {
    writer.endParagraph();
    writer.heading = opening ? Number(tag[1]) || SUMMARY : 0;
  } else if (tag === "td" || tag === "th") {
    if (opening) writer.cell();
  } else if (tag === "tr") {
    if (opening) writer.row();
  } else if (tag === "table") writer.table(opening);
  else if (tag === "blockquote") writer.quote(opening);
  else if (HIDING_TAGS.has(tag)) writer.strike(opening);
  else if (tag === "br") writer.endLine();
  else if (tag === "hr") writer.add({ kind: "end", level: 0 });
  else if (tag === "details" && !opening) writer.add({ kind: "end", level: SUMMARY });
}
