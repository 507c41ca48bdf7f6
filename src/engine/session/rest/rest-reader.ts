import { readyInBriefing } from "../../../core/briefing/queue-briefing.ts";
import { UserError } from "../../../core/model/user-error.ts";
import type { Rest } from "../../../adapters/github/github.ts";
import { toId, type Id } from "../../../core/model/id.ts";
import { hasLabel, type Comment, type Item } from "../../../core/model/item.ts";
import { evaluate } from "../../../core/graph/evaluate.ts";
import { areReviewsFull, type Queue } from "../../../core/graph/queue.ts";
import { aboutComments, aboutItem } from "../../sync/trust/access.ts";
import { readSettings, requireIssues } from "../../sync/fetch/read-settings.ts";
import { openRestAccess, type RestAccess } from "./rest-access.ts";
import { RestSubgraph } from "./rest-subgraph.ts";
import { SETTINGS_PATH } from "../../../core/settings/settings.ts";
import { openTasksIn, scopeTest } from "../select.ts";
import type { Filter } from "../task-filter.ts";
import { readTaskName } from "../task-name.ts";
import type { RepoInfo, Offer, TaskReader } from "../task-reader.ts";
import type { Facts } from "../../../core/graph/facts.ts";
import { DEFAULT_PRIORITY, mergeByPriority } from "../../../core/graph/rank/rank.ts";

interface Opened {
  repoInfo: Omit<RepoInfo, "roles">;
  access: RestAccess;
  subgraph: RestSubgraph;
}

/** Verdicts on single tasks, with no GraphQL and no mirror. What is ready comes from the published labels. */
export class RestReader implements TaskReader {
  readonly #rest: Rest;
  #opened: Promise<Opened> | undefined;

  constructor(rest: Rest) {
    this.#rest = rest;
  }

  async repoInfo(comments: readonly Comment[] = []): Promise<RepoInfo> {
    const { repoInfo, access } = await this.#open();
    await access.askAbout((place) => aboutComments(comments, place));
    return { ...repoInfo, ...access.roleInfo() };
  }

  labels(): ReturnType<TaskReader["labels"]> {
    return this.#rest.labels();
  }

  wholeQueue(): Promise<null> {
    return Promise.resolve(null);
  }

  async offered(filter: Filter): Promise<Offer> {
    const { repoInfo, subgraph } = await this.#open();
    const { settings, viewer } = repoInfo;
    if (settings.labels.ready.length === 0) {
      throw new UserError(
        "bad-settings",
        `Without GraphQL, readyq finds tasks by their ready label, and ${SETTINGS_PATH} names none. Name one, or claim a task by number.`,
      );
    }
    // These turn on items that lack the labels.
    const needsAll = filter.parent !== undefined || filter.milestone !== undefined || settings.reviewLimit > 0;
    const items = await (needsAll ? this.#allOpen(filter) : this.#labelled());
    const labels = filter.label.length + (filter.excludeLabel?.length ?? 0) > 0 ? await this.#rest.labels() : [];
    const queueOf = (listed: Item[]): Queue => evaluate({ ...subgraph.judge(listed), labels });
    const queue = queueOf(items);
    const fits = scopeTest({ queue, viewer }, filter);
    const isRework = (item: Item): boolean => settings.pullRequests.rework && hasLabel(item, settings.labels.rework);
    const offered = queue.verdicts
      .filter(
        ({ facts: { item } }) => item.kind === "issue" && (hasLabel(item, settings.labels.ready) || isRework(item)),
      )
      .filter(fits)
      .map(({ facts }) => facts);
    // Rank needs the whole graph. The queue briefing has it for the best tasks, and priority orders the rest.
    const ranked = offered.length > 1 ? readyInBriefing((await subgraph.queueBriefing())?.body ?? "") : [];
    const place = ({ number }: Item): number => (ranked.includes(number!) ? ranked.indexOf(number!) : ranked.length);
    const urgency = ({ priority }: Facts): number => priority ?? DEFAULT_PRIORITY;
    const inOrder = offered.toSorted(
      (a, b) => place(a.item) - place(b.item) || urgency(a) - urgency(b) || a.item.number! - b.item.number!,
    );
    const rework = inOrder.filter(({ item }) => isRework(item));
    const ready = inOrder.filter(({ item }) => !isRework(item));
    const ids = mergeByPriority(rework, ready, urgency).map(({ item }) => item.id);
    const hasOpenTasks = async (): Promise<boolean> =>
      openTasksIn({ queue: needsAll ? queue : queueOf(await this.#allOpen(filter)), viewer }, filter).length > 0;
    return { ids, queue: null, reviewsAreFull: areReviewsFull(queue), hasOpenTasks };
  }

  /** The items with the ready or the rework label. */
  async #labelled(): Promise<Item[]> {
    const { repoInfo } = await this.#open();
    const { labels, pullRequests } = repoInfo.settings;
    const lists = [labels.ready, ...(pullRequests.rework && labels.rework.length > 0 ? [labels.rework] : [])];
    const labelled = new Map<Id, Item>();
    for (const names of lists)
      for (const item of await this.#rest.labelled(repoInfo, names, "open")) labelled.set(item.id, item);
    return [...labelled.values()];
  }

  /** For a filter with a parent, the closed issues above them too. */
  async #allOpen({ parent }: Filter): Promise<Item[]> {
    const { repoInfo, access, subgraph } = await this.#open();
    const items = repoInfo.settings.reviewLimit > 0 ? await this.#rest.openPulls(repoInfo) : [];
    for await (const page of this.#rest.issuePages(repoInfo, "open")) items.push(...page);
    const named = readTaskName(parent ?? "");
    const asked = new Set(items.map(({ id }) => id));
    const parentsOf = (some: Item[]): Id[] =>
      subgraph
        .judge(some)
        .facts.flatMap(({ item, reading }) => [item.native.parent ?? [], reading.links.parent].flat());
    const above = named ? [toId(named.repo ?? repoInfo.repo, named.number), ...parentsOf(items)] : [];
    for (const id of above) {
      const item = asked.has(id) ? null : await this.#rest.issue(repoInfo, id);
      asked.add(id);
      if (!item) continue;
      items.push(item);
      above.push(...parentsOf([item]));
    }
    await access.askAbout((place) => items.flatMap((item) => aboutItem(item, place)));
    return items;
  }

  async readTasks(numbers: readonly number[]): Promise<Queue> {
    const { repoInfo, subgraph } = await this.#open();
    return subgraph.read(numbers.map((number) => toId(repoInfo.repo, number)));
  }

  /** Reads only the task and its comments, so nothing but its work may be taken from the verdict. */
  async readAlone(id: Id): Promise<Queue> {
    return (await this.#open()).subgraph.readAlone(id);
  }

  async amend(id: Id, changes: Partial<Item>): Promise<Queue> {
    return (await this.#open()).subgraph.amend(id, changes);
  }

  #open(): Promise<Opened> {
    return (this.#opened ??= open(this.#rest));
  }
}

async function open(rest: Rest): Promise<Opened> {
  const repository = await rest.repository();
  const { repo, url, settingsFile, defaultBranch, private: hidden } = repository;
  requireIssues(repository);
  const settings = await readSettings(settingsFile);
  const repoInfo = { repo, host: new URL(url).host, private: hidden, settings, viewer: await rest.viewer() };
  const access = await openRestAccess(rest, { ...repository, ...repoInfo });
  return { repoInfo, access, subgraph: new RestSubgraph(rest, { ...repoInfo, defaultBranch }, access) };
}
