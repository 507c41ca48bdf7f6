import { a as readSomeVerdicts, r as isCurrent } from "./verdicts.js";
import { j as withinTokens, r as queueBriefing } from "./store.js";
import { a as COMMAND_LINE, t as UserError } from "./user-error.js";
import { i as locate } from "./context.js";
import { n as fullRecord, t as taskBriefing } from "./task-briefing.js";
import { n as toTask } from "./to-task.js";
import { r as whoAmI } from "./author.js";
import { i as verb } from "./verb.js";
import { n as withTask } from "./with-task.js";
import { n as withViewOrStored } from "./with-view.js";
import { a as described, c as flag, l as optionalTaskField, r as agentField, t as READS_ANY_QUEUE } from "./inputs.js";
import { f as tasks, o as noted, p as text, s as object } from "./outputs.js";
// src/verbs/read/prime.ts
const briefing = object("Briefing", {
	text,
	tasks: noted(tasks, "The tasks that the text is about.")
});
const prime = verb({
	summary: "get the briefing of the queue, or of one task",
	...READS_ANY_QUEUE,
	preapproved: true,
	input: {
		task: optionalTaskField,
		agent: agentField,
		full: described(flag, "with a task, add every record as it was written")
	},
	output: briefing,
	run: async (context, { task, agent, full }) => {
		if (task !== void 0) return withTask(context, task, ({ id }, queue, session) => brief(queue, id, {
			session,
			full
		}), "briefing");
		const { text, tasks } = await briefQueue(context, () => whoAmI(context, agent).agent);
		return {
			text,
			tasks
		};
	}
});
/** `agent` is asked only if a task is claimed, since naming an agent can leave a file behind. */
async function briefQueue(context, agent, tokens = null) {
	const { wording = COMMAND_LINE } = context;
	function stored(now) {
		const { mirrorPath } = locate(context);
		const briefingIn = ({ briefings }) => briefings?.find((one) => one.tokens === tokens);
		const found = wording === COMMAND_LINE ? readSomeVerdicts(mirrorPath, (evaluation) => briefingIn(evaluation)?.ids ?? []) : null;
		const text = found && isCurrent(found.evaluation, now) ? briefingIn(found.evaluation)?.text : void 0;
		if (!found || text === void 0) return null;
		const { evaluation, tasks, claimed } = found;
		const own = claimed.length > 0 ? agent() : null;
		if (claimed.some(({ claim }) => claim.agent === own)) return null;
		for (const notice of evaluation.notices) context.notice?.(notice);
		return {
			text,
			tasks,
			syncedAt: evaluation.syncedAt,
			task: (id) => readSomeVerdicts(mirrorPath, () => [id])?.tasks[0]
		};
	}
	return (context.source.kind === "mirror" ? stored(context.clock.now()) : null) ?? withViewOrStored(context, stored, ({ queue, closed, syncedAt }) => {
		const claimed = queue.verdicts.some(({ facts }) => facts.work.claim !== null);
		const options = {
			closed,
			posted: false,
			wording,
			agent: claimed ? agent() : void 0
		};
		const { text, ids } = queueBriefing(withinTokens(queue, tokens ?? 1e400), options);
		const task = (id) => queue.verdict(id) && toTask(queue, id);
		return {
			text,
			tasks: ids.flatMap((id) => task(id) ?? []),
			syncedAt,
			task
		};
	});
}
const MOST_CHECKED = 20;
async function brief(queue, id, { session, full, reply = false }) {
	const pulls = queue.facts(id).item.kind === "pr" ? [id] : queue.closers(id).map((closer) => closer.id);
	const checks = await session?.checks(pulls.slice(0, MOST_CHECKED)).catch((error) => {
		if (!(error instanceof UserError)) throw error;
		session.notice(`The checks of its pull request could not be read. ${error.message}`);
	});
	const text = taskBriefing(queue, id, {
		posted: reply,
		reply,
		checks
	});
	return {
		text: full ? `${text}\n\n${fullRecord(queue, id)}` : text,
		tasks: [toTask(queue, id)]
	};
}
export { prime as i, briefQueue as n, briefing as r, brief as t };
