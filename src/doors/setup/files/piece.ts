import type { Trace } from "./receipt.ts";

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
