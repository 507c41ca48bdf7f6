import { d as say, n as UserError, o as call, r as asUserError } from "./user-error.js";
import { r as isFailure } from "./failure.js";
import { r as hasLabel } from "./item.js";
import { Br as claimsToDelete, Lr as lastRejection, Vr as leaseEnd, an as digestOf } from "./store.js";
import { X as STATE, dt as SECOND, ut as MINUTE } from "./outputs.js";
import { a as PostTooLate, f as notYours, m as ownershipOf } from "./refresh-task.js";
// src/engine/claims/reservation.ts
/** The reactions that read as no opinion, in the order in which they are tried. */
const KINDS = [
	"eyes",
	"rocket",
	"hooray"
];
/** A reaction with no claim after this long is a person's, or that of an agent that was killed. */
const ORPHAN_TIME = 2 * MINUTE;
/** A post that begins within this time of its reaction has landed, and is listed, before `ORPHAN_TIME` is over. */
const POSTING_TIME = 30 * SECOND;
/** Near `ORPHAN_TIME` a rival may have passed the reaction over, and taking it back would let a third agent in. */
const CANCELLING_TIME = 100 * SECOND;
/** Reserves the next claim on a thread: by a reaction on the last claim's comment, or on the issue if it has none. */
async function reserve(session, thread) {
	if (thread.item.locked) return { is: "unavailable" };
	const subject = subjectOf(thread);
	try {
		for (const kind of KINDS) {
			const { id, at, isNew } = await session.rest.addReaction(subject, kind);
			const cancel = () => takeBack(session, subject, id, at);
			if (isNew) return {
				is: "ours",
				postBy: session.rest.now() + POSTING_TIME,
				passedOver: kind !== KINDS[0],
				cancel
			};
			if (thread.readAt < at + ORPHAN_TIME) return {
				is: "taken",
				since: at,
				until: at + ORPHAN_TIME
			};
		}
	} catch (error) {
		if (isFailure(error, "limited") && await session.rest.waitOut(error)) return {
			is: "taken",
			since: thread.readAt,
			until: session.rest.now()
		};
		if (!isFailure(error, "forbidden", "refused", "not-found")) throw error;
		await thread.read();
		if (subjectOf(thread).comment !== subject.comment) return reserve(session, thread);
	}
	return { is: "unavailable" };
}
/** Looks for a rival's reaction with a read. In a crowd that saves writes, of which GitHub allows only 80 a minute. */
async function seenTaken(session, thread) {
	const rival = (await session.rest.reactions(subjectOf(thread), KINDS[0]).catch((error) => {
		if (!isFailure(error, "forbidden", "refused", "not-found")) throw error;
		return [];
	})).find(({ by, at }) => thread.readAt < at + ORPHAN_TIME && thread.isInsider(by));
	return rival ? {
		is: "taken",
		since: rival.at,
		until: rival.at + ORPHAN_TIME
	} : null;
}
/** Reads the thread until it shows a new claim, or until the reaction counts as an orphan. */
async function awaitRival(session, thread, { until }) {
	const last = thread.ledger.turns.at(-1)?.id;
	session.progress(`Waiting to see whether another agent has claimed #${thread.item.number}`);
	for (let waits = 0; thread.readAt < until && thread.ledger.turns.at(-1)?.id === last; waits++) {
		await session.sleep(pauseBefore(session, until, waits));
		await thread.read();
	}
}
/** The pause after `waits` looks for a rival's claim. It grows, and ends no later than `until`. */
function pauseBefore(session, until, waits) {
	return Math.max(SECOND, Math.min(2 ** waits * SECOND, 15 * SECOND, until - session.rest.now()));
}
function subjectOf({ item, ledger }) {
	return {
		issue: item.id,
		comment: ledger.turns.findLast(({ claim }) => claim)?.id
	};
}
/** Removes the reaction, which only spares the next agent a wait, so it may fail. */
async function takeBack(session, subject, id, at) {
	if (session.rest.now() > at + CANCELLING_TIME) return;
	await session.rest.removeReaction(subject, id).catch(asUserError);
}
// src/engine/claims/protocol.ts
/** How many times the usual lag to wait if one's own comment was listed late. Six seconds have been reported. */
const SLOW_LISTS = 2.4;
/** GitHub failed at a moment when the claim could be neither read back nor withdrawn, so it may stand. */
var UnconfirmedClaim = class extends UserError {
	number;
	agent;
	constructor(number, agent, cause) {
		const advice = say`Your claim on #${number} may stand all the same: ${call("claim", { task: number })} goes on with it.`;
		super(cause.code, cause.text, {
			cause,
			advice
		});
		this.number = number;
		this.agent = agent;
	}
};
/** Reserves the claim among the agents on this login, posts it, and reads who won. The thread must be fresh. */
async function bid(session, thread, view, author) {
	const number = thread.item.number;
	session.progress(`Claiming #${number}`);
	await thread.requireInsider();
	session.rest.waitLonger();
	const reservation = await reserve(session, thread);
	if (reservation.is === "taken") return reservation;
	const reserved = reservation.is === "ours" ? reservation : null;
	const content = claimOf(thread, view, author);
	let posted;
	const startedAt = session.rest.now();
	try {
		if (await wasJustRenewed(thread)) {
			await reserved?.cancel();
			return { is: "lost" };
		}
		posted = await thread.postClaim(content, reserved?.postBy ?? 1e400).catch((error) => {
			throw isFailure(error, "transient") ? new UnconfirmedClaim(number, author.agent, error) : error;
		});
	} catch (error) {
		if (!(error instanceof UnconfirmedClaim)) await reserved?.cancel();
		if (error instanceof PostTooLate) return {
			is: "taken",
			since: startedAt,
			until: session.rest.now()
		};
		throw error;
	}
	const { comment } = posted;
	const isAlone = reserved !== null && !reserved.passedOver && session.rest.now() < startedAt + thread.usualLag;
	try {
		await readBack(session, thread, posted, author, reserved === null ? "nothing" : isAlone ? "reaction" : "reply");
	} catch (error) {
		await thread.withdraw(comment.id, content).catch(() => {
			throw error instanceof UserError ? new UnconfirmedClaim(number, author.agent, error) : error;
		});
		throw error;
	}
	if (!isWinning(thread, author)) {
		await discard(session, comment.id);
		thread.comments = thread.comments.filter(({ id }) => id !== comment.id);
		return { is: "lost" };
	}
	thread.localClaims.add(thread.ledger.turns.at(-1).claim);
	await deleteLostClaims(session, thread, author.nonce);
	return { is: "won" };
}
function claimOf(thread, { verdict, queue }, author) {
	const { claims, labels } = queue.snapshot.settings;
	const { item, trusted } = verdict.facts;
	return {
		...author,
		kind: "claim",
		git: void 0,
		after: thread.ledger.turns.at(-1)?.id ?? null,
		lease: claims.lease,
		renewals: 0,
		...STATE[verdict.state].delivered && { duringReview: true },
		rework: STATE[verdict.state].delivered ? verdict.facts.rework?.round : void 0,
		...(verdict.state === "held" || queue.isHeld(verdict.id)) && !verdict.settling && { duringHold: true },
		base: queue.base(verdict.id) ?? void 0,
		...lastRejection(thread.ledger) && { afterRejection: true },
		...hasLabel(item, labels.ready) && { labelled: true },
		...trusted && !thread.isInsider(item.author) && { vouches: digestOf(item) }
	};
}
/** Whether the holder of a lapsed claim renewed it between the read of the thread and the reservation. */
async function wasJustRenewed(thread) {
	const last = thread.ledger.turns.at(-1);
	if (last?.ending?.how !== "lapsed") return false;
	await thread.readOne(last.id);
	return thread.ledger.turns.at(-1)?.ending === null;
}
/** A post that was repeated after a lost reply is there twice, and either may have won. */
function isWinning(thread, { nonce }) {
	return thread.ledger.turns.at(-1)?.claim?.nonce === nonce;
}
/**
* Waits until an earlier claim has shown, or until the new one is listed and an earlier one would have been. `trusts`
* is what rules out a rival on this login: the reaction, only a reply that has the thread, or nothing but time.
*/
async function readBack(session, thread, { comment, newest }, author, trusts) {
	const postedAt = session.rest.now();
	await thread.include([...newest, comment]);
	if (!isWinning(thread, author)) return;
	const hasThread = newest.some(({ id }) => id === comment.id);
	if (hasThread) await session.sleep(thread.usualLag);
	const delay = await thread.waitFor(comment);
	if (delay === null) throw new UserError("github-failed", "GitHub took the claim but does not list it. Try again later.");
	const untilSure = postedAt + thread.longestLag - session.rest.now();
	const usual = hasThread ? 0 : delay === 0 ? thread.usualLag : Math.max(SLOW_LISTS * thread.usualLag, delay);
	const isGuarded = trusts === "reaction" || trusts === "reply" && hasThread;
	const wait = isGuarded ? Math.min(usual, Math.max(untilSure, thread.usualLag)) : untilSure;
	if (wait <= 0 || !isWinning(thread, author)) return;
	if (!isGuarded) session.progress(`Waiting ${Math.round(wait / SECOND)} s for any earlier claim on #${thread.item.number}`);
	await session.sleep(wait);
	await thread.read();
}
/** Extends the lease. Near or past its end someone may be taking over, so the claim is first reserved against that. */
async function extend(session, thread, claim, author) {
	const contested = session.rest.now() > leaseEnd(claim) - 2 * thread.usualLag;
	const requireHolder = () => {
		const ownership = ownershipOf(thread.ledger, author.agent);
		if (ownership.is !== "holder" && ownership.is !== "lapsed") throw notYours(thread.item.number, author.agent, ownership);
	};
	if (contested) await thread.read().then(requireHolder);
	let reservation = contested ? await reserve(session, thread) : null;
	while (reservation?.is === "taken") {
		await awaitRival(session, thread, reservation);
		requireHolder();
		reservation = await reserve(session, thread);
	}
	const { session: clientSession = claim.session, git = claim.git } = author;
	try {
		await thread.reviseClaim(claim.id, {
			session: clientSession,
			git,
			renewals: claim.renewals + 1
		});
	} finally {
		if (reservation?.is === "ours") await reservation.cancel();
	}
	if (contested) {
		await session.sleep(thread.usualLag);
		await thread.read();
	}
	requireHolder();
	await deleteLostClaims(session, thread);
}
/** A claim is renewed in passing once half its lease is gone, or to record a new branch or push. */
function isRenewalDue(session, claim, { git }) {
	return git !== void 0 && (git.branch !== claim.git?.branch || git.pushed !== claim.git.pushed) || session.rest.now() > claim.editedAt + claim.lease / 2;
}
/** Deletes the lost claims of agents that were killed before they could. They have no effect, so this may fail. */
async function deleteLostClaims(session, thread, nonce) {
	const { ledger } = thread;
	const doubles = ledger.voided.filter((claim) => claim.nonce === nonce);
	for (const { id } of [...doubles, ...claimsToDelete(ledger, session.rest.now())]) await discard(session, id);
}
async function discard(session, commentId) {
	const failure = await session.rest.deleteComment(commentId).catch(asUserError);
	const note = "A claim that lost could not be deleted. It has no effect, and readyq's next run removes it.";
	if (failure instanceof UserError) session.notice(`${note} ${failure.message}`);
}
export { awaitRival as a, ORPHAN_TIME as i, extend as n, pauseBefore as o, isRenewalDue as r, seenTaken as s, bid as t };
