import { l as inOneLine, t as UserError } from "./user-error.js";
import { i as SECOND, r as MINUTE, t as DAY } from "./time.js";
import { r as digest } from "./value-files.js";
import { a as ownerOf, c as splitId, i as isIn, l as toId, n as compareIds, o as repoOf, r as idsOf, t as HIGHEST_NUMBER } from "./id.js";
import { a as labelNamed, o as textAt } from "./github.js";
import { a as isLabelIn, c as sameLabel, i as isBot, r as hasLabel, s as labelsAmong } from "./item.js";
import { a as NEEDS_HUMAN, c as SETTINGS_PATH, i as NEEDS_ANSWER, l as withDefaults, s as QUEUE_LABEL, t as DEFAULT_SETTINGS } from "./settings.js";
import { a as listed, c as series, n as dated, o as paragraphs, s as quoted, t as counted } from "./wording.js";
import { n as append } from "./markdown-it.js";
import { $i as parse, aa as safeParse, et as _lte, jt as _regex, mt as _nonnegative, ot as _minLength, wt as _positive } from "./api.js";
import { D as memoized, E as lazy, S as labelsMeaning, T as signsOf, a as standingOf, b as withRejections, d as trunksOf, f as isTrustedReading, h as trustedLinks, i as reworkCommands, l as skipLabelOn, m as textSource, n as judgeReviews, p as isTrustedText, s as turnBehind, t as findRework, u as snapshotFor, x as isPlainLabel, y as readLedger } from "./rework.js";
import { a as fold, i as clean, l as createMarkdown, n as priorityOfValue, o as termsOf, t as priorityOfLabel } from "./priority.js";
import { n as STATE, r as STATES } from "./states.js";
import { c as findMarker, f as NO_WORK, h as lastRejection, l as readMarker, p as firstStackedClaim, r as lineOf, u as withMarker, v as workOf } from "./disclose.js";
import { C as setAside, N as BUILD, _ as checkTables, b as isUnwritable, c as storeVerdicts, d as JournalWriter, f as TABLES, h as isHistoricChange, i as readEvaluation, n as checkVerdicts, p as checkJournal, s as storeSomeVerdicts, t as EVALUATION_KEY, v as isDamage, x as openDatabase, y as isUnusable } from "./verdicts.js";
import { C as isOpenLocal, M as visibleText, N as withoutComments, S as idAt, _ as contains, a as isInReview, b as shownParent, c as isTrunk, d as closedBy, f as closerKind, g as toBlocker, h as linksOf, i as buildGraph, l as holdLabelsOf, m as isBlocked, n as findWaits, o as stateIf, p as couldBlock, r as baseOf, s as stateOf, t as findComponents, u as isHeld, v as nearestAbove, w as noNodes, x as nextOriginal, y as isChild } from "./waits.js";
import { Dt as array, Jn as string, Mn as object, Pn as optional, _n as literal, _t as _catch, jn as number, kn as nullable, on as int, yt as _enum } from "./schemas2.js";
import { t as sortByKey } from "./sort-by-key.js";
import { g as forPosting, h as asTyped, n as privateBlockersIn, p as readIssueData, t as isPrivateBlocker } from "./private-blocker.js";
import { n as createBodyReader, t as EMPTY_READING } from "./read-body.js";
import { t as sizeOfLabel } from "./size.js";
import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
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
/** `commandId` and `url` are those of the comment that is answered. */
function writeReply(name, commandId, url, text) {
	return withMarker("reply", `[In answer to \`/${name}\`](${url})\n\n${text}`, {
		answers: commandId,
		command: name
	});
}
/** The caller must check the comment's author. */
function readReply({ body }) {
	const marker = readMarker(body);
	const { answers, command } = marker?.data ?? {};
	return marker?.kind === "reply" && typeof answers === "number" ? {
		answers,
		command
	} : null;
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
function statesLinks$1({ author, body }, item, isInsider, { trusted }) {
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
	const byBlocks = sortByKey(new Int32Array(ready), weights.blocks, true);
	return sortByKey(sortByKey(byBlocks, weights.chain, true), tier);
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
const CHECKS = {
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
		checks: `the checks of ${pull} ${CHECKS[standing?.checks ?? "unknown"]}`,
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
	const signs = signsOf(nodes.facts[node].item, "no-task", nodes.snapshot.settings);
	return {
		"no-task": [`It does not look like a task: ${listed(signs, signClause)}.`, `If it is one, accept it by adding ${label}.`],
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
		const pulls = closers.pulls.get(node).filter((pull) => closerKind(nodes, pull) === 4);
		const names = listed(pulls, (pull) => explainer.name(idAt(nodes, pull)));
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
		if (statesLinks(reading)) stated.push({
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
function statesLinks({ links, named, stackedOn }) {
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
	if (!statesLinks(more)) return texts;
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
const REVIEW = "review[\\s_-]*level";
const CUE = new RegExp(`${FILES}|${REVIEW}`, "i");
const KEY = new RegExp(`^[^\\p{L}\`]{0,12}(?:(${FILES})|${REVIEW})[*_]{0,2}(?: \\([^()]*\\))?\\s?(?::(?:\\*\\*(?!/)|__(?=\\s|$))?(.*))?$`, "iu");
const OTHER_KEY = /^\*\*[\p{L} ]+:?\*\*|^[\p{L} ]+:(?:\s|$)/u;
const HIDDEN = /<!--[^]*?(?:-->|$)|~~[^~]+~~|<\/?(?:details|summary|b|strong|code|br)\s?\/?>/g;
const LONGEST_LINE = 4e3;
const markdown = lazy(createMarkdown);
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
	markdown().block.parse(body, markdown(), {}, tokens);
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
// src/engine/sync/interpret/queue-issue.ts
const QUEUE_TITLE = "Ready queue";
const QUEUE_BODY = withMarker("queue-issue", `readyq keeps one comment below up to date with what can be started now, what is under way and what is blocked. This issue is not a task.

Closing it does not stop the comment. \`briefing: { issue: off }\` in \`${SETTINGS_PATH}\` does.`);
/** If a person has removed the marker from the body, the issue's author and its briefing still identify it. */
function isMadeByReadyq(item, settings) {
	if (hasMarker(item)) return true;
	return isLabelled(item) && settings.runsAs.includes(item.author ?? "") && postedBriefings(item, "queue", settings).length > 0;
}
/** Where readyq writes as a person, an issue without the marker may be that person's own. */
function isSurelyMadeByReadyq(item, settings) {
	return hasMarker(item) || isBot(item.author) && isMadeByReadyq(item, settings);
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
			const rejections = findRejections({
				task: item,
				ledger,
				pulls,
				closedAt: closings.at(-1) ?? 0,
				isInsider: (login) => isInsider(login, item)
			});
			const work = workOf(withRejections(ledger, rejections), attempts, forgiven);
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
/** When the first of the tasks that are held only for being new will be ready. Null if there is none. */
function nextToSettle(queue) {
	const times = queue.verdicts.filter(({ settling }) => settling).map(({ facts }) => facts.settlesAt);
	return times.length === 0 ? null : times.reduce((a, b) => Math.min(a, b));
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
	const commentsOf = (item) => item.comments.filter((comment) => statesLinks$1(comment, item, isInsider, settings));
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
		const comments = item.comments.filter((comment) => statesLinks$1(comment, item, isInsider, settings));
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
function indexOf(queue) {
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
		for (const { repos, mentions } of [...this.#queues.values()].map(indexOf)) for (const repo of repos) append(this.#mentioning, repo, mentions);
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
			return indexOf(queue).absent.has(id) ? [] : [queue.facts(id)?.item ?? []].flat();
		});
	}
};
// src/engine/sync/interpret/queue-notes.ts
const MOST_ACCEPTED = 300;
const MOST_RANKED = 150;
const MOST_NAMED = 1e3;
/** An author who chose both texts would need 2^81 tries to make their digests agree this far. */
const DIGEST_LENGTH = 27;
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
/** The briefing is written before labels are removed, so an item stays among the blocked until its label is off. */
function queueNotesOf(queue, before) {
	const { labels, accept } = queue.snapshot.settings;
	const noted = new Set(before.blocked);
	const open = queue.verdicts.filter(({ state }) => state !== "closed");
	const blocked = open.filter(({ state, keepsBlockedLabel, facts: { item } }) => state === "blocked" && labels.blocked.length > 0 || noted.has(item.number) && !keepsBlockedLabel && hasLabel(item, labels.blocked));
	const accepted = [...queue.ready, ...open.filter(({ rank }) => rank === null)].map(({ facts }) => facts).filter(({ trusted, item }) => trusted && hasLabel(item, accept.labels)).slice(0, MOST_ACCEPTED);
	const best = queue.claimable.slice(0, MOST_RANKED);
	const rank = Array.from({ length: Math.max(-1, ...best.map(({ priority }) => priority)) + 1 }, (_, wanted) => best.filter(({ priority }) => priority === wanted).map(({ facts }) => facts.item.number));
	const named = [...new Set(open.flatMap(({ facts }) => [...namesIn(facts), ...unmarkedIn(queue, facts)]))].sort();
	return {
		rank,
		...named.length <= MOST_NAMED && { named },
		blocked: blocked.slice(-2e3).map(({ facts }) => facts.item.number),
		accepted: Object.fromEntries(accepted.map(({ item }) => [item.number, digestOf(item).slice(0, DIGEST_LENGTH)]))
	};
}
/** A digest of a key of `keyOfName`, which keeps the name's words out of the marker. */
function nameDigest(type, key) {
	return digest(`${type} ${key}`, 6);
}
function namesIn(facts) {
	return facts.reading.named.flatMap(({ type, name, origin }) => name && isTrustedText(facts, origin) ? nameDigest(type, keyOfName(name)) : []);
}
/** What GitHub turns into a backlink. `issue 12`, the inside of a range and anything in a title leave none. */
const MARKED = /(?:#|GH-|\/(?:issues|pull)\/)(\d+)/gi;
/** The items that this one links to with no backlink, each under the name "Task 12". */
function unmarkedIn(queue, facts) {
	const { item, reading, origins } = facts;
	const { blocks, children, blockedBy, parent } = reading.links;
	const restrained = [
		...blocks,
		...children,
		...item.kind === "pr" ? reading.closes : []
	];
	restrained.push(...reading.order.map(({ blocked }) => blocked));
	const awaited = [
		...blockedBy,
		...parent,
		...reading.order.map(({ blocker }) => blocker)
	];
	if (restrained.length + awaited.length + item.native.blockedBy.length === 0) return [];
	const texts = [item.body, ...item.comments.map(({ body }) => body)];
	const marked = new Set(texts.flatMap((text) => [...text.matchAll(MARKED)].map(([, number]) => Number(number))));
	const isUnmarked = (id) => {
		const origin = origins?.[id];
		if (origin && ("name" in origin || origin.in === "parent" || origin.in === "base")) return false;
		return !marked.has(splitId(id)?.number ?? 0) && isTrustedText(facts, origin);
	};
	const digests = (type, ids) => ids.filter((id) => isIn(queue.snapshot.repo, id)).map((id) => nameDigest(type, keyOfNumber(splitId(id).number)));
	const originals = queue.blockers(item.id).flatMap(({ id, standsFor }) => id === standsFor ? [] : standsFor);
	return [...digests("blocks", restrained.filter(isUnmarked)), ...digests("blockedBy", [...awaited.filter(isUnmarked), ...originals])];
}
function toMarkerData({ blocked, accepted, rank, named }) {
	return {
		...blocked.length > 0 && { blocked: pack(blocked) },
		...Object.keys(accepted).length > 0 && { accepted },
		rank: rank?.map(pack),
		named: named?.join(".")
	};
}
/** Each number is written as its distance from the last, in base 36. */
function pack(numbers) {
	return numbers.map((number, place) => (number - (numbers[place - 1] ?? 0)).toString(36)).join(".");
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
	}).filter((comment) => statesLinks$1(comment, past, isInsider, queue.snapshot.settings));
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
export { interpret as $, explainStuck as $t, UNWATCHED as A, queueOf as At, titleKey as B, renewAccess as Bt, askAbout as C, mayHaveBeenTrusted as Ct, updateClosedTitles as D, keysOfTitle as Dt, lookUpClosedTitles as E, keyOfNumber as Et, itemsUnder as F, endsOf as Ft, reread as G, discussionOf as Gt, readInFull as H, withCollaborators as Ht, keysOf as I, aboutActor as It, requireRequest as J, offeredAt as Jt, RESERVE as K, speakerTest as Kt, namesOf as L, aboutAssignees as Lt, isIndexed as M, whyInState as Mt, isName as N, mergeByPriority as Nt, findLostIssues as O, evaluate as Ot, isUnwatched as P, ownHold as Pt, referenced as Q, writeReply as Qt, since as R, aboutComments as Rt, answerQuestions as S, queueIssues as St, questionsAbout as T, keyOfName as Tt, readNewest as U, Mirror as Ut, toKey as V, roleInfoOf as Vt, refresh as W, MirrorReloaded as Wt, metaOf as X, readCommand as Xt, spare as Y, digestOf as Yt, couldExist as Z, readReply as Zt, nameDigest as _, QUEUE_TITLE as _t, readLacking as a, linkSource as an, labelsLeftBehind as at, toMarkerData as b, isSurelyMadeByReadyq as bt, lookUpStandings as c, listingCost as cn, entryReader as ct, TIDY_WINDOW as d, readEntry as dt, ATTENTION_KINDS as en, originOf as et, fillMirror as f, writeEntry as ft, Readings as g, QUEUE_BODY as gt, lookUpPastBlockers as h, couldAnswer as ht, lookUpHistories as i, cyclePath as in, isMadeLabel as it, fromKey as j, relate as jt, mayBeUnlisted as k, evaluateIf as kt, watchedAround as l, readingCost as ln, MAX_COMMENT_LENGTH as lt, sweepIfDue as m, NO_ANSWER as mt, assessOffline as n, subjectsOf as nn, LABEL_SIGNATURE as nt, rootsOf as o, unlinkedClause as on, LONGEST_SETTLE as ot, findClosedWithLabels as p, RECORD_KINDS as pt, requirePoints as q, insiderTest as qt, lookUpEvidence as r, blockerClause as rn, LOOKS as rt, worldOf as s, whyInCycle as sn, nextToSettle as st, assess as t, nextIdleAt as tn, reinterpret as tt, watchedPulls as u, timesCost as un, gitSentence as ut, queueNotesOf as v, chosenQueueIssue as vt, listCollaborators as w, isMergedElsewhere as wt, linksSeenOnlyFrom as x, postedBriefings as xt, readQueueNotes as y, isMadeByReadyq as yt, tieReader as z, aboutItem as zt };
