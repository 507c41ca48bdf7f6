import { n as assessOffline, t as assess } from "./assess.js";
import { l as toId } from "./id.js";
import { a as withMirror, i as withEngine, t as freshView } from "./open-engine.js";
import { a as locateAll, t as GITHUB } from "./context.js";
import { t as joinViews } from "./join-views.js";
// src/engine/session/multi-repo/view.ts
/** Several repositories as one queue. Each mirror keeps only what its own repository knows. */
async function multiRepoView(context, { repos, offline }, numbers) {
	locateAll(context, repos);
	const members = [];
	for (const repo of repos) {
		const one = {
			...context,
			source: GITHUB,
			repo
		};
		members.push(offline ? stored(one) : await synced(one, numbers));
	}
	const views = [];
	for (const { withNeighbours } of members) views.push(await withNeighbours(() => members.map(({ alone }) => alone)));
	return joinViews(views);
}
function stored(context) {
	return withMirror(context, (mirrored, now) => {
		const copy = {
			...mirrored,
			mirror: mirrored.mirror.copy()
		};
		return {
			alone: assessOffline(mirrored, now),
			withNeighbours: (neighbours) => assessOffline({
				...copy,
				neighbours
			}, now)
		};
	});
}
function synced(context, numbers) {
	return withEngine(context, async (engine) => {
		const alone = await freshView(engine, numbers);
		const mirror = engine.mirror.copy();
		const asked = numbers.map((number) => toId(alone.queue.snapshot.repo, number));
		return {
			alone,
			withNeighbours: (neighbours) => assess({
				...engine,
				mirror,
				neighbours
			}, asked)
		};
	});
}
export { multiRepoView };
