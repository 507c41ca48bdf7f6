import { N as BUILD } from "./verdicts.js";
import { c as verbatim, l as withoutLastKeyword, n as standingWords, o as plain, r as echo, s as prose, u as estimateTokenCount } from "./pull-words.js";
import { c as series, n as dated, o as paragraphs, r as figure, s as quoted, t as counted } from "./wording.js";
import { M as visibleText } from "./waits.js";
import { a as COMMAND_LINE, c as ifOffered, d as say, l as inOneLine, o as call, p as word } from "./user-error.js";
import { $t as explainStuck, I as keysOf, X as metaOf, in as cyclePath, nn as subjectsOf, on as unlinkedClause, rn as blockerClause, tn as nextIdleAt, z as tieReader } from "./assess.js";
import { a as plainNamer, i as mayName, s as titleOf } from "./disclose.js";
import { D as memoized, E as lazy, a as standingOf, l as skipLabelOn, m as textSource, o as toPullRequest } from "./rework.js";
import { a as liveClaim, i as listedVerdicts, n as isListedWithTask } from "./queue.js";
import { i as stepsOf } from "./steps.js";
import { r as hasLabel } from "./item.js";
import "./settings.js";
import { i as UNREADY_STATES, n as STATE, r as STATES } from "./states.js";
import { t as MarkdownItCallable } from "./markdown-it.js";
import { n as toTask } from "./to-task.js";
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
export { fit as A, findNeeds as C, describeAttention as D, attentionToList as E, textSection as M, withinTokens as N, explainAttention as O, NEEDS as S, pullInReview as T, stepSections as _, inState as a, references as b, quotedLines as c, itemLine as d, leaseEnd as f, stateInWords as g, standingNotes as h, readyInBriefing as i, section as j, HOOK_TOKENS as k, assignment as l, pullBelow as m, storeSome as n, whereTheRestAre as o, openBlockers as p, queueBriefing as r, passages as s, store as t, blockerLine as u, noted as v, needsPerson as w, titled as x, reference as y };
