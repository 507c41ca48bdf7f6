import { c as ifOffered, d as say, f as withForce, n as UserError } from "./user-error.js";
import { Jr as liveClaim, ni as dated, wr as plainReasons } from "./store.js";
import { r as warnOfOverlaps } from "./work-under-way.js";
import { n as briefing, t as brief } from "./prime.js";
import { r as verb } from "./verb.js";
import { n as restsUntil } from "./candidates.js";
import { d as claimStatus, i as withAuthor, l as TAKE_NEXT, m as ownershipOf, n as readTaskAndThread, p as onHold, r as taskOf, t as afterWrite, u as alreadyClaimed, x as moveOwnLabels } from "./refresh-task.js";
import { a as awaitRival, n as extend, r as isRenewalDue, t as bid } from "./protocol.js";
import { X as STATE, l as task } from "./outputs.js";
import { a as described, c as flag, r as agentField, u as taskField } from "./inputs.js";
// src/verbs/work/claim.ts
const fields = {
	task: taskField,
	agent: agentField,
	force: described(flag, "take it even if it is not ready")
};
const claim = verb({
	summary: "claim one task; safe to repeat",
	effect: "adds",
	preapproved: true,
	needsAgent: true,
	input: fields,
	output: task,
	run: (context, { task, agent, force }) => withAuthor(context, agent, async (session, author) => {
		const view = await claimTask(session, task, author, force);
		await warnOfOverlaps(session, view);
		return taskOf(view);
	}, "claim")
});
const attach = verb({
	summary: "claim one task and get its briefing",
	effect: "adds",
	preapproved: true,
	tools: ["claim"],
	absentFrom: ["http"],
	input: {
		...fields,
		full: described(flag, "add every record as it was written")
	},
	output: briefing,
	run: (context, { task, agent, force, full }) => withAuthor(context, agent, async (session, author) => {
		const view = await claimTask(session, task, author, force);
		return {
			...await brief(context, view.queue, view.verdict.id, {
				session,
				full
			}),
			tasks: [taskOf(view)]
		};
	}, "claim")
});
/**
* Safe to repeat. `force` overrides the task's state, never another agent's claim. `renews` is for a caller whose only
* way to renew is to repeat: the holder's lease is then extended however much is left, or that is refused.
*/
async function claimTask(session, name, author, force, { renews = false } = {}) {
	const { thread, ...view } = await readTaskAndThread(session, name);
	const { verdict, queue } = view;
	const number = thread.item.number;
	const ownership = ownershipOf(thread.ledger, author.agent);
	const live = liveClaim(verdict);
	if (live && ownership.is === "holder") {
		await thread.waitUntilDecided();
		const decided = ownershipOf(thread.ledger, author.agent);
		const rival = decided.is === "bystander" ? decided.holder : decided.is === "replaced" && decided.by;
		if (rival) throw alreadyClaimed(number, rival);
		thread.localClaims.add(ownership.claim);
		if (renews && queue.isHeld(verdict.id)) throw onHold(view);
		if (queue.isHeld(verdict.id)) session.notice(onHold(view).text);
		else if (renews || isRenewalDue(session, ownership.claim, {})) await extend(session, thread, ownership.claim, {
			...author,
			git: void 0
		});
		return afterWrite(session, thread);
	}
	if (live) throw alreadyClaimed(number, thread.ledger.turns.at(-1).claim);
	const open = STATE[verdict.state].claimable || verdict.settling;
	const forceable = verdict.state !== "closed" && !verdict.facts.isQueue;
	if (!open && !(force && forceable)) {
		if (verdict.facts.work.exhausted) await moveOwnLabels(session, view);
		const needsPerson = verdict.state === "held" || queue.isHeld(verdict.id) || verdict.facts.unaccepted !== null;
		const remedy = forceable && !needsPerson ? ifOffered(say`, and ${withForce()} claims this one all the same`) : "";
		throw new UserError("not-ready", say`#${number} is not ready. ${plainReasons(queue, verdict.id)} ${TAKE_NEXT} takes a task that is${remedy}.`);
	}
	const outcome = await bid(session, thread, view, author);
	if (outcome.is === "taken") {
		await awaitRival(session, thread, outcome);
		return claimTask(session, name, author, force, { renews });
	}
	if (outcome.is === "lost") {
		const winner = thread.ledger.turns.at(-1)?.claim;
		if (!winner) throw new UserError("already-claimed", `Another claim on #${number} came first. Try again.`);
		if (winner.agent !== author.agent) throw alreadyClaimed(number, winner);
	}
	const overruled = whatWasOverruled(view);
	if (overruled) session.notice(overruled);
	return afterWrite(session, thread);
}
/** Why the task would not have been handed out, for whoever has claimed it by name. */
function whatWasOverruled({ verdict, queue }) {
	const task = `#${verdict.facts.item.number}`;
	const until = restsUntil(verdict, queue);
	if (STATE[verdict.state].claimable || verdict.settling) return until === null ? null : `The last attempt at ${task} failed, so it was resting until ${dated(until)}.`;
	const why = plainReasons(queue, verdict.id);
	if (queue.isHeld(verdict.id)) return `${task} is on hold, and was claimed by force. ${why} While the hold stays, the claim is not renewed.`;
	return `${task} is ${verdict.state === "held" ? "on hold" : "not ready"}, and was claimed by force. ${why}`;
}
const renew = verb({
	summary: "extend your claim's lease",
	effect: "adds",
	preapproved: true,
	absentFrom: ["mcp"],
	needsAgent: true,
	input: {
		task: taskField,
		agent: agentField
	},
	output: task,
	run: (context, { task, agent }) => withAuthor(context, agent, async (session, author) => taskOf(await renewClaim(session, task, author)), "work")
});
async function renewClaim(session, name, author) {
	const { thread, verdict, queue } = await readTaskAndThread(session, name);
	const status = claimStatus({
		verdict,
		queue
	}, thread.ledger, author.agent);
	if (status.how !== "holding") throw new UserError(refusalCode(status, verdict.state), status.message);
	await extend(session, thread, status.claim, author);
	if (verdict.state === "blocked") session.notice(`#${thread.item.number} has become blocked. ${plainReasons(queue, verdict.id)}`);
	return afterWrite(session, thread);
}
function refusalCode({ how, claim: lost }, state) {
	if (how === "held") return "on-hold";
	return (state === "closed" || STATE[state].delivered) && lost === void 0 ? "claim-ended" : "not-your-claim";
}
export { attach, claim, renew };
