import { t as GITHUB } from "./context.js";
import { i as isIn, l as toId, o as repoOf, r as idsOf } from "./id.js";
import { $ as interpret, Ot as evaluate, S as answerQuestions, T as questionsAbout, et as originOf, qt as insiderTest, s as worldOf } from "./assess.js";
import { r as hasLabel } from "./item.js";
import { n as append } from "./markdown-it.js";
import { T as signsOf, d as trunksOf, u as snapshotFor } from "./rework.js";
import { n as STATE } from "./states.js";
import { p as firstStackedClaim } from "./disclose.js";
import { c as isTrunk } from "./waits.js";
import { a as lookAhead, r as isEpic, t as OBSTACLES } from "./outlook.js";
import { p as attemptsAt } from "./forecast.js";
import { t as sortByKey } from "./sort-by-key.js";
import { t as EMPTY_READING } from "./read-body.js";
import { t as sizeOfLabel } from "./size.js";
import { i as withEngine } from "./open-engine.js";
import { n as measureHeads, r as traceBack } from "./critical-path.js";
import { t as joinQueues } from "./join.js";
// src/core/graph/report/past.ts
/** The issues that are or were work: open or lately closed, and neither ignored nor the queue's own. */
function issuesOf({ queue, closed }) {
	return queue.verdicts.filter(({ id, state, facts: { item, isQueue } }) => item.kind === "issue" && !isQueue && (state === "closed" ? closed.has(id) && !hasLabel(item, snapshotFor(queue.snapshot, id).settings.ignoreLabels) : state !== "ignored"));
}
function sizeOf({ closed }, { id, facts }) {
	return closed.get(id)?.size ?? facts.size;
}
/** Each parent's children. The graph follows only the links of open items, and a night can close a whole epic. */
function childrenIn(past) {
	const { queue, closed } = past;
	const parents = /* @__PURE__ */ new Map();
	const offer = (child, parent) => {
		if (parent && parent !== child && !parents.has(child)) parents.set(child, parent);
	};
	const issues = issuesOf(past);
	for (const { id, state, parent, facts } of issues) offer(id, state === "closed" ? facts.item.native.parent ?? closed.get(id).reading.links.parent[0] : parent);
	for (const { id, state, facts } of issues) {
		const listed = state === "closed" ? [...facts.item.native.children, ...closed.get(id).reading.links.children] : [];
		for (const child of state === "closed" ? listed : queue.children(id)) offer(child, id);
	}
	for (const [parent, own] of past.earlier?.children ?? []) for (const child of own) offer(child, parent);
	const children = /* @__PURE__ */ new Map();
	for (const [child, parent] of parents) append(children, parent, child);
	return children;
}
function below(children, top) {
	const found = new Set(children.get(top));
	for (const id of found) for (const child of children.get(id) ?? []) found.add(child);
	found.delete(top);
	return found;
}
// src/engine/session/read-past.ts
/** How many closed issues, and as many pull requests, are read to learn from, however short the report's time. */
const LATEST_CLOSED = 100;
/** All that was closed since then, and the latest before that. `engine` is the one that gave the view, if any did. */
async function readPast(context, view, asked, engine) {
	const { snapshot } = view.queue;
	const members = [];
	for (const member of snapshot.members?.values() ?? [snapshot]) members.push(await (engine ? readMember(engine, member, asked) : readApart(context, member, asked)));
	if (members.length === 1) return members[0];
	const joined = (part) => new Map(members.flatMap((past) => [...part(past) ?? []]));
	return {
		queue: joinQueues(members.map(({ queue }) => queue)),
		closed: joined(({ closed }) => closed),
		earlier: {
			children: joined(({ earlier }) => earlier?.children),
			inMilestone: joined(({ earlier }) => earlier?.inMilestone),
			statuses: joined(({ earlier }) => earlier?.statuses)
		},
		isComplete: members.every(({ isComplete }) => isComplete)
	};
}
/** The same for one repository from what its mirror holds, with no request. */
function pastIn(queue) {
	const closed = queue.verdicts.filter(({ state, facts }) => state === "closed" && !facts.item.outline);
	const isComplete = originOf(queue.snapshot).world.roles === "everyone";
	return {
		queue,
		closed: textsOf(queue.snapshot, new Set(closed.map(({ id }) => id))),
		isComplete
	};
}
/** For a view that a server keeps, or that joins several repositories. Its source may not be GitHub. */
async function readApart(context, snapshot, asked) {
	const [{ source }, { repo }] = [context, snapshot];
	const live = source.kind === "view" ? await source.liveContext?.(toId(repo, 1)) : source.kind === "repos" && !source.offline && {
		...context,
		source: GITHUB,
		repo
	};
	if (!live) return pastIn(evaluate(snapshot));
	return withEngine(live, async (engine) => {
		await engine.github.overview(null);
		return readMember(engine, snapshot, asked);
	});
}
async function readMember(engine, snapshot, { since, withProgress }) {
	engine.progress("Reading what was closed");
	const latest = await engine.github.latestClosed(since, LATEST_CLOSED);
	let past = await withClosed(engine, snapshot, since, latest);
	const issues = latest.filter(({ kind }) => kind === "issue");
	if (!withProgress || issues.length < LATEST_CLOSED) return past;
	const current = issuesOf(past).flatMap(({ facts: { item } }) => (item.closedAt ?? since) >= since ? item : []);
	const children = childrenIn(past);
	const epics = current.filter(({ id }) => children.has(id));
	const written = epics.filter(({ id, native }) => children.get(id).some((child) => !native.children.includes(child)));
	const mentions = written.length > 0 ? [...(await engine.github.pasts(idsOf(written))).values()] : [];
	const older = await readEarlier(engine, past, [...mentions.flatMap((one) => idsOf(one.mentions)), ...written.flatMap(({ id, status }) => status === "open" ? [] : children.get(id))]);
	if (older.length > 0) past = await withClosed(engine, snapshot, since, [...latest, ...older]);
	const earlier = await engine.github.closedWithin({
		epics: idsOf(epics.filter(({ id }) => children.get(id).some((child) => isEarlier(past, child)))),
		milestones: [...new Set(current.flatMap(({ milestone }) => milestone?.number ?? []))],
		until: issues.at(-1).updatedAt
	});
	return {
		...past,
		earlier
	};
}
function isEarlier({ queue, closed }, id) {
	return !closed.has(id) && queue.facts(id)?.item.status !== "open";
}
async function readEarlier({ github }, past, ids) {
	const unread = [...new Set(ids)].filter((id) => isEarlier(past, id) && isIn(past.queue.snapshot.repo, id));
	return [...(await github.items(unread.map((id) => ({
		id,
		outline: false
	})))).values()].filter((item) => typeof item !== "string");
}
async function withClosed(engine, snapshot, since, listed) {
	const { world, readings } = originOf(snapshot);
	const items = new Map(world.items.map((item) => [item.id, item]));
	const read = listed.filter(({ id, status }) => status !== "open" && items.get(id)?.status !== "open");
	const isInsider = insiderTest(world.roles, snapshot.settings);
	const accepted = read.filter((item) => hasLabel(item, snapshot.settings.accept.labels) && !isInsider(item.author, item));
	const histories = accepted.length > 0 ? await engine.github.histories(accepted) : /* @__PURE__ */ new Map();
	for (const item of read) items.set(item.id, {
		...item,
		history: histories.get(item.id) ?? items.get(item.id)?.history ?? null
	});
	await answerQuestions(engine, questionsAbout(engine, items.values(), []));
	const { roles, unproven, nonMembers } = worldOf(engine, since, []);
	const whole = interpret({
		...world,
		roles,
		unproven,
		nonMembers,
		items: [...items.values()],
		closedInFull: new Set(histories.keys())
	}, readings).snapshot;
	const seen = snapshot.facts.filter(({ item, local }) => local && !item.outline && (item.closedAt ?? 0) >= since);
	const closed = /* @__PURE__ */ new Set([...seen.map(({ item }) => item.id), ...idsOf(read)]);
	return {
		queue: evaluate(whole),
		closed: textsOf(whole, closed),
		isComplete: true
	};
}
function textsOf(snapshot, ids) {
	const { world, readings } = originOf(snapshot);
	const read = readings.reader(snapshot.settings.phrases, world.host);
	const texts = /* @__PURE__ */ new Map();
	for (const { item, trusted } of snapshot.facts) {
		if (item.status === "open" || !ids.has(item.id)) continue;
		const reading = trusted || item.pull?.fork === false ? read(item) : EMPTY_READING;
		const size = item.labels.map(({ name }) => sizeOfLabel(name)).find(Boolean) ?? reading.size;
		texts.set(item.id, {
			size,
			reading
		});
	}
	return texts;
}
// src/core/graph/planning/waves.ts
/** Sorts the open tasks into layers, in time linear in items plus links. */
function findWaves(queue, inScope) {
	const { graph, verdicts } = queue;
	const outlook = lookAhead(graph, inScope);
	const { units, tail, obstacle, culprit } = outlook;
	const { locals, traits } = graph.nodes;
	const planned = new Int32Array(locals);
	const priority = new Int32Array(locals);
	const stuck = [];
	let count = 0;
	for (let task = 0; task < locals; task++) if (units[task] > 0) {
		planned[count++] = task;
		priority[task] = verdicts[task].priority;
	} else if (obstacle[task] && !(traits[task] & 1025) && (inScope?.(task) ?? true)) {
		const found = OBSTACLES[obstacle[task] - 1];
		if (found === "cycle" || !isEpic(graph, task)) stuck.push({
			task,
			obstacle: found,
			culprit: culprit[task]
		});
	}
	const tasks = sortByKey(sortByKey(planned.subarray(0, count), tail, true), priority);
	const { level, finish, last } = measureHeads(outlook);
	const layers = [];
	for (let at = 0; at < count; at++) (layers[level[tasks[at]] - 1] ??= []).push(tasks[at]);
	if (count > 0) layers[0] = inRankOrder(queue, layers[0]);
	return {
		outlook,
		tasks,
		layers,
		criticalPath: traceBack(outlook, finish, last),
		length: finish[last] ?? 0,
		stuck
	};
}
function inRankOrder({ verdicts, ready }, tasks) {
	const rank = new Int32Array(verdicts.length);
	for (const task of tasks) rank[task] = verdicts[task].rank ?? ready.length + 1;
	return Array.from(sortByKey(Int32Array.from(tasks), rank));
}
// src/core/graph/report/work-history.ts
/** Why a closed task has not landed. With `unmerged`, its work is in a pull request, or on the branch of a stack. */
const DROPS = [
	"not-planned",
	"duplicate",
	"unmerged"
];
/** One for each task, lowest number first. An epic is no task, unless an agent has worked on it. */
function workHistoriesOf(past) {
	const pulls = indexPulls(past);
	const children = childrenIn(past);
	return issuesOf(past).flatMap((verdict) => {
		const own = pulls.closing.get(verdict.id) ?? [];
		const attempts = attemptsAt(verdict, own, past.queue.snapshot.now);
		if (attempts.length === 0 && (verdict.state === "epic" || children.has(verdict.id))) return [];
		const outcome = verdict.state === "closed" ? outcomeOfClosed(past, verdict, pulls) : outcomeOfOpen(past, verdict);
		return [{
			verdict,
			size: sizeOf(past, verdict),
			attempts,
			...outcome
		}];
	});
}
/** Whether work on it is still to come. */
function isLeft({ verdict, landed }) {
	return STATE[verdict.state].inQueue && verdict.state !== "epic" && !landed;
}
const branchKey = (id, branch) => `${repoOf(id)} ${branch}`;
function indexPulls({ queue, closed }) {
	const pulls = {
		closing: /* @__PURE__ */ new Map(),
		from: /* @__PURE__ */ new Map()
	};
	for (const { id, state, facts } of queue.verdicts) {
		const { item, trusted } = facts;
		if (!item.pull || state === "closed" && !closed.has(id)) continue;
		if (item.pull.fork && !trusted && item.status !== "merged") continue;
		const { closes } = closed.get(id)?.reading ?? facts.reading;
		for (const task of /* @__PURE__ */ new Set([...item.native.closes, ...closes])) append(pulls.closing, task, item);
		if (!item.pull.fork) append(pulls.from, branchKey(id, item.pull.branch), item);
	}
	return pulls;
}
/** GitHub leaves a task open whose work went into one of the `done-branches`, or came down a stack. */
function outcomeOfOpen({ queue }, { facts: { merged } }) {
	if (!merged?.done) return {};
	return { landed: {
		at: (queue.facts(merged.via?.at(-1) ?? merged.pull)?.item)?.closedAt ?? merged.at,
		pull: queue.facts(merged.pull)?.item ?? null
	} };
}
function outcomeOfClosed({ queue }, { id, facts: { item, work } }, pulls) {
	const at = item.closedAt ?? item.updatedAt;
	if (item.status === "not-planned" || item.status === "duplicate") return { dropped: {
		at,
		why: item.status
	} };
	const snapshot = snapshotFor(queue.snapshot, id);
	const own = pulls.closing.get(id) ?? [];
	const pull = lastMerged(own);
	if (!pull) {
		if (own.some(({ status }) => status === "open")) return { dropped: {
			at,
			why: "unmerged"
		} };
		return item.labels.some(({ name }) => WONT_FIX.test(name)) || signsOf(item, "no-task", snapshot.settings).some(({ by }) => by === "label") ? { dropped: {
			at,
			why: "not-planned"
		} } : { landed: {
			at,
			pull: null
		} };
	}
	const trunks = trunksOf(snapshot);
	for (let carrier = pull, passed = /* @__PURE__ */ new Set([pull]);; passed.add(carrier)) {
		const { base } = carrier.pull;
		if (base === void 0 || isTrunk(trunks, base)) return { landed: {
			at: carrier.closedAt,
			pull
		} };
		const mergedAt = carrier.closedAt;
		const onward = (pulls.from.get(branchKey(id, base)) ?? []).filter((one) => !passed.has(one) && (one.closedAt ?? 1e400) >= mergedAt);
		const next = onward.filter(({ status }) => status === "merged").sort((a, b) => a.closedAt - b.closedAt)[0];
		if (next) carrier = next;
		else if (onward.length > 0 || firstStackedClaim(work.ledger)) return { dropped: {
			at,
			why: "unmerged"
		} };
		else return { landed: {
			at,
			pull
		} };
	}
}
const WONT_FIX = /won.?t.?(?:fix|do)/i;
function lastMerged(pulls) {
	return pulls.filter(({ status }) => status === "merged").sort((a, b) => a.closedAt - b.closedAt).at(-1);
}
export { pastIn as a, childrenIn as c, findWaves as i, issuesOf as l, isLeft as n, readPast as o, workHistoriesOf as r, below as s, DROPS as t };
