import { createHash } from "node:crypto";
import { n as asUserError } from "./user-error.js";
import { v as leaseEnd } from "./rework.js";
import { i as checkoutDigest, t as authorAt } from "./author.js";
import { i as SECOND } from "./time.js";
import { n as withTaskSession } from "./task-session.js";
import { t as addRecord } from "./post-record.js";
import { a as claimStatus } from "./local-claims.js";
import { n as readTaskAndThread, r as taskOf, t as afterWrite } from "./refresh-task.js";
import { n as keepingText } from "./unsent-text.js";
// src/engine/claims/end-attempt.ts
const isFailed = (ending) => ending === "failed" || ending === "timed-out";
/** What became of the claim comes first: an agent that was stopped for it exits with an error too. */
function attemptEnding({ claimEnd, exit, changed, waits }) {
	if (claimEnd && claimEnd.how !== "given-up") return claimEnd.how;
	if (claimEnd?.asked) return "asked";
	if (claimEnd?.failed) return exit === "timeout" ? "timed-out" : "failed";
	if (exit === "limit") return "limited";
	if (claimEnd || exit === "interrupted" || exit === "broken") return "handed-off";
	if (exit === "timeout") return "timed-out";
	if (exit === "unknown") return waits ? "handed-off" : "failed";
	return exit === "error" || !changed ? "failed" : "handed-off";
}
function bodyDigest({ body }) {
	return createHash("sha256").update(body).digest("hex");
}
/** A pull request that the agent opened as its last act may take this long to reach GitHub's lists. */
const LISTING_TIME = 6 * SECOND;
/** An edit is dated when it reaches GitHub. */
const EDIT_SECONDS = 10;
/** Looks at the claim a last time for an agent that has gone, and hands off if the agent still has it. */
async function endAttempt(context, leaving) {
	return (leaving.expectsPull ? await withTaskSession(context, (session) => overOrWait(session, leaving), "work") : null) ?? withTaskSession(context, (session) => handOffIfHolding(session, leaving));
}
async function overOrWait(session, leaving) {
	const { left, thread } = await judge(session, leaving);
	if (left.outcome !== "handed-off") return recordAttempt(session, thread, leaving, left).then(() => left);
	await session.sleep(LISTING_TIME);
	return null;
}
async function handOffIfHolding(session, leaving) {
	const { left, thread } = await judge(session, leaving);
	await recordAttempt(session, thread, leaving, left);
	if (left.outcome !== "handed-off") return left;
	const text = session.rest.secrets.mask(leaving.text(left.ending));
	const handoff = {
		kind: leaving.exit === "broken" ? "release" : "handoff",
		text,
		automatic: true,
		...isFailed(left.ending) && { failed: true }
	};
	await keepingText(session.context, `${leaving.task}-handoff`, text, () => addRecord(session, thread, authorAt(session.context, leaving.agent), handoff));
	return {
		...left,
		task: taskOf(await afterWrite(session, thread))
	};
}
/** A failure is only a notice, since the record decides nothing about the claim. */
async function recordAttempt(session, thread, { agent, exit, spent }, { ending }) {
	const turn = thread.ledger.turns.findLast(({ claim }) => claim?.agent === agent);
	const isOutdone = thread.ledger.voided.some((claim) => claim.agent === agent && claim.id > (turn?.id ?? 0));
	if (!turn?.claim || isOutdone || turn.claim.attempt) return;
	const isOpen = !turn.ending || turn.ending.how === "lapsed";
	if (isOpen && ending === "lost") return;
	const wasCutShort = exit === "interrupted" || exit === "limit" || exit === "broken";
	const stood = (isOpen ? session.rest.now() : turn.ending.at) - turn.claim.at;
	const known = spent ?? {
		client: turn.claim.session?.client,
		seconds: Math.max(0, Math.round(stood / 1e3))
	};
	const changes = {
		attempt: {
			ending,
			...wasCutShort && { interrupted: true },
			...known
		},
		lease: Math.max(1, Math.floor((leaseEnd(turn.claim) - session.rest.now()) / SECOND) - EDIT_SECONDS) * SECOND,
		...isOpen && ending === "finished" && { ended: "review" }
	};
	await thread.reviseClaim(turn.id, changes).catch((error) => {
		session.notice(`The attempt could not be recorded on #${thread.item.number}. ${asUserError(error).message}`);
	});
}
async function judge(session, { task, agent, exit, baseline }) {
	const { thread, ...view } = await readTaskAndThread(session, task);
	const status = claimStatus(view, thread.ledger, agent);
	const changed = status.how !== "holding" || !baseline || hasChanged(session.context, view, status.claim.id, baseline);
	const { verdict, queue } = view;
	const waits = verdict.state === "blocked" || queue.children(verdict.id).some((id) => queue.facts(id)?.item.status === "open");
	const ending = attemptEnding({
		claimEnd: status.how === "holding" ? null : status,
		exit,
		changed,
		waits
	});
	return {
		thread,
		left: {
			ending,
			outcome: status.how === "holding" || status.how === "held" ? "handed-off" : ending === "finished" ? "finished" : "ended",
			task: taskOf(view)
		}
	};
}
/** A record, a draft pull request, a new blocker or child, an edit of the description, or any work in git. */
function hasChanged({ env, cwd }, { verdict, queue }, claim, baseline) {
	const { item, work } = verdict.facts;
	const since = work.ledger.turns.at(-1).claim.at;
	return work.ledger.records.some((record) => record.claim === claim) || queue.closers(verdict.id).some(({ id }) => queue.facts(id).item.updatedAt >= since) || verdict.state === "blocked" || queue.children(verdict.id).some((id) => (queue.facts(id)?.item.createdAt ?? 0) >= since) || bodyDigest(item) !== baseline.body || baseline.checkout === void 0 || checkoutDigest(env, cwd) !== baseline.checkout;
}
export { isFailed as i, bodyDigest as n, endAttempt as r, attemptEnding as t };
