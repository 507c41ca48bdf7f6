import { r as asUserError } from "./user-error.js";
import { i as isIn, r as idsOf } from "./id.js";
import { s as labelsAmong } from "./item.js";
import { C as labelDifference, S as isPastLimit, r as taskOf, x as moveOwnLabels } from "./refresh-task.js";
import { a as noted, l as task, o as object, p as texts } from "./outputs.js";
// src/verbs/edit/write/sync-labels.ts
/** A task after an edit. */
const editedOutput = object("EditedTask", {
	...task.shape,
	changes: noted(texts, "What was done or was so already, in sentences that repeat no issue's text.")
});
/** The items whose state these links can change. */
function affectedBy(links) {
	return links.flatMap(({ type, owner, other }) => {
		if (type === "parent") return [owner, other];
		return type === "blockedBy" || type === "duplicateOf" ? [owner] : [];
	});
}
/** Without a mirror each descendant costs several requests. */
const MOST_DESCENDANTS_READ = 100;
/** Reads the tasks again after writing, and moves their `ready` labels. The first must be of this repository. */
async function syncLabels(editor, ids, how = {}) {
	const views = /* @__PURE__ */ new Map();
	let unread = [...new Set(ids.filter((id) => isIn(editor.repoInfo.repo, id)))];
	const most = editor.session.hasMirror ? 1e400 : unread.length + MOST_DESCENDANTS_READ;
	while (unread.length > 0 && views.size < most) {
		const batch = unread.splice(0, most - views.size);
		const { queue } = await editor.session.readTask(batch[0], batch.slice(1));
		const verdicts = batch.flatMap((id) => queue.verdict(id) ?? []);
		for (const verdict of verdicts) views.set(verdict.id, await moveLabels(editor, queue, verdict, how));
		const changed = verdicts.filter(({ id }) => how.before && passedDown(how.before, id) !== passedDown(queue, id));
		const below = openDescendants(queue, idsOf(changed)).filter((verdict) => !editor.session.hasMirror || hasWrongLabel(queue, verdict) || how.unblocks && staleBlockedLabels(queue, verdict).length > 0);
		unread = [.../* @__PURE__ */ new Set([...unread, ...below.map(({ id }) => id)])].filter((id) => !views.has(id));
	}
	if (unread.length > 0) editor.session.notice(`Without GraphQL, the labels of only ${MOST_DESCENDANTS_READ} descendants were moved. readyq's next run moves the rest.`);
	return views;
}
async function editedTask(editor, [id, ...others], changes, how) {
	return {
		...taskOf((await syncLabels(editor, [id, ...others], how)).get(id)),
		changes
	};
}
/** All that a task's descendants inherit from it, as a text to compare. Null if the queue does not have the task. */
function passedDown(queue, id) {
	const verdict = queue.verdict(id);
	if (!verdict) return null;
	const blockers = queue.blockers(id).flatMap((blocker) => blocker.resolved ? [] : blocker.id);
	return JSON.stringify([
		verdict.state,
		verdict.parent,
		queue.isHeld(id),
		blockers.toSorted()
	]);
}
function openDescendants(queue, ids) {
	const family = new Set(ids.flatMap((id) => queue.children(id)));
	for (const id of family) for (const child of queue.children(id)) family.add(child);
	return [...family].flatMap((id) => queue.verdict(id) ?? []).filter(({ state }) => state !== "closed");
}
/**
* To be called before writing. Over REST alone, an outsider's edit shows only while it is the last change, so
* a write would hide it and leave the ready label to vouch for the new text.
*/
async function withdrawUnaccepted(editor, queue, ids) {
	for (const verdict of ids.flatMap((id) => queue.verdict(id) ?? [])) if (verdict.facts.unaccepted !== null && isOffered(queue, verdict)) await moveLabels(editor, queue, verdict);
}
function isOffered(queue, { facts }) {
	return labelsAmong(facts.item, queue.snapshot.settings.labels.ready).length > 0;
}
function hasWrongLabel(queue, verdict) {
	return isOffered(queue, verdict) !== (verdict.state === "ready" && !isPastLimit(verdict, queue.snapshot.settings));
}
async function moveLabels(editor, queue, verdict, { unblocks } = {}) {
	if (hasWrongLabel(queue, verdict)) await editor.pace();
	const unblocked = unblocks ? await removeBlockedLabel(editor, queue, verdict) : verdict;
	return moveOwnLabels(editor.session, {
		queue,
		verdict: unblocked
	});
}
/** The blocked labels that a reconcile would remove. Without roles, a blocked task can seem to be in triage. */
function staleBlockedLabels({ snapshot }, verdict) {
	if (verdict.state === "triage") return [];
	const { remove } = labelDifference(verdict, snapshot);
	return labelsAmong(verdict.facts.item, snapshot.settings.labels.blocked).filter(({ name }) => remove.includes(name));
}
async function removeBlockedLabel(editor, queue, verdict) {
	const { item } = verdict.facts;
	const stale = staleBlockedLabels(queue, verdict);
	if (stale.length === 0) return verdict;
	try {
		for (const { name } of stale) await editor.write((rest) => rest.removeLabel(item.id, name));
	} catch (error) {
		const { message } = asUserError(error);
		editor.session.notice(`The labels of #${item.number} could not be moved, so readyq's next run will do it. ${message}`);
		return verdict;
	}
	const labels = item.labels.filter((label) => !stale.includes(label));
	return {
		...verdict,
		facts: {
			...verdict.facts,
			item: {
				...item,
				labels
			}
		}
	};
}
export { withdrawUnaccepted as a, syncLabels as i, editedOutput as n, editedTask as r, affectedBy as t };
