import { a as isLabelIn, c as sameLabel, r as hasLabel, s as labelsAmong } from "./item.js";
import { r as STATES } from "./states.js";
import { a as NEEDS_HUMAN, c as SETTINGS_PATH, i as NEEDS_ANSWER, s as QUEUE_LABEL } from "./settings.js";
import { at as labelsLeftBehind, d as TIDY_WINDOW, nt as LABEL_SIGNATURE, rt as LOOKS } from "./assess.js";
// src/engine/reconcile/plan/labels.ts
const OTHER_LOOKS = {
	[QUEUE_LABEL]: ["0052cc", "Holds the queue briefing"],
	[NEEDS_HUMAN]: ["d93f0b", "Agents have failed at this; remove it to let them try again"],
	[NEEDS_ANSWER]: ["d876e3", "An agent has asked a question; answer it in a comment"]
};
/** The missing state labels, and those of `others` that are missing. */
function labelsToCreate(settings, existing, others, hasRework = false) {
	const isWanted = (state) => state !== "rework" || hasRework;
	const wanted = STATES.filter(isWanted).flatMap((state) => settings.labels[state].map((label) => ({
		label,
		looks: LOOKS[state]
	})));
	wanted.push(...others.map((label) => ({
		label,
		looks: OTHER_LOOKS[label]
	})));
	return wanted.filter(({ label }, index) => wanted.findIndex((other) => sameLabel(other.label, label)) === index).filter(({ label }) => !existing.some(({ name }) => sameLabel(name, label))).map(({ label, looks: [color, description] }) => ({
		kind: "create-label",
		id: null,
		label,
		color,
		description: `${description} ${LABEL_SIGNATURE}`,
		why: "The repository does not have it."
	}));
}
/** A warning for each label that readyq made for a state and moves no longer, while open items still carry it. */
function abandonedLabels(queue, existing) {
	return labelsLeftBehind(queue.snapshot.settings, existing).flatMap(({ name, madeFor }) => {
		const carrier = queue.verdicts.find(({ state, facts }) => state !== "closed" && hasLabel(facts.item, [name]));
		if (!carrier) return [];
		return `readyq made the label "${name}" and no longer moves it, so it goes stale (on #${carrier.facts.item.number}, for one). Delete it, name it under labels.${madeFor} in ${SETTINGS_PATH}, or change its description to keep it as your own.`;
	});
}
function isPastLimit({ rank }, { readyLimit }) {
	return readyLimit > 0 && rank !== null && rank > readyLimit;
}
/** The state labels that an item lacks, and those that it should not have. */
function labelDifference(verdict, { settings, now }) {
	const { item } = verdict.facts;
	if (verdict.state === "closed" && (item.outline || (item.closedAt ?? 0) <= now - TIDY_WINDOW)) return {
		add: [],
		remove: []
	};
	const due = verdict.settling || isPastLimit(verdict, settings) ? [] : settings.labels[verdict.state];
	const stateLabels = STATES.flatMap((state) => settings.labels[state]);
	const kept = [
		...due,
		...verdict.keepsBlockedLabel ? settings.labels.blocked : [],
		...verdict.facts.keepsReworkLabel ? settings.labels.rework : []
	];
	return {
		add: due.filter((name) => !hasLabel(item, [name])),
		remove: labelsAmong(item, stateLabels).map(({ name }) => name).filter((name) => !isLabelIn(name, kept))
	};
}
/** The same for the label of a question. One that a person applied stays. */
function questionLabelDifference({ facts: { item, work } }) {
	const carried = labelsAmong(item, [NEEDS_ANSWER]).map(({ name }) => name);
	return {
		add: work.question?.isOpen && carried.length === 0 ? [NEEDS_ANSWER] : [],
		remove: work.hasSpentLabel ? carried : []
	};
}
export { questionLabelDifference as a, labelsToCreate as i, isPastLimit as n, labelDifference as r, abandonedLabels as t };
