import { n as asUserError, t as UserError } from "./user-error.js";
import { r as isFailure, t as GitHubFailure } from "./failure.js";
import { $ as interpret, Bt as renewAccess, C as askAbout, Dt as keysOfTitle, Et as keyOfNumber, G as reread, H as readInFull, Ht as withCollaborators, It as aboutActor, Jt as offeredAt, Lt as aboutAssignees, M as isIndexed, Nt as mergeByPriority, Ot as evaluate, Rt as aboutComments, Tt as keyOfName, Ut as Mirror, Vt as roleInfoOf, Wt as MirrorReloaded, X as metaOf, Z as couldExist, _ as nameDigest, c as lookUpStandings, g as Readings, h as lookUpPastBlockers, i as lookUpHistories, l as watchedAround, n as assessOffline, s as worldOf, t as assess, vt as chosenQueueIssue, w as listCollaborators, wt as isMergedElsewhere, xt as postedBriefings, y as readQueueNotes, zt as aboutItem } from "./assess.js";
import { n as toTask } from "./to-task.js";
import { i as withEngine, l as readSettings, n as storedView, r as syncFor, t as freshView, u as requireIssues } from "./open-engine.js";
import { c as stateDirOf, i as locate } from "./context.js";
import { o as readVerdicts } from "./verdicts.js";
import { n as STATE, r as STATES } from "./states.js";
import { n as evaluateNear, t as assessNear } from "./assess-near.js";
import { a as numbersOf, i as idOfName, n as findTask, o as readTaskName, s as underAnyName } from "./task-name.js";
import { s as verdictInputs, t as areReviewsFull } from "./queue.js";
import { c as splitId, i as isIn, l as toId } from "./id.js";
import { i as readyInBriefing, n as storeSome, t as store } from "./store.js";
import { i as SECOND, n as HOUR, r as MINUTE, t as DAY } from "./time.js";
import { i as scopeTest, o as selectOffered, r as openTasksIn } from "./select.js";
import { o as keptComments, r as hasLabel, s as labelsAmong } from "./item.js";
import { d as trunksOf, f as isTrustedReading, h as trustedLinks } from "./rework.js";
import { S as idAt, c as isTrunk } from "./waits.js";
import { a as projectLabel, t as isFiltered } from "./task-filter.js";
import { a as labelNamed, r as historyOf } from "./github.js";
import { a as NEEDS_HUMAN, c as SETTINGS_PATH, i as NEEDS_ANSWER, s as QUEUE_LABEL } from "./settings.js";
import { c as findMarker } from "./disclose.js";
import { join } from "node:path";
import { a as readValue, c as writeValue, o as removeOlder, r as digest } from "./value-files.js";
import { t as noteUnmirroredClaim } from "./unmirrored-claims.js";
// src/engine/session/mirror-reader.ts
/** After this long, other items may have come to block a task, which reading the task again would not show. */
const SYNC_LIFE = 30 * SECOND;
/** Verdicts from the whole graph, in the mirror. */
var MirrorReader = class {
	#engine;
	#notice;
	#looked = /* @__PURE__ */ new Set();
	#borrowed;
	#scope;
	#syncedAt;
	/** The pull requests whose standing the last read of tasks turned on. */
	#pulls = [];
	/** A `borrowed` engine is a reconcile's, which has synced already and sees to the daily sweep itself. */
	constructor(engine, notice, borrowed, scope) {
		this.#scope = scope === "close" ? "queue" : scope;
		this.#engine = engine;
		this.#notice = notice;
		this.#borrowed = borrowed;
		this.#syncedAt = borrowed ? metaOf(engine).repository.at : null;
	}
	get hasSynced() {
		return this.#syncedAt !== null;
	}
	async repoInfo(comments = []) {
		if (!this.hasSynced) await this.#sync([]);
		return repoInfoOf(this.#engine, comments);
	}
	async labels() {
		await this.repoInfo();
		return metaOf(this.#engine).repository.labels;
	}
	async wholeQueue() {
		return (await this.#sync([])).queue;
	}
	async offered(filter) {
		const view = await this.#sync([]);
		return {
			ids: selectOffered(view, filter),
			queue: view.queue
		};
	}
	readTasks(numbers) {
		return this.#againIfReloaded(() => this.#readTasks(numbers));
	}
	amend(id, changes) {
		return this.#againIfReloaded(async () => {
			const { mirror } = this.#engine;
			if (!this.hasSynced) await this.#readTasks([splitId(id).number]);
			mirror.record({ items: [{
				...mirror.items.get(id),
				...changes
			}] });
			return this.#evaluate();
		});
	}
	async #readTasks(numbers) {
		const engine = this.#engine;
		let queue = this.#syncedAt === null || engine.github.now() > this.#syncedAt + SYNC_LIFE ? await this.#syncAround(numbers) : null;
		const ids = numbers.map((number) => toId(metaOf(engine).repository.repo, number));
		for (const id of ids) this.#looked.add(id);
		if (!queue) {
			engine.fresh.clear();
			for (const id of this.#pulls) engine.standings.delete(id);
			await readInFull(engine, ids);
			queue = await this.#evaluate();
		}
		for (;;) {
			const unverified = ids.flatMap((id) => verdictInputs(queue, id)).filter((id) => !engine.fresh.has(id));
			if (unverified.length === 0) {
				this.#pulls = watchedAround(queue, ids);
				return queue;
			}
			await reread(engine, unverified);
			queue = await this.#evaluate();
		}
	}
	async #againIfReloaded(read) {
		try {
			return await read();
		} catch (error) {
			if (!(error instanceof MirrorReloaded)) throw error;
			this.#syncedAt = null;
			return read();
		}
	}
	async #sync(numbers) {
		return this.#noteSync(await freshView(this.#engine, numbers, !this.#borrowed));
	}
	async #syncAround(numbers) {
		const engine = this.#engine;
		if (this.#scope === "queue" || !isIndexed(engine)) return (await this.#sync(numbers)).queue;
		const named = await syncFor(engine, numbers, true);
		const near = await this.#assessNear(named.ids);
		if (!near) return this.#noteSync(await storedView(engine, named)).queue;
		if (named.kept.length === named.ids.length) storeSome(engine, near);
		this.#syncedAt = metaOf(engine).repository.at;
		return near.queue;
	}
	#noteSync(view) {
		if (!this.hasSynced) for (const notice of view.notices) this.#notice(notice);
		this.#syncedAt = view.syncedAt;
		return view;
	}
	async #assessNear(ids) {
		const near = this.#scope === "queue" ? null : await assessNear(this.#engine, ids);
		return this.#scope === "briefing" && ids.some((id) => near?.queue.verdict(id)?.state === "ready") ? null : near;
	}
	async #evaluate() {
		const [engine, ids] = [this.#engine, [...this.#looked]];
		const near = await this.#assessNear(ids);
		if (near) {
			storeSome(engine, near);
			return near.queue;
		}
		const view = await assess(engine, ids);
		store(engine, view, false);
		return view.queue;
	}
};
/**
* Stores changes to a task in the mirror, and so the journal, after a verb that did not sync. It makes no request.
* `changes` must leave `updatedAt` behind GitHub's, so that the next sync reads the task again.
*/
function rememberItem(engine, id, changes, now) {
	const { mirror } = engine;
	try {
		const mirrored = mirror.items.get(id);
		if (!mirrored || mirror.fileless || mirror.meta.sweptAt === void 0) return;
		mirror.record({ items: [{
			...mirrored,
			...changes
		}] });
		const time = Math.max(now, metaOf(engine).repository.at);
		const near = evaluateNear(engine, [], time);
		if (near) storeSome(engine, near);
		else store(engine, assessOffline(engine, time));
	} catch (error) {
		if (!(error instanceof MirrorReloaded)) throw error;
		rememberItem(engine, id, changes, now);
	}
}
async function repoInfoOf(engine, comments) {
	await askAbout(engine, (place) => aboutComments(comments, place));
	const { repository, settings, insiders, access = [] } = metaOf(engine);
	const { repo, url, viewer } = repository;
	return {
		repo,
		host: new URL(url).host,
		private: repository.private,
		settings,
		...roleInfoOf(access, insiders !== null),
		viewer
	};
}
// src/engine/session/related-items.ts
/** The task and its ancestors. */
function ancestry(queue, task) {
	const ids = /* @__PURE__ */ new Set([task]);
	for (const id of ids) {
		const facts = queue.facts(id);
		if (!facts) continue;
		const [written] = trustedLinks(facts, "parent");
		for (const parent of [
			facts.item.id,
			facts.item.native.parent,
			written,
			queue.verdict(id)?.parent
		]) if (parent) ids.add(parent);
	}
	return [...ids];
}
function linkedFrom(queue, id) {
	const facts = queue.facts(id);
	if (facts?.item.status !== "open") return [];
	const { blockedBy, children, blocks } = facts.reading.links;
	return [
		...blockedBy,
		...facts.reading.stackedOn,
		...isTrustedReading(facts) ? [...children, ...blocks] : []
	];
}
/** The keys of every name that may mean this item. */
function keysOfItem({ title, number }) {
	return [...keysOfTitle(title), keyOfNumber(number)];
}
/** Whether an item's text or title, if it is trusted, says something of one of `lineage`. */
function concernTest(lineage) {
	const ids = new Set(lineage.map(({ item }) => item.id));
	const namesIn = ({ reading }) => reading.named.flatMap(({ name }) => name ? [keyOfName(name)] : []);
	const titles = new Set(lineage.flatMap(({ item }) => keysOfItem(item)));
	const names = new Set(lineage.flatMap(namesIn));
	return (facts) => {
		const { item, reading } = facts;
		const { links, closes, order } = reading;
		return [...[
			...links.blocks,
			...links.children,
			...links.parent,
			...closes,
			...item.native.closes
		], ...order.map(({ blocked }) => blocked)].some((id) => ids.has(id)) || namesIn(facts).some((key) => titles.has(key)) || names.size > 0 && keysOfTitle(item.title).some((key) => names.has(key));
	};
}
function stackInputs(queue, task) {
	const { snapshot } = queue;
	if (snapshot.settings.pullRequests.stack === 0) return {
		blockers: [],
		tasks: [],
		branches: []
	};
	const blockers = ancestry(queue, task).flatMap((id) => queue.blockers(id)).flatMap(({ status, standsFor }) => status === "open" || status === "landed" ? queue.verdict(standsFor)?.id ?? [] : []);
	blockers.push(...queue.closes(task));
	const own = [task, ...blockers].flatMap((id) => [
		id,
		...queue.closers(id).map((closer) => closer.id),
		...queue.facts(id)?.work.closedPulls ?? []
	]);
	const pulls = new Set(own.flatMap((id) => queue.facts(id) ?? []).filter(({ item }) => item.pull));
	const branches = /* @__PURE__ */ new Set();
	for (const { item } of pulls) {
		const { base } = item.pull;
		if (base === void 0 || item.status === "unmerged" || isTrunk(trunksOf(snapshot), base)) continue;
		const below = snapshot.facts.filter(({ local, item: { pull } }) => local && pull?.branch === base && !pull.fork);
		for (const one of below) pulls.add(one);
		if (!below.some((one) => one.item.status === "open")) branches.add(base);
	}
	const tasks = [...pulls].flatMap(({ item, reading }) => [...item.native.closes, ...reading.closes]);
	const { nodes, stacks } = queue.graph;
	const below = stacks.get(nodes.find(task))?.below.map((node) => idAt(nodes, node)) ?? [];
	const issues = blockers.filter((id) => queue.facts(id).item.kind === "issue");
	return {
		blockers: [.../* @__PURE__ */ new Set([...issues, ...below])],
		tasks: [...new Set(tasks)],
		branches: [...branches]
	};
}
// src/engine/session/rest/rest-fixes.ts
/** The two ends of one link are stamped within this time of each other. */
const SAME_MOMENT = 2 * SECOND;
/** The closed pull requests that mention the issue and are wanted, each read again for its branches. */
async function findClosedFixes(rest, place, timeline, isWanted) {
	const fixes = [];
	const mentions = timeline.flatMap(({ source }) => source ?? []);
	for (const { id } of mentions.filter((one) => one.kind === "pr" && one.status !== "open" && isIn(place.repo, one.id) && isWanted(one))) {
		const pull = await rest.pull(place, id);
		if (pull) fixes.push(pull);
	}
	return fixes;
}
/**
* The pull requests that were linked to an issue by hand after `since`, and still are. Its timeline tells only when, so
* each is found by the same event in its own timeline. The likeliest is the one opened last before that.
*/
async function findLinkedByHand(rest, place, timeline, { since, openPulls }) {
	const connections = connectionsIn(timeline);
	const made = connections.filter(({ linked, at }) => linked && at >= since);
	const parted = connections.filter(({ linked }) => !linked);
	if (made.length === 0 || connections.length - parted.length <= parted.length) return [];
	const found = [];
	let unexplained = made;
	async function search(pulls) {
		for (const pull of pulls.toSorted((a, b) => b.createdAt - a.createdAt)) {
			if (!unexplained.some(({ at }) => pull.createdAt <= at + SAME_MOMENT)) continue;
			const shared = connectionsIn(await rest.timeline(place, pull.id)).filter((own) => connections.some((other) => isSame(own, other)));
			if (shared.at(-1)?.linked) found.push(pull);
			for (const own of shared) {
				const explained = unexplained.find((other) => isSame(own, other));
				unexplained = unexplained.filter((other) => other !== explained);
			}
		}
	}
	await search(openPulls);
	if (unexplained.length > 0) await search((await rest.closedPulls(place)).filter((pull) => isMergedElsewhere(pull, place.defaultBranch)));
	return found;
}
function connectionsIn(timeline) {
	return timeline.flatMap(({ type, at }) => /^(dis)?connected$/.test(type) ? {
		linked: type === "connected",
		at
	} : []);
}
function isSame(a, b) {
	return a.linked === b.linked && Math.abs(a.at - b.at) <= SAME_MOMENT;
}
// src/engine/session/rest/rest-subgraph.ts
/** Each blocker's summary costs a request, and a briefing has room for few. */
const MOST_SUMMARIES = 10;
/** The run that applies a ready label may have read GitHub this long before. */
const LABEL_DELAY = 2 * MINUTE;
/** Unless the task has the ready label, a name that is not in this many pages of closed issues stays unlinked. */
const MOST_CLOSED_PAGES = 3;
/**
* The part of the graph around a few tasks, read over REST one item at a time: their ancestors and blockers, whatever
* mentions them, and the open pull requests. Only the verdicts on those tasks can be relied on.
*/
var RestSubgraph = class {
	#rest;
	#place;
	#access;
	#readings = new Readings();
	#items = /* @__PURE__ */ new Map();
	#absences = /* @__PURE__ */ new Map();
	/** The items whose links and timeline have been read too. */
	#whole = /* @__PURE__ */ new Set();
	/** The items that any read has found blocked. REST does not show a blocker once it has been removed. */
	#wereBlocked = /* @__PURE__ */ new Set();
	/** The pull requests whose standing has been read. */
	#stood = /* @__PURE__ */ new Set();
	/** The branches whose closed pull requests have been read. */
	#searched = /* @__PURE__ */ new Set();
	#tasks = [];
	#digests;
	/** Set once the open issues have been listed, which only a blocker that is named and not linked calls for. */
	#closed;
	constructor(rest, place, access) {
		this.#rest = rest;
		this.#place = place;
		this.#access = access;
	}
	item(id) {
		return this.#items.get(id);
	}
	/** The facts of these items, with no further reads. */
	judge(items) {
		return this.#interpret(items).snapshot;
	}
	async read(tasks) {
		this.#forget(tasks);
		for (const pull of await this.#rest.openPulls(this.#place)) this.#items.set(pull.id, pull);
		for (const id of tasks) await this.#readWhole(id);
		for (const id of tasks) await this.#readNeighbours(id);
		const queue = await this.#complete();
		const cleared = tasks.flatMap((id) => queue.blockers(id)).filter(({ resolved }) => resolved);
		for (const { standsFor } of cleared.slice(0, MOST_SUMMARIES)) await this.#readComments(standsFor);
		return this.#complete();
	}
	async readAlone(task) {
		this.#forget([]);
		await this.#readItem(task);
		await this.#readComments(task);
		return this.#complete();
	}
	async amend(id, changes) {
		if (!this.#whole.has(id)) await this.read([id]);
		this.#change(id, changes);
		return this.#complete();
	}
	/** The comment in which readyq last published the queue. */
	async queueBriefing() {
		const { settings, repo } = this.#place;
		const { issue } = settings.briefing;
		if (issue === "off") return void 0;
		const [item] = issue === "auto" ? await this.#rest.labelled(this.#place, [QUEUE_LABEL], "all") : [await this.#rest.issue(this.#place, toId(repo, issue))];
		return item ? postedBriefings({
			...item,
			comments: await this.#rest.comments(item.id)
		}, "queue", settings)[0] : void 0;
	}
	#forget(tasks) {
		this.#tasks = tasks;
		this.#searched.clear();
		this.#digests = this.#closed = void 0;
		for (const kept of [
			this.#items,
			this.#absences,
			this.#whole,
			this.#stood
		]) kept.clear();
	}
	/** Evaluates, and reads on for as long as the tasks' verdicts turn on something that is missing. */
	async #complete() {
		for (;;) {
			const interpreted = this.#interpret([...this.#items.values()]);
			const queue = evaluate(interpreted.snapshot);
			const stacks = this.#tasks.map((id) => stackInputs(queue, id));
			const lineage = [...this.#tasks, ...stacks.flatMap(({ blockers }) => blockers)].flatMap((id) => ancestry(queue, id));
			if (await this.#readLinked(queue, lineage) || await this.#readStacks(stacks) || await this.#readEvidence(queue, lineage, interpreted) || await this.#readStandings(queue) || await this.#readNamed(queue, lineage) || this.#explainBlockedLabels(queue)) continue;
			for (const { id, state } of queue.verdicts) if (state === "blocked") this.#wereBlocked.add(id);
			return queue;
		}
	}
	/** A blocked label from readyq's account is no other workflow's hold, if the task or an ancestor was seen blocked. */
	#explainBlockedLabels(queue) {
		const { nodes, holds } = queue.graph;
		const explained = [...holds.keptLabels].flatMap(([node, labels]) => {
			const { id } = nodes.facts[node].item;
			if (!ancestry(queue, id).some((one) => this.#wereBlocked.has(one))) return [];
			return labels.flatMap(({ question }) => question && !question.byHand ? {
				id,
				at: question.at
			} : []);
		});
		for (const { id, at } of explained) {
			const history = this.#items.get(id).history;
			this.#change(id, { history: {
				...history,
				hadBlocker: {
					...history.hadBlocker,
					[at]: true
				}
			} });
		}
		return explained.length > 0;
	}
	async #readLinked(queue, lineage) {
		const unread = lineage.filter((id) => !this.#whole.has(id));
		const missing = lineage.flatMap((id) => linkedFrom(queue, id)).filter((id) => !this.#knows(id) && couldExist(id));
		for (const id of new Set(unread)) await this.#readWhole(id);
		for (const id of missing) if (!this.#knows(id)) await this.#readItem(id);
		return unread.length + missing.length > 0;
	}
	async #readStacks(stacks) {
		const tasks = new Set(stacks.flatMap((stack) => stack.tasks).filter((id) => !this.#knows(id) && couldExist(id)));
		const branches = new Set(stacks.flatMap((stack) => stack.branches).filter((name) => !this.#searched.has(name)));
		for (const id of tasks) await this.#readItem(id);
		for (const branch of branches) {
			this.#searched.add(branch);
			this.#addMissing(await this.#rest.pullsFrom(this.#place, branch));
		}
		return tasks.size + branches.size > 0;
	}
	/** REST does not tell which threads are resolved, so they count only where a run has found rework or an agent is at it. */
	async #readStandings(queue) {
		const unread = watchedAround(queue, this.#tasks).filter((id) => !this.#stood.has(id));
		for (const id of unread) {
			const item = this.#items.get(id);
			const withThreads = queue.closes(id).some((task) => {
				const { item: issue, work, keepsReworkLabel } = queue.facts(task);
				return hasLabel(issue, this.#place.settings.labels.rework) && !keepsReworkLabel || work.ledger.turns.at(-1)?.claim?.rework !== void 0 && work.claim !== null;
			});
			this.#stood.add(id);
			const standing = await this.#rest.standing(item, { withThreads });
			if (standing) this.#change(id, { pull: {
				...item.pull,
				head: standing.head,
				standing
			} });
			await this.#readComments(id);
		}
		return unread.length > 0;
	}
	/** Roles, histories and the digests of accepted texts, for the items that bear on the tasks. */
	async #readEvidence(queue, lineage, wanted) {
		const { accept, doneBranches } = this.#place.settings;
		const inputs = new Set(this.#tasks.flatMap((id) => verdictInputs(queue, id)));
		const concerns = concernTest(lineage.flatMap((id) => queue.facts(id) ?? []));
		const isCommented = ({ item }) => item.status === "open" && item.comments.length > 0;
		const closedPulls = new Set(lineage.flatMap((id) => queue.facts(id)?.work.closedPulls ?? []));
		const relevant = queue.snapshot.facts.filter((facts) => this.#tasks.length === 0 || inputs.has(facts.item.id) || concerns(facts) || isCommented(facts) || closedPulls.has(facts.item.id) || this.#stood.has(facts.item.id));
		if (await this.#access.askAbout((place) => [...relevant.flatMap(({ item }) => aboutItem(item, place)), ...wanted.titleAuthors.flatMap((login) => aboutActor(login, 0, place))])) return true;
		const histories = /* @__PURE__ */ new Set([...wanted.historyWanted, ...queue.historyWanted]);
		const mayHaveLanded = ({ item, local }) => doneBranches.length > 0 && local && item.kind === "issue" && item.status === "open" && inputs.has(item.id);
		const unread = relevant.filter((one) => !one.item.history && (histories.has(one.item.id) || mayHaveLanded(one)));
		for (const one of unread) {
			const timeline = await this.#readTimeline(one.item.id);
			if (mayHaveLanded(one)) await this.#readFixes(one.item.id, timeline, 0);
		}
		if (unread.length > 0) return true;
		const isDoubted = ({ item, local, trusted }) => local && !trusted && item.status === "open" && hasLabel(item, accept.labels);
		if (this.#digests || !relevant.some(isDoubted)) return false;
		this.#digests = readQueueNotes(await this.queueBriefing()).accepted;
		return true;
	}
	/** A plan's id or a title leaves no trace on the issue that it means, so only a list of issues can resolve it. */
	async #readNamed(queue, lineage) {
		const open = lineage.flatMap((id) => queue.facts(id) ?? []).filter(({ item }) => item.status === "open");
		const names = open.flatMap(({ reading }) => reading.named).filter(({ name }) => name !== null);
		const hasId = ({ item }) => keysOfTitle(item.title).some((key) => key.startsWith("id "));
		if (!this.#closed) {
			if (names.length === 0 && !open.some(hasId)) return false;
			for await (const page of this.#rest.issuePages(this.#place, "open")) this.#addMissing(page);
			this.#closed = {
				titles: {},
				pages: this.#rest.issuePages(this.#place, "closed"),
				pagesRead: 0
			};
			return true;
		}
		const closed = this.#closed;
		const offered = this.#areOffered();
		const mayBeClosed = ({ item, unlinked = [] }) => unlinked.some(({ line }) => names.some((named) => named.line === line)) || offered && queue.blockers(item.id).some(({ resolved, origin }) => !resolved && origin && "name" in origin);
		if (!open.some(mayBeClosed) || !offered && closed.pagesRead >= MOST_CLOSED_PAGES) return false;
		const page = await closed.pages.next();
		closed.pagesRead++;
		if (page.done) return false;
		for (const { id, title, author, native } of page.value) closed.titles[id] = {
			title,
			author,
			parent: native.parent
		};
		return true;
	}
	#interpret(items) {
		const offered = this.#areOffered();
		const world = {
			...this.#place,
			...this.#access.roleInfo(),
			items: items.filter(({ id, status }) => offered || status !== "duplicate" || this.#tasks.includes(id)),
			absences: [...this.#absences.values()],
			labels: [
				NEEDS_HUMAN,
				NEEDS_ANSWER,
				...this.#place.settings.accept.labels
			].map(labelNamed),
			digests: this.#digests,
			closedTitles: this.#closed?.titles,
			linking: [],
			now: this.#rest.now()
		};
		return interpret(world, this.#readings);
	}
	#knows(id) {
		return this.#items.has(id) || this.#absences.has(id);
	}
	#areOffered() {
		return this.#tasks.every((id) => {
			const item = this.#items.get(id);
			return item !== void 0 && hasLabel(item, this.#place.settings.labels.ready);
		});
	}
	/** Changes before this time left every task ready, since readyq labelled them so afterwards. */
	#judgedUntil() {
		const offers = this.#tasks.flatMap((id) => this.#items.get(id) ?? []);
		return Math.min(...offers.map((task) => offeredAt(task, this.#place.settings) ?? 0)) - LABEL_DELAY;
	}
	#addMissing(items) {
		for (const item of items) if (!this.#items.has(item.id)) this.#items.set(item.id, item);
		return items.map(({ id }) => id);
	}
	#change(id, changes) {
		this.#items.set(id, {
			...this.#items.get(id),
			...changes
		});
	}
	async #readItem(id) {
		const item = await this.#rest.issue(this.#place, id);
		if (item?.id !== id) this.#absences.set(id, {
			id,
			movedTo: item?.id ?? null
		});
		if (item) this.#addMissing([item]);
	}
	async #readComments(id) {
		if (this.#items.has(id) && isIn(this.#place.repo, id)) this.#change(id, { comments: await this.#rest.comments(id) });
	}
	async #readWhole(id) {
		this.#whole.add(id);
		if (!this.#knows(id)) await this.#readItem(id);
		const item = this.#items.get(id);
		if (item?.kind !== "issue") return;
		const blockers = await this.#rest.linked(this.#place, id, "blockedBy");
		if (blockers) this.#change(id, { native: {
			...item.native,
			blockedBy: this.#addMissing(blockers),
			hiddenBlockers: 0
		} });
		const timeline = await this.#readTimeline(id);
		const mentions = timeline.flatMap(({ source }) => source && isIn(this.#place.repo, source.id) ? source : []);
		this.#addMissing(mentions.filter(({ kind }) => kind === "issue"));
		if (item.status !== "open") return;
		const since = this.#judgedUntil();
		for (const other of mentions) if (other.status === "open" && other.updatedAt >= since && !this.#whole.has(other.id)) await this.#readComments(other.id);
		if (this.#tasks.includes(id) || this.#place.settings.pullRequests.stack > 0) await this.#readFixes(id, timeline, since);
	}
	async #readFixes(id, timeline, since) {
		const { settings, host } = this.#place;
		const read = this.#readings.reader(settings.phrases, host);
		const wasClaimed = this.#items.get(id).comments.some(({ body }) => findMarker(body)?.kind === "claim");
		const isWanted = (pull) => (pull.status === "merged" || wasClaimed) && read(pull).closes.includes(id);
		for (const pull of await findClosedFixes(this.#rest, this.#place, timeline, isWanted)) this.#items.set(pull.id, pull);
		const openPulls = [...this.#items.values()].filter(({ pull, status }) => pull && status === "open");
		for (const pull of await findLinkedByHand(this.#rest, this.#place, timeline, {
			since,
			openPulls
		})) this.#items.set(pull.id, {
			...pull,
			native: {
				...pull.native,
				closes: [...pull.native.closes, id]
			}
		});
	}
	/** Reads what only a briefing needs: the task's comments, its children and the tasks that it blocks. */
	async #readNeighbours(id) {
		const item = this.#items.get(id);
		if (item?.kind !== "issue") return;
		await this.#readComments(id);
		const children = await this.#rest.linked(this.#place, id, "children") ?? [];
		const unseen = Math.max(0, item.native.hiddenChildren - children.filter(({ status }) => status === "open").length);
		this.#change(id, { native: {
			...item.native,
			children: this.#addMissing(children),
			hiddenChildren: unseen
		} });
		for (const dependent of this.#addMissing(await this.#rest.linked(this.#place, id, "blocks") ?? [])) {
			const { native } = this.#items.get(dependent);
			if (native.blockedBy.includes(id)) continue;
			const hiddenBlockers = Math.max(0, native.hiddenBlockers - Number(item.status === "open"));
			this.#change(dependent, { native: {
				...native,
				blockedBy: [...native.blockedBy, id],
				hiddenBlockers
			} });
		}
	}
	async #readTimeline(id) {
		const timeline = await this.#rest.timeline(this.#place, id);
		const history = {
			...historyOf(timeline),
			lacksBodyEdits: true
		};
		const pinned = timeline.findLast(({ type }) => type === "pinned" || type === "unpinned")?.type === "pinned";
		const comments = keptComments(timeline.flatMap(({ comment }) => comment ?? []));
		const needsComments = isIn(this.#place.repo, id) && this.#items.get(id).comments.length === 0;
		this.#change(id, {
			history,
			pinned,
			...needsComments && { comments }
		});
		return timeline;
	}
};
// src/engine/session/nearby/published.ts
/** Past this many pages of changes, the published state is too old to start from. */
const MOST_PAGES = 3;
/** Null if no briefing is posted, or an earlier release wrote it. */
function publishedIn(queue) {
	const issue = chosenQueueIssue(queue);
	const { rank, named, ...notes } = readQueueNotes(issue && postedBriefings(issue, "queue", queue.snapshot.settings)[0]);
	return rank && named ? {
		...notes,
		rank,
		named
	} : null;
}
/** The latest changed open items, among them all that a read at `since` may have missed. Null if those are too many. */
async function readChanged(engine, kind, since) {
	const { open } = metaOf(engine).repository;
	const expected = kind === "pr" ? open.pulls : open.issues;
	const changed = [];
	let after = null;
	for (let pages = 0; expected > 0; pages++) {
		if (pages === MOST_PAGES) return null;
		const page = await engine.github.listOpen({
			kind,
			latestChanged: true,
			after,
			expected,
			shouldContinue: () => false
		});
		changed.push(...page.items);
		const last = page.items.at(-1);
		after = page.after;
		if (after === null || last.updatedAt < since - LABEL_DELAY || await wasLabelledByRun(engine, last)) break;
	}
	return changed;
}
/** A run that labels many items moves them all to the top of the list. It has read whatever lies below them. */
async function wasLabelledByRun(engine, item) {
	const { labels, runsAs } = metaOf(engine).settings;
	const own = labelsAmong(item, [
		...labels.ready,
		...labels.blocked,
		...labels.rework
	]).map(({ id }) => id);
	return ((own.length > 0 ? (await engine.github.histories([item])).get(item.id) : void 0)?.labelled ?? []).some(({ labelId, by, at }) => own.includes(labelId) && by === runsAs[0] && at >= item.updatedAt - 1e3);
}
/** Orders tasks as they were published. `known` are the facts of any of them, and of others that may be ready. */
function inPublishedOrder(repo, { rank, at }, known) {
	const priorities = new Map(rank.flatMap((numbers, priority) => numbers.map((number) => [toId(repo, number), priority])));
	const others = known.filter(({ item }) => !priorities.has(item.id)).toSorted((a, b) => a.item.number - b.item.number);
	const isBack = ({ work }) => (work.ledger.turns.at(-1)?.ending?.at ?? 0) >= at - LABEL_DELAY;
	const ids = /* @__PURE__ */ new Set([...others.filter(isBack).map(({ item }) => item.id), ...priorities.keys()]);
	for (const { item, priority } of others) {
		priorities.set(item.id, priority ?? 2);
		ids.add(item.id);
	}
	return {
		ids: [...ids].sort((a, b) => priorities.get(a) - priorities.get(b)),
		queue: null,
		priorities
	};
}
// src/engine/session/nearby/surroundings.ts
/**
* The surroundings as far as `queue` shows them, so they grow as more is read. With `closing`, the tasks that closing
* this one could free are judged too.
*/
function surroundingsOf(queue, task, closing, backlinks = /* @__PURE__ */ new Map(), concerning = []) {
	const isOpen = (id) => queue.verdict(id) !== void 0 && queue.facts(id).item.status === "open";
	const parent = queue.verdict(task)?.parent;
	const below = new Set(closing ? [task, ...queue.dependents(task)].filter(isOpen) : []);
	for (const id of below) for (const child of queue.children(id).filter(isOpen)) below.add(child);
	const asked = [
		task,
		...below,
		...closing && parent && isOpen(parent) ? [parent] : []
	];
	const stacks = asked.map((id) => stackInputs(queue, id));
	const judged = [.../* @__PURE__ */ new Set([...asked, ...stacks.flatMap(({ blockers }) => blockers)])];
	const lineage = [...new Set(judged.flatMap((id) => ancestry(queue, id)))];
	const linked = lineage.flatMap((id) => {
		const { blockedBy = [], duplicateOf } = queue.facts(id)?.item.native ?? {};
		return [
			...blockedBy,
			duplicateOf,
			...linkedFrom(queue, id),
			...backlinks.get(id)?.mentions ?? []
		];
	});
	const originals = judged.flatMap((id) => verdictInputs(queue, id)).flatMap((id) => [id, queue.facts(id)?.item.native.duplicateOf]);
	const relatives = judged.flatMap((id) => [
		...queue.facts(id)?.item.native.children ?? [],
		...backlinks.get(id)?.blocks ?? [],
		...queue.facts(id)?.work.ledger.turns.length ? backlinks.get(id)?.unmerged ?? [] : [],
		...queue.facts(id)?.work.closedPulls ?? [],
		...queue.children(id),
		...queue.dependents(id),
		...queue.closers(id).map((closer) => closer.id),
		...prioritySources(queue, id)
	]);
	const near = [
		...lineage,
		...linked,
		...originals,
		...relatives,
		...stacks.flatMap(({ tasks }) => tasks),
		...concerning
	].filter((id) => id != null);
	const far = near.flatMap((id) => foreignEnds(queue.snapshot.repo, queue.facts(id)));
	return {
		judged,
		lineage,
		branches: [...new Set(stacks.flatMap((stack) => stack.branches))],
		items: [.../* @__PURE__ */ new Set([...near, ...far])].filter(couldExist)
	};
}
/** What an item's text holds back in other repositories. After a rename or a transfer, that may be an issue of this one. */
function foreignEnds(repo, facts) {
	if (!facts) return [];
	const { links, closes, order } = facts.reading;
	return [
		...links.blocks,
		...links.children,
		...links.parent,
		...closes,
		...order.map(({ blocked }) => blocked)
	].filter((id) => !isIn(repo, id));
}
/** The chain of waiting tasks along which this one takes on a priority. */
function prioritySources(queue, task) {
	const priority = queue.verdict(task)?.priority;
	const chain = /* @__PURE__ */ new Set([task]);
	for (const id of chain) {
		const next = queue.dependents(id).find((other) => queue.verdict(other)?.priority === priority);
		if (next && queue.facts(id)?.priority !== priority) chain.add(next);
	}
	return [...chain].some((id) => queue.facts(id)?.priority === priority) ? [...chain] : [];
}
/** Whether a verdict could turn on something beyond the surroundings, all of which `queue` must hold. */
function isInDoubt(queue, { judged, lineage, items }) {
	const { repo, settings, facts } = queue.snapshot;
	const line = lineage.flatMap((id) => queue.facts(id) ?? []);
	const ends = items.flatMap((id) => foreignEnds(repo, queue.facts(id)));
	if (line.length < lineage.length || ends.some((id) => !queue.facts(id))) return true;
	const isUnclear = ({ item, reading }) => hasLabel(item, settings.labels.blocked) && queue.verdict(item.id).state !== "blocked" || reading.named.some(({ name, binding }) => name !== null && binding) || queue.blockers(item.id).some(({ status }) => status === "missing" || status === "open" && settings.doneBranches.length > 0);
	const concerns = concernTest(line);
	const isOutsiders = (one) => !one.trusted && one.item.kind === "issue" && !judged.includes(one.item.id) && (line.includes(one) || concerns(one));
	return line.some((one) => one.item.status === "open" && isUnclear(one)) || facts.some((one) => one.item.status === "open" && (one.accepted || blocksByName(one) && concerns(one) || isOutsiders(one)));
}
/** A plan's id or a title leaves no backlink, and only the whole repository tells which issue it means. */
function blocksByName({ reading }) {
	return reading.named.some(({ type, name }) => type === "blocks" && name !== null);
}
// src/engine/session/nearby/reading-list.ts
const KEPT_FOR = 30 * DAY;
function pathOf(context, number) {
	const { host, repo } = locate(context);
	return join(stateDirOf(context), "reading-lists", digest(`${host} ${repo} ${number}`));
}
function loadReadingList(context, number) {
	const list = readValue(pathOf(context, number));
	return [
		list?.known?.features,
		list?.access,
		list?.work?.items,
		list?.close?.items
	].every(Array.isArray) ? list : null;
}
/** `queue` is `engine`'s, whether that holds the whole repository or only the task's surroundings. */
function saveReadingList(context, engine, queue, task, backlinks) {
	const { repository, access = [] } = metaOf(engine);
	const listFor = (closing) => {
		const { items, lineage } = surroundingsOf(queue, task, closing, backlinks);
		const around = [...lineage, ...items.filter((id) => queue.facts(id)?.item.history)];
		return {
			items,
			around,
			pulls: around.filter((id) => id !== task && queue.facts(id)?.item.kind === "pr")
		};
	};
	const list = {
		known: {
			repo: repository.repo,
			features: repository.features
		},
		access: access.filter(({ from }) => from !== "collaborators"),
		work: listFor(false),
		close: listFor(true)
	};
	const path = pathOf(context, queue.facts(task).item.number);
	try {
		writeValue(path, list);
		removeOlder(join(path, ".."), Date.now() - KEPT_FOR);
	} catch {}
}
// src/engine/session/nearby/nearby-reader.ts
/** The task's surroundings cannot settle the question, so the whole repository must. */
var NeedsWhole = class extends Error {};
/** Each item costs a ninth of a point. Beyond these, a sync of a whole mirror or a sweep is the better way. */
const MOST_ITEMS = {
	mirrored: 30,
	unmirrored: 300
};
const MOST_RIDING = 12;
/** After this long, the list of changed items is read again. */
const CHANGES_LIFE = 30 * SECOND;
/**
* Verdicts on one task from its surroundings, which it reads afresh through GraphQL into a mirror of its own that has
* no file. It calls a task ready only where the published queue and the changes since then cover all the rest.
*/
var NearbyReader = class {
	#context;
	#purpose;
	#engine;
	#mostItems;
	#backlinks = /* @__PURE__ */ new Map();
	#found = {
		judged: [],
		lineage: [],
		items: []
	};
	#known;
	#changed;
	constructor(context, engine, purpose) {
		this.#context = context;
		this.#purpose = purpose;
		this.#mostItems = MOST_ITEMS[engine.mirror.meta.sweptAt === void 0 ? "unmirrored" : "mirrored"];
		const mirror = Mirror.holding({});
		this.#engine = {
			...engine,
			mirror,
			readings: new Readings(),
			fresh: /* @__PURE__ */ new Set(),
			standings: /* @__PURE__ */ new Map(),
			lookedUp: /* @__PURE__ */ new Map()
		};
	}
	get hasRead() {
		return this.#engine.mirror.meta.insiders !== void 0;
	}
	repoInfo(comments = []) {
		return repoInfoOf(this.#engine, comments);
	}
	labels() {
		return Promise.resolve(metaOf(this.#engine).repository.labels);
	}
	wholeQueue() {
		return Promise.reject(new NeedsWhole());
	}
	async offered(filter) {
		if (filter.parent !== void 0) throw new NeedsWhole();
		await this.#look([], []);
		const { repository, settings } = metaOf(this.#engine);
		if (settings.reviewLimit > 0) throw new NeedsWhole();
		const published = await this.#published();
		const changed = await this.#changedSince(published);
		const { ready, rework } = settings.labels;
		if (!isFiltered(filter)) {
			const isOffered = ({ item }) => item.kind === "issue" && hasLabel(item, [...ready, ...rework]);
			const offer = inPublishedOrder(repository.repo, published, changed.filter(isOffered));
			const gone = new Set(changed.filter((facts) => !isOffered(facts)).map(({ item }) => item.id));
			return {
				...offer,
				ids: offer.ids.filter((id) => !gone.has(id))
			};
		}
		if (ready.length === 0) throw new NeedsWhole();
		const project = filter.project === void 0 ? [] : [projectLabel(settings.projects, filter.project)];
		const listed = [];
		for (const state of repository.open.pulls > 0 && rework.length > 0 ? [ready, rework] : [ready]) {
			const labels = [
				...state,
				...filter.label,
				...project
			].filter((name) => !name.includes(","));
			const found = await this.#engine.github.rest.labelled(repository, labels, "open");
			listed.push(...found.filter(({ id }) => !listed.some((other) => other.id === id)));
		}
		const queue = evaluate(this.#snapshotOf(listed.filter(({ kind }) => kind === "issue")));
		const fitting = queue.verdicts.filter(scopeTest({
			queue,
			viewer: repository.viewer
		}, filter));
		const newer = new Map(changed.map((facts) => [facts.item.id, facts]));
		const known = fitting.map(({ facts }) => newer.get(facts.item.id) ?? facts);
		const offer = inPublishedOrder(repository.repo, published, known);
		const ids = new Set(fitting.map(({ id }) => id));
		return {
			...offer,
			ids: offer.ids.filter((id) => ids.has(id))
		};
	}
	/** Reads the first of `numbers`. To close it, whatever that could free is read too. */
	async readTasks([number]) {
		const { mirror } = this.#engine;
		const task = await this.#begin(number, this.#purpose === "close" ? "close" : "work");
		const concerning = /* @__PURE__ */ new Set();
		const searched = /* @__PURE__ */ new Set();
		for (;;) {
			const evaluated = this.#evaluate();
			const { queue } = evaluated;
			const found = surroundingsOf(queue, task, this.#purpose === "close", this.#backlinks, concerning);
			const { items } = found;
			if (items.length > this.#mostItems) throw new NeedsWhole();
			if (!found.lineage.every((id) => isIn(queue.snapshot.repo, id) && couldExist(id))) throw new NeedsWhole();
			const around = found.lineage.filter((id) => !this.#backlinks.has(id));
			const unread = items.filter((id) => !mirror.items.has(id) && !mirror.absences.has(id));
			const branch = found.branches?.find((name) => !searched.has(name));
			if (around.length + unread.length > 0) await this.#look(unread, around);
			else if (branch !== void 0) {
				searched.add(branch);
				for (const { id } of await this.#engine.github.rest.pullsFrom(queue.snapshot, branch)) concerning.add(id);
			} else if (await this.#readEvidence(evaluated, found)) continue;
			else {
				if (found.lineage.some((id) => !this.#backlinks.get(id)) || isInDoubt(queue, found)) throw new NeedsWhole();
				const more = (await this.#changesConcerning(queue, found)).filter((id) => !concerning.has(id));
				for (const id of more) concerning.add(id);
				if (more.length > 0) continue;
				this.#found = found;
				saveReadingList(this.#context, this.#engine, queue, task, this.#backlinks);
				return queue;
			}
		}
	}
	/** Reads only the task and its comments, so nothing but its work and its trust may be taken from the verdict. */
	async readAlone(number) {
		const task = await this.#begin(number, null);
		for (;;) {
			const evaluated = this.#evaluate();
			if (!await this.#readEvidence(evaluated, {
				judged: [],
				items: [task]
			})) return evaluated.queue;
		}
	}
	async amend(id, changes) {
		const { mirror } = this.#engine;
		const before = this.#evaluate().queue.verdict(id);
		mirror.record({ items: [{
			...mirror.items.get(id),
			...changes
		}] });
		for (;;) {
			const evaluated = this.#evaluate();
			const { queue } = evaluated;
			if (STATE[queue.verdict(id).state].claimable && !STATE[before.state].claimable) throw new NeedsWhole();
			const keepsLabel = this.#found.judged.some((one) => queue.verdict(one)?.keepsBlockedLabel);
			if (await this.#readEvidence(evaluated, this.#found)) continue;
			if (!keepsLabel || !await lookUpPastBlockers(this.#engine, queue)) return queue;
		}
	}
	/** The surroundings with the latest changed items, among which are the tasks that were lately claimed. */
	withChanged() {
		const engine = this.#engine;
		const world = worldOf(engine, engine.github.now());
		const changed = (this.#changed?.facts ?? []).map(({ item }) => item).filter(({ id }) => !engine.mirror.items.has(id));
		return evaluate(interpret({
			...world,
			items: [...world.items, ...changed]
		}, engine.readings).snapshot);
	}
	/** Forgets the items that were read before, and reads the task with all that the last command on it needed. */
	async #begin(number, listed) {
		if (number === void 0) throw new NeedsWhole();
		const { mirror } = this.#engine;
		mirror.record({ forget: [...mirror.items.keys(), ...mirror.absences.keys()] });
		this.#backlinks.clear();
		this.#engine.standings.clear();
		const list = loadReadingList(this.#context, number);
		if (!this.#known && list) mirror.record({ meta: { access: list.access } });
		this.#known ??= list?.known;
		const isShort = list !== null && list.close.items.length <= MOST_RIDING;
		const { items = [], around = [], pulls = [] } = (listed && list?.[isShort ? "close" : listed]) ?? {};
		for (;;) {
			const task = toId(this.#known?.repo ?? "", number);
			await this.#look(items, this.#known ? [task, ...around] : [], pulls);
			if (mirror.absences.has(task) || this.#backlinks.get(task) === null) throw new NeedsWhole();
			if (this.#backlinks.has(task)) return task;
		}
	}
	/** One request, which may leave some of the items unread. */
	async #look(ids, lineage, listedPulls = []) {
		const engine = this.#engine;
		const known = this.#known;
		const around = [...new Set(lineage)].filter((id) => isIn(known.repo, id));
		const items = [.../* @__PURE__ */ new Set([...around, ...ids])].map((id) => ({
			id,
			outline: !isIn(known?.repo ?? "", id)
		}));
		const pulls = around.filter((id) => listedPulls.includes(id) || engine.mirror.items.get(id)?.kind === "pr");
		const { settingsFile, collaborators, queueIssues, items: lookups, backlinks, ...basics } = await engine.github.nearby({
			known,
			items,
			around,
			pulls
		}).catch((error) => {
			throw isFailure(error, "refused") ? new NeedsWhole() : error;
		});
		requireIssues(basics);
		this.#known = {
			repo: basics.repo,
			features: basics.features
		};
		const repository = {
			...basics,
			...NO_COUNTS
		};
		engine.mirror.record({ meta: {
			repository,
			settings: await readSettings(settingsFile)
		} });
		if (collaborators || !this.hasRead) await listCollaborators(engine, collaborators);
		if (metaOf(engine).insiders === null) throw new NeedsWhole();
		const posted = queueIssues.filter((item) => postedBriefings(item, "queue", metaOf(engine).settings).length > 0);
		engine.mirror.record({ items: posted.filter(({ id }) => !engine.mirror.items.has(id)) });
		for (const [id, found] of lookups) {
			const isFound = typeof found === "object" && found.id === id;
			engine.mirror.record(isFound ? { items: [found] } : { absences: [{
				id,
				movedTo: null
			}] });
		}
		for (const [id, links] of backlinks) this.#backlinks.set(id, links);
	}
	#evaluate() {
		const engine = this.#engine;
		const { snapshot, historyWanted } = interpret(worldOf(engine, engine.github.now()), engine.readings);
		return {
			queue: evaluate(snapshot),
			historyWanted
		};
	}
	/** Reads the standings, roles and histories that the verdicts on `judged` turn on, and no others. True if it read any. */
	async #readEvidence({ queue, historyWanted }, { judged, items }) {
		const engine = this.#engine;
		const read = items.flatMap((id) => engine.mirror.items.get(id) ?? []);
		const inputs = judged.flatMap((id) => verdictInputs(queue, id));
		return await lookUpStandings(engine, watchedAround(queue, judged.slice(0, 1))) || await askAbout(engine, (scope) => [
			...read.flatMap((item) => aboutItem(item, scope)),
			...read.flatMap((item) => judged.includes(item.id) ? aboutAssignees(item, scope) : []),
			...aboutActor(metaOf(engine).repository.viewer, 0, scope, true)
		]) || lookUpHistories(engine, [...historyWanted.filter((id) => items.includes(id)), ...queue.historyWanted.filter((id) => inputs.includes(id))]);
	}
	/** What these items say, whoever wrote it. */
	#snapshotOf(items) {
		const engine = this.#engine;
		const world = {
			...worldOf(engine, engine.github.now()),
			items,
			absences: [],
			roles: "everyone"
		};
		return interpret(world, engine.readings).snapshot;
	}
	async #published() {
		const published = await this.#publishedIfAny();
		if (!published) throw new NeedsWhole();
		return published;
	}
	async #publishedIfAny() {
		const { repository, settings } = metaOf(this.#engine);
		const { issue } = settings.briefing;
		const id = typeof issue === "number" ? toId(repository.repo, issue) : null;
		if (id && !this.#engine.mirror.items.has(id)) await this.#look([id], []);
		return issue === "off" ? null : publishedIn(this.#evaluate().queue);
	}
	async #changedSince({ at }) {
		const now = this.#engine.github.now();
		if (this.#changed && now < this.#changed.at + CHANGES_LIFE) return this.#changed.facts;
		const since = this.#changed?.at ?? at;
		const issues = await readChanged(this.#engine, "issue", since);
		const pulls = issues && (this.#purpose === "close" ? [] : await readChanged(this.#engine, "pr", since));
		if (!issues || !pulls) throw new NeedsWhole();
		const all = [...this.#changed?.facts ?? [], ...this.#snapshotOf([...issues, ...pulls]).facts];
		this.#changed = {
			at: now,
			facts: [...new Map(all.map((facts) => [facts.item.id, facts])).values()]
		};
		return this.#changed.facts;
	}
	/** Before any task is called ready: the items that have changed since the last run, and speak of the lineage. */
	async #changesConcerning(queue, { judged, lineage }) {
		const { state, settling, facts } = queue.verdict(judged[0]);
		const isFree = STATE[state].claimable || settling;
		const line = lineage.map((id) => queue.facts(id));
		const types = this.#purpose === "close" ? ["blocks", "blockedBy"] : ["blocks"];
		const named = (await this.#publishedIfAny())?.named ?? [];
		if (line.flatMap(({ item }) => keysOfItem(item)).some((key) => types.some((type) => named.includes(nameDigest(type, key))))) throw new NeedsWhole();
		if (!isFree && this.#purpose !== "close") return [];
		const published = await this.#published();
		if (line.some(({ reading }) => reading.named.some(({ name }) => name !== null))) throw new NeedsWhole();
		const wasReady = published.rank.flat().includes(facts.item.number) || hasLabel(facts.item, queue.snapshot.settings.labels.ready);
		if (this.#purpose !== "close" && (!wasReady || this.#purpose === "claim" && facts.files)) throw new NeedsWhole();
		const concerns = concernTest(line);
		const changed = await this.#changedSince(published);
		const mayConcern = (one) => foreignEnds(queue.snapshot.repo, one).some((id) => line.some(({ item }) => item.number === splitId(id)?.number));
		return changed.filter((one) => concerns(one) || mayConcern(one)).map(({ item }) => item.id);
	}
};
/** A sync needs these of a repository, and an evaluation does not. */
const NO_COUNTS = {
	issues: {
		total: 0,
		newest: []
	},
	highestNumber: 0,
	closed: {
		total: 0,
		ids: []
	},
	closedQueues: []
};
// src/engine/session/rest/rest-access.ts
async function openRestAccess(rest, repository) {
	const { viewer, mayTriage } = repository;
	const list = repository.private ? [] : await rest.collaborators();
	if (viewer !== null && mayTriage && !list?.some(({ login }) => login === viewer)) list?.push({
		login: viewer,
		insider: true
	});
	const scope = {
		...repository,
		rolesKnown: list !== null
	};
	const openedAt = rest.now() - SECOND;
	let known = withCollaborators([], list, rest.now());
	return {
		roleInfo: () => roleInfoOf(known, scope.rolesKnown),
		async askAbout(questions) {
			const now = rest.now();
			const outright = questions(scope).map((question) => ({
				...question,
				likely: true
			}));
			const renewed = await renewAccess(rest, known, outright, {
				since: Math.max(openedAt, now - HOUR),
				now
			});
			known = renewed ?? known;
			return renewed !== null;
		}
	};
}
// src/engine/session/rest/rest-reader.ts
/** Verdicts on single tasks, with no GraphQL and no mirror. What is ready comes from the published labels. */
var RestReader = class {
	#rest;
	#opened;
	constructor(rest) {
		this.#rest = rest;
	}
	async repoInfo(comments = []) {
		const { repoInfo, access } = await this.#open();
		await access.askAbout((place) => aboutComments(comments, place));
		return {
			...repoInfo,
			...access.roleInfo()
		};
	}
	labels() {
		return this.#rest.labels();
	}
	wholeQueue() {
		return Promise.resolve(null);
	}
	async offered(filter) {
		const { repoInfo, subgraph } = await this.#open();
		const { settings, viewer } = repoInfo;
		if (settings.labels.ready.length === 0) throw new UserError("bad-settings", `Without GraphQL, readyq finds tasks by their ready label, and ${SETTINGS_PATH} names none. Name one, or claim a task by number.`);
		const needsAll = filter.parent !== void 0 || filter.milestone !== void 0 || settings.reviewLimit > 0;
		const items = await (needsAll ? this.#allOpen(filter) : this.#labelled());
		const labels = filter.label.length + (filter.excludeLabel?.length ?? 0) > 0 ? await this.#rest.labels() : [];
		const queueOf = (listed) => evaluate({
			...subgraph.judge(listed),
			labels
		});
		const queue = queueOf(items);
		const fits = scopeTest({
			queue,
			viewer
		}, filter);
		const isRework = (item) => settings.pullRequests.rework && hasLabel(item, settings.labels.rework);
		const offered = queue.verdicts.filter(({ facts: { item } }) => item.kind === "issue" && (hasLabel(item, settings.labels.ready) || isRework(item))).filter(fits).map(({ facts }) => facts);
		const ranked = offered.length > 1 ? readyInBriefing((await subgraph.queueBriefing())?.body ?? "") : [];
		const place = ({ number }) => ranked.includes(number) ? ranked.indexOf(number) : ranked.length;
		const urgency = ({ priority }) => priority ?? 2;
		const inOrder = offered.toSorted((a, b) => place(a.item) - place(b.item) || urgency(a) - urgency(b) || a.item.number - b.item.number);
		const rework = inOrder.filter(({ item }) => isRework(item));
		const ready = inOrder.filter(({ item }) => !isRework(item));
		const ids = mergeByPriority(rework, ready, urgency).map(({ item }) => item.id);
		const hasOpenTasks = async () => openTasksIn({
			queue: needsAll ? queue : queueOf(await this.#allOpen(filter)),
			viewer
		}, filter).length > 0;
		return {
			ids,
			queue: null,
			reviewsAreFull: areReviewsFull(queue),
			hasOpenTasks
		};
	}
	/** The items with the ready or the rework label. */
	async #labelled() {
		const { repoInfo } = await this.#open();
		const { labels, pullRequests } = repoInfo.settings;
		const lists = [labels.ready, ...pullRequests.rework && labels.rework.length > 0 ? [labels.rework] : []];
		const labelled = /* @__PURE__ */ new Map();
		for (const names of lists) for (const item of await this.#rest.labelled(repoInfo, names, "open")) labelled.set(item.id, item);
		return [...labelled.values()];
	}
	/** For a filter with a parent, the closed issues above them too. */
	async #allOpen({ parent }) {
		const { repoInfo, access, subgraph } = await this.#open();
		const items = repoInfo.settings.reviewLimit > 0 ? await this.#rest.openPulls(repoInfo) : [];
		for await (const page of this.#rest.issuePages(repoInfo, "open")) items.push(...page);
		const named = readTaskName(parent ?? "");
		const asked = new Set(items.map(({ id }) => id));
		const parentsOf = (some) => subgraph.judge(some).facts.flatMap(({ item, reading }) => [item.native.parent ?? [], reading.links.parent].flat());
		const above = named ? [toId(named.repo ?? repoInfo.repo, named.number), ...parentsOf(items)] : [];
		for (const id of above) {
			const item = asked.has(id) ? null : await this.#rest.issue(repoInfo, id);
			asked.add(id);
			if (!item) continue;
			items.push(item);
			above.push(...parentsOf([item]));
		}
		await access.askAbout((place) => items.flatMap((item) => aboutItem(item, place)));
		return items;
	}
	async readTasks(numbers) {
		const { repoInfo, subgraph } = await this.#open();
		return subgraph.read(numbers.map((number) => toId(repoInfo.repo, number)));
	}
	/** Reads only the task and its comments, so nothing but its work may be taken from the verdict. */
	async readAlone(id) {
		return (await this.#open()).subgraph.readAlone(id);
	}
	async amend(id, changes) {
		return (await this.#open()).subgraph.amend(id, changes);
	}
	#open() {
		return this.#opened ??= open(this.#rest);
	}
};
async function open(rest) {
	const repository = await rest.repository();
	const { repo, url, settingsFile, defaultBranch, private: hidden } = repository;
	requireIssues(repository);
	const settings = await readSettings(settingsFile);
	const repoInfo = {
		repo,
		host: new URL(url).host,
		private: hidden,
		settings,
		viewer: await rest.viewer()
	};
	const access = await openRestAccess(rest, {
		...repository,
		...repoInfo
	});
	return {
		repoInfo,
		access,
		subgraph: new RestSubgraph(rest, {
			...repoInfo,
			defaultBranch
		}, access)
	};
}
// src/engine/session/task-session.ts
function withTaskSession(context, use, scope = "queue") {
	return withEngine(context, (engine) => use(new TaskSession(context, engine, false, scope)), { partial: true });
}
/**
* What a verb on single tasks works with. It writes over REST. Its verdicts come from the task's surroundings
* or the mirror, or from REST alone once GraphQL has been refused or its quota is spent.
*/
var TaskSession = class {
	context;
	rest;
	/** It needs GraphQL, and throws where that is refused. */
	pullFiles;
	sleep;
	progress;
	notice;
	/** When the last read of a task began, which gave its comments too. 0 if that read was over REST. */
	readAt = 0;
	#engine;
	#restReader;
	#mirrorReader;
	#nearbyReader;
	constructor(context, engine, borrowed = false, scope = "queue") {
		this.context = context;
		this.rest = engine.github.rest;
		this.pullFiles = (pulls) => engine.github.pullFiles(pulls);
		this.sleep = engine.sleep;
		this.progress = engine.progress;
		this.notice = context.notice ?? (() => {});
		this.#engine = engine;
		this.#restReader = new RestReader(this.rest);
		this.#mirrorReader = new MirrorReader(engine, this.notice, borrowed, scope);
		const isNearby = scope === "work" || scope === "close" || scope === "claim" && !this.#isWhole;
		this.#nearbyReader = isNearby && context.source.kind === "github" ? new NearbyReader(context, engine, scope) : null;
	}
	/** Pass any comments that were read outside the session, so that their authors' roles are known too. */
	repoInfo(comments = []) {
		return this.#nearbyReader?.hasRead || this.#mirrorReader?.hasSynced ? this.#ask((reader) => reader.repoInfo(comments)) : this.#restReader.repoInfo(comments);
	}
	labels() {
		if (this.#nearbyReader?.hasRead) return this.#nearbyReader.labels();
		return (this.#mirrorReader?.hasSynced ? this.#mirrorReader : this.#restReader).labels();
	}
	/** Whether GraphQL serves, so that verdicts are as the whole graph gives them. */
	get hasMirror() {
		return this.#mirrorReader !== null;
	}
	/** Whether the last task was judged by its surroundings alone. */
	get isNearby() {
		return this.#nearbyReader !== null;
	}
	/** From now on, verdicts rest on the whole repository. */
	widen() {
		this.#nearbyReader = null;
	}
	wholeQueue() {
		return this.#ask((reader) => reader.wholeQueue());
	}
	offered(filter) {
		return this.#ask((reader) => reader.offered(filter));
	}
	/** Reads the task afresh, with its blockers and ancestors. `others` are tasks to read likewise. */
	async readTask(name, others = []) {
		const numbers = [name, ...others].flatMap(numbersOf);
		const queue = await this.#ask((reader) => this.#timed(reader, () => reader.readTasks(numbers)));
		return {
			verdict: findTask(queue, underAnyName(this.context, queue.snapshot.repo, name), "github"),
			queue
		};
	}
	/** Reads only the task and its comments, which costs the same in a repository of any size. */
	async readComments(typed) {
		const nearby = this.#nearbyReader;
		try {
			const queue = nearby && await this.#timed(nearby, () => nearby.readAlone(numbersOf(typed)[0]));
			if (queue) return findTask(queue, underAnyName(this.context, queue.snapshot.repo, typed), "github").facts;
		} catch (error) {
			if (!(error instanceof NeedsWhole) && !(error instanceof GitHubFailure)) throw error;
			this.#giveUp(error);
		}
		const { repo } = await this.#restReader.repoInfo();
		const name = underAnyName(this.context, repo, typed);
		return findTask(await this.#restReader.readAlone(idOfName(repo, name)), name, "github").facts;
	}
	/** Evaluates again with these changes to a task that `readTask` has read. */
	async amend(id, changes) {
		const queue = await this.#ask((reader) => reader.amend(id, changes));
		if (this.isNearby && changes.status && this.#isWhole && this.#engine.mirror.overtaken) await this.#mirrorReader.readTasks([queue.facts(id).item.number]).catch(asUserError);
		else if (this.isNearby) this.remember(id, changes);
		else if (this.hasMirror && !this.context.remote && queue.facts(id).work.claim) saveReadingList(this.context, this.#engine, queue, id);
		if (!this.context.remote) {
			const claim = this.isNearby && !this.#isWhole ? toTask(queue, id).claim : null;
			noteUnmirroredClaim(this.context, {
				number: queue.facts(id).item.number,
				claim
			});
		}
		return {
			verdict: queue.verdict(id),
			queue
		};
	}
	/** Stores changes to a task in the mirror, and so the journal, after a verb that did not sync. No request. */
	remember(id, changes) {
		rememberItem(this.#engine, id, changes, this.rest.now());
	}
	/** Ready tasks, best first. Rank turns on all that waits behind each, which only a whole mirror knows. */
	inRankOrder(ready) {
		if (!this.isNearby || !this.#isWhole || ready.length < 2) return ready;
		this.#engine.mirror.loadAll();
		const { queue } = assessOffline(this.#engine, this.rest.now());
		const rank = ({ id }) => queue.verdict(id)?.rank ?? queue.ready.length + 1;
		return ready.toSorted((a, b) => rank(a) - rank(b));
	}
	/** A queue that also has the tasks under way, as far as they are known with no further request. */
	withWorkUnderWay(queue, task) {
		if (!this.hasMirror) return queue;
		if (this.#nearbyReader) return this.#nearbyReader.withChanged();
		const isStored = this.context.source.kind === "github" && !this.context.fleeting;
		const begun = STATES.filter((state) => STATE[state].begun);
		const stored = isStored ? readVerdicts(locate(this.context).mirrorPath, begun, 1e400) : null;
		const near = stored && evaluateNear(this.#engine, [task, ...stored.tasks.map(({ id }) => id)], this.rest.now());
		if (near) return near.queue;
		this.#engine.mirror.loadAll();
		return assessOffline(this.#engine, this.rest.now()).queue;
	}
	get #isWhole() {
		return this.#engine.mirror.meta.sweptAt !== void 0;
	}
	/** GitHub's clock is learnt from its replies, so the start of a read is worked out after it. */
	async #timed(reader, read) {
		const { clock } = this.context;
		const startedAt = clock.now();
		this.readAt = 0;
		const queue = await read();
		if (reader !== this.#restReader) this.readAt = this.rest.now() - (clock.now() - startedAt);
		return queue;
	}
	async #ask(question) {
		for (let reader; reader = this.#nearbyReader ?? this.#mirrorReader;) try {
			return await question(reader);
		} catch (error) {
			if (!(error instanceof NeedsWhole) && !endsGraphql(error)) throw error;
			this.#giveUp(error);
		}
		return question(this.#restReader);
	}
	#giveUp(error) {
		this.#nearbyReader = null;
		if (endsGraphql(error)) this.#mirrorReader = null;
	}
};
function endsGraphql(error) {
	return error instanceof UserError && (error.code === "no-permission" || error.code === "rate-limited");
}
export { withTaskSession as n, repoInfoOf as r, TaskSession as t };
