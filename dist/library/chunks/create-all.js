import { i as blaming, n as UserError, r as asUserError } from "./user-error.js";
import { Pn as optional, vr as locate } from "./schemas.js";
import { a as noted, ct as DAY, dt as SECOND, f as text, o as object, ot as SETTINGS_PATH, t as bool } from "./outputs.js";
import { c as splitId, l as toId, t as HIGHEST_NUMBER } from "./id.js";
import { a as described } from "./inputs.js";
import { r as isFailure } from "./failure.js";
import { s as labelsAmong, t as blankItem } from "./item.js";
import { An as linkLine, Fn as withoutLines, Hn as evaluateIf, In as readIssueData, Jr as liveClaim, Nn as withLine, Rr as latest, T as asPlan, cn as readEntry, ct as digest, er as endsOf, hi as labelNamed, jn as linksIn, rn as insiderTest, si as quoted } from "./store.js";
import { f as clean } from "./read-body.js";
import { n as withTaskSession } from "./task-session.js";
import { h as requireRoom, o as Thread, r as taskOf, v as mergeEdits } from "./refresh-task.js";
import { a as withdrawUnaccepted, i as syncLabels, n as editedOutput, t as affectedBy } from "./sync-labels.js";
import { n as refuseClaimed, o as Editor, r as refuseLifting } from "./holds.js";
import { _ as refuseNewCycle, a as isLinked, d as linkFields, f as linksNamed, g as findNewCycle, h as cycleError, i as checkLink, m as blockersOf, n as addLink, p as withoutRepeats, r as checkEnds, s as withPlacedLink, t as Subgraph, u as idOfEnd } from "./subgraph.js";
import { a as labelsField, c as assign, i as keyField, l as loginsOf, n as detailFields, o as titleField, s as withDetails, t as labelChanges } from "./labels.js";
import { n as textOf, r as withData } from "./details.js";
import { n as recordText, t as BODY_FLAGS } from "./record-text.js";
import { n as otherParents } from "./link.js";
import { t as withMirrorLock } from "./lock.js";
import { t as addRecord } from "./post-record.js";
// src/core/text/edit/pending.ts
/** Marks a line as readyq's, to tell it from one that a person wrote, which is never taken out. */
const PENDING = " <!-- readyq:pending -->";
const HOLD = `Deferred until: 9999-12-31 (until \`readyq create --file\` has made the tasks that this one waits on)${PENDING}`;
function isPending(body) {
	return body.includes(PENDING);
}
/** For a task whose children or blockers have no numbers yet. Null if no place for the line will do. */
function withHold(page, body) {
	return withLine(body, HOLD, (edited) => (page.read(edited).deferredUntil ?? 0) >= Date.UTC(9999, 0));
}
/** Takes out the hold and the `spent` lines. Any other pending line stays, as an ordinary one. */
function withoutPending(body, spent) {
	const gone = /* @__PURE__ */ new Set([HOLD, ...spent.map((line) => line + PENDING)]);
	return withoutLines(body, (line) => gone.has(line)).replaceAll(PENDING, "");
}
// src/verbs/edit/create/draft.ts
const draftFields = {
	title: described(titleField, "its title", { short: "t" }),
	body: described(recordText, "its body, in Markdown", BODY_FLAGS),
	label: described(labelsField, "labels to give it", {
		short: "l",
		value: "names"
	}),
	...detailFields,
	...linkFields,
	plan: described(recordText, "its steps, one a line", {
		lines: true,
		file: {}
	}),
	key: described(optional(keyField), "what makes a retry the same task (default: a hash of its content)", { value: "key" })
};
/** A comment's limit, less room for the plan's marker and heading. */
const MAX_PLAN_LENGTH = 6e4;
/** The plan with its steps as checkboxes. A plan that could not be posted is refused before its issue is made. */
function checkedPlan(text) {
	const plan = text === "" ? "" : asPlan(text);
	if (plan.length <= MAX_PLAN_LENGTH) return plan;
	throw new UserError("bad-input", `The plan has ${plan.length} characters, and the limit is ${MAX_PLAN_LENGTH}. Shorten it.`);
}
/** The id that stands for a draft until it has a number. */
function standIn(repo, index) {
	return toId(repo, HIGHEST_NUMBER - index);
}
function nameOfDraft({ ref, title }) {
	return ref ?? JSON.stringify(title);
}
/** These links as lines of `id`'s own body. */
function linksPlacedOn(id, links) {
	return links.flatMap((link) => {
		const { type, owner, other, secret } = link;
		if (owner === id) return [{
			on: id,
			type,
			id: other,
			secret,
			link
		}];
		return other === id && type === "blockedBy" ? [{
			on: id,
			type: "blocks",
			id: owner,
			secret,
			link
		}] : [];
	});
}
/** A new issue's body. Its links are all there as text, so it is never ready before the native ones exist. */
function firstBody(editor, id, draft, key, links, waitsOnLater) {
	const page = editor.page(id);
	let body = withDetails(page, withData(textOf(draft.body), {
		key,
		imported: draft.imported
	}), draft);
	for (const placed of linksPlacedOn(id, links)) {
		if (placed.secret?.id === placed.id && placed.type !== "blockedBy") continue;
		const isFinal = placed.type === "related" || placed.type === "discoveredFrom";
		body = withPlacedLink(editor, placed, body, isFinal ? "" : PENDING);
	}
	const finished = waitsOnLater ? withHold(page, body) : body;
	if (finished === null) throw new UserError("bad-input", `The body of ${nameOfDraft(draft)} has an unclosed code fence or comment. Close it.`);
	requireRoom(`the body of ${nameOfDraft(draft)}`, finished);
	return finished;
}
/** The draft as the graph would see it, to try its links out. */
function factsOfDraft(editor, id, { title, body }, labels) {
	const { settings, viewer, private: hidden } = editor.repoInfo;
	const now = editor.session.rest.now();
	const author = settings.runsAs[0] ?? viewer;
	const made = {
		number: splitId(id).number,
		author,
		private: hidden,
		createdAt: now,
		updatedAt: now
	};
	return editor.judge([{
		...blankItem(id),
		...made,
		title,
		body,
		labels: labels.map(labelNamed)
	}])[0];
}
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
// src/verbs/edit/create/create-all.ts
const createdTask = object("CreatedTask", {
	...editedOutput.shape,
	key: text,
	created: noted(bool, "False if an issue carried the key already.")
});
/**
* Carries a plan out, in stages that each leave no task ready early: the issues with their links as text, the
* native links, the plans, and last the removal of the text. If it is stopped anywhere, the same request finishes it.
*/
function createAll(creation, plan, author) {
	const remedy = "Part of the work may be done. Repeat this with the same input to finish it; no issue is made twice.";
	return runStages(creation, plan, author).catch((error) => {
		throw asUserError(error).followedBy(remedy);
	});
}
async function runStages(creation, plan, author) {
	const { editor } = creation;
	const { real, created } = await makeIssues(creation, plan);
	const links = plan.links.map((link) => withRealEnds(link, real));
	const ids = plan.tasks.map(({ id }) => real.get(id) ?? id);
	const subgraph = new Subgraph(editor, null);
	await subgraph.read([...ids, ...endsOf(links)]);
	const { queue } = subgraph;
	await withdrawUnaccepted(editor, queue, endsOf(links));
	const linked = /* @__PURE__ */ new Map();
	for (const link of links) {
		editor.session.progress(`Linking ${linked.size + 1} of ${links.length}`, { counts: true });
		linked.set(link, await addLink(editor, queue, link));
	}
	const changes = [];
	for (const [index, id] of ids.entries()) {
		const { draft, assignees } = plan.tasks[index];
		const { item } = queue.facts(id);
		const assigned = item.status === "open" && item.assignees.length === 0 ? await assign(editor, item, assignees) : [];
		const planned = await postPlan(editor, queue, id, draft.plan, author);
		const placedLinks = linksPlacedOn(id, links);
		const lines = placedLinks.filter(({ link }) => linked.get(link).writtenOn !== id).map((placed) => linkLine(editor.repoInfo.repo, placed));
		if (isPending(item.body)) await editor.rewrite(item, (body) => withoutPending(body, lines));
		const sentences = placedLinks.map(({ link }) => linked.get(link).describe(created.has(id)));
		changes.push([
			...sentences,
			...assigned,
			...planned
		]);
	}
	const affected = [
		...ids,
		...affectedBy(links),
		...ids.flatMap((id) => heldBackBy(queue, id))
	];
	const views = await syncLabels(editor, affected, { before: plan.before });
	return plan.tasks.map(({ key }, index) => {
		const id = ids[index];
		return {
			...taskOf(views.get(id)),
			key,
			created: created.has(id),
			changes: changes[index]
		};
	});
}
/** `real` maps each draft's stand-in id to the id of its issue. */
async function makeIssues({ editor, keyed }, plan) {
	const { order, queue } = plan;
	const real = /* @__PURE__ */ new Map();
	const created = /* @__PURE__ */ new Set();
	for (const { key, existing } of plan.tasks) if (existing) await keyed.withdrawDoubles(key, existing);
	const unmade = new Set(order.map(({ task }) => task.id));
	for (const { task, waitsOnLater } of order) {
		editor.session.progress(`Creating ${real.size + 1} of ${order.length}`, { counts: true });
		const { id, draft, key, labels, milestone } = task;
		unmade.delete(id);
		const links = plan.links.filter((link) => endsOf([link]).includes(id) && !unmade.has(link.owner) && !unmade.has(link.other)).map((link) => withRealEnds(link, real));
		const body = firstBody(editor, id, draft, key, links, waitsOnLater);
		const made = await keyed.make(key, {
			title: draft.title,
			body,
			labels,
			milestone
		});
		real.set(id, made.item.id);
		if (made.created) created.add(made.item.id);
		const { ready } = editor.repoInfo.settings.labels;
		const offered = affectedBy(links).filter((other) => {
			const item = queue.facts(other)?.item;
			return item && labelsAmong(item, ready).length > 0;
		});
		if (offered.length > 0) await syncLabels(editor, [made.item.id, ...offered]);
	}
	return {
		real,
		created
	};
}
function withRealEnds(link, real) {
	return {
		...link,
		owner: real.get(link.owner) ?? link.owner,
		other: real.get(link.other) ?? link.other
	};
}
/** The tasks that the issue's body keeps from being ready, by readyq's lines or by its author's. */
function heldBackBy(queue, id) {
	const { blocks, parent, children } = queue.facts(id).reading.links;
	return [
		...blocks,
		...parent,
		...children
	];
}
/** A task that has a plan by now, or that somebody else has taken, is left to its holder. */
async function postPlan(editor, queue, id, text, author) {
	const verdict = queue.verdict(id);
	const holder = liveClaim(verdict)?.agent ?? author.agent;
	if (text === "" || verdict.state === "closed" || holder !== author.agent) return [];
	const thread = await Thread.of(editor.session, verdict.facts.item);
	if (latest(thread.ledger, "plan")) return [];
	await editor.pace();
	await addRecord(editor.session, thread, author, {
		kind: "plan",
		text
	});
	return ["Posted its plan."];
}
export { withCreateContext as a, firstBody as c, isPending as d, withoutPending as f, planCreation as i, nameOfDraft as l, createdTask as n, checkedPlan as o, claimedTask as r, draftFields as s, createAll as t, standIn as u };
