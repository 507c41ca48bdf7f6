import { o as repoOf, s as shortId } from "./id.js";
import { a as isLabelIn, i as isBot } from "./item.js";
import { t as DAY } from "./time.js";
import { n as LINK_TYPES } from "./settings.js";
import { d as append, n as MarkdownItCallable } from "./markdown.js";
import { Dn as parse } from "./api.js";
import { O as meaningsOfLabel, _ as withMarker, d as isTrustedReading, f as isTrustedText, g as readMarker, k as namesItselfEpic, m as trustedLinks, u as snapshotFor, v as withoutMarker } from "./lazy.js";
import { d as looseObject, g as optional, n as _catch, w as unknown, x as string, y as record } from "./schemas2.js";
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
		if (work.exhausted) traits |= IS_EXHAUSTED;
		if (assigneeTakes && item.assignees.length > 0) traits |= IS_TAKEN;
		if (facts.isQueue) traits |= IS_IGNORED;
		if (facts.unaccepted !== null) traits |= IS_UNACCEPTED;
		if (namesItselfEpic(item)) traits |= IS_MARKED_EPIC;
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
// src/core/graph/links/waits.ts
/**
* For `rank`, only local items wait, and only by links that may affect others. For `cycles`, everything that keeps an
* item from being ready counts, so a parent also waits on its open children. For `waves`, it waits only on those
* that count towards its state. `gated` has the ancestor of each gate.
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
			addBlockers(node, 2, 2);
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
// src/core/text/record/issue-data.ts
const issueData = looseObject({
	/** The content key by which `create` finds the issue again. */
	key: _catch(optional(string()), void 0),
	metadata: _catch(optional(record(string(), unknown())), void 0)
});
const NO_DATA = {};
function readIssueData(body) {
	const marker = readMarker(body);
	return marker?.kind === "issue" ? parse(issueData, marker.data) : NO_DATA;
}
/** `text` must not begin with such a line already. */
function withIssueData(text, data) {
	return withMarker("issue", `\n${text}`, data);
}
// src/core/text/edit/lines.ts
const PHRASES = {
	blockedBy: "Blocked by ",
	blocks: "Blocks ",
	parent: "Part of ",
	children: "Sub-issues:\n- ",
	related: "Related to ",
	duplicateOf: "Duplicate of ",
	discoveredFrom: "Discovered from "
};
/** How many gaps between paragraphs are tried when neither end of a body will do. */
const MOST_GAPS = 10;
function linkLine(repo, { type, id }) {
	return `${PHRASES[type]}${shortId(repo, id)}`;
}
function linksIn({ links }) {
	return LINK_TYPES.flatMap((type) => links[type].map((id) => ({
		type,
		id
	})));
}
/** Whether two readings agree on everything that bears on a state. */
function sameMeaning(a, b) {
	const gist = ({ links, closes, named, stackedOn, order, ...rest }) => JSON.stringify([
		LINK_TYPES.map((type) => links[type].toSorted()),
		[closes.toSorted(), stackedOn.toSorted()],
		[...new Set(named.map(({ type, name, binding }) => `${type} ${binding} ${name?.text ?? ""}`))].toSorted(),
		order.map(({ blocked, blocker }) => `${blocked} ${blocker}`).toSorted(),
		[
			rest.lifts,
			rest.priority,
			rest.size,
			String(rest.deferredUntil),
			rest.overLimit
		]
	]);
	return gist(a) === gist(b);
}
/** The body with a line that gives the link, unless it gives it already. Null if no place for the line will do. */
function withLink(page, body, link, suffix = "") {
	const before = page.read(body);
	const present = before.links[link.type];
	if (present.includes(link.id)) return body;
	const wanted = {
		...before,
		links: {
			...before.links,
			[link.type]: [...present, link.id]
		}
	};
	return withLine(body, linkLine(page.repo, link) + suffix, (edited) => sameMeaning(page.read(edited), wanted));
}
/**
* Adds a paragraph at the first place where it `works`: the end, else the start (an unclosed fence or comment swallows
* the end), else between two paragraphs (a quoted banner counts only while it comes first).
*/
function withLine(body, line, works) {
	const text = withoutMarker(body);
	const marker = body.slice(0, body.length - text.length).replace(/(?<=>)$/, "\n");
	const gaps = [...text.matchAll(/\n[ \t\r]*\n/g)].slice(0, MOST_GAPS).map((gap) => gap.index + gap[0].length);
	const start = /^[\r\n]*/.exec(text)[0].length;
	const places = [text.trim() === "" ? `${marker && "\n"}${line}` : `${text}${text.endsWith("\n") ? "" : "\n"}\n${line}`, ...[start, ...gaps].map((at) => `${text.slice(0, at)}${line}\n\n${text.slice(at)}`)];
	const copies = (edited) => findLines(edited, (other) => other === line.split("\n")[0]).length;
	const shows = (edited) => copies(edited) > copies(body);
	return places.map((edited) => marker + edited).find((edited) => shows(edited) && works(edited)) ?? null;
}
/** The indexes of the lines that are `meant`. One in a code block is somebody's example, whatever it says. */
function findLines(body, isMeant) {
	const found = body.split("\n").flatMap((line, at) => isMeant(line.trimEnd()) ? [at] : []);
	if (found.length === 0) return found;
	const fences = new MarkdownItCallable({ html: true }).parse(body.replaceAll("\r", ""), {}).filter(({ type }) => type === "fence").map(({ map }) => map);
	return found.filter((at) => !fences.some(([start, end]) => start <= at && at < end));
}
/** Takes out whole lines, each with the blank line that `withLine` put beside it. */
function withoutLines(body, isMeant) {
	const lines = body.split("\n");
	const isBlank = (at) => lines[at]?.trim() === "";
	for (const at of findLines(body, isMeant).toReversed()) if (isBlank(at + 1) && (at === 0 || isBlank(at - 1))) lines.splice(at, 2);
	else if (at === lines.length - 1 && isBlank(at - 1)) lines.splice(at - 1, 2);
	else lines.splice(at, 1);
	return lines.join("\n");
}
// src/core/text/edit/private-blocker.ts
const STATEMENT = "Blocked by an issue in a private repository";
const LINE = new RegExp(String.raw`^${STATEMENT} <!-- readyq:private ([\w=+/-]+) -->`, "gm");
/** By `nodeId`, a run that can see the native link matches the line to it. It is null if the blocker was never read. */
function lineFor(nodeId) {
	return `${STATEMENT} ${markOf(nodeId ?? "unread")}`;
}
function markOf(nodeId) {
	return `<!-- readyq:private ${nodeId} -->`;
}
function isPrivateBlocker({ line, origin }) {
	return origin === void 0 && line.startsWith(STATEMENT);
}
function privateBlockersIn(body) {
	return Array.from(body.matchAll(LINE), ([, nodeId]) => nodeId);
}
/** Null if no place for the line will do. */
function withPrivateBlocker(page, body, nodeId) {
	if (privateBlockersIn(body).includes(nodeId ?? "unread")) return body;
	return withLine(body, lineFor(nodeId), (edited) => page.read(edited).named.some(isPrivateBlocker));
}
/** `body` with the lines of `old` that it has lost. For a token that cannot see the link, nothing else holds the task. */
function withPrivateBlockersOf(page, old, body) {
	return privateBlockersIn(old).filter((nodeId) => !privateBlockersIn(body).includes(nodeId)).reduce((text, nodeId) => withPrivateBlocker(page, text.replace(markOf(nodeId), ""), nodeId) ?? text, body);
}
function withoutPrivateBlocker(body, nodeId) {
	return withoutLines(body, (line) => line === lineFor(nodeId));
}
export { isOpenLocal as A, IS_UNACCEPTED as B, nearestAbove as C, nextOriginal as D, shownParent as E, IS_IGNORED as F, IS_MARKED_EPIC as I, IS_MERGED_ELSEWHERE as L, HAS_LAPSED as M, HAS_PRIORITY as N, idAt as O, IS_EXHAUSTED as P, IS_SETTLING as R, contains as S, isChild as T, WAS_HANDED_OFF as V, findLinks as _, withoutPrivateBlocker as a, toBlocker as b, linksIn as c, withLink as d, withoutLines as f, findWaits as g, findComponents as h, withPrivateBlockersOf as i, noNodes as j, indexNodes as k, sameMeaning as l, withIssueData as m, privateBlockersIn as n, findLines as o, readIssueData as p, withPrivateBlocker as r, linkLine as s, isPrivateBlocker as t, withLine as u, isBlocked as v, findParents as w, buildTree as x, linksOf as y, IS_TAKEN as z };
