import type { Clock } from "../../../adapters/host/clock.ts";
import { explainStorage } from "../../../core/model/storage-errors.ts";
import { UserError, type ErrorCode } from "../../../core/model/user-error.ts";
import { isFailure } from "../../../adapters/github/github.ts";
import { isIn, splitId, type Id } from "../../../core/model/id.ts";
import type { Time } from "../../../core/model/item.ts";
import { describeWithItem } from "../../../engine/reconcile/plan/change.ts";
import { spare } from "../../../engine/sync/fetch/quota.ts";
import type { Engine } from "../../../engine/sync/engine.ts";
import { MINUTE } from "../../../core/model/time.ts";
import type { Credentials } from "../../../engine/session/credentials.ts";
import { withEngine } from "../../../engine/session/open-engine.ts";
import { locate, type Context } from "../../../engine/session/context.ts";
import { reconcileIn } from "../../../drivers/reconcile/reconcile.ts";
import { changedIds } from "./changed.ts";
import { hasPullAt, type WakeUp } from "./delivery.ts";
import { KeptMirror } from "./kept-mirror.ts";
import type { RepoStatus } from "./served.ts";
import { DEBOUNCE, pauseAfter, type Needs } from "./timetable.ts";
import type { View } from "../../../engine/sync/view.ts";
import type { Limits } from "../../../engine/sync/write-pacer.ts";
import type { ActorSource } from "../../../adapters/mirror/journal.ts";

/** What the repositories of one server share. */
export interface SharedOptions {
  context: Context;
  limits: Limits;
  /** The time between polls. */
  interval: number;
  credentials: Credentials;
  neighbours: () => readonly View[];
  /** Told of each round's requests, with the hourly quota where GitHub has one. */
  spend: (requests: number, hourlyQuota: number) => void;
}

/** How seldom it polls once the token is down to the quota that is left to others. */
const FRUGAL_INTERVAL = 15 * MINUTE;
/** How long the others wait for a repository whose first sync GitHub keeps failing. */
const LONGEST_AWAITED = 5 * MINUTE;

/** These show a mistake in the command or a loss of access, and not a passing fault. */
const MISTAKES: readonly ErrorCode[] = ["bad-token", "no-repository", "no-permission", "issues-off"];
const PASSING: readonly ErrorCode[] = ["github-failed", "rate-limited"];

export function isMistake(failure: Error | undefined): failure is UserError {
  return failure instanceof UserError && MISTAKES.includes(failure.code);
}

/** One repository of a server: its latest view, and the rounds that reconcile it, one at a time. */
export class LiveRepo {
  readonly needs: Needs = { asked: false, wokenAt: 0, pollAt: Infinity, restUntil: 0 };
  readonly mirror: KeptMirror;
  /** The view of the last round that reached a plan. */
  view: View | undefined;
  /** Why the latest round failed. */
  failure: Error | undefined;
  readonly #given: string;
  readonly #clock: Clock;
  readonly #shared: SharedOptions;
  /** Other names under which it was given. */
  readonly #aliases = new Set<string>();
  #stored: View | undefined;
  /** Counts the changes in other repositories that concern this one. `view` reflects the first `#newsJudged`. */
  #news = 0;
  #newsJudged = 0;
  #rejudged: View | undefined;
  #awaitedUntil: Time = Infinity;
  #syncingSince: string | null = null;
  #withheld: string | null = null;
  #pendingWrites = 0;
  #failuresInARow = 0;
  /** How far this machine's clock is ahead of GitHub's. */
  #skew = 0;
  #warned = new Set<string>();
  /** The callers that wait for the next round, and the items that they wrote to. */
  #asks: { numbers: readonly number[]; done: () => void }[] = [];

