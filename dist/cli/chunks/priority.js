import { t as MarkdownItCallable } from "./markdown-it.js";
// src/core/text/markdown/markdown.ts
/** Lists and quotes nest this far. markdown-it drops the rest of the body at its own limit, so ours comes first. */
const DEEPEST_LEVEL = 24;
/** markdown-it scans a quote's unmarked lines again for each quote that starts among them. */
const MOST_RESCANS = 5e3;
/** No `<` inside a tag, so that a failed match never reads past the next candidate. */
const TAG = /<\/?([a-z][a-z\d-]*)(?:\s+[a-z_:][\w:.-]*(?:\s*=\s*(?:[^\s"'=<>`]+|'[^'<]*'|"[^"<]*"))?)*\s*\/?>/iy;
/**
* markdown-it, set up to read any body in linear time. HTML is always inline, so that Markdown inside `<details>` is
* read as its author meant it, with or without the blank line that GitHub wants.
*/
function createMarkdown() {
	const markdown = new MarkdownItCallable({
		html: true,
		maxNesting: 28
	});
	markdown.normalizeLink = (url) => url;
	markdown.normalizeLinkText = (url) => url;
	markdown.block.ruler.at("html_block", comment, { alt: [
		"paragraph",
		"reference",
		"blockquote"
	] });
	markdown.block.ruler.before("blockquote", "flatten", flatten);
	markdown.block.ruler.before("paragraph", "overrun", overrun, { alt: ["blockquote"] });
	markdown.inline.ruler.before("html_inline", "tag", tag);
	markdown.inline.ruler.after("strikethrough", "single_tilde", singleTilde);
	markdown.inline.ruler.before("html_inline", "stray_angle", strayAngle);
	return markdown;
}
function lineText(state, line) {
	return state.src.slice(state.bMarks[line] + state.tShift[line], state.eMarks[line]);
}
function pushText(state, text) {
	if (text.trim()) state.push("inline", "", 0).content = text.trim();
}
function comment(state, start, end, silent) {
	if (state.sCount[start] - state.blkIndent >= 4) return false;
	if (!state.src.startsWith("<!--", state.bMarks[start] + state.tShift[start])) return false;
	if (silent) return true;
	for (state.line = start; state.line < end;) {
		const text = lineText(state, state.line++);
		const close = text.indexOf("-->");
		if (close < 0) continue;
		pushText(state, text.slice(close + 3));
		break;
	}
	return true;
}
/** Past the deepest level, a line is plain text of the item or quote that holds it. */
function flatten(state, line) {
	if (state.level < DEEPEST_LEVEL) return false;
	const text = lineText(state, line);
	if (text.startsWith("<!--")) return false;
	const markers = /^[-+*>\d.) \t]*[ \t>]/.exec(text)?.[0] ?? "";
	if (!markers.includes(">")) {
		state.push("list_item_open", "li", 1);
		pushText(state, text.slice(markers.length));
		state.push("list_item_close", "li", -1);
	}
	state.line = line + 1;
	return true;
}
/** Ends a quote or a table that costs far more than its length. The lines after it are read as ordinary text. */
function overrun(state, line, _end, silent) {
	if (!silent) return false;
	if (state.parentType === "table") return state.tokens.length > state.src.length + 1e4;
	const scanned = state.env;
	if (line > (scanned.furthest ?? -1)) scanned.furthest = line;
	else scanned.rescans = (scanned.rescans ?? 0) + 1;
	return (scanned.rescans ?? 0) > MOST_RESCANS;
}
function tag(state, silent) {
	if (state.src[state.pos] !== "<") return false;
	TAG.lastIndex = state.pos;
	const match = TAG.exec(state.src);
	if (!match || TAG.lastIndex > state.posMax) return false;
	if (!silent) state.push("tag", match[1].toLowerCase(), 0).content = match[0];
	state.pos += match[0].length;
	return true;
}
function strayAngle(state, silent) {
	if (state.src[state.pos] !== "<" || state.src.startsWith("<!--", state.pos)) return false;
	if (!silent) state.pending += "<";
	state.pos++;
	return true;
}
/** GitHub strikes `~text~` as well as `~~text~~`. */
function singleTilde(state, silent) {
	if (silent || state.src[state.pos] !== "~") return false;
	const { can_open, can_close } = state.scanDelims(state.pos, true);
	const next = state.src[state.pos + 1] ?? "";
	if (can_open === can_close || /[\d/]/.test(next) || can_close && next === "#") return false;
	state.push("text", "", 0).content = "~";
	state.delimiters.push({
		marker: 126,
		length: 0,
		token: state.tokens.length - 1,
		end: -1,
		open: can_open,
		close: can_close
	});
	state.pos++;
	return true;
}
// src/core/text/markdown/characters.ts
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;
const STRAY_JOINER = /(?<![^ -~\n])[\u200c\u200d]|[\u200c\u200d](?![^ -~\n])/g;
const ODD_SPACES = /[\u00a0\u2000-\u200a\u202f\u205f\u3000][ \u00a0\u2000-\u200a\u202f\u205f\u3000]*/g;
const ACCENTED = /\p{L}\p{M}{1,4}/gu;
const NOT_PLAIN = /[^ -~\n\t]/;
/** The body without what pasting leaves behind, so that Markdown sees the structure its author saw. */
function clean(body) {
	if (!NOT_PLAIN.test(body)) return body;
	return body.replace(ACCENTED, (letter) => letter.normalize("NFC")).replace(/\r\n?|[\u2028\u2029]/g, "\n").replace(INVISIBLE, "").replace(STRAY_JOINER, "").replace(ODD_SPACES, (run) => run.length > 1 ? "  " : " ");
}
const LOOKALIKE = /[\uff01-\uff5e‘’ʼ“”„«»「」『』【】、،‐‑−―〜・]/g;
const PLAIN_FORMS = {
	"‘’ʼ": "'",
	"“”„«»": "\"",
	"「『【": "[",
	"」』】": "]",
	"、،": ",",
	"‐‑−": "-",
	"―": "—",
	"〜": "~",
	"・": "•"
};
/** Full-width and typographic characters as their plain forms. The length is kept, so offsets hold for both texts. */
function fold(text) {
	return text.replace(LOOKALIKE, (character) => {
		const code = character.charCodeAt(0);
		if (code >= 65281) return String.fromCharCode(code - 65248);
		return Object.entries(PLAIN_FORMS).find(([forms]) => forms.includes(character))[1];
	});
}
/** The lower-case words of a label or a short value, without emoji or punctuation. */
function termsOf(text) {
	return fold(text).toLowerCase().replace(/(?<![a-z\d]):[a-z\d_+-]{1,40}:/g, " ").match(/[\p{L}\p{N}]+/gu) ?? [];
}
/** Scripts that join words or particles without spaces. They are read a character at a time, so that a phrase can match in the middle of a run. */
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}ー]`;
/** Lower-case Latin text without its accents, which people often leave out. */
function unaccented(text) {
	return text.replace(/[à-ÿ]/g, (letter) => letter.normalize("NFD")[0]);
}
/** Scripts and agents post bodies with `\n` in place of line breaks. Code spans, and lines that only mention one, stay. */
function withLineBreaks(body) {
	if (!body.includes("\\n")) return body;
	const lines = body.trimEnd().split("\n");
	const isEscaped = (line) => !/^(?: {4}|\t|>)/.test(line) && (lines.length === 1 || /\\n(?:\\r|\\n|[-*#] |#{2})/.test(line));
	const unescape = (line) => line.replace(/(?<!`)`[^`]{1,200}`(?!`)|(?:\\r)?\\n/g, (found) => found[0] === "`" ? found : "\n");
	return lines.map((line) => isEscaped(line) ? unescape(line) : line).join("\n");
}
// src/core/text/priority.ts
const KEYS = /* @__PURE__ */ new Set([
	"priority",
	"prio",
	"pri",
	"p"
]);
const NAMES = [
	[0, [
		"urgent",
		"critical",
		"critical urgent",
		"blocker",
		"highest",
		"very high",
		"emergency",
		"immediate",
		"top"
	]],
	[1, [
		"high",
		"important",
		"important soon",
		"major",
		"must have"
	]],
	[2, [
		"medium",
		"med",
		"mid",
		"normal",
		"moderate",
		"default",
		"important longterm",
		"should have"
	]],
	[3, [
		"low",
		"minor",
		"backlog",
		"nice to have",
		"could have"
	]],
	[4, [
		"lowest",
		"very low",
		"trivial",
		"someday",
		"wishlist"
	]]
];
/** `P1`, `priority: high`, `priority/blocker`, `high-priority`, `🔥 priority:P0-Critical` and their kin. */
function priorityOfLabel(name) {
	const terms = termsOf(name.replace(/(priority|prio)(?=\d)/i, "$1 "));
	if (KEYS.has(terms[0] ?? "")) return priorityOfTerms(terms.slice(1));
	if (terms.at(-1) === "priority" || terms.at(-1) === "prio") return priorityOfTerms(terms.slice(0, -1));
	if (terms.length === 1 && (terms[0] === "urgent" || terms[0] === "critical")) return 0;
	if (!/^p[0-4]$/.test(terms[0] ?? "")) return null;
	return terms.length === 1 || named(terms.slice(1)) !== null || /p\d(?::| [-–—(])/i.test(name) ? priorityOfTerms(terms) : null;
}
/** A value that is already known to be a priority: the issue field's, or what follows `Priority:` in a body. */
function priorityOfValue(value) {
	const terms = termsOf(value).filter((term) => !KEYS.has(term));
	if (terms.length > 1 && numbered(terms[1]) !== null) return numbered(terms[0]) === null ? priorityOfTerms(terms.slice(1)) : null;
	return priorityOfTerms(terms);
}
function priorityOfTerms(terms) {
	const number = numbered(terms[0] ?? "");
	if (number === null) return named(terms);
	const name = named(terms.slice(1));
	if (name !== null && Math.abs(name - number) > 2) return name;
	return terms.length === 1 || name !== null || terms[0].startsWith("p") ? number : null;
}
function numbered(term) {
	return /^p?[0-5]$/.test(term) ? Math.min(Number(term.at(-1)), 4) : null;
}
function named(terms) {
	const name = terms.join(" ");
	return NAMES.find(([, names]) => names.includes(name))?.[0] ?? null;
}
export { fold as a, withLineBreaks as c, clean as i, createMarkdown as l, priorityOfValue as n, termsOf as o, UNSPACED as r, unaccented as s, priorityOfLabel as t };
