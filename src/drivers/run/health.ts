import type { Id } from "../../core/model/id.ts";
import type { Time } from "../../core/model/item.ts";
import { HOUR, MINUTE } from "../../core/model/time.ts";

export const MOST_FAILURES = 3;
const FIRST_REST = 10 * MINUTE;
const LONGEST_REST = 2 * HOUR;
/** What has worked before gets this many rests, as its failures may be an outage of its vendor. */
const MOST_RESTS = 4;
/** After a rest whose end was guessed, one attempt goes first by this time, so that not every agent meets the same end. */
const TRIAL = 2 * MINUTE;

/** Whether a client, or the setting up of worktrees, can be used now. It decides from the times that it is given. */
export class Health {
  rest: { why: "limit" | "failures" | "trial"; until: Time } | null = null;
  /** It keeps failing, and gets no more tasks in this run. */
  isGivenUp = false;
  hasWorked = false;
  readonly #mayRest: boolean;
  /** The tasks of the failures in a row. */
  #failures: Id[] = [];
  #guessedRests = 0;
  #needsTrial = false;
  /** Attempts that began before this met what has been answered with a rest already. */
  #restedAt: Time = -Infinity;

  /** `mayRest` is for a run that waits, and so can try again later. */
  constructor(mayRest: boolean) {
    this.#mayRest = mayRest;
  }

  isUsable(now: Time): boolean {
    return !this.isGivenUp && (this.rest?.until ?? now) <= now;
  }

  began(now: Time): void {
    if (this.#needsTrial) this.rest = { why: "trial", until: now + TRIAL };
    this.#needsTrial = false;
  }

  worked(startedAt: Time): void {
    this.hasWorked = true;
    if (startedAt < this.#restedAt) return;
    this.#failures = [];
    this.#guessedRests = 0;
    if (this.rest?.why === "trial") this.rest = null;
  }

  limited(resetsAt: Time | null, startedAt: Time, now: Time): void {
    if (resetsAt !== null && resetsAt > now) {
      this.rest = { why: "limit", until: resetsAt };
      [this.#restedAt, this.#needsTrial] = [now, false];
    } else if (startedAt >= this.#restedAt) this.#guessRest("limit", now);
  }

  /** `isBusy` means that it is at work on another task meanwhile. */
  failed(task: Id, startedAt: Time, now: Time, isBusy = false): void {
    if (startedAt < this.#restedAt) return;
    this.#failures.push(task);
    // One hard task says little against a client that has done others, or is doing them.
    if ((this.hasWorked || isBusy ? new Set(this.#failures).size : this.#failures.length) < MOST_FAILURES) return;
    if (this.#mayRest && this.hasWorked && this.#guessedRests < MOST_RESTS) this.#guessRest("failures", now);
    else this.isGivenUp = true;
  }

  #guessRest(why: "limit" | "failures", now: Time): void {
    this.rest = { why, until: now + Math.min(FIRST_REST * 2 ** this.#guessedRests++, LONGEST_REST) };
    [this.#restedAt, this.#needsTrial] = [now, true];
  }
}
