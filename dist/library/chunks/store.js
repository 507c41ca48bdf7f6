import { a as COMMAND_LINE, c as ifOffered, d as say, l as inOneLine, n as UserError, o as call, p as word } from "./user-error.js";
import { Dt as array, Hn as record$1, Jn as string, Mn as object, Pn as optional, _n as literal, _t as _catch, jn as number, kn as nullable, on as int, sr as unknown, vn as looseObject, yt as _enum } from "./schemas.js";
import { $i as parse, aa as safeParse, et as _lte, jt as _regex, mt as _nonnegative, ot as _minLength, wt as _positive } from "./api.js";
import { $ as DEFAULT_SETTINGS, A as isHistoricChange, C as storeVerdicts, D as TABLES, E as JournalWriter, F as isUnwritable, I as openDatabase, J as BUILD, M as checkTables, N as isDamage, O as checkJournal, P as isUnusable, Q as UNREADY_STATES, R as setAside, S as storeSomeVerdicts, X as STATE, Z as STATES, _ as checkVerdicts, at as QUEUE_LABEL, ct as DAY, dt as SECOND, et as LINK_TYPES, g as EVALUATION_KEY, nt as NEEDS_ANSWER, ot as SETTINGS_PATH, rt as NEEDS_HUMAN, st as withDefaults, ut as MINUTE, y as readEvaluation } from "./outputs.js";
import { a as ownerOf, c as splitId, i as isIn, l as toId, n as compareIds, o as repoOf, r as idsOf, s as shortId, t as HIGHEST_NUMBER } from "./id.js";
import { a as isLabelIn, c as sameLabel, i as isBot, r as hasLabel, s as labelsAmong } from "./item.js";
import { _ as append, d as priorityOfValue, f as clean, g as MarkdownItCallable, h as createMarkdown, m as termsOf, n as createBodyReader, o as CLOSES, p as fold, r as sizeOfLabel, t as EMPTY_READING, u as priorityOfLabel } from "./read-body.js";
import { dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
// src/adapters/github/graphql/costs.ts
const hundreds = (items) => Math.ceil(items / 100);
/** Listing numbers and timestamps alone. */
function timesCost(items) {
	return hundreds(items);
}
/** Listing open items, each with five lists. */
function listingCost(items) {
	return hundreds(items) * 5;
}
/** Reading items in full by number. The seven lists of an issue and the four of a pull request both count. */
function readingCost(items) {
	return Math.ceil(items * 11 / 100);
}
// src/adapters/github/github.ts
/** Changes usually reach GitHub's lists some seconds late, and in an incident much later. In milliseconds. */
const USUAL_LAG = 6e4;
const LONG_LAG = 36e5;
/** Events give a label by name alone, so over REST the name serves as its id. */
function labelNamed(name) {
	return {
		id: name.toLowerCase(),
		name
	};
}
function isUnbatched(write) {
	return write.kind === "create-label" || write.kind === "status";
}
/** Undefined before the text was written. */
function textAt(versions, time) {
	return versions.findLast(({ at }) => at <= time)?.text;
}
/** Edits of the body are in no timeline, so `edited` has only the changes of title. */
function historyOf(events) {
	const history = {
		labelled: [],
		unlabelled: [],
		edited: [],
		toggled: []
	};
	for (const { type, label, by, at } of events) if (label) history[type === "labeled" ? "labelled" : "unlabelled"].push({
		labelId: label.id,
		by,
		at
	});
	else if (type === "renamed") history.edited.push({
		by,
		at
	});
	else if (type === "base_ref_deleted") history.baseDeletedAt = at;
	else if (type === "closed" || type === "reopened") history.toggled.push({
		open: type === "reopened",
		at,
		by
	});
	return history;
}
// src/core/model/wording.ts
/** With thousands separators, whatever the machine's locale. */
function figure(count) {
	return String(count).replace(/\B(?=(?:\d{3})+$)/g, ",");
}
function counted(count, one, many = `${one}s`) {
	return `${figure(count)} ${count === 1 ? one : many}`;
}
/** `a, b and c`, or `a, b and 7 more` when there are more than `most`. */
function series(items, word, most = 3) {
	const words = items.slice(0, most).map((item) => word(item));
	if (items.length > most) words.push(`${figure(items.length - most)} more`);
	return words.length > 1 ? `${words.slice(0, -1).join(", ")} and ${words.at(-1)}` : words.join("");
}
/** A series as long as a reason has room for. */
function listed(values, word) {
	return series(values, word, 5);
}
/** A label's or an agent's name as code, so that it can hold no markup, mention or second line. */
function quoted(name) {
	return `\`${name.replaceAll(/[`\p{Cc}\u2028\u2029]/gu, "").replaceAll("@", "(at)")}\``;
}
/** As much of a bad value as an error message quotes. */
function shorten$1(text) {
	return text.length > 80 ? `${text.slice(0, 79)}…` : text;
}
/** Null for a time that is no date. */
function dated(time) {
	const date = new Date(time);
	if (Number.isNaN(date.getTime())) return null;
	const [day, clock] = date.toISOString().split("T");
	return clock.startsWith("00:00:00") ? day : `${day} ${clock.slice(0, 5)} UTC`;
}
/** `40s`, `12m`, `3h 5m` or `4d 2h`. Up to three days are given in hours, as a night's agents add up to that. */
function spanInWords(seconds) {
	const [minutes, hours] = [Math.round(seconds / 60), Math.round(seconds / 3600)];
	const pair = (count, size, large, small) => `${figure(Math.floor(count / size))}${large}${count % size > 0 ? ` ${count % size}${small}` : ""}`;
	if (Math.round(seconds) < 60) return `${Math.round(seconds)}s`;
	if (minutes < 60) return `${minutes}m`;
	return hours < 72 ? pair(minutes, 60, "h", "m") : pair(hours, 24, "d", "h");
}
/** The parts that are there, one a line. */
function lines(...parts) {
	return parts.filter(Boolean).join("\n");
}
function paragraphs(...parts) {
	return parts.filter(Boolean).join("\n\n");
}
// src/core/graph/structures/lazy.ts
/** Puts off `compute` until its answer is first asked for, then keeps the answer. */
function lazy(compute) {
	let value;
	return () => value ??= compute();
}
/** Keeps the answer for each text, where a few texts come many times over. */
function memoized(compute) {
	const answers = /* @__PURE__ */ new Map();
	return (text) => (answers.has(text) ? answers : answers.set(text, compute(text))).get(text);
}
// src/core/graph/states/conventions.ts
/** These say what kind of label follows. Any other prefix names a subject: `area: support`, `epic: tracking`. */
const PREFIX = /^(?:\d+|[scztk]|e(?= needs)|status|state|stat|stage|progress|workflow|flag|lifecycle|triage|resolution|res|closed|issue|type|kind|category|meta|do not merge|estado|statut|tipo) /;
const WANTED = "(?:(?:more|further|additional|a|ux|ui|product|author|user|team|maintainer|minimal) )*(?:design|decision|discussion|spec|specs|specification|repro|repro steps|reproduction|reproducer|steps to reproduce|info|information|details|clarification|feedback|input|response|reply|answer|triage|refinement|approval|rfc|human)";
function anyOf(...patterns) {
	return new RegExp(`^(?:${patterns.join("|")})$`, "u");
}
const PATTERNS$1 = [
	["hold", anyOf("(?!(?:.* )?(?:not|non|un|longer|was|ad) blocked)(?:.* )?blocked(?: (?:on|by) .*)?|blocked .*", "(?:a?waiting|wait (?:for|on))(?! (?:(?:for|on) )?(?:implementation|volunteers?|pickup|list|room)$)(?: .*)?", "(?:on ?hold|hold|paused|deferred|postponed|parked)(?: (?:until|to|for|by|on|pending|indefinitely)\\b.*)?", "ice ?box(?:ed)?|some ?day(?: maybe)?", `(?:needs?|requires?|pending) ?${WANTED}(?: (?:from|by|or|and) .*| ${WANTED})?|${WANTED} (?:needed|required|pending)`, "triage|untriaged|to triage|(?:cannot|can not|cant) repro(?:duce)?", "(?:wont|will not) ?(?:fix|do|implement)|not planned", "bloquead[oa]|bloquée?|blockiert|заблокировано|已?阻塞|保留|보류|en attente|en espera|em espera")],
	["no-task", anyOf("(?:(?:questions?|discussions?|support)(?: or| and)? ?)+(?:request|help)?|brainstorm(?:ing)?", "rfc|request for comments?|announcements?|(?:possible |potential )?duplicate|invalid|spam")],
	["epic", anyOf("(?:epic|tracking|meta|umbrella|roadmap)(?: issue)?|tracker")]
];
/** `🚧 Status: On-Hold`, `S-waitingOnAuthor` and `won't fix` as lower-case words with single spaces. */
function wordsOf$1(name) {
	return (name.normalize("NFKC").replaceAll(/(?<![\w:]):[\w+-]{1,40}:/g, " ").replaceAll(/(?<=[a-z])(?=[A-Z][a-z])/g, " ").replaceAll(/['’]/g, "").toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(" ");
}
function meaningOfName(name) {
	for (let words = wordsOf$1(name);; words = words.replace(PREFIX, "")) {
		const found = PATTERNS$1.find(([, pattern]) => pattern.test(words));
		if (found || !PREFIX.test(words)) return found?.[0] ?? null;
	}
}
function isPlainLabel(name, { plainLabels }) {
	return isLabelIn(name, plainLabels);
}
/** A backlog has few labels and many issues. */
const meanings = /* @__PURE__ */ new WeakMap();
function meaningsOfLabel(name, settings) {
	if (!meanings.has(settings)) meanings.set(settings, /* @__PURE__ */ new Map());
	const known = meanings.get(settings);
	if (!known.has(name)) known.set(name, readLabel(name, settings));
	return known.get(name);
}
function readLabel(name, settings) {
	if (isPlainLabel(name, settings)) return [];
	const listed = [];
	if (isLabelIn(name, settings.holdLabels)) listed.push("hold");
	if (isLabelIn(name, settings.epicLabels)) listed.push("epic");
	const projects = Object.values(settings.projects).map(({ label }) => label);
	const hasJob = isLabelIn(name, [
		...Object.values(settings.labels).flat(),
		...settings.accept.labels,
		...projects
	]);
	const usual = listed.length > 0 || hasJob ? null : meaningOfName(name);
	return usual ? [usual] : listed;
}
function labelsMeaning(item, meaning, settings) {
	return item.labels.filter(({ name }) => meaningsOfLabel(name, settings).includes(meaning));
}
/** After any emoji and other tags: `[word]`, `(word)`, `word:` or `word - `. Bare "Support:" and "meta:" are scopes. */
function titlePattern(words, bracketedOnly) {
	const tags = String.raw`(?:[^\p{L}\p{N}\[(【]*[\[(【][^\])】]{0,40}[\])】]){0,3}?[^\p{L}\p{N}\[(【]*`;
	const bracketed = String.raw`[\[(【]\s*(${words}|${bracketedOnly})\s*[\])】]`;
	return new RegExp(String.raw`^${tags}(?:${bracketed}|(${words})(?: #?\d+)?(?:\s*[:：]|\s+[-–—|]\s))`, "iu");
}
const TITLES$1 = {
	"no-task": [titlePattern("wip|draft|rfc|question|discussion|announcement", "support"), /^(WIP)\b/],
	epic: [titlePattern("epic|tracking(?: issue)?|umbrella|roadmap", "meta|tracker"), /^(tracking issue) for\b/i]
};
/** Most titles have none of these, which is quicker to see than that no pattern fits. */
const TITLE_MARK = /[:：[(【|–—]| - |^(?:tracking|wip)/i;
function signsInNames({ type, title }, meaning) {
	const signs = type !== null && meaningOfType(type) === meaning ? [{
		by: "type",
		name: type
	}] : [];
	for (const pattern of TITLE_MARK.test(title) ? TITLES$1[meaning] : []) {
		const match = pattern.exec(title);
		if (match) signs.push({
			by: "title",
			name: match[1] ?? match[2]
		});
	}
	return signs;
}
const typeMeanings = /* @__PURE__ */ new Map();
function meaningOfType(type) {
	if (!typeMeanings.has(type)) typeMeanings.set(type, meaningOfName(type));
	return typeMeanings.get(type);
}
function namesItselfEpic(item) {
	return (item.type !== null || TITLE_MARK.test(item.title)) && signsInNames(item, "epic").length > 0;
}
/** The labels, issue type, title and pin that give an issue this meaning. */
function signsOf(item, meaning, settings) {
	return [
		...labelsMeaning(item, meaning, settings).map(({ name }) => ({
			by: "label",
			name
		})),
		...signsInNames(item, meaning),
		...item.pinned && meaning === "no-task" ? [{ by: "pin" }] : []
	];
}
// src/core/graph/queue.ts
function liveClaim({ state, facts: { work } }) {
	return !STATE[state].delivered || work.ledger.turns.at(-1)?.claim?.duringReview ? work.claim : null;
}
/** Whether as many tasks as `review-limit` allows have a pull request that waits for a person. */
function areReviewsFull(queue) {
	const { reviewLimit } = queue.snapshot.settings;
	const awaitsReview = ({ id, state }) => state === "in-review" && queue.closers(id).length > 0;
	return reviewLimit > 0 && queue.verdicts.filter(awaitsReview).length >= reviewLimit;
}
/** Whether it is held only until someone puts the label on. */
function lacksNeedsHuman({ state, facts: { item, work } }) {
	return state === "held" && work.exhausted && !hasLabel(item, ["needs-human"]);
}
/**
* The items that must be as they were read for a task to be ready: itself, its ancestors, their blockers, and the
* originals of those that are duplicates. It skips the ancestors in `walked`, and adds to them.
*/
function verdictInputs(queue, task, walked = /* @__PURE__ */ new Set()) {
	const ids = /* @__PURE__ */ new Set();
	for (let id = task; id && !walked.has(id); id = queue.verdict(id)?.parent) {
		walked.add(id);
		const linked = queue.blockers(id).flatMap((blocker) => [blocker.id, blocker.standsFor]);
		const { nodes, stacks } = queue.graph;
		const below = stacks.get(nodes.find(id))?.below.map((node) => nodes.facts[node].item.id) ?? [];
		for (const start of [
			id,
			...linked,
			...below
		]) {
			let item = queue.facts(start)?.item;
			while (item && !ids.has(item.id)) {
				ids.add(item.id);
				item = item.native.duplicateOf === null ? void 0 : queue.facts(item.native.duplicateOf)?.item;
			}
		}
	}
	return [...ids];
}
/** The round of rework that a task is offered for or claimed for, and its pull request. */
function roundOf(queue, { id, state, facts }) {
	const claimed = facts.work.claim ? facts.work.ledger.turns.at(-1)?.claim?.rework : void 0;
	const round = state === "rework" ? facts.rework.round : claimed;
	const pull = round && queue.facts(toId(repoOf(id), round.pull));
	return pull?.item.pull ? {
		round,
		pull
	} : void 0;
}
/**
* Whether it is a pull request that its task's entry stands for, so that lists and counts leave it out. One that waits
* on something which its task does not wait on keeps its entry: nothing else would show that.
*/
function isListedWithTask(queue, { id, state, facts }) {
	if (facts.item.kind !== "pr" || !STATE[state].inQueue) return false;
	const counts = (task) => queue.closers(task).some((closer) => closer.id === id && closer.counts);
	const tasks = queue.closes(id).filter((task) => STATE[queue.verdict(task).state].inQueue && counts(task));
	if (tasks.length === 0 || state !== "blocked") return tasks.length > 0;
	const unresolved = (item) => queue.blockers(item).filter(({ resolved }) => !resolved);
	const awaited = tasks.flatMap(unresolved).map(({ standsFor }) => standsFor);
	const isImplied = ({ standsFor, status }) => standsFor === facts.stacked?.on && status === "open" || [standsFor, ...queue.closes(standsFor)].some((one) => awaited.includes(one));
	const own = unresolved(id);
	return own.length > 0 && own.every(isImplied);
}
/** The verdicts that lists and counts include. */
function listedVerdicts(queue) {
	return queue.verdicts.filter((verdict) => !isListedWithTask(queue, verdict));
}
// src/core/graph/record/ledger.ts
const EMPTY_LEDGER = {
	turns: [],
	voided: [],
	records: [],
	late: []
};
/** `closings` are the times at which the task was closed, each of which ended the claim of that time. */
function readLedger(entries, closings, now) {
	const ordered = withoutCopies(entries.toSorted((a, b) => a.id - b.id));
	const { turns, voided } = chain(ordered.filter((entry) => entry.kind === "claim"));
	const ledger = {
		turns,
		voided,
		records: [],
		late: []
	};
	const places = new Map(turns.map(({ id }, place) => [id, place]));
	const voidIds = new Set(voided.map(({ id }) => id));
	for (const record of ordered.filter((entry) => entry.kind !== "claim")) {
		const place = places.get(record.claim ?? 0);
		const turn = place === void 0 ? void 0 : turns[place];
		const late = place !== void 0 && (turns[place + 1]?.id ?? 1e400) < record.id || turn?.ending?.how === "forced" || voidIds.has(record.claim ?? 0);
		ledger[late ? "late" : "records"].push(record);
		if (turn && !late) turn.ending ??= endingBy(record);
	}
	turns.forEach((turn, place) => turn.ending ??= silentEnding(turn.claim, turns[place + 1], closings, now));
	return ledger;
}
/** Each rejection ends its turn, however the comments say that it ended, and even if they say that it goes on. */
function withRejections(ledger, rejections = []) {
	if (rejections.length === 0) return ledger;
	const turns = ledger.turns.map((turn) => {
		const rejection = rejections.findLast((one) => one.turn === turn.id);
		return rejection ? {
			...turn,
			ending: {
				how: "rejected",
				at: rejection.at,
				failed: !rejection.lostBase
			}
		} : turn;
	});
	return {
		...ledger,
		turns,
		rejections
	};
}
function leaseEnd$1(claim) {
	return claim.editedAt + claim.lease;
}
/** A loser deletes its own claim within this time, unless it was killed. */
const CLEAN_UP_TIME = MINUTE;
/**
* The void claims to delete. One that is named stays, since it would count as a winner once it was missing, and so
* does one that a person has written in.
*/
function claimsToDelete({ voided, late }, now) {
	const named = /* @__PURE__ */ new Set([...voided.map(({ after }) => after), ...late.map(({ claim }) => claim)]);
	return voided.filter(({ id, at, added }) => at < now - CLEAN_UP_TIME && !named.has(id) && added === void 0);
}
/** A marker below somebody's text that repeats an earlier one was pasted there. */
function withoutCopies(ordered) {
	const original = ({ kind, nonce }) => ordered.find((other) => other.kind === kind && other.nonce === nonce);
	return ordered.filter((entry) => !entry.displaced || original(entry) === entry);
}
/**
* A claim wins if it names the winner before it. Only ids decide, which no edit changes, so a void claim stays void.
* A claim that is named but missing won in its day, and keeps its place.
*/
function chain(claims) {
	const byId = new Map(claims.map((claim) => [claim.id, claim]));
	for (const { id, after } of claims) if (after !== null && after < id && !byId.has(after)) byId.set(after, null);
	const turns = [];
	const voided = [];
	for (const [id, claim] of [...byId].sort(([a], [b]) => a - b)) if (claim === null) turns.push({
		id,
		claim,
		ending: {
			how: "deleted",
			at: 0,
			failed: false
		}
	});
	else if (claim.after === (turns.at(-1)?.id ?? null)) turns.push({
		id,
		claim,
		ending: null
	});
	else voided.push(claim);
	return {
		turns,
		voided
	};
}
function endingBy({ kind, at, failed, forced, asks }) {
	if (asks) return {
		how: "asked",
		at,
		failed: false
	};
	if (kind !== "handoff" && kind !== "release") return null;
	return {
		how: kind === "handoff" ? "handed-off" : forced ? "forced" : "released",
		at,
		failed: failed === true
	};
}
/** How a claim ended if no record says so. */
function silentEnding(claim, next, closings, now) {
	if (claim.ended) return {
		how: claim.ended,
		at: claim.editedAt,
		failed: false
	};
	const takenOverAt = next?.claim?.at ?? 1e400;
	const closedAt = closings.find((at) => at > claim.at && at <= takenOverAt);
	if (closedAt !== void 0) return {
		how: "closed",
		at: closedAt,
		failed: false
	};
	const at = Math.min(leaseEnd$1(claim), takenOverAt);
	const round = next?.claim?.rework;
	if (round && round.head !== claim.rework?.head) return {
		how: "review",
		at,
		failed: false
	};
	return next || at <= now ? {
		how: "lapsed",
		at,
		failed: true
	} : null;
}
// src/core/graph/record/work.ts
const NO_WORK = {
	claim: null,
	left: null,
	exhausted: false,
	ledger: EMPTY_LEDGER
};
/** Failures up to `countFrom` are forgiven. */
function workOf(ledger, attempts, countFrom) {
	const last = ledger.turns.at(-1);
	if (last?.claim && !last.ending) {
		const { id, agent, at } = last.claim;
		return {
			claim: {
				id,
				agent,
				since: at,
				until: leaseEnd$1(last.claim)
			},
			left: null,
			exhausted: false,
			ledger
		};
	}
	const failures = ledger.turns.filter(({ ending }) => ending?.failed && ending.at > countFrom).length;
	const work = {
		claim: null,
		left: howLeft(ledger),
		exhausted: failures >= attempts,
		ledger
	};
	if (last?.ending?.failed && last.ending.at > countFrom) work.failedAt = last.ending.how === "lapsed" ? last.claim.editedAt : last.ending.at;
	return work;
}
function howLeft(ledger) {
	const last = ledger.turns.findLast(({ ending }) => ending?.how !== "withdrawn");
	const handoff = latest(ledger, "handoff");
	if (handoff && !isOfRejectedWork(ledger, handoff) && handoff.id > (last?.id ?? 0)) return {
		how: "handed-off",
		agent: handoff.agent
	};
	return last?.ending?.how === "lapsed" ? {
		how: "lapsed",
		agent: last.claim.agent
	} : null;
}
/** The summary of rejected work is left out, since it tells of code that is not there. */
function latest(ledger, ...kinds) {
	return ledger.records.findLast((record) => kinds.includes(record.kind) && !(record.kind === "summary" && isOfRejectedWork(ledger, record)));
}
/** Whether it was written before the task's last rejection, or by the attempt that this ended. */
function isOfRejectedWork({ turns, rejections }, entry) {
	if (turns.some(({ id, claim }) => claim?.afterRejection && id > entry.id)) return true;
	const last = rejections?.at(-1);
	if (!last) return false;
	const turn = entry.kind === "claim" ? entry.id : entry.claim;
	return turn === null ? entry.at < last.at : turn <= last.turn;
}
function firstStackedClaim({ turns }) {
	return turns.find(({ claim }) => claim?.base !== void 0)?.claim ?? void 0;
}
/** The rejection that ended the last attempt, if one did. */
function lastRejection({ turns, rejections }) {
	const last = turns.findLast(({ ending }) => ending?.how !== "withdrawn");
	return rejections?.findLast(({ turn }) => turn === last?.id);
}
/**
* The last word on where the work is in git. A claim's own comment counts, since an agent that is cut off writes no
* handoff. Rejected work is forgotten.
*/
function latestGit(ledger) {
	const { turns, records } = ledger;
	const told = [...turns.flatMap(({ claim, ending }) => claim ? [{
		...claim,
		editedAt: Math.min(claim.editedAt, ending?.at ?? 1e400)
	}] : []), ...records.map((record) => ({
		...record,
		editedAt: record.at
	}))].filter((entry) => entry.git !== void 0 && !isOfRejectedWork(ledger, entry)).sort((a, b) => a.editedAt - b.editedAt || a.id - b.id).at(-1);
	return told && {
		agent: told.agent,
		git: told.git,
		at: told.editedAt
	};
}
// src/core/text/marker.ts
/** The version of the comment formats that this release writes. */
const FORMAT_VERSION = 1;
const MARKER = /^<!-- readyq:([a-z-]+) v(\d+)(?: (\{.*\}))? -->[ \t]*(?:\r?\n|$)/;
function withMarker(kind, text, data) {
	const json = data && JSON.stringify(data).replace(/[<>\u2028\u2029]/g, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);
	return `<!-- readyq:${kind} v${FORMAT_VERSION}${json ? ` ${json}` : ""} -->\n${text}`;
}
/** The marker on the first line. Anyone can paste one, so the caller must check the author. */
function readMarker(body) {
	const match = MARKER.exec(body);
	if (!match) return null;
	try {
		return {
			kind: match[1],
			version: Number(match[2]),
			data: JSON.parse(match[3] ?? "{}")
		};
	} catch {
		return null;
	}
}
function withoutMarker(body) {
	return body.replace(MARKER, "");
}
const FENCE = /^ {0,3}(`{3,}|~{3,})/;
/** Not in a quotation, an indented block or a code span. */
const MARKER_IN_LINE = /^(?! {4}|\t|\s*>)([^`]*?)(<!-- readyq:[^>]* -->)(.*)$/;
/** The first marker that is not quoted, wherever an edit has left it. */
function findMarker(body) {
	if (!body.includes("<!-- readyq:")) return null;
	const lines = body.split(/\r?\n/);
	let fence;
	for (const [at, line] of lines.entries()) {
		const run = FENCE.exec(line)?.[1];
		if (fence === void 0) fence = run;
		else if (run?.startsWith(fence)) fence = void 0;
		const [, lead, text, tail] = fence === void 0 && MARKER_IN_LINE.exec(line) || [];
		if (text === void 0) continue;
		const marker = readMarker(text);
		const before = [...lines.slice(0, at), lead];
		const after = [...tail.trim() ? [tail] : [], ...lines.slice(at + 1)];
		return marker && {
			...marker,
			before: before.join("\n"),
			after: after.join("\n")
		};
	}
	return null;
}
// src/core/graph/facts.ts
/** Whether all of its reading may affect other items, though its present words may not be repeated. */
function isTrustedReading({ trusted, accepted }) {
	return trusted || accepted !== void 0;
}
/** Whether a link or an unlinked blocker of this item is in trusted text, which may be another's than its own. */
function isTrustedText(facts, origin) {
	return isTrustedReading(facts) || origin?.in === "comment" || origin?.in === "parent" || origin?.in === "base";
}
/** The item's text links of one type that may affect other items. */
function trustedLinks(facts, type) {
	const ids = facts.reading.links[type];
	return isTrustedReading(facts) ? ids : ids.filter((id) => isTrustedText(facts, facts.origins?.[id]));
}
/** The item whose text gave the link, which decides whether the other end may be named. */
function textSource(blocker) {
	return blocker.source === "text" ? blocker.writtenOn : void 0;
}
// src/core/graph/snapshot.ts
/** Whose settings and clock judge an item: in a joined snapshot, its own repository's. */
function snapshotFor(snapshot, id) {
	return snapshot.members?.get(repoOf(id)) ?? snapshot;
}
/** Whether the id belongs to the queue's repository, or to one of those joined in it. */
function isLocalId({ repo, members }, id) {
	return members ? members.has(repoOf(id)) : isIn(repo, id);
}
function trunksOf({ defaultBranch, settings }) {
	return {
		default: defaultBranch,
		done: settings.doneBranches
	};
}
/** The label that keeps agents from taking the task, if it has one. */
function skipLabelOn(snapshot, item) {
	return labelsAmong(item, snapshotFor(snapshot, item.id).settings.claims.skipLabels)[0]?.name;
}
// src/core/graph/reasons/disclose.ts
/** Stands in for an id that may not be repeated. */
const UNNAMED = "an item in another repository";
/** Null when the title is a stranger's words, is not known, or must stay in its private repository. */
function titleOf(queue, id) {
	const facts = queue.facts(id);
	return facts && mayRepeat(queue, facts) ? facts.item.title : null;
}
/** `from` is the item whose text gave the id, if text did: a repository's name is that author's words too. */
function mayName(queue, id, from) {
	if (isLocalId(queue.snapshot, id)) return true;
	const facts = queue.facts(id);
	if (facts && isSecret(queue, facts)) return false;
	if (from === void 0) return true;
	const writer = queue.facts(from);
	return writer !== void 0 && (mayRepeat(queue, writer) || writer.accepted !== void 0 && !writer.accepted.inferred);
}
/** Names an item as `#12` or `acme/lib#3`, or by a neutral phrase when it may not be named. */
function plainNamer(queue) {
	return (id, from) => mayName(queue, id, from) ? shortId(queue.snapshot.repo, id) : UNNAMED;
}
/** Why a task is in its state, as one plain text. */
function plainReasons(queue, id) {
	return queue.reasons(id, plainNamer(queue)).join(" ");
}
/** The words of an unlinked blocker, or null where they are a stranger's or must stay in their private repository. */
function lineOf(snapshot, facts, { line, origin }) {
	if (facts.accepted?.inferred && origin?.in === "accepted-text") return null;
	return isTrustedText(facts, origin) && !facts.exposed && !isSecret({ snapshot }, facts) ? line : null;
}
/** The stated blockers that `unlinked-blockers: hint` keeps from blocking. */
function hintsOf(queue, facts) {
	return facts.hints?.flatMap((hint) => lineOf(queue.snapshot, facts, hint) ?? []) ?? [];
}
function mayRepeat(queue, facts) {
	return facts.trusted && !facts.exposed && !isSecret(queue, facts);
}
function isSecret(queue, facts) {
	return facts.item.private && !queue.snapshot.private;
}
// src/core/graph/states/rework.ts
/** The pull request's standing, unless that is of an earlier head. */
function standingOf({ pull }) {
	return pull?.standing?.head === pull?.head ? pull?.standing : void 0;
}
/** `facts` are a pull request's. */
function toPullRequest({ item, reviewed }) {
	const standing = standingOf(item);
	return {
		number: item.number,
		url: item.url,
		branch: item.pull.branch,
		draft: item.pull.draft,
		checks: standing?.checks ?? "unknown",
		review: reviewed?.review ?? "none",
		conflicts: standing?.conflicts ?? null
	};
}
function judgeReviews(pull, isInsider) {
	const standing = standingOf(pull);
	if (!standing) return void 0;
	const toRequest = (kind, remark) => ({
		kind,
		id: remark.id,
		author: remark.author,
		at: remark.at,
		isSincePush: remark.commit === standing.head || remark.at > standing.committedAt
	});
	const reviews = standing.reviews.filter(({ author }) => isInsider(author));
	const refusals = reviews.filter(({ approves }) => !approves);
	const lastWords = standing.threads.flatMap(({ comments }) => comments.findLast(({ author }, place) => isInsider(author) && (place === 0 || author !== pull.author)) ?? []);
	return {
		review: refusals.length > 0 ? "changes-requested" : reviews.length > 0 ? "approved" : "none",
		requests: [...refusals.map((one) => toRequest("review", one)), ...lastWords.map((one) => toRequest("thread", one))]
	};
}
/** The turn that a pull request came from: its claim recorded the branch, or its account opened it during the turn. */
function turnBehind(pull, task, { turns, records }) {
	return turns.findLast(({ id, claim, ending }) => {
		if (!claim || claim.at > pull.createdAt || ending?.how === "withdrawn") return false;
		if ([claim, ...records.filter((record) => record.claim === id)].some(({ git }) => git?.branch === pull.pull.branch)) return true;
		if (ending && ending.at < pull.createdAt) return false;
		if (claim.dispatched && isBot(pull.author)) return true;
		return pull.author !== null && pull.author === task.comments.find((comment) => comment.id === id)?.author;
	});
}
const COMMAND = /^\s*\/rework(?![\w-])/i;
/** The `/rework` comments on a pull request, and on its task since it was opened. The caller must check their authors. */
function reworkCommands(task, pull) {
	return [...task.comments.filter(({ createdAt }) => createdAt >= pull.createdAt), ...pull.comments].filter(({ body }) => COMMAND.test(body)).sort((a, b) => a.id - b.id);
}
/** Undefined if nothing is wrong, or the pull request is not an agent's to mend. */
function findRework({ task, pull, commands, attempts }) {
	const { item } = pull;
	const standing = standingOf(item);
	if (!standing || item.pull.draft || item.pull.fork) return void 0;
	const { ledger } = task.work;
	const begun = ledger.turns.filter((turn) => turn.claim?.rework?.pull === item.number && !wasCutShort(turn, ledger));
	const rounds = begun.filter(({ ending }) => ending?.how !== "lapsed");
	const requests = requestsOn(pull, commands).filter((one) => one.isSincePush || wasUnheard(one, rounds, standing.head));
	if (!(requests.some(({ kind }) => kind === "command") || rounds.some(({ ending }) => standing.committedAt <= (ending?.at ?? 1e400))) && !turnBehind(item, task.item, ledger)) return void 0;
	const troubles = [
		...standing.conflicts ? ["conflict"] : [],
		...standing.failed.some(({ onBase }) => !onBase) ? ["checks"] : [],
		...requests.map(keyOf$2)
	];
	if (troubles.length === 0) return void 0;
	const wasOffered = (trouble) => rounds.some(({ claim }) => claim.rework.causes.includes(trouble) && (reworkCauseOf(trouble) === "review" || claim.rework.head === standing.head));
	const fresh = troubles.filter((trouble) => !wasOffered(trouble));
	const round = {
		pull: item.number,
		head: standing.head,
		causes: fresh
	};
	const restart = Math.max(0, ...commands.filter(({ author }) => !isBot(author)).map(({ id }) => id));
	const isAskedAnew = requests.some((request) => !isBot(request.author) && fresh.includes(keyOf$2(request)));
	const pushedNothing = rounds.findLast(({ id }) => id > restart)?.claim.rework.head === standing.head;
	if (fresh.length === 0 && !pushedNothing) return void 0;
	if (begun.filter(({ id }) => id > restart).length >= attempts) return {
		pull: item.id,
		causes: [],
		round,
		stuck: "rounds"
	};
	if (pushedNothing && !isAskedAnew) return {
		pull: item.id,
		causes: [],
		round,
		stuck: "no-push"
	};
	return {
		pull: item.id,
		causes: [...new Set(fresh.map(reworkCauseOf))],
		round
	};
}
function requestsOn({ item, reviewed }, commands) {
	const pushedAt = standingOf(item).committedAt;
	const asked = commands.map(({ id, author, createdAt: at }) => ({
		kind: "command",
		id,
		author,
		at,
		isSincePush: at >= pushedAt
	}));
	return [...reviewed?.requests ?? [], ...asked];
}
/** Whether it was made while an agent was at work on a round, whose push therefore did not answer it. */
function wasUnheard(request, rounds, head) {
	const pushed = rounds.filter(({ claim }) => claim.rework.head !== head);
	return pushed.some(({ claim, ending }) => ending?.how === "review" && claim.at < request.at && request.at <= ending.at) && !pushed.some(({ claim }) => claim.rework.causes.includes(keyOf$2(request)));
}
/** Such a round is not counted: it never began, was interrupted, asked a question, or was ended by a person. */
function wasCutShort({ id, claim, ending }, { records }) {
	if (!ending || ending.failed) return false;
	if ([
		"withdrawn",
		"asked",
		"forced"
	].includes(ending.how)) return true;
	if (claim.attempt) return claim.attempt.interrupted === true && claim.attempt.ending !== "finished";
	return ending.how !== "review" && records.some((record) => record.claim === id && record.automatic);
}
function keyOf$2({ kind, id }) {
	return `${kind}:${id}`;
}
/** The cause that an entry of a round's `causes` stands for. */
function reworkCauseOf(trouble) {
	return trouble === "conflict" || trouble === "checks" ? trouble : "review";
}
// src/core/graph/to-task.ts
const WITHHELD_TITLE = "(untrusted title withheld)";
/** `id` must have a verdict: only local items are tasks. */
function toTask(queue, id) {
	const verdict = queue.verdict(id);
	if (!verdict) throw new RangeError(`${id} is not an item of this queue.`);
	const { item, size, reviewLevel, files, metadata } = verdict.facts;
	const claim = liveClaim(verdict);
	const blockedBy = queue.blockers(id).map((blocker) => ({
		id: mayName(queue, blocker.id, textSource(blocker)) ? blocker.id : null,
		resolved: blocker.resolved,
		source: blocker.source
	}));
	for (let hidden = 0; hidden < item.native.hiddenBlockers; hidden++) blockedBy.push({
		id: null,
		resolved: false,
		source: "native"
	});
	const unlinked = item.status === "open" ? verdict.facts.unlinked ?? [] : [];
	blockedBy.push(...unlinked.map(() => ({
		id: null,
		resolved: false,
		source: "text"
	})));
	return {
		id: item.id,
		number: item.number,
		kind: item.kind,
		title: titleOf(queue, id) ?? "(untrusted title withheld)",
		url: item.url,
		state: verdict.state,
		priority: verdict.priority,
		labels: item.labels.map((label) => label.name),
		assignees: [...item.assignees],
		parent: verdict.parent !== null && mayName(queue, verdict.parent) ? verdict.parent : null,
		milestone: item.milestone?.title ?? null,
		claim: claim && {
			id: claim.id,
			agent: claim.agent,
			since: new Date(claim.since).toISOString(),
			until: new Date(claim.until).toISOString()
		},
		question: questionOf(verdict.facts),
		reasons: queue.reasons(id, plainNamer(queue)),
		metadata: {
			...metadata,
			...size !== null && { size },
			...reviewLevel !== void 0 && { reviewLevel },
			...files && { fileScope: [...files] }
		},
		blockedBy,
		blocks: queue.dependents(id),
		pullRequests: queue.closers(id).flatMap((pull) => pull.counts ? toPullRequest(queue.facts(pull.id)) : []),
		base: queue.base(id),
		rework: verdict.state === "rework" ? [...verdict.facts.rework.causes] : []
	};
}
function questionOf({ item, work: { question } }) {
	if (!question?.isOpen) return null;
	const { id, text, agent, at } = question.entry;
	return {
		text,
		agent,
		since: new Date(at).toISOString(),
		url: `${item.url}#issuecomment-${id}`
	};
}
const IS_IGNORED = 1024;
const IS_UNACCEPTED = 2048;
/** By a claim, an assignee or an export's status. */
const IS_TAKEN = 4096;
const WAS_HANDED_OFF = 8192;
const HAS_LAPSED = 16384;
const IS_MARKED_EPIC = 32768;
const IS_SETTLING = 65536;
const HAS_PRIORITY = 1 << 17;
const IS_EXHAUSTED = 1 << 18;
const IS_MERGED_ELSEWHERE = 1 << 19;
const NEEDS_REWORK = 1 << 20;
const IS_BEING_REWORKED = 1 << 21;
const AWAITS_ANSWER = 1 << 24;
const EXPORTED = {
	held: 512,
	ignored: IS_IGNORED,
	"in-progress": IS_TAKEN
};
/** A closed item's labels are looked after for this long. */
const RECENTLY_CLOSED = 30 * DAY;
function traitReader(snapshot) {
	const read = readerFor(snapshot);
	if (!snapshot.members) return read;
	const readers = new Map([...snapshot.members].map(([repo, member]) => [repo, readerFor(member)]));
	return (facts) => (readers.get(repoOf(facts.item.id)) ?? read)(facts);
}
function readerFor({ settings, now }) {
	const labelTraits = /* @__PURE__ */ new Map();
	const assigneeTakes = settings.assigned === "in-progress";
	return (facts) => {
		const { item, reading, work } = facts;
		const { native, labels } = item;
		let traits = item.kind === "pr" ? 1 : 0;
		if (native.parent !== null || reading.links.parent.length > 0) traits |= 2;
		if (native.blockedBy.length > 0) traits |= 8;
		if (reading.links.blockedBy.length > 0) traits |= 16;
		if (native.hiddenBlockers > 0 || reading.overLimit !== null || facts.unlinked || facts.accepted?.lost) traits |= 32;
		if (item.status !== "open" && (item.closedAt === null || now - item.closedAt > RECENTLY_CLOSED)) return traits;
		for (let at = 0; at < labels.length; at++) {
			const { name } = labels[at];
			let meaning = labelTraits.get(name);
			if (meaning === void 0) labelTraits.set(name, meaning = meaningOf(name, settings));
			traits |= meaning;
		}
		if (native.children.length + native.hiddenChildren + reading.links.children.length > 0) traits |= 4;
		if (reading.links.blocks.length > 0) traits |= 64;
		if (reading.deferredUntil !== null) traits |= 512;
		if (item.exported) traits |= EXPORTED[item.exported.state];
		if (work.claim !== null) traits |= 4608;
		if (work.left !== null) traits |= work.left.how === "handed-off" ? WAS_HANDED_OFF : HAS_LAPSED;
		if (work.question?.isOpen) traits |= AWAITS_ANSWER;
		if (work.exhausted) traits |= IS_EXHAUSTED;
		if (assigneeTakes && item.assignees.length > 0) traits |= IS_TAKEN;
		if (facts.isQueue) traits |= IS_IGNORED;
		if (facts.unaccepted !== null) traits |= IS_UNACCEPTED;
		if (namesItselfEpic(item)) traits |= IS_MARKED_EPIC;
		if (facts.rework && !facts.rework.stuck) traits |= NEEDS_REWORK;
		if (work.claim !== null && work.ledger.turns.at(-1)?.claim?.rework) traits |= IS_BEING_REWORKED;
		if (facts.merged) traits |= IS_MERGED_ELSEWHERE;
		if (facts.settlesAt !== null && facts.settlesAt > now) traits |= IS_SETTLING;
		return facts.priority === null ? traits : traits | HAS_PRIORITY;
	};
}
function meaningOf(label, settings) {
	const meanings = meaningsOfLabel(label, settings);
	return (meanings.includes("hold") ? 128 : 0) | (meanings.includes("epic") ? IS_MARKED_EPIC : 0) | (isLabelIn(label, settings.ignoreLabels) ? IS_IGNORED : 0) | (isLabelIn(label, settings.labels.blocked) ? 256 : 0);
}
/** Closed items leave gaps among the numbers. This bounds the memory that the gaps may take. */
const SLOTS_PER_ITEM = 64;
function indexNodes(snapshot) {
	const local = snapshot.facts.filter((one) => one.local);
	const foreign = local.length === snapshot.facts.length ? [] : snapshot.facts.filter((one) => !one.local);
	const facts = inNumberOrder(local).concat(foreign.sort(byId));
	const highest = facts[local.length - 1]?.item.number ?? 0;
	const index = createIdIndex(snapshot.repo, Math.min(highest, SLOTS_PER_ITEM * local.length) + 1);
	const open = new Uint8Array(facts.length);
	const traits = new Int32Array(facts.length);
	const traitsOf = traitReader(snapshot);
	for (let node = 0; node < facts.length; node++) {
		const { item } = facts[node];
		traits[node] = traitsOf(facts[node]);
		index.set(item.id, node);
		if (item.status === "open") open[node] = 1;
	}
	const moves = followTransfers(snapshot.absences.filter((absence) => index.get(absence.id) === -1));
	const finalId = (id) => moves.get(id) ?? id;
	function find(id) {
		const node = index.get(id);
		return node === -1 ? index.get(finalId(id)) : node;
	}
	return {
		snapshot,
		facts,
		locals: local.length,
		open,
		traits,
		find,
		finalId
	};
}
function idAt(nodes, node) {
	return nodes.facts[node].item.id;
}
function isOpenLocal(nodes, node) {
	return node < nodes.locals && nodes.open[node] === 1;
}
function noNodes(length) {
	return new Int32Array(length).fill(-1);
}
/** With a number of at most 2^30 above it, a place below this still fits exactly in a double. */
const PLACES$1 = 2 ** 22;
function inNumberOrder(facts) {
	if (facts.length > PLACES$1) return facts.sort(byNumberThenAge);
	const keys = new Float64Array(facts.length);
	let sorted = true;
	for (let place = 0; place < facts.length; place++) {
		const { number } = facts[place].item;
		if (number === null) return facts.sort(byNumberThenAge);
		keys[place] = number * PLACES$1 + place;
		if (place > 0 && keys[place] < keys[place - 1]) sorted = false;
	}
	if (sorted) return facts;
	keys.sort();
	return facts.map((_, place) => facts[keys[place] % PLACES$1]);
}
function byNumberThenAge(a, b) {
	const last = Number.MAX_SAFE_INTEGER;
	return (a.item.number ?? last) - (b.item.number ?? last) || a.item.createdAt - b.item.createdAt || byId(a, b);
}
function byId(a, b) {
	return a.item.id < b.item.id ? -1 : Number(a.item.id > b.item.id);
}
/** Maps each moved id to the end of its chain of transfers, or to null when the chain runs in a circle. */
function followTransfers(absences) {
	const next = /* @__PURE__ */ new Map();
	for (const { id, movedTo } of absences) if (movedTo !== null) next.set(id, movedTo);
	const ends = /* @__PURE__ */ new Map();
	for (let id of next.keys()) {
		const path = [];
		while (next.has(id) && !ends.has(id)) {
			ends.set(id, null);
			path.push(id);
			id = next.get(id);
		}
		const end = next.has(id) ? ends.get(id) ?? null : id;
		for (const moved of path) ends.set(moved, end);
	}
	return ends;
}
const ZERO = "0".charCodeAt(0);
/**
* A map from ids to places. The ids of `repo` with a number below `slots` go in an array by that number: with 100,000
* items, hashing and comparing them as strings took a third of an evaluation.
*/
function createIdIndex(repo, slots) {
	const prefix = `${repo}#`;
	const byNumber = new Int32Array(slots).fill(-1);
	const others = /* @__PURE__ */ new Map();
	/** 0 for an id that has no slot. */
	function slotOf(id) {
		if (!id.startsWith(prefix)) return 0;
		let number = 0;
		for (let at = prefix.length; at < id.length; at++) {
			const digit = id.charCodeAt(at) - ZERO;
			number = number * 10 + digit;
			if (digit < 0 || digit > 9 || number === 0 || number >= slots) return 0;
		}
		return number;
	}
	return {
		set(id, place) {
			const slot = slotOf(id);
			if (slot > 0) byNumber[slot] = place;
			else others.set(id, place);
		},
		get(id) {
			const slot = slotOf(id);
			return slot > 0 ? byNumber[slot] : others.get(id) ?? -1;
		}
	};
}
// src/core/graph/states/attention.ts
const ATTENTION_KINDS = [
	"cycle",
	"missing-blocker",
	"unmerged-blocker",
	"stale-blocker",
	"unlinked-blocker",
	"too-many-references",
	"stuck-rework",
	"finished-epic",
	"lapsed-claim",
	"departed-assignee",
	"idle-work"
];
/** Work in progress that has not moved for this long has probably been abandoned. */
const IDLE_DAYS = 30;
/** What only a person can put right: by kind, then lowest number first. */
function findAttention(graph, relations, verdicts) {
	const { nodes, parents, links } = graph;
	const found = relations.cycles().paths.map((path) => ({
		kind: "cycle",
		path: path.map((node) => idAt(nodes, node))
	}));
	verdicts.forEach(({ id, state, facts }, node) => {
		const { reading, work } = facts;
		if (!STATE[state].inQueue) return;
		for (const blocker of links.unresolved[node] > 0 ? relations.blockers(node) : []) {
			if (blocker.status === "missing") found.push({
				kind: "missing-blocker",
				id,
				blocker
			});
			if (blocker.status === "unmerged") found.push({
				kind: "unmerged-blocker",
				id,
				blocker
			});
			if (blocker.status === "stale") found.push({
				kind: "stale-blocker",
				id,
				blocker
			});
		}
		if (facts.unlinked) found.push({
			kind: "unlinked-blocker",
			id
		});
		if (state === "in-review" && facts.rework?.stuck) found.push({
			kind: "stuck-rework",
			id
		});
		if (reading.overLimit !== null) found.push({
			kind: "too-many-references",
			id
		});
		if (state === "epic" && parents.openChildren[node] === 0 && relations.children(node).length > 0) found.push({
			kind: "finished-epic",
			id
		});
		if (work.claim === null && work.left?.how === "lapsed" && !STATE[state].delivered) found.push({
			kind: "lapsed-claim",
			id
		});
		if (state !== "in-progress" || work.claim !== null) return;
		const since = lastMoved(graph, relations, node);
		if (facts.assigneeLeft) found.push({
			kind: "departed-assignee",
			id
		});
		else if (since <= nodes.snapshot.now - IDLE_DAYS * 864e5) found.push({
			kind: "idle-work",
			id,
			since
		});
	});
	return ATTENTION_KINDS.flatMap((kind) => found.filter((entry) => entry.kind === kind));
}
/** The earliest time at which more work can come to count as idle. Infinity if none can. */
function nextIdleAt(queue) {
	return queue.verdicts.filter(({ state, facts }) => state === "in-progress" && facts.work.claim === null).flatMap(({ id }) => [
		id,
		...queue.closers(id).map((closer) => closer.id),
		...queue.children(id)
	]).map((id) => queue.facts(id).item.updatedAt + IDLE_DAYS * DAY).reduce((next, time) => time > queue.snapshot.now ? Math.min(next, time) : next, 1e400);
}
/** Work on a task also shows on the pull requests that close it and on its children. */
function lastMoved({ nodes, closers }, relations, node) {
	return [
		node,
		...closers.pulls.get(node) ?? [],
		...relations.children(node)
	].reduce((latest, place) => Math.max(latest, nodes.facts[place].item.updatedAt), 0);
}
/** The items that an entry is about. */
function subjectsOf(entry) {
	return entry.kind === "cycle" ? entry.path : [entry.id];
}
// src/core/graph/links/duplicates.ts
/** The item that this one was closed as a duplicate of, if that can be read. */
function nextOriginal(nodes, node) {
	const { status, native } = nodes.facts[node].item;
	return status === "duplicate" && native.duplicateOf !== null ? nodes.find(native.duplicateOf) : -1;
}
/** Finds the last readable item on a chain of duplicates. On a chain that runs in a circle, each stands for itself. */
function originalFinder(nodes) {
	const ends = /* @__PURE__ */ new Map();
	return (start) => {
		if (nodes.facts[start].item.status !== "duplicate") return start;
		const path = [];
		let node = start;
		while (!ends.has(node) && nextOriginal(nodes, node) !== -1) {
			ends.set(node, -1);
			path.push(node);
			node = nextOriginal(nodes, node);
		}
		const end = ends.get(node) ?? node;
		for (const passed of path) ends.set(passed, end);
		return end === -1 ? start : end;
	};
}
/** The status of a blocker whose chain of duplicates ends at `original`. */
function blockerStatus(nodes, original, blocked) {
	if (original === -1) return "missing";
	if (original === blocked) return "duplicate";
	const { item, merged, closedByBot } = nodes.facts[original];
	const { status, native } = item;
	if (merged?.done) return "landed";
	if (closedByBot) return "stale";
	return status === "duplicate" && native.duplicateOf !== null && nodes.find(native.duplicateOf) === -1 ? "missing" : status;
}
/** Gives each issue its one parent: native first, then its own text, then a parent's list. */
function findParents(nodes) {
	const count = nodes.facts.length;
	const parents = {
		parent: noNodes(count),
		via: new Uint8Array(count),
		nativeLister: noNodes(count),
		textLister: noNodes(count),
		live: new Uint8Array(count),
		openChildren: new Int32Array(count),
		contested: new Uint8Array(count)
	};
	const { parent, live, openChildren, nativeLister, textLister } = parents;
	const { open, locals, traits } = nodes;
	for (let node = 0; node < locals; node++) if (traits[node] & 4 && open[node]) readLists(nodes, parents, node);
	readVouchedText(nodes, parents);
	live.set(open.subarray(0, locals));
	const claimed = [];
	for (let node = 0; node < count; node++) if (traits[node] & 2 || nativeLister[node] !== -1 || textLister[node] !== -1) claimed.push(node);
	for (const start of claimed) {
		if (!isOpenLocal(nodes, start)) continue;
		chooseParent(nodes, parents, start);
		for (let node = parent[start]; node !== -1 && !live[node]; node = parent[node]) {
			live[node] = 1;
			chooseParent(nodes, parents, node);
		}
	}
	for (const node of claimed) {
		if (!live[node]) chooseParent(nodes, parents, node);
		if (open[node] && parent[node] !== -1 && isChild(nodes, parents, node)) openChildren[parent[node]]++;
	}
	return parents;
}
/** Whether it shows among its parent's children. A closed or foreign item does only if a list names it. */
function isChild(nodes, parents, node) {
	return isOpenLocal(nodes, node) || isListed(parents, node);
}
/** The parent to show: a closed item still belongs to the list that names it. */
function shownParent(parents, node) {
	return parents.parent[node] === -1 ? parents.textLister[node] : parents.parent[node];
}
function isListed(parents, node) {
	return parents.nativeLister[node] !== -1 || parents.textLister[node] !== -1;
}
function readLists(nodes, parents, node) {
	const facts = nodes.facts[node];
	const { item, reading } = facts;
	if (item.kind !== "issue") return;
	parents.openChildren[node] = item.native.hiddenChildren;
	if (item.native.children.length > 0) readList(nodes, parents, node, item.native.children, parents.nativeLister);
	if (isTrustedReading(facts) && reading.links.children.length > 0) readList(nodes, parents, node, reading.links.children, parents.textLister);
}
/** A neighbour's item may list children here, or name a parent here, which then counts as listing it. */
function readVouchedText(nodes, parents) {
	for (let node = nodes.locals; node < nodes.facts.length; node++) {
		const { item, vouched, reading } = nodes.facts[node];
		if (!vouched || item.kind !== "issue" || !nodes.open[node]) continue;
		readList(nodes, parents, node, reading.links.children, parents.textLister);
		const [named] = reading.links.parent;
		const parent = named === void 0 || item.native.parent !== null ? -1 : findIssue(nodes, named, node);
		if (parent !== -1 && isOpenLocal(nodes, parent)) parents.textLister[node] = parent;
	}
}
function readList(nodes, parents, lister, ids, listers) {
	for (const id of ids) {
		const child = nodes.find(id);
		if (child === -1) parents.openChildren[lister]++;
		else if (child === lister || nodes.traits[child] & 1) continue;
		else if (listers[child] === -1) listers[child] = lister;
		else if (listers[child] !== lister) parents.contested[child] = 1;
	}
}
function chooseParent(nodes, parents, node) {
	const facts = nodes.facts[node];
	const { item, reading } = facts;
	if (item.kind !== "issue") return;
	const live = parents.live[node] === 1;
	const open = nodes.open[node] === 1;
	if (item.native.parent !== null) {
		const native = findIssue(nodes, item.native.parent, node);
		if (native !== -1 && (live || parents.live[native] || isListed(parents, native))) offer(parents, node, native, 1);
	}
	if (parents.nativeLister[node] !== -1) offer(parents, node, parents.nativeLister[node], 2);
	if (live && open && isTrustedReading(facts) && reading.links.parent.length > 0) {
		const written = reading.links.parent.map((id) => findIssue(nodes, id, node)).find((found) => found !== -1);
		if (written !== void 0) offer(parents, node, written, 3);
	}
	if (open && parents.textLister[node] !== -1) offer(parents, node, parents.textLister[node], 4);
}
function offer(parents, child, parent, via) {
	if (parents.parent[child] === -1) {
		parents.parent[child] = parent;
		parents.via[child] = via;
	} else if (parents.parent[child] !== parent || parents.via[child] === 2 && via === 3) parents.contested[child] = 1;
}
function findIssue(nodes, id, other) {
	const node = nodes.find(id);
	return node !== -1 && node !== other && !(nodes.traits[node] & 1) ? node : -1;
}
// src/core/graph/links/tree.ts
function buildTree(parent) {
	const count = parent.length;
	const tree = {
		parent,
		firstChild: noNodes(count),
		nextSibling: noNodes(count),
		order: [],
		entry: new Int32Array(count),
		exit: new Int32Array(count),
		looped: new Uint8Array(count)
	};
	const children = [];
	for (let node = count - 1; node >= 0; node--) {
		if (parent[node] === -1) continue;
		tree.nextSibling[node] = tree.firstChild[parent[node]];
		tree.firstChild[parent[node]] = node;
		children.push(node);
	}
	const climbed = new Uint8Array(count);
	for (const child of children) {
		if (tree.entry[child]) continue;
		let top = child;
		for (; parent[top] !== -1 && !climbed[top]; top = parent[top]) climbed[top] = 1;
		if (parent[top] === -1) numberFamily(tree, top);
		else numberLoop(tree, top);
	}
	return tree;
}
/** Whether `node` is `ancestor` or lies below it. False for an item with neither parent nor child. */
function contains(tree, ancestor, node) {
	return tree.entry[ancestor] <= tree.entry[node] && tree.entry[node] < tree.exit[ancestor];
}
/** For each item, its nearest ancestor that passes the test. */
function nearestAbove(tree, passes) {
	const { parent, order } = tree;
	const nearest = noNodes(parent.length);
	for (let at = 0; at < order.length; at++) {
		const node = order[at];
		const above = parent[node];
		if (above === -1) continue;
		const found = passes(above) ? above : nearest[above];
		nearest[node] = found === node ? -1 : found;
	}
	return nearest;
}
function numberFamily(tree, root) {
	const { parent, firstChild, nextSibling, order, entry, exit } = tree;
	const unlessRoot = (node) => node === root ? nextSibling[root] : node;
	for (let node = root;;) {
		entry[node] = order.push(node);
		let next = unlessRoot(firstChild[node]);
		while (next === -1) {
			exit[node] = order.length + 1;
			if (node === root) return;
			next = unlessRoot(nextSibling[node]);
			node = parent[node];
		}
		node = next;
	}
}
function numberLoop(tree, root) {
	const loop = [];
	for (let node = tree.parent[root]; node !== root; node = tree.parent[node]) loop.push(node);
	loop.push(root);
	for (const member of loop.reverse()) tree.order.push(member);
	numberFamily(tree, root);
	for (const member of loop) {
		tree.entry[member] = tree.entry[root];
		tree.exit[member] = tree.exit[root];
		tree.looped[member] = 1;
	}
}
function findLinks(nodes, parents, tree) {
	const { traits } = nodes;
	const count = traits.length;
	const start = new Int32Array(count + 1);
	const unresolved = new Int32Array(count);
	const passedDown = new Int32Array(count);
	const links = {
		id: [],
		linked: [],
		blocker: [],
		writtenOn: [],
		flags: []
	};
	const notPlannedBlocks = (blocked) => snapshotFor(nodes.snapshot, idAt(nodes, blocked)).settings.notPlanned === "blocks";
	const originalOf = originalFinder(nodes);
	const writtenElsewhere = readBlocksText(nodes);
	const dropped = [];
	const lastBlocked = noNodes(count);
	const lastBlockedByMissing = /* @__PURE__ */ new Map();
	function add(blocked, id, writtenOn, flags) {
		const linked = nodes.find(id);
		let blocker = linked;
		if (linked === -1) {
			if (lastBlockedByMissing.get(nodes.finalId(id)) === blocked) return;
			lastBlockedByMissing.set(nodes.finalId(id), blocked);
			flags |= 2;
		} else {
			if (linked === blocked || lastBlocked[linked] === blocked) return;
			lastBlocked[linked] = blocked;
			if (!nodes.open[linked]) blocker = originalOf(linked);
			const status = nodes.open[linked] && !(traits[linked] & 524288) ? "open" : blockerStatus(nodes, blocker, blocked);
			if (status === "not-planned" ? notPlannedBlocks(blocked) : stillBlocks(status)) flags |= 2;
			else if (status === "not-planned" && nodes.open[blocked]) dropped.push(blocker);
		}
		if (tree.firstChild[blocked] !== -1 && nodes.open[blocked] && !(flags & 4)) {
			if (!liesBelow(parents, tree, blocked, blocker === blocked ? linked : blocker)) flags |= 8;
		}
		if (flags & 2) {
			unresolved[blocked]++;
			if (flags & 8) passedDown[blocked]++;
		}
		links.id.push(id);
		links.linked.push(linked);
		links.blocker.push(blocker);
		links.writtenOn.push(writtenOn);
		links.flags.push(flags);
	}
	function addAll(blocked, ids, flags) {
		for (let at = 0; at < ids.length; at++) add(blocked, ids[at], blocked, flags);
	}
	function read(node) {
		const facts = nodes.facts[node];
		const { item, local, reading, origins, unlinked } = facts;
		const trusted = isTrustedReading(facts);
		const open = nodes.open[node] === 1;
		if (!local && !(open && parents.live[node])) return;
		if (traits[node] & 8) addAll(node, item.native.blockedBy, 1);
		if (!open && !(traits[node] & 256)) return;
		if (traits[node] & 16) for (const id of trustedLinks(facts, "blockedBy")) {
			const origin = origins?.[id];
			add(node, id, origin?.in === "parent" ? nodes.find(origin.on) : node, 0);
		}
		const writers = writtenElsewhere.get(node);
		if (writers) for (const writer of writers) add(node, idAt(nodes, writer), writer, 0);
		if (!trusted && local && !isBot(item.author)) addAll(node, reading.links.blockedBy, 4);
		if (!(traits[node] & 32)) return;
		if (item.native.hiddenBlockers > 0) {
			unresolved[node]++;
			if (open) passedDown[node]++;
		}
		if (open && reading.overLimit !== null) {
			unresolved[node]++;
			if (trusted) passedDown[node]++;
		}
		if (facts.accepted?.lost) passedDown[node]++;
		if (open && unlinked) {
			unresolved[node]++;
			if (unlinked.some(({ origin }) => isTrustedText(facts, origin))) passedDown[node]++;
		}
	}
	const namesBlockers = 56;
	for (let node = 0; node < count; node++) {
		if (traits[node] & namesBlockers || writtenElsewhere.has(node)) read(node);
		start[node + 1] = links.id.length;
	}
	const blockingAncestor = nearestAbove(tree, (ancestor) => passedDown[ancestor] > 0);
	return {
		...links,
		start,
		unresolved,
		passedDown,
		blockingAncestor,
		dropped
	};
}
function isBlocked(links, node) {
	return links.unresolved[node] > 0 || links.blockingAncestor[node] !== -1;
}
/** The item's links that have all the `required` flags. */
function linksOf(links, node, required = 0) {
	const found = [];
	for (let link = links.start[node]; link < links.start[node + 1]; link++) if ((links.flags[link] & required) === required) found.push(link);
	return found;
}
function toBlocker(nodes, links, blocked, link) {
	const id = links.id[link];
	const blocker = links.blocker[link];
	const status = blockerStatus(nodes, blocker, blocked);
	const original = nodes.facts[blocker]?.item;
	const writer = links.writtenOn[link];
	const [keeper, far] = writer === links.linked[link] ? [writer, idAt(nodes, blocked)] : [blocked, id];
	const origin = links.flags[link] & 1 ? void 0 : nodes.facts[keeper].origins?.[far];
	return {
		id,
		standsFor: status === "missing" ? nodes.finalId(original?.native.duplicateOf ?? id) : original.id,
		source: links.flags[link] & 1 ? "native" : "text",
		writtenOn: idAt(nodes, writer),
		...origin && { origin },
		resolved: !(links.flags[link] & 2),
		status
	};
}
function stillBlocks(status) {
	return status === "open" || status === "missing" || status === "unmerged" || status === "stale";
}
function liesBelow(parents, tree, ancestor, node) {
	if (node === -1) return false;
	const parent = shownParent(parents, node);
	return parent !== -1 && contains(tree, ancestor, parent);
}
/** For each blocked item, the items whose text says that they block it. */
function readBlocksText(nodes) {
	const blockers = /* @__PURE__ */ new Map();
	for (let blocker = 0; blocker < nodes.facts.length; blocker++) {
		if (!(nodes.traits[blocker] & 64) || !nodes.open[blocker]) continue;
		const facts = nodes.facts[blocker];
		if (!facts.local && !facts.vouched) continue;
		for (const id of trustedLinks(facts, "blocks")) append(blockers, nodes.find(id), blocker);
	}
	return blockers;
}
// src/core/graph/states/blocked-label.ts
/** A label can follow this long after the blocker that it stands for has gone, as lists are late and writes wait. */
const LABEL_DELAY = 10 * MINUTE;
/** Whether it can have been an unresolved blocker at any time from `from` on. An unknown item can. */
function couldBlock(blocker, from) {
	return !blocker || !["completed", "merged"].includes(blocker.status) || (blocker.closedAt ?? 1e400) >= from;
}
function blockedLabelJudge(nodes, tree, links) {
	const settingsAt = (node) => snapshotFor(nodes.snapshot, idAt(nodes, node)).settings;
	const giver = lazy(() => {
		const gives = nodes.facts.map((_, node) => linksOf(links, node, 8).length > 0);
		return nearestAbove(tree, (ancestor) => gives[ancestor]);
	});
	/** Own and inherited, with everything on a duplicate's chain, nearest first. */
	function* presentBlockers(node, ignore) {
		const climbed = /* @__PURE__ */ new Set();
		const seen = /* @__PURE__ */ new Set([node]);
		for (let blocked = node; blocked !== -1 && !climbed.has(blocked); blocked = giver()[blocked]) {
			climbed.add(blocked);
			for (const link of linksOf(links, blocked, blocked === node ? 0 : 8)) {
				if (ignore(link)) continue;
				let blocker = links.linked[link];
				for (; blocker !== -1 && blocker !== blocked && !seen.has(blocker); blocker = nextOriginal(nodes, blocker)) {
					seen.add(blocker);
					yield blocker;
				}
			}
		}
	}
	function judge(node, label, ignore) {
		const { item, trusted } = nodes.facts[node];
		const { history, author } = item;
		const { labels, runsAs, unlinkedBlockers } = settingsAt(node);
		const applied = history?.labelled.findLast((event) => event.labelId === label.id);
		if (!applied) return [{
			label,
			why: "unrecorded",
			wanted: history ? [] : [node]
		}];
		const { by: applier, at } = applied;
		const isOwn = applier !== null && runsAs.includes(applier);
		const mayBeOthers = isOwn && DEFAULT_SETTINGS.runsAs.includes(applier) && !servesOtherStates(labels, label);
		const hadBlocker = history.hadBlocker?.[at];
		const isShared = mayBeOthers && nodes.open[node] && (hadBlocker === false || !isBlocked(links, node));
		if (isOwn && !isShared || hadBlocker) return [];
		const rewritten = history.edited.some((edit) => edit.by === author && edit.at >= at);
		const isLeftOut = (link) => rewritten && (links.flags[link] & 4) !== 0 || (ignore?.(link) ?? false);
		if (isShared) {
			const from = earliestCause(history, label, at);
			for (const blocker of presentBlockers(node, isLeftOut)) {
				const { item: far } = nodes.facts[blocker];
				if (far.status === "duplicate" ? far.closedAt >= from : couldBlock(far, from)) return [];
			}
			if (hadBlocker === false) return [{
				label,
				why: "by-workflow",
				wanted: []
			}];
			return [{
				label,
				why: "by-workflow",
				wanted: [node],
				question: {
					labelId: label.id,
					from,
					at,
					byHand: false
				}
			}];
		}
		const wanted = [];
		for (const blocker of presentBlockers(node, isLeftOut)) {
			const open = wasOpen(nodes, blocker, at);
			if (open) return [];
			if (open === null) wanted.push(blocker);
		}
		const question = (history.edited.some((edit) => edit.at >= at) || item.comments.some((one) => one.updatedAt >= at)) && trusted && nodes.open[node] && unlinkedBlockers !== "hint" && hadBlocker === void 0 ? {
			labelId: label.id,
			from: at,
			at,
			byHand: true
		} : void 0;
		return [{
			label,
			why: wanted.length > 0 ? "unproven" : "by-hand",
			wanted,
			question
		}];
	}
	return (node, ignore) => labelsAmong(nodes.facts[node].item, settingsAt(node).labels.blocked).flatMap((label) => judge(node, label, ignore));
}
/** Whether the label also stands for another state, so that readyq can have applied it with no blocker at all. */
function servesOtherStates(labels, { name }) {
	return Object.entries(labels).some(([state, names]) => state !== "blocked" && isLabelIn(name, names));
}
/** A blocker that had gone when the label last came off is no cause for applying it again. */
function earliestCause({ unlabelled }, label, at) {
	const removed = unlabelled.findLast((event) => event.labelId === label.id && event.at < at);
	return Math.max(at - LABEL_DELAY, removed ? removed.at + 1 : 0);
}
/** Null when only its history could tell: it may have been closed then and reopened since. */
function wasOpen(nodes, node, at) {
	const { createdAt, closedAt, history } = nodes.facts[node].item;
	if (createdAt > at) return false;
	if (!nodes.open[node] && closedAt !== null && closedAt <= at) return false;
	if (history === null) return null;
	return history.toggled.findLast((event) => event.at <= at)?.open ?? true;
}
function findClosers(nodes) {
	const pulls = /* @__PURE__ */ new Map();
	const kinds = new Uint8Array(nodes.facts.length);
	for (let pull = 0; pull < nodes.locals; pull++) {
		if (!(nodes.traits[pull] & 1) || !nodes.open[pull]) continue;
		for (const task of closedBy(nodes, pull)) {
			kinds[task] |= closerKind(nodes, pull);
			append(pulls, task, pull);
		}
	}
	return {
		pulls,
		kinds
	};
}
function closerKind(nodes, pull) {
	const facts = nodes.facts[pull];
	const { item } = facts;
	if (!isTrustedReading(facts) && item.pull?.fork !== false) return 4;
	return item.pull?.draft ? 2 : 1;
}
/** The issues of its own repository that a local pull request closes, lowest first. */
function closedBy(nodes, pull) {
	const { item, local, reading, accepted } = nodes.facts[pull];
	if (item.kind !== "pr" || !local) return [];
	const linked = accepted && item.pull?.fork ? [] : item.native.closes;
	const ids = nodes.open[pull] ? linked.concat(reading.closes) : linked;
	const isBeside = (task) => !nodes.snapshot.members || repoOf(idAt(nodes, task)) === repoOf(item.id);
	const tasks = ids.map((id) => nodes.find(id)).filter((task) => task !== -1 && task < nodes.locals && !(nodes.traits[task] & 1) && isBeside(task));
	return tasks.length > 1 ? [...new Set(tasks)].sort((a, b) => a - b) : tasks;
}
function findHolds({ nodes, parents, tree, links, judgeLabel, stacks }) {
	const { traits } = nodes;
	const { now, settings } = nodes.snapshot;
	const own = new Uint8Array(nodes.facts.length);
	const keptLabels = /* @__PURE__ */ new Map();
	let nextEnd = 1e400;
	function lasts(until) {
		if (until > now && until < nextEnd) nextEnd = until;
		return until > now;
	}
	function read(node) {
		const facts = nodes.facts[node];
		const { item, local, reading, work } = facts;
		const trusted = isTrustedReading(facts);
		const counts = nodes.open[node] === 1 && parents.live[node] === 1;
		let holds = 0;
		const mayStack = stacks.get(node)?.obstacle === null;
		const mayLoseLabel = !isBlocked(links, node) || mayStack || local && (!nodes.open[node] || traits[node] & 1024);
		if (traits[node] & 256 && (local || counts) && mayLoseLabel) {
			const kept = judgeLabel(node, mayStack ? (link) => (links.flags[link] & 2) !== 0 : void 0);
			if (kept.length > 0) {
				keptLabels.set(node, kept);
				holds |= 24;
			}
		}
		if (!counts) return;
		if (traits[node] & 128 && (!work.hasSpentLabel || holdLabelsOf(facts, settings).length > 0)) holds |= 17;
		if (traits[node] & 16777216) holds |= 48;
		if (item.exported?.state === "held" && lasts(item.exported.until ?? 1e400)) holds |= 20;
		if (reading.deferredUntil !== null && (local || trusted) && lasts(reading.deferredUntil)) holds |= trusted ? 18 : 2;
		if (work.claim !== null && local) lasts(work.claim.until);
		own[node] = holds;
	}
	const mayHold = 16778112;
	for (let node = 0; node < own.length; node++) if (traits[node] & mayHold) read(node);
	return {
		own,
		holdingAncestor: nearestAbove(tree, (ancestor) => (own[ancestor] & 16) !== 0),
		keptLabels,
		nextEnd
	};
}
function isHeld(holds, node) {
	return holds.own[node] !== 0 || holds.holdingAncestor[node] !== -1;
}
function holdLabelsOf({ item, work }, settings) {
	return labelsMeaning(item, "hold", settings).filter(({ name }) => !(work.hasSpentLabel && sameLabel(name, "needs-answer")));
}
// src/core/model/branches.ts
function isTrunk(trunks, branch) {
	return branch === trunks.default || trunks.done.some((pattern) => fits(pattern, branch));
}
/** As in a workflow's branch filter, `*` stays within one name and `**` crosses slashes. */
function fits(pattern, branch) {
	const parts = pattern.split(/(\*\*?)/).map((part) => WILDCARDS[part] ?? part.replaceAll(/[^\w/]/gu, escaped));
	return new RegExp(`^${parts.join("")}$`, "u").test(branch);
}
const WILDCARDS = {
	"*": "[^/]*",
	"**": ".*"
};
const escaped = (character) => `\\u{${character.codePointAt(0).toString(16)}}`;
// src/core/graph/links/stacks.ts
function findStacks(inputs) {
	const { nodes, links } = inputs;
	const stacks = /* @__PURE__ */ new Map();
	if (![...nodes.snapshot.members?.values() ?? [nodes.snapshot]].some(({ settings }) => settings.pullRequests.stack > 0)) return stacks;
	for (let node = 0; node < nodes.locals; node++) {
		if (!nodes.open[node] || nodes.traits[node] & 1 || !isBlocked(links, node)) continue;
		const stack = stackOf(inputs, node);
		if (stack) stacks.set(node, stack);
	}
	return stacks;
}
function stackOf(inputs, node) {
	const { nodes } = inputs;
	const { item, work } = nodes.facts[node];
	const snapshot = snapshotFor(nodes.snapshot, item.id);
	const most = snapshot.settings.pullRequests.stack;
	const blockers = most > 0 ? blockersInReview(inputs, node) : null;
	if (!blockers) return null;
	const own = pullsOf(inputs, node);
	const needed = [...new Set(blockers.flatMap((blocker) => pullsOf(inputs, blocker)))];
	const chain = (own.length > 0 ? own : needed).map((pull) => chainFrom(nodes, pull)).map((pulls) => inputs.closers.pulls.get(node)?.includes(pulls[0]) ? pulls.slice(1) : pulls).reduce((longest, other) => other.length > longest.length ? other : longest);
	const isBegun = own.some((pull) => !nodes.facts[pull].item.pull.draft) || work.claim !== null && work.ledger.turns.at(-1).claim.base !== void 0;
	const isOnChain = (blocker) => pullsOf(inputs, blocker).every((pull) => chain.includes(pull));
	function findObstacle() {
		if (!blockers.every(isOnChain)) return { kind: own.length > 0 ? "own-pull" : "apart" };
		if (isBegun) return null;
		if (chain.length >= most) return { kind: "full" };
		for (const pull of chain) {
			const { item: one, reviewed } = nodes.facts[pull];
			const standing = standingOf(one);
			if (one.pull.draft) return {
				kind: "draft",
				pull
			};
			if (one.pull.fork) return {
				kind: "fork",
				pull
			};
			if (standing?.checks !== "passing") return {
				kind: "checks",
				pull
			};
			if (standing.conflicts !== false) return {
				kind: "conflicts",
				pull
			};
			if (reviewed?.requests.some(({ kind, isSincePush }) => kind === "review" && isSincePush)) return {
				kind: "changes",
				pull
			};
			if (!blockersInReview(inputs, pull)?.every(isOnChain)) return {
				kind: "waits",
				pull
			};
		}
		const { item: lowest, stacked } = nodes.facts[chain.at(-1)];
		return isTrunk(trunksOf(snapshot), stacked?.base ?? lowest.pull.base) ? null : {
			kind: "unrooted",
			pull: chain.at(-1)
		};
	}
	const tasks = chain.flatMap((pull) => closedBy(nodes, pull)).filter((task) => nodes.open[task] && task !== node);
	return {
		blockers,
		chain,
		below: [.../* @__PURE__ */ new Set([
			...blockers,
			...tasks,
			...chain
		])],
		isBegun,
		obstacle: findObstacle()
	};
}
/** Null unless all that blocks the task is work of its own repository that is in open pull requests. */
function blockersInReview(inputs, task) {
	const { nodes, links } = inputs;
	const blockers = /* @__PURE__ */ new Set();
	const climbed = /* @__PURE__ */ new Set();
	for (let node = task; node !== -1 && !climbed.has(node); node = links.blockingAncestor[node]) {
		climbed.add(node);
		const found = linksOf(links, node, node === task ? 2 : 10);
		if (found.length < (node === task ? links.unresolved : links.passedDown)[node]) return null;
		for (const blocker of found.map((link) => links.blocker[link])) {
			if (blocker === -1 || !nodes.open[blocker] || repoOf(idAt(nodes, blocker)) !== repoOf(idAt(nodes, task))) return null;
			if (pullsOf(inputs, blocker).length === 0) return null;
			blockers.add(blocker);
		}
	}
	return [...blockers];
}
/** The open pull requests that hold an item's work: itself, those that close it, or the one that it was merged into. */
function pullsOf({ nodes, closers }, node) {
	if (nodes.traits[node] & 1) return closerKind(nodes, node) === 4 ? [] : [node];
	const own = closers.pulls.get(node)?.filter((pull) => closerKind(nodes, pull) !== 4) ?? [];
	return own.length > 0 ? own : [openAt(nodes, nodes.facts[node].merged?.carrier)].filter((pull) => pull !== -1);
}
function chainFrom(nodes, top) {
	const chain = /* @__PURE__ */ new Set([top]);
	for (const pull of chain) {
		const below = openAt(nodes, nodes.facts[pull].stacked?.on);
		if (below !== -1) chain.add(below);
	}
	return [...chain];
}
function openAt(nodes, id) {
	const node = id ? nodes.find(id) : -1;
	return node !== -1 && nodes.open[node] ? node : -1;
}
// src/core/graph/graph.ts
/** `hopeful` lets go of blocked labels that are kept only for want of a history, to look ahead. */
function buildGraph(snapshot, hopeful = false) {
	const nodes = indexNodes(snapshot);
	const parents = findParents(nodes);
	const tree = buildTree(parents.parent);
	const links = findLinks(nodes, parents, tree);
	const judge = blockedLabelJudge(nodes, tree, links);
	const judgeLabel = hopeful ? (node) => judge(node).filter((kept) => kept.wanted.length === 0) : judge;
	const closers = findClosers(nodes);
	const stacks = findStacks({
		nodes,
		links,
		closers
	});
	return {
		nodes,
		parents,
		tree,
		links,
		judgeLabel,
		holds: findHolds({
			nodes,
			parents,
			tree,
			links,
			judgeLabel,
			stacks
		}),
		closers,
		stacks
	};
}
function stateOf(graph, node) {
	const hasOpenChildren = graph.parents.openChildren[node] > 0;
	return stateIf(graph, node, isBlocked(graph.links, node) && !isStacked(graph, node), isHeld(graph.holds, node), hasOpenChildren);
}
/** Whether the task goes ahead on its blockers' pull requests. One that nobody could work on anyway stays blocked. */
function isStacked(graph, node) {
	const stack = graph.stacks.get(node);
	if (!stack || stack.obstacle) return false;
	const state = stateIf(graph, node, false, isHeld(graph.holds, node), graph.parents.openChildren[node] > 0);
	if (state !== "settling" && !STATE[state].claimable && !STATE[state].begun) return false;
	return stack.isBegun || stack.below.every((one) => isInReview(graph, one));
}
/** Whether a blocker waits for nothing but its review. A pull request in a stack is always blocked by the one below. */
function isInReview(graph, node) {
	if (graph.nodes.traits[node] & 1) return !isHeld(graph.holds, node);
	return stateOf(graph, node) === "in-review" && !graph.nodes.facts[node].rework?.stuck;
}
/** Whether it is stacked on work that needs nothing but its review. */
function goesAhead(graph, node) {
	return isStacked(graph, node) && graph.stacks.get(node).below.every((one) => isInReview(graph, one));
}
/** The branch that a stacked task starts from, and that its pull request targets. Null for any other task. */
function baseOf(graph, node) {
	return isStacked(graph, node) ? graph.nodes.facts[graph.stacks.get(node).chain[0]].item.pull.branch : null;
}
/** Decides the state: the first rule that fits. The three conditions are those that closing another item changes. */
function stateIf(graph, node, blocked, held, hasOpenChildren) {
	if (!graph.nodes.open[node]) return "closed";
	const traits = graph.nodes.traits[node];
	if (traits & 1024) return "ignored";
	if (blocked) return "blocked";
	if (traits & 1) return "in-review";
	if (traits & 2048) return "triage";
	if (held) return "held";
	const closers = graph.closers.kinds[node];
	if (traits & 2097152) return "in-progress";
	if (closers & 1 && traits & 1048576) return "rework";
	if (closers & 1 || traits & 524288) return "in-review";
	if (traits & 4096 || closers & 2 && !(traits & 24576)) return "in-progress";
	if (traits & 262144) return "held";
	if (hasOpenChildren || traits & 32768) return "epic";
	return traits & 65536 ? "settling" : "ready";
}
// src/core/graph/states/cause.ts
function causeOf(graph, node) {
	const { nodes, holds } = graph;
	const { item, unaccepted, merged } = nodes.facts[node];
	const { settings } = snapshotFor(nodes.snapshot, item.id);
	const state = stateOf(graph, node);
	switch (state) {
		case "ready":
		case "closed": return null;
		case "blocked": return causeOfBlock(graph, node);
		case "triage": return unaccepted === "no-task" ? {
			kind: "no-task",
			sign: signsOf(item, "no-task", settings)[0]
		} : { kind: "unaccepted" };
		case "held": {
			const own = holds.own[node];
			if (own & 32) return { kind: "question" };
			if (own & 1) return {
				kind: "hold-label",
				label: holdLabelsOf(nodes.facts[node], settings)[0].name
			};
			return { kind: own & 8 ? "blocked-label" : own & 2 ? "deferred" : "other-hold" };
		}
		case "in-review": return merged ? {
			kind: "merged-elsewhere",
			branch: merged.branch
		} : { kind: state };
		default: return { kind: state };
	}
}
function causeOfBlock({ nodes, links }, node) {
	if (links.unresolved[node] === 0) return { kind: "blocked-ancestor" };
	if (linksOf(links, node, 2).some((link) => nodes.open[links.blocker[link]])) return { kind: "open-blocker" };
	return { kind: nodes.facts[node].unlinked ? "unlinked-blocker" : "dead-blocker" };
}
// src/core/graph/supposition.ts
function applySupposition(nodes, changes) {
	const { reread, facts: given = [] } = changes;
	const change = itemChanger(nodes, changes);
	const snapshot = reread ? reread.interpret(Array.from(reread.items, change)) : nodes.snapshot;
	const replaced = new Set(given.map(({ item }) => item.id));
	const ends = new Set(endsOf([...changes.link ?? [], ...changes.unlink ?? []]));
	const facts = [...snapshot.facts.filter(({ item }) => !replaced.has(item.id)), ...given].map((one) => {
		const item = reread ? one.item : change(one.item);
		if (!ends.has(item.id) && one.reading.links.children.length === 0) return item === one.item ? one : {
			...one,
			item
		};
		const links = { ...one.reading.links };
		for (const kind of KINDS) links[kind] = links[kind].filter((far) => !isCut(nodes, changes, item.id, kind, far));
		return {
			...one,
			item,
			reading: {
				...one.reading,
				links
			}
		};
	});
	return {
		...snapshot,
		facts
	};
}
/** Gives an item as GitHub would after the changes, but for its text. */
function itemChanger(nodes, changes) {
	const { close, reopen, link = [], unlink = [] } = changes;
	const ends = new Set(endsOf([...link, ...unlink]));
	return (original) => {
		const { id, kind } = original;
		let item = original;
		if (close?.has(id)) item = {
			...item,
			status: kind === "pr" ? "merged" : "completed",
			closedAt: nodes.snapshot.now
		};
		if (reopen?.has(id)) item = {
			...item,
			status: "open",
			reopened: true,
			closedAt: null
		};
		if (!ends.has(id) && item.native.children.length === 0) return item;
		const kept = (ids, as) => ids.filter((far) => !isCut(nodes, changes, id, as, far));
		const native = {
			...item.native,
			blockedBy: kept(item.native.blockedBy, "blockedBy"),
			children: kept(item.native.children, "children"),
			parent: item.native.parent && (kept([item.native.parent], "parent")[0] ?? null)
		};
		let { status } = item;
		for (const { type, owner, other } of link) {
			if (type === "blockedBy" && owner === id) native.blockedBy.push(other);
			if (type === "parent" && owner === id) native.parent = other;
			if (type === "parent" && other === id) native.children.push(owner);
			if (type === "duplicateOf" && owner === id) [status, native.duplicateOf] = ["duplicate", other];
		}
		return {
			...item,
			status,
			native
		};
	};
}
function endsOf(links) {
	return [...new Set(links.flatMap(({ owner, other }) => [owner, other]))];
}
const KINDS = [
	"blockedBy",
	"blocks",
	"parent",
	"children"
];
/** Whether the link that `near` has to `far` goes: it is removed, or a new parent replaces it. */
function isCut(nodes, { link = [], unlink = [] }, near, kind, far) {
	const type = kind === "blockedBy" || kind === "blocks" ? "blockedBy" : "parent";
	const present = nodes.finalId(far);
	const [owner, other] = kind === type ? [near, present] : [present, near];
	return unlink.some((cut) => cut.type === type && cut.owner === owner && cut.other === other) || type === "parent" && link.some((added) => added.type === type && added.owner === owner);
}
// src/core/graph/rank/frees.ts
/** Finds the tasks that would turn ready if an item were done, looking only at what that item touches. */
function freesFinder(graph, relations) {
	const { nodes, links, holds, tree } = graph;
	const reshapes = findReshapers(graph);
	const mayStop = (ancestor) => nodes.open[ancestor] === 1 && (links.passedDown[ancestor] > 0 || (holds.own[ancestor] & 16) !== 0 || (nodes.traits[ancestor] & 256) !== 0 && isBlocked(links, ancestor));
	const stopperAbove = nearestAbove(tree, mayStop);
	return (node) => {
		const done = [node, ...closedBy(nodes, node).filter((task) => nodes.open[task])];
		if (done.some((one) => reshapes[one])) return freesByRebuilding(graph, done);
		const after = closeInPlace(graph, relations, stopperAbove, done);
		const candidates = /* @__PURE__ */ new Set([...after.unblocked.keys(), ...after.closedChildren.keys()]);
		const tops = [...after.unpassed.keys(), ...done.filter((one) => mayStop(one) || stopperAbove[one] !== -1)];
		const descended = new Set(tops);
		for (const parent of descended) {
			if (after.stops(parent)) continue;
			for (let child = tree.firstChild[parent]; child !== -1; child = tree.nextSibling[child]) {
				if (!after.isClearAbove(child)) continue;
				candidates.add(child);
				descended.add(child);
			}
		}
		return [...candidates].filter((task) => isOpenLocal(nodes, task) && stateOf(graph, task) !== "ready" && after.isReady(task)).sort((a, b) => a - b);
	};
}
function closeInPlace(graph, relations, stopperAbove, done) {
	const { nodes, parents, tree, links, holds } = graph;
	const closing = new Set(done.filter((one) => nodes.open[one]));
	const closingParents = [...closing].filter((one) => tree.firstChild[one] !== -1);
	const unblocked = /* @__PURE__ */ new Map();
	const unpassed = /* @__PURE__ */ new Map();
	const closedChildren = /* @__PURE__ */ new Map();
	for (const one of done) {
		for (const { blocked, link } of relations.incoming(one)) {
			if (!(links.flags[link] & 2)) continue;
			increment(unblocked, blocked);
			if (links.flags[link] & 8) increment(unpassed, blocked);
		}
		if (closing.has(one) && tree.parent[one] !== -1 && isChild(nodes, parents, one)) increment(closedChildren, tree.parent[one]);
	}
	const hasOwnBlockers = (node) => links.unresolved[node] > (unblocked.get(node) ?? 0);
	const keepsLabel = (node) => (nodes.traits[node] & 256) !== 0 && graph.judgeLabel(node, (link) => closing.has(links.writtenOn[link])).some((kept) => kept.wanted.length === 0);
	const stops = (ancestor) => nodes.open[ancestor] === 1 && !closing.has(ancestor) && (links.passedDown[ancestor] > (unpassed.get(ancestor) ?? 0) || (holds.own[ancestor] & 16) !== 0 || !hasOwnBlockers(ancestor) && keepsLabel(ancestor));
	function losesParent(node) {
		const via = parents.via[node];
		if ((via === 2 || via === 4) && closing.has(tree.parent[node])) return true;
		return (via === 3 || via === 4) && closing.has(node);
	}
	const clear = /* @__PURE__ */ new Map();
	function isClearAbove(start) {
		const path = [];
		let node = start;
		while (!clear.has(node)) {
			clear.set(node, true);
			path.push(node);
			if (stopperAbove[node] === -1 || losesParent(node)) break;
			const next = closingParents.some((parent) => contains(tree, parent, node)) ? tree.parent[node] : stopperAbove[node];
			if (stops(next)) clear.set(node, false);
			else node = next;
		}
		const answer = clear.get(node);
		for (const passed of path) clear.set(passed, answer);
		return answer;
	}
	function isReady(task) {
		if (closing.has(task)) return false;
		const hasOpenChildren = parents.openChildren[task] > (closedChildren.get(task) ?? 0);
		return stateIf(graph, task, hasOwnBlockers(task), holds.own[task] !== 0, hasOpenChildren) === "ready" && isClearAbove(task) && !keepsLabel(task);
	}
	return {
		unblocked,
		unpassed,
		closedChildren,
		stops,
		isClearAbove,
		isReady
	};
}
function increment(counts, node) {
	counts.set(node, (counts.get(node) ?? 0) + 1);
}
/**
* Marks the rare items whose closing can change who descends from whom, and so has effects far away: the members of a
* loop of parents, a list whose child has another link to fall back on, and a link in text that stands between an epic
* and a descendant that blocks it.
*/
function findReshapers(graph) {
	const { nodes, parents, tree } = graph;
	const reshapes = tree.looped.slice();
	const highest = highestBlockedFromBelow(graph);
	const isUnsettled = (node) => node >= nodes.locals && parents.contested[node] === 1;
	const unsettledAbove = nearestAbove(tree, isUnsettled);
	for (const node of tree.order) {
		const parent = tree.parent[node];
		if (parent === -1) continue;
		const via = parents.via[node];
		const listed = via === 2 || via === 4;
		const firm = via === 1 && node < nodes.locals;
		if (listed && parents.contested[node]) reshapes[parent] = 1;
		if (!firm && highest.below[node] < tree.entry[node]) reshapes[node] = 1;
		if (!firm && highest.within[node] < tree.entry[parent]) reshapes[parent] = 1;
		if (mayBlockFromAnotherList(graph, node)) reshapes[parent] = 1;
		if (unsettledAbove[node] !== -1) reshapes[node] = 1;
		if (!isUnsettled(node)) continue;
		for (const claimant of [
			parent,
			parents.nativeLister[node],
			parents.textLister[node]
		]) if (claimant !== -1) reshapes[claimant] = 1;
	}
	return reshapes;
}
/** A closed child that may still block goes to a list that names it once nothing open leads to its parent. */
function mayBlockFromAnotherList({ nodes, parents }, node) {
	const lister = parents.textLister[node];
	if (nodes.open[node] || lister === -1 || lister === parents.parent[node]) return false;
	return nodes.facts[node].item.status !== "completed";
}
/** For each item, the entry number of the highest ancestor that is blocked by something below it; or within it. */
function highestBlockedFromBelow({ tree, links }) {
	const below = new Int32Array(tree.parent.length).fill(tree.order.length + 1);
	const within = below.slice();
	for (const ancestor of tree.order) {
		if (tree.firstChild[ancestor] === -1) continue;
		for (const link of linksOf(links, ancestor, 2)) {
			const blocker = links.blocker[link];
			if (links.flags[link] & 12 || blocker === -1) continue;
			within[blocker] = Math.min(within[blocker], tree.entry[ancestor]);
		}
	}
	for (const node of tree.order.toReversed()) {
		const parent = tree.parent[node];
		within[node] = Math.min(within[node], below[node]);
		if (parent !== -1) below[parent] = Math.min(below[parent], within[node]);
	}
	return {
		below,
		within
	};
}
/** The answer for those items: close them in a copy of the snapshot and compare. */
function freesByRebuilding(graph, done) {
	const { snapshot, locals } = graph.nodes;
	const close = new Set(done.map((node) => idAt(graph.nodes, node)));
	const after = buildGraph(applySupposition(graph.nodes, { close }), true);
	const before = buildGraph(snapshot, true);
	return Array.from({ length: locals }, (_, task) => task).filter((task) => stateOf(after, task) === "ready" && stateOf(before, task) !== "ready" && graph.holds.own[task] === 0);
}
// src/core/graph/reasons/blocker-reasons.ts
function whyBlocked(explainer, node) {
	const { graph, relations } = explainer;
	const sentences = [...blockedBy(explainer, relations.blockers(node).filter((blocker) => !blocker.resolved), "Blocked by"), ...unseenBlockers(explainer, node, null)];
	const ancestor = graph.links.blockingAncestor[node];
	if (ancestor === -1) return sentences;
	const subject = `Its ${ancestorName(explainer, node, ancestor)}`;
	return [
		...sentences,
		...blockedBy(explainer, relations.passedDown(ancestor), `${subject} is blocked by`),
		...unseenBlockers(explainer, ancestor, subject)
	];
}
function whyNotBlocked({ graph, relations, name }, node) {
	const dropped = (blocker) => Number(blocker.status === "not-planned");
	const blockers = relations.blockers(node).sort((a, b) => dropped(b) - dropped(a));
	if (blockers.length === 0) return ["Nothing blocks it."];
	const sentences = blockers.slice(0, 5).map((blocker) => `No longer blocked by ${blockerClause(blocker, name, graph.nodes.snapshot.repo)}.`);
	if (blockers.length > 5) sentences.push(`All ${blockers.length} of its blockers are resolved.`);
	return sentences;
}
function whyInCycle({ graph, relations, name }, node) {
	const cycle = relations.cycles().around(node);
	if (cycle === null) return [];
	const path = cyclePath(cycle.path, Math.max(cycle.place, 0), (member) => name(idAt(graph.nodes, member)));
	return cycle.place === -1 ? [`It waits on a cycle that also waits on it: ${path}.`] : [`It is in a cycle, where each waits on the next: ${path}.`];
}
/** `parent #3` or `ancestor #1`. `pause` follows a phrase that stands in for a name. */
function ancestorName({ graph, name }, node, ancestor, pause = ",") {
	const kin = graph.tree.parent[node] === ancestor ? "parent" : "ancestor";
	const named = name(idAt(graph.nodes, ancestor));
	return named.includes(" ") ? `${kin}, ${named}${pause}` : `${kin} ${named}`;
}
function blockedBy({ graph, name }, blockers, lead) {
	const sentences = blockers.slice(0, 5).map((blocker) => `${lead} ${blockerClause(blocker, name, graph.nodes.snapshot.repo)}.`);
	if (blockers.length > 5) sentences.push(`${lead} ${blockers.length - 5} more, ${blockers.length} in all.`);
	return sentences;
}
/** `subject` names the ancestor, or is null for the task itself. */
function unseenBlockers(explainer, node, subject) {
	const facts = explainer.graph.nodes.facts[node];
	const { item, reading } = facts;
	const lead = subject === null ? "Blocked" : `${subject} is blocked`;
	const sentences = [];
	if (item.native.hiddenBlockers > 0) {
		const hidden = counted(item.native.hiddenBlockers, "item");
		sentences.push(`${lead} by ${hidden} that this token cannot read (GitHub dependency).`);
	}
	if (reading.overLimit !== null && (isTrustedReading(facts) || subject === null)) sentences.push(`${lead} because its body has more than ${reading.overLimit} references, so some were not read.`);
	if (facts.accepted?.lost && subject !== null) sentences.push(`${subject} may be blocked: an outsider changed it, and the text that was accepted cannot be read.`);
	const unlinked = facts.unlinked?.filter(({ origin }) => subject === null || isTrustedText(facts, origin)) ?? [];
	if (unlinked.length === 0) return sentences;
	const stated = unlinked.slice(0, 5).map((one) => `${lead} ${unlinkedClause(explainer, node, one)}.`);
	return [
		...sentences,
		...new Set(stated),
		...subject === null ? [UNLINKED_REMEDY] : []
	];
}
const UNLINKED_REMEDY = "Name the issue that it waits for. Or, once the wait is over, strike or remove those words, or comment `/unblock`.";
const UNLINKED_PLACES = {
	comment: "a comment on it",
	title: "its title",
	"accepted-text": "its accepted text"
};
/** `because its body says …, which names no issue`. */
function unlinkedClause({ graph, name }, node, unlinked) {
	const line = lineOf(graph.nodes.snapshot, graph.nodes.facts[node], unlinked);
	const place = unlinked.origin?.in;
	const text = (place && UNLINKED_PLACES[place]) ?? "its body";
	const fit = unlinked.candidates ? `could mean any of ${listed(unlinked.candidates, (id) => name(id))}` : "names no issue";
	return `because ${text} ${line === null ? "states a blocker" : `says ${quoted(line)}`}, which ${fit}`;
}
/** `#1 → #2 → #1`, starting at `from`. A long one is cut short and gives its length. */
function cyclePath(path, from, word) {
	const shown = path.length > 6 ? 5 : path.length;
	const words = Array.from({ length: shown }, (_, step) => word(path[(from + step) % path.length]));
	if (shown === path.length) return [...words, words[0]].join(" → ");
	return `${[
		...words,
		"…",
		words[0]
	].join(" → ")} (${path.length} items)`;
}
/** The blocker as it was linked, and what it stands for if that is another item. */
function blockerName(blocker, name) {
	const from = textSource(blocker);
	const linked = name(blocker.id, from);
	if (blocker.standsFor === blocker.id) return linked;
	return `${linked}, now tracked as ${name(blocker.standsFor, from)}`;
}
const PLACES = {
	name: "the body of",
	title: "the title of",
	comment: "a comment on",
	parent: "the list of children of",
	"accepted-text": "the accepted text of"
};
/** `repo` is empty for an export from another tracker, whose links are not GitHub's. */
function linkSource(blocker, name, repo) {
	if (blocker.origin?.in === "base") return `${name(blocker.writtenOn)} is stacked on its branch`;
	if (blocker.source === "text") return `written in ${PLACES[blocker.origin?.in ?? "name"]} ${name(blocker.writtenOn)}`;
	return repo === "" ? "dependency in the export" : "GitHub dependency";
}
const STATUS_WORDS = {
	open: "is open",
	missing: "does not exist or cannot be read",
	completed: "was completed",
	"not-planned": "was dropped as not planned",
	duplicate: "was closed as a duplicate",
	merged: "was merged",
	unmerged: "was closed without being merged",
	landed: "has its fix in the default branch or one of the `done-branches`",
	stale: "a bot closed as not planned"
};
/** `#7, which is open (GitHub dependency)`. */
function blockerClause(blocker, name, repo) {
	const source = linkSource(blocker, name, repo);
	if (blocker.status === "duplicate") return `${blockerName({
		...blocker,
		standsFor: blocker.id
	}, name)}, which ${STATUS_WORDS.duplicate} (${source})`;
	const setting = blocker.status === "not-planned" && !blocker.resolved ? "; the settings say `not-planned: blocks`" : "";
	return `${blockerName(blocker, name)}, which ${STATUS_WORDS[blocker.status]} (${source}${setting})`;
}
// src/core/graph/reasons/rework-reasons.ts
function whyRework({ graph: { nodes }, name }, node) {
	const { pull, causes } = nodes.facts[node].rework;
	const failed = standingOf(nodes.facts[nodes.find(pull)].item).failed.filter(({ onBase }) => !onBase);
	const clauses = {
		conflict: "conflicts with its base",
		checks: `fails ${failed.length === 1 ? "the check" : "the checks"} ${listed(failed, (check) => quoted(check.name))}`,
		review: "has a request for changes"
	};
	return [`Its pull request ${name(pull)} ${listed(causes, (cause) => clauses[cause])}.`];
}
/** For a task whose `rework` is `stuck`. */
function explainStuck({ graph: { nodes }, name }, node) {
	const { item, rework } = nodes.facts[node];
	const { attempts } = nodes.snapshot.settings.claims;
	const why = rework.stuck === "rounds" ? `it still needs work after ${counted(attempts, "round")} of rework` : "the last round of rework pushed nothing";
	return {
		trouble: `Pull request ${name(rework.pull)} of ${name(item.id)} needs a person: ${why}.`,
		advice: "Mend or close it, or comment /rework on it to send it back to an agent."
	};
}
// src/core/graph/reasons/hold-reasons.ts
function whyHeld(explainer, node) {
	const { nodes, holds } = explainer.graph;
	const sentences = causes(explainer.graph, node, true).map((cause) => `Held ${cause}.`);
	const ancestor = holds.holdingAncestor[node];
	if (ancestor === -1) return sentences;
	const lead = `Its ${ancestorName(explainer, node, ancestor)} is held`;
	const facts = nodes.facts[ancestor];
	if (facts.item.private && !nodes.snapshot.private) return [...sentences, `${lead}.`];
	const inherited = causes(explainer.graph, ancestor, isTrustedReading(facts));
	return [...sentences, ...inherited.map((cause) => `${lead} ${cause}.`)];
}
/** The first hold that lies on the task itself, if it is one that an edit can lift. */
function ownHold(graph, node) {
	const own = graph.holds.own[node];
	const by = own & 1 ? "label" : own & 2 ? "deferral" : graph.holds.keptLabels.has(node) && "label";
	return by ? {
		by,
		reason: `Held ${causes(graph, node, true)[0]}.`
	} : null;
}
const KEPT = {
	"by-hand": "which was set by hand",
	"by-workflow": "which counts as another workflow's because nothing shows a blocker from when it was applied",
	unrecorded: "which counts as set by hand because nobody is on record as having applied it",
	unproven: "which counts as set by hand because no blocker is on record as open when it was applied"
};
function causes(graph, node, textCounts) {
	const facts = graph.nodes.facts[node];
	const { item, reading, work } = facts;
	const { settings } = graph.nodes.snapshot;
	const own = graph.holds.own[node];
	const found = [];
	if (own & 32) {
		const way = `an insider's comment answers it, and removing the label ${quoted(NEEDS_ANSWER)} lets work go on without`;
		found.push(`by a question from ${quoted(work.question.entry.agent)}; ${way}`);
	}
	if (own & 1) for (const label of holdLabelsOf(facts, settings)) {
		if (own & 32 && sameLabel(label.name, "needs-answer")) continue;
		const way = isLabelIn(label.name, settings.holdLabels) ? "" : "; remove it, or list it under `plain-labels` if it does not mean that work must wait";
		found.push(`by the label ${quoted(label.name)}${way}`);
	}
	if (own & 2 && textCounts) {
		const date = dated(reading.deferredUntil);
		found.push(date === null ? "by a \"Deferred until\" line in its body whose date cannot be read; write it as YYYY-MM-DD" : `until ${date} by a "Deferred until" line in its body`);
	}
	if (own & 4) {
		const { until = 1e400, name, why } = item.exported;
		const date = dated(until);
		const cause = why ? `because in the export ${why}` : `by its status ${quoted(name)} in the export`;
		found.push(date === null ? cause : `until ${date} ${cause}`);
	}
	for (const { label, why } of graph.holds.keptLabels.get(node) ?? []) found.push(`by the label ${quoted(label.name)}, ${KEPT[why]}; it stays until a person removes it`);
	return found;
}
// src/core/graph/links/waits.ts
/**
* For `rank`, only local items wait, and only by links that may affect others. For `cycles`, everything that keeps an
* item from being ready counts, so a parent also waits on its open children. For `waves`, it waits only on those
* that count towards its state, and a stacked task waits on nothing. `gated` has the ancestor of each gate.
*/
function findWaits(graph, purpose) {
	const { nodes, parents, tree, links } = graph;
	const { open } = nodes;
	const { flags, blocker, blockingAncestor } = links;
	const count = nodes.facts.length;
	const gates = noNodes(count);
	const gated = [];
	for (const node of tree.order) if (links.passedDown[node] > 0 && gates[node] === -1) gates[node] = count + gated.push(node) - 1;
	const size = count + gated.length;
	const start = new Int32Array(size + 1);
	const on = new Int32Array(2 * flags.length + 3 * tree.order.length);
	let edges = 0;
	function addBlockers(node, mask, wanted) {
		for (let link = links.start[node], end = links.start[node + 1]; link < end; link++) if ((flags[link] & mask) === wanted && blocker[link] !== -1 && open[blocker[link]]) on[edges++] = blocker[link];
		if (blockingAncestor[node] !== -1) on[edges++] = gates[blockingAncestor[node]];
	}
	function addChildren(node) {
		for (let child = tree.firstChild[node]; child !== -1; child = tree.nextSibling[child]) if (open[child] && (purpose === "cycles" && parents.live[child] || isChild(nodes, parents, child))) on[edges++] = child;
	}
	for (let node = 0; node < count; node++) {
		if (purpose === "rank") {
			if (open[node] && node < nodes.locals) addBlockers(node, 6, 2);
		} else if (open[node] && parents.live[node]) {
			if (purpose === "cycles" || !goesAhead(graph, node)) addBlockers(node, 2, 2);
			addChildren(node);
		}
		start[node + 1] = edges;
	}
	for (const ancestor of gated) {
		addBlockers(ancestor, 10, 10);
		start[gates[ancestor] + 1] = edges;
	}
	return {
		size,
		start,
		on,
		gated
	};
}
/** Tarjan's strongly connected components, with a stack of its own so that depth is no limit. */
function findComponents({ size, start, on }) {
	const component = new Int32Array(size);
	const order = new Int32Array(size);
	const reached = new Int32Array(size);
	const low = new Int32Array(size);
	const cursor = start.slice();
	const path = new Int32Array(size);
	const pending = new Int32Array(size);
	let clock = 0;
	let waiting = 0;
	let placed = 0;
	function search(root) {
		let depth = 0;
		path[0] = root;
		while (depth >= 0) {
			const vertex = path[depth];
			if (reached[vertex] === 0) {
				reached[vertex] = low[vertex] = ++clock;
				pending[waiting++] = vertex;
			}
			if (cursor[vertex] < start[vertex + 1]) {
				const next = on[cursor[vertex]];
				if (reached[next] === 0) {
					path[++depth] = next;
					continue;
				}
				if (component[next] === 0 && low[next] < low[vertex]) low[vertex] = low[next];
				cursor[vertex]++;
				continue;
			}
			depth--;
			if (low[vertex] !== reached[vertex]) continue;
			while (component[vertex] === 0) {
				const member = pending[--waiting];
				component[member] = reached[vertex];
				order[placed++] = member;
			}
		}
	}
	for (let root = 0; root < size; root++) if (reached[root] === 0) search(root);
	return {
		component,
		order
	};
}
// src/core/graph/structures/sort-by-key.ts
/** A stable counting sort, lowest key first unless `descending`. It is linear because keys are small whole numbers. */
function sortByKey(nodes, key, descending = false) {
	let highest = 0;
	for (let at = 0; at < nodes.length; at++) if (key[nodes[at]] > highest) highest = key[nodes[at]];
	if (highest === 0) return nodes;
	const next = new Int32Array(highest + 1);
	for (let at = 0; at < nodes.length; at++) next[key[nodes[at]]]++;
	for (let step = 0, place = 0; step <= highest; step++) {
		const bucket = descending ? highest - step : step;
		const size = next[bucket];
		next[bucket] = place;
		place += size;
	}
	const sorted = new Int32Array(nodes.length);
	for (let at = 0; at < nodes.length; at++) {
		const node = nodes[at];
		sorted[next[key[node]]++] = node;
	}
	return sorted;
}
// src/core/graph/rank/rank.ts
function weigh(graph) {
	const waits = findWaits(graph, "rank");
	return {
		...findPriorities(graph, waits),
		chain: measureChains(graph, waits),
		blocks: countBlocked(graph, waits)
	};
}
/** `ready` comes lowest number first, and each stable sort keeps the order of the last as its tie-break. */
function rank({ nodes, closers }, weights, ready) {
	const tier = new Int32Array(nodes.locals);
	for (let at = 0; at < ready.length; at++) {
		const node = ready[at];
		const last = closers.kinds[node] & 4 ? 10 : 0;
		const fresh = nodes.traits[node] & 24576 ? 0 : 1;
		tier[node] = last + 2 * weights.priority[node] + fresh;
	}
	return sortByKey(sortByKey(sortByKey(new Int32Array(ready), weights.blocks, true), weights.chain, true), tier);
}
/** Puts each rework before the first ready task that is no more urgent. */
function mergeByPriority(rework, ready, priorityOf) {
	if (rework.length === 0) return ready;
	const waiting = rework.toSorted((a, b) => priorityOf(a) - priorityOf(b));
	const merged = [];
	let next = 0;
	for (const task of ready) {
		while (next < waiting.length && priorityOf(waiting[next]) <= priorityOf(task)) merged.push(waiting[next++]);
		merged.push(task);
	}
	return merged.concat(waiting.slice(next));
}
function measureChains({ nodes }, waits) {
	const { size, start, on } = waits;
	const { open, locals } = nodes;
	const { component, order } = findComponents(waits);
	const members = new Int32Array(size + 1);
	for (let node = 0; node < locals; node++) members[component[node]] += open[node];
	const behind = new Int32Array(size + 1);
	const chain = new Int32Array(size);
	for (let at = size - 1; at >= 0; at--) {
		const vertex = order[at];
		const own = component[vertex];
		const length = behind[own] + members[own];
		chain[vertex] = vertex < locals ? length - open[vertex] : length;
		for (let edge = start[vertex]; edge < start[vertex + 1]; edge++) {
			const other = component[on[edge]];
			if (other !== own && behind[other] < length) behind[other] = length;
		}
	}
	return chain;
}
function countBlocked({ nodes }, { size, start, on }) {
	const blocks = new Int32Array(size);
	const lastBlocked = noNodes(size);
	for (let blocked = 0; blocked < nodes.locals; blocked++) for (let edge = start[blocked]; edge < start[blocked + 1]; edge++) {
		const blocker = on[edge];
		if (lastBlocked[blocker] !== blocked) blocks[blocker]++;
		lastBlocked[blocker] = blocked;
	}
	return blocks;
}
/** Spreads each priority to all that it reaches, most urgent first, so every vertex is visited once. */
function findPriorities({ nodes, parents, tree }, { size, start, on }) {
	const { facts, open, traits } = nodes;
	const givenBy = nearestAbove(tree, (ancestor) => open[ancestor] === 1 && facts[ancestor].priority !== null);
	const openAncestor = nearestAbove(tree, (ancestor) => open[ancestor] === 1);
	const declared = new Int32Array(facts.length);
	const seeds = new Int32Array(facts.length);
	const firstHeir = noNodes(size);
	const nextHeir = noNodes(facts.length);
	let seeded = 0;
	for (let node = 0; node < facts.length; node++) {
		if (!open[node] || !parents.live[node]) continue;
		const own = traits[node] & 131072 ? facts[node].priority : null;
		declared[node] = own ?? (givenBy[node] === -1 ? 2 : facts[givenBy[node]].priority);
		seeds[seeded++] = node;
		if (own !== null || openAncestor[node] === -1) continue;
		nextHeir[node] = firstHeir[openAncestor[node]];
		firstHeir[openAncestor[node]] = node;
	}
	const priority = new Int32Array(size);
	const origin = noNodes(size);
	const stack = new Int32Array(size);
	function spread(seed) {
		let depth = 0;
		origin[stack[depth++] = seed] = seed;
		while (depth > 0) {
			const vertex = stack[--depth];
			priority[vertex] = declared[seed];
			for (let edge = start[vertex]; edge < start[vertex + 1]; edge++) if (origin[on[edge]] === -1) origin[stack[depth++] = on[edge]] = seed;
			for (let heir = firstHeir[vertex]; heir !== -1; heir = nextHeir[heir]) if (origin[heir] === -1) origin[stack[depth++] = heir] = seed;
		}
	}
	const urgentFirst = sortByKey(seeds.subarray(0, seeded), declared);
	for (let at = 0; at < seeded; at++) if (origin[urgentFirst[at]] === -1) spread(urgentFirst[at]);
	return {
		priority,
		declared,
		givenBy,
		origin
	};
}
// src/core/graph/reasons/stack-reasons.ts
/** For a task that is not blocked only because it is stacked. Empty for any other. */
function whyStacked({ graph, name }, node) {
	const base = baseOf(graph, node);
	if (base === null) return [];
	const { blockers, chain } = graph.stacks.get(node);
	const named = (one) => name(idAt(graph.nodes, one));
	return [`${`${listed(blockers, named)} ${blockers.length === 1 ? "has" : "have"} not landed`}, so it is stacked on the branch ${quoted(base)} of pull request ${named(chain[0])}.`];
}
/** For a blocked task whose blockers all have pull requests. Empty for any other. */
function whyNotStacked(explainer, node) {
	const stack = explainer.graph.stacks.get(node);
	const clause = stack && obstacleClause(explainer, stack);
	return clause ? [`It cannot be stacked, because ${clause}.`] : [];
}
const CHECKS$1 = {
	failing: "are failing",
	pending: "have not finished",
	none: "have not begun, or there are none",
	unknown: "cannot be read",
	passing: "pass"
};
function obstacleClause({ graph, name }, { obstacle, below, chain }) {
	const named = (node) => name(idAt(graph.nodes, node));
	if (obstacle === null) {
		const unsettled = below.find((one) => !isInReview(graph, one));
		return unsettled === void 0 ? null : `${named(unsettled)} needs more than a review`;
	}
	if (!("pull" in obstacle)) return {
		apart: "the pull requests of its blockers are not on one chain",
		full: `the chain up to ${chain.length > 0 ? named(chain[0]) : "it"} is as long as \`pull-requests.stack\` allows`,
		"own-pull": "its own pull request is not built on those of its blockers"
	}[obstacle.kind];
	const { item } = graph.nodes.facts[obstacle.pull];
	const [pull, standing] = [`pull request ${named(obstacle.pull)}`, standingOf(item)];
	return {
		draft: `${pull} is a draft`,
		fork: `${pull} is from a fork`,
		unrooted: `${pull} targets neither the default branch nor another task's open pull request`,
		changes: `${pull} has a request for changes`,
		waits: `${pull} waits on something that is not on the chain`,
		checks: `the checks of ${pull} ${CHECKS$1[standing?.checks ?? "unknown"]}`,
		conflicts: standing?.conflicts ? `${pull} has a conflict` : `GitHub has not yet said whether ${pull} can merge`
	}[obstacle.kind];
}
// src/core/graph/reasons/reasons.ts
/** Why a local item is in its state, the deciding sentence first. */
function reasonsFor(explainer, node) {
	const { graph } = explainer;
	const sentences = whyInState(explainer, node);
	return isBlocked(graph.links, node) || graph.tree.firstChild[node] !== -1 ? [...sentences, ...whyInCycle(explainer, node)] : sentences;
}
function whyInState(explainer, node) {
	const state = stateOf(explainer.graph, node);
	const [own, stacked] = [WHY[state](explainer, node), whyStacked(explainer, node)];
	return state === "ready" ? [...stacked, ...own] : [...own, ...stacked];
}
const WHY = {
	closed: whyClosed,
	ignored: whyIgnored,
	blocked: (explainer, node) => [
		...whyBlocked(explainer, node),
		...whyNotStacked(explainer, node),
		...whyHeld(explainer, node)
	],
	triage: whyTriage,
	held: (explainer, node) => [
		...whyHeld(explainer, node),
		...whyExhausted(explainer, node),
		...whyRejected(explainer, node)
	],
	settling: () => ["Held because it is new: it turns ready once its author has paused, in case links are still to come."],
	rework: whyRework,
	"in-review": (explainer, node) => [...whyInReview(explainer, node), ...whyStuck(explainer, node)],
	"in-progress": whyInProgress,
	epic: whyEpic,
	ready: whyReady
};
const CLOSED = {
	completed: "Closed as completed.",
	"not-planned": "Closed as not planned.",
	duplicate: "Closed as a duplicate.",
	merged: "Merged.",
	unmerged: "Closed without being merged."
};
function whyClosed({ graph: { nodes }, name }, node) {
	const { status } = nodes.facts[node].item;
	const original = nextOriginal(nodes, node);
	if (original !== -1) return [`Closed as a duplicate of ${name(idAt(nodes, original))}.`];
	return [CLOSED[status]];
}
function whyIgnored({ graph: { nodes } }, node) {
	const { item, isQueue } = nodes.facts[node];
	if (isQueue) return ["It holds the queue briefing and is not a task."];
	if (item.exported?.state === "ignored") return [`The export marks it ${quoted(item.exported.name)}, which is not work.`];
	return labelsAmong(item, nodes.snapshot.settings.ignoreLabels).map((label) => `Ignored because of the label ${quoted(label.name)}.`);
}
function whyTriage({ graph: { nodes } }, node) {
	const { accept, labels } = nodes.snapshot.settings;
	const label = accept.labels[0] === void 0 ? "an accept label" : `the label ${quoted(accept.labels[0])}`;
	const ready = labels.ready[0] === void 0 ? "a ready label" : `the label ${quoted(labels.ready[0])}`;
	const insider = "Someone with the triage role or higher can accept it by";
	return {
		"no-task": [`It does not look like a task: ${listed(signsOf(nodes.facts[node].item, "no-task", nodes.snapshot.settings), signClause)}.`, `If it is one, accept it by adding ${label}.`],
		outsider: ["An outsider wrote it, and it has not been accepted.", `${insider} adding ${label}.`],
		everyone: ["The settings require every issue to be accepted, and it has not been.", `${insider} adding ${label}.`],
		discovered: ["It was discovered during another task, and has not been accepted.", `${insider} adding ${label}.`],
		"edited-since": ["An outsider changed it after it was accepted.", `${insider} reading it again, then removing and adding ${label}.`],
		"not-by-insider": ["Its accept label was not applied by an insider.", `${insider} removing and adding ${label}.`],
		unpublished: [`This token may not list the repository's roles, and readyq has not given it ${ready}.`, "Wait for readyq's next run, or use a token with write access."],
		unverified: ["An outsider wrote it, and without GraphQL nothing shows whether it was changed after it was accepted.", `Wait until a run of readyq gives it ${ready}.`]
	}[nodes.facts[node].unaccepted];
}
/** A title's word is one of a fixed few, so even an outsider's may be repeated. */
function signClause(sign) {
	if (sign.by === "pin") return "it is pinned";
	return `${{
		label: "it has the label",
		type: "its issue type is",
		title: "its title begins with"
	}[sign.by]} ${quoted(sign.name)}`;
}
function whyExhausted({ graph: { nodes } }, node) {
	if (!nodes.facts[node].work.exhausted) return [];
	return [`Held because ${counted(nodes.snapshot.settings.claims.attempts, "claim")} lapsed or failed. Removing the label ${quoted(NEEDS_HUMAN)} starts the count again.`];
}
function whyRejected({ graph, name }, node) {
	const rejection = lastRejection(graph.nodes.facts[node].work.ledger);
	if (!rejection) return [];
	if (rejection.lostBase) return [`GitHub closed its pull request ${name(rejection.pull)} when the branch below it was deleted.`];
	return [`Its pull request ${name(rejection.pull)} was closed without being merged, which counts as a failed attempt.`];
}
function whyInReview(explainer, node) {
	const { item, merged } = explainer.graph.nodes.facts[node];
	if (item.kind === "pr") return [`It is ${item.pull?.draft ? "a draft" : "an open"} pull request, and nothing blocks it.`];
	const open = closedByPulls(explainer, node, 1, "It will be closed by the open");
	if (!merged) return open;
	const { nodes } = explainer.graph;
	const fix = `Pull request ${explainer.name(merged.pull)}, which closes it,`;
	if (merged.branch === nodes.snapshot.defaultBranch) return [...open, `${fix} has reached the default branch. GitHub has not closed the task, which can be closed now.`];
	if (merged.carrier && nodes.open[nodes.find(merged.carrier)]) return [...open, `${fix} was merged into the branch of ${explainer.name(merged.carrier)}, and lands with that.`];
	return [
		...open,
		`${fix} was merged into ${quoted(merged.branch)} and not the default branch.`,
		"Close it if the work is done. If more is needed, close and reopen it."
	];
}
function whyStuck(explainer, node) {
	return explainer.graph.nodes.facts[node].rework?.stuck ? [inOneLine(explainStuck(explainer, node))] : [];
}
function whyInProgress(explainer, node) {
	const { nodes } = explainer.graph;
	const { item, work } = nodes.facts[node];
	const sentences = [];
	const round = work.ledger.turns.at(-1)?.claim?.rework;
	if (work.claim !== null) sentences.push(`Claimed by ${quoted(work.claim.agent)}${round ? `, for rework on pull request #${round.pull}` : ""}.`);
	if (item.exported?.state === "in-progress") sentences.push(`Its status in the export is ${quoted(item.exported.name)}.`);
	if (item.assignees.length > 0 && nodes.snapshot.settings.assigned === "in-progress") sentences.push(`It has ${item.assignees.length === 1 ? "an assignee" : `${item.assignees.length} assignees`}.`);
	if (work.left !== null) return sentences;
	return [...sentences, ...closedByPulls(explainer, node, 2, "It will be closed by the draft")];
}
function whyEpic({ graph: { nodes }, relations, name }, node) {
	const { item } = nodes.facts[node];
	const children = relations.children(node);
	const open = children.filter((child) => nodes.open[child]);
	const missing = relations.missingChildren(node);
	const sentences = [];
	if (open.length > 0) {
		const names = listed(open, (child) => name(idAt(nodes, child)));
		sentences.push(`It has ${counted(open.length, "open child", "open children")}: ${names}.`);
	}
	if (missing.length > 0) {
		const names = listed(missing, ({ id, inText }) => name(id, inText ? item.id : void 0));
		sentences.push(`It lists ${counted(missing.length, "child", "children")} that cannot be read and may be open: ${names}.`);
	}
	if (item.native.hiddenChildren > 0) {
		const hidden = counted(item.native.hiddenChildren, "open child", "open children");
		sentences.push(`GitHub counts ${hidden} that this token cannot read.`);
	}
	const finished = sentences.length === 0 && children.length > 0;
	const signs = signsOf(item, "epic", nodes.snapshot.settings);
	if (signs.length > 0) sentences.push(`It is an epic: ${listed(signs, signClause)}.`);
	return finished ? [...sentences, allClosed(children.length)] : sentences;
}
function whyReady(explainer, node) {
	const { left } = explainer.graph.nodes.facts[node].work;
	const sentences = isBlocked(explainer.graph.links, node) ? [] : whyNotBlocked(explainer, node);
	const { snapshot, facts } = explainer.graph.nodes;
	const skipped = skipLabelOn(snapshot, facts[node].item);
	if (skipped) sentences.push(`It is labelled ${quoted(skipped)}, so it is for a person, and no agent is handed it.`);
	const children = explainer.relations.children(node).length;
	if (children > 0) sentences.push(allClosed(children));
	sentences.push(...whyRejected(explainer, node));
	if (left?.how === "handed-off") sentences.push(`It was handed off by ${quoted(left.agent)}.`);
	if (left?.how === "lapsed") sentences.push(`The claim of ${quoted(left.agent)} lapsed.`);
	sentences.push(...closedByPulls(explainer, node, 2, "Work so far is in the draft"));
	sentences.push(...closedByPulls(explainer, node, 4, "It goes last because an outsider's", " would close it"));
	return sentences;
}
function allClosed(children) {
	return children === 1 ? "Its only child is closed." : `All ${children} of its children are closed.`;
}
/** A sentence that names the task's open pull requests of one kind between `lead` and `end`, if it has any. */
function closedByPulls({ graph, name }, node, kind, lead, end = "") {
	const pulls = graph.closers.pulls.get(node)?.filter((pull) => closerKind(graph.nodes, pull) === kind) ?? [];
	if (pulls.length === 0) return [];
	const names = listed(pulls, (pull) => name(idAt(graph.nodes, pull)));
	return [`${lead} ${pulls.length === 1 ? "pull request" : "pull requests"} ${names}${end}.`];
}
/** What sets a ready task apart, in the order in which rank weighs it. */
function rankReasonsFor(explainer, weights, node) {
	const { nodes, closers } = explainer.graph;
	const phrases = skipLabelOn(nodes.snapshot, nodes.facts[node].item) ? ["for a person, not an agent"] : [];
	if (closers.kinds[node] & 4) {
		const names = listed(closers.pulls.get(node).filter((pull) => closerKind(nodes, pull) === 4), (pull) => explainer.name(idAt(nodes, pull)));
		phrases.push(`goes last: an outsider's pull request (${names}) would close it`);
	}
	const priority = priorityPhrase(explainer, weights, node);
	if (priority !== null) phrases.push(priority);
	const { left } = nodes.facts[node].work;
	if (left) phrases.push(left.how === "handed-off" ? "handed off" : "left unfinished");
	if (weights.chain[node] > 1) phrases.push(`a chain of ${weights.chain[node]} waits behind it`);
	if (weights.blocks[node] > 0) phrases.push(`blocks ${counted(weights.blocks[node], "task")}`);
	return phrases;
}
function priorityPhrase(explainer, weights, node) {
	const { nodes } = explainer.graph;
	const priority = weights.priority[node];
	if (priority < weights.declared[node]) return `priority ${priority} from ${explainer.name(idAt(nodes, weights.origin[node]))}, which waits on it`;
	if (priority === 2) return null;
	const giver = nodes.facts[node].priority === null ? weights.givenBy[node] : -1;
	if (giver === -1) return `priority ${priority}`;
	return `priority ${priority} from its ${ancestorName(explainer, node, giver, "")}`;
}
// src/core/graph/links/relations.ts
function relate(graph) {
	const { nodes, parents, links } = graph;
	const passed = /* @__PURE__ */ new Map();
	const blockersWith = (node, flags) => linksOf(links, node, flags).map((link) => toBlocker(nodes, links, node, link));
	const incoming = lazy(() => {
		const index = /* @__PURE__ */ new Map();
		for (let blocked = 0; blocked < nodes.facts.length; blocked++) {
			if (!nodes.open[blocked]) continue;
			for (let link = links.start[blocked]; link < links.start[blocked + 1]; link++) {
				const blocker = links.blocker[link];
				if (blocker !== -1 && blocker !== blocked) append(index, blocker, {
					blocked,
					link
				});
				if (links.linked[link] !== blocker) append(index, links.linked[link], {
					blocked,
					link
				});
			}
		}
		return index;
	});
	const children = lazy(() => {
		const index = /* @__PURE__ */ new Map();
		for (let child = 0; child < nodes.facts.length; child++) if (isChild(nodes, parents, child)) append(index, shownParent(parents, child), child);
		return index;
	});
	return {
		blockers: (node) => blockersWith(node, nodes.open[node] ? 0 : 1),
		passedDown(ancestor) {
			if (!passed.has(ancestor)) passed.set(ancestor, blockersWith(ancestor, 10));
			return passed.get(ancestor);
		},
		incoming: (blocker) => incoming().get(blocker) ?? [],
		dependents: (blocker) => (incoming().get(blocker) ?? []).filter(({ blocked, link }) => isOpenLocal(nodes, blocked) && !(links.flags[link] & 4)).map(({ blocked }) => blocked).filter((blocked, at, all) => blocked !== all[at - 1]),
		children: (parent) => children().get(parent) ?? [],
		missingChildren(parent) {
			const facts = nodes.facts[parent];
			const { item, reading } = facts;
			const listed = isTrustedReading(facts) ? reading.links.children : [];
			const missing = /* @__PURE__ */ new Map();
			[...item.native.children, ...listed].forEach((id, at) => {
				if (nodes.find(id) !== -1 || missing.has(nodes.finalId(id))) return;
				missing.set(nodes.finalId(id), {
					id,
					inText: at >= item.native.children.length
				});
			});
			return [...missing.values()];
		},
		cycles: lazy(() => findCycles(graph))
	};
}
function findCycles(graph) {
	const { nodes } = graph;
	const waits = findWaits(graph, "cycles");
	const { component } = findComponents(waits);
	const sizes = new Int32Array(waits.size + 1);
	for (const number of component) sizes[number]++;
	const paths = /* @__PURE__ */ new Map();
	const places = noNodes(nodes.facts.length);
	const cameFrom = noNodes(waits.size);
	for (let node = 0; node < nodes.locals; node++) {
		if (!isOpenLocal(nodes, node) || sizes[component[node]] === 1 || paths.has(component[node])) continue;
		const path = shortestCycle(waits, component, cameFrom, node).filter((vertex) => vertex < nodes.facts.length);
		path.forEach((member, place) => places[member] = place);
		paths.set(component[node], path);
	}
	return {
		paths: [...paths.values()],
		around(node) {
			const path = paths.get(component[node]);
			return path ? {
				path,
				place: places[node]
			} : null;
		}
	};
}
/** Searches only the component of `first`, so that all searches together are linear and can share `cameFrom`. */
function shortestCycle({ start, on }, component, cameFrom, first) {
	const reached = [first];
	for (let at = 0; cameFrom[first] === -1; at++) {
		const vertex = reached[at];
		for (let edge = start[vertex]; edge < start[vertex + 1]; edge++) {
			const next = on[edge];
			if (component[next] !== component[first] || cameFrom[next] !== -1) continue;
			cameFrom[next] = vertex;
			reached.push(next);
		}
	}
	const path = [];
	for (let vertex = cameFrom[first]; vertex !== first; vertex = cameFrom[vertex]) path.push(vertex);
	path.push(first);
	return path.reverse();
}
// src/core/graph/evaluate.ts
/** Gives every local item its state and every ready task its rank, in time linear in items plus links. */
function evaluate(snapshot) {
	const graph = buildGraph(snapshot);
	return queueOf(graph, relate(graph), (node) => stateOf(graph, node));
}
/** The queue as it would be after changes that nobody has made. */
function evaluateIf(queue, changes) {
	return evaluate(applySupposition(queue.graph.nodes, changes));
}
function queueOf(graph, relations, stateAt) {
	const { nodes, links, closers } = graph;
	const weights = weigh(graph);
	const { verdicts, ready, claimable, changesAt } = giveVerdicts(graph, weights, stateAt);
	const attention = lazy(() => findAttention(graph, relations, verdicts));
	const frees = lazy(() => freesFinder(graph, relations));
	const ids = (found) => found.map((node) => idAt(nodes, node));
	function listFor(id, list) {
		const node = nodes.find(id);
		return node === -1 ? [] : list(node);
	}
	return {
		snapshot: nodes.snapshot,
		graph,
		verdicts,
		ready,
		claimable,
		historyWanted: ids(wantedHistories(graph)),
		changesAt,
		verdict: (id) => verdicts[nodes.find(id)],
		facts: (id) => nodes.facts[nodes.find(id)],
		blockers: (id) => listFor(id, (node) => relations.blockers(node)),
		inherited(id) {
			const node = nodes.find(id);
			const ancestor = node !== -1 && nodes.open[node] ? links.blockingAncestor[node] : -1;
			return ancestor === -1 ? null : {
				ancestor: idAt(nodes, ancestor),
				blockers: relations.passedDown(ancestor)
			};
		},
		isHeld: (id) => nodes.find(id) !== -1 && isHeld(graph.holds, nodes.find(id)),
		dependents: (id) => listFor(id, (node) => ids(relations.dependents(node))),
		children: (id) => listFor(id, (node) => ids(relations.children(node))),
		closers: (id) => (closers.pulls.get(nodes.find(id)) ?? []).map((pull) => ({
			id: idAt(nodes, pull),
			counts: closerKind(nodes, pull) !== 4
		})),
		base: (id) => baseOf(graph, nodes.find(id)),
		closes: (id) => listFor(id, (node) => ids(closedBy(nodes, node))),
		frees: (id) => listFor(id, (node) => ids(frees()(node))),
		chain: (id) => weights.chain[nodes.find(id)] ?? 0,
		attention: () => [...attention()],
		reasons: (id, name) => listFor(id, (node) => verdicts[node] ? reasonsFor({
			graph,
			relations,
			name
		}, node) : []),
		cause: (id) => verdicts[nodes.find(id)] ? causeOf(graph, nodes.find(id)) : null,
		rankReasons: (id, name) => listFor(id, (node) => verdicts[node]?.state === "ready" ? rankReasonsFor({
			graph,
			relations,
			name
		}, weights, node) : [])
	};
}
function wantedHistories({ nodes, links, holds }) {
	const wanted = new Set(links.dropped.filter((node) => nodes.facts[node].item.history === null));
	for (const labels of holds.keptLabels.values()) {
		if (labels.some((kept) => kept.wanted.length === 0)) continue;
		for (const kept of labels) for (const node of kept.wanted) wanted.add(node);
	}
	return [...wanted].sort((a, b) => a - b);
}
function giveVerdicts(graph, weights, stateAt) {
	const verdicts = [];
	const readyNodes = [];
	const reworkNodes = [];
	let changesAt = graph.holds.nextEnd;
	for (let node = 0; node < graph.nodes.locals; node++) {
		const verdict = verdictOn(graph, weights, node, stateAt(node));
		verdicts.push(verdict);
		if (verdict.state === "ready") readyNodes.push(node);
		else if (verdict.state === "rework") reworkNodes.push(node);
		else if (verdict.settling) changesAt = Math.min(changesAt, verdict.facts.settlesAt);
	}
	for (const node of graph.holds.keptLabels.keys()) if (node < verdicts.length) verdicts[node].keepsBlockedLabel = true;
	const ranked = rank(graph, weights, readyNodes);
	const ready = [];
	for (let at = 0; at < ranked.length; at++) {
		const verdict = verdicts[ranked[at]];
		verdict.rank = ready.push(verdict);
	}
	return {
		verdicts,
		ready,
		claimable: mergeByPriority(reworkNodes.length > 0 ? Array.from(rank(graph, weights, reworkNodes), (node) => verdicts[node]) : [], ready, ({ priority }) => priority),
		changesAt: changesAt === 1e400 ? null : changesAt
	};
}
function verdictOn(graph, weights, node, state) {
	const facts = graph.nodes.facts[node];
	return {
		id: facts.item.id,
		facts,
		state: state === "settling" ? "held" : state,
		priority: state === "closed" ? facts.priority ?? 2 : weights.priority[node],
		parent: parentId(graph, node),
		rank: null,
		keepsBlockedLabel: false,
		settling: state === "settling"
	};
}
function parentId({ nodes, parents }, node) {
	const parent = shownParent(parents, node);
	if (parent !== -1) return idAt(nodes, parent);
	if (nodes.open[node]) return null;
	const { native } = nodes.facts[node].item;
	return native.parent !== null && (nodes.snapshot.repo === "" || isIn(nodes.snapshot.repo, native.parent)) ? native.parent : null;
}
// src/core/text/issue-names.ts
/** What people put before an id without making it another one: `Task T002` is `T002`, and `Task 003` is `003`. */
const NOUN = /^(?:task|issue|story|ticket|任务|任務|タスク|작업|태스크|epic(?! \d)) (?=\p{L}+ \d|\d)/u;
/** Tags and scopes that come before the name proper: `[Backend]`, `(P1)`, `feat(api):`. */
const TAG = /^[^\p{L}\p{N}[(【]*(?:[[(【]([^\])】]*)[\])】]|\p{L}+(?:\([^)]*\))?!?:)/u;
/** Up to two words, then a word with a digit in it. In a slug such as `T002-add-login`, the id ends at its last digit. */
const LEADING_ID = /^[^\p{L}\p{N}]*((?:\p{L}+ #?){0,2}[\p{L}\p{N}._-]*\d(?:[a-z](?!\p{L}))?)(?![\p{L}\p{N}])/iu;
const MOST_TAGS = 3;
function keyOf$1(text) {
	return (text.normalize("NFKC").toLowerCase().match(/[\p{L}\p{M}]+|\d+/gu) ?? []).map((part) => part.replace(/^0+(?=\d)/, "")).join(" ");
}
function idKey(text) {
	return `id ${keyOf$1(text).replace(NOUN, "")}`;
}
function keyOfName({ kind, text }) {
	return kind === "id" ? idKey(text) : `title ${keyOf$1(text)}`;
}
/** Every key that finds this title: its id, and its words with and without the tags and the id before them. */
function keysOfTitle(title) {
	const keys = /* @__PURE__ */ new Set();
	const addId = (text) => {
		const match = LEADING_ID.exec(text);
		if (!match || /^[1-9]\d*$/.test(match[1]) && /^ \p{L}/u.test(text.slice(match[0].length))) return void 0;
		keys.add(idKey(match[1]));
		return text.slice(match[0].length);
	};
	let rest = title;
	for (let tags = 0; tags <= MOST_TAGS; tags++) {
		keys.add(`title ${keyOf$1(rest)}`);
		const tag = TAG.exec(rest);
		if (tag) addId(tag[1] ?? "");
		else {
			const words = addId(rest);
			if (words && /^\s*[-–—:.)|]/.test(words)) keys.add(`title ${keyOf$1(words)}`);
			break;
		}
		rest = rest.slice(tag[0].length);
	}
	keys.delete("title ");
	return [...keys];
}
/** Plans filed as issues say "Task 215" for #215. */
function keyOfNumber(number) {
	return keyOfName({
		kind: "id",
		text: `Task ${number}`
	});
}
/** `comments` are those whose words count, oldest first. */
function readTexts(item, trusted, comments, read) {
	const own = withLinks({ reading: read(item, "body") }, read(item, "title"), { in: "title" });
	let texts = trusted || isBounded(own.reading) ? own : { reading: OVER_LIMIT };
	if (comments.length === 0) return texts;
	const stated = [];
	for (const comment of comments) {
		const reading = read(item, comment);
		for (const earlier of stated) earlier.reading = lifted(earlier.reading, reading);
		if (statesLinks$1(reading)) stated.push({
			origin: {
				in: "comment",
				commentId: comment.id
			},
			reading
		});
	}
	for (const { origin, reading } of stated) texts = withLinks(texts, reading, origin);
	return texts;
}
const OVER_LIMIT = {
	...EMPTY_READING,
	overLimit: 20
};
function isBounded({ links, closes, stackedOn }) {
	return Math.max(links.blockedBy.length + stackedOn.length, closes.length) <= 20;
}
function statesLinks$1({ links, named, stackedOn }) {
	return links.blockedBy.length + links.blocks.length + named.length + stackedOn.length > 0;
}
function lifted(reading, { lifts, liftedNames }) {
	if (lifts !== "all" && lifts.length === 0 && !liftedNames) return reading;
	const keys = new Set(liftedNames?.map(keyOfName));
	const stays = (id) => lifts !== "all" && !lifts.includes(id);
	return {
		...reading,
		links: {
			...reading.links,
			blockedBy: reading.links.blockedBy.filter(stays)
		},
		stackedOn: reading.stackedOn.filter(stays),
		named: reading.named.filter(({ type, name }) => type === "blocks" || lifts !== "all" && !(name && keys.has(keyOfName(name))))
	};
}
function withLinks(texts, more, origin) {
	if (!statesLinks$1(more)) return texts;
	const { reading, origins } = withLinksTo(withLinksTo(texts, "blockedBy", more.links.blockedBy, origin), "blocks", more.links.blocks, origin);
	const stackedOn = more.stackedOn.filter((id) => !reading.stackedOn.includes(id));
	return {
		reading: {
			...reading,
			named: [...reading.named, ...more.named.map((link) => ({
				...link,
				origin
			}))],
			stackedOn: [...reading.stackedOn, ...stackedOn]
		},
		origins: {
			...Object.fromEntries(stackedOn.map((id) => [id, origin])),
			...origins
		}
	};
}
/** Adds the links that are not there yet, and notes where they were written. */
function withLinksTo(texts, type, ids, origin) {
	const { reading, origins } = texts;
	const added = ids.filter((id) => !reading.links[type].includes(id));
	if (added.length === 0) return texts;
	return {
		...texts,
		reading: {
			...reading,
			links: {
				...reading.links,
				[type]: [...reading.links[type], ...added]
			}
		},
		origins: origin ? {
			...origins,
			...Object.fromEntries(added.map((id) => [id, origin]))
		} : origins
	};
}
// src/engine/sync/trust/accepted-text.ts
const ACCEPTED = { in: "accepted-text" };
/**
* Reads the item as it was until an outsider's edit at `until`, or as it is if that is Infinity. Where `isOffered`, as when the settings require no
* acceptance, the blockers in its new text count too, or it would be ready against its author's word.
*/
function readAcceptedText(item, { until, isOffered }, comments, read) {
	const past = item.history?.accepted?.until === until ? item.history.accepted : void 0;
	const { title = "", body = null } = until === 1e400 ? item : past ?? {};
	const { reading, origins } = readTexts({
		...item,
		title,
		body: body ?? ""
	}, true, comments, read);
	const placed = (origin) => origin?.in === "comment" ? origin : ACCEPTED;
	const linked = [
		...reading.links.blockedBy,
		...reading.links.blocks,
		...reading.stackedOn
	];
	return withLinksTo({
		reading: {
			...reading,
			steps: [],
			named: reading.named.map((link) => ({
				...link,
				origin: placed(link.origin)
			}))
		},
		origins: Object.fromEntries(linked.map((id) => [id, placed(origins?.[id])])),
		accepted: {
			until,
			title,
			...body === null && { lost: true }
		}
	}, "blockedBy", isOffered ? read(item).links.blockedBy.slice(0, 20) : [], void 0);
}
/**
* An author can delete a revision from the edit history, but not the trace that its references left on other items. So
* a lost text blocks whatever it may have referred to, unless that has the ready label and so was not held back.
*/
function withLostTexts(all, settings) {
	if (!all.some(({ accepted }) => accepted?.lost)) return all;
	const suspects = all.filter((facts) => mayBeHeldBack(facts, settings)).map(({ item }) => item);
	return all.map((facts) => {
		const { item, accepted } = facts;
		if (!accepted?.lost) return facts;
		const mentioned = suspects.filter(({ history }) => history?.mentions?.some(({ id, at }) => id === item.id && at < accepted.until));
		return withLinksTo(facts, "blocks", idsOf(mentioned), ACCEPTED);
	});
}
function mayBeHeldBack({ item, local, isQueue }, settings) {
	return local && !isQueue && item.status === "open" && !hasLabel(item, settings.labels.ready);
}
/** Reads the accepted texts that the queue lacks, and then what the lost ones referred to. True if it read any. */
async function lookUpAcceptedTexts(engine, queue, lookUpHistories) {
	const edited = queue.verdicts.flatMap(({ facts }) => Number.isFinite(facts.accepted?.until) ? [facts] : []);
	const unread = edited.filter(({ item, accepted }) => item.history?.accepted?.until !== accepted.until);
	if (unread.length > 0) {
		const pasts = await engine.github.pasts(unread.map(({ item }) => item.id));
		for (const { item, accepted } of unread) {
			const { titles = [], bodies = [] } = pasts.get(item.id) ?? {};
			const { until } = accepted;
			const before = (versions) => textAt(versions, until - 1) ?? (versions[0]?.at === until ? versions[0].text : null);
			addToHistory(engine, item.id, { accepted: {
				until,
				title: before(titles) ?? "",
				body: before(bodies)
			} });
		}
		return true;
	}
	if (!edited.some(({ accepted }) => accepted.lost)) return false;
	const suspects = queue.verdicts.filter(({ facts }) => mayBeHeldBack(facts, queue.snapshot.settings) && !facts.item.history?.mentions).filter(({ state, facts }) => state !== "triage" || facts.item.native.children.length > 0).map(({ id }) => id);
	if (suspects.length === 0) return false;
	await lookUpHistories(suspects);
	const pasts = await engine.github.pasts(suspects);
	for (const id of suspects) addToHistory(engine, id, { mentions: pasts.get(id)?.mentions.map((one) => ({
		id: one.id,
		at: one.at
	})) ?? [] });
	return true;
}
/** The item's history must have been looked up. What is added goes with it when the item changes. */
function addToHistory({ mirror }, id, more) {
	const item = mirror.items.get(id);
	mirror.record({ items: [{
		...item,
		history: {
			...item.history,
			...more
		}
	}] });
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
	metadata: _catch(optional(record$1(string(), unknown())), void 0),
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
// src/core/text/scope/paths.ts
/** More than this are widened to their folders, which can only add overlaps. */
const MOST_PATHS = 100;
const MOST_DEPTH = 20;
const LONGEST_PATH = 300;
const PLACEHOLDER = /^(?:none|n\/?a|tbd|todo|unknown|nothing|and\/or|e\.g|i\.e|etc|[\d.]+|\W*-\W*)$/i;
const NEGATION = /^(?:do not|don['’]t|never|not|no|must not|except|exclud\w+|out of scope|avoid|read[- ]only)(?:[\s:]|$)/i;
/** What follows is about the path, as in "a.ts - add the flag". */
const REMARK = /\s(?:[-–—#]\s|\/\/|(?:but not|except|not)\s)/;
const ASIDE = /\s\([^()]*\)(?!\/)/g;
const CODE_OR_WORD = /`([^`]+)`|(?:\{[^\s{}]*\}|[^\s,;`])+/g;
const LINK = /\[([^[\]]*)\]\([^()]*\)/g;
const PATH_LIKE = /[/\\*]|\.[a-z]\w*$/i;
function isNegated(line) {
	return NEGATION.test(line.replace(/^[^\p{L}`]+/u, "").replaceAll("*", ""));
}
/** The paths on one line of a scope. A word such as `Makefile` counts only where the line is nothing but a list. */
function pathsIn(line) {
	if (isNegated(line) || /^_no response_$/i.test(line)) return [];
	const text = line.replace(/^(?:[-*+•]\s+)?(?:\[[ xX]\]\s+)?/, "").replace(/\*\*([\p{L} ]+:?)\*\*(?=[:\s])/gu, "$1").replace(LINK, "$1").replace(ASIDE, "").split(REMARK)[0];
	const words = [...text.matchAll(CODE_OR_WORD)].map(([word, code]) => ({
		code,
		path: code?.trim() ?? bare(word)
	})).filter(({ path }) => path !== "" && path !== "and" && path !== "/");
	const isList = words.length <= text.split(/[,;]|\sand\s/).length && !text.endsWith(":");
	return words.filter(({ code, path }, at) => isList || PATH_LIKE.test(path) || code !== void 0 && at === 0).filter(({ path }) => path === "." || !(PLACEHOLDER.test(path) || path.includes("://") || /^#\d/.test(path))).map(({ path }) => tidyPath(path));
}
/** A word without the emphasis, quotes and punctuation around it. */
function bare(word) {
	return word.slice(0, 2 * LONGEST_PATH).replace(/\\([_*[\]])/g, "$1").replace(/(?<=[^.])[.:]$|^:$/, "").replace(/^\*\*([^*/].*[^*/]\/?)\*\*$/, (whole, inner) => inner.endsWith("/") && inner.includes("*") ? whole : inner).replace(/^["'“‘]|["'”’]$/g, "");
}
/** From the repository's root, with forward slashes and no line number. */
function tidyPath(path) {
	const names = path.replace(/(?::\d+(?:[-:]\d+)?|#L\d+(?:-L?\d+)?)$/, "").split(/[/\\]/).filter((name) => name !== "" && name !== ".").slice(0, MOST_DEPTH);
	while (names.join("/").length > LONGEST_PATH) names.pop();
	if (names.length === 0) return "**";
	return names.join("/") + (/[/\\]$/.test(path) ? "/" : "");
}
function withinLimit(paths) {
	let kept = [...new Set(paths)];
	for (let depth = 19; kept.length > MOST_PATHS; depth--) kept = [...new Set(kept.map((path) => tidyPath(path.split("/").slice(0, depth).join("/"))))];
	return kept;
}
// src/core/text/scope/read-scope.ts
const FILES = "files?[\\s_-]*scope|files\\s+in\\s+scope|files\\s+to\\s+(?:change|modify|touch|edit)";
const REVIEW$1 = "review[\\s_-]*level";
const CUE = new RegExp(`${FILES}|${REVIEW$1}`, "i");
const KEY = new RegExp(`^[^\\p{L}\`]{0,12}(?:(${FILES})|${REVIEW$1})[*_]{0,2}(?: \\([^()]*\\))?\\s?(?::(?:\\*\\*(?!/)|__(?=\\s|$))?(.*))?$`, "iu");
const OTHER_KEY = /^\*\*[\p{L} ]+:?\*\*|^[\p{L} ]+:(?:\s|$)/u;
const HIDDEN = /<!--[^]*?(?:-->|$)|~~[^~]+~~|<\/?(?:details|summary|b|strong|code|br)\s?\/?>/g;
const LONGEST_LINE = 4e3;
const markdown$1 = lazy(createMarkdown);
/** The "File scope" and "Review level" of a body, as headings, labels, table keys or form fields. */
function readScope(body) {
	const scope = {
		files: [],
		reviewLevel: null
	};
	if (!/scope|level|files/i.test(body)) return scope;
	const text = clean(body);
	if (!CUE.test(text)) return scope;
	const lines = sourceLines(text);
	for (let at = 0; at < lines.length; at++) {
		const key = keyOf(lines[at]);
		if (!key) continue;
		const inline = key[2]?.trim();
		const values = inline ? [inline] : sectionUnder(lines, at);
		if (key[1]) scope.files.push(...values.flatMap(pathsIn));
		else scope.reviewLevel ??= reviewLevelOfValue(values[0] ?? "");
	}
	return {
		...scope,
		files: withinLimit(scope.files)
	};
}
function keyOf({ text, inCode }) {
	return inCode ? null : KEY.exec(fold(text));
}
function sectionUnder(lines, start) {
	const title = lines[start];
	const values = [];
	for (let at = start + 1; at < lines.length; at++) {
		const line = lines[at];
		if (keyOf(line) || line.heading > 0 && line.heading <= (title.heading || 6)) break;
		if (isNegated(line.text) && (line.heading > 0 || /:\**$/.test(line.text))) break;
		if (title.heading === 0 && endsLabel(title, line, values.length > 0)) break;
		if (line.heading === 0) values.push(line.text);
	}
	return values;
}
/** A label has no end mark, so it reaches as far as the list or paragraph that follows it. */
function endsLabel(label, line, hasValues) {
	if (label.depth > 0) return line.depth <= label.depth && !line.inCode;
	return line.opens && hasValues || line.depth === 0 && OTHER_KEY.test(line.text);
}
function sourceLines(body) {
	const tokens = [];
	markdown$1().block.parse(body, markdown$1(), {}, tokens);
	const lines = [];
	let [depth, quotes] = [0, 0];
	tokens.forEach((token, at) => {
		if (token.tag === "li") depth += token.nesting;
		else if (token.tag === "blockquote") quotes += token.nesting;
		const inCode = token.type === "fence" || token.type === "code_block";
		if (quotes > 0 || !(inCode || token.type === "inline")) return;
		const holder = inCode ? "" : tokens[at - 1]?.tag ?? "";
		const content = holder === "td" || holder === "th" ? rowText(tokens, at) : token.content;
		const heading = /^h\d$/.test(holder) ? Number(holder[1]) : 0;
		content.replace(HIDDEN, " ").split("\n").forEach((line, place) => {
			const opens = place === 0 && depth === 0 && holder === "p";
			const text = line.slice(0, LONGEST_LINE).replace(/\s+/g, " ").trim();
			if (text !== "") lines.push({
				text,
				heading,
				depth,
				inCode,
				opens
			});
		});
	});
	return lines;
}
/** A row counts by its first cell. If that is a key, the second holds its value. */
function rowText(tokens, cell) {
	if (tokens[cell - 2]?.type !== "tr_open") return "";
	const first = tokens[cell].content;
	if (KEY.test(first)) return `${first.replace(/[*:]/g, "")}: ${tokens[cell + 3]?.content ?? ""}`;
	return tokens[cell - 1].tag === "th" ? "" : first;
}
/** `review-level: 2`, `review level/light` or `review:2`. With a word, `review: …` is more often a status. */
function reviewLevelOfLabel(name) {
	if (!/review/i.test(name)) return null;
	const match = /^review (?:level (.+)|(\d))$/.exec(termsOf(name).join(" "));
	return match ? reviewLevelOfValue(match[1] ?? match[2]) : null;
}
/** A digit, as in `2 (plan and code)`, or one word. */
function reviewLevelOfValue(value) {
	const [first, second] = termsOf(value.split("(")[0]).filter((term) => term !== "level");
	if (first === void 0) return null;
	if (/^\d$/.test(first)) return /^\d$/.test(second ?? "") ? null : Number(first);
	return second === void 0 && /^\p{L}{2,20}$/u.test(first) && first !== "tbd" ? first : null;
}
/** A run judges each item several times over, and an item that changes is a new object. */
const read = /* @__PURE__ */ new WeakMap();
/** An open issue's files and review level. The body and the `metadata` in it count only if it is trusted. */
function scopeOf$1(item, trusted, metadata, projects) {
	const written = trusted ? writtenIn(item) : void 0;
	const labelled = item.labels.map(({ name }) => reviewLevelOfLabel(name)).find((level) => level !== null);
	let files = written?.files ?? [];
	if (files.length === 0) files = tidied([metadata?.fileScope].flat().filter((path) => typeof path === "string"));
	const ofProjects = Object.values(projects).flatMap(({ label, paths }) => hasLabel(item, [label]) ? paths : []);
	if (files.length === 0) files = tidied(ofProjects);
	return {
		files: files.length > 0 ? files : void 0,
		reviewLevel: labelled ?? written?.reviewLevel ?? void 0
	};
}
function writtenIn(item) {
	if (!read.has(item)) read.set(item, readScope(item.body));
	return read.get(item);
}
function tidied(paths) {
	return paths.length === 0 ? paths : withinLimit(paths.filter((path) => path.trim() !== "").map(tidyPath));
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
// src/engine/sync/interpret/cross-links.ts
function isMergedElsewhere({ status, pull }, defaultBranch) {
	return status === "merged" && defaultBranch !== void 0 && (pull?.base ?? defaultBranch) !== defaultBranch;
}
/** `historyWanted` lists the reopened issues whose history would tell whether that was after a merge. */
function withCrossLinks(all, branches) {
	const facts = [...all];
	const places = lazy(() => new Map(all.map(({ item }, place) => [item.id, place])));
	const find = (id) => facts[places().get(id) ?? -1];
	const put = (changed) => void (facts[places().get(changed.item.id)] = changed);
	const historyWanted = [];
	function stack({ item, reading, origins }) {
		for (const id of reading.stackedOn) {
			const below = find(id)?.item;
			if (below?.kind !== "pr" || below.status === "unmerged") continue;
			put(withLinksTo(find(item.id), "blockedBy", [id], origins?.[id]));
		}
	}
	function order({ item, reading }) {
		for (const { blocked, blocker } of reading.order) {
			const child = find(blocked);
			if (!child?.local) continue;
			if (child.item.native.parent === item.id || child.reading.links.parent.includes(item.id) || reading.links.children.includes(blocked)) put(withLinksTo(child, "blockedBy", [blocker], {
				in: "parent",
				on: item.id
			}));
		}
	}
	function merge({ item: pull, trusted, reading }) {
		const closes = trusted || (pull.pull.editedAt ?? 0) < pull.closedAt ? reading.closes : [];
		const branch = pull.pull.base;
		const done = isTrunk(branches, branch);
		for (const id of [...pull.native.closes, ...closes]) {
			const task = find(id);
			if (!task?.local || task.item.kind !== "issue" || task.item.status !== "open") continue;
			const { reopened, history, createdAt } = task.item;
			if (reopened && history === null) historyWanted.push(id);
			if (createdAt > pull.closedAt || history?.toggled.some(({ open, at }) => open && at >= pull.closedAt)) continue;
			const merged = {
				pull: pull.id,
				branch,
				done,
				at: pull.closedAt
			};
			if (!task.merged || compareMerges(merged, task.merged) > 0) put({
				...task,
				merged
			});
		}
	}
	for (const one of all) {
		if (one.reading.stackedOn.length > 0) stack(one);
		if (one.local && isMergedElsewhere(one.item, branches.default)) merge(one);
	}
	all.filter((one) => one.reading.order.length > 0 && isTrustedReading(one) && one.item.status === "open").sort((a, b) => compareIds(a.item.id, b.item.id)).forEach(order);
	return {
		facts,
		historyWanted
	};
}
function compareMerges(a, b) {
	return Number(a.done) - Number(b.done) || a.at - b.at || a.pull.localeCompare(b.pull);
}
/**
* A line that stands for a private blocker is an unlinked blocker only to a token that cannot see the native link.
* To one that can, the link says it all.
*/
function withoutSeenPrivateBlockers(facts, items) {
	const { item, reading } = facts;
	if (!reading.named.some(isPrivateBlocker)) return facts;
	const seen = items.filter(({ id }) => item.native.blockedBy.includes(id)).map(({ nodeId }) => nodeId);
	const meant = privateBlockersIn(item.body);
	if (meant.length === 0 || !meant.every((nodeId) => seen.includes(nodeId))) return facts;
	return {
		...facts,
		reading: {
			...reading,
			named: reading.named.filter((link) => !isPrivateBlocker(link))
		}
	};
}
// src/engine/sync/trust/former-insiders.ts
/**
* The untrusted issues whose text restrains others and was once trusted, each with the time of the first edit that may
* have been an outsider's, or Infinity. GitHub keeps no past roles, so the proof is in the label events.
*/
function findOnceTrusted(all, rules) {
	const doubted = mayHaveBeenTrusted(all);
	const read = doubted.filter(({ history }) => history !== null);
	const insiderAt = /* @__PURE__ */ new Map();
	for (const item of read) insiderAt.set(item.author, Math.max(insiderAt.get(item.author) ?? 0, authorWasInsiderAt(item, rules)));
	const until = /* @__PURE__ */ new Map();
	for (const item of read) {
		const trustedAt = Math.max(acceptedAt(item, rules), item.author === null ? 0 : insiderAt.get(item.author));
		if (trustedAt < item.createdAt) continue;
		const edit = item.history.edited.find(({ by, at }) => at >= trustedAt && !rules.isInsider(by, item));
		until.set(item.id, edit?.at ?? 1e400);
	}
	return {
		until,
		historyWanted: doubted.flatMap(({ id, history }) => history === null ? id : [])
	};
}
/** The untrusted issues whose text restrains others. What is proven of one holds for the others by its author. */
function mayHaveBeenTrusted(all) {
	const parents = new Set(all.flatMap(({ item, reading }) => item.status === "open" ? reading.links.parent : []));
	return all.filter((facts) => isDoubted(facts) && restrainsOthers(facts, parents)).map(({ item }) => item);
}
function isDoubted({ item, unaccepted }) {
	return item.kind === "issue" && !isBot(item.author) && (unaccepted === "outsider" || unaccepted === "not-by-insider");
}
function restrainsOthers({ item, reading }, parents) {
	const { links, named, order, deferredUntil } = reading;
	if (links.blocks.length + links.parent.length + links.children.length + order.length > 0) return true;
	if (named.some(({ type }) => type === "blocks")) return true;
	return (item.native.children.length > 0 || parents.has(item.id)) && (links.blockedBy.length + named.length > 0 || deferredUntil !== null);
}
/** Only insiders can label an issue, but for the labels of a template, which are put down to the author at its opening. */
function provesRole({ author, createdAt }, { by, at }) {
	return by !== null && !isBot(by) && (by !== author || at > createdAt + 6e4);
}
/** When an insider applied the item's accept label, or 0. */
function acceptedAt(item, { settings }) {
	const events = labelsAmong(item, settings.accept.labels).flatMap(({ id }) => item.history.labelled.findLast(({ labelId }) => labelId === id) ?? []);
	return Math.max(0, ...events.filter((event) => provesRole(item, event)).map(({ at }) => at));
}
/** When the author last labelled the item, or readyq labelled it ready with nobody else's acceptance. Otherwise 0. */
function authorWasInsiderAt(item, { settings, labels }) {
	const labelIds = (names) => [...labels.filter(({ name }) => isLabelIn(name, names)), ...names.map(labelNamed)].map(({ id }) => id);
	const [ready, accepting] = [labelIds(settings.labels.ready), labelIds(settings.accept.labels)];
	const { labelled } = item.history;
	const wasAccepted = labelled.some(({ labelId, by }) => accepting.includes(labelId) && by !== item.author);
	return labelled.filter((event) => event.by === item.author ? provesRole(item, event) : !wasAccepted && ready.includes(event.labelId) && settings.runsAs.includes(event.by ?? "")).at(-1)?.at ?? 0;
}
withMarker("queue-issue", `readyq keeps one comment below up to date with what can be started now, what is under way and what is blocked. This issue is not a task.

Closing it does not stop the comment. \`briefing: { issue: off }\` in \`${SETTINGS_PATH}\` does.`);
/** If a person has removed the marker from the body, the issue's author and its briefing still identify it. */
function isMadeByReadyq(item, settings) {
	if (hasMarker(item)) return true;
	return isLabelled(item) && settings.runsAs.includes(item.author ?? "") && postedBriefings(item, "queue", settings).length > 0;
}
function hasMarker(item) {
	return readMarker(item.body)?.kind === "queue-issue";
}
function isLabelled(item) {
	return hasLabel(item, [QUEUE_LABEL]);
}
/** The label alone is not enough, since people also put it on issues about readyq. */
function isQueueIssue(item, isInsider, settings) {
	if (item.kind !== "issue") return false;
	if (item.number === settings.briefing.issue) return true;
	const labelled = isLabelled(item);
	return (isMadeByReadyq(item, settings) ? labelled || item.status === "open" : labelled && item.title === "Ready queue") && isInsider(item.author, item);
}
/** readyq's briefing comments of one kind, oldest first. Two runs at once can leave more than one. */
function postedBriefings(item, kind, settings) {
	return item.comments.filter(({ author, body }) => author !== null && settings.runsAs.includes(author) && readMarker(body)?.kind === kind);
}
/** Every issue that holds the queue briefing or once did, oldest first. */
function queueIssues(queue) {
	return queue.verdicts.filter(({ facts }) => facts.isQueue).map(({ facts }) => facts.item);
}
/** The issue that the briefing belongs on. Runs that overlap agree on it, since the oldest wins. */
function chosenQueueIssue(queue) {
	const { issue } = queue.snapshot.settings.briefing;
	return queueIssues(queue).find(({ number }) => issue === "auto" || number === issue);
}
// src/core/text/visible.ts
const OPENING = /<!--/g;
/** A link definition that leads nowhere, as in `[//]: # (text)`, is Markdown's other way to hide a line. */
const LINK_COMMENT = /^ {0,3}\[[^\]\n]*\]:[ \t]*(?:#|<>)[ \t]+["'(].*/gm;
/** A control character, which no entity can spell. */
const MARK = "";
const INVISIBLE = /[^\P{Cc}\t\n\r]|[\p{Cs}\p{Default_Ignorable_Code_Point}\ufff9-\ufffb]/gu;
const JOINING = String.raw`[\p{scx=Arabic}\p{scx=Syriac}\p{scx=Mongolian}\u0900-\u0dff\u0f00-\u109f\u1780-\u17ff]`;
const RIGHT_TO_LEFT = String.raw`[\u0590-\u061b\u061d-\u08ff]`;
/** A character that has no shape of its own, with what stands before it, where it changes how its neighbours look. */
const SHAPING = new RegExp([
	String.raw`(?<=\p{Extended_Pictographic}|\p{Ideographic})[\ufe0e\ufe0f]|(?<=[#*\d])\ufe0f(?=\u20e3)`,
	String.raw`(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}]\ufe0f?)\u200d(?=\p{Extended_Pictographic})`,
	String.raw`(?<=\p{Ideographic})[\ufe00-\ufe02\u{e0100}-\u{e010f}]`,
	String.raw`(?<=${JOINING})(?<!\p{Default_Ignorable_Code_Point})[\u200c\u200d\u180b-\u180f]`,
	String.raw`(?<=${RIGHT_TO_LEFT})[\u200e\u200f\u061c]|[\u200e\u200f\u061c](?=${RIGHT_TO_LEFT})`
].join("|"), "uy");
/** The flags of England, Scotland and Wales are spelled with tag characters, which otherwise only hide text. */
const TAGGED_FLAG = new RegExp(String.raw`(\p{RGI_Emoji_Tag_Sequence})`, "v");
/** A text byte for byte, less what nobody who read it on GitHub could have seen. */
function visibleText(text) {
	return withoutInvisible(withoutComments(text)).replace(/\r(?!\n)/g, "\n");
}
/** Tabs and line ends stay, and so do the joiners and selectors that an emoji or a script needs. */
function withoutInvisible(text) {
	const clean = (part) => part.replace(INVISIBLE, (character, at) => {
		SHAPING.lastIndex = at;
		return SHAPING.test(part) ? character : "";
	});
	return text.split(TAGGED_FLAG).map((part, index) => index % 2 === 1 ? part : clean(part)).join("");
}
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
/** Such a line is shown in code, and in the middle of a paragraph. */
function linkComments(body) {
	const spans = Array.from(body.matchAll(LINK_COMMENT), ({ 0: text, index }) => [index, index + text.length]);
	if (spans.length === 0) return spans;
	const starts = [0, ...Array.from(body.matchAll(/\r\n?|\n/g), ({ 0: end, index }) => index + end.length)];
	const shown = new MarkdownItCallable({ html: true }).parse(body, {}).flatMap(({ type, map }) => map && ["fence", "inline"].includes(type) ? starts.slice(...map) : []);
	const shownStarts = new Set(shown);
	return spans.filter(([start]) => !shownStarts.has(start));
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
// src/core/text/record/commands.ts
const NAMES = [
	"prime",
	"claim",
	"release",
	"handoff",
	"blocked-by",
	"unblock",
	"resume"
];
const FIRST_LINE = /^\s*\/(blocked[-_ ]?by|[a-z]+)(?:[:.!,]?(?:[^\S\n]+([^\n]*))?)(?:\n|$)/i;
/** The command that a comment begins with. Null for any other comment, and for the commands of other tools. */
function readCommand(body) {
	const text = body.replace(/\r\n?/g, "\n");
	const match = FIRST_LINE.exec(text);
	const word = match?.[1].toLowerCase().replace(/^blocked.?by$/, "blocked-by");
	const name = NAMES.find((known) => known === word);
	if (!match || !name) return null;
	const command = {
		name,
		agent: void 0,
		force: false,
		failed: false,
		argument: "",
		text: ""
	};
	command.argument = (match[2] ?? "").replace(/(?<=^|\s)(?:--|[–—])(?:(force|failed)|agent[= ](\S+))(?=\s|$)/g, (_, flag, agent) => {
		if (flag) command[flag] = true;
		else command.agent = agent;
		return "";
	}).trim().replace(/^as (\S+)$/, (whole, agent) => name === "handoff" || command.agent ? whole : (command.agent = agent, ""));
	command.text = `${command.argument}\n${text.slice(match[0].length)}`.trim();
	return command;
}
// src/core/text/record/question.ts
/** Ends a comment that readyq must post without a marker, since a marker would keep its links from being read. */
const NO_ANSWER = "<!-- posted by readyq -->";
/** Whether a comment's text can answer a question. The caller must check its author. A quoted marker is no marker. */
function couldAnswer(body) {
	if (findMarker(body) || readCommand(body) || body.trimEnd().endsWith("<!-- posted by readyq -->")) return false;
	return withoutComments(body).trim() !== "";
}
// src/engine/sync/interpret/read-question.ts
/** `ask` puts the label on within this time of its question, even if the answer comes sooner. */
const LABELLING_TIME = MINUTE;
function questionReader({ roles, settings, labels = [] }, isInsider) {
	const labelId = labels.find(({ name }) => sameLabel(name, NEEDS_ANSWER))?.id;
	const answerTo = (question, item) => item.comments.find(({ id, author, body }) => id > question.id && !isBot(author) && isInsider(author, item) && couldAnswer(body));
	/**
	* A person who takes the label off means the work to go on. readyq's run takes it off after an answer, so that counts
	* only where the answer's author cannot be checked, or if the work has gone on and the answer was deleted since.
	*/
	function wasWaived(question, { history }, { turns, records }) {
		const since = (events = []) => events.filter((event) => event.labelId === labelId && event.at >= question.at);
		const isFirst = records.find(({ asks }) => asks) === question && since(history?.labelled).length > 0;
		const removals = since(history?.unlabelled).filter(({ at }) => isFirst || at > question.at);
		const trustsRun = roles === "unknown" || turns.some(({ id }) => id > question.id);
		return removals.some(({ by }) => !isBot(by) || trustsRun && settings.runsAs.includes(by));
	}
	/** Agents share logins with people, so the time tells: one application for each question, while it was open. */
	function wasAppliedFor(questions, item, label) {
		const events = item.history?.labelled.filter((event) => event.labelId === label.id) ?? [];
		const last = events.at(-1);
		return questions.some((question) => {
			if (!last || last.at < question.at) return false;
			if (isBot(last.by) && settings.runsAs.includes(last.by)) return true;
			const countSince = (all) => all.filter(({ at }) => at >= question.at).length;
			const until = Math.max(answerTo(question, item)?.createdAt ?? 1e400, question.at + LABELLING_TIME);
			return last.at <= until && countSince(events) <= countSince(questions);
		});
	}
	return (item, ledger) => {
		const questions = ledger.records.filter(({ asks }) => asks);
		const entry = questions.at(-1);
		if (!entry) return null;
		const answer = answerTo(entry, item) ?? null;
		const [label] = labelsAmong(item, [NEEDS_ANSWER]);
		if (answer) {
			const isSpent = label !== void 0 && wasAppliedFor(questions, item, label);
			return {
				question: {
					entry,
					answer,
					isOpen: false
				},
				...isSpent && { hasSpentLabel: true },
				turnsOnHistory: label !== void 0
			};
		}
		return {
			question: {
				entry,
				answer,
				isOpen: label !== void 0 || !wasWaived(entry, item, ledger)
			},
			turnsOnHistory: !label && labelId !== void 0
		};
	};
}
// src/core/graph/record/entry.ts
const RECORD_KINDS = [
	"plan",
	"note",
	"handoff",
	"summary",
	"release"
];
// src/core/text/record/inert.ts
/** Unlike a code span, it changes no Markdown, works inside HTML too, and can be taken out again. */
const ZERO_WIDTH_SPACE = "​";
const ADDRESS = String.raw`\bhttps?://[^\s<>()]+`;
const AT_SIGN = String.raw`(?<![a-z\d])(?:@|&(?:#0*64|#x0*40|commat);)(?=[a-z\d&])`;
const CLOSING_KEYWORD$1 = String.raw`\b${CLOSES}(?=:?\s*(?:(?:[\w./-]*#|gh-)\d|https?://))`;
const LIVE$1 = new RegExp(`${ADDRESS}|(${AT_SIGN}|${CLOSING_KEYWORD$1})`, "gi");
/** Markdown with no hidden comment, and no mention or closing keyword that GitHub would heed. Code stays as it is. */
function forPosting(typed) {
	const text = withoutComments(withOpeningShown(asTyped(typed)));
	const afterEach = (added) => text.replace(LIVE$1, (whole, live, offset) => live ? whole + added(offset) : whole);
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
// src/core/text/record/comments.ts
/** GitHub refuses a longer comment, and silently ignores a longer edit. */
const MAX_COMMENT_LENGTH = 65536;
const id = nullable(int().check(_positive()));
const count = int().check(_nonnegative());
const mark = optional(literal(true));
const common = {
	task: int(),
	agent: string().check(_minLength(1)),
	session: optional(object({
		client: string(),
		id: string()
	})),
	nonce: string(),
	git: optional(object({
		branch: nullable(string()),
		pushed: nullable(string()),
		unpushedCommits: count,
		uncommittedFiles: count
	})),
	answers: optional(int())
};
const LONGEST_LEASE = 31536e3;
const attemptData = object({
	ending: string().check(_regex(/^[a-z-]{1,30}$/)),
	interrupted: mark,
	client: optional(string()),
	seconds: optional(count),
	inputTokens: optional(count),
	outputTokens: optional(count),
	cost: optional(number().check(_nonnegative()))
});
const claimData = object({
	...common,
	after: id,
	leaseSeconds: number().check(_positive(), _lte(LONGEST_LEASE)),
	renewals: count,
	duringReview: mark,
	rework: optional(object({
		pull: int(),
		head: string(),
		causes: array(string())
	})),
	base: optional(string()),
	afterRejection: mark,
	duringHold: mark,
	labelled: mark,
	vouches: optional(string()),
	dispatched: mark,
	nameless: mark,
	ended: optional(_enum(["review", "withdrawn"])),
	attempt: _catch(optional(attemptData), void 0)
});
const recordData = object({
	...common,
	claim: id,
	failed: mark,
	forced: mark,
	automatic: mark,
	asks: mark,
	to: optional(string())
});
/** The comment for a claim or a record on the task with this number: a marker, a line for people, and the text. */
function writeEntry(content, task) {
	if (content.kind === "claim") {
		const data = parse(claimData, {
			...content,
			task,
			leaseSeconds: content.lease / 1e3
		});
		return withMarker("claim", paragraphs(headline(content), content.added), data);
	}
	const text = paragraphs(headline(content), forPosting(content.text));
	return withMarker(content.kind, text, parse(recordData, {
		...content,
		task
	}));
}
/**
* Null if the comment holds no claim or record. The caller must check its author. The ids in a comment that was
* copied or transferred from another issue mean nothing here, so such a claim is no claim.
*/
function readEntry(comment, task) {
	const marker = findMarker(comment.body);
	if (!marker) return null;
	const above = marker.before.trim();
	if (above !== "" && comment.updatedAt === comment.createdAt) return null;
	const posted = {
		id: comment.id,
		at: comment.createdAt,
		editedAt: comment.updatedAt,
		...above !== "" && { displaced: true }
	};
	if (marker.kind === "claim") {
		const { data } = safeParse(claimData, marker.data);
		if (data?.task !== task) return null;
		const claim = {
			...data,
			...posted,
			kind: "claim",
			lease: data.leaseSeconds * 1e3
		};
		const added = paragraphs(above, withoutHeadline(marker.after, headline(claim)));
		return added === "" ? claim : {
			...claim,
			added
		};
	}
	const kind = RECORD_KINDS.find((known) => known === marker.kind);
	const data = kind && safeParse(recordData, marker.data).data;
	if (!kind || !data) return null;
	const record = {
		...data,
		...posted,
		kind,
		text: "",
		claim: data.task === task ? data.claim : null
	};
	return {
		...record,
		text: asTyped(paragraphs(above, withoutHeadline(marker.after, headline(record), true)))
	};
}
/**
* What is left of the text after a marker without readyq's own line. If that line is not as this release writes it,
* a claim's is kept, as a person may have reworded it. A record's first line is never part of its text.
*/
function withoutHeadline(text, line, dropsFirstLine = false) {
	return (text.includes(line) ? text.replace(line, "") : dropsFirstLine ? text.replace(/^.*/, "") : text).replace(/^(?:[^\S\n]*\n)+|^ (?! )/, "").trimEnd();
}
const TITLES = {
	plan: "Plan",
	note: "Note",
	handoff: "Handoff",
	summary: "Summary"
};
/** The line that tells people what the marker tells readyq. Some agent runners strip the marker. */
function headline(content) {
	const spent = content.kind === "claim" && content.attempt && spentSentence(content.attempt);
	return [
		opening(content),
		spent,
		content.git && gitSentence(content.git, code)
	].filter(Boolean).join(" ");
}
function spentSentence({ client, seconds, inputTokens = 0, outputTokens = 0, cost }) {
	const parts = [
		seconds !== void 0 && length((seconds < 120 ? seconds : Math.round(seconds / 60) * 60) * 1e3),
		inputTokens + outputTokens > 0 && counted(inputTokens + outputTokens, "token"),
		cost !== void 0 && `$${cost.toFixed(2)}`
	].filter((part) => part !== false);
	return parts.length > 0 ? `It took ${client ? `${code(client)} ` : ""}${series(parts, String)}.` : "";
}
function opening(content) {
	const who = signature(content);
	if (content.kind === "claim") {
		if (content.ended === "withdrawn") return `**Claim** by ${who}, withdrawn before work began.`;
		if (content.ended === "review") return `**Claim** by ${who}, which ended when the task went into review.`;
		if (content.attempt) return `**Claim** by ${who}, which has ended (${content.attempt.ending.replace("-", " ")}).`;
		return `**Claimed** by ${who}${content.duringHold ? ", by force, although the task is on hold" : ""}. Unless it is ended or renewed, the claim lapses ${length(content.lease)} after this comment's last edit.`;
	}
	if (content.asks) return `**Question**${content.to === void 0 ? "" : ` for @${content.to}`} from ${who}. The task is on hold until a maintainer answers in a comment.`;
	const outcome = content.failed ? " The attempt failed." : "";
	if (content.kind !== "release") return `**${TITLES[content.kind]}** from ${who}.${outcome}`;
	return `**Released** ${content.forced ? "by force, " : ""}by ${who}.${outcome}`;
}
function signature({ agent, session }) {
	return `${code(agent)}${session ? ` (session ${code(`${session.client} ${session.id}`)})` : ""}`;
}
function gitSentence(git, quote) {
	const { branch, pushed, unpushedCommits, uncommittedFiles } = git;
	const place = branch === null ? "Not on a branch" : `Branch ${quote(branch)}`;
	const remote = pushed === null ? "nothing pushed" : `last pushed commit ${quote(pushed.slice(0, 12))}`;
	const unpushed = [unpushedCommits > 0 && counted(unpushedCommits, "commit"), uncommittedFiles > 0 && counted(uncommittedFiles, "uncommitted file")].filter(Boolean);
	return `${place}, ${remote}. ${unpushed.length > 0 ? `Unpushed work: ${unpushed.join(" and ")}.` : "No unpushed work."}`;
}
function code(text) {
	return `\`${text.replace(/[`\p{Cc}\u2028\u2029]/gu, "'")}\``;
}
function length(milliseconds) {
	const seconds = Math.round(milliseconds / 1e3);
	if (seconds === 0) return "under a second";
	if (seconds % 3600 === 0) return counted(seconds / 3600, "hour");
	return seconds % 60 === 0 ? counted(seconds / 60, "minute") : counted(seconds, "second");
}
// src/engine/sync/trust/vouching.ts
/** A digest of the title and body, which ticking a checkbox does not change. */
function digestOf({ title, body }) {
	return createHash("sha256").update(JSON.stringify([title, body.replace(/\[[xX]\]/g, "[ ]")])).digest("base64url");
}
/**
* Whether the item's live claim was made on this same text while it was trusted. A caller that knows of acceptance only
* by the ready label needs this, since a claim removes that label.
*/
function isVouchedFor(item, { turns }) {
	const { claim, ending } = turns.at(-1) ?? {};
	return claim?.vouches !== void 0 && !ending && claim.vouches === digestOf(item);
}
// src/engine/sync/trust/trust.ts
function insiderTest(roles, settings) {
	if (roles === "everyone") return () => true;
	const named = /* @__PURE__ */ new Set([
		...settings.trusted,
		...settings.runsAs,
		...roles === "unknown" ? [] : roles
	]);
	return (login, item) => login !== null && (named.has(login) || item.private && !isBot(login));
}
/** Whether a comment's links count. A bot's comments are reports, which may quote anyone, and so are readyq's own. */
function statesLinks({ author, body }, item, isInsider, { trusted }) {
	return isInsider(author, item) && (!isBot(author) || trusted.includes(author)) && !body.includes("<!-- readyq:");
}
function trustJudge(evidence) {
	const { roles, settings, digests } = evidence;
	const { requiredFor, labels } = settings.accept;
	const unknown = roles === "unknown";
	const unproven = new Set(evidence.unproven);
	const proofs = unknown ? proveAuthors(evidence) : void 0;
	const isInsider = insiderTest(proofs?.insiders ?? roles, settings);
	/** Only insiders can edit another's item, or label one. A template's labels are put down to the author, at its opening. */
	function actedAsInsider(login, { author, createdAt, history }) {
		if (login === null || !unproven.has(login)) return false;
		return [
			...history.labelled,
			...history.unlabelled,
			...login === author ? [] : history.edited
		].some(({ by, at }) => by === login && (login !== author || at > createdAt + 6e4));
	}
	function judgeAcceptance(item, accepting, ledger) {
		const { history } = item;
		if (!history) return {
			trusted: false,
			unaccepted: "not-by-insider",
			wantsHistory: true
		};
		const isInside = (login) => isInsider(login, item) || unknown && actedAsInsider(login, item);
		const acceptances = accepting.map(({ id }) => history.labelled.findLast((event) => event.labelId === id)).flatMap((event) => event && isInside(event.by) ? [event.at] : []);
		if (acceptances.length === 0) return {
			trusted: false,
			unaccepted: "not-by-insider"
		};
		const acceptedAt = Math.max(...acceptances);
		const edit = history.edited.find(({ by, at }) => at >= acceptedAt && !isInside(by));
		const digest = digests?.[item.number];
		const isAsPublished = digest !== void 0 && digestOf(item).startsWith(digest);
		if (edit && !(unknown && isAsPublished)) return {
			trusted: false,
			unaccepted: "edited-since",
			editedAt: edit.at
		};
		if (!history.lacksBodyEdits || isAsPublished || isVouchedFor(item, ledger)) return {
			trusted: true,
			unaccepted: null
		};
		const untouched = digests !== void 0 && digest === void 0 && item.updatedAt <= (offeredAt(item, settings) ?? 0) + 1e3;
		return {
			trusted: untouched,
			unaccepted: untouched ? null : "unverified"
		};
	}
	function judgeOpen(item, ledger) {
		const accepting = labelsAmong(item, labels);
		if (isInsider(item.author, item)) return {
			trusted: true,
			unaccepted: requiredFor === "everyone" && accepting.length === 0 ? "everyone" : null
		};
		const trust = accepting.length > 0 ? judgeAcceptance(item, accepting, ledger) : {
			trusted: false,
			unaccepted: unknown ? "unpublished" : "outsider"
		};
		return requiredFor === "nobody" ? {
			...trust,
			unaccepted: null
		} : trust;
	}
	function judge(item, local, ledger) {
		if (!unknown && evidence.closedInFull?.has(item.id)) return {
			trusted: judgeOpen(item, ledger).trusted,
			unaccepted: null
		};
		if (!local || item.status !== "open") return {
			trusted: isInsider(item.author, item),
			unaccepted: null
		};
		if (!unknown) return judgeOpen(item, ledger);
		const trust = hasLabel(item, settings.labels.ready) ? judgeOpen(item, ledger) : {
			trusted: isInsider(item.author, item) || isVouchedFor(item, ledger),
			unaccepted: "unpublished"
		};
		return proofs.wanted.has(item) ? {
			...trust,
			wantsHistory: true
		} : trust;
	}
	return {
		isInsider,
		judge
	};
}
/** When readyq gave the item its ready label. The actor is checked, since anyone's template can apply that label. */
function offeredAt(item, { labels, runsAs }) {
	return labelsAmong(item, labels.ready).map(({ id }) => item.history?.labelled.findLast(({ labelId }) => labelId === id)).find((event) => event?.by && runsAs.includes(event.by))?.at;
}
/**
* For a token that may not ask for roles. If readyq has labelled an issue ready that nobody else ever accepted, its
* author is an insider. One history proves that for all of an author's issues, so the rest are `wanted` only if it fails.
*/
function proveAuthors({ items, labels = [], unproven, settings }) {
	const { accept } = settings;
	const accepting = labels.filter(({ name }) => isLabelIn(name, accept.labels)).map(({ id }) => id);
	const wasOffered = (item) => labelsAmong(item, settings.labels.ready).some(({ id }) => item.history?.labelled.some(({ labelId, by }) => labelId === id && settings.runsAs.includes(by ?? "")));
	const proves = (item) => wasOffered(item) && item.history.labelled.every(({ labelId, by }) => by === item.author || !accepting.includes(labelId));
	const offered = new Map((accept.requiredFor === "nobody" ? [] : unproven ?? []).map((login) => [login, []]));
	for (const item of items) if (item.status === "open" && hasLabel(item, settings.labels.ready)) offered.get(item.author)?.push(item);
	const proof = {
		insiders: [],
		wanted: /* @__PURE__ */ new Set()
	};
	for (const [login, own] of offered) {
		const unread = own.filter(({ history }) => history === null);
		if (own.some(proves)) proof.insiders.push(login);
		else for (const item of unread.length === own.length ? unread.slice(0, 1) : unread) proof.wanted.add(item);
	}
	return proof;
}
// src/core/graph/states/rejections.ts
/** Oldest first. */
function findRejections({ task, ledger, pulls, closedAt, isInsider }) {
	const counting = pulls.filter((one) => one.createdAt > closedAt && (!one.pull.fork || isInsider(one.author)));
	const standing = counting.filter(({ status }) => status !== "unmerged");
	return counting.filter(({ status }) => status === "unmerged").sort((a, b) => a.closedAt - b.closedAt || a.number - b.number).flatMap((pull) => {
		const at = pull.closedAt;
		const before = ledger.turns.filter(({ claim, ending }) => claim && claim.at < at && ending?.how !== "withdrawn");
		const origin = turnBehind(pull, task, {
			...ledger,
			turns: before
		}) ?? turnBehind(pull, task, ledger);
		if (!origin) return [];
		const turn = before.at(-1) ?? origin;
		const isReplacedBy = (other) => (turnBehind(other, task, ledger)?.id ?? 0) <= turn.id && (other.closedAt ?? 1e400) >= pull.createdAt;
		if (standing.some(isReplacedBy) || pull.pull.draft && wentOnAfter(turn, at)) return [];
		return [{
			turn: turn.id,
			pull: pull.id,
			branch: pull.pull.branch,
			at,
			...hasLostBase(pull) && { lostBase: true }
		}];
	});
}
/** GitHub dates the two events apart. */
const CLOSING_DELAY = 10 * SECOND;
function hasLostBase({ history, closedAt }) {
	return Math.abs((history?.baseDeletedAt ?? 1e400) - closedAt) <= CLOSING_DELAY;
}
/** A draft ends no claim, so an agent may close its own and work on. */
function wentOnAfter({ claim, ending }, time) {
	if (!ending) return true;
	return ending.how === "lapsed" ? claim.editedAt > time : ending.how !== "review" && ending.at > time;
}
// src/engine/sync/interpret/read-work.ts
const NOTHING = {
	work: NO_WORK,
	turnsOnHistory: false
};
function entryReader({ roles, unproven = [], viewer, settings }, isInsider = insiderTest(roles, settings)) {
	return (comment, item) => {
		const { author } = comment;
		if (roles === "unknown" && author !== null && author === viewer || isInsider(author, item)) return readEntry(comment, item.number);
		const entry = author !== null && unproven.includes(author) ? readEntry(comment, item.number) : null;
		const masked = {
			agent: "another account",
			session: void 0,
			git: void 0
		};
		if (entry?.kind === "claim") return {
			...entry,
			...masked,
			vouches: void 0,
			added: void 0
		};
		return entry?.kind === "handoff" || entry?.kind === "release" ? {
			...entry,
			...masked,
			text: ""
		} : null;
	};
}
function workReader(inputs) {
	const { entryOf, questionOf, isInsider, pullsOf, labels, attempts, now } = inputs;
	const needsHuman = labels.find(({ name }) => sameLabel(name, NEEDS_HUMAN))?.id;
	const readClaims = (item) => {
		const entries = item.kind === "pr" ? [] : item.comments.flatMap((comment) => entryOf(comment, item) ?? []);
		if (entries.length === 0) return NOTHING;
		if (item.status !== "open") return {
			work: {
				...NO_WORK,
				ledger: readLedger(entries, [item.closedAt ?? now], now)
			},
			turnsOnHistory: false
		};
		const pulls = pullsOf(item);
		const closedPulls = pulls.filter(({ status }) => status !== "open").map(({ id }) => id);
		const read = (closings, forgiven) => {
			const ledger = readLedger(entries, closings, now);
			const work = workOf(withRejections(ledger, findRejections({
				task: item,
				ledger,
				pulls,
				closedAt: closings.at(-1) ?? 0,
				isInsider: (login) => isInsider(login, item)
			})), attempts, forgiven);
			return closedPulls.length > 0 ? {
				...work,
				closedPulls: closedPulls.toSorted(compareIds)
			} : work;
		};
		const plain = read([], 0);
		const isUnsettled = ({ ending }) => !ending || ending.how === "lapsed" || ending.how === "rejected";
		if (!(item.reopened && plain.ledger.turns.some(isUnsettled)) && !(plain.exhausted && needsHuman)) return {
			work: plain,
			turnsOnHistory: false
		};
		return {
			work: read(item.history?.toggled.filter(({ open }) => !open).map(({ at }) => at) ?? [], item.history?.unlabelled.findLast(({ labelId }) => labelId === needsHuman)?.at ?? 0),
			turnsOnHistory: true
		};
	};
	return (item) => {
		const claims = readClaims(item);
		const asked = claims !== NOTHING && item.status === "open" && questionOf(item, claims.work.ledger);
		if (!asked) return claims;
		const { turnsOnHistory, ...question } = asked;
		return {
			work: {
				...claims.work,
				...question
			},
			turnsOnHistory: turnsOnHistory || claims.turnsOnHistory
		};
	};
}
/** Finds the pull requests that close each issue, by GitHub's links and by their text. */
function closerFinder(pulls, read) {
	const index = lazy(() => {
		const found = /* @__PURE__ */ new Map();
		for (const pull of pulls) for (const id of /* @__PURE__ */ new Set([...pull.native.closes, ...read(pull).closes])) append(found, id, pull);
		return found;
	});
	return ({ id }) => index().get(id) ?? [];
}
// src/engine/sync/interpret/resolve-names.ts
/** `wantsClosed` says whether the answer could turn on the title of a closed issue. */
function resolveNames(all, titles, rule) {
	const listers = lazy(() => findListers(all));
	const index = lazy(() => indexTitles(all, titles));
	const parentOf = (id, own) => own ?? listers().get(id) ?? null;
	const families = lazy(() => {
		const byParent = /* @__PURE__ */ new Map();
		for (const candidate of new Set([...index().values()].flat())) append(byParent, parentOf(candidate.id, candidate.parent), candidate);
		return byParent;
	});
	let wantsClosed = false;
	function candidatesFor(facts, { name, binding }) {
		if (name === null || !facts.local) return [];
		const fitting = (index().get(keyOfName(name)) ?? []).filter(({ isTrusted }) => isTrusted());
		if (!binding && !fitting.some(({ open }) => open)) return [];
		wantsClosed = true;
		if (fitting.length === 1) return fitting;
		const parent = parentOf(facts.item.id, ownParent(facts));
		if (fitting.length === 0) return parent === null ? [] : numbered(name.text, () => families().get(parent) ?? []);
		const siblings = fitting.filter((other) => parent !== null && parentOf(other.id, other.parent) === parent);
		return siblings.length > 0 ? siblings : fitting;
	}
	function resolve(start) {
		let facts = start;
		const unlinked = /* @__PURE__ */ new Map();
		for (const link of start.reading.named) {
			const { type, name, line, binding, origin } = link;
			if (!isTrustedText(start, origin) && (!start.local || isBot(start.item.author))) continue;
			const fitting = candidatesFor(start, link);
			const others = fitting.filter(({ id }) => id !== start.item.id);
			const ids = others.map(({ id }) => id).sort(compareIds);
			if (fitting.length > 0 && (others.length < 2 || others.every(({ open }) => !open))) facts = withLinksTo(facts, type, ids, {
				...origin ?? { in: "name" },
				name: name.text
			});
			else if (type === "blockedBy" && (binding || others.length > 1) && !unlinked.has(line)) unlinked.set(line, {
				line,
				...origin && { origin },
				...ids.length > 0 && { candidates: ids.sort() }
			});
		}
		if (unlinked.size === 0) return facts;
		return rule === "hint" ? {
			...facts,
			hints: [...unlinked.values()]
		} : {
			...facts,
			unlinked: [...unlinked.values()]
		};
	}
	return {
		facts: all.map((one) => one.reading.named.length === 0 || one.vouched ? one : resolve(one)),
		wantsClosed
	};
}
/** Plans filed as issues say "Task 215" for #215. A number small enough to be a position in the plan is not matched. */
function numbered(name, family) {
	const number = Number(/^Task ([1-9]\d*)$/.exec(name)?.[1]);
	if (!number || number <= family().length) return [];
	return family().filter(({ id, isTrusted }) => splitId(id)?.number === number && isTrusted());
}
function ownParent(facts) {
	const { item, reading } = facts;
	return item.native.parent ?? (isTrustedReading(facts) && item.status === "open" ? reading.links.parent[0] : null) ?? null;
}
function findListers(all) {
	const listers = /* @__PURE__ */ new Map();
	for (const facts of all) {
		const { item, reading } = facts;
		if (!isTrustedReading(facts) || item.status !== "open") continue;
		for (const child of reading.links.children) if (!listers.has(child) || item.id < listers.get(child)) listers.set(child, item.id);
	}
	return listers;
}
function indexTitles(all, { closed, isInsider }) {
	const index = /* @__PURE__ */ new Map();
	const seen = /* @__PURE__ */ new Set();
	function add(title, candidate) {
		seen.add(candidate.id);
		for (const key of keysOfTitle(title)) append(index, key, candidate);
	}
	for (const facts of all) {
		const { item, local, accepted, isQueue } = facts;
		if (!local || item.kind !== "issue" || isQueue) continue;
		add(accepted?.title ?? item.title, {
			id: item.id,
			open: item.status === "open",
			parent: ownParent(facts),
			isTrusted: () => isTrustedReading(facts)
		});
	}
	for (const [id, { title, author, parent }] of Object.entries(closed)) if (!seen.has(id)) add(title, {
		id,
		open: false,
		parent,
		isTrusted: () => isInsider(author)
	});
	return index;
}
// src/engine/sync/interpret/settle.ts
const LONGEST_SETTLE = 5 * MINUTE;
/**
* When each new issue may be offered: at the first pause of `settle` in its author's opening and linking of issues,
* and five minutes after it was opened at the latest. Issues that have settled are left out.
*/
function settleTimes(issues, linking, settle, now) {
	const times = /* @__PURE__ */ new Map();
	if (settle === 0) return times;
	const acts = [...issues.filter((issue) => issue.createdAt > now - LONGEST_SETTLE).map((issue) => ({
		by: issue.author,
		at: issue.createdAt,
		id: issue.id
	})), ...linking.map((act) => ({
		...act,
		id: null
	}))];
	const pauses = /* @__PURE__ */ new Map();
	for (const { by, at, id } of acts.toSorted((a, b) => b.at - a.at)) {
		const later = pauses.get(by);
		const over = later && later.next - at < settle ? later.over : at + settle;
		pauses.set(by, {
			next: at,
			over
		});
		const settlesAt = Math.min(over, at + LONGEST_SETTLE);
		if (id !== null && settlesAt > now) times.set(id, settlesAt);
	}
	return times;
}
// src/engine/sync/interpret/made-labels.ts
/** Ends the description of every label that readyq creates, which shows later that nobody used it before. */
const LABEL_SIGNATURE = "(readyq)";
const LOOKS = {
	ready: ["0e8a16", "Nothing blocks this and nobody is on it"],
	blocked: ["b60205", "Waits on something that is not done"],
	rework: ["e99695", "Its pull request needs more work"],
	"in-progress": ["fbca04", "Somebody is on it"],
	"in-review": ["1d76db", "A pull request is open"],
	held: ["d93f0b", "On hold or deferred"],
	triage: ["d4c5f9", "Awaits acceptance"],
	epic: ["5319e7", "Its work is in its children"],
	ignored: ["ededed", "Not part of the queue"],
	closed: ["cccccc", "Closed"]
};
/** The labels that readyq made for a state and moves no longer. A stale `blocked` among them must hold nothing. */
function labelsLeftBehind(settings, existing) {
	const named = [
		Object.values(settings.labels),
		settings.holdLabels,
		settings.epicLabels
	].flat(2);
	return existing.flatMap(({ name, description }) => {
		const madeFor = STATES.find((state) => description === `${LOOKS[state][1]} ${LABEL_SIGNATURE}`);
		return madeFor && !named.some((other) => sameLabel(name, other)) ? [{
			name,
			madeFor
		}] : [];
	});
}
function isMadeLabel({ description }) {
	return description.endsWith(LABEL_SIGNATURE);
}
// src/engine/sync/trust/discussion.ts
/** Whether an account's words count. A bot's are reports, which may quote anyone, unless the settings trust it. */
function speakerTest({ roles, settings, viewer }, item) {
	const isInsider = insiderTest(roles, settings);
	return (login) => login !== null && (isBot(login) ? settings.trusted.includes(login) : isInsider(login, item) || roles === "unknown" && login === viewer);
}
function discussionOf(thread, item, roleInfo) {
	const speaks = speakerTest(roleInfo, item);
	const isInsider = insiderTest(roleInfo.roles, roleInfo.settings);
	const said = thread.filter((comment) => !((speaks(comment.author) || isInsider(comment.author, item)) && isBookkeeping(comment)));
	const inside = said.filter(({ author, editor = author }) => speaks(author) && speaks(editor));
	const shown = inside.filter(({ hidden }) => !hidden);
	return {
		comments: shown.map(({ id, author, body, createdAt, updatedAt }) => {
			const url = `${item.url}#issuecomment-${id}`;
			return {
				id,
				author,
				body: visibleText(body),
				createdAt,
				updatedAt,
				url
			};
		}).filter(({ body }) => body.trim() !== ""),
		withheld: said.length - inside.length,
		hidden: inside.length - shown.length,
		rolesUnknown: roleInfo.roles === "unknown"
	};
}
/** A claim, a record or a briefing, or a command whose words are in one of those or were meant for readyq alone. */
function isBookkeeping({ body, createdAt, updatedAt }) {
	const marker = findMarker(body);
	if (marker) return marker.before.trim() === "" || updatedAt !== createdAt;
	const command = readCommand(body);
	return command !== null && /^[#\d\s,]*$/.test(command.text);
}
// src/engine/sync/interpret/read-rework.ts
function withRework(all, world) {
	const { settings } = world;
	const speaks = speakerTest(world, {
		private: world.private,
		url: ""
	});
	const facts = [...all];
	const places = lazy(() => new Map(all.map(({ item }, place) => [item.id, place])));
	const pulls = [];
	all.forEach((one, place) => {
		const { item, work, local } = one;
		if (!local || item.status !== "open") return;
		const round = work.ledger.turns.at(-1)?.claim?.rework;
		const pull = round && all[places().get(toId(repoOf(item.id), round.pull)) ?? -1]?.item;
		if (pull && isPushedOrClosed(pull, round.head)) facts[place] = {
			...one,
			work: afterPush(work, pull)
		};
		if (!item.pull?.standing) return;
		pulls.push(facts[place] = {
			...one,
			reviewed: judgeReviews(item, speaks)
		});
	});
	if (!settings.pullRequests.rework) return facts;
	for (const pull of pulls.sort((a, b) => a.item.number - b.item.number)) {
		if (labelsMeaning(pull.item, "hold", settings).length > 0) continue;
		for (const id of closedTasks(pull)) {
			const place = places().get(id) ?? -1;
			const task = facts[place];
			if (!task?.local || task.item.kind !== "issue" || task.item.status !== "open") continue;
			if (isInHand(task.work) || task.rework && !task.rework.stuck) continue;
			const commands = reworkCommands(task.item, pull.item).filter(({ author }) => speaks(author));
			const rework = findRework({
				task,
				pull,
				commands,
				attempts: settings.claims.attempts
			});
			if (!rework) continue;
			const { failedAt = 1e400 } = task.work;
			const isSentBack = commands.some(({ author, createdAt }) => !isBot(author) && createdAt >= failedAt);
			facts[place] = {
				...task,
				rework,
				work: isSentBack ? {
					...task.work,
					failedAt: void 0
				} : task.work
			};
		}
	}
	return facts;
}
/** Teams use that label by hand, so readyq takes off only one that it put on. */
function isReworkLabelOurs(item, { labels, runsAs }) {
	return labelsAmong(item, labels.rework).every(({ id }) => runsAs.includes(item.history?.labelled.findLast(({ labelId }) => labelId === id)?.by ?? ""));
}
/** As in the graph, whoever can push a branch here is trusted with its closing keywords. */
function closedTasks(pull) {
	const { item, reading } = pull;
	return new Set(isTrustedReading(pull) || !item.pull.fork ? [...item.native.closes, ...reading.closes] : []);
}
function isInHand({ claim, ledger }) {
	return claim !== null && ledger.turns.at(-1).claim.duringReview === true;
}
function isPushedOrClosed({ status, pull }, head) {
	return status !== "open" || pull !== null && pull.head !== head;
}
/** A push ends a round of rework at once, and undoes a lapse. A reconcile writes that into the claim later. */
function afterPush(work, pull) {
	const { turns } = work.ledger;
	const last = turns.at(-1);
	if (last.ending && last.ending.how !== "lapsed") return work;
	const ending = {
		how: "review",
		at: last.ending?.at ?? pull.updatedAt,
		failed: false
	};
	const ledger = {
		...work.ledger,
		turns: turns.with(-1, {
			...last,
			ending
		})
	};
	return {
		...work,
		claim: null,
		left: null,
		failedAt: void 0,
		ledger
	};
}
// src/engine/sync/interpret/stacks.ts
function withStacks(all, { pullsOf, closesAny }, trunks) {
	const facts = new Map(all.map((one) => [one.item.id, one]));
	const tasks = all.filter(({ item, local }) => local && item.kind === "issue" && item.status === "open");
	const closing = new Set(tasks.flatMap(({ item }) => pullsOf(item)));
	const awaited = new Set(tasks.flatMap(({ reading }) => reading.links.blockedBy));
	const bases = new Set(tasks.flatMap(({ work }) => work.ledger.turns.flatMap(({ claim }) => claim?.base ?? [])));
	const byBranch = /* @__PURE__ */ new Map();
	for (const { item, local } of all) if (local && item.pull?.fork === false) append(byBranch, item.pull.branch, item);
	const wanted = /* @__PURE__ */ new Set();
	const historyWanted = [];
	/** A pull request that was closed before `since` does not count, and with Infinity no closed one does. */
	function follow(branch, since, via = []) {
		if (isTrunk(trunks, branch)) return {
			base: branch,
			on: null,
			via
		};
		const pulls = (byBranch.get(branch) ?? []).toSorted((a, b) => a.number - b.number);
		const open = pulls.find((one) => one.status === "open" && (closing.has(one) || awaited.has(one.id)));
		if (open) return {
			base: branch,
			on: open,
			via
		};
		if (since < 1e400) wanted.add(branch);
		const closed = pulls.filter(({ id, closedAt }) => closedAt !== null && closedAt >= since && !via.includes(id)).filter((one) => closesAny(one) || bases.has(branch));
		const merged = closed.findLast(({ status }) => status === "merged");
		if (!merged) return {
			base: branch,
			on: closed.at(-1) ?? null,
			via
		};
		return follow(merged.pull.base, merged.closedAt, [...via, merged.id]);
	}
	function link(pull, since) {
		const { base, on, via } = follow(pull.pull.base, since);
		if (on === null && via.length === 0 || on === pull) return;
		const linked = withLinksTo(facts.get(pull.id), "blockedBy", on ? [...via, on.id] : via, { in: "base" });
		facts.set(pull.id, {
			...linked,
			stacked: {
				base,
				on: on?.id ?? null
			}
		});
	}
	function land(task, pull) {
		const { reopened, history, id } = task.item;
		if (reopened && history === null) historyWanted.push(id);
		if (history?.toggled.some(({ open, at }) => open && at >= pull.closedAt)) return;
		const { base, on, via } = follow(pull.pull.base, pull.closedAt);
		const done = isTrunk(trunks, base);
		const merged = {
			pull: pull.id,
			branch: done ? base : pull.pull.base,
			done,
			at: pull.closedAt,
			via
		};
		const isUnlinked = base === trunks.default && (via.length > 0 || !pull.native.closes.includes(id));
		facts.set(id, {
			...task,
			merged: {
				...merged,
				...on && { carrier: on.id },
				...isUnlinked && { isUnlinked }
			}
		});
	}
	for (const task of tasks) {
		const since = firstStackedClaim(task.work.ledger)?.at ?? 1e400;
		const pulls = pullsOf(task.item);
		for (const pull of pulls) if (pull.status === "open" && !pull.pull.fork && !facts.get(pull.id).stacked) link(pull, since);
		const last = pulls.filter(({ status, closedAt, pull }) => status === "merged" && closedAt >= since && !pull.fork).sort((a, b) => a.closedAt - b.closedAt || a.number - b.number).at(-1);
		if (last) land(task, last);
	}
	return {
		facts: [...facts.values()],
		branchesWanted: [...wanted].sort(),
		historyWanted
	};
}
// src/engine/sync/interpret/interpret.ts
/** The inputs of each snapshot. They are kept outside it, so that the snapshot stays plain data. */
const origins = /* @__PURE__ */ new WeakMap();
/** Judges each item by itself, and then by what the others' titles and text say of it. */
function interpret(world, readings) {
	const { repo, roles, now } = world;
	const settings = withPlainLabels(world.settings, labelsLeftBehind(world.settings, world.labels ?? []));
	const read = readings.reader(settings.phrases, world.host);
	const isLocal = (item) => repo === "" || isIn(repo, item.id);
	const { isInsider, judge } = trustJudge({
		...world,
		items: world.items.filter(isLocal)
	});
	const settling = settleTimes(world.items.filter((item) => item.kind === "issue" && item.status === "open" && isLocal(item)), world.linking, settings.settle, now);
	const pullsOf = closerFinder(world.items.filter((item) => item.pull !== null && isLocal(item)), read);
	const readWork = workReader({
		entryOf: entryReader(world, isInsider),
		questionOf: questionReader(world, isInsider),
		isInsider,
		pullsOf,
		labels: world.labels ?? [],
		attempts: settings.claims.attempts,
		now
	});
	const nonMembers = new Set(world.nonMembers);
	const [labelPriority, labelSize] = [memoized(priorityOfLabel), memoized(sizeOfLabel)];
	const historyWanted = [];
	const commentsOf = (item) => item.comments.filter((comment) => statesLinks(comment, item, isInsider, settings));
	const alone = world.items.map((item) => {
		const local = isLocal(item);
		const open = item.status === "open";
		const { work, turnsOnHistory } = readWork(item);
		const { trusted, unaccepted, wantsHistory, editedAt } = judge(item, local, work.ledger);
		if (wantsHistory || turnsOnHistory && item.history === null) historyWanted.push(item.id);
		if (work.ledger.rejections && firstStackedClaim(work.ledger)) historyWanted.push(...pullsOf(item).flatMap((one) => one.status === "unmerged" && !one.history ? one.id : []));
		const isQueue = local && isQueueIssue(item, isInsider, settings);
		const isRead = open || hasLabel(item, settings.labels.blocked);
		const comments = isRead && !isQueue ? commentsOf(item) : [];
		const texts = editedAt !== void 0 ? readAcceptedText(item, {
			until: editedAt,
			isOffered: unaccepted === null
		}, comments, read) : isRead ? readTexts(item, trusted, comments, read) : { reading: isMergedElsewhere(item, world.defaultBranch) ? {
			...EMPTY_READING,
			closes: read(item).closes
		} : EMPTY_READING };
		const { reading } = texts;
		const labels = open ? item.labels.map(({ name }) => name).filter((name) => !isPlainLabel(name, settings)) : [];
		const awaits = unaccepted === "unpublished" && work.claim ? null : unaccepted;
		const offered = settling.has(item.id) && hasLabel(item, settings.labels.ready);
		const metadata = trusted ? readIssueData(item.body).metadata : void 0;
		const scope = open && local && item.kind === "issue" ? scopeOf$1(item, trusted, metadata, settings.projects) : null;
		const own = {
			item,
			local,
			trusted,
			unaccepted: awaits ?? (open && local ? whyNotYetATask(item, reading, settings) : null),
			isQueue,
			reading,
			origins: texts.origins,
			priority: open ? priorityOf(labels.map(labelPriority), item) ?? (trusted ? reading.priority : null) : null,
			size: open ? labels.map(labelSize).find(Boolean) ?? (trusted ? reading.size : null) : null,
			settlesAt: offered ? null : settling.get(item.id) ?? null,
			work,
			metadata,
			files: scope?.files,
			reviewLevel: scope?.reviewLevel
		};
		if (local && hasLabel(item, settings.labels.rework)) {
			if (item.history === null) historyWanted.push(item.id);
			if (!isReworkLabelOurs(item, settings)) own.keepsReworkLabel = true;
		}
		if (texts.accepted) own.accepted = texts.accepted;
		if (wasDroppedByBot(item, settings)) own.closedByBot = true;
		if (open && local && roles !== "unknown" && haveAssigneesLeft(item, nonMembers)) own.assigneeLeft = true;
		const text = open && !local ? world.vouched?.get(item.id) : void 0;
		if (text) return withVouchedText(own, text);
		const exposed = !local && !item.private && roles !== "everyone" && ownerOf(item.id) !== ownerOf(repo);
		return exposed ? {
			...own,
			exposed
		} : own;
	});
	const former = findOnceTrusted(alone, {
		settings,
		labels: world.labels ?? [],
		isInsider
	});
	const judged = alone.map((facts) => {
		const until = former.until.get(facts.item.id);
		if (until === void 0) return facts;
		const texts = readAcceptedText(facts.item, {
			until,
			isOffered: false
		}, commentsOf(facts.item), read);
		return {
			...facts,
			...texts,
			accepted: {
				...texts.accepted,
				inferred: true
			}
		};
	});
	const titleAuthors = /* @__PURE__ */ new Set();
	const titles = {
		closed: world.closedTitles ?? {},
		isInsider(login) {
			titleAuthors.add(login);
			return isInsider(login, world);
		}
	};
	const named = resolveNames(withLostTexts(judged, settings).map((one) => withoutSeenPrivateBlockers(one, world.items)), titles, settings.unlinkedBlockers);
	const { defaultBranch, absences, labels, milestones, highestIssue } = world;
	const trunks = trunksOf({
		defaultBranch,
		settings
	});
	const crossed = withCrossLinks(named.facts, trunks);
	const closesAny = (pull) => pull.native.closes.length + read(pull).closes.length > 0;
	const stacked = settings.pullRequests.stack > 0 ? withStacks(crossed.facts, {
		pullsOf,
		closesAny
	}, trunks) : void 0;
	const facts = withRework((stacked ?? crossed).facts, world);
	const listed = {
		labels,
		milestones,
		highestIssue
	};
	const snapshot = {
		repo,
		private: world.private,
		defaultBranch,
		facts,
		absences,
		settings,
		now,
		...listed
	};
	origins.set(snapshot, {
		world,
		readings
	});
	return {
		snapshot,
		historyWanted: [
			...historyWanted,
			...former.historyWanted,
			...crossed.historyWanted,
			...stacked?.historyWanted ?? []
		],
		branchesWanted: stacked?.branchesWanted ?? [],
		wantsClosedTitles: named.wantsClosed,
		titleAuthors: [...titleAuthors]
	};
}
/** What a snapshot from `interpret` was judged from. */
function originOf(snapshot) {
	return origins.get(snapshot);
}
/** Judges other items under the same roles, settings and clock. The snapshot must have come from `interpret`. */
function reinterpret(snapshot, items, absences) {
	const { world, readings } = originOf(snapshot);
	return interpret({
		...world,
		items,
		absences
	}, readings);
}
/** Adds the text that the item's own repository trusted, as this copy may be newer. Blockers found here still count. */
function withVouchedText(facts, { title, reading, unlinked }) {
	const here = facts.trusted ? facts.reading : EMPTY_READING;
	const blockedBy = [.../* @__PURE__ */ new Set([...reading.links.blockedBy, ...here.links.blockedBy])];
	const parent = here.links.parent.length > 0 ? here.links.parent : reading.links.parent;
	const deferrals = [reading.deferredUntil, here.deferredUntil].filter((time) => time !== null);
	return {
		...facts,
		...title === null ? { accepted: {
			until: facts.item.updatedAt,
			title: ""
		} } : {
			item: {
				...facts.item,
				title
			},
			trusted: true
		},
		vouched: true,
		unlinked,
		priority: facts.priority ?? reading.priority,
		reading: {
			...reading,
			links: {
				...reading.links,
				blockedBy,
				parent
			},
			deferredUntil: deferrals.length > 0 ? Math.max(...deferrals) : null,
			overLimit: reading.overLimit ?? here.overLimit
		}
	};
}
function withPlainLabels(settings, more) {
	if (more.length === 0) return settings;
	return {
		...settings,
		plainLabels: [...settings.plainLabels, ...more.map(({ name }) => name)]
	};
}
function whyNotYetATask(item, { links }, settings) {
	if (item.kind !== "issue" || hasLabel(item, settings.accept.labels)) return null;
	if (signsOf(item, "no-task", settings).length > 0) return "no-task";
	return links.discoveredFrom.length + item.native.discoveredFrom.length > 0 && settings.accept.requiredFor === "agents" ? "discovered" : null;
}
/** readyq's own account closes issues only on request, but the default account is shared with stale bots. */
function wasDroppedByBot({ status, history }, { trusted, runsAs }) {
	const by = status === "not-planned" && history?.toggled.findLast(({ open }) => !open)?.by || null;
	return isBot(by) && (DEFAULT_SETTINGS.runsAs.includes(by) || ![...trusted, ...runsAs].includes(by));
}
/** In a public repository an issue's author and its commenters can be assigned without ever having had a role. */
function haveAssigneesLeft(item, nonMembers) {
	const needsRole = (login) => item.private || login !== item.author && !item.assigneesWhoCommented?.includes(login);
	const hasLeft = (login) => login === "ghost" || nonMembers.has(login) && needsRole(login);
	return item.assignees.length > 0 && item.assignees.every(hasLeft);
}
/** The most urgent label, else the issue field. */
function priorityOf(ofLabels, item) {
	const labelled = ofLabels.filter((priority) => priority !== null);
	if (labelled.length > 0) return Math.min(...labelled);
	return item.priorityField === null ? null : priorityOfValue(item.priorityField);
}
// src/engine/sync/fetch/referenced.ts
/**
* Why an id matters, least first. Only an outsider's text names an `untrusted` one. An `ancestor` passes on its blockers
* and holds, so an open one must be read in full. For the rest, status is enough.
*/
const RELEVANCES = [
	"untrusted",
	"linked",
	"ancestor"
];
/** Every id that a verdict or a briefing can turn on, reached from the open local items and from `roots`. */
function referenced(snapshot, roots, mentionsOf) {
	const { repo, settings } = snapshot;
	const byId = new Map(snapshot.facts.map((facts) => [facts.item.id, facts]));
	const moves = new Map(snapshot.absences.map(({ id, movedTo }) => [id, movedTo]));
	const relevant = /* @__PURE__ */ new Map();
	const waiting = [];
	const reach = (relevance, ids) => {
		for (const id of ids) {
			if (!id || relevant.has(id) && RELEVANCES.indexOf(relevant.get(id)) >= RELEVANCES.indexOf(relevance)) continue;
			relevant.set(id, relevance);
			waiting.push(id);
		}
	};
	const reachWhatHoldsItBack = (facts) => {
		const { item, local, reading, merged } = facts;
		const trusted = isTrustedReading(facts);
		reach("linked", [
			...item.native.blockedBy,
			...trustedLinks(facts, "blockedBy"),
			merged?.pull
		]);
		reach("linked", [...merged?.via ?? [], merged?.carrier]);
		if (trusted) reach("linked", reading.stackedOn);
		else if (!isBot(item.author)) reach("untrusted", [...reading.links.blockedBy, ...reading.stackedOn]);
		reach("ancestor", [item.native.parent, trusted ? reading.links.parent[0] : null]);
		for (const { writer, type } of mentionsOf?.(item.id) ?? []) if (type !== "parent" || local) reach(type === "children" ? "ancestor" : "linked", [writer]);
	};
	reach("linked", roots);
	for (const facts of snapshot.facts) {
		const { item, local, reading } = facts;
		const trusted = isTrustedReading(facts);
		if (!local) continue;
		if (item.status === "open" || hasLabel(item, settings.labels.blocked)) reachWhatHoldsItBack(facts);
		if (item.status !== "open") continue;
		reach("linked", [
			...item.native.children,
			...item.native.closes,
			...facts.work.closedPulls ?? []
		]);
		reach("linked", [...trustedLinks(facts, "children"), ...trustedLinks(facts, "blocks")]);
		if (item.kind !== "pr") continue;
		const closes = reading.closes.filter((id) => trusted || isIn(repo, id));
		reach(trusted ? "linked" : "untrusted", closes);
	}
	for (let id = waiting.pop(); id !== void 0; id = waiting.pop()) {
		const relevance = relevant.get(id);
		const facts = byId.get(id);
		if (!facts) reach(relevance, [moves.get(id)]);
		else if (facts.item.status !== "open") {
			reach("linked", [facts.item.native.duplicateOf]);
			if (relevance === "ancestor") reach(relevance, [facts.item.native.parent]);
		} else if (relevance === "ancestor" && !facts.local) reachWhatHoldsItBack(facts);
	}
	return relevant;
}
/** An absurd number would fail the whole query that held it. */
function couldExist(id) {
	return (splitId(id)?.number ?? 1e400) <= HIGHEST_NUMBER;
}
// src/engine/sync/interpret/cross-repo.ts
/**
* Interprets a repository's items with the links that other served repositories' text gives them. A linked item that
* this mirror lacks, or has in an older state, is copied from the other repository's view.
*/
function interpretWithNeighbours(world, readings, neighbours, roots) {
	if (neighbours.isEmpty) {
		const alone = interpret(world, readings);
		return {
			...alone,
			relevant: referenced(alone.snapshot, roots)
		};
	}
	const items = new Map(world.items.map((item) => [item.id, item]));
	const absences = new Map(world.absences.map((absence) => [absence.id, absence]));
	for (;;) {
		const vouched = /* @__PURE__ */ new Map();
		for (const id of items.keys()) {
			const text = isIn(world.repo, id) ? void 0 : neighbours.vouchedText(id);
			if (text) vouched.set(id, text);
		}
		const judged = interpret({
			...world,
			items: [...items.values()],
			absences: [...absences.values()],
			vouched
		}, readings);
		const relevant = referenced(judged.snapshot, roots, (id) => neighbours.mentionsOf(id));
		const borrowed = [...relevant].flatMap(([id, relevance]) => isIn(world.repo, id) || absences.get(id)?.movedTo ? [] : neighbourCopy(neighbours, id, relevance, items.get(id)) ?? []);
		if (borrowed.length === 0) return {
			...judged,
			relevant
		};
		for (const copy of borrowed) if ("movedTo" in copy) absences.set(copy.id, copy);
		else items.set(copy.id, {
			...copy,
			comments: []
		});
	}
}
function neighbourCopy(neighbours, id, relevance, mirrored) {
	const original = neighbours.original(id);
	if (original && (!mirrored || original.updatedAt > mirrored.updatedAt)) return original;
	if (mirrored && !(relevance === "ancestor" && mirrored.outline && mirrored.status === "open")) return void 0;
	const copies = original ? [original] : neighbours.copies(id);
	const whole = copies.find((copy) => "status" in copy && copy.status === "open" && !copy.outline);
	return mirrored ? whole : whole ?? copies[0];
}
// src/engine/sync/engine.ts
/** The mirror's metadata, with the keys that are always there once the repository's overview has been read. */
function metaOf(engine) {
	return engine.mirror.meta;
}
// src/engine/sync/fetch/quota.ts
/** The share of the hour's quota that is left to the repository's other workflows. */
const RESERVE = .2;
/** A read that costs no more GraphQL points than this is never put off. */
const SMALL_READ_POINTS = 15;
/** How much of one quota may be spent before only the share `kept` is left. */
function spare(github, resource, kept = RESERVE) {
	const quota = github.quota()[resource];
	return quota ? quota.remaining - quota.limit * kept : 1e400;
}
/**
* Postpones a read that would cut into the reserve. A run that `yields` cannot save its mirror, so it must also leave
* enough for a run that can to repeat the read.
*/
function requirePoints(github, points, yields) {
	if (points <= SMALL_READ_POINTS || spare(github, "graphql") >= (yields ? 2 : 1) * points) return;
	const message = yields ? `This run found no recent mirror and cannot save one, and reading the repository (about ${points} GraphQL points) would not leave enough quota for a run that can. The next scheduled or manual run will do it.` : `Catching up (about ${points} GraphQL points) would use quota that is left to other workflows. A run after the quota resets will do it.`;
	throw new UserError("rate-limited", message);
}
/** Asked before each further page of a REST list that must be read to its end. */
function requireRequest(github) {
	if (spare(github, "core") >= 1) return;
	throw new UserError("rate-limited", "Catching up would use REST requests that are left to other workflows. A run after the quota resets will do it.");
}
// src/engine/sync/fetch/transfers.ts
/**
* How many checks a run may have made and still make one for an id in this role. Each is a request of its own. An
* unchecked blocker blocks, which is safe, but an unchecked ancestor would free its descendants, so those have no limit.
*/
const MOST_CHECKS = {
	linked: 50,
	untrusted: 5
};
/** This many checks of ancestors may use the reserved quota, since a postponed run leaves every label stale. */
const RESERVE_CHECKS = 15;
/** A missing number this far past the highest is a typing mistake, and not worth a request. */
const NEVER_USED = 100;
/** Where a missing issue went: null if nowhere, and undefined if this run may not ask. */
async function findTransfer(engine, id, relevance) {
	const { repo, highestNumber } = metaOf(engine).repository;
	if (isIn(repo, id) && splitId(id).number > highestNumber + NEVER_USED) return null;
	if (relevance === "untrusted" && !isIn(repo, id)) return void 0;
	if (relevance !== "ancestor") {
		if (engine.transferChecks >= MOST_CHECKS[relevance] || spare(engine.github, "core") < 1) return void 0;
	} else if (engine.transferChecks >= RESERVE_CHECKS) requireRequest(engine.github);
	engine.transferChecks++;
	return engine.github.findTransfer(id);
}
/** Checks the ids that were just found missing, those that matter most first. True if it learnt anything. */
async function checkTransfers(engine, relevant) {
	const { mirror, fresh } = engine;
	const unchecked = [...relevant].filter(([id]) => fresh.has(id) && !mirror.items.has(id) && !mirror.absences.has(id) && couldExist(id)).sort(([, a], [, b]) => RELEVANCES.indexOf(b) - RELEVANCES.indexOf(a));
	for (const [id, relevance] of unchecked) {
		const movedTo = await findTransfer(engine, id, relevance);
		if (movedTo !== void 0) mirror.record({ absences: [{
			id,
			movedTo
		}] });
	}
	return unchecked.some(([id]) => mirror.absences.has(id));
}
// src/engine/sync/fetch/refresh.ts
/** How far past the highest listed number an issue may be: new ones are listed late, and discussions take numbers. */
const NUMBERS_AHEAD = 10;
/** Reads these items again by number: in outline if the mirror has only an outline, else in full. */
function reread(engine, ids) {
	return refresh(engine, [...new Set(ids)].map((id) => ({
		id,
		outline: engine.mirror.items.get(id)?.outline ?? engine.mirror.absences.has(id)
	})));
}
function readInFull(engine, ids) {
	return refresh(engine, [...new Set(ids)].map((id) => ({
		id,
		outline: false
	})));
}
/**
* Reads items by number into the mirror, with an absence for each id that leads to no item of its own. A missing
* issue is checked for a transfer at once if `checks` says so, and else left for `checkTransfers`.
*/
async function refresh(engine, requests, checks = (id) => isIn(metaOf(engine).repository.repo, id)) {
	if (requests.length === 0) return;
	const { mirror } = engine;
	const answers = await engine.github.items(requests);
	const items = [];
	const lost = /* @__PURE__ */ new Set();
	for (const [id, found] of answers) {
		engine.fresh.add(id);
		if (typeof found === "object" && found.id === id) {
			items.push(found);
			continue;
		}
		if (!mirror.absences.has(id)) lost.add(id);
		await noteAbsence(engine, id, found, checks(id));
	}
	recordItems(engine, items);
	if (lost.size === 0) return;
	const holders = [...mirror.items.values()].filter((item) => !answers.has(item.id) && nativeEnds(item).some((id) => lost.has(id)));
	await reread(engine, idsOf(holders));
	for (const { id, movedTo } of mirror.absences.values()) {
		if (movedTo === null || !lost.has(movedTo)) continue;
		const next = mirror.absences.get(movedTo);
		mirror.record(next ? { absences: [{
			id,
			movedTo: next.movedTo
		}] } : { forget: [id] });
	}
}
async function noteAbsence(engine, id, found, checks) {
	const { mirror } = engine;
	if (typeof found === "object") mirror.record({ absences: [{
		id,
		movedTo: found.id
	}] });
	else if (!mirror.absences.has(id)) {
		const movedTo = found !== "no-item" ? null : checks ? await findTransfer(engine, id, "linked") : void 0;
		mirror.record(movedTo === void 0 ? { forget: [id] } : { absences: [{
			id,
			movedTo
		}] });
	}
}
/**
* Records items just read. A history stays only if it was looked up after the second of the item's last change. A pull
* request's standing stays until it is read again.
*/
function recordItems(engine, items) {
	for (const item of items) engine.fresh.add(item.id);
	engine.mirror.record({ items: items.map((item) => {
		const before = engine.mirror.items.get(item.id);
		const stillTrue = before?.updatedAt === item.updatedAt && item.updatedAt < (engine.lookedUp.get(item.id) ?? 0);
		const standing = item.status === "open" ? before?.pull?.standing : void 0;
		const kept = standing && item.pull ? {
			...item,
			pull: {
				...item.pull,
				standing
			}
		} : item;
		return stillTrue ? {
			...kept,
			history: before.history
		} : kept;
	}) });
}
/** Reads the issues that are too new for the lists. */
async function readNewest(engine) {
	const { repo, highestNumber } = metaOf(engine).repository;
	const requests = Array.from({ length: NUMBERS_AHEAD }, (_, index) => ({
		id: toId(repo, highestNumber + 1 + index),
		outline: false
	}));
	recordItems(engine, [...(await engine.github.items(requests)).values()].filter((found) => typeof found === "object"));
}
function nativeEnds({ native }) {
	const single = [native.parent, native.duplicateOf].filter((id) => id !== null);
	return [
		...native.blockedBy,
		...native.children,
		...native.related,
		...native.closes,
		...single
	];
}
// src/engine/sync/near/ties.ts
/** Another repository's item, or one with links that the token cannot see. Either can change with no trace here. */
const UNWATCHED = "unwatched";
const isName = (end) => end.includes(" ");
const fromKey = (end) => `from ${end}`;
const toKey = (kind, end) => `${kind} ${end}`;
const titleKey = (name) => `titled ${name}`;
/** These keys sort by time. */
function timeKey(what, time) {
	return `${what} ${time === 1e400 ? "~" : String(Math.max(0, Math.floor(time))).padStart(15, "0")}`;
}
function isOpenIssue(repo, item) {
	return item?.kind === "issue" && item.status === "open" && isIn(repo, item.id);
}
function isUnwatched(repo, { id, native }) {
	return !isIn(repo, id) || native.hiddenBlockers + native.hiddenChildren > 0;
}
const branchName = (branch) => `branch ${branch}`;
/** The names by which a text can mean this item, or a stacked pull request its base. */
function namesOf({ kind, title, history, pull }) {
	if (pull) return [branchName(pull.branch)];
	return kind === "issue" ? [title, history?.accepted?.title ?? ""].flatMap(keysOfTitle) : [];
}
function tieReader(engine) {
	const { repository, settings, insiders } = metaOf(engine);
	const read = engine.readings.reader(settings.phrases, new URL(repository.url).host);
	const isInsider = insiderTest(insiders ?? "unknown", settings);
	return (item) => {
		const { id, native, history } = item;
		const ties = [];
		const tie = (kind, froms, tos) => {
			for (const from of froms) for (const to of tos) if (to !== null) ties.push({
				kind,
				from,
				to
			});
		};
		tie("waits", [id], [...native.blockedBy, native.duplicateOf]);
		tie("part", [id], [native.parent]);
		tie("part", native.children, [id]);
		tie("closed", native.closes, [id]);
		const base = settings.pullRequests.stack > 0 ? item.pull?.base : void 0;
		if (base !== void 0 && base !== repository.defaultBranch) tie("waits", [id], [branchName(base)]);
		const accepted = history?.accepted ? [{
			...item,
			title: history.accepted.title,
			body: history.accepted.body ?? ""
		}] : [];
		const comments = item.comments.filter((comment) => statesLinks(comment, item, isInsider, settings));
		const readings = [...accepted, item].flatMap((version) => [read(version), read(version, "title")]);
		for (const { links, stackedOn, closes, order, named } of [...readings, ...comments.map((one) => read(item, one))]) {
			tie("waits", [id], [...links.blockedBy, ...stackedOn]);
			tie("waits", links.blocks, [id]);
			tie("part", [id], links.parent);
			tie("part", links.children, [id]);
			if (item.kind === "pr") tie("closed", closes, [id]);
			for (const { blocked, blocker } of order) tie("waits", [blocked], [blocker]);
			for (const { type, name } of named) {
				if (!name) continue;
				const number = Number(/^Task (\d+)$/.exec(name.text)?.[1]);
				const ends = [keyOfName(name), ...number ? [toId(repository.repo, number)] : []];
				if (type === "blocks") tie("waits", ends, [id]);
				else tie("waits", [id], ends);
			}
		}
		return ties;
	};
}
/** The keys by which an item is found from the other ends of its ties. */
function keysOf(repo, item, ties) {
	const keys = [timeKey("updated", item.updatedAt), ...namesOf(item).map(titleKey)];
	keys.push(timeKey(isOpenIssue(repo, item) ? "open-issue" : "other", item.createdAt));
	if (isUnwatched(repo, item)) keys.push(UNWATCHED);
	for (const { kind, from, to } of ties) {
		if (from !== item.id) keys.push(fromKey(from));
		if (to !== item.id) keys.push(toKey(kind, to));
	}
	return keys;
}
/** All that can change how an item is judged or indexed, without the item itself changing. */
function basisOf({ mirror }) {
	const { repository, settings, insiders, sweptAt, itemFormat, searchedMerges } = mirror.meta;
	const { repo, nodeId, url, organization, viewer, features, labels, defaultBranch } = repository ?? {};
	const place = [
		repo,
		nodeId,
		url,
		repository?.private,
		organization,
		viewer,
		features,
		labels,
		defaultBranch
	];
	return JSON.stringify([
		BUILD,
		place,
		settings,
		insiders,
		sweptAt,
		itemFormat,
		searchedMerges
	]);
}
/** Whether the mirror is partial, and its index and its last assessment hold for all but its `changes`. */
function isIndexed(engine) {
	return engine.mirror.assessment?.basis === basisOf(engine);
}
/** The items under these ranges of keys, among others. A mirror with no index gives all of its items. */
function itemsUnder(engine, ...ranges) {
	const { mirror } = engine;
	if (!isIndexed(engine)) return [...mirror.items.values()];
	const ids = ranges.flatMap((range) => mirror.tied(...range));
	return [.../* @__PURE__ */ new Set([...ids, ...mirror.changes().keys()])].flatMap((id) => mirror.items.get(id) ?? []);
}
function since(what, time) {
	return [timeKey(what, time), timeKey(what, 1e400)];
}
function countOpenIssues(engine) {
	const { mirror } = engine;
	const { repo } = metaOf(engine).repository;
	if (!isIndexed(engine)) return [...mirror.items.values()].filter((item) => isOpenIssue(repo, item)).length;
	let count = mirror.countTied(...since("open-issue", 0));
	for (const [id, before] of mirror.changes()) count += Number(isOpenIssue(repo, mirror.items.get(id))) - Number(isOpenIssue(repo, before));
	return count;
}
// src/engine/sync/fetch/lost-issues.ts
/** Whether an issue was too new for a list read `at` that time. An issue that was transferred in is not new. */
function mayBeUnlisted(issue, highestListed, at) {
	return issue.number > highestListed && issue.createdAt >= at - 36e5;
}
/**
* Deleted and transferred issues just leave the lists. When GitHub's count of open issues and the mirror's disagree,
* this compares them, latest first, until they agree. `afford` throws if that may cost too many points.
*/
async function findLostIssues(engine, afford) {
	const { open } = metaOf(engine).repository;
	if (open.issues > countOpenIssues(engine)) await readNewest(engine);
	if (agreesWith(engine, open.issues)) return;
	afford(timesCost(open.issues));
	engine.progress("Looking for deleted and transferred issues");
	const listed = /* @__PURE__ */ new Set();
	for await (const { times, total, last } of engine.github.openIssueTimes()) {
		for (const { id } of times) listed.add(id);
		const listedDownTo = last ? -1e400 : times.at(-1).updatedAt;
		const unlisted = openIssues(engine).filter(({ id, updatedAt }) => updatedAt > listedDownTo && !listed.has(id) && !engine.fresh.has(id));
		const unmirrored = times.filter(({ id }) => engine.mirror.items.get(id)?.status !== "open");
		await readInFull(engine, idsOf([...unlisted, ...unmirrored]));
		if (agreesWith(engine, total)) return;
	}
}
function openIssues(engine) {
	const { repo } = metaOf(engine).repository;
	return [...engine.mirror.items.values()].filter((item) => isOpenIssue(repo, item));
}
function agreesWith(engine, count) {
	const { repo, issues, at } = metaOf(engine).repository;
	const highestListed = Math.max(0, ...issues.newest);
	const mirrored = countOpenIssues(engine);
	const uncounted = [...engine.fresh].flatMap((id) => engine.mirror.items.get(id) ?? []).filter((item) => isOpenIssue(repo, item) && mayBeUnlisted(item, highestListed, at));
	return count <= mirrored && count >= mirrored - uncounted.length;
}
// src/engine/sync/fetch/closed-items.ts
/** Reads the pull requests that close an open issue and were merged into another branch, which GitHub does not link. */
async function findMergedElsewhere(engine) {
	const { mirror } = engine;
	const { repository, settings, searchedMerges } = metaOf(engine);
	const { defaultBranch, mergedPulls, url } = repository;
	if (defaultBranch === void 0 || searchedMerges === defaultBranch) return;
	const issues = openIssues(engine);
	if (mergedPulls && issues.length > 0) {
		engine.progress("Reading merged pull requests");
		const oldest = issues.reduce((time, { createdAt }) => Math.min(time, createdAt), 1e400);
		const open = new Set(issues.map(({ id }) => id));
		const read = engine.readings.reader(settings.phrases, new URL(url).host);
		const closing = (await engine.github.mergedElsewhere(defaultBranch, oldest)).filter(({ id, body, closes }) => [...closes, ...read({
			id,
			kind: "pr",
			title: "",
			body
		}).closes].some((task) => open.has(task)));
		await readInFull(engine, idsOf(closing).filter((id) => mirror.items.get(id)?.outline !== false));
	}
	mirror.record({ meta: { searchedMerges: defaultBranch } });
}
/** Reads the closed pull requests of the open issues that were ever claimed: a rejection shows nowhere else. */
async function findClosedClosers(engine) {
	const { mirror } = engine;
	const { repository, settings, searchedClosers } = metaOf(engine);
	const wanted = settings.pullRequests.stack > 0 ? "all" : "unmerged";
	if (searchedClosers === wanted) return;
	const mayExist = repository.unmergedPulls || wanted === "all" && repository.mergedPulls;
	const isClaim = ({ body }) => findMarker(body)?.kind === "claim";
	const claimed = mayExist ? openIssues(engine).filter(({ comments }) => comments.some(isClaim)) : [];
	const unread = (claimed.length > 0 ? await engine.github.closedPullsAround(claimed) : []).filter(({ id, merged }) => (wanted === "all" || !merged) && mirror.items.get(id)?.outline !== false);
	await readInFull(engine, idsOf(unread));
	mirror.record({ meta: { searchedClosers: wanted } });
}
/** Reads the closed pull requests from the branches that stacked work was built on. True if it searched for any. */
async function lookUpBranches(engine, wanted) {
	const { mirror, github } = engine;
	const { repository, searchedBranches = [] } = metaOf(engine);
	const unsearched = wanted.filter((branch) => !searchedBranches.includes(branch));
	for (const branch of unsearched) {
		const pulls = await github.rest.pullsFrom(repository, branch);
		await readInFull(engine, idsOf(pulls.filter(({ id }) => !mirror.items.has(id))));
	}
	if (unsearched.length > 0 || wanted.length < searchedBranches.length) mirror.record({ meta: { searchedBranches: [...wanted] } });
	return unsearched.length > 0;
}
/** Lists the titles of closed issues unless the mirror has them. True if it did. */
async function lookUpClosedTitles(engine) {
	if (engine.mirror.meta.closedTitles) return false;
	engine.progress("Reading the titles of closed issues");
	const issues = metaOf(engine).repository.closed.total === 0 ? [] : await engine.github.closedTitles();
	engine.mirror.record({ meta: { closedTitles: Object.fromEntries(issues.map(({ id, ...title }) => [id, title])) } });
	return true;
}
/** Copies the titles of the mirror's closed issues into `closedTitles`, before the mirror forgets those issues. */
function updateClosedTitles(engine, items) {
	const { repository, closedTitles } = metaOf(engine);
	if (!closedTitles) return;
	const titles = { ...closedTitles };
	for (const id of engine.mirror.absences.keys()) delete titles[id];
	for (const { id, kind, status, title, author, native } of items) {
		if (kind !== "issue" || !isIn(repository.repo, id)) continue;
		if (status === "open") delete titles[id];
		else titles[id] = {
			title,
			author,
			parent: native.parent
		};
	}
	engine.mirror.record({ meta: { closedTitles: titles } });
}
// src/engine/sync/trust/access.ts
/** Up to this many roles are asked outright. For more, the list of members first rules out most of them. */
const FEW = 3;
/** Requests that a sync may spend renewing valid answers, so that a change of role shows well before they expire. */
const SPARE_REQUESTS = 2;
/** Puts a fresh list of collaborators in the place of the last. Roles that the token may no longer ask are dropped. */
function withCollaborators(known, list, at) {
	const listed = new Set(list?.map(({ login }) => login));
	return [...known.filter(({ login, from, insider }) => from !== "collaborators" && !listed.has(login) && (list || insider === void 0)), ...(list ?? []).map((one) => ({
		...one,
		member: true,
		at,
		from: "collaborators"
	}))];
}
function roleInfoOf(known, rolesKnown) {
	const logins = (test) => known.flatMap((access) => test(access) ? [access.login] : []).sort();
	return rolesKnown ? { roles: logins(({ insider }) => insider) } : {
		roles: "unknown",
		unproven: logins(({ member }) => member)
	};
}
/** False for those who have no role at all. True for those who have one, where the token may not ask which. */
function membersOf(known, rolesKnown) {
	const telling = known.filter(({ member, insider }) => member ? !rolesKnown : member === false && !insider);
	return Object.fromEntries(telling.map(({ login, member }) => [login, member]));
}
function aboutActor(login, actedAt, scope, likely = false) {
	const { trusted, runsAs } = scope.settings;
	if (scope.private || login === null || isBot(login) || trusted.includes(login) || runsAs.includes(login)) return [];
	if (!scope.rolesKnown) return [{
		login,
		asks: "member",
		actedAt
	}];
	return scope.organization === false ? [] : [{
		login,
		asks: "insider",
		actedAt,
		likely
	}];
}
function aboutComments(comments, scope) {
	return comments.flatMap(({ author, updatedAt, body }) => aboutActor(author, updatedAt, scope, body.includes("<!-- readyq:")));
}
/** The questions about an item's author, its commenters and reviewers, and whoever accepted it or edited it afterwards. */
function aboutItem(item, scope) {
	if (item.private) return [];
	const { accept, labels } = scope.settings;
	const accepting = new Set(labelsAmong(item, accept.labels).map(({ id }) => id));
	const offered = accepting.size === 0 && accept.requiredFor !== "nobody" && hasLabel(item, labels.ready);
	const questions = aboutActor(item.author, item.updatedAt, scope, offered && item.status === "open");
	if (item.comments.length > 0) questions.push(...aboutComments(item.comments, scope));
	const { reviews = [], threads = [] } = item.pull?.standing ?? {};
	for (const { author, at } of [...reviews, ...threads.flatMap(({ comments }) => comments)]) questions.push(...aboutActor(author, at, scope));
	if (!item.history || accepting.size === 0) return questions;
	const acts = [...item.history.labelled.filter(({ labelId }) => accepting.has(labelId)), ...item.history.edited];
	return [...questions, ...acts.flatMap(({ by, at }) => aboutActor(by, at, scope, by !== item.author))];
}
function aboutAssignees({ status, kind, assignees, updatedAt }, scope) {
	if (!scope.rolesKnown || status !== "open" || kind !== "issue") return [];
	return assignees.filter((login) => !isBot(login) && login !== "ghost").map((login) => ({
		login,
		asks: "member",
		actedAt: updatedAt
	}));
}
/**
* Asks what `known` does not answer, or answers too long ago. Null if there was nothing to ask. Answers given from
* `since` on are taken as they are, so a caller may loop on this.
*/
async function renewAccess(source, known, questions, { since, now, spent = 0 }) {
	const answers = new Map(known.map((access) => [access.login, access]));
	const isAnswered = ({ login, asks, actedAt, likely }) => {
		const access = answers.get(login);
		if (!access || access.from === "collaborators") return access !== void 0;
		const { member, insider, at, from } = access;
		const coversUntil = insider ? at + MINUTE : at;
		if (at < since && (actedAt >= coversUntil || now - at >= (from === "members" ? 36e5 : 864e5))) return false;
		if (asks === "member") return member !== void 0 || insider === true;
		return insider !== void 0 || member === false && !likely;
	};
	const loginsOf = (some) => [...new Set(some.map(({ login }) => login))];
	const open = questions.filter((question) => !isAnswered(question));
	const roles = open.filter(({ asks }) => asks === "insider");
	const sure = new Set(loginsOf(roles.filter(({ login, likely }) => likely || answers.get(login)?.insider)));
	const doubtful = loginsOf(roles).filter((login) => !sure.has(login));
	const memberships = loginsOf(open.filter(({ asks }) => asks === "member"));
	const screened = [.../* @__PURE__ */ new Set([...memberships, ...doubtful.length > FEW ? doubtful : []])];
	if (doubtful.length <= FEW) for (const login of doubtful) sure.add(login);
	const wanted = new Set(loginsOf(questions.filter(({ asks }) => asks === "insider")));
	const asked = known.filter(({ from }) => from !== "collaborators");
	if (!asked.some(({ at }) => at >= since)) {
		const aged = asked.filter(({ login, at, insider }) => wanted.has(login) && insider !== void 0 && now - at >= 36e5).sort((a, b) => a.at - b.at || Number(b.insider) - Number(a.insider));
		for (const { login } of aged) if (sure.size + Math.sign(screened.length) + spent < SPARE_REQUESTS) sure.add(login);
	}
	if (sure.size + screened.length === 0) return null;
	const at = Math.max(since, Math.floor(now / SECOND) * SECOND);
	if (screened.length > 0) {
		const { logins, cheap } = await source.members(screened);
		for (const login of screened) {
			const member = logins.has(login);
			answers.set(login, {
				login,
				member,
				at,
				...cheap && { from: "members" }
			});
			if (member && wanted.has(login)) sure.add(login);
		}
	}
	for (const login of sure) {
		const member = answers.get(login)?.at === at ? answers.get(login).member : void 0;
		answers.set(login, {
			login,
			member,
			insider: await source.hasInsiderRole(login),
			at
		});
	}
	const matters = new Set(loginsOf(questions));
	return [...answers.values()].filter((one) => one.insider || matters.has(one.login) || now - one.at < 864e5);
}
// src/engine/sync/trust/look-up-access.ts
/** `listed` is the whole list, if another request has just given it. */
async function listCollaborators(engine, listed) {
	const { repository, access = [] } = metaOf(engine);
	const list = repository.private ? [] : listed ?? await engine.github.rest.collaborators();
	record(engine, withCollaborators(access, list, repository.at), list !== null);
}
/** What must be known of everyone whom these items or `others` name. Of one account, only its latest act matters. */
function questionsAbout(engine, items, others) {
	const { repo } = metaOf(engine).repository;
	const scope = scopeOf(engine);
	const latest = /* @__PURE__ */ new Map();
	const note = (question) => {
		const key = `${question.login} ${question.asks} ${question.likely}`;
		if (question.actedAt >= (latest.get(key)?.actedAt ?? 0)) latest.set(key, question);
	};
	for (const item of items) {
		aboutItem(item, scope).forEach(note);
		if (item.assignees.length > 0 && isIn(repo, item.id)) aboutAssignees(item, scope).forEach(note);
	}
	for (const login of others) aboutActor(login, 0, scope).forEach(note);
	return [...latest.values()];
}
/** Asks these questions, and about the viewer and whoever caused the latest events. True if it asked anything. */
function answerQuestions(engine, questions) {
	return askAbout(engine, (scope) => [
		...questions,
		...[...engine.actors].flatMap(([login, at]) => aboutActor(login, at, scope)),
		...aboutActor(metaOf(engine).repository.viewer, 0, scope, true)
	]);
}
function scopeOf(engine) {
	const { repository, settings, insiders } = metaOf(engine);
	return {
		...repository,
		settings,
		rolesKnown: insiders !== null
	};
}
async function askAbout(engine, questions) {
	const { github } = engine;
	const { repository, access = [] } = metaOf(engine);
	const scope = scopeOf(engine);
	const source = {
		hasInsiderRole: (login) => github.rest.hasInsiderRole(login),
		members: (logins) => github.members(logins)
	};
	const spent = Math.sign(engine.fresh.size);
	const renewed = await renewAccess(source, access, questions(scope), {
		since: repository.at,
		now: github.now(),
		spent
	});
	if (renewed) record(engine, renewed, scope.rolesKnown);
	return renewed !== null;
}
function record(engine, access, rolesKnown) {
	const { roles } = roleInfoOf(access, rolesKnown);
	engine.mirror.record({ meta: {
		access,
		members: membersOf(access, rolesKnown),
		insiders: typeof roles === "string" ? null : [...roles]
	} });
}
// src/engine/sync/interpret/neighbours.ts
function linksSeenOnlyFrom({ graph }, facts) {
	const { item, local, reading } = facts;
	if (!local || !isTrustedReading(facts) || item.status !== "open") return [];
	const { blocks, children, parent } = reading.links;
	const as = (type, ids) => ids.map((id) => ({
		writer: item.id,
		type,
		target: graph.nodes.finalId(id)
	}));
	if (item.kind === "pr") return as("blocks", blocks);
	const named = item.native.parent === null ? parent.slice(0, 1) : [];
	return [
		...as("blocks", blocks),
		...as("children", children),
		...as("parent", named)
	];
}
/** Cached, since a neighbour's queue is consulted far more often than it changes. */
const indexes = /* @__PURE__ */ new WeakMap();
function indexOf$1(queue) {
	if (!indexes.has(queue)) {
		const mentions = /* @__PURE__ */ new Map();
		for (const mention of queue.snapshot.facts.flatMap((facts) => linksSeenOnlyFrom(queue, facts))) append(mentions, mention.target, mention);
		const repos = new Set([...mentions.keys()].map(repoOf));
		indexes.set(queue, {
			mentions,
			repos,
			absent: new Set(idsOf(queue.snapshot.absences))
		});
	}
	return indexes.get(queue);
}
/** The queues of the other served repositories. Only plain data is handed out, so no view keeps an older one alive. */
var Neighbours = class {
	#queues;
	#mentioning = /* @__PURE__ */ new Map();
	constructor(own, queues) {
		this.#queues = new Map(queues.map((queue) => [queue.snapshot.repo, queue]));
		this.#queues.delete(own);
		for (const { repos, mentions } of [...this.#queues.values()].map(indexOf$1)) for (const repo of repos) append(this.#mentioning, repo, mentions);
	}
	get isEmpty() {
		return this.#queues.size === 0;
	}
	mentionsOf(id) {
		return this.#mentioning.get(repoOf(id))?.flatMap((mentions) => mentions.get(id) ?? []) ?? [];
	}
	vouchedText(id) {
		const home = this.#queues.get(repoOf(id));
		const facts = home?.facts(id);
		if (!home || facts?.item.id !== id || !isTrustedReading(facts) || facts.item.status !== "open") return void 0;
		const { links } = facts.reading;
		const followed = (ids) => ids.map((far) => home.graph.nodes.finalId(far));
		const ends = {
			blocks: followed(links.blocks),
			children: followed(links.children),
			parent: followed(links.parent)
		};
		return {
			title: facts.trusted ? facts.item.title : null,
			unlinked: facts.unlinked,
			reading: {
				...facts.reading,
				links: {
					...links,
					...ends
				}
			}
		};
	}
	/** The item as its own repository has it. */
	original(id) {
		const item = this.#queues.get(repoOf(id))?.facts(id)?.item;
		return item?.id === id ? item : void 0;
	}
	/** Every neighbour's copy of the item, but for copies that were borrowed in turn, which could outlive the item. */
	copies(id) {
		return [...this.#queues.values()].flatMap((queue) => {
			const movedTo = queue.graph.nodes.finalId(id);
			if (movedTo !== id) return [{
				id,
				movedTo
			}];
			return indexOf$1(queue).absent.has(id) ? [] : [queue.facts(id)?.item ?? []].flat();
		});
	}
};
// src/adapters/host/value-files.ts
/** The first digits of the text's SHA-256, which also serve as a file name for any text. */
function digest(text, length = 16) {
	return createHash("sha256").update(text).digest("hex").slice(0, length);
}
/** Null if the file is missing or damaged. */
function readValue(path) {
	try {
		return JSON.parse(fs.readFileSync(path, "utf8"));
	} catch {
		return null;
	}
}
function writeValue(path, value) {
	const draft = `${path}.${process.pid}.draft`;
	fs.mkdirSync(dirname(path), {
		recursive: true,
		mode: 448
	});
	fs.writeFileSync(draft, JSON.stringify(value));
	fs.renameSync(draft, path);
}
/** Of several processes that remove the same value, one gets true. */
function removeValue(path) {
	try {
		fs.unlinkSync(path);
		return true;
	} catch {
		return false;
	}
}
/** Removes whatever in the folder has not changed since `time`. */
function removeOlder(folder, time) {
	for (const name of fs.readdirSync(folder)) {
		const path = join(folder, name);
		if ((fs.statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 1e400) < time) fs.rmSync(path, {
			recursive: true,
			force: true
		});
	}
}
// src/engine/sync/interpret/queue-notes.ts
function readQueueNotes(briefing) {
	const { blocked, accepted, rank, named } = readMarker(briefing?.body ?? "")?.data ?? {};
	return {
		blocked: unpack(blocked),
		...Array.isArray(rank) && { rank: rank.map(unpack) },
		...typeof named === "string" && { named: named.split(".").filter(Boolean) },
		accepted: typeof accepted === "object" && accepted !== null ? accepted : {},
		at: briefing?.updatedAt ?? 0
	};
}
/** A digest of a key of `keyOfName`, which keeps the name's words out of the marker. */
function nameDigest(type, key) {
	return digest(`${type} ${key}`, 6);
}
function unpack(text) {
	let number = 0;
	return typeof text === "string" && text !== "" ? text.split(".").map((step) => number += parseInt(step, 36)) : [];
}
// src/engine/sync/interpret/readings.ts
/** Parses each text once, however often a run evaluates, and not at all if the mirror has what it means. */
var Readings = class {
	#mirror;
	#cached = /* @__PURE__ */ new Map();
	#grammar = "";
	#read;
	constructor(mirror) {
		this.#mirror = mirror;
	}
	reader(phrases, host) {
		const grammar = JSON.stringify([
			BUILD,
			phrases,
			host
		]);
		if (grammar !== this.#grammar) {
			this.#grammar = grammar;
			this.#read = void 0;
			this.#cached.clear();
		}
		return (item, which = "body") => {
			const [part, key, text] = typeof which === "string" ? [
				which,
				which,
				item[which]
			] : [
				"comment",
				which.id,
				which.body
			];
			const cached = this.#cachedFor(item.id);
			if (cached[key]?.text === text) return cached[key].reading;
			const self = text === "" ? null : splitId(item.id);
			if (!self) return EMPTY_READING;
			this.#read ??= createBodyReader({
				phrases,
				host
			});
			const reading = this.#read(text, {
				...self,
				pullRequest: item.kind === "pr",
				part
			});
			cached[key] = {
				text,
				reading
			};
			return reading;
		};
	}
	/** What has been read of each item's present texts, for the mirror to keep. */
	get meanings() {
		const of = (item) => {
			const current = Object.entries(this.#cachedFor(item.id)).filter(([key, { text }]) => textOf(item, key) === text);
			return JSON.stringify(Object.fromEntries(current.map(([key, { reading }]) => [key, packed(reading)])));
		};
		return {
			grammar: this.#grammar,
			of
		};
	}
	#cachedFor(id) {
		let cached = this.#cached.get(id);
		if (cached) return cached;
		this.#cached.set(id, cached = {});
		const stored = this.#mirror?.meaningOf(id, this.#grammar);
		const readings = stored ? JSON.parse(stored.meaning) : {};
		for (const key in readings) cached[key] = {
			text: textOf(stored.item, key),
			reading: unpacked(readings[key])
		};
		return cached;
	}
};
function textOf(item, key) {
	return key === "body" || key === "title" ? item[key] : item.comments.find(({ id }) => String(id) === key)?.body;
}
/** Without what is empty, which is most of most readings. */
function packed({ links, deferredUntil, ...rest }) {
	const filled = (fields) => Object.entries(fields).filter(([name, value]) => value !== null && !(Array.isArray(value) && value.length === 0 && name !== "liftedNames"));
	const linked = filled(links);
	const until = deferredUntil === null ? null : String(deferredUntil);
	return {
		...Object.fromEntries(filled({
			...rest,
			deferredUntil: until
		})),
		...linked.length > 0 && { links: Object.fromEntries(linked) }
	};
}
function unpacked(reading) {
	if (Object.keys(reading).length === 0) return EMPTY_READING;
	const links = reading.links ? {
		...EMPTY_READING.links,
		...reading.links
	} : EMPTY_READING.links;
	const deferredUntil = reading.deferredUntil === void 0 ? null : Number(reading.deferredUntil);
	return {
		...EMPTY_READING,
		...reading,
		links,
		deferredUntil
	};
}
// src/engine/sync/fetch/past-blockers.ts
/** Records, for each blocked label in doubt, whether its item had a blocker then. True if any was in doubt. */
async function lookUpPastBlockers(engine, queue) {
	const { nodes, holds } = queue.graph;
	let open = [...holds.keptLabels].flatMap(([node, labels]) => labels.flatMap(({ question }) => {
		const item = engine.mirror.items.get(nodes.facts[node].item.id);
		return question && item?.history && item.history.hadBlocker?.[question.at] === void 0 ? [{
			item,
			question
		}] : [];
	}));
	if (open.length === 0) return false;
	const { settings } = queue.snapshot;
	const issue = chosenQueueIssue(queue);
	const notes = readQueueNotes(issue && postedBriefings(issue, "queue", settings)[0]);
	const isNoted = (item, { byHand, labelId }) => !byHand && queue.facts(item.id).local && notes.blocked.includes(item.number) && !item.history.unlabelled.some((event) => event.labelId === labelId && event.at >= notes.at);
	const pasts = /* @__PURE__ */ new Map();
	const read = new Readings().reader(settings.phrases, new URL(metaOf(engine).repository.url).host);
	for (;;) {
		const evidence = {
			queue,
			pasts,
			read,
			isInsider: insiderTest(metaOf(engine).insiders ?? "unknown", settings)
		};
		const lacking = /* @__PURE__ */ new Set();
		open = open.filter(({ item: { id }, item, question }) => {
			let found = isNoted(item, question) || hadBlocker(evidence, id, question);
			if (found !== true && found.length === 0 && notes.blocked.length === 0 && !question.byHand) found = cameWithDependent(evidence, id, question);
			if (found !== true && found.length > 0) for (const other of found) lacking.add(other);
			else addToHistory(engine, id, { hadBlocker: {
				...engine.mirror.items.get(id).history.hadBlocker,
				[question.at]: found === true
			} });
			return found !== true && found.length > 0;
		});
		if (open.length === 0) return true;
		engine.progress(`Reading the past of ${lacking.size} items`);
		const more = await engine.github.pasts([...lacking].filter(couldExist));
		for (const id of lacking) pasts.set(id, more.get(id) ?? null);
		const writers = [...more.values()].flatMap((past) => past.private ? [] : [past, ...past.comments]);
		await askAbout(engine, (place) => writers.flatMap(({ author }) => aboutActor(author, 0, place)));
	}
}
/** True if the task had a blocker. Otherwise the items whose unread past could still show one. */
function hadBlocker(evidence, task, question) {
	const { queue, pasts } = evidence;
	const { from, at, byHand } = question;
	const blocks = (id) => id === null || couldBlock(queue.facts(id)?.item, from);
	const lacking = [];
	const lineage = /* @__PURE__ */ new Set([task]);
	for (const id of lineage) {
		const past = pasts.get(id);
		if (past === void 0) lacking.push(id);
		if (!past) continue;
		const readings = readingsOf(evidence, past, question);
		const still = past.closedAt === null ? readingAt(evidence, past, 1e400).named.map(({ line }) => line) : [];
		const gone = readings.flatMap((reading) => reading.named).some(({ type, binding, line }) => type === "blockedBy" && binding && !still.includes(line));
		if (byHand) return gone || [];
		if ((past.closedAt ?? 1e400) >= from) {
			const written = readings.flatMap(({ links, stackedOn }) => [...links.blockedBy, ...stackedOn]);
			if (gone || readings.some(({ overLimit }) => overLimit !== null)) return true;
			if ([...written, ...linkedThen(past, "blockedBy", question)].some(blocks)) return true;
		}
		const parents = [...linkedThen(past, "parent", question), ...readings.map(({ links }) => links.parent[0])];
		for (const parent of [...parents, queue.verdict(id)?.parent]) if (parent) lineage.add(parent);
		for (const mention of past.mentions.filter((one) => one.at <= at && one.updatedAt >= from)) {
			const writer = pasts.get(mention.id);
			if (writer === void 0) lacking.push(mention.id);
			if (!writer || (writer.closedAt ?? 1e400) < from) continue;
			const said = trustedReadingsOf(evidence, writer, question);
			if (said === "lost") return true;
			if (said.flatMap(({ order }) => order).some((one) => one.blocked === id && blocks(one.blocker)) || said.some(({ links }) => links.blocks.includes(id))) return true;
			if (said.some(({ links }) => links.children.includes(id))) lineage.add(writer.id);
		}
	}
	return lacking;
}
const MOST_DEPENDENTS = 3;
/**
* Where the queue briefing has no list of readyq's blocked labels, as before its first run. One request of readyq's
* labels many items, so a label is its own if a task that waits on the item got it from that account in the same second.
*/
function cameWithDependent({ queue, pasts }, task, { at }) {
	const { labels, runsAs } = queue.snapshot.settings;
	const dependents = queue.dependents(task).filter((id) => queue.verdict(id) && hasLabel(queue.facts(id).item, labels.blocked)).slice(0, MOST_DEPENDENTS);
	const isTogether = (event) => event.at === at && runsAs.includes(event.by ?? "") && isLabelIn(event.name, labels.blocked);
	return dependents.some((id) => pasts.get(id)?.labelled.some(isTogether)) || dependents.filter((id) => !pasts.has(id));
}
/** The items that `past` was natively linked to at any time in the question's span. */
function linkedThen({ native, linkEvents }, type, { from, at }) {
	const changes = linkEvents.filter((event) => event.type === type);
	return [.../* @__PURE__ */ new Set([...native[type], ...changes.map(({ id }) => id)])].filter((id) => {
		const own = changes.filter((change) => change.id === id);
		return (own.findLast((change) => change.at < from)?.added ?? !own[0]?.added) || own.some((change) => change.added && change.at >= from && change.at <= at);
	});
}
/** An outsider's item may have been accepted in any earlier version, so all of its versions count. */
function trustedReadingsOf(evidence, writer, question) {
	if (evidence.isInsider(writer.author, writer)) return readingsOf(evidence, writer, question);
	const { labels } = evidence.queue.snapshot.settings.accept;
	if (!writer.labelled.some(({ name, by }) => by !== writer.author && isLabelIn(name, labels))) return readingsOf(evidence, {
		...writer,
		titles: [],
		bodies: []
	}, question);
	if (writer.bodies.some(({ at, text }) => at <= question.at && text === null)) return "lost";
	return readingsOf(evidence, writer, {
		...question,
		from: writer.bodies[0].at
	});
}
/** The item's readings at the start of the span, and after each edit within it. */
function readingsOf(evidence, past, { from, at }) {
	const times = [from, ...[
		...past.titles,
		...past.bodies,
		...past.comments.flatMap(({ bodies }) => bodies)
	].map((change) => change.at).filter((time) => time > from && time <= at)];
	return [...new Set(times)].map((time) => readingAt(evidence, past, time));
}
function readingAt({ queue, read, isInsider }, past, time) {
	const [title, body] = [textAt(past.titles, time) ?? "", textAt(past.bodies, time) ?? ""];
	const comments = past.comments.map(({ id, author, bodies }) => {
		return {
			id,
			author,
			body: textAt(bodies, time) ?? "",
			nodeId: "",
			createdAt: time,
			updatedAt: time
		};
	}).filter((comment) => statesLinks(comment, past, isInsider, queue.snapshot.settings));
	return readTexts({
		id: past.id,
		kind: past.kind,
		title,
		body
	}, true, comments, read).reading;
}
// src/engine/sync/fetch/sweep.ts
/** Closed items lose their state labels only for this long, so that adopting readyq rewrites no history. */
const TIDY_WINDOW = 30 * DAY;
const ITEMS_PER_CHECKPOINT = 1e3;
/** The daily sweep can wait, so it leaves this share of the quota to labels, event runs and other workflows. */
const LEFT_BY_DAILY_SWEEP = .5;
/** Lists the open items of a mirror that is not whole yet. No verdict can be given until that is done. */
async function fillMirror(engine) {
	if (await continueSweep(engine, .2)) return;
	engine.mirror.commit();
	const { repository, sweep } = metaOf(engine);
	throw new UserError("rate-limited", `Read ${sweep?.seen.length ?? 0} of ${repository.open.issues + repository.open.pulls} open items, and left the rest of this hour's quota to others. A run after the quota resets goes on from there.`);
}
/** Lists the open items again if an earlier release read them. */
async function renewOlderItems(engine) {
	if (engine.mirror.meta.itemFormat === 2) return;
	engine.mirror.record({ meta: { sweptAt: void 0 } });
	await fillMirror(engine);
}
/** Lists everything again once a day, which mends whatever changed without a trace. */
async function sweepIfDue(engine) {
	const { repository, sweptAt = 0 } = metaOf(engine);
	if (repository.at - sweptAt >= 864e5) await continueSweep(engine, LEFT_BY_DAILY_SWEEP);
}
/** Goes on listing pull requests and then issues until only the share `kept` of the quota is left. True if done. */
async function continueSweep(engine, kept) {
	const { github, mirror } = engine;
	const { open, at } = metaOf(engine).repository;
	const total = open.pulls + open.issues;
	const affordable = () => spare(github, "graphql", kept) >= listingCost(100);
	let sweep = mirror.meta.sweep ?? {
		startedAt: at,
		kind: open.pulls > 0 ? "pr" : "issue",
		after: null,
		seen: []
	};
	while (affordable()) {
		const { kind, seen } = sweep;
		const { items, after } = await github.listOpen({
			kind,
			after: sweep.after,
			expected: Math.max(0, (kind === "pr" ? open.pulls : total) - seen.length),
			shouldContinue: (read) => {
				engine.progress(`Reading issues and pull requests: ${seen.length + read} of ${total}`, { counts: true });
				return read < ITEMS_PER_CHECKPOINT && affordable();
			}
		});
		recordItems(engine, items);
		sweep = {
			...sweep,
			kind: after === null ? "issue" : kind,
			after,
			seen: [...seen, ...items.map(({ id }) => id)]
		};
		if (kind === "issue" && after === null) {
			await finish(engine, sweep);
			return true;
		}
		mirror.record({ meta: { sweep } });
		mirror.commit();
	}
	return false;
}
/** A mirrored item that the sweep did not list is closed, gone or in another repository, so it is read by number. */
async function finish(engine, { seen, startedAt }) {
	const { mirror } = engine;
	const listed = new Set(seen);
	const absent = [...mirror.absences.keys()];
	mirror.record({ forget: absent });
	for (const id of absent) engine.fresh.delete(id);
	await reread(engine, [...mirror.items.keys()].filter((id) => !listed.has(id) && !engine.fresh.has(id)));
	mirror.record({ meta: {
		sweep: void 0,
		sweptAt: startedAt,
		itemFormat: 2,
		searchedLabels: void 0,
		searchedMerges: void 0,
		searchedClosers: void 0,
		closedTitles: void 0
	} });
}
/** Reads the closed items whose state labels may be wrong. It searches again only when the state labels change. */
async function findClosedWithLabels(engine) {
	const { github, mirror } = engine;
	const { repository, settings, searchedLabels = [] } = metaOf(engine);
	const names = Object.values(settings.labels).flat();
	const labels = repository.labels.filter((label) => isLabelIn(label.name, names));
	const all = settings.labels.closed.length > 0;
	const wanted = all ? ["all"] : labels.map(({ id }) => id);
	if (wanted.some((key) => !searchedLabels.includes(key))) await readInFull(engine, (await github.closedWithLabels(all ? null : labels.map(({ name }) => name), github.now() - TIDY_WINDOW)).filter((id) => mirror.items.get(id)?.outline !== false));
	mirror.record({ meta: { searchedLabels: wanted } });
}
// src/engine/sync/fetch/standings.ts
/** Asking makes GitHub test the merge, and no event tells when it has. These are the waits before asking again. */
const MERGE_TEST_WAITS = [SECOND, 3 * SECOND];
/** The insiders' open pull requests that close these tasks, by default any open task. */
function watchedPulls(queue, tasks) {
	const { graph, snapshot } = queue;
	const closers = (tasks ?? Array.from(graph.closers.pulls.keys(), (node) => graph.nodes.facts[node].item.id)).filter((task) => queue.facts(task)?.item.status === "open").flatMap((task) => queue.closers(task).flatMap(({ id, counts }) => counts && isIn(snapshot.repo, id) ? id : []));
	const stacked = [...graph.stacks.values()].flatMap(({ chain }) => chain.map((pull) => idAt(graph.nodes, pull)));
	return [.../* @__PURE__ */ new Set([...closers, ...stacked])];
}
/** Those that the verdicts on these items turn on, in a queue of their surroundings. A stack can rest on any there. */
function watchedAround(queue, ids) {
	if (queue.snapshot.settings.pullRequests.stack > 0) return watchedPulls(queue);
	return watchedPulls(queue, [...ids, ...ids.flatMap((id) => queue.closes(id))]);
}
/** Reads the standings that were not read since the sync began. True if the mirror has changed. */
async function lookUpStandings(engine, watched) {
	const { mirror, standings } = engine;
	const openPull = (id) => {
		const item = mirror.items.get(id);
		return item?.pull && item.status === "open" ? item : void 0;
	};
	const pulls = watched.filter((id) => !standings.has(id)).flatMap((id) => openPull(id) ?? []);
	const read = await readStandings(engine, pulls);
	for (const item of pulls) {
		const standing = read.get(item.id);
		if (standing?.checks === "unknown" && isFlaggedForPerson(engine, item)) Object.assign(standing, await engine.github.rest.checks(standing.head, item.pull.base));
	}
	for (const { id } of pulls) standings.set(id, read.get(id) ?? null);
	const moved = pulls.filter(({ id, pull }) => read.get(id)?.head !== pull.head).map(({ id }) => id);
	await reread(engine, moved);
	const changed = watched.flatMap((id) => {
		const [item, standing] = [openPull(id), standings.get(id)];
		if (!item || !standing || isDeepStrictEqual(item.pull.standing, standing)) return [];
		return {
			...item,
			pull: {
				...item.pull,
				standing
			}
		};
	});
	if (changed.length > 0) mirror.record({ items: changed });
	return changed.length + moved.length > 0;
}
/**
* A person's fine-grained token sees failed checks only over REST, at several requests for each pull request. So they
* are read only where another run has labelled a task for rework.
*/
function isFlaggedForPerson(engine, pull) {
	const { repository, settings } = metaOf(engine);
	if (isBot(repository.viewer)) return false;
	const { closes } = engine.readings.reader(settings.phrases, new URL(repository.url).host)(pull);
	return [...pull.native.closes, ...closes].flatMap((id) => engine.mirror.items.get(id) ?? []).some((task) => hasLabel(task, settings.labels.rework));
}
/** A standing that is no longer read would go stale. True if the mirror had any. */
function dropOtherStandings({ mirror, standings }, watched) {
	const ids = /* @__PURE__ */ new Set([...watched, ...standings.keys()]);
	const stale = [...mirror.items.values()].filter(({ id, pull }) => pull?.standing && !ids.has(id));
	if (stale.length === 0) return false;
	mirror.record({ items: stale.map(({ pull, ...item }) => ({
		...item,
		pull: {
			...pull,
			standing: void 0
		}
	})) });
	return true;
}
async function readStandings(engine, pulls) {
	if (pulls.length === 0) return /* @__PURE__ */ new Map();
	const read = await engine.github.standings(pulls);
	const isAwaited = ({ id, pull }) => {
		const [before, now] = [pull.standing, read.get(id)];
		return now?.conflicts === null && !(before?.conflicts === null && before.head === now.head);
	};
	for (const wait of MERGE_TEST_WAITS) {
		const untested = pulls.filter(isAwaited);
		if (untested.length === 0) break;
		await engine.sleep(wait);
		const again = untested.map((item) => ({
			...item,
			pull: {
				...item.pull,
				standing: read.get(item.id)
			}
		}));
		for (const [id, standing] of await engine.github.standings(again)) read.set(id, standing);
	}
	return read;
}
// src/engine/sync/assess.ts
const ROLES_UNKNOWN = "This token may not list the repository's collaborators, so readyq goes by the published labels: only an issue that has the ready label counts as accepted.";
/** Evaluates the mirror, after reading any item or evidence that a verdict needs. The items `also` are kept in it. */
async function assess(engine, also = []) {
	await renewOlderItems(engine);
	await findMergedElsewhere(engine);
	await findClosedClosers(engine);
	for (;;) {
		const world = worldOf(engine, engine.github.now());
		const neighbours = neighboursOf(engine, world);
		const judged = interpretWithNeighbours(world, engine.readings, neighbours, rootsOf(engine, also));
		const { snapshot, historyWanted, wantsClosedTitles, titleAuthors, relevant } = judged;
		if (wantsClosedTitles && await lookUpClosedTitles(engine)) continue;
		if (await readLacking(engine, relevant)) continue;
		if (await lookUpBranches(engine, judged.branchesWanted)) continue;
		const questions = questionsAbout(engine, engine.mirror.items.values(), titleAuthors);
		if (await answerQuestions(engine, questions)) continue;
		const queue = evaluate(snapshot);
		const pulls = watchedPulls(queue);
		if (await lookUpStandings(engine, pulls) || dropOtherStandings(engine, pulls)) continue;
		if (await lookUpEvidence(engine, queue, historyWanted)) continue;
		const { mirror } = engine;
		updateClosedTitles(engine, mirror.items.values());
		const forget = leftovers(snapshot, relevant);
		mirror.record({ forget });
		for (const id of forget) engine.fresh.delete(id);
		if (engine.neighbours || snapshot.facts.some(({ accepted }) => accepted?.lost)) return viewOf(engine, queue);
		const unchecked = [...relevant].filter(([id]) => !mirror.items.has(id) && !mirror.absences.has(id) && couldExist(id));
		const assessment = {
			basis: basisOf(engine),
			questions,
			unchecked,
			pulls
		};
		return {
			...viewOf(engine, queue),
			assessed: {
				revision: mirror.revision,
				assessment
			}
		};
	}
}
/** The items that are read although no open item may link to them. */
function rootsOf(engine, also) {
	return [
		...queueIssueIds(engine),
		...metaOf(engine).repository.closed.ids,
		...also
	];
}
/** Reads the relevant items that the mirror lacks, or finds where they went. True if there were any. */
async function readLacking(engine, relevant) {
	const requests = lacking(engine, relevant, queueIssueIds(engine));
	if (requests.length > 0) engine.progress(`Reading ${requests.length} linked items`);
	await refresh(engine, requests, () => false);
	return await checkTransfers(engine, relevant) || requests.length > 0;
}
/** Evaluates the mirror as it is, with no network. */
function assessOffline(engine, now) {
	const world = worldOf(engine, now);
	const { snapshot } = engine.neighbours ? interpretWithNeighbours(world, engine.readings, neighboursOf(engine, world), []) : interpret(world, engine.readings);
	return viewOf(engine, evaluate(snapshot));
}
function neighboursOf(engine, { repo }) {
	return new Neighbours(repo, engine.neighbours?.().map(({ queue }) => queue) ?? []);
}
/** Reads the histories, earlier texts and earlier links that the verdicts turn on. True if it read any. */
async function lookUpEvidence(engine, queue, historyWanted) {
	return await lookUpHistories(engine, [...historyWanted, ...queue.historyWanted]) || await lookUpAcceptedTexts(engine, queue, (ids) => lookUpHistories(engine, ids)) || lookUpPastBlockers(engine, queue);
}
/** Reads the histories that these items lack. True if it read any. */
async function lookUpHistories(engine, ids) {
	const items = [...new Set(ids)].flatMap((id) => engine.mirror.items.get(id) ?? []).filter((item) => item.history === null);
	if (items.length === 0) return false;
	engine.progress(`Reading the history of ${items.length} items`);
	const second = Math.floor(engine.github.now() / SECOND) * SECOND;
	const histories = await engine.github.histories(items);
	for (const { id } of items) engine.lookedUp.set(id, second);
	engine.mirror.record({ items: items.map((item) => ({
		...item,
		history: histories.get(item.id)
	})) });
	return true;
}
function worldOf(engine, now, items = [...engine.mirror.items.values()]) {
	const { repository, settings, insiders, members = {}, linking = [], closedTitles, cursor } = metaOf(engine);
	const logins = Object.keys(members);
	const briefings = insiders === null ? items.flatMap((item) => postedBriefings(item, "queue", settings)) : [];
	return {
		repo: repository.repo,
		host: new URL(repository.url).host,
		private: repository.private,
		items,
		absences: [...engine.mirror.absences.values()],
		roles: insiders ?? "unknown",
		unproven: insiders === null ? logins.filter((login) => members[login]).sort() : void 0,
		digests: readQueueNotes(briefings[0]).accepted,
		nonMembers: logins.filter((login) => !members[login]),
		viewer: repository.viewer,
		labels: repository.labels,
		milestones: repository.milestones,
		highestIssue: cursor?.highestIssue,
		defaultBranch: repository.defaultBranch,
		closedTitles,
		linking,
		settings: withDefaults(settings),
		now
	};
}
function viewOf(engine, queue) {
	const { repository, insiders } = metaOf(engine);
	const isTask = (id) => queue.facts(id)?.isQueue === false;
	const closedQueues = queueIssueIds(engine).filter((id) => queue.facts(id)?.isQueue && queue.verdict(id)?.state === "closed");
	return {
		queue,
		closed: {
			ids: repository.closed.ids.filter(isTask).slice(0, 5),
			total: repository.closed.total - new Set(closedQueues).size
		},
		syncedAt: repository.at,
		viewer: repository.viewer,
		notices: insiders ? [] : [ROLES_UNKNOWN]
	};
}
/** The issues that may hold the queue briefing although they are closed. They are read in full. */
function queueIssueIds(engine) {
	const { repository, settings } = metaOf(engine);
	const { issue } = settings.briefing;
	return typeof issue === "number" ? [toId(repository.repo, issue), ...repository.closedQueues] : repository.closedQueues;
}
function lacking(engine, relevant, queueIds) {
	const { items, absences } = engine.mirror;
	const { repo } = metaOf(engine).repository;
	const requests = [];
	for (const [id, relevance] of relevant) {
		const item = items.get(id);
		const inFull = queueIds.includes(id) || item?.status === "open" && (relevance === "ancestor" || isIn(repo, id));
		if (item ? item.outline && inFull : !absences.has(id) && !engine.fresh.has(id) && couldExist(id)) requests.push({
			id,
			outline: !inFull
		});
	}
	return requests;
}
/** The ids that the mirror can forget. A closed item stays a day, or every overlapping catch-up would read it again. */
function leftovers({ facts, absences, settings, now }, relevant) {
	const stateLabels = Object.values(settings.labels).flat();
	const matters = (item) => item.status === "open" || item.updatedAt > now - 864e5 || (item.closedAt ?? 0) > now - TIDY_WINDOW && (settings.labels.closed.length > 0 || hasLabel(item, stateLabels));
	return [...facts.filter(({ item, local }) => !local || !matters(item)).map(({ item }) => item.id), ...absences.map(({ id }) => id)].filter((id) => !relevant.has(id));
}
// src/adapters/mirror/derived.ts
function readMemo(db, key) {
	const json = db.prepare("SELECT value FROM memos WHERE key = ?").pluck().get(key);
	return json === void 0 ? null : JSON.parse(json);
}
function writeMemo(db, key, value) {
	if (value === null) db.prepare("DELETE FROM memos WHERE key = ?").run(key);
	else db.prepare("REPLACE INTO memos VALUES (?, ?)").run(key, JSON.stringify(value));
}
/** Adds the meanings that are lacking: of the items `among`, or else of all. */
function storeMeanings(db, meanings, items, among) {
	if (readMemo(db, "grammar") !== meanings.grammar) {
		db.exec("DELETE FROM meanings");
		writeMemo(db, "grammar", meanings.grammar);
	}
	const put = db.prepare("REPLACE INTO meanings VALUES (?, ?)");
	for (const id of among ?? db.prepare("SELECT key FROM items EXCEPT SELECT item FROM meanings").pluck().all()) {
		const meaning = items.has(id) ? meanings.of(items.get(id)) : void 0;
		if (meaning !== void 0) put.run(id, meaning);
	}
}
/** Indexes the items `among` again, or else all. */
function storeIndex(db, index, items, among) {
	const remove = db.prepare("DELETE FROM ties WHERE item = ?");
	const put = db.prepare("INSERT OR IGNORE INTO ties VALUES (?, ?)");
	if (among) for (const id of among) remove.run(id);
	else db.exec("DELETE FROM ties");
	for (const id of among ?? items.keys()) for (const key of items.has(id) ? index.tiesOf(items.get(id)) : []) put.run(key, id);
	writeMemo(db, "assessment", index.assessment);
}
// src/adapters/mirror/inbox.ts
/** GitHub redelivers for three days, and Enterprise Server for seven. */
const REMEMBERED = 7 * DAY;
/** Webhook deliveries: each is kept until its work is done, and its id for as long as it could come again. */
var Inbox = class {
	#db;
	constructor(db) {
		this.#db = db;
	}
	/** The delivery is on disk when this returns. False if it was delivered before. */
	add(id, numbers, now) {
		return this.#db.prepare("INSERT INTO deliveries (id, at, numbers) VALUES (?, ?, ?) ON CONFLICT DO NOTHING").run(id, now, JSON.stringify(numbers)).changes > 0;
	}
	waiting() {
		const rows = this.#db.prepare("SELECT place, numbers FROM deliveries WHERE numbers IS NOT NULL ORDER BY place").raw().all();
		const numbers = new Set(rows.flatMap(([, named]) => JSON.parse(named)));
		return {
			count: rows.length,
			numbers: [...numbers],
			through: rows.at(-1)?.[0] ?? 0
		};
	}
	finish({ count, through }, now) {
		if (count === 0) return;
		const db = this.#db;
		db.transaction(() => {
			db.prepare("UPDATE deliveries SET numbers = NULL WHERE numbers IS NOT NULL AND place <= ?").run(through);
			db.prepare("DELETE FROM deliveries WHERE numbers IS NULL AND at < ?").run(now - REMEMBERED);
		}).immediate();
	}
};
// src/adapters/mirror/mirror.ts
const ITEM_ROWS = "SELECT items.key, items.value, meanings.value FROM items LEFT JOIN meanings ON meanings.item = items.key";
/**
* The file of a partial mirror was found damaged, or another process filled it anew. The mirror has dropped what was
* recorded, and now holds all that the file does, so the caller must sync again.
*/
var MirrorReloaded = class extends Error {};
/**
* One repository's items, held in memory and kept in a SQLite file. Changes reach the file at `commit`, all or none,
* so a process killed at any point leaves a mirror that was true at some moment. The journal gets them in the same
* transaction.
*/
var Mirror = class Mirror {
	items = {
		get: (id) => this.#item(id),
		has: (id) => this.#item(id) !== void 0,
		values: () => this.#allItems().values(),
		keys: () => this.#allItems().keys()
	};
	#rows = {
		items: /* @__PURE__ */ new Map(),
		absences: /* @__PURE__ */ new Map(),
		meta: /* @__PURE__ */ new Map()
	};
	#items = this.#rows.items;
	#dirty = {
		items: /* @__PURE__ */ new Set(),
		absences: /* @__PURE__ */ new Set(),
		meta: /* @__PURE__ */ new Set()
	};
	/** While it is partial: the rows as they were read or committed. An id that leads to no item is undefined. */
	#stored = {
		items: /* @__PURE__ */ new Map(),
		absences: /* @__PURE__ */ new Map(),
		meta: /* @__PURE__ */ new Map()
	};
	#meanings = /* @__PURE__ */ new Map();
	#statements = /* @__PURE__ */ new Map();
	#notice;
	#actorSource;
	#db;
	#grammar = null;
	#assessment = null;
	/** The `dataVersion` at which the file held these rows, but for the dirty ones. */
	#version;
	/** The latest `dataVersion` at which a partial mirror found that it could read on. */
	#readable;
	#partial = false;
	#touched = false;
	#revision = 0;
	#warned = false;
	#fileless = false;
	/**
	* Without an `actorSource` it writes no journal, and may be committed only to a file that has none. A `partial` one
	* loads each item when it is asked for.
	*/
	static open(path, notice, actorSource, partial = false) {
		const mirror = new Mirror(notice, actorSource);
		mirror.#open(path, partial);
		return mirror;
	}
	/** A mirror with no file. Its commits do nothing. */
	static holding(contents) {
		const mirror = new Mirror(() => {}, void 0);
		mirror.#fileless = true;
		mirror.record(contents);
		return mirror;
	}
	constructor(notice, actorSource) {
		this.#actorSource = actorSource;
		this.#notice = notice;
	}
	/** It shares this connection, since a write by another connection would make the next commit write every row. */
	get inbox() {
		return new Inbox(this.#db);
	}
	get absences() {
		return this.#rows.absences;
	}
	get meta() {
		return Object.fromEntries(this.#rows.meta);
	}
	/** True once its file has been found damaged and set aside, and for a mirror that never had one. */
	get fileless() {
		return this.#fileless;
	}
	/** Whether another process has committed since this one did, or opened the file. */
	get overtaken() {
		return !this.#fileless && dataVersion(this.#db) !== this.#version;
	}
	/** Goes up whenever an item or an absence is recorded. */
	get revision() {
		return this.#revision;
	}
	/** Whether items may still be only in the file. */
	get partial() {
		return this.#partial;
	}
	/** That of the file, for as long as the mirror is partial and can go by its index. */
	get assessment() {
		return this.#partial && !this.#fileless ? this.#assessment : null;
	}
	/** What the item's texts meant, with the item as it was then. */
	meaningOf(id, grammar) {
		return grammar === this.#grammar ? this.#meanings.get(id) : void 0;
	}
	/** The ids that the file's index has under a key, or under a range of keys. It knows nothing of `changes`. */
	tied(from, to = from) {
		const sql = "SELECT item FROM ties WHERE key BETWEEN ? AND ?";
		return this.#read(() => this.#statement(sql).pluck().all(from, to)) ?? [];
	}
	countTied(from, to) {
		const sql = "SELECT count(*) FROM ties WHERE key BETWEEN ? AND ?";
		return this.#read(() => this.#statement(sql).pluck().get(from, to)) ?? 0;
	}
	/** In a partial mirror: the items and absences that differ from the file's, each with the item that the file has. */
	changes() {
		const ids = [...this.#changedKeys("items"), ...this.#changedKeys("absences")];
		return new Map(ids.map((id) => [id, parsed(this.#stored.items.get(id))]));
	}
	/** In a partial mirror: whether anything that an answer rests on differs from the file. */
	hasChanged() {
		return TABLES.some((table) => this.#changedKeys(table).length > 0);
	}
	/** Loads every item. If that takes reading the file afresh, what was recorded is lost, so call it before a sync. */
	loadAll() {
		try {
			this.#allItems();
		} catch (error) {
			if (!(error instanceof MirrorReloaded)) throw error;
		}
	}
	/** The present rows, as a mirror with no file. Rows are never changed in place, so the two share them. */
	copy() {
		return Mirror.holding({
			items: this.items.values(),
			absences: this.absences.values(),
			meta: this.meta
		});
	}
	/** Every change goes through here. */
	record({ items = [], absences = [], forget = [], meta = {} }) {
		const hold = (id, item, absence) => {
			this.#item(id);
			this.#set("items", id, item);
			this.#set("absences", id, absence);
		};
		for (const id of forget) hold(id);
		for (const absence of absences) hold(absence.id, void 0, absence);
		for (const item of items) hold(item.id, item);
		for (const [key, value] of Object.entries(meta)) this.#set("meta", key, value);
	}
	/** The file only saves requests, so a write that the machine refuses is a notice and not a failure. */
	commit(findings = {}) {
		if (this.#fileless) return;
		try {
			if (!this.#db.transaction(() => this.#write(findings)).immediate()) return;
			for (const table of TABLES) {
				if (this.#partial) for (const key of this.#dirty[table]) this.#stored[table].set(key, this.#json(table, key));
				this.#dirty[table].clear();
			}
		} catch (error) {
			if (isDamage(error)) return this.#abandon(error);
			if (!isUnwritable(error)) throw error;
			this.#version = void 0;
			if (!this.#warned) this.#notice(`The mirror ${this.#db.name} could not be saved: ${error.message}.`);
			this.#warned = true;
		}
	}
	close() {
		this.#db?.close();
	}
	#open(path, partial) {
		const load = (db) => {
			const maps = TABLES.flatMap((table) => [
				this.#rows[table],
				this.#dirty[table],
				this.#stored[table]
			]);
			for (const kept of [
				...maps,
				this.#meanings,
				this.#statements
			]) kept.clear();
			this.#db = db;
			this.#partial = true;
			for (const table of ["absences", "meta"]) for (const [key, json] of db.prepare(`SELECT key, value FROM ${table}`).raw().all()) {
				if (key === "evaluation") continue;
				this.#rows[table].set(key, JSON.parse(json));
				this.#stored[table].set(key, json);
			}
			checkVerdicts(db);
			checkJournal(db);
			this.#grammar = readMemo(db, "grammar");
			this.#assessment = readMemo(db, "assessment");
			this.#version = dataVersion(db);
			if (!partial) this.#loadRest();
		};
		openDatabase(path, (db) => db.transaction(load)(db), this.#notice);
	}
	#item(id) {
		if (this.#partial && !this.#stored.items.has(id)) this.#read(() => {
			const row = this.#statement(`${ITEM_ROWS} WHERE items.key = ?`).raw().get(id);
			if (row) this.#load(row);
			this.#stored.items.set(id, row?.[1]);
		});
		return this.#items.get(id);
	}
	#allItems() {
		if (this.#partial) this.#read(() => this.#loadRest());
		return this.#items;
	}
	#loadRest() {
		checkTables(this.#db);
		for (const row of this.#db.prepare(ITEM_ROWS).raw().iterate()) if (!this.#stored.items.has(row[0])) this.#load(row);
		this.#partial = false;
		for (const table of TABLES) this.#stored[table].clear();
	}
	#load([id, json, meaning]) {
		const item = JSON.parse(json);
		this.#items.set(id, item);
		if (meaning !== null) this.#meanings.set(id, {
			item,
			meaning
		});
	}
	/**
	* Reads more of the file. Another process may have committed since it was opened. Its rows are then newer than this
	* one's cursor, which does no harm as long as they were judged on the same basis.
	*/
	#read(read) {
		const db = this.#db;
		const statement = (sql) => this.#statement(sql).run();
		try {
			statement("SAVEPOINT reading");
			try {
				const version = this.#statement("PRAGMA data_version").pluck().get();
				if (version === this.#version || version === this.#readable || this.#hasSameBasis()) {
					this.#readable = version;
					return read();
				}
			} finally {
				if (db.inTransaction) statement("RELEASE reading");
			}
		} catch (error) {
			if (!isUnusable(error) && !isUnwritable(error)) throw error;
		}
		db.close();
		this.#fileless = false;
		this.#open(db.name, false);
		if (this.#touched) throw new MirrorReloaded();
	}
	/** The absences count too, since they tell where the links of the other process's items lead. */
	#hasSameBasis() {
		if (this.#assessment === null || readMemo(this.#db, "assessment")?.basis !== this.#assessment.basis) return false;
		return this.#statement("SELECT key, value FROM absences").raw().all().every(([id, json]) => this.#stored.absences.get(id) === json);
	}
	#statement(sql) {
		if (!this.#statements.has(sql)) this.#statements.set(sql, this.#db.prepare(sql));
		return this.#statements.get(sql);
	}
	#json(table, key) {
		return JSON.stringify(this.#rows[table].get(key));
	}
	#changedKeys(table) {
		const stored = this.#stored[table];
		return [...this.#dirty[table]].filter((key) => isHistoricChange(table, key, stored.get(key), this.#json(table, key)));
	}
	/** Opening does not read the whole journal, so damage in it may first show at a commit. */
	#abandon({ message }) {
		this.#fileless = true;
		const aside = setAside(this.#db.name);
		if (aside === null) return;
		this.#notice(`The mirror could not be saved (${message}). It is kept as ${aside}, and the next run reads a new one.`);
	}
	#set(table, key, value) {
		const rows = this.#rows[table];
		this.#touched = true;
		if (value === void 0 && !rows.has(key)) return;
		if (value === void 0) rows.delete(key);
		else rows.set(key, value);
		this.#dirty[table].add(key);
		if (table !== "meta") this.#revision++;
	}
	/**
	* Several agents on one machine share the file, and one's newer cursor must never be paired with another's older
	* item. So if another process has committed meanwhile, the later sync writes every row that it has seen. A row that a
	* partial mirror has not seen did not change between the two syncs. False if nothing was written.
	*/
	#write({ meanings, verdicts, index }) {
		const db = this.#db;
		const { overtaken } = this;
		if (overtaken && (!verdicts || verdicts.evaluation.syncedAt < (readEvaluation(db)?.syncedAt ?? 0))) return false;
		if (overtaken && this.#partial && !this.#hasSameBasis()) return false;
		const owner = this.#rows.meta.get("repository");
		const journal = this.#actorSource && owner && new JournalWriter(db, this.#actorSource, owner);
		const isPartial = this.#partial;
		if (isPartial && journal?.begins) this.#loadRest();
		const before = readMemo(db, "assessment");
		const [items, ...others] = TABLES.map((table) => {
			const seen = () => this.#partial && table === "items" ? this.#stored.items.keys() : storedKeys(db, table);
			const rows = this.#rows[table];
			const keys = overtaken || journal?.begins ? /* @__PURE__ */ new Set([...seen(), ...rows.keys()]) : this.#dirty[table];
			return writeRows(db, table, keys, rows, journal);
		});
		const changed = items.length + others.flat().length > 0;
		if (meanings) storeMeanings(db, meanings, this.#items, isPartial ? items : void 0);
		if (index) storeIndex(db, index, this.#items, before?.basis === index.assessment.basis ? items : void 0);
		else if (changed || verdicts) writeMemo(db, "assessment", null);
		if (verdicts && isPartial) storeSomeVerdicts(db, verdicts, changed, journal);
		else if (verdicts) storeVerdicts(db, verdicts, journal);
		this.#assessment = readMemo(db, "assessment");
		this.#version = dataVersion(db);
		return true;
	}
};
/** A number that changes when another connection commits, and not when this one does. */
function dataVersion(db) {
	return db.pragma("data_version", { simple: true });
}
function parsed(json) {
	return json === void 0 ? void 0 : JSON.parse(json);
}
function storedKeys(db, table) {
	return db.prepare(`SELECT key FROM ${table} WHERE key != ?`).pluck().all(EVALUATION_KEY);
}
/** Gives the keys of the rows that changed, bookkeeping aside. */
function writeRows(db, table, keys, rows, journal) {
	const get = db.prepare(`SELECT value FROM ${table} WHERE key = ?`).pluck();
	const put = db.prepare(`INSERT INTO ${table} VALUES (?, ?) ON CONFLICT DO UPDATE SET value = excluded.value`);
	const remove = db.prepare(`DELETE FROM ${table} WHERE key = ?`);
	const changed = [];
	for (const key of keys) {
		const stored = get.get(key);
		const next = rows.has(key) ? JSON.stringify(rows.get(key)) : void 0;
		journal?.noteRow(table, key, stored, next);
		if (isHistoricChange(table, key, stored, next)) changed.push(key);
		if (next === void 0) remove.run(key);
		else if (next !== stored) put.run(key, next);
	}
	return changed;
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
	const addition = ` → ${forPosting(differed.replace(/\s+/g, " "))}`;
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
	return series(states.map((state) => ({
		state,
		count: inState(issues, state).length
	})).filter(({ count }) => count > 0), ({ state, count }) => state === "epic" ? counted(count, "epic") : `${figure(count)} ${STATE[state].words}`, states.length);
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
export { watchedAround as $, whyInCycle as $n, signsOf as $r, speakerTest as $t, attentionToList as A, linkLine as An, textSource as Ar, isIndexed as At, plain as B, keysOfTitle as Bn, claimsToDelete as Br, readInFull as Bt, needsPerson as C, postedBriefings as Cn, plainNamer as Cr, withCollaborators as Ct, planSteps as D, withPrivateBlockersOf as Dn, snapshotFor as Dr, mayBeUnlisted as Dt, findStep as E, withPrivateBlocker as En, skipLabelOn as Er, findLostIssues as Et, textSection as F, withoutLines as Fn, firstStackedClaim as Fr, namesOf as Ft, assess as G, whyInState as Gn, isListedWithTask as Gr, spare as Gt, verbatim as H, evaluateIf as Hn, readLedger as Hr, reread as Ht, withinTokens as I, readIssueData as In, isOfRejectedWork as Ir, since as It, lookUpHistories as J, findComponents as Jn, liveClaim as Jr, referenced as Jt, assessOffline as K, mergeByPriority as Kn, lacksNeedsHuman as Kr, metaOf as Kt, echo as L, withIssueData as Ln, lastRejection as Lr, tieReader as Lt, explainAttention as M, sameMeaning as Mn, findMarker as Mr, isUnwatched as Mt, fit as N, withLine as Nn, readMarker as Nr, itemsUnder as Nt, stepsOf as O, withoutPrivateBlocker as On, trunksOf as Or, UNWATCHED as Ot, section as P, withLink as Pn, withoutMarker as Pr, keysOf as Pt, lookUpStandings as Q, linkSource as Qn, meaningsOfLabel as Qr, discussionOf as Qt, flatten as R, keyOfName as Rn, latest as Rr, titleKey as Rt, findNeeds as S, chosenQueueIssue as Sn, mayName as Sr, roleInfoOf as St, asPlan as T, isMergedElsewhere as Tn, titleOf as Tr, updateClosedTitles as Tt, Mirror as U, queueOf as Un, withRejections as Ur, requirePoints as Ut, prose as V, evaluate as Vn, leaseEnd$1 as Vr, refresh as Vt, MirrorReloaded as W, relate as Wn, areReviewsFull as Wr, requireRequest as Wt, rootsOf as X, ownHold as Xn, verdictInputs as Xr, originOf as Xt, readLacking as Y, findWaits as Yn, roundOf as Yr, interpret as Yt, worldOf as Z, blockerClause as Zn, labelsMeaning as Zr, reinterpret as Zt, standingWords as _, readingCost as _i, linkComments as _n, reworkCauseOf as _r, aboutActor as _t, whereTheRestAre as a, listed as ai, digestOf as an, closerKind as ar, Readings as at, titled as b, withoutInvisible as bn, UNNAMED as br, aboutItem as bt, assignment as c, series as ci, readEntry as cn, isChild as cr, digest as ct, leaseEnd as d, LONG_LAG as di, forPosting as dn, idAt as dr, removeValue as dt, lazy as ei, isMadeLabel as en, endsOf as er, TIDY_WINDOW as et, openBlockers as f, USUAL_LAG as fi, hasHiddenText as fn, noNodes as fr, writeValue as ft, pullInWords as g, listingCost as gi, htmlComments as gn, toTask as gr, questionsAbout as gt, stepSections as h, labelNamed as hi, couldAnswer as hn, WITHHELD_TITLE as hr, listCollaborators as ht, readyInBriefing as i, lines as ii, offeredAt as in, isHeld as ir, lookUpPastBlockers as it, describeAttention as j, linksIn as jn, trustedLinks as jr, isName as jt, tick as k, findLines as kn, isTrustedReading as kr, fromKey as kt, blockerLine as l, shorten$1 as li, writeEntry as ln, ATTENTION_KINDS as lr, readValue as lt, stateInWords as m, isUnbatched as mi, NO_ANSWER as mn, IS_MARKED_EPIC as mr, askAbout as mt, storeSome as n, dated as ni, entryReader as nn, stateIf as nr, findClosedWithLabels as nt, passages as o, paragraphs as oi, MAX_COMMENT_LENGTH as on, isBlocked as or, nameDigest as ot, standingNotes as p, historyOf as pi, RECORD_KINDS as pn, IS_IGNORED as pr, answerQuestions as pt, lookUpEvidence as q, sortByKey as qn, listedVerdicts as qr, couldExist as qt, queueBriefing as r, figure as ri, insiderTest as rn, isTrunk as rr, sweepIfDue as rt, quotedLines as s, quoted as si, gitSentence as sn, nearestAbove as sr, readQueueNotes as st, store as t, counted as ti, LONGEST_SETTLE as tn, buildGraph as tr, fillMirror as tt, itemLine as u, spanInWords as ui, asTyped as un, subjectsOf as ur, removeOlder as ut, noted as v, timesCost as vi, visibleText as vn, standingOf as vr, aboutAssignees as vt, pullInReview as w, mayHaveBeenTrusted as wn, plainReasons as wr, lookUpClosedTitles as wt, NEEDS as x, withoutSpans as xn, hintsOf as xr, renewAccess as xt, reference as y, withoutComments as yn, toPullRequest as yr, aboutComments as yt, oneLine as z, keyOfNumber as zn, latestGit as zr, toKey as zt };
