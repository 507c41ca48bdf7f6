import { paragraphs } from "../model/wording.ts";
import { visibleText } from "../text/visible.ts";
import { verbatim } from "./echo.ts";

/** A section that gives an agent somebody's text whole. It is outside the token budget, and is never posted. */
export interface Quoted {
  heading: string;
  /** A paragraph above the text. */
  lead?: string;
  /** The text as it was written. Null for a section that only says why there is none. */
  text: string | null;
  /** For the fence; `markdown` if not given. */
  language?: string;
}

export function writeQuoted({ heading, lead, text, language }: Quoted): string {
  const visible = text === null ? "" : visibleText(text);
  return paragraphs(
    `## ${heading}`,
    lead,
    text !== null &&
      visible !== text.replace(/\r(?!\n)/g, "\n") &&
      "HTML comments and invisible characters are left out.",
    visible.trim() !== "" && verbatim(visible, language),
  );
}
