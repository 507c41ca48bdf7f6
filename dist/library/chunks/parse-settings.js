import { t as __commonJSMin } from "./rolldown-runtime.js";
import { t as require_dist } from "./dist.js";
import { h as camelCase, n as UserError } from "./user-error.js";
import { $ as DEFAULT_SETTINGS, X as STATE, Z as STATES, at as QUEUE_LABEL, et as LINK_TYPES, ft as SPAN, ot as SETTINGS_PATH, pt as readSpan, tt as MAX_SETTINGS_BYTES } from "./outputs.js";
import { a as int32, d as record, f as strictObject, i as int, m as union, n as array, o as literal, p as string, r as boolean, t as _enum, u as preprocess } from "./schemas2.js";
import { t as nearest } from "./nearest.js";
import { li as shorten } from "./store.js";
// src/core/settings/label-clashes.ts
var import_dist = require_dist();
/** Labels that two settings use in ways that cannot both work. */
function findLabelClashes(settings) {
	const read = [
		[["accept", "labels"], settings.accept.labels],
		[["hold-labels"], settings.holdLabels],
		[["ignore-labels"], settings.ignoreLabels],
		[["epic-labels"], settings.epicLabels],
		...Object.entries(settings.projects).map(([name, { label }]) => [[
			"projects",
			name,
			"label"
		], [label]])
	];
	const clashes = [];
	for (const state of STATES) {
		const written = ["labels", state];
		const shared = sharedWith(settings.labels[state]);
		for (const name of shared([QUEUE_LABEL])) {
			const message = `labels.${state} has "${name}", which marks the queue's own issue. Choose another label.`;
			clashes.push({
				paths: [written],
				message
			});
		}
		for (const [path, labels] of read) for (const name of shared(labels)) {
			const other = path.join(".");
			const message = `"${name}" is in both labels.${state}, which readyq writes, and ${other}, which it reads, so it would act on its own label. Choose another label for labels.${state}, or set ${other} without it.`;
			clashes.push({
				paths: [written, path],
				message
			});
		}
	}
	const sharedWithPlain = sharedWith(settings.plainLabels);
	const acted = [
		...STATES.map((state) => [["labels", state], settings.labels[state]]),
		[["accept", "labels"], settings.accept.labels],
		[["ignore-labels"], settings.ignoreLabels]
	];
	for (const [path, labels] of acted) for (const name of sharedWithPlain(labels)) {
		const message = `"${name}" is in plain-labels, which mean nothing, and in ${path.join(".")}. Take it out of one of them.`;
		clashes.push({
			paths: [["plain-labels"], path],
			message
		});
	}
	const sharedWithReady = sharedWith(settings.labels.ready);
	for (const state of STATES.filter((one) => STATE[one].barred)) for (const name of sharedWithReady(settings.labels[state])) {
		const message = `"${name}" is in both labels.ready and labels.${state}, so tasks that cannot start would look ready. Give each its own label.`;
		clashes.push({
			paths: [state, "ready"].map((one) => ["labels", one]),
			message
		});
	}
	return clashes;
}
function sharedWith(labels) {
	const names = new Set(labels.map((name) => name.toLowerCase()));
	return (others) => others.filter((name) => names.has(name.toLowerCase()));
}
// node_modules/shell-quote/quote.js
var require_quote = /* @__PURE__ */ __commonJSMin(((exports, module) => {
	/** @import { ControlOperator } from './parse' */
	/** @type {ControlOperator['op'][]} */
	var OPS = /** @type {const} */ ([
		"||",
		"&&",
		";;&",
		";;",
		";&",
		"|&",
		"<(",
		">(",
		"<<<",
		"<<-",
		"<<",
		">>",
		">&",
		">|",
		"&>>",
		"&>",
		"<&",
		"<>",
		"&",
		";",
		"(",
		")",
		"|",
		"<",
		">"
	]);
	var LINE_TERMINATORS = /[\n\r\u2028\u2029]/;
	var GLOB_SHELL_SPECIAL = /[\s#!"$&'():;<=>@\\^`|~]/g;
	/** @type {typeof import('./quote')} */
	module.exports = function quote(xs) {
		var sawComment = false;
		return xs.map(function(s) {
			if (sawComment && typeof s === "string" && LINE_TERMINATORS.test(s)) throw new TypeError("a token after a `comment` must not contain line terminators");
			if (s === "") return "''" /** @type {const} */;
			if (s && typeof s === "object") {
				if ("op" in s && s.op === "glob") {
					if (typeof s.pattern !== "string") throw new TypeError("glob token requires a string `pattern`");
					if (LINE_TERMINATORS.test(s.pattern)) throw new TypeError("glob `pattern` must not contain line terminators");
					if (s.pattern === "") return "''" /** @type {const} */;
					return s.pattern.replace(GLOB_SHELL_SPECIAL, "\\$&");
				}
				if ("op" in s && typeof s.op === "string") {
					if (OPS.indexOf(s.op) < 0) throw new TypeError("invalid `op` value: " + JSON.stringify(s.op));
					return s.op.replace(/[\s\S]/g, "\\$&");
				}
				if ("comment" in s && typeof s.comment === "string") {
					if (LINE_TERMINATORS.test(s.comment)) throw new TypeError("`comment` must not contain line terminators");
					sawComment = true;
					return "#" + s.comment;
				}
				throw new TypeError("unrecognized object token shape");
			}
			if (/'/.test(s) && /!/.test(s)) return "'" + s.replace(/'/g, "'\"'\"'") + "'";
			if (/["\s\\]/.test(s) && !/'/.test(s)) return "'" + s + "'";
			if (/["'\s]/.test(s)) return "\"" + s.replace(/(["\\$`])/g, "\\$1") + "\"";
			return String(s).replace(/([A-Za-z]:)?([#!"$&'()*,:;<=>?@[\\\]^`{|}~])/g, "$1\\$2");
		}).join(" ");
	};
}));
// node_modules/shell-quote/parse.js
var require_parse = /* @__PURE__ */ __commonJSMin(((exports, module) => {
	/**
	* @import {
	* 	ControlOperator,
	* 	Env,
	* 	GlobPattern,
	* 	ParseEntry,
	* } from './parse' */
	var CONTROL = /** @type {const} */ "(?:" + /** @type {const} */ [
		"\\|\\|",
		"\\&(?:\\&|>>?)",
		";;\\&?",
		"[;|]\\&",
		"\\<\\(",
		"\\<\\<\\<",
		"\\<\\<-",
		"\\<\\<(?!\\()",
		">>",
		">[&|(]",
		"<[&>]",
		"[&;()|<>]"
	].join(
		"|"
		/** @type {const} */
	) + /** @type {const} */ ")";
	var controlRE = new RegExp("^" + CONTROL + "$");
	var META = /** @type {const} */ ("|&;()<> \\t");
	var SINGLE_QUOTE = /** @type {const} */ ("'([^']*?)'");
	var ANSI_C_BODY = "(?:\\\\[\\s\\S]|[^\\\\'])*?";
	var ANSI_C_QUOTE = "\\$'" + ANSI_C_BODY + "'";
	var ansiCAt = new RegExp("\\$'" + ANSI_C_BODY + "(?:(')|\\\\?$)", "g");
	var ANSI_C_LETTERS = "abeEfnrtv";
	var ANSI_C_CHARS = "\x07\b\x1B\x1B\f\n\r	\v";
	var hash = /^#$/;
	var SQ = /** @type {const} */ ("'");
	var DQ = /** @type {const} */ ("\"");
	var DS = /** @type {const} */ ("$");
	var TOKEN = "";
	var mult = /** @type {const} */ (4294967296);
	for (var i = 0; i < 4; i++) TOKEN += (mult * Math.random()).toString(16);
	var startsWithToken = new RegExp("^" + TOKEN);
	/**
	* @param {string} s
	* @param {RegExp} r
	*/
	function matchAll(s, r) {
		var origIndex = r.lastIndex;
		var matches = [];
		var matchObj;
		while (matchObj = r.exec(s)) {
			matches[matches.length] = matchObj;
			if (r.lastIndex === matchObj.index) r.lastIndex += 1;
		}
		r.lastIndex = origIndex;
		return matches;
	}
	/**
	* @param {Env} env
	* @param {string} pre
	* @param {string} key
	*/
	function getVar(env, pre, key) {
		var r = typeof env === "function" ? env(key) : env[key];
		if (typeof r === "undefined" && key != "") r = "";
		else if (typeof r === "undefined") r = "$";
		if (typeof r === "object") return pre + TOKEN + JSON.stringify(r) + TOKEN;
		return pre + r;
	}
	var ansiCEscape = /\\([0-7]{1,3}|x[\dA-Fa-f]{1,2}|u[\dA-Fa-f]{1,4}|U[\dA-Fa-f]{1,8}|c(?:\\\\|[\s\S])|[abeEfnrtv\\'"?])/g;
	/**
	* @param {string} m
	* @param {string} escape
	*/
	function expandAnsiCEscape(m, escape) {
		var kind = escape.charAt(0);
		if (kind === "c") {
			var ctrl = escape.charAt(1);
			return ctrl === "?" ? "" : String.fromCharCode(ctrl.charCodeAt(0) & 31);
		}
		if (kind === "x" || kind === "u" || kind === "U") {
			var cp = parseInt(escape.slice(1), 16);
			if (cp > 1114111) return m;
			return String.fromCharCode.apply(null, cp > 65535 ? [55232 + (cp >> 10), 56320 + (cp & 1023)] : [cp]);
		}
		if (kind >= "0" && kind <= "7") return String.fromCharCode(parseInt(escape, 8) & 255);
		var letter = ANSI_C_LETTERS.indexOf(escape);
		return letter < 0 ? escape : ANSI_C_CHARS.charAt(letter);
	}
	/** @param {string} body */
	function expandAnsiC(body) {
		return body.replace(ansiCEscape, expandAnsiCEscape).split("\0")[0];
	}
	/**
	* @param {string} s
	* @param {number} i
	*/
	function closesAnsiC(s, i) {
		ansiCAt.lastIndex = i;
		return !!ansiCAt.exec(s) /** @type {RegExpExecArray} */[1];
	}
	/**
	* @param {string} string
	* @param {Env} [env]
	* @param {{ escape?: string, splitUnquoted?: boolean | string }} [opts]
	* @returns {ParseEntry[]}
	*/
	function parseInternal(string, env, opts) {
		if (!opts) opts = {};
		var BS = opts.escape || "\\";
		var ifs = opts.splitUnquoted === true ? " 	\n" : typeof opts.splitUnquoted === "string" ? opts.splitUnquoted : "";
		var BAREWORD = "(\\" + BS + "['\"$\\" + BS + META + "]|\\$\\$|\\$(?!" + ANSI_C_QUOTE.slice(2) + ")|[^\\s'\"$" + META + "])+";
		var DOUBLE_QUOTE = "\"(?:\\" + BS + "[\\s\\S]|[^\"\\" + BS + "])*\"";
		var matches = matchAll(string, new RegExp(["(" + CONTROL + ")", "(" + ANSI_C_QUOTE + "|" + BAREWORD + "|" + DOUBLE_QUOTE + "|" + SINGLE_QUOTE + ")+"].join("|"), "g"));
		if (matches.length === 0) return [];
		if (!env) env = {};
		var commented = false;
		return matches.map(function(match) {
			var s = match[0];
			if (!s || commented) return;
			if (controlRE.test(s)) return { op: s } /** @type {ControlOperator} */;
			/** @type {string | boolean} */
			var quote = false;
			var esc = false;
			var out = "";
			/** @type {string[]} */
			var words = [];
			var sawQuote = false;
			/** @type {number | null} */
			var pendingNw = null;
			var isGlob = false;
			/** @type {number} */
			var i;
			function parseEnvVar() {
				i += 1;
				/** @type {number | RegExpMatchArray | null} */
				var varend;
				/** @type {string} */
				var varname;
				var char = s.charAt(i);
				if (char === "{") {
					i += 1;
					if (s.charAt(i) === "}") throw new Error("Bad substitution: " + s.slice(i - 2, i + 1));
					var depth = 1;
					varend = i;
					while (depth > 0 && varend < s.length) {
						if (s.charAt(varend) === "{" && s.charAt(varend - 1) === "$") depth += 1;
						else if (s.charAt(varend) === "}") depth -= 1;
						varend += 1;
					}
					if (depth !== 0) throw new Error("Bad substitution: " + s.slice(i));
					varend -= 1;
					varname = s.slice(i, varend);
					i = varend;
				} else if (/[*@#?$!-]/.test(char)) varname = char;
				else {
					var slicedFromI = s.slice(i);
					varend = slicedFromI.match(/[^\w\d_]/);
					if (!varend) {
						varname = slicedFromI;
						i = s.length;
					} else {
						varname = slicedFromI.slice(0, varend.index);
						i += /** @type {number} */ varend.index - 1;
					}
				}
				return getVar(
					env,
					"",
					varname
					/** @type {NonNullable<typeof env>} */
				);
			}
			function flushRun() {
				if (pendingNw === null) return;
				if (pendingNw === 0) {
					if (out !== "") {
						words[words.length] = out;
						out = "";
					}
				} else {
					words[words.length] = out;
					out = "";
					for (var fe = 1; fe < pendingNw; fe += 1) words[words.length] = "";
				}
				pendingNw = null;
			}
			for (i = 0; i < s.length; i++) {
				var c = s.charAt(i);
				if (ifs && c !== DS) flushRun();
				isGlob = isGlob || !quote && (c === "*" || c === "?");
				if (esc) {
					out += c;
					esc = false;
				} else if (quote) {
					if (c === quote) quote = false;
					else if (quote == SQ) out += c;
					else if (c === BS) {
						i += 1;
						c = s.charAt(i);
						if (c === DQ || c === BS || c === DS) out += c;
						else out += BS + c;
					} else if (c === DS) out += parseEnvVar();
					else out += c;
				} else if (c === DQ || c === SQ) {
					quote = c;
					sawQuote = true;
				} else if (controlRE.test(c)) return { op: s } /** @type {ControlOperator} */;
				else if (hash.test(c)) {
					commented = true;
					var commentObj = { comment: string.slice(match.index + i + 1) };
					if (out.length) return [out, commentObj] /** @type {const} */;
					return [commentObj] /** @type {const} */;
				} else if (c === BS) esc = true;
				else if (c === DS && s.charAt(i + 1) === SQ && closesAnsiC(s, i)) {
					flushRun();
					sawQuote = true;
					out += expandAnsiC(s.slice(i + 2, ansiCAt.lastIndex - 1));
					i = ansiCAt.lastIndex - 1;
				} else if (c === DS) {
					var value = parseEnvVar();
					if (!ifs) out += value;
					else for (var vi = 0; vi < value.length; vi += 1) {
						var vc = value.charAt(vi);
						if (ifs.indexOf(vc) < 0) {
							flushRun();
							out += vc;
						} else if (pendingNw === null) pendingNw = vc === " " || vc === "	" || vc === "\n" ? 0 : 1;
						else if (vc !== " " && vc !== "	" && vc !== "\n") pendingNw += 1;
					}
				} else out += c;
			}
			if (isGlob) return {
				op: "glob",
				pattern: out
			} /** @type {GlobPattern} */;
			if (ifs) {
				if (pendingNw !== null && pendingNw > 0) {
					words[words.length] = out;
					out = "";
					for (var te = 1; te < pendingNw; te += 1) words[words.length] = "";
				}
				if (out !== "" || sawQuote && words.length === 0) words[words.length] = out;
				return words;
			}
			return out;
		}).reduce(
			function(prev, arg) {
				if (typeof arg === "undefined") return prev;
				/** @type {ParseEntry[]} */ [].concat(arg).forEach(function(entry) {
					prev[prev.length] = entry;
				});
				return prev;
			} /** @type {ParseEntry[]} */,
			[]
		);
	}
	/** @type {typeof import('./parse')} */
	module.exports = function parse(s, env, opts) {
		var mapped = parseInternal(s, env, opts);
		if (typeof env !== "function") return mapped;
		return mapped.reduce(
			function(acc, s) {
				if (typeof s === "object") {
					acc[acc.length] = s;
					return acc;
				}
				var xs = s.split(RegExp("(" + TOKEN + ".*?" + TOKEN + ")", "g"));
				if (xs.length === 1) {
					acc[acc.length] = xs[0];
					return acc;
				}
				xs.filter(Boolean).forEach(function(x) {
					acc[acc.length] = startsWithToken.test(x) ? JSON.parse(x.split(TOKEN)[1]) : x;
				});
				return acc;
			} /** @type {ParseEntry[]} */,
			[]
		);
	};
}));
// src/core/settings/values.ts
var import_shell_quote = (/* @__PURE__ */ __commonJSMin(((exports) => {
	exports.quote = require_quote();
	exports.parse = require_parse();
})))();
const YES = /^(true|yes|on)$/i;
const NO = /^(false|no|off)$/i;
const isOff = (text) => NO.test(text) || /^none$/i.test(text);
/**
* What editors are told of a value that is read from text, in place of the form that is checked. An editor gives YAML's
* own types, so `1.10` is a number to it.
*/
const writtenForms = /* @__PURE__ */ new WeakMap();
function written(schema, form) {
	writtenForms.set(schema, form);
	return schema;
}
/** Also allows these words, without offering them first. */
function orWords(schema, others) {
	return written(schema, (checked) => ({ anyOf: [checked, { enum: others }] }));
}
const OFF_WORDS = [
	false,
	"no",
	"off"
];
/** Turns typed text into the form that `schema` checks. */
function fromText(read, schema) {
	return preprocess((value) => typeof value === "string" ? read(value.trim()) : value, schema);
}
const flag = orWords(fromText((text) => YES.test(text) ? true : NO.test(text) ? false : text, boolean("Expected true or false.")), [
	"yes",
	"on",
	"no",
	"off"
]);
function count(min, max) {
	const error = `Expected a whole number, ${max === void 0 ? `${min} or more` : `from ${min} to ${max}`}.`;
	const from = int({
		error,
		abort: true
	}).min(min, error);
	return fromText((text) => /^\d+$/.test(text) ? Number(text) : text, max === void 0 ? from : from.max(max, error));
}
/** `off` names the choice that "off", "no" and "false" stand for, if there is one. */
function choice(choices, off) {
	const schema = fromText((text) => off && isOff(text) ? off : text.toLowerCase(), _enum(choices, `Expected ${choices.slice(0, -1).join(", ")} or ${choices.at(-1)}.`));
	return off ? orWords(schema, OFF_WORDS) : schema;
}
/** In milliseconds. The limits are written as a user would write them. */
function duration(min, max) {
	const error = `Expected a time with its unit, such as 30s, 5m or 1h, from ${min} to ${max}.`;
	const time = {
		type: "string",
		pattern: SPAN.source
	};
	return written(union([string(), literal(0)], error), () => min === "0" ? { anyOf: [time, { const: 0 }] } : time).transform((text) => readSpan(String(text))).refine((time) => time >= readSpan(min) && time <= readSpan(max), error);
}
function words(what) {
	return string(`Expected ${what}.`).trim().min(1, `Expected ${what}.`);
}
const label = words("a label").refine((name) => Array.from(name).length <= 50, `Expected at most 50 characters, which is GitHub's limit for a label.`);
const login = string().trim().toLowerCase().overwrite((name) => name.replace(/^@/, "").replace(/^app\/(.+)/, "$1[bot]")).regex(/^[a-z\d][\w-]*(\[bot\])?$/, "Expected one account, such as octocat or \"dependabot[bot]\". Teams do not work.").refine((name) => name !== "github-actions", "A workflow's account is spelled \"github-actions[bot]\".");
const LIST_FORM = { anyOf: [{
	type: [
		"array",
		"string",
		"number"
	],
	items: { type: [
		"string",
		"number",
		"boolean",
		"null"
	] }
}, { const: false }] };
/** A list, or one value that stands for a list of one. */
function list(item, what) {
	const error = `Expected ${what} or a list of them. Put quotes around one that holds a colon.`;
	return written(union([string(), array(string().nullable())], error).refine((value) => typeof value !== "string" || !YES.test(value), `Expected ${what} or a list of them.`), () => LIST_FORM).transform((value) => {
		if (typeof value !== "string") return value.filter((entry) => entry !== null);
		return value === "" || isOff(value) ? [] : [value];
	}).pipe(array(item)).transform(withoutRepeats);
}
function withoutRepeats(names) {
	const seen = /* @__PURE__ */ new Set();
	return names.filter((name) => !seen.has(name.toLowerCase()) && seen.add(name.toLowerCase()));
}
// src/core/settings/schema.ts
/** One key. Left out or left empty, it has its default. */
function key(schema, fallback, description) {
	return schema.nullish().transform((value) => value ?? structuredClone(fallback)).describe(description);
}
function section(shape) {
	const keys = Object.keys(shape);
	return strictObject(shape, { error: (issue) => issue.code === "unrecognized_keys" ? `The nearest valid key is "${nearest(issue.keys[0], keys)}". The keys here are ${keys.join(", ")}.` : `Expected lines of the form "key: value", with the keys ${keys.join(", ")}.` });
}
function each(names, make) {
	return Object.fromEntries(names.map((name) => [name, make(name)]));
}
function withCamelKeys(given) {
	return Object.fromEntries(Object.entries(given).map(([name, value]) => [camelCase(name), value]));
}
const labels = list(label, "a label");
const logins = list(login, "an account");
const stateLabels = section(each(STATES, (state) => key(labels, DEFAULT_SETTINGS.labels[state], `The labels for the state ${state}.`)));
const accept = section({
	labels: key(labels, DEFAULT_SETTINGS.accept.labels, "Labels with which an insider accepts an issue."),
	"required-for": key(choice([
		"outsiders",
		"agents",
		"everyone",
		"nobody"
	], "nobody"), DEFAULT_SETTINGS.accept.requiredFor, "Whose issues wait in triage until they are accepted. With agents, discovered work waits as outsiders' issues do.")
}).transform(withCamelKeys);
const phrases = section(each(LINK_TYPES, (type) => key(list(words("a phrase"), "a phrase"), [], `More phrases that give a ${type} link.`))).transform((given) => Object.fromEntries(Object.entries(given).filter(([, l]) => l.length > 0)));
const ISSUE_EXPECTED = "Expected auto, off or an issue's number, such as 12.";
const briefing = written(fromText((issue) => ({ issue }), section({
	issue: key(orWords(fromText((text) => {
		if (/^#?\d+$/.test(text)) return Number(text.replace("#", ""));
		return isOff(text) ? "off" : /^(true|yes|on)$/i.test(text) ? "auto" : text.toLowerCase();
	}, union([_enum(["auto", "off"]), int32(ISSUE_EXPECTED).min(1, ISSUE_EXPECTED)], ISSUE_EXPECTED)), [
		true,
		"yes",
		"on",
		false,
		"no",
		"none"
	]), DEFAULT_SETTINGS.briefing.issue, "The issue that holds the queue briefing."),
	tokens: key(count(300, 12e3), DEFAULT_SETTINGS.briefing.tokens, "The most tokens that readyq itself may write in a briefing. What it quotes is not counted.")
})), (keys) => ({ anyOf: [keys, keys.properties.issue] }));
const pullRequests = section({
	handoff: key(flag, DEFAULT_SETTINGS.pullRequests.handoff, "Keep a handoff comment on pull requests."),
	status: key(flag, DEFAULT_SETTINGS.pullRequests.status, "Post a commit status that says whether a pull request is blocked."),
	rework: key(flag, DEFAULT_SETTINGS.pullRequests.rework, "Offer a failing, conflicting or refused pull request to agents again."),
	stack: key(count(0), DEFAULT_SETTINGS.pullRequests.stack, "How many unmerged pull requests one chain may hold. 0 is no stacking.")
});
const claims = section({
	lease: key(duration("1s", "365d"), DEFAULT_SETTINGS.claims.lease, "How long a claim lasts unless it is renewed."),
	attempts: key(count(1), DEFAULT_SETTINGS.claims.attempts, "How many attempts a task gets."),
	"cool-down": key(duration("0", "365d"), DEFAULT_SETTINGS.claims.coolDown, "How long after a failed attempt a task is not handed out."),
	"skip-labels": key(labels, DEFAULT_SETTINGS.claims.skipLabels, "Labels of ready tasks that are never handed to an agent.")
}).transform(withCamelKeys);
const projects = record(string(), section({
	label: written(label.describe("The label on the project's issues."), (checked) => ({
		...checked,
		type: ["string", "number"]
	})),
	paths: key(list(words("a path"), "a path"), [], "The project's folders.")
}), "Expected projects by name, such as { web: { label: area/web, paths: [apps/web] } }.");
const COMMAND_EXPECTED = "Expected a program and its arguments, such as [aider, --message-file, '{briefing-file}'].";
/** Quotes group words, and nothing else that a shell would read has a meaning. */
function splitCommand(line) {
	const parts = (0, import_shell_quote.parse)(line, (name) => `$${name}`).map((part) => typeof part === "object" && "pattern" in part ? part.pattern : part);
	return parts.every((part) => typeof part === "string") ? parts : null;
}
const commandWords = array(string(COMMAND_EXPECTED), COMMAND_EXPECTED).min(1, COMMAND_EXPECTED);
const agents = record(string().regex(/^\w[\w.-]{0,39}$/), written(fromText(splitCommand, commandWords), () => ({
	type: ["array", "string"],
	items: { type: [
		"string",
		"number",
		"boolean"
	] }
})), "Expected commands by a name of letters, digits and hyphens, such as { aider: [aider, --yes] }.");
/** `.github/readyq.yml`, from the keys as they are written to `Settings`. */
const settingsSchema = section({
	labels: key(stateLabels, DEFAULT_SETTINGS.labels, "The labels that readyq writes, for each state."),
	adopt: key(flag, DEFAULT_SETTINGS.adopt, "Take over a ready label that people have been applying by hand."),
	accept: key(accept, DEFAULT_SETTINGS.accept, "How issues are let into the queue."),
	trusted: key(logins, DEFAULT_SETTINGS.trusted, "Accounts that count as insiders whatever their role."),
	"runs-as": key(logins.refine((names) => names.length > 0, "Expected at least one account: the one that writes the labels."), DEFAULT_SETTINGS.runsAs, "The account that writes, then any that used to."),
	"hold-labels": key(labels, DEFAULT_SETTINGS.holdLabels, "Labels that hold a task back."),
	"ignore-labels": key(labels, DEFAULT_SETTINGS.ignoreLabels, "Labels that keep an issue out of the queue."),
	"epic-labels": key(labels, DEFAULT_SETTINGS.epicLabels, "Labels that mark an epic."),
	"plain-labels": key(labels, DEFAULT_SETTINGS.plainLabels, "Labels that mean nothing to readyq, whatever they say."),
	"done-branches": key(list(words("a branch"), "a branch"), DEFAULT_SETTINGS.doneBranches, "Branches besides the default one in which a merged fix frees the tasks that wait on it."),
	"unlinked-blockers": key(choice(["block", "hint"], "hint"), DEFAULT_SETTINGS.unlinkedBlockers, "What a stated blocker does if it names no issue."),
	assigned: key(choice(["in-progress", "ready"]), DEFAULT_SETTINGS.assigned, "The state of a task that has an assignee."),
	"not-planned": key(choice(["clears", "blocks"]), DEFAULT_SETTINGS.notPlanned, "What a blocker closed as not planned does."),
	phrases: key(phrases, DEFAULT_SETTINGS.phrases, "More phrases for each type of link."),
	"ready-limit": key(count(0), DEFAULT_SETTINGS.readyLimit, "Label only this many ready tasks, from the top. 0 is all."),
	"review-limit": key(count(0), DEFAULT_SETTINGS.reviewLimit, "Hand out no new task while this many await review. 0 is no limit."),
	settle: key(duration("0", "5m"), DEFAULT_SETTINGS.settle, "How long a new issue's author must pause before it is offered."),
	briefing: key(briefing, DEFAULT_SETTINGS.briefing, "Where the queue briefing goes, and how long briefings are."),
	comments: key(choice([
		"unblocked",
		"all",
		"none"
	], "none"), DEFAULT_SETTINGS.comments, "Which tasks get a briefing comment."),
	"pull-requests": key(pullRequests, DEFAULT_SETTINGS.pullRequests, "What readyq does about pull requests."),
	claims: key(claims, DEFAULT_SETTINGS.claims, "Agents' claims on tasks."),
	projects: key(projects, DEFAULT_SETTINGS.projects, "The projects of a monorepo, by name."),
	agents: key(agents, DEFAULT_SETTINGS.agents, "Commands for `run --with`, by name. They are read from the local checkout.")
}).transform(withCamelKeys);
// src/core/settings/yaml-slips.ts
const ISSUE_AS_COMMENT = /:[ \t]+#\d+\b/;
const INVISIBLE = /[\u00A0\u2007\u200B\u202F\u2060\uFEFF]/;
const COMMENT_ADVICE = "YAML reads everything from \"#\" on as a comment. Leave the \"#\" out, or put the value in quotes.";
/** The first thing that is wrong with the text as YAML, if anything is. */
function findYamlSlip(document, text) {
	const error = [...document.errors, ...document.warnings].find(({ code, pos }) => !(code === "BAD_SCALAR_START" && text[pos[0]] === "@"));
	const slip = (offset, advice) => ({
		offset,
		message: `cannot read \`${shorten(lineAt(text, offset).trim())}\`. ${advice}`
	});
	const noBreakSpace = /^(?: *|[ \w-]+:| *-)\u00A0/m.exec(text);
	if (noBreakSpace) return slip(noBreakSpace.index, "It holds a no-break space. Type its spaces again.");
	if (error) {
		const comment = /^[^#\n]*\{[^#\n}]*:[ \t]+#\d/m.exec(text);
		if (comment) return slip(comment.index, COMMENT_ADVICE);
		return slip(error.pos[0], explain(error, lineAt(text, error.pos[0])));
	}
	let problem = null;
	const anchors = /* @__PURE__ */ new Set();
	(0, import_dist.visit)(document, {
		Alias(_, alias) {
			if (!anchors.has(alias.source)) problem = slip(alias.range[0], "Put quotes around a value that begins with \"*\".");
			return problem ? import_dist.visit.BREAK : void 0;
		},
		Collection(_, collection) {
			anchors.add(collection.anchor);
		},
		Scalar(_, scalar, path) {
			anchors.add(scalar.anchor);
			const advice = scalar.range && misreading(scalar, (0, import_dist.isSeq)(path.at(-1)), text);
			if (advice) problem = slip(scalar.range[0], advice);
			return problem ? import_dist.visit.BREAK : void 0;
		}
	});
	return problem;
}
function explain(error, line) {
	const bot = /(?<![\w"'@-])@?[\w-]+\[bot\]/.exec(line);
	if (error.code === "TAB_AS_INDENT" || /^ *\t/.test(line)) return "It is indented with a tab. YAML needs spaces.";
	if (line.startsWith("```")) return "This is a Markdown code fence. Delete it, and the one that closes it.";
	if (error.code === "DUPLICATE_KEY") return "This key is given twice. Keep one.";
	if (error.code === "MULTIPLE_DOCS") return "A second document starts here. Remove the \"---\".";
	if (bot) return `Inside [ ] or { }, a bot's name needs quotes: "${bot[0]}".`;
	if (error.code === "BLOCK_AS_IMPLICIT_KEY") return "Put quotes around a value that holds a colon, and indent the keys of one section alike.";
	return `It is not valid YAML: ${error.message}.`;
}
function misreading(scalar, inList, text) {
	const [start, end] = scalar.range;
	if (scalar.value === null) {
		const line = lineAt(text, start);
		return ISSUE_AS_COMMENT.test(line) || /^[^#]*[:-][ \t]+#[^\s#]+\s*$/.test(line) ? COMMENT_ADVICE : null;
	}
	if (typeof scalar.value !== "string") return null;
	const value = scalar.value.trim();
	const plain = scalar.type === "PLAIN";
	if (plain && /^[“”„‘’«]|[“”]$/.test(value)) return "Curly quotes would become part of the value. Use straight ones (\") or none.";
	const unseen = INVISIBLE.exec(value)?.[0];
	if (unseen && text.slice(start, end).includes(unseen)) return `It holds a no-break or zero-width space. Type it again. If the name really has one, write ${`\\u${unseen.charCodeAt(0).toString(16).padStart(4, "0")}`} inside double quotes.`;
	if (value.includes("\n") || plain && text.slice(start, end).includes("\n")) return "This value runs on to the next line. Write a key as \"key: value\", and a list as [a, b] or with \"- \" before each entry.";
	if ((plain || !inList) && /[,;]/.test(value.replace(/\{[^{}]*\}/g, "")) && !/^[\d,.]+\w?$/.test(value)) return "This would be read as one value. Write a list as [a, b]. If it is one value, write [\"a, b\"].";
	return null;
}
function lineAt(text, offset) {
	const end = text.indexOf("\n", offset);
	return text.slice(text.slice(0, offset).lastIndexOf("\n") + 1, end < 0 ? void 0 : end);
}
// src/core/settings/parse-settings.ts
const MAX_PROBLEMS_SHOWN = 5;
/** The settings that the text of `.github/readyq.yml` gives. A file that may not mean what it says is refused. */
function parseSettings(file) {
	if (new TextEncoder().encode(file).length > 65536) throw refusal(`is larger than the limit of ${MAX_SETTINGS_BYTES / 1024} KB. Keep only the keys that you change.`);
	if (file.includes("\0")) throw refusal("looks like UTF-16, which PowerShell's > writes. Save it as UTF-8.");
	const text = file.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n").trimEnd();
	const document = (0, import_dist.parseDocument)(text, {
		schema: "failsafe",
		customTags: ["null"],
		merge: true,
		prettyErrors: false,
		logLevel: "error"
	});
	const slip = findYamlSlip(document, text);
	if (slip) throw located([slip], text);
	const result = settingsSchema.safeParse(expand(document) ?? {});
	if (!result.success) throw located(result.error.issues.map((issue) => describe(issue, document, text)), text);
	const clashes = findLabelClashes(result.data).map(({ paths, message }) => {
		const path = paths.find((one) => document.hasIn(one)) ?? paths[0];
		return {
			offset: find(document, path).offset,
			message
		};
	});
	if (clashes.length > 0) throw located(clashes, text);
	return result.data;
}
function expand(document) {
	try {
		return document.toJS({ maxAliasCount: 100 });
	} catch (cause) {
		throw refusal("has aliases (*name) that expand too far or cannot be merged. Write the values out.", { cause });
	}
}
function describe(issue, document, text) {
	const nameOf = (path) => shorten(path.filter((part) => typeof part === "string").join("."));
	if (issue.code === "unrecognized_keys") {
		const path = [...issue.path, issue.keys[0]];
		return {
			offset: find(document, path).offset,
			message: `unknown key "${nameOf(path)}". ${issue.message}`
		};
	}
	const { offset, node } = find(document, issue.path);
	const typed = node?.range && text.slice(node.range[0], node.range[1]).replace(/\s+/g, " ").trim();
	const value = typed ? `\`${shorten(typed)}\`` : "missing";
	return {
		offset,
		message: `${nameOf(issue.path) || "the file"} is ${value}. ${issue.message}`
	};
}
/** What is written at `path`. A single value or an alias stands for everything below it. */
function find(document, path) {
	let node = document.contents;
	let offset = node?.range?.[0] ?? 0;
	for (const part of path) if ((0, import_dist.isMap)(node)) {
		const pair = node.items.find(({ key }) => (0, import_dist.isScalar)(key) && key.value === part);
		if ((0, import_dist.isNode)(pair?.key)) offset = pair.key.range?.[0] ?? offset;
		node = (0, import_dist.isNode)(pair?.value) ? pair.value : null;
	} else if ((0, import_dist.isSeq)(node)) {
		const entry = node.items.filter((item) => !(0, import_dist.isScalar)(item) || item.value !== null)[Number(part)];
		node = (0, import_dist.isNode)(entry) ? entry : null;
		offset = node?.range?.[0] ?? offset;
	}
	return {
		offset,
		node
	};
}
function located(problems, text) {
	const lines = problems.toSorted((a, b) => a.offset - b.offset).slice(0, MAX_PROBLEMS_SHOWN).map(({ offset, message }) => `${SETTINGS_PATH}, line ${text.slice(0, offset).split("\n").length}: ${message}`);
	if (problems.length > lines.length) lines.push(`…and ${problems.length - lines.length} more.`);
	return new UserError("bad-settings", lines.join("\n"));
}
function refusal(sentence, options) {
	return new UserError("bad-settings", `${SETTINGS_PATH} ${sentence}`, options);
}
export { parseSettings };
