import { isUnbatched, type GitHubFailure, type Write } from "../../../adapters/github/github.ts";
import type { Item, Time } from "../../../core/model/item.ts";
import { WriteTries } from "./write-tries.ts";
import { nextBatch } from "./batch.ts";
import { describeWithItem, type Change, type Next } from "../plan/change.ts";
import { diagnose, explainDenial, permissionFor, type Diagnosis, type Permission } from "./diagnose.ts";
import { recordOutcomes, toWrite, type Sent } from "./effects.ts";
import { RESERVE, spare } from "../../sync/fetch/quota.ts";
import { readInFull } from "../../sync/fetch/refresh.ts";
import { metaOf, type Engine } from "../../sync/engine.ts";
import { SECOND } from "../../../core/model/time.ts";

const BATCH = 25;
const MOST_FAULTS_IN_A_ROW = 5;
/** The length of two timeouts. The reads between failed writes may succeed, so the transport would never give up. */
const MOST_TIME_LOST = 50 * SECOND;

/** Makes a run's writes, round after round, and remembers how they went. */
export class Applier {
  readonly warnings = new Set<string>();
  readonly attempts = new WriteTries();
  readonly #engine: Engine;
  readonly #paced: boolean;
  readonly #denied = new Set<Permission>();
  readonly #archivedLabels = new Set<string>();
  #batchSize = BATCH;
  #faultsInARow = 0;
  /** The time that the writes since the last success have taken. */
  #timeLost = 0;
  #lastSent: Time = 0;

  constructor(engine: Engine, paced: boolean) {
    this.#engine = engine;
    this.#paced = paced;
  }

  isPossible(change: Change): boolean {
    if (change.kind === "add-label" && this.#archivedLabels.has(change.label)) return false;
    return this.attempts.mayTry(change) && !this.#denied.has(permissionFor(change, this.#itemOf(change)));
  }

  /** Sends the changes in order, until they are done, something calls for a new plan, or they rest on old data. */
  async apply(changes: readonly Change[], freshUntil: Time): Promise<Next> {
    let left = changes;
    while (left.length > 0) {
      const batch = this.#affordable(nextBatch(left, this.#batchSize));
      if (batch.length === 0) {
        return this.#halt(`The last ${RESERVE * 100}% of this hour's API quota is left to other workflows.`);
      }
      const interruption = await this.#applyBatch(batch);
      if (interruption) return interruption;
      if (this.#engine.github.now() > freshUntil) return "sync";
      const sent = new Set(batch);
      left = left.filter((change) => !sent.has(change));
    }
    return "plan";
  }

  allWarnings(): string[] {
    const [first, ...others] = this.attempts.unconfirmed;
    if (!first) return [...this.warnings];
    const more = others.length > 0 ? `, nor ${others.length} more` : "";
    return [
      ...this.warnings,
      `GitHub did not confirm the request to ${this.#describe(first)}${more}. The next run checks, and writes what is missing.`,
    ];
  }

  #affordable(batch: Change[]): Change[] {
    const quotaLeft = spare(this.#engine.github, isUnbatched(batch[0]!) ? "core" : "graphql") >= 1;
    return quotaLeft ? batch : batch.filter((change) => change.urgent);
  }

  /** Sends one batch. Gives what the run must do next, or null if the rest of the plan still holds. */
  async #applyBatch(batch: readonly Change[]): Promise<Next | null> {
    const sent = await this.#send(batch);
    recordOutcomes(this.#engine, sent);
    const failures = new Map<Diagnosis, GitHubFailure>();
    for (const { change, outcome } of sent) {
      if (outcome.failure) {
        failures.set(this.#noteFailure(change, outcome.failure), outcome.failure);
      } else {
        this.attempts.tried(change);
        this.attempts.succeeded(change);
        this.#faultsInARow = this.#timeLost = 0;
      }
    }
    if (failures.size > 0) return this.#recover(failures);

    // The reply says too little of a new issue to mirror it.
    const opened = sent.flatMap(({ outcome }) => (!outcome.failure && outcome.issue) || []);
    if (opened.length === 0) return null;
    await readInFull(this.#engine, opened);
    return "plan";
  }

  async #send(batch: readonly Change[]): Promise<Sent[]> {
    const { github } = this.#engine;
    const writes = new Map<Change, Write>();
    for (const change of batch) {
      const write = toWrite(this.#engine, change);
      if (write) writes.set(change, write);
      else this.attempts.tried(change);
    }
    if (writes.size === 0) return [];

    // GitHub asks for a second between writes.
    const pause = this.#lastSent + SECOND - github.now();
    if (this.#paced && pause > 0) await this.#engine.sleep(pause);
    this.#engine.progress(`Writing: ${this.attempts.done.length} changes made`);
    const sentAt = github.now();
    const outcomes = await github.write([...writes.values()]);
    this.#lastSent = github.now();
    this.#timeLost += this.#lastSent - sentAt;
    return [...writes.keys()].map((change, index) => ({ change, outcome: outcomes[index]! }));
  }

  #noteFailure(change: Change, failure: GitHubFailure): Diagnosis {
    const item = this.#itemOf(change);
    const diagnosis = diagnose(change, item, failure);
    if (diagnosis !== "limited") this.attempts.tried(change);
    if (diagnosis === "unanswered") this.attempts.wentUnanswered(change);
    if (diagnosis === "denied") {
      const permission = permissionFor(change, item);
      this.#denied.add(permission);
      this.warnings.add(explainDenial(permission));
    }
    if (diagnosis === "refused") {
      this.attempts.wasRefused(change);
      if (change.kind === "add-label" && /archived/i.test(failure.message)) {
        this.#archivedLabels.add(change.label);
        this.warnings.add(
          `The label "${change.label}" is archived, so it cannot be applied. Unarchive it under Issues → Labels.`,
        );
        return diagnosis;
      }
      const cause = "topic" in change && item?.locked ? "The thread is locked. Unlock it." : failure.message;
      this.warnings.add(`Could not ${this.#describe(change)}. ${cause}`);
    }
    return diagnosis;
  }

  async #recover(failures: ReadonlyMap<Diagnosis, GitHubFailure>): Promise<Next> {
    if (this.#denied.has("issues")) return "halt";
    const limit = failures.get("limited");
    if (limit) return (await this.#engine.github.waitOut(limit)) ? "sync" : this.#halt(limit.message);

    const fault = failures.get("unanswered");
    if (!fault) return failures.has("outdated") ? "sync" : "plan";
    if (++this.#faultsInARow >= MOST_FAULTS_IN_A_ROW || this.#timeLost > MOST_TIME_LOST)
      return this.#halt(`Writes keep failing. ${fault.message}`);
    // The batch may have been too much for GitHub's ten seconds.
    this.#batchSize = Math.ceil(this.#batchSize / 2);
    await this.#engine.sleep(SECOND);
    return "sync";
  }

  #halt(why: string): Next {
    this.warnings.add(`${why} The next run goes on.`);
    return "halt";
  }

  #itemOf({ id }: Change): Item | undefined {
    return id === null ? undefined : this.#engine.mirror.items.get(id);
  }

  #describe(change: Change): string {
    return describeWithItem(metaOf(this.#engine).repository.repo, change);
  }
}
