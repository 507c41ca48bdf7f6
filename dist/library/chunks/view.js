import { G as assess, K as assessOffline } from "./store.js";
import { l as toId } from "./id.js";
import { a as withMirror, i as withEngine, t as freshView } from "./open-engine.js";
import { hr as GITHUB, yr as locateAll } from "./schemas.js";
import { t as joinQueues } from "./join.js";
// src/engine/session/multi-repo/join-views.ts
/** One view for reading, whatever the order of `views`. Nothing may be planned or posted from it. */
function joinViews(views) {
	const byRepo = new Map(views.map((view) => [view.queue.snapshot.repo, view]));
	const members = [...byRepo.keys()].sort().map((repo) => byRepo.get(repo));
	if (members.length === 0) throw new RangeError("There are no views to join.");
	if (members.length === 1) return members[0];
	const queue = joinQueues(members.map((view) => view.queue));
	const closedAt = (id) => queue.facts(id)?.item.closedAt ?? 0;
	return {
		queue,
		closed: {
			ids: members.flatMap((view) => view.closed.ids).sort((a, b) => closedAt(b) - closedAt(a)).slice(0, 5),
			total: members.reduce((total, view) => total + view.closed.total, 0)
		},
		syncedAt: Math.min(...members.map(({ syncedAt }) => syncedAt)),
		viewer: members[0].viewer,
		notices: members.flatMap((view) => view.notices.map((notice) => `${view.queue.snapshot.repo}: ${notice}`))
	};
}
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
