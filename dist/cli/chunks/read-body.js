import { c as splitId, l as toId, t as HIGHEST_NUMBER } from "./id.js";
import { a as fold, c as withLineBreaks, i as clean, l as createMarkdown, n as priorityOfValue, o as termsOf, r as UNSPACED, s as unaccented } from "./priority.js";
import { i as textAt, n as isClosed$1, r as readClosing } from "./closing.js";
import { n as planIdAt, t as idsBetween } from "./plan-id.js";
import { n as LINK_TYPES } from "./settings.js";
import { n as append } from "./markdown-it.js";
import { t as readDate } from "./date.js";
import { n as sizeOfValue } from "./size.js";
/** The most names that block only if an issue has that title or id. Names that always block have `REFERENCE_LIMIT`. */
const LOOSE_NAME_LIMIT = 50;
const LINE_LENGTH = 160;
/** GitHub's limit for a title. */
const NAME_LENGTH = 256;
const ORDER_LIMIT = 2e3;
const LONG_RANGE_LIMIT = 20;
const INVERSES = {
	blockedBy: "blocks",
	blocks: "blockedBy",
	parent: "children",
	children: "parent",
	related: "related"
};
function emptyReading() {
	return {
		links: {
			blockedBy: [],
			blocks: [],
			parent: [],
			children: [],
			related: [],
			duplicateOf: [],
			discoveredFrom: []
		},
		closes: [],
		named: [],
		stackedOn: [],
		order: [],
		lifts: [],
		steps: [],
		priority: null,
		size: null,
		deferredUntil: null,
		overLimit: null
	};
}
/** Collects the `Reading` of one text. It keeps out repeats and the issue's own id, and holds the limits. */
var Findings = class {
	reading = emptyReading();
	self;
	#seen = /* @__PURE__ */ new Map();
	/** The ids that a phrase took as its direct object, as opposed to those inferred from prose. */
	#plain = /* @__PURE__ */ new Set();
	#names = /* @__PURE__ */ new Map();
	#order = /* @__PURE__ */ new Map();
	#parts = /* @__PURE__ */ new Set();
	#count = 0;
	#bindingNames = 0;
	#longRanges = 0;
	#pairsTried = 0;
	constructor(self) {
		this.self = self;
	}
	isOwn(subject) {
		return subject === null || subject.includes(this.self);
	}
	/** Records "subject `type` objects" if this issue is on one side of it, and says whether it was. */
	relate(subject, type, objects, how = "plain") {
		const inverse = INVERSES[type];
		if (this.isOwn(subject)) this.#link(type, objects, how);
		else if (inverse && objects.includes(this.self)) this.#link(inverse, subject, how);
		else {
			if (type === "blockedBy") this.#pair(subject, objects, false);
			if (type === "blocks") this.#pair(objects, subject, false);
			return false;
		}
		return true;
	}
	/** "#2 → #3", which is an order only among children. */
	arrow(earlier, later) {
		this.#pair(later, earlier, true);
	}
	/** The latest date counts. */
	defer(until) {
		this.reading.deferredUntil = Math.max(this.reading.deferredUntil ?? until, until);
	}
	close(id) {
		this.#add(this.reading.closes, [id]);
	}
	stackOn(ids) {
		this.#add(this.reading.stackedOn, ids);
	}
	lift(ids) {
		if (ids === "all") this.reading.lifts = ids;
		else if (this.reading.lifts !== "all") this.#add(this.reading.lifts, ids);
	}
	liftName({ kind, text }) {
		const names = this.reading.liftedNames ??= [];
		if (names.length < LOOSE_NAME_LIMIT) names.push({
			kind,
			text: shortened(text, NAME_LENGTH)
		});
	}
	/** Notes an id that the body gives to a part of its own plan, as the heading "Task 3: Screen" does. */
	definePart(id) {
		this.#parts.add(`blockedBy ${id.toLowerCase()}`);
	}
	takeLongRange() {
		return this.#longRanges++ < LONG_RANGE_LIMIT;
	}
	name({ type, name, line, binding }) {
		const text = name && shortened(name.text, NAME_LENGTH);
		const key = `${type} ${text?.toLowerCase() ?? line.slice(0, LINE_LENGTH)}`;
		const known = this.#names.get(key);
		if (known && (known.binding || !binding)) return;
		if (!binding && this.#names.size - this.#bindingNames >= LOOSE_NAME_LIMIT) return;
		const link = {
			type,
			name: name && {
				kind: name.kind,
				text
			},
			line: shortened(line, LINE_LENGTH),
			binding
		};
		if (binding && this.#bindingNames++ >= 500) this.reading.overLimit = 500;
		else this.#names.set(key, link);
	}
	/** The reading, once the whole body has been seen. */
	finish(pullRequest) {
		const { reading } = this;
		const { links, closes } = reading;
		const numbersParts = this.#parts.has(`blockedBy ${this.self.replace(/\d+$/, "1")}`);
		for (const type of ["blockedBy", "blocks"]) {
			if (links[type].length === 0) continue;
			const others = /* @__PURE__ */ new Set([
				...links.parent,
				...links.children,
				...pullRequest ? closes : []
			]);
			const isPart = (id) => numbersParts && this.#parts.has(`blockedBy ${id}`);
			const isOverruled = (id) => others.has(id) || this.#plain.has(`${INVERSES[type]} ${id}`) || isPart(id);
			links[type] = links[type].filter((id) => this.#plain.has(`${type} ${id}`) || !isOverruled(id));
		}
		if (pullRequest) reading.stackedOn = reading.stackedOn.filter((id) => !links.blockedBy.includes(id));
		if (this.#parts.size > 1) for (const key of this.#parts) this.#names.delete(key);
		const names = [...this.#names.values()];
		const isExplained = links.blockedBy.length > 0 || names.some(({ name, binding }) => name && binding);
		reading.named = names.filter(({ name, line }) => name || !isExplained || /hold|paus/i.test(line));
		const children = new Set(this.#order.size > 0 ? links.children : []);
		for (const { blocked, blocker, isArrow } of this.#order.values()) if (!isArrow || children.has(blocked) && children.has(blocker)) reading.order.push({
			blocked,
			blocker
		});
		return reading;
	}
	#link(type, ids, how) {
		this.#add(this.reading.links[type], ids);
		if (how === "plain" && (type === "blockedBy" || type === "blocks")) for (const id of ids) this.#plain.add(`${type} ${id}`);
	}
	#pair(waiting, blockers, isArrow) {
		for (const blocked of waiting) for (const blocker of blockers) {
			if (this.#pairsTried++ >= 4 * ORDER_LIMIT || this.#order.size >= ORDER_LIMIT) return;
			const key = `${blocked} ${blocker}`;
			if (blocked !== blocker && !(isArrow && this.#order.has(key))) this.#order.set(key, {
				blocked,
				blocker,
				isArrow
			});
		}
	}
	#add(list, ids) {
		const seen = this.#seen.get(list) ?? /* @__PURE__ */ new Set([this.self]);
		this.#seen.set(list, seen);
		for (const id of ids) {
			if (seen.has(id)) continue;
			if (this.#count === 500) {
				this.reading.overLimit = 500;
				return;
			}
			this.#count++;
			seen.add(id);
			list.push(id);
		}
	}
};
/** The text on one line, with no control character. */
function shortened(text, length) {
	const line = text.slice(0, length * 4).replace(/[\s\p{Cc}]+/gu, " ").trim();
	return line.length > length ? `${line.slice(0, length - 1).replace(/\p{Cs}$/u, "")}…` : line;
}
// src/core/text/markdown/line.ts
function emptyLine() {
	return {
		kind: "line",
		text: "",
		spans: [],
		bold: null,
		heading: 0,
		depth: 0,
		opens: null,
		checked: null,
		quote: null
	};
}
// src/core/text/markdown/outline-writer.ts
const PASTED_BULLET = /^[•◦▪‣・●] */;
const CHECKBOX$1 = /^\[([ xX])\](?:\s+|$)/;
const ALERT = /^(?:\[!(?:note|tip|important|warning|caution)\]|\*\*(?:note|warning)\*\*:?(?:\n|$))/i;
/** A line that ends or begins like this was wrapped in the middle of a sentence. */
const DANGLING_END = /(?:[,，、&]|(?:,|\band) then|n['’]t|\b(?:and|or|not|no|longer|never|is|are|was|were|be|been|which|that|an?))\s*$/;
const DANGLING_START = /^(?:by|on|upon|of|to|for|from|until|before|after|first|is|are|was|and|which)\b/;
/** Gathers text into lines and tables. Markdown and HTML drive it alike, so that both read the same. */
var OutlineWriter = class {
	blocks = [];
	heading = 0;
	depth = 0;
	#line = emptyLine();
	#opens = "paragraph";
	#span = null;
	#spanDepth = 0;
	#struck = 0;
	#quotes = 0;
	#quote = null;
	#quoteIsNew = false;
	#table = null;
	#tables = 0;
	/** The end of the line so far. Slicing the line itself would copy all of it each time. */
	#tail = "";
	#wrapped = false;
	/** Takes the markers that open a paragraph's source, before Markdown can mistake them for links. */
	takeMarkers(source) {
		if (this.#quoteIsNew) {
			this.#quoteIsNew = false;
			const alert = ALERT.exec(source);
			if (alert) this.#quote = "alert";
			if (alert) return source.slice(alert[0].length);
		}
		const box = this.#opens === "item" ? CHECKBOX$1.exec(source) : null;
		if (!box) return source;
		this.#line.checked = box[1] !== " ";
		return source.slice(box[0].length);
	}
	text(text) {
		if (this.#struck > 0 || !text) return;
		this.#resume(text);
		const line = this.#line;
		if (!line.text) {
			text = text.trimStart();
			const bullet = this.#span ? null : PASTED_BULLET.exec(text);
			if (bullet) {
				text = text.slice(bullet[0].length);
				line.depth = 1;
				this.#opens = "item";
			}
		}
		line.text += text;
		this.#tail = text.length < 12 ? this.#tail.slice(-12) + text : text.slice(-12);
	}
	openSpan(kind, href = "") {
		if (this.#spanDepth++ > 0 || this.#struck > 0) return;
		this.#resume("");
		this.#span = {
			kind,
			start: this.#line.text.length,
			end: 0,
			href
		};
	}
	closeSpan() {
		if (this.#spanDepth > 0 && --this.#spanDepth === 0) this.#keepSpan();
	}
	bold(opening) {
		if (opening) this.#resume("Bold");
		const line = this.#line;
		if (opening) line.bold ??= {
			start: line.text.length,
			end: -1
		};
		else if (line.bold?.end === -1) line.bold.end = line.text.length;
	}
	/** Leaves out struck text, and what tags such as `<pre>` and `<script>` hold. */
	strike(opening) {
		if (opening && this.#struck === 0 && !this.#span) {
			this.#resume("");
			const at = this.#line.text.length;
			this.#line.spans.push({
				kind: "struck",
				start: at,
				end: at,
				href: ""
			});
		}
		this.#struck = Math.max(0, this.#struck + (opening ? 1 : -1));
	}
	/** A line break in the source. Whether it ends the line depends on what comes next. */
	wrap() {
		if (this.#span) this.text(" ");
		else this.#wrapped = true;
	}
	endLine() {
		this.#wrapped = false;
		const open = this.#span;
		this.#keepSpan();
		if (open) this.#span = {
			...open,
			start: 0
		};
		const line = this.#line;
		if (!line.text && line.spans.length === 0) return;
		line.text = line.text.trimEnd();
		line.heading = this.heading;
		line.depth += this.depth;
		line.opens = this.#opens;
		line.quote = this.#quote;
		if (this.#visible) (this.#table?.rows.at(-1)?.at(-1) ?? this.blocks).push(line);
		this.#line = emptyLine();
		this.#opens = null;
		this.#tail = "";
	}
	endParagraph() {
		this.endLine();
		this.#opens ??= "paragraph";
	}
	/** Markdown's paragraphs also end whatever inline HTML was left open. */
	endSource() {
		this.#keepSpan();
		this.#spanDepth = 0;
		this.endParagraph();
	}
	item(opening) {
		this.endLine();
		this.#line.checked = null;
		this.depth = Math.max(0, this.depth + (opening ? 1 : -1));
		this.#opens = opening ? "item" : "paragraph";
	}
	quote(opening) {
		this.endParagraph();
		this.#quoteIsNew = opening && this.#quotes === 0;
		if (this.#quoteIsNew && this.blocks.length === 0 && this.depth === 0) this.#quote = "opening";
		this.#quotes = Math.max(0, this.#quotes + (opening ? 1 : -1));
		if (this.#quotes > 0) return;
		if (this.#quote) this.blocks.push({
			kind: "end",
			level: 1e400
		});
		this.#quote = null;
	}
	table(opening) {
		this.endParagraph();
		this.#tables = Math.max(0, this.#tables + (opening ? 1 : -1));
		if (this.#tables === 0) this.#table = null;
		else if (!this.#table) {
			this.#table = {
				kind: "table",
				rows: [],
				quote: this.#quote
			};
			this.add(this.#table);
		}
	}
	row() {
		this.endParagraph();
		this.#table?.rows.push([]);
	}
	cell() {
		this.endParagraph();
		this.#table?.rows.at(-1)?.push([]);
	}
	add(block) {
		this.endParagraph();
		if (this.#visible) this.blocks.push(block);
	}
	get #visible() {
		return this.#quotes === 0 || this.#quotes === 1 && this.#quote !== null;
	}
	#keepSpan() {
		const span = this.#span;
		this.#span = null;
		if (span && this.#line.text.length > span.start) this.#line.spans.push({
			...span,
			end: this.#line.text.length
		});
	}
	#resume(next) {
		if (!this.#wrapped) return;
		this.#wrapped = false;
		if ((DANGLING_START.test(next) || DANGLING_END.test(this.#tail) && !/^[A-Z•◦▪‣・●]/.test(next)) && this.#line.text) this.text(" ");
		else this.endLine();
	}
};
// src/core/text/markdown/outline.ts
const INLINE_MARKUP = /[*_~`[<&\\]/;
const HREF = /\shref\s*=\s*["']?([^\s"'>]+)/i;
const HIDING_TAGS = /* @__PURE__ */ new Set([
	"del",
	"s",
	"strike",
	"pre",
	"script",
	"style",
	"textarea"
]);
const CODE_TAGS = /* @__PURE__ */ new Set([
	"code",
	"tt",
	"kbd",
	"samp"
]);
const BLOCK_TAGS = /* @__PURE__ */ new Set([
	"p",
	"div",
	"ul",
	"ol",
	"dl",
	"dt",
	"dd",
	"section",
	"center"
]);
/** The text after each fence that is never closed is parsed again. After this many, no mark opens a fence. */
const MOST_OPEN_FENCES = 3;
/** The visible text of a body, line by line: no code blocks, comments, struck text or ordinary quotes. */
function outline(markdown, body) {
	const closed = new Set(body.match(/(?<=<\/)[a-z]+/gi)?.map((name) => name.toLowerCase()));
	const source = {
		markdown,
		env: {},
		writer: new OutlineWriter(),
		closed
	};
	writeBlocks(source, body, 0);
	return source.writer.blocks;
}
function writeBlocks(source, text, depth) {
	const { markdown, env, writer } = source;
	const tokens = [];
	markdown.block.parse(text, markdown, env, tokens);
	let isNested = false;
	for (const token of tokens) if (token.type === "inline") writeInline(source, writer.takeMarkers(token.content));
	else if (token.type !== "fence") writeElement(writer, token.tag, token.nesting >= 0);
	else if (token.info.trim() === "[tasklist]" && depth === 0) {
		writer.add({ kind: "tasklist" });
		writeBlocks(source, token.content, depth + 1);
		writer.add({
			kind: "end",
			level: 0
		});
	} else {
		const isStray = isNested && token.info === "";
		const closed = isClosed(token);
		if (isStray || !closed) {
			const rest = token.content + (closed ? token.markup : "");
			writeBlocks(source, depth < MOST_OPEN_FENCES ? rest : rest.replace(/`{3,}|~{3,}/g, " "), depth + 1);
		}
		isNested = !isStray && token.content.split("\n").some((line) => line.startsWith(token.markup) && /^[`~]+\w/.test(line));
	}
}
/** A fence's lines are its opening mark, its content and, if it has one, its closing mark. */
function isClosed({ map, content }) {
	const lines = content === "" ? 0 : content.replace(/\n$/, "").split("\n").length;
	return map[1] - map[0] > lines + 1;
}
function writeInline(source, text) {
	const { markdown, env, writer } = source;
	if (INLINE_MARKUP.test(text)) {
		const tokens = [];
		markdown.inline.parse(text, markdown, env, tokens);
		for (const token of tokens) writeToken(source, token);
	} else for (const line of text.split("\n")) {
		writer.text(line.trim());
		writer.wrap();
	}
	writer.endSource();
}
function writeToken(source, token) {
	const { writer } = source;
	switch (token.type) {
		case "text":
		case "text_special": return writer.text(token.content);
		case "softbreak":
		case "hardbreak": return writer.wrap();
		case "code_inline":
			writer.openSpan("code");
			writer.text(token.content);
			return writer.closeSpan();
		case "link_open": return writer.openSpan("link", String(token.attrGet("href")));
		case "link_close": return writer.closeSpan();
		case "tag": return writeTag(source, token);
		default: return writeElement(writer, token.tag, token.nesting >= 0);
	}
}
function writeTag({ writer, closed }, { tag, content }) {
	const opening = content[1] !== "/";
	if (!closed.has(tag) && tag !== "br" && tag !== "hr" && tag !== "li") {
		if (tag === "p" || tag === "tr" || tag === "td") writeElement(writer, tag, opening);
	} else if (tag === "a" || CODE_TAGS.has(tag)) {
		if (opening) writer.openSpan(tag === "a" ? "link" : "code", HREF.exec(content)?.[1]);
		else writer.closeSpan();
	} else if (tag === "li" && !closed.has(tag)) {
		writer.endLine();
		writer.text("• ");
	} else writeElement(writer, tag, opening);
}
function writeElement(writer, tag, opening) {
	if (BLOCK_TAGS.has(tag)) writer.endParagraph();
	else if (tag === "li") writer.item(opening);
	else if (tag === "strong" || tag === "b") writer.bold(opening);
	else if (tag === "summary" || /^h[1-6]$/.test(tag)) {
		writer.endParagraph();
		writer.heading = opening ? Number(tag[1]) || 7 : 0;
	} else if (tag === "td" || tag === "th") {
		if (opening) writer.cell();
	} else if (tag === "tr") {
		if (opening) writer.row();
	} else if (tag === "table") writer.table(opening);
	else if (tag === "blockquote") writer.quote(opening);
	else if (HIDING_TAGS.has(tag)) writer.strike(opening);
	else if (tag === "br") writer.endLine();
	else if (tag === "hr") writer.add({
		kind: "end",
		level: 0
	});
	else if (tag === "details" && !opening) writer.add({
		kind: "end",
		level: 7
	});
}
// src/core/text/words/phrase-table.ts
function ruleFor(use) {
	return (pattern, traits) => ({
		use,
		pattern,
		...traits
	});
}
const verb = ruleFor("verb");
const opener = ruleFor("opener");
const noun = ruleFor("noun");
const title$1 = ruleFor("title");
const state = ruleFor("state");
const item = ruleFor("item");
const MUST = "(must|should|needs to|need to|has to|have to|will need to|will have to|would need to|would have to)";
const LAND = "(be)? (land|merge|ship|go in|merged|landed|done|completed|complete|finished|closed|fixed|resolved|implemented|released|in|in place|happen|come|go|exist|reviewed|addressed)";
const DO_NOT = "(do not|don't|dont|cannot|can not|can't|cant|must not|mustn't|should not|shouldn't|not to)";
const START$7 = "(start|begin|do|continue|move forward|go ahead|implement|finish|merge|land|proceed|ship|work on|pick up|started|merged|landed|done|completed|finished|worked on)";
const THIS = "(this|it|work|this pr|this issue|this one|this task|work on this|on this)?";
const FINISH$3 = "(merge|land|finish|complete|resolve|fix|close|implement|ship|tackle|address)";
const ITEMS$3 = "(issue|issues|pr|prs|pull request|pull requests|task|tasks|ticket|tickets|work|items)";
const ENGLISH_PHRASES = {
	blockedBy: [
		verb("(blocked by|blocked on|blockedby)", { holds: "plainly" }),
		opener("(blocked|on hold) (due to|because of|pending|behind|awaiting)", { holds: "plainly" }),
		state("(blocked|on hold|put on hold|put this on hold|putting this on hold)", { holds: "plainly" }),
		state("(paused|parked|postponed|stalled|waiting|hold off|holding off)", { holds: "loosely" }),
		state(`(do not|don't) (start|begin|implement|work on|pick) ${THIS} (up)? yet`, { holds: "plainly" }),
		opener("(gated|queued|held up|held back) (on|by|behind)", { holds: "loosely" }),
		opener("(pending|pending on|pending upon|awaiting|stuck on|stuck behind|stalled on)", {
			holds: "loosely",
			weak: true
		}),
		opener("(contingent|conditional|predicated|relies|reliant|hinges) (on|upon)", { weak: true }),
		opener(`subject to #N (being)? ${LAND}`),
		opener("(will|to) be unblocked by"),
		verb("(depends|depend|dependent|dependant|dependency) (directly|only|also|heavily|strictly)? (on|upon)"),
		verb("(waits|wait) (on|for)"),
		verb("waiting (on|for)", { holds: "loosely" }),
		verb("stacked (on|upon|on top of)"),
		verb("(requires|requires that|require|needs|need|presupposes)", { weak: true }),
		opener(`assumes (that)? #N (is|are|has|have) (been)? ${LAND}`),
		verb(`(merge|land|be merged|be landed) ${THIS} (only)? after`, { schedules: true }),
		opener(`(start|be started|be done) ${THIS} (only)? (after|following)`, {
			weak: true,
			schedules: true
		}),
		verb("blocked (until|till)", {
			takes: "clause",
			dates: true,
			holds: "plainly"
		}),
		opener("on hold (until|till)", {
			takes: "clause",
			dates: true,
			holds: "plainly"
		}),
		opener("(paused|parked|postponed|shelved|waiting|hold off|holding off) (until|till)", {
			takes: "clause",
			dates: true,
			holds: "loosely"
		}),
		verb(`${DO_NOT} (be)? ${START$7} (or start|or merge|or merged)? ${THIS} (until|till|before|until after)`, {
			takes: "clause",
			dates: true,
			holds: "loosely"
		}),
		verb(`#N ${MUST} ${LAND} (first|beforehand|for this|for this to work)`),
		opener("nothing (to do|to be done|can be done|can happen) (here)? (until|till)", {
			takes: "clause",
			holds: "loosely"
		}),
		verb("#N (needs|need) (fixing|merging|doing|finishing|resolving) first"),
		opener(`for this (to work|to land)? (,)? #N ${MUST} ${LAND}`),
		opener(`first (,)? #N ${MUST} ${LAND}`),
		verb("#N (goes|comes|lands|is needed|is required|are needed|are required) first"),
		verb("#N (is|are) (a|the)? (hard)? (prerequisite|prerequisites|blocker|blockers|dependency|dependencies)"),
		verb("#N first"),
		opener("first #N (,)? (and)? then this"),
		opener(`${FINISH$3} #N first`, { weak: true }),
		opener("(review|do) #N first", { weak: true }),
		opener(`first (,)? (we)? ${MUST}? ${FINISH$3}`, { weak: true }),
		verb(`get #N ${LAND} first`, { weak: true }),
		title$1("(do|merge|finish|complete) first", { weak: true }),
		opener("the (only|main|last|remaining)? (blocker|blockers|prerequisite|prerequisites) (for this|here) (is|are)"),
		noun("(blocker|blockers)", { holds: "plainly" }),
		noun("(dependson|predecessor|predecessors)"),
		noun("(dependencies|dependency|dependancies|dependancy|deps|depends)", { weak: true }),
		noun("(prerequisite|prerequisites|prereq|prereqs|prerequsite|prerequsites|prerequiste|prerequistes|prerequisit)", { weak: true }),
		noun("(precondition|preconditions)", { weak: true }),
		noun("pre (requisite|requisites|req|reqs|condition|conditions)", { weak: true }),
		title$1("blocking (issues|prs|dependencies|dependency)"),
		title$1("(start|entry) (condition|conditions|criteria)", { weak: true }),
		title$1("(things|steps|todo|needed|required) (to get this merged|before merging|before starting)", { weak: true }),
		item("after", {
			weak: true,
			takes: "clause"
		})
	],
	blocks: [
		verb("(blocks|block|blocking|unblocks|unblock|unblocking)", { weak: true }),
		verb("(blocker|blockers|prerequisite|prerequisites|pre requisite|prereq|precondition|dependency|hard requirement) (for|of|to)"),
		title$1("(dependents|successor|successors)", { weak: true }),
		opener("(gates|holds up|holding up)", { weak: true }),
		verb(`${MUST} precede`),
		verb("(required by|depended on by|depended upon by)"),
		opener("(required for|required to|needed by|needed for|necessary for)"),
		opener("(required|needed|necessary) (groundwork|preparation|prep) for"),
		opener("(we|i) need this for"),
		opener("(do|merge|land|finish) this first (,)? (and)? then"),
		verb(`${MUST} ${LAND} before`, { takes: "clause" })
	],
	stackedOn: [
		opener("(based|stacks|builds|build|built|building|rebased) (this|it|directly)? (on|upon|onto|off|off of|on top of|atop)"),
		opener("(sits|stacks|goes|applies|layered|developed|made|opened)? (on top of|atop)"),
		opener("(branched|branches|forked|cut) (this|it)? (from|off|off of|off from)"),
		opener("(targets|targeting|opened against) (the)? branch (of|from)"),
		opener("(includes|contains) (the)? (commits|commit|changes) (from|of)"),
		opener("first (2|3|4|5|two|three|four|five|few)? (commit|commits) (is|are|come|comes|belong|belongs) (from|to)"),
		opener("(includes|contains)", { weak: true }),
		opener("(the|its)? base (branch|pr)? is"),
		title$1("(base|base pr|parent pr|previous pr)")
	],
	parent: [
		verb("part (1|2|3|4|5|6|7|8|9|one|two|three)? of"),
		verb("(child|child issue|child task|sub issue|subissue|sub task|subtask) of"),
		noun("parent (issue|epic|task|ticket|story|feature|prd|spec)?"),
		noun("(epic|tracking issue)")
	],
	children: [
		noun("(children|child issues|child tasks|sub issues|subissues|sub tasks|subtasks)"),
		title$1("(tasks|task list|tasklist|sub issue|child issue)", { weak: true }),
		verb("parent (issue|epic)? of")
	],
	related: [
		verb(`(related|relates) (to|with)? ${ITEMS$3}?`),
		verb("related (,|but|, but|-|—|/)? (not|non) (blocking|a blocker|blockers)"),
		verb("see also")
	],
	duplicateOf: [verb("(duplicate|dup|dupe) of")],
	discoveredFrom: [
		verb("(discovered|found) (while|whilst|during|when)", { takes: "activity" }),
		verb("discovered (from|in)", { takes: "activity" }),
		verb(`(follow up|followup) ${ITEMS$3}? (to|of|from|on|for)`),
		verb("split (from|out of|out from|off from|off of|off)")
	],
	priority: [title$1("(priority|prio) (level)?")],
	size: [title$1("(estimated|t shirt)? (size|effort|complexity) (estimate)?"), title$1("estimate")],
	status: [title$1("(current)? (status|state)")],
	deferredUntil: [noun("(deferred|defer) (until|till)")]
};
// src/core/text/languages/chinese.ts
const BLOCK = "(阻塞|阻挡|阻擋|卡住|阻碍|阻礙|block)";
const DONE$6 = "(完成|合并|合併|合入|关闭|關閉|解决|解決|上线|上線)";
const ITEMS$2 = "(任务|任務|项|項|关系|關係|条件|條件|项目|項目|工作|issue|issues)";
/** Simplified and traditional characters. */
const CHINESE = {
	phrases: {
		blockedBy: [
			verb(`(被|受|由) #N (所)? ${BLOCK}`, { holds: "plainly" }),
			verb("(阻塞于|阻塞於|受阻于|受阻於|被阻塞于|被阻塞於|阻塞在|卡在)", { holds: "plainly" }),
			state("(被阻塞|已阻塞|阻塞中|受阻|已暂停|已暫停|搁置|擱置|暂缓|暫緩)", { holds: "plainly" }),
			state("(状态|狀態) : 阻塞", { holds: "plainly" }),
			verb("(等待|需等|要等)", { holds: "loosely" }),
			opener(`(等|待) #N ${DONE$6}`),
			verb("(依赖|依賴|相依) (于|於)?"),
			verb("(取决于|取決於|需要)", { weak: true }),
			verb(`(需要|需|必须|必須|请|請|要)? 先 ${DONE$6}`),
			verb(`#N ${DONE$6} (之|以)? (后|後) (,)? (再|才|方可|开始|開始|进行|進行|处理|處理)`, { schedules: true }),
			verb("#N (之后|之後) (再|才|开始|開始|进行|進行|处理|處理|做)", { schedules: true }),
			verb(`#N (需要|需|必须|必須|应|應)? 先 ${DONE$6}`),
			noun(`(依赖|依賴|相依性|相依|前置|前置依赖|前置依賴|前提|先决|先決) ${ITEMS$2}?`, { weak: true }),
			noun("(阻塞项|阻塞項|阻塞因素|阻塞原因|阻碍因素)", { holds: "plainly" }),
			verb(`#N ${DONE$6}? (之前|以前|前) (,)? (无法|無法|不能|不可|不要|暂不|暫不)`),
			opener(`先 (做|处理|處理|实现|實現)`, { weak: true })
		],
		blocks: [
			verb("(阻塞|阻挡|阻擋|解锁|解鎖) (了|着|著)?", { weak: true }),
			verb("被 #N (所)? (依赖|依賴)"),
			noun("(被依赖|被依賴)"),
			verb("(是|作为|作為) #N 的 (前置|前提|先决|先決)"),
			verb(`#N (之前|前) ${DONE$6}`)
		],
		parent: [noun("(父|上级|上級|所属|所屬) (任务|任務|议题|議題|issue|epic)"), verb("#N 的 (子任务|子任務|一部分)")],
		children: [noun("子 (任务|任務|议题|議題|issue|issues) (列表|清单|清單)?"), title$1("(任务|任務) (列表|清单|清單)?", { weak: true })],
		related: [verb(`(相关|相關|关联|關聯) ${ITEMS$2}?`)],
		duplicateOf: [verb("(与|與|和) #N (重复|重複)")],
		status: [title$1("(状态|狀態)")]
	},
	self: "本任务|本任務|此任务|此任務|该任务|該任務|这个任务|這個任務|当前任务|本 issue|此 issue|本 pr|此 pr|本议题|本議題|本功能|此功能|本需求|这|這",
	auxiliaries: "目前|当前|當前|现在|現在|暂时|暫時|仍然|仍|还|還|也|正在|正|已|强|強|直接|需要|需|必须|必須|应|應|请|請|在|等|待|并|並|且|但",
	negations: "不|无|無|没|沒|未|非",
	doubts: "曾|此前|以前|原本|原先|可能|或许|或許|也许|也許|如果|若|是否|可选|可選",
	endings: "吗|嗎",
	none: "无|無|暂无|暫無|没有|沒有|否",
	remarks: "见|見|参考|參考|背景|并行|並行|独立|獨立|类似|類似|不依赖|不依賴",
	retractions: "仅供参考|僅供參考|不阻塞|非阻塞|可选|可選",
	awaited: "审核|審核|审批|審批|评审|評審|法务|法務|设计|設計|决定|決定|确认|確認|上游",
	unblocked: "已解除阻塞|解除阻塞|阻塞已解除|不再阻塞|不再被阻塞"
};
// src/core/text/languages/french.ts
const BLOCKED$3 = "(bloqué|bloquée|bloqués|bloquées)";
const OF$1 = "(de|du|des|d)";
const DONE$5 = "(terminé|terminée|fermé|fermée|fusionné|fusionnée|mergé|mergée|résolu|résolue|fait|faite|livré|livrée)";
const FINISH$2 = "(terminer|finir|fermer|fusionner|merger|résoudre|faire)";
const START$6 = "(faire|fait|faite|commencer|démarrer|traiter|traité|fusionner|merger|mergé|mergée|réaliser|avancer|continuer)";
const FRENCH = {
	phrases: {
		blockedBy: [
			verb(`${BLOCKED$3} (par|tant que|en attendant)`, { holds: "plainly" }),
			state(BLOCKED$3, { holds: "plainly" }),
			state("(en pause|en suspens)", { holds: "plainly" }),
			verb(`(en attente|dans l attente) ${OF$1}`, { holds: "loosely" }),
			verb(`(dépend|dépendent|dépendant|dépendante) (aussi|directement|également)? ${OF$1}`),
			verb("(nécessite|requiert|attend|attendre|a besoin de)", { weak: true }),
			opener(`${START$6} (seulement|uniquement)? (après|une fois|une fois que|quand|dès que)`, {
				takes: "clause",
				schedules: true
			}),
			verb(`(ne pas|ne peut pas|ne doit pas|impossible de) (être)? ${START$6} (avant|tant que|sans)`, {
				takes: "clause",
				holds: "loosely"
			}),
			verb(`#N (doit|doivent) être ${DONE$5} (avant|d'abord|en premier|au préalable)`),
			noun("(dépendances|dépendance|prérequis|pré-requis|préalables)", { weak: true }),
			noun("(bloquants|bloqueurs|blocages|points bloquants)", { holds: "plainly" }),
			opener(`d'abord ${FINISH$2}`),
			opener(`${FINISH$2} #N (d'abord|en premier|au préalable)`),
			opener(`(une fois|quand|dès que|après) #N ${DONE$5}? (,)? (on pourra|on peut|nous pourrons) ${START$6}`)
		],
		blocks: [
			verb("(bloque|bloquent|débloque)", { weak: true }),
			verb("(prérequis|pré-requis|préalable|bloquant) (pour|de|à)"),
			opener("(requis|requise|nécessaire) (par|pour)"),
			opener(`${START$6} avant`)
		],
		parent: [verb(`(fait partie|sous-tâche) ${OF$1}`), noun("(tâche parente|ticket parent|issue parente)")],
		children: [noun("(sous-tâches|sous-tickets|tâches enfants)"), title$1("tâches", { weak: true })],
		related: [verb("(lié à|liée à|en lien avec|voir aussi)")],
		duplicateOf: [verb("doublon de")],
		status: [title$1("(statut|état)")]
	},
	self: "ceci|cela|cette tâche|cette issue|ce ticket|cette pr|ce travail|celle-ci|celui-ci|nous sommes",
	auxiliaries: "on|est|reste|actuellement|maintenant|toujours|encore|aussi|doit|peut|être|à|il faut|c|un|une|et|mais",
	negations: "ne|n|pas|jamais|sans|aucun|aucune|ni|non|plus",
	doubts: "était|étaient|a été|auparavant|anciennement|pourrait|peut-être|éventuellement|si",
	planned: "tâche|tâches",
	fillers: "le|les|l|techniques|externes|internes",
	none: "aucun|aucune|rien|néant|non|pas de|sans objet",
	remarks: "voir|contexte|indépendant*|parallèle|parce que|selon|comme dans|ne dépend",
	retractions: "non bloquant*|pas bloquant*|ne bloque pas|pour contexte|pour information|pour info|pour référence|facultati*|optionnel*",
	awaited: "validation|approbation|décision|retour|juridique|fournisseur|équipe|maquette*|relecture",
	unblocked: "débloqué|débloquée|n'est plus bloqué|n'est plus bloquée|plus bloqué|plus bloquée"
};
// src/core/text/languages/german.ts
const DONE$4 = "(erledigt|abgeschlossen|fertig|gemergt|gemerged|geschlossen|umgesetzt|gelöst|behoben)";
const START$5 = "(starten|beginnen|begonnen|umsetzen|umgesetzt|angehen|bearbeiten|bearbeitet|mergen|gemergt|erledigen|möglich|losgehen|gestartet|anfangen)";
const GERMAN = {
	phrases: {
		blockedBy: [
			verb("(blockiert|geblockt) (durch|von|bis|wegen)", { holds: "plainly" }),
			verb("(durch|von) #N (blockiert|geblockt)", { holds: "plainly" }),
			state("(blockiert|pausiert|zurückgestellt)", { holds: "plainly" }),
			verb("(wartet|warten|warte) (noch)? auf", { holds: "loosely" }),
			verb("(abhängig|abhängigkeit|hängt ab|hängt) (auch|noch|direkt)? (von|vom)"),
			verb("(von|vom) #N (ab|abhängig)"),
			verb("setzt #N voraus"),
			verb("(benötigt|erfordert|braucht)", { weak: true }),
			opener(`(erst)? nach #N ${START$5}`, { schedules: true }),
			opener("erst (nach|nachdem|wenn|sobald)", {
				takes: "clause",
				schedules: true
			}),
			opener(`${START$5} (werden)? (,)? (sobald|nachdem)`, {
				takes: "clause",
				schedules: true
			}),
			opener(`erst ${START$5} (werden)? (,)? (wenn|sobald|nachdem)`, {
				takes: "clause",
				schedules: true
			}),
			verb(`#N (muss|müssen|sollte) (zuerst|vorher|erst|zuvor) ${DONE$4}`),
			noun("(abhängigkeiten|abhängigkeit|voraussetzungen|voraussetzung|vorbedingungen|vorbedingung|setzt voraus)", { weak: true }),
			opener(`(zuerst|vorher|zuvor|erst|dafür|hierfür) (muss|müssen|sollte) #N ${DONE$4}`),
			verb(`nicht ${START$5} (werden)? (,)? (bevor|bis|solange)`, {
				takes: "clause",
				holds: "loosely"
			}),
			opener(`(sobald|wenn|nachdem) #N ${DONE$4} (ist|sind|wurde) , (kann|können) (es|dies|das|wir)? ${START$5}`),
			verb(`#N (ist|sind) (eine|die)? voraussetzung`),
			opener(`(geht nicht|nicht möglich|nicht umsetzbar) ohne`, { weak: true })
		],
		blocks: [
			verb("(blockiert|blockiert :|blockt)", { weak: true }),
			verb("(voraussetzung|vorbedingung|blocker) für"),
			opener("(benötigt|erforderlich|notwendig|nötig) (für|von)"),
			opener(`vor #N ${DONE$4}`)
		],
		parent: [verb("(teil|unteraufgabe|teilaufgabe) von"), noun("(übergeordnet|übergeordnete aufgabe|übergeordnetes issue|hauptaufgabe)")],
		children: [noun("(unteraufgaben|teilaufgaben)"), title$1("aufgaben", { weak: true })],
		related: [verb("(siehe auch|verwandt mit|verwandt)")],
		duplicateOf: [verb("duplikat von")]
	},
	self: "dies|dieses issue|dieses ticket|diese aufgabe|dieser pr|dieser task|diesem issue|diesem ticket|dieser aufgabe|hiervon|wir",
	auxiliaries: "das|ist|wird|bleibt|hängt|aktuell|derzeit|jetzt|noch|auch|daher|deshalb|kann|muss|sollte|soll|bitte|erst|eine|und|aber",
	negations: "nicht|nie|kein*|ohne|weder|nichts|unabhängig",
	doubts: "war|waren|wurde|hing|früher|ursprünglich|könnte|vielleicht|eventuell|möglicherweise|falls|wenn|ob",
	endings: "nicht ab|nicht mehr|nicht voraus",
	planned: "aufgabe|aufgaben",
	fillers: "der|dem|den|technische|externe|interne|offene",
	none: "keine|keiner|keins|nichts|nein|entfällt",
	remarks: "siehe|vgl|kontext|unabhängig|weil|wie in|laut",
	retractions: "kein blocker|nicht blockierend|blockiert nicht|nur zur info*|nur als kontext|nur kontext|zur referenz",
	awaited: "freigabe|entscheidung|rückmeldung|prüfung|rechtsabteilung|abnahme|genehmigung|anbieter",
	unblocked: "nicht mehr blockiert|entblockt"
};
// src/core/text/languages/japanese.ts
const DONE$3 = "(完了|マージ|クローズ|対応|実装|解決|リリース)";
const START$4 = "(着手|完了|対応|開始|実施|作業|実装|マージ|進め|行う|行い|やる)";
const ITEMS$1 = "(関係|タスク|条件|作業|先|チケット|イシュー|issue|issues)";
const JAPANESE = {
	phrases: {
		blockedBy: [
			verb("#N (に|には|にも|へ|への) 依存"),
			verb("#N (に|には|で|により|によって) ブロック (され|中)", { holds: "plainly" }),
			verb(`#N (の)? ${DONE$3}? (待ち|を待つ|を待って|を待ち)`, { holds: "loosely" }),
			verb(`#N (の)? ${DONE$3}? (が|を) (先に|事前に|まず)? (前提|必要|必須|ブロッカー)`),
			verb("#N (の|が)? 完了 (後|してから|次第|したら)", { schedules: true }),
			verb(`#N (の|が|を)? ${DONE$3}? (後|あと|した後|された後|してから|されてから|したら|されたら|され次第|終わってから|終わったら|終わり次第) (に|で)? (,)? ${START$4}`, { schedules: true }),
			verb(`#N (の|が)? ${DONE$3}? (する|される|終わる)? まで (は)? (,)? ${START$4}? (できない|できません|不可|しない|保留|待機|待つ|待ち|ブロック)`, { holds: "loosely" }),
			verb(`#N (を|が) 先に ${DONE$3}`),
			verb(`#N を先に (終わらせ|進め|やる|片付け)`),
			verb(`#N (が|を) ${DONE$3}? (しないと|されないと|終わらないと|ないと) (,)? ${START$4}`),
			opener(`先に #N (を|の) ${DONE$3}`),
			state("(ブロック中|保留中|保留)", { holds: "plainly" }),
			noun(`(依存|依存する|前提|先行|事前) ${ITEMS$1}?`, { weak: true }),
			noun("(ブロッカー|ブロック元|ブロック要因)", { holds: "plainly" })
		],
		blocks: [
			verb("#N (の前提|のブロッカー|をブロック|に必要|のために必要)"),
			verb(`#N (の前に|より先に|より前に) ${START$4}`),
			noun("(ブロック先|ブロック対象)")
		],
		parent: [noun("親 (タスク|課題|チケット|イシュー|issue)?"), verb("#N の (一部|サブタスク|子タスク)")],
		children: [noun("(サブタスク|子タスク|子課題|子チケット|子 issue|サブ issue)"), title$1("タスク (一覧|リスト)?", { weak: true })],
		related: [verb(`関連 ${ITEMS$1}?`)],
		duplicateOf: [verb("#N (と|の) 重複")],
		status: [title$1("(ステータス|状態)")]
	},
	self: "このタスク|本タスク|この issue|本 issue|この pr|本 pr|この作業|このチケット|これ",
	auxiliaries: "現在|まだ|は|が|も",
	doubts: "以前|かつて|もし|当初",
	endings: "しない|しません|いない|いません|ではな|ではありま|はない|はありま|なし|なく|不要|ていた|でした|ました|だった|かも|可能性|ですか|ますか|場合",
	none: "なし|無し|特になし|ありません|ない",
	remarks: "参照|参考|並行|同様",
	retractions: "参考|参照のみ|ブロッカーではな|任意|依存しない|依存しません",
	awaited: "レビュー|承認|確認|法務|デザイン|仕様|回答|決定|判断",
	unblocked: "ブロック解除|ブロック解除済み|ブロックは解除されました"
};
// src/core/text/languages/korean.ts
const DONE$2 = "(완료|머지|병합|해결|종료|배포)";
const START$3 = "(진행|시작|작업|착수|머지|병합|구현|처리)";
const ITEMS = "(작업|이슈|조건|관계|사항|태스크)";
const NOUN = "(이슈|작업|pr)?";
const KOREAN = {
	phrases: {
		blockedBy: [
			verb(`#N ${NOUN} (에|에는|에도)? (의존|종속)`),
			verb(`#N ${NOUN} (에 의해|에|로 인해|으로 인해|로|으로|때문에) (차단|블록|블로킹|막혀|막힘|보류)`, { holds: "plainly" }),
			verb(`#N ${NOUN} ${DONE$2}? (을|를)? (대기|기다리)`, { holds: "loosely" }),
			verb(`#N ${NOUN} (이|가)? 완료 (된|되고|한)? (후|이후|뒤)`, { schedules: true }),
			verb(`#N ${NOUN} (이|가)? ${DONE$2}? (된|한|끝난)? (후|이후|뒤|다음|되면|되어야|돼야|끝나면|끝나야) (에)? ${START$3}`, { schedules: true }),
			verb(`#N ${NOUN} (이|가|을|를)? (선행|먼저 완료|먼저 머지|먼저 병합|먼저 해결|먼저 진행|먼저 처리|먼저 필요|필요|완료 필요|완료가 필요|완료되어야|완료돼야|머지되어야)`),
			state("(차단됨|블록됨|보류|보류 중|보류됨)", { holds: "plainly" }),
			noun(`(선행|의존|의존성|종속성|사전|전제|선결) ${ITEMS}?`, { weak: true }),
			noun("(블로커|차단 요인|차단 요소)", { holds: "plainly" }),
			verb(`#N ${NOUN} (이|가)? ${DONE$2}? (될 때까지|끝날 때까지|전까지|되기 전까지|전에는) ${START$3}? (대기|보류|불가|기다)`)
		],
		blocks: [verb(`#N ${NOUN} (의 선행|의 전제|을 차단|를 차단|을 블록|를 블록|을 막고|를 막고|에 필요|보다 먼저)`)],
		parent: [noun("(상위|부모) (이슈|작업|태스크)"), verb("#N 의 (하위|일부)")],
		children: [noun("(하위|자식|서브) (이슈|작업|태스크)"), title$1("작업 목록", { weak: true })],
		related: [verb(`(관련|연관) ${ITEMS}?`)],
		duplicateOf: [verb("#N (와|과) 중복")],
		status: [title$1("상태")]
	},
	self: "이 작업|이 이슈|본 작업|본 이슈|이 pr|이번 작업|해당 작업",
	auxiliaries: "현재|아직|은|는|이|가",
	doubts: "이전에|예전에|만약|원래",
	endings: "않|없|아니|아닙|아님|불필요|했|었|였|수도|나요|까요|는지",
	none: "없음|없습니다|없다|해당 없음",
	remarks: "참고|참조|배경|병렬|무관",
	retractions: "참고용|참고만|블로커 아님|선택 사항|의존하지 않",
	awaited: "검토|승인|리뷰|법무|디자인|결정|확인|답변",
	unblocked: "차단 해제|차단 해제됨|블록 해제|보류 해제"
};
// src/core/text/languages/portuguese.ts
const BLOCKED$2 = "(bloqueado|bloqueada|bloqueados|bloqueadas)";
const OF = "(de|da|do|das|dos)";
const DONE$1 = "(concluído|concluída|concluídos|concluídas|fechado|fechada|finalizado|finalizada|resolvido|resolvida|pronto|pronta|feito|feita|mergeado|mergeada)";
const FINISH$1 = "(concluir|terminar|finalizar|fechar|resolver|mergear|fazer)";
const START$2 = "(fazer|feito|feita|iniciar|iniciado|iniciada|começar|implementar|executar|avançar|continuar|mergear)";
const PORTUGUESE = {
	phrases: {
		blockedBy: [
			verb(`${BLOCKED$2} (por|pela|pelo|pelas|pelos|até)`, { holds: "plainly" }),
			state("(em espera|em pausa)", { holds: "plainly" }),
			verb("(aguardando|aguarda|aguardar|à espera de|à espera da|à espera do|em espera até|esperando por)", {
				holds: "loosely",
				takes: "clause"
			}),
			verb(`(depende|dependem|dependente) (diretamente|também|apenas)? ${OF}`),
			verb("(requer|requer que|exige|precisa que|precisa de|precisa da|precisa do|necessita de)", { weak: true }),
			opener(`${START$2} (isso|isto)? (somente|só|apenas)? (após|depois de|depois da|depois do|depois que|quando|assim que)`, {
				takes: "clause",
				schedules: true
			}),
			verb(`não (pode|podemos|deve|dá para|é possível)? (ser)? ${START$2} (sem|até|antes de|antes da|antes do)`, {
				takes: "clause",
				holds: "loosely"
			}),
			verb(`#N (deve|devem|precisa|precisam|tem que) (estar|ser) ${DONE$1} (primeiro|antes)`),
			noun("(dependências|dependência|pré-requisitos|pré-requisito)", { weak: true }),
			noun("(bloqueios|bloqueio)", { holds: "loosely" }),
			opener(`(após|após a|depois da) conclusão ${OF}`, { schedules: true }),
			opener(`${FINISH$1} #N (primeiro|antes)`),
			opener(`(primeiro|antes) (é preciso|é necessário|precisamos)? ${FINISH$1}`),
			opener(`(assim que|quando|depois que|após) #N ${DONE$1}? (,)? (podemos|poderemos|pode-se|dá para) ${START$2}`)
		],
		blocks: [
			verb("(bloqueia|bloqueiam|desbloqueia) (a|o|as|os)?", { weak: true }),
			verb("pré-requisito (de|da|do|para)"),
			opener("(necessário|necessária) para"),
			opener(`${START$2} (isso|isto)? antes ${OF}`)
		],
		parent: [verb(`(parte|subtarefa) ${OF}`), noun("(pai|issue pai|tarefa pai|épico)")],
		children: [noun("(subtarefas|sub-tarefas|issues filhas|tarefas filhas)"), title$1("tarefas", { weak: true })],
		related: [verb("(relacionado|relacionada) (a|à|ao)")]
	},
	self: "isto|isso|esta tarefa|essa tarefa|esta issue|essa issue|este issue|este pr|esse pr|esta pr|esta história|desta|deste|estamos",
	auxiliaries: "já|preciso|necessário|está|é|continua|fica|atualmente|agora|ainda|também|só|deve|pode|precisa|ser|um|uma|e|mas",
	negations: "não|nunca|sem|nem|nada|nenhum|nenhuma|deixou de",
	doubts: "estava|esteve|era|foi|anteriormente|poderia|talvez|possivelmente|caso|se isso|se isto|se esta|se essa",
	planned: "tarefa|tarefas",
	fillers: "da|das|dos|técnicos|obrigatórias",
	none: "nenhum|nenhuma|não há|não tem|não possui|não se aplica|não|sem dependências|sem bloqueios",
	remarks: "veja|vide|independente|pois|conforme|não depende",
	retractions: "não bloqueia|não bloqueante|não é bloqueante|apenas contexto|apenas para contexto|apenas referência|apenas para referência",
	awaited: "revisão|aprovação|decisão|retorno|jurídic*|fornecedor|equipe|definição|liberação",
	unblocked: "não está mais bloqueado|não está mais bloqueada"
};
// src/core/text/languages/russian.ts
const BLOCKED$1 = "(заблокировано|заблокирована|заблокирован|заблокированы|блокируется|блокировано|блокирована)";
const START$1 = "(делать|делаем|начинаем|сделать|начинать|начать|приступать|выполнять|выполнить|мержить|вливать|брать|брать в работу)";
const RUSSIAN = {
	phrases: {
		blockedBy: [
			verb(`${BLOCKED$1} (из-за|до|пока)?`, { holds: "plainly" }),
			state("(на паузе|приостановлено|приостановлена)", { holds: "plainly" }),
			verb("(ждёт|ждет|ждём|ждем|ожидает|ожидаем|в ожидании|дождаться)", {
				holds: "loosely",
				takes: "clause"
			}),
			verb("(зависит|зависят|зависимость) (также|напрямую|только)? от"),
			verb("(требует|требуется|нужен|нужна)", { weak: true }),
			opener(`${START$1} (только|можно)? после`, {
				takes: "clause",
				schedules: true
			}),
			opener("(только после|после завершения|после выполнения)", { schedules: true }),
			verb(`(не|нельзя|невозможно) ${START$1} (,)? (без|до|пока|пока не)`, {
				takes: "clause",
				holds: "loosely"
			}),
			opener("сначала (нужно|надо|необходимо)? (сделать|закрыть|завершить|влить|смержить|выполнить)"),
			noun("(зависимости|зависимость|предусловия|пререквизиты|предварительные условия)", { weak: true }),
			noun("(блокеры|блокер|блокирующие задачи)", { holds: "plainly" }),
			opener(`после #N (,)? (можно|можем|сможем) (будет)? ${START$1}`)
		],
		blocks: [
			verb("(блокирует|блокируют|разблокирует)", { weak: true }),
			opener("(требуется|нужно|нужна|необходимо|необходима|блокер) для"),
			opener(`${START$1} (до|перед)`)
		],
		parent: [opener("(часть|подзадача)"), noun("(родитель|родительская задача|эпик)")],
		children: [noun("(подзадачи|дочерние задачи)"), title$1("задачи", { weak: true })],
		related: [verb("(связано с|связана с|связанные задачи|связано)")],
		duplicateOf: [opener("(дубликат|дубль)")],
		status: [title$1("статус")]
	},
	self: "это|эта задача|данная задача|этот pr|этот тикет|этой задачи|эту задачу|этого|задача|мы",
	auxiliaries: "сейчас|пока|теперь|ещё|еще|всё|все|также|тоже|можно|нужно|необходимо|надо|и|но",
	negations: "не|нет|без|ни|никак|ничем|ничего",
	doubts: "был|была|было|были|раньше|ранее|возможно|может|вероятно|если",
	endings: "ли",
	numbered: "тикет|тикета|ишью",
	planned: "задача|задачи|задачей|задачу|задач|задачами",
	fillers: "эпика|внешние|внутренние|технические",
	none: "нет|отсутствуют|отсутствует|ничего|никаких|не требуется",
	remarks: "см|смотри*|контекст*|независим*|параллельно|потому что|как в|не зависит",
	retractions: "не блокирует|не блокер|для контекста|для справки|необязательно|опционально",
	awaited: "согласовани*|решени*|ревью|юрист*|дизайн*|макет*|одобрени*|подтверждени*|заказчик*|релиз*",
	unblocked: "разблокировано|разблокирована|больше не заблокировано|больше не заблокирована"
};
// src/core/text/languages/spanish.ts
const BLOCKED = "(bloqueado|bloqueada|bloqueados|bloqueadas)";
const DONE = "(completado|completada|terminado|terminada|cerrado|cerrada|resuelto|resuelta|listo|lista|fusionado|mergeado|completarse|cerrarse|resolverse|fusionarse)";
const FINISH = "(terminar|completar|cerrar|resolver|fusionar|mergear|hacer)";
const START = "(hacer|hacerse|hará|avanzar|continuar|empezar|comenzar|iniciar|iniciarse|implementar|fusionar|mergear|abordar|realizar|realizarse|completarse)";
const SPANISH = {
	phrases: {
		blockedBy: [
			verb(`${BLOCKED} (por|hasta|hasta que)`, { holds: "plainly" }),
			state(BLOCKED, { holds: "plainly" }),
			state("(en espera|en pausa)", { holds: "plainly" }),
			verb("(en espera de|a la espera de|a la espera del|en espera del|en espera hasta|en pausa hasta|esperando|esperando a|esperando por|esperar a|pendiente de|pendiente del)", {
				holds: "loosely",
				takes: "clause"
			}),
			verb("(depende|dependen|dependiente) (directamente|también|solo)? (de|del)"),
			verb("(requiere|requieren|necesita|necesitamos) (que|de)?", { weak: true }),
			opener(`${START} (esto)? (solo)? (después de|después del|después de que|tras|cuando|una vez|una vez que)`, {
				takes: "clause",
				schedules: true
			}),
			verb(`no (se)? (puede|podemos|debe)? ${START} (sin|hasta|hasta que|antes de)`, {
				takes: "clause",
				holds: "loosely"
			}),
			verb(`#N (debe|deben|tiene que) (estar|ser)? ${DONE} (primero|antes)`),
			noun("(dependencias|dependencia|prerrequisitos|prerrequisito|prerequisitos|prerequisito|pre-requisitos|requisitos previos|requisito previo)", { weak: true }),
			noun("(bloqueantes|bloqueadores|bloqueos|impedimentos)", { holds: "plainly" }),
			opener(`(primero|antes) (hay que|se debe|debemos)? ${FINISH}`),
			opener(`${FINISH} #N primero`),
			opener(`(una vez|cuando|después de|tras) #N ${DONE}? (,)? (ya)? (se puede|se podrá|podemos|podremos) ${START}`)
		],
		blocks: [
			verb("(bloquea|bloquean|desbloquea) (a|al)?", { weak: true }),
			verb("(prerrequisito|prerequisito|requisito|requisito previo|bloqueante) (de|para)"),
			opener("(requerido|requerida|necesario|necesaria) (por|para)"),
			opener(`${START} (esto)? antes (de|del|que)`)
		],
		parent: [verb("(parte|subtarea) (de|del)"), noun("(padre|tarea padre|issue padre|épica)")],
		children: [noun("(subtareas|sub-tareas|tareas hijas|issues hijos)"), title$1("tareas", { weak: true })],
		related: [verb("(relacionado|relacionada|relacionados|relacionadas) (con)?")],
		duplicateOf: [verb("(duplicado|duplicada) de")],
		status: [title$1("estado")]
	},
	self: "esto|esta tarea|esta issue|este issue|esta incidencia|este pr|esta pr|este ticket|esta historia|este trabajo|este cambio|estamos",
	auxiliaries: "ya|está|es|sigue|queda|actualmente|ahora|todavía|aún|también|solo|se|debe|puede|hay que|un|una|y|pero",
	negations: "no|nunca|sin|ni|tampoco|nada|ningún|ninguna|dejó de",
	doubts: "estaba|estuvo|era|fue|anteriormente|podría|quizá*|tal vez|posiblemente|puede que|si",
	numbered: "incidencia|incidencias",
	planned: "tarea|tareas|historia|historias",
	fillers: "el|la|los|las|técnicas|externas|internas|previas",
	none: "ninguno|ninguna|nada|no hay|no tiene|no aplica|sin dependencias|sin bloqueos|sin bloqueantes",
	remarks: "ver|véase|relacionad*|contexto|independiente|paralelo|porque|según|recomendad*|como en|no depende",
	retractions: "no bloquea*|no es bloqueante|solo contexto|solo como referencia|solo referencia|como referencia|solo para contexto|opcional",
	awaited: "revisión|aprobación|decisión|respuesta del|diseño|legal|proveedor|equipo|confirmación",
	unblocked: "desbloqueado|desbloqueada|ya no está bloqueado|ya no está bloqueada"
};
// src/core/text/languages/all.ts
const LANGUAGES = [
	SPANISH,
	PORTUGUESE,
	FRENCH,
	GERMAN,
	RUSSIAN,
	CHINESE,
	JAPANESE,
	KOREAN
];
const IS_UNSPACED = new RegExp(UNSPACED, "u");
const patterns = /* @__PURE__ */ new Map();
function entriesOf(list, languages = LANGUAGES) {
	return languages.flatMap((language) => language[list]?.split("|") ?? []);
}
/** Whether the text has an entry of the list, in one language or in any. */
function has(text, list, language) {
	return plain(text).search(patternOf(list, language)) >= 0;
}
/** Whether the text has no word but entries of the lists. */
function hasOnly(text, lists, language) {
	const rest = lists.reduce((left, list) => left.replace(patternOf(list, language), ""), plain(text));
	return !/[\p{L}\p{N}]/u.test(rest);
}
function plain(text) {
	return unaccented(text.toLowerCase());
}
/** Spanish and Portuguese share phrases ("depende de"), so each is read with the words of both. */
function kinOf(language) {
	return language === SPANISH || language === PORTUGUESE ? [SPANISH, PORTUGUESE] : [language];
}
function patternOf(list, language) {
	const key = `${list} ${language ? LANGUAGES.indexOf(language) : ""}`;
	let pattern = patterns.get(key);
	if (!pattern) {
		const entries = entriesOf(list, language && kinOf(language)).map(plain).toSorted((a, b) => b.length - a.length);
		const spaced = entries.filter((entry) => !IS_UNSPACED.test(entry)).map((entry) => entry.replace("*", "[a-zа-яё]*"));
		const unspaced = entries.filter((entry) => IS_UNSPACED.test(entry)).map((entry) => entry.replaceAll(" ", " ?"));
		const whole = `(?<![a-zа-яё])(?:${spaced.join("|") || "(?!)"})(?![a-zа-яё])`;
		pattern = new RegExp([whole, ...unspaced].join("|"), "g");
		patterns.set(key, pattern);
	}
	return pattern;
}
// src/core/text/words/vocabulary.ts
/** The small words of English that the grammar leans on. The phrases themselves are in `phrase-table.ts`. */
function set(words, ...others) {
	return /* @__PURE__ */ new Set([...words.trim().split(/\s+/), ...others.flat()]);
}
const SENTENCE_ENDS = set(". ! ? ; | ·");
const DASHES = set("- —");
const RANGE_WORDS = set("- — .. ~ through thru to");
/** With "and" in other languages, so that a list after a phrase from the settings is read to its end. */
const JOINERS = set(", & + / and or plus et und y e en och og ve dan и 和 与 與 及 と や 및 와 과 و");
/** Between two references, these put one after the other. */
const SEQUENCERS = set("then → followed");
/** Like a joiner, these may bring in one more blocker, but as part of a longer joint: "but also", "along with". */
const ADDITIONS = set(`
  also but well addition additionally along together besides probably likely partly`);
/** After a blocker, these start a remark on it. A reference in the remark is no blocker. */
const REMARKS = set(`
  because since which that who where so see cf e.g. not no unlike like than instead rather without except per
  supersedes replaces reverts similar same unrelated independent independently parallel alongside concurrently conflicts
  conflict supports enhances improves complements sibling enables enable unlocks used consumed feeds context background reference fyi including related nice inspired
  affects impacts overlaps coordinate coordinated follow followup downstream dependents successor next later future nor neither
  none nothing`);
/** May follow a word for a state, as in "paused for now". Before any other word it is an adjective: "stuck jobs". */
const CAUSES = set(`
  on by behind until till for due because pending awaiting waiting see now again since as at while upstream externally`);
/** What an issue is called, as in "PR #12" and "this ticket". */
const ISSUE_NOUNS = set(`
  issue issues pr prs pull request requests epic epics task tasks ticket tickets bug bugs story stories feature
  prd spec one work change item items slice piece`, entriesOf("numbered"), entriesOf("planned"));
/** May stand between a phrase and its first reference. */
const LEAD_INS = set(`
  the both all of only just also still now directly following these below upstream open github parent tracking sub
  umbrella completion merge merging landing resolution`, entriesOf("fillers"));
/** May stand between a subject and its phrase without changing either. */
const AUXILIARIES = set(`
  is are am be been being has have do does will must should can shall a an the as to also still currently now only
  just already directly strictly hard really actually technically effectively partly partially mostly fully further
  itself themselves in turn therefore thus then always even yet longer more any anymore again remains remain stays
  it's that's we're i'm please probably likely possibly closely somewhat loosely temporarily transitively indirectly
  direct strict real main one get gets got seem seems appear appears need needs going closed marked both all each
  either necessarily considered of than here`);
const NEGATIONS = set(`
  not no never nor neither nothing none non without instead rather cannot isn't isnt aren't doesn't doesnt don't dont
  won't wont shouldn't wouldn't can't mustn't needn't hasn't haven't wasn't weren't didn't avoid avoids stop`);
/** Before "the dependency on", these say that there is none any more. */
const REMOVALS = set(`
  remove removes removed removing drop drops dropped dropping break breaks broke breaking eliminate eliminates
  eliminated avoided avoiding lifts lifted`);
/** After one of these, "block" and "blocks" are things. */
const BLOCK_KINDS = set(`
  code building content text memory data disk basic cache heap genesis bad free two three the a of
  in for from between`);
/** Before "PR" or "issue", these mean one that is not this one. */
const OTHERS = set(`
  that those other another their whose next later subsequent future separate previous earlier followup sibling`);
const PAST = set("was were had did previously formerly originally initially once used former previous old after");
/** These make a blocker less than certain. Such a sentence gives no link. */
const HEDGES = set(`
  may might could would maybe perhaps possibly potentially potential possible optionally optional soft softly weakly
  weak loosely ideally preferably reverse downstream`);
/** Before a subject, these mean that the sentence asserts nothing. */
const SUPPOSITIONS = set("if whether unless when whenever is isn't does doesn't are was should would e.g. example");
const OPINIONS = set("think believe mean say sure that");
/** A reference that one of these follows is the subject of a new clause. */
const FINITE_VERBS = set(`
  is isn't has was will won't can can't could may might does doesn't did should must would had covers tracks handles
  adds added shows explains describes contains introduced landed touches follows comes remains stays already`);
/** These start a new clause, so a list of references does not go on past them. */
const CLAUSE_OPENERS = set(`
  because since which that who but so while whereas although though as if when where unless until before after once see
  cf not unlike like than then between instead without except it we i this they e.g. from in with by per via`);
/** May stand before a noun label, as in "Hard dependencies", or head a group under one. */
const QUALIFIERS = set(`
  hard direct strict internal external upstream known open current remaining outstanding main only other technical
  required issue issues task pr prs implementation release linked github cross repo project backend frontend phase
  following these must the its our key active planned`, entriesOf("fillers"));
/** A group with one of these in its name is set apart from the section that holds it. */
const ASIDES = set(`
  note notes context background reference references out later future optional soft nice downstream parallel not non no
  previous previously former dropped removed superseded history example examples acceptance criteria enables unlocks
  depend depends blocked wait waiting dependent dependents after`);
/** May share a heading with a phrase, as in "Dependencies and risks". */
const COMPANIONS = set("risks assumptions constraints order ordering sequencing");
/** Without spaces, since some are several words. */
const NONE = set("none nothing n/a na nil null nope nobody", entriesOf("none").map((entry) => entry.replaceAll(" ", "")));
/** After `#333`, these make it a colour or a rank. */
const NOT_ISSUE_NOUNS = set(`
  text background backgrounds bg foreground border borders color colors colour colours fill stroke grey gray hex
  contrast shade tint priority`);
/** A bare number after one of these is a reference: "issue 77". */
const NUMBERED_ISSUES = set("issue issues pr prs", entriesOf("numbered"));
/** After one of these it is a plan's id: "Task 003". */
const PLAN_ITEMS = set("task tasks subtask story stories epic epics ticket tickets slice slices", entriesOf("planned"));
/** A plan numbers these too, but seldom makes issues of them. */
const PLAN_STAGES = set("phase phases wave waves step steps stage stages milestone sprint fase");
/** After one of these, a small `#4` counts such things and is no reference. */
const NUMBERED_THINGS = set(`
  step steps goal goals option options rule rules point points question requirement requirements criterion principle
  objective finding risk scenario example attempt round phase stage wave milestone sprint figure table row column line
  section chapter note comment decision constraint assumption scorecard lock thread worker port slot`);
const UNITS = set("times days day hours hour weeks week months minutes min seconds s ms px kb mb gb years");
const PREPOSITIONS = set("in from of for to by on with at as after before until via per into about against under");
/** These say where something was talked about: "as described in #73". */
const REPORTS = set(`
  described discussed mentioned noted suggested reported raised proposed requested explained outlined decided agreed
  found seen discussion comment comments feedback suggestion idea ideas analysis report findings details`);
/** A subject that stands for the task: "the implementation depends on…". */
const WORK_NOUNS = set(`
  work implementation fix merge merging progress rollout development migration refactor refactoring cleanup spike
  groundwork preparation prep`);
/** A label of these words leaves what follows it about the task: "Note: blocked on…". */
const NOTICES = set(`
  note status state update edit warning important fyi nb caution attention heads up current currently now blocked on hold
  reason parallel dependencies dependency order ordering sequencing timing wip draft yes ok sorry actually also so unfortunately`);
/** Things that a task waits for and a program does not, so they show that the task is meant. */
const AWAITED = set(`
  review reviews approval approvals decision decisions sign signoff feedback legal design designs mockups upstream vendor
  provider team teams finance security product stakeholder stakeholders customer client's maintainer maintainers
  release credentials contract budget clarification confirmation spec audit consensus answer reply licence license
  procurement compliance marketing ops infra partner rfc access key keys sdk assets copy translations hardware
  signature greenlight planning reporter author`);
/** Things that block a program or that a program blocks, so they show that the task is not meant. */
const MACHINERY = set(`
  cors csp firewall proxy browser browsers antivirus adblock adblocker ublock uac gatekeeper defender sandbox waf safari chrome firefox
  cloudflare selinux captcha mutex lock thread loop socket spinner server response page connection timeout default
  user users input process ui rendering policy policies rule rules header headers settings build check call popup screen`);
/** Words for beginning or doing a task. */
const STARTS = set(`
  start starts started starting begin begins begun beginning do done doing merge merged merging land lands landed landing
  pick picked picking tackle tackled implement implemented implementing proceed continue resume schedule scheduled ship
  shipped shipping address addressed handle handled work worked working review reviewed rebase rebased revisit finish
  finished complete completed come comes go goes happen actionable possible ready unblocked undraft attempt attempted attempting
  sequenced build built resumes resume sense run runs`);
/** Words for a task being finished. */
const COMPLETIONS = set(`
  land lands landed landing merge merges merged done closed closes finished finishes complete completes completed resolved
  fixed ship ships shipped released in over ready available approved implemented settled decided exist exists deployed
  out place addressed sorted answered accepted active live stable`);
const OBLIGATIONS = set("must should need needs needed has have required requires necessary ought");
const PAUSES = set(`
  wait waits waiting hold holding blocked paused pause parked park postponed postpone deferred defer delayed delay draft
  shelved stalled stuck impossible pointless`);
/** With one of these, a sentence of order is about other work than the task's, or asserts nothing. */
const SIDE_ISSUES = set(`
  later future followup follow separate separately eventually meanwhile meantime temporary temporarily scope regardless
  either whether if unless example e.g. independent`);
/** Under a heading with one of these, a checklist of issues is not a list of children. */
const OTHER_CHECKLISTS = set(`
  acceptance criteria definition verify verification verified test tested testing qa reproduce related reference references
  similar duplicates see notes context background out future later history changelog fixes fixed closes resolves affected
  known read reading searched checked not no non previous previously optional first before after until wait waiting
  blocked blocks blocking depends dependencies dependents requires needs prerequisites unblocks enables superseded
  supersedes`);
/** Words that start a remark, but are also common in names: "context provider". */
const TOPICS = set(`
  context background reference related similar next later future conflict conflicts comment comments feedback suggestion
  report analysis details discussion feeds parallel follow optional`);
/** What a bug report is about. */
const SYMPTOMS = set(`
  crash error errors failure problem behaviour behavior symptom result value number effect delay slowdown time limit
  message`);
const PRESENT = set("is are be been being has have get gets it's we've");
const MODALS = set("can will should must shall need needs let's we'll i'll please");
/** In a list of dependencies, an item that starts with one of these verbs still names one. */
const NEEDING = set(`
  uses reuses needs requires consumes extends imports reads calls follows wraps assumes expects based provided implemented
  created added defined delivered introduced covered`);
// src/core/text/words/numbering.ts
const NUMBER = /^\d+(?:\.\d+)*[a-z]?$/;
const ISSUE_NUMBER = /^[1-9]\d{0,8}$/;
/** How far a title may run between a plan's id and its reference. */
const LONGEST_TITLE$1 = 12;
function readNumbers(words, text, place) {
	let series = null;
	let last = -1;
	let hasPlanId = false;
	words.forEach((word, at) => {
		const listed = series !== null && continuesList(words, last, at);
		if (word.kind === "reference") {
			const isOther = word.form === "short" && (numbersThing(words, at) || listed && series.kind === "other");
			series = isOther ? { kind: "other" } : {
				kind: "reference",
				repo: word.text.slice(0, word.text.indexOf("#"))
			};
			if (isOther) Object.assign(word, {
				kind: "word",
				text: "#",
				form: null
			});
		} else if (word.planId) {
			word.planId.firm &&= !describesNext(words, at);
			series = {
				kind: "plan",
				prefix: word.planId.text.replace(/[\d.]+[a-z]?$/i, ""),
				firm: word.planId.firm
			};
		} else if (word.kind === "word" && NUMBER.test(word.text) && !isMeasure(words, at, text)) {
			const next = seriesOf(words, at, place) ?? (listed && endsEntry(words, at, series) ? series : padded(words, at));
			if (!next || !number(word, next)) return;
			series = next;
		} else {
			if (at === last + 1 && word.text === "(" && word.close >= 0 && !/\d/.test(words[at + 1].text)) last = word.close;
			return;
		}
		hasPlanId ||= word.planId !== null;
		last = Math.max(last, at);
	});
	if (hasPlanId) words.forEach((word, at) => word.planId &&= decorates(words, at) ? null : word.planId);
}
function number(word, series) {
	if (series.kind === "plan") word.planId = {
		text: series.prefix + word.text,
		firm: series.firm
	};
	else if (series.kind === "other" || !ISSUE_NUMBER.test(word.text)) return false;
	else Object.assign(word, {
		kind: "reference",
		text: `${series.repo}#${word.text}`,
		form: "bare"
	});
	return true;
}
/** The series that the noun before a number starts. */
function seriesOf(words, at, place) {
	const nounAt = /^(?:no|nr|number)$/.test(textAt(words, at - 1)) ? at - 2 : at - 1;
	const [noun, before] = [textAt(words, nounAt), textAt(words, nounAt - 1)];
	if (/^(?:this|that|each|per|an?)$/.test(before)) return null;
	const isIssue = NUMBERED_ISSUES.has(noun) || before === "pull" && noun.startsWith("request");
	if (isIssue && ISSUE_NUMBER.test(words[at].text)) return {
		kind: "reference",
		repo: place.repo
	};
	if (!isIssue && !PLAN_ITEMS.has(noun) && !PLAN_STAGES.has(noun)) return null;
	const singular = noun.replace(/ies$/, "y").replace(/s$/, "");
	return {
		kind: "plan",
		prefix: `${singular[0].toUpperCase()}${singular.slice(1)} `,
		firm: !PLAN_STAGES.has(noun)
	};
}
/** A plan's numbers are padded, and may stand alone: "depends on 001", "Security audit (008)". */
function padded(words, at) {
	const before = words[at - 1];
	return (!before || /^(?:[:([]|on|by|after|requires|needs)$/.test(before.text)) && /^0(?!00)\d\d$/.test(words[at].text) ? {
		kind: "plan",
		prefix: "",
		firm: true
	} : null;
}
/** "Goal #2", "step #4". */
function numbersThing(words, at) {
	if (!NUMBERED_THINGS.has(textAt(words, at - 1)) || words[at].text.split("#")[1].length > 2) return false;
	const before = words[at - 2];
	if (before?.kind !== "word" || words[at + 1]?.kind === "word") return true;
	return PREPOSITIONS.has(before.text) || /^(?:and|needs|requires|blocks)$/.test(before.text);
}
/** Whether only "and", a comma or the mark of a range stands between two numbers. */
function continuesList(words, last, at) {
	if (at - last < 2 || at - last > 3) return false;
	const gap = words.slice(last + 1, at);
	if (gap.every(({ text }) => JOINERS.has(text))) return true;
	return gap.length === 1 && RANGE_WORDS.has(gap[0].text) && !(DASHES.has(gap[0].text) && gap[0].after);
}
/** "DHT-22 sensor", "T2 instances": a product's name. */
function describesNext(words, at) {
	const next = words[at + 1];
	if (next?.kind !== "word" || next.capital || /\D0|^t\d\d|^[a-z]\d+\.\d/.test(words[at].text)) return false;
	return ![
		AUXILIARIES,
		CLAUSE_OPENERS,
		COMPLETIONS,
		ISSUE_NOUNS,
		JOINERS,
		LEAD_INS,
		PREPOSITIONS,
		RANGE_WORDS
	].some((set) => set.has(next.text)) && next.text !== "first";
}
/** "2 days", "50%", "2031-03-14", "10:30". */
function isMeasure(words, at, text) {
	const { end } = words[at];
	return UNITS.has(textAt(words, at + 1)) || /^(?:%|[:,]\d{3}\b(?!,)|:\d|-[a-z]|[-/]\d+[-/]\d)/i.test(text.slice(end, end + 8));
}
/** The 2 in "#1, 2 and 3", but not in "#1, 2 tests fail". */
function endsEntry(words, at, series) {
	const next = words[at + 1];
	if (next?.kind !== "word" || JOINERS.has(next.text) || RANGE_WORDS.has(next.text) || series.kind === "plan") return true;
	return /^(?:is|are|being|first|too|must|need|should|have|all|both|land|merge)$/.test(next.text);
}
/** "T002 (#14)", "#14 (T002)": the reference says which issue the id means. */
function decorates(words, at) {
	let before = at - 1;
	if (ISSUE_NOUNS.has(textAt(words, before)) || PLAN_STAGES.has(textAt(words, before))) before--;
	if (/^[-—:([]$/.test(textAt(words, before))) before--;
	if (words[before]?.kind === "reference") return true;
	for (let index = at + 1; index <= at + LONGEST_TITLE$1; index++) {
		const word = words[index];
		if (!word || word.planId || SENTENCE_ENDS.has(word.text)) return false;
		if (index === at + 1 && JOINERS.has(word.text) && word.text !== "/") return false;
		if (word.kind !== "reference") continue;
		const mark = ISSUE_NOUNS.has(words[index - 1].text) ? index - 2 : index - 1;
		return mark === at || /^[-—:([/=]$/.test(words[mark].text);
	}
	return false;
}
// src/core/text/words/reference.ts
const HASH = /(?:([a-z\d][\w-]{0,38})(?:\/([\w.-]{1,100}))?)?#(\d+)(\w+|\.\d+|-[a-z]\d?(?![\w#/-]))?/iy;
const TICKET = /gh-(\d+)(?!\w)/iy;
const ADDRESS = /(?:https?:\/\/(?:\[::1\])?|www\.|(?:[\w.:-]{1,100}\/){2,3}(?:issues|pull)\/(?=\d))[\w\-.~:/?#@!$&+=%]*/iy;
const ISSUE_PATH = /^(?:(?:https?:)?\/\/)?(?:([\w.:[\]-]{1,260})\/|\/)??([a-z\d][\w-]{0,38})\/([\w.-]{1,100})\/(?:issues|pull)\/([1-9]\d{0,99})(?:$|[/?#])/i;
/** Whoever writes `[the schema](#12)` means the issue, though GitHub looks for an anchor. */
const RELATIVE_PATH = /^(?:(?:\.\.\/){1,2}(?:issues|pull)\/|#)([1-9]\d{0,99})(?:$|[/?#])/;
const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])(?::\d+)?$/;
/** Words that people run into the number, as in "PR#12". They are not owners. */
const NOT_AN_OWNER = /^(?:[a-z]|issues?|prs?|pull|bug|task|epic|ticket|gh|by|on|of|to|for|and|needs|requires|blocks|parent|(?:fix|close|resolve)(?:e?[sd])?|.*-(?:by|on))$/i;
/** The hosts whose issue addresses count. A loopback address stands in for github.com. */
function hostsOf(host) {
	const own = plainHost(host);
	return new Set(LOOPBACK.test(own) ? [own, "github.com"] : [own]);
}
function plainHost(host) {
	return host.toLowerCase().replace(/^www\.|:(?:443|80)$/g, "");
}
/** The issue or pull request that an address leads to. */
function idOfAddress(address, place) {
	const relative = RELATIVE_PATH.exec(address);
	if (relative) return `${place.repo}#${relative[1]}`;
	const match = ISSUE_PATH.exec(address);
	if (!match) return null;
	const [, host, owner, name, number] = match;
	return (host ? place.hosts.has(plainHost(host)) : !/^(?:https?:)?\/\//i.test(address)) ? `${owner}/${name}#${number}`.toLowerCase() : null;
}
/** The reference that starts exactly at `at`. Its digits stay as text, because a number may be too large to hold. */
function referenceAt(text, at, place) {
	const hash = matchAt(HASH, text, at);
	if (hash) {
		const [whole, owner, name, number, suffix] = hash;
		if (owner && !name && NOT_AN_OWNER.test(owner)) return owner.length === 1 ? {
			id: null,
			end: at + whole.length,
			form: "short"
		} : null;
		const repo = owner ? `${owner}/${name ?? place.repo.split("/")[1]}`.toLowerCase() : place.repo;
		return {
			id: suffix || number.startsWith("0") ? null : `${repo}#${number}`,
			end: at + whole.length,
			form: name ? "full" : owner ? "owner-only" : "short"
		};
	}
	const ticket = matchAt(TICKET, text, at);
	if (ticket) return {
		id: ticket[1].startsWith("0") ? null : `${place.repo}#${ticket[1]}`,
		end: at + ticket[0].length,
		form: "short"
	};
	const address = matchAt(ADDRESS, text, at);
	if (!address) return null;
	let end = at + address[0].length;
	while (".:!?~_".includes(text[end - 1])) end--;
	return {
		id: idOfAddress(text.slice(at, end), place),
		end,
		form: "full"
	};
}
function matchAt(pattern, text, at) {
	pattern.lastIndex = at;
	return pattern.exec(text);
}
// src/core/text/words/words.ts
const WORD = new RegExp(String.raw`e\.g\.|n/a\b|\d+(?:\.\d+)+|${UNSPACED}|(?:(?!${UNSPACED})[\p{L}\p{N}])(?:(?!${UNSPACED})[\p{L}\p{N}\p{M}])*(?:'[a-z]{1,2}\b)?`, "iuy");
const ASCII_WORD = /[A-Za-z]+(?=[ ,;)]|[.:](?: |$)|$)/y;
const SHORTCODE = /:[a-z\d_+-]{1,40}:/y;
const LONG_MARK = /\.{2,}|-{1,2}>|=>|-{2,}/y;
const MARKS = /* @__PURE__ */ new Set(`,.;:!?()[]"'&+/|·•-–—~…=→。`);
const PLAIN_MARKS = {
	"。": ".",
	"•": "·",
	"–": "-",
	"…": "..",
	"->": "→",
	"-->": "→",
	"=>": "→"
};
function wordsOf(line, place) {
	const text = fold(line.text);
	const words = [];
	let at = 0;
	for (const span of line.spans) {
		scan(text.slice(at, span.start), at, place, words);
		const id = span.kind === "link" ? idOfAddress(span.href, place) : null;
		const word = newWord(span.kind !== "link" ? span.kind : id ? "reference" : "foreign", id ?? "", span.start, span.end, "space");
		if (id) word.form = "full";
		if (span.kind === "link") word.href = span.href;
		if (span.kind === "code") word.planId = idInCode(text.slice(span.start, span.end));
		words.push(word);
		at = span.end;
	}
	scan(text.slice(at), at, place, words);
	pair(words);
	if (/\d/.test(text)) readNumbers(words, text, place);
	return words;
}
function newWord(kind, text, start, end, after) {
	return {
		kind,
		text,
		start,
		end,
		after,
		capital: false,
		form: null,
		close: -1,
		planId: null
	};
}
/** GitHub makes no link of `#12` in code, so it is a name like any other id. */
function idInCode(code) {
	if (/^#[1-9]\d*$/.test(code) && !/^#(?:(\d)\1\1|\d{6})$/.test(code)) return {
		text: code,
		firm: true
	};
	const id = planIdAt(code, 0);
	return id?.text === code ? id : null;
}
function scan(text, offset, place, words) {
	let at = 0;
	let after = null;
	const take = (kind, value, end) => {
		const word = newWord(kind, value, offset + at, offset + end, after);
		word.capital = kind === "word" && text[at] !== value[0];
		words.push(word);
		at = end;
		after = null;
		return word;
	};
	const endOf = (pattern) => {
		pattern.lastIndex = at;
		return pattern.test(text) ? pattern.lastIndex : 0;
	};
	while (at < text.length) {
		const character = text[at];
		if (character === " ") {
			after ??= "space";
			at++;
			continue;
		}
		let end = endOf(ASCII_WORD);
		const inPath = text[at - 1] === "/" && character !== "#" && words.at(-2)?.kind === "word";
		const reference = end || inPath ? null : referenceAt(text, at, place);
		const touchesWord = after === null && words.at(-1)?.kind === "word";
		const planId = end || reference || inPath || after === "hyphen" ? null : planIdAt(text, at);
		if (planId) take("word", planId.text.toLowerCase(), at + planId.text.length).planId = planId;
		else if (reference) take(reference.id ? "reference" : "foreign", reference.id ?? "", reference.end).form = reference.form;
		else if (end ||= endOf(WORD)) take("word", text.slice(at, end).toLowerCase(), end);
		else if (touchesWord && !(words.at(-1).planId && planIdAt(text, at + 1)) && "-_.".includes(character) && /[a-zà-ÿа-я]/i.test(text[at + 1] ?? "")) {
			after = "hyphen";
			at++;
		} else if (!touchesWord && (end = endOf(SHORTCODE))) {
			after = "symbol";
			at = end;
		} else if (MARKS.has(character)) {
			end = endOf(LONG_MARK) || at + 1;
			const mark = text.slice(at, end);
			take("mark", PLAIN_MARKS[mark] ?? (mark.length === 1 ? mark : character === "." ? ".." : "—"), end);
		} else {
			if (/\s/.test(character)) after ??= "space";
			else if (character > "~") after = "symbol";
			at++;
		}
	}
}
/** Pairs brackets and quotation marks once, so that the grammar can step over a title at no cost. */
function pair(words) {
	const open = {
		")": [],
		"]": [],
		"\"": [],
		"'": []
	};
	words.forEach((word, index) => {
		if (word.kind !== "mark") return;
		if (word.text === "(") open[")"].push(index);
		else if (word.text === "[") open["]"].push(index);
		else if (word.text === "\"" || word.text === "'") {
			const before = words[index - 1];
			const waiting = open[word.text];
			if (waiting.length > 0 && word.after !== "space") words[waiting.pop()].close = index;
			else if (!before || word.after || before.kind === "mark") waiting[0] = index;
		} else {
			const opener = open[word.text]?.pop();
			if (opener !== void 0) words[opener].close = index;
		}
	});
}
function toPassage(context, line, ordinal = 1e400, isDigression = false) {
	const { phrases, place, findings, part, pullRequest } = context;
	return {
		phrases,
		place,
		findings,
		part,
		pullRequest,
		line,
		words: wordsOf(line, place),
		ordinal,
		isDigression
	};
}
function sentenceEnd(words, from) {
	const limit = Math.min(words.length, from + 40);
	let end = from;
	while (end < limit && !SENTENCE_ENDS.has(textAt(words, end))) end++;
	return end;
}
function sentenceStart(words, from) {
	let start = from;
	while (start > 0 && start > from - 40 && !SENTENCE_ENDS.has(textAt(words, start - 1))) start--;
	return start;
}
/** The words from `from` up to `to`, as they were written. */
function written({ line, words }, from, to) {
	const last = words[Math.min(to, words.length) - 1];
	return from < to && words[from] ? line.text.slice(words[from].start, last.end) : "";
}
/** The sentence that holds the word at `at`. Of a long one, the start is left out, so that the word is shown. */
function sentenceAround(passage, at) {
	const { words } = passage;
	const start = sentenceStart(words, at);
	return written(passage, words[at].start - words[start].start > 60 ? at : start, sentenceEnd(words, at));
}
// src/core/text/words/phrases.ts
const PATTERN_WORD = new RegExp(`${UNSPACED}|[,'/—]|(?<![^ ])-(?![^ ])|(?:(?!${UNSPACED})[^ '-])+(?:'t\\b)?`, "gu");
/** The most words between the two parts of a phrase. */
const LONGEST_OBJECT = 24;
const COMMON = /^(?:this|work|start|from|putting|because|behind|against|issue|pre|implementar|commencer)$/;
let builtIn;
/** Every sync and every supposed edit asks for the phrases again, nearly always with the same settings. */
let last;
function rulesIn(table) {
	return Object.entries(table).flatMap(([topic, rules]) => rules.map((rule) => ({
		topic,
		...rule
	})));
}
function compileBuiltIn() {
	const rules = LANGUAGES.flatMap((language) => rulesIn(language.phrases).map((rule) => ({
		...rule,
		language
	})));
	const plain = rules.flatMap((rule) => unaccented(rule.pattern) === rule.pattern ? [] : {
		...rule,
		pattern: unaccented(rule.pattern)
	});
	return [
		...rulesIn(ENGLISH_PHRASES),
		...rules,
		...plain
	].map((rule) => compile(rule, patternSlots));
}
function compilePhrases(extra) {
	const key = JSON.stringify(extra);
	if (last?.key !== key) last = {
		key,
		phrases: compileWith(extra)
	};
	return last.phrases;
}
function compileWith(extra) {
	builtIn ??= compileBuiltIn();
	const phrases = [...LINK_TYPES.flatMap((topic) => (extra[topic] ?? []).map((pattern) => compile({
		topic,
		use: "verb",
		pattern
	}, literalSlots))).filter((phrase) => phrase.slots.length > 0), ...builtIn];
	const byFirstWord = /* @__PURE__ */ new Map();
	for (const phrase of phrases) for (const word of firstWords(phrase.slots)) append(byFirstWord, word, phrase);
	return {
		byFirstWord,
		cue: cueOf(phrases.filter(needsNoReference))
	};
}
/** Whether the phrase means something without a reference: it can name a blocker, or set a priority, size or date. */
function needsNoReference({ topic, holds, follows, tail, schedules, use }) {
	if (isField(topic)) return topic !== "status";
	return isBlocking(topic) && (holds !== void 0 || !(follows || schedules || tail.length > 0 || use === "opener"));
}
function compile({ pattern, ...rule }, toSlots) {
	const [before = [], after = []] = pattern.split(/#N(?![a-z])/).map(toSlots);
	const follows = before.length === 0;
	return {
		...rule,
		slots: follows ? after : before,
		follows,
		tail: follows ? [] : after
	};
}
function patternSlots(pattern) {
	return [...pattern.matchAll(/\(([^)]+)\)(\?)?|\S+/g)].map(([word, choices, optional]) => [...(choices ?? word).split("|").map((choice) => choice.match(PATTERN_WORD) ?? []), ...optional ? [[]] : []]);
}
function literalSlots(text) {
	const words = wordsOf({
		text: clean(text),
		spans: []
	}, {
		repo: "",
		hosts: /* @__PURE__ */ new Set()
	}).map((word) => word.text);
	if (words.at(-1) === ":") words.pop();
	return words.length > 0 && words.every(Boolean) ? [[words]] : [];
}
function firstWords([slot = [], ...rest]) {
	return new Set(slot.flatMap((choice) => choice[0] ?? [...firstWords(rest)]));
}
/** Finds one word of each phrase. A pattern of whole phrases would be many times slower. */
function cueOf(phrases) {
	const cues = [...new Set(phrases.flatMap(cuesOf))];
	const shortest = cues.filter((cue) => !cues.some((other) => other.length < cue.length && cue.includes(other)));
	const stems = new Set(shortest.map((cue) => cue.slice(0, 6).replace(/[.+?()[\]|]/g, "\\$&")));
	return new RegExp([...stems].join("|"), "i");
}
/** Picks the slot of the phrase that has the rarest words, and gives the rarest word of each of its choices. */
function cuesOf({ slots, tail }) {
	const rarity = (word) => COMMON.test(word) ? 1 : word.length;
	const rarest = (words) => words.reduce((a, b) => rarity(b) > rarity(a) ? b : a, "");
	const least = (cues) => Math.min(...cues.map(rarity));
	return [...slots, ...tail].map((slot) => slot.map(rarest)).reduce((a, b) => least(b) > least(a) ? b : a);
}
/** The built-in phrase that is this one word. */
function phraseNamed({ byFirstWord }, word) {
	return byFirstWord.get(word).find(({ slots, weak }) => weak && slots.length === 1);
}
/** The longest phrase that starts at `start`. */
function phraseAt({ byFirstWord }, words, start) {
	let best = null;
	for (const phrase of byFirstWord.get(textAt(words, start)) ?? []) {
		const end = matchSlots(phrase.slots, words, start);
		if (phrase.use === "title" && end - start > 1 && words[end]?.kind === "reference") continue;
		if (end < 0 || !fits(phrase, words, start, end)) continue;
		if (end > (best?.end ?? start)) best = {
			phrase,
			start,
			end
		};
	}
	return best;
}
/** Whether the words around a match allow it, where another phrase may have the same words. */
function fits(phrase, words, start, end) {
	if (phrase.tail.length > 0) return tailStart(words, phrase, end) >= 0;
	if (phrase.use === "state") return words[end]?.kind !== "reference" || !phrase.language;
	if (!phrase.follows) return true;
	if (end === start + 1 && textAt(words, start) === "first") return isWholeSentence(words, start);
	if (!phrase.language) return textAt(words, end - 1) === "first" || words[end]?.kind !== "word" || textAt(words, end) === "here";
	return start > 0 && words[end]?.kind !== "reference" && !/^[:.]$/.test(textAt(words, start - 1));
}
/** Whether the word at `at` and the references before it are all that is said: "#12 first.", but not "Read #12 first." */
function isWholeSentence(words, at) {
	let before = at - 1;
	while (before > at - LONGEST_OBJECT && (words[before]?.kind === "reference" || JOINERS.has(textAt(words, before)))) before--;
	const rest = words.slice(at + 1, at + 4).map(({ text }) => text);
	return words[at - 1]?.kind === "reference" && (before < 0 || /^(?:[.!;]|but)$/.test(textAt(words, before))) && /^(?:, )?(?:$|[.!]|please|then this)/.test(rest.join(" "));
}
/** Where the closing words of a phrase such as "merge … first" start, or -1. */
function tailStart(words, { tail }, from) {
	for (let at = from + 1; at < from + LONGEST_OBJECT && words[at]; at++) {
		if (matchSlots(tail, words, at) >= 0) return at;
		const { text, close } = words[at];
		if (close >= 0) at = close;
		else if (SENTENCE_ENDS.has(text) || text === "," && words[at + 1]?.kind !== "reference") break;
		else if (FINITE_VERBS.has(text) || REMARKS.has(text)) break;
	}
	return -1;
}
/** Where the longest match of `slots` ends, or -1. */
function matchSlots(slots, words, at, from = 0) {
	const slot = slots[from];
	if (!slot) return at;
	let end = -1;
	for (const choice of slot) {
		let length = 0;
		while (length < choice.length && choice[length] === words[at + length]?.text) length++;
		if (length === choice.length) end = Math.max(end, matchSlots(slots, words, at + length, from + 1));
	}
	return end;
}
function isLinkType(topic) {
	return LINK_TYPES.includes(topic);
}
function isField(topic) {
	return topic === "priority" || topic === "size" || topic === "deferredUntil" || topic === "status";
}
function isBlocking(topic) {
	return topic === "blockedBy" || topic === "blocks";
}
function isMember(word) {
	return word?.kind === "reference" || word?.kind === "foreign" || word?.kind === "struck";
}
function isLeadIn(word) {
	return word?.kind === "word" && (ISSUE_NOUNS.has(word.text) || LEAD_INS.has(word.text));
}
/** Steps over "issue", "the PR" and the like. */
function skipLeadIns(words, from) {
	let at = from;
	while (at < from + 8 && (isLeadIn(words[at]) || countsIssues(words, at))) at++;
	return at;
}
/** The number in "blocked by two open issues: …". */
function countsIssues(words, at) {
	return isLeadIn(words[at + 1]) && /^(?:[1-9]|two|three|four|five|several)$/.test(textAt(words, at));
}
/** Where the references start that come straight after `from`, or -1. `bracketed` lets them be in or behind brackets. */
function runStart(words, from, bracketed) {
	let at = from;
	for (let step = 0; step < 8; step++) {
		at = skipLeadIns(words, at);
		const word = words[at];
		if (isMember(word)) return at;
		if (word?.kind !== "mark") return -1;
		if (word.close >= 0) {
			if (!bracketed && word.text !== "[" && textAt(words, word.close + 1) !== ":") return -1;
			const inside = words[skipLeadIns(words, at + 1)];
			at = inside?.kind === "reference" || word.text === "[" && inside?.text === "\"" ? at + 1 : word.close + 1;
		} else if (":=→".includes(word.text) || DASHES.has(word.text)) at++;
		else return -1;
	}
	return -1;
}
/** Where the references start that begin a line, or -1. "Issue #1" begins with one, and "Parent: #1" with a phrase. */
function leadStart({ words, phrases }, first) {
	const start = runStart(words, first, false);
	for (let at = first; at < start; at++) {
		const match = phraseAt(phrases, words, at);
		if (match && (match.end > at + 1 || !ISSUE_NOUNS.has(textAt(words, at)) || textAt(words, at + 1) === ":")) return -1;
	}
	return start;
}
/** The index of the first word after numbering such as "3." or "2.1", and after a bullet that Markdown did not take. */
function firstWord(words) {
	if (/^[-·+→]$/.test(textAt(words, 0)) && words.length > 1) return 1;
	if (!/^[\d.]+$/.test(textAt(words, 0)) || words[0].kind !== "word") return 0;
	if (words[1]?.text === "." || words[1]?.text === ")") return 2;
	return words[0].text.includes(".") || words[1]?.after === "symbol" ? 1 : 0;
}
// src/core/text/sections/checklist.ts
/** The reference that ends an item's title: "Invoice export #3", "Tile cache (#61)", but not "Fix the crash from #77". */
function trailingReference({ words, phrases }) {
	const at = words.findIndex(({ kind }) => kind === "reference");
	if (at < 1 || isClosed$1(words, at)) return -1;
	const next = words[at + 1];
	if (next?.kind === "word" || next && JOINERS.has(next.text)) return -1;
	let before = at - 1;
	while (before > 0 && before > at - 8 && isLeadIn(words[before])) before--;
	const text = textAt(words, textAt(words, before) === ":" ? before - 1 : before);
	if (PREPOSITIONS.has(text) || REMARKS.has(text) || REPORTS.has(text)) return -1;
	for (let start = Math.max(0, before - 3); start <= before; start++) {
		const match = phraseAt(phrases, words, start);
		if (match && match.end >= before && (match.phrase.use === "verb" || textAt(words, match.end) === ":")) return -1;
	}
	return at;
}
/** The issues that an item of a checklist begins or ends with. A pull request is no task, and a sentence no title. */
function itemIssues(passage, lead) {
	const { words, line } = passage;
	const at = lead?.start ?? trailingReference(passage);
	const word = words[at];
	if (word?.kind !== "reference" || word.form === "bare") return [];
	if ((word.href ?? line.text.slice(word.start, word.end)).includes("/pull/") || /^(?:prs?|requests?)$/.test(textAt(words, at - 1))) return [];
	if (!lead) return [word.text];
	const next = words[lead.next];
	return next && !next.capital && (FINITE_VERBS.has(next.text) || NEGATIONS.has(next.text) || next.text === "still") ? [] : lead.ids;
}
// src/core/text/prose/ruled-out.ts
/** Whether the reference at `at` stands in a run and is still no link: a colour, or one that its own note takes back. */
function isRuledOut(passage, at, phrase) {
	const { words } = passage;
	if (phrase.topic === "stackedOn") return /#(?:issuecomment|discussion|pullrequestreview)/.test(words[at].href ?? written(passage, at, at + 1));
	if (phrase.weak && phrase.use === "verb" && (words[at].form === "owner-only" || isColour(words, at))) return true;
	return isBlocking(phrase.topic) && isRetracted(passage, at + 1);
}
function isColour(words, at) {
	const word = words[at];
	if (word.form !== "short") return false;
	const digits = word.text.slice(word.text.indexOf("#") + 1);
	const grey = /^(\d)\1\1$|^(\d\d)\2\2$/.test(digits);
	const next = textAt(words, at + 1);
	if (NOT_ISSUE_NOUNS.has(next) && (grey || digits.length === 6 || digits.length === 8 || digits === "1")) return true;
	if (!grey && digits.length !== 6) return false;
	return words.slice(Math.max(0, at - 8), sentenceEnd(words, at)).some(({ text }) => text !== "priority" && NOT_ISSUE_NOUNS.has(text));
}
/** Each must end its part of the note: "(optional threshold)" and "non-blocking writes" are titles. */
const RETRACTION = new RegExp([
	String.raw`(?:^| [-—,:;(] | (?:is|are|but) )(?:(?:just|only|purely|merely|loosely) )?(?:related|optional|soft|parent|context|background|reference|informational|fyi|nice to have|independent|unrelated|parallel)(?: only| work| issue| epic| reading| info)?`,
	String.raw`(?:\bfor|(?:[-—,:;(]|only|just|listed|here) as) (?:context|reference|background|information|info|awareness|visibility|tracking)(?: purposes)?(?: only)?`,
	String.raw`\b(?:not|non|no|never|isn't|doesn't|soft)(?: (?:a|an|hard|strict|strictly|longer|really|actually|real|direct))* (?:blocking|blocker|blockers|block|dependency|dependencies|prerequisite|required|requirement|needed|necessary)(?: (?:for )?this(?: \w+)?| here| anymore)?`,
	String.raw`\bbut (?:is )?not blocked(?: by it| on it)?`,
	String.raw`\b(?:can|may) (?:\w+ ){1,3}(?:in parallel|independently|in either order|in any order)`
].map((pattern) => `${pattern}(?= [-—,;.)]| but|$)`).join("|"));
/** Whether the note at `at` takes the link before it back: "#12 (related, not blocking)", "#12 — for context only". */
function isRetracted(passage, at) {
	const { words } = passage;
	let end = at;
	const limit = Math.min(words.length, at + 24);
	while (end < limit && !isMember(words[end]) && !words[end].planId && !/^[.!?|·]$/.test(textAt(words, end))) end++;
	if (textAt(words, end) === "." && /^(?:not|non|for|only|just)$/.test(textAt(words, end + 1))) {
		const next = sentenceEnd(words, end + 1);
		if (next <= end + 8 && !words.slice(end, next).some((word) => isMember(word))) end = next;
	}
	if (isMember(words[end])) while (end > at && !/^[-—,;()]$/.test(textAt(words, end - 1))) end--;
	if (end === at) return false;
	const note = words.slice(at, end).map(({ text }) => text);
	return (words[at].kind === "mark" || /^(?:is|are|for|only|just)$/.test(note[0]) || note.some((text) => /^[-—(]$/.test(text))) && RETRACTION.test(` ${note.join(" ")}`) || has(written(passage, at, end), "retractions");
}
// src/core/text/words/run.ts
/** A longer range is expanded only after a phrase, and only so often in one body. */
const SHORT_RANGE = 25;
const DIVIDERS = /* @__PURE__ */ new Set([
	";",
	"·",
	"|"
]);
/** The run that starts at `start`. With no phrase it is a bare mention, and takes in nothing but a plain list. */
function readRun(passage, start, phrase, limit = 1e400) {
	const { words } = passage;
	const ids = /* @__PURE__ */ new Set();
	const run = {
		ids: [],
		start,
		end: start,
		next: start,
		foreign: [],
		longRange: false
	};
	for (let at = start; at >= 0 && at < limit; at = nextMember(passage, run, phrase, ids.size)) {
		const word = words[at];
		const range = rangeAt(passage, at, phrase);
		run.end = range?.end ?? at + 1;
		run.next = skipTitles(words, run.end, start);
		if (word.kind === "foreign") run.foreign.push(at);
		run.longRange ||= range?.long === true && (isBlocking(phrase?.topic) || phrase?.topic === "children");
		if (word.kind !== "reference" || phrase && isRuledOut(passage, at, phrase)) continue;
		for (const id of range?.ids ?? [word.text]) if (ids.size < 502) ids.add(id);
	}
	run.ids = [...ids];
	return run;
}
function skipTitles(words, from, runStartsAt) {
	let at = from;
	const wrapped = (words[runStartsAt - 1]?.close ?? -1) >= 0;
	for (let word = words[at], count = 0; word && count < 16; word = words[at], count++) if (word.kind === "code" || wrapped && word.close < 0 && word.kind === "mark" && ")]\"'".includes(word.text)) at++;
	else if (word.close >= 0 && !addsMember(words, at)) at = word.close + 1;
	else break;
	return at;
}
/** "(and #13)" and "[#13]" are no titles. */
function addsMember(words, bracket) {
	if (textAt(words, bracket) !== "(") return words[bracket + 1]?.kind === "reference" && words[bracket].close === bracket + 2;
	return textAt(words, bracket + 1) === "and" && words[skipLeadIns(words, bracket + 2)]?.kind === "reference";
}
/** Where the run goes on, or -1. */
function nextMember(passage, run, phrase, count) {
	const { words } = passage;
	const joint = phrase ? skipMarkedTitle(passage, run.next) ?? skipBareTitle(passage, run.next) : run.next;
	let at = joint;
	for (; at < joint + 8; at++) {
		const text = textAt(words, at);
		const separates = JOINERS.has(text) || DIVIDERS.has(text) || SEQUENCERS.has(text);
		const repeatsPhrase = at > joint && (text === "on" || text === "by") && phrase !== null;
		if (text === "as" && textAt(words, at + 1) === "well" && textAt(words, at + 2) === "as") at += 2;
		else if (words[at] && words[at].close >= 0 && addsMember(words, at)) continue;
		else if (!separates && !repeatsPhrase && !isLeadIn(words[at])) break;
	}
	if (!isMember(words[at])) return -1;
	const gap = words.slice(joint, at).map((word) => word.text);
	if (gap.flatMap((_, index) => phraseAt(passage.phrases, words, joint + index)?.phrase ?? []).some(({ use, topic }) => use === "noun" || use === "verb" && topic !== phrase?.topic)) return -1;
	if (gap.some((text) => SEQUENCERS.has(text))) return extendsChain(passage, run, phrase, at) ? at : -1;
	const divided = gap.some((text) => DIVIDERS.has(text));
	const joined = gap.some((text) => JOINERS.has(text) || "[\"'".includes(text) || text === "well");
	if (gap.length > 0 && !divided && !joined) return -1;
	if (!phrase) return divided ? -1 : at;
	return opensClause(passage, at, gap, phrase, count) ? -1 : at;
}
/** Whether the reference at `at` is one more blocker, as in "depends on #1, then #2". */
function extendsChain(passage, run, phrase, at) {
	const { words, findings } = passage;
	if (phrase?.topic !== "blockedBy" || phrase.schedules || phrase.takes) return false;
	if (run.start === leadStart(passage, firstWord(words))) return false;
	if (textAt(words, run.end - 1) === findings.self || textAt(words, at) === findings.self) return false;
	const next = words[skipTitles(words, at + 1, at)];
	return next?.kind !== "word" || JOINERS.has(next.text) || SEQUENCERS.has(next.text);
}
/** A title after a dash or a colon ends a run, unless the next entry has the same shape: "#1: API and #2: UI". */
function skipMarkedTitle({ words, phrases }, from) {
	const mark = textAt(words, from);
	if (!DASHES.has(mark) && mark !== ":") return null;
	for (let at = from + 1; at <= from + 8 + 1; at++) {
		const word = words[at];
		if (/^(?:,|;|&|and)$/.test(textAt(words, at))) {
			const entry = at + (textAt(words, at + 1) === "and" ? 2 : 1);
			if (isMember(words[entry]) && textAt(words, entry + 1) === mark) return at;
		}
		if (word?.kind !== "word" && word?.kind !== "code" || phraseAt(phrases, words, at)) break;
	}
	return null;
}
/** Steps over a few words of title or purpose, as in "#1 for the schema and #2 for the API". */
function skipBareTitle({ words, phrases }, from) {
	for (let at = from; at < from + 8; at++) {
		const word = words[at];
		if (!word) break;
		if (word.text === "," || word.text === "and") {
			const entry = skipLeadIns(words, at + (textAt(words, at + 1) === "and" ? 2 : 1));
			if (at === from || words[entry]?.kind === "reference") return at;
			if (word.text === ",") break;
		} else if (word.text === "(" && word.close >= 0 && at > from) at = word.close;
		else if (word.kind !== "word" && word.kind !== "code") break;
		else if (CLAUSE_OPENERS.has(word.text) || FINITE_VERBS.has(word.text) || JOINERS.has(word.text)) break;
		else if (phraseAt(phrases, words, at) || /^(?:fixes|closes|resolves)$/.test(word.text)) break;
	}
	return from;
}
/** Whether the reference at `at` is the subject of what follows, as in "…, and #13 has the details". */
function opensClause({ words, phrases }, at, gap, phrase, count) {
	const after = skipTitles(words, at + 1, at);
	const next = words[after];
	if (next?.kind !== "word" || JOINERS.has(next.text)) return false;
	if (gap.some((text) => DIVIDERS.has(text))) return true;
	if (phrase.takes === "clause") return false;
	const match = phraseAt(phrases, words, after);
	const isVerb = match?.phrase.use === "verb" && !next.capital && next.text.endsWith("s");
	if (match) return isVerb && gap.length > 0 && textAt(words, match.end) !== ":";
	const predicate = words.slice(after, after + 6).map(({ text }) => text);
	if (/^(?:must|should|will need|will have|has to) /.test(predicate.join(" ")) && predicate.some((text) => COMPLETIONS.has(text))) return false;
	if (FINITE_VERBS.has(next.text) && !next.capital) return true;
	return count === 1 && gap[0] === "," && gap[1] === "and" && /(?:s|ed)$|^are$/.test(next.text);
}
function rangeAt({ words, findings }, at, phrase) {
	const [first, between] = [words[at], words[at + 1]];
	if (first.kind !== "reference" || !RANGE_WORDS.has(between?.text ?? "")) return null;
	const end = ISSUE_NOUNS.has(textAt(words, at + 2)) ? at + 4 : at + 3;
	const [last, beyond] = [words[end - 1], words[end]];
	if (last?.kind !== "reference") return null;
	if (DASHES.has(between.text) && between.after && beyond?.kind === "word" && !JOINERS.has(beyond.text) && !/^(?:must|all|need|are|complete|done|merged)$/.test(beyond.text)) return null;
	const [from, to] = [splitId(first.text), splitId(last.text)];
	if (to.number <= from.number || to.repo !== from.repo && last.form !== "short") return null;
	const length = to.number - from.number + 1;
	if (!(length <= SHORT_RANGE || length <= 500 && phrase !== null && findings.takeLongRange()) || to.number > HIGHEST_NUMBER) return {
		ids: [first.text, from.repo + last.text.slice(to.repo.length)],
		end,
		long: true
	};
	return {
		ids: Array.from({ length }, (_, index) => toId(from.repo, from.number + index)),
		end,
		long: false
	};
}
// src/core/text/prose/objects.ts
/** The references that a clause takes as its direct object, if it has any. */
function runAfter(passage, { phrase, start: phraseStart, end, labelled, approach }) {
	const { words } = passage;
	const isNoun = phrase.use === "noun";
	const equated = isNoun && /^(?:is|are)$/.test(textAt(words, end));
	const tagged = !isNoun && textAt(words, end) === "]" && words[phraseStart - 1]?.close === end;
	const hasSubject = phrase.language && words[approach.head]?.kind === "word";
	const mayBeBracketed = labelled || !phrase.weak && !isNoun && phrase.topic !== "related" && !hasSubject;
	let start = runStart(words, equated || tagged ? end + 1 : end, mayBeBracketed);
	if (start < 0 && phrase.takes === "activity") start = activityEnd(words, end);
	if (start < 0) return null;
	const run = readRun(passage, start, phrase);
	const next = words[run.next];
	if (isNoun && !labelled && !equated && next?.kind === "word" && !next.capital && start === end) return null;
	return run;
}
/** Where the references are in "found while reviewing the fix for #12", or -1. */
function activityEnd(words, from) {
	for (let at = from; at < from + 7; at++) {
		const word = words[at];
		if (word?.kind === "reference") return at;
		if (word?.kind !== "word" || JOINERS.has(word.text)) break;
		if (CLAUSE_OPENERS.has(word.text) && word.text !== "in" && word.text !== "with") break;
	}
	return -1;
}
function idsOf({ runs }) {
	return runs.flatMap((run) => run.ids);
}
function isEmpty({ runs, planIds }) {
	return runs.length === 0 && planIds.length === 0;
}
/** Walks the rest of a clause for the references and ids that are also its objects. */
function readObjects(passage, search) {
	const { words } = passage;
	const { phrase, direct, wary, to = words.length } = search;
	const objects = {
		runs: direct ? [direct] : [],
		planIds: [],
		entries: [],
		next: direct?.next ?? search.from
	};
	let stretch = direct ? "title" : "entry";
	let entryStart = direct ? -1 : search.from;
	/** The connective that came last, as long as only small words have followed it. */
	let joiner = "";
	let remarkHasReference = false;
	let isRelative = false;
	const endEntry = (at) => {
		if (entryStart >= 0 && at > entryStart) objects.entries.push({
			from: entryStart,
			to: at
		});
		entryStart = -1;
	};
	let at = direct?.end ?? search.from;
	for (; at < Math.min(to, words.length, objects.next + 40); at++) {
		const word = words[at];
		const { text } = word;
		const found = !isEmpty(objects);
		if (isMember(word) || word.planId) {
			if (!isListed$1(passage, search, at, stretch, joiner !== "" && !remarkHasReference, objects.next)) {
				if (word.kind !== "reference") continue;
				[stretch, joiner, remarkHasReference, entryStart] = [
					"remark",
					"",
					true,
					-1
				];
				continue;
			}
			if (word.planId) objects.planIds.push(at);
			else objects.runs.push(readRun(passage, at, phrase));
			objects.next = word.planId ? at + 1 : objects.runs.at(-1).end;
			at = objects.next - 1;
			[stretch, joiner, entryStart] = [
				"title",
				"",
				-1
			];
		} else if (SENTENCE_ENDS.has(text) && !(text === ";" && found)) {
			if (!(found ? /^(?:also|and|plus)$/.test(textAt(words, at + 1)) : at === search.from) || !found && textAt(words, at + 1) !== "see") break;
			if (found) stretch = "remark";
		} else if (word.close >= 0) {
			if (!entersBracket(words, at, stretch, wary)) at = word.close;
		} else if (takesOver(passage, at, phrase)) {
			objects.stop = at;
			break;
		} else if (SEQUENCERS.has(text) && (found || text !== "→")) {
			if (phrase.schedules || !found || !continuesChain(passage, at)) break;
			joiner = text;
		} else if (JOINERS.has(text) || ADDITIONS.has(text) || text === ";" || RANGE_WORDS.has(text) && joinsRange(words, at)) {
			if (stretch === "remark" && ADDITIONS.has(text) && textAt(words, at - 1) !== ".") continue;
			if (!/^(?:and|&|\+|plus)$/.test(joiner)) joiner = text;
			if (stretch === "entry" && !found) {
				if (text === "," || text === "and") endEntry(at);
				if (entryStart < 0) entryStart = at + 1;
			} else if (stretch !== "remark" && text !== "/") {
				endEntry(at);
				stretch = "joint";
			}
		} else if (stretch === "joint" && /^(?:on|by|as|to|with|of)$/.test(text)) continue;
		else if (!(joiner && leadsToName(word) && namesNext(words, at))) {
			isRelative ||= !found && /^(?:which|that)$/.test(text);
			if (startsRemark(words, at, search, found, isRelative)) {
				if (stretch === "joint" || FINITE_VERBS.has(text)) entryStart = -1;
				endEntry(at);
				stretch = "remark";
			} else if (stretch === "joint") {
				stretch = stretchAfterJoint(word, joiner);
				if (stretch !== "remark") entryStart = at;
			} else if (stretch === "title" && startsTitle(words, at)) stretch = "remark";
			joiner = "";
		}
	}
	endEntry(at);
	return objects;
}
/** "T001 → T002", but not the part of a chain that comes after this issue. */
function continuesChain({ words, findings }, at) {
	const next = skipLeadIns(words, at + 1);
	if (textAt(words, at - 1) === findings.self || textAt(words, next) === findings.self) return false;
	return Boolean(words[next]?.planId) || words[next]?.kind === "reference" && words[next + 1]?.kind !== "word";
}
/** A word that may stand before a reference or a plan's id: "the", "issue", "phase". */
function leadsToName(word) {
	return isLeadIn(word) || PLAN_STAGES.has(word.text);
}
function namesNext(words, at) {
	const next = words[skipLeadIns(words, at + 1)];
	return isMember(next) || Boolean(next?.planId);
}
/** Whether the reference or id at `at` is one more object. `since` is where the words that lead up to it start. */
function isListed$1(passage, search, at, stretch, joined, since) {
	const { words, phrases } = passage;
	const word = words[at];
	const next = textAt(words, at + 1);
	const follower = phraseAt(phrases, words, at + 1)?.phrase;
	if (isClosed$1(words, at) && startsClause(words, at - (textAt(words, at - 1) === ":" ? 2 : 1), search.from)) return false;
	if (follower?.use === "verb" && !follower.follows && words[at + 1].after !== "hyphen" && next.endsWith("s")) return false;
	const buildsOnThis = ({ text }, index) => text === "this" && /^(?:on|upon|uses?|after)$/.test(textAt(words, at + index + 1));
	if (next === ")" && words.slice(at + 2, at + 7).some(buildsOnThis)) return false;
	if (has(written(passage, since, at), "remarks")) return false;
	if (stretch === "joint" || stretch === "title" || stretch === "remark") {
		if (!joined) return false;
		if (search.phrase.takes === "clause" || /^(?:must|should)$/.test(next)) return true;
		return !FINITE_VERBS.has(next) && !(next === "are" && word.kind === "reference");
	}
	let before = at - 1;
	while (before >= search.from && before > at - 8 && leadsToName(words[before])) before--;
	if (before < search.from || /^[-—:(["→]$/.test(textAt(words, before))) return true;
	if (word.kind === "foreign") return false;
	if (stretch === "caption") return !PREPOSITIONS.has(textAt(words, before)) && words[at + 1]?.kind !== "word";
	if (/^(?:in|from|see)$/.test(textAt(words, before)) || joined || search.phrase.language) return true;
	if (isSource(words, at)) return true;
	return !search.wary && (!word.planId || word.planId.firm);
}
/** Whether the reference at `at` supplies what is needed: "the hook added by #12", "the hook that #12 adds". */
function isSource(words, at) {
	if (words[at]?.kind !== "reference") return false;
	const before = textAt(words, at - 1);
	if (before === "by") return NEEDING.has(textAt(words, at - 2));
	return /^(?:includes|contains)$/.test(before) || /^(?:adds|introduces|provides|brings|creates)$/.test(textAt(words, at + 1));
}
function startsClause(words, at, from) {
	const before = textAt(words, at - 1);
	return at <= from || words[at - 1].kind !== "word" || JOINERS.has(before) || before === "also";
}
function entersBracket(words, at, stretch, wary) {
	if (textAt(words, at) !== "(" && textAt(words, at) !== "[") return false;
	if (stretch !== "entry" && stretch !== "caption") return /^(?:and|or|plus)$/.test(textAt(words, at + 1));
	const inside = words.slice(at + 1, Math.min(words[at].close, at + 16));
	const first = inside.findIndex((word) => word.kind === "reference" || word.planId);
	if (first < 0) return false;
	const leadUp = inside.slice(0, first).filter((word) => !leadsToName(word));
	if (leadUp.every(({ text }) => /^(?:tracked|in|from|:)$/.test(text))) return true;
	return !wary && stretch === "entry" && !leadUp.some(({ text }) => text !== "see" && REMARKS.has(text));
}
/** Whether another phrase takes over at `at`, with references of its own or as a blocker that is read by itself. */
function takesOver({ words, phrases }, at, phrase) {
	const match = phraseAt(phrases, words, at);
	if (!match || match.phrase.follows || match.phrase.tail.length > 0 || words[at].after === "hyphen") return false;
	const { use, topic, weak } = match.phrase;
	const startsEntry = words[at - 1]?.kind !== "word" || /^(?:and|but|also|is|we|it|this)$/.test(textAt(words, at - 1));
	if (use === "verb" && (topic === "blockedBy" || topic === "blocks") && (!weak || startsEntry)) return true;
	if (topic === "related" && startsEntry) return match.end > at + 1 || !isPartOfName(words, at, at);
	if (use !== "verb" && (textAt(words, match.end) !== ":" || !startsEntry)) return false;
	return (topic !== phrase.topic || use !== "verb") && (use !== "verb" || runStart(words, match.end, false) >= 0);
}
function joinsRange(words, at) {
	if (words[at - 1]?.kind === "reference") return words[at + 1]?.kind === "reference" && !words[at].after;
	return Boolean(words[at - 1]?.planId) && Boolean(words[skipLeadIns(words, at + 1)]?.planId);
}
/** Whether the word at `at` turns from what is waited for to something that is only said about it. */
function startsRemark(words, at, { phrase, wary, from, titled }, found, isRelative) {
	const { text, kind } = words[at];
	if (kind !== "word" || phrase.language) return false;
	if (phrase.use === "state" && at === from) return false;
	const before = textAt(words, at - 1);
	if (text === "see") {
		const reference = skipLeadIns(words, at + 1);
		const isPackage = words.slice(from, at).some((word) => word.kind === "code" || /^v?\d/.test(word.text));
		return found || wary || isPackage && !phrase.holds || words[reference + 1]?.kind === "word";
	}
	if (/^(?:which|that)$/.test(text)) return found || wary && !isSource(words, at + 1) && !isSource(words, at + 2);
	if (TOPICS.has(text) && isPartOfName(words, at, from)) return false;
	const isSetOff = at === from || /^(?:,|as|-|—)$/.test(before) || before === "(" && !phrase.holds;
	if (REPORTS.has(text)) return found || isSetOff || phrase.topic === "stackedOn";
	if (titled && phrase.holds && text === "not" && at > from && words[at - 1].kind === "word") return false;
	if (REMARKS.has(text) || HEDGES.has(text)) return !(phrase.takes === "clause" && /^(?:not|no)$/.test(text) && at === from);
	if (wary && /^(?:for|to|about|with|after|when|as)$/.test(text)) return !/^(?:be|land|merge|exist|ship)$/.test(textAt(words, at + 1));
	if (titled && !found && at > from + 1) return false;
	if (/^(?:what|how|whatever)$/.test(before)) return false;
	if (phrase.takes === "clause") return found && FINITE_VERBS.has(text);
	if (/^(?:merged|landed|shipped|bumped|pinned|removed|dropped)$/.test(text)) return textAt(words, at + 1) === "in" && !/^(?:be|being|gets?)$/.test(before);
	return FINITE_VERBS.has(text) && !isRelative && !/ed$|^(?:must|should)$/.test(text) || /^(?:i|we|before|while|if|unless)$/.test(text);
}
/** "Context provider" and "the bug report (#12)" name things, but "context: #12" and "related to #12" are remarks. */
function isPartOfName(words, at, from) {
	const next = words[at + 1];
	if (next?.text === "(") return at > from && words[at - 1].kind === "word" && !PREPOSITIONS.has(textAt(words, at - 1));
	if (next?.kind !== "word") return false;
	return !PREPOSITIONS.has(next.text) && !isLeadIn(next) && !/^(?:an?|up|only|see|is)$/.test(next.text);
}
/** After "#1 and", a verb starts a new clause, and "the" one more entry. */
function stretchAfterJoint({ text, capital, kind }, joiner) {
	if (text === "the" && joiner !== "," && joiner !== ";") return "entry";
	if (kind !== "word" || capital || /^(?:the|an?|its|our)$/.test(text)) return "caption";
	return AUXILIARIES.has(text) || CLAUSE_OPENERS.has(text) || /[^s]s$|ed$|ing$/.test(text) ? "remark" : "caption";
}
/** A dash, a colon or a capital letter. */
function startsTitle(words, at) {
	const { text, capital } = words[at];
	return DASHES.has(text) || text === ":" || capital && (isMember(words[at - 1]) || Boolean(words[at - 1].planId));
}
// src/core/text/prose/value.ts
const LONGEST_VALUE = 80;
/** Steps over what stands between a label and its value. */
function valueStart(words, from) {
	let at = from;
	while (at < from + 4 && words[at]?.kind === "mark" && /^[-—:=→(["]$/.test(textAt(words, at))) at++;
	return at;
}
/** Whether the value at `from` is "None" or the like. A dash or an empty list alone counts too. */
function saysNone(words, from) {
	const at = valueStart(words, from);
	const word = words[at];
	if (!word || SENTENCE_ENDS.has(word.text) || word.text === "]") return at > from && textAt(words, at - 1) !== ":";
	if (word.text === "no" && (words[at + 1]?.kind !== "word" || /^(?:response|block|depend|prereq|one$)/.test(textAt(words, at + 1)))) return true;
	if (word.text === "not") return /^(?:blocked|applicable|deferred|set)$/.test(textAt(words, at + 1));
	let value = "";
	return words.slice(at, at + 5).some(({ text }) => NONE.has(value += text));
}
/** Reads the value that starts at `from`. The first priority and size hold, and the latest date. */
function readField(passage, field, from) {
	const { words, findings } = passage;
	const at = valueStart(words, from);
	if (!words[at] || saysNone(words, from)) return;
	if (field === "priority") findings.reading.priority ??= priorityOfValue(shortValue(passage, at));
	else if (field === "size") findings.reading.size ??= sizeOfValue(shortValue(passage, at));
	else if (field === "deferredUntil") readDeferral(passage, at);
}
/** The value without the remark or the next label that follows it. */
function shortValue({ line, words, phrases }, from) {
	const limit = sentenceEnd(words, from);
	let end = from + 1;
	for (; end < limit; end++) {
		const { text } = words[end];
		if (/^[(,:)\]]$/.test(text) || DASHES.has(text) && words[end].after) break;
		if (textAt(words, phraseAt(phrases, words, end)?.end ?? -1) === ":") break;
	}
	return line.text.slice(words[from].start, words[end - 1].end).slice(0, LONGEST_VALUE);
}
function dateAt({ line, words }, at) {
	const start = words[at]?.start ?? line.text.length;
	return readDate(fold(line.text.slice(start, start + LONGEST_VALUE)).replaceAll("\"", ""));
}
function readDeferral(passage, from) {
	const { findings, words } = passage;
	let at = from;
	while (words[at]?.kind === "struck") at++;
	if (!words[at]) return;
	const date = dateAt(passage, at);
	const ids = words.slice(at, sentenceEnd(words, at)).flatMap(({ kind, text }) => kind === "reference" ? text : []);
	if (typeof date === "number") findings.defer(date);
	else if (ids.length > 0) findings.relate(null, "blockedBy", ids);
	else findings.defer(1e400);
}
/** A value that is nothing but numbers, as references: "Depends on: 60, 62". */
function bareNumbers({ words, place }, from) {
	const start = valueStart(words, from);
	const ids = [];
	let end = start;
	for (; end < words.length && !/^[.)\]]$/.test(textAt(words, end)); end++) {
		const { kind, text } = words[end];
		if (kind === "word" && /^[1-9]\d*$/.test(text)) ids.push(`${place.repo}#${text}`);
		else if (text === "/" || !(JOINERS.has(text) || text === ";")) return null;
	}
	return ids.length > 0 ? {
		ids,
		start,
		end,
		next: end,
		foreign: [],
		longRange: false
	} : null;
}
// src/core/text/prose/comment-lines.ts
const UNBLOCKED = /^(?:(?:update|status|edit) : )?(?:(?:this|it|it's|issue|task|pr|one|is|has|been|now|finally) )*(?:unblocked|no longer (?:blocked|on hold|waiting)|(?:not|isn't) (?:blocked|on hold) (?:anymore|any more|any longer)|off hold)(?: now| again)?(?:$| [-—,:(]| (?:since|as|because|now that|thanks)\b)|^(?:this is )?(?:now )?unblocked by\b/;
/** Reads a line that says that the task is free, or is the command for it. A denied phrase is read with its clause. */
function readLift(passage) {
	const { words, findings } = passage;
	if (textAt(words, 0) === "/" && textAt(words, 1) === "unblock") {
		const start = skipLeadIns(words, 2);
		if (words.length === 2) findings.lift("all");
		for (let at = start; at < words.length; at++) {
			if (words[at].kind !== "reference") continue;
			const run = readRun(passage, at, null);
			findings.lift(run.ids);
			at = run.end;
		}
		return;
	}
	const end = sentenceEnd(words, 0);
	const sentence = words.slice(0, end).map(({ text }) => text);
	if (end === 0 || textAt(words, end) === "?") return;
	if (sentence.some((text) => /^(?:once|when|if|after|until|but)$/.test(text))) return;
	const isInOtherLanguage = words[0].kind === "word" && hasOnly(written(passage, 0, end), ["unblocked"]);
	if (UNBLOCKED.test(sentence.join(" ")) || isInOtherLanguage) findings.lift("all");
}
/** A comment is a conversation, so only a phrase that opens a line counts, and those that go on from it. */
function opensComment({ passage, outcome, first }, { approach, phrase, start }) {
	const { words, line } = passage;
	if (!isBlocking(phrase.topic)) return false;
	if (outcome.startsWithPhrase) return true;
	if (phrase.follows) return words[first].kind === "reference" && start <= first + 8;
	if (textAt(words, 0) === "/" || approach.head > first + 4) return false;
	if (phrase.language) return approach.own || approach.head < first;
	const isMention = (word) => line.text[word.start - 1] === "@";
	const isPreamble = ({ kind, text }) => kind === "mark" || NOTICES.has(text) || /^(?:this|issue|task|pr|one|we|we're|it)$/.test(text);
	return words.slice(first, approach.head + 1).every((word) => isMention(word) || isPreamble(word));
}
/** "No longer blocked by #1", "no longer blocked on legal review". `from` and `to` enclose the phrase's words. */
function liftObjects(passage, objects, from, to) {
	const { words, findings } = passage;
	findings.lift(idsOf(objects));
	for (const at of objects.planIds) findings.liftName({
		kind: "id",
		text: words[at].planId.text
	});
	const [entry] = objects.entries;
	if (!isEmpty(objects) || !entry) return;
	const text = written(passage, valueStart(words, from), Math.min(entry.to, to));
	findings.liftName({
		kind: "title",
		text: text.replace(/ any ?more$/i, "")
	});
}
// src/core/text/languages/approach.ts
/** How many words of a clause are looked at on each side of its phrase. Some scripts count a character as a word. */
const FURTHEST$1 = 24;
/** The subject and the stance of a phrase in another language, from the words of its clause. */
function approachIn(language, passage, { phrase, start, end }) {
	const { words } = passage;
	const objects = phrase.follows ? referencesBefore(words, start) : start;
	const from = clauseStart$1(words, objects);
	const before = written(passage, from, objects);
	let rest = end;
	while (rest < end + FURTHEST$1 && !phrase.follows && isListed(words[rest])) rest++;
	let restEnd = rest;
	while (restEnd < rest + FURTHEST$1 / 2 && words[restEnd]?.kind === "word") restEnd++;
	const after = written(passage, rest, restEnd);
	const endsDenied = phrase.takes !== "clause" && has(after, "negations", language) && hasOnly(after, ["negations", "auxiliaries"], language);
	let stance = "stated";
	if (has(before, "doubts", language)) stance = "supposed";
	else if (has(before, "negations", language) || has(after, "endings", language) || endsDenied) stance = "denied";
	const other = words.slice(from, objects).findLastIndex(({ kind }) => kind === "reference");
	const own = other < 0 && has(before, "self", language);
	if (phrase.follows) return {
		stance,
		own,
		head: start - 1,
		...other >= 0 && { actor: words[from + other].text }
	};
	if (other >= 0) return {
		stance,
		own,
		head: from + other
	};
	const hasSubject = !own && !hasOnly(before, ["negations", "auxiliaries"], language);
	return {
		stance,
		own,
		head: hasSubject ? start - 1 : from - 1
	};
}
function isListed(word) {
	return word !== void 0 && (word.kind === "reference" || JOINERS.has(word.text));
}
function referencesBefore(words, start) {
	let first = start;
	for (let at = start - 1; at > start - FURTHEST$1 && isListed(words[at]); at--) if (words[at].kind === "reference") first = at;
	return first;
}
/** A clause starts after punctuation, or after the "and" that follows another clause's references. */
function clauseStart$1(words, end) {
	let at = end;
	for (; at > end - FURTHEST$1 && at > 0; at--) {
		const word = words[at - 1];
		if (word.kind === "mark" && word.text !== "'") break;
		if (JOINERS.has(word.text) && words[at - 2]?.kind === "reference" && words[at]?.kind !== "reference") break;
		if (word.kind === "struck") break;
	}
	return at;
}
// src/core/text/prose/stance.ts
const FURTHEST = 8;
const SELF = /* @__PURE__ */ new Set([
	"this",
	"we",
	"i",
	"we're",
	"i'm"
]);
function approachTo(words, start) {
	let stance = "stated";
	let head = start - 1;
	for (; head >= 0 && head >= start - FURTHEST; head--) {
		head = beforeAside(words, head);
		if (words[head].kind !== "word") break;
		const text = textAt(words, head);
		if (SELF.has(text) || text === "one" && textAt(words, head - 1) === "this") break;
		if (NEGATIONS.has(text)) stance = textAt(words, head + 1) === "only" ? stance : "denied";
		else if (REMOVALS.has(text) && textAt(words, start) === "dependency") stance = "denied";
		else if (PAST.has(text)) stance = stance === "denied" ? stance : "past";
		else if (HEDGES.has(text)) stance = stance === "stated" ? "hedged" : stance;
		else if (!AUXILIARIES.has(text)) break;
	}
	const subject = ISSUE_NOUNS.has(textAt(words, head)) && words[head + 1]?.kind === "word" ? skipNouns(words, head) : head;
	const own = SELF.has(textAt(words, subject));
	if (stance === "stated" || stance === "hedged") stance = frameOf(words, own ? subject : head) ?? stance;
	if (stance === "stated" && hasNegativeSubject(words, head)) stance = "denied";
	if (stance === "stated" && followsCondition(words, own ? subject : head)) stance = "hedged";
	return {
		stance,
		head,
		own
	};
}
/** Steps back over an aside within a verb, as in "is not, however, blocked by". */
function beforeAside(words, at) {
	if (textAt(words, at) !== ",") return at;
	let comma = at - 1;
	while (comma > at - 5 && words[comma]?.kind === "word") comma--;
	if (textAt(words, comma) !== ",") return at;
	return /^(?:not|never|longer|was|were|is|are|\w+n't)$/.test(textAt(words, comma - 1)) ? comma - 1 : at;
}
/** "Nothing in this PR depends on…", "no other task needs…". */
function hasNegativeSubject(words, head) {
	for (let at = head; at > head - FURTHEST && words[at]?.kind === "word"; at--) {
		const text = textAt(words, at);
		if (/^(?:nothing|none|nobody|neither|no)$/.test(text)) return at < head && isOpening(words, at);
		if (/^(?:and|but|so|because|since|until|as|though|is|are|has|have|we|i)$/.test(text)) break;
	}
	return false;
}
/** "If we pick the second design, this depends on…". "If I'm right" and "if so" only soften a statement. */
function followsCondition(words, subject) {
	const comma = subject - (textAt(words, subject - 1) === "then" ? 2 : 1);
	if (textAt(words, comma) !== ",") return false;
	let at = comma;
	while (at > comma - 16 && words[at - 1] && words[at - 1].kind !== "mark") at--;
	return /^(?:if|unless)$/.test(textAt(words, at)) && !/^(?:i|i'm|so)$/.test(textAt(words, at + 1));
}
function skipNouns(words, from) {
	return ISSUE_NOUNS.has(textAt(words, from - 1)) ? from - 2 : from - 1;
}
/** What the words before the subject make of the sentence: "if this…", "is this…", "I don't think this…". */
function frameOf(words, subject) {
	const isExample = (index) => /^(?:e\.g\.|example)$/.test(textAt(words, index));
	if (isExample(subject) || /^[,:]$/.test(textAt(words, subject)) && isExample(subject - 1)) return "supposed";
	if (textAt(words, subject) === ":" && PAST.has(textAt(words, subject - 1))) return "past";
	if (/^(?:if|unless|whether)$/.test(textAt(words, subject))) return "supposed";
	if (words[subject]?.kind === "mark" || textAt(words, subject) === "and") return null;
	let before = subject - 1;
	if (/^(?:the|an?)$/.test(textAt(words, before))) before--;
	const text = textAt(words, before);
	const inverted = words[before - 1]?.kind !== "word" || /^(?:if|whether|unless|when|whenever)$/.test(text);
	if (SUPPOSITIONS.has(text) && inverted) return "supposed";
	if (PAST.has(text) && text !== "after" && text !== "once" && words[before - 1]?.kind !== "word") return "past";
	if (!OPINIONS.has(text)) return null;
	while (OPINIONS.has(textAt(words, before)) && before > subject - FURTHEST) before--;
	return NEGATIONS.has(textAt(words, before)) ? "denied" : null;
}
/** Whether a clause or a label may start at `start`. */
function isOpening(words, start) {
	let at = start;
	while (at > start - 3 && words[at].after !== "symbol" && QUALIFIERS.has(textAt(words, at - 1))) at--;
	return words[at].after === "symbol" || words[at - 1]?.kind !== "word";
}
/** Whether the words at `at` name the issue whose body this is. `strict` wants nothing more in the clause. */
function namesSelf(words, at, strict) {
	const text = textAt(words, at);
	if (!strict && /^(?:we|us|starting|merging)$/.test(text)) return words[at + 1]?.kind !== "reference";
	if (text === "work" && /^(?:starts|begins|can|on)$/.test(textAt(words, at + 1))) return !strict;
	if (text !== "this") return false;
	const next = words[at + 1];
	return !strict || next?.kind !== "word" || ISSUE_NOUNS.has(next.text);
}
/** Whether the clause that goes on at `from` ends in a question mark. "Depends on #1, can you look?" states its link. */
function isQuestion(words, from) {
	for (let at = from; at < from + 16 && words[at]; at++) {
		const { text, kind, close } = words[at];
		if (text === "?") return at > from;
		if (close >= 0) at = close;
		else if (kind === "mark" && !(text === "," && words[at + 1]?.kind === "reference")) break;
		else if (/^(?:so|but|and)$/.test(text) && words[at + 1]?.kind === "word") break;
	}
	return false;
}
// src/core/text/prose/clause.ts
const ADDS = /^(?:add|implement|introduce|build)s?$/;
/** Adds the subject and stance to a match. Null where its words have another sense in this sentence. */
function toClause(scan, match) {
	const { passage, subjects } = scan;
	const { words, line } = passage;
	const { phrase, start, end } = match;
	if (phrase.topic === "status" || phrase.topic === "stackedOn" && !passage.pullRequest) return null;
	const isNumbered = words[start + 1]?.kind === "word" && /^\d/.test(textAt(words, start + 1));
	if (phrase.use === "noun" && ISSUE_NOUNS.has(textAt(words, start)) && isNumbered) return null;
	const before = textAt(words, start - 1);
	if (words[start].after === "hyphen" && !/^(?:hard|non|soft)$/.test(before)) return null;
	if (words[end]?.after === "hyphen" || hasOtherSense(words, match)) return null;
	const afterNote = words[end] && words[end].close >= 0 ? words[end].close + 1 : end;
	const bold = line.bold?.end === words[end - 1].end;
	const labelled = textAt(words, afterNote) === ":" || bold && isOpening(words, start);
	const approach = phrase.language ? approachIn(phrase.language, passage, match) : approachTo(words, start);
	if (phrase.topic === "stackedOn" && addsOnTop(words, match)) approach.own = true;
	const opening = isOpening(words, start) || labelled && subjects.hasPhrase && words[start].capital;
	if (phrase.use === "item" && (start !== scan.first || scan.section?.topic !== phrase.topic)) return null;
	if ((phrase.use === "opener" || phrase.use === "state") && !hasNoOtherSubject(scan, match, approach)) return null;
	if (phrase.weak && textAt(words, end - 1) === "pending" && !namesCause(words, end)) return null;
	if (phrase.use === "state" && words[end]?.kind === "word" && !CAUSES.has(textAt(words, end))) return null;
	if (phrase.use === "title" && !labelled) return null;
	if ((phrase.use === "noun" || phrase.use === "title") && !opening && !subjects.adjacent(approach)) {
		if (approach.stance === "stated" || !labelled) return null;
	}
	let stance = subjects.stanceOf(approach, match);
	const note = words.slice(end, Math.min(afterNote, end + 8));
	if (labelled && isBlocking(phrase.topic) && note.some(({ text }) => HEDGES.has(text) || NEGATIONS.has(text))) stance = "denied";
	if (stance === "stated" && !labelled && isQuestion(words, end)) stance = "supposed";
	if (stance === "past" && phrase.topic === "discoveredFrom") stance = "stated";
	if (stance === "hedged" && !isBlocking(phrase.topic) && phrase.topic !== "stackedOn") stance = "stated";
	return {
		phrase,
		start,
		end,
		approach,
		stance,
		labelled,
		subject: subjects.subjectOf(approach, match, labelled)
	};
}
function hasNoOtherSubject({ passage, subjects }, { phrase, end }, approach) {
	const { words, ordinal } = passage;
	const { head, own } = approach;
	if (own || words[head]?.kind !== "word" || words[head + 1].after === "symbol" || subjects.adjacent(approach)) return true;
	const text = textAt(words, head);
	const determiner = textAt(words, head - 1);
	if (phrase.topic === "blocks" && textAt(words, end - 1) !== "to") {
		if (determiner === "this" || text === "it" || WORK_NOUNS.has(text) && determiner !== "the") return true;
		const isPlain = words[end]?.kind === "reference" && words[end + 1]?.kind !== "word";
		if (ordinal === 0 && isPlain && /^(?:is|are)$/.test(textAt(words, head + 1))) return true;
	}
	if (phrase.tail.length > 0 || phrase.topic === "blocks") return /^(?:so|please|let's)$/.test(text);
	return /^(?:status|it|and|but|so|branch|pr|work|implementation|patch|changes|draft)$/.test(text);
}
/** Whether it is the pull request that puts something on top of another: "This PR sketches retries on top of #9". */
function addsOnTop(words, { start, end }) {
	if (textAt(words, end - 2) !== "top") return false;
	const before = words.slice(sentenceStart(words, start), start).map(({ text }) => text);
	if (before.some((text) => NEGATIONS.has(text) || HEDGES.has(text) || SIDE_ISSUES.has(text))) return false;
	return /^an?$/.test(before[0] ?? "") && before.length <= 4 && WORK_NOUNS.has(before.at(-1)) || before.slice(-9).some((text) => ADDS.test(text)) || /^this (?:pr |change |patch |branch )?[a-z]+s /.test(before.join(" ")) && !before.some((text) => FINITE_VERBS.has(text) && text !== "is");
}
function namesCause(words, from) {
	const at = skipLeadIns(words, textAt(words, from) === ":" ? from + 1 : from);
	const cause = words.slice(from, from + 3);
	if (words[at]?.kind === "reference" || words[at]?.planId) return true;
	return cause.some(({ text }) => AWAITED.has(text)) && !words.slice(from, from + 5).some(({ text }) => FINITE_VERBS.has(text) || text === "are");
}
/** "Code blocks", "first fix attempt", "noticed while waiting for", "as required by", "reverts part of", "was added as part of". */
function hasOtherSense(words, { phrase, start, end }) {
	const [before, text] = [textAt(words, start - 1), textAt(words, start)];
	if (text.startsWith("block") && phrase.weak) return BLOCK_KINDS.has(before);
	if (text === "first" && phrase.weak) return words[end]?.kind === "word" && !isLeadIn(words[end]);
	if (text === "waiting" && before === "while") return !PAUSES.has(textAt(words, start - 2));
	if (text === "required") return before === "as";
	if (text !== "part") return false;
	if (before === "as") return /ed$|^(?:done|built|made|found|out|in)$/.test(textAt(words, start - 2));
	return /^(?:reverts?|undoes|which|what|that|this|the|any)$/.test(before);
}
/**
* How clearly a clause is about the task of its line. References straight after a phrase count whatever the subject is,
* but "requests are blocked by the proxy from #26" must give neither a link nor a name.
*/
function certaintyOf(scan, clause) {
	const certainty = certaintyInSentence(scan, clause);
	const isImplied = !clause.approach.own && !clause.labelled && clause.phrase.use !== "state";
	return certainty === "sure" && isImplied && scan.passage.isDigression ? "likely" : certainty;
}
function certaintyInSentence(scan, { approach, start, labelled, phrase }) {
	const { words, line, part } = scan.passage;
	const { head, own } = approach;
	const from = Math.max(scan.first, sentenceStart(words, start));
	const text = textAt(words, head);
	if (scan.subjects.followsObject(head) && phrase.holds && !labelled && (phrase.use === "state" || text !== "and")) return "unlikely";
	if (own) return /^(?:while|as|because)$/.test(textAt(words, head - 1)) && text !== "this" ? "unlikely" : "sure";
	if (part !== "title" && words.slice(from, start).some(({ planId }) => planId) && !scan.previous) return "unlikely";
	const isQualified = labelled && phrase.use === "noun" && text !== "release" && isOpening(words, start);
	if (words[head]?.kind === "word" && head >= from && words[head + 1].after !== "symbol" && !isQualified) {
		if (/^(?:and|but|so)$/.test(text)) return scan.previous ?? (textAt(words, from) === "this" ? "likely" : "unlikely");
		if (text === "draft" || textAt(words, head - 1) === "these" && text === "changes") return "likely";
		if (text === "status" || labelled && NOTICES.has(text)) return "sure";
		const determiner = head === from ? "" : textAt(words, head - 1);
		if (WORK_NOUNS.has(text) || ISSUE_NOUNS.has(text)) {
			if (determiner === "this") return "sure";
			const isOtherThing = /^(?:requests?|bugs?|items?)$|s$/.test(text.replace("progress", ""));
			return /^(?:|the|further|all)$/.test(determiner) && !isOtherThing ? "likely" : "unlikely";
		}
		if (determiner === "this") return SYMPTOMS.has(text) || MACHINERY.has(text) ? "unlikely" : "likely";
		return text === "it" && head === from ? "likely" : "unlikely";
	}
	if (head >= from && words[head].kind !== "mark" && words[head].kind !== "word") return words[head].kind === "code" ? "unlikely" : words[head].kind === "struck" ? "sure" : "likely";
	const isItem = line.depth > 0 && scan.section?.topic !== "status" && scan.section?.topic !== "blockedBy";
	const before = words.slice(from, head + 1).filter(({ kind }) => kind !== "mark");
	if (before.length === 0 && textAt(words, from - 1) === ";") return "likely";
	if (before.length === 0) return phrase.use === "state" && (isItem || line.checked !== null) ? "likely" : "sure";
	const label = phraseAt(scan.passage.phrases, words, from);
	if (label?.phrase.topic === "status" && label.end === head) return "sure";
	if (before.every((word) => NOTICES.has(word.text)) || labelled && !isItem) return "sure";
	if (part === "title") return /^[([]$/.test(text) ? "sure" : "likely";
	if (scan.previous) return scan.previous;
	return !isItem || scan.subject !== null || labelled || NOTICES.has(textAt(words, from)) ? "likely" : "unlikely";
}
// src/core/text/prose/scan.ts
/** Whether the references start the line. */
function leadsLine({ passage, first }, run) {
	return run !== null && run.start === skipLeadIns(passage.words, first);
}
/** Whether nothing but "this is" and the like comes before a phrase in its line. */
function opensLine({ first }, { head, own }) {
	return head < first || own && head <= first + 2;
}
// src/core/text/prose/names.ts
const LONGEST_ID_RANGE = 100;
/** How many words of a cause are looked at. */
const LONGEST_CAUSE = 12;
/** What a template leaves, and what refers to words elsewhere: "TBD", "#XXX", "these", "until that lands". */
const PLACEHOLDER = /^(?:tb[adc]|to ?do|to be (?:determined|decided|filled)|x+|n+|unknown|list|describe|link|add any|any|what|e\.g\.|issue numbers?|false|closes|fixes|resolves|then|that|it|this|those|these|they|them|both|your?|the (?:following|above|below))\b(?!-)|^[[<{(]|#(?:[a-z_?<[{(.…]|0+\b|\s*$)|\?$/i;
const NO_BLOCKER = /\b(?:none|nothing|n\/a|immediately|independent(?:ly)?|stand-?alone|unblocked)\b|\b(?:no|any|zero) (?:\w+ ){0,2}(?:block|depend|prereq|issues|tasks|impediments)|^(?:ready|can|all (?:clear|resolved|done))\b/i;
/** After a word for a state, these add nothing: "Blocked: yes", "on hold for now". */
const NO_CAUSE = /^(?:yes|true|(?:for )?now|again|for the (?:moment|time being)|at the moment)$|^[)\],]/i;
const BEFORE_STARTING = /\bbefore (?:\w+ ){0,3}(?:start|begin|proceed)|\bfirst$/i;
const RESOLVED = /[✅✔✓☑]|\balready\b|[-—–(:,] ?(?:now |all )?(?:resolved|done|received|granted|approved|obtained|cleared|lifted|mitigated)\b|\(all complete/iu;
/** A dependency that is other work, though it has no number: "the billing epic", "Search must be merged first". */
const OTHER_WORK = /^(?!.*\b(?:from|in|of|by|exist\w*)\b).*\w (?<!(?:this|parent|an?|each|per|the|same|one|first|known) )(?:epic|issue|ticket|PR|pull request)(?: completion| first)?$|\b(?:(?:must|needs? to|has to|should) (?:be (?:merged|completed?|finished|done|implemented)|land) first|(?:epic|issue|ticket|PR|task)s? (?:must|needs? to|has to) be (?:merged|completed?|finished|done))\b|^(?:completion of )?all (?:the )?(?:previous|prior|preceding|earlier|other) (?:\w+ )?(?:tasks|issues|stories)\b|所有(?:前置|其他|前面的?)任务/i;
const TRACKER = /\/(?:issues?|browse|merge_requests|pulls?|tickets?|bugs?|show_bug)\b/;
function recordNames(passage, statement, objects, type) {
	const { findings, line, part } = passage;
	const { phrase, certainty, start, from } = statement;
	if (certainty === "unlikely" || line.checked === true) return;
	const quoted = (start === from ? line.text : sentenceAround(passage, start)).slice(0, 1e3);
	const isExplicit = part !== "comment" || phrase.holds === "plainly" && phrase.use !== "noun";
	const mayBind = type === "blockedBy" && isExplicit && !RESOLVED.test(quoted);
	const name = (named, binding) => {
		if (named || mayBind) findings.name({
			type,
			name: named,
			line: quoted,
			binding: binding && mayBind
		});
	};
	if (isEmpty(objects)) return nameWords(passage, statement, objects, name);
	nameIds(passage, statement, objects, name);
	nameAddresses(passage, statement, objects, name);
	if (!phrase.holds || phrase.takes === "clause") return;
	for (const entry of objects.entries) {
		const isAdded = /^(?:and|&|\+|plus)$/.test(textAt(passage.words, entry.from - 1)) && objects.runs.some(({ next }) => entry.from > next && entry.from <= next + 2);
		if (!/^, (?:see|tracked|filed|reported|namely)$/i.test(written(passage, entry.to, entry.to + 2)) && (isAdded || isAwaited(passage, entry.from, entry.to))) name(title(written(passage, entry.from, entry.to)), true);
	}
}
function title(text) {
	return {
		kind: "title",
		text
	};
}
function nameIds(passage, { phrase, certainty }, { planIds }, name) {
	const { words } = passage;
	const retracted = planIds.length > 0 && /^(?:is|are)$/.test(textAt(words, planIds.at(-1) + 1)) && isRetracted(passage, planIds.at(-1) + 1);
	for (const at of retracted ? [] : planIds) {
		const { text, firm } = words[at].planId;
		if (isRetracted(passage, at + 1)) continue;
		const last = RANGE_WORDS.has(textAt(words, at + 1)) ? words[skipLeadIns(words, at + 2)]?.planId : null;
		const range = last ? idsBetween(text, last.text, LONGEST_ID_RANGE) : [text];
		const binding = firm || phrase.holds === "plainly" && certainty === "sure";
		for (const id of range ?? [text]) name({
			kind: "id",
			text: id
		}, binding);
		if (!range) name(title(`${text} to ${last.text}`), binding);
	}
}
/** Another tracker's ticket, `#12-B`, or a page. */
function nameAddresses(passage, { phrase }, { runs }, name) {
	for (const at of runs.flatMap((run) => run.foreign)) {
		const text = written(passage, at, at + 1);
		const address = passage.words[at].href ?? text;
		if (address.includes("//redirect.github.com/") || /^#0+$/.test(text)) continue;
		const isTask = /^#\d/.test(text) ? !(phrase.weak && phrase.use === "verb") : TRACKER.test(address);
		name({
			kind: text.startsWith("#") ? "id" : "title",
			text
		}, isTask || phrase.holds !== void 0);
	}
}
/** A statement with no reference and no id. */
function nameWords(passage, statement, objects, name) {
	const { words, findings } = passage;
	const { phrase, certainty, isValue } = statement;
	if (saysNone(words, statement.from)) return;
	const from = valueStart(words, statement.from);
	const to = wordsEnd(passage, from, statement.to, objects.stop);
	const text = written(passage, from, to);
	if (from >= to || NO_CAUSE.test(text) || phrase.use === "state" && (objects.stop ?? 1e400) <= from + 3) {
		if (standsAlone$2(passage, statement)) name(null, true);
		return;
	}
	const date = phrase.dates && dateAt(passage, from);
	if (typeof date === "number" && passage.part === "body") {
		if (certainty === "sure") findings.defer(date);
		return;
	}
	if (namesNothing(passage, statement, from, text)) return;
	const isStep = passage.line.depth > 0 && textAt(words, statement.start) === "wait" || /\busers?\b/i.test(text);
	const isPrecondition = certainty === "sure" && !isStep && BEFORE_STARTING.test(text) && isAwaited(passage, from, to);
	const mayBeTitle = textAt(words, from - 1) === "\"" || words[from].capital;
	if (phrase.weak && !phrase.holds && !isPrecondition && !isValue && !mayBeTitle) return;
	const binding = isPrecondition || binds(passage, statement, from, to);
	const titles = titlesIn(passage, statement.from, to, objects);
	for (const each of titles) name(title(each), binding);
	if (titles.length > 0 && titles[0] !== text) name(title(text), false);
}
/** Where the words end, less their punctuation and the small words that lead to the next phrase. */
function wordsEnd({ words }, from, end, stop = 1e400) {
	let to = Math.min(end, stop);
	const isSmall = (text) => stop < end && (AUXILIARIES.has(text) || /^(?:and|but|this)$/.test(text));
	while (to > from && (/^[.!,;:(—-]$/.test(textAt(words, to - 1)) || isSmall(textAt(words, to - 1)))) to--;
	return to;
}
/** "On hold." and "Status: Waiting", but not the label "Blocked by". */
function standsAlone$2({ words }, { phrase, certainty, start }) {
	if (certainty !== "sure" || !phrase.holds || !(phrase.use === "state" || phrase.language && phrase.use === "verb")) return false;
	return phrase.holds === "plainly" || words.slice(Math.max(0, start - 2), start).some(({ text }) => text === "status");
}
function namesNothing(passage, { phrase, from: after, to }, from, text) {
	const { words, line } = passage;
	const first = textAt(words, from);
	if (/[<{]/.test(line.text[words[from].start - 1] ?? "") || textAt(words, from - 1) === "[" && from > after || PLACEHOLDER.test(text) || NO_BLOCKER.test(text) || textAt(words, to) === "?") return true;
	if (NEGATIONS.has(first) && first !== "no" || HEDGES.has(first) || isRetracted(passage, from)) return true;
	return !(phrase.dates ? /[\p{L}\p{N}]/u : /\p{L}/u).test(text);
}
/** The titles that the words may be: each quotation, each capitalised entry of a list, or all before a remark. */
function titlesIn(passage, after, to, { entries }) {
	const { words } = passage;
	const quotations = [];
	for (let at = after; at < to; at++) {
		const word = words[at];
		if (word.close >= 0 && /^["']$/.test(word.text)) {
			quotations.push(written(passage, at + 1, word.close));
			at = word.close;
		} else if (word.kind !== "mark" && word.text !== "and" && skipLeadIns(words, at) === at) break;
	}
	if (quotations.length > 0) return quotations;
	const from = valueStart(words, after);
	const starts = entries.map((entry) => valueStart(words, entry.from));
	if (starts.length > 1 && textAt(words, entries[0].to) === "," && starts.every((at) => words[at]?.capital)) return entries.map((entry, index) => written(passage, starts[index], Math.min(entry.to, to)));
	let end = from + 1;
	while (end < to && !(words[end].after && (textAt(words, end) === "(" || DASHES.has(textAt(words, end))))) end++;
	return [written(passage, from, textAt(words, from - 1) === "(" && textAt(words, end - 1) === ")" ? end - 1 : end)];
}
/** Whether the words block the task even if no issue has them as its title. */
function binds(passage, { phrase, certainty, isValue, start }, from, to) {
	const { words, line, part } = passage;
	if (!phrase.holds) return certainty === "sure" && part === "body" && OTHER_WORK.test(written(passage, from, to));
	if (part === "title" && start === 0) return phrase.holds === "plainly" && phrase.use !== "noun" && isAwaited(passage, from, to);
	if (isValue && certainty === "sure" && !phrase.weak) return true;
	const cause = words.slice(from, Math.min(to, from + LONGEST_CAUSE)).map(({ text }) => text);
	if (phrase.holds === "loosely" && (phrase.takes !== "clause" && hasVerb(cause) || cause.includes(".."))) return false;
	if (isAwaited(passage, from, to)) return true;
	if (certainty !== "sure" || phrase.weak || cause.some((text) => MACHINERY.has(text))) return false;
	if (phrase.use === "state" && /^(?:for|at|while|as)$/.test(cause[0])) return false;
	if (phrase.holds === "plainly") return true;
	const opening = words.slice(Math.max(0, start - 4), start).map(({ text }) => text);
	if (opening.includes("this") || opening.includes("status") || phrase.language) return !phrase.language;
	return !(textAt(words, from - 1) === "for" || textAt(words, start).startsWith("can")) && line.depth === 0 && line.heading === 0 && part !== "title";
}
function hasVerb(cause) {
	for (const text of cause) {
		if (/^(?:[,(—-]|which|that|who|because|since|so|as|until|before)$/.test(text)) break;
		if (FINITE_VERBS.has(text) || /^(?:are|takes|causes|makes|fails|hangs|times|when)$/.test(text)) return true;
	}
	return false;
}
function isAwaited(passage, from, to) {
	const end = Math.min(to, from + LONGEST_CAUSE);
	const cause = passage.words.slice(from, end);
	if (MACHINERY.has(cause[0]?.text ?? "") && !AWAITED.has(cause[1]?.text ?? "")) return false;
	const isMeant = (text, at) => AWAITED.has(text) && !MACHINERY.has(cause[at + 1]?.text ?? "");
	return cause.some(({ text }, at) => isMeant(text, at)) || has(written(passage, from, end), "awaited");
}
/** Returns whether the statement gave this issue a link. */
function record(passage, statement, objects) {
	const { findings } = passage;
	const { phrase, subject, isDirect } = statement;
	const { topic } = phrase;
	const ids = idsOf(objects);
	if (topic === "stackedOn") {
		if (findings.isOwn(subject)) findings.stackOn(ids);
		return false;
	}
	if (!isLinkType(topic)) return false;
	const isPlain = isDirect && phrase.use !== "state" && !(phrase.weak && statement.start === statement.from);
	const related = findings.relate(subject, topic, isPlain ? objects.runs[0].ids : []);
	const inferred = findings.relate(subject, topic, ids, "inferred");
	if (findings.isOwn(subject)) {
		if (objects.runs.some((run) => run.longRange)) {
			const line = sentenceAround(passage, statement.start);
			findings.name({
				type: "blockedBy",
				name: {
					kind: "title",
					text: line
				},
				line,
				binding: true
			});
		}
		if (topic === "blockedBy" || topic === "blocks") recordNames(passage, statement, objects, topic);
	}
	return related || inferred;
}
// src/core/text/prose/clause-objects.ts
const CODE = /^(?:in|from|for|my|branch|code|changes|commits?|done|made|started|introduced|first|last|latest)$/;
function readClauseObjects(scan, clause, direct, certainty) {
	const { passage, outcome } = scan;
	const { words, findings } = passage;
	const { phrase, start, end, approach, subject, stance, labelled } = clause;
	const to = phrase.tail.length > 0 ? tailStart(words, phrase, end) : valueEnd(passage, clause);
	const counts = stance === "stated" && (scan.none !== phrase.topic || labelled && start > scan.first);
	const numbers = !direct && labelled && isBlocking(phrase.topic) && !phrase.dates ? bareNumbers(passage, end + 1) : null;
	const meant = phrase.tail.length > 0 && to <= end + 2 && textAt(words, end) !== "it" ? scan.subjects.antecedent(end) : null;
	const first = direct ?? numbers ?? (meant && {
		...meant,
		end: to,
		next: to
	});
	let objects = {
		runs: first ? [first] : [],
		planIds: [],
		entries: [],
		next: first?.next ?? end
	};
	const lifts = passage.part === "comment" && stance === "denied" && phrase.topic === "blockedBy";
	if ((counts || lifts) && looksFurther(scan, clause, first, certainty)) {
		const wary = phrase.weak === true && !phrase.holds && !labelled && scan.section?.topic !== phrase.topic || phrase.topic === "parent";
		const found = readObjects(passage, {
			phrase,
			from: end,
			direct: first,
			wary,
			titled: labelled && phrase.holds !== void 0 && textAt(words, to - 3) === "(" && isMember(words[to - 2]),
			...phrase.tail.length > 0 && { to }
		});
		objects = first || isObject(scan, clause, found, wary) ? found : {
			...objects,
			next: found.next
		};
	}
	if (lifts) liftObjects(passage, objects, end, to);
	const statement = {
		phrase,
		subject,
		certainty: scan.isPart ? "unlikely" : certainty,
		start,
		from: end,
		to,
		isDirect: first !== null && !meant,
		isValue: labelled && (phrase.use !== "state" || certainty === "sure")
	};
	const isPossessive = phrase.topic === "stackedOn" && first !== null && textAt(words, first.end) === "'" && !/^(?:branch|changes|commits?)$/.test(textAt(words, first.end + 2));
	if (counts && !isPossessive) {
		const related = record(passage, statement, objects) && !isEmpty(objects);
		outcome.isLink ||= related && opensLine(scan, approach) && idsOf(objects).length > 0;
		if (related && !findings.isOwn(subject)) outcome.leadIsSubject = true;
	} else if (direct && stance !== "hedged" && stance !== "supposed" && phrase.topic === "blockedBy") return readReplacement(passage, statement, direct) ?? objects;
	return objects;
}
/** Where the words end that may name a blocker. In a title, what follows "[Blocked]" or "Blocked:" is the task's name. */
function valueEnd({ words, part }, { phrase, start, end }) {
	if (part === "title" && phrase.use === "state" && words[end]?.kind === "mark" && start <= 1) return end;
	const stop = sentenceEnd(words, end);
	for (let at = start - 1; at >= 0 && at > start - 4; at--) if (words[at].close >= end) return Math.min(stop, words[at].close);
	return stop;
}
/** Whether references further on in the clause may be objects too. */
function looksFurther({ passage, isPart }, clause, direct, certainty) {
	const { phrase, end, labelled, start, approach } = clause;
	const { words, part } = passage;
	if (direct) return isBlocking(phrase.topic);
	if (phrase.topic === "stackedOn" ? phrase.weak : !isBlocking(phrase.topic) && phrase.topic !== "parent") return false;
	if (isPart && !approach.own) return false;
	const rest = words.slice(end, sentenceEnd(words, end));
	const ordersWork = rest.some(({ text }, at) => text === "lands" || /^(?:merged|landed)$/.test(text) && /^(?:be|being|is)$/.test(textAt(rest, at - 1)));
	if (certainty === "unlikely" && !ordersWork) return false;
	if (part === "title" && phrase.use !== "verb" && start <= 1) return Boolean(words[valueStart(words, end)]?.planId) && phrase.use === "noun" && !phrase.holds;
	return labelled || phrase.use !== "noun";
}
/** Whether what was found further on is what the phrase is about. */
function isObject({ passage: { words } }, clause, found, wary) {
	const { phrase, start, end, approach, labelled } = clause;
	const firstAt = Math.min(found.runs[0]?.start ?? 1e400, found.planIds[0] ?? 1e400);
	if (firstAt === 1e400 || labelled) return true;
	const leadUp = words.slice(end, firstAt);
	if (phrase.topic === "stackedOn") {
		const isCode = leadUp.every((word) => word.kind === "mark" || isLeadIn(word) || WORK_NOUNS.has(word.text) || CODE.test(word.text));
		if (leadUp.some(({ text }) => REPORTS.has(text))) return false;
		return isCode || leadUp.at(-1)?.text === "(" || /^(?:pr|branch)$/.test(leadUp.at(-1)?.text ?? "");
	}
	const isProgram = phrase.topic === "blocks" ? textAt(words, start).startsWith("block") && phrase.weak : phrase.holds === "loosely" && !approach.own;
	const isTitle = phrase.topic === "blocks" && /^(?:page|screen|settings) \($/.test(`${leadUp.at(-2)?.text} ${leadUp.at(-1)?.text}`);
	if (isProgram && !isTitle && leadUp.some(({ text }) => MACHINERY.has(text))) return false;
	const rest = words.slice(found.next, sentenceEnd(words, found.next));
	if (phrase.topic === "parent") return rest[0]?.kind !== "word";
	if (!wary || phrase.language || skipLeadIns(words, end) === firstAt) return true;
	return [...leadUp, ...rest].some(({ text }) => /^(?:first|before)$/.test(text) || COMPLETIONS.has(text) && text !== "in") || !(/^(?:we|i)$/.test(textAt(words, approach.head)) || /^(?:an?|more|some|better)$/.test(textAt(words, end)));
}
/** What takes the place of a run that was denied: "not blocked by #1 but by #2". */
function readReplacement(passage, statement, denied) {
	const { words } = passage;
	const { phrase } = statement;
	let turn = denied.start;
	while (turn < denied.next + 2 && !/^(?:but|only|just|now)$/.test(textAt(words, turn))) turn = Math.max(turn, words[turn]?.close ?? 0) + 1;
	const start = skipLeadIns(words, /^(?:by|on)$/.test(textAt(words, turn + 1)) ? turn + 2 : turn + 1);
	if (turn >= denied.next + 2 || words[start]?.kind !== "reference" || words[start + 1]?.kind === "word") return null;
	const run = readRun(passage, start, phrase);
	const objects = {
		runs: [run],
		planIds: [],
		entries: [],
		next: run.next
	};
	record(passage, statement, objects);
	return objects;
}
// src/core/text/prose/followers.ts
/** How many words a bracket before the phrase, or an addition after it, may have. */
const LONGEST_ASIDE = 12;
function readFollower(scan, clause, type) {
	const { passage, subjects, outcome } = scan;
	const { words, findings } = passage;
	const { phrase, approach, start, end, stance } = clause;
	const adjacent = subjects.adjacent(approach);
	const run = adjacent ?? (phrase.language ? null : subjects.antecedent(approach.head));
	if (stance !== "stated" && leadsLine(scan, adjacent)) outcome.leadIsSubject = true;
	if (stance !== "stated" || scan.none === type) return;
	if (words.slice(sentenceStart(words, start), start).some(({ text }) => /^(?:whichever|whoever|whatever|whether|if|unless)$/.test(text))) return;
	if (!run) return readFollowerOfWords(scan, clause, type);
	if (run.ids.includes(findings.self) || scan.section?.topic === "children" || isRetracted(passage, end)) return;
	const rest = words.slice(end, sentenceEnd(words, end));
	const ordersOthers = (word, at) => /^(?:then|before|for|antes|avant|de|da|do)$/.test(word.text) && rest[at + 1]?.kind === "reference" && rest[at + 1].text !== findings.self;
	if (rest.some(ordersOthers) || phrase.language && words[end]?.kind === "reference") return;
	outcome.answered = true;
	const subject = approach.actor ? [approach.actor] : subjects.besides(run);
	const objects = readObjects(passage, {
		phrase,
		from: end,
		direct: {
			...run,
			end,
			next: end
		},
		wary: true,
		to: phrase.language ? end : end + LONGEST_ASIDE
	});
	if (record(passage, {
		phrase,
		subject,
		certainty: "unlikely",
		start,
		from: end,
		to: end,
		isDirect: adjacent !== null,
		isValue: false
	}, objects) && leadsLine(scan, run)) outcome.isLink = outcome.leadIsSubject = true;
}
/** "The schema split (#12) must land first", "These must land first:", and what other languages put before their verb. */
function readFollowerOfWords(scan, clause, type) {
	const { passage, subjects, outcome } = scan;
	const { words, findings } = passage;
	const { phrase, approach, start, end } = clause;
	if (approach.actor) {
		if (has(written(passage, clauseStart$1(words, start), start), "self", phrase.language)) findings.relate([approach.actor], type, [findings.self]);
		return;
	}
	if (approach.own && !phrase.language) return;
	if (textAt(words, end) === ":" && end === words.length - 1) {
		outcome.introduces = {
			phrase,
			subject: subjects.line
		};
		return;
	}
	let from = clauseStart$1(words, start);
	if (textAt(words, from - 1) === ")") {
		const near = Math.max(0, from - LONGEST_ASIDE);
		const opening = words.slice(near, from).findIndex(({ close }) => close === from - 1);
		from = clauseStart$1(words, near + Math.max(0, opening));
	}
	const isAfter = textAt(words, end) === ":" || textAt(words, end) === "(";
	const objects = readObjects(passage, {
		phrase,
		from: isAfter ? end : from,
		direct: null,
		wary: true,
		to: isAfter ? end + LONGEST_ASIDE : start
	});
	const certainty = scan.isPart ? "unlikely" : "likely";
	if (isEmpty(objects) && !phrase.holds) return;
	record(passage, {
		phrase,
		subject: subjects.line,
		certainty,
		start,
		from,
		to: start,
		isDirect: false,
		isValue: false
	}, objects);
	outcome.answered ||= !isEmpty(objects);
}
// src/core/text/prose/sides.ts
/** Whether the clause's subject is this task, those who work on it, or left out. */
function isAboutTask({ terms, self }) {
	const [first = "", second = ""] = terms[0] === "the" ? terms.slice(1) : terms;
	if (first === "this") return self;
	if (/^(?:there|there's|makes)$/.test(first)) return terms.includes("no");
	if (/^(?:we|i|it|we'll|i'll|let's|best|better|ready|keep|keeping|leave|leaving|put|putting|marking|marked)$/.test(first)) return true;
	if (terms[0] === "the") return WORK_NOUNS.has(first) && second !== "of";
	return [
		AUXILIARIES,
		NEGATIONS,
		STARTS,
		PAUSES,
		OBLIGATIONS,
		WORK_NOUNS
	].some((set) => set.has(first));
}
/** In "Follows #12, and cannot start until it is merged", the references that "it" stands for. */
function antecedentOf(passage, at) {
	const { words } = passage;
	if (!/^(?:it|it's|that|that's|they|they're|those|both)$/.test(textAt(words, at))) return [];
	const from = Math.max(0, at - 40);
	const first = words.slice(from, at).findIndex(({ kind }) => kind === "reference");
	if (first < 0 || isClosed$1(words, from + first)) return [];
	const run = readRun(passage, from + first, null, at);
	return words.slice(run.next, at).some(({ kind }) => kind === "reference") ? [] : run.ids;
}
function sideOf(passage, from, to) {
	const { words, findings } = passage;
	const side = {
		terms: [],
		ids: [],
		planIds: [],
		self: false,
		leads: false,
		bare: true,
		points: false,
		past: false
	};
	for (let at = from; at < to; at++) {
		const word = words[at];
		const { text } = word;
		if (word.kind === "reference" || word.planId) {
			side.leads ||= side.bare && !side.self;
			const run = word.planId ? null : readRun(passage, at, null, to);
			if (word.planId) side.planIds.push(word.planId);
			else if (!isRetracted(passage, run.end) && !/^(?:alongside|like|unlike)$/.test(textAt(words, at - 1))) side.ids.push(...run.ids.filter((id) => id !== findings.self));
			side.self ||= run?.ids.includes(findings.self) ?? false;
			if (run) at = run.end - 1;
		} else if (word.close >= 0) {
			const isTitle = words[at - 1]?.kind === "reference" || words[at - 1]?.planId;
			const holdsReference = words[at + 1].kind === "reference" || words[at + 2]?.kind === "reference";
			const cites = word.close >= to - 1 && !side.terms.includes("can") && side.terms.some((term, index) => PRESENT.has(term) || term === "in" || index === 0 && term.endsWith("ing"));
			if (isTitle || cites || !holdsReference) at = word.close;
		} else if (word.kind === "word") {
			const next = words[at + 1];
			const isSelf = text === "this" && (next?.kind !== "word" || at + 1 === to || standsAlone$1(next));
			side.self ||= isSelf;
			side.bare &&= isSelf || isLeadIn(word) || JOINERS.has(text) || PLAN_STAGES.has(text);
			side.past ||= isPast(side.terms, text, words[at - 1]?.kind === "reference" || textAt(words, at - 1) === ")");
			side.terms.push(text);
		}
	}
	const isNamed = side.self || side.ids.length + side.planIds.length > 0;
	side.points = !isNamed && passage.line.text.endsWith(":") && side.terms.some((term) => /^(?:following|these)$/.test(term));
	side.bare &&= isNamed || side.points;
	return side;
}
/** Whether "this" before the word is the task, as in "this can" and "this issue" but not "this crash". */
function standsAlone$1({ text }) {
	return [
		ISSUE_NOUNS,
		WORK_NOUNS,
		AUXILIARIES,
		NEGATIONS,
		COMPLETIONS,
		STARTS,
		OBLIGATIONS,
		PAUSES,
		JOINERS
	].some((set) => set.has(text)) || /^(?:up|makes)$/.test(text);
}
/** "#83 landed" and "this started", but not "is merged", "to be done" or a bare "parked". */
function isPast(earlier, term, followsReference) {
	if (/^(?:was|were|had|did|didn't|wasn't|weren't|got|began|broke|went|came|became|took|couldn't)$/.test(term)) return true;
	if (!/[^e]ed$/.test(term) || earlier.some((word) => PRESENT.has(word) || MODALS.has(word))) return false;
	if (earlier.length === 0 && !followsReference) return !PAUSES.has(term) && !OBLIGATIONS.has(term) && !/^(?:scheduled|sequenced|unblocked)$/.test(term);
	return followsReference || /^(?:this|it|we|i)$/.test(earlier.at(-1) ?? "");
}
function isBoundary(words, at) {
	const { text, after } = words[at];
	if (text === ",") {
		const next = words[textAt(words, at + 1) === "and" ? at + 2 : at + 1];
		return !((next?.kind === "reference" || Boolean(next?.planId)) && words[at - 1]?.kind !== "word" || Boolean(next?.planId) && Boolean(words[at - 1]?.planId)) || words[at - 1]?.kind === "reference" && /^(?:can|must|should|needs|has|is|will)$/.test(textAt(words, at + 2)) && textAt(words, at - 2) !== ",";
	}
	return text === "and" && /^(?:before|after)$/.test(textAt(words, at + 1)) || SENTENCE_ENDS.has(text) || DASHES.has(text) && after !== null || /^(?::|but|so|because|since|which|otherwise|see)$/.test(text);
}
function clauseStart(words, end) {
	let depth = 0;
	for (let at = end - 1; at >= 0; at--) {
		const { text } = words[at];
		const isBracket = text === "(" || text === "[";
		if (text === ")" || text === "]") depth++;
		else if (isBracket && depth > 0) depth--;
		else if (isBracket || depth === 0 && isBoundary(words, at)) return at + 1;
		if (at < end - 40) return at;
	}
	return 0;
}
function clauseEnd(words, from) {
	const limit = Math.min(words.length, from + 40);
	for (let at = from; at < limit; at++) if (words[at].close >= 0) at = words[at].close;
	else if (/^[)\]]$/.test(textAt(words, at)) || isBoundary(words, at)) return at;
	return limit;
}
// src/core/text/prose/sequence.ts
/** By its main word. `before` and `after` are the other words of one such as "as soon as". */
const CONJUNCTIONS = /* @__PURE__ */ new Map([
	["after", { is: "after" }],
	["once", { is: "once" }],
	["when", { is: "once" }],
	["assuming", { is: "once" }],
	["soon", {
		is: "once",
		before: "as",
		after: "as"
	}],
	["until", { is: "until" }],
	["till", { is: "until" }],
	["before", { is: "before" }],
	["prior", {
		is: "before",
		after: "to"
	}],
	["ahead", {
		is: "before",
		after: "of"
	}],
	["order", {
		is: "before",
		before: "in",
		after: "to"
	}],
	["so", { is: "so" }],
	["without", { is: "without" }]
]);
/** "Leave this until…", but not "leave this open until…". */
const PUTS_OFF = /^(?:please |let's |best to |we (?:can|should) |i'll )?(?:leave|save|skip|shelve|ignore) (?:this|it)(?: one| issue| task| pr)?(?: alone| aside)?$/;
/** Records the links that a line states as an order of events. */
function readSequences({ passage, subjects, outcome, isPart }) {
	const { words, line, phrases } = passage;
	if (!line.text.endsWith(":") && !words.some((word) => word.kind === "reference" || word.planId)) return;
	let previous = null;
	for (let at = 0; at < words.length; at++) {
		const word = words[at];
		if (word.close >= 0 && /^["']$/.test(word.text)) at = word.close;
		const sequence = sequenceAt(passage, at);
		if (!sequence) continue;
		const goesOn = sequence.event.bare && /^(?:,|and)$/.test(textAt(words, at - 1)) && /^(?:before|after)$/.test(word.text);
		if (previous && goesOn && at === previous.end + 1) Object.assign(sequence, {
			main: previous.main,
			isNegated: previous.isNegated
		});
		else if (!statesOrder(passage, sequence)) continue;
		previous = sequence;
		recordOrder(passage, sequence, subjects.line, !isPart);
		const { main, event, start } = sequence;
		outcome.leadIsSubject ||= main.leads && start <= 1 && start < at && event.ids.length > 0 && !event.self;
		const [earlier, later] = inOrder(sequence);
		if (earlier.points && (later.self || later.ids.length === 0 && isAboutTask(later))) outcome.introduces ??= {
			phrase: phraseNamed(phrases, "dependencies"),
			subject: subjects.line,
			isPart
		};
	}
}
function inOrder({ conjunction, main, event, isNegated }) {
	return conjunction === "so" || conjunction === "before" && !isNegated ? [main, event] : [event, main];
}
function sequenceAt(passage, index) {
	const { words, part } = passage;
	const entry = CONJUNCTIONS.get(textAt(words, index));
	if (!entry || words[index].after === "hyphen" || words[index + 1]?.after === "hyphen") return null;
	if (entry.before && textAt(words, index - 1) !== entry.before) return null;
	if (entry.after && textAt(words, index + 1) !== entry.after) return null;
	const at = entry.before ? index - 1 : index;
	if (/^(?:or|like|as|than|even)$/.test(textAt(words, at - 1)) || textAt(words, index + 1) === "or") return null;
	const from = entry.after || textAt(words, index + 1) === (entry.is === "so" ? "that" : ":") ? index + 2 : index + 1;
	let start = clauseStart(words, entry.is === "so" && textAt(words, at - 1) === "," ? at - 1 : at);
	if (textAt(words, start) === "this") {
		const joinsCan = (step) => /^can(?:not|'t)?$/.test(textAt(words, start + step + 1));
		start += 1 + words.slice(start, at).findLastIndex(({ text }, step) => text === "and" && joinsCan(step));
	}
	if (part === "comment" && start > 0 || textAt(words, sentenceEnd(words, at)) === "?") return null;
	const isFronted = words.slice(start, at).every(({ text }) => /^(?:and|only|then|right|note|not)$/.test(text));
	const [eventEnd, mainStart, mainEnd] = isFronted ? frontedBounds(words, from) : [
		clauseEnd(words, from),
		start,
		at
	];
	const sentence = words.slice(Math.max(0, start - 3), Math.max(eventEnd, mainEnd));
	const opening = words.slice(start, at).map(({ text }) => text);
	const isPurpose = !passage.pullRequest && passage.ordinal + start === 0 && /\bfollow ?up\b/.test(opening.join(" ")) && !opening.some((text) => FINITE_VERBS.has(text) || MODALS.has(text)) || (opening.at(-1) === "for" || opening.join() === "todo") && !STARTS.has(opening[0]) && passage.ordinal <= 2;
	if (!isPurpose && sentence.some(({ text }) => SIDE_ISSUES.has(text))) return null;
	const event = sideOf(passage, from, eventEnd);
	const main = sideOf(passage, isPurpose ? at : mainStart, mainEnd);
	if (event.past || main.past || main.terms.some((term) => HEDGES.has(term) && term !== "possible")) return null;
	const isNegated = main.terms.some((term) => NEGATIONS.has(term)) || isFronted && textAt(words, at - 1) === "not";
	if (event.ids.length === 0 && event.terms.length <= 4 && completes(event) && entry.is === "until") event.ids = antecedentOf(passage, from);
	if (entry.is === "without" && textAt(words, from).endsWith("ing") && !isLeadIn(words[from])) return null;
	return {
		conjunction: entry.is,
		at,
		start,
		end: eventEnd,
		event,
		main,
		isNegated
	};
}
/** Where the first clause of "Once #12 lands, we can…" ends, and where the second starts and ends. The comma may be missing. */
function frontedBounds(words, from) {
	const end = clauseEnd(words, from);
	for (let at = from + 1; at < end; at++) {
		const text = textAt(words, at);
		if (/^(?:we|i|we'll|i'll|let's)$/.test(text) || text === "this" && COMPLETIONS.has(textAt(words, at - 1))) return [
			at,
			at,
			end
		];
	}
	return textAt(words, end) === "," && !CONJUNCTIONS.has(textAt(words, end + 1)) ? [
		end,
		end + 1,
		clauseEnd(words, end + 1)
	] : [
		end,
		end,
		end
	];
}
function statesOrder(passage, sequence) {
	const { conjunction, main, event, isNegated } = sequence;
	if (conjunction === "without") return isUnable(main) && event.terms.length <= 5 && waitsUntil(main, true);
	if (conjunction === "until" || conjunction === "before" && isNegated) return waitsUntil(main, isNegated) || completes(event) && isStuck(passage, main);
	if (isNegated) return false;
	if (main.terms.length + main.ids.length + main.planIds.length === 0) return standsAlone(passage, sequence);
	if (conjunction === "so") return event.terms.includes("can") && event.ids.length > 0 && main.ids.length === 0 && precedes(main, event);
	if (conjunction === "before") return precedes(main, event);
	return (main.planIds.length === 0 || main.self) && follows(passage, sequence);
}
function recordOrder(passage, sequence, lineSubject, bindsNames) {
	const { words, findings, line, part } = passage;
	const { at, start } = sequence;
	const mark = textAt(words, start - 1);
	const owner = mark !== "," && !SENTENCE_ENDS.has(mark) && words[start - 1]?.kind === "mark" ? words[start - 2] : void 0;
	const subject = owner?.kind === "reference" ? [owner.text] : lineSubject;
	const [earlier, later] = inOrder(sequence);
	const namesOthers = (side) => !side.self && side.ids.length + side.planIds.length > 0;
	const type = namesOthers(earlier) ? "blockedBy" : "blocks";
	const [actor, others] = type === "blockedBy" ? [later, earlier] : [earlier, later];
	if (!namesOthers(others) || namesOthers(actor) && actor.ids.length === 0) return;
	const who = actor.self ? null : actor.ids.length > 0 ? actor.ids : subject;
	findings.relate(who, type, others.ids, "inferred");
	for (const { text, firm } of findings.isOwn(who) && bindsNames ? others.planIds : []) {
		const binding = firm && type === "blockedBy" && line.checked !== true && part !== "comment";
		findings.name({
			type,
			name: {
				kind: "id",
				text
			},
			line: sentenceAround(passage, at),
			binding
		});
	}
}
/** "Cannot start until…", "parked until…", but neither "use a stub until…" nor "no need to wait until…". */
function waitsUntil(main, isNegated) {
	const { terms } = main;
	if (terms.length === 0) return isNegated;
	if (PUTS_OFF.test(terms.join(" "))) return true;
	if (!isAboutTask(main) && !main.leads) return false;
	if (terms.some((term) => PAUSES.has(term))) return !isNegated;
	return isNegated && terms.some((term) => STARTS.has(term)) && !terms.some((term) => OBLIGATIONS.has(term) && term !== "must" && term !== "should");
}
function isUnable({ terms }) {
	return /\b(?:can't|cant|cannot|won't|don't|shouldn't|unable|(?:can|will|do|should|must) not|(?:not|isn't) (?:be )?(?:possible|able|feasible|doable))\b/.test(terms.join(" "));
}
/** Whether the clause says that something cannot be done: "can't be tested", and a pull request's "CI will fail". */
function isStuck({ pullRequest }, main) {
	if (main.terms.some((term) => PAUSES.has(term) || /^(?:need|have|close|closed)$/.test(term))) return false;
	if (pullRequest && main.terms.some((term) => /^(?:fails?|failing|red|pass|compile)$/.test(term))) return true;
	const isUndone = main.terms.at(-2) === "be" && STARTS.has(main.terms.at(-1));
	return isUnable(main) && (isAboutTask(main) || isUndone);
}
function completes({ terms }) {
	return terms.some((term, index) => COMPLETIONS.has(term) && (term !== "in" || PRESENT.has(terms[index - 1] ?? "")));
}
/** With no main clause: "(after #12 lands)", "Order: after #12", and "After #12" as a line. */
function standsAlone({ words, line, part }, { conjunction, event, at, end }) {
	if (conjunction === "so" || event.self) return false;
	if (conjunction !== "before" && completes(event)) return event.terms.slice(-2).some((term) => COMPLETIONS.has(term));
	if (conjunction === "once" || !event.bare || line.heading > 0 || line.text.endsWith(":")) return false;
	if (part === "title") return conjunction === "after" && at === 1 && words[0].close > 0;
	if (conjunction === "after" && textAt(words, at - 1) === "(" && line.opens === "item") return words.slice(0, Math.min(at, 40)).some(({ kind }) => kind === "reference");
	const start = sentenceStart(words, at);
	if (textAt(words, start + 1) === ":" && start < at) return /^(?:order|ordering|sequence|sequencing|timing|when|schedule)$/.test(textAt(words, start)) || conjunction === "after" && NOTICES.has(textAt(words, start));
	return conjunction === "after" && at === 0 && (end >= words.length - 1 || textAt(words, end + 1) === "before");
}
/** "… after #12", "once #12 lands, …". */
function follows(passage, { conjunction, main, event }) {
	const { line, ordinal, pullRequest, part, isDigression } = passage;
	const isCompleted = completes(event) || event.leads && /^(?:is|are|has|does)$/.test(event.terms.join(" "));
	if (!isCompleted && conjunction !== "after") return false;
	if (main.terms.some((term) => /^closed?$/.test(term))) return false;
	const starts = main.terms.some((term) => STARTS.has(term) || PAUSES.has(term)) || /\b(?:get to|look at|look into|return to|back to|take) (?:this|it)\b/.test(main.terms.join(" "));
	const isModal = main.terms.some((term) => MODALS.has(term));
	if (main.ids.length > 0 && !main.self) {
		const mayStart = isModal || main.terms.some((term) => /^(?:unblocked|comes|goes)$/.test(term));
		return main.bare ? event.bare : starts && mayStart && (main.leads || event.self);
	}
	if (starts && isAboutTask(main)) return isCompleted || event.bare || isModal && event.terms.length <= 4;
	if (isCompleted && /\bonly (?:makes sense|relevant|useful|worth)\b/.test(main.terms.join(" "))) return true;
	if (!isCompleted || pullRequest || isDigression || part === "comment" || line.depth > 1 || ordinal > 2) return false;
	return main.terms.some((term) => MODALS.has(term) && term !== "will") || isImperative(main.terms);
}
/** A clause with neither a subject nor a finite verb. */
function isImperative(terms) {
	const [first = ""] = terms.filter((term) => !/^(?:just|then|simply)$/.test(term));
	return !/^(?:the|an?|it|this|that|there|we|i|you|they|all|every|my|our)$|[^s]s$|ing$|ed$|ly$/.test(first) && (terms.length > 1 || WORK_NOUNS.has(first) || /^(?:remove|delete|drop|update|rename|use)$/.test(first)) && !terms.some((term) => FINITE_VERBS.has(term) || /^(?:are|fails|breaks|crashes|happens)$/.test(term));
}
/** "… before #12", "before we can start, …". */
function precedes(main, event) {
	const has = (pattern) => main.terms.some((term) => pattern.test(term));
	const obliges = main.terms.some((term) => OBLIGATIONS.has(term));
	const fixes = /^(?:fix|resolve|close)$/.test(main.terms[0] ?? "");
	const commands = fixes || STARTS.has(main.terms[0] ?? "") || /^(?:please|make|ensure|let's)$/.test(main.terms[0] ?? "");
	const acts = fixes || main.terms.some((term) => STARTS.has(term)) || completes(main);
	const eventStarts = event.terms.some((term) => STARTS.has(term)) || completes(event) || event.terms.join(" ").startsWith("we can ");
	if (main.bare && main.ids.length > 0) return event.bare;
	if (main.points || main.ids.length + main.planIds.length > 0 && !main.self) return (has(/^(?:needs?|needed|requires?|required)$/) && !has(/^(?:read|see|check|look)$/) || acts && (obliges || commands)) && !(has(/^(?:that|which)$/) && main.leads && !event.self) && (event.bare || eventStarts && (event.ids.length > 0 || event.terms[0] === "you" || isAboutTask(event)));
	if (eventStarts && event.terms.includes("can")) return obliges || acts;
	if (!isAboutTask(main) || !(obliges || commands)) return false;
	return eventStarts || event.bare && (acts || has(/^(?:needed|required|this)$/));
}
// src/core/text/prose/subjects.ts
/** Some other issue, which the text does not number. */
const UNNAMED = [];
/** Follows who a line is talking about, from left to right. */
var Subjects = class {
	#passage;
	/** The subject of the whole line: that of its list item, table row or section. */
	#line;
	/** The subject of the sentence so far. One that was named in brackets counts only up to the word at `#until`. */
	#sentence = null;
	#until = 1e400;
	/** What "it" would mean. */
	#earlier = null;
	/** The latest run, and whether a phrase or a closing keyword took it as its object. */
	#last = null;
	#previous = null;
	constructor(passage, subject) {
		this.#passage = passage;
		this.#line = subject;
	}
	get hasPhrase() {
		return this.#previous !== null;
	}
	get line() {
		return this.#line;
	}
	endSentence() {
		this.#earlier = this.#sentence;
		this.#sentence = this.#previous = null;
	}
	/** Notes references that no phrase has taken. */
	mention(run) {
		const { words, line } = this.#passage;
		const taken = isClosed$1(words, run.start);
		this.#last = {
			run,
			taken
		};
		if (taken || run.ids.length === 0) return;
		let at = run.start - 1;
		while (at > run.start - 4 && (ISSUE_NOUNS.has(textAt(words, at)) || textAt(words, at) === "both")) at--;
		const before = words[at];
		if (before && before.close >= 0) {
			if (line.opens === "item" && before.close === run.end && !this.#previous) this.#line ??= run.ids;
			else if (!this.#sentence) [this.#sentence, this.#until] = [run.ids, at === 0 ? 1e400 : before.close];
		} else if (before?.kind !== "word" || /^(?:because|since|but|while|whereas|that|so)$/.test(before.text)) {
			if (!this.#sentence || this.#until < run.start || words[run.next]?.kind === "word") this.#sentence = run.ids;
			this.#until = 1e400;
		}
	}
	/** Notes a phrase, and the references that it took. */
	take(subject, stance, match, run) {
		const { words, phrases } = this.#passage;
		this.#previous = {
			subject,
			stance
		};
		if (!run) return;
		this.#last = {
			run,
			taken: true
		};
		if ((DASHES.has(textAt(words, run.next)) || textAt(words, run.next) === ":") && (match.phrase.topic === "related" || !phraseAt(phrases, words, run.next + 1))) [this.#sentence, this.#until] = [UNNAMED, 1e400];
	}
	/** "Not blocked by #1 or dependent on #2" denies both. */
	stanceOf({ head, stance }, match) {
		const joiner = head === match.start - 1 ? textAt(this.#passage.words, head) : "";
		const carried = this.#previous?.stance;
		if (joiner === "or" && carried) return carried;
		return joiner === "and" && carried === "past" && /ed$|ing$/.test(textAt(this.#passage.words, match.start)) ? carried : stance;
	}
	/** The references that stand straight before the phrase as its subject, if any do. */
	adjacent({ head }) {
		const last = this.#last;
		return last && !last.taken && head >= last.run.end - 1 && head < last.run.next ? last.run : null;
	}
	/** The references that a pronoun at `at` stands for: "#12, which must land first". */
	antecedent(at) {
		const run = this.#last?.taken && this.#previous?.subject ? null : this.#last?.run;
		const isPronoun = /^(?:which|that|those|they|them|both)$/.test(textAt(this.#passage.words, at));
		return run && isPronoun && at >= run.end && at < run.next + 16 ? run : null;
	}
	/** Whether the word at `at` comes straight after the references that a phrase took. */
	followsObject(at) {
		const last = this.#last;
		return last !== null && last.taken && this.#previous !== null && at >= last.run.end && at <= last.run.next;
	}
	/** The subject that the line has, leaving `run` aside. */
	besides(run) {
		return this.#line?.[0] === run.ids[0] ? null : this.#line;
	}
	subjectOf(approach, match, labelled) {
		const { words } = this.#passage;
		const { head } = approach;
		if (approach.own) return null;
		if (this.#isNumbering(this.adjacent(approach))) return UNNAMED;
		if (labelled && !this.adjacent(approach)) return this.#line ?? (this.#sentence === UNNAMED ? null : this.#defaultSubject(match));
		const text = textAt(words, head);
		const last = this.#last;
		const touches = (index) => last !== null && index >= last.run.end - 1 && index < last.run.next;
		if (last && /^(?:which|that|who)$/.test(text)) {
			if (touches(head - (/^[-—,(]$/.test(textAt(words, head - 1)) ? 2 : 1)) || text === "that" && words[head - 1]?.kind !== "word") return last.run.ids;
		}
		if (text === "which" && this.#passage.isDigression) return UNNAMED;
		if (last && touches(head)) {
			if (!(head === match.start - 1 && (last.taken || words[match.start].capital))) return last.run.ids;
		}
		if (last && !last.taken && text === "(" && touches(head - 1)) return last.run.ids;
		if (this.#isAnother(head, match)) return UNNAMED;
		if (text === "it" || textAt(words, head + 1) === "it's") return this.#defaultSubject(match) ?? this.#earlier;
		if (this.#previous && /^(?:and|but|or|,)$/.test(text) && this.#sentence !== UNNAMED) return this.#previous.subject;
		return this.#defaultSubject(match);
	}
	#isNumbering(run) {
		const { words } = this.#passage;
		const noun = run && words[run.start].form === "short" ? words[run.start - 1] : void 0;
		if (noun?.kind !== "word" || !noun.capital || !/^[a-z]+$/.test(noun.text) || run.ids.length === 0) return false;
		return run.ids.every((id) => id.split("#")[1].length <= 2) && ![
			ISSUE_NOUNS,
			LEAD_INS,
			AUXILIARIES,
			CLAUSE_OPENERS,
			JOINERS,
			NOTICES
		].some((set) => set.has(noun.text));
	}
	#defaultSubject(match) {
		return (match.start < this.#until ? this.#sentence : null) ?? this.#line;
	}
	/** "That issue", "the other PR", "they". */
	#isAnother(head, match) {
		const { words } = this.#passage;
		const text = textAt(words, head);
		if (/^(?:they|those|latter|others)$/.test(text)) return true;
		if (text === "that" && textAt(words, head + 1) === "one" && head + 1 < match.start) return true;
		const before = textAt(words, head - 1);
		return (OTHERS.has(before) || before === "up" && textAt(words, head - 2) === "follow") && ISSUE_NOUNS.has(text);
	}
};
// src/core/text/prose/sentences.ts
/** Reads every phrase of a line with its subject and its references. */
function readSentences(passage, setting) {
	const { words, phrases } = passage;
	const outcome = {
		introduces: null,
		startsWithPhrase: false,
		isLink: false,
		answered: false,
		statesBlocking: false,
		leadIsSubject: false
	};
	const subjects = new Subjects(passage, setting.subject);
	const scan = {
		...setting,
		passage,
		subjects,
		outcome,
		previous: null
	};
	for (let at = scan.first; at < words.length;) {
		const word = words[at];
		const match = phraseAt(phrases, words, at);
		const clause = match && toClause(scan, match);
		if (clause && (passage.part !== "comment" || opensComment(scan, clause))) at = readClause(scan, clause);
		else if (word.kind === "reference") {
			const run = readRun(passage, at, null);
			subjects.mention(run);
			if (textAt(words, run.next) === "→") readArrow(passage, run);
			at = run.end;
		} else if (isQuotation(words, at)) at = word.close + 1;
		else {
			if (SENTENCE_ENDS.has(word.text)) {
				subjects.endSentence();
				scan.previous = null;
			}
			at++;
		}
	}
	if (scan.none !== "blockedBy" || words.some(({ text }) => text === "before")) readSequences(scan);
	return outcome;
}
function isQuotation(words, at) {
	const { text, close } = words[at];
	return close >= 0 && (text === "\"" || text === "'");
}
/** "#2 → #3" in a parent's body. */
function readArrow(passage, run) {
	const next = skipLeadIns(passage.words, run.next + 1);
	if (passage.words[next]?.kind === "reference") passage.findings.arrow(run.ids, readRun(passage, next, null).ids);
}
/** Acts on one clause, and gives the index at which to read on. */
function readClause(scan, clause) {
	const { passage, subjects, outcome } = scan;
	const { words } = passage;
	const { phrase, end, approach, subject, stance } = clause;
	outcome.startsWithPhrase ||= opensLine(scan, approach) || passage.part === "comment";
	let run = null;
	let next = end;
	if (isField(phrase.topic)) readFieldClause(scan, clause, phrase.topic);
	else if (phrase.follows) readFollower(scan, clause, phrase.topic);
	else {
		const certainty = certaintyOf(scan, clause);
		const meant = approach.own && words[end]?.kind !== "word" ? subjects.antecedent(approach.head - 1) : null;
		const direct = runAfter(passage, clause) ?? (meant && {
			...meant,
			end,
			next: end
		});
		if (!direct && saysNone(words, end)) {
			outcome.answered = true;
			if (!phrase.dates) scan.none = phrase.topic;
		} else if (direct || !readWithoutObjects(scan, clause)) {
			const objects = readClauseObjects(scan, clause, direct, certainty);
			run = objects.runs.at(-1) ?? null;
			next = Math.max(objects.next, run?.next ?? 0);
			outcome.answered ||= !isEmpty(objects);
			outcome.leadIsSubject ||= !isEmpty(objects) && leadsLine(scan, subjects.adjacent(approach));
			if (phrase.tail.length > 0) next = Math.max(next, matchSlots(phrase.tail, words, tailStart(words, phrase, end)));
		}
		scan.previous = certainty;
	}
	outcome.statesBlocking ||= outcome.answered && isBlocking(phrase.topic);
	subjects.take(subject, stance, clause, run);
	return next;
}
/** Reads a phrase whose object is this issue or the list below it. Returns false for any other phrase. */
function readWithoutObjects(scan, clause) {
	const { passage, subjects, outcome } = scan;
	const { words, findings } = passage;
	const { phrase, end, subject, stance, approach } = clause;
	const adjacent = subjects.adjacent(approach);
	const isAdjective = words[clause.start].after === "hyphen" && words[end]?.kind === "word";
	if (stance !== "stated" && !isAdjective && leadsLine(scan, adjacent)) outcome.leadIsSubject = true;
	const isSelf = phrase.language ? has(written(passage, end, end + 5), "self", phrase.language) : namesSelf(words, end, !adjacent);
	if (subject && isSelf) {
		if (stance === "stated" && isLinkType(phrase.topic) && findings.relate(subject, phrase.topic, [findings.self])) outcome.leadIsSubject = outcome.answered = true;
		return true;
	}
	const rest = skipLeadIns(words, end);
	const points = isBlocking(phrase.topic) && words.length <= rest + 4 && words.slice(end, rest).some(({ text }) => text === "following" || text === "these") && words.slice(rest, -1).every(({ kind }) => kind === "word");
	const dangles = rest >= words.length || words.at(-1).text === ":" && (points || rest === words.length - 1);
	const isLabel = rest < words.length || phrase.use !== "state" && (clause.labelled || phrase.use === "verb" && !(phrase.language && phrase.holds));
	if (!dangles || adjacent || phrase.tail.length > 0 || !isLabel) return false;
	outcome.introduces = {
		phrase: stance === "stated" ? phrase : null,
		subject,
		isPart: certaintyOf(scan, clause) === "unlikely"
	};
	return true;
}
/** "Priority: high", "Size (estimated): M", "Deferred until 2031-03-01". */
function readFieldClause(scan, clause, field) {
	const { passage, outcome } = scan;
	const { words, line, findings } = passage;
	if (clause.stance !== "stated" || !findings.isOwn(clause.subject)) return;
	if (clause.labelled) {
		const noteEnd = words[clause.end]?.close ?? -1;
		const hasNote = noteEnd >= 0 && textAt(words, noteEnd + 1) === ":";
		if (valueStart(words, clause.end) >= words.length) outcome.introduces = {
			phrase: clause.phrase,
			subject: null
		};
		else readField(passage, field, hasNote ? noteEnd + 1 : clause.end);
		return;
	}
	const dated = typeof dateAt(passage, clause.end) === "number";
	const statusLine = textAt(words, scan.first) === "status" && clause.start === scan.first + 2;
	if (clause.start !== scan.first && !statusLine) return;
	if (dated || line.depth === 0) readField(passage, field, clause.end);
}
// src/core/text/sections/entry.ts
/** The note that makes one of the related issues a blocker: "- #12 (prerequisite)". */
const BLOCKER_NOTE = /(?:\(| [-–—] )(?:blocker|prerequisite|dependency|(?:must|needs to) (?:land|be (?:merged|done|completed)) first)\)?\.?$/i;
/** A planning tool lists an epic's tasks by their files: "003.md - Screen (depends: 002)". */
const TASK_FILE = /^\d{1,9}\.md\b/;
function newSection(phrase, owner, subject = owner) {
	return {
		phrase,
		owner,
		subject,
		isPart: false,
		depth: 0,
		isFormField: false,
		lines: 0,
		listed: false
	};
}
/** Reads the phrases in one line of a section, and then takes what is left as an object of the section's phrase. */
function readEntry(passage, section) {
	const { words, line } = passage;
	const { phrase } = section;
	if (isBlocking(phrase?.topic)) markBareNumber(passage);
	const first = firstWord(words);
	const start = leadStart(passage, first);
	const lead = start < 0 ? null : readRun(passage, start, phrase);
	const none = phrase !== null && (saysNone(words, first) || first > 0 && saysNone(words, 0));
	readClosing(passage);
	if (passage.part === "comment") readLift(passage);
	const trailing = !lead && phrase?.topic === "children" && line.opens === "item" ? trailingReference(passage) : -1;
	const listed = trailing < 0 ? section.subject : [words[trailing].text];
	const setting = {
		subject: lead && isEntryFor(passage, lead) ? lead.ids : TASK_FILE.test(line.text) ? [] : listed,
		section: phrase,
		first: lead && phrase ? lead.start : first,
		none: none && !phrase.dates ? phrase.topic : null,
		isPart: section.isPart
	};
	const entry = Object.assign(readSentences(passage, setting), { lead });
	if (none) section.phrase = line.opens === "item" && section.lines > 0 ? phrase : null;
	else if (phrase) readUnder(passage, section, phrase, entry);
	if (phrase && trailing >= 0 && !none) entry.isLink = passage.findings.relate(section.owner, "children", listed);
	if (line.opens === "item") section.depth ||= line.depth;
	section.lines++;
	section.listed ||= line.opens === "item";
	return entry;
}
/** Whether the whole line is about the references that start it, and not only its first sentence. */
function isEntryFor({ line, words }, lead) {
	const next = words[lead.next];
	if (lead.ids.length === 0 || textAt(words, lead.start - 1) === "epic") return false;
	return line.opens === "item" || next?.kind !== "word" || next.capital;
}
function readUnder(passage, section, phrase, entry) {
	const { findings, line, words } = passage;
	const { lead } = entry;
	const own = findings.isOwn(section.owner);
	if (isField(phrase.topic)) {
		if (own && line.checked !== false && !entry.startsWithPhrase) readField(passage, phrase.topic, 0);
		if (line.checked !== false) section.phrase = null;
	} else if (phrase.topic === "related" && line.opens === "item" && BLOCKER_NOTE.test(line.text.slice(-60))) {
		const [reference, other] = words.filter(({ kind }) => kind === "reference");
		if (reference && !other) findings.relate(section.owner, "blockedBy", [reference.text], "inferred");
		if (lead) findings.relate(section.owner, "related", lead.ids);
	} else if (lead) {
		if (entry.leadIsSubject && phrase.topic !== "children" || isRemark(passage, section, lead)) return;
		if (isBlocking(phrase.topic) && ordersChildren(passage, lead)) return;
		readItem(passage, section, phrase, entry);
	} else if (section.isFormField && takesNumbers(passage, phrase) && bareNumbers(passage, 0)?.end === words.length) findings.relate(section.owner, phrase.topic, bareNumbers(passage, 0).ids);
	else if (listsObject(passage, section, phrase, entry)) readItem(passage, section, phrase, entry);
}
/** Reads a line as the object of its section's phrase. */
function readItem(passage, section, phrase, entry) {
	const { words, line } = passage;
	const { lead } = entry;
	const from = lead ? 0 : repeatedPhrase(passage, phrase)?.end ?? firstWord(words);
	const search = {
		phrase,
		from,
		direct: lead,
		wary: phrase.topic === "parent",
		titled: !lead && isTitled(passage)
	};
	const objects = lead && !isBlocking(phrase.topic) ? {
		runs: [lead],
		planIds: [],
		entries: [],
		next: lead.next
	} : readObjects(passage, search);
	if (objects.planIds.length > 1 && textAt(words, objects.planIds[0] + 1) === "→") return;
	const isNote = section.depth > 0 && line.depth > section.depth;
	const certainty = section.isPart || section.subject !== section.owner ? "unlikely" : isNote ? "likely" : "sure";
	const to = line.opens === "item" ? words.length : sentenceEnd(words, from);
	entry.isLink = record(passage, {
		phrase,
		subject: section.owner,
		certainty,
		start: from,
		from,
		to,
		isDirect: lead !== null,
		isValue: true
	}, objects) && idsOf(objects).length > 0 || entry.isLink;
}
/** The verb with which an item under "Blockers" says so again: "Need production credentials". */
function repeatedPhrase({ words, phrases }, section) {
	const match = section.holds ? phraseAt(phrases, words, firstWord(words)) : null;
	return match?.phrase.topic === section.topic && match.phrase.use !== "noun" && !match.phrase.follows ? match : null;
}
/** An item that says something else of an issue than that it is needed: "Shares a file with #12", "Bump the linter to 9 (#12)". */
function isAside({ words }) {
	const [first, second] = [textAt(words, 0), textAt(words, 1)];
	if (PAST.has(first) && first !== "after" && first !== "once") return true;
	if (/^(?:bump|update|upgrade|pin)/.test(first)) return words.some(({ kind, text }) => kind === "word" && /^v?\d/.test(text));
	return /[^s]s$|ed$/.test(first) && (/^(?:an?|the|best|with)$/.test(second) || first.endsWith("ed") && PREPOSITIONS.has(second) || first === "benefits") && words.some(({ kind }) => kind === "reference") && !NEEDING.has(first) && !ISSUE_NOUNS.has(first);
}
function isTitled(passage) {
	const at = trailingReference(passage);
	return passage.line.opens === "item" && at > 0 && /^[-—(]$/.test(textAt(passage.words, at - 1));
}
/** "- 454 (the schema)" among blockers. "- 2 new packages" counts something. */
function markBareNumber({ words, line, place }) {
	const [number, next] = words;
	if (line.opens !== "item" || number?.kind !== "word" || !/^[1-9]\d{0,8}$/.test(number.text)) return;
	if (next && !(next.after && /^[-—(]$/.test(next.text))) return;
	Object.assign(number, {
		kind: "reference",
		text: `${place.repo}#${number.text}`,
		form: "bare"
	});
}
/** "#1 → #2" under an epic's "Dependencies" is the order of its children. */
function ordersChildren({ words, findings }, lead) {
	return textAt(words, lead.next) === "→" && findings.reading.links.children.includes(lead.ids[0] ?? "");
}
/** Prose that happens to start with a reference, after the section has given its list. */
function isRemark({ words, line }, section, lead) {
	const next = words[lead.next];
	if (next?.kind !== "word" || next.capital || JOINERS.has(next.text)) return false;
	const denial = words.slice(lead.next, lead.next + 3).map((word) => word.text);
	if (/^(?:is|are) (?:unrelated|independent|related|only related|not needed|not required)/.test(denial.join(" "))) return section.phrase?.topic === "blockedBy";
	const tells = FINITE_VERBS.has(next.text) && next.text !== "must";
	const underEntry = section.subject !== section.owner && isBlocking(section.phrase?.topic);
	if (line.opens === "item") return underEntry && tells;
	return section.lines > 0 && (section.listed || line.opens === "paragraph" && tells);
}
function takesNumbers({ words }, phrase) {
	if (phrase.weak && phrase.topic === "children") return false;
	return !phrase.dates || !words.some(({ text }) => /^20\d\d$/.test(text));
}
/** Whether a line that starts with no reference is still an entry of its section, and not a sentence of its own. */
function listsObject(passage, section, phrase, entry) {
	const { words, line } = passage;
	if (!isBlocking(phrase.topic) && !(phrase.topic === "parent" && section.lines === 0)) return false;
	const isTaken = entry.startsWithPhrase && !(textAt(words, 0) === "related" && isTitled(passage)) && !repeatedPhrase(passage, phrase);
	if (entry.statesBlocking || isTaken || entry.introduces || section.subject !== section.owner) return false;
	if (words.length === 0 || line.text.endsWith(":") || line.heading > 0 || line.quote) return false;
	if (isAside(passage)) return false;
	const opening = textAt(words, 0);
	if (NEGATIONS.has(opening) && !(phrase.holds && opening === "no")) return false;
	if (/^(?:i|i've|i'm)$/.test(opening)) return false;
	return line.opens === "item" || section.lines === 0 || !section.listed && line.opens === null;
}
// src/core/text/sections/title.ts
const LONGEST_TITLE = 24;
/** The phrase that makes up the whole line, but for words that change nothing: "🔗 Hard dependencies (issues):". */
function titleOf({ words, phrases, line, pullRequest }, isKey = false) {
	if (words.length > LONGEST_TITLE || line.text.startsWith("/")) return null;
	let found = null;
	let joined = false;
	let holds = true;
	for (let at = firstWord(words); at < words.length;) {
		const word = words[at];
		const match = phraseAt(phrases, words, at);
		const isNoun = ISSUE_NOUNS.has(word.text) && match?.end === at + 1 && found !== null;
		const lacksSubject = match?.phrase.follows && (line.heading === 0 || at > 0 || words.at(-1).text !== "first");
		if (match && !isNoun && match.phrase.use !== "item" && !lacksSubject && match.phrase.tail.length === 0) {
			const { phrase } = match;
			if (phrase.topic === "stackedOn" && !pullRequest) return null;
			if (found?.topic === "status" && phrase.language && !line.text.endsWith(":")) return null;
			const isLabel = isKey || line.heading > 0 || line.text.endsWith(":");
			if (phrase.use === "state" && (phrase.holds !== "plainly" || !isLabel)) return null;
			holds &&= phrase.holds !== void 0;
			if (found && found.topic !== phrase.topic && (joined || isBlocking(found.topic))) return isBlocking(found.topic) || isBlocking(phrase.topic) ? "mixed" : found;
			if (!found || found.weak || found.topic !== phrase.topic) found = phrase;
			at = match.end;
		} else if (word.close >= 0 && found) {
			if (words.slice(at + 1, word.close).some((inside) => inside.kind === "reference" || inside.planId)) return null;
			if (isBlocking(found.topic) && contradicts({
				words,
				phrases
			}, at, found)) return "mixed";
			at = word.close + 1;
		} else if (word.kind === "mark") {
			if (word.text === "." || found && word.text !== "/" && word.text !== "&" && saysNone(words, at)) return null;
			joined ||= /^[/&,+]$/.test(word.text);
			at++;
		} else if (word.kind === "word" && isFiller(word.text, found !== null)) {
			if (found?.topic === "size" && word.text === "l") return null;
			joined ||= JOINERS.has(word.text);
			holds &&= !COMPANIONS.has(word.text);
			at++;
		} else return null;
	}
	if (!found?.holds || holds) return found;
	const { holds: _, ...loose } = found;
	return loose;
}
function isFiller(text, afterPhrase) {
	if (QUALIFIERS.has(text) || COMPANIONS.has(text) || JOINERS.has(text)) return true;
	return afterPhrase && (ISSUE_NOUNS.has(text) || LEAD_INS.has(text) || /^(?:numbers?|links?|list|date)$/.test(text));
}
/** "Dependencies (soft)", "Dependencies (blocks)". A form's "(optional)" only means that it may be left empty. */
function contradicts({ words, phrases }, bracket, phrase) {
	const first = words[bracket + 1].text;
	if (first !== "optional" && (HEDGES.has(first) || NEGATIONS.has(first) || PAST.has(first))) return true;
	const inner = phraseAt(phrases, words, bracket + 1);
	if (!inner || inner.end !== words[bracket].close || first === "blocking") return false;
	return inner.phrase.topic !== phrase.topic;
}
/** Whether a title that is no phrase heads a group within the section of `phrase`, as "Phase 1" does under "Tasks". */
function isGroupOf(phrase, words) {
	if (words.some(({ text }) => ASIDES.has(text))) return false;
	if (phrase.topic === "children" || phrase.topic === "related") return true;
	return isBlocking(phrase.topic) && words.some(({ text }) => text !== "the" && QUALIFIERS.has(text));
}
// src/core/text/sections/table.ts
const NAMES_RELATION = /^relation(?:ship)?$/i;
/** Headers of a column that says what each row is about. */
const NAMES_ROWS = /^(?:#|id|no\.?|issues?|prs?|pull requests?|tasks?|tickets?|steps?|phases?|slices?|items?|stor(?:y|ies)|title|name|feature|work)$/i;
/** A table gives links by a key beside its value, by a column's header, or as the list of the section that holds it. */
function readTable(context, table, section) {
	const rows = table.rows.map((row) => row.map((lines, column) => {
		const passages = lines.map((line) => toPassage(context, line));
		const isKey = column === 0 && row.length === 2;
		return {
			passages,
			title: passages.length === 1 ? titleOf(passages[0], isKey) : null
		};
	}));
	const header = rows[0] ?? [];
	const isKeyed = (row) => Boolean(row[0]?.title) && row.length > 1 && !row[1].title;
	const isStatus = phraseOf(header[0]?.title)?.topic === "status" && header[1]?.passages.some(({ phrases, words }) => phraseAt(phrases, words, 0)?.phrase.holds);
	const headless = isKeyed(header) && (rows.length === 1 || isStatus || leadOf(header[1]) !== null || rows.slice(1).some(isKeyed));
	const columns = headless ? [] : header.map((cell) => cell.title);
	const namesRows = NAMES_ROWS.test(header[0]?.passages[0]?.line.text ?? "");
	const listsOthers = !columns[0] && (rows.length > 2 || namesRows);
	const shape = {
		columns,
		relationAt: header.findIndex((cell) => NAMES_RELATION.test(cell.passages[0]?.line.text ?? "")),
		listsOthers,
		issueAt: header.findIndex((cell) => /^(?:issue|ticket|tracked in)$/i.test(cell.passages[0]?.line.text ?? "")),
		hasLinkColumn: columns.some((title) => title === "mixed" || title?.topic === "blockedBy" || title?.topic === "blocks")
	};
	for (const row of headless ? rows : rows.slice(1)) if (context.findings.reading.overLimit === null) readRow(keyFirst(row, shape), shape, section);
	section.lines++;
}
/** In "| #12 | Blocked by |" the key follows its value. "| #12 | Blocks |" could be meant either way round. */
function keyFirst(row, { relationAt }) {
	const key = phraseOf(row[1]?.title);
	if (relationAt !== 1 || !key || key.topic === "blocks" || !leadOf(row[0]) || leadOf(row[2])) return row;
	return [
		row[1],
		row[0],
		...row.slice(2)
	];
}
function readRow(row, shape, section) {
	const { columns } = shape;
	const keyAt = row.findIndex((cell, at) => cell.title && !columns[at] && at < row.length - 1 && (at === 0 || leadOf(row[at + 1])));
	const namedAt = row.findIndex((cell, at) => {
		const column = phraseOf(columns[at]);
		return (keyAt < 0 || at < keyAt) && (at < 3 || !shape.hasLinkColumn) && (!columns[at] || column?.topic === "children") && !columns.slice(0, Math.min(at, 1)).some((title) => phraseOf(title)?.topic === "blockedBy") && leadOf(cell) !== null;
	});
	const named = namedAt < 0 ? null : leadOf(row[namedAt]);
	const subject = named ?? section.subject;
	const listed = section.phrase?.topic === "children" || !shape.hasLinkColumn && keyAt < 0 && agrees(row, section.phrase);
	row.forEach((cell, at) => {
		const column = phraseOf(columns[at]);
		const key = keyAt >= 0 && at > keyAt ? phraseOf(row[at - 1].title) : null;
		let around = newSection(null, subject);
		if (key) around = newSection(key, subject);
		else if (column && at === namedAt) around = newSection(column, section.subject);
		else if (column) around = newSection(column, named ?? (shape.listsOthers ? [] : section.subject));
		else if (at === namedAt && listed && at < 2) around = newSection(section.phrase, section.owner, subject);
		else if (at === 1 && section.phrase && phraseOf(columns[0])?.topic === section.phrase.topic && !leadOf(row[0])) around = newSection(section.phrase, section.owner);
		else if (at === shape.issueAt && phraseOf(columns[0])?.use === "noun" && !leadOf(row[0]) && leadOf(cell)) around = newSection(phraseOf(columns[0]), section.owner);
		around.isPart = section.isPart || !around.phrase;
		if (!cell.title || key) for (const passage of cell.passages) readEntry(passage, around);
	});
}
/** Whether no cell of the row names another type of link than the section's. */
function agrees(row, phrase) {
	return row.every(({ title }) => !title || phraseOf(title)?.topic === phrase?.topic);
}
function phraseOf(title) {
	return title === "mixed" ? null : title ?? null;
}
function leadOf(cell) {
	const passage = cell?.passages[0];
	const start = passage ? leadStart(passage, 0) : -1;
	const ids = start < 0 ? [] : readRun(passage, start, null).ids;
	return ids.length > 0 ? ids : null;
}
// src/core/text/sections/sections.ts
/** Levels go on from the headings': a label's is this, and each depth of list adds one. A lower level encloses a higher. */
const LABEL = 8;
/** "Task 3: …", "Wave 2", "T003 …". */
const PART_TITLE = /^\W*(?:(?:task|issue|story|epic|phase|wave|step|stage|slice|milestone|pr) \d|T\d{2}|[A-Z]{1,10}-\d)/i;
/** Titles of what a program does or should do, and of work for another day. */
const DIGRESSION = /^\W*(?:acceptance criteria|(?:expected|actual|current|observed) (?:behaviou?r|results?)|test (?:plan|cases|scenarios)|(?:steps |how )?to reproduce|what happened|out of scope|non-goals|future(?: \w+)?|follow-?ups?(?: work)?|later)\W*$/i;
/** Titles of a list of what was done. Each entry is about a change, and cites its issue. */
const CHANGELOG = /^\W*(?:change ?log|release notes?|what['’]?s (?:changed|new)|(?:breaking )?changes)\W*$/i;
/** A longer line is a label only if it ends in a colon. */
const LONGEST_LABEL = 32;
/** Walks a body's outline, and keeps track of the headings, labels and list items that each line is under. */
var Sections = class {
	#context;
	#scopes = [{
		level: -1,
		section: newSection(null, null)
	}];
	#started = false;
	#ordinal = 0;
	#hasListed = false;
	/** The items of checklists outside any section that stand for an issue. */
	#checklist = [];
	/** The headings and labels above the current line that mark it as an aside, a digression or a part of a plan. */
	#titles = [];
	constructor(context) {
		this.#context = context;
	}
	read(block) {
		if (block.kind === "line") this.#readLine(block);
		else if (block.kind === "end") this.#leave(block.level === 1e400 ? LABEL : block.level);
		else if (block.kind === "table") {
			this.#leave(9);
			readTable(this.#context, block, this.#section);
			this.#leave(LABEL);
		} else if (!this.#section.phrase) {
			const tasks = phraseNamed(this.#context.phrases, "tasks");
			this.#leave(0);
			this.#scopes.push({
				level: 0,
				section: newSection(tasks, null)
			});
		}
		this.#started = true;
	}
	/** Two or more issues in a checklist are children. One alone is as likely a step that mentions an issue. */
	finish() {
		if (this.#checklist.length < 2) return;
		const { findings } = this.#context;
		for (const { ids } of this.#checklist) findings.relate(null, "children", ids);
		const links = new Set(this.#checklist.map(({ step }) => step));
		findings.reading.steps = findings.reading.steps.filter((step) => !links.has(step));
	}
	get #section() {
		return this.#scopes.at(-1).section;
	}
	#leave(level) {
		while (this.#scopes.at(-1).level >= level) this.#scopes.pop();
	}
	#readLine(line) {
		const level = line.heading || LABEL + line.depth;
		this.#leave(line.heading || line.opens === "item" ? level : level + 1);
		this.#noteTitle(line, level);
		const { phrase, subject } = this.#section;
		const quiet = !phrase && !subject && !this.#mayMatter(line);
		const listed = this.#checklist.length;
		const title = this.#titles.findLast(({ digresses }) => digresses);
		const isDigression = title !== void 0 && (line.depth > 0 || this.#ordinal <= title.ordinal);
		const ordinal = line.opens === "item" && !this.#hasListed && !this.#titles.some(({ isAside }) => isAside) ? Math.min(this.#ordinal, 2) : this.#ordinal;
		this.#hasListed ||= line.opens === "item";
		const isLink = !quiet && this.#readPassage(toPassage(this.#context, line, ordinal, isDigression), level);
		if (line.heading === 0) this.#ordinal++;
		if (line.checked !== null && !isLink && !line.quote && line.text) {
			const step = {
				text: line.text.replace(/\s+/g, " "),
				done: line.checked
			};
			this.#context.findings.reading.steps.push(step);
			if (this.#checklist.length > listed) this.#checklist[listed].step = step;
		}
	}
	#noteTitle({ text, heading, bold, opens, depth }, level) {
		const start = text.slice(0, 200);
		const digresses = depth === 0 && DIGRESSION.test(start);
		const isLabel = heading > 0 || digresses || depth === 0 && (text.endsWith(":") || bold?.start === 0 && bold.end === text.length);
		const ends = isLabel || opens === "item" ? level : opens === "paragraph" && depth === 0 ? LABEL : 1e400;
		while (this.#titles.length > 0 && this.#titles.at(-1).level >= ends) this.#titles.pop();
		const isPart = (isLabel || opens === "item") && this.#started && PART_TITLE.test(start) || isLabel && CHANGELOG.test(start);
		const isAside = isLabel && (termsOf(start).some((term) => OTHER_CHECKLISTS.has(term)) || has(start, "remarks"));
		if (!isPart && !isAside && !digresses) return;
		const ordinal = this.#ordinal + (heading > 0 ? 0 : 1);
		this.#titles.push({
			level,
			isAside,
			digresses,
			ordinal,
			isPart: isPart && (isLabel || !this.#section.phrase)
		});
	}
	#mayMatter({ text, spans, heading, checked, bold }) {
		const { part, phrases } = this.#context;
		if (heading > 0 || text.endsWith(":") || bold?.end === text.length || text.length <= LONGEST_LABEL && checked === null || part === "comment" || spans.some((span) => span.kind === "link")) return true;
		return mayReferToIssue(text) || PART_TITLE.test(text.slice(0, LONGEST_LABEL)) || phrases.cue.test(text);
	}
	/** Returns whether the line is a link and nothing more, and so is no step. */
	#readPassage(passage, level) {
		const { line, words } = passage;
		const title = titleOf(passage);
		if (title !== "mixed" && title?.use === "state" && this.#section.phrase?.topic === "children") return true;
		const isLabel = line.heading > 0 || looksLikeLabel(passage);
		const startsWithReference = leadStart(passage, firstWord(words)) >= 0;
		const isTitle = title !== null && (isLabel || line.checked === null && !this.#awaitsField());
		const startsWithName = startsWithReference || line.opens === null && Boolean(words[0]?.planId);
		if (isTitle || isLabel && !startsWithReference && !this.#awaitsField() || this.#outlivesLabel(line, level, startsWithName)) this.#leave(level);
		const outer = this.#section;
		if (isTitle) {
			this.#enter(level, title, outer.subject, line.heading > 0);
			return true;
		}
		const section = line.heading && !startsWithReference ? newSection(null, outer.subject) : outer;
		const { phrase, isPart } = section;
		section.isPart ||= this.#titles.some((above) => above.isPart);
		const entry = readEntry(passage, section);
		section.isPart = isPart;
		const part = words[1]?.form === "bare" && words[2]?.text === ":" ? words[1] : words.slice(0, 2).find(({ planId }) => planId)?.planId;
		if (part && !isBlocking(phrase?.topic) && (line.heading > 0 || line.checked !== null)) passage.findings.definePart(part.text);
		if (!phrase && line.checked !== null && !entry.isLink) this.#noteItem(passage, entry);
		if (entry.introduces) {
			this.#enter(level, entry.introduces.phrase, entry.introduces.subject, false);
			this.#section.isPart = entry.introduces.isPart ?? false;
		} else this.#enterUntitled(passage, level, entry, isLabel);
		return entry.isLink;
	}
	#noteItem(passage, entry) {
		if (passage.pullRequest || passage.part !== "body" || this.#titles.some(({ isAside }) => isAside)) return;
		const ids = itemIssues(passage, entry.lead);
		if (ids.length > 0) this.#checklist.push({
			ids,
			step: null
		});
	}
	#awaitsField() {
		return isField(this.#section.phrase?.topic);
	}
	/** A label outside a list reaches as far as its list or its paragraph does. */
	#outlivesLabel(line, level, startsWithReference) {
		const scope = this.#scopes.at(-1);
		if (level !== LABEL || scope.level !== LABEL) return false;
		if (!scope.section.phrase) return line.opens === "paragraph" && (scope.section.lines > 0 || !startsWithReference);
		return scope.section.lines > 0 && !startsWithReference;
	}
	#enter(level, title, subject, isFormField) {
		const section = newSection(title === "mixed" ? null : title, subject);
		section.isFormField = isFormField;
		this.#scopes.push({
			level,
			section
		});
	}
	/** A line that is no phrase can still head what follows: as a group in a section, or by naming another issue. */
	#enterUntitled(passage, level, entry, isLabel) {
		const { line, words } = passage;
		const outer = this.#section;
		const named = namedBy(passage, entry);
		if (named && (line.opens === "item" || isLabel && (this.#started || !line.heading))) {
			const section = newSection(line.opens === "item" ? outer.phrase : null, outer.owner, named);
			section.lines = 1;
			section.listed = line.opens === "item";
			this.#scopes.push({
				level,
				section
			});
		} else if (isLabel && outer.phrase && !entry.lead) {
			const phrase = !entry.answered && isGroupOf(outer.phrase, words) ? outer.phrase : null;
			this.#scopes.push({
				level,
				section: newSection(phrase, outer.owner, outer.subject)
			});
		}
	}
};
/** Whether the text may hold a reference, or a number that "after" and the like put in order: "after T002". */
function mayReferToIssue(text) {
	return /[\d０-９]/.test(text) && /[#＃][\d０-９]|gh-\d|\/(?:issues|pull)\/\d|(?:after|once|until|before) .{0,30}\d|\d\D{0,30} first|^\d+(?:, ?\d+)* *$/im.test(text);
}
/** A line in bold, or one that ends in a colon. */
function looksLikeLabel({ line, words }) {
	const last = words.at(-1);
	if (!last) return false;
	if (last.text === ":") return true;
	return line.bold !== null && line.bold.start <= words[0].start && line.bold.end >= last.end && line.opens !== "item";
}
/** The issue that a line is an entry for: "#12 Schema" or "Schema (#12)". */
function namedBy({ words }, entry) {
	if (entry.lead?.ids.length) return entry.lead.ids;
	const [bracket, reference] = [words.at(-3), words.at(-2)];
	return !entry.answered && bracket?.text === "(" && reference?.kind === "reference" ? [reference.text] : null;
}
// src/core/text/sections/stack.ts
const POINTER = /->|<-|[←→⬅➡◀▶👈👉⭐📍]|:(?:point|arrow)_\w+:|\bthis (?:pr|pull request|one|change)\b|\byou are here\b|\(current\)/iu;
const ARROW = /->|<-|[←→]/;
const TRUNK = /^\W*(?:main|master|develop|dev|trunk)\W*$/i;
const STACK = /stack|\bchain\b|\bseries\b|dependency tree|merge order/i;
/** ghstack, Sapling, spr, Graphite and GitButler write a flat list with the newest first. */
const NEWEST_FIRST = /ghstack|sapling|\bspr\b|graphite|gitbutler|(?:oldest|base) (?:at|on) (?:the )?bottom|bottom[ -](?:to[ -]top|up)|newest (?:first|at top)|those below/i;
const OLDEST_FIRST = /(?:oldest|base) (?:first|(?:at|on) (?:the )?top)|top[ -](?:to[ -]bottom|down)|merge order|in (?:this )?order|those above/i;
/** Finds each list that has this pull request among others, and records those that it is built on. */
function readStacks(context, blocks) {
	const lines = blocks.flatMap((block) => block.kind === "table" ? block.rows.map(rowAsItem) : block.kind === "line" ? block : []);
	const stackOn = (around, layers) => context.findings.stackOn(layersBelow(layers, around, context.findings.self));
	for (let from = 0; from < lines.length; from++) {
		let to = from;
		while (lines[to] && lines[to].depth > 0) to++;
		const around = [
			lines[from - 2],
			lines[from - 1],
			lines[to]
		].map((line) => line?.text ?? "");
		const layers = to - from > 1 && lines.slice(from, to).flatMap((line) => layerOf(context, line) ?? []);
		if (layers) stackOn(around, layers);
		else if (ARROW.test(lines[from].text)) stackOn(around.slice(1), chainIn(context, lines[from]));
		from = Math.max(from, to - 1);
	}
}
function rowAsItem(cells) {
	const item = {
		...emptyLine(),
		depth: 1
	};
	for (const { text, spans } of cells.flat()) {
		const offset = item.text.length;
		item.spans.push(...spans.map((span) => ({
			...span,
			start: span.start + offset,
			end: span.end + offset
		})));
		item.text += `${text} `;
	}
	return item;
}
/** "Stack: #498 → #499 → #500". */
function chainIn(context, line) {
	const references = toPassage(context, line).words.filter(({ kind }) => kind === "reference");
	const isChain = references.slice(1).every(({ start }, at) => ARROW.test(line.text.slice(references[at].end, start)));
	const layer = {
		...line,
		text: ""
	};
	return isChain ? references.map(({ text }) => ({
		line: layer,
		id: text,
		isSelf: text === context.findings.self
	})) : [];
}
function layerOf(context, line) {
	const references = toPassage(context, line).words.filter(({ kind }) => kind === "reference");
	const own = references.find(({ text }) => text === context.findings.self);
	const id = (own ?? (references[0] && references[0].start < 16 ? references[0] : references.at(-1)))?.text ?? null;
	const isSelf = own !== void 0 || id === null && /^\W*this (?:pr|pull request|one)\b|[(←⬅👈] ?this (?:pr|one)\b/iu.test(line.text);
	return id !== null || isSelf || TRUNK.test(line.text) ? {
		line,
		id,
		isSelf
	} : null;
}
function layersBelow(layers, around, self) {
	const at = layers.findIndex(({ isSelf }) => isSelf);
	const own = layers[at];
	if (!own) return [];
	if (!STACK.test(`${around[0]} ${around[1]}`) && !(own.id && POINTER.test(own.line.text))) return [];
	const idsOf = (some) => some.flatMap(({ id }) => id ?? []);
	if (layers.some(({ line }) => line.depth !== own.line.depth)) {
		let depth = own.line.depth;
		const holders = layers.slice(0, at).toReversed().filter(({ line }) => line.depth < depth && (depth = line.depth));
		if (holders.some(({ id }) => id) || layers[0].id !== null || layers[at - 1]?.id === null) return idsOf(holders);
	}
	const [above, below] = [layers.slice(0, at), layers.slice(at + 1)];
	return idsOf(isOldestFirst(layers, [...around, own.line.text].join(" "), self) ? above : below);
}
function isOldestFirst(layers, text, self) {
	const isTrunk = (layer) => layer.id === null && !layer.isSelf;
	if (isTrunk(layers[0]) || isTrunk(layers.at(-1))) return isTrunk(layers[0]);
	if (NEWEST_FIRST.test(text) || OLDEST_FIRST.test(text)) return !NEWEST_FIRST.test(text);
	const numberOf = ({ id }) => Number((id ?? self).split("#")[1]);
	return numberOf(layers[0]) < numberOf(layers.at(-1));
}
// src/core/text/read-body.ts
const EMPTY_READING = emptyReading();
const CHECKBOX = /\[[ xX]\]/;
const BANNER_WORDS = /^(?:(?:note|warning|important|status)\s*:|this (?:pr|pull request|issue|task)\b)/i;
/** `host` is `github.com`, or an Enterprise Server's host with its port if it has one. */
function createBodyReader(options) {
	const markdown = createMarkdown();
	const phrases = compilePhrases(options.phrases);
	const hosts = hostsOf(options.host);
	return (body, self) => {
		const { part = "body", pullRequest = false } = self;
		const text = part === "title" ? clean(body) : withLineBreaks(clean(body));
		if (part !== "comment" && !mayReferToIssue(text) && !CHECKBOX.test(text) && !phrases.cue.test(text)) return emptyReading();
		const findings = new Findings(toId(self.repo, self.number));
		const place = {
			repo: self.repo.toLowerCase(),
			hosts
		};
		const context = {
			phrases,
			findings,
			place,
			part,
			pullRequest
		};
		const sections = new Sections(context);
		const blocks = withoutQuotedReply(context, outline(markdown, text));
		for (const block of blocks) {
			sections.read(block);
			if (findings.reading.overLimit !== null) break;
		}
		sections.finish();
		if (pullRequest && part === "body") readStacks(context, blocks);
		const reading = findings.finish(pullRequest);
		return part === "body" ? reading : onlyBlockers(reading);
	};
}
/** A title or a comment can say what waits for what, and nothing else. */
function onlyBlockers(reading) {
	const { links, closes, order, steps, priority, size, deferredUntil } = emptyReading();
	const { blockedBy, blocks } = reading.links;
	return {
		...reading,
		links: {
			...links,
			blockedBy,
			blocks
		},
		closes,
		order,
		steps,
		priority,
		size,
		deferredUntil
	};
}
/** A quote that opens a body is either its author's banner or someone else's words. */
function withoutQuotedReply(context, blocks) {
	const first = blocks[0];
	if (first?.kind !== "line" || first.quote !== "opening" || context.part === "body" && isBanner(context, first)) return blocks;
	return blocks.filter((block) => !("quote" in block) || block.quote !== "opening");
}
/** A banner starts as a notice does: with an emoji, bold type, a heading, "Note:" or a phrase. */
function isBanner(context, line) {
	const { words } = toPassage(context, line);
	if (/\b(?:wrote|said):$/.test(line.text)) return false;
	if (line.heading > 0 || line.bold?.start === 0 || words[0]?.after === "symbol") return true;
	return BANNER_WORDS.test(line.text) || phraseAt(context.phrases, words, 0) !== null;
}
export { idOfAddress as i, createBodyReader as n, hostsOf as r, EMPTY_READING as t };