  constructor(given: string, shared: SharedOptions) {
    const { repo, mirrorPath } = locate({ ...shared.context, repo: given });
    this.#given = repo;
    this.#clock = shared.context.clock;
    this.#shared = { ...shared, context: { ...shared.context, repo: given } };
    this.mirror = new KeptMirror(mirrorPath, (text) => this.#say(text));
  }

  /** Its present name, which a rename changes. */
  get name(): string {
    return this.view?.queue.snapshot.repo ?? this.#given;
  }

  /** The view to serve. If another repository has changed since the last round, the mirror is evaluated again. */
  get shown(): View | undefined {
    if (this.view && this.#newsJudged === this.#news) return this.view;
    if (!this.view && (!this.failure || isMistake(this.failure))) return undefined;
    return (this.#rejudged ??= this.mirror.offlineView(this.#now(), this.#shared.neighbours) ?? this.view);
  }

  /** Whether the repository has no view yet, but should soon have one. */
  get isAwaited(): boolean {
    const { failure } = this;
    const isPassing = failure instanceof UserError && PASSING.includes(failure.code);
    return (!failure || isPassing) && this.#clock.now() < this.#awaitedUntil && !this.lastKnown();
  }

  /** For the other repositories' verdicts. While GitHub fails, what the mirror last knew is better than nothing. */
  lastKnown(): View | undefined {
    return this.view ?? (this.failure && (this.#stored ??= this.mirror.offlineView(this.#now())));
  }

  answersTo(repo: string): boolean {
    return repo === this.name || repo === this.#given || this.#aliases.has(repo);
  }

  /** `twin` has turned out to be the same repository, under another name. */
  takeNamesOf(twin: LiveRepo): void {
    for (const name of [twin.#given, ...twin.#aliases]) this.#aliases.add(name);
  }

  status(): RepoStatus {
    const view = this.view ?? this.shown;
    return {
      repo: this.name,
      syncedAt: view ? new Date(view.syncedAt).toISOString() : null,
      syncingSince: this.#syncingSince,
      withheld: this.#withheld,
      problem: this.failure?.message ?? null,
      pendingDeliveries: this.mirror.inbox.waiting().count,
      pendingWrites: this.#pendingWrites,
    };
  }

  /** A delivery about another repository's item concerns this one if its mirror holds that item. */
  isConcernedBy({ repos, ids, only }: WakeUp): boolean {
    if (only && this.view && !hasPullAt(this.view.queue, only)) return false;
    return repos.some((repo) => this.answersTo(repo)) || ids.some((id) => isIn(this.name, id) || this.mirror.holds(id));
  }

  /** Stores a delivery and wakes the repository. False if the delivery had come before. */
  receive(deliveryId: string, { ids }: WakeUp): boolean {
    let isNew = true;
    try {
      return (isNew = this.mirror.inbox.add(deliveryId, this.#numbersOf(ids), this.#clock.now()));
    } finally {
      // Wake even if the delivery could not be stored, since GitHub does not send it again by itself.
      if (isNew) this.wake();
    }
  }

  wake(at: Time = this.#clock.now()): void {
    this.needs.wokenAt = Math.min(this.needs.wokenAt, at);
  }

  /** Another repository has changed in a way that may alter its verdicts. */
  noteNeighbourChange(): void {
    this.#news++;
    this.#rejudged = undefined;
    this.wake();
  }

  /** Resolves when a round that began after this call has ended. */
  ask(ids: readonly Id[]): Promise<void> {
    this.needs.asked = true;
    return new Promise((done) => this.#asks.push({ numbers: this.#numbersOf(ids), done }));
  }

  /** For a verb that talks to GitHub. It starts from what the last round knew. */
  contextForVerb(): Promise<Context> {
    return this.#context(() => this.mirror.forVerb());
  }

  /** Reconciles once, and publishes the tasks that changed. A failure is kept for `status`, and tried again later. */
  async round(dryRun: boolean, publish: (changed: Id[]) => void): Promise<void> {
    const before = this.view;
    const asks = this.#asks.splice(0);
    Object.assign(this.needs, { asked: false, wokenAt: Infinity });
    this.#syncingSince = new Date(this.#clock.now()).toISOString();
    try {
      const waiting = this.mirror.inbox.waiting();
      const numbers = [...new Set([...waiting.numbers, ...asks.flatMap((ask) => ask.numbers)])];
      const context = await this.#context((actorSource) => this.mirror.forRound(actorSource));
      await withEngine(context, (engine) =>
        this.#reconcile(context, engine, numbers, dryRun).finally(() => this.#account(engine)),
      );
      this.mirror.endRound(false);
      if (!dryRun) this.mirror.inbox.finish(waiting, this.#clock.now());
      this.#succeed();
    } catch (error) {
      this.#fail(explainStorage(error as Error));
    }
    this.#syncingSince = null;
    this.#stored = this.#rejudged = undefined;
    if (before && this.name !== before.queue.snapshot.repo) this.#aliases.clear();
    publish(this.view && this.view !== before ? changedIds(before?.queue, this.view.queue) : []);
    for (const { done } of asks) done();
  }

  async #reconcile(context: Context, engine: Engine, numbers: number[], dryRun: boolean): Promise<void> {
    const wakeAt = (time: Time): void => this.wake(time - engine.github.now() + this.#clock.now());
    const { limits } = this.#shared;
    const news = this.#news;
    const options = { dryRun, lasting: true, yields: false, limits, numbers, putOff: wakeAt };
    const { report, view, done, interrupted } = await reconcileIn(context, engine, options, { claim: 0 });
    for (const change of done) this.#say(`${describeWithItem(report.repo, change)}. ${change.why}`);
    this.view = view;
    this.#newsJudged = news;
    this.#withheld = report.withheld;
    this.#pendingWrites = report.withheld ? 0 : report.pendingWrites;
    if (interrupted) throw interrupted;
    this.#warn(report.withheld ? [report.withheld, ...report.warnings] : report.warnings);
    if (view.queue.changesAt !== null) wakeAt(view.queue.changesAt);
  }

  #account({ github }: Engine): void {
    const { core, graphql } = github.quota();
    this.#skew = this.#clock.now() - github.now();
    this.#shared.spend(github.requests(), Math.min(core?.limit ?? Infinity, graphql?.limit ?? Infinity));
    const isShort = spare(github, "core") < 0 || spare(github, "graphql") < 0;
    this.needs.pollAt = this.#clock.now() + Math.max(this.#shared.interval, isShort ? FRUGAL_INTERVAL : 0);
  }

  #succeed(): void {
    if (this.failure) this.#say("Syncing works again.");
    this.failure = undefined;
    this.#failuresInARow = 0;
    this.needs.restUntil = this.#clock.now() + DEBOUNCE;
  }

  #fail(error: Error): void {
    const isNews = error.message !== this.failure?.message;
    if (isNews) this.#say(`The sync failed. ${error instanceof UserError ? error.message : error.stack}`);
    this.failure = error;
    this.#awaitedUntil = Math.min(this.#awaitedUntil, this.#clock.now() + LONGEST_AWAITED);
    if (isFailure(error, "bad-token")) this.#shared.credentials.forget();
    const toldToWait = isFailure(error, "limited") && error.retryAt !== null ? error.retryAt + this.#skew : 0;
    this.needs.restUntil = Math.max(this.#clock.now() + pauseAfter(++this.#failuresInARow), toldToWait);
    this.wake();
    this.mirror.endRound(true);
  }

  /** A warning is said when it appears, and not at every round. */
  #warn(warnings: readonly string[]): void {
    for (const warning of warnings) if (!this.#warned.has(warning)) this.#say(warning);
    this.#warned = new Set(warnings);
  }

  /** By GitHub's clock. */
  #now(): Time {
    return this.#clock.now() - this.#skew;
  }

  #say(text: string): void {
    this.#shared.context.notice?.(`${this.name}: ${text}`);
  }

  async #context(lendMirror: KeptMirror["forRound"]): Promise<Context> {
    const { context, credentials, neighbours } = this.#shared;
    const lend = (actorSource: ActorSource) => ({ ...lendMirror(actorSource), neighbours });
    return { ...context, token: await credentials.tokenFor(this.name), source: { kind: "lent-mirror", lend } };
  }

  #numbersOf(ids: readonly Id[]): number[] {
    return ids.filter((id) => isIn(this.name, id)).map((id) => splitId(id)!.number);
  }
}
