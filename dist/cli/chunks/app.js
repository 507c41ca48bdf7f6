import { n as __exportAll } from "./rolldown-runtime.js";
import { a as localOnly, c as STATUSES$1, l as refuse, o as needsToken, r as atMost, s as REFUSALS, t as SECRET_VARIABLE, u as HTTPException } from "./guards2.js";
import { t as explainStorage } from "./storage-errors.js";
import { _ as kebabCase, a as COMMAND_LINE, d as say, f as withForce, g as capitalised, p as word, r as blame, s as field, t as UserError } from "./user-error.js";
import { n as refuseDeepNesting } from "./deep-nesting.js";
import { i as verb, n as operation, r as requireKnown } from "./verb.js";
import { t as fromJson } from "./field.js";
import { n as readUnaccepted, t as accept } from "./accept2.js";
import { r as loadVerbs } from "./catalog.js";
import { hn as registry } from "./api.js";
import { T as toJSONSchema } from "./json-schema-processors.js";
import { o as readTaskName } from "./task-name.js";
import { i as unlink, t as link } from "./link.js";
import { t as history } from "./history.js";
import { t as graph } from "./graph.js";
import { a as ready, i as list, n as asStateName, t as STATE_NAMES } from "./list3.js";
import { n as queueOverview, t as overview } from "./overview2.js";
import { i as prime } from "./prime.js";
import { t as show } from "./show.js";
import { Ct as _null, Dt as array, Hn as record, Jn as string, Mn as object, Pn as optional, Rn as pipe, _n as literal, jn as number, kn as nullable, or as union, tr as transform, vt as _default, yt as _enum } from "./schemas2.js";
import { t as report } from "./report.js";
import { c as pullRequest, d as task, f as taskList, g as time, h as texts, m as text$1, n as bool, o as noted, p as tasks, r as int, s as object$1, t as SCHEMA_NOTES } from "./outputs.js";
import { n as editedOutput } from "./sync-labels.js";
import { a as plainNamer, g as latest, l as readMarker, o as plainReasons, r as lineOf, u as withMarker } from "./disclose.js";
import { a as listed, s as quoted, t as counted } from "./wording.js";
import { t as create } from "./create2.js";
import { a as performUpdate, i as isEmpty, n as NO_CHANGES, o as update, r as checkUpdate, s as updateFields, t as NOTHING_CHANGED } from "./update.js";
import { r as next } from "./next.js";
import { s as summarize } from "./records2.js";
import { t as composeSummary } from "./summary.js";
import { n as newNonce, t as authorAt } from "./author.js";
import { n as readTaskAndThread, r as taskOf } from "./refresh-task.js";
import { c as withLastRead, n as refuseClaimed, o as holdingLabels, s as Editor } from "./holds.js";
import { n as recordText } from "./record-text.js";
import { Pt as ownHold } from "./assess.js";
import { c as sameLabel, i as isBot, r as hasLabel } from "./item.js";
import { a as liveClaim } from "./queue.js";
import { a as NEEDS_HUMAN, c as SETTINGS_PATH } from "./settings.js";
import { r as claimTask } from "./claim2.js";
import { n as releaseClaim } from "./release2.js";
import { i as requireLanded, n as closeTask, r as refuseClosingOnHold } from "./close.js";
import { a as oneLine, r as echo } from "./pull-words.js";
import { c as splitId } from "./id.js";
import { a as described, c as flag, i as count, r as agentField, s as filterFields, t as READS_ANY_QUEUE, u as taskField } from "./inputs.js";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { S as NEEDS, s as passages, w as needsPerson } from "./store.js";
import { o as toPullRequest } from "./rework.js";
import { n as toTask } from "./to-task.js";
import { M as visibleText } from "./waits.js";
import { i as scopeTest } from "./select.js";
import { t as isFiltered } from "./task-filter.js";
import { t as withView } from "./with-view.js";
import { n as narrowed } from "./list-evaluated2.js";
import { a as nextStep } from "./markdown.js";
import { createHmac, timingSafeEqual } from "node:crypto";
import { Buffer } from "node:buffer";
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
		if (value === void 0 && field.required) throw wrong$1(name, `${name} is missing. Give ${field.about}.`);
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
	const isServed = (repo) => served.repos().some((one) => one.repo === repo);
	const [near, far = served.repos().length === 1 ? served.repos()[0].repo : void 0] = [target.task, toId].map(repoIn);
	const [subject, other] = near !== void 0 && !isServed(near) && isServed(far) ? await served.act({ repo: far }, "reads", async ({ idOf }) => [await idOf(target.task), await idIn("to_id", toId, idOf)]) : await served.act(target, "reads", async ({ task, idOf }) => [task, await idIn("to_id", toId, idOf)]);
	const ends = endsOf(subject, other);
	return served.act({ task: ends.task }, "links", async ({ context, idOf }) => {
		await Promise.all([subject, other].map(idOf));
		return verb(heard(context), {
			...ends,
			...actor
		});
	});
}
function repoIn(name) {
	return typeof name === "string" && readTaskName(name.trim())?.repo || void 0;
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
	nextOffset: noted(nullable(int), "The `offset` of the next page, or null on the last."),
	captions: noted(optional(record(text$1, text$1)), "By id, a few words in place of the first reason.")
});
const updated = object$1("UpdatedTask", {
	...editedOutput.shape,
	newlyReady: noted(optional(tasks), "With the status `closed` or `superseded`.")
});
const repo = object({
	repo: text$1,
	syncedAt: nullable(time),
	syncingSince: noted(nullable(time), "When the sync that is under way began."),
	withheld: nullable(text$1),
	problem: nullable(text$1),
	pendingDeliveries: int,
	pendingWrites: int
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
	switch (state) {
		case "closed": return facts.item.status === "completed" ? "" : void 0;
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
async function page$1(call) {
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
function showTask(context, { skipComments, ...input }) {
	const { source } = context;
	if (!skipComments || source.kind !== "view") return show.untyped(context, input);
	return show.untyped({
		...context,
		source: {
			...source,
			liveContext: void 0
		}
	}, input);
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
		run: (call) => page$1({
			...call,
			input: withoutStatus(call.input)
		})
	}),
	routeOf("ready", ready, {
		path: "/tasks/ready",
		fields: PAGE,
		reply: taskPage,
		steady: true,
		run: (call) => page$1({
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
	routeOf("report", report, {
		fields: WHOLE,
		steady: true
	}),
	routeOf("show", show, {
		path: "/tasks/{id}",
		fields: { skipComments: {
			type: "flag",
			about: "answer from memory, without asking GitHub for the comments"
		} },
		run: (call) => read(call, showTask)
	}),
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
		return label ? liftingLabel(move, label.name) : () => keepAsItIs(move);
	}
};
async function liftingLabel(move, label) {
	if (!move.force) await refuseOthersHold(move, label);
	return () => edit(move, { removeLabel: [label] }, { ownHold: [label] });
}
/** Lifts the task's first hold, and says if another stays. Whatever else has become of the task is left alone. */
async function liftingHold(move) {
	const { session, view } = move;
	const { verdict, queue } = view;
	if (verdict.state === "closed") throw new UserError("conflict", `#${verdict.facts.item.number} is closed by now. Nothing was changed.`);
	const hold = ownHold(queue.graph, queue.graph.nodes.find(verdict.id));
	if (!hold) return () => keepAsItIs(move);
	const lift = hold.by === "deferral" ? () => edit(move, { defer: null }) : await liftingLabel(move, holdingLabels(queue, verdict)[0].name);
	return async () => {
		const lifted = await lift();
		const { queue: after } = await session.readTask(verdict.id);
		if (after.isHeld(verdict.id)) session.notice(`#${lifted.number} is still on hold. ${plainReasons(after, verdict.id)}`);
		return lifted;
	};
}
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
	if (held.state === "closed") session.notice(`#${held.number} is closed, so the label holds it only if it is reopened.`);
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
		overrules: `The label ${quoted(label)} was not put on from here`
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
	const closure = {
		summary,
		reason,
		needsSummary: false,
		force,
		isChecked: true
	};
	await requireLanded(session, view, author, closure);
	return async () => {
		if ((liveClaim(view.verdict)?.agent ?? author.agent) !== author.agent) await release(move);
		const closed = await closeTask(session, id, author, closure);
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
	holdOnly: described(flag, "with `open`: lift one hold, also a deferral, and neither reopen nor release"),
	...updateFields,
	assignee: described(updateFields.assignee, "GitHub logins, or none. With `status` and no `agent`, a single one is the agent's name instead"),
	agent: agentField,
	force: described(flag, "go ahead despite another agent's claim or hold. With `in_progress` it instead claims a task that is not ready, and another agent's claim still stands")
}, (context, { task, status, summary, holdOnly, agent, force, ...asked }) => {
	if (summary !== "" && status !== "closed" && status !== "superseded") throw new UserError("bad-usage", "summary goes only with the status closed or superseded. Leave it out, or post it as a note.", { field: "summary" });
	if (holdOnly && status !== "open") throw new UserError("bad-usage", "holdOnly goes only with the status open. Leave it out.", { field: "holdOnly" });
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
		const setIt = await (holdOnly ? liftingHold : MOVES[status])(move);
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
	const { status, summary, holdOnly, body } = call.input;
	return write(call, ((status ?? summary ?? holdOnly) === void 0 ? update : setStatus).untyped, body === void 0 ? "writes" : "links");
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
			holdOnly: setStatus.fields.holdOnly,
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
/** What the board's forms call the fields that they send under other names. */
const FORM_FIELDS = {
	body: "description",
	addLabel: "label",
	removeLabel: "label",
	blockedBy: "blocker",
	to_id: "other task",
	repo: "repository",
	defer: "deferral"
};
/** A person on the board has forms and buttons. Advice that needs a route or a flag is left out where it can be. */
const BOARD_WORDING = {
	offers: () => false,
	word(mention) {
		if (!("field" in mention)) {
			if (mention.verb === "accept") return "“Accept”";
			return mention.input.reopen ? "“Reopen”" : COMMAND_LINE.word(mention);
		}
		if (mention.field === "force") return "“Change it anyway”";
		const name = FORM_FIELDS[mention.field] ?? mention.field;
		return mention.bare ? `The ${name}` : `a ${name}`;
	}
};
/** A remedy's input under the names that its route takes, with `task` for `{id}`. */
function inRouteTerms(remedy) {
	const route = ROUTES.find(({ name }) => name === remedy.verb);
	if (!route) return remedy;
	const entries = Object.entries(remedy.input).flatMap(([name, value]) => {
		if (name === "task" || Object.hasOwn(route.fields, name)) return [[name, value]];
		if (route.fields.type) return Object.entries({
			type: name,
			to_id: value
		});
		const [task = "", version = ""] = name === "tasks" ? String(value).split("@") : [];
		return Object.entries({
			task,
			version
		}).filter(([, part]) => part);
	});
	return {
		...remedy,
		input: Object.fromEntries(entries)
	};
}
function asRequest(call) {
	const route = ROUTES.find(({ name }) => name === call.verb);
	if (!route) return void 0;
	const { task, ...input } = inRouteTerms(call).input;
	const request = `\`${route.method.toUpperCase()} ${route.path.replace("{id}", String(task ?? "{id}"))}\``;
	const given = Object.entries(input).map(([name, value]) => asField(name, value));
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
				notice: (text) => notices.add(word(text, isFromBoard(http) ? BOARD_WORDING : routeWording(route.fields)))
			})
		});
		return JSON.stringify(notices.size > 0 ? {
			...result,
			notices: [...notices]
		} : result);
	};
	try {
		const json = await (route.steady && request.query("asOf") === void 0 ? remembered(await served.view(), `${isFromBoard(http)} ${request.url}`, run) : run());
		return http.body(json, 200, { "content-type": "application/json" });
	} catch (error) {
		if (error instanceof UserError) return explain(http, error, route.fields, given);
		throw error;
	}
}
/** A verb's error, with its field named as the caller named it. */
function explain(http, error, fields = {}, given = {}) {
	const asGiven = (field) => Object.keys(given).find((name) => fields[name].as === field) ?? field;
	const { code, message, field, remedy } = error.toData(routeWording(fields, asGiven));
	const data = {
		code,
		message: isFromBoard(http) ? word(error.text, BOARD_WORDING) : message,
		field: field && asGiven(field),
		remedy: remedy?.map(inRouteTerms)
	};
	return http.json({ error: data }, STATUSES$1[code]);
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
// src/doors/server/needs.ts
const entry = object({
	task,
	needs: _enum(NEEDS),
	frees: int,
	why: nullable(text$1),
	next: text$1,
	link: text$1,
	/** The one to review, merge or mend. */
	pull: optional(pullRequest),
	/** For a task that agents may try again once `label` has come off it. */
	retry: optional(object({
		label: text$1,
		isOn: bool,
		lastWords: nullable(text$1)
	}))
});
const page = object({
	entries: array(entry),
	total: int,
	/** The address of every open question, whatever the filters. */
	questions: texts,
	/** A bot's comment is no answer. */
	canAnswer: bool
});
const needs = verb({
	...READS_ANY_QUEUE,
	summary: "list what waits for a person",
	input: {
		...filterFields,
		search: _default(string(), ""),
		repo: optional(string()),
		limit: count(20)
	},
	output: page,
	run: (context, { search, repo, limit, ...filter }) => withView(context, [], (view) => {
		const { queue, viewer } = view;
		const all = needsPerson(queue);
		const verdicts = all.map(({ id }) => queue.verdict(id));
		const inScope = isFiltered(filter) ? verdicts.filter(scopeTest(view, filter)) : verdicts;
		const wanted = new Set(narrowed(queue, inScope, {
			search,
			repo: repo?.toLowerCase()
		}).map(({ id }) => id));
		const found = all.filter(({ id }) => wanted.has(id));
		return {
			entries: found.slice(0, limit).map((one) => toEntry(queue, one)),
			total: found.length,
			questions: all.flatMap((one) => one.needs === "answer" && toTask(queue, one.id).question?.url || []),
			canAnswer: viewer !== null && !isBot(viewer)
		};
	})
});
function toEntry(queue, needing) {
	const { id, pull, attention } = needing;
	const { state, facts } = queue.verdict(id);
	const record = latest(facts.work.ledger, "handoff", "release");
	const lastWords = record && oneLine(passages(visibleText(record.text)).join(" "), 300) || null;
	const canRetry = needing.needs === "decision" && state === "held" && !attention;
	return {
		task: toTask(queue, id),
		needs: needing.needs,
		frees: needing.frees,
		...nextStep(queue, needing),
		pull: pull === void 0 ? void 0 : toPullRequest(queue.facts(pull)),
		retry: canRetry ? {
			label: NEEDS_HUMAN,
			isOn: hasLabel(facts.item, [NEEDS_HUMAN]),
			lastWords
		} : void 0
	};
}
/** It is no part of the API, so the OpenAPI document leaves it out. */
const NEEDS_ROUTE = routeOf("needs", needs, {
	path: "/board/needs",
	fields: {
		search: text("as on /tasks"),
		limit: {
			type: "count",
			about: "how many to give"
		},
		asOf: null
	},
	steady: true,
	run: (call) => read(call, (context, input) => needs.untyped(context, {
		...input,
		repo: call.target.repo
	}))
});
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
		description: `${capitalised(field.about)}.`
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
		const query = entries.map(([name, one]) => parameter("query", name, `${capitalised(one.about)}.`, !!one.required, schemaOf(one)));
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
	const signatureBuffer = Buffer.from(signature);
	const verificationBuffer = Buffer.from(await sign(secret, eventPayload));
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
/** Verifies a delivery, stores it and answers. The work comes afterwards, since GitHub waits only ten seconds. */
function webhook(served, secret) {
	const webhooks = secret === void 0 ? null : new Webhooks({ secret });
	return async (http) => {
		const { req: request } = http;
		if (!webhooks) {
			const remedy = `Start it with ${SECRET_VARIABLE} set to the webhook's secret.`;
			return refuse(http, "forbidden", `This server takes no deliveries. ${remedy}`);
		}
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
	for (const route of [...ROUTES, NEEDS_ROUTE]) app.on(route.method, route.path.replace("{id}", ":id"), (http) => answer(http, served, route));
	app.notFound((http) => {
		const asked = `${http.req.method} ${http.req.path.slice(0, 100)}`;
		return refuse(http, "not-found", `There is no route ${asked}. \`GET /openapi.json\` lists them.`);
	});
	app.onError((thrown, http) => {
		const error = explainStorage(thrown);
		if (error instanceof UserError) return explain(http, error);
		log(`${http.req.method} ${http.req.path} failed. ${error.stack}`);
		return refuse(http, "internal", "The server failed. Its log has the cause.");
	});
	return app;
}
export { createApp };
