import { N as withinTokens, k as HOOK_TOKENS } from "./store.js";
import { t as UserError } from "./user-error.js";
import { l as toId } from "./id.js";
import { a as listed, n as dated, s as quoted, t as counted } from "./wording.js";
import { c as stateDirOf, f as variable, s as sourceOf } from "./context.js";
import { n as HOUR, r as MINUTE, t as DAY } from "./time.js";
import { n as briefQueue, t as brief } from "./prime.js";
import { n as withTask } from "./with-task.js";
import { t as handOffClaims } from "./hand-off2.js";
import { a as tryLocate, n as isClaimed, r as knownClaims } from "./known-claims.js";
import { i as forgetOldAgents } from "./agent-memory.js";
import { t as sessionOf } from "./session.js";
import { r as renewClaims } from "./renew-claims2.js";
// src/doors/hooks/start-briefing.ts
/** The briefing of the agent's claimed task, else of `READYQ_TASK`, else of the queue. Null outside a repository. */
async function startBriefing(session, { offline, cleared }) {
	const place = tryLocate(session.context);
	if (!place) return null;
	const context = {
		...session.context,
		source: sourceOf({ offline })
	};
	const before = cleared === void 0 ? null : sessionOf(session.context, session.client, cleared);
	if (before && !offline) await handOffClaims(before);
	const queue = await readQueue(context, session.agent);
	if (!offline) {
		await renewClaims(session, "all");
		forgetOldAgents(stateDirOf(context));
	}
	const here = (whose) => knownClaims(whose).filter(({ repo }) => repo === place.repo);
	const claims = here(session);
	const claimed = claims.filter(isClaimed).map(({ number }) => number);
	const paragraphs = [
		offline && !(queue instanceof UserError) ? ageOf(queue, context.clock.now()) : "",
		...before ? here(before).map(leftByClearing) : [],
		...queue instanceof UserError ? [] : claims.map((known) => sinceHandoff(known, queue)),
		claimed.length > 0 ? `You are ${quoted(session.agent)} to readyq, and hold ${listed(claimed, (n) => `#${n}`)}.` : ""
	];
	const task = claimed.at(-1)?.toString() ?? variable(context.env, "READYQ_TASK");
	return [...paragraphs, await briefing(context, task, queue)].filter(Boolean).join("\n\n");
}
/** Where GraphQL is refused or spent the queue cannot be read, but single tasks can, so that refusal is a result. */
async function readQueue(context, agent) {
	const sleep = async (ms) => {
		if (ms > 1e3) throw new UserError("github-failed", "GitHub cannot be reached, or asks for a pause.");
		await context.clock.sleep(ms);
	};
	try {
		return await briefQueue({
			...context,
			clock: {
				...context.clock,
				sleep
			}
		}, () => agent, HOOK_TOKENS);
	} catch (error) {
		if (error instanceof UserError && (error.code === "no-permission" || error.code === "rate-limited")) return error;
		throw error;
	}
}
async function briefing(context, task, queue) {
	if (task === void 0) {
		if (queue instanceof UserError) throw queue;
		return queue.text;
	}
	try {
		return (await withTask(context, task, ({ id }, queue, session) => brief(context, withinTokens(queue, HOOK_TOKENS), id, { session }), "briefing")).text;
	} catch (error) {
		if (!(error instanceof UserError) || error.exitCode !== 2) throw error;
		return `This session's task has no briefing. ${error.message}\n\n${await briefing(context, void 0, queue)}`;
	}
}
function ageOf({ syncedAt }, now) {
	const age = Math.max(0, now - syncedAt);
	const [unit, name] = age >= 1728e5 ? [DAY, "day"] : age >= 72e5 ? [HOUR, "hour"] : [MINUTE, "minute"];
	return `What follows is from the mirror on this machine, last synced ${age < 6e4 ? "less than a minute" : counted(Math.floor(age / unit), name)} ago (${dated(syncedAt)}).`;
}
function leftByClearing(known) {
	const { number, standing } = known;
	const lead = `The session that was just cleared held #${number}.`;
	if (standing === "handed-off") return `${lead} It was handed off, and \`readyq attach ${number}\` claims it again.`;
	return isClaimed(known) ? `${lead} No handoff has reached GitHub yet, so that claim may last until its lease ends.` : "";
}
function sinceHandoff({ repo, number, standing }, queue) {
	const task = standing === "handed-off" ? queue.task(toId(repo, number)) : void 0;
	return task ? `#${number}, which was handed off, is now in the state \`${task.state}\`. ${task.reasons.join(" ")}` : "";
}
export { startBriefing };
