// Which pull requests close which tasks.
import { isTrustedReading } from "../facts.ts";
import { repoOf } from "../../model/id.ts";
import { idAt, type Node, type Nodes, NONE } from "../nodes.ts";
import { IS_PULL } from "../traits.ts";
import { append } from "../structures/append.ts";

export const IN_REVIEW = 1;
export const IN_DRAFT = 2;
export const BY_OUTSIDER = 4;

/** The open local pull requests that close each task. */
export interface Closers {
  pulls: Map<Node, Node[]>;
  /** For each task, which kinds there are, as a sum of the flags above. */
  kinds: Uint8Array;
}

export function findClosers(nodes: Nodes): Closers {
  const pulls = new Map<Node, Node[]>();
  const kinds = new Uint8Array(nodes.facts.length);
  for (let pull = 0; pull < nodes.locals; pull++) {
    if (!(nodes.traits[pull]! & IS_PULL) || !nodes.open[pull]) continue;
    for (const task of closedBy(nodes, pull)) {
      kinds[task]! |= closerKind(nodes, pull);
      append(pulls, task, pull);
    }
  }
  return { pulls, kinds };
}

export function closerKind(nodes: Nodes, pull: Node): number {
  const facts = nodes.facts[pull]!;
  const { item } = facts;
  // Only someone with write access can push a branch here, whichever account then opens the pull request.
  if (!isTrustedReading(facts) && item.pull?.fork !== false) return BY_OUTSIDER;
  return item.pull?.draft ? IN_DRAFT : IN_REVIEW;
}

/** The issues of its own repository that a local pull request closes, lowest first. */
export function closedBy(nodes: Nodes, pull: Node): Node[] {
  const { item, local, reading, accepted } = nodes.facts[pull]!;
  if (item.kind !== "pr" || !local) return [];
  // GitHub's links follow the text, even an outsider's new one.
  const linked = accepted && item.pull?.fork ? [] : item.native.closes;
  const ids = nodes.open[pull] ? linked.concat(reading.closes) : linked;
  const isBeside = (task: Node): boolean => !nodes.snapshot.members || repoOf(idAt(nodes, task)) === repoOf(item.id);
  const tasks = ids
    .map((id) => nodes.find(id))
    .filter((task) => task !== NONE && task < nodes.locals && !(nodes.traits[task]! & IS_PULL) && isBeside(task));
  return tasks.length > 1 ? [...new Set(tasks)].sort((a, b) => a - b) : tasks;
}
