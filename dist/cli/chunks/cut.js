import { c as series, t as counted } from "./wording.js";
// src/core/briefing/cut.ts
/** Each kind of part, with its shares of the room. The first that fits a part is its kind. */
const KINDS = [
	{
		name: "title",
		shares: 8,
		fits: ({ heading }) => heading.startsWith("# ")
	},
	{
		name: "preface",
		shares: 4,
		fits: ({ heading }) => heading === ""
	},
	{
		name: "description",
		shares: 6,
		fits: ({ heading }) => heading === "## Description"
	},
	{
		name: "comment",
		shares: 4,
		fits: ({ heading }) => heading.startsWith("## Comment")
	},
	{
		name: "parent",
		shares: 1,
		fits: ({ heading }) => heading.startsWith("## Parent's description")
	},
	{
		name: "record",
		shares: 3,
		fits: ({ text }) => /^```/m.test(text)
	},
	{
		name: "own",
		shares: 2,
		fits: () => true
	}
];
/** Linux starts no program that has an argument or a variable of over 128 KiB. */
const MOST_ARGUMENT_BYTES = 12e4;
/** Kept free for the note on what is missing. */
const NOTE_BYTES = 500;
/** The start of a text is of no use below this size. */
const SMALLEST_START = 200;
const CUT_MARK = "(Cut here.)";
const size = (text) => Buffer.byteLength(text);
/**
* The briefing in at most `bytes`. It keeps the start of the description and the newest comments, and leaves no fence
* open. `remedy` is a sentence that says where the whole is.
*/
function cutBriefing(briefing, bytes, remedy) {
	if (size(briefing) <= bytes) return briefing;
	const parts = partsOf(briefing);
	const groups = KINDS.map((kind) => {
		const members = parts.filter((part) => KINDS.find(({ fits }) => fits(part)) === kind);
		const need = members.reduce((sum, { text }) => sum + size(text) + 2, 0);
		return {
			members: kind.name === "comment" ? members.reverse() : members,
			shares: kind.shares,
			need
		};
	});
	const kept = /* @__PURE__ */ new Map();
	let left = bytes - NOTE_BYTES - size(remedy);
	let shares = groups.reduce((sum, group) => sum + group.shares, 0);
	for (const group of groups.sort((a, b) => a.need / a.shares - b.need / b.shares)) {
		let room = Math.floor(left * group.shares / shares);
		shares -= group.shares;
		for (const part of group.members) {
			const text = size(part.text) + 2 <= room ? part.text : startOf(part.text, room - 2);
			if (text === "") break;
			kept.set(part, text);
			room -= size(text) + 2;
			left -= size(text) + 2;
			if (text !== part.text) break;
		}
	}
	const note = `This briefing was cut to fit. It lacks ${missing(parts, kept)}. ${remedy}`;
	return [...parts.flatMap((part) => kept.get(part) ?? []), note].join("\n\n");
}
/** The fence that is open after this line, given the one that was open before it. */
function fenceAfter(line, open) {
	if (open !== null) return line === open ? null : open;
	return /^`{3,}(?=\w*$)/.exec(line)?.[0] ?? null;
}
function partsOf(briefing) {
	const parts = [{
		heading: "",
		lines: []
	}];
	let fence = null;
	for (const line of briefing.split("\n")) {
		if (fence === null && /^##? /.test(line)) parts.push({
			heading: line,
			lines: []
		});
		parts.at(-1).lines.push(line);
		fence = fenceAfter(line, fence);
	}
	return parts.map(({ heading, lines }) => ({
		heading,
		text: lines.join("\n").trimEnd()
	})).filter(({ text }) => text);
}
/** As many lines as fit, and part of the next if that is a long one in a fence. Empty if they would say nothing. */
function startOf(text, bytes) {
	const taken = [];
	let fence = null;
	let left = bytes - 11 - 1;
	for (const line of text.split("\n")) {
		const next = fenceAfter(line, fence);
		if (size(line) + 1 + (next === null ? 0 : next.length + 1) > left) {
			const room = fence === null ? 0 : left - fence.length - 2;
			if (room >= SMALLEST_START) taken.push(new TextDecoder().decode(Buffer.from(line).subarray(0, room), { stream: true }));
			break;
		}
		taken.push(line);
		left -= size(line) + 1;
		fence = next;
	}
	const first = /^```/m.test(text) ? taken.findIndex((line) => line.startsWith("```")) : 0;
	return first >= 0 && taken.slice(first + Number(first > 0)).some((line) => !/^(?:##? |$)/.test(line)) ? [
		...taken,
		...fence === null ? [] : [fence],
		CUT_MARK
	].join("\n") : "";
}
function missing(parts, kept) {
	const lacking = parts.filter((part) => kept.get(part) !== part.text);
	const comments = lacking.filter((part) => part.heading.startsWith("## Comment by") && !kept.has(part));
	const names = lacking.filter((part) => !comments.includes(part)).map((part) => {
		const name = /^#+ ([A-Za-z' -]{1,40}?)(?: by| from|$| ?[^A-Za-z' -])/.exec(part.heading)?.[1];
		return `${kept.has(part) ? "the end of " : ""}${name ? `"${name}"` : "its opening"}`;
	});
	const earlier = comments.length > 0 ? [counted(comments.length, "earlier comment")] : [];
	return series([...earlier, ...new Set(names)], (name) => name, 6);
}
export { cutBriefing as n, MOST_ARGUMENT_BYTES as t };
