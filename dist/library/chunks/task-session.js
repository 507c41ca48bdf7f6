import { a as COMMAND_LINE, c as ifOffered, d as say, n as UserError, o as call, p as word } from "./user-error.js";
import { A as couldExist, Bt as mayName, C as readInFull, Ft as lazy, Gt as textSource, K as postedBriefings, Kt as trustedLinks, M as interpret, T as reread, Ut as titleOf, Vt as plainNamer, Wt as isTrustedReading, Yt as latest, _ as aboutItem, _n as historyOf, b as withCollaborators, cn as figure, ct as evaluate, d as Readings, f as readQueueNotes, g as aboutComments, h as aboutActor, k as metaOf, n as assess, nn as verdictInputs, o as store, on as counted, ot as keyOfName, p as askAbout, pn as series, q as isMergedElsewhere, r as assessOffline, sn as dated, st as keysOfTitle, tn as liveClaim, v as renewAccess, y as roleInfoOf, yn as labelNamed, z as offeredAt } from "./mirror.js";
import { n as withEngine, o as readSettings, s as requireIssues, t as freshView } from "./open-engine.js";
import { _ as numbersOf, g as idOfName, m as findTask, y as underAnyName } from "./inputs.js";
import { c as toId, r as isIn } from "./id.js";
import { $ as SECOND, B as STATE, H as UNREADY_STATES, J as QUEUE_LABEL, K as NEEDS_HUMAN, Q as MINUTE, V as STATES, Y as SETTINGS_PATH, Z as HOUR } from "./outputs.js";
import { n as select } from "./select.js";
import { n as describeAttention, t as attentionToList } from "./describe-attention.js";
import { c as createMarkdown } from "./read-body.js";
import { n as concernsReadyq, r as hasLabel } from "./item.js";
import { r as matcher } from "./task-filter.js";
// src/engine/session/mirror-reader.ts
/** After this long, other items may have come to block a task, which reading the task again would not show. */
const SYNC_LIFE = 30 * SECOND;
/** Verdicts from the whole graph, in the mirror. */
var MirrorReader = class {
	#engine;
	#notice;
	#looked = /* @__PURE__ */ new Set();
	#borrowed;
	#syncedAt;
	/** A `borrowed` engine is a reconcile's, which has synced already and sees to the daily sweep itself. */
	constructor(engine, notice, borrowed) {
		this.#engine = engine;
		this.#notice = notice;
		this.#borrowed = borrowed;
		this.#syncedAt = borrowed ? metaOf(engine).repository.at : null;
	}
	get hasSynced() {
		return this.#syncedAt !== null;
	}
	async repoInfo(comments = []) {
		if (!this.hasSynced) await this.#sync([]);
		await askAbout(this.#engine, (place) => aboutComments(comments, place));
		const { repository, settings, insiders, access = [] } = metaOf(this.#engine);
		const { repo, url, viewer } = repository;
		return {
			repo,
			host: new URL(url).host,
			private: repository.private,
			settings,
			...roleInfoOf(access, insiders !== null),
			viewer
		};
	}
	async labels() {
		await this.repoInfo();
		return metaOf(this.#engine).repository.labels;
	}
	async wholeQueue() {
		return (await this.#sync([])).queue;
	}
	async offered(filter) {
		const view = await this.#sync([]);
		return {
			ids: select(view, ["ready"], filter).map(({ id }) => id),
			queue: view.queue
		};
	}
	async readTasks(numbers) {
		const engine = this.#engine;
		let queue = this.#syncedAt === null || engine.github.now() > this.#syncedAt + SYNC_LIFE ? (await this.#sync(numbers)).queue : null;
		const ids = numbers.map((number) => toId(metaOf(engine).repository.repo, number));
		for (const id of ids) this.#looked.add(id);
		if (!queue) {
			engine.fresh.clear();
			await readInFull(engine, ids);
			queue = await this.#evaluate();
		}
		for (;;) {
			const unverified = ids.flatMap((id) => verdictInputs(queue, id)).filter((id) => !engine.fresh.has(id));
			if (unverified.length === 0) return queue;
			await reread(engine, unverified);
			queue = await this.#evaluate();
		}
	}
	amend(id, changes) {
		const { mirror } = this.#engine;
		mirror.record({ items: [{
			...mirror.items.get(id),
			...changes
		}] });
		return this.#evaluate();
	}
	checks(pulls) {
		return this.#engine.github.checks(pulls);
	}
	async #sync(numbers) {
		const view = await freshView(this.#engine, numbers, !this.#borrowed);
		if (!this.hasSynced) for (const notice of view.notices) this.#notice(notice);
		this.#syncedAt = view.syncedAt;
		return view;
	}
	async #evaluate() {
		const view = await assess(this.#engine, [...this.#looked]);
		store(this.#engine, view);
		return view.queue;
	}
};
// src/core/text/record/steps.ts
const markdown = lazy(createMarkdown);
const BULLET = String.raw`(?:[-*+]|\d{1,9}[.)])`;
const BOX_LINE = new RegExp(String.raw`^[\s>]*(?:${BULLET}\s+)+\[[ xX]\]`);
/** A checkbox as it is typed in haste or pasted from elsewhere: `-[]`, `[x] step`, `• [ ]`, `☐ step`. */
const LOOSE_BOX = new RegExp(String.raw`^(\s*)(?:(${BULLET})|[•–—])?\s*(?:\[\s*([xX✓✔]?)\s*\](?![(:])|([☐☑☒✅]))\s*(?=\S)`, "u");
const ITEM = new RegExp(String.raw`^(?:(${BULLET})|[•–—])\s+(?=\S)`, "u");
/** The steps of its latest plan or, with no plan, the checkboxes of a trusted body. */
function stepsOf({ work, trusted, reading }) {
	const plan = latest(work.ledger, "plan");
	return plan ? planSteps(plan.text) : trusted ? reading.steps : [];
}
function planSteps(plan) {
	const tokens = markdown().parse(plan, {});
	return tokens.flatMap(({ type, content }, index) => {
		const box = type === "inline" && tokens[index - 2]?.type === "list_item_open" ? /^\[([ xX])\]\s+/.exec(content) : null;
		return box ? [{
			text: content.slice(box[0].length).replace(/\s+/g, " "),
			done: box[1] !== " "
		}] : [];
	});
}
/** The text with its steps as checkboxes. If it has none, its list items become steps, or else its lines. */
function asPlan(text) {
	const lines = dedent(text.replace(/[\u00a0\u202f\u3000]/g, " ").split("\n"));
	const inCode = new Set(markdown().parse(lines.join("\n"), {}).flatMap(({ type, map }) => type === "fence" && map ? Array.from({ length: map[1] - map[0] }, (_, at) => map[0] + at) : []));
	const rewrites = [
		(line) => line.replace(LOOSE_BOX, (_, indent, bullet = "-", mark, symbol) => {
			return `${indent}${bullet} [${mark || symbol && symbol !== "☐" ? "x" : " "}] `;
		}),
		(line) => line.replace(ITEM, (_, bullet = "-") => `${bullet} [ ] `),
		(line) => /^[^\s#<]/.test(line) && !line.trimEnd().endsWith(":") ? `- [ ] ${line}` : line
	];
	for (const rewrite of rewrites) {
		const plan = lines.map((line, index) => inCode.has(index) ? line : rewrite(line)).join("\n");
		if (planSteps(plan).length > 0) return plan;
	}
	throw new UserError("bad-input", "The plan has no steps outside code blocks and headings. Write one a line, as in \"- [ ] Add the table\".");
}
/** A here-document in a script is often indented, which Markdown would take for code. */
function dedent(lines) {
	const indent = lines.reduce((least, line) => line.trim() === "" ? least : Math.min(least, line.search(/\S/)), 1e400);
	return lines.map((line) => line.slice(indent));
}
const MOST_LISTED = 30;
/** The index of the step with this number, these exact words, or else the only one that holds them. */
function findStep(steps, name) {
	const plain = (text) => text.normalize("NFKC").replace(/[`*_]/g, "").replace(/\s+/g, " ").trim().toLowerCase();
	const wanted = plain(name);
	const all = steps.map(({ text, done }, index) => ({
		index,
		done,
		text,
		planned: plain(text).split(" → ")[0]
	}));
	const exact = all.filter(({ planned, text }) => planned === wanted || plain(text) === wanted);
	const found = /^\d+$/.test(wanted) ? all.filter(({ index }) => index + 1 === Number(wanted)) : exact.length > 0 ? exact : all.filter(({ text }) => wanted !== "" && plain(text).includes(wanted));
	if (found.length === 1) return found[0].index;
	const listed = found.length > 0 ? found : all;
	const lines = listed.slice(0, MOST_LISTED).map(({ index, done, text }) => `\n  ${index + 1}. [${done ? "x" : " "}] ${text.slice(0, 120)}`);
	const more = listed.length > MOST_LISTED ? `\n  and ${listed.length - MOST_LISTED} more` : "";
	const fits = found.length > 0 ? `${found.length} steps` : "no step";
	throw new UserError("bad-usage", `${JSON.stringify(name.slice(0, 100))} fits ${fits}. Give the number of one of these:${lines.join("")}${more}\n`);
}
/** Ticks the step that `read` gives at `index`, and adds what differed. Nothing else in the text changes. */
function tick(text, index, differed, read) {
	const lines = text.split("\n");
	const at = lineOfStep(lines, index, read);
	lines[at] = lines[at].replace(/\[[ xX]\]/, (box) => box === "[ ]" ? "[x]" : box);
	let end = at;
	while (/^\s+(?![-*+]\s|\d+[.)]\s|```|~~~|>)\S/.test(lines[end + 1] ?? "")) end++;
	const addition = ` → ${differed.replace(/\s+/g, " ")}`;
	const [last, ending] = [lines[end].trimEnd(), lines[end].endsWith("\r") ? "\r" : ""];
	if (differed !== "" && !last.endsWith(addition)) lines[end] = `${last}${addition}${ending}`;
	return lines.join("\n");
}
/** Only `read` knows which boxes are steps. So this searches for the first box whose tick makes that step done. */
function lineOfStep(lines, index, read) {
	const boxes = lines.flatMap((line, at) => BOX_LINE.test(line) ? [at] : []);
	const doneUpTo = (last) => {
		return read(lines.map((line, at) => BOX_LINE.test(line) ? line.replace(/\[[ xX]\]/, at <= last ? "[x]" : "[ ]") : line).join("\n"))[index]?.done === true;
	};
	if (doneUpTo(-1) || !doneUpTo(1e400)) throw new UserError("bad-input", say`Step ${index + 1} is not written as "- [ ] …", so it cannot be ticked. ${call("plan")} replaces the steps.`);
	let [low, high] = [0, boxes.length - 1];
	while (low < high) {
		const middle = low + high >> 1;
		if (doneUpTo(boxes[middle])) high = middle;
		else low = middle + 1;
	}
	return boxes[low];
}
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
// src/core/briefing/budget.ts
/** Left free for the marker line that the caller adds. */
const MARKER_TOKENS = 30;
function section(heading, items, render) {
	function* entries() {
		for (const item of items) yield render(item);
	}
	return {
		heading,
		total: items.length,
		entries: entries()
	};
}
/** A section of sentences, whose heading counts them only if some are left out. */
function textSection(heading, texts, shares = 1) {
	return {
		...section(heading, texts, (line) => ({ line })),
		countOnlyIfCut: true,
		shares
	};
}
/** The higher of two estimates, with the line breaks that follow. The sum over lines bounds both for the whole. */
function cost(text, breaks) {
	return Math.max(estimateTokenCount(text) + 1, (text.length + breaks) / 4);
}
function headingOf({ heading, total, countOnlyIfCut }, shown) {
	if (countOnlyIfCut && shown === total) return `## ${heading}`;
	return `## ${heading} (${shown < total ? `${figure(shown)} of ` : ""}${figure(total)})`;
}
/** Writes as much of the outline as `tokens` allows. Every line is paid for before it is kept, so it is never over. */
function fit(outline, tokens) {
	let left = tokens - MARKER_TOKENS;
	const afford = (price) => {
		if (price > left) return false;
		left -= price;
		return true;
	};
	const paragraph = (text) => text !== void 0 && afford(cost(text, 2)) ? text : void 0;
	const grow = (filling, limit) => {
		if (filling.next.done) return false;
		const price = cost(filling.next.value.line, 1);
		if (filling.spent + price > limit || !afford(price)) return false;
		filling.spent += price;
		filling.shown.push(filling.next.value);
		filling.next = filling.section.entries.next();
		return true;
	};
	const opening = outline.opening.map(paragraph);
	const fillings = outline.sections.filter((each) => each.total > 0 || each.whenEmpty !== void 0).filter((each) => afford(cost(headingOf(each, Math.max(0, each.total - 1)), 3))).map((each) => {
		return {
			section: each,
			lead: each.total === 0 ? paragraph(each.whenEmpty) : void 0,
			shown: [],
			next: each.entries.next(),
			spent: 0
		};
	});
	const closing = paragraph(outline.closing);
	const perShare = left / fillings.reduce((sum, filling) => sum + (filling.section.shares ?? 1), 0);
	for (const filling of fillings) grow(filling, 1e400);
	for (const filling of fillings) if (filling.shown.length > 0) filling.lead = paragraph(filling.section.lead);
	for (const filling of fillings) {
		const share = perShare * (filling.section.shares ?? 1) - (filling.lead ? cost(filling.lead, 2) : 0);
		while (grow(filling, share));
	}
	for (const filling of fillings) while (grow(filling, 1e400));
	const body = fillings.flatMap((filling) => [
		headingOf(filling.section, filling.shown.length),
		filling.lead,
		filling.shown.map((entry) => entry.line).join("\n")
	]);
	return {
		text: [
			...opening,
			...body,
			closing
		].filter(Boolean).join("\n\n"),
		ids: [...new Set(fillings.flatMap((filling) => filling.shown.flatMap((entry) => entry.id ?? [])))]
	};
}
// src/core/briefing/echo.ts
const INVISIBLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}]/gu;
const CLOSING_KEYWORD = /\b((?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?) ?(?=(?:[\w./-]*#|gh-)\d|https?:\/\/)/gi;
/** `text` on one line, with nothing invisible in it, in at most `length` characters and half as many tokens. */
function oneLine(text, length) {
	return shorten(text.replace(/[\s\u0085]/g, (space) => space === "﻿" ? "" : " ").replace(INVISIBLE, "").replace(/ +/g, " ").trim().replaceAll("<!--", "<! --").replaceAll("-->", "-- >").replace(CLOSING_KEYWORD, "$1 issue "), length);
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
/** Someone else's words, such as a title, a step or a branch name. Nothing is live inside a code span. */
function echo(text, length = 80) {
	return `\`${oneLine(text.replaceAll("`", "'"), length) || "…"}\``;
}
/** A code span or a word, with the punctuation around it. */
const WORD = /([("]*)(?:`([^`]+)`|([^ ]+?))([)".,;:!?…]*)(?= |$)/gu;
const HARMLESS = /^(?:#\d+|[→…]|(?!.*gh-\d)[\p{L}\p{N}][\p{L}\p{M}\p{N}'’-]*|\d+(?:,\d+)+|\d\d:\d\d)$/iu;
/**
* A sentence of readyq's own, as Markdown. Such sentences quote labels, logins and other repositories, so every word
* that could mean something to GitHub goes in a code span, unless it is in one. Only `#12` stays a reference.
*/
function prose(sentence, length = 300) {
	return oneLine(sentence, length).replace(WORD, (whole, before, _span, word, after) => word === void 0 || HARMLESS.test(word) ? whole : `${before}${echo(word, length)}${after}`).replace(/^\d+(?=[.)](?: |$))/, "`$&`");
}
const LINE_LENGTH = 300;
const LIST_ITEM = /^\s*(?:[-*+]|\d+[.)])\s+/;
const FENCE = /^\s*(?:`{3,}[^`]*$|~~~)/;
/** A record's paragraphs, list items and lines of code, each on one line. Its author may have wrapped the first two. */
function passages(lines) {
	const found = [];
	let inParagraph = false;
	let inCode = false;
	for (const line of lines) {
		if (FENCE.test(line)) {
			inCode = !inCode;
			inParagraph = false;
			continue;
		}
		const text = (inCode ? line : line.replace(LIST_ITEM, "").replace(/^#+\s+/, "")).trim();
		const standsAlone = inCode || line.startsWith("#");
		const continues = inParagraph && !standsAlone && !LIST_ITEM.test(line);
		if (text !== "") found.push(continues ? `${found.pop()} ${text}` : text);
		inParagraph = text !== "" && !standsAlone;
	}
	return found;
}
/** Passages as quoted lines. A long one goes on over several, so that the budget and not its length cuts it. */
function quotedLines(texts, lead = "-") {
	return texts.flatMap((text) => {
		return (text.match(new RegExp(String.raw`\S.{0,${299}}(?=\s|$)|\S{1,${LINE_LENGTH}}`, "gu")) ?? []).map((piece, index) => `${index === 0 ? lead : " "} ${echo(piece, 6 * LINE_LENGTH)}`);
	});
}
/** A record as it was written, in a fence that nothing in it can close. */
function verbatim(text) {
	const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
	const fence = "`".repeat(longest + 1);
	return `${fence}markdown\n${text}\n${fence}`;
}
// src/core/briefing/naming.ts
/** `#12` for a local item. Another repository's item comes out in a code span, which leaves no backlink there. */
function reference(queue, id, from) {
	return prose(plainNamer(queue)(id, from));
}
function references(queue, ids, most) {
	return series(ids, (id) => reference(queue, id), most);
}
/**
* The reference with its title, to begin a plain line. It must not go in a list item, where GitHub would add the title
* itself, trusted or not.
*/
function titled(queue, id, from) {
	const title = mayName(queue, id, from) ? titleOf(queue, id) : null;
	if (title !== null) return `${reference(queue, id, from)} ${echo(title)}`;
	return `${reference(queue, id, from)}${queue.facts(id)?.local ? " (untrusted title withheld)" : ""}`;
}
/** `subject — first; second`, without the notes that are missing. */
function noted(subject, notes) {
	const present = notes.filter(Boolean);
	return present.length > 0 ? `${subject} — ${present.join("; ")}` : subject;
}
// src/core/briefing/task-status.ts
function openBlockers(queue, id) {
	const inherited = queue.inherited(id);
	return [...queue.blockers(id).map((blocker) => ({
		blocker,
		through: null
	})), ...inherited?.blockers.map((blocker) => ({
		blocker,
		through: inherited.ancestor
	})) ?? []].filter(({ blocker }) => !blocker.resolved);
}
function blockerReference(queue, blocker) {
	return reference(queue, blocker.standsFor, textSource(blocker));
}
const ENDINGS = {
	open: "open",
	missing: "missing or unreadable",
	completed: "completed",
	"not-planned": "dropped as not planned",
	duplicate: "closed as a duplicate",
	merged: "merged",
	unmerged: "closed without merging",
	landed: "merged into a done branch",
	stale: "closed by a bot"
};
/** How an item ended or, for an open one of this repository, its state. */
function stateInWords(queue, id, status) {
	const verdict = status === "open" ? queue.verdict(id) : void 0;
	return verdict ? STATE[verdict.state].words : ENDINGS[status];
}
/** The open pull requests that count towards the task's state. */
function pullRequestsOf(queue, id) {
	return queue.closers(id).flatMap((closer) => closer.counts ? [closer.id] : []);
}
/** Null if nobody is assigned. An untrusted task's assignee is often its author, so none is named there. */
function assignment({ item, trusted }) {
	if (item.assignees.length === 0) return null;
	return `assigned to ${trusted ? series(item.assignees, (login) => echo(login, 50), 2) : "someone"}`;
}
/** When a lease runs out. It is renewed all the time, so this is never posted. */
function leaseEnd(claim) {
	return `claimed until ${dated(claim.until)}`;
}
/** The steps of these tasks, with the numbers by which `check` takes them. */
function stepSections(queue, ids) {
	const steps = ids.flatMap((id) => {
		const facts = queue.facts(id);
		return facts?.local ? stepsOf(facts).map((step, index) => ({
			...step,
			id,
			number: index + 1
		})) : [];
	});
	const list = (heading, done) => section(heading, steps.filter((step) => step.done === done), ({ id, number, text }) => ({ line: `${ids.length > 1 ? `${reference(queue, id)} step` : "Step"} ${number}: ${echo(text, 300)}` }));
	return [{
		...list("Steps left", false),
		shares: 2
	}, list("Steps done", true)];
}
/** A blocker with where it stands or how it ended. */
function blockerLine(queue, blocker, note) {
	const from = textSource(blocker);
	const linked = reference(queue, blocker.id, from);
	return noted(titled(queue, blocker.standsFor, from), [
		stateInWords(queue, blocker.standsFor, blocker.status),
		linked !== blockerReference(queue, blocker) && `in place of ${linked}`,
		note
	]);
}
/** An item with its state. */
function itemLine(queue, id, note) {
	return noted(titled(queue, id), [stateInWords(queue, id, queue.facts(id)?.item.status ?? "missing"), note]);
}
// src/core/briefing/queue-sections.ts
/** The open blockers that wait on nothing themselves, so that work on them can start, by how much they hold up. */
function bottlenecks(queue, blocked) {
	const found = /* @__PURE__ */ new Map();
	for (const { id, priority } of blocked) for (const blocker of queue.blockers(id)) {
		if (blocker.status !== "open" || blocker.resolved) continue;
		if (queue.verdict(blocker.standsFor)?.state === "blocked") continue;
		if (blocker.source === "text" && !queue.facts(blocker.writtenOn)?.trusted) continue;
		const bottleneck = found.get(blocker.standsFor) ?? {
			blocker,
			waiting: [],
			priority
		};
		if (bottleneck.waiting.at(-1) !== id) bottleneck.waiting.push(id);
		bottleneck.priority = Math.min(bottleneck.priority, priority);
		found.set(blocker.standsFor, bottleneck);
	}
	return [...found].map(([id, bottleneck]) => ({
		...bottleneck,
		chain: queue.chain(id)
	})).sort((a, b) => b.waiting.length - a.waiting.length || b.chain - a.chain || a.priority - b.priority);
}
function waitsOn(queue, id) {
	const all = openBlockers(queue, id);
	if (all.length === 0) return prose(queue.reasons(id, plainNamer(queue))[0]);
	const own = all.filter((obstacle) => obstacle.through === null);
	return `waits on ${series(own.length > 0 ? own : all, ({ blocker }) => blockerReference(queue, blocker))}${own.length > 0 ? "" : ` as part of ${reference(queue, all[0].through)}`}`;
}
/** The blocked tasks, the most urgent and the nearest to ready first, and then the blockers worth clearing first. */
function blockedSections(queue, blocked) {
	const behindBlocked = (id) => queue.blockers(id).some((blocker) => !blocker.resolved && queue.verdict(blocker.standsFor)?.state === "blocked");
	return [section("Blocked", blocked.map((verdict) => ({
		verdict,
		far: Number(behindBlocked(verdict.id))
	})).sort((a, b) => a.verdict.priority - b.verdict.priority || a.far - b.far), ({ verdict: { id, facts } }) => ({
		id,
		line: noted(titled(queue, id), [facts.item.kind === "pr" && "pull request", waitsOn(queue, id)])
	})), section("Blockers worth clearing first", bottlenecks(queue, blocked), ({ blocker, waiting }) => ({
		id: queue.verdict(blocker.standsFor)?.id,
		line: noted(titled(queue, blocker.standsFor, textSource(blocker)), [stateInWords(queue, blocker.standsFor, blocker.status), `blocks ${references(queue, waiting)}`])
	}))];
}
/** The exact effect of a merge can cost a pass over the graph, so beyond this many an estimate decides the order. */
const MOST_EXACT = 50;
function remembered(find) {
	const known = /* @__PURE__ */ new Map();
	return (id) => known.get(id) ?? known.set(id, find(id)).get(id);
}
function reviews(queue, inReview) {
	const tasks = inReview.filter(({ facts }) => facts.item.kind === "issue");
	const covered = new Set(tasks.flatMap(({ id }) => pullRequestsOf(queue, id)));
	return inReview.flatMap(({ id, priority, facts }) => {
		if (facts.item.kind === "pr") return !covered.has(id) && queue.dependents(id).length > 0 ? [{
			id,
			pull: id,
			priority
		}] : [];
		return [{
			id,
			pull: pullRequestsOf(queue, id).find((each) => !queue.facts(each)?.item.pull?.draft) ?? id,
			priority
		}];
	});
}
/** Tasks in review, and other pull requests that hold something up, by how much each merge frees. */
function reviewSection(queue, inReview) {
	const waitsOnOne = remembered((id) => queue.blockers(id).filter((blocker) => !blocker.resolved).length === 1);
	const soleBlockerOf = remembered((id) => queue.dependents(id).filter(waitsOnOne).length);
	const estimate = remembered((pull) => [pull, ...queue.closes(pull)].reduce((sum, id) => sum + soleBlockerOf(id), 0));
	const frees = remembered((pull) => queue.frees(pull));
	const rough = reviews(queue, inReview).sort((a, b) => estimate(b.pull) - estimate(a.pull) || a.priority - b.priority);
	const best = rough.slice(0, MOST_EXACT).sort((a, b) => frees(b.pull).length - frees(a.pull).length || a.priority - b.priority);
	const notes = ({ id, pull }) => {
		const merged = pull === id && queue.facts(id).merged;
		if (merged) {
			const freed = frees(id).length > 0 && `closing it makes ${references(queue, frees(id))} ready`;
			return [`${reference(queue, merged.pull)} was merged into ${echo(merged.branch)}`, freed];
		}
		return [
			pull === id ? "pull request" : `pull request ${reference(queue, pull)}`,
			queue.verdict(pull)?.state === "blocked" && "the pull request is blocked",
			frees(pull).length > 0 && `merging makes ${references(queue, frees(pull))} ready`
		];
	};
	return section("In review", [...best, ...rough.slice(MOST_EXACT)], (review) => ({
		id: review.id,
		line: noted(titled(queue, review.id), notes(review))
	}));
}
// src/core/briefing/state-counts.ts
function inState(verdicts, state) {
	return verdicts.filter((verdict) => verdict.state === state);
}
/** Such as `2 on hold and 1 epic`; empty if no task is in any of the states. */
function tally(issues, states) {
	const counts = states.map((state) => ({
		state,
		count: inState(issues, state).length
	}));
	return series(counts.filter(({ count }) => count > 0), ({ state, count }) => state === "epic" ? counted(count, "epic") : `${figure(count)} ${STATE[state].words}`, states.length);
}
/** The states of the tasks that are not ready, as a sentence; null if there are none. */
function whereTheRestAre(queue) {
	const others = tally(queue.verdicts.filter(({ facts }) => facts.item.kind === "issue"), UNREADY_STATES);
	return others ? `The open tasks are ${others}.` : null;
}
/** What a person could let into an empty queue. While anything is ready, the budget is better spent on that. */
function standstillSections(queue, issues, wording) {
	if (queue.ready.length > 0) return [];
	const name = plainNamer(queue);
	const urgentFirst = (state) => inState(issues, state).sort((a, b) => a.priority - b.priority);
	return [section("On hold", urgentFirst("held"), ({ id }) => ({
		id,
		line: noted(titled(queue, id), [prose(queue.reasons(id, name)[0])])
	})), {
		...section("Awaiting triage", urgentFirst("triage"), ({ id }) => ({
			id,
			line: titled(queue, id)
		})),
		lead: `None is offered until a maintainer has read and accepted it. ${wording.word(call("why", { task: null }))} says what each needs.`,
		shares: .5
	}];
}
// src/core/briefing/queue-briefing.ts
/** The briefing for someone who has just arrived, and the tasks that it lists. */
function queueBriefing(queue, options) {
	const { snapshot } = queue;
	const { wording = COMMAND_LINE } = options;
	const open = queue.verdicts.filter(({ state }) => STATE[state].inQueue);
	const issues = open.filter(({ facts }) => facts.item.kind === "issue");
	const sections = {
		ready: [readySection(queue)],
		"in-progress": [inProgressSection(queue, inState(issues, "in-progress"))],
		"in-review": [reviewSection(queue, inState(open, "in-review"))],
		blocked: blockedSections(queue, inState(open, "blocked")),
		held: null,
		triage: null,
		epic: null,
		ignored: [],
		closed: []
	};
	const unlisted = STATES.filter((state) => sections[state] === null);
	return fit({
		opening: [`# Task queue${snapshot.repo && ` of ${echo(snapshot.repo)}`}`, overview(issues, unlisted)],
		sections: [
			ownSection(queue, issues, options),
			...STATES.flatMap((state) => sections[state] ?? []),
			...standstillSections(queue, issues, wording),
			section("Needs attention", attentionToList(queue), (entry) => ({ line: prose(describeAttention(queue, entry, plainNamer(queue))) })),
			closedSection(queue, options.closed)
		],
		closing: howToTake(snapshot, wording)
	}, snapshot.settings.briefing.tokens);
}
/** The numbers of the ready tasks that a posted briefing lists, in rank order. */
function readyInBriefing(text) {
	const listed = text.split(/^## /m).find((part) => part.startsWith("Ready (")) ?? "";
	return Array.from(listed.matchAll(/^#(\d+) /gm), (match) => Number(match[1]));
}
function overview(issues, unlisted) {
	const aside = tally(issues, unlisted);
	return `${counted(issues.length, "open task")}${aside && `, including ${aside}`}. A ready task is unblocked and free to take.`;
}
function ownSection(queue, issues, { agent, posted }) {
	const own = issues.filter((verdict) => agent !== void 0 && liveClaim(verdict)?.agent === agent);
	return section(own.length > 1 ? "Your tasks" : "Your task", own, ({ id, state, facts }) => {
		const steps = stepsOf(facts);
		const next = steps.find((step) => !step.done);
		return {
			id,
			line: noted(titled(queue, id), [
				STATE[state].words,
				!posted && leaseEnd(facts.work.claim),
				steps.length > 0 && `${steps.filter((step) => step.done).length} of ${counted(steps.length, "step")} done`,
				next && `next is ${echo(next.text, 60)}`
			])
		};
	});
}
function readySection(queue) {
	const name = plainNamer(queue);
	const rest = whereTheRestAre(queue);
	return {
		...section("Ready", queue.ready, ({ id, facts }) => ({
			id,
			line: noted(titled(queue, id), [...queue.rankReasons(id, name).map((reason) => prose(reason, 120)), facts.size && `size ${facts.size}`])
		})),
		lead: "Best first: by priority (0 is the most urgent, 2 the default), then by how much waits behind each.",
		whenEmpty: rest ? `Nothing is ready. ${rest}` : "Nothing is ready, since no task is open.",
		shares: 3
	};
}
function inProgressSection(queue, tasks) {
	return section("In progress", tasks.toSorted((a, b) => a.priority - b.priority), ({ id, facts }) => {
		const { claim } = facts.work;
		const drafts = pullRequestsOf(queue, id);
		return {
			id,
			line: noted(titled(queue, id), [
				claim && `claimed by ${echo(claim.agent, 50)}`,
				assignment(facts),
				drafts.length > 0 && `draft pull request ${references(queue, drafts, 2)}`
			])
		};
	});
}
function closedSection(queue, closed) {
	return {
		...section("Recently closed", closed.ids, (id) => {
			const status = queue.facts(id)?.item.status ?? "completed";
			return {
				id,
				line: noted(titled(queue, id), [status !== "completed" && stateInWords(queue, id, status)])
			};
		}),
		total: Math.max(closed.total, closed.ids.length),
		shares: .5
	};
}
/** The queue briefing's last section, for a door that has these verbs. It states what happens and gives no orders. */
function howToTake({ repo, settings }, wording) {
	const section = (text) => word(say`${ifOffered(say`## How to take a task\n\n${text}`)}`, wording);
	if (repo === "") return section(say`This is an export, so tasks are taken in their own tracker. ${call("prime", {
		task: "ID",
		from: null
	})} prints one task's briefing.`);
	const taking = settings.assigned === "ready" ? "Opening" : "Assigning yourself or opening";
	const commands = say`${call("next", { claim: true })} claims the best ready task, and ${call("attach", { task: null })} claims task N and prints its briefing.`;
	return section(say`${commands} Without the CLI, a comment \`/claim\` on the task claims it. ${taking} a pull request that says "Closes #N" also takes it off this list.`);
}
// src/engine/session/rest/rest-access.ts
async function openRestAccess(rest, repository) {
	const { viewer, mayTriage } = repository;
	const list = repository.private ? [] : await rest.collaborators();
	if (viewer !== null && mayTriage && !list?.some(({ login }) => login === viewer)) list?.push({
		login: viewer,
		insider: true
	});
	const scope = {
		...repository,
		rolesKnown: list !== null
	};
	const openedAt = rest.now() - SECOND;
	let known = withCollaborators([], list, rest.now());
	return {
		roleInfo: () => roleInfoOf(known, scope.rolesKnown),
		async askAbout(questions) {
			const now = rest.now();
			const outright = questions(scope).map((question) => ({
				...question,
				likely: true
			}));
			const renewed = await renewAccess(rest, known, outright, {
				since: Math.max(openedAt, now - HOUR),
				now
			});
			known = renewed ?? known;
			return renewed !== null;
		}
	};
}
// src/engine/session/rest/rest-fixes.ts
/** The two ends of one link are stamped within this time of each other. */
const SAME_MOMENT = 2 * SECOND;
/** The merged pull requests whose text closes the issue. It is still open, so they may have gone into another branch. */
async function findMergedFixes(rest, place, timeline, closesIt) {
	const fixes = [];
	const mentions = timeline.flatMap(({ source }) => source ?? []);
	for (const { id } of mentions.filter((one) => one.status === "merged" && isIn(place.repo, one.id) && closesIt(one))) {
		const pull = await rest.pull(place, id);
		if (pull) fixes.push(pull);
	}
	return fixes;
}
/**
* The pull requests that were linked to an issue by hand after `since`, and still are. Its timeline tells only when, so
* each is found by the same event in its own timeline. The likeliest is the one opened last before that.
*/
async function findLinkedByHand(rest, place, timeline, { since, openPulls }) {
	const connections = connectionsIn(timeline);
	const made = connections.filter(({ linked, at }) => linked && at >= since);
	const parted = connections.filter(({ linked }) => !linked);
	if (made.length === 0 || connections.length - parted.length <= parted.length) return [];
	const found = [];
	let unexplained = made;
	async function search(pulls) {
		for (const pull of pulls.toSorted((a, b) => b.createdAt - a.createdAt)) {
			if (!unexplained.some(({ at }) => pull.createdAt <= at + SAME_MOMENT)) continue;
			const shared = connectionsIn(await rest.timeline(place, pull.id)).filter((own) => connections.some((other) => isSame(own, other)));
			if (shared.at(-1)?.linked) found.push(pull);
			for (const own of shared) {
				const explained = unexplained.find((other) => isSame(own, other));
				unexplained = unexplained.filter((other) => other !== explained);
			}
		}
	}
	await search(openPulls);
	if (unexplained.length > 0) await search((await rest.closedPulls(place)).filter((pull) => isMergedElsewhere(pull, place.defaultBranch)));
	return found;
}
function connectionsIn(timeline) {
	return timeline.flatMap(({ type, at }) => /^(dis)?connected$/.test(type) ? {
		linked: type === "connected",
		at
	} : []);
}
function isSame(a, b) {
	return a.linked === b.linked && Math.abs(a.at - b.at) <= SAME_MOMENT;
}
// src/engine/session/rest/rest-subgraph.ts
/** Each blocker's summary costs a request, and a briefing has room for few. */
const MOST_SUMMARIES = 10;
/** The run that applies a ready label may have read GitHub this long before. */
const LABEL_DELAY = 2 * MINUTE;
/** Unless the task has the ready label, a name that is not in this many pages of closed issues stays unlinked. */
const MOST_CLOSED_PAGES = 3;
/**
* The part of the graph around a few tasks, read over REST one item at a time: their ancestors and blockers, whatever
* mentions them, and the open pull requests. Only the verdicts on those tasks can be relied on.
*/
var RestSubgraph = class {
	#rest;
	#place;
	#access;
	#readings = new Readings();
	#items = /* @__PURE__ */ new Map();
	#absences = /* @__PURE__ */ new Map();
	/** The items whose links and timeline have been read too. */
	#whole = /* @__PURE__ */ new Set();
	/** The items that any read has found blocked. REST does not show a blocker once it has been removed. */
	#wereBlocked = /* @__PURE__ */ new Set();
	#tasks = [];
	#digests;
	/** Set once the open issues have been listed, which only a blocker that is named and not linked calls for. */
	#closed;
	constructor(rest, place, access) {
		this.#rest = rest;
		this.#place = place;
		this.#access = access;
	}
	item(id) {
		return this.#items.get(id);
	}
	/** The facts of these items, with no further reads. */
	judge(items) {
		return this.#interpret(items).snapshot.facts;
	}
	async read(tasks) {
		this.#forget(tasks);
		for (const pull of await this.#rest.openPulls(this.#place)) this.#items.set(pull.id, pull);
		for (const id of tasks) await this.#readWhole(id);
		for (const id of tasks) await this.#readNeighbours(id);
		const queue = await this.#complete();
		const cleared = tasks.flatMap((id) => queue.blockers(id)).filter(({ resolved }) => resolved);
		for (const { standsFor } of cleared.slice(0, MOST_SUMMARIES)) await this.#readComments(standsFor);
		return this.#complete();
	}
	async readAlone(task) {
		this.#forget([]);
		await this.#readItem(task);
		await this.#readComments(task);
		return this.#complete();
	}
	async amend(id, changes) {
		if (!this.#whole.has(id)) await this.read([id]);
		this.#change(id, changes);
		return this.#complete();
	}
	/** The comment in which readyq last published the queue. */
	async queueBriefing() {
		const { settings, repo } = this.#place;
		const { issue } = settings.briefing;
		if (issue === "off") return void 0;
		const [item] = issue === "auto" ? await this.#rest.labelled(this.#place, [QUEUE_LABEL], "all") : [await this.#rest.issue(this.#place, toId(repo, issue))];
		return item ? postedBriefings({
			...item,
			comments: await this.#rest.comments(item.id)
		}, "queue", settings)[0] : void 0;
	}
	#forget(tasks) {
		this.#tasks = tasks;
		this.#digests = this.#closed = void 0;
		for (const kept of [
			this.#items,
			this.#absences,
			this.#whole
		]) kept.clear();
	}
	/** Evaluates, and reads on for as long as the tasks' verdicts turn on something that is missing. */
	async #complete() {
		for (;;) {
			const interpreted = this.#interpret([...this.#items.values()]);
			const queue = evaluate(interpreted.snapshot);
			const lineage = this.#tasks.flatMap((id) => ancestry(queue, id));
			if (await this.#readLinked(queue, lineage) || await this.#readEvidence(queue, lineage, interpreted) || await this.#readNamed(queue, lineage) || this.#explainBlockedLabels(queue)) continue;
			for (const { id, state } of queue.verdicts) if (state === "blocked") this.#wereBlocked.add(id);
			return queue;
		}
	}
	/** A blocked label from readyq's account is no other workflow's hold, if the task or an ancestor was seen blocked. */
	#explainBlockedLabels(queue) {
		const { nodes, holds } = queue.graph;
		const explained = [...holds.keptLabels].flatMap(([node, labels]) => {
			const { id } = nodes.facts[node].item;
			if (!ancestry(queue, id).some((one) => this.#wereBlocked.has(one))) return [];
			return labels.flatMap(({ question }) => question && !question.byHand ? {
				id,
				at: question.at
			} : []);
		});
		for (const { id, at } of explained) {
			const history = this.#items.get(id).history;
			this.#change(id, { history: {
				...history,
				hadBlocker: {
					...history.hadBlocker,
					[at]: true
				}
			} });
		}
		return explained.length > 0;
	}
	async #readLinked(queue, lineage) {
		const unread = lineage.filter((id) => !this.#whole.has(id));
		const missing = lineage.flatMap((id) => linkedFrom(queue, id)).filter((id) => !this.#knows(id) && couldExist(id));
		for (const id of new Set(unread)) await this.#readWhole(id);
		for (const id of missing) if (!this.#knows(id)) await this.#readItem(id);
		return unread.length + missing.length > 0;
	}
	/** Roles, histories and the digests of accepted texts, for the items that bear on the tasks. */
	async #readEvidence(queue, lineage, wanted) {
		const { accept, doneBranches } = this.#place.settings;
		const inputs = new Set(this.#tasks.flatMap((id) => verdictInputs(queue, id)));
		const concerns = concernTest(lineage.flatMap((id) => queue.facts(id) ?? []));
		const relevant = queue.snapshot.facts.filter((facts) => this.#tasks.length === 0 || inputs.has(facts.item.id) || concerns(facts));
		if (await this.#access.askAbout((place) => [...relevant.flatMap(({ item }) => aboutItem(item, place)), ...wanted.titleAuthors.flatMap((login) => aboutActor(login, 0, place))])) return true;
		const histories = /* @__PURE__ */ new Set([...wanted.historyWanted, ...queue.historyWanted]);
		const mayHaveLanded = ({ item, local }) => doneBranches.length > 0 && local && item.kind === "issue" && item.status === "open" && inputs.has(item.id);
		const unread = relevant.filter((one) => !one.item.history && (histories.has(one.item.id) || mayHaveLanded(one)));
		for (const one of unread) {
			const timeline = await this.#readTimeline(one.item.id);
			if (mayHaveLanded(one)) await this.#readFixes(one.item.id, timeline, 0);
		}
		if (unread.length > 0) return true;
		const isDoubted = ({ item, local, trusted }) => local && !trusted && item.status === "open" && hasLabel(item, accept.labels);
		if (this.#digests || !relevant.some(isDoubted)) return false;
		this.#digests = readQueueNotes(await this.queueBriefing()).accepted;
		return true;
	}
	/** A plan's id or a title leaves no trace on the issue that it means, so only a list of issues can resolve it. */
	async #readNamed(queue, lineage) {
		const open = lineage.flatMap((id) => queue.facts(id) ?? []).filter(({ item }) => item.status === "open");
		const names = open.flatMap(({ reading }) => reading.named).filter(({ name }) => name !== null);
		const hasId = ({ item }) => keysOfTitle(item.title).some((key) => key.startsWith("id "));
		if (!this.#closed) {
			if (names.length === 0 && !open.some(hasId)) return false;
			for await (const page of this.#rest.issuePages(this.#place, "open")) this.#addMissing(page);
			this.#closed = {
				titles: {},
				pages: this.#rest.issuePages(this.#place, "closed"),
				pagesRead: 0
			};
			return true;
		}
		const closed = this.#closed;
		const offered = this.#areOffered();
		const mayBeClosed = ({ item, unlinked = [] }) => unlinked.some(({ line }) => names.some((named) => named.line === line)) || offered && queue.blockers(item.id).some(({ resolved, origin }) => !resolved && origin && "name" in origin);
		if (!open.some(mayBeClosed) || !offered && closed.pagesRead >= MOST_CLOSED_PAGES) return false;
		const page = await closed.pages.next();
		closed.pagesRead++;
		if (page.done) return false;
		for (const { id, title, author, native } of page.value) closed.titles[id] = {
			title,
			author,
			parent: native.parent
		};
		return true;
	}
	#interpret(items) {
		const offered = this.#areOffered();
		const world = {
			...this.#place,
			...this.#access.roleInfo(),
			items: items.filter(({ id, status }) => offered || status !== "duplicate" || this.#tasks.includes(id)),
			absences: [...this.#absences.values()],
			labels: [NEEDS_HUMAN, ...this.#place.settings.accept.labels].map(labelNamed),
			digests: this.#digests,
			closedTitles: this.#closed?.titles,
			linking: [],
			now: this.#rest.now()
		};
		return interpret(world, this.#readings);
	}
	#knows(id) {
		return this.#items.has(id) || this.#absences.has(id);
	}
	#areOffered() {
		return this.#tasks.every((id) => {
			const item = this.#items.get(id);
			return item !== void 0 && hasLabel(item, this.#place.settings.labels.ready);
		});
	}
	/** Changes before this time left every task ready, since readyq labelled them so afterwards. */
	#judgedUntil() {
		const offers = this.#tasks.flatMap((id) => this.#items.get(id) ?? []);
		return Math.min(...offers.map((task) => offeredAt(task, this.#place.settings) ?? 0)) - LABEL_DELAY;
	}
	#addMissing(items) {
		for (const item of items) if (!this.#items.has(item.id)) this.#items.set(item.id, item);
		return items.map(({ id }) => id);
	}
	#change(id, changes) {
		this.#items.set(id, {
			...this.#items.get(id),
			...changes
		});
	}
	async #readItem(id) {
		const item = await this.#rest.issue(this.#place, id);
		if (item?.id !== id) this.#absences.set(id, {
			id,
			movedTo: item?.id ?? null
		});
		if (item) this.#addMissing([item]);
	}
	async #readComments(id) {
		if (this.#items.has(id) && isIn(this.#place.repo, id)) this.#change(id, { comments: await this.#rest.comments(id) });
	}
	async #readWhole(id) {
		this.#whole.add(id);
		if (!this.#knows(id)) await this.#readItem(id);
		const item = this.#items.get(id);
		if (item?.kind !== "issue") return;
		const blockers = await this.#rest.linked(this.#place, id, "blockedBy");
		if (blockers) this.#change(id, { native: {
			...item.native,
			blockedBy: this.#addMissing(blockers),
			hiddenBlockers: 0
		} });
		const timeline = await this.#readTimeline(id);
		const mentions = timeline.flatMap(({ source }) => source && isIn(this.#place.repo, source.id) ? source : []);
		this.#addMissing(mentions.filter(({ kind }) => kind === "issue"));
		if (item.status !== "open") return;
		const since = this.#judgedUntil();
		for (const other of mentions) if (other.status === "open" && other.updatedAt >= since && !this.#whole.has(other.id)) await this.#readComments(other.id);
		if (this.#tasks.includes(id)) await this.#readFixes(id, timeline, since);
	}
	async #readFixes(id, timeline, since) {
		const { settings, host } = this.#place;
		const read = this.#readings.reader(settings.phrases, host);
		const merged = await findMergedFixes(this.#rest, this.#place, timeline, (pull) => read(pull).closes.includes(id));
		for (const pull of merged) this.#items.set(pull.id, pull);
		const openPulls = [...this.#items.values()].filter(({ pull, status }) => pull && status === "open");
		for (const pull of await findLinkedByHand(this.#rest, this.#place, timeline, {
			since,
			openPulls
		})) this.#items.set(pull.id, {
			...pull,
			native: {
				...pull.native,
				closes: [...pull.native.closes, id]
			}
		});
	}
	/** Reads what only a briefing needs: the task's comments, its children and the tasks that it blocks. */
	async #readNeighbours(id) {
		const item = this.#items.get(id);
		if (item?.kind !== "issue") return;
		await this.#readComments(id);
		const children = await this.#rest.linked(this.#place, id, "children") ?? [];
		const unseen = Math.max(0, item.native.hiddenChildren - children.filter(({ status }) => status === "open").length);
		this.#change(id, { native: {
			...item.native,
			children: this.#addMissing(children),
			hiddenChildren: unseen
		} });
		for (const dependent of this.#addMissing(await this.#rest.linked(this.#place, id, "blocks") ?? [])) {
			const { native } = this.#items.get(dependent);
			if (native.blockedBy.includes(id)) continue;
			const hiddenBlockers = Math.max(0, native.hiddenBlockers - Number(item.status === "open"));
			this.#change(dependent, { native: {
				...native,
				blockedBy: [...native.blockedBy, id],
				hiddenBlockers
			} });
		}
	}
	async #readTimeline(id) {
		const timeline = await this.#rest.timeline(this.#place, id);
		const history = {
			...historyOf(timeline),
			lacksBodyEdits: true
		};
		const pinned = timeline.findLast(({ type }) => type === "pinned" || type === "unpinned")?.type === "pinned";
		const comments = timeline.flatMap(({ comment }) => comment && concernsReadyq(comment.body) ? comment : []);
		const needsComments = isIn(this.#place.repo, id) && this.#items.get(id).comments.length === 0;
		this.#change(id, {
			history,
			pinned,
			...needsComments && { comments }
		});
		return timeline;
	}
};
/** The task and its ancestors. */
function ancestry(queue, task) {
	const ids = /* @__PURE__ */ new Set([task]);
	for (const id of ids) {
		const facts = queue.facts(id);
		if (!facts) continue;
		const [written] = trustedLinks(facts, "parent");
		for (const parent of [
			facts.item.id,
			facts.item.native.parent,
			written,
			queue.verdict(id)?.parent
		]) if (parent) ids.add(parent);
	}
	return [...ids];
}
function linkedFrom(queue, id) {
	const facts = queue.facts(id);
	if (facts?.item.status !== "open") return [];
	const { blockedBy, children, blocks } = facts.reading.links;
	return [
		...blockedBy,
		...facts.reading.stackedOn,
		...isTrustedReading(facts) ? [...children, ...blocks] : []
	];
}
/** Whether an item's text or title, if it is trusted, says something of one of `lineage`. */
function concernTest(lineage) {
	const ids = new Set(lineage.map(({ item }) => item.id));
	const namesIn = ({ reading }) => reading.named.flatMap(({ name }) => name ? [keyOfName(name)] : []);
	const titles = new Set(lineage.flatMap(({ item }) => keysOfTitle(item.title)));
	const names = new Set(lineage.flatMap(namesIn));
	return (facts) => {
		const { item, reading } = facts;
		const { links, closes, order } = reading;
		return [...[
			...links.blocks,
			...links.children,
			...links.parent,
			...closes,
			...item.native.closes
		], ...order.map(({ blocked }) => blocked)].some((id) => ids.has(id)) || namesIn(facts).some((key) => titles.has(key)) || names.size > 0 && keysOfTitle(item.title).some((key) => names.has(key)) || item.status === "open" && item.comments.length > 0;
	};
}
// src/engine/session/rest/rest-reader.ts
/** Verdicts on single tasks, with no GraphQL and no mirror. What is ready comes from the published labels. */
var RestReader = class {
	#rest;
	#opened;
	constructor(rest) {
		this.#rest = rest;
	}
	async repoInfo(comments = []) {
		const { repoInfo, access } = await this.#open();
		await access.askAbout((place) => aboutComments(comments, place));
		return {
			...repoInfo,
			...access.roleInfo()
		};
	}
	labels() {
		return this.#rest.labels();
	}
	wholeQueue() {
		return Promise.resolve(null);
	}
	async offered(filter) {
		const { repoInfo, subgraph } = await this.#open();
		const { settings, viewer } = repoInfo;
		if (settings.labels.ready.length === 0) throw new UserError("bad-settings", `Without GraphQL, readyq finds tasks by their ready label, and ${SETTINGS_PATH} names none. Name one, or claim a task by number.`);
		const matches = matcher(filter, settings.projects, viewer);
		const items = (await this.#rest.labelled(repoInfo, settings.labels.ready, "open")).filter(({ kind, labels, assignees }) => kind === "issue" && matches({
			labels: labels.map(({ name }) => name),
			assignees
		}));
		const ranked = items.length > 1 ? readyInBriefing((await subgraph.queueBriefing())?.body ?? "") : [];
		const place = ({ number }) => ranked.includes(number) ? ranked.indexOf(number) : ranked.length;
		return {
			ids: subgraph.judge(items).toSorted((a, b) => place(a.item) - place(b.item) || (a.priority ?? 2) - (b.priority ?? 2) || a.item.number - b.item.number).map(({ item }) => item.id),
			queue: null
		};
	}
	async readTasks(numbers) {
		const { repoInfo, subgraph } = await this.#open();
		return subgraph.read(numbers.map((number) => toId(repoInfo.repo, number)));
	}
	/** Reads only the task and its comments, so nothing but its work may be taken from the verdict. */
	async readAlone(id) {
		return (await this.#open()).subgraph.readAlone(id);
	}
	async amend(id, changes) {
		return (await this.#open()).subgraph.amend(id, changes);
	}
	async checks(pulls) {
		const { subgraph } = await this.#open();
		const words = /* @__PURE__ */ new Map();
		for (const id of pulls) {
			const head = subgraph.item(id)?.pull?.head;
			const word = head && await this.#rest.checks(head);
			if (word) words.set(id, word);
		}
		return words;
	}
	#open() {
		return this.#opened ??= open(this.#rest);
	}
};
async function open(rest) {
	const repository = await rest.repository();
	const { repo, url, settingsFile, defaultBranch, private: hidden } = repository;
	requireIssues(repository);
	const settings = await readSettings(settingsFile);
	const repoInfo = {
		repo,
		host: new URL(url).host,
		private: hidden,
		settings,
		viewer: await rest.viewer()
	};
	const access = await openRestAccess(rest, {
		...repository,
		...repoInfo
	});
	return {
		repoInfo,
		access,
		subgraph: new RestSubgraph(rest, {
			...repoInfo,
			defaultBranch
		}, access)
	};
}
// src/engine/session/task-session.ts
function withTaskSession(context, use) {
	return withEngine(context, (engine) => use(new TaskSession(context, engine)));
}
/**
* What a verb on single tasks works with. It writes over REST. Its verdicts come from the mirror, or from REST alone
* once GraphQL has been refused or its quota is spent.
*/
var TaskSession = class {
	context;
	rest;
	/** It needs GraphQL, and throws where that is refused. */
	pullFiles;
	sleep;
	progress;
	notice;
	#engine;
	#restReader;
	#mirrorReader;
	constructor(context, engine, borrowed = false) {
		this.context = context;
		this.rest = engine.github.rest;
		this.pullFiles = (pulls) => engine.github.pullFiles(pulls);
		this.sleep = engine.sleep;
		this.progress = engine.progress;
		this.notice = context.notice ?? (() => {});
		this.#engine = engine;
		this.#restReader = new RestReader(this.rest);
		this.#mirrorReader = new MirrorReader(engine, this.notice, borrowed);
	}
	/** Pass any comments that were read outside the session, so that their authors' roles are known too. */
	repoInfo(comments = []) {
		return this.#mirrorReader?.hasSynced ? this.#ask((reader) => reader.repoInfo(comments)) : this.#restReader.repoInfo(comments);
	}
	labels() {
		return (this.#mirrorReader?.hasSynced ? this.#mirrorReader : this.#restReader).labels();
	}
	/** Whether the session's verdicts rest on the repository's whole graph. */
	get hasMirror() {
		return this.#mirrorReader !== null;
	}
	wholeQueue() {
		return this.#ask((reader) => reader.wholeQueue());
	}
	offered(filter) {
		return this.#ask((reader) => reader.offered(filter));
	}
	/** Reads the task afresh, with its blockers and ancestors. `others` are tasks to read likewise. */
	async readTask(name, others = []) {
		const queue = await this.#ask((reader) => reader.readTasks([name, ...others].flatMap(numbersOf)));
		return {
			verdict: findTask(queue, underAnyName(this.context, queue.snapshot.repo, name), "github"),
			queue
		};
	}
	/** Reads only the task and its comments, which costs the same in a repository of any size. */
	async readComments(typed) {
		const { repo } = await this.#restReader.repoInfo();
		const name = underAnyName(this.context, repo, typed);
		return findTask(await this.#restReader.readAlone(idOfName(repo, name)), name, "github").facts;
	}
	/** Evaluates again with these changes to a task that `readTask` has read. */
	async amend(id, changes) {
		const queue = await this.#ask((reader) => reader.amend(id, changes));
		return {
			verdict: queue.verdict(id),
			queue
		};
	}
	/** Stores a task's comments in the mirror, and so the journal, after a verb that did not sync. No request. */
	remember(id, comments) {
		const engine = this.#engine;
		const mirrored = engine.mirror.items.get(id);
		if (!mirrored || engine.mirror.fileless || engine.mirror.meta.sweptAt === void 0) return;
		engine.mirror.record({ items: [{
			...mirrored,
			comments
		}] });
		store(engine, assessOffline(engine, Math.max(this.rest.now(), metaOf(engine).repository.at)));
	}
	checks(pulls) {
		return this.#ask((reader) => reader.checks(pulls));
	}
	async #ask(question) {
		try {
			if (this.#mirrorReader) return await question(this.#mirrorReader);
		} catch (error) {
			if (!(error instanceof UserError) || error.code !== "no-permission" && error.code !== "rate-limited") throw error;
			this.#mirrorReader = null;
		}
		return question(this.#restReader);
	}
};
export { textSection as C, stepsOf as D, planSteps as E, tick as O, section as S, findStep as T, passages as _, assignment as a, verbatim as b, leaseEnd as c, stepSections as d, noted as f, oneLine as g, echo as h, whereTheRestAre as i, openBlockers as l, titled as m, withTaskSession as n, blockerLine as o, reference as p, queueBriefing as r, itemLine as s, TaskSession as t, stateInWords as u, prose as v, asPlan as w, fit as x, quotedLines as y };
