// The lines that keep a new task from being ready until its native links exist.
import { withLine, withoutLines, type Page } from "./lines.ts";

/** Marks a line as readyq's, to tell it from one that a person wrote, which is never taken out. */
export const PENDING = " <!-- readyq:pending -->";

const HOLD = `Deferred until: 9999-12-31 (until \`readyq create --file\` has made the tasks that this one waits on)${PENDING}`;

export function isPending(body: string): boolean {
  return body.includes(PENDING);
}

/** For a task whose children or blockers have no numbers yet. Null if no place for the line will do. */
export function withHold(page: Page, body: string): string | null {
  return withLine(body, HOLD, (edited) => (page.read(edited).deferredUntil ?? 0) >= Date.UTC(9999, 0));
}

/** Takes out the hold and the `spent` lines. Any other pending line stays, as an ordinary one. */
export function withoutPending(body: string, spent: readonly string[]): string {
  const gone = new Set([HOLD, ...spent.map((line) => line + PENDING)]);
  return withoutLines(body, (line) => gone.has(line)).replaceAll(PENDING, "");
}
