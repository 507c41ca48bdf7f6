import { d as say, m as betweenCommas, s as field, t as UserError } from "./user-error.js";
import { c as sameLabel } from "./item.js";
import { s as QUEUE_LABEL } from "./settings.js";
import { s as quoted } from "./wording.js";
import { t as priorityOfLabel } from "./priority.js";
import { t as sizeOfLabel } from "./size.js";
import { a as projectLabel, n as labelsIn } from "./task-filter.js";
// src/verbs/edit/assign.ts
/** The logins that `names` stand for. Called before any write, so that a refusal leaves nothing half done. */
function loginsOf({ repoInfo: { viewer } }, names) {
	if (names.includes("@me") && (viewer === null || viewer.endsWith("[bot]"))) throw new UserError("bad-usage", "The token is an App's, so @me is nobody who can be assigned. Give a login.");
	return [...new Set(names.map((name) => name === "@me" ? viewer : name))];
}
/** Makes these the item's assignees. Gives a sentence for each thing that happened, and for each that did not. */
async function assign(editor, { id, assignees: before }, wanted) {
	const less = (some, others) => some.filter((login) => !others.includes(login)).join(", ");
	if (!less(wanted, before) && !less(before, wanted)) return [];
	const after = await editor.write((rest) => rest.replaceAssignees(id, before, wanted));
	const [added, removed] = [less(after, before), less(before, after)];
	const [dropped, kept] = [less(wanted, after), less(after, wanted)];
	const refusal = dropped && `GitHub would not assign ${dropped}. Check the login, and that both of you have access to the repository.`;
	if (refusal && editor.session.context.remote) editor.session.notice(refusal);
	return [
		added && `Assigned ${added}.`,
		removed && `Unassigned ${removed}.`,
		refusal,
		kept && `Still assigned: ${kept}.`
	].filter(Boolean);
}
// src/core/text/edit/spelling.ts
const PRIORITY_WORDS = [
	"critical",
	"high",
	"medium",
	"low",
	"lowest"
];
const SIZE_WORDS = {
	XS: "tiny",
	S: "small",
	M: "medium",
	L: "large",
	XL: "huge"
};
/** The repository's label for this priority; else one spelled like its others; else `P1`. */
function priorityLabel(existing, priority) {
	const family = existing.filter((name) => priorityOfLabel(name) !== null);
	const word = PRIORITY_WORDS[priority];
	const derived = family.map((name) => name.replace(/\d/, String(priority)).replace(/critical|urgent|high(?:est)?|medium|low(?:est)?/i, (old) => casedLike(old, word)));
	const isBare = (name) => /^\W*(?:urgent|critical)\W*$/i.test(name);
	const fits = (name) => priorityOfLabel(name) === priority;
	return [...family, ...derived].find((name) => fits(name) && !isBare(name)) ?? family.find(fits) ?? `P${priority}`;
}
/** The repository's label for this size; else one spelled like its others; else `size/M`. */
function sizeLabel(existing, size) {
	const family = existing.filter((name) => sizeOfLabel(name) !== null);
	const derived = family.map((name) => name.replace(/\b(?:x*[sl]|m)\b/i, (old) => old === old.toLowerCase() ? size.toLowerCase() : size).replace(/tiny|small|medium|large|huge/i, (old) => casedLike(old, SIZE_WORDS[size])));
	return [...family, ...derived].find((name) => sizeOfLabel(name) === size) ?? `size/${size}`;
}
function casedLike(model, word) {
	if (model === model.toLowerCase()) return word;
	return model === model.toUpperCase() ? word.toUpperCase() : word[0].toUpperCase() + word.slice(1);
}
// src/verbs/edit/labels.ts
/** What to put on and take off a task that has `carried`, in the spellings of the repository's `existing` labels. */
function labelChanges(settings, existing, carried, { priority, size, project, field, ...named }) {
	const add = rejoined(named.add, existing);
	const remove = rejoined(named.remove, [...existing, ...carried]);
	refuseOwnLabels(settings, add, field);
	/** A task has one label of each family. */
	const choose = (wanted, read, spell) => {
		if (wanted === void 0) return;
		remove.push(...[...carried, ...add].filter((name) => read(name) !== null && read(name) !== wanted));
		if (wanted !== null && !carried.some((name) => read(name) === wanted)) add.push(spell(wanted));
	};
	choose(priority, priorityOfLabel, (value) => priorityLabel(existing, value));
	choose(size, sizeOfLabel, (value) => sizeLabel(existing, value));
	const projects = Object.values(settings.projects).map(({ label }) => label);
	choose(project && projectLabel(settings.projects, project), (name) => among(projects, name), String);
	const clash = add.find((name) => among(remove, name));
	if (clash) {
		const message = `The label ${quoted(clash)} would be both added and removed. Choose one.`;
		throw new UserError("bad-usage", message, { field });
	}
	const spelled = add.map((name) => among([...existing, ...add], name));
	return {
		add: [...new Set(spelled)].filter((name) => !among(carried, name)),
		remove: carried.filter((name) => among(remove, name))
	};
}
/** Doors split a list at its commas. Parts that are no labels themselves, and together name one, are that label. */
function rejoined(names, known) {
	if (names.some((name) => name.includes(","))) return [...names];
	const whole = known.filter((name) => !betweenCommas(name).every((part) => among(known, part)));
	return labelsIn(names.join(","), whole);
}
function among(names, name) {
	return names.find((other) => sameLabel(other, name)) ?? null;
}
function refuseOwnLabels({ labels, holdLabels }, names, input) {
	const own = names.find((name) => among([...Object.values(labels).flat(), QUEUE_LABEL], name));
	if (own === void 0) return;
	const hold = holdLabels[0] === void 0 ? "" : `, or the label ${quoted(holdLabels[0])}`;
	throw new UserError("bad-usage", say`readyq sets the label ${quoted(own)} itself. To keep a task back, give it a blocker, or ${field("defer")}${hold}.`, { field: input });
}
export { assign as n, loginsOf as r, labelChanges as t };
