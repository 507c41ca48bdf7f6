import { stripVTControlCharacters } from "node:util";
import * as z from "zod/mini";
import { Secrets } from "../../../core/model/secrets.ts";
import { UserError } from "../../../core/model/user-error.ts";
import { readTextFile } from "../../../adapters/host/read-file.ts";
import { keepUnsent } from "../../../adapters/host/unsent.ts";
import { MAX_COMMENT_LENGTH } from "../../../core/text/record/comments.ts";
import { stateDirOf, type Context } from "../../../engine/session/context.ts";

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
    throw new UserError("bad-usage", `The ${what} is empty. Give its text with --body or --body-file.`, {
      field: "body",
    });
}

/** Refuses a text with a secret in it. If `post` fails, the text is saved on this machine and the error says where. */
export function keepingText<T>(context: Context, name: string, text: string, post: () => Promise<T>): Promise<T> {
  return keeping(context, { name, text, what: "text", flag: "--body-file" }, post);
}

/** The same for a new task's plan. */
export function keepingPlan<T>(context: Context, text: string, post: () => Promise<T>): Promise<T> {
  return keeping(context, { name: "new-plan", text, what: "plan", flag: "--plan-file" }, post);
}

interface Unsent {
  /** For the file's name. */
  name: string;
  text: string;
  what: string;
  /** The flag that sends it from a file. */
  flag: string;
}

async function keeping<T>(context: Context, unsent: Unsent, post: () => Promise<T>): Promise<T> {
  // Every write is checked as it is sent. Checked here too, the line is one of the caller's text, and no copy is kept.
  new Secrets(context.env, context.token).refuse(unsent.text, `your ${unsent.what}`);
  try {
    return await post();
  } catch (error) {
    if (unsent.text === "" || context.remote || !(error instanceof UserError)) throw error;
    throw new UserError(
      error.code,
      `${error.message}${error.message.endsWith("\n") ? "" : " "}${keep(context, unsent)}`,
      { cause: error, field: error.field },
    );
  }
}

/** Says where the text is. A sandbox that may not write must still hear why the post failed. */
function keep(context: Context, { name, text, what, flag }: Unsent): string {
  try {
    return `Your ${what} is kept in ${keepUnsent(stateDirOf(context), name, `${text}\n`)}, which ${flag} can send.`;
  } catch (error) {
    return `Your ${what} could not be saved either (${(error as Error).message}), so here it is:\n${text}`;
  }
}
