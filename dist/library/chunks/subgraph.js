import { c as ifOffered, d as say, i as blaming, n as UserError, o as call, s as field } from "./user-error.js";
import { Pn as optional } from "./schemas.js";
import { c as splitId, i as isIn, l as toId } from "./id.js";
import { o as readTaskName } from "./task-name.js";
import { a as described, d as taskName, f as taskNames } from "./inputs.js";
import { i as isBot } from "./item.js";
import { Cr as plainNamer, En as withPrivateBlocker, Jn as findComponents, Pn as withLink, Vn as evaluate } from "./store.js";
import { h as requireRoom } from "./refresh-task.js";
// src/verbs/edit/links/cycles.ts
/** The open items that block the task, directly or through an ancestor. */
function blockersOf(queue, id) {
	const facts = queue.facts(id);
	if (facts?.item.status !== "open") return [];
	const blockers = queue.blockers(id);
	const ancestors = /* @__PURE__ */ new Set();
	for (let up = queue.inherited(id); up && !ancestors.has(up.ancestor); up = queue.inherited(up.ancestor)) {
		ancestors.add(up.ancestor);
		blockers.push(...up.blockers);
	}
	const foreign = facts.local ? [] : [...facts.item.native.blockedBy, ...facts.reading.links.blockedBy];
	return openAmong(queue, [...blockers.map(({ standsFor }) => standsFor), ...foreign]).filter((other) => other !== id);
}
function waitsOf(queue, id) {
	if (queue.facts(id)?.item.status !== "open") return [];
	return [...blockersOf(queue, id), ...openAmong(queue, queue.children(id))];
}
/** Refuses a change that makes a cycle. An older cycle does not count. `names` are for unmade tasks. */
function refuseNewCycle(before, after, names) {
	const path = findNewCycle(before, after);
	if (!path) return;
	const name = plainNamer(after);
	const words = path.map((id, at) => names?.get(id) ?? name(id, path[at - 1]));
	throw cycleError([...words, words[0]]);
}
function cycleError(path) {
	return new UserError("cycle", `That would form a cycle, where each waits on the next: ${path.join(" → ")}. A task waits on its blockers, its ancestors' blockers and its children. Nothing was changed; leave out or unlink one of these links.`);
}
function findNewCycle(before, after) {
	const ids = after.snapshot.facts.map(({ item }) => item.id);
	const places = new Map(ids.map((id, place) => [id, place]));
	const waits = ids.map((id) => waitsOf(after, id).map((other) => places.get(other)));
	const start = new Int32Array(ids.length + 1);
	waits.forEach((on, place) => start[place + 1] = start[place] + on.length);
	const { component } = findComponents({
		size: ids.length,
		start,
		on: Int32Array.from(waits.flat())
	});
	for (const [place, on] of waits.entries()) {
		const inCycle = on.filter((other) => component[other] === component[place]);
		const old = new Set(inCycle.length > 0 ? waitsOf(before, ids[place]) : []);
		const next = inCycle.find((other) => !old.has(ids[other]));
		if (next !== void 0) return [place, ...pathBetween(waits, next, place)].map((member) => ids[member]);
	}
	return null;
}
/** The shortest path from `from` to `to`, less `to`. There must be one. */
function pathBetween(waits, from, to) {
	const cameFrom = /* @__PURE__ */ new Map([[from, void 0]]);
	for (const [member] of cameFrom) for (const next of waits[member]) if (!cameFrom.has(next)) cameFrom.set(next, member);
	const way = [];
	for (let member = cameFrom.get(to); member !== void 0; member = cameFrom.get(member)) way.push(member);
	return way.reverse();
}
function openAmong(queue, ids) {
	return ids.flatMap((id) => queue.facts(id)?.item ?? []).filter(({ status }) => status === "open").map(({ id }) => id);
}
const linkFields = {
	blockedBy: described(taskNames, "the issues or pull requests that it waits on", { notEmpty: true }),
	blocks: described(taskNames, "those that wait on it", { notEmpty: true }),
	parent: described(optional(taskName), "the issue that it is part of"),
	related: described(taskNames, "those that it is related to", { notEmpty: true }),
	discoveredFrom: described(taskNames, "the task during which it was found", { notEmpty: true })
};
/** The type that gives the same link when it is written on the other end. */
const INVERSES = {
	blockedBy: "blocks",
	parent: "children",
	related: "related"
};
const RELATIONS = {
	blockedBy: "blocked by",
	parent: "part of",
	related: "related to",
	duplicateOf: "a duplicate of",
	discoveredFrom: "marked as discovered from"
};
/** An item of `repo` or of any other repository. */
function idOfEnd(repo, name) {
	const named = readTaskName(name.normalize("NFKC").trim());
	if (named) return toId(named.repo ?? repo, named.number);
	const ticket = say` For a ticket elsewhere, use ${call("update", {
		task: null,
		externalRef: null
	})}.`;
	throw new UserError("bad-usage", say`${JSON.stringify(name.slice(0, 100))} does not name an issue. Give its number, such as 12, or its owner/repo#12 or URL.${ifOffered(ticket)}`);
}
function linksNamed(task, names, idOf) {
	const ends = (field) => blaming(field, () => [names[field] ?? []].flat().map((name) => idOf(name)));
	const own = (type) => ends(type).map((other) => ({
		type,
		owner: task,
		other
	}));
	const links = withoutRepeats([
		...own("blockedBy"),
		...ends("blocks").map((owner) => ({
			type: "blockedBy",
			owner,
			other: task
		})),
		...own("parent"),
		...own("related"),
		...own("discoveredFrom"),
		...own("duplicateOf")
	]);
	if (links.length <= 100) return links;
	throw new UserError("bad-usage", `That is ${links.length} links, and one task takes 100 at a time.`);
}
function withoutRepeats(links) {
	return [...new Map(links.map((link) => [`${link.type} ${link.owner} ${link.other}`, link])).values()];
}
function crossesRepositories({ owner, other }) {
	return owner.split("#")[0] !== other.split("#")[0];
}
// src/verbs/edit/links/add-link.ts
/**
* The link between the items that its ends now stand for. Refuses ends that cannot be linked so. `arePublic` says that
* their names are in public view already, as in a comment command.
*/
function checkEnds(queue, link, name, arePublic = false) {
	const [owner, other] = [link.owner, link.other].map((id) => {
		const item = queue.facts(id)?.item;
		const mayBeHidden = id === link.other && !isIn(queue.snapshot.repo, id);
		if (item || mayBeHidden && link.type !== "parent" && link.type !== "duplicateOf") return item ?? { id };
		throw new UserError("not-found", `${name(id)} does not exist, or this token cannot read it. Check the number.`);
	});
	const pull = [owner, other].find(({ kind }) => kind === "pr");
	if (link.type === "parent" && pull) throw new UserError("bad-usage", say`${name(pull.id)} is a pull request, which is never a parent or a child. Write "Fixes #N" in its body, or use ${field("blockedBy")}.`);
	if (owner.id === other.id) {
		if (link.type === "blockedBy" || link.type === "parent") throw cycleError([name(owner.id), name(owner.id)]);
		throw new UserError("bad-usage", `${name(owner.id)} cannot be ${RELATIONS[link.type]} itself. Check the number.`);
	}
	if (link.type === "duplicateOf") {
		const originals = /* @__PURE__ */ new Set([other.id]);
		for (const id of originals) {
			const item = queue.facts(id)?.item;
			if (item?.status === "duplicate" && item.native.duplicateOf) originals.add(item.native.duplicateOf);
		}
		if (originals.has(owner.id)) {
			const path = [owner.id, ...originals].map(name).join(" → ");
			throw new UserError("cycle", `That would form a cycle of duplicates: ${path}. Reopen ${name(other.id)} first.`);
		}
	}
	const checked = {
		type: link.type,
		owner: owner.id,
		other: other.id
	};
	return arePublic ? checked : {
		...checked,
		secret: secretEnd(queue, checked)
	};
}
/** A private end of a link whose other end is public. One that this token cannot read may be private. */
function secretEnd(queue, { owner, other }) {
	const hidden = [owner, other].filter((id) => queue.facts(id)?.item.private ?? true);
	return hidden.length === 1 ? {
		id: hidden[0],
		nodeId: queue.facts(hidden[0])?.item.nodeId ?? null
	} : void 0;
}
/** Refuses a link whose line cannot be written. Gives the items that adding the link will write to. */
function checkLink(editor, queue, link) {
	if (mayBeNative(queue, link) && !needsTextToo(link)) return [link.owner];
	const placed = placeLink(editor, queue, link);
	const { item } = queue.facts(placed.on);
	requireRoom(editor.nameOfText(item, "body"), withPlacedLink(editor, placed, item.body));
	return [link.owner, placed.on];
}
/** Another token may not see a native link across repositories. Only a blocker can be written without its name. */
function needsTextToo(link) {
	const { type, other, secret } = link;
	return crossesRepositories(link) && type !== "duplicateOf" && (type === "blockedBy" || secret?.id !== other);
}
/** Safe to repeat. */
async function addLink(editor, queue, link) {
	const had = isNative(queue, link);
	const native = had || mayBeNative(queue, link) && await addNative(editor, link);
	const ways = native ? [link.type === "duplicateOf" ? "closed as such on GitHub" : "a GitHub link"] : [];
	let changed = native && !had;
	const placed = !native || needsTextToo(link) ? placeLink(editor, queue, link) : null;
	if (placed) {
		const { item } = queue.facts(placed.on);
		if (!isWritten(editor, queue, placed)) changed = await editor.rewrite(item, (body) => withPlacedLink(editor, placed, body)) || changed;
		const how = placed.secret?.id === placed.id && !isWritten(editor, queue, placed) ? ", which is public, without the name" : "";
		ways.push(`written in the body of ${editor.name(placed.on)}${how}`);
	}
	const [owner, other] = [editor.name(link.owner), editor.name(link.other)];
	const relation = `${RELATIONS[link.type]} ${other} (${ways.join(", and ")})`;
	const unread = queue.facts(link.other) ? "" : ` ${other} does not exist, or this token cannot read it.`;
	return {
		writtenOn: placed?.on ?? null,
		describe: (isNew) => `${owner} ${changed || isNew ? "is now" : "was already"} ${relation}.${unread}`
	};
}
/** Whether the link exists, natively or in its owner's body. */
function isLinked(editor, queue, link) {
	return isNative(queue, link) || isWritten(editor, queue, {
		on: link.owner,
		type: link.type,
		id: link.other
	});
}
function isWritten(editor, queue, { on, type, id }) {
	return editor.page(queue.facts(on).item).read(queue.facts(on).item.body).links[type].includes(id);
}
function isNative(queue, { type, owner, other }) {
	const item = queue.facts(owner)?.item;
	if (!item || type === "duplicateOf" && item.status !== "duplicate") return false;
	return [item.native[type]].flat().includes(other);
}
function mayBeNative(queue, { type, owner, other }) {
	return [owner, other].every((id) => queue.facts(id)?.item.kind === "issue") && type !== "related" && type !== "discoveredFrom";
}
async function addNative(editor, { type, owner, other }) {
	const far = await editor.databaseId(type === "parent" ? owner : other);
	if (type === "parent") return editor.write((rest) => rest.addChild(other, far));
	return editor.write((rest) => type === "blockedBy" ? rest.addBlocker(owner, far) : rest.closeAsDuplicate(owner, far));
}
/** Picks the body for a link's line: the owner's, unless an outsider wrote that and so could take the line out. */
function placeLink(editor, queue, { type, owner, other, secret }) {
	const own = {
		on: owner,
		type,
		id: other,
		secret
	};
	if (secret?.id === other && type === "related" && queue.facts(other)) return {
		on: other,
		type,
		id: owner
	};
	const [near, far] = [queue.facts(owner), queue.facts(other)];
	if (near.trusted || !near.local || type !== "blockedBy" && type !== "parent") return own;
	if (far?.local && far.trusted && far.item.status === "open" && far.item.kind === "issue") return {
		on: other,
		type: INVERSES[type],
		id: owner
	};
	if (type === "blockedBy" && !isBot(near.item.author)) return own;
	const trouble = `This link needs a line of text, which would not count in ${editor.name(owner)}: an outsider wrote it.`;
	const accept = call("accept", { tasks: [String(near.item.number)] }, { needsPerson: true });
	throw new UserError("bad-usage", trouble, { advice: say`Read it, and use ${accept} first.` });
}
function withPlacedLink(editor, placed, body, suffix) {
	const page = editor.page(placed.on);
	const { type, id, secret } = placed;
	const isSecret = secret?.id === id && !page.read(body).links[type].includes(id);
	if (isSecret && type !== "blockedBy") throw new UserError("bad-usage", `This link needs a line of text in a public body, which would give away the name of ${editor.name(id)}: its repository is private, or this token cannot read it. If the name is no secret, write the line by hand.`);
	const edited = isSecret ? withPrivateBlocker(page, body, secret.nodeId) : withLink(page, body, placed, suffix);
	if (edited !== null) return edited;
	throw new UserError("bad-input", `No line added to the body would read as a link to ${editor.name(placed.id)}.`, { advice: say`It may hold too many references, or an unclosed code fence or comment.${ifOffered(say` ${call("parse")} shows how it is read.`)}` });
}
// src/verbs/edit/write/subgraph.ts
/** Over REST each item costs several requests. A mirror holds every open task of the repository anyway. */
const MOST_FOLLOWED = 50;
/** The graph as far as one command has read it, in this repository and in others. */
var Subgraph = class {
	#editor;
	#facts = /* @__PURE__ */ new Map();
	#absences = /* @__PURE__ */ new Map();
	#read = /* @__PURE__ */ new Set();
	#queue;
	/** `readInFull` are the tasks of `known` that have just been read, and need not be again. */
	constructor(editor, known, readInFull = []) {
		this.#editor = editor;
		if (known) this.#merge(known.snapshot, readInFull);
		for (const id of readInFull) this.#read.add(id);
	}
	get queue() {
		const { repoInfo, session } = this.#editor;
		const [facts, absences] = [[...this.#facts.values()], [...this.#absences.values()]];
		return this.#queue ??= evaluate({
			...repoInfo,
			facts,
			absences,
			now: session.rest.now()
		});
	}
	/** Reads these items in full. One that does not exist is simply not in the queue. */
	async read(ids) {
		const unread = [...new Set(ids)].filter((id) => !this.#read.has(id));
		for (const id of unread) this.#read.add(id);
		const local = unread.filter((id) => isIn(this.#editor.repoInfo.repo, id));
		await this.#readLocal(local);
		for (const id of unread) if (!local.includes(id)) await this.#readByItself(id);
		const moved = unread.flatMap((id) => this.#absences.get(id)?.movedTo ?? []);
		if (moved.length > 0) await this.read(moved);
	}
	/** Reads what these items wait on, and so on, since a cycle could close anywhere along the way. */
	async follow(ids) {
		let unread = this.#unreadFrom(ids);
		for (let room = MOST_FOLLOWED; room > 0 && unread.length > 0;) {
			const batch = unread.slice(0, room);
			await this.read(batch);
			room -= batch.length;
			unread = this.#unreadFrom(ids);
		}
		const { session, repoInfo } = this.#editor;
		if (unread.some((id) => !session.hasMirror || !isIn(repoInfo.repo, id))) session.notice(`The check for cycles stopped after ${MOST_FOLLOWED} items, so a longer cycle would go unseen.`);
	}
	#unreadFrom(ids) {
		const reached = new Set(ids);
		for (const id of reached) for (const next of this.#leadsTo(id)) reached.add(next);
		return [...reached].filter((id) => !this.#read.has(id));
	}
	#leadsTo(id) {
		const facts = this.#facts.get(id);
		if (facts?.item.status !== "open") return [];
		const foreign = facts.local ? [] : [...facts.item.native.blockedBy, ...facts.reading.links.blockedBy];
		return [...waitsOf(this.queue, id), ...foreign];
	}
	async #readLocal(ids) {
		const [first, ...others] = ids;
		if (first === void 0) return;
		try {
			this.#merge((await this.#editor.session.readTask(first, others)).queue.snapshot, ids);
			await this.#editor.learnRoles();
		} catch (error) {
			if (!(error instanceof UserError) || error.code !== "not-found") throw error;
			await this.#readByItself(first);
			await this.#readLocal(others);
		}
	}
	async #readByItself(id) {
		const { session, repoInfo } = this.#editor;
		const item = await session.rest.issue(repoInfo, id);
		this.#queue = void 0;
		if (item?.id !== id) {
			this.#facts.delete(id);
			this.#absences.set(id, {
				id,
				movedTo: item?.id ?? null
			});
			return;
		}
		const blockers = item.kind === "issue" ? await session.rest.linked(repoInfo, id, "blockedBy") : null;
		const native = {
			...item.native,
			blockedBy: blockers?.map((blocker) => blocker.id) ?? [],
			hiddenBlockers: 0
		};
		const hidden = await session.rest.isPrivate(splitId(id).repo);
		const comments = await session.rest.comments(id);
		this.#facts.set(id, this.#editor.judge([{
			...item,
			private: hidden,
			native,
			comments
		}])[0]);
	}
	/** An item that was read in full keeps its facts, unless it is among those just `asked` for. */
	#merge({ facts, absences }, asked) {
		for (const one of facts) if (!this.#read.has(one.item.id) || !this.#facts.has(one.item.id) || asked.includes(one.item.id)) this.#facts.set(one.item.id, one);
		for (const absence of absences) this.#absences.set(absence.id, absence);
		this.#queue = void 0;
	}
};
export { refuseNewCycle as _, isLinked as a, INVERSES as c, linkFields as d, linksNamed as f, findNewCycle as g, cycleError as h, checkLink as i, RELATIONS as l, blockersOf as m, addLink as n, isNative as o, withoutRepeats as p, checkEnds as r, withPlacedLink as s, Subgraph as t, idOfEnd as u };
