import { stripVTControlCharacters } from "node:util";
import * as z from "zod/mini";
import { field, ifOffered, say } from "../../../core/model/message.ts";
import { UserError } from "../../../core/model/user-error.ts";

/** Markdown, with plain line ends, no terminal's colour codes and no blank lines around it. */
export const recordText = z.pipe(
  z._default(z.string("text"), ""),
  z.transform((text) =>
    stripVTControlCharacters(text)
      .replace(/^\ufeff/, "")
      .replace(/\r\n?/g, "\n")
      .replace(/^(?:[^\S\n]*\n)+/, "")
      .trimEnd(),
  ),
);

export const BODY_FLAGS = { short: "b", file: { short: "F" } };

export function requireText(text: string, what: string): void {
  if (text !== "") return;
  const advice = say`Give its text with ${field("body")}${ifOffered(say` or ${field("bodyFile")}`)}.`;
  throw new UserError("bad-usage", `The ${what} is empty.`, { field: "body", advice });
}
