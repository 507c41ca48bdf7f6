import { isFailure, type Backlinks, type NearbyRequest } from "../../../adapters/github/github.ts";
import { Mirror } from "../../../adapters/mirror/mirror.ts";
import { evaluate } from "../../../core/graph/evaluate.ts";
import type { Facts } from "../../../core/graph/facts.ts";
import { verdictInputs, type Queue } from "../../../core/graph/queue.ts";
import type { Snapshot } from "../../../core/graph/snapshot.ts";
import { isIn, splitId, toId, type Id } from "../../../core/model/id.ts";
import { hasLabel, type Comment, type Item, type Time } from "../../../core/model/item.ts";
import { STATE } from "../../../core/model/states.ts";
import { SECOND } from "../../../core/model/time.ts";
import { lookUpHistories, worldOf } from "../../sync/assess.ts";
import { metaOf, type Engine, type Meta } from "../../sync/engine.ts";
import { lookUpPastBlockers } from "../../sync/fetch/past-blockers.ts";
import { readSettings, requireIssues } from "../../sync/fetch/read-settings.ts";
import { couldExist } from "../../sync/fetch/referenced.ts";
import { postedBriefings } from "../../sync/interpret/queue-issue.ts";
import { interpret } from "../../sync/interpret/interpret.ts";
import { nameDigest } from "../../sync/interpret/queue-notes.ts";
import { Readings } from "../../sync/interpret/readings.ts";
import { aboutActor, aboutAssignees, aboutItem } from "../../sync/trust/access.ts";
import { askAbout, listCollaborators } from "../../sync/trust/look-up-access.ts";
import type { Context } from "../context.ts";
import { repoInfoOf } from "../mirror-reader.ts";
import { concernTest, keysOfItem } from "../related-items.ts";
import { scopeTest } from "../select.ts";
import { isFiltered, projectLabel, type Filter } from "../task-filter.ts";
import type { Offer, Purpose, RepoInfo, TaskReader } from "../task-reader.ts";
import { inPublishedOrder, publishedIn, readChanged, type Published } from "./published.ts";
import { loadReadingList, saveReadingList } from "./reading-list.ts";
import { foreignEnds, isInDoubt, surroundingsOf, type Surroundings } from "./surroundings.ts";
import { lookUpStandings, watchedAround } from "../../sync/fetch/standings.ts";

/** The task's surroundings cannot settle the question, so the whole repository must. */
export class NeedsWhole extends Error {}

interface Evaluated {
  queue: Queue;
  /** The items whose trust or claims cannot be judged without their history. */
  historyWanted: Id[];
}

/** Each item costs a ninth of a point. Beyond these, a sync of a whole mirror or a sweep is the better way. */
const MOST_ITEMS = { mirrored: 30, unmirrored: 300 };
const MOST_RIDING = 12;
/** After this long, the list of changed items is read again. */
const CHANGES_LIFE = 30 * SECOND;

/**
 * Verdicts on one task from its surroundings, which it reads afresh through GraphQL into a mirror of its own that has
 * no file. It calls a task ready only where the published queue and the changes since then cover all the rest.
 */
export class NearbyReader implements TaskReader {
  readonly #context: Context;
  readonly #purpose: Purpose;
  readonly #engine: Engine;
  readonly #mostItems: number;
  readonly #backlinks = new Map<Id, Backlinks | null>();
  #found: Surroundings = { judged: [], lineage: [], items: [] };
  #known: NearbyRequest["known"];
  #changed: { at: Time; facts: readonly Facts[] } | undefined;

