import type { Clock } from "../../../adapters/host/clock.ts";
import { UserError } from "../../../core/model/user-error.ts";
import { HOUR, SECOND } from "../../../core/model/time.ts";
import type { LiveRepo } from "./live-repo.ts";

/** Each repository has a mirror in memory and a share of one quota. */
const MOST_REPOS = 200;
/** One change of an installation may send several deliveries. */
const RELIST_DELAY = 2 * SECOND;

interface Wanted {
  named: readonly string[];
  owners: readonly string[];
  reposOf: (owner: string) => Promise<string[]>;
  notice: (text: string) => void;
}

/** Which repositories are served: those that were named, and all that some organisations have now. */
export class RepoList {
  names: readonly string[] = [];
  readonly #wanted: Wanted;
  #onChange: (names: readonly string[]) => void = () => {};
  /** Set while the list is watched. */
  #clock: Clock | undefined;
  #cancelTimer: (() => void) | undefined;

  constructor(wanted: Wanted) {
    this.#wanted = wanted;
  }

  async read(): Promise<void> {
    const { named, owners, reposOf } = this.#wanted;
    const names = new Set(named);
    for (const owner of owners) for (const repo of await reposOf(owner)) names.add(repo.toLowerCase());
    if (names.size === 0) {
      throw new UserError(
        "no-repository",
        `${owners.join(", ")} has no repository with issues that this token can see. Check the name and the token's access.`,
      );
    }
    if (names.size > MOST_REPOS) {
      throw new UserError(
        "bad-usage",
        `That is ${names.size} repositories, and one server takes ${MOST_REPOS}. Name those with a queue, with --repo.`,
      );
    }
    this.names = [...names];
  }

  isNamed(repo: LiveRepo): boolean {
    return this.#wanted.named.some((name) => repo.answersTo(name));
  }

  watch(clock: Clock, onChange: (names: readonly string[]) => void): void {
    this.#clock = clock;
    this.#onChange = onChange;
    this.relist(HOUR);
  }

  relist(delay = RELIST_DELAY): void {
    this.#cancelTimer?.();
    if (this.#wanted.owners.length > 0) this.#cancelTimer = this.#clock?.after(delay, () => void this.#update());
  }

  stop(): void {
    this.#clock = undefined;
    this.#cancelTimer?.();
  }

  async #update(): Promise<void> {
    this.relist(HOUR);
    try {
      await this.read();
      if (this.#clock) this.#onChange(this.names);
    } catch (error) {
      this.#wanted.notice(`The list of repositories could not be brought up to date. ${(error as Error).message}`);
    }
  }
}
