import { createHash, timingSafeEqual } from "node:crypto";
// node_modules/hono/dist/http-exception.js
/**
* `HTTPException` must be used when a fatal error such as authentication failure occurs.
*
* @see {@link https://hono.dev/docs/api/exception}
*
* @param {StatusCode} status - status code of HTTPException
* @param {HTTPExceptionOptions} options - options of HTTPException
* @param {HTTPExceptionOptions["res"]} options.res - response of options of HTTPException
* @param {HTTPExceptionOptions["message"]} options.message - message of options of HTTPException
* @param {HTTPExceptionOptions["cause"]} options.cause - cause of options of HTTPException
*
* @example
* ```ts
* import { HTTPException } from 'hono/http-exception'
*
* // ...
*
* app.post('/auth', async (c, next) => {
*   // authentication
*   if (authorized === false) {
*     throw new HTTPException(401, { message: 'Custom error message' })
*   }
*   await next()
* })
* ```
*/
var HTTPException = class extends Error {
	res;
	status;
	/**
	* Creates an instance of `HTTPException`.
	* @param status - HTTP status code for the exception. Defaults to 500.
	* @param options - Additional options for the exception.
	*/
	constructor(status = 500, options) {
		super(options?.message, { cause: options?.cause });
		this.res = options?.res;
		this.status = status;
	}
	/**
	* Returns the response object associated with the exception.
	* If a response object is not provided, a new response is created with the error message and status code.
	* @returns The response object.
	*/
	getResponse() {
		if (this.res) return new Response(this.res.body, {
			status: this.status,
			headers: this.res.headers
		});
		return new Response(this.message, { status: this.status });
	}
};
// src/doors/server/failure.ts
/** What GitHub refuses the server is not the caller's fault, so those are 502. */
const STATUSES = {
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
	"storage-failed": 507
};
/** The door's own refusals, which no verb has a part in. */
const REFUSALS = {
	unauthorized: 401,
	forbidden: 403,
	"not-found": 404,
	"too-large": 413,
	internal: 500
};
function refuse(http, code, message) {
	return http.json({ error: {
		code,
		message
	} }, REFUSALS[code]);
}
// node_modules/hono/dist/middleware/body-limit/index.js
const ERROR_MESSAGE = "Payload Too Large";
/**
* Body Limit Middleware for Hono.
*
* @see {@link https://hono.dev/docs/middleware/builtin/body-limit}
*
* @param {BodyLimitOptions} options - The options for the body limit middleware.
* @param {number} options.maxSize - The maximum body size allowed.
* @param {OnError} [options.onError] - The error handler to be invoked if the specified body size is exceeded.
* @returns {MiddlewareHandler} The middleware handler function.
*
* @example
* ```ts
* const app = new Hono()
*
* app.post(
*   '/upload',
*   bodyLimit({
*     maxSize: 50 * 1024, // 50kb
*     onError: (c) => {
*       return c.text('overflow :(', 413)
*     },
*   }),
*   async (c) => {
*     const body = await c.req.parseBody()
*     if (body['file'] instanceof File) {
*       console.log(`Got file sized: ${body['file'].size}`)
*     }
*     return c.text('pass :)')
*   }
* )
* ```
*/
const bodyLimit = (options) => {
	const onError = options.onError || (() => {
		throw new HTTPException(413, { res: new Response(ERROR_MESSAGE, { status: 413 }) });
	});
	const maxSize = options.maxSize;
	return async function bodyLimit(c, next) {
		if (!c.req.raw.body) return next();
		const hasTransferEncoding = c.req.raw.headers.has("transfer-encoding");
		if (c.req.raw.headers.has("content-length") && !hasTransferEncoding) return parseInt(c.req.raw.headers.get("content-length") || "0", 10) > maxSize ? onError(c) : next();
		let size = 0;
		let buffer = /* @__PURE__ */ new Uint8Array(0);
		const rawReader = c.req.raw.body.getReader();
		for (;;) {
			const { done, value } = await rawReader.read();
			if (done) break;
			const offset = size;
			size += value.length;
			if (size > maxSize) return onError(c);
			if (size > buffer.length) {
				const grown = new Uint8Array(Math.min(maxSize, Math.max(size, buffer.length * 2)));
				grown.set(buffer.subarray(0, offset));
				buffer = grown;
			}
			buffer.set(value, offset);
		}
		c.req.raw = new Request(c.req.raw, { body: buffer.subarray(0, size) });
		return next();
	};
};
// src/doors/server/guards.ts
const TOKEN_VARIABLE = "READYQ_API_TOKEN";
const SECRET_VARIABLE = "READYQ_WEBHOOK_SECRET";
function isLoopback(host) {
	return /^(?:localhost|127(?:\.\d{1,3}){3}|\[?::1\]?)$/i.test(host);
}
function needsToken(token) {
	const digest = (text) => createHash("sha256").update(text).digest();
	const expected = digest(token);
	return async (http, next) => {
		const given = /^bearer +(.*)$/i.exec(http.req.header("authorization") ?? "")?.[1];
		if (given !== void 0 && timingSafeEqual(digest(given), expected)) return next();
		http.header("www-authenticate", "Bearer realm=\"readyq\"");
		return refuse(http, "unauthorized", `${given === void 0 ? "This needs a token" : "That is not this server's token"}. Send its ${TOKEN_VARIABLE} as \`Authorization: Bearer TOKEN\`.`);
	};
}
/** With no token, the only callers are this machine's programs and the board itself: not a web page, not a tunnel. */
const localOnly = async (http, next) => {
	const trouble = foreignSign(http.req);
	if (trouble === null) return next();
	return refuse(http, "forbidden", `${trouble} ${`Without ${TOKEN_VARIABLE} the server answers only on its own machine. Set that to let others in.`}`);
};
function foreignSign(request) {
	const host = request.header("host") ?? "";
	if (!isLoopback(host.replace(/:\d+$/, ""))) return `The Host header is ${JSON.stringify(host.slice(0, 100))}.`;
	const origin = request.header("origin");
	if (origin !== void 0 && origin !== `http://${host}`) return `The Origin header is ${JSON.stringify(origin.slice(0, 100))}.`;
	if ([
		"forwarded",
		"x-forwarded-for",
		"x-forwarded-host"
	].some((name) => request.header(name) !== void 0)) return "The request came through a proxy.";
	const site = request.header("sec-fetch-site") ?? "none";
	return ["none", "same-origin"].includes(site) || request.path === "/" ? null : "Another site made the request.";
}
function atMost(megabytes) {
	return bodyLimit({
		maxSize: megabytes * 2 ** 20,
		onError: (http) => refuse(http, "too-large", `The body is over ${megabytes} MB. Send a smaller one.`)
	});
}
export { localOnly as a, STATUSES as c, isLoopback as i, refuse as l, TOKEN_VARIABLE as n, needsToken as o, atMost as r, REFUSALS as s, SECRET_VARIABLE as t, HTTPException as u };
