import { d as say, o as call, s as field, t as UserError } from "./user-error.js";
import { c as stateDirOf } from "./context.js";
import { t as DAY } from "./time.js";
import { a as readValue, c as writeValue, o as removeOlder, r as digest, s as removeValue } from "./value-files.js";
import { dt as readEntry } from "./assess.js";
import { n as dated, s as quoted } from "./wording.js";
import { v as leaseEnd } from "./rework.js";
import { n as STATE } from "./states.js";
import { o as plainReasons } from "./disclose.js";
import { N as withoutComments } from "./waits.js";
import { join } from "node:path";
// src/engine/claims/claim-status.ts
function ownershipOf({ turns, voided, deleted = [] }, agent) {
	const last = turns.at(-1);
	const own = turns.findLast(({ claim }) => claim?.agent === agent);
	const how = own?.ending?.how;
	if (own && own === last && (how === void 0 || how === "lapsed")) return {
		is: how ?? "holder",
		claim: own.claim
	};
	const isLatest = (claim) => claim.agent === agent && claim.id > (own?.id ?? 0);
	const gone = deleted.findLast(isLatest);
	if (gone) return {
		is: "replaced",
		claim: gone,
		by: last && !last.ending ? last.claim : null,
		deleted: true
	};
	const lost = voided.findLast(isLatest);
	const rival = lost && turns.findLast(({ id }) => id < lost.id)?.claim;
	if (rival && rival.agent !== agent) return {
		is: "replaced",
		claim: lost,
		by: rival
	};
	if (how === "lapsed" || how === "forced") return {
		is: "replaced",
		claim: own.claim,
		by: own === last ? null : last.claim
	};
	return last && !last.ending ? {
		is: "bystander",
		holder: last.claim
	} : { is: "free" };
}
/** For an agent that has claimed the task: whether it may go on, and if not, why. */
function claimStatus(view, ledger, agent) {
	const { state, id, facts } = view.verdict;
	const number = facts.item.number;
	const ownership = ownershipOf(ledger, agent);
	const own = ledger.turns.findLast(({ claim }) => claim?.agent === agent);
	const { text: notHeld } = notYours(number, agent, ownership);
	if (ownership.is === "replaced") return {
		how: "lost",
		message: notHeld,
		claim: ownership.claim.id
	};
	if (!own) return {
		how: "lost",
		message: notHeld
	};
	const holds = ownership.is === "holder" || ownership.is === "lapsed";
	const how = own.ending?.how;
	if (how === "rejected" && state !== "closed") return {
		how: "given-up",
		message: `The pull request for #${number} was closed without being merged, which ends a claim.`,
		failed: own.ending.failed
	};
	const closed = state === "closed" || how === "closed";
	const pushed = facts.work.ledger.turns.some((turn) => turn.id === own.id && turn.ending?.how === "review");
	if (closed || how === "review" || pushed || STATE[state].delivered && !(holds && ownership.claim.duringReview)) return {
		how: "finished",
		message: `#${number} ${closed ? "has been closed" : "has gone into review"}, which ends a claim.`,
		closed
	};
	if (!holds && how === "asked") return {
		how: "given-up",
		message: notHeld,
		asked: true
	};
	if (!holds) return {
		how: how === "withdrawn" ? "lost" : "given-up",
		message: notHeld,
		failed: own.ending?.failed
	};
	return view.queue.isHeld(id) ? {
		how: "held",
		message: onHold(view).text
	} : {
		how: "holding",
		claim: ownership.claim
	};
}
const TAKE_NEXT = call("next", { claim: true });
function forcedRelease(task) {
	return call("release", {
		task,
		force: true
	}, { needsPerson: true });
}
function alreadyClaimed(number, holder) {
	return new UserError("already-claimed", say`#${number} is claimed by ${quoted(holder.agent)} until ${dated(leaseEnd(holder))}.`, { advice: say`${TAKE_NEXT} takes another task. If that agent is gone, a person can use ${forcedRelease(number)}.` });
}
function onHold({ verdict, queue }, effect = "its claim is not renewed") {
	const { number } = verdict.facts.item;
	const why = plainReasons(queue, verdict.id);
	return new UserError("on-hold", say`#${number} is on hold, so ${effect}. ${why} Stop work on it, and hand it off with ${call("handoff", { task: number })}.`);
}
function notYours(number, agent, ownership) {
	const you = quoted(agent);
	const note = call("note", { task: number });
	const refusal = (trouble, advice) => new UserError("not-your-claim", trouble, { advice });
	if (ownership.is === "replaced") return refusal(`The claim of ${you} on #${number} ${howReplaced(ownership)}.`, say`Stop work on it. A note with ${note} can still say what you did, and ${TAKE_NEXT} takes another task.`);
	if (ownership.is === "bystander") return refusal(`#${number} is claimed by ${quoted(ownership.holder.agent)}, and you are ${you}.`, say`If that is you under another name, give it with ${field("agent")}. Otherwise leave a note with ${note}, or have a person use ${forcedRelease(number)}.`);
	return refusal(`${you} holds no claim on #${number}.`, say`${call("claim", { task: number })} takes it.`);
}
function howReplaced({ claim, by, deleted }) {
	if (deleted) return `ended when its comment was deleted${by ? `, and ${quoted(by.agent)} has the task` : ""}`;
	if (!by) return "was ended by someone else";
	return by.id < claim.id ? `lost to an earlier one by ${quoted(by.agent)}` : `was taken over by ${quoted(by.agent)}`;
}
// src/engine/claims/local-claims.ts
const KEPT_FOR = 30 * DAY;
/** The endings that an agent may not know of. */
const TAKEN_AWAY = [
	"lapsed",
	"forced",
	"deleted"
];
/** Ticking a step, or changing what is hidden, leaves it the same. */
function descriptionDigest(body) {
	const text = withoutComments(body).replace(/^([ \t>]*(?:[-*+]|\d+[.)])[ \t]+)\[x\]/gim, "$1[ ]");
	return digest(text.replaceAll("\r", "").trim());
}
/** The claims on one task that agents on this machine made, and have not been seen to end. */
var LocalClaims = class {
	#number;
	/** Null for a remote caller. */
	#path;
	#body;
	#claims;
	/** What a read by id gave for the claims that a list lacked. Null is deleted. */
	#unlisted = /* @__PURE__ */ new Map();
	constructor(context, { url, nodeId, number, body }) {
		this.#body = body;
		this.#number = number;
		this.#path = context.remote ? null : join(stateDirOf(context), "claims", digest(`${new URL(url).host} ${nodeId}`));
		this.#claims = this.#path && readValue(this.#path) || [];
	}
	get isEmpty() {
		return this.#claims.length === 0;
	}
	get deleted() {
		return this.#claims.filter(({ id }) => this.#unlisted.get(id) === null);
	}
	add(claim) {
		if (claim.answers !== void 0 || this.#claims.some(({ id }) => id === claim.id)) return;
		const others = this.#claims.filter(({ agent }) => agent !== claim.agent);
		this.#store([...others, {
			...claim,
			description: descriptionDigest(this.#body)
		}]);
	}
	descriptionKnownTo(agent) {
		return this.#claims.find((claim) => claim.agent === agent)?.description;
	}
	noteDescription(agent, body) {
		const description = descriptionDigest(body);
		this.#store(this.#claims.map((claim) => claim.agent === agent ? {
			...claim,
			description
		} : claim));
	}
	/** Reads by id each claim that `listed` lacks, and gives those that were not deleted but are only listed late. */
	async findUnlisted(listed, read) {
		const asClaim = (comment) => comment && readEntry(comment, this.#number) ? comment : null;
		for (const { id } of this.#claims) if (asClaim(listed.find((comment) => comment.id === id))) this.#unlisted.delete(id);
		else if (!this.#unlisted.has(id)) this.#unlisted.set(id, asClaim(await read(id)));
		return this.#claims.flatMap(({ id }) => this.#unlisted.get(id) ?? []);
	}
	forgetEnded({ turns }) {
		const isOver = ({ id }) => turns.some((turn) => turn.id === id && turn.ending && !TAKEN_AWAY.includes(turn.ending.how));
		if (this.#claims.some(isOver)) this.#store(this.#claims.filter((claim) => !isOver(claim)));
	}
	#store(claims) {
		this.#claims = claims;
		if (this.#path === null) return;
		try {
			if (claims.length === 0) removeValue(this.#path);
			else writeValue(this.#path, claims);
			removeOlder(join(this.#path, ".."), Date.now() - KEPT_FOR);
		} catch {}
	}
};
export { claimStatus as a, ownershipOf as c, alreadyClaimed as i, descriptionDigest as n, notYours as o, TAKE_NEXT as r, onHold as s, LocalClaims as t };
