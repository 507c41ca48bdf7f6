// Retells a record's Markdown as lines of plain text, for a post that must hold nothing live.
import MarkdownIt, { type Token } from "markdown-it";
import { lazy } from "../graph/structures/lazy.ts";
import { plain } from "./echo.ts";

const LINE_LENGTH = 300;
const PIECE = new RegExp(String.raw`\S.{0,${LINE_LENGTH - 1}}(?=\s|$)|\S{1,${LINE_LENGTH}}`, "gu");

const parser = lazy(() => new MarkdownIt());
const asCode = (text: string): string => `\`${text.replaceAll("`", "'")}\``;

/** Each paragraph, list item, row of a table and line of code, on one line and without emphasis. */
export function passages(markdown: string): string[] {
  const found: string[] = [];
  let row: string[] | null = null;
  for (const { type, content, children } of parser().parse(markdown, {})) {
    if (type === "tr_open") row = [];
    else if (type === "inline") (row ?? found).push(wordsOf(children!));
    else if (type === "tr_close") {
      found.push(row!.join(" | "));
      row = null;
    } else if (type === "fence" || type === "code_block")
      found.push(...content.split("\n").flatMap((line) => (line.trim() ? asCode(line.trim()) : [])));
  }
  return found.filter((text) => text.trim() !== "");
}

function wordsOf(tokens: readonly Token[]): string {
  let address = "";
  const words = tokens.map((token) => {
    if (token.type === "link_open") address = token.markup === "autolink" ? "" : ` (${token.attrGet("href")})`;
    if (token.type === "link_close") return address;
    if (token.type === "code_inline") return asCode(token.content);
    return token.type.endsWith("break") ? " " : token.content;
  });
  return words.join("");
}

/** Passages as lines that begin with `lead`. A long one goes on over several, so that the budget cuts it, not its length. */
export function quotedLines(texts: readonly string[], lead = "-"): string[] {
  return texts.flatMap((text) =>
    // Room for scripts that take a token or more for each character.
    (text.match(PIECE) ?? []).map((piece, index) => `${index === 0 ? lead : " "} ${plain(piece, 6 * LINE_LENGTH)}`),
  );
}
