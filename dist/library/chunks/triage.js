import { Dt as array, Xt as extend, vt as _default, yt as _enum } from "./schemas.js";
import { o as repoOf } from "./id.js";
import { s as labelsAmong } from "./item.js";
import { O as stepsOf, gr as toTask } from "./store.js";
import { r as verb } from "./verb.js";
import { t as versionOf } from "./accept.js";
import { t as withView } from "./with-view.js";
import { X as STATE, a as noted, f as text, l as task, o as object, u as taskList } from "./outputs.js";
import { a as described, i as count, t as READS_ANY_QUEUE } from "./inputs.js";
// src/verbs/edit/triage.ts
const NEEDS = [
	"acceptance",
	"plan",
	"project"
];
const triageList = object("TriageList", {
	...taskList.shape,
	tasks: array(extend(task, {
		needs: array(_enum(NEEDS)),
		version: noted(text, "Names the title and body as they are now, for `accept`.")
	}))
});
const triage = verb({
	summary: "list what awaits acceptance or lacks a project",
	...READS_ANY_QUEUE,
	absentFrom: ["mcp", "http"],
	input: {
		needs: described(_default(array(_enum(NEEDS, NEEDS.join(", or ")), "a list"), []), "list those that need acceptance, a plan or a project (default: acceptance, project)", { value: "what" }),
		limit: described(count(20), "the most tasks to list; 0 is all (default: 20)", { short: "L" })
	},
	output: triageList,
	run: (context, { needs: wanted, limit }) => withView(context, [], ({ queue, syncedAt }) => {
		const found = queue.verdicts.map((verdict) => ({
			id: verdict.id,
			needs: needsOf(queue, verdict)
		})).filter(({ needs }) => needs.some((need) => wanted.length === 0 ? need !== "plan" : wanted.includes(need))).toSorted((a, b) => Number(b.needs[0] === "acceptance") - Number(a.needs[0] === "acceptance"));
		return {
			tasks: found.slice(0, limit || 1e400).map(({ id, needs }) => ({
				...toTask(queue, id),
				needs,
				version: versionOf(queue.facts(id).item)
			})),
			total: found.length,
			syncedAt: new Date(syncedAt).toISOString()
		};
	})
});
function needsOf(queue, { id, state, facts }) {
	if (facts.item.kind === "pr" || !STATE[state].inQueue) return [];
	const { settings } = queue.snapshot.members?.get(repoOf(id)) ?? queue.snapshot;
	const projects = Object.values(settings.projects).map(({ label }) => label);
	const wantsPlan = state !== "epic" && !STATE[state].delivered && queue.children(id).length === 0;
	const lacks = {
		acceptance: facts.unaccepted !== null,
		plan: wantsPlan && (facts.trusted || facts.unaccepted === null) && stepsOf(facts).length === 0,
		project: projects.length > 0 && labelsAmong(facts.item, projects).length === 0
	};
	return NEEDS.filter((need) => lacks[need]);
}
export { triage };
