import { d as say, n as UserError, o as call } from "./user-error.js";
import { Dt as array, Mn as object } from "./schemas.js";
import { ot as _minLength, rt as _maxLength } from "./api.js";
import { s as unlessFailure } from "./failure.js";
import { s as labelsAmong } from "./item.js";
import { ct as digest, si as quoted } from "./store.js";
import { ct as DAY, dt as SECOND, ot as SETTINGS_PATH } from "./outputs.js";
import { n as whoAmI } from "./author.js";
import { r as taskOf } from "./refresh-task.js";
import { i as idOfName, n as findTask } from "./task-name.js";
import { r as verb, t as operation } from "./verb.js";
import { n as withTask } from "./with-task.js";
import { i as syncLabels, n as editedOutput } from "./sync-labels.js";
import { n as refuseClaimed, o as Editor, s as withLastRead, t as actorFields } from "./holds.js";
import { a as described, d as taskName } from "./inputs.js";
// src/verbs/edit/accept.ts
const MOST_ACCEPTED = 50;
const SOME_TASKS = `from 1 to ${MOST_ACCEPTED} issues`;
/** Names an issue's title and body. Their author could prepare two texts with one name if it were shorter. */
function versionOf({ title, body }) {
	return digest(JSON.stringify([title, body]), 32);
}
operation({ task: taskName }, (context, { task }) => withTask(context, task, ({ facts: { item, trusted } }) => {
	const { title, body, author } = item;
	return {
		title,
		body,
		author,
		untrusted: !trusted,
		version: versionOf(item)
	};
}));
const someTasks = array(taskName, SOME_TASKS).check(_minLength(1, SOME_TASKS), _maxLength(MOST_ACCEPTED, SOME_TASKS));
const accept = verb({
	summary: "accept an outsider's issue, which lets its text reach agents",
	effect: "changes",
	absentFrom: ["cli", "mcp"],
	input: {
		tasks: described(someTasks, "accept these issues; 20@VERSION names the text that you read"),
		...actorFields
	},
	output: object({ tasks: array(editedOutput) }),
	run: (context, { tasks, agent, force }) => {
		const actor = {
			agent: whoAmI(context, agent).agent,
			force
		};
		const asked = tasks.map((task) => task.split("@"));
		const names = asked.map(([name]) => name);
		return withLastRead(context, names, async (session, lastRead) => {
			const { queue } = await session.readTask(names[0], names.slice(1));
			const editor = await Editor.at(session);
			const versions = new Map(asked.map(([name, version]) => [idOfName(editor.repoInfo.repo, name), version]));
			const ids = [...versions.keys()];
			const all = ids.map((id) => findTask(queue, id, "github").facts);
			const closed = all.find(({ item }) => item.status !== "open");
			if (closed) {
				const { number } = closed.item;
				throw new UserError("bad-usage", say`#${number} is closed. Use ${call("update", {
					task: number,
					reopen: true
				})} first.`);
			}
			const due = all.filter((facts) => !isAccepted(facts));
			refuseClaimed(queue, due.map(({ item }) => item.id), actor);
			for (const facts of due) {
				const copy = session.hasMirror ? lastRead.find(({ id }) => id === facts.item.id) : void 0;
				await requireUnchanged(editor, facts, versions.get(facts.item.id), copy);
			}
			for (const { item } of due) await applyAcceptLabel(editor, item);
			const views = await syncLabels(editor, ids, { before: queue });
			return { tasks: all.map((facts) => {
				const after = views.get(facts.item.id);
				return {
					...taskOf(after),
					changes: [describeAcceptance(facts, after.verdict.facts)]
				};
			}) };
		});
	}
});
function isAccepted({ trusted, unaccepted }) {
	return trusted && unaccepted === null;
}
/** Without a version, an outsider's text is accepted only if it has not changed lately, so the caller read this one. */
async function requireUnchanged(editor, { item, trusted }, version, lastRead) {
	if (version !== void 0) {
		if (version.toLowerCase() !== versionOf(item)) throw textChanged(item, "has changed since you read it");
	} else if (!trusted) {
		if (lastRead && versionOf(lastRead) !== versionOf(item)) throw textChanged(item, "has changed since readyq last read it here");
		if (await mayBeNewlyEdited(editor, item)) throw textChanged(item, "may have changed since you read it");
	}
}
async function mayBeNewlyEdited({ session }, item) {
	const since = Math.max(item.createdAt, session.rest.now() - DAY);
	if (item.updatedAt < since) return false;
	const isTouched = item.updatedAt > since;
	if (!session.hasMirror) return isTouched;
	for (const part of ["body", "title"]) {
		const revisions = await unlessFailure(session.rest.itemText(item, part).revisions(), "forbidden", "limited");
		if (!revisions) return isTouched;
		if (revisions[0] && revisions[0].at >= since) return true;
	}
	return false;
}
function textChanged(item, trouble) {
	return new UserError("conflict", `The text of #${item.number} ${trouble}, so it was not accepted.`, { advice: say`Read it at ${item.url}, and then use ${call("accept", { tasks: [`${item.number}@${versionOf(item)}`] }, { needsPerson: true })}.` });
}
/** Acceptance is the label's latest application, so one that is there already must come off first. */
async function applyAcceptLabel(editor, item) {
	const { session, repoInfo } = editor;
	const { labels } = repoInfo.settings.accept;
	const carried = labelsAmong(item, labels)[0]?.name;
	const label = carried ?? labels[0];
	if (label === void 0) throw new UserError("bad-settings", `${SETTINGS_PATH} names no label under accept.labels. Name one.`);
	const wait = item.updatedAt + SECOND - session.rest.now();
	if (wait > 0) await session.sleep(Math.min(wait, 2 * SECOND));
	if (carried !== void 0) await editor.write((rest) => rest.removeLabel(item.id, carried));
	await editor.write((rest) => rest.addLabels(item.id, [label]));
	let isSame = false;
	try {
		const now = await session.rest.issue(repoInfo, item.id);
		isSame = now?.id !== item.id || versionOf(now) === versionOf(item);
		if (!isSame) throw textChanged(now, "was changed just now");
	} finally {
		if (!isSame) await session.rest.removeLabel(item.id, label);
	}
}
function describeAcceptance(before, after) {
	const task = `#${before.item.number}`;
	if (isAccepted(before)) return `${task} needed no acceptance.`;
	if (after.unaccepted === "not-by-insider") throw new UserError("no-permission", `${task} has the label now, but this account is no insider, so it does not count. Add it under ${quoted("trusted")} in ${SETTINGS_PATH}.`);
	if (after.unaccepted === "edited-since") return `${task} was edited again just now. Read it, and accept it again.`;
	return isAccepted(after) ? `Accepted ${task}.` : `Accepted ${task}. This token will see that after readyq's next run.`;
}
export { accept, versionOf as t };
