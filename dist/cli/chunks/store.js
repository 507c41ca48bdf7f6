import { _ as BUILD } from "./verdicts.js";
import { c as series, n as dated, r as figure, s as quoted, t as counted } from "./wording.js";
import { a as COMMAND_LINE, c as ifOffered, d as say, l as inOneLine, o as call, p as word } from "./user-error.js";
import { G as tieReader, H as keysOf, Jt as nextIdleAt, Qt as unlinkedClause, Xt as blockerClause, Yt as subjectsOf, Zt as cyclePath, nt as metaOf } from "./mirror.js";
import { l as titleOf, o as mayName, p as textSource, s as plainNamer } from "./lazy.js";
import { i as liveClaim, n as toTask } from "./to-task.js";
import { i as stepsOf } from "./steps.js";
import { i as UNREADY_STATES, n as STATE, r as STATES } from "./states.js";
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
// src/core/graph/reasons/describe-attention.ts
const REMEDIES = {
	"missing-blocker": "Correct or remove the link, or use a token that can read the blocker.",
	"unmerged-blocker": "Reopen the pull request, link what replaced it instead, or remove the link.",
	"stale-blocker": "Reopen the blocker, close it again yourself if it is not needed, or remove the link."
};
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
			advice: REMEDIES[entry.kind]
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
	for (const { id, rank, facts } of verdicts) yield {
		task: toTask(queue, id),
		position: rank ?? facts.item.number
	};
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
export { textSection as A, verbatim as C, HOOK_TOKENS as D, explainAttention as E, fit as O, quotedLines as S, describeAttention as T, titled as _, inState as a, passages as b, blockerLine as c, openBlockers as d, stateInWords as f, references as g, reference as h, readyInBriefing as i, withinTokens as j, section as k, itemLine as l, noted as m, storeSome as n, whereTheRestAre as o, stepSections as p, queueBriefing as r, assignment as s, store as t, leaseEnd as u, echo as v, attentionToList as w, prose as x, oneLine as y };
