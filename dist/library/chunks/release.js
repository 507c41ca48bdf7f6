import { n as UserError } from "./user-error.js";
import { Jn as string, Pn as optional, Rn as pipe, on as int, or as union, tr as transform } from "./schemas.js";
import { jt as _regex, wt as _positive } from "./api.js";
import { Rr as latest, si as quoted } from "./store.js";
import { t as addRecord } from "./post-record.js";
import { r as verb } from "./verb.js";
import { f as notYours, i as withAuthor, m as ownershipOf, n as readTaskAndThread, r as taskOf, t as afterWrite } from "./refresh-task.js";
import { n as keepingText } from "./unsent-text.js";
import { n as recordFields, t as failedField } from "./records.js";
import { a as described, c as flag } from "./inputs.js";
import { l as task } from "./outputs.js";
// src/verbs/work/release.ts
const ID = "the id of a claim, as `claim.id` in a task's JSON gives it";
const claimId = union([int(ID).check(_positive(ID)), pipe(string().check(_regex(/^[1-9]\d{0,14}$/, ID)), transform(Number))], ID);
const release = verb({
	summary: "give up your claim",
	effect: "changes",
	preapproved: true,
	absentFrom: ["mcp"],
	input: {
		...recordFields("why"),
		force: described(flag, "end another agent's claim"),
		claim: described(optional(claimId), "end only the claim with this id", {
			type: "count",
			value: "id"
		}),
		failed: failedField
	},
	output: task,
	run: (context, { task, agent, body: text, ...how }) => keepingText(context, `${task}-release`, text, () => withAuthor(context, agent, async (session, author) => taskOf(await releaseClaim(session, task, author, {
		...how,
		text
	}))))
});
/** A comment of its own ends the claim, since the holder's next renewal would overwrite an edit. Safe to repeat. */
async function releaseClaim(session, name, author, { force, failed, text, claim, automatic }) {
	const { thread } = await readTaskAndThread(session, name);
	if (force) await thread.waitUntilDecided();
	const last = thread.ledger.turns.at(-1);
	if (claim !== void 0) refuseOtherClaim(thread, claim);
	const own = last?.claim?.agent === author.agent && last.ending?.how !== "forced";
	if (!own && !force) throw notYours(thread.item.number, author.agent, ownershipOf(thread.ledger, author.agent));
	if (last && (claim ?? last.id) === last.id && (!last.ending || last.ending.how === "lapsed")) {
		refuseStaleCommand(last, author);
		const marks = {
			automatic,
			...failed && { failed },
			...!own && { forced: true }
		};
		await thread.add({
			...author,
			git: void 0,
			kind: "release",
			claim: last.id,
			text,
			...marks
		});
	} else if (text !== "" && latest(thread.ledger, "release")?.text !== text) {
		await addRecord(session, thread, author, {
			kind: "note",
			text
		});
		session.notice(`#${thread.item.number} had no claim left to end, so the text was posted as a note.`);
	}
	return afterWrite(session, thread);
}
function refuseOtherClaim({ ledger: { turns }, item }, meant) {
	const last = turns.at(-1);
	if (last?.id === meant) return;
	const isLive = last?.claim && !last.ending;
	if (!isLive && turns.some(({ id }) => id === meant)) return;
	const instead = isLive ? `It is now claimed by ${quoted(last.claim.agent)} (claim ${last.id})` : "It has no claim now";
	const message = `Claim ${meant} does not hold #${item.number}. ${instead}, and nothing was released.`;
	throw new UserError("not-your-claim", message, { field: "claim" });
}
/** A comment command may be carried out hours late, and did not mean a claim that was asked for after it. */
function refuseStaleCommand({ id, claim }, { answers }) {
	if (answers === void 0 || (claim?.answers ?? id) < answers) return;
	throw new UserError("not-your-claim", "The present claim is newer than that command, so it was left alone.");
}
export { release };
