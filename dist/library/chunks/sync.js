import { i as withEngine, t as freshView } from "./open-engine.js";
import { In as partialRecord, vr as locate } from "./schemas.js";
import { r as verb } from "./verb.js";
import { Z as STATES, f as text, m as time, n as int, o as object, s as state } from "./outputs.js";
import { qr as listedVerdicts } from "./store.js";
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
