import { P as withoutInvisible } from "./waits.js";
import { t as CLOSES } from "./closing.js";
// node_modules/tokenx/dist/index.mjs
const PATTERNS = {
	whitespace: /^\s+$/,
	structuredWhitespace: /\n\s/,
	nonAscii: /[\u0080-\uFFFF]/,
	cjk: /[\u4E00-\u9FFF\u3400-\u4DBF\u3000-\u30FF\uFF00-\uFFEF\u2E80-\u2EFF\u31C0-\u31EF\u3200-\u32FF\u3300-\u33FF\uAC00-\uD7AF\u1100-\u11FF\u3130-\u318F\uA960-\uA97F\uD7B0-\uD7FF]/,
	numeric: /^\d+$/,
	punctuation: /[.,!?;(){}[\]<>:/\\|@#$%^&*+=`~_"-]/,
	cjkPunctuation: /[\u3001-\u3003\u3008-\u3011\u3014-\u301F\u3030\u30FB\uFF01-\uFF0F\uFF1A-\uFF20\uFF3B-\uFF40\uFF5B-\uFF65]/,
	lowercaseWord: /^[a-z]+$/
};
const TOKEN_SPLIT_PATTERN = new RegExp(`(\\s+|${PATTERNS.punctuation.source}+|${PATTERNS.cjkPunctuation.source}+)`);
const DEFAULT_CHARS_PER_TOKEN = 7;
const SHORT_TOKEN_THRESHOLD = 3;
const LOWERCASE_WORD_SINGLE_TOKEN_LENGTH = 8;
const PUNCTUATION_CHARS_PER_TOKEN = 6;
const KANA_CHARS_PER_TOKEN = 1.35;
const HANGUL_CHARS_PER_TOKEN = 1.65;
const HANZI_CHARS_PER_TOKEN = 1.2;
const DEFAULT_LANGUAGE_CONFIGS = [
	{
		pattern: /[äöüßẞ]/i,
		averageCharsPerToken: 3
	},
	{
		pattern: /[éèêëàâîïôûùüÿçœæáíóúñ]/i,
		averageCharsPerToken: 4.5
	},
	{
		pattern: /[ąćęłńóśźżěščřžýůúďťň]/i,
		averageCharsPerToken: 2.5
	},
	{
		pattern: /[\u0430-\u044F\u0451]/i,
		averageCharsPerToken: 6
	},
	{
		pattern: /[\u03AC-\u03CE]/i,
		averageCharsPerToken: 3
	},
	{
		pattern: /^\p{Extended_Pictographic}[\p{Extended_Pictographic}\p{Emoji_Component}]*$/u,
		averageCharsPerToken: .9
	}
];
/**
* Walks a text as (segment, estimated token count) pairs. The segments
* concatenate back to the original text; whitespace segments count zero
* tokens unless they carry structure (indentation or blank lines).
*/
function* walkSegments(text, options = {}) {
	if (!text) return;
	const resolvedOptions = resolveOptions(options);
	let previousSegment = "";
	const parts = text.split(TOKEN_SPLIT_PATTERN);
	for (let i = 0; i < parts.length; i++) {
		let segment = parts[i];
		if (PATTERNS.cjkPunctuation.test(parts[i + 1] ?? "") && PATTERNS.cjk.test(segment)) segment += parts[++i];
		if (segment) {
			yield {
				segment,
				tokenCount: estimateSegmentTokens(segment, resolvedOptions, previousSegment)
			};
			previousSegment = segment;
		}
	}
}
function resolveOptions(options) {
	return {
		defaultCharsPerToken: options.defaultCharsPerToken ?? DEFAULT_CHARS_PER_TOKEN,
		customLanguageConfigs: options.languageConfigs ?? []
	};
}
function estimateSegmentTokens(segment, { customLanguageConfigs, defaultCharsPerToken }, previousSegment) {
	if (PATTERNS.whitespace.test(segment)) {
		if (PATTERNS.structuredWhitespace.test(segment)) return 1;
		if (!segment.includes("\n")) return 0;
		const previousCharacter = previousSegment.slice(-1);
		return PATTERNS.punctuation.test(previousCharacter) || PATTERNS.cjkPunctuation.test(previousCharacter) ? 0 : 1;
	}
	const customCharsPerToken = findLanguageCharsPerToken(segment, customLanguageConfigs);
	if (customCharsPerToken !== void 0) return Math.ceil(getCharacterCount(segment) / customCharsPerToken);
	if (PATTERNS.cjk.test(segment)) return estimateCjkTokens(segment);
	const builtInCharsPerToken = PATTERNS.nonAscii.test(segment) ? findLanguageCharsPerToken(segment, DEFAULT_LANGUAGE_CONFIGS) : void 0;
	if (builtInCharsPerToken !== void 0) return Math.ceil(getCharacterCount(segment) / builtInCharsPerToken);
	if (PATTERNS.numeric.test(segment)) return Math.ceil(segment.length / 3);
	if (segment.length <= SHORT_TOKEN_THRESHOLD) return 1;
	if (segment.length <= LOWERCASE_WORD_SINGLE_TOKEN_LENGTH && PATTERNS.lowercaseWord.test(segment)) return 1;
	if (PATTERNS.punctuation.test(segment)) return Math.ceil(segment.length / PUNCTUATION_CHARS_PER_TOKEN);
	return Math.ceil(segment.length / defaultCharsPerToken);
}
function findLanguageCharsPerToken(segment, languageConfigs) {
	for (const config of languageConfigs) if (segment.search(config.pattern) !== -1) return config.averageCharsPerToken;
}
function getCharacterCount(text) {
	return Array.from(text).length;
}
function estimateCjkTokens(segment) {
	let kanaCount = 0;
	let hangulCount = 0;
	let hanziCount = 0;
	for (const character of segment) {
		const codePoint = character.codePointAt(0);
		if (codePoint >= 12352 && codePoint <= 12543) kanaCount++;
		else if (isHangulCodePoint(codePoint)) hangulCount++;
		else hanziCount++;
	}
	return Math.ceil(hanziCount / HANZI_CHARS_PER_TOKEN + kanaCount / KANA_CHARS_PER_TOKEN + hangulCount / HANGUL_CHARS_PER_TOKEN);
}
function isHangulCodePoint(codePoint) {
	return codePoint >= 44032 && codePoint <= 55215 || codePoint >= 4352 && codePoint <= 4607 || codePoint >= 12592 && codePoint <= 12687 || codePoint >= 43360 && codePoint <= 43391 || codePoint >= 55216 && codePoint <= 55295;
}
/** Estimates the number of tokens in a text string using heuristic rules. */
function estimateTokenCount(text, options = {}) {
	if (!text) return 0;
	let tokenCount = 0;
	for (const segmentEstimate of walkSegments(text, options)) tokenCount += segmentEstimate.tokenCount;
	return tokenCount;
}
// src/core/briefing/echo.ts
const KEYWORD = String.raw`\b${CLOSES}:?`;
const CLOSING_KEYWORD = new RegExp(String.raw`(${KEYWORD}) ?(?=(?:[\w./-]*#|gh-)\d|https?://)`, "gi");
const ENDS_IN_KEYWORD = new RegExp(`${KEYWORD}$`, "i");
/** For a line that may have a reference at the start of the next. */
function withoutLastKeyword(line) {
	return ENDS_IN_KEYWORD.test(line) ? `${line}.` : line;
}
function flatten(text) {
	return withoutInvisible(text.replace(/[^\S\ufeff]|\u0085/g, " ")).replace(/ +/g, " ").trim();
}
/** `text` on one line, with nothing invisible in it, in at most `length` characters and half as many tokens. */
function oneLine(text, length) {
	return shorten(flatten(text).replaceAll("<!--", "<! --").replaceAll("-->", "-- >").replace(CLOSING_KEYWORD, "$1 issue "), length);
}
function shorten(line, length) {
	const fits = (text) => text.length <= length && estimateTokenCount(text) <= length / 2;
	if (fits(line)) return line;
	for (let end = Math.min(line.length, length) - 1; end > 0; end = Math.floor(end * .9)) {
		const space = line.lastIndexOf(" ", end);
		const kept = space > end * .75 ? line.slice(0, space) : line.slice(0, end).replace(/\p{Cs}$|#\d*$/u, "");
		if (fits(`${kept}…`)) return `${kept}…`;
	}
	return "…";
}
/** A name, such as an agent's or a branch's, as code. Nothing is live inside a code span. */
function echo(text, length = 80) {
	return `\`${oneLine(text.replaceAll("`", "'"), length) || "…"}\``;
}
const CODE_SPAN = /(?<![`\\])(`+)([^`]|[^`].*?[^`])\1(?!`)/gu;
/** A word, and the punctuation around it. */
const WORD = /^([(["'“‘]*)(.+?)([)\]"'”’.,;:!?…]*)$/u;
/** GitHub finds mentions, references, addresses and emoji in the rendered text, so no escape stops them. */
const LIVE = /@[\p{L}\p{N}]|#\d|gh-\d|\/(?:issues|pull|discussions)\/\d|:\/\/|www\.|mailto:|xmpp:|(?<!\w):[\w+-]+:/iu;
const MARKUP = /[\\`*[\]<~]|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|(?<=<)!|(?<=--)>|#(?=#*$)/gu;
/** What would begin a heading, a quotation, a list, a table's rule or a thematic break. */
const BLOCK_START = /^(?:\d+(?=[.)](?: |$))|(?=[>+=|:-]|#(?!\d)))/;
/** One line of Markdown that shows `line` as it is. Its code spans stay, and words that would be live become code. */
function asText(line, staysLive) {
	const hasFormula = line.indexOf("$") !== line.lastIndexOf("$");
	const isLive = (word) => LIVE.test(word) || hasFormula && word.includes("$");
	const words = (text) => text.split(/( )/).flatMap((token) => {
		if (!isLive(token)) return [{
			text: token,
			code: false
		}];
		const [, before, word, after] = WORD.exec(token);
		return (isLive(word) ? [
			before,
			word,
			after
		] : [
			"",
			token,
			""
		]).map((part, at) => ({
			text: part,
			code: at === 1 && !staysLive(part)
		}));
	});
	const pieces = line.split(CODE_SPAN).flatMap((part, at) => at % 3 === 0 ? words(part) : at % 3 === 2 ? [{
		text: part,
		code: true
	}] : []);
	const runs = [];
	for (const piece of pieces.filter(({ text }) => text !== "")) if (runs.at(-1)?.code === piece.code) runs.at(-1).text += piece.text;
	else runs.push(piece);
	return runs.map(({ text, code }) => code ? echo(text, 1e400) : text.replace(MARKUP, "\\$&")).join("").replace(BLOCK_START, "$&\\");
}
/** Someone's words, such as a title or a step, as plain text on one line, in which nothing is live. */
function plain(text, length = 80) {
	return asText(shorten(flatten(text), length), () => false) || "…";
}
/** A sentence of readyq's own, which may quote labels, logins and other repositories. Only `#12` stays a reference. */
function prose(sentence, length = 300) {
	return asText(oneLine(sentence, length), (word) => /^#\d+$/.test(word));
}
/** A text as it was written, in a fence that nothing in it can close. */
function verbatim(text, language = "markdown") {
	const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
	const fence = "`".repeat(longest + 1);
	return `${fence}${language}\n${text}\n${fence}`;
}
// src/core/model/pull-words.ts
const CHECKS = {
	passing: "checks passing",
	failing: "checks failing",
	pending: "checks pending",
	none: null,
	unknown: null
};
const REVIEW = {
	approved: "approved",
	"changes-requested": "changes requested",
	none: null
};
/** How a pull request stands, in short phrases. What is absent or not known gets none. */
function standingWords({ draft, checks, review, conflicts }) {
	return [
		draft && "draft",
		conflicts && "has a conflict",
		CHECKS[checks],
		REVIEW[review]
	].filter((words) => typeof words === "string");
}
/** `#5 (checks failing, approved)`. */
function pullInWords(pull) {
	const words = standingWords(pull);
	return `#${pull.number}${words.length > 0 ? ` (${words.join(", ")})` : ""}`;
}
export { oneLine as a, verbatim as c, flatten as i, withoutLastKeyword as l, standingWords as n, plain as o, echo as r, prose as s, pullInWords as t, estimateTokenCount as u };
