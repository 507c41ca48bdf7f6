import type { ClaimEntry, GitFacts, LedgerEntry, RecordEntry, RecordKind } from "./entry.ts";
import type { Id } from "../../model/id.ts";
import type { Comment, Time } from "../../model/item.ts";
import { EMPTY_LEDGER, leaseEnd, type Ledger, type Rejection } from "./ledger.ts";

export interface Claim {
  /** The id of the comment that holds it. */
  id: number;
  agent: string;
  since: Time;
  until: Time;
}

/** The last question that an agent asked on a task. */
export interface Question {
  entry: RecordEntry;
  /** An insider's first comment after it that is neither a command nor readyq's own. */
  answer: Comment | null;
  /** It holds the task: it has no answer, and no person has taken its label off. */
  isOpen: boolean;
}

/** Where work on a task stands, by its comments. */
export interface Work {
  /** The claim whose lease is running. `liveClaim` also allows for review, which the comments may not show yet. */
  claim: Claim | null;
  /** With no such claim: how the last agent went, if it left the task unfinished. */
  left: { how: "handed-off" | "lapsed"; agent: string } | null;
  /** Its attempts are used up, so it waits for a person. */
  exhausted: boolean;
  /** If its last attempt failed and no person has forgiven that: the last sign of life from that attempt. */
  failedAt?: Time;
  question?: Question;
  /** Its `needs-answer` label was put on for a question that has its answer, so the label holds nothing. */
  hasSpentLabel?: true;
  ledger: Ledger;
  /** The closed pull requests that close it, if it was ever claimed. The mirror must keep them. */
  closedPulls?: Id[];
}

export const NO_WORK: Work = { claim: null, left: null, exhausted: false, ledger: EMPTY_LEDGER };

/** Failures up to `countFrom` are forgiven. */
export function workOf(ledger: Ledger, attempts: number, countFrom: Time): Work {
  const last = ledger.turns.at(-1);
  if (last?.claim && !last.ending) {
    const { id, agent, at } = last.claim;
    return { claim: { id, agent, since: at, until: leaseEnd(last.claim) }, left: null, exhausted: false, ledger };
  }
  const failures = ledger.turns.filter(({ ending }) => ending?.failed && ending.at > countFrom).length;
  const work: Work = { claim: null, left: howLeft(ledger), exhausted: failures >= attempts, ledger };
  if (last?.ending?.failed && last.ending.at > countFrom)
    work.failedAt = last.ending.how === "lapsed" ? last.claim!.editedAt : last.ending.at;
  return work;
}

function howLeft(ledger: Ledger): Work["left"] {
  // A withdrawn claim did no work, so what the one before it left still stands.
  const last = ledger.turns.findLast(({ ending }) => ending?.how !== "withdrawn");
  const handoff = latest(ledger, "handoff");
  if (handoff && !isOfRejectedWork(ledger, handoff) && handoff.id > (last?.id ?? 0))
    return { how: "handed-off", agent: handoff.agent };
  return last?.ending?.how === "lapsed" ? { how: "lapsed", agent: last.claim!.agent } : null;
}

/** The summary of rejected work is left out, since it tells of code that is not there. */
export function latest(ledger: Ledger, ...kinds: RecordKind[]): RecordEntry | undefined {
  return ledger.records.findLast(
    (record) => kinds.includes(record.kind) && !(record.kind === "summary" && isOfRejectedWork(ledger, record)),
  );
}

/** Whether it was written before the task's last rejection, or by the attempt that this ended. */
export function isOfRejectedWork({ turns, rejections }: Ledger, entry: LedgerEntry): boolean {
  if (turns.some(({ id, claim }) => claim?.afterRejection && id > entry.id)) return true;
  const last = rejections?.at(-1);
  if (!last) return false;
  const turn = entry.kind === "claim" ? entry.id : entry.claim;
  return turn === null ? entry.at < last.at : turn <= last.turn;
}

export function firstStackedClaim({ turns }: Ledger): ClaimEntry | undefined {
  return turns.find(({ claim }) => claim?.base !== undefined)?.claim ?? undefined;
}

/** The rejection that ended the last attempt, if one did. */
export function lastRejection({ turns, rejections }: Ledger): Rejection | undefined {
  const last = turns.findLast(({ ending }) => ending?.how !== "withdrawn");
  return rejections?.findLast(({ turn }) => turn === last?.id);
}

/**
 * The last word on where the work is in git. A claim's own comment counts, since an agent that is cut off writes no
 * handoff. Rejected work is forgotten.
 */
export function latestGit(ledger: Ledger): { agent: string; git: GitFacts; at: Time } | undefined {
  const { turns, records } = ledger;
  const claims = turns.flatMap(({ claim, ending }) =>
    claim ? [{ ...claim, editedAt: Math.min(claim.editedAt, ending?.at ?? Infinity) }] : [],
  );
  const told = [...claims, ...records.map((record) => ({ ...record, editedAt: record.at }))]
    .filter((entry) => entry.git !== undefined && !isOfRejectedWork(ledger, entry))
    .sort((a, b) => a.editedAt - b.editedAt || a.id - b.id)
    .at(-1);
  return told && { agent: told.agent, git: told.git!, at: told.editedAt };
}
