import { t as DAY } from "./time.js";
import { l as toId, o as repoOf } from "./id.js";
import { a as NEEDS_HUMAN } from "./settings.js";
import { r as figure, s as quoted, t as counted } from "./wording.js";
import { n as append } from "./markdown-it.js";
import { l as skipLabelOn, o as toPullRequest, u as snapshotFor } from "./rework.js";
import { r as lacksNeedsHuman } from "./queue.js";
import { a as plainNamer, i as mayName, s as titleOf } from "./disclose.js";
import { n as toTask } from "./to-task.js";
import { M as visibleText } from "./waits.js";
import { a as oneLine, n as standingWords, o as plain, s as prose } from "./pull-words.js";
import { n as findFootprints } from "./footprints.js";
import { c as firstTries, d as secondsOf, i as toForecast, l as mostAtOnce, m as hasFailed, o as costliestBlockers, s as durationsBySize, u as reworkCauses } from "./forecast.js";
import { t as outlineOf } from "./outline.js";
import { O as explainAttention, s as passages, w as needsPerson } from "./store.js";
import { c as childrenIn, i as findWaves, l as issuesOf, n as isLeft, r as workHistoriesOf, s as below } from "./work-history.js";
import { n as markdownTable } from "./job-summary.js";
// src/verbs/report/next-step.ts
function nextStep(queue, { id, needs, pull, attention }) {
	const name = plainNamer(queue);
	const verdict = queue.verdict(id);
	const { item, work, merged } = verdict.facts;
	const link = item.url;
	switch (needs) {
		case "answer": {
			const { entry } = work.question;
			return {
				why: `${entry.agent} asks: ${oneLine(passages(visibleText(entry.text)).join(" "), 500)}`,
				next: "Answer in a comment.",
				link: `${link}#issuecomment-${entry.id}`
			};
		}
		case "review":
		case "merge": {
			const facts = queue.facts(pull);
			const words = standingWords(toPullRequest(facts));
			return {
				why: null,
				next: `${needs === "merge" ? "Merge" : "Review"} ${name(pull)}${words.length > 0 ? ` (${words.join(", ")})` : ""}.`,
				link: facts.item.url
			};
		}
		case "acceptance": {
			const [label] = snapshotFor(queue.snapshot, id).settings.accept.labels;
			return {
				why: null,
				next: `Read it, and if it is wanted, add the label ${quoted(label)}.`,
				link
			};
		}
		case "decision": {
			if (attention) {
				const { trouble, advice } = explainAttention(queue, attention, name);
				return {
					why: trouble,
					next: advice,
					link
				};
			}
			if (pull) return {
				why: `${name(pull)} cannot merge (${standingWords(toPullRequest(queue.facts(pull))).join(", ")}).`,
				next: "No agent is offered that. Mend it, or close it.",
				link: queue.facts(pull).item.url
			};
			if (verdict.state === "ready") return {
				why: `Other tasks wait on it, and the label ${quoted(skipLabelOn(queue.snapshot, verdict.facts.item))} keeps agents off it.`,
				next: "Do it, or remove the label.",
				link
			};
			if (merged && verdict.state === "in-review") return {
				why: `${name(merged.pull)} was merged into ${quoted(merged.branch)}.`,
				next: "Close it, if it is done.",
				link
			};
			const failures = work.ledger.turns.filter(({ ending }) => ending?.failed).length;
			const label = `the label ${quoted(NEEDS_HUMAN)}`;
			const retry = lacksNeedsHuman(verdict) ? `Adding ${label} and removing it` : `Removing ${label}`;
			return {
				why: work.exhausted ? `${counted(failures, "attempt has", "attempts have")} failed.` : `It has ${label}.`,
				next: `Make it clearer, split it or close it. ${retry} lets agents try again.`,
				link
			};
		}
	}
}
// src/verbs/report/progress.ts
function progressOf(past, { all, histories, since, needing }) {
	const { queue } = past;
	const byId = new Map(all.map((history) => [history.verdict.id, history]));
	const needy = new Set(needing.map(({ id }) => id));
	const hasLanded = ({ landed }) => landed !== void 0 && landed.at >= since;
	const current = new Set(histories.filter((history) => isLeft(history) || hasLanded(history)));
	const wasDone = (id) => !past.closed.has(id) && (past.earlier?.statuses.get(id) ?? queue.facts(id)?.item.status) === "completed";
	/** `others` have no history, mostly because they were closed too long ago. */
	function figures(own, others) {
		const left = own.filter(isLeft);
		const done = own.filter(({ landed }) => landed).length + others.filter(wasDone).length;
		const unlanded = own.filter(({ dropped }) => dropped?.why === "unmerged").length;
		const inStates = (...states) => left.filter(({ verdict }) => states.includes(verdict.state)).length;
		return {
			total: done + left.length + unlanded,
			done,
			landed: own.filter(hasLanded).length,
			inReview: inStates("in-review", "rework"),
			inProgress: inStates("in-progress"),
			needsPerson: left.filter(({ verdict }) => needy.has(verdict.id)).length
		};
	}
	const children = childrenIn(past);
	const epics = issuesOf(past).flatMap(({ id, facts: { item } }) => {
		if (!children.has(id)) return [];
		const tasks = [...below(children, id)].filter((one) => byId.has(one) || !children.has(one));
		const own = tasks.flatMap((one) => byId.get(one) ?? []);
		if (!own.some((history) => current.has(history))) return [];
		const others = tasks.filter((one) => !byId.has(one));
		const title = titleOf(queue, id) ?? "(untrusted title withheld)";
		return [{
			kind: "epic",
			id,
			number: item.number,
			title,
			url: item.url,
			...figures(own, others)
		}];
	});
	const inMilestone = /* @__PURE__ */ new Map();
	for (const history of all) {
		const { id, milestone } = history.verdict.facts.item;
		if (milestone) append(inMilestone, toId(repoOf(id), milestone.number), history);
	}
	const milestones = [...inMilestone].flatMap(([key, own]) => {
		if (!past.isComplete || !own.some((history) => current.has(history))) return [];
		const { id, milestone, url } = own[0].verdict.facts.item;
		const { title } = snapshotFor(queue.snapshot, id).milestones?.find(({ number }) => number === milestone.number) ?? milestone;
		const others = (past.earlier?.inMilestone.get(key) ?? []).filter((one) => !byId.has(one) && !children.has(one));
		const page = url.replace(/\/issues\/\d+$/, `/milestone/${milestone.number}`);
		return [{
			kind: "milestone",
			id: null,
			number: milestone.number,
			title,
			url: page,
			...figures(own, others)
		}];
	});
	return [...epics, ...milestones.sort((a, b) => a.number - b.number)];
}
// src/verbs/report/compose.ts
/** How far back a report goes unless it is told. */
const USUAL_SPAN = DAY;
const MOST_BLOCKERS = 5;
const iso = (time) => new Date(time).toISOString();
function composeReport(past, asked) {
	const all = workHistoriesOf(past);
	return {
		...composeNews(past, asked, all),
		...composeLessons(past, asked, all)
	};
}
function composeLessons(past, { since, inScope, lanes }, all) {
	const { queue } = past;
	const histories = all.filter(({ verdict }) => inScope?.(verdict) ?? true);
	const waves = findWaves(queue, inScope && ((node) => inScope(queue.verdicts[node])));
	const footprints = findFootprints(queue.graph, waves.tasks, /* @__PURE__ */ new Map());
	const recent = histories.flatMap(({ attempts }) => attempts.filter(endsAfter(since)));
	const busiest = mostAtOnce(recent) || mostAtOnce(all.flatMap(({ attempts }) => attempts)) || 1;
	const begunAt = recent.reduce((first, { claim }) => Math.min(first, claim.at), 1e400);
	return {
		learnt: {
			durations: durationsBySize(all),
			firstTry: firstTries(all),
			rework: reworkCauses(all),
			blockers: costliestBlockers(past, histories, recent.length > 0 ? Math.max(since, begunAt) : since).filter(({ id }) => mayName(queue, id)).slice(0, MOST_BLOCKERS).map((one) => ({
				...one,
				title: titleOf(queue, one.id),
				url: queue.facts(one.id).item.url
			}))
		},
		forecast: toForecast({
			queue,
			waves,
			footprints,
			lanes: lanes ?? busiest
		}, all)
	};
}
function endsAfter(since) {
	return ({ endedAt }) => (endedAt ?? 1e400) >= since;
}
function composeNews(past, { since, inScope }, all = workHistoriesOf(past)) {
	const { queue } = past;
	const fits = inScope ?? (() => true);
	const histories = all.filter(({ verdict }) => fits(verdict));
	const task = ({ verdict, size }) => {
		const found = toTask(queue, verdict.id);
		return size === null ? found : {
			...found,
			metadata: {
				...found.metadata,
				size
			}
		};
	};
	const inStates = (...states) => histories.filter((history) => isLeft(history) && states.includes(history.verdict.state) && !history.verdict.settling).map(task);
	const isRecent = endsAfter(since);
	const needing = needsPerson(queue).filter(({ id }) => fits(queue.verdict(id)));
	const landed = histories.filter((one) => one.landed && one.landed.at >= since).sort((a, b) => a.landed.at - b.landed.at);
	const attempts = histories.flatMap(({ verdict, attempts }) => attempts.filter(isRecent).map((attempt) => ({
		verdict,
		...attempt
	}))).sort((a, b) => a.claim.at - b.claim.at || a.claim.id - b.claim.id);
	return {
		repo: queue.snapshot.repo,
		since: iso(since),
		until: iso(queue.snapshot.now),
		complete: past.isComplete,
		needsPerson: needing.map((one) => ({
			...toTask(queue, one.id),
			needs: one.needs,
			frees: one.frees,
			...nextStep(queue, one)
		})),
		landed: landed.map((history) => {
			const { at, pull } = history.landed;
			const last = deliveryOf(history);
			return {
				...task(history),
				landedAt: iso(at),
				pull: pull && {
					number: pull.number,
					url: pull.url
				},
				by: last ? {
					agent: last.claim.agent,
					client: last.client
				} : null,
				usage: totalsOf(history.attempts, last ? 1 : 0)
			};
		}),
		inReview: inStates("in-review", "rework"),
		inProgress: inStates("in-progress"),
		held: inStates("held"),
		failed: histories.flatMap((history) => {
			const failures = history.attempts.filter((one) => hasFailed(one) && isRecent(one)).map(toFailure);
			return failures.length > 0 ? [{
				...task(history),
				failures
			}] : [];
		}),
		dropped: histories.flatMap((history) => {
			const { dropped } = history;
			return dropped && dropped.at >= since ? [{
				...task(history),
				closedAt: iso(dropped.at),
				why: dropped.why
			}] : [];
		}),
		attempts: attempts.map((attempt) => toAttempt(queue, attempt.verdict, attempt)),
		usage: usageOf(attempts, landed),
		epics: progressOf(past, {
			all,
			histories,
			since,
			needing
		})
	};
}
function toAttempt(queue, { id, facts: { item } }, attempt) {
	const { claim, client, end, ending, rework, seconds } = attempt;
	const { inputTokens = null, outputTokens = null, cost = null } = claim.attempt ?? {};
	return {
		task: id,
		number: item.number,
		title: titleOf(queue, id) ?? "(untrusted title withheld)",
		url: `${item.url}#issuecomment-${claim.id}`,
		agent: claim.agent,
		client,
		start: iso(claim.at),
		end: end === null ? null : iso(end),
		ending,
		rework,
		seconds: Math.round(seconds),
		inputTokens,
		outputTokens,
		cost
	};
}
const FAILURE_WORDS = {
	lapsed: "Its claim lapsed, with no handoff.",
	rejected: "Its pull request was closed unmerged."
};
function toFailure({ claim, client, endedAt, ending, record }) {
	const [told] = record ? passages(visibleText(record.text)) : [];
	const why = FAILURE_WORDS[ending] ?? (told ? oneLine(told, 300) : "Its agent gave no reason.");
	return {
		agent: claim.agent,
		client,
		at: iso(endedAt),
		ending,
		why
	};
}
function deliveryOf({ attempts }) {
	return attempts.findLast(({ ending }) => ending === "finished");
}
function usageOf(attempts, landed) {
	const deliverers = landed.flatMap((history) => deliveryOf(history) ?? []);
	const clients = [...new Set([...attempts, ...deliverers].map(({ client }) => client))].map((client) => {
		const isOwn = (attempt) => attempt.client === client;
		return {
			client,
			...totalsOf(attempts.filter(isOwn), deliverers.filter(isOwn).length)
		};
	});
	clients.sort((a, b) => Number(a.client === null) - Number(b.client === null) || b.seconds - a.seconds);
	return {
		...totalsOf(attempts, deliverers.length),
		clients
	};
}
function totalsOf(attempts, landed) {
	const known = (part) => attempts.flatMap(({ claim }) => claim.attempt?.[part] ?? []);
	const sum = (values) => values.length === 0 && attempts.length > 0 ? null : Number(values.reduce((a, b) => a + b, 0).toFixed(6));
	return {
		attempts: attempts.length,
		failed: attempts.filter(hasFailed).length,
		landed,
		seconds: Math.round(secondsOf(attempts)),
		inputTokens: sum(known("inputTokens")),
		outputTokens: sum(known("outputTokens")),
		cost: sum(known("cost")),
		unknownCost: attempts.length - known("cost").length,
		unknownTokens: attempts.length - known("inputTokens").length
	};
}
// src/verbs/report/markdown.ts
const TITLE_LENGTH = 120;
const NOTE_LENGTH = 600;
function reportInMarkdown(report) {
	const { title, summary, sections } = outlineOf(report);
	return `${[
		`# ${plain(title, 200)}`,
		...summary.map((line) => prose(line, NOTE_LENGTH)),
		...sections.flatMap(blocksOf)
	].join("\n\n")}\n`;
}
function blocksOf(section) {
	const body = "entries" in section ? [markdownTable([
		"Task",
		"Title",
		"What"
	], section.entries.map(entryRow))] : "rows" in section ? [markdownTable(section.header, section.rows.map((row) => row.map(cellOf)))] : section.sentences.map((sentence) => prose(sentence, NOTE_LENGTH));
	return [
		`## ${section.heading}`,
		...body,
		...section.more ? [`And ${figure(section.more)} more.`] : []
	];
}
function entryRow({ name, title, tag, notes, link }) {
	const told = notes.slice(-5).map((note) => plain(note, NOTE_LENGTH));
	if (link) told.push(linked(told.pop(), link));
	return [
		cellOf(name),
		`${cellOf(title)}${tag ? ` (**${tag}**)` : ""}`,
		told.join("<br>")
	];
}
function cellOf(cell) {
	if (typeof cell === "string") return cell === "-" ? "" : plain(cell, TITLE_LENGTH);
	return linked(/^[\w./#-]+$/.test(cell.text) ? cell.text.replaceAll("_", "\\_") : plain(cell.text), cell.url);
}
/** An export's addresses can be anything. */
function linked(text, url) {
	return /^https?:\/\/[\w.:/#-]+$/.test(url) ? `[${text}](${url})` : text;
}
export { nextStep as a, composeReport as i, USUAL_SPAN as n, composeNews as r, reportInMarkdown as t };
