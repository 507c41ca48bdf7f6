// src/core/model/states.ts
/** In the order in which lists, counts and briefings show them. */
const STATES = [
	"ready",
	"rework",
	"in-progress",
	"in-review",
	"blocked",
	"held",
	"triage",
	"epic",
	"ignored",
	"closed"
];
const STATE = {
	ready: {
		words: "ready",
		inQueue: true,
		claimable: true,
		begun: false,
		delivered: false,
		barred: false
	},
	rework: {
		words: "in need of rework",
		inQueue: true,
		claimable: true,
		begun: true,
		delivered: true,
		barred: false
	},
	"in-progress": {
		words: "in progress",
		inQueue: true,
		claimable: false,
		begun: true,
		delivered: false,
		barred: false
	},
	"in-review": {
		words: "in review",
		inQueue: true,
		claimable: false,
		begun: true,
		delivered: true,
		barred: false
	},
	blocked: {
		words: "blocked",
		inQueue: true,
		claimable: false,
		begun: false,
		delivered: false,
		barred: true
	},
	held: {
		words: "on hold",
		inQueue: true,
		claimable: false,
		begun: false,
		delivered: false,
		barred: true
	},
	triage: {
		words: "awaiting triage",
		inQueue: true,
		claimable: false,
		begun: false,
		delivered: false,
		barred: true
	},
	epic: {
		words: "an epic",
		inQueue: true,
		claimable: false,
		begun: false,
		delivered: false,
		barred: false
	},
	ignored: {
		words: "outside the queue",
		inQueue: false,
		claimable: false,
		begun: false,
		delivered: false,
		barred: false
	},
	closed: {
		words: "closed",
		inQueue: false,
		claimable: false,
		begun: false,
		delivered: false,
		barred: true
	}
};
const QUEUE_STATES = STATES.filter((state) => STATE[state].inQueue);
/** The states of the open work that is not ready, `blocked` first. */
const UNREADY_STATES = [.../* @__PURE__ */ new Set(["blocked", ...QUEUE_STATES])].filter((state) => state !== "ready");
export { UNREADY_STATES as i, STATE as n, STATES as r, QUEUE_STATES as t };
