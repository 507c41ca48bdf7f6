import { _ as kebabCase } from "./user-error.js";
// src/verbs/catalog/catalog.ts
/** Under the headings of the CLI's help. A verb's command is its name in kebab case. */
const GROUPS = {
	Read: {
		ready: async () => (await import("./list2.js")).ready,
		blocked: async () => (await import("./list2.js")).blocked,
		list: async () => (await import("./list2.js")).list,
		show: async () => (await import("./show2.js")).show,
		why: async () => (await import("./show2.js")).why,
		prime: async () => (await import("./prime2.js")).prime,
		parse: async () => (await import("./parse.js")).parse,
		overview: async () => (await import("./overview.js")).overview
	},
	Work: {
		next: async () => (await import("./next2.js")).next,
		claim: async () => (await import("./claim.js")).claim,
		attach: async () => (await import("./claim.js")).attach,
		renew: async () => (await import("./claim.js")).renew,
		release: async () => (await import("./release.js")).release,
		plan: async () => (await import("./records.js")).plan,
		check: async () => (await import("./check.js")).check,
		note: async () => (await import("./records.js")).note,
		handoff: async () => (await import("./records.js")).handoff,
		ask: async () => (await import("./ask.js")).ask,
		answer: async () => (await import("./ask.js")).answer,
		summarize: async () => (await import("./records.js")).summarize,
		close: async () => (await import("./close2.js")).close
	},
	Edit: {
		create: async () => (await import("./create.js")).create,
		createMany: async () => (await import("./create.js")).createMany,
		update: async () => (await import("./update2.js")).update,
		link: async () => (await import("./link2.js")).link,
		unlink: async () => (await import("./link2.js")).unlink,
		triage: async () => (await import("./triage.js")).triage,
		accept: async () => (await import("./accept.js")).accept
	},
	"Look ahead and back": {
		waves: async () => (await import("./waves.js")).waves,
		whatIf: async () => (await import("./what-if.js")).whatIf,
		graph: async () => (await import("./graph2.js")).graph,
		report: async () => (await import("./report2.js")).report,
		history: async () => (await import("./history2.js")).history,
		diff: async () => (await import("./diff.js")).diff,
		sql: async () => (await import("./sql.js")).sql,
		rebuild: async () => (await import("./rebuild.js")).rebuild,
		export: async () => (await import("./export.js")).exportTasks,
		import: async () => (await import("./import.js")).importTasks
	},
	Reconcile: { sync: async () => (await import("./sync.js")).sync }
};
const CATALOG = Object.assign({}, ...Object.values(GROUPS));
async function loadVerbs() {
	return new Map(await Promise.all(Object.entries(CATALOG).map(async ([name, load]) => [name, await load()])));
}
/** The verbs behind each MCP tool. */
function byTool(verbs) {
	const tools = /* @__PURE__ */ new Map();
	for (const [name, verb] of verbs) {
		if (verb.absentFrom?.includes("mcp")) continue;
		for (const tool of verb.tools ?? [kebabCase(name)]) tools.set(tool, [...tools.get(tool) ?? [], verb]);
	}
	return tools;
}
export { byTool as n, loadVerbs as r, GROUPS as t };
