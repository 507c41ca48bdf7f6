import { n as UserError } from "./user-error.js";
import { a as array, b as string, d as nullable, m as object, p as number } from "./schemas.js";
import { Cn as safeParse, M as _minLength } from "./api.js";
import { MAX_EXPORT_BYTES, a as changeInline, c as withBlocksClosed, f as keyOfBeadsId, l as nameSome, n as readForImport, o as changeProse, s as commonMark, u as LABELLED_TYPES } from "./formats.js";
import { En as endsOf, cr as meaningsOfLabel, dn as readIssueData, gr as quoted, lr as signsOf, on as linksIn, sr as labelsMeaning, ur as counted, x as verbatim } from "./store.js";
import { t as readTextFile } from "./read-file.js";
import { Z as DEFAULT_SETTINGS, a as noted, f as text, n as int, nt as QUEUE_LABEL, o as object$1, ot as MINUTE, p as texts, st as SECOND, t as bool } from "./outputs.js";
import { t as authorAt } from "./author.js";
import { a as withCreateContext, c as firstBody, d as isPending, f as withoutPending, i as planCreation, t as createAll, u as standIn } from "./create-all.js";
import { r as verb } from "./verb.js";
import { n as addLink, t as Subgraph } from "./subgraph.js";
import { i as isIn } from "./id.js";
import { h as append, o as hostsOf, r as sizeOfLabel, s as idOfAddress, u as priorityOfLabel } from "./read-body.js";
import { a as isLabelIn, r as hasLabel, t as blankItem } from "./item.js";
import { o as withLaterDeferral } from "./details.js";
import { a as labelsField, n as detailFields, o as titleField, r as externalRefsField } from "./labels.js";
import { p as requireRoom } from "./refresh-task.js";
import { a as described, c as flag, r as agentField } from "./inputs.js";
// src/core/formats/incoming.ts
function isWork(item) {
	return item.exported?.state !== "ignored";
}
/** Oldest first, so that the issues' numbers break ties in rank as age did. */
function incomingTasks({ items: list, issues, fallbacks }, withClosed) {
	const items = new Map(list.map((item) => [item.id, item]));
	const taken = list.filter((item) => isWork(item) && (withClosed || item.status === "open"));
	const isTaken = new Set(taken.map(({ id }) => id));
	return taken.toSorted((a, b) => a.createdAt - b.createdAt).map((item) => {
		const issue = issues.get(item.id);
		const links = linksOf(items, item).filter(({ other }) => other !== item.id);
		const kept = links.filter(({ other }) => isTaken.has(other));
		const hold = item.status === "open" ? holdOf(items, item, issue, links, fallbacks.get(item.id)) : null;
		const deferUntil = item.exported?.until ?? null;
		const linksLeftOut = links.length - kept.length;
		return {
			item,
			issue,
			text: textOf(issue, hold),
			links: kept,
			linksLeftOut,
			hold,
			deferUntil
		};
	});
}
/** An open task is tied straight to whatever holds it back, since the closed tasks in between may not be imported. */
function linksOf(items, { status, native }) {
	const firstOpen = (start, next) => {
		const chain = new Set(status === "open" ? [start] : []);
		for (const id of chain) {
			const item = items.get(id);
			if (!item || item.status === "open") return id;
			const after = next(item);
			if (after) chain.add(after);
		}
		return start;
	};
	const original = (closed) => closed.status === "duplicate" ? closed.native.duplicateOf : null;
	const parent = (closed) => items.get(closed.native.parent ?? "")?.id ?? null;
	return [
		["blockedBy", native.blockedBy.map((id) => firstOpen(id, original))],
		["parent", [native.parent && firstOpen(native.parent, parent)]],
		["discoveredFrom", native.discoveredFrom],
		["related", [...native.related, status === "open" ? native.duplicateOf : null]],
		["duplicateOf", status === "duplicate" ? [native.duplicateOf] : []]
	].flatMap(([type, ids]) => [...new Set(ids)].flatMap((other) => other === null ? [] : {
		type,
		other
	}));
}
function holdOf(items, item, issue, links, tried) {
	const { exported, native, assignees } = item;
	const blockers = links.filter(({ type }) => type === "blockedBy").map(({ other }) => other);
	const missing = blockers.filter((id) => !items.has(id));
	if (missing.length > 0) return `it waits on ${missing.map(quoted).join(", ")}, which the file does not hold`;
	if (native.blockedBy.includes(item.id)) return "it blocks itself";
	const gates = blockers.filter((id) => items.get(id).status === "open" && !isWork(items.get(id)));
	if (gates.length > 0) return `it waits on ${gates.map(quoted).join(", ")}, which is not work and is not imported`;
	if (exported?.state === "held" && exported.until === void 0) return exported.why ?? `its status was ${quoted(exported.name)}`;
	if (tried !== void 0) return `it is to run only if ${quoted(tried)} fails`;
	if (!blockers.some((id) => items.get(id).status === "open") && issue.labels?.some((label) => label.toLowerCase() === "blocked")) return "it had the label `blocked`";
	if (native.children.some((child) => items.get(child).status === "open")) return null;
	if (assignees[0] !== void 0) return `it was assigned to ${quoted(assignees[0])}`;
	return exported?.state === "in-progress" ? `its status was ${quoted(exported.name)}` : null;
}
/** Comments go in the body too: each would cost a write, and all would bear the importer's name. */
function textOf(issue, hold) {
	const comments = (issue.comments ?? []).map(({ author, created_at: at, text }) => `${quoted(author || "unknown")}${at ? `, ${at.slice(0, 10)}` : ""}:\n\n${text ?? ""}`);
	const sections = {
		Design: issue.design,
		"Acceptance criteria": issue.acceptance_criteria,
		Notes: issue.notes,
		"Comments in beads": joined(comments),
		"Why it was closed": issue.status === "closed" ? issue.close_reason : null
	};
	return joined([
		hold && `Imported on hold, because in beads ${hold}.`,
		issue.description,
		...Object.entries(sections).map(([heading, text]) => text?.trim() && `## ${heading}\n\n${text}`)
	]);
}
function joined(parts) {
	return parts.filter(Boolean).map((part) => part.replace(/\r\n?/g, "\n").replaceAll("\0", "").trimEnd()).map((part, at, all) => at < all.length - 1 ? withBlocksClosed(part) : part).join("\n\n");
}
// src/verbs/transfer/import-closed.ts
/** GitHub makes every issue open, so each is made with a hold, which goes once it is closed. Gives their ids, by key. */
async function makeClosed({ editor, keyed }, { closed: { tasks }, stillHeld }) {
	const dropHold = (item) => editor.rewrite(item, (body) => withoutPending(body, []));
	for (const item of stillHeld) await dropHold(item);
	const issues = /* @__PURE__ */ new Map();
	for (const { id, draft, key, labels } of tasks) {
		editor.session.progress(`Creating closed task ${issues.size + 1} of ${tasks.length}`, { counts: true });
		const { item } = await keyed.make(key, {
			title: draft.title,
			body: firstBody(editor, id, draft, key, [], true),
			labels
		});
		issues.set(key, item.id);
		if (item.status !== "open" || !isPending(item.body)) continue;
		await editor.pace();
		await editor.session.rest.setStatus(item.id, "completed");
		await dropHold(item);
	}
	return issues;
}
/** Makes the links that have a closed task at one end. They keep nothing back, so they come last. */
async function linkClosed(editor, tasks, issues, skipped) {
	const closed = new Set(tasks.filter(({ item }) => item.status !== "open").map(({ item }) => item.id));
	const asked = tasks.flatMap(({ item, links }) => links.filter(({ other }) => !skipped.has(item.id) && (closed.has(item.id) || closed.has(other))).map(({ type, other }) => ({
		type,
		owner: issues.get(item.id),
		other: issues.get(other)
	})));
	const subgraph = new Subgraph(editor, null);
	await subgraph.read(endsOf(asked));
	const { queue } = subgraph;
	const isOpen = (id) => queue.facts(id)?.item.status === "open";
	for (const [index, link] of asked.entries()) {
		editor.session.progress(`Linking closed tasks, ${index + 1} of ${asked.length}`, { counts: true });
		const hasMoved = link.type === "parent" && queue.facts(link.owner)?.item.native.parent !== null;
		const isReopened = isOpen(link.owner) && (link.type === "duplicateOf" || isOpen(link.other));
		if (!hasMoved && !isReopened) await addLink(editor, queue, link);
	}
}
// src/core/formats/inert.ts
const ISSUE_PATH = /\/(?:issues|pull|discussions)\/\d/i;
const ADDRESS = String.raw`<https?://[^\s<>]+>|(?:https?://|www\.)[^\s<>()\x60]*[^\s<>()\x60.,;:!?*_~]`;
const MENTION = String.raw`(?<![a-z\d])\\?@[a-z\d][a-z\d-]*(?:/[\w-]+)?`;
const REFERENCE = String.raw`(?:\b[a-z\d][\w.-]{0,38}(?:/[\w.-]{1,100})?)?(?<!&|\]\()\\?#\d+\b|(?<![a-z\d])gh-\d+\b`;
const BARE_PATH = String.raw`\b(?:[\w.-]{1,100}/){2,3}(?:issues|pull)/\d+`;
const CANDIDATE = new RegExp(`(${ADDRESS})|${MENTION}|${BARE_PATH}|${REFERENCE}`, "gi");
const DEFUSING = {
	prose(text) {
		let lastEnd = -1;
		return text.replace(CANDIDATE, (whole, address, at) => {
			if (!isLive(whole, address)) return whole;
			const gap = at === lastEnd ? " " : "";
			lastEnd = at + whole.length;
			return `${gap}\`${whole.replace(/\\|^<|>$/g, "")}\``;
		});
	},
	link({ opening, words, closing }) {
		const defused = changeInline(words, DEFUSING);
		return opening === "[" && closing.startsWith("](") && ISSUE_PATH.test(closing) ? `${defused} (\`${closing.slice(2, -1)}\`)` : opening + defused + closing;
	}
};
/** Puts mentions, references and issues' addresses in code spans. `isInert` tells whether that was enough. */
function defuse(text) {
	return changeProse(text, DEFUSING);
}
/** Whether both show the same characters and lead to the same places, but for links to issues that are spelled out. */
function showsTheSame(text, defused) {
	const [before, after] = [text, defused].map((one) => shownBy(commonMark().parse(one, {})).replace(/\s/g, ""));
	return before === after;
}
function shownBy(tokens) {
	let address = "";
	return tokens.map((token) => {
		if (token.type === "link_open") address = token.markup === "autolink" ? "" : `(${token.attrGet("href")})`;
		if (token.type === "link_close") return address;
		return token.children ? shownBy(token.children) + String(token.attrGet("src") ?? "") : token.content;
	}).join("");
}
function isInert(text) {
	return commonMark().parse(text, {}).flatMap((token) => token.children ?? token).every((token) => {
		if (token.type === "link_open") return !ISSUE_PATH.test(String(token.attrGet("href")));
		if (![
			"text",
			"html_block",
			"html_inline"
		].includes(token.type)) return true;
		return [...commonMark().utils.unescapeAll(token.content).matchAll(CANDIDATE)].every(([whole, address]) => !isLive(whole, address));
	});
}
function isLive(candidate, address) {
	return address === void 0 || ISSUE_PATH.test(candidate);
}
// src/verbs/transfer/import-draft.ts
/** The hold for a repository that has no hold labels. */
const FAR_OFF = Date.UTC(9e3, 0);
/** Short enough for a title, even with every word in a code span. */
const CUT_TITLE = 120;
/** The task without its links. */
function draftOf(editor, task, remark) {
	const { item, issue, hold } = task;
	const { settings } = editor.repoInfo;
	const say = (what) => remark(task, what);
	requireRoom(`the body of ${item.id}`, item.title + task.text);
	const whole = item.title.replace(/[\s\p{Cc}]+/gu, " ").trim() || item.id;
	const fitting = safeParse(titleField, inertTitle(editor, whole)).data;
	if (fitting === void 0) say("Title cut short, and given in full in the body");
	const text = fitting === void 0 ? `${whole}\n\n${task.text}`.trimEnd() : task.text;
	if (hold !== null) say("Put on hold, with the reason in the body");
	if (item.status === "open") remarkOnSigns(task, settings, say);
	const key = keyOfBeadsId(item.id);
	const priority = issue.priority ?? void 0;
	const dated = task.deferUntil === null ? void 0 : Math.floor(task.deferUntil / SECOND) * SECOND;
	const defer = isHeld(task) && settings.holdLabels.length === 0 ? FAR_OFF : dated;
	return {
		ref: refOf(item.id),
		key,
		title: fitting ?? inertTitle(editor, `${Array.from(whole).slice(0, CUT_TITLE).join("")}…`),
		body: inertBody(editor, text, {
			priority,
			defer
		}, say),
		label: labelsOf(settings, task, say),
		priority,
		defer,
		...metadataOf(task, key, say),
		blockedBy: [],
		blocks: [],
		related: [],
		discoveredFrom: [],
		plan: ""
	};
}
/** What the other drafts call a task. A link to an issue is given as `owner/repo#12`, which this must never be. */
function refOf(beadsId) {
	return beadsId.includes("#") ? JSON.stringify(beadsId) : beadsId;
}
/** A file is read by the default settings, which this repository's may differ from. */
function isHeld({ item, hold }) {
	return hold !== null || labelsMeaning(item, "hold", DEFAULT_SETTINGS).length > 0;
}
/** beads gives labels and titles no meaning, so a task that it lists as ready may not be ready here. */
function remarkOnSigns({ item }, settings, say) {
	for (const { name } of labelsMeaning(item, "hold", settings)) say(`Held by the label ${quoted(name)}`);
	if (signsOf(item, "no-task", settings).length > 0 && !hasLabel(item, settings.accept.labels)) say("Left in triage until it is accepted, since its title, type or a label says that it is no task");
}
function statesLinks(reading) {
	return linksIn(reading).length + reading.named.length + reading.order.length > 0 || reading.overLimit !== null;
}
function inertTitle(editor, title) {
	const defused = defuse(title);
	const issue = {
		...blankItem(standIn(editor.repoInfo.repo, 0)),
		title: defused
	};
	return isInert(defused) && showsTheSame(title, defused) && !statesLinks(editor.judge([issue])[0].reading) ? defused : `\`${title.replaceAll("`", "'")}\``;
}
/** The file's fields alone decide a task's links, state and priority, whatever its text would mean here. */
function inertBody(editor, given, { priority, defer }, say) {
	const text = given.replaceAll("<!-- readyq:", "<!-- was readyq:");
	const defused = defuse(text);
	const page = editor.page(standIn(editor.repoInfo.repo, 0));
	const reading = page.read(defused);
	if (!isInert(defused) || !showsTheSame(text, defused) || statesLinks(reading)) {
		say("Text put in a code block, where it can mention nobody and link nothing");
		return verbatim(text);
	}
	const body = defer === void 0 ? defused : withLaterDeferral(page, defused, defer);
	const defers = (reading.deferredUntil ?? 0) > (defer ?? editor.session.rest.now());
	if (body !== null && !defers && (reading.priority === null || priority !== void 0)) return body;
	say("Text put in a code block, where it can set no deferral or priority");
	return verbatim(text);
}
function labelsOf(settings, task, say) {
	const { item, issue } = task;
	const own = [...Object.values(settings.labels).flat(), QUEUE_LABEL];
	const kept = item.labels.flatMap(({ name: given }) => {
		const name = safeParse(labelsField, [given]).data?.[0];
		const priority = name === void 0 ? null : priorityOfLabel(name);
		const clashes = priority !== null && issue.priority != null && priority !== issue.priority;
		if (name !== void 0 && !isLabelIn(name, own) && !clashes) return name;
		const why = name === void 0 ? "GitHub would refuse it" : clashes ? "it contradicts the priority" : "readyq sets it";
		say(`Label ${quoted(given.slice(0, 60))} left out, since ${why}`);
		return [];
	});
	const type = item.type?.toLowerCase() ?? "";
	const typeSays = (meaning) => signsOf(item, meaning, DEFAULT_SETTINGS).some(({ by }) => by === "type");
	const isEpic = typeSays("epic") || hasLabel(item, DEFAULT_SETTINGS.epicLabels);
	if (isEpic && settings.epicLabels.length === 0) say("Not marked as an epic, since the settings have no epic label");
	const needsHold = isHeld(task) && !kept.some((name) => meaningsOfLabel(name, settings).includes("hold"));
	return [
		...kept,
		...LABELLED_TYPES.includes(type) || typeSays("no-task") ? [type] : [],
		...isEpic ? settings.epicLabels.slice(0, 1) : [],
		...needsHold ? settings.holdLabels.slice(0, 1) : []
	];
}
/** `beads` holds what an export gives back. The other two keys that readyq keeps for itself become what they mean here. */
function metadataOf({ item, issue }, key, say) {
	const given = issue.metadata ?? {};
	const isObject = typeof given === "object" && !Array.isArray(given);
	const { externalRefs, size: givenSize, beads, ...rest } = isObject ? given : {};
	const kept = safeParse(detailFields.metadata, rest).data;
	if (kept === void 0 || !isObject) say("Metadata left out, since it is not an object of one-word keys within the size limit");
	if (beads != null) say("Metadata `beads` left out, since readyq sets it");
	const size = safeParse(detailFields.size, givenSize).data ?? void 0;
	const clashes = item.labels.some(({ name }) => (sizeOfLabel(name) ?? size) !== size);
	if (givenSize != null && (size === void 0 || clashes)) say(`Metadata \`size\` left out, since ${size ? "it contradicts a label" : "it is not XS, S, M, L or XL"}`);
	const asRef = (ref) => safeParse(externalRefsField, [ref]).data ?? [];
	const refs = [externalRefs ?? []].flat().map(asRef);
	if (refs.some((ref) => ref.length === 0)) say("Entries of the metadata `externalRefs` left out, since they are neither URLs nor like jira:ABC-1");
	const createdAt = issue.created_at === null ? void 0 : new Date(issue.created_at).toISOString();
	return {
		metadata: {
			...kept,
			beads: {
				type: issue.issue_type || "task",
				externalRef: issue.external_ref || void 0,
				createdAt
			}
		},
		size: clashes ? void 0 : size,
		externalRef: [.../* @__PURE__ */ new Set([...asRef(key), ...refs.flat()])]
	};
}
// src/verbs/transfer/import-plan.ts
/** An address with any other anchor is that of a comment or an event. */
const WHOLE_PAGE = /^http[^#]*(?:#(?:issue-\d+)?)?$/;
async function planImport(creation, source, tasks, remark) {
	const { editor } = creation;
	const closedByKey = await closedImports(editor);
	const existing = /* @__PURE__ */ new Map();
	const originals = await originalsOf(editor, source, tasks, remark);
	for (const task of tasks) {
		const issue = originals.get(task.item.id) ?? closedByKey.get(keyOfBeadsId(task.item.id))?.id;
		if (issue) existing.set(task.item.id, issue);
	}
	const missing = tasks.filter(({ item }) => !existing.has(item.id));
	const open = missing.filter(({ item }) => item.status === "open");
	const openIds = new Set(open.map(({ item }) => item.id));
	const linked = (task) => {
		const ends = (type) => task.links.filter((link) => link.type === type).flatMap(({ other }) => existing.get(other) ?? (openIds.has(other) ? refOf(other) : []));
		const [blockedBy, related, discoveredFrom] = [
			ends("blockedBy"),
			ends("related"),
			ends("discoveredFrom")
		];
		return {
			...draftOf(editor, task, remark),
			blockedBy,
			related,
			discoveredFrom,
			parent: ends("parent")[0]
		};
	};
	const closed = missing.filter(({ item }) => item.status !== "open").map((task) => draftOf(editor, task, remark));
	const plan = {
		existing,
		originals: new Set(originals.keys()),
		stillHeld: tasks.flatMap(({ item }) => closedByKey.get(keyOfBeadsId(item.id)) ?? []).filter(({ body }) => isPending(body)),
		open: await planCreation(creation, open.map(linked), null),
		closed: await planCreation(creation, closed, null)
	};
	const openByKey = new Map([...plan.open.tasks, ...plan.closed.tasks].map(({ key, existing }) => [key, existing]));
	for (const { item } of tasks.filter((task) => !originals.has(task.item.id))) {
		const key = keyOfBeadsId(item.id);
		requireSameTask(item, closedByKey.get(key) ?? openByKey.get(key));
	}
	return plan;
}
/** Two beads databases can use one id. The second's task would pass for imported, and its links go to the first's issue. */
function requireSameTask(task, issue) {
	const origin = issue && readIssueData(issue.body).metadata?.beads;
	if (!issue || typeof origin?.createdAt !== "string" || task.createdAt === 0 || task.title === issue.title) return;
	if ([Date.parse(origin.createdAt), issue.createdAt].some((time) => Math.abs(time - task.createdAt) <= 1e3)) return;
	throw new UserError("bad-input", `#${issue.number} was imported from another task with the id ${task.id}: its title and its time of creation differ. Give this file's ids a prefix of their own, as \`bd rename-prefix\` does, and export it again.`);
}
/** `create` lets a key go some weeks after its issue is closed. An imported task must not come back however old it is. */
async function closedImports(editor) {
	const { repoInfo, session } = editor;
	session.progress("Listing closed issues");
	const closed = await session.rest.listIssues(repoInfo, {
		state: "closed",
		pages: 1e400
	});
	const found = /* @__PURE__ */ new Map();
	for (const { item, trusted } of editor.judge(closed.filter(({ kind }) => kind === "issue"))) {
		const { key } = readIssueData(item.body);
		if (key !== void 0 && (trusted || item.author !== null && item.author === repoInfo.viewer)) found.set(key, item);
	}
	return found;
}
/** The issues of this repository that tasks' `external_ref` are the addresses of, as in readyq's own exports. */
async function originalsOf({ repoInfo, session }, source, tasks, remark) {
	const place = {
		repo: repoInfo.repo,
		hosts: hostsOf(repoInfo.host)
	};
	const addressed = /* @__PURE__ */ new Map();
	for (const { id: beadsId } of source.items) {
		const issue = source.issues.get(beadsId);
		const id = WHOLE_PAGE.test(issue.external_ref ?? "") ? idOfAddress(issue.external_ref, place) : null;
		if (id !== null) addressed.set(issue, id);
	}
	const wanted = tasks.filter(({ issue }) => addressed.has(issue));
	const present = await session.rest.followRenames(repoInfo.repo, wanted.map(({ issue }) => addressed.get(issue)));
	const rivals = /* @__PURE__ */ new Map();
	for (const [issue, written] of addressed) append(rivals, present(written), issue);
	const originals = /* @__PURE__ */ new Map();
	for (const task of wanted) {
		const id = present(addressed.get(task.issue));
		const item = isIn(repoInfo.repo, id) ? await session.rest.issue(repoInfo, id) : null;
		if (item?.id !== id || item.kind !== "issue") continue;
		if (exportedFrom(item, rivals.get(id)) === task.issue) {
			originals.set(task.item.id, id);
			remark(task, "Taken for the issue that its external_ref names, which gets none of the file's text or links");
		} else remark(task, "Given an issue of its own, since another task has the same external_ref");
	}
	return originals;
}
/** Of the tasks that have an issue's address, the only one, or the only one that has its date or else its title. */
function exportedFrom(item, rivals) {
	return [
		rivals,
		rivals.filter(({ created_at: at }) => at !== null && Math.abs(at - item.createdAt) < 1e3),
		rivals.filter(({ title }) => title === item.title)
	].find((some) => some.length === 1)?.[0];
}
// src/verbs/transfer/import.ts
const importedTask = object({
	beadsId: text,
	title: text,
	status: noted(text, "In beads."),
	issue: noted(nullable(text), "Null in a dry run, unless it is there already."),
	isNew: bool,
	labels: noted(texts, "Those that a new issue is made with.")
});
const imported = object$1("Imported", {
	repo: text,
	dryRun: bool,
	tasks: array(importedTask),
	total: int,
	links: noted(int, "Among these tasks, less those of the tasks that were exported from here."),
	notes: noted(texts, "What is left out or changed on the way, in sentences."),
	writes: noted(int, "An estimate for the new tasks, as is `minutes`."),
	minutes: number()
});
const FILE = "the path of a beads issues.jsonl, or - for standard input";
const importTasks = verb({
	summary: "make issues of a beads export, or only show what would be made",
	effect: "adds",
	absentFrom: ["mcp", "http"],
	input: {
		file: described(string(FILE).check(_minLength(1, FILE)), "a beads issues.jsonl; - is standard input", { positional: true }),
		yes: described(flag, "create the issues", { short: "y" }),
		dryRun: described(flag, "only show what would be made (the default)", { conflicts: ["yes"] }),
		all: described(flag, "import closed tasks too"),
		agent: agentField
	},
	output: imported,
	run: async (context, { file, all, agent, ...asked }) => {
		const yes = asked.yes && !asked.dryRun;
		const text = await readTextFile(context, file, MAX_EXPORT_BYTES);
		const source = readForImport(text, file === "-" ? "standard input" : file, context.clock.now());
		const incoming = incomingTasks(source, all);
		const author = authorAt(context, agent);
		return withCreateContext(context, {
			agent: author.agent,
			force: false
		}, async (creation) => {
			const remarks = /* @__PURE__ */ new Map();
			const plan = await planImport(creation, source, incoming, ({ item }, what) => {
				if (!remarks.has(what)) remarks.set(what, []);
				remarks.get(what).push(item.id);
			});
			const issues = yes ? await carryOut(creation, plan, incoming, author) : plan.existing;
			const planned = new Map([...plan.open.tasks, ...plan.closed.tasks].map((task) => [task.key, task]));
			const tasks = incoming.map(({ item, issue }) => {
				const task = planned.get(keyOfBeadsId(item.id));
				const isNew = task?.existing === null;
				const id = issues.get(item.id) ?? task?.existing?.id ?? null;
				const status = issue.status || "open";
				return {
					beadsId: item.id,
					title: item.title,
					status,
					issue: id,
					isNew,
					labels: isNew ? task.labels : []
				};
			});
			const fresh = incoming.filter((_, index) => tasks[index].isNew);
			return {
				repo: creation.editor.repoInfo.repo,
				dryRun: !yes,
				tasks,
				total: tasks.length,
				links: incoming.reduce((sum, { item, links }) => sum + (plan.originals.has(item.id) ? 0 : links.length), 0),
				notes: [...omissions(source, incoming), ...[...remarks].map(([what, ids]) => `${what}: ${nameSome(ids)}.`)],
				...estimate(fresh)
			};
		});
	}
});
/** Gives every task's issue, by its beads id. */
async function carryOut(creation, plan, tasks, author) {
	await allowForLastRun(creation, plan);
	const built = plan.open.tasks.length > 0 ? await createAll(creation, plan.open, author) : [];
	try {
		const byKey = new Map([...built.map(({ key, id }) => [key, id]), ...await makeClosed(creation, plan)]);
		const issues = new Map(tasks.map(({ item: { id } }) => [id, plan.existing.get(id) ?? byKey.get(keyOfBeadsId(id))]));
		await linkClosed(creation.editor, tasks, issues, plan.originals);
		return issues;
	} catch (error) {
		if (!(error instanceof UserError)) throw error;
		throw error.followedBy("The open tasks are imported. Repeat this with the same input to finish the closed ones.");
	}
}
/** The issues that a stopped run made within the last minute count against GitHub's limit for this one too. */
async function allowForLastRun({ editor }, { open }) {
	const since = editor.session.rest.now() - MINUTE;
	for (const { existing } of open.tasks) if (existing && existing.createdAt >= since) await editor.pace();
}
function omissions({ items, warnings }, incoming) {
	const notWork = items.filter((item) => !isWork(item));
	const marks = [...new Set(notWork.map(({ exported }) => exported.name))].toSorted().join(", ");
	const closed = items.length - notWork.length - incoming.length;
	const links = incoming.reduce((sum, { linksLeftOut }) => sum + linksLeftOut, 0);
	return [
		...warnings,
		notWork.length > 0 && `Left out: ${counted(notWork.length, "record")} that beads does not count as work (${marks}).`,
		closed > 0 && `Left out: ${counted(closed, "closed task")}, which --all imports too.`,
		links > 0 && `Left out: ${counted(links, "link")} to tasks that are not imported.`
	].filter((sentence) => sentence !== false);
}
/** A task takes one write, one for each link, one to close it if it is closed, and one to take out its hold. */
function estimate(fresh) {
	const writes = fresh.reduce((sum, { item, links }) => sum + 1 + links.length + (item.status === "open" ? Number(links.length > 0) : 2), 0);
	return {
		writes,
		minutes: minutesFor(writes)
	};
}
/** At the pace of `create`: 60 writes a minute and 450 an hour. */
function minutesFor(writes) {
	return Math.floor(writes / 450) * 60 + Math.ceil(writes % 450 / 60);
}
export { importTasks };
