import { a as isLabelIn, r as hasLabel, s as labelsAmong } from "./item.js";
import { c as SETTINGS_PATH } from "./settings.js";
import { l as readMarker } from "./disclose.js";
import { St as queueIssues, it as isMadeLabel, xt as postedBriefings } from "./assess.js";
// src/engine/reconcile/plan/writer.ts
/** One request's worth of histories. */
const SAMPLE_SIZE = 25;
/** Why this account may only report its plan, or null if it is the writer. */
function whyNotWriter({ viewer, archived }, settings, rolesKnown) {
	if (archived) return "The repository is archived, so nothing in it can be changed.";
	const [writer] = settings.runsAs;
	if (viewer !== writer) {
		const accounts = [.../* @__PURE__ */ new Set([viewer, ...settings.runsAs])].map((login) => JSON.stringify(login)).join(", ");
		return `This token is ${viewer}, and only ${writer} writes here. To make ${viewer} the writer, put this line in ${SETTINGS_PATH}: runs-as: [${accounts}]`;
	}
	if (rolesKnown) return null;
	return `${viewer} may not list the repository's collaborators, so it cannot tell insiders from outsiders. Give it the write role (and a classic token the read:org scope).`;
}
/** The ready labels that were there before readyq, and that no queue briefing has yet named as readyq's. */
function doubtfulLabels(queue, repository) {
	const { settings } = queue.snapshot;
	if (settings.adopt) return [];
	const adopted = queueIssues(queue).flatMap((issue) => postedBriefings(issue, "queue", settings)).flatMap(({ body }) => readMarker(body)?.data.ready).filter((name) => typeof name === "string");
	return repository.labels.filter((label) => !isMadeLabel(label)).map(({ name }) => name).filter((name) => isLabelIn(name, settings.labels.ready) && !isLabelIn(name, adopted));
}
/** The items whose history shows who has been applying such a label. Those about to lose it come first. */
function adoptionSamples(queue, repository) {
	const labels = doubtfulLabels(queue, repository);
	if (labels.length === 0) return [];
	const carriers = queue.verdicts.filter(({ facts }) => hasLabel(facts.item, labels));
	const order = (state) => state === "ready" ? 1 : state === "closed" ? 2 : 0;
	return carriers.toSorted((a, b) => order(a.state) - order(b.state)).slice(0, SAMPLE_SIZE).map(({ facts }) => facts.item);
}
/** Why the ready label is not readyq's to move, or null. The histories of `adoptionSamples` must have been read. */
function whyNotAdopted(queue, repository) {
	const { settings } = queue.snapshot;
	const labels = doubtfulLabels(queue, repository);
	const applications = adoptionSamples(queue, repository).flatMap((item) => labelsAmong(item, labels).map(({ id, name }) => {
		const event = item.history?.labelled.findLast(({ labelId }) => labelId === id);
		return {
			name,
			number: item.number,
			at: event?.at ?? 0,
			ours: settings.runsAs.includes(event?.by ?? "")
		};
	}));
	const firstRun = settings.briefing.issue === "off" ? Math.min(...applications.filter(({ ours }) => ours).map(({ at }) => at)) : 1e400;
	const earlier = applications.find(({ ours, at }) => !ours && at < firstRun);
	if (!earlier) return null;
	return {
		trouble: `People have been applying the label "${earlier.name}" (on #${earlier.number}, for one), and readyq would add and remove it as its own.`,
		advice: `In ${SETTINGS_PATH}, either hand it over with "adopt: true" or name another with "labels: { ready: unblocked }".`
	};
}
export { whyNotAdopted as n, whyNotWriter as r, adoptionSamples as t };
