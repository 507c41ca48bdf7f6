import { $n as latest } from "./store.js";
import { J as STATE, at as HOUR } from "./outputs.js";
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
export { restsUntil as n, Candidates as t };
