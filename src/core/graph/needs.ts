// Decides what waits for a person, and in what order: the briefing, `report` and the board all list it.
import type { Id } from "../model/id.ts";
import { hasLabel } from "../model/item.ts";
import { NEEDS_HUMAN } from "../settings/settings.ts";
import type { Facts, Merged } from "./facts.ts";
import type { Attention, Queue, Verdict } from "./queue.ts";
import { skipLabelOn } from "./snapshot.ts";
import { subjectsOf } from "./states/attention.ts";
import { standingOf } from "./states/rework.ts";
import { memoized } from "./structures/lazy.ts";
import { STATE } from "../model/states.ts";

/** In the order in which they go when they free as much. */
export const NEEDS = ["answer", "decision", "merge", "review", "acceptance"] as const;
export type Need = (typeof NEEDS)[number];

export interface Needing {
  /** A task, or a pull request that stands for none. */
  id: Id;
  needs: Need;
  /** How many other tasks turn ready once it is done. */
  frees: number;
  /** For a review, a merge, or a decision on one that is approved and cannot merge. */
  pull?: Id;
  /** For a decision that is listed under Needs attention. */
  attention?: Attention;
}

/** The exact effect of finishing a task can cost a pass over the graph, so beyond this many an estimate stands. */
const MOST_EXACT = 50;

/** Those that a person cannot end by accepting the text. */
const UNACCEPTABLE: Facts["unaccepted"][] = ["no-task", "unpublished", "unverified"];

/** Each task once, in no order. This much takes one quick pass, which is all that a count needs. */
export function findNeeds(queue: Queue): Omit<Needing, "frees">[] {
  const troubles = new Map<Id, Attention>();
  for (const entry of queue.attention()) {
    const [id] = subjectsOf(entry);
    // An agent can take up a lapsed claim.
    if (entry.kind !== "lapsed-claim" && !troubles.has(id!) && queue.facts(id!)?.trusted) troubles.set(id!, entry);
  }
  const found: Omit<Needing, "frees">[] = [];
  for (const verdict of queue.verdicts) {
    const need = needOf(queue, verdict, troubles.get(verdict.id));
    if (need) found.push({ id: verdict.id, ...need });
  }
  return found;
}

/** The one that frees the most comes first. An answer or a decision also frees the task itself. */
export function needsPerson(queue: Queue): Needing[] {
  const waitsOnOne = memoized((id) => queue.blockers(id).filter(({ resolved }) => !resolved).length === 1);
  const soleBlockerOf = memoized((id) => queue.dependents(id).filter(waitsOnOne).length);
  const estimate = memoized((id) => [id, ...queue.closes(id)].reduce((sum, one) => sum + soleBlockerOf(one), 0));
  const exact = memoized((id) => queue.frees(id).length);

  const found = findNeeds(queue).map((one): Needing => ({ ...one, frees: estimate(one.pull ?? one.id) }));
  const worth = ({ needs, frees }: Needing): number => frees + Number(needs === "answer" || needs === "decision");
  const order = (a: Needing, b: Needing): number =>
    worth(b) - worth(a) ||
    NEEDS.indexOf(a.needs) - NEEDS.indexOf(b.needs) ||
    queue.verdict(a.id)!.priority - queue.verdict(b.id)!.priority;
  for (const one of found.sort(order).slice(0, MOST_EXACT)) one.frees = exact(one.pull ?? one.id);
  return found.sort(order);
}

function needOf(queue: Queue, verdict: Verdict, attention?: Attention): Omit<Needing, "id" | "frees"> | undefined {
  const { state, facts } = verdict;
  if (state === "closed" || state === "ignored") return undefined;
  if (facts.work.question?.isOpen) return { needs: "answer" };
  if (state === "held" && (facts.work.exhausted || hasLabel(facts.item, [NEEDS_HUMAN]))) return { needs: "decision" };
  if (attention) return { needs: "decision", attention };
  if (state === "triage") return UNACCEPTABLE.includes(facts.unaccepted) ? undefined : { needs: "acceptance" };
  if (state === "ready" && skipLabelOn(queue.snapshot, facts.item) && queue.dependents(verdict.id).length > 0)
    return { needs: "decision" };
  if (state !== "in-review") return undefined;

  const pull = pullInReview(queue, verdict);
  // Its pull request was merged into another branch, so only a person can say whether it is done.
  if (pull === undefined) return facts.merged && !goesOnAlone(queue, facts.merged) ? { needs: "decision" } : undefined;
  const { item, reviewed } = queue.facts(pull)!;
  if (queue.verdict(pull)?.state === "blocked" || reviewed?.requests.some(({ isSincePush }) => isSincePush))
    return undefined;
  const { checks, conflicts, autoMerge } = standingOf(item) ?? {};
  // Until its checks have ended, nothing shows that it will not merge by itself.
  if (autoMerge && checks === "pending" && !conflicts) return undefined;
  if (reviewed?.review !== "approved") return { needs: "review", pull };
  // If this were an agent's to mend, the task would be in rework.
  if (conflicts || checks === "failing") return { needs: "decision", pull };
  return autoMerge || checks === "pending" ? undefined : { needs: "merge", pull };
}

/** Stacked work lands with the open pull request that has it, and the reconcile then closes its task. */
function goesOnAlone(queue: Queue, { carrier, isUnlinked }: Merged): boolean {
  return isUnlinked === true || (carrier !== undefined && queue.facts(carrier)?.item.status === "open");
}

/** A task's pull request that is no draft. A pull request stands for itself if it holds something up and closes no task. */
export function pullInReview(queue: Queue, { id, facts }: Verdict): Id | undefined {
  const counts = (task: Id, pull: Id): boolean => queue.closers(task).some((one) => one.id === pull && one.counts);
  if (facts.item.kind === "issue")
    return queue.closers(id).find((one) => one.counts && !queue.facts(one.id)?.item.pull?.draft)?.id;
  const standsForTask = queue.closes(id).some((task) => STATE[queue.verdict(task)!.state].inQueue && counts(task, id));
  return !standsForTask && !facts.item.pull?.draft && queue.dependents(id).length > 0 ? id : undefined;
}
