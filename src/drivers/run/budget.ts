import { UserError } from "../../core/model/user-error.ts";
import { series } from "../../core/model/wording.ts";
import type { Runner } from "./runners.ts";

/** `--max-cost`, which can count only what clients report. A run in which it could count nothing must not go on. */
export class Budget {
  readonly #most: number;
  readonly #runners: readonly Runner[];
  readonly #uncounted = new Set<Runner>();
  readonly #notice: (text: string) => void;

  constructor(most: number, runners: readonly Runner[], notice: (text: string) => void) {
    [this.#most, this.#runners, this.#notice] = [most, runners, notice];
    this.gaveNoCost(...runners.filter(({ client, isHeadless }) => !isHeadless || !client?.unattended.givesCost));
  }

  isSpent(cost: number): boolean {
    return cost >= this.#most;
  }

  /** Throws once that is true of every runner. */
  gaveNoCost(...runners: Runner[]): void {
    if (this.#most === Infinity) return;
    for (const runner of runners) this.#uncounted.add(runner);
    if (this.#uncounted.size === this.#runners.length) {
      const names = series(this.#runners, ({ name }) => name);
      throw new UserError("bad-usage", `--max-cost would never be reached, since no cost is reported by ${names}.`, {
        advice: "Limit the run with --max-tasks or --until, or use a client that reports one, as in --with claude.",
      });
    }
    for (const { name } of runners) this.#notice(`${name} reports no cost, so --max-cost does not count its work.`);
  }
}
