import { Hr as readLedger, Kr as lacksNeedsHuman, Ur as withRejections, Vr as leaseEnd, cn as readEntry, ct as digest, dt as removeValue, en as isMadeLabel, et as TIDY_WINDOW, fn as hasHiddenText, ft as writeValue, gr as toTask, ln as writeEntry, lt as readValue, ni as dated, nn as entryReader, on as MAX_COMMENT_LENGTH, rn as insiderTest, si as quoted, ut as removeOlder, wr as plainReasons, yn as withoutComments } from "./store.js";
import { n as withTaskSession } from "./task-session.js";
import { d as say, n as UserError, o as call, r as asUserError, s as field } from "./user-error.js";
import { a as isLabelIn, c as sameLabel, o as keptComments, r as hasLabel, s as labelsAmong } from "./item.js";
import { X as STATE, Z as STATES, ct as DAY, dt as SECOND, nt as NEEDS_ANSWER, ot as SETTINGS_PATH, rt as NEEDS_HUMAN } from "./outputs.js";
import { r as isFailure, t as GitHubFailure } from "./failure.js";
import { join } from "node:path";
import { Sr as stateDirOf } from "./schemas.js";
import { t as authorAt } from "./author.js";
// src/engine/reconcile/plan/labels.ts
function isPastLimit({ rank }, { readyLimit }) {
	return readyLimit > 0 && rank !== null && rank > readyLimit;
}
/** The state labels that an item lacks, and those that it should not have. */
function labelDifference(verdict, { settings, now }) {
	const { item } = verdict.facts;
	if (verdict.state === "closed" && (item.outline || (item.closedAt ?? 0) <= now - TIDY_WINDOW)) return {
		add: [],
		remove: []
	};
	const due = verdict.settling || isPastLimit(verdict, settings) ? [] : settings.labels[verdict.state];
	const stateLabels = STATES.flatMap((state) => settings.labels[state]);
	const kept = [
		...due,
		...verdict.keepsBlockedLabel ? settings.labels.blocked : [],
		...verdict.facts.keepsReworkLabel ? settings.labels.rework : []
	];
	return {
		add: due.filter((name) => !hasLabel(item, [name])),
		remove: labelsAmong(item, stateLabels).map(({ name }) => name).filter((name) => !isLabelIn(name, kept))
	};
}
/** The same for the label of a question. One that a person applied stays. */
function questionLabelDifference({ facts: { item, work } }) {
	const carried = labelsAmong(item, [NEEDS_ANSWER]).map(({ name }) => name);
	return {
		add: work.question?.isOpen && carried.length === 0 ? [NEEDS_ANSWER] : [],
		remove: work.hasSpentLabel ? carried : []
	};
}
// src/engine/claims/own-labels.ts
/**
* Moves the labels that a claim or a question changes, since a comment of readyq's starts no run that would. The rest, `blocked`
* above all, are left to the one writer. A failure is only a notice: the comments hold the truth.
*/
async function moveOwnLabels(session, view) {
	const { verdict, queue } = view;
	const { id, facts } = verdict;
	const { labels } = queue.snapshot.settings;
	const isMoved = (name) => isLabelIn(name, [...labels.ready, ...labels["in-progress"]]);
	const difference = labelDifference(verdict, queue.snapshot);
	const question = questionLabelDifference(verdict);
	const due = difference.add.filter(isMoved);
	const isTakenOff = (name) => isMoved(name) || isLabelIn(name, labels.rework);
	const waitsForRun = verdict.state === "ready" && hasLabel(facts.item, labels.blocked);
	let carried = facts.item.labels;
	try {
		for (const name of [...difference.remove.filter(isTakenOff), ...question.remove]) {
			await session.rest.removeLabel(id, name);
			carried = carried.filter((label) => !sameLabel(label.name, name));
		}
		const added = due.length > 0 && !waitsForRun ? await ourLabels(session, view, due) : [];
		if (lacksNeedsHuman(verdict)) added.push({
			id: NEEDS_HUMAN,
			name: NEEDS_HUMAN
		});
		added.push(...question.add.map((name) => ({
			id: name,
			name
		})));
		const names = added.map(({ name }) => name);
		if (names.length > 0) await session.rest.addLabels(id, names);
		carried = [...carried, ...added];
	} catch (error) {
		const { message } = asUserError(error);
		session.notice(`The labels of #${facts.item.number} could not be moved, so readyq's next run will do it. ${message}`);
	}
	return carried.length === facts.item.labels.length && carried.every((label) => facts.item.labels.includes(label)) ? view : {
		queue,
		verdict: {
			...verdict,
			facts: {
				...facts,
				item: {
					...facts.item,
					labels: carried
				}
			}
		}
	};
}
/** Those of `names` that readyq owns. Applying one before a run has adopted it would look like a person's use. */
async function ourLabels(session, { verdict, queue }, names) {
	const existing = await session.labels();
	const adopted = queue.snapshot.settings.adopt || existing.some(({ name }) => sameLabel(name, "readyq")) || verdict.facts.work.ledger.turns.some(({ claim }) => claim?.labelled);
	return existing.filter(({ name, description }) => isLabelIn(name, names) && (adopted || isMadeLabel({ description }))).map(({ id, name }) => ({
		id,
		name
	}));
}
// node_modules/node-diff3/dist/js/diff3.mjs
function LCS(buffer1, buffer2) {
	let prefixEnd = {
		buffer1index: -1,
		buffer2index: -1,
		chain: null
	};
	const maxPrefix = Math.min(buffer1.length, buffer2.length);
	for (let p = 0; p < maxPrefix && buffer1[p] === buffer2[p]; p++) prefixEnd = {
		buffer1index: p,
		buffer2index: p,
		chain: prefixEnd
	};
	const prefixLength = prefixEnd.buffer1index + 1;
	const SMALL_CLASS = 16;
	const equivalenceClasses = /* @__PURE__ */ new Map();
	const largeClasses = [];
	for (let j = prefixLength; j < buffer2.length; j++) {
		const item = buffer2[j];
		const indices = equivalenceClasses.get(item);
		if (indices) {
			indices.push(j);
			if (indices.length === 17) largeClasses.push(indices);
		} else equivalenceClasses.set(item, [j]);
	}
	const taken = new Uint8Array(buffer2.length);
	const slotOf = new Int32Array(buffer2.length).fill(-1);
	const slotStart = /* @__PURE__ */ new Map();
	let slotCount = 0;
	for (const indices of largeClasses) {
		slotStart.set(indices, slotCount);
		for (let k = 0; k < indices.length; k++) slotOf[indices[k]] = slotCount + k;
		slotCount += indices.length;
	}
	let size = 1;
	while (size < slotCount) size <<= 1;
	const free = new Int32Array(2 * size);
	free.fill(1, size, size + slotCount);
	for (let k = size - 1; k > 0; k--) free[k] = free[2 * k] + free[2 * k + 1];
	function nextFreeSlot(slot) {
		if (slot >= slotCount) return -1;
		let k = slot + size;
		while (free[k] === 0) {
			while (k & 1) k >>= 1;
			if (k === 0) return -1;
			k++;
		}
		while (k < size) k = free[2 * k] ? 2 * k : 2 * k + 1;
		return k - size;
	}
	function setTaken(j, isTaken) {
		taken[j] = isTaken ? 1 : 0;
		const slot = slotOf[j];
		if (slot < 0) return;
		const delta = isTaken ? -1 : 1;
		for (let k = slot + size; k > 0; k >>= 1) free[k] += delta;
	}
	function setCandidate(r, c) {
		const old = candidates[r];
		if (old === c) return;
		if (old) setTaken(old.buffer2index, false);
		setTaken(c.buffer2index, true);
		candidates[r] = c;
	}
	const candidates = [prefixEnd];
	for (let i = prefixLength; i < buffer1.length; i++) {
		const item = buffer1[i];
		const indices = equivalenceClasses.get(item);
		if (!indices) continue;
		const start = indices.length > SMALL_CLASS ? slotStart.get(indices) : -1;
		let r = 0;
		let c = candidates[0];
		let k = 0;
		while (true) {
			const after = candidates[r].buffer2index;
			let lo = k;
			let hi = indices.length;
			while (lo < hi) {
				const mid = lo + hi >>> 1;
				if (indices[mid] <= after) lo = mid + 1;
				else hi = mid;
			}
			if (start < 0) {
				while (lo < indices.length && taken[indices[lo]]) lo++;
				if (lo === indices.length) break;
				k = lo;
			} else {
				const slot = nextFreeSlot(start + lo);
				if (slot === -1 || slot >= start + indices.length) break;
				k = slot - start;
			}
			const j = indices[k];
			lo = r + 1;
			hi = candidates.length;
			while (lo < hi) {
				const mid = lo + hi >>> 1;
				if (candidates[mid].buffer2index < j) lo = mid + 1;
				else hi = mid;
			}
			const s = lo - 1;
			const newCandidate = {
				buffer1index: i,
				buffer2index: j,
				chain: candidates[s]
			};
			setCandidate(r, c);
			r = s + 1;
			c = newCandidate;
			if (r === candidates.length) break;
			k++;
		}
		setCandidate(r, c);
	}
	return candidates[candidates.length - 1];
}
function diffIndices(buffer1, buffer2) {
	const lcs = LCS(buffer1, buffer2);
	const result = [];
	let tail1 = buffer1.length;
	let tail2 = buffer2.length;
	for (let candidate = lcs; candidate !== null; candidate = candidate.chain) {
		const mismatchLength1 = tail1 - candidate.buffer1index - 1;
		const mismatchLength2 = tail2 - candidate.buffer2index - 1;
		tail1 = candidate.buffer1index;
		tail2 = candidate.buffer2index;
		if (mismatchLength1 || mismatchLength2) result.push({
			buffer1: [tail1 + 1, mismatchLength1],
			buffer1Content: buffer1.slice(tail1 + 1, tail1 + 1 + mismatchLength1),
			buffer2: [tail2 + 1, mismatchLength2],
			buffer2Content: buffer2.slice(tail2 + 1, tail2 + 1 + mismatchLength2)
		});
	}
	result.reverse();
	return result;
}
// src/core/text/edit/merge.ts
/** The time to compare grows with the square, so a longer stretch between two changes counts as changed too. */
const MOST_COMPARED = 3e3;
/**
* Both edits of `base`, with the line ends of `theirs`. Where they conflict, the text has both versions. Unlike git's
* merge, it takes changes of neighbouring lines, and two additions at one place, as ticks and link lines often are.
*/
function mergeEdits(base, mine, theirs) {
	const lines = linesOf(base);
	const [myHunks, allTheirs] = [differences(lines, linesOf(mine)), differences(lines, linesOf(theirs))];
	const ours = myHunks.filter((hunk) => !allTheirs.some((other) => covers(other, hunk)));
	const others = allTheirs.filter((hunk) => !ours.some((other) => covers(other, hunk)));
	const merged = [];
	const conflicts = [];
	let done = 0;
	for (const { start, end, hunks } of overlapping([...others, ...ours])) {
		const sides = [others, ours].map((side) => hunks.filter((hunk) => side.includes(hunk)));
		const versions = hunks.length === 1 ? [hunks[0].lines] : sides.map((side) => applied(lines, start, end, side));
		if (versions.length > 1) conflicts.push({
			theirs: versions[0].join("\n"),
			mine: versions[1].join("\n")
		});
		merged.push(lines.slice(done, start), ...versions);
		done = end;
	}
	merged.push(lines.slice(done));
	return {
		text: withLineEndsOf(theirs, merged.flat().join("\n")),
		conflicts
	};
}
/** Whether two texts differ only as GitHub and browsers may alter one in passing. */
function sameText(a, b) {
	return a.replaceAll("\r\n", "\n").trimEnd() === b.replaceAll("\r\n", "\n").trimEnd();
}
/** `text` must have plain line ends. An edit in a browser gives a whole body CRLF. */
function withLineEndsOf(model, text) {
	return model.includes("\r\n") && !/(?<!\r)\n/.test(model) ? text.replaceAll("\n", "\r\n") : text;
}
function linesOf(text) {
	return text === "" ? [] : text.split(/\r?\n/);
}
/** The replacements that turn `from` into `to`, in order. */
function differences(from, to) {
	const shorter = Math.min(from.length, to.length);
	let [head, tail] = [0, 0];
	while (head < shorter && from[head] === to[head]) head++;
	while (tail < shorter - head && from.at(-1 - tail) === to.at(-1 - tail)) tail++;
	if (shorter - head - tail > MOST_COMPARED) return [{
		start: head,
		end: from.length - tail,
		lines: to.slice(head, to.length - tail)
	}];
	const middles = [from, to].map((all) => all.slice(head, all.length - tail));
	return diffIndices(middles[0], middles[1]).map(({ buffer1: [start, length], buffer2Content: lines }) => ({
		start: head + start,
		end: head + start + length,
		lines
	}));
}
/** Whether `outer` makes the change of `inner` too, as when an edit is merged again after it was saved. */
function covers(outer, inner) {
	if (inner.start < outer.start || inner.end > outer.end) return false;
	const [whole, part] = [outer, inner].map(({ lines }) => `\n${lines.join("\n").trim()}\n`);
	return part.trim() === "" ? whole.trim() === "" : whole.includes(part);
}
/** The hunks in order, with those that change the same lines in one group. */
function overlapping(all) {
	const groups = [];
	for (const hunk of all.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
		const last = groups.at(-1);
		if (last && hunk.start < last.end) {
			last.hunks.push(hunk);
			last.end = Math.max(last.end, hunk.end);
		} else groups.push({
			start: hunk.start,
			end: hunk.end,
			hunks: [hunk]
		});
	}
	return groups;
}
function applied(lines, start, end, hunks) {
	return [...hunks.flatMap((hunk, at) => [lines.slice(hunks[at - 1]?.end ?? start, hunk.start), hunk.lines]).flat(), ...lines.slice(hunks.at(-1).end, end)];
}
// src/engine/session/rewrite.ts
/** Past this, GitHub may answer 200 and keep the old text. */
const MAX_BODY_LENGTH = 65536;
const WRITE_TRIES = 4;
/** The pauses between reads that give an older text than one seen before. */
const STALE_PAUSES = [
	1,
	2,
	4,
	8
].map((seconds) => seconds * SECOND);
/**
* Applies `change` to the text as it is now. It reads just before each write. An edit that lands between the two is
* found in the edit history and put back, where GraphQL is allowed. Gives the text as it was left.
*/
async function rewriteText(session, remote, { name, change, pace, isFresh }) {
	let newest = remote.seen;
	let last = null;
	let isSaved = false;
	/** `instead` is what should have been changed, where `sent` was written. */
	let overwritten = null;
	/** Why `change` does not apply to a restored edit. It is thrown once that edit is back. */
	let refusal = null;
	try {
		for (let tries = 0;; tries++) {
			if (tries !== 1) await pace?.();
			const texts = last ? await readHistory(session, remote, name) : [];
			const lost = last && findOverwritten(texts, last);
			if (last && lost !== null) overwritten = {
				sent: last.sent,
				instead: mergeEdits(last.read, last.restored, lost).text
			};
			else if (isSaved) overwritten = null;
			const current = (last ? isSaved && texts.length > 0 && sameText(texts[0], last.sent) : isFresh === true && session.hasMirror) ? newest : await readCurrent(session, remote, name, newest, isSaved);
			const isAsSent = last !== null && lost === null && sameText(current.text, last.sent);
			if (isAsSent) overwritten = null;
			const restored = overwritten ? putBack(remote, overwritten, current.text) : current.text;
			let text = restored;
			try {
				if (!isAsSent && !refusal) text = change(restored);
			} catch (error) {
				if (!(error instanceof UserError) || !(overwritten || isSaved)) throw error;
				if (overwritten) refusal = error;
			}
			if (sameText(text, current.text)) {
				overwritten = null;
				if (refusal) throw refusal;
				return {
					text: current.text,
					changed: last !== null
				};
			}
			requireRoom(name, text);
			if (tries === WRITE_TRIES) throw new UserError("github-failed", `GitHub did not keep the edit of ${name}. Try again.`);
			session.rest.secrets.allow(restored);
			last = {
				read: current.text,
				restored,
				sent: text
			};
			const written = await writeOnce(session, remote, text);
			isSaved = written !== null && sameText(written.text, text);
			newest = written ?? current;
		}
	} catch (error) {
		if (!overwritten || !(error instanceof UserError)) throw error;
		const loss = `An edit of ${name} that was saved at the same moment is overwritten. Restore it from the edit history.`;
		throw error.followedBy(loss);
	}
}
function requireRoom(name, text) {
	if (text.length <= MAX_BODY_LENGTH) return;
	throw new UserError("bad-input", `${name[0].toUpperCase()}${name.slice(1)} would have ${text.length} characters, and GitHub's limit is ${MAX_BODY_LENGTH}. Shorten it.`);
}
/** A replica may answer with an older text than `newest`. If readyq itself saved that one, it needs no confirming. */
async function readCurrent(session, remote, name, newest, isOwn) {
	for (let reads = 0;; reads++) {
		const read = await remote.read();
		if (!read) throw new UserError("not-found", `GitHub no longer has ${name}: it was just deleted or transferred.`);
		if (read.at >= newest.at || sameText(read.text, newest.text)) return read;
		if (isOwn) return newest;
		const pause = STALE_PAUSES[reads];
		if (pause === void 0) throw new UserError("github-failed", `GitHub keeps giving an outdated copy of ${name}. Try again in a minute.`);
		await session.sleep(pause);
	}
}
/** Null if it is not known whether the text was saved. */
async function writeOnce(session, remote, text) {
	try {
		return await remote.write(text);
	} catch (error) {
		if (isFailure(error, "transient")) await session.sleep(SECOND);
		else if (isFailure(error, "not-found") && await remote.read() === null) return null;
		else if (!isFailure(error, "limited") || !await session.rest.waitOut(error)) throw error;
		return null;
	}
}
/** The version that the write replaced, if that is not the one that was read. */
function findOverwritten(texts, { read, sent }) {
	const readAt = texts.findIndex((text) => sameText(text, read));
	const since = readAt < 0 ? texts : texts.slice(0, readAt);
	const own = since.findIndex((text) => sameText(text, sent));
	return own < 0 ? null : since[own + 1] ?? null;
}
/** The latest versions, newest first. None where they cannot be read. */
async function readHistory(session, remote, name) {
	if (!session.hasMirror) return [];
	try {
		return (await remote.revisions()).map(({ text }) => text);
	} catch (error) {
		if (!(error instanceof GitHubFailure)) throw error;
		if (error.kind !== "forbidden") session.notice(`The edit history of ${name} could not be checked for an edit at the same moment. ${error.message}`);
		return [];
	}
}
/** Takes the write back and the overwritten edit in, and keeps what others have saved since. */
function putBack({ part }, { sent, instead }, current) {
	const { text, conflicts } = mergeEdits(sent, instead, current);
	return part === "title" && conflicts.length > 0 ? current : text;
}
// src/engine/claims/claim-status.ts
function ownershipOf({ turns, voided, deleted = [] }, agent) {
	const last = turns.at(-1);
	const own = turns.findLast(({ claim }) => claim?.agent === agent);
	const how = own?.ending?.how;
	if (own && own === last && (how === void 0 || how === "lapsed")) return {
		is: how ?? "holder",
		claim: own.claim
	};
	const isLatest = (claim) => claim.agent === agent && claim.id > (own?.id ?? 0);
	const gone = deleted.findLast(isLatest);
	if (gone) return {
		is: "replaced",
		claim: gone,
		by: last && !last.ending ? last.claim : null,
		deleted: true
	};
	const lost = voided.findLast(isLatest);
	const rival = lost && turns.findLast(({ id }) => id < lost.id)?.claim;
	if (rival && rival.agent !== agent) return {
		is: "replaced",
		claim: lost,
		by: rival
	};
	if (how === "lapsed" || how === "forced") return {
		is: "replaced",
		claim: own.claim,
		by: own === last ? null : last.claim
	};
	return last && !last.ending ? {
		is: "bystander",
		holder: last.claim
	} : { is: "free" };
}
/** For an agent that has claimed the task: whether it may go on, and if not, why. */
function claimStatus(view, ledger, agent) {
	const { state, id, facts } = view.verdict;
	const number = facts.item.number;
	const ownership = ownershipOf(ledger, agent);
	const own = ledger.turns.findLast(({ claim }) => claim?.agent === agent);
	const { text: notHeld } = notYours(number, agent, ownership);
	if (ownership.is === "replaced") return {
		how: "lost",
		message: notHeld,
		claim: ownership.claim.id
	};
	if (!own) return {
		how: "lost",
		message: notHeld
	};
	const holds = ownership.is === "holder" || ownership.is === "lapsed";
	const how = own.ending?.how;
	if (how === "rejected" && state !== "closed") return {
		how: "given-up",
		message: `The pull request for #${number} was closed without being merged, which ends a claim.`,
		failed: own.ending.failed
	};
	const closed = state === "closed" || how === "closed";
	const pushed = facts.work.ledger.turns.some((turn) => turn.id === own.id && turn.ending?.how === "review");
	if (closed || how === "review" || pushed || STATE[state].delivered && !(holds && ownership.claim.duringReview)) return {
		how: "finished",
		message: `#${number} ${closed ? "has been closed" : "has gone into review"}, which ends a claim.`,
		closed
	};
	if (!holds && how === "asked") return {
		how: "given-up",
		message: notHeld,
		asked: true
	};
	if (!holds) return {
		how: how === "withdrawn" ? "lost" : "given-up",
		message: notHeld,
		failed: own.ending?.failed
	};
	return view.queue.isHeld(id) ? {
		how: "held",
		message: onHold(view).text
	} : {
		how: "holding",
		claim: ownership.claim
	};
}
const TAKE_NEXT = call("next", { claim: true });
function forcedRelease(task) {
	return call("release", {
		task,
		force: true
	}, { needsPerson: true });
}
function alreadyClaimed(number, holder) {
	return new UserError("already-claimed", say`#${number} is claimed by ${quoted(holder.agent)} until ${dated(leaseEnd(holder))}.`, { advice: say`${TAKE_NEXT} takes another task. If that agent is gone, a person can use ${forcedRelease(number)}.` });
}
function onHold({ verdict, queue }, effect = "its claim is not renewed") {
	const { number } = verdict.facts.item;
	const why = plainReasons(queue, verdict.id);
	return new UserError("on-hold", say`#${number} is on hold, so ${effect}. ${why} Stop work on it, and hand it off with ${call("handoff", { task: number })}.`);
}
function notYours(number, agent, ownership) {
	const you = quoted(agent);
	const note = call("note", { task: number });
	const refusal = (trouble, advice) => new UserError("not-your-claim", trouble, { advice });
	if (ownership.is === "replaced") return refusal(`The claim of ${you} on #${number} ${howReplaced(ownership)}.`, say`Stop work on it. A note with ${note} can still say what you did, and ${TAKE_NEXT} takes another task.`);
	if (ownership.is === "bystander") return refusal(`#${number} is claimed by ${quoted(ownership.holder.agent)}, and you are ${you}.`, say`If that is you under another name, give it with ${field("agent")}. Otherwise leave a note with ${note}, or have a person use ${forcedRelease(number)}.`);
	return refusal(`${you} holds no claim on #${number}.`, say`${call("claim", { task: number })} takes it.`);
}
function howReplaced({ claim, by, deleted }) {
	if (deleted) return `ended when its comment was deleted${by ? `, and ${quoted(by.agent)} has the task` : ""}`;
	if (!by) return "was ended by someone else";
	return by.id < claim.id ? `lost to an earlier one by ${quoted(by.agent)}` : `was taken over by ${quoted(by.agent)}`;
}
// src/engine/claims/local-claims.ts
const KEPT_FOR = 30 * DAY;
/** The endings that an agent may not know of. */
const TAKEN_AWAY = [
	"lapsed",
	"forced",
	"deleted"
];
/** Ticking a step, or changing what is hidden, leaves it the same. */
function descriptionDigest(body) {
	const text = withoutComments(body).replace(/^([ \t>]*(?:[-*+]|\d+[.)])[ \t]+)\[x\]/gim, "$1[ ]");
	return digest(text.replaceAll("\r", "").trim());
}
/** The claims on one task that agents on this machine made, and have not been seen to end. */
var LocalClaims = class {
	#number;
	/** Null for a remote caller. */
	#path;
	#body;
	#claims;
	/** What a read by id gave for the claims that a list lacked. Null is deleted. */
	#unlisted = /* @__PURE__ */ new Map();
	constructor(context, { url, nodeId, number, body }) {
		this.#body = body;
		this.#number = number;
		this.#path = context.remote ? null : join(stateDirOf(context), "claims", digest(`${new URL(url).host} ${nodeId}`));
		this.#claims = this.#path && readValue(this.#path) || [];
	}
	get isEmpty() {
		return this.#claims.length === 0;
	}
	get deleted() {
		return this.#claims.filter(({ id }) => this.#unlisted.get(id) === null);
	}
	add(claim) {
		if (claim.answers !== void 0 || this.#claims.some(({ id }) => id === claim.id)) return;
		const others = this.#claims.filter(({ agent }) => agent !== claim.agent);
		this.#store([...others, {
			...claim,
			description: descriptionDigest(this.#body)
		}]);
	}
	descriptionKnownTo(agent) {
		return this.#claims.find((claim) => claim.agent === agent)?.description;
	}
	noteDescription(agent, body) {
		const description = descriptionDigest(body);
		this.#store(this.#claims.map((claim) => claim.agent === agent ? {
			...claim,
			description
		} : claim));
	}
	/** Reads by id each claim that `listed` lacks, and gives those that were not deleted but are only listed late. */
	async findUnlisted(listed, read) {
		const asClaim = (comment) => comment && readEntry(comment, this.#number) ? comment : null;
		for (const { id } of this.#claims) if (asClaim(listed.find((comment) => comment.id === id))) this.#unlisted.delete(id);
		else if (!this.#unlisted.has(id)) this.#unlisted.set(id, asClaim(await read(id)));
		return this.#claims.flatMap(({ id }) => this.#unlisted.get(id) ?? []);
	}
	forgetEnded({ turns }) {
		const isOver = ({ id }) => turns.some((turn) => turn.id === id && turn.ending && !TAKEN_AWAY.includes(turn.ending.how));
		if (this.#claims.some(isOver)) this.#store(this.#claims.filter((claim) => !isOver(claim)));
	}
	#store(claims) {
		this.#claims = claims;
		if (this.#path === null) return;
		try {
			if (claims.length === 0) removeValue(this.#path);
			else writeValue(this.#path, claims);
			removeOlder(join(this.#path, ".."), Date.now() - KEPT_FOR);
		} catch {}
	}
};
// src/engine/claims/thread.ts
/** GitHub usually lists a new comment within this time of its making. */
const LISTING_TIME = 2.5 * SECOND;
/** GitHub is assumed always to list a new comment within this time. */
const LONGEST_LAG = 60 * SECOND;
/** The pauses between looks for one's own comment, which add up to more than `LONGEST_LAG`. */
const PAUSES = [
	.5,
	1,
	1,
	2,
	4,
	8,
	15,
	15,
	20
].map((seconds) => seconds * SECOND);
/** Comments that were asked for within this time are not read again before a write. */
const FRESH_TIME = 5 * SECOND;
const POST_TRIES = 3;
/** The pauses between looks for a post whose reply was lost. Posting again too soon would double it. */
const PAUSES_AFTER_FAULT = [
	LISTING_TIME,
	LISTING_TIME,
	2 * LISTING_TIME
];
/** A claim that could not be sent in the time that its reservation allows. Nothing was posted. */
var PostTooLate = class extends Error {};
/** One task's comments on GitHub, as a ledger to read and add to. */
var Thread = class Thread {
	item;
	comments;
	/** When the request for `comments` began. */
	readAt;
	localClaims;
	/** From the task's verdict, since the comments do not show them. */
	rejections;
	#session;
	#repoInfo;
	/** A thread that starts from the comments of the item that the session read last, without listing them again. */
	static async of(session, item) {
		if (item.kind === "pr") throw new UserError("bad-usage", `#${item.number} is a pull request. Give the number of the issue that it closes.`);
		const thread = new Thread(session, await session.repoInfo(item.comments), item);
		await thread.#checkLocalClaims();
		return thread;
	}
	constructor(session, repoInfo, item) {
		this.item = item;
		this.comments = item.comments;
		this.readAt = session.readAt;
		this.#session = session;
		this.#repoInfo = repoInfo;
		this.localClaims = new LocalClaims(session.context, item);
	}
	get settings() {
		return this.#repoInfo.settings;
	}
	get isFresh() {
		return this.#session.rest.now() < this.readAt + FRESH_TIME;
	}
	/** How long a rival's comment usually takes to show. A lease of seconds, which suits only trials, shortens it. */
	get usualLag() {
		return Math.min(LISTING_TIME, this.settings.claims.lease / 3);
	}
	/** How long a rival's comment takes to show at worst. */
	get longestLag() {
		return Math.min(LONGEST_LAG, this.settings.claims.lease / 3);
	}
	get ledger() {
		const { status, closedAt, history } = this.item;
		const closings = history?.toggled.filter(({ open }) => !open).map(({ at }) => at) ?? [];
		const now = this.#session.rest.now();
		const entryOf = entryReader(this.#repoInfo);
		const entries = this.comments.flatMap((comment) => entryOf(comment, this.item) ?? []);
		const ledger = readLedger(entries, status === "open" ? closings : [...closings, closedAt ?? now], now);
		return {
			...withRejections(ledger, this.rejections),
			deleted: this.localClaims.deleted
		};
	}
	async read() {
		const startedAt = this.#session.rest.now();
		this.comments = await this.#session.rest.comments(this.item.id);
		this.readAt = startedAt;
		this.#repoInfo = await this.#session.repoInfo(this.comments);
		await this.#checkLocalClaims();
	}
	/** Reads one comment by its id, which does not trail as lists do. Null if it was deleted. */
	async readOne(id) {
		const comment = await this.#session.rest.comment(id);
		this.comments = this.comments.filter((other) => other.id !== id);
		if (comment) await this.include([comment]);
		return comment;
	}
	/** Adds comments that came some other way than by the list, until the next `read`. */
	async include(comments) {
		const others = this.comments.filter(({ id }) => !comments.some((comment) => comment.id === id));
		this.comments = keptComments([...others, ...comments].sort((a, b) => a.id - b.id));
		this.#repoInfo = await this.#session.repoInfo(this.comments);
	}
	/** If the last claim is so young that an earlier one may still show, waits that out and reads again. */
	async waitUntilDecided() {
		const left = (this.ledger.turns.at(-1)?.claim?.at ?? -1e400) + SECOND + this.usualLag - this.#session.rest.now();
		if (left <= 0) return;
		await this.#session.sleep(Math.min(left, this.usualLag));
		await this.read();
	}
	isInsider(login) {
		return insiderTest(this.#repoInfo.roles, this.settings)(login, this.item);
	}
	/** The comment's text. One too long for GitHub is refused here, before anything has changed. */
	render(content) {
		const { git } = content;
		const branch = git?.branch && this.#session.rest.secrets.mask(git.branch);
		const body = writeEntry(branch ? {
			...content,
			git: {
				...git,
				branch
			}
		} : content, this.item.number);
		if (body.length <= 65536) return body;
		throw new UserError("bad-input", `The ${content.kind} would be a comment of ${body.length} characters, and GitHub's limit is ${MAX_COMMENT_LENGTH}. Shorten it, or put the long part in a file on the branch.`);
	}
	/** Posts a record and waits until it is listed, so that the next command sees it. Gives the comment's id. */
	async add(record) {
		const comment = await this.post(record);
		if (hasHiddenText(record.text)) this.#session.notice("HTML comments were left out, since nobody would see them. Put in code any that matter.");
		if (await this.waitFor(comment).catch((error) => {
			if (!(error instanceof GitHubFailure)) throw error;
			return null;
		}) === null) this.comments = [...this.comments, comment];
		await this.#checkLocalClaims();
		const ownership = ownershipOf(this.ledger, record.agent);
		if (ownership.is === "replaced" && ownership.deleted && record.kind === "note") this.#session.notice(notYours(this.item.number, record.agent, ownership).text);
		return comment.id;
	}
	async post(record) {
		const send = async (body) => ({
			comment: await this.#session.rest.postComment(this.item.id, body),
			newest: []
		});
		return (await this.#post(record, send)).comment;
	}
	/** Throws `PostTooLate` if a rate limit keeps it from being sent by `postBy`. */
	postClaim(claim, postBy) {
		const { rest, hasMirror } = this.#session;
		return this.#post(claim, async (body) => {
			for (let at = rest.now(); at <= postBy;) try {
				return await rest.postClaim(this.item.id, hasMirror ? this.item.nodeId : null, body);
			} catch (error) {
				if (!isFailure(error, "limited") || !await rest.waitOut(error)) throw error;
				at = Math.max(rest.now(), error.retryAt ?? 0);
			}
			throw new PostTooLate();
		});
	}
	/** Refuses an account whose comments would not count, as far as that can be known before it posts. */
	requireInsider() {
		return this.#refuseOutsider(this.#repoInfo.viewer);
	}
	/** Reads the thread until the comment shows. Gives how long that took, or null if it never did. */
	async waitFor(comment) {
		let delay = 0;
		for (const pause of [0, ...PAUSES]) {
			if (pause > 0) await this.#session.sleep(pause);
			delay += pause;
			await this.read();
			if (this.comments.some(({ id }) => id === comment.id)) return delay;
		}
		return null;
	}
	/** Changes a claim's marker and readyq's own line. What people have typed into its comment stays. */
	async reviseClaim(id, changes) {
		const comment = this.comments.find((one) => one.id === id);
		const remote = this.#session.rest.commentText(comment);
		let written;
		const write = async (text) => written = await remote.write(text);
		const change = (body) => {
			const claim = readEntry({
				...comment,
				body,
				updatedAt: 1e400
			}, this.item.number);
			return claim?.kind === "claim" ? this.render({
				...claim,
				...changes
			}) : body;
		};
		const rewrite = {
			name: `the claim on #${this.item.number}`,
			change,
			isFresh: this.isFresh
		};
		const left = await rewriteText(this.#session, {
			...remote,
			write
		}, rewrite).catch((error) => {
			if (!(error instanceof UserError) || error.code !== "not-found") throw error;
		});
		if (written && written.text === left?.text) await this.include([{
			...comment,
			body: left.text,
			updatedAt: written.at
		}]);
		else await this.readOne(id).then(() => this.#checkLocalClaims());
	}
	/** Ends a claim that was just posted and could not be read back. It makes no read itself. */
	async withdraw(id, claim) {
		await this.#session.rest.editComment(id, this.render({
			...claim,
			ended: "withdrawn"
		}));
	}
	async #post(content, send) {
		const body = this.render(content);
		if (content.kind !== "claim") await this.requireInsider();
		const posted = await this.#sendOnce(body, send);
		if (this.#repoInfo.viewer === null) await this.#refuseOutsider(posted.comment.author).catch(async (error) => {
			await this.#session.rest.deleteComment(posted.comment.id);
			throw error;
		});
		return posted;
	}
	/** A write can succeed and still answer 502. Its nonce makes the body unique, so a look tells. */
	async #sendOnce(body, send) {
		let fault;
		for (let tries = 1;; tries++) try {
			return await send(body);
		} catch (error) {
			if (!isFailure(error, "transient")) throw error instanceof PostTooLate ? fault ?? error : error;
			fault = error;
			const made = await this.#findPost(body).catch(() => Promise.reject(error));
			if (made) return {
				comment: made,
				newest: []
			};
			if (tries === POST_TRIES) throw error;
		}
	}
	async #checkLocalClaims() {
		if (this.localClaims.isEmpty) return;
		const unlisted = await this.localClaims.findUnlisted(this.comments, (id) => this.#session.rest.comment(id));
		if (unlisted.length > 0) await this.include(unlisted);
		this.localClaims.forgetEnded(this.ledger);
	}
	async #findPost(body) {
		const [marker] = body.split("\n");
		for (const pause of PAUSES_AFTER_FAULT) {
			await this.#session.sleep(pause);
			await this.read();
			const made = this.comments.find((comment) => comment.body.split("\n")[0] === marker);
			if (made) return made;
		}
		return null;
	}
	async #refuseOutsider(login) {
		const { roles, repo } = this.#repoInfo;
		if (login === null || this.isInsider(login)) return;
		if (roles === "unknown" && (await this.#session.rest.repository()).mayTriage) return;
		throw new UserError("no-permission", `Claims and records count only from insiders, and ${login} is not one in ${repo}. Give it the triage role, or add it under \`trusted\` in ${SETTINGS_PATH}.`);
	}
};
// src/engine/claims/refresh-task.ts
/** The task as verbs return it, with the labels that the verb has just moved. */
function taskOf({ verdict, queue }) {
	return {
		...toTask(queue, verdict.id),
		labels: verdict.facts.item.labels.map(({ name }) => name)
	};
}
/** The task and its thread as they are now, in agreement. */
async function readTaskAndThread(session, name) {
	const view = await session.readTask(name);
	const thread = await Thread.of(session, view.verdict.facts.item);
	if (!thread.isFresh) await thread.read();
	const agreed = JSON.stringify(thread.comments) === JSON.stringify(thread.item.comments) ? view : await session.amend(thread.item.id, { comments: thread.comments });
	thread.rejections = agreed.verdict.facts.work.ledger.rejections;
	return {
		...agreed,
		thread
	};
}
/** Evaluates the task again after a write to its thread, and moves its labels to match. */
async function afterWrite(session, thread) {
	return moveOwnLabels(session, await session.amend(thread.item.id, { comments: thread.comments }));
}
/** Opens a session for a command that posts as this agent. A bad name is refused before GitHub is asked anything. */
async function withAuthor(context, agent, use, scope) {
	const author = authorAt(context, agent);
	return withTaskSession(context, (session) => use(session, author), scope);
}
export { labelDifference as C, isPastLimit as S, differences as _, PostTooLate as a, withLineEndsOf as b, descriptionDigest as c, claimStatus as d, notYours as f, rewriteText as g, requireRoom as h, withAuthor as i, TAKE_NEXT as l, ownershipOf as m, readTaskAndThread as n, Thread as o, onHold as p, taskOf as r, LocalClaims as s, afterWrite as t, alreadyClaimed as u, mergeEdits as v, moveOwnLabels as x, sameText as y };
