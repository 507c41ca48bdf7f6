// Where the work on a task begins in git, as far as GitHub's issues tell.
import type { Trunks } from "../../model/branches.ts";
import { splitId } from "../../model/id.ts";
import { trunksOf } from "../snapshot.ts";
import type { Queue, Verdict } from "../queue.ts";
import { latestGit } from "./work.ts";
import type { Time } from "../../model/item.ts";
import type { Blocker } from "../facts.ts";
import { idAt } from "../nodes.ts";

export interface Start {
  /** The task's own branch, for when there is none to continue. */
  own: string;
  /** The branch of the pull request to mend, or else the one that the last agent was on. */
  branch: string | null;
  /** `branch` is that of an open pull request. */
  isRework: boolean;
  /** The branch that it is stacked on. Null for the default branch. */
  base: string | null;
  /** The other branches that it has been stacked on. */
  formerBases: string[];
  /** The work needs what is on its base now: a blocker has landed, or its pull request conflicts. */
  needsBase: boolean;
  /** It is stacked, and another blocker has landed since the stack was cut from the default branch. */
  needsDefault: boolean;
  trunks: Trunks;
}

export function startOf(queue: Queue, { id, facts: { item, work } }: Verdict): Start {
  const base = queue.base(id);
  const round = work.ledger.turns.at(-1)?.claim?.rework;
  const pulls = queue.closers(id).map((closer) => queue.facts(closer.id)!.item);
  const mended = pulls.find(({ number }) => number === round?.pull)?.pull;
  const rejected = work.ledger.rejections?.at(-1);
  const own = `readyq/${item.number}`;
  return {
    own: rejected ? branchAfter(own, splitId(rejected.pull)!.number) : own,
    branch: mended?.branch ?? latestGit(work.ledger)?.git.branch ?? null,
    isRework: mended !== undefined,
    base,
    formerBases: [...new Set(work.ledger.turns.flatMap(({ claim }) => claim?.base ?? []))].filter(
      (one) => one !== base,
    ),
    needsBase: round ? round.causes.includes("conflict") : base !== null || hasLandedBlocker(queue, id),
    needsDefault: base !== null && !round && hasLandedBlocker(queue, id, stackCutAt(queue, id)),
    trunks: trunksOf(queue.snapshot),
  };
}

function hasLandedBlocker(queue: Queue, task: string, since: Time = 0): boolean {
  const isNew = ({ resolved, standsFor }: Blocker): boolean =>
    resolved && (queue.facts(standsFor)?.item.closedAt ?? Infinity) >= since;
  for (let id: string | null | undefined = task; id; id = queue.verdict(id)?.parent)
    if (queue.blockers(id).some(isNew)) return true;
  return false;
}

/** When the lowest task of the stack was first claimed. 0 if that does not tell what its branch was cut from. */
function stackCutAt(queue: Queue, task: string): Time {
  const { nodes, stacks } = queue.graph;
  const [lowest] = queue.closes(idAt(nodes, stacks.get(nodes.find(task))!.chain.at(-1)!));
  const first = lowest === undefined ? undefined : queue.facts(lowest)!.work.ledger.turns[0]?.claim;
  return first && first.base === undefined ? first.at : 0;
}

/** The task's own branch once a pull request has been closed. The earlier one keeps its commits. */
export function branchAfter(own: string, pull: number): string {
  return `${own.replace(/-after-\d+$/, "")}-after-${pull}`;
}

/** The pull request that `branchAfter` named the branch for, or 0. */
export function followedPull(branch: string): number {
  return Number(/-after-(\d+)$/.exec(branch)?.[1] ?? 0);
}

/** Where work is pushed that cannot go on `branch` yet. The next agent's worktree takes it in. */
export function unfinishedBranch(branch: string): string {
  return `${branch}-unfinished`;
}
