import { n as STATE } from "./states.js";
import { i as SECOND, n as HOUR } from "./time.js";
import { l as skipLabelOn, r as reworkCauseOf, v as leaseEnd } from "./rework.js";
import { n as UNITS } from "./outlook.js";
import { w as noNodes } from "./waits.js";
import { N as _gte, et as _lte, jt as _regex } from "./api.js";
import { t as Occupancy } from "./footprints.js";
import { t as sortByKey } from "./sort-by-key.js";
import { o as repoOf } from "./id.js";
import { _ as REWORK_CAUSES, g as time, o as noted, r as int, s as object } from "./outputs.js";
import { Jn as string, Mn as object$1, Rn as pipe, jn as number, kn as nullable, on as int$1, or as union, tr as transform } from "./schemas2.js";
import { n as append } from "./markdown-it.js";
import { t as DEFAULT_SETTINGS } from "./settings.js";
import { a as liveClaim } from "./queue.js";
import { t as counted, u as spanInWords } from "./wording.js";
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
/**
* The best schedule is NP-hard to find, so this plays a few orders of preference through and keeps the shortest. Oldest
* first is among them, so the result is never longer than that. A tie goes to the order that heeds priority.
*/
function schedule(queue, waves, footprints, lanes) {
	const { tasks, outlook } = waves;
	const { units } = outlook;
	const workload = workloadOf(queue, waves, footprints, lanes);
	const work = tasks.reduce((sum, task) => sum + (workload.needsLane[task] ? units[task] : 0), 0);
	const bound = Math.max(waves.length, Math.ceil(work / lanes));
	let best;
	for (const preference of preferences(queue, waves, footprints)) {
		const table = simulate(workload, preference);
		if (!best || table.finish < best.finish) best = table;
		if (best.finish === bound) break;
	}
	const { start, lane, finish } = best;
	return {
		slots: Array.from(sortByKey(tasks, start), (task) => ({
			task,
			lane: lane[task],
			start: start[task],
			end: start[task] + units[task]
		})),
		finish,
		bound
	};
}
function* preferences({ verdicts }, { tasks, outlook }, footprints) {
	const { tail, units } = outlook;
	yield tasks;
	const longestChain = sortByKey(sortByKey(tasks, units, true), tail, true);
	yield longestChain;
	if (footprints.of.size > 0) yield sortByKey(longestChain, crowding(footprints, units), true);
	const createdAt = (task) => verdicts[task].facts.item.createdAt;
	yield tasks.toSorted((a, b) => createdAt(a) - createdAt(b) || a - b);
}
/** For each task, the work on its busiest path. Tasks that share a path form a chain that no link shows. */
function crowding({ of, paths }, units) {
	const load = new Int32Array(paths.length);
	for (const [task, own] of of) for (const path of own) load[path] += units[task];
	const busiest = new Int32Array(units.length);
	for (const [task, own] of of) busiest[task] = own.reduce((most, path) => Math.max(most, load[path] - units[task]), 0);
	return busiest;
}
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
const laneCount = pipe(pipe(union([number(), string().check(_regex(/^\s*\d+\s*$/, LANES))], LANES), transform(Number)), int$1(LANES).check(_gte(1, LANES), _lte(MOST_LANES, LANES)));
const forecastOutput = object("Forecast", {
	from: noted(time, "It assumes that the agents work on from this time, but for usage limits."),
	lanes: int,
	tasks: noted(int, "The open tasks that it covers, with any outside the scope that they wait on."),
	stuck: noted(int, "Those that it leaves out, since finishing other tasks will not free them."),
	samples: noted(int, "The landed tasks that it learnt from."),
	finish: noted(nullable(object$1({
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
export { SIZES as a, firstTries as c, secondsOf as d, ENDINGS as f, schedule as h, toForecast as i, mostAtOnce as l, hasFailed as m, forecastOutput as n, costliestBlockers as o, attemptsAt as p, laneCount as r, durationsBySize as s, forecastInWords as t, reworkCauses as u };
