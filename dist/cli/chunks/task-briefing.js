import { b as latest, i as hintsOf, s as plainNamer, x as latestGit } from "./lazy.js";
import { i as liveClaim } from "./to-task.js";
import { r as withoutComments } from "./visible.js";
import { A as textSection, C as verbatim, O as fit, S as quotedLines, _ as titled, b as passages, c as blockerLine, d as openBlockers, f as stateInWords, h as reference, k as section, l as itemLine, m as noted, p as stepSections, s as assignment, u as leaseEnd, v as echo, x as prose } from "./store.js";
import { Ut as gitSentence } from "./mirror.js";
import { n as readSummary } from "./summary.js";
import { i as lines, n as dated, o as paragraphs, r as figure, t as counted } from "./wording.js";
import { g as capitalised } from "./user-error.js";
import { n as STATE } from "./states.js";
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
	return section("Pull requests", queue.closers(verdict.id), ({ id, counts }) => ({ line: noted(titled(queue, id), [...pullNotes(queue, id, options), !counts && "does not affect the state"]) }));
}
function children(queue, verdict) {
	const open = queue.children(verdict.id).filter((id) => queue.facts(id)?.item.status === "open");
	return section("Open children", open, (id) => ({ line: itemLine(queue, id) }));
}
function dependents(queue, verdict) {
	const done = verdict.state === "closed";
	const freed = new Set(done ? [] : queue.frees(verdict.id));
	const waiting = queue.dependents(verdict.id).toSorted((a, b) => Number(freed.has(b)) - Number(freed.has(a)));
	return section(done ? "Linked as waiting on it" : "Waiting on it", waiting, (id) => ({ line: freed.has(id) ? noted(titled(queue, id), ["ready once this is done"]) : itemLine(queue, id) }));
}
export { fullRecord as n, ownSummarySections as r, taskBriefing as t };
