import { i as blaming } from "./user-error.js";
import { Dt as array, Jn as string, Mn as object, Pn as optional, Xt as extend, kn as nullable, or as union, vt as _default } from "./schemas2.js";
import { t as authorAt } from "./author.js";
import { i as verb } from "./verb.js";
import { n as planCreation, r as withCreateContext, t as claimedTask } from "./create-plan.js";
import { n as createdTask, t as createAll } from "./create-all.js";
import { n as draftFields, o as nameOfDraft, t as checkedPlan } from "./draft.js";
import { c as RELATIONS } from "./add-link.js";
import { t as actorFields } from "./holds.js";
import { n as keepingText, t as keepingPlan } from "./unsent-text.js";
import { a as described, c as flag, d as taskName } from "./inputs.js";
import { a as named, h as texts, m as text, o as noted, r as int } from "./outputs.js";
// src/verbs/edit/create/create.ts
const create = verb({
	summary: "create a task; safe to repeat",
	effect: "adds",
	preapproved: true,
	input: {
		...draftFields,
		discoveredFrom: described(optional(array(taskName, "a list of issues")), "the task during which it was found (default: the one that you hold)", {
			notEmpty: true,
			none: "do not link it to the task that you hold"
		}),
		...actorFields
	},
	output: createdTask,
	run: (context, { agent, force, keepHolds, discoveredFrom, ...fields }) => {
		const make = async () => {
			const draft = {
				...fields,
				discoveredFrom: discoveredFrom ?? [],
				plan: blaming("plan", () => checkedPlan(fields.plan))
			};
			const author = authorAt(context, agent);
			return withCreateContext(context, {
				agent: author.agent,
				force,
				keepHolds
			}, async (creation, queue) => {
				const origin = discoveredFrom === void 0 ? await claimedTask(creation, queue) : null;
				return (await createAll(creation, await planCreation(creation, [draft], origin), author))[0];
			});
		};
		return keepingText(context, "new-task", fields.body, () => keepingPlan(context, fields.plan, make));
	}
});
/** What a dry run says of one task. */
const foreseen = object({
	name: noted(text, "Its id in the file, else its title in quotes."),
	title: text,
	key: text,
	existing: noted(nullable(text), "The issue that carries its key already, if one does."),
	labels: texts,
	links: texts
});
/** `tasks` are in the file's order. A dry run gives `planned` instead: what exists, then the rest in order of making. */
const createdMany = named("CreatedMany", union([object({
	tasks: array(extend(createdTask, { name: text })),
	total: int
}), object({
	planned: array(foreseen),
	total: int
})]));
const createMany = verb({
	summary: "create the tasks of a file, with their links; safe to repeat",
	effect: "adds",
	preapproved: true,
	absentFrom: ["cli", "http"],
	tools: ["create"],
	input: {
		text: described(string("the text of a file of tasks"), "the tasks, in YAML or JSON"),
		source: described(_default(string("a file's name"), "the file"), "what error messages call the text"),
		dryRun: described(flag, "check it and say what would be created"),
		discovered: described(flag, "link each new task to the one that you hold, as `create` does"),
		...actorFields
	},
	output: createdMany,
	run: async (context, { text, source, dryRun, discovered, agent, force, keepHolds }) => {
		const drafts = (await import("./task-file.js")).readTaskFile(text, source);
		const author = authorAt(context, agent);
		const total = drafts.length;
		return withCreateContext(context, {
			agent: author.agent,
			force,
			keepHolds
		}, async (creation, queue) => {
			const plan = await planCreation(creation, drafts, discovered ? await claimedTask(creation, queue) : null);
			if (!dryRun) return {
				tasks: (await createAll(creation, plan, author)).map((task, index) => ({
					...task,
					name: nameOfDraft(drafts[index])
				})),
				total
			};
			const { tasks, order, links, name } = plan;
			const inOrder = [...tasks.filter(({ existing }) => existing), ...order.map(({ task }) => task)];
			const isDraft = (id) => tasks.some((task) => task.id === id);
			const linksOf = (id) => links.flatMap(({ type, owner, other }) => {
				if (owner === id) return [`${RELATIONS[type]} ${name(other)}`];
				return other === id && !isDraft(owner) ? [`blocks ${name(owner)}`] : [];
			});
			return {
				planned: inOrder.map(({ draft, key, existing, id, labels }) => ({
					name: nameOfDraft(draft),
					title: draft.title,
					key,
					existing: existing?.id ?? null,
					labels,
					links: linksOf(id)
				})),
				total
			};
		});
	}
});
export { createMany as n, create as t };
