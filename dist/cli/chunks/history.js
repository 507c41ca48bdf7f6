import { c as ifOffered, d as say, s as field, t as UserError } from "./user-error.js";
import { i as mayName, t as UNNAMED } from "./disclose.js";
import { i as isIn, l as toId, s as shortId } from "./id.js";
import { n as toTask } from "./to-task.js";
import { a as readTaskLogs } from "./past.js";
import { t as TaskSession } from "./task-session.js";
import { i as withEngine, s as actorNamer } from "./open-engine.js";
import { i as locate, r as isLive } from "./context.js";
import { Dt as array, Mn as object, Pn as optional, kn as nullable, yt as _enum } from "./schemas2.js";
import { a as numbersOf, i as idOfName } from "./task-name.js";
import { i as verb } from "./verb.js";
import { d as task, g as time, m as text, o as noted, s as object$1 } from "./outputs.js";
import "./verdicts.js";
import { t as compareLists } from "./compare.js";
import { a as viewOf, n as describeAge, r as pastMeta, t as Journal } from "./past-view2.js";
import { a as oneLine } from "./pull-words.js";
import { v as leaseEnd } from "./rework.js";
import { n as SOURCES, u as taskField } from "./inputs.js";
// src/verbs/history/event.ts
/** One thing that happened to a task. */
const historyEvent = object({
	at: time,
	kind: _enum([
		"opened",
		"closed",
		"reopened",
		"edit",
		"label",
		"assignee",
		"link",
		"comment",
		"claim",
		"record",
		"state",
		"other"
	]),
	actor: noted(nullable(text), "A login, an agent's name or `(outsider)`. Null if nobody is known to have acted."),
	summary: noted(text, "One line."),
	text: noted(optional(text), "For a record: all of it."),
	source: noted(_enum(["github", "journal"]), "The journal's times are those at which a sync saw the change.")
});
// src/verbs/history/journal-events.ts
/** The states in which readyq found the task, which GitHub keeps no record of. */
function stateEvents({ states }) {
	return states.filter(({ state }, place) => state !== states[place - 1]?.state).map(({ at, state, reason }) => ({
		at,
		kind: "state",
		actor: null,
		summary: state === "gone" ? "no longer among the open items" : `${state}${reason ? `: ${reason}` : ""}`,
		source: "journal"
	}));
}
/** What changed from each version to the next. It stands in for the timeline when GitHub is not asked. */
function versionEvents({ versions }, naming) {
	let inFull;
	return versions.flatMap(({ at, actors, item }, place) => {
		const before = versions[place - 1]?.item;
		const changes = [...before ? outlineChanges(before, item) : [], ...inFull && !item.outline ? detailChanges(inFull, item, naming) : []];
		if (!item.outline) inFull = item;
		const actor = actors.length > 0 ? actors.join(" or ") : null;
		return changes.map(([kind, summary]) => {
			return {
				at,
				kind,
				actor: summary === BODY_EDIT ? null : actor,
				summary,
				source: "journal"
			};
		});
	});
}
/** An edit of the body leaves no event in the feed, so the accounts seen in the same sync need not have made it. */
const BODY_EDIT = "edited the body";
function outlineChanges(before, after) {
	const changes = before.title === after.title ? [] : [["edit", "changed the title"]];
	if (before.status === after.status) return changes;
	const { status } = after;
	if (status === "open") return [...changes, ["reopened", "reopened it"]];
	return [...changes, ["closed", status === "merged" ? "merged it" : `closed it as ${status.replace("-", " ")}`]];
}
function detailChanges(before, after, naming) {
	const listed = (kind, gained, lost, of) => {
		const { added, removed } = compareLists(of(before), of(after));
		return [...removed.map((name) => [kind, `${lost} ${name}`]), ...added.map((name) => [kind, `${gained} ${name}`])];
	};
	const linked = ({ id: self }, ids) => {
		const home = self.slice(0, self.indexOf("#") + 1);
		return ids.map((id) => id.startsWith(home) ? id.slice(home.length - 1) : naming.item(id));
	};
	return [
		...before.body === after.body ? [] : [["edit", BODY_EDIT]],
		...listed("label", "added the label", "removed the label", ({ labels }) => labels.map(({ name }) => name)),
		...listed("assignee", "assigned", "unassigned", ({ assignees }) => assignees.map(naming.actor)),
		...listed("link", "added the blocker", "removed the blocker", (item) => linked(item, item.native.blockedBy)),
		...listed("link", "put it under", "took it from under", (item) => linked(item, item.native.parent ? [item.native.parent] : []))
	];
}
// src/verbs/history/timeline-events.ts
/** `%` stands for the label, the assignee or the other item. Entries of other types say nothing about a queue. */
const WORDING = {
	closed: ["closed", "closed it"],
	merged: ["closed", "merged it"],
	reopened: ["reopened", "reopened it"],
	renamed: ["edit", "changed the title"],
	labeled: ["label", "added the label %"],
	unlabeled: ["label", "removed the label %"],
	assigned: ["assignee", "assigned %"],
	unassigned: ["assignee", "unassigned %"],
	commented: ["comment", "commented"],
	blocked_by_added: ["link", "added the blocker %"],
	blocked_by_removed: ["link", "removed the blocker %"],
	blocking_added: ["link", "made it block %"],
	blocking_removed: ["link", "stopped it blocking %"],
	parent_issue_added: ["link", "put it under %"],
	parent_issue_removed: ["link", "took it from under %"],
	sub_issue_added: ["link", "added the sub-issue %"],
	sub_issue_removed: ["link", "removed the sub-issue %"],
	"cross-referenced": ["link", "referred to it in %"],
	connected: ["link", "linked it with a pull request or an issue"],
	disconnected: ["link", "unlinked it from a pull request or an issue"],
	marked_as_duplicate: ["link", "marked it as a duplicate"],
	unmarked_as_duplicate: ["link", "unmarked it as a duplicate"],
	ready_for_review: ["other", "marked it ready for review"],
	convert_to_draft: ["other", "made it a draft"],
	transferred: ["other", "transferred it here"],
	locked: ["other", "locked it"],
	unlocked: ["other", "unlocked it"]
};
function timelineEvents(timeline, home, nameActor) {
	const nameOther = ({ other }, actor) => {
		if (!other) return UNNAMED;
		return isIn(home.repo, other.id) || actor !== "(outsider)" && (home.private || !other.private) ? shortId(home.repo, other.id) : UNNAMED;
	};
	return timeline.flatMap((event) => {
		const { type, at, by, label, assignee, reason } = event;
		const [kind, wording] = WORDING[type] ?? [];
		if (!kind || !wording) return [];
		const actor = nameActor(by);
		const object = kind === "link" ? nameOther(event, actor) : kind === "assignee" ? nameActor(assignee ?? null) : label?.name;
		const how = type === "closed" && reason ? ` as ${reason.replace("_", " ")}` : "";
		return [{
			at,
			kind,
			actor,
			summary: wording.replace("%", () => object ?? "") + how,
			source: "github"
		}];
	});
}
/** `edited` also has the body's first version and the changes of title, which the timeline gives already. */
function bodyEdits(item, edited, timeline, nameActor) {
	const accountedFor = [item.createdAt, ...timeline.filter(({ type }) => type === "renamed").map(({ at }) => at)];
	return edited.flatMap(({ at, by }) => {
		if (!accountedFor.includes(at)) return [{
			at,
			kind: "edit",
			actor: nameActor(by),
			summary: "edited the body",
			source: "github"
		}];
		accountedFor.splice(accountedFor.indexOf(at), 1);
		return [];
	});
}
// src/verbs/history/work-events.ts
const RECORDS = {
	plan: "posted a plan",
	note: "left a note",
	handoff: "handed it off",
	summary: "posted a summary",
	release: "released it"
};
/** The endings that no record tells of. */
const ENDINGS = {
	lapsed: "lapsed",
	review: "ended with the review",
	rejected: "failed, as its pull request was closed unmerged",
	closed: "ended with the closing",
	withdrawn: "was withdrawn"
};
/** The claims and records, in the order of their comments. The ledger has only insiders' comments. */
function workEvents({ turns, voided, records, late }) {
	const lost = voided.map(({ id, at, agent }) => [id, event(at, "claim", agent, "bid for it, and lost")]);
	return [
		...turns.flatMap(turnEvents),
		...lost,
		...records.map((record) => recordEvent(record, "")),
		...late.map((record) => recordEvent(record, " after losing the claim"))
	].toSorted(([a], [b]) => a - b).map(([, posted]) => posted);
}
/** The ids of the comments that `workEvents` tells of. */
function commentsOf({ turns, voided, records, late }) {
	return new Set([
		...turns,
		...voided,
		...records,
		...late
	].map(({ id }) => id));
}
function turnEvents({ id, claim, ending }) {
	if (!claim) return [];
	const began = [id, event(claim.at, "claim", claim.agent, "claimed it")];
	if (!ending) return [began];
	const [ended, at] = ending.how === "closed" && leaseEnd(claim) < ending.at ? [ENDINGS.lapsed, leaseEnd(claim)] : [ENDINGS[ending.how], ending.at];
	return ended ? [began, [id, event(at, "claim", null, `the claim of ${claim.agent} ${ended}`)]] : [began];
}
function recordEvent({ id, at, agent, kind, text, failed, forced, asks }, when) {
	const what = `${asks ? "asked" : RECORDS[kind]}${forced ? " by force" : ""}${when}${failed ? " (a failed attempt)" : ""}`;
	return [id, {
		...event(at, "record", agent, text ? `${what}: ${oneLine(text, 100)}` : what),
		text
	}];
}
function event(at, kind, actor, summary) {
	return {
		at,
		kind,
		actor,
		summary,
		source: "github"
	};
}
// src/verbs/history/history.ts
const taskHistory = object$1("History", {
	task,
	events: noted(array(historyEvent), "Oldest first.")
});
const history = verb({
	summary: "list what happened to one task, with its claims and records",
	effect: "reads",
	sources: {
		asOf: SOURCES.asOf,
		offline: {
			type: "flag",
			about: "answer from the journal, without GitHub's timeline"
		}
	},
	absentFrom: ["mcp"],
	input: { task: taskField },
	output: taskHistory,
	run: async (context, { task }) => {
		if (!isLive(context)) return fromJournal(context, task);
		try {
			return await withEngine(context, (engine) => fromGitHub(context, engine, task));
		} catch (error) {
			const isGone = error instanceof UserError && error.code === "not-found";
			const [number = 0] = numbersOf(task);
			if (!isGone || readTaskLogs(new Journal(context).files, number, 1e400).versions.length === 0) throw error;
			context.notice?.(`${error.message} This is what the journal has.`);
			return fromJournal(context, task);
		}
	}
});
async function fromGitHub(context, engine, name) {
	const session = new TaskSession(context, engine);
	const seen = await session.readTask(name);
	const { item, work } = seen.verdict.facts;
	const nameActor = actorNamer(await session.repoInfo());
	const ledgerComments = commentsOf(work.ledger);
	const timeline = (await session.rest.timeline(seen.queue.snapshot, item.id)).filter(({ comment }) => !ledgerComments.has(comment?.id ?? 0));
	return assemble(seen, nameActor(item.author), [
		...workEvents(work.ledger),
		...bodyEdits(item, await readEdits(engine, item, session.notice), timeline, nameActor),
		...timelineEvents(timeline, seen.queue.snapshot, nameActor),
		...stateEvents(readTaskLogs(new Journal(context).files, item.number, 1e400))
	]);
}
/** Only GraphQL has the edits of a body, and some sandboxes refuse it. */
async function readEdits(engine, item, notice) {
	try {
		return (await engine.github.histories([item])).get(item.id).edited;
	} catch (error) {
		if (!(error instanceof UserError) || error.code !== "no-permission" && error.code !== "rate-limited") throw error;
		notice(`Edits of the body are left out. ${error.message}`);
		return [];
	}
}
function fromJournal(context, name) {
	const id = idOfName(locate(context).repo, name);
	const number = numbersOf(name)[0];
	const journal = new Journal(context);
	const time = context.source.kind === "journal" ? journal.timeOf(context.source.asOf) : journal.now;
	const past = journal.at(time);
	const log = readTaskLogs(journal.files, number, time);
	const last = log.versions.at(-1)?.item;
	if (!last) throw new UserError("not-found", say`The journal has nothing on ${id} up to then. Leave out ${ifOffered(say`${field("offline")} and `)}${field("asOf")} to read its history from GitHub.`);
	context.notice?.(`As of ${describeAge(past.moment, time)}`);
	const { repository, settings, insiders } = pastMeta(past, time);
	const own = toId(repository.repo, number);
	const { queue } = viewOf(past, time, [{
		...last,
		id: own
	}]);
	const verdict = queue.verdict(own);
	const actor = actorNamer({
		...repository,
		settings,
		roles: insiders ?? "unknown"
	});
	const item = (other) => queue.facts(other) && mayName(queue, other) ? other : UNNAMED;
	return assemble({
		verdict,
		queue
	}, actor(last.author), [
		...workEvents(verdict.facts.work.ledger),
		...versionEvents(log, {
			actor,
			item
		}),
		...stateEvents(log)
	]);
}
function assemble({ verdict, queue }, author, events) {
	const { createdAt } = verdict.facts.item;
	const opened = {
		at: createdAt,
		kind: "opened",
		actor: author,
		summary: "opened it",
		source: "github"
	};
	return {
		task: toTask(queue, verdict.id),
		events: [opened, ...events.toSorted((a, b) => a.at - b.at)].map((event) => ({
			...event,
			at: new Date(event.at).toISOString()
		}))
	};
}
export { history as t };
