import { historyOf, labelNamed, type Rest, type TimelineEvent } from "../../../adapters/github/github.ts";
import type { Snapshot } from "../../../core/graph/snapshot.ts";
import { evaluate } from "../../../core/graph/evaluate.ts";
import type { Facts } from "../../../core/graph/facts.ts";
import { isIn, toId, type Id } from "../../../core/model/id.ts";
import { hasLabel, keptComments, type Absence, type Comment, type Item } from "../../../core/model/item.ts";
import { type Queue, verdictInputs } from "../../../core/graph/queue.ts";
import { NEEDS_ANSWER, NEEDS_HUMAN, QUEUE_LABEL } from "../../../core/settings/settings.ts";
import { keysOfTitle } from "../../../core/text/issue-names.ts";
import { aboutActor, aboutItem } from "../../sync/trust/access.ts";
import { interpret, type Interpreted, type World } from "../../sync/interpret/interpret.ts";
import { postedBriefings } from "../../sync/interpret/queue-issue.ts";
import { readQueueNotes } from "../../sync/interpret/queue-notes.ts";
import { Readings } from "../../sync/interpret/readings.ts";
import { couldExist } from "../../sync/fetch/referenced.ts";
import type { ClosedTitle } from "../../sync/interpret/resolve-names.ts";
import type { RestAccess } from "./rest-access.ts";
import { findClosedFixes, findLinkedByHand } from "./rest-fixes.ts";
import { MINUTE } from "../../../core/model/time.ts";
import { offeredAt } from "../../sync/trust/trust.ts";
import { ancestry, concernTest, linkedFrom, stackInputs, type StackInputs } from "../related-items.ts";
import { watchedAround } from "../../sync/fetch/standings.ts";
import { findMarker } from "../../../core/text/marker.ts";

type RepoBasics = Pick<World, "repo" | "host" | "private" | "settings" | "viewer" | "defaultBranch">;

/** Each blocker's summary costs a request, and a briefing has room for few. */
const MOST_SUMMARIES = 10;
/** The run that applies a ready label may have read GitHub this long before. */
export const LABEL_DELAY = 2 * MINUTE;
/** Unless the task has the ready label, a name that is not in this many pages of closed issues stays unlinked. */
const MOST_CLOSED_PAGES = 3;

/**
 * The part of the graph around a few tasks, read over REST one item at a time: their ancestors and blockers, whatever
 * mentions them, and the open pull requests. Only the verdicts on those tasks can be relied on.
 */
export class RestSubgraph {
  readonly #rest: Rest;
  readonly #place: RepoBasics;
  readonly #access: RestAccess;
  readonly #readings = new Readings();
  readonly #items = new Map<Id, Item>();
  readonly #absences = new Map<Id, Absence>();
  /** The items whose links and timeline have been read too. */
  readonly #whole = new Set<Id>();
  /** The items that any read has found blocked. REST does not show a blocker once it has been removed. */
  readonly #wereBlocked = new Set<Id>();
  /** The pull requests whose standing has been read. */
  readonly #stood = new Set<Id>();
  /** The branches whose closed pull requests have been read. */
  readonly #searched = new Set<string>();
  #tasks: readonly Id[] = [];
  #digests: World["digests"];
  /** Set once the open issues have been listed, which only a blocker that is named and not linked calls for. */
  #closed: { titles: Record<Id, ClosedTitle>; pages: AsyncGenerator<Item[]>; pagesRead: number } | undefined;

  constructor(rest: Rest, place: RepoBasics, access: RestAccess) {
    this.#rest = rest;
    this.#place = place;
    this.#access = access;
  }

  item(id: Id): Item | undefined {
    return this.#items.get(id);
  }

