import type { Piece } from "./piece.ts";
import { fingerprint, lineEndingOf, withLineEnding } from "./text.ts";

/** A file that is all readyq's, until someone edits it. */
export function wholeFile(path: string, content: string): Piece {
  const written = { created: true, fingerprint: fingerprint(content) };
  return {
    path,
    add(text, trace) {
      if (text === null) return { text: content, trace: written };
      if (fingerprint(text) === written.fingerprint) return { text, trace: trace && written };
      if (fingerprint(text) === trace?.fingerprint) {
        return { text: withLineEnding(content, lineEndingOf(text)), trace: written };
      }
      const why = trace ? "It was edited." : "It was already there.";
      return { text, trace, kept: `${why} For readyq's version, delete it and run init again.` };
    },
    remove(text, trace, force) {
      if (force || fingerprint(text) === trace.fingerprint) return { text: null, trace: undefined };
      return { text, trace, kept: "It was edited. --force deletes it." };
    },
  };
}
