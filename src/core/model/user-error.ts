import { COMMAND_LINE, remediesIn, say, word, type Remedy, type Text, type Wording } from "./message.ts";

/** The exit code for each error code: 1 failure, 2 bad usage, input or settings, 3 refused by the queue. */
export const EXIT_CODES = {
  "bad-usage": 2,
  "bad-input": 2,
  "bad-settings": 2,
  "not-found": 2,
  "read-only": 2,
  "bad-token": 1,
  "no-permission": 1,
  "no-repository": 1,
  "issues-off": 1,
  "no-mirror": 1,
  "no-journal": 1,
  "rate-limited": 1,
  "github-failed": 1,
  "storage-failed": 1,
  "nothing-ready": 3,
  "not-ready": 3,
  "already-claimed": 3,
  "not-your-claim": 3,
  "claim-ended": 3,
  "on-hold": 3,
  "not-landed": 3,
  conflict: 3,
  cycle: 3,
} as const;

export type ErrorCode = keyof typeof EXIT_CODES;

/** An error as JSON gives it. */
export interface ErrorData {
  code: ErrorCode;
  message: string;
  field?: string;
  remedy?: Remedy[];
}

/** An error that the user can act on. Its text gives the value, what was expected and the remedy. */
export class UserError extends Error {
  readonly code: ErrorCode;
  /** The verb's input that was wrong, where one was. */
  readonly field: string | undefined;
  /** For a door to word. `message` is its wording for the command line. */
  readonly text: Text;
  /** The text's two halves, where the error gave its advice apart. Otherwise all of it is `trouble`. */
  readonly trouble: string;
  readonly advice: string | undefined;

  constructor(code: ErrorCode, trouble: Text, options?: ErrorOptions & { field?: string; advice?: Text }) {
    const text = options?.advice === undefined ? trouble : say`${trouble} ${options.advice}`;
    super(String(text), options);
    this.name = "UserError";
    this.code = code;
    this.field = options?.field;
    this.text = text;
    this.trouble = String(trouble);
    this.advice = options?.advice?.toString();
  }

  get exitCode(): number {
    return EXIT_CODES[this.code];
  }

  get remedy(): Remedy[] {
    return remediesIn(this.text, COMMAND_LINE);
  }

  /** The same error, with one more sentence from a caller that knows what was left undone. */
  followedBy(sentence: Text): UserError {
    const text = say`${this.text}${this.message.endsWith("\n") ? "" : " "}${sentence}`;
    return new UserError(this.code, text, { cause: this, field: this.field });
  }

  toData(wording: Wording = COMMAND_LINE): ErrorData {
    const remedy = remediesIn(this.text, wording);
    const message = word(this.text, wording);
    return { code: this.code, message, field: this.field, ...(remedy.length > 0 && { remedy }) };
  }
}

/** The error as one about `field`, for code that knows which input a value came from. */
export function blame(field: string, error: unknown): unknown {
  return error instanceof UserError ? new UserError(error.code, error.text, { cause: error, field }) : error;
}

export function blaming<T>(field: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw blame(field, error);
  }
}

/** Gives a caught error that is the user's to hear of, and throws any other again. */
export function asUserError(error: unknown): UserError {
  if (error instanceof UserError) return error;
  throw error;
}
