import type { Rest } from "../github/rest/rest.ts";
import { labelNamed } from "../github/rest/rows.ts";
import { evaluate } from "../graph/evaluate.ts";
import type { Facts } from "../graph/facts.ts";
import { groundsOf } from "../graph/grounds.ts";
import { isIn, type Id } from "../graph/id.ts";
import { labelsAmong, type Absence, type Item } from "../graph/item.ts";
import { readLedger } from "../graph/ledger.ts";
import type { Queue, Snapshot } from "../graph/queue.ts";
import { NEEDS_HUMAN } from "../settings/settings.ts";
import { aboutItem } from "./access.ts";
import { interpret, type World } from "./interpret.ts";
import { entriesOf } from "./read-work.ts";
import { Readings } from "./readings.ts";
import { couldExist } from "./referenced.ts";
import type { RestAccess } from "./rest-access.ts";
import { SECOND } from "./time.ts";
import { insiderTest } from "./trust.ts";
import { isVouchedFor } from "./vouching.ts";

type Place = Pick<World, "repo" | "host" | "private" | "settings" | "viewer" | "defaultBranch">;

/** Each costs a request, and a briefing has room for few. */
const MOST_SUMMARIES = 10;

/**
 * The part of the graph around a few tasks, read over REST one item at a time: their ancestors and blockers, whatever
 * mentions them, and the open pull requests. Only the verdicts on those tasks can be relied on.
 */
export class Surroundings {
  readonly #rest: Rest;
  readonly #place: Place;
  readonly #access: RestAccess;
  readonly #readings = new Readings();
  readonly #items = new Map<Id, Item>();
  readonly #absences = new Map<Id, Absence>();
  /** Those whose links and timeline have been read too. */
  readonly #whole = new Set<Id>();
  /** Outsiders' issues whose body may have been edited since their acceptance. */
  readonly #unverified = new Set<Id>();
  #tasks: readonly Id[] = [];

  constructor(rest: Rest, place: Place, access: RestAccess) {
    this.#access = access;
    this.#rest = rest;
    this.#place = place;
  }

  item(id: Id): Item | undefined {
    return this.#items.get(id);
  }

  /** What each of these items says by itself. */
  judge(items: readonly Item[]): readonly Facts[] {
    return this.#interpret(items).snapshot.facts;
  }

