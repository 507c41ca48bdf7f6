import type { Time } from "../../core/model/item.ts";
import { MINUTE, SECOND } from "../../core/model/time.ts";
import { UserError } from "../../core/model/user-error.ts";
import { isFailure } from "../../adapters/github/github.ts";
import type { Clock } from "../../adapters/host/clock.ts";

const FIRST_PAUSE = 15 * SECOND;
const LONGEST_PAUSE = 5 * MINUTE;

/** Whether the same request may well succeed later. */
export function isPassing(error: unknown): error is UserError {
  const isOutage = error instanceof UserError && (error.code === "github-failed" || error.code === "rate-limited");
  return isOutage && !isFailure(error, "refused");
}

/** The tries that follow one failure of GitHub, at growing intervals. */
export class Outage {
  readonly #clock: Clock;
  readonly #givesUpAt: Time;
  #tries = 0;

  /** `patience` is in milliseconds. */
  constructor(clock: Clock, patience: number) {
    this.#clock = clock;
    this.#givesUpAt = clock.now() + patience;
  }

  /** How long to wait before the next try. Null if there is to be none. */
  nextPause(): number | null {
    return this.#clock.now() < this.#givesUpAt ? Math.min(FIRST_PAUSE * 2 ** this.#tries++, LONGEST_PAUSE) : null;
  }
}
