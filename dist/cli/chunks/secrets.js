import { t as UserError } from "./user-error.js";
// src/core/model/secrets.ts
/** Each has a prefix and a length that ordinary text does not. */
const FORMATS = [
	["a GitHub token", /gh[pousr]_[A-Za-z0-9]{36,255}|github_pat_\w{60,255}|ghs_\d+_eyJ[\w.-]{40,}/],
	["a GitLab token", /glpat-[\w-]{20,}/],
	["an npm token", /npm_[A-Za-z0-9]{36}/],
	["a PyPI token", /pypi-AgE[\w-]{50,}/],
	["an AWS access key", /(?:AKIA|ASIA)[A-Z2-7]{16}(?![A-Za-z0-9])/],
	["a Google key", /AIza[\w-]{35}|GOCSPX-[\w-]{28}|ya29\.[\w-]{50,}/],
	["a Slack token", /xox[abeprs]-\d[\w-]{20,}|hooks\.slack\.com\/services\/T\w{8,}\/B\w{8,}\/\w{20,}/],
	["a Stripe key", /[rs]k_live_[A-Za-z0-9]{20,}/],
	["a model provider's key", /sk-(?:ant|proj|svcacct|admin|or)-[\w-]{40,}|sk-[A-Za-z0-9]{40,}|hf_[A-Za-z]{34}/],
	["a SendGrid key", /SG\.[\w-]{22}\.[\w-]{43}/],
	["a private key", /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:(?:\s|\\[nr])+(?:[\w-]+: [^\n\\]+|[A-Za-z0-9+/=]{16,}))+/]
];
/** A key starts a word. In a log, the end of an escape such as `\n` or `%3D` can stand just before it. */
const WORD_START = String.raw`(?<=^|[^A-Za-z0-9]|\\[nrt]|\\u[\dA-Fa-f]{4}|%[\dA-Fa-f]{2}|\[[\d;]{1,12}m)`;
const ANY_FORMAT = new RegExp(`${WORD_START}(?:${FORMATS.map(([, { source }]) => `(${source})`).join("|")})`, "g");
/** Documentation fills the formats with these. */
const PLACEHOLDER = /example|placeholder|redacted|your[_-]|abcdefg|1234567|([^-\s])\1{7}/i;
const SECRET_NAME = /(?:TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS?|APIKEY)(?:_|$)|(?:^|_)(?:KEY|PASS|PAT)$/i;
/** Such a variable says where a secret is, or what it is called. */
const HARMLESS_NAME = /_(?:FILE|PATH|DIR|URL|URI|ID|NAME|USER|USERNAME|ARN|HELPER|TYPE)$|PUBLI(?:C|SHABLE)_|CACHE_KEY$/i;
const PASSWORD_IN_URL = /^[a-z][\w+.-]*:\/\/[^\s/:@]*:([^\s/@]+)@/i;
const PATH_OR_URL = /^(?:[.~]{0,2}(?:\/[\w.-]+){2,}$(?<=\/[a-z\d._-]+)|[a-z]:\\|[a-z]+:\/\/)/;
/** As in a `.env` file or a log of the environment. */
const ASSIGNMENT = /(?<![\w$])([A-Z][A-Z\d_]{1,80})["']?[ \t]{0,3}[=:][ \t]{0,3}["']?([^\s"'`]{8,2000})/g;
const MASK = "[secret]";
/** The secrets of one process: its tokens, the values of its secret-looking variables, and any well-known key. */
var Secrets = class {
	#known;
	#allowed = /* @__PURE__ */ new Set();
	constructor(variables = {}, token) {
		const own = token === void 0 ? [] : [token, btoa(`x-access-token:${encodeURI(token)}`)];
		this.#known = [...own.map((value) => ({
			value,
			name: "readyq's own token"
		})), ...Object.entries(variables).flatMap(([name, value = ""]) => secretParts(name, value.trim()).map((part) => ({
			value: part,
			name: `the value of ${name}`
		})))].filter(({ value }) => !couldBeProse(value));
	}
	/** For an edit of `text`, which GitHub shows already: keeping a key that a person pasted there leaks nothing. */
	allow(text) {
		for (const { value } of this.#foundIn(asShown(text))) this.#allowed.add(value);
	}
	/** For text that readyq composes itself, where nobody could act on a refusal. */
	mask(text) {
		return this.#foundIn(text).reduce((masked, { value }) => masked.replaceAll(value, MASK), text);
	}
	/** `what` names the text, as in "the note" or a file's path. The message never holds the secret. */
	refuse(written, what) {
		const text = asShown(written);
		const found = this.#foundIn(text).find(({ value }) => !this.#allowed.has(value));
		if (!found) return;
		const before = text.slice(0, text.indexOf(found.value));
		const lead = this.mask(before.slice(before.lastIndexOf("\n") + 1)).slice(-120);
		throw new UserError("bad-input", `Line ${before.split("\n").length} of ${what} holds ${found.name}: ${JSON.stringify(lead + MASK)}. It was not sent. Take the secret out, and try again.`);
	}
	/** The same for every text among a request's parameters. */
	refuseIn(parameters) {
		if (typeof parameters === "string") this.refuse(parameters, "the text for GitHub");
		else if (typeof parameters === "object") Object.values(parameters ?? {}).forEach((value) => this.refuseIn(value));
	}
	#foundIn(text) {
		const keys = Array.from(text.matchAll(ANY_FORMAT), ([value, ...groups]) => ({
			value,
			name: FORMATS[groups.findIndex(Boolean)][0]
		})).filter(({ value }) => value.startsWith("-----") ? /[A-Za-z0-9+/]{40}/.test(value) : !PLACEHOLDER.test(value));
		return [
			...this.#known.filter(({ value }) => text.includes(value)),
			...keys,
			...assignedIn(text)
		].toSorted((a, b) => b.value.length - a.value.length);
	}
};
/** readyq breaks what looks like a mention with a zero-width space, which a password may look like too. */
function asShown(text) {
	return text.replaceAll("​", "");
}
/** The secrets that the text itself gives to variables, which need not be this process's. */
function assignedIn(text) {
	return Array.from(text.matchAll(ASSIGNMENT)).flatMap(([, name, value]) => secretParts(name, value).filter(looksRandom).map((part) => ({
		value: part,
		name: `the value of ${name}`
	})));
}
/** Code and examples assign expressions and words, which seldom switch between digits and letters this often. */
function looksRandom(value) {
	if (value.length < 8 || /^\$|[(){}<>[\]]|\.\.\.|…/.test(value) || PLACEHOLDER.test(value)) return false;
	return (value.match(/\d(?=[A-Za-z])|[A-Za-z](?=\d)/g)?.length ?? 0) >= 4;
}
function secretParts(name, value) {
	const password = PASSWORD_IN_URL.exec(value)?.[1];
	if (password !== void 0) return [password];
	if (!(SECRET_NAME.test(name) && !HARMLESS_NAME.test(name) && !PATH_OR_URL.test(value))) return [];
	return value.includes("\n") ? value.match(/[\w+/=-]{40,}/g) ?? [] : [value];
}
/** A development password such as `postgres`, `changeme` or `local-dev` would be found in ordinary text. */
function couldBeProse(value) {
	return value.length < 8 || /^[\d.]{1,15}$/.test(value) || value.length < 20 && /^\p{L}[\p{Ll} _-]*$/u.test(value);
}
export { Secrets as t };
