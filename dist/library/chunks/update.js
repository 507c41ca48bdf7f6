import { d as say, f as withForce, n as UserError, s as field } from "./user-error.js";
import { An as nullish, Dt as array, Jn as string, Mn as object, Pn as optional, Rn as pipe } from "./schemas.js";
import { $i as parse } from "./api.js";
import { Dn as withPrivateBlockersOf, Hn as evaluateIf, In as readIssueData, _n as linkComments, gn as htmlComments, jn as linksIn, ni as dated, si as quoted, ti as counted, vn as visibleText, xn as withoutSpans, yn as withoutComments } from "./store.js";
import { _ as differences, b as withLineEndsOf, h as requireRoom, r as taskOf, v as mergeEdits, y as sameText } from "./refresh-task.js";
import { n as whoAmI } from "./author.js";
import { n as noteShown, t as lastShown } from "./last-shown.js";
import { n as recordText, t as BODY_FLAGS } from "./record-text.js";
import { r as verb } from "./verb.js";
import { a as withdrawUnaccepted, i as syncLabels, n as editedOutput } from "./sync-labels.js";
import { a as labelsField, c as assign, l as loginsOf, n as detailFields, o as titleField, r as externalRefsField, s as withDetails, t as labelChanges } from "./labels.js";
import { _ as refuseNewCycle, s as withPlacedLink, t as Subgraph } from "./subgraph.js";
import { a as withLabels, n as refuseClaimed, o as Editor, r as refuseLifting, s as withLastRead, t as actorFields } from "./holds.js";
import { a as withExternalRefs, i as withDeferral, n as textOf, r as withData, t as externalRefsOf } from "./details.js";
import { n as keepingText } from "./unsent-text.js";
import { a as described, c as flag, p as words, u as taskField } from "./inputs.js";
// src/core/text/edit/hidden.ts
/** A body as it is shown for editing, and as an edit of it comes back. */
function shownText(body) {
	return withoutComments(body.replaceAll("\r\n", "\n")).replace(/^\s*\n/, "").trimEnd();
}
/** `text`, an edit of `shownText(body)`, with each comment of `body` beside the words that it stood beside. */
function withCommentsOf(body, text) {
	const plain = body.replaceAll("\r\n", "\n");
	const html = htmlComments(plain);
	const withoutHtml = withoutSpans(plain, html);
	const links = linkComments(withoutHtml);
	const visible = withoutSpans(withoutHtml, links);
	const lead = /^\s*\n/.exec(visible)?.[0] ?? "";
	const placed = restore(plain, html, restore(withoutHtml, links, lead + text + visible.slice(Math.max(lead.length, visible.trimEnd().length)), text), text);
	if (showsOnly(placed, text)) return withLineEndsOf(body, placed);
	const comments = [...textsOf(withoutHtml, links), ...textsOf(plain, html)].filter((one) => !text.includes(one));
	const last = [text, ...comments].join("\n\n");
	const closed = comments.map((one) => one.startsWith("<!--") && !one.endsWith("-->") ? `${one} -->` : one);
	return withLineEndsOf(body, showsOnly(last, text) ? last : [...closed, text].join("\n\n"));
}
function textsOf(text, spans) {
	return spans.map(([start, end]) => text.slice(start, end));
}
function showsOnly(body, text) {
	return withoutComments(body).replace(/\s/g, "") === withoutComments(text).replace(/\s/g, "");
}
/** `edited` is an edit of `old` less its `spans`. One that `given` has already is not put in twice. */
function restore(old, spans, edited, given) {
	if (spans.length === 0) return edited;
	const before = withoutSpans(old, spans);
	const lines = (text) => text.split(/(?<=\n)/);
	const words = (text) => text.split(/(?<=\s)(?=\S)|(?<=\S)(?=\s)/);
	const byWord = (from, to) => locator(words(from), words(to), toEdge);
	const [ofLine, ofWord] = [toEdge, byWord].map((within) => locator(lines(before), lines(edited), within));
	let [result, done, removed] = [
		"",
		0,
		0
	];
	for (const [start, end] of spans) {
		const comment = old.slice(start, end);
		const offset = start - removed;
		removed += comment.length;
		if (given.includes(comment)) continue;
		const [opensLine, endsLine] = [start === 0 || old[start - 1] === "\n", end === old.length || old[end] === "\n"];
		const at = Math.max(done, (opensLine && endsLine ? ofLine : ofWord)(offset));
		result += edited.slice(done, at);
		done = at;
		const [isAtStart, isAtEnd] = [result === "" || result.endsWith("\n"), at === edited.length || edited[at] === "\n"];
		result += opensLine && endsLine || isAtStart && !opensLine ? `${isAtStart ? "" : "\n"}${comment}${isAtEnd ? "" : "\n"}` : comment;
	}
	return result + edited.slice(done);
}
function toEdge(from, to) {
	return (offset) => offset === from.length ? to.length : 0;
}
/** `within` locates an offset inside a stretch that was changed. */
function locator(from, to, within) {
	const starts = [0];
	for (const part of from) starts.push(starts.at(-1) + part.length);
	let growth = 0;
	const changes = differences(from, to).map(({ start, end, lines }) => {
		const [old, now] = [from.slice(start, end).join(""), lines.join("")];
		const newStart = starts[start] + growth;
		growth += now.length - old.length;
		return {
			start: starts[start],
			newStart,
			old,
			now,
			inside: void 0
		};
	});
	return (offset) => {
		const change = changes.findLast(({ start }) => start <= offset);
		if (!change) return offset;
		const { start, newStart, old, now } = change;
		const past = offset - start - old.length;
		if (past > 0 || past === 0 && old.endsWith("\n")) return newStart + now.length + past;
		return newStart + (change.inside ??= within(old, now))(offset - start);
	};
}
// src/verbs/edit/write/replace.ts
const BASE = "the task as the JSON of `show` gave it, or an object with some of its title, body, labels and assignees";
const baseField = optional(object({
	title: optional(string(BASE)),
	body: nullish(string(BASE)),
	labels: optional(array(string(BASE), BASE)),
	assignees: optional(array(string(BASE), BASE))
}, BASE));
const MOST_QUOTED = 2e3;
/**
* Gives the change for `Editor.rewrite`. New text must not free a task by an oversight, so the old one's links and
* deferral stay, unless a person took them out of a form. `refuseLifting` then asks whether that is meant.
*/
function bodyReplacer(editor, facts, base, text) {
	const { item, trusted } = facts;
	const page = editor.page(item);
	const seen = page.read(editor.session.context.sendsBase ? base : "");
	return (old) => {
		const { text: merged, conflicts } = mergeEdits(shownText(base), textOf(text), shownText(old));
		if (conflicts.length > 0) {
			const versions = conflicts.map(({ mine, theirs }) => bothVersions(mine, mayQuote(facts, "body", old) && theirs));
			throw conflict(editor, item, "body", versions.join("").slice(0, 4 * MOST_QUOTED));
		}
		if (sameText(merged, shownText(old))) return old;
		const reading = page.read(old);
		let body = withData(withCommentsOf(textOf(old), merged), readIssueData(old));
		body = withExternalRefs(page, body, externalRefsOf(old), []);
		for (const link of linksIn(reading)) {
			if (seen.links[link.type].includes(link.id)) continue;
			if (trusted || link.type === "blockedBy") body = withPlacedLink(editor, {
				...link,
				on: item.id
			}, body);
		}
		body = withPrivateBlockersOf(page, old, body);
		const until = reading.deferredUntil;
		return until !== null && until !== seen.deferredUntil && until > editor.session.rest.now() && Number.isFinite(until) && page.read(body).deferredUntil === null ? withDeferral(page, body, until) ?? body : body;
	};
}
function titleReplacer(editor, facts, base, title) {
	return (old) => {
		if (old === base || old === title) return title;
		if (title === base) return old;
		throw conflict(editor, facts.item, "title", bothVersions(title, mayQuote(facts, "title", old) && old));
	};
}
/** Whoever was assigned or unassigned since the edit began stays so. */
function mergeAssignees(base, wanted, present) {
	const were = base.map((login) => login.toLowerCase());
	const kept = wanted.filter((login) => present.includes(login) || !were.includes(login));
	return [.../* @__PURE__ */ new Set([...kept, ...present.filter((login) => !were.includes(login))])];
}
/** A new priority, size or project takes the old one's label off, which must be one that the caller saw. */
function refuseUnseenLabels(editor, item, seen, going) {
	const unseen = going.find((name) => !seen.some((other) => other.toLowerCase() === name.toLowerCase()));
	if (unseen === void 0) return;
	throw conflict(editor, item, "labels", ` Your edit would remove ${quoted(unseen)}, which is new.`);
}
/** An outsider may have written whatever is newer than the text that was judged. */
function mayQuote({ item, trusted }, part, text) {
	return trusted && text === item[part];
}
function bothVersions(mine, theirs) {
	const quote = (text) => JSON.stringify(text.slice(0, MOST_QUOTED));
	return `\nYours:  ${quote(mine)}\nTheirs: ${theirs === false ? "not shown here; read it on GitHub" : quote(theirs)}`;
}
function conflict(editor, { id }, what, versions) {
	return new UserError("conflict", `Someone has changed the ${what} of ${editor.name(id)} since you read it, and the two edits conflict, so yours was not saved. Read the task again, and make your edit from that.${versions}\n`);
}
// src/verbs/edit/update.ts
const updateFields = {
	title: described(optional(titleField), "its title", { short: "t" }),
	body: described(optional(pipe(string("text"), recordText)), "its body, in Markdown", BODY_FLAGS),
	...detailFields,
	addLabel: described(labelsField, "labels to add", { value: "names" }),
	removeLabel: described(labelsField, "labels to remove", { value: "names" }),
	removeMetadata: described(words, "metadata to remove", { value: "keys" }),
	removeExternalRef: described(externalRefsField, "an external reference to remove", {
		list: "whole",
		value: "ref"
	}),
	reopen: described(flag, "reopen it"),
	base: described(baseField, "the JSON that `show` gave when you began, so that others' edits since then are kept", { type: "object" })
};
const NO_CHANGES = parse(object(updateFields), {});
const NOTHING_CHANGED = "Nothing needed changing.";
function isEmpty(input) {
	return JSON.stringify({
		...input,
		base: void 0
	}) === JSON.stringify(NO_CHANGES);
}
const update = verb({
	summary: "change a task; none clears a priority, size, project or deferral",
	effect: "changes",
	absentFrom: ["mcp"],
	input: {
		task: taskField,
		...updateFields,
		...actorFields
	},
	output: editedOutput,
	run: (context, { task, agent, force, keepHolds, ...input }) => {
		if (isEmpty(input)) throw new UserError("bad-usage", say`Nothing to change was named. ${field("help")} lists the choices.`);
		const actor = {
			agent: whoAmI(context, agent).agent,
			force,
			keepHolds
		};
		return keepingText(context, `${task}-body`, input.body ?? "", () => withLastRead(context, [task], async (session, [lastRead]) => performUpdate(await checkUpdate(session, task, input, actor, lastRead))));
	}
});
/** Without a `base`, the edit starts from what the caller was last shown, or else from `lastRead`. */
async function checkUpdate(session, name, input, actor, lastRead) {
	const { verdict, queue } = await session.readTask(name);
	const editor = await Editor.at(session);
	const { id, facts } = verdict;
	const { item } = facts;
	refuseClaimed(queue, [id], actor);
	const isMeant = actor.force || session.context.remote && typeof input.base?.body === "string";
	if (input.body === "" && shownText(item.body) !== "" && !isMeant) {
		const message = say`The new body is empty, which would erase the description of #${item.number}. If that is meant, add ${withForce()}.`;
		throw new UserError("bad-input", message, { field: "body" });
	}
	if (input.reopen && item.status === "merged") {
		const message = `#${item.number} is a merged pull request, which cannot be reopened.`;
		throw new UserError("bad-usage", message, { field: "reopen" });
	}
	const labels = labelChanges(editor.repoInfo.settings, (await session.labels()).map((label) => label.name), item.labels.map((label) => label.name), {
		...input,
		add: input.addLabel,
		remove: input.removeLabel,
		field: "addLabel"
	});
	const { base = {}, body, title } = input;
	if (base.labels) refuseUnseenLabels(editor, item, [...base.labels, ...input.removeLabel], labels.remove);
	const logins = input.assignee && loginsOf(editor, input.assignee);
	const assignees = logins && base.assignees ? mergeAssignees(base.assignees, logins, item.assignees) : logins;
	const shown = lastShown(session.context, item);
	const start = shown ?? (session.hasMirror && lastRead || item);
	const baseTitle = base.title === "(untrusted title withheld)" ? start.title : base.title ?? start.title;
	const page = editor.page(item);
	const baseBody = typeof base.body === "string" && shownText(base.body) === shownText(visibleText(item.body)) ? item.body : base.body ?? start.body;
	const replace = body === void 0 ? String : bodyReplacer(editor, facts, baseBody, body);
	const edit = {
		body: (text) => withDetails(page, replace(text), input),
		title: title === void 0 ? String : titleReplacer(editor, facts, baseTitle, title)
	};
	const edited = {
		...item,
		body: edit.body(item.body),
		title: edit.title(item.title)
	};
	if (edited.body !== item.body) requireRoom(editor.nameOfText(item, "body"), edited.body);
	editor.session.rest.secrets.refuseIn([
		title,
		labels.add,
		input.metadata,
		input.externalRef
	]);
	const linked = body === void 0 && title === void 0 ? [] : await checkNewLinks(editor, queue, facts, edited);
	const onlyHere = (changed) => (other) => other.id === id ? changed : other;
	refuseLifting(editor, queue, actor, {
		touched: [id, ...linked],
		change: onlyHere(withLabels(editor, edited, labels.add, labels.remove)),
		intended: onlyHere(withLabels(editor, {
			...item,
			body: withDetails(page, item.body, input)
		}, [], actor.ownHold ?? []))
	});
	const merges = body !== void 0 && shownText(baseBody) !== shownText(item.body);
	return {
		editor,
		view: {
			verdict,
			queue
		},
		input,
		labels,
		assignees,
		edit,
		edited,
		merges,
		linked,
		shown
	};
}
async function performUpdate(checked) {
	const { editor, input, labels, assignees, edit, edited, linked, shown } = checked;
	const { verdict, queue } = checked.view;
	const { session } = editor;
	const { item } = verdict.facts;
	const { id } = verdict;
	await withdrawUnaccepted(editor, queue, [id]);
	const changes = [];
	if (labels.add.length > 0) await session.rest.addLabels(id, labels.add);
	if (edited.body !== item.body && await editor.rewrite(item, edit.body)) changes.push(...describeBody(editor.page(item), checked));
	if (edited.title !== item.title && await editor.rewrite(item, edit.title, "title")) changes.push("Changed the title.");
	if (shown && (input.title ?? input.body) !== void 0) noteShown(session.context, item, {
		title: input.title ?? shown.title,
		body: input.body ?? shown.body
	});
	if (labels.add.length > 0) changes.push(`Added ${labels.add.map(quoted).join(", ")}.`);
	if (assignees) changes.push(...await assign(editor, item, assignees));
	for (const label of labels.remove) await editor.write((rest) => rest.removeLabel(id, label));
	if (labels.remove.length > 0) changes.push(`Removed ${labels.remove.map(quoted).join(", ")}.`);
	const reopens = input.reopen && item.status !== "open";
	if (reopens) {
		await session.rest.setStatus(id, "open");
		changes.push("Reopened it.");
	}
	const waiting = reopens ? [...queue.dependents(id), verdict.parent ?? id] : [];
	const view = (await syncLabels(editor, [
		id,
		...linked,
		...waiting
	], { before: queue })).get(id);
	for (const caveat of caveats(view.verdict.facts, checked, session.rest.now())) session.notice(caveat);
	return {
		...taskOf(view),
		changes: changes.length > 0 ? changes : [NOTHING_CHANGED]
	};
}
/** Refuses text that would form a cycle. Gives the other tasks whose state it can change. */
async function checkNewLinks(editor, queue, facts, edited) {
	const { id } = edited;
	const titles = (editor.judge([edited])[0].reading.named.length > 0 ? queue.verdicts : []).flatMap(({ facts: { item } }) => item.id === id ? [] : {
		...item,
		body: "",
		comments: []
	});
	const { reading, origins } = editor.judge([edited, ...titles])[0];
	const added = linksIn(reading).filter((link) => !facts.reading.links[link.type].includes(link.id));
	if (added.length === 0) return [];
	const subgraph = new Subgraph(editor, queue, [id]);
	await subgraph.follow([id, ...added.map((link) => link.id)]);
	refuseNewCycle(subgraph.queue, evaluateIf(subgraph.queue, { facts: [{
		...facts,
		reading,
		origins
	}] }));
	return added.flatMap((link) => [
		"blocks",
		"parent",
		"children"
	].includes(link.type) ? link.id : []);
}
function describeBody(page, { edited: { body }, input, merges }) {
	const { defer, metadata, removeMetadata, externalRef, removeExternalRef } = input;
	const kept = linksIn(page.read(body)).length - linksIn(page.read(input.body ?? body)).length;
	return [
		input.body !== void 0 && "Replaced the body.",
		merges && "Kept what someone else had changed in it since you read it.",
		kept > 0 && `Kept ${counted(kept, "link")} from the old body; \`unlink\` removes a link.`,
		defer !== void 0 && (defer === null ? "Ended its deferral." : `Deferred it until ${dated(defer)}.`),
		Object.keys(metadata).length + removeMetadata.length > 0 && "Changed its metadata.",
		externalRef.length + removeExternalRef.length > 0 && "Changed its external references."
	].filter((sentence) => sentence !== false);
}
/** Where the result may not be what was meant. */
function caveats({ item, trusted, priority, size }, checked, now) {
	const { input, edited, merges, view } = checked;
	const task = `#${item.number}`;
	return [
		(merges && edited.body === view.verdict.facts.item.body && shownText(input.body) !== shownText(edited.body) || (input.title ?? edited.title) !== edited.title) && `Someone has changed ${task} since you read it, and their change is kept. To undo it, read the task again first.`,
		input.priority === null && priority !== null && `${task} still has a priority, from its body or its Priority field.`,
		input.size === null && size !== null && `${task} still has a size, from its body.`,
		typeof input.defer === "number" && input.defer <= now && `${dated(input.defer)} is past, so it holds nothing.`,
		!trusted && Object.keys(input.metadata).length + input.externalRef.length > 0 && `An outsider wrote ${task}, so its metadata is not shown until it is accepted.`
	].filter((sentence) => sentence !== false);
}
export { update };
