import { echo } from "./echo.ts";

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
