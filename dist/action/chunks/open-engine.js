import { C as inOneLine, D as word, S as ifOffered, T as say, b as call, c as SETTINGS_PATH, d as HOUR, g as UserError, p as SECOND, r as MAX_SETTINGS_BYTES, t as DEFAULT_SETTINGS, x as field, y as COMMAND_LINE } from "./settings.js";
import { f as hasLabel, h as keptComments, i as isIn, l as toId, m as isLabelIn } from "./id.js";
import { spawnSync } from "node:child_process";
import { $ as itemsUnder, Er as variable, Et as LONGEST_SETTLE, F as listCollaborators, Fn as timesCost, Gn as explainStuck, It as asTyped, J as UNWATCHED, K as findLostIssues, Kn as blockerClause, Kt as withoutInvisible, Nn as listingCost, Pn as readingCost, Q as isUnwatched, Wt as visibleText, Xt as isMadeByReadyq, Yn as unlinkedClause, _ as findClosedWithLabels, b as Readings, cr as subjectsOf, et as keysOf, ft as requirePoints, g as fillMirror, ht as metaOf, i as locate, kn as CLOSES, kt as insiderTest, lt as refresh, nt as since, pr as Mirror, pt as requireRequest, q as mayBeUnlisted, qn as cyclePath, rt as tieReader, s as assess, sr as nextIdleAt, st as readInFull, v as sweepIfDue, yr as BUILD } from "./context.js";
import { br as UNREADY_STATES, cr as dated, fr as paragraphs, lr as figure, mr as series, pr as quoted, sr as counted, vr as STATE, yr as STATES } from "./api.js";
import { B as toPullRequest, G as textSource, J as memoized, M as plainNamer, P as titleOf, Y as skipLabelOn, j as mayName, l as createMarkdown, n as readMarker, q as lazy, u as MarkdownItCallable, x as latest, z as standingOf } from "./marker.js";
import { i as isListedWithTask, n as toTask, o as listedVerdicts, s as liveClaim } from "./to-task.js";
import { n as USUAL_LAG, t as LONG_LAG } from "./github.js";
// src/adapters/host/token.ts
/** Long enough to unlock a keychain. */
const GH_TIMEOUT = 6e4;
/** The token from the first of these variables that is set, else from gh's login for `host`. */
function findToken(env, host) {
	for (const name of [
		"READYQ_GITHUB_TOKEN",
		"GH_TOKEN",
		"GITHUB_TOKEN"
	]) {
		const token = variable(env, name);
		if (token !== void 0) return checked(token, name);
	}
	const gh = spawnSync("gh", [
		"auth",
		"token",
		"--hostname",
		host
	], {
		env,
		encoding: "utf8",
		stdio: [
			"ignore",
			"pipe",
			"ignore"
		],
		timeout: GH_TIMEOUT
	});
	if (gh.status === 0 && gh.stdout.trim() !== "") return checked(gh.stdout.trim(), "The output of `gh auth token`");
	const absent = gh.error?.code === "ENOENT";
	throw new UserError("bad-token", `No token for ${host}: GH_TOKEN and GITHUB_TOKEN are not set, and gh ${absent ? "is not installed" : "gave none"}.`, { advice: `Set GH_TOKEN, or ${absent ? "install gh and " : ""}run: gh auth login --hostname ${host}` });
}
/** `fetch` would refuse such a header too, but with the token in its message. */
function checked(token, source) {
	if (/^[!-~]+$/.test(token) && !/["']/.test(token)) return token;
	throw new UserError("bad-token", `${source} holds a space, a quote or another character that no token has.`, { advice: "Set GH_TOKEN to the token alone." });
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
// src/core/briefing/quoted.ts
function writeQuoted({ heading, lead, text, language }) {
	const visible = text === null ? "" : visibleText(text);
	return paragraphs(`## ${heading}`, lead, text !== null && visible !== text.replace(/\r(?!\n)/g, "\n") && "HTML comments and invisible characters are left out.", visible.trim() !== "" && verbatim(visible, language));
}
// src/core/briefing/budget.ts
/** Left free for the marker line that the caller adds. */
const MARKER_TOKENS = 30;
/** For a hook: at most 8,000 characters, which leaves room for news. */
const HOOK_TOKENS = 2e3;
/** The same queue with no more than this budget. That shortens each section, where a cut would drop some. */
function withinTokens(queue, most) {
	const { settings } = queue.snapshot;
	const briefing = {
		...settings.briefing,
		tokens: Math.min(settings.briefing.tokens, most)
	};
	return {
		...queue,
		snapshot: {
			...queue.snapshot,
			settings: {
				...settings,
				briefing
			}
		}
	};
}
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
/** Writes as much of the outline as `tokens` allows. Every line but the quoted is paid for before it is kept. */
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
		const entry = {
			...filling.next.value,
			line: withoutLastKeyword(filling.next.value.line)
		};
		const price = cost(entry.line, 1);
		if (filling.spent + price > limit || !afford(price)) return false;
		filling.spent += price;
		filling.shown.push(entry);
		filling.next = filling.section.entries.next();
		return true;
	};
	const opening = outline.opening.map(paragraph);
	const fillings = outline.sections.filter((each) => "entries" in each).filter((each) => each.total > 0 || each.whenEmpty !== void 0).filter((each) => afford(cost(headingOf(each, Math.max(0, each.total - 1)), outline.modest ? 4 : 3))).map((each) => {
		return {
			section: each,
			lead: each.total === 0 ? paragraph(each.whenEmpty) : void 0,
			shown: [],
			next: each.entries.next(),
			spent: 0
		};
	});
	const closing = paragraph(outline.closing);
	const sharesOf = ({ section }) => section.shares ?? 1;
	const perShare = left / fillings.reduce((sum, filling) => sum + sharesOf(filling), 0);
	for (const filling of fillings.toSorted((a, b) => sharesOf(b) - sharesOf(a))) grow(filling, 1e400);
	for (const filling of fillings) if (filling.shown.length > 0) filling.lead = paragraph(filling.section.lead);
	for (const filling of fillings) {
		const share = perShare * sharesOf(filling) - (filling.lead ? cost(filling.lead, 2) : 0);
		while (grow(filling, share));
	}
	for (const filling of fillings) while (grow(filling, 1e400));
	const body = outline.sections.flatMap((each) => {
		if (!("entries" in each)) return writeQuoted(each);
		const filling = fillings.find(({ section }) => section === each);
		if (!filling) return [];
		return [
			`${outline.modest ? "#" : ""}${headingOf(each, filling.shown.length)}`,
			filling.lead,
			filling.shown.map(({ line }) => line).join("\n")
		];
	});
	return {
		text: [
			...opening,
			...body,
			closing
		].filter(Boolean).join("\n\n"),
		ids: [...new Set(fillings.flatMap((filling) => filling.shown.flatMap((entry) => entry.id ?? [])))]
	};
}
// src/core/graph/reasons/describe-attention.ts
const REMEDIES = {
	"missing-blocker": "Correct or remove the link, or use a token that can read the blocker.",
	"unmerged-blocker": "Reopen the pull request, link what replaced it instead, or remove the link.",
	"stale-blocker": "Reopen the blocker, close it again yourself if it is not needed, or remove the link."
};
const ABOVE_REJECTED = "Reopen that pull request, rebase this one and change its base, or close this one so that its task starts again.";
const FREE_IT = "Ask whoever has it, or free it: unassign it and close any abandoned draft.";
function describeAttention(queue, entry, name) {
	return inOneLine(explainAttention(queue, entry, name));
}
function explainAttention(queue, entry, name) {
	if (entry.kind === "cycle") return {
		trouble: `Cycle, where each waits on the next: ${cyclePath(entry.path, 0, (id) => name(id))}.`,
		advice: "Remove one of these blocker or parent links."
	};
	const task = name(entry.id);
	const facts = queue.facts(entry.id);
	switch (entry.kind) {
		case "missing-blocker":
		case "unmerged-blocker":
		case "stale-blocker": return {
			trouble: `${task} is blocked by ${blockerClause(entry.blocker, name, queue.snapshot.repo)}.`,
			advice: entry.blocker.origin?.in === "base" ? ABOVE_REJECTED : REMEDIES[entry.kind]
		};
		case "unlinked-blocker": {
			const { graph } = queue;
			return {
				trouble: `${task} is blocked ${unlinkedClause({
					graph,
					name
				}, graph.nodes.find(entry.id), facts.unlinked[0])}.`,
				advice: "Link the blocker, or strike those words once the wait is over."
			};
		}
		case "stuck-rework": return explainStuck({
			graph: queue.graph,
			name
		}, queue.graph.nodes.find(entry.id));
		case "idle-work": return {
			trouble: `${task} is in progress, but has not moved since ${dated(entry.since).slice(0, 10)}.`,
			advice: FREE_IT
		};
		case "departed-assignee": return {
			trouble: `${task} is assigned to someone who no longer has access to the repository.`,
			advice: "Reassign or unassign it."
		};
		case "too-many-references": return {
			trouble: `${task} stays blocked because its body has more than ${facts?.reading.overLimit} references.`,
			advice: "Remove some, or split it."
		};
		case "finished-epic": return {
			trouble: `${task} is an epic whose children are all closed.`,
			advice: "Close it, or add the work that is left."
		};
		case "lapsed-claim": {
			const agent = facts?.work.left ? ` by ${quoted(facts.work.left.agent)}` : "";
			const then = queue.verdict(entry.id)?.state === "ready" ? ", then claim it again" : " before anyone takes it up again";
			return {
				trouble: `${task} has a lapsed claim${agent}.`,
				advice: `Look for unfinished work${then}.`
			};
		}
	}
}
/**
* What needs attention, for a list with little room. Blockers that may not be named would each give the same sentence,
* so an item has one entry for them all. Untrusted items go last, or a stranger's links could crowd out the rest.
*/
function attentionToList(queue) {
	const seen = /* @__PURE__ */ new Set();
	const distinct = queue.attention().filter((entry) => {
		if (!("blocker" in entry) || mayName(queue, entry.blocker.standsFor, textSource(entry.blocker))) return true;
		const key = `${entry.kind} ${entry.id}`;
		return !seen.has(key) && seen.add(key);
	});
	const isTrusted = (entry) => subjectsOf(entry).some((id) => queue.facts(id)?.trusted);
	return [...distinct.filter(isTrusted), ...distinct.filter((entry) => !isTrusted(entry))];
}
// src/core/text/record/steps.ts
const markdown = lazy(createMarkdown);
const BULLET = String.raw`(?:[-*+]|\d{1,9}[.)])`;
new RegExp(String.raw`^[\s>]*(?:${BULLET}\s+)+\[[ xX]\]`);
/** A checkbox as it is typed in haste or pasted from elsewhere: `-[]`, `[x] step`, `• [ ]`, `☐ step`. */
const LOOSE_BOX = new RegExp(String.raw`^(\s*)(?:(${BULLET})|[•–—])?\s*(?:\[\s*([xX✓✔]?)\s*\](?![(:])|([☐☑☒✅]))\s*(?=\S)`, "u");
const ITEM = new RegExp(String.raw`^(?:(${BULLET})|[•–—])\s+(?=\S)`, "u");
/** The steps of its latest plan or, with no plan, the checkboxes of a trusted body. */
function stepsOf({ work, trusted, reading }) {
	const plan = latest(work.ledger, "plan");
	return plan ? planSteps(plan.text) : trusted ? reading.steps : [];
}
function planSteps(plan) {
	const tokens = markdown().parse(asTyped(plan), {});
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
// src/core/graph/needs.ts
/** In the order in which they go when they free as much. */
const NEEDS = [
	"answer",
	"decision",
	"merge",
	"review",
	"acceptance"
];
/** The exact effect of finishing a task can cost a pass over the graph, so beyond this many an estimate stands. */
const MOST_EXACT = 50;
/** Those that a person cannot end by accepting the text. */
const UNACCEPTABLE = [
	"no-task",
	"unpublished",
	"unverified"
];
/** Each task once, in no order. This much takes one quick pass, which is all that a count needs. */
function findNeeds(queue) {
	const troubles = /* @__PURE__ */ new Map();
	for (const entry of queue.attention()) {
		const [id] = subjectsOf(entry);
		if (entry.kind !== "lapsed-claim" && !troubles.has(id) && queue.facts(id)?.trusted) troubles.set(id, entry);
	}
	const found = [];
	for (const verdict of queue.verdicts) {
		const need = needOf(queue, verdict, troubles.get(verdict.id));
		if (need) found.push({
			id: verdict.id,
			...need
		});
	}
	return found;
}
/** The one that frees the most comes first. An answer or a decision also frees the task itself. */
function needsPerson(queue) {
	const waitsOnOne = memoized((id) => queue.blockers(id).filter(({ resolved }) => !resolved).length === 1);
	const soleBlockerOf = memoized((id) => queue.dependents(id).filter(waitsOnOne).length);
	const estimate = memoized((id) => [id, ...queue.closes(id)].reduce((sum, one) => sum + soleBlockerOf(one), 0));
	const exact = memoized((id) => queue.frees(id).length);
	const found = findNeeds(queue).map((one) => ({
		...one,
		frees: estimate(one.pull ?? one.id)
	}));
	const worth = ({ needs, frees }) => frees + Number(needs === "answer" || needs === "decision");
	const order = (a, b) => worth(b) - worth(a) || NEEDS.indexOf(a.needs) - NEEDS.indexOf(b.needs) || queue.verdict(a.id).priority - queue.verdict(b.id).priority;
	for (const one of found.sort(order).slice(0, MOST_EXACT)) one.frees = exact(one.pull ?? one.id);
	return found.sort(order);
}
function needOf(queue, verdict, attention) {
	const { state, facts } = verdict;
	if (state === "closed" || state === "ignored") return void 0;
	if (facts.work.question?.isOpen) return { needs: "answer" };
	if (state === "held" && (facts.work.exhausted || hasLabel(facts.item, ["needs-human"]))) return { needs: "decision" };
	if (attention) return {
		needs: "decision",
		attention
	};
	if (state === "triage") return UNACCEPTABLE.includes(facts.unaccepted) ? void 0 : { needs: "acceptance" };
	if (state === "ready" && skipLabelOn(queue.snapshot, facts.item) && queue.dependents(verdict.id).length > 0) return { needs: "decision" };
	if (state !== "in-review") return void 0;
	const pull = pullInReview(queue, verdict);
	if (pull === void 0) return facts.merged && !goesOnAlone(queue, facts.merged) ? { needs: "decision" } : void 0;
	const { item, reviewed } = queue.facts(pull);
	if (queue.verdict(pull)?.state === "blocked" || reviewed?.requests.some(({ isSincePush }) => isSincePush)) return void 0;
	const { checks, conflicts, autoMerge } = standingOf(item) ?? {};
	if (autoMerge && checks === "pending" && !conflicts) return void 0;
	if (reviewed?.review !== "approved") return {
		needs: "review",
		pull
	};
	if (conflicts || checks === "failing") return {
		needs: "decision",
		pull
	};
	return autoMerge || checks === "pending" ? void 0 : {
		needs: "merge",
		pull
	};
}
/** Stacked work lands with the open pull request that has it, and the reconcile then closes its task. */
function goesOnAlone(queue, { carrier, isUnlinked }) {
	return isUnlinked === true || carrier !== void 0 && queue.facts(carrier)?.item.status === "open";
}
/** A task's pull request that is no draft. A pull request stands for itself if it holds something up and closes no task. */
function pullInReview(queue, { id, facts }) {
	const counts = (task, pull) => queue.closers(task).some((one) => one.id === pull && one.counts);
	if (facts.item.kind === "issue") return queue.closers(id).find((one) => one.counts && !queue.facts(one.id)?.item.pull?.draft)?.id;
	return !queue.closes(id).some((task) => STATE[queue.verdict(task).state].inQueue && counts(task, id)) && !facts.item.pull?.draft && queue.dependents(id).length > 0 ? id : void 0;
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
function titled(queue, id, from, length) {
	const title = mayName(queue, id, from) ? titleOf(queue, id) : null;
	if (title !== null) return `${reference(queue, id, from)} ${plain(title, length)}`;
	return `${reference(queue, id, from)}${queue.facts(id)?.local ? " (untrusted title withheld)" : ""}`;
}
/** `subject — first; second`, without the notes that are missing. */
function noted(subject, notes) {
	const present = notes.filter(Boolean);
	return present.length > 0 ? `${subject} — ${present.join("; ")}` : subject;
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
	const list = (heading, done) => section(heading, steps.filter((step) => step.done === done), ({ id, number, text }) => ({ line: `${ids.length > 1 ? `${reference(queue, id)} step` : "Step"} ${number}: ${plain(text, 300)}` }));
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
/** How an open pull request stands, in short phrases. */
function standingNotes(queue, pull) {
	const facts = queue.facts(pull);
	if (!facts?.item.pull || facts.item.status !== "open") return [];
	const below = pullBelow(queue, pull);
	return [...standingWords(toPullRequest(facts)), ...below ? [`stacked on ${reference(queue, below)}`] : []];
}
/** The open pull request that this one is stacked on. */
function pullBelow(queue, pull) {
	const on = queue.facts(pull)?.stacked?.on;
	return on && queue.facts(on)?.item.status === "open" ? on : void 0;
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
/** The tasks in review, and other pull requests that hold something up, but for those in `told`. */
function reviewSection(queue, inReview, told) {
	const all = inReview.map((verdict) => ({
		...verdict,
		pull: pullInReview(queue, verdict)
	})).filter(({ facts, pull }) => facts.item.kind === "issue" || pull !== void 0);
	const rest = all.filter(({ id }) => !told.has(id)).sort((a, b) => a.priority - b.priority);
	return section(rest.length < all.length ? "Also in review" : "In review", rest, ({ id, pull }) => ({
		id,
		line: noted(titled(queue, id), [
			pull && (pull === id ? "pull request" : `pull request ${reference(queue, pull)}`),
			...pull ? standingNotes(queue, pull) : [],
			pull && queue.verdict(pull)?.state === "blocked" && !pullBelow(queue, pull) && "the pull request is blocked"
		])
	}));
}
/** The tasks on hold, but for those in `told`. One that is only new will soon be ready, so it goes last. */
function heldSection(queue, held, told) {
	const rest = held.filter(({ id }) => !told.has(id)).sort((a, b) => Number(a.settling) - Number(b.settling) || a.priority - b.priority);
	return section(rest.length < held.length ? "Also on hold" : "On hold", rest, ({ id }) => ({
		id,
		line: noted(titled(queue, id), [prose(queue.reasons(id, plainNamer(queue))[0])])
	}));
}
// src/core/briefing/passages.ts
const LINE_LENGTH = 300;
const PIECE = new RegExp(String.raw`\S.{0,${299}}(?=\s|$)|\S{1,${LINE_LENGTH}}`, "gu");
const parser = lazy(() => new MarkdownItCallable());
const asCode = (text) => `\`${text.replaceAll("`", "'")}\``;
/** Each paragraph, list item, row of a table and line of code, on one line and without emphasis. */
function passages(markdown) {
	const found = [];
	let row = null;
	for (const { type, content, children } of parser().parse(markdown, {})) if (type === "tr_open") row = [];
	else if (type === "inline") (row ?? found).push(wordsOf(children));
	else if (type === "tr_close") {
		found.push(row.join(" | "));
		row = null;
	} else if (type === "fence" || type === "code_block") found.push(...content.split("\n").flatMap((line) => line.trim() ? asCode(line.trim()) : []));
	return found.filter((text) => text.trim() !== "");
}
function wordsOf(tokens) {
	let address = "";
	return tokens.map((token) => {
		if (token.type === "link_open") address = token.markup === "autolink" ? "" : ` (${token.attrGet("href")})`;
		if (token.type === "link_close") return address;
		if (token.type === "code_inline") return asCode(token.content);
		return token.type.endsWith("break") ? " " : token.content;
	}).join("");
}
/** Passages as lines that begin with `lead`. A long one goes on over several, so that the budget cuts it, not its length. */
function quotedLines(texts, lead = "-") {
	return texts.flatMap((text) => (text.match(PIECE) ?? []).map((piece, index) => `${index === 0 ? lead : " "} ${plain(piece, 6 * LINE_LENGTH)}`));
}
// src/core/briefing/needs-section.ts
/** The section, and the tasks that belong to it, which their states' sections need not repeat. */
function needsSection(queue) {
	const urgent = needsPerson(queue).filter(({ needs, frees, attention }) => !attention && (frees > 0 || needs !== "review" && needs !== "acceptance"));
	const line = (one) => ({
		id: one.id,
		line: noted(titled(queue, one.id), notes(queue, one))
	});
	return {
		section: {
			...section("Needs a person", urgent, line),
			shares: 2
		},
		ids: new Set(urgent.map(({ id }) => id))
	};
}
function notes(queue, { id, needs, pull }) {
	const { work, merged } = queue.facts(id);
	const freed = queue.frees(pull ?? id);
	const frees = (lead) => freed.length > 0 && `${lead} ${references(queue, freed)} ready`;
	switch (needs) {
		case "answer": {
			const { agent, text } = work.question.entry;
			return [`**answer** ${echo(agent, 50)}: ${plain(passages(visibleText(text)).join(" "), 200)}`];
		}
		case "review":
		case "merge": return [
			`**${needs}** ${pull === id ? "this pull request" : `pull request ${reference(queue, pull)}`}`,
			...standingNotes(queue, pull),
			frees("merging makes")
		];
		case "acceptance": return ["**accept** it, if it is wanted", frees("finishing it makes")];
		case "decision":
			if (pull) return [
				`**mend** pull request ${reference(queue, pull)}`,
				...standingNotes(queue, pull),
				frees("merging makes")
			];
			if (queue.verdict(id).state === "ready") return ["**do** it: a label keeps agents off it", frees("finishing it makes")];
			return merged && queue.verdict(id).state === "in-review" ? [`**close** it, if it is done: ${reference(queue, merged.pull)} was merged into ${echo(merged.branch)}`, frees("closing it makes")] : [`**decide** how to go on. ${prose(queue.reasons(id, plainNamer(queue)).at(-1))}`];
	}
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
function triageSection(queue, awaiting, wording) {
	return {
		...section("Awaiting triage", queue.ready.length > 0 ? [] : awaiting.toSorted((a, b) => a.priority - b.priority), ({ id }) => ({
			id,
			line: titled(queue, id)
		})),
		lead: `None is offered until a maintainer has read and accepted it. ${wording.word(call("why", { task: null }))} says what each needs.`,
		shares: .5
	};
}
// src/core/briefing/queue-briefing.ts
/** The briefing for someone who has just arrived, and the tasks that it lists. */
function queueBriefing(queue, options) {
	const { snapshot } = queue;
	const { wording = COMMAND_LINE } = options;
	const open = listedVerdicts(queue).filter(({ state }) => STATE[state].inQueue);
	const issues = open.filter(({ facts }) => facts.item.kind === "issue");
	const needs = needsSection(queue);
	const sections = {
		ready: [readySection(queue)],
		rework: [reworkSection(queue)],
		"in-progress": [inProgressSection(queue, inState(issues, "in-progress"))],
		"in-review": [reviewSection(queue, inState(open, "in-review"), needs.ids)],
		blocked: blockedSections(queue, inState(open, "blocked")),
		held: [heldSection(queue, inState(issues, "held"), needs.ids)],
		triage: null,
		epic: null,
		ignored: [],
		closed: []
	};
	const unlisted = STATES.filter((state) => sections[state] === null);
	return fit({
		opening: [`# Task queue${snapshot.repo && ` of ${echo(snapshot.repo)}`}`, overview(issues, unlisted)],
		sections: [
			{
				...ownSection(queue, issues, options),
				shares: 3
			},
			needs.section,
			section("Needs attention", attentionToList(queue), (entry) => ({ line: prose(describeAttention(queue, entry, plainNamer(queue))) })),
			...STATES.flatMap((state) => sections[state] ?? []),
			triageSection(queue, inState(issues, "triage"), wording),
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
				next && `next is ${plain(next.text, 60)}`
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
			line: noted(titled(queue, id), [
				...queue.rankReasons(id, name).map((reason) => prose(reason, 120)),
				facts.size && `size ${facts.size}`,
				queue.base(id) !== null && `stacked on ${echo(queue.base(id), 160)}`
			])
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
function reworkSection(queue) {
	return {
		...section("Rework", inState(queue.claimable, "rework"), ({ id }) => ({
			id,
			line: noted(titled(queue, id), [prose(queue.reasons(id, plainNamer(queue))[0])])
		})),
		lead: "Free to take, and handed out before ready tasks of the same priority."
	};
}
// src/engine/sync/store.ts
/** The SQL views and the lists read the verdicts. `briefed` adds the briefings that `prime` and the hook give. */
function store(engine, view, briefed = true) {
	const { mirror, readings } = engine;
	if (mirror.fileless) return;
	if (engine.fleeting) return mirror.commit({ meanings: readings.meanings });
	const { queue, assessed } = view;
	const index = assessed?.revision === mirror.revision ? indexOf(engine, assessed.assessment) : void 0;
	const changesAt = Math.min(queue.changesAt ?? 1e400, nextIdleAt(queue));
	const evaluation = {
		...evaluationOf(engine),
		syncedAt: view.syncedAt,
		notices: view.notices,
		changesAt: changesAt === 1e400 ? null : changesAt,
		briefings: briefed && index ? briefingsOf(view) : void 0
	};
	mirror.commit({
		meanings: readings.meanings,
		index,
		verdicts: {
			evaluation,
			tasks: rowsOf(queue, queue.verdicts)
		}
	});
}
/** For a partial mirror that `isIndexed`: commits it with the verdicts on some tasks, or on none. */
function storeSome(engine, some) {
	const index = indexOf(engine, engine.mirror.assessment);
	const tasks = some ? rowsOf(some.queue, some.queue.verdicts.filter(({ id }) => some.exact.has(id))) : [];
	const verdicts = {
		evaluation: evaluationOf(engine),
		tasks
	};
	engine.mirror.commit({
		meanings: engine.readings.meanings,
		index,
		verdicts
	});
}
function evaluationOf(engine) {
	const { repository, settings } = metaOf(engine);
	const { repo, viewer, at } = repository;
	const { projects, phrases } = settings;
	return {
		build: BUILD,
		repo,
		syncedAt: at,
		changesAt: 0,
		projects,
		phrases,
		viewer,
		notices: []
	};
}
function* rowsOf(queue, verdicts) {
	for (const verdict of verdicts) {
		const position = isListedWithTask(queue, verdict) ? -1 : verdict.rank ?? verdict.facts.item.number;
		yield {
			task: toTask(queue, verdict.id),
			position
		};
	}
}
function indexOf(engine, assessment) {
	const { repo } = metaOf(engine).repository;
	const read = tieReader(engine);
	return {
		assessment,
		tiesOf: (item) => keysOf(repo, item, read(item))
	};
}
function briefingsOf({ queue, closed }) {
	const whole = queueBriefing(queue, {
		closed,
		posted: false
	});
	const short = queue.snapshot.settings.briefing.tokens <= 2e3 ? whole : queueBriefing(withinTokens(queue, HOOK_TOKENS), {
		closed,
		posted: false
	});
	return [{
		tokens: null,
		...whole
	}, {
		tokens: HOOK_TOKENS,
		...short
	}];
}
// src/engine/sync/fetch/catch-up.ts
/** Reads again, in one batch, whatever may have changed since the cursor. */
async function catchUp(engine, cursor, { events, updated, commented, named }) {
	const { mirror } = engine;
	const { repository, stale = [] } = metaOf(engine);
	const { repo } = repository;
	followLabels(engine, cursor);
	const opened = repository.issues.newest.filter((number) => number > cursor.highestIssue);
	const changed = /* @__PURE__ */ new Set([
		...named,
		...stale,
		...updated,
		...commented,
		...opened.map((number) => toId(repo, number)),
		...events.flatMap((event) => event.items).filter((id) => isIn(repo, id))
	]);
	const happened = (...types) => events.some(({ type }) => types.includes(type));
	const someLeft = cursor.issues + opened.length !== repository.issues.total || happened("transferred");
	const relinked = happened("connected", "disconnected");
	const mayHaveChangedUnseen = (item) => {
		if (isUnwatched(repo, item)) return true;
		if (item.kind === "pr") return relinked && item.status === "open";
		return mayBeUnlisted(item, cursor.highestIssue, cursor.since) || someLeft && item.status !== "open";
	};
	const lately = cursor.since - LONG_LAG;
	const untraced = (someLeft || relinked ? [...mirror.items.values()] : itemsUnder(engine, [UNWATCHED], since("open-issue", lately), since("other", lately))).filter((item) => !changed.has(item.id) && mayHaveChangedUnseen(item));
	mirror.record({ forget: named.filter((id) => mirror.absences.has(id)) });
	await refresh(engine, [
		...[...changed].map((id) => ({
			id,
			outline: false
		})),
		...untraced.map(({ id, outline }) => ({
			id,
			outline
		})),
		...[...mirror.absences.keys()].filter((id) => !changed.has(id)).map((id) => ({
			id,
			outline: true
		}))
	]);
}
/** Renaming or deleting a label changes every item that has it, and moves no timestamp. */
function followLabels(engine, cursor) {
	const { repo, labels } = metaOf(engine).repository;
	const names = new Map(labels.map(({ id, name }) => [id, name]));
	const outdated = itemsUnder(engine, since("updated", cursor.since)).filter((item) => isIn(repo, item.id) && item.labels.some(({ id, name }) => names.get(id) !== name));
	engine.mirror.record({ items: outdated.map((item) => ({
		...item,
		labels: item.labels.flatMap(({ id }) => names.has(id) ? [{
			id,
			name: names.get(id)
		}] : [])
	})) });
}
// src/engine/sync/write-log.ts
const EMPTY_LOG = {
	written: [],
	complete: false
};
const SAME_WRITE = 15 * SECOND;
function labelKey(id, label, added) {
	return `${id}${added ? "+" : "-"}${label.toLowerCase()}`;
}
function commentKey(commentId) {
	return `comment ${commentId}`;
}
function otherKey(kind, subject) {
	return `${kind} ${subject}`;
}
function labelWrites(events, settings) {
	const ours = Object.values(settings.labels).flat();
	return events.flatMap(({ type, by, at, items: [id], label }) => id && label && by === settings.runsAs[0] && isLabelIn(label.name, ours) ? [[labelKey(id, label.name, type === "labeled"), at]] : []);
}
/** The writes that the items themselves show. Of a comment's edits, only the last shows. */
function itemWrites(items, settings, now) {
	const [writer] = settings.runsAs;
	const traces = [];
	for (const item of items) {
		if (item.createdAt > now - 36e5 && item.author === writer && isMadeByReadyq(item, settings)) {
			traces.push([otherKey("create-queue", null), item.createdAt]);
			if (item.pinned) traces.push([otherKey("pin-queue", item.id), item.createdAt]);
		}
		for (const { id, author, body, createdAt, updatedAt } of item.comments) {
			if (updatedAt <= now - 36e5 || author !== writer || !readMarker(body)) continue;
			for (const at of /* @__PURE__ */ new Set([createdAt, updatedAt])) traces.push([commentKey(id), at]);
		}
	}
	return traces;
}
/** Adds the traces that no logged write accounts for, and drops what is over an hour old. */
function withTraces(log, traces, now) {
	const unmatched = /* @__PURE__ */ new Map();
	for (const [key, at] of log.written) unmatched.set(key, [...unmatched.get(key) ?? [], at]);
	const added = traces.filter(([key, at]) => {
		const times = unmatched.get(key) ?? [];
		const index = times.findIndex((time) => Math.abs(time - at) <= SAME_WRITE);
		if (index >= 0) times.splice(index, 1);
		return index < 0;
	});
	return {
		...log,
		written: [...log.written, ...added].filter(([, at]) => at > now - HOUR)
	};
}
// src/engine/sync/fetch/feed.ts
/** Events that change nothing in the mirror, or that move `updatedAt` and so show in the lists. */
const IGNORED_EVENTS = /^(?:(?:un)?labeled|(?:un)?subscribed|mentioned|referenced|(?:de)?milestoned|review_.*|.*project.*|head_ref_.*)$/;
const LINKING = /^(?:blocked_by|blocking|sub_issue|parent_issue)_/;
const MOST_PAGES_BACK = 10;
/** A parent's count of children trails a change by a few seconds, and a sweep goes by that count. */
const SUMMARY_LAG = 10 * SECOND;
/** Reads the event feed back to the cursor, or only its first page if there is none. */
async function readFeed(engine, cursor, mostPages) {
	const pages = [];
	let ended = false;
	let met = false;
	for await (const { events, last } of engine.github.events()) {
		pages.push(events);
		ended = last;
		met = events.some((event) => event.id <= (cursor?.lastEvent ?? 0));
		if (met || ended || !cursor || pages.length >= mostPages) break;
		requireRequest(engine.github);
	}
	const events = pages.flat();
	noteTraces(engine, events, ended);
	const relevant = events.filter((event) => !IGNORED_EVENTS.test(event.type));
	const isNew = ({ id, at }) => cursor !== void 0 && (id > cursor.lastEvent || at > cursor.since - 36e5 && !cursor.handledEvents.includes(id));
	const needsSecondLook = ({ type, at }) => type === "sub_issue_added" && at > engine.github.now() - SUMMARY_LAG;
	return {
		news: relevant.filter(isNew),
		reached: met || ended,
		position: {
			lastEvent: Math.max(cursor?.lastEvent ?? 0, ...(pages[0] ?? []).map(({ id }) => id)),
			handledEvents: relevant.slice(0, 100).filter((event) => !needsSecondLook(event)).map(({ id }) => id)
		}
	};
}
/** Reads the feed back an hour to count earlier runs' writes, unless no count could change what the budget allows. */
async function countEarlierWrites(engine, perHour, wanted) {
	const log = () => engine.mirror.meta.writes ?? EMPTY_LOG;
	if (log().complete || perHour - wanted >= log().written.length + 1e3) return;
	let pages = 0;
	for await (const { events, last } of engine.github.events()) {
		noteTraces(engine, events, last || ++pages >= MOST_PAGES_BACK);
		if (log().complete || log().written.length >= perHour) return;
	}
}
function noteTraces(engine, events, ended) {
	const { settings, writes = EMPTY_LOG, linking = [] } = metaOf(engine);
	const now = engine.github.now();
	const complete = writes.complete || ended || events.some(({ at }) => at <= now - 36e5);
	const links = events.flatMap(({ type, by, at }) => by && LINKING.test(type) ? [{
		by,
		at
	}] : []);
	const recent = [...linking, ...links].filter(({ at }) => at > now - LONGEST_SETTLE);
	engine.mirror.record({ meta: {
		writes: withTraces({
			...writes,
			complete
		}, labelWrites(events, settings), now),
		linking: [...new Map(recent.map((act) => [`${act.by} ${act.at}`, act])).values()]
	} });
}
// src/engine/sync/fetch/read-settings.ts
async function readSettings(file) {
	if (!file) return DEFAULT_SETTINGS;
	if (file.bytes > 65536) throw new UserError("bad-settings", `${SETTINGS_PATH} has ${file.bytes} bytes, and the limit is ${MAX_SETTINGS_BYTES}. Shorten it.`);
	if (file.text === null) throw new UserError("bad-settings", `${SETTINGS_PATH} is not UTF-8 text; an editor or PowerShell may have saved it as UTF-16. Save it as UTF-8.`);
	const { parseSettings } = await import("./parse-settings.js");
	return parseSettings(file.text);
}
function requireIssues({ repo, hasIssues }) {
	if (hasIssues) return;
	throw new UserError("issues-off", `Issues are turned off in ${repo}, so it has no queue.`, { advice: "Turn them on under Settings → General → Features." });
}
// src/engine/sync/fetch/find-changed.ts
/** The items whose timestamps say that they may differ from the mirror's. */
async function findUpdated(engine, cursor, changes) {
	const { repository, sweptAt, stale } = metaOf(engine);
	const readAnyway = new Set(stale);
	const isWhole = sweptAt !== void 0;
	const differs = ({ id, updatedAt, closedAt }) => {
		if (updatedAt >= cursor.since) return true;
		const mirrored = engine.mirror.items.get(id);
		if (mirrored) return updatedAt > mirrored.updatedAt;
		if (closedAt !== null) return closedAt >= cursor.since - LONG_LAG;
		return !readAnyway.has(id) && (isWhole || updatedAt >= cursor.since - 36e5);
	};
	const readNews = async (pages, hasMore) => {
		const read = [];
		for await (const page of pages) {
			read.push(...page);
			if (page.length === 0 || !(read.slice(-20).some(differs) || hasMore(read))) break;
		}
		return read.filter(differs).map(({ id }) => id);
	};
	const localSince = (time) => itemsUnder(engine, since("updated", time)).filter(({ id, updatedAt }) => updatedAt >= time && isIn(repository.repo, id));
	return [
		...await readNews(changes.issuePages(), (read) => isWhole && countsShowMore(changes, read, localSince)),
		...await readNews(changes.pullPages(), (read) => read.at(-1).updatedAt >= cursor.since - USUAL_LAG),
		...localSince(cursor.since).map(({ id }) => id)
	];
}
/** Whether GitHub counts more changed issues than the times read so far and the mirror account for. */
function countsShowMore({ openIssues }, read, mirroredSince) {
	const listed = new Set(read.map(({ id }) => id));
	const accountedSince = (time) => read.filter(({ closedAt, updatedAt }) => closedAt === null && updatedAt >= time).length + mirroredSince(time).filter(({ id, kind, status }) => kind === "issue" && status === "open" && !listed.has(id)).length;
	return openIssues.some(({ since: time, count }) => read.at(-1).updatedAt >= time && count > accountedSince(time));
}
/** The items on which a comment that matters differs from the mirror's, or null if there are too many to read. */
async function findCommented(engine, cursor, mostPages) {
	const differs = ({ on, comment }) => {
		const item = engine.mirror.items.get(on);
		return item !== void 0 && isNews(item, comment);
	};
	const ids = [];
	let pages = 0;
	for await (const { comments, last } of engine.github.changedComments(cursor.since - LONG_LAG)) {
		ids.push(...comments.filter(differs).map(({ on }) => on));
		const ending = comments.slice(-20);
		const isRecent = (ending.at(-1)?.comment.updatedAt ?? 0) >= cursor.since - USUAL_LAG;
		if (last || !(isRecent || ending.some(differs))) break;
		if (++pages >= mostPages) return null;
		requireRequest(engine.github);
	}
	return ids;
}
function isNews(item, comment) {
	const mirrored = item.comments.find(({ id }) => id === comment.id);
	return mirrored ? mirrored.body !== comment.body || mirrored.updatedAt !== comment.updatedAt : keptComments([...item.comments.filter(({ id }) => id < comment.id), comment]).includes(comment);
}
// src/engine/sync/sync.ts
/** Catching up on this many issues is always better than listing them all. */
const FEW_CHANGES = 200;
/** Catching up has no checkpoints, so it must fit well within an hour's quota. */
const LARGEST_CATCH_UP = .5;
/** Brings the mirror's open items up to date. What they refer to is read by `assess`. */
async function sync(engine, { lasting, yields, numbers = [] }) {
	const { github, mirror } = engine;
	engine.fresh.clear();
	engine.standings.clear();
	const found = await readRepository(engine);
	const gap = found && isWorthCatchingUp(engine, found.changes) ? found : null;
	const { repository } = metaOf(engine);
	const named = numbers.map((number) => toId(repository.repo, number));
	if (gap) requirePoints(github, catchUpCost(gap.changes) + (yields ? unsweptCost(engine) : 0), yields);
	else if (yields) requirePoints(github, fullCost(repository), yields);
	await listCollaborators(engine);
	const feed = await readFeed(engine, gap?.cursor, mostPages(repository));
	for (const { by, at } of gap ? feed.news : []) if (by) engine.actors.set(by, Math.max(at, engine.actors.get(by) ?? 0));
	const caughtUp = gap !== null && feed.reached && await followTraces(engine, gap, feed, named);
	if (!caughtUp) {
		if (yields) requirePoints(github, fullCost(repository), yields);
		startOver(engine, found?.cursor);
	}
	mirror.record({ meta: {
		cursor: cursorAt(repository, feed, found?.cursor),
		stale: void 0
	} });
	if (mirror.meta.sweptAt === void 0) await fillMirror(engine);
	if (caughtUp) await findLostIssues(engine, (points) => requirePoints(github, points, yields));
	if (lasting) await sweepIfDue(engine);
	const unread = named.filter((id) => !engine.fresh.has(id));
	await readInFull(engine, unread);
	await findClosedWithLabels(engine);
}
/** Records what the repository is now. Null if the mirror has no cursor that still holds. */
async function readRepository(engine) {
	const { github, mirror } = engine;
	const { repository: before, cursor } = mirror.meta;
	engine.progress("Reading the repository");
	const { settingsFile, changes, ...repository } = await github.overview(cursor?.since ?? null);
	requireIssues(repository);
	mirror.record({ meta: {
		repository,
		settings: await readSettings(settingsFile)
	} });
	if (!before || identity(before) !== identity(repository)) {
		const everything = [...mirror.items.keys(), ...mirror.absences.keys()];
		mirror.record({
			forget: everything,
			meta: {
				cursor: void 0,
				writes: void 0,
				access: void 0
			}
		});
		return null;
	}
	return cursor && changes && areMilestonesAsRead(before, repository) ? {
		cursor,
		changes
	} : null;
}
/** Renaming or deleting a milestone changes every issue in it, and moves no timestamp. */
function areMilestonesAsRead({ milestones: before }, { milestones: now = [] }) {
	const titles = new Map(now.map(({ number, title }) => [number, title]));
	return before ? before.every(({ number, title }) => titles.get(number) === title) : now.length === 0;
}
/** Items read under another name, visibility or set of fields, or by an account that sees other links, do not mix. */
function identity({ repo, nodeId, private: hidden, features, viewer }) {
	return JSON.stringify([
		repo,
		nodeId,
		hidden,
		features,
		viewer
	]);
}
function isWorthCatchingUp(engine, changes) {
	if (changes.issues <= FEW_CHANGES) return true;
	const hourly = engine.github.quota().graphql?.limit ?? 1e400;
	return catchUpCost(changes) <= Math.min(fullCost(metaOf(engine).repository), hourly * LARGEST_CATCH_UP);
}
function catchUpCost({ issues }) {
	return timesCost(issues) + readingCost(issues);
}
function fullCost({ open }) {
	return listingCost(open.issues + open.pulls);
}
/** What it costs to finish a first sweep that an earlier run began. */
function unsweptCost(engine) {
	const { repository, sweptAt, sweep } = metaOf(engine);
	return sweptAt === void 0 ? Math.max(0, fullCost(repository) - listingCost(sweep?.seen.length ?? 0)) : 0;
}
/** How many pages of events, or of comments, are read before listing everything is the better way. */
function mostPages({ open }) {
	return Math.max(10, Math.ceil((open.issues + open.pulls) / 200));
}
/** Catches up on the changed items. False if there are too many changed comments to read. */
async function followTraces(engine, { cursor, changes }, feed, named) {
	const commented = await findCommented(engine, cursor, mostPages(metaOf(engine).repository));
	if (commented === null) return false;
	const updated = await findUpdated(engine, cursor, changes);
	await catchUp(engine, cursor, {
		events: feed.news,
		updated,
		commented,
		named
	});
	return true;
}
/** Marks the mirror for a new sweep, when there is no cursor or catching up would cost more than listing everything. */
function startOver(engine, cursor) {
	const { repository, writes = EMPTY_LOG } = metaOf(engine);
	const complete = writes.complete && (!cursor || repository.at - cursor.since < 3e5);
	engine.mirror.record({ meta: {
		sweptAt: void 0,
		sweep: void 0,
		writes: {
			...writes,
			complete
		}
	} });
}
function cursorAt({ at, issues }, feed, previous) {
	return {
		since: at,
		...feed.position,
		issues: issues.total,
		highestIssue: Math.max(previous?.highestIssue ?? 0, ...issues.newest)
	};
}
// src/engine/session/actor-names.ts
/** Stands in for the login of anyone not known to be an insider, since a login is words of its owner's choosing. */
const OUTSIDER = "(outsider)";
function actorNamer(scope) {
	const isInsider = insiderTest(scope.roles, scope.settings);
	return (login) => login !== null && (login === scope.viewer || isInsider(login, scope)) ? login : OUTSIDER;
}
// src/engine/session/actor-tracker.ts
/** Events that name someone who did nothing to the item. */
const PASSIVE = /* @__PURE__ */ new Set([
	"mentioned",
	"subscribed",
	"unsubscribed",
	"referenced"
]);
/** Learns who changed what from the requests that a run makes anyway, so the journal costs none of its own. */
var ActorTracker = class {
	#github;
	#mirror;
	/** Who has acted on each item, by its id or node id, since the journal last recorded a change of it. */
	#actors = /* @__PURE__ */ new Map();
	constructor(github, mirror) {
		this.#github = github;
		this.#mirror = mirror;
	}
	now() {
		return this.#github.now();
	}
	actorsOf(id, before, after) {
		const logins = [id, (after ?? before).nodeId].flatMap((key) => {
			const actors = this.#actors.get(key) ?? [];
			this.#actors.delete(key);
			return [...actors];
		});
		if (after && !before) logins.push(after.author);
		const isNew = ({ id: comment }) => !before.comments.some((old) => old.id === comment);
		if (after && before) logins.push(...after.comments.filter(isNew).map(({ author }) => author));
		if (logins.length === 0) return [];
		const { repository, settings, insiders } = metaOf({ mirror: this.#mirror() });
		const { viewer, private: hidden } = repository;
		return [...new Set(logins.map(actorNamer({
			roles: insiders ?? "unknown",
			settings,
			private: hidden,
			viewer
		})))];
	}
	/** The same GitHub client, noting the actors of its event feed and of this process's writes. */
	watched() {
		const github = this.#github;
		const { rest } = github;
		const own = (key) => this.#note(key, this.#mirror().meta.repository?.viewer ?? null);
		return {
			...github,
			events: () => this.#noteFeedActors(github.events()),
			write: async (writes) => {
				const outcomes = await github.write(writes);
				writes.forEach((write, place) => {
					if (!outcomes[place]?.failure && "on" in write) own(write.on);
				});
				return outcomes;
			},
			rest: {
				...rest,
				setStatus: async (id, status) => {
					const issue = await rest.setStatus(id, status);
					own(id);
					return issue;
				},
				addLabels: (id, labels) => rest.addLabels(id, labels).then(() => own(id)),
				removeLabel: (id, name) => rest.removeLabel(id, name).then(() => own(id))
			}
		};
	}
	async *#noteFeedActors(pages) {
		const lastEvent = this.#mirror().meta.cursor?.lastEvent ?? 1e400;
		for await (const page of pages) {
			const news = page.events.filter(({ id, type }) => id > lastEvent && !PASSIVE.has(type));
			for (const { items, by } of news.toReversed()) for (const id of items) this.#note(id, by);
			yield page;
		}
	}
	#note(key, login) {
		this.#actors.set(key, (this.#actors.get(key) ?? /* @__PURE__ */ new Set()).add(login));
	}
};
// src/engine/session/open-engine.ts
/**
* Opens the repository's mirror and a connection to GitHub for the length of `use`. A `partial` mirror loads its items as
* they are asked for, and `use` must then be ready for `MirrorReloaded`.
*/
async function withEngine(context, use, { partial = false } = {}) {
	const { source, clock, fleeting } = context;
	if (source.kind === "journal") throw new UserError("bad-usage", say`This acts on GitHub as it is now, and ${field("asOf")} only reads the past. Leave that out.`);
	if (source.kind === "export" || source.kind === "mirror") throw new UserError("bad-usage", say`This needs GitHub, so it cannot be done with ${field(source.kind === "mirror" ? "offline" : "from")}. Leave that out.`);
	const { apiUrl, graphqlUrl, host, repo, mirrorPath } = locate(context);
	const token = context.token ?? findToken(context.env, host);
	const { progress = () => {}, notice = () => {} } = context;
	const { connect } = await import("./connect.js");
	const tracker = new ActorTracker(connect({
		apiUrl,
		graphqlUrl,
		token,
		clock,
		notice,
		env: context.env,
		replies: context.replies
	}, repo), () => mirror);
	const lent = source.kind === "lent-mirror" ? source.lend(tracker) : void 0;
	const mirror = lent?.mirror ?? Mirror.open(mirrorPath, notice, fleeting ? void 0 : tracker, partial);
	try {
		return await use({
			github: tracker.watched(),
			mirror,
			sleep: (ms) => clock.sleep(ms),
			progress,
			readings: new Readings(mirror),
			fleeting,
			fresh: /* @__PURE__ */ new Set(),
			standings: /* @__PURE__ */ new Map(),
			lookedUp: /* @__PURE__ */ new Map(),
			actors: /* @__PURE__ */ new Map(),
			transferChecks: 0,
			...lent
		});
	} finally {
		if (!lent) mirror.close();
	}
}
/** Syncs and evaluates. `numbers` are read whatever the lists say, and are in the view even if long closed. */
async function freshView(engine, numbers = [], lasting = true) {
	engine.mirror.loadAll();
	return storedView(engine, await syncFor(engine, numbers, lasting));
}
async function syncFor(engine, numbers, lasting) {
	const { mirror } = engine;
	const idOf = (number) => toId(mirror.meta.repository?.repo ?? "", number);
	const mirrored = numbers.filter((number) => mirror.items.has(idOf(number)) || mirror.absences.has(idOf(number)));
	await sync(engine, {
		lasting: lasting && !mirror.fileless,
		yields: false,
		numbers
	});
	const kept = numbers.filter((number) => mirrored.includes(number) || mirror.items.get(idOf(number))?.status === "open");
	return {
		ids: numbers.map(idOf),
		kept: kept.map(idOf)
	};
}
/** Evaluates a mirror that has just been synced, and stores it. */
async function storedView(engine, { ids, kept }) {
	const view = await assess(engine, ids);
	if (kept.length === ids.length) store(engine, view);
	else await storeOnly(engine, kept);
	return view;
}
/**
* Stores the mirror without the closed items that were read only because a caller named them; they stay in memory. The
* next sync would drop them from the file again, and the journal would get a copy for every question.
*/
async function storeOnly(engine, kept) {
	const { mirror } = engine;
	const [items, absences, fresh] = [
		[...mirror.items.values()],
		[...mirror.absences.values()],
		[...engine.fresh]
	];
	store(engine, await assess(engine, kept));
	const isDropped = ({ id }) => !mirror.items.has(id) && !mirror.absences.has(id);
	mirror.record({
		items: items.filter(isDropped),
		absences: absences.filter(isDropped)
	});
	for (const id of fresh) engine.fresh.add(id);
}
/** Opens a whole mirror with no network. `now` is never before its last sync. */
function withMirror(context, use) {
	const { repo, mirrorPath } = locate(context);
	const mirror = Mirror.open(mirrorPath, context.notice ?? (() => {}));
	try {
		if (mirror.meta.sweptAt === void 0) throw new UserError("no-mirror", say`There is no whole mirror of ${repo} on this machine. Run ${call("sync")} while online.`);
		if (mirror.meta.itemFormat !== 2) context.notice?.(say`An earlier release made this mirror, so it lacks milestones, comments, checks and reviews, and a task that it calls ready may not be. Run ${call("sync")} while online.`);
		return use({
			mirror,
			readings: new Readings(mirror)
		}, Math.max(context.clock.now(), metaOf({ mirror }).repository.at));
	} finally {
		mirror.close();
	}
}
export { plain as $, standingNotes as A, asPlan as B, quotedLines as C, leaseEnd as D, itemLine as E, noted as F, explainAttention as G, stepsOf as H, reference as I, textSection as J, fit as K, references as L, stepSections as M, pullInWords as N, openBlockers as O, standingWords as P, oneLine as Q, titled as R, passages as S, blockerLine as T, attentionToList as U, planSteps as V, describeAttention as W, echo as X, withinTokens as Y, flatten as Z, storeSome as _, withMirror as a, inState as b, requireIssues as c, commentKey as d, prose as et, itemWrites as f, store as g, withTraces as h, withEngine as i, stateInWords as j, pullBelow as k, countEarlierWrites as l, otherKey as m, storedView as n, sync as o, labelKey as p, section as q, syncFor as r, readSettings as s, freshView as t, verbatim as tt, EMPTY_LOG as u, queueBriefing as v, assignment as w, whereTheRestAre as x, readyInBriefing as y, needsPerson as z };
