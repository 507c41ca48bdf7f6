import type { Time } from "../../../core/model/item.ts";
import { shareWrites, writerOf, type Writer } from "../../../adapters/mirror/account-writes.ts";
import { countEarlierWrites } from "../../sync/fetch/feed.ts";
import type { Statuses } from "../plan/plan.ts";
import { metaOf, type Engine } from "../../sync/engine.ts";
import { MINUTE } from "../../../core/model/time.ts";
import { EMPTY_LOG, itemWrites, otherKey, withTraces, type WriteLog, type Written } from "../../sync/write-log.ts";
import { isMadeLabel } from "../../sync/interpret/made-labels.ts";
import { keptBack, reserveBatch, type Demand, type Limits } from "../../sync/write-pacer.ts";

/** How long a run keeps waiting for the hour's budget to come free. The default budget takes six minutes to spend. */
const LONGEST_FOLLOWING = 8 * MINUTE;

/** Between two batches of a paced run lie a minute and a sync. */
const LONGEST_GAP = 1.5 * MINUTE;

export interface BudgetOptions {
  limits: Limits;
  /** The file in which this machine's processes count each other's writes. A dry run needs none. */
  accountWritesPath?: string;
  /** Given by a caller with other work to do. The run then ends where it would wait, and says when to come back. */
  putOff?: (until: Time) => void;
}

/** Keeps a run to `max-writes` and `writes-per-minute`, counting earlier runs and the account's other repositories. */
export class Budget {
  readonly #engine: Engine;
  readonly #options: BudgetOptions;
  readonly #warnings: Set<string>;
  #firstAsked: Time | undefined;

  constructor(engine: Engine, options: BudgetOptions, warnings: Set<string>) {
    this.#warnings = warnings;
    this.#engine = engine;
    this.#options = options;
  }

  /** How many of the writes may be made now. If none may, it waits or is put off, or else warns and gives 0. */
  async roomFor(demand: Demand, statuses: Statuses): Promise<number | "waited"> {
    const { perHour, perMinute } = this.#options.limits;
    const { wanted } = demand;
    await countEarlierWrites(this.#engine, perHour, wanted + keptBack(perHour));
    const now = this.#engine.github.now();
    this.#firstAsked ??= now;
    const made = timesIn(this.#updateLog(statuses, now));
    const { allowed, isShared } = reserveBatch(this.#writer(), made, this.#options.limits, demand, now);
    if (allowed.kind === "room") return allowed.room;
    if (allowed.kind === "pause") return this.#wait("writes-per-minute", wanted, allowed.until - now);

    // The last hourly run's writes come free as they were made, a minute's worth at a time. A run that left after the
    // first of those would leave most of the budget unused.
    const freeSoon = allowed.until !== null && allowed.until <= now + LONGEST_GAP;
    if (freeSoon && perMinute > 0 && now < this.#firstAsked + LONGEST_FOLLOWING) {
      return this.#wait("max-writes", wanted, MINUTE);
    }
    const remedy =
      allowed.until === null
        ? "Raise it to make the pending writes."
        : `A run after ${new Date(allowed.until + MINUTE).toISOString().slice(11, 16)} UTC goes on.`;
    const shared = isShared ? ", with this account's writes to other repositories" : "";
    const kept = demand.urgent === 0 && perHour > 1 ? " A tenth is kept for removing wrong ready labels." : "";
    this.#warnings.add(`The hour's write budget (max-writes: ${perHour}) is spent${shared}.${kept} ${remedy}`);
    return 0;
  }

  /** Gives back to the account's other repositories what was reserved and not used. */
  release(): void {
    if (this.#firstAsked === undefined) return;
    const own = timesIn(this.#engine.mirror.meta.writes ?? EMPTY_LOG);
    shareWrites(this.#writer(), this.#engine.github.now(), () => ({ own }));
  }

  #writer(): Writer | null {
    const { viewer, url, repo, nodeId } = metaOf(this.#engine).repository;
    return writerOf(this.#options.accountWritesPath, { host: new URL(url).host, viewer, repo }, nodeId);
  }

  async #wait(input: string, wanted: number, ms: number): Promise<"waited" | 0> {
    if (this.#options.putOff) {
      this.#options.putOff(this.#engine.github.now() + ms);
      return 0;
    }
    this.#engine.progress(`Keeping to ${input}, with ${wanted} to go`);
    await this.#engine.sleep(ms);
    return "waited";
  }

  #updateLog(statuses: Statuses, now: Time): WriteLog {
    const { mirror } = this.#engine;
    const { repository, settings, writes = EMPTY_LOG } = metaOf(this.#engine);
    const labelsCreated = repository.labels
      .filter(isMadeLabel)
      .map(({ name, createdAt }): Written => [otherKey("create-label", name), createdAt]);
    const statusesSet = [...statuses].flatMap(([id, { postedAt }]): Written[] =>
      postedAt === null ? [] : [[otherKey("status", id), postedAt]],
    );
    const traces = [...itemWrites(mirror.items.values(), settings, now), ...labelsCreated, ...statusesSet];
    const log = withTraces(writes, traces, now);
    mirror.record({ meta: { writes: log } });
    return log;
  }
}

function timesIn({ written }: WriteLog): Time[] {
  return written.map(([, at]) => at);
}
