import { a as NEEDS_HUMAN, d as HOUR, g as UserError, p as SECOND, t as DEFAULT_SETTINGS, u as DAY } from "./settings.js";
import { $n as stateIf, Cn as union, Dn as sizeOfLabel, Hn as sortByKey, I as questionsAbout, In as evaluate, N as answerQuestions, Sn as transform, Tn as EMPTY_READING, Un as findComponents, Wn as findWaits, Wt as visibleText, _n as object, ar as isChild, er as isTrunk, f as worldOf, gn as number, hn as nullable, ir as nearestAbove, kt as insiderTest, mn as int, rr as isBlocked, t as GITHUB, tr as isHeld, ur as noNodes, vt as interpret, xn as string, yn as pipe, yt as originOf } from "./context.js";
import { t as joinQueues } from "./join.js";
import { f as hasLabel, i as isIn, l as toId, o as repoOf, r as idsOf, s as shortId } from "./id.js";
import { B as toPullRequest, H as append, L as reworkCauseOf, M as plainNamer, P as titleOf, T as leaseEnd, X as snapshotFor, Y as skipLabelOn, Z as trunksOf, j as mayName, nt as signsOf, v as firstStackedClaim } from "./marker.js";
import { $ as plain, G as explainAttention, N as pullInWords, P as standingWords, Q as oneLine, S as passages, et as prose, i as withEngine, z as needsPerson } from "./open-engine.js";
import { d as Occupancy, f as findFootprints, l as time, n as noted, r as object$1, t as int$1, u as REWORK_CAUSES } from "./outputs.js";
import { A as _lte, H as _regex, gr as spanInWords, lr as figure, m as _gte, mr as series, pr as quoted, sr as counted, vr as STATE } from "./api.js";
import { a as lacksNeedsHuman, n as toTask, s as liveClaim } from "./to-task.js";
import { n as markdownTable } from "./job-summary.js";
import { i as writeTime, n as timeNear } from "./typed-time.js";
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
// src/core/graph/planning/outlook.ts
/** Why finishing other tasks will not free an item. The order numbers them in `Outlook.obstacle`, from 1. */
const OBSTACLES = [
	"cycle",
	"missing",
	"dropped",
	"elsewhere",
	"held",
	"triage",
	"ignored",
	"empty-epic"
];
/** Null for a state that finishing tasks can end. */
const STATE_OBSTACLES = {
	ready: null,
	"in-progress": null,
	rework: null,
	"in-review": null,
	blocked: null,
	held: "held",
	triage: "triage",
	epic: null,
	ignored: "ignored",
	closed: null
};
const UNITS = {
	XS: 1,
	S: 1,
	M: 2,
	L: 4,
	XL: 8
};
const REVIEW_UNITS = 1;
function isEpic({ nodes, parents }, node) {
	return parents.openChildren[node] > 0 || (nodes.traits[node] & 32769) === 32768;
}
/** The blocked labels that would stay on a blocked task once it is free. An evaluation has no need to judge those. */
function labelsKeptOnceFree({ nodes, links, judgeLabel }, node) {
	return node < nodes.locals && nodes.open[node] && nodes.traits[node] & 256 && isBlocked(links, node) ? judgeLabel(node) : [];
}
/** A label whose history is not at hand is taken for readyq's, as nearly all are. */
function heldOnceFree(graph) {
	const keeps = graph.nodes.facts.map((_, node) => labelsKeptOnceFree(graph, node).some(({ wanted }) => wanted.length === 0));
	const above = nearestAbove(graph.tree, (ancestor) => keeps[ancestor]);
	return (node) => keeps[node] || above[node] !== -1 && isBlocked(graph.links, node) || isHeld(graph.holds, node);
}
/** With `inScope`, only those tasks and what they wait on take any time. */
function lookAhead(graph, inScope) {
	const { nodes } = graph;
	const willBeHeld = heldOnceFree(graph);
	const waits = findWaits(graph, "waves");
	const { size, start, on, gated } = waits;
	const { component, order: all } = findComponents(waits);
	const count = nodes.facts.length;
	const units = new Int32Array(size);
	const obstacle = new Uint8Array(size);
	const culprit = noNodes(size);
	const order = new Int32Array(size);
	let finishable = 0;
	for (let at = 0; at < size; at++) {
		const vertex = all[at];
		const isGate = vertex >= count;
		if (!isGate && !nodes.open[vertex]) continue;
		const item = isGate ? gated[vertex - count] : vertex;
		let found;
		if (!isGate && vertex >= nodes.locals) found = "elsewhere";
		else if (isInCycle(component, all, at)) found = "cycle";
		else found = deadEnd(graph, item, isGate) ?? (isGate ? null : ownObstacle(graph, vertex, willBeHeld(vertex)));
		if (found) obstacle[vertex] = OBSTACLES.indexOf(found) + 1;
		for (let edge = start[vertex]; edge < start[vertex + 1] && obstacle[vertex] === 0; edge++) {
			obstacle[vertex] = obstacle[on[edge]];
			culprit[vertex] = culprit[on[edge]];
		}
		if (obstacle[vertex] === 0) {
			order[finishable++] = vertex;
			if (!isGate) units[vertex] = unitsOf(graph, vertex);
		} else if (culprit[vertex] === -1 && item < nodes.locals) culprit[vertex] = item;
	}
	const outlook = {
		waits,
		order: order.subarray(0, finishable),
		units,
		tail: new Int32Array(size),
		obstacle,
		culprit
	};
	if (inScope) keepNeeded(outlook, (vertex) => vertex < nodes.locals && inScope(vertex));
	measureTails(graph, outlook);
	return outlook;
}
function keepNeeded({ waits: { size, start, on }, order, units }, isWanted) {
	const needed = new Uint8Array(size);
	for (const vertex of order.toReversed()) if (!needed[vertex] && !isWanted(vertex)) units[vertex] = 0;
	else for (let edge = start[vertex]; edge < start[vertex + 1]; edge++) needed[on[edge]] = 1;
}
/** The members of a component stand together in `order`. */
function isInCycle(component, order, at) {
	const own = component[order[at]];
	return at > 0 && component[order[at - 1]] === own || at + 1 < order.length && component[order[at + 1]] === own;
}
/** A blocker that is unresolved although it is not open, which no work here will change. */
function deadEnd({ nodes, links }, node, passedDown) {
	const wanted = passedDown ? 10 : 2;
	let unseen = (passedDown ? links.passedDown : links.unresolved)[node];
	for (let link = links.start[node]; link < links.start[node + 1]; link++) {
		if ((links.flags[link] & wanted) !== wanted) continue;
		const blocker = links.blocker[link];
		if (blocker === -1) return "missing";
		if (!nodes.open[blocker]) return nodes.facts[blocker].item.status === "duplicate" ? "missing" : "dropped";
		unseen--;
	}
	return unseen > 0 ? "missing" : null;
}
/** What a person must see to, even once its blockers are done. */
function ownObstacle(graph, node, held) {
	const state = stateIf(graph, node, false, held, false);
	const obstacle = state === "settling" ? null : STATE_OBSTACLES[state];
	if (obstacle) return obstacle;
	if (state === "settling" && !isBlocked(graph.links, node) && !isEpic(graph, node)) return "held";
	if (!isEpic(graph, node)) return null;
	const { tree, nodes, parents } = graph;
	let unseen = parents.openChildren[node];
	if (unseen === 0) return "empty-epic";
	for (let child = tree.firstChild[node]; child !== -1; child = tree.nextSibling[child]) if (nodes.open[child] && isChild(nodes, parents, child)) unseen--;
	return unseen > 0 ? "missing" : null;
}
function unitsOf(graph, node) {
	if (isEpic(graph, node)) return 0;
	const state = stateIf(graph, node, false, false, false);
	if (state !== "settling" && STATE[state].delivered) return REVIEW_UNITS;
	return UNITS[graph.nodes.facts[node].size ?? "M"];
}
function measureTails({ nodes }, { waits: { start, on }, order, units, tail }) {
	for (let at = order.length - 1; at >= 0; at--) {
		const vertex = order[at];
		if (vertex < nodes.locals && nodes.traits[vertex] & 1 && tail[vertex] === 0) units[vertex] = 0;
		tail[vertex] += units[vertex];
		for (let edge = start[vertex]; edge < start[vertex + 1]; edge++) if (tail[on[edge]] < tail[vertex]) tail[on[edge]] = tail[vertex];
	}
}
// src/core/graph/planning/critical-path.ts
/** For each vertex, the most tasks and the most units on a chain that ends with it. */
function measureHeads({ waits, order, units }) {
	const { size, start, on } = waits;
	const level = new Int32Array(size);
	const finish = new Int32Array(size);
	let [last, longest] = [-1, 0];
	for (let at = 0; at < order.length; at++) {
		const vertex = order[at];
		let below = 0;
		let begins = 0;
		for (let edge = start[vertex]; edge < start[vertex + 1]; edge++) {
			below = Math.max(below, level[on[edge]]);
			begins = Math.max(begins, finish[on[edge]]);
		}
		level[vertex] = units[vertex] ? below + 1 : below;
		finish[vertex] = begins + units[vertex];
		if (finish[vertex] > longest) [last, longest] = [vertex, finish[vertex]];
	}
	return {
		level,
		finish,
		last
	};
}
function traceBack({ waits: { start, on }, units }, finish, last) {
	const path = [];
	for (let vertex = last; vertex !== -1;) {
		if (units[vertex]) path.push(vertex);
		const begins = finish[vertex] - units[vertex];
		let edge = start[vertex];
		while (begins > 0 && finish[on[edge]] !== begins) edge++;
		vertex = begins > 0 ? on[edge] : -1;
	}
	return path.reverse();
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
// src/core/graph/report/attempts.ts
/** Those that `run` records, and three that only the thread and the pull requests show. */
const ENDINGS = [
	"finished",
	"handed-off",
	"asked",
	"limited",
	"held",
	"lost",
	"timed-out",
	"failed",
	"released",
	"lapsed",
	"rejected"
];
const FAILURES = [
	"failed",
	"timed-out",
	"lapsed",
	"rejected"
];
const hasFailed = ({ ending }) => FAILURES.includes(ending);
const BY_LEDGER = {
	released: "released",
	forced: "lost",
	"handed-off": "handed-off",
	asked: "asked",
	lapsed: "lapsed",
	review: "finished",
	rejected: "rejected",
	closed: "finished",
	withdrawn: "lost",
	deleted: "lost"
};
/** `pulls` are the pull requests that close the task, in any state. */
function attemptsAt(verdict, pulls, now) {
	const { turns, records } = verdict.facts.work.ledger;
	if (turns.length === 0) return [];
	const worked = turns.filter(({ claim, ending }) => claim && ending?.how !== "withdrawn");
	return worked.map((turn, place) => {
		const claim = turn.claim;
		const next = worked[place + 1]?.claim ?? void 0;
		const opened = pulls.find(({ createdAt }) => createdAt >= claim.at && createdAt <= (next?.at ?? 1e400));
		const record = records.find((one) => one.claim === turn.id && (one.kind === "handoff" || one.kind === "release"));
		const ending = claim.attempt?.interrupted && record?.kind === "release" && record.automatic ? "failed" : endingOf(verdict, turn, next, opened);
		const end = ending && Math.min(stoppedAt(turn, ending, opened), next?.at ?? 1e400, now);
		const isLearntLater = ending === "lapsed" || ending === "rejected";
		const learntAt = turn.ending?.how === ending ? turn.ending.at : opened?.closedAt ?? next?.at;
		return {
			claim,
			client: claim.attempt?.client ?? claim.session?.client ?? null,
			end,
			ending,
			endedAt: isLearntLater ? learntAt ?? end : end && Math.max(end, record?.at ?? 0),
			seconds: claim.attempt?.seconds ?? Math.max(0, Math.round(((end ?? now) - claim.at) / 1e3)),
			rework: [...new Set(claim.rework?.causes.map(reworkCauseOf))],
			record
		};
	});
}
function endingOf(verdict, { claim, ending }, next, opened) {
	if (ending?.how === "rejected" || next?.afterRejection) return "rejected";
	const recorded = ENDINGS.find((known) => known === claim.attempt?.ending);
	if (recorded) return recorded;
	if (!ending) return liveClaim(verdict) ? null : "finished";
	if (ending.how === "lapsed" && !next && opened && STATE[verdict.state].delivered) return "finished";
	if (ending.how === "closed" && verdict.state === "closed" && verdict.facts.item.status !== "completed") return "lost";
	return ending.failed && ending.how !== "lapsed" ? "failed" : BY_LEDGER[ending.how];
}
function stoppedAt({ claim, ending }, how, opened) {
	const { at, editedAt, attempt, ended, renewals, lease } = claim;
	if (attempt?.seconds !== void 0) return at + attempt.seconds * SECOND;
	if (how === "lapsed") return editedAt;
	const latest = at + (renewals + 1) * Math.max(lease, DEFAULT_SETTINGS.claims.lease);
	if (how !== "finished" && how !== "rejected") return Math.min(ending?.at ?? editedAt, latest);
	if (opened && !ended) return Math.max(opened.createdAt, editedAt);
	return ended ? editedAt : Math.min(ending?.at ?? editedAt, leaseEnd(claim));
}
// src/core/graph/report/learn.ts
const SIZES = [
	"XS",
	"S",
	"M",
	"L",
	"XL"
];
/** Older tasks say little about today's agents. */
const MOST_SAMPLES = 100;
function latestLanded(histories) {
	return histories.filter(({ landed, attempts }) => landed && attempts.length > 0).sort((a, b) => b.landed.at - a.landed.at).slice(0, MOST_SAMPLES);
}
function secondsOf(attempts) {
	return attempts.reduce((sum, { seconds }) => sum + seconds, 0);
}
/** The value that this share of them do not exceed. There must be at least one. */
function quantile(values, share) {
	const sorted = values.toSorted((a, b) => a - b);
	const place = (sorted.length - 1) * share;
	const [low, high] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
	return Math.round(low + (high - low) * (place % 1));
}
/** The medians for each size that has landed, smallest first and then the tasks with none. */
function durationsBySize(histories) {
	const samples = latestLanded(histories).map(({ size, attempts, landed }) => {
		const work = secondsOf(attempts);
		return {
			size,
			work,
			wait: Math.max(0, (landed.at - attempts[0].claim.at) / SECOND - work)
		};
	});
	return [...SIZES, null].flatMap((size) => {
		const own = samples.filter((sample) => sample.size === size);
		const median = (part) => quantile(own.map((sample) => sample[part]), .5);
		return own.length > 0 ? [{
			size,
			tasks: own.length,
			seconds: median("work"),
			waitSeconds: median("wait")
		}] : [];
	});
}
/** An attempt that was cut short, or that stopped to ask, says nothing of how well its client works. */
function isTry({ ending, claim }) {
	return !claim.attempt?.interrupted && ![
		"limited",
		"asked",
		"held",
		"lost",
		"released"
	].includes(ending ?? "");
}
/**
* Of the tasks that each client tried first, how many landed with no second attempt and no rework. One that is still
* open counts once it has missed, or a client whose tasks never land would have a clean sheet.
*/
function firstTries(histories) {
	const results = /* @__PURE__ */ new Map();
	for (const { attempts, landed, verdict } of histories) {
		const [first, second] = attempts.filter(isTry);
		if (!first) continue;
		const hasMissed = second !== void 0 || hasFailed(first) || verdict.state === "rework";
		if (hasMissed || landed) append(results, first.client, !hasMissed);
	}
	return Array.from(results, ([client, own]) => ({
		client,
		tasks: own.length,
		landed: own.filter(Boolean).length
	})).sort((a, b) => b.tasks - a.tasks || String(a.client).localeCompare(String(b.client), "en"));
}
/** How many rounds of rework each cause had a part in, the commonest first. */
function reworkCauses(histories) {
	const causes = histories.flatMap(({ attempts }) => {
		return [...new Map(attempts.map(({ claim, rework }) => [JSON.stringify(claim.rework), rework])).values()].flat();
	});
	return REWORK_CAUSES.map((cause) => ({
		cause,
		rounds: causes.filter((one) => one === cause).length
	})).filter(({ rounds }) => rounds > 0).sort((a, b) => b.rounds - a.rounds);
}
/**
* How long tasks have waited for each blocker since then, added up, the costliest first. A task waits from the time
* that both exist until the blocker is closed or the task is begun.
*/
function costliestBlockers({ queue, closed }, histories, since) {
	const waits = /* @__PURE__ */ new Map();
	for (const { verdict, attempts } of histories) {
		const { item, trusted } = verdict.facts;
		if (!trusted) continue;
		const linked = [...item.native.blockedBy, ...closed.get(item.id)?.reading.links.blockedBy ?? []];
		const blockers = closed.has(item.id) ? linked.filter((id) => repoOf(id) === repoOf(item.id)) : queue.blockers(item.id).map(({ standsFor }) => standsFor);
		for (const id of new Set(blockers)) {
			const facts = queue.facts(id);
			if (!facts) continue;
			const from = Math.max(since, item.createdAt, facts.item.createdAt);
			const freedAt = facts.merged?.done ? facts.merged.at : facts.item.closedAt;
			const until = Math.min(...[
				freedAt,
				item.closedAt,
				attempts[0]?.claim.at
			].map((at) => at ?? queue.snapshot.now));
			if (until > from) append(waits, facts.item.id, Math.round((until - from) / SECOND));
		}
	}
	return Array.from(waits, ([id, own]) => ({
		id,
		tasks: own.length,
		seconds: own.reduce((a, b) => a + b)
	})).sort((a, b) => b.seconds - a.seconds || a.id.localeCompare(b.id, "en", { numeric: true }));
}
/** The most attempts that ran at one time. */
function mostAtOnce(attempts) {
	const changes = attempts.flatMap(({ claim, end }) => [{
		at: claim.at,
		by: 1
	}, {
		at: Math.max(end ?? 1e400, claim.at + 1),
		by: -1
	}]);
	let [running, most] = [0, 0];
	for (const { by } of changes.sort((a, b) => a.at - b.at || a.by - b.by)) most = Math.max(most, running += by);
	return most;
}
// src/core/graph/report/work-history.ts
/** One for each task, lowest number first. An epic is no task, unless an agent has worked on it. */
function workHistoriesOf(past) {
	const pulls = indexPulls(past);
	const children = childrenIn(past);
	return issuesOf(past).flatMap((verdict) => {
		const attempts = attemptsAt(verdict, pulls.closing.get(verdict.id) ?? [], past.queue.snapshot.now);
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
// src/core/graph/structures/heap.ts
/** Numbers, the lowest first. */
var Heap = class {
	#values = [];
	get size() {
		return this.#values.length;
	}
	peek() {
		return this.#values[0];
	}
	push(value) {
		const values = this.#values;
		let at = values.length;
		for (; at > 0 && values[at - 1 >> 1] > value; at = at - 1 >> 1) values[at] = values[at - 1 >> 1];
		values[at] = value;
	}
	/** It must not be empty. */
	pop() {
		const values = this.#values;
		const lowest = values[0];
		const moved = values.pop();
		if (values.length === 0) return lowest;
		let at = 0;
		for (let child = 1; child < values.length; child = 2 * at + 1) {
			if (child + 1 < values.length && values[child + 1] < values[child]) child++;
			if (values[child] >= moved) break;
			values[at] = values[child];
			at = child;
		}
		values[at] = moved;
		return lowest;
	}
};
// src/core/graph/planning/simulate.ts
/** Whenever an agent is free, it takes the first task in `preference` that is unblocked and clear of running work. */
function simulate(workload, preference) {
	const { outlook, lanes, waiters, begun, needsLane } = workload;
	const { waits, units, order } = outlook;
	const { size } = waits;
	const table = {
		start: new Int32Array(size),
		lane: noNodes(size),
		finish: 0
	};
	const waitingOn = new Int32Array(size);
	const isDelayed = new Uint8Array(size);
	const offers = new Offers(workload.footprints, preference, size);
	const endings = new Heap();
	const idle = new Heap();
	const taken = new Set(begun.values());
	for (let lane = 0; lane < lanes; lane++) if (!taken.has(lane)) idle.push(lane);
	function begin(vertex, lane) {
		table.start[vertex] = table.finish;
		table.lane[vertex] = lane;
		endings.push((table.finish + units[vertex]) * size + vertex);
	}
	function unblock(vertex) {
		if (begun.has(vertex)) offers.occupy(vertex);
		if (needsLane[vertex] && !begun.has(vertex)) offers.add(vertex);
		else begin(vertex, begun.get(vertex) ?? -1);
	}
	function end(vertex) {
		if (table.lane[vertex] !== -1 && !isDelayed[vertex]) idle.push(table.lane[vertex]);
		if (workload.delays?.[vertex] && !isDelayed[vertex]) {
			isDelayed[vertex] = 1;
			return endings.push((table.finish + workload.delays[vertex]) * size + vertex);
		}
		if (needsLane[vertex] || begun.has(vertex)) offers.vacate(vertex);
		for (let edge = waiters.start[vertex]; edge < waiters.start[vertex + 1]; edge++) if (--waitingOn[waiters.by[edge]] === 0) unblock(waiters.by[edge]);
	}
	for (const vertex of order) {
		waitingOn[vertex] = waits.start[vertex + 1] - waits.start[vertex];
		if (waitingOn[vertex] === 0) unblock(vertex);
	}
	for (;;) {
		while (endings.size > 0 && endings.peek() < (table.finish + 1) * size) end(endings.pop() % size);
		while (idle.size > 0) {
			const task = offers.take();
			if (task === -1) break;
			begin(task, idle.pop());
		}
		if (endings.size === 0) return table;
		table.finish = Math.floor(endings.peek() / size);
	}
}
/**
* The unblocked tasks. One whose path is in use lines up behind that path, and a line is let go one task at a time.
* Otherwise thousands of tasks that share a file would all be tried again whenever one of them ends.
*/
var Offers = class {
	#preference;
	#place;
	#occupancy;
	#open = new Heap();
	#lines = /* @__PURE__ */ new Map();
	/** The line that each task was last let out of. */
	#cameFrom;
	constructor(footprints, preference, size) {
		this.#preference = preference;
		this.#place = new Int32Array(size);
		for (let place = 0; place < preference.length; place++) this.#place[preference[place]] = place;
		this.#occupancy = new Occupancy(footprints);
		this.#cameFrom = noNodes(size);
	}
	add(task) {
		this.#open.push(this.#place[task]);
	}
	occupy(task) {
		this.#occupancy.enter(task);
	}
	vacate(task) {
		for (const path of this.#occupancy.leave(task)) this.#letOneGo(path);
	}
	/** The best task whose paths are free, which it then occupies. `NONE` if there is none. */
	take() {
		while (this.#open.size > 0) {
			const place = this.#open.pop();
			const task = this.#preference[place];
			const clash = this.#occupancy.clash(task);
			if (clash === void 0) {
				this.occupy(task);
				return task;
			}
			if (!this.#lines.has(clash)) this.#lines.set(clash, new Heap());
			this.#lines.get(clash).push(place);
			this.#letOneGo(this.#cameFrom[task]);
		}
		return -1;
	}
	#letOneGo(path) {
		const line = this.#lines.get(path);
		if (!line?.size || !this.#occupancy.isFree(path)) return;
		const place = line.pop();
		this.#cameFrom[this.#preference[place]] = path;
		this.#open.push(place);
	}
};
// src/core/graph/planning/schedule.ts
function workloadOf(queue, { tasks, outlook }, footprints, lanes) {
	const needsLane = new Uint8Array(outlook.waits.size);
	const begun = /* @__PURE__ */ new Map();
	let filled = 0;
	for (const task of tasks) {
		const { state } = queue.verdicts[task];
		if (STATE[state].delivered) begun.set(task, -1);
		else if (STATE[state].begun) begun.set(task, filled < lanes ? filled++ : -1);
		needsLane[task] = Number(begun.get(task) !== -1 && !(queue.graph.nodes.traits[task] & 1));
	}
	return {
		outlook,
		footprints,
		lanes,
		waiters: waitersOf(outlook),
		begun,
		needsLane
	};
}
function waitersOf({ waits, order }) {
	const { size, on } = waits;
	const start = new Int32Array(size + 1);
	for (const vertex of order) for (let edge = waits.start[vertex]; edge < waits.start[vertex + 1]; edge++) start[on[edge] + 1]++;
	for (let vertex = 0; vertex < size; vertex++) start[vertex + 1] += start[vertex];
	const by = new Int32Array(start[size]);
	const next = start.slice();
	for (const vertex of order) for (let edge = waits.start[vertex]; edge < waits.start[vertex + 1]; edge++) by[next[on[edge]]++] = vertex;
	return {
		start,
		by
	};
}
// src/core/graph/report/rounds.ts
/** Oldest first. There is always one, and the last is the one that a task which has not landed is in. */
function roundsOf({ verdict, size, attempts, landed }, pauses, now) {
	const groups = [[]];
	for (const [place, attempt] of attempts.entries()) {
		groups.at(-1).push(attempt);
		if ((attempt.ending === "finished" || attempt.ending === "rejected") && (attempts[place + 1] || verdict.state === "rework")) groups.push([]);
	}
	const isDelivered = STATE[verdict.state].delivered && verdict.state !== "rework";
	const last = landed ? "landed" : isDelivered ? "delivered" : "working";
	return groups.map((own, place) => {
		const next = groups[place + 1];
		const [begunAt, until] = [own[0]?.claim.at ?? now, next?.[0]?.claim.at ?? landed?.at ?? now];
		const paused = pauses.reduce((sum, { from, to }) => sum + Math.max(0, Math.min(to, until) - Math.max(from, begunAt)), 0);
		const work = secondsOf(own);
		const wait = Math.max(0, (until - begunAt - paused) / SECOND - work);
		return {
			size,
			isRework: place > 0,
			work,
			wait,
			stage: next ? "sent-back" : last
		};
	});
}
/** After this long it was not the limit that kept the agents from work: their run had ended. */
const LONGEST_PAUSE = 5 * HOUR;
/** The times from a usage limit that left no agent at work until the next claim. They stop all tasks at once. */
function pausesIn(attempts) {
	const pauses = [];
	let last;
	for (const attempt of attempts.toSorted((a, b) => a.claim.at - b.claim.at)) {
		const [stoppedAt, { at }] = [last?.end ?? 1e400, attempt.claim];
		if (last?.ending === "limited" && stoppedAt < at) {
			const from = stoppedAt - (pauses.at(-1)?.to ?? -1e400) < 6e4 ? pauses.pop().from : stoppedAt;
			pauses.push({
				from,
				to: Math.min(at, from + LONGEST_PAUSE)
			});
		}
		if (!last || (attempt.end ?? 1e400) > stoppedAt) last = attempt;
	}
	return pauses;
}
/** A pull request, or another item with no record, that tasks wait on. */
const UNRECORDED = {
	size: null,
	isRework: false,
	work: 0,
	wait: 0,
	stage: "delivered"
};
const MOST_PLAYS = 400;
const FEWEST_PLAYS = 20;
/** Tasks times plays. The more tasks there are, the less one play differs from the next. */
const MOST_STEPS = 2e5;
/** The same plan and record always give the same range. */
function forecast(plan, histories) {
	const { queue, waves, footprints, lanes } = plan;
	const { now } = queue.snapshot;
	const landed = latestLanded(histories);
	const from = Math.min(...landed.map(({ attempts }) => attempts[0].claim.at));
	const cohort = new Set(histories.filter(({ attempts: [first] }) => first && first.claim.at >= from));
	const attempts = [...cohort].flatMap((history) => history.attempts);
	const pauses = pausesIn(attempts);
	const byId = new Map(histories.map((history) => [history.verdict.id, history]));
	const awaitsPerson = keptFromAgents(plan);
	const left = Array.from(waves.tasks, (node) => ({
		node,
		history: byId.get(queue.verdicts[node].id)
	})).filter(({ history }) => !history?.landed);
	const tasks = left.filter(({ node }) => !awaitsPerson[node]).map(({ node, history }) => ({
		node,
		round: history ? roundsOf(history, pauses, now).at(-1) : UNRECORDED,
		isOnRecord: history !== void 0 && cohort.has(history)
	}));
	const counts = {
		tasks: tasks.length,
		stuck: waves.stuck.length + left.length - tasks.length,
		samples: landed.length
	};
	if (tasks.length === 0 || landed.length < 5) return {
		...counts,
		range: null
	};
	const ended = [...cohort].flatMap((history) => roundsOf(history, pauses, now)).filter(({ stage }) => stage === "landed" || stage === "sent-back").sort((a, b) => lengthOf(a) - lengthOf(b));
	const running = tasks.filter(({ isOnRecord }) => isOnRecord).sort((a, b) => lengthOf(b.round) - lengthOf(a.round));
	const workload = workloadOf(queue, waves, footprints, lanes);
	const { size } = workload.outlook.waits;
	const worked = Math.max(1, secondsOf(attempts));
	const random = generator();
	const plays = Math.max(FEWEST_PLAYS, Math.min(MOST_PLAYS, Math.floor(MOST_STEPS / size)));
	const finishes = Array.from({ length: plays }, () => {
		const record = recordLike(ended, random);
		const sentBack = record.filter(({ stage }) => stage === "sent-back").length / (record.length + 1);
		const rests = /* @__PURE__ */ new Map();
		for (const { node, round } of running) {
			rests.set(node, restOf(round, alike(round, record), random));
			record.push({
				...round,
				...added(round, rests.get(node))
			});
		}
		const pools = /* @__PURE__ */ new Map();
		const poolFor = (round) => {
			const kind = round.isRework ? "rework" : String(round.size);
			return pools.get(kind) ?? pools.set(kind, alike(round, record)).get(kind);
		};
		const [units, delays] = [new Int32Array(size), new Int32Array(size)];
		let work = 0;
		for (const { node, round } of tasks) {
			let rest = rests.get(node) ?? restOf(round, poolFor(round), random);
			while (random() < sentBack) rest = added(rest, pick(poolFor({
				size: null,
				isRework: true
			}), random));
			work += units[node] = rest.work;
			delays[node] = rest.wait;
		}
		let { finish } = simulate({
			...workload,
			outlook: {
				...workload.outlook,
				units
			},
			delays
		}, waves.tasks);
		for (const pause of pauses) while (random() < work / (work + worked)) finish += (pause.to - pause.from) / SECOND;
		return finish;
	});
	const [earliest, likely, latest] = [
		.05,
		.5,
		.95
	].map((share) => quantile(finishes, share));
	return {
		...counts,
		range: {
			earliest,
			likely,
			latest
		}
	};
}
/** By vertex: whether it has one of the `skip-labels` and nobody has begun it, or it waits on such a task. */
function keptFromAgents({ queue, waves }) {
	const { waits, order } = waves.outlook;
	const kept = new Uint8Array(waits.size);
	for (const node of waves.tasks) {
		const verdict = queue.verdicts[node];
		if (!STATE[verdict.state].begun && skipLabelOn(queue.snapshot, verdict.facts.item)) kept[node] = 1;
	}
	for (const vertex of order) for (let edge = waits.start[vertex]; edge < waits.start[vertex + 1]; edge++) kept[vertex] |= kept[waits.on[edge]];
	return kept;
}
const lengthOf = ({ work, wait }) => work + wait;
const added = (one, other) => ({
	work: one.work + other.work,
	wait: one.wait + other.wait
});
/**
* The record is itself only a sample, so each play has one of its own, drawn from it. The next round is as likely to be
* the shortest or the longest yet as to take any other place among `sorted`, so one of each is added to draw from.
*/
function recordLike(sorted, random) {
	const [shortest, longest, share] = [
		sorted[0],
		sorted.at(-1),
		random()
	];
	const known = [
		{
			...shortest,
			work: shortest.work * share,
			wait: shortest.wait * share,
			stage: "landed"
		},
		...sorted,
		{
			...longest,
			...added(longest, pick(sorted, random)),
			stage: "sent-back"
		}
	];
	return sorted.map(() => pick(known, random));
}
/** The rounds of its kind and size. If those are few, more are taken, and a first round's work is scaled to the size. */
function alike({ size, isRework }, record) {
	const ofKind = record.filter((one) => one.isRework === isRework);
	const ofSize = ofKind.filter((one) => one.size === size);
	const found = [isRework ? [] : ofSize, ofKind].find(({ length }) => length >= 5) ?? record;
	const scale = (one) => isRework ? 1 : UNITS[size ?? "M"] / UNITS[one.size ?? "M"];
	return found.map((one) => ({
		work: one.work * scale(one),
		wait: one.wait
	}));
}
/** What is left of a round, if it goes like one that took longer than it has so far. If none did, it starts over. */
function restOf({ work, wait, stage }, pool, random) {
	const isDelivered = stage === "delivered";
	const longer = work + wait === 0 ? pool : pool.filter((one) => isDelivered ? one.wait > wait : one.work > work);
	const like = pick(longer.length > 0 ? longer : pool, random);
	const rest = longer.length > 0 ? added(like, {
		work: -work,
		wait: -wait
	}) : like;
	return isDelivered ? {
		work: 0,
		wait: rest.wait
	} : {
		work: Math.max(1, rest.work),
		wait: like.wait
	};
}
function pick(values, random) {
	return values[Math.floor(random() * values.length)];
}
/** Park and Miller's, from a fixed seed. */
function generator() {
	const modulus = 2 ** 31 - 1;
	let state = 20240229;
	return () => (state = state * 48271 % modulus) / modulus;
}
// src/verbs/planning/forecast.ts
const MOST_LANES = 1e3;
const LANES = `a whole number from 1 to ${MOST_LANES}`;
pipe(pipe(union([number(), string().check(_regex(/^\s*\d+\s*$/, LANES))], LANES), transform(Number)), int(LANES).check(_gte(1, LANES), _lte(MOST_LANES, LANES)));
object$1("Forecast", {
	from: noted(time, "It assumes that the agents work on from this time, but for usage limits."),
	lanes: int$1,
	tasks: noted(int$1, "The open tasks that it covers, with any outside the scope that they wait on."),
	stuck: noted(int$1, "Those that it leaves out, since finishing other tasks will not free them."),
	samples: noted(int$1, "The landed tasks that it learnt from."),
	finish: noted(nullable(object({
		earliest: time,
		likely: time,
		latest: time
	})), `When the last has landed. Null if there is no task, or with fewer than 5 samples.`)
});
function toForecast(plan, histories) {
	const { now } = plan.queue.snapshot;
	const { range, ...counts } = forecast(plan, histories);
	const after = (seconds) => new Date(now + seconds * SECOND).toISOString();
	return {
		from: after(0),
		lanes: plan.lanes,
		...counts,
		finish: range && {
			earliest: after(range.earliest),
			likely: after(range.likely),
			latest: after(range.latest)
		}
	};
}
/** `clock` words a time. */
function forecastInWords({ from, lanes, tasks, stuck, samples, finish }, clock) {
	const leftOut = stuck > 0 ? ` That leaves out ${counted(stuck, "task")} that agents cannot get to yet.` : "";
	if (tasks === 0) return stuck > 0 ? "No agent can start any task that is left yet." : "No task is left.";
	if (!finish) {
		const record = `the record has ${samples === 0 ? "none" : `only ${samples}`}`;
		return `There is too little history to say when ${counted(tasks, "task")} will be done. That takes 5 tasks that were claimed and have landed, and ${record}.`;
	}
	const [earliest, latest] = [Date.parse(finish.earliest), Date.parse(finish.latest)];
	const ahead = (time) => spanInWords((time - Date.parse(from)) / SECOND);
	const range = ahead(earliest) === ahead(latest) ? `about ${ahead(latest)} (${clock(latest)})` : `${ahead(earliest)} to ${ahead(latest)} (${clock(earliest)} to ${clock(latest)})`;
	return `${counted(lanes, "agent")} would land ${counted(tasks, "task")} in ${range}, if they go like the last ${samples}.${leftOut}`;
}
// src/verbs/report/next-step.ts
function nextStep(queue, { id, needs, pull, attention }) {
	const name = plainNamer(queue);
	const verdict = queue.verdict(id);
	const { item, work, merged } = verdict.facts;
	const link = item.url;
	switch (needs) {
		case "answer": {
			const { entry } = work.question;
			return {
				why: `${entry.agent} asks: ${oneLine(passages(visibleText(entry.text)).join(" "), 500)}`,
				next: "Answer in a comment.",
				link: `${link}#issuecomment-${entry.id}`
			};
		}
		case "review":
		case "merge": {
			const facts = queue.facts(pull);
			const words = standingWords(toPullRequest(facts));
			return {
				why: null,
				next: `${needs === "merge" ? "Merge" : "Review"} ${name(pull)}${words.length > 0 ? ` (${words.join(", ")})` : ""}.`,
				link: facts.item.url
			};
		}
		case "acceptance": {
			const [label] = snapshotFor(queue.snapshot, id).settings.accept.labels;
			return {
				why: null,
				next: `Read it, and if it is wanted, add the label ${quoted(label)}.`,
				link
			};
		}
		case "decision": {
			if (attention) {
				const { trouble, advice } = explainAttention(queue, attention, name);
				return {
					why: trouble,
					next: advice,
					link
				};
			}
			if (pull) return {
				why: `${name(pull)} cannot merge (${standingWords(toPullRequest(queue.facts(pull))).join(", ")}).`,
				next: "No agent is offered that. Mend it, or close it.",
				link: queue.facts(pull).item.url
			};
			if (verdict.state === "ready") return {
				why: `Other tasks wait on it, and the label ${quoted(skipLabelOn(queue.snapshot, verdict.facts.item))} keeps agents off it.`,
				next: "Do it, or remove the label.",
				link
			};
			if (merged && verdict.state === "in-review") return {
				why: `${name(merged.pull)} was merged into ${quoted(merged.branch)}.`,
				next: "Close it, if it is done.",
				link
			};
			const failures = work.ledger.turns.filter(({ ending }) => ending?.failed).length;
			const label = `the label ${quoted(NEEDS_HUMAN)}`;
			const retry = lacksNeedsHuman(verdict) ? `Adding ${label} and removing it` : `Removing ${label}`;
			return {
				why: work.exhausted ? `${counted(failures, "attempt has", "attempts have")} failed.` : `It has ${label}.`,
				next: `Make it clearer, split it or close it. ${retry} lets agents try again.`,
				link
			};
		}
	}
}
// src/verbs/report/progress.ts
function progressOf(past, { all, histories, since, needing }) {
	const { queue } = past;
	const byId = new Map(all.map((history) => [history.verdict.id, history]));
	const needy = new Set(needing.map(({ id }) => id));
	const hasLanded = ({ landed }) => landed !== void 0 && landed.at >= since;
	const current = new Set(histories.filter((history) => isLeft(history) || hasLanded(history)));
	const wasDone = (id) => !past.closed.has(id) && (past.earlier?.statuses.get(id) ?? queue.facts(id)?.item.status) === "completed";
	/** `others` have no history, mostly because they were closed too long ago. */
	function figures(own, others) {
		const left = own.filter(isLeft);
		const done = own.filter(({ landed }) => landed).length + others.filter(wasDone).length;
		const unlanded = own.filter(({ dropped }) => dropped?.why === "unmerged").length;
		const inStates = (...states) => left.filter(({ verdict }) => states.includes(verdict.state)).length;
		return {
			total: done + left.length + unlanded,
			done,
			landed: own.filter(hasLanded).length,
			inReview: inStates("in-review", "rework"),
			inProgress: inStates("in-progress"),
			needsPerson: left.filter(({ verdict }) => needy.has(verdict.id)).length
		};
	}
	const children = childrenIn(past);
	const epics = issuesOf(past).flatMap(({ id, facts: { item } }) => {
		if (!children.has(id)) return [];
		const tasks = [...below(children, id)].filter((one) => byId.has(one) || !children.has(one));
		const own = tasks.flatMap((one) => byId.get(one) ?? []);
		if (!own.some((history) => current.has(history))) return [];
		const others = tasks.filter((one) => !byId.has(one));
		const title = titleOf(queue, id) ?? "(untrusted title withheld)";
		return [{
			kind: "epic",
			id,
			number: item.number,
			title,
			url: item.url,
			...figures(own, others)
		}];
	});
	const inMilestone = /* @__PURE__ */ new Map();
	for (const history of all) {
		const { id, milestone } = history.verdict.facts.item;
		if (milestone) append(inMilestone, toId(repoOf(id), milestone.number), history);
	}
	const milestones = [...inMilestone].flatMap(([key, own]) => {
		if (!past.isComplete || !own.some((history) => current.has(history))) return [];
		const { id, milestone, url } = own[0].verdict.facts.item;
		const { title } = snapshotFor(queue.snapshot, id).milestones?.find(({ number }) => number === milestone.number) ?? milestone;
		const others = (past.earlier?.inMilestone.get(key) ?? []).filter((one) => !byId.has(one) && !children.has(one));
		const page = url.replace(/\/issues\/\d+$/, `/milestone/${milestone.number}`);
		return [{
			kind: "milestone",
			id: null,
			number: milestone.number,
			title,
			url: page,
			...figures(own, others)
		}];
	});
	return [...epics, ...milestones.sort((a, b) => a.number - b.number)];
}
// src/verbs/report/compose.ts
/** How far back a report goes unless it is told. */
const USUAL_SPAN = DAY;
const MOST_BLOCKERS = 5;
const iso = (time) => new Date(time).toISOString();
function composeReport(past, asked) {
	const all = workHistoriesOf(past);
	return {
		...composeNews(past, asked, all),
		...composeLessons(past, asked, all)
	};
}
function composeLessons(past, { since, inScope, lanes }, all) {
	const { queue } = past;
	const histories = all.filter(({ verdict }) => inScope?.(verdict) ?? true);
	const waves = findWaves(queue, inScope && ((node) => inScope(queue.verdicts[node])));
	const footprints = findFootprints(queue.graph, waves.tasks, /* @__PURE__ */ new Map());
	const recent = histories.flatMap(({ attempts }) => attempts.filter(endsAfter(since)));
	const busiest = mostAtOnce(recent) || mostAtOnce(all.flatMap(({ attempts }) => attempts)) || 1;
	const begunAt = recent.reduce((first, { claim }) => Math.min(first, claim.at), 1e400);
	return {
		learnt: {
			durations: durationsBySize(all),
			firstTry: firstTries(all),
			rework: reworkCauses(all),
			blockers: costliestBlockers(past, histories, recent.length > 0 ? Math.max(since, begunAt) : since).filter(({ id }) => mayName(queue, id)).slice(0, MOST_BLOCKERS).map((one) => ({
				...one,
				title: titleOf(queue, one.id),
				url: queue.facts(one.id).item.url
			}))
		},
		forecast: toForecast({
			queue,
			waves,
			footprints,
			lanes: lanes ?? busiest
		}, all)
	};
}
function endsAfter(since) {
	return ({ endedAt }) => (endedAt ?? 1e400) >= since;
}
function composeNews(past, { since, inScope }, all = workHistoriesOf(past)) {
	const { queue } = past;
	const fits = inScope ?? (() => true);
	const histories = all.filter(({ verdict }) => fits(verdict));
	const task = ({ verdict, size }) => {
		const found = toTask(queue, verdict.id);
		return size === null ? found : {
			...found,
			metadata: {
				...found.metadata,
				size
			}
		};
	};
	const inStates = (...states) => histories.filter((history) => isLeft(history) && states.includes(history.verdict.state) && !history.verdict.settling).map(task);
	const isRecent = endsAfter(since);
	const needing = needsPerson(queue).filter(({ id }) => fits(queue.verdict(id)));
	const landed = histories.filter((one) => one.landed && one.landed.at >= since).sort((a, b) => a.landed.at - b.landed.at);
	const attempts = histories.flatMap(({ verdict, attempts }) => attempts.filter(isRecent).map((attempt) => ({
		verdict,
		...attempt
	}))).sort((a, b) => a.claim.at - b.claim.at || a.claim.id - b.claim.id);
	return {
		repo: queue.snapshot.repo,
		since: iso(since),
		until: iso(queue.snapshot.now),
		complete: past.isComplete,
		needsPerson: needing.map((one) => ({
			...toTask(queue, one.id),
			needs: one.needs,
			frees: one.frees,
			...nextStep(queue, one)
		})),
		landed: landed.map((history) => {
			const { at, pull } = history.landed;
			const last = deliveryOf(history);
			return {
				...task(history),
				landedAt: iso(at),
				pull: pull && {
					number: pull.number,
					url: pull.url
				},
				by: last ? {
					agent: last.claim.agent,
					client: last.client
				} : null,
				usage: totalsOf(history.attempts, last ? 1 : 0)
			};
		}),
		inReview: inStates("in-review", "rework"),
		inProgress: inStates("in-progress"),
		held: inStates("held"),
		failed: histories.flatMap((history) => {
			const failures = history.attempts.filter((one) => hasFailed(one) && isRecent(one)).map(toFailure);
			return failures.length > 0 ? [{
				...task(history),
				failures
			}] : [];
		}),
		dropped: histories.flatMap((history) => {
			const { dropped } = history;
			return dropped && dropped.at >= since ? [{
				...task(history),
				closedAt: iso(dropped.at),
				why: dropped.why
			}] : [];
		}),
		attempts: attempts.map((attempt) => toAttempt(queue, attempt.verdict, attempt)),
		usage: usageOf(attempts, landed),
		epics: progressOf(past, {
			all,
			histories,
			since,
			needing
		})
	};
}
function toAttempt(queue, { id, facts: { item } }, attempt) {
	const { claim, client, end, ending, rework, seconds } = attempt;
	const { inputTokens = null, outputTokens = null, cost = null } = claim.attempt ?? {};
	return {
		task: id,
		number: item.number,
		title: titleOf(queue, id) ?? "(untrusted title withheld)",
		url: `${item.url}#issuecomment-${claim.id}`,
		agent: claim.agent,
		client,
		start: iso(claim.at),
		end: end === null ? null : iso(end),
		ending,
		rework,
		seconds: Math.round(seconds),
		inputTokens,
		outputTokens,
		cost
	};
}
const FAILURE_WORDS = {
	lapsed: "Its claim lapsed, with no handoff.",
	rejected: "Its pull request was closed unmerged."
};
function toFailure({ claim, client, endedAt, ending, record }) {
	const [told] = record ? passages(visibleText(record.text)) : [];
	const why = FAILURE_WORDS[ending] ?? (told ? oneLine(told, 300) : "Its agent gave no reason.");
	return {
		agent: claim.agent,
		client,
		at: iso(endedAt),
		ending,
		why
	};
}
function deliveryOf({ attempts }) {
	return attempts.findLast(({ ending }) => ending === "finished");
}
function usageOf(attempts, landed) {
	const deliverers = landed.flatMap((history) => deliveryOf(history) ?? []);
	const clients = [...new Set([...attempts, ...deliverers].map(({ client }) => client))].map((client) => {
		const isOwn = (attempt) => attempt.client === client;
		return {
			client,
			...totalsOf(attempts.filter(isOwn), deliverers.filter(isOwn).length)
		};
	});
	clients.sort((a, b) => Number(a.client === null) - Number(b.client === null) || b.seconds - a.seconds);
	return {
		...totalsOf(attempts, deliverers.length),
		clients
	};
}
function totalsOf(attempts, landed) {
	const known = (part) => attempts.flatMap(({ claim }) => claim.attempt?.[part] ?? []);
	const sum = (values) => values.length === 0 && attempts.length > 0 ? null : Number(values.reduce((a, b) => a + b, 0).toFixed(6));
	return {
		attempts: attempts.length,
		failed: attempts.filter(hasFailed).length,
		landed,
		seconds: Math.round(secondsOf(attempts)),
		inputTokens: sum(known("inputTokens")),
		outputTokens: sum(known("outputTokens")),
		cost: sum(known("cost")),
		unknownCost: attempts.length - known("cost").length,
		unknownTokens: attempts.length - known("inputTokens").length
	};
}
// src/verbs/report/outline.ts
const MOST_ENTRIES = 20;
const MOST_ROWS = 100;
function outlineOf(report) {
	const { needsPerson, landed, inReview, inProgress, held, failed, dropped } = report;
	const now = Date.parse(report.until);
	const say = {
		name: ({ id, url }) => ({
			text: shortId(report.repo, id),
			url
		}),
		time: (iso) => timeNear(Date.parse(iso), now)
	};
	const needy = new Set(needsPerson.map(({ id }) => id));
	const landedIds = new Set(landed.map(({ id }) => id));
	const hasLanded = ({ id }) => landedIds.has(id);
	const notTold = ({ id }) => !needy.has(id);
	const running = new Map(report.attempts.flatMap(({ task, end, seconds }) => end ? [] : [[task, seconds]]));
	const sections = [
		entries("Needs a person", needsPerson, (task) => ({
			name: say.name(task),
			title: task.title,
			tag: task.frees > 0 ? `frees ${figure(task.frees)}` : void 0,
			notes: [task.why ?? [], task.next].flat(),
			link: task.link
		})),
		entries("Failed", failed.filter((task) => !hasLanded(task)), (task) => ({
			name: say.name(task),
			title: task.title,
			tag: `now ${STATE[task.state].words}`,
			notes: failureNotes(task.failures, say)
		})),
		rows("Under way", [
			"Task",
			"Who",
			"For",
			"Title"
		], inProgress, (task) => {
			const who = task.claim?.agent ?? (task.assignees.join(", ") || "a draft");
			return [
				say.name(task),
				who,
				running.has(task.id) ? spanInWords(running.get(task.id)) : "-",
				task.title
			];
		}),
		rows(alsoIf(inReview, "in review"), [
			"Task",
			"Pull request",
			"Title"
		], inReview.filter(notTold), (task) => [
			say.name(task),
			task.pullRequests.map(pullInWords).join(", ") || "merged elsewhere",
			task.title
		]),
		entries(alsoIf(held, "on hold"), held.filter(notTold), (task) => ({
			name: say.name(task),
			title: task.title,
			notes: task.reasons.slice(0, 1)
		})),
		rows("Landed", [
			"Task",
			"At",
			"Pull",
			"By",
			"Time",
			"Cost",
			"Title"
		], landed, (task) => {
			const { by, usage } = task;
			return [
				say.name(task),
				say.time(task.landedAt),
				task.pull ? {
					text: `#${task.pull.number}`,
					url: task.pull.url
				} : "-",
				by?.client ?? by?.agent ?? "-",
				usage.attempts > 0 ? spanInWords(usage.seconds) : "-",
				usage.attempts > 0 && usage.cost !== null ? dollars(usage.cost, usage.unknownCost) : "-",
				task.title
			];
		}),
		recoveredSection(failed.filter(hasLanded), say),
		rows("Closed without landing", [
			"Task",
			"Why",
			"Title"
		], dropped, (task) => [
			say.name(task),
			DROPS[task.why],
			task.title
		]),
		rows("Progress", [
			"Epic",
			"Done",
			"New",
			"Review",
			"Title"
		], report.epics, (epic) => [
			epic.id === null ? {
				text: "milestone",
				url: epic.url
			} : say.name({
				id: epic.id,
				url: epic.url
			}),
			`${figure(epic.done)} of ${figure(epic.total)}`,
			epic.landed > 0 ? `+${figure(epic.landed)}` : "-",
			epic.inReview > 0 ? figure(epic.inReview) : "-",
			epic.title
		], false),
		usageSection(report),
		report.learnt ? lessons(report.learnt, say) : null
	];
	function alsoIf(all, words) {
		return all.every(notTold) ? words[0].toUpperCase() + words.slice(1) : `Also ${words}`;
	}
	return {
		title: `Report${report.repo && ` on ${report.repo}`} since ${say.time(report.since)}, as of ${writeTime(now).replace(/:\d\d /, " ")}`,
		summary: summaryOf(report),
		sections: sections.filter((section) => section !== null)
	};
}
const DROPS = {
	"not-planned": "not planned",
	duplicate: "a duplicate",
	unmerged: "its work is not merged"
};
/** A failure that a later attempt made good needs nobody, so these are only grouped by their reasons. */
function recoveredSection(tasks, say) {
	const names = /* @__PURE__ */ new Map();
	for (const task of tasks) for (const why of new Set(task.failures.map((one) => one.why))) append(names, why, say.name(task).text);
	const all = Array.from(names, ([why, own]) => `${series(own, String, 10)}: ${why}`);
	const sentences = all.slice(0, MOST_ENTRIES);
	return tasks.length > 0 ? {
		heading: `Failed, and then landed (${figure(tasks.length)})`,
		sentences,
		more: all.length - sentences.length
	} : null;
}
/** Attempts that failed alike share a line. */
function failureNotes(failures, say) {
	const times = /* @__PURE__ */ new Map();
	for (const { at, agent, client, why } of failures) append(times, `${client ?? agent}: ${why}`, say.time(at));
	return Array.from(times, ([what, when]) => `${series(when, String)}, ${what}`);
}
function entries(heading, all, entry) {
	if (all.length === 0) return null;
	const shown = all.slice(0, MOST_ENTRIES).map(entry);
	return {
		heading: `${heading} (${figure(all.length)})`,
		entries: shown,
		more: all.length - shown.length
	};
}
function rows(heading, header, all, row, counts = true) {
	if (all.length === 0) return null;
	const shown = all.slice(0, MOST_ROWS).map(row);
	return {
		heading: counts ? `${heading} (${figure(all.length)})` : heading,
		header,
		rows: shown,
		more: all.length - shown.length
	};
}
function summaryOf(report) {
	const { needsPerson, landed, inReview, inProgress, held, usage, forecast } = report;
	const [none, atLeast] = report.complete ? ["Nothing", ""] : ["Nothing is known to have", "At least "];
	const counts = [
		`${landed.length === 0 ? none : atLeast + counted(landed.length, "task")} landed`,
		inReview.length > 0 && `${figure(inReview.length)} in review`,
		inProgress.length > 0 && `${figure(inProgress.length)} under way`,
		held.length > 0 && `${figure(held.length)} on hold`
	].filter(Boolean);
	const needs = needsPerson.length === 0 ? "Nothing needs" : counted(needsPerson.length, "needs", "need");
	const unknown = usage.unknownCost > 0 ? `, with no cost known for ${figure(usage.unknownCost)} of them` : "";
	const cost = usage.cost === null ? ", at a cost that is not known" : ` and $${usage.cost.toFixed(2)}${unknown}`;
	const failures = usage.failed > 0 ? ` (${figure(usage.failed)} failed)` : "";
	const now = Date.parse(report.until);
	return [
		`${counts.join(", ")}. ${needs} a person.`,
		usage.attempts > 0 && `${counted(usage.attempts, "attempt")}${failures} took ${spanInWords(usage.seconds)}${cost}.`,
		forecast !== void 0 && forecastInWords(forecast, (time) => timeNear(time, now)),
		!report.complete && "This is from the mirror alone, which may lack some of the tasks that were closed."
	].filter((line) => line !== false);
}
/** A plus says that it is at least that. */
const dollars = (cost, unknown) => `$${cost.toFixed(2)}${unknown > 0 ? "+" : ""}`;
const compact = (count) => count.toLocaleString("en-US", {
	notation: "compact",
	maximumSignificantDigits: 3
});
const clientName = (client) => client ?? "(unnamed)";
function usageSection({ usage }) {
	const all = [...usage.clients, ...usage.clients.length > 1 ? [{
		...usage,
		client: "All"
	}] : []];
	const header = [
		"Client",
		"Attempts",
		"Failed",
		"Landed",
		"Time",
		"Tokens in/out",
		"Cost"
	];
	const row = (one) => [
		clientName(one.client),
		...[
			one.attempts,
			one.failed,
			one.landed
		].map(figure),
		spanInWords(one.seconds),
		one.inputTokens === null ? "unknown" : `${compact(one.inputTokens)}/${compact(one.outputTokens ?? 0)}${one.unknownTokens > 0 ? "+" : ""}`,
		one.cost === null ? "unknown" : dollars(one.cost, one.unknownCost)
	];
	return usage.attempts === 0 ? null : rows("Time and cost", header, all, row, false);
}
const CAUSES = {
	conflict: "conflicts",
	checks: "failing checks",
	review: "requested changes"
};
function lessons(learnt, say) {
	const { durations, firstTry, rework, blockers } = learnt;
	const sentence = (lead, all, word) => all.length > 0 ? [`${lead}: ${series(all, word, 6)}.`] : [];
	const sentences = [
		sentence("Typical time", durations, ({ size, seconds, tasks }) => `${size ? `${size} ` : durations.length > 1 ? "no size " : ""}${spanInWords(seconds)} (${counted(tasks, "task")})`),
		sentence("Landed at first try", firstTry, ({ client, landed, tasks }) => `${clientName(client)} ${landed} of ${tasks}`),
		sentence("Rounds of rework", rework, ({ cause, rounds }) => `${rounds} for ${CAUSES[cause]}`),
		sentence("Most waited for", blockers.slice(0, 3), (one) => `${say.name(one).text} (${counted(one.tasks, "task")}, ${spanInWords(one.seconds)}${one.tasks > 1 ? " in all" : ""})`)
	].flat();
	return sentences.length > 0 ? {
		heading: "From the record",
		sentences
	} : null;
}
// src/verbs/report/markdown.ts
const TITLE_LENGTH = 120;
const NOTE_LENGTH = 600;
function reportInMarkdown(report) {
	const { title, summary, sections } = outlineOf(report);
	return `${[
		`# ${plain(title, 200)}`,
		...summary.map((line) => prose(line, NOTE_LENGTH)),
		...sections.flatMap(blocksOf)
	].join("\n\n")}\n`;
}
function blocksOf(section) {
	const body = "entries" in section ? [markdownTable([
		"Task",
		"Title",
		"What"
	], section.entries.map(entryRow))] : "rows" in section ? [markdownTable(section.header, section.rows.map((row) => row.map(cellOf)))] : section.sentences.map((sentence) => prose(sentence, NOTE_LENGTH));
	return [
		`## ${section.heading}`,
		...body,
		...section.more ? [`And ${figure(section.more)} more.`] : []
	];
}
function entryRow({ name, title, tag, notes, link }) {
	const told = notes.slice(-5).map((note) => plain(note, NOTE_LENGTH));
	if (link) told.push(linked(told.pop(), link));
	return [
		cellOf(name),
		`${cellOf(title)}${tag ? ` (**${tag}**)` : ""}`,
		told.join("<br>")
	];
}
function cellOf(cell) {
	if (typeof cell === "string") return cell === "-" ? "" : plain(cell, TITLE_LENGTH);
	return linked(/^[\w./#-]+$/.test(cell.text) ? cell.text.replaceAll("_", "\\_") : plain(cell.text), cell.url);
}
/** An export's addresses can be anything. */
function linked(text, url) {
	return /^https?:\/\/[\w.:/#-]+$/.test(url) ? `[${text}](${url})` : text;
}
// src/drivers/reconcile/summary-report.ts
/** The report for a job's summary. Unless it `mayRead`, it is from the mirror alone and says so. */
async function reportFor(context, engine, view, mayRead) {
	const since = view.queue.snapshot.now - USUAL_SPAN;
	const past = mayRead && await readPast(context, view, {
		since,
		withProgress: true
	}, engine).catch(unlessUserError);
	return reportInMarkdown(past ? composeReport(past, { since }) : composeNews(pastIn(view.queue), { since }));
}
function unlessUserError(error) {
	if (error instanceof UserError) return null;
	throw error;
}
export { reportFor };
