import { n as asUserError, t as UserError } from "./user-error.js";
import { f as variable } from "./context.js";
import { o as readTaskName } from "./task-name.js";
import { i as mayBeClaimed, o as withKnownClaims, t as contextOfClaim } from "./known-claims.js";
// src/doors/hooks/hand-off.ts
/** All that a handoff says of the session. None of the client's words go into it. */
const REASONS = {
	end: "the session ended",
	clear: "the session was cleared",
	limit: "the client reached a usage limit"
};
/** Hands off the agent's claims, unless it has come back meanwhile. None of them counts as a failed attempt. */
function handOffClaims(session) {
	const { agent, memory } = session;
	return withKnownClaims(session, async (claims) => {
		for (const known of claims.filter(mayBeClaimed)) {
			const departure = memory.get("departure")?.why;
			if (departure === void 0 || known.number === launchedTask(session)) continue;
			const { endAttempt } = await import("./end-attempt.js");
			const task = String(known.number);
			const text = `readyq's hook wrote this handoff because ${REASONS[departure]} before the task was finished.`;
			const exit = departure === "limit" ? "limit" : "interrupted";
			const left = await endAttempt(contextOfClaim(session, known), {
				task,
				agent,
				exit,
				text: () => text
			}).catch(asUserError);
			if (left instanceof UserError || left.outcome !== "handed-off") continue;
			known.standing = "handed-off";
			memory.addNews(`readyq handed off #${task} because ${REASONS[departure]}, so you no longer hold it. \`readyq attach ${task}\` claims it again if it is still ready.`);
		}
	});
}
/** The task of a launcher that names both task and agent, as `readyq run` does. The launcher hands that one off. */
function launchedTask({ context, named }) {
	return named ? readTaskName(variable(context.env, "READYQ_TASK") ?? "")?.number : void 0;
}
export { handOffClaims as t };
