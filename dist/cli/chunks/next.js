import { d as say, o as call, t as UserError } from "./user-error.js";
import { s as unlessFailure } from "./failure.js";
import { c as splitId, l as toId } from "./id.js";
import { r as lacksNeedsHuman } from "./queue.js";
import { i as SECOND } from "./time.js";
import { n as toTask } from "./to-task.js";
import { r as isLive } from "./context.js";
import { r as warnOfOverlaps, t as filesOf } from "./work-under-way.js";
import { a as plainNamer } from "./disclose.js";
import { n as pullsToCompare, r as spreadOut } from "./overlaps.js";
import { a as listed, n as dated, t as counted } from "./wording.js";
import { n as withTaskSession } from "./task-session.js";
import { t as isFiltered } from "./task-filter.js";
import { i as verb } from "./verb.js";
import { r as whoAmI } from "./author.js";
import { t as Candidates } from "./candidates.js";
import { randomInt } from "node:crypto";
import { y as readLedger } from "./rework.js";
import { ct as entryReader, dt as readEntry } from "./assess.js";
import { a as ORPHAN_TIME, c as seenTaken, n as bid, s as pauseBefore } from "./protocol.js";
import { n as append } from "./markdown-it.js";
import { i as withAuthor, n as readTaskAndThread, r as taskOf, s as moveOwnLabels, t as afterWrite } from "./refresh-task.js";
import { t as withView } from "./with-view.js";
import { o as selectOffered } from "./select.js";
import { a as described, c as flag, n as SOURCES, r as agentField, s as filterFields } from "./inputs.js";
import { d as task } from "./outputs.js";
import { o as whereTheRestAre } from "./store.js";
// src/verbs/planning/keep-apart.ts
/** Reads what it takes to put last the tasks whose files are being changed. With no `session`, nothing is read. */
async function keepApart({ ids: offered, queue }, session) {
	if (!queue) return (ids) => ({
		ids,
		rivals: () => [],
		warn: () => {}
	});
	const files = session ? await filesOf(session, pullsToCompare(queue, offered)) : /* @__PURE__ */ new Map();
	const name = plainNamer(queue);
	return (ids, justTaken = []) => {
		const taken = justTaken.map((number) => toId(queue.snapshot.repo, number));
		const spread = spreadOut(queue, ids, files, taken);
		return {
			ids: spread.ids,
			rivals: (id) => spread.rivals(id),
			warn(id, notice) {
				const rivals = listed(spread.rivals(id), (rival) => name(rival));
				if (rivals) notice?.(`No free task is clear of the work in progress: ${name(id)} shares files with ${rivals}.`);
			}
		};
	};
}
// src/engine/claims/contest.ts
const noContest = () => ({
	taken: /* @__PURE__ */ new Map(),
	claimedAt: /* @__PURE__ */ new Map()
});
/** One request, for the repository's newest comments. */
async function readContest(session, queue) {
	const marked = (await session.rest.recentComments(session.rest.now() - ORPHAN_TIME)).filter(({ number, comment }) => readEntry(comment, number) !== null);
	const repoInfo = await session.repoInfo(marked.map(({ comment }) => comment));
	const entryOf = entryReader(repoInfo);
	const byTask = /* @__PURE__ */ new Map();
	for (const { number, comment } of marked) {
		const entry = entryOf(comment, {
			number,
			private: repoInfo.private
		});
		if (entry) append(byTask, number, entry);
	}
	const contest = noContest();
	for (const [number, entries] of byTask) {
		const { claim, ending } = readLedger(entries, [], session.rest.now()).turns.at(-1) ?? {};
		if (!claim) continue;
		contest.claimedAt.set(number, claim.at);
		const known = queue?.facts(toId(repoInfo.repo, number))?.work.ledger.turns.some(({ id }) => id === claim.id);
		if (!ending && !known) contest.taken.set(number, claim);
	}
	return contest;
}
/** Each loss makes the stretch of the list that a loser picks from this many times as long. */
const SPREAD = 4;
/** Others that spend this much of the login's quota between two requests are taken for a crowd of claimants. */
const CROWD = 8;
const WIDEST_CROWD = 128;
/** About how many agents are looking for work on this login at the same moment. 0 if they are few. */
function crowdAround({ rest }) {
	return rest.spentByOthers() < CROWD ? 0 : Math.min(rest.spentByOthers(), WIDEST_CROWD);
}
/** A random pause, so that those who arrived or lost together do not all choose at once. */
function stagger(crowd) {
	return randomInt(Math.min(2 + crowd, 20) * SECOND);
}
/** The best task, or after `losses` a random one near the top. It never passes over a task of higher priority. */
function jump(free, losses, crowd, { queue, priorities }) {
	const priority = (id) => queue?.verdict(id)?.priority ?? priorities?.get(id);
	const width = losses === 0 ? 1 : Math.max(SPREAD ** losses, SPREAD * crowd);
	const near = free.slice(0, width).filter((id) => priority(id) === priority(free[0]));
	return near[randomInt(near.length)];
}
// src/verbs/work/next.ts
const MOST_FLAGGED = 5;
const next = verb({
	summary: "find the best ready task, or claim it",
	effect: "adds",
	preapproved: true,
	sources: SOURCES,
	severalRepos: true,
	tools: ["claim"],
	needsAgent: true,
	input: {
		claim: described(flag, "claim it: no other agent gets the same one"),
		agent: agentField,
		...filterFields
	},
	output: task,
	run: async (context, { claim, agent, ...filter }) => {
		if (claim) return withAuthor(context, agent, async (session, author) => {
			const view = await claimBest(session, filter, author);
			if (session.isNearby) await warnOfOverlaps(session, view);
			return taskOf(view);
		}, "claim");
		const name = () => whoAmI(context, agent).agent;
		return isLive(context) ? withTaskSession(context, (session) => firstReady(session, filter, name)) : firstStored(context, filter, name);
	}
});
/** Claims the best ready task that fits the filter. */
async function claimBest(session, filter, author, narrow) {
	const offered = await session.offered(filter);
	const { ids, queue, priorities } = offered;
	await flagExhausted(session, queue);
	const offer = {
		...offered,
		ids: narrow ? await narrow(offered, session) : ids
	};
	const candidates = new Candidates(offer, () => author.agent);
	const view = await claimAmong(session, offer, candidates, author);
	if (view) return view;
	if (!priorities) throw nothingReady(filter, queue, candidates);
	session.widen();
	return claimBest(session, filter, author, narrow);
}
async function firstReady(session, filter, agent) {
	const offer = await session.offered(filter);
	const arrange = await keepApart(offer, session);
	const candidates = new Candidates(offer, agent);
	for (;;) {
		const order = arrange(candidates.choices());
		const [id] = order.ids;
		if (id === void 0) throw nothingReady(filter, offer.queue, candidates);
		candidates.remove(id);
		const view = await unlessGone(session.readTask(id));
		if (!view || !candidates.admits(view)) continue;
		order.warn(id, session.notice);
		return taskOf(view);
	}
}
function firstStored(context, filter, agent) {
	return withView(context, [], async (view) => {
		const offer = {
			ids: selectOffered(view, filter),
			queue: view.queue
		};
		const candidates = new Candidates(offer, agent);
		const order = (await keepApart(offer))(candidates.choices());
		const [id] = order.ids;
		if (id === void 0) throw nothingReady(filter, view.queue, candidates);
		order.warn(id, context.notice);
		return toTask(view.queue, id);
	});
}
/**
* Claims the first task on offer that is still free, and clear of work under way if any is. With `enough` it looks at
* others' new claims before each try, and gives up once that says so.
*/
function claimNext(session, offer, author, enough) {
	return claimAmong(session, offer, new Candidates(offer, () => author.agent), author, enough);
}
/** Agents that arrive together all try the same task, and those that lose it jump down the list. */
async function claimAmong(session, offer, candidates, author, enough) {
	const arrange = await keepApart(offer, session);
	const numberOf = (id) => splitId(id).number;
	/** Another agent on this login has reserved these, and its claims have yet to show. */
	const reserved = /* @__PURE__ */ new Map();
	const crowdNow = () => enough ? 0 : crowdAround(session);
	if (crowdNow() > 0) await session.sleep(stagger(crowdNow()));
	for (let tries = 0, losses = 0, waits = 0; candidates.choices().length + reserved.size > 0;) {
		const crowd = crowdNow();
		const contest = tries > 0 || crowd > 0 || enough ? await readContest(session, offer.queue) : noContest();
		for (const [id, { since, until }] of reserved) if (until <= session.rest.now() || (contest.claimedAt.get(numberOf(id)) ?? 0) >= since) {
			reserved.delete(id);
			candidates.restore(id);
		} else contest.taken.set(numberOf(id), { dispatched: author.dispatched });
		if (enough?.(contest)) return void 0;
		const order = arrange(candidates.choices((id) => !contest.taken.has(numberOf(id))), [...contest.taken.keys()]);
		if (order.ids.length === 0) {
			if (reserved.size === 0) return void 0;
			session.progress("Waiting for other agents to finish claiming");
			const soonest = Math.min(...Array.from(reserved.values(), ({ until }) => until));
			await session.sleep(pauseBefore(session, soonest, waits++));
			continue;
		}
		const isBeaten = crowd > 0 && contest.taken.size > 0;
		const id = jump(order.ids, enough ? 0 : losses + Number(isBeaten), crowd, offer);
		candidates.remove(id);
		tries++;
		const view = await unlessGone(readTaskAndThread(session, id));
		if (!view || !candidates.admits(view)) continue;
		const taken = losses + crowdNow() > 0 ? await seenTaken(session, view.thread) : null;
		const tolerated = view.thread.item.locked ? ["forbidden"] : [];
		const outcome = taken ?? await unlessFailure(bid(session, view.thread, view, author), ...tolerated);
		if (outcome?.is === "won") {
			order.warn(id, session.notice);
			return afterWrite(session, view.thread);
		}
		if (!outcome) continue;
		if (outcome.is === "taken") reserved.set(id, outcome);
		losses++;
		await session.sleep(stagger(crowdNow()));
	}
}
/** Labels tasks whose attempts are used up. A lapse is no event, so the label would else wait for a scheduled run. */
async function flagExhausted(session, queue) {
	for (const verdict of queue?.verdicts.filter(lacksNeedsHuman).slice(0, MOST_FLAGGED) ?? []) await moveOwnLabels(session, {
		verdict,
		queue
	});
}
async function unlessGone(reading) {
	try {
		return await reading;
	} catch (error) {
		if (error instanceof UserError && error.code === "not-found") return null;
		throw error;
	}
}
const SEE_PRIME = say`${call("prime")} says what the rest wait on.`;
/** `queue` is null where tasks were found by their labels alone. */
function nothingReady(filter, queue, { resting, withheld }) {
	const namesOf = (ids) => listed(ids, (id) => queue ? plainNamer(queue)(id) : id);
	if (resting.size > 0) {
		const names = namesOf([...resting.keys()]);
		const until = dated([...resting.values()].reduce((soonest, time) => Math.min(soonest, time)));
		const rests = resting.size === 1 ? `rests after a failed attempt, until` : `rest after failed attempts, the first until`;
		return new UserError("nothing-ready", `No task can be handed out now. ${names} ${rests} ${until} (claims.cool-down).`);
	}
	if (withheld.size > 0) {
		const why = [...withheld.values()].includes("review-limit") ? "As many tasks await review as review-limit allows. Review one, or claim a task by its number." : `What is ready is for a person (claims.skip-labels): ${namesOf([...withheld.keys()])}.`;
		return new UserError("nothing-ready", `No task can be handed out now. ${why}`);
	}
	const message = isFiltered(filter) ? say`No task that fits these filters is ready. ${SEE_PRIME}` : say`No task is ready. ${explain(queue)}`;
	return new UserError("nothing-ready", message);
}
function explain(queue) {
	if (!queue || queue.ready.length > 0) return SEE_PRIME;
	const fresh = queue.verdicts.filter(({ settling }) => settling);
	if (fresh.length > 0) {
		const first = fresh.reduce((soonest, { facts }) => Math.min(soonest, facts.settlesAt), 1e400);
		const wait = counted(Math.ceil((first - queue.snapshot.now) / SECOND), "second");
		return `${listed(fresh, ({ id }) => plainNamer(queue)(id))} ${fresh.length === 1 ? "is" : "are"} new, and links may still be coming. Try again in ${wait}.`;
	}
	const rest = whereTheRestAre(queue);
	return rest === null ? "There is no open task." : say`${rest} ${call("prime")} says what they wait on.`;
}
export { keepApart as i, claimNext as n, next as r, claimBest as t };
