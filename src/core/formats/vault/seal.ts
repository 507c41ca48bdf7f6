// Each page proves by itself that readyq wrote it, so there is no list of files that a crash could leave behind.
import { createHash } from "node:crypto";
import type { Id } from "../../model/id.ts";

const SEALED = /^---\nreadyq: "([\da-f]{16}) (\S+)"\n/;

export interface Seal {
  task: Id;
  /** False once the page has been edited, renamed or copied. */
  intact: boolean;
}

/** `rest` is the page after the line that opens its front matter. */
export function sealed(file: string, task: Id, rest: string): string {
  return `---\nreadyq: "${digest(file, rest)} ${encodeURI(task.replace(/\p{Cs}/gu, "\ufffd"))}"\n${rest}`;
}

export function readSeal(file: string, page: string): Seal | null {
  // git may have checked the vault out with Windows' line ends.
  const text = page.replaceAll("\r\n", "\n");
  const match = SEALED.exec(text);
  if (!match) return null;
  try {
    return { task: decodeURI(match[2]!), intact: match[1] === digest(file, text.slice(match[0].length)) };
  } catch {
    return null;
  }
}

function digest(file: string, rest: string): string {
  return createHash("sha256")
    .update(`${file.normalize("NFC")}\n${rest}`)
    .digest("hex")
    .slice(0, 16);
}
