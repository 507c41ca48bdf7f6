import { D as describeAttention, E as attentionToList, r as queueBriefing } from "./store.js";
import { t as jobSummary } from "./job-summary.js";
import { a as plainNamer } from "./disclose.js";
import { r as hasLabel } from "./item.js";
import { a as describe, i as isAnswered, n as reconcile$1, r as commandsDue } from "./reconcile.js";
import { n as restsUntil } from "./candidates.js";
import { t as TaskSession } from "./task-session.js";
import { a as COMMAND_LINE, p as word, t as UserError } from "./user-error.js";
import { r as isFailure } from "./failure.js";
import { Qt as writeReply, X as metaOf, Zt as readReply, qt as insiderTest } from "./assess.js";
import { r as echo, s as prose } from "./pull-words.js";
import { t as taskBriefing } from "./task-briefing.js";
import { Dt as array, Jn as string, Mn as object, Pn as optional, jt as boolean, on as int, vt as _default } from "./schemas2.js";
import { n as agentName } from "./agent.js";
import { n as newNonce } from "./author.js";
import { a as renewClaim, r as claimTask } from "./claim2.js";
import { n as claimNext } from "./next.js";
import { n as releaseClaim } from "./release2.js";
import { a as unlinkTask, n as linkTask } from "./link.js";
import { t as brief } from "./prime.js";
import { n as handOff } from "./records2.js";
import { o as readTaskName } from "./task-name.js";
import { a as liveClaim, o as roundOf } from "./queue.js";
import { a as listed } from "./wording.js";
import { t as UnconfirmedClaim } from "./protocol.js";
import { t as DAY } from "./time.js";
import { n as STATE } from "./states.js";
import { i as scopeTest, t as Childless } from "./select.js";
import { i as withEngine } from "./open-engine.js";
import { n as accountWritesPathOf } from "./context.js";
import { t as command } from "./verb.js";
import { a as described, c as flag, i as count, s as filterFields } from "./inputs.js";
// src/drivers/commands/answer.ts
/** The comment that does what a verb does, where there is one. */
const COMMANDS = {
	next: "/claim",
	claim: "/claim",
	release: "/release",
	handoff: "/handoff",
	prime: "/prime"
};
/** For someone with no CLI. What no comment can do keeps its command line. */
const AS_COMMENTS = {
	offers: (mention) => "field" in mention ? ["agent", "force"].includes(mention.field) : mention.verb in COMMANDS,
	word(mention) {
		if ("field" in mention || !(mention.verb in COMMANDS)) return COMMAND_LINE.word(mention);
		const comment = `\`${COMMANDS[mention.verb]}${mention.input.force ? " --force" : ""}\``;
		return mention.input.task === void 0 ? `${comment} on the queue issue` : comment;
	}
};
/** Carries out one command and sees that it has one answer. It throws only what a later run may get past. */
async function answer(session, view, due) {
	const { facts, comment, command } = due;
	const { id, number, url } = facts.item;
	const isOpen = async () => !isAnswered({
		number,
		comments: await session.rest.comments(id)
	}, comment.id, view.queue.snapshot.settings);
	if (!await isOpen()) return;
	let text;
	try {
		text = await carryOut(session, view, due);
	} catch (error) {
		if (!isFinal(error)) throw error;
		text = `That was not done. ${prose(word(error.text, AS_COMMENTS), 2e3)}`;
	}
	if (!await isOpen()) return;
	const masked = session.rest.secrets.mask(text);
	await session.rest.postComment(id, writeReply(command.name, comment.id, `${url}#issuecomment-${comment.id}`, masked));
}
/** Trying again would give the same refusal, so it is the answer. */
function isFinal(error) {
	return isFailure(error, "forbidden", "refused") || error instanceof UserError && error.exitCode !== 1;
}
/** Does what a command asks, and gives the Markdown of a reply. Doing it again after a kill changes nothing more. */
function carryOut(session, view, due) {
	const { facts, comment, command } = due;
	const author = {
		agent: agentName(command.agent ?? comment.author, "--agent"),
		nonce: newNonce(),
		answers: comment.id
	};
	return EFFECTS[command.name]({
		...due,
		session,
		view,
		task: facts.item.id,
		author
	});
}
const EFFECTS = {
	prime,
	claim,
	async release(call) {
		const { session, task, author, command } = onItsOwnTask(call);
		await releaseClaim(session, task, author, command);
		return "There is no claim left to release.";
	},
	async handoff(call) {
		const { session, task, author, command } = onItsOwnTask(call);
		await handOff(session, task, author, command.text, command.failed);
		return "That handoff is recorded already.";
	},
	async "blocked-by"(call) {
		const blockedBy = names(call.command.argument);
		if (blockedBy.length === 0) throw noNumbers("blocked-by");
		return sentences((await linkTask(call.session, call.task, { blockedBy }, linker(call))).changes);
	},
	async unblock(call) {
		const { session, task, command } = call;
		const taskView = command.argument === "" ? await session.readTask(task) : null;
		const blockedBy = taskView ? openBlockers(taskView) : names(command.argument);
		const unlinked = taskView?.verdict.facts.unlinked !== void 0;
		if (blockedBy.length === 0 && !taskView) throw noNumbers("unblock");
		if (blockedBy.length === 0 && !unlinked) return "It has no open blocker of its own.";
		const actor = {
			...linker(call),
			found: taskView !== null
		};
		return sentences((await unlinkTask(session, task, {
			blockedBy,
			unlinked
		}, actor)).changes);
	},
	resume: () => Promise.resolve("Dispatch no longer counts the failures before this.")
};
/** An insider may link a claimed task, but lifts a hold only with `--force`. */
function linker({ author, command }) {
	return {
		agent: author.agent,
		force: true,
		keepHolds: !command.force,
		byComment: true
	};
}
/** Refuses a command that was meant for another task than the one that it was written on. */
function onItsOwnTask(call) {
	const { facts, command } = call;
	const named = /^#\d+$/.test(command.argument) ? command.argument : null;
	if (!facts.isQueue && (named === null || named === `#${facts.item.number}`)) return call;
	throw new UserError("bad-usage", `\`/${command.name}\` acts on the issue that it is written on. Write it on ${named ?? "the task itself"}.`);
}
async function prime({ session, view, task, facts, command }) {
	const [named] = names(command.argument);
	if (facts.isQueue && named === void 0) return queueBriefing(view.queue, {
		closed: view.closed,
		posted: true
	}).text;
	const { queue, verdict } = await session.readTask(named ?? task);
	return (await brief(session.context, queue, verdict.id, {
		session,
		reply: true
	})).text;
}
async function claim(call) {
	const { session, view, task, facts, command, author } = call.facts.isQueue ? call : onItsOwnTask(call);
	const [named] = names(command.argument);
	const target = claimedFor(view.queue, author.answers) ?? (facts.isQueue ? named : task);
	if (target === task && view.queue.facts(task).work.claim?.agent === author.agent) {
		await renewClaim(session, task, author);
		return `The claim of ${echo(author.agent, 130)} is renewed.`;
	}
	const offer = {
		ids: view.queue.ready.filter((verdict) => !verdict.facts.item.locked).map(({ id }) => id),
		queue: view.queue
	};
	const taskView = await (target === void 0 ? claimNext(session, offer, author) : claimTask(session, target, author, command.force, { renews: true }));
	if (!taskView) return "No task is ready.";
	const { queue, verdict } = taskView;
	return `${echo(author.agent, 130)} has claimed #${verdict.facts.item.number}.\n\n${taskBriefing(queue, verdict.id, {
		posted: true,
		reply: true
	})}`;
}
function claimedFor(queue, commandId) {
	return queue.verdicts.find(({ facts: { work } }) => work.claim && work.ledger.turns.at(-1).claim.answers === commandId)?.id;
}
/** The references that the text begins with. What follows them is the commenter's remark. */
function names(text) {
	const words = text.split(/[\s,;]+/).filter((word) => !/^(?:and|&|)$/i.test(word)).map((word) => word.replace(/[.:!]$/, ""));
	const end = words.findIndex((word) => readTaskName(word) === null);
	return end < 0 ? words : words.slice(0, end);
}
function openBlockers({ queue, verdict }) {
	return queue.blockers(verdict.id).flatMap(({ id, resolved }) => resolved ? [] : [id]);
}
function noNumbers(name) {
	return new UserError("bad-usage", `The command names no issue. Put the numbers straight after it, as in \`/${name} #12 #13\`.`);
}
function sentences(texts) {
	return texts.map((text) => prose(text, 1e3)).join("\n");
}
// src/drivers/dispatch/policy.ts
/** This many failures in a row on different tasks point at the runner, such as an expired API key. */
const FAILURES_TO_STOP = 3;
/** While dispatch is stopped, one task this often shows whether the cause has passed. */
const TRIAL_PAUSE = DAY;
function planDispatch(queue, { jobs, fits }) {
	const { now } = queue.snapshot;
	const live = queue.verdicts.filter((verdict) => liveClaim(verdict) && verdict.facts.work.ledger.turns.at(-1).claim.dispatched).map(({ facts }) => facts.item.number);
	const candidates = queue.claimable.filter((verdict) => fits(verdict) && !verdict.facts.item.locked && !isResting(verdict, queue)).map(({ id }) => id);
	const streak = failuresInARow(queue);
	const failed = [...new Set(streak.map(({ number }) => number))];
	if (failed.length < FAILURES_TO_STOP) return {
		live,
		target: jobs,
		candidates,
		stoppedBy: []
	};
	return {
		live,
		target: now >= streak.at(-1).at + TRIAL_PAUSE ? 1 : 0,
		candidates,
		stoppedBy: failed
	};
}
/** A task that a job gave back rests as a failed one does, or each run would start another job on it. */
function isResting(verdict, queue) {
	const { now, settings } = queue.snapshot;
	const { claim, ending } = verdict.facts.work.ledger.turns.at(-1) ?? {};
	return claim?.dispatched && !ending?.failed && (ending?.how === "handed-off" || ending?.how === "released") ? ending.at + settings.claims.coolDown > now : restsUntil(verdict, queue) !== null;
}
/** The jobs that have failed since one last did well, or an insider said `/resume`. Oldest first. */
function failuresInARow(queue) {
	const outcomes = queue.verdicts.flatMap((verdict) => [...jobOutcomes(verdict), ...resumptions(queue, verdict)]);
	const lastGood = outcomes.reduce((latest, { at, failed }) => failed ? latest : Math.max(latest, at), 0);
	return outcomes.filter(({ at, failed }) => failed && at > lastGood).sort((a, b) => a.at - b.at);
}
function jobOutcomes({ state, facts: { item, work } }) {
	const number = item.number;
	const { turns } = work.ledger;
	return turns.flatMap((turn) => {
		const { claim, ending } = turn;
		if (!claim?.dispatched) return [];
		if (STATE[state].delivered && !claim.rework && turn === turns.at(-1) && (!ending || ending.how === "lapsed") || ending?.how === "rejected") return [{
			number,
			at: claim.editedAt,
			failed: false
		}];
		if (state === "held" && turn === turns.at(-1) && !ending?.failed) return [];
		return ending && (ending.failed || [
			"review",
			"closed",
			"handed-off"
		].includes(ending.how)) ? [{
			number,
			at: ending.at,
			failed: ending.failed
		}] : [];
	});
}
function resumptions({ snapshot: { settings } }, { facts: { item } }) {
	return item.comments.filter((comment) => settings.runsAs.includes(comment.author ?? "") && readReply(comment)?.command === "resume").map(({ createdAt }) => ({
		number: item.number,
		at: createdAt,
		failed: false
	}));
}
// src/drivers/dispatch/dispatch.ts
/**
* Tops the jobs' live claims up to `wanted.jobs`, as far as `room` allows. A fault ends it with a notice, since the
* claims already made must still reach their jobs.
*/
async function dispatch(session, queue, wanted, room) {
	const { live, target, candidates, stoppedBy } = planDispatch(queue, wanted);
	if (stoppedBy.length > 0) session.notice(`Dispatch has stopped, because the jobs for ${listed(stoppedBy, (number) => `#${number}`)} failed in a row. Mend the cause, such as an expired API key, then comment /resume on an open issue. Until then one task a day is tried.`);
	const jobTasks = new Set(live);
	const claimed = [];
	const enough = ({ taken }) => {
		for (const [number, claim] of taken) if (claim.dispatched) jobTasks.add(number);
		return jobTasks.size >= target;
	};
	const lacking = Math.min(target - jobTasks.size, candidates.length);
	if (lacking <= 0) return [];
	const most = await room(lacking);
	try {
		for (let left = candidates; jobTasks.size < target && claimed.length < most;) {
			const nonce = newNonce();
			const agent = `job-${nonce}`;
			const won = await claimNext(session, {
				ids: left,
				queue
			}, {
				agent,
				nonce,
				dispatched: true
			}, enough);
			if (!won) break;
			const number = won.verdict.facts.item.number;
			jobTasks.add(number);
			const branch = roundOf(won.queue, won.verdict)?.pull.item.pull.branch;
			claimed.push({
				number,
				agent,
				...branch !== void 0 && { branch }
			});
			left = left.filter((id) => id !== won.verdict.id);
		}
	} catch (error) {
		if (!(error instanceof UserError)) throw error;
		if (error instanceof UnconfirmedClaim) claimed.push({
			number: error.number,
			agent: error.agent
		});
		const { message } = error instanceof UnconfirmedClaim ? error.cause : error;
		session.notice(`No more tasks were claimed. ${message}`);
	}
	return claimed;
}
// src/drivers/reconcile/reconcile-steps.ts
const MOST_COMMANDS = 20;
/** Answering a command, or making a claim, writes a comment and a label. */
const WRITES_EACH = 2;
/** What a reconcile does with the verbs: it answers commands before it writes its plan, and dispatches after. */
var VerbSteps = class {
	claimed = [];
	answered = [];
	#engine;
	#openSession;
	#request;
	/** A task session takes the engine's latest sync as its own, so each step opens a new one. */
	constructor(engine, openSession, request) {
		this.#engine = engine;
		this.#openSession = openSession;
		this.#request = request;
		if (request.claim > 0 && request.sender) engine.actors.set(request.sender.toLowerCase(), 1e400);
	}
	/** The commands that still await their answer. */
	waiting(view) {
		const answered = new Set(this.answered.map(({ comment }) => comment.id));
		return this.#due(view).filter(({ facts, comment }) => !facts.item.locked && !answered.has(comment.id));
	}
	async before(view, budget) {
		const due = this.#due(view);
		if (due.length === 0) return false;
		const session = this.#openSession();
		for (const number of new Set(due.filter(({ facts }) => facts.item.locked).map(({ facts }) => facts.item.number))) session.notice(`#${number} is locked, so its commands cannot be answered. Unlock it if they should be.`);
		const turn = await affordable(this.waiting(view), view, budget);
		for (const command of turn) try {
			await answer(session, view, command);
			this.answered.push(command);
		} catch (error) {
			if (!(error instanceof UserError) || isFailure(error, "limited", "transient")) throw error;
			session.notice(`/${command.command.name} on #${command.facts.item.number} could not be answered. ${error.message}`);
		}
		return turn.length > 0;
	}
	async after(view, budget) {
		const { queue } = view;
		const { claim, sender, scope = { label: [] } } = this.#request;
		if (claim === 0 || sender !== void 0 && !this.#isInsider()(sender.toLowerCase(), queue.snapshot)) return false;
		const session = this.#openSession();
		try {
			const fits = scopeTest(view, scope);
			this.claimed.push(...await dispatch(session, queue, {
				jobs: claim,
				fits
			}, (wanted) => roomFor(budget, wanted)));
		} catch (error) {
			if (!(error instanceof Childless)) throw error;
			session.notice(`No task was dispatched. ${error.message}`);
		}
		return this.claimed.length > 0;
	}
	#due({ queue }) {
		return commandsDue(queue, metaOf(this.#engine).repository.labels, this.#isInsider(), this.#request.comment);
	}
	#isInsider() {
		const { insiders, settings } = metaOf(this.#engine);
		return insiderTest(insiders ?? "unknown", settings);
	}
};
/** The commands to answer in this run, oldest first. Those that block a ready task may use the writes kept back. */
async function affordable(waiting, { queue }, budget) {
	const blocking = waiting.filter(({ facts, command }) => command.name === "blocked-by" && queue.verdict(facts.item.id)?.state === "ready");
	const urgent = waiting.filter((one) => blocking.some(({ facts, comment }) => facts === one.facts && comment.id >= one.comment.id));
	const room = await roomFor(budget, Math.min(waiting.length, MOST_COMMANDS), Math.min(urgent.length, MOST_COMMANDS));
	const chosen = [.../* @__PURE__ */ new Set([...urgent, ...waiting])].slice(0, room);
	return waiting.filter((one) => chosen.includes(one));
}
/** How many of these commands or claims the write budget allows. */
async function roomFor(budget, steps, urgent = 0) {
	if (steps === 0) return 0;
	return Math.ceil(await budget.roomFor(steps * WRITES_EACH, urgent * WRITES_EACH) / WRITES_EACH);
}
// src/drivers/reconcile/reconcile.ts
const MOST_ISSUE_WARNINGS = 20;
const NO_REPORT = "For the report of the last 24 hours, run this workflow by hand, or `readyq report`.\n";
const limitFields = {
	maxWrites: described(count(400), "the most writes to a repository in any hour (default: 400)"),
	writesPerMinute: described(count(60), "the most writes to a repository in any minute; 0 is unpaced (default: 60)")
};
const reconcile = command({
	summary: "set the labels and briefings, as the Action does",
	effect: "changes",
	input: {
		dryRun: described(flag, "print the plan and write nothing"),
		...limitFields,
		/** The items that woke the run. */
		numbers: _default(array(int()), []),
		/** Whether a later run will find this one's mirror, and whether it must leave quota for a scheduled one. */
		lasting: _default(boolean(), true),
		yields: flag,
		/** A person started it, and so will read its summary. */
		isByHand: flag,
		/** Whether its summary ends with the report. */
		reports: flag,
		claim: count(0),
		scope: optional(object(filterFields)),
		/** Who caused the event, and the id of its comment. */
		sender: optional(string()),
		comment: optional(int())
	},
	run: (context, { maxWrites, writesPerMinute, claim, scope, sender, comment, isByHand, reports, ...options }) => {
		const limits = {
			perHour: maxWrites,
			perMinute: writesPerMinute
		};
		return withEngine(context, async (engine) => {
			const result = await reconcileIn(context, engine, {
				...options,
				limits
			}, {
				claim,
				scope,
				sender,
				comment
			});
			if (!reports) return result;
			const news = !isByHand && result.report.changes.length + result.report.claimed.length === 0 ? NO_REPORT : await (await import("./summary-report.js")).reportFor(context, engine, result.view, isByHand);
			const summary = () => `${result.summary()}\n${news}`;
			return {
				...result,
				report: {
					...result.report,
					requests: engine.github.requests()
				},
				summary
			};
		});
	}
});
async function reconcileIn(context, engine, options, request) {
	const stepNotices = [];
	const openSession = () => new TaskSession({
		...context,
		notice: (text) => stepNotices.push(String(text))
	}, engine, true);
	const steps = new VerbSteps(engine, openSession, request);
	const accountWritesPath = accountWritesPathOf(context);
	const result = await reconcile$1(engine, {
		...options,
		steps,
		accountWritesPath
	});
	const { view, briefing, withheld, done, pending, offered } = result;
	const { queue } = view;
	const numbers = (verdicts) => verdicts.map(({ facts }) => facts.item.number);
	const isLabelled = (id) => hasLabel(engine.mirror.items.get(id) ?? queue.facts(id).item, queue.snapshot.settings.labels.ready);
	const rows = (changes, made) => changes.map((change) => ({
		id: change.id,
		what: describe(change),
		why: change.why,
		done: made
	}));
	const { claimed } = steps;
	const isFree = ({ facts }) => !claimed.some(({ number }) => number === facts.item.number);
	const free = queue.ready.filter(isFree);
	const ready = numbers(free);
	const commandRows = (due, made) => due.map(({ facts, command }) => ({
		id: facts.item.id,
		what: `answer /${command.name}`,
		why: "An insider asked.",
		done: made
	}));
	const commands = commandRows(steps.waiting(view), false);
	const report = {
		repo: queue.snapshot.repo,
		ready,
		blocked: numbers(queue.verdicts.filter(({ state, facts }) => state === "blocked" && facts.item.kind === "issue")),
		rework: numbers(queue.claimable.filter((verdict) => verdict.state === "rework" && isFree(verdict))),
		newlyReady: numbers(free.filter(({ id }) => offered.has(id) && isLabelled(id))),
		next: numbers(free.filter((verdict) => restsUntil(verdict, queue) === null))[0] ?? null,
		briefing,
		claimed,
		changes: [
			...commandRows(steps.answered, true),
			...rows(done, true),
			...commands,
			...rows(pending, false)
		],
		pendingWrites: commands.length + pending.length,
		withheld,
		warnings: [
			...view.notices,
			...result.warnings,
			...stepNotices,
			...issueWarnings(queue)
		],
		requests: engine.github.requests()
	};
	const notices = withheld ? [withheld, ...report.warnings] : report.warnings;
	const summary = () => jobSummary(queue, {
		changes: report.changes,
		notices
	});
	return {
		report,
		summary,
		view,
		done,
		interrupted: result.interrupted
	};
}
/** Links that cannot be as their author meant them. The briefing lists the rest of what needs attention. */
function issueWarnings(queue) {
	const faults = attentionToList(queue).filter(({ kind }) => kind === "missing-blocker" || kind === "too-many-references" || kind === "cycle");
	const more = faults.length - MOST_ISSUE_WARNINGS;
	const name = plainNamer(queue);
	const listed = faults.slice(0, MOST_ISSUE_WARNINGS).map((entry) => describeAttention(queue, entry, name));
	if (more > 0) listed.push(`${more} more links need attention. \`readyq blocked\` gives each task's reason.`);
	return listed;
}
export { reconcile as n, reconcileIn as r, limitFields as t };
