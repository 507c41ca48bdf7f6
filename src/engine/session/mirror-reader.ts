import { type Queue, verdictInputs } from "../../core/graph/queue.ts";
import { toId, type Id } from "../../core/model/id.ts";
import type { Comment, Item, Time } from "../../core/model/item.ts";
import { aboutComments, roleInfoOf } from "../sync/trust/access.ts";
import { assess, store } from "../sync/assess.ts";
import { askAbout } from "../sync/trust/look-up-access.ts";
import { reread, readInFull } from "../sync/fetch/refresh.ts";
import { metaOf, type Engine } from "../sync/engine.ts";
import { SECOND } from "../../core/model/time.ts";
import { freshView } from "./open-engine.ts";
import type { Filter } from "./task-filter.ts";
import type { RepoInfo, Offer, TaskReader } from "./task-reader.ts";
import type { View } from "../sync/view.ts";
import { select } from "./select.ts";

/** After this long, other items may have come to block a task, which reading the task again would not show. */
const SYNC_LIFE = 30 * SECOND;

/** Verdicts from the whole graph, in the mirror. */
export class MirrorReader implements TaskReader {
  readonly #engine: Engine;
  readonly #notice: (text: string) => void;
  readonly #looked = new Set<Id>();
  readonly #borrowed: boolean;
  #syncedAt: Time | null;

  /** A `borrowed` engine is a reconcile's, which has synced already and sees to the daily sweep itself. */
  constructor(engine: Engine, notice: (text: string) => void, borrowed: boolean) {
    this.#engine = engine;
    this.#notice = notice;
    this.#borrowed = borrowed;
    this.#syncedAt = borrowed ? metaOf(engine).repository.at : null;
  }

  get hasSynced(): boolean {
    return this.#syncedAt !== null;
  }

  async repoInfo(comments: readonly Comment[] = []): Promise<RepoInfo> {
    if (!this.hasSynced) await this.#sync([]);
    await askAbout(this.#engine, (place) => aboutComments(comments, place));
    const { repository, settings, insiders, access = [] } = metaOf(this.#engine);
    const { repo, url, viewer } = repository;
    return {
      repo,
      host: new URL(url).host,
      private: repository.private,
      settings,
      ...roleInfoOf(access, insiders !== null),
      viewer,
    };
  }

  async labels(): ReturnType<TaskReader["labels"]> {
    await this.repoInfo();
    return metaOf(this.#engine).repository.labels;
  }

  async wholeQueue(): Promise<Queue> {
    return (await this.#sync([])).queue;
  }

  async offered(filter: Filter): Promise<Offer> {
    const view = await this.#sync([]);
    return { ids: select(view, ["ready"], filter).map(({ id }) => id), queue: view.queue };
  }

  async readTasks(numbers: readonly number[]): Promise<Queue> {
    const engine = this.#engine;
    const due = this.#syncedAt === null || engine.github.now() > this.#syncedAt + SYNC_LIFE;
    let queue = due ? (await this.#sync(numbers)).queue : null;
    const ids = numbers.map((number) => toId(metaOf(engine).repository.repo, number));
    for (const id of ids) this.#looked.add(id);
    if (!queue) {
      engine.fresh.clear();
      await readInFull(engine, ids);
      queue = await this.#evaluate();
    }
    // What is read may name new blockers or a new parent, which are then read in turn.
    for (;;) {
      const unverified: Id[] = ids.flatMap((id) => verdictInputs(queue!, id)).filter((id) => !engine.fresh.has(id));
      if (unverified.length === 0) return queue;
      await reread(engine, unverified);
      queue = await this.#evaluate();
    }
  }

  amend(id: Id, changes: Partial<Item>): Promise<Queue> {
    const { mirror } = this.#engine;
    // Its `updatedAt` stays behind GitHub's, so the next sync reads it again.
    mirror.record({ items: [{ ...mirror.items.get(id)!, ...changes }] });
    return this.#evaluate();
  }

  checks(pulls: readonly Id[]): Promise<Map<Id, string>> {
    return this.#engine.github.checks(pulls);
  }

  async #sync(numbers: readonly number[]): Promise<View> {
    const view = await freshView(this.#engine, numbers, !this.#borrowed);
    if (!this.hasSynced) for (const notice of view.notices) this.#notice(notice);
    this.#syncedAt = view.syncedAt;
    return view;
  }

  async #evaluate(): Promise<Queue> {
    const view = await assess(this.#engine, [...this.#looked]);
    store(this.#engine, view);
    return view.queue;
  }
}