  constructor(context: Context, engine: Engine, purpose: Purpose) {
    this.#context = context;
    this.#purpose = purpose;
    this.#mostItems = MOST_ITEMS[engine.mirror.meta.sweptAt === undefined ? "unmirrored" : "mirrored"];
    const mirror = Mirror.holding<Meta>({});
    this.#engine = {
      ...engine,
      mirror,
      readings: new Readings(),
      fresh: new Set(),
      standings: new Map(),
      lookedUp: new Map(),
    };
  }

  get hasRead(): boolean {
    return this.#engine.mirror.meta.insiders !== undefined;
  }

  repoInfo(comments: readonly Comment[] = []): Promise<RepoInfo> {
    return repoInfoOf(this.#engine, comments);
  }

  labels(): ReturnType<TaskReader["labels"]> {
    return Promise.resolve(metaOf(this.#engine).repository.labels);
  }

  wholeQueue(): Promise<never> {
    return Promise.reject(new NeedsWhole());
  }

  async offered(filter: Filter): Promise<Offer> {
    if (filter.parent !== undefined) throw new NeedsWhole();
    await this.#look([], []);
    const { repository, settings } = metaOf(this.#engine);
    if (settings.reviewLimit > 0) throw new NeedsWhole();
    const published = await this.#published();
    const changed = await this.#changedSince(published);
    const { ready, rework } = settings.labels;
    if (!isFiltered(filter)) {
      const isOffered = ({ item }: Facts): boolean => item.kind === "issue" && hasLabel(item, [...ready, ...rework]);
      const offer = inPublishedOrder(repository.repo, published, changed.filter(isOffered));
      const gone = new Set(changed.filter((facts) => !isOffered(facts)).map(({ item }) => item.id));
      return { ...offer, ids: offer.ids.filter((id) => !gone.has(id)) };
    }

    if (ready.length === 0) throw new NeedsWhole();
    const project = filter.project === undefined ? [] : [projectLabel(settings.projects, filter.project)];
    const listed: Item[] = [];
    for (const state of repository.open.pulls > 0 && rework.length > 0 ? [ready, rework] : [ready]) {
      const labels = [...state, ...filter.label, ...project].filter((name) => !name.includes(","));
      const found = await this.#engine.github.rest.labelled(repository, labels, "open");
      listed.push(...found.filter(({ id }) => !listed.some((other) => other.id === id)));
    }
    const queue = evaluate(this.#snapshotOf(listed.filter(({ kind }) => kind === "issue")));
    const fitting = queue.verdicts.filter(scopeTest({ queue, viewer: repository.viewer }, filter));
    const newer = new Map(changed.map((facts) => [facts.item.id, facts]));
    const known = fitting.map(({ facts }) => newer.get(facts.item.id) ?? facts);
    const offer = inPublishedOrder(repository.repo, published, known);
    const ids = new Set(fitting.map(({ id }) => id));
    return { ...offer, ids: offer.ids.filter((id) => ids.has(id)) };
  }

  /** Reads the first of `numbers`. To close it, whatever that could free is read too. */
  async readTasks([number]: readonly number[]): Promise<Queue> {
    const { mirror } = this.#engine;
    const task = await this.#begin(number, this.#purpose === "close" ? "close" : "work");
    const concerning = new Set<Id>();
    const searched = new Set<string>();
    for (;;) {
      const evaluated = this.#evaluate();
      const { queue } = evaluated;
      const found = surroundingsOf(queue, task, this.#purpose === "close", this.#backlinks, concerning);
      const { items } = found;
      if (items.length > this.#mostItems) throw new NeedsWhole();
      if (!found.lineage.every((id) => isIn(queue.snapshot.repo, id) && couldExist(id))) throw new NeedsWhole();
      const around = found.lineage.filter((id) => !this.#backlinks.has(id));
      const unread = items.filter((id) => !mirror.items.has(id) && !mirror.absences.has(id));
      const branch = found.branches?.find((name) => !searched.has(name));
      if (around.length + unread.length > 0) await this.#look(unread, around);
      else if (branch !== undefined) {
        searched.add(branch);
        for (const { id } of await this.#engine.github.rest.pullsFrom(queue.snapshot, branch)) concerning.add(id);
      } else if (await this.#readEvidence(evaluated, found)) continue;
      else {
        if (found.lineage.some((id) => !this.#backlinks.get(id)) || isInDoubt(queue, found)) throw new NeedsWhole();
        const more = (await this.#changesConcerning(queue, found)).filter((id) => !concerning.has(id));
        for (const id of more) concerning.add(id);
        if (more.length > 0) continue;
        this.#found = found;
        saveReadingList(this.#context, this.#engine, queue, task, this.#backlinks);
        return queue;
      }
    }
  }

  /** Reads only the task and its comments, so nothing but its work and its trust may be taken from the verdict. */
  async readAlone(number: number | undefined): Promise<Queue> {
    const task = await this.#begin(number, null);
    for (;;) {
      const evaluated = this.#evaluate();
      if (!(await this.#readEvidence(evaluated, { judged: [], items: [task] }))) return evaluated.queue;
    }
  }

  async amend(id: Id, changes: Partial<Item>): Promise<Queue> {
    const { mirror } = this.#engine;
    const before = this.#evaluate().queue.verdict(id)!;
    mirror.record({ items: [{ ...mirror.items.get(id)!, ...changes }] });
    for (;;) {
      const evaluated = this.#evaluate();
      const { queue } = evaluated;
      // Nothing was read that could prove it, and the caller would give it the ready label.
      if (STATE[queue.verdict(id)!.state].claimable && !STATE[before.state].claimable) throw new NeedsWhole();
      const keepsLabel = this.#found.judged.some((one) => queue.verdict(one)?.keepsBlockedLabel);
      if (await this.#readEvidence(evaluated, this.#found)) continue;
      if (!keepsLabel || !(await lookUpPastBlockers(this.#engine, queue))) return queue;
    }
  }

  /** The surroundings with the latest changed items, among which are the tasks that were lately claimed. */
  withChanged(): Queue {
    const engine = this.#engine;
    const world = worldOf(engine, engine.github.now());
    const changed = (this.#changed?.facts ?? [])
      .map(({ item }) => item)
      .filter(({ id }) => !engine.mirror.items.has(id));
    return evaluate(interpret({ ...world, items: [...world.items, ...changed] }, engine.readings).snapshot);
  }

  /** Forgets the items that were read before, and reads the task with all that the last command on it needed. */
  async #begin(number: number | undefined, listed: "work" | "close" | null): Promise<Id> {
    if (number === undefined) throw new NeedsWhole();
    const { mirror } = this.#engine;
    mirror.record({ forget: [...mirror.items.keys(), ...mirror.absences.keys()] });
    this.#backlinks.clear();
    this.#engine.standings.clear();
    const list = loadReadingList(this.#context, number);
    if (!this.#known && list) mirror.record({ meta: { access: list.access } });
    this.#known ??= list?.known;
    // A short list for closing rides along with other work, and so is complete by the time that it is needed.
    const isShort = list !== null && list.close.items.length <= MOST_RIDING;
    const { items = [], around = [], pulls = [] } = (listed && list?.[isShort ? "close" : listed]) ?? {};
    for (;;) {
      const task = toId(this.#known?.repo ?? "", number);
      await this.#look(items, this.#known ? [task, ...around] : [], pulls);
      if (mirror.absences.has(task) || this.#backlinks.get(task) === null) throw new NeedsWhole();
      if (this.#backlinks.has(task)) return task;
    }
  }

  /** One request, which may leave some of the items unread. */
  async #look(ids: readonly Id[], lineage: readonly Id[], listedPulls: readonly Id[] = []): Promise<void> {
    const engine = this.#engine;
    const known = this.#known;
    const around = [...new Set(lineage)].filter((id) => isIn(known!.repo, id));
    const items = [...new Set([...around, ...ids])].map((id) => ({ id, outline: !isIn(known?.repo ?? "", id) }));
    const pulls = around.filter((id) => listedPulls.includes(id) || engine.mirror.items.get(id)?.kind === "pr");
    const reply = await engine.github.nearby({ known, items, around, pulls }).catch((error: unknown) => {
      // The server may have lost a field since the reading list was made.
      throw isFailure(error, "refused") ? new NeedsWhole() : error;
    });
    const { settingsFile, collaborators, queueIssues, items: lookups, backlinks, ...basics } = reply;
    requireIssues(basics);
    this.#known = { repo: basics.repo, features: basics.features };
    const repository = { ...basics, ...NO_COUNTS };
    engine.mirror.record({ meta: { repository, settings: await readSettings(settingsFile) } });
    if (collaborators || !this.hasRead) await listCollaborators(engine, collaborators);
    // Without the roles, who is an insider is proven from other issues.
    if (metaOf(engine).insiders === null) throw new NeedsWhole();

    const posted = queueIssues.filter((item) => postedBriefings(item, "queue", metaOf(engine).settings).length > 0);
    engine.mirror.record({ items: posted.filter(({ id }) => !engine.mirror.items.has(id)) });
    for (const [id, found] of lookups) {
      const isFound = typeof found === "object" && found.id === id;
      engine.mirror.record(isFound ? { items: [found] } : { absences: [{ id, movedTo: null }] });
    }
    for (const [id, links] of backlinks) this.#backlinks.set(id, links);
  }

  #evaluate(): Evaluated {
    const engine = this.#engine;
    const { snapshot, historyWanted } = interpret(worldOf(engine, engine.github.now()), engine.readings);
    return { queue: evaluate(snapshot), historyWanted };
  }

  /** Reads the standings, roles and histories that the verdicts on `judged` turn on, and no others. True if it read any. */
  async #readEvidence(
    { queue, historyWanted }: Evaluated,
    { judged, items }: Omit<Surroundings, "lineage">,
  ): Promise<boolean> {
    const engine = this.#engine;
    const read = items.flatMap((id) => engine.mirror.items.get(id) ?? []);
    const inputs = judged.flatMap((id) => verdictInputs(queue, id));
    return (
      (await lookUpStandings(engine, watchedAround(queue, judged.slice(0, 1)))) ||
      (await askAbout(engine, (scope) => [
        ...read.flatMap((item) => aboutItem(item, scope)),
        ...read.flatMap((item) => (judged.includes(item.id) ? aboutAssignees(item, scope) : [])),
        ...aboutActor(metaOf(engine).repository.viewer, 0, scope, true),
      ])) ||
      lookUpHistories(engine, [
        ...historyWanted.filter((id) => items.includes(id)),
        ...queue.historyWanted.filter((id) => inputs.includes(id)),
      ])
    );
  }

  /** What these items say, whoever wrote it. */
  #snapshotOf(items: readonly Item[]): Snapshot {
    const engine = this.#engine;
    const world = { ...worldOf(engine, engine.github.now()), items, absences: [], roles: "everyone" as const };
    return interpret(world, engine.readings).snapshot;
  }

  async #published(): Promise<Published> {
    const published = await this.#publishedIfAny();
    if (!published) throw new NeedsWhole();
    return published;
  }

  async #publishedIfAny(): Promise<Published | null> {
    const { repository, settings } = metaOf(this.#engine);
    const { issue } = settings.briefing;
    const id = typeof issue === "number" ? toId(repository.repo, issue) : null;
    if (id && !this.#engine.mirror.items.has(id)) await this.#look([id], []);
    return issue === "off" ? null : publishedIn(this.#evaluate().queue);
  }

  async #changedSince({ at }: Published): Promise<readonly Facts[]> {
    const now = this.#engine.github.now();
    if (this.#changed && now < this.#changed.at + CHANGES_LIFE) return this.#changed.facts;
    const since = this.#changed?.at ?? at;
    const issues = await readChanged(this.#engine, "issue", since);
    const pulls = issues && (this.#purpose === "close" ? [] : await readChanged(this.#engine, "pr", since));
    if (!issues || !pulls) throw new NeedsWhole();
    const all = [...(this.#changed?.facts ?? []), ...this.#snapshotOf([...issues, ...pulls]).facts];
    this.#changed = { at: now, facts: [...new Map(all.map((facts) => [facts.item.id, facts])).values()] };
    return this.#changed.facts;
  }

  /** Before any task is called ready: the items that have changed since the last run, and speak of the lineage. */
  async #changesConcerning(queue: Queue, { judged, lineage }: Surroundings): Promise<Id[]> {
    const { state, settling, facts } = queue.verdict(judged[0]!)!;
    const isFree = STATE[state].claimable || settling;
    const line = lineage.map((id) => queue.facts(id)!);
    const types = this.#purpose === "close" ? (["blocks", "blockedBy"] as const) : (["blocks"] as const);
    // A parent with no backlink may hold back even a task that is claimed.
    const named = (await this.#publishedIfAny())?.named ?? [];
    const keys = line.flatMap(({ item }) => keysOfItem(item));
    if (keys.some((key) => types.some((type) => named.includes(nameDigest(type, key))))) throw new NeedsWhole();
    if (!isFree && this.#purpose !== "close") return [];

    const published = await this.#published();
    if (line.some(({ reading }) => reading.named.some(({ name }) => name !== null))) throw new NeedsWhole();
    const wasReady =
      published.rank.flat().includes(facts.item.number!) || hasLabel(facts.item, queue.snapshot.settings.labels.ready);
    // Only the whole queue tells whose files are being changed.
    if (this.#purpose !== "close" && (!wasReady || (this.#purpose === "claim" && facts.files))) throw new NeedsWhole();

    const concerns = concernTest(line);
    const changed = await this.#changedSince(published);
    // Under a former name of the repository, an issue keeps its number.
    const mayConcern = (one: Facts): boolean =>
      foreignEnds(queue.snapshot.repo, one).some((id) => line.some(({ item }) => item.number === splitId(id)?.number));
    return changed.filter((one) => concerns(one) || mayConcern(one)).map(({ item }) => item.id);
  }
}

/** A sync needs these of a repository, and an evaluation does not. */
const NO_COUNTS = {
  issues: { total: 0, newest: [] },
  highestNumber: 0,
  closed: { total: 0, ids: [] },
  closedQueues: [],
};
