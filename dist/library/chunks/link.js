import { n as __exportAll } from "./rolldown-runtime.js";
import { c as ifOffered, d as say, n as UserError, o as call, s as field } from "./user-error.js";
import { Pn as optional } from "./schemas.js";
import { An as linkLine, Bn as keysOfTitle, Hn as evaluateIf, Mn as sameMeaning, On as withoutPrivateBlocker, Rn as keyOfName, Sr as mayName, cn as readEntry, er as endsOf, mn as NO_ANSWER } from "./store.js";
import { n as whoAmI } from "./author.js";
import { n as withTaskSession } from "./task-session.js";
import { r as verb } from "./verb.js";
import { _ as refuseNewCycle, c as INVERSES, d as linkFields, f as linksNamed, i as checkLink, l as RELATIONS, n as addLink, o as isNative, p as withoutRepeats, r as checkEnds, t as Subgraph, u as idOfEnd } from "./subgraph.js";
import { a as withdrawUnaccepted, n as editedOutput, r as editedTask, t as affectedBy } from "./sync-labels.js";
import { i as reopenIfHeld, n as refuseClaimed, o as Editor, r as refuseLifting, t as actorFields } from "./holds.js";
import { t as struckOut } from "./strike.js";
import { r as isFailure } from "./failure.js";
import { h as requireRoom } from "./refresh-task.js";
import { a as described, c as flag, d as taskName, u as taskField } from "./inputs.js";
// src/verbs/edit/links/statements.ts
/** Wherever the link is written, under any name that its ends have had. */
function statementsOf(editor, queue, { type, owner, other }) {
	const [near, far] = [queue.facts(owner), queue.facts(other)];
	const inverse = INVERSES[type];
	const present = (id) => queue.facts(id)?.item.id ?? id;
	const omitLink = (writer, as, end) => {
		const stays = (id) => present(id) !== end;
		const title = !writer.reading.links[as].every(stays) || writer.unlinked !== void 0 ? queue.facts(end)?.item.title : void 0;
		const keys = title === void 0 ? [] : keysOfTitle(title);
		const isMeant = ({ type: said, name }) => said === as && name !== null && keys.includes(keyOfName(name));
		return (reading) => ({
			...reading,
			links: {
				...reading.links,
				[as]: reading.links[as].filter(stays)
			},
			stackedOn: as === "blockedBy" ? reading.stackedOn.filter(stays) : reading.stackedOn,
			named: reading.named.filter((link) => !isMeant(link))
		});
	};
	const isOrder = ({ blocked, blocker }) => type === "blockedBy" && present(blocked) === owner && present(blocker) === other;
	const omitOrder = (reading) => ({
		...reading,
		order: reading.order.filter((pair) => !isOrder(pair))
	});
	const listers = queue.snapshot.facts.filter((one) => one.local && one.trusted && one.reading.order.some(isOrder) && childrenOf(queue, one).includes(owner));
	const textsOf = (facts, omit) => {
		const staying = childrenOf(queue, facts).filter((child) => type !== "parent" || child !== owner);
		return statementsIn(editor, facts.item, [omit], staying);
	};
	const isOurs = ({ part }) => far.trusted || typeof part !== "string";
	return [
		...near ? textsOf(near, omitLink(near, type, other)) : [],
		...near && far && type === "blockedBy" ? privateLine(near.item, far.item.nodeId) : [],
		...inverse && far?.local ? textsOf(far, omitLink(far, inverse, owner)).filter(isOurs) : [],
		...listers.flatMap((lister) => textsOf(lister, omitOrder))
	];
}
/** The words of a task that block it and resolve to no item. */
async function unlinkedStatements(editor, queue, facts) {
	const { item, unlinked = [], origins = {}, reading } = facts;
	const resolved = Object.values(origins).map((origin) => "name" in origin ? origin.name : void 0);
	const stated = reading.named.filter(({ type, line, name }) => type === "blockedBy" && unlinked.some((one) => one.line === line) && !(name && resolved.includes(name.text)));
	const keys = (!editor.session.hasMirror && stated.some(({ name }) => name !== null) ? await editor.session.rest.listIssues(editor.repoInfo, {
		state: "open",
		pages: 1e400
	}) : []).flatMap(({ title }) => keysOfTitle(title));
	return statementsIn(editor, item, stated.filter(({ name }) => name === null || keys.filter((key) => key === keyOfName(name)).length !== 1).map(({ type, name }) => (one) => ({
		...one,
		named: one.named.filter((link) => link.type !== type || link.name?.text !== name?.text)
	})), childrenOf(queue, facts));
}
function childrenOf(queue, { item, reading }) {
	return [
		...queue.children(item.id),
		...item.native.children,
		...reading.links.children
	];
}
/** The item's texts that state what `omissions` leave out. A strike must keep only the order among `children`. */
function statementsIn(editor, item, omissions, children) {
	const omit = (reading) => omissions.reduce((rest, one) => one(rest), reading);
	const pageOf = (part) => {
		const { repo, read } = editor.page(item, part);
		const counted = ({ order, ...rest }) => ({
			...rest,
			order: order.filter(({ blocked }) => children.includes(blocked))
		});
		return {
			repo,
			read: (text) => counted(read(text))
		};
	};
	const states = (reading) => !sameMeaning(omit(reading), reading);
	const comments = item.comments.filter((comment) => states(pageOf(comment).read(comment.body)) && states(editor.judge([{
		...item,
		title: "",
		body: "",
		comments: [comment]
	}])[0].reading));
	return [...["body", "title"].filter((part) => states(pageOf(part).read(item[part]))), ...comments].map((part) => ({
		item,
		part,
		omit,
		strike(text) {
			const without = (from, one) => from === null ? null : struckOut(pageOf(part), from, one, part !== "title");
			const edited = omissions.reduce(without, text) ?? without(text, omit);
			if (edited !== null) return edited;
			throw new UserError("bad-input", `That cannot be struck through in ${editor.nameOfText(item, part)} without changing what else it says. Edit it by hand.`);
		}
	}));
}
function privateLine(item, nodeId) {
	const strike = (body) => withoutPrivateBlocker(body, nodeId);
	return strike(item.body) === item.body ? [] : [{
		item,
		part: "body",
		omit: (reading) => reading,
		strike
	}];
}
/** Refuses a statement that cannot be struck. Gives the items that striking them will write to. */
function checkStrikes(editor, statements) {
	for (const { item, part, strike } of statements) requireRoom(editor.nameOfText(item, part), strike(typeof part === "string" ? item[part] : part.body));
	return statements.map(({ item }) => item.id);
}
/** Safe to repeat. Says where and how each was ended. */
async function strikeAll(editor, statements) {
	const ways = /* @__PURE__ */ new Set();
	const commentedOn = /* @__PURE__ */ new Set();
	for (const statement of statements) {
		const { item, part, strike } = statement;
		if (typeof part !== "string" && commentedOn.has(item.id)) continue;
		try {
			await editor.rewrite(item, strike, part);
			ways.add(`struck through in ${editor.nameOfText(item, part)}`);
		} catch (error) {
			if (typeof part === "string" || !isFailure(error, "forbidden")) throw error;
			await endByComment(editor, statement);
			commentedOn.add(item.id);
			ways.add(`said in a new comment on ${editor.name(item.id)}`);
		}
	}
	return [...ways];
}
/** Posts the shortest comment after which the item's comments give all that they gave, less the statement. */
async function endByComment(editor, { item, part, omit }) {
	const { session, repoInfo } = editor;
	const comments = await session.rest.comments(item.id);
	const readingWith = (...more) => editor.judge([{
		...item,
		title: "",
		body: "",
		comments: [...comments, ...more]
	}])[0].reading;
	const before = readingWith();
	const wanted = omit(before);
	if (sameMeaning(before, wanted)) return;
	const line = (id) => linkLine(repoInfo.repo, {
		type: "blockedBy",
		id
	});
	const texts = [before.links.blockedBy.filter((id) => !wanted.links.blockedBy.includes(id)).map((id) => line(id).replace("Blocked", "No longer blocked")), ["Unblocked", ...wanted.links.blockedBy.map(line)]].map((lines) => lines.join("\n\n"));
	const draft = {
		...part,
		id: Number.MAX_SAFE_INTEGER,
		author: repoInfo.viewer
	};
	const text = texts.find((body) => sameMeaning(readingWith({
		...draft,
		body
	}), wanted));
	if (text === void 0) throw new UserError("no-permission", `That is written in ${editor.nameOfText(item, part)}, which this token may not edit. Its author, or anyone with the write role, can.`);
	const couldPassForAnswer = comments.some((comment) => {
		const entry = readEntry(comment, item.number);
		return entry?.kind === "handoff" && entry.asks;
	});
	await editor.write((rest) => rest.postComment(item.id, couldPassForAnswer ? `${text}\n\n${NO_ANSWER}` : text));
}
// src/verbs/edit/links/remove-link.ts
/** Refuses a link that cannot be removed. Gives the items that removing it will write to. */
function checkUnlink(editor, queue, link) {
	const [owner, other] = [editor.name(link.owner), editor.name(link.other)];
	if (link.type === "related" && isNative(queue, link)) throw new UserError("bad-usage", `${owner} is related to ${other} by GitHub's own link, which readyq cannot remove. Remove it on the issue's page.`);
	const facts = queue.facts(link.owner);
	const statements = statementsOf(editor, queue, link);
	if (link.type === "duplicateOf" && facts?.item.status === "duplicate") {
		const { native, number } = facts.item;
		if (!native.duplicateOf && statements.length === 0) throw new UserError("bad-usage", say`${owner} is closed as a duplicate, but GitHub does not say of what. ${call("update", {
			task: number,
			reopen: true
		})} reopens it.`);
	}
	const written = checkStrikes(editor, statements);
	return isNative(queue, link) || written.length > 0 ? [link.owner, ...written] : [];
}
/** Refuses a link in a text that readyq cannot edit. */
function refuseForeignLink(editor, queue, { type, owner, other }) {
	const inverse = INVERSES[type];
	const far = queue.facts(other);
	if (inverse && far && !far.local && far.trusted && far.reading.links[inverse].includes(owner)) throw new UserError("bad-usage", `That link is written in the body of ${editor.name(other)}. Nothing was changed. Edit it there.`);
	if (queue.facts(owner)?.origins?.[other]?.in === "accepted-text") throw inAcceptedText(editor, owner);
	if (far?.origins?.[owner]?.in === "accepted-text") throw inAcceptedText(editor, other);
}
function inAcceptedText(editor, id) {
	const trouble = `That is written in the text of ${editor.name(id)} as it was when it was trusted, and it now awaits acceptance. Nothing was changed.`;
	const accept = call("accept", { tasks: [id.split("#")[1]] }, { needsPerson: true });
	return new UserError("bad-usage", trouble, { advice: say`Read its text, and use ${accept} first.` });
}
/** The item with these statements struck out of its body and title. */
function withoutStatements(item, statements) {
	const struck = (part) => statements.filter((statement) => statement.item.id === item.id && statement.part === part).reduce((text, { strike }) => strike(text), item[part]);
	return {
		...item,
		body: struck("body"),
		title: struck("title")
	};
}
/** Safe to repeat. Says what it did. */
async function removeLink(editor, queue, link) {
	const ways = await strikeAll(editor, statementsOf(editor, queue, link));
	if (isNative(queue, link)) {
		await removeNative(editor, link);
		ways.push(link.type === "duplicateOf" ? "reopened" : "the GitHub link was removed");
	}
	const [owner, relation] = [editor.name(link.owner), `${RELATIONS[link.type]} ${editor.name(link.other)}`];
	if (ways.length > 0) return `${owner} is no longer ${relation} (${ways.join(", and ")}).`;
	return (link.type === "blockedBy" && queue.facts(link.owner) ? describeIndirect(editor, queue, link) : null) ?? `${owner} was not ${relation}.`;
}
function describeIndirect(editor, queue, { owner, other }) {
	const start = `${editor.name(owner)} has no link of its own to ${editor.name(other)}`;
	const duplicate = queue.blockers(owner).find(({ standsFor }) => standsFor === other);
	if (duplicate && queue.verdict(duplicate.id)) return `${start}: it is blocked by its duplicate ${editor.name(duplicate.id)}. Unlink that instead.`;
	const inherited = queue.inherited(owner);
	if (inherited?.blockers.some(({ standsFor }) => standsFor === other) && queue.verdict(inherited.ancestor)) return `${start}: it inherits that blocker from ${editor.name(inherited.ancestor)}. Unlink it there.`;
	return null;
}
async function removeNative(editor, { type, owner, other }) {
	await editor.pace();
	if (type === "blockedBy") await editor.session.rest.removeBlocker(owner, await editor.databaseId(other));
	else if (type === "parent") await editor.session.rest.removeChild(other, await editor.databaseId(owner));
	else await editor.session.rest.setStatus(owner, "open");
}
// src/verbs/edit/links/link.ts
var link_exports = /* @__PURE__ */ __exportAll({
	link: () => link,
	unlink: () => unlink
});
const link = verb({
	summary: "link a task to others",
	effect: "changes",
	preapproved: true,
	input: {
		task: taskField,
		...linkFields,
		duplicateOf: described(optional(taskName), "close it as a duplicate of this issue"),
		...actorFields
	},
	output: editedOutput,
	run: (context, { task, agent, force, keepHolds, ...names }) => {
		const actor = {
			agent: whoAmI(context, agent).agent,
			force,
			keepHolds
		};
		return withTaskSession(context, (session) => linkTask(session, task, names, actor));
	}
});
const unlink = verb({
	summary: "remove links, striking through those in text",
	effect: "changes",
	tools: ["link", "unblock"],
	input: {
		task: taskField,
		...linkFields,
		duplicateOf: described(optional(taskName), "reopen it if it is a duplicate of this issue"),
		unlinked: described(flag, "strike the blockers that name no issue, as in \"Blocked on legal\""),
		...actorFields
	},
	output: editedOutput,
	run: (context, { task, agent, force, keepHolds, ...names }) => {
		const actor = {
			agent: whoAmI(context, agent).agent,
			force,
			keepHolds
		};
		return withTaskSession(context, (session) => unlinkTask(session, task, names, actor));
	}
});
/** Safe to repeat. Every link is checked before the first is written. A new parent replaces the old one. */
async function linkTask(session, name, names, actor) {
	const { editor, subgraph, task, asked } = await readLinks(session, name, names, actor);
	const checked = asked.map((one) => checkEnds(subgraph.queue, one, (id) => editor.name(id), actor.byComment));
	const links = withoutRepeats(checked);
	const replaced = links.flatMap((one) => otherParents(subgraph.queue, one));
	await subgraph.read(endsOf(replaced));
	await subgraph.follow(affectedBy(links).length > 0 ? endsOf(links) : []);
	const { queue } = subgraph;
	refuseNewCycle(queue, evaluateIf(queue, { link: links }));
	const written = [...links.flatMap((one) => checkLink(editor, queue, one)), ...replaced.flatMap((one) => checkUnlink(editor, queue, one))];
	refuseClaimed(queue, written, actor);
	refuseLiftingByLinks(editor, queue, actor, links, replaced);
	await withdrawUnaccepted(editor, queue, endsOf(links));
	const changes = [];
	for (const one of links) changes.push((await addLink(editor, queue, one)).describe());
	if (names.duplicateOf && queue.verdict(task).state !== "closed") await reopenIfHeld(editor, queue, task, actor);
	for (const one of replaced) {
		const sentence = await removeLink(editor, queue, one);
		changes.push(mayName(queue, one.other, task) ? sentence : `${editor.name(task)} has left its former parent.`);
	}
	const others = [
		...affectedBy([...links, ...replaced]),
		...written,
		...waitingOnDuplicate(queue, links)
	];
	return editedTask(editor, [task, ...others], changes, {
		before: queue,
		unblocks: !actor.byComment
	});
}
/** Safe to repeat. The far end need not exist any more. `unlinked` strikes the blockers that resolve to no item. */
async function unlinkTask(session, name, names, actor) {
	const { editor, subgraph, task, asked } = await readLinks(session, name, names, actor);
	const { queue } = subgraph;
	const present = (id) => queue.facts(id)?.item.id ?? id;
	const links = withoutRepeats(asked.map(({ type, owner, other }) => ({
		type,
		owner: present(owner),
		other: present(other)
	})));
	for (const one of links) refuseForeignLink(editor, queue, one);
	const facts = queue.facts(task);
	if (names.unlinked && facts.unlinked?.some(({ origin }) => origin?.in === "accepted-text")) throw inAcceptedText(editor, task);
	const unlinked = names.unlinked ? await unlinkedStatements(editor, queue, facts) : [];
	const written = [...links.flatMap((one) => checkUnlink(editor, queue, one)), ...checkStrikes(editor, unlinked)];
	refuseClaimed(queue, written, actor);
	refuseLiftingByLinks(editor, queue, actor, [], links);
	await withdrawUnaccepted(editor, queue, [task, ...endsOf(links)]);
	const changes = [];
	for (const one of links) changes.push(await removeLink(editor, queue, one));
	if (names.unlinked) changes.push(describeUnlinked(editor, queue, task, await strikeAll(editor, unlinked)));
	const others = [
		...affectedBy(links),
		...written,
		...waitingOnDuplicate(queue, links)
	];
	return editedTask(editor, [task, ...others], changes, {
		before: queue,
		unblocks: !actor.byComment
	});
}
function refuseLiftingByLinks(editor, queue, actor, made, ended) {
	const statements = ended.flatMap((one) => statementsOf(editor, queue, one));
	const change = (item) => withoutStatements(item, statements);
	refuseLifting(editor, queue, actor, {
		touched: endsOf([...made, ...ended]),
		link: made,
		unlink: ended,
		change
	});
}
function describeUnlinked(editor, queue, task, ways) {
	if (ways.length > 0) return `${editor.name(task)} no longer has an unlinked blocker (${ways.join(", and ")}).`;
	const ancestor = queue.inherited(task)?.ancestor;
	return ancestor && queue.verdict(ancestor)?.facts.unlinked ? `${editor.name(task)} has no unlinked blocker of its own: it inherits one from ${editor.name(ancestor)}. Unlink it there.` : `${editor.name(task)} had no unlinked blocker.`;
}
/** Closing or reopening a duplicate changes what its dependents wait on, and whether its parent has open children. */
function waitingOnDuplicate(queue, links) {
	return links.filter(({ type }) => type === "duplicateOf").flatMap(({ owner }) => [...queue.dependents(owner), queue.verdict(owner)?.parent ?? owner]);
}
async function readLinks(session, name, names, { byComment, found }) {
	if (Object.values(names).flat().filter(Boolean).length === 0) {
		const kinds = say`${field("blockedBy")}, ${field("blocks")}, ${field("parent")}, ${field("related")}, ${field("duplicateOf")} or ${field("discoveredFrom")}`;
		const unlinked = "unlinked" in names ? ifOffered(say`, or ${field("unlinked")}`) : "";
		throw new UserError("bad-usage", say`No link was named. Give ${kinds}${unlinked}.`);
	}
	const { verdict, queue } = await session.readTask(name);
	const editor = await Editor.at(session);
	const asked = linksNamed(verdict.id, names, (end) => idOfEnd(editor.repoInfo.repo, end));
	const subgraph = new Subgraph(editor, queue, [verdict.id]);
	const typed = found ? [] : endsOf(asked);
	if (byComment) editor.mayName = (id) => typed.includes(id) || mayName(subgraph.queue, id, verdict.id);
	await subgraph.read(endsOf(asked));
	return {
		editor,
		subgraph,
		task: verdict.id,
		asked
	};
}
/** The links that would contend with a new parent. */
function otherParents(queue, { type, owner, other }) {
	if (type !== "parent") return [];
	const { item, trusted, reading } = queue.facts(owner);
	const ids = [
		item.native.parent,
		queue.verdict(owner)?.parent,
		...trusted ? reading.links.parent : []
	].flatMap((id) => id ? [queue.facts(id)?.item.id ?? id] : []);
	return withoutRepeats(ids.filter((id) => id !== other).map((id) => ({
		type,
		owner,
		other: id
	})));
}
export { otherParents as n, link_exports as t };
