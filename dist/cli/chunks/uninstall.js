import { t as command } from "./verb.js";
import { n as removePieces } from "./apply-pieces.js";
import { N as WAKE_PATH, P as WORKFLOW_PATH, T as readyqSteps, W as carriersOf, i as requireRoot, o as clientPieces, s as wholeFile, t as Clone, w as readAutomation } from "./clone.js";
import { t as CLIENTS } from "./clients.js";
import { a as described, c as flag } from "./inputs.js";
import { t as UserError } from "./user-error.js";
import { s as unlessFailure } from "./failure.js";
import { a as isLabelIn } from "./item.js";
import { X as metaOf, it as isMadeLabel } from "./assess.js";
import { s as QUEUE_LABEL } from "./settings.js";
import { i as withEngine, t as freshView } from "./open-engine.js";
import { n as listed } from "./finding.js";
// src/doors/setup/uninstall.ts
const uninstall = command({
	summary: "take out what init wrote",
	effect: "changes",
	input: {
		labels: described(flag, "also delete the labels that readyq created on GitHub"),
		force: described(flag, "also take out what was edited since, and a label that a person set"),
		dryRun: described(flag, "print the changes and make none")
	},
	run: async (context, { dryRun, labels, force }) => {
		const clone = new Clone(requireRoot(context.env, context.cwd));
		const pieces = [
			wholeFile(WORKFLOW_PATH, ""),
			wholeFile(WAKE_PATH, ""),
			...clientPieces(clone, CLIENTS)
		];
		const { changes, folders } = removePieces(clone, pieces, force);
		const running = new Set(readyqSteps(readAutomation(clone)).map(({ file }) => file.path));
		const note = "It runs readyq, but init did not write it. Edit or delete it.";
		const foreign = [...running].filter((path) => !changes.some((change) => change.path === path)).map((path) => ({
			path,
			action: "keep",
			note
		}));
		const removed = labels ? await removeLabels(context, {
			dryRun,
			force
		}) : null;
		if (!dryRun) clone.save(folders);
		return {
			dryRun,
			files: [...changes, ...foreign],
			labels: removed
		};
	}
});
/** Deletes the labels that readyq created. That cannot be undone, so a label that a person set as a hold stays. */
function removeLabels(context, { dryRun, force }) {
	return withEngine(context, async (engine) => {
		const { queue } = await freshView(engine);
		const { repository, settings } = metaOf(engine);
		const written = [...Object.values(settings.labels).flat(), QUEUE_LABEL];
		const changes = repository.labels.flatMap(({ name, description }) => {
			const keep = (why) => [{
				name,
				action: "keep",
				note: why + leftOn(queue, name)
			}];
			if (!isMadeLabel({ description })) return isLabelIn(name, written) ? keep("readyq did not create it, or its description was edited.") : [];
			const mayHold = !force && isLabelIn(name, settings.labels.blocked);
			const held = carriersOf(queue, name, ({ keepsBlockedLabel }) => mayHold && keepsBlockedLabel);
			return held.length > 0 ? keep(`A person set it on ${listed(held)}. --force deletes it.`) : [{
				name,
				action: "delete"
			}];
		});
		if (dryRun) return changes;
		const { rest } = engine.github;
		const unwanted = changes.filter(({ action }) => action === "delete").map(({ name }) => name);
		for (const name of unwanted) await unlessFailure(rest.deleteLabel(name), "forbidden");
		const left = unwanted.length === 0 ? void 0 : (await rest.labels()).find(({ name }) => unwanted.includes(name));
		if (!left) return changes;
		throw new UserError("no-permission", `This token may not delete the label "${left.name}". Use one with the write role.`);
	});
}
/** A kept state label outlives its cause where readyq applied it, and then looks like a person's. */
function leftOn(queue, name) {
	const { labels } = queue.snapshot.settings;
	const numbers = carriersOf(queue, name, (task) => !task.keepsBlockedLabel && isLabelIn(name, labels[task.state]));
	return numbers.length === 0 ? "" : ` readyq will no longer take it off ${listed(numbers)}.`;
}
export { uninstall };
