import { i as withEngine, t as freshView } from "./open-engine.js";
import { i as locate } from "./context.js";
import { i as verb } from "./verb.js";
import { In as partialRecord } from "./schemas2.js";
import { r as STATES } from "./states.js";
import { g as time, l as state, m as text, r as int, s as object } from "./outputs.js";
import { i as listedVerdicts } from "./queue.js";
// src/verbs/read/sync.ts
const synced = object("Synced", {
	repo: text,
	syncedAt: time,
	mirror: text,
	counts: partialRecord(state, int),
	requests: int
});
const sync = verb({
	summary: "bring the mirror up to date, and change nothing on GitHub",
	effect: "reads",
	absentFrom: ["mcp", "http"],
	input: {},
	output: synced,
	run: (context) => withEngine(context, async (engine) => {
		const { queue, syncedAt, notices } = await freshView(engine);
		for (const notice of notices) context.notice?.(notice);
		const listed = listedVerdicts(queue);
		const counts = STATES.filter((state) => state !== "closed").map((state) => [state, listed.filter((verdict) => verdict.state === state).length]);
		return {
			repo: queue.snapshot.repo,
			syncedAt: new Date(syncedAt).toISOString(),
			mirror: locate(context).mirrorPath,
			counts: Object.fromEntries(counts),
			requests: engine.github.requests()
		};
	})
});
export { sync };
