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
import { scopeTest } from "../select.ts";
import type { Filter } from "../task-filter.ts";
import type { RepoInfo, Offer, TaskReader } from "../task-reader.ts";
import type { Facts } from "../../../core/graph/facts.ts";
import { DEFAULT_PRIORITY, inTurn } from "../../../core/graph/rank/rank.ts";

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
    const items = await this.#listed(filter);
    const labels = filter.label.length + (filter.excludeLabel?.length ?? 0) > 0 ? await this.#rest.labels() : [];
    const queue = evaluate({ ...subgraph.judge(items), labels });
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
    const ids = inTurn(rework, ready, urgency).map(({ item }) => item.id);
    return { ids, queue: null, reviewsAreFull: areReviewsFull(queue) };
  }

  /** The items with the ready or the rework label, or all open ones where the filter or `review-limit` turns on the others. */
  async #listed({ parent, milestone }: Filter): Promise<Item[]> {
    const { repoInfo, access } = await this.#open();
    const { labels, reviewLimit, pullRequests } = repoInfo.settings;
    if (parent === undefined && milestone === undefined && reviewLimit === 0) {
      const lists = [labels.ready, ...(pullRequests.rework && labels.rework.length > 0 ? [labels.rework] : [])];
      const labelled = new Map<Id, Item>();
      for (const names of lists)
        for (const item of await this.#rest.labelled(repoInfo, names, "open")) labelled.set(item.id, item);
      return [...labelled.values()];
    }
    const items = reviewLimit > 0 ? await this.#rest.openPulls(repoInfo) : [];
    for await (const page of this.#rest.issuePages(repoInfo, "open")) items.push(...page);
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
