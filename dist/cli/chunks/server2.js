import { n as __exportAll } from "./rolldown-runtime.js";
import { once, setMaxListeners } from "node:events";
import { createServer } from "node:http";
import { Http2ServerRequest, constants } from "http2";
import { Readable } from "stream";
import crypto from "crypto";
import { _ as kebabCase, a as COMMAND_LINE, d as say, f as withForce, g as capitalised, p as word, r as blame, s as field, t as UserError } from "./user-error.js";
import { join } from "node:path";
import { i as SECOND, n as HOUR, r as MINUTE } from "./time.js";
import { a as locateAll, c as stateDirOf, i as locate, t as GITHUB, u as findAddresses } from "./context.js";
import { _ as findToken, g as findAppKey, n as withEngine } from "./open-engine.js";
import { c as toId, r as isIn, s as splitId, t as HIGHEST_NUMBER } from "./id.js";
import { n as newNonce, t as authorAt } from "./author.js";
import { a as withCreateContext } from "./create-all.js";
import { o as readTaskName } from "./task-name.js";
import { n as concernsReadyq, s as sameLabel } from "./item.js";
import { s as SETTINGS_PATH } from "./settings.js";
import { N as spare, d as Readings, h as linksSeenOnlyFrom, q as insiderTest, r as assessOffline, t as Mirror } from "./mirror.js";
import { Dn as parse, W as _regex, h as _gte, j as _lte } from "./api.js";
import { n as registry } from "./registries.js";
import { w as toJSONSchema } from "./json-schema-processors.js";
import { p as readIssueData } from "./private-blocker.js";
import { t as joinViews } from "./join-views.js";
import { C as union, S as transform, a as _null, b as refine, f as nullable, g as optional, h as object, i as _enum, l as int, m as number, n as _catch, o as array, r as _default, s as boolean, u as literal, v as pipe, x as string, y as record } from "./schemas2.js";
import { isDeepStrictEqual } from "node:util";
import { i as liveClaim, n as toTask } from "./to-task.js";
import { g as withMarker, h as readMarker, i as lineOf, o as plainNamer, s as plainReasons, y as latest } from "./lazy.js";
import { n as shownLinks, t as show } from "./show.js";
import { t as explainStorage } from "./storage-errors.js";
import { r as isFailure } from "./failure.js";
import { s as describeWithItem } from "./reconcile.js";
import { r as reconcileIn, t as limitFields } from "./reconcile2.js";
import { t as withView } from "./with-view.js";
import { a as refuseDeepNesting, n as operation, r as requireKnown, t as command } from "./verb.js";
import { t as fromJson } from "./field.js";
import { n as readUnaccepted, t as accept } from "./accept2.js";
import { r as loadVerbs } from "./catalog.js";
import { i as unlink, t as link } from "./link.js";
import { t as history } from "./history.js";
import { t as graph } from "./graph.js";
import { a as ready, i as list, n as asStateName, t as STATE_NAMES } from "./list3.js";
import { n as queueOverview, t as overview } from "./overview2.js";
import { r as prime } from "./prime2.js";
import { d as taskList, f as tasks, h as time, m as texts, n as bool, o as noted, p as text$1, r as int$1, s as object$1, t as SCHEMA_NOTES, u as task } from "./outputs.js";
import { n as editedOutput } from "./sync-labels.js";
import { a as listed, s as quoted, t as counted } from "./wording.js";
import { t as create } from "./create2.js";
import { a as performUpdate, i as isEmpty, n as NO_CHANGES, o as update, r as checkUpdate, s as updateFields, t as NOTHING_CHANGED } from "./update.js";
import { r as next } from "./next.js";
import { s as summarize } from "./records2.js";
import { t as composeSummary } from "./summary.js";
import { n as readTaskAndThread, r as taskOf } from "./refresh-task.js";
import { c as withLastRead, n as refuseClaimed, o as holdingLabels, s as Editor } from "./holds.js";
import { n as recordText } from "./record-text.js";
import { r as claimTask } from "./claim2.js";
import { n as releaseClaim } from "./release2.js";
import { n as closeTask, r as refuseClosingOnHold } from "./close2.js";
import { g as echo } from "./queue-briefing.js";
import { a as described, c as flag, i as count, p as words, r as agentField, u as taskField } from "./inputs.js";
import { readFile } from "node:fs/promises";
import { createHash, createHmac, timingSafeEqual } from "node:crypto";
import { Buffer as Buffer$1 } from "node:buffer";
// node_modules/@hono/node-server/dist/index.mjs
var RequestError = class extends Error {
	constructor(message, options) {
		super(message, options);
		this.name = "RequestError";
	}
};
var reEncodedDotSegment = /\/(?:%2e(?:\.|%2e)?|\.%2e)(?=[/?#]|$)/i;
var validateRequestTarget = (target) => {
	const query = target.indexOf("?");
	const backslash = target.indexOf("\\");
	if (backslash !== -1 && (query === -1 || backslash < query)) throw new RequestError("Backslash in request path");
	const path = query === -1 ? target : target.slice(0, query);
	if (path.includes("%") && reEncodedDotSegment.test(path)) throw new RequestError("Encoded dot segment in request path");
};
var toRequestError = (e) => {
	if (e instanceof RequestError) return e;
	return new RequestError(e.message, { cause: e });
};
var GlobalRequest = global.Request;
var Request$1 = class extends GlobalRequest {
	constructor(input, options) {
		if (typeof input === "object" && getRequestCache in input) input = input[getRequestCache]();
		if (typeof options?.body?.getReader !== "undefined") options.duplex ??= "half";
		super(input, options);
	}
};
var newHeadersFromIncoming = (incoming) => {
	const headerRecord = [];
	const rawHeaders = incoming.rawHeaders;
	for (let i = 0; i < rawHeaders.length; i += 2) {
		const { [i]: key, [i + 1]: value } = rawHeaders;
		if (key.charCodeAt(0) !== 58) headerRecord.push([key, value]);
	}
	return new Headers(headerRecord);
};
var wrapBodyStream = Symbol("wrapBodyStream");
var newRequestFromIncoming = (method, url, headers, incoming, abortController) => {
	const init = {
		method,
		headers,
		signal: abortController.signal
	};
	if (method === "TRACE") {
		init.method = "GET";
		const req = new Request$1(url, init);
		Object.defineProperty(req, "method", { get() {
			return "TRACE";
		} });
		return req;
	}
	if (!(method === "GET" || method === "HEAD")) {
		if ("rawBody" in incoming && incoming.rawBody instanceof Buffer) init.body = new ReadableStream({ start(controller) {
			controller.enqueue(incoming.rawBody);
			controller.close();
		} });
		else if (incoming[wrapBodyStream]) {
			let reader;
			init.body = new ReadableStream({ async pull(controller) {
				try {
					reader ||= Readable.toWeb(incoming).getReader();
					const { done, value } = await reader.read();
					if (done) controller.close();
					else controller.enqueue(value);
				} catch (error) {
					controller.error(error);
				}
			} });
		} else init.body = Readable.toWeb(incoming);
	}
	return new Request$1(url, init);
};
var getRequestCache = Symbol("getRequestCache");
var requestCache = Symbol("requestCache");
var incomingKey = Symbol("incomingKey");
var urlKey = Symbol("urlKey");
var headersKey = Symbol("headersKey");
var abortControllerKey = Symbol("abortControllerKey");
var requestPrototype = {
	get method() {
		return this[incomingKey].method || "GET";
	},
	get url() {
		return this[urlKey];
	},
	get headers() {
		return this[headersKey] ||= newHeadersFromIncoming(this[incomingKey]);
	},
	[Symbol("getAbortController")]() {
		this[getRequestCache]();
		return this[abortControllerKey];
	},
	[getRequestCache]() {
		this[abortControllerKey] ||= new AbortController();
		return this[requestCache] ||= newRequestFromIncoming(this.method, this[urlKey], this.headers, this[incomingKey], this[abortControllerKey]);
	}
};
[
	"body",
	"bodyUsed",
	"cache",
	"credentials",
	"destination",
	"integrity",
	"mode",
	"redirect",
	"referrer",
	"referrerPolicy",
	"signal",
	"keepalive"
].forEach((k) => {
	Object.defineProperty(requestPrototype, k, { get() {
		return this[getRequestCache]()[k];
	} });
});
[
	"arrayBuffer",
	"blob",
	"clone",
	"formData",
	"json",
	"text"
].forEach((k) => {
	Object.defineProperty(requestPrototype, k, { value: function() {
		return this[getRequestCache]()[k]();
	} });
});
Object.defineProperty(requestPrototype, Symbol.for("nodejs.util.inspect.custom"), { value: function(depth, options, inspectFn) {
	return `Request (lightweight) ${inspectFn({
		method: this.method,
		url: this.url,
		headers: this.headers,
		nativeRequest: this[requestCache]
	}, {
		...options,
		depth: depth == null ? null : depth - 1
	})}`;
} });
Object.setPrototypeOf(requestPrototype, Request$1.prototype);
var newRequest = (incoming, defaultHostname) => {
	const req = Object.create(requestPrototype);
	req[incomingKey] = incoming;
	const incomingUrl = incoming.url || "";
	if (incomingUrl[0] !== "/" && (incomingUrl.startsWith("http://") || incomingUrl.startsWith("https://"))) {
		if (incoming instanceof Http2ServerRequest) throw new RequestError("Absolute URL for :path is not allowed in HTTP/2");
		try {
			validateRequestTarget(incomingUrl);
			req[urlKey] = new URL(incomingUrl).href;
		} catch (e) {
			throw new RequestError("Invalid absolute URL", { cause: e });
		}
		return req;
	}
	const host = (incoming instanceof Http2ServerRequest ? incoming.authority : incoming.headers.host) || defaultHostname;
	if (!host) throw new RequestError("Missing host header");
	let scheme;
	if (incoming instanceof Http2ServerRequest) {
		scheme = incoming.scheme;
		if (!(scheme === "http" || scheme === "https")) throw new RequestError("Unsupported scheme");
	} else scheme = incoming.socket && incoming.socket.encrypted ? "https" : "http";
	validateRequestTarget(incomingUrl);
	const url = new URL(`${scheme}://${host}${incomingUrl}`);
	if (url.hostname !== host.replace(/:\d+$/, "").toLowerCase()) throw new RequestError("Invalid host header");
	req[urlKey] = url.href;
	return req;
};
var responseCache = Symbol("responseCache");
var getResponseCache = Symbol("getResponseCache");
var cacheKey = Symbol("cache");
var GlobalResponse = global.Response;
var Response2 = class _Response {
	#body;
	#init;
	[getResponseCache]() {
		delete this[cacheKey];
		return this[responseCache] ||= new GlobalResponse(this.#body, this.#init);
	}
	constructor(body, init) {
		let headers;
		this.#body = body;
		if (init instanceof _Response) {
			const cachedGlobalResponse = init[responseCache];
			if (cachedGlobalResponse) {
				this.#init = cachedGlobalResponse;
				this[getResponseCache]();
				return;
			} else {
				this.#init = init.#init;
				headers = new Headers(init.#init.headers);
			}
		} else this.#init = init;
		if (typeof body === "string" || typeof body?.getReader !== "undefined" || body instanceof Blob || body instanceof Uint8Array) this[cacheKey] = [
			init?.status || 200,
			body,
			headers || init?.headers
		];
	}
	get headers() {
		const cache = this[cacheKey];
		if (cache) {
			if (!(cache[2] instanceof Headers)) cache[2] = new Headers(cache[2] || { "content-type": "text/plain; charset=UTF-8" });
			return cache[2];
		}
		return this[getResponseCache]().headers;
	}
	get status() {
		return this[cacheKey]?.[0] ?? this[getResponseCache]().status;
	}
	get ok() {
		const status = this.status;
		return status >= 200 && status < 300;
	}
};
[
	"body",
	"bodyUsed",
	"redirected",
	"statusText",
	"trailers",
	"type",
	"url"
].forEach((k) => {
	Object.defineProperty(Response2.prototype, k, { get() {
		return this[getResponseCache]()[k];
	} });
});
[
	"arrayBuffer",
	"blob",
	"clone",
	"formData",
	"json",
	"text"
].forEach((k) => {
	Object.defineProperty(Response2.prototype, k, { value: function() {
		return this[getResponseCache]()[k]();
	} });
});
Object.defineProperty(Response2.prototype, Symbol.for("nodejs.util.inspect.custom"), { value: function(depth, options, inspectFn) {
	return `Response (lightweight) ${inspectFn({
		status: this.status,
		headers: this.headers,
		ok: this.ok,
		nativeResponse: this[responseCache]
	}, {
		...options,
		depth: depth == null ? null : depth - 1
	})}`;
} });
Object.setPrototypeOf(Response2, GlobalResponse);
Object.setPrototypeOf(Response2.prototype, GlobalResponse.prototype);
async function readWithoutBlocking(readPromise) {
	return Promise.race([readPromise, Promise.resolve().then(() => Promise.resolve(void 0))]);
}
function writeFromReadableStreamDefaultReader(reader, writable, currentReadPromise) {
	const cancel = (error) => {
		reader.cancel(error).catch(() => {});
	};
	writable.on("close", cancel);
	writable.on("error", cancel);
	(currentReadPromise ?? reader.read()).then(flow, handleStreamError);
	return reader.closed.finally(() => {
		writable.off("close", cancel);
		writable.off("error", cancel);
	});
	function handleStreamError(error) {
		if (error) writable.destroy(error);
	}
	function onDrain() {
		reader.read().then(flow, handleStreamError);
	}
	function flow({ done, value }) {
		try {
			if (done) writable.end();
			else if (!writable.write(value)) writable.once("drain", onDrain);
			else return reader.read().then(flow, handleStreamError);
		} catch (e) {
			handleStreamError(e);
		}
	}
}
function writeFromReadableStream(stream, writable) {
	if (stream.locked) throw new TypeError("ReadableStream is locked.");
	else if (writable.destroyed) return;
	return writeFromReadableStreamDefaultReader(stream.getReader(), writable);
}
var buildOutgoingHttpHeaders = (headers) => {
	const res = {};
	if (!(headers instanceof Headers)) headers = new Headers(headers ?? void 0);
	const cookies = [];
	for (const [k, v] of headers) if (k === "set-cookie") cookies.push(v);
	else res[k] = v;
	if (cookies.length > 0) res["set-cookie"] = cookies;
	res["content-type"] ??= "text/plain; charset=UTF-8";
	return res;
};
var X_ALREADY_SENT = "x-hono-already-sent";
if (typeof global.crypto === "undefined") global.crypto = crypto;
var outgoingEnded = Symbol("outgoingEnded");
var incomingDraining = Symbol("incomingDraining");
var DRAIN_TIMEOUT_MS = 500;
var MAX_DRAIN_BYTES = 67108864;
var drainIncoming = (incoming) => {
	const incomingWithDrainState = incoming;
	if (incoming.destroyed || incomingWithDrainState[incomingDraining]) return;
	incomingWithDrainState[incomingDraining] = true;
	if (incoming instanceof Http2ServerRequest) {
		try {
			incoming.stream?.close?.(constants.NGHTTP2_NO_ERROR);
		} catch {}
		return;
	}
	let bytesRead = 0;
	const cleanup = () => {
		clearTimeout(timer);
		incoming.off("data", onData);
		incoming.off("end", cleanup);
		incoming.off("error", cleanup);
	};
	const forceClose = () => {
		cleanup();
		const socket = incoming.socket;
		if (socket && !socket.destroyed) socket.destroySoon();
	};
	const timer = setTimeout(forceClose, DRAIN_TIMEOUT_MS);
	timer.unref?.();
	const onData = (chunk) => {
		bytesRead += chunk.length;
		if (bytesRead > MAX_DRAIN_BYTES) forceClose();
	};
	incoming.on("data", onData);
	incoming.on("end", cleanup);
	incoming.on("error", cleanup);
	incoming.resume();
};
var handleRequestError = () => new Response(null, { status: 400 });
var handleFetchError = (e) => new Response(null, { status: e instanceof Error && (e.name === "TimeoutError" || e.constructor.name === "TimeoutError") ? 504 : 500 });
var handleResponseError = (e, outgoing) => {
	const err = e instanceof Error ? e : new Error("unknown error", { cause: e });
	if (err.code === "ERR_STREAM_PREMATURE_CLOSE") console.info("The user aborted a request.");
	else {
		console.error(e);
		if (!outgoing.headersSent) {
			outgoing.writeHead(500, { "Content-Type": "text/plain" });
			outgoing.end("Internal Server Error");
		}
		outgoing.destroy(err);
	}
};
var flushHeaders = (outgoing) => {
	if ("flushHeaders" in outgoing && outgoing.writable) outgoing.flushHeaders();
};
var responseViaCache = async (res, outgoing) => {
	let [status, body, header] = res[cacheKey];
	let hasContentLength = false;
	if (!header) header = { "content-type": "text/plain; charset=UTF-8" };
	else if (header instanceof Headers) {
		hasContentLength = header.has("content-length");
		header = buildOutgoingHttpHeaders(header);
	} else if (Array.isArray(header)) {
		const headerObj = new Headers(header);
		hasContentLength = headerObj.has("content-length");
		header = buildOutgoingHttpHeaders(headerObj);
	} else for (const key in header) if (key.length === 14 && key.toLowerCase() === "content-length") {
		hasContentLength = true;
		break;
	}
	if (!hasContentLength) {
		if (typeof body === "string") header["Content-Length"] = Buffer.byteLength(body);
		else if (body instanceof Uint8Array) header["Content-Length"] = body.byteLength;
		else if (body instanceof Blob) header["Content-Length"] = body.size;
	}
	outgoing.writeHead(status, header);
	if (typeof body === "string" || body instanceof Uint8Array) outgoing.end(body);
	else if (body instanceof Blob) outgoing.end(new Uint8Array(await body.arrayBuffer()));
	else {
		flushHeaders(outgoing);
		await writeFromReadableStream(body, outgoing)?.catch((e) => handleResponseError(e, outgoing));
	}
	outgoing[outgoingEnded]?.();
};
var isPromise = (res) => typeof res.then === "function";
var responseViaResponseObject = async (res, outgoing, options = {}) => {
	if (isPromise(res)) {
		if (options.errorHandler) try {
			res = await res;
		} catch (err) {
			const errRes = await options.errorHandler(err);
			if (!errRes) return;
			res = errRes;
		}
		else res = await res.catch(handleFetchError);
	}
	if (cacheKey in res) return responseViaCache(res, outgoing);
	const resHeaderRecord = buildOutgoingHttpHeaders(res.headers);
	if (res.body) {
		const reader = res.body.getReader();
		const values = [];
		let done = false;
		let currentReadPromise = void 0;
		if (resHeaderRecord["transfer-encoding"] !== "chunked") {
			let maxReadCount = 2;
			for (let i = 0; i < maxReadCount; i++) {
				currentReadPromise ||= reader.read();
				const chunk = await readWithoutBlocking(currentReadPromise).catch((e) => {
					console.error(e);
					done = true;
				});
				if (!chunk) {
					if (i === 1) {
						await new Promise((resolve) => setTimeout(resolve));
						maxReadCount = 3;
						continue;
					}
					break;
				}
				currentReadPromise = void 0;
				if (chunk.value) values.push(chunk.value);
				if (chunk.done) {
					done = true;
					break;
				}
			}
			if (done && !("content-length" in resHeaderRecord)) resHeaderRecord["content-length"] = values.reduce((acc, value) => acc + value.length, 0);
		}
		outgoing.writeHead(res.status, resHeaderRecord);
		values.forEach((value) => {
			outgoing.write(value);
		});
		if (done) outgoing.end();
		else {
			if (values.length === 0) flushHeaders(outgoing);
			await writeFromReadableStreamDefaultReader(reader, outgoing, currentReadPromise);
		}
	} else if (resHeaderRecord[X_ALREADY_SENT]) {} else {
		outgoing.writeHead(res.status, resHeaderRecord);
		outgoing.end();
	}
	outgoing[outgoingEnded]?.();
};
var getRequestListener = (fetchCallback, options = {}) => {
	const autoCleanupIncoming = options.autoCleanupIncoming ?? true;
	if (options.overrideGlobalObjects !== false && global.Request !== Request$1) {
		Object.defineProperty(global, "Request", { value: Request$1 });
		Object.defineProperty(global, "Response", { value: Response2 });
	}
	return async (incoming, outgoing) => {
		let res, req;
		try {
			req = newRequest(incoming, options.hostname);
			let incomingEnded = !autoCleanupIncoming || incoming.method === "GET" || incoming.method === "HEAD";
			if (!incomingEnded) {
				incoming[wrapBodyStream] = true;
				incoming.on("end", () => {
					incomingEnded = true;
				});
				if (incoming instanceof Http2ServerRequest) outgoing[outgoingEnded] = () => {
					if (!incomingEnded) setTimeout(() => {
						if (!incomingEnded) setTimeout(() => {
							drainIncoming(incoming);
						});
					});
				};
				outgoing.on("finish", () => {
					if (!incomingEnded) drainIncoming(incoming);
				});
			}
			outgoing.on("close", () => {
				if (req[abortControllerKey]) {
					if (incoming.errored) req[abortControllerKey].abort(incoming.errored.toString());
					else if (!outgoing.writableFinished) req[abortControllerKey].abort("Client connection prematurely closed.");
				}
				if (!incomingEnded) setTimeout(() => {
					if (!incomingEnded) setTimeout(() => {
						drainIncoming(incoming);
					});
				});
			});
			res = fetchCallback(req, {
				incoming,
				outgoing
			});
			if (cacheKey in res) return await responseViaCache(res, outgoing);
		} catch (e) {
			if (!res) {
				if (options.errorHandler) {
					res = await options.errorHandler(req ? e : toRequestError(e));
					if (!res) return;
				} else if (!req) res = handleRequestError();
				else res = handleFetchError(e);
			} else return handleResponseError(e, outgoing);
		}
		try {
			return await responseViaResponseObject(res, outgoing, options);
		} catch (e) {
			return handleResponseError(e, outgoing);
		}
	};
};
// src/engine/session/credentials.ts
/** A GitHub App if the environment names one, else the usual token. A fault in the App's variables is thrown at once. */
async function credentialsFor(context) {
	const { env, cwd, clock, notice = () => {} } = context;
	const { apiUrl, graphqlUrl, host } = context.repo === void 0 ? findAddresses(env) : locate(context);
	const server = {
		apiUrl,
		graphqlUrl,
		clock
	};
	const { App, ownedRepos } = await import("./accounts.js");
	const key = await findAppKey(env, cwd);
	if (key) {
		const app = new App(server, key, notice);
		return {
			app: true,
			tokenFor: (repo) => app.tokenFor(repo.toLowerCase()),
			reposOf: (owner) => app.reposOf(owner.toLowerCase()),
			forget: () => app.forget()
		};
	}
	let found;
	const token = () => context.token ?? (found ??= findToken(env, host));
	return {
		app: false,
		tokenFor: async () => token(),
		reposOf: async (owner) => ownedRepos({
			...server,
			token: token()
		}, owner.toLowerCase()),
		forget: () => found = void 0
	};
}
// src/doors/server/live/delivery.ts
/** A field that is missing or of another shape is ignored, and does not spoil the delivery. */
function hint(schema) {
	return _catch(optional(schema), void 0);
}
const item = hint(object({
	number: int().check(_gte(1), _lte(HIGHEST_NUMBER)),
	repository_url: hint(string())
}));
const paths = _catch(array(string()), []);
const payloadSchema = object({
	action: hint(string()),
	repository: hint(object({
		full_name: string(),
		default_branch: hint(string())
	})),
	changes: hint(object({ repository: object({ name: object({ from: string() }) }) })),
	issue: item,
	pull_request: item,
	blocked_issue: item,
	blocking_issue: item,
	parent_issue: item,
	sub_issue: item,
	comment: hint(object({ body: string() })),
	ref: hint(string()),
	forced: hint(boolean()),
	commits: hint(array(object({
		added: paths,
		modified: paths,
		removed: paths
	})))
});
/** `member` changes who is an insider. */
const WAKING = [
	"issues",
	"issue_comment",
	"pull_request",
	"issue_dependencies",
	"sub_issues",
	"label",
	"member"
];
const RELISTING = [
	"installation",
	"installation_repositories",
	"repository"
];
/** A push lists no more commits than this. */
const LISTED_COMMITS = 2048;
/** Null if the delivery can change nothing in a queue. */
function readDelivery(event, body) {
	const payload = parse(payloadSchema, body);
	const repo = payload.repository?.full_name.toLowerCase() ?? null;
	const relist = RELISTING.includes(event);
	if (!(event === "push" ? mayChangeSettings(payload) : relist || WAKING.includes(event)) || isOrdinaryComment(payload)) return null;
	const { issue, pull_request, blocked_issue, blocking_issue, parent_issue, sub_issue } = payload;
	const ids = [
		issue,
		pull_request,
		blocked_issue,
		blocking_issue,
		parent_issue,
		sub_issue
	].flatMap((named) => {
		const home = /[^/]+\/[^/]+$/.exec(named?.repository_url ?? "")?.[0] ?? repo;
		return named && home ? [toId(home, named.number)] : [];
	});
	const formerName = payload.changes?.repository.name.from.toLowerCase();
	return {
		repos: [repo, repo && formerName && `${repo.split("/")[0]}/${formerName}`].flatMap((name) => name || []),
		ids,
		relist
	};
}
function mayChangeSettings({ ref, repository, forced, commits = [] }) {
	if (ref !== `refs/heads/${repository?.default_branch}`) return false;
	const touched = commits.flatMap(({ added, modified, removed }) => [
		...added,
		...modified,
		...removed
	]);
	const isTouched = touched.includes(".github/readyq.yml") || touched.includes(".github/readyq.yaml");
	return forced === true || commits.length >= LISTED_COMMITS || isTouched;
}
function isOrdinaryComment({ action, comment }) {
	return action === "created" && comment !== void 0 && !concernsReadyq(comment.body);
}
// src/doors/server/live/names.ts
const MOST_NAMED = 10;
/** The repository that `name` gives, which may be left out where only one is served. */
function repoNamed(repos, name) {
	const wanted = name?.trim().toLowerCase();
	const found = wanted === void 0 ? repos.length === 1 && repos[0] : repos.find((repo) => repo.answersTo(wanted));
	if (found) return found;
	const choice = `${repos.slice(0, MOST_NAMED).map((repo) => repo.name).join(", ")}${repos.length > MOST_NAMED ? ` and ${repos.length - MOST_NAMED} more` : ""}`;
	throw name === void 0 ? new UserError("bad-usage", `repo is missing. Give one of: ${choice}.`, { field: "repo" }) : new UserError("not-found", `${JSON.stringify(name.slice(0, 100))} is not served here. These are: ${choice}.`);
}
/** The id for a number, id, URL or content key, or null for a key that no mirrored task carries. */
function idOfTask(repos, name) {
	const named = readTaskName(name.trim());
	if (named?.repo) return toId(repos.find((repo) => repo.answersTo(named.repo))?.name ?? named.repo, named.number);
	if (named && repos.length === 1) return toId(repos[0].name, named.number);
	const found = repos.flatMap(({ shown: view, mirror, name: repo }) => {
		if (!view) return [];
		const id = named ? toId(repo, named.number) : keysOf(view, mirror.meta.insiders ?? "unknown").get(name.trim());
		return id !== void 0 && view.queue.verdict(id) ? [id] : [];
	});
	if (found.length === 1) return found[0];
	if (found.length === 0 && !named) return null;
	const example = found.length > 0 ? found.slice(0, MOST_NAMED).join(" or ") : toId(repos[0].name, named.number);
	throw new UserError("bad-usage", `${JSON.stringify(name)} does not say which repository is meant. Give \`repo\`, or a whole id such as ${example}.`, { field: "repo" });
}
function homeOf(repos, id) {
	return repoNamed(repos, splitId(id).repo);
}
function unknownKey(name) {
	return new UserError("not-found", `No task has the key ${JSON.stringify(name.slice(0, 100))}. Give a task's number, its owner/repo#12, or the key that creating it gave.`);
}
const KEYS = /* @__PURE__ */ new WeakMap();
/** The oldest issue with each key. Anyone can work out a key, so only an insider's counts. */
function keysOf(view, roles) {
	if (KEYS.has(view)) return KEYS.get(view);
	const { verdicts, snapshot } = view.queue;
	const isInsider = insiderTest(roles === "unknown" ? [view.viewer] : roles, snapshot.settings);
	const keyed = verdicts.toReversed().flatMap(({ id, facts: { item } }) => {
		const key = item.kind === "issue" && isInsider(item.author, item) ? readIssueData(item.body).key : void 0;
		return key === void 0 ? [] : [[key, id]];
	});
	KEYS.set(view, new Map(keyed));
	return KEYS.get(view);
}
// src/doors/server/live/live-backend.ts
/** How long a request waits for the first sync, and a write for the round that shows it. */
const LONGEST_WAIT = 10 * SECOND;
/** All writes that may link share this turn, since two links with no end in common can still close a cycle. */
const LINKING = "links";
/** Answers a server's requests from the repositories that a `RepoSet` keeps current. */
var LiveBackend = class {
	readOnly = false;
	started;
	#repoSet;
	#context;
	/** The last write that waits for each turn: a task's id, or `LINKING`. */
	#turns = /* @__PURE__ */ new Map();
	constructor(context, repoSet) {
		this.#context = context;
		this.#repoSet = repoSet;
		this.started = repoSet.started;
	}
	health() {
		if (this.#repoSet.isStarting) return "starting";
		return this.#repoSet.repos.some(({ failure }) => failure) ? "degraded" : "ok";
	}
	repos() {
		return this.#repoSet.repos.map((repo) => repo.status());
	}
	async view() {
		const repoSet = this.#repoSet;
		if (repoSet.isStarting) await this.#waitAWhile(this.started);
		const view = repoSet.isStarting ? void 0 : repoSet.view();
		if (view) return view;
		const cause = repoSet.repos.find(({ failure }) => failure)?.failure?.message;
		if (cause) throw new UserError("no-mirror", `The first sync failed, and will be tried again. ${cause}`);
		throw new UserError("no-mirror", "The first sync is running. Try again shortly.");
	}
	async read(target, use) {
		const view = await this.view();
		const scope = this.#scope(target);
		if (target.task === void 0) return use({
			...this.#context,
			source: {
				kind: "view",
				view
			}
		}, void 0);
		const id = idOfTask(scope, target.task);
		if (id === null) throw unknownKey(target.task);
		if (view.queue.verdict(id)) return use({
			...this.#context,
			source: {
				kind: "view",
				view
			}
		}, id);
		const { repository } = homeOf(this.#repoSet.repos, id).mirror.meta;
		if (splitId(id).number > (repository?.highestNumber ?? 0)) throw new UserError("not-found", `${id} does not exist, or is too new for the latest sync. Check the number.`);
		return this.act({ task: id }, "reads", ({ context }) => use(context, id));
	}
	async act(target, effect, use) {
		await this.view();
		const scope = this.#scope(target);
		const task = target.task === void 0 ? void 0 : await this.#find(scope, target.task);
		const repo = task === void 0 ? repoNamed(scope, target.repo) : homeOf(scope, task);
		if (!repo.view) throw new UserError("no-mirror", `${repo.name} has not been synced yet. ${repo.failure?.message ?? ""}`);
		const named = task === void 0 ? [] : [task];
		const idOf = async (name) => {
			named.push(await this.#find([target.repo === void 0 ? repo : repoNamed(scope, target.repo)], name));
			return named.at(-1);
		};
		const work = async () => use({
			context: await repo.contextForVerb(),
			task,
			idOf
		});
		if (effect === "reads") return work();
		try {
			const result = await this.#inTurn(task, () => this.#inTurn(effect === "links" ? LINKING : void 0, work));
			const { id } = result;
			await this.#waitAWhile(this.#repoSet.ask(id === void 0 ? named : [...named, id]));
			return result;
		} catch (error) {
			if (error instanceof UserError && error.code === "conflict") await this.#waitAWhile(this.#repoSet.ask(named));
			if (!(error instanceof UserError) || error.exitCode === 1) this.#repoSet.ask(named);
			throw error;
		}
	}
	receive(deliveryId, event, payload) {
		const wakeUp = readDelivery(event, payload);
		return wakeUp ? this.#repoSet.receive(deliveryId, wakeUp) : "ignored";
	}
	subscribe(listener) {
		return this.#repoSet.subscribers.subscribe(listener);
	}
	close() {
		return this.#repoSet.close();
	}
	/** Runs the writes of one key in turn. GitHub has no conditional write, so overlapping ones could undo each other. */
	#inTurn(key, write) {
		if (key === void 0) return write();
		const own = Promise.allSettled([this.#turns.get(key)]).then(write);
		this.#turns.set(key, own);
		return own.finally(() => this.#turns.get(key) === own && this.#turns.delete(key));
	}
	/** `repo` says whose number or key is meant, so a whole id overrules it. */
	#scope({ task = "", repo }) {
		const { repos } = this.#repoSet;
		const named = repo === void 0 ? repos : [repoNamed(repos, repo)];
		return readTaskName(task.trim())?.repo ? repos : named;
	}
	/** A key that the mirror has let go of is looked for as `create` would, among the lately closed issues. */
	async #find(scope, name) {
		const known = idOfTask(scope, name);
		if (known !== null) return known;
		if (scope.length > 1) throw unknownKey(name);
		const item = await withCreateContext(await scope[0].contextForVerb(), {
			agent: "api",
			force: false
		}, ({ keyed }) => keyed.find(name.trim()));
		if (!item) throw unknownKey(name);
		return item.id;
	}
	async #waitAWhile(work) {
		const done = new AbortController();
		await Promise.race([work, this.#context.clock.sleep(LONGEST_WAIT, done.signal)]).finally(() => done.abort());
	}
};
// src/doors/server/live/changed.ts
/** The tasks that came, went or changed between two evaluations. A shift in rank alone does not count. */
function changedIds(before, after) {
	const changed = after.verdicts.filter((verdict) => !isSame(before?.verdict(verdict.id), verdict));
	const gone = before?.verdicts.filter(({ id }) => after.verdict(id)?.id !== id) ?? [];
	return [...changed, ...gone].map(({ id }) => id);
}
/** `changedIds`, and the tasks that `show` gives differently because of another item, such as a blocker closing. */
function shownDifferently(before, after) {
	if (before === after) return [];
	const changed = new Set(changedIds(before, after));
	if (!before) return [...changed];
	const old = fingerprintsOf(before);
	for (const [id, print] of fingerprintsOf(after)) if (old.get(id) !== print) changed.add(id);
	return [...changed];
}
const FINGERPRINTS = /* @__PURE__ */ new WeakMap();
/** The body and the steps are costly to parse, and change only with the item or with which plan counts. */
function fingerprintsOf(queue) {
	const print = (verdict) => {
		const { id, facts } = verdict;
		const plan = latest(facts.work.ledger, "plan")?.id;
		return [id, JSON.stringify([
			toTask(queue, id),
			shownLinks(queue, verdict),
			facts.hints,
			plan
		])];
	};
	if (!FINGERPRINTS.has(queue)) FINGERPRINTS.set(queue, new Map(queue.verdicts.map(print)));
	return FINGERPRINTS.get(queue);
}
function isSame(old, { state, priority, parent, facts }) {
	return old?.state === state && old.priority === priority && old.parent === parent && old.facts.trusted === facts.trusted && old.facts.work.claim?.until === facts.work.claim?.until && (old.facts.item === facts.item || isDeepStrictEqual({
		...old.facts.item,
		history: null
	}, {
		...facts.item,
		history: null
	}));
}
/**
* Whether changes to `ids` in another repository, whose view after them is `other`, can alter what `view`'s repository
* should publish. A removed link is caught too, since `view` still holds its far end.
*/
function concerns(view, other, ids) {
	const { queue } = view;
	const { repo, absences } = queue.snapshot;
	if (repo === other.queue.snapshot.repo) return false;
	const lacked = new Set(absences.flatMap(({ id, movedTo }) => [id, movedTo]));
	const bearsOnIt = (id) => isIn(repo, id) || queue.graph.parents.live[queue.graph.nodes.find(id)] === 1;
	for (const id of ids) {
		if (isIn(repo, id)) continue;
		if (queue.facts(id) || lacked.has(id)) return true;
		const facts = other.queue.facts(id);
		if (!facts?.local) continue;
		const { parent, children } = facts.item.native;
		if ([parent, ...children].some((end) => end !== null && isIn(repo, end))) return true;
		if (linksSeenOnlyFrom(other.queue, facts).some(({ target }) => bearsOnIt(target))) return true;
	}
	return false;
}
/** Those who listen for changes, and what they last heard of. With no listener, nothing is compared. */
var Subscribers = class {
	#shown;
	#listeners = /* @__PURE__ */ new Set();
	#heard;
	constructor(shown) {
		this.#shown = shown;
	}
	subscribe(listener) {
		this.#heard ??= {
			members: this.#shown.members(),
			whole: this.#shown.whole()
		};
		this.#listeners.add(listener);
		return () => {
			this.#listeners.delete(listener);
			if (this.#listeners.size === 0) this.#heard = void 0;
		};
	}
	tell() {
		const before = this.#heard;
		if (!before) return;
		const members = this.#shown.members();
		const whole = members.length > 1 && members.length === before.members.length && members.every((queue, at) => shownDifferently(before.members[at], queue).length === 0) ? before.whole : this.#shown.whole();
		this.#heard = {
			members,
			whole
		};
		const changed = whole ? shownDifferently(before.whole, whole) : before.whole?.verdicts.map(({ id }) => id) ?? [];
		for (const listener of this.#listeners) listener(changed);
	}
};
// src/doors/server/live/kept-mirror.ts
/** A mirror that stays open from round to round. Only rounds write its file; verbs work on copies beside them. */
var KeptMirror = class {
	#path;
	#notice;
	#readings = new Readings();
	#mirror;
	/** A copy of the mirror as the last round left it, since a sync under way has some rows new and some old. */
	#committed;
	#tracker;
	#mustReopen = false;
	constructor(path, notice) {
		this.#path = path;
		this.#notice = notice;
		this.#mirror = this.#open();
		this.#committed = this.#mirror.copy();
	}
	get inbox() {
		return this.#mirror.inbox;
	}
	get meta() {
		return this.#committed.meta;
	}
	holds(id) {
		return this.#committed.items.has(id) || this.#committed.absences.has(id);
	}
	/** Evaluates the last round's mirror with no network. Undefined until a first sweep has ended. */
	offlineView(now, neighbours) {
		const { sweptAt, repository } = this.meta;
		if (sweptAt === void 0) return void 0;
		const stored = {
			mirror: this.#committed,
			readings: this.#readings,
			neighbours
		};
		return assessOffline(stored, Math.max(now, repository.at));
	}
	forRound(tracker) {
		this.#tracker = tracker;
		if (this.#mustReopen) this.#reopen();
		return {
			mirror: this.#mirror,
			readings: this.#readings
		};
	}
	forVerb() {
		return {
			mirror: this.#committed.copy(),
			readings: this.#readings
		};
	}
	/** A round that failed may have recorded half of a sync, so the mirror goes back to its last commit. */
	endRound(failed) {
		this.#mustReopen = failed || this.#mirror.fileless;
		try {
			if (this.#mustReopen) this.#reopen();
			this.#committed = this.#mirror.copy();
		} catch {}
	}
	close() {
		this.#mirror.close();
	}
	#reopen() {
		const reopened = this.#open();
		this.#mirror.close();
		this.#mirror = reopened;
		this.#mustReopen = false;
	}
	#open() {
		return Mirror.open(this.#path, this.#notice, {
			now: () => this.#tracker.now(),
			actorsOf: (...change) => this.#tracker.actorsOf(...change)
		});
	}
};
// src/doors/server/live/timetable.ts
/** Wake-ups this close together share one round: a link change sends two deliveries, and a script sends many. */
const DEBOUNCE = SECOND / 5;
/** The share of the hourly quota that rounds may use, and how much of that they may use at once. */
const SHARE = .5;
const BURST = 12 * MINUTE;
/**
* The requests that rounds have made, as the time by which the quota will have paid them off. Rounds run ahead of that
* by `BURST` at most, and polls by half as much, so that there is always room to answer a delivery.
*/
function afterSpending(paidOffAt, requests, hourlyQuota, now) {
	return Math.max(paidOffAt, now) + requests * HOUR / (hourlyQuota * SHARE);
}
function dueAt({ asked, wokenAt, pollAt, restUntil }, paidOffAt) {
	const woken = Math.max(wokenAt + DEBOUNCE, paidOffAt - BURST);
	const polled = Math.max(pollAt, paidOffAt - BURST / 2);
	return Math.max(restUntil, asked ? 0 : Math.min(woken, polled));
}
const FIRST_RETRY = 2 * SECOND;
const LAST_RETRY = 5 * MINUTE;
function pauseAfter(failuresInARow) {
	return Math.min(FIRST_RETRY * 2 ** (failuresInARow - 1), LAST_RETRY);
}
// src/doors/server/live/live-repo.ts
/** How seldom it polls once the token is down to the quota that is left to others. */
const FRUGAL_INTERVAL = 15 * MINUTE;
/** How long the others wait for a repository whose first sync GitHub keeps failing. */
const LONGEST_AWAITED = 5 * MINUTE;
/** These show a mistake in the command or a loss of access, and not a passing fault. */
const MISTAKES = [
	"bad-token",
	"no-repository",
	"no-permission",
	"issues-off"
];
const PASSING = ["github-failed", "rate-limited"];
function isMistake(failure) {
	return failure instanceof UserError && MISTAKES.includes(failure.code);
}
/** One repository of a server: its latest view, and the rounds that reconcile it, one at a time. */
var LiveRepo = class {
	needs = {
		asked: false,
		wokenAt: 0,
		pollAt: 1e400,
		restUntil: 0
	};
	mirror;
	/** The view of the last round that reached a plan. */
	view;
	/** Why the latest round failed. */
	failure;
	#given;
	#clock;
	#shared;
	/** Other names under which it was given. */
	#aliases = /* @__PURE__ */ new Set();
	#stored;
	/** Counts the changes in other repositories that concern this one. `view` reflects the first `#newsJudged`. */
	#news = 0;
	#newsJudged = 0;
	#rejudged;
	#awaitedUntil = 1e400;
	#withheld = null;
	#pendingWrites = 0;
	#failuresInARow = 0;
	/** How far this machine's clock is ahead of GitHub's. */
	#skew = 0;
	#warned = /* @__PURE__ */ new Set();
	/** The callers that wait for the next round, and the items that they wrote to. */
	#asks = [];
	constructor(given, shared) {
		const { repo, mirrorPath } = locate({
			...shared.context,
			repo: given
		});
		this.#given = repo;
		this.#clock = shared.context.clock;
		this.#shared = {
			...shared,
			context: {
				...shared.context,
				repo: given
			}
		};
		this.mirror = new KeptMirror(mirrorPath, (text) => this.#say(text));
	}
	/** Its present name, which a rename changes. */
	get name() {
		return this.view?.queue.snapshot.repo ?? this.#given;
	}
	/** The view to serve. If another repository has changed since the last round, the mirror is evaluated again. */
	get shown() {
		if (this.view && this.#newsJudged === this.#news) return this.view;
		if (!this.view && (!this.failure || isMistake(this.failure))) return void 0;
		return this.#rejudged ??= this.mirror.offlineView(this.#now(), this.#shared.neighbours) ?? this.view;
	}
	/** Whether the repository has no view yet, but should soon have one. */
	get isAwaited() {
		const { failure } = this;
		const isPassing = failure instanceof UserError && PASSING.includes(failure.code);
		return (!failure || isPassing) && this.#clock.now() < this.#awaitedUntil && !this.lastKnown();
	}
	/** For the other repositories' verdicts. While GitHub fails, what the mirror last knew is better than nothing. */
	lastKnown() {
		return this.view ?? (this.failure && (this.#stored ??= this.mirror.offlineView(this.#now())));
	}
	answersTo(repo) {
		return repo === this.name || repo === this.#given || this.#aliases.has(repo);
	}
	/** `twin` has turned out to be the same repository, under another name. */
	takeNamesOf(twin) {
		for (const name of [twin.#given, ...twin.#aliases]) this.#aliases.add(name);
	}
	status() {
		const view = this.view ?? this.shown;
		return {
			repo: this.name,
			syncedAt: view ? new Date(view.syncedAt).toISOString() : null,
			withheld: this.#withheld,
			problem: this.failure?.message ?? null,
			pendingDeliveries: this.mirror.inbox.waiting().count,
			pendingWrites: this.#pendingWrites
		};
	}
	/** A delivery about another repository's item concerns this one if its mirror holds that item. */
	isConcernedBy({ repos, ids }) {
		return repos.some((repo) => this.answersTo(repo)) || ids.some((id) => isIn(this.name, id) || this.mirror.holds(id));
	}
	/** Stores a delivery and wakes the repository. False if the delivery had come before. */
	receive(deliveryId, { ids }) {
		let isNew = true;
		try {
			return isNew = this.mirror.inbox.add(deliveryId, this.#numbersOf(ids), this.#clock.now());
		} finally {
			if (isNew) this.wake();
		}
	}
	wake(at = this.#clock.now()) {
		this.needs.wokenAt = Math.min(this.needs.wokenAt, at);
	}
	/** Another repository has changed in a way that may alter its verdicts. */
	noteNeighbourChange() {
		this.#news++;
		this.#rejudged = void 0;
		this.wake();
	}
	/** Resolves when a round that began after this call has ended. */
	ask(ids) {
		this.needs.asked = true;
		return new Promise((done) => this.#asks.push({
			numbers: this.#numbersOf(ids),
			done
		}));
	}
	/** For a verb that talks to GitHub. It starts from what the last round knew. */
	contextForVerb() {
		return this.#context(() => this.mirror.forVerb());
	}
	/** Reconciles once, and publishes the tasks that changed. A failure is kept for `status`, and tried again later. */
	async round(dryRun, publish) {
		const before = this.view;
		const asks = this.#asks.splice(0);
		Object.assign(this.needs, {
			asked: false,
			wokenAt: 1e400
		});
		try {
			const waiting = this.mirror.inbox.waiting();
			const numbers = [.../* @__PURE__ */ new Set([...waiting.numbers, ...asks.flatMap((ask) => ask.numbers)])];
			const context = await this.#context((actorSource) => this.mirror.forRound(actorSource));
			await withEngine(context, (engine) => this.#reconcile(context, engine, numbers, dryRun).finally(() => this.#account(engine)));
			this.mirror.endRound(false);
			if (!dryRun) this.mirror.inbox.finish(waiting, this.#clock.now());
			this.#succeed();
		} catch (error) {
			this.#fail(explainStorage(error));
		}
		this.#stored = this.#rejudged = void 0;
		if (before && this.name !== before.queue.snapshot.repo) this.#aliases.clear();
		publish(this.view && this.view !== before ? changedIds(before?.queue, this.view.queue) : []);
		for (const { done } of asks) done();
	}
	async #reconcile(context, engine, numbers, dryRun) {
		const wakeAt = (time) => this.wake(time - engine.github.now() + this.#clock.now());
		const { limits } = this.#shared;
		const news = this.#news;
		const { report, view, done, interrupted } = await reconcileIn(context, engine, {
			dryRun,
			lasting: true,
			yields: false,
			limits,
			numbers,
			putOff: wakeAt
		}, { claim: 0 });
		for (const change of done) this.#say(`${describeWithItem(report.repo, change)}. ${change.why}`);
		this.view = view;
		this.#newsJudged = news;
		this.#withheld = report.withheld;
		this.#pendingWrites = report.withheld ? 0 : report.pendingWrites;
		if (interrupted) throw interrupted;
		this.#warn(report.withheld ? [report.withheld, ...report.warnings] : report.warnings);
		if (view.queue.changesAt !== null) wakeAt(view.queue.changesAt);
	}
	#account({ github }) {
		const { core, graphql } = github.quota();
		this.#skew = this.#clock.now() - github.now();
		this.#shared.spend(github.requests(), Math.min(core?.limit ?? 1e400, graphql?.limit ?? 1e400));
		const isShort = spare(github, "core") < 0 || spare(github, "graphql") < 0;
		this.needs.pollAt = this.#clock.now() + Math.max(this.#shared.interval, isShort ? FRUGAL_INTERVAL : 0);
	}
	#succeed() {
		if (this.failure) this.#say("Syncing works again.");
		this.failure = void 0;
		this.#failuresInARow = 0;
		this.needs.restUntil = this.#clock.now() + DEBOUNCE;
	}
	#fail(error) {
		if (error.message !== this.failure?.message) this.#say(`The sync failed. ${error instanceof UserError ? error.message : error.stack}`);
		this.failure = error;
		this.#awaitedUntil = Math.min(this.#awaitedUntil, this.#clock.now() + LONGEST_AWAITED);
		if (isFailure(error, "bad-token")) this.#shared.credentials.forget();
		const toldToWait = isFailure(error, "limited") && error.retryAt !== null ? error.retryAt + this.#skew : 0;
		this.needs.restUntil = Math.max(this.#clock.now() + pauseAfter(++this.#failuresInARow), toldToWait);
		this.wake();
		this.mirror.endRound(true);
	}
	/** A warning is said when it appears, and not at every round. */
	#warn(warnings) {
		for (const warning of warnings) if (!this.#warned.has(warning)) this.#say(warning);
		this.#warned = new Set(warnings);
	}
	/** By GitHub's clock. */
	#now() {
		return this.#clock.now() - this.#skew;
	}
	#say(text) {
		this.#shared.context.notice?.(`${this.name}: ${text}`);
	}
	async #context(lendMirror) {
		const { context, credentials, neighbours } = this.#shared;
		const lend = (actorSource) => ({
			...lendMirror(actorSource),
			neighbours
		});
		return {
			...context,
			token: await credentials.tokenFor(this.name),
			source: {
				kind: "lent-mirror",
				lend
			}
		};
	}
	#numbersOf(ids) {
		return ids.filter((id) => isIn(this.name, id)).map((id) => splitId(id).number);
	}
};
// src/doors/server/live/scheduler.ts
/** GitHub asks for few requests at a time, yet one large first sync must not hold up the other repositories. */
const MOST_AT_ONCE = 3;
/** A timer does not count the time that a laptop sleeps. */
const LONGEST_SLEEP = 3e4;
/** Starts each repository's rounds when they fall due. */
var Scheduler = class {
	#clock;
	#repos;
	#round;
	#running = /* @__PURE__ */ new Map();
	#paidOffAt = 0;
	#cancelTimer = () => {};
	#stopped = false;
	constructor(clock, repos, round) {
		this.#clock = clock;
		this.#repos = repos;
		this.#round = round;
	}
	spend(requests, hourlyQuota) {
		this.#paidOffAt = afterSpending(this.#paidOffAt, requests, hourlyQuota, this.#clock.now());
	}
	/** To be called whenever a repository's needs have changed. */
	review() {
		this.#cancelTimer();
		if (this.#stopped) return;
		const idle = this.#repos().filter((repo) => !this.#running.has(repo)).map((repo) => ({
			repo,
			due: dueAt(repo.needs, this.#paidOffAt)
		})).sort((a, b) => a.due - b.due);
		for (const { repo, due } of idle.slice(0, MOST_AT_ONCE - this.#running.size)) {
			if (due > this.#clock.now()) {
				this.#cancelTimer = this.#clock.after(Math.min(due - this.#clock.now(), LONGEST_SLEEP), () => this.review());
				return;
			}
			const round = this.#round(repo).finally(() => {
				this.#running.delete(repo);
				this.review();
			});
			this.#running.set(repo, round);
		}
	}
	/** Resolves when the repository has no round under way. */
	async idle(repo) {
		await this.#running.get(repo);
	}
	async stop() {
		this.#stopped = true;
		this.#cancelTimer();
		await Promise.all(this.#running.values());
	}
};
// src/doors/server/live/repo-set.ts
/** The repositories of one server, kept current together. */
var RepoSet = class {
	/** Resolves when each repository has had its first try. */
	started;
	#shared;
	#repoList;
	#scheduler;
	#repos = /* @__PURE__ */ new Set();
	subscribers = new Subscribers({
		members: () => this.repos.flatMap(({ shown }) => shown?.queue ?? []),
		whole: () => this.view()?.queue
	});
	/** The repositories whose first round is still to come. Null once the server has started. */
	#untried;
	#start;
	#joined;
	/** Rounds only read, since some repository is still unknown. */
	#waiting = false;
	/** The repositories for which the log has said that the others wait. */
	#announced = /* @__PURE__ */ new WeakSet();
	constructor(repoList, shared) {
		this.started = new Promise((resolve, reject) => this.#start = {
			resolve,
			reject
		});
		this.#repoList = repoList;
		this.#scheduler = new Scheduler(shared.context.clock, () => this.repos, (repo) => this.#round(repo));
		this.#shared = {
			...shared,
			neighbours: () => this.repos.flatMap((repo) => repo.lastKnown() ?? []),
			spend: (requests, hourlyQuota) => this.#scheduler.spend(requests, hourlyQuota)
		};
		this.#serve(repoList.names);
		this.#untried = new Set(this.repos);
		repoList.watch(shared.context.clock, (names) => this.#serve(names));
	}
	get repos() {
		return [...this.#repos];
	}
	get isStarting() {
		return this.#untried !== null;
	}
	/** Undefined until something is known of some repository. */
	view() {
		if (this.#joined) return this.#joined;
		const views = this.repos.flatMap(({ shown }) => shown ?? []);
		return views.length === 0 ? void 0 : this.#joined = joinViews(views);
	}
	receive(deliveryId, wakeUp) {
		if (wakeUp.relist) {
			this.#shared.credentials.forget();
			this.#repoList.relist();
		}
		const concerned = this.repos.filter((repo) => repo.isConcernedBy(wakeUp));
		try {
			return concerned.filter((repo) => repo.receive(deliveryId, wakeUp)).length > 0 ? "stored" : concerned.length > 0 ? "repeated" : "ignored";
		} finally {
			this.#scheduler.review();
		}
	}
	/** Resolves when the repositories of these tasks have been reconciled again. */
	async ask(ids) {
		const rounds = this.repos.filter((repo) => ids.some((id) => isIn(repo.name, id))).map((repo) => repo.ask(ids));
		this.#scheduler.review();
		await Promise.all(rounds);
	}
	async close() {
		this.#repoList.stop();
		await this.#scheduler.stop();
		for (const repo of this.repos) repo.mirror.close();
	}
	#serve(names) {
		const isServed = (name) => this.repos.some((repo) => repo.answersTo(name));
		for (const name of names) if (!isServed(name)) this.#repos.add(new LiveRepo(name, this.#shared));
		for (const repo of this.repos) if (!names.some((name) => repo.answersTo(name))) this.#stopServing(repo);
		queueMicrotask(() => this.#scheduler.review());
	}
	#stopServing(repo) {
		this.#repos.delete(repo);
		this.#noteTried(repo);
		this.#publish();
		this.#scheduler.idle(repo).then(() => repo.mirror.close());
	}
	#round(repo) {
		const formerName = repo.name;
		this.#reviewWaiting();
		return repo.round(this.#waiting, (changed) => {
			const { view, failure } = repo;
			if (isMistake(failure) && (this.#repoList.isNamed(repo) || failure.code === "bad-token") && this.#untried?.has(repo)) return this.#start.reject(failure);
			for (const other of changed.length > 0 ? this.repos : []) {
				const known = other === repo ? void 0 : other.lastKnown();
				if (known && concerns(known, view, changed)) other.noteNeighbourChange();
			}
			if (this.#repos.has(repo)) this.#followName(repo, formerName);
			this.#noteTried(repo);
			this.#reviewWaiting();
			this.#publish();
		});
	}
	/** A renamed repository may have been given under both of its names, and another may have taken the old one. */
	#followName(repo, formerName) {
		const twin = repo.view && this.repos.find((other) => other !== repo && other.view && other.name === repo.name);
		if (twin) {
			twin.takeNamesOf(repo);
			this.#stopServing(repo);
		} else if (repo.name !== formerName) this.#serve(this.#repoList.names);
	}
	/** One repository's text can block another's task, so none is written to until all have been read. */
	#reviewWaiting() {
		const awaited = this.#repos.size > 1 ? this.repos.filter((repo) => repo.isAwaited) : [];
		if (this.#waiting && awaited.length === 0) for (const repo of this.repos) repo.noteNeighbourChange();
		this.#waiting = awaited.length > 0;
		for (const repo of awaited.filter((one) => one.failure && !this.#announced.has(one))) {
			this.#announced.add(repo);
			this.#shared.context.notice?.(`Labels and briefings wait for ${repo.name}, whose text may block other repositories' tasks, for up to 5 minutes.`);
		}
	}
	#noteTried(repo) {
		this.#untried?.delete(repo);
		if (this.#untried?.size !== 0) return;
		this.#untried = null;
		this.#start.resolve();
	}
	#publish() {
		this.#joined = void 0;
		this.subscribers.tell();
	}
};
// src/doors/server/live/repo-list.ts
/** Each repository has a mirror in memory and a share of one quota. */
const MOST_REPOS = 200;
/** One change of an installation may send several deliveries. */
const RELIST_DELAY = 2 * SECOND;
/** Which repositories are served: those that were named, and all that some organisations have now. */
var RepoList = class {
	names = [];
	#wanted;
	#onChange = () => {};
	/** Set while the list is watched. */
	#clock;
	#cancelTimer;
	constructor(wanted) {
		this.#wanted = wanted;
	}
	async read() {
		const { named, owners, reposOf } = this.#wanted;
		const names = new Set(named);
		for (const owner of owners) for (const repo of await reposOf(owner)) names.add(repo.toLowerCase());
		if (names.size === 0) throw new UserError("no-repository", `${owners.join(", ")} has no repository with issues that this token can see. Check the name and the token's access.`);
		if (names.size > MOST_REPOS) throw new UserError("bad-usage", `That is ${names.size} repositories, and one server takes ${MOST_REPOS}. Name those with a queue, with --repo.`);
		this.names = [...names];
	}
	isNamed(repo) {
		return this.#wanted.named.some((name) => repo.answersTo(name));
	}
	watch(clock, onChange) {
		this.#clock = clock;
		this.#onChange = onChange;
		this.relist(HOUR);
	}
	relist(delay = RELIST_DELAY) {
		this.#cancelTimer?.();
		if (this.#wanted.owners.length > 0) this.#cancelTimer = this.#clock?.after(delay, () => void this.#update());
	}
	stop() {
		this.#clock = void 0;
		this.#cancelTimer?.();
	}
	async #update() {
		this.relist(HOUR);
		try {
			await this.read();
			if (this.#clock) this.#onChange(this.names);
		} catch (error) {
			this.#wanted.notice(`The list of repositories could not be brought up to date. ${error.message}`);
		}
	}
};
// src/doors/server/live/open-served.ts
async function openServed(given, { orgs, interval, limits }) {
	const repos = given.source.kind === "repos" ? given.source.repos : [given.repo ?? []].flat();
	const remote = {
		...given,
		source: GITHUB,
		repo: repos[0],
		remote: true,
		progress: void 0
	};
	if (given.source.kind === "export") {
		if (orgs.length > 0) throw new UserError("bad-usage", "Both --from and --org were given. Give one of them.");
		return serveExport({
			...remote,
			source: given.source
		});
	}
	const asked = repos.length + orgs.length === 0 ? [void 0] : repos;
	const places = locateAll(remote, asked);
	const addresses = places[0] && {
		GITHUB_API_URL: places[0].apiUrl,
		GITHUB_GRAPHQL_URL: places[0].graphqlUrl
	};
	const home = {
		...remote,
		env: {
			...remote.env,
			...addresses
		}
	};
	const credentials = await credentialsFor(home);
	const context = credentials.app ? {
		...home,
		stateDir: join(stateDirOf(home), "app")
	} : home;
	const repoList = new RepoList({
		named: places.map(({ repo }) => repo),
		owners: orgs,
		reposOf: (owner) => credentials.reposOf(owner),
		notice: context.notice ?? (() => {})
	});
	await repoList.read();
	return new LiveBackend(context, new RepoSet(repoList, {
		context,
		limits,
		interval: interval * SECOND,
		credentials
	}));
}
/** An export, read once. */
async function serveExport(context) {
	const view = await withView(context, [], (read) => read);
	const syncedAt = new Date(view.syncedAt).toISOString();
	const { repo } = view.queue.snapshot;
	const refuse = () => {
		throw new UserError("read-only", "This server shows an export, and this needs GitHub. Start it without --from.");
	};
	return {
		readOnly: true,
		started: Promise.resolve(),
		health: () => "ok",
		repos: () => [{
			repo,
			syncedAt,
			withheld: null,
			problem: null,
			pendingDeliveries: 0,
			pendingWrites: 0
		}],
		view: async () => view,
		read: ({ task }, use) => use({
			...context,
			source: {
				kind: "view",
				view: {
					...view,
					notices: []
				}
			}
		}, task),
		act: refuse,
		receive: refuse,
		subscribe: () => () => {},
		close: async () => {}
	};
}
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
// node_modules/hono/dist/request/constants.js
const GET_MATCH_RESULT = Symbol();
// node_modules/hono/dist/utils/buffer.js
const bufferToFormData = (arrayBuffer, contentType) => {
	return new Response(arrayBuffer, { headers: { "Content-Type": contentType.replace(/^[^;]+/, (mediaType) => mediaType.toLowerCase()) } }).formData();
};
// node_modules/hono/dist/utils/body.js
const MAX_NESTED_OBJECTS = 1e4;
const isRawRequest = (request) => "headers" in request;
const parseBody = async (request, options = Object.create(null)) => {
	const { all = false, dot = false } = options;
	const mediaType = (isRawRequest(request) ? request.headers : request.raw.headers).get("Content-Type")?.split(";")[0].trim().toLowerCase();
	if (mediaType === "multipart/form-data" || mediaType === "application/x-www-form-urlencoded") return parseFormData(request, {
		all,
		dot
	});
	return {};
};
/**
* Parses form data from a request.
*
* @template T - The type of the parsed body data.
* @param {HonoRequest | Request} request - The request object containing form data.
* @param {ParseBodyOptions} options - Options for parsing the form data.
* @returns {Promise<T>} The parsed body data.
*/
async function parseFormData(request, options) {
	if (!isRawRequest(request) && request.bodyCache.formData) return convertFormDataToBodyData(await request.bodyCache.formData, options);
	const headers = isRawRequest(request) ? request.headers : request.raw.headers;
	const arrayBuffer = await request.arrayBuffer();
	const formDataPromise = bufferToFormData(arrayBuffer, headers.get("Content-Type") || "");
	if (!isRawRequest(request)) request.bodyCache.formData = formDataPromise;
	const formData = await formDataPromise;
	if (formData) return convertFormDataToBodyData(formData, options);
	return {};
}
/**
* Converts form data to body data based on the provided options.
*
* @template T - The type of the parsed body data.
* @param {FormData} formData - The form data to convert.
* @param {ParseBodyOptions} options - Options for parsing the form data.
* @returns {T} The converted body data.
*/
function convertFormDataToBodyData(formData, options) {
	const form = Object.create(null);
	const nestingState = { count: 0 };
	formData.forEach((value, key) => {
		if (!(options.all || key.endsWith("[]"))) form[key] = value;
		else handleParsingAllValues(form, key, value);
	});
	if (options.dot) Object.entries(form).forEach(([key, value]) => {
		if (key.includes(".")) {
			handleParsingNestedValues(form, key, value, nestingState);
			delete form[key];
		}
	});
	return form;
}
/**
* Handles parsing all values for a given key, supporting multiple values as arrays.
*
* @param {BodyData} form - The form data object.
* @param {string} key - The key to parse.
* @param {FormDataEntryValue} value - The value to assign.
*/
const handleParsingAllValues = (form, key, value) => {
	if (form[key] !== void 0) {
		if (Array.isArray(form[key])) form[key].push(value);
		else form[key] = [form[key], value];
	} else if (!key.endsWith("[]")) form[key] = value;
	else form[key] = [value];
};
/**
* Handles parsing nested values using dot notation keys.
*
* @param {BodyData} form - The form data object.
* @param {string} key - The dot notation key.
* @param {BodyDataValue} value - The value to assign.
* @param {{ count: number }} state - The state object tracking nesting depth.
*/
const handleParsingNestedValues = (form, key, value, state) => {
	if (/(?:^|\.)(?:__proto__|constructor\.prototype)\./.test(key)) return;
	let nestedForm = form;
	const keys = key.split(".", 34);
	if (keys.length > 33) throwNestingLimitExceeded();
	keys.forEach((key, index) => {
		if (index === keys.length - 1) nestedForm[key] = value;
		else {
			if (!nestedForm[key] || typeof nestedForm[key] !== "object" || Array.isArray(nestedForm[key]) || nestedForm[key] instanceof File) {
				if (state.count++ >= MAX_NESTED_OBJECTS) throwNestingLimitExceeded();
				nestedForm[key] = Object.create(null);
			}
			nestedForm = nestedForm[key];
		}
	});
};
const throwNestingLimitExceeded = () => {
	throw new Error("Nesting limit exceeded");
};
// node_modules/hono/dist/utils/url.js
const splitPath = (path) => {
	const paths = path.split("/");
	if (paths[0] === "") paths.shift();
	return paths;
};
const splitRoutingPath = (routePath) => {
	const { groups, path } = extractGroupsFromPath(routePath);
	const paths = splitPath(path);
	return replaceGroupMarks(paths, groups);
};
const extractGroupsFromPath = (path) => {
	const groups = [];
	path = path.replace(/\{[^}]+\}/g, (match, index) => {
		const mark = `@${index}`;
		groups.push([mark, match]);
		return mark;
	});
	return {
		groups,
		path
	};
};
const replaceGroupMarks = (paths, groups) => {
	for (let i = groups.length - 1; i >= 0; i--) {
		const [mark] = groups[i];
		for (let j = paths.length - 1; j >= 0; j--) if (paths[j].includes(mark)) {
			paths[j] = paths[j].replace(mark, groups[i][1]);
			break;
		}
	}
	return paths;
};
const patternCache = {};
const getPattern = (label, next) => {
	if (label === "*") return "*";
	const match = label.match(/^\:([^\{\}]+)(?:\{(.+)\})?$/);
	if (match) {
		const cacheKey = `${label}#${next}`;
		if (!patternCache[cacheKey]) {
			if (match[2]) patternCache[cacheKey] = next === "" ? [
				cacheKey,
				match[1],
				new RegExp(`^(?:${match[2]})(?=/$)`)
			] : next && next[0] !== ":" && next[0] !== "*" ? [
				cacheKey,
				match[1],
				new RegExp(`^(?:${match[2]})(?=/${next})`)
			] : [
				label,
				match[1],
				new RegExp(`^(?:${match[2]})$`)
			];
			else patternCache[cacheKey] = [
				label,
				match[1],
				true
			];
		}
		return patternCache[cacheKey];
	}
	return null;
};
const tryDecode = (str, decoder) => {
	try {
		return decoder(str);
	} catch {
		return str.replace(/(?:%[0-9A-Fa-f]{2})+/g, (match) => {
			try {
				return decoder(match);
			} catch {
				return match;
			}
		});
	}
};
const decodeURIWithPreservedPercent = (value) => decodeURI(value.includes("%25") ? value.replace(/%25/g, "%2525") : value);
const getPath = (request) => {
	const url = request.url;
	const start = url.charCodeAt(0) === 47 ? 0 : url.indexOf("/", url.indexOf(":") + 4);
	let i = start;
	for (; i < url.length; i++) {
		const charCode = url.charCodeAt(i);
		if (charCode === 37) {
			const queryIndex = url.indexOf("?", i);
			const hashIndex = url.indexOf("#", i);
			const end = queryIndex === -1 ? hashIndex === -1 ? void 0 : hashIndex : hashIndex === -1 ? queryIndex : Math.min(queryIndex, hashIndex);
			const path = url.slice(start, end);
			const decoded = tryDecode(path, decodeURIWithPreservedPercent);
			if (/%(?![0-9A-Fa-f]{2})/.test(path)) {
				const rewritten = new URL("http://localhost");
				rewritten.pathname = decoded.replace(/[\\\t\n\r]/g, encodeURIComponent);
				if (tryDecode(rewritten.pathname, decodeURIWithPreservedPercent) !== decoded) return tryDecode(path.replace(/%(?![0-9A-Fa-f]{2})/g, "%25"), decodeURIWithPreservedPercent);
			}
			return decoded;
		} else if (charCode === 63 || charCode === 35) break;
	}
	return url.slice(start, i);
};
const getPathNoStrict = (request) => {
	const result = getPath(request);
	return result.length > 1 && result.at(-1) === "/" ? result.slice(0, -1) : result;
};
/**
* Merge paths.
* @param {string[]} ...paths - The paths to merge.
* @returns {string} The merged path.
* @example
* mergePath('/api', '/users') // '/api/users'
* mergePath('/api/', '/users') // '/api/users'
* mergePath('/api', '/') // '/api'
* mergePath('/api/', '/') // '/api/'
*/
const mergePath = (base, sub, ...rest) => {
	if (rest.length) sub = mergePath(sub, ...rest);
	return `${base?.[0] === "/" ? "" : "/"}${base}${sub === "/" ? "" : `${base?.at(-1) === "/" ? "" : "/"}${sub?.[0] === "/" ? sub.slice(1) : sub}`}`;
};
const checkOptionalParameter = (path) => {
	if (path.charCodeAt(path.length - 1) !== 63 || !path.includes(":")) return null;
	const segments = path.split("/");
	const results = [];
	let basePath = "";
	segments.forEach((segment) => {
		if (segment !== "" && !/\:/.test(segment)) basePath += "/" + segment;
		else if (/\:/.test(segment)) {
			if (segment.charCodeAt(segment.length - 1) === 63) {
				if (results.length === 0 && basePath === "") results.push("/");
				else results.push(basePath);
				const optionalSegment = segment.slice(0, -1);
				basePath += "/" + optionalSegment;
				results.push(basePath);
			} else basePath += "/" + segment;
		}
	});
	return results.filter((v, i, a) => a.indexOf(v) === i);
};
const tryDecodeURIComponent = (str) => str.indexOf("%") !== -1 ? tryDecode(str, decodeURIComponent_) : str;
const _decodeURI = (value) => {
	if (value.indexOf("+") !== -1) value = value.replace(/\+/g, " ");
	return tryDecodeURIComponent(value);
};
const _getQueryParam = (url, key, multiple) => {
	const hashIndex = url.indexOf("#", 8);
	if (hashIndex !== -1) url = url.slice(0, hashIndex);
	let encoded;
	if (!multiple && key && !/[%+&=]/.test(key)) {
		const queryIndex = url.indexOf("?", 8);
		let keyIndex = queryIndex;
		if (keyIndex === -1) return;
		if (!url.startsWith(key, keyIndex + 1)) keyIndex = url.indexOf(`&${key}`, keyIndex + 1);
		while (keyIndex !== -1) {
			const trailingKeyCode = url.charCodeAt(keyIndex + key.length + 1);
			if (trailingKeyCode === 61 || trailingKeyCode === 38 || isNaN(trailingKeyCode)) {
				if (keyIndex > queryIndex && /(?:^|&)[^=&]*[%+]/.test(url.slice(queryIndex + 1, keyIndex))) break;
				if (trailingKeyCode === 61) {
					const valueIndex = keyIndex + key.length + 2;
					const endIndex = url.indexOf("&", valueIndex);
					return _decodeURI(url.slice(valueIndex, endIndex === -1 ? void 0 : endIndex));
				}
				return "";
			}
			keyIndex = url.indexOf(`&${key}`, keyIndex + 1);
		}
		encoded = /[%+]/.test(url);
		if (!encoded) return;
	}
	const results = Object.create(null);
	encoded ??= /[%+]/.test(url);
	let keyIndex = url.indexOf("?", 8);
	while (keyIndex !== -1) {
		const nextKeyIndex = url.indexOf("&", keyIndex + 1);
		let valueIndex = url.indexOf("=", keyIndex);
		if (valueIndex > nextKeyIndex && nextKeyIndex !== -1) valueIndex = -1;
		let name = url.slice(keyIndex + 1, valueIndex === -1 ? nextKeyIndex === -1 ? void 0 : nextKeyIndex : valueIndex);
		if (encoded) name = _decodeURI(name);
		keyIndex = nextKeyIndex;
		if (name === "") continue;
		let value;
		if (valueIndex === -1) value = "";
		else {
			value = url.slice(valueIndex + 1, nextKeyIndex === -1 ? void 0 : nextKeyIndex);
			if (encoded) value = _decodeURI(value);
		}
		if (multiple) {
			if (!(results[name] && Array.isArray(results[name]))) results[name] = [];
			results[name].push(value);
		} else results[name] ??= value;
	}
	return key ? results[key] : results;
};
const getQueryParam = _getQueryParam;
const getQueryParams = (url, key) => {
	return _getQueryParam(url, key, true);
};
const decodeURIComponent_ = decodeURIComponent;
// node_modules/hono/dist/request.js
var HonoRequest = class {
	/**
	* `.raw` can get the raw Request object.
	*
	* @see {@link https://hono.dev/docs/api/request#raw}
	*
	* @example
	* ```ts
	* // For Cloudflare Workers
	* app.post('/', async (c) => {
	*   const metadata = c.req.raw.cf?.hostMetadata?
	*   ...
	* })
	* ```
	*/
	raw;
	#validatedData;
	#matchResult;
	routeIndex = 0;
	/**
	* `.path` can get the pathname of the request.
	*
	* @see {@link https://hono.dev/docs/api/request#path}
	*
	* @example
	* ```ts
	* app.get('/about/me', (c) => {
	*   const pathname = c.req.path // `/about/me`
	* })
	* ```
	*/
	path;
	bodyCache = {};
	constructor(request, path = "/", matchResult = [[]]) {
		this.raw = request;
		this.path = path;
		this.#matchResult = matchResult;
	}
	param(key) {
		return key ? this.#getDecodedParam(key) : this.#getAllDecodedParams();
	}
	#getDecodedParam(key) {
		const paramKey = this.#matchResult[0][this.routeIndex]?.[1][key];
		const param = this.#getParamValue(paramKey);
		return param && tryDecodeURIComponent(param);
	}
	#getAllDecodedParams() {
		const decoded = {};
		const keys = Object.keys(this.#matchResult[0][this.routeIndex]?.[1] ?? {});
		for (const key of keys) {
			const value = this.#getParamValue(this.#matchResult[0][this.routeIndex][1][key]);
			if (value !== void 0) decoded[key] = tryDecodeURIComponent(value);
		}
		return decoded;
	}
	#getParamValue(paramKey) {
		return this.#matchResult[1] ? this.#matchResult[1][paramKey] : paramKey;
	}
	query(key) {
		return getQueryParam(this.url, key);
	}
	queries(key) {
		return getQueryParams(this.url, key);
	}
	header(name) {
		if (name) return this.raw.headers.get(name) ?? void 0;
		const headerData = Object.create(null);
		this.raw.headers.forEach((value, key) => {
			headerData[key] = value;
		});
		return headerData;
	}
	async parseBody(options) {
		return parseBody(this, options);
	}
	#cachedBody = (key) => {
		const { bodyCache, raw } = this;
		const cachedBody = bodyCache[key];
		if (cachedBody) return cachedBody;
		for (const anyCachedKey in bodyCache) return bodyCache[anyCachedKey].then((body) => {
			if (anyCachedKey === "json") body = JSON.stringify(body);
			const contentType = anyCachedKey === "formData" ? void 0 : raw.headers.get("content-type");
			return new Response(body, { headers: contentType ? { "Content-Type": contentType } : void 0 })[key]();
		});
		return bodyCache[key] = raw[key]();
	};
	/**
	* `.json()` can parse Request body of type `application/json`
	*
	* @see {@link https://hono.dev/docs/api/request#json}
	*
	* @example
	* ```ts
	* app.post('/entry', async (c) => {
	*   const body = await c.req.json()
	* })
	* ```
	*/
	json() {
		return this.#cachedBody("text").then((text) => JSON.parse(text));
	}
	/**
	* `.text()` can parse Request body of type `text/plain`
	*
	* @see {@link https://hono.dev/docs/api/request#text}
	*
	* @example
	* ```ts
	* app.post('/entry', async (c) => {
	*   const body = await c.req.text()
	* })
	* ```
	*/
	text() {
		return this.#cachedBody("text");
	}
	/**
	* `.arrayBuffer()` parse Request body as an `ArrayBuffer`
	*
	* @see {@link https://hono.dev/docs/api/request#arraybuffer}
	*
	* @example
	* ```ts
	* app.post('/entry', async (c) => {
	*   const body = await c.req.arrayBuffer()
	* })
	* ```
	*/
	arrayBuffer() {
		return this.#cachedBody("arrayBuffer");
	}
	/**
	* `.bytes()` parses the request body as a `Uint8Array`.
	*
	* @see {@link https://hono.dev/docs/api/request#bytes}
	*
	* @example
	* ```ts
	* app.post('/entry', async (c) => {
	*   const body = await c.req.bytes()
	* })
	* ```
	*/
	bytes() {
		return this.#cachedBody("arrayBuffer").then((buffer) => new Uint8Array(buffer));
	}
	/**
	* Parses the request body as a `Blob`.
	* @example
	* ```ts
	* app.post('/entry', async (c) => {
	*   const body = await c.req.blob();
	* });
	* ```
	* @see https://hono.dev/docs/api/request#blob
	*/
	blob() {
		return this.#cachedBody("blob");
	}
	/**
	* Parses the request body as `FormData`.
	* @example
	* ```ts
	* app.post('/entry', async (c) => {
	*   const body = await c.req.formData();
	* });
	* ```
	* @see https://hono.dev/docs/api/request#formdata
	*/
	formData() {
		return this.#cachedBody("formData");
	}
	/**
	* Adds validated data to the request.
	*
	* @param target - The target of the validation.
	* @param data - The validated data to add.
	*/
	addValidatedData(target, data) {
		(this.#validatedData ??= {})[target] = data;
	}
	valid(target) {
		return this.#validatedData?.[target];
	}
	/**
	* `.url` can get the request url strings.
	*
	* @see {@link https://hono.dev/docs/api/request#url}
	*
	* @example
	* ```ts
	* app.get('/about/me', (c) => {
	*   const url = c.req.url // `http://localhost:8787/about/me`
	*   ...
	* })
	* ```
	*/
	get url() {
		return this.raw.url;
	}
	/**
	* `.method` can get the method name of the request.
	*
	* @see {@link https://hono.dev/docs/api/request#method}
	*
	* @example
	* ```ts
	* app.get('/about/me', (c) => {
	*   const method = c.req.method // `GET`
	* })
	* ```
	*/
	get method() {
		return this.raw.method;
	}
	get [GET_MATCH_RESULT]() {
		return this.#matchResult;
	}
	/**
	* `.matchedRoutes` can return a matched route in the handler
	*
	* @deprecated
	*
	* Use matchedRoutes helper defined in "hono/route" instead.
	*
	* @see {@link https://hono.dev/docs/api/request#matchedroutes}
	*
	* @example
	* ```ts
	* app.use('*', async function logger(c, next) {
	*   await next()
	*   c.req.matchedRoutes.forEach(({ handler, method, path }, i) => {
	*     const name = handler.name || (handler.length < 2 ? '[handler]' : '[middleware]')
	*     console.log(
	*       method,
	*       ' ',
	*       path,
	*       ' '.repeat(Math.max(10 - path.length, 0)),
	*       name,
	*       i === c.req.routeIndex ? '<- respond from here' : ''
	*     )
	*   })
	* })
	* ```
	*/
	get matchedRoutes() {
		return this.#matchResult[0].map(([[, route]]) => route);
	}
	/**
	* `.routePath` can retrieve the path registered within the handler
	*
	* @deprecated
	*
	* Use routePath helper defined in "hono/route" instead.
	*
	* @see {@link https://hono.dev/docs/api/request#routepath}
	*
	* @example
	* ```ts
	* app.get('/posts/:id', (c) => {
	*   return c.json({ path: c.req.routePath })
	* })
	* ```
	*/
	get routePath() {
		return this.#matchResult[0].map(([[, route]]) => route)[this.routeIndex].path;
	}
};
// node_modules/hono/dist/utils/html.js
/**
* @module
* HTML utility.
*/
const HtmlEscapedCallbackPhase = {
	Stringify: 1,
	BeforeStream: 2,
	Stream: 3
};
const raw = (value, callbacks) => {
	const escapedString = new String(value);
	escapedString.isEscaped = true;
	escapedString.callbacks = callbacks;
	return escapedString;
};
const resolveCallback = async (str, phase, preserveCallbacks, context, buffer) => {
	if (typeof str === "object" && !(str instanceof String)) {
		if (!(str instanceof Promise)) str = str.toString();
		if (str instanceof Promise) str = await str;
	}
	const callbacks = str.callbacks;
	if (!callbacks?.length) return Promise.resolve(str);
	if (buffer) buffer[0] += str;
	else buffer = [str];
	const resStr = Promise.all(callbacks.map((c) => c({
		phase,
		buffer,
		context
	}))).then((res) => Promise.all(res.filter(Boolean).map((str) => resolveCallback(str, phase, false, context, buffer))).then(() => buffer[0]));
	if (preserveCallbacks) return raw(await resStr, callbacks);
	else return resStr;
};
// node_modules/hono/dist/context.js
const TEXT_PLAIN = "text/plain; charset=UTF-8";
const setDefaultContentType = (contentType, headers) => {
	return {
		"Content-Type": contentType,
		...headers
	};
};
const createResponseInstance = (body, init) => new Response(body, init);
var Context = class {
	#rawRequest;
	#req;
	/**
	* `.env` can get bindings (environment variables, secrets, KV namespaces, D1 database, R2 bucket etc.) in Cloudflare Workers.
	*
	* @see {@link https://hono.dev/docs/api/context#env}
	*
	* @example
	* ```ts
	* // Environment object for Cloudflare Workers
	* app.get('*', async c => {
	*   const counter = c.env.COUNTER
	* })
	* ```
	*/
	env = {};
	#var;
	finalized = false;
	/**
	* `.error` can get the error object from the middleware if the Handler throws an error.
	*
	* @see {@link https://hono.dev/docs/api/context#error}
	*
	* @example
	* ```ts
	* app.use('*', async (c, next) => {
	*   await next()
	*   if (c.error) {
	*     // do something...
	*   }
	* })
	* ```
	*/
	error;
	#status;
	#executionCtx;
	#res;
	#layout;
	#renderer;
	#notFoundHandler;
	#preparedHeaders;
	#matchResult;
	#path;
	/**
	* Creates an instance of the Context class.
	*
	* @param req - The Request object.
	* @param options - Optional configuration options for the context.
	*/
	constructor(req, options) {
		this.#rawRequest = req;
		if (options) {
			this.#executionCtx = options.executionCtx;
			this.env = options.env;
			this.#notFoundHandler = options.notFoundHandler;
			this.#path = options.path;
			this.#matchResult = options.matchResult;
		}
	}
	/**
	* `.req` is the instance of {@link HonoRequest}.
	*/
	get req() {
		this.#req ??= new HonoRequest(this.#rawRequest, this.#path, this.#matchResult);
		return this.#req;
	}
	/**
	* @see {@link https://hono.dev/docs/api/context#event}
	* The FetchEvent associated with the current request.
	*
	* @throws Will throw an error if the context does not have a FetchEvent.
	*/
	get event() {
		if (this.#executionCtx && "respondWith" in this.#executionCtx) return this.#executionCtx;
		else throw Error("This context has no FetchEvent");
	}
	/**
	* @see {@link https://hono.dev/docs/api/context#executionctx}
	* The ExecutionContext associated with the current request.
	*
	* @throws Will throw an error if the context does not have an ExecutionContext.
	*/
	get executionCtx() {
		if (this.#executionCtx) return this.#executionCtx;
		else throw Error("This context has no ExecutionContext");
	}
	/**
	* @see {@link https://hono.dev/docs/api/context#res}
	* The Response object for the current request.
	*/
	get res() {
		return this.#res ||= createResponseInstance(null, { headers: this.#preparedHeaders ??= new Headers() });
	}
	/**
	* Sets the Response object for the current request.
	*
	* @param _res - The Response object to set.
	*/
	set res(_res) {
		if (this.#res && _res) {
			_res = createResponseInstance(_res.body, _res);
			for (const [k, v] of this.#res.headers.entries()) {
				if (k === "content-type") continue;
				if (k === "set-cookie") {
					const cookies = this.#res.headers.getSetCookie();
					_res.headers.delete("set-cookie");
					for (const cookie of cookies) _res.headers.append("set-cookie", cookie);
				} else _res.headers.set(k, v);
			}
		}
		this.#res = _res;
		this.finalized = true;
	}
	/**
	* `.render()` can create a response within a layout.
	*
	* @see {@link https://hono.dev/docs/api/context#render-setrenderer}
	*
	* @example
	* ```ts
	* app.get('/', (c) => {
	*   return c.render('Hello!')
	* })
	* ```
	*/
	render = (...args) => {
		this.#renderer ??= (content) => this.html(content);
		return this.#renderer(...args);
	};
	/**
	* Sets the layout for the response.
	*
	* @param layout - The layout to set.
	* @returns The layout function.
	*/
	setLayout = (layout) => this.#layout = layout;
	/**
	* Gets the current layout for the response.
	*
	* @returns The current layout function.
	*/
	getLayout = () => this.#layout;
	/**
	* `.setRenderer()` can set the layout in the custom middleware.
	*
	* @see {@link https://hono.dev/docs/api/context#render-setrenderer}
	*
	* @example
	* ```tsx
	* app.use('*', async (c, next) => {
	*   c.setRenderer((content) => {
	*     return c.html(
	*       <html>
	*         <body>
	*           <p>{content}</p>
	*         </body>
	*       </html>
	*     )
	*   })
	*   await next()
	* })
	* ```
	*/
	setRenderer = (renderer) => {
		this.#renderer = renderer;
	};
	/**
	* `.header()` can set headers.
	*
	* @see {@link https://hono.dev/docs/api/context#header}
	*
	* @example
	* ```ts
	* app.get('/welcome', (c) => {
	*   // Set headers
	*   c.header('X-Message', 'Hello!')
	*   c.header('Content-Type', 'text/plain')
	*
	*   // Append multiple headers using the append option (e.g. Vary)
	*   c.header('Vary', 'Accept-Encoding', { append: true })
	*   c.header('Vary', 'User-Agent', { append: true })
	*
	*   return c.body('Thank you for coming')
	* })
	* ```
	*/
	header = (name, value, options) => {
		if (this.finalized && !this.#res.bodyUsed) this.#res = createResponseInstance(this.#res.body, this.#res);
		const headers = this.#res ? this.#res.headers : this.#preparedHeaders ??= new Headers();
		if (value === void 0) headers.delete(name);
		else if (options?.append) headers.append(name, value);
		else headers.set(name, value);
	};
	status = (status) => {
		this.#status = status;
	};
	/**
	* `.set()` can set the value specified by the key.
	*
	* @see {@link https://hono.dev/docs/api/context#set-get}
	*
	* @example
	* ```ts
	* app.use('*', async (c, next) => {
	*   c.set('message', 'Hono is hot!!')
	*   await next()
	* })
	* ```
	*/
	set = (key, value) => {
		this.#var ??= /* @__PURE__ */ new Map();
		this.#var.set(key, value);
	};
	/**
	* `.get()` can use the value specified by the key.
	*
	* @see {@link https://hono.dev/docs/api/context#set-get}
	*
	* @example
	* ```ts
	* app.get('/', (c) => {
	*   const message = c.get('message')
	*   return c.text(`The message is "${message}"`)
	* })
	* ```
	*/
	get = (key) => {
		return this.#var ? this.#var.get(key) : void 0;
	};
	/**
	* `.var` can access the value of a variable.
	*
	* @see {@link https://hono.dev/docs/api/context#var}
	*
	* @example
	* ```ts
	* const result = c.var.client.oneMethod()
	* ```
	*/
	get var() {
		if (!this.#var) return {};
		return Object.fromEntries(this.#var);
	}
	#newResponse(data, arg, headers) {
		let responseHeaders = this.#res ? new Headers(this.#res.headers) : this.#preparedHeaders;
		if (typeof arg === "object" && arg.headers) {
			responseHeaders ??= new Headers();
			for (const [key, value] of new Headers(arg.headers)) if (key === "set-cookie") responseHeaders.append(key, value);
			else responseHeaders.set(key, value);
		}
		if (headers) {
			if (!responseHeaders) {
				let count = 0;
				for (const k in headers) if (++count > 1 || typeof headers[k] !== "string") {
					responseHeaders = new Headers();
					break;
				}
			}
			if (responseHeaders) for (const k in headers) {
				const v = headers[k];
				if (typeof v === "string") responseHeaders.set(k, v);
				else {
					responseHeaders.delete(k);
					for (const v2 of v) responseHeaders.append(k, v2);
				}
			}
		}
		const status = typeof arg === "number" ? arg : arg?.status ?? this.#status;
		return createResponseInstance(data, {
			status,
			headers: responseHeaders ?? headers
		});
	}
	newResponse = (...args) => this.#newResponse(...args);
	/**
	* `.body()` can return the HTTP response.
	* You can set headers with `.header()` and set HTTP status code with `.status`.
	* This can also be set in `.text()`, `.json()` and so on.
	*
	* @see {@link https://hono.dev/docs/api/context#body}
	*
	* @example
	* ```ts
	* app.get('/welcome', (c) => {
	*   // Set headers
	*   c.header('X-Message', 'Hello!')
	*   c.header('Content-Type', 'text/plain')
	*   // Set HTTP status code
	*   c.status(201)
	*
	*   // Return the response body
	*   return c.body('Thank you for coming')
	* })
	* ```
	*/
	body = (data, arg, headers) => this.#newResponse(data, arg, headers);
	/**
	* `.text()` can render text as `Content-Type:text/plain`.
	*
	* @see {@link https://hono.dev/docs/api/context#text}
	*
	* @example
	* ```ts
	* app.get('/say', (c) => {
	*   return c.text('Hello!')
	* })
	* ```
	*/
	text = (text, arg, headers) => {
		return !this.#preparedHeaders && !this.#status && !arg && !headers && !this.finalized ? new Response(text) : this.#newResponse(text, arg, setDefaultContentType(TEXT_PLAIN, headers));
	};
	/**
	* `.json()` can render JSON as `Content-Type:application/json`.
	*
	* @see {@link https://hono.dev/docs/api/context#json}
	*
	* @example
	* ```ts
	* app.get('/api', (c) => {
	*   return c.json({ message: 'Hello!' })
	* })
	* ```
	*/
	json = (object, arg, headers) => {
		return this.#newResponse(JSON.stringify(object), arg, setDefaultContentType("application/json", headers));
	};
	html = (html, arg, headers) => {
		const res = (html) => this.#newResponse(html, arg, setDefaultContentType("text/html; charset=UTF-8", headers));
		return typeof html === "object" ? resolveCallback(html, HtmlEscapedCallbackPhase.Stringify, false, {}).then(res) : res(html);
	};
	/**
	* `.redirect()` can Redirect, default status code is 302.
	*
	* @see {@link https://hono.dev/docs/api/context#redirect}
	*
	* @example
	* ```ts
	* app.get('/redirect', (c) => {
	*   return c.redirect('/')
	* })
	* app.get('/redirect-permanently', (c) => {
	*   return c.redirect('/', 301)
	* })
	* ```
	*/
	redirect = (location, status) => {
		const locationString = String(location);
		this.header("Location", !/[^\x00-\xFF]/.test(locationString) ? locationString : encodeURI(locationString));
		return this.newResponse(null, status ?? 302);
	};
	/**
	* `.notFound()` can return the Not Found Response.
	*
	* @see {@link https://hono.dev/docs/api/context#notfound}
	*
	* @example
	* ```ts
	* app.get('/notfound', (c) => {
	*   return c.notFound()
	* })
	* ```
	*/
	notFound = () => {
		this.#notFoundHandler ??= () => createResponseInstance();
		return this.#notFoundHandler(this);
	};
};
// node_modules/hono/dist/compose.js
/**
* Compose middleware functions into a single function based on `koa-compose` package.
*
* @template E - The environment type.
*
* @param {[[Function, unknown], unknown][] | [[Function]][]} middleware - An array of middleware functions and their corresponding parameters.
* @param {ErrorHandler<E>} [onError] - An optional error handler function.
* @param {NotFoundHandler<E>} [onNotFound] - An optional not-found handler function.
*
* @returns {(context: Context, next?: Next) => Promise<Context>} - A composed middleware function.
*/
const compose = (middleware, onError, onNotFound) => {
	return (context, next) => {
		let index = -1;
		return dispatch(0);
		/**
		* Dispatch the middleware functions.
		*
		* @param {number} i - The current index in the middleware array.
		*
		* @returns {Promise<Context>} - A promise that resolves to the context.
		*/
		async function dispatch(i) {
			if (i <= index) throw new Error("next() called multiple times");
			index = i;
			let res;
			let isError = false;
			let handler;
			if (middleware[i]) {
				handler = middleware[i][0][0];
				context.req.routeIndex = i;
			} else handler = i === middleware.length && next || void 0;
			if (handler) try {
				res = await handler(context, () => dispatch(i + 1));
			} catch (err) {
				if (err instanceof Error && onError) {
					context.error = err;
					res = await onError(err, context);
					isError = true;
				} else throw err;
			}
			else if (context.finalized === false && onNotFound) res = await onNotFound(context);
			if (res && (context.finalized === false || isError)) context.res = res;
			return context;
		}
	};
};
// node_modules/hono/dist/helper/route/index.js
/**
* Get matched routes in the handler
*
* @param {Context} c - The context object
* @returns An array of matched routes
*
* @example
* ```ts
* import { matchedRoutes } from 'hono/route'
*
* app.use('*', async function logger(c, next) {
*   await next()
*   matchedRoutes(c).forEach(({ handler, method, path }, i) => {
*     const name = handler.name || (handler.length < 2 ? '[handler]' : '[middleware]')
*     console.log(
*       method,
*       ' ',
*       path,
*       ' '.repeat(Math.max(10 - path.length, 0)),
*       name,
*       i === c.req.routeIndex ? '<- respond from here' : ''
*     )
*   })
* })
* ```
*/
const matchedRoutes = (c) => c.req[GET_MATCH_RESULT][0].map(([[, route]]) => route);
/**
* Get the route path registered within the handler
*
* @param {Context} c - The context object
* @param {number} index - The index of the route from which to retrieve the path, similar to Array.prototype.at(), where a negative number is the index counted from the end of the matching route. Defaults to the current route index.
* @returns The route path registered within the handler
*
* @example
* ```ts
* import { routePath } from 'hono/route'
*
* app.use('*', (c, next) => {
*   console.log(routePath(c)) // '*'
*   console.log(routePath(c, -1)) // '/posts/:id'
*   return next()
* })
*
* app.get('/posts/:id', (c) => {
*   return c.text(routePath(c)) // '/posts/:id'
* })
* ```
*/
const routePath = (c, index) => matchedRoutes(c).at(index ?? c.req.routeIndex)?.path ?? "";
// node_modules/hono/dist/router.js
/**
* Array of supported HTTP methods.
*/
const METHODS = [
	"get",
	"post",
	"put",
	"delete",
	"options",
	"patch",
	"query"
];
/**
* Error message indicating that a route cannot be added because the matcher is already built.
*/
const MESSAGE_MATCHER_IS_ALREADY_BUILT = "Can not add a route since the matcher is already built.";
/**
* Error class representing an unsupported path error.
*/
var UnsupportedPathError = class extends Error {};
// node_modules/hono/dist/utils/constants.js
/**
* Constant used to mark a composed handler.
*/
const COMPOSED_HANDLER = "__COMPOSED_HANDLER";
// node_modules/hono/dist/utils/mount.js
const countTrailingSlashes = (path) => {
	let index = path.length;
	while (index > 0 && path.charCodeAt(index - 1) === 47) index--;
	return path.length - index;
};
const getPathPrefixLength = (c, pathPrefix, routePath) => {
	if (!/[:*]/.test(pathPrefix)) return pathPrefix.length;
	const path = c.req.path;
	const matchResult = c.req[GET_MATCH_RESULT];
	const paramNames = /* @__PURE__ */ new Set();
	let length = 0;
	for (const part of splitRoutingPath(pathPrefix)) {
		if (part[0] === ":" && part.endsWith("}?")) throw new Error(`mount(): Optional regular expression parameters are not supported in "${routePath}".`);
		const pattern = getPattern(part);
		if (pattern && pattern !== "*") {
			const name = pattern[1];
			if (paramNames.has(name)) throw new Error(`mount(): Duplicate path parameter "${name}" in "${routePath}".`);
			paramNames.add(name);
		}
		if (pattern && pattern !== "*" && pattern[2] !== true) {
			const value = matchResult.length === 2 ? matchResult[1][matchResult[0][c.req.routeIndex][1][pattern[1]]] : matchResult[0][c.req.routeIndex][1][pattern[1]];
			length += value.length + 1;
		} else if (pattern || part.endsWith("*")) {
			const end = path.indexOf("/", length + 1);
			length = end === -1 ? path.length : end;
		} else length += part.length + 1;
	}
	return length;
};
const createMountedRequest = (c, pathPrefix, routePath) => {
	if (/[^/]\*$/.test(routePath)) throw new Error(`mount(): Wildcard must follow "/" in "${routePath}".`);
	const prefixLength = getPathPrefixLength(c, pathPrefix, routePath);
	const path = c.req.path.slice(prefixLength) || "/";
	if (prefixLength > c.req.path.length || path[0] !== "/" || /\/(?:\.|%2e){1,2}(?:\/|$)/i.test(path)) throw new HTTPException(400, { message: "Invalid mounted path" });
	const rawUrl = c.req.raw.url;
	if (/^[^/?#]*\/\/[^/?#\\]*[?#\\]/.test(rawUrl)) throw new HTTPException(400, { message: "Invalid mounted path" });
	const rawPathEnd = rawUrl.search(/[?#]/);
	const rawTrailingSlashes = countTrailingSlashes(rawPathEnd === -1 ? rawUrl : rawUrl.slice(0, rawPathEnd));
	if (rawTrailingSlashes > 1 && countTrailingSlashes(c.req.path) === rawTrailingSlashes - 1) throw new HTTPException(400, { message: "Invalid mounted path" });
	const url = new URL(rawUrl);
	url.pathname = path.replace(/[\\\t\n\r]/g, encodeURIComponent);
	if (path.includes("%")) {
		let decoded;
		try {
			decoded = decodeURI(path);
		} catch {}
		if (decoded === void 0) {
			if (tryDecode(url.pathname, (value) => decodeURI(value.replace(/%25/g, "%2525"))) !== path) throw new HTTPException(400, { message: "Invalid mounted path" });
		}
	}
	return new Request(url, c.req.raw);
};
// node_modules/hono/dist/hono-base.js
/**
* @module
* This module is the base module for the Hono object.
*/
const notFoundHandler = (c) => {
	return c.text("404 Not Found", 404);
};
const errorHandler = (err, c) => {
	if ("getResponse" in err) {
		const res = err.getResponse();
		return c.newResponse(res.body, res);
	}
	console.error(err);
	return c.text("Internal Server Error", 500);
};
var Hono$1 = class Hono {
	get;
	post;
	put;
	delete;
	options;
	patch;
	query;
	all;
	on;
	use;
	router;
	getPath;
	_basePath = "/";
	#path = "/";
	routes = [];
	constructor(options = {}) {
		[...METHODS, "all"].forEach((method) => {
			this[method] = (args1, ...args) => {
				const methodName = method.toUpperCase();
				if (typeof args1 === "string") this.#path = args1;
				else this.#addRoute(methodName, this.#path, args1);
				args.forEach((handler) => {
					this.#addRoute(methodName, this.#path, handler);
				});
				return this;
			};
		});
		this.on = (method, path, ...handlers) => {
			for (const p of [path].flat()) {
				this.#path = p;
				for (const m of [method].flat()) {
					const methodName = m.toUpperCase();
					for (const handler of handlers) this.#addRoute(methodName, this.#path, handler);
				}
			}
			return this;
		};
		this.use = (arg1, ...handlers) => {
			if (typeof arg1 === "string") this.#path = arg1;
			else {
				this.#path = "*";
				handlers.unshift(arg1);
			}
			handlers.forEach((handler) => {
				this.#addRoute("ALL", this.#path, handler);
			});
			return this;
		};
		const { strict, ...optionsWithoutStrict } = options;
		Object.assign(this, optionsWithoutStrict);
		this.getPath = strict ?? true ? options.getPath ?? getPath : getPathNoStrict;
	}
	#clone() {
		const clone = new Hono({
			router: this.router,
			getPath: this.getPath
		});
		clone.errorHandler = this.errorHandler;
		clone.#notFoundHandler = this.#notFoundHandler;
		clone.routes = this.routes;
		return clone;
	}
	#notFoundHandler = notFoundHandler;
	errorHandler = errorHandler;
	/**
	* `.route()` allows grouping other Hono instance in routes.
	*
	* @see {@link https://hono.dev/docs/api/routing#grouping}
	*
	* @param {string} path - base Path
	* @param {Hono} app - other Hono instance
	* @returns {Hono} routed Hono instance
	*
	* @example
	* ```ts
	* const app = new Hono()
	* const app2 = new Hono()
	*
	* app2.get("/user", (c) => c.text("user"))
	* app.route("/api", app2) // GET /api/user
	* ```
	*/
	route(path, app) {
		const subApp = this.basePath(path);
		app.routes.map((r) => {
			let handler;
			if (app.errorHandler === errorHandler) handler = r.handler;
			else {
				handler = async (c, next) => (await compose([], app.errorHandler)(c, () => r.handler(c, next))).res;
				handler[COMPOSED_HANDLER] = r.handler;
			}
			subApp.#addRoute(r.method, r.path, handler, r.basePath);
		});
		return this;
	}
	/**
	* `.basePath()` allows base paths to be specified.
	*
	* @see {@link https://hono.dev/docs/api/routing#base-path}
	*
	* @param {string} path - base Path
	* @returns {Hono} changed Hono instance
	*
	* @example
	* ```ts
	* const api = new Hono().basePath('/api')
	* ```
	*/
	basePath(path) {
		const subApp = this.#clone();
		subApp._basePath = mergePath(this._basePath, path);
		return subApp;
	}
	/**
	* `.onError()` handles an error and returns a customized Response.
	*
	* @see {@link https://hono.dev/docs/api/hono#error-handling}
	*
	* @param {ErrorHandler} handler - request Handler for error
	* @returns {Hono} changed Hono instance
	*
	* @example
	* ```ts
	* app.onError((err, c) => {
	*   console.error(`${err}`)
	*   return c.text('Custom Error Message', 500)
	* })
	* ```
	*/
	onError = (handler) => {
		this.errorHandler = handler;
		return this;
	};
	/**
	* `.notFound()` allows you to customize a Not Found Response.
	*
	* @see {@link https://hono.dev/docs/api/hono#not-found}
	*
	* @param {NotFoundHandler} handler - request handler for not-found
	* @returns {Hono} changed Hono instance
	*
	* @example
	* ```ts
	* app.notFound((c) => {
	*   return c.text('Custom 404 Message', 404)
	* })
	* ```
	*/
	notFound = (handler) => {
		this.#notFoundHandler = handler;
		return this;
	};
	/**
	* `.mount()` allows you to mount applications built with other frameworks into your Hono application.
	*
	* @deprecated Use `mount()` from `hono/mount` instead. `.mount()` will be removed in v5.
	*
	* @see {@link https://hono.dev/docs/api/hono#mount}
	*
	* @param {string} path - base Path
	* @param {Function} applicationHandler - other Request Handler
	* @param {MountOptions} [options] - options of `.mount()`
	* @returns {Hono} mounted Hono instance
	* @throws {Error} If automatic request rewriting encounters duplicate path parameter names or an optional regular expression parameter.
	* @throws {HTTPException} With status 400 if automatic request rewriting cannot safely preserve the routed path.
	*
	* @example
	* ```ts
	* import { Router as IttyRouter } from 'itty-router'
	* import { Hono } from 'hono'
	* // Create itty-router application
	* const ittyRouter = IttyRouter()
	* // GET /itty-router/hello
	* ittyRouter.get('/hello', () => new Response('Hello from itty-router'))
	*
	* const app = new Hono()
	* app.mount('/itty-router', ittyRouter.handle)
	* ```
	*
	* @example
	* ```ts
	* const app = new Hono()
	* // Send the request to another application without modification.
	* app.mount('/app', anotherApp, {
	*   replaceRequest: (req) => req,
	* })
	* ```
	*/
	mount(path, applicationHandler, options) {
		let replaceRequest;
		let optionHandler;
		if (options) {
			if (typeof options === "function") optionHandler = options;
			else {
				optionHandler = options.optionHandler;
				if (options.replaceRequest === false) replaceRequest = (request) => request;
				else replaceRequest = options.replaceRequest;
			}
		}
		const getOptions = optionHandler ? (c) => {
			const options = optionHandler(c);
			return Array.isArray(options) ? options : [options];
		} : (c) => {
			let executionContext = void 0;
			try {
				executionContext = c.executionCtx;
			} catch {}
			return [c.env, executionContext];
		};
		const defaultReplaceRequest = (c) => {
			const mountedRoutePath = routePath(c);
			return createMountedRequest(c, mountedRoutePath.replace(/\/?\*$/, ""), mountedRoutePath);
		};
		const handler = async (c, next) => {
			const res = await applicationHandler(replaceRequest ? replaceRequest(c.req.raw) : defaultReplaceRequest(c), ...getOptions(c));
			if (res) return res;
			await next();
		};
		this.#addRoute("ALL", /(?:^|\/)\*$/.test(path) ? path : mergePath(path, "*"), handler);
		return this;
	}
	#addRoute(method, path, handler, baseRoutePath) {
		path = mergePath(this._basePath, path);
		const r = {
			basePath: baseRoutePath !== void 0 ? mergePath(this._basePath, baseRoutePath) : this._basePath,
			path,
			method,
			handler
		};
		this.router.add(method, path, [handler, r]);
		this.routes.push(r);
	}
	#handleError(err, c) {
		if (err instanceof Error) return this.errorHandler(err, c);
		throw err;
	}
	#dispatch(request, executionCtx, env, method) {
		if (method === "HEAD") return (async () => {
			const res = await this.#dispatch(request, executionCtx, env, "GET");
			const headRes = new Response(null, res);
			res.body?.cancel().catch(() => {});
			return headRes;
		})();
		const path = this.getPath(request, { env });
		const matchResult = this.router.match(method, path);
		const c = new Context(request, {
			path,
			matchResult,
			env,
			executionCtx,
			notFoundHandler: this.#notFoundHandler
		});
		if (matchResult[0].length === 1) {
			let res;
			try {
				res = matchResult[0][0][0][0](c, async () => {
					c.res = await this.#notFoundHandler(c);
				});
			} catch (err) {
				return this.#handleError(err, c);
			}
			return res instanceof Promise ? res.then((resolved) => resolved || (c.finalized ? c.res : this.#notFoundHandler(c))).catch((err) => this.#handleError(err, c)) : res ?? this.#notFoundHandler(c);
		}
		const composed = compose(matchResult[0], this.errorHandler, this.#notFoundHandler);
		return (async () => {
			try {
				const context = await composed(c);
				if (!context.finalized) throw new Error("Context is not finalized. Did you forget to return a Response object or `await next()`?");
				return context.res;
			} catch (err) {
				return this.#handleError(err, c);
			}
		})();
	}
	/**
	* `.fetch()` will be entry point of your app.
	*
	* @see {@link https://hono.dev/docs/api/hono#fetch}
	*
	* @param {Request} request - request Object of request
	* @param {Env} env - env Object
	* @param {ExecutionContext} executionCtx - context of execution
	* @returns {Response | Promise<Response>} response of request
	*
	*/
	fetch = (request, ...rest) => {
		return this.#dispatch(request, rest[1], rest[0], request.method);
	};
	/**
	* `.request()` is a useful method for testing.
	* You can pass a URL or pathname to send a GET request.
	* app will return a Response object.
	* ```ts
	* test('GET /hello is ok', async () => {
	*   const res = await app.request('/hello')
	*   expect(res.status).toBe(200)
	* })
	* ```
	* @see https://hono.dev/docs/api/hono#request
	*/
	request = (input, requestInit, Env, executionCtx) => {
		if (input instanceof Request) return this.fetch(requestInit ? new Request(input, requestInit) : input, Env, executionCtx);
		input = input.toString();
		return this.fetch(new Request(/^https?:\/\//.test(input) ? input : `http://localhost${mergePath("/", input)}`, requestInit), Env, executionCtx);
	};
	/**
	* `.fire()` automatically adds a global fetch event listener.
	* This can be useful for environments that adhere to the Service Worker API, such as non-ES module Cloudflare Workers.
	* @deprecated
	* Use `fire` from `hono/service-worker` instead.
	* ```ts
	* import { Hono } from 'hono'
	* import { fire } from 'hono/service-worker'
	*
	* const app = new Hono()
	* // ...
	* fire(app)
	* ```
	* @see https://hono.dev/docs/api/hono#fire
	* @see https://developer.mozilla.org/en-US/docs/Web/API/Service_Worker_API
	* @see https://developers.cloudflare.com/workers/reference/migrate-to-module-workers/
	*/
	fire = () => {
		addEventListener("fetch", (event) => {
			event.respondWith(this.#dispatch(event.request, event, void 0, event.request.method));
		});
	};
};
// node_modules/hono/dist/router/utils.js
const createNullObject = () => Object.create(null);
// node_modules/hono/dist/router/reg-exp-router/matcher.js
const emptyParam = [];
function match(method, path) {
	const matchers = this.buildAllMatchers();
	const match = ((method, path) => {
		const matcher = matchers[method] || matchers["ALL"];
		const staticMatch = matcher[2][path];
		if (staticMatch) return staticMatch;
		const match = path.match(matcher[0]);
		if (!match) return [[], emptyParam];
		const index = match.indexOf("", 1);
		return [matcher[1][index], match];
	});
	this.match = match;
	return match(method, path);
}
// node_modules/hono/dist/router/reg-exp-router/node.js
const LABEL_REG_EXP_STR = "[^/]+";
const ONLY_WILDCARD_REG_EXP_STR = "[^]*";
const TAIL_WILDCARD_REG_EXP_STR = "(?:|/[^]*)";
const PATH_ERROR = Symbol();
const regExpMetaChars = /* @__PURE__ */ new Set(".\\+*[^]$()");
/**
* Sort order:
* 1. literal
* 2. special pattern (e.g. :label{[0-9]+})
* 3. common label pattern (e.g. :label)
* 4. wildcard
*/
function compareKey(a, b) {
	if (a.length === 1) return b.length === 1 ? a < b ? -1 : 1 : -1;
	if (b.length === 1) return 1;
	if (a === "[^]*" || a === "(?:|/[^]*)") return b === "[^]*" ? -1 : 1;
	else if (b === "[^]*" || b === "(?:|/[^]*)") return -1;
	if (a === "[^/]+") return 1;
	else if (b === "[^/]+") return -1;
	return a.length === b.length ? a < b ? -1 : 1 : b.length - a.length;
}
var Node$1 = class Node {
	#index;
	#varIndex;
	#children = createNullObject();
	insert(tokens, index, paramMap, context, keys) {
		let node = this;
		for (let i = 0, len = tokens.length; i < len; i++) {
			const token = tokens[i];
			const pattern = token.length === 1 ? token === "*" ? i === len - 1 ? [
				"",
				"",
				ONLY_WILDCARD_REG_EXP_STR
			] : [
				"",
				"",
				LABEL_REG_EXP_STR
			] : null : token === "/*" ? [
				"",
				"",
				TAIL_WILDCARD_REG_EXP_STR
			] : token.match(/^\:([^\{\}]+)(?:\{(.+)\})?$/);
			let nextNode;
			if (pattern) {
				const name = pattern[1];
				let regexpStr = pattern[2] || "[^/]+";
				if (name && pattern[2]) {
					if (new RegExp(regexpStr).test("")) throw PATH_ERROR;
					regexpStr = regexpStr.replace(/^\((?!\?:)(?=[^)]+\)$)/, "(?:");
					if (/\((?!\?:)/.test(regexpStr)) throw PATH_ERROR;
					if (regexpStr.length === 1 && regExpMetaChars.has(regexpStr)) throw PATH_ERROR;
				}
				keys.push(regexpStr);
				nextNode = node.#children[regexpStr];
				if (!nextNode) {
					if (regexpStr !== "[^]*" && regexpStr !== "(?:|/[^]*)") {
						for (const k in node.#children) if ((regexpStr.length > 1 || k.length > 1) && k !== "[^]*" && k !== "(?:|/[^]*)") throw PATH_ERROR;
					}
					nextNode = node.#children[regexpStr] = new Node();
				}
				if (name !== "") {
					nextNode.#varIndex ??= context.varIndex++;
					paramMap.push([name, nextNode.#varIndex]);
				}
			} else {
				keys.push(token);
				nextNode = node.#children[token];
				if (!nextNode) {
					for (const k in node.#children) if (k.length > 1 && k !== "[^]*" && k !== "(?:|/[^]*)") throw PATH_ERROR;
					nextNode = node.#children[token] = new Node();
				}
			}
			node = nextNode;
		}
		if (node.#index !== void 0) throw PATH_ERROR;
		node.#index = index;
	}
	buildRegExpStr() {
		const strList = Object.keys(this.#children).sort(compareKey).map((k) => {
			const c = this.#children[k];
			const childStr = c.buildRegExpStr();
			return childStr === "" ? "" : (typeof c.#varIndex === "number" ? `(${k})@${c.#varIndex}` : regExpMetaChars.has(k) ? `\\${k}` : k) + childStr;
		}).filter(Boolean);
		if (typeof this.#index === "number" && this.#index !== -1) strList.unshift(`#${this.#index}`);
		if (strList.length === 0) return "";
		if (strList.length === 1) return strList[0];
		return "(?:" + strList.join("|") + ")";
	}
};
// node_modules/hono/dist/router/reg-exp-router/trie.js
var Trie = class {
	#context = { varIndex: 0 };
	#root = new Node$1();
	#index = 0;
	paths = createNullObject();
	insert(path, isStatic) {
		const keys = [];
		if (isStatic) {
			this.#root.insert(path.split(""), -1, [], this.#context, keys);
			this.paths[path] = [
				-1,
				[],
				keys
			];
			return;
		}
		const paramAssoc = [];
		const groups = [];
		let markedPath = path;
		for (let i = 0;;) {
			let replaced = false;
			markedPath = markedPath.replace(/\{(?:\{[\d,]+\}|[^}])+\}/g, (m) => {
				const mark = `@\\${i}`;
				groups[i] = [mark, m];
				i++;
				replaced = true;
				return mark;
			});
			if (!replaced) break;
		}
		/**
		*  - pattern (:label, :label{0-9]+}, ...)
		*  - /* wildcard
		*  - character
		*/
		const tokens = markedPath.match(/(?::[^\/]+)|(?:\/\*$)|./gs) || [];
		for (let i = groups.length - 1; i >= 0; i--) {
			const [mark] = groups[i];
			for (let j = tokens.length - 1; j >= 0; j--) if (tokens[j].indexOf(mark) !== -1) {
				tokens[j] = tokens[j].replace(mark, groups[i][1]);
				break;
			}
		}
		this.#root.insert(tokens, this.#index, paramAssoc, this.#context, keys);
		this.paths[path] = [
			this.#index++,
			paramAssoc,
			keys
		];
	}
	buildRegExp() {
		let regexp = this.#root.buildRegExpStr();
		if (regexp === "") return [
			/^$/,
			[],
			[]
		];
		let captureIndex = 0;
		const indexReplacementMap = [];
		const paramReplacementMap = [];
		regexp = regexp.replace(/#(\d+)|@(\d+)|\.\*\$/g, (_, handlerIndex, paramIndex) => {
			if (handlerIndex !== void 0) {
				indexReplacementMap[++captureIndex] = Number(handlerIndex);
				return "$()";
			}
			if (paramIndex !== void 0) {
				paramReplacementMap[Number(paramIndex)] = ++captureIndex;
				return "";
			}
			return "";
		});
		return [
			new RegExp(`^${regexp}`),
			indexReplacementMap,
			paramReplacementMap
		];
	}
};
// node_modules/hono/dist/router/reg-exp-router/router.js
function endsWithWildcard(keys) {
	const tail = keys[keys.length - 1];
	return tail === "[^]*" || tail === "(?:|/[^]*)";
}
function covers(wildcard, target) {
	const last = wildcard.length - 1;
	for (let i = 0; i < last; i++) if (wildcard[i] !== target[i]) return false;
	return wildcard[last] === "[^]*" || target.length === last || target[last] === "/";
}
var RegExpRouter = class {
	name = "RegExpRouter";
	#handlers;
	#tries;
	constructor() {
		this.#handlers = { ["ALL"]: [] };
		this.#tries = { ["ALL"]: new Trie() };
	}
	#insertPath(method, path) {
		try {
			this.#tries[method].insert(path, !/\*|\/:/.test(path));
		} catch (e) {
			throw e === PATH_ERROR ? new UnsupportedPathError(path) : e;
		}
	}
	add(method, path, handler) {
		const handlers = this.#handlers;
		if (!handlers) throw new Error(MESSAGE_MATCHER_IS_ALREADY_BUILT);
		const tries = this.#tries;
		if (!handlers[method]) {
			tries[method] = new Trie();
			handlers[method] = [...handlers["ALL"]];
			for (const p in tries["ALL"].paths) this.#insertPath(method, p);
		}
		if (path === "/*") path = "*";
		const methods = method === "ALL" ? Object.keys(handlers) : [method];
		const paths = checkOptionalParameter(path) || [path];
		for (const path of paths) for (const m of methods) {
			if (!tries[m].paths[path]) this.#insertPath(m, path);
			handlers[m].push([handler, path]);
		}
	}
	match = match;
	buildAllMatchers() {
		const matchers = createNullObject();
		for (const method of Object.keys(this.#handlers)) matchers[method] = this.#buildMatcher(method);
		this.#handlers = this.#tries = void 0;
		return matchers;
	}
	#buildMatcher(method) {
		const handlers = this.#handlers[method];
		const trie = this.#tries[method];
		const staticMap = createNullObject();
		const handlerData = [];
		const [regexp, indexReplacementMap, paramReplacementMap] = trie.buildRegExp();
		const own = createNullObject();
		const entries = handlers.map(([h, p], i) => {
			(own[p] ??= []).push(i);
			return [h, trie.paths[p][1].reduceRight((map, [key, varIndex]) => {
				map[key] = paramReplacementMap[varIndex];
				return map;
			}, createNullObject())];
		});
		const wildcards = Object.keys(own).filter((p) => endsWithWildcard(trie.paths[p][2]));
		for (const path in trie.paths) {
			const [index, , keys] = trie.paths[path];
			const indexes = [...own[path]];
			for (const p of wildcards) if (p !== path && covers(trie.paths[p][2], keys)) indexes.push(...own[p]);
			const data = indexes.sort((a, b) => a - b).map((i) => entries[i]);
			if (index === -1) {
				const last = Math.max(-1, ...data.flatMap(([, map]) => Object.values(map)));
				staticMap[path] = [data, last === -1 ? emptyParam : path.match(regexp).slice(0, last + 1)];
			} else handlerData[index] = data;
		}
		return [
			regexp,
			indexReplacementMap.map((i) => handlerData[i]),
			staticMap
		];
	}
};
// node_modules/hono/dist/router/smart-router/router.js
var SmartRouter = class {
	name = "SmartRouter";
	#routers = [];
	#routes = [];
	constructor(init) {
		this.#routers = init.routers;
	}
	add(method, path, handler) {
		if (!this.#routes) throw new Error(MESSAGE_MATCHER_IS_ALREADY_BUILT);
		this.#routes.push([
			method,
			path,
			handler
		]);
	}
	match(method, path) {
		if (!this.#routes) throw new Error("Fatal error");
		const routers = this.#routers;
		const routes = this.#routes;
		const len = routers.length;
		let i = 0;
		let res;
		for (; i < len; i++) {
			const router = routers[i];
			try {
				for (let i = 0, len = routes.length; i < len; i++) router.add(...routes[i]);
				res = router.match(method, path);
			} catch (e) {
				if (e instanceof UnsupportedPathError) continue;
				throw e;
			}
			this.match = router.match.bind(router);
			this.#routers = [router];
			this.#routes = void 0;
			break;
		}
		if (i === len) throw new Error("Fatal error");
		this.name = `SmartRouter + ${this.activeRouter.name}`;
		return res;
	}
	get activeRouter() {
		if (this.#routes || this.#routers.length !== 1) throw new Error("No active router has been determined yet.");
		return this.#routers[0];
	}
};
// node_modules/hono/dist/router/trie-router/node.js
const emptyParams = createNullObject();
let order = 0;
var Node = class Node {
	#methods = [];
	#children = createNullObject();
	#patterns = [];
	#pattern;
	#params = emptyParams;
	insert(method, path, handler) {
		let curNode = this;
		const parts = splitRoutingPath(path);
		const possibleKeys = /* @__PURE__ */ new Set();
		let i = 0;
		for (const p of parts) {
			const nextP = parts[++i];
			const pattern = getPattern(p, nextP) || (nextP === void 0 && p && p.indexOf("*") === p.length - 1 ? p : null);
			const isParam = Array.isArray(pattern);
			const key = isParam ? pattern[0] : pattern || p;
			const child = curNode.#children[key] ||= new Node();
			if (pattern && !child.#pattern) {
				child.#pattern = pattern;
				curNode.#patterns.push(child);
			}
			curNode = child;
			if (isParam) possibleKeys.add(pattern[1]);
		}
		const methodMap = createNullObject();
		methodMap[method] = {
			handler,
			possibleKeys: [...possibleKeys],
			score: ++order
		};
		curNode.#methods.push(methodMap);
	}
	#pushHandlerSets(handlerSets, node, method, nodeParams, params) {
		for (let i = 0, len = node.#methods.length; i < len; i++) {
			const m = node.#methods[i];
			const handlerSet = m[method] || m["ALL"];
			if (handlerSet) {
				handlerSet.params = createNullObject();
				handlerSets.push(handlerSet);
				for (let i = 0, len = handlerSet.possibleKeys.length; i < len; i++) {
					const key = handlerSet.possibleKeys[i];
					handlerSet.params[key] = params?.[key] && !i ? params[key] : nodeParams[key] ?? params?.[key];
				}
			}
		}
	}
	search(method, path) {
		const handlerSets = [];
		this.#params = emptyParams;
		let curNodes = [this];
		const parts = splitPath(path);
		const curNodesQueue = [];
		const len = parts.length;
		let partOffsets = null;
		for (let i = 0; i < len; i++) {
			const part = parts[i];
			const isLast = i === len - 1;
			const tempNodes = [];
			for (let j = 0, len2 = curNodes.length; j < len2; j++) {
				const node = curNodes[j];
				const nextNode = node.#children[part];
				if (nextNode) {
					nextNode.#params = node.#params;
					if (isLast) {
						if (nextNode.#children["*"]) this.#pushHandlerSets(handlerSets, nextNode.#children["*"], method, node.#params);
						this.#pushHandlerSets(handlerSets, nextNode, method, node.#params);
					} else tempNodes.push(nextNode);
				}
				for (const child of node.#patterns) {
					const pattern = child.#pattern;
					const params = node.#params === emptyParams ? {} : { ...node.#params };
					if (typeof pattern === "string") {
						if (pattern === "*" || part.startsWith(pattern.slice(0, -1))) {
							this.#pushHandlerSets(handlerSets, child, method, node.#params);
							if (pattern === "*" && part !== "") {
								child.#params = params;
								tempNodes.push(child);
							}
						}
						continue;
					}
					const [, name, matcher] = pattern;
					if (!part && matcher === true) continue;
					if (matcher !== true) {
						if (!partOffsets) {
							partOffsets = [];
							let offset = path[0] === "/" ? 1 : 0;
							for (let p = 0; p < len; p++) {
								partOffsets[p] = offset;
								offset += parts[p].length + 1;
							}
						}
						const restPathString = path.slice(partOffsets[i]);
						const m = matcher.exec(restPathString);
						if (m) {
							if (!Object.hasOwn(params, name)) params[name] = m[0];
							this.#pushHandlerSets(handlerSets, child, method, node.#params, params);
							if (m[0].length === restPathString.length && child.#children["*"]) this.#pushHandlerSets(handlerSets, child.#children["*"], method, node.#params, params);
							for (const _ in child.#children) {
								child.#params = params;
								const componentCount = m[0].match(/\//g)?.length ?? 0;
								(curNodesQueue[componentCount] ||= []).push(child);
								break;
							}
							continue;
						}
					}
					if (matcher === true || matcher.test(part)) {
						if (!Object.hasOwn(params, name)) params[name] = part;
						if (isLast) {
							this.#pushHandlerSets(handlerSets, child, method, params, node.#params);
							if (child.#children["*"]) this.#pushHandlerSets(handlerSets, child.#children["*"], method, params, node.#params);
						} else {
							child.#params = params;
							tempNodes.push(child);
						}
					}
				}
			}
			const shifted = curNodesQueue.shift();
			curNodes = shifted ? tempNodes.concat(shifted) : tempNodes;
		}
		if (handlerSets[1]) handlerSets.sort((a, b) => {
			return a.score - b.score;
		});
		return [handlerSets.map(({ handler, params }) => [handler, params])];
	}
};
// node_modules/hono/dist/router/trie-router/router.js
var TrieRouter = class {
	name = "TrieRouter";
	#node = new Node();
	add(method, path, handler) {
		for (const result of checkOptionalParameter(path) || [path]) this.#node.insert(method, result, handler);
	}
	match(method, path) {
		return this.#node.search(method, path);
	}
};
// node_modules/hono/dist/hono.js
/**
* The Hono class extends the functionality of the HonoBase class.
* It sets up routing and allows for custom options to be passed.
*
* @template E - The environment type.
* @template S - The schema type.
* @template BasePath - The base path type.
*/
var Hono = class extends Hono$1 {
	/**
	* Creates an instance of the Hono class.
	*
	* @param options - Optional configuration options for the Hono instance.
	*/
	constructor(options = {}) {
		super(options);
		this.router = options.router ?? new SmartRouter({ routers: [new RegExpRouter(), new TrieRouter()] });
	}
};
// src/doors/server/failure.ts
/** What GitHub refuses the server is not the caller's fault, so those are 502. */
const STATUSES$1 = {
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
// src/doors/server/remembered.ts
const MOST_REMEMBERED = 100;
const ANSWERS = /* @__PURE__ */ new WeakMap();
/** Agents and boards ask the same few questions between two syncs. The answers go when their view does. */
async function remembered(view, question, answer) {
	const answers = ANSWERS.get(view) ?? /* @__PURE__ */ new Map();
	ANSWERS.set(view, answers);
	const found = answers.get(question) ?? await answer();
	answers.delete(question);
	answers.set(question, found);
	if (answers.size > MOST_REMEMBERED) answers.delete(answers.keys().next().value);
	return found;
}
// src/doors/server/route.ts
/** A verb that reads is a GET and any other a POST, at `/tasks/{id}/NAME` if it takes a task and else at `/NAME`. */
function routeOf(name, verb, changes = {}) {
	const reads = verb.effect === "reads";
	const fields = Object.entries({
		...verb.fields,
		task: null,
		...verb.fields.agent && { agent: verb.needsAgent ? HOLDER : AGENT },
		repo: REPO,
		asOf: reads && verb.sources?.asOf || null,
		...changes.fields
	});
	return {
		verb,
		name,
		method: reads ? "get" : "post",
		path: `${verb.fields.task ? "/tasks/{id}" : ""}/${kebabCase(name)}`,
		summary: capitalised(verb.summary),
		reply: verb.output,
		run: (call) => (reads ? read : write)(call, verb.untyped),
		...changes,
		fields: Object.fromEntries(fields.filter((entry) => entry[1] !== null))
	};
}
const text = (about) => ({
	type: "text",
	about
});
const REPO = text("the repository, as owner/name; needed only where several are served and the id does not say");
const AGENT = text("who is acting; only the holder changes a claimed task");
const HOLDER = {
	...text("the agent's name, which no other agent may use"),
	required: true
};
/** Fields have the names that the CLI's flags and the MCP tools' arguments have. taOSmd's clients know a few by others. */
function alias(as, field) {
	return {
		...field,
		about: `another name for \`${as}\``,
		as
	};
}
function descriptionOf({ about }) {
	return `${capitalised(about)}.`;
}
/** Runs a reading verb: from memory, or for the past from the target's journal. */
function read({ served, target, input, heard }, verb) {
	const { asOf, ...rest } = input;
	if (typeof asOf !== "string") return served.read(target, (context, task) => verb(heard(context), {
		...rest,
		task
	}));
	return served.act(target, "reads", ({ context, task }) => verb(heard({
		...context,
		source: {
			kind: "journal",
			asOf
		}
	}), {
		...rest,
		task
	}));
}
/** Runs a verb that writes to the target. */
function write({ served, target, input, heard }, verb, effect = "writes") {
	return served.act(target, effect, ({ context, task }) => verb(heard(context), {
		...input,
		task
	}));
}
/** The id of the task that a field's value names. */
async function idIn(field, value, idOf) {
	if (typeof value === "string" ? value.trim() !== "" : Number.isInteger(value)) return idOf(String(value)).catch((error) => Promise.reject(blame(field, error)));
	const message = `${field} is ${JSON.stringify(value).slice(0, 100)}. Give a task's number, id or key.`;
	throw new UserError("bad-usage", message, { field });
}
// src/doors/server/request.ts
const UNKNOWN = "This route has no field";
/** A request's fields as they were given. A POST may give them in its query too. Null counts as left out. */
async function readFields(request, { method, fields }) {
	const query = Object.entries(request.queries()).map(([name, values]) => [name, fromQuery(name, values, fields)]);
	const given = {
		...Object.fromEntries(query),
		...method === "post" && readObject(await request.text())
	};
	for (const name of Object.keys(given)) requireKnown(name, fields, UNKNOWN);
	return Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null));
}
/** The same under the verb's names. */
function toInput(given, fields) {
	const input = {};
	for (const [name, field] of Object.entries(fields)) {
		const value = given[name];
		if (value === void 0 && field.required) throw wrong$1(name, `${name} is missing. ${descriptionOf(field)}`);
		if (value === void 0) continue;
		if (field.as !== void 0 && field.as in given) throw wrong$1(name, `${name} and ${field.as} are one field. Give one.`);
		input[field.as ?? name] = fromJson(name, field, value);
	}
	return input;
}
/** Whatever the content type says, since `curl -d` calls JSON a form. */
function readObject(body) {
	const expected = "Send a JSON object, such as {\"title\": \"Add search\"}.";
	let parsed;
	try {
		parsed = JSON.parse(body.trim() || "{}");
	} catch (error) {
		throw new UserError("bad-usage", `The body is not JSON: ${error.message}. ${expected}`);
	}
	refuseDeepNesting(parsed, "The body");
	if (typeof parsed === "object" && parsed !== null && !Array.isArray(parsed)) return parsed;
	throw new UserError("bad-usage", `The body is ${JSON.stringify(parsed).slice(0, 100)}. ${expected}`);
}
/** `?label=$UNSET` must not hand a script every task. */
function fromQuery(name, values, fields) {
	requireKnown(name, fields, UNKNOWN);
	const field = fields[name];
	const [value = "", ...more] = values;
	if (field.type === "flag") return [
		"",
		"1",
		"true"
	].includes(value) || (["0", "false"].includes(value) ? false : value);
	if (name !== "search" && values.some((one) => one.trim() === "")) throw wrong$1(name, `${name} is empty. Give it a value, or leave it out.`);
	if (field.list || field.lines) return values.flatMap((one) => fromJson(name, field, one));
	if (more.length > 0) throw wrong$1(name, `${name} is given ${values.length} times. Give it once.`);
	return value;
}
function wrong$1(field, message) {
	return new UserError("bad-usage", message, { field });
}
// src/doors/server/unaccepted.ts
function isFromBoard({ req }) {
	return req.header("x-readyq-reader") === "person";
}
/**
* An issue's text as written, for a person who decides on the board whether to accept it. It is no part of the API:
* the OpenAPI document leaves it out, and it wants a header that only the board sends.
*/
function unaccepted(served) {
	return async (http) => {
		if (!isFromBoard(http)) return refuse(http, "forbidden", "Only a person on the board reads a text that awaits acceptance.");
		const target = { task: http.req.param("id") };
		return http.json(await served.read(target, (context, task) => readUnaccepted.untyped(context, { task })));
	};
}
// src/doors/server/edge-routes.ts
const parentOf = (subject, other) => ({
	task: other,
	parent: subject
});
const related = (task, other) => ({
	task,
	related: [other]
});
const duplicateOf = (task, other) => ({
	task,
	duplicateOf: other
});
/** The verb's input for each type. `parent`, `relates` and `duplicates` are taOSmd's, with its meanings. */
const TYPES$1 = {
	blocks: (subject, other) => ({
		task: other,
		blockedBy: [subject]
	}),
	blockedBy: (task, other) => ({
		task,
		blockedBy: [other]
	}),
	parent: parentOf,
	children: parentOf,
	related,
	relates: related,
	duplicateOf,
	duplicates: duplicateOf,
	discoveredFrom: (task, other) => ({
		task,
		discoveredFrom: [other]
	})
};
/** One link for each request, in place of the verbs' list for each type. */
const EDGE = {
	to_id: {
		type: "task",
		required: true,
		about: "the other task"
	},
	type: {
		type: "text",
		choices: Object.keys(TYPES$1),
		about: "what `{id}` is to the other task (default: `blocks`); `parent` and `children` both make `{id}` the parent"
	}
};
/** A link is written on the task that waits, which may be in another repository than `{id}`. The answer is that task. */
async function changeEdge({ served, target, input, heard }, verb) {
	const { to_id: toId, type = "blocks", ...actor } = input;
	const endsOf = Object.entries(TYPES$1).find(([known]) => known === type)?.[1];
	if (!endsOf) {
		const message = `type is ${JSON.stringify(type).slice(0, 100)}. Give one of: ${Object.keys(TYPES$1).join(", ")}.`;
		throw new UserError("bad-usage", message, { field: "type" });
	}
	const [subject, other] = await served.act(target, "reads", async ({ task, idOf }) => [task, await idIn("to_id", toId, idOf)]);
	const ends = endsOf(subject, other);
	return served.act({ task: ends.task }, "links", async ({ context, idOf }) => {
		await Promise.all([subject, other].map(idOf));
		return verb(heard(context), {
			...ends,
			...actor
		});
	});
}
/** Of the verb's fields, these routes take only who acts. */
function withActor(route, fields) {
	const { agent, force, repo } = route.fields;
	return {
		...route,
		fields: {
			...fields,
			agent,
			force,
			repo
		}
	};
}
const EDGE_ROUTES = [
	withActor(routeOf("link", link, {
		path: "/tasks/{id}/edges",
		summary: "Link two tasks. The answer is the blocked task, the child, or else `{id}`",
		run: (call) => changeEdge(call, link.untyped)
	}), EDGE),
	withActor(routeOf("unlink", unlink, {
		path: "/tasks/{id}/edges/remove",
		summary: "Remove a link",
		run: (call) => changeEdge(call, unlink.untyped)
	}), EDGE),
	withActor(routeOf("unblock", unlink, {
		summary: "Strike through a task's blockers that name no issue",
		run: (call) => write(call, (context, input) => unlink.untyped(context, {
			...input,
			unlinked: true
		}))
	}), {})
];
// src/doors/server/replies.ts
var replies_exports = /* @__PURE__ */ __exportAll({
	change: () => change,
	failure: () => failure,
	health: () => health,
	notices: () => notices,
	queue: () => queue$1,
	receipt: () => receipt,
	taskPage: () => taskPage,
	updated: () => updated
});
const taskPage = object$1("TaskPage", {
	...taskList.shape,
	nextOffset: noted(nullable(int$1), "The `offset` of the next page, or null on the last."),
	captions: noted(optional(record(text$1, text$1)), "By id, a few words in place of the first reason.")
});
const updated = object$1("UpdatedTask", {
	...editedOutput.shape,
	newlyReady: noted(optional(tasks), "With the status `closed` or `superseded`.")
});
const repo = object({
	repo: text$1,
	syncedAt: nullable(time),
	withheld: nullable(text$1),
	problem: nullable(text$1),
	pendingDeliveries: int$1,
	pendingWrites: int$1
});
const queue$1 = object$1("Queue", {
	...queueOverview.shape,
	readOnly: noted(bool, "True for an export, which refuses every write and has no history."),
	repos: array(repo)
});
const notices = object$1("Notices", { notices: noted(optional(texts), "Sentences, when there is something to add.") });
/** The data of a `change` event. The stream sends one on connecting, and one after each sync. */
const change = object$1("ChangeEvent", {
	ids: noted(nullable(texts), "Null when any task may have changed."),
	syncedAt: nullable(time)
});
const health = object$1("Health", {
	status: _enum([
		"starting",
		"ok",
		"degraded"
	]),
	version: text$1
});
const receipt = object$1("Receipt", { status: _enum([
	"stored",
	"repeated",
	"ignored"
]) });
const remedy = object({
	verb: noted(optional(text$1), "Without it, the same request with this input added."),
	input: noted(record(text$1, union([
		text$1,
		texts,
		number(),
		literal(true),
		_null()
	])), "Null is for the caller to fill in."),
	needsPerson: optional(literal(true)),
	overrules: noted(optional(text$1), "What `force` would overrule.")
});
const failure = object$1("Error", { error: object({
	code: _enum(Object.keys({
		...STATUSES$1,
		...REFUSALS
	})),
	message: text$1,
	field: optional(text$1),
	remedy: noted(optional(array(remedy)), "What the message suggests, in order.")
}) });
// src/doors/server/status-filter.ts
const STATUS_NAMES = [
	...STATE_NAMES,
	"in_progress",
	"superseded"
];
const STATUS = {
	type: "text",
	list: "commas",
	choices: STATUS_NAMES,
	about: "as `state`, but `blocked` also finds held tasks, and `superseded` those closed as not planned"
};
/** The states in which setting a status leaves a task, where they are not the state of that name. */
const LEFT_IN = {
	blocked: ["blocked", "held"],
	superseded: ["closed"]
};
/** `list`'s input, with `status` put in terms of states, so that asking for a status finds what setting it did. */
function withoutStatus({ status, ...input }) {
	if (status === void 0) return input;
	if (input.state !== void 0) throw wrong("status and state both choose the states. Give one.");
	const names = status.map((typed) => {
		if (STATUS_NAMES.includes(asStateName(typed))) return asStateName(typed);
		throw wrong(`status is ${JSON.stringify(typed.slice(0, 100))}. Give one of: ${STATUS_NAMES.join(", ")}.`);
	});
	return {
		...input,
		state: names.flatMap((name) => LEFT_IN[name] ?? name),
		notPlanned: names.includes("superseded") && !names.includes("closed") && !names.includes("all")
	};
}
function wrong(message) {
	return new UserError("bad-usage", message, { field: "status" });
}
// src/doors/server/captions.ts
/** Only for the tasks whose deciding reason has a short form. An empty caption means that the state says it all. */
function captionsOf(queue, ids) {
	const captions = ids.flatMap((id) => {
		const verdict = queue.verdict(id);
		const caption = verdict && captionOf(queue, verdict);
		return caption === void 0 ? [] : [[id, caption]];
	});
	return captions.length > 0 ? Object.fromEntries(captions) : void 0;
}
function captionOf(queue, { id, state, facts }) {
	const names = (lead, ids) => ids.length > 0 ? `${lead} ${listed(ids, (other) => plainNamer(queue)(other))}` : void 0;
	const pulls = (lead, draft) => {
		const ids = queue.closers(id).filter((pull) => pull.counts && !!queue.facts(pull.id)?.item.pull?.draft === draft).map((pull) => pull.id);
		return names(ids.length === 1 ? lead : `${lead}s`, ids);
	};
	switch (state) {
		case "closed": return facts.item.status === "completed" ? "" : void 0;
		case "in-review": return pulls("Pull request", false);
		case "in-progress": return pulls("Draft pull request", true);
		case "epic": {
			const open = queue.children(id).filter((child) => queue.facts(child)?.item.status === "open");
			return names(`${counted(open.length, "open child", "open children")}:`, open);
		}
		case "blocked": {
			const [unlinked] = facts.unlinked ?? [];
			const line = unlinked && !unlinked.candidates ? lineOf(queue.snapshot, facts, unlinked) : null;
			return line === null ? void 0 : `“${line}”`;
		}
		default: return;
	}
}
// src/doors/server/read-routes.ts
const LARGEST_PAGE = 500;
const PAGE = {
	limit: {
		type: "count",
		range: {
			minimum: 1,
			maximum: LARGEST_PAGE
		},
		about: "the page's size (default: 20)"
	},
	offset: {
		type: "count",
		about: "how many tasks to skip: the `nextOffset` of the page before"
	},
	repo: text("only tasks of this repository")
};
/** A briefing or a graph of one repository alone would leave out what blocks it. */
const WHOLE = { repo: text("with `asOf`, whose journal to read; the present answer covers every served repository") };
const FORMAT = { format: {
	...graph.fields.format,
	about: "any but json, the default, adds the drawing as `text`"
} };
async function page(call) {
	const { limit, offset = 0 } = call.input;
	const size = limit === void 0 ? 1 : /^\s*\d+\s*$/.test(limit) ? Number(limit) : NaN;
	if (Number.isNaN(size) || size < 1 || size > LARGEST_PAGE) {
		const message = `limit is ${Number.isNaN(size) ? JSON.stringify(limit).slice(0, 100) : size}. Give 1 to ${LARGEST_PAGE}, and follow \`nextOffset\` for more.`;
		throw new UserError("bad-usage", message, { field: "limit" });
	}
	const found = await read(call, (context, input) => list.untyped(context, {
		...input,
		repo: call.target.repo
	}));
	const end = Number(offset) + found.tasks.length;
	const ids = found.tasks.map(({ id }) => id);
	const captions = call.input.asOf === void 0 ? captionsOf((await call.served.view()).queue, ids) : void 0;
	return {
		...found,
		nextOffset: end < found.total ? end : null,
		captions
	};
}
async function queue(call) {
	const { served } = call;
	return {
		...await remembered(await served.view(), "overview", () => read(call, overview.untyped)),
		readOnly: served.readOnly,
		repos: served.repos()
	};
}
/** A path with no parameter comes before one that it would also match. */
const READ_ROUTES = [
	routeOf("queue", overview, {
		summary: "Counts by state, what needs attention, and how each repository's sync stands",
		fields: {
			repo: null,
			asOf: null
		},
		reply: queue$1,
		run: queue
	}),
	routeOf("list", list, {
		path: "/tasks",
		fields: {
			status: STATUS,
			...PAGE
		},
		reply: taskPage,
		steady: true,
		run: (call) => page({
			...call,
			input: withoutStatus(call.input)
		})
	}),
	routeOf("ready", ready, {
		path: "/tasks/ready",
		fields: PAGE,
		reply: taskPage,
		steady: true,
		run: (call) => page({
			...call,
			input: {
				...call.input,
				state: ["ready"]
			}
		})
	}),
	routeOf("prime", prime, {
		path: "/tasks/prime",
		summary: "The queue's briefing",
		fields: {
			agent: text("who asks, so that the briefing can point out their task"),
			full: null,
			...WHOLE
		},
		steady: true
	}),
	routeOf("graph", graph, {
		path: "/graph",
		summary: "All open tasks with their links, and the critical path",
		fields: {
			...FORMAT,
			...WHOLE
		},
		steady: true
	}),
	routeOf("show", show, { path: "/tasks/{id}" }),
	routeOf("prime", prime, {
		name: "primeTask",
		summary: "A task's briefing",
		fields: { agent: null }
	}),
	routeOf("graph", graph, {
		name: "graphTask",
		summary: "The tasks around one, and the critical path through it",
		fields: FORMAT
	}),
	routeOf("history", history, { run: (call) => call.input.asOf === void 0 ? call.served.act(call.target, "reads", ({ context, task }) => history(call.heard(context), { task })) : read(call, history.untyped) })
];
// src/verbs/work/status/moves.ts
const STATUSES = [
	"open",
	"in_progress",
	"blocked",
	"closed",
	"superseded"
];
/** Each status refuses what it can foresee, and gives the step that writes. */
const MOVES = {
	in_progress: (move) => () => take(move),
	blocked(move) {
		const label = holdLabel(move.view);
		return () => hold(move, label);
	},
	closed: (move) => closingAs(move, void 0),
	superseded: (move) => closingAs(move, "not-planned"),
	/** One step at a time, so that giving a task back never lifts a hold that was put on it meanwhile. */
	async open(move) {
		const { verdict, queue } = move.view;
		if (verdict.state === "closed") return () => edit(move, { reopen: true });
		if (liveClaim(verdict)) return () => release(move);
		const [label] = holdingLabels(queue, verdict);
		if (!label) return () => keepAsItIs(move);
		if (!move.force) await refuseOthersHold(move, label.name);
		return () => edit(move, { removeLabel: [label.name] }, { ownHold: [label.name] });
	}
};
function checkEdit(move, input, rights = {}) {
	const { session, view, author, force, lastRead } = move;
	const actor = {
		agent: author.agent,
		force,
		...rights
	};
	return checkUpdate(session, view.verdict.id, {
		...NO_CHANGES,
		...input
	}, actor, lastRead);
}
async function edit(move, input, rights = {}) {
	return performUpdate(await checkEdit(move, input, rights));
}
async function take({ session, view, author, force }) {
	const claimed = await claimTask(session, view.verdict.id, author, force, { renews: true });
	const agent = quoted(author.agent);
	const isRenewed = liveClaim(view.verdict)?.agent === author.agent;
	return {
		...taskOf(claimed),
		changes: [isRenewed ? `Renewed the claim of ${agent}.` : `Claimed it for ${agent}.`]
	};
}
async function release({ session, view, author, force }) {
	const released = await releaseClaim(session, view.verdict.id, author, {
		force,
		failed: false,
		text: ""
	});
	return {
		...taskOf(released),
		changes: ["Released its claim."]
	};
}
async function keepAsItIs({ session, view }) {
	const { verdict, queue } = await session.readTask(view.verdict.id);
	if (queue.isHeld(verdict.id)) session.notice(plainReasons(queue, verdict.id));
	return {
		...taskOf({
			verdict,
			queue
		}),
		changes: [NOTHING_CHANGED]
	};
}
async function hold(move, label) {
	const { session, author } = move;
	const checked = await checkEdit(move, { addLabel: [label] });
	const held = await performUpdate(checked);
	if (checked.labels.add.length > 0) await recordHold(session, held.id, label, author.agent);
	return held;
}
function holdLabel({ queue }) {
	const [label] = queue.snapshot.settings.holdLabels;
	if (label !== void 0) return label;
	throw new UserError("bad-settings", `No label holds a task here. Name one under \`hold-labels\` in ${SETTINGS_PATH}.`);
}
async function refuseOthersHold({ session, view, author }, label) {
	const { id, number } = view.verdict.facts.item;
	if (await isOwnHold(session, id, label, author.agent)) return;
	const force = withForce({
		needsPerson: true,
		overrules: "This hold was not put on from here"
	});
	throw new UserError("on-hold", say`#${number} is held by the label ${quoted(label)}, which ${quoted(author.agent)} did not put on it through this server. Nothing was changed; ${force} lifts it.`);
}
/** A task that is closed already counts as `closed`, whatever the reason. */
async function closingAs(move, reason) {
	const { session, view, author, force, summary } = move;
	const { id, state, facts } = view.verdict;
	const actor = {
		agent: author.agent,
		force
	};
	refuseClaimed(view.queue, [id], actor);
	refuseClosingOnHold(await Editor.at(session), view, actor);
	return async () => {
		if ((liveClaim(view.verdict)?.agent ?? author.agent) !== author.agent) await release(move);
		const closed = await closeTask(session, id, author, {
			summary,
			reason,
			needsSummary: false,
			force
		});
		const wasSo = state === "closed" && (reason ?? facts.item.status) === facts.item.status;
		return {
			...closed,
			changes: [wasSo ? "It was closed already." : "Closed it."]
		};
	};
}
/** To be called just after the label went on. `applied` counts its applications, so that a later one is not the agent's. */
async function recordHold(session, id, label, agent) {
	const applied = (await applications(session, id, label)).length;
	const text = `${echo(agent, 130)} put this task on hold, with the label ${echo(label)}.`;
	await session.rest.postComment(id, withMarker("hold", text, {
		agent,
		label,
		applied
	}));
}
/** Whether the label's latest application is one that was recorded for this agent, by the account that made it. */
async function isOwnHold(session, id, label, agent) {
	const events = await applications(session, id, label);
	const by = events.at(-1)?.by ?? null;
	const { viewer } = await session.repoInfo();
	if (by === null || by !== (viewer ?? by)) return false;
	return (await session.rest.comments(id)).some(({ author, body }) => {
		const { kind, data } = readMarker(body) ?? {};
		return author === by && kind === "hold" && data.agent === agent && data.applied === events.length && sameLabel(String(data.label), label);
	});
}
async function applications(session, id, name) {
	return (await session.rest.timeline({
		repo: splitId(id).repo,
		private: true
	}, id)).filter(({ type, label }) => type === "labeled" && sameLabel(label?.name ?? "", name));
}
// src/verbs/work/status/status.ts
const statusField = pipe(pipe(string(`one of: ${STATUSES.join(", ")}`), transform((word) => word.trim().toLowerCase().replace(/[ -]/, "_"))), _enum(STATUSES, `one of: ${STATUSES.join(", ")}`));
/** `assignee` names the agent where `agent` does not, as in the APIs that this follows. */
const setStatus = operation({
	task: taskField,
	status: described(statusField, "`in_progress` claims or renews, `blocked` holds, `closed` and `superseded` close, and `open` undoes the latest of these"),
	summary: described(recordText, "with `closed` or `superseded`: what was done"),
	...updateFields,
	assignee: described(updateFields.assignee, "GitHub logins, or none. With `status` and no `agent`, a single one is the agent's name instead"),
	agent: agentField,
	force: described(flag, "go ahead despite another agent's claim or hold. With `in_progress` it instead claims a task that is not ready, and another agent's claim still stands")
}, (context, { task, status, summary, agent, force, ...asked }) => {
	if (summary !== "" && status !== "closed" && status !== "superseded") throw new UserError("bad-usage", "summary goes only with the status closed or superseded. Leave it out, or post it as a note.", { field: "summary" });
	const assigneeAsAgent = agent === void 0 && asked.assignee?.length === 1 ? asked.assignee[0] : void 0;
	const input = assigneeAsAgent === void 0 ? asked : {
		...asked,
		assignee: void 0
	};
	return withLastRead(context, [task], async (session, [lastRead]) => {
		const view = await readTaskAndThread(session, task);
		const author = authorAt(context, agent ?? assigneeAsAgent ?? nameOfNameless(status, view));
		if (agent === void 0 && status === "in_progress") author.nameless = true;
		if (author.nameless && assigneeAsAgent === void 0) session.notice(namelessAdvice(author.agent));
		const move = {
			session,
			view,
			author,
			force,
			lastRead,
			summary: composeSummary({
				...NO_PARTS,
				body: summary
			})
		};
		const setIt = await MOVES[status](move);
		if (isEmpty(input)) return setIt();
		if (status === "in_progress") await checkEdit(move, input, {
			force: true,
			keepHolds: !force
		});
		const steps = [setIt, () => edit(move, input)];
		const results = [];
		for (const step of status === "in_progress" ? steps : steps.toReversed()) results.push(await step());
		const made = results.flatMap(({ changes }) => changes).filter((change) => change !== NOTHING_CHANGED);
		return {
			...results.at(-1),
			changes: made.length > 0 ? made : [NOTHING_CHANGED]
		};
	});
});
const NO_PARTS = {
	decision: [],
	userDecision: [],
	unverified: [],
	followUp: []
};
/** Two callers without names must not both win a task, yet either must be able to end the claim that it made. */
function nameOfNameless(status, { verdict }) {
	if (status === "in_progress") return `api-${newNonce()}`;
	const last = verdict.facts.work.ledger.turns.at(-1)?.claim;
	return last?.nameless ? last.agent : "api";
}
function namelessAdvice(agent) {
	return say`No agent was named, so the claim is for ${quoted(agent)}. To renew it or edit the task, give that as ${field("agent")}.`;
}
// src/doors/server/write-routes.ts
function createTask({ served, target, input, heard }) {
	return served.act(target, "links", async ({ context, idOf }) => {
		const ids = {};
		for (const [field, { type, list }] of Object.entries(create.fields)) {
			if (type !== "task" || !(field in input)) continue;
			const find = (name) => idIn(field, name, idOf);
			ids[field] = await (list ? Promise.all([input[field]].flat().map(find)) : find(input[field]));
		}
		return create.untyped(heard(context), {
			...input,
			...ids
		});
	});
}
function changeTask(call) {
	const { status, summary, body } = call.input;
	return write(call, (status === void 0 && summary === void 0 ? update : setStatus).untyped, body === void 0 ? "writes" : "links");
}
async function acceptTask(context, { task, version, ...actor }) {
	if (version !== void 0 && typeof version !== "string") throw new UserError("bad-usage", "version is not text. Give the one that a 409 named.", { field: "version" });
	const name = version === void 0 ? task : `${task}@${version}`;
	return (await accept.untyped(context, {
		tasks: [name],
		...actor
	})).tasks[0];
}
const WRITE_ROUTES = [
	routeOf("next", next, {
		path: "/tasks/next",
		summary: "Claim the best ready task of a repository",
		fields: { claim: null },
		run: (call) => write(call, (context, input) => next.untyped(context, {
			...input,
			claim: true
		}))
	}),
	routeOf("summarize", summarize, { needsBody: true }),
	routeOf("create", create, {
		path: "/tasks",
		fields: {
			depends_on: alias("blockedBy", create.fields.blockedBy),
			created_by: alias("agent", AGENT)
		},
		run: createTask
	}),
	routeOf("update", update, {
		path: "/tasks/{id}",
		summary: "Edit a task, or set its status",
		fields: {
			status: {
				...setStatus.fields.status,
				required: false
			},
			summary: setStatus.fields.summary,
			assignee: setStatus.fields.assignee,
			force: setStatus.fields.force
		},
		needsBody: true,
		reply: updated,
		run: changeTask
	}),
	routeOf("accept", accept, {
		path: "/tasks/{id}/accept",
		fields: {
			tasks: null,
			version: text("names the text that was read; a 409 gives that of the present text")
		},
		reply: editedOutput,
		run: (call) => write(call, acceptTask)
	})
];
// src/doors/server/routes.ts
/** In the order of matching: `/tasks/next` before `/tasks/{id}`. */
const ADAPTED = [
	...READ_ROUTES,
	...WRITE_ROUTES,
	...EDGE_ROUTES
];
const USUAL = [...await loadVerbs()].filter(([, verb]) => !verb.absentFrom?.includes("http") && !ADAPTED.some((route) => route.verb === verb)).map(([name, verb]) => routeOf(name, verb));
const ROUTES = [...ADAPTED, ...USUAL];
// src/doors/server/wording.ts
/** Names verbs as routes, and inputs as the fields of the request in hand. `asGiven` knows the caller's aliases. */
function routeWording(fields, asGiven = (name) => name) {
	return {
		offers: (mention) => "field" in mention ? Object.hasOwn(fields, mention.field) : asRequest(mention) !== void 0,
		word(mention) {
			if (!("field" in mention)) return asRequest(mention) ?? COMMAND_LINE.word(mention);
			if (mention.field === "help") return "`GET /openapi.json`";
			return mention.bare ? asGiven(mention.field) : asField(asGiven(mention.field), mention.value ?? null);
		}
	};
}
function asRequest({ verb, input: { task, tasks, ...input } }) {
	const [id = task, version] = Array.isArray(tasks) ? tasks[0].split("@") : [];
	if (version) input.version = version;
	const route = ROUTES.find(({ name }) => name === verb);
	if (!route) return void 0;
	const request = `\`${route.method.toUpperCase()} ${route.path.replace("{id}", String(id ?? "{id}"))}\``;
	const given = Object.entries(input).flatMap(([name, value]) => Object.hasOwn(route.fields, name) ? asField(name, value) : verb === "link" ? asField("type", name) : []);
	return given.length > 0 ? `${request} with ${given.join(" and ")}` : request;
}
function asField(name, value) {
	return value === true || value === null ? `\`${name}\`` : `the \`${name}\` ${JSON.stringify(value)}`;
}
// src/doors/server/answer.ts
/** Reads a request, runs its route and writes the reply. */
async function answer(http, served, route) {
	const { req: request } = http;
	let given = {};
	const run = async () => {
		given = await readFields(request, route);
		const { repo, ...input } = toInput(given, route.fields);
		if (repo !== void 0 && typeof repo !== "string") throw new UserError("bad-usage", "repo is not text. Give it as owner/name.", { field: "repo" });
		const notices = /* @__PURE__ */ new Set();
		const result = await route.run({
			served,
			target: {
				task: request.param("id"),
				repo
			},
			input,
			heard: (context) => ({
				...context,
				sendsBase: isFromBoard(http),
				notice: (text) => notices.add(word(text, routeWording(route.fields)))
			})
		});
		return JSON.stringify(notices.size > 0 ? {
			...result,
			notices: [...notices]
		} : result);
	};
	try {
		const json = await (route.steady && request.query("asOf") === void 0 ? remembered(await served.view(), request.url, run) : run());
		return http.body(json, 200, { "content-type": "application/json" });
	} catch (error) {
		if (error instanceof UserError) return explain(http, error, route.fields, given);
		throw error;
	}
}
/** A verb's error, with its field named as the caller named it. */
function explain(http, error, fields = {}, given = {}) {
	const asGiven = (field) => Object.keys(given).find((name) => fields[name].as === field) ?? field;
	const data = error.toData(routeWording(fields, asGiven));
	return http.json({ error: {
		...data,
		field: data.field && asGiven(data.field)
	} }, STATUSES$1[error.code]);
}
// src/doors/server/board-files.ts
/** Each route with its file and content type. */
const BOARD_FILES = {
	"/": ["index.html", "text/html"],
	"/board/board.js": ["board.js", "text/javascript"],
	"/board/board.css": ["board.css", "text/css"],
	"/board/icon.svg": ["icon.svg", "image/svg+xml"],
	"/board/licenses.txt": ["licenses.txt", "text/plain"]
};
const POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
function boardFile(name, type) {
	return async (http) => {
		const text = await readFile(join(import.meta.dirname, "../board", name), "utf8");
		return http.body(text, 200, {
			"content-type": `${type}; charset=utf-8`,
			"content-security-policy": POLICY
		});
	};
}
// node_modules/hono/dist/utils/stream.js
/**
* @module
* Stream utility.
*/
var StreamingApi = class {
	writer;
	encoder;
	writable;
	abortSubscribers = [];
	responseReadable;
	/**
	* Whether the stream has been aborted.
	*/
	aborted = false;
	/**
	* Whether the stream has been closed normally.
	*/
	closed = false;
	constructor(writable, _readable) {
		this.writable = writable;
		this.writer = writable.getWriter();
		this.encoder = new TextEncoder();
		const reader = _readable.getReader();
		this.abortSubscribers.push(async () => {
			await reader.cancel();
		});
		this.responseReadable = new ReadableStream({
			async pull(controller) {
				const { done, value } = await reader.read();
				done ? controller.close() : controller.enqueue(value);
			},
			cancel: () => {
				if (!this.closed) this.abort();
			}
		});
	}
	async write(input) {
		try {
			if (typeof input === "string") input = this.encoder.encode(input);
			await this.writer.write(input);
		} catch {}
		return this;
	}
	async writeln(input) {
		await this.write(input + "\n");
		return this;
	}
	sleep(ms) {
		return new Promise((res) => setTimeout(res, ms));
	}
	async close() {
		this.closed = true;
		try {
			await this.writer.close();
		} catch {}
	}
	async pipe(body) {
		this.writer.releaseLock();
		try {
			await body.pipeTo(this.writable, {
				preventClose: true,
				preventAbort: true
			});
		} finally {
			this.writer = this.writable.getWriter();
		}
	}
	onAbort(listener) {
		this.abortSubscribers.push(listener);
	}
	/**
	* Abort the stream.
	* You can call this method when stream is aborted by external event.
	*/
	abort() {
		if (!this.aborted) {
			this.aborted = true;
			this.abortSubscribers.forEach((subscriber) => {
				try {
					Promise.resolve(subscriber()).catch(() => {});
				} catch {}
			});
		}
	}
};
// node_modules/hono/dist/helper/streaming/utils.js
let isOldBunVersion = () => {
	const version = typeof Bun !== "undefined" ? Bun.version : void 0;
	if (version === void 0) return false;
	const result = version.startsWith("1.1") || version.startsWith("1.0") || version.startsWith("0.");
	isOldBunVersion = () => result;
	return result;
};
// node_modules/hono/dist/helper/streaming/sse.js
var SSEStreamingApi = class extends StreamingApi {
	constructor(writable, readable) {
		super(writable, readable);
	}
	async writeSSE(message) {
		const dataLines = (await resolveCallback(message.data, HtmlEscapedCallbackPhase.Stringify, false, {})).split(/\r\n|\r|\n/).map((line) => {
			return `data: ${line}`;
		}).join("\n");
		for (const key of [
			"event",
			"id",
			"retry"
		]) {
			const value = message[key];
			if (value && /[\r\n]/.test(String(value))) throw new Error(`${key} must not contain "\\r" or "\\n"`);
		}
		const sseData = [
			message.event && `event: ${message.event}`,
			dataLines,
			message.id !== void 0 && `id: ${message.id}`,
			message.retry !== void 0 && `retry: ${message.retry}`
		].filter(Boolean).join("\n") + "\n\n";
		await this.write(sseData);
	}
};
const run = async (stream, cb, onError) => {
	try {
		await cb(stream);
	} catch (e) {
		if (e instanceof Error && onError) {
			await onError(e, stream);
			await stream.writeSSE({
				event: "error",
				data: e.message
			});
		} else console.error(e);
	} finally {
		stream.close();
	}
};
const contextStash = /* @__PURE__ */ new WeakMap();
const streamSSE = (c, cb, onError) => {
	const { readable, writable } = new TransformStream();
	const stream = new SSEStreamingApi(writable, readable);
	if (isOldBunVersion()) c.req.raw.signal.addEventListener("abort", () => {
		if (!stream.closed) stream.abort();
	});
	contextStash.set(stream.responseReadable, c);
	c.header("Transfer-Encoding", "chunked");
	c.header("Content-Type", "text/event-stream");
	c.header("Cache-Control", "no-cache");
	c.header("Connection", "keep-alive");
	run(stream, cb, onError);
	return c.newResponse(stream.responseReadable);
};
// src/doors/server/events.ts
/** Proxies cut a connection that has been silent for a minute. */
const HEARTBEAT = 25e3;
const MOST_IDS = 200;
/** A stream of changes, until the listener leaves or `closing` aborts. */
function events(served, closing) {
	return (http) => {
		http.header("x-accel-buffering", "no");
		return streamSSE(http, async (stream) => {
			let pending = "all";
			let wake = () => {};
			const stop = () => stream.abort();
			const unsubscribe = served.subscribe((changed) => {
				const ids = pending === "all" ? null : /* @__PURE__ */ new Set([...pending ?? [], ...changed]);
				pending = ids && ids.size <= MOST_IDS ? ids : "all";
				wake();
			});
			const heartbeat = setInterval(() => wake(), HEARTBEAT);
			stream.onAbort(() => wake());
			closing.addEventListener("abort", stop);
			while (!stream.aborted) {
				const woken = new Promise((resolve) => wake = resolve);
				const due = pending;
				pending = null;
				if (due === null) await stream.write(":\n\n");
				else await stream.writeSSE({
					event: "change",
					data: JSON.stringify(changeEvent(served, due))
				});
				await woken;
			}
			clearInterval(heartbeat);
			unsubscribe();
			closing.removeEventListener("abort", stop);
		});
	};
}
function changeEvent(served, ids) {
	const [oldest = null] = served.repos().flatMap(({ syncedAt }) => syncedAt ?? []).sort();
	return {
		ids: ids === "all" ? null : [...ids],
		syncedAt: oldest
	};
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
// src/verbs/declare/json-schemas.ts
/** These outputs as JSON Schemas that refer to each other by name. One with no name is called after its verb. */
function jsonSchemas(outputs, prefix) {
	const ids = registry();
	for (const [verb, output] of [["task", task], ...outputs]) if (!ids.has(output)) ids.add(output, { id: SCHEMA_NOTES.get(output)?.id ?? `${capitalised(verb)}Result` });
	const { schemas } = toJSONSchema(ids, {
		uri: (id) => prefix + id,
		io: "input",
		override({ zodSchema, jsonSchema }) {
			jsonSchema.description = SCHEMA_NOTES.get(zodSchema)?.description;
			for (const key of [
				"pattern",
				"minimum",
				"maximum"
			]) delete jsonSchema[key];
		}
	});
	for (const schema of Object.values(schemas)) for (const key of ["$schema", "$id"]) delete schema[key];
	return {
		schemas,
		refTo: (output) => ({ $ref: prefix + ids.get(output).id })
	};
}
// src/doors/server/openapi.ts
const STRING = { type: "string" };
const NUMBER_OR_TEXT = { type: ["integer", "string"] };
const TYPES = {
	text: STRING,
	date: STRING,
	flag: { type: "boolean" },
	count: {
		type: "integer",
		minimum: 0
	},
	task: NUMBER_OR_TEXT,
	"number-or-text": NUMBER_OR_TEXT,
	pairs: { type: "object" },
	object: { type: "object" }
};
function schemaOf({ type, list, lines, choices, range }) {
	const one = {
		...TYPES[type],
		...range,
		enum: choices
	};
	return list || lines ? {
		type: "array",
		items: one
	} : one;
}
/** In a body, one text stands for a list, and null for a field that is left out. */
function inBody(field) {
	const others = [...field.list || field.lines ? [STRING] : [], ...field.required ? [] : [{ type: "null" }]];
	return {
		...others.length > 0 ? { anyOf: [schemaOf(field), ...others] } : schemaOf(field),
		description: descriptionOf(field)
	};
}
function parameter(place, name, description, required = true, schema = STRING) {
	return {
		in: place,
		name,
		description,
		required,
		schema
	};
}
const json = (schema) => ({ "application/json": { schema } });
function requestOf({ method, path, fields, needsBody }) {
	const entries = Object.entries(fields);
	const id = parameter("path", "id", "A number, a content key, or a percent-encoded owner/name#12.");
	const parameters = path.includes("{id}") ? [id] : [];
	if (method === "get") {
		const query = entries.map(([name, one]) => parameter("query", name, descriptionOf(one), !!one.required, schemaOf(one)));
		return { parameters: [...parameters, ...query] };
	}
	const properties = Object.fromEntries(entries.map(([name, field]) => [name, inBody(field)]));
	const required = entries.filter(([, field]) => field.required).map(([name]) => name);
	const content = json({
		type: "object",
		properties,
		required,
		additionalProperties: false
	});
	return {
		parameters,
		requestBody: {
			required: needsBody ?? required.length > 0,
			content
		}
	};
}
const DELIVERY = {
	parameters: [
		parameter("header", "x-hub-signature-256", "`sha256=` and the body's HMAC under the webhook's secret."),
		parameter("header", "x-github-delivery", "The delivery's id, by which a repeat is known."),
		parameter("header", "x-github-event", "The event's name.")
	],
	requestBody: {
		required: true,
		content: {
			...json({
				type: "object",
				description: "GitHub's payload."
			}),
			"application/x-www-form-urlencoded": { schema: {
				type: "object",
				properties: { payload: {
					...STRING,
					description: "The same, as JSON."
				} },
				required: ["payload"]
			} }
		}
	}
};
function openApiDocument(version) {
	const { schemas, refTo } = jsonSchemas([...ROUTES.map(({ name, reply }) => [name, reply]), ...Object.entries(replies_exports)], "#/components/schemas/");
	const responses = (status, description, content) => ({
		[status]: {
			description,
			content
		},
		default: {
			description: "A refusal or a failure.",
			content: json(refTo(failure))
		}
	});
	const paths = {};
	for (const route of ROUTES) {
		const answer = json({ allOf: [refTo(route.reply), refTo(notices)] });
		const described = {
			operationId: route.name,
			summary: route.summary,
			...requestOf(route),
			responses: responses(200, "The answer.", answer)
		};
		paths[route.path] = {
			...paths[route.path],
			[route.method]: described
		};
	}
	paths["/events"] = { get: {
		operationId: "events",
		summary: "Server-sent `change` events: one on connecting, and one after each sync",
		responses: responses(200, "The schema is that of each event's data, which is JSON.", { "text/event-stream": { schema: refTo(change) } })
	} };
	paths["/health"] = { get: {
		operationId: "health",
		summary: "Whether the server is up, and whether its syncs succeed",
		security: [],
		responses: responses(200, "`degraded` means that a repository's latest sync failed.", json(refTo(health)))
	} };
	paths["/webhook"] = { post: {
		operationId: "webhook",
		summary: "Take a signed delivery from GitHub",
		security: [],
		...DELIVERY,
		responses: responses(202, "The delivery is on disk, or needs no work.", json(refTo(receipt)))
	} };
	return {
		openapi: "3.1.0",
		info: {
			title: "readyq",
			version
		},
		security: [{ token: [] }, {}],
		paths,
		components: {
			securitySchemes: { token: {
				type: "http",
				scheme: "bearer"
			} },
			schemas
		}
	};
}
// node_modules/@octokit/webhooks-methods/dist-node/index.js
var VERSION = "6.0.0";
async function sign(secret, payload) {
	if (!secret || !payload) throw new TypeError("[@octokit/webhooks-methods] secret & payload required for sign()");
	if (typeof payload !== "string") throw new TypeError("[@octokit/webhooks-methods] payload must be a string");
	const algorithm = "sha256";
	return `${algorithm}=${createHmac(algorithm, secret).update(payload).digest("hex")}`;
}
sign.VERSION = VERSION;
async function verify(secret, eventPayload, signature) {
	if (!secret || !eventPayload || !signature) throw new TypeError("[@octokit/webhooks-methods] secret, eventPayload & signature required");
	if (typeof eventPayload !== "string") throw new TypeError("[@octokit/webhooks-methods] eventPayload must be a string");
	const signatureBuffer = Buffer$1.from(signature);
	const verificationBuffer = Buffer$1.from(await sign(secret, eventPayload));
	if (signatureBuffer.length !== verificationBuffer.length) return false;
	return timingSafeEqual(signatureBuffer, verificationBuffer);
}
verify.VERSION = VERSION;
async function verifyWithFallback(secret, payload, signature, additionalSecrets) {
	if (await verify(secret, payload, signature)) return true;
	if (additionalSecrets !== void 0) for (const s of additionalSecrets) {
		const v = await verify(s, payload, signature);
		if (v) return v;
	}
	return false;
}
// node_modules/@octokit/webhooks/dist-bundle/index.js
var createLogger = (logger = {}) => {
	if (typeof logger.debug !== "function") logger.debug = () => {};
	if (typeof logger.info !== "function") logger.info = () => {};
	if (typeof logger.warn !== "function") logger.warn = console.warn.bind(console);
	if (typeof logger.error !== "function") logger.error = console.error.bind(console);
	return logger;
};
var emitterEventNames = [
	"branch_protection_configuration",
	"branch_protection_configuration.disabled",
	"branch_protection_configuration.enabled",
	"branch_protection_rule",
	"branch_protection_rule.created",
	"branch_protection_rule.deleted",
	"branch_protection_rule.edited",
	"check_run",
	"check_run.completed",
	"check_run.created",
	"check_run.requested_action",
	"check_run.rerequested",
	"check_suite",
	"check_suite.completed",
	"check_suite.requested",
	"check_suite.rerequested",
	"code_scanning_alert",
	"code_scanning_alert.appeared_in_branch",
	"code_scanning_alert.closed_by_user",
	"code_scanning_alert.created",
	"code_scanning_alert.fixed",
	"code_scanning_alert.reopened",
	"code_scanning_alert.reopened_by_user",
	"code_scanning_alert.updated_assignment",
	"commit_comment",
	"commit_comment.created",
	"create",
	"custom_property",
	"custom_property.created",
	"custom_property.deleted",
	"custom_property.promote_to_enterprise",
	"custom_property.updated",
	"custom_property_values",
	"custom_property_values.updated",
	"delete",
	"dependabot_alert",
	"dependabot_alert.assignees_changed",
	"dependabot_alert.auto_dismissed",
	"dependabot_alert.auto_reopened",
	"dependabot_alert.created",
	"dependabot_alert.dismissed",
	"dependabot_alert.fixed",
	"dependabot_alert.reintroduced",
	"dependabot_alert.reopened",
	"deploy_key",
	"deploy_key.created",
	"deploy_key.deleted",
	"deployment",
	"deployment.created",
	"deployment_protection_rule",
	"deployment_protection_rule.requested",
	"deployment_review",
	"deployment_review.approved",
	"deployment_review.rejected",
	"deployment_review.requested",
	"deployment_status",
	"deployment_status.created",
	"discussion",
	"discussion.answered",
	"discussion.category_changed",
	"discussion.closed",
	"discussion.created",
	"discussion.deleted",
	"discussion.edited",
	"discussion.labeled",
	"discussion.locked",
	"discussion.pinned",
	"discussion.reopened",
	"discussion.transferred",
	"discussion.unanswered",
	"discussion.unlabeled",
	"discussion.unlocked",
	"discussion.unpinned",
	"discussion_comment",
	"discussion_comment.created",
	"discussion_comment.deleted",
	"discussion_comment.edited",
	"fork",
	"github_app_authorization",
	"github_app_authorization.revoked",
	"gollum",
	"installation",
	"installation.created",
	"installation.deleted",
	"installation.new_permissions_accepted",
	"installation.suspend",
	"installation.unsuspend",
	"installation_repositories",
	"installation_repositories.added",
	"installation_repositories.removed",
	"installation_target",
	"installation_target.renamed",
	"issue_comment",
	"issue_comment.created",
	"issue_comment.deleted",
	"issue_comment.edited",
	"issue_comment.pinned",
	"issue_comment.unpinned",
	"issue_dependencies",
	"issue_dependencies.blocked_by_added",
	"issue_dependencies.blocked_by_removed",
	"issue_dependencies.blocking_added",
	"issue_dependencies.blocking_removed",
	"issue_relates_to",
	"issue_relates_to.relates_to_added",
	"issue_relates_to.relates_to_removed",
	"issues",
	"issues.assigned",
	"issues.closed",
	"issues.deleted",
	"issues.demilestoned",
	"issues.edited",
	"issues.field_added",
	"issues.field_removed",
	"issues.labeled",
	"issues.locked",
	"issues.milestoned",
	"issues.opened",
	"issues.pinned",
	"issues.reopened",
	"issues.transferred",
	"issues.typed",
	"issues.unassigned",
	"issues.unlabeled",
	"issues.unlocked",
	"issues.unpinned",
	"issues.untyped",
	"label",
	"label.archived",
	"label.created",
	"label.deleted",
	"label.edited",
	"label.unarchived",
	"marketplace_purchase",
	"marketplace_purchase.cancelled",
	"marketplace_purchase.changed",
	"marketplace_purchase.pending_change",
	"marketplace_purchase.pending_change_cancelled",
	"marketplace_purchase.purchased",
	"member",
	"member.added",
	"member.edited",
	"member.removed",
	"membership",
	"membership.added",
	"membership.removed",
	"merge_group",
	"merge_group.checks_requested",
	"merge_group.destroyed",
	"meta",
	"meta.deleted",
	"milestone",
	"milestone.closed",
	"milestone.created",
	"milestone.deleted",
	"milestone.edited",
	"milestone.opened",
	"org_block",
	"org_block.blocked",
	"org_block.unblocked",
	"organization",
	"organization.deleted",
	"organization.member_added",
	"organization.member_invited",
	"organization.member_removed",
	"organization.renamed",
	"package",
	"package.published",
	"package.updated",
	"page_build",
	"personal_access_token_request",
	"personal_access_token_request.approved",
	"personal_access_token_request.cancelled",
	"personal_access_token_request.created",
	"personal_access_token_request.denied",
	"ping",
	"project",
	"project.closed",
	"project.created",
	"project.deleted",
	"project.edited",
	"project.reopened",
	"project_card",
	"project_card.converted",
	"project_card.created",
	"project_card.deleted",
	"project_card.edited",
	"project_card.moved",
	"project_column",
	"project_column.created",
	"project_column.deleted",
	"project_column.edited",
	"project_column.moved",
	"projects_v2",
	"projects_v2.closed",
	"projects_v2.created",
	"projects_v2.deleted",
	"projects_v2.edited",
	"projects_v2.reopened",
	"projects_v2_item",
	"projects_v2_item.archived",
	"projects_v2_item.converted",
	"projects_v2_item.created",
	"projects_v2_item.deleted",
	"projects_v2_item.edited",
	"projects_v2_item.reordered",
	"projects_v2_item.restored",
	"projects_v2_status_update",
	"projects_v2_status_update.created",
	"projects_v2_status_update.deleted",
	"projects_v2_status_update.edited",
	"public",
	"pull_request",
	"pull_request.assigned",
	"pull_request.auto_merge_disabled",
	"pull_request.auto_merge_enabled",
	"pull_request.closed",
	"pull_request.converted_to_draft",
	"pull_request.demilestoned",
	"pull_request.dequeued",
	"pull_request.edited",
	"pull_request.enqueued",
	"pull_request.labeled",
	"pull_request.locked",
	"pull_request.milestoned",
	"pull_request.opened",
	"pull_request.ready_for_review",
	"pull_request.reopened",
	"pull_request.review_request_removed",
	"pull_request.review_requested",
	"pull_request.stacked",
	"pull_request.synchronize",
	"pull_request.unassigned",
	"pull_request.unlabeled",
	"pull_request.unlocked",
	"pull_request_review",
	"pull_request_review.dismissed",
	"pull_request_review.edited",
	"pull_request_review.submitted",
	"pull_request_review_comment",
	"pull_request_review_comment.created",
	"pull_request_review_comment.deleted",
	"pull_request_review_comment.edited",
	"pull_request_review_thread",
	"pull_request_review_thread.resolved",
	"pull_request_review_thread.unresolved",
	"push",
	"registry_package",
	"registry_package.published",
	"registry_package.updated",
	"release",
	"release.created",
	"release.deleted",
	"release.edited",
	"release.prereleased",
	"release.published",
	"release.released",
	"release.unpublished",
	"repository",
	"repository.archived",
	"repository.created",
	"repository.deleted",
	"repository.edited",
	"repository.privatized",
	"repository.publicized",
	"repository.renamed",
	"repository.transferred",
	"repository.unarchived",
	"repository_advisory",
	"repository_advisory.published",
	"repository_advisory.reported",
	"repository_dispatch",
	"repository_dispatch.sample.collected",
	"repository_import",
	"repository_ruleset",
	"repository_ruleset.created",
	"repository_ruleset.deleted",
	"repository_ruleset.edited",
	"repository_vulnerability_alert",
	"repository_vulnerability_alert.create",
	"repository_vulnerability_alert.dismiss",
	"repository_vulnerability_alert.reopen",
	"repository_vulnerability_alert.resolve",
	"secret_scanning_alert",
	"secret_scanning_alert.assigned",
	"secret_scanning_alert.created",
	"secret_scanning_alert.metadata_created",
	"secret_scanning_alert.metadata_removed",
	"secret_scanning_alert.publicly_leaked",
	"secret_scanning_alert.reopened",
	"secret_scanning_alert.resolved",
	"secret_scanning_alert.unassigned",
	"secret_scanning_alert.validated",
	"secret_scanning_alert_location",
	"secret_scanning_alert_location.created",
	"secret_scanning_scan",
	"secret_scanning_scan.completed",
	"security_advisory",
	"security_advisory.published",
	"security_advisory.updated",
	"security_advisory.withdrawn",
	"security_and_analysis",
	"sponsorship",
	"sponsorship.cancelled",
	"sponsorship.created",
	"sponsorship.edited",
	"sponsorship.pending_cancellation",
	"sponsorship.pending_tier_change",
	"sponsorship.tier_changed",
	"star",
	"star.created",
	"star.deleted",
	"status",
	"sub_issues",
	"sub_issues.parent_issue_added",
	"sub_issues.parent_issue_removed",
	"sub_issues.sub_issue_added",
	"sub_issues.sub_issue_removed",
	"team",
	"team.added_to_repository",
	"team.created",
	"team.deleted",
	"team.edited",
	"team.removed_from_repository",
	"team_add",
	"watch",
	"watch.started",
	"workflow_dispatch",
	"workflow_job",
	"workflow_job.completed",
	"workflow_job.in_progress",
	"workflow_job.queued",
	"workflow_job.waiting",
	"workflow_run",
	"workflow_run.completed",
	"workflow_run.in_progress",
	"workflow_run.requested"
];
function validateEventName(eventName, options = {}) {
	if (typeof eventName !== "string") throw new TypeError("eventName must be of type string");
	if (eventName === "*") throw new TypeError(`Using the "*" event with the regular Webhooks.on() function is not supported. Please use the Webhooks.onAny() method instead`);
	if (eventName === "error") throw new TypeError(`Using the "error" event with the regular Webhooks.on() function is not supported. Please use the Webhooks.onError() method instead`);
	if (options.onUnknownEventName === "ignore") return;
	if (!emitterEventNames.includes(eventName)) {
		if (options.onUnknownEventName !== "warn") throw new TypeError(`"${eventName}" is not a known webhook name (https://developer.github.com/v3/activity/events/types/)`);
		else (options.log || console).warn(`"${eventName}" is not a known webhook name (https://developer.github.com/v3/activity/events/types/)`);
	}
}
function handleEventHandlers(state, webhookName, handler) {
	if (!state.hooks[webhookName]) state.hooks[webhookName] = [];
	state.hooks[webhookName].push(handler);
}
function receiverOn(state, webhookNameOrNames, handler) {
	if (Array.isArray(webhookNameOrNames)) {
		webhookNameOrNames.forEach((webhookName) => receiverOn(state, webhookName, handler));
		return;
	}
	validateEventName(webhookNameOrNames, {
		onUnknownEventName: "warn",
		log: state.log
	});
	handleEventHandlers(state, webhookNameOrNames, handler);
}
function receiverOnAny(state, handler) {
	handleEventHandlers(state, "*", handler);
}
function receiverOnError(state, handler) {
	handleEventHandlers(state, "error", handler);
}
function wrapErrorHandler(handler, error) {
	let returnValue;
	try {
		returnValue = handler(error);
	} catch (error2) {
		console.log("FATAL: Error occurred in \"error\" event handler");
		console.log(error2);
	}
	if (returnValue && returnValue.catch) returnValue.catch((error2) => {
		console.log("FATAL: Error occurred in \"error\" event handler");
		console.log(error2);
	});
}
function getHooks(state, eventPayloadAction, eventName) {
	const hooks = [state.hooks[eventName], state.hooks["*"]];
	if (eventPayloadAction) hooks.unshift(state.hooks[`${eventName}.${eventPayloadAction}`]);
	return [].concat(...hooks.filter(Boolean));
}
function receiverHandle(state, event) {
	const errorHandlers = state.hooks.error || [];
	if (event instanceof Error) {
		const error = Object.assign(new AggregateError([event], event.message), { event });
		errorHandlers.forEach((handler) => wrapErrorHandler(handler, error));
		return Promise.reject(error);
	}
	if (!event || !event.name) {
		const error = /* @__PURE__ */ new Error("Event name not passed");
		throw new AggregateError([error], error.message);
	}
	if (!event.payload) {
		const error = /* @__PURE__ */ new Error("Event name not passed");
		throw new AggregateError([error], error.message);
	}
	const hooks = getHooks(state, "action" in event.payload ? event.payload.action : null, event.name);
	if (hooks.length === 0) return Promise.resolve();
	const errors = [];
	const promises = hooks.map((handler) => {
		let promise = Promise.resolve(event);
		if (state.transform) promise = promise.then(state.transform);
		return promise.then((event2) => {
			return handler(event2);
		}).catch((error) => {
			if (error === null || typeof error !== "object" && typeof error !== "function") error = new Error(String(error), { cause: error });
			errors.push(Object.assign(error, { event }));
		});
	});
	return Promise.all(promises).then(() => {
		if (errors.length === 0) return;
		const error = new AggregateError(errors, errors.map((error2) => error2.message).join("\n"));
		Object.assign(error, { event });
		errorHandlers.forEach((handler) => wrapErrorHandler(handler, error));
		throw error;
	});
}
function removeListener(state, webhookNameOrNames, handler) {
	if (Array.isArray(webhookNameOrNames)) {
		webhookNameOrNames.forEach((webhookName) => removeListener(state, webhookName, handler));
		return;
	}
	if (!state.hooks[webhookNameOrNames]) return;
	for (let i = state.hooks[webhookNameOrNames].length - 1; i >= 0; i--) if (state.hooks[webhookNameOrNames][i] === handler) {
		state.hooks[webhookNameOrNames].splice(i, 1);
		return;
	}
}
function createEventHandler(options) {
	const state = {
		hooks: {},
		log: createLogger(options && options.log)
	};
	if (options && options.transform) state.transform = options.transform;
	return {
		on: receiverOn.bind(null, state),
		onAny: receiverOnAny.bind(null, state),
		onError: receiverOnError.bind(null, state),
		removeListener: removeListener.bind(null, state),
		receive: receiverHandle.bind(null, state)
	};
}
async function verifyAndParse(secret, event, additionalSecrets) {
	if (!await verifyWithFallback(secret, event.payload, event.signature, additionalSecrets).catch(() => false)) {
		const error = /* @__PURE__ */ new Error("[@octokit/webhooks] signature does not match event payload and secret");
		error.event = event;
		error.status = 400;
		return error;
	}
	let payload;
	try {
		payload = JSON.parse(event.payload);
	} catch (error) {
		error.message = "Invalid JSON";
		error.status = 400;
		throw new AggregateError([error], error.message);
	}
	return {
		id: event.id,
		name: event.name,
		payload
	};
}
async function verifyAndReceive(state, event) {
	return state.eventHandler.receive(await verifyAndParse(state.secret, event, state.additionalSecrets));
}
var textDecoder = new TextDecoder("utf-8", { fatal: false });
textDecoder.decode.bind(textDecoder);
var Webhooks = class {
	sign;
	verify;
	on;
	onAny;
	onError;
	removeListener;
	receive;
	verifyAndReceive;
	verifyAndParse;
	constructor(options) {
		if (!options || !options.secret) throw new Error("[@octokit/webhooks] options.secret required");
		const state = {
			eventHandler: createEventHandler(options),
			secret: options.secret,
			additionalSecrets: options.additionalSecrets,
			hooks: {},
			log: createLogger(options.log)
		};
		this.sign = sign.bind(null, options.secret);
		this.verify = verify.bind(null, options.secret);
		this.on = state.eventHandler.on;
		this.onAny = state.eventHandler.onAny;
		this.onError = state.eventHandler.onError;
		this.removeListener = state.eventHandler.removeListener;
		this.receive = state.eventHandler.receive;
		this.verifyAndReceive = verifyAndReceive.bind(null, state);
		this.verifyAndParse = async (event) => {
			return verifyAndParse(state.secret, event, state.additionalSecrets);
		};
	}
};
// src/doors/server/webhook.ts
const SECRET_VARIABLE = "READYQ_WEBHOOK_SECRET";
/** Verifies a delivery, stores it and answers. The work comes afterwards, since GitHub waits only ten seconds. */
function webhook(served, secret) {
	const webhooks = secret === void 0 ? null : new Webhooks({ secret });
	return async (http) => {
		const { req: request } = http;
		if (!webhooks) return refuse(http, "forbidden", `This server takes no deliveries. ${`Start it with ${SECRET_VARIABLE} set to the webhook's secret.`}`);
		const signature = request.header("x-hub-signature-256");
		const body = signature ? await request.text() : "";
		if (!signature || body === "" || !await webhooks.verify(body, signature)) return refuse(http, "unauthorized", `${signature ? "The signature does not match" : "The delivery is not signed"}. Set the webhook's secret to the server's ${SECRET_VARIABLE}.`);
		const [id, event] = ["x-github-delivery", "x-github-event"].map((field) => {
			const value = request.header(field);
			if (value) return value;
			throw new UserError("bad-usage", `The header ${field} is missing. Pass on all of GitHub's headers.`, { field });
		});
		const json = body.startsWith("payload=") ? new URLSearchParams(body).get("payload") : body;
		return http.json({ status: served.receive(id, event, readObject(json)) }, 202);
	};
}
// src/doors/server/app.ts
const MOST_API_MEGABYTES = 1;
/** GitHub's own limit. */
const MOST_DELIVERY_MEGABYTES = 25;
/** The order matters: each guard covers what is added after it. */
function createApp(served, { version, token, secret, closing, log }) {
	const app = new Hono();
	app.use((http, next) => {
		http.header("cache-control", "no-store");
		http.header("x-content-type-options", "nosniff");
		return next();
	});
	app.post("/webhook", atMost(MOST_DELIVERY_MEGABYTES), webhook(served, secret));
	if (token === void 0) app.use(localOnly);
	app.get("/health", (http) => http.json({
		status: served.health(),
		version
	}));
	for (const [path, [name, type]] of Object.entries(BOARD_FILES)) app.get(path, boardFile(name, type));
	if (token !== void 0) app.use(needsToken(token));
	app.post("*", atMost(MOST_API_MEGABYTES));
	app.get("/openapi.json", (http) => http.json(openApiDocument(version)));
	app.get("/events", events(served, closing));
	app.get("/board/unaccepted/:id", unaccepted(served));
	for (const route of ROUTES) app.on(route.method, route.path.replace("{id}", ":id"), (http) => answer(http, served, route));
	app.notFound((http) => {
		return refuse(http, "not-found", `There is no route ${`${http.req.method} ${http.req.path.slice(0, 100)}`}. \`GET /openapi.json\` lists them.`);
	});
	app.onError((thrown, http) => {
		const error = explainStorage(thrown);
		if (error instanceof UserError) return explain(http, error);
		log(`${http.req.method} ${http.req.path} failed. ${error.stack}`);
		return refuse(http, "internal", "The server failed. Its log has the cause.");
	});
	return app;
}
// src/doors/server/server.ts
const portNumber = count(7900).check(refine((port) => port < 2 ** 16, "a port from 1 to 65535, or 0 for any that is free"));
const address = _default(string().check(_regex(/\S/, "an address such as 127.0.0.1")), "127.0.0.1");
const seconds = count(60).check(refine((value) => value >= 1, "a number of seconds from 1 up"));
const serve = command({
	summary: "keep labels current within seconds, and serve the task API and the board",
	effect: "changes",
	severalRepos: true,
	sources: { from: {
		type: "text",
		value: "file",
		about: "show an export, read-only"
	} },
	input: {
		port: described(portNumber, "the port; 0 is any that is free (default: 7900)"),
		host: described(address, `the address; any but loopback needs ${TOKEN_VARIABLE} (default: 127.0.0.1)`, { value: "address" }),
		org: described(words, "serve every repository of these organisations or users", { value: "names" }),
		interval: described(seconds, "how often to look for changes that no webhook told of (default: 60)", { value: "seconds" }),
		...limitFields,
		version: string()
	},
	run: async (context, { port, host, org: orgs, interval, maxWrites, writesPerMinute, version }) => {
		const [token, secret] = [TOKEN_VARIABLE, SECRET_VARIABLE].map((name) => context.env[name]?.trim() || void 0);
		if (token === void 0 && !isLoopback(host)) throw new UserError("bad-usage", `--host ${host} would let anyone who can reach it act with your GitHub token. Set ${TOKEN_VARIABLE} to a long random text, or leave --host out.`);
		const server = await listen(port, host);
		const closing = new AbortController();
		setMaxListeners(0, closing.signal);
		const opening = openServed(context, {
			orgs,
			interval,
			limits: {
				perHour: maxWrites,
				perMinute: writesPerMinute
			}
		});
		const options = {
			version,
			token,
			secret,
			closing: closing.signal,
			log: context.notice ?? (() => {})
		};
		const app = opening.then((served) => createApp(served, options));
		const listener = getRequestListener(async (request, env) => (await app).fetch(request, env));
		server.on("request", (request, response) => void listener(request, response));
		await app.catch((error) => {
			server.close();
			throw error;
		});
		const served = await opening;
		return {
			url: urlOf(server),
			repos: served.repos().map(({ repo }) => repo),
			started: served.started,
			async close() {
				closing.abort();
				const closed = once(server.close(), "close");
				const sweeper = setInterval(() => server.closeIdleConnections(), 50);
				await closed.finally(() => clearInterval(sweeper));
				await served.close();
			}
		};
	}
});
async function listen(port, host) {
	const server = createServer().listen(port, host.replace(/^\[|\]$/g, ""));
	try {
		await once(server, "listening");
		return server;
	} catch (error) {
		const { code, message } = error;
		throw new UserError("bad-usage", `Cannot listen on ${host}, port ${port}. ${code === "EADDRINUSE" ? "Another program has that port" : message}. Give another --port or --host.`);
	}
}
function urlOf(server) {
	const { address: ip, family, port } = server.address();
	return `http://${family === "IPv6" ? `[${ip}]` : ip}:${port}`;
}
export { serve };
