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
export { joinViews as t };
