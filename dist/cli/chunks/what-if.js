import { D as describeAttention } from "./store.js";
import { a as plainNamer } from "./disclose.js";
import { n as toTask } from "./to-task.js";
import { a as numbersOf, o as readTaskName, s as underAnyName } from "./task-name.js";
import { i as verb } from "./verb.js";
import { d as say, s as field, t as UserError } from "./user-error.js";
import { i as isIn, l as toId, s as shortId } from "./id.js";
import { Dt as array, Mn as object } from "./schemas2.js";
import { s as labelsAmong } from "./item.js";
import { a as listed } from "./wording.js";
import { Q as referenced, W as refresh, Z as couldExist, et as originOf, kt as evaluateIf, r as lookUpEvidence, tt as reinterpret, wt as isMergedElsewhere } from "./assess.js";
import { t as findIn } from "./with-task.js";
import { t as withView } from "./with-view.js";
import { a as select } from "./select.js";
import { a as described, f as taskNames, i as count, n as SOURCES, p as words, s as filterFields } from "./inputs.js";
import { f as taskList, h as texts, m as text, o as noted, p as tasks, r as int, s as object$1 } from "./outputs.js";
// src/verbs/planning/predict.ts
/** The queue after the changes. It first reads what a run would then read, such as a reopened task's blockers. */
async function predictOnline(engine, today, changes) {
	const { mirror } = engine;
	const asked = /* @__PURE__ */ new Set();
	for (;;) {
		let historyWanted = [];
		const interpret = (items) => {
			const interpreted = reinterpret(today.snapshot, items, [...mirror.absences.values()]);
			historyWanted = interpreted.historyWanted;
			return interpreted.snapshot;
		};
		const queue = evaluateIf(today, {
			...changes,
			reread: {
				items: mirror.items.values(),
				interpret
			}
		});
		const { snapshot } = queue;
		const requests = [];
		for (const [id, role] of referenced(snapshot, [...changes.reopen])) {
			const item = mirror.items.get(id);
			const inFull = (item?.status === "open" || changes.reopen.has(id)) && (role === "ancestor" || isIn(snapshot.repo, id));
			if (!(item ? item.outline && inFull && !asked.has(id) : !mirror.absences.has(id) && !engine.fresh.has(id)) || !couldExist(id)) continue;
			if (inFull) asked.add(id);
			requests.push({
				id,
				outline: !inFull
			});
		}
		if (requests.length > 0) await refresh(engine, requests, () => true);
		else if (!await lookUpEvidence(engine, queue, historyWanted)) return queue;
	}
}
/** The same from what is at hand. It says where it had to assume. */
function predictOffline(today, changes, notice) {
	const { repo, facts, absences, settings } = today.snapshot;
	const outline = [...changes.reopen].find((id) => today.verdict(id)?.facts.item.outline);
	if (outline) throw new UserError("not-found", say`Only the status of ${shortId(repo, outline)} is at hand, not its body or links. Ask GitHub, with no ${field("offline")}, ${field("asOf")} or ${field("from")}.`);
	const items = facts.map(({ item }) => item);
	const interpret = (changed) => reinterpret(today.snapshot, changed, absences).snapshot;
	const strict = evaluateIf(today, {
		...changes,
		reread: {
			items,
			interpret
		}
	});
	const doubtful = new Set(strict.historyWanted.filter((id) => today.verdict(id)?.state === "blocked" && strict.verdict(id)?.keepsBlockedLabel));
	if (doubtful.size === 0) return strict;
	const names = listed([...doubtful], (id) => shortId(repo, id));
	notice?.(`This assumes that the blocked label on ${names} was not set by hand, which only GitHub knows.`);
	const unlabelled = items.map((item) => {
		if (!doubtful.has(item.id)) return item;
		const blocked = labelsAmong(item, settings.labels.blocked);
		return {
			...item,
			labels: item.labels.filter((label) => !blocked.includes(label))
		};
	});
	return evaluateIf(today, {
		...changes,
		reread: {
			items: unlabelled,
			interpret
		}
	});
}
// src/verbs/planning/supposition.ts
const MOST_CHANGES = 1e3;
const SEPARATOR = /[\s:=]+(?:--)?(blocked[\s_-]?by|blocks|parent)[\s:=]+|\s*:(?!\/\/|\d+\/)\s*/i;
function readAsked(input) {
	const count = Object.values(input).flat().length;
	if (count === 0) throw new UserError("bad-usage", say`No change was named. Give ${field("close")}, ${field("reopen")}, ${field("link")} or ${field("unlink")}, as in ${field("close", "1,2")}.`);
	if (count > MOST_CHANGES) throw new UserError("bad-usage", `That is ${count} changes. Give at most ${MOST_CHANGES}.`);
	return {
		...input,
		link: input.link.map(readLink),
		unlink: input.unlink.map(readLink)
	};
}
function readLink(text) {
	const [first, word = "", second, ...more] = text.slice(0, 500).normalize("NFKC").split(SEPARATOR);
	if (!first || !second || more.length > 0) throw new UserError("bad-usage", `${JSON.stringify(text.slice(0, 100))} does not name a link. Give 5:3 for "5 is blocked by 3", or 3:blocks:5, or 5:parent:3.`);
	if (word.toLowerCase() === "blocks") return {
		type: "blockedBy",
		owner: second,
		other: first
	};
	return {
		type: word.toLowerCase() === "parent" ? "parent" : "blockedBy",
		owner: first,
		other: second
	};
}
function namesIn({ close, reopen, link, unlink }) {
	return [
		...close,
		...reopen,
		...[...link, ...unlink].flatMap(({ owner, other }) => [owner, other])
	];
}
/** Refuses what could not really be done, and says what would change nothing. */
function resolveAsked(context, queue, asked) {
	const name = (id) => shortId(queue.snapshot.repo, id);
	const local = (task) => findIn(context, queue, task).id;
	const anywhere = (task, mayBeGone = false) => {
		const { repo } = queue.snapshot;
		const named = repo === "" ? null : readTaskName(underAnyName(context, repo, task));
		const id = named ? toId(named.repo ?? repo, named.number) : task;
		return (named ? mayBeGone || !isIn(repo, id) : mayBeGone && repo === "") ? queue.graph.nodes.finalId(id) : local(task);
	};
	const isOpen = (id) => queue.facts(id)?.item.status === "open";
	const held = (task) => queue.facts(anywhere(task)) ? anywhere(task) : local(task);
	const close = asked.close.map(held);
	const reopen = asked.reopen.map(held);
	const link = asked.link.map(({ type, owner, other }) => ({
		type,
		owner: local(owner),
		other: anywhere(other)
	}));
	const unlink = asked.unlink.map(({ type, owner, other }) => ({
		type,
		owner: local(owner),
		other: anywhere(other, true)
	}));
	for (const id of reopen) {
		if (close.includes(id)) throw new UserError("bad-usage", `${name(id)} is both closed and reopened. Leave one out.`);
		if (queue.facts(id).item.status === "merged") throw new UserError("bad-usage", `${name(id)} is merged, so it cannot be reopened. Leave it out.`);
		if (isOpen(id)) context.notice?.(`${name(id)} is open already.`);
	}
	for (const id of close) if (!isOpen(id)) context.notice?.(`${name(id)} is closed already.`);
	for (const one of link) checkLink(queue, one, name);
	for (const one of unlink) if (!isLinked(queue, one) && !reopen.includes(one.owner)) context.notice?.(`${name(one.owner)} has no such link of its own to ${name(one.other)}.`);
	const closing = new Set(close.filter(isOpen).flatMap((id) => [id, ...closedByMerging(queue, id)]));
	for (const id of close.filter(isOpen)) for (const task of queue.closes(id).filter((other) => isOpen(other) && !closing.has(other))) context.notice?.(say`${name(task)} stays open: ${name(id)} is not aimed at the default branch, or GitHub does not link the two. Add it to ${field("close")} to suppose it done.`);
	return {
		close: closing,
		reopen: new Set(reopen.filter((id) => !isOpen(id))),
		link,
		unlink
	};
}
/** A closing keyword puts a task in review from any branch. Only GitHub's own link, into the default one, closes it. */
function closedByMerging(queue, id) {
	const { item } = queue.facts(id);
	if (isMergedElsewhere({
		...item,
		status: "merged"
	}, originOf(queue.snapshot).world.defaultBranch)) return [];
	const linked = item.native.closes.map((task) => queue.graph.nodes.finalId(task));
	return queue.closes(id).filter((task) => linked.includes(task));
}
function checkLink(queue, { type, owner, other }, name) {
	if (owner === other) throw new UserError("bad-usage", `${name(owner)} cannot be linked to itself. Check the number.`);
	const pull = type === "parent" && [owner, other].find((id) => queue.facts(id)?.item.kind === "pr");
	if (pull) throw new UserError("bad-usage", `${name(pull)} is a pull request, which is never a parent or a child. Link it as a blocker.`);
}
function isLinked(queue, { type, owner, other }) {
	if (type === "parent") return queue.verdict(owner).parent === other;
	return queue.blockers(owner).some(({ id }) => queue.graph.nodes.finalId(id) === other);
}
// src/verbs/planning/what-if.ts
/** The ready list as it would be. The differences are never cut short by the limit. */
const prediction = object$1("Prediction", {
	...taskList.shape,
	newlyReady: tasks,
	noLongerReady: noted(tasks, "As they would then be."),
	moved: noted(array(object({
		id: text,
		from: int,
		to: int
	})), "Tasks in both lists whose order among those changes, with their places in each."),
	attention: noted(texts, "What would newly need attention, such as a cycle.")
});
const whatIf = verb({
	summary: "predict the ready list that some changes would lead to, without making them",
	effect: "reads",
	sources: SOURCES,
	absentFrom: ["mcp", "http"],
	input: {
		close: described(taskNames, "as if these were completed or merged"),
		reopen: described(taskNames, "as if these were open again"),
		link: described(words, "as if 5 were blocked by 3, given as 5:3; also 3:blocks:5 and 5:parent:3", { value: "links" }),
		unlink: described(words, "as if these links were removed", { value: "links" }),
		...filterFields,
		limit: described(count(20), "the most tasks of the ready list to list; 0 is all (default: 20)", { short: "L" })
	},
	output: prediction,
	run: (context, { close, reopen, link, unlink, limit, ...filter }) => {
		const asked = readAsked({
			close,
			reopen,
			link,
			unlink
		});
		return withView(context, [...new Set(namesIn(asked).flatMap(numbersOf))], async (view, engine) => {
			const today = view.queue;
			const changes = resolveAsked(context, today, asked);
			const queue = engine ? await predictOnline(engine, today, changes) : predictOffline(today, changes, context.notice);
			const readyIn = (one) => select({
				...view,
				queue: one
			}, ["ready"], filter).map(({ id }) => id);
			const [before, after] = [readyIn(today), readyIn(queue)];
			const [was, is] = [locateAll(before), locateAll(after)];
			const staying = before.filter((id) => is.has(id));
			const known = new Set(attentionIn(today));
			const shown = (ids) => ids.map((id) => toTask(queue, id));
			return {
				tasks: shown(after.slice(0, limit || 1e400)),
				total: after.length,
				syncedAt: new Date(view.syncedAt).toISOString(),
				newlyReady: shown(after.filter((id) => !was.has(id))),
				noLongerReady: shown(before.filter((id) => !is.has(id))),
				moved: after.filter((id) => was.has(id)).filter((id, at) => id !== staying[at]).map((id) => ({
					id,
					from: was.get(id),
					to: is.get(id)
				})),
				attention: attentionIn(queue).filter((line) => !known.has(line))
			};
		});
	}
});
function locateAll(ids) {
	return new Map(ids.map((id, at) => [id, at + 1]));
}
function attentionIn(queue) {
	return queue.attention().map((entry) => describeAttention(queue, entry, plainNamer(queue)));
}
export { whatIf };
