import { l as inOneLine } from "./user-error.js";
import { Dt as unlinkedClause, Et as cyclePath, Tt as blockerClause, wt as subjectsOf } from "./mirror.js";
import { n as dated, s as quoted } from "./wording.js";
import { a as mayName, f as textSource } from "./lazy.js";
// src/core/graph/reasons/describe-attention.ts
const REMEDIES = {
	"missing-blocker": "Correct or remove the link, or use a token that can read the blocker.",
	"unmerged-blocker": "Reopen the pull request, link what replaced it instead, or remove the link.",
	"stale-blocker": "Reopen the blocker, close it again yourself if it is not needed, or remove the link."
};
const FREE_IT = "Ask whoever has it, or free it: unassign it and close any abandoned draft.";
function describeAttention(queue, entry, name) {
	return inOneLine(explainAttention(queue, entry, name));
}
function explainAttention(queue, entry, name) {
	if (entry.kind === "cycle") return {
		trouble: `Cycle, where each waits on the next: ${cyclePath(entry.path, 0, (id) => name(id))}.`,
		advice: "Remove one of these blocker or parent links."
	};
	const task = name(entry.id);
	const facts = queue.facts(entry.id);
	switch (entry.kind) {
		case "missing-blocker":
		case "unmerged-blocker":
		case "stale-blocker": return {
			trouble: `${task} is blocked by ${blockerClause(entry.blocker, name, queue.snapshot.repo)}.`,
			advice: REMEDIES[entry.kind]
		};
		case "unlinked-blocker": {
			const { graph } = queue;
			return {
				trouble: `${task} is blocked ${unlinkedClause({
					graph,
					name
				}, graph.nodes.find(entry.id), facts.unlinked[0])}.`,
				advice: "Link the blocker, or strike those words once the wait is over."
			};
		}
		case "idle-work": return {
			trouble: `${task} is in progress, but has not moved since ${dated(entry.since).slice(0, 10)}.`,
			advice: FREE_IT
		};
		case "departed-assignee": return {
			trouble: `${task} is assigned to someone who no longer has access to the repository.`,
			advice: "Reassign or unassign it."
		};
		case "too-many-references": return {
			trouble: `${task} stays blocked because its body has more than ${facts?.reading.overLimit} references.`,
			advice: "Remove some, or split it."
		};
		case "finished-epic": return {
			trouble: `${task} is an epic whose children are all closed.`,
			advice: "Close it, or add the work that is left."
		};
		case "lapsed-claim": {
			const agent = facts?.work.left ? ` by ${quoted(facts.work.left.agent)}` : "";
			const then = queue.verdict(entry.id)?.state === "ready" ? ", then claim it again" : " before anyone takes it up again";
			return {
				trouble: `${task} has a lapsed claim${agent}.`,
				advice: `Look for unfinished work${then}.`
			};
		}
	}
}
/**
* What needs attention, for a list with little room. Blockers that may not be named would each give the same sentence,
* so an item has one entry for them all. Untrusted items go last, or a stranger's links could crowd out the rest.
*/
function attentionToList(queue) {
	const seen = /* @__PURE__ */ new Set();
	const distinct = queue.attention().filter((entry) => {
		if (!("blocker" in entry) || mayName(queue, entry.blocker.standsFor, textSource(entry.blocker))) return true;
		const key = `${entry.kind} ${entry.id}`;
		return !seen.has(key) && seen.add(key);
	});
	const isTrusted = (entry) => subjectsOf(entry).some((id) => queue.facts(id)?.trusted);
	return [...distinct.filter(isTrusted), ...distinct.filter((entry) => !isTrusted(entry))];
}
export { describeAttention as n, explainAttention as r, attentionToList as t };
