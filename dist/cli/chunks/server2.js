import { once, setMaxListeners } from "node:events";
import { createServer } from "node:http";
import { Http2ServerRequest, constants } from "http2";
import { Readable } from "stream";
import crypto from "crypto";
import { t as UserError } from "./user-error.js";
import { join } from "node:path";
import { i as SECOND, n as HOUR, r as MINUTE } from "./time.js";
import { a as locateAll, c as stateDirOf, d as findAddresses, i as locate, t as GITHUB } from "./context.js";
import { i as withEngine, v as findAppKey, y as findToken } from "./open-engine.js";
import { c as splitId, i as isIn, l as toId, t as HIGHEST_NUMBER } from "./id.js";
import "./author.js";
import { r as withCreateContext } from "./create-plan.js";
import { o as readTaskName } from "./task-name.js";
import { c as sameLabel, n as concernsReadyq } from "./item.js";
import { $i as parse, N as _gte, et as _lte, jt as _regex } from "./api.js";
import "./settings.js";
import { Ut as Mirror, Y as spare, g as Readings, n as assessOffline, qt as insiderTest, u as watchedPulls, x as linksSeenOnlyFrom } from "./assess.js";
import { Dt as array, Jn as string, Mn as object, Pn as optional, Un as refine, _t as _catch, jt as boolean, on as int, vt as _default } from "./schemas2.js";
import { p as readIssueData } from "./private-blocker.js";
import { t as joinViews } from "./join-views.js";
import { isDeepStrictEqual } from "node:util";
import { n as toTask } from "./to-task.js";
import { g as latest } from "./disclose.js";
import { n as shownLinks } from "./show.js";
import { t as explainStorage } from "./storage-errors.js";
import { r as isFailure } from "./failure.js";
import { o as describeWithItem } from "./reconcile.js";
import { r as reconcileIn, t as limitFields } from "./reconcile2.js";
import { t as withView } from "./with-view.js";
import { t as command } from "./verb.js";
import { i as isLoopback, n as TOKEN_VARIABLE, t as SECRET_VARIABLE } from "./guards2.js";
import { a as described, i as count, p as words } from "./inputs.js";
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
var Request = class extends GlobalRequest {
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
		const req = new Request(url, init);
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
	return new Request(url, init);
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
Object.setPrototypeOf(requestPrototype, Request.prototype);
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
	if (options.overrideGlobalObjects !== false && global.Request !== Request) {
		Object.defineProperty(global, "Request", { value: Request });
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
	repository_url: hint(string()),
	labels: hint(array(object({ name: string() })))
}));
const run = hint(object({
	head_sha: string(),
	head_branch: hint(string())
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
	check_run: run,
	check_suite: run,
	workflow_run: run,
	sha: hint(string()),
	context: hint(string()),
	branches: hint(array(object({ name: string() }))),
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
const REVIEWING = [
	"pull_request_review",
	"pull_request_review_comment",
	"pull_request_review_thread"
];
const CHECKING = [
	"check_run",
	"check_suite",
	"workflow_run",
	"status"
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
	if (CHECKING.includes(event) || event === "push" && !mayChangeSettings(payload)) return repo && payload.context !== "readyq" ? {
		repos: [repo],
		ids: [],
		relist,
		only: placeOf(payload)
	} : null;
	if (!(relist || event === "push" || WAKING.includes(event) || REVIEWING.includes(event)) || event === "issue_comment" && isOrdinaryComment(payload)) return null;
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
/** A fork's checks name no pull request, so all are matched by their commit. */
function placeOf({ check_run, check_suite, workflow_run, sha, branches = [], ref }) {
	const ran = check_run ?? check_suite ?? workflow_run;
	const names = [
		ran?.head_branch,
		ref?.replace("refs/heads/", ""),
		...branches.map(({ name }) => name)
	];
	return {
		commit: ran?.head_sha ?? sha,
		branches: names.filter((name) => name !== void 0)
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
function isOrdinaryComment({ action, comment, issue }) {
	if (issue?.labels?.some(({ name }) => sameLabel(name, "needs-answer"))) return false;
	return action === "created" && comment !== void 0 && !concernsReadyq(comment.body);
}
/** Whether a pull request that closes a task has this head commit, or one of these branches as its base. */
function hasPullAt(queue, { commit, branches }) {
	return watchedPulls(queue).some((id) => {
		const { head, base = "" } = queue.facts(id).item.pull;
		return head === commit || branches.includes(base);
	});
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
/** How many pages of comments are kept, so that GitHub need only say that they have not changed. */
const MOST_REPLIES = 200;
/** Answers a server's requests from the repositories that a `RepoSet` keeps current. */
var LiveBackend = class {
	readOnly = false;
	started;
	#repoSet;
	#context;
	/** The last write that waits for each turn: a task's id, or `LINKING`. */
	#turns = /* @__PURE__ */ new Map();
	#replies = /* @__PURE__ */ new Map();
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
		const liveContext = (item) => this.#contextForComments(item);
		if (target.task === void 0) return use({
			...this.#context,
			source: {
				kind: "view",
				view,
				liveContext
			}
		}, void 0);
		const id = idOfTask(scope, target.task);
		if (id === null) throw unknownKey(target.task);
		if (view.queue.verdict(id)) return use({
			...this.#context,
			source: {
				kind: "view",
				view,
				liveContext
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
	/** A read from memory must stay quick while GitHub is down, and cost no quota when a panel repeats it. */
	async #contextForComments(id) {
		const context = await homeOf(this.#repoSet.repos, id).contextForVerb();
		if (this.#replies.size > MOST_REPLIES) this.#replies.clear();
		const sleep = () => Promise.reject(new UserError("github-failed", "GitHub cannot be reached, or asks for a pause."));
		return {
			...context,
			replies: this.#replies,
			clock: {
				...context.clock,
				sleep
			}
		};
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
	#syncingSince = null;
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
			syncingSince: this.#syncingSince,
			withheld: this.#withheld,
			problem: this.failure?.message ?? null,
			pendingDeliveries: this.mirror.inbox.waiting().count,
			pendingWrites: this.#pendingWrites
		};
	}
	/** A delivery about another repository's item concerns this one if its mirror holds that item. */
	isConcernedBy({ repos, ids, only }) {
		if (only && this.view && !hasPullAt(this.view.queue, only)) return false;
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
		this.#syncingSince = new Date(this.#clock.now()).toISOString();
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
		this.#syncingSince = null;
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
			syncingSince: null,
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
		const { createApp } = await import("./app.js");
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
