import { i as SECOND, n as HOUR, r as MINUTE } from "./time.js";
// src/core/settings/settings.ts
const LINK_TYPES = [
	"blockedBy",
	"blocks",
	"parent",
	"children",
	"related",
	"duplicateOf",
	"discoveredFrom"
];
const SETTINGS_PATH = ".github/readyq.yml";
/** Read when there is nothing at `SETTINGS_PATH`. */
const OTHER_SETTINGS_PATH = ".github/readyq.yaml";
const MAX_SETTINGS_BYTES = 65536;
/** The label on the issue that holds the queue briefing. */
const QUEUE_LABEL = "readyq";
/** The label on a task whose attempts are used up. */
const NEEDS_HUMAN = "needs-human";
/** The label on a task that waits for the answer to an agent's question. */
const NEEDS_ANSWER = "needs-answer";
const DEFAULT_SETTINGS = {
	labels: {
		ready: ["ready"],
		rework: ["rework"],
		blocked: ["blocked"],
		"in-progress": [],
		"in-review": [],
		held: [],
		triage: [],
		epic: [],
		ignored: [],
		closed: []
	},
	adopt: false,
	accept: {
		labels: ["accepted", "ready-for-agent"],
		requiredFor: "outsiders"
	},
	trusted: [],
	runsAs: ["github-actions[bot]"],
	holdLabels: [
		"on-hold",
		"needs-human",
		"needs-info",
		"needs-triage",
		"wontfix"
	],
	ignoreLabels: [],
	epicLabels: ["epic"],
	plainLabels: [],
	doneBranches: [],
	unlinkedBlockers: "block",
	assigned: "in-progress",
	notPlanned: "clears",
	phrases: {},
	readyLimit: 0,
	reviewLimit: 0,
	settle: 30 * SECOND,
	briefing: {
		issue: "auto",
		tokens: 1500
	},
	comments: "unblocked",
	pullRequests: {
		handoff: true,
		status: false,
		rework: true,
		stack: 0
	},
	claims: {
		lease: HOUR,
		attempts: 3,
		coolDown: 30 * MINUTE,
		skipLabels: [
			"human-only",
			"ready-for-human",
			"no-agent"
		]
	},
	projects: {},
	agents: {}
};
/** Settings that an earlier release stored lack the keys added since, inside their sections too. */
function withDefaults(stored) {
	const isSection = (value) => typeof value === "object" && !Array.isArray(value);
	const filled = Object.entries(DEFAULT_SETTINGS).map(([name, fallback]) => {
		const value = stored[name] ?? fallback;
		return [name, isSection(fallback) ? {
			...fallback,
			...value
		} : value];
	});
	return Object.fromEntries(filled);
}
export { NEEDS_HUMAN as a, SETTINGS_PATH as c, NEEDS_ANSWER as i, withDefaults as l, LINK_TYPES as n, OTHER_SETTINGS_PATH as o, MAX_SETTINGS_BYTES as r, QUEUE_LABEL as s, DEFAULT_SETTINGS as t };
