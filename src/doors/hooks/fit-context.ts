/** Claude Code takes 10,000 characters. Codex takes 2,500 tokens, which it counts as four bytes each. */
const MOST_BYTES = 9_800;
const CUT_NOTE = "(The rest is left out. `readyq prime` prints a whole briefing.)";

/** Joins paragraphs into context that no client will cut. If they are too long, it ends after a whole line. */
export function fitContext(paragraphs: readonly string[]): string {
  const whole = paragraphs.join("\n\n");
  if (Buffer.byteLength(whole) <= MOST_BYTES) return whole;

  let left = MOST_BYTES - CUT_NOTE.length - 1;
  const lines = whole.split("\n").filter((line) => (left -= Buffer.byteLength(line) + 1) >= 0);
  // A heading with nothing under it would promise what is not there.
  while (lines.length > 0 && /^(?:#+ |$)/.test(lines.at(-1)!)) lines.pop();
  return `${lines.join("\n")}\n\n${CUT_NOTE}`;
}
