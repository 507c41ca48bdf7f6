// Finds what the briefings list under Needs attention.
import type { Graph } from "../graph.ts";
import type { Id } from "../../model/id.ts";
import type { Time } from "../../model/item.ts";
import { idAt, type Node } from "../nodes.ts";
import type { Attention, Queue, Verdict } from "../queue.ts";
import type { Relations } from "../links/relations.ts";
import { STATE } from "../../model/states.ts";
import { DAY } from "../../model/time.ts";

export const ATTENTION_KINDS: Attention["kind"][] = [
  "cycle",
  "missing-blocker",
  "unmerged-blocker",
  "stale-blocker",
  "unlinked-blocker",
  "too-many-references",
  "stuck-rework",
  "finished-epic",
  "lapsed-claim",
  "departed-assignee",
  "idle-work",
];

/** Work in progress that has not moved for this long has probably been abandoned. */
const IDLE_DAYS = 30;

/** What only a person can put right: by kind, then lowest number first. */
export function findAttention(graph: Graph, relations: Relations, verdicts: readonly Verdict[]): Attention[] {
  const { nodes, parents, links } = graph;
  const found: Attention[] = relations
    .cycles()
    .paths.map((path) => ({ kind: "cycle", path: path.map((node) => idAt(nodes, node)) }));

  verdicts.forEach(({ id, state, facts }, node) => {
    const { reading, work } = facts;
    if (!STATE[state].inQueue) return;
    for (const blocker of links.unresolved[node]! > 0 ? relations.blockers(node) : []) {
      if (blocker.status === "missing") found.push({ kind: "missing-blocker", id, blocker });
      if (blocker.status === "unmerged") found.push({ kind: "unmerged-blocker", id, blocker });
      if (blocker.status === "stale") found.push({ kind: "stale-blocker", id, blocker });
    }
    if (facts.unlinked) found.push({ kind: "unlinked-blocker", id });
    if (state === "in-review" && facts.rework?.stuck) found.push({ kind: "stuck-rework", id });
    if (reading.overLimit !== null) found.push({ kind: "too-many-references", id });
    if (state === "epic" && parents.openChildren[node] === 0 && relations.children(node).length > 0) {
      found.push({ kind: "finished-epic", id });
    }
    // Review ends a claim, so its lease is meant to run out then.
    if (work.claim === null && work.left?.how === "lapsed" && !STATE[state].delivered) {
      found.push({ kind: "lapsed-claim", id });
    }
    if (state !== "in-progress" || work.claim !== null) return;
    const since = lastMoved(graph, relations, node);
    if (facts.assigneeLeft) found.push({ kind: "departed-assignee", id });
    else if (since <= nodes.snapshot.now - IDLE_DAYS * DAY) found.push({ kind: "idle-work", id, since });
  });
  return ATTENTION_KINDS.flatMap((kind) => found.filter((entry) => entry.kind === kind));
}

/** The earliest time at which more work can come to count as idle. Infinity if none can. */
export function nextIdleAt(queue: Queue): Time {
  return queue.verdicts
    .filter(({ state, facts }) => state === "in-progress" && facts.work.claim === null)
    .flatMap(({ id }) => [id, ...queue.closers(id).map((closer) => closer.id), ...queue.children(id)])
    .map((id) => queue.facts(id)!.item.updatedAt + IDLE_DAYS * DAY)
    .reduce((next, time) => (time > queue.snapshot.now ? Math.min(next, time) : next), Infinity);
}

/** Work on a task also shows on the pull requests that close it and on its children. */
function lastMoved({ nodes, closers }: Graph, relations: Relations, node: Node): Time {
  const places = [node, ...(closers.pulls.get(node) ?? []), ...relations.children(node)];
  return places.reduce((latest, place) => Math.max(latest, nodes.facts[place]!.item.updatedAt), 0);
}

/** The items that an entry is about. */
export function subjectsOf(entry: Attention): readonly Id[] {
  return entry.kind === "cycle" ? entry.path : [entry.id];
}
