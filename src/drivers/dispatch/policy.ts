// Decides how many tasks a run may claim for jobs, and which. It stops dispatch when job after job fails.
import type { Id } from "../../core/model/id.ts";
import type { Time } from "../../core/model/item.ts";
import { liveClaim, type Queue, type Verdict } from "../../core/graph/queue.ts";
import { DAY } from "../../core/model/time.ts";
import { readReply } from "../../core/text/record/commands.ts";
import { restsUntil } from "../../engine/claims/candidates.ts";
import { STATE } from "../../core/model/states.ts";

/** This many failures in a row on different tasks point at the runner, such as an expired API key. */
const FAILURES_TO_STOP = 3;
/** While dispatch is stopped, one task this often shows whether the cause has passed. */
const TRIAL_PAUSE = DAY;

interface DispatchPlan {
  /** The numbers of the tasks that jobs hold. */
  live: number[];
  /** How many claims should be live. */
  target: number;
  candidates: Id[];
  /** The numbers of the tasks whose failures stopped it. Empty while it runs. */
  stoppedBy: number[];
}

export interface Wanted {
  /** How many claims to keep live. Those of jobs outside the scope count too. */
  jobs: number;
  fits: (verdict: Verdict) => boolean;
}

export function planDispatch(queue: Queue, { jobs, fits }: Wanted): DispatchPlan {
  const { now } = queue.snapshot;
  const live = queue.verdicts
    .filter((verdict) => liveClaim(verdict) && verdict.facts.work.ledger.turns.at(-1)!.claim!.dispatched)
    .map(({ facts }) => facts.item.number!);
  // A workflow's token cannot comment on a locked issue.
  const candidates = queue.claimable
    .filter((verdict) => fits(verdict) && !verdict.facts.item.locked && !isResting(verdict, queue))
    .map(({ id }) => id);

  const streak = failuresInARow(queue);
  const failed = [...new Set(streak.map(({ number }) => number))];
  if (failed.length < FAILURES_TO_STOP) return { live, target: jobs, candidates, stoppedBy: [] };
  return { live, target: now >= streak.at(-1)!.at + TRIAL_PAUSE ? 1 : 0, candidates, stoppedBy: failed };
}

/** A task that a job gave back rests as a failed one does, or each run would start another job on it. */
function isResting(verdict: Verdict, queue: Queue): boolean {
  const { now, settings } = queue.snapshot;
  const { claim, ending } = verdict.facts.work.ledger.turns.at(-1) ?? {};
  const givenBack =
    claim?.dispatched && !ending?.failed && (ending?.how === "handed-off" || ending?.how === "released");
  return givenBack ? ending.at + settings.claims.coolDown > now : restsUntil(verdict, queue) !== null;
}

interface JobEnd {
  number: number;
  at: Time;
  failed: boolean;
}

/** The jobs that have failed since one last did well, or an insider said `/resume`. Oldest first. */
function failuresInARow(queue: Queue): JobEnd[] {
  const outcomes = queue.verdicts.flatMap((verdict) => [...jobOutcomes(verdict), ...resumptions(queue, verdict)]);
  const lastGood = outcomes.reduce((latest, { at, failed }) => (failed ? latest : Math.max(latest, at)), 0);
  return outcomes.filter(({ at, failed }) => failed && at > lastGood).sort((a, b) => a.at - b.at);
}

function jobOutcomes({ state, facts: { item, work } }: Verdict): JobEnd[] {
  const number = item.number!;
  const { turns } = work.ledger;
  return turns.flatMap((turn) => {
    const { claim, ending } = turn;
    if (!claim?.dispatched) return [];
    const reviewed =
      STATE[state].delivered && !claim.rework && turn === turns.at(-1) && (!ending || ending.how === "lapsed");
    // A job whose pull request was rejected ran well all the same.
    if (reviewed || ending?.how === "rejected") return [{ number, at: claim.editedAt, failed: false }];
    // Neither a person's hold nor a plain release says anything about the runner.
    if (state === "held" && turn === turns.at(-1) && !ending?.failed) return [];
    const tells = ending && (ending.failed || ["review", "closed", "handed-off"].includes(ending.how));
    return tells ? [{ number, at: ending.at, failed: ending.failed }] : [];
  });
}

function resumptions({ snapshot: { settings } }: Queue, { facts: { item } }: Verdict): JobEnd[] {
  return item.comments
    .filter((comment) => settings.runsAs.includes(comment.author ?? "") && readReply(comment)?.command === "resume")
    .map(({ createdAt }) => ({ number: item.number!, at: createdAt, failed: false }));
}
