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

// Walks a drawing along its links, to find the part that concerns one task.

/** A link, seen from one of its ends. */
export interface Branch {
  to: string;
  how: "blocked by" | "blocks" | "part of" | "child";
  link: Arrow;
}

export type Branches = Map<string, Branch[]>;

/** Every link from both of its ends. */
export function branchesOf({ nodes, links }: Drawing): Branches {
  const branches: Branches = new Map(nodes.map(({ id }) => [id, []]));
  for (const link of links) {
    if (link.type === "blockedBy") {
      branches.get(link.blocked)!.push({ to: link.blocker, how: "blocked by", link });
      branches.get(link.blocker)!.push({ to: link.blocked, how: "blocks", link });
    } else {
      branches.get(link.child)!.push({ to: link.parent, how: "part of", link });
      branches.get(link.parent)!.push({ to: link.child, how: "child", link });
    }
  }
  return branches;
}

/** What a task waits on, or what waits on it. Having gone up to a parent, neither goes down to its other children. */
export function walk(all: Branches, root: string, direction: "blocked by" | "blocks"): Branches {
  const taken: Branches = new Map();
  const reached = { directly: new Set<string>([root]), fromChild: new Set<string>() };
  const pending: { id: string; came: Branch["how"] | null }[] = [{ id: root, came: null }];
  const used = new Set<Arrow>();
  for (const { id, came } of pending) {
    if (!taken.has(id)) taken.set(id, []);
    for (const branch of all.get(id)!) {
      if (!leadsOn(direction, came, branch.how) || used.has(branch.link)) continue;
      used.add(branch.link);
      taken.get(id)!.push(branch);
      const seen = branch.how === "part of" ? reached.fromChild : reached.directly;
      if (!seen.has(branch.to)) pending.push({ id: branch.to, came: branch.how });
      seen.add(branch.to);
    }
  }
  return taken;
}

function leadsOn(direction: Branch["how"], came: Branch["how"] | null, how: Branch["how"]): boolean {
  // Children wait on what blocks their parent, but not on the parent itself.
  if (how === "child") return came !== "part of" && (direction === "blocked by" || came !== null);
  return how === direction || how === "part of";
}

/** The part of a drawing that bears on one task, or that it bears on. */
export function around(drawing: Drawing, root: string): Drawing {
  const all = branchesOf(drawing);
  const branches = [...walk(all, root, "blocked by").values(), ...walk(all, root, "blocks").values()].flat();
  const ids = new Set([root, ...branches.map(({ to }) => to)]);
  const links = new Set(branches.map(({ link }) => link));
  return {
    nodes: drawing.nodes.filter(({ id }) => ids.has(id)),
    links: drawing.links.filter((link) => links.has(link)),
  };
}
