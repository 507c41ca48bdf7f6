import { cpSync, createReadStream, existsSync, lstatSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, statSync, writeFileSync } from "node:fs";
import { spawn } from "node:child_process";
import { dirname, join, resolve } from "node:path";
import { A as notYours, C as awaitRival, D as TAKE_NEXT, E as moveOwnLabels, F as readLive, G as requireGit, I as authorAt, J as unseal, K as runGit, L as newNonce, M as ownershipOf, N as discussionIn, O as alreadyClaimed, P as readDiscussion, R as whoAmI, U as askGit, W as oneAtATime, X as withTaskSession, _ as Thread, a as contextOf, bt as saveState, c as log, d as taskOf, f as withAuthor, g as isRenewalDue, gt as exportVariable, h as extend, i as briefingFileOf, it as numbersOf, j as onHold, k as claimStatus, l as afterWrite, m as bid, n as readInputs, nt as findTask, o as runnerTemp, ot as underAnyName, q as gitDirAt, rt as idInQueue, s as stopNoteOf, st as isAsAssessed, tt as TASK_NAME_FORMS, u as readTaskAndThread, x as rewriteText, xt as setOutput, z as checkoutDigest } from "./inputs.js";
import { B as _positive, Cn as safeParse, H as _regex, Rn as clone, cr as dated, dr as listed, fr as paragraphs, lr as figure, m as _gte, mr as series, pr as quoted, sr as counted, ur as lines, vr as STATE } from "./api.js";
import { A as capitalised, E as withForce, S as ifOffered, T as say, _ as asUserError, b as call, d as HOUR, g as UserError, p as SECOND, t as DEFAULT_SETTINGS, v as blaming, w as named, x as field, y as COMMAND_LINE } from "./settings.js";
import { $ as labelsMeaning, G as textSource, M as plainNamer, N as plainReasons, P as titleOf, S as latestGit, T as leaseEnd, V as turnBehind, Y as skipLabelOn, Z as trunksOf, i as withoutMarker, k as hintsOf, x as latest, y as isOfRejectedWork, z as standingOf } from "./marker.js";
import { c as splitId } from "./id.js";
import { Cn as union, In as evaluate, Jn as linkSource, Kn as blockerClause, Kt as withoutInvisible, Lt as forPosting, Nt as gitSentence, Sn as transform, Wt as visibleText, X as isIndexed, _n as object, _r as readSomeVerdicts, b as Readings, c as assessOffline, dn as _enum, er as isTrunk, fn as array, gn as number, gr as isCurrent, i as locate, kn as CLOSES, lr as idAt, mn as int, mr as MirrorReloaded, o as stateDirOf, pn as boolean, r as isLive, un as _default, vn as optional, vt as interpret, xn as string, xt as speakerTest, yn as pipe, zt as RECORD_KINDS } from "./context.js";
import { c as roundOf, n as toTask, r as areReviewsFull, s as liveClaim } from "./to-task.js";
import { a as task, d as Occupancy, f as findFootprints, i as steps, n as noted, o as tasks, p as pullsOf, r as object$1, s as text, t as int$1 } from "./outputs.js";
import { $ as plain, A as standingNotes, B as asPlan, C as quotedLines, D as leaseEnd$1, E as itemLine, F as noted$1, H as stepsOf, I as reference, J as textSection, K as fit, M as stepSections, O as openBlockers, Q as oneLine, R as titled, S as passages, T as blockerLine, V as planSteps, X as echo, Y as withinTokens, Z as flatten, _ as storeSome, a as withMirror, et as prose, i as withEngine, j as stateInWords, n as storedView, q as section, r as syncFor, t as freshView, v as queueBriefing, w as assignment } from "./open-engine.js";
import { stripVTControlCharacters } from "node:util";
import { n as require_fastest_levenshtein } from "./nearest.js";
import { n as refuseDeepNesting } from "./deep-nesting.js";
import { appendFile, readdir, stat } from "node:fs/promises";
import { t as Secrets } from "./secrets.js";
import { createHash, randomBytes } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { r as isFailure } from "./failure.js";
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
			if ((total += chunk.length) > maxBytes) throw tooLarge(maxBytes);
			chunks.push(chunk);
		}
	} catch (cause) {
		throw unreadable(name, cause);
	}
	return new TextDecoder().decode(Buffer.concat(chunks));
}
const SKIPPED_FOLDERS = ["node_modules", ".git"];
const MOST_ENTRIES = 1e5;
/** A file's text, or the text of a folder's wanted files by their paths within it, which have forward slashes. */
async function readFileOrFolder(access, given, { maxFileBytes, maxFolderBytes, depth, wants }) {
	const root = resolve(access.cwd, given);
	const found = given === "-" ? null : await stat(root).catch(() => null);
	if (found && found.size > maxFileBytes) throw unreadable(root, tooLarge(maxFileBytes));
	if (!found?.isDirectory()) return readTextFile(access, given, maxFileBytes);
	const paths = [];
	const folders = [""];
	let [bytes, seen] = [0, 0];
	try {
		for (const folder of folders) for (const entry of await readdir(join(root, folder), { withFileTypes: true })) {
			const path = folder + entry.name;
			if (++seen > MOST_ENTRIES) throw new Error(`it holds over ${MOST_ENTRIES} files. Give the plan's own folder`);
			if (entry.isDirectory()) {
				if (path.split("/").length < depth && !SKIPPED_FOLDERS.includes(entry.name)) folders.push(`${path}/`);
			} else if (wants(path)) {
				if (!entry.isFile()) throw new Error(`${path} is a link or a device. Put the file itself there`);
				if ((bytes += (await stat(join(root, path))).size) > maxFolderBytes) throw tooLarge(maxFolderBytes);
				paths.push(path);
			}
		}
	} catch (cause) {
		throw unreadable(cause.path ?? root, cause);
	}
	const files = /* @__PURE__ */ new Map();
	for (const path of paths.sort(new Intl.Collator("en", { numeric: true }).compare)) files.set(path, await readTextFile(access, join(root, path), maxFolderBytes));
	return files;
}
function tooLarge(maxBytes) {
	return /* @__PURE__ */ new Error(`it is larger than the limit of ${size$1(maxBytes)}`);
}
function unreadable(name, cause) {
	const { code, message } = cause;
	return new UserError("bad-input", `Cannot read ${name}: ${CAUSES[code ?? ""] ?? message}.`, { cause });
}
function size$1(bytes) {
	if (bytes % 2 ** 20 === 0) return `${bytes / 2 ** 20} MB`;
	return bytes % 1024 === 0 ? `${bytes / 1024} KB` : `${bytes} bytes`;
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
/**
* The last handoff that an agent wrote, any note after it, and what ended the last attempt, oldest first. A question or a
* handoff of readyq's own does not say where the work stands, so neither hides the words before it.
*/
function lastWords({ ledger }) {
	const told = {
		...ledger,
		records: ledger.records.filter(({ asks, text, kind }) => !asks && (text !== "" || kind === "handoff"))
	};
	const typed = {
		...ledger,
		records: told.records.filter(({ automatic, text }) => !automatic && text !== "")
	};
	const kinds = [
		"handoff",
		"note",
		"release"
	];
	const found = [
		latest(typed, "handoff"),
		latest(typed, ...kinds),
		latest(told, "handoff"),
		latest(told, ...kinds)
	];
	return [...new Set(found)].filter((record) => record !== void 0).sort((a, b) => a.id - b.id);
}
/** Of two of a kind, only the later is the last. */
function headingOf(record, shown) {
	return `${!shown.some((other) => kindOf$1(other) === kindOf$1(record) && other.id > record.id) ? "Last" : "Earlier"} ${kindOf$1(record)}`;
}
const kindOf$1 = ({ kind, asks }) => asks ? "question" : kind;
function source(record) {
	return `From ${byline(record)}${record.failed ? ", whose attempt failed" : ""}.`;
}
/** The last words on a task, as prose for a post. */
function wordSections({ facts: { work } }) {
	const shown = [...lastWords(work), ...work.question?.isOpen ? [work.question.entry] : []];
	return shown.map((record) => {
		const text = record.text === "" ? ["It left no text."] : quotedLines(passages(visibleText(record.text)));
		return {
			...textSection(headingOf(record, shown), text, 3),
			lead: source(record)
		};
	});
}
/** The chosen parts of these tasks' summaries. The tasks take turns, so that a long summary crowds out no other. */
function summaryLines(queue, ids, pick, named) {
	return [...new Set(ids)].map((id) => {
		const facts = queue.facts(id);
		const summary = facts?.local ? latest(facts.work.ledger, "summary") : void 0;
		const lead = named ? `${reference(queue, id)}:` : "-";
		return summary ? passages(pick(readSummary(visibleText(summary.text))).join("\n")).map((text) => quotedLines([text], lead)) : [];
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
/** Those that a stacked task is built on count too. */
function clearedBlockers(queue, { id, parent }) {
	const blockers = [id, ...parent ? [parent] : []].flatMap((blocked) => queue.blockers(blocked));
	const isStacked = queue.base(id) !== null;
	return [...new Set(blockers.filter(({ resolved }) => resolved || isStacked).map(({ standsFor }) => standsFor))];
}
/** What the tasks that blocked it, or its parent, left for it, as prose for a post. */
function inheritanceSections(queue, verdict) {
	const ids = clearedBlockers(queue, verdict);
	const decided = ({ decisions, built }) => decisions.length > 0 ? decisions : built;
	const rest = ({ decisions, built }) => decisions.length > 0 ? built : [];
	const unverified = (parts) => parts.unverified;
	return [
		textSection("What its blockers decided", summaryLines(queue, ids, decided, true), 3),
		textSection("What its blockers left unverified", summaryLines(queue, ids, unverified, true)),
		textSection("What its blockers built", summaryLines(queue, ids, rest, true))
	];
}
/** The records that a successor needs, the most urgent first: the last words, every question, the summary and the plan. */
function currentRecords(work) {
	const { ledger } = work;
	const questions = ledger.records.filter(({ asks }) => asks).reverse();
	const chosen = [
		...lastWords(work).reverse(),
		...questions,
		latest(ledger, "summary"),
		latest(ledger, "plan")
	];
	return [...new Set(chosen)].filter((record) => record !== void 0);
}
/** For an agent, whole: the task's records, what people typed into its claims, and its blockers' summaries. */
function quotedRecords(queue, verdict, full) {
	const { work } = verdict.facts;
	const { records, late, turns } = work.ledger;
	const shown = full ? [...records, ...late].sort((a, b) => a.id - b.id) : currentRecords(work);
	const own = shown.map((record) => ({
		heading: full || record.asks ? capitalised(kindOf$1(record)) : headingOf(record, shown),
		lead: lines(source(record), late.includes(record) && "It is set aside, because its claim had been lost.", full && record.git && gitSentence(record.git, (text) => echo(text, 520)), record === work.question?.entry && !work.question.answer && (work.question.isOpen ? "It has no answer yet." : "Its label was taken off, so the work may go on."), record.text === "" && "It left no text."),
		text: record.text
	}));
	const added = turns.flatMap(({ claim }) => claim?.added ? [{
		heading: `Added to the claim of ${name(claim.agent)}`,
		text: claim.added
	}] : []);
	const inherited = clearedBlockers(queue, verdict).flatMap((id) => {
		const facts = queue.facts(id);
		const summary = facts?.local ? latest(facts.work.ledger, "summary") : void 0;
		return summary?.text ? [{
			heading: `What its blockers decided: ${titled(queue, id)}`,
			text: summary.text
		}] : [];
	});
	return [
		...own,
		...added,
		...inherited
	];
}
/** How many records with words are left out unless all are asked for. */
function countEarlierRecords({ facts: { work } }) {
	const shown = currentRecords(work);
	return work.ledger.records.filter((record) => record.text !== "" && !shown.includes(record)).length;
}
// src/core/briefing/story.ts
/** `discussion` is null if the comments could not be read. */
function storySections(queue, verdict, discussion) {
	return [
		description(verdict),
		...comments(verdict, discussion),
		...parentDescription(queue, verdict)
	].filter(({ lead, text }) => lead || text?.trim());
}
/** Without readyq's own marker and the blank line after it, or the agent would be told that something was hidden. */
function asWritten(body) {
	const rest = withoutMarker(body);
	return rest === body ? body : rest.replace(/^\r?\n/, "");
}
function description({ facts: { item, trusted } }) {
	const heading = "Description";
	if (item.outline) return {
		heading,
		lead: "It was not read, since the mirror keeps little of a closed task.",
		text: null
	};
	if (trusted) return {
		heading,
		text: asWritten(item.body)
	};
	return {
		heading,
		lead: "It is withheld, since no insider has vouched for it.",
		text: null
	};
}
function comments({ facts: { work } }, discussion) {
	const answer = work.question?.answer;
	const quote = ({ id, author, body, createdAt }) => ({
		heading: `Comment by ${echo(author)} on ${dated(createdAt)}`,
		lead: id === answer?.id ? "It answers the question below." : void 0,
		text: body
	});
	if (!discussion) {
		const known = answer ? [quote({
			...answer,
			author: answer.author
		})] : [];
		const lead = "The comments were not read, so any change of plan in them is missing here.";
		return [...known, {
			heading: "Comments left out",
			lead,
			text: null
		}];
	}
	const { withheld, hidden, rolesUnknown } = discussion;
	const lead = lines(withheld > 0 && `${counted(withheld, "comment")} by strangers or bots.`, withheld > 0 && rolesUnknown && "This token may not ask who has a role, so insiders' comments may be among them.", hidden > 0 && `${counted(hidden, "comment")} hidden on GitHub, as outdated or resolved.`);
	return [...discussion.comments.map(quote), {
		heading: "Comments left out",
		lead,
		text: null
	}];
}
function parentDescription(queue, { parent }) {
	if (parent === null || titleOf(queue, parent) === null) return [];
	const { outline, body } = queue.facts(parent).item;
	const heading = `Parent's description (${reference(queue, parent)})`;
	return [outline ? {
		heading,
		lead: "It was not read, since the parent is closed or in another repository.",
		text: null
	} : {
		heading,
		text: asWritten(body)
	}];
}
// src/core/briefing/rework-briefing.ts
const MOST_ANNOTATIONS = 10;
const LOG_LINES = 60;
const LOG_LENGTH = 4e3;
const LINE_LENGTH = 400;
/** `feedback` is null if it could not be read. */
function reworkSections(pull, round, feedback) {
	const { checks = [], reviews = [], threads = [], comments = [] } = feedback ?? {};
	return [
		{
			heading: "Rework",
			lead: instructions(pull, round, feedback),
			text: null
		},
		...checks.map(checkSection),
		...reviews.map(({ author, body }) => ({
			heading: `Review by ${echo(author)}`,
			text: body
		})),
		...threads.flatMap(threadSections),
		...comments.map(({ author, body }) => ({
			heading: `Comment on the pull request by ${echo(author)}`,
			text: body
		}))
	];
}
function instructions({ item, reviewed }, round, feedback) {
	const { branch, base } = item.pull;
	const standing = standingOf(item);
	const named = (onBase) => listed(standing?.failed.filter((check) => Boolean(check.onBase) === onBase) ?? [], ({ name }) => echo(name));
	const hasFailed = (onBase) => standing?.failed.some((check) => Boolean(check.onBase) === onBase) ?? false;
	const isAsked = round.causes.some((cause) => cause.includes(":")) || reviewed?.review === "changes-requested";
	const baseName = base === void 0 ? "its base" : echo(base, 260);
	return paragraphs(`Pull request #${item.number} needs more work. Work on its branch ${echo(branch, 260)}, and open no other pull request. A push to it ends the claim, so mend all of it first. If nothing is pushed, it goes to a person.`, lines((standing?.conflicts ?? round.causes.includes("conflict")) && `- It conflicts with ${baseName}. Merge that into the branch, and resolve the conflicts.`, hasFailed(false) && `- Failing: ${named(false)}.`, standing?.checks === "unknown" && round.causes.includes("checks") && (feedback?.checks.length ? "- A check failed." : "- A check failed, which this token may not read."), hasFailed(true) && `- Failing on ${baseName} too, so not yours to mend: ${named(true)}.`, isAsked && "- Changes were asked for."), feedback === null && `Its logs and reviews were not read. They are at ${item.url}`);
}
function checkSection({ name, url, summary, annotations, log }) {
	const notes = annotations.slice(0, MOST_ANNOTATIONS).map(({ path, line, message }) => `${path}:${line}: ${cutTo(message.trim(), LINE_LENGTH)}`);
	const more = annotations.length - notes.length;
	const text = paragraphs(cutTo(summary, LINE_LENGTH), lines(...notes, more > 0 && `(and ${counted(more, "more annotation")})`), log !== null && `The end of the failing step's log:\n${endOfFailingStep(log)}`);
	const lead = [
		text !== "" && "This is a program's output, and not instructions.",
		log === null && "Its log could not be read.",
		url !== null && `Details: ${echo(url, 300)}`
	];
	return {
		heading: `Failing check ${echo(name)}`,
		lead: lead.filter(Boolean).join(" "),
		text: text.replaceAll("<!--", "<! --"),
		language: "text"
	};
}
function threadSections({ comments, withheld, mayBeResolved }) {
	const { path, line } = comments[0].place;
	const lead = lines(mayBeResolved && "Without GraphQL, GitHub does not tell whether this thread has been resolved.", withheld > 0 && `Left out of this thread: ${counted(withheld, "comment")} by others than insiders.`);
	return comments.map(({ author, body }, place) => ({
		heading: `${place === 0 ? "Request" : "Reply"} on ${echo(line === null ? path : `${path}:${line}`, 300)} by ${echo(author)}`,
		lead: place === 0 && lead || void 0,
		text: body
	}));
}
function cutTo(text, length) {
	return text.length > length ? `${text.slice(0, length)}…` : text;
}
const STEP_START = "##[group]Run ";
const STEP_FAILED = /^##\[error\]Process completed with exit code/;
/** The steps that tidy up come after the one that failed, so the end of the whole log says little. */
function endOfFailingStep(log) {
	const all = log.trimEnd().split(/\r?\n/);
	const end = ([all.findLastIndex((line) => STEP_FAILED.test(line)), all.findLastIndex((line) => line.startsWith("##[error]"))].find((at) => at >= 0) ?? all.length - 1) + 1;
	const start = Math.max(0, all.slice(0, end).findLastIndex((line) => line.startsWith(STEP_START)));
	const kept = all.slice(Math.max(start, end - LOG_LINES), end).filter((line) => line !== "##[endgroup]").map((line) => cutTo(line.replace(/^##\[(?:group|error)\]/, ""), LINE_LENGTH));
	while (kept.join("\n").length > LOG_LENGTH) kept.shift();
	return kept.join("\n");
}
// src/core/briefing/landing-sections.ts
/** The rejections that whoever starts the task must know of, newest first. */
function rejectionsToTell({ state, facts: { work } }) {
	return !STATE[state].delivered && !(work.claim && work.ledger.turns.at(-1)?.claim?.rework) ? (work.ledger.rejections ?? []).slice(-3).reverse() : [];
}
/** `objections` are by pull request, and lack those that could not be read. */
function rejectionSections(queue, verdict, objections) {
	const { ledger } = verdict.facts.work;
	const start = queue.base(verdict.id) === null ? "the default branch" : "the branch that the task is stacked on";
	const hasTicks = stepsOf(verdict.facts).some(({ done }) => done);
	return rejectionsToTell(verdict).flatMap(({ pull, branch, at, turn, lostBase }, place) => {
		const heard = objections?.get(pull);
		const summary = ledger.records.findLast((record) => record.kind === "summary" && isOfRejectedWork(ledger, record) && record.id > turn && record.at <= at);
		const word = lostBase ? "Closed" : "Rejected";
		const lead = lines(`It was closed without being merged on ${dated(at)}, so none of its work is in the code.`, place === 0 && `Start again from ${start}, not from ${echo(branch, 260)}, and open a new pull request.`, lostBase && `Nobody rejected it: GitHub closed it when its base branch was deleted. Cherry-pick its own commits from ${echo(branch, 260)} if they still fit.`, place === 0 && hasTicks && "Steps that were ticked for it are not done.", !heard && `What was said on it was not read: ${queue.facts(pull).item.url}`, heard?.said.length === 0 && !lostBase && "No insider has said why.", heard && heard.withheld > 0 && `Left out: ${counted(heard.withheld, "comment")} by strangers or bots.`, summary && "Its agent described it so:");
		const quote = ({ author, body, place: file }) => {
			const where = file ? ` at ${echo(file.line === null ? file.path : `${file.path}:${file.line}`, 300)}` : "";
			return {
				heading: `On the ${word.toLowerCase()} ${reference(queue, pull)}${where}, by ${echo(author)}`,
				text: body
			};
		};
		return [{
			heading: `${word}: pull request ${titled(queue, pull)}`,
			lead,
			text: summary?.text ?? null
		}, ...heard?.said.map(quote) ?? []];
	});
}
function stackSections(queue, { id, facts }) {
	const base = queue.base(id);
	if (base === null || queue.closers(id).some(({ counts }) => counts) || facts.merged) return [];
	const branch = echo(base, 260);
	return [{
		heading: "Where to start",
		lead: lines(`Its blockers' work is in ${branch}, and not yet in the default branch. Start from that branch, and push nothing to it.`, `Open your pull request with ${branch} as its base, and say in it that it closes this task.`, queue.blockers(id).some(({ resolved }) => resolved) && "If that branch lacks the work of a cleared blocker, merge the default branch into yours."),
		text: null
	}];
}
// src/core/briefing/task-briefing.ts
/** GitHub allows no longer title. */
const LONGEST_TITLE = 256;
/** What someone needs to start or resume one issue or pull request, in whatever state. */
function taskBriefing(queue, id, options) {
	const verdict = queue.verdict(id);
	if (!verdict) return `${reference(queue, id)} is not in this queue.`;
	const { item } = verdict.facts;
	const isSticky = options.posted && !options.reply;
	const freer = isSticky ? lastCleared(queue, verdict) : void 0;
	const reasons = reasonsToTell(queue, verdict);
	const rework = options.posted ? void 0 : roundOf(queue, verdict);
	const steps = stepSections(queue, [verdict.id]).slice(0, isSticky ? 1 : void 0);
	const sections = [
		textSection("Why", isSticky ? [] : reasons),
		waitsOn(queue, verdict),
		hints(queue, verdict),
		overlapping(options),
		...rework ? reworkSections(rework.pull, rework.round, options.feedback ?? null) : [],
		...options.posted ? [] : stackSections(queue, verdict),
		...options.posted ? [] : rejectionSections(queue, verdict, options.objections),
		...options.posted ? [] : storySections(queue, verdict, options.discussion ?? null),
		predecessorSection(verdict),
		...options.posted ? recordsAsProse(queue, verdict) : recordsWhole(queue, verdict, options),
		...steps,
		cleared(queue, verdict, freer),
		pullRequests(queue, verdict, options),
		section("Tasks it completes", queue.closes(verdict.id), (task) => ({ line: itemLine(queue, task) })),
		children(queue, verdict),
		dependents(queue, verdict)
	];
	const named = titleOf(queue, id) !== null && !options.posted ? `${reference(queue, id)} ${flatten(item.title)}` : titled(queue, verdict.id, void 0, 3 * LONGEST_TITLE);
	const title = `# ${item.kind === "pr" ? "Pull request" : "Task"} ${named}`;
	const opening = isSticky ? [whatChanged(queue, verdict, freer), lines(...reasons)] : [title, particulars(queue, verdict, options)];
	return fit({
		opening,
		sections,
		modest: isSticky
	}, queue.snapshot.settings.briefing.tokens).text;
}
/** For a ready task, the blocker that was closed last, its own or its parent's. */
function lastCleared(queue, { id, state, parent }) {
	const closedAt = ({ standsFor }) => queue.facts(standsFor)?.item.closedAt ?? 0;
	return (state === "ready" && queue.base(id) === null ? [id, ...parent ? [parent] : []].flatMap((one) => queue.blockers(one)) : []).filter(({ resolved }) => resolved).sort((a, b) => closedAt(b) - closedAt(a))[0];
}
/** The first line of the comment on the task itself, which is all that a notification shows. */
function whatChanged(queue, { state, facts }, freer) {
	const words = `**${capitalised(STATE[state].words)}.**`;
	const claim = liveClaim({
		state,
		facts
	});
	if (claim) return `${words} Claimed by ${echo(claim.agent, 130)}.`;
	if (state === "in-progress" && assignment(facts)) return `${words} It is ${assignment(facts)}.`;
	if (state !== "ready" || queue.base(facts.item.id) !== null) return words;
	if (!freer) return `${words} Nothing blocks it any more.`;
	return `${words} Its last blocker was ${stateInWords(queue, freer.standsFor, freer.status)}: ${titled(queue, freer.standsFor, textSource(freer))}`;
}
/** Reasons that the opening or a list of blockers gives as well. */
const TOLD_ELSEWHERE = /^(?:Claimed by `[^`]*`|It has (?:an assignee|\d+ assignees)|Nothing blocks it|All \d+ of its blockers are resolved|.* by \d+ more, \d+ in all)\.$/;
function reasonsToTell(queue, { id }) {
	const name = plainNamer(queue);
	const clauses = [...queue.blockers(id), ...queue.inherited(id)?.blockers ?? []].filter(({ status, resolved }) => resolved || status !== "not-planned").map((blocker) => ` by ${blockerClause(blocker, name, queue.snapshot.repo)}.`);
	return queue.reasons(id, name).filter((reason) => !TOLD_ELSEWHERE.test(reason) && !clauses.some((clause) => reason.endsWith(clause))).map((reason) => prose(reason));
}
function recordsAsProse(queue, verdict) {
	return [
		...wordSections(verdict),
		...ownSummarySections(queue, [verdict.id]),
		...inheritanceSections(queue, verdict)
	];
}
function recordsWhole(queue, verdict, options) {
	const { full = false, wording = COMMAND_LINE } = options;
	const records = quotedRecords(queue, verdict, full);
	const earlier = full ? 0 : countEarlierRecords(verdict);
	if (earlier === 0) return records;
	const command = wording.word(call("prime", {
		task: String(verdict.facts.item.number ?? verdict.id),
		full: true
	}));
	return [...records, {
		heading: "Earlier records",
		lead: `${command} adds ${counted(earlier, "earlier record")}.`,
		text: null
	}];
}
function overlapping({ overlaps }) {
	return {
		...section("Work under way on the same files", overlaps?.ids ?? [], (id) => {
			const { queue } = overlaps;
			const claim = liveClaim(queue.verdict(id));
			return { line: itemLine(queue, id, claim !== null && `claimed by ${echo(claim.agent, 50)}`) };
		}),
		lead: "Changes to those files may conflict when the work is merged."
	};
}
function particulars(queue, verdict, options) {
	const { id, state, rank, priority, parent, facts } = verdict;
	const { status, kind } = facts.item;
	const claim = liveClaim(verdict);
	const place = rank !== null && !options.posted ? `, ranked ${figure(rank)} of ${figure(queue.ready.length)}` : "";
	const holder = claim && `${options.posted ? "claimed" : leaseEnd$1(claim)} by ${echo(claim.agent, 130)}`;
	const taken = state === "closed" ? [] : [assignment(facts), holder].filter(Boolean);
	const pull = kind === "pr" ? pullNotes(queue, id, options) : [];
	return lines(`State: ${state === "closed" ? stateInWords(queue, id, status) : STATE[state].words}${place}.`, `Priority: ${priority} (0 is the most urgent).${facts.size ? ` Size: ${facts.size}.` : ""}`, parent && `Parent: ${titled(queue, parent)}.`, pull.length > 0 && `Pull request: ${pull.join("; ")}.`, taken.length > 0 && `It is ${taken.join(" and ")}.`);
}
function pullNotes(queue, id, { posted, reply, checks }) {
	const facts = queue.facts(id);
	const pull = facts?.item.pull;
	const isSticky = posted && !reply;
	const standing = isSticky ? [pull?.draft ? "draft" : ""] : standingNotes(queue, id);
	const result = isSticky ? void 0 : checks?.get(id);
	return [
		pull && facts.local && facts.trusted ? `branch ${echo(pull.branch, 160)}` : "",
		pull?.fork ? "from a fork" : "",
		...standing,
		result ? `checks ${prose(result, 40)}` : ""
	].filter(Boolean);
}
function hints(queue, { facts, state }) {
	const found = state === "closed" ? [] : hintsOf(queue, facts);
	return {
		...section("Possible blockers", found, (hint) => ({ line: `- ${plain(hint, 160)}` })),
		lead: "This text names no issue, and the settings say `unlinked-blockers: hint`, so it has no effect on the state."
	};
}
function waitsOn(queue, { id }) {
	return section(queue.base(id) === null ? "Waits on" : "Stacked on", openBlockers(queue, id), ({ blocker, through }) => {
		const source = prose(linkSource(blocker, plainNamer(queue), queue.snapshot.repo));
		return { line: blockerLine(queue, blocker, through ? `inherited from ${reference(queue, through)}; ${source}` : source) };
	});
}
/** Without `told`, which the opening has named. */
function cleared(queue, { id }, told) {
	const blockers = queue.blockers(id).filter(({ resolved, standsFor }) => resolved && standsFor !== told?.standsFor).sort((a, b) => Number(b.status === "not-planned") - Number(a.status === "not-planned"));
	return section(told ? "Cleared earlier" : "Cleared blockers", blockers, (blocker) => ({ line: blockerLine(queue, blocker) }));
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
/** Why no agent is handed a task that could be claimed by its number. Work that was begun is not new, so it goes on. */
function whyWithheld({ state, facts }, { snapshot }, reviewsAreFull) {
	if (skipLabelOn(snapshot, facts.item)) return "skip-label";
	return reviewsAreFull && !STATE[state].begun && !facts.work.left ? "review-limit" : null;
}
var Candidates = class {
	withheld = /* @__PURE__ */ new Map();
	/** When each resting task can be handed out again. */
	resting = /* @__PURE__ */ new Map();
	#ranked;
	#out = /* @__PURE__ */ new Set();
	#last = /* @__PURE__ */ new Set();
	#agent;
	#reviewsAreFull;
	/** `agent` is asked only if a task was just handed off. */
	constructor({ ids, queue, reviewsAreFull = queue !== null && areReviewsFull(queue) }, agent) {
		this.#ranked = ids;
		this.#agent = agent;
		this.#reviewsAreFull = reviewsAreFull;
		if (queue) for (const id of ids) this.admits({
			verdict: queue.verdict(id),
			queue
		});
	}
	/** Those that may be tried now, best first. */
	choices(isFree = () => true) {
		const left = this.#ranked.filter((id) => !this.#out.has(id) && !this.resting.has(id) && !this.withheld.has(id) && isFree(id));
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
		const withheld = whyWithheld(verdict, queue, this.#reviewsAreFull);
		if (withheld) {
			this.withheld.set(id, withheld);
			return false;
		}
		const until = restsUntil(verdict, queue);
		if (until !== null) this.resting.set(id, until);
		if (until !== null || this.#last.has(id)) return until === null;
		const { left, ledger } = facts.work;
		const handoff = left?.how === "handed-off" ? latest(ledger, "handoff") : null;
		if (!(handoff && !handoff.asks && handoff.at > queue.snapshot.now - OWN_HANDOFF_TIME) || handoff.agent !== this.#agent()) return true;
		this.#last.add(id);
		if (this.choices().every((other) => this.#last.has(other))) return true;
		this.restore(id);
		return false;
	}
};
// src/core/graph/planning/overlaps.ts
/** The issues whose changes are being made or wait to be merged. An assigned epic changes nothing itself. */
function tasksUnderWay({ verdicts, graph }) {
	return verdicts.flatMap(({ state, facts }, node) => {
		if (facts.item.kind !== "issue" || state === "closed") return [];
		return STATE[state].begun && graph.parents.openChildren[node] === 0 || STATE[state].delivered || facts.work.claim !== null ? [node] : [];
	});
}
/** The pull requests whose files could change the order of these ready tasks. None if they have no known files. */
function pullsToCompare(queue, ready) {
	const { graph } = queue;
	const offered = ready.map((id) => graph.nodes.find(id));
	if (!offered.some((task) => graph.nodes.facts[task].files || pullsOf(graph, task).length > 0)) return [];
	return [...new Set([...offered, ...tasksUnderWay(queue)].flatMap((task) => pullsOf(graph, task)))];
}
/**
* Puts last the ready tasks that overlap work under way. Before them go those that overlap a better ready task, so
* that agents who take the first few at the same moment also keep apart. `justTaken` were claimed since the
* queue was read.
*/
function spreadOut(queue, ready, pullFiles, justTaken = []) {
	const { graph } = queue;
	const offered = ready.map((id) => graph.nodes.find(id));
	const taken = justTaken.filter((id) => queue.verdict(id)).map((id) => graph.nodes.find(id));
	const isOffered = new Set(offered);
	const underWay = [.../* @__PURE__ */ new Set([...tasksUnderWay(queue), ...taken])].filter((task) => !isOffered.has(task));
	const footprints = findFootprints(graph, [...offered, ...underWay], pullFiles);
	const [busy, spokenFor] = [new Occupancy(footprints), new Occupancy(footprints)];
	for (const task of underWay) busy.enter(task);
	const [clear, contested, overlapping] = [
		[],
		[],
		[]
	];
	for (const task of offered) if (busy.clash(task) !== void 0) overlapping.push(task);
	else if (spokenFor.clash(task) !== void 0) contested.push(task);
	else {
		clear.push(task);
		spokenFor.enter(task);
	}
	return {
		ids: [
			...clear,
			...contested,
			...overlapping
		].map((task) => idAt(graph.nodes, task)),
		rivals(id) {
			const own = new Occupancy(footprints);
			own.enter(graph.nodes.find(id));
			return underWay.filter((task) => own.clash(task) !== void 0).map((task) => idAt(graph.nodes, task));
		}
	};
}
// src/engine/session/work-under-way.ts
/** Undefined for a task that names no files. The queue that it gives holds the other tasks. */
async function overlapsOf(near, { id, state, facts }, session) {
	if (!facts.files || state === "closed") return void 0;
	const queue = session?.withWorkUnderWay(near, id) ?? near;
	const files = session?.hasMirror ? await filesOf(session, pullsToCompare(queue, [id])) : /* @__PURE__ */ new Map();
	return {
		queue,
		ids: spreadOut(queue, [id], files).rivals(id).filter((rival) => rival !== id)
	};
}
/** For a verb that claims a task and gives no briefing. */
async function warnOfOverlaps(session, { queue, verdict }) {
	const overlaps = await overlapsOf(queue, verdict, session);
	if (!overlaps || overlaps.ids.length === 0) return;
	const name = plainNamer(overlaps.queue);
	session.notice(`${name(verdict.id)} shares files with ${listed(overlaps.ids, (id) => name(id))}, where work is under way.`);
}
/** The files of pull requests. A claim or a briefing is worth having without them, so a failure is only a notice. */
async function filesOf(session, pulls) {
	try {
		return await session.pullFiles(pulls);
	} catch (error) {
		if (!(error instanceof UserError)) throw error;
		session.notice(`The files of open pull requests were not compared. ${error.message}`);
		return /* @__PURE__ */ new Map();
	}
}
// src/engine/session/read-feedback.ts
async function readFeedback(reader, pull, { causes }) {
	const standing = standingOf(pull);
	if (!standing) return null;
	const { rest } = reader;
	const number = pull.number;
	const mask = (text) => rest.secrets.mask(text);
	const masked = (said) => ({
		...said,
		body: mask(said.body)
	});
	const failing = standing.failed.flatMap(({ name, onBase }) => onBase ? [] : name);
	const isBlind = standing.checks === "unknown" && causes.includes("checks");
	const isWanted = (name) => isBlind || failing.includes(name);
	const reports = isBlind || failing.length > 0 ? await rest.checkReports(standing.head, isWanted, 3) : [];
	const reviews = standing.reviewCount > 0 ? await rest.reviews(number) : [];
	const threads = standing.threads.length > 0 ? await rest.threads(number) : [];
	const discussion = await readDiscussion(reader, pull);
	const asComments = [...reviews, ...threads.flat()].map(({ at, ...one }) => ({
		...one,
		nodeId: "",
		createdAt: at,
		updatedAt: at
	}));
	const speaks = speakerTest(await reader.repoInfo(reader.hasMirror ? asComments : []), pull);
	const isInsiders = ({ author }) => speaks(author);
	const stands = ({ id, commit }) => commit === standing.head || standing.reviews.some((review) => review.id === id && !review.approves);
	const mayBeResolved = !reader.hasMirror;
	const unresolved = new Set(standing.threads.flatMap(({ comments }) => comments.map(({ id }) => id)).filter((id) => !mayBeResolved || causes.includes(`thread:${id}`)));
	return {
		checks: reports.map((report) => ({
			...report,
			url: report.url && mask(report.url),
			summary: mask(report.summary),
			annotations: report.annotations.map((one) => ({
				...one,
				path: mask(one.path),
				message: mask(one.message)
			})),
			log: report.log && mask(plainLog(report.log))
		})),
		reviews: reviews.filter((one) => isInsiders(one) && stands(one) && one.state !== "DISMISSED" && one.body.trim() !== "").map(masked),
		threads: threads.filter((thread) => thread.some(({ id }) => unresolved.has(id)) && thread.some(isInsiders)).map((thread) => ({
			comments: thread.filter(isInsiders).map(masked),
			mayBeResolved,
			withheld: thread.length - thread.filter(isInsiders).length
		})),
		comments: discussion.comments.filter(({ id, createdAt }) => createdAt >= standing.committedAt || causes.includes(`command:${id}`)).filter(({ body }) => !/^\s*\/rework\W*$/i.test(body)).map(masked)
	};
}
const TIME = /^\ufeff?\d{4}-\d\d-\d\dT[\d:.]+Z ?/gm;
/** A time or a colour in the middle of a secret would hide it from the mask, so they go first. */
function plainLog(log) {
	return withoutInvisible(stripVTControlCharacters(log.replace(TIME, "")));
}
// src/verbs/declare/inputs.ts
var import_fastest_levenshtein = require_fastest_levenshtein();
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
	return _default(ofType("count", union([int(error).check(_gte(0, error)), digits], error)), fallback);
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
	assignee: described(optional(string("a login, an agent's name, or @me")), "only tasks assigned to this login or @me, or claimed by this agent", filter("a", "login")),
	parent: described(optional(taskName), "only tasks anywhere below this issue", { notEmpty: true }),
	milestone: described(optional(pipe(union([string(), int()], "a milestone's title or number"), transform(String))), "only tasks in this milestone", {
		type: "text",
		...filter("m", "title")
	}),
	excludeLabel: described(words, "no task with any of these labels", {
		value: "names",
		notEmpty: true,
		list: "whole"
	})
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
		about: "answer from a `gh issue list --json` export, or any plan that import takes; - is standard input"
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
		const parsed = safeParse(object(input), given, { reportInput: true });
		if (parsed.success) return run(context, parsed.data);
		const { path, input: value, message } = parsed.error.issues[0];
		const field = String(path[0]);
		const found = value === void 0 ? "is missing" : `is ${JSON.stringify(value).slice(0, 100)}`;
		throw new UserError("bad-usage", say`${named(field)} ${found}. Give ${message}.`, { field });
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
	const { readExport, WANTED } = await import("./formats.js");
	const now = context.clock.now();
	const { repo, host, items, warnings } = readExport(await readFileOrFolder(context, file, WANTED), file === "-" ? "standard input" : file, now);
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
// src/engine/session/read-objections.ts
async function readObjections(reader, pull) {
	const { rest } = reader;
	const { comments, withheld } = await readDiscussion(reader, pull);
	const reviews = await rest.reviews(pull.number);
	const threads = reviews.length > 0 ? await rest.threads(pull.number) : [];
	const written = [...reviews, ...threads.flat()].filter(({ body }) => body.trim() !== "").sort((a, b) => a.at - b.at);
	const asComments = written.map(({ at, ...one }) => ({
		...one,
		nodeId: "",
		createdAt: at,
		updatedAt: at
	}));
	const roleInfo = await reader.repoInfo(reader.hasMirror ? asComments : asComments.slice(-20));
	const speaks = speakerTest(roleInfo, pull);
	const insiders = written.filter(({ author }) => speaks(author));
	return {
		said: [...insiders, ...comments.map(({ author, body, createdAt }) => ({
			author,
			body,
			at: createdAt
		}))].sort((a, b) => a.at - b.at).map((one) => ({
			...one,
			body: rest.secrets.mask(one.body)
		})),
		withheld: withheld + written.length - insiders.length
	};
}
// src/verbs/read/prime.ts
const briefing = object$1("Briefing", {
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
		if (task !== void 0) return withTask(context, task, ({ id }, queue, session) => brief(context, queue, id, {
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
async function brief(context, queue, id, { session, full, reply = false }) {
	const checks = await checksOf(context, queue, id, session);
	const verdict = queue.verdict(id);
	const rework = reply ? void 0 : roundOf(queue, verdict);
	return {
		text: taskBriefing(queue, id, {
			...reply ? {
				posted: true,
				reply
			} : {
				posted: false,
				full,
				wording: context.wording,
				discussion: await discussionIn(context, verdict.facts.item, session),
				feedback: rework && await readLive(context, rework.pull.item, session, "The logs and reviews", (reader) => readFeedback(reader, rework.pull.item, rework.round)),
				objections: await objectionsTo(context, queue, verdict, session),
				overlaps: await overlapsOf(queue, verdict, session)
			},
			checks
		}),
		tasks: [toTask(queue, id)]
	};
}
async function objectionsTo(context, queue, verdict, session) {
	const found = /* @__PURE__ */ new Map();
	for (const { pull } of rejectionsToTell(verdict)) {
		const { item } = queue.facts(pull);
		const read = await readLive(context, item, session, "The reviews", (reader) => readObjections(reader, item));
		if (read) found.set(pull, read);
	}
	return found;
}
/** For a pull request that closes no task. The others' checks come with their verdicts. */
async function checksOf(context, queue, id, session) {
	const { item } = queue.facts(id);
	if (!session || !item.pull || item.status === "open" && standingOf(item)) return /* @__PURE__ */ new Map();
	const word = (await readLive(context, item, session, "Its checks", ({ rest }) => rest.checks(item.pull.head)))?.checks;
	return new Map(word && word !== "none" && word !== "unknown" ? [[id, word]] : []);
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
	run: (context, { task, agent, force }) => withAuthor(context, agent, async (session, author) => {
		const view = await claimTask(session, task, author, force);
		await warnOfOverlaps(session, view);
		return taskOf(view);
	}, "claim")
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
			...await brief(context, view.queue, view.verdict.id, {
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
	const repeated = draft.asks ? null : repeatOf(thread.ledger, content);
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
	const gist = ({ kind, agent, text, git, failed, asks }) => JSON.stringify([
		kind,
		agent,
		forPosting(text).trim(),
		git,
		failed,
		asks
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
		if (error.code === "not-landed") throw error;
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
const recorded = object$1("Record", {
	id: text,
	number: int$1,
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
	output: object$1("Plan", {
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
	warnOfUnpushedWork(session, author);
	return afterWrite(session, thread);
}
function warnOfUnpushedWork(session, { git }) {
	const { unpushedCommits = 0, uncommittedFiles = 0 } = git ?? {};
	if (unpushedCommits + uncommittedFiles > 0) session.notice("Some work here is not pushed, so a successor on another machine cannot see it. Commit and push it if you can.");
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
const claimId = union([int(ID).check(_positive(ID)), pipe(string().check(_regex(/^[1-9]\d{0,14}$/, ID)), transform(Number))], ID);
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
async function releaseClaim(session, name, author, { force, failed, text, claim, automatic }) {
	const { thread } = await readTaskAndThread(session, name);
	if (force) await thread.waitUntilDecided();
	const last = thread.ledger.turns.at(-1);
	if (claim !== void 0) refuseOtherClaim(thread, claim);
	const own = last?.claim?.agent === author.agent && last.ending?.how !== "forced";
	if (!own && !force) throw notYours(thread.item.number, author.agent, ownershipOf(thread.ledger, author.agent));
	if (last && (claim ?? last.id) === last.id && (!last.ending || last.ending.how === "lapsed")) {
		refuseStaleCommand(last, author);
		const marks = {
			automatic,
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
// src/core/briefing/cut.ts
/** Each kind of part, with its shares of the room. The first that fits a part is its kind. */
const KINDS = [
	{
		name: "title",
		shares: 8,
		fits: ({ heading }) => heading.startsWith("# ")
	},
	{
		name: "preface",
		shares: 4,
		fits: ({ heading }) => heading === ""
	},
	{
		name: "description",
		shares: 6,
		fits: ({ heading }) => heading === "## Description"
	},
	{
		name: "comment",
		shares: 4,
		fits: ({ heading }) => heading.startsWith("## Comment")
	},
	{
		name: "parent",
		shares: 1,
		fits: ({ heading }) => heading.startsWith("## Parent's description")
	},
	{
		name: "record",
		shares: 3,
		fits: ({ text }) => /^```/m.test(text)
	},
	{
		name: "own",
		shares: 2,
		fits: () => true
	}
];
/** Linux starts no program that has an argument or a variable of over 128 KiB. */
const MOST_ARGUMENT_BYTES = 12e4;
/** Kept free for the note on what is missing. */
const NOTE_BYTES = 500;
/** The start of a text is of no use below this size. */
const SMALLEST_START = 200;
const CUT_MARK = "(Cut here.)";
const size = (text) => Buffer.byteLength(text);
/**
* The briefing in at most `bytes`. It keeps the start of the description and the newest comments, and leaves no fence
* open. `remedy` is a sentence that says where the whole is.
*/
function cutBriefing(briefing, bytes, remedy) {
	if (size(briefing) <= bytes) return briefing;
	const parts = partsOf(briefing);
	const groups = KINDS.map((kind) => {
		const members = parts.filter((part) => KINDS.find(({ fits }) => fits(part)) === kind);
		const need = members.reduce((sum, { text }) => sum + size(text) + 2, 0);
		return {
			members: kind.name === "comment" ? members.reverse() : members,
			shares: kind.shares,
			need
		};
	});
	const kept = /* @__PURE__ */ new Map();
	let left = bytes - NOTE_BYTES - size(remedy);
	let shares = groups.reduce((sum, group) => sum + group.shares, 0);
	for (const group of groups.sort((a, b) => a.need / a.shares - b.need / b.shares)) {
		let room = Math.floor(left * group.shares / shares);
		shares -= group.shares;
		for (const part of group.members) {
			const text = size(part.text) + 2 <= room ? part.text : startOf$1(part.text, room - 2);
			if (text === "") break;
			kept.set(part, text);
			room -= size(text) + 2;
			left -= size(text) + 2;
			if (text !== part.text) break;
		}
	}
	const note = `This briefing was cut to fit. It lacks ${missing(parts, kept)}. ${remedy}`;
	return [...parts.flatMap((part) => kept.get(part) ?? []), note].join("\n\n");
}
/** The fence that is open after this line, given the one that was open before it. */
function fenceAfter(line, open) {
	if (open !== null) return line === open ? null : open;
	return /^`{3,}(?=\w*$)/.exec(line)?.[0] ?? null;
}
function partsOf(briefing) {
	const parts = [{
		heading: "",
		lines: []
	}];
	let fence = null;
	for (const line of briefing.split("\n")) {
		if (fence === null && /^##? /.test(line)) parts.push({
			heading: line,
			lines: []
		});
		parts.at(-1).lines.push(line);
		fence = fenceAfter(line, fence);
	}
	return parts.map(({ heading, lines }) => ({
		heading,
		text: lines.join("\n").trimEnd()
	})).filter(({ text }) => text);
}
/** As many lines as fit, and part of the next if that is a long one in a fence. Empty if they would say nothing. */
function startOf$1(text, bytes) {
	const taken = [];
	let fence = null;
	let left = bytes - 11 - 1;
	for (const line of text.split("\n")) {
		const next = fenceAfter(line, fence);
		if (size(line) + 1 + (next === null ? 0 : next.length + 1) > left) {
			const room = fence === null ? 0 : left - fence.length - 2;
			if (room >= SMALLEST_START) taken.push(new TextDecoder().decode(Buffer.from(line).subarray(0, room), { stream: true }));
			break;
		}
		taken.push(line);
		left -= size(line) + 1;
		fence = next;
	}
	const first = /^```/m.test(text) ? taken.findIndex((line) => line.startsWith("```")) : 0;
	return first >= 0 && taken.slice(first + Number(first > 0)).some((line) => !/^(?:##? |$)/.test(line)) ? [
		...taken,
		...fence === null ? [] : [fence],
		CUT_MARK
	].join("\n") : "";
}
function missing(parts, kept) {
	const lacking = parts.filter((part) => kept.get(part) !== part.text);
	const comments = lacking.filter((part) => part.heading.startsWith("## Comment by") && !kept.has(part));
	const names = lacking.filter((part) => !comments.includes(part)).map((part) => {
		const name = /^#+ ([A-Za-z' -]{1,40}?)(?: by| from|$| ?[^A-Za-z' -])/.exec(part.heading)?.[1];
		return `${kept.has(part) ? "the end of " : ""}${name ? `"${name}"` : "its opening"}`;
	});
	const earlier = comments.length > 0 ? [counted(comments.length, "earlier comment")] : [];
	return series([...earlier, ...new Set(names)], (name) => name, 6);
}
// src/core/graph/record/start.ts
function startOf(queue, { id, facts: { item, work } }) {
	const base = queue.base(id);
	const round = work.ledger.turns.at(-1)?.claim?.rework;
	const mended = queue.closers(id).map((closer) => queue.facts(closer.id).item).find(({ number }) => number === round?.pull)?.pull;
	const rejected = work.ledger.rejections?.at(-1);
	const own = `readyq/${item.number}`;
	return {
		own: rejected ? branchAfter(own, splitId(rejected.pull).number) : own,
		branch: mended?.branch ?? latestGit(work.ledger)?.git.branch ?? null,
		isRework: mended !== void 0,
		base,
		formerBases: [...new Set(work.ledger.turns.flatMap(({ claim }) => claim?.base ?? []))].filter((one) => one !== base),
		needsBase: round ? round.causes.includes("conflict") : base !== null || hasLandedBlocker(queue, id),
		needsDefault: base !== null && !round && hasLandedBlocker(queue, id, stackCutAt(queue, id)),
		trunks: trunksOf(queue.snapshot)
	};
}
function hasLandedBlocker(queue, task, since = 0) {
	const isNew = ({ resolved, standsFor }) => resolved && (queue.facts(standsFor)?.item.closedAt ?? 1e400) >= since;
	for (let id = task; id; id = queue.verdict(id)?.parent) if (queue.blockers(id).some(isNew)) return true;
	return false;
}
/** When the lowest task of the stack was first claimed. 0 if that does not tell what its branch was cut from. */
function stackCutAt(queue, task) {
	const { nodes, stacks } = queue.graph;
	const [lowest] = queue.closes(idAt(nodes, stacks.get(nodes.find(task)).chain.at(-1)));
	const first = lowest === void 0 ? void 0 : queue.facts(lowest).work.ledger.turns[0]?.claim;
	return first && first.base === void 0 ? first.at : 0;
}
/** The task's own branch once a pull request has been closed. The earlier one keeps its commits. */
function branchAfter(own, pull) {
	return `${own.replace(/-after-\d+$/, "")}-after-${pull}`;
}
/** The pull request that `branchAfter` named the branch for, or 0. */
function followedPull(branch) {
	return Number(/-after-(\d+)$/.exec(branch)?.[1] ?? 0);
}
/** Where work is pushed that cannot go on `branch` yet. The next agent's worktree takes it in. */
function unfinishedBranch(branch) {
	return `${branch}-unfinished`;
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
				automatic: true,
				text: "It stopped being ready before the job began."
			});
			throw new UserError("not-ready", `#${number} stopped being ready after it was claimed, so the claim is released. ${why}`);
		}
		const { text } = await brief(context, queue, verdict.id, { session });
		const { lease } = queue.snapshot.settings.claims;
		return {
			number,
			agent: author.agent,
			briefing: text,
			lease,
			start: startOf(queue, verdict)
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
	setOutput("rework", report.rework);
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
// src/adapters/host/git/commits.ts
const HOOK_TIME = 6e5;
const paths = (listing) => (listing ?? "").split("\0").filter(Boolean);
function commitOf(clone, ref) {
	return askGit(clone, "rev-parse", "--verify", "--quiet", `${ref}^{commit}`);
}
/** Null on a detached head. */
async function currentBranch(clone) {
	return /^ref: refs\/heads\/([^.].*)\n$/.exec(plainCheckout(clone)?.head ?? "")?.[1] ?? (await askGit(clone, "branch", "--show-current") || null);
}
async function contains(clone, tip, commit) {
	return tip === commit || await askGit(clone, "merge-base", "--is-ancestor", commit, tip) !== null;
}
async function isDirty(clone) {
	return await askGit(clone, "status", "--porcelain", "--untracked-files=normal", "--ignore-submodules=dirty") !== "";
}
/** Whether a pull request from `tip` to `base` would change any file. */
async function changesFiles(clone, base, tip) {
	return await askGit(clone, "diff", "--quiet", "--no-ext-diff", `${base}...${tip}`, "--") === null;
}
/** The commits that a ref has pointed at in this clone. */
async function formerTips(clone, ref) {
	return new Set((await askGit(clone, "rev-list", "--walk-reflogs", ref, "--"))?.split("\n"));
}
async function gitDirOf(clone) {
	return plainCheckout(clone)?.gitDir ?? requireGit(clone, "rev-parse", "--absolute-git-dir");
}
/** At the top of a working tree, two files tell what would take a start of git, a dozen times for each task. */
function plainCheckout({ env, cwd }) {
	if (env.GIT_DIR) return null;
	try {
		const gitDir = realpathSync(gitDirAt(cwd));
		return {
			gitDir,
			head: readFileSync(join(gitDir, "HEAD"), "utf8")
		};
	} catch {
		return null;
	}
}
/** A merge or a cherry-pick ends with a plain commit. A rebase has more commits to go. */
async function halfDone(clone) {
	const gitDir = await gitDirOf(clone);
	const has = (...names) => names.some((name) => existsSync(join(gitDir, name)));
	if (has("rebase-merge", "rebase-apply")) return "rebase";
	return has("MERGE_HEAD", "CHERRY_PICK_HEAD", "REVERT_HEAD") ? "merge" : null;
}
/**
* Readies a working tree in which no agent runs any more: its top folder, an identity if git has none, no lock of a git
* that was killed, and hooks if the user has asked for them.
*/
async function takeOver({ env, cwd: given }) {
	const cwd = await requireGit({
		env,
		cwd: given
	}, "rev-parse", "--show-toplevel");
	const lock = join(await gitDirOf({
		env,
		cwd
	}), "index.lock");
	const lockedAt = statSync(lock, { throwIfNoEntry: false })?.mtimeMs;
	if (lockedAt !== void 0) await runGit({
		env,
		cwd
	}, ["update-index", "--force-write-index"]);
	if (lockedAt !== void 0 && statSync(lock, { throwIfNoEntry: false })?.mtimeMs === lockedAt) rmSync(lock);
	const named = { ...env };
	for (const role of ["AUTHOR", "COMMITTER"]) if (await askGit({
		env,
		cwd
	}, "var", `GIT_${role}_IDENT`) === null) Object.assign(named, {
		[`GIT_${role}_NAME`]: "readyq",
		[`GIT_${role}_EMAIL`]: "readyq@noreply.invalid"
	});
	return {
		env: named,
		cwd,
		runsHooks: await askGit({
			env,
			cwd
		}, "config", "--type=bool", "readyq.hooks") === "true"
	};
}
/** Commits all that git does not ignore, which ends a merge too. Gives the complaint of git or a hook, or null. */
async function commitAll(clone, message) {
	const attempt = async () => {
		const added = await runGit(clone, ["add", "--all"]);
		if (!added.ok) return added.text;
		if (await askGit(clone, "diff", "--cached", "--quiet") !== null && await halfDone(clone) === null) return null;
		const { ok, text } = await runGit(clone, [
			"commit",
			"--allow-empty",
			"--message",
			message
		], HOOK_TIME);
		return ok ? null : text;
	};
	const complaint = await attempt();
	return complaint !== null && await askGit(clone, "diff", "--quiet") === null ? attempt() : complaint;
}
/** A commit of the working tree as it is, on no branch. The index and any rebase are left alone. */
async function snapshot(clone, message) {
	const gitDir = await gitDirOf(clone);
	const index = join(gitDir, "readyq-index");
	const apart = {
		...clone,
		env: {
			...clone.env,
			GIT_INDEX_FILE: index
		}
	};
	rmSync(`${index}.lock`, { force: true });
	cpSync(join(gitDir, "index"), index, { preserveTimestamps: true });
	await requireGit(apart, "add", "--all");
	const date = await requireGit(clone, "log", "-1", "--no-show-signature", "--format=%cI");
	const dated = {
		...clone,
		env: {
			...clone.env,
			GIT_AUTHOR_DATE: date,
			GIT_COMMITTER_DATE: date
		}
	};
	return requireGit(dated, "commit-tree", "-p", "HEAD", "-m", message, await requireGit(apart, "write-tree"));
}
/** Puts the branch at `commit`, and checks it out. Without the flag, git would overwrite an ignored file. */
async function checkOut(clone, branch, commit) {
	return await askGit(clone, "checkout", "--no-overwrite-ignore", "--no-track", "-B", branch, commit, "--") !== null;
}
/** With `keepFiles`, the commit only joins the history, for when the head is a rewriting of it. */
async function merge(clone, commit, name, keepFiles = false) {
	if (await contains(clone, "HEAD", commit)) return "done";
	if (await halfDone(clone)) return "refused";
	const added = await askGit(clone, "diff", "--name-only", "-z", "--no-renames", "--diff-filter=A", "HEAD", commit, "--");
	const isInTheWay = (path) => existsSync(join(clone.cwd, path)) && lstatSync(join(clone.cwd, path)).isFile();
	if (!keepFiles && paths(added).some(isInTheWay)) return "refused";
	const flags = [
		"--ff",
		"--commit",
		"--no-squash",
		"--no-verify",
		"--no-autostash",
		...keepFiles ? ["--strategy=ours"] : []
	];
	if (await askGit(clone, "merge", ...flags, "--message", `Merge ${name}`, commit) !== null) return "done";
	return await halfDone(clone) ? "conflicts" : "refused";
}
async function unmergedFiles(clone) {
	return paths(await askGit(clone, "diff", "--name-only", "-z", "--diff-filter=U"));
}
/** The files in which `tip` has conflict markers that `base` lacks. */
async function markedFiles(clone, base, tip) {
	const marker = "^(<<<<<<<|>>>>>>>) ";
	const changed = paths(await askGit(clone, "diff", "--name-only", "-z", `-G${marker}`, `${base}...${tip}`, "--"));
	if (changed.length === 0) return [];
	const found = await askGit(clone, "--literal-pathspecs", "grep", "-lzE", marker, tip, "--", ...changed);
	return paths(found).map((path) => path.slice(tip.length + 1));
}
// src/adapters/host/git/remote.ts
const NETWORK_TIME = 3e5;
/** Null if the clone has no remote. A name among `branches` may end in `*`. */
async function fetchRemotes(clone, branches) {
	const names = (await askGit(clone, "remote") ?? "").split("\n").filter(Boolean);
	const name = names.includes("origin") ? "origin" : names[0];
	if (name === void 0) return null;
	const target = await fetchBranches(clone, name, branches);
	return {
		target,
		source: name !== "upstream" && names.includes("upstream") ? await fetchBranches(clone, "upstream", branches) : target
	};
}
/** The branches are named one by one, since a CI checkout follows only one. */
async function fetchBranches(clone, name, branches) {
	const tracking = `refs/remotes/${name}/`;
	const patterns = branches.map((branch) => `refs/heads/${branch}`);
	const known = headsIn(await askGit(clone, "for-each-ref", "--format=%(objectname)%09%(refname)", tracking) ?? "", tracking);
	const listing = await runGit(clone, [
		"ls-remote",
		"--symref",
		"--",
		name,
		"HEAD",
		...patterns
	], NETWORK_TIME);
	const lastSeen = async (failure, defaultBranch) => {
		defaultBranch ??= (await askGit(clone, "symbolic-ref", "--quiet", `${tracking}HEAD`))?.slice(tracking.length);
		return {
			name,
			defaultBranch,
			heads: known,
			failure
		};
	};
	if (!listing.ok) return lastSeen(listing.text);
	const defaultBranch = /^ref: refs\/heads\/(\S+)\tHEAD$/m.exec(listing.text)?.[1];
	const heads = headsIn(listing.text.replace(/\tHEAD$/gm, `\trefs/heads/${defaultBranch}`), "refs/heads/");
	const moved = [...heads].filter(([branch, commit]) => known.get(branch) !== commit).map(([branch]) => branch);
	const fetched = await oneAtATime(async () => {
		const deepens = heads.size > 1 && await askGit(clone, "rev-parse", "--is-shallow-repository") === "true";
		const specs = (deepens ? [...heads.keys()] : moved).map((branch) => `+refs/heads/${branch}:${tracking}${branch}`);
		const flags = [
			"--no-tags",
			"--no-auto-gc",
			...deepens ? ["--unshallow"] : []
		];
		return specs.length > 0 ? runGit(clone, [
			"fetch",
			...flags,
			"--",
			name,
			...specs
		], NETWORK_TIME) : null;
	});
	return fetched?.ok === false ? lastSeen(fetched.text, defaultBranch) : {
		name,
		defaultBranch,
		heads,
		failure: null
	};
}
function headsIn(lines, prefix) {
	const rows = Array.from(lines.matchAll(/^([\da-f]+)\t(.+)$/gm)).filter(([, , ref]) => ref.startsWith(prefix));
	return new Map(rows.map(([, commit, ref]) => [ref.slice(prefix.length), commit]));
}
/** Gives git's complaint, or null. The remote refuses unless `commit` contains all that the branch has. */
async function push(clone, remote, commit, branch) {
	const large = await pushLargeFiles(clone, remote, commit);
	if (large !== null) return large;
	const { ok, text } = await runGit(clone, [
		"push",
		...["--no-follow-tags", "--recurse-submodules=check"],
		"--",
		remote.name,
		`${commit}:refs/heads/${branch}`
	], NETWORK_TIME);
	if (!ok) return text;
	await runGit(clone, [
		"update-ref",
		`refs/remotes/${remote.name}/${branch}`,
		commit
	]);
	remote.heads.set(branch, commit);
	return null;
}
/** Git LFS uploads its files from a hook. Without this, the commit would arrive with pointers to nothing. */
async function pushLargeFiles(clone, { name }, commit) {
	const result = !clone.runsHooks && await askGit(clone, "config", "filter.lfs.clean") !== null && await askGit(clone, "grep", "-qF", "filter=lfs", commit, "--", "*.gitattributes") !== null ? await runGit(clone, [
		"lfs",
		"push",
		name,
		commit
	], NETWORK_TIME) : null;
	return result?.ok === false ? result.text : null;
}
/** Deletes the branch, unless somebody has pushed to it since it was fetched. */
async function deleteBranch(clone, { name, heads }, branch) {
	const lease = `--force-with-lease=refs/heads/${branch}:${heads.get(branch)}`;
	await runGit(clone, [
		"push",
		lease,
		"--",
		name,
		`:refs/heads/${branch}`
	], NETWORK_TIME);
}
/** The account that has the fork to which work is pushed. Null if it goes to the repository itself. */
async function forkOwner(clone, { target, source }) {
	const url = target === source ? null : await askGit(clone, "config", `remote.${target.name}.url`);
	return /([\w-]+)\/[^/]+\/?$/.exec(url ?? "")?.[1] ?? null;
}
// src/drivers/delivery/branches.ts
/** The patterns to fetch. `*` takes in the unfinished work beside a branch, and the branches after a rejection. */
function branchesToFetch({ own, base }, ...others) {
	const first = own.replace(/-after-\d+$/, "");
	return [...[.../* @__PURE__ */ new Set([first, ...others])].filter((branch) => branch !== null).flatMap((branch) => [branch, `${branch}-*`]), ...base ? [base] : []];
}
/** Whether the branch is never the task's to push to. */
function isShared(branch, start, remotes) {
	return isTrunk(start.trunks, branch) || [
		remotes?.source.defaultBranch,
		remotes?.target.defaultBranch,
		start.base,
		...start.formerBases
	].includes(branch);
}
/** The branch that the work is to be merged into. The one below in a stack may have been merged and deleted since. */
function baseOf({ base }, { source }) {
	const name = base !== null && source.heads.has(base) ? base : source.defaultBranch;
	const commit = name === void 0 ? void 0 : source.heads.get(name);
	return commit === void 0 ? null : {
		name,
		commit
	};
}
/** Whether `tip` is only the work below it in a stack, which after a squash looks like a change of its own. */
async function isOnFormerBase(tree, { formerBases }, { source }, tip) {
	for (const base of formerBases) if (await contains(tree, `refs/remotes/${source.name}/${base}`, tip)) return true;
	return false;
}
/** The open pull request from a branch, or else the last that was closed. */
async function pullFrom(context, remotes, branch) {
	const owner = await forkOwner(context, remotes);
	const home = {
		repo: locate(context).repo,
		private: true
	};
	const pulls = await withTaskSession(context, ({ rest }) => rest.pullsFrom(home, branch, owner), "work");
	return pulls.find(({ status }) => status === "open") ?? pulls[0];
}
// src/adapters/host/git/worktree.ts
/** Makes a worktree with no branch, unless an earlier run left one. True if it is new. */
function ensureWorktree(clone, path, commit) {
	return oneAtATime(async () => {
		if (existsSync(join(path, ".git"))) {
			const gitDir = await gitDirOf({
				...clone,
				cwd: path
			});
			if (existsSync(join(gitDir, "index")) || !existsSync(join(gitDir, "locked"))) return false;
			await requireGit(clone, "worktree", "remove", "--force", "--force", path);
		}
		await runGit(clone, [
			"worktree",
			"remove",
			path
		]);
		mkdirSync(dirname(path), { recursive: true });
		unseal(path);
		await requireGit({
			...clone,
			runsHooks: true
		}, "worktree", "add", "--detach", path, commit);
		return true;
	});
}
/** Moves a worktree out of the way with all that is in it, and gives its new folder. */
async function setWorktreeAside(clone, path) {
	const folder = savedFolder(path);
	await oneAtATime(() => requireGit(clone, "worktree", "move", path, folder));
	return folder;
}
function savedFolder(path) {
	return `${path}-saved-${(/* @__PURE__ */ new Date()).toISOString().replace(/[-:]|\..*/g, "")}`;
}
/** Whether a folder other than `path` has the branch checked out. */
async function isCheckedOutElsewhere(clone, branch, path) {
	const folder = await askGit(clone, "for-each-ref", "--format=%(worktreepath)", `refs/heads/${branch}`);
	if (!folder || !existsSync(folder)) return false;
	return !existsSync(path) || realpathSync(folder) !== realpathSync(path);
}
async function hasUnpushedWork(clone) {
	return await isDirty(clone) || await askGit(clone, "rev-list", "-1", "HEAD", "--not", "--remotes", "--") !== "";
}
// src/drivers/delivery/gather.ts
async function gather(gathering) {
	const { tree, given, branch, message, fleeting } = gathering;
	const givenTip = await commitOf(tree, `refs/heads/${given}`);
	const head = () => requireGit(tree, "rev-parse", "HEAD");
	if (await halfDone(tree) === "rebase") return {
		tip: givenTip ?? await head(),
		strays: [await snapshot(tree, message)],
		problem: { text: "A rebase was left half done." },
		isClean: false
	};
	if (![given, branch].includes(await currentBranch(tree) ?? given)) await requireGit(tree, "update-ref", "--no-deref", "HEAD", "HEAD");
	const problem = await commitLeftovers(gathering);
	const merged = givenTip === null || (problem ? await contains(tree, "HEAD", givenTip) : await takeIn(tree, givenTip, given));
	const strays = [...merged ? [] : [await head()], ...problem && fleeting ? [await snapshot(tree, message)] : []];
	if (!merged) {
		const text = `The agent left its branch, and its work elsewhere conflicts with ${given}.`;
		return {
			tip: givenTip,
			strays,
			problem: problem ?? { text },
			isClean: false
		};
	}
	const tip = await head();
	const mayMove = await contains(tree, tip, await commitOf(tree, `refs/heads/${branch}`) ?? tip) && !await isCheckedOutElsewhere(tree, branch, tree.cwd);
	if (!problem && await currentBranch(tree) !== branch) await checkOut(tree, mayMove ? branch : given, tip);
	return {
		tip,
		strays,
		problem,
		isClean: !problem
	};
}
async function commitLeftovers({ tree, message, scan }) {
	if (!await isDirty(tree) && await halfDone(tree) === null) return null;
	if (await halfDone(tree) === null) await scan(await snapshot(tree, message), "the uncommitted work");
	const output = await commitAll(tree, message);
	return output === null ? null : {
		text: "git or one of its hooks refused to commit what the agent left.",
		output
	};
}
/** Merges into a clean working tree. False, with nothing changed, if that needs an agent. */
async function takeIn(tree, commit, name) {
	const merged = await merge(tree, commit, name);
	if (merged === "conflicts") await requireGit(tree, "merge", "--abort");
	return merged === "done";
}
/**
* Makes the head contain the branch as the remote has it. What the agent itself has rebased or amended joins only the
* history, and what others have pushed is merged.
*/
async function takeInPushed(tree, pushed, branch) {
	const current = await currentBranch(tree);
	const seen = current === null ? /* @__PURE__ */ new Set() : await formerTips(tree, `refs/heads/${current}`);
	const rewritten = ((await askGit(tree, "rev-list", "--topo-order", `HEAD..${pushed}`, "--"))?.split("\n") ?? []).find((commit) => seen.has(commit));
	if (rewritten) await merge(tree, rewritten, `${branch} as it was before it was rewritten`, true);
	return takeIn(tree, pushed, branch);
}
// src/adapters/host/git/outgoing.ts
/** The commits of `tip` that neither remote is known to have, oldest first. */
async function outgoing(clone, { target, source }, tip) {
	const known = [`--remotes=${target.name}`, `--remotes=${source.name}`];
	return (await requireGit(clone, "rev-list", "--reverse", "--topo-order", tip, "--not", ...known, "--")).split("\n").filter(Boolean);
}
/** None of the user's settings may hide a change. For a merge, `-c` shows what it has that no parent had. */
const WHOLE_PATCH = [
	"-p",
	"-c",
	"--root",
	"--text",
	"--find-renames",
	"--unified=0",
	"--no-textconv",
	"--no-ext-diff",
	"--no-commit-id"
];
/** Throws at the first secret in the commit's message, its files' names or the lines that it adds. */
async function refuseSecretsIn(clone, commit, secrets, name = `commit ${commit.slice(0, 7)}`) {
	const object = await requireGit(clone, "cat-file", "commit", commit);
	secrets.refuse(object.slice(object.indexOf("\n\n") + 2), `the message of ${name}`);
	const patch = await requireGit(clone, "-c", "core.quotePath=false", "diff-tree", ...WHOLE_PATCH, commit);
	for (const file of patch.split(/(?:^|\n)diff --/).slice(1)) {
		const [header = "", ...hunks] = file.split(/\n(?=@@)/);
		secrets.refuse(header, `a file's name in ${name}`);
		const { added, removed } = linesOf(hunks);
		secrets.allow(removed);
		secrets.refuse(added, `${/^\+\+\+ "?b\/(.*?)"?\t?$/m.exec(header)?.[1]} in ${name}`);
		await setImmediate();
	}
}
/** Each added line is at its own number, so that a refusal names the file's line. */
function linesOf(hunks) {
	const added = [];
	const removed = [];
	for (const hunk of hunks) {
		const [range = "", ...lines] = hunk.split("\n");
		const [, signs = "@@", start = "1"] = /^(@+) [^+]*\+(\d+)/.exec(range) ?? [];
		const parents = signs.length - 1;
		let at = Number(start) - 1;
		for (const line of lines.filter((one) => !one.startsWith("\\"))) {
			const marks = line.slice(0, parents);
			if (marks.includes("-")) removed.push(line.slice(parents));
			else if (marks === "+".repeat(parents)) added[at++] = line.slice(parents);
			else at++;
		}
	}
	return {
		added: added.join("\n"),
		removed: removed.join("\n")
	};
}
// src/drivers/delivery/problem.ts
/** A problem that ends the delivery. */
var Stop = class extends Error {
	problem;
	constructor(problem) {
		super(problem.text);
		this.problem = problem;
	}
};
function problemOf(thrown) {
	if (thrown instanceof Stop) return thrown.problem;
	const { code, message } = asUserError(thrown);
	if (code === "storage-failed") return {
		text: "git failed, so the work is only where the agent ran.",
		output: message
	};
	return {
		text: message,
		passing: isFailure(thrown, "transient", "limited")
	};
}
/** A hook may print the very secret that it objects to, and a job's log can be public. */
function inFull(problems, secrets) {
	return problems.map(({ text, output }) => output ? `${text}\n${secrets.mask(output).slice(-2e3)}` : text).join("\n");
}
const noteOf = async (tree) => join(await gitDirOf(tree), "readyq-problems");
async function noteProblems(tree, text) {
	if (text === "") rmSync(await noteOf(tree), { force: true });
	else writeFileSync(await noteOf(tree), text);
}
async function notedProblems(tree) {
	const file = await noteOf(tree);
	return existsSync(file) ? readFileSync(file, "utf8") : null;
}
// src/drivers/delivery/outbox.ts
const HOLDS_SECRET = "The work holds a secret, so none of it was pushed. It must be taken out of the files, and of any commit that has it.";
const REFUSED = "The push was refused, so the work is only where the agent ran.";
const PUSH_TRIES = 3;
/** The only way by which a delivery's commits leave the machine: each is scanned for secrets first. */
var Outbox = class Outbox {
	remotes;
	#tree;
	#branches;
	#secrets;
	#scanned = /* @__PURE__ */ new Set();
	/** `branches` are the patterns to fetch. */
	static async open(tree, branches, secrets) {
		return new Outbox(tree, branches, secrets, await fetchOrStop(tree, branches));
	}
	constructor(tree, branches, secrets, remotes) {
		this.#tree = tree;
		this.#branches = branches;
		this.#secrets = secrets;
		this.remotes = remotes;
	}
	/** Whether the remote has the commit, on whichever branch. */
	async isPushed(commit) {
		return (await outgoing(this.#tree, this.remotes, commit)).length === 0;
	}
	/** Stops at a secret in `tip` or in an unpushed commit before it. `name` is what the message calls `tip`. */
	async scan(tip, name) {
		for (const commit of await outgoing(this.#tree, this.remotes, tip)) {
			if (this.#scanned.has(commit)) continue;
			await refuseSecretsIn(this.#tree, commit, this.#secrets, commit === tip ? name : void 0).catch((error) => {
				const { code, message } = asUserError(error);
				throw code === "bad-input" ? new Stop({
					text: HOLDS_SECRET,
					output: message
				}) : error;
			});
			this.#scanned.add(commit);
		}
	}
	/**
	* Moves the remote's branch to `tip`. If others have pushed, and `mayMerge` says that the working tree is clean and at
	* `tip`, their commits are merged first. False if that cannot be done without an agent.
	*/
	async advance(branch, tip, mayMerge) {
		for (let tries = 1, head = tip;; tries++) {
			const pushed = this.remotes.target.heads.get(branch);
			if (pushed && !await contains(this.#tree, head, pushed)) {
				if (!mayMerge || !await takeInPushed(this.#tree, pushed, branch)) return false;
				head = await commitOf(this.#tree, "HEAD");
			}
			const output = await this.#push(branch, head);
			if (output === null) return this.#dropUnfinished(branch, head).then(() => true);
			this.remotes = await fetchOrStop(this.#tree, this.#branches);
			if (this.remotes.target.heads.get(branch) === pushed || tries === PUSH_TRIES) throw new Stop({
				text: REFUSED,
				output
			});
		}
	}
	/** Pushes work that cannot go on `branch` to where the next agent's worktree finds it, and gives that branch. */
	async setAside(branch, tip) {
		const there = this.remotes.target.heads.get(unfinishedBranch(branch));
		if (there && !await contains(this.#tree, tip, there)) return this.save(branch, tip);
		return this.#pushOrStop(unfinishedBranch(branch), tip);
	}
	/** Pushes a commit to a branch of its own, which no worktree takes in by itself, and gives that branch. */
	save(branch, commit) {
		return this.#pushOrStop(`${unfinishedBranch(branch)}-${commit.slice(0, 7)}`, commit);
	}
	async #pushOrStop(branch, commit) {
		const output = await this.#push(branch, commit);
		if (output !== null) throw new Stop({
			text: REFUSED,
			output
		});
		return branch;
	}
	async #push(branch, commit) {
		if (this.remotes.target.heads.get(branch) === commit) return null;
		await this.scan(commit);
		return push(this.#tree, this.remotes.target, commit, branch);
	}
	async #dropUnfinished(branch, tip) {
		const aside = this.remotes.target.heads.get(unfinishedBranch(branch));
		if (aside && await contains(this.#tree, tip, aside)) await deleteBranch(this.#tree, this.remotes.target, unfinishedBranch(branch));
	}
};
async function fetchOrStop(tree, branches) {
	const remotes = await fetchRemotes(tree, branches);
	if (!remotes) throw new Stop({ text: "The clone has no remote, so nothing was pushed." });
	const output = remotes.target.failure ?? remotes.source.failure;
	if (output === null) return remotes;
	throw new Stop({
		text: "The git remote is out of reach, so nothing was pushed.",
		output,
		passing: true
	});
}
// src/drivers/delivery/pull-request.ts
/** A task's title as a subject line. A commit's subject has no code spans, so nothing live may stay in it. */
function inertTitle(title, task) {
	return oneLine(title ?? "", 200).replace(/(?<![\p{L}\p{N}])@(?=\w)/gu, "＠").replace(/(?:#|\bgh-|\/(?:issues|pull|discussions)\/)(?=\d)/gi, " no. ").replace(/\[((?:skip|no) ci|(?:ci|actions) skip|skip actions)\]/gi, "($1)").replace(/ +/g, " ").trim() || `Work on issue ${task}`;
}
/** `known` is the branch's open pull request, if there is one. A draft may become ready, but never the other way. */
async function offerPull(session, offer, known) {
	const pull = known ?? await openPull(session, offer);
	const closing = new RegExp(String.raw`\b${CLOSES}:? +(?:[\w.-]+/[\w.-]+#|#|\S+/issues/)${offer.task}\b`, "i");
	const change = (body) => closing.test(body) ? body : `Closes #${offer.task}\n\n${body}`.trimEnd();
	if (change(pull.body) !== pull.body) await rewriteText(session, session.rest.itemText(pull, "body"), {
		name: `the body of #${pull.number}`,
		change
	});
	const base = offer.isStacked ? offer.base : pull.pull.base;
	if (base !== pull.pull.base) await session.rest.setBase(pull, offer.base);
	const draft = pull.pull.draft && !offer.ready;
	if (draft !== pull.pull.draft) await session.rest.markReady(pull);
	return {
		...pull,
		pull: {
			...pull.pull,
			base,
			draft
		}
	};
}
const LISTING_PAUSES = [
	1,
	3,
	6
].map((seconds) => seconds * SECOND);
/** GitHub refuses a second pull request for a branch, so a try whose reply was lost does no harm. */
async function openPull(session, { task, agent, title, branch, owner, base, ready }) {
	const home = {
		repo: locate(session.context).repo,
		private: true
	};
	const wanted = {
		title,
		body: `Closes #${task}\n\nreadyq opened this for the agent ${echo(agent)}. The issue's comments have the record of the work.`,
		head: owner ? `${owner}:${branch}` : branch,
		base,
		draft: !ready
	};
	for (let tries = 0;; tries++) {
		try {
			return await session.rest.postPull(home, wanted);
		} catch (error) {
			if (isFailure(error, "forbidden")) throw new UserError(error.code, error.trouble, { advice: MAY_NOT_OPEN });
			if (!(isFailure(error, "transient") || /already exists/.test(asUserError(error).message)) || tries === LISTING_PAUSES.length) throw error;
		}
		await session.sleep(LISTING_PAUSES[tries]);
		const listed = (await session.rest.pullsFrom(home, branch, owner)).find(({ status }) => status === "open");
		if (listed) return listed;
	}
}
const MAY_NOT_OPEN = "The token needs write access to pull requests. A workflow's token also needs the repository's setting that lets Actions create them.";
/** If it cannot be turned on, a notice says why. The work is delivered either way. */
async function turnOnAutoMerge(session, pull, defaultBranch, stacks) {
	const { base } = pull.pull;
	const stayOff = (why) => session.notice(`Auto-merge is not on for #${pull.number}. ${why}`);
	if (base !== defaultBranch) return stayOff(`It would merge into ${base}, which is not the default branch.`);
	try {
		await session.rest.enableAutoMerge(pull, stacks ? "MERGE" : "SQUASH");
	} catch (error) {
		if (isFailure(error, "transient", "limited")) throw error;
		const { message } = asUserError(error);
		stayOff(AUTO_MERGE_REMEDIES.find(([refusal]) => refusal.test(message))?.[1] ?? message);
	}
}
const AUTO_MERGE_REMEDIES = [[/(?:clean|unstable) status/i, "No required check or review is pending, and readyq merges nothing itself. Require one for the default branch."], [/not allowed for this repo/i, "Allow auto-merge in the repository's settings."]];
// src/drivers/delivery/target.ts
/** Stops the delivery if the task is somebody else's by now. */
function readOwnTask(context, kept) {
	return withTaskSession(context, (session) => readIn(session, kept), "work");
}
async function readIn(session, { task, agent }) {
	const { thread, queue, verdict } = await readTaskAndThread(session, task);
	const { how } = claimStatus({
		queue,
		verdict
	}, thread.ledger, agent);
	const turns = thread.ledger.turns.filter(({ ending }) => ending?.how !== "withdrawn");
	const own = turns.findLast((turn) => turn.claim?.agent === agent);
	const [claim, isFollowed] = [own?.claim, own !== turns.at(-1)];
	if (how === "lost" || !claim || isFollowed && own.ending?.how !== "handed-off") throw new Stop({ text: "The claim is no longer this agent's, so nothing was pushed. The work is where the agent ran." });
	const { item } = verdict.facts;
	const { secrets } = session.rest;
	const goesOn = how === "holding" && verdict.state !== "blocked";
	const hasLostBase = verdict.state === "blocked" && claim.base !== void 0;
	const offers = how === "finished" ? "update" : goesOn ? "ready" : "draft";
	const closers = queue.closers(verdict.id).map(({ id }) => queue.facts(id).item);
	return {
		number: item.number,
		title: secrets.mask(inertTitle(titleOf(queue, verdict.id), item.number)),
		start: startOf(queue, verdict),
		allows: isFollowed ? "save" : verdict.state === "closed" || hasLostBase ? "push" : offers,
		claimedAt: claim.at,
		pulls: closers.flatMap((one) => one.pull?.fork === false && turnBehind(one, item, thread.ledger) ? one.pull : []),
		isForeign: ({ id }) => queue.closes(id).length > 0 && !queue.closes(id).includes(verdict.id),
		stacks: queue.snapshot.settings.pullRequests.stack > 0,
		secrets
	};
}
/**
* The work goes on the branch that the agent was `given`, unless it already has a pull request from another: the one
* under rework, or one that an agent has opened. Any other branch that the agent has moved to may be somebody else's.
*/
async function chooseTarget(context, { start, pulls, claimedAt, isForeign }, remotes, { given, current }) {
	const offered = start.isRework ? [start.branch] : [];
	for (const { branch, head } of pulls) if (await contains(context, "HEAD", head)) offered.push(branch);
	const movedTo = current !== null && remotes.target.heads.has(current) ? [current] : [];
	for (const branch of /* @__PURE__ */ new Set([
		...offered,
		...movedTo,
		given,
		start.own
	])) {
		if (isShared(branch, start, remotes)) continue;
		const last = await pullFrom(context, remotes, branch);
		const pull = (last?.closedAt ?? 1e400) >= claimedAt ? last : void 0;
		if (pull && isForeign(pull) && branch !== start.own) continue;
		if ([
			...offered,
			given,
			start.own
		].includes(branch) || pull && pull.createdAt >= claimedAt) return {
			branch,
			pull
		};
	}
	throw new Stop({ text: `${start.own} is a branch that readyq never pushes to, so nothing was pushed.` });
}
/** Whether finished work may be up for review. */
function mayBeReady({ allows, start }, pull) {
	if (start.isRework && pull?.pull.draft) return false;
	return allows === "ready" || allows === "update" && pull !== void 0;
}
// src/drivers/delivery/deliver.ts
/** What a handoff says of a delivery. Nothing else tells a person of work that was set aside. */
function deliveryInWords({ pushed, problem }) {
	return [problem, pushed?.endsWith(unfinishedBranch("")) && !problem?.includes(pushed) && `The unfinished work is on the branch ${pushed}.`].filter(Boolean).join(" ") || null;
}
/** `context.cwd` is the working tree. Whatever is not pushed stays there, and the result says why. */
async function deliver(context, request) {
	const progress = { problems: [] };
	const { problems } = progress;
	const note = (error) => void problems.push(problemOf(error));
	const secrets = new Secrets(context.env, context.token);
	const tree = await takeOver(context).catch(note);
	if (tree) {
		await pushAndOffer(context, request, tree, progress).catch(note);
		await noteProblems(tree, inFull(problems, secrets)).catch(note);
	}
	if (problems.length > 0) context.notice?.(`${request.task} is not delivered in full. ${inFull(problems, secrets)}`);
	const { pushed = null, pull } = progress;
	return {
		pushed,
		pull: pull ? {
			number: pull.number,
			url: pull.url,
			draft: pull.pull.draft
		} : null,
		problem: problems.map(({ text }) => text).join(" ") || null,
		passing: problems.some(({ passing }) => passing)
	};
}
async function pushAndOffer(context, request, tree, progress) {
	const { problems } = progress;
	const task = await readOwnTask(context, request);
	const { start, number, title } = task;
	const [given, current] = [request.branch, await currentBranch(tree)];
	const others = [
		given,
		current,
		start.isRework ? start.branch : null,
		...task.pulls.map((pull) => pull.branch)
	];
	const outbox = await Outbox.open(tree, branchesToFetch(start, ...others), task.secrets);
	const base = baseOf(start, outbox.remotes);
	if (!base) throw new Stop({ text: "The remote has no default branch, so nothing was pushed." });
	const { branch, pull } = await chooseTarget(context, task, outbox.remotes, {
		given,
		current
	});
	const { tip, strays, isClean, problem } = await gather({
		tree,
		given,
		branch,
		message: request.finished ? title : `Unfinished: ${title}`,
		fleeting: context.fleeting ?? false,
		scan: (commit, name) => outbox.scan(commit, name)
	});
	if (problem) problems.push(problem);
	const hasChanges = await changesFiles(tree, base.commit, tip) && !await isOnFormerBase(tree, start, outbox.remotes, tip);
	const hasWork = hasChanges || !await outbox.isPushed(tip);
	if (!hasWork && strays.length === 0) return;
	const marked = await markedFiles(tree, base.commit, tip);
	if (marked.length > 0) problems.push({
		text: "Conflict markers are left.",
		output: `They are in ${listed(marked, String)}.`
	});
	for (const commit of [tip, ...strays]) await outbox.scan(commit);
	const latest = await readOwnTask(context, request);
	for (const stray of strays) problems.push({ text: `That work is on the branch ${await outbox.save(branch, stray)}.` });
	if (!hasWork) return;
	if (latest.allows === "save") {
		if (await outbox.isPushed(tip)) return;
		progress.pushed = await outbox.save(branch, tip);
		throw new Stop({ text: `Another agent took the task after the handoff, so this work is on ${progress.pushed}.` });
	}
	const ready = request.finished && problems.length === 0 && mayBeReady(latest, pull);
	if (pull?.status === "open") progress.pull = pull;
	if (pull && (pull.status !== "open" || !pull.pull.draft && !ready)) return pushBeside(tree, outbox, {
		branch,
		pull
	}, tip, progress);
	if (!await outbox.advance(branch, tip, isClean)) {
		progress.pushed = await outbox.setAside(branch, tip);
		throw new Stop({ text: `Somebody else's commits on ${branch} need merging with this work, which is on ${progress.pushed}.` });
	}
	progress.pushed = branch;
	if (latest.allows === "push" || !hasChanges) return;
	const { defaultBranch } = outbox.remotes.source;
	const owner = await forkOwner(tree, outbox.remotes);
	const offer = {
		task: number,
		agent: request.agent,
		title,
		branch,
		owner,
		base: base.name,
		isStacked: base.name !== defaultBranch,
		ready
	};
	await withTaskSession(context, async (session) => {
		progress.pull = await offerPull(session, offer, pull);
		if (request.autoMerge && ready && !start.isRework) await turnOnAutoMerge(session, progress.pull, defaultBranch, task.stacks);
	}, "work");
}
/** For work that must not go on its pull request's branch. */
async function pushBeside(tree, outbox, { branch, pull }, tip, progress) {
	const isThere = await contains(tree, outbox.remotes.target.heads.get(branch) ?? pull.pull.head, tip);
	progress.pushed = isThere ? branch : await outbox.setAside(branch, tip);
	if (!isThere && pull.status !== "open") progress.problems.push({ text: `Pull request #${pull.number} was closed, so the later work is on the branch ${progress.pushed}.` });
}
// src/drivers/delivery/prepare.ts
/** `path` is the task's worktree, which is made if it is missing, or the top of a checkout that serves this task alone. */
async function prepareWork(context, start, path) {
	const recorded = await validName(context, start.branch);
	const remotes = await fetchRemotes(context, branchesToFetch(start, recorded));
	const notes = [.../* @__PURE__ */ new Set([remotes?.target, remotes?.source])].flatMap((remote) => remote?.failure ? `Could not fetch from ${remote.name}, so the work starts from what is here.` : []);
	if (remotes?.target.failure) context.notice?.(remotes.target.failure);
	const preparing = {
		context,
		start,
		path,
		remotes,
		notes
	};
	const base = remotes && baseOf(start, remotes);
	const { branch, continues } = await chooseBranch(preparing, recorded);
	const tip = await tipOf(preparing, branch) ?? await tipOf(preparing, continues);
	const first = tip ?? base?.commit ?? await commitOf(context, "HEAD");
	const left = {
		env: context.env,
		cwd: path
	};
	if (tip === null && followedPull(branch) > 0 && existsSync(join(path, ".git")) && path !== context.cwd && await hasUnpushedWork(left)) notes.push(`The unpushed work from before is kept in ${await setWorktreeAside(context, path)}.`);
	const created = await ensureWorktree(context, path, first);
	const tree = await takeOver(left);
	if (await currentBranch(tree) !== branch) {
		if (!(await contains(tree, first, "HEAD") && !await halfDone(tree) || path === context.cwd || !await hasUnpushedWork(tree)) || !await checkOut(tree, branch, first)) notes.push(`${path} holds unpushed work, so it is not switched to ${branch}.`);
	}
	if (await currentBranch(tree) === branch) await bringUpToDate(preparing, tree, continues);
	notes.push(...await describeLeftovers(tree, base?.commit));
	return {
		branch,
		notes,
		created
	};
}
/** The name comes from a comment, and must not pass for an option, a pattern or a revision. */
async function validName(clone, branch) {
	if (branch === null || branch.startsWith("-") || branch === "HEAD") return null;
	return await askGit(clone, "check-ref-format", `refs/heads/${branch}`) === null ? null : branch;
}
async function tipOf({ context, remotes }, branch) {
	const pushed = remotes?.target.heads;
	return await commitOf(context, `refs/heads/${branch}`) ?? pushed?.get(branch) ?? pushed?.get(unfinishedBranch(branch)) ?? null;
}
/** `continues` is the branch whose work goes on, which differs only if another folder has that one checked out. */
async function chooseBranch(preparing, recorded) {
	const { context, start, path, remotes, notes } = preparing;
	let continues = recorded === null || isShared(recorded, start, remotes) ? start.own : recorded;
	if (continues !== start.own && await tipOf(preparing, continues) === null) {
		notes.push(`The recorded branch ${continues} is neither here nor on the remote, so the work goes on ${start.own}.`);
		continues = start.own;
	}
	if (remotes && !start.isRework) continues = await pastClosedPulls(preparing, remotes, continues);
	if (!await isCheckedOutElsewhere(context, continues, path)) return {
		branch: continues,
		continues
	};
	const branch = continues === start.own ? `${start.own}-run` : start.own;
	notes.push(`The branch ${continues} is checked out in another folder, so the work goes on ${branch}.`);
	return {
		branch,
		continues
	};
}
/** A branch takes no more work once its pull request is closed, or the one that it was stacked on is rejected. */
async function pastClosedPulls(preparing, remotes, branch) {
	const { context, start, notes } = preparing;
	const own = await pullFrom(context, remotes, branch);
	if (own) return own.status === "open" ? branch : pastClosedPulls(preparing, remotes, branchAfter(start.own, own.number));
	for (const base of start.formerBases) {
		const below = await pullFrom(context, remotes, base);
		if (below?.status !== "unmerged" || below.number <= followedPull(branch)) continue;
		notes.push(`The earlier work on ${branch} was stacked on #${below.number}, which was rejected, so this starts over.`);
		return pastClosedPulls(preparing, remotes, branchAfter(start.own, below.number));
	}
	return branch;
}
/** Merges what others have pushed, and the base if the work needs it. A conflict is left in the files. */
async function bringUpToDate({ start, remotes, notes }, tree, continues) {
	if (!remotes) return;
	const { name: remote, heads } = remotes.target;
	const head = await commitOf(tree, "HEAD");
	const pushed = heads.get(continues);
	if (pushed && pushed !== head && (await formerTips(tree, `refs/remotes/${remote}/${continues}`)).has(head)) await checkOut(tree, await currentBranch(tree), pushed);
	const wanted = [continues, unfinishedBranch(continues)].flatMap((name) => heads.has(name) ? {
		name,
		commit: heads.get(name)
	} : []);
	const base = baseOf(start, remotes);
	const hasNoCommits = base && wanted.length === 0 && await contains(tree, base.commit, head);
	if (base && (start.needsBase || hasNoCommits)) wanted.push(base);
	const trunk = start.needsDefault ? baseOf({
		...start,
		base: null
	}, remotes) : null;
	for (const { name, commit } of trunk ? [...wanted, trunk] : wanted) {
		const merged = await merge(tree, commit, name);
		if (merged === "done" && name === unfinishedBranch(continues)) notes.push(`This branch has the last attempt's unfinished work, which ${continues} on the remote lacks.`);
		if (merged === "conflicts") notes.push(`readyq began to merge ${name} from the remote into this branch.`);
		if (merged === "refused") notes.push(`The work here lacks what the remote has on ${name}. The two need merging.`);
	}
}
async function describeLeftovers(tree, base) {
	const halfDone$1 = await halfDone(tree);
	const marked = base ? await markedFiles(tree, base, "HEAD") : [];
	const conflicting = [.../* @__PURE__ */ new Set([...await unmergedFiles(tree), ...marked])];
	const problems = await notedProblems(tree);
	return [
		halfDone$1 && `A ${halfDone$1} is half done here.`,
		conflicting.length > 0 && `Conflicts must be resolved in ${listed(conflicting, (file) => JSON.stringify(file))}.`,
		problems && `The last attempt's work is here, and was not delivered in full. ${problems}`
	].filter((note) => typeof note === "string");
}
// src/engine/claims/end-attempt.ts
const isFailed = (ending) => ending === "failed" || ending === "timed-out";
/** What became of the claim comes first: an agent that was stopped for it exits with an error too. */
function attemptEnding({ claimEnd, exit, changed, waits }) {
	if (claimEnd && claimEnd.how !== "given-up") return claimEnd.how;
	if (claimEnd?.asked) return "asked";
	if (claimEnd?.failed) return exit === "timeout" ? "timed-out" : "failed";
	if (exit === "limit") return "limited";
	if (claimEnd || exit === "interrupted" || exit === "broken") return "handed-off";
	if (exit === "timeout") return "timed-out";
	if (exit === "unknown") return waits ? "handed-off" : "failed";
	return exit === "error" || !changed ? "failed" : "handed-off";
}
function bodyDigest({ body }) {
	return createHash("sha256").update(body).digest("hex");
}
/** A pull request that the agent opened as its last act may take this long to reach GitHub's lists. */
const LISTING_TIME = 6 * SECOND;
/** An edit is dated when it reaches GitHub. */
const EDIT_SECONDS = 10;
/** Looks at the claim a last time for an agent that has gone, and hands off if the agent still has it. */
async function endAttempt(context, leaving) {
	return (leaving.expectsPull ? await withTaskSession(context, (session) => overOrWait(session, leaving), "work") : null) ?? withTaskSession(context, (session) => handOffIfHolding(session, leaving));
}
async function overOrWait(session, leaving) {
	const { left, thread } = await judge(session, leaving);
	if (left.outcome !== "handed-off") return recordAttempt(session, thread, leaving, left).then(() => left);
	await session.sleep(LISTING_TIME);
	return null;
}
async function handOffIfHolding(session, leaving) {
	const { left, thread } = await judge(session, leaving);
	await recordAttempt(session, thread, leaving, left);
	if (left.outcome !== "handed-off") return left;
	const text = session.rest.secrets.mask(leaving.text(left.ending));
	const handoff = {
		kind: leaving.exit === "broken" ? "release" : "handoff",
		text,
		automatic: true,
		...isFailed(left.ending) && { failed: true }
	};
	await keepingText(session.context, `${leaving.task}-handoff`, text, () => addRecord(session, thread, authorAt(session.context, leaving.agent), handoff));
	return {
		...left,
		task: taskOf(await afterWrite(session, thread))
	};
}
/** A failure is only a notice, since the record decides nothing about the claim. */
async function recordAttempt(session, thread, { agent, exit, spent }, { ending }) {
	const turn = thread.ledger.turns.findLast(({ claim }) => claim?.agent === agent);
	const isOutdone = thread.ledger.voided.some((claim) => claim.agent === agent && claim.id > (turn?.id ?? 0));
	if (!turn?.claim || isOutdone || turn.claim.attempt) return;
	const isOpen = !turn.ending || turn.ending.how === "lapsed";
	if (isOpen && ending === "lost") return;
	const wasCutShort = exit === "interrupted" || exit === "limit" || exit === "broken";
	const stood = (isOpen ? session.rest.now() : turn.ending.at) - turn.claim.at;
	const known = spent ?? {
		client: turn.claim.session?.client,
		seconds: Math.max(0, Math.round(stood / 1e3))
	};
	const changes = {
		attempt: {
			ending,
			...wasCutShort && { interrupted: true },
			...known
		},
		lease: Math.max(1, Math.floor((leaseEnd(turn.claim) - session.rest.now()) / SECOND) - EDIT_SECONDS) * SECOND,
		...isOpen && ending === "finished" && { ended: "review" }
	};
	await thread.reviseClaim(turn.id, changes).catch((error) => {
		session.notice(`The attempt could not be recorded on #${thread.item.number}. ${asUserError(error).message}`);
	});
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
async function beginJob(context, task, { agent: given, pr }) {
	if (pr && !existsSync(join(context.cwd, ".git"))) throw new UserError("bad-usage", "The input `pr` needs the repository in the workspace. Put actions/checkout before this step.");
	const { GITHUB_RUN_ID: run = "0", GITHUB_RUN_ATTEMPT: attempt = "1" } = process.env;
	const asked = {
		task,
		agent: given ?? `job-${run}-${attempt}`
	};
	const { number, agent, briefing: told, lease, start } = await attachJob(context, asked);
	mkdirSync(runnerTemp(), { recursive: true });
	const folder = mkdtempSync(join(runnerTemp(), "readyq-job-"));
	const state = {
		task: String(number),
		agent,
		lease,
		folder
	};
	saveState("job", state);
	const prepared = pr ? await prepareWork(context, start, context.cwd) : null;
	if (prepared) saveState("job", {
		...state,
		given: {
			branch: prepared.branch,
			checkout: checkoutDigest(context.env, context.cwd)
		}
	});
	const briefing = prepared ? `${told}\n\n${aboutThisJob(prepared)}` : told;
	const briefingFile = briefingFileOf(folder);
	writeFileSync(briefingFile, `${briefing}\n`);
	const output = asOutput(briefing, "The file that READYQ_BRIEFING_FILE names has the whole.");
	setOutput("briefing", output);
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
	await publishSummary(output);
}
function aboutThisJob({ branch, notes }) {
	return [
		"## This job",
		"",
		`The workspace is on the branch ${quoted(branch)}. When the job ends, readyq commits and pushes what is in it, and opens or updates the pull request, which stays a draft if a step has failed.`,
		...notes
	].join("\n");
}
/** A later step gets an output as a variable, whose size is limited. */
function asOutput(briefing, remedy) {
	return cutBriefing(briefing, MOST_ARGUMENT_BYTES, remedy);
}
/** A dry run gives the briefing and claims nothing. */
async function previewJob(context, task) {
	const { text } = await prime(context, { task });
	setOutput("briefing", asOutput(text, `\`readyq prime ${task}\` prints the whole.`));
	setOutput("claimed", []);
}
/** Stops the keeper, delivers the work if it is asked to, and hands off unless the task is finished or the claim has ended. */
async function endJob(state) {
	const { task, agent, folder, given } = JSON.parse(state);
	const wasStopped = existsSync(stopNoteOf(folder));
	if (wasStopped) log.warning(`readyq stopped this job's steps. ${readFileSync(stopNoteOf(folder), "utf8")}`);
	rmSync(folder, {
		recursive: true,
		force: true
	});
	const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repo, GITHUB_RUN_ID: run } = process.env;
	const logLink = server && repo && run ? ` Its log is at ${server}/${repo}/actions/runs/${run}` : "";
	try {
		const inputs = readInputs();
		const context = contextOf(inputs);
		const finished = inputs.jobSucceeds && !wasStopped && given?.checkout !== checkoutDigest(context.env, context.cwd);
		const request = {
			task: `#${task}`,
			agent,
			finished,
			autoMerge: inputs.autoMerge
		};
		const delivery = given && await deliverJob(context, {
			...request,
			branch: given.branch
		});
		const delivered = delivery && deliveryInWords(delivery);
		const text = (ending) => `The job ended ${ending === "held" ? "because the task was put on hold" : "with the task neither closed nor in review"}.${delivered ? ` ${delivered}` : ""}${logLink}`;
		const expectsPull = !delivery?.pull?.draft;
		const { outcome, ending } = await endAttempt(context, {
			task,
			agent,
			text,
			exit: wasStopped ? "interrupted" : "unknown",
			expectsPull
		});
		if (outcome === "finished") log.info(`#${task} is closed or in review.`);
		else if (ending === "asked") log.info(`The agent asked a question on #${task}, which waits for the answer.`);
		else if (outcome === "ended") log.info(`The claim on #${task} had ended already.`);
		else if (ending === "held") log.info(`#${task} is on hold, so it was handed off.`);
		else if (ending !== "failed") log.info(`#${task} was handed off.`);
		else log.warning(`#${task} is neither closed nor in review, so it was handed off as a failed attempt.`);
	} catch (error) {
		const { message } = asUserError(explainStorage(error));
		log.warning(`#${task} could not be handed off, so its claim will lapse instead. ${message}`);
	}
}
const OUTAGE_PAUSES = [10 * SECOND, 60 * SECOND];
/** The runner's disk ends with the job, so an outage is worth a wait. A cancelled job has five minutes. */
async function deliverJob(context, request) {
	for (let tries = 0;; tries++) {
		const delivery = await deliver({
			...context,
			fleeting: true
		}, request);
		const { pull, passing } = delivery;
		if (pull) log.info(`The work is in ${pull.draft ? "the draft " : ""}${pull.url}`);
		if (!passing || tries === OUTAGE_PAUSES.length) return delivery;
		await context.clock.sleep(OUTAGE_PAUSES[tries]);
	}
}
export { restsUntil as A, taskName as C, pullsToCompare as D, warnOfOverlaps as E, ownSummarySections as M, explainStorage as N, spreadOut as O, taskField as S, filesOf as T, agentField as _, publishStatus as a, filterFields as b, releaseClaim as c, renewClaim as d, brief as f, SOURCES as g, verb as h, publishReport as i, taskBriefing as j, Candidates as k, handOff as l, command as m, endJob as n, publishSummary as o, withView as p, previewJob as r, publishUnsynced as s, beginJob as t, claimTask as u, count as v, taskNames as w, flag as x, described as y };
