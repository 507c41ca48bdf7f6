import { type State, STATE } from "../model/states.ts";
import { NEEDS_HUMAN } from "../settings/settings.ts";
import type { Cause } from "./states/cause.ts";
import type { Blocker, Facts, Priority } from "./facts.ts";
import type { Graph } from "./graph.ts";
import { repoOf, toId, type Id } from "../model/id.ts";
import type { Round } from "./record/entry.ts";
import { hasLabel, type Time } from "../model/item.ts";
import type { Snapshot } from "./snapshot.ts";
import type { Claim } from "./record/work.ts";

export interface Verdict {
  id: Id;
  facts: Facts;
  state: State;
  /** After taking on the priority of its parent and of what waits on it. */
  priority: Priority;
  parent: Id | null;
  /** Its place among the ready tasks, from 1; null in every other state. */
  rank: number | null;
  /** It has a blocked label that was set by hand, or that cannot be shown not to be. */
  keepsBlockedLabel: boolean;
  /** It is `held` only because it is new, and would be `ready` otherwise. */
  settling: boolean;
}

export type Attention =
  /** Each id waits on the next, and the last on the first. */
  | { kind: "cycle"; path: Id[] }
  | { kind: "missing-blocker" | "unmerged-blocker" | "stale-blocker"; id: Id; blocker: Blocker }
  /** `since` is the last change of the task or of a pull request that closes it. */
  | { kind: "idle-work"; id: Id; since: Time }
  | {
      kind:
        | "stuck-rework"
        | "unlinked-blocker"
        | "finished-epic"
        | "lapsed-claim"
        | "departed-assignee"
        | "too-many-references";
      id: Id;
    };

/** How a sentence names an item. `from` is the item whose text gave the id, if text did. */
export type Namer = (id: Id, from?: Id) => string;

/** The evaluated graph. States and rank are worked out at once; the rest when it is asked for. */
export interface Queue {
  readonly snapshot: Snapshot;
  /** For the planners in this folder. A local node is also a place in `verdicts`. */
  readonly graph: Graph;
  /** One for each local item, lowest number first. */
  readonly verdicts: readonly Verdict[];
  /** In rank order. */
  readonly ready: readonly Verdict[];
  /** What agents are offered, best first: the ready tasks, and before those of each priority its rework. */
  readonly claimable: readonly Verdict[];
  /** Items whose `history` is null and could release a blocked label, or show that a bot dropped a blocker. */
  readonly historyWanted: readonly Id[];
  /** The next time at which a hold, a claim or a settling time ends, so that a verdict may change by the clock alone. */
  readonly changesAt: Time | null;

  /** Both follow transfers. */
  verdict(id: Id): Verdict | undefined;
  facts(id: Id): Facts | undefined;
  /** The item's own blockers, resolved ones too. */
  blockers(id: Id): Blocker[];
  /**
   * The nearest ancestor whose own unresolved blockers reach this task, with those blockers. There are none to list if
   * they are hidden or its body is over the limit. Its descendants share the array, so do not change it.
   */
  inherited(id: Id): { ancestor: Id; blockers: Blocker[] } | null;
  /** Whether a label, a date or an ancestor holds it, even if an earlier rule in `stateIf` decides its state. */
  isHeld(id: Id): boolean;
  /** The open items that it blocks directly, or did until it was resolved. */
  dependents(id: Id): Id[];
  /** Open and closed. */
  children(id: Id): Id[];
  /** The open pull requests that close this task, with whether each counts towards its state. */
  closers(id: Id): { id: Id; counts: boolean }[];
  /** The branch of the open pull request that the task is stacked on. */
  base(id: Id): string | null;
  /** The tasks that this pull request closes. */
  closes(id: Id): Id[];
  /** The tasks that would turn ready if this were done: for a pull request, merged with what it closes. */
  frees(id: Id): Id[];
  /** How many open tasks the longest chain behind it holds. */
  chain(id: Id): number;
  attention(): Attention[];
  /** Why it is in its state: at least one sentence, the deciding one first. */
  reasons(id: Id, name: Namer): string[];
  /** The deciding reason as data. Null if it is ready or closed. */
  cause(id: Id): Cause | null;
  /** Why a ready task stands where it does, as short phrases; none if nothing sets it apart. */
  rankReasons(id: Id, name: Namer): string[];
}

