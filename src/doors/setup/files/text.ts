import { UserError } from "../../../core/model/user-error.ts";
import { digest } from "../../../adapters/host/value-files.ts";

export function lineEndingOf(text: string): string {
  return /\r?\n/.exec(text)?.[0] ?? "\n";
}

export function withLineEnding(text: string, ending: string): string {
  return text.replace(/\r?\n/g, ending);
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}

/** Tells whether a text was edited. Line endings and a byte order mark do not count, as git and editors change them. */
export function fingerprint(text: string): string {
  return digest(withLineEnding(text, "\n").trim());
}

/** `trouble` ends with the remedy. */
export function unreadable(path: string, line: number | null, trouble: string, advice = "Correct it."): UserError {
  return new UserError("bad-input", `${path}${line === null ? "" : `, line ${line}`}: ${trouble}`, { advice });
}