  /** The facts of these items, with no further reads. */
  judge(items: readonly Item[]): Snapshot {
    return this.#interpret(items).snapshot;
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

  /** The comment in which readyq last published the queue. */
  async queueBriefing(): Promise<Comment | undefined> {
    const { settings, repo } = this.#place;
    const { issue } = settings.briefing;
    if (issue === "off") return undefined;
    const [item] =
      issue === "auto"
        ? await this.#rest.labelled(this.#place, [QUEUE_LABEL], "all")
        : [await this.#rest.issue(this.#place, toId(repo, issue))];
    return item
      ? postedBriefings({ ...item, comments: await this.#rest.comments(item.id) }, "queue", settings)[0]
      : undefined;
  }

  #forget(tasks: readonly Id[]): void {
    this.#tasks = tasks;
    this.#searched.clear();
    this.#digests = this.#closed = undefined;
    for (const kept of [this.#items, this.#absences, this.#whole, this.#stood]) kept.clear();
  }

  /** Evaluates, and reads on for as long as the tasks' verdicts turn on something that is missing. */
  async #complete(): Promise<Queue> {
    for (;;) {
      const interpreted = this.#interpret([...this.#items.values()]);
      const queue = evaluate(interpreted.snapshot);
      const stacks = this.#tasks.map((id) => stackInputs(queue, id));
      const judged = [...this.#tasks, ...stacks.flatMap(({ blockers }) => blockers)];
      const lineage = judged.flatMap((id) => ancestry(queue, id));
      const more =
        (await this.#readLinked(queue, lineage)) ||
        (await this.#readStacks(stacks)) ||
        (await this.#readEvidence(queue, lineage, interpreted)) ||
        (await this.#readStandings(queue)) ||
        (await this.#readNamed(queue, lineage)) ||
        this.#explainBlockedLabels(queue);
      if (more) continue;
      for (const { id, state } of queue.verdicts) if (state === "blocked") this.#wereBlocked.add(id);
      return queue;
    }
  }

  /** A blocked label from readyq's account is no other workflow's hold, if the task or an ancestor was seen blocked. */
  #explainBlockedLabels(queue: Queue): boolean {
    const { nodes, holds } = queue.graph;
    const explained = [...holds.keptLabels].flatMap(([node, labels]) => {
      const { id } = nodes.facts[node]!.item;
      if (!ancestry(queue, id).some((one) => this.#wereBlocked.has(one))) return [];
      return labels.flatMap(({ question }) => (question && !question.byHand ? { id, at: question.at } : []));
    });
    for (const { id, at } of explained) {
      const history = this.#items.get(id)!.history!;
      this.#change(id, { history: { ...history, hadBlocker: { ...history.hadBlocker, [at]: true } } });
    }
    return explained.length > 0;
  }

  async #readLinked(queue: Queue, lineage: readonly Id[]): Promise<boolean> {
    const unread = lineage.filter((id) => !this.#whole.has(id));
    const missing = lineage.flatMap((id) => linkedFrom(queue, id)).filter((id) => !this.#knows(id) && couldExist(id));
    for (const id of new Set(unread)) await this.#readWhole(id);
    for (const id of missing) if (!this.#knows(id)) await this.#readItem(id);
    return unread.length + missing.length > 0;
  }

  async #readStacks(stacks: readonly StackInputs[]): Promise<boolean> {
    const tasks = new Set(stacks.flatMap((stack) => stack.tasks).filter((id) => !this.#knows(id) && couldExist(id)));
    const branches = new Set(stacks.flatMap((stack) => stack.branches).filter((name) => !this.#searched.has(name)));
    for (const id of tasks) await this.#readItem(id);
    for (const branch of branches) {
      this.#searched.add(branch);
      this.#addMissing(await this.#rest.pullsFrom(this.#place, branch));
    }
    return tasks.size + branches.size > 0;
  }

  /** REST does not tell which threads are resolved, so they count only where a run has found rework or an agent is at it. */
  async #readStandings(queue: Queue): Promise<boolean> {
    const unread = watchedAround(queue, this.#tasks).filter((id) => !this.#stood.has(id));
    for (const id of unread) {
      const item = this.#items.get(id)!;
      const withThreads = queue.closes(id).some((task) => {
        const { item: issue, work, keepsReworkLabel } = queue.facts(task)!;
        return (
          (hasLabel(issue, this.#place.settings.labels.rework) && !keepsReworkLabel) ||
          (work.ledger.turns.at(-1)?.claim?.rework !== undefined && work.claim !== null)
        );
      });
      this.#stood.add(id);
      const standing = await this.#rest.standing(item, { withThreads });
      if (standing) this.#change(id, { pull: { ...item.pull!, head: standing.head, standing } });
      await this.#readComments(id);
    }
    return unread.length > 0;
  }

  /** Roles, histories and the digests of accepted texts, for the items that bear on the tasks. */
  async #readEvidence(queue: Queue, lineage: readonly Id[], wanted: Interpreted): Promise<boolean> {
    const { accept, doneBranches } = this.#place.settings;
    const inputs = new Set(this.#tasks.flatMap((id) => verdictInputs(queue, id)));
    const concerns = concernTest(lineage.flatMap((id) => queue.facts(id) ?? []));
    // An item may mention the task in a comment, whose links count only once its author's role is known.
    const isCommented = ({ item }: Facts): boolean => item.status === "open" && item.comments.length > 0;
    const closedPulls = new Set(lineage.flatMap((id) => queue.facts(id)?.work.closedPulls ?? []));
    const relevant = queue.snapshot.facts.filter(
      (facts) =>
        this.#tasks.length === 0 ||
        inputs.has(facts.item.id) ||
        concerns(facts) ||
        isCommented(facts) ||
        closedPulls.has(facts.item.id) ||
        this.#stood.has(facts.item.id),
    );
    const asked = await this.#access.askAbout((place) => [
      ...relevant.flatMap(({ item }) => aboutItem(item, place)),
      ...wanted.titleAuthors.flatMap((login) => aboutActor(login, 0, place)),
    ]);
    if (asked) return true;

    const histories = new Set([...wanted.historyWanted, ...queue.historyWanted]);
    const mayHaveLanded = ({ item, local }: Facts): boolean =>
      doneBranches.length > 0 && local && item.kind === "issue" && item.status === "open" && inputs.has(item.id);
    const unread = relevant.filter((one) => !one.item.history && (histories.has(one.item.id) || mayHaveLanded(one)));
    for (const one of unread) {
      const timeline = await this.#readTimeline(one.item.id);
      if (mayHaveLanded(one)) await this.#readFixes(one.item.id, timeline, 0);
    }
    if (unread.length > 0) return true;

    const isDoubted = ({ item, local, trusted }: Facts): boolean =>
      local && !trusted && item.status === "open" && hasLabel(item, accept.labels);
    if (this.#digests || !relevant.some(isDoubted)) return false;
    this.#digests = readQueueNotes(await this.queueBriefing()).accepted;
    return true;
  }

  /** A plan's id or a title leaves no trace on the issue that it means, so only a list of issues can resolve it. */
  async #readNamed(queue: Queue, lineage: readonly Id[]): Promise<boolean> {
    const open = lineage.flatMap((id) => queue.facts(id) ?? []).filter(({ item }) => item.status === "open");
    const names = open.flatMap(({ reading }) => reading.named).filter(({ name }) => name !== null);
    const hasId = ({ item }: Facts): boolean => keysOfTitle(item.title).some((key) => key.startsWith("id "));
    if (!this.#closed) {
      if (names.length === 0 && !open.some(hasId)) return false;
      for await (const page of this.#rest.issuePages(this.#place, "open")) this.#addMissing(page);
      this.#closed = { titles: {}, pages: this.#rest.issuePages(this.#place, "closed"), pagesRead: 0 };
      return true;
    }

    const closed = this.#closed;
    const offered = this.#areOffered();
    // A closed sibling of that name would take the place of an open issue elsewhere.
    const mayBeClosed = ({ item, unlinked = [] }: Facts): boolean =>
      unlinked.some(({ line }) => names.some((named) => named.line === line)) ||
      (offered && queue.blockers(item.id).some(({ resolved, origin }) => !resolved && origin && "name" in origin));
    if (!open.some(mayBeClosed) || (!offered && closed.pagesRead >= MOST_CLOSED_PAGES)) return false;
    const page = await closed.pages.next();
    closed.pagesRead++;
    if (page.done) return false;
    for (const { id, title, author, native } of page.value)
      closed.titles[id] = { title, author, parent: native.parent };
    return true;
  }

  #interpret(items: readonly Item[]): Interpreted {
    // REST does not name a duplicate's original, which may be open. Only a published ready label can vouch for it.
    const offered = this.#areOffered();
    const world = {
      ...this.#place,
      ...this.#access.roleInfo(),
      items: items.filter(({ id, status }) => offered || status !== "duplicate" || this.#tasks.includes(id)),
      absences: [...this.#absences.values()],
      labels: [NEEDS_HUMAN, NEEDS_ANSWER, ...this.#place.settings.accept.labels].map(labelNamed),
      digests: this.#digests,
      closedTitles: this.#closed?.titles,
      linking: [],
      now: this.#rest.now(),
    };
    return interpret(world, this.#readings);
  }

  #knows(id: Id): boolean {
    return this.#items.has(id) || this.#absences.has(id);
  }

  #areOffered(): boolean {
    return this.#tasks.every((id) => {
      const item = this.#items.get(id);
      return item !== undefined && hasLabel(item, this.#place.settings.labels.ready);
    });
  }

  /** Changes before this time left every task ready, since readyq labelled them so afterwards. */
  #judgedUntil(): number {
    const offers = this.#tasks.flatMap((id) => this.#items.get(id) ?? []);
    return Math.min(...offers.map((task) => offeredAt(task, this.#place.settings) ?? 0)) - LABEL_DELAY;
  }

  #addMissing(items: readonly Item[]): Id[] {
    for (const item of items) if (!this.#items.has(item.id)) this.#items.set(item.id, item);
    return items.map(({ id }) => id);
  }

  #change(id: Id, changes: Partial<Item>): void {
    this.#items.set(id, { ...this.#items.get(id)!, ...changes });
  }

  async #readItem(id: Id): Promise<void> {
    const item = await this.#rest.issue(this.#place, id);
    if (item?.id !== id) this.#absences.set(id, { id, movedTo: item?.id ?? null });
    if (item) this.#addMissing([item]);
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
    if (blockers)
      this.#change(id, { native: { ...item.native, blockedBy: this.#addMissing(blockers), hiddenBlockers: 0 } });
    const timeline = await this.#readTimeline(id);
    const mentions = timeline.flatMap(({ source }) => (source && isIn(this.#place.repo, source.id) ? source : []));
    this.#addMissing(mentions.filter(({ kind }) => kind === "issue"));
    if (item.status !== "open") return;

    // The mention may be a comment there that says "Blocks" of this one.
    const since = this.#judgedUntil();
    for (const other of mentions) {
      const isNews = other.status === "open" && other.updatedAt >= since;
      if (isNews && !this.#whole.has(other.id)) await this.#readComments(other.id);
    }
    if (this.#tasks.includes(id) || this.#place.settings.pullRequests.stack > 0)
      await this.#readFixes(id, timeline, since);
  }

  async #readFixes(id: Id, timeline: TimelineEvent[], since: number): Promise<void> {
    const { settings, host } = this.#place;
    const read = this.#readings.reader(settings.phrases, host);
    // A merged one may have gone into another branch, and an unmerged one matters if it came from a claim.
    const wasClaimed = this.#items.get(id)!.comments.some(({ body }) => findMarker(body)?.kind === "claim");
    const isWanted = (pull: Item): boolean =>
      (pull.status === "merged" || wasClaimed) && read(pull).closes.includes(id);
    for (const pull of await findClosedFixes(this.#rest, this.#place, timeline, isWanted))
      this.#items.set(pull.id, pull);
    const openPulls = [...this.#items.values()].filter(({ pull, status }) => pull && status === "open");
    for (const pull of await findLinkedByHand(this.#rest, this.#place, timeline, { since, openPulls })) {
      this.#items.set(pull.id, { ...pull, native: { ...pull.native, closes: [...pull.native.closes, id] } });
    }
  }

  /** Reads what only a briefing needs: the task's comments, its children and the tasks that it blocks. */
  async #readNeighbours(id: Id): Promise<void> {
    const item = this.#items.get(id);
    if (item?.kind !== "issue") return;
    await this.#readComments(id);
    // GitHub's count of children trails a change, so the list is read whatever it says.
    const children = (await this.#rest.linked(this.#place, id, "children")) ?? [];
    const unseen = Math.max(0, item.native.hiddenChildren - children.filter(({ status }) => status === "open").length);
    this.#change(id, { native: { ...item.native, children: this.#addMissing(children), hiddenChildren: unseen } });

    for (const dependent of this.#addMissing((await this.#rest.linked(this.#place, id, "blocks")) ?? [])) {
      const { native } = this.#items.get(dependent)!;
      if (native.blockedBy.includes(id)) continue;
      const hiddenBlockers = Math.max(0, native.hiddenBlockers - Number(item.status === "open"));
      this.#change(dependent, { native: { ...native, blockedBy: [...native.blockedBy, id], hiddenBlockers } });
    }
  }

  async #readTimeline(id: Id): Promise<TimelineEvent[]> {
    const timeline = await this.#rest.timeline(this.#place, id);
    const history = { ...historyOf(timeline), lacksBodyEdits: true as const };
    const pinned = timeline.findLast(({ type }) => type === "pinned" || type === "unpinned")?.type === "pinned";
    const comments = keptComments(timeline.flatMap(({ comment }) => comment ?? []));
    const needsComments = isIn(this.#place.repo, id) && this.#items.get(id)!.comments.length === 0;
    this.#change(id, { history, pinned, ...(needsComments && { comments }) });
    return timeline;
  }
}
