import type { Clock } from "../../../adapters/host/clock.ts";
import type { Time } from "../../../core/model/item.ts";
import type { LiveRepo } from "./live-repo.ts";
import { afterSpending, dueAt } from "./timetable.ts";

/** GitHub asks for few requests at a time, yet one large first sync must not hold up the other repositories. */
const MOST_AT_ONCE = 3;
/** A timer does not count the time that a laptop sleeps. */
const LONGEST_SLEEP = 30_000;

/** Starts each repository's rounds when they fall due. */
export class Scheduler {
  readonly #clock: Clock;
  readonly #repos: () => readonly LiveRepo[];
  readonly #round: (repo: LiveRepo) => Promise<void>;
  readonly #running = new Map<LiveRepo, Promise<void>>();
  #paidOffAt: Time = 0;
  #cancelTimer = (): void => {};
  #stopped = false;

  constructor(clock: Clock, repos: () => readonly LiveRepo[], round: (repo: LiveRepo) => Promise<void>) {
    this.#clock = clock;
    this.#repos = repos;
    this.#round = round;
  }

  spend(requests: number, hourlyQuota: number): void {
    this.#paidOffAt = afterSpending(this.#paidOffAt, requests, hourlyQuota, this.#clock.now());
  }

  /** To be called whenever a repository's needs have changed. */
  review(): void {
    this.#cancelTimer();
    if (this.#stopped) return;
    const idle = this.#repos()
      .filter((repo) => !this.#running.has(repo))
      .map((repo) => ({ repo, due: dueAt(repo.needs, this.#paidOffAt) }))
      .sort((a, b) => a.due - b.due);
    for (const { repo, due } of idle.slice(0, MOST_AT_ONCE - this.#running.size)) {
      if (due > this.#clock.now()) {
        this.#cancelTimer = this.#clock.after(Math.min(due - this.#clock.now(), LONGEST_SLEEP), () => this.review());
        return;
      }
      const round = this.#round(repo).finally(() => {
        this.#running.delete(repo);
        this.review();
      });
      this.#running.set(repo, round);
    }
  }

  /** Resolves when the repository has no round under way. */
  async idle(repo: LiveRepo): Promise<void> {
    await this.#running.get(repo);
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    this.#cancelTimer();
    await Promise.all(this.#running.values());
  }
}
