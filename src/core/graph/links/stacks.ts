// Under `pull-requests.stack`, finds the blocked tasks whose blockers' work all lies on one chain of open pull requests.
import { repoOf } from "../../model/id.ts";
import { isTrunk } from "../../model/branches.ts";
import { idAt, type Node, type Nodes, NONE } from "../nodes.ts";
import { snapshotFor, trunksOf } from "../snapshot.ts";
import { standingOf } from "../states/rework.ts";
import { IS_PULL } from "../traits.ts";
import { BY_OUTSIDER, closedBy, closerKind, type Closers } from "./closers.ts";
import { HERITABLE, isBlocked, type Links, linksOf, UNRESOLVED } from "./links.ts";

/** Why a task cannot be stacked, although each of its blockers has a pull request. */
export type StackObstacle =
  | { kind: "apart" | "full" | "own-pull" }
  | { kind: "draft" | "fork" | "unrooted" | "checks" | "conflicts" | "changes" | "waits"; pull: Node };

export interface Stack {
  /** The unresolved blockers, own and inherited. */
  blockers: Node[];
  /** The open pull requests that it is built on, the top one first. */
  chain: Node[];
  /** The blockers, the chain and the tasks that it closes. Each must wait for nothing but its review. */
  below: Node[];
  /** Work has begun on the chain, so a check that is run again down there does not block the task. */
  isBegun: boolean;
  obstacle: StackObstacle | null;
}

interface Inputs {
  nodes: Nodes;
  links: Links;
  closers: Closers;
}

export function findStacks(inputs: Inputs): Map<Node, Stack> {
  const { nodes, links } = inputs;
  const stacks = new Map<Node, Stack>();
  const members = nodes.snapshot.members?.values() ?? [nodes.snapshot];
  if (![...members].some(({ settings }) => settings.pullRequests.stack > 0)) return stacks;
  for (let node = 0; node < nodes.locals; node++) {
    if (!nodes.open[node] || nodes.traits[node]! & IS_PULL || !isBlocked(links, node)) continue;
    const stack = stackOf(inputs, node);
    if (stack) stacks.set(node, stack);
  }
  return stacks;
}

function stackOf(inputs: Inputs, node: Node): Stack | null {
  const { nodes } = inputs;
  const { item, work } = nodes.facts[node]!;
  const snapshot = snapshotFor(nodes.snapshot, item.id);
  const most = snapshot.settings.pullRequests.stack;
  const blockers = most > 0 ? blockersInReview(inputs, node) : null;
  if (!blockers) return null;

  const own = pullsOf(inputs, node);
  const needed = [...new Set(blockers.flatMap((blocker) => pullsOf(inputs, blocker)))];
  const chain = (own.length > 0 ? own : needed)
    .map((pull) => chainFrom(nodes, pull))
    // The pull request that a task was merged into may be its blocker's too.
    .map((pulls) => (inputs.closers.pulls.get(node)?.includes(pulls[0]!) ? pulls.slice(1) : pulls))
    .reduce((longest, other) => (other.length > longest.length ? other : longest));
  const isDelivered = own.some((pull) => !nodes.facts[pull]!.item.pull!.draft);
  const isBegun = isDelivered || (work.claim !== null && work.ledger.turns.at(-1)!.claim!.base !== undefined);

  const isOnChain = (blocker: Node): boolean => pullsOf(inputs, blocker).every((pull) => chain.includes(pull));

  function findObstacle(): StackObstacle | null {
    if (!blockers!.every(isOnChain)) return { kind: own.length > 0 ? "own-pull" : "apart" };
    if (isBegun) return null;
    if (chain.length >= most) return { kind: "full" };
    for (const pull of chain) {
      const { item: one, reviewed } = nodes.facts[pull]!;
      const standing = standingOf(one);
      if (one.pull!.draft) return { kind: "draft", pull };
      if (one.pull!.fork) return { kind: "fork", pull };
      if (standing?.checks !== "passing") return { kind: "checks", pull };
      if (standing.conflicts !== false) return { kind: "conflicts", pull };
      if (reviewed?.requests.some(({ kind, isSincePush }) => kind === "review" && isSincePush))
        return { kind: "changes", pull };
      if (!blockersInReview(inputs, pull)?.every(isOnChain)) return { kind: "waits", pull };
    }
    const { item: lowest, stacked } = nodes.facts[chain.at(-1)!]!;
    const isRooted = isTrunk(trunksOf(snapshot), stacked?.base ?? lowest.pull!.base!);
    return isRooted ? null : { kind: "unrooted", pull: chain.at(-1)! };
  }
  const tasks = chain.flatMap((pull) => closedBy(nodes, pull)).filter((task) => nodes.open[task] && task !== node);
  return { blockers, chain, below: [...new Set([...blockers, ...tasks, ...chain])], isBegun, obstacle: findObstacle() };
}

/** Null unless all that blocks the task is work of its own repository that is in open pull requests. */
function blockersInReview(inputs: Inputs, task: Node): Node[] | null {
  const { nodes, links } = inputs;
  const blockers = new Set<Node>();
  const climbed = new Set<Node>();
  for (let node = task; node !== NONE && !climbed.has(node); node = links.blockingAncestor[node]!) {
    climbed.add(node);
    const found = linksOf(links, node, node === task ? UNRESOLVED : UNRESOLVED | HERITABLE);
    // Hidden and unlinked blockers are counted, and have no link.
    if (found.length < (node === task ? links.unresolved : links.passedDown)[node]!) return null;
    for (const blocker of found.map((link) => links.blocker[link]!)) {
      if (blocker === NONE || !nodes.open[blocker] || repoOf(idAt(nodes, blocker)) !== repoOf(idAt(nodes, task)))
        return null;
      if (pullsOf(inputs, blocker).length === 0) return null;
      blockers.add(blocker);
    }
  }
  return [...blockers];
}

/** The open pull requests that hold an item's work: itself, those that close it, or the one that it was merged into. */
function pullsOf({ nodes, closers }: Inputs, node: Node): Node[] {
  if (nodes.traits[node]! & IS_PULL) return closerKind(nodes, node) === BY_OUTSIDER ? [] : [node];
  const own = closers.pulls.get(node)?.filter((pull) => closerKind(nodes, pull) !== BY_OUTSIDER) ?? [];
  return own.length > 0 ? own : [openAt(nodes, nodes.facts[node]!.merged?.carrier)].filter((pull) => pull !== NONE);
}

function chainFrom(nodes: Nodes, top: Node): Node[] {
  const chain = new Set([top]);
  for (const pull of chain) {
    const below = openAt(nodes, nodes.facts[pull]!.stacked?.on);
    if (below !== NONE) chain.add(below);
  }
  return [...chain];
}

function openAt(nodes: Nodes, id: string | null | undefined): Node {
  const node = id ? nodes.find(id) : NONE;
  return node !== NONE && nodes.open[node] ? node : NONE;
}
