import { n as pullsToCompare, r as spreadOut } from "./overlaps.js";
import { Cr as plainNamer, ai as listed } from "./store.js";
import { n as UserError } from "./user-error.js";
// src/engine/session/work-under-way.ts
/** Undefined for a task that names no files. The queue that it gives holds the other tasks. */
async function overlapsOf(near, { id, state, facts }, session) {
	if (!facts.files || state === "closed") return void 0;
	const queue = session?.withWorkUnderWay(near, id) ?? near;
	const files = session?.hasMirror ? await filesOf(session, pullsToCompare(queue, [id])) : /* @__PURE__ */ new Map();
	return {
		queue,
		ids: spreadOut(queue, [id], files).rivals(id).filter((rival) => rival !== id)
	};
}
/** For a verb that claims a task and gives no briefing. */
async function warnOfOverlaps(session, { queue, verdict }) {
	const overlaps = await overlapsOf(queue, verdict, session);
	if (!overlaps || overlaps.ids.length === 0) return;
	const name = plainNamer(overlaps.queue);
	session.notice(`${name(verdict.id)} shares files with ${listed(overlaps.ids, (id) => name(id))}, where work is under way.`);
}
/** The files of pull requests. A claim or a briefing is worth having without them, so a failure is only a notice. */
async function filesOf(session, pulls) {
	try {
		return await session.pullFiles(pulls);
	} catch (error) {
		if (!(error instanceof UserError)) throw error;
		session.notice(`The files of open pull requests were not compared. ${error.message}`);
		return /* @__PURE__ */ new Map();
	}
}
export { overlapsOf as n, warnOfOverlaps as r, filesOf as t };
