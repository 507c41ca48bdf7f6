// Each claim on a task as an attempt: who made it, when, how it ended and what it took.
import type { Item, Time } from "../../model/item.ts";
import type { ReworkCause } from "../../model/pull.ts";
import { STATE } from "../../model/states.ts";
import { SECOND } from "../../model/time.ts";
import { DEFAULT_SETTINGS } from "../../settings/settings.ts";
import { liveClaim, type Verdict } from "../queue.ts";
import type { ClaimEntry, RecordEntry } from "../record/entry.ts";
import { leaseEnd, type Ending, type Turn } from "../record/ledger.ts";
import { reworkCauseOf } from "../states/rework.ts";

/** Those that `run` records, and three that only the thread and the pull requests show. */
export const ENDINGS = [
  "finished",
  "handed-off",
  "asked",
  "limited",
  "held",
  "lost",
  "timed-out",
  "failed",
  "released",
  "lapsed",
  "rejected",
] as const;
export type HowEnded = (typeof ENDINGS)[number];

export interface Attempt {
  claim: ClaimEntry;
  client: string | null;
  /** When its agent stopped, or was last heard from. Null while it runs, as `ending` is. */
  end: Time | null;
  ending: HowEnded | null;
  /** When that became known: a claim lapses, and work is rejected, long after its agent has stopped. */
  endedAt: Time | null;
  seconds: number;
  /** What it was to mend, if it was a round of rework. */
  rework: ReworkCause[];
  /** The handoff or release that ended it. */
  record?: RecordEntry;
}

const FAILURES: readonly (HowEnded | null)[] = ["failed", "timed-out", "lapsed", "rejected"];

export const hasFailed = ({ ending }: Pick<Attempt, "ending">): boolean => FAILURES.includes(ending);

const BY_LEDGER: Record<Ending["how"], HowEnded> = {
  released: "released",
  forced: "lost",
  "handed-off": "handed-off",
  asked: "asked",
  lapsed: "lapsed",
  review: "finished",
  rejected: "rejected",
  closed: "finished",
  withdrawn: "lost",
  deleted: "lost",
};

/** `pulls` are the pull requests that close the task, in any state. */
export function attemptsAt(verdict: Verdict, pulls: readonly Item[], now: Time): Attempt[] {
  const { turns, records } = verdict.facts.work.ledger;
  if (turns.length === 0) return [];
  const worked = turns.filter(({ claim, ending }) => claim && ending?.how !== "withdrawn");
  return worked.map((turn, place): Attempt => {
    const claim = turn.claim!;
    const next = worked[place + 1]?.claim ?? undefined;
    const opened = pulls.find(({ createdAt }) => createdAt >= claim.at && createdAt <= (next?.at ?? Infinity));
    const record = records.find((one) => one.claim === turn.id && (one.kind === "handoff" || one.kind === "release"));
    // A client that could not begin costs the task no attempt, but is the first thing that a lead must hear of.
    const wasBroken = claim.attempt?.interrupted && record?.kind === "release" && record.automatic;
    const ending = wasBroken ? "failed" : endingOf(verdict, turn, next, opened);
    const end = ending && Math.min(stoppedAt(turn, ending, opened), next?.at ?? Infinity, now);
    const isLearntLater = ending === "lapsed" || ending === "rejected";
    const learntAt = turn.ending?.how === ending ? turn.ending.at : (opened?.closedAt ?? next?.at);
    return {
      claim,
      client: claim.attempt?.client ?? claim.session?.client ?? null,
      end,
      ending,
      endedAt: isLearntLater ? (learntAt ?? end) : end && Math.max(end, record?.at ?? 0),
      seconds: claim.attempt?.seconds ?? Math.max(0, Math.round(((end ?? now) - claim.at) / SECOND)),
      rework: [...new Set(claim.rework?.causes.map(reworkCauseOf))],
      record,
    };
  });
}

function endingOf(verdict: Verdict, { claim, ending }: Turn, next?: ClaimEntry, opened?: Item): HowEnded | null {
  if (ending?.how === "rejected" || next?.afterRejection) return "rejected";
  const recorded = ENDINGS.find((known) => known === claim!.attempt?.ending);
  if (recorded) return recorded;
  if (!ending) return liveClaim(verdict) ? null : "finished";
  // A pull request ends a claim whether or not a reconcile has written that down.
  if (ending.how === "lapsed" && !next && opened && STATE[verdict.state].delivered) return "finished";
  if (ending.how === "closed" && verdict.state === "closed" && verdict.facts.item.status !== "completed") return "lost";
  return ending.failed && ending.how !== "lapsed" ? "failed" : BY_LEDGER[ending.how];
}

function stoppedAt({ claim, ending }: Turn, how: HowEnded, opened: Item | undefined): Time {
  const { at, editedAt, attempt, ended, renewals, lease } = claim!;
  if (attempt?.seconds !== undefined) return at + attempt.seconds * SECOND;
  if (how === "lapsed") return editedAt;
  // A handoff can come days after its agent went. The lease on record may have been cut short since.
  const latest = at + (renewals + 1) * Math.max(lease, DEFAULT_SETTINGS.claims.lease);
  if (how !== "finished" && how !== "rejected") return Math.min(ending?.at ?? editedAt, latest);
  // The wait for a review is not the agent's time.
  if (opened && !ended) return Math.max(opened.createdAt, editedAt);
  return ended ? editedAt : Math.min(ending?.at ?? editedAt, leaseEnd(claim!));
}
