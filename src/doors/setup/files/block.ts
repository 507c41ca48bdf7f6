import type { Piece } from "./piece.ts";
import { fingerprint, lineAt, lineEndingOf, unreadable, withLineEnding } from "./text.ts";

export type Markers = readonly [begin: string, end: string];

/** Lines between two markers, at the end of a file that is the user's. */
export function block(path: string, markers: Markers, lines: string): Piece {
  const content = `${markers[0]}\n${lines}${markers[1]}\n`;
  return {
    path,
    add(given, trace) {
      const text = given ?? "";
      const ending = lineEndingOf(text);
      const fresh = withLineEnding(content, ending);
      const found = findBlock(path, text, markers);
      if (!found) {
        const gap = /^\uFEFF?$|\n\r?\n$/.test(text) ? 0 : text.endsWith("\n") ? 1 : 2;
        const created = given === null || trace?.created;
        return { text: text + ending.repeat(gap) + fresh, trace: { created, gap, fingerprint: fingerprint(content) } };
      }
      const updated = trace && { ...trace, fingerprint: fingerprint(content) };
      if (fingerprint(found.block) === fingerprint(content)) return { text, trace: updated };
      if (fingerprint(found.block) === trace?.fingerprint) {
        return { text: found.before + fresh + found.after, trace: updated };
      }
      return { text, trace, kept: "readyq's lines were edited. For its version, delete them and run init again." };
    },
    remove(text, trace, force) {
      const found = findBlock(path, text, markers);
      if (!found) return { text, trace: undefined };
      if (!force && fingerprint(found.block) !== trace.fingerprint) {
        return { text, trace, kept: "readyq's lines were edited. --force takes them out." };
      }
      const gap = trace.gap ?? 0;
      // Text that was added below must not join the line above.
      const gapPattern = found.after === "" ? `(\\r?\\n){${gap}}$` : `(?<=\\n)(\\r?\\n){${Math.min(gap, 1)}}$`;
      const rest = found.before.replace(new RegExp(gapPattern), "") + found.after;
      return { text: trace.created && rest === "" ? null : rest, trace: undefined };
    },
  };
}

function findBlock(path: string, text: string, markers: Markers): Record<"before" | "block" | "after", string> | null {
  // A marker counts only on a line of its own, so that the user's text can speak of it.
  const [begin, end] = markers.map((marker) => new RegExp(`(?<=^\\uFEFF?)${marker}[ \\t]*(\\r?\\n|$)`, "m").exec(text));
  if (!begin && !end) return null;
  if (!begin || !end || end.index < begin.index) {
    const trouble = `readyq's lines must stand between "${markers[0]}" and "${markers[1]}".`;
    throw unreadable(path, lineAt(text, (begin ?? end)!.index), trouble, "Put the missing one back, or delete both.");
  }
  const stop = end.index + end[0].length;
  return { before: text.slice(0, begin.index), block: text.slice(begin.index, stop), after: text.slice(stop) };
}
