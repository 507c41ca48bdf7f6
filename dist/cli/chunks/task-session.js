import { t as UserError } from "./user-error.js";
import { C as withCollaborators, E as readInFull, F as couldExist, J as offeredAt, L as interpret, P as metaOf, S as roleInfoOf, at as keysOfTitle, b as aboutItem, d as Readings, g as askAbout, it as keyOfName, k as reread, n as assess, o as store, ot as evaluate, p as readQueueNotes, r as assessOffline, rt as isMergedElsewhere, tt as postedBriefings, v as aboutActor, x as renewAccess, y as aboutComments } from "./mirror.js";
import { c as requireIssues, n as withEngine, s as readSettings, t as freshView } from "./open-engine.js";
import { a as numbersOf, i as idOfName, n as findTask, s as underAnyName } from "./task-name.js";
import { a as verdictInputs } from "./to-task.js";
import { c as toId, r as isIn } from "./id.js";
import { i as SECOND, n as HOUR, r as MINUTE } from "./time.js";
import { n as select } from "./select.js";
import { n as readyInBriefing } from "./queue-briefing.js";
import { a as labelNamed, r as historyOf } from "./github.js";
import { p as trustedLinks, u as isTrustedReading } from "./lazy.js";
import { n as concernsReadyq, r as hasLabel } from "./item.js";
import { i as NEEDS_HUMAN, o as QUEUE_LABEL, s as SETTINGS_PATH } from "./settings.js";
import { r as matcher } from "./task-filter.js";
// src/engine/session/mirror-reader.ts
/** After this long, other items may have come to block a task, which reading the task again would not show. */
const SYNC_LIFE = 30 * SECOND;
/** Verdicts from the whole graph, in the mirror. */
var MirrorReader = class {
	#engine;
	#notice;
	#looked = /* @__PURE__ */ new Set();
	#borrowed;
	#syncedAt;
	/** A `borrowed` engine is a reconcile's, which has synced already and sees to the daily sweep itself. */
	constructor(engine, notice, borrowed) {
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
		await askAbout(this.#engine, (place) => aboutComments(comments, place));
		const { repository, settings, insiders, access = [] } = metaOf(this.#engine);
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
			ids: select(view, ["ready"], filter).map(({ id }) => id),
			queue: view.queue
		};
	}
	async readTasks(numbers) {
		const engine = this.#engine;
		let queue = this.#syncedAt === null || engine.github.now() > this.#syncedAt + SYNC_LIFE ? (await this.#sync(numbers)).queue : null;
		const ids = numbers.map((number) => toId(metaOf(engine).repository.repo, number));
		for (const id of ids) this.#looked.add(id);
		if (!queue) {
			engine.fresh.clear();
			await readInFull(engine, ids);
			queue = await this.#evaluate();
		}
		for (;;) {
			const unverified = ids.flatMap((id) => verdictInputs(queue, id)).filter((id) => !engine.fresh.has(id));
			if (unverified.length === 0) return queue;
			await reread(engine, unverified);
			queue = await this.#evaluate();
		}
	}
	amend(id, changes) {
		const { mirror } = this.#engine;
		mirror.record({ items: [{
			...mirror.items.get(id),
			...changes
		}] });
		return this.#evaluate();
	}
	checks(pulls) {
		return this.#engine.github.checks(pulls);
	}
	async #sync(numbers) {
		const view = await freshView(this.#engine, numbers, !this.#borrowed);
		if (!this.hasSynced) for (const notice of view.notices) this.#notice(notice);
		this.#syncedAt = view.syncedAt;
		return view;
	}
	async #evaluate() {
		const view = await assess(this.#engine, [...this.#looked]);
		store(this.#engine, view);
		return view.queue;
	}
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
// src/engine/session/rest/rest-fixes.ts
/** The two ends of one link are stamped within this time of each other. */
const SAME_MOMENT = 2 * SECOND;
/** The merged pull requests whose text closes the issue. It is still open, so they may have gone into another branch. */
async function findMergedFixes(rest, place, timeline, closesIt) {
	const fixes = [];
	const mentions = timeline.flatMap(({ source }) => source ?? []);
	for (const { id } of mentions.filter((one) => one.status === "merged" && isIn(place.repo, one.id) && closesIt(one))) {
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
		return this.#interpret(items).snapshot.facts;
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
		this.#digests = this.#closed = void 0;
		for (const kept of [
			this.#items,
			this.#absences,
			this.#whole
		]) kept.clear();
	}
	/** Evaluates, and reads on for as long as the tasks' verdicts turn on something that is missing. */
	async #complete() {
		for (;;) {
			const interpreted = this.#interpret([...this.#items.values()]);
			const queue = evaluate(interpreted.snapshot);
			const lineage = this.#tasks.flatMap((id) => ancestry(queue, id));
			if (await this.#readLinked(queue, lineage) || await this.#readEvidence(queue, lineage, interpreted) || await this.#readNamed(queue, lineage) || this.#explainBlockedLabels(queue)) continue;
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
	/** Roles, histories and the digests of accepted texts, for the items that bear on the tasks. */
	async #readEvidence(queue, lineage, wanted) {
		const { accept, doneBranches } = this.#place.settings;
		const inputs = new Set(this.#tasks.flatMap((id) => verdictInputs(queue, id)));
		const concerns = concernTest(lineage.flatMap((id) => queue.facts(id) ?? []));
		const relevant = queue.snapshot.facts.filter((facts) => this.#tasks.length === 0 || inputs.has(facts.item.id) || concerns(facts));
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
			labels: [NEEDS_HUMAN, ...this.#place.settings.accept.labels].map(labelNamed),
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
		if (this.#tasks.includes(id)) await this.#readFixes(id, timeline, since);
	}
	async #readFixes(id, timeline, since) {
		const { settings, host } = this.#place;
		const read = this.#readings.reader(settings.phrases, host);
		const merged = await findMergedFixes(this.#rest, this.#place, timeline, (pull) => read(pull).closes.includes(id));
		for (const pull of merged) this.#items.set(pull.id, pull);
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
		const comments = timeline.flatMap(({ comment }) => comment && concernsReadyq(comment.body) ? comment : []);
		const needsComments = isIn(this.#place.repo, id) && this.#items.get(id).comments.length === 0;
		this.#change(id, {
			history,
			pinned,
			...needsComments && { comments }
		});
		return timeline;
	}
};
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
/** Whether an item's text or title, if it is trusted, says something of one of `lineage`. */
function concernTest(lineage) {
	const ids = new Set(lineage.map(({ item }) => item.id));
	const namesIn = ({ reading }) => reading.named.flatMap(({ name }) => name ? [keyOfName(name)] : []);
	const titles = new Set(lineage.flatMap(({ item }) => keysOfTitle(item.title)));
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
		], ...order.map(({ blocked }) => blocked)].some((id) => ids.has(id)) || namesIn(facts).some((key) => titles.has(key)) || names.size > 0 && keysOfTitle(item.title).some((key) => names.has(key)) || item.status === "open" && item.comments.length > 0;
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
		const matches = matcher(filter, settings.projects, viewer);
		const items = (await this.#rest.labelled(repoInfo, settings.labels.ready, "open")).filter(({ kind, labels, assignees }) => kind === "issue" && matches({
			labels: labels.map(({ name }) => name),
			assignees
		}));
		const ranked = items.length > 1 ? readyInBriefing((await subgraph.queueBriefing())?.body ?? "") : [];
		const place = ({ number }) => ranked.includes(number) ? ranked.indexOf(number) : ranked.length;
		return {
			ids: subgraph.judge(items).toSorted((a, b) => place(a.item) - place(b.item) || (a.priority ?? 2) - (b.priority ?? 2) || a.item.number - b.item.number).map(({ item }) => item.id),
			queue: null
		};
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
	async checks(pulls) {
		const { subgraph } = await this.#open();
		const words = /* @__PURE__ */ new Map();
		for (const id of pulls) {
			const head = subgraph.item(id)?.pull?.head;
			const word = head && await this.#rest.checks(head);
			if (word) words.set(id, word);
		}
		return words;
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
function withTaskSession(context, use) {
	return withEngine(context, (engine) => use(new TaskSession(context, engine)));
}
/**
* What a verb on single tasks works with. It writes over REST. Its verdicts come from the mirror, or from REST alone
* once GraphQL has been refused or its quota is spent.
*/
var TaskSession = class {
	context;
	rest;
	/** It needs GraphQL, and throws where that is refused. */
	pullFiles;
	sleep;
	progress;
	notice;
	#engine;
	#restReader;
	#mirrorReader;
	constructor(context, engine, borrowed = false) {
		this.context = context;
		this.rest = engine.github.rest;
		this.pullFiles = (pulls) => engine.github.pullFiles(pulls);
		this.sleep = engine.sleep;
		this.progress = engine.progress;
		this.notice = context.notice ?? (() => {});
		this.#engine = engine;
		this.#restReader = new RestReader(this.rest);
		this.#mirrorReader = new MirrorReader(engine, this.notice, borrowed);
	}
	/** Pass any comments that were read outside the session, so that their authors' roles are known too. */
	repoInfo(comments = []) {
		return this.#mirrorReader?.hasSynced ? this.#ask((reader) => reader.repoInfo(comments)) : this.#restReader.repoInfo(comments);
	}
	labels() {
		return (this.#mirrorReader?.hasSynced ? this.#mirrorReader : this.#restReader).labels();
	}
	/** Whether the session's verdicts rest on the repository's whole graph. */
	get hasMirror() {
		return this.#mirrorReader !== null;
	}
	wholeQueue() {
		return this.#ask((reader) => reader.wholeQueue());
	}
	offered(filter) {
		return this.#ask((reader) => reader.offered(filter));
	}
	/** Reads the task afresh, with its blockers and ancestors. `others` are tasks to read likewise. */
	async readTask(name, others = []) {
		const queue = await this.#ask((reader) => reader.readTasks([name, ...others].flatMap(numbersOf)));
		return {
			verdict: findTask(queue, underAnyName(this.context, queue.snapshot.repo, name), "github"),
			queue
		};
	}
	/** Reads only the task and its comments, which costs the same in a repository of any size. */
	async readComments(typed) {
		const { repo } = await this.#restReader.repoInfo();
		const name = underAnyName(this.context, repo, typed);
		return findTask(await this.#restReader.readAlone(idOfName(repo, name)), name, "github").facts;
	}
	/** Evaluates again with these changes to a task that `readTask` has read. */
	async amend(id, changes) {
		const queue = await this.#ask((reader) => reader.amend(id, changes));
		return {
			verdict: queue.verdict(id),
			queue
		};
	}
	/** Stores a task's comments in the mirror, and so the journal, after a verb that did not sync. No request. */
	remember(id, comments) {
		const engine = this.#engine;
		const mirrored = engine.mirror.items.get(id);
		if (!mirrored || engine.mirror.fileless || engine.mirror.meta.sweptAt === void 0) return;
		engine.mirror.record({ items: [{
			...mirrored,
			comments
		}] });
		store(engine, assessOffline(engine, Math.max(this.rest.now(), metaOf(engine).repository.at)));
	}
	checks(pulls) {
		return this.#ask((reader) => reader.checks(pulls));
	}
	async #ask(question) {
		try {
			if (this.#mirrorReader) return await question(this.#mirrorReader);
		} catch (error) {
			if (!(error instanceof UserError) || error.code !== "no-permission" && error.code !== "rate-limited") throw error;
			this.#mirrorReader = null;
		}
		return question(this.#restReader);
	}
};
export { withTaskSession as n, TaskSession as t };
