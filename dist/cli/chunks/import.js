import { t as UserError } from "./user-error.js";
import { c as changeProse, d as nameSome, f as LABELLED_TYPES, i as readForImport, l as commonMark, s as changeInline, t as WANTED, u as joinedParts } from "./formats.js";
import { s as quoted, t as counted } from "./wording.js";
import { t as readFileOrFolder } from "./read-file.js";
import { i as SECOND, r as MINUTE } from "./time.js";
import { t as authorAt } from "./author.js";
import { n as planCreation, r as withCreateContext } from "./create-plan.js";
import { t as createAll } from "./create-all.js";
import { i as verb } from "./verb.js";
import { createHash } from "node:crypto";
import { n as append } from "./markdown-it.js";
import { aa as safeParse, ot as _minLength } from "./api.js";
import { c as linksIn, p as readIssueData } from "./private-blocker.js";
import { o as withLaterDeferral, r as withData } from "./details.js";
import { c as verbatim } from "./pull-words.js";
import { Dt as array, Jn as string, Mn as object, jn as number, kn as nullable } from "./schemas2.js";
import { C as meaningsOfLabel, S as labelsMeaning, T as signsOf } from "./rework.js";
import { a as isLabelIn, r as hasLabel, t as blankItem } from "./item.js";
import { s as QUEUE_LABEL, t as DEFAULT_SETTINGS } from "./settings.js";
import { t as priorityOfLabel } from "./priority.js";
import { t as sizeOfLabel } from "./size.js";
import { c as isPending, i as firstBody, l as withoutPending, s as standIn } from "./draft.js";
import { a as titleField, i as labelsField, n as externalRefsField, t as detailFields } from "./fields.js";
import { t as requireRoom } from "./rewrite.js";
import { t as addLink } from "./add-link.js";
import { Ft as endsOf } from "./assess.js";
import { t as Subgraph } from "./subgraph.js";
import { i as isIn } from "./id.js";
import { i as idOfAddress, r as hostsOf } from "./read-body.js";
import { a as described, c as flag, r as agentField } from "./inputs.js";
import { h as texts, m as text, n as bool, o as noted, r as int, s as object$1 } from "./outputs.js";
// src/core/formats/incoming.ts
function isWork(item) {
	return item.exported?.state !== "ignored";
}
/** Oldest first, so that the issues' numbers break ties in rank as age did. */
function incomingTasks({ items: list, sources, tool }, withClosed) {
	const items = new Map(list.map((item) => [item.id, item]));
	const taken = list.filter((item) => isWork(item) && (withClosed || item.status === "open"));
	const isTaken = new Set(taken.map(({ id }) => id));
	return taken.toSorted((a, b) => a.createdAt - b.createdAt).map((item) => {
		const source = sources.get(item.id);
		const links = linksOf(items, item).filter(({ other }) => other !== item.id);
		const kept = links.filter(({ other }) => isTaken.has(other));
		const hold = item.status === "open" ? holdOf(items, item, links, source.fallbackFor) : null;
		const deferUntil = item.exported?.until ?? null;
		const linksLeftOut = links.length - kept.length;
		return {
			item,
			source,
			text: joinedParts([hold && `Imported on hold, because in ${tool} ${hold}.`, ...source.text]),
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
function holdOf(items, item, links, tried) {
	const { exported, native, assignees } = item;
	const blockers = links.filter(({ type }) => type === "blockedBy").map(({ other }) => other);
	const missing = blockers.filter((id) => !items.has(id));
	if (missing.length > 0) return `it waits on ${missing.map(quoted).join(", ")}, which the file does not hold`;
	if (native.blockedBy.includes(item.id)) return "it blocks itself";
	const gates = blockers.filter((id) => items.get(id).status === "open" && !isWork(items.get(id)));
	if (gates.length > 0) return `it waits on ${gates.map(quoted).join(", ")}, which is not work and is not imported`;
	if (exported?.state === "held" && exported.until === void 0) return exported.why ?? `its status was ${quoted(exported.name)}`;
	if (tried !== void 0) return `it is to run only if ${quoted(tried)} fails`;
	if (!blockers.some((id) => items.get(id).status === "open") && item.labels.some(({ name }) => name.toLowerCase() === "blocked")) return "it had the label `blocked`";
	if (native.children.some((child) => items.get(child).status === "open")) return null;
	if (assignees[0] !== void 0) return `it was assigned to ${quoted(assignees[0])}`;
	return exported?.state === "in-progress" ? `its status was ${quoted(exported.name)}` : null;
}
// src/core/formats/plans/match.ts
/** In a mark's `linked`, it goes before an id that the plan does not hold. No key has it. */
const LACKED = "?";
/** `issues` are insiders' issues, in any state. */
function matchPlan(source, issues) {
	const plan = digest(source.plan);
	const prints = source.items.map(({ id, title, body }) => {
		return {
			plan,
			id,
			title: digest(title.slice(title.indexOf(": "))),
			text: digest(body)
		};
	});
	const groups = /* @__PURE__ */ new Map();
	const seen = /* @__PURE__ */ new Set();
	for (const issue of issues.toSorted((a, b) => a.number - b.number)) {
		const { key, imported: mark } = readIssueData(issue.body);
		if (!mark || !key?.startsWith(`${source.format}:`) || seen.has(key)) continue;
		seen.add(key);
		append(groups, key.slice(0, key.indexOf("/") + 1), {
			issue,
			key,
			mark
		});
	}
	const fresh = `${source.format}:${digest(JSON.stringify(prints))}/`;
	const open = new Set(source.items.filter(({ status }) => status === "open").map(({ id }) => id));
	const own = [...groups].map(([prefix, group]) => ({
		prefix,
		group,
		...pairUp(prints, group, open)
	})).filter((one) => one.prefix === fresh || one.isSamePlan).toSorted((a, b) => Number(b.prefix === fresh) - Number(a.prefix === fresh) || b.known - a.known);
	const prefix = own[0]?.prefix ?? fresh;
	const earlier = new Map(own.toReversed().flatMap(({ pairs }) => [...pairs]));
	const keys = /* @__PURE__ */ new Map();
	for (const { id } of prints) {
		const plain = prefix + id.replace(/[^\p{L}\p{N}._:/-]/gu, "-");
		let key = earlier.get(id)?.key ?? plain;
		if (!earlier.has(id)) for (let count = 2; seen.has(key); count++) key = `${plain}-${count}`;
		seen.add(key);
		keys.set(id, key);
	}
	const marks = new Map(source.items.map(({ id, native }, index) => {
		const linked = [
			...native.blockedBy,
			native.parent ?? [],
			...native.related
		].flat().map((other) => keys.has(other) ? nameInPlan(keys.get(other)) : LACKED + other);
		return [id, {
			...prints[index],
			status: source.sources.get(id).status,
			linked
		}];
	}));
	const matched = new Set(earlier.values());
	return {
		keys,
		marks,
		earlier,
		gone: own.flatMap(({ group }) => group).filter((one) => !matched.has(one)),
		others: own.length > 0 ? [] : [...groups.values()].flat()
	};
}
/** What a mark's `linked` calls the task with this key. */
function nameInPlan(key) {
	return key.slice(key.indexOf("/") + 1);
}
/** The ids that a task has come to depend on since it was imported, and that the plan does not hold. */
function newlyLacked(then, now) {
	return now.linked.filter((one) => one.startsWith(LACKED) && !then.linked.includes(one)).map((one) => one.slice(1));
}
/** The surest likeness goes first. A title alone follows a task that was renumbered, and an id alone one that was reworded. */
const LIKENESSES = [
	["id", "title"],
	["title", "text"],
	["id", "text"],
	["title"],
	["id"]
];
const NO_TEXT = digest("");
function pairUp(prints, group, open) {
	const pairs = /* @__PURE__ */ new Map();
	const free = new Set(group);
	const doubtful = [];
	for (const fields of LIKENESSES) {
		const likeness = (print) => fields.map((field) => print[field]).join(" ");
		const byLikeness = /* @__PURE__ */ new Map();
		for (const one of free) append(byLikeness, likeness(one.mark), one);
		for (const print of prints) {
			if (pairs.has(print.id) || fields.includes("text") && print.text === NO_TEXT) continue;
			const found = byLikeness.get(likeness(print))?.shift();
			if (!found) continue;
			free.delete(found);
			pairs.set(print.id, found);
			if (fields.length === 1 && found.issue.status !== "open" && open.has(print.id)) doubtful.push(print.id);
		}
	}
	const known = prints.filter(({ id, title, text }) => {
		const mark = pairs.get(id)?.mark;
		return mark?.title === title || mark?.text === text && text !== NO_TEXT;
	});
	const count = known.length;
	const isSamePlan = group.some(({ mark }) => mark.plan === prints[0]?.plan) ? count * 2 >= pairs.size && (known.some(({ id }) => pairs.get(id).mark.id === id) || count * 2 >= Math.min(group.length, prints.length)) : count * 4 >= group.length * 3 && (count >= 5 || count * 2 > prints.length);
	const moved = [...pairs].filter(([id, { mark }]) => id !== mark.id).map(([id]) => id);
	for (const id of doubtful) if (moved.length < 2 || !moved.includes(id)) pairs.delete(id);
	return {
		pairs,
		known: count,
		isSamePlan
	};
}
function digest(text) {
	return createHash("sha256").update(text.replace(/\s+/g, " ").trim()).digest("hex").slice(0, 8);
}
// src/core/formats/inert.ts
const ISSUE_PATH = /\/(?:issues|pull|discussions)\/\d/i;
const ADDRESS = String.raw`<https?://[^\s<>]+>|(?:https?://|www\.)[^\s<>()\x60]*[^\s<>()\x60.,;:!?*_~]`;
/** It takes in the rest of a path such as `@docs/api.md`, which a code span would otherwise cut in two. */
const MENTION = String.raw`(?<![a-z\d])\\?@[a-z\d][a-z\d-]*(?:[./_]{1,2}[a-z\d-]+)*`;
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
/** Each costs several readings of the whole text. */
const MOST_LINES_SET_APART = 30;
/**
* Quotes the lines that make the text `state` something, such as "Depends on Task 3", so that the rest stays as it
* is. A line that counts even as a quote goes in a code block. Where neither helps, it gives the text back.
*/
function withLinesSetApart(text, states) {
	const given = text.split("\n");
	const lines = [...given];
	const upTo = (end) => lines.slice(0, end + 1).join("\n");
	for (let count = 0; states(upTo(lines.length)); count++) {
		let [first, last] = [0, lines.length - 1];
		while (first < last) {
			const middle = first + last >> 1;
			if (states(upTo(middle))) last = middle;
			else first = middle + 1;
		}
		const line = given[first];
		if (count === MOST_LINES_SET_APART || lines[first].includes("\n")) return text;
		lines[first] = lines[first] === line ? line.replace(/^\s*/, "$&> ") : verbatim(line);
	}
	return lines.join("\n");
}
// src/verbs/transfer/import-draft.ts
/** The hold for a repository that has no hold labels. */
const FAR_OFF = Date.UTC(9e3, 0);
/** Short enough for a title, even with every word in a code span. */
const CUT_TITLE = 120;
/** The task without its key and its links. */
function draftOf(editor, format, task, remark) {
	const { item, source, hold } = task;
	const { settings } = editor.repoInfo;
	const say = (what) => remark(task, what);
	requireRoom(`the body of ${item.id}`, item.title + task.text);
	const whole = item.title.replace(/[\s\p{Cc}]+/gu, " ").trim() || item.id;
	const fitting = safeParse(titleField, inertTitle(editor, whole)).data;
	if (fitting === void 0) say("Title cut short, and given in full in the body");
	const text = fitting === void 0 ? `${whole}\n\n${task.text}`.trimEnd() : task.text;
	if (hold !== null) say("Put on hold, with the reason in the body");
	if (item.status === "open") remarkOnSigns(task, settings, say);
	const priority = source.priority ?? void 0;
	const dated = task.deferUntil === null ? void 0 : Math.floor(task.deferUntil / SECOND) * SECOND;
	const defer = isHeld(task) && settings.holdLabels.length === 0 ? FAR_OFF : dated;
	return {
		ref: refOf(item.id),
		title: fitting ?? inertTitle(editor, `${Array.from(whole).slice(0, CUT_TITLE).join("")}…`),
		body: inertBody(editor, text, {
			priority,
			defer
		}, say),
		label: labelsOf(settings, task, say),
		priority,
		defer,
		...metadataOf(task, format, say),
		blockedBy: [],
		blocks: [],
		related: [],
		discoveredFrom: [],
		plan: ""
	};
}
/** What the other drafts call a task. A link to an issue is given as `owner/repo#12`, which this must never be. */
function refOf(id) {
	return id.includes("#") ? JSON.stringify(id) : id;
}
/** A file is read by the default settings, which this repository's may differ from. */
function isHeld({ item, hold }) {
	return hold !== null || labelsMeaning(item, "hold", DEFAULT_SETTINGS).length > 0;
}
/** Other tools give labels and titles no meaning, so a task that they list as ready may not be ready here. */
function remarkOnSigns({ item }, settings, say) {
	for (const { name } of labelsMeaning(item, "hold", settings)) say(`Held by the label ${quoted(name)}`);
	if (signsOf(item, "no-task", settings).length > 0 && !hasLabel(item, settings.accept.labels)) say("Left in triage until it is accepted, since its title, type or a label says that it is no task");
}
function statesLinks(reading) {
	return linksIn(reading).length + reading.named.length + reading.order.length > 0 || reading.overLimit !== null;
}
function inertTitle(editor, title) {
	const isPlain = (shown) => isInert(shown) && !statesLinks(editor.judge([{
		...blankItem(standIn(editor.repoInfo.repo, 0)),
		title: shown
	}])[0].reading);
	const defused = defuse(title);
	if (isPlain(defused) && showsTheSame(title, defused)) return defused;
	const id = /^(?:Task )?[\w.-]*\d[a-z]?: /.exec(title)?.[0] ?? "";
	const asCode = (text) => `\`${text.replaceAll("`", "'")}\``;
	return [id + asCode(title.slice(id.length))].find(isPlain) ?? asCode(title);
}
/** The file's fields alone decide a task's links, state and priority, whatever its text would mean here. */
function inertBody(editor, given, { priority, defer }, say) {
	const text = given.replaceAll("<!-- readyq:", "<!-- was readyq:");
	const page = editor.page(standIn(editor.repoInfo.repo, 0));
	const quiet = withLinesSetApart(text, (some) => statesLinks(page.read(defuse(some))));
	const defused = defuse(quiet);
	const reading = page.read(defused);
	if (!isInert(defused) || !showsTheSame(quiet, defused) || statesLinks(reading)) {
		say("Text put in a code block, where it can mention nobody and link nothing");
		return verbatim(text);
	}
	if (quiet !== text) say("Lines that read as links are quoted, since only the file's own links count");
	const body = defer === void 0 ? defused : withLaterDeferral(page, defused, defer);
	const defers = (reading.deferredUntil ?? 0) > (defer ?? editor.session.rest.now());
	if (body !== null && !defers && (reading.priority === null || priority !== void 0)) return body;
	say("Text put in a code block, where it can set no deferral or priority");
	return verbatim(text);
}
function labelsOf(settings, task, say) {
	const { item, source } = task;
	const own = [...Object.values(settings.labels).flat(), QUEUE_LABEL];
	const kept = item.labels.flatMap(({ name: given }) => {
		const name = safeParse(labelsField, [given]).data?.[0];
		const priority = name === void 0 ? null : priorityOfLabel(name);
		const clashes = priority !== null && source.priority !== null && priority !== source.priority;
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
/** The format's name holds what the tool knew of the task. The other two keys that readyq keeps for itself become what they mean here. */
function metadataOf({ item, source }, format, say) {
	const given = source.metadata ?? {};
	const isObject = typeof given === "object" && !Array.isArray(given);
	const { externalRefs, size: givenSize, [format]: reserved, ...rest } = isObject ? given : {};
	const kept = safeParse(detailFields.metadata, rest).data;
	if (kept === void 0 || !isObject) say("Metadata left out, since it is not an object of one-word keys within the size limit");
	if (reserved != null) say(`Metadata ${quoted(format)} left out, since readyq sets it`);
	const origin = safeParse(detailFields.metadata, { [format]: source.origin }).data;
	if (!origin) say("Fields left out, since they are too large for metadata");
	const size = safeParse(detailFields.size, givenSize).data ?? void 0;
	const clashes = item.labels.some(({ name }) => (sizeOfLabel(name) ?? size) !== size);
	if (givenSize != null && (size === void 0 || clashes)) say(`Metadata \`size\` left out, since ${size ? "it contradicts a label" : "it is not XS, S, M, L or XL"}`);
	const asRef = (ref) => safeParse(externalRefsField, [ref]).data ?? [];
	const refs = [externalRefs ?? []].flat().map(asRef);
	if (refs.some((ref) => ref.length === 0)) say("Entries of the metadata `externalRefs` left out, since they are neither URLs nor like jira:ABC-1");
	return {
		metadata: {
			...kept,
			...origin
		},
		size: clashes ? void 0 : size,
		externalRef: [.../* @__PURE__ */ new Set([...asRef(`${format}:${item.id}`), ...refs.flat()])]
	};
}
// src/verbs/transfer/import-again.ts
/** Sentences that name every open issue whose task has changed in the plan since it was imported. */
function differences({ items, format }, { keys, earlier, marks, gone, others }) {
	const found = /* @__PURE__ */ new Map();
	const name = ({ mark, issue }) => `${mark.id} (#${issue.number})`;
	const byName = new Map([...earlier.values(), ...gone].map((one) => [nameInPlan(one.key), one]));
	const open = new Set(items.filter(({ status }) => status === "open").map(({ id }) => nameInPlan(keys.get(id))));
	for (const item of items) {
		const was = earlier.get(item.id);
		if (was?.issue.status !== "open") continue;
		const [then, now] = [was.mark, marks.get(item.id)];
		const say = (what, detail = "") => append(found, what, name(was) + detail);
		if (then.id !== now.id) say("Renumbered in the plan, and not on GitHub", ` to ${now.id}`);
		if (then.title !== now.title) say("Title changed in the plan, and not on GitHub");
		if (then.text !== now.text) say("Text changed in the plan, and not on GitHub");
		if (then.status !== now.status) say("Status changed in the plan, and not on GitHub", ` to ${quoted(now.status)}`);
		const lacked = item.status === "open" ? newlyLacked(then, now) : [];
		if (lacked.length > 0) say("Put on hold, since it now waits on an id that the plan lacks", ` on ${lacked.join(" and ")}`);
		if (item.status === "open" && now.linked.some((other) => !then.linked.includes(other) && open.has(other))) say("New links in the plan, which are added");
		for (const other of then.linked.filter((one) => !now.linked.includes(one)).flatMap((one) => byName.get(one) ?? [])) if (other.issue.status === "open") say("Link removed in the plan, and not on GitHub", ` to #${other.issue.number}`);
	}
	for (const one of gone) if (one.issue.status === "open") append(found, "Still open, though not in the plan", name(one));
	const sentences = [...found].map(([what, names]) => `${what}: ${names.join(", ")}.`);
	const namesake = others.find(({ mark }) => marks.get(mark.id)?.plan === mark.plan);
	if (earlier.size > 0 || !namesake) return sentences;
	return [`Taken for another ${format} plan than the one that #${namesake.issue.number} came from, since most of its tasks differ.`];
}
/** No link can be made to a task that the plan lacks, so an older issue gets the hold that a new one would. */
async function holdForLacked(editor, { earlier, marks }, tasks) {
	const [label] = editor.repoInfo.settings.holdLabels;
	for (const { item } of tasks) {
		const was = earlier.get(item.id);
		const lacked = was?.issue.status === "open" && item.status === "open" ? newlyLacked(was.mark, marks.get(item.id)) : [];
		if (!was || lacked.length === 0) continue;
		if (label !== void 0) await editor.write((rest) => rest.addLabels(was.issue.id, [label]));
		const reason = `An import has set a hold, since the plan lacks ${lacked.map(quoted).join(", ")}.`;
		await editor.rewrite(was.issue, (body) => {
			const told = body.includes(reason) ? body : joinedParts([body, reason]);
			return label !== void 0 ? told : withLaterDeferral(editor.page(was.issue), told, FAR_OFF) ?? told;
		});
	}
}
/** Notes the links that older issues have just gained, so that the next import does not restore one that is removed. */
async function recordLinks(editor, { earlier, marks }, { tasks }) {
	const issues = new Map(tasks.map(({ key, existing }) => [key, existing]));
	for (const [id, { key, mark }] of earlier) {
		const linked = [.../* @__PURE__ */ new Set([...mark.linked, ...marks.get(id).linked])];
		const issue = issues.get(key);
		if (issue && linked.length > mark.linked.length) await editor.rewrite(issue, (body) => withData(body, {
			...readIssueData(body),
			imported: {
				...mark,
				linked
			}
		}));
	}
}
// src/verbs/transfer/import-closed.ts
/** GitHub makes every issue open, so each is made with a hold, which goes once it is closed. Gives their ids, by key. */
async function makeClosed({ editor, keyed }, { closed: { tasks }, stillHeld, dropped }) {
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
		await editor.session.rest.setStatus(item.id, dropped.has(key) ? "not-planned" : "completed");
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
// src/verbs/transfer/import-plan.ts
/** An address with any other anchor is that of a comment or an event. */
const WHOLE_PAGE = /^http[^#]*(?:#(?:issue-\d+)?)?$/;
async function planImport(creation, source, tasks, remark) {
	const { editor } = creation;
	const closedByKey = await closedImports(editor);
	const match = source.plan === void 0 ? null : matchPlan(source, [...creation.keyed.items, ...closedByKey.values()]);
	const keys = match?.keys ?? new Map(source.items.map(({ id }) => [id, `${source.format}:${id}`]));
	const keyed = (task) => ({
		...match?.earlier.has(task.item.id) ? draftOf(editor, source.format, {
			...task,
			text: ""
		}, () => {}) : draftOf(editor, source.format, task, remark),
		key: keys.get(task.item.id),
		imported: match?.marks.get(task.item.id)
	});
	const existing = /* @__PURE__ */ new Map();
	const originals = await originalsOf(editor, source, tasks, remark);
	for (const task of tasks) {
		const issue = originals.get(task.item.id) ?? closedByKey.get(keys.get(task.item.id))?.id;
		if (issue) existing.set(task.item.id, issue);
	}
	const missing = tasks.filter(({ item }) => !existing.has(item.id));
	const open = missing.filter(({ item }) => item.status === "open");
	const openIds = new Set(open.map(({ item }) => item.id));
	const linked = (task) => {
		const ends = (type) => task.links.filter((link) => link.type === type && !wasLinked(match, task.item.id, link.other)).flatMap(({ other }) => existing.get(other) ?? (openIds.has(other) ? refOf(other) : []));
		const [blockedBy, related, discoveredFrom] = [
			ends("blockedBy"),
			ends("related"),
			ends("discoveredFrom")
		];
		return {
			...keyed(task),
			blockedBy,
			related,
			discoveredFrom,
			parent: ends("parent")[0]
		};
	};
	const closed = missing.filter(({ item }) => item.status !== "open").map(keyed);
	const plan = {
		keys,
		match,
		dropped: new Set(tasks.filter(({ item }) => item.status === "not-planned").map(({ item }) => keys.get(item.id))),
		existing,
		originals: new Set(originals.keys()),
		stillHeld: tasks.flatMap(({ item }) => closedByKey.get(keys.get(item.id)) ?? []).filter(({ body }) => isPending(body)),
		open: await planCreation(creation, open.map(linked), null, { imported: true }),
		closed: await planCreation(creation, closed, null)
	};
	const openByKey = new Map([...plan.open.tasks, ...plan.closed.tasks].map(({ key, existing }) => [key, existing]));
	for (const { item } of tasks.filter((task) => !originals.has(task.item.id))) {
		const key = keys.get(item.id);
		requireSameTask(item, closedByKey.get(key) ?? openByKey.get(key));
	}
	return plan;
}
/** Whether an earlier import finished making this link. If it is missing now, somebody has removed it. */
function wasLinked(match, task, other) {
	const [own, others] = [match?.earlier.get(task), match?.earlier.get(other)];
	if (!own || !others || isPending(own.issue.body) || isPending(others.issue.body)) return false;
	return own.mark.linked.includes(nameInPlan(others.key));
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
	for (const item of source.items) {
		const { externalRef } = source.sources.get(item.id);
		const id = WHOLE_PAGE.test(externalRef ?? "") ? idOfAddress(externalRef, place) : null;
		if (id !== null) addressed.set(item, id);
	}
	const wanted = tasks.filter(({ item }) => addressed.has(item));
	const present = await session.rest.followRenames(repoInfo.repo, wanted.map(({ item }) => addressed.get(item)));
	const rivals = /* @__PURE__ */ new Map();
	for (const [item, written] of addressed) append(rivals, present(written), item);
	const originals = /* @__PURE__ */ new Map();
	for (const task of wanted) {
		const id = present(addressed.get(task.item));
		const issue = isIn(repoInfo.repo, id) ? await session.rest.issue(repoInfo, id) : null;
		if (issue?.id !== id || issue.kind !== "issue") continue;
		if (exportedFrom(issue, rivals.get(id)) === task.item) {
			originals.set(task.item.id, id);
			remark(task, "Taken for the issue that its external_ref names, which gets none of the file's text or links");
		} else remark(task, "Given an issue of its own, since another task has the same external_ref");
	}
	return originals;
}
/** Of the tasks that have an issue's address, the only one, or the only one that has its date or else its title. */
function exportedFrom(issue, rivals) {
	return [
		rivals,
		rivals.filter(({ createdAt }) => Math.abs(createdAt - issue.createdAt) < SECOND),
		rivals.filter(({ title }) => title === issue.title)
	].find((some) => some.length === 1)?.[0];
}
// src/verbs/transfer/import.ts
const importedTask = object({
	sourceId: noted(text, "Its id in the file."),
	beadsId: noted(text, "The same as `sourceId`."),
	title: text,
	status: noted(text, "In the file."),
	issue: noted(nullable(text), "Null in a dry run, unless it is there already."),
	isNew: bool,
	labels: noted(texts, "Those that a new issue is made with.")
});
const imported = object$1("Imported", {
	repo: text,
	format: noted(text, "beads, task-master, spec-kit, taskplane or backlog-md."),
	dryRun: bool,
	tasks: array(importedTask),
	total: int,
	links: noted(int, "Among these tasks, less those of the tasks that were exported from here."),
	notes: noted(texts, "What is left out or changed on the way, and what differs from an earlier import, in sentences."),
	writes: noted(int, "An estimate for the new tasks, as is `minutes`."),
	minutes: number()
});
const FILE = "the path of a plan or a beads issues.jsonl, or - for standard input";
const importTasks = verb({
	summary: "make issues of another tool's plan, or only show what would be made",
	effect: "adds",
	absentFrom: ["mcp", "http"],
	input: {
		file: described(string(FILE).check(_minLength(1, FILE)), "a file or folder of Task Master, spec-kit, TaskPlane, Backlog.md or beads; - is standard input", { positional: true }),
		yes: described(flag, "create the issues", { short: "y" }),
		dryRun: described(flag, "only show what would be made (the default)", { conflicts: ["yes"] }),
		all: described(flag, "import closed tasks too"),
		agent: agentField
	},
	output: imported,
	run: async (context, { file, all, agent, ...asked }) => {
		const yes = asked.yes && !asked.dryRun;
		const given = await readFileOrFolder(context, file, WANTED);
		const source = readForImport(given, file === "-" ? "standard input" : file, context.clock.now());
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
			const tasks = incoming.map(({ item, source: { status } }) => {
				const task = planned.get(plan.keys.get(item.id));
				const isNew = task?.existing === null;
				const id = issues.get(item.id) ?? task?.existing?.id ?? null;
				return {
					sourceId: item.id,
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
				format: source.format,
				dryRun: !yes,
				tasks,
				total: tasks.length,
				links: incoming.reduce((sum, { item, links }) => sum + (plan.originals.has(item.id) ? 0 : links.length), 0),
				notes: [
					...omissions(source, incoming),
					...[...remarks].map(([what, ids]) => `${what}: ${nameSome(ids)}.`),
					...plan.match ? differences(source, plan.match) : []
				],
				...estimate(fresh)
			};
		});
	}
});
/** Gives every task's issue, by its id in the file. */
async function carryOut(creation, plan, tasks, author) {
	await allowForLastRun(creation, plan);
	if (plan.match) await holdForLacked(creation.editor, plan.match, tasks);
	const built = plan.open.tasks.length > 0 ? await createAll(creation, plan.open, author) : [];
	if (plan.match) await recordLinks(creation.editor, plan.match, plan.open);
	try {
		const byKey = new Map([...built.map(({ key, id }) => [key, id]), ...await makeClosed(creation, plan)]);
		const issues = new Map(tasks.map(({ item: { id } }) => [id, plan.existing.get(id) ?? byKey.get(plan.keys.get(id))]));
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
function omissions({ items, warnings, leftOut }, incoming) {
	const closed = items.filter(isWork).length - incoming.length;
	const links = incoming.reduce((sum, { linksLeftOut }) => sum + linksLeftOut, 0);
	return [
		...warnings,
		...leftOut,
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
