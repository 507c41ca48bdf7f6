import { t as UserError } from "./user-error.js";
import { Ot as evaluate } from "./assess.js";
import { c as splitId, i as isIn } from "./id.js";
import { _ as waitsOf } from "./add-link.js";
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
export { Subgraph as t };
