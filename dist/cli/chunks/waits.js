import { r as MINUTE, t as DAY } from "./time.js";
import { o as repoOf } from "./id.js";
import { a as isLabelIn, c as sameLabel, i as isBot, s as labelsAmong } from "./item.js";
import { t as DEFAULT_SETTINGS } from "./settings.js";
import { n as append, t as MarkdownItCallable } from "./markdown-it.js";
import { C as meaningsOfLabel, E as lazy, S as labelsMeaning, a as standingOf, d as trunksOf, f as isTrustedReading, h as trustedLinks, p as isTrustedText, u as snapshotFor, w as namesItselfEpic } from "./rework.js";
import { n as STATE } from "./states.js";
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
const PLACES = 2 ** 22;
function inNumberOrder(facts) {
	if (facts.length > PLACES) return facts.sort(byNumberThenAge);
	const keys = new Float64Array(facts.length);
	let sorted = true;
	for (let place = 0; place < facts.length; place++) {
		const { number } = facts[place].item;
		if (number === null) return facts.sort(byNumberThenAge);
		keys[place] = number * PLACES + place;
		if (place > 0 && keys[place] < keys[place - 1]) sorted = false;
	}
	if (sorted) return facts;
	keys.sort();
	return facts.map((_, place) => facts[keys[place] % PLACES]);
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
export { htmlComments as A, isOpenLocal as C, IS_IGNORED as D, HAS_PRIORITY as E, withoutSpans as F, visibleText as M, withoutComments as N, IS_MARKED_EPIC as O, withoutInvisible as P, idAt as S, HAS_LAPSED as T, contains as _, isInReview as a, shownParent as b, isTrunk as c, closedBy as d, closerKind as f, toBlocker as g, linksOf as h, buildGraph as i, linkComments as j, WAS_HANDED_OFF as k, holdLabelsOf as l, isBlocked as m, findWaits as n, stateIf as o, couldBlock as p, baseOf as r, stateOf as s, findComponents as t, isHeld as u, nearestAbove as v, noNodes as w, nextOriginal as x, isChild as y };
