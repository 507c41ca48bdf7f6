// Finds the attempts at a task that ended with a pull request closed unmerged.
import type { Item, Login, Time } from "../../model/item.ts";
import { SECOND } from "../../model/time.ts";
import type { Ledger, Rejection, Turn } from "../record/ledger.ts";
import { turnBehind } from "./rework.ts";

interface Case {
  task: Item;
  ledger: Ledger;
  /** The pull requests that close the task, in any state. */
  pulls: readonly Item[];
  /** When the task was last closed, which settles all that came before. */
  closedAt: Time;
  isInsider: (login: Login | null) => boolean;
}

/** Oldest first. */
export function findRejections({ task, ledger, pulls, closedAt, isInsider }: Case): Rejection[] {
  // Anyone can give a fork's branch the name that a claim recorded.
  const counting = pulls.filter((one) => one.createdAt > closedAt && (!one.pull!.fork || isInsider(one.author)));
  const standing = counting.filter(({ status }) => status !== "unmerged");
  return counting
    .filter(({ status }) => status === "unmerged")
    .sort((a, b) => a.closedAt! - b.closedAt! || a.number! - b.number!)
    .flatMap((pull): Rejection[] => {
      const at = pull.closedAt!;
      // Timestamps are whole seconds, and a claim in the second of the closing more likely came after it.
      const before = ledger.turns.filter(({ claim, ending }) => claim && claim.at < at && ending?.how !== "withdrawn");
      const origin = turnBehind(pull, task, { ...ledger, turns: before }) ?? turnBehind(pull, task, ledger);
      if (!origin) return [];
      // Whoever went on with the pull request last, as in a round of rework, has the attempt that it ends.
      const turn = before.at(-1) ?? origin;
      const isReplacedBy = (other: Item): boolean =>
        (turnBehind(other, task, ledger)?.id ?? 0) <= turn.id && (other.closedAt ?? Infinity) >= pull.createdAt;
      if (standing.some(isReplacedBy) || (pull.pull!.draft && wentOnAfter(turn, at))) return [];
      return [
        { turn: turn.id, pull: pull.id, branch: pull.pull!.branch, at, ...(hasLostBase(pull) && { lostBase: true }) },
      ];
    });
}

/** GitHub dates the two events apart. */
const CLOSING_DELAY = 10 * SECOND;

function hasLostBase({ history, closedAt }: Item): boolean {
  return Math.abs((history?.baseDeletedAt ?? Infinity) - closedAt!) <= CLOSING_DELAY;
}

/** A draft ends no claim, so an agent may close its own and work on. */
function wentOnAfter({ claim, ending }: Turn, time: Time): boolean {
  if (!ending) return true;
  return ending.how === "lapsed" ? claim!.editedAt > time : ending.how !== "review" && ending.at > time;
}
