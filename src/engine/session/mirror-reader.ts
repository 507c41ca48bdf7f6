import { type Queue, verdictInputs } from "../../core/graph/queue.ts";
import { MirrorReloaded } from "../../adapters/mirror/mirror.ts";
import { splitId, toId, type Id } from "../../core/model/id.ts";
import type { Comment, Item, Time } from "../../core/model/item.ts";
import { aboutComments, roleInfoOf } from "../sync/trust/access.ts";
import { assess, assessOffline } from "../sync/assess.ts";
import { assessNear, evaluateNear, type NearView } from "../sync/near/assess-near.ts";
import { isIndexed } from "../sync/near/ties.ts";
import { store, storeSome } from "../sync/store.ts";
import { askAbout } from "../sync/trust/look-up-access.ts";
import { reread, readInFull } from "../sync/fetch/refresh.ts";
import { metaOf, type Engine } from "../sync/engine.ts";
import { SECOND } from "../../core/model/time.ts";
import { freshView, storedView, syncFor } from "./open-engine.ts";
import type { Filter } from "./task-filter.ts";
import type { RepoInfo, Offer, Purpose, TaskReader } from "./task-reader.ts";
import type { View } from "../sync/view.ts";
import { selectOffered } from "./select.ts";
import { watchedAround } from "../sync/fetch/standings.ts";

/** After this long, other items may have come to block a task, which reading the task again would not show. */
const SYNC_LIFE = 30 * SECOND;

/**
 * What a verb takes from the queue that comes with a task: anything at all, or only what concerns that task, which its
 * surroundings give. A `briefing` also has the rank of a ready task, which they do not.
 */
export type Scope = "queue" | "task" | "briefing" | Purpose;

/** Verdicts from the whole graph, in the mirror. */
export class MirrorReader implements TaskReader {
  readonly #engine: Engine;
  readonly #notice: (text: string) => void;
  readonly #looked = new Set<Id>();
  readonly #borrowed: boolean;
  readonly #scope: Scope;
  #syncedAt: Time | null;
  /** The pull requests whose standing the last read of tasks turned on. */
  #pulls: Id[] = [];

  /** A `borrowed` engine is a reconcile's, which has synced already and sees to the daily sweep itself. */
  constructor(engine: Engine, notice: (text: string) => void, borrowed: boolean, scope: Scope) {
    // What a closing frees lies beyond the task's own surroundings.
    this.#scope = scope === "close" ? "queue" : scope;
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
    return repoInfoOf(this.#engine, comments);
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
    return { ids: selectOffered(view, filter), queue: view.queue };
  }

  readTasks(numbers: readonly number[]): Promise<Queue> {
    return this.#againIfReloaded(() => this.#readTasks(numbers));
  }

  amend(id: Id, changes: Partial<Item>): Promise<Queue> {
    return this.#againIfReloaded(async () => {
      const { mirror } = this.#engine;
      if (!this.hasSynced) await this.#readTasks([splitId(id)!.number]);
      // Its `updatedAt` stays behind GitHub's, so the next sync reads it again.
      mirror.record({ items: [{ ...mirror.items.get(id)!, ...changes }] });
      return this.#evaluate();
    });
  }

  async #readTasks(numbers: readonly number[]): Promise<Queue> {
    const engine = this.#engine;
    const due = this.#syncedAt === null || engine.github.now() > this.#syncedAt + SYNC_LIFE;
    let queue = due ? await this.#syncAround(numbers) : null;
    const ids = numbers.map((number) => toId(metaOf(engine).repository.repo, number));
    for (const id of ids) this.#looked.add(id);
    if (!queue) {
      engine.fresh.clear();
      for (const id of this.#pulls) engine.standings.delete(id);
      await readInFull(engine, ids);
      queue = await this.#evaluate();
    }
    // What is read may name new blockers or a new parent, which are then read in turn.
    for (;;) {
      const unverified: Id[] = ids.flatMap((id) => verdictInputs(queue!, id)).filter((id) => !engine.fresh.has(id));
      if (unverified.length === 0) {
        this.#pulls = watchedAround(queue, ids);
        return queue;
      }
      await reread(engine, unverified);
      queue = await this.#evaluate();
    }
  }

  async #againIfReloaded(read: () => Promise<Queue>): Promise<Queue> {
    try {
      return await read();
    } catch (error) {
      if (!(error instanceof MirrorReloaded)) throw error;
      this.#syncedAt = null;
      return read();
    }
  }

  async #sync(numbers: readonly number[]): Promise<View> {
    return this.#noteSync(await freshView(this.#engine, numbers, !this.#borrowed));
  }

  async #syncAround(numbers: readonly number[]): Promise<Queue> {
    const engine = this.#engine;
    if (this.#scope === "queue" || !isIndexed(engine)) return (await this.#sync(numbers)).queue;
    const named = await syncFor(engine, numbers, true);
    const near = await this.#assessNear(named.ids);
    if (!near) return this.#noteSync(await storedView(engine, named)).queue;
    // A closed item that was read only because it was named stays out of the file.
    if (named.kept.length === named.ids.length) storeSome(engine, near);
    this.#syncedAt = metaOf(engine).repository.at;
    return near.queue;
  }

  #noteSync(view: View): View {
    if (!this.hasSynced) for (const notice of view.notices) this.#notice(notice);
    this.#syncedAt = view.syncedAt;
    return view;
  }

  async #assessNear(ids: readonly Id[]): Promise<NearView | null> {
    const near = this.#scope === "queue" ? null : await assessNear(this.#engine, ids);
    const needsRank = this.#scope === "briefing" && ids.some((id) => near?.queue.verdict(id)?.state === "ready");
    return needsRank ? null : near;
  }

  async #evaluate(): Promise<Queue> {
    const [engine, ids] = [this.#engine, [...this.#looked]];
    const near = await this.#assessNear(ids);
    if (near) {
      storeSome(engine, near);
      return near.queue;
    }
    const view = await assess(engine, ids);
    store(engine, view, false);
    return view.queue;
  }
}

/**
 * Stores changes to a task in the mirror, and so the journal, after a verb that did not sync. It makes no request.
 * `changes` must leave `updatedAt` behind GitHub's, so that the next sync reads the task again.
 */
export function rememberItem(engine: Engine, id: Id, changes: Partial<Item>, now: Time): void {
  const { mirror } = engine;
  try {
    const mirrored = mirror.items.get(id);
    if (!mirrored || mirror.fileless || mirror.meta.sweptAt === undefined) return;
    mirror.record({ items: [{ ...mirrored, ...changes }] });
    const time = Math.max(now, metaOf(engine).repository.at);
    const near = evaluateNear(engine, [], time);
    if (near) storeSome(engine, near);
    else store(engine, assessOffline(engine, time));
  } catch (error) {
    if (!(error instanceof MirrorReloaded)) throw error;
    rememberItem(engine, id, changes, now);
  }
}

export async function repoInfoOf(engine: Engine, comments: readonly Comment[]): Promise<RepoInfo> {
  await askAbout(engine, (place) => aboutComments(comments, place));
  const { repository, settings, insiders, access = [] } = metaOf(engine);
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
