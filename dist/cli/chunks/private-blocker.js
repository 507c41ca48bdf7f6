import { s as shortId } from "./id.js";
import { n as LINK_TYPES } from "./settings.js";
import { t as MarkdownItCallable } from "./markdown-it.js";
import { $i as parse } from "./api.js";
import { d as withoutMarker, l as readMarker, u as withMarker } from "./disclose.js";
import { A as htmlComments, N as withoutComments } from "./waits.js";
import { t as CLOSES } from "./closing.js";
import { Dt as array, Hn as record, Jn as string, Pn as optional, _t as _catch, sr as unknown, vn as looseObject } from "./schemas2.js";
// src/core/text/record/inert.ts
/** Unlike a code span, it changes no Markdown, works inside HTML too, and can be taken out again. */
const ZERO_WIDTH_SPACE = "​";
const ADDRESS = String.raw`\bhttps?://[^\s<>()]+`;
const AT_SIGN = String.raw`(?<![a-z\d])(?:@|&(?:#0*64|#x0*40|commat);)(?=[a-z\d&])`;
const CLOSING_KEYWORD = String.raw`\b${CLOSES}(?=:?\s*(?:(?:[\w./-]*#|gh-)\d|https?://))`;
const LIVE = new RegExp(`${ADDRESS}|(${AT_SIGN}|${CLOSING_KEYWORD})`, "gi");
/** Markdown with no hidden comment, and no mention or closing keyword that GitHub would heed. Code stays as it is. */
function forPosting(typed) {
	const text = withoutComments(withOpeningShown(asTyped(typed)));
	const afterEach = (added) => text.replace(LIVE, (whole, live, offset) => live ? whole + added(offset) : whole);
	let mark = "Qz";
	while (text.includes(mark)) mark += mark.length;
	const numbered = afterEach((offset) => `${mark}x${offset}x`);
	if (numbered === text) return text;
	const places = new MarkdownItCallable({ html: true }).parse(numbered, {}).flatMap((token) => token.children ?? token).map((token) => /^(?:code_|fence)/.test(token.type) ? token.content : token.attrs?.join()).join(" ").matchAll(new RegExp(String.raw`${mark}x(\d+)x`, "g"));
	const harmless = new Set(Array.from(places, ([, offset]) => Number(offset)));
	return afterEach((offset) => harmless.has(offset) ? "" : ZERO_WIDTH_SPACE);
}
/** Whether posting leaves some of it out. */
function hasHiddenText(typed) {
	const text = withOpeningShown(typed);
	return withoutComments(text) !== text;
}
/** A `<!--` that is never closed was not meant to hide all that follows, so it is escaped. */
function withOpeningShown(text) {
	const [start] = htmlComments(text).at(-1) ?? [];
	return start === void 0 || text.includes("-->", start) ? text : `${text.slice(0, start)}\\${text.slice(start)}`;
}
function asTyped(posted) {
	return posted.replaceAll(ZERO_WIDTH_SPACE, "");
}
// src/core/text/record/issue-data.ts
/** What a plan's task was when it was imported. Edits on GitHub leave it alone, so it shows what changed in the plan. */
const importMark = looseObject({
	/** Digests of the plan's name, the task's title and its text. */
	plan: string(),
	title: string(),
	text: string(),
	id: string(),
	status: string(),
	/** The tasks that an import has linked it to. A link to one of them that is missing was removed on purpose. */
	linked: array(string())
});
const issueData = looseObject({
	/** The content key by which `create` finds the issue again. */
	key: _catch(optional(string()), void 0),
	metadata: _catch(optional(record(string(), unknown())), void 0),
	imported: _catch(optional(importMark), void 0)
});
const NO_DATA = {};
function readIssueData(body) {
	const marker = readMarker(body);
	return marker?.kind === "issue" ? parse(issueData, marker.data) : NO_DATA;
}
/** `text` must not begin with such a line already. */
function withIssueData(text, data) {
	return withMarker("issue", `\n${text}`, data);
}
// src/core/text/edit/lines.ts
const PHRASES = {
	blockedBy: "Blocked by ",
	blocks: "Blocks ",
	parent: "Part of ",
	children: "Sub-issues:\n- ",
	related: "Related to ",
	duplicateOf: "Duplicate of ",
	discoveredFrom: "Discovered from "
};
/** How many gaps between paragraphs are tried when neither end of a body will do. */
const MOST_GAPS = 10;
function linkLine(repo, { type, id }) {
	return `${PHRASES[type]}${shortId(repo, id)}`;
}
function linksIn({ links }) {
	return LINK_TYPES.flatMap((type) => links[type].map((id) => ({
		type,
		id
	})));
}
/** Whether two readings agree on everything that bears on a state. */
function sameMeaning(a, b) {
	const gist = ({ links, closes, named, stackedOn, order, ...rest }) => JSON.stringify([
		LINK_TYPES.map((type) => links[type].toSorted()),
		[closes.toSorted(), stackedOn.toSorted()],
		[...new Set(named.map(({ type, name, binding }) => `${type} ${binding} ${name?.text ?? ""}`))].toSorted(),
		order.map(({ blocked, blocker }) => `${blocked} ${blocker}`).toSorted(),
		[
			rest.lifts,
			rest.priority,
			rest.size,
			String(rest.deferredUntil),
			rest.overLimit
		]
	]);
	return gist(a) === gist(b);
}
/** The body with a line that gives the link, unless it gives it already. Null if no place for the line will do. */
function withLink(page, body, link, suffix = "") {
	const before = page.read(body);
	const present = before.links[link.type];
	if (present.includes(link.id)) return body;
	const wanted = {
		...before,
		links: {
			...before.links,
			[link.type]: [...present, link.id]
		}
	};
	return withLine(body, linkLine(page.repo, link) + suffix, (edited) => sameMeaning(page.read(edited), wanted));
}
/**
* Adds a paragraph at the first place where it `works`: the end, else the start (an unclosed fence or comment swallows
* the end), else between two paragraphs (a quoted banner counts only while it comes first).
*/
function withLine(body, line, works) {
	const text = withoutMarker(body);
	const marker = body.slice(0, body.length - text.length).replace(/(?<=>)$/, "\n");
	const gaps = [...text.matchAll(/\n[ \t\r]*\n/g)].slice(0, MOST_GAPS).map((gap) => gap.index + gap[0].length);
	const start = /^[\r\n]*/.exec(text)[0].length;
	const places = [text.trim() === "" ? `${marker && "\n"}${line}` : `${text}${text.endsWith("\n") ? "" : "\n"}\n${line}`, ...[start, ...gaps].map((at) => `${text.slice(0, at)}${line}\n\n${text.slice(at)}`)];
	const copies = (edited) => findLines(edited, (other) => other === line.split("\n")[0]).length;
	const shows = (edited) => copies(edited) > copies(body);
	return places.map((edited) => marker + edited).find((edited) => shows(edited) && works(edited)) ?? null;
}
/** The indexes of the lines that are `meant`. One in a code block is somebody's example, whatever it says. */
function findLines(body, isMeant) {
	const found = body.split("\n").flatMap((line, at) => isMeant(line.trimEnd()) ? [at] : []);
	if (found.length === 0) return found;
	const fences = new MarkdownItCallable({ html: true }).parse(body.replaceAll("\r", ""), {}).filter(({ type }) => type === "fence").map(({ map }) => map);
	return found.filter((at) => !fences.some(([start, end]) => start <= at && at < end));
}
/** Takes out whole lines, each with the blank line that `withLine` put beside it. */
function withoutLines(body, isMeant) {
	const lines = body.split("\n");
	const isBlank = (at) => lines[at]?.trim() === "";
	for (const at of findLines(body, isMeant).toReversed()) if (isBlank(at + 1) && (at === 0 || isBlank(at - 1))) lines.splice(at, 2);
	else if (at === lines.length - 1 && isBlank(at - 1)) lines.splice(at - 1, 2);
	else lines.splice(at, 1);
	return lines.join("\n");
}
// src/core/text/edit/private-blocker.ts
const STATEMENT = "Blocked by an issue in a private repository";
const LINE = new RegExp(String.raw`^${STATEMENT} <!-- readyq:private ([\w=+/-]+) -->`, "gm");
/** By `nodeId`, a run that can see the native link matches the line to it. It is null if the blocker was never read. */
function lineFor(nodeId) {
	return `${STATEMENT} ${markOf(nodeId ?? "unread")}`;
}
function markOf(nodeId) {
	return `<!-- readyq:private ${nodeId} -->`;
}
function isPrivateBlocker({ line, origin }) {
	return origin === void 0 && line.startsWith(STATEMENT);
}
function privateBlockersIn(body) {
	return Array.from(body.matchAll(LINE), ([, nodeId]) => nodeId);
}
/** Null if no place for the line will do. */
function withPrivateBlocker(page, body, nodeId) {
	if (privateBlockersIn(body).includes(nodeId ?? "unread")) return body;
	return withLine(body, lineFor(nodeId), (edited) => page.read(edited).named.some(isPrivateBlocker));
}
/** `body` with the lines of `old` that it has lost. For a token that cannot see the link, nothing else holds the task. */
function withPrivateBlockersOf(page, old, body) {
	return privateBlockersIn(old).filter((nodeId) => !privateBlockersIn(body).includes(nodeId)).reduce((text, nodeId) => withPrivateBlocker(page, text.replace(markOf(nodeId), ""), nodeId) ?? text, body);
}
function withoutPrivateBlocker(body, nodeId) {
	return withoutLines(body, (line) => line === lineFor(nodeId));
}
export { hasHiddenText as _, withoutPrivateBlocker as a, linksIn as c, withLink as d, withoutLines as f, forPosting as g, asTyped as h, withPrivateBlockersOf as i, sameMeaning as l, withIssueData as m, privateBlockersIn as n, findLines as o, readIssueData as p, withPrivateBlocker as r, linkLine as s, isPrivateBlocker as t, withLine as u };
