import type { FeedEvent, GitHub } from "../../adapters/github/github.ts";
import type { Id } from "../../core/model/id.ts";
import type { Item, Login, Time } from "../../core/model/item.ts";
import type { ActorSource } from "../../adapters/mirror/journal.ts";
import type { Mirror } from "../../adapters/mirror/mirror.ts";
import { metaOf, type Meta } from "../sync/engine.ts";
import { actorNamer } from "./actor-names.ts";

/** Events that name someone who did nothing to the item. */
const PASSIVE = new Set(["mentioned", "subscribed", "unsubscribed", "referenced"]);

/** Learns who changed what from the requests that a run makes anyway, so the journal costs none of its own. */
export class ActorTracker implements ActorSource {
  readonly #github: GitHub;
  readonly #mirror: () => Mirror<Meta>;
  /** Who has acted on each item, by its id or node id, since the journal last recorded a change of it. */
  readonly #actors = new Map<string, Set<Login | null>>();

  constructor(github: GitHub, mirror: () => Mirror<Meta>) {
    this.#github = github;
    this.#mirror = mirror;
  }

  now(): Time {
    return this.#github.now();
  }

  actorsOf(id: Id, before: Item | undefined, after: Item | undefined): string[] {
    const logins = [id, (after ?? before)!.nodeId].flatMap((key) => {
      const actors = this.#actors.get(key) ?? [];
      this.#actors.delete(key);
      return [...actors];
    });
    if (after && !before) logins.push(after.author);
    // Anyone who may write can edit a comment, so only a new one tells who acted.
    const isNew = ({ id: comment }: { id: number }): boolean => !before!.comments.some((old) => old.id === comment);
    if (after && before) logins.push(...after.comments.filter(isNew).map(({ author }) => author));
    if (logins.length === 0) return [];

    const { repository, settings, insiders } = metaOf({ mirror: this.#mirror() });
    const { viewer, private: hidden } = repository;
    return [...new Set(logins.map(actorNamer({ roles: insiders ?? "unknown", settings, private: hidden, viewer })))];
  }

  /** The same GitHub client, noting the actors of its event feed and of this process's writes. */
  watched(): GitHub {
    const github = this.#github;
    const { rest } = github;
    const own = (key: string): void => this.#note(key, this.#mirror().meta.repository?.viewer ?? null);
    return {
      ...github,
      events: () => this.#noteFeedActors(github.events()),
      write: async (writes) => {
        const outcomes = await github.write(writes);
        writes.forEach((write, place) => {
          if (!outcomes[place]?.failure && "on" in write) own(write.on);
        });
        return outcomes;
      },
      rest: {
        ...rest,
        setStatus: async (id, status) => {
          const issue = await rest.setStatus(id, status);
          own(id);
          return issue;
        },
        addLabels: (id, labels) => rest.addLabels(id, labels).then(() => own(id)),
        removeLabel: (id, name) => rest.removeLabel(id, name).then(() => own(id)),
      },
    };
  }

  async *#noteFeedActors<Page extends { events: FeedEvent[] }>(pages: AsyncGenerator<Page>): AsyncGenerator<Page> {
    const lastEvent = this.#mirror().meta.cursor?.lastEvent ?? Infinity;
    for await (const page of pages) {
      const news = page.events.filter(({ id, type }) => id > lastEvent && !PASSIVE.has(type));
      for (const { items, by } of news.toReversed()) for (const id of items) this.#note(id, by);
      yield page;
    }
  }

  #note(key: string, login: Login | null): void {
    this.#actors.set(key, (this.#actors.get(key) ?? new Set()).add(login));
  }
}
