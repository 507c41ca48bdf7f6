import { stripVTControlCharacters } from "node:util";
import * as z from "zod/mini";
import { field, ifOffered, say } from "../../../core/model/message.ts";
import { UserError } from "../../../core/model/user-error.ts";
import { readTextFile } from "../../../adapters/host/read-file.ts";
import { MAX_COMMENT_LENGTH } from "../../../core/text/record/comments.ts";
import type { Context } from "../../../engine/session/context.ts";

/** Four bytes a character is the most that UTF-8 takes. */
const MAX_TEXT_BYTES = 4 * MAX_COMMENT_LENGTH;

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

/** The text of `--body` or `--body-file`, as in gh. */
export async function readBodyOptions(
  context: Context,
  body: string | undefined,
  file: string | undefined,
): Promise<string | undefined> {
  if (file === undefined) return body;
  if (body !== undefined) throw new UserError("bad-usage", "Both --body and --body-file were given. Give one of them.");
  const text = await readTextFile(context, file, MAX_TEXT_BYTES);
  if (!/[\0\ufffd]/.test(text)) return text;
  throw new UserError(
    "bad-input",
    `${file === "-" ? "Standard input" : file} is not UTF-8 text; an editor or PowerShell may have saved it as UTF-16 or in a Windows code page. Save it as UTF-8.`,
  );
}

export function requireText(text: string, what: string): void {
  if (text === "")
    throw new UserError(
      "bad-usage",
      say`The ${what} is empty. Give its text with ${field("body")}${ifOffered(say` or ${field("bodyFile")}`)}.`,
      {
        field: "body",
      },
    );
}
