import { s as shortId } from "./id.js";
import { c as isLocalId, g as EMPTY_LEDGER, p as isTrustedText, v as leaseEnd } from "./rework.js";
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
export { latestGit as _, plainNamer as a, findMarker as c, withoutMarker as d, NO_WORK as f, latest as g, lastRejection as h, mayName as i, readMarker as l, isOfRejectedWork as m, hintsOf as n, plainReasons as o, firstStackedClaim as p, lineOf as r, titleOf as s, UNNAMED as t, withMarker as u, workOf as v };
