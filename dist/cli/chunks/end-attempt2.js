import { createHash } from "node:crypto";
import { t as checkoutDigest } from "./git.js";
import { i as SECOND } from "./time.js";
import { n as withTaskSession } from "./task-session.js";
import { t as addRecord } from "./post-record.js";
import { t as authorAt } from "./author.js";
import { n as readTaskAndThread, r as taskOf, t as afterWrite, u as claimStatus } from "./refresh-task.js";
import { n as keepingText } from "./unsent-text.js";
// src/engine/claims/end-attempt.ts
/** What became of the claim comes first: an agent that was stopped for it exits with an error too. */
function attemptEnding({ claimEnd, exit, changed, waits }) {
	if (claimEnd && claimEnd.how !== "given-up") return claimEnd.how;
	if (claimEnd?.failed) return "failed";
	if (exit === "limit") return "limited";
	if (claimEnd || exit === "interrupted") return "handed-off";
	if (exit === "unknown") return waits ? "handed-off" : "failed";
	return exit === "error" || !changed ? "failed" : "handed-off";
}
function bodyDigest({ body }) {
	return createHash("sha256").update(body).digest("hex");
}
/** A pull request that the agent opened as its last act may take this long to reach GitHub's lists. */
const LISTING_TIME = 6 * SECOND;
/** Looks at the claim a last time for an agent that has gone, and hands off if the agent still has it. */
async function endAttempt(context, leaving) {
	return (leaving.expectsPull ? await withTaskSession(context, (session) => overOrWait(session, leaving), "work") : null) ?? withTaskSession(context, (session) => handOffIfHolding(session, leaving));
}
async function overOrWait(session, leaving) {
	const { left } = await judge(session, leaving);
	if (left.outcome !== "handed-off") return left;
	await session.sleep(LISTING_TIME);
	return null;
}
async function handOffIfHolding(session, leaving) {
	const { left, thread } = await judge(session, leaving);
	if (left.outcome !== "handed-off") return left;
	const text = session.rest.secrets.mask(leaving.text(left.ending));
	const handoff = {
		kind: "handoff",
		text,
		...left.ending === "failed" && { failed: true }
	};
	await keepingText(session.context, `${leaving.task}-handoff`, text, () => addRecord(session, thread, authorAt(session.context, leaving.agent), handoff));
	return {
		...left,
		task: taskOf(await afterWrite(session, thread))
	};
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
export { bodyDigest as n, endAttempt as r, attemptEnding as t };
