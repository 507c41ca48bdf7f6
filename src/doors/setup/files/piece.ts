import type { Trace } from "./receipt.ts";
import { fingerprint, lineEndingOf, withLineEnding } from "./text.ts";

export interface Edit {
  /** The file's new text. Null is no file. */
  text: string | null;
  /** What of readyq's is in it now, if anything. */
  trace: Trace | undefined;
  /** Why something was left as it is. */
  kept?: string;
}

/** What readyq puts into one file, and how it takes that out again. Both are pure. */
export interface Piece {
  path: string;
  add: (text: string | null, trace: Trace | undefined) => Edit;
  /** `force` also takes out what was edited since. */
  remove(text: string, trace: Trace, force: boolean): Edit;
}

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
