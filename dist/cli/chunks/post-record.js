import { d as say, n as asUserError } from "./user-error.js";
import { S as labelsMeaning } from "./rework.js";
import { g as forPosting } from "./private-blocker.js";
import { c as ownershipOf, o as notYours, s as onHold } from "./local-claims.js";
import { i as isRenewalDue, r as extend } from "./protocol.js";
import { a as liveClaim } from "./queue.js";
// src/engine/claims/post-record.ts
/** Refuses an agent that was replaced, and anyone but the holder of a claimed task. */
async function requireOwnership(session, thread, { agent }) {
	const ownership = ownershipOf(thread.ledger, agent);
	if (ownership.is === "replaced" || ownership.is === "bystander" && liveClaim((await session.readTask(thread.item.id)).verdict)) throw notYours(thread.item.number, agent, ownership);
}
/** Renews the author's claim if that is due, since a record shows that it works on. Under a hold it is told to stop. */
async function renewInPassing(session, thread, author) {
	const ownership = ownershipOf(thread.ledger, author.agent);
	if (ownership.is !== "holder" && ownership.is !== "lapsed") return;
	if (!(labelsMeaning(thread.item, "hold", thread.settings).length > 0) && !isRenewalDue(session, ownership.claim, author)) return;
	const view = await session.readTask(thread.item.id);
	if (view.queue.isHeld(view.verdict.id)) session.notice(onHold(view).text);
	else await extend(session, thread, ownership.claim, author);
}
/** Posts a record under the author's claim, if it has one, and gives the comment's id. Safe to repeat. */
async function addRecord(session, thread, author, draft) {
	const { kind } = draft;
	const ownership = ownershipOf(thread.ledger, author.agent);
	const content = {
		...author,
		...draft,
		git: kind === "note" || kind === "handoff" ? author.git : void 0,
		claim: "claim" in ownership ? ownership.claim.id : null
	};
	thread.render(content);
	if (kind !== "note") await requireOwnership(session, thread, author);
	const repeated = draft.asks ? null : repeatOf(thread.ledger, content);
	if (repeated) return repeated.id;
	if (kind === "plan" || kind === "summary") await renewInPassing(session, thread, {
		...author,
		git: void 0
	});
	const commentId = await thread.add(content);
	if (thread.ledger.late.some(({ id }) => id === commentId)) {
		const refusal = notYours(thread.item.number, author.agent, ownershipOf(thread.ledger, author.agent));
		if (kind !== "note") throw refusal;
		session.notice(say`The note is posted, but briefings set it aside. ${refusal.text}`);
	} else if (kind === "note") await renewInPassing(session, thread, {
		...author,
		git: void 0
	}).catch((error) => {
		session.notice(say`The note is posted, but the claim was not renewed. ${asUserError(error).text}`);
	});
	return commentId;
}
/** The thread's last entry, if it says the same as the draft. */
function repeatOf({ turns, records, late }, draft) {
	const last = [...records, ...late].sort((a, b) => a.id - b.id).at(-1);
	return last && last.id > (turns.at(-1)?.id ?? 0) && saysTheSame(last, draft) ? last : null;
}
function saysTheSame(posted, draft) {
	const gist = ({ kind, agent, text, git, failed, asks }) => JSON.stringify([
		kind,
		agent,
		forPosting(text).trim(),
		git,
		failed,
		asks
	]);
	return gist(posted) === gist(draft);
}
export { renewInPassing as n, requireOwnership as r, addRecord as t };
