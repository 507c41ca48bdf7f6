import { text } from "node:stream/consumers";
import { t as explainStorage } from "./storage-errors.js";
import { t as UserError } from "./user-error.js";
import { r as MINUTE } from "./time.js";
import { t as sessionOf } from "./session.js";
import { r as clientNamed } from "./clients.js";
// src/doors/hooks/run-job.ts
/** Nobody waits for a job or stops it, so it stops itself. */
const LONGEST_LIFE = 5 * MINUTE;
/** Does the job that a hook has written to standard input. */
async function runJob(context) {
	setTimeout(() => process.exit(1), LONGEST_LIFE).unref();
	return doJob(context, JSON.parse(await text(process.stdin)));
}
async function doJob(context, { job, client, id, ...place }) {
	try {
		return { text: await perform(job, sessionOf({
			...context,
			...place
		}, clientNamed(client), id)) ?? null };
	} catch (caught) {
		const error = explainStorage(caught);
		return { trouble: error instanceof UserError ? error.message : `${String(error)}.` };
	}
}
async function perform(job, session) {
	switch (job.kind) {
		case "brief": return (await import("./start-briefing.js")).startBriefing(session, job);
		case "guard": return (await import("./guards.js")).objectionTo(session, job.command);
		case "delivery": return (await import("./guards.js")).objectionToDelivery(session, job.command);
		case "renew": return (await import("./renew-claims.js")).keepClaims(session);
		case "hand-off": return (await import("./hand-off.js")).handOffClaims(session);
	}
}
export { runJob };
