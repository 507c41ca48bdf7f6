import { isIn, type Id } from "../../../core/model/id.ts";
import { joinViews } from "../../../engine/session/multi-repo/join-views.ts";
import { Subscribers, concerns } from "./changed.ts";
import type { WakeUp } from "./delivery.ts";
import { isMistake, LiveRepo, type SharedOptions } from "./live-repo.ts";
import type { RepoList } from "./repo-list.ts";
import { Scheduler } from "./scheduler.ts";
import type { Served } from "./served.ts";
import type { View } from "../../../engine/sync/view.ts";

/** The repositories of one server, kept current together. */
export class RepoSet {
  /** Resolves when each repository has had its first try. */
  readonly started: Promise<void>;
  readonly #shared: SharedOptions;
  readonly #repoList: RepoList;
  readonly #scheduler: Scheduler;
  readonly #repos = new Set<LiveRepo>();
  readonly subscribers = new Subscribers({
    members: () => this.repos.flatMap(({ shown }) => shown?.queue ?? []),
    whole: () => this.view()?.queue,
  });
  /** The repositories whose first round is still to come. Null once the server has started. */
  #untried: Set<LiveRepo> | null;
  #start!: { resolve: () => void; reject: (error: Error) => void };
  #joined: View | undefined;
  /** Rounds only read, since some repository is still unknown. */
  #waiting = false;
  /** The repositories for which the log has said that the others wait. */
  readonly #announced = new WeakSet<LiveRepo>();

  constructor(repoList: RepoList, shared: Omit<SharedOptions, "neighbours" | "spend">) {
    this.started = new Promise((resolve, reject) => (this.#start = { resolve, reject }));
    this.#repoList = repoList;
    this.#scheduler = new Scheduler(
      shared.context.clock,
      () => this.repos,
      (repo) => this.#round(repo),
    );
    this.#shared = {
      ...shared,
      neighbours: () => this.repos.flatMap((repo) => repo.lastKnown() ?? []),
      spend: (requests, hourlyQuota) => this.#scheduler.spend(requests, hourlyQuota),
    };
    this.#serve(repoList.names);
    this.#untried = new Set(this.repos);
    repoList.watch(shared.context.clock, (names) => this.#serve(names));
  }

  get repos(): LiveRepo[] {
    return [...this.#repos];
  }

  get isStarting(): boolean {
    return this.#untried !== null;
  }

  /** Undefined until something is known of some repository. */
  view(): View | undefined {
    if (this.#joined) return this.#joined;
    const views = this.repos.flatMap(({ shown }) => shown ?? []);
    return views.length === 0 ? undefined : (this.#joined = joinViews(views));
  }

  receive(deliveryId: string, wakeUp: WakeUp): ReturnType<Served["receive"]> {
    if (wakeUp.relist) {
      this.#shared.credentials.forget();
      this.#repoList.relist();
    }
    const concerned = this.repos.filter((repo) => repo.isConcernedBy(wakeUp));
    try {
      const fresh = concerned.filter((repo) => repo.receive(deliveryId, wakeUp));
      return fresh.length > 0 ? "stored" : concerned.length > 0 ? "repeated" : "ignored";
    } finally {
      this.#scheduler.review();
    }
  }

  /** Resolves when the repositories of these tasks have been reconciled again. */
  async ask(ids: readonly Id[]): Promise<void> {
    const homes = this.repos.filter((repo) => ids.some((id) => isIn(repo.name, id)));
    const rounds = homes.map((repo) => repo.ask(ids));
    this.#scheduler.review();
    await Promise.all(rounds);
  }

  async close(): Promise<void> {
    this.#repoList.stop();
    await this.#scheduler.stop();
    for (const repo of this.repos) repo.mirror.close();
  }

  #serve(names: readonly string[]): void {
    const isServed = (name: string): boolean => this.repos.some((repo) => repo.answersTo(name));
    for (const name of names) if (!isServed(name)) this.#repos.add(new LiveRepo(name, this.#shared));
    for (const repo of this.repos) if (!names.some((name) => repo.answersTo(name))) this.#stopServing(repo);
    queueMicrotask(() => this.#scheduler.review());
  }

  #stopServing(repo: LiveRepo): void {
    this.#repos.delete(repo);
    this.#noteTried(repo);
    this.#publish();
    void this.#scheduler.idle(repo).then(() => repo.mirror.close());
  }

  #round(repo: LiveRepo): Promise<void> {
    const formerName = repo.name;
    this.#reviewWaiting();
    return repo.round(this.#waiting, (changed) => {
      const { view, failure } = repo;
      const isFatal = isMistake(failure) && (this.#repoList.isNamed(repo) || failure.code === "bad-token");
      if (isFatal && this.#untried?.has(repo)) return this.#start.reject(failure);
      for (const other of changed.length > 0 ? this.repos : []) {
        const known = other === repo ? undefined : other.lastKnown();
        if (known && concerns(known, view!, changed)) other.noteNeighbourChange();
      }
      if (this.#repos.has(repo)) this.#followName(repo, formerName);
      this.#noteTried(repo);
      this.#reviewWaiting();
      this.#publish();
    });
  }

  /** A renamed repository may have been given under both of its names, and another may have taken the old one. */
  #followName(repo: LiveRepo, formerName: string): void {
    const twin = repo.view && this.repos.find((other) => other !== repo && other.view && other.name === repo.name);
    if (twin) {
      twin.takeNamesOf(repo);
      this.#stopServing(repo);
    } else if (repo.name !== formerName) {
      this.#serve(this.#repoList.names);
    }
  }

  /** One repository's text can block another's task, so none is written to until all have been read. */
  #reviewWaiting(): void {
    const awaited = this.#repos.size > 1 ? this.repos.filter((repo) => repo.isAwaited) : [];
    if (this.#waiting && awaited.length === 0) for (const repo of this.repos) repo.noteNeighbourChange();
    this.#waiting = awaited.length > 0;
    for (const repo of awaited.filter((one) => one.failure && !this.#announced.has(one))) {
      this.#announced.add(repo);
      this.#shared.context.notice?.(
        `Labels and briefings wait for ${repo.name}, whose text may block other repositories' tasks, for up to 5 minutes.`,
      );
    }
  }

  #noteTried(repo: LiveRepo): void {
    this.#untried?.delete(repo);
    if (this.#untried?.size !== 0) return;
    this.#untried = null;
    this.#start.resolve();
  }

  #publish(): void {
    this.#joined = undefined;
    this.subscribers.tell();
  }
}
