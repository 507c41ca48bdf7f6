import type { Context as HttpContext } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { ErrorCode } from "../../core/model/user-error.ts";

/** What GitHub refuses the server is not the caller's fault, so those are 502. */
export const STATUSES: Record<ErrorCode, ContentfulStatusCode> = {
  "bad-usage": 400,
  "bad-input": 400,
  "not-found": 404,
  "no-journal": 404,
  "read-only": 405,
  "nothing-ready": 409,
  "not-ready": 409,
  "already-claimed": 409,
  "not-your-claim": 409,
  "claim-ended": 409,
  "on-hold": 409,
  "not-landed": 409,
  conflict: 409,
  cycle: 409,
  "rate-limited": 429,
  "bad-settings": 502,
  "bad-token": 502,
  "no-permission": 502,
  "no-repository": 502,
  "issues-off": 502,
  "github-failed": 502,
  "no-mirror": 503,
  "storage-failed": 507,
};

/** The door's own refusals, which no verb has a part in. */
export const REFUSALS = {
  unauthorized: 401,
  forbidden: 403,
  "not-found": 404,
  "too-large": 413,
  internal: 500,
} as const;

export function refuse(http: HttpContext, code: keyof typeof REFUSALS, message: string): Response {
  return http.json({ error: { code, message } }, REFUSALS[code]);
}
