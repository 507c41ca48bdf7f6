import { d as say, n as UserError, o as call } from "./user-error.js";
import { n as withTaskSession } from "./task-session.js";
import { _r as isLive } from "./schemas.js";
import { a as numbersOf, n as findTask, r as idInQueue, s as underAnyName } from "./task-name.js";
import { t as withView } from "./with-view.js";
// src/engine/session/with-task.ts
/** One task, as the context's source has it. `session` is given only if `isLive`. */
function withTask(context, name, use, scope) {
	if (!isLive(context)) return withView(context, numbersOf(name), ({ queue }) => use(findIn(context, queue, name), queue));
	return withTaskSession(context, async (session) => {
		const { verdict, queue } = await session.readTask(name);
		return use(verdict, queue, session);
	}, scope);
}
/** The named task in a queue that `withView` gave for this context. */
function findIn(context, queue, typed) {
	const { kind } = context.source;
	const name = underAnyName(context, queue.snapshot.repo, typed);
	const id = idInQueue(queue, name);
	if (kind !== "journal" || queue.verdict(id)) return findTask(queue, name, kind === "export" || kind === "mirror" ? kind : "github");
	throw new UserError("not-found", say`The mirror did not hold ${id} at that time: it was not yet opened, or was long closed. ${call("history", { task: null })} gives its dates.`);
}
export { withTask as n, findIn as t };