export function liveClaim({ state, facts: { work } }: Pick<Verdict, "state" | "facts">): Claim | null {
  return !STATE[state].delivered || work.ledger.turns.at(-1)?.claim?.duringReview ? work.claim : null;
}

/** Whether as many tasks as `review-limit` allows have a pull request that waits for a person. */
export function areReviewsFull(queue: Queue): boolean {
  const { reviewLimit } = queue.snapshot.settings;
  const awaitsReview = ({ id, state }: Verdict): boolean => state === "in-review" && queue.closers(id).length > 0;
  return reviewLimit > 0 && queue.verdicts.filter(awaitsReview).length >= reviewLimit;
}

/** Whether it is held only until someone puts the label on. */
export function lacksNeedsHuman({ state, facts: { item, work } }: Verdict): boolean {
  return state === "held" && work.exhausted && !hasLabel(item, [NEEDS_HUMAN]);
}

/**
 * The items that must be as they were read for a task to be ready: itself, its ancestors, their blockers, and the
 * originals of those that are duplicates. It skips the ancestors in `walked`, and adds to them.
 */
export function verdictInputs(queue: Queue, task: Id, walked = new Set<Id>()): Id[] {
  const ids = new Set<Id>();
  for (let id: Id | null | undefined = task; id && !walked.has(id); id = queue.verdict(id)?.parent) {
    walked.add(id);
    const linked = queue.blockers(id).flatMap((blocker) => [blocker.id, blocker.standsFor]);
    const { nodes, stacks } = queue.graph;
    const below = stacks.get(nodes.find(id))?.below.map((node) => nodes.facts[node]!.item.id) ?? [];
    for (const start of [id, ...linked, ...below]) {
      let item = queue.facts(start)?.item;
      while (item && !ids.has(item.id)) {
        ids.add(item.id);
        item = item.native.duplicateOf === null ? undefined : queue.facts(item.native.duplicateOf)?.item;
      }
    }
  }
  return [...ids];
}

/** The round of rework that a task is offered for or claimed for, and its pull request. */
export function roundOf(queue: Queue, { id, state, facts }: Verdict): { round: Round; pull: Facts } | undefined {
  const claimed = facts.work.claim ? facts.work.ledger.turns.at(-1)?.claim?.rework : undefined;
  const round = state === "rework" ? facts.rework!.round : claimed;
  const pull = round && queue.facts(toId(repoOf(id), round.pull));
  return pull?.item.pull ? { round: round!, pull } : undefined;
}

/**
 * Whether it is a pull request that its task's entry stands for, so that lists and counts leave it out. One that waits
 * on something which its task does not wait on keeps its entry: nothing else would show that.
 */
export function isListedWithTask(queue: Queue, { id, state, facts }: Verdict): boolean {
  if (facts.item.kind !== "pr" || !STATE[state].inQueue) return false;
  const counts = (task: Id): boolean => queue.closers(task).some((closer) => closer.id === id && closer.counts);
  const tasks = queue.closes(id).filter((task) => STATE[queue.verdict(task)!.state].inQueue && counts(task));
  if (tasks.length === 0 || state !== "blocked") return tasks.length > 0;

  const unresolved = (item: Id): Blocker[] => queue.blockers(item).filter(({ resolved }) => !resolved);
  const awaited = tasks.flatMap(unresolved).map(({ standsFor }) => standsFor);
  const isImplied = ({ standsFor, status }: Blocker): boolean =>
    (standsFor === facts.stacked?.on && status === "open") ||
    [standsFor, ...queue.closes(standsFor)].some((one) => awaited.includes(one));
  const own = unresolved(id);
  return own.length > 0 && own.every(isImplied);
}

/** The verdicts that lists and counts include. */
export function listedVerdicts(queue: Queue): Verdict[] {
  return queue.verdicts.filter((verdict) => !isListedWithTask(queue, verdict));
}
