import { s as shortId } from "./id.js";
import { p as fold } from "./read-body.js";
import { Mn as sameMeaning, Nn as withLine, Pn as withLink, Pr as withoutMarker, jn as linksIn } from "./store.js";
// src/core/text/edit/strike.ts
/** Tildes need a space or punctuation on their outer sides, which Chinese and Japanese do not leave. */
const STYLES = [["~~", "~~"], ["<del>", "</del>"]];
const NUMBER = String.raw`(?:[a-z\d][\w-]{0,38}(?:/[\w.-]{1,100})?)?#\d+`;
const RANGE = String.raw`${NUMBER} ?(?:[-–—~]|\.{2,3}|…|to|through|thru) ?${NUMBER}`;
/** Whatever may be a reference. It is generous, since reading the result decides which of them matter. */
const REFERENCE = new RegExp([
	String.raw`\[(?![ x]\])[^\][\n]{1,300}\](?:\([^)\n]{1,500}\)|\[[^\]\n]{0,100}\])`,
	String.raw`<a\s[^<>]{1,500}>[^<]{0,300}</a>`,
	String.raw`<https?:[^\s<>]{1,500}>`,
	String.raw`[\w.:/-]{0,300}/(?:issues|pull)/\d+(?:[/?#][\w/?#=&%-]*)?`,
	RANGE,
	String.raw`\\?${NUMBER}|gh-\d+|\d+`
].join("|"), "gi");
/** What a line or a table's cell says, without the marks of its list, heading or quote. */
const CELL = /^(?:[ \t>]|#{1,6} |[-*+] |\d+[.)] |\[[ xX]\] )*/;
/** A sentence ends at its stop, and a remark in brackets is one of its own. */
const SENTENCE = /(?<=[.!?;]\s+)(?=\S)|(?<=[。！？；])/;
const REMARK = /(?<!\])\([^()\n]+\)|（[^（）\n]+）/g;
/** A plan's id, as far as its look tells. */
const WORD_WITH_DIGIT = /(?:\b(?:task|step|story|phase) )?[\p{L}\d][\p{L}\d_-]*(?:\.\d+)*/giu;
/**
* The text with those statements struck through wherever they are written, and all else as it was. Null if that cannot
* be done. With `mayAdd`, the other links of a struck piece may get lines of their own.
*/
function struckOut(page, text, omit, mayAdd = true) {
	return strikeAmong(piecesOf(text), page, text, omit, mayAdd);
}
/** Strikes whole lines only: less than a line would leave a "Deferred until" whose date cannot be read. */
function withoutDeferral(page, body) {
	return strikeAmong(piecesOf(body).slice(-1), page, body, (reading) => ({
		...reading,
		deferredUntil: null
	}), true);
}
function strikeAmong(choices, page, text, omit, mayAdd) {
	const wanted = omit(page.read(text));
	const allowed = new Set(statementsIn(wanted));
	const isGone = (edited) => {
		const reading = page.read(edited);
		return sameMeaning(omit(reading), reading) && statementsIn(reading).every((one) => allowed.has(one));
	};
	if (isGone(text)) return text;
	const attempts = [];
	for (const spans of choices) for (const style of STYLES) {
		const works = (some) => isGone(struck(text, some, style));
		if (!works(spans)) continue;
		const edited = struck(text, fewest(spans, [], works), style);
		if (sameMeaning(page.read(edited), wanted)) return edited;
		attempts.push(edited);
	}
	return (mayAdd ? attempts.map((edited) => withLostLinks(page, edited, wanted)) : []).find((edited) => edited !== null && sameMeaning(page.read(edited), wanted)) ?? null;
}
function statementsIn(reading) {
	return [...linksIn(reading).map(({ type, id }) => `${type} ${id}`), ...reading.named.map(({ name }) => `named ${name?.text}`)];
}
/** Ways to cut the text into pieces, the smallest first: references and ids, remarks, sentences, and lines or cells. */
function piecesOf(text) {
	const matches = (pattern) => Array.from(fold(text).matchAll(pattern), ({ 0: match, index }) => [index, index + match.length]);
	const references = matches(REFERENCE);
	const ids = matches(WORD_WITH_DIGIT).filter(([start, end]) => /^\p{L}.*\d/u.test(text.slice(start, end)));
	const cells = cellsOf(text);
	const sentences = cells.flatMap(([start, end]) => {
		let at = start;
		return text.slice(start, end).split(SENTENCE).map((sentence) => [at, (at += sentence.length) - sentence.length + sentence.trimEnd().length]);
	});
	const textStart = text.length - withoutMarker(text).length;
	const isOpen = ([start, end]) => start >= textStart && !/^~.*~$/.test(text.slice(Math.max(0, start - 1), end + 1));
	return [
		joined(references, ids),
		matches(REMARK),
		sentences,
		cells
	].map((spans) => spans.filter(isOpen));
}
/** In order, and of those that overlap the one that starts first. */
function joined(...lists) {
	let reached = 0;
	return lists.flat().toSorted((a, b) => a[0] - b[0] || b[1] - a[1]).filter(([start, end]) => start >= reached && (reached = end) > 0);
}
/**
* Those of `spans` that are needed beside `kept`, found by halving. All of them together must work. The earlier ones
* are spared first, so that an item is struck and not its heading.
*/
function fewest(spans, kept, works) {
	if (works(kept)) return [];
	if (spans.length === 1) return [...spans];
	const [earlier, later] = [spans.slice(0, spans.length >> 1), spans.slice(spans.length >> 1)];
	const needed = fewest(earlier, [...kept, ...later], works);
	return [...needed, ...fewest(later, [...kept, ...needed], works)];
}
/** A struck range or line takes its other links with it, so they get lines of their own. */
function withLostLinks(page, body, wanted) {
	const { links, order } = page.read(body);
	const linked = linksIn(wanted).filter(({ type, id }) => !links[type].includes(id)).reduce((edited, link) => edited && withLink(page, edited, link), body);
	const keeps = (some, { blocked, blocker }) => some.some((pair) => pair.blocked === blocked && pair.blocker === blocker);
	return wanted.order.filter((pair) => !keeps(order, pair)).reduce((edited, pair) => {
		const line = `${shortId(page.repo, pair.blocked)} depends on ${shortId(page.repo, pair.blocker)}.`;
		return edited && withLine(edited, line, (text) => keeps(page.read(text).order, pair));
	}, linked);
}
function struck(body, spans, [open, close]) {
	const inOrder = spans.toSorted((a, b) => a[0] - b[0]);
	return inOrder.map(([start, end], at) => `${body.slice(inOrder[at - 1]?.[1] ?? 0, start)}${open}${body.slice(start, end)}${close}`).join("") + body.slice(inOrder.at(-1)?.[1] ?? 0);
}
function cellsOf(body) {
	return [...body.matchAll(/[^|\r\n]+/g)].flatMap(({ 0: cell, index }) => {
		const start = CELL.exec(cell)[0].length;
		const text = cell.slice(start).trimEnd();
		return /[\p{L}\p{N}]/u.test(text) && !/^(?:~~.*~~$|```|~~~)/.test(text) ? [[index + start, index + start + text.length]] : [];
	});
}
export { withoutDeferral as n, struckOut as t };
