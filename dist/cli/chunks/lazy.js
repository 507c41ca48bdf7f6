import { i as isIn, o as repoOf, s as shortId } from "./id.js";
import { a as isLabelIn } from "./item.js";
import { r as MINUTE } from "./time.js";
// src/core/graph/states/conventions.ts
/** These say what kind of label follows. Any other prefix names a subject: `area: support`, `epic: tracking`. */
const PREFIX = /^(?:\d+|[scztk]|e(?= needs)|status|state|stat|stage|progress|workflow|flag|lifecycle|triage|resolution|res|closed|issue|type|kind|category|meta|do not merge|estado|statut|tipo) /;
const WANTED = "(?:(?:more|further|additional|a|ux|ui|product|author|user|team|maintainer|minimal) )*(?:design|decision|discussion|spec|specs|specification|repro|repro steps|reproduction|reproducer|steps to reproduce|info|information|details|clarification|feedback|input|response|reply|answer|triage|refinement|approval|rfc|human)";
function anyOf(...patterns) {
	return new RegExp(`^(?:${patterns.join("|")})$`, "u");
}
const PATTERNS = [
	["hold", anyOf("(?!(?:.* )?(?:not|non|un|longer|was|ad) blocked)(?:.* )?blocked(?: (?:on|by) .*)?|blocked .*", "(?:a?waiting|wait (?:for|on))(?! (?:(?:for|on) )?(?:implementation|volunteers?|pickup|list|room)$)(?: .*)?", "(?:on ?hold|hold|paused|deferred|postponed|parked)(?: (?:until|to|for|by|on|pending|indefinitely)\\b.*)?", "ice ?box(?:ed)?|some ?day(?: maybe)?", `(?:needs?|requires?|pending) ?${WANTED}(?: (?:from|by|or|and) .*| ${WANTED})?|${WANTED} (?:needed|required|pending)`, "triage|untriaged|to triage|(?:cannot|can not|cant) repro(?:duce)?", "(?:wont|will not) ?(?:fix|do|implement)|not planned", "bloquead[oa]|bloquée?|blockiert|заблокировано|已?阻塞|保留|보류|en attente|en espera|em espera")],
	["no-task", anyOf("(?:(?:questions?|discussions?|support)(?: or| and)? ?)+(?:request|help)?|brainstorm(?:ing)?", "rfc|request for comments?|announcements?|(?:possible |potential )?duplicate|invalid|spam")],
	["epic", anyOf("(?:epic|tracking|meta|umbrella|roadmap)(?: issue)?|tracker")]
];
/** `🚧 Status: On-Hold`, `S-waitingOnAuthor` and `won't fix` as lower-case words with single spaces. */
function wordsOf(name) {
	return (name.normalize("NFKC").replaceAll(/(?<![\w:]):[\w+-]{1,40}:/g, " ").replaceAll(/(?<=[a-z])(?=[A-Z][a-z])/g, " ").replaceAll(/['’]/g, "").toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(" ");
}
function meaningOfName(name) {
	for (let words = wordsOf(name);; words = words.replace(PREFIX, "")) {
		const found = PATTERNS.find(([, pattern]) => pattern.test(words));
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
const TITLES = {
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
	for (const pattern of TITLE_MARK.test(title) ? TITLES[meaning] : []) {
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
function leaseEnd(claim) {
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
function endingBy({ kind, at, failed, forced }) {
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
	const at = Math.min(leaseEnd(claim), takenOverAt);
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
				until: leaseEnd(last.claim)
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
	if (handoff && handoff.id > (last?.id ?? 0)) return {
		how: "handed-off",
		agent: handoff.agent
	};
	return last?.ending?.how === "lapsed" ? {
		how: "lapsed",
		agent: last.claim.agent
	} : null;
}
function latest({ records }, ...kinds) {
	return records.findLast(({ kind }) => kinds.includes(kind));
}
/**
* The last word on where the work is in git. A claim's own comment counts, since an agent that is cut off writes no
* handoff.
*/
function latestGit({ turns, records }) {
	const told = [...turns.flatMap(({ claim, ending }) => claim ? [{
		...claim,
		editedAt: Math.min(claim.editedAt, ending?.at ?? 1e400)
	}] : []), ...records.map((record) => ({
		...record,
		editedAt: record.at
	}))].filter(({ git }) => git !== void 0).sort((a, b) => a.editedAt - b.editedAt || a.id - b.id).at(-1);
	return told && {
		agent: told.agent,
		git: told.git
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
	return isTrustedReading(facts) || origin?.in === "comment" || origin?.in === "parent";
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
export { signsOf as A, claimsToDelete as C, labelsMeaning as D, isPlainLabel as E, meaningsOfLabel as O, workOf as S, readLedger as T, withMarker as _, lineOf as a, latest as b, plainReasons as c, isTrustedReading as d, isTrustedText as f, readMarker as g, findMarker as h, hintsOf as i, namesItselfEpic as k, titleOf as l, trustedLinks as m, memoized as n, mayName as o, textSource as p, UNNAMED as r, plainNamer as s, lazy as t, snapshotFor as u, withoutMarker as v, leaseEnd as w, latestGit as x, NO_WORK as y };
