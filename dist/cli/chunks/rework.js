import { r as MINUTE } from "./time.js";
import { i as isIn, o as repoOf } from "./id.js";
import { a as isLabelIn, i as isBot, s as labelsAmong } from "./item.js";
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
	const at = Math.min(leaseEnd(claim), takenOverAt);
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
		...requests.map(keyOf)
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
	const isAskedAnew = requests.some((request) => !isBot(request.author) && fresh.includes(keyOf(request)));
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
	return pushed.some(({ claim, ending }) => ending?.how === "review" && claim.at < request.at && request.at <= ending.at) && !pushed.some(({ claim }) => claim.rework.causes.includes(keyOf(request)));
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
function keyOf({ kind, id }) {
	return `${kind}:${id}`;
}
/** The cause that an entry of a round's `causes` stands for. */
function reworkCauseOf(trouble) {
	return trouble === "conflict" || trouble === "checks" ? trouble : "review";
}
export { meaningsOfLabel as C, memoized as D, lazy as E, labelsMeaning as S, signsOf as T, claimsToDelete as _, standingOf as a, withRejections as b, isLocalId as c, trunksOf as d, isTrustedReading as f, EMPTY_LEDGER as g, trustedLinks as h, reworkCommands as i, skipLabelOn as l, textSource as m, judgeReviews as n, toPullRequest as o, isTrustedText as p, reworkCauseOf as r, turnBehind as s, findRework as t, snapshotFor as u, leaseEnd as v, namesItselfEpic as w, isPlainLabel as x, readLedger as y };
