// Reads the record as rounds. A round is the work up to a delivery, and the wait until that lands or is sent back.
import type { Time } from "../../model/item.ts";
import { STATE } from "../../model/states.ts";
import { HOUR, MINUTE, SECOND } from "../../model/time.ts";
import type { Size } from "../facts.ts";
import type { Attempt } from "./attempts.ts";
import { secondsOf } from "./learn.ts";
import type { WorkHistory } from "./work-history.ts";

export interface Round {
  size: Size | null;
  isRework: boolean;
  /** Seconds that agents spent on it. */
  work: number;
  /** Its other seconds, less any pause: for review, for an answer, or resting after a failure. */
  wait: number;
  /** `working` and `delivered` are for one that has not ended, with what it has taken so far. */
  stage: "working" | "delivered" | "sent-back" | "landed";
}

export interface Pause {
  from: Time;
  to: Time;
}

/** Oldest first. There is always one, and the last is the one that a task which has not landed is in. */
export function roundsOf(
  { verdict, size, attempts, landed }: WorkHistory,
  pauses: readonly Pause[],
  now: Time,
): Round[] {
  const groups: Attempt[][] = [[]];
  for (const [place, attempt] of attempts.entries()) {
    groups.at(-1)!.push(attempt);
    const isDelivery = attempt.ending === "finished" || attempt.ending === "rejected";
    if (isDelivery && (attempts[place + 1] || verdict.state === "rework")) groups.push([]);
  }
  const isDelivered = STATE[verdict.state].delivered && verdict.state !== "rework";
  const last = landed ? "landed" : isDelivered ? "delivered" : "working";
  return groups.map((own, place): Round => {
    const next = groups[place + 1];
    const [begunAt, until] = [own[0]?.claim.at ?? now, next?.[0]?.claim.at ?? landed?.at ?? now];
    const paused = pauses.reduce(
      (sum, { from, to }) => sum + Math.max(0, Math.min(to, until) - Math.max(from, begunAt)),
      0,
    );
    const work = secondsOf(own);
    const wait = Math.max(0, (until - begunAt - paused) / SECOND - work);
    return { size, isRework: place > 0, work, wait, stage: next ? "sent-back" : last };
  });
}

/** After this long it was not the limit that kept the agents from work: their run had ended. */
const LONGEST_PAUSE = 5 * HOUR;

/** The times from a usage limit that left no agent at work until the next claim. They stop all tasks at once. */
export function pausesIn(attempts: readonly Attempt[]): Pause[] {
  const pauses: Pause[] = [];
  let last: Attempt | undefined;
  for (const attempt of attempts.toSorted((a, b) => a.claim.at - b.claim.at)) {
    const [stoppedAt, { at }] = [last?.end ?? Infinity, attempt.claim];
    if (last?.ending === "limited" && stoppedAt < at) {
      // An attempt that finds the limit still in force is part of the pause.
      const from = stoppedAt - (pauses.at(-1)?.to ?? -Infinity) < MINUTE ? pauses.pop()!.from : stoppedAt;
      pauses.push({ from, to: Math.min(at, from + LONGEST_PAUSE) });
    }
    if (!last || (attempt.end ?? Infinity) > stoppedAt) last = attempt;
  }
  return pauses;
}
