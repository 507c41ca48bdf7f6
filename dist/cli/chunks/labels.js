import { a as isLabelIn, o as labelsAmong, r as hasLabel, s as sameLabel } from "./item.js";
import { r as STATES } from "./states.js";
import { i as NEEDS_HUMAN, o as QUEUE_LABEL, s as SETTINGS_PATH } from "./settings.js";
import { ct as LABEL_SIGNATURE, dt as labelsLeftBehind, lt as LOOKS, u as TIDY_WINDOW } from "./mirror.js";
// src/engine/reconcile/plan/labels.ts
const OTHER_LOOKS = {
	[QUEUE_LABEL]: ["0052cc", "Holds the queue briefing"],
	[NEEDS_HUMAN]: ["d93f0b", "Agents have failed at this; remove it to let them try again"]
};
/** The missing state labels, and those of `others` that are missing. */
function labelsToCreate(settings, existing, others) {
	const wanted = STATES.flatMap((state) => settings.labels[state].map((label) => ({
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
	const kept = verdict.keepsBlockedLabel ? [...due, ...settings.labels.blocked] : due;
	return {
		add: due.filter((name) => !hasLabel(item, [name])),
		remove: labelsAmong(item, stateLabels).map(({ name }) => name).filter((name) => !isLabelIn(name, kept))
	};
}
export { labelsToCreate as i, isPastLimit as n, labelDifference as r, abandonedLabels as t };
