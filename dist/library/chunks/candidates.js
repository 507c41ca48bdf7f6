import { Er as skipLabelOn, Rr as latest, Wr as areReviewsFull } from "./store.js";
import { X as STATE, lt as HOUR } from "./outputs.js";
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
export { restsUntil as n, Candidates as t };
