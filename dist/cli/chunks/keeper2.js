import { t as UserError } from "./user-error.js";
import { o as plainReasons } from "./disclose.js";
import { l as toId } from "./id.js";
import { y as readLedger } from "./rework.js";
import { i as SECOND } from "./time.js";
import { dt as readEntry } from "./assess.js";
import { n as withTaskSession } from "./task-session.js";
import { i as locate } from "./context.js";
import { a as numbersOf } from "./task-name.js";
import { t as authorAt } from "./author.js";
import { a as claimStatus, c as ownershipOf } from "./local-claims.js";
import { n as readTaskAndThread, t as afterWrite } from "./refresh-task.js";
import { i as isRenewalDue, r as extend } from "./protocol.js";
import { t as lookForNews } from "./task-news2.js";
import { t as renewalPause } from "./renewal-pause.js";
// src/engine/claims/keeper.ts
/** How long after taking a claim it is looked at again, for an earlier claim of another login that was listed late. */
const EARLY_LOOKS = [10 * SECOND, 60 * SECOND];
/** Later checks find a hold, or a claim that was deleted or released by force. They cost quota only if they do. */
const LOOK_PAUSE = 60 * SECOND;
const LONGEST_RETRY_PAUSE = 30 * SECOND;
/**
* Reads the task afresh, and renews the claim if that is due and the agent may go on. `overdue` is a count of renewals
* that the keeper has seen stand for half a lease. Throws only if GitHub cannot tell.
*/
function renewKept(context, kept, overdue) {
	const isDue = (session, claim, { git }) => claim.renewals === overdue || isRenewalDue(session, claim, {}) || Boolean(git?.pushed) && (git.branch !== claim.git?.branch || !claim.git.pushed);
	return withTaskSession(context, (session) => check(session, kept, isDue), "work");
}
/**
* Says why the agent must stop, or null. It writes nothing, and takes one request while the claim has no rival. With
* `last` it reads the issue too, and so sees a hold.
*/
function lookAtKept(context, kept, last) {
	return withTaskSession(context, async (session) => {
		const { isUnrivalled, overrulesHold, ...read } = await quickCheck(session, kept, last !== void 0);
		const found = read.issue?.fingerprint === last?.issue?.fingerprint && read.issue !== null && (isUnrivalled || read.comments === last?.comments) ? null : await check(session, kept, () => false);
		if (last) Object.assign(last, read);
		return found?.how === "holding" || found?.how === "held" && overrulesHold ? null : found;
	}, "work");
}
/**
* Looks at a claim each minute and renews it whenever half its lease is gone, until the claim ends, which it gives. Null once `signal` aborts, or if
* there was no claim to keep. It never fails: a lease that runs out meanwhile is the agent's until somebody takes over.
*/
async function keepClaim(context, { signal, lease, outlastsHandoff, findsNews, ...kept }) {
	const pause = async (ms) => {
		await context.clock.sleep(ms, signal);
		return !signal.aborted;
	};
	const failed = (error) => {
		const { message } = error;
		context.notice?.(`The claim on ${kept.task} could not be renewed, and will be tried again. ${message}`);
	};
	let start = lease === void 0 ? void 0 : {
		lease,
		age: 0,
		sinceRenewal: 0,
		renewals: 0
	};
	while (start === void 0) {
		start = await findClaim(context, kept).catch(failed);
		if (start === void 0 && !await pause(LONGEST_RETRY_PAUSE)) return null;
	}
	if (!start) return null;
	const regular = renewalPause(start.lease);
	const takenAt = context.clock.now() - start.age;
	const replies = /* @__PURE__ */ new Map();
	const last = {};
	let now = start.age;
	let { renewals } = start;
	let halfway = now + start.lease / 2 - start.sinceRenewal;
	let checkAt = Math.max(now, Math.min(now + regular - start.sinceRenewal, halfway));
	for (;;) {
		const due = Math.min(checkAt, now + LOOK_PAUSE, ...EARLY_LOOKS.filter((at) => at > now));
		if (!await pause(due - now)) return null;
		now = Math.max(due, context.clock.now() - takenAt);
		const checks = now >= checkAt;
		const found = await (checks ? renewKept(context, kept, now >= halfway ? renewals : void 0) : lookAtKept({
			...context,
			replies
		}, kept, now < LOOK_PAUSE ? void 0 : last)).catch(failed);
		if (found && found.how !== "holding" && !(found.how === "given-up" && outlastsHandoff)) return found;
		const issue = found?.how === "holding" ? found.issue : found === null && last.issue;
		if (findsNews && issue) await lookForNews({
			...context,
			replies
		}, kept, issue).catch(() => {});
		if (found?.how === "holding" && found.blocked) context.notice?.(found.blocked);
		if (found?.how === "holding" && found.claim.renewals !== renewals) {
			({renewals} = found.claim);
			halfway = now + start.lease / 2 - found.sinceRenewal;
		}
		if (found === void 0) checkAt = now + Math.min(regular / 3, LONGEST_RETRY_PAUSE);
		else if (checks) checkAt = Math.min(now + regular, halfway > now ? halfway : 1e400);
	}
}
async function check(session, { task, agent }, isDue) {
	try {
		const { thread, ...view } = await readTaskAndThread(session, task);
		const status = claimStatus(view, thread.ledger, agent);
		if (status.how !== "holding") return status;
		const author = authorAt(session.context, agent);
		if (isDue(session, status.claim, author)) {
			await extend(session, thread, status.claim, author);
			await afterWrite(session, thread);
		}
		const claim = thread.ledger.turns.at(-1).claim;
		const { verdict, queue } = view;
		const why = verdict.state === "blocked" && plainReasons(queue, verdict.id);
		return {
			how: "holding",
			claim,
			issue: thread.item,
			age: session.rest.now() - claim.at,
			sinceRenewal: session.rest.now() - claim.editedAt,
			blocked: why ? `#${thread.item.number} has become blocked. ${why}` : null
		};
	} catch (error) {
		if (!(error instanceof UserError && (error.code === "not-found" || error.code === "not-your-claim"))) throw error;
		return {
			how: "lost",
			message: error.text
		};
	}
}
/** Reads the claims with no check of their authors, which saves requests. Any doubt leads to a full `check`. */
async function quickCheck(session, { task, agent }, withIssue) {
	const number = numbersOf(task)[0];
	const id = toId(locate(session.context).repo, number);
	const comments = await session.rest.comments(id).catch((error) => {
		if (!(error instanceof UserError) || error.code !== "no-repository") throw error;
		return [];
	});
	const entries = comments.flatMap((comment) => readEntry(comment, number) ?? []);
	const ledger = readLedger(entries, [], session.rest.now());
	const ownership = ownershipOf(ledger, agent);
	return {
		isUnrivalled: ownership.is === "holder" && ledger.voided.length === 0,
		overrulesHold: ownership.is === "holder" && ownership.claim.duringHold === true,
		comments: JSON.stringify(comments),
		issue: withIssue ? await session.rest.glance(id) : void 0
	};
}
function findClaim(context, { task, agent }) {
	return withTaskSession(context, async (session) => {
		const ownership = ownershipOf((await session.readComments(task)).work.ledger, agent);
		if (ownership.is !== "holder") return null;
		const { lease, at, editedAt, renewals } = ownership.claim;
		return {
			lease,
			renewals,
			age: session.rest.now() - at,
			sinceRenewal: session.rest.now() - editedAt
		};
	}, "work");
}
export { renewKept as i, keepClaim as n, lookAtKept as r, EARLY_LOOKS as t };
