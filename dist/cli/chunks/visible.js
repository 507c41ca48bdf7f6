import { n as MarkdownItCallable } from "./markdown.js";
// src/core/text/visible.ts
const OPENING = /<!--/g;
/** A link definition that leads nowhere, as in `[//]: # (text)`, is Markdown's other way to hide a line. */
const LINK_COMMENT = /^ {0,3}\[[^\]\n]*\]:[ \t]*(?:#|<>)[ \t]+["'(].*/gm;
/** A control character, which no entity can spell. */
const MARK = "";
/** A body without its comments, which whoever accepted the issue did not see. */
function withoutComments(body) {
	const withoutHtml = withoutSpans(body, htmlComments(body));
	return withoutSpans(withoutHtml, linkComments(withoutHtml));
}
/** A `<!--` that GitHub shows, as in code, begins none. */
function htmlComments(body) {
	if (!body.includes("<!--")) return [];
	const shown = shownOpenings(body);
	const spans = [];
	for (const { index } of body.matchAll(OPENING)) {
		if (index < (spans.at(-1)?.[1] ?? 0) || shown.has(index)) continue;
		const close = body.indexOf("-->", index + 2);
		spans.push([index, close < 0 ? body.length : close + 3]);
	}
	return spans;
}
function linkComments(body) {
	return Array.from(body.matchAll(LINK_COMMENT), ({ 0: text, index }) => [index, index + text.length]);
}
/** `spans` must be in order. */
function withoutSpans(text, spans) {
	return spans.map(([start], at) => text.slice(spans[at - 1]?.[1] ?? 0, start)).join("") + text.slice(spans.at(-1)?.[1] ?? 0);
}
/** Not with `createMarkdown`, which reads code inside an HTML block where GitHub sees a comment. */
function shownOpenings(body) {
	const numbered = body.replaceAll(MARK, "?").replace(OPENING, (opening, offset) => `${opening}${MARK}${offset}:`);
	const shown = new MarkdownItCallable({ html: true }).parse(numbered, {}).flatMap((token) => token.children ?? token).filter(({ type }) => [
		"text",
		"code_inline",
		"code_block",
		"fence"
	].includes(type));
	const offsets = new RegExp(`${MARK}(\\d+):`, "g");
	return new Set(shown.flatMap(({ content }) => Array.from(content.matchAll(offsets), ([, at]) => Number(at))));
}
export { withoutSpans as i, linkComments as n, withoutComments as r, htmlComments as t };
