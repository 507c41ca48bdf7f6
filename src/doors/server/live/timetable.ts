// When a served repository is next reconciled. All times are by this machine's clock.
import type { Time } from "../../../core/model/item.ts";
import { HOUR, MINUTE, SECOND } from "../../../core/model/time.ts";

/** What one repository is waiting for. A time that nothing has set is Infinity. */
export interface Needs {
  /** A caller has written to it, and waits to see the result. */
  asked: boolean;
  /** A delivery came, or a lease, a hold or a pause ends. */
  wokenAt: Time;
  /** The look for changes that no delivery told of. */
  pollAt: Time;
  /** The end of the last round, or of the pause after a failure. */
  restUntil: Time;
}

/** Wake-ups this close together share one round: a link change sends two deliveries, and a script sends many. */
export const DEBOUNCE = SECOND / 5;

/** The share of the hourly quota that rounds may use, and how much of that they may use at once. */
const SHARE = 0.5;
const BURST = 12 * MINUTE;

/**
 * The requests that rounds have made, as the time by which the quota will have paid them off. Rounds run ahead of that
 * by `BURST` at most, and polls by half as much, so that there is always room to answer a delivery.
 */
export function afterSpending(paidOffAt: Time, requests: number, hourlyQuota: number, now: Time): Time {
  return Math.max(paidOffAt, now) + (requests * HOUR) / (hourlyQuota * SHARE);
}

export function dueAt({ asked, wokenAt, pollAt, restUntil }: Needs, paidOffAt: Time): Time {
  const woken = Math.max(wokenAt + DEBOUNCE, paidOffAt - BURST);
  const polled = Math.max(pollAt, paidOffAt - BURST / 2);
  return Math.max(restUntil, asked ? 0 : Math.min(woken, polled));
}

const FIRST_RETRY = 2 * SECOND;
const LAST_RETRY = 5 * MINUTE;

export function pauseAfter(failuresInARow: number): number {
  return Math.min(FIRST_RETRY * 2 ** (failuresInARow - 1), LAST_RETRY);
}
