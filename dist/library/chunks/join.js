import { $n as whyInCycle, Gn as whyInState, Un as queueOf, Wn as relate, dr as idAt, lr as ATTENTION_KINDS, or as isBlocked, tr as buildGraph } from "./store.js";
import { o as repoOf } from "./id.js";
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
export { joinQueues as t };
