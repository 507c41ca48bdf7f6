import { readyInBriefing } from "../../../core/briefing/queue-briefing.ts";
import { UserError } from "../../../core/model/user-error.ts";
import type { Rest } from "../../../adapters/github/github.ts";
import { toId, type Id } from "../../../core/model/id.ts";
import type { Comment, Item } from "../../../core/model/item.ts";
import { DEFAULT_PRIORITY } from "../../../core/graph/rank/rank.ts";
import type { Queue } from "../../../core/graph/queue.ts";
import { aboutComments } from "../../sync/trust/access.ts";
import { readSettings, requireIssues } from "../../sync/fetch/read-settings.ts";
import { openRestAccess, type RestAccess } from "./rest-access.ts";
import { RestSubgraph } from "./rest-subgraph.ts";
import { SETTINGS_PATH } from "../../../core/settings/settings.ts";
import { matcher, type Filter } from "../task-filter.ts";
import type { RepoInfo, Offer, TaskReader } from "../task-reader.ts";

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
    const matches = matcher(filter, settings.projects, viewer);
    const items = (await this.#rest.labelled(repoInfo, settings.labels.ready, "open")).filter(
      ({ kind, labels, assignees }) =>
        kind === "issue" && matches({ labels: labels.map(({ name }) => name), assignees }),
    );
    // Rank needs the whole graph. The queue briefing has it for the best tasks, and priority orders the rest.
    const ranked = items.length > 1 ? readyInBriefing((await subgraph.queueBriefing())?.body ?? "") : [];
    const place = ({ number }: Item): number => (ranked.includes(number!) ? ranked.indexOf(number!) : ranked.length);
    const ids = subgraph
      .judge(items)
      .toSorted(
        (a, b) =>
          place(a.item) - place(b.item) ||
          (a.priority ?? DEFAULT_PRIORITY) - (b.priority ?? DEFAULT_PRIORITY) ||
          a.item.number! - b.item.number!,
      )
      .map(({ item }) => item.id);
    return { ids, queue: null };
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

  async checks(pulls: readonly Id[]): Promise<Map<Id, string>> {
    const { subgraph } = await this.#open();
    const words = new Map<Id, string>();
    for (const id of pulls) {
      const head = subgraph.item(id)?.pull?.head;
      const word = head && (await this.#rest.checks(head));
      if (word) words.set(id, word);
    }
    return words;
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
