import { type State, STATE } from "../../model/states.ts";
import { mayName, titleOf, UNNAMED } from "../reasons/disclose.ts";
import { type Id, isIn, shortId } from "../../model/id.ts";
import type { Queue } from "../queue.ts";
import { WITHHELD_TITLE } from "../to-task.ts";

export interface Box {
  /** `withheld-1` and so on for an item that may not be named. */
  id: string;
  name: string;
  title: string | null;
  /** Only this repository's items have a state of the queue. */
  state: State | "open" | "missing";
}

export type Arrow =
  | { type: "blockedBy"; blocker: string; blocked: string; source: "native" | "text"; resolved: boolean }
  | { type: "parent"; parent: string; child: string };

/** Items and their links, with nothing in it that may not be repeated. */
export interface Drawing {
  nodes: Box[];
  links: Arrow[];
}

/** The open issues with their blockers and ancestors. `root` is drawn whatever its state. */
export function drawQueue(queue: Queue, options: { root?: Id; resolved: boolean }): Drawing {
  const { repo } = queue.snapshot;
  const boxes = new Map<string, Box>();
  const links: Arrow[] = [];
  const drawn = new Set<Id>();
  let withheld = 0;

  /** `from` is the item whose words gave the id. */
  function boxOf(id: Id, from?: Id): string {
    const facts = queue.facts(id);
    const isNamed = facts?.local || mayName(queue, id, from);
    const key = `${isNamed} ${id}`;
    if (!boxes.has(key)) {
      const state = queue.verdict(id)?.state ?? (!facts ? "missing" : facts.item.status === "open" ? "open" : "closed");
      const title = titleOf(queue, id) ?? (facts?.local ? WITHHELD_TITLE : null);
      boxes.set(key, isNamed ? { id, name: shortId(repo, id), title, state } : unnamed(state));
    }
    if (isNamed && facts?.item.status === "open") drawn.add(id);
    return boxes.get(key)!.id;
  }

  function unnamed(state: Box["state"]): Box {
    return { id: `withheld-${++withheld}`, name: UNNAMED, title: null, state };
  }

  function drawBlockers(id: Id): void {
    const seen = new Set<Id>([id]);
    for (const { standsFor, source, writtenOn, resolved } of queue.blockers(id)) {
      if ((resolved && !options.resolved && standsFor !== options.root) || seen.has(standsFor)) continue;
      seen.add(standsFor);
      const blocker = boxOf(standsFor, source === "text" ? writtenOn : undefined);
      links.push({ type: "blockedBy", blocker, blocked: id, source, resolved });
    }
    for (let hidden = queue.facts(id)!.item.native.hiddenBlockers; hidden > 0; hidden--) {
      const box = unnamed("missing");
      boxes.set(box.id, box);
      links.push({ type: "blockedBy", blocker: box.id, blocked: id, source: "native", resolved: false });
    }
  }

  function drawParent(id: Id): void {
    const { nodes, tree } = queue.graph;
    const parent = nodes.facts[tree.parent[nodes.find(id)]!]?.item.id;
    if (parent === undefined) return;
    links.push({ type: "parent", parent: boxOf(parent), child: id });
    // Inheritance passes through a closed ancestor.
    if (repo === "" || isIn(repo, parent) || mayName(queue, parent)) drawn.add(parent);
  }

  for (const { id, state, facts } of queue.verdicts) {
    const isTask = STATE[state].inQueue;
    const waits = facts.item.kind === "issue" || state === "blocked";
    if ((isTask && waits) || id === options.root) boxOf(id);
    if (id === options.root) drawn.add(id);
  }
  // A set's iterator also visits what is added along the way.
  for (const id of drawn) {
    if (id === options.root || queue.facts(id)!.item.status === "open") drawBlockers(id);
    drawParent(id);
  }
  return { nodes: [...boxes.values()], links };
}
