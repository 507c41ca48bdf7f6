import { d as say, n as UserError, o as call, s as field } from "./user-error.js";
import { i as isIn, l as toId } from "./id.js";
import { spawnSync } from "node:child_process";
import { Er as variable, vr as locate } from "./schemas.js";
import { Bt as readInFull, Dt as mayBeUnlisted, Et as findLostIssues, G as assess, It as since, Kt as metaOf, Mt as isUnwatched, Nt as itemsUnder, Ot as UNWATCHED, U as Mirror, Ut as requirePoints, Vt as refresh, Wt as requireRequest, _i as readingCost, at as Readings, di as LONG_LAG, fi as USUAL_LAG, gi as listingCost, ht as listCollaborators, nt as findClosedWithLabels, rn as insiderTest, rt as sweepIfDue, t as store, tn as LONGEST_SETTLE, tt as fillMirror, vi as timesCost } from "./store.js";
import { $ as DEFAULT_SETTINGS, dt as SECOND, lt as HOUR, ot as SETTINGS_PATH, tt as MAX_SETTINGS_BYTES } from "./outputs.js";
import { a as isLabelIn, o as keptComments } from "./item.js";
// src/adapters/host/token.ts
/** Long enough to unlock a keychain. */
const GH_TIMEOUT = 6e4;
/** The token from the first of these variables that is set, else from gh's login for `host`. */
function findToken(env, host) {
	for (const name of [
		"READYQ_GITHUB_TOKEN",
		"GH_TOKEN",
		"GITHUB_TOKEN"
	]) {
		const token = variable(env, name);
		if (token !== void 0) return checked(token, name);
	}
	const gh = spawnSync("gh", [
		"auth",
		"token",
		"--hostname",
		host
	], {
		env,
		encoding: "utf8",
		stdio: [
			"ignore",
			"pipe",
			"ignore"
		],
		timeout: GH_TIMEOUT
	});
	if (gh.status === 0 && gh.stdout.trim() !== "") return checked(gh.stdout.trim(), "The output of `gh auth token`");
	const absent = gh.error?.code === "ENOENT";
	throw new UserError("bad-token", `No token for ${host}: GH_TOKEN and GITHUB_TOKEN are not set, and gh ${absent ? "is not installed" : "gave none"}.`, { advice: `Set GH_TOKEN, or ${absent ? "install gh and " : ""}run: gh auth login --hostname ${host}` });
}
/** `fetch` would refuse such a header too, but with the token in its message. */
function checked(token, source) {
	if (/^[!-~]+$/.test(token) && !/["']/.test(token)) return token;
	throw new UserError("bad-token", `${source} holds a space, a quote or another character that no token has.`, { advice: "Set GH_TOKEN to the token alone." });
}
// src/engine/sync/fetch/catch-up.ts
/** Reads again, in one batch, whatever may have changed since the cursor. */
async function catchUp(engine, cursor, { events, updated, commented, named }) {
	const { mirror } = engine;
	const { repository, stale = [] } = metaOf(engine);
	const { repo } = repository;
	followLabels(engine, cursor);
	const opened = repository.issues.newest.filter((number) => number > cursor.highestIssue);
	const changed = /* @__PURE__ */ new Set([
		...named,
		...stale,
		...updated,
		...commented,
		...opened.map((number) => toId(repo, number)),
		...events.flatMap((event) => event.items).filter((id) => isIn(repo, id))
	]);
	const happened = (...types) => events.some(({ type }) => types.includes(type));
	const someLeft = cursor.issues + opened.length !== repository.issues.total || happened("transferred");
	const relinked = happened("connected", "disconnected");
	const mayHaveChangedUnseen = (item) => {
		if (isUnwatched(repo, item)) return true;
		if (item.kind === "pr") return relinked && item.status === "open";
		return mayBeUnlisted(item, cursor.highestIssue, cursor.since) || someLeft && item.status !== "open";
	};
	const lately = cursor.since - LONG_LAG;
	const untraced = (someLeft || relinked ? [...mirror.items.values()] : itemsUnder(engine, [UNWATCHED], since("open-issue", lately), since("other", lately))).filter((item) => !changed.has(item.id) && mayHaveChangedUnseen(item));
	mirror.record({ forget: named.filter((id) => mirror.absences.has(id)) });
	await refresh(engine, [
		...[...changed].map((id) => ({
			id,
			outline: false
		})),
		...untraced.map(({ id, outline }) => ({
			id,
			outline
		})),
		...[...mirror.absences.keys()].filter((id) => !changed.has(id)).map((id) => ({
			id,
			outline: true
		}))
	]);
}
/** Renaming or deleting a label changes every item that has it, and moves no timestamp. */
function followLabels(engine, cursor) {
	const { repo, labels } = metaOf(engine).repository;
	const names = new Map(labels.map(({ id, name }) => [id, name]));
	const outdated = itemsUnder(engine, since("updated", cursor.since)).filter((item) => isIn(repo, item.id) && item.labels.some(({ id, name }) => names.get(id) !== name));
	engine.mirror.record({ items: outdated.map((item) => ({
		...item,
		labels: item.labels.flatMap(({ id }) => names.has(id) ? [{
			id,
			name: names.get(id)
		}] : [])
	})) });
}
// src/engine/sync/write-log.ts
const EMPTY_LOG = {
	written: [],
	complete: false
};
const SAME_WRITE = 15 * SECOND;
function labelKey(id, label, added) {
	return `${id}${added ? "+" : "-"}${label.toLowerCase()}`;
}
function labelWrites(events, settings) {
	const ours = Object.values(settings.labels).flat();
	return events.flatMap(({ type, by, at, items: [id], label }) => id && label && by === settings.runsAs[0] && isLabelIn(label.name, ours) ? [[labelKey(id, label.name, type === "labeled"), at]] : []);
}
/** Adds the traces that no logged write accounts for, and drops what is over an hour old. */
function withTraces(log, traces, now) {
	const unmatched = /* @__PURE__ */ new Map();
	for (const [key, at] of log.written) unmatched.set(key, [...unmatched.get(key) ?? [], at]);
	const added = traces.filter(([key, at]) => {
		const times = unmatched.get(key) ?? [];
		const index = times.findIndex((time) => Math.abs(time - at) <= SAME_WRITE);
		if (index >= 0) times.splice(index, 1);
		return index < 0;
	});
	return {
		...log,
		written: [...log.written, ...added].filter(([, at]) => at > now - HOUR)
	};
}
// src/engine/sync/fetch/feed.ts
/** Events that change nothing in the mirror, or that move `updatedAt` and so show in the lists. */
const IGNORED_EVENTS = /^(?:(?:un)?labeled|(?:un)?subscribed|mentioned|referenced|(?:de)?milestoned|review_.*|.*project.*|head_ref_.*)$/;
const LINKING = /^(?:blocked_by|blocking|sub_issue|parent_issue)_/;
/** A parent's count of children trails a change by a few seconds, and a sweep goes by that count. */
const SUMMARY_LAG = 10 * SECOND;
/** Reads the event feed back to the cursor, or only its first page if there is none. */
async function readFeed(engine, cursor, mostPages) {
	const pages = [];
	let ended = false;
	let met = false;
	for await (const { events, last } of engine.github.events()) {
		pages.push(events);
		ended = last;
		met = events.some((event) => event.id <= (cursor?.lastEvent ?? 0));
		if (met || ended || !cursor || pages.length >= mostPages) break;
		requireRequest(engine.github);
	}
	const events = pages.flat();
	noteTraces(engine, events, ended);
	const relevant = events.filter((event) => !IGNORED_EVENTS.test(event.type));
	const isNew = ({ id, at }) => cursor !== void 0 && (id > cursor.lastEvent || at > cursor.since - 36e5 && !cursor.handledEvents.includes(id));
	const needsSecondLook = ({ type, at }) => type === "sub_issue_added" && at > engine.github.now() - SUMMARY_LAG;
	return {
		news: relevant.filter(isNew),
		reached: met || ended,
		position: {
			lastEvent: Math.max(cursor?.lastEvent ?? 0, ...(pages[0] ?? []).map(({ id }) => id)),
			handledEvents: relevant.slice(0, 100).filter((event) => !needsSecondLook(event)).map(({ id }) => id)
		}
	};
}
function noteTraces(engine, events, ended) {
	const { settings, writes = EMPTY_LOG, linking = [] } = metaOf(engine);
	const now = engine.github.now();
	const complete = writes.complete || ended || events.some(({ at }) => at <= now - 36e5);
	const links = events.flatMap(({ type, by, at }) => by && LINKING.test(type) ? [{
		by,
		at
	}] : []);
	const recent = [...linking, ...links].filter(({ at }) => at > now - LONGEST_SETTLE);
	engine.mirror.record({ meta: {
		writes: withTraces({
			...writes,
			complete
		}, labelWrites(events, settings), now),
		linking: [...new Map(recent.map((act) => [`${act.by} ${act.at}`, act])).values()]
	} });
}
// src/engine/sync/fetch/read-settings.ts
async function readSettings(file) {
	if (!file) return DEFAULT_SETTINGS;
	if (file.bytes > 65536) throw new UserError("bad-settings", `${SETTINGS_PATH} has ${file.bytes} bytes, and the limit is ${MAX_SETTINGS_BYTES}. Shorten it.`);
	if (file.text === null) throw new UserError("bad-settings", `${SETTINGS_PATH} is not UTF-8 text; an editor or PowerShell may have saved it as UTF-16. Save it as UTF-8.`);
	const { parseSettings } = await import("./parse-settings.js");
	return parseSettings(file.text);
}
function requireIssues({ repo, hasIssues }) {
	if (hasIssues) return;
	throw new UserError("issues-off", `Issues are turned off in ${repo}, so it has no queue.`, { advice: "Turn them on under Settings → General → Features." });
}
// src/engine/sync/fetch/find-changed.ts
/** The items whose timestamps say that they may differ from the mirror's. */
async function findUpdated(engine, cursor, changes) {
	const { repository, sweptAt, stale } = metaOf(engine);
	const readAnyway = new Set(stale);
	const isWhole = sweptAt !== void 0;
	const differs = ({ id, updatedAt, closedAt }) => {
		if (updatedAt >= cursor.since) return true;
		const mirrored = engine.mirror.items.get(id);
		if (mirrored) return updatedAt > mirrored.updatedAt;
		if (closedAt !== null) return closedAt >= cursor.since - LONG_LAG;
		return !readAnyway.has(id) && (isWhole || updatedAt >= cursor.since - 36e5);
	};
	const readNews = async (pages, hasMore) => {
		const read = [];
		for await (const page of pages) {
			read.push(...page);
			if (page.length === 0 || !(read.slice(-20).some(differs) || hasMore(read))) break;
		}
		return read.filter(differs).map(({ id }) => id);
	};
	const localSince = (time) => itemsUnder(engine, since("updated", time)).filter(({ id, updatedAt }) => updatedAt >= time && isIn(repository.repo, id));
	return [
		...await readNews(changes.issuePages(), (read) => isWhole && countsShowMore(changes, read, localSince)),
		...await readNews(changes.pullPages(), (read) => read.at(-1).updatedAt >= cursor.since - USUAL_LAG),
		...localSince(cursor.since).map(({ id }) => id)
	];
}
/** Whether GitHub counts more changed issues than the times read so far and the mirror account for. */
function countsShowMore({ openIssues }, read, mirroredSince) {
	const listed = new Set(read.map(({ id }) => id));
	const accountedSince = (time) => read.filter(({ closedAt, updatedAt }) => closedAt === null && updatedAt >= time).length + mirroredSince(time).filter(({ id, kind, status }) => kind === "issue" && status === "open" && !listed.has(id)).length;
	return openIssues.some(({ since: time, count }) => read.at(-1).updatedAt >= time && count > accountedSince(time));
}
/** The items on which a comment that matters differs from the mirror's, or null if there are too many to read. */
async function findCommented(engine, cursor, mostPages) {
	const differs = ({ on, comment }) => {
		const item = engine.mirror.items.get(on);
		return item !== void 0 && isNews(item, comment);
	};
	const ids = [];
	let pages = 0;
	for await (const { comments, last } of engine.github.changedComments(cursor.since - LONG_LAG)) {
		ids.push(...comments.filter(differs).map(({ on }) => on));
		const ending = comments.slice(-20);
		const isRecent = (ending.at(-1)?.comment.updatedAt ?? 0) >= cursor.since - USUAL_LAG;
		if (last || !(isRecent || ending.some(differs))) break;
		if (++pages >= mostPages) return null;
		requireRequest(engine.github);
	}
	return ids;
}
function isNews(item, comment) {
	const mirrored = item.comments.find(({ id }) => id === comment.id);
	return mirrored ? mirrored.body !== comment.body || mirrored.updatedAt !== comment.updatedAt : keptComments([...item.comments.filter(({ id }) => id < comment.id), comment]).includes(comment);
}
// src/engine/sync/sync.ts
/** Catching up on this many issues is always better than listing them all. */
const FEW_CHANGES = 200;
/** Catching up has no checkpoints, so it must fit well within an hour's quota. */
const LARGEST_CATCH_UP = .5;
/** Brings the mirror's open items up to date. What they refer to is read by `assess`. */
async function sync(engine, { lasting, yields, numbers = [] }) {
	const { github, mirror } = engine;
	engine.fresh.clear();
	engine.standings.clear();
	const found = await readRepository(engine);
	const gap = found && isWorthCatchingUp(engine, found.changes) ? found : null;
	const { repository } = metaOf(engine);
	const named = numbers.map((number) => toId(repository.repo, number));
	if (gap) requirePoints(github, catchUpCost(gap.changes) + (yields ? unsweptCost(engine) : 0), yields);
	else if (yields) requirePoints(github, fullCost(repository), yields);
	await listCollaborators(engine);
	const feed = await readFeed(engine, gap?.cursor, mostPages(repository));
	for (const { by, at } of gap ? feed.news : []) if (by) engine.actors.set(by, Math.max(at, engine.actors.get(by) ?? 0));
	const caughtUp = gap !== null && feed.reached && await followTraces(engine, gap, feed, named);
	if (!caughtUp) {
		if (yields) requirePoints(github, fullCost(repository), yields);
		startOver(engine, found?.cursor);
	}
	mirror.record({ meta: {
		cursor: cursorAt(repository, feed, found?.cursor),
		stale: void 0
	} });
	if (mirror.meta.sweptAt === void 0) await fillMirror(engine);
	if (caughtUp) await findLostIssues(engine, (points) => requirePoints(github, points, yields));
	if (lasting) await sweepIfDue(engine);
	const unread = named.filter((id) => !engine.fresh.has(id));
	await readInFull(engine, unread);
	await findClosedWithLabels(engine);
}
/** Records what the repository is now. Null if the mirror has no cursor that still holds. */
async function readRepository(engine) {
	const { github, mirror } = engine;
	const { repository: before, cursor } = mirror.meta;
	engine.progress("Reading the repository");
	const { settingsFile, changes, ...repository } = await github.overview(cursor?.since ?? null);
	requireIssues(repository);
	mirror.record({ meta: {
		repository,
		settings: await readSettings(settingsFile)
	} });
	if (!before || identity(before) !== identity(repository)) {
		const everything = [...mirror.items.keys(), ...mirror.absences.keys()];
		mirror.record({
			forget: everything,
			meta: {
				cursor: void 0,
				writes: void 0,
				access: void 0
			}
		});
		return null;
	}
	return cursor && changes && areMilestonesAsRead(before, repository) ? {
		cursor,
		changes
	} : null;
}
/** Renaming or deleting a milestone changes every issue in it, and moves no timestamp. */
function areMilestonesAsRead({ milestones: before }, { milestones: now = [] }) {
	const titles = new Map(now.map(({ number, title }) => [number, title]));
	return before ? before.every(({ number, title }) => titles.get(number) === title) : now.length === 0;
}
/** Items read under another name, visibility or set of fields, or by an account that sees other links, do not mix. */
function identity({ repo, nodeId, private: hidden, features, viewer }) {
	return JSON.stringify([
		repo,
		nodeId,
		hidden,
		features,
		viewer
	]);
}
function isWorthCatchingUp(engine, changes) {
	if (changes.issues <= FEW_CHANGES) return true;
	const hourly = engine.github.quota().graphql?.limit ?? 1e400;
	return catchUpCost(changes) <= Math.min(fullCost(metaOf(engine).repository), hourly * LARGEST_CATCH_UP);
}
function catchUpCost({ issues }) {
	return timesCost(issues) + readingCost(issues);
}
function fullCost({ open }) {
	return listingCost(open.issues + open.pulls);
}
/** What it costs to finish a first sweep that an earlier run began. */
function unsweptCost(engine) {
	const { repository, sweptAt, sweep } = metaOf(engine);
	return sweptAt === void 0 ? Math.max(0, fullCost(repository) - listingCost(sweep?.seen.length ?? 0)) : 0;
}
/** How many pages of events, or of comments, are read before listing everything is the better way. */
function mostPages({ open }) {
	return Math.max(10, Math.ceil((open.issues + open.pulls) / 200));
}
/** Catches up on the changed items. False if there are too many changed comments to read. */
async function followTraces(engine, { cursor, changes }, feed, named) {
	const commented = await findCommented(engine, cursor, mostPages(metaOf(engine).repository));
	if (commented === null) return false;
	const updated = await findUpdated(engine, cursor, changes);
	await catchUp(engine, cursor, {
		events: feed.news,
		updated,
		commented,
		named
	});
	return true;
}
/** Marks the mirror for a new sweep, when there is no cursor or catching up would cost more than listing everything. */
function startOver(engine, cursor) {
	const { repository, writes = EMPTY_LOG } = metaOf(engine);
	const complete = writes.complete && (!cursor || repository.at - cursor.since < 3e5);
	engine.mirror.record({ meta: {
		sweptAt: void 0,
		sweep: void 0,
		writes: {
			...writes,
			complete
		}
	} });
}
function cursorAt({ at, issues }, feed, previous) {
	return {
		since: at,
		...feed.position,
		issues: issues.total,
		highestIssue: Math.max(previous?.highestIssue ?? 0, ...issues.newest)
	};
}
// src/engine/session/actor-names.ts
/** Stands in for the login of anyone not known to be an insider, since a login is words of its owner's choosing. */
const OUTSIDER = "(outsider)";
function actorNamer(scope) {
	const isInsider = insiderTest(scope.roles, scope.settings);
	return (login) => login !== null && (login === scope.viewer || isInsider(login, scope)) ? login : OUTSIDER;
}
// src/engine/session/actor-tracker.ts
/** Events that name someone who did nothing to the item. */
const PASSIVE = /* @__PURE__ */ new Set([
	"mentioned",
	"subscribed",
	"unsubscribed",
	"referenced"
]);
/** Learns who changed what from the requests that a run makes anyway, so the journal costs none of its own. */
var ActorTracker = class {
	#github;
	#mirror;
	/** Who has acted on each item, by its id or node id, since the journal last recorded a change of it. */
	#actors = /* @__PURE__ */ new Map();
	constructor(github, mirror) {
		this.#github = github;
		this.#mirror = mirror;
	}
	now() {
		return this.#github.now();
	}
	actorsOf(id, before, after) {
		const logins = [id, (after ?? before).nodeId].flatMap((key) => {
			const actors = this.#actors.get(key) ?? [];
			this.#actors.delete(key);
			return [...actors];
		});
		if (after && !before) logins.push(after.author);
		const isNew = ({ id: comment }) => !before.comments.some((old) => old.id === comment);
		if (after && before) logins.push(...after.comments.filter(isNew).map(({ author }) => author));
		if (logins.length === 0) return [];
		const { repository, settings, insiders } = metaOf({ mirror: this.#mirror() });
		const { viewer, private: hidden } = repository;
		return [...new Set(logins.map(actorNamer({
			roles: insiders ?? "unknown",
			settings,
			private: hidden,
			viewer
		})))];
	}
	/** The same GitHub client, noting the actors of its event feed and of this process's writes. */
	watched() {
		const github = this.#github;
		const { rest } = github;
		const own = (key) => this.#note(key, this.#mirror().meta.repository?.viewer ?? null);
		return {
			...github,
			events: () => this.#noteFeedActors(github.events()),
			write: async (writes) => {
				const outcomes = await github.write(writes);
				writes.forEach((write, place) => {
					if (!outcomes[place]?.failure && "on" in write) own(write.on);
				});
				return outcomes;
			},
			rest: {
				...rest,
				setStatus: async (id, status) => {
					const issue = await rest.setStatus(id, status);
					own(id);
					return issue;
				},
				addLabels: (id, labels) => rest.addLabels(id, labels).then(() => own(id)),
				removeLabel: (id, name) => rest.removeLabel(id, name).then(() => own(id))
			}
		};
	}
	async *#noteFeedActors(pages) {
		const lastEvent = this.#mirror().meta.cursor?.lastEvent ?? 1e400;
		for await (const page of pages) {
			const news = page.events.filter(({ id, type }) => id > lastEvent && !PASSIVE.has(type));
			for (const { items, by } of news.toReversed()) for (const id of items) this.#note(id, by);
			yield page;
		}
	}
	#note(key, login) {
		this.#actors.set(key, (this.#actors.get(key) ?? /* @__PURE__ */ new Set()).add(login));
	}
};
// src/engine/session/open-engine.ts
/**
* Opens the repository's mirror and a connection to GitHub for the length of `use`. A `partial` mirror loads its items as
* they are asked for, and `use` must then be ready for `MirrorReloaded`.
*/
async function withEngine(context, use, { partial = false } = {}) {
	const { source, clock, fleeting } = context;
	if (source.kind === "journal") throw new UserError("bad-usage", say`This acts on GitHub as it is now, and ${field("asOf")} only reads the past. Leave that out.`);
	if (source.kind === "export" || source.kind === "mirror") throw new UserError("bad-usage", say`This needs GitHub, so it cannot be done with ${field(source.kind === "mirror" ? "offline" : "from")}. Leave that out.`);
	const { apiUrl, graphqlUrl, host, repo, mirrorPath } = locate(context);
	const token = context.token ?? findToken(context.env, host);
	const { progress = () => {}, notice = () => {} } = context;
	const { connect } = await import("./connect.js");
	const tracker = new ActorTracker(connect({
		apiUrl,
		graphqlUrl,
		token,
		clock,
		notice,
		env: context.env,
		replies: context.replies
	}, repo), () => mirror);
	const lent = source.kind === "lent-mirror" ? source.lend(tracker) : void 0;
	const mirror = lent?.mirror ?? Mirror.open(mirrorPath, notice, fleeting ? void 0 : tracker, partial);
	try {
		return await use({
			github: tracker.watched(),
			mirror,
			sleep: (ms) => clock.sleep(ms),
			progress,
			readings: new Readings(mirror),
			fleeting,
			fresh: /* @__PURE__ */ new Set(),
			standings: /* @__PURE__ */ new Map(),
			lookedUp: /* @__PURE__ */ new Map(),
			actors: /* @__PURE__ */ new Map(),
			transferChecks: 0,
			...lent
		});
	} finally {
		if (!lent) mirror.close();
	}
}
/** Syncs and evaluates. `numbers` are read whatever the lists say, and are in the view even if long closed. */
async function freshView(engine, numbers = [], lasting = true) {
	engine.mirror.loadAll();
	return storedView(engine, await syncFor(engine, numbers, lasting));
}
async function syncFor(engine, numbers, lasting) {
	const { mirror } = engine;
	const idOf = (number) => toId(mirror.meta.repository?.repo ?? "", number);
	const mirrored = numbers.filter((number) => mirror.items.has(idOf(number)) || mirror.absences.has(idOf(number)));
	await sync(engine, {
		lasting: lasting && !mirror.fileless,
		yields: false,
		numbers
	});
	const kept = numbers.filter((number) => mirrored.includes(number) || mirror.items.get(idOf(number))?.status === "open");
	return {
		ids: numbers.map(idOf),
		kept: kept.map(idOf)
	};
}
/** Evaluates a mirror that has just been synced, and stores it. */
async function storedView(engine, { ids, kept }) {
	const view = await assess(engine, ids);
	if (kept.length === ids.length) store(engine, view);
	else await storeOnly(engine, kept);
	return view;
}
/**
* Stores the mirror without the closed items that were read only because a caller named them; they stay in memory. The
* next sync would drop them from the file again, and the journal would get a copy for every question.
*/
async function storeOnly(engine, kept) {
	const { mirror } = engine;
	const [items, absences, fresh] = [
		[...mirror.items.values()],
		[...mirror.absences.values()],
		[...engine.fresh]
	];
	store(engine, await assess(engine, kept));
	const isDropped = ({ id }) => !mirror.items.has(id) && !mirror.absences.has(id);
	mirror.record({
		items: items.filter(isDropped),
		absences: absences.filter(isDropped)
	});
	for (const id of fresh) engine.fresh.add(id);
}
/** Opens a whole mirror with no network. `now` is never before its last sync. */
function withMirror(context, use) {
	const { repo, mirrorPath } = locate(context);
	const mirror = Mirror.open(mirrorPath, context.notice ?? (() => {}));
	try {
		if (mirror.meta.sweptAt === void 0) throw new UserError("no-mirror", say`There is no whole mirror of ${repo} on this machine. Run ${call("sync")} while online.`);
		if (mirror.meta.itemFormat !== 2) context.notice?.(say`An earlier release made this mirror, so it lacks milestones, comments, checks and reviews, and a task that it calls ready may not be. Run ${call("sync")} while online.`);
		return use({
			mirror,
			readings: new Readings(mirror)
		}, Math.max(context.clock.now(), metaOf({ mirror }).repository.at));
	} finally {
		mirror.close();
	}
}
export { withMirror as a, readSettings as c, withEngine as i, requireIssues as l, storedView as n, OUTSIDER as o, syncFor as r, actorNamer as s, freshView as t };
