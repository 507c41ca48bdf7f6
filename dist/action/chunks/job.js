import { A as ownershipOf, D as claimStatus, E as alreadyClaimed, G as idInQueue, H as isAsAssessed, J as underAnyName, K as numbersOf, L as checkoutDigest, M as newNonce, N as whoAmI, O as notYours, T as TAKE_NEXT, U as TASK_NAME_FORMS, W as findTask, _ as Thread, a as contextOf, c as log, d as taskOf, f as withAuthor, g as isRenewalDue, h as extend, i as briefingFileOf, j as authorAt, k as onHold, l as afterWrite, m as bid, n as readInputs, nt as exportVariable, o as runnerTemp, ot as saveState, s as stopNoteOf, st as setOutput, u as readTaskAndThread, w as moveOwnLabels, x as awaitRival, z as withTaskSession } from "./inputs.js";
import { E as capitalised, S as withForce, _ as field, b as named$1, d as SECOND, f as UserError, g as call, h as COMMAND_LINE, l as HOUR, m as blaming, p as asUserError, t as DEFAULT_SETTINGS, v as ifOffered, x as say } from "./settings.js";
import { $t as object$1, G as isIndexed, Gt as ZodMiniStringFormat, In as isCurrent, Jt as array, Kt as _default, Ln as readSomeVerdicts, Ot as RECORD_KINDS, Pn as MirrorReloaded, Qt as number, Tt as gitSentence, Xt as int$1, Yt as boolean, Zt as nullable, an as union, c as assessOffline, en as optional, hn as evaluate, i as locate, in as transform, nn as record, o as stateDirOf, on as unknown, pt as interpret, qt as _enum, r as isLive, rn as string, tn as pipe, v as Readings } from "./context.js";
import { A as reference, B as planSteps, C as blockerLine, D as stateInWords, E as openBlockers, F as passages, G as textSection, I as prose, K as withinTokens, L as quotedLines, M as titled, N as echo, O as stepSections, R as verbatim, S as assignment, T as leaseEnd, U as fit, W as section, _ as storeSome, a as withMirror, i as withEngine, k as noted$1, n as storedView, r as syncFor, t as freshView, v as queueBriefing, w as itemLine, z as asPlan } from "./open-engine.js";
import { B as _positive, Cn as safeParse, H as _regex, Mn as $constructor, Rn as clone, S as _isoDateTime, Tt as $ZodISODateTime, _r as STATE, cr as dated, fr as paragraphs, lr as figure, m as _gte, pr as quoted, sr as counted, ur as lines, vr as STATES } from "./api.js";
import { C as hintsOf, D as plainReasons, E as plainNamer, R as labelsMeaning, h as MarkdownItCallable, n as latest, r as latestGit } from "./work.js";
import { n as registry } from "./registries.js";
import { r as liveClaim, t as toTask } from "./to-task.js";
import { t as Secrets } from "./secrets.js";
import { t as require_fastest_levenshtein } from "./fastest-levenshtein.js";
import { stripVTControlCharacters } from "node:util";
import { createHash, randomBytes } from "node:crypto";
import { spawn } from "node:child_process";
import { createReadStream, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { appendFile } from "node:fs/promises";
// src/core/model/storage-errors.ts
const FULL = "Free some space and try again.";
const FOLDER = "If that is readyq's state folder, name another as READYQ_STATE_DIR or the Action's `state-dir`.";
/** The system's and SQLite's codes for a file that cannot be used, with the cause and the remedy. */
const FAULTS = [
	[
		/^(?:ENOSPC|SQLITE_FULL)/,
		"the disk is full",
		FULL
	],
	[
		/^(?:EDQUOT|EFBIG)/,
		"a limit on this account's disk space or file size was reached",
		FULL
	],
	[
		/^(?:EROFS|SQLITE_READONLY)/,
		"it is read-only",
		"Make it writable."
	],
	[
		/^(?:EACCES|EPERM|SQLITE_PERM)/,
		"permission was denied",
		"Check its owner and mode."
	],
	[
		/^(?:ENOTDIR|EEXIST|EISDIR)/,
		"a file and a folder have each other's place",
		"Move that one away."
	],
	[
		/^ENOENT mkdir/,
		"the folder cannot be made",
		"Check that the disk can be written."
	],
	[
		/^SQLITE_CANTOPEN/,
		"it cannot be opened",
		"Check that its folder can be written and the disk has room."
	],
	[
		/^SQLITE_BUSY/,
		"another process keeps it locked",
		"End that process, or wait for it."
	],
	[
		/^(?:EIO|SQLITE_IOERR)/,
		"the disk reported an error",
		"Check the disk, and that it has room."
	]
];
/** Each door passes its errors through this, so that a fault of the machine's disk never reads as a fault of readyq's. */
function explainStorage(error) {
	if (!(error instanceof Error) || error instanceof UserError) return error;
	const { code = "", syscall = "", path } = error;
	if (/^(?:listen|bind|connect|spawn|kill)/.test(syscall)) return error;
	const [, cause, remedy] = FAULTS.find(([pattern]) => pattern.test(`${code} ${syscall}`)) ?? [];
	if (cause === void 0) return error;
	return new UserError("storage-failed", `Cannot use ${path ?? "a file"}: ${cause} (${code}).`, {
		advice: `${remedy} ${FOLDER}`,
		cause: error
	});
}
// src/adapters/host/read-file.ts
const CAUSES = {
	ENOENT: "there is no such file. Check the path",
	ENOTDIR: "there is no such file. Check the path",
	EISDIR: "it is a folder. Name a file in it",
	EACCES: "permission is denied. Check who may read it"
};
/** The text of a UTF-8 file, or of standard input for `-`. A pipe has no size to ask for, so the bytes are counted. */
async function readTextFile({ cwd, stdin }, file, maxBytes) {
	const piped = file === "-" ? stdin?.() : void 0;
	const name = piped ? "standard input" : resolve(cwd, file);
	const chunks = [];
	let total = 0;
	try {
		for await (const chunk of piped ?? createReadStream(name)) {
			if ((total += chunk.length) > maxBytes) throw new Error(`it is larger than the limit of ${size(maxBytes)}`);
			chunks.push(chunk);
		}
	} catch (cause) {
		const { code, message } = cause;
		throw new UserError("bad-input", `Cannot read ${name}: ${CAUSES[code ?? ""] ?? message}.`, { cause });
	}
	return new TextDecoder().decode(Buffer.concat(chunks));
}
function size(bytes) {
	if (bytes % 2 ** 20 === 0) return `${bytes / 2 ** 20} MB`;
	return bytes % 1024 === 0 ? `${bytes / 1024} KB` : `${bytes} bytes`;
}
// node_modules/zod/v4/mini/iso.js
const ZodMiniISODateTime = /*@__PURE__*/ $constructor("ZodMiniISODateTime", (inst, def) => {
	$ZodISODateTime.init(inst, def);
	ZodMiniStringFormat.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function datetime(params) {
	return _isoDateTime(ZodMiniISODateTime, params);
}
// src/core/text/record/summary.ts
/** The text as given, followed by a section for each list that is not empty. */
function composeSummary({ body, decision, userDecision, unverified, followUp }) {
	const items = (texts, suffix = "") => texts.filter((text) => text.trim() !== "").map((text) => `- ${text.trim().replace(/\s+/g, " ")}${suffix}`);
	const sections = {
		Decisions: [...items(decision, " (by the agent)"), ...items(userDecision, " (by the user)")],
		Unverified: items(unverified),
		"Follow-ups": items(followUp)
	};
	return [body, ...Object.entries(sections).map(([heading, lines]) => lines.length > 0 && `### ${heading}\n\n${lines.join("\n")}`)].filter(Boolean).join("\n\n");
}
const TOPICS = [
	["decisions", /^(?:(?:key|design|user|agent) )?(?:decisions?|decided|what was decided)\b/i],
	["unverified", /^(?:what(?:'s| is) )?(?:unverified|untested|not (?:yet )?(?:verified|tested))\b/i],
	["followUps", /^(?:follow[- ]?ups?|next steps?)\b/i],
	["built", /^(?:built|what was built|summary|changes)\b/i]
];
/** A heading, a line in bold, or a few words and a colon; then whatever follows on that line. */
const LABEL = /^(?:#{1,6}\s+(?<heading>.*)|(?<bullet>[-*+]\s+)?(?:\*\*(?<bold>[^*]{1,60})\*\*:?|(?<plain>[\p{L}'’() -]{1,40}):)(?<rest>.*))$/u;
function readSummary(text) {
	const parts = {
		built: [],
		decisions: [],
		unverified: [],
		followUps: []
	};
	let current = "built";
	let fenced = false;
	for (const line of text.split("\n")) {
		if (/^\s*(?:```|~~~)/.test(line)) fenced = !fenced;
		const { heading, bullet, bold, plain, rest = "" } = (fenced ? null : LABEL.exec(line))?.groups ?? {};
		const label = (heading ?? bold ?? plain ?? "").replace(/^[^\p{L}]+/u, "");
		const topic = TOPICS.find(([, words]) => words.test(label))?.[0];
		if (topic === void 0) {
			if (heading !== void 0) current = "built";
			parts[current].push(line);
			continue;
		}
		if (bullet === void 0 || rest.trim() === "") current = topic;
		if (rest.trim() !== "") parts[topic].push(`- ${/\b(?:user|agent)\b/i.test(label) ? `${label.replace(/:$/, "")}: ` : ""}${rest.trim()}`);
	}
	return parts;
}
// src/core/briefing/record-sections.ts
function name(agent) {
	return echo(agent, 130);
}
function byline({ agent, session, at }) {
	return `${name(agent)}${session ? ` (session ${echo(`${session.client} ${session.id}`, 240)})` : ""} on ${dated(at)}`;
}
/** What a successor must know before anything else: how the last agent went, and where its work is. */
function predecessorSection({ state, facts: { work } }) {
	const { ledger } = work;
	const previous = ledger.turns.findLast(({ claim, ending }) => claim && ending && ending.how !== "withdrawn");
	const cutOff = previous?.ending?.how === "lapsed" || previous?.ending?.how === "forced";
	const told = latestGit(ledger);
	const sentences = [
		cutOff && `The claim of ${name(previous.claim.agent)} ${previous.ending.how === "lapsed" ? "lapsed" : "was ended by someone else"} with no handoff, so it may have done more than is recorded here.`,
		told && `As last recorded by ${name(told.agent)}: ${gitSentence(told.git, (text) => echo(text, 520))}`,
		cutOff && !told && "No branch is recorded.",
		ledger.late.length > 0 && `${counted(ledger.late.length, "record")} from an agent that had lost its claim ${ledger.late.length === 1 ? "is" : "are"} set aside.`
	].filter((sentence) => typeof sentence === "string");
	return textSection("Work so far", state === "closed" ? [] : sentences);
}
/** The last handoff and, if one came after it, the last note. */
function wordSections({ facts: { work } }) {
	const worded = {
		...work.ledger,
		records: work.ledger.records.filter(({ kind, text }) => text !== "" || kind === "handoff")
	};
	const [handoff, word] = [latest(worded, "handoff"), latest(worded, "handoff", "note", "release")];
	const note = word?.text === "" ? latest(worded, "note") : void 0;
	return [.../* @__PURE__ */ new Set([
		note,
		handoff,
		word
	])].flatMap((record) => {
		if (!record) return [];
		const text = record.text === "" ? ["It left no text."] : quotedLines(passages(record.text.split("\n")));
		const lead = `From ${byline(record)}${record.failed ? ", whose attempt failed" : ""}.`;
		return [{
			...textSection(`Last ${record.kind}`, text, 3),
			lead
		}];
	});
}
/** The chosen parts of these tasks' summaries. The tasks take turns, so that a long summary crowds out no other. */
function summaryLines(queue, ids, pick, named) {
	return [...new Set(ids)].map((id) => {
		const facts = queue.facts(id);
		const summary = facts?.local ? latest(facts.work.ledger, "summary") : void 0;
		const lead = named ? reference(queue, id) : "-";
		return summary ? passages(pick(readSummary(summary.text))).map((text) => quotedLines([text], lead)) : [];
	}).flatMap((column) => column.map((texts, row) => ({
		row,
		texts
	}))).sort((a, b) => a.row - b.row).flatMap(({ texts }) => texts);
}
/** A task's own summary, in its parts. */
function ownSummarySections(queue, ids) {
	return Object.entries({
		built: "What was built",
		decisions: "Decisions",
		unverified: "Unverified",
		followUps: "Follow-ups"
	}).map(([key, heading]) => {
		const pick = (summary) => summary[key];
		return textSection(heading, summaryLines(queue, ids, pick, ids.length > 1), 2);
	});
}
/** What the tasks that blocked it, or its parent, left for it. */
function inheritanceSections(queue, { id, parent }) {
	const ids = [id, ...parent ? [parent] : []].flatMap((blocked) => queue.blockers(blocked)).filter(({ resolved }) => resolved).map(({ standsFor }) => standsFor);
	const decided = ({ decisions, built }) => decisions.length > 0 ? decisions : built;
	const rest = ({ decisions, built }) => decisions.length > 0 ? built : [];
	const unverified = (parts) => parts.unverified;
	return [
		textSection("What its blockers decided", summaryLines(queue, ids, decided, true), 3),
		textSection("What its blockers left unverified", summaryLines(queue, ids, unverified, true)),
		textSection("What its blockers built", summaryLines(queue, ids, rest, true))
	];
}
/** Every record of the task, and the summaries of its cleared blockers, as they were written. It has no budget. */
function fullRecord(queue, id) {
	const { records, late } = queue.facts(id).work.ledger;
	const own = [...records, ...late].sort((a, b) => a.id - b.id).map((record) => ({
		record,
		of: ""
	}));
	const parts = [...queue.blockers(id).flatMap(({ resolved, standsFor }) => {
		const facts = queue.facts(standsFor);
		const record = resolved && facts?.local ? latest(facts.work.ledger, "summary") : void 0;
		return record ? [{
			record,
			of: ` of ${reference(queue, standsFor)}`
		}] : [];
	}), ...own].map(({ record, of }) => {
		const aside = late.includes(record) ? ", set aside because its claim had been lost" : "";
		const title = `### ${capitalised(record.kind)}${of} from ${byline(record)}${aside}`;
		const git = record.git && gitSentence(record.git, (text) => echo(text, 520));
		return paragraphs(title, git, record.text && verbatim(record.text));
	});
	return [`## Every record (${parts.length})`, ...parts].join("\n\n");
}
// src/core/text/visible.ts
const OPENING = /<!--/g;
/** A link definition that leads nowhere, as in `[//]: # (text)`, is Markdown's other way to hide a line. */
const LINK_COMMENT = /^ {0,3}\[[^\]\n]*\]:[ \t]*(?:#|<>)[ \t]+["'(].*/gm;
/** A control character, which no entity can spell. */
const MARK = "";
/** A body without its comments, which whoever accepted the issue did not see. */
function withoutComments(body) {
	const withoutHtml = withoutSpans(body, htmlComments(body));
	return withoutSpans(withoutHtml, linkComments(withoutHtml));
}
/** A `<!--` that GitHub shows, as in code, begins none. */
function htmlComments(body) {
	if (!body.includes("<!--")) return [];
	const shown = shownOpenings(body);
	const spans = [];
	for (const { index } of body.matchAll(OPENING)) {
		if (index < (spans.at(-1)?.[1] ?? 0) || shown.has(index)) continue;
		const close = body.indexOf("-->", index + 2);
		spans.push([index, close < 0 ? body.length : close + 3]);
	}
	return spans;
}
function linkComments(body) {
	return Array.from(body.matchAll(LINK_COMMENT), ({ 0: text, index }) => [index, index + text.length]);
}
/** `spans` must be in order. */
function withoutSpans(text, spans) {
	return spans.map(([start], at) => text.slice(spans[at - 1]?.[1] ?? 0, start)).join("") + text.slice(spans.at(-1)?.[1] ?? 0);
}
/** Not with `createMarkdown`, which reads code inside an HTML block where GitHub sees a comment. */
function shownOpenings(body) {
	const numbered = body.replaceAll(MARK, "?").replace(OPENING, (opening, offset) => `${opening}${MARK}${offset}:`);
	const shown = new MarkdownItCallable({ html: true }).parse(numbered, {}).flatMap((token) => token.children ?? token).filter(({ type }) => [
		"text",
		"code_inline",
		"code_block",
		"fence"
	].includes(type));
	const offsets = new RegExp(`${MARK}(\\d+):`, "g");
	return new Set(shown.flatMap(({ content }) => Array.from(content.matchAll(offsets), ([, at]) => Number(at))));
}
// src/core/briefing/task-briefing.ts
/** What someone needs to start or resume one issue or pull request, in whatever state. */
function taskBriefing(queue, id, options) {
	const verdict = queue.verdict(id);
	if (!verdict) return `${reference(queue, id)} is not in this queue.`;
	const { item } = verdict.facts;
	const title = `# ${item.kind === "pr" ? "Pull request" : "Task"} ${titled(queue, verdict.id)}`;
	const reasons = queue.reasons(verdict.id, plainNamer(queue)).map((reason) => prose(reason));
	const sections = [
		textSection("Why", reasons),
		hints(queue, verdict),
		description(verdict, options),
		predecessorSection(verdict),
		...wordSections(verdict),
		...stepSections(queue, [verdict.id]),
		...ownSummarySections(queue, [verdict.id]),
		...blockers(queue, verdict),
		...inheritanceSections(queue, verdict),
		pullRequests(queue, verdict, options),
		section("Tasks it completes", queue.closes(verdict.id), (task) => ({ line: itemLine(queue, task) })),
		children(queue, verdict),
		dependents(queue, verdict)
	];
	const opening = [title, particulars(queue, verdict, options)];
	return fit({
		opening,
		sections
	}, queue.snapshot.settings.briefing.tokens).text;
}
function particulars(queue, verdict, options) {
	const { id, state, rank, priority, parent, facts } = verdict;
	const { status, kind } = facts.item;
	const claim = liveClaim(verdict);
	const place = rank !== null && !options.posted ? `, ranked ${figure(rank)} of ${figure(queue.ready.length)}` : "";
	const taken = state === "closed" ? [] : [assignment(facts), claim && !options.posted && leaseEnd(claim)].filter(Boolean);
	const pull = kind === "pr" ? pullNotes(queue, id, options) : [];
	return lines(`State: ${state === "closed" ? stateInWords(queue, id, status) : STATE[state].words}${place}.`, `Priority: ${priority} (0 is the most urgent).${facts.size ? ` Size: ${facts.size}.` : ""}`, parent && `Parent: ${titled(queue, parent)}.`, pull.length > 0 && `Pull request: ${pull.join("; ")}.`, taken.length > 0 && `It is ${taken.join(" and ")}.`);
}
function pullNotes(queue, id, { posted, reply, checks }) {
	const facts = queue.facts(id);
	const pull = facts?.item.pull;
	const result = posted && !reply ? void 0 : checks?.get(id);
	return [
		pull?.draft ? "draft" : "",
		pull && facts.local && facts.trusted ? `branch ${echo(pull.branch, 160)}` : "",
		pull?.fork ? "from a fork" : "",
		result ? `checks ${prose(result, 40)}` : ""
	].filter(Boolean);
}
function hints(queue, { facts, state }) {
	const found = state === "closed" ? [] : hintsOf(queue, facts);
	return {
		...section("Possible blockers", found, (hint) => ({ line: `- ${echo(hint, 160)}` })),
		lead: "This text names no issue, and the settings say `unlinked-blockers: hint`, so it has no effect on the state."
	};
}
/** A comment stands below the body, but an agent that is handed a briefing has not seen it. */
function description({ facts }, { posted }) {
	const visible = facts.trusted && !posted ? withoutComments(facts.item.body) : "";
	const texts = passages(visible.split(/\r?\n/)).filter((text) => !/^\[[ xX]\] /.test(text));
	return textSection("Description", quotedLines(texts), 3);
}
function blockers(queue, { id }) {
	const cleared = queue.blockers(id).filter((blocker) => blocker.resolved).sort((a, b) => Number(b.status === "not-planned") - Number(a.status === "not-planned"));
	return [section("Waits on", openBlockers(queue, id), ({ blocker, through }) => ({ line: blockerLine(queue, blocker, through && `inherited from ${reference(queue, through)}`) })), section("Cleared blockers", cleared, (blocker) => ({ line: blockerLine(queue, blocker) }))];
}
function pullRequests(queue, verdict, options) {
	return section("Pull requests", queue.closers(verdict.id), ({ id, counts }) => ({ line: noted$1(titled(queue, id), [...pullNotes(queue, id, options), !counts && "does not affect the state"]) }));
}
function children(queue, verdict) {
	const open = queue.children(verdict.id).filter((id) => queue.facts(id)?.item.status === "open");
	return section("Open children", open, (id) => ({ line: itemLine(queue, id) }));
}
function dependents(queue, verdict) {
	const done = verdict.state === "closed";
	const freed = new Set(done ? [] : queue.frees(verdict.id));
	const waiting = queue.dependents(verdict.id).toSorted((a, b) => Number(freed.has(b)) - Number(freed.has(a)));
	return section(done ? "Linked as waiting on it" : "Waiting on it", waiting, (id) => ({ line: freed.has(id) ? noted$1(titled(queue, id), ["ready once this is done"]) : itemLine(queue, id) }));
}
// src/engine/claims/candidates.ts
/** For this long, an agent that handed a task off is taken to have had its reasons. */
const OWN_HANDOFF_TIME = HOUR;
/** When the task's rest after a failed attempt ends. Null if it is not resting. */
function restsUntil({ facts }, { snapshot: { settings, now } }) {
	const until = (facts.work.failedAt ?? -1e400) + settings.claims.coolDown;
	return until > now && settings.claims.coolDown > 0 ? until : null;
}
var Candidates = class {
	/** When each resting task can be handed out again. */
	resting = /* @__PURE__ */ new Map();
	#ranked;
	#out = /* @__PURE__ */ new Set();
	#last = /* @__PURE__ */ new Set();
	#agent;
	/** `agent` is asked only if a task was just handed off. */
	constructor({ ids, queue }, agent) {
		this.#ranked = ids;
		this.#agent = agent;
		if (queue) for (const id of ids) this.admits({
			verdict: queue.verdict(id),
			queue
		});
	}
	/** Those that may be tried now, best first. */
	choices(isFree = () => true) {
		const left = this.#ranked.filter((id) => !this.#out.has(id) && !this.resting.has(id) && isFree(id));
		const preferred = left.filter((id) => !this.#last.has(id));
		return preferred.length > 0 ? preferred : left;
	}
	remove(id) {
		this.#out.add(id);
	}
	restore(id) {
		this.#out.delete(id);
	}
	/** Whether a task that was just read can be handed out now. If it should only wait its turn, it is put back. */
	admits({ verdict, queue }) {
		const { id, state, facts } = verdict;
		if (!STATE[state].claimable) return false;
		const until = restsUntil(verdict, queue);
		if (until !== null) this.resting.set(id, until);
		if (until !== null || this.#last.has(id)) return until === null;
		const { left, ledger } = facts.work;
		if (!(left?.how === "handed-off" && latest(ledger, "handoff").at > queue.snapshot.now - OWN_HANDOFF_TIME) || left.agent !== this.#agent()) return true;
		this.#last.add(id);
		if (this.choices().every((other) => this.#last.has(other))) return true;
		this.restore(id);
		return false;
	}
};
// src/core/model/deep-nesting.ts
var import_fastest_levenshtein = require_fastest_levenshtein();
const DEEPEST = 100;
/** `JSON.parse` reads any depth, but `JSON.stringify` and most other code that walks a value would overflow the stack. */
function refuseDeepNesting(value, name, field) {
	let level = [value];
	for (let depth = 0; level.length > 0; depth++) {
		if (depth > DEEPEST) throw new UserError("bad-usage", `${name} is nested more than ${DEEPEST} levels deep. Give a flatter value.`, { field });
		level = level.flatMap((one) => typeof one === "object" && one !== null ? Object.values(one) : []);
	}
}
// src/verbs/declare/inputs.ts
const FIELDS = /* @__PURE__ */ new WeakMap();
const TYPES = /* @__PURE__ */ new WeakMap();
/** Offers a field to users. One that is not described is for readyq's own code, and no door accepts it. */
function described(schema, about, more) {
	const copy = clone(schema, schema.def);
	FIELDS.set(copy, {
		about,
		type: "text",
		required: !schema._zod.optin,
		...kindOf(schema),
		...more
	});
	return copy;
}
function fieldsOf(shape) {
	const offered = Object.entries(shape).filter(([, schema]) => FIELDS.has(schema));
	return Object.fromEntries(offered.map(([name, schema]) => [name, FIELDS.get(schema)]));
}
function kindOf(schema) {
	const { def } = schema._zod;
	if (TYPES.has(schema)) return { type: TYPES.get(schema) };
	if (def.type === "optional" || def.type === "default") return kindOf(def.innerType);
	if (def.type === "pipe") return kindOf(def.out);
	if (def.type === "array") return {
		...kindOf(def.element),
		list: "commas"
	};
	if (def.type === "enum") return { choices: Object.keys(def.entries) };
	if (def.type === "boolean") return { type: "flag" };
	return def.type === "number" ? { type: "count" } : {};
}
/** Says what a schema holds where that cannot be told from its parts. */
function ofType(type, schema) {
	TYPES.set(schema, type);
	return schema;
}
/** A count, which a command line or a workflow gives as text. */
function count(fallback) {
	const error = "a whole number from 0 up";
	const digits = pipe(string().check(_regex(/^\s*\d{1,15}\s*$/, error)), transform(Number));
	return _default(ofType("count", union([int$1(error).check(_gte(0, error)), digits], error)), fallback);
}
const flag = _default(boolean("true or false"), false);
const words = _default(array(string("text"), "a list"), []);
const taskName = ofType("task", pipe(union([string(), number()], TASK_NAME_FORMS), transform((name) => String(name).trim())));
const taskNames = _default(array(taskName, "a list of issues"), []);
const taskField = described(taskName, "the task's number", { positional: true });
const optionalTaskField = described(optional(taskName), "the task's number", { positional: true });
const agentField = described(optional(string("an agent's name")), "who you are (default: READYQ_AGENT, else your client's session, else this worktree)", { value: "name" });
const filter = (short, value) => ({
	short,
	value,
	notEmpty: true
});
const filterFields = {
	label: described(words, "only tasks with all of these labels", {
		...filter("l", "names"),
		list: "whole"
	}),
	project: described(optional(string("a project's name")), "only tasks of this project in the settings", filter("p", "name")),
	assignee: described(optional(string("a login, an agent's name, or @me")), "only tasks assigned to this login or @me, or claimed by this agent", filter("a", "login"))
};
/** Where a verb can read the queue from besides GitHub. A door turns these into the context's `source`. */
const SOURCES = {
	asOf: {
		type: "text",
		value: "time",
		about: "answer as at that time: 2:30, \"yesterday 14:00\", \"3h ago\" or ISO 8601"
	},
	offline: {
		type: "flag",
		about: "answer from the mirror, without syncing"
	},
	from: {
		type: "text",
		value: "file",
		notEmpty: true,
		about: "answer from a `gh issue list --json` export or a beads issues.jsonl; - is standard input"
	}
};
/** For the declaration of a verb that needs only the queue, wherever that comes from. */
const READS_ANY_QUEUE = {
	effect: "reads",
	sources: SOURCES,
	severalRepos: true
};
// src/verbs/declare/verb.ts
/** Something that a user can ask for, declared once for every door. The compiler holds `run` to `output`. */
function verb(declaration) {
	return Object.assign(command(declaration), { output: declaration.output });
}
/** The same for a command that only the CLI has, and that lives on a floor above the verbs. */
function command(declaration) {
	return Object.assign(operation(declaration.input, declaration.run), declaration);
}
function operation(input, run) {
	const untyped = async (context, given = {}) => {
		for (const [name, value] of Object.entries(given)) {
			if (value !== void 0) requireKnown(name, input, "This verb has no field");
			refuseDeepNesting(value, name, name);
		}
		const parsed = safeParse(object$1(input), given, { reportInput: true });
		if (parsed.success) return run(context, parsed.data);
		const { path, input: value, message } = parsed.error.issues[0];
		const field = String(path[0]);
		const found = value === void 0 ? "is missing" : `is ${JSON.stringify(value).slice(0, 100)}`;
		throw new UserError("bad-usage", say`${named$1(field)} ${found}. Give ${message}.`, { field });
	};
	return Object.assign(untyped, {
		untyped,
		input,
		fields: fieldsOf(input)
	});
}
/** Refuses a misspelt key, whose value would otherwise be lost in silence. */
function requireKnown(key, known, complaint) {
	if (Object.hasOwn(known, key)) return;
	const [names, field] = [Object.keys(known), key.slice(0, 100)];
	const near = names.filter((name) => (0, import_fastest_levenshtein.distance)(field, name) < Math.max(field.length, name.length) / 2);
	const guess = near.length > 0 ? ` The nearest is ${(0, import_fastest_levenshtein.closest)(field, near)}.` : "";
	const advice = names.length > 0 ? `It takes: ${names.join(", ")}.${guess}` : "It takes none.";
	throw new UserError("bad-usage", `${complaint} ${JSON.stringify(field)}. ${advice}`, { field });
}
// src/engine/session/with-view.ts
/** The queue as the context's source has it. `engine` is given only if that is one repository on GitHub. */
async function withView(context, numbers, use) {
	const answer = (view, engine) => {
		for (const notice of view.notices) context.notice?.(notice);
		return use(view, engine);
	};
	const { source } = context;
	switch (source.kind) {
		case "repos": return answer(await (await import("./view.js")).multiRepoView(context, source, numbers));
		case "journal": return answer((await import("./past-view.js")).viewAsOf(context, source.asOf));
		case "view": return answer(source.view);
		case "export": return answer(await exportView(context, source.file));
		case "mirror": return answer(withMirror(context, assessOffline));
		case "github":
		case "lent-mirror": return withEngine(context, async (engine) => answer(await freshView(engine, numbers), engine));
	}
}
/**
* As `withView`, but if a sync finds that nothing has changed, `stored` is asked first, and no item is loaded. It gets
* GitHub's time, and gives null if the stored verdicts cannot answer.
*/
function withViewOrStored(context, stored, use) {
	if (context.source.kind !== "github") return withView(context, [], use);
	async function answer(engine) {
		const named = isIndexed(engine) ? await syncFor(engine, [], true) : null;
		if (named && await isAsAssessed(engine)) {
			storeSome(engine);
			const found = stored(engine.github.now());
			if (found !== null) return found;
		}
		const view = await (named ? storedView(engine, named) : freshView(engine));
		for (const notice of view.notices) context.notice?.(notice);
		return use(view);
	}
	const orAgain = (engine) => answer(engine).catch((error) => {
		if (error instanceof MirrorReloaded) return answer(engine);
		throw error;
	});
	return withEngine(context, orAgain, { partial: true });
}
async function exportView(context, file) {
	const { MAX_EXPORT_BYTES, readExport } = await import("./formats.js");
	const now = context.clock.now();
	const { repo, host, items, warnings } = readExport(await readTextFile(context, file, MAX_EXPORT_BYTES), file === "-" ? "standard input" : file, now);
	const settings = {
		...DEFAULT_SETTINGS,
		settle: 0
	};
	const { snapshot } = interpret({
		repo,
		host,
		private: true,
		items,
		absences: [],
		roles: "everyone",
		linking: [],
		settings,
		now
	}, new Readings());
	const queue = evaluate(snapshot);
	const closed = queue.verdicts.filter(({ state, facts }) => state === "closed" && facts.item.kind === "issue").toSorted((a, b) => (b.facts.item.closedAt ?? 0) - (a.facts.item.closedAt ?? 0));
	const latest = items.reduce((time, item) => Math.max(time, item.createdAt, item.updatedAt, item.closedAt ?? 0), 0);
	return {
		queue,
		closed: {
			ids: closed.slice(0, 5).map(({ id }) => id),
			total: closed.length
		},
		syncedAt: latest || now,
		viewer: null,
		notices: warnings
	};
}
// src/engine/session/with-task.ts
/** One task, as the context's source has it. `session` is given only if `isLive`. */
function withTask(context, name, use, scope) {
	if (!isLive(context)) return withView(context, numbersOf(name), ({ queue }) => use(findIn(context, queue, name), queue));
	return withTaskSession(context, async (session) => {
		const { verdict, queue } = await session.readTask(name);
		return use(verdict, queue, session);
	}, scope);
}
/** The named task in a queue that `withView` gave for this context. */
function findIn(context, queue, typed) {
	const { kind } = context.source;
	const name = underAnyName(context, queue.snapshot.repo, typed);
	const id = idInQueue(queue, name);
	if (kind !== "journal" || queue.verdict(id)) return findTask(queue, name, kind === "export" || kind === "mirror" ? kind : "github");
	throw new UserError("not-found", say`The mirror did not hold ${id} at that time: it was not yet opened, or was long closed. ${call("history", { task: null })} gives its dates.`);
}
// src/verbs/declare/outputs.ts
const SCHEMA_NOTES = registry();
/** Gives a schema the name that OpenAPI and the library's types know it by. */
function named(id, schema) {
	SCHEMA_NOTES.add(schema, { id });
	return schema;
}
function object(id, shape) {
	return named(id, object$1(shape));
}
function noted(schema, description) {
	const copy = clone(schema, schema.def);
	SCHEMA_NOTES.add(copy, { description });
	return copy;
}
const text = string();
const texts = array(text);
const int = int$1();
const bool = boolean();
const time = /* @__PURE__ */ datetime();
const state = _enum(STATES);
const linkSource = _enum(["native", "text"]);
const steps = array(object$1({
	text,
	done: bool
}));
const task = named("Task", object$1({
	id: text,
	number: nullable(int),
	kind: _enum(["issue", "pr"]),
	title: text,
	url: text,
	state,
	priority: int,
	labels: texts,
	assignees: texts,
	parent: nullable(text),
	claim: nullable(object$1({
		id: int,
		agent: text,
		since: time,
		until: time
	})),
	reasons: texts,
	metadata: record(text, unknown()),
	blockedBy: array(object$1({
		id: nullable(text),
		resolved: bool,
		source: linkSource
	})),
	blocks: texts
}));
const tasks = array(task);
named("TaskList", object$1({
	tasks,
	total: int,
	syncedAt: time
}));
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
		if (task !== void 0) return withTask(context, task, ({ id }, queue, session) => brief(queue, id, {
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
const MOST_CHECKED = 20;
async function brief(queue, id, { session, full, reply = false }) {
	const pulls = queue.facts(id).item.kind === "pr" ? [id] : queue.closers(id).map((closer) => closer.id);
	const text = taskBriefing(queue, id, {
		posted: reply,
		reply,
		checks: await session?.checks(pulls.slice(0, MOST_CHECKED)).catch((error) => {
			if (!(error instanceof UserError)) throw error;
			session.notice(`The checks of its pull request could not be read. ${error.message}`);
		})
	});
	return {
		text: full ? `${text}\n\n${fullRecord(queue, id)}` : text,
		tasks: [toTask(queue, id)]
	};
}
// src/verbs/work/claim.ts
const fields = {
	task: taskField,
	agent: agentField,
	force: described(flag, "take it even if it is not ready")
};
verb({
	summary: "claim one task; safe to repeat",
	effect: "adds",
	preapproved: true,
	needsAgent: true,
	input: fields,
	output: task,
	run: (context, { task, agent, force }) => withAuthor(context, agent, async (session, author) => taskOf(await claimTask(session, task, author, force)), "claim")
});
verb({
	summary: "claim one task and get its briefing",
	effect: "adds",
	preapproved: true,
	tools: ["claim"],
	absentFrom: ["http"],
	input: {
		...fields,
		full: described(flag, "add every record as it was written")
	},
	output: briefing,
	run: (context, { task, agent, force, full }) => withAuthor(context, agent, async (session, author) => {
		const view = await claimTask(session, task, author, force);
		return {
			...await brief(view.queue, view.verdict.id, {
				session,
				full
			}),
			tasks: [taskOf(view)]
		};
	}, "claim")
});
/**
* Safe to repeat. `force` overrides the task's state, never another agent's claim. `renews` is for a caller whose only
* way to renew is to repeat: the holder's lease is then extended however much is left, or that is refused.
*/
async function claimTask(session, name, author, force, { renews = false } = {}) {
	const { thread, ...view } = await readTaskAndThread(session, name);
	const { verdict, queue } = view;
	const number = thread.item.number;
	const ownership = ownershipOf(thread.ledger, author.agent);
	const live = liveClaim(verdict);
	if (live && ownership.is === "holder") {
		await thread.waitUntilDecided();
		const decided = ownershipOf(thread.ledger, author.agent);
		const rival = decided.is === "bystander" ? decided.holder : decided.is === "replaced" && decided.by;
		if (rival) throw alreadyClaimed(number, rival);
		thread.localClaims.add(ownership.claim);
		if (renews && queue.isHeld(verdict.id)) throw onHold(view);
		if (queue.isHeld(verdict.id)) session.notice(onHold(view).text);
		else if (renews || isRenewalDue(session, ownership.claim, {})) await extend(session, thread, ownership.claim, {
			...author,
			git: void 0
		});
		return afterWrite(session, thread);
	}
	if (live) throw alreadyClaimed(number, thread.ledger.turns.at(-1).claim);
	const open = STATE[verdict.state].claimable || verdict.settling;
	const forceable = verdict.state !== "closed" && !verdict.facts.isQueue;
	if (!open && !(force && forceable)) {
		if (verdict.facts.work.exhausted) await moveOwnLabels(session, view);
		const needsPerson = verdict.state === "held" || queue.isHeld(verdict.id) || verdict.facts.unaccepted !== null;
		const remedy = forceable && !needsPerson ? ifOffered(say`, and ${withForce()} claims this one all the same`) : "";
		throw new UserError("not-ready", say`#${number} is not ready. ${plainReasons(queue, verdict.id)} ${TAKE_NEXT} takes a task that is${remedy}.`);
	}
	const outcome = await bid(session, thread, view, author);
	if (outcome.is === "taken") {
		await awaitRival(session, thread, outcome);
		return claimTask(session, name, author, force, { renews });
	}
	if (outcome.is === "lost") {
		const winner = thread.ledger.turns.at(-1)?.claim;
		if (!winner) throw new UserError("already-claimed", `Another claim on #${number} came first. Try again.`);
		if (winner.agent !== author.agent) throw alreadyClaimed(number, winner);
	}
	const overruled = whatWasOverruled(view);
	if (overruled) session.notice(overruled);
	return afterWrite(session, thread);
}
/** Why the task would not have been handed out, for whoever has claimed it by name. */
function whatWasOverruled({ verdict, queue }) {
	const task = `#${verdict.facts.item.number}`;
	const until = restsUntil(verdict, queue);
	if (STATE[verdict.state].claimable || verdict.settling) return until === null ? null : `The last attempt at ${task} failed, so it was resting until ${dated(until)}.`;
	const why = plainReasons(queue, verdict.id);
	if (queue.isHeld(verdict.id)) return `${task} is on hold, and was claimed by force. ${why} While the hold stays, the claim is not renewed.`;
	return `${task} is ${verdict.state === "held" ? "on hold" : "not ready"}, and was claimed by force. ${why}`;
}
verb({
	summary: "extend your claim's lease",
	effect: "adds",
	preapproved: true,
	absentFrom: ["mcp"],
	needsAgent: true,
	input: {
		task: taskField,
		agent: agentField
	},
	output: task,
	run: (context, { task, agent }) => withAuthor(context, agent, async (session, author) => taskOf(await renewClaim(session, task, author)), "work")
});
async function renewClaim(session, name, author) {
	const { thread, verdict, queue } = await readTaskAndThread(session, name);
	const status = claimStatus({
		verdict,
		queue
	}, thread.ledger, author.agent);
	if (status.how !== "holding") throw new UserError(refusalCode(status, verdict.state), status.message);
	await extend(session, thread, status.claim, author);
	if (verdict.state === "blocked") session.notice(`#${thread.item.number} has become blocked. ${plainReasons(queue, verdict.id)}`);
	return afterWrite(session, thread);
}
function refusalCode({ how, claim: lost }, state) {
	if (how === "held") return "on-hold";
	return (state === "closed" || STATE[state].delivered) && lost === void 0 ? "claim-ended" : "not-your-claim";
}
// src/engine/claims/post-record.ts
/** Refuses an agent that was replaced, and anyone but the holder of a claimed task. */
async function requireOwnership(session, thread, { agent }) {
	const ownership = ownershipOf(thread.ledger, agent);
	if (ownership.is === "replaced" || ownership.is === "bystander" && liveClaim((await session.readTask(thread.item.id)).verdict)) throw notYours(thread.item.number, agent, ownership);
}
/** Renews the author's claim if that is due, since a record shows that it works on. Under a hold it is told to stop. */
async function renewInPassing(session, thread, author) {
	const ownership = ownershipOf(thread.ledger, author.agent);
	if (ownership.is !== "holder" && ownership.is !== "lapsed") return;
	if (!(labelsMeaning(thread.item, "hold", thread.settings).length > 0) && !isRenewalDue(session, ownership.claim, author)) return;
	const view = await session.readTask(thread.item.id);
	if (view.queue.isHeld(view.verdict.id)) session.notice(onHold(view).text);
	else await extend(session, thread, ownership.claim, author);
}
/** Posts a record under the author's claim, if it has one, and gives the comment's id. Safe to repeat. */
async function addRecord(session, thread, author, draft) {
	const { kind } = draft;
	const ownership = ownershipOf(thread.ledger, author.agent);
	const content = {
		...author,
		...draft,
		git: kind === "note" || kind === "handoff" ? author.git : void 0,
		claim: "claim" in ownership ? ownership.claim.id : null
	};
	thread.render(content);
	if (kind !== "note") await requireOwnership(session, thread, author);
	const repeated = repeatOf(thread.ledger, content);
	if (repeated) return repeated.id;
	if (kind === "plan" || kind === "summary") await renewInPassing(session, thread, {
		...author,
		git: void 0
	});
	const commentId = await thread.add(content);
	if (thread.ledger.late.some(({ id }) => id === commentId)) {
		const refusal = notYours(thread.item.number, author.agent, ownershipOf(thread.ledger, author.agent));
		if (kind !== "note") throw refusal;
		session.notice(say`The note is posted, but briefings set it aside. ${refusal.text}`);
	} else if (kind === "note") await renewInPassing(session, thread, {
		...author,
		git: void 0
	}).catch((error) => {
		session.notice(say`The note is posted, but the claim was not renewed. ${asUserError(error).text}`);
	});
	return commentId;
}
/** The thread's last entry, if it says the same as the draft. */
function repeatOf({ turns, records, late }, draft) {
	const last = [...records, ...late].sort((a, b) => a.id - b.id).at(-1);
	return last && last.id > (turns.at(-1)?.id ?? 0) && saysTheSame(last, draft) ? last : null;
}
function saysTheSame(posted, draft) {
	const gist = ({ kind, agent, text, git, failed }) => JSON.stringify([
		kind,
		agent,
		text,
		git,
		failed
	]);
	return gist(posted) === gist(draft);
}
// src/adapters/host/saved-texts.ts
const dayOf = (time) => new Date(time).toISOString().slice(0, 10);
/** Keeps a text that could not be posted, and gives its path. */
function keepUnsent(stateDir, name, text) {
	const folder = join(stateDir, "unsent");
	const safeName = name.replace(/[^\w.-]/g, "+").slice(0, 80);
	const path = join(folder, `${dayOf(Date.now())}-${safeName}-${randomBytes(3).toString("hex")}.md`);
	mkdirSync(folder, { recursive: true });
	writeFileSync(path, text, { mode: 384 });
	return path;
}
// src/engine/session/unsent-text.ts
/** Refuses a text with a secret in it. If `post` fails, the text is saved on this machine and the error says where. */
function keepingText(context, name, text, post) {
	return keeping(context, {
		name,
		text,
		what: "text",
		fileField: "bodyFile"
	}, post);
}
async function keeping(context, unsent, post) {
	new Secrets(context.env, context.token).refuse(unsent.text, `your ${unsent.what}`);
	try {
		return await post();
	} catch (error) {
		if (unsent.text === "" || context.remote || !(error instanceof UserError)) throw error;
		throw error.followedBy(keep(context, unsent));
	}
}
/** Says where the text is. A sandbox that may not write must still hear why the post failed. */
function keep(context, { name, text, what, fileField }) {
	try {
		const path = keepUnsent(stateDirOf(context), name, `${text}\n`);
		return say`Your ${what} is kept in ${path}${ifOffered(say`, which ${field(fileField)} can send`)}.`;
	} catch (error) {
		return `Your ${what} could not be saved either (${error.message}), so here it is:\n${text}`;
	}
}
// src/verbs/edit/write/record-text.ts
/** Markdown, with plain line ends, no terminal's colour codes and no blank lines around it. */
const recordText = pipe(_default(string("text"), ""), transform((text) => stripVTControlCharacters(text).replace(/^\ufeff/, "").replace(/\r\n?/g, "\n").replace(/^(?:[^\S\n]*\n)+/, "").trimEnd()));
const BODY_FLAGS = {
	short: "b",
	file: { short: "F" }
};
function requireText(text, what) {
	if (text !== "") return;
	const advice = say`Give its text with ${field("body")}${ifOffered(say` or ${field("bodyFile")}`)}.`;
	throw new UserError("bad-usage", `The ${what} is empty.`, {
		field: "body",
		advice
	});
}
// src/verbs/work/records.ts
/** A record as it was posted. */
const recorded = object("Record", {
	id: text,
	number: int,
	kind: _enum(RECORD_KINDS),
	agent: text,
	url: text,
	steps: noted(optional(steps), "For a plan.")
});
function recordFields(about, required = false) {
	return {
		task: taskField,
		agent: agentField,
		body: described(recordText, about, {
			...BODY_FLAGS,
			required
		})
	};
}
const failedField = described(flag, "count this attempt against claims.attempts");
const summaryFields = {
	...recordFields("what was built"),
	decision: described(words, "a decision that you made", { list: "whole" }),
	userDecision: described(words, "a decision that the user made", { list: "whole" }),
	unverified: described(words, "something that was not verified", { list: "whole" }),
	followUp: described(words, "something that is left to do", { list: "whole" })
};
verb({
	summary: "post the steps that you will take",
	effect: "adds",
	preapproved: true,
	tools: ["progress"],
	input: recordFields("the steps, one a line", true),
	output: object("Plan", {
		...recorded.shape,
		steps
	}),
	run: async (context, { task, agent, body }) => {
		requireText(body, "plan");
		const text = await keepingText(context, `${task}-plan`, body, async () => blaming("body", () => asPlan(body)));
		return {
			...await post(context, task, agent, "plan", text),
			steps: planSteps(text)
		};
	}
});
verb({
	summary: "record where the work stands",
	effect: "adds",
	preapproved: true,
	tools: ["progress"],
	input: recordFields("the state, what was tried, open questions and the next step", true),
	output: recorded,
	run: (context, { task, agent, body }) => post(context, task, agent, "note", body)
});
verb({
	summary: "record what was built and decided, and leave the task open",
	effect: "adds",
	preapproved: true,
	input: summaryFields,
	output: recorded,
	run: (context, { task, agent, ...parts }) => post(context, task, agent, "summary", composeSummary(parts))
});
verb({
	summary: "leave a note with the branch, and end your claim",
	effect: "adds",
	preapproved: true,
	needsAgent: true,
	input: {
		...recordFields("what the next agent must know"),
		failed: failedField
	},
	output: task,
	run: (context, { task, agent, body, failed }) => keepingText(context, `${task}-handoff`, body, () => withAuthor(context, agent, async (session, author) => taskOf(await handOff(session, task, author, body, failed))))
});
async function handOff(session, name, author, text, failed) {
	const { thread } = await readTaskAndThread(session, name);
	await addRecord(session, thread, author, {
		kind: "handoff",
		text,
		...failed && { failed }
	});
	const { unpushedCommits = 0, uncommittedFiles = 0 } = author.git ?? {};
	if (unpushedCommits + uncommittedFiles > 0) session.notice("Some work here is not pushed, so a successor on another machine cannot see it. Commit and push it if you can.");
	return afterWrite(session, thread);
}
function post(context, task, agent, kind, text) {
	requireText(text, kind);
	return keepingText(context, `${task}-${kind}`, text, () => withAuthor(context, agent, async (session, author) => {
		const { item } = await session.readComments(task);
		const thread = await Thread.of(session, item);
		const commentId = await addRecord(session, thread, author, {
			kind,
			text
		});
		session.remember(item.id, { comments: thread.comments });
		const url = `${item.url}#issuecomment-${commentId}`;
		return {
			id: item.id,
			number: item.number,
			kind,
			agent: author.agent,
			url
		};
	}, "work"));
}
// src/verbs/work/release.ts
const ID = "the id of a claim, as `claim.id` in a task's JSON gives it";
const claimId = union([int$1(ID).check(_positive(ID)), pipe(string().check(_regex(/^[1-9]\d{0,14}$/, ID)), transform(Number))], ID);
verb({
	summary: "give up your claim",
	effect: "changes",
	preapproved: true,
	absentFrom: ["mcp"],
	input: {
		...recordFields("why"),
		force: described(flag, "end another agent's claim"),
		claim: described(optional(claimId), "end only the claim with this id", {
			type: "count",
			value: "id"
		}),
		failed: failedField
	},
	output: task,
	run: (context, { task, agent, body: text, ...how }) => keepingText(context, `${task}-release`, text, () => withAuthor(context, agent, async (session, author) => taskOf(await releaseClaim(session, task, author, {
		...how,
		text
	}))))
});
/** A comment of its own ends the claim, since the holder's next renewal would overwrite an edit. Safe to repeat. */
async function releaseClaim(session, name, author, { force, failed, text, claim }) {
	const { thread } = await readTaskAndThread(session, name);
	if (force) await thread.waitUntilDecided();
	const last = thread.ledger.turns.at(-1);
	if (claim !== void 0) refuseOtherClaim(thread, claim);
	const own = last?.claim?.agent === author.agent && last.ending?.how !== "forced";
	if (!own && !force) throw notYours(thread.item.number, author.agent, ownershipOf(thread.ledger, author.agent));
	if (last && (claim ?? last.id) === last.id && (!last.ending || last.ending.how === "lapsed")) {
		refuseStaleCommand(last, author);
		const marks = {
			...failed && { failed },
			...!own && { forced: true }
		};
		await thread.add({
			...author,
			git: void 0,
			kind: "release",
			claim: last.id,
			text,
			...marks
		});
	} else if (text !== "" && latest(thread.ledger, "release")?.text !== text) {
		await addRecord(session, thread, author, {
			kind: "note",
			text
		});
		session.notice(`#${thread.item.number} had no claim left to end, so the text was posted as a note.`);
	}
	return afterWrite(session, thread);
}
function refuseOtherClaim({ ledger: { turns }, item }, meant) {
	const last = turns.at(-1);
	if (last?.id === meant) return;
	const isLive = last?.claim && !last.ending;
	if (!isLive && turns.some(({ id }) => id === meant)) return;
	const instead = isLive ? `It is now claimed by ${quoted(last.claim.agent)} (claim ${last.id})` : "It has no claim now";
	const message = `Claim ${meant} does not hold #${item.number}. ${instead}, and nothing was released.`;
	throw new UserError("not-your-claim", message, { field: "claim" });
}
/** A comment command may be carried out hours late, and did not mean a claim that was asked for after it. */
function refuseStaleCommand({ id, claim }, { answers }) {
	if (answers === void 0 || (claim?.answers ?? id) < answers) return;
	throw new UserError("not-your-claim", "The present claim is newer than that command, so it was left alone.");
}
// src/drivers/dispatch/job.ts
/** Attaches a job to its task. A job may have waited for a runner, so the task is looked at again. */
const attachJob = operation({
	task: taskName,
	agent: string("an agent's name")
}, (context, { task, agent }) => {
	const author = {
		...whoAmI(context, agent),
		nonce: newNonce(),
		dispatched: true
	};
	return withTaskSession(context, async (session) => {
		const { verdict, queue } = await claimTask(session, task, author, false);
		const number = verdict.facts.item.number;
		if (verdict.state !== "in-progress") {
			const why = plainReasons(queue, verdict.id);
			await releaseClaim(session, task, author, {
				force: false,
				failed: false,
				text: "It stopped being ready before the job began."
			});
			throw new UserError("not-ready", `#${number} stopped being ready after it was claimed, so the claim is released. ${why}`);
		}
		const { text } = await brief(queue, verdict.id, { session });
		return {
			number,
			agent: author.agent,
			briefing: text,
			lease: queue.snapshot.settings.claims.lease
		};
	});
});
// src/doors/action/outputs.ts
const MOST_LOGGED_CHANGES = 1e3;
function publishReport(report, dryRun) {
	const { changes, ready, blocked, pendingWrites } = report;
	for (const { id, what, why, done } of changes.slice(0, MOST_LOGGED_CHANGES)) log.info(`${done ? "Done" : "Planned"}: ${id ? `${id.replace(report.repo, "")} ` : ""}${what}. ${why}`);
	if (changes.length > MOST_LOGGED_CHANGES) log.info(`And ${changes.length - MOST_LOGGED_CHANGES} more changes.`);
	for (const { number, agent } of report.claimed) log.info(`Claimed #${number} as ${agent}.`);
	if (report.withheld) log.warning(`Nothing was written. ${report.withheld}`);
	for (const warning of report.warnings) log.warning(warning);
	const writes = dryRun ? `Dry run: ${countOfWrites(pendingWrites)} planned` : `${countOfWrites(changes.length - pendingWrites)} made, ${pendingWrites} pending`;
	log.info(`${ready.length} ready, ${blocked.length} blocked. ${writes}. ${report.requests} requests.`);
	setOutput("synced", true);
	setOutput("ready", ready);
	setOutput("blocked", blocked);
	setOutput("newly-ready", report.newlyReady);
	setOutput("next", report.next ?? "");
	setOutput("briefing", report.briefing);
	setOutput("pending-writes", pendingWrites);
	setOutput("claimed", report.claimed);
}
function countOfWrites(count) {
	return count === 1 ? "1 write" : `${count} writes`;
}
function publishStatus(status) {
	log.info(status ? `${status.description}.` : "The settings ask for no commit status, so the merge queue gets none.");
	publishNoQueue();
}
/** `ready` and `blocked` stay unset: an empty list would be a guess. */
function publishNoQueue() {
	setOutput("synced", false);
	setOutput("newly-ready", []);
	setOutput("claimed", []);
}
async function publishUnsynced(why) {
	log.warning(why);
	publishNoQueue();
	await publishSummary(`# readyq\n\nThe queue was not read, and nothing was written. ${why}\n`);
}
async function publishSummary(markdown) {
	if (process.env.GITHUB_STEP_SUMMARY) await appendFile(process.env.GITHUB_STEP_SUMMARY, markdown);
}
// src/engine/claims/end-attempt.ts
/** What became of the claim comes first: an agent that was stopped for it exits with an error too. */
function attemptEnding({ claimEnd, exit, changed, waits }) {
	if (claimEnd && claimEnd.how !== "given-up") return claimEnd.how;
	if (claimEnd?.failed) return "failed";
	if (exit === "limit") return "limited";
	if (claimEnd || exit === "interrupted") return "handed-off";
	if (exit === "unknown") return waits ? "handed-off" : "failed";
	return exit === "error" || !changed ? "failed" : "handed-off";
}
function bodyDigest({ body }) {
	return createHash("sha256").update(body).digest("hex");
}
/** A pull request that the agent opened as its last act may take this long to reach GitHub's lists. */
const LISTING_TIME = 6 * SECOND;
/** Looks at the claim a last time for an agent that has gone, and hands off if the agent still has it. */
async function endAttempt(context, leaving) {
	return (leaving.expectsPull ? await withTaskSession(context, (session) => overOrWait(session, leaving), "work") : null) ?? withTaskSession(context, (session) => handOffIfHolding(session, leaving));
}
async function overOrWait(session, leaving) {
	const { left } = await judge(session, leaving);
	if (left.outcome !== "handed-off") return left;
	await session.sleep(LISTING_TIME);
	return null;
}
async function handOffIfHolding(session, leaving) {
	const { left, thread } = await judge(session, leaving);
	if (left.outcome !== "handed-off") return left;
	const text = session.rest.secrets.mask(leaving.text(left.ending));
	const handoff = {
		kind: "handoff",
		text,
		...left.ending === "failed" && { failed: true }
	};
	await keepingText(session.context, `${leaving.task}-handoff`, text, () => addRecord(session, thread, authorAt(session.context, leaving.agent), handoff));
	return {
		...left,
		task: taskOf(await afterWrite(session, thread))
	};
}
async function judge(session, { task, agent, exit, baseline }) {
	const { thread, ...view } = await readTaskAndThread(session, task);
	const status = claimStatus(view, thread.ledger, agent);
	const changed = status.how !== "holding" || !baseline || hasChanged(session.context, view, status.claim.id, baseline);
	const { verdict, queue } = view;
	const waits = verdict.state === "blocked" || queue.children(verdict.id).some((id) => queue.facts(id)?.item.status === "open");
	const ending = attemptEnding({
		claimEnd: status.how === "holding" ? null : status,
		exit,
		changed,
		waits
	});
	return {
		thread,
		left: {
			ending,
			outcome: status.how === "holding" || status.how === "held" ? "handed-off" : ending === "finished" ? "finished" : "ended",
			task: taskOf(view)
		}
	};
}
/** A record, a draft pull request, a new blocker or child, an edit of the description, or any work in git. */
function hasChanged({ env, cwd }, { verdict, queue }, claim, baseline) {
	const { item, work } = verdict.facts;
	const since = work.ledger.turns.at(-1).claim.at;
	return work.ledger.records.some((record) => record.claim === claim) || queue.closers(verdict.id).some(({ id }) => queue.facts(id).item.updatedAt >= since) || verdict.state === "blocked" || queue.children(verdict.id).some((id) => (queue.facts(id)?.item.createdAt ?? 0) >= since) || bodyDigest(item) !== baseline.body || baseline.checkout === void 0 || checkoutDigest(env, cwd) !== baseline.checkout;
}
// src/doors/action/job.ts
/** Attaches to the task, hands its briefing to the later steps, and starts the process that renews the claim. */
async function beginJob(context, task, given) {
	const { GITHUB_RUN_ID: run = "0", GITHUB_RUN_ATTEMPT: attempt = "1" } = process.env;
	const asked = {
		task,
		agent: given ?? `job-${run}-${attempt}`
	};
	const { number, agent, briefing, lease } = await attachJob(context, asked);
	mkdirSync(runnerTemp(), { recursive: true });
	const folder = mkdtempSync(join(runnerTemp(), "readyq-job-"));
	const state = {
		task: String(number),
		agent,
		lease,
		folder
	};
	saveState("job", state);
	const briefingFile = briefingFileOf(folder);
	writeFileSync(briefingFile, `${briefing}\n`);
	setOutput("briefing", briefing);
	setOutput("claimed", [{
		number,
		agent
	}]);
	if (process.env.GITHUB_ENV) {
		exportVariable("READYQ_TASK", number);
		exportVariable("READYQ_AGENT", agent);
		exportVariable("READYQ_BRIEFING_FILE", briefingFile);
	}
	const keeper = join(process.argv[1], "../keeper.js");
	spawn(process.execPath, [keeper, JSON.stringify(state)], {
		detached: true,
		stdio: "ignore",
		windowsHide: true
	}).unref();
	log.info(`#${number} is claimed as ${agent} until this job ends.`);
	await publishSummary(briefing);
}
/** A dry run gives the briefing and claims nothing. */
async function previewJob(context, task) {
	setOutput("briefing", (await prime(context, { task })).text);
	setOutput("claimed", []);
}
/** Stops the keeper, and hands off unless the agent finished the task or ended the claim itself. */
async function endJob(state) {
	const { task, agent, folder } = JSON.parse(state);
	const wasStopped = existsSync(stopNoteOf(folder));
	if (wasStopped) log.warning(`readyq stopped this job's steps. ${readFileSync(stopNoteOf(folder), "utf8")}`);
	rmSync(folder, {
		recursive: true,
		force: true
	});
	const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repo, GITHUB_RUN_ID: run } = process.env;
	const logLink = server && repo && run ? ` Its log is at ${server}/${repo}/actions/runs/${run}` : "";
	const text = (ending) => `The job ended ${ending === "held" ? "because the task was put on hold" : "with the task neither closed nor in review"}.${logLink}`;
	try {
		const leaving = {
			task,
			agent,
			text,
			exit: wasStopped ? "interrupted" : "unknown",
			expectsPull: true
		};
		const { outcome, ending } = await endAttempt(contextOf(readInputs()), leaving);
		if (outcome === "finished") log.info(`#${task} is closed or in review.`);
		else if (outcome === "ended") log.info(`The claim on #${task} had ended already.`);
		else if (ending === "held") log.info(`#${task} is on hold, so it was handed off.`);
		else if (ending !== "failed") log.info(`#${task} was handed off.`);
		else log.warning(`#${task} is neither closed nor in review, so it was handed off as a failed attempt.`);
	} catch (error) {
		const { message } = asUserError(explainStorage(error));
		log.warning(`#${task} could not be handed off, so its claim will lapse instead. ${message}`);
	}
}
export { restsUntil as A, described as C, taskName as D, taskField as E, ownSummarySections as M, explainStorage as N, taskNames as O, count as S, flag as T, withView as _, publishStatus as a, SOURCES as b, releaseClaim as c, renewClaim as d, brief as f, texts as g, task as h, publishReport as i, taskBriefing as j, Candidates as k, handOff as l, object as m, endJob as n, publishSummary as o, noted as p, previewJob as r, publishUnsynced as s, beginJob as t, claimTask as u, command as v, filterFields as w, agentField as x, verb as y };
