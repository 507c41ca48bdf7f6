import { call, field, say, type Call, type Text } from "../../core/model/message.ts";
import { UserError } from "../../core/model/user-error.ts";
import { plainReasons } from "../../core/graph/reasons/disclose.ts";
import type { ClaimEntry } from "../../core/graph/record/entry.ts";
import { leaseEnd, type Ledger } from "../../core/graph/record/ledger.ts";
import { dated, quoted } from "../../core/model/wording.ts";
import type { TaskView } from "../session/task-session.ts";
import { STATE } from "../../core/model/states.ts";

/** Whether an agent has a task's claim, lost it, or never had it. */
type Ownership =
  /** An agent whose lease has `lapsed` still has the claim, until somebody takes over. */
  | { is: "holder" | "lapsed"; claim: ClaimEntry }
  /** Its claim was taken over, released by force, made void or deleted. `by` is who came instead, if anybody did. */
  | { is: "replaced"; claim: ClaimEntry; by: ClaimEntry | null; deleted?: true }
  | { is: "bystander"; holder: ClaimEntry }
  | { is: "free" };

export function ownershipOf({ turns, voided, deleted = [] }: Ledger, agent: string): Ownership {
  const last = turns.at(-1);
  const own = turns.findLast(({ claim }) => claim?.agent === agent);
  const how = own?.ending?.how;
  if (own && own === last && (how === undefined || how === "lapsed")) return { is: how ?? "holder", claim: own.claim! };
  const isLatest = (claim: ClaimEntry): boolean => claim.agent === agent && claim.id > (own?.id ?? 0);
  const gone = deleted.findLast(isLatest);
  if (gone) return { is: "replaced", claim: gone, by: last && !last.ending ? last.claim : null, deleted: true };
  const lost = voided.findLast(isLatest);
  const rival = lost && turns.findLast(({ id }) => id < lost.id)?.claim;
  if (rival && rival.agent !== agent) return { is: "replaced", claim: lost, by: rival };
  if (how === "lapsed" || how === "forced")
    return { is: "replaced", claim: own!.claim!, by: own === last ? null : last!.claim };
  return last && !last.ending ? { is: "bystander", holder: last.claim! } : { is: "free" };
}

/** Why an agent may not go on with a task. */
export interface ClaimEnd {
  /** `finished` is closed or in review. `given-up` is the agent's own handoff or release. `held` is on hold. */
  how: "finished" | "given-up" | "lost" | "held";
  message: Text;
  /** The agent gave it up as a failed attempt. */
  failed?: boolean;
  /** The agent gave it up by asking a question. */
  asked?: boolean;
  /** It is finished by being closed. */
  closed?: boolean;
  /** The id of the claim that was lost, if there is a trace of it. */
  claim?: number;
}

/** For an agent that has claimed the task: whether it may go on, and if not, why. */
export function claimStatus(
  view: TaskView,
  ledger: Ledger,
  agent: string,
): ClaimEnd | { how: "holding"; claim: ClaimEntry } {
  const { state, id, facts } = view.verdict;
  const number = facts.item.number!;
  const ownership = ownershipOf(ledger, agent);
  const own = ledger.turns.findLast(({ claim }) => claim?.agent === agent);
  // An agent that lost its claim did not finish the task, whatever state the task is in now.
  const { text: notHeld } = notYours(number, agent, ownership);
  if (ownership.is === "replaced") return { how: "lost", message: notHeld, claim: ownership.claim.id };
  if (!own) return { how: "lost", message: notHeld };

  const holds = ownership.is === "holder" || ownership.is === "lapsed";
  const how = own.ending?.how;
  if (how === "rejected" && state !== "closed") {
    const message = `The pull request for #${number} was closed without being merged, which ends a claim.`;
    return { how: "given-up", message, failed: own.ending!.failed };
  }
  const closed = state === "closed" || how === "closed";
  // A push ends a round of rework, which the comments alone do not show.
  const pushed = facts.work.ledger.turns.some((turn) => turn.id === own.id && turn.ending?.how === "review");
  if (closed || how === "review" || pushed || (STATE[state].delivered && !(holds && ownership.claim.duringReview))) {
    const message = `#${number} ${closed ? "has been closed" : "has gone into review"}, which ends a claim.`;
    return { how: "finished", message, closed };
  }
  if (!holds && how === "asked") return { how: "given-up", message: notHeld, asked: true };
  if (!holds) return { how: how === "withdrawn" ? "lost" : "given-up", message: notHeld, failed: own.ending?.failed };
  return view.queue.isHeld(id)
    ? { how: "held", message: onHold(view).text }
    : { how: "holding", claim: ownership.claim };
}

export const TAKE_NEXT = call("next", { claim: true });

function forcedRelease(task: number): Call {
  return call("release", { task, force: true }, { needsPerson: true });
}

export function alreadyClaimed(number: number, holder: ClaimEntry): UserError {
  return new UserError(
    "already-claimed",
    say`#${number} is claimed by ${quoted(holder.agent)} until ${dated(leaseEnd(holder))}.`,
    { advice: say`${TAKE_NEXT} takes another task. If that agent is gone, a person can use ${forcedRelease(number)}.` },
  );
}

export function onHold({ verdict, queue }: TaskView, effect = "its claim is not renewed"): UserError {
  const { number } = verdict.facts.item;
  const why = plainReasons(queue, verdict.id);
  return new UserError(
    "on-hold",
    say`#${number} is on hold, so ${effect}. ${why} Stop work on it, and hand it off with ${call("handoff", { task: number })}.`,
  );
}

export function notYours(number: number, agent: string, ownership: Ownership): UserError {
  const you = quoted(agent);
  const note = call("note", { task: number });
  const refusal = (trouble: string, advice: Text): UserError => new UserError("not-your-claim", trouble, { advice });
  if (ownership.is === "replaced") {
    return refusal(
      `The claim of ${you} on #${number} ${howReplaced(ownership)}.`,
      say`Stop work on it. A note with ${note} can still say what you did, and ${TAKE_NEXT} takes another task.`,
    );
  }
  if (ownership.is === "bystander") {
    return refusal(
      `#${number} is claimed by ${quoted(ownership.holder.agent)}, and you are ${you}.`,
      say`If that is you under another name, give it with ${field("agent")}. Otherwise leave a note with ${note}, or have a person use ${forcedRelease(number)}.`,
    );
  }
  return refusal(`${you} holds no claim on #${number}.`, say`${call("claim", { task: number })} takes it.`);
}

function howReplaced({ claim, by, deleted }: Extract<Ownership, { is: "replaced" }>): string {
  if (deleted) return `ended when its comment was deleted${by ? `, and ${quoted(by.agent)} has the task` : ""}`;
  if (!by) return "was ended by someone else";
  return by.id < claim.id ? `lost to an earlier one by ${quoted(by.agent)}` : `was taken over by ${quoted(by.agent)}`;
}
