import { i as blaming, n as asUserError, t as UserError } from "./user-error.js";
import { l as toId } from "./id.js";
import { c as linksIn, p as readIssueData } from "./private-blocker.js";
import { d as linksNamed, f as withoutRepeats, g as refuseNewCycle, h as findNewCycle, i as isLinked, l as idOfEnd, m as cycleError, n as checkEnds, p as blockersOf, r as checkLink } from "./add-link.js";
import { r as isFailure } from "./failure.js";
import { r as loginsOf, t as labelChanges } from "./labels2.js";
import { i as firstBody, o as nameOfDraft, r as factsOfDraft, s as standIn } from "./draft.js";
import { Ft as endsOf, dt as readEntry, kt as evaluateIf, qt as insiderTest } from "./assess.js";
import { n as refuseClaimed, r as refuseLifting, s as Editor } from "./holds.js";
import { a as labelNamed } from "./github.js";
import { s as labelsAmong } from "./item.js";
import { s as quoted } from "./wording.js";
import { i as SECOND, t as DAY } from "./time.js";
import { i as clean } from "./priority.js";
import { i as mergeEdits } from "./rewrite.js";
import { r as digest } from "./value-files.js";
import { r as otherParents } from "./link.js";
import { t as Subgraph } from "./subgraph.js";
import { t as withMirrorLock } from "./lock.js";
import { c as SETTINGS_PATH } from "./settings.js";
import { n as withTaskSession } from "./task-session.js";
import { i as locate } from "./context.js";
// src/verbs/edit/create/discovered.ts
function findersOf(links, id) {
	return links.filter(({ type, owner }) => type === "discoveredFrom" && owner === id).map(({ other }) => other);
}
function finderOf(queue, links, id) {
	const [finder] = findersOf(links, id);
	return finder === void 0 ? void 0 : queue.verdict(finder);
}
/** A draft's body does not name its finders yet, and whether it needs acceptance may turn on them. */
function asDiscovered(item, links) {
	return {
		...item,
		native: {
			...item.native,
			discoveredFrom: findersOf(links, item.id)
		}
	};
}
/** Adds to `given` a link from each new task that has no parent to its finder's. `queue` has all the links. */
function joinFinders(unlinked, given, unmade) {
	let joined = {
		links: [...given],
		queue: evaluateIf(unlinked, { link: given })
	};
	for (const { id } of unmade) {
		const { queue } = joined;
		const parent = queue.verdict(id).parent === null ? finderOf(queue, given, id)?.parent : null;
		if (!parent || queue.verdict(parent)?.facts.item.status !== "open") continue;
		const links = [...joined.links, {
			type: "parent",
			owner: id,
			other: parent
		}];
		const tried = evaluateIf(unlinked, { link: links });
		if (!findNewCycle(queue, tried)) joined = {
			links,
			queue: tried
		};
	}
	return joined;
}
// src/verbs/edit/create/keys.ts
/** A closed issue is found by its key for `age` after its closing, and only within `pages` of the newest. */
const CLOSED = {
	age: 30 * DAY,
	pages: 5
};
/** Deleted issues and discussions leave gaps among the numbers, so one miss is not the end. */
const MISSES = 5;
/** How far below the highest number an issue may still be missing from the lists. */
const UNLISTED = 20;
const POST_TRIES = 3;
/** A key that is the same for the same words, however they were spaced or pasted. */
function contentKey(...parts) {
	const words = parts.map((part) => clean(part).replace(/\s+/g, " ").trim());
	return `t-${digest(JSON.stringify(words), 12)}`;
}
/** The issues that carry keys. It makes at most one issue for each. */
var KeyedIssues = class KeyedIssues {
	#editor;
	#numbers = /* @__PURE__ */ new Map();
	#indexed = /* @__PURE__ */ new Set();
	#items = /* @__PURE__ */ new Map();
	#highest = 0;
	/** `queue` is the whole queue, if there is a mirror: it saves listing the open issues. */
	static async read(editor, queue) {
		const { repoInfo, session } = editor;
		const keyed = new KeyedIssues(editor);
		const open = queue?.verdicts.map(({ facts }) => facts.item).filter(({ status }) => status === "open");
		keyed.#index(open ?? await session.rest.listIssues(repoInfo, {
			state: "open",
			pages: 1e400
		}));
		const since = session.rest.now() - CLOSED.age;
		keyed.#index(await session.rest.listIssues(repoInfo, {
			state: "closed",
			since,
			pages: CLOSED.pages
		}));
		keyed.#index(await session.rest.listIssues(repoInfo, {
			state: "all",
			pages: 1
		}));
		await keyed.#readBelow(keyed.#highest);
		await keyed.#readAhead();
		return keyed;
	}
	constructor(editor) {
		this.#editor = editor;
	}
	/** Every issue that has a key, as it was last seen. */
	get items() {
		return [...this.#items.values()];
	}
	/** The oldest issue with the key, read again since a mirror may hold one that has been deleted. */
	async find(key) {
		for (const number of [...this.#numbers.get(key) ?? []].sort((a, b) => a - b)) {
			const item = await this.#readOne(number);
			if (item && this.#keyOf(item) === key) return item;
		}
		return null;
	}
	/** Makes the issue. If another machine has just made it too, the lower number wins and this one withdraws. */
	async make(key, issue) {
		const rival = await this.find(key);
		if (rival) return {
			item: rival,
			created: false
		};
		const from = this.#highest;
		const item = await this.#label(await this.#post(key, issue), issue.labels);
		await this.#readBelow(item.number, from);
		const first = this.#numbers.has(key) ? await this.find(key) : null;
		this.#index([item]);
		if (!first || first.number >= item.number) return {
			item,
			created: true
		};
		await this.#withdraw(item, first);
		return {
			item: first,
			created: false
		};
	}
	/** Closes the second issues with this key that a process left open when it was killed in `make`. One that anybody has touched stays. */
	async withdrawDoubles(key, first) {
		for (const number of [...this.#numbers.get(key) ?? []].filter((other) => other > first.number)) {
			const twin = await this.#readOne(number);
			if (!(twin?.status === "open" && twin.createdAt - first.createdAt < 6e4 && !twin.reopened) || this.#keyOf(twin) !== key || twin.assignees.length > 0) continue;
			if ((await this.#editor.session.rest.comments(twin.id)).length === 0) await this.#withdraw(twin, first);
		}
	}
	async #post(key, issue) {
		const { repoInfo, session } = this.#editor;
		for (let tries = 1;; tries++) try {
			return await this.#editor.write((rest) => rest.postIssue(repoInfo, issue));
		} catch (error) {
			if (!isFailure(error, "transient")) throw error;
			await session.sleep(2 * SECOND);
			await this.#readAhead();
			const made = await this.find(key);
			if (made) return made;
			if (tries === POST_TRIES) throw error;
		}
	}
	/** GitHub drops a new issue's labels without a word below the write role, though the triage role may add them. */
	async #label(item, labels) {
		const dropped = labels.filter((label) => labelsAmong(item, [label]).length === 0);
		if (dropped.length === 0) return item;
		try {
			await this.#editor.write((rest) => rest.addLabels(item.id, dropped));
			return {
				...item,
				labels: [...item.labels, ...dropped.map(labelNamed)]
			};
		} catch (error) {
			const lack = `#${item.number} was created without ${dropped.map(quoted).join(", ")}.`;
			this.#editor.session.notice(`${lack} Add the labels yourself. ${asUserError(error).message}`);
			return item;
		}
	}
	async #withdraw(twin, first) {
		const { session, pace } = this.#editor;
		await pace();
		if (!await session.rest.closeAsDuplicate(twin.id, await this.#editor.databaseId(first.id))) await session.rest.setStatus(twin.id, "not-planned");
		const note = `Duplicate of #${first.number}, which was created at the same moment.`;
		await this.#editor.rewrite(twin, (body) => body.includes(note) ? body : mergeEdits(twin.body, note, body).text);
	}
	/** New issues reach the lists seconds late, but can be read by number at once. */
	async #readAhead() {
		for (let number = this.#highest + 1; number <= this.#highest + MISSES; number++) await this.#readOne(number);
	}
	async #readBelow(top, floor = 0) {
		for (let number = Math.max(floor, top - UNLISTED) + 1; number < top; number++) if (!this.#indexed.has(number)) await this.#readOne(number);
	}
	async #readOne(number) {
		const { session, repoInfo } = this.#editor;
		const id = toId(repoInfo.repo, number);
		const item = await session.rest.issue(repoInfo, id);
		if (item?.id !== id) return null;
		this.#index([item]);
		return item;
	}
	#index(items) {
		for (const item of items) {
			const number = item.number;
			this.#indexed.add(number);
			this.#highest = Math.max(this.#highest, number);
			const key = this.#keyOf(item);
			if (key === void 0) continue;
			this.#items.set(number, item);
			this.#numbers.set(key, (this.#numbers.get(key) ?? /* @__PURE__ */ new Set()).add(number));
		}
	}
	/** Anyone can work out a key, so only an insider's counts. Accepting an issue does not vouch for its hidden lines. */
	#keyOf(item) {
		const { roles, settings, viewer } = this.#editor.repoInfo;
		const { key } = readIssueData(item.body);
		if (key === void 0 || item.kind === "pr") return void 0;
		return insiderTest(roles === "unknown" && viewer !== null ? [viewer] : roles, settings)(item.author, item) ? key : void 0;
	}
};
// src/verbs/edit/create/create-plan.ts
/** Opens all that creating tasks needs. Processes that share a mirror take turns, so that no issue is made twice. */
function withCreateContext(context, actor, use) {
	return withTaskSession(context, (session) => withMirrorLock(`${locate(context).mirrorPath}.create`, async () => {
		const queue = await session.wholeQueue();
		const editor = await Editor.at(session);
		await refuseOutsider(editor);
		return use({
			editor,
			keyed: await KeyedIssues.read(editor, queue),
			actor,
			subgraph: new Subgraph(editor, queue)
		}, queue);
	}));
}
/** The task of the agent's newest live claim. `queue` is null where there is no mirror. */
async function claimedTask({ editor, actor }, queue) {
	const { session, repoInfo } = editor;
	const candidates = queue?.verdicts.map(({ facts }) => facts) ?? [];
	if (!queue) {
		const own = (await session.rest.recentComments(session.rest.now() - repoInfo.settings.claims.lease)).filter(({ number, comment }) => readEntry(comment, number)?.agent === actor.agent);
		for (const number of new Set(own.map((one) => one.number))) candidates.push(await session.readComments(toId(repoInfo.repo, number)));
	}
	return candidates.filter(({ work }) => work.claim?.agent === actor.agent).toSorted((a, b) => b.work.claim.id - a.work.claim.id)[0]?.item.id ?? null;
}
/** GitHub would drop an outsider's labels without a word, and no retry would find the issue by its key. */
async function refuseOutsider({ session, repoInfo }) {
	const { viewer, roles, settings, repo } = repoInfo;
	if (viewer === null || roles === "everyone" || repoInfo.private && !viewer.endsWith("[bot]")) return;
	if ([...settings.trusted, ...settings.runsAs].includes(viewer)) return;
	if (roles === "unknown" ? (await session.rest.repository()).mayTriage : roles.includes(viewer)) return;
	throw new UserError("no-permission", `Only insiders create tasks, and ${viewer} is not one in ${repo}. Give it the triage role, add it under \`trusted\` in ${SETTINGS_PATH}, or open an ordinary issue with \`gh issue create\`.`);
}
/**
* `origin` is the task that an unmade draft was discovered from, unless it says otherwise. An `imported` draft
* stays where its file has it, and does not join its finder's parent or milestone.
*/
async function planCreation(creation, drafts, origin, { imported = false } = {}) {
	const { editor, subgraph, actor } = creation;
	editor.session.rest.secrets.refuseIn(drafts);
	const tasks = await identify(creation, drafts);
	const unmade = tasks.filter(({ existing }) => !existing);
	const names = new Map(unmade.map(({ id, draft }) => [id, nameOfDraft(draft)]));
	const name = (id) => names.get(id) ?? editor.name(id);
	const byRef = new Map(tasks.map(({ draft, id }) => [draft.ref, id]));
	const asked = tasks.flatMap(({ draft, id, existing }) => [...linksNamed(id, draft, (end) => byRef.get(end) ?? idOfEnd(editor.repoInfo.repo, end)), ...origin && !existing ? [{
		type: "discoveredFrom",
		owner: id,
		other: origin
	}] : []]);
	const drafted = unmade.map(({ id, draft, labels }) => factsOfDraft(editor, id, draft, labels));
	const isReal = (id) => !names.has(id);
	const ends = endsOf(asked).filter(isReal);
	await subgraph.read([...ends, ...tasks.map(({ id }) => id).filter(isReal)]);
	await subgraph.follow([...ends, ...drafted.flatMap(({ reading }) => linksIn(reading).map(({ id }) => id))]);
	const unlinked = evaluateIf(subgraph.queue, { facts: drafted });
	const finished = new Set(tasks.filter(({ existing }) => existing && existing.status !== "open").map(({ id }) => id));
	const given = withoutRepeats(asked.map((link) => checkEnds(unlinked, link, name))).filter((link) => !finished.has(link.owner) && !(isReal(link.owner) && hasMoved(editor, unlinked, link)));
	const joining = imported ? [] : unmade;
	const { links, queue } = joinFinders(unlinked, given, joining);
	refuseNewCycle(subgraph.queue, queue, names);
	const missing = links.filter((link) => !isLinked(editor, unlinked, link));
	const written = missing.flatMap((link) => checkLink(editor, unlinked, link));
	refuseClaimed(unlinked, written, actor);
	refuseLifting(editor, subgraph.queue, actor, {
		added: drafted.map(({ item }) => asDiscovered(item, links)),
		link: missing,
		touched: [...endsOf(missing), ...drafted.flatMap(({ reading }) => reading.links.children)],
		name
	});
	for (const task of joining) task.milestone = finderOf(queue, links, task.id)?.facts.item.milestone?.number;
	const order = inSafeOrder(queue, unmade);
	for (const { task, waitsOnLater } of order) firstBody(editor, task.id, task.draft, task.key, links, waitsOnLater);
	return {
		tasks,
		order,
		links,
		before: subgraph.queue,
		queue,
		name
	};
}
function hasMoved(editor, queue, link) {
	return otherParents(queue, link).length > 0 && !isLinked(editor, queue, link);
}
async function identify({ editor, keyed }, drafts) {
	const { repo, settings } = editor.repoInfo;
	const spellings = (await editor.session.labels()).map(({ name }) => name);
	const tasks = [];
	for (const [index, draft] of drafts.entries()) {
		const key = keyOf(repo, drafts, draft, []);
		const twin = tasks.find((task) => task.key === key);
		if (twin) throw new UserError("bad-input", `${nameOfDraft(twin.draft)} and ${nameOfDraft(draft)} would be one issue, with the key ${key}. Give each a title, body or key of its own.`);
		const asked = {
			...draft,
			add: draft.label,
			remove: [],
			field: "label"
		};
		const labels = labelChanges(settings, spellings, [], asked).add;
		const assignees = loginsOf(editor, draft.assignee ?? []);
		const existing = await keyed.find(key);
		tasks.push({
			draft,
			key,
			existing,
			id: existing?.id ?? standIn(repo, index),
			labels,
			assignees
		});
	}
	return tasks;
}
/** The parent and the project count, since "Write the tests" under two epics is two tasks. */
function keyOf(repo, drafts, draft, below) {
	if (draft.key !== void 0) return draft.key;
	if (below.includes(draft)) throw cycleError([draft, ...below.slice(0, below.indexOf(draft) + 1)].map(nameOfDraft));
	const drafted = draft.parent === void 0 ? void 0 : drafts.find(({ ref }) => ref === draft.parent);
	const parent = drafted ? keyOf(repo, drafts, drafted, [draft, ...below]) : draft.parent && blaming("parent", () => idOfEnd(repo, draft.parent));
	return contentKey(draft.title, draft.body, parent ?? "", draft.project?.toLowerCase() ?? "");
}
function inSafeOrder(queue, unmade) {
	const byId = new Map(unmade.map((task) => [task.id, task]));
	const entered = /* @__PURE__ */ new Set();
	const placed = /* @__PURE__ */ new Set();
	const order = [];
	const place = (id) => {
		const task = byId.get(id);
		if (!task || entered.has(id)) return;
		entered.add(id);
		const family = /* @__PURE__ */ new Set([id]);
		for (const member of family) for (const child of queue.children(member)) family.add(child);
		const blockers = blockersOf(queue, id);
		const parent = queue.verdict(id).parent;
		const before = [...parent ? [parent] : [], ...blockers.filter((blocker) => !family.has(blocker))];
		before.forEach(place);
		const waitsOnLater = [
			...before,
			...blockers,
			...queue.children(id)
		].some((other) => byId.has(other) && !placed.has(other));
		order.push({
			task,
			waitsOnLater
		});
		placed.add(id);
	};
	for (const { id } of unmade) place(id);
	return order;
}
export { planCreation as n, withCreateContext as r, claimedTask as t };
