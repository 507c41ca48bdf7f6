import { ATTENTION_KINDS } from "./states/attention.ts";
import { whyInCycle } from "./reasons/blocker-reasons.ts";
import { queueOf } from "./evaluate.ts";
import type { Facts } from "./facts.ts";
import { buildGraph, type Graph, type Standing } from "./graph.ts";
import { type Id, repoOf } from "../model/id.ts";
import type { Absence } from "../model/item.ts";
import { isBlocked } from "./links/links.ts";
import { idAt, type Node, NONE } from "./structures/nodes.ts";
import type { Snapshot } from "./snapshot.ts";
import type { Queue } from "./queue.ts";
import { whyInState } from "./reasons/reasons.ts";
import { relate } from "./links/relations.ts";

/**
 * The queues of different repositories as one, for reading. A task's state and the reasons for it are its own queue's.
 * Rank, priority, chains and cycles come from one graph of them all.
 */
export function joinQueues(queues: readonly Queue[]): Queue {
  const graph = buildGraph(joinSnapshots(queues.map(({ snapshot }) => snapshot)));
  const { nodes } = graph;
  const byRepo = new Map(queues.map((queue) => [queue.snapshot.repo, { queue, relations: relate(queue.graph) }]));
  const homes = nodes.facts.slice(0, nodes.locals).map(({ item }) => {
    const home = byRepo.get(repoOf(item.id))!;
    return { ...home, id: item.id, node: home.queue.graph.nodes.find(item.id) };
  });
  homes.forEach((home, node) => adoptObstacles(graph, node, home.queue.graph, home.node));

  const verdictAtHome = (node: Node) => homes[node]!.queue.verdicts[homes[node]!.node]!;
  const standingAt = (node: Node): Standing => (verdictAtHome(node).settling ? "settling" : verdictAtHome(node).state);
  const relations = relate(graph);
  const joined = queueOf(graph, relations, standingAt);
  joined.verdicts.forEach((verdict, node) => {
    const { parent, keepsBlockedLabel } = verdictAtHome(node);
    Object.assign(verdict, { parent, keepsBlockedLabel });
  });

  function atHome<T>(id: Id, ask: (queue: Queue, id: Id) => T): T {
    const home = homes[nodes.find(id)];
    return home ? ask(home.queue, home.id) : ask(joined, id);
  }
  const changesAt = Math.min(...queues.map((queue) => queue.changesAt ?? Infinity));

  return {
    ...joined,
    historyWanted: [],
    changesAt: changesAt === Infinity ? null : changesAt,
    blockers: (id) => atHome(id, (queue, own) => queue.blockers(own)),
    inherited: (id) => atHome(id, (queue, own) => queue.inherited(own)),
    cause: (id) => atHome(id, (queue, own) => queue.cause(own)),
    frees: (id) => joined.frees(id).filter((task) => joined.verdict(task)!.state !== "ready"),
    attention() {
      const own = queues.flatMap((queue) => queue.attention());
      return ATTENTION_KINDS.flatMap((kind) =>
        (kind === "cycle" ? joined.attention() : own).filter((entry) => entry.kind === kind),
      );
    },
    reasons(id, name) {
      const node = nodes.find(id);
      const home = homes[node];
      if (!home) return [];
      return [
        ...whyInState({ graph: home.queue.graph, relations: home.relations, name }, home.node),
        ...whyInCycle({ graph, relations, name }, node),
      ];
    },
  };
}

function joinSnapshots(snapshots: readonly Snapshot[]): Snapshot {
  const facts = new Map<Id, Facts>();
  for (const snapshot of snapshots) {
    for (const copy of snapshot.facts) {
      const kept = facts.get(copy.item.id);
      if (!kept || isBetterCopy(copy, kept)) facts.set(copy.item.id, copy);
    }
  }
  const absences = new Map<Id, Absence>();
  for (const absence of snapshots.flatMap((snapshot) => snapshot.absences)) {
    if (!absences.get(absence.id)?.movedTo) absences.set(absence.id, absence);
  }
  const all = snapshots.map(({ settings }) => settings);
  const first = all[0]!;
  return {
    repo: snapshots.map(({ repo }) => repo).join(", "),
    members: new Map(snapshots.map((snapshot) => [snapshot.repo, snapshot])),
    private: snapshots.some((snapshot) => snapshot.private),
    facts: [...facts.values()],
    absences: [...absences.values()],
    settings: {
      ...first,
      briefing: { ...first.briefing, tokens: Math.max(...all.map(({ briefing }) => briefing.tokens)) },
      projects: Object.fromEntries(all.flatMap(({ projects }) => Object.entries(projects))),
    },
    now: Math.max(...snapshots.map(({ now }) => now)),
  };
}

function isBetterCopy(copy: Facts, kept: Facts): boolean {
  if (copy.local !== kept.local) return copy.local;
  return copy.item.outline === kept.item.outline ? copy.item.updatedAt > kept.item.updatedAt : kept.item.outline;
}

/**
 * Two repositories can judge a shared ancestor differently, and their mirrors can differ in age. So that the waves
 * never start a task that its own queue holds back, the joined graph takes over what that queue found.
 */
function adoptObstacles(graph: Graph, node: Node, home: Graph, own: Node): void {
  const holder = home.holds.holdingAncestor[own]!;
  graph.holds.own[node] = home.holds.own[own]!;
  graph.holds.holdingAncestor[node] = holder === NONE ? NONE : graph.nodes.find(idAt(home.nodes, holder));
  if (isBlocked(home.links, own) && !isBlocked(graph.links, node)) graph.links.unresolved[node] = 1;
  graph.parents.openChildren[node] ||= home.parents.openChildren[own]!;
}
