import { findFootprints, type Footprints, Occupancy, type Path, type PullFiles, pullsOf } from "./footprints.ts";
import type { Id } from "../../model/id.ts";
import { idAt, type Node } from "../nodes.ts";
import type { Queue } from "../queue.ts";
import { STATE } from "../../model/states.ts";
import { append } from "../structures/append.ts";

export interface Overlap {
  path: string;
  tasks: Id[];
}

/** The paths that two or more of these tasks touch. */
export function overlapsAmong(queue: Queue, footprints: Footprints, tasks: readonly Node[]): Overlap[] {
  if (footprints.of.size === 0) return [];
  const users = new Map<Path, Node[]>();
  for (const task of tasks) {
    for (const path of footprints.of.get(task) ?? []) append(users, path, task);
  }
  return [...users].flatMap(([path, own]) => {
    const all = new Set([...own, ...footprints.within[path]!.flatMap((inner) => users.get(inner) ?? [])]);
    const ids = [...all].sort((a, b) => a - b).map((task) => idAt(queue.graph.nodes, task));
    return ids.length > 1 ? [{ path: footprints.paths[path]!, tasks: ids }] : [];
  });
}

/** The issues whose changes are being made or wait to be merged. An assigned epic changes nothing itself. */
function tasksUnderWay({ verdicts, graph }: Queue): Node[] {
  return verdicts.flatMap(({ state, facts }, node) => {
    if (facts.item.kind !== "issue" || state === "closed") return [];
    const assigned = STATE[state].begun && graph.parents.openChildren[node] === 0;
    return assigned || STATE[state].delivered || facts.work.claim !== null ? [node] : [];
  });
}

/** The pull requests whose files could change the order of these ready tasks. None if they have no known files. */
export function pullsToCompare(queue: Queue, ready: readonly Id[]): Id[] {
  const { graph } = queue;
  const offered = ready.map((id) => graph.nodes.find(id));
  if (!offered.some((task) => graph.nodes.facts[task]!.files || pullsOf(graph, task).length > 0)) return [];
  return [...new Set([...offered, ...tasksUnderWay(queue)].flatMap((task) => pullsOf(graph, task)))];
}

export interface Spread {
  ids: Id[];
  /** The tasks under way whose files this one overlaps. */
  rivals(id: Id): Id[];
}

/**
 * Puts last the ready tasks that overlap work under way. Before them go those that overlap a better ready task, so
 * that agents who take the first few at the same moment also keep apart. `justTaken` were claimed since the
 * queue was read.
 */
export function spreadOut(
  queue: Queue,
  ready: readonly Id[],
  pullFiles: PullFiles,
  justTaken: readonly Id[] = [],
): Spread {
  const { graph } = queue;
  const offered = ready.map((id) => graph.nodes.find(id));
  const taken = justTaken.filter((id) => queue.verdict(id)).map((id) => graph.nodes.find(id));
  // A task that is offered for rework has a pull request, and is no rival of its own.
  const isOffered = new Set(offered);
  const underWay = [...new Set([...tasksUnderWay(queue), ...taken])].filter((task) => !isOffered.has(task));
  const footprints = findFootprints(graph, [...offered, ...underWay], pullFiles);
  const [busy, spokenFor] = [new Occupancy(footprints), new Occupancy(footprints)];
  for (const task of underWay) busy.enter(task);

  const [clear, contested, overlapping]: [Node[], Node[], Node[]] = [[], [], []];
  for (const task of offered) {
    if (busy.clash(task) !== undefined) overlapping.push(task);
    else if (spokenFor.clash(task) !== undefined) contested.push(task);
    else {
      clear.push(task);
      spokenFor.enter(task);
    }
  }
  return {
    ids: [...clear, ...contested, ...overlapping].map((task) => idAt(graph.nodes, task)),
    rivals(id) {
      const own = new Occupancy(footprints);
      own.enter(graph.nodes.find(id));
      return underWay.filter((task) => own.clash(task) !== undefined).map((task) => idAt(graph.nodes, task));
    },
  };
}
