import type { Clock } from "../../host/clock.ts";

/** GitHub ends a request after 10 seconds, so a much longer silence means that the connection is dead. */
const ONE_REQUEST = 30_000;
export const UNTIL_NOTICE = 10_000;
const IN_ALL = 60_000;
/** No request is sent with less time than this for its reply. */
const LEAST = 10_000;
/** After a pause this long, as between two renewals, earlier failures no longer count. */
const FRESH_START = 30_000;

/** Limits the time that failed requests may take in a row, and tells the user while they wait. */
export class WaitLimit {
  readonly #notice: (text: string) => void;
  readonly #apiUrl: string;
  readonly #clock: Clock;
  #waited = 0;
  #failedAt = 0;

  constructor(apiUrl: string, clock: Clock, notice: (text: string) => void) {
    this.#apiUrl = apiUrl;
    this.#clock = clock;
    this.#notice = notice;
  }

  get isSpent(): boolean {
    return IN_ALL - this.#recentWait() < LEAST;
  }

  /** Starts the clock for one request. `end` must be called, with whether GitHub gave a usable reply. */
  begin(): { signal: AbortSignal; end: (answered: boolean) => void } {
    const [startedAt, waited] = [this.#clock.now(), this.#recentWait()];
    const controller = new AbortController();
    const timers = [this.#clock.after(Math.min(ONE_REQUEST, IN_ALL - waited), () => controller.abort())];
    if (waited < UNTIL_NOTICE) {
      const text = `${this.#apiUrl} has not answered for ${UNTIL_NOTICE / 1000} seconds. Trying for a minute in all.`;
      timers.push(this.#clock.after(UNTIL_NOTICE - waited, () => this.#notice(text)));
    }
    return {
      signal: controller.signal,
      end: (answered) => {
        for (const cancel of timers) cancel();
        this.#failedAt = answered ? 0 : this.#clock.now();
        this.#waited = answered ? 0 : waited + this.#clock.now() - startedAt;
      },
    };
  }

  #recentWait(): number {
    return this.#clock.now() - this.#failedAt < FRESH_START ? this.#waited : 0;
  }
}
