import { t as UserError } from "./user-error.js";
import { r as isFailure, t as GitHubFailure } from "./failure.js";
import { i as SECOND } from "./time.js";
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
export { sameText as a, mergeEdits as i, rewriteText as n, withLineEndsOf as o, differences as r, requireRoom as t };