  async read(tasks: readonly Id[]): Promise<Queue> {
    this.#forget(tasks);
    for (const pull of await this.#rest.openPulls(this.#place)) this.#items.set(pull.id, pull);
    for (const id of tasks) await this.#readWhole(id);
    for (const id of tasks) await this.#readNeighbours(id);
    const queue = await this.#complete();
    const cleared = tasks.flatMap((id) => queue.blockers(id)).filter(({ resolved }) => resolved);
    for (const { standsFor } of cleared.slice(0, MOST_SUMMARIES)) await this.#readComments(standsFor);
    return this.#complete();
  }

  async readAlone(task: Id): Promise<Queue> {
    this.#forget([]);
    await this.#readItem(task);
    await this.#readComments(task);
    return this.#complete();
  }

  async amend(id: Id, changes: Partial<Item>): Promise<Queue> {
    if (!this.#whole.has(id)) await this.read([id]);
    this.#change(id, changes);
    return this.#complete();
  }

  #forget(tasks: readonly Id[]): void {
    this.#tasks = tasks;
    for (const kept of [this.#items, this.#absences, this.#whole, this.#unverified]) kept.clear();
  }

  /** Evaluates, and reads on for as long as the tasks' verdicts turn on something that is missing. */
  async #complete(): Promise<Queue> {
    for (;;) {
      const { snapshot, historyWanted } = this.#interpret([...this.#items.values()]);
      const queue = evaluate(snapshot);
      const lineage = this.#tasks.flatMap((id) => ancestry(queue, id));
      const unread = lineage.filter((id) => !this.#whole.has(id));
      const missing = lineage.flatMap((id) => linkedFrom(queue, id)).filter((id) => !this.#knows(id) && couldExist(id));
      const relevant =
        this.#tasks.length > 0 ? new Set(this.#tasks.flatMap((id) => groundsOf(queue, id))) : this.#items;
      const histories = [...historyWanted, ...queue.historyWanted].filter(
        (id) => relevant.has(id) && this.#items.get(id)?.history === null,
      );
      const judged = [...this.#items.values()].filter((item) => relevant.has(item.id) || this.#bearsOn(queue, item));
      if (await this.#access.askAbout((place) => judged.flatMap((item) => aboutItem(item, place)))) continue;
      if (unread.length + missing.length + histories.length === 0) return queue;
      for (const id of new Set(unread)) await this.#readWhole(id);
      for (const id of missing) if (!this.#knows(id)) await this.#readItem(id);
      for (const id of histories) if (this.#items.get(id)?.history === null) await this.#readTimeline(id);
    }
  }

  #interpret(items: readonly Item[]): { snapshot: Snapshot; historyWanted: Id[] } {
    // REST does not name a duplicate's original, which may be open. Only a published ready label can vouch for it.
    const vouched = this.#tasks.every((id) => this.#isLabelledReady(this.#items.get(id)));
    const readable = items.filter(({ id, status }) => vouched || status !== "duplicate" || this.#tasks.includes(id));
    const absences = [...this.#absences.values()];
    const world = {
      ...this.#place,
      ...this.#access.company,
      items: readable.map((item) => this.#withUnseenEdit(item)),
      absences,
      labels: [labelNamed(NEEDS_HUMAN)],
      linking: [],
    };
    const { snapshot, historyWanted } = interpret({ ...world, now: this.#rest.now() }, this.#readings);
    const facts = snapshot.facts.map((one): Facts =>
      one.unaccepted === "edited-since" && this.#unverified.has(one.item.id)
        ? { ...one, unaccepted: "unverified" }
        : one,
    );
    return { snapshot: { ...snapshot, facts }, historyWanted };
  }

  /** An edit that cannot be ruled out counts as made. */
  #withUnseenEdit(item: Item): Item {
    const [{ roles }, { settings }] = [this.#access.company, this.#place];
    if (!item.history || !this.#unverified.has(item.id)) return item;
    const ledger = readLedger(entriesOf(item, insiderTest(roles, settings)), [], this.#rest.now());
    if (isVouchedFor(item, ledger)) return item;
    const edited = [...item.history.edited, { by: item.author, at: item.updatedAt }];
    return { ...item, history: { ...item.history, edited } };
  }

  /** Whether its text, if it is trusted, says something of the tasks or their ancestors. */
  #bearsOn(queue: Queue, { id, status }: Item): boolean {
    const reading = status === "open" ? queue.facts(id)?.reading : undefined;
    if (!reading) return false;
    const { links, closes, order } = reading;
    const named = [...links.blocks, ...links.children, ...links.parent, ...closes, ...order.map((one) => one.blocked)];
    return named.some((other) => this.#whole.has(other));
  }

  #knows(id: Id): boolean {
    return this.#items.has(id) || this.#absences.has(id);
  }

  #isLabelledReady(item: Item | undefined): boolean {
    return item !== undefined && labelsAmong(item, this.#place.settings.labels.ready).length > 0;
  }

  #meet(items: readonly Item[]): Id[] {
    for (const item of items) if (!this.#items.has(item.id)) this.#items.set(item.id, item);
    return items.map(({ id }) => id);
  }

  #change(id: Id, changes: Partial<Item>): void {
    this.#items.set(id, { ...this.#items.get(id)!, ...changes });
  }

  async #readItem(id: Id): Promise<void> {
    const item = await this.#rest.issue(this.#place, id);
    if (item?.id !== id) this.#absences.set(id, { id, movedTo: item?.id ?? null });
    if (item) this.#meet([item]);
  }

  async #readComments(id: Id): Promise<void> {
    if (this.#items.has(id) && isIn(this.#place.repo, id))
      this.#change(id, { comments: await this.#rest.comments(id) });
  }

  async #readWhole(id: Id): Promise<void> {
    this.#whole.add(id);
    if (!this.#knows(id)) await this.#readItem(id);
    const item = this.#items.get(id);
    if (item?.kind !== "issue") return;
    const blockers = await this.#rest.linked(this.#place, id, "blockedBy");
    if (blockers) this.#change(id, { native: { ...item.native, blockedBy: this.#meet(blockers), hiddenBlockers: 0 } });
    await this.#readTimeline(id);
  }

  /** What a briefing tells besides: its comments, its children and what waits on it. */
  async #readNeighbours(id: Id): Promise<void> {
    const item = this.#items.get(id);
    if (item?.kind !== "issue") return;
    await this.#readComments(id);
    // GitHub's count of children trails a change, so the list is read whatever it says.
    const children = (await this.#rest.linked(this.#place, id, "children")) ?? [];
    const unseen = Math.max(0, item.native.hiddenChildren - children.filter(({ status }) => status === "open").length);
    this.#change(id, { native: { ...item.native, children: this.#meet(children), hiddenChildren: unseen } });

    for (const dependent of this.#meet((await this.#rest.linked(this.#place, id, "blocks")) ?? [])) {
      const { native } = this.#items.get(dependent)!;
      if (native.blockedBy.includes(id)) continue;
      const hiddenBlockers = Math.max(0, native.hiddenBlockers - Number(item.status === "open"));
      this.#change(dependent, { native: { ...native, blockedBy: [...native.blockedBy, id], hiddenBlockers } });
    }
  }

  async #readTimeline(id: Id): Promise<void> {
    const item = this.#items.get(id)!;
    const { history, mentions, until } = await this.#rest.timeline(this.#place, id);
    // REST shows no edit of a body. A run of readyq would have taken the label away after one, unless it is very recent.
    if (!this.#isLabelledReady(item) || item.updatedAt > until + SECOND) this.#unverified.add(id);
    this.#change(id, { history });
    if (this.#whole.has(id))
      this.#meet(mentions.filter((other) => other.kind === "issue" && isIn(this.#place.repo, other.id)));
  }
}

/** The task and those above it. */
function ancestry(queue: Queue, task: Id): Id[] {
  const ids = new Set([task]);
  for (const id of ids) {
    const facts = queue.facts(id);
    if (!facts) continue;
    const written = facts.trusted ? facts.reading.links.parent[0] : undefined;
    for (const parent of [facts.item.id, facts.item.native.parent, written, queue.verdict(id)?.parent])
      if (parent) ids.add(parent);
  }
  return [...ids];
}

function linkedFrom(queue: Queue, id: Id): Id[] {
  const facts = queue.facts(id);
  if (facts?.item.status !== "open") return [];
  const { blockedBy, children, blocks } = facts.reading.links;
  return facts.trusted ? [...blockedBy, ...children, ...blocks] : blockedBy;
}
