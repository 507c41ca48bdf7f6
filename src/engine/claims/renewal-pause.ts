import { MINUTE } from "../../core/model/time.ts";

/** Often enough to notice a lost claim soon and to record a new push, whatever the lease. */
const LONGEST_PAUSE = 10 * MINUTE;

/** How long to wait before the next full check of a claim that has `life` milliseconds left. */
export function renewalPause(life: number): number {
  return Math.min(life / 3, LONGEST_PAUSE);
}
