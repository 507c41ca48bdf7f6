import { n as asUserError } from "./user-error.js";
import { s as labelsAmong } from "./item.js";
import { a as liveClaim } from "./queue.js";
import { g as latest } from "./disclose.js";
import { s as linkLine } from "./private-blocker.js";
import { a as linksPlacedOn, c as isPending, i as firstBody, l as withoutPending } from "./draft.js";
import { o as Thread, r as taskOf } from "./refresh-task.js";
import { t as addRecord } from "./post-record.js";
import { t as addLink } from "./add-link.js";
import { a as withdrawUnaccepted, i as syncLabels, n as editedOutput, t as affectedBy } from "./sync-labels.js";
import { n as assign } from "./labels2.js";
import { Ft as endsOf } from "./assess.js";
import { t as Subgraph } from "./subgraph.js";
import { m as text, n as bool, o as noted, s as object } from "./outputs.js";
// src/verbs/edit/create/create-all.ts
const createdTask = object("CreatedTask", {
	...editedOutput.shape,
	key: text,
	created: noted(bool, "False if an issue carried the key already.")
});
/**
* Carries a plan out, in stages that each leave no task ready early: the issues with their links as text, the
* native links, the plans, and last the removal of the text. If it is stopped anywhere, the same request finishes it.
*/
function createAll(creation, plan, author) {
	const remedy = "Part of the work may be done. Repeat this with the same input to finish it; no issue is made twice.";
	return runStages(creation, plan, author).catch((error) => {
		throw asUserError(error).followedBy(remedy);
	});
}
async function runStages(creation, plan, author) {
	const { editor } = creation;
	const { real, created } = await makeIssues(creation, plan);
	const links = plan.links.map((link) => withRealEnds(link, real));
	const ids = plan.tasks.map(({ id }) => real.get(id) ?? id);
	const subgraph = new Subgraph(editor, null);
	await subgraph.read([...ids, ...endsOf(links)]);
	const { queue } = subgraph;
	await withdrawUnaccepted(editor, queue, endsOf(links));
	const linked = /* @__PURE__ */ new Map();
	for (const link of links) {
		editor.session.progress(`Linking ${linked.size + 1} of ${links.length}`, { counts: true });
		linked.set(link, await addLink(editor, queue, link));
	}
	const changes = [];
	for (const [index, id] of ids.entries()) {
		const { draft, assignees } = plan.tasks[index];
		const { item } = queue.facts(id);
		const assigned = item.status === "open" && item.assignees.length === 0 ? await assign(editor, item, assignees) : [];
		const planned = await postPlan(editor, queue, id, draft.plan, author);
		const placedLinks = linksPlacedOn(id, links);
		const lines = placedLinks.filter(({ link }) => linked.get(link).writtenOn !== id).map((placed) => linkLine(editor.repoInfo.repo, placed));
		if (isPending(item.body)) await editor.rewrite(item, (body) => withoutPending(body, lines));
		const sentences = placedLinks.map(({ link }) => linked.get(link).describe(created.has(id)));
		changes.push([
			...sentences,
			...assigned,
			...planned
		]);
	}
	const affected = [
		...ids,
		...affectedBy(links),
		...ids.flatMap((id) => heldBackBy(queue, id))
	];
	const views = await syncLabels(editor, affected, { before: plan.before });
	return plan.tasks.map(({ key }, index) => {
		const id = ids[index];
		return {
			...taskOf(views.get(id)),
			key,
			created: created.has(id),
			changes: changes[index]
		};
	});
}
/** `real` maps each draft's stand-in id to the id of its issue. */
async function makeIssues({ editor, keyed }, plan) {
	const { order, queue } = plan;
	const real = /* @__PURE__ */ new Map();
	const created = /* @__PURE__ */ new Set();
	for (const { key, existing } of plan.tasks) if (existing) await keyed.withdrawDoubles(key, existing);
	const unmade = new Set(order.map(({ task }) => task.id));
	for (const { task, waitsOnLater } of order) {
		editor.session.progress(`Creating ${real.size + 1} of ${order.length}`, { counts: true });
		const { id, draft, key, labels, milestone } = task;
		unmade.delete(id);
		const links = plan.links.filter((link) => endsOf([link]).includes(id) && !unmade.has(link.owner) && !unmade.has(link.other)).map((link) => withRealEnds(link, real));
		const body = firstBody(editor, id, draft, key, links, waitsOnLater);
		const made = await keyed.make(key, {
			title: draft.title,
			body,
			labels,
			milestone
		});
		real.set(id, made.item.id);
		if (made.created) created.add(made.item.id);
		const { ready } = editor.repoInfo.settings.labels;
		const offered = affectedBy(links).filter((other) => {
			const item = queue.facts(other)?.item;
			return item && labelsAmong(item, ready).length > 0;
		});
		if (offered.length > 0) await syncLabels(editor, [made.item.id, ...offered]);
	}
	return {
		real,
		created
	};
}
function withRealEnds(link, real) {
	return {
		...link,
		owner: real.get(link.owner) ?? link.owner,
		other: real.get(link.other) ?? link.other
	};
}
/** The tasks that the issue's body keeps from being ready, by readyq's lines or by its author's. */
function heldBackBy(queue, id) {
	const { blocks, parent, children } = queue.facts(id).reading.links;
	return [
		...blocks,
		...parent,
		...children
	];
}
/** A task that has a plan by now, or that somebody else has taken, is left to its holder. */
async function postPlan(editor, queue, id, text, author) {
	const verdict = queue.verdict(id);
	const holder = liveClaim(verdict)?.agent ?? author.agent;
	if (text === "" || verdict.state === "closed" || holder !== author.agent) return [];
	const thread = await Thread.of(editor.session, verdict.facts.item);
	if (latest(thread.ledger, "plan")) return [];
	await editor.pace();
	await addRecord(editor.session, thread, author, {
		kind: "plan",
		text
	});
	return ["Posted its plan."];
}
export { createdTask as n, createAll as t };
