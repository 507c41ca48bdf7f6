import { t as __commonJSMin } from "./rolldown-runtime.js";
import { o as readTaskName } from "./task-name.js";
import { a as tryLocate, i as mayBeClaimed, n as isClaimed, o as withKnownClaims, r as knownClaims } from "./known-claims.js";
import { d as variable } from "./context.js";
import { resolve } from "node:path";
import { n as HOUR } from "./time.js";
import { t as checkKnown } from "./renew-claims2.js";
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
// src/doors/hooks/shell.ts
var import_shell_quote = (/* @__PURE__ */ __commonJSMin(((exports) => {
	exports.quote = require_quote();
	exports.parse = require_parse();
})))();
const HERE_DOCUMENT = /(?<!<)<<-?[ \t]*\\?(['"]?)([\w-]+)\1(.*)\n(?:.*\n)*?[ \t]*\2[ \t]*$/gm;
/** An escape, a quoted string, a comment, any other `#`, or a line break. `#12` is taken as it was meant. */
const PIECE = /\\[^]|'[^']*'|"(?:\\[^]|[^"\\])*"|(?<![^\s;&|(])#(?!\d).*|#|\n/g;
/** Words that may stand before the program that really runs. */
const WRAPPERS = /^(?:[{!]|if|then|elif|else|while|until|do|export|env|command|exec|sudo|time|timeout|nohup|nice)$/;
const WRAPPER_OPTION = /^(?:-.*|\d+[smh]?)$/;
const ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)$/s;
/** What a script would start, through chains, loops, wrappers and `sh -c`. */
function callsIn(script, startEnv, startCwd) {
	const calls = [];
	let [env, cwd] = [startEnv, startCwd];
	for (const words of simpleCommands(script)) {
		const { program, args, assigned } = unwrap(words.map((word) => word.replace(/\$\{(\w+)\}/g, (whole, name) => env[name] ?? whole)));
		const own = {
			...env,
			...assigned
		};
		const inner = /^(?:ba|z|da)?sh$/.test(program) ? args[args.findIndex((arg) => /^-\w*c$/.test(arg)) + 1] : void 0;
		if (program === "") env = own;
		else if (program === "for") env = {
			...env,
			[args[0] ?? ""]: args.slice(2).join(" ")
		};
		else if (program === "cd") cwd = resolve(cwd, (args[0] ?? "~").replace(/^~/, env.HOME ?? "~"));
		else if (inner === void 0) calls.push({
			program,
			args,
			env: own,
			cwd
		});
		else calls.push(...callsIn(inner, own, cwd));
	}
	return calls;
}
function unwrap(words) {
	const found = words.findIndex((word) => ![
		WRAPPERS,
		WRAPPER_OPTION,
		ASSIGNMENT
	].some((kind) => kind.test(word)));
	const start = found < 0 ? words.length : found;
	const assignments = words.slice(0, start).flatMap((word) => {
		const match = ASSIGNMENT.exec(word);
		return match ? [[match[1], match[2]]] : [];
	});
	return {
		program: (words[start] ?? "").replace(/^.*[\\/]|\.exe$/g, ""),
		args: words.slice(start + 1),
		assigned: Object.fromEntries(assignments)
	};
}
/** The words of each simple command in a shell script. Variables stay as `${name}`, and redirections are dropped. */
function simpleCommands(script) {
	const commands = [[]];
	let redirected = false;
	for (const entry of (0, import_shell_quote.parse)(onOneLine(script), (name) => `\${${name}}`)) if (typeof entry === "string" || "pattern" in entry) {
		if (!redirected) commands.at(-1).push(typeof entry === "string" ? entry : entry.pattern);
		redirected = false;
	} else if ("op" in entry && /^&?[<>](?!\()/.test(entry.op)) redirected = true;
	else commands.push([]);
	return commands.filter((words) => words.length > 0);
}
/** shell-quote knows no here-documents, takes a line break for a space, and ends the whole script at any `#`. */
function onOneLine(script) {
	return script.replaceAll("\r\n", "\n").replace(HERE_DOCUMENT, "$3").replace(PIECE, (piece) => {
		if (piece === "\n") return " ; ";
		if (piece === "#") return "'#'";
		return piece === "\\\n" || piece.startsWith("#") ? "" : piece;
	});
}
// src/doors/hooks/guards.ts
const ALLOW_CLOSE = "READYQ_ALLOW_CLOSE";
const FLAGS_WITH_VALUE = [
	"-R",
	"--repo",
	"-c",
	"--comment",
	"-r",
	"--reason",
	"--duplicate-of"
];
/** Why a shell command should not run, or null if it closes no task of this agent's. It makes no request. */
function objectionTo(session, command) {
	const { context } = session;
	const closings = closingsIn(command, context.env, context.cwd);
	const claimed = closings.length > 0 ? knownClaims(session).filter(isClaimed) : [];
	for (const { issue, repo: given, cwd } of closings) {
		const named = readTaskName(issue);
		const candidates = claimed.filter(({ number }) => number === named?.number);
		if (!named || candidates.length === 0) continue;
		const repo = named.repo ?? tryLocate({
			...context,
			cwd,
			repo: given ?? context.repo
		})?.repo;
		if (candidates.some((known) => known.repo === repo)) return objection(named.number);
	}
	return null;
}
function objection(number) {
	return `You hold #${number} in readyq, and \`gh issue close\` would leave no summary for the tasks that wait on it. \`readyq close ${number} --body "what was built"\` posts one, closes the task and lists what became ready (add \`--reason not-planned\` to drop it). To close it with gh all the same, put \`${ALLOW_CLOSE}=1\` before \`gh\`.`;
}
/** The issues that a script would close with gh, but for those that have `ALLOW_CLOSE` set. */
function closingsIn(script, startEnv, startCwd) {
	return callsIn(script, startEnv, startCwd).flatMap(({ program, args, env, cwd }) => program === "gh" && (variable(env, ALLOW_CLOSE) ?? "0") === "0" ? ghClosings(args, env, cwd) : []);
}
function ghClosings(args, env, cwd) {
	const operands = [];
	let repo = variable(env, "GH_REPO");
	for (let at = 0; at < args.length; at++) {
		const arg = args[at];
		if (arg === "--help" || arg === "-h") return [];
		if (arg === "-R" || arg === "--repo") repo = args[at + 1];
		else repo = /^(?:-R=?|--repo=)(.+)/.exec(arg)?.[1] ?? repo;
		if (FLAGS_WITH_VALUE.includes(arg)) at++;
		else if (!arg.startsWith("-")) operands.push(arg);
	}
	const [group, verb, issues = ""] = operands;
	return group === "issue" && verb === "close" ? issues.split(" ").map((issue) => ({
		issue,
		repo,
		cwd
	})) : [];
}
const ALLOW_PUSH = "READYQ_ALLOW_PUSH";
/** After this long, a session that has claimed nothing else is taken to have turned to other work. */
const REFUSAL_TIME = HOUR;
/** Looks at the agent's claims again if the command would deliver work. Gives why it should not run, or null. */
async function objectionToDelivery(session, command) {
	const { context } = session;
	const repos = callsIn(command, context.env, context.cwd).filter((call) => delivers(call) && (variable(call.env, ALLOW_PUSH) ?? "0") === "0").map(({ cwd }) => tryLocate({
		...context,
		cwd
	})?.repo);
	if (repos.length === 0) return null;
	let lost;
	await withKnownClaims(session, async (claims) => {
		const here = claims.filter(({ repo }) => repos.includes(repo));
		for (const known of here.filter(mayBeClaimed)) await checkKnown(session, known, "lookAtKept");
		if (here.some(mayBeClaimed)) return;
		const latest = here.toSorted((a, b) => (a.claim ?? 0) - (b.claim ?? 0)).at(-1);
		if (latest?.standing === "lost" && latest.lostAt > context.clock.now() - REFUSAL_TIME) lost = latest.number;
	});
	if (lost === void 0) return null;
	return `Your claim on #${lost} is lost, and another agent may have the task, so this work should not be delivered. \`readyq note ${lost}\` can say what you did, and \`readyq next --claim\` takes another task. If the command is for other work, put \`${ALLOW_PUSH}=1\` before it.`;
}
function delivers({ program, args }) {
	const [first, second] = args.filter((arg, at) => !arg.startsWith("-") && ![
		"-C",
		"-c",
		"-R",
		"--repo"
	].includes(args[at - 1] ?? ""));
	if (program === "git") return first === "push";
	if (program !== "gh") return false;
	return first === "pr" ? [
		"create",
		"new",
		"ready",
		"merge"
	].includes(second ?? "") : first === "issue" && second === "close";
}
export { objectionTo, objectionToDelivery };
