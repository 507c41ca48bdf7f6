import { n as printable } from "./terminal.js";
import { n as STATE } from "./states.js";
import { i as lines, o as paragraphs, t as counted } from "./wording.js";
import { t as UserError } from "./user-error.js";
import { i as writeTime } from "./typed-time2.js";
import { s as SETTINGS_PATH } from "./settings.js";
import { n as listed } from "./finding.js";
import { t as CLIENTS } from "./clients.js";
// node_modules/ansi-regex/index.js
const ST = String.raw`(?:\u001B\u005C|\u009C)`;
const stringControls = String.raw`\u0018\u001A\u001B\u0080-\u009F`;
const osc = String.raw`(?:\u001B\]|\u009D)[^\u0007${stringControls}]*(?:\u0007|${ST})`;
const controlString = String.raw`(?:\u001B[PX^_k]|[\u0090\u0098\u009E\u009F])[^${stringControls}]*${ST}`;
const pattern = `${String.raw`\u001B\](?:P[\dA-Fa-f]{7}|R)(?:\u0007|${ST})?`}|${osc}|${controlString}|${String.raw`(?:\u001B\[|\u009B)[\u0030-\u003F]*[\u0020-\u002F]*[\u0040-\u007E]`}|${String.raw`\u001B(?:[\u0020-\u002F]+[\u0030-\u007E]|[\dA-PR-TZcf-oq-uy=><~|}])`}`;
function ansiRegex({ onlyFirst = false } = {}) {
	return new RegExp(pattern, onlyFirst ? void 0 : "g");
}
// node_modules/strip-ansi/index.js
const regex = ansiRegex();
function stripAnsi(string) {
	if (typeof string !== "string") throw new TypeError(`Expected a \`string\`, got \`${typeof string}\``);
	if (!string.includes("\x1B") && !string.includes("")) return string;
	return string.replace(regex, "");
}
const ambiguousRanges = [
	161,
	161,
	164,
	164,
	167,
	168,
	170,
	170,
	173,
	174,
	176,
	180,
	182,
	186,
	188,
	191,
	198,
	198,
	208,
	208,
	215,
	216,
	222,
	225,
	230,
	230,
	232,
	234,
	236,
	237,
	240,
	240,
	242,
	243,
	247,
	250,
	252,
	252,
	254,
	254,
	257,
	257,
	273,
	273,
	275,
	275,
	283,
	283,
	294,
	295,
	299,
	299,
	305,
	307,
	312,
	312,
	319,
	322,
	324,
	324,
	328,
	331,
	333,
	333,
	338,
	339,
	358,
	359,
	363,
	363,
	462,
	462,
	464,
	464,
	466,
	466,
	468,
	468,
	470,
	470,
	472,
	472,
	474,
	474,
	476,
	476,
	593,
	593,
	609,
	609,
	708,
	708,
	711,
	711,
	713,
	715,
	717,
	717,
	720,
	720,
	728,
	731,
	733,
	733,
	735,
	735,
	768,
	879,
	913,
	929,
	931,
	937,
	945,
	961,
	963,
	969,
	1025,
	1025,
	1040,
	1103,
	1105,
	1105,
	8208,
	8208,
	8211,
	8214,
	8216,
	8217,
	8220,
	8221,
	8224,
	8226,
	8228,
	8231,
	8240,
	8240,
	8242,
	8243,
	8245,
	8245,
	8251,
	8251,
	8254,
	8254,
	8308,
	8308,
	8319,
	8319,
	8321,
	8324,
	8364,
	8364,
	8451,
	8451,
	8453,
	8453,
	8457,
	8457,
	8467,
	8467,
	8470,
	8470,
	8481,
	8482,
	8486,
	8486,
	8491,
	8491,
	8531,
	8532,
	8539,
	8542,
	8544,
	8555,
	8560,
	8569,
	8585,
	8585,
	8592,
	8601,
	8632,
	8633,
	8658,
	8658,
	8660,
	8660,
	8679,
	8679,
	8704,
	8704,
	8706,
	8707,
	8711,
	8712,
	8715,
	8715,
	8719,
	8719,
	8721,
	8721,
	8725,
	8725,
	8730,
	8730,
	8733,
	8736,
	8739,
	8739,
	8741,
	8741,
	8743,
	8748,
	8750,
	8750,
	8756,
	8759,
	8764,
	8765,
	8776,
	8776,
	8780,
	8780,
	8786,
	8786,
	8800,
	8801,
	8804,
	8807,
	8810,
	8811,
	8814,
	8815,
	8834,
	8835,
	8838,
	8839,
	8853,
	8853,
	8857,
	8857,
	8869,
	8869,
	8895,
	8895,
	8978,
	8978,
	9312,
	9449,
	9451,
	9547,
	9552,
	9587,
	9600,
	9615,
	9618,
	9621,
	9632,
	9633,
	9635,
	9641,
	9650,
	9651,
	9654,
	9655,
	9660,
	9661,
	9664,
	9665,
	9670,
	9672,
	9675,
	9675,
	9678,
	9681,
	9698,
	9701,
	9711,
	9711,
	9733,
	9734,
	9737,
	9737,
	9742,
	9743,
	9756,
	9756,
	9758,
	9758,
	9792,
	9792,
	9794,
	9794,
	9824,
	9825,
	9827,
	9829,
	9831,
	9834,
	9836,
	9837,
	9839,
	9839,
	9886,
	9887,
	9919,
	9919,
	9926,
	9933,
	9935,
	9939,
	9941,
	9953,
	9955,
	9955,
	9960,
	9961,
	9963,
	9969,
	9972,
	9972,
	9974,
	9977,
	9979,
	9980,
	9982,
	9983,
	10045,
	10045,
	10102,
	10111,
	11094,
	11097,
	12872,
	12879,
	57344,
	63743,
	65024,
	65039,
	65533,
	65533,
	127232,
	127242,
	127248,
	127277,
	127280,
	127337,
	127344,
	127373,
	127375,
	127376,
	127387,
	127404,
	917760,
	917999,
	983040,
	0xffffd,
	1048576,
	1114109
];
const fullwidthRanges = [
	12288,
	12288,
	65281,
	65376,
	65504,
	65510
];
const wideRanges = [
	4352,
	4447,
	8986,
	8987,
	9001,
	9002,
	9193,
	9196,
	9200,
	9200,
	9203,
	9203,
	9725,
	9726,
	9748,
	9749,
	9776,
	9783,
	9800,
	9811,
	9855,
	9855,
	9866,
	9871,
	9875,
	9875,
	9889,
	9889,
	9898,
	9899,
	9917,
	9918,
	9924,
	9925,
	9934,
	9934,
	9940,
	9940,
	9962,
	9962,
	9970,
	9971,
	9973,
	9973,
	9978,
	9978,
	9981,
	9981,
	9989,
	9989,
	9994,
	9995,
	10024,
	10024,
	10060,
	10060,
	10062,
	10062,
	10067,
	10069,
	10071,
	10071,
	10133,
	10135,
	10160,
	10160,
	10175,
	10175,
	11035,
	11036,
	11088,
	11088,
	11093,
	11093,
	11904,
	11929,
	11931,
	12019,
	12032,
	12245,
	12272,
	12287,
	12289,
	12350,
	12353,
	12438,
	12441,
	12543,
	12549,
	12591,
	12593,
	12686,
	12688,
	12773,
	12783,
	12830,
	12832,
	12871,
	12880,
	42124,
	42128,
	42182,
	43360,
	43388,
	44032,
	55203,
	63744,
	64255,
	65040,
	65049,
	65072,
	65106,
	65108,
	65126,
	65128,
	65131,
	94176,
	94180,
	94192,
	94198,
	94208,
	101594,
	101631,
	101664,
	101760,
	101874,
	101888,
	102801,
	102816,
	102866,
	110576,
	110579,
	110581,
	110587,
	110589,
	110590,
	110592,
	110888,
	110898,
	110898,
	110928,
	110930,
	110933,
	110933,
	110948,
	110952,
	110960,
	111355,
	119552,
	119638,
	119648,
	119670,
	126980,
	126980,
	127183,
	127183,
	127374,
	127374,
	127377,
	127386,
	127406,
	127406,
	127488,
	127490,
	127504,
	127547,
	127552,
	127560,
	127568,
	127569,
	127584,
	127589,
	127744,
	127776,
	127789,
	127797,
	127799,
	127868,
	127870,
	127891,
	127904,
	127946,
	127951,
	127955,
	127968,
	127984,
	127988,
	127988,
	127992,
	128062,
	128064,
	128064,
	128066,
	128252,
	128255,
	128317,
	128331,
	128334,
	128336,
	128359,
	128378,
	128378,
	128405,
	128406,
	128420,
	128420,
	128507,
	128591,
	128640,
	128709,
	128716,
	128716,
	128720,
	128722,
	128725,
	128729,
	128732,
	128735,
	128747,
	128748,
	128756,
	128764,
	128986,
	128986,
	128992,
	129003,
	129008,
	129008,
	129292,
	129338,
	129340,
	129349,
	129351,
	129535,
	129648,
	129660,
	129664,
	129734,
	129736,
	129736,
	129740,
	129757,
	129759,
	129771,
	129775,
	129786,
	131072,
	196605,
	196608,
	262141
];
// node_modules/get-east-asian-width/utilities.js
/**
Binary search on a sorted flat array of [start, end] pairs.

@param {number[]} ranges - Flat array of inclusive [start, end] range pairs, e.g. [0, 5, 10, 20].
@param {number} codePoint - The value to search for.
@returns {boolean} Whether the value falls within any of the ranges.
*/
const isInRange = (ranges, codePoint) => {
	let low = 0;
	let high = Math.floor(ranges.length / 2) - 1;
	while (low <= high) {
		const mid = Math.floor((low + high) / 2);
		const i = mid * 2;
		if (codePoint < ranges[i]) high = mid - 1;
		else if (codePoint > ranges[i + 1]) low = mid + 1;
		else return true;
	}
	return false;
};
// node_modules/get-east-asian-width/lookup.js
const commonCjkCodePoint = 19968;
const [wideFastPathStart, wideFastPathEnd] = /* #__PURE__ */ findWideFastPathRange(wideRanges);
function findWideFastPathRange(ranges) {
	let fastPathStart = ranges[0];
	let fastPathEnd = ranges[1];
	for (let index = 0; index < ranges.length; index += 2) {
		const start = ranges[index];
		const end = ranges[index + 1];
		if (commonCjkCodePoint >= start && commonCjkCodePoint <= end) return [start, end];
		if (end - start > fastPathEnd - fastPathStart) {
			fastPathStart = start;
			fastPathEnd = end;
		}
	}
	return [fastPathStart, fastPathEnd];
}
const isAmbiguous = (codePoint) => {
	if (codePoint < 161 || codePoint > 1114109) return false;
	return isInRange(ambiguousRanges, codePoint);
};
const isFullwidth = (codePoint) => {
	if (codePoint < 12288 || codePoint > 65510) return false;
	return isInRange(fullwidthRanges, codePoint);
};
const isWide = (codePoint) => {
	if (codePoint >= wideFastPathStart && codePoint <= wideFastPathEnd) return true;
	if (codePoint < 4352 || codePoint > 262141) return false;
	return isInRange(wideRanges, codePoint);
};
// node_modules/get-east-asian-width/index.js
function validate(codePoint) {
	if (!Number.isSafeInteger(codePoint)) throw new TypeError(`Expected a code point, got \`${typeof codePoint}\`.`);
}
function eastAsianWidth(codePoint, { ambiguousAsWide = false } = {}) {
	validate(codePoint);
	if (isFullwidth(codePoint) || isWide(codePoint) || ambiguousAsWide && isAmbiguous(codePoint)) return 2;
	return 1;
}
// node_modules/string-width/index.js
/**
Logic:
- Segment graphemes to match how terminals render clusters.
- Width rules:
1. Skip non-printing clusters (Default_Ignorable, Control, pure nonspacing/enclosing Mark, lone Surrogates). Tabs are ignored by design.
2. RGI emoji clusters (\p{RGI_Emoji}) are double-width.
3. Minimally-qualified/unqualified emoji clusters (ZWJ sequences with 2+ Extended_Pictographic, or keycap sequences) are double-width.
4. Hangul jamo collapse each standard modern Hangul L+V or L+V+T syllable piece to width 2.
Unmatched repeated leading/vowel/trailing jamo stay additive because that matches how the terminals we target render them.
5. Otherwise use East Asian Width of the cluster's first visible code point, and add widths for trailing spacing marks and Halfwidth/Fullwidth Forms within the same cluster (e.g., dakuten/handakuten/prolonged sound mark).
*/
const segmenter = new Intl.Segmenter();
const visibleCharacterRegex = /[^\p{Default_Ignorable_Code_Point}\p{Control}\p{Format}\p{Nonspacing_Mark}\p{Enclosing_Mark}\p{Surrogate}]/v;
const spacingMarkRegex = /\p{Spacing_Mark}/v;
const rgiEmojiRegex = /^\p{RGI_Emoji}$/v;
const unqualifiedKeycapRegex = /^[\d#*]\u20E3$/;
const extendedPictographicRegex = /\p{Extended_Pictographic}/gu;
function isDoubleWidthNonRgiEmojiSequence(segment) {
	if (segment.length > 50) return false;
	if (unqualifiedKeycapRegex.test(segment)) return true;
	if (segment.includes("‍")) {
		const pictographics = segment.match(extendedPictographicRegex);
		return pictographics !== null && pictographics.length >= 2;
	}
	return false;
}
function baseVisible(segment) {
	const index = segment.search(visibleCharacterRegex);
	return index === -1 ? void 0 : segment.slice(index);
}
function isHangulLeadingJamo(codePoint) {
	return codePoint >= 4352 && codePoint <= 4447 || codePoint >= 43360 && codePoint <= 43388;
}
function isHangulVowelJamo(codePoint) {
	return codePoint >= 4448 && codePoint <= 4519 || codePoint >= 55216 && codePoint <= 55238;
}
function isHangulTrailingJamo(codePoint) {
	return codePoint >= 4520 && codePoint <= 4607 || codePoint >= 55243 && codePoint <= 55291;
}
function isHangulJamo(codePoint) {
	return isHangulLeadingJamo(codePoint) || isHangulVowelJamo(codePoint) || isHangulTrailingJamo(codePoint);
}
function hangulClusterWidth(visibleSegment, eastAsianWidthOptions) {
	const codePoints = [];
	for (const character of visibleSegment) {
		if (!visibleCharacterRegex.test(character)) continue;
		codePoints.push(character.codePointAt(0));
	}
	if (codePoints.length === 0) return;
	let width = 0;
	for (let index = 0; index < codePoints.length; index++) {
		const codePoint = codePoints[index];
		if (!isHangulJamo(codePoint)) {
			if (width === 0) return;
			for (let remaining = index; remaining < codePoints.length; remaining++) width += eastAsianWidth(codePoints[remaining], eastAsianWidthOptions);
			return width;
		}
		if (isHangulLeadingJamo(codePoint) && isHangulVowelJamo(codePoints[index + 1])) {
			width += 2;
			index += isHangulTrailingJamo(codePoints[index + 2]) ? 2 : 1;
			continue;
		}
		width += eastAsianWidth(codePoint, eastAsianWidthOptions);
	}
	return width;
}
function trailingWidth(visibleSegment, eastAsianWidthOptions) {
	let extra = 0;
	let first = true;
	for (const character of visibleSegment) {
		if (first) {
			first = false;
			continue;
		}
		if (spacingMarkRegex.test(character) || character >= "＀" && character <= "￯") extra += eastAsianWidth(character.codePointAt(0), eastAsianWidthOptions);
	}
	return extra;
}
function stringWidth(input, options = {}) {
	if (typeof input !== "string" || input.length === 0) return 0;
	const { ambiguousIsNarrow = true, countAnsiEscapeCodes = false } = options;
	let string = input;
	if (!countAnsiEscapeCodes && (string.includes("\x1B") || string.includes(""))) string = stripAnsi(string);
	if (string.length === 0) return 0;
	if (/^[\u0020-\u007E]*$/.test(string)) return string.length;
	let width = 0;
	const eastAsianWidthOptions = { ambiguousAsWide: !ambiguousIsNarrow };
	for (const { segment } of segmenter.segment(string)) {
		const visibleSegment = baseVisible(segment);
		if (visibleSegment === void 0) continue;
		if (rgiEmojiRegex.test(segment) || isDoubleWidthNonRgiEmojiSequence(segment)) {
			width += 2;
			continue;
		}
		const hangulWidth = hangulClusterWidth(visibleSegment, eastAsianWidthOptions);
		if (hangulWidth !== void 0) {
			width += hangulWidth;
			continue;
		}
		const codePoint = visibleSegment.codePointAt(0);
		width += eastAsianWidth(codePoint, eastAsianWidthOptions);
		width += trailingWidth(visibleSegment, eastAsianWidthOptions);
	}
	return width;
}
// src/doors/cli/table.ts
const GAP = "  ";
const NARROWEST = 8;
/** People copy these into their next command, so they are never cut. */
const KEPT_WHOLE = /* @__PURE__ */ new Set(["TASK", "STATE"]);
/** Aligned columns. On a terminal the widest are cut until a row fits; in a pipe nothing is. */
function table(header, rows, columns = 1e400) {
	const cells = [header, ...rows].map((row) => row.map((cell) => printable(cell).replace(/\s+/g, " ").trim()));
	const widths = squeezed(header, header.map((_, at) => cells.reduce((widest, row) => Math.max(widest, stringWidth(row[at])), 0)), columns - 2 * (header.length - 1) - 1);
	const last = header.length - 1;
	const line = (row) => row.map((cell, at) => cut(cell, widths[at])).map((cell, at) => at === last ? cell : cell + " ".repeat(widths[at] - stringWidth(cell))).join(GAP).trimEnd();
	return cells.map(line).join("\n");
}
/** Caps the columns that may be cut at the greatest width that leaves room for all. */
function squeezed(header, widths, room) {
	const capped = (cap) => widths.map((width, at) => KEPT_WHOLE.has(header[at]) ? width : Math.min(width, cap));
	let cap = Math.max(NARROWEST, Math.min(room, Math.max(...widths)));
	while (cap > NARROWEST && capped(cap).reduce((sum, width) => sum + width) > room) cap--;
	return capped(cap);
}
function cut(cell, width) {
	if (stringWidth(cell) <= width) return cell;
	let text = "";
	for (const { segment } of new Intl.Segmenter().segment(cell)) {
		if (stringWidth(text + segment) >= width) break;
		text += segment;
	}
	return `${text}…`;
}
// src/doors/cli/render.ts
function nameOf$1(task) {
	return task.number === null ? task.id : `#${task.number}`;
}
/** How a command names the task. Null for an export's task that is no issue. */
function argumentFor({ id, number }) {
	if (number !== null) return String(number);
	const [repo, digits] = id.split("#");
	return digits === void 0 ? null : `${digits} --repo ${repo}`;
}
/** Other items, by number alone only if this task is named so. */
function names(task, ids) {
	const home = `${task.id.split("#")[0]}#`;
	return ids.map((id) => id === null ? "(not shown)" : task.number !== null && id.startsWith(home) ? id.slice(home.length - 1) : id).join(", ");
}
const MOST_IN_A_CELL = 10;
/** Those that cannot be named are only counted. */
function someNames(task, ids) {
	const shown = ids.filter((id) => id !== null).slice(0, MOST_IN_A_CELL);
	return `${names(task, shown)}${ids.length > shown.length ? ` and ${ids.length - shown.length} more` : ""}`;
}
/** An export names some items that it does not hold. */
function titleOf$1(task) {
	return printable(task.title).replace(/\s+/g, " ").trim() || "(title unknown)";
}
function toMinute(isoTime) {
	return `${isoTime.slice(0, 16).replace("T", " ")} UTC`;
}
function waitsOn(task) {
	const open = task.blockedBy.filter(({ resolved }) => !resolved).map(({ id }) => id);
	return open.some((id) => id !== null) ? someNames(task, open) : task.reasons[0] ?? "";
}
const COLUMNS = {
	TASK: (task) => `${nameOf$1(task)}${task.kind === "pr" ? " PR" : ""}`,
	STATE: (task) => task.state,
	PRI: (task) => `P${task.priority}`,
	TITLE: titleOf$1,
	BLOCKS: (task) => someNames(task, task.blocks),
	"WAITS ON": waitsOn,
	WHO: (task) => task.claim?.agent ?? task.assignees.join(", ")
};
const LISTS = {
	ready: {
		columns: [
			"TASK",
			"PRI",
			"TITLE",
			"BLOCKS"
		],
		none: "Nothing is ready. `readyq prime` says why."
	},
	blocked: {
		columns: [
			"TASK",
			"PRI",
			"TITLE",
			"WAITS ON"
		],
		none: "Nothing is blocked."
	},
	list: {
		columns: [
			"TASK",
			"STATE",
			"PRI",
			"TITLE",
			"WHO"
		],
		none: "There are no such tasks."
	}
};
function taskTable(tasks, kind, width) {
	const columns = LISTS[kind].columns.filter((column) => tasks.some((task) => COLUMNS[column](task) !== ""));
	return table(columns, tasks.map((task) => columns.map((column) => COLUMNS[column](task))), width);
}
function renderList({ tasks, total, syncedAt }, kind, width, { offline, filtered }) {
	const notes = [tasks.length < total ? `${tasks.length} of ${total}; --limit 0 shows all.` : "", offline ? `As synced at ${toMinute(syncedAt)}.` : ""];
	const body = total > 0 ? taskTable(tasks, kind, width) : filtered ? "No task fits these filters." : LISTS[kind].none;
	return paragraphs(body, notes.join(" ").trim());
}
function bullets(heading, lines) {
	return lines.length === 0 ? "" : [heading, ...lines.map((line) => `  - ${line}`)].join("\n");
}
function headline(task) {
	return `${nameOf$1(task)} ${titleOf$1(task)}`;
}
function lease({ claim }) {
	return claim ? `Claimed by ${claim.agent} until ${toMinute(claim.until)}.` : "";
}
const HINTS = "This text looks like a blocker but gives no link, so it has no effect:";
function renderTask(task) {
	const linked = task.blockedBy.length - task.unlinkedBlockers;
	const blockers = task.blockedBy.map(({ id, resolved }, at) => at < linked ? `${names(task, [id])}${resolved ? " (resolved)" : ""}` : "something that is no issue");
	const fields = Object.entries({
		State: task.state,
		Priority: `P${task.priority}`,
		...Object.fromEntries(Object.entries(task.metadata).map(([key, value]) => [key === "size" ? "Size" : key, typeof value === "string" ? value : JSON.stringify(value)])),
		Claim: task.claim ? `${task.claim.agent}, until ${task.claim.until}` : "",
		Labels: task.labels.join(", "),
		Assignees: task.assignees.join(", "),
		Parent: task.parent ? names(task, [task.parent]) : "",
		Children: names(task, task.children),
		"Blocked by": blockers.join(", "),
		Blocks: names(task, task.blocks),
		"Pull requests": names(task, task.pullRequests),
		Related: names(task, task.related),
		"Duplicate of": names(task, task.duplicateOf),
		"Discovered from": names(task, task.discoveredFrom),
		URL: task.url
	}).filter(([, value]) => value !== "");
	const width = Math.max(...fields.map(([name]) => name.length));
	return paragraphs(headline(task), fields.map(([name, value]) => `${name.padEnd(width)}  ${value}`).join("\n"), bullets("Why:", task.reasons), bullets(HINTS, task.hints), task.body?.trim() ?? "The body is not shown, since it is not from an insider. It can be read at the URL.");
}
function renderWhy(task, width) {
	const rank = task.rank === null ? "" : `It ranks ${task.rank}${task.rankReasons.length > 0 ? `: ${task.rankReasons.join("; ")}` : ""}.`;
	return paragraphs(headline(task), bullets(`It is ${STATE[task.state].words}:`, task.reasons), task.claim ? `${lease(task)} If that agent is gone, a person can run \`readyq release ${argumentFor(task)} --force\`.` : "", rank, bullets(HINTS, task.hints), task.startWith.length > 0 ? `${task.state === "epic" ? "Its work begins" : "Its chains of blockers begin"} with:\n${taskTable(task.startWith, "list", width)}` : "", bullets("Needs attention:", task.inTheWay));
}
const UNLINKED = "Each of these lines blocks the task until it is struck, ticked or removed. If an issue has the id or title that it names, the task waits for that issue instead:";
function renderParsed(parsed) {
	const { hints, ...links } = parsed;
	const lines = Object.entries(links).map(([type, ids]) => `${type}: ${ids.join(", ")}`);
	return paragraphs(lines.join("\n") || "No links.", bullets(UNLINKED, hints));
}
function renderSynced({ repo, counts, mirror, requests }) {
	const states = Object.entries(counts).filter(([, count]) => count > 0);
	return `Synced ${repo} in ${counted(requests, "request")}: ${states.map(([state, count]) => `${count} ${state}`).join(", ") || "nothing is open"}.\nThe mirror is ${mirror}`;
}
function renderReport(report, dryRun, width) {
	const { changes, pendingWrites, repo } = report;
	const rows = changes.map(({ id, what, why, done }) => [
		done ? "done" : "planned",
		id?.replace(repo, "") ?? "",
		what,
		why
	]);
	const made = changes.length - pendingWrites;
	const writes = changes.length === 0 ? "Nothing needs changing." : dryRun ? `Dry run: ${counted(pendingWrites, "write")} planned.` : `${counted(made, "write")} made, ${pendingWrites} pending.`;
	return paragraphs(rows.length > 0 ? table([
		"STATE",
		"TASK",
		"CHANGE",
		"WHY"
	], rows, width) : "", `${report.ready.length} ready, ${report.blocked.length} blocked. ${writes}`, report.withheld ? `Nothing was written. ${report.withheld}` : "");
}
// src/doors/cli/render-edit.ts
function renderEdited(task) {
	const reason = task.state === "ready" || task.state === "closed" ? "" : ` ${task.reasons[0] ?? ""}`;
	return [...task.changes, `${nameOf$1(task)} is ${STATE[task.state].words}.${reason}`].join("\n");
}
function renderCreated(task) {
	return [
		task.created ? `Created ${headline(task)}` : `Found ${headline(task)}\nIt has the key ${task.key}, so no second issue was made. Another --key makes one.`,
		task.url,
		renderEdited(task)
	].join("\n");
}
function renderCreatedMany(result, width) {
	if ("planned" in result) {
		const rows = result.planned.map(({ name, title, existing, labels, links }) => [
			existing ? `#${existing.split("#")[1]}` : "new",
			name.startsWith("\"") ? "" : name,
			title,
			labels.join(", "),
			links.join("; ")
		]);
		const fresh = result.planned.filter(({ existing }) => !existing).length;
		return `${table([
			"TASK",
			"ID",
			"TITLE",
			"LABELS",
			"LINKS"
		], rows, width)}\n\nWould create ${fresh} of ${result.total}. Nothing was changed.`;
	}
	const { tasks, total } = result;
	const rows = tasks.map((task) => [
		nameOf$1(task),
		task.name.startsWith("\"") ? "" : task.name,
		task.state,
		task.title
	]);
	const fresh = tasks.filter(({ created }) => created).length;
	const rest = fresh < total ? "; the others were there already" : "";
	const held = tasks.filter(({ state }) => state === "held");
	const heldFor = (reason) => held.filter(({ reasons }) => reasons[0] === reason).map(nameOf$1);
	const why = Array.from(new Set(held.map(({ reasons }) => reasons[0])), (reason) => `\n${heldFor(reason).join(", ")}: ${reason}`).join("");
	return `${table([
		"TASK",
		"ID",
		"STATE",
		"TITLE"
	], rows, width)}\n\nCreated ${fresh} of ${total}${rest}.${why}`;
}
function renderTriage({ tasks, total }) {
	if (total === 0) return "Nothing needs triage.";
	const awaits = ({ needs }) => needs.includes("acceptance");
	const rows = tasks.map((task) => [
		nameOf$1(task),
		task.needs.join(", "),
		awaits(task) ? task.url : task.title
	]);
	const notes = [tasks.length < total && `${tasks.length} of ${total}; --limit 0 shows all.`, tasks.some(awaits) && "Read an issue on GitHub, then accept it with `readyq triage --accept N`."];
	return [table([
		"TASK",
		"NEEDS",
		"TITLE OR URL"
	], rows), notes.filter(Boolean).join(" ")].filter(Boolean).join("\n\n");
}
// src/doors/cli/render-history.ts
/** One long value pads every row to its width, so a table can be far larger than its data. */
const LARGEST_TABLE = 64e6;
function flat(text) {
	return text.replace(/\s+/g, " ").trim();
}
function renderHistory({ task, events }) {
	const rows = events.map(({ at, actor, summary, source }) => [
		writeTime(Date.parse(at)),
		actor ?? "",
		source === "journal" ? `seen: ${summary}` : summary
	]);
	return `#${task.number} ${flat(task.title)}\n\n${table([
		"TIME",
		"WHO",
		"WHAT"
	], rows)}`;
}
function renderDiff({ tasks, settings, insiders }) {
	const people = signed(insiders);
	return [
		...tasks.flatMap(taskLines),
		...settings.length > 0 ? [`Settings changed: ${settings.join(", ")}`] : [],
		...people ? [`Insiders: ${people}`] : []
	].join("\n") || "Nothing changed.";
}
function taskLines({ task, from, to, fields }) {
	const reason = to === task.state && task.reasons[0] ? `. ${task.reasons[0]}` : "";
	const details = [...from === to ? [] : [`state: ${from ?? "new"} → ${to}${reason}`], ...fields.map(fieldLine)];
	return [`#${task.number} ${flat(task.title)}`, ...details.map((line) => `  ${flat(line)}`)];
}
function fieldLine(change) {
	if (change.field === "body") return "body: edited";
	if ("added" in change) return `${change.field === "blockedBy" ? "blocked by" : change.field}: ${signed(change)}`;
	return `${change.field}: ${change.from ?? "none"} → ${change.to ?? "none"}`;
}
function signed({ added, removed }) {
	return [...added.map((name) => `+${name}`), ...removed.map((name) => `-${name}`)].join(", ");
}
function renderRows({ columns, rows, truncated }, width) {
	if (rows.length === 0) return "No rows.";
	const cells = rows.map((row) => row.map((value) => String(value ?? "")));
	if (columns.map((name, at) => cells.reduce((most, row) => Math.max(most, row[at].length), name.length)).slice(0, -1).reduce((sum, width) => sum + width, 0) * rows.length > LARGEST_TABLE) throw new UserError("bad-input", "The result is too large for a table. Add --json, or select shorter values.");
	return `${table(columns, cells, width)}${truncated ? `\n\nThe first ${rows.length} rows; --limit 0 shows all.` : ""}`;
}
function renderRebuilt({ repo, changes, items, mended, restored }) {
	return `Replayed the journal of ${repo} (changes: ${changes}, items: ${items}). ${[mended > 0 && `Rows that differed and were mended: ${mended}.`, restored.length > 0 && `Tables and views that were made again: ${restored.join(", ")}.`].filter(Boolean).join(" ") || "The tables already agreed with it."}`;
}
// src/doors/cli/render-planning.ts
const MOST_LINES = 20;
const titleOf = (task) => headline(task).slice(nameOf$1(task).length + 1);
const sizeOf = ({ metadata: { size } }) => typeof size === "string" ? size : "-";
const units = (count) => `${count} ${count === 1 ? "unit" : "units"}`;
function some(words) {
	const more = words.length - MOST_LINES;
	return more > 0 ? [...words.slice(0, MOST_LINES), `${more} more, which --json lists`] : [...words];
}
function section(heading, lines) {
	return lines.length === 0 ? "" : [heading, ...some(lines).map((line) => `  ${line}`)].join("\n");
}
function renderWaves({ waves, stuck, criticalPath, schedule }, width) {
	const tasks = new Map(waves.flatMap((wave) => wave.tasks.map((task) => [task.id, task])));
	const names = (ids) => some(ids.map((id) => nameOf$1(tasks.get(id))));
	const overlaps = waves.flatMap((wave, at) => wave.overlaps.map((overlap) => `Wave ${at + 1}: ${names(overlap.tasks).join(", ")} share ${JSON.stringify(overlap.path)}`));
	const plan = tasks.size === 0 ? [stuck.length === 0 ? "There are no open tasks." : "No task can start."] : [
		schedule ? renderLanes(schedule, tasks, width) : renderLayers(waves, width),
		`Critical path, ${units(criticalPath.length)}: ${names(criticalPath.tasks).join(" → ")}`,
		schedule ? "" : section("Overlapping files, which --lanes keeps apart:", overlaps)
	];
	const sidelined = stuck.map((task) => [
		nameOf$1(task),
		titleOf(task),
		task.stuck.reason
	]);
	return paragraphs(...plan, stuck.length > 0 && `Stuck:\n${table([
		"TASK",
		"TITLE",
		"WHY"
	], sidelined, width)}`);
}
function renderLayers(waves, width) {
	return table([
		"WAVE",
		"TASK",
		"STATE",
		"PRI",
		"SIZE",
		"TITLE"
	], waves.flatMap(({ tasks }, at) => tasks.map((task) => [
		String(at + 1),
		nameOf$1(task),
		task.state,
		`P${task.priority}`,
		sizeOf(task),
		titleOf(task)
	])), width);
}
function renderLanes({ lanes, finish, lowerBound, slots }, tasks, width) {
	const rows = slots.map(({ id, lane, start, end }) => {
		const task = tasks.get(id);
		return [
			String(start),
			String(end),
			String(lane ?? "-"),
			nameOf$1(task),
			task.state,
			sizeOf(task),
			titleOf(task)
		];
	});
	const verdict = finish === lowerBound ? "No schedule is shorter." : `No schedule takes less than ${lowerBound}.`;
	const summary = `${lanes} ${lanes === 1 ? "lane finishes" : "lanes finish"} after ${units(finish)} (S is 1, M 2, L 4). ${verdict}`;
	return `${table([
		"START",
		"END",
		"LANE",
		"TASK",
		"STATE",
		"SIZE",
		"TITLE"
	], rows, width)}\n\n${summary}`;
}
function renderOutcome(outcome, width) {
	const { newlyReady, noLongerReady, moved, attention, total } = outcome;
	const differences = [
		section("Would become ready:", newlyReady.map((task) => `+ ${headline(task)}`)),
		section("Would no longer be ready:", noLongerReady.map((task) => `- ${headline(task)} (${task.state})`)),
		section("Would change places:", moved.map(({ id, from, to }) => `${id.replace(/^[^#]*(?=#)/, "")} from ${from} to ${to}`))
	].filter(Boolean);
	const list = renderList(outcome, "ready", width, {
		offline: false,
		filtered: false
	});
	return paragraphs(...differences.length > 0 ? differences : ["The ready list would be the same."], section("Would need attention:", attention), total > 0 ? `The ready list would be:\n${list}` : "Nothing would be ready.");
}
// src/doors/cli/render-setup.ts
const LONGEST_TITLE = 70;
const DRY_RUN = "Dry run: nothing was changed.";
function renderInit(report) {
	const { files, firstRun, uses } = report;
	const changed = files.some(({ action }) => action !== "none" && action !== "keep");
	const steps = [
		uses && `Check that ${uses} is a copy of readyq that is public, or shared with this repository. --uses names another.`,
		"Commit these files, merge them, and start the workflow once from the Actions tab.",
		...CLIENTS.map(({ name, title, nextStep }) => report[name] && `In ${title}, ${nextStep}.`),
		"Run `readyq doctor`."
	].filter(Boolean);
	return paragraphs(fileRows(files), changed ? "" : "The files need no change.", report.queue ? renderReadyList(report.queue) : "", firstRun ? renderFirstRun(firstRun) : `The first run was not previewed: ${report.notPreviewed}`, ...report.findings.map((finding) => row(finding.level, withRemedy(finding))), report.dryRun ? DRY_RUN : changed ? `Next:\n${steps.map((step) => `- ${step}`).join("\n")}` : "");
}
function renderReadyList({ ready, first, keptOff }) {
	const lines = first.map((task) => `  ${nameOf(task)} (P${task.priority})`);
	if (ready.length > first.length) lines.push(`  and ${ready.length - first.length} more: \`readyq ready --limit 0\``);
	const kept = keptOff.reduce((sum, { numbers }) => sum + numbers.length, 0);
	return paragraphs([ready.length === 0 ? "No task is ready." : `Ready, best first (${ready.length}):`, ...lines].join("\n"), kept === 0 ? "" : `Kept off that list (${kept}). \`readyq why N\` explains one, and settings go in ${SETTINGS_PATH}.`, ...keptOff.map(renderKeptOff));
}
function renderKeptOff({ reason, numbers, examples, remedy }) {
	const shown = examples.filter(({ title, detail }) => title !== null || detail !== void 0);
	const others = numbers.filter((number) => !shown.some((example) => example.number === number));
	return [
		`${reason} (${numbers.length}):`,
		...shown.map((example) => nameOf(example) + (example.detail ? ` — ${example.detail}` : "")),
		...others.length > 0 ? [listed(others)] : [],
		`→ ${remedy}`
	].join("\n  ");
}
function nameOf({ number, title }) {
	const letters = Array.from((title ?? "(an outsider's)").replace(/\s+/g, " "));
	return `#${number} ${letters.slice(0, LONGEST_TITLE).join("")}${letters.length > LONGEST_TITLE ? "…" : ""}`;
}
function renderFirstRun({ repo, ready, blocked, writes, changes }) {
	const state = `${repo} has ${ready} ready and ${blocked} blocked.`;
	if (writes === 0) return `${state} A run would change nothing.`;
	const lines = changes.map(({ what, numbers }) => `- ${what}${numbers.length > 0 ? ` on ${listed(numbers)}` : ""}`);
	return [`${state} The first run would:`, ...lines].join("\n");
}
function renderDoctor({ checks, findings, queue }) {
	const rows = Object.entries(checks).flatMap(([check, status]) => {
		const own = findings.filter((finding) => finding.check === check);
		return own.length === 0 ? row(status, check) : own.map((one) => row(one.level, `${check}: ${withRemedy(one)}`));
	});
	const tally = (level) => {
		const { length } = findings.filter((finding) => finding.level === level);
		return `${length} ${level}${length === 1 ? "" : "s"}`;
	};
	const skipped = Object.values(checks).includes("skipped") ? " Skipped checks could not read what they need." : "";
	return paragraphs(queue ? renderReadyList(queue) : "", rows.join("\n"), `${tally("problem")}, ${tally("warning")}.${skipped}`);
}
function renderUninstall({ dryRun, files, labels }) {
	const changed = files.some(({ action }) => action === "delete" || action === "update");
	return paragraphs(fileRows(files) || "No file here holds anything that init wrote.", (labels ?? []).map(({ name, action, note }) => row(action, `the label "${name}"`, note)).join("\n"), labels === null ? "The labels, the queue issue and readyq's comments stay on GitHub. --labels deletes the labels." : "The queue issue and readyq's comments stay on GitHub.", "Once the workflow is gone, unpin and close the queue issue: its briefing would go on calling tasks ready.", dryRun ? DRY_RUN : changed ? "Commit this and merge it. Until then the workflow runs, and makes its labels again." : "");
}
function fileRows(files) {
	return files.filter(({ action }) => action !== "none").map(({ path, action, note }) => row(action, path, note)).join("\n");
}
function withRemedy({ message, remedy }) {
	return `${message}\n→ ${remedy}`;
}
function row(word, text, note) {
	const width = 9;
	return word.padEnd(width) + (note ? `${text}\n${note}` : text).replaceAll("\n", `\n${" ".repeat(width)}`);
}
// src/doors/cli/render-transfer.ts
function renderExported({ path, open, closed, leftOut, files }) {
	const lines = [`Exported ${open} open and ${closed} closed tasks to ${path}.`];
	if (files) {
		lines.push(`Pages: ${files.written} written, ${files.unchanged} unchanged, ${files.removed} removed.`);
		for (const name of files.leftAlone) lines.push(`Left alone: ${name} is not as readyq wrote it. Delete it to get the current page.`);
	}
	return [...lines, ...leftOut].join("\n");
}
/** Lines of JSON, with the characters that printing would drop escaped instead. */
function printableLines(text) {
	return text.replace(/[^\n -~]/g, (character) => printable(character) === character ? character : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
function renderImported(imported, width) {
	const { repo, dryRun, tasks, total, links, notes, writes, minutes } = imported;
	const rows = tasks.map(({ issue, beadsId, status, labels, title }) => [
		issue === null ? "new" : issue.slice(repo.length),
		beadsId,
		status,
		labels.join(", "),
		title
	]);
	const fresh = tasks.filter(({ isNew }) => isNew).length;
	const counts = `${fresh} of ${total} tasks in ${repo}${fresh < total ? "; the others are there already" : ""}`;
	const outcome = dryRun ? [
		`Would create ${counts}. Links: ${links}.`,
		...writes > 0 ? [`That is about ${writes} writes, which take ${minutes} min within GitHub's limits.`] : [],
		"Nothing was changed. Add --yes to import."
	] : [`Created ${counts}. Links: ${links}.`];
	return [
		rows.length > 0 ? table([
			"TASK",
			"BEADS",
			"STATUS",
			"LABELS",
			"TITLE"
		], rows, width) : "",
		notes.join("\n"),
		outcome.join("\n")
	].filter(Boolean).join("\n\n");
}
// src/doors/cli/render-work.ts
function renderTaken(task) {
	const argument = argumentFor(task);
	const hint = task.claim ? `${lease(task)} \`readyq prime ${argument}\` prints its briefing.` : argument !== null && `\`readyq attach ${argument}\` claims it and prints its briefing.`;
	return lines(headline(task), task.url, hint);
}
function renderLeft(done, task) {
	const state = task.state === "ready" ? "It is ready for the next agent." : `It is now ${STATE[task.state].words}. ${task.reasons[0] ?? ""}`;
	return `${done} ${nameOf$1(task)}. ${state}`;
}
function renderRecorded({ kind, number, agent, url }) {
	return `Posted the ${kind} on #${number} as ${agent}: ${url}`;
}
function stepLines(steps) {
	return steps.map(({ text, done }, index) => `  ${index + 1}. [${done ? "x" : " "}] ${text}`).join("\n");
}
function renderPlanned(planned) {
	return `${renderRecorded(planned)}\n${stepLines(planned.steps)}`;
}
function renderChecked({ number, step, steps }) {
	const next = steps.findIndex(({ done }) => !done);
	const outlook = next < 0 ? "All steps are done." : `Next is ${next + 1}: ${steps[next].text}`;
	const done = steps.filter((one) => one.done).length;
	return `Ticked step ${step} of #${number}: ${steps[step - 1].text}\n${done} of ${steps.length} done. ${outlook}`;
}
function renderClosed({ newlyReady, ...task }) {
	const freed = newlyReady.map((other) => `  ${headline(other)}`);
	return lines(`Closed ${headline(task)}`, freed.length > 0 ? "Now ready:" : "No other task became ready.", ...freed);
}
// src/doors/cli/renderers.ts
const MOST_NAMED = 3;
const FILTERS = [
	"label",
	"project",
	"assignee",
	"search",
	"offset"
];
function list(kind) {
	return (result, width, options) => renderList(result, kind, width, {
		offline: options.offline === true && options.from === void 0,
		filtered: FILTERS.some((name) => name in options)
	});
}
const RENDERERS = {
	ready: list("ready"),
	blocked: list("blocked"),
	list: list("list"),
	show: renderTask,
	why: renderWhy,
	parse: renderParsed,
	next: renderTaken,
	claim: renderTaken,
	renew: (task) => `Renewed ${nameOf$1(task)}. ${lease(task)}`,
	release: (task) => renderLeft("Released", task),
	plan: renderPlanned,
	check: renderChecked,
	note: renderRecorded,
	handoff: (task) => renderLeft("Handed off", task),
	summarize: renderRecorded,
	close: renderClosed,
	create: renderCreated,
	createMany: renderCreatedMany,
	update: renderEdited,
	link: renderEdited,
	unlink: renderEdited,
	triage: renderTriage,
	accept: ({ tasks }) => tasks.map(renderEdited).join("\n"),
	waves: renderWaves,
	whatIf: renderOutcome,
	history: renderHistory,
	diff: renderDiff,
	sql: renderRows,
	rebuild: renderRebuilt,
	export: (result) => result.text === void 0 ? renderExported(result) : printableLines(result.text),
	import: renderImported,
	sync: renderSynced,
	reconcile: (report, width, { dryRun }) => renderReport(report, dryRun === true, width),
	init: renderInit,
	doctor: renderDoctor,
	uninstall: renderUninstall,
	serve: ({ url, repos }, _, { from }) => `Serving ${from ?? (repos.length > MOST_NAMED ? `${repos.length} repositories` : repos.join(", "))} at ${url}`
};
function render(name, result, { options, width }) {
	const isOfSeveral = new Set(options.repo).size > 1 && options.from === void 0;
	return (RENDERERS[name] ?? renderAny)(isOfSeveral ? withFullNames(result) : result, width, options);
}
/** For a verb with no renderer of its own: its `text`, or else a line for each field. */
function renderAny(result) {
	if (typeof result.text === "string") return result.text;
	const inWords = (value) => {
		if (typeof value === "string") return value;
		return value?.blockedBy ? headline(value) : JSON.stringify(value);
	};
	return Object.entries(result).filter(([, value]) => value !== void 0).map(([key, value]) => Array.isArray(value) ? [`${key}:`, ...value.map(inWords)].join("\n  ") : `${key}: ${inWords(value)}`).join("\n");
}
/**
* A result for people who read several repositories together, where a number alone would be ambiguous. Its tasks lose
* their numbers, so they are printed by id.
*/
function withFullNames(result) {
	const { number, tasks, startWith } = result;
	return {
		...result,
		...number !== void 0 && { number: null },
		...tasks && { tasks: tasks.map(withFullNames) },
		...startWith && { startWith: startWith.map(withFullNames) }
	};
}
export { render };
