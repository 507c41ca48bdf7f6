import { t as queueBriefing } from "./queue-briefing.js";
import { n as fullRecord, t as taskBriefing } from "./task-briefing.js";
import { t as UserError } from "./user-error.js";
import { n as toTask } from "./to-task.js";
import { r as whoAmI } from "./author.js";
import { i as verb } from "./verb.js";
import { n as withTask } from "./with-task.js";
import { t as withView } from "./with-view.js";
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
	run: (context, { task, agent, full }) => {
		if (task !== void 0) return withTask(context, task, ({ id }, queue, session) => brief(queue, id, {
			session,
			full
		}));
		return withView(context, [], ({ queue, closed }) => {
			const claimed = queue.verdicts.some(({ facts }) => facts.work.claim !== null);
			const { text, ids } = queueBriefing(queue, {
				closed,
				posted: false,
				wording: context.wording,
				agent: claimed ? whoAmI(context, agent).agent : void 0
			});
			return {
				text,
				tasks: ids.filter((id) => queue.verdict(id)).map((id) => toTask(queue, id))
			};
		});
	}
});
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
export { briefing as n, prime as r, brief as t };
