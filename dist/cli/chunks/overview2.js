import { C as findNeeds, D as describeAttention, E as attentionToList } from "./store.js";
import { en as ATTENTION_KINDS, nn as subjectsOf } from "./assess.js";
import { a as plainNamer, s as titleOf } from "./disclose.js";
import { a as liveClaim, i as listedVerdicts } from "./queue.js";
import { Dt as array, Mn as object, kn as nullable, yt as _enum } from "./schemas2.js";
import { n as STATE, r as STATES } from "./states.js";
import { i as verb } from "./verb.js";
import { t as withView } from "./with-view.js";
import { t as READS_ANY_QUEUE } from "./inputs.js";
import { g as time, h as texts, m as text, o as noted, r as int, s as object$1 } from "./outputs.js";
// src/verbs/read/overview.ts
/** A queue at a glance. */
const queueOverview = object$1("Overview", {
	counts: object(Object.fromEntries(STATES.map((state) => [state, int]))),
	labels: noted(texts, "What the open tasks can be filtered by."),
	projects: texts,
	assignees: noted(texts, "With the agents that hold claims."),
	milestones: texts,
	epics: array(object({
		id: text,
		title: nullable(text)
	})),
	needsPerson: noted(int, "How many tasks wait for a person. `report` lists them."),
	attention: noted(array(object({
		kind: _enum(ATTENTION_KINDS),
		ids: texts,
		message: text
	})), "The first of `attentionTotal`. Each message ends with its remedy."),
	attentionTotal: int,
	syncedAt: time
});
const MOST_ATTENTION = 100;
const overview = verb({
	summary: "count the tasks by state, and say what needs attention",
	...READS_ANY_QUEUE,
	absentFrom: ["cli", "mcp"],
	input: {},
	output: queueOverview,
	run: (context) => withView(context, [], ({ queue, syncedAt }) => {
		const open = queue.verdicts.filter(({ state }) => STATE[state].inQueue);
		const distinct = (of) => [...new Set(open.flatMap(of))].sort((a, b) => a.localeCompare(b, "en"));
		const listed = listedVerdicts(queue);
		const counts = STATES.map((state) => [state, listed.filter((verdict) => verdict.state === state).length]);
		const attention = attentionToList(queue);
		return {
			counts: Object.fromEntries(counts),
			labels: distinct(({ facts }) => facts.item.labels.map(({ name }) => name)),
			projects: Object.keys(queue.snapshot.settings.projects),
			assignees: distinct((verdict) => [verdict.facts.item.assignees, liveClaim(verdict)?.agent ?? []].flat()),
			milestones: distinct(({ facts: { item } }) => item.milestone ? [item.milestone.title] : []),
			epics: open.filter(({ state }) => state === "epic").map(({ id }) => ({
				id,
				title: titleOf(queue, id)
			})),
			needsPerson: findNeeds(queue).length,
			attention: attention.slice(0, MOST_ATTENTION).map((entry) => ({
				kind: entry.kind,
				ids: subjectsOf(entry).filter((id) => queue.verdict(id)),
				message: describeAttention(queue, entry, plainNamer(queue))
			})),
			attentionTotal: attention.length,
			syncedAt: new Date(syncedAt).toISOString()
		};
	})
});
export { queueOverview as n, overview as t };
