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
  conflict: 3,
  cycle: 3,
} as const;

export type ErrorCode = keyof typeof EXIT_CODES;

/** An error that the user can act on. Its message gives the value, what was expected and the remedy. */
export class UserError extends Error {
  readonly code: ErrorCode;
  /** The verb's input that was wrong, where one was. */
  readonly field: string | undefined;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions & { field?: string }) {
    super(message, options);
    this.name = "UserError";
    this.code = code;
    this.field = options?.field;
  }

  get exitCode(): number {
    return EXIT_CODES[this.code];
  }
}

/** The error as one about `field`, for code that knows which input a value came from. */
export function blame(field: string, error: unknown): unknown {
  return error instanceof UserError ? new UserError(error.code, error.message, { cause: error, field }) : error;
}

export function blaming<T>(field: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw blame(field, error);
  }
}
