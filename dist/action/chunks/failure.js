import { g as UserError } from "./settings.js";
// src/adapters/github/http/failure.ts
const CODES = {
	limited: "rate-limited",
	transient: "github-failed",
	"bad-token": "bad-token",
	forbidden: "no-permission",
	"not-found": "no-repository",
	refused: "github-failed"
};
var GitHubFailure = class extends UserError {
	kind;
	/** For a rate limit: when GitHub says to come back, if it does. */
	retryAt;
	constructor(kind, trouble, { advice, retryAt = null } = {}) {
		super(CODES[kind], trouble, { advice });
		this.kind = kind;
		this.retryAt = retryAt;
	}
};
function passingFailure(trouble) {
	return new GitHubFailure("transient", trouble, { advice: "Try again later." });
}
function isFailure(error, ...kinds) {
	return error instanceof GitHubFailure && kinds.includes(error.kind);
}
/** Null if the request fails in one of these ways. Any other failure is thrown. */
async function unlessFailure(request, ...kinds) {
	try {
		return await request;
	} catch (error) {
		if (isFailure(error, ...kinds)) return null;
		throw error;
	}
}
const LIMIT_WORDS = /rate limit|abuse detection|submitted too quickly/i;
const INVALID_CODES = /* @__PURE__ */ new Set([
	"undefinedField",
	"undefinedType",
	"argumentNotAccepted",
	"argumentLiteralsIncompatible"
]);
function limitFailure(headers, now) {
	const after = Number(headers["retry-after"]);
	const spent = headers["x-ratelimit-remaining"] === "0";
	const retryAt = after >= 0 ? now + after * 1e3 : spent ? Number(headers["x-ratelimit-reset"]) * 1e3 || null : null;
	const when = retryAt === null ? "in a few minutes" : `after ${new Date(retryAt).toISOString().slice(11, 19)} UTC`;
	return new GitHubFailure("limited", `${spent ? "The token's hourly rate limit is used up" : "GitHub's secondary rate limit was reached"}.`, {
		advice: `Try again ${when}.`,
		retryAt
	});
}
function httpFailure(status, message, headers, now) {
	const throttled = headers["x-ratelimit-remaining"] === "0" || headers["retry-after"] !== void 0;
	if (status === 429 || status === 403 && throttled || status < 500 && LIMIT_WORDS.test(message)) return limitFailure(headers, now);
	if (status >= 500) return passingFailure(`GitHub answered ${status}.`);
	if (status === 401) return new GitHubFailure("bad-token", "GitHub rejected the token (401): it is mistyped, expired or for another host.", { advice: "Give a valid one as GH_TOKEN, or as the Action's `token` input." });
	return new GitHubFailure(status === 403 ? "forbidden" : status === 404 || status === 410 ? "not-found" : "refused", `GitHub answered ${status}: ${message.slice(0, 300)}`);
}
function kindOfError(error) {
	if (error.type?.startsWith("RATE_LIMIT") || LIMIT_WORDS.test(error.message)) return "limited";
	if (error.type === "FORBIDDEN" || error.type === "INSUFFICIENT_SCOPES") return "forbidden";
	if (error.type === "NOT_FOUND") return "not-found";
	return INVALID_CODES.has(error.extensions?.code ?? "") || error.type === "UNPROCESSABLE" ? "refused" : "transient";
}
export { limitFailure as a, kindOfError as i, httpFailure as n, passingFailure as o, isFailure as r, unlessFailure as s, GitHubFailure as t };
