import { UserError, type ErrorCode } from "../../../core/model/user-error.ts";
import type { Time } from "../../../core/model/item.ts";

export type FailureKind =
  /** A primary or secondary rate limit. Nothing was done. */
  | "limited"
  /** A 5xx, a time-out or a broken reply. A write may have happened all the same. */
  | "transient"
  | "bad-token"
  | "forbidden"
  | "not-found"
  /** GitHub understood the request and will not do it. */
  | "refused";

const CODES: Record<FailureKind, ErrorCode> = {
  limited: "rate-limited",
  transient: "github-failed",
  "bad-token": "bad-token",
  forbidden: "no-permission",
  "not-found": "no-repository",
  refused: "github-failed",
};

export class GitHubFailure extends UserError {
  readonly kind: FailureKind;
  /** For a rate limit: when GitHub says to come back, if it does. */
  readonly retryAt: Time | null;

  constructor(
    kind: FailureKind,
    trouble: string,
    { advice, retryAt = null }: { advice?: string; retryAt?: Time | null } = {},
  ) {
    super(CODES[kind], trouble, { advice });
    this.kind = kind;
    this.retryAt = retryAt;
  }
}

export function passingFailure(trouble: string): GitHubFailure {
  return new GitHubFailure("transient", trouble, { advice: "Try again later." });
}

export function isFailure(error: unknown, ...kinds: FailureKind[]): error is GitHubFailure {
  return error instanceof GitHubFailure && kinds.includes(error.kind);
}

/** Null if the request fails in one of these ways. Any other failure is thrown. */
export async function unlessFailure<T>(request: Promise<T>, ...kinds: FailureKind[]): Promise<T | null> {
  try {
    return await request;
  } catch (error) {
    if (isFailure(error, ...kinds)) return null;
    throw error;
  }
}

export type Headers = Record<string, string | number | undefined>;

export interface GraphQLError {
  type?: string;
  message: string;
  path?: (string | number)[];
  extensions?: { code?: string };
}

const LIMIT_WORDS = /rate limit|abuse detection|submitted too quickly/i;

const INVALID_CODES = new Set([
  "undefinedField",
  "undefinedType",
  "argumentNotAccepted",
  "argumentLiteralsIncompatible",
]);

export function limitFailure(headers: Headers, now: Time): GitHubFailure {
  const after = Number(headers["retry-after"]);
  const spent = headers["x-ratelimit-remaining"] === "0";
  const retryAt = after >= 0 ? now + after * 1000 : spent ? Number(headers["x-ratelimit-reset"]) * 1000 || null : null;
  const when = retryAt === null ? "in a few minutes" : `after ${new Date(retryAt).toISOString().slice(11, 19)} UTC`;
  const which = spent ? "The token's hourly rate limit is used up" : "GitHub's secondary rate limit was reached";
  return new GitHubFailure("limited", `${which}.`, { advice: `Try again ${when}.`, retryAt });
}

export function httpFailure(status: number, message: string, headers: Headers, now: Time): GitHubFailure {
  const throttled = headers["x-ratelimit-remaining"] === "0" || headers["retry-after"] !== undefined;
  if (status === 429 || (status === 403 && throttled) || (status < 500 && LIMIT_WORDS.test(message))) {
    return limitFailure(headers, now);
  }
  if (status >= 500) return passingFailure(`GitHub answered ${status}.`);
  if (status === 401) {
    const trouble = "GitHub rejected the token (401): it is mistyped, expired or for another host.";
    const advice = "Give a valid one as GH_TOKEN, or as the Action's `token` input.";
    return new GitHubFailure("bad-token", trouble, { advice });
  }
  const kind = status === 403 ? "forbidden" : status === 404 || status === 410 ? "not-found" : "refused";
  return new GitHubFailure(kind, `GitHub answered ${status}: ${message.slice(0, 300)}`);
}

export function kindOfError(error: GraphQLError): FailureKind {
  if (error.type?.startsWith("RATE_LIMIT") || LIMIT_WORDS.test(error.message)) return "limited";
  if (error.type === "FORBIDDEN" || error.type === "INSUFFICIENT_SCOPES") return "forbidden";
  if (error.type === "NOT_FOUND") return "not-found";
  // The server's schema rejects the request, so none of it ran, and a second try would end the same way.
  const invalid = INVALID_CODES.has(error.extensions?.code ?? "");
  return invalid || error.type === "UNPROCESSABLE" ? "refused" : "transient";
}
