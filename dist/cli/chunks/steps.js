import { d as say, o as call, t as UserError } from "./user-error.js";
import { E as lazy } from "./rework.js";
import { g as latest } from "./disclose.js";
import { l as createMarkdown } from "./priority.js";
import { g as forPosting, h as asTyped } from "./private-blocker.js";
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
export { tick as a, stepsOf as i, findStep as n, planSteps as r, asPlan as t };
