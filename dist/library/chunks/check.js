import { d as say, i as blaming, n as UserError, o as call } from "./user-error.js";
import { D as planSteps, E as findStep, Mn as sameMeaning, Rr as latest, k as tick } from "./store.js";
import { t as withMirrorLock } from "./lock.js";
import { t as authorAt } from "./author.js";
import { g as rewriteText, h as requireRoom, o as Thread } from "./refresh-task.js";
import { o as Editor, r as refuseLifting, s as withLastRead } from "./holds.js";
import { Jn as string, Rn as pipe, jn as number, or as union, tr as transform, vr as locate } from "./schemas.js";
import { r as verb } from "./verb.js";
import { n as renewInPassing, r as requireOwnership } from "./post-record.js";
import { n as recordFields } from "./records.js";
import { n as keepingText } from "./unsent-text.js";
import { a as noted, c as steps, f as text, n as int, o as object } from "./outputs.js";
import { a as described } from "./inputs.js";
// src/verbs/work/check.ts
const checked = object("CheckedStep", {
	id: text,
	number: int,
	step: noted(int, "The place of the step that was ticked, from 1."),
	steps
});
const stepName = pipe(union([string(), number()], "a step's number or some of its words"), transform(String));
const check = verb({
	summary: "tick one step",
	effect: "adds",
	preapproved: true,
	tools: ["progress"],
	input: {
		...recordFields("what differed from the plan"),
		step: described(stepName, "its number, or some of its words", {
			type: "number-or-text",
			positional: true
		})
	},
	output: checked,
	run: (context, { task, agent, step, body }) => keepingText(context, `${task}-check`, body, () => {
		const author = authorAt(context, agent);
		return withLastRead(context, [task], (session, [lastRead]) => withMirrorLock(locate(context).mirrorPath, async () => checkStep(session, await session.readComments(task), lastRead, author, step, body)), "work");
	})
});
async function checkStep(session, facts, lastRead, author, step, differed) {
	const thread = await Thread.of(session, facts.item);
	const { id } = thread.item;
	const number = thread.item.number;
	await requireOwnership(session, thread, author);
	const plan = latest(thread.ledger, "plan");
	const comment = thread.comments.find((one) => one.id === plan?.id);
	const editor = await Editor.at(session);
	const read = comment ? planSteps : (text) => editor.page(facts.item).read(text).steps;
	const item = comment ? facts.item : await trustedItem(session, facts, lastRead);
	const remote = comment ? session.rest.commentText(comment) : session.rest.itemText(item, "body");
	const steps = read(remote.seen.text);
	if (steps.length === 0) {
		const advice = say`${call("plan", {
			task: number,
			body: null
		})} gives it some.`;
		throw new UserError("bad-usage", `#${number} has no steps.`, {
			field: "step",
			advice
		});
	}
	const index = blaming("step", () => findStep(steps, step));
	const name = `the ${comment ? "plan" : "body"} of #${number}`;
	const ticked = tick(remote.seen.text, index, differed, read);
	requireRoom(name, ticked);
	if (!comment) await refuseEndingWait(editor, item, ticked, author);
	await renewInPassing(session, thread, author);
	const forms = [steps[index].text, read(ticked)[index].text];
	let before = remote.seen.text;
	const change = (text) => tick(before = text, placeAmong(read(text), forms, index, name), differed, read);
	const isFresh = comment !== void 0 && thread.isFresh;
	const { text } = await rewriteText(session, remote, {
		name,
		change,
		isFresh
	});
	if (!comment) editor.noteOwnEdit(item, before, text);
	const comments = thread.comments.map((one) => one.id === comment?.id ? {
		...one,
		body: text
	} : one);
	session.remember(id, { comments });
	const shown = read(comment || thread.isInsider(item.author) ? text : ticked);
	return {
		id,
		number,
		step: (nearest(shown, forms, index) ?? index) + 1,
		steps: shown
	};
}
/** A ticked box ends an unlinked blocker, which is a person's to do. Most ticks change no link, and need no read. */
async function refuseEndingWait(editor, item, body, { agent }) {
	const { read } = editor.page(item);
	if (sameMeaning(read(item.body), read(body))) return;
	const { queue } = await editor.session.readTask(item.id);
	const change = (other) => other.id === item.id ? {
		...other,
		body
	} : other;
	refuseLifting(editor, queue, {
		agent,
		force: false,
		keepHolds: true
	}, {
		touched: [item.id],
		change
	});
}
/** Where the step stands in a text that may have been edited. `forms` are its words before and after the tick. */
function placeAmong(steps, forms, index, name) {
	const place = nearest(steps, forms, index);
	if (place !== void 0) return place;
	throw new UserError("conflict", `Someone has just changed or removed step ${index + 1} in ${name}, so it was not ticked. Read the task again.`);
}
function nearest(steps, forms, index) {
	return steps.flatMap(({ text }, at) => forms.includes(text) ? at : []).toSorted((a, b) => Math.abs(a - index) - Math.abs(b - index))[0];
}
/** The newest copy of the task, with no body unless that is trusted. Judging an outsider's takes a full read. */
async function trustedItem(session, known, lastRead) {
	const isOutdated = lastRead !== void 0 && lastRead.updatedAt > known.item.updatedAt;
	const { trusted, item } = known.trusted && !isOutdated ? known : (await session.readTask(known.item.id)).verdict.facts;
	return trusted ? item : {
		...item,
		body: ""
	};
}
export { check };
