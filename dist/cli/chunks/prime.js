import { a as readSomeVerdicts, r as isCurrent } from "./verdicts.js";
import { N as withinTokens, r as queueBriefing } from "./store.js";
import { a as COMMAND_LINE } from "./user-error.js";
import { i as locate } from "./context.js";
import { stripVTControlCharacters } from "node:util";
import { P as withoutInvisible } from "./waits.js";
import { n as rejectionsToTell, t as taskBriefing } from "./task-briefing.js";
import { a as standingOf } from "./rework.js";
import { Kt as speakerTest } from "./assess.js";
import { n as readDiscussion, r as readLive, t as discussionIn } from "./read-discussion.js";
import { n as overlapsOf } from "./work-under-way.js";
import { o as roundOf } from "./queue.js";
import { n as toTask } from "./to-task.js";
import { r as whoAmI } from "./author.js";
import { i as verb } from "./verb.js";
import { n as withTask } from "./with-task.js";
import { n as withViewOrStored } from "./with-view.js";
import { a as described, c as flag, l as optionalTaskField, r as agentField, t as READS_ANY_QUEUE } from "./inputs.js";
import { m as text, o as noted, p as tasks, s as object } from "./outputs.js";
// src/engine/session/read-feedback.ts
async function readFeedback(reader, pull, { causes }) {
	const standing = standingOf(pull);
	if (!standing) return null;
	const { rest } = reader;
	const number = pull.number;
	const mask = (text) => rest.secrets.mask(text);
	const masked = (said) => ({
		...said,
		body: mask(said.body)
	});
	const failing = standing.failed.flatMap(({ name, onBase }) => onBase ? [] : name);
	const isBlind = standing.checks === "unknown" && causes.includes("checks");
	const isWanted = (name) => isBlind || failing.includes(name);
	const reports = isBlind || failing.length > 0 ? await rest.checkReports(standing.head, isWanted, 3) : [];
	const reviews = standing.reviewCount > 0 ? await rest.reviews(number) : [];
	const threads = standing.threads.length > 0 ? await rest.threads(number) : [];
	const discussion = await readDiscussion(reader, pull);
	const asComments = [...reviews, ...threads.flat()].map(({ at, ...one }) => ({
		...one,
		nodeId: "",
		createdAt: at,
		updatedAt: at
	}));
	const speaks = speakerTest(await reader.repoInfo(reader.hasMirror ? asComments : []), pull);
	const isInsiders = ({ author }) => speaks(author);
	const stands = ({ id, commit }) => commit === standing.head || standing.reviews.some((review) => review.id === id && !review.approves);
	const mayBeResolved = !reader.hasMirror;
	const unresolved = new Set(standing.threads.flatMap(({ comments }) => comments.map(({ id }) => id)).filter((id) => !mayBeResolved || causes.includes(`thread:${id}`)));
	return {
		checks: reports.map((report) => ({
			...report,
			url: report.url && mask(report.url),
			summary: mask(report.summary),
			annotations: report.annotations.map((one) => ({
				...one,
				path: mask(one.path),
				message: mask(one.message)
			})),
			log: report.log && mask(plainLog(report.log))
		})),
		reviews: reviews.filter((one) => isInsiders(one) && stands(one) && one.state !== "DISMISSED" && one.body.trim() !== "").map(masked),
		threads: threads.filter((thread) => thread.some(({ id }) => unresolved.has(id)) && thread.some(isInsiders)).map((thread) => ({
			comments: thread.filter(isInsiders).map(masked),
			mayBeResolved,
			withheld: thread.length - thread.filter(isInsiders).length
		})),
		comments: discussion.comments.filter(({ id, createdAt }) => createdAt >= standing.committedAt || causes.includes(`command:${id}`)).filter(({ body }) => !/^\s*\/rework\W*$/i.test(body)).map(masked)
	};
}
const TIME = /^\ufeff?\d{4}-\d\d-\d\dT[\d:.]+Z ?/gm;
/** A time or a colour in the middle of a secret would hide it from the mask, so they go first. */
function plainLog(log) {
	return withoutInvisible(stripVTControlCharacters(log.replace(TIME, "")));
}
// src/engine/session/read-objections.ts
async function readObjections(reader, pull) {
	const { rest } = reader;
	const { comments, withheld } = await readDiscussion(reader, pull);
	const reviews = await rest.reviews(pull.number);
	const threads = reviews.length > 0 ? await rest.threads(pull.number) : [];
	const written = [...reviews, ...threads.flat()].filter(({ body }) => body.trim() !== "").sort((a, b) => a.at - b.at);
	const asComments = written.map(({ at, ...one }) => ({
		...one,
		nodeId: "",
		createdAt: at,
		updatedAt: at
	}));
	const roleInfo = await reader.repoInfo(reader.hasMirror ? asComments : asComments.slice(-20));
	const speaks = speakerTest(roleInfo, pull);
	const insiders = written.filter(({ author }) => speaks(author));
	return {
		said: [...insiders, ...comments.map(({ author, body, createdAt }) => ({
			author,
			body,
			at: createdAt
		}))].sort((a, b) => a.at - b.at).map((one) => ({
			...one,
			body: rest.secrets.mask(one.body)
		})),
		withheld: withheld + written.length - insiders.length
	};
}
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
		if (task !== void 0) return withTask(context, task, ({ id }, queue, session) => brief(context, queue, id, {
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
async function brief(context, queue, id, { session, full, reply = false }) {
	const checks = await checksOf(context, queue, id, session);
	const verdict = queue.verdict(id);
	const rework = reply ? void 0 : roundOf(queue, verdict);
	const options = reply ? {
		posted: true,
		reply
	} : {
		posted: false,
		full,
		wording: context.wording,
		discussion: await discussionIn(context, verdict.facts.item, session),
		feedback: rework && await readLive(context, rework.pull.item, session, "The logs and reviews", (reader) => readFeedback(reader, rework.pull.item, rework.round)),
		objections: await objectionsTo(context, queue, verdict, session),
		overlaps: await overlapsOf(queue, verdict, session)
	};
	return {
		text: taskBriefing(queue, id, {
			...options,
			checks
		}),
		tasks: [toTask(queue, id)]
	};
}
async function objectionsTo(context, queue, verdict, session) {
	const found = /* @__PURE__ */ new Map();
	for (const { pull } of rejectionsToTell(verdict)) {
		const { item } = queue.facts(pull);
		const read = await readLive(context, item, session, "The reviews", (reader) => readObjections(reader, item));
		if (read) found.set(pull, read);
	}
	return found;
}
/** For a pull request that closes no task. The others' checks come with their verdicts. */
async function checksOf(context, queue, id, session) {
	const { item } = queue.facts(id);
	if (!session || !item.pull || item.status === "open" && standingOf(item)) return /* @__PURE__ */ new Map();
	const word = (await readLive(context, item, session, "Its checks", ({ rest }) => rest.checks(item.pull.head)))?.checks;
	return new Map(word && word !== "none" && word !== "unknown" ? [[id, word]] : []);
}
export { prime as i, briefQueue as n, briefing as r, brief as t };
