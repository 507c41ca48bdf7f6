import { n as asUserError, t as UserError } from "./user-error.js";
import { r as MINUTE } from "./time.js";
import { t as renewalPause } from "./renewal-pause.js";
import { i as mayBeClaimed, n as isClaimed, o as withKnownClaims, t as contextOfClaim } from "./known-claims.js";
import { r as RETRY_PAUSE } from "./agent-memory.js";
// src/doors/hooks/renew-claims.ts
/** How often the mirror is searched for a claim that no tool call hinted at. */
const SEARCH_PAUSE = 5 * MINUTE;
/** How often a claimed task is looked at for news, while the agent is active. */
const NEWS_PAUSE = 2 * MINUTE;
/** Renews the claims that are due, and stays for the early looks at any that was just taken. */
async function keepClaims(session) {
	await renewClaims(session, "due");
	const young = [];
	await withKnownClaims(session, async (claims) => {
		for (const known of claims) {
			if (known.takenAt !== void 0) young.push({
				known,
				takenAt: known.takenAt
			});
			delete known.takenAt;
		}
	});
	await Promise.all(young.map(({ known, takenAt }) => takeEarlyLooks(session, known, takenAt)));
}
/** Renews the agent's claims, leaves it any news of them, and says when to come again. */
function renewClaims(session, which) {
	const { clock } = session.context;
	return withKnownClaims(session, async (claims) => {
		const reads = /* @__PURE__ */ new Map();
		for (const known of claims.filter(mayBeClaimed)) if (which === "all" || known.dueAt <= clock.now()) reads.set(known, await checkKnown(session, known, "renewKept"));
		if (which === "due") await findNews(session, claims.filter(isClaimed), reads);
		const dues = claims.filter(mayBeClaimed).map(({ dueAt }) => dueAt);
		session.memory.set("dueAt", Math.min(clock.now() + (claims.some(isClaimed) ? NEWS_PAUSE : SEARCH_PAUSE), ...dues));
	});
}
async function findNews(session, claims, reads) {
	const { agent, memory } = session;
	if (claims.length === 0) return memory.forget("replies");
	const { lookForNews } = await import("./task-news.js");
	const replies = new Map(memory.get("replies"));
	for (const known of claims.filter((one) => !reads.has(one) || reads.get(one))) await lookForNews({
		...contextOfClaim(session, known),
		replies
	}, {
		task: String(known.number),
		agent
	}, reads.get(known)).catch(asUserError);
	memory.set("replies", [...replies]);
}
/** Takes one step of the keeper, notes the result in `known`, and leaves the agent any news. Gives the issue if it read that. */
async function checkKnown(session, known, step) {
	const keeper = await import("./keeper.js");
	const { clock } = session.context;
	const kept = {
		task: String(known.number),
		agent: session.agent
	};
	try {
		const found = await keeper[step](contextOfClaim(session, known), kept);
		if (!found) return void 0;
		const { news, ...changes } = updateOf(found, known, clock.now());
		if (news && changes.standing !== known.standing) session.memory.addNews(`readyq: ${news}`);
		Object.assign(known, changes);
		return found.how === "holding" ? found.issue : void 0;
	} catch (error) {
		if (!(error instanceof UserError)) throw error;
		if (error.code === "bad-usage") known.standing = "ended";
		else known.dueAt = Math.min(known.dueAt > clock.now() ? known.dueAt : 1e400, clock.now() + RETRY_PAUSE);
		return;
	}
}
async function takeEarlyLooks(session, { repo, number }, takenAt) {
	const { EARLY_LOOKS } = await import("./keeper.js");
	const { clock } = session.context;
	for (const time of EARLY_LOOKS.map((after) => takenAt + after).filter((at) => at > clock.now())) {
		await clock.sleep(time - clock.now());
		await withKnownClaims(session, async (claims) => {
			const known = claims.find((one) => one.repo === repo && one.number === number);
			if (known && mayBeClaimed(known)) await checkKnown(session, known, "lookAtKept");
		});
	}
}
function updateOf(found, known, now) {
	const tell = (news) => news && known.standing !== "unsure" ? { news } : {};
	switch (found.how) {
		case "holding": {
			const { claim, age, sinceRenewal, blocked } = found;
			const taken = claim.id !== known.claim && { takenAt: now - age };
			const dueAt = now + Math.min(renewalPause(claim.lease), claim.lease / 2 - sinceRenewal);
			return {
				claim: claim.id,
				dueAt,
				...taken,
				standing: blocked ? "blocked" : "held",
				...tell(blocked)
			};
		}
		case "held": return {
			standing: "on-hold",
			dueAt: now + SEARCH_PAUSE,
			...tell(String(found.message))
		};
		case "lost":
			if (known.standing === "unsure" && !found.claim) return { standing: "ended" };
			return {
				standing: "lost",
				claim: found.claim ?? known.claim,
				lostAt: now,
				news: String(found.message)
			};
		case "finished": return {
			standing: "ended",
			...tell(found.closed ? String(found.message) : null)
		};
		case "given-up": return { standing: "ended" };
	}
}
export { keepClaims as n, renewClaims as r, checkKnown as t };
