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
const DEFAULT_SETTINGS = {
	labels: {
		ready: ["ready"],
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
	settle: 30 * SECOND,
	briefing: {
		issue: "auto",
		tokens: 1500
	},
	comments: "unblocked",
	pullRequests: {
		handoff: true,
		status: false
	},
	claims: {
		lease: HOUR,
		attempts: 3,
		coolDown: 30 * MINUTE
	},
	projects: {}
};
export { OTHER_SETTINGS_PATH as a, NEEDS_HUMAN as i, LINK_TYPES as n, QUEUE_LABEL as o, MAX_SETTINGS_BYTES as r, SETTINGS_PATH as s, DEFAULT_SETTINGS as t };
