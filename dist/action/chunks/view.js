import { En as buildGraph, Mn as idAt, On as isBlocked, _n as queueOf, a as locateAll, c as assessOffline, kn as ATTENTION_KINDS, s as assess, t as GITHUB, vn as relate, wn as whyInCycle, yn as whyInState } from "./context.js";
import { l as toId, o as repoOf } from "./id.js";
import { a as withMirror, i as withEngine, t as freshView } from "./open-engine.js";
// src/core/graph/join.ts
/**
* The queues of different repositories as one, for reading. A task's state and the reasons for it are its own queue's.
* Rank, priority, chains and cycles come from one graph of them all.
*/
function joinQueues(queues) {
	const graph = buildGraph(joinSnapshots(queues.map(({ snapshot }) => snapshot)));
	const { nodes } = graph;
	const byRepo = new Map(queues.map((queue) => [queue.snapshot.repo, {
		queue,
		relations: relate(queue.graph)
	}]));
	const members = nodes.facts.slice(0, nodes.locals).map(({ item }) => {
		const member = byRepo.get(repoOf(item.id));
		return {
			...member,
			id: item.id,
			node: member.queue.graph.nodes.find(item.id)
		};
	});
	members.forEach((member, node) => adoptObstacles(graph, node, member.queue.graph, member.node));
	const ownVerdict = (node) => members[node].queue.verdicts[members[node].node];
	const stateAt = (node) => ownVerdict(node).settling ? "settling" : ownVerdict(node).state;
	const relations = relate(graph);
	const joined = queueOf(graph, relations, stateAt);
	joined.verdicts.forEach((verdict, node) => {
		const { parent, keepsBlockedLabel } = ownVerdict(node);
		Object.assign(verdict, {
			parent,
			keepsBlockedLabel
		});
	});
	function askOwnQueue(id, ask) {
		const member = members[nodes.find(id)];
		return member ? ask(member.queue, member.id) : ask(joined, id);
	}
	const changesAt = Math.min(...queues.map((queue) => queue.changesAt ?? 1e400));
	return {
		...joined,
		historyWanted: [],
		changesAt: changesAt === 1e400 ? null : changesAt,
		blockers: (id) => askOwnQueue(id, (queue, own) => queue.blockers(own)),
		inherited: (id) => askOwnQueue(id, (queue, own) => queue.inherited(own)),
		cause: (id) => askOwnQueue(id, (queue, own) => queue.cause(own)),
		frees: (id) => joined.frees(id).filter((task) => joined.verdict(task).state !== "ready"),
		attention() {
			const own = queues.flatMap((queue) => queue.attention());
			return ATTENTION_KINDS.flatMap((kind) => (kind === "cycle" ? joined.attention() : own).filter((entry) => entry.kind === kind));
		},
		reasons(id, name) {
			const node = nodes.find(id);
			const member = members[node];
			if (!member) return [];
			return [...whyInState({
				graph: member.queue.graph,
				relations: member.relations,
				name
			}, member.node), ...whyInCycle({
				graph,
				relations,
				name
			}, node)];
		}
	};
}
function joinSnapshots(snapshots) {
	const facts = /* @__PURE__ */ new Map();
	for (const snapshot of snapshots) for (const copy of snapshot.facts) {
		const kept = facts.get(copy.item.id);
		if (!kept || isBetterCopy(copy, kept)) facts.set(copy.item.id, copy);
	}
	const absences = /* @__PURE__ */ new Map();
	for (const absence of snapshots.flatMap((snapshot) => snapshot.absences)) if (!absences.get(absence.id)?.movedTo) absences.set(absence.id, absence);
	const all = snapshots.map(({ settings }) => settings);
	const first = all[0];
	return {
		repo: snapshots.map(({ repo }) => repo).join(", "),
		members: new Map(snapshots.map((snapshot) => [snapshot.repo, snapshot])),
		private: snapshots.some((snapshot) => snapshot.private),
		facts: [...facts.values()],
		absences: [...absences.values()],
		settings: {
			...first,
			briefing: {
				...first.briefing,
				tokens: Math.max(...all.map(({ briefing }) => briefing.tokens))
			},
			projects: Object.fromEntries(all.flatMap(({ projects }) => Object.entries(projects)))
		},
		now: Math.max(...snapshots.map(({ now }) => now))
	};
}
function isBetterCopy(copy, kept) {
	if (copy.local !== kept.local) return copy.local;
	return copy.item.outline === kept.item.outline ? copy.item.updatedAt > kept.item.updatedAt : kept.item.outline;
}
/**
* Two repositories can judge a shared ancestor differently, and their mirrors can differ in age. So that the waves
* never start a task that its own queue holds back, the joined graph takes over what that queue found.
*/
function adoptObstacles(graph, node, member, own) {
	const holder = member.holds.holdingAncestor[own];
	graph.holds.own[node] = member.holds.own[own];
	graph.holds.holdingAncestor[node] = holder === -1 ? -1 : graph.nodes.find(idAt(member.nodes, holder));
	if (isBlocked(member.links, own) && !isBlocked(graph.links, node)) graph.links.unresolved[node] = 1;
	graph.parents.openChildren[node] ||= member.parents.openChildren[own];
}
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
